import { usePathname } from "next/navigation";
import { useEffect, type ReactNode } from "react";
import { useApi } from "#components/data/use-api.ts";
import { outbox } from "#components/labelling/outbox.ts";
import { ErrorNotice, Placeholder } from "#components/ui/notice.tsx";
import { whoami } from "#lib/api/endpoints/accounts.ts";
import { MeContext } from "./me.ts";
import { SignInPage } from "./sign-in-page.tsx";

/** Whose samples, labels and caches this page holds in memory. */
let pageOwner: string | undefined;

/** Shows the app to whoever is signed in. It guards nothing: pages hold no data, and the API checks each call. */
export function Gate({ bar, page }: { bar: ReactNode; page: ReactNode }): ReactNode {
  const { data, error, refetch } = useApi(
    whoami,
    {},
    { refetchInterval: ({ state }) => (state.error ? 1000 : false) },
  );
  const isJoining = usePathname() === "/join";
  // Joining signs somebody else in, and then leaves for a fresh page by itself.
  const me = isJoining && data ? null : data?.me;
  useEffect(() => {
    if (!me) return undefined;
    pageOwner ??= me.id;
    if (pageOwner === me.id) return outbox.open(me, () => void refetch());
    location.reload();
    return undefined;
  }, [me, refetch]);
  if (me === undefined)
    return (
      <Placeholder>
        <ErrorNotice error={error} />
      </Placeholder>
    );
  // Not before this point: what is typed into a prerendered form is lost when it comes alive.
  if (isJoining) return page;
  if (me === null) return <SignInPage />;
  if ((pageOwner ?? me.id) !== me.id) return null;
  return (
    <MeContext value={me}>
      {bar}
      {page}
    </MeContext>
  );
}
