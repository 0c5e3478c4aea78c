import { execFileSync, spawn, spawnSync, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { chownSync, existsSync, globSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { freePort } from "#lib/ports.ts";

export const CONDA_PREFIX = path.resolve(import.meta.dirname, "../../node_modules/.cache/postgres");

const HOST = "127.0.0.1";
const NOBODY = 65_534;

/** PostgreSQL refuses to run as root. */
const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : undefined;

/** The folder of its programs: on the PATH, Debian's, or the one that `scripts/postgres.ts` made. */
export function findPostgres(): string | undefined {
  const folders = [
    ...(process.env.PATH ?? "").split(path.delimiter),
    ...globSync("/usr/lib/postgresql/*/bin").toSorted().toReversed(),
    path.join(CONDA_PREFIX, "bin"),
  ];
  const server = folders.map((folder) => path.join(folder, "postgres")).find((file) => existsSync(file));
  return server && path.dirname(realpathSync(server));
}

function program(name: string): string {
  const folder = findPostgres();
  if (!folder) throw new Error("PostgreSQL is not installed. Run `node scripts/postgres.ts`.");
  return path.join(folder, name);
}

/** Makes an empty database beside the one at `url`, and returns its URL. */
export function createDatabase(url: string): string {
  const name = `test_${crypto.randomUUID().slice(0, 8)}`;
  execFileSync(program("createdb"), ["--maintenance-db", url, name]);
  return new URL(name, url).href;
}

/** A PostgreSQL server of its own, on a free port and in a temporary folder. */
export class TestPostgres implements AsyncDisposable {
  readonly #folder = mkdtempSync(path.join(tmpdir(), "candlemark-postgres-"));
  readonly #options = { ...user, cwd: this.#folder };
  url = "";
  process: ChildProcess | undefined;

  /** After a `kill`, it recovers and comes back at the same address. */
  async start(): Promise<this> {
    this.url ||= await this.#initialise();
    const settings = ["-D", "data", "-h", HOST, "-p", new URL(this.url).port, "-k", "", "-N", "300"];
    const deadline = Date.now() + 60_000;
    while (spawnSync(program("pg_isready"), ["--dbname", this.url]).status !== 0) {
      if (Date.now() > deadline) {
        await this[Symbol.asyncDispose]();
        throw new Error("PostgreSQL did not start.");
      }
      // It refuses to start until the last children of a killed server have gone.
      if (!this.#isRunning) {
        this.process = spawn(program("postgres"), settings, { ...this.#options, stdio: "ignore" });
      }
      await sleep(50);
    }
    return this;
  }

  /** By default a crash: every process ends at once, and the next start replays the write-ahead log. */
  async kill(signal: NodeJS.Signals = "SIGQUIT"): Promise<void> {
    if (this.#isRunning && this.process?.kill(signal)) await once(this.process, "exit");
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.kill();
    rmSync(this.#folder, { recursive: true, force: true });
  }

  get #isRunning(): boolean {
    return this.process?.exitCode === null && this.process.signalCode === null;
  }

  async #initialise(): Promise<string> {
    const password = crypto.randomUUID();
    writeFileSync(path.join(this.#folder, "password"), password);
    if (user) chownSync(this.#folder, user.uid, user.gid);
    // A language's order of text, as most real servers have, and unlike SQLite's.
    const locale = ["--encoding=UTF8", "--locale=C", "--locale-provider=icu", "--icu-locale=en"];
    const access = ["--username=candlemark", "--pwfile=password", "--auth=scram-sha-256"];
    execFileSync(program("initdb"), ["data", "--no-sync", ...locale, ...access], this.#options);
    return `postgres://candlemark:${password}@${HOST}:${await freePort(0, HOST)}/postgres`;
  }
}
