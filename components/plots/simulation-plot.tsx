import { Fragment, type ReactNode } from "react";
import { Area, CartesianGrid, ComposedChart, Legend, Line, Tooltip, XAxis, YAxis } from "recharts";
import { formatPercent } from "#components/ui/format.ts";
import type { SimulationResult } from "#lib/learning/simulation/result.ts";
import { baselineName, metricNames, runName } from "#lib/learning/simulation/wording.ts";
import * as look from "./look.ts";

const colours = ["var(--accent)", "var(--rise)", "#e0a030", "#b07ce8", "var(--fall)", "#38b6d8", "#e573b4"];

/** So that runs differ by more than colour. */
const dashes = [undefined, "8 3", "2 3", "8 3 2 3"];

export function SimulationPlot({
  result: { metric, runs, majority, everything },
}: {
  result: SimulationResult;
}): ReactNode {
  const steps = runs[0].curve.map(({ labels }, step) => ({ labels, step }));
  const levels = [
    { name: baselineName(metric).toLowerCase(), score: majority[metric] },
    ...everything.map((ceiling) => ({
      name: `${ceiling.model} model on everything`,
      score: ceiling[metric],
    })),
  ];
  return (
    <ComposedChart
      responsive
      data={steps}
      style={{ width: "100%", height: 360 }}
      title={`${metricNames[metric]} against training labels`}
    >
      <CartesianGrid {...look.grid} />
      <XAxis {...look.labelsAxis} />
      <YAxis
        {...look.axis}
        domain={[0, 1]}
        width={42}
        tickFormatter={(share: number) => formatPercent(share)}
      />
      {runs.map((run, index) => {
        const colour = run.strategy === "random" ? "var(--muted)" : colours[index % colours.length];
        const band = ({ step }: { step: number }): (number | undefined)[] => {
          const { low, high, averagePrecisionLow, averagePrecisionHigh } = run.curve[step];
          return metric === "averagePrecision" ? [averagePrecisionLow, averagePrecisionHigh] : [low, high];
        };
        return (
          <Fragment key={runName(run)}>
            <Area {...look.band} dataKey={band} fill={colour} legendType="none" tooltipType="none" />
            <Line
              {...look.line}
              name={runName(run)}
              dataKey={({ step }: { step: number }) => run.curve[step][metric]}
              stroke={colour}
              strokeDasharray={dashes[index % dashes.length]}
              legendType="plainline"
            />
          </Fragment>
        );
      })}
      {levels.map(({ name, score }, index) => (
        <Line
          key={name}
          {...look.line}
          name={name}
          dataKey={() => score}
          stroke="var(--text)"
          strokeWidth={1}
          strokeDasharray={index === 0 ? "1 4" : undefined}
          activeDot={false}
          legendType="plainline"
        />
      ))}
      <Legend {...look.legend} />
      <Tooltip
        {...look.tooltip}
        labelFormatter={(labels) => `${Number(labels)} labels`}
        formatter={(share) => formatPercent(Number(share), 1)}
      />
    </ComposedChart>
  );
}
