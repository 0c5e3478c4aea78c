/** Why a sample was chosen. It is stored with the sample, as JSON. */
export type Reason =
  | { kind: "random" | "typical" | "unfamiliar" | "disagreement" | "informative" | "unusual" }
  | { kind: "close-call"; classes: [number, number] }
  | { kind: "unsure" | "likely-event"; classes: [number] };

/** A stretch of a text, and how far it moved the log-odds of the model's guess: towards it if above 0. */
export type Mark = Record<"from" | "to" | "weight", number>;

export function explainReason(reason: Reason, classNames: readonly string[]): string {
  const [first, second] = ("classes" in reason ? reason.classes : []).map(
    (index) => `“${classNames[index] ?? "a former class"}”`,
  );
  switch (reason.kind) {
    case "random":
      return "Drawn at random.";
    case "typical":
      return "Typical of a kind of sample that has few labels yet.";
    case "unfamiliar":
      return "Unlike anything labelled so far.";
    case "disagreement":
      return "Models that fit your labels equally well disagreed about it.";
    case "informative":
      return "Its answer was likely to change the model the most.";
    case "unusual":
      return "One of the most unusual moves not yet looked at.";
    case "close-call":
      return `A close call between ${first} and ${second}.`;
    case "unsure":
      return `The model leaned towards ${first}, but was unsure.`;
    case "likely-event":
      return `It looked like a new case of ${first}.`;
  }
}
