import {
  CandlestickSeries,
  createChart,
  CrosshairMode,
  HistogramSeries,
  TickMarkType,
  type IChartApi,
  type ISeriesApi,
  type UTCTimestamp,
} from "lightweight-charts";
import { formatTime } from "#components/ui/format.ts";
import type { Candle } from "#lib/market/candles.ts";
import type { Interval } from "#lib/market/interval.ts";
import { SECOND } from "#lib/market/time.ts";
import { Bands } from "./bands.ts";
import { readPalette, translucent, type Palette } from "./palette.ts";
import { priceDecimals } from "./price-step.ts";

export const FEWEST_VISIBLE = 12;

/** Which part of `2024-03-10 14:00:00` a tick shows. */
const tickParts: Record<TickMarkType, [number, number]> = {
  [TickMarkType.Year]: [0, 4],
  [TickMarkType.Month]: [0, 7],
  [TickMarkType.DayOfMonth]: [5, 10],
  [TickMarkType.Time]: [11, 16],
  [TickMarkType.TimeWithSeconds]: [11, 19],
};

export interface Axes {
  interval: Interval;
  zone?: string;
  /** Hides the time axis, for blind labelling. */
  undated?: boolean;
}

/** Candles, volume and bands on lightweight-charts. It is given true UTC, and only formats it for the zone. */
export class CandleView {
  readonly chart: IChartApi;
  readonly prices: ISeriesApi<"Candlestick">;
  readonly bands = new Bands();
  palette: Palette = readPalette();
  readonly #volumes: ISeriesApi<"Histogram">;
  #axes: Axes = { interval: SECOND };
  #candles: readonly Candle[] = [];
  #precision: number | undefined;

  constructor(container: HTMLElement) {
    const format = (time: UTCTimestamp, finest: Interval): string =>
      formatTime(time * SECOND, finest, this.#axes.zone);
    this.chart = createChart(container, {
      autoSize: true,
      crosshair: { mode: CrosshairMode.Normal },
      localization: {
        locale: "en-US",
        timeFormatter: (time: UTCTimestamp) => format(time, this.#axes.interval),
      },
      // A steady width, or each sample would resize every canvas.
      rightPriceScale: { minimumWidth: 68, scaleMargins: { top: 0.07, bottom: 0.17 } },
      timeScale: {
        timeVisible: true,
        minBarSpacing: 0.05,
        lockVisibleTimeRangeOnResize: true,
        tickMarkFormatter: (time: UTCTimestamp, type: TickMarkType) =>
          format(time, this.#axes.interval).slice(...tickParts[type]),
      },
    });
    const bare = { priceLineVisible: false, lastValueVisible: false };
    this.#volumes = this.chart.addSeries(HistogramSeries, {
      ...bare,
      priceScaleId: "",
      priceFormat: { type: "volume" },
    });
    this.#volumes.priceScale().applyOptions({ scaleMargins: { top: 0.86, bottom: 0 } });
    this.prices = this.chart.addSeries(CandlestickSeries, { ...bare, borderVisible: false });
    this.prices.attachPrimitive(this.bands);
  }

  applyTheme(): void {
    this.palette = readPalette();
    const { surface, grid, line, muted, rise, fall, font } = this.palette;
    this.chart.applyOptions({
      layout: { background: { color: surface }, textColor: muted, fontFamily: font, fontSize: 11 },
      grid: { vertLines: { color: grid }, horzLines: { color: grid } },
      rightPriceScale: { borderColor: line },
      timeScale: { borderColor: line },
    });
    this.prices.applyOptions({ upColor: rise, wickUpColor: rise, downColor: fall, wickDownColor: fall });
    this.#drawVolumes();
  }

  setCandles(candles: readonly Candle[], axes: Axes): void {
    if (axes.undated !== this.#axes.undated) this.chart.timeScale().applyOptions({ visible: !axes.undated });
    this.#axes = axes;
    this.#candles = candles;
    const precision = priceDecimals(candles);
    if (precision !== this.#precision) {
      this.#precision = precision;
      this.prices.applyOptions({
        priceFormat: { type: "price", precision, base: 10 ** precision, minMove: 1 / 10 ** precision },
      });
    }
    this.prices.setData(candles.map((candle) => ({ ...candle, time: secondsOf(candle) })));
    this.#drawVolumes();
  }

  showAll(): void {
    this.prices.priceScale().setAutoScale(true);
    const { length } = this.#candles;
    this.chart.timeScale().setVisibleLogicalRange({ from: -1, to: length + Math.ceil(length / 100) });
  }

  /** Scales the visible span by `factor`, keeping its right edge. */
  zoom(factor: number): void {
    const range = this.chart.timeScale().getVisibleLogicalRange();
    if (!range) return;
    const span = Math.min(
      this.#candles.length + 4,
      Math.max(FEWEST_VISIBLE, factor * (range.to - range.from)),
    );
    this.chart.timeScale().setVisibleLogicalRange({ from: range.to - span, to: range.to });
  }

  #drawVolumes(): void {
    const [rise, fall] = [this.palette.rise, this.palette.fall].map((colour) => translucent(colour, 0.35));
    const traded = this.#candles.some(({ volume }) => volume > 0) ? this.#candles : [];
    this.#volumes.setData(
      traded.map((candle) => ({
        time: secondsOf(candle),
        value: candle.volume,
        color: candle.close >= candle.open ? rise : fall,
      })),
    );
  }
}

export function secondsOf({ time }: Candle): UTCTimestamp {
  return (time / SECOND) as UTCTimestamp;
}
