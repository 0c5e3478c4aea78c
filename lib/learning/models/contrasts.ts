import type { Examples } from "../examples.ts";

/** A direction in which class scores can differ, and the features that may push them along it. */
export interface Contrast {
  direction: number[];
  /** Columns of the features; one past the last stands for the bias. */
  columns: number[];
}

/**
 * An orthonormal basis for the weights of a softmax. With a symmetry, directional features only tell
 * a class from its mirror image, and the others never do. That equals training on mirrored copies,
 * with a third of the weights and half the rows.
 */
export function contrastsOf({ features, classCount, symmetry }: Examples): Contrast[] {
  const classes = Array.from({ length: classCount }, (_, index) => index);
  const columns = Array.from({ length: features.columns + 1 }, (_, index) => index);
  const isDirectional = (column: number): boolean => symmetry?.signs[column] === -1;
  const families = [...Map.groupBy(classes, (c) => Math.min(c, symmetry?.classes[c] ?? c)).values()];

  const between = (these: number[], those: number[]): number[] => {
    const length = Math.sqrt(1 / these.length + 1 / those.length);
    return classes.map(
      (c) => (Number(these.includes(c)) / these.length - Number(those.includes(c)) / those.length) / length,
    );
  };
  const withinPairs = families
    .filter((family) => family.length === 2)
    .map(([one, other]) => ({ direction: between([one], [other]), columns: columns.filter(isDirectional) }));
  const acrossFamilies = families.slice(1).map((family, index) => ({
    direction: between(family, families.slice(0, index + 1).flat()),
    columns: columns.filter((column) => !isDirectional(column)),
  }));
  return [...withinPairs, ...acrossFamilies];
}
