/** Resolves with the store's first state that meets the condition. */
export function until(store, condition) {
  return new Promise((resolve) => store.subscribe((state) => condition(state) && resolve(state)));
}
