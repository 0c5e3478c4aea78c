import type { Cell, DecimalMark, Row } from "./table.ts";

const ZERO = "0".charCodeAt(0);
const MINUS = "-".charCodeAt(0);
const powersOfTen = Array.from({ length: 23 }, (_, exponent) => Number(`1e${exponent}`));

/** Digits with at most a minus and one decimal mark, read in place; anything else is NaN. */
export function parseBareNumber(text: string, start: number, end: number, mark: DecimalMark): number {
  const markCode = mark.charCodeAt(0);
  const first = text.charCodeAt(start) === MINUS ? start + 1 : start;
  let digits = 0;
  let markAt = -1;
  for (let at = first; at < end; at++) {
    const code = text.charCodeAt(at);
    if (code >= ZERO && code <= ZERO + 9) digits = 10 * digits + (code - ZERO);
    else if (code === markCode && markAt < 0) markAt = at;
    else return NaN;
  }
  if (end - first <= (markAt < 0 ? 0 : 1)) return NaN;
  const decimals = markAt < 0 ? 0 : end - markAt - 1;
  // One division of exact operands is correctly rounded; longer numbers need the general algorithm.
  if (digits > Number.MAX_SAFE_INTEGER || decimals >= powersOfTen.length) {
    const written = text.slice(start, end);
    return Number(mark === "." ? written : written.replace(",", "."));
  }
  return (first > start ? -digits : digits) / powersOfTen[decimals];
}

const exponents: Record<string, number> = {
  k: 3,
  tsd: 3,
  m: 6,
  mn: 6,
  mio: 6,
  mln: 6,
  b: 9,
  bn: 9,
  mrd: 9,
  t: 12,
  万: 4,
  萬: 4,
  亿: 8,
  億: 8,
};
const currency = String.raw`(?:[A-Z]{0,2}\p{Sc}|[A-Z]{3,5}|zł|kr\.?|Kč|Rs\.?|円|元|원)`;
const dressed = new RegExp(
  String.raw`^([-+(]?)\s*${currency}?\s*(-?)(\d[\d.,'’ ]*?|[.,]\d+)(?:[eE]([-+]?\d+))?` +
    String.raw`\s*([a-zA-Z]{1,3}|[万萬亿億])??\.?\s*${currency}?(\)?)$`,
  "u",
);
const spellings = {
  ".": /^(\d*|[1-9]\d{0,2}(?:[,'’ ]\d{2,3})*[,'’ ]\d{3})(?:\.(\d*))?$/,
  ",": /^(\d*|[1-9]\d{0,2}(?:[.'’ ]\d{3})+)(?:,(\d*))?$/,
};
const MAX_NUMBER_LENGTH = 64;

function undress(text: string): RegExpExecArray | null {
  return text.length > MAX_NUMBER_LENGTH ? null : dressed.exec(text.normalize("NFKC").replace("−", "-"));
}

/** A number as people write it: `$1,234.50`, `1.234,5 €`, `65.59K`, `(0.4)`. NaN if it is not one. */
export function parseNumber(cell: Cell, mark: DecimalMark): number {
  if (typeof cell !== "string") return typeof cell === "number" ? cell : NaN;
  const bare = parseBareNumber(cell, 0, cell.length, mark);
  if (!Number.isNaN(bare)) return bare;
  const [, sign, innerSign, body, exponent = "0", suffix, bracket] = undress(cell) ?? [];
  const [, whole, fraction = ""] = (body && spellings[mark].exec(body)) || [];
  if (whole === undefined || (sign === "(") !== (bracket === ")")) return NaN;
  const scale = suffix ? exponents[suffix.toLowerCase()] : 0;
  const size = Number(`${whole.replaceAll(/\D/g, "") || 0}.${fraction}e${Number(exponent) + scale}`);
  return sign === "-" || sign === "(" || innerSign ? -size : size;
}

export function numberAt(row: Row, column: number, mark: DecimalMark): number {
  const bare = row.bareNumber(column, mark);
  return Number.isNaN(bare) ? parseNumber(row.cell(column), mark) : bare;
}

export function isNumber(cell: Cell): boolean {
  return !Number.isNaN(parseNumber(cell, ".")) || !Number.isNaN(parseNumber(cell, ","));
}

/** How sources spell "no value". */
export function isMissing(cell: Cell): boolean {
  return typeof cell === "string" && /^([-–—.]*|null|none|nan|#?n\/?a|n\/d)$/i.test(cell);
}

/** Whether the two marks give the cell different values, as with `1,234`. */
export function readsBothWays(cell: Cell): boolean {
  return Math.abs(parseNumber(cell, ".") - parseNumber(cell, ",")) > 0;
}

/** The mark that more of the cells demand; undefined if none demands either. */
export function findDecimalMark(cells: Iterable<Cell>): DecimalMark | undefined {
  let lead = 0;
  for (const cell of cells) {
    if (typeof cell !== "string" || !/[.,]/.test(cell)) continue;
    const text = cell.replace("%", "");
    lead += Number(Number.isNaN(parseNumber(text, ","))) - Number(Number.isNaN(parseNumber(text, ".")));
  }
  return lead === 0 ? undefined : lead > 0 ? "." : ",";
}
