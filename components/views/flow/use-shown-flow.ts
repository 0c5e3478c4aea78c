import { useMutation } from "@tanstack/react-query";
import { useProject } from "#components/projects/project-context.tsx";
import { call } from "#lib/api/client.ts";
import { MOST_ORDERS, revealFlow, sampleFlow, USUAL_ORDERS } from "#lib/api/endpoints/order-flow.ts";
import { messageOf } from "#lib/errors.ts";
import type { SampleFlow } from "#lib/services/sample-flow.ts";
import { usePerSample } from "../use-per-sample.ts";

interface ShownFlow {
  /** The sample, with as much before and after it as was asked for. */
  sample: SampleFlow;
  /** Why the last request showed nothing new. */
  trouble: string | undefined;
  widen: () => void;
  reveal: () => void;
}

/** Each request doubles what is shown on its side of the burst. */
export function useShownFlow(given: SampleFlow): ShownFlow {
  const { id } = useProject();
  const sampleId = given.id;
  const [sample = given, setSample] = usePerSample<SampleFlow>(given);
  const [trouble, setTrouble] = usePerSample<string | undefined>(given);
  const [earlier, later] = [sample.burst.first, sample.orders.length - 1 - sample.burst.last];
  const doubled = (orders: number): number => Math.min(MOST_ORDERS, Math.max(USUAL_ORDERS / 2, 2 * orders));
  const { mutate, isPending } = useMutation({
    networkMode: "always",
    async mutationFn(way: "earlier" | "later") {
      try {
        if (way === "later") await call(revealFlow, { id, sampleId, body: { orders: doubled(later) } });
        const context = way === "later" ? Math.max(1, earlier) : doubled(earlier);
        const more = await call(sampleFlow, { id, sampleId, query: { context } });
        setSample(more);
        setTrouble(more.orders.length > sample.orders.length ? undefined : `Nothing ${way} can be shown.`);
      } catch (error) {
        setTrouble(messageOf(error));
      }
    },
  });
  const ask = (way: "earlier" | "later") => (): void => {
    if (!isPending) mutate(way);
  };
  return { sample, trouble, widen: ask("earlier"), reveal: ask("later") };
}
