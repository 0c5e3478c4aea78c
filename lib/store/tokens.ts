import { UserError } from "#lib/errors.ts";
import type { Token } from "#lib/schemas/accounts.ts";
import { read, write } from "./database.ts";

const select = { id: true, name: true, createdAt: true } as const;

export function listTokens(userId: string): Promise<Token[]> {
  return read().token.findMany({ where: { userId }, select, orderBy: { createdAt: "desc" } });
}

export function insertToken(userId: string, name: string, hash: string): Promise<Token> {
  return write((db) => db.token.create({ data: { userId, name, hash, createdAt: Date.now() }, select }));
}

export async function deleteToken(userId: string, id: string): Promise<void> {
  const { count } = await write((db) => db.token.deleteMany({ where: { id, userId } }));
  if (count === 0) throw new UserError("not-found", `You have no token with the id ${id}.`);
}
