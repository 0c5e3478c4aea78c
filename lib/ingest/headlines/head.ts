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
  for (const cut of whole.cuts ?? [whole])
    cuts.push({ table: { ...whole, rows: cut.rows.bind(cut) }, head: headOf(await topRows(cut)) });
  const uncut = cuts.at(-1)!;
  const merit = ({ head }: Cut): number =>
    head.width === 1 ? 0 : head.width * (1 + 10 * shareFitting(head));
  const isEven = ({ head }: Cut): boolean => head.width > 1 && shareFitting(head) >= AGREEMENT;
  const [named] = cuts
    .filter((cut) => cut.head.names.some((name) => namesText(name) && (isPlain(name) || isEven(cut))))
    .toSorted((a, b) => merit(b) - merit(a));
  if (named) return named.head.width === 1 ? uncut : named;
  return cuts.find((cut) => isEven(cut) && !splitsSentences(cut.head, uncut.head)) ?? uncut;
}

function shareFitting({ sample, width }: Head): number {
  return sample.filter((row) => row.width === width).length / Math.max(1, sample.length);
}

/** With no header and no times, a separator that a space follows is punctuation. */
function splitsSentences({ names, sample: [first] }: Head, uncut: Head): boolean {
  const line = cellText(uncut.sample.find((row) => row.line === first.line)?.cell(0) ?? "");
  return (
    names.length === 0 && !first.cells.some(isValue) && line.endsWith(` ${cellText(first.cells.at(-1)!)}`)
  );
}

function namesText(name: string): boolean {
  const role = meaningOf(name)?.role;
  return role === "text" || role === "body";
}

function isPlain(name: string): boolean {
  return meaningOf(name)?.qualifier === "";
}

/** How surely a row is a header that names the text. A headline may well hold the word "news". */
function headerScore(row: CellRow): number {
  const names = row.cells.map(cellText);
  if (2 * names.filter(isProse).length >= filled(row)) return 0;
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
  if (header >= 0 && filled(rows[header]) === 1 && scores[header + 1] === best) header++;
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
