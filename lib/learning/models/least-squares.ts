import { withMirrorImages, type Examples } from "../examples.ts";
import { Cholesky } from "../kernels/cholesky.ts";
import type { Layer } from "./layer.ts";

const FIRST_PENALTY = 30;
/** How many weights' worth of belief pulls each penalty back to the first one. */
const PENALTY_PRIOR = 0.2;
const EVIDENCE_UPDATES = 6;
/** Keeps a feature that never varies from making the equations singular. */
const LEAST_PENALTY = 1e-6;

/** Weighted sums of products about the means, with the score as the last column. Only the lower triangle is set. */
interface Moments {
  columns: number;
  count: number;
  means: Float64Array;
  products: Float64Array;
}

function momentsOf(labelled: Examples): Moments {
  const { features, values, weights } = withMirrorImages(labelled);
  const { rows, columns } = features;
  const size = columns + 1;
  const means = new Float64Array(size);
  const products = new Float64Array(size * size);
  const offsets = new Float64Array(size);
  let count = 0;
  // West's update, 1979. A mirror image is no new evidence, so each of a pair counts half.
  for (let row = 0; row < rows; row++) {
    const weight = (weights[row] * labelled.features.rows) / rows;
    if (weight === 0) continue;
    count += weight;
    for (let i = 0; i < size; i++) {
      offsets[i] = (i < columns ? features.values[row * columns + i] : values![row]) - means[i];
      means[i] += (offsets[i] * weight) / count;
      const factor = weight * (1 - weight / count) * offsets[i];
      for (let j = 0; j <= i; j++) products[i * size + j] += factor * offsets[j];
    }
  }
  return { columns, count, means, products };
}

function solve(
  { columns, products }: Moments,
  penalties: Float64Array,
): { slopes: Float64Array; factor: Cholesky } {
  const system = new Float64Array(columns * columns);
  for (let i = 0; i < columns; i++) {
    system.set(products.subarray(i * (columns + 1), i * (columns + 2) + 1), i * columns);
    system[i * columns + i] += penalties[i] + LEAST_PENALTY;
  }
  const factor = new Cholesky(system, columns);
  return { slopes: factor.solve(products.slice(-columns - 1, -1)), factor };
}

function layerOf({ columns, means }: Moments, slopes: Float64Array): Layer {
  const intercept = slopes.reduce((rest, slope, i) => rest - slope * means[i], means[columns]);
  return {
    weights: { rows: 1, columns, values: Float32Array.from(slopes) },
    biases: Float32Array.of(intercept),
  };
}

/** Least squares with one penalty on every slope. Hoerl and Kennard, 1970. */
export function fitRidge(examples: Examples, penalty: number): Layer {
  const moments = momentsOf(examples);
  return layerOf(moments, solve(moments, new Float64Array(moments.columns).fill(penalty)).slopes);
}

/** Least squares with a penalty for each feature, set by the evidence. MacKay, 1992. */
export function fitRelevanceLine(examples: Examples): Layer {
  const moments = momentsOf(examples);
  const { columns, count, products } = moments;
  const squares = products[products.length - 1];
  const priors = new Float64Array(columns).map((_, i) => FIRST_PENALTY / (examples.emphasis?.[i] ?? 1));
  let penalties = priors;
  let { slopes, factor } = solve(moments, penalties);
  for (let update = 0; update < EVIDENCE_UPDATES && squares > 0; update++) {
    const explained = slopes.reduce(
      (sum, slope, i) => sum + slope * products[columns * (columns + 1) + i],
      0,
    );
    const noise = Math.max(1e-6 * squares, squares - explained) / count;
    const variances = factor.inverseDiagonal();
    penalties = penalties.map((penalty, i) => {
      const determined = Math.max(0, 1 - penalty * variances[i]);
      return (determined + PENALTY_PRIOR) / (slopes[i] ** 2 / noise + PENALTY_PRIOR / priors[i]);
    });
    ({ slopes, factor } = solve(moments, penalties));
  }
  return layerOf(moments, slopes);
}
