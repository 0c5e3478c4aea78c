import type { BarAxis } from "#components/chart/bar-axis.ts";
import type { Lane, Mark } from "#components/chart/lanes.ts";
import type { Opinion } from "#lib/engine/project/explore.ts";
import type { LabelEntry } from "#lib/schemas/labels.ts";
import type { Project } from "#lib/schemas/project.ts";
import { classOf } from "#lib/tasks/classes.ts";

/** Opacities, as the last two digits of a colour. */
const IN_LANE = "99";
const BEHIND_CANDLES = "17";

const UNCERTAINTY = "#8a93a6";

function markOf(project: Project, classCode: number | null, first: number, last: number): Mark {
  const { colour = UNCERTAINTY, name } = classOf(project, classCode) ?? {};
  return { first, last, colour: colour + IN_LANE, name };
}

/** Labels that fall on the same bars are drawn once, so that the work follows the chart's width. */
function labelMarks(project: Project, axis: BarAxis, labels: readonly LabelEntry[]): Mark[] {
  const marks = new Map<number, [LabelEntry, number, number]>();
  for (const label of labels) {
    const bars = axis.indicesOf(label);
    if (bars) marks.set(bars.first * axis.candles.length + bars.last, [label, bars.first, bars.last]);
  }
  return [...marks.values()].map(([{ classCode }, first, last]) => markOf(project, classCode, first, last));
}

export function labelLanes(project: Project, axis: BarAxis, labels: readonly LabelEntry[]): Lane[] {
  const { painted = [], asked = [] } = Object.groupBy(labels, ({ sample }) =>
    sample.role === "free" ? "painted" : "asked",
  );
  return [
    { title: "Painted", marks: labelMarks(project, axis, painted) },
    { title: "Answered", marks: labelMarks(project, axis, asked) },
  ];
}

export function modelLanes(project: Project, axis: BarAxis, opinions: readonly Opinion[]): Lane[] {
  const classes: Mark[] = [];
  const doubts: Mark[] = [];
  for (const { time, classCode, uncertainty } of opinions) {
    const bar = axis.indicesOf({ start: time, end: time })?.first;
    if (bar === undefined || bar === doubts.at(-1)?.first) continue;
    doubts.push({ first: bar, last: bar, colour: UNCERTAINTY, height: uncertainty });
    const [mark, run] = [markOf(project, classCode, bar, bar), classes.at(-1)];
    if (run && run.name === mark.name) run.last = bar;
    else classes.push(mark);
  }
  return [
    { title: "Model", marks: classes },
    { title: "Uncertainty", marks: doubts },
  ];
}

export function tintOf({ colour }: Mark): string {
  return colour.slice(0, -IN_LANE.length) + BEHIND_CANDLES;
}
