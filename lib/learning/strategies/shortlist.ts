import { selectRows, type Matrix } from "../matrix.ts";
import type { Random } from "../random.ts";
import type { Picker } from "./strategy.ts";

/** About `size` of the open rows, one from each stretch of the pool. */
function drawOpenRows(open: Uint8Array, size: number, random: Random): number[] {
  const stride = Math.max(1, open.length / size);
  const rows = [];
  for (let start = 0; start < open.length; start += stride) {
    const row = Math.floor(start + random() * stride);
    if (open[row] === 1) rows.push(row);
  }
  return rows.length > 0 ? rows : [open.indexOf(1)];
}

/** Picks among a random shortlist of the pool, so that a round costs the same however large the pool is. */
export function amongShortlist(
  pool: Matrix,
  size: number,
  random: Random,
  pickerFor: (candidates: Matrix) => Picker,
): Picker {
  let rows: number[] = [];
  let pick: Picker;
  return (open) => {
    if (!rows.some((row) => open[row] === 1)) {
      rows = drawOpenRows(open, size, random);
      pick = pickerFor(selectRows(pool, rows));
    }
    const { row, reason } = pick(new Uint8Array(rows.length).map((_, i) => open[rows[i]]));
    return { row: rows[row], reason };
  };
}
