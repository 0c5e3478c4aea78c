import type { UseQueryResult } from "@tanstack/react-query";
import { CircleAlert, Info, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import styles from "./notice.module.css";

const icons = { info: Info, warning: TriangleAlert, danger: CircleAlert };

export function Notice({
  tone = "info",
  children,
}: {
  tone?: keyof typeof icons;
  children: ReactNode;
}): ReactNode {
  const Icon = icons[tone];
  return (
    <div className={styles.notice} data-tone={tone} role={tone === "danger" ? "alert" : undefined}>
      <Icon aria-hidden />
      <div>{children}</div>
    </div>
  );
}

export function ErrorNotice({ error }: { error: Error | null }): ReactNode {
  return error && <Notice tone="danger">{error.message}</Notice>;
}

/** Stands where content will be, and says why it is not there yet. */
export function Placeholder({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.placeholder}>{children}</div>;
}

/** Draws a query's data once there is some, and its loading or failure until then. */
export function Loaded<Data>({
  query,
  children,
}: {
  query: UseQueryResult<Data>;
  children: (data: Data) => ReactNode;
}): ReactNode {
  if (query.data !== undefined) return children(query.data);
  return <Placeholder>{query.error ? <ErrorNotice error={query.error} /> : "Loading…"}</Placeholder>;
}
