import { isBlank, type Table } from "../table/table.ts";
import { LineCursor } from "./line-cursor.ts";
import { checkLineLength, textOf, type Format, type Source } from "./source.ts";

/** The comma comes late, because it also stands inside numbers and dates. */
const separators = ["\t", ";", "|", ",", " "];
const NO_SEPARATOR = "\0";

export const delimited: Format = {
  name: "text file",
  matches: ({ text }) => text.trim() !== "",
  async tables(source, opening) {
    const separator = findSeparator(opening.text);
    const cuts = separators.with(-1, NO_SEPARATOR).map((each) => cutAt(each, source));
    return [{ ...cutAt(separator, source), cuts }];
  },
};

function cutAt(separator: string, source: Source): Table {
  return {
    name: source.name,
    weight: source.size,
    async *rows(onProgress) {
      const cursor = new LineCursor(separator);
      for await (const chunk of textOf(source, onProgress)) {
        yield cursor.read(chunk, false);
        checkLineLength(source.name, cursor.pending);
      }
      yield cursor.read("", true);
    },
  };
}

/** The first separator that splits nearly as many lines as any other does. */
function findSeparator(text: string): string {
  const splitLines = separators.map(
    (separator) =>
      new LineCursor(separator)
        .read(text, true)
        .take(300)
        .filter((row) => !isBlank(row) && row.width > 1)
        .toArray().length,
  );
  const most = Math.max(...splitLines);
  return separators[splitLines.findIndex((count) => count >= 0.6 * most)];
}
