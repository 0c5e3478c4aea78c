import { Observable } from "#components/data/observable.ts";
import { messageOf } from "#lib/errors.ts";
import type { Interval } from "#lib/market/interval.ts";
import type { EpochMs } from "#lib/market/time.ts";
import { timeframeFor } from "#lib/market/timeframes.ts";
import type { Indicator } from "#lib/schemas/explorer.ts";
import type { Span } from "#lib/schemas/labels.ts";
import type { Series } from "#lib/schemas/series.ts";
import type { Bars } from "#lib/services/bars.ts";
import { BarAxis } from "./bar-axis.ts";
import type { CandleView } from "./candle-view.ts";
import { FEWEST_VISIBLE } from "./chart-view.ts";
import { IndicatorLines } from "./indicator-lines.ts";
import { Lanes } from "./lanes.ts";

/** A timeframe is chosen to show up to `USUAL_BARS` and kept up to `MOST_BARS`, so that it does not flicker. */
export const USUAL_BARS = 700;
const MOST_BARS = 1100;
const SPARE_BARS = 250;
const ROOM_FOR_LEGEND = { top: 0.13, bottom: 0.15 };
const RETRY_MS = 1000;

export interface Look {
  zone: string;
  indicators: readonly Indicator[];
}

type Load = (timeframe: Interval, around: EpochMs, indicators: Look["indicators"]) => Promise<Bars>;

interface State {
  axis: BarAxis | undefined;
  visible: Span;
  loading: boolean;
  trouble: string | undefined;
}

/** A series of any length on a chart that holds only the bars in and near view, on a timeframe that suits the zoom. */
export class RoamingView extends Observable<State> {
  readonly view: CandleView;
  readonly series: Series;
  readonly lanes: Lanes;
  readonly lines: IndicatorLines;
  readonly #load: Load;
  /** Undefined once closed, and until the first is set. */
  #look: Look | undefined;
  #drawnLook: Look | undefined;
  /** Where to be once the bars for it have come. */
  #target: Span | undefined;
  /** The library applies a range at its next frame, and reports the old one until then. */
  #range = { from: 0, to: 0 };
  #frame: number | undefined;

  constructor(view: CandleView, series: Series, load: Load) {
    super({
      axis: undefined,
      visible: { start: series.firstTime, end: series.lastTime },
      loading: false,
      trouble: undefined,
    });
    this.view = view;
    this.series = series;
    this.lanes = new Lanes(view);
    this.lines = new IndicatorLines(view);
    this.#load = load;
    this.#target = this.#whole();
    view.prices.priceScale().applyOptions({ scaleMargins: ROOM_FOR_LEGEND });
    view.chart.timeScale().subscribeVisibleLogicalRangeChange(() => this.#follow());
  }

  close(): void {
    this.#look = undefined;
  }

  setLook(look: Look): void {
    this.#look = look;
    void this.#refill();
  }

  /** Without a span, the whole series. */
  show(span = this.#whole()): void {
    this.#target = span;
    void this.#refill();
  }

  /** Shows a span with `room` times its length on each side. */
  showAround({ start, end }: Span, room: number): void {
    const margin = room * Math.max(end - start, 2 * FEWEST_VISIBLE * this.series.interval);
    this.show({ start: start - margin, end: end + margin });
  }

  get barsInView(): number {
    return this.#range.to - this.#range.from;
  }

  pan(bars: number): void {
    this.#setRange(this.#range.from + bars, this.#range.to + bars);
  }

  /** Scales the visible span by `factor`, about a time that is in view or else about the middle. */
  zoom(factor: number, time?: EpochMs): void {
    const { axis } = this.state;
    if (!axis) return;
    const { from, to } = this.#range;
    const whole = this.#whole();
    if (factor > 1 && factor * (axis.timeAt(to) - axis.timeAt(from)) >= whole.end - whole.start)
      return this.show();
    const wanted = time === undefined ? NaN : axis.indexAt(time);
    const pivot = wanted >= from && wanted <= to ? wanted : (from + to) / 2;
    this.#setRange(pivot - factor * (pivot - from), pivot + factor * (to - pivot));
  }

  /** Pans no further than it takes to show a bar. */
  reveal(index: number): void {
    const { from, to } = this.#range;
    if (index < from + 1) this.pan(index - from - 1);
    else if (index > to - 1) this.pan(index - to + 1);
  }

  /** The position among the bars of a distance from the chart's left edge. */
  positionAt(x: number): number {
    return this.#range.from - 0.5 + (x / this.view.chart.timeScale().width()) * (this.barsInView + 1);
  }

  #whole(): Span {
    const { firstTime, lastTime, interval } = this.series;
    const margin = (lastTime - firstTime) / 100 + interval;
    return { start: firstTime - margin, end: lastTime + margin };
  }

