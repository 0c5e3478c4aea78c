#include "../straightness.c"

/* A least-squares cubic through the closes, on Gram's orthogonal polynomials. */
static float *curve(const Tape *tape, int length, float *out) {
  const double count = length;
  double squares = 0, sums[4] = {0}, lengths[4] = {0}, along[4];
  for (int i = 0; i < length; i++) {
    const double level = tape->close[tape->end - i] - tape->close[tape->end], x = (count - 1) / 2 - i;
    const double terms[] = {1, x, x * x - (count * count - 1) / 12, x * (x * x - (3 * count * count - 7) / 20)};
    squares += level * level;
    for (int degree = 0; degree < 4; degree++) {
      sums[degree] += level * terms[degree];
      lengths[degree] += terms[degree] * terms[degree];
    }
  }
  for (int degree = 0; degree < 4; degree++)
    along[degree] = length > degree ? sums[degree] / sqrt(lengths[degree]) : 0;
  const double spread = squares - along[0] * along[0], walk = count * volatility(tape, length, 0);
  out[0] = ratio(along[2], walk);
  out[1] = ratio(along[3], walk);
  out[2] = ratio(along[1] * along[1] + along[2] * along[2], spread);
  out[3] = out[2] + ratio(along[3] * along[3], spread);
  return out + 4;
}

static void write_features(const Tape *tape, float *out) {
  for (int parts = 1; parts <= 4; parts *= 2)
    out = curve(tape, PART(parts), straightness(tape, PART(parts), out));
}
