import { quote } from "../problems.ts";
import { isMissing, numberAt } from "../table/numbers.ts";
import { cellText, type DecimalMark, type Row } from "../table/table.ts";
import { priceRoles, type PriceGroup } from "./named-prices.ts";

/** Adjusted prices, and those kept in 32 bits, poke out of their range by a rounding error. */
const ROUNDING = 1e-6;

/** False too if any price is not a finite number. */
export function isCandle(open: number, high: number, low: number, close: number): boolean {
  const slack = ROUNDING * Math.abs(high);
  return (
    Math.max(open, close) <= high + slack &&
    Math.min(open, close) >= low - slack &&
    Number.isFinite(high - low) &&
    (high !== 0 || low !== 0)
  );
}

/** Sources fill a period with no trade with blanks, dashes or zeros. */
export function hasNoPrices(row: Row, group: PriceGroup, mark: DecimalMark): boolean {
  return priceRoles.every(
    (role) => isMissing(row.cell(group[role])) || numberAt(row, group[role], mark) === 0,
  );
}

export function explainValue(row: Row, column: number, name: string, wanted = "a number"): string {
  if (column >= row.width) return `the row ends before the ${name}.`;
  const text = cellText(row.cell(column));
  return text ? `the ${name} is ${quote(text)}, not ${wanted}.` : `the ${name} is missing.`;
}

export function explainPrices(row: Row, group: PriceGroup, mark: DecimalMark): string {
  const value = (role: (typeof priceRoles)[number]) => numberAt(row, group[role], mark);
  const unread = priceRoles.find((role) => !Number.isFinite(value(role)));
  if (unread) return explainValue(row, group[unread], unread);
  const shown = (role: (typeof priceRoles)[number]) => `the ${role} (${cellText(row.cell(group[role]))})`;
  if (value("high") < value("low"))
    return `${shown("high")} is below ${shown("low")}. Check the order of the columns.`;
  const [lower, upper] =
    value("open") < value("close") ? (["open", "close"] as const) : (["close", "open"] as const);
  return value(upper) > value("high")
    ? `${shown("high")} is below ${shown(upper)}.`
    : `${shown("low")} is above ${shown(lower)}.`;
}
