import Link from "next/link";
import type { ReactNode } from "react";
import { useAmong } from "#components/accounts/me.ts";
import { useApi } from "#components/data/use-api.ts";
import { LabelThumbnail } from "#components/edits/range-thumbnail.tsx";
import { useProject } from "#components/projects/project-context.tsx";
import { ClassName } from "#components/ui/class-name.tsx";
import { Dialog } from "#components/ui/dialog.tsx";
import { listExamples } from "#lib/api/endpoints/review.ts";
import { classOf } from "#lib/tasks/classes.ts";
import styles from "./sample-gallery.module.css";

export function Definitions({ onClose }: { onClose: () => void }): ReactNode {
  const project = useProject();
  const { id, classes } = project;
  const examples = useApi(listExamples, { id }).data?.examples ?? [];
  const [mayPin, mayEdit] = [useAmong("reviewers"), useAmong("owners")];
  return (
    <Dialog title="Definitions" wide={classes.some((each) => each.examples.length > 0)} onClose={onClose}>
      {classes.map((labelClass) => (
        <div key={labelClass.code}>
          <h3>
            <ClassName of={labelClass} /> <kbd>{labelClass.key}</kbd>
          </h3>
          <p>{labelClass.definition || <small>No definition yet.</small>}</p>
          <div className={styles.gallery}>
            {examples
              .filter(({ classCode }) => classOf(project, classCode) === labelClass)
              .map((label) => (
                <figure key={label.sample.id} aria-label={`An example of ${labelClass.name}`}>
                  <LabelThumbnail label={label} />
                </figure>
              ))}
          </div>
        </div>
      ))}
      {mayPin && <small>P pins your last answer here as an example.</small>}
      {mayEdit && <Link href={`/projects/${id}/settings`}>Edit the classes</Link>}
    </Dialog>
  );
}
