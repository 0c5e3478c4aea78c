import { Command } from "commander";
import { PROJECT_ROLES, SERVER_ROLES } from "#lib/schemas/access.ts";

const load = () => import("./accounts.ts");

export function accountsCommand(): Command {
  const accounts = new Command("accounts").description("let several people use this server");
  accounts
    .command("invite <email>")
    .description("make an account and print its one-time link; the first is the administrator")
    .requiredOption("--name <name>", "what their labels are signed with")
    .option("--role <role>", SERVER_ROLES.join(", "), "member")
    .action(async (email, options) => (await load()).invite(email, options));
  accounts
    .command("reset <email>")
    .description("print a one-time link that sets a new password")
    .action(async (email) => (await load()).reset(email));
  accounts
    .command("grant <email> <project> <role>")
    .description(`give a role in a project: ${PROJECT_ROLES.join(", ")} or none`)
    .action(async (email, project, role) => (await load()).grant(email, project, role));
  accounts
    .command("token <email> <name>")
    .description("print a new token for a script")
    .action(async (email, name) => (await load()).token(email, name));
  accounts
    .command("disable <email>")
    .description("end an account's sessions, tokens and links, and keep its labels")
    .action(async (email) => (await load()).setDisabled(email, true));
  accounts
    .command("enable <email>")
    .description("let a disabled account sign in again")
    .action(async (email) => (await load()).setDisabled(email, false));
  accounts
    .command("list")
    .description("show every account")
    .option("--json", "print one JSON value")
    .action(async (options) => (await load()).list(options));
  return accounts;
}
