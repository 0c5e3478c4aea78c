import { Fragment, type CSSProperties, type ReactNode } from "react";
import { useProject } from "#components/projects/project-context.tsx";
import type { Receipt } from "#lib/services/labels.ts";
import type { SampleStory } from "#lib/services/sample-story.ts";
import styles from "./story.module.css";

const SHOWN_LENGTH = 500;

/** The text just answered. Words that spoke for the model's guess are filled, and those against it underlined. */
export function MarkedWords({
  sample,
  receipt: { guess },
}: {
  sample: SampleStory;
  receipt: Receipt;
}): ReactNode {
  const guessed = useProject().classes.find(({ code }) => code === guess?.classCode);
  const marks = guess?.marks ?? [];
  const text = sample.text.slice(0, Math.max(SHOWN_LENGTH, marks.at(-1)?.to ?? 0));
  return (
    <p className={styles.marked} dir="auto" style={{ "--guess": guessed?.colour } as CSSProperties}>
      {marks.map(({ from, to, weight }, index) => (
        <Fragment key={from}>
          {text.slice(marks[index - 1]?.to ?? 0, from)}
          <mark
            data-against={weight < 0 || undefined}
            title={`${weight < 0 ? "Against" : "For"} ${guessed?.name}`}
          >
            {text.slice(from, to)}
          </mark>
        </Fragment>
      ))}
      {text.slice(marks.at(-1)?.to ?? 0)}
    </p>
  );
}
