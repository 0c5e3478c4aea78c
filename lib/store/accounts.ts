import { UserError } from "#lib/errors.ts";
import { LOCAL, type Caller, type ProjectRole } from "#lib/schemas/access.ts";
import type { Account, AccountChanges, Invitation } from "#lib/schemas/accounts.ts";
import { read, write, type Transaction } from "./database.ts";
import { Prisma } from "./generated/client.ts";

const include = { _count: { select: { credentials: true } } } as const;

function toAccount(row: Prisma.UserGetPayload<{ include: typeof include }>): Account {
  const { id, name, email, role, founder, disabled, _count } = row;
  const state = disabled ? "disabled" : _count.credentials > 0 ? "active" : "invited";
  return { id, name, email, role, founder, state };
}

export async function hasAccounts(): Promise<boolean> {
  return (await read().user.findFirst({ select: { id: true } })) !== null;
}

export async function listAccounts(db: Transaction = read()): Promise<Account[]> {
  return (await db.user.findMany({ include, orderBy: { name: "asc" } })).map(toAccount);
}

export async function getAccount(where: { id: string } | { email: string }): Promise<Account> {
  const row = await read().user.findUnique({ where, include });
  if (row) return toAccount(row);
  throw new UserError("not-found", `There is no account ${"id" in where ? where.id : where.email}.`);
}

type CallerRow = Pick<Caller, "id" | "name" | "role"> & {
  projectId: string | null;
  projectRole: ProjectRole;
};

/** Undefined if the account is disabled, so that disabling takes effect at the next request. */
export async function findCaller(
  key: { id: string } | { tokenHash: string },
): Promise<Omit<Caller, "by"> | undefined> {
  const id = "id" in key ? key.id : Prisma.sql`(SELECT "userId" FROM "Token" WHERE hash = ${key.tokenHash})`;
  // Every request asks this, and Prisma would make two queries of it.
  const rows = await read().$queryRaw<CallerRow[]>(Prisma.sql`
    SELECT u.id, u.name, u.role, m."projectId", m.role AS "projectRole"
    FROM "User" u LEFT JOIN "Membership" m ON m."userId" = u.id
    WHERE u.id = ${id} AND NOT u.disabled`);
  if (rows.length === 0) return undefined;
  const roles = rows.flatMap(({ projectId, projectRole }) => (projectId ? [[projectId, projectRole]] : []));
  return { id: rows[0].id, name: rows[0].name, role: rows[0].role, projects: Object.fromEntries(roles) };
}

/** The first account is an administrator, and takes over the projects and labels that are there. */
export function insertAccount({ email, name, role }: Invitation): Promise<Account> {
  return write(async (db) => {
    const others = await listAccounts(db);
    const twin = others.find(
      (other) => other.email === email || other.name.toLowerCase() === name.toLowerCase(),
    );
    if (twin) {
      throw new UserError(
        "conflict",
        `${twin.name} (${twin.email}) has an account already. Each needs its own name and email address.`,
      );
    }
    const founder = others.length === 0;
    const data = { id: crypto.randomUUID(), email, name, founder, role: founder ? "administrator" : role };
    const account = toAccount(await db.user.create({ data, include }));
    if (founder) {
      for (const { id } of await db.project.findMany({ select: { id: true } })) await adopt(id, account, db);
    }
    return account;
  });
}

/** Makes an account the owner of a project, and of the labels that were made in it without accounts. */
export function adoptProject(projectId: string, owner: Pick<Caller, "id" | "name">): Promise<void> {
  return write((db) => adopt(projectId, owner, db));
}

async function adopt(
  projectId: string,
  { id, name }: Pick<Caller, "id" | "name">,
  db: Transaction,
): Promise<void> {
  await db.membership.create({ data: { projectId, userId: id, role: "owner" } });
  const signing = { where: { projectId, analyst: LOCAL.name }, data: { analyst: name } };
  await db.labelEntry.updateMany(signing);
  await db.seat.updateMany(signing);
}

export function updateAccount(id: string, changes: AccountChanges): Promise<void> {
  return write(async (db) => {
    await db.user.updateMany({ where: { id }, data: changes });
    if ((await db.user.count({ where: { role: "administrator", disabled: false } })) === 0) {
      throw new UserError("conflict", "That would leave no administrator. Make another one first.");
    }
    if (!changes.disabled) return;
    await db.session.deleteMany({ where: { userId: id } });
    await db.token.deleteMany({ where: { userId: id } });
    await db.verification.deleteMany({ where: { value: id } });
  });
}

export async function deletePasswordLinks(userId: string): Promise<void> {
  await write((db) => db.verification.deleteMany({ where: { value: userId } }));
}
