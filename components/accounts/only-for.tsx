import type { ReactNode } from "react";
import { useProject } from "#components/projects/project-context.tsx";
import { isAmong, type ProjectCircle } from "#lib/schemas/access.ts";
import { useMe } from "./me.ts";

/** Hides, on a project's page, what the server would refuse. */
export function OnlyFor({
  circle,
  children,
}: {
  circle: ProjectCircle | "managers";
  children: ReactNode;
}): ReactNode {
  const me = useMe();
  const { id } = useProject();
  return (circle === "managers" ? me.role !== "member" : isAmong(circle, me, id)) && children;
}
