import type { ReactNode } from "react";
import { useProject } from "#components/projects/project-context.tsx";
import { ClassName } from "#components/ui/class-name.tsx";
import { formatCount, formatPercent, formatSignificant } from "#components/ui/format.ts";
import { Row } from "#components/ui/layout.tsx";

/** The likeliest class and its chance or, where there is one value, the score. */
export function Outcome({ chances, support }: { chances: number[]; support?: number }): ReactNode {
  const { classes } = useProject();
  const most = Math.max(...chances);
  const count = support === undefined ? undefined : Math.round(support);
  const details = [
    chances.length > 1 && formatPercent(most),
    count !== undefined && `${formatCount(count)} ${count === 1 ? "label" : "labels"}`,
  ];
  return (
    <Row>
      {chances.length > 1 ? <ClassName of={classes[chances.indexOf(most)]} /> : formatSignificant(most)}
      <small>{details.filter(Boolean).join(" · ")}</small>
    </Row>
  );
}
