"use client";

import type { ReactNode } from "react";
import { useApi } from "#components/data/use-api.ts";
import { useProject } from "#components/projects/project-context.tsx";
import { Page } from "#components/ui/layout.tsx";
import { Loaded } from "#components/ui/notice.tsx";
import { inbox } from "#lib/api/endpoints/upkeep.ts";
import { ArrivalsCard } from "./arrivals-card.tsx";
import { DriftCard } from "./drift-card.tsx";
import { HoldOutCard } from "./hold-out-card.tsx";

const REFRESH_MS = 3000;

export function InboxPage(): ReactNode {
  const { id } = useProject();
  return (
    <Page title="Inbox" intro="What has arrived, and whether the market still looks like what you labelled.">
      <Loaded query={useApi(inbox, { id }, { refetchInterval: REFRESH_MS })}>
        {(all) => all.map((arrivals) => <ArrivalsCard key={arrivals.seriesId} {...arrivals} />)}
      </Loaded>
      <DriftCard />
      <HoldOutCard />
    </Page>
  );
}
