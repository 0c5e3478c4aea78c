import { type ReactNode } from "react";
import { useSampleGallery } from "#components/labelling/sample-gallery.tsx";
import { useProject } from "#components/projects/project-context.tsx";
import { Button } from "#components/ui/button.tsx";
import { formatCount, formatPercent } from "#components/ui/format.ts";
import { Card } from "#components/ui/layout.tsx";
import { classOf } from "#lib/tasks/classes.ts";
import type { TeamReport } from "#lib/tasks/team.ts";
import { ClassList } from "./class-list.tsx";

export function ConfusionsCard({ confusions, shared }: TeamReport): ReactNode {
  const project = useProject();
  const [gallery, open] = useSampleGallery();
  if (confusions.length === 0) return <Card title="Confused classes" intro="None so far." />;
  return (
    <Card
      title="Confused classes"
      intro="Given to the same sample. The commonest may need sharper definitions."
    >
      <table>
        <thead>
          <tr>
            <th>Classes</th>
            <th className="number">Of the shared</th>
            <th className="number">Samples</th>
          </tr>
        </thead>
        <tbody>
          {confusions.map(({ classCodes, count, sampleIds }) => {
            const title = classCodes.flatMap((code) => classOf(project, code)?.name ?? []).join(" or ");
            return (
              <tr key={classCodes.join()}>
                <th scope="row">
                  <ClassList codes={classCodes} />
                </th>
                <td className="number">{formatPercent(count / shared)}</td>
                <td className="number">
                  <Button tone="quiet" onClick={() => open({ title, sampleIds })}>
                    See {formatCount(count)}
                  </Button>
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
      {gallery}
    </Card>
  );
}
