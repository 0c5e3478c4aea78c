"use client";

import { useMemo, useState, type ReactNode } from "react";
import { useMe } from "#components/accounts/me.ts";
import { useLabels } from "#components/edits/use-labels.ts";
import { useProject } from "#components/projects/project-context.tsx";
import { Placeholder } from "#components/ui/notice.tsx";
import { useShortcuts, type Shortcut } from "#components/ui/shortcuts.tsx";
import { isDisputed } from "#lib/tasks/ballots.ts";
import { DisputeList, type Shelf } from "./dispute-list.tsx";
import { Dispute } from "./dispute.tsx";
import styles from "./team.module.css";

export function DisputesPage(): ReactNode {
  const project = useProject();
  const labels = useLabels();
  const { log, ballots } = labels;
  const shelves = useMemo(() => {
    // By each sample's first entry, so that a new answer does not move its row.
    const all = [...new Set(log.map(({ sample }) => sample.id))].flatMap((id) => ballots.get(id) ?? []);
    const disputes = all.filter((ballot) => isDisputed(project, ballot));
    return {
      open: [],
      settled: [],
      ...Object.groupBy(disputes, ({ ruling }) => (ruling ? "settled" : "open")),
    };
  }, [project, log, ballots]);
  const [shelf, setShelf] = useState<Shelf>("open");
  const rows = shelves[shelf];
  const ids = rows.map(({ latest }) => latest.sample.id);

  // It holds still while colleagues add or settle others, and gives way to its neighbour when it leaves the list.
  const [chosen, choose] = useState<{ id?: string; index: number }>({ index: 0 });
  const found = ids.findIndex((id) => id === chosen.id);
  const index = found >= 0 ? found : Math.max(0, Math.min(chosen.index, ids.length - 1));
  if (ids[index] !== chosen.id || index !== chosen.index) choose({ id: ids[index], index });
  const moveTo = (to: number): void => {
    if (ids[to]) choose({ id: ids[to], index: to });
  };

  // Undoing a ruling brings its sample back on screen.
  const { name } = useMe();
  const last = log.at(-1);
  const [followed, follow] = useState(last?.id);
  if (last?.id !== followed) {
    follow(last?.id);
    if (followed && last?.settles && last.analyst === name) moveTo(ids.indexOf(last.sample.id));
  }

  const shortcuts: Shortcut[] = [
    { keys: ["arrowdown"], does: "Next dispute", run: () => moveTo(index + 1), repeats: true },
    { keys: ["arrowup"], does: "Previous dispute", run: () => moveTo(index - 1), repeats: true },
    ...labels.shortcuts,
  ];
  useShortcuts(shortcuts);
  const empty = shelf === "open" ? "No dispute is open" : "No dispute has been settled yet";
  return (
    <main className={styles.screen}>
      <DisputeList shelves={shelves} shelf={shelf} onShelf={setShelf} active={index} onMove={moveTo} />
      {rows.length > 0 ? (
        <Dispute ballot={rows[index]} nextId={ids[index + 1]} labels={labels} pageShortcuts={shortcuts} />
      ) : (
        <Placeholder>
          <h1>{labels.waiting ?? empty}</h1>
          <p>A dispute is a sample that analysts gave different classes.</p>
        </Placeholder>
      )}
    </main>
  );
}
