import type { ReactNode } from "react";
import { useProject } from "#components/projects/project-context.tsx";
import { ChoiceField } from "#components/ui/field.tsx";
import { formatInterval } from "#lib/market/interval.ts";

/** Chooses one of the project's series, by id. */
export function SeriesField({
  label = "Series",
  ...choice
}: {
  label?: string;
  value: string;
  onChange: (seriesId: string) => void;
}): ReactNode {
  const choices = useProject().series.map(({ id, symbol, interval }) => ({
    name: id,
    title: `${symbol} · ${formatInterval(interval)}`,
  }));
  return <ChoiceField label={label} choices={choices} {...choice} />;
}
