import { filled, isTime, isValue, MAX_PREAMBLE_ROWS, topRows, type Head } from "../table/head.ts";
import { cellText, type CellRow, type Table } from "../table/table.ts";
import { isProse, meaningOf } from "./vocabulary.ts";

/** The share of rows that must agree on the number of cells. */
const AGREEMENT = 0.8;

export interface Cut {
  table: Table;
  head: Head;
}

/**
 * Prose holds every separator, so counting them says little. The right cut is the one whose header has
 * the most names, or without a header the first that gives the rows one width.
 */
export async function findCut(whole: Table): Promise<Cut> {
  const cuts: Cut[] = [];
  for (const table of [whole, ...(whole.otherCuts ?? [])])
    cuts.push({ table, head: headOf(await topRows(table)) });
  const uncut = cuts.at(-1)!;
  const [named] = cuts
    .filter(({ head }) => head.names.some(namesText) && (head.width === 1 || shareFitting(head) > 0))
    .toSorted((a, b) => shareFitting(b.head) * b.head.width - shareFitting(a.head) * a.head.width);
  if (named) return named.head.width === 1 ? uncut : named;
  const isEven = ({ head }: Cut): boolean =>
    head.width > 1 && shareFitting(head) >= AGREEMENT && head.sample.some((row) => row.cells.some(isProse));
  return cuts.find(isEven) ?? uncut;
}

/** A table of one column fits anything, and so proves nothing. */
function shareFitting({ sample, width }: Head): number {
  if (width === 1) return 0;
  return sample.length === 0 ? 1 : sample.filter((row) => row.width === width).length / sample.length;
}

function namesText(name: string): boolean {
  const role = meaningOf(name)?.role;
  return role === "text" || role === "body";
}

/** How surely a row is a header that names the text. A headline may well hold the word "news". */
function headerScore(row: CellRow): number {
  const names = row.cells.map(cellText);
  const isPlain = (name: string): boolean => meaningOf(name)?.qualifier === "";
  const isName = (name: string): boolean => isPlain(name) || (filled(row) > 1 && !isProse(name));
  if (!names.some((name) => namesText(name) && isName(name)) || row.cells.some(isTime)) return 0;
  return filled(row) + names.filter(isPlain).length;
}

function headOf(rows: CellRow[]): Head {
  const usual = rows.map(filled).sort((a, b) => a - b)[rows.length >> 1];
  const firstWide = rows.findIndex((row) => filled(row) >= Math.min(2, usual));
  const scores = rows.slice(0, MAX_PREAMBLE_ROWS).map(headerScore);
  const best = Math.max(...scores);
  let header = best > 0 ? scores.indexOf(best) : -1;
  // A title such as "Headlines" above the header of a single column.
  if (header >= 0 && scores[header + 1] === best) header++;
  const isUnknownHeader = ({ cells }: CellRow): boolean =>
    usual > 1 && rows.length > firstWide + 1 && !cells.some((cell) => isValue(cell) || isProse(cell));
  if (header < 0 && isUnknownHeader(rows[firstWide])) header = firstWide;
  const sample = rows.slice(header < 0 ? firstWide : header + 1);
  const widths = sample.map((row) => row.width).sort((a, b) => a - b);
  return {
    names: header < 0 ? [] : rows[header].cells.map(cellText),
    tiers: [],
    skipped: rows.slice(0, header < 0 ? firstWide : header).map((row) => row.line),
    firstLine: sample[0]?.line ?? Infinity,
    width: header < 0 ? widths[widths.length >> 1] : rows[header].width,
    sample,
  };
}
