import { UserError } from "#lib/errors.ts";
import { burstFacts } from "#lib/features/flow/burst-facts.ts";
import type { Bursts } from "#lib/market/bursts.ts";
import { countBefore, type EpochMs } from "#lib/market/time.ts";
import { classesAmong, type Oracle } from "./oracles.ts";

/** A burst takes the commonest label of the rows whose times fall within it. Names become lower case. */
export function burstTruthOracle(bursts: Bursts, truth: readonly { start: EpochMs; name: string }[]): Oracle {
  const rowAt = (time: EpochMs): number => {
    const row = countBefore(bursts.ends, time);
    return bursts.starts[row] <= time ? row : -1;
  };
  const votes = Map.groupBy(truth, ({ start }) => rowAt(start));
  const unmatched = votes.get(-1)?.length ?? 0;
  votes.delete(-1);
  if (votes.size === 0) {
    throw new UserError(
      "invalid",
      "No time in the truth file falls within a burst. Give the times of large trades to the millisecond, in the zone of the trades.",
    );
  }
  const names = [...votes.values()].map((rows) => {
    const byName = Map.groupBy(rows, ({ name }) => name.toLowerCase());
    return [...byName].reduce((most, each) => (each[1].length > most[1].length ? each : most))[0];
  });
  const classNames = classesAmong(names, "order-flow");
  return {
    classNames,
    labels: [...votes.keys()].map((last, i) => ({
      market: 0,
      last,
      classIndex: classNames.indexOf(names[i]),
      weight: 1,
    })),
    lookahead: 0,
    notes: unmatched > 0 ? [`Truth rows left out because they fall within no burst: ${unmatched}.`] : [],
  };
}

/** Informed where, just before the burst `lookahead` later, the price stands beyond what the burst paid. */
export function markoutOracle(bursts: Bursts, lookahead: number): Oracle {
  const { trades } = bursts;
  const labels = Array.from({ length: Math.max(0, bursts.starts.length - lookahead) }, (_, last) => {
    const { side, averagePrice } = burstFacts(trades, bursts.runOf(last));
    const markout = side * (trades.price[bursts.runOf(last + lookahead).first - 1] / averagePrice - 1);
    // The average of equal prices may differ from them by a rounding error.
    return { market: 0, last, classIndex: markout > 1e-12 ? 0 : 1, weight: 1 };
  });
  const rule = `Rule-made answers: a burst is informed if it stood at a profit ${lookahead} bursts later.`;
  return { classNames: ["informed", "uninformed"], labels, lookahead, notes: [rule] };
}
