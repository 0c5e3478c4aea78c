import type { ReactNode } from "react";
import styles from "./class-name.module.css";

/** A class is always shown by name as well as by colour. */
export function ClassName({ of }: { of: { name: string; colour: string } }): ReactNode {
  return (
    <span className={styles.name}>
      <i style={{ background: of.colour }} />
      {of.name}
    </span>
  );
}
