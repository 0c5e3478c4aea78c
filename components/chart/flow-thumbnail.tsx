import type { ReactNode } from "react";
import { BUY, SELL } from "#lib/market/trades.ts";
import styles from "./chart.module.css";
import type { FlowDrawing } from "./flow-view.ts";
import { radiiOf, triangle } from "./order-marks.ts";

const [WIDTH, HEIGHT, INSET] = [400, 200, 20];

export function FlowThumbnail({ orders, burst }: Pick<FlowDrawing, "orders" | "burst">): ReactNode {
  const prices = orders.map(({ price }) => price);
  const [low, high] = [Math.min(...prices), Math.max(...prices)];
  const x = (index: number): number => INSET + ((WIDTH - 2 * INSET) * index) / Math.max(1, orders.length - 1);
  const y = (price: number): number => INSET + (HEIGHT - 2 * INSET) * ((high - price) / (high - low) || 0);
  const radii = radiiOf(orders);
  const marks = (side: number): string =>
    orders
      .map((order, i) => (order.side === side ? triangle(x(i), y(order.price), radii[i], side) : ""))
      .join("");
  const [left, right] = [x(burst.first - 0.5), x(burst.last + 0.5)];
  return (
    <svg className={styles.thumbnail} viewBox={`0 0 ${WIDTH} ${HEIGHT}`}>
      <title>A burst, shaded, after the orders before it</title>
      <rect x={left} width={right - left} height={HEIGHT} fill="var(--accent)" opacity={0.25} />
      <path
        d={`M${x(0)} ${y(prices[0])}${prices.map((price, i) => `H${x(i)}V${y(price)}`).join("")}`}
        fill="none"
        stroke="var(--line-strong)"
      />
      <path d={marks(BUY)} fill="var(--rise)" />
      <path d={marks(SELL)} fill="var(--fall)" />
    </svg>
  );
}
