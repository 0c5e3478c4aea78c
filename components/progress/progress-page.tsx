"use client";

import type { ReactNode } from "react";
import { useApi } from "#components/data/use-api.ts";
import { AccuracyPlot } from "#components/plots/accuracy-plot.tsx";
import { useProject } from "#components/projects/project-context.tsx";
import { formatCount, formatDuration, formatPercent, formatTime } from "#components/ui/format.ts";
import { Card, Columns, Figures, Page } from "#components/ui/layout.tsx";
import { Loaded, Notice, Placeholder } from "#components/ui/notice.tsx";
import * as api from "#lib/api/endpoints/progress.ts";
import { ClassTable } from "./class-table.tsx";
import { ConfusionMatrix } from "./confusion-matrix.tsx";
import { whyNoCurve } from "./curve-text.ts";
import { SeriesCard } from "./series-card.tsx";

export function ProgressPage(): ReactNode {
  const { id, cut, series, settings } = useProject();
  const progress = useApi(api.progress, { id });
  const curve = useApi(api.curve, { id });
  const latest = curve.data?.points.at(-1);
  const confusion = useApi(api.confusion, { id }, { enabled: latest !== undefined });
  return (
    <Page
      title="Progress"
      intro={`Measured on blind test samples from after ${formatTime(cut, series[0].interval)} UTC, which the measured model never trains on.`}
    >
      {progress.data?.notices.map((notice) => (
        <Notice key={notice}>{notice}</Notice>
      ))}
      <Loaded query={progress}>
        {({ answers, skipped, unsure, secondsPerAnswer, secondsSpent }) => (
          <Figures
            items={[
              {
                name: "Balanced accuracy",
                value: formatPercent(latest?.balancedAccuracy ?? null),
                detail:
                  latest &&
                  `${formatPercent(latest.low)} to ${formatPercent(latest.high)}; baseline ${formatPercent(latest.baseline)}`,
              },
              {
                name: "Answers",
                value: `${formatCount(answers)} of ${formatCount(settings.budget)}`,
                detail: `${skipped} skipped, ${unsure} unsure`,
              },
              {
                name: "Test labels",
                value: curve.data ? formatCount(curve.data.testLabels) : "–",
                detail: curve.data && `${curve.data.testsSkipped} more skipped or unsure`,
              },
              {
                name: "Pace",
                value: secondsPerAnswer === null ? "–" : `${formatDuration(1000 * secondsPerAnswer)} each`,
                detail: `${formatDuration(1000 * secondsSpent)} in all`,
              },
            ]}
          />
        )}
      </Loaded>
      <Card
        title="Accuracy against labels"
        intro="Each past model, scored on today's test labels. The band is a 95% interval."
      >
        <Loaded query={curve}>
          {(data) =>
            latest ? <AccuracyPlot points={data.points} /> : <Placeholder>{whyNoCurve(data)}</Placeholder>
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
          <Loaded query={progress}>
            {({ classes }) => <ClassTable counts={classes} scores={confusion.data?.classes} />}
          </Loaded>
        </Card>
      </Columns>
      <SeriesCard />
    </Page>
  );
}
