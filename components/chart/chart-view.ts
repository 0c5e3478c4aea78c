import {
  createChart,
  CrosshairMode,
  TickMarkType,
  type IChartApi,
  type UTCTimestamp,
} from "lightweight-charts";
import { formatTime } from "#components/ui/format.ts";
import type { Interval } from "#lib/market/interval.ts";
import { SECOND } from "#lib/market/time.ts";
import { Bands } from "./bands.ts";
import { readPalette, type Palette } from "./palette.ts";

export const FEWEST_VISIBLE = 12;

/** For a series that marks nothing on the price axis. */
export const bare = { priceLineVisible: false, lastValueVisible: false };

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

/** The axes, theme and zoom of every chart. It is given true UTC, and only formats it for the zone. */
export abstract class ChartView {
  readonly chart: IChartApi;
  readonly bands = new Bands();
  palette: Palette = readPalette();
  #axes: Axes = { interval: SECOND };

  constructor(container: HTMLElement) {
    const format = (time: UTCTimestamp): string =>
      formatTime(Math.round(time * SECOND), this.#axes.interval, this.#axes.zone);
    this.chart = createChart(container, {
      autoSize: true,
      crosshair: { mode: CrosshairMode.Normal },
      localization: { locale: "en-US", timeFormatter: format },
      // A steady width, or each sample would resize every canvas.
      rightPriceScale: { minimumWidth: 68, scaleMargins: { top: 0.07, bottom: 0.17 } },
      timeScale: {
        timeVisible: true,
        minBarSpacing: 0.05,
        lockVisibleTimeRangeOnResize: true,
        tickMarkFormatter: (time: UTCTimestamp, type: TickMarkType) => format(time).slice(...tickParts[type]),
      },
    });
  }

  /** How many bars it holds. */
  protected abstract get length(): number;

  applyTheme(): void {
    this.palette = readPalette();
    const { surface, grid, line, muted, font } = this.palette;
    this.chart.applyOptions({
      layout: {
        background: { color: surface },
        textColor: muted,
        fontFamily: font,
        fontSize: 11,
        panes: { separatorColor: line },
      },
      grid: { vertLines: { color: grid }, horzLines: { color: grid } },
      rightPriceScale: { borderColor: line },
      timeScale: { borderColor: line },
    });
  }

  protected setAxes(axes: Axes): void {
    if (axes.undated !== this.#axes.undated) this.chart.timeScale().applyOptions({ visible: !axes.undated });
    this.#axes = axes;
  }

  /** `margin` is the share of the bars to leave empty on the right. */
  showAll(margin = 0.01): void {
    for (const pane of this.chart.panes()) pane.priceScale("right").setAutoScale(true);
    const { length } = this;
    this.chart.timeScale().setVisibleLogicalRange({ from: -1, to: length + Math.ceil(margin * length) });
  }

  /** Scales the visible span by `factor`, keeping its right edge. */
  zoom(factor: number): void {
    const range = this.chart.timeScale().getVisibleLogicalRange();
    if (!range) return;
    const widest = Math.max(this.length + 4, range.to + 1);
    const span = Math.min(widest, Math.max(FEWEST_VISIBLE, factor * (range.to - range.from)));
    this.chart.timeScale().setVisibleLogicalRange({ from: range.to - span, to: range.to });
  }
}
