import { cpSync } from "node:fs";
import path from "node:path";
import { beforeEach, expect, test } from "vitest";
import { assetPath, databaseFile, dataFolder } from "#lib/paths.ts";
import { QueueRequest } from "#lib/schemas/labels.ts";
import { ballotsOf } from "#lib/tasks/ballots.ts";
import { currentAnswers } from "#lib/tasks/consensus.ts";
import { useEmptyDataFolder } from "#lib/testing/data-folder.ts";
import { readEntries } from "./labels.ts";
import { migrate } from "./migrate.ts";
import { getProject } from "./projects.ts";
import { leaseSamples } from "./queue.ts";
import { openSqlite } from "./sqlite-file.ts";

beforeEach(useEmptyDataFolder);

const settings = {
  strategy: "default",
  model: "default",
  modelSettings: {},
  features: "default",
  scaling: "standard",
  balancing: "none",
  preselection: "none",
  keptFeatures: 12,
  budget: 300,
  budgetUnit: "answers",
  hourlyRate: 300,
  halfLifeDays: 0,
  rollsHoldOut: true,
  repeats: false,
  campaign: null,
  laterCandles: 0,
  blind: false,
};

/** Each sample's state, and its entries as analyst, kind, class and hindsight. */
const samples = {
  unanswered: ["served"],
  undone: ["served", ["local", "label", 0, 0], ["local", "undo", null, 0]],
  deleted: ["served", ["local", "label", 0, 0], ["local", "undo", null, 1]],
  replaced: ["answered", ["local", "label", 0, 0], ["import", "label", 1, 1]],
  mended: ["answered", ["import", "label", 0, 0], ["local", "label", 1, 1], ["local", "label", 2, 1]],
  removed: ["served", ["import", "label", 0, 0], ["local", "undo", null, 1]],
};

function writeFirstVersion() {
  const migrations = path.join(dataFolder(), "migrations");
  cpSync(path.join(assetPath("migrations"), "0001_initial"), path.join(migrations, "0001_initial"), {
    recursive: true,
  });
  migrate(databaseFile(), migrations);
  using sqlite = openSqlite(databaseFile());
  const insert = (table, row) =>
    sqlite
      .prepare(
        `INSERT INTO ${table} ("${Object.keys(row).join('", "')}") VALUES (${Object.keys(row)
          .map(() => "?")
          .join()})`,
      )
      .run(...Object.values(row));
  const times = { start: 0, end: 0, knownAt: 1 };
  insert("Series", {
    id: "s",
    symbol: "S",
    source: "file",
    interval: 1,
    count: 1,
    firstTime: 0,
    lastTime: 0,
    breaks: "[]",
    createdAt: 0,
  });
  insert("Project", {
    id: "p",
    name: "p",
    task: "regime",
    window: 8,
    cut: 9,
    seed: 1,
    settings: JSON.stringify(settings),
    createdAt: 0,
  });
  for (const [turn, [id, [state, ...entries]]] of Object.entries(samples).entries()) {
    insert("Sample", { id, projectId: "p", seriesId: "s", role: "train", state, turn, ...times });
    for (const [analyst, kind, classCode, hindsight] of entries) {
      const said = { analyst, kind, classCode, hindsight, source: "queue", note: "", labelledAt: 0 };
      insert("LabelEntry", { id: crypto.randomUUID(), projectId: "p", sampleId: id, ...times, ...said });
    }
  }
}

test("a data folder from before teams keeps its labels, and what was unanswered is offered again", async () => {
  writeFirstVersion();
  const project = await getProject("p");
  const labels = currentAnswers(project, ballotsOf(await readEntries("p", 0)));
  expect(labels.map(({ sample, classCode }) => [sample.id, classCode])).toEqual([
    ["replaced", 1],
    ["mended", 2],
  ]);
  const offered = await leaseSamples(project, "local", QueueRequest.parse({ count: 10 }));
  expect(offered.map(({ id }) => id)).toEqual(["unanswered", "undone"]);
});
