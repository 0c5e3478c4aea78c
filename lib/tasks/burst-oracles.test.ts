import { expect, test } from "vitest";
import { Bursts } from "#lib/market/bursts.ts";
import { burstTruthOracle, markoutOracle } from "./burst-oracles.ts";

// After 80 small trades: a buy that the price follows, a sell that it does not, and a last buy.
const rows = [
  ...Array.from({ length: 80 }, (_, i) => [i, i % 2 ? -1 : 1, 1, 100]),
  [100, 1, 20, 100],
  [300, 1, 20, 102],
  [2000, 1, 1, 101.5],
  [4000, -1, 50, 101],
  [6000, -1, 1, 101],
  [8000, 1, 60, 90],
  [9999, 1, 1, 90],
];
const [time, side, size, price] = [0, 1, 2, 3].map((column) => Float64Array.from(rows, (row) => row[column]));
const bursts = new Bursts({ time, side: Int8Array.from(side), size, price });
const answersOf = ({ labels, classNames }) =>
  labels.map(({ last, classIndex }) => [last, classNames[classIndex]]);

test("a burst is informed if the price then stands beyond its average price", () => {
  expect(answersOf(markoutOracle(bursts, 1))).toEqual([
    [0, "informed"],
    [1, "uninformed"],
  ]);
});

test("truth rows vote for the burst that holds their time, and the rest are counted", () => {
  const truth = [
    [100, "noise"],
    [200, "Informed"],
    [300, "informed"],
    [301, "noise"],
    [8000, "noise"],
  ];
  const oracle = burstTruthOracle(
    bursts,
    truth.map(([start, name]) => ({ start, name })),
  );
  expect(answersOf(oracle)).toEqual([
    [0, "informed"],
    [2, "noise"],
  ]);
  expect(oracle.notes).toEqual([expect.stringMatching(/within no burst: 1/)]);
});
