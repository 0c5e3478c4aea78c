import { sum } from "#lib/learning/evaluation/confusion.ts";
import { permutation, type Random } from "#lib/learning/random.ts";
import type { SampleModel } from "../window-learner.ts";
import { packWindows, positionOf } from "../windows.ts";
import type { DatedLabel, Fold } from "./folds.ts";
import type { Forecast, Yardstick } from "./yardsticks.ts";

const MOST_BLOCKS = 40;

export type Contender = (fold: Fold) => Pick<SampleModel, "predict">;

export interface NestedRun {
  /** By contender, then by outer fold. */
  forecasts: Forecast[][][];
  /** The contender chosen for each outer fold. */
  chosen: number[];
  /** The one that every fold together chooses, for use from here on. */
  favourite: number;
}

/**
 * Runs every contender through every fold. Each outer fold takes the one that did best on the folds before it,
 * judged only by answers known before its own test opens. Cawley and Talbot, 2010.
 */
export function runNested(
  folds: readonly Fold[],
  contenders: readonly Contender[],
  yardstick: Yardstick,
): NestedRun {
  const blockOf = timeBlocks(folds.slice(1).flatMap(({ test }) => test));
  const forecasts = contenders.map((fit) =>
    folds.map((fold) => {
      const outputs = fit(fold).predict(packWindows(fold.test));
      const mean = sum(fold.training.map(({ value = 0 }) => value)) / fold.training.length;
      return fold.test.map((label, row) => ({
        label,
        block: blockOf(label),
        mean,
        ...yardstick.read(outputs, row, label),
      }));
    }),
  );
  const bestBy = (time: number): number => {
    const merits = forecasts.map((byFold) => {
      const known = byFold.flat().filter(({ label }) => label.knownAt <= time);
      return known.length > 0 ? yardstick.direction * yardstick.measure(known) : 0;
    });
    return merits.indexOf(Math.max(...merits));
  };
  return {
    forecasts: forecasts.map((byFold) => byFold.slice(1)),
    chosen: folds.slice(1).map(({ opens }) => bestBy(opens)),
    favourite: bestBy(Infinity),
  };
}

/** What choosing as one went would have predicted. */
export function chosenForecasts({ forecasts, chosen }: NestedRun): Forecast[] {
  return chosen.flatMap((contender, fold) => forecasts[contender][fold]);
}

/** A block is at least as long as a usual label with its look-ahead, so only neighbours share candles. */
function timeBlocks(labels: readonly DatedLabel[]): (label: DatedLabel) => number {
  const ends = labels.map(({ end }) => end);
  const reaches = Float64Array.from(labels, ({ start, knownAt }) => knownAt - start).sort();
  const first = Math.min(...ends);
  const length = Math.max((Math.max(...ends) - first + 1) / MOST_BLOCKS, reaches[reaches.length >> 1]);
  return ({ end }) => Math.floor((end - first) / length);
}

/** Deals the answers out again in runs. Neighbours agree, and shuffling them singly would make any result look rare. */
export function shuffleAnswers(labels: readonly DatedLabel[], random: Random): DatedLabel[] {
  const ordered = labels.toSorted((a, b) => positionOf(a) - positionOf(b));
  const runs = [
    ...Map.groupBy(ordered, (_, rank) => Math.floor((rank * MOST_BLOCKS) / ordered.length)).values(),
  ];
  const dealt = Array.from(permutation(runs.length, random), (run) => runs[run]);
  return dealt.flat().map(({ classIndex, value }, rank) => ({ ...ordered[rank], classIndex, value }));
}
