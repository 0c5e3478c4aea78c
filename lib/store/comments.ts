import type { Comment } from "#lib/schemas/comments.ts";
import { read, write } from "./database.ts";

/** Oldest first. */
export function readComments(projectId: string, sampleId: string): Promise<Comment[]> {
  const omit = { projectId: true, sampleId: true } as const;
  return read().comment.findMany({ where: { projectId, sampleId }, omit, orderBy: { createdAt: "asc" } });
}

/** One whose id is already there changes nothing. */
export async function insertComment(projectId: string, sampleId: string, comment: Comment): Promise<void> {
  const create = { projectId, sampleId, ...comment };
  await write((db) => db.comment.upsert({ where: { id: comment.id }, create, update: {} }));
}
