import { setTimeout as sleep } from "node:timers/promises";
import type { CallInput } from "#lib/api/client.ts";
import type { Endpoint } from "#lib/api/endpoint.ts";
import { recordLabel, sampleChart, takeSamples } from "#lib/api/endpoints/labelling.ts";
import { curve, progress } from "#lib/api/endpoints/progress.ts";
import { outlook } from "#lib/api/endpoints/upkeep.ts";
import { pauseOf, pollQuery, type Poll } from "#lib/api/polls.ts";
import { MINUTE, SECOND } from "#lib/market/time.ts";
import { HELD, REFILL_AT } from "#lib/schemas/labels.ts";
import type { Project } from "#lib/schemas/project.ts";
import type { ServedSample } from "#lib/services/queue.ts";
import { plantedRegime } from "#lib/testing/markets.ts";
import type { TestServer } from "#lib/testing/server.ts";

const RETRY_MS = 250;

export interface Save {
  id: string;
  sentAt: number;
  /** Until it was acknowledged, with any retries. */
  ms: number;
}

export interface Shift {
  project: Project;
  servers: TestServer[];
  saves: Save[];
  /** When an analyst was ready to answer and had no sample. */
  stalls: number[];
  isOver: boolean;
}

/** Sends what an open labelling page sends, and answers once a second. It turns to the next server after a failure. */
export async function work(shift: Shift, seat: number, token: string): Promise<void> {
  const { project, servers } = shift;
  const { id } = project;
  const headers = { authorization: `Bearer ${token}` };
  const held: ServedSample[] = [];
  const unsent = new Set<string>();
  let turn = seat;
  let analystsAtWork = 1;

  function send<E extends Endpoint>(endpoint: E, input: CallInput<E>): Promise<E["result"]> {
    return servers[turn % servers.length].call(endpoint, input, { headers });
  }

  async function call<E extends Endpoint>(endpoint: E, input: CallInput<E>): Promise<E["result"]> {
    for (; ; turn++, await sleep(RETRY_MS)) {
      try {
        return await send(endpoint, input);
      } catch (error) {
        if (Error.isError(error) && /^4\d\d /.test(error.message)) throw error;
      }
    }
  }

  async function refill(): Promise<void> {
    const holding = [...held.map((sample) => sample.id), ...unsent];
    const body = { count: HELD - held.length, holder: "tab", holding };
    const { samples } = await call(takeSamples, { id, body });
    await Promise.all(samples.map((sample) => call(sampleChart, { id, sampleId: sample.id })));
    held.push(...samples);
  }

  async function save(sample: ServedSample): Promise<void> {
    const middle = (Date.parse(sample.end!) - project.series[0].firstTime) / MINUTE - project.window / 2;
    const body = { id: crypto.randomUUID(), sampleId: sample.id, class: plantedRegime(middle).name };
    const [sentAt, started] = [Date.now(), performance.now()];
    unsent.add(sample.id);
    await call(recordLabel, { id, body });
    unsent.delete(sample.id);
    shift.saves.push({ id: body.id, sentAt, ms: performance.now() - started });
  }

  async function poll(name: Poll): Promise<void> {
    const pause = (): Promise<unknown> => sleep(pauseOf(name, analystsAtWork), undefined, { ref: false });
    for (await sleep(Math.random() * pauseOf(name)); !shift.isOver; await pause()) {
      const reply = await send({ progress, curve, outlook }[name], { id, query: pollQuery(name) }).catch(
        () => undefined,
      );
      if (reply && "analystsAtWork" in reply) ({ analystsAtWork } = reply);
    }
  }

  await sleep(Math.random() * SECOND);
  for (const name of ["progress", "curve", "outlook"] as const) void poll(name);
  const pending: Promise<void>[] = [];
  while (held.length === 0) await refill();
  let refilling: Promise<unknown> | undefined;
  for (let due = Date.now() + Math.random() * SECOND; !shift.isOver; due += SECOND) {
    await sleep(Math.max(0, due - Date.now()));
    const sample = held.shift();
    if (sample) pending.push(save(sample));
    else shift.stalls.push(Date.now());
    if (held.length <= REFILL_AT) refilling ??= refill().finally(() => (refilling = undefined));
  }
  await Promise.all([...pending, refilling]);
}
