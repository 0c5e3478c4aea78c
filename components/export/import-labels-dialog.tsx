import { keepPreviousData, useQuery, useQueryClient } from "@tanstack/react-query";
import { useState, type ReactNode } from "react";
import { follow, useJob } from "#components/data/use-job.ts";
import { useProject } from "#components/projects/project-context.tsx";
import { Button } from "#components/ui/button.tsx";
import { Dialog } from "#components/ui/dialog.tsx";
import { ChoiceField, Fields } from "#components/ui/field.tsx";
import { listTimeZones } from "#components/ui/format.ts";
import { Row } from "#components/ui/layout.tsx";
import { JobProgress } from "#components/ui/meter.tsx";
import { ErrorNotice, Loaded, Notice } from "#components/ui/notice.tsx";
import { call } from "#lib/api/client.ts";
import { startLabelImport } from "#lib/api/endpoints/label-imports.ts";
import { dateOrders } from "#lib/ingest/settings.ts";
import { formatInterval } from "#lib/market/interval.ts";
import type { Upload } from "#lib/schemas/import.ts";
import type { LabelImportReport, LabelImportSettings } from "#lib/schemas/label-import.ts";
import { LabelsPreview } from "./labels-preview.tsx";

const asInFile = { name: "", title: "As in the file" } as const;

const pointChoices = [
  { name: "candles", title: "Its own candle" },
  { name: "windows", title: "The window that ends on it" },
] as const;

const conflictChoices = [
  { name: "keep", title: "Keep the project's label" },
  { name: "replace", title: "Take the file's label" },
] as const;

export function ImportLabelsDialog({
  file,
  onClose,
}: {
  file: Upload;
  onClose: (imported?: LabelImportReport) => void;
}): ReactNode {
  const { id, series } = useProject();
  const queries = useQueryClient();
  const [settings, setSettings] = useState<LabelImportSettings>({});
  const change = (changes: LabelImportSettings): void => setSettings({ ...settings, ...changes });
  const start = (preview: boolean) =>
    call(startLabelImport, { id, body: { file, settings: { ...settings, preview } } });
  const preview = useQuery({
    queryKey: [file.id, settings],
    queryFn: async () => {
      const { result, error } = await follow((await start(true)).jobId, () => {});
      if (error) throw new Error(error.message);
      return result as LabelImportReport;
    },
    placeholderData: keepPreviousData,
    staleTime: "static",
    retry: false,
  });
  const job = useJob<void, LabelImportReport>(
    () => start(false),
    (report) => {
      void queries.invalidateQueries();
      onClose(report);
    },
  );
  const report = preview.data;
  const lacksClass = report?.classes.some(({ into }) => into === null);
  const hasChanges = report && report.added + (settings.conflicts === "replace" ? report.conflicts : 0) > 0;
  return (
    <Dialog wide title={`Import labels from ${file.name}`} onClose={() => onClose()}>
      <Fields>
        <ChoiceField
          label="Series"
          choices={[
            asInFile,
            ...series.map((each) => ({
              name: each.id,
              title: `${each.symbol} ${formatInterval(each.interval)}`,
            })),
          ]}
          value={settings.series ?? ""}
          onChange={(name) => change({ series: name || undefined })}
        />
        <ChoiceField
          label="Zone of times that name none"
          choices={[
            { name: "", title: "UTC, unless that is in doubt" },
            ...listTimeZones().map((name) => ({ name })),
          ]}
          value={settings.timezone ?? ""}
          onChange={(name) => change({ timezone: name || undefined })}
        />
        <ChoiceField
          label="Date order"
          choices={[asInFile, ...dateOrders.map((name) => ({ name }))]}
          value={settings.dateOrder ?? ""}
          onChange={(name) => change({ dateOrder: name || undefined })}
        />
        {report?.points && (
          <ChoiceField
            label="Each time labels"
            choices={pointChoices}
            value={settings.points ?? report.points}
            onChange={(points) => change({ points })}
          />
        )}
        {report && report.conflicts > 0 && (
          <ChoiceField
            label="Where they disagree"
            choices={conflictChoices}
            value={settings.conflicts ?? "keep"}
            onChange={(conflicts) => change({ conflicts })}
          />
        )}
      </Fields>
      <Loaded query={preview}>
        {(shown) => (
          <LabelsPreview
            report={shown}
            chosen={settings.classes ?? {}}
            onChoose={(classes) => change({ classes })}
          />
        )}
      </Loaded>
      {lacksClass && <Notice tone="warning">Choose a class for each name in the file.</Notice>}
      <JobProgress title="Importing" job={job} />
      <ErrorNotice error={job.error} />
      <Row>
        <Button
          tone="primary"
          disabled={!hasChanges || lacksClass || preview.isFetching || job.running}
          onClick={() => job.start()}
        >
          Import
        </Button>
        <small>Imported labels are never used as test labels.</small>
      </Row>
    </Dialog>
  );
}
