import type { ComponentProps, ReactNode } from "react";
import styles from "./field.module.css";

interface Described {
  label: ReactNode;
  hint?: ReactNode;
}

export function Fields({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.fields}>{children}</div>;
}

/** Wraps one input, select or text area. */
export function Field({ label, hint, children }: Described & { children: ReactNode }): ReactNode {
  return (
    <div className={styles.field}>
      <label>
        <span>{label}</span>
        {children}
      </label>
      {hint && <small>{hint}</small>}
    </div>
  );
}

/** A check box or a radio button. */
export function Option({ label, hint, ...input }: Described & ComponentProps<"input">): ReactNode {
  return (
    <label className={styles.option}>
      <input type="checkbox" {...input} />
      <span>
        {label}
        {hint && <small>{hint}</small>}
      </span>
    </label>
  );
}

/** A select over named choices, with the chosen one's summary below. */
export function ChoiceField<Name extends string>({
  label,
  choices,
  value,
  onChange,
}: {
  label: string;
  choices: readonly { name: Name; title?: string; summary?: string }[];
  value: Name;
  onChange: (name: Name) => void;
}): ReactNode {
  return (
    <Field label={label} hint={choices.find(({ name }) => name === value)?.summary}>
      <select value={value} onChange={({ target }) => onChange(choices[target.selectedIndex].name)}>
        {choices.map(({ name, title }) => (
          <option key={name} value={name}>
            {title ?? name}
          </option>
        ))}
      </select>
    </Field>
  );
}

/** Check boxes over named choices. */
export function ChoiceList({
  label,
  choices,
  value,
  onChange,
}: {
  label: string;
  choices: readonly { name: string; summary: string }[];
  value: string[];
  onChange: (names: string[]) => void;
}): ReactNode {
  return (
    <fieldset className={styles.list}>
      <legend>{label}</legend>
      {choices.map(({ name, summary }) => (
        <span key={name} title={summary}>
          <Option
            label={name}
            checked={value.includes(name)}
            onChange={({ target }) =>
              onChange(target.checked ? [...value, name] : value.filter((other) => other !== name))
            }
          />
        </span>
      ))}
    </fieldset>
  );
}

export function NumberField({
  label,
  hint,
  value,
  onChange,
  ...limits
}: Described & {
  value: number;
  onChange: (value: number) => void;
  min: number;
  max?: number;
  step?: number | "any";
}): ReactNode {
  return (
    <Field label={label} hint={hint}>
      <input
        type="number"
        required
        value={Number.isNaN(value) ? "" : value}
        onChange={({ target }) => onChange(target.valueAsNumber)}
        {...limits}
      />
    </Field>
  );
}
