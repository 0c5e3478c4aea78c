import { setTimeout as sleep } from "node:timers/promises";
import { messageOf, UserError } from "#lib/errors.ts";
import { MINUTE, SECOND } from "#lib/market/time.ts";
import type { Busy, Page, Reply } from "./exchange.ts";

export interface Connection {
  baseUrl: string;
  signal?: AbortSignal;
  /** Told why the fetch stands still. */
  onWait?: (message: string) => void;
}

const FIRST_BACK_OFF = SECOND / 4;
const MAX_ATTEMPTS = 8;
const MAX_NETWORK_ATTEMPTS = 3;
const LONGEST_WAIT = 2 * MINUTE;
const TIMEOUT = 20 * SECOND;

/** One page, asked for again with growing pauses while the exchange is busy or the line drops. */
export async function requestPage<Row>(
  exchange: { title: string; read(reply: Reply): Page<Row> | Busy },
  path: string,
  connection: Connection,
): Promise<Page<Row>> {
  const url = new URL(connection.baseUrl.replace(/\/+$/, "") + path);
  for (let attempt = 1; ; attempt++) {
    let outcome: Page<Row> | Busy;
    const reply = await get(url, connection.signal);
    if (typeof reply !== "string") outcome = exchange.read(reply);
    else if (attempt < MAX_NETWORK_ATTEMPTS) outcome = { reason: reply, waitMs: 0 };
    else {
      throw new UserError(
        "upstream",
        `Could not reach ${exchange.title} at ${url.host} (${reply}). Check the network connection and any proxy.`,
      );
    }
    if ("rows" in outcome) return outcome;

    const waitMs = Math.max(outcome.waitMs, FIRST_BACK_OFF * 2 ** (attempt - 1));
    const busy = `${exchange.title} is busy or limiting requests (${outcome.reason}).`;
    if (attempt === MAX_ATTEMPTS || waitMs > LONGEST_WAIT)
      throw new UserError("upstream", `${busy} Try again later.`);
    connection.onWait?.(`${busy} Waiting ${Math.ceil(waitMs / SECOND)} s.`);
    await sleep(waitMs, undefined, { signal: connection.signal });
  }
}

/** The reply, or why there was none. */
async function get(url: URL, cancel: AbortSignal | undefined): Promise<Reply | string> {
  try {
    const signal = AbortSignal.any([AbortSignal.timeout(TIMEOUT), ...(cancel ? [cancel] : [])]);
    const response = await fetch(url, { signal });
    const text = await response.text();
    const body: unknown = await Promise.try(JSON.parse, text).catch(() => undefined);
    return { status: response.status, headers: response.headers, text, body };
  } catch (error) {
    cancel?.throwIfAborted();
    return messageOf((error instanceof Error && error.cause) || error) || "no connection";
  }
}
