import { Radio } from "lucide-react";
import Link from "next/link";
import { useState, type ReactNode } from "react";
import { Button } from "#components/ui/button.tsx";
import { ChoiceField, Field } from "#components/ui/field.tsx";
import { Form } from "#components/ui/form.tsx";
import { Card, Row } from "#components/ui/layout.tsx";
import { JobProgress } from "#components/ui/meter.tsx";
import { ErrorNotice, Notice } from "#components/ui/notice.tsx";
import { call } from "#lib/api/client.ts";
import { startCollection } from "#lib/api/endpoints/imports.ts";
import type { Collected } from "#lib/engine/jobs/collect.ts";
import { describeGaps, exchanges, type CollectRequest } from "#lib/ingest/exchanges/registry.ts";
import { countOf } from "#lib/ingest/problems.ts";
import styles from "./series.module.css";
import { useStoringJob } from "./use-storing-job.ts";

const markets = exchanges.bybit.categories.map((name) => ({ name, title: `Bybit ${name}` }));

const durations = [
  { name: "", title: "The latest only" },
  { name: "1m", title: "1 minute" },
  { name: "15m", title: "15 minutes" },
  { name: "1h", title: "1 hour" },
  { name: "8h", title: "8 hours" },
];

const usual: CollectRequest = { exchange: "bybit", category: "linear", symbol: "BTCUSDT" };

export function CollectCard({
  title,
  initial = usual,
}: {
  title: string;
  initial?: CollectRequest;
}): ReactNode {
  const [request, setRequest] = useState(initial);
  const job = useStoringJob<CollectRequest, Collected>((body) => call(startCollection, { body }));
  const change = (changes: Partial<CollectRequest>): void => setRequest({ ...request, ...changes });
  return (
    <Card
      title={title}
      intro="Bybit serves only its latest trades, so they are gathered as they happen. For history, import its files."
    >
      <Form onSubmit={() => job.start(request)}>
        <fieldset className={styles.settings} disabled={job.running}>
          <ChoiceField
            label="Trades of"
            choices={markets}
            value={request.category}
            onChange={(category) => change({ category })}
          />
          <Field label="Pair or contract">
            <input
              required
              value={request.symbol}
              onChange={({ target }) => change({ symbol: target.value })}
            />
          </Field>
          <ChoiceField
            label="For how long"
            choices={durations}
            value={request.duration ?? ""}
            onChange={(duration) => change({ duration: duration || undefined })}
          />
        </fieldset>
        <JobProgress title="Collecting" job={job} />
        <ErrorNotice error={job.error} />
        {job.stopped === request && !job.error && <Notice>Stopped. The trades so far are stored.</Notice>}
        {job.result && (
          <Notice tone={job.result.gaps > 0 ? "warning" : undefined}>
            Stored {countOf(job.result.stored, "new trade")} in{" "}
            <Link href={`/series/${job.result.series.id}`}>{job.result.series.symbol}</Link>.{" "}
            {describeGaps(job.result.gaps)}
          </Notice>
        )}
        {!job.running && (
          <Row>
            <Button type="submit">
              <Radio aria-hidden /> Collect
            </Button>
          </Row>
        )}
      </Form>
    </Card>
  );
}
