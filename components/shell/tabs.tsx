import Link from "next/link";
import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import type { Tab } from "./navigation.ts";
import styles from "./tabs.module.css";

export function Tabs({ label, tabs }: { label: string; tabs: Tab[] }): ReactNode {
  const pathname = usePathname();
  return (
    <nav className={styles.tabs} aria-label={label}>
      {tabs.map(({ title, href, section }) => (
        <Link
          key={href}
          href={href}
          aria-current={href === pathname || (section && pathname.startsWith(href)) ? "page" : undefined}
        >
          {title}
        </Link>
      ))}
    </nav>
  );
}
