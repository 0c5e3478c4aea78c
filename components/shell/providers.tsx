"use client";

import { QueryClient, QueryClientProvider } from "@tanstack/react-query";
import { useEffect, useState, type ReactNode } from "react";
import { outbox } from "#components/labelling/outbox.ts";
import { isTemporary } from "#lib/api/client.ts";

function createClient(): QueryClient {
  // The server is usually on this machine, so being offline is no reason to pause.
  const networkMode = "always";
  const retry = (failures: number, error: Error): boolean => isTemporary(error) && failures < 2;
  return new QueryClient({ defaultOptions: { queries: { networkMode, retry }, mutations: { networkMode } } });
}

export function Providers({ children }: { children: ReactNode }): ReactNode {
  const [client] = useState(createClient);
  useEffect(() => outbox.resume(), []);
  return <QueryClientProvider client={client}>{children}</QueryClientProvider>;
}
