import { UserError } from "#lib/errors.ts";
import type { Snapshot } from "#lib/schemas/export.ts";
import { read, write } from "./database.ts";
import { Prisma } from "./generated/client.ts";

export async function listSnapshots(projectId: string): Promise<Snapshot[]> {
  const where = { projectId, manifest: { not: Prisma.DbNull } };
  const rows = await read().snapshot.findMany({
    where,
    omit: { projectId: true },
    orderBy: { createdAt: "desc" },
  });
  return rows as Snapshot[];
}

/** Claims the name, and clears away what jobs that never finished had stored. */
export function beginSnapshot(id: string, projectId: string, name: string): Promise<void> {
  return write(async (db) => {
    const running = await db.job.findMany({ where: { state: "running" }, select: { id: true } });
    await db.snapshot.deleteMany({
      where: { manifest: { equals: Prisma.DbNull }, id: { notIn: running.map((job) => job.id) } },
    });
    if (await db.snapshot.count({ where: { projectId, name } })) {
      throw new UserError("conflict", `There is already a snapshot named "${name}". Choose another name.`);
    }
    await db.snapshot.create({ data: { id, projectId, name, size: 0, createdAt: Date.now() } });
  });
}

/** A part's position is that of its first byte. */
export function appendSnapshotPart(id: string, bytes: Uint8Array<ArrayBuffer>): Promise<void> {
  return write(async (db) => {
    const { size } = await db.snapshot.update({ where: { id }, data: { size: { increment: bytes.length } } });
    await db.snapshotPart.createMany({ data: [{ snapshotId: id, position: size - bytes.length, bytes }] });
  });
}

export async function publishSnapshot(id: string, manifest: Snapshot["manifest"]): Promise<void> {
  await write((db) => db.snapshot.update({ where: { id }, data: { manifest } }));
}

export async function* readSnapshot({ id, size }: Snapshot): AsyncGenerator<Uint8Array> {
  for (let position = 0; position < size;) {
    const { bytes } = await read().snapshotPart.findFirstOrThrow({ where: { snapshotId: id, position } });
    position += bytes.length;
    yield bytes;
  }
}

export async function deleteSnapshot(projectId: string, id: string): Promise<void> {
  await write((db) => db.snapshot.deleteMany({ where: { projectId, id } }));
}
