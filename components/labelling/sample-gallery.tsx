import type { ReactNode } from "react";
import { Thumbnail } from "#components/chart/thumbnail.tsx";
import { useApi } from "#components/data/use-api.ts";
import { useProject } from "#components/projects/project-context.tsx";
import { formatTime } from "#components/ui/format.ts";
import { Loaded } from "#components/ui/notice.tsx";
import { sampleChart } from "#lib/api/endpoints/labelling.ts";
import styles from "./sample-gallery.module.css";

export function SampleGallery({ sampleIds }: { sampleIds: readonly string[] }): ReactNode {
  return (
    <div className={styles.gallery}>
      {sampleIds.map((sampleId) => (
        <SampleThumbnail key={sampleId} sampleId={sampleId} />
      ))}
    </div>
  );
}

function SampleThumbnail({ sampleId }: { sampleId: string }): ReactNode {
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
