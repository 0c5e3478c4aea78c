import type { ReactNode } from "react";
import styles from "./series.module.css";

/** Holds a table that may be long or wide. It takes the focus, so that the arrow keys scroll it. */
export function Scroller({
  label,
  className = styles.scroller,
  children,
}: {
  label: string;
  className?: string;
  children: ReactNode;
}): ReactNode {
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex
    <section className={className} aria-label={label} tabIndex={0}>
      {children}
    </section>
  );
}
