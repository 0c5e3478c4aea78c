import type { Examples } from "../examples.ts";
import { SparseBuilder, type SparseRows } from "../sparse.ts";

/** What the sparse columns of a text's row mean. They are its terms: tones, words and pairs of words. */
export interface TextColumns {
  /** How many of the terms, from the first, are tones from the word lists. */
  toneCount: number;
  /** It grows as new words are met. */
  termCount: number;
  gramCount: number;
  /** The runs of characters in a term. */
  gramsOf(term: number): Int32Array;
}

/** Ways to read a text, each with the prior standard deviation of its weights. */
export type Views = Record<"words" | "characters" | "tone", number>;

/** The labelled texts' features, in only the columns that they use. Column 0 is left empty. */
export interface TextDesign {
  rows: SparseRows;
  /** What each column was multiplied by. */
  scales: Float32Array;
  /** The columns of the terms and of the grams, or 0. */
  ofTerm: Int32Array;
  ofGram: Int32Array;
}

export const BIAS = 1;
/** How much a telling feature's prior variance grows for each unit of evidence, and at most. */
const KEYWORD_GAIN = 1.5;
const MOST_GAIN = 20;

export function designOf(text: TextColumns, views: Views, examples: Examples): TextDesign {
  const { features } = examples;
  const { starts, columns, values } = features.sparse!;
  const scales = [0, 1, ...Array.from({ length: text.toneCount }, () => views.tone)];
  const firstWord = scales.length;
  const [ofTerm, ofGram] = [new Int32Array(text.termCount), new Int32Array(text.gramCount)];
  for (let tone = 0; tone < text.toneCount; tone++) ofTerm[tone] = BIAS + 1 + tone;
  const builder = new SparseBuilder();
  for (let row = 0; row < features.rows; row++) {
    builder.add(BIAS, 1);
    for (let at = starts[row]; at < starts[row + 1]; at++) {
      if (views.words > 0 || columns[at] < text.toneCount)
        builder.add((ofTerm[columns[at]] ||= scales.push(views.words) - 1), values[at]);
      if (views.characters === 0) continue;
      const grams = text.gramsOf(columns[at]);
      const share = values[at] / Math.sqrt(grams.length);
      for (const gram of grams) builder.add((ofGram[gram] ||= scales.push(views.characters) - 1), share);
    }
    builder.endRow();
  }
  const rows = builder.finish();
  const gains = keywordGains(rows, scales.length, examples).fill(1, 0, firstWord);
  for (let column = 0; column < gains.length; column++) gains[column] *= scales[column];
  for (let at = 0; at < rows.values.length; at++) rows.values[at] *= gains[rows.columns[at]];
  return { rows, scales: gains, ofTerm, ofGram };
}

/**
 * Classes of the analyst's own often turn on a few words. So a feature that keeps to some classes more than
 * chance allows, by the G statistic (Dunning, 1993), may take a larger weight.
 */
function keywordGains(
  { starts, columns }: SparseRows,
  columnCount: number,
  { classes, classCount }: Examples,
): Float32Array {
  const shares = new Float32Array(classCount);
  const seen = new Int32Array(columnCount);
  const seenByClass = new Int32Array(columnCount * classCount);
  const lastRow = new Int32Array(columnCount).fill(-1);
  classes.forEach((answer, row) => {
    shares[answer] += 1 / classes.length;
    for (let at = starts[row]; at < starts[row + 1]; at++) {
      const column = columns[at];
      if (lastRow[column] === row) continue;
      lastRow[column] = row;
      seen[column]++;
      seenByClass[column * classCount + answer]++;
    }
  });
  const gains = new Float32Array(columnCount).fill(1);
  for (let column = 0; column < columnCount; column++) {
    if (seen[column] < 2) continue;
    // Chance alone gives about one for each class.
    let evidence = -1 - classCount;
    for (let c = 0; c < classCount; c++) {
      const count = seenByClass[column * classCount + c];
      if (count > 0) evidence += 2 * count * Math.log(count / (seen[column] * shares[c]));
    }
    if (evidence > 0) gains[column] = Math.sqrt(Math.min(MOST_GAIN, 1 + KEYWORD_GAIN * evidence));
  }
  return gains;
}
