import { Download } from "lucide-react";
import Link from "next/link";
import { useState, type ReactNode } from "react";
import { Button } from "#components/ui/button.tsx";
import { ChoiceField, Field } from "#components/ui/field.tsx";
import { Form } from "#components/ui/form.tsx";
import { Card, Row } from "#components/ui/layout.tsx";
import { JobProgress } from "#components/ui/meter.tsx";
import { ErrorNotice, Notice } from "#components/ui/notice.tsx";
import { call } from "#lib/api/client.ts";
import { startFetch } from "#lib/api/endpoints/imports.ts";
import type { Fetched } from "#lib/engine/jobs/fetch.ts";
import { exchangeNames, exchanges, type FetchRequest } from "#lib/ingest/exchanges/registry.ts";
import { countOf } from "#lib/ingest/problems.ts";
import styles from "./series.module.css";
import { useStoringJob } from "./use-storing-job.ts";

const markets = exchangeNames.flatMap((exchange) =>
  exchanges[exchange].categories.map((category) => ({
    name: `${exchange} ${category}`,
    title: `${exchanges[exchange].title} ${category}`,
  })),
);

const usual: FetchRequest = {
  exchange: "bybit",
  category: "spot",
  symbol: "BTCUSDT",
  interval: "1h",
  from: "2024-01-01",
};

export function FetchCard({ title, initial = usual }: { title: string; initial?: FetchRequest }): ReactNode {
  const [request, setRequest] = useState(initial);
  const job = useStoringJob<FetchRequest, Fetched>((body) => call(startFetch, { body }));

  const change = (changes: Partial<FetchRequest>): void => setRequest({ ...request, ...changes });
  const chooseMarket = (name: string): void => {
    const [exchange, category] = name.split(" ") as [FetchRequest["exchange"], string];
    change({
      exchange,
      category,
      interval: request.interval in exchanges[exchange].intervals ? request.interval : usual.interval,
    });
  };
  const unfinished = job.stopped === request;
  return (
    <Card title={title} intro="Finished candles only. What is stored already is not fetched again.">
      <Form onSubmit={() => job.start(request)}>
        <fieldset className={styles.settings} disabled={job.running}>
          <ChoiceField
            label="Market"
            choices={markets}
            value={`${request.exchange} ${request.category}`}
            onChange={chooseMarket}
          />
          <Field label="Exchange symbol">
            <input
              required
              value={request.symbol}
              onChange={({ target }) => change({ symbol: target.value })}
            />
          </Field>
          <ChoiceField
            label="Candle length"
            choices={Object.keys(exchanges[request.exchange].intervals).map((name) => ({ name }))}
            value={request.interval}
            onChange={(interval) => change({ interval })}
          />
          <Field label="From (UTC)">
            <input
              type="date"
              required
              value={request.from}
              onChange={({ target }) => change({ from: target.value })}
            />
          </Field>
          <Field label="Before (optional)">
            <input
              type="date"
              value={request.to ?? ""}
              onChange={({ target }) => change({ to: target.value || undefined })}
            />
          </Field>
        </fieldset>
        <JobProgress title="Fetching" job={job} />
        <ErrorNotice error={job.error} />
        {unfinished && !job.error && <Notice>Stopped. The candles fetched so far are stored.</Notice>}
        {job.result && (
          <Notice>
            Stored {countOf(job.result.stored, "new candle")} in{" "}
            <Link href={`/series/${job.result.series.id}`}>{job.result.series.symbol}</Link>.
          </Notice>
        )}
        {!job.running && (
          <Row>
            <Button type="submit">
              <Download aria-hidden /> {unfinished && job.progress > 0 ? "Resume" : "Fetch"}
            </Button>
          </Row>
        )}
      </Form>
    </Card>
  );
}
