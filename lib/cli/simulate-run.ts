import { writeFile } from "node:fs/promises";
import { UserError } from "#lib/errors.ts";
import { featureSets } from "#lib/features/registry.ts";
import { ReadSettings } from "#lib/ingest/settings.ts";
import { models } from "#lib/learning/models/registry.ts";
import { describeLimits, type ModelSettings } from "#lib/learning/models/settings.ts";
import { textModels } from "#lib/learning/models/text.ts";
import type { Named } from "#lib/learning/named.ts";
import type { SimulationResult } from "#lib/learning/simulation/result.ts";
import { strategies } from "#lib/learning/strategies/registry.ts";
import { parseInput } from "#lib/schemas/parse.ts";
import { simulateFiles, type FileSimulation } from "#lib/services/simulate-files.ts";
import { simulateHeadlines } from "#lib/services/simulate-headlines.ts";
import { simulateTrades } from "#lib/services/simulate-trades.ts";
import { withProgress } from "./progress-line.ts";
import { simulationSvg } from "./simulate-svg.ts";
import { simulationText } from "./simulate-text.ts";

export interface SimulateFlags extends Omit<FileSimulation, "candles" | "strategies" | "models"> {
  candles?: string;
  headlines?: string;
  trades?: string;
  test?: string;
  oracle?: "forward-return";
  strategy: string[];
  model: string[];
  set?: ModelSettings;
  svg?: string;
  json?: boolean;
}

export function describeChoices(): string {
  const line = ({ name, summary }: Named): string => `  ${name.padEnd(24)}${summary}`;
  const modelLines = models.flatMap((model) => [
    `${line(model)} For ${model.predicts.join(" and ")}.`,
    ...model.settings.map((setting) =>
      line({
        name: `  ${setting.name}=${setting.usual}`,
        summary: `  ${setting.summary} (${describeLimits(setting)})`,
      }),
    ),
  ]);
  return Object.entries({
    Strategies: strategies.map(line),
    Models: modelLines,
    "Models for news": textModels.map(line),
    "Feature sets": featureSets.map(line),
  })
    .flatMap(([title, lines]) => [`\n${title}:`, ...lines])
    .join("\n");
}

export async function runSimulation({
  strategy,
  model,
  set,
  svg,
  json,
  ...flags
}: SimulateFlags): Promise<void> {
  const reading = parseInput(ReadSettings, flags);
  const request = { ...flags, reading, strategies: strategy, models: model, modelSettings: set };
  const result = await withProgress("Simulating", (onProgress) => simulateTask(request, onProgress));
  console.log(json ? JSON.stringify(result) : simulationText(result, request));
  if (svg) await writeFile(svg, simulationSvg(result));
}

type Request = Omit<FileSimulation, "candles"> &
  Pick<SimulateFlags, "candles" | "headlines" | "trades" | "test" | "oracle">;

function simulateTask(
  { candles, headlines, trades, oracle, ...request }: Request,
  onProgress: (share: number) => void,
): Promise<SimulationResult> {
  if (request.task === "news" || headlines) {
    if (request.task === "news" && headlines) return simulateHeadlines({ ...request, headlines }, onProgress);
    throw new UserError("invalid", "Give --task news and --headlines FILE together.");
  }
  if (request.task === "order-flow" || trades) {
    if (request.task === "order-flow" && trades) return simulateTrades({ ...request, trades }, onProgress);
    throw new UserError("invalid", "Give --task order-flow and --trades FILE together.");
  }
  if (!candles || !(request.truth ?? oracle)) {
    throw new UserError(
      "invalid",
      "Give --candles FILE, and either --truth FILE or --oracle forward-return.",
    );
  }
  if (oracle && request.task === "event") {
    throw new UserError(
      "invalid",
      "Forward returns are not events. Give --truth FILE, or leave out --task event.",
    );
  }
  return simulateFiles({ ...request, candles }, onProgress);
}
