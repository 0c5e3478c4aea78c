"use client";

import { useState, type ReactNode } from "react";
import { useApi } from "#components/data/use-api.ts";
import { useProject } from "#components/projects/project-context.tsx";
import { ChoiceField, Fields } from "#components/ui/field.tsx";
import { Card, Page } from "#components/ui/layout.tsx";
import { Loaded } from "#components/ui/notice.tsx";
import { clusters } from "#lib/api/endpoints/lab.ts";
import { ClusterQuery } from "#lib/schemas/lab.ts";
import { MAX_CLASSES } from "#lib/schemas/project.ts";
import { ClusterNames } from "./cluster-names.tsx";
import { SeriesField } from "./series-field.tsx";

const counts = Array.from({ length: MAX_CLASSES - 1 }, (_, index) => ({ name: String(index + 2) }));

export function ClustersPage(): ReactNode {
  const { id, series } = useProject();
  const [query, setQuery] = useState(() => ClusterQuery.parse({ seriesId: series[0].id }));
  const found = useApi(clusters, { id, query });
  return (
    <Page
      title="Clusters"
      intro="The kinds of window that a series has, found by k-means without any label. Name those that you recognise, and they become classes."
    >
      <Card title="Typical charts">
        <Fields>
          <SeriesField value={query.seriesId} onChange={(seriesId) => setQuery({ ...query, seriesId })} />
          <ChoiceField
            label="Clusters"
            choices={counts}
            value={String(query.count)}
            onChange={(count) => setQuery({ ...query, count: Number(count) })}
          />
        </Fields>
        <Loaded query={found}>
          {(data) => <ClusterNames key={JSON.stringify(query)} clusters={data} />}
        </Loaded>
      </Card>
    </Page>
  );
}
