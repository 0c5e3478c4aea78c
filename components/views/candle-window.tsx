import type { ReactNode } from "react";
import { Thumbnail } from "#components/chart/thumbnail.tsx";
import { useApi } from "#components/data/use-api.ts";
import { useProject } from "#components/projects/project-context.tsx";
import { formatTime } from "#components/ui/format.ts";
import { Loaded } from "#components/ui/notice.tsx";
import { call } from "#lib/api/client.ts";
import { sampleChart } from "#lib/api/endpoints/labelling.ts";
import type { SampleChart } from "#lib/services/sample-chart.ts";
import { CandleStage } from "./candle-stage.tsx";
import type { SampleView } from "./view.ts";

export const candleWindow: SampleView<SampleChart> = {
  load: (id, sampleId) => call(sampleChart, { id, sampleId }),
  Stage: CandleStage,
  Thumbnail: CandleThumbnail,
  prompt: "Press the key of the class that fits the shaded candles.",
};

function CandleThumbnail({ sampleId }: { sampleId: string }): ReactNode {
  const { id, settings } = useProject();
  const chart = useApi(sampleChart, { id, sampleId, query: { context: 1 } });
  return (
    <Loaded query={chart}>
      {(sample) => (
        <figure>
          <Thumbnail label="A sample, shaded, after its context" candles={sample.candles} shaded={sample} />
          {!settings.blind && (
            <figcaption>
              <small>
                {sample.symbol} · {formatTime(sample.end, sample.interval)}
              </small>
            </figcaption>
          )}
        </figure>
      )}
    </Loaded>
  );
}
