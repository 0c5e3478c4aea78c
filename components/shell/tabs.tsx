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
