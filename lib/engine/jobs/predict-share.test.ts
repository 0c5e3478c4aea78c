import { expect, test } from "vitest";
import { eachPlace } from "#lib/export/tables/prediction-columns.ts";
import { Dataset } from "#lib/tasks/dataset.ts";
import { predictRows, stagesOf } from "#lib/tasks/predictions.ts";
import { logOf, projectOn } from "#lib/testing/datasets.ts";
import { syntheticMarket } from "#lib/testing/markets.ts";
import { predictOnThreads } from "./predict-share.ts";

test("several threads predict exactly what one does", () => {
  const market = syntheticMarket(160_000);
  const answers = Array.from({ length: 80 }, (_, i) => ({ last: 100 + 1990 * i, classCode: i % 4 }));
  const dataset = new Dataset(projectOn([market]), [market], logOf(market, answers));
  const [shared] = predictOnThreads(dataset, "walk-forward", () => {});
  const asRead = Int8Array.from(eachPlace([shared]).map(({ of, i }) => of.classIndex[i]));
  const [alone] = predictRows(dataset, stagesOf(dataset, "walk-forward"), () => {});
  expect(asRead.every((classIndex, row) => classIndex === alone.classIndex[row])).toBe(true);
  expect(alone.classIndex.at(-1)).toBeGreaterThan(-1);
  for (const column of ["classIndex", "probabilities", "inSample"])
    expect(Buffer.from(shared[column].buffer).equals(Buffer.from(alone[column].buffer))).toBe(true);
});
