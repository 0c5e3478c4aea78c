"use client";

import type { ReactNode } from "react";
import { useApi } from "#components/data/use-api.ts";
import { useProject } from "#components/projects/project-context.tsx";
import { formatTime } from "#components/ui/format.ts";
import { Columns, Page } from "#components/ui/layout.tsx";
import { Loaded, Notice } from "#components/ui/notice.tsx";
import * as api from "#lib/api/endpoints/progress.ts";
import { hasWindows, isDated } from "#lib/schemas/project.ts";
import { AccuracyReport } from "./accuracy-report.tsx";
import { EventsReport } from "./events-report.tsx";
import { SecondLookCard } from "./second-look-card.tsx";
import { SeriesCard } from "./series-card.tsx";
import { StoppingCard } from "./stopping-card.tsx";

export function ProgressPage(): ReactNode {
  const project = useProject();
  const { id, task, rule, cut, series } = project;
  const heldOut = isDated(project) ? `after ${formatTime(cut, series[0].interval)} UTC` : "a random hold-out";
  const Report = task === "event" ? EventsReport : AccuracyReport;
  return (
    <Page
      title="Progress"
      intro={`Measured on blind test samples from ${heldOut}, which the measured model never trains on.`}
    >
      <Loaded query={useApi(api.progress, { id })}>
        {(progress) => (
          <>
            {progress.notices.map((notice) => (
              <Notice key={notice}>{notice}</Notice>
            ))}
            <Report progress={progress} />
            {!rule && (
              <Columns>
                <StoppingCard budget={progress.budget} />
                <SecondLookCard />
              </Columns>
            )}
            {hasWindows(project) && <SeriesCard />}
          </>
        )}
      </Loaded>
    </Page>
  );
}
