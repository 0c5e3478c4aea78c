import { withInterval, type Estimate } from "../evaluation/block-interval.ts";
import { randomIndex, seededRandom } from "../random.ts";
import { labelsToReach, meanCurve, type Trials } from "./curves.ts";
import type { Plan } from "./experiment.ts";
import type { CurvePoint, Metric, Saving } from "./result.ts";

const DRAWS = 200;
/** A live project mixes in one test sample for every four that train. */
const ANSWERS_A_LABEL = 1.25;

export function levelOf(randomCurve: readonly CurvePoint[], metric: Metric, plan: Plan): number {
  return plan.level ?? randomCurve.at(-1)?.[metric] ?? 0;
}

/** Compares a strategy with random picks on the same seeds, and resamples those seeds for an interval. */
export function savingOf(trials: Trials, randomTrials: Trials, metric: Metric, plan: Plan): Saving {
  function compare(seeds: number[]): { share: number; labels: number } {
    const [curve, randomCurve] = [trials, randomTrials].map((all) =>
      meanCurve(seeds.map((seed) => all[seed])),
    );
    const level = levelOf(randomCurve, metric, plan);
    const budget = curve[curve.length - 1].labels;
    const byRandom = labelsToReach(randomCurve, metric, level) ?? budget;
    const labels = byRandom - (labelsToReach(curve, metric, level) ?? budget + plan.batch);
    return { share: labels / byRandom, labels };
  }

  const random = seededRandom(trials.length);
  const observed = compare([...trials.keys()]);
  const draws = Array.from({ length: DRAWS }, () =>
    compare(trials.map(() => randomIndex(trials.length, random))),
  );
  const estimate = (key: "share" | "labels", factor: number): Estimate =>
    withInterval(
      factor * observed[key],
      draws.map((draw) => factor * draw[key]),
    );
  const share = estimate("share", 1);
  return {
    shown: share.low > 0,
    share,
    answers: estimate("labels", ANSWERS_A_LABEL),
    worth: estimate("labels", (ANSWERS_A_LABEL * plan.secondsPerAnswer * plan.hourlyRate) / 3600),
  };
}
