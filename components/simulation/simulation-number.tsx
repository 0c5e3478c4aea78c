import type { ReactNode } from "react";
import { NumberField } from "#components/ui/field.tsx";
import { simulationNumbers, type NumberSetting } from "#lib/tasks/simulation-numbers.ts";

const titles = {
  lookahead: "Look-ahead",
  threshold: "Threshold",
  budget: "Budget",
  batch: "Batch",
  seeds: "Seeds",
  noise: "Noise",
  hourlyRate: "Hourly rate",
  secondsPerAnswer: "Seconds an answer",
};

export type NumberName = keyof typeof titles;

export function SimulationNumber({
  name,
  ...field
}: {
  name: NumberName;
  value: number;
  onChange: (value: number) => void;
}): ReactNode {
  const { summary, least, most, whole }: NumberSetting = simulationNumbers[name];
  return (
    <NumberField
      label={titles[name]}
      hint={summary}
      min={least}
      max={most}
      step={whole ? 1 : "any"}
      {...field}
    />
  );
}
