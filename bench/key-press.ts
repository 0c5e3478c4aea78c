import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "@playwright/test";

/** Quicker than anyone reads a chart. Every answer sets off a round. */
const PAUSE_MS = 400;

/** Labels on an open labelling screen. Each time runs from the key event to the end of the frame with the next chart. */
export async function timeKeyPresses(
  page: Page,
  goOn: (pressed: number) => boolean,
  pauseMs = PAUSE_MS,
): Promise<number[]> {
  await page.waitForSelector("[data-sample]");
  await sleep(500);
  const keys = (await page.getByRole("region", { name: "Answers" }).locator("kbd").allTextContents()).filter(
    Number,
  );
  const times: number[] = [];
  while (goOn(times.length)) {
    const timing = await page.evaluateHandle(watchNextPress);
    await page.keyboard.press(keys[times.length % keys.length]);
    times.push(await timing.evaluate(({ painted }) => painted));
    await sleep(pauseMs);
  }
  return times;
}

/** Runs in the page. */
function watchNextPress(): { painted: Promise<number> } {
  const shown = (): string | undefined =>
    document.querySelector<HTMLElement>("[data-sample]")?.dataset.sample;
  const before = shown();
  const { promise, resolve } = Promise.withResolvers<number>();
  const onKey = ({ timeStamp }: KeyboardEvent): void => {
    const check = (): void => {
      if (!shown() || shown() === before) return void requestAnimationFrame(check);
      // A message posted during a frame is handled once that frame has been painted.
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(performance.now() - timeStamp);
      port2.postMessage(null);
    };
    requestAnimationFrame(check);
  };
  addEventListener("keydown", onKey, { once: true, capture: true });
  return { painted: promise };
}
