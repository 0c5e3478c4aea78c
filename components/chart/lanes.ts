import {
  LineSeries,
  type IPrimitivePaneView,
  type ISeriesPrimitive,
  type SeriesAttachedParameter,
} from "lightweight-charts";
import type { IndexRange } from "#lib/tasks/task.ts";
import type { CandleView } from "./candle-view.ts";

const PANE_SHARE = 0.15;
const TITLE_WIDTH = 82;
const GAP = 2;

export interface Mark extends IndexRange {
  colour: string;
  /** Written on it where there is room. */
  name?: string;
  /** The share of the lane's height that it fills. */
  height?: number;
}

export interface Lane {
  title: string;
  marks: readonly Mark[];
}

type Draw = (
  context: CanvasRenderingContext2D,
  lane: Lane,
  top: number,
  height: number,
  width: number,
) => void;

/** A pane of thin rows under the candles, titled where its price axis would be. */
export class Lanes implements ISeriesPrimitive {
  readonly #view: CandleView;
  #lanes: readonly Lane[] = [];
  #host: SeriesAttachedParameter | undefined;
  readonly #markViews = [this.#viewOf((...where) => this.#drawMarks(...where))];
  readonly #titleViews = [
    this.#viewOf((context, { title }, top, height) => {
      context.fillStyle = this.#view.palette.muted;
      context.fillText(title, 9, top + height / 2);
    }),
  ];

  constructor(view: CandleView) {
    this.#view = view;
    const { chart, prices } = view;
    chart.applyOptions({
      // The logo would cover the lanes, so the page links to TradingView instead.
      layout: { attributionLogo: false, panes: { enableResize: false } },
      rightPriceScale: { minimumWidth: TITLE_WIDTH },
    });
    const carrier = chart.addSeries(LineSeries, {}, 1);
    carrier.getPane().setStretchFactor(PANE_SHARE * prices.getPane().getStretchFactor());
    carrier.attachPrimitive(this);
  }

  attached(host: SeriesAttachedParameter): void {
    this.#host = host;
  }

  paneViews(): readonly IPrimitivePaneView[] {
    return this.#markViews;
  }

  priceAxisPaneViews(): readonly IPrimitivePaneView[] {
    return this.#titleViews;
  }

  set(lanes: readonly Lane[]): void {
    this.#lanes = lanes;
    this.#host?.requestUpdate();
  }

  #viewOf(drawLane: Draw): IPrimitivePaneView {
    return {
      renderer: () => ({
        draw: (target) =>
          target.useMediaCoordinateSpace(({ context, mediaSize }) => {
            context.font = `500 11px ${this.#view.palette.font}`;
            context.textBaseline = "middle";
            const pitch = Math.floor((mediaSize.height - GAP) / this.#lanes.length);
            for (const [row, lane] of this.#lanes.entries()) {
              drawLane(context, lane, GAP + row * pitch, pitch - GAP, mediaSize.width);
            }
          }),
      }),
    };
  }

  #drawMarks(...[context, { marks }, top, height, width]: Parameters<Draw>): void {
    const { bands, palette } = this.#view;
    context.fillStyle = palette.grid;
    context.fillRect(0, top, width, height);
    for (const mark of marks) {
      const [left, right] = bands.edgesOf(mark);
      if (right < 0 || left > width) continue;
      const filled = height * (mark.height ?? 1);
      // A seam tells two ranges of one class apart.
      const seam = mark.name && right - left > 6 ? 1 : 0;
      context.fillStyle = mark.colour;
      context.fillRect(left, top + height - filled, Math.max(1, right - left - seam), filled);
      const room = right - Math.max(0, left) - 10;
      if (!mark.name || room < 10 || room < context.measureText(mark.name).width) continue;
      context.fillStyle = palette.text;
      context.fillText(mark.name, Math.max(0, left) + 5, top + height / 2 + 0.5);
    }
  }
}
