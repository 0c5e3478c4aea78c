static void write_features(const Tape *tape, float *out) {
  const double *prices[] = {tape->open, tape->high, tape->low, tape->close};
  const double unit = mean(tape, range_at, 20, 0);
  for (int slot = tape->end - 3; slot <= tape->end; slot++)
    for (int i = 0; i < 4; i++) *out++ = ratio(prices[i][slot] - tape->close[tape->end], unit);
}
