import type {
  IPrimitivePaneRenderer,
  IPrimitivePaneView,
  ISeriesPrimitive,
  Logical,
  SeriesAttachedParameter,
} from "lightweight-charts";

const GRIP_PIXELS = 8;

/** A shaded run of candles, by index, with both ends included. */
export interface Band {
  first: number;
  last: number;
  fill: string;
  edge?: string;
  caption?: string;
}

/** Draws bands behind a series. */
export class Bands implements ISeriesPrimitive {
  #bands: readonly Band[] = [];
  #host: SeriesAttachedParameter | undefined;
  readonly #views: IPrimitivePaneView[] = [
    { zOrder: () => "bottom", renderer: () => ({ draw: (target) => this.#draw(target) }) },
    { zOrder: () => "normal", renderer: () => ({ draw: (target) => this.#caption(target) }) },
  ];

  attached(host: SeriesAttachedParameter): void {
    this.#host = host;
  }

  paneViews(): readonly IPrimitivePaneView[] {
    return this.#views;
  }

  set(bands: readonly Band[]): void {
    this.#bands = bands;
    this.#host?.requestUpdate();
  }

  /** A band's left and right edges in pixels. */
  edgesOf({ first, last }: Pick<Band, "first" | "last">): [number, number] {
    const at = (index: number): number =>
      this.#host?.chart.timeScale().logicalToCoordinate(index as Logical) ?? 0;
    return [Math.round((at(first - 1) + at(first)) / 2), Math.round((at(last) + at(last + 1)) / 2)];
  }

  /** The edge of a band that a pointer at `x` would grab. */
  edgeNear(band: Pick<Band, "first" | "last">, x: number): "first" | "last" | undefined {
    const [toFirst, toLast] = this.edgesOf(band).map((edge) => Math.abs(edge - x));
    if (Math.min(toFirst, toLast) > GRIP_PIXELS) return undefined;
    return toFirst < toLast ? "first" : "last";
  }

  #draw(target: Parameters<IPrimitivePaneRenderer["draw"]>[0]): void {
    target.useMediaCoordinateSpace(({ context, mediaSize: { height } }) => {
      for (const band of this.#bands) {
        const [left, right] = this.edgesOf(band);
        context.fillStyle = band.fill;
        context.fillRect(left, 0, right - left, height);
        if (!band.edge) continue;
        context.fillStyle = band.edge;
        context.fillRect(left, 0, 1, height);
        context.fillRect(right - 1, 0, 1, height);
      }
    });
  }

  /** Over the grid, which would strike it through. */
  #caption(target: Parameters<IPrimitivePaneRenderer["draw"]>[0]): void {
    target.useMediaCoordinateSpace(({ context }) => {
      context.font = `500 11px ${this.#host?.chart.options().layout.fontFamily}`;
      for (const band of this.#bands) {
        if (!band.caption || !band.edge) continue;
        context.fillStyle = band.edge;
        context.fillText(band.caption, this.edgesOf(band)[0] + 7, 17);
      }
    });
  }
}
