import { createMatrix, selectRows, spreadRows } from "../matrix.ts";
import { blend, blendClasses, type Blend } from "./blend.ts";
import { defineModel, type ListedModel } from "./model.ts";

const BACKGROUND = 200;
const BACKGROUND_WEIGHT = 0.3;
/** Balancing in full would call an event whatever has a chance of one in fifty. */
const BALANCE = 0.5;

/** The default model for rare events. An unlabelled sample is almost surely none, class 0, so some train as that. */
export const rareEvents: ListedModel<Blend> = defineModel({
  ...blend,
  restore: (parameters) => blend.restore(parameters),
  train(examples, _settings, random, reference) {
    const background = selectRows(reference, spreadRows(reference.rows, BACKGROUND));
    const features = createMatrix(examples.features.rows + background.rows, reference.columns);
    features.values.set(examples.features.values);
    features.values.set(background.values, examples.features.values.length);
    const classes = new Int32Array(features.rows);
    classes.set(examples.classes);
    const weights = new Float32Array(features.rows).fill(BACKGROUND_WEIGHT);
    weights.set(examples.weights);
    return blendClasses({ ...examples, features, classes, weights }, reference, BALANCE, random);
  },
});
