import type {
  AutoscaleInfo,
  IPrimitivePaneRenderer,
  IPrimitivePaneView,
  ISeriesPrimitive,
  Logical,
  SeriesAttachedParameter,
} from "lightweight-charts";
import type { Order } from "#lib/market/orders.ts";
import { BUY, SELL } from "#lib/market/trades.ts";
import { translucent, type Palette } from "./palette.ts";

const [LEAST_RADIUS, MOST_RADIUS] = [2.5, 15];

/** Radii for the given orders, so that areas go with sizes. */
export function radiiOf(orders: readonly Order[]): number[] {
  const largest = orders.reduce((most, { size }) => Math.max(most, size), 0);
  return orders.map(({ size }) => Math.max(LEAST_RADIUS, MOST_RADIUS * Math.sqrt(size / largest)));
}

/** An SVG path. A buy points up and a sell down, so that the side never rests on colour. */
export function triangle(x: number, y: number, radius: number, side: number): string {
  const [half, height] = [0.87 * radius, 1.5 * side * radius];
  return `M${x} ${y - side * radius}l${half} ${height}h${-2 * half}z`;
}

/** Draws each order as a triangle at its last price, on a stem through the levels that it swept. */
export class OrderMarks implements ISeriesPrimitive {
  #orders: readonly Order[] = [];
  #host: SeriesAttachedParameter | undefined;
  readonly #paletteOf: () => Palette;
  readonly #views: IPrimitivePaneView[] = [{ renderer: () => ({ draw: (target) => this.#draw(target) }) }];

  constructor(paletteOf: () => Palette) {
    this.#paletteOf = paletteOf;
  }

  attached(host: SeriesAttachedParameter): void {
    this.#host = host;
  }

  paneViews(): readonly IPrimitivePaneView[] {
    return this.#views;
  }

  autoscaleInfo(from: Logical, to: Logical): AutoscaleInfo | null {
    const prices = this.#orders.slice(Math.max(0, from), to + 1).map(({ firstPrice }) => firstPrice);
    if (prices.length === 0) return null;
    return { priceRange: { minValue: Math.min(...prices), maxValue: Math.max(...prices) } };
  }

  set(orders: readonly Order[]): void {
    this.#orders = orders;
  }

  #draw(target: Parameters<IPrimitivePaneRenderer["draw"]>[0]): void {
    const { chart, series } = this.#host!;
    const { rise, fall } = this.#paletteOf();
    const radii = radiiOf(this.#orders);
    const outlines = { [BUY]: "", [SELL]: "" };
    for (const [index, { side, price, firstPrice }] of this.#orders.entries()) {
      const x = chart.timeScale().logicalToCoordinate(index as Logical) ?? 0;
      const [from, to] = [firstPrice, price].map((each) => series.priceToCoordinate(each) ?? 0);
      outlines[side === BUY ? BUY : SELL] += `M${x} ${from}V${to}${triangle(x, to, radii[index], side)}`;
    }
    target.useMediaCoordinateSpace(({ context }) => {
      for (const [outline, colour] of [
        [outlines[BUY], rise],
        [outlines[SELL], fall],
      ]) {
        const path = new Path2D(outline);
        context.fillStyle = translucent(colour, 0.55);
        context.strokeStyle = colour;
        context.fill(path);
        context.stroke(path);
      }
    });
  }
}
