"use client";

import type { ReactNode } from "react";
import { useAmong } from "#components/accounts/me.ts";
import { useApi } from "#components/data/use-api.ts";
import { useProject } from "#components/projects/project-context.tsx";
import { LinkButton } from "#components/ui/button.tsx";
import { formatCount } from "#components/ui/format.ts";
import { Card, Columns, Figures, Page } from "#components/ui/layout.tsx";
import { Loaded } from "#components/ui/notice.tsx";
import { team } from "#lib/api/endpoints/team.ts";
import type { TeamReport } from "#lib/tasks/team.ts";
import { AnalystsCard } from "./analysts-card.tsx";
import { formatCoefficient, formatRange, whyNoCoefficient } from "./coefficient-text.ts";
import { ConfusionsCard } from "./confusions-card.tsx";
import { OverlapCard } from "./overlap-card.tsx";
import { PairsCard } from "./pairs-card.tsx";

const REFRESH_MS = 10_000;

export function AgreementPage(): ReactNode {
  const { id } = useProject();
  const query = useApi(team, { id }, { refetchInterval: REFRESH_MS });
  const isOwner = useAmong("owners");
  return (
    <Page
      title="Agreement"
      intro="Measured on the samples that several analysts answered, each blind to the others."
    >
      <Loaded query={query}>
        {(report) => (
          <>
            <Summary {...report} />
            {report.analysts.length > 0 && <AnalystsCard analysts={report.analysts} />}
            {report.shared > 0 && (
              <Columns>
                <PairsCard pairs={report.pairs} />
                <ConfusionsCard {...report} />
              </Columns>
            )}
            {isOwner && <OverlapCard />}
          </>
        )}
      </Loaded>
    </Page>
  );
}

function Summary({ alpha, shared, disputes }: TeamReport): ReactNode {
  const { id, settings } = useProject();
  const settle = useAmong("reviewers") && disputes.open > 0 && (
    <LinkButton tone="primary" href={`/projects/${id}/team/disputes`}>
      Settle disputes
    </LinkButton>
  );
  return (
    <Card
      title="The whole team"
      intro="Alpha is 1 when everybody agrees, and 0 when they agree as often as guessing would."
      actions={settle}
    >
      <Figures
        items={[
          {
            name: "Krippendorff's alpha",
            value: formatCoefficient(alpha),
            detail: alpha ? `95% interval: ${formatRange(alpha)}` : whyNoCoefficient(shared),
          },
          {
            name: "Shared samples",
            value: formatCount(shared),
            detail: settings.overlap > 0 ? undefined : "The overlap is 0%, so none is being shared.",
          },
          {
            name: "Open disputes",
            value: formatCount(disputes.open),
            detail: `${formatCount(disputes.settled)} settled`,
          },
        ]}
      />
    </Card>
  );
}
