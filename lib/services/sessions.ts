/** Each of these gives the headers that set or clear the browser's cookie. */
import { randomBytes } from "node:crypto";
import { isAPIError } from "better-auth/api";
import { UserError } from "#lib/errors.ts";
import { DAY } from "#lib/market/time.ts";
import type { Caller } from "#lib/schemas/access.ts";
import type { PasswordChange, PasswordChoice, SignIn, Whoami } from "#lib/schemas/accounts.ts";
import { deletePasswordLinks, getAccount, hasAccounts } from "#lib/store/accounts.ts";
import { auth } from "#lib/store/auth.ts";
import { countTry, forgetTries } from "#lib/store/password-tries.ts";
import { identify } from "./callers.ts";

const LINK_LIFE = 3 * DAY;
const SPENT_LINK = "This link has been used or has expired. Ask an administrator for a new one.";

const refusals: Record<string, ConstructorParameters<typeof UserError>> = {
  INVALID_EMAIL_OR_PASSWORD: ["unauthorized", "The email address or the password is wrong."],
  FAILED_TO_CREATE_SESSION: ["unauthorized", "This account is disabled. Ask an administrator."],
  INVALID_PASSWORD: ["invalid", "That is not your current password."],
  INVALID_TOKEN: ["invalid", SPENT_LINK],
};

function explain(error: unknown): never {
  const refusal = isAPIError(error) && refusals[error.body?.code ?? ""];
  throw refusal ? new UserError(...refusal) : error;
}

/** The last hop is the one that our own proxy, or else Next.js, wrote. */
function addressOf(headers: Headers): string {
  return headers.get("x-forwarded-for")?.split(",").at(-1)?.trim().slice(0, 64) ?? "";
}

async function tryPassword(
  email: string,
  headers: Headers,
  attempt: () => Promise<{ headers: Headers }>,
): Promise<Headers> {
  await countTry(email, addressOf(headers));
  const outcome = await attempt().catch(explain);
  await forgetTries(email, addressOf(headers));
  return outcome.headers;
}

async function libraryApi(): Promise<Awaited<ReturnType<typeof auth>>["api"]> {
  if (await hasAccounts()) return (await auth()).api;
  throw new UserError(
    "conflict",
    "This server has no accounts. Make the first with `candlemark accounts invite`.",
  );
}

/** Asking also renews a session. */
export async function whoami(headers: Headers): Promise<[Whoami, Headers?]> {
  const caller = await identify(headers);
  if (caller?.by !== "password") return [{ me: caller ?? null }];
  const { email, founder } = await getAccount({ id: caller.id });
  const renewed = await (await libraryApi()).getSession({ headers, returnHeaders: true });
  return [{ me: { ...caller, email, founder } }, renewed.headers];
}

export async function signIn(body: SignIn, headers: Headers): Promise<Headers> {
  const api = await libraryApi();
  return tryPassword(body.email, headers, () => api.signInEmail({ body, headers, returnHeaders: true }));
}

export async function signOut(headers: Headers): Promise<Headers> {
  return (await (await libraryApi()).signOut({ headers, returnHeaders: true })).headers;
}

/** Signs every other browser out. */
export async function changePassword(
  { id }: Caller,
  { password, newPassword }: PasswordChange,
  headers: Headers,
): Promise<Headers> {
  const api = await libraryApi();
  const body = { currentPassword: password, newPassword, revokeOtherSessions: true };
  const { email } = await getAccount({ id });
  return tryPassword(email, headers, () => api.changePassword({ body, headers, returnHeaders: true }));
}

/** The name under which the library looks for a link's token. */
function identifierOf(token: string): string {
  return `reset-password:${token}`;
}

/**
 * The path of a one-time link that sets an account's password, in place of any earlier link.
 * The token is in the fragment, which reaches no proxy's log.
 */
export async function createPasswordLink(id: string): Promise<{ link: string }> {
  const { name, email, state } = await getAccount({ id });
  if (state === "disabled")
    throw new UserError("conflict", `${name}'s account is disabled. Enable it first.`);
  const token = randomBytes(32).toString("base64url");
  const { internalAdapter } = await (await auth()).$context;
  await deletePasswordLinks(id);
  await internalAdapter.createVerificationValue({
    identifier: identifierOf(token),
    value: id,
    expiresAt: new Date(Date.now() + LINK_LIFE),
  });
  return { link: `/join#${new URLSearchParams({ token, email })}` };
}

/** Uses a link up, signs every other browser out, and signs this one in. */
export async function choosePassword(body: PasswordChoice, headers: Headers): Promise<Headers> {
  const api = await libraryApi();
  const { internalAdapter } = await (await auth()).$context;
  const link = await internalAdapter.findVerificationValue(identifierOf(body.token));
  if (!link) throw new UserError("invalid", SPENT_LINK);
  await api.resetPassword({ body }).catch(explain);
  const { email } = await getAccount({ id: link.value });
  await forgetTries(email);
  const credentials = { email, password: body.newPassword };
  return (await api.signInEmail({ body: credentials, headers, returnHeaders: true })).headers;
}
