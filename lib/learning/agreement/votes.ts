/** With fewer samples in common, a measure of agreement is mostly noise. */
export const SHARED_NEEDED = 10;

/** One analyst's answer: the index of a class or, for scores, a number. */
export interface Vote {
  analyst: string;
  value: number;
}

/** A sample that several analysts answered, with its settled answer if it has one. */
export interface Case {
  votes: readonly Vote[];
  truth?: number;
}

/** Turns one sample's votes into an answer, knowing how far each analyst can be trusted. */
export type Judge = (votes: readonly Vote[]) => number;
