import { CandlestickSeries, HistogramSeries, type ISeriesApi, type UTCTimestamp } from "lightweight-charts";
import type { Candle } from "#lib/market/candles.ts";
import { SECOND } from "#lib/market/time.ts";
import { bare, ChartView, type Axes } from "./chart-view.ts";
import { translucent } from "./palette.ts";
import { priceDecimals } from "./price-step.ts";

/** Candles, volume and bands. */
export class CandleView extends ChartView {
  readonly prices: ISeriesApi<"Candlestick">;
  readonly #volumes: ISeriesApi<"Histogram">;
  #candles: readonly Candle[] = [];
  #precision: number | undefined;

  constructor(container: HTMLElement) {
    super(container);
    this.#volumes = this.chart.addSeries(HistogramSeries, {
      ...bare,
      priceScaleId: "",
      priceFormat: { type: "volume" },
    });
    this.#volumes.priceScale().applyOptions({ scaleMargins: { top: 0.86, bottom: 0 } });
    this.prices = this.chart.addSeries(CandlestickSeries, { ...bare, borderVisible: false });
    this.prices.attachPrimitive(this.bands);
  }

  protected get length(): number {
    return this.#candles.length;
  }

  override applyTheme(): void {
    super.applyTheme();
    const { rise, fall } = this.palette;
    this.prices.applyOptions({ upColor: rise, wickUpColor: rise, downColor: fall, wickDownColor: fall });
    this.#drawVolumes();
  }

  setCandles(candles: readonly Candle[], axes: Axes): void {
    this.setAxes(axes);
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
