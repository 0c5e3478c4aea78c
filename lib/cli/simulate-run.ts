import { writeFile } from "node:fs/promises";
import { UserError } from "#lib/errors.ts";
import { featureSets } from "#lib/features/registry.ts";
import { models } from "#lib/learning/models/registry.ts";
import { strategies } from "#lib/learning/strategies/registry.ts";
import { simulateFiles, type FileSimulation } from "#lib/services/simulate-files.ts";
import { withProgress } from "./progress-line.ts";
import { simulationSvg } from "./simulate-svg.ts";
import { simulationText } from "./simulate-text.ts";

export interface SimulateFlags extends Omit<FileSimulation, "candles" | "strategies" | "models"> {
  candles?: string;
  oracle?: "forward-return";
  strategy: string[];
  model: string[];
  svg?: string;
  json?: boolean;
}

export function describeChoices(): string {
  return Object.entries({ Strategies: strategies, Models: models, "Feature sets": featureSets })
    .flatMap(([title, registry]) => [
      `\n${title}:`,
      ...registry.map(({ name, summary }) => `  ${name.padEnd(24)}${summary}`),
    ])
    .join("\n");
}

export async function runSimulation({
  candles,
  oracle,
  strategy,
  model,
  svg,
  json,
  ...flags
}: SimulateFlags): Promise<void> {
  if (!candles || !(flags.truth ?? oracle)) {
    throw new UserError(
      "invalid",
      "Give --candles FILE, and either --truth FILE or --oracle forward-return.",
    );
  }
  if (oracle && flags.task === "event") {
    throw new UserError(
      "invalid",
      "Forward returns are not events. Give --truth FILE, or leave out --task event.",
    );
  }
  const request = { ...flags, candles, strategies: strategy, models: model };
  const result = await withProgress("Simulating", (onProgress) => simulateFiles(request, onProgress));
  console.log(json ? JSON.stringify(result) : simulationText(result, request));
  if (svg) await writeFile(svg, simulationSvg(result));
}
