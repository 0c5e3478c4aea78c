import type { LabelEntry, Sample } from "#lib/schemas/labels.ts";
import { write } from "./database.ts";
import { insertEntries } from "./edits.ts";
import { insertMany } from "./insert-many.ts";

const AT_ONCE = 200;

export type RuleLabel = Pick<Sample, "seriesId" | "start" | "end" | "role"> &
  Pick<LabelEntry, "knownAt" | "classCode" | "value">;

/** Samples that are answered as they are made. The rule's name is their source and their analyst. */
export async function appendRuleLabels(
  projectId: string,
  rule: string,
  labels: readonly RuleLabel[],
): Promise<void> {
  for (let from = 0; from < labels.length; from += AT_ONCE) {
    const rows = labels.slice(from, from + AT_ONCE).map(({ seriesId, role, classCode, value, ...times }) => {
      const shared = { id: crypto.randomUUID(), projectId, ...times };
      const author = { source: rule, analyst: rule, labelledAt: Date.now() };
      return {
        sample: { ...shared, seriesId, role, state: "answered" } as const,
        entry: {
          ...shared,
          ...author,
          sampleId: shared.id,
          kind: "label",
          classCode,
          value,
          hindsight: false,
          note: "",
        } as const,
      };
    });
    await write(async (db) => {
      await insertMany(
        db,
        "Sample",
        rows.map(({ sample }) => sample),
      );
      await insertMany(
        db,
        "LabelEntry",
        rows.map(({ entry }) => entry),
      );
    });
  }
}

export async function appendCorrections(
  projectId: string,
  corrections: readonly LabelEntry[],
): Promise<void> {
  const entries = corrections.map((entry) => ({ ...entry, id: crypto.randomUUID(), labelledAt: Date.now() }));
  if (entries.length > 0) await write((db) => insertEntries(projectId, entries, db));
}
