import { argmaxOfRow, rowOf } from "#lib/learning/matrix.ts";
import { models } from "#lib/learning/models/registry.ts";
import { findNamed } from "#lib/learning/named.ts";
import { scale } from "#lib/learning/scaling.ts";
import type { Market } from "#lib/market/candles.ts";
import { closeTime } from "#lib/market/interval.ts";
import type { EpochMs } from "#lib/market/time.ts";
import { BLOCK } from "#lib/tasks/window-space.ts";
import { fromFloat32, tableOf, type Columns, type Table } from "../table.ts";
import { featureSetOf, outputRange, type SavedModel } from "./saved-model.ts";

interface Prediction {
  time: EpochMs;
  outputs: Float32Array;
  likeliest: number;
}

function* predictEach(saved: SavedModel, market: Market): Generator<Prediction> {
  const { window, scaling, model } = saved;
  const { time } = market.candles;
  const set = featureSetOf(saved);
  const { predict } = findNamed(models, model.name, "model").restore(model.parameters);
  for (let first = window - 1; first < time.length; first += BLOCK) {
    const lasts = new Int32Array(Math.min(BLOCK, time.length - first)).map((_, row) => first + row);
    const outputs = predict(scale(scaling, set.compute(market, lasts, window)));
    for (let row = 0; row < outputs.rows; row++) {
      yield { time: time[first + row], outputs: rowOf(outputs, row), likeliest: argmaxOfRow(outputs, row) };
    }
  }
}

function scoreColumns(saved: SavedModel): Columns<Prediction> {
  const [least, most] = outputRange(saved);
  return { value: ["number", ({ outputs }) => fromFloat32(Math.max(least, Math.min(most, outputs[0])))] };
}

function classColumns({ classes }: SavedModel): Columns<Prediction> {
  const columns: Columns<Prediction> = {
    predicted: ["text", ({ likeliest }) => classes[likeliest].name],
    predicted_code: ["integer", ({ likeliest }) => classes[likeliest].code],
    confidence: ["number", ({ outputs, likeliest }) => fromFloat32(outputs[likeliest])],
  };
  for (const [c, { name }] of classes.entries())
    columns[`p_${name}`] = ["number", ({ outputs }) => fromFloat32(outputs[c])];
  return columns;
}

/** A row for each candle that ends a whole window. */
export function predictionsTable(saved: SavedModel, market: Market): Table {
  const fittedUntil = Date.parse(saved.fittedUntil);
  return tableOf(predictEach(saved, market), market.candles.time.length - saved.window + 1, {
    time: ["time", ({ time }) => time],
    available_at: ["time", ({ time }) => closeTime(time, market.interval)],
    ...(saved.task === "score" ? scoreColumns(saved) : classColumns(saved)),
    in_sample: ["boolean", ({ time }) => time < fittedUntil],
  });
}
