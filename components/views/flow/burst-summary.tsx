import type { ReactNode } from "react";
import stage from "#components/labelling/labelling.module.css";
import { formatCompact, formatDuration, formatPercent } from "#components/ui/format.ts";
import type { BurstFacts } from "#lib/features/flow/burst-facts.ts";
import { ratio } from "#lib/features/ratios.ts";
import { countOf } from "#lib/ingest/problems.ts";
import { SECOND } from "#lib/market/time.ts";
import type { SampleFlow } from "#lib/services/sample-flow.ts";
import { lookOfSide } from "./sides.ts";

export function describeBurst({ side, volume, trades }: BurstFacts): string {
  return `${lookOfSide(side).word} ${formatCompact(volume)} in ${countOf(trades, "trade")}`;
}

function basisPoints(share: number): string {
  return `${share > 0 ? "+" : ""}${(1e4 * share).toFixed(1)} bp`;
}

export function BurstSummary({
  sample: { flow, orders, burst: place, end },
}: {
  sample: SampleFlow;
}): ReactNode {
  const { burst, usual, last100, toxicity50 } = flow;
  const { className, mark } = lookOfSide(burst.side);
  const latest = orders[orders.length - 1];
  const lean = `${formatPercent((1 + Math.abs(last100.imbalance)) / 2)} ${last100.imbalance < 0 ? "sells" : "buys"}`;
  const facts = [
    [
      "Size",
      `${ratio(burst.volume, usual.meanSize).toFixed(1)}×`,
      "Against the mean of the last 1,000 trades",
    ],
    ["Levels", burst.levels, "The prices that it swept"],
    ["Lasted", burst.durationMs < SECOND ? `${burst.durationMs} ms` : formatDuration(burst.durationMs)],
    ["Move", basisPoints(burst.side * burst.impact), "From the trade before it to its last"],
    ["Before", lean, "By volume, over the last 100 trades"],
    ["Toxicity", toxicity50.toFixed(2), "VPIN, from 0 for balanced flow to 1 for one-sided"],
  ] as const;
  return (
    <section className={stage.bar} aria-label="The burst">
      <strong className={className}>
        {mark} {describeBurst(burst)}
      </strong>
      {facts.map(([name, value, meaning]) => (
        <span key={name} className={stage.fact} title={meaning}>
          <small>{name}</small> <strong>{value}</strong>
        </span>
      ))}
      {latest !== orders[place.last] && (
        <span className={`${stage.fact} ${stage.push}`}>
          <small>{formatDuration(latest.time - end)} later</small>{" "}
          <strong>{basisPoints(latest.price / orders[place.last].price - 1)}</strong>
        </span>
      )}
    </section>
  );
}
