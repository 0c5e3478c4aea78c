export const PROJECT_ROLES = ["owner", "reviewer", "analyst", "viewer"] as const;
export type ProjectRole = (typeof PROJECT_ROLES)[number];

/** The roles are no ladder: an analyst labels but is blind to the others, and a viewer sees all but changes nothing. */
export const projectCircles = {
  /** What shows nobody else's answers. */
  members: PROJECT_ROLES,
  labellers: ["owner", "reviewer", "analyst"],
  /** Everybody's answers, and what a model has learnt from them. */
  readers: ["owner", "reviewer", "viewer"],
  reviewers: ["owner", "reviewer"],
  owners: ["owner"],
} as const satisfies Record<string, readonly ProjectRole[]>;
export type ProjectCircle = keyof typeof projectCircles;

export function isProjectCircle(circle: string): circle is ProjectCircle {
  return Object.hasOwn(projectCircles, circle);
}

/** Managers bring in market data and make projects. Administrators also keep the accounts, and own every project. */
export const SERVER_ROLES = ["member", "manager", "administrator"] as const;
export type ServerRole = (typeof SERVER_ROLES)[number];

export type ServerCircle =
  | "anyone"
  | "signed-in"
  /** Whoever began the job or upload that the path names. */
  | "starter"
  | "managers"
  /** With a password, not a token: a token that could make credentials would outlive its revocation. */
  | "in-person"
  /** In person too. */
  | "administrators";

/** Who makes a request. */
export interface Caller {
  id: string;
  /** What their labels are signed with. */
  name: string;
  role: ServerRole;
  /** Their roles, by the id of the project. */
  projects: Record<string, ProjectRole>;
  by: "password" | "token" | "loopback";
}

/** Whoever is at the keyboard when there are no accounts. */
export const LOCAL: Caller = {
  id: "local",
  name: "local",
  role: "administrator",
  projects: {},
  by: "loopback",
};

export function roleIn({ role, projects }: Caller, projectId: string): ProjectRole | undefined {
  if (role === "administrator") return "owner";
  return Object.hasOwn(projects, projectId) ? projects[projectId] : undefined;
}

export function isAmong(circle: ProjectCircle, caller: Caller, projectId: string): boolean {
  return projectCircles[circle].some((role) => role === roleIn(caller, projectId));
}

/** The name of a caller who may see no answers but their own. */
export function blindAnalyst(caller: Caller, projectId: string): string | undefined {
  return isAmong("readers", caller, projectId) ? undefined : caller.name;
}

/** Names the account that a request was written by, so that it is never taken for another's. */
export const AUTHOR_HEADER = "Candlemark-Author";
