import type { Candle } from "#lib/market/candles.ts";
import { closeTime, type Interval } from "#lib/market/interval.ts";
import { countUpTo, type EpochMs } from "#lib/market/time.ts";
import type { Span } from "#lib/schemas/labels.ts";
import type { Series } from "#lib/schemas/series.ts";
import type { IndexRange } from "#lib/tasks/task.ts";

/** Turns times into positions among the bars on the chart, and back. Bar `i` reaches from `i - 0.5` to `i + 0.5`. */
export class BarAxis {
  readonly timeframe: Interval;
  readonly candles: readonly Candle[];
  /** From the first bar's open to the last one's end. */
  readonly span: Span;
  readonly #series: Series;
  readonly #times: EpochMs[];

  constructor(series: Series, timeframe: Interval, candles: readonly Candle[]) {
    this.#series = series;
    this.timeframe = timeframe;
    this.candles = candles;
    this.#times = candles.map(({ time }) => time);
    this.span = { start: this.spanOf(0).start, end: this.spanOf(candles.length - 1).end };
  }

  /** The bar that holds a time, or else the nearest before it. */
  indexAt(time: EpochMs): number {
    return this.#nearest(countUpTo(this.#times, time) - 1);
  }

  /** The bars that a span touches, if any. */
  indicesOf({ start, end }: Span): IndexRange | undefined {
    if (end < this.span.start || start > this.span.end) return undefined;
    return { first: this.indexAt(start), last: this.indexAt(end) };
  }

  /** The times between which the candles of the bar nearest to a position open. */
  spanOf(position: number): Span {
    const { interval, firstTime, lastTime } = this.#series;
    const open = this.#times[this.#nearest(position)];
    const end = this.timeframe === interval ? open : closeTime(open, this.timeframe) - 1;
    return { start: Math.max(open, firstTime), end: Math.min(end, lastTime) };
  }

  /** Beyond the bars, time is taken to run on without gaps. */
  timeAt(position: number): EpochMs {
    const index = this.#nearest(position);
    return this.#times[index] + (position + 0.5 - index) * this.timeframe;
  }

  positionOf(time: EpochMs): number {
    const index = this.indexAt(time);
    const within = (time - this.#times[index]) / this.timeframe;
    return index - 0.5 + (index < this.#times.length - 1 ? Math.min(1, within) : within);
  }

  #nearest(position: number): number {
    return Math.max(0, Math.min(this.#times.length - 1, Math.round(position)));
  }
}
