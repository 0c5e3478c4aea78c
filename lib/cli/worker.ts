import { z } from "zod";
import { dataPlace } from "#lib/paths.ts";
import { parseInput } from "#lib/schemas/parse.ts";
import { becomeWorker } from "#lib/services/roles.ts";
import { stopOnSignal } from "./lifetime.ts";

const Options = z.object({ jobs: z.coerce.number().int().min(1).max(64) });

export async function workerCommand(options: unknown): Promise<void> {
  stopOnSignal(await becomeWorker(parseInput(Options, options).jobs));
  console.log(`A Candlemark worker is ready on ${dataPlace()}`);
}
