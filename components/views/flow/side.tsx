import type { ReactNode } from "react";
import { BUY } from "#lib/market/trades.ts";
import styles from "./flow.module.css";

/** The aggressor's side, as the chart marks it. */
export function Side({ of, children }: { of: number; children?: ReactNode }): ReactNode {
  return (
    <span className={of === BUY ? styles.buy : styles.sell}>{children ?? (of === BUY ? "Buy" : "Sell")}</span>
  );
}
