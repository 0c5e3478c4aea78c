import Link from "next/link";
import type { ReactNode } from "react";
import { useProject } from "#components/projects/project-context.tsx";
import { ClassName } from "#components/ui/class-name.tsx";
import { Dialog } from "#components/ui/dialog.tsx";

export function Definitions({ onClose }: { onClose: () => void }): ReactNode {
  const { id, classes } = useProject();
  return (
    <Dialog title="Definitions" onClose={onClose}>
      {classes.map((labelClass) => (
        <div key={labelClass.code}>
          <h3>
            <ClassName of={labelClass} /> <kbd>{labelClass.key}</kbd>
          </h3>
          <p>{labelClass.definition || <small>No definition yet.</small>}</p>
        </div>
      ))}
      <Link href={`/projects/${id}/settings`}>Edit the classes</Link>
    </Dialog>
  );
}
