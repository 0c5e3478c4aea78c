import type { Classifier } from "#lib/learning/models/model.ts";
import type { Mark } from "#lib/learning/reasons.ts";
import type { Vocabulary } from "./vocabulary.ts";
import { placesIn, spellingsIn } from "./words.ts";

/** Of an article, only the opening words are tried. */
const WORDS_TRIED = 32;
const MOST_MARKS = 5;
/** A word is marked if it moved the log-odds by this much, and by this share of what the strongest did. */
const LEAST_MOVE = 0.05;
const LEAST_SHARE = 0.25;

/** The words without which the class's odds would change the most, in the order of the text. */
export function markWords(
  text: string,
  classIndex: number,
  vocabulary: Vocabulary,
  classifier: Classifier,
): Mark[] {
  const { rows, columns, values } = classifier.predict(vocabulary.encodeLeavingOut(text, WORDS_TRIED));
  const chanceAt = (row: number): number => Math.min(values[row * columns + classIndex], 1 - 1e-6);
  const [whole, ...without] = Array.from({ length: rows }, (_, row) =>
    Math.log(chanceAt(row) / (1 - chanceAt(row))),
  );
  const [places, spellings] = [placesIn(text), spellingsIn(text)];
  const marks = without
    .map((odds, at) => ({ from: places[at], to: places[at] + spellings[at].length, weight: whole - odds }))
    .sort((a, b) => Math.abs(b.weight) - Math.abs(a.weight));
  return marks
    .slice(0, MOST_MARKS)
    .filter(({ weight }) => Math.abs(weight) >= Math.max(LEAST_MOVE, LEAST_SHARE * Math.abs(marks[0].weight)))
    .sort((a, b) => a.from - b.from);
}
