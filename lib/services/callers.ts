import { UserError } from "#lib/errors.ts";
import { publicUrl } from "#lib/public-url.ts";
import { LOCAL, type Caller } from "#lib/schemas/access.ts";
import { findCaller, hasAccounts } from "#lib/store/accounts.ts";
import { auth } from "#lib/store/auth.ts";
import { hasClaim, insertClaim } from "#lib/store/claims.ts";
import { hashOfToken } from "./tokens.ts";

/** Who sent these headers, if anybody did. Nothing is cached, so a revocation holds at once on every server. */
export async function identify(headers: Headers): Promise<Caller | undefined> {
  const caller = await byCredentials(headers);
  return caller ?? (publicUrl() || (await hasAccounts()) ? undefined : LOCAL);
}

async function byCredentials(headers: Headers): Promise<Caller | undefined> {
  const token = /^Bearer +(\S+)$/i.exec(headers.get("authorization") ?? "")?.[1];
  if (token) {
    const account = await findCaller({ tokenHash: hashOfToken(token) });
    return account && { ...account, by: "token" };
  }
  if (!headers.get("cookie")?.includes("candlemark.")) return undefined;
  const session = await (await auth()).api.getSession({ headers, query: { disableRefresh: true } });
  const account = session && (await findCaller({ id: session.user.id }));
  return account ? { ...account, by: "password" } : undefined;
}

/** Makes a job or an upload the caller's own. */
export async function claim(id: string, caller: Caller): Promise<void> {
  if (caller.by !== "loopback") await insertClaim(id, caller.id);
}

export async function checkClaims(started: readonly { id: string }[], caller: Caller): Promise<void> {
  if (caller.role === "administrator") return;
  for (const { id } of started) {
    if (!(await hasClaim(id, caller.id)))
      throw new UserError("forbidden", `You began no job or upload with the id ${id}.`);
  }
}
