// How often the comparison page claims an edge: on random walks, and on walks with momentum planted in them.
import { parseArgs } from "node:util";
import { compareOnWalk } from "#lib/testing/edges.ts";

const { values } = parseArgs({
  options: {
    walks: { type: "string", default: "100" },
    candles: { type: "string", default: "3000" },
    leans: { type: "string", default: "0,0.6" },
    models: { type: "string", default: "default,softmax" },
  },
});

const rows = values.leans.split(",").map((text) => {
  const walk = { candles: Number(values.candles), lean: Number(text) };
  const results = Array.from({ length: Number(values.walks) }, (_, seed) =>
    compareOnWalk({ ...walk, seed }, values.models.split(",")),
  );
  const accuracy = results.reduce((total, { nested }) => total + nested.value, 0) / results.length;
  return {
    ...walk,
    walks: results.length,
    "edges claimed": results.filter(({ verdict }) => verdict === "edge").length,
    "mean balanced accuracy": Number(accuracy.toFixed(3)),
  };
});
console.table(rows);
