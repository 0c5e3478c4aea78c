import { UserError } from "#lib/errors.ts";
import { LOCAL, type Caller } from "#lib/schemas/access.ts";
import type { Account, AccountChanges, Invitation } from "#lib/schemas/accounts.ts";
import { read, write, type Transaction } from "./database.ts";
import type { Prisma } from "./generated/client.ts";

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

/** Undefined if the account is disabled, so that disabling takes effect at the next request. */
export async function findCaller(
  key: { id: string } | { tokenHash: string },
): Promise<Omit<Caller, "by"> | undefined> {
  const user = await read().user.findFirst({
    where: { disabled: false, ...("id" in key ? key : { tokens: { some: { hash: key.tokenHash } } }) },
    select: { id: true, name: true, role: true, memberships: { select: { projectId: true, role: true } } },
  });
  if (!user) return undefined;
  const { memberships, ...account } = user;
  return { ...account, projects: Object.fromEntries(memberships.map((each) => [each.projectId, each.role])) };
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
