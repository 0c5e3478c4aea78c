import type { ReactNode } from "react";
import type { Candle } from "#lib/market/candles.ts";
import type { Span } from "#lib/schemas/labels.ts";
import styles from "./chart.module.css";
import { indicesOf } from "./spans.ts";

/** A small still chart, light enough to show by the hundred. */
export function Thumbnail({
  label,
  candles,
  shaded,
}: {
  label: string;
  candles: readonly Candle[];
  shaded?: Span;
}): ReactNode {
  const high = Math.max(...candles.map((candle) => candle.high));
  const low = Math.min(...candles.map((candle) => candle.low));
  const y = (price: number): string =>
    (high > low ? 6 + (88 * (high - price)) / (high - low) : 50).toFixed(1);
  const outline = (rising: boolean): string =>
    candles
      .map(({ open, close, ...wick }, x) =>
        close >= open === rising
          ? `M${x} ${y(wick.high)}V${y(wick.low)}M${x - 0.2} ${y(open)}h.4V${y(close)}h-.4z`
          : "",
      )
      .join("");
  const range = shaded && indicesOf(candles, shaded);
  return (
    <svg className={styles.thumbnail} viewBox={`-1 0 ${candles.length + 1} 100`} preserveAspectRatio="none">
      <title>{label}</title>
      {range && (
        <rect x={range.first - 0.5} width={range.last - range.first + 1} height={100} fill="var(--shade)" />
      )}
      <path d={outline(true)} fill="var(--rise)" stroke="var(--rise)" />
      <path d={outline(false)} fill="var(--fall)" stroke="var(--fall)" />
    </svg>
  );
}

/** Holds a thumbnail's place. */
export function EmptyThumbnail({ children }: { children: ReactNode }): ReactNode {
  return <small className={styles.thumbnail}>{children}</small>;
}
