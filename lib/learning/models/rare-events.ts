import { createMatrix, selectRows, spreadRows } from "../matrix.ts";
import { balanced } from "./balance.ts";
import { blend, fitBlend } from "./blend.ts";
import type { Model } from "./model.ts";

const BACKGROUND = 200;
const BACKGROUND_WEIGHT = 0.3;
/** Balancing in full would call an event whatever has a chance of one in fifty. */
const BALANCE = 0.5;

/** The default model for rare events. An unlabelled sample is almost surely none, class 0, so some train as that. */
export const rareEvents: Model = {
  ...blend,
  fit(examples, reference, random) {
    const background = selectRows(reference, spreadRows(reference.rows, BACKGROUND));
    const features = createMatrix(examples.features.rows + background.rows, reference.columns);
    features.values.set(examples.features.values);
    features.values.set(background.values, examples.features.values.length);
    const classes = new Int32Array(features.rows);
    classes.set(examples.classes);
    const weights = new Float32Array(features.rows).fill(BACKGROUND_WEIGHT);
    weights.set(examples.weights);
    return balanced(fitBlend({ ...examples, features, classes, weights }, random), reference, BALANCE);
  },
};
