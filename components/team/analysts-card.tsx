import type { ReactNode } from "react";
import { formatCount, formatDuration, formatPercent } from "#components/ui/format.ts";
import { Card } from "#components/ui/layout.tsx";
import type { AnalystReport } from "#lib/tasks/team.ts";

const formatSeconds = (seconds: number | null): string => (seconds ? formatDuration(1000 * seconds) : "–");

const columns: Record<string, (analyst: AnalystReport) => string> = {
  Answers: ({ answers }) => formatCount(answers),
  "Skipped or unsure": ({ passed }) => formatCount(passed),
  "Median pace": ({ secondsPerAnswer }) => formatSeconds(secondsPerAnswer),
  "Time spent": ({ secondsSpent }) => formatSeconds(secondsSpent),
  Shared: ({ shared }) => formatCount(shared),
  "Agrees with others": ({ agreement }) => formatPercent(agreement),
  "Estimated accuracy": ({ accuracy }) => formatPercent(accuracy),
  Overruled: ({ overruled }) => formatCount(overruled),
};

export function AnalystsCard({ analysts }: { analysts: AnalystReport[] }): ReactNode {
  return (
    <Card
      title="Analysts"
      intro="The consensus trusts each by their estimated accuracy. Telling two apart takes a third analyst, or settled disputes."
    >
      <table>
        <thead>
          <tr>
            <th>Name</th>
            {Object.keys(columns).map((title) => (
              <th key={title} className="number">
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {analysts.map((analyst) => (
            <tr key={analyst.name}>
              <th scope="row">{analyst.name}</th>
              {Object.entries(columns).map(([title, textOf]) => (
                <td key={title} className="number">
                  {textOf(analyst)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Card>
  );
}
