"use client";

import { useSearchParams } from "next/navigation";
import { useState, type ReactNode } from "react";
import { describeSeries } from "#components/edits/describe.ts";
import { useLabels } from "#components/edits/use-labels.ts";
import { useProject } from "#components/projects/project-context.tsx";
import { Button } from "#components/ui/button.tsx";
import { Placeholder } from "#components/ui/notice.tsx";
import styles from "./explorer.module.css";
import { SeriesExplorer } from "./series-explorer.tsx";

export function ExplorerPage(): ReactNode {
  const { settings } = useProject();
  const [warned, setWarned] = useState(false);
  return (
    <main className={styles.screen}>
      {settings.blind && !warned ? (
        <Placeholder>
          <h1>The explorer ends blindness</h1>
          <p>
            It shows the symbol, the dates, the prices and what came next, which you may recall in the queue.
          </p>
          <Button onClick={() => setWarned(true)}>Show the chart anyway</Button>
        </Placeholder>
      ) : (
        <Explorer />
      )}
    </main>
  );
}

function Explorer(): ReactNode {
  const { series } = useProject();
  const labels = useLabels();
  const linkedId = useSearchParams().get("label");
  const [chosenId, choose] = useState<string>();
  if (labels.waiting) return <Placeholder>{labels.waiting}</Placeholder>;
  const linked =
    chosenId || !linkedId ? undefined : labels.answers.find(({ sample }) => sample.id === linkedId);
  const linkedSeriesId = linkedId && labels.log.find(({ sample }) => sample.id === linkedId)?.sample.seriesId;
  const chosen = series.find(({ id }) => id === (chosenId ?? linkedSeriesId)) ?? series[0];
  return (
    <SeriesExplorer key={`${chosen.id}:${chosen.revision}`} series={chosen} all={labels} linked={linked}>
      <h1 className={series.length > 1 ? "visually-hidden" : styles.title}>{describeSeries(chosen)}</h1>
      {series.length > 1 && (
        <select aria-label="Series" value={chosen.id} onChange={({ target }) => choose(target.value)}>
          {series.map((each) => (
            <option key={each.id} value={each.id}>
              {describeSeries(each)}
            </option>
          ))}
        </select>
      )}
    </SeriesExplorer>
  );
}
