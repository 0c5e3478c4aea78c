"use client";

import Link from "next/link";
import type { ReactNode } from "react";
import { useApi } from "#components/data/use-api.ts";
import { formatCount, formatTime } from "#components/ui/format.ts";
import { Card, Columns, Page } from "#components/ui/layout.tsx";
import { Loaded, Placeholder } from "#components/ui/notice.tsx";
import { listSeries } from "#lib/api/endpoints/series.ts";
import { UNDATED } from "#lib/market/rows.ts";
import { SECOND } from "#lib/market/time.ts";
import { contentOf, type Series } from "#lib/schemas/series.ts";
import { CollectCard } from "./collect-card.tsx";
import { FetchCard } from "./fetch-card.tsx";
import { ImportCard } from "./import-card.tsx";

export function SeriesListPage(): ReactNode {
  const stored = useApi(listSeries, {});
  return (
    <Page title="Series" intro="Candles, trades or headlines. A project labels one or several.">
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
      <CollectCard title="Collect trades" />
    </Page>
  );
}

function SeriesTable({ series }: { series: Series[] }): ReactNode {
  return (
    <table>
      <thead>
        <tr>
          <th>Symbol</th>
          <th>Holds</th>
          <th>Source</th>
          <th>From (UTC)</th>
          <th>To</th>
          <th className="number">Rows</th>
        </tr>
      </thead>
      <tbody>
        {series.map((each) => (
          <tr key={each.id}>
            <th scope="row">
              <Link href={`/series/${each.id}`}>{each.symbol}</Link>
            </th>
            <td>{contentOf(each)}</td>
            <td>{each.source}</td>
            {[each.firstTime, each.lastTime].map((time, end) => (
              <td key={end}>{time === UNDATED ? "Undated" : formatTime(time, each.interval || SECOND)}</td>
            ))}
            <td className="number">{formatCount(each.count)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
