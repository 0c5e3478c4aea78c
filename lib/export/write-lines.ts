import { writeFile } from "node:fs/promises";

const PIECE_LENGTH = 1 << 16;

/** Joins lines into pieces, since each write has a fixed cost. */
export function* inPieces(lines: Iterable<string>): Generator<string> {
  let piece = "";
  for (const line of lines) {
    piece += line;
    if (piece.length < PIECE_LENGTH) continue;
    yield piece;
    piece = "";
  }
  yield piece;
}

export function writeLines(file: string, lines: Iterable<string>): Promise<void> {
  return writeFile(file, inPieces(lines));
}
