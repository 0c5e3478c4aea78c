import { UserError } from "#lib/errors.ts";
import { MINUTE } from "#lib/market/time.ts";
import { write } from "./database.ts";

const MEMORY = 15 * MINUTE;

/**
 * Counts a try before the password is checked, so that a burst cannot outrun the limit. The tightest limit
 * is on the pair, so that one address cannot lock a colleague out. The account's holds however addresses vary.
 */
export function countTry(email: string, address: string): Promise<void> {
  const limits = [
    { where: { email, address }, most: 5 },
    { where: { email }, most: 25 },
    { where: { address }, most: 100 },
  ];
  return write(async (db) => {
    const now = Date.now();
    await db.passwordTry.deleteMany({ where: { createdAt: { lte: now - MEMORY } } });
    for (const { where, most } of limits) {
      const tries = await db.passwordTry.findMany({ where, orderBy: { createdAt: "asc" } });
      if (tries.length < most) continue;
      const minutes = Math.ceil((tries[0].createdAt + MEMORY - now) / MINUTE);
      throw new UserError(
        "too-many",
        `Too many wrong passwords. Try again in ${minutes} min, or ask an administrator for a reset link.`,
      );
    }
    await db.passwordTry.create({ data: { email, address, createdAt: now } });
  });
}

/** From one address, or from all. */
export async function forgetTries(email: string, address?: string): Promise<void> {
  await write((db) => db.passwordTry.deleteMany({ where: { email, address } }));
}
