"use client";

import type { ReactNode } from "react";
import { Button } from "#components/ui/button.tsx";
import { Page, Row } from "#components/ui/layout.tsx";
import { ErrorNotice } from "#components/ui/notice.tsx";

export default function PageError({ error }: { error: Error }): ReactNode {
  return (
    <Page title="This page failed" intro="Your answers are safe.">
      <ErrorNotice error={error} />
      <Row>
        <Button onClick={() => location.reload()}>Reload</Button>
      </Row>
    </Page>
  );
}
