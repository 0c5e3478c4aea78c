import { useQueryClient } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import { useEffect, useState, type ReactNode } from "react";
import { useObservable } from "#components/data/observable.ts";
import { Button, LinkButton } from "#components/ui/button.tsx";
import { Dialog } from "#components/ui/dialog.tsx";
import { Row } from "#components/ui/layout.tsx";
import { JobProgress } from "#components/ui/meter.tsx";
import { ErrorNotice, Notice } from "#components/ui/notice.tsx";
import type { Imported } from "#lib/engine/jobs/import.ts";
import { ColumnPicker } from "./column-picker.tsx";
import { Destinations } from "./destinations.tsx";
import { GlimpseView } from "./glimpse-view.tsx";
import { ImportSession } from "./import-session.ts";
import { ReadingSettings } from "./reading-settings.tsx";
import { ReadingFigures, ReadingNotes, RowsLeftOut, withoutFlags } from "./reading-summary.tsx";
import styles from "./series.module.css";
import { useStartLabelling } from "./use-start-labelling.ts";

export function ImportDialog({
  files,
  into,
  onClose,
}: {
  files: File[];
  into?: string;
  onClose: () => void;
}): ReactNode {
  const [session] = useState(() => new ImportSession(files, { into }));
  const { settings, preview, current, busy, error } = useObservable(session);
  const [stored, setStored] = useState(false);
  const [queries, router, startLabelling] = [useQueryClient(), useRouter(), useStartLabelling()];
  useEffect(() => {
    const close = (): void => session.close();
    session.open();
    addEventListener("pagehide", close);
    return () => {
      removeEventListener("pagehide", close);
      close();
    };
  }, [session]);

  const store = (then: (imported: Imported) => Promise<void> | void): void =>
    session.store((imported) => {
      setStored(true);
      void queries.invalidateQueries();
      return then(imported);
    });
  const showSeries = ({ series }: Imported): void => {
    router.push(series.length === 1 ? `/series/${series[0].id}` : "/series");
    onClose();
  };
  const { report, destinations = [], glimpse = {} } = preview ?? {};
  const undecided = destinations.some(
    ({ misfit, conflicts }) => misfit || (conflicts > 0 && !settings.conflicts),
  );
  const ready = current && !busy && !report?.refusal && !undecided;
  const change = session.change.bind(session);
  const cancel = busy?.title === "Importing" ? () => session.cancel() : onClose;

  return (
    <Dialog
      wide
      title={`Import ${files.length === 1 ? files[0].name : `${files.length} files`}`}
      onClose={onClose}
    >
      {report && (
        <fieldset className={styles.preview} disabled={stored || busy?.title === "Importing"}>
          {report.refusal && <Notice tone="danger">{withoutFlags(report.refusal.message)}</Notice>}
          <Destinations
            destinations={destinations}
            choice={settings.conflicts}
            onChoose={(choice) => session.chooseConflicts(choice)}
          />
          <ReadingFigures report={report} zone={settings.timezone} />
          <ReadingNotes report={report} />
          <GlimpseView label={`The first ${report.kind}`} glimpse={glimpse} zone={settings.timezone} />
          <ReadingSettings
            report={report}
            destinations={destinations}
            settings={settings}
            onChange={change}
          />
          {report.table && (
            <ColumnPicker
              kind={report.kind}
              table={report.table}
              onChange={(columns) => change({ columns })}
            />
          )}
          <RowsLeftOut report={report} />
        </fieldset>
      )}
      <div className={styles.actions}>
        {stored && error && <Notice>The {report?.kind} are stored, but no project was made.</Notice>}
        <ErrorNotice error={error} />
        {busy && <JobProgress title={busy.title} job={{ running: true, progress: busy.progress, cancel }} />}
        {stored && error && (
          <Row>
            <LinkButton href="/projects/new">Set up a project</LinkButton>
          </Row>
        )}
        {report && !stored && (
          <Row>
            <Button
              tone="primary"
              disabled={!ready}
              onClick={() => store(({ series }) => startLabelling(series))}
            >
              Import and start labelling
            </Button>
            <Button disabled={!ready} onClick={() => store(showSeries)}>
              Import only
            </Button>
            <small>Nothing is stored until you import.</small>
          </Row>
        )}
      </div>
    </Dialog>
  );
}
