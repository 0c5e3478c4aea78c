import { margins } from "../kernels/uncertainty.ts";
import { byChances, closeCall } from "./scoring.ts";
import type { Strategy } from "./strategy.ts";

/** Scheffer, Decomain and Wrobel, 2001. */
export const margin: Strategy = {
  name: "margin",
  summary: "Asks where the two likeliest classes are closest.",
  attach: byChances(margins, closeCall),
};
