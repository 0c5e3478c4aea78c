import {
  BaselineSeries,
  createTextWatermark,
  LineSeries,
  LineType,
  type ISeriesApi,
  type ITextWatermarkPluginApi,
  type Time,
  type UTCTimestamp,
} from "lightweight-charts";
import { formatCompact } from "#components/ui/format.ts";
import type { Run } from "#lib/market/bursts.ts";
import type { Order } from "#lib/market/orders.ts";
import { SECOND } from "#lib/market/time.ts";
import { Bands } from "./bands.ts";
import { bare, ChartView } from "./chart-view.ts";
import { OrderMarks } from "./order-marks.ts";
import { translucent } from "./palette.ts";

/** In seconds. The library needs times that differ, and orders may share one. */
const NUDGE = 1e-6;
const RIGHT_MARGIN = 0.04;
const TITLES = ["Orders: ▲ buys and ▼ sells, with area for size", "Cumulative delta"];

export interface FlowDrawing {
  orders: readonly Order[];
  burst: Run;
  decimals: number;
  formatPrice: (price: number) => string;
  undated: boolean;
}

/** A tick chart: a step for each order, above the cumulative delta. */
export class FlowView extends ChartView {
  readonly #prices: ISeriesApi<"Line">;
  readonly #delta: ISeriesApi<"Baseline">;
  readonly #marks = new OrderMarks(() => this.palette);
  readonly #deltaBands = new Bands();
  readonly #titles: ITextWatermarkPluginApi<Time>[];
  #drawing: FlowDrawing | undefined;

  constructor(container: HTMLElement) {
    super(container);
    const steps = {
      ...bare,
      lineWidth: 1,
      lineType: LineType.WithSteps,
      crosshairMarkerVisible: false,
    } as const;
    this.#prices = this.chart.addSeries(LineSeries, steps);
    this.#prices.attachPrimitive(this.bands);
    this.#prices.attachPrimitive(this.#marks);
    const priceFormat = { type: "custom", formatter: formatCompact, minMove: 1e-8 } as const;
    this.#delta = this.chart.addSeries(BaselineSeries, { ...steps, priceFormat }, 1);
    this.#delta.attachPrimitive(this.#deltaBands);
    this.#prices.priceScale().applyOptions({ scaleMargins: { top: 0.11, bottom: 0.07 } });
    this.#delta.priceScale().applyOptions({ scaleMargins: { top: 0.22, bottom: 0.1 } });
    this.chart.panes()[0].setStretchFactor(3);
    this.chart.panes()[1].setStretchFactor(1);
    this.#titles = this.chart
      .panes()
      .map((pane) => createTextWatermark(pane, { horzAlign: "left", vertAlign: "top" }));
  }

  protected get length(): number {
    return this.#drawing?.orders.length ?? 0;
  }

  override applyTheme(): void {
    super.applyTheme();
    const { muted, rise, fall, font } = this.palette;
    const look = { color: muted, fontFamily: font, fontSize: 11, lineHeight: 7 };
    // A watermark has no margins, so blanks stand in for them.
    for (const [pane, title] of TITLES.entries())
      this.#titles[pane].applyOptions({ lines: [" ", `  ${title}`].map((text) => ({ text, ...look })) });
    const [above, below] = [rise, fall].map((colour) => translucent(colour, 0.14));
    this.#prices.applyOptions({ color: translucent(muted, 0.55) });
    this.#delta.applyOptions({
      topLineColor: rise,
      topFillColor1: above,
      topFillColor2: above,
      bottomLineColor: fall,
      bottomFillColor1: below,
      bottomFillColor2: below,
    });
    this.#drawBands();
  }

  draw(drawing: FlowDrawing): void {
    const { orders, decimals, formatPrice, undated } = drawing;
    this.#drawing = drawing;
    this.setAxes({ interval: 0, undated });
    let [seconds, delta] = [0, 0];
    const times = orders.map(
      ({ time }) => (seconds = Math.max(time / SECOND, seconds + NUDGE)) as UTCTimestamp,
    );
    this.#marks.set(orders);
    this.#prices.applyOptions({
      priceFormat: {
        type: "custom",
        formatter: formatPrice,
        base: 10 ** decimals,
        minMove: 1 / 10 ** decimals,
      },
    });
    this.#prices.setData(orders.map(({ price }, i) => ({ time: times[i], value: price })));
    this.#delta.setData(
      orders.map(({ side, size }, i) => ({ time: times[i], value: (delta += side * size) })),
    );
    this.#drawBands();
    this.showAll();
  }

  override showAll(): void {
    super.showAll(RIGHT_MARGIN);
  }

  #drawBands(): void {
    if (!this.#drawing) return;
    const { shade, accent, muted } = this.palette;
    const { burst } = this.#drawing;
    const later = { first: burst.last + 1, last: this.length - 1, fill: translucent(muted, 0.08) };
    const own = { ...burst, fill: shade, edge: translucent(accent, 0.6) };
    for (const bands of [this.bands, this.#deltaBands]) bands.set([later, own]);
  }
}
