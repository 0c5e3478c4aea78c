import type { OnProgress } from "../table/table.ts";
import { checkLineLength, textOf, type Source } from "./source.ts";

const STRING_OR_NOT_A_NUMBER = /("(?:[^"\\]|\\.)*"?)|NaN|-?Infinity/g;

/** Drops comment lines and code fences, and turns the NaN and Infinity that Python writes into null. */
export function tidyJson(text: string): string {
  const bare = text.replaceAll(/^[ \t]*(\/\/|```).*/gm, "");
  if (!/NaN|Infinity/.test(bare)) return bare;
  return bare.replaceAll(STRING_OR_NOT_A_NUMBER, (_, quoted?: string) => quoted ?? "null");
}

function hasOddQuotes(json: string): boolean {
  const unescaped = json.replaceAll(/\\./g, "");
  let isOdd = false;
  for (let at = unescaped.indexOf('"'); at >= 0; at = unescaped.indexOf('"', at + 1)) isOdd = !isOdd;
  return isOdd;
}

/** A source's text as strict JSON, cut between values so that no token is split. */
export async function* jsonTextOf(source: Source, onProgress?: OnProgress): AsyncGenerator<string> {
  let rest = "";
  let opening = "";
  // A piece that starts inside a string is given its opening quote for the while.
  const tidy = (piece: string): string => {
    const tidied = tidyJson(opening + piece);
    const own = tidied.slice(opening.length);
    opening = hasOddQuotes(tidied) ? '"' : "";
    return own;
  };
  for await (const chunk of textOf(source, onProgress)) {
    const text = rest + chunk;
    const cut = Math.max(0, text.lastIndexOf(","));
    yield tidy(text.slice(0, cut));
    rest = text.slice(cut);
    checkLineLength(source.name, rest.length);
  }
  yield tidy(rest);
}
