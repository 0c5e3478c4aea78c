import { targetOf } from "#lib/tasks/window-space.ts";
import { featureSetOf, outputRange, type SavedModel } from "../model/saved-model.ts";
import { writerFor } from "./registry.ts";
import { cArray, cDefines, cString, sourceFile } from "./syntax.ts";

/** One C99 file that needs only libm. */
export function writeC(saved: SavedModel): string {
  const { task, classes, window, intervals, features, scaling, model } = saved;
  const [least, most] = outputRange(saved);
  const reach = featureSetOf(saved).history(window) + 1;
  const opening = `/*
 * Candlemark's ${model.name} model, on the ${features.set} features of ${intervals.join(" and ")} candles.
 * Fitted on ${saved.labels} labels, and on candles up to ${saved.fittedUntil}: a backtest must start after that.
 *
 * C99. Link with -lm, and do not use -ffast-math. To use this file as its own header:
 *   #define CANDLEMARK_HEADER_ONLY
 *   #include "this-file.c"
 */
`;
  return [
    opening,
    cDefines({
      CANDLEMARK_WINDOW: window,
      CANDLEMARK_HISTORY: Math.max(window, reach),
      CANDLEMARK_CLASSES: classes.length,
      CANDLEMARK_OUTPUTS: task === "score" ? 1 : classes.length,
    }),
    sourceFile("interface.c"),
    `#ifndef CANDLEMARK_HEADER_ONLY

const char *const candlemark_class_names[] = {${classes.map(({ name }) => cString(name)).join(", ")}};
const int candlemark_class_codes[] = {${classes.map(({ code }) => code).join(", ")}};

#define OUTPUTS CANDLEMARK_OUTPUTS`,
    cDefines({
      TAPE_CANDLES: reach,
      FEATURES: features.names.length,
      LIMIT: scaling.limit,
      LEAST_OUTPUT: least,
      MOST_OUTPUT: most,
    }),
    sourceFile("tape.c"),
    sourceFile(`features/${features.set}.c`),
    cArray("centres", scaling.centres) + cArray("factors", scaling.factors),
    writerFor(model.name, targetOf(task))(model.parameters as never),
    sourceFile("predict.c"),
    "#endif\n",
  ].join("\n");
}
