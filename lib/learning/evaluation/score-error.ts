import { seededRandom } from "../random.ts";
import { exponential, withInterval, type Estimate } from "./block-interval.ts";
import { sum } from "./confusion.ts";

const DRAWS = 400;

export function rootMeanSquare(errors: readonly number[]): number {
  return Math.sqrt(sum(errors.map((error) => error ** 2)) / errors.length);
}

/** The root mean square error, with a 95% interval from a Bayesian bootstrap of whole blocks of time. */
export function errorEstimate(errors: readonly number[], blocks: readonly number[]): Estimate {
  const totals = [...Map.groupBy(errors, (_, index) => blocks[index]).values()].map((inBlock) => ({
    count: inBlock.length,
    squares: sum(inBlock.map((error) => error ** 2)),
  }));
  const random = seededRandom(errors.length);
  const draws = Array.from({ length: DRAWS }, () => {
    const weights = totals.map(() => exponential(random));
    const weighted = (key: "count" | "squares"): number =>
      sum(totals.map((total, b) => weights[b] * total[key]));
    return Math.sqrt(weighted("squares") / weighted("count"));
  });
  return withInterval(rootMeanSquare(errors), draws);
}
