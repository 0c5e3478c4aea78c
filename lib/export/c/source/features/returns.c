static void write_features(const Tape *tape, float *out) {
  const double usual = volatility(tape, RECENT, 0);
  for (int i = 0; i < FEATURES; i++) out[i] = ratio(tape->step[tape->end - i], usual);
}
