import { createMatrix, selectRows, spreadRows, type Matrix } from "./matrix.ts";

/** A sample whose features are multiplied by `signs` belongs to class `classes[c]` instead of `c`. */
export interface Symmetry {
  signs: readonly number[];
  classes: readonly number[];
}

/** What is known before any label. A model may ignore it. */
export interface Hints {
  symmetry?: Symmetry;
  /** How much each feature is expected to matter, around 1: a factor on the prior variance of its weights. */
  emphasis?: readonly number[];
}

/** Labelled samples, with scaled features. Any class may have none. */
export interface Examples extends Hints {
  features: Matrix;
  classes: Int32Array;
  weights: Float32Array;
  classCount: number;
  /** For scores only. There is then one class, and a symmetry changes the sign of the value. */
  values?: Float32Array;
}

export function selectExamples(examples: Examples, rows: ArrayLike<number>): Examples {
  return {
    ...examples,
    features: selectRows(examples.features, rows),
    classes: Int32Array.from(rows, (row) => examples.classes[row]),
    weights: Float32Array.from(rows, (row) => examples.weights[row]),
    values: examples.values && Float32Array.from(rows, (row) => examples.values![row]),
  };
}

/** An even spread of the examples, for a model whose cost grows too fast with their number. */
export function atMost(examples: Examples, limit: number): Examples {
  const { rows } = examples.features;
  return rows > limit ? selectExamples(examples, spreadRows(rows, limit)) : examples;
}

/** The examples followed by their mirror images, for a model that cannot build the symmetry in. */
export function withMirrorImages(examples: Examples): Examples {
  const { features, classes, weights, classCount, symmetry } = examples;
  if (!symmetry) return examples;
  const { rows, columns, values } = features;
  const doubled = createMatrix(2 * rows, columns);
  doubled.values.set(values);
  for (let i = 0; i < values.length; i++) {
    doubled.values[values.length + i] = values[i] * symmetry.signs[i % columns];
  }
  return {
    features: doubled,
    classes: Int32Array.from([...classes, ...classes.map((index) => symmetry.classes[index])]),
    weights: Float32Array.from([...weights, ...weights]),
    classCount,
    values:
      examples.values && Float32Array.from([...examples.values, ...examples.values.map((value) => -value)]),
    emphasis: examples.emphasis,
  };
}
