import { squaredLengths } from "../kernels/products.ts";
import type { Matrix } from "../matrix.ts";
import { byChances } from "./scoring.ts";
import type { Strategy } from "./strategy.ts";

/** The expected length of the gradient, `Σ_y p_y ‖(p - onehot(y)) ⊗ x‖`. Settles, 2009. */
export function expectedGradientLengths(chances: Matrix, features: Matrix): Float32Array {
  const { columns, values } = chances;
  const squaredChances = squaredLengths(chances);
  return squaredLengths(features).map((squaredFeatures, row) => {
    let expected = 0;
    for (let i = row * columns; i < (row + 1) * columns; i++) {
      expected += values[i] * Math.sqrt(Math.max(0, squaredChances[row] - 2 * values[i] + 1));
    }
    return expected * Math.sqrt(squaredFeatures);
  });
}

export const expectedModelChange: Strategy = {
  name: "expected-model-change",
  summary: "Asks where an answer would move a linear model furthest.",
  attach: byChances(expectedGradientLengths, () => ({ kind: "informative" })),
};
