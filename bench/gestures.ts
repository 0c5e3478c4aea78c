import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "@playwright/test";

const PAUSE_MS = 150;

interface Timing {
  /** From the key event to the end of the first frame that shows its effect. */
  painted: number;
  /** To the end of the first frame after which nothing is loading. */
  settled: number;
}

/** Presses a key, which must change the text of the `watched` elements. */
export async function timeGesture(page: Page, key: string, watched: string): Promise<Timing> {
  const handle = await page.evaluateHandle(watchNextKey, watched);
  await page.keyboard.press(key);
  const timing = await handle.evaluate(({ promise }) => promise);
  await sleep(PAUSE_MS);
  return timing;
}

/** Runs in the page. */
function watchNextKey(watched: string): { promise: Promise<Timing> } {
  const shown = (): string =>
    Array.from(document.querySelectorAll(watched), (each) => each.textContent).join();
  const before = shown();
  const paintedOnce = async (isSo: () => boolean): Promise<number> => {
    const patience = AbortSignal.timeout(20_000);
    do {
      patience.throwIfAborted();
      await new Promise(requestAnimationFrame);
    } while (!isSo());
    await scheduler.postTask(() => {}, { priority: "user-blocking" });
    return performance.now();
  };
  const isIdle = (): boolean => !document.querySelector("[aria-busy=true]");
  const pressed = new Promise<Event>((resolve) =>
    addEventListener("keydown", resolve, { once: true, capture: true }),
  );
  const promise = pressed.then(async ({ timeStamp }) => {
    const painted = await paintedOnce(() => shown() !== before);
    const settled = isIdle() ? painted : await paintedOnce(isIdle);
    return { painted: painted - timeStamp, settled: settled - timeStamp };
  });
  return { promise };
}

/** The time between frames while the page's list scrolls 3,000 pixels a second. */
export function timeScrolling(page: Page): Promise<number[]> {
  return page.locator("[aria-label=Labels]").evaluate(async (list) => {
    let scroller = list;
    while (getComputedStyle(scroller).overflowY !== "auto") scroller = scroller.parentElement!;
    const frames = [await new Promise(requestAnimationFrame)];
    while (frames.length < 300) {
      scroller.scrollTop += 50;
      frames.push(await new Promise(requestAnimationFrame));
    }
    return frames.slice(1).map((time, index) => time - frames[index]);
  });
}
