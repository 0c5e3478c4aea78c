import { publicUrl } from "#lib/public-url.ts";
import { Invitation, RoleChange, SignIn, type Account } from "#lib/schemas/accounts.ts";
import { Name } from "#lib/schemas/fields.ts";
import { parseInput } from "#lib/schemas/parse.ts";
import * as accounts from "#lib/services/accounts.ts";
import { findProject } from "#lib/services/projects.ts";
import { createPasswordLink } from "#lib/services/sessions.ts";
import { createToken } from "#lib/services/tokens.ts";

function accountOf(email: string): Promise<Account> {
  return accounts.getAccount(parseInput(SignIn.pick({ email: true }), { email }));
}

function printLink(name: string, link: string): void {
  const url = new URL(link, publicUrl() ?? "http://127.0.0.1:3000");
  console.log(`${name} chooses a password at this link, which works once, within three days:\n${url}`);
}

export async function invite(email: string, options: { name: string; role?: string }): Promise<void> {
  const { name, founder, link } = await accounts.invite(parseInput(Invitation, { email, ...options }));
  if (founder) console.log(`Accounts are on. ${name} is the administrator, and has the labels made so far.`);
  printLink(name, link);
}

export async function reset(email: string): Promise<void> {
  const { id, name } = await accountOf(email);
  printLink(name, (await createPasswordLink(id)).link);
}

export async function setDisabled(email: string, disabled: boolean): Promise<void> {
  const { name, state } = await accounts.changeAccount((await accountOf(email)).id, { disabled });
  console.log(`${name}'s account is ${state}.`);
}

export async function grant(email: string, idOrName: string, role: string): Promise<void> {
  const project = await findProject(idOrName);
  await accounts.changeRole(
    project.id,
    parseInput(RoleChange, { email, role: role === "none" ? null : role }),
  );
  console.log(`The role of ${email} in ${project.name} is ${role}.`);
}

export async function token(email: string, name: string): Promise<void> {
  console.log((await createToken((await accountOf(email)).id, parseInput(Name, name))).secret);
}

export async function list({ json }: { json?: boolean }): Promise<void> {
  const all = await accounts.listAccounts();
  if (json) console.log(JSON.stringify(all));
  else console.table(all, ["name", "email", "role", "state"]);
}
