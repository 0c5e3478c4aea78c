import { useMutation } from "@tanstack/react-query";
import { Upload } from "lucide-react";
import { useState, type ReactNode } from "react";
import { FileButton } from "#components/ui/file-button.tsx";
import { formatCount } from "#components/ui/format.ts";
import { Card } from "#components/ui/layout.tsx";
import { ErrorNotice } from "#components/ui/notice.tsx";
import { call } from "#lib/api/client.ts";
import { discardUpload, upload } from "#lib/api/endpoints/imports.ts";
import { ImportLabelsDialog } from "./import-labels-dialog.tsx";

export function ImportLabelsCard(): ReactNode {
  const [added, setAdded] = useState<number>();
  const {
    mutate,
    data: file,
    isPending,
    error,
    reset,
  } = useMutation({
    mutationFn: (chosen: File) => call(upload, { query: { name: chosen.name } }, { body: chosen }),
  });
  return (
    <Card
      title="Import labels"
      intro="From Candlemark, Label Studio or TRAINSET, or a table of start, end, class or of time, label. You see a preview first."
      actions={
        <FileButton disabled={isPending} onChoose={mutate}>
          <Upload aria-hidden /> {isPending ? "Uploading…" : "Choose a file"}
        </FileButton>
      }
    >
      <ErrorNotice error={error} />
      {added !== undefined && <output>Labels added: {formatCount(added)}.</output>}
      {file && (
        <ImportLabelsDialog
          file={file}
          onClose={(report) => {
            setAdded(report?.added);
            reset();
            call(discardUpload, { id: file.id }).catch(console.error);
          }}
        />
      )}
    </Card>
  );
}
