import { randomIndex, type Random } from "../random.ts";
import type { Picker, Strategy } from "./strategy.ts";

export function pickAtRandom(random: Random): Picker {
  return (open) => {
    let row = randomIndex(open.length, random);
    while (open[row] === 0) row = randomIndex(open.length, random);
    return { row, reason: { kind: "random" } };
  };
}

export const random: Strategy = {
  name: "random",
  summary: "Asks at random: the baseline that the others must beat.",
  attach: () => (evidence) => pickAtRandom(evidence.random),
};
