import type { LabelEntry } from "#lib/schemas/labels.ts";
import { CONSENSUS } from "#lib/tasks/consensus.ts";
import type { Dataset, Label } from "#lib/tasks/dataset.ts";
import { mergeSpans } from "#lib/tasks/spans.ts";
import { entryOf, outcomesOf, placeOf, type Classed } from "./entries.ts";
import type { Reject } from "./place.ts";

/** Sorts a file's labels into the new ones, those that the project has, and those that would replace one of its own. */
export function reconcile(
  dataset: Dataset,
  labels: readonly Classed[],
  reject: Reject,
): { added: LabelEntry[]; unchanged: number; replacements: LabelEntry[] } {
  const read = labels.map((label) => ({ row: label.row, entry: entryOf(dataset, label) }));
  const rows = new Map(read.map(({ row, entry }) => [entry.sample, row]));
  const entries = outcomesOf(dataset, read, reject);
  const current = dataset.labels();
  const unclaimed = new Set(current);
  const index = new Map<string, Label[]>();
  for (const label of unclaimed) {
    const { sample } = label;
    // A range that was resized since is still known by where it began.
    const keys = [
      `${sample.seriesId} ${sample.id}`,
      placeOf(label, label),
      placeOf(label, sample.role === "free" ? sample : label),
    ];
    for (const key of new Set(keys)) index.getOrInsert(key, []).push(label);
  }
  const claim = (entry: LabelEntry, fits: (label: Label) => boolean): Label | undefined => {
    const found = [`${entry.sample.seriesId} ${entry.sample.id}`, placeOf(entry, entry)]
      .flatMap((key) => index.get(key) ?? [])
      .find((label) => unclaimed.has(label) && fits(label));
    if (found) unclaimed.delete(found);
    return found;
  };
  const saysTheSame = (entry: LabelEntry, label: Label): boolean =>
    placeOf(label, label) === placeOf(entry, entry) &&
    dataset.project.classes[label.classIndex].code === entry.classCode &&
    (entry.value === null || entry.value === dataset.valueOf(label));
  const agrees = (entry: LabelEntry) => (label: Label) =>
    saysTheSame(entry, label) && (entry.note === "" || entry.note === label.note.trim());
  // A row of the `spans` table stands for several of the project's labels.
  const runs = new Set(
    mergeSpans(dataset, current)
      .filter((run) => run.labels.length > 1)
      .map((run) => `${placeOf(run.labels[0], run)} ${dataset.project.classes[run.classIndex].code}`),
  );
  const isRun = (entry: LabelEntry): boolean =>
    runs.has(`${placeOf(entry, entry)} ${entry.classCode}`) &&
    dataset.ballots.has(entry.sample.id) &&
    !index.has(placeOf(entry, entry));

  const differing = entries.filter((entry) => !claim(entry, agrees(entry)) && !isRun(entry));
  const [added, replacements]: LabelEntry[][] = [[], []];
  for (const entry of differing) {
    const stored = claim(
      entry,
      (label) =>
        label.sample.role === "free" ||
        dataset.project.task === "event" ||
        placeOf(label, label) === placeOf(entry, entry),
    );
    if (!stored) added.push(entry);
    else if (saysTheSame(entry, stored)) {
      const { classIndex: _, ...kept } = stored;
      // A note leaves the label as blind as it was. On a consensus it would have to be a ruling.
      if (kept.analyst !== CONSENSUS || kept.settles)
        replacements.push({ ...kept, note: entry.note, durationMs: null });
      else
        reject(
          rows.get(entry.sample)!,
          "several analysts answered that sample. Settle its class, then add the note.",
        );
    } else {
      // Only an answer given in the queue is blind.
      const hindsight = entry.hindsight || stored.sample.role !== "free";
      replacements.push({
        ...entry,
        sample: stored.sample,
        hindsight,
        settles: true,
        note: entry.note || stored.note,
      });
    }
  }
  return { added, unchanged: entries.length - differing.length, replacements };
}
