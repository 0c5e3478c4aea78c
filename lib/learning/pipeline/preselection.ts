import type { Fitting } from "#lib/schemas/fitting.ts";
import type { Examples } from "../examples.ts";
import { columnsOf } from "../matrix.ts";
import { centred } from "./columns.ts";
import { selectByValidation } from "./forward-selection.ts";
import { explainedShares, isSignificant, mutualInformation, squaredCorrelation } from "./merits.ts";

const FEWEST_LABELS = 10;
const NEAR_COPY = 0.95;

function bestFirst(merits: number[]): number[] {
  return [...merits.keys()].filter((feature) => merits[feature] > 0).sort((a, b) => merits[b] - merits[a]);
}

const methods: Record<
  Exclude<Fitting["preselection"], "none">,
  (examples: Examples, most: number) => number[]
> = {
  correlation(examples, most) {
    const columns = columnsOf(examples.features);
    const kept = new Map<number, Float64Array>();
    for (const feature of bestFirst(explainedShares(examples))) {
      const column = centred(columns[feature], examples.weights);
      const isCopy = kept.values().some((other) => squaredCorrelation(column, other) > NEAR_COPY ** 2);
      if (!isCopy && kept.set(feature, column).size === most) break;
    }
    return [...kept.keys()];
  },
  significance(examples) {
    const shares = explainedShares(examples);
    return bestFirst(shares).filter((feature) => isSignificant(shares[feature], examples));
  },
  "mutual-information": (examples) => bestFirst(mutualInformation(examples)),
  validation: selectByValidation,
};

/** The features to keep, best first. Undefined means all, as it is while the labels cannot tell any apart. */
export function preselect(
  examples: Examples,
  method: Fitting["preselection"],
  most: number,
): number[] | undefined {
  if (method === "none" || examples.features.rows < FEWEST_LABELS) return undefined;
  if (new Set(examples.values ?? examples.classes).size < 2) return undefined;
  const kept = methods[method](examples, most).slice(0, most);
  return kept.length > 0 ? kept : undefined;
}
