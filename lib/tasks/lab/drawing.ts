import { rowOf } from "#lib/learning/matrix.ts";
import type { GrownTrees } from "#lib/learning/models/branches.ts";
import { candlePatterns, type Patterns } from "#lib/learning/models/candle-patterns.ts";
import { indicatorRules, type RuleList } from "#lib/learning/models/indicator-rules.ts";
import type { Tally } from "#lib/learning/models/tally.ts";
import { tree } from "#lib/learning/models/tree.ts";
import { unscale } from "#lib/learning/scaling.ts";
import type { WindowModel } from "../window-learner.ts";

/** In the feature's own units, as the features export has them. */
export interface Threshold {
  feature: string;
  value: number;
}

/** For scores, `chances` holds the one value. */
export interface TreeNode extends Tally {
  fork?: Threshold & { atMost: TreeNode; above: TreeNode };
}

export type Drawing =
  | { kind: "rules"; rules: (Tally & { conditions: (Threshold & { above: boolean })[] })[]; otherwise: Tally }
  | { kind: "tree"; root: TreeNode }
  | ({ kind: "patterns" } & Patterns);

/** A fitted model in terms that a person can read. Most models have none. */
export function drawingOf(model: string, { space, fitted: { parameters } }: WindowModel): Drawing | null {
  const threshold = (feature: number, scaled: number): Threshold => ({
    feature: space.featureNames[feature],
    value: unscale(space.scaling, feature, scaled),
  });
  switch (model) {
    case indicatorRules.name: {
      const { rules, otherwise } = parameters as RuleList;
      const named = rules.map((rule) => ({
        ...rule,
        conditions: rule.conditions.map((one) => ({
          above: one.above,
          ...threshold(one.feature, one.threshold),
        })),
      }));
      return { kind: "rules", rules: named, otherwise };
    }
    case tree.name: {
      const trees = parameters as GrownTrees;
      const nodeAt = (node: number): TreeNode => ({
        support: trees.support[node],
        chances: [...rowOf(trees.outputs, node)],
        fork:
          trees.feature[node] < 0
            ? undefined
            : {
                ...threshold(trees.feature[node], trees.threshold[node]),
                atMost: nodeAt(trees.child[node]),
                above: nodeAt(trees.child[node] + 1),
              },
      });
      return { kind: "tree", root: nodeAt(0) };
    }
    case candlePatterns.name:
      return { kind: "patterns", ...(parameters as Patterns) };
    default:
      return null;
  }
}
