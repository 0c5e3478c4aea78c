// What pre-training gains the deep network. node bench/models/pre-training.ts --data DIR
import { aligned } from "#lib/cli/simulate-text.ts";
import { chooseModel } from "#lib/learning/models/registry.ts";
import { meanEstimate } from "#lib/learning/simulation/curves.ts";
import { experimentOn, mean, readSources, testPoints } from "./cases.ts";

const LABELS = [20, 50, 300];
const SEEDS = [1, 2, 3, 4];

const experiments = (await readSources())
  .filter(({ task }) => task === "regime")
  .map((source) => experimentOn(source));

/** For each count of labels, each file's mean accuracy. Every method gets the same labels. */
function accuracies(preTraining: string): number[][] {
  const model = chooseModel("deep-net", "classes", { preTraining });
  return LABELS.map((count) =>
    experiments.map((one) => mean(SEEDS.map((seed) => testPoints(model, one, count, seed)))),
  );
}

const plain = accuracies("none");
const gains = ["autoencoder", "rbm"].map((method) => [
  `gain from ${method}`,
  ...accuracies(method).map((files, i) => {
    const { value, high } = meanEstimate(files.map((points, file) => (points - plain[i][file]) / 100));
    return `${(100 * value).toFixed(1)} ±${(100 * (high - value)).toFixed(1)}`;
  }),
]);
console.log(
  aligned([
    ["Accuracy in per cent", ...LABELS.map((count) => `${count} labels`)],
    ["without pre-training", ...plain.map((files) => mean(files).toFixed(1))],
    ...gains,
  ]),
);
