/** Runs work under a percentage that rewrites itself on a terminal, and stays out of pipes and logs. */
export async function withProgress<T>(
  title: string,
  work: (onProgress: (share: number) => void) => Promise<T>,
): Promise<T> {
  const show = (text: string): void => {
    if (process.stderr.isTTY) process.stderr.write(`\r\u001B[K${text}`);
  };
  try {
    return await work((share) => show(`${title} ${Math.floor(100 * share)}%`));
  } finally {
    show("");
  }
}
