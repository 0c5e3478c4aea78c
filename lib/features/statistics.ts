import { createMatrix } from "#lib/learning/matrix.ts";
import type { Named } from "#lib/learning/named.ts";
import type { FeatureSet } from "./feature-set.ts";
import { readWindows } from "./read-windows.ts";
import type { Tape } from "./tape.ts";

/** A few statistics that share their working. */
export interface StatisticGroup {
  /** These change sign when prices are flipped. */
  directional: string[];
  /** These stay as they are. */
  neutral: string[];
  /** See `Hints`. 1 if left out. */
  emphasis?: number;
  /** Writes the directional values and then the neutral ones, from `at` on. */
  write(tape: Tape, values: Float32Array, at: number): void;
}

/** How many candles make up the recent and the long-run idea of what is usual. */
export function baselinesOf(window: number): { recent: number; long: number } {
  return { recent: Math.min(5 * window, 1024), long: Math.min(20 * window, 2048) };
}

function history(window: number): number {
  return baselinesOf(window).long + 2 * window;
}

function namesOf({ directional, neutral }: StatisticGroup): string[] {
  return [...directional, ...neutral];
}

export function statisticSet(named: Named, groupsOf: (window: number) => StatisticGroup[]): FeatureSet {
  return {
    ...named,
    history,
    names: (window) => groupsOf(window).flatMap(namesOf),
    mirrorSigns: (window) =>
      groupsOf(window).flatMap((group) =>
        namesOf(group).map((_, i) => (i < group.directional.length ? -1 : 1)),
      ),
    emphasis: (window) => groupsOf(window).flatMap((group) => namesOf(group).map(() => group.emphasis ?? 1)),
    compute(market, lasts, window) {
      const groups = groupsOf(window);
      const widths = groups.map((group) => namesOf(group).length);
      const features = createMatrix(
        lasts.length,
        widths.reduce((sum, width) => sum + width),
      );
      readWindows(market, lasts, history(window), (tape, row) => {
        for (let i = 0, at = row * features.columns; i < groups.length; at += widths[i++]) {
          groups[i].write(tape, features.values, at);
        }
      });
      return features;
    },
  };
}
