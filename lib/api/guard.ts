import { isIP } from "node:net";
import { UserError } from "#lib/errors.ts";
import { publicUrl } from "#lib/public-url.ts";

export function isLoopback(hostname: string): boolean {
  return /^(localhost|127(\.\d{1,3}){3}|::1|\[::1\])$/i.test(hostname);
}

/** A public server also answers to a bare IP address, as a health check sends it: that cannot be rebound. */
function isOurs(host: string, url: URL | null): boolean {
  const hostname = host.replace(/:\d+$/, "").toLowerCase();
  if (isLoopback(hostname)) return true;
  return url !== null && (hostname === url.hostname || isIP(hostname.replaceAll(/^\[|\]$/g, "")) > 0);
}

/** Keeps other web sites out: through DNS rebinding they send a foreign Host, and otherwise a foreign Origin. */
export function refuseForeign({ method, headers }: Request): void {
  const host = headers.get("host") ?? "";
  const url = publicUrl();
  if (!isOurs(host, url)) {
    throw new UserError(
      "forbidden",
      url
        ? `Candlemark answers at ${url.origin}. To give it another address, start it with --url.`
        : "Candlemark answers only to localhost. Open it at the address that it printed.",
    );
  }
  const origin = headers.get("origin");
  const fromElsewhere =
    (origin !== null && origin !== url?.origin && URL.parse(origin)?.host !== host.toLowerCase()) ||
    /^(cross|same)-site$/.test(headers.get("sec-fetch-site") ?? "");
  const followsLink = method === "GET" && headers.get("sec-fetch-dest") === "document";
  if (fromElsewhere && !followsLink)
    throw new UserError("forbidden", "Requests from other web sites are refused.");
}
