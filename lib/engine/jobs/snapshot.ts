import { packSnapshot } from "#lib/export/snapshot.ts";
import type { NewSnapshot } from "#lib/schemas/export.ts";
import { readMarkets } from "#lib/store/series.ts";
import { appendSnapshotPart, beginSnapshot, publishSnapshot } from "#lib/store/snapshots.ts";
import { loadDataset } from "../load-dataset.ts";
import { curve } from "../project/curve.ts";
import { Workspace } from "../project/workspace.ts";
import { jobFile, type JobContext } from "./context.ts";

export async function run(
  { projectId, request }: { projectId: string; request: NewSnapshot },
  { jobId, onProgress }: JobContext,
): Promise<{ id: string }> {
  await beginSnapshot(jobId, projectId, request.name);
  const workspace = new Workspace(await loadDataset(projectId));
  await workspace.catchUp();
  const { dataset } = workspace;
  const { metric, latest, testLabels, testsSkipped } = await curve(workspace);
  const quality = {
    model: dataset.project.settings.model,
    metric,
    testLabels,
    testsSkipped,
    measured: latest,
  };
  const manifest = await packSnapshot(dataset, request, quality, {
    scratchFile: jobFile(jobId),
    keep: (bytes) => appendSnapshotPart(jobId, bytes),
    onProgress,
    readMarkets,
  });
  await publishSnapshot(jobId, manifest);
  return { id: jobId };
}
