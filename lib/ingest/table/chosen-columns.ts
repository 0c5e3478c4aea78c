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

export function missingColumns(file: string, head: Head, missing: ColumnRole[], needs: string): Question {
  const list = new Intl.ListFormat("en-GB", { type: "disjunction" }).format(missing);
  const names = head.names.filter(Boolean).slice(0, 12).map(quote).join(", ");
  const cause = names
    ? `Its columns are ${names}.`
    : "It has no header, and its numbers do not prove their order.";
  return new Question(
    "columns",
    `${file}: found no ${list} column. ${cause} ${needs} ` +
      `If they are there, say which is which (--columns ${missing.map((role) => `${role}=N`).join(",")}).`,
  );
}
