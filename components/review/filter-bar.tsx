import type { ChangeEvent, KeyboardEvent, ReactNode, Ref } from "react";
import { OnlyFor } from "#components/accounts/only-for.tsx";
import { describeSeries, showsTimes } from "#components/edits/describe.ts";
import { useProject } from "#components/projects/project-context.tsx";
import { Option } from "#components/ui/field.tsx";
import { describeSource, type Filters } from "./filters.ts";
import styles from "./review.module.css";

interface Props {
  filters: Filters;
  sources: readonly string[];
  onChange: (filters: Filters) => void;
  searchRef: Ref<HTMLInputElement>;
  children: ReactNode;
}

export function FilterBar({ filters, sources, onChange, searchRef, children }: Props): ReactNode {
  const project = useProject();
  const { classes, series, settings } = project;
  const text = (name: Exclude<keyof Filters, "noted" | "disputed">, label: string) => ({
    "aria-label": label,
    value: filters[name],
    onKeyDown: ({ key, currentTarget }: KeyboardEvent<HTMLElement>) =>
      key === "Escape" && currentTarget.blur(),
    onChange: ({ target }: ChangeEvent<HTMLInputElement | HTMLSelectElement>) =>
      onChange({ ...filters, [name]: target.value }),
  });
  const flag = (name: "noted" | "disputed") => ({
    checked: filters[name],
    onChange: () => onChange({ ...filters, [name]: !filters[name] }),
  });
  return (
    <search className={styles.filters}>
      <select {...text("answer", "Class")}>
        <option value="">Any class</option>
        {classes.map(({ code, name }) => (
          <option key={code} value={code}>
            {name}
          </option>
        ))}
        <option value="skip">Skipped</option>
        <option value="unsure">Unsure</option>
      </select>
      <select {...text("source", "Source")}>
        <option value="">Any source</option>
        {[...new Set([...sources, filters.source])].filter(Boolean).map((source) => (
          <option key={source} value={source}>
            {describeSource(source)}
          </option>
        ))}
      </select>
      {!settings.blind && series.length > 1 && (
        <select {...text("seriesId", "Series")}>
          <option value="">Any series</option>
          {series.map((each) => (
            <option key={each.id} value={each.id}>
              {describeSeries(each)}
            </option>
          ))}
        </select>
      )}
      {showsTimes(project) && (
        <>
          <input type="date" max="9999-12-31" {...text("from", "From")} />
          <small>to</small>
          <input type="date" max="9999-12-31" {...text("to", "To")} />
          <select {...text("order", "Order")}>
            <option value="newest">Newest first</option>
            <option value="time">By date</option>
          </select>
        </>
      )}
      <input ref={searchRef} placeholder="Search notes (/)" {...text("note", "Search notes")} />
      <Option label="Has a note" {...flag("noted")} />
      <OnlyFor circle="readers">
        <Option label="Model disagrees" {...flag("disputed")} />
      </OnlyFor>
      {children}
    </search>
  );
}
