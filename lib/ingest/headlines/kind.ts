import { noHeadlines, type Headlines } from "#lib/market/headlines.ts";
import { UNDATED } from "#lib/market/rows.ts";
import { toIso } from "#lib/market/time.ts";
import type { RowKind } from "../row-kind.ts";
import { findLayout, looksLikeHeadlines } from "./layout.ts";
import { joinHeadlines } from "./merge.ts";
import { readHeadlines } from "./read-headlines.ts";

const LISTED_LENGTH = 240;

export const headlineKind: RowKind<Headlines> = {
  empty: noHeadlines,
  recognises: async (table, settings) => looksLikeHeadlines(await findLayout(table, settings)),
  read: readHeadlines,
  merge: (stored, incoming) => joinHeadlines([stored, incoming]),
  header: ["Time (UTC)", "Symbol", "Source", "Text"],
  cellsOf: ({ time, symbol, source, text }, row) => [
    time[row] === UNDATED ? "" : toIso(time[row]),
    symbol[row],
    source[row],
    text[row].length > LISTED_LENGTH ? `${text[row].slice(0, LISTED_LENGTH).toWellFormed()}…` : text[row],
  ],
};
