import { readFileSync } from "node:fs";
import path from "node:path";
import { shortFloat32 } from "#lib/learning/models/parameters-json.ts";
import { assetPath } from "#lib/paths.ts";

const NUMBERS_A_LINE = 8;

/** A file under source/, with the ones that it includes in quotes written out in place. */
export function sourceFile(name: string): string {
  return readFileSync(path.join(/* turbopackIgnore: true */ assetPath("cSource"), name), "utf8").replaceAll(
    /^#include "(.+)"$/gm,
    (_, included: string) => sourceFile(path.join(path.dirname(name), included)).trimEnd(),
  );
}

export function cNumber(value: number): string {
  // Written in full, a large one would be an integer that no C type holds.
  return Math.abs(value) < 2 ** 31 ? String(value) : value.toExponential();
}

/** The only way for a user's text into the source. Three octal digits a byte leave no quote, trigraph or comment. */
export function cString(text: string): string {
  const bytes = Array.from(Buffer.from(text), (byte) => {
    const character = String.fromCharCode(byte);
    return /[\w .-]/.test(character) ? character : `\\${byte.toString(8).padStart(3, "0")}`;
  });
  return `"${bytes.join("")}"`;
}

export function cDefines(values: Record<string, number>): string {
  return Object.entries(values)
    .map(([name, value]) => `#define ${name} ${value < 0 ? `(${cNumber(value)})` : cNumber(value)}\n`)
    .join("");
}

export function cArray(name: string, values: Float32Array | Int32Array | readonly number[]): string {
  const type = values instanceof Float32Array ? "float" : values instanceof Int32Array ? "int32_t" : "double";
  const numbers = Array.from(values, (value) => cNumber(type === "float" ? shortFloat32(value) : value));
  const lines = Array.from({ length: Math.ceil(numbers.length / NUMBERS_A_LINE) }, (_, line) =>
    numbers.slice(line * NUMBERS_A_LINE, (line + 1) * NUMBERS_A_LINE).join(", "),
  );
  // C has no empty array.
  return `static const ${type} ${name}[] = {\n  ${lines.join(",\n  ") || 0}\n};\n`;
}
