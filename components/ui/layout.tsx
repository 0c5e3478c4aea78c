import { useId, type ReactNode } from "react";
import styles from "./layout.module.css";

interface Section {
  title: string;
  intro?: ReactNode;
  actions?: ReactNode;
  children?: ReactNode;
}

export function Page({ title, intro, actions, children }: Section): ReactNode {
  return (
    <main className={styles.page}>
      <div>
        <div className={styles.heading}>
          <div>
            <h1>{title}</h1>
            {intro && <p>{intro}</p>}
          </div>
          {actions && <Row>{actions}</Row>}
        </div>
        {children}
      </div>
    </main>
  );
}

export function Card({ title, intro, actions, children }: Section): ReactNode {
  const titleId = useId();
  return (
    <section className={styles.card} aria-labelledby={titleId}>
      <div className={styles.heading}>
        <div>
          <h2 id={titleId}>{title}</h2>
          {intro && <p>{intro}</p>}
        </div>
        {actions && <Row>{actions}</Row>}
      </div>
      {children}
    </section>
  );
}

/** Side by side where there is room. */
export function Columns({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.columns}>{children}</div>;
}

export function Row({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.row}>{children}</div>;
}

export function Stack({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.stack}>{children}</div>;
}

export interface Figure {
  name: string;
  value: string;
  detail?: string;
}

export function Figures({ items }: { items: Figure[] }): ReactNode {
  return (
    <dl className={styles.figures}>
      {items.map(({ name, value, detail }) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>
            <strong>{value}</strong>
            <small>{detail}</small>
          </dd>
        </div>
      ))}
    </dl>
  );
}
