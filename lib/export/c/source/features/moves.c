/* The largest swing in the last `length` candles, against what was usual before them. */
static float *shock(const Tape *tape, int length, float *out) {
  const double *high = tape->high, *low = tape->low, *close = tape->close;
  const int start = before(tape, length);
  double top = close[start], bottom = top, trough = top, peak = top, fall = 0, rise = 0;
  for (int i = start + 1; i <= tape->end; i++) {
    if (top - low[i] > fall) fall = top - (trough = low[i]);
    if (high[i] - bottom > rise) rise = (peak = high[i]) - bottom;
    top = fmax(top, close[i]);
    bottom = fmin(bottom, close[i]);
  }
  const double direction = sign(rise - fall), swing = direction * fmax(rise, fall);
  const double rebound = direction * ((direction < 0 ? trough : peak) - close[tape->end]);
  const double usual = sqrt(length) * volatility(tape, RECENT, length);
  *out++ = soft_ratio(move(tape, length), usual);
  *out++ = soft_ratio(swing, usual);
  *out++ = soft_ratio(swing, sqrt(length) * volatility(tape, LONG_RUN, length));
  *out++ = soft_ratio(swing, sqrt(length) * volatility(tape, WINDOW, length));
  *out++ = soft_ratio(-direction * rebound, usual);
  *out++ = ratio(rebound, fabs(swing));
  *out++ = log_ratio(mean(tape, range_at, length, 0), mean(tape, range_at, RECENT, length));
  *out++ = log_ratio(mean(tape, volume_at, length, 0), mean(tape, volume_at, RECENT, length));
  *out++ = fabs(soft_ratio(swing, usual));
  return out;
}

static void write_features(const Tape *tape, float *out) {
  out = shock(tape, 1, out);
  for (int parts = 16; parts > 0; parts /= 2) out = shock(tape, PART(parts), out);
}
