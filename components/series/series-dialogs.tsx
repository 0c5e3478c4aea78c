import { useRouter } from "next/navigation";
import { useState, type ReactNode } from "react";
import { useAction } from "#components/data/use-api.ts";
import { useJob } from "#components/data/use-job.ts";
import { Button } from "#components/ui/button.tsx";
import { Dialog } from "#components/ui/dialog.tsx";
import { ChoiceField, Field } from "#components/ui/field.tsx";
import { Form } from "#components/ui/form.tsx";
import { Row } from "#components/ui/layout.tsx";
import { JobProgress } from "#components/ui/meter.tsx";
import { ErrorNotice, Notice } from "#components/ui/notice.tsx";
import { call } from "#lib/api/client.ts";
import { changeSeries, deleteSeries, resampleSeries } from "#lib/api/endpoints/series.ts";
import { countOf } from "#lib/ingest/problems.ts";
import { canLengthen } from "#lib/ingest/series/lengthen.ts";
import { toInterval } from "#lib/ingest/settings.ts";
import { countOfKind, type Series } from "#lib/schemas/series.ts";
import type { SeriesDetail } from "#lib/services/series.ts";

type Props = SeriesDetail & { onClose: () => void };

const intervals = "1m 5m 15m 30m 1h 2h 4h 6h 12h 1d 1w 1M 3M 12M".split(" ");

export function RenameDialog({ series, onClose }: Props): ReactNode {
  const [symbol, setSymbol] = useState(series.symbol);
  const rename = useAction(changeSeries, onClose);
  return (
    <Dialog title="Rename the series" onClose={onClose}>
      <Form onSubmit={() => rename.mutate({ id: series.id, body: { symbol } })}>
        <Field label="Symbol" hint="Exports use the new name.">
          <input required value={symbol} onChange={({ target }) => setSymbol(target.value)} />
        </Field>
        <ErrorNotice error={rename.error} />
        <Row>
          <Button type="submit" tone="primary">
            Rename
          </Button>
        </Row>
      </Form>
    </Dialog>
  );
}

export function ResampleDialog({ series, onClose }: Props): ReactNode {
  const ofTrades = series.kind === "trades";
  const longer = intervals.filter((name) => ofTrades || canLengthen(series.interval, toInterval(name)));
  const [interval, setInterval] = useState(longer[0]);
  const router = useRouter();
  const job = useJob<void, Series>(
    () => call(resampleSeries, { id: series.id, body: { interval } }),
    ({ id }) => router.push(`/series/${id}`),
  );
  return (
    <Dialog
      title={ofTrades ? "Build candles from the trades" : "Resample to a longer interval"}
      onClose={onClose}
    >
      {longer.length === 0 ? (
        <Notice>No usual interval is a whole number of these candles.</Notice>
      ) : (
        <Form onSubmit={job.start}>
          <p>
            This makes a new series. Periods follow UTC, weeks start on Monday, and{" "}
            {ofTrades ? "a period with no trade" : "a part period at either end"} is left out.
          </p>
          <ChoiceField
            label="Interval"
            choices={longer.map((name) => ({ name }))}
            value={interval}
            onChange={setInterval}
          />
          <JobProgress title="Resampling" job={job} />
          <ErrorNotice error={job.error} />
          <Row>
            <Button type="submit" tone="primary" disabled={job.running}>
              {ofTrades ? "Build" : "Resample"}
            </Button>
          </Row>
        </Form>
      )}
    </Dialog>
  );
}

export function DeleteDialog({ series, projects, onClose }: Props): ReactNode {
  const router = useRouter();
  const remove = useAction(deleteSeries, () => router.push("/series"));
  const query = { projects: projects.map(({ id }) => id).join(",") };
  return (
    <Dialog title={`Delete ${series.symbol}?`} onClose={onClose}>
      <p>Its {countOfKind(series.count, series.kind)} will be gone for good.</p>
      {projects.length > 0 && (
        <Notice tone="warning">
          These projects use it, and will be deleted with all their labels. Export them first if you need
          them.
          <ul>
            {projects.map(({ id, name, answers }) => (
              <li key={id}>
                {name} ({countOf(answers, "answer")})
              </li>
            ))}
          </ul>
        </Notice>
      )}
      <ErrorNotice error={remove.error} />
      <Row>
        <Button
          tone="danger"
          disabled={remove.isPending}
          onClick={() => remove.mutate({ id: series.id, query })}
        >
          Delete the series{projects.length > 0 && ` and ${countOf(projects.length, "project")}`}
        </Button>
        <Button onClick={onClose}>Keep it</Button>
      </Row>
    </Dialog>
  );
}
