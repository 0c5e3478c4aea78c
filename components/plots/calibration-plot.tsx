import type { ReactNode } from "react";
import { CartesianGrid, Legend, Line, LineChart, Tooltip, XAxis, YAxis } from "recharts";
import type { Calibration } from "#lib/tasks/lab/yardsticks.ts";
import * as look from "./look.ts";

/** `claimed` and `observed` name the axes. */
export function CalibrationPlot({
  bins,
  claimed,
  observed,
  domain = ["auto", "auto"],
  format,
}: {
  bins: Calibration["bins"];
  claimed: string;
  observed: string;
  domain?: number[] | string[];
  format: (value: number) => string;
}): ReactNode {
  const scale = { ...look.axis, type: "number" as const, domain, tickFormatter: format };
  return (
    <LineChart
      responsive
      data={bins}
      style={{ width: "100%", height: 240 }}
      title={`${observed} against ${claimed.toLowerCase()}`}
    >
      <CartesianGrid {...look.grid} />
      <XAxis {...scale} dataKey="claimed" height={40} label={look.axisTitle(claimed)} />
      <YAxis {...scale} width="auto" />
      <Line
        {...look.line}
        name={observed}
        dataKey="observed"
        stroke="var(--accent)"
        dot={{ r: 2, fill: "var(--accent)" }}
      />
      <Line {...look.line} {...look.benchmark} name="Perfect calibration" dataKey="claimed" />
      <Legend {...look.legend} />
      <Tooltip {...look.tooltip} labelFormatter={() => ""} formatter={(value) => format(Number(value))} />
    </LineChart>
  );
}
