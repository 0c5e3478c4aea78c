import type { ReactNode } from "react";
import { Button } from "./button.tsx";
import { formatPercent } from "./format.ts";
import { Row } from "./layout.tsx";
import styles from "./meter.module.css";

export function Meter({
  label,
  share,
  colour,
}: {
  label: string;
  share: number;
  colour?: string;
}): ReactNode {
  return <progress className={styles.meter} aria-label={label} value={share} style={{ color: colour }} />;
}

/** Shows a job while it runs. */
export function JobProgress({
  title,
  job,
}: {
  title: string;
  job: { running: boolean; progress: number; cancel: () => void };
}): ReactNode {
  if (!job.running) return null;
  return (
    <Row>
      <span>{title}</span>
      <Meter label={title} share={job.progress} />
      <small>{formatPercent(job.progress)}</small>
      <Button onClick={job.cancel}>Cancel</Button>
    </Row>
  );
}
