import type { OnProgress } from "../table/table.ts";
import { checkLineLength, textOf, type Source } from "./source.ts";

/** Drops comment lines and code fences, and turns the NaN and Infinity that Python writes into null. */
export function tidyJson(text: string): string {
  return text
    .replaceAll(/^[ \t]*(\/\/|```).*/gm, "")
    .replaceAll(/([:,[]\s*)(?:NaN|-?Infinity)(?=\s*(?:[,\]}]|$))/g, "$1null");
}

/** A source's text as strict JSON, cut between values so that no token is split. */
export async function* jsonTextOf(source: Source, onProgress?: OnProgress): AsyncGenerator<string> {
  let rest = "";
  for await (const chunk of textOf(source, onProgress)) {
    const text = rest + chunk;
    const cut = Math.max(0, text.lastIndexOf(","));
    yield tidyJson(text.slice(0, cut));
    rest = text.slice(cut);
    checkLineLength(source.name, rest.length);
  }
  yield tidyJson(rest);
}
