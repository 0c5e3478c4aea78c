import { isLoopback } from "#lib/api/guard.ts";
import { UserError } from "#lib/errors.ts";
import { publicUrl } from "#lib/public-url.ts";
import { hasAccounts } from "#lib/services/accounts.ts";

/** Settles the address that others use, and refuses to be reached by them without accounts. */
export async function expose(host: string, address: string): Promise<void> {
  const given = process.env.CANDLEMARK_PUBLIC_URL;
  if (!given && isLoopback(host)) return;
  process.env.CANDLEMARK_PUBLIC_URL = given || address;
  const url = publicUrl();
  if (!url || !/^https?:$/.test(url.protocol) || url.pathname !== "/") {
    throw new UserError("invalid", `The URL must look like https://candlemark.example.com, not ${given}.`);
  }
  if (!(await hasAccounts())) {
    throw new UserError(
      "invalid",
      `Candlemark has no accounts, so it listens only on loopback, not on ${given || host}. Make the first administrator with:\n` +
        "  candlemark accounts invite you@example.com --name YourName",
    );
  }
  if (url.protocol === "http:" && !isLoopback(url.hostname)) {
    console.error(
      "Passwords and labels travel unencrypted. Put a TLS proxy in front, and name it with --url.",
    );
  }
}
