import { parseBareNumber } from "../table/numbers.ts";
import type { DecimalMark, Row } from "../table/table.ts";

const [LF, CR, SPACE, QUOTE] = ["\n", "\r", " ", '"'].map((character) => character.charCodeAt(0));
const MAX_QUOTED_LENGTH = 200_000;

/**
 * Walks delimited text a row at a time. It records where cells start and end and copies none, so
 * numbers are parsed in place: that is most of the speed of a large import.
 */
export class LineCursor implements Row {
  line = 0;
  width = 0;
  #text = "";
  #position = 0;
  #nextLine = 1;
  readonly #separator: number;
  readonly #starts: number[] = [];
  readonly #ends: number[] = [];

  /** A space as the separator stands for any run of spaces. */
  constructor(separator: string) {
    this.#separator = separator.charCodeAt(0);
  }

  /** How much text waits for the end of its row. */
  get pending(): number {
    return this.#text.length - this.#position;
  }

  /** The rows that `chunk` completes, without the empty lines. */
  *read(chunk: string, isLast: boolean): Generator<Row> {
    this.#text = [this.#text.slice(this.#position), chunk, isLast ? "\n" : ""].join("");
    this.#position = 0;
    while (this.#advance(isLast)) {
      if (this.width > 1 || this.#ends[0] > this.#starts[0]) yield this;
    }
  }

  cell(column: number): string {
    if (column >= this.width) return "";
    const start = this.#starts[column];
    const text = this.#text.slice(start, this.#ends[column]).trim();
    return start > 0 && this.#text.charCodeAt(start - 1) === QUOTE ? text.replaceAll('""', '"') : text;
  }

  bareNumber(column: number, mark: DecimalMark): number {
    if (column >= this.width) return NaN;
    return parseBareNumber(this.#text, this.#starts[column], this.#ends[column], mark);
  }

  #advance(isLast: boolean): boolean {
    const text = this.#text;
    const { length } = text;
    const separator = this.#separator;
    let at = this.#position;
    let width = 0;
    let lines = 1;
    let code = separator;
    while (code === separator) {
      while (at < length && text.charCodeAt(at) === SPACE) at++;
      const closing = at < length && text.charCodeAt(at) === QUOTE ? this.#closingQuote(at, isLast) : 0;
      if (closing === undefined) return false;
      const start = closing ? at + 1 : at;
      if (closing) {
        for (; at < closing; at++) if (text.charCodeAt(at) === LF) lines++;
      }
      for (; at < length; at++) {
        code = text.charCodeAt(at);
        if (code === separator || code === LF || code === CR) break;
      }
      if (at === length) return false;
      this.#starts[width] = start;
      this.#ends[width++] = closing || at;
      at++;
    }
    if (code === CR) {
      if (at === length) return false;
      if (text.charCodeAt(at) === LF) at++;
    }
    this.#position = at;
    this.width = width;
    this.line = this.#nextLine;
    this.#nextLine += lines;
    return true;
  }

  /**
   * Where the quoted cell ends; undefined if more text is needed to tell. A stray quote gives 0 and
   * is read as text, so that it spoils one row and not the rest of the file.
   */
  #closingQuote(opening: number, isLast: boolean): number | undefined {
    const text = this.#text;
    let closing = text.indexOf('"', opening + 1);
    while (closing >= 0 && text[closing + 1] === '"') closing = text.indexOf('"', closing + 2);
    if (closing < 0) return isLast || text.length - opening > MAX_QUOTED_LENGTH ? 0 : undefined;
    let after = closing + 1;
    while (this.#separator !== SPACE && text[after] === " ") after++;
    if (after === text.length) return undefined;
    const code = text.charCodeAt(after);
    return code === this.#separator || code === LF || code === CR ? closing : 0;
  }
}
