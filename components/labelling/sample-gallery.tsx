import type { ReactNode } from "react";
import { useSampleView } from "#components/views/registry.ts";
import styles from "./sample-gallery.module.css";

export function SampleGallery({ sampleIds }: { sampleIds: readonly string[] }): ReactNode {
  const { Thumbnail } = useSampleView();
  return (
    <div className={styles.gallery}>
      {sampleIds.map((sampleId) => (
        <Thumbnail key={sampleId} sampleId={sampleId} />
      ))}
    </div>
  );
}
