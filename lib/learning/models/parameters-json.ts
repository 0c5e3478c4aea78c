/** Nine digits give back a 32-bit float exactly. */
export function shortFloat32(value: number): number {
  return Number(value.toPrecision(9));
}

/** A replacer for `JSON.stringify`. */
export function writeTypedArrays(_key: string, value: unknown): unknown {
  if (value instanceof Int32Array) return { int32: [...value] };
  return value instanceof Float32Array ? { float32: Array.from(value, shortFloat32) } : value;
}

/** The reviver for `JSON.parse` that undoes `writeTypedArrays`. */
export function readTypedArrays(_key: string, value: unknown): unknown {
  const { int32, float32 } = Object(value) as Record<string, unknown>;
  if (Array.isArray(int32)) return Int32Array.from(int32);
  return Array.isArray(float32) ? Float32Array.from(float32) : value;
}
