import type { Candle } from "#lib/market/candles.ts";
import type { EpochMs } from "#lib/market/time.ts";
import type { Span } from "#lib/schemas/labels.ts";
import type { IndexRange } from "#lib/tasks/task.ts";

/** The candles that hold a span's two ends. They may be of a longer interval than the span's own. */
export function indicesOf(candles: readonly Candle[], { start, end }: Span): IndexRange {
  const holding = (time: EpochMs): number =>
    Math.max(
      0,
      candles.findLastIndex((candle) => candle.time <= time),
    );
  return { first: holding(start), last: holding(end) };
}
