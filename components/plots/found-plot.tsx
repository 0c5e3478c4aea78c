import type { ReactNode } from "react";
import { CartesianGrid, Line, LineChart, Tooltip, XAxis, YAxis } from "recharts";
import type { EventReport } from "#lib/engine/project/event-report.ts";
import * as look from "./look.ts";

/** `small` leaves out the axes. */
export function FoundPlot({
  found,
  small = false,
}: {
  found: EventReport["found"];
  small?: boolean;
}): ReactNode {
  return (
    <LineChart
      responsive
      data={found}
      style={{ width: "100%", height: small ? 84 : 280 }}
      accessibilityLayer={!small}
      title="Events found against answers given"
    >
      {!small && <CartesianGrid {...look.grid} />}
      <XAxis
        {...look.axis}
        hide={small}
        dataKey="answers"
        type="number"
        domain={[0, "dataMax"]}
        allowDecimals={false}
        height={40}
        label={look.axisTitle("Answers")}
      />
      <YAxis {...look.axis} hide={small} allowDecimals={false} width={42} />
      <Line {...look.line} name="Events found" dataKey="events" type="stepAfter" stroke="var(--accent)" />
      {!small && <Tooltip {...look.tooltip} labelFormatter={(answers) => `${Number(answers)} answers`} />}
    </LineChart>
  );
}
