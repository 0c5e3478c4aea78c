import { UserError } from "#lib/errors.ts";
import type { Edit } from "#lib/schemas/edits.ts";
import type { LabelEntry } from "#lib/schemas/labels.ts";
import type { LabelClass, Project } from "#lib/schemas/project.ts";
import { ballotsOf, leadOf, type Ballot } from "#lib/tasks/ballots.ts";
import { prefixOf } from "#lib/tasks/edits.ts";
import { SPLIT } from "#lib/tasks/label-log.ts";
import { read, write, type Transaction } from "./database.ts";
import { insertMany } from "./insert-many.ts";
import { entryFields, readEntries } from "./labels.ts";
import { getProject } from "./projects.ts";
import { WAITING } from "./second-looks.ts";

/** Below SQLite's limit on a statement's parameters. */
const IDS_AT_ONCE = 900;

/** A deleted label gets no new seat: whoever deleted it may have seen what came next. */
const sampleStates = {
  deleted: { state: "served", rank: 0 },
  waiting: { state: "answered", rank: WAITING, askedAgain: null },
  answered: { state: "answered", rank: 0 },
} as const;

function stateOf(ballot: Ballot): keyof typeof sampleStates {
  const lead = leadOf(ballot);
  if (!lead) return "deleted";
  const { source, hindsight, sample } = lead;
  // An answer in the queue is recorded as blind, which a label made with hindsight can never be again.
  return source === SPLIT && !hindsight && sample.role !== "free" ? "waiting" : "answered";
}

function* inBatches(ids: readonly string[]): Generator<{ in: string[] }> {
  for (let from = 0; from < ids.length; from += IDS_AT_ONCE)
    yield { in: ids.slice(from, from + IDS_AT_ONCE) };
}

/** Every entry about some samples, oldest first. */
export async function readHistories(
  projectId: string,
  sampleIds: readonly string[],
  db: Transaction = read(),
): Promise<LabelEntry[]> {
  const entries: LabelEntry[] = [];
  for (const sampleId of inBatches([...new Set(sampleIds)])) {
    // With the project in the query, SQLite reads all its entries for each batch.
    const found = await db.labelEntry.findMany({
      where: { sampleId },
      ...entryFields,
      omit: { sampleId: true },
    });
    entries.push(...found.flatMap(({ projectId: owner, ...entry }) => (owner === projectId ? entry : [])));
  }
  return entries.toSorted((a, b) => a.position - b.position);
}

/** Stores what `entriesOf` makes of the history of the edit's samples. An edit that is already stored changes nothing. */
export function appendEdit(
  projectId: string,
  { id, changes }: Edit,
  entriesOf: (log: LabelEntry[]) => LabelEntry[],
): Promise<void> {
  return write(async (db) => {
    if ((await samplesOfEdit(id, db)).length > 0) return;
    const touched: string[][] = [];
    for (const change of changes) {
      if (change.action === "revert") touched.push(await samplesOfEdit(change.editId, db));
      else touched.push("sampleIds" in change ? change.sampleIds : [change.sampleId]);
    }
    const log = await readHistories(projectId, touched.flat(), db);
    const entries = entriesOf(log);
    const painted = new Set(
      changes.flatMap((change) => (change.action === "paint" ? [change.sampleId] : [])),
    );
    for (const { sample, knownAt } of entries.filter((entry) => painted.delete(entry.sample.id))) {
      if (await db.sample.findUnique({ where: { id: sample.id } })) {
        throw new UserError("conflict", `The id ${sample.id} is another sample's.`);
      }
      await db.sample.create({ data: { ...sample, projectId, knownAt, state: "answered" } });
    }
    await dateRulings(entries, db);
    await insertEntries(projectId, entries, db, log);
  });
}

/** A reviewer is shown a sample as far as anybody has revealed it, which may be further than its analysts saw. */
async function dateRulings(entries: LabelEntry[], db: Transaction): Promise<void> {
  const rulings = Map.groupBy(
    entries.filter(({ settles, hindsight }) => settles && !hindsight),
    ({ sample }) => sample.id,
  );
  for (const id of inBatches([...rulings.keys()])) {
    for (const sample of await db.sample.findMany({ where: { id }, select: { id: true, knownAt: true } }))
      for (const ruling of rulings.get(sample.id)!) ruling.knownAt = Math.max(ruling.knownAt, sample.knownAt);
  }
}

/** Adds a class and the entries that go with it, all at once. */
export function appendSplit(
  projectId: string,
  split: (project: Project, log: LabelEntry[]) => { added: LabelClass; entries: LabelEntry[] },
): Promise<Project> {
  return write(async (db) => {
    const { added, entries } = split(await getProject(projectId, db), await readEntries(projectId, 0));
    await db.labelClass.create({ data: { projectId, ...added } });
    await insertEntries(projectId, entries, db);
    return getProject(projectId, db);
  });
}

async function samplesOfEdit(editId: string, db: Transaction): Promise<string[]> {
  const prefix = prefixOf(editId);
  // A range, where `startsWith` would read the whole table.
  const where = { id: { gt: prefix, lt: `${prefix}~` } };
  return (await db.labelEntry.findMany({ where, select: { sampleId: true } })).map(
    ({ sampleId }) => sampleId,
  );
}

/** `history` is needed where an entry takes an answer back, since others may remain. */
export async function insertEntries(
  projectId: string,
  entries: LabelEntry[],
  db: Transaction,
  history: readonly LabelEntry[] = [],
): Promise<void> {
  await insertMany(
    db,
    "LabelEntry",
    entries.map(({ sample, position: _, ...entry }) => ({ ...entry, projectId, sampleId: sample.id })),
  );
  const touched = new Set(entries.map(({ sample }) => sample.id));
  const ballots = ballotsOf([...history.filter(({ sample }) => touched.has(sample.id)), ...entries]);
  // The edit does the work of a second look, and of its author's own seat.
  const done = [{ kind: { not: "first" as const } }, { analyst: entries.at(0)?.analyst ?? "" }];
  for (const [state, group] of Map.groupBy(ballots.values(), stateOf)) {
    for (const id of inBatches(group.map(({ latest }) => latest.sample.id))) {
      await db.sample.updateMany({ where: { id }, data: sampleStates[state] });
      await db.seat.updateMany({ where: { sampleId: id, OR: done }, data: { heldUntil: null } });
    }
  }
}
