"use client";

import { ChartCandlestick, Moon, Sun, UserRound } from "lucide-react";
import Link from "next/link";
import { useParams, usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { useMe } from "#components/accounts/me.ts";
import { useApi } from "#components/data/use-api.ts";
import { SaveStatus } from "#components/labelling/save-status.tsx";
import { IconButton, LinkButton } from "#components/ui/button.tsx";
import { getProject } from "#lib/api/endpoints/projects.ts";
import { homeTabs, isOpenTo, projectTabs } from "./navigation.ts";
import { Tabs } from "./tabs.tsx";
import { toggleTheme, useTheme } from "./theme.ts";
import styles from "./top-bar.module.css";

export function TopBar(): ReactNode {
  const pathname = usePathname();
  const { id } = useParams<{ id: string }>();
  const inProject = pathname.startsWith(`/projects/${id}`);
  const { data: project } = useApi(getProject, { id }, { enabled: inProject });
  const me = useMe();
  const tabs = inProject
    ? project
      ? projectTabs(project).filter((tab) => isOpenTo(me, project, tab))
      : []
    : homeTabs(me);
  const theme = useTheme();
  return (
    <header className={styles.bar}>
      <Link href="/" className={styles.brand}>
        <ChartCandlestick aria-hidden /> Candlemark
      </Link>
      {/* A project is often named after its symbol, which blind mode hides. */}
      {project && (
        <span className={styles.project}>{project.settings.blind ? "Blind project" : project.name}</span>
      )}
      <Tabs label="Main" tabs={tabs} />
      <SaveStatus always={inProject} />
      {me.by === "password" && (
        <LinkButton tone="quiet" href="/account" title="Your account">
          <UserRound aria-hidden /> {me.name}
        </LinkButton>
      )}
      <IconButton label={`Switch to the ${theme === "dark" ? "light" : "dark"} theme`} onClick={toggleTheme}>
        {theme === "dark" ? <Sun /> : <Moon />}
      </IconButton>
    </header>
  );
}
