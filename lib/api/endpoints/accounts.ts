import { z } from "zod";
import {
  AccountChanges,
  Invitation,
  PasswordChange,
  PasswordChoice,
  RoleChange,
  SignIn,
  type Account,
  type Member,
  type Token,
  type Whoami,
} from "#lib/schemas/accounts.ts";
import { Name } from "#lib/schemas/fields.ts";
import { endpoint, returns } from "../endpoint.ts";

export const whoami = endpoint({
  method: "GET",
  path: "/api/session",
  access: "anyone",
  summary: "Who is asking, with their roles. It renews a session.",
  result: returns<Whoami>(),
});

export const signIn = endpoint({
  method: "POST",
  path: "/api/session",
  access: "anyone",
  summary: "Signs a browser in. Wrong passwords are rate-limited.",
  body: SignIn,
  result: returns<void>(),
});

export const signOut = endpoint({
  method: "DELETE",
  path: "/api/session",
  access: "anyone",
  summary: "Ends this browser's session.",
  result: returns<void>(),
});

export const choosePassword = endpoint({
  method: "POST",
  path: "/api/password",
  access: "anyone",
  summary: "Sets a password with the token of a one-time link, and signs in.",
  body: PasswordChoice,
  result: returns<void>(),
});

export const changePassword = endpoint({
  method: "PATCH",
  path: "/api/password",
  access: "in-person",
  summary: "Changes your password, and signs your other browsers out.",
  body: PasswordChange,
  result: returns<void>(),
});

export const listTokens = endpoint({
  method: "GET",
  path: "/api/tokens",
  access: "in-person",
  summary: "Your tokens, without their secrets.",
  result: returns<{ tokens: Token[] }>(),
});

export const createToken = endpoint({
  method: "POST",
  path: "/api/tokens",
  access: "in-person",
  summary: "Makes a token that acts as you. Its secret is shown only now.",
  body: z.object({ name: Name }),
  result: returns<Token & { secret: string }>(),
});

export const revokeToken = endpoint({
  method: "DELETE",
  path: "/api/tokens/{id}",
  access: "in-person",
  summary: "Revokes one of your tokens.",
  result: returns<void>(),
});

export const listAccounts = endpoint({
  method: "GET",
  path: "/api/accounts",
  access: "administrators",
  summary: "Every account.",
  result: returns<{ accounts: Account[] }>(),
});

export const invite = endpoint({
  method: "POST",
  path: "/api/accounts",
  access: "administrators",
  summary: "Makes an account, and the path of a one-time link that sets its password.",
  body: Invitation,
  result: returns<Account & { link: string }>(),
});

export const changeAccount = endpoint({
  method: "PATCH",
  path: "/api/accounts/{id}",
  access: "administrators",
  summary: "Changes an account's role, or disables it, which ends its sessions, tokens and links.",
  body: AccountChanges,
  result: returns<Account>(),
});

export const createPasswordLink = endpoint({
  method: "POST",
  path: "/api/accounts/{id}/link",
  access: "administrators",
  summary: "The path of a new one-time link that sets an account's password.",
  result: returns<{ link: string }>(),
});

export const listMembers = endpoint({
  method: "GET",
  path: "/api/projects/{id}/members",
  access: "owners",
  summary: "The accounts, each with its role in the project if it has one.",
  result: returns<{ members: Member[] }>(),
});

export const changeRole = endpoint({
  method: "POST",
  path: "/api/projects/{id}/members",
  access: "owners",
  summary: "Gives an account a role in the project, or with null takes it away.",
  body: RoleChange,
  result: returns<void>(),
});
