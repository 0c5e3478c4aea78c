import Link from "next/link";
import type { ReactNode } from "react";
import { Page } from "#components/ui/layout.tsx";

export default function NotFound(): ReactNode {
  return (
    <Page title="There is no such page">
      <Link href="/">Go to your projects</Link>
    </Page>
  );
}
