import { type CSSProperties, type ReactNode } from "react";
import { useSampleGallery } from "#components/labelling/sample-gallery.tsx";
import { useProject } from "#components/projects/project-context.tsx";
import { ClassName } from "#components/ui/class-name.tsx";
import type { ConfusionReport } from "#lib/engine/project/confusion.ts";
import { sum } from "#lib/learning/evaluation/confusion.ts";
import styles from "./confusion-matrix.module.css";

export function ConfusionMatrix({ cells }: Pick<ConfusionReport, "cells">): ReactNode {
  const { classes } = useProject();
  const [gallery, open] = useSampleGallery();
  if (cells.length !== classes.length) return null;
  return (
    <>
      <table className={styles.matrix}>
        <thead>
          <tr>
            <th style={{ width: "26%" }}>
              <span className="visually-hidden">Your class</span>
            </th>
            {classes.map(({ code, name }) => (
              <th key={code}>{name}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {classes.map((actual, row) => (
            <tr key={actual.code}>
              <th scope="row">
                <ClassName of={actual} />
              </th>
              {cells[row].map(({ count, sampleIds }, column) => {
                const title = `You said ${actual.name}, the model said ${classes[column].name}: ${count}`;
                const share = count / (sum(cells[row].map((cell) => cell.count)) || 1);
                const look = { "--share": share, "--tone": row === column ? "var(--rise)" : "var(--fall)" };
                return (
                  <td key={classes[column].code}>
                    <button
                      type="button"
                      aria-label={title}
                      disabled={count === 0}
                      style={look as CSSProperties}
                      onClick={() => open({ title, sampleIds })}
                    >
                      {count}
                    </button>
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
      {gallery}
    </>
  );
}
