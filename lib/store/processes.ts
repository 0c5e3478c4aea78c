/** Tells which of the processes that share the database are alive. */
import { databaseUrl } from "#lib/paths.ts";
import type { Session } from "./postgres/session.ts";

async function sessionOn(url: string): Promise<Session> {
  const session = (await import("./postgres/session.ts")).sessionOn(url);
  await session.address();
  return session;
}

export async function ownPid(): Promise<number> {
  const url = databaseUrl();
  return url ? (await sessionOn(url)).processKey : process.pid;
}

export async function isAlive(pid: number): Promise<boolean> {
  const url = databaseUrl();
  if (url) return (await (await sessionOn(url)).holders("process")).some(({ key }) => key === pid);
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}
