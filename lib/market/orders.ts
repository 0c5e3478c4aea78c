import type { EpochMs } from "./time.ts";
import type { Prints } from "./trades.ts";

/** Trades in a row that share a time and a side: most likely the fills of one market order. */
export interface Order {
  time: EpochMs;
  side: number;
  size: number;
  fills: number;
  firstPrice: number;
  /** Of its last fill. */
  price: number;
}

export function ordersOf({ time, price, size, side }: Prints): Order[] {
  const orders: Order[] = [];
  for (let i = 0; i < time.length; i++) {
    if (time[i] !== time[i - 1] || side[i] !== side[i - 1])
      orders.push({ time: time[i], side: side[i], size: 0, fills: 0, firstPrice: price[i], price: price[i] });
    const order = orders[orders.length - 1];
    order.size += size[i];
    order.fills++;
    order.price = price[i];
  }
  return orders;
}

export function countFills(orders: readonly Order[]): number {
  return orders.reduce((count, { fills }) => count + fills, 0);
}
