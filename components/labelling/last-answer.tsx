import { Check } from "lucide-react";
import type { ReactNode } from "react";
import { OnlyFor } from "#components/accounts/only-for.tsx";
import { Command } from "#components/edits/controls.tsx";
import type { Pinning } from "#components/edits/use-pin.ts";
import { useProject } from "#components/projects/project-context.tsx";
import { ClassName } from "#components/ui/class-name.tsx";
import { formatPercent } from "#components/ui/format.ts";
import { useSampleView } from "#components/views/registry.ts";
import styles from "./labelling.module.css";
import type { Answered } from "./session.ts";

/** The model's guess appears only here, once it can no longer sway the answer. */
export function LastAnswer({
  last,
  pin,
  children,
}: {
  last: Answered | undefined;
  pin: Pinning;
  children: ReactNode;
}): ReactNode {
  const { classes } = useProject();
  const { prompt, Afterword } = useSampleView();
  const given = classes.find(({ code }) => code === last?.verdict.classCode);
  const guess = last?.receipt?.guess;
  const guessed = classes.find(({ code }) => code === guess?.classCode);
  return (
    <section className={styles.last} aria-label="Last answer">
      {Afterword && (
        <div className={styles.afterword}>
          {last?.receipt && <Afterword sample={last.sample} receipt={last.receipt} />}
        </div>
      )}
      {last && (
        <span className={styles.fact}>
          <small>You</small>
          {given ? (
            <ClassName of={given} />
          ) : last.verdict.value !== undefined ? (
            last.verdict.value
          ) : last.verdict.kind === "skip" ? (
            "skipped"
          ) : (
            "unsure"
          )}
        </span>
      )}
      {guess && guessed && (
        <span className={styles.fact}>
          <small>Model</small>
          <ClassName of={guessed} />
          {guess.confidence !== null && <small>{formatPercent(guess.confidence)}</small>}
          {guessed === given && <Check aria-label="agrees" color="var(--good)" />}
        </span>
      )}
      <small title={last?.receipt?.why}>{last ? last.receipt?.why : prompt}</small>
      {pin.error && <span role="alert">Not pinned. {pin.error.message}</span>}
      <span>
        <OnlyFor circle="reviewers">
          <Command shortcut="p" run={pin.toggle}>
            {pin.pinned ? "Unpin" : "Pin"}
          </Command>
        </OnlyFor>
        {children}
      </span>
    </section>
  );
}
