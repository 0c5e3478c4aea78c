import { randomIndex, seededRandom, type Random } from "#lib/learning/random.ts";
import { positionOf, windowAt, type Window, type Windows } from "./windows.ts";

const TEST_EVERY = 5;
const TRIES = 64;

/** One turn in each five is a test, at a place that the analyst cannot foresee. */
export function isTestTurn(seed: number, turn: number): boolean {
  return turn % TEST_EVERY === randomIndex(TEST_EVERY, seededRandom(seed, Math.floor(turn / TEST_EVERY)));
}

/** Enough test samples to go with a batch of training ones. */
export function testsFor(batchSize: number): number {
  return Math.ceil(batchSize / (TEST_EVERY - 1)) + 1;
}

export interface TestDraw {
  window: Window;
  stratum: number;
  drawProbability: number;
}

/**
 * The next test samples, at random from each stratum in turn. They depend on the seed and on the earlier
 * draws alone, so no model and no answer has a say in what it is tested on.
 */
export function drawTests(
  strata: readonly Windows[],
  earlier: readonly Window[],
  { count, spacing, seed }: { count: number; spacing: number; seed: number },
): TestDraw[] {
  const taken = new Set(earlier.map(positionOf));
  const draws: TestDraw[] = [];
  for (let turn = earlier.length; draws.length < count; turn++) {
    const draw = drawFromNextStratum(strata, turn, (windows) =>
      drawApart(windows, taken, spacing, seededRandom(seed, turn, 1)),
    );
    if (!draw) break;
    taken.add(positionOf(draw.window));
    draws.push(draw);
  }
  return draws;
}

function drawFromNextStratum(
  strata: readonly Windows[],
  turn: number,
  drawFrom: (windows: Windows) => Window | undefined,
): TestDraw | undefined {
  for (let offset = 0; offset < strata.length; offset++) {
    const stratum = (turn + offset) % strata.length;
    const window = drawFrom(strata[stratum]);
    if (window) return { window, stratum, drawProbability: 1 / strata[stratum].last.length };
  }
  return undefined;
}

/** Halves the spacing whenever it finds no room, down to merely not repeating a window. */
function drawApart(
  windows: Windows,
  taken: Set<number>,
  spacing: number,
  random: Random,
): Window | undefined {
  const size = windows.last.length;
  if (size === 0) return undefined;
  for (let gap = spacing; gap >= 1; gap = Math.floor(gap / 2)) {
    const isFree = (row: number): boolean => !isNear(positionOf(windowAt(windows, row)), taken, gap);
    for (let attempt = 0; attempt < TRIES; attempt++) {
      const row = randomIndex(size, random);
      if (isFree(row)) return windowAt(windows, row);
    }
    const free = Array.from(windows.last.keys()).filter(isFree);
    if (free.length > 0) return windowAt(windows, free[randomIndex(free.length, random)]);
  }
  return undefined;
}

function isNear(key: number, taken: Set<number>, gap: number): boolean {
  for (let distance = 0; distance < gap; distance++) {
    if (taken.has(key - distance) || taken.has(key + distance)) return true;
  }
  return false;
}
