/** A desk of analysts on the production build: `node bench/load.ts [--seconds 120] [--analysts 50] [--only sqlite|postgres]`. */
import { openAsBlob } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { SECOND } from "#lib/market/time.ts";
import { changeRole, invite } from "#lib/services/accounts.ts";
import { createToken } from "#lib/services/tokens.ts";
import { read } from "#lib/store/database.ts";
import { readEntries } from "#lib/store/labels.ts";
import { startCluster } from "#lib/testing/cluster.ts";
import type { TestProcess } from "#lib/testing/process.ts";
import { TestServer } from "#lib/testing/server.ts";
import { work, type Shift } from "./load/analyst.ts";
import { percentile, writeCandleFile } from "./measure.ts";

const CANDLES = 1_000_000;
const TARGET_MS = 50;
const WARM_UP = 10 * SECOND;
const DOWNTIME = 2 * SECOND;
const PATIENCE = 60 * SECOND;

interface Victim {
  kill(): Promise<unknown>;
  start(): Promise<unknown>;
}

const { values: options } = parseArgs({
  options: {
    seconds: { type: "string", default: "120" },
    analysts: { type: "string", default: "50" },
    only: { type: "string" },
  },
});
const results: Record<string, object> = {};

if (options.only !== "postgres") {
  await using server = await new TestServer({ CANDLEMARK_DATABASE_URL: "" }).start();
  Object.assign(process.env, { CANDLEMARK_DATA: server.data, CANDLEMARK_DATABASE_URL: "" });
  results.SQLite = await runDesk([server], { server: () => server });
}
if (options.only !== "sqlite") {
  await using cluster = await startCluster({ servers: 2, workers: 2 }, { CANDLEMARK_LOG: "info" });
  const { postgres, servers, workers } = cluster;
  process.env.CANDLEMARK_DATABASE_URL = postgres.url;
  const isOwner = ({ log }: TestProcess): boolean => log.includes("project taken");
  results.PostgreSQL = await runDesk(servers, {
    server: () => servers[0],
    worker: () => workers.find(isOwner)!,
    database: () => postgres,
  });
}
for (const [name, result] of Object.entries(results)) console.log(name, result);

async function runDesk(servers: TestServer[], victims: Record<string, () => Victim>): Promise<object> {
  const file = path.join(servers[0].data, "candles.csv");
  await writeCandleFile(file, CANDLES);
  const project = await servers[0].projectOn(await openAsBlob(file));
  const shift: Shift = { project, servers, saves: [], stalls: [], isOver: false };
  const tokens = await hire(project.id, Number(options.analysts));
  const working = Promise.all(tokens.map((token, seat) => work(shift, seat, token)));

  await sleep(WARM_UP);
  const from = Date.now();
  await sleep(Number(options.seconds) * SECOND);
  const until = Date.now();
  const recoveries: Record<string, number> = {};
  for (const [name, victim] of Object.entries(victims))
    recoveries[`killed ${name}, seconds to recover`] = await timeRecovery(victim(), shift);
  shift.isOver = true;
  await working;

  const isTimed = (time: number): boolean => time >= from && time < until;
  const times = shift.saves.filter(({ sentAt }) => isTimed(sentAt)).map(({ ms }) => ms);
  const log = await readEntries(project.id, 0);
  const stored = new Set(log.map(({ id }) => id));
  const lost = shift.saves.filter(({ id }) => !stored.has(id)).length;
  const doubled = log.length - new Set(log.map(({ sample }) => sample.id)).size;
  const isSound = lost + doubled === 0 && Object.values(recoveries).every(Number.isFinite);
  if (!isSound || !(percentile(times, 0.95) < TARGET_MS)) process.exitCode = 1;
  return {
    "timed saves": times.length,
    "median / 95th / 99th percentile, ms": [0.5, 0.95, 0.99]
      .map((share) => percentile(times, share).toFixed(0))
      .join(" / "),
    "seconds that an analyst had no sample": shift.stalls.filter(isTimed).length,
    rounds: await read().round.count({ where: { createdAt: { gte: from, lt: until } } }),
    ...recoveries,
    acknowledged: shift.saves.length,
    lost,
    doubled,
  };
}

/** Returns a token for each analyst. */
async function hire(projectId: string, count: number): Promise<string[]> {
  await invite({ name: "owner", email: "owner@example.com", role: "administrator" });
  const tokens: string[] = [];
  for (let seat = 1; seat <= count; seat++) {
    const name = `analyst-${seat}`;
    const { id, email } = await invite({ name, email: `${name}@example.com`, role: "member" });
    await changeRole(projectId, { email, role: "analyst" });
    tokens.push((await createToken(id, "bench")).secret);
  }
  return tokens;
}

/** From the kill until a sample that a later round chose has been answered. The victim is down for two of those seconds. */
async function timeRecovery(victim: Victim, { project }: Shift): Promise<number> {
  const killedAt = Date.now();
  await victim.kill();
  const where = { projectId: project.id, sample: { round: { createdAt: { gt: Date.now() } } } };
  const restart = sleep(DOWNTIME).then(() => victim.start());
  const isBack = async (): Promise<boolean> =>
    (await read()
      .labelEntry.count({ where })
      .catch(() => 0)) > 0;
  while (Date.now() - killedAt < PATIENCE && !(await isBack())) await sleep(250);
  const elapsed = Date.now() - killedAt;
  await restart;
  await sleep(DOWNTIME);
  return elapsed < PATIENCE ? Math.round(elapsed / 100) / 10 : Infinity;
}
