import type { ForwardRule } from "#lib/schemas/project.ts";
import { appendCorrections, appendRuleLabels } from "#lib/store/rule-labels.ts";
import type { Dataset } from "#lib/tasks/dataset.ts";
import { correctedForwardLabels, newForwardLabels } from "#lib/tasks/forward-labels.ts";
import { FORWARD_RETURN } from "#lib/tasks/label-log.ts";

/** Stands in for a round where forward returns give the labels, and nobody is asked. */
export async function labelByRule(dataset: Dataset, rule: ForwardRule): Promise<void> {
  const { id, series, cut } = dataset.project;
  await appendCorrections(id, correctedForwardLabels(dataset, rule));
  const labels = newForwardLabels(dataset, rule).map(({ market, last, ...answer }) => {
    const span = dataset.spanOf({ market, last });
    return {
      ...span,
      ...answer,
      seriesId: series[market].id,
      role: span.start >= cut ? "test" : "train",
    } as const;
  });
  await appendRuleLabels(
    id,
    FORWARD_RETURN,
    labels.toSorted((a, b) => a.knownAt - b.knownAt),
  );
}
