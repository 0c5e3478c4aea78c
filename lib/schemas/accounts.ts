import { z } from "zod";
import { PROJECT_ROLES, SERVER_ROLES, type Caller, type ProjectRole, type ServerRole } from "./access.ts";
import { Name } from "./fields.ts";

export const SHORTEST_PASSWORD = 12;
export const LONGEST_PASSWORD = 128;

const Email = z.string().trim().toLowerCase().max(254).pipe(z.email());
const Password = z.string().max(LONGEST_PASSWORD);
const NewPassword = Password.min(SHORTEST_PASSWORD, `Use at least ${SHORTEST_PASSWORD} characters`);

export const SignIn = z.object({ email: Email, password: Password });
export type SignIn = z.infer<typeof SignIn>;

export const PasswordChange = z.object({ password: Password, newPassword: NewPassword });
export type PasswordChange = z.infer<typeof PasswordChange>;

export const PasswordChoice = z.object({ token: z.string().max(200), newPassword: NewPassword });
export type PasswordChoice = z.infer<typeof PasswordChoice>;

export const Invitation = z.object({
  email: Email,
  name: Name,
  role: z.enum(SERVER_ROLES).default("member"),
});
export type Invitation = z.infer<typeof Invitation>;

export const AccountChanges = z.object({ role: z.enum(SERVER_ROLES), disabled: z.boolean() }).partial();
export type AccountChanges = z.infer<typeof AccountChanges>;

/** A role of null takes the account out of the project. */
export const RoleChange = z.object({ email: Email, role: z.enum(PROJECT_ROLES).nullable() });
export type RoleChange = z.infer<typeof RoleChange>;

export interface Account {
  id: string;
  name: string;
  email: string;
  role: ServerRole;
  state: "invited" | "active" | "disabled";
  /** Whether the labels from before there were accounts are theirs. */
  founder: boolean;
}

export type Member = Account & { projectRole: ProjectRole | null };

export interface Token {
  id: string;
  name: string;
  createdAt: number;
}

export type Me = Caller & Partial<Pick<Account, "email" | "founder">>;

export interface Whoami {
  /** Null until signed in. Without accounts it is the local caller. */
  me: Me | null;
}
