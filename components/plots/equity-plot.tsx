import type { ReactNode } from "react";
import { CartesianGrid, Legend, Line, LineChart, Tooltip, YAxis } from "recharts";
import { formatSignificant, formatTime } from "#components/ui/format.ts";
import type { Interval } from "#lib/market/interval.ts";
import type { Worth } from "#lib/tasks/lab/worth.ts";
import * as look from "./look.ts";
import { TimeAxis } from "./time-axis.tsx";

export function EquityPlot({ points, interval }: { points: Worth["equity"]; interval: Interval }): ReactNode {
  const levels = points.flatMap(({ strategy, buyAndHold }) => [strategy, buyAndHold]);
  const isWide = Math.min(...levels) > 0 && Math.max(...levels) > 4 * Math.min(...levels);
  return (
    <LineChart
      responsive
      data={points}
      style={{ width: "100%", height: 300 }}
      title="Equity, starting from 1"
    >
      <CartesianGrid {...look.grid} />
      <TimeAxis points={points} interval={interval} />
      <YAxis
        {...look.axis}
        scale={isWide ? "log" : "linear"}
        domain={["auto", "auto"]}
        width="auto"
        tickFormatter={formatSignificant}
      />
      <Line
        {...look.line}
        name="Trading the classes"
        dataKey="strategy"
        stroke="var(--accent)"
        legendType="plainline"
      />
      <Line {...look.line} {...look.benchmark} name="Buy and hold" dataKey="buyAndHold" />
      <Legend {...look.legend} />
      <Tooltip
        {...look.tooltip}
        labelFormatter={(time) => formatTime(Number(time), interval)}
        formatter={(equity) => formatSignificant(Number(equity))}
      />
    </LineChart>
  );
}
