import { closeTime } from "#lib/market/interval.ts";
import type { ForwardRule } from "#lib/schemas/project.ts";
import { appendRuleLabels } from "#lib/store/rule-labels.ts";
import type { Dataset } from "#lib/tasks/dataset.ts";
import { FORWARD_RETURN, newForwardLabels } from "#lib/tasks/forward-labels.ts";

/** Stands in for a round where forward returns give the labels, and nobody is asked. */
export async function labelByRule(dataset: Dataset, rule: ForwardRule): Promise<void> {
  const { id, series, cut } = dataset.project;
  const labels = newForwardLabels(dataset, rule).map(({ market, last, ...answer }) => {
    const { candles, interval } = dataset.markets[market];
    const span = dataset.spanOf({ market, last });
    const knownAt = closeTime(candles.time[last + rule.lookahead], interval);
    return {
      ...span,
      ...answer,
      seriesId: series[market].id,
      knownAt,
      role: span.start >= cut ? "test" : "train",
    } as const;
  });
  await appendRuleLabels(
    id,
    FORWARD_RETURN,
    labels.toSorted((a, b) => a.knownAt - b.knownAt),
  );
}
