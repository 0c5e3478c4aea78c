import { useState, type ReactNode } from "react";
import type { Project } from "#lib/schemas/project.ts";
import { describeSeries } from "#components/edits/describe.ts";
import { useProject } from "./project-context.tsx";

/** One of the project's series, and a control that chooses it where there are several. */
export function useSeriesPicker(): [Project["series"][number], ReactNode] {
  const { series } = useProject();
  const [index, choose] = useState(0);
  const picker = series.length > 1 && (
    <select aria-label="Series" value={index} onChange={({ target }) => choose(target.selectedIndex)}>
      {series.map((each, place) => (
        <option key={each.id} value={place}>
          {describeSeries(each)}
        </option>
      ))}
    </select>
  );
  return [series[index], picker];
}
