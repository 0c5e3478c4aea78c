import type { ExportRequest } from "#lib/schemas/export.ts";
import { reviseFitting } from "#lib/schemas/fitting.ts";
import { Dataset } from "#lib/tasks/dataset.ts";
import { learningOf } from "#lib/tasks/window-learner.ts";
import { formats, tableMaker } from "./registry.ts";

const REPORT_EVERY = 20_000;

/** Returns how many rows it wrote. */
export async function writeTable(
  file: string,
  { project, sources, log }: Dataset,
  request: ExportRequest,
  onProgress: (share: number) => void,
): Promise<number> {
  const settings = reviseFitting(project.settings, { model: request.model ?? project.settings.model });
  learningOf(project.task).check({ ...settings, task: project.task });
  const dataset = new Dataset({ ...project, settings }, sources, log);
  const table = tableMaker(project.task, request.table)(dataset, request, (share) => onProgress(share / 2));
  const rows = Iterator.from(table.rows).map((row, index) => {
    if (index % REPORT_EVERY === 0) onProgress(0.5 + index / table.rowCount / 2);
    return row;
  });
  await formats[request.format].write(file, { ...table, rows }, dataset);
  return table.rowCount;
}
