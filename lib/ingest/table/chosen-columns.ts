import { Question, quote } from "../problems.ts";
import { parseColumns, type ColumnRole } from "../settings.ts";
import type { Head } from "./head.ts";

/** The analyst's own choices. A role that is present but undefined was set to `none`. */
export function chosenColumns(
  file: string,
  { names, width }: Head,
  setting: string | undefined,
): Partial<Record<ColumnRole, number>> {
  const pairs = (setting ? parseColumns(setting) : []).map(([role, wanted]) => {
    if (wanted.toLowerCase() === "none") return [role, undefined];
    const column = /^\d+$/.test(wanted)
      ? Number(wanted) - 1
      : names.findIndex((name) => name.toLowerCase() === wanted.toLowerCase());
    if (column >= 0 && column < width) return [role, column];
    throw new Question(
      "columns",
      `${file} has no column ${quote(wanted)}. Give a name or a number from 1 to ${width}.`,
    );
  });
  return Object.fromEntries(pairs);
}
