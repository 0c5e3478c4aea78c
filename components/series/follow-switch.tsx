import type { ReactNode } from "react";
import { useAction } from "#components/data/use-api.ts";
import { Option } from "#components/ui/field.tsx";
import { ErrorNotice, Notice } from "#components/ui/notice.tsx";
import { changeSeries } from "#lib/api/endpoints/series.ts";
import { topUpRequest } from "#lib/ingest/exchanges/registry.ts";
import type { Series } from "#lib/schemas/series.ts";

/** Shows nothing for a series that did not come from an exchange. */
export function FollowSwitch({ series }: { series: Series }): ReactNode {
  const change = useAction(changeSeries);
  if (!topUpRequest(series, series.firstTime)) return null;
  return (
    <>
      <Option
        label="Follow the exchange"
        hint="Fetches each candle as it closes while Candlemark runs, and fills the gap after downtime."
        defaultChecked={series.following}
        onChange={({ target }) => change.mutate({ id: series.id, body: { following: target.checked } })}
      />
      <ErrorNotice error={change.error} />
      {series.following && series.followError && (
        <Notice tone="warning">{series.followError} The next try is within eleven minutes.</Notice>
      )}
    </>
  );
}
