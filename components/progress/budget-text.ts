import { formatCount } from "#components/ui/format.ts";
import type { ProjectSettings } from "#lib/schemas/project.ts";

export const budgetTitles: Record<ProjectSettings["budgetUnit"], string> = {
  answers: "Answers",
  hours: "Hours",
  money: "Cost",
};

export function formatSpent(spent: number, { budget, budgetUnit }: ProjectSettings): string {
  return `${budgetUnit === "hours" ? spent.toFixed(1) : formatCount(Math.round(spent))} of ${formatCount(budget)}`;
}
