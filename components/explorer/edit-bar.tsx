import Link from "next/link";
import type { ReactNode } from "react";
import { OnlyFor } from "#components/accounts/only-for.tsx";
import { ClassButtons, Command, UndoButtons, Verdict } from "#components/edits/controls.tsx";
import { describeSpan } from "#components/edits/describe.ts";
import type { Labels } from "#components/edits/use-labels.ts";
import { useProject } from "#components/projects/project-context.tsx";
import type { Series } from "#lib/schemas/series.ts";
import styles from "./explorer.module.css";
import type { Selection } from "./use-selection.ts";

interface Props {
  series: Series;
  zone: string;
  selection: Selection;
  all: Labels;
  findSimilar: (() => void) | undefined;
}

export function EditBar({ series, zone, selection, all, findSimilar }: Props): ReactNode {
  const { id } = useProject();
  const { label, range } = selection;
  return (
    <section className={styles.edits} aria-label="Edit">
      <OnlyFor circle="labellers">
        <div className={styles.bar}>
          <ClassButtons choose={selection.classify} />
          <span className={styles.push}>
            <Command shortcut="/" run={findSimilar}>
              Find similar
            </Command>
            <Command shortcut="s" run={selection.split}>
              Split
            </Command>
            <Command shortcut="u" run={selection.merge}>
              Merge with next
            </Command>
            <Command shortcut="delete" run={selection.remove}>
              Delete
            </Command>
          </span>
          <UndoButtons labels={all} />
        </div>
      </OnlyFor>
      <div className={styles.status}>
        <output aria-label="Selection">
          {label && <Verdict of={label} />}
          {range
            ? describeSpan(range, series, zone)
            : "Drag across the chart, or hold Shift and press an arrow, to select."}
        </output>
        {label && <Link href={`/projects/${id}/labels?label=${label.sample.id}`}>History</Link>}
        <small className={styles.note}>{label?.note}</small>
        <OnlyFor circle="labellers">
          <small>What you label or change here is marked as hindsight.</small>
        </OnlyFor>
        <small>
          <a href="https://www.tradingview.com/" target="_blank" rel="noreferrer">
            Charts by TradingView
          </a>
        </small>
      </div>
    </section>
  );
}
