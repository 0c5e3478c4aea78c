#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct {
  /* When it opened, in milliseconds since 1970. */
  long long time;
  /* Volume is 0 where there is none. */
  double open, high, low, close, volume;
  /* 1 if the jump from the previous close is a split or a contract roll, not a price move. Otherwise 0. */
  int follows_break;
} candlemark_candle;

/* For scores, these are the steps of the scale. Names are UTF-8, and codes are those of the exports. */
extern const char *const candlemark_class_names[CANDLEMARK_CLASSES];
extern const int candlemark_class_codes[CANDLEMARK_CLASSES];

/*
 * Predicts the window that ends on the last of `count` closed candles, oldest first, each `interval`
 * milliseconds long. It reads the last CANDLEMARK_HISTORY of them, and makes do with CANDLEMARK_WINDOW.
 * It writes CANDLEMARK_OUTPUTS values: each class's probability, or the one score. It returns the index of
 * the likeliest class, 0 for a score, or -1 if the candles are too few, out of order or not finite.
 * It allocates nothing and keeps no state.
 */
int candlemark_predict(const candlemark_candle *candles, size_t count, long long interval, double *outputs);

#ifdef __cplusplus
}
#endif
