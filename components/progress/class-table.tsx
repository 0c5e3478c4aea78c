import type { ReactNode } from "react";
import { useProject } from "#components/projects/project-context.tsx";
import { ClassName } from "#components/ui/class-name.tsx";
import { formatCount, formatPercent } from "#components/ui/format.ts";
import type { ConfusionReport } from "#lib/engine/project/confusion.ts";
import type { Progress } from "#lib/engine/project/progress.ts";

export function ClassTable({
  counts,
  scores,
}: {
  counts: Progress["classes"];
  scores?: ConfusionReport["classes"];
}): ReactNode {
  const { classes } = useProject();
  return (
    <table>
      <thead>
        <tr>
          <th>Class</th>
          {["Training", "Test", "Purged", ...(scores ? ["Precision", "Recall"] : [])].map((title) => (
            <th key={title} className="number">
              {title}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {classes.map((labelClass, index) => (
          <tr key={labelClass.code}>
            <th scope="row">
              <ClassName of={labelClass} />
            </th>
            <td className="number">{formatCount(counts[index]?.train ?? 0)}</td>
            <td className="number">{formatCount(counts[index]?.test ?? 0)}</td>
            <td className="number">{formatCount(counts[index]?.purged ?? 0)}</td>
            {scores && <td className="number">{formatPercent(scores[index]?.precision ?? null)}</td>}
            {scores && <td className="number">{formatPercent(scores[index]?.recall ?? null)}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
