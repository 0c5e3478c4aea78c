import type { ReactNode } from "react";
import { CartesianGrid, Legend, Line, LineChart, Tooltip, XAxis, YAxis } from "recharts";
import { formatSignificant, formatTime } from "#components/ui/format.ts";
import type { Interval } from "#lib/market/interval.ts";
import { DAY, WEEK } from "#lib/market/time.ts";
import type { Worth } from "#lib/tasks/lab/worth.ts";
import * as look from "./look.ts";

export function EquityPlot({ points, interval }: { points: Worth["equity"]; interval: Interval }): ReactNode {
  const [first, last] = [points[0].time, points[points.length - 1].time];
  return (
    <LineChart
      responsive
      data={points}
      style={{ width: "100%", height: 300 }}
      title="Equity, starting from 1"
    >
      <CartesianGrid {...look.grid} />
      <XAxis
        {...look.axis}
        dataKey="time"
        type="number"
        domain={[first, last]}
        tickCount={7}
        tickFormatter={(time: number) => formatTime(time, last - first > WEEK ? DAY : interval)}
      />
      <YAxis {...look.axis} domain={["auto", "auto"]} width="auto" tickFormatter={formatSignificant} />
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
