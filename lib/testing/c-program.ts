import { execFileSync, spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import path from "node:path";
import { candleFields, toRows, type Market } from "#lib/market/candles.ts";
import { temporaryFile } from "./files.ts";

const compiler = process.env.CC || "cc";
// Clang alone warns of inline functions that a feature set happens not to call.
const flags = "-std=c99 -pedantic -Wall -Wextra -Werror -Wno-unused-function -O1".split(" ");

/** Builds `main`, which may include the source as "model.c", and returns what runs it on some input. */
export function compileC(source: string, main: string, { linked = false } = {}): (input?: string) => Buffer {
  if (spawnSync(compiler, ["--version"]).status !== 0) {
    throw new Error(
      `These tests compile exported models, and "${compiler}" does not run. Install a C compiler ` +
        "(apt-get install gcc libc6-dev, or xcode-select --install), or name one in $CC.",
    );
  }
  const cwd = path.dirname(temporaryFile(source, "model.c").path);
  writeFileSync(path.join(cwd, "main.c"), main);
  execFileSync(compiler, [...flags, "main.c", ...(linked ? ["model.c"] : []), "-o", "main", "-lm"], { cwd });
  return (input) => execFileSync(path.join(cwd, "main"), { input, maxBuffer: 1 << 28 });
}

/** Runs `statements` on each whole window, with `candles`, `count` and `interval`. Returns what they `emit`. */
export function compileForWindows(source: string, statements: string): (market: Market) => Float64Array {
  const run = compileC(
    source,
    `#include <stdio.h>
#include "model.c"
static candlemark_candle candles[10000];
static void emit(double value) { fwrite(&value, sizeof value, 1, stdout); }
int main(void) {
  long long interval;
  int count = 0;
  if (scanf("%lld", &interval) != 1) return 1;
  for (candlemark_candle *c = candles; scanf("%lld %lf %lf %lf %lf %lf %d", &c->time, &c->open, &c->high,
                                             &c->low, &c->close, &c->volume, &c->follows_break) == 7; c++) {
    if (++count < CANDLEMARK_WINDOW) continue;
    ${statements}
  }
  return 0;
}
`,
  );
  return ({ candles, interval, breaks }) => {
    const rows = toRows(candles).map((row) =>
      [...candleFields.map((field) => row[field]), Number(breaks.includes(row.time))].join(" "),
    );
    return new Float64Array(Uint8Array.from(run([interval, ...rows].join("\n"))).buffer);
  };
}
