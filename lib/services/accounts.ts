import { UserError } from "#lib/errors.ts";
import { LOCAL, type Caller } from "#lib/schemas/access.ts";
import type { Account, AccountChanges, Invitation, Member, RoleChange } from "#lib/schemas/accounts.ts";
import { adoptProject, getAccount, insertAccount, listAccounts, updateAccount } from "#lib/store/accounts.ts";
import { readRoles, setRole } from "#lib/store/members.ts";
import { getProject } from "#lib/store/projects.ts";
import { createPasswordLink } from "./sessions.ts";

export { getAccount, hasAccounts, listAccounts } from "#lib/store/accounts.ts";

/** Labels that nobody in particular made are signed with these. */
const KEPT_NAMES = [LOCAL.name, "import", "forward-return", "consensus"];

export async function invite(invitation: Invitation): Promise<Account & { link: string }> {
  if (KEPT_NAMES.includes(invitation.name.toLowerCase())) {
    throw new UserError(
      "invalid",
      `Candlemark itself signs labels "${invitation.name}". Choose another name.`,
    );
  }
  const account = await insertAccount(invitation);
  return { ...account, ...(await createPasswordLink(account.id)) };
}

export async function changeAccount(id: string, changes: AccountChanges): Promise<Account> {
  await updateAccount(id, changes);
  return getAccount({ id });
}

/** Whoever makes or unpacks a project owns it. */
export async function ownedBy<Made extends { id: string }>(caller: Caller, project: Made): Promise<Made> {
  if (caller.by !== "loopback") await adoptProject(project.id, caller);
  return project;
}

/** Every account that is in a project, or could be added to it. */
export async function listMembers(projectId: string): Promise<{ members: Member[] }> {
  const roles = await readRoles((await getProject(projectId)).id);
  const members = (await listAccounts()).map((each) => ({
    ...each,
    projectRole: roles.get(each.id) ?? null,
  }));
  return { members: members.filter(({ state, projectRole }) => projectRole || state !== "disabled") };
}

export async function changeRole(projectId: string, { email, role }: RoleChange): Promise<void> {
  await setRole((await getProject(projectId)).id, (await getAccount({ email })).id, role);
}
