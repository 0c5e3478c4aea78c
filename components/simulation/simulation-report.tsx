import type { ReactNode } from "react";
import { SimulationPlot } from "#components/plots/simulation-plot.tsx";
import { formatCount, formatPercent } from "#components/ui/format.ts";
import { Card } from "#components/ui/layout.tsx";
import { Notice } from "#components/ui/notice.tsx";
import type { SimulationResult } from "#lib/learning/simulation/result.ts";
import { describeRun, metricNames, runName } from "#lib/learning/simulation/wording.ts";

export function SimulationReport({ result }: { result: SimulationResult }): ReactNode {
  const { metric, runs, notes, trainingSamples, testSamples } = result;
  return (
    <Card
      title={`${metricNames[metric]} against labels`}
      intro={`Picked from ${formatCount(trainingSamples)} samples and tested on ${formatCount(testSamples)} later ones. Bands are 95% intervals of the mean over seeds.`}
    >
      {notes.map((note) => (
        <Notice key={note}>{note}</Notice>
      ))}
      <SimulationPlot result={result} />
      <table>
        <thead>
          <tr>
            <th>Run</th>
            <th className="number">At the end</th>
            <th>Labels needed, and the saving</th>
          </tr>
        </thead>
        <tbody>
          {runs.map((run) => (
            <tr key={runName(run)}>
              <th scope="row">{runName(run)}</th>
              <td className="number">{formatPercent(run.curve.at(-1)?.[metric] ?? null, 1)}</td>
              <td>{describeRun(run)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Card>
  );
}
