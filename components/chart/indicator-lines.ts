import { LineSeries, LineStyle, PriceScaleMode, type ISeriesApi } from "lightweight-charts";
import type { Candle } from "#lib/market/candles.ts";
import type { Indicator } from "#lib/schemas/explorer.ts";
import type { Line } from "#lib/tasks/chart-indicators.ts";
import { secondsOf, type CandleView } from "./candle-view.ts";

const colours = ["#d9930d", "#4a8fe7", "#a56de2", "#d6609f", "#2fa3bf", "#7f9c2f"];
const PANE_SHARE = 0.22;

export const indicatorTitles: Record<Indicator["name"], string> = {
  sma: "SMA",
  ema: "EMA",
  bollinger: "Bollinger",
  rsi: "RSI",
  atr: "ATR",
};

export interface Reading {
  title: string;
  colour: string;
  values: string;
}

/** Averages and bands over the candles, and a pane for each RSI or ATR. */
export class IndicatorLines {
  readonly #view: CandleView;
  #indicators: readonly Indicator[] = [];
  #series: ISeriesApi<"Line">[][] = [];
  #values: Line[][] = [];

  constructor(view: CandleView) {
    this.#view = view;
  }

  set(indicators: readonly Indicator[], values: Line[][], candles: readonly Candle[]): void {
    if (indicators !== this.#indicators) {
      for (const series of this.#series.flat()) this.#view.chart.removeSeries(series);
      this.#series = indicators.map((indicator, index) => this.#add(indicator, index, values[index].length));
    }
    this.#indicators = indicators;
    this.#values = values;
    const { priceFormat } = this.#view.prices.options();
    for (const [index, lines] of values.entries()) {
      for (const [part, line] of lines.entries()) {
        const series = this.#series[index][part];
        if (indicators[index].name !== "rsi") series.applyOptions({ priceFormat });
        series.setData(
          line.map((value, bar) => ({ time: secondsOf(candles[bar]), value: value ?? undefined })),
        );
      }
    }
  }

  readingsAt(bar: number): Reading[] {
    return this.#indicators.map(({ name, period }, index) => {
      const [series] = this.#series[index];
      const values = this.#values[index].map((line) => line[bar] ?? null);
      return {
        title: `${indicatorTitles[name]} ${period}`,
        colour: series.options().color,
        values: values
          .map((value) => (value === null ? "–" : series.priceFormatter().format(value)))
          .join(" "),
      };
    });
  }

  #add({ name, period }: Indicator, index: number, lines: number): ISeriesApi<"Line">[] {
    const { chart, palette } = this.#view;
    const apart = name === "rsi" || name === "atr";
    const pane = apart ? chart.panes().length : 0;
    const look = {
      color: colours[index % colours.length],
      lineWidth: 1,
      priceLineVisible: false,
      crosshairMarkerVisible: false,
      lastValueVisible: apart,
      title: apart ? `${indicatorTitles[name]} ${period}` : "",
    } as const;
    const series = Array.from({ length: lines }, (_, part) =>
      chart.addSeries(
        LineSeries,
        { ...look, lineStyle: part > 0 ? LineStyle.Dashed : LineStyle.Solid },
        pane,
      ),
    );
    if (apart) {
      series[0].getPane().setStretchFactor(PANE_SHARE * chart.panes()[0].getStretchFactor());
      series[0]
        .priceScale()
        .applyOptions({ mode: PriceScaleMode.Normal, scaleMargins: { top: 0.12, bottom: 0.12 } });
    }
    for (const price of name === "rsi" ? [30, 70] : []) {
      series[0].createPriceLine({
        price,
        color: palette.muted,
        lineStyle: LineStyle.Dotted,
        axisLabelVisible: false,
      });
    }
    return series;
  }
}
