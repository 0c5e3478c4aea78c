#include <math.h>
#include <stdint.h>

#define WINDOW CANDLEMARK_WINDOW
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
/* One of so many parts of the window, rounded up. */
#define PART(parts) ((WINDOW + (parts) - 1) / (parts))
/* How many candles make up the recent and the long-run idea of what is usual. */
#define RECENT MIN(5 * WINDOW, 1024)
#define LONG_RUN MIN(20 * WINDOW, 2048)
#define SLOTS (TAPE_CANDLES + 1)

/* The latest candles as one continuous path. Slot 0 holds the first open, and slot `end` the last candle. */
typedef struct {
  double open[SLOTS], high[SLOTS], low[SLOTS], close[SLOTS], volume[SLOTS];
  /* One candle's return, with a jump across a night or weekend shrunk to one candle's worth. */
  double step[SLOTS];
  const candlemark_candle *last;
  int end;
} Tape;

static inline double unchanged(double value) { return value; }

static void load_tape(Tape *tape, const candlemark_candle *candles, int count, double interval) {
  double (*level)(double) = log;
  for (int i = 0; i < count; i++)
    if (candles[i].low <= 0) level = unchanged;
  double start = 0, base = 0;
  tape->close[0] = tape->high[0] = tape->low[0] = level(candles[0].open);
  for (int slot = 1; slot <= count; slot++) {
    const candlemark_candle *candle = candles + slot - 1;
    const double previous = tape->close[slot - 1];
    const double elapsed = slot > 1 ? (double)(candle->time - candle[-1].time) / interval : 1;
    if (candle->follows_break) {
      start = previous;
      base = level(candle->open);
    }
    const double open = tape->open[slot] = start + (level(candle->open) - base);
    const double close = tape->close[slot] = start + (level(candle->close) - base);
    tape->high[slot] = start + (level(candle->high) - base);
    tape->low[slot] = start + (level(candle->low) - base);
    tape->step[slot] = elapsed > 1.5 ? close - open + (open - previous) / sqrt(elapsed) : close - previous;
    tape->volume[slot] = candle->volume;
  }
  tape->last = candles + count - 1;
  tape->end = count;
}

/* The slot before the last `length` candles, or 0 where the series is shorter. */
static inline int before(const Tape *tape, int length) { return MAX(0, tape->end - length); }

static inline double move(const Tape *tape, int length) {
  return tape->close[tape->end] - tape->close[before(tape, length)];
}

static inline double square_at(const Tape *tape, int i) { return tape->step[i] * tape->step[i]; }
static inline double travel_at(const Tape *tape, int i) { return fabs(tape->close[i] - tape->close[i - 1]); }
static inline double range_at(const Tape *tape, int i) { return tape->high[i] - tape->low[i]; }
static inline double volume_at(const Tape *tape, int i) { return tape->volume[i]; }

/* Over `length` candles, after skipping the latest `skip`. At the start of a series nothing is skipped. */
static inline double mean(const Tape *tape, double (*at)(const Tape *, int), int length, int skip) {
  const int to = tape->end >= 2 * skip ? tape->end - skip : tape->end, from = MAX(0, to - length);
  double total = 0;
  for (int i = from + 1; i <= to; i++) total += at(tape, i);
  return total / (to - from);
}

static inline double volatility(const Tape *tape, int length, int skip) {
  return sqrt(mean(tape, square_at, length, skip));
}

static inline double sign(double value) { return (value > 0) - (value < 0); }
static inline double ratio(double part, double whole) { return whole > 0 ? part / whole : 0; }
static inline double log_ratio(double part, double whole) { return whole > 0 ? log(0.02 + part / whole) : 0; }
static inline double soft_ratio(double part, double whole) {
  return sign(part) * log(1 + ratio(fabs(part), whole));
}
