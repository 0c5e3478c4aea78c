/** The consensus against a majority vote, and how often the intervals of agreement hold the truth. */
import { cohenKappa, krippendorffAlpha, nominalDistances } from "#lib/learning/agreement/coefficients.ts";
import { fitDawidSkene } from "#lib/learning/agreement/dawid-skene.ts";
import { sum } from "#lib/learning/evaluation/confusion.ts";
import { randomIndex, seededRandom } from "#lib/learning/random.ts";
import { CLASS_COUNT, leaning, right, simulateTeam, type Analyst } from "#lib/testing/analysts.ts";

const seeds = Array.from({ length: 200 }, (_, seed) => seed);
const mean = (values: number[]): number => sum(values) / values.length;
const percent = (share: number): string => (100 * share).toFixed(1);

const good = right(0.85);
const teams = {
  "85, 85, 50": [good, good, right(0.5)],
  "85, 85, guesses": [good, good, right(0.25)],
  "85, 85, leans": [good, good, leaning(0.6, good)],
  "90, 75, 40": [right(0.9), right(0.75), right(0.4)],
  "85, 85, 85": [good, good, good],
};

/** What a judge scores who knows each analyst's mistakes from many settled samples. */
function ceilingOf(team: Analyst[]): number {
  const random = seededRandom(0);
  const cases = Array.from({ length: 100_000 }, (_, sample) => {
    const truth = sample % CLASS_COUNT;
    return {
      truth,
      votes: team.map((analyst, index) => ({ analyst: String(index), value: analyst(truth, random) })),
    };
  });
  const { judge } = fitDawidSkene(cases, CLASS_COUNT);
  return mean(cases.map(({ votes, truth }) => Number(judge(votes) === truth)));
}

console.table(
  Object.entries(teams).flatMap(([analysts, team]) =>
    [30, 300].map((samples) => {
      const runs = seeds.map((seed) => simulateTeam(team, samples, seed));
      const gains = runs.map(({ consensus, majority }) => consensus - majority);
      const error = Math.sqrt(mean(gains.map((gain) => (gain - mean(gains)) ** 2)) / (gains.length - 1));
      return {
        analysts,
        samples,
        majority: percent(mean(runs.map(({ majority }) => majority))),
        consensus: percent(mean(runs.map(({ consensus }) => consensus))),
        ceiling: percent(ceilingOf(team)),
        gain: `${percent(mean(gains))} ± ${percent(1.96 * error)}`,
      };
    }),
  ),
);

const accuracy = 0.85;
const sameClass = accuracy ** 2 + (1 - accuracy) ** 2 / (CLASS_COUNT - 1);
const trueValue = (sameClass - 1 / CLASS_COUNT) / (1 - 1 / CLASS_COUNT);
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
        return Number(!!estimate && estimate.low <= trueValue && trueValue <= estimate.high);
      });
      return { name, samples, covered: percent(mean(held)) };
    }),
  ),
);
