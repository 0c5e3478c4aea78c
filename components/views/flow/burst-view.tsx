import type { ReactNode } from "react";
import { FlowThumbnail } from "#components/chart/flow-thumbnail.tsx";
import { EmptyThumbnail } from "#components/chart/thumbnail.tsx";
import { useApi } from "#components/data/use-api.ts";
import { useProject } from "#components/projects/project-context.tsx";
import { call } from "#lib/api/client.ts";
import { sampleFlow } from "#lib/api/endpoints/order-flow.ts";
import type { SampleFlow } from "#lib/services/sample-flow.ts";
import type { SampleView } from "../view.ts";
import { describeBurst } from "./burst-summary.tsx";
import { FlowStage } from "./flow-stage.tsx";

const THUMBNAIL_ORDERS = 50;

interface Props {
  sampleId: string;
  paused?: boolean;
}

export const burstView: SampleView<SampleFlow> = {
  load: (id, sampleId) => call(sampleFlow, { id, sampleId }),
  Stage: FlowStage,
  Thumbnail: BurstThumbnail,
  Excerpt: BurstExcerpt,
  prompt: "Press the key of the class that fits the shaded burst.",
};

function useSmallFlow({ sampleId, paused }: Props) {
  const { id } = useProject();
  return useApi(sampleFlow, { id, sampleId, query: { context: THUMBNAIL_ORDERS } }, { enabled: !paused });
}

function BurstThumbnail(props: Props): ReactNode {
  const { data, error } = useSmallFlow(props);
  if (!data) return <EmptyThumbnail>{error?.message}</EmptyThumbnail>;
  // What was revealed is left out: a label that is changed here may have been given without it.
  return <FlowThumbnail orders={data.orders.slice(0, data.burst.last + 1)} burst={data.burst} />;
}

function BurstExcerpt(props: Props): ReactNode {
  const { data } = useSmallFlow(props);
  return data && describeBurst(data.flow.burst);
}
