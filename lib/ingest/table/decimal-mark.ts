import { Question, quote } from "../problems.ts";
import type { ReadSettings } from "../settings.ts";
import type { Head } from "./head.ts";
import { findDecimalMark, readsBothWays } from "./numbers.ts";
import { cellText, type DecimalMark } from "./table.ts";

export function decimalMark(head: Head, { decimal }: ReadSettings): DecimalMark | undefined {
  if (decimal) return decimal === "comma" ? "," : ".";
  return findDecimalMark(head.sample.values().flatMap((row) => row.cells));
}

/** Refuses a column whose numbers can be read two ways. */
export function checkDecimalMark(file: string, head: Head, column: number, settings: ReadSettings): void {
  if (decimalMark(head, settings)) return;
  for (const row of head.sample) {
    const text = cellText(row.cell(column));
    if (!text.includes(",") || !readsBothWays(text)) continue;
    throw new Question(
      "decimal",
      `${file}, line ${row.line}: the comma in ${quote(text)} could mark thousands or decimals. ` +
        "Set the decimal mark to point or comma (--decimal).",
    );
  }
}
