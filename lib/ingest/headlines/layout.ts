import { meaningOf as candleMeaningOf } from "../candles/vocabulary.ts";
import type { ReadSettings } from "../settings.ts";
import { chosenColumns } from "../table/chosen-columns.ts";
import { decimalMark } from "../table/decimal-mark.ts";
import { findClockColumn, findTimeColumn } from "../table/find-time.ts";
import { columnsOf, shareOf, type Head } from "../table/head.ts";
import { isNumber } from "../table/numbers.ts";
import { cellText, type DecimalMark, type Table } from "../table/table.ts";
import type { ColumnChoices } from "../table/view.ts";
import { findCut, type Cut } from "./head.ts";
import { isProse, meaningOf } from "./vocabulary.ts";

/** Fewer lines of prose with no header are more likely a note, or an error message. */
const FEWEST_BARE_LINES = 5;

export interface Layout extends Cut {
  columns: ColumnChoices;
  mark: DecimalMark;
}

export async function findLayout(whole: Table, settings: ReadSettings): Promise<Layout> {
  const { table, head } = await findCut(whole);
  const mark = decimalMark(head, settings) ?? ".";
  const chosen = chosenColumns(table.name, head, settings.columns);
  const found = head.sample.length > 0 ? findColumns(head, mark, chosen) : {};
  return { table, head, mark, columns: { ...found, ...chosen } };
}

function findColumns(head: Head, mark: DecimalMark, chosen: ColumnChoices): ColumnChoices {
  const all = columnsOf(head);
  const meanings = all.map((column) => meaningOf(head.names[column] ?? ""));
  const rank = (column: number) => (meanings[column]?.rank ?? 0) + (meanings[column]?.qualifier ? 100 : 0);
  const named = (role: string) =>
    all.filter((column) => meanings[column]?.role === role).sort((a, b) => rank(a) - rank(b));
  const isWords = (column: number) => shareOf(head, column, isNumber) < 0.5;
  const holdsProse = (column: number) => shareOf(head, column, isProse) > 0.5;
  const isPlain = (column: number) => !meanings[column]?.qualifier;
  const holdsLinks = (column: number) =>
    shareOf(head, column, (cell) => /^https?:\S+$/.test(cellText(cell))) > 0.5;
  const lengthOf = (column: number) =>
    head.sample.reduce((sum, row) => sum + cellText(row.cell(column)).length, 0);

  const texts = [...named("text"), ...named("body")].filter(
    (column) => holdsProse(column) || (isPlain(column) && isWords(column) && lengthOf(column) > 0),
  );
  const text = chosen.text ?? texts[0] ?? all.filter(holdsProse).sort((a, b) => lengthOf(b) - lengthOf(a))[0];
  const bodies = chosen.text === undefined ? texts.slice(1).filter(isPlain) : [];

  // Ids and counts pass for times too easily, so a number needs a name that says it is one.
  const timeRank = (column: number) => (meanings[column]?.role === "time" ? rank(column) : undefined);
  const mayBeTime = [...named("time"), ...all.filter((column) => !meanings[column] && isWords(column))];
  const time =
    "time" in chosen
      ? chosen.time
      : (findTimeColumn(head, mark, timeRank, mayBeTime) ?? named("time").find(isPlain));
  return {
    text,
    body: bodies.sort((a, b) => lengthOf(b) - lengthOf(a))[0],
    time,
    clock: time === undefined ? undefined : findClockColumn(head, time, mark, timeRank),
    symbol: named("symbol").find((column) => isPlain(column) || isWords(column)),
    source: named("source").find((column) => isWords(column) && !holdsLinks(column)),
    link: named("link").find(isPlain) ?? [...named("link"), ...all].find(holdsLinks),
  };
}

/** Prices with a column of remarks beside them are still prices. */
export function looksLikeHeadlines({ head, columns: { text } }: Layout): boolean {
  const candleRoles = new Set(head.names.map((name) => candleMeaningOf(name)?.role));
  if (candleRoles.has("high") && candleRoles.has("low")) return false;
  if (text === undefined) return head.names.some((name) => meaningOf(name)?.role === "text");
  const role = meaningOf(head.names[text] ?? "")?.role;
  if (role === "text") return true;
  const numbers = columnsOf(head).filter((column) => shareOf(head, column, isNumber) > 0.5);
  if (candleRoles.has("close") || numbers.length >= 4) return false;
  if (role === "body") return true;
  const lines = head.sample.map((row) => cellText(row.cell(text)));
  // Markup, code and wrapped paragraphs start their lines otherwise.
  const headlines = new Set(lines.filter((line) => isProse(line) && !/^[\p{Ll}<{]/u.test(line)));
  return headlines.size >= Math.max(FEWEST_BARE_LINES, 0.7 * lines.length);
}
