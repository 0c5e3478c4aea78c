import "@fontsource-variable/inter";
import "./tokens.css";
import "./base.css";
import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Providers } from "#components/shell/providers.tsx";

export const metadata: Metadata = { title: { default: "Candlemark", template: "%s · Candlemark" } };

/** Runs before the first paint, so that a chosen theme does not flash. */
const restoreTheme = "document.documentElement.dataset.theme = localStorage.theme ?? ''";

export default function RootLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <html lang="en" suppressHydrationWarning>
      <head>
        <script dangerouslySetInnerHTML={{ __html: restoreTheme }} />
      </head>
      <body>
        <Providers>{children}</Providers>
      </body>
    </html>
  );
}
