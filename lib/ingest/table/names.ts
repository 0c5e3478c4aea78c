import { foldText } from "./calendar.ts";

/** What a column's name says. `Bid Close` has the role close and the qualifier `Bid`. */
export interface Meaning<Role> {
  role: Role;
  /** Lower is better: the name's place in its role's list. */
  rank: number;
  qualifier: string;
}

/** For each role, its names from best to worst, in lower case without accents or spaces. */
export type Vocabulary<Role extends string> = Record<Role, string>;

export const timeNames =
  "opentime opentimestamp starttime start begin timestamp datetime timeopen timeperiodstart tsevent unix " +
  "unixtime unixtimestamp epoch date time t ts mts dt gmttime localtime tradedate day period month week " +
  "datum zeit uhrzeit zeitstempel fecha hora data ora heure czas godzina tijd tarih saat tanggal ngay dato " +
  "дата время 日期 时间 時間 交易日期 日付 日時 時刻 날짜 일자 시간 index";

const MAX_NAME_LENGTH = 80;

function wordsOf(name: string): string[] {
  return name.replaceAll(/(?<=\p{Ll})(?=\p{Lu})/gu, " ").match(/[\p{L}\p{M}\d^]+/gu) ?? [];
}

function fold(words: string[]): string {
  return foldText(words.join("")).replaceAll("đ", "d").replaceAll("ß", "ss");
}

/** Finds the longest known name in a column's name, whatever its case, accents and punctuation. */
export function nameReader<Role extends string>(
  vocabulary: Vocabulary<Role>,
): (name: string) => Meaning<Role> | undefined {
  const known = new Map<string, { role: Role; rank: number }>();
  for (const role in vocabulary) {
    for (const [rank, name] of vocabulary[role].split(" ").entries()) known.set(fold([name]), { role, rank });
  }
  return (name) => {
    if (name.length > MAX_NAME_LENGTH) return undefined;
    // Some APIs number their fields: "1. open".
    const words = wordsOf(name.replace(/^\d+[a-z]?\. /, ""));
    for (let length = words.length; length > 0; length--) {
      const found = words.flatMap((_, start) => {
        const meaning = start + length <= words.length && known.get(fold(words.slice(start, start + length)));
        return meaning ? [{ ...meaning, qualifier: words.toSpliced(start, length).join(" ") }] : [];
      });
      if (found.length > 0) return found.reduce((best, next) => (next.rank < best.rank ? next : best));
    }
    return undefined;
  };
}
