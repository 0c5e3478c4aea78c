import type { ReactNode } from "react";
import { useProject } from "#components/projects/project-context.tsx";
import { ClassName } from "#components/ui/class-name.tsx";
import { classOf } from "#lib/tasks/classes.ts";
import styles from "./team.module.css";

/** The classes that some logged codes stand for, each once. */
export function ClassList({ codes }: { codes: readonly (number | null)[] }): ReactNode {
  const project = useProject();
  const named = project.classes.filter((each) => codes.some((code) => classOf(project, code) === each));
  return (
    <span className={styles.classes}>
      {named.map((each) => (
        <ClassName key={each.code} of={each} />
      ))}
    </span>
  );
}
