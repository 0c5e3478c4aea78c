import { createMatrix, type Matrix } from "#lib/learning/matrix.ts";
import type { TextColumns } from "#lib/learning/models/text-design.ts";
import { SparseBuilder } from "#lib/learning/sparse.ts";
import { TONE_COLUMNS, toneFeatures } from "./tone.ts";
import { hashText, wordReader, type Word } from "./words.ts";

const GRAM_BITS = 18;
const GRAM_LENGTHS = [3, 4, 5];
const PAIR_WEIGHT = 0.6;
/** For a word that at most one text of the reference holds: mostly a name or a slip. */
const RARE_WEIGHT = 0.5;
/** The width of the sketch, by which strategies measure how far apart two texts are. */
const SKETCH_COLUMNS = 32;

/** A word, or a pair of neighbouring words. */
interface Term {
  column: number;
  hash: number;
  /** How many texts of the reference hold it. */
  texts: number;
  /** Empty for a pair or a tone. */
  form: string;
  grams?: Int32Array;
}

interface KnownWord extends Word {
  term: Term;
}

/** Of 30 bits, which a `Map` finds fastest. */
function pairHash(first: Word, second: Word): number {
  return Math.imul(Math.imul(first.hash, 31) ^ second.hash, 0x9e3779b1) >> 2;
}

/** The runs of characters in a word, with its ends marked. */
function gramsOf(form: string): Int32Array {
  const marked = `<${form.slice(0, 40)}>`;
  const grams = GRAM_LENGTHS.flatMap((length) =>
    Array.from({ length: marked.length - length + 1 }, (_, at) => hashText(marked, at, at + length)),
  );
  return Int32Array.from(grams, (hash) => Math.imul(hash, 0x9e3779b1) >>> (32 - GRAM_BITS));
}

/**
 * Turns texts into rows: sparse tones and TF-IDF weights of words and pairs. For strategies, dense columns hold
 * the tones again and a sketch of those weights (Charikar et al., 2002). All counts come from the reference. A word that is met later gets a
 * column, so that its spelling can speak for it, and changes no other row.
 */
export class Vocabulary implements TextColumns {
  readonly toneCount = TONE_COLUMNS;
  readonly gramCount = 2 ** GRAM_BITS;
  readonly #terms: Term[] = [];
  readonly #byForm = new Map<string, Term>();
  readonly #pairs = new Map<number, Term>();
  readonly #size: number;
  readonly #read = wordReader((word): KnownWord => {
    const term = this.#byForm.getOrInsertComputed(word.form, (form) => this.#add(form, word.hash, 0));
    return { ...word, term };
  });

  constructor(reference: readonly string[]) {
    this.#size = reference.length;
    for (let tone = 0; tone < TONE_COLUMNS; tone++) this.#add("", 0, 0);
    const pairCounts = new Map<number, number>();
    for (const text of reference) {
      const words = this.#read(text);
      for (const term of new Set(words.map((word) => word.term))) term.texts++;
      for (const hash of new Set(words.slice(1).map((word, i) => pairHash(words[i], word))))
        pairCounts.set(hash, (pairCounts.get(hash) ?? 0) + 1);
    }
    for (const [hash, texts] of pairCounts) if (texts > 1) this.#pairs.set(hash, this.#add("", hash, texts));
  }

  get termCount(): number {
    return this.#terms.length;
  }

  gramsOf(column: number): Int32Array {
    const term = this.#terms[column];
    return (term.grams ??= gramsOf(term.form));
  }

  encode(texts: readonly string[]): Matrix {
    return this.#encode(texts.length, (row) => this.#read(texts[row]));
  }

  /** The whole text, and then the text without each of its first `count` words in turn. */
  encodeLeavingOut(text: string, count: number): Matrix {
    const words = this.#read(text);
    return this.#encode(1 + Math.min(count, words.length), (row) =>
      row ? words.toSpliced(row - 1, 1) : words,
    );
  }

  #encode(rows: number, wordsAt: (row: number) => KnownWord[]): Matrix {
    const dense = createMatrix(rows, TONE_COLUMNS + SKETCH_COLUMNS);
    const sparse = new SparseBuilder();
    for (let row = 0; row < rows; row++) {
      const words = wordsAt(row);
      const terms = new Set(words.map(({ term }) => term));
      for (let i = 1; i < words.length; i++) {
        const pair = this.#pairs.get(pairHash(words[i - 1], words[i]));
        if (pair) terms.add(pair);
      }
      let squares = 0;
      for (const term of terms) squares += this.#weight(term) ** 2;
      const offset = row * dense.columns;
      const tones = toneFeatures(words);
      dense.values.set(tones, offset);
      for (let tone = 0; tone < TONE_COLUMNS; tone++) if (tones[tone] !== 0) sparse.add(tone, tones[tone]);
      for (const term of terms) {
        const value = this.#weight(term) / Math.sqrt(squares);
        sparse.add(term.column, value);
        const place = offset + TONE_COLUMNS + ((term.hash >>> 8) % SKETCH_COLUMNS);
        dense.values[place] += term.hash & 128 ? value : -value;
      }
      sparse.endRow();
    }
    return { ...dense, sparse: sparse.finish() };
  }

  #weight({ texts, form }: Term): number {
    const rare = texts < 2 ? RARE_WEIGHT : 1;
    return rare * (form ? 1 : PAIR_WEIGHT) * (1 + Math.log((1 + this.#size) / (1 + texts)));
  }

  #add(form: string, hash: number, texts: number): Term {
    const term = { column: this.#terms.length, hash, texts, form, grams: undefined };
    this.#terms.push(term);
    return term;
  }
}
