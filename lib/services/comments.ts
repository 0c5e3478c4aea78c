import type { Caller } from "#lib/schemas/access.ts";
import type { Comment, NewComment } from "#lib/schemas/comments.ts";
import { insertComment, readComments } from "#lib/store/comments.ts";
import { getSample } from "#lib/store/samples.ts";

export async function listComments(projectId: string, sampleId: string): Promise<{ comments: Comment[] }> {
  return { comments: await readComments(projectId, (await getSample(projectId, sampleId)).id) };
}

export async function addComment(
  projectId: string,
  sampleId: string,
  comment: NewComment,
  caller: Caller,
): Promise<void> {
  const { id } = await getSample(projectId, sampleId);
  await insertComment(projectId, id, { ...comment, author: caller.name, createdAt: Date.now() });
}
