"use client";

import { Play, Plus } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { useMe } from "#components/accounts/me.ts";
import { describeSeries } from "#components/edits/describe.ts";
import { useAction, useApi } from "#components/data/use-api.ts";
import { UnpackCard } from "#components/export/project-file.tsx";
import { ImportCard } from "#components/series/import-card.tsx";
import { Button, LinkButton } from "#components/ui/button.tsx";
import { formatCount } from "#components/ui/format.ts";
import { Card, Columns, Page } from "#components/ui/layout.tsx";
import { ErrorNotice, Loaded, Placeholder } from "#components/ui/notice.tsx";
import { listProjects, openDemo } from "#lib/api/endpoints/projects.ts";
import { listSeries } from "#lib/api/endpoints/series.ts";
import type { ProjectSummary } from "#lib/services/projects.ts";
import { useOpenProject } from "./use-open-project.ts";

export function Home(): ReactNode {
  return useMe().role === "member" ? <MemberHome /> : <ManagerHome />;
}

function MemberHome(): ReactNode {
  return (
    <Page title="Your projects">
      <Loaded query={useApi(listProjects, {})}>
        {({ projects }) =>
          projects.length > 0 ? (
            <ProjectList projects={projects} />
          ) : (
            <Placeholder>You are in no project yet. Ask its owner to add you.</Placeholder>
          )
        }
      </Loaded>
    </Page>
  );
}

function ManagerHome(): ReactNode {
  const { data: { projects = [] } = {}, error } = useApi(listProjects, {});
  const { data: { series = [] } = {} } = useApi(listSeries, {});
  const demo = useAction(openDemo, useOpenProject());
  const newProject = series.length > 0 && (
    <LinkButton href="/projects/new">
      <Plus aria-hidden /> New project
    </LinkButton>
  );
  return (
    <Page
      title="Label the charts that teach the most"
      intro="You answer with one key. The learner picks what to ask next, and measures itself on samples that it never trains on."
      actions={newProject}
    >
      <ErrorNotice error={error} />
      <Columns>
        <ImportCard />
        <Card
          title="Or try the demo"
          intro="Twenty years of real S&P 500 daily candles, with four regimes to tell apart."
        >
          <Placeholder>
            <Button tone="primary" disabled={demo.isPending} onClick={() => demo.mutate({})}>
              <Play aria-hidden /> {demo.isPending ? "Opening…" : "Open the demo"}
            </Button>
            <ErrorNotice error={demo.error} />
          </Placeholder>
        </Card>
      </Columns>
      {projects.length > 0 && <ProjectList projects={projects} />}
      <UnpackCard />
    </Page>
  );
}

function ProjectList({ projects }: { projects: ProjectSummary[] }): ReactNode {
  return (
    <Card title="Projects">
      <table>
        <thead>
          <tr>
            <th>Name</th>
            <th>Task</th>
            <th>Series</th>
            <th className="number">Samples answered</th>
          </tr>
        </thead>
        <tbody>
          {projects.map(({ id, name, task, series, answers }) => (
            <tr key={id}>
              <th scope="row">
                <Link href={`/projects/${id}`}>{name}</Link>
              </th>
              <td>{task}</td>
              <td>{series.map(describeSeries).join(", ")}</td>
              <td className="number">{formatCount(answers)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Card>
  );
}
