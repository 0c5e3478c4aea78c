import type { FeatureSet } from "#lib/features/feature-set.ts";
import { createMatrix, rowOf, type Matrix } from "#lib/learning/matrix.ts";
import type { Source } from "#lib/market/source.ts";

const LARGEST_REQUEST = 2000;
const MOST_ROWS = 20_000;

const rowsBySource = new WeakMap<Source, Map<string, Map<number, Float32Array>>>();

/**
 * `set.compute`, with a memory for small requests. Every fit asks again for the same scattered labels and
 * reference windows, and each of those costs its whole history. A source only ever grows, so rows stay true.
 */
export function rememberedFeatures(
  set: FeatureSet<Source>,
  source: Source,
  lasts: Int32Array,
  window: number,
): Matrix {
  if (lasts.length === 0 || lasts.length > LARGEST_REQUEST) return set.compute(source, lasts, window);
  const rows = rowsBySource.getOrInsert(source, new Map()).getOrInsert(`${set.name} ${window}`, new Map());
  if (rows.size > MOST_ROWS) rows.clear();
  const missing = lasts.filter((last) => !rows.has(last));
  const computed = set.compute(source, missing, window);
  for (const [row, last] of missing.entries()) rows.set(last, rowOf(computed, row));
  const features = createMatrix(lasts.length, computed.columns);
  for (const [row, last] of lasts.entries()) features.values.set(rows.get(last)!, row * features.columns);
  return features;
}
