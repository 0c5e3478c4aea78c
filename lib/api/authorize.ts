import { UserError } from "#lib/errors.ts";
import {
  AUTHOR_HEADER,
  isAmong,
  projectCircles,
  roleIn,
  type Caller,
  type ProjectCircle,
} from "#lib/schemas/access.ts";
import { checkClaims, identify } from "#lib/services/callers.ts";
import type { Endpoint } from "./endpoint.ts";

/** The caller, if the endpoint is open to them. `id` is the first parameter of its path. */
export async function authorize(
  { access }: Endpoint,
  headers: Headers,
  id: string,
): Promise<Caller | undefined> {
  if (access === "anyone") return undefined;
  const caller = await identify(headers);
  if (!caller) throw new UserError("unauthorized", "Sign in, or send a token as `Authorization: Bearer`.");
  if ((headers.get(AUTHOR_HEADER) ?? caller.id) !== caller.id) {
    throw new UserError("unauthorized", "Somebody else has signed in here since. Sign in again.");
  }
  switch (access) {
    case "signed-in":
      break;
    case "starter":
      await checkClaims([{ id }], caller);
      break;
    case "managers":
      if (caller.role === "member") refuse("Only a manager or an administrator may do this.");
      break;
    case "in-person":
    case "administrators":
      if (caller.by === "loopback")
        refuse("There are no accounts. Make the first with `candlemark accounts invite`.");
      if (caller.by === "token") refuse("A token cannot do this. Sign in with your password.");
      if (access === "administrators" && caller.role !== "administrator")
        refuse("Only an administrator may do this.");
      break;
    case "members":
    case "labellers":
    case "readers":
    case "reviewers":
    case "owners":
      checkRole(access, caller, id);
  }
  return caller;
}

function checkRole(circle: ProjectCircle, caller: Caller, projectId: string): void {
  if (isAmong(circle, caller, projectId)) return;
  const role = roleIn(caller, projectId);
  if (!role) refuse("You are not in this project. Ask its owner to add you.");
  const allowed = new Intl.ListFormat("en-GB", { type: "disjunction" }).format(projectCircles[circle]);
  refuse(`This takes the role of ${allowed}, and yours in this project is ${role}.`);
}

function refuse(message: string): never {
  throw new UserError("forbidden", message);
}
