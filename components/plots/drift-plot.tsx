import type { ReactNode } from "react";
import {
  Area,
  CartesianGrid,
  ComposedChart,
  Legend,
  Line,
  ReferenceArea,
  ReferenceLine,
  Tooltip,
  XAxis,
  YAxis,
} from "recharts";
import { formatPercent, formatTime } from "#components/ui/format.ts";
import type { DriftReport } from "#lib/engine/project/drift.ts";
import { DAY, MINUTE } from "#lib/market/time.ts";
import * as look from "./look.ts";

/** Two plots on one time axis: how far the features have moved, and what that does to the model. */
export function DriftPlot({
  report: { points, threshold, drifted },
  cut,
}: {
  report: DriftReport;
  cut: number;
}): ReactNode {
  const date = (time: number): string =>
    formatTime(time, points[0].end - points[0].start < DAY ? MINUTE : DAY);
  const frame = (
    <>
      <CartesianGrid {...look.grid} />
      <XAxis
        {...look.axis}
        dataKey="end"
        type="number"
        domain={[points[0].start, "dataMax"]}
        tickCount={7}
        tickFormatter={date}
      />
      {drifted && (
        <ReferenceArea x1={drifted.start} x2={drifted.end} fill="var(--warning)" fillOpacity={0.12} />
      )}
      <ReferenceLine
        x={cut}
        stroke="var(--muted)"
        strokeDasharray="4 4"
        label={{ ...look.axisTitle("Hold-out"), position: "insideTopLeft" }}
      />
      <Legend {...look.legend} />
    </>
  );
  const shared = { responsive: true, data: points, syncId: "drift", style: { width: "100%", height: 210 } };
  return (
    <>
      <ComposedChart {...shared} title="Feature drift through time">
        {frame}
        <YAxis {...look.axis} width={42} />
        <Line
          {...look.line}
          name="Drift of the feature that moved most"
          dataKey="distance"
          stroke="var(--accent)"
          legendType="plainline"
        />
        <Line
          {...look.line}
          name="Top of the usual range"
          dataKey={() => threshold}
          stroke="var(--muted)"
          strokeWidth={1}
          strokeDasharray="2 3"
          legendType="plainline"
          tooltipType="none"
          activeDot={false}
        />
        <Tooltip
          {...look.tooltip}
          labelFormatter={(time) => date(Number(time))}
          formatter={(distance, _, { payload }) => [
            `${Number(distance).toFixed(1)} deviations`,
            payload.feature,
          ]}
        />
      </ComposedChart>
      <ComposedChart {...shared} title="Errors and label coverage through time">
        {frame}
        <YAxis
          {...look.axis}
          width={42}
          domain={[0, 1]}
          tickFormatter={(share: number) => formatPercent(share)}
        />
        <Area
          {...look.band}
          name="Windows with no label nearby"
          dataKey="uncovered"
          type="step"
          fill="var(--muted)"
          fillOpacity={0.3}
          legendType="square"
        />
        <Line
          {...look.line}
          name="Errors on training labels, out of fold"
          dataKey="trainingErrors"
          stroke="var(--accent)"
          strokeDasharray="6 3"
          legendType="plainline"
        />
        <Line
          {...look.line}
          name="Errors on test labels"
          dataKey="testErrors"
          stroke="var(--fall)"
          legendType="plainline"
        />
        <Tooltip
          {...look.tooltip}
          labelFormatter={(time, [item]) => `${date(Number(time))}: ${item?.payload.labels} labels`}
          formatter={(share) => formatPercent(Number(share))}
        />
      </ComposedChart>
    </>
  );
}
