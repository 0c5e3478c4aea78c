/* Keeps ratios finite where a flat market lets an average fade to nothing. */
#define LEAST_RANGE 1e-9

/* One step of an exponential average, which starts as a plain mean. */
static void smooth(double *average, double value, double rate, int slot) {
  *average += fmax(rate, 1.0 / slot) * (value - *average);
}

static double true_range(const Tape *tape, int i) {
  return fmax(tape->high[i], tape->close[i - 1]) - fmin(tape->low[i], tape->close[i - 1]);
}

static double directed(double ahead, double against) {
  return ahead > fmax(0, against) + LEAST_RANGE ? ahead : 0;
}

/* Three times the typical price. */
static double typical(const Tape *tape, int i) { return tape->high[i] + tape->low[i] + tape->close[i]; }

static float *wilder(const Tape *tape, int period, float *out) {
  const double *close = tape->close, rate = 1.0 / period;
  double gains = 0, losses = 0, up = 0, down = 0, strength = 0, ranges = 0, trend = 0;
  for (int i = 1; i <= tape->end; i++) {
    const double higher = tape->high[i] - tape->high[i - 1], lower = tape->low[i - 1] - tape->low[i];
    smooth(&gains, fmax(0, close[i] - close[i - 1]), rate, i);
    smooth(&losses, fmax(0, close[i - 1] - close[i]), rate, i);
    smooth(&up, directed(higher, lower), rate, i);
    smooth(&down, directed(lower, higher), rate, i);
    smooth(&strength, ratio(fabs(up - down), up + down + LEAST_RANGE), rate, i);
    smooth(&ranges, true_range(tape, i), rate, i);
    smooth(&trend, close[i], 2.0 / (period + 1), i);
  }
  const double range = ranges + LEAST_RANGE;
  *out++ = 50 + 50 * (gains - losses) / (gains + losses + LEAST_RANGE);
  *out++ = 100 * strength;
  *out++ = 100 * (up - down) / range;
  *out++ = 100 * ranges;
  *out++ = ratio(ranges, mean(tape, range_at, 10 * period, 0));
  *out++ = (close[tape->end] - trend) / range;
  *out++ = move(tape, period) / range;
  return out;
}

static float *channel(const Tape *tape, int period, float *out) {
  const double *high = tape->high, *low = tape->low;
  const int end = tape->end, start = before(tape, period) + 1;
  int top = start, bottom = start;
  double flow = 0, turnover = 0;
  for (int i = start; i <= end; i++) {
    if (high[i] >= high[top]) top = i;
    if (low[i] <= low[bottom]) bottom = i;
    const double direction = sign(typical(tape, i) - typical(tape, i - 1));
    flow += direction * tape->volume[i];
    turnover += fabs(direction) * tape->volume[i];
  }
  *out++ = 50 + 50 * ratio(2 * tape->close[end] - high[top] - low[bottom], high[top] - low[bottom]);
  *out++ = 100.0 * (top - bottom) / period;
  *out++ = 50 + 50 * ratio(flow, turnover);
  *out++ = ratio(fabs(move(tape, period)), (end - start + 1) * mean(tape, travel_at, period, 0));
  *out++ = ratio(mean(tape, volume_at, period, 0), mean(tape, volume_at, 10 * period, 0));
  return out;
}

static float *bands(const Tape *tape, int period, float *out) {
  const int end = tape->end, start = before(tape, period) + 1, count = end - start + 1;
  double centre = 0, mean_square = 0, usual = 0, deviation = 0;
  for (int i = start; i <= end; i++) {
    const double level = tape->close[i] - tape->close[end];
    centre += level / count;
    mean_square += level * level / count;
    usual += (typical(tape, i) - typical(tape, end)) / count;
  }
  for (int i = start; i <= end; i++) deviation += fabs(typical(tape, i) - typical(tape, end) - usual) / count;
  const double width = 4 * sqrt(fmax(0, mean_square - centre * centre));
  *out++ = 50 - 100 * ratio(centre, width);
  *out++ = 100 * width;
  *out++ = ratio(-usual, 0.015 * deviation);
  return out;
}

static void macd(const Tape *tape, float *out) {
  double fast = 0, slow = 0, signal = 0, ranges = 0;
  for (int i = 1; i <= tape->end; i++) {
    smooth(&fast, tape->close[i], 2.0 / (12 + 1), i);
    smooth(&slow, tape->close[i], 2.0 / (26 + 1), i);
    smooth(&signal, fast - slow, 2.0 / (9 + 1), i);
    smooth(&ranges, true_range(tape, i), 1.0 / 14, i);
  }
  *out++ = (fast - slow) / (ranges + LEAST_RANGE);
  *out++ = (fast - slow - signal) / (ranges + LEAST_RANGE);
}

static void write_features(const Tape *tape, float *out) {
  out = wilder(tape, WINDOW, wilder(tape, 14, out));
  out = channel(tape, WINDOW, channel(tape, 14, out));
  out = bands(tape, WINDOW, bands(tape, 20, out));
  macd(tape, out);
}
