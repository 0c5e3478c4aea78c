import { startJob, type StartedJob } from "#lib/engine/jobs/runner.ts";
import { runnerOf } from "#lib/engine/project/runner.ts";
import type { OnProgress } from "#lib/engine/threads.ts";
import type { SourceFile } from "#lib/ingest/read-candles.ts";
import type { LabelImportReport, LabelImportSettings } from "#lib/schemas/label-import.ts";
import { getProject } from "#lib/store/projects.ts";

export async function importLabels(
  projectId: string,
  file: SourceFile,
  settings: LabelImportSettings,
  onProgress?: OnProgress,
): Promise<StartedJob<LabelImportReport>> {
  const project = await getProject(projectId);
  const job = await startJob("import-labels", { projectId, file, settings }, onProgress);
  if (!settings.preview) job.result.then(() => runnerOf(project).wake()).catch(() => {});
  return job;
}
