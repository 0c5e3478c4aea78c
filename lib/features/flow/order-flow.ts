import { createMatrix } from "#lib/learning/matrix.ts";
import type { Bursts, Run } from "#lib/market/bursts.ts";
import type { Prints } from "#lib/market/trades.ts";
import type { FeatureSet } from "../feature-set.ts";
import { logRatio, ratio, softRatio } from "../ratios.ts";
import { burstFacts, type BurstFacts } from "./burst-facts.ts";
import { stretchBefore, toxicity, USUAL_TRADES, type Stretch } from "./stretch.ts";

/** A bucket holds the volume of this many usual trades. */
const BUCKET_TRADES = 20;

/** A burst, and the flow that led up to it. No trade after its last is read. */
export interface Flow {
  burst: BurstFacts;
  pauseMs: number;
  last20: Stretch;
  last100: Stretch;
  usual: Stretch;
  toxicity10: number;
  toxicity50: number;
}

export function measureFlow(trades: Prints, run: Run): Flow {
  const { first, last } = run;
  const usual = stretchBefore(trades, first, USUAL_TRADES);
  return {
    burst: burstFacts(trades, run),
    pauseMs: trades.time[first] - trades.time[Math.max(0, first - 1)],
    last20: stretchBefore(trades, first, 20),
    last100: stretchBefore(trades, first, 100),
    usual,
    toxicity10: toxicity(trades, last, BUCKET_TRADES * usual.meanSize, 10),
    toxicity50: toxicity(trades, last, BUCKET_TRADES * usual.meanSize, 50),
  };
}

function driftOver({ move, count }: Stretch, { burst, usual }: Flow): number {
  return softRatio(burst.side * move, usual.volatility * Math.sqrt(count));
}

/** The extra millisecond keeps a rate finite where all its trades share a time. */
function arrivalRate({ meanGapMs }: Stretch, { usual }: Flow): number {
  return Math.log((usual.meanGapMs + 1) / (meanGapMs + 1));
}

/** All but `side` are signed the burst's way, so a buy and its mirror image differ in nothing else. */
const formulas: Record<string, (flow: Flow) => number> = {
  side: ({ burst }) => burst.side,
  size_vs_usual: ({ burst, usual }) => logRatio(burst.volume, usual.meanSize),
  size_vs_recent: ({ burst, last100 }) => logRatio(burst.volume, last100.meanSize),
  largest_trade_vs_usual: ({ burst, usual }) => logRatio(burst.largest, usual.meanSize),
  largest_trade_share: ({ burst }) => burst.largest / burst.volume,
  run_length: ({ burst }) => Math.log(burst.trades),
  orders: ({ burst }) => Math.log(burst.orders),
  duration: ({ burst, usual }) => softRatio(burst.durationMs, usual.meanGapMs),
  levels_swept: ({ burst }) => Math.log(burst.levels),
  impact: ({ burst, usual }) => softRatio(burst.impact, usual.volatility),
  impact_for_size: ({ burst, usual }) =>
    softRatio(burst.impact, usual.volatility * Math.sqrt(ratio(burst.volume, usual.meanSize))),
  imbalance_20: ({ burst, last20 }) => burst.side * last20.imbalance,
  imbalance_100: ({ burst, last100 }) => burst.side * last100.imbalance,
  imbalance_1000: ({ burst, usual }) => burst.side * usual.imbalance,
  drift_20: (flow) => driftOver(flow.last20, flow),
  drift_100: (flow) => driftOver(flow.last100, flow),
  drift_1000: (flow) => driftOver(flow.usual, flow),
  pause_before: ({ pauseMs, usual }) => softRatio(pauseMs, usual.meanGapMs),
  arrival_rate_20: (flow) => arrivalRate(flow.last20, flow),
  arrival_rate_100: (flow) => arrivalRate(flow.last100, flow),
  recent_volatility: ({ last100, usual }) => logRatio(last100.volatility, usual.volatility),
  recent_impact: ({ last100, usual }) => softRatio(last100.impactPerUnit * usual.meanSize, usual.volatility),
  toxicity_10: ({ toxicity10 }) => toxicity10,
  toxicity_50: ({ toxicity50 }) => toxicity50,
};

const names = Object.keys(formulas);
const columns = Object.values(formulas);

export const orderFlowFeatures: FeatureSet<Bursts> = {
  name: "order-flow",
  summary: "A burst's size, sweep and impact, and the imbalance, pace and toxicity of the trades before it.",
  names: () => names,
  history: () => USUAL_TRADES,
  mirrorSigns: () => names.map((name) => (name === "side" ? -1 : 1)),
  compute(bursts, lasts) {
    const features = createMatrix(lasts.length, names.length);
    let at = 0;
    for (const row of lasts) {
      const flow = measureFlow(bursts.trades, bursts.runOf(row));
      for (const formula of columns) features.values[at++] = formula(flow);
    }
    return features;
  },
};
