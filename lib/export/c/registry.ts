import { UserError } from "#lib/errors.ts";
import type { Target } from "#lib/learning/models/model.ts";
import { modelsFor } from "#lib/learning/models/registry.ts";
import { blendInC } from "./models/blend.ts";
import { kernelMachineInC } from "./models/kernel-machine.ts";
import { layerInC } from "./models/layer.ts";
import { networkInC } from "./models/network.ts";
import { patternsInC } from "./models/patterns.ts";
import { rulesInC } from "./models/rules.ts";
import { treesInC } from "./models/trees.ts";

/** Defines `run_model`, which reads FEATURES scaled values and writes OUTPUTS, from a model's parameters. */
type Writer = (parameters: never) => string;

const writers: Partial<Record<string, Writer>> = {
  default: blendInC,
  softmax: layerInC,
  perceptron: layerInC,
  linear: layerInC,
  polynomial: kernelMachineInC,
  svm: kernelMachineInC,
  "neural-net": networkInC,
  "deep-net": networkInC,
  tree: treesInC,
  forest: treesInC,
  "indicator-rules": rulesInC,
  "candle-patterns": patternsInC,
};

export const modelsInC = Object.keys(writers);

export function writerFor(model: string, target: Target): Writer {
  const writer = writers[model];
  if (writer) return writer;
  const others = modelsFor(target)
    .map(({ name }) => name)
    .filter((name) => writers[name]);
  throw new UserError(
    "invalid",
    `The ${model} model cannot be written as C. Save it as JSON, or change to one of: ${others.join(", ")}.`,
  );
}
