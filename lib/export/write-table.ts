import { chooseModel } from "#lib/learning/models/registry.ts";
import type { ExportRequest } from "#lib/schemas/export.ts";
import { reviseFitting } from "#lib/schemas/fitting.ts";
import { Dataset } from "#lib/tasks/dataset.ts";
import { targetOf } from "#lib/tasks/window-space.ts";
import { formats, tables } from "./registry.ts";

const REPORT_EVERY = 20_000;

/** Returns how many rows it wrote. */
export async function writeTable(
  file: string,
  { project, markets, log }: Dataset,
  request: ExportRequest,
  onProgress: (share: number) => void,
): Promise<number> {
  const settings = reviseFitting(project.settings, { model: request.model ?? project.settings.model });
  chooseModel(settings.model, targetOf(project.task), settings.modelSettings);
  const dataset = new Dataset({ ...project, settings }, markets, log);
  const table = tables[request.table](dataset, request, (share) => onProgress(share / 2));
  const rows = Iterator.from(table.rows).map((row, index) => {
    if (index % REPORT_EVERY === 0) onProgress(0.5 + index / table.rowCount / 2);
    return row;
  });
  await formats[request.format].write(file, { ...table, rows }, dataset);
  return table.rowCount;
}
