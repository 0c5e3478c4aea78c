// Rounds over 100,000 headlines beside scikit-learn's. The folder holds news/sentfin_train.csv.
// node bench/news.ts --data DIR --python PATH
import { mkdtempDisposableSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { aligned } from "#lib/cli/simulate-text.ts";
import { readLabelledHeadlines } from "#lib/ingest/headlines/read-labelled.ts";
import { randomIndex, seededRandom } from "#lib/learning/random.ts";
import { createRound } from "#lib/learning/round.ts";
import { examplesAt } from "#lib/learning/simulation/trial.ts";
import { textExperiment } from "#lib/tasks/text-simulation.ts";
import { flags, milliseconds, runPython } from "./learning/setup.ts";

const [POOL, LABELS, REPEATS] = [100_000, 300, 9];

const { rows } = await readLabelledHeadlines(join(flags.data, "news/sentfin_train.csv"), {});
const random = seededRandom(1);
const anyWords = (): string[] => rows.text[randomIndex(rows.text.length, random)].split(" ");
/** The start of one real headline and the end of another. */
const spliced = (): string => [...anyWords().slice(0, 5), ...anyWords().slice(-5)].join(" ");
const training = Array.from({ length: POOL }, (_, row) => ({
  text: rows.text[row] ?? spliced(),
  label: rows.label[row % rows.label.length],
}));

const startedAt = performance.now();
const experiment = textExperiment({ training, test: training.slice(0, 10) });
const forFeatures = performance.now() - startedAt;
const labelled = [...Array(LABELS).keys()];

function roundTime(model: string, strategy: string): number {
  const round = createRound(
    experiment.pool,
    experiment.modelNamed(model),
    experiment.strategyNamed(strategy),
  );
  return milliseconds(
    () => round({ examples: examplesAt(experiment, labelled), labelled, taken: [], batchSize: 10, seed: 1 }),
    REPEATS,
  );
}

using folder = mkdtempDisposableSync(join(tmpdir(), "candlemark-"));
const file = join(folder.path, "texts.json");
writeFileSync(
  file,
  JSON.stringify({ texts: training.map(({ text }) => text), answers: rows.label.slice(0, LABELS) }),
);
const peer: Record<string, number> = JSON.parse(runPython(join(import.meta.dirname, "news.py"), file));

const times: [string, number, number][] = [
  ["words and characters, margin", roundTime("default", "margin"), peer.both],
  ["words alone, margin", roundTime("softmax", "margin"), peer.words],
  ["a committee's votes", roundTime("default", "vote-entropy"), peer.committee],
  ["the default learner", roundTime("default", "default"), peer.both],
  ["the features, once", forFeatures, peer.features],
];
const lines = times.map(([name, ours, theirs]) => [
  name,
  ours.toFixed(1),
  theirs.toFixed(1),
  2 * ours <= theirs ? "yes" : "NO",
]);
console.log(
  `${aligned([["100,000 headlines, in ms", "ours", "scikit-learn", "met"], ...lines])}\nTarget: half.`,
);
