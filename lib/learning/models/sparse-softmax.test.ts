import { expect, test } from "vitest";
import { seededRandom } from "../random.ts";
import { SparseBuilder } from "../sparse.ts";
import { fitSparseSoftmax } from "./sparse-softmax.ts";

test("reaches the optimum that scikit-learn finds", () => {
  const rows = [
    [1, 0, 0.5],
    [0, 1, 0],
    [0.5, 1, 0],
    [0, 0, 1],
    [1, 0.5, 0],
    [0, 0.5, 1],
  ];
  const design = new SparseBuilder();
  for (const row of rows) {
    for (const [column, value] of row.entries()) if (value !== 0) design.add(column, value);
    design.endRow();
  }
  const examples = {
    classes: Int32Array.of(0, 1, 1, 2, 0, 1),
    weights: Float32Array.of(1, 1, 2, 1, 1, 0.5),
    classCount: 3,
  };
  // LogisticRegression(C=1, fit_intercept=False).fit(rows, classes, weights).coef_.T
  const expected = [0.7133, -0.2369, -0.4764, -0.4451, 0.9882, -0.5431, -0.1655, -0.1274, 0.2929];
  const weights = fitSparseSoftmax(design.finish(), 3, examples, seededRandom(1));
  expect([...weights].filter((_, at) => at % 4 < 3)).toEqual(
    expected.map((weight) => expect.closeTo(weight, 2)),
  );
});
