import { formatCount, formatDuration } from "#components/ui/format.ts";
import type { Figure } from "#components/ui/layout.tsx";
import type { Progress } from "#lib/engine/project/progress.ts";

/** What the labelling has cost so far, whatever the task. */
export function effortFigures({
  answers,
  skipped,
  unsure,
  secondsPerAnswer,
  secondsSpent,
}: Progress): Figure[] {
  return [
    {
      name: "Answers",
      value: formatCount(answers),
      detail: `${skipped} skipped, ${unsure} unsure`,
    },
    {
      name: "Pace",
      value: secondsPerAnswer === null ? "–" : `${formatDuration(1000 * secondsPerAnswer)} each`,
      detail: `${formatDuration(1000 * secondsSpent)} in all`,
    },
  ];
}
