static int are_sound(const candlemark_candle *candles, int count) {
  for (int i = 0; i < count; i++) {
    const candlemark_candle *candle = candles + i;
    if (!isfinite(candle->open + candle->high + candle->low + candle->close + candle->volume)) return 0;
    if (i > 0 && candle->time <= candle[-1].time) return 0;
  }
  return 1;
}

int candlemark_predict(const candlemark_candle *candles, size_t count, long long interval, double *outputs) {
  if (count < WINDOW || interval <= 0) return -1;
  const int used = (int)MIN(count, TAPE_CANDLES);
  candles += count - used;
  if (!are_sound(candles, used)) return -1;

  Tape tape;
  float features[FEATURES];
  load_tape(&tape, candles, used, (double)interval);
  write_features(&tape, features);
  for (int i = 0; i < FEATURES; i++)
    features[i] = fmax(-LIMIT, fmin(LIMIT, (features[i] - centres[i]) * factors[i]));
  run_model(features, outputs);

  int likeliest = 0;
  for (int c = 0; c < OUTPUTS; c++) {
    outputs[c] = fmax(LEAST_OUTPUT, fmin(MOST_OUTPUT, outputs[c]));
    if (outputs[c] > outputs[likeliest]) likeliest = c;
  }
  return likeliest;
}
