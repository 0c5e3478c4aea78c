import type { ReactNode } from "react";
import { Button } from "#components/ui/button.tsx";
import { Row } from "#components/ui/layout.tsx";
import { ErrorNotice } from "#components/ui/notice.tsx";

export function SaveRow({
  title,
  save,
}: {
  title: string;
  save: { isPending: boolean; isSuccess: boolean; error: Error | null };
}): ReactNode {
  return (
    <>
      <ErrorNotice error={save.error} />
      <Row>
        <Button type="submit" tone="primary">
          {title}
        </Button>
        <output>{save.isPending ? "Saving…" : save.isSuccess && "Saved."}</output>
      </Row>
    </>
  );
}
