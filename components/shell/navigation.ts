import type { Project } from "#lib/schemas/project.ts";

export interface Tab {
  title: string;
  href: string;
  /** Whether the pages below it belong to it. */
  section?: boolean;
}

export const homeTabs: Tab[] = [
  { title: "Projects", href: "/" },
  { title: "Series", href: "/series" },
];

export function projectTabs({ id }: Project): Tab[] {
  return [
    { title: "Label", href: `/projects/${id}` },
    { title: "Explore", href: `/projects/${id}/explore` },
    { title: "Review", href: `/projects/${id}/labels` },
    { title: "Progress", href: `/projects/${id}/progress` },
    { title: "Inbox", href: `/projects/${id}/inbox` },
    { title: "Lab", href: `/projects/${id}/lab`, section: true },
    { title: "Export", href: `/projects/${id}/export` },
    { title: "Settings", href: `/projects/${id}/settings` },
  ];
}
