import type { ReactNode } from "react";
import { Verdict } from "#components/edits/controls.tsx";
import { describeSpan, showsTimes } from "#components/edits/describe.ts";
import { useProject } from "#components/projects/project-context.tsx";
import { formatDuration, formatSignificant } from "#components/ui/format.ts";
import type { LabelEntry } from "#lib/schemas/labels.ts";
import type { Ballot } from "#lib/tasks/ballots.ts";
import { seriesOf } from "#lib/tasks/edits.ts";
import styles from "./team.module.css";

/** Each analyst's answer, and then what the sample's label is. */
export function AnswerCards({ ballot, label }: { ballot: Ballot; label: LabelEntry | undefined }): ReactNode {
  const { answers, ruling } = ballot;
  const outcome = ruling ?? (label && { ...label, note: "" });
  return (
    <ul className={styles.answers} aria-label="Answers">
      {answers
        .toSorted((a, b) => a.analyst.localeCompare(b.analyst, "en", { numeric: true }))
        .map((answer) => (
          <AnswerCard key={answer.analyst} title={answer.analyst} entry={answer} />
        ))}
      {outcome && (
        <AnswerCard title={ruling ? `Settled by ${ruling.analyst}` : "Consensus"} entry={outcome} isOutcome />
      )}
    </ul>
  );
}

function AnswerCard({
  title,
  entry,
  isOutcome,
}: {
  title: string;
  entry: LabelEntry;
  isOutcome?: boolean;
}): ReactNode {
  const project = useProject();
  const { sample, value, hindsight, kind, durationMs, note } = entry;
  return (
    <li data-outcome={isOutcome}>
      <small>
        {title}
        {durationMs !== null && ` · ${formatDuration(durationMs)}`}
        {hindsight && kind === "label" && " · hindsight"}
      </small>
      <strong>
        <Verdict of={entry} /> {value !== null && `(${formatSignificant(value)})`}
      </strong>
      {project.task === "event" && showsTimes(project) && (
        <small>{describeSpan(entry, seriesOf(project, sample.seriesId))}</small>
      )}
      {note && <p>{note}</p>}
    </li>
  );
}
