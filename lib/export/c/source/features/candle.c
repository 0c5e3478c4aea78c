static void write_features(const Tape *tape, float *out) {
  const candlemark_candle *last = tape->last;
  const double range = last->high - last->low;
  *out++ = tape->step[tape->end];
  *out++ = ratio(fabs(last->close - last->open), range);
  *out++ = ratio(last->high - fmax(last->open, last->close), range);
  *out++ = ratio(fmin(last->open, last->close) - last->low, range);
  *out++ = ratio(last->volume - last[-1].volume, last[-1].volume);
}