  #setRange(from: number, to: number): void {
    const widening = Math.max(0, FEWEST_VISIBLE - (to - from)) / 2;
    this.#range = { from: from - widening, to: to + widening };
    this.view.chart.timeScale().setVisibleLogicalRange(this.#range);
    if (this.#frame !== undefined) cancelAnimationFrame(this.#frame);
    this.#frame = requestAnimationFrame(() => {
      this.#frame = undefined;
      this.#follow();
    });
    void this.#refill();
  }

  #follow(): void {
    if (this.#frame !== undefined || !this.#look || !this.state.axis) return;
    this.#range = this.view.chart.timeScale().getVisibleLogicalRange() ?? this.#range;
    this.update({ visible: this.#inSeries(this.#spanInView(this.state.axis)) });
    void this.#refill();
  }

  #spanInView(axis: BarAxis): Span {
    return { start: axis.timeAt(this.#range.from), end: axis.timeAt(this.#range.to) };
  }

  #inSeries({ start, end }: Span): Span {
    const { firstTime, lastTime } = this.series;
    const clamp = (time: EpochMs): EpochMs => Math.round(Math.max(firstTime, Math.min(lastTime, time)));
    return { start: clamp(start), end: clamp(end) };
  }

  /** The bars that the view needs, unless it has them. */
  #need(): { timeframe: Interval; around: EpochMs } | undefined {
    const { axis } = this.state;
    const { start, end } = this.#inSeries(this.#target ?? (axis ? this.#spanInView(axis) : this.#whole()));
    const ideal = timeframeFor(this.series.interval, end - start, USUAL_BARS);
    if (this.#target || !axis) return { timeframe: ideal, around: Math.round((start + end) / 2) };
    const [from, to] = [axis.positionOf(start), axis.positionOf(end)];
    const timeframe = to - from > MOST_BARS ? ideal : Math.min(ideal, axis.timeframe);
    const runsOut =
      (from < SPARE_BARS && axis.span.start > this.series.firstTime) ||
      (to > axis.candles.length - SPARE_BARS && axis.span.end < this.series.lastTime);
    if (timeframe === axis.timeframe && !runsOut && this.#look === this.#drawnLook) return undefined;
    return { timeframe, around: Math.round(axis.timeAt((from + to) / 2)) };
  }

  async #refill(): Promise<void> {
    const [look, target] = [this.#look, this.#target];
    const need = look && !this.state.loading && this.#need();
    if (!need) return;
    this.update({ loading: true });
    try {
      const bars = await this.#load(need.timeframe, need.around, look.indicators);
      if (this.#look) this.#draw(bars, look, target);
    } catch (error) {
      this.update({ trouble: messageOf(error) });
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
    this.update({ loading: false });
    void this.#refill();
  }

  #draw({ timeframe, candles, indicators }: Bars, look: Look, target: Span | undefined): void {
    const { start, end } = target ?? (this.state.axis ? this.#spanInView(this.state.axis) : this.#whole());
    const axis = new BarAxis(this.series, timeframe, candles);
    if (target) this.view.prices.priceScale().setAutoScale(true);
    if (this.#target === target) this.#target = undefined;
    this.#drawnLook = look;
    this.view.setCandles(candles, { interval: timeframe, zone: look.zone });
    this.lines.set(look.indicators, indicators, candles);
    this.#setRange(axis.positionOf(start), axis.positionOf(end));
    this.update({ axis, visible: this.#inSeries({ start, end }), trouble: undefined });
  }
}
