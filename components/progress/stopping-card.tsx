import type { ReactNode } from "react";
import { useApi } from "#components/data/use-api.ts";
import { useProject } from "#components/projects/project-context.tsx";
import { formatCount, formatPercent } from "#components/ui/format.ts";
import { Card, Figures } from "#components/ui/layout.tsx";
import { Notice } from "#components/ui/notice.tsx";
import * as api from "#lib/api/endpoints/upkeep.ts";
import type { Progress } from "#lib/engine/project/progress.ts";

const points = (share: number): string => `${share > 0 ? "+" : ""}${(100 * share).toFixed(1)}`;

export function StoppingCard({ budget: { cost, answersLeft } }: Pick<Progress, "budget">): ReactNode {
  const { id, task, settings } = useProject();
  // Where nearly every window is "none", predictions look settled from the start.
  const advises = task !== "event";
  const outlook = useApi(api.outlook, { id }, { enabled: advises }).data?.outlook;
  const gain = task !== "score" && outlook?.gain;
  return (
    <Card title="When to stop">
      <Figures
        items={[
          {
            name: "Cost so far",
            value: formatCount(Math.round(cost)),
            detail: `at ${formatCount(settings.hourlyRate)} an hour`,
          },
          {
            name: "Answers left",
            value: answersLeft === null ? "–" : formatCount(answersLeft),
            detail: "in the budget, at your pace",
          },
          ...(gain
            ? [
                {
                  name: "50 more labels",
                  value: `${points(gain.low)} to ${points(gain.high)}`,
                  detail: "likely points of accuracy",
                },
              ]
            : []),
        ]}
      />
      {!advises && <p>Stop when few events are still to find, or the curve of finds has flattened.</p>}
      {advises && !outlook && (
        <p>Advice starts at 60 training labels, and goes by how much the model still changes.</p>
      )}
      {outlook && (
        <Notice>
          The last 50 labels changed {formatPercent(outlook.changed, 1)} of the predictions.{" "}
          {outlook.settled
            ? "They have settled, so this is a good time to stop."
            : "They have not settled yet, so go on."}
        </Notice>
      )}
    </Card>
  );
}
