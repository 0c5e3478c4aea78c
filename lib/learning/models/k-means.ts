import { withMirrorImages } from "../examples.ts";
import { kMeans as findClusters, nearestCentres } from "../kernels/k-means.ts";
import type { Matrix } from "../matrix.ts";
import { defineModel } from "./model.ts";
import { wholeNumber } from "./settings.ts";
import { affordableRows } from "./speed.ts";
import { chancesByTally, tally, type Tally } from "./tally.ts";

/** The nearest centre's tally decides. */
export interface NamedClusters {
  centres: Matrix;
  tallies: Tally[];
}

export const kMeans = defineModel({
  name: "k-means",
  summary: "Clusters found without labels. The labels that fall in a cluster only name it.",
  predicts: ["classes"],
  settings: [wholeNumber("clusters", "how many clusters to find", 2, 200, 24)],
  train(labelled, { clusters }, random, reference) {
    const examples = withMirrorImages(labelled);
    const found = findClusters(reference, clusters, random).centres;
    const centres = found.rows > 0 ? found : { ...found, rows: 1, values: new Float32Array(found.columns) };
    const assignments = nearestCentres(examples.features, centres);
    const members = Map.groupBy(assignments.keys(), (row) => assignments[row]);
    const overall = tally(examples, assignments.keys());
    const tallies = Array.from({ length: centres.rows }, (_, centre) =>
      tally(examples, members.get(centre) ?? [], overall),
    );
    return { centres, tallies };
  },
  restore: ({ centres, tallies }: NamedClusters) => ({
    affordableRows: affordableRows(2 * centres.values.length),
    predict(features) {
      const assignments = nearestCentres(features, centres);
      return chancesByTally(features.rows, tallies[0].chances.length, (row) => tallies[assignments[row]]);
    },
  }),
});
