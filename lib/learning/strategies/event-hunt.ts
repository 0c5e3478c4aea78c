import { margins } from "../kernels/uncertainty.ts";
import { guided } from "./guided.ts";
import { closeCall, highestFirst } from "./scoring.ts";
import type { Picker, Strategy } from "./strategy.ts";

/**
 * The default strategy for events, where class 0 is none. `moves` says how unusual each row is, with a sign
 * for its direction. It leads with the largest each way. Once an event is confirmed, three picks in five seek
 * more of the known kinds, one settles the boundary, and one goes on looking for new kinds.
 */
export function eventHunt(moves: Float32Array): Strategy {
  const unusual = [moves.map((move) => -move), moves].map((sizes) =>
    highestFirst(sizes, () => ({ kind: "unusual" })),
  );
  return {
    ...guided,
    attach:
      (pool) =>
      ({ examples: { classes, symmetry }, classifier, asked }) => {
        let turn = asked;
        const confirmed = [...new Set(classes)].filter((kind) => kind > 0);
        if (confirmed.length === 0) return (open) => unusual[turn++ % 2](open);

        const chances = classifier.predict(pool);
        const boundary = highestFirst(margins(chances), (row) => closeCall(chances, row));
        const kinds = new Set(confirmed.flatMap((kind) => [kind, symmetry?.classes[kind] ?? kind]));
        const rota = [...kinds]
          .sort((a, b) => a - b)
          .flatMap((kind): Picker[] => {
            const byKind = moves.map((_, row) => chances.values[row * chances.columns + kind]);
            const likely = highestFirst(byKind, () => ({ kind: "likely-event", classes: [kind] }));
            return unusual.flatMap((direction) => [likely, likely, likely, boundary, direction]);
          });
        return (open) => rota[turn++ % rota.length](open);
      },
  };
}
