import type { ReactNode } from "react";
import { XAxis } from "recharts";
import { formatTime } from "#components/ui/format.ts";
import type { Interval } from "#lib/market/interval.ts";
import { DAY, WEEK } from "#lib/market/time.ts";
import * as look from "./look.ts";

export function TimeAxis({
  points,
  interval,
}: {
  points: { time: number }[];
  interval: Interval;
}): ReactNode {
  const [first, last] = [points[0].time, points[points.length - 1].time];
  return (
    <XAxis
      {...look.axis}
      dataKey="time"
      type="number"
      domain={[first, last]}
      tickCount={7}
      tickFormatter={(time: number) => formatTime(time, last - first > WEEK ? DAY : interval)}
    />
  );
}
