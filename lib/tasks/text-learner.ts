import { UserError } from "#lib/errors.ts";
import { Vocabulary } from "#lib/features/text/vocabulary.ts";
import { markWords } from "#lib/features/text/marks.ts";
import { createMatrix, spreadRows, type Matrix } from "#lib/learning/matrix.ts";
import type { Classifier, Model } from "#lib/learning/models/model.ts";
import { chooseTextModel, textModels } from "#lib/learning/models/text.ts";
import { findNamed } from "#lib/learning/named.ts";
import { seededRandom } from "#lib/learning/random.ts";
import { createRound, type Pool } from "#lib/learning/round.ts";
import { chooseStrategy } from "#lib/learning/strategies/registry.ts";
import type { Source } from "#lib/market/source.ts";
import { textOf } from "./stories.ts";
import type { Learning, SampleModel } from "./window-learner.ts";
import { encodeInOrder, learnerOver } from "./window-rounds.ts";
import { positionOf, windowAt, type Windows } from "./windows.ts";

/** More texts would hardly change how common a word is found to be. */
const COUNTED_TEXTS = 20_000;
const REFERENCE_TEXTS = 1000;
/** How many texts are scored at once, so that memory stays flat. */
const BLOCK = 16_384;

/** Presents texts to the learner. Word counts and class shares come from the unlabelled texts alone. */
export class TextSpace {
  readonly vocabulary: Vocabulary;
  readonly reference: Matrix;
  readonly #unlabelled: readonly string[];

  constructor(unlabelled: readonly string[]) {
    const some = (limit: number): string[] =>
      Array.from(spreadRows(unlabelled.length, limit), (row) => unlabelled[row]);
    this.#unlabelled = unlabelled;
    this.vocabulary = new Vocabulary(some(COUNTED_TEXTS));
    this.reference = this.vocabulary.encode(some(REFERENCE_TEXTS));
  }

  createPool(positions: Float64Array): Pool {
    const features = this.vocabulary.encode(this.#unlabelled);
    return { features, positions, span: 1, ofEvents: false, reference: this.reference };
  }

  modelNamed(name: string): Model {
    return chooseTextModel(name, this.vocabulary);
  }
}

function textsAt(sources: readonly Source[], { market, last }: Windows): string[] {
  return Array.from(last, (row, index) => textOf(sources[market[index]], row));
}

/** The curve fits many models on one pool, whose words are counted once. */
const spaces = new WeakMap<Windows, TextSpace>();

function spaceOf(sources: readonly Source[], unlabelled: Windows): TextSpace {
  return spaces.getOrInsertComputed(unlabelled, () => new TextSpace(textsAt(sources, unlabelled)));
}

function encoderOf(sources: readonly Source[], { vocabulary }: TextSpace): (windows: Windows) => Matrix {
  return (windows) => vocabulary.encode(textsAt(sources, windows));
}

function storyModel(
  sources: readonly Source[],
  { vocabulary }: TextSpace,
  classifier: Classifier,
  classCount: number,
): SampleModel {
  return {
    predict(windows) {
      const texts = textsAt(sources, windows);
      const chances = createMatrix(texts.length, classCount);
      for (let from = 0; from < texts.length; from += BLOCK) {
        const block = classifier.predict(vocabulary.encode(texts.slice(from, from + BLOCK)));
        chances.values.set(block.values, from * classCount);
      }
      return chances;
    },
    mark: ({ market, last }, classIndex) =>
      markWords(textOf(sources[market], last), classIndex, vocabulary, classifier),
  };
}

export const onText: Learning = {
  models: textModels,
  rival: "characters",

  check({ model, modelSettings = {}, strategy, features }) {
    chooseStrategy(strategy, "classes");
    findNamed(textModels, model, "model for text");
    if (features !== "default" || Object.keys(modelSettings).length > 0)
      throw new UserError("invalid", "A model for text has no settings and no feature sets. Leave them out.");
  },

  fit(sources, settings, labels, reference, seed) {
    const { model, classCount } = settings;
    const space = spaceOf(sources, reference);
    const { examples } = encodeInOrder(labels, encoderOf(sources, space), settings);
    const classifier = space.modelNamed(model).fit(examples, space.reference, seededRandom(seed));
    return storyModel(sources, space, classifier, classCount);
  },

  createLearner(sources, settings, pool) {
    const { model, strategy, classCount } = settings;
    const space = spaceOf(sources, pool);
    const positions = Float64Array.from(pool.last, (_, row) => positionOf(windowAt(pool, row)));
    const round = createRound(
      space.createPool(positions),
      space.modelNamed(model),
      chooseStrategy(strategy, "classes"),
    );
    return learnerOver(
      pool,
      round,
      (labels) => encodeInOrder(labels, encoderOf(sources, space), settings),
      (classifier) => storyModel(sources, space, classifier, classCount),
    );
  },
};
