import type { ReactNode, Ref } from "react";
import { useProject } from "#components/projects/project-context.tsx";
import { stepsOf } from "#lib/tasks/scale.ts";

/** Takes a score that lies between the steps of the scale. Enter gives it as the answer. */
export function ValueInput({
  ref,
  onAnswer,
}: {
  ref: Ref<HTMLInputElement>;
  onAnswer: (value: number) => void;
}): ReactNode {
  const steps = stepsOf(useProject().classes);
  return (
    <input
      ref={ref}
      type="number"
      required
      aria-label="Score"
      placeholder="Number (Y)"
      min={Math.min(...steps)}
      max={Math.max(...steps)}
      step="any"
      style={{ flex: "0 0 110px" }}
      onKeyDown={({ key, currentTarget: input }) => {
        if (key === "Enter" && input.reportValidity()) onAnswer(input.valueAsNumber);
        else if (key !== "Escape") return;
        input.value = "";
        input.blur();
      }}
    />
  );
}
