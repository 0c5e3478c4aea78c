import type { ReactNode } from "react";
import { useProject } from "#components/projects/project-context.tsx";
import { formatCount } from "#components/ui/format.ts";
import { Figures } from "#components/ui/layout.tsx";
import { Notice } from "#components/ui/notice.tsx";
import type { LabelImportReport } from "#lib/schemas/label-import.ts";

const PROBLEMS_SHOWN = 8;

/** No class has this name, since names are trimmed. */
const UNDECIDED = " ";

export function LabelsPreview({
  report,
  chosen,
  onChoose,
}: {
  report: LabelImportReport;
  chosen: Record<string, string>;
  onChoose: (classes: Record<string, string>) => void;
}): ReactNode {
  const names = useProject().classes.map(({ name }) => name);
  const { added, hindsight, unchanged, conflicts, leftOut, problems } = report;
  const choices = new Map(Object.entries(chosen));
  return (
    <>
      <Figures
        items={[
          { name: "New", value: formatCount(added), detail: `${formatCount(hindsight)} with hindsight` },
          { name: "Already here", value: formatCount(unchanged) },
          { name: "Disagree", value: formatCount(conflicts) },
          { name: "Rows left out", value: formatCount(leftOut) },
        ]}
      />
      <table>
        <thead>
          <tr>
            <th>In the file</th>
            <th className="number">Rows</th>
            <th>Class</th>
          </tr>
        </thead>
        <tbody>
          {report.classes.map(({ name, rows, into }) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              <td className="number">{formatCount(rows)}</td>
              <td>
                <select
                  aria-label={`Class for ${name}`}
                  value={choices.get(name) ?? into ?? UNDECIDED}
                  onChange={({ target }) => onChoose({ ...chosen, [name]: target.value })}
                >
                  {into === null && (
                    <option value={UNDECIDED} disabled>
                      Choose…
                    </option>
                  )}
                  {names.map((each) => (
                    <option key={each}>{each}</option>
                  ))}
                  {!names.some((each) => each.toLowerCase() === name.toLowerCase()) && (
                    <option value={name}>Add as a new class</option>
                  )}
                  <option value="">Leave out</option>
                </select>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {leftOut > 0 && (
        <Notice tone="warning">
          {problems.slice(0, PROBLEMS_SHOWN).map(({ line, message }) => (
            <div key={line}>
              Line {formatCount(line)}: {message}
            </div>
          ))}
          {leftOut > PROBLEMS_SHOWN && `And ${formatCount(leftOut - PROBLEMS_SHOWN)} more.`}
        </Notice>
      )}
    </>
  );
}
