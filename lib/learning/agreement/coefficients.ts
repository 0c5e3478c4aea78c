/** Agreement beyond chance: 1 when it is perfect, and 0 when it is what guessing would give. */
import { exponential, jeffreys, withInterval, type Estimate } from "../evaluation/block-interval.ts";
import { confusionMatrix, sum, type Confusion } from "../evaluation/confusion.ts";
import { seededRandom } from "../random.ts";

const DRAWS = 400;

/** How far apart each two classes are. */
export type Distances = readonly (readonly number[])[];

/** The classes that one sample was given. */
type Unit = readonly number[];

export function nominalDistances(classCount: number): Distances {
  return confusionMatrix([], [], classCount).map((row, a) => row.map((_, b) => Number(a !== b)));
}

export function intervalDistances(steps: readonly number[]): Distances {
  return steps.map((a) => steps.map((b) => (a - b) ** 2));
}

/** For any number of analysts, with gaps. Krippendorff, 2011. Null while every answer is the same. */
export function krippendorffAlpha(units: readonly Unit[], distances: Distances): Estimate | null {
  const pairable = units.filter(({ length }) => length > 1);
  return bootstrap(pairable, distances.length, addCoincidences, (table) => {
    const values = sum(table.flat());
    return 1 - ((values - 1) / values) * relativeDisagreement(table, distances);
  });
}

/** For two analysts. Cohen, 1960; with interval distances, his weighted kappa of 1968. */
export function cohenKappa(pairs: readonly Unit[], distances: Distances): Estimate | null {
  const add: Add = (table, [first, second], weight) => void (table[first][second] += weight);
  return bootstrap(pairs, distances.length, add, (table) => 1 - relativeDisagreement(table, distances));
}

type Add = (table: Confusion, unit: Unit, weight: number) => void;

function addCoincidences(table: Confusion, unit: Unit, weight: number): void {
  for (const [i, a] of unit.entries())
    for (const [j, b] of unit.entries()) if (i !== j) table[a][b] += weight / (unit.length - 1);
}

/** The disagreement observed, over that expected from the table's margins. */
function relativeDisagreement(table: Confusion, distances: Distances): number {
  const rows = table.map(sum);
  const columns = table.map((_, b) => sum(table.map((row) => row[b])));
  const overCells = (countOf: (a: number, b: number) => number): number =>
    sum(distances.map((row, a) => sum(row.map((distance, b) => distance * countOf(a, b)))));
  return (sum(rows) * overCells((a, b) => table[a][b])) / overCells((a, b) => rows[a] * columns[b]);
}

/**
 * A 95% interval from a Bayesian bootstrap of the samples (Rubin, 1981). Each draw has half a sample more that
 * agrees and half a one that does not, so that a short run of agreement does not give an interval of no width.
 */
function bootstrap(
  units: readonly Unit[],
  classCount: number,
  add: Add,
  coefficientOf: (table: Confusion) => number,
): Estimate | null {
  const alike = [...Map.groupBy(units, String).values()];
  const tableOf = (weightOf: () => number): Confusion => {
    const table = confusionMatrix([], [], classCount);
    for (const group of alike) add(table, group[0], sum(group.map(weightOf)));
    return table;
  };
  const value = coefficientOf(tableOf(() => 1));
  if (Number.isNaN(value)) return null;
  const used = [...new Set(units.flat())];
  const random = seededRandom(units.length);
  const draws = Array.from({ length: DRAWS }, () => {
    const table = tableOf(() => exponential(random));
    const agreeing = jeffreys(random) / used.length;
    const differing = jeffreys(random) / (used.length * (used.length - 1));
    for (const a of used) for (const b of used) add(table, [a, b], a === b ? agreeing : differing);
    return coefficientOf(table);
  });
  return withInterval(value, draws);
}
