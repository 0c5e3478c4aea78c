import type { Project } from "#lib/schemas/project.ts";

export interface Tab {
  title: string;
  href: string;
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
    { title: "Simulate", href: `/projects/${id}/simulate` },
    { title: "Export", href: `/projects/${id}/export` },
    { title: "Settings", href: `/projects/${id}/settings` },
  ];
}
