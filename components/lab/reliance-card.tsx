import type { ReactNode } from "react";
import { useProject } from "#components/projects/project-context.tsx";
import { formatPercent, formatSignificant } from "#components/ui/format.ts";
import { Card } from "#components/ui/layout.tsx";
import type { ModelReport } from "#lib/tasks/lab/inspect.ts";
import { FeatureBars } from "./feature-bars.tsx";

export function RelianceCard({ report: { features, featureCount } }: { report: ModelReport }): ReactNode {
  const isScore = useProject().task === "score";
  const kept =
    features.length < featureCount ? ` Preselection kept ${features.length} of ${featureCount}.` : "";
  return (
    <Card
      title="Which features matter"
      intro={`How far the prediction moves when one feature is shuffled. Features that say the same thing share the credit.${kept}`}
    >
      <FeatureBars
        heading={isScore ? "Mean change in the score" : "Probability moved"}
        rows={features.map(({ name, reliance }) => ({ name, amount: reliance }))}
        atFirst={20}
        format={(amount) => (isScore ? formatSignificant(amount) : formatPercent(amount, 1))}
      />
    </Card>
  );
}
