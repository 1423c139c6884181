/**
 * A model's state, replaced whole on every change. `subscribe` keeps Svelte's store contract, and
 * with `snapshot` it fits React's `useSyncExternalStore`.
 */
export class Store<State extends object> {
  private current: State;
  private readonly listeners = new Set<(state: State) => void>();

  constructor(initial: State) {
    this.current = initial;
  }

  readonly snapshot = (): State => this.current;

  /** Calls the listener now and after every change, until the returned function is called. */
  readonly subscribe = (listener: (state: State) => void): (() => void) => {
    this.listeners.add(listener);
    listener(this.current);
    return () => void this.listeners.delete(listener);
  };

  protected update(changes: Partial<State>): void {
    this.current = { ...this.current, ...changes };
    for (const listener of [...this.listeners]) listener(this.current);
  }
}
