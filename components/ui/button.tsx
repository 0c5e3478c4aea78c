import Link from "next/link";
import type { ComponentProps, ReactNode } from "react";
import styles from "./button.module.css";

interface Look {
  tone?: "primary" | "quiet" | "danger";
}

/** `shortcut` shows the key that does the same. */
export function Button({
  tone,
  shortcut,
  children,
  ...props
}: ComponentProps<"button"> & Look & { shortcut?: string }): ReactNode {
  return (
    <button type="button" className={styles.button} data-tone={tone} aria-keyshortcuts={shortcut} {...props}>
      {children}
      {shortcut && <kbd aria-hidden>{shortcut}</kbd>}
    </button>
  );
}

export function IconButton({
  label,
  ...props
}: ComponentProps<typeof Button> & { label: string }): ReactNode {
  return <Button tone="quiet" aria-label={label} title={label} {...props} />;
}

export function LinkButton({ tone, ...props }: ComponentProps<typeof Link> & Look): ReactNode {
  return <Link className={styles.button} data-tone={tone} {...props} />;
}
