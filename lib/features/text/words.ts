import { afinn165FinancialMarketNews } from "afinn-165-financialmarketnews";
import { roles, type Role } from "./market-words.ts";

/** Scripts that are written without spaces. Each character counts as a word, and pairs of them do the rest. */
const UNSPACED = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]`;
const LETTER = String.raw`[[\p{L}\p{M}]--${UNSPACED}]`;
const wordPattern = new RegExp(
  [
    String.raw`https?://\S+`,
    String.raw`@?${LETTER}[${LETTER}\d]*(?:['’]t\b)?`,
    String.raw`(?:(?<![^\s\(])[+\-−])?\p{Nd}+(?:[.,]\d+)*(?: ?%)?`,
    String.raw`[${UNSPACED}\p{Extended_Pictographic}↑↓▲▼,;:!?$]`,
  ].join("|"),
  "gv",
);

/** Of an article, only this many characters are read. */
const READ_LENGTH = 3000;
const valences = new Map(Object.entries(afinn165FinancialMarketNews));

export interface Word {
  /** In lower case. Every link has one form, and so has every number of one sign and unit. */
  form: string;
  /** The same, but a number keeps its digits. */
  exact: string;
  /** Of `form`. */
  hash: number;
  role: Role | undefined;
  /** From -5 to 5, by the AFINN list. */
  valence: number;
  /** NaN unless it is a number that could be a sum: no year and no percentage. */
  amount: number;
}

export const LINK = "http";

export function spellingsIn(text: string): string[] {
  return text.slice(0, READ_LENGTH).match(wordPattern) ?? [];
}

/** Where each of `spellingsIn` starts. */
export function placesIn(text: string): number[] {
  return Array.from(text.slice(0, READ_LENGTH).matchAll(wordPattern), ({ index }) => index);
}

/** FNV-1a, of a part of the text. */
export function hashText(text: string, from = 0, to = text.length, hash = 0x811c9dc5): number {
  for (let i = from; i < to; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return hash;
}

function wordOf(spelling: string): Word {
  const exact = spelling.normalize("NFKC").toLowerCase().replace("’", "'").replace("−", "-").replace(" ", "");
  const form = exact.replace(/^([+-]?)\d[\d.,]*/, "$1#");
  const isAmount = form.endsWith("#") && !/^(19|20)\d\d$/.test(exact);
  return {
    form,
    exact,
    hash: hashText(form),
    role: roles.get(form.replace("%", "")),
    valence: valences.get(form) ?? 0,
    amount: isAmount ? Number(exact.replaceAll(/,(?=\d{3}\b)/g, "").replace(",", ".")) : NaN,
  };
}

/** Splits texts into words, and gives each to `describe` once however often it is met. */
export function wordReader<T>(describe: (word: Word, spelling: string) => T): (text: string) => T[] {
  const known = new Map<string, T>();
  const learn = (spelling: string): T => describe(wordOf(spelling), spelling);
  return (text) =>
    spellingsIn(text).map((spelling) =>
      known.getOrInsertComputed(spelling.includes("://") ? LINK : spelling, learn),
    );
}
