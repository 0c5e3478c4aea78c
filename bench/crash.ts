/** Kills the production build at random moments, and checks what is left: `node bench/crash.ts [kills]`. */
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { existsSync, globSync, readFileSync, rmSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { packProject, unpackProject } from "#lib/api/endpoints/exports.ts";
import { recordLabel, takeSamples } from "#lib/api/endpoints/labelling.ts";
import { deleteProject } from "#lib/api/endpoints/projects.ts";
import { deleteSeries, importSeries } from "#lib/api/endpoints/series.ts";
import { assetPath } from "#lib/paths.ts";
import { listMigrations } from "#lib/store/migrations.ts";
import { openSqlite } from "#lib/store/sqlite-file.ts";
import { candlesToCsv, syntheticMarket } from "#lib/testing/markets.ts";
import { CLI } from "#lib/testing/process.ts";
import { TestServer } from "#lib/testing/server.ts";

const CANDLES = 50_000;
const LABELLERS = 3;
const PACKED_EACH = 50;

/** Work that `begun` marks the start of, and how to check its traces once it has `ended` or been killed. */
interface Trial {
  begun?: () => boolean;
  ended: Promise<unknown>;
  kill?: () => unknown;
  check?: (isAcknowledged: boolean) => unknown;
}

const kills = Number(process.argv[2] ?? 200);
const csv = candlesToCsv(syntheticMarket(CANDLES).candles);
await using server = await new TestServer().start();
const fileOf = (folder: string): string => path.join(folder, "candlemark.db");
const { id, classes, series } = await server.projectOn(csv, { window: 12 });
const acknowledged = new Set<string>();
await label(PACKED_EACH);
const packed = await (await server.request(packProject, { id })).blob();

const trials: Record<string, () => Trial> = {
  labelling: () => ({ ended: label(4) }),
  import: () => arrival(server.call(importSeries, { query: { symbol: "NEW", into: "new" } }, { body: csv })),
  "project file": () => arrival(server.call(unpackProject, {}, { body: packed })),
  migration,
  backup,
};

const results: Record<string, { ms: number; kills: number; "before it ended": number }> = {};
for (const [name, begin] of Object.entries(trials)) {
  const trial = begin();
  const ms = await timeToEnd(trial);
  await trial.check?.(true);
  results[name] = { ms: Math.round(3 * ms), kills: 0, "before it ended": 0 };
}
for (let count = 0; count < kills; count++) {
  const name = Object.keys(trials)[count % Object.keys(trials).length];
  // A server that has only just started would be killed before it had written anything.
  await label(1);
  const trial = trials[name]();
  const outcomes = Promise.allSettled([trial.ended, label(30)]);
  await timeToEnd(trial, Math.random() * results[name].ms);
  await Promise.all([trial.kill?.(), server.kill()]);
  const isAcknowledged = (await outcomes)[0].status === "fulfilled";
  await server.start();
  checkDatabase(fileOf(server.data), acknowledged);
  await trial.check?.(isAcknowledged);
  results[name].kills++;
  process.stderr.write(`\r${count + 1} of ${kills}`);
  if (!isAcknowledged) results[name]["before it ended"]++;
  // Keeps the moments spread over the whole of the work, however busy the machine is.
  results[name].ms = Math.round(results[name].ms * (isAcknowledged ? 0.7 : 1.25));
}
console.error();
console.table(results);
console.log(`All ${acknowledged.size} acknowledged labels were kept, and nothing was left half done.`);

async function timeToEnd({ begun = () => true, ended }: Trial, most = 60_000): Promise<number> {
  let isOver = false;
  const over = Promise.allSettled([ended]).then(() => (isOver = true));
  while (!isOver && !begun()) await sleep(1);
  const startedAt = performance.now();
  await Promise.race([over, sleep(most, undefined, { ref: false })]);
  return performance.now() - startedAt;
}

async function label(each: number): Promise<void> {
  const labeller = async (holder: string): Promise<void> => {
    for (let count = 0; count < each; count++) {
      const [sample] = (await server.call(takeSamples, { id, body: { holder } })).samples;
      const body = { id: crypto.randomUUID(), sampleId: sample.id, class: classes[count % 2].name };
      await server.call(recordLabel, { id, body });
      acknowledged.add(body.id);
    }
  };
  const labellers = Array.from({ length: LABELLERS }, () => labeller(crypto.randomUUID()));
  await Promise.allSettled(labellers);
  await Promise.all(labellers);
}

function column<Value = string>(file: string, query: string): Value[] {
  using sqlite = openSqlite(file, { readonly: true });
  return sqlite.prepare<[], Value>(query).pluck().all();
}

function checkDatabase(file: string, labels: Set<string>): void {
  assert.deepEqual(column(file, "PRAGMA integrity_check"), ["ok"]);
  assert.deepEqual(column(file, "PRAGMA foreign_key_check"), []);
  assert.deepEqual([...labels.difference(new Set(column(file, "SELECT id FROM LabelEntry")))], []);
}

/** A series or a project is there whole if that was acknowledged, and otherwise whole or not at all. */
function arrival(ended: Promise<unknown>): Trial {
  const query = <Value>(sql: string): Value[] => column<Value>(fileOf(server.data), sql);
  async function check(isAcknowledged: boolean): Promise<void> {
    const added = query<string>(`SELECT id FROM Series WHERE id <> '${series[0].id}'`);
    const copies = query<string>(`SELECT id FROM Project WHERE id <> '${id}'`);
    assert.ok(!isAcknowledged || added.length + copies.length === 1);
    assert.deepEqual(query("SELECT id FROM Job WHERE state = 'running'"), []);
    assert.deepEqual(query("SELECT id FROM Project WHERE stagedBy IS NOT NULL"), []);
    assert.deepEqual(query("SELECT sum(length(time)) / 8 FROM CandleChunk"), [(1 + added.length) * CANDLES]);
    assert.deepEqual(query(`SELECT count(*) FROM LabelEntry WHERE projectId <> '${id}'`), [
      copies.length * PACKED_EACH * LABELLERS,
    ]);
    for (const each of added) await server.call(deleteSeries, { id: each });
    for (const each of copies) await server.call(deleteProject, { id: each });
  }
  return { ended, check };
}

/** Another server opens today's rows in the first schema. */
function migration(): Trial {
  const old = new TestServer();
  const labels = new Set(acknowledged);
  {
    using sqlite = openSqlite(fileOf(old.data));
    sqlite.exec(readFileSync(listMigrations(assetPath("migrations"))[0], "utf8"));
    sqlite.exec("PRAGMA user_version = 1; PRAGMA foreign_keys = OFF; PRAGMA journal_mode = WAL");
    sqlite.prepare("ATTACH ? AS today").run(fileOf(server.data));
    const names = (sql: string): string[] => sqlite.prepare<[], string>(sql).pluck().all();
    sqlite.transaction(() => {
      for (const table of names(
        "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'",
      )) {
        const columnsIn = (side: string): string =>
          `SELECT name FROM pragma_table_info('${table}', '${side}')`;
        const shared = `"${names(`${columnsIn("main")} INTERSECT ${columnsIn("today")}`).join('", "')}"`;
        sqlite.exec(`INSERT INTO main."${table}" (${shared}) SELECT ${shared} FROM today."${table}"`);
      }
    })();
  }
  const starting = old.start();
  const hasMigrated = async (): Promise<void> => {
    // The folder for uploads is made straight after.
    while (!existsSync(path.join(old.data, "scratch"))) await Promise.race([starting, sleep(1)]);
  };
  return {
    begun: () => globSync("before-upgrade-*", { cwd: old.data }).length > 0,
    ended: hasMigrated(),
    kill: () => old.kill(),
    async check() {
      await Promise.allSettled([starting]);
      await old.kill();
      await using restarted = await old.start();
      checkDatabase(fileOf(restarted.data), labels);
      assert.deepEqual(column(fileOf(old.data), "SELECT sum(length(time)) / 8 FROM CandleChunk"), [CANDLES]);
      assert.deepEqual(globSync("*.partial*", { cwd: old.data }), []);
    },
  };
}

/** Over an earlier backup, which must survive until the new one is whole. */
function backup(): Trial {
  const file = path.join(server.data, "backup.db");
  const earlier = existsSync(file) ? new Set(column(file, "SELECT id FROM LabelEntry")) : new Set<string>();
  const labels = new Set(acknowledged);
  const { promise: ended, resolve, reject } = Promise.withResolvers<void>();
  const child = execFile(process.execPath, [CLI, "--data", server.data, "backup", file], (error) =>
    error ? reject(error) : resolve(),
  );
  const partials = (): string[] => globSync(`${file}.*.partial*`);
  return {
    begun: () => partials().length > 0,
    ended,
    kill: () => child.kill("SIGKILL"),
    check(isAcknowledged) {
      checkDatabase(file, isAcknowledged ? labels : earlier);
      for (const partial of partials()) rmSync(partial);
    },
  };
}
