import type { ProjectSettings } from "#lib/schemas/project.ts";

export interface Budget {
  /** In the budget's own unit. */
  spent: number;
  /** The time at the screen, at the hourly rate. */
  cost: number;
  /** At the latest pace. Null where that is not known yet. */
  answersLeft: number | null;
}

export function budgetOf(
  { budget, budgetUnit, hourlyRate }: ProjectSettings,
  effort: { answers: number; secondsSpent: number; secondsPerAnswer: number | null },
): Budget {
  const perSecond = { hours: 1 / 3600, money: hourlyRate / 3600 };
  const cost = effort.secondsSpent * perSecond.money;
  const [spent, perAnswer] =
    budgetUnit === "answers"
      ? [effort.answers, 1]
      : [effort.secondsSpent * perSecond[budgetUnit], (effort.secondsPerAnswer ?? 0) * perSecond[budgetUnit]];
  return {
    spent,
    cost,
    answersLeft: perAnswer > 0 ? Math.max(0, Math.floor((budget - spent) / perAnswer)) : null,
  };
}
