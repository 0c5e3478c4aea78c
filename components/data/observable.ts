import { useSyncExternalStore } from "react";

/** State that outlives a render, and that React draws at once when it changes. */
export class Observable<State> {
  state: State;
  readonly #listeners = new Set<() => void>();

  constructor(initial: State) {
    this.state = initial;
  }

  subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  protected update(changes: Partial<State>): void {
    this.state = { ...this.state, ...changes };
    for (const listener of this.#listeners) listener();
  }
}

/** A choice that several components share. */
export class Shared<Value> extends Observable<{ value: Value }> {
  constructor(value: Value) {
    super({ value });
  }

  set(value: Value): void {
    this.update({ value });
  }
}

export function useObservable<State>(observable: Observable<State>): State {
  const read = (): State => observable.state;
  return useSyncExternalStore(observable.subscribe, read, read);
}
