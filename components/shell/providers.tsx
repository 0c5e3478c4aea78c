"use client";

import { QueryCache, QueryClient, QueryClientProvider } from "@tanstack/react-query";
import { useState, type ReactNode } from "react";
import { Gate } from "#components/accounts/gate.tsx";
import { apiQuery } from "#components/data/use-api.ts";
import { isSignedOut, isTemporary } from "#lib/api/client.ts";
import { whoami } from "#lib/api/endpoints/accounts.ts";
import { TopBar } from "./top-bar.tsx";

function createClient(): QueryClient {
  // The server is usually on this machine, so being offline is no reason to pause.
  const networkMode = "always";
  const retry = (failures: number, error: Error): boolean => isTemporary(error) && failures < 2;
  const onError = (error: Error): void => {
    if (isSignedOut(error)) void client.invalidateQueries(apiQuery(whoami, {}), { cancelRefetch: false });
  };
  const client = new QueryClient({
    queryCache: new QueryCache({ onError }),
    defaultOptions: { queries: { networkMode, retry }, mutations: { networkMode } },
  });
  return client;
}

export function Providers({ children }: { children: ReactNode }): ReactNode {
  const [client] = useState(createClient);
  return (
    <QueryClientProvider client={client}>
      <Gate bar={<TopBar />} page={children} />
    </QueryClientProvider>
  );
}
