import { memo, type ReactNode } from "react";
import { Area, CartesianGrid, ComposedChart, Legend, Line, Tooltip, XAxis, YAxis } from "recharts";
import { metricTexts } from "#components/progress/curve-text.ts";
import type { Curve, CurvePoint } from "#lib/engine/project/curve.ts";
import * as look from "./look.ts";

const interval = ({ low, high }: CurvePoint): number[] => [low, high];

/** `small` leaves out the axes and the legend. */
export const AccuracyPlot = memo(function AccuracyPlot({
  curve: { metric, points },
  small = false,
}: {
  curve: Curve;
  small?: boolean;
}): ReactNode {
  const { name, baseline, format } = metricTexts[metric];
  return (
    <ComposedChart
      responsive
      data={points}
      style={{ width: "100%", height: small ? 84 : 300 }}
      accessibilityLayer={!small}
      title={`${name} against training labels`}
    >
      {!small && <CartesianGrid {...look.grid} />}
      <XAxis {...look.labelsAxis} hide={small} />
      <YAxis
        {...look.axis}
        hide={small}
        domain={[0, metric === "error" ? "auto" : 1]}
        width={42}
        tickFormatter={format}
      />
      <Line
        {...look.line}
        name={name}
        dataKey="value"
        stroke="var(--accent)"
        dot={!small && { r: 2, fill: "var(--accent)" }}
      />
      <Area {...look.band} name="95% interval" dataKey={interval} fill="var(--accent)" legendType="none" />
      <Line
        {...look.line}
        name={baseline}
        dataKey="baseline"
        stroke="var(--muted)"
        strokeWidth={1}
        strokeDasharray="4 4"
        legendType="plainline"
      />
      {!small && <Legend {...look.legend} />}
      {!small && (
        <Tooltip
          {...look.tooltip}
          labelFormatter={(labels, [item]) =>
            `${Number(labels)} training labels, ${item?.payload.answers} answers`
          }
          formatter={(value) =>
            [value]
              .flat()
              .map((each) => format(Number(each)))
              .join(" to ")
          }
        />
      )}
    </ComposedChart>
  );
});
