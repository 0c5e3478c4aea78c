import { once } from "node:events";
import { createServer, type AddressInfo } from "node:net";
import { messageOf, UserError } from "#lib/errors.ts";

/** Refuses a port that is taken. Port 0 becomes any free one. */
export async function freePort(port: number, host: string): Promise<number> {
  const probe = createServer();
  try {
    await once(probe.listen(port, host), "listening");
    return (probe.address() as AddressInfo).port;
  } catch (error) {
    throw new UserError(
      "unavailable",
      `Cannot listen on that port (${messageOf(error)}). Choose another with --port.`,
    );
  } finally {
    probe.close();
  }
}
