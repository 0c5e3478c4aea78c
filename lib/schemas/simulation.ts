import { z } from "zod";
import { simulationNumbers, type NumberSetting } from "#lib/tasks/simulation-numbers.ts";
import { Upload } from "./import.ts";

function bounded({ least, most, whole }: NumberSetting): z.ZodNumber {
  return (whole ? z.int() : z.number()).min(least).max(most);
}

function withUsual(name: Exclude<keyof typeof simulationNumbers, "level">): z.ZodDefault<z.ZodNumber> {
  return bounded(simulationNumbers[name]).default(simulationNumbers[name].usual);
}

export const OwnLabels = z.object({ kind: z.literal("labels") });

export const ForwardReturns = z.object({
  kind: z.literal("forward-return"),
  lookahead: withUsual("lookahead"),
  threshold: withUsual("threshold"),
});

export const SimulationRequest = z.object({
  oracle: z.discriminatedUnion("kind", [
    OwnLabels,
    ForwardReturns,
    z.object({
      kind: z.literal("truth"),
      file: Upload,
      seriesId: z.string(),
      /** Classes that swap when prices are flipped, each as `up:down`. */
      mirror: z.array(z.string()).default([]),
    }),
  ]),
  /** Random picks always run beside these. */
  strategies: z.array(z.string()).max(20).default(["default"]),
  models: z.array(z.string()).min(1).max(20).default(["default"]),
  features: z.string().default("default"),
  budget: withUsual("budget"),
  batch: withUsual("batch"),
  seeds: withUsual("seeds"),
  noise: withUsual("noise"),
  level: bounded(simulationNumbers.level).optional(),
  hourlyRate: withUsual("hourlyRate"),
  secondsPerAnswer: withUsual("secondsPerAnswer"),
});
export type SimulationRequest = z.infer<typeof SimulationRequest>;
