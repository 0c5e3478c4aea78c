#include "../straightness.c"

static float *momentum(const Tape *tape, int length, float *out) {
  *out++ = ratio(move(tape, length), sqrt(length) * volatility(tape, MAX(length, WINDOW), 0));
  *out++ = soft_ratio(move(tape, length), sqrt(length) * volatility(tape, RECENT, 0));
  return out;
}

static float *extremes(const Tape *tape, int length, float *out) {
  const double *high = tape->high, *low = tape->low, *close = tape->close;
  const int start = before(tape, length) + 1;
  int top = start, bottom = start;
  double drawdown = 0, run_up = 0;
  for (int i = start; i <= tape->end; i++) {
    if (high[i] > high[top]) top = i;
    if (low[i] < low[bottom]) bottom = i;
    drawdown = fmax(drawdown, high[top] - close[i]);
    run_up = fmax(run_up, close[i] - low[bottom]);
  }
  const double span = high[top] - low[bottom], walk = sqrt(length) * volatility(tape, length, 0);
  *out++ = ratio(2 * close[tape->end] - high[top] - low[bottom], span);
  *out++ = ratio(run_up - drawdown, walk);
  *out++ = (double)(top - bottom) / length;
  *out++ = ratio(span, walk);
  *out++ = log_ratio(span, sqrt(length) * volatility(tape, RECENT, 0));
  *out++ = ratio(fmin(run_up, drawdown), span);
  return out;
}

static float *activity(const Tape *tape, int length, float *out) {
  *out++ = log_ratio(volatility(tape, length, 0), volatility(tape, RECENT, 0));
  *out++ = log_ratio(volatility(tape, length, 0), volatility(tape, LONG_RUN, 0));
  *out++ = log_ratio(mean(tape, range_at, length, 0), mean(tape, range_at, RECENT, 0));
  *out++ = log_ratio(mean(tape, volume_at, length, 0), mean(tape, volume_at, RECENT, 0));
  return out;
}

static float *turbulence(const Tape *tape, float *out) {
  *out++ = log(volatility(tape, WINDOW, 0) + 1e-6);
  *out++ = log_ratio(volatility(tape, WINDOW, 0), volatility(tape, WINDOW, WINDOW));
  *out++ = log_ratio(mean(tape, travel_at, WINDOW, 0), mean(tape, travel_at, LONG_RUN, 0));
  *out++ = log_ratio(mean(tape, range_at, WINDOW, 0), mean(tape, range_at, LONG_RUN, 0));
  return out;
}

static void texture(const Tape *tape, float *out) {
  const int start = before(tape, WINDOW) + 1;
  double cubes = 0, fourths = 0, lagged = 0, rising = 0, rising_volume = 0, bodies = 0, wicks = 0;
  for (int i = start; i <= tape->end; i++) {
    const double step = tape->step[i];
    cubes += step * step * step;
    fourths += step * step * step * step;
    if (i > start) lagged += step * tape->step[i - 1];
    rising += sign(step);
    rising_volume += sign(step) * tape->volume[i];
    bodies += fabs(tape->close[i] - tape->open[i]);
    wicks += tape->high[i] + tape->low[i] - tape->open[i] - tape->close[i];
  }
  const double variance = mean(tape, square_at, WINDOW, 0), ranges = WINDOW * mean(tape, range_at, WINDOW, 0);
  *out++ = ratio(cubes, WINDOW * variance * sqrt(variance));
  *out++ = rising / WINDOW;
  *out++ = ratio(wicks, ranges);
  *out++ = ratio(rising_volume, WINDOW * mean(tape, volume_at, WINDOW, 0));
  *out++ = log_ratio(fourths, WINDOW * variance * variance);
  *out++ = ratio(lagged, WINDOW * variance);
  *out++ = ratio(bodies, ranges);
}

static void write_features(const Tape *tape, float *out) {
  out = momentum(tape, WINDOW, out);
  out = straightness(tape, WINDOW, out);
  out = extremes(tape, WINDOW, out);
  out = activity(tape, WINDOW, out);
  out = turbulence(tape, out);
  out = momentum(tape, 2 * WINDOW, out);
  out = straightness(tape, 2 * WINDOW, out);
  out = momentum(tape, PART(2), out);
  out = straightness(tape, PART(2), out);
  out = activity(tape, PART(2), out);
  out = momentum(tape, PART(4), out);
  out = extremes(tape, PART(4), out);
  out = activity(tape, PART(4), out);
  out = momentum(tape, PART(8), out);
  out = momentum(tape, PART(16), out);
  texture(tape, out);
}
