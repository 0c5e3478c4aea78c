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
        let rest = matrix[i * size + j];
        for (let k = 0; k < j; k++) rest -= matrix[i * size + k] * matrix[j * size + k];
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
      let squares = 0;
      for (let k = i; k < column.length; k++) squares += column[k] * column[k];
      return squares;
    });
  }

  #solveLower(vector: Float64Array, firstNonZero: number): Float64Array {
    const lower = this.#lower;
    const size = this.#size;
    for (let i = firstNonZero; i < size; i++) {
      let rest = vector[i];
      for (let k = firstNonZero; k < i; k++) rest -= lower[i * size + k] * vector[k];
      vector[i] = rest / lower[i * size + i];
    }
    return vector;
  }
}
