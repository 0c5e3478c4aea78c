import { useState, type ReactNode } from "react";
import { Verdict } from "#components/edits/controls.tsx";
import { describeSeries, describeSpan, showsTimes } from "#components/edits/describe.ts";
import { LabelThumbnail } from "#components/edits/range-thumbnail.tsx";
import { useProject } from "#components/projects/project-context.tsx";
import { Button, LinkButton } from "#components/ui/button.tsx";
import { Dialog } from "#components/ui/dialog.tsx";
import { formatTime } from "#components/ui/format.ts";
import { Row } from "#components/ui/layout.tsx";
import { Notice } from "#components/ui/notice.tsx";
import { SECOND } from "#lib/market/time.ts";
import type { LabelEntry } from "#lib/schemas/labels.ts";
import { hasWindows } from "#lib/schemas/project.ts";
import { seriesOf } from "#lib/tasks/edits.ts";
import { REOPENED } from "#lib/tasks/label-log.ts";
import { describeSource } from "./filters.ts";
import styles from "./review.module.css";

interface Props {
  sampleId: string;
  log: readonly LabelEntry[];
  onClose: () => void;
}

export function HistoryDialog({ sampleId, log, onClose }: Props): ReactNode {
  const entries = log.filter(({ sample }) => sample.id === sampleId).toReversed();
  return (
    <Dialog title="Label" wide onClose={onClose}>
      {entries.length > 0 ? (
        <History entries={entries} />
      ) : (
        <Notice tone="warning">This project has no such label. Check the link.</Notice>
      )}
    </Dialog>
  );
}

function History({ entries }: { entries: LabelEntry[] }): ReactNode {
  const project = useProject();
  const { blind } = project.settings;
  const [latest] = entries;
  const series = seriesOf(project, latest.sample.seriesId);
  const [copied, setCopied] = useState(false);
  const copyLink = (): void => void navigator.clipboard.writeText(location.href).then(() => setCopied(true));
  return (
    <>
      <div className={styles.portrait}>
        <LabelThumbnail label={latest} />
      </div>
      <Row>
        <h3 style={{ flex: 1 }}>{blind ? "Hidden market" : describeSeries(series)}</h3>
        <Button onClick={copyLink}>{copied ? "Copied" : "Copy the link"}</Button>
        {hasWindows(project) && (
          <LinkButton href={`/projects/${project.id}/explore?label=${latest.sample.id}`}>
            Show in the explorer
          </LinkButton>
        )}
      </Row>
      <table aria-label="History">
        <thead>
          <tr>
            <th>When (UTC)</th>
            <th>Who</th>
            <th>Answer</th>
            {showsTimes(project) && <th>Span (UTC)</th>}
            <th>Source</th>
            <th>Note</th>
          </tr>
        </thead>
        <tbody>
          {entries.map((entry) => {
            const merged = project.retiredClasses.find(({ code }) => code === entry.classCode);
            return (
              <tr key={entry.id}>
                <td>{formatTime(entry.labelledAt, SECOND)}</td>
                <td>
                  {entry.analyst} {entry.settles && <small>ruling</small>}
                </td>
                <td>
                  {entry.source !== REOPENED && <Verdict of={entry} />}{" "}
                  {merged && <small>given as {merged.name}</small>}
                </td>
                {showsTimes(project) && <td>{describeSpan(entry, series)}</td>}
                <td>
                  {describeSource(entry.source)}{" "}
                  {entry.hindsight && entry.kind !== "undo" && <small>hindsight</small>}
                </td>
                <td>{entry.note}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </>
  );
}
