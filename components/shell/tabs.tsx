import Link from "next/link";
import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { isCurrent, type Tab } from "./navigation.ts";
import styles from "./tabs.module.css";

export function Tabs({ label, tabs }: { label: string; tabs: Tab[] }): ReactNode {
  const pathname = usePathname();
  return (
    <nav className={styles.tabs} aria-label={label}>
      {tabs.map((tab) => (
        <Link key={tab.href} href={tab.href} aria-current={isCurrent(tab, pathname) ? "page" : undefined}>
          {tab.title}
        </Link>
      ))}
    </nav>
  );
}

/** A second bar, for the pages under one tab: their titles by the rest of their path. */
export function SectionTabs({
  label,
  path,
  pages,
}: {
  label: string;
  path: string;
  pages: Record<string, string>;
}): ReactNode {
  const tabs = Object.entries(pages).map(([rest, title]) => ({ title, href: path + rest }));
  return (
    <div className={styles.section}>
      <Tabs label={label} tabs={tabs} />
    </div>
  );
}
