import type { ReactNode } from "react";
import { useApi } from "#components/data/use-api.ts";
import { FoundPlot } from "#components/plots/found-plot.tsx";
import { useProject } from "#components/projects/project-context.tsx";
import { formatCount, formatPercent } from "#components/ui/format.ts";
import { Card, Columns, Figures, type Figure } from "#components/ui/layout.tsx";
import { Loaded } from "#components/ui/notice.tsx";
import { eventReport } from "#lib/api/endpoints/progress.ts";
import type { EventReport } from "#lib/engine/project/event-report.ts";
import type { Progress } from "#lib/engine/project/progress.ts";
import type { Bounded } from "#lib/learning/evaluation/stratified.ts";
import { ClassTable } from "./class-table.tsx";
import { effortFigures } from "./effort.ts";

const STRATA = ["Most unusual tenth", "Next fifth", "The rest"];

function figureOf(name: string, { value, low, high }: Bounded, format: (value: number) => string): Figure {
  const bounds = `${format(low)} to ${format(high)}`;
  return value === null
    ? { name, value: bounds, detail: "Only bounds so far" }
    : { name, value: format(value), detail: bounds };
}

export function EventsReport({ progress }: { progress: Progress }): ReactNode {
  const { id } = useProject();
  return (
    <Loaded query={useApi(eventReport, { id })}>
      {({ found, precision, recall, remaining, strata }) => (
        <>
          <Figures
            items={[
              { name: "Events found", value: formatCount(found[found.length - 1].events) },
              figureOf("Still to find", remaining, formatCount),
              precision
                ? figureOf("Precision", precision, formatPercent)
                : { name: "Precision", value: "–", detail: "The model flags nothing yet" },
              figureOf("Recall", recall, formatPercent),
              ...effortFigures(progress),
            ]}
          />
          <Card title="Events found against answers" intro="Labels that cover the same event count once.">
            <FoundPlot found={found} />
          </Card>
          <Columns>
            <Card
              title="Test samples"
              intro="Drawn evenly from three strata by the size of the move, then weighted. Recall and the remainder are bounds until each has ten labels. Intervals are 95%."
            >
              <StrataTable strata={strata} />
            </Card>
            <Card title="Classes">
              <ClassTable counts={progress.classes} />
            </Card>
          </Columns>
        </>
      )}
    </Loaded>
  );
}

function StrataTable({ strata }: Pick<EventReport, "strata">): ReactNode {
  return (
    <table>
      <thead>
        <tr>
          <th>Stratum</th>
          <th className="number">Candidates</th>
          <th className="number">Labelled</th>
          <th className="number">Events</th>
        </tr>
      </thead>
      <tbody>
        {strata.map(({ candidates, labelled, events }, index) => (
          <tr key={STRATA[index]}>
            <th scope="row">{STRATA[index]}</th>
            <td className="number">{formatCount(candidates)}</td>
            <td className="number">{labelled}</td>
            <td className="number">{events}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
