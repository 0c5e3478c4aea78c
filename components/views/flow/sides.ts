import { BUY } from "#lib/market/trades.ts";
import styles from "./flow.module.css";

/** The aggressor's side, as the chart marks it. */
export function lookOfSide(side: number): { className: string; mark: string; word: string } {
  return side === BUY
    ? { className: styles.buy, mark: "▲", word: "Buy" }
    : { className: styles.sell, mark: "▼", word: "Sell" };
}
