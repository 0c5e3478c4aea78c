"use client";

import type { ReactNode } from "react";
import { OnlyFor } from "#components/accounts/only-for.tsx";
import { useApi } from "#components/data/use-api.ts";
import { useProject } from "#components/projects/project-context.tsx";
import { LinkButton } from "#components/ui/button.tsx";
import { formatCount } from "#components/ui/format.ts";
import { Columns, Page } from "#components/ui/layout.tsx";
import { Loaded, Placeholder } from "#components/ui/notice.tsx";
import { modelReport } from "#lib/api/endpoints/lab.ts";
import { DrawingCard } from "./drawing-card.tsx";
import { ExplanationCard } from "./explanation-card.tsx";
import { RelianceCard } from "./reliance-card.tsx";
import { SaveModelCard } from "./save-model-card.tsx";
import { variantName } from "./variant-name.ts";

export function ModelPage(): ReactNode {
  const { id, settings } = useProject();
  const query = useApi(modelReport, { id });
  return (
    <Page
      title={`Model: ${variantName(settings)}`}
      intro={
        query.data && `Fitted on all ${formatCount(query.data.labels)} labels, those of the hold-out too.`
      }
      actions={
        <OnlyFor circle="owners">
          <LinkButton href={`/projects/${id}/settings`}>Change the model</LinkButton>
        </OnlyFor>
      }
    >
      <Loaded query={query}>
        {(report) =>
          report ? (
            <>
              <DrawingCard report={report} />
              <Columns>
                <RelianceCard report={report} />
                <ExplanationCard />
              </Columns>
              <SaveModelCard />
            </>
          ) : (
            <Placeholder>There is a model once you have given two different answers.</Placeholder>
          )
        }
      </Loaded>
    </Page>
  );
}
