import type { FeatureSet } from "#lib/features/feature-set.ts";
import { createMatrix, type Matrix } from "#lib/learning/matrix.ts";
import type { Source } from "#lib/market/source.ts";

const LARGEST_REQUEST = 2000;
/** Windows this close together share most of their working, and are quicker to compute again. */
const CLOSE = 4;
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
  const isScattered = Math.abs(lasts[lasts.length - 1] - lasts[0]) >= CLOSE * lasts.length;
  if (!isScattered || lasts.length > LARGEST_REQUEST) return set.compute(source, lasts, window);
  const rows = rowsBySource.getOrInsert(source, new Map()).getOrInsert(`${set.name} ${window}`, new Map());
  if (rows.size > MOST_ROWS) rows.clear();
  const features = createMatrix(lasts.length, set.names(window).length);
  // One by one: rounding differs with a window's company, and a forest would turn that into other predictions.
  const compute = (last: number): Float32Array => set.compute(source, Int32Array.of(last), window).values;
  for (const [row, last] of lasts.entries())
    features.values.set(rows.getOrInsertComputed(last, compute), row * features.columns);
  return features;
}
