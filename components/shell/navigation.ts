import { isAmong, type Caller, type ProjectCircle } from "#lib/schemas/access.ts";
import { hasWindows, type Project } from "#lib/schemas/project.ts";

export interface Tab {
  title: string;
  href: string;
  /** Whether the pages below it belong to it. */
  section?: boolean;
  /** Who is shown it, where not every member is. */
  access?: ProjectCircle;
  /** Of no use to one person without an account. */
  forTeams?: boolean;
  /** Whether it serves only projects whose samples are windows of candles. */
  needsWindows?: boolean;
}

export function isCurrent({ href, section }: Tab, pathname: string): boolean {
  return pathname === href || (section === true && pathname.startsWith(`${href}/`));
}

export function isOpenTo(
  me: Caller,
  project: Project,
  { access = "members", forTeams, needsWindows }: Tab,
): boolean {
  const isOfUse = !(forTeams && me.by === "loopback") && (!needsWindows || hasWindows(project));
  return isOfUse && isAmong(access, me, project.id);
}

export function homeTabs({ role, by }: Caller): Tab[] {
  return [
    { title: "Projects", href: "/" },
    ...(role === "member" ? [] : [{ title: "Series", href: "/series" }]),
    ...(role === "administrator" && by === "password" ? [{ title: "People", href: "/people" }] : []),
  ];
}

export function projectTabs({ id }: Project): Tab[] {
  return [
    { title: "Label", href: `/projects/${id}`, access: "labellers" },
    { title: "Explore", href: `/projects/${id}/explore`, needsWindows: true },
    { title: "Review", href: `/projects/${id}/labels` },
    { title: "Team", href: `/projects/${id}/team`, section: true, access: "readers", forTeams: true },
    { title: "Progress", href: `/projects/${id}/progress`, access: "readers" },
    { title: "Inbox", href: `/projects/${id}/inbox`, access: "readers", needsWindows: true },
    { title: "Lab", href: `/projects/${id}/lab`, section: true, access: "readers", needsWindows: true },
    { title: "Export", href: `/projects/${id}/export`, access: "readers" },
    { title: "Settings", href: `/projects/${id}/settings`, access: "owners" },
  ];
}
