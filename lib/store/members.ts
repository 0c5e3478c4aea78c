import { UserError } from "#lib/errors.ts";
import type { ProjectRole } from "#lib/schemas/access.ts";
import { read, write } from "./database.ts";

/** By the id of the account. */
export async function readRoles(projectId: string): Promise<Map<string, ProjectRole>> {
  const rows = await read().membership.findMany({ where: { projectId } });
  return new Map(rows.map(({ userId, role }) => [userId, role]));
}

export function setRole(projectId: string, userId: string, role: ProjectRole | null): Promise<void> {
  return write(async (db) => {
    const countOwners = () => db.membership.count({ where: { projectId, role: "owner" } });
    const hadOwner = (await countOwners()) > 0;
    await db.membership.deleteMany({ where: { projectId, userId } });
    if (role) await db.membership.create({ data: { projectId, userId, role } });
    if (hadOwner && (await countOwners()) === 0) {
      throw new UserError("conflict", "That would leave the project without an owner. Name another first.");
    }
  });
}
