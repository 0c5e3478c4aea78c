// With 10% of 300 labels flipped, the share of the first 30 suggestions that are flipped ones, beside cleanlab's.
// node bench/upkeep/second-look.ts --data DIR --python PATH
import { mkdtempDisposableSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { sum } from "#lib/learning/evaluation/confusion.ts";
import { rowOf } from "#lib/learning/matrix.ts";
import { randomIndex, seededRandom, type Random } from "#lib/learning/random.ts";
import { finish } from "#lib/stepwise.ts";
import { judgeLabels } from "#lib/tasks/out-of-fold.ts";
import { featureSetFor, fitWindowModel } from "#lib/tasks/window-learner.ts";
import { packWindows, type LabelledWindow } from "#lib/tasks/windows.ts";
import { runPython } from "../learning/setup.ts";
import { labelling, truthsMatching, type Truth } from "./truths.ts";

const SEEDS = [0, 1, 2, 3, 4];
const [LABELS, FLIPPED] = [300, 30];

function shuffled<T>(items: readonly T[], random: Random): T[] {
  const keys = new Map(items.map((item) => [item, random()]));
  return items.toSorted((a, b) => keys.get(a)! - keys.get(b)!);
}

async function plantMistakes({ markets, settings, training }: Truth, clean: LabelledWindow[], seed: number) {
  const random = seededRandom(seed, 1);
  const flipped = new Set(shuffled([...clean.keys()], random).slice(0, FLIPPED));
  const another = (index: number): number =>
    (index + 1 + randomIndex(settings.classCount - 1, random)) % settings.classCount;
  const labels = clean.map((label, row) =>
    flipped.has(row) ? { ...label, classIndex: another(label.classIndex) } : label,
  );
  const pool = packWindows(training);
  const { doubts } = await finish(
    judgeLabels(labels, settings.classCount, "forest", (teachers, changes) =>
      fitWindowModel(markets, { ...settings, ...changes }, teachers, pool, seed),
    ),
  );
  const features = featureSetFor(settings).compute(markets[0], packWindows(labels).last, settings.window);
  return {
    flipped,
    ours: [...labels.keys()].toSorted((a, b) => doubts[b] - doubts[a]).slice(0, FLIPPED),
    forPeer: {
      labels: labels.map(({ classIndex }) => classIndex),
      features: labels.map((_, row) => [...rowOf(features, row)]),
    },
  };
}

const draws: Record<string, (truth: Truth, seed: number) => LabelledWindow[]> = {
  random: ({ training }, seed) => shuffled(training, seededRandom(seed)).slice(0, LABELS),
  queue: (truth, seed) =>
    labelling(truth, seed)
      .drop(LABELS / 10)
      .next().value!.labels,
};

using scratch = mkdtempDisposableSync(path.join(tmpdir(), "second-look-"));
const rows: Record<string, unknown> = {};
for await (const truth of truthsMatching(/trend/)) {
  for (const [name, draw] of Object.entries(draws)) {
    const cases = await Array.fromAsync(SEEDS, (seed) => plantMistakes(truth, draw(truth, seed), seed));
    const file = path.join(scratch.path, "cases.json");
    writeFileSync(file, JSON.stringify(cases.map(({ forPeer }) => forPeer)));
    const [linear, forest]: number[][][] = JSON.parse(
      runPython(path.join(import.meta.dirname, "cleanlab_ranking.py"), file),
    );
    const share = (rankings: number[][]): number =>
      Math.round(
        (100 * sum(rankings.map((first, i) => first.filter((row) => cases[i].flipped.has(row)).length))) /
          (FLIPPED * cases.length),
      );
    rows[`${truth.name}, ${name}`] = {
      "ours, %": share(cases.map(({ ours }) => ours)),
      "cleanlab on logistic": share(linear),
      "cleanlab on forest": share(forest),
    };
  }
}
console.table(rows);
