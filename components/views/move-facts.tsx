import type { ReactNode } from "react";
import { formatDuration, formatPercent } from "#components/ui/format.ts";
import type { Interval } from "#lib/market/interval.ts";
import type { Move } from "#lib/market/move.ts";
import styles from "#components/labelling/labelling.module.css";

export function MoveFacts({
  move,
  interval,
  later,
}: {
  move: Move;
  interval: Interval;
  later: number;
}): ReactNode {
  const { change, share, volatilities, candles, recovered } = move;
  const facts = {
    Move: `${change > 0 ? "+" : ""}${share === null ? change.toPrecision(4) : formatPercent(share, 2)}`,
    "Against usual volatility": volatilities === null ? "–" : `${volatilities.toFixed(1)}×`,
    Duration: `${candles} ${candles === 1 ? "candle" : "candles"}, ${formatDuration(candles * interval)}`,
    Recovered: formatPercent(recovered),
  };
  return (
    <section className={styles.bar} aria-label="The move">
      {Object.entries(facts).map(([name, value]) => (
        <span key={name} className={styles.fact}>
          <small>{name}</small> <strong>{value}</strong>
        </span>
      ))}
      <small className={styles.push}>
        {later} later candles shown. Drag an edge, or use the arrows (Shift for the start).
      </small>
    </section>
  );
}
