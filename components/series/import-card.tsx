import { Upload } from "lucide-react";
import { useState, type DragEvent, type ReactNode } from "react";
import { Card } from "#components/ui/layout.tsx";
import { ImportDialog } from "./import-dialog.tsx";
import styles from "./series.module.css";

/** With `into`, the candles are offered to that series. */
export function ImportCard({
  title = "Start from your own data",
  into,
}: {
  title?: string;
  into?: string;
}): ReactNode {
  const [files, setFiles] = useState<File[]>([]);
  const [over, setOver] = useState(false);
  const drag = (event: DragEvent): void => {
    event.preventDefault();
    setOver(event.type === "dragover");
    if (event.type === "drop") setFiles([...event.dataTransfer.files]);
  };
  return (
    <Card title={title} intro="As your broker, exchange or notebook saved them. You see a preview first.">
      <div className={styles.zone} onDragOver={drag} onDragLeave={drag} onDrop={drag}>
        <label className={styles.drop} data-over={over}>
          <Upload aria-hidden />
          <span>Drop files here, or choose them</span>
          <small>CSV, JSON, Parquet, Feather or .xlsx, also in .zip or .gz; up to 4 GB</small>
          <input
            type="file"
            multiple
            className="visually-hidden"
            aria-label="Files to import"
            onChange={({ target }) => {
              setFiles([...(target.files ?? [])]);
              target.value = "";
            }}
          />
        </label>
      </div>
      {files.length > 0 && <ImportDialog files={files} into={into} onClose={() => setFiles([])} />}
    </Card>
  );
}
