import { median } from "../median.ts";

export interface PriceColumns {
  open: number;
  high: number;
  low: number;
  close: number;
}

/** The sample's values by column number, oldest row first. */
export type NumericColumns = Map<number, number[]>;

const MAX_SEARCHED_COLUMNS = 10;

/**
 * Finds the prices among unnamed columns. The high and the low enclose the other two, and the open is
 * the one that follows on from the close before it. Undefined where the numbers do not prove it.
 */
export function proveOrder(columns: NumericColumns): PriceColumns | undefined {
  const values = (column: number) => columns.get(column) ?? [];
  const mostlyAtLeast = (upper: number, lower: number) =>
    values(upper).filter((value, row) => value < values(lower)[row]).length <= 0.1 * values(upper).length;
  const lead = (a: number, b: number) =>
    values(a).reduce((sum, value, row) => sum + (Math.sign(value - values(b)[row]) || 0), 0);

  for (const four of combinations([...columns.keys()].slice(0, MAX_SEARCHED_COLUMNS), 4)) {
    const [low, ...rest] = four.toSorted(lead);
    const high = rest[2];
    const [first, second] = four.filter((column) => column !== low && column !== high);
    if (![first, second].every((inner) => mostlyAtLeast(high, inner) && mostlyAtLeast(inner, low))) continue;
    // Volume encloses prices too, but from afar.
    const spread = values(high).map((top, row) => (top - values(low)[row]) / Math.abs(top));
    if (!(median(spread) < 0.5)) continue;
    if (opensFirst(values(first), values(second))) return { open: first, high, low, close: second };
    return opensFirst(values(second), values(first)) ? { open: second, high, low, close: first } : undefined;
  }
  return undefined;
}

function opensFirst(open: number[], close: number[]): boolean {
  if (open.every((value, row) => value === close[row])) return true;
  let [gaps, rivalGaps, wins, losses] = [0, 0, 0, 0];
  for (let row = 1; row < open.length; row++) {
    const gap = Math.abs(open[row] - close[row - 1]);
    const rivalGap = Math.abs(close[row] - open[row - 1]);
    if (Number.isNaN(gap + rivalGap)) continue;
    gaps += gap;
    rivalGaps += rivalGap;
    if (gap < rivalGap) wins++;
    if (gap > rivalGap) losses++;
  }
  // A wide margin convinces in a short file, and a sign test in a long one.
  return gaps < rivalGaps / 3 || wins - losses > 2.5 * Math.sqrt(wins + losses);
}

/** The first column after the prices, or else before them, that is not one more price or a row number. */
export function guessVolume(columns: NumericColumns, prices: PriceColumns): number | undefined {
  const taken = Object.values(prices);
  const close = columns.get(prices.close) ?? [];
  const others = [...columns]
    .filter(([column, values]) => !taken.includes(column) && !values.some((value) => value < 0))
    .filter(
      ([column, values]) =>
        column > 0 || new Set(values.map((value, row) => Math.abs(value - values[0]) - row)).size > 1,
    )
    .sort(([a], [b]) => Number(a < prices.open) - Number(b < prices.open));
  const tracksPrice = (values: number[]) => {
    const ratios = values.map((value, row) => value / close[row]);
    const changes = ratios.slice(1).map((ratio, row) => Math.abs(ratio / ratios[row] - 1));
    return median(ratios) < 1.5 && median(changes) < 0.03 && new Set(values).size > 1;
  };
  return others.find(([, values]) => !tracksPrice(values))?.[0];
}

/** Ordered so that those within the earliest items come first. */
function* combinations(items: number[], size: number): Generator<number[]> {
  if (size === 0) yield [];
  else {
    for (let last = size - 1; last < items.length; last++) {
      for (const rest of combinations(items.slice(0, last), size - 1)) yield [...rest, items[last]];
    }
  }
}
