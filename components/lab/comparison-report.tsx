import type { ReactNode } from "react";
import { CalibrationPlot } from "#components/plots/calibration-plot.tsx";
import { useProject } from "#components/projects/project-context.tsx";
import { formatCount, formatTime } from "#components/ui/format.ts";
import { Card, Columns, Figures } from "#components/ui/layout.tsx";
import { Notice } from "#components/ui/notice.tsx";
import { DAY, WEEK } from "#lib/market/time.ts";
import type { Comparison } from "#lib/tasks/lab/compare.ts";
import { caveats, metrics, verdicts } from "./comparison-text.ts";
import styles from "./lab.module.css";
import { StandingsCard } from "./standings-card.tsx";
import { variantName } from "./variant-name.ts";

export function ComparisonReport({ result }: { result: Comparison }): ReactNode {
  const { request, nested, baseline, shuffled, tried, verdict } = result;
  const { rule } = useProject();
  const metric = metrics[result.metric];
  const { format } = metric;
  return (
    <>
      <Card
        title={verdicts[verdict].title}
        intro={`${verdicts[verdict].reason} Each fold used the model that had done best before it, so picking a winner has not flattered this figure.`}
      >
        <Figures
          items={[
            {
              name: metric.title,
              value: format(nested.value),
              detail: `95%: ${format(nested.low)} to ${format(nested.high)}`,
            },
            { name: "Baseline", value: format(baseline), detail: metric.baseline },
            {
              name: "Shuffled labels",
              value: shuffled ? `p = ${shuffled.p.toFixed(2)}` : "–",
              detail: shuffled
                ? `They scored ${format(Math.min(...shuffled.values))} to ${format(Math.max(...shuffled.values))}`
                : "Not run",
            },
            {
              name: "Variants tried",
              value: formatCount(tried.variants),
              detail: `In ${tried.comparisons} ${tried.comparisons > 1 ? "comparisons" : "comparison"} on this project`,
            },
            { name: "Labels", value: formatCount(result.labels), detail: "All from before the hold-out" },
          ]}
        />
        {!(rule && result.metric === "error") && (
          <Notice>{caveats[rule ? "forward-return" : request.answers.kind]}</Notice>
        )}
      </Card>
      <StandingsCard result={result} />
      <Columns>
        <FoldsCard result={result} />
        <Card title="Calibration" intro={metric.calibration}>
          <CalibrationPlot bins={nested.calibration.bins} {...metric} />
        </Card>
      </Columns>
    </>
  );
}

function FoldsCard({ result: { folds, request } }: { result: Comparison }): ReactNode {
  const { series } = useProject();
  const precision = folds[0].end - folds[0].start > WEEK ? DAY : series[0].interval;
  return (
    <Card title="Folds" intro="A label is purged if it, or what was shown after it, reaches into the test.">
      <table className={styles.figures}>
        <thead>
          <tr>
            <th>Fold</th>
            <th>Tested from (UTC)</th>
            <th className="number">Train</th>
            <th className="number">Purged</th>
            <th className="number">Test</th>
            <th>Chosen</th>
          </tr>
        </thead>
        <tbody>
          {folds.map(({ start, training, purged, test, chosen }, fold) => (
            <tr key={fold}>
              <th scope="row">{fold + 1}</th>
              <td>{formatTime(start, precision)}</td>
              <td className="number">{formatCount(training)}</td>
              <td className="number">{formatCount(purged)}</td>
              <td className="number">{formatCount(test)}</td>
              <td>{variantName(request.variants[chosen])}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Card>
  );
}
