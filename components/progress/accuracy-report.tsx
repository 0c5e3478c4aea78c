import type { ReactNode } from "react";
import { useApi } from "#components/data/use-api.ts";
import { AccuracyPlot } from "#components/plots/accuracy-plot.tsx";
import { useProject } from "#components/projects/project-context.tsx";
import { formatCount } from "#components/ui/format.ts";
import { Card, Columns, Figures } from "#components/ui/layout.tsx";
import { Loaded, Placeholder } from "#components/ui/notice.tsx";
import * as api from "#lib/api/endpoints/progress.ts";
import type { Progress } from "#lib/engine/project/progress.ts";
import { ClassTable } from "./class-table.tsx";
import { ConfusionMatrix } from "./confusion-matrix.tsx";
import { metricTexts, whyNoCurve } from "./curve-text.ts";
import { effortFigures } from "./effort.ts";

export function AccuracyReport({ progress }: { progress: Progress }): ReactNode {
  const { id } = useProject();
  const curve = useApi(api.curve, { id });
  const latest = curve.data?.latest ?? undefined;
  const { name, format } = metricTexts[curve.data?.metric ?? "balancedAccuracy"];
  const confusion = useApi(api.confusion, { id }, { enabled: latest !== undefined });
  return (
    <>
      <Figures
        items={[
          {
            name,
            value: latest ? format(latest.value) : "–",
            detail:
              latest &&
              `${format(latest.low)} to ${format(latest.high)}; baseline ${format(latest.baseline)}`,
          },
          {
            name: "Test labels",
            value: curve.data ? formatCount(curve.data.testLabels) : "–",
            detail: curve.data && `${curve.data.testsSkipped} more skipped or unsure`,
          },
          ...effortFigures(progress),
        ]}
      />
      <Card
        title={`${name} against labels`}
        intro="Each past model, scored on today's test labels. The band is a 95% interval."
      >
        <Loaded query={curve}>
          {(data) =>
            data.points.length > 0 ? (
              <AccuracyPlot curve={data} />
            ) : (
              <Placeholder>{whyNoCurve(data)}</Placeholder>
            )
          }
        </Loaded>
      </Card>
      <Columns>
        <Card
          title="Confusion"
          intro="Your class by row, the model's by column. Open a cell to see its samples."
        >
          {latest ? (
            <Loaded query={confusion}>{({ cells }) => <ConfusionMatrix cells={cells} />}</Loaded>
          ) : (
            <Placeholder>It appears with the curve.</Placeholder>
          )}
        </Card>
        <Card title="Classes" intro="Precision and recall are on the test labels.">
          <ClassTable counts={progress.classes} scores={confusion.data?.classes} />
        </Card>
      </Columns>
    </>
  );
}
