import { accessSync, constants, mkdirSync } from "node:fs";
import path from "node:path";
import envPaths from "env-paths";
import { messageOf, UserError } from "#lib/errors.ts";

export function dataFolder(): string {
  const chosen = process.env.CANDLEMARK_DATA || envPaths("candlemark", { suffix: "" }).data;
  return path.resolve(/* turbopackIgnore: true */ chosen);
}

export function databaseFile(): string {
  return path.join(dataFolder(), "candlemark.db");
}

/** Of PostgreSQL. Without one, the database is `databaseFile`. */
export function databaseUrl(): string | undefined {
  return process.env.CANDLEMARK_DATABASE_URL || undefined;
}

/** Where the data is, for messages and logs: never a password. */
export function dataPlace(url = databaseUrl()): string {
  const parsed = URL.parse(url ?? "");
  return parsed ? `postgres://${parsed.host}${parsed.pathname}` : dataFolder();
}

export function unwritableFolder(cause: string): UserError {
  return new UserError(
    "unavailable",
    `Cannot write to ${dataFolder()} (${cause}). Check its permissions, or name another folder with --data.`,
  );
}

/** The data folder, or one in it. */
export function makeFolder(folder: string): string {
  try {
    mkdirSync(folder, { recursive: true });
    accessSync(folder, constants.W_OK);
    return folder;
  } catch (error) {
    throw unwritableFolder(messageOf(error));
  }
}

/** For uploads and exports on their way in or out. Nothing here outlives a day. */
export function scratchFolder(): string {
  return makeFolder(path.join(dataFolder(), "scratch"));
}

/** What the app reads at run time: where it lies in the checkout, and where the build puts it in `dist`. */
export const assets = {
  migrations: { source: "prisma/migrations", built: "migrations" },
  postgresMigrations: { source: "prisma/postgres", built: "postgres-migrations" },
  cSource: { source: "lib/export/c/source", built: "c" },
  demoCandles: { source: "node_modules/vega-datasets/data/sp500-2000.csv", built: "sp500.csv" },
  projectThread: { source: "lib/engine/project/thread.ts", built: "project-thread.js" },
  jobThread: { source: "lib/engine/jobs/thread.ts", built: "job-thread.js" },
};

export function assetPath(name: keyof typeof assets): string {
  const dist = process.env.CANDLEMARK_DIST;
  return dist
    ? path.join(/* turbopackIgnore: true */ dist, assets[name].built)
    : path.resolve(/* turbopackIgnore: true */ assets[name].source);
}
