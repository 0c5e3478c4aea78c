import { usualFitting } from "#lib/schemas/fitting.ts";
import type { ProjectSettings } from "#lib/schemas/project.ts";
import type { Task } from "./task.ts";

export function usualSettings(task: Task, window: number): ProjectSettings {
  return {
    strategy: "default",
    ...usualFitting,
    budget: 300,
    budgetUnit: "answers",
    hourlyRate: 300,
    halfLifeDays: 0,
    rollsHoldOut: true,
    repeats: false,
    campaign: null,
    laterCandles: task.laterCandles(window),
    blind: false,
    overlap: 0,
    overlapAnalysts: 3,
  };
}
