"use client";

import Link from "next/link";
import type { ReactNode } from "react";
import { useApi } from "#components/data/use-api.ts";
import { formatCount, formatTime } from "#components/ui/format.ts";
import { Card, Columns, Page } from "#components/ui/layout.tsx";
import { Loaded, Placeholder } from "#components/ui/notice.tsx";
import { listSeries } from "#lib/api/endpoints/series.ts";
import { formatInterval } from "#lib/market/interval.ts";
import type { Series } from "#lib/schemas/series.ts";
import { FetchCard } from "./fetch-card.tsx";
import { ImportCard } from "./import-card.tsx";

export function SeriesListPage(): ReactNode {
  const stored = useApi(listSeries, {});
  return (
    <Page title="Series" intro="The candles of one symbol at one interval. A project labels one or several.">
      <Columns>
        <ImportCard title="Import files" />
        <FetchCard title="Fetch from an exchange" />
      </Columns>
      <Card title="Stored series">
        <Loaded query={stored}>
          {({ series }) =>
            series.length > 0 ? <SeriesTable series={series} /> : <Placeholder>None yet.</Placeholder>
          }
        </Loaded>
      </Card>
    </Page>
  );
}

function SeriesTable({ series }: { series: Series[] }): ReactNode {
  return (
    <table>
      <thead>
        <tr>
          <th>Symbol</th>
          <th>Interval</th>
          <th>Source</th>
          <th>From (UTC)</th>
          <th>To</th>
          <th className="number">Candles</th>
        </tr>
      </thead>
      <tbody>
        {series.map(({ id, symbol, source, interval, firstTime, lastTime, count }) => (
          <tr key={id}>
            <th scope="row">
              <Link href={`/series/${id}`}>{symbol}</Link>
            </th>
            <td>{formatInterval(interval)}</td>
            <td>{source}</td>
            <td>{formatTime(firstTime, interval)}</td>
            <td>{formatTime(lastTime, interval)}</td>
            <td className="number">{formatCount(count)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
