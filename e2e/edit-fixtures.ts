import type { Page } from "@playwright/test";
import { recordLabel, takeSamples } from "#lib/api/endpoints/labelling.ts";
import { recordEdit } from "#lib/api/endpoints/review.ts";
import { HOUR, toIso } from "#lib/market/time.ts";
import type { Project } from "#lib/schemas/project.ts";
import type { TestServer } from "#lib/testing/server.ts";
import type { Answer } from "#components/labelling/outbox.ts";
import type { ServedSample } from "#lib/services/queue.ts";
import { expect, exportedRows, market, truthAt } from "./fixtures.ts";

export const timeOf = (candle: number) => toIso(market.candles.time[candle]);
export const candleOf = (time: string) => (Date.parse(time) - market.candles.time[0]) / HOUR;

export async function press(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Paints ranges given as first candle, last candle and class code. Returns their ids. */
export async function paint(server: TestServer, { id, series }: Project, ranges: number[][]) {
  const changes = ranges.map(([first, last, classCode]) => ({
    action: "paint" as const,
    sampleId: crypto.randomUUID(),
    seriesId: series[0].id,
    span: { start: timeOf(first), end: timeOf(last) },
    classCode,
  }));
  await server.call(recordEdit, { id, body: { id: crypto.randomUUID(), source: "paint", changes } });
  return changes.map(({ sampleId }) => sampleId);
}

type Changes = Partial<Answer>;

/** Answers the queue one sample at a time, with the planted regime unless `changes` says otherwise. */
export async function answerQueue(
  server: TestServer,
  id: string,
  count: number,
  changes: Changes | ((sample: ServedSample) => Changes) = {},
) {
  const answered = [];
  while (answered.length < count) {
    const [sample] = (await server.call(takeSamples, { id, body: {} })).samples;
    const body = {
      id: crypto.randomUUID(),
      sampleId: sample.id,
      class: truthAt(sample.end),
      ...(typeof changes === "function" ? changes(sample) : changes),
    };
    await server.call(recordLabel, { id, body });
    answered.push({ ...sample, class: body.class });
  }
  return answered;
}

/** Waits for the exported labels to be these, each as "first-last class". */
export function expectRanges(server: TestServer, id: string, expected: string[]) {
  const ranges = async () =>
    (await exportedRows(server, id)).map((row) => `${candleOf(row.start)}-${candleOf(row.end)} ${row.class}`);
  return expect.poll(ranges).toEqual(expected);
}
