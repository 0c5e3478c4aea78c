import type { Headlines } from "#lib/market/headlines.ts";
import { concatRows, pickRows, sortRows } from "#lib/market/rows.ts";

/**
 * Joins files, and takes once the rows that they share. Rows are matched one to one, so that a row which
 * a file holds twice stays twice however often it is imported. Rows that share a time keep their order.
 */
export function joinHeadlines(parts: readonly Headlines[]): Headlines {
  if (parts.length === 1) return parts[0];
  const numbered = parts.map((rows, index) => ({ ...rows, part: rows.time.map(() => index) }));
  const { part, ...all } = sortRows(concatRows(numbered));
  const { time, text, symbol, source, link } = all;
  const kept: number[] = [];
  const seen = new Map<string, { kept: number; part: number; inPart: number }>();
  for (let row = 0; row < time.length; row++) {
    if (time[row] !== time[row - 1]) seen.clear();
    const key = [text[row], symbol[row], source[row], link[row]].join("\0");
    const copies = seen.getOrInsert(key, { kept: 0, part: part[row], inPart: 0 });
    copies.inPart = copies.part === part[row] ? copies.inPart + 1 : 1;
    copies.part = part[row];
    if (copies.inPart <= copies.kept) continue;
    copies.kept++;
    kept.push(row);
  }
  return pickRows(all, kept);
}
