import { expect, test } from "vitest";
import { featureSets } from "#lib/features/registry.ts";
import { syntheticMarket } from "#lib/testing/markets.ts";
import { rememberedFeatures } from "./remembered-features.ts";

const market = syntheticMarket(20_000);
const every = (step, from, count) => Int32Array.from({ length: count }, (_, index) => from + step * index);

test.each(featureSets)("what was asked before changes no bit of the $name features", (set) => {
  const lasts = every(14, 3000, 400);
  const used = { ...market };
  rememberedFeatures(set, used, every(7, 200, 1500), 48);
  const [late, first] = [used, { ...market }].map((source) => rememberedFeatures(set, source, lasts, 48));
  expect(Buffer.from(late.values.buffer).equals(Buffer.from(first.values.buffer))).toBe(true);
});
