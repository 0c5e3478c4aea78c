import { seededRandom } from "../random.ts";
import { exponential, jeffreys, withInterval } from "./block-interval.ts";
import { sum } from "./confusion.ts";

const DRAWS = 1000;
const LABELS_A_STRATUM = 10;

/** Candidates of the hold-out: how many there are, how many have a test label, and how many of those are events. */
export interface Tally {
  size: number;
  labelled: number;
  events: number;
}

/** A stratum, divided by whether the model calls a candidate an event. */
export interface Stratum {
  flagged: Tally;
  passed: Tally;
  /** Its candidates in the whole project, both sides of the cut. */
  projectSize: number;
}

/** A 95% interval. `value` is null while it would rest on too few labels, and only the bounds hold. */
export interface Bounded {
  value: number | null;
  low: number;
  high: number;
}

export interface RareEventScores {
  /** Null while the model flags nothing. */
  precision: Bounded | null;
  recall: Bounded;
  /** In the whole project. */
  events: Bounded;
}

/** Weights each test label by the candidates that it stands for. The intervals come from Beta posteriors. */
export function scoreRareEvents(strata: readonly Stratum[]): RareEventScores {
  const random = seededRandom(strata.length);
  const gamma = (count: number): number =>
    sum(Array.from({ length: count }, () => exponential(random))) + jeffreys(random);
  const drawRate = ({ labelled, events }: Tally): number => {
    const hits = gamma(events);
    return hits / (hits + gamma(labelled - events));
  };
  const observedRate = (tally: Tally, stratum: Stratum): number => {
    const { events, labelled } = tally.labelled > 0 ? tally : whole(stratum);
    return labelled > 0 ? events / labelled : 0;
  };
  const observed = scoreAt(strata, observedRate);
  const draws = Array.from({ length: DRAWS }, () => scoreAt(strata, drawRate));
  const bounded = (key: keyof typeof observed, settled: boolean): Bounded => {
    const drawn = draws.map((draw) => draw[key]).filter(Number.isFinite);
    if (drawn.length === 0) return { value: null, low: 0, high: 1 };
    const known = settled && Number.isFinite(observed[key]);
    const estimate = withInterval(known ? observed[key] : sum(drawn) / drawn.length, drawn);
    return { ...estimate, value: known ? estimate.value : null };
  };
  const isEnough = ({ size, labelled }: Tally): boolean => labelled >= Math.min(size, LABELS_A_STRATUM);
  const settled = strata.map(whole).every(isEnough);
  const flagged = add(strata.map((stratum) => stratum.flagged));
  return {
    precision:
      flagged.size > 0
        ? bounded("precision", flagged.labelled >= Math.min(flagged.size, LABELS_A_STRATUM / 2))
        : null,
    recall: bounded("recall", settled),
    events: bounded("events", settled),
  };
}

function add(tallies: readonly Tally[]): Tally {
  const total = (key: keyof Tally): number => sum(tallies.map((tally) => tally[key]));
  return { size: total("size"), labelled: total("labelled"), events: total("events") };
}

function whole({ flagged, passed }: Stratum): Tally {
  return add([flagged, passed]);
}

function scoreAt(
  strata: readonly Stratum[],
  rateOf: (tally: Tally, stratum: Stratum) => number,
): Record<keyof RareEventScores, number> {
  let [caught, missed, events] = [0, 0, 0];
  for (const stratum of strata) {
    const [inFlagged, inPassed] = [stratum.flagged, stratum.passed].map(
      (tally) => tally.events + Math.max(0, tally.size - tally.labelled) * rateOf(tally, stratum),
    );
    caught += inFlagged;
    missed += inPassed;
    events += (stratum.projectSize * (inFlagged + inPassed)) / Math.max(1, whole(stratum).size);
  }
  const flagged = sum(strata.map(({ flagged: { size, labelled } }) => Math.max(size, labelled)));
  return { precision: caught / flagged, recall: caught / (caught + missed), events };
}
