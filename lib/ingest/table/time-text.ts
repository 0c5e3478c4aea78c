import { HOUR, MINUTE } from "#lib/market/time.ts";
import type { DateOrder } from "../settings.ts";
import { clockMs, dateMs, foldText, monthNumber } from "./calendar.ts";
import type { Stamp } from "./table.ts";

/** A time as written. `zone` is set when the text names one, like `US/Eastern`, in place of an offset. */
export interface WrittenTime extends Stamp {
  zone?: string;
}

/** Hours east of UTC, for the abbreviations that mean one thing in market data. */
const abbreviations: Record<string, number> = {
  Z: 0,
  UTC: 0,
  GMT: 0,
  BST: 1,
  CET: 1,
  MEZ: 1,
  CEST: 2,
  MESZ: 2,
  EET: 2,
  EEST: 3,
  MSK: 3,
  HKT: 8,
  SGT: 8,
  JST: 9,
  KST: 9,
  EST: -5,
  EDT: -4,
  CDT: -5,
  PST: -8,
  PDT: -7,
};

const clockPattern = new RegExp(
  String.raw`(?:^|(?<=[\s,_T日-]))(?:(\d\d?):(\d\d)(?::(\d\d)(?:[.,:](\d+))?)?|(?<=^\d{8}[ T_-]+)(\d\d)(\d\d)(\d\d)?` +
    String.raw`|(\d\d?)(?=[ -]?[ap]m))(?:[ -]?([ap])\.?m\b\.?)?` +
    String.raw`\s*(?:([a-z]+/[\w/]+)|(${Object.keys(abbreviations).join("|")})(?![a-z]))?` +
    String.raw`\s*(?:([-+])(\d\d?):?(\d\d)?)?(?:\s*[([][^)\]]*[)\]])?(?=\s|$)`,
  "i",
);
const fillers =
  /^(t|st|nd|rd|th|de|of|at|г|年|月|日|년|월|일|(mon|tues?|wed(nes)?|thu(rs?)?|fri|sat(ur)?|sun)(day)?)$/;
const MAX_TIME_LENGTH = 80;

/** Splits off the time of day with its zone. Text with no clock is all `date`, at midnight. */
export function splitClock(written: string): { date: string; time: WrittenTime } {
  const text = written.normalize("NFKC");
  const match = text.length > MAX_TIME_LENGTH ? null : clockPattern.exec(text);
  if (!match) return { date: text, time: { ms: 0, zoned: false } };
  const [
    whole,
    h1,
    m1,
    s1,
    fraction = "0",
    h2,
    m2,
    s2,
    h3,
    half,
    zone,
    abbreviation,
    sign,
    east,
    eastMinutes,
  ] = match;
  const shown = Number(h1 ?? h2 ?? h3);
  const hours = half ? (shown % 12) + (half.toLowerCase() === "p" ? 12 : 0) : shown;
  const offset = sign
    ? Number(`${sign}1`) * (Number(east) * HOUR + Number(eastMinutes ?? 0) * MINUTE)
    : HOUR * (abbreviations[abbreviation?.toUpperCase()] ?? 0);
  return {
    date: `${text.slice(0, match.index)} ${text.slice(match.index + whole.length)}`.trim(),
    time: {
      ms: clockMs(hours, Number(m1 ?? m2 ?? 0), Number(`${s1 ?? s2 ?? 0}.${fraction}`)) - offset,
      zoned: Boolean(sign ?? abbreviation),
      zone,
    },
  };
}

export function hasNoClock(written: string): boolean {
  return splitClock(written).date === written.normalize("NFKC");
}

/** Whether a date is three numbers whose order the text alone does not give, like `01/02/2024`. */
export function needsOrder(date: string): boolean {
  return /^\d\d?[./-] ?\d\d?[./-] ?(\d\d|\d{4})[.,]?$/.test(date);
}

/** Midnight of a written date, or NaN. */
export function parseDate(date: string, order: DateOrder): number {
  if (date.length > MAX_TIME_LENGTH || /[^\p{L}\d\s./,_'-]/u.test(date)) return NaN;
  const parts: string[] = date.match(/\d+/g) ?? [];
  const [a, b, c] = parts.map(Number);
  if (needsOrder(date)) {
    if (order === "year-first") return parts[2].length === 2 ? dateMs(a, b, c) : NaN;
    return order === "day-first" ? dateMs(c, b, a) : dateMs(c, a, b);
  }
  const words = (foldText(date).match(/\p{L}+/gu) ?? []).filter((word) => !fillers.test(word));
  const yearLeads = parts[0]?.length === 4;
  if (words.length > 0) {
    const month = (words.length === 1 && parts.length > 0 && monthNumber(words[0])) || NaN;
    if (yearLeads) return parts.length <= 2 ? dateMs(a, month, b ?? 1) : NaN;
    return parts.length === 2 ? dateMs(b, month, a) : NaN;
  }
  if (/^(\d{6}|\d{8})[\sT_-]*$/.test(date))
    return dateMs(Math.floor(a / 1e4), Math.floor(a / 100) % 100, a % 100);
  if (/^\d{4}-\d\d$/.test(date)) return dateMs(a, b, 1);
  return yearLeads && parts.length === 3 ? dateMs(a, b, c) : NaN;
}

/** Reads a column of written times. Neighbouring rows share a date, which is parsed once. */
export function textTimeReader(order: DateOrder): (text: string) => WrittenTime | undefined {
  let lastDate = "";
  let midnight = NaN;
  let isoDate = "";
  let isoMidnight = NaN;
  return (text) => {
    const clock = isoClock(text);
    if (clock >= 0) {
      if (!isoDate || !text.startsWith(isoDate))
        isoMidnight = parseDate((isoDate = text.slice(0, 10)), order);
      if (!Number.isNaN(isoMidnight)) return { ms: isoMidnight + clock, zoned: text.length > 19 };
    }
    const { date, time } = splitClock(text);
    if (date !== lastDate) midnight = parseDate((lastDate = date), order);
    time.ms += midnight;
    return Number.isNaN(time.ms) ? undefined : time;
  };
}

const isoPattern = /^[\d./-]{10}[T ]\d\d:\d\d:\d\d(?:(?:\.0+)?(?:Z|\+00:00))?$/;

/** The fast path for the commonest spellings: the time of day in `2024-01-31T09:30:00Z`, or NaN. */
function isoClock(text: string): number {
  if (!isoPattern.test(text)) return NaN;
  return clockMs(twoDigits(text, 11), twoDigits(text, 14), twoDigits(text, 17));
}

function twoDigits(text: string, at: number): number {
  return 10 * (text.charCodeAt(at) - 48) + text.charCodeAt(at + 1) - 48;
}
