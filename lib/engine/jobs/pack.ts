import { packProject } from "#lib/store/project-file.ts";
import { getProject } from "#lib/store/projects.ts";
import { jobFile, type JobContext, type MadeFile } from "./context.ts";

export async function run({ projectId }: { projectId: string }, { jobId }: JobContext): Promise<MadeFile> {
  const { name } = await getProject(projectId);
  await packProject(projectId, jobFile(jobId));
  return { fileName: `${name}.candlemark`, mediaType: "application/vnd.sqlite3" };
}
