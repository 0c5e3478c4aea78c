import { basename } from "node:path";
import { UserError } from "#lib/errors.ts";
import type { Headlines } from "#lib/market/headlines.ts";
import { pickRows } from "#lib/market/rows.ts";
import { unlessRefused } from "../findings.ts";
import { openTables } from "../formats/registry.ts";
import type { ReadSettings } from "../settings.ts";
import { columnsOf } from "../table/head.ts";
import { nameReader } from "../table/names.ts";
import { findLayout } from "./layout.ts";
import { readHeadlines } from "./read-headlines.ts";

const meaningOf = nameReader({
  label: "label class sentiment truth target category polarity y klasse classe clase",
});

export type LabelledHeadlines = Headlines & { label: string[] };

/** The headlines that have a label, which becomes lower case. */
export async function readLabelledHeadlines(
  path: string,
  settings: ReadSettings,
): Promise<{ rows: LabelledHeadlines; leftOut: number }> {
  const file = basename(path);
  const tables = await openTables([{ path, name: file }]);
  const { head, columns } = await findLayout(tables[0], settings);
  const rank = (column: number): number => meaningOf(head.names[column] ?? "")?.rank ?? Infinity;
  const spare = columnsOf(head).filter((column) => !Object.values(columns).includes(column));
  const [label] =
    spare.length === 1
      ? spare
      : spare.filter((column) => rank(column) < Infinity).sort((a, b) => rank(a) - rank(b));
  if (label === undefined)
    throw new UserError("unreadable", `${file}: found no label column. Give it the columns text and label.`);
  // A simulation shows no source, so that column carries the label.
  const chosen = [settings.columns, `source=${label + 1}`].filter(Boolean).join(",");
  const { series, problemCount } = unlessRefused(
    await readHeadlines(tables, { ...settings, columns: chosen }),
  );
  const all = { ...series[0].rows, label: series[0].rows.source.map((name) => name.toLowerCase()) };
  const labelled = [...all.label.keys()].filter((row) => all.label[row] !== "");
  if (labelled.length === 0) throw new UserError("unreadable", `${file} has no labelled rows.`);
  return { rows: pickRows(all, labelled), leftOut: problemCount + all.label.length - labelled.length };
}
