import type { EpochMs } from "./time.ts";

type Numbers = Float64Array | Int8Array;
export type Column = Numbers | string[];

/** What a series of any kind holds: columns of equal length, in time order. */
export type Rows = { time: Float64Array } & Record<string, Column>;

/** The time of a row that has none. */
export const UNDATED: EpochMs = 0;

function mapColumns<R extends Rows>(rows: R, change: (column: Column, name: string) => Column): R {
  return Object.fromEntries(Object.entries(rows).map(([name, column]) => [name, change(column, name)])) as R;
}

function kindOf(column: Numbers): Int8ArrayConstructor | Float64ArrayConstructor {
  return column instanceof Int8Array ? Int8Array : Float64Array;
}

/** Blank rows with the same columns as `like`. Numbers have room to grow, which costs no memory until it is used. */
export function allocateRows<R extends Rows>(like: R, count: number): R {
  return mapColumns(like, (column) => {
    if (Array.isArray(column)) return Array<string>(count).fill("");
    return new (kindOf(column))(count + (count >> 4) + 16).subarray(0, count);
  });
}

/** From `start` up to but excluding `end`. Numbers are not copied. */
export function sliceRows<R extends Rows>(rows: R, start: number, end?: number): R {
  return mapColumns(rows, (column) =>
    Array.isArray(column) ? column.slice(start, end) : column.subarray(start, end),
  );
}

/** Writes the columns that `source` has into `target`, from the row `offset` on. */
export function setRows(target: Rows, source: Record<string, Column>, offset: number): void {
  for (const [name, from] of Object.entries(source)) {
    const to = target[name];
    if (Array.isArray(to) || Array.isArray(from)) from.forEach((value, row) => (to[offset + row] = value));
    else to.set(from, offset);
  }
}

export function concatRows<R extends Rows>(parts: readonly R[]): R {
  if (parts.length === 1) return parts[0];
  const joined = allocateRows(
    parts[0],
    parts.reduce((count, { time }) => count + time.length, 0),
  );
  let offset = 0;
  for (const part of parts) {
    setRows(joined, part, offset);
    offset += part.time.length;
  }
  return joined;
}

/** `rows` and then `more`, in place where there is room. */
export function appendRows<R extends Rows & Record<string, Numbers>>(rows: R, more: R): R {
  const length = rows.time.length + more.time.length;
  const hasRoom = ({ byteOffset, buffer, BYTES_PER_ELEMENT }: Numbers): boolean =>
    byteOffset === 0 && buffer.byteLength >= length * BYTES_PER_ELEMENT;
  if (!Object.values<Numbers>(rows).every(hasRoom)) return concatRows([rows, more]);
  const grown = mapColumns(
    rows,
    (_, name) => new (kindOf(rows[name]))(rows[name].buffer as ArrayBuffer, 0, length),
  );
  setRows(grown, more, rows.time.length);
  return grown;
}

/** A copy of the rows at these indices, in this order. */
export function pickRows<R extends Rows>(rows: R, indices: ArrayLike<number>): R {
  const picked = allocateRows(rows, indices.length);
  for (const [name, from] of Object.entries(rows)) {
    const to = picked[name];
    for (let row = 0; row < indices.length; row++) to[row] = from[indices[row]];
  }
  return picked;
}

/** Rows that share a time keep their order. */
export function sortRows<R extends Rows>(rows: R): R {
  const { time } = rows;
  if (time.every((at, row) => row === 0 || at >= time[row - 1])) return rows;
  // A plain array's sort is stable and merges runs, which is what joined files are.
  return pickRows(
    rows,
    Array.from(time, (_, row) => row).sort((a, b) => time[a] - time[b]),
  );
}
