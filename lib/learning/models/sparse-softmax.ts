import type { Examples } from "../examples.ts";
import { permutation, type Random } from "../random.ts";
import { rowProduct, strideFor, type SparseRows } from "../sparse.ts";

const EPOCHS = 8;
/** The most that one class's probability moves for a unit of its score. */
const CURVATURE = 0.25;

function softmaxInPlace(scores: Float32Array): void {
  let [top, total] = [-Infinity, 0];
  for (const score of scores) top = Math.max(top, score);
  for (let c = 0; c < scores.length; c++) total += scores[c] = Math.exp(scores[c] - top);
  for (let c = 0; c < scores.length; c++) scores[c] /= total;
}

/**
 * Softmax with a unit ridge penalty: the weights, `strideFor` the classes in each of `columnCount` columns.
 * At the optimum they are a sum of the rows, each times its error `y - p`, so each row's share is moved in turn
 * towards its error. Dual coordinate ascent without the dual: Shalev-Shwartz, 2016.
 */
export function fitSparseSoftmax(
  design: SparseRows,
  columnCount: number,
  { classes, weights: importance, classCount }: Omit<Examples, "features">,
  random: Random,
): Float32Array {
  const { starts, columns, values } = design;
  const stride = strideFor(classCount);
  const weights = new Float32Array(columnCount * stride);
  const shares = new Float32Array(classes.length * classCount);
  const scores = new Float32Array(stride);
  const chances = scores.subarray(0, classCount);
  const steps = importance.map((weight, row) => {
    let square = 0;
    for (let at = starts[row]; at < starts[row + 1]; at++) square += values[at] ** 2;
    return 1 / (1 + CURVATURE * weight * square);
  });
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    for (const row of permutation(classes.length, random)) {
      rowProduct(design, row, weights, stride, scores, 0);
      softmaxInPlace(chances);
      for (let c = 0; c < classCount; c++) {
        const error = importance[row] * (Number(c === classes[row]) - chances[c]);
        const change = steps[row] * (error - shares[row * classCount + c]);
        shares[row * classCount + c] += change;
        for (let at = starts[row], end = starts[row + 1]; at < end; at++)
          weights[columns[at] * stride + c] += change * values[at];
      }
    }
  }
  return weights;
}
