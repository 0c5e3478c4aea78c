import { expect, test } from "vitest";
import { applyDrafts, mirrorOf } from "./classes.ts";
import { mirrorByNames } from "./mirror-names.ts";

test.each([
  [
    ["down", "range", "up", "volatile"],
    [2, 1, 0, 3],
  ],
  [
    ["Strong Bull", "strong_bear", "High-vol"],
    [1, 0, 2],
  ],
  [["up", "range"], undefined],
  [["up", "down", "panic"], undefined],
  [["buy", "hold", "sell"], undefined],
])("the names %j mirror as %j", (names, mirror) => {
  expect(mirrorByNames(names)).toEqual(mirror);
  const classes = applyDrafts(
    { classes: [], retiredClasses: [] },
    names.map((name) => ({ name })),
    [],
  );
  expect(mirrorOf({ classes, retiredClasses: [] })).toEqual(mirror);
});
