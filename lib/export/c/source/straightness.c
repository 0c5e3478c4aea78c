/* Kaufman's efficiency ratio, and a least-squares line through the closes. */
static float *straightness(const Tape *tape, int length, float *out) {
  const int end = tape->end, count = end - before(tape, length);
  const double middle = end - (count - 1) / 2.0;
  double sum = 0, squares = 0, products = 0;
  for (int i = end - count + 1; i <= end; i++) {
    const double level = tape->close[i] - tape->close[end];
    sum += level;
    squares += level * level;
    products += level * (i - middle);
  }
  const double time_spread = count * ((double)count * count - 1) / 12;
  const double level_spread = fmax(0, squares - sum * sum / count);
  const double correlation = ratio(products, sqrt(time_spread * level_spread));
  const double efficiency = ratio(move(tape, length), count * mean(tape, travel_at, length, 0));
  *out++ = efficiency;
  *out++ = ratio(products * sqrt(count), time_spread * volatility(tape, length, 0));
  *out++ = correlation;
  *out++ = ratio(-sum, sqrt(count * level_spread));
  *out++ = fabs(efficiency);
  *out++ = correlation * correlation;
  return out;
}
