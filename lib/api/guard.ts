import { UserError } from "#lib/errors.ts";

export function isLoopback(hostname: string): boolean {
  return /^(localhost|127(\.\d{1,3}){3}|::1|\[::1\])$/i.test(hostname);
}

/** Keeps other web sites out: through DNS rebinding they send a foreign Host, and otherwise a foreign Origin. */
export function refuseForeign({ method, headers }: Request): void {
  const host = headers.get("host") ?? "";
  if (!isLoopback(host.replace(/:\d+$/, ""))) {
    throw new UserError(
      "forbidden",
      "Candlemark answers only to localhost. Open it at the address that it printed.",
    );
  }
  const origin = headers.get("origin");
  const fromElsewhere =
    (origin !== null && URL.parse(origin)?.host !== host.toLowerCase()) ||
    /^(cross|same)-site$/.test(headers.get("sec-fetch-site") ?? "");
  const followsLink = method === "GET" && headers.get("sec-fetch-dest") === "document";
  if (fromElsewhere && !followsLink)
    throw new UserError("forbidden", "Requests from other web sites are refused.");
}
