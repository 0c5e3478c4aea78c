/** The consensus against a majority vote, and how often the intervals of agreement hold the truth. */
import { cohenKappa, krippendorffAlpha, nominalDistances } from "#lib/learning/agreement/coefficients.ts";
import { sum } from "#lib/learning/evaluation/confusion.ts";
import { randomIndex, seededRandom } from "#lib/learning/random.ts";
import { CLASS_COUNT, leaning, right, simulateTeam } from "#lib/testing/analysts.ts";

const seeds = Array.from({ length: 200 }, (_, seed) => seed);
const mean = (values: number[]): number => sum(values) / values.length;
const percent = (share: number): string => (100 * share).toFixed(1);

const good = right(0.85);
const thirds = {
  "right 50%": right(0.5),
  guesses: right(0.25),
  "gives one class to 60%": leaning(0.6, good),
  "as good as the others": good,
};
console.table(
  Object.entries(thirds).flatMap(([third, analyst]) =>
    [30, 300].map((samples) => {
      const runs = seeds.map((seed) => simulateTeam([good, good, analyst], samples, seed));
      const gains = runs.map(({ consensus, majority }) => consensus - majority);
      const error = Math.sqrt(mean(gains.map((gain) => (gain - mean(gains)) ** 2)) / (gains.length - 1));
      return {
        third,
        samples,
        majority: percent(mean(runs.map(({ majority }) => majority))),
        consensus: percent(mean(runs.map(({ consensus }) => consensus))),
        gain: `${percent(mean(gains))} ± ${percent(1.96 * error)}`,
      };
    }),
  ),
);

const accuracy = 0.85;
const sameClass = accuracy ** 2 + (1 - accuracy) ** 2 / (CLASS_COUNT - 1);
const truth = (sameClass - 1 / CLASS_COUNT) / (1 - 1 / CLASS_COUNT);
const coefficients = { alpha: [krippendorffAlpha, 3], kappa: [cohenKappa, 2] } as const;
console.table(
  Object.entries(coefficients).flatMap(([name, [coefficient, analysts]]) =>
    [10, 30, 100].map((samples) => {
      const held = Array.from({ length: 1000 }, (_, seed) => {
        const random = seededRandom(seed, samples);
        const units = Array.from({ length: samples }, () => randomIndex(CLASS_COUNT, random)).map((actual) =>
          Array.from({ length: analysts }, () => right(accuracy)(actual, random)),
        );
        const estimate = coefficient(units, nominalDistances(CLASS_COUNT));
        return Number(!!estimate && estimate.low <= truth && truth <= estimate.high);
      });
      return { name, samples, covered: percent(mean(held)) };
    }),
  ),
);
