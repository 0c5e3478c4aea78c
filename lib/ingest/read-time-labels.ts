import { basename } from "node:path";
import { UserError } from "#lib/errors.ts";
import { toIso, type EpochMs } from "#lib/market/time.ts";
import { readLabels, type LabelRow } from "./labels/read-labels.ts";
import { describeProblem, quote } from "./problems.ts";
import type { ReadSettings } from "./settings.ts";
import { isMissing } from "./table/numbers.ts";

/** Its square still fits a 32-bit float. */
const LARGEST_SCORE = 1e18;

/** Every row counts in a score, so a bad one is refused, not skipped. */
export async function readTruthRows(path: string, settings: ReadSettings): Promise<LabelRow[]> {
  const { rows, problems } = await readLabels({ path, name: basename(path) }, settings);
  if (problems.length > 0) throw new UserError("unreadable", describeProblem(problems[0]));
  return rows;
}

/** A truth file's rows in time order. With `asNumbers`, every label is a number as JavaScript writes it. */
export async function readTimeLabels(
  path: string,
  asNumbers = false,
  settings: ReadSettings = {},
): Promise<{ times: EpochMs[]; labels: string[] }> {
  const file = basename(path);
  const rows = await readTruthRows(path, settings);
  const byTime = new Map<EpochMs, string>();
  for (const { line, name: written, score = NaN, start, end = start } of rows) {
    if (asNumbers && isMissing(written)) continue;
    const refuse = (message: string) => new UserError("unreadable", describeProblem({ file, line, message }));
    if (asNumbers && !(Math.abs(score) < LARGEST_SCORE))
      throw refuse(`${quote(written)} is not a score. Give a number.`);
    const name = asNumbers ? String(score) : written;
    const earlier = byTime.getOrInsert(end, name);
    if (earlier !== name)
      throw refuse(`${toIso(end)} is labelled both ${quote(earlier)} and ${quote(name)}.`);
  }
  if (byTime.size === 0) throw new UserError("unreadable", `${file} has no labelled rows.`);
  const sorted = [...byTime].sort(([a], [b]) => a - b);
  return { times: sorted.map(([time]) => time), labels: sorted.map(([, name]) => name) };
}
