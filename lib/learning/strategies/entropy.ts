import { entropies } from "../kernels/uncertainty.ts";
import { byChances, unsure } from "./scoring.ts";
import type { Strategy } from "./strategy.ts";

export const entropy: Strategy = {
  name: "entropy",
  summary: "Asks where the probabilities are spread most evenly over all classes.",
  attach: byChances(entropies, unsure),
};
