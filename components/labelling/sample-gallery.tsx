import { useState, type ReactNode } from "react";
import { Dialog } from "#components/ui/dialog.tsx";
import { useSampleView } from "#components/views/registry.ts";
import styles from "./sample-gallery.module.css";

interface Gallery {
  title: string;
  sampleIds: readonly string[];
}

/** A dialog of samples, and what opens it. */
export function useSampleGallery(): [ReactNode, (gallery: Gallery) => void] {
  const { Thumbnail } = useSampleView();
  const [opened, open] = useState<Gallery>();
  const dialog = opened && (
    <Dialog wide title={opened.title} onClose={() => open(undefined)}>
      <div className={styles.gallery}>
        {opened.sampleIds.map((sampleId) => (
          <Thumbnail key={sampleId} sampleId={sampleId} />
        ))}
      </div>
    </Dialog>
  );
  return [dialog, open];
}
