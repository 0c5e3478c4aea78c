import type { Market } from "#lib/market/candles.ts";
import { closeTime } from "#lib/market/interval.ts";
import type { LabelEntry } from "#lib/schemas/labels.ts";
import type { Project, TaskName } from "#lib/schemas/project.ts";
import { applyDrafts } from "#lib/tasks/classes.ts";
import { chooseCut } from "#lib/tasks/frame.ts";
import { tasks } from "#lib/tasks/registry.ts";
import { usualSettings } from "#lib/tasks/settings.ts";

const WINDOW = 48;

/** A project with the task's defaults, held in memory only. Its series have the ids "0", "1" and so on. */
export function projectOn(markets: readonly Market[], taskName: TaskName = "regime"): Project {
  const task = tasks[taskName];
  const times = markets.map(({ candles }) => candles.time);
  return {
    id: "project",
    name: "project",
    task: taskName,
    window: WINDOW,
    cut: chooseCut(times, WINDOW),
    cutMoves: [],
    seed: 1,
    rule: null,
    settings: usualSettings(task, WINDOW),
    series: markets.map(({ interval }, index) => ({
      id: String(index),
      symbol: `S${index}`,
      interval,
    })) as Project["series"],
    classes: applyDrafts({ task: task.name, classes: [], retiredClasses: [] }, task.classes, task.classes),
    retiredClasses: [],
  };
}

type Answer = Partial<LabelEntry> & { last: number; role?: LabelEntry["sample"]["role"] };

/** A label log on the first market. Answers with the same `last` candle are about the same sample. */
export function logOf({ candles: { time }, interval }: Market, answers: readonly Answer[]): LabelEntry[] {
  return answers.map(({ last, role = "train", ...changes }, index) => {
    const span = { start: time[last - WINDOW + 1], end: time[last] };
    return {
      ...span,
      position: index + 1,
      id: `entry ${index}`,
      sample: {
        ...span,
        id: `sample ${last}`,
        seriesId: "0",
        role,
        stratum: 0,
        key: null,
        drawProbability: null,
      },
      kind: "label",
      classCode: null,
      value: null,
      knownAt: closeTime(span.end, interval),
      hindsight: false,
      source: "queue",
      analyst: "local",
      settles: false,
      note: "",
      labelledAt: index,
      durationMs: null,
      ...changes,
    };
  });
}
