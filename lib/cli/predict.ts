import { pipeline } from "node:stream/promises";
import { csvLines } from "#lib/export/formats/csv.ts";
import { jsonArrayLines, objectTexts } from "#lib/export/formats/json-lines.ts";
import { inPieces } from "#lib/export/write-lines.ts";
import { ReadSettings } from "#lib/ingest/settings.ts";
import { parseInput } from "#lib/schemas/parse.ts";
import { predictFile } from "#lib/services/predict-file.ts";

export async function predict(model: string, candles: string, options: { json?: boolean }): Promise<void> {
  const { table, notes } = await predictFile(model, candles, parseInput(ReadSettings, options));
  for (const note of notes) console.error(note);
  const lines = options.json ? jsonArrayLines(objectTexts(table).flatMap((texts) => texts)) : csvLines(table);
  await pipeline(inPieces(lines), process.stdout).catch((error: NodeJS.ErrnoException) => {
    // A reader such as `head` closes the pipe once it has enough.
    if (error.code !== "EPIPE") throw error;
  });
}
