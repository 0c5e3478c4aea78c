/** The lower factor `L` of a positive definite matrix `A = LLᵀ`. */
export class Cholesky {
  readonly #lower: Float64Array;
  readonly #size: number;

  /** Reads the lower triangle of the row-major `matrix`, and overwrites it. */
  constructor(matrix: Float64Array, size: number) {
    this.#lower = matrix;
    this.#size = size;
    for (let i = 0; i < size; i++) {
      for (let j = 0; j <= i; j++) {
        const rest = matrix[i * size + j] - dot(matrix, i * size, matrix, j * size, j);
        // Rounding can push the pivot of a nearly singular matrix below zero.
        const floor = 1e-6 * matrix[i * size + i];
        matrix[i * size + j] = i === j ? Math.sqrt(Math.max(rest, floor)) : rest / matrix[j * size + j];
      }
    }
  }

  /** `A⁻¹b`, in place. */
  solve(vector: Float64Array): Float64Array {
    return this.solveUpper(this.#solveLower(vector, 0));
  }

  /** `L⁻ᵀb`, in place. It turns standard normal draws into draws with covariance `A⁻¹`. */
  solveUpper(vector: Float64Array): Float64Array {
    const lower = this.#lower;
    const size = this.#size;
    for (let i = size - 1; i >= 0; i--) {
      const value = (vector[i] /= lower[i * size + i]);
      for (let k = 0; k < i; k++) vector[k] -= lower[i * size + k] * value;
    }
    return vector;
  }

  inverseDiagonal(): Float64Array {
    const column = new Float64Array(this.#size);
    return column.map((_, i) => {
      column.fill(0)[i] = 1;
      this.#solveLower(column, i);
      return dot(column, i, column, i, column.length - i);
    });
  }

  #solveLower(vector: Float64Array, firstNonZero: number): Float64Array {
    const lower = this.#lower;
    const size = this.#size;
    for (let i = firstNonZero; i < size; i++) {
      const rest = vector[i] - dot(lower, i * size + firstNonZero, vector, firstNonZero, i - firstNonZero);
      vector[i] = rest / lower[i * size + i];
    }
    return vector;
  }
}

/** Two sums at once, so that each addition need not wait for the last. */
function dot(left: Float64Array, i: number, right: Float64Array, j: number, length: number): number {
  const end = i + length;
  let even = 0;
  let odd = 0;
  for (; i + 3 < end; i += 4, j += 4) {
    even += left[i] * right[j] + left[i + 2] * right[j + 2];
    odd += left[i + 1] * right[j + 1] + left[i + 3] * right[j + 3];
  }
  for (; i < end; i++, j++) even += left[i] * right[j];
  return even + odd;
}
