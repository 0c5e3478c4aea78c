import { ComparisonRequest } from "#lib/schemas/lab.ts";
import { Dataset } from "#lib/tasks/dataset.ts";
import { compareModels, type Comparison } from "#lib/tasks/lab/compare.ts";
import { projectOn } from "./datasets.ts";
import { randomWalk } from "./markets.ts";

/** What the comparison page makes of forward returns on a `randomWalk`, with its usual settings. */
export function compareOnWalk(
  { candles, seed, lean }: { candles: number; seed: number; lean: number },
  models: string[],
  changes: object = {},
): Comparison {
  const markets = [randomWalk(candles, seed, lean)];
  const request = {
    answers: { kind: "forward-return" },
    variants: models.map((model) => ({ model })),
    ...changes,
  };
  return compareModels(new Dataset(projectOn(markets), markets, []), ComparisonRequest.parse(request));
}
