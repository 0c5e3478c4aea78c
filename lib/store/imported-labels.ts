import { setTimeout as sleep } from "node:timers/promises";
import { z } from "zod";
import { UserError } from "#lib/errors.ts";
import type { LabelEntry } from "#lib/schemas/labels.ts";
import { write } from "./database.ts";
import { insertEntries } from "./edits.ts";
import { insertMany } from "./insert-many.ts";

const AT_ONCE = 200;
const PREFIX = "import:";

/**
 * Stores labels in transactions short enough to let answers through. `added` get new samples, under their own
 * ids where those are free. It stops if another import has written since `logPosition`, and might be doubled.
 */
export async function appendImported(
  projectId: string,
  logPosition: number,
  { added, replacements }: Record<"added" | "replacements", LabelEntry[]>,
  onProgress: (share: number) => void,
): Promise<void> {
  const all = [...added, ...replacements];
  let after = logPosition;
  for (let from = 0; from < all.length; from += AT_ONCE) {
    const batch = all
      .slice(from, from + AT_ONCE)
      .map((entry) => ({ ...entry, id: PREFIX + crypto.randomUUID() }));
    await write(async (db) => {
      if (
        await db.labelEntry.count({
          where: { projectId, position: { gt: after }, id: { startsWith: PREFIX } },
        })
      ) {
        throw new UserError(
          "conflict",
          "Another import is writing to this project. Import again when it has ended.",
        );
      }
      const fresh = batch.slice(0, Math.max(0, added.length - from));
      const where = { id: { in: fresh.map(({ sample }) => sample.id) } };
      const taken = new Set((await db.sample.findMany({ where, select: { id: true } })).map(({ id }) => id));
      for (const entry of fresh) {
        const { id } = entry.sample;
        if (taken.has(id) || !z.guid().safeParse(id).success)
          entry.sample = { ...entry.sample, id: crypto.randomUUID() };
        taken.add(id);
      }
      await insertMany(
        db,
        "Sample",
        fresh.map(({ sample, knownAt }) => ({
          ...sample,
          projectId,
          knownAt,
          state: "answered" as const,
        })),
      );
      await insertEntries(projectId, batch, db);
      after = (await db.labelEntry.aggregate({ _max: { position: true } }))._max.position ?? 0;
    });
    onProgress(from / all.length);
    // Other writers poll for the lock, and would never find it free.
    await sleep(2);
  }
}
