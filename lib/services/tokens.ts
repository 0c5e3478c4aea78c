import { hash, randomBytes } from "node:crypto";
import type { Token } from "#lib/schemas/accounts.ts";
import { insertToken } from "#lib/store/tokens.ts";

export { deleteToken, listTokens } from "#lib/store/tokens.ts";

/** A token is 256 random bits, so a quick hash is enough. */
export function hashOfToken(secret: string): string {
  return hash("sha256", secret);
}

/** This is the only time that its secret is known. */
export async function createToken(accountId: string, name: string): Promise<Token & { secret: string }> {
  const secret = `cmk_${randomBytes(32).toString("base64url")}`;
  return { ...(await insertToken(accountId, name, hashOfToken(secret))), secret };
}
