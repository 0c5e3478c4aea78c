import { formatInterval } from "#lib/market/interval.ts";
import { realTime } from "#lib/market/time.ts";
import { hasWindows } from "#lib/schemas/project.ts";
import type { Dataset, Label } from "#lib/tasks/dataset.ts";
import type { Stories } from "#lib/tasks/stories.ts";
import { tableOf, type Columns, type TableMaker } from "../table.ts";

/** The current labels, by series and then by time. */
export function labelsInOrder(dataset: Dataset, labels = dataset.labels()): Label[] {
  const marketOf = ({ sample }: Label): number => dataset.marketOf(sample.seriesId);
  return labels.toSorted((a, b) => marketOf(a) - marketOf(b) || a.end - b.end || a.start - b.start);
}

/** What every table with a row for each label starts with. */
export function labelColumns(dataset: Dataset): Columns<Label> {
  const { project } = dataset;
  const seriesOf = ({ sample }: Label) => project.series[dataset.marketOf(sample.seriesId)];
  return {
    id: ["text", ({ sample }) => sample.id],
    symbol: ["text", (label) => seriesOf(label).symbol],
    interval: ["text", (label) => (hasWindows(project) ? formatInterval(seriesOf(label).interval) : null)],
    start: ["time", ({ start }) => realTime(start)],
    end: ["time", ({ end }) => realTime(end)],
    known_at: ["time", ({ knownAt }) => realTime(knownAt)],
    hindsight: ["boolean", ({ hindsight }) => hindsight],
    class: ["text", ({ classIndex }) => project.classes[classIndex]?.name ?? null],
    class_code: ["integer", ({ classIndex }) => project.classes[classIndex]?.code ?? null],
    split: ["text", (label) => dataset.splitOf(label)],
    ...(dataset.steps && {
      value: ["number", (label) => (label.classIndex < 0 ? null : dataset.valueOf(label))],
    }),
    ...(project.series[0].kind === "headlines" && storyColumns(dataset)),
  };
}

function storyColumns(dataset: Dataset): Columns<Label> {
  const cellOf = (column: "text" | "symbol", { sample }: Label): string | null => {
    const stories = dataset.sources[dataset.marketOf(sample.seriesId)] as Stories;
    return stories.headlines[column][stories.headlineOf(sample.key!)] || null;
  };
  return {
    about: ["text", (label) => cellOf("symbol", label)],
    text: ["text", (label) => cellOf("text", label)],
  };
}

export const authorColumns: Columns<Label> = {
  source: ["text", ({ source }) => source],
  analyst: ["text", ({ analyst }) => analyst],
  labelled_at: ["time", ({ labelledAt }) => labelledAt],
  duration_ms: ["number", ({ durationMs }) => durationMs],
  note: ["text", ({ note }) => note.trim()],
};

export const labelsTable: TableMaker = (dataset) => {
  const labels = labelsInOrder(dataset);
  return tableOf(labels, labels.length, {
    ...labelColumns(dataset),
    ...authorColumns,
  });
};
