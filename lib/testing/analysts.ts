/** Simulated analysts, for measuring the consensus against known classes. */
import { randomIndex, seededRandom, type Random } from "#lib/learning/random.ts";
import { ballotsOf } from "#lib/tasks/ballots.ts";
import { currentAnswers } from "#lib/tasks/consensus.ts";
import { logOf, projectOn } from "./datasets.ts";
import { syntheticMarket } from "./markets.ts";

export const CLASS_COUNT = 4;

export type Analyst = (truth: number, random: Random) => number;

/** Wrong answers fall evenly on the other classes. */
export function right(share: number): Analyst {
  return (truth, random) =>
    random() < share ? truth : (truth + 1 + randomIndex(CLASS_COUNT - 1, random)) % CLASS_COUNT;
}

/** Gives one class to a share of all samples, whatever they show. */
export function leaning(share: number, otherwise: Analyst): Analyst {
  return (truth, random) => (random() < share ? 0 : otherwise(truth, random));
}

const market = syntheticMarket(2000);
const project = projectOn([market]);

/** The share of samples that each way of combining the answers gets right. A tied vote is drawn by lot. */
export function simulateTeam(
  team: readonly Analyst[],
  samples: number,
  seed: number,
): { majority: number; consensus: number } {
  const random = seededRandom(seed);
  const truths = Array.from({ length: samples }, () => randomIndex(CLASS_COUNT, random));
  const votes = truths.map((truth) => team.map((analyst) => analyst(truth, random)));
  const answers = votes.flatMap((classes, sample) =>
    classes
      .map((classCode, analyst) => ({
        last: 100 + sample,
        classCode,
        analyst: `analyst-${analyst}`,
        order: random(),
      }))
      .toSorted((a, b) => a.order - b.order),
  );
  const labels = currentAnswers(project, ballotsOf(logOf(market, answers)));
  const majorities = votes.map((classes) => {
    const counts = classes.map((each) => classes.filter((other) => other === each).length);
    const leaders = classes.filter((_, index) => counts[index] === Math.max(...counts));
    return leaders[randomIndex(leaders.length, random)];
  });
  const scoreOf = (given: readonly (number | null)[]): number =>
    given.filter((each, sample) => each === truths[sample]).length / samples;
  return { majority: scoreOf(majorities), consensus: scoreOf(labels.map(({ classCode }) => classCode)) };
}
