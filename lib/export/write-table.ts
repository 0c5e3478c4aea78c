import type { ExportRequest } from "#lib/schemas/export.ts";
import { reviseFitting } from "#lib/schemas/fitting.ts";
import { Dataset } from "#lib/tasks/dataset.ts";
import { learningOf } from "#lib/tasks/window-learner.ts";
import { formats, tableMaker } from "./registry.ts";
import type { Helpers, Table } from "./table.ts";

/** Returns how many rows it wrote. */
export async function writeTable(
  file: string,
  { project, sources, log }: Dataset,
  request: ExportRequest,
  onProgress: (share: number) => void,
  helpers?: Helpers,
): Promise<number> {
  const settings = reviseFitting(project.settings, { model: request.model ?? project.settings.model });
  learningOf(project.task).check({ ...settings, task: project.task });
  const dataset = new Dataset({ ...project, settings }, sources, log);
  let madeAt = 0;
  const table = await tableMaker(project.task, request.table)(
    dataset,
    request,
    (share) => onProgress((madeAt = share / 2)),
    helpers,
  );
  const batches: Table["batches"] = (size) =>
    table.batches(size).map((batch, index) => {
      onProgress(madeAt + ((1 - madeAt) * index * size) / table.rowCount);
      return batch;
    });
  await formats[request.format].write(file, { ...table, batches }, dataset);
  return table.rowCount;
}
