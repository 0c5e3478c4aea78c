import type { Tally } from "#lib/learning/models/tally.ts";
import { cArray } from "../syntax.ts";

/** For a model that has defined `first_match`, which gives a tally's index. */
export function talliesInC(tallies: readonly Tally[]): string {
  return `${cArray("chances", Float32Array.from(tallies.flatMap(({ chances }) => chances)))}
static void run_model(const float *features, double *out) {
  const int match = first_match(features);
  for (int c = 0; c < OUTPUTS; c++) out[c] = chances[match * OUTPUTS + c];
}
`;
}
