/** The elements that have their own use for a key. */
function ownersOf(key: string): string {
  const fields = "input, select, textarea, [role=application], [role=grid]";
  if (key === " ") return `${fields}, button, summary, [role=region]`;
  return key.startsWith("Arrow") ? `${fields}, [role=region]` : "[type=text], select, textarea";
}

/** A window's key handler that keeps out of the way of fields, buttons and the browser's own keys. */
export function shortcuts(actions: Record<string, () => void>): (event: KeyboardEvent) => void {
  return (event) => {
    const { key, target, ctrlKey, metaKey, altKey, defaultPrevented } = event;
    if (ctrlKey || metaKey || altKey || defaultPrevented || !Object.hasOwn(actions, key)) return;
    if (target instanceof Element && target.closest(ownersOf(key))) return;
    event.preventDefault();
    actions[key]();
  };
}
