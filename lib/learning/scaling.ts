import { columnMeans, type Matrix } from "./matrix.ts";

/** Standardises features in place, and returns them. */
export type Scaler = (features: Matrix) => Matrix;

/** A feature whose spread is below this share of its size varies by rounding alone. */
const ROUNDING = 1e-6;

/**
 * Standard scores, clipped to ±`limit`. Features that change sign in the mirror are centred on zero,
 * so that they still do once scaled.
 */
export function fitScaler(reference: Matrix, limit: number, mirrorSigns?: readonly number[]): Scaler {
  const { rows, columns } = reference;
  const centres = columnMeans(reference).map((mean, column) => (mirrorSigns?.[column] === -1 ? 0 : mean));
  const factors = centres.map((centre, column) => {
    let squares = 0;
    for (let row = 0; row < rows; row++) squares += (reference.values[row * columns + column] - centre) ** 2;
    const spread = Math.sqrt(squares / rows);
    return spread > ROUNDING * Math.abs(centre) ? 1 / spread : 0;
  });
  return (features) => {
    const { values } = features;
    for (let offset = 0; offset < values.length; offset += columns) {
      for (let column = 0; column < columns; column++) {
        const score = (values[offset + column] - centres[column]) * factors[column];
        values[offset + column] = score > limit ? limit : score < -limit ? -limit : score;
      }
    }
    return features;
  };
}
