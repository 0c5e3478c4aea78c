import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useOpenProject } from "#components/projects/use-open-project.ts";
import { Card } from "#components/ui/layout.tsx";
import { ErrorNotice, Placeholder } from "#components/ui/notice.tsx";
import { call } from "#lib/api/client.ts";
import { createProject } from "#lib/api/endpoints/projects.ts";
import { importSeries } from "#lib/api/endpoints/series.ts";

export function ImportCard(): ReactNode {
  const start = useMutation({
    mutationFn: async (file: File) => {
      const symbol = file.name.replace(/\.\w+$/, "");
      const { id } = await call(importSeries, { query: { symbol } }, { body: file });
      return call(createProject, { body: { name: `${symbol} regimes`, seriesIds: [id] } });
    },
    onSuccess: useOpenProject(),
  });
  return (
    <Card
      title="Start from your own candles"
      intro="A file with a time, four prices and, if it has one, a volume."
    >
      <Placeholder>
        <input
          type="file"
          aria-label="Candle file"
          onChange={({ target }) => target.files && start.mutate(target.files[0])}
        />
        <ErrorNotice error={start.error} />
      </Placeholder>
    </Card>
  );
}
