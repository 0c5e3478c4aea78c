import { Plus, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { Button, IconButton } from "#components/ui/button.tsx";
import { Row } from "#components/ui/layout.tsx";
import { CLASS_KEYS, MAX_CLASSES, type ClassDraft, type LabelClass } from "#lib/schemas/project.ts";
import { classColour } from "#lib/tasks/classes.ts";
import styles from "./class-editor.module.css";

export function toDrafts(classes: readonly LabelClass[]): ClassDraft[] {
  return classes.map((labelClass) => ({
    ...labelClass,
    mirror: classes.find(({ code }) => code === labelClass.mirror)?.name ?? null,
  }));
}

export function ClassEditor({
  classes,
  offersMirrors,
  onChange,
}: {
  /** Text has no upside down. */
  offersMirrors: boolean;
  classes: ClassDraft[];
  onChange: (classes: ClassDraft[]) => void;
}): ReactNode {
  const edit = (index: number, changes: Partial<ClassDraft>): void => {
    const { name: before } = classes[index];
    const edited = classes.with(index, { ...classes[index], ...changes });
    onChange(edited.map((each) => (each.mirror === before ? { ...each, mirror: edited[index].name } : each)));
  };
  const pair = (index: number, partner: string): void => {
    const paired = classes.map((each) =>
      each.name === partner ? { ...each, mirror: classes[index].name } : each,
    );
    onChange(paired.with(index, { ...paired[index], mirror: partner || null }));
  };
  const add = (): void => {
    const key = CLASS_KEYS.split("").find((free) => classes.every((each) => each.key !== free));
    onChange([...classes, { name: "", key, colour: classColour(classes), definition: "", mirror: null }]);
  };
  const remove = (index: number): void => {
    const { name } = classes[index];
    onChange(
      classes.toSpliced(index, 1).map((each) => (each.mirror === name ? { ...each, mirror: null } : each)),
    );
  };
  const mirrors = classes.every(
    ({ name, mirror }) => classes.find((each) => each.name === mirror)?.mirror === name,
  );
  return (
    <>
      <table className={styles.editor}>
        <thead>
          <tr>
            <th style={{ width: 48 }}>Colour</th>
            <th style={{ width: "20%" }}>Name</th>
            <th style={{ width: 64 }}>Key</th>
            <th>Definition</th>
            {offersMirrors && <th style={{ width: "17%" }}>Upside down, it is</th>}
            <th style={{ width: 40 }}>
              <span className="visually-hidden">Remove</span>
            </th>
          </tr>
        </thead>
        <tbody>
          {classes.map(({ name, colour, key, definition, mirror }, index) => (
            <tr key={index}>
              <td>
                <input
                  type="color"
                  aria-label={`Colour of class ${index + 1}`}
                  value={colour}
                  onChange={({ target }) => edit(index, { colour: target.value })}
                />
              </td>
              <td>
                <input
                  required
                  aria-label={`Name of class ${index + 1}`}
                  value={name}
                  onChange={({ target }) => edit(index, { name: target.value })}
                />
              </td>
              <td>
                <select
                  aria-label={`Key of class ${index + 1}`}
                  value={key}
                  onChange={({ target }) => edit(index, { key: target.value })}
                >
                  {CLASS_KEYS.split("").map((each) => (
                    <option key={each}>{each}</option>
                  ))}
                </select>
              </td>
              <td>
                <input
                  aria-label={`Definition of class ${index + 1}`}
                  value={definition}
                  onChange={({ target }) => edit(index, { definition: target.value })}
                />
              </td>
              {offersMirrors && (
                <td>
                  <select
                    aria-label={`Mirror of class ${index + 1}`}
                    value={mirror ?? ""}
                    onChange={({ target }) => pair(index, target.value)}
                  >
                    <option value="">not known</option>
                    {classes
                      .filter((each) => each.name)
                      .map((each, position) => (
                        <option key={position}>{each.name}</option>
                      ))}
                  </select>
                </td>
              )}
              <td>
                <IconButton
                  label={`Remove class ${index + 1}`}
                  disabled={classes.length <= 2}
                  onClick={() => remove(index)}
                >
                  <Trash2 />
                </IconButton>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <Row>
        <Button disabled={classes.length >= MAX_CLASSES} onClick={add}>
          <Plus aria-hidden /> Add a class
        </Button>
        {offersMirrors && (
          <small>
            {mirrors
              ? "Each label also teaches its upside-down twin, which saves labels."
              : "Say what every class is upside down, and each label will teach twice."}
          </small>
        )}
      </Row>
    </>
  );
}
