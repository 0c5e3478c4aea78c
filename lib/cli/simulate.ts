import { Command, InvalidArgumentError, Option } from "commander";
import type { ModelSettings } from "#lib/learning/models/settings.ts";
import { TaskName } from "#lib/schemas/project.ts";
import { balancings, keptFeatures, preselections, scalings } from "#lib/tasks/fitting-steps.ts";
import { simulationNumbers, type NumberSetting } from "#lib/tasks/simulation-numbers.ts";
import { withReadOptions } from "./read-options.ts";
import type { SimulateFlags } from "./simulate-run.ts";

function list(text: string): string[] {
  return [...new Set(text.split(",").map((name) => name.trim().toLowerCase()))];
}

function setting(text: string, earlier: ModelSettings | undefined): ModelSettings {
  const [, name, value] = /^\s*([a-z][\w-]*)\s*=(.+)$/i.exec(text) ?? [];
  if (!name) throw new InvalidArgumentError("Write it as name=value, such as trees=200.");
  return {
    ...earlier,
    [name.replaceAll(/[-_]([a-z])/g, (_, letter: string) => letter.toUpperCase())]: value,
  };
}

function time(text: string): number {
  // A time that names no zone is in UTC, whatever the machine's zone is.
  for (const spelling of [text, `${text}Z`, `${text}T00:00Z`]) {
    try {
      return Temporal.Instant.from(spelling).epochMilliseconds;
    } catch {
      continue;
    }
  }
  throw new InvalidArgumentError("Write it as 2021-06-30 or 2021-06-30T14:00:00Z.");
}

function numberOption(name: string, { summary, least, most, whole, usual }: NumberSetting): Option {
  const flag = name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
  return new Option(`--${flag} <number>`, summary).default(usual).argParser((text) => {
    const value = text.trim() === "" ? NaN : Number(text);
    if (value >= least && value <= most && (!whole || Number.isInteger(value))) return value;
    throw new InvalidArgumentError(`Give a ${whole ? "whole " : ""}number from ${least} to ${most}.`);
  });
}

function stepOption(name: string, summary: string, steps: readonly { name: string }[]): Option {
  return new Option(`--${name} <name>`, summary)
    .choices(steps.map((step) => step.name))
    .default(steps[0].name);
}

export function simulateCommand(): Command {
  const command = new Command("simulate")
    .description("replay labelling against known answers, and measure the labels that each strategy needs")
    .option("--candles <file>", "the candles")
    .option(
      "--truth <file>",
      "the answers, as time,label: the class or score of the window whose last candle opens then",
    )
    .addOption(
      new Option("--oracle <name>", "answer buy, hold or sell instead, or for scores the return in per cent")
        .choices(["forward-return"])
        .conflicts("truth"),
    )
    .addOption(
      new Option(
        "--trades <file>",
        "the trades; without --truth, a burst that the price then follows is informed",
      )
        .implies({ task: "order-flow" })
        .conflicts(["candles", "headlines", "test", "threshold", "window"]),
    )
    .addOption(
      new Option("--headlines <file>", "texts and their answers, as text,label")
        .implies({ task: "news" })
        .conflicts(["candles", "truth", "oracle", "mirror", "scaling", "balancing", "preselection"]),
    )
    .addOption(
      new Option("--test <file>", "headlines to test on, in the same form").conflicts([
        "candles",
        "testFrom",
      ]),
    )
    .addOption(new Option("--task <name>", "what is labelled").choices(TaskName.options).default("regime"))
    .option("--test-from <time>", "where the test set starts (default: the last 30% of the answers)", time)
    .option(
      "--mirror <pairs>",
      "classes that swap when prices are flipped, as up:down, or none (default: by their names); for scores, sign",
      list,
    )
    .option("--strategy <names>", "strategies, separated by commas", list, ["default", "random"])
    .option("--model <names>", "models, separated by commas", list, ["default"])
    .option("--set <name=value>", "a setting of the models; repeat it for more", setting)
    .option("--features <name>", "the feature set", "default")
    .addOption(stepOption("scaling", "how features are scaled", scalings))
    .addOption(stepOption("balancing", "how classes are evened out", balancings))
    .addOption(stepOption("preselection", "how features are chosen at each fit", preselections))
    .addOption(numberOption("keptFeatures", keptFeatures));
  for (const [name, setting] of Object.entries(simulationNumbers))
    command.addOption(numberOption(name, setting));
  return withReadOptions(command)
    .option("--svg <file>", "write the plot")
    .option("--json", "print one JSON value instead of the table")
    // Help lists the registries, which are loaded only once this command runs.
    .helpOption(false)
    .option("-h, --help", "show this help, with the strategies, models and feature sets")
    .action(async (flags: SimulateFlags & { help?: boolean }) => {
      const { describeChoices, runSimulation } = await import("./simulate-run.ts");
      if (flags.help) command.addHelpText("after", describeChoices()).help();
      await runSimulation(flags);
    });
}
