/** `confusion[actual][predicted]` is a count, or a total weight. */
export type Confusion = number[][];

export function confusionMatrix(
  actual: ArrayLike<number>,
  predicted: ArrayLike<number>,
  classCount: number,
  weights?: ArrayLike<number>,
): Confusion {
  const confusion = Array.from({ length: classCount }, () => Array.from({ length: classCount }, () => 0));
  for (let i = 0; i < actual.length; i++) confusion[actual[i]][predicted[i]] += weights?.[i] ?? 1;
  return confusion;
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** Null for a class that never occurred. */
export function recall(confusion: Confusion, classIndex: number): number | null {
  const occurred = sum(confusion[classIndex]);
  return occurred > 0 ? confusion[classIndex][classIndex] / occurred : null;
}

/** Null for a class that was never predicted. */
export function precision(confusion: Confusion, classIndex: number): number | null {
  const predicted = sum(confusion.map((row) => row[classIndex]));
  return predicted > 0 ? confusion[classIndex][classIndex] / predicted : null;
}

/** The mean recall of the classes that occurred. Brodersen et al., 2010. */
export function balancedAccuracy(confusion: Confusion): number {
  const recalls = confusion.map((_, index) => recall(confusion, index)).filter((value) => value !== null);
  return sum(recalls) / recalls.length;
}

/** What always answering the commonest class, or any other one class, would score. */
export function majorityBaseline(confusion: Confusion): number {
  return 1 / confusion.filter((row) => sum(row) > 0).length;
}
