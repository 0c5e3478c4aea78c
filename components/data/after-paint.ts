const AT_THE_LATEST_MS = 100;

/** Resolves once the next frame is drawn, so that requests do not compete with it. A hidden tab draws none. */
export function afterPaint(): Promise<void> {
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, AT_THE_LATEST_MS);
  });
}
