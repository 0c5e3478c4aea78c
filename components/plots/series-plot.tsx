import { useId, type ReactNode } from "react";
import { CartesianGrid, Line, LineChart, ReferenceLine, Tooltip, YAxis } from "recharts";
import { formatTime } from "#components/ui/format.ts";
import type { OverviewPoint } from "#lib/engine/project/overview.ts";
import type { Interval } from "#lib/market/interval.ts";
import type { LabelClass } from "#lib/schemas/project.ts";
import * as look from "./look.ts";
import { TimeAxis } from "./time-axis.tsx";

const formatPrice = (price: number): string => price.toLocaleString("en-US", { maximumSignificantDigits: 6 });

/** Closing prices, each stretch in the colour of its class. */
export function SeriesPlot({
  points,
  classes,
  interval,
  cut,
}: {
  points: OverviewPoint[];
  classes: LabelClass[];
  interval: Interval;
  cut: number;
}): ReactNode {
  const gradient = useId();
  const [first, last] = [points[0].time, points[points.length - 1].time];
  const classOf = ({ classIndex }: OverviewPoint): LabelClass | undefined => classes[classIndex ?? -1];
  const stops = points.filter(
    ({ classIndex }, i) =>
      classIndex !== points[i - 1]?.classIndex || classIndex !== points[i + 1]?.classIndex,
  );
  // A gradient needs a box with some height, which a flat line lacks.
  const isFlat = points.every(({ close }) => close === points[0].close);
  return (
    <LineChart
      responsive
      data={points}
      style={{ width: "100%", height: 280 }}
      title="The series by the model's class"
    >
      <linearGradient id={gradient}>
        {stops.map((point) => (
          <stop
            key={point.time}
            offset={(point.time - first) / (last - first || 1)}
            stopColor={classOf(point)?.colour ?? "var(--muted)"}
          />
        ))}
      </linearGradient>
      <CartesianGrid {...look.grid} />
      <TimeAxis points={points} interval={interval} />
      <YAxis {...look.axis} domain={["auto", "auto"]} width="auto" tickFormatter={formatPrice} />
      <ReferenceLine
        x={cut}
        stroke="var(--muted)"
        strokeDasharray="4 4"
        label={{ ...look.axisTitle("Hold-out"), position: "insideTopLeft" }}
      />
      <Line
        {...look.line}
        dataKey="close"
        strokeWidth={1.5}
        stroke={isFlat ? "var(--muted)" : `url(#${gradient})`}
        activeDot={false}
      />
      <Tooltip
        {...look.tooltip}
        labelFormatter={(time) => formatTime(Number(time), interval)}
        formatter={(close, _, { payload }) => [formatPrice(Number(close)), classOf(payload)?.name ?? "Close"]}
      />
    </LineChart>
  );
}
