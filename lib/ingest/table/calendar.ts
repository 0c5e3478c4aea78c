import { DAY, HOUR, MINUTE, SECOND } from "#lib/market/time.ts";

/** Midnight of a date, or NaN if there is no such date. Two-digit years are never far in the future. */
export function dateMs(year: number, month: number, day: number): number {
  const fullYear = year >= 100 ? year : year + (2000 + year > new Date().getUTCFullYear() + 1 ? 1900 : 2000);
  if (!(fullYear >= 1600 && fullYear <= 9999 && month >= 1 && month <= 12 && day >= 1)) return NaN;
  const ms = Date.UTC(fullYear, month - 1, day);
  return ms < Date.UTC(fullYear, month) ? ms : NaN;
}

/** The time since midnight, or NaN if no clock shows it. 24:00 is the end of the day. */
export function clockMs(hours: number, minutes: number, seconds: number): number {
  const ms = hours * HOUR + minutes * MINUTE + Math.floor(seconds * SECOND + 1e-6);
  return minutes < 60 && seconds < 60 && ms <= DAY ? ms : NaN;
}

const languages = ["en", "de", "fr", "es", "pt", "it", "nl", "pl", "tr", "ru", "sv", "id"];
let months: Map<string, number> | undefined;

export function foldText(text: string): string {
  return text.normalize("NFKD").replaceAll(/\p{M}/gu, "").normalize().toLowerCase().replaceAll("ı", "i");
}

/** The number of a month from its folded name, whole or shortened. English wins a clash. */
export function monthNumber(word: string): number | undefined {
  months ??= new Map([["sept", 9], ["mrz", 3], ...languages.toReversed().flatMap(monthNames)]);
  return months.get(word);
}

function monthNames(language: string): [string, number][] {
  return (["long", "short"] as const).flatMap((month) => {
    const format = new Intl.DateTimeFormat(language, { month, day: "numeric", timeZone: "UTC" });
    return Array.from({ length: 12 }, (_, index): [string, number] => {
      const name = format.formatToParts(Date.UTC(2000, index)).find((part) => part.type === "month");
      return [foldText(name?.value ?? "").replace(".", ""), index + 1];
    });
  });
}
