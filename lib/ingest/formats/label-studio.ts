import { z } from "zod";
import type { OnProgress } from "../table/table.ts";
import { rowsOfRecords } from "./json-records.ts";
import { streamItems } from "./json.ts";
import type { Format } from "./source.ts";

const Time = z.union([z.string(), z.number()]);
const Region = z.object({ start: Time, end: Time, timeserieslabels: z.array(z.string()) });

const Task = z.looseObject({
  data: z.record(z.string(), z.unknown()).catch({}),
  annotations: z
    .array(
      z.object({
        was_cancelled: z.boolean().nullish(),
        result: z.array(z.object({ value: z.unknown().optional() })),
      }),
    )
    .optional(),
});

/** What our own export says of a label, beside its span and its class. */
const DETAILS = ["known_at", "hindsight", "value", "source", "analyst", "labelled_at", "duration_ms"];

/** Label Studio's JSON and JSON-MIN exports, as a row for each labelled time-series region. */
export const labelStudio: Format = {
  name: "Label Studio export",
  matches: ({ text }) => /^\s*\[\s*\{/.test(text) && /"(annotations|timeserieslabels)"\s*:/.test(text),
  async tables(source) {
    async function* numbered(onProgress?: OnProgress) {
      let line = 0;
      for await (const tasks of streamItems(source, onProgress)) {
        yield tasks.flatMap(recordsOf).map((record) => ({ line: ++line, record }));
      }
    }
    return [
      { name: source.name, weight: source.size, rows: (onProgress) => rowsOfRecords(numbered(onProgress)) },
    ];
  },
};

function recordsOf(item: unknown): Record<string, unknown>[] {
  const { data, annotations, ...flat } = Task.parse(item);
  const values = annotations
    ? annotations.flatMap(({ was_cancelled, result }) =>
        was_cancelled ? [] : result.map(({ value }) => value),
      )
    : Object.values(flat).flat();
  const fields = annotations ? data : flat;
  const regions = values.flatMap((value) => Region.safeParse(value).data ?? []);
  return regions.flatMap(({ start, end, timeserieslabels }) =>
    timeserieslabels.map((name) => {
      // A region that was changed in Label Studio is another label, made by someone else at another time.
      const isOurs = fields.start === start && fields.end === end && fields.class === name;
      return {
        id: isOurs || (regions.length === 1 && "known_at" in fields) ? fields.id : "",
        symbol: fields.symbol,
        interval: fields.interval,
        start,
        end,
        class: name,
        note: fields.note,
        ...Object.fromEntries(DETAILS.map((detail) => [detail, isOurs ? fields[detail] : ""])),
      };
    }),
  );
}
