/** One value for the whole thread. Next.js loads a module once for each bundle that imports it. */
export function singleton<T>(name: string, create: () => T): T {
  const registry = globalThis as Record<symbol, T | undefined>;
  return (registry[Symbol.for(`candlemark.${name}`)] ??= create());
}
