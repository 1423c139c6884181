const TEXT_FIELDS = "textarea, [contenteditable=true], input:is([type=text], [type=number])";
const BOARDS = "[role=application], [role=grid]";

/** Someone who clicked a control did not ask to work it by keyboard, so it has no claim on keys. */
let wasFocusedByPointer = false;
addEventListener("pointerdown", () => (wasFocusedByPointer = true), true);
addEventListener("keydown", ({ key }) => (wasFocusedByPointer &&= key !== "Tab"), true);

export function isTextField(target: EventTarget | null): boolean {
  return target instanceof Element && target.closest(TEXT_FIELDS) !== null;
}

function hasOwnUse(target: Element, key: string): boolean {
  if (isTextField(target)) return true;
  if (wasFocusedByPointer) return false;
  const controls = `input, select, [role=region], ${BOARDS}`;
  const owners =
    key === " " ? `${controls}, button, summary` : key.startsWith("Arrow") ? controls : "select";
  return target.closest(owners) !== null;
}

/** A window's key handler that keeps out of the way of fields, buttons and the browser's own keys. */
export function shortcuts(actions: Record<string, () => void>): (event: KeyboardEvent) => void {
  return (event) => {
    const { key, target, ctrlKey, metaKey, altKey, defaultPrevented } = event;
    if (ctrlKey || metaKey || altKey || defaultPrevented || !Object.hasOwn(actions, key)) return;
    if (target instanceof Element && hasOwnUse(target, key)) return;
    event.preventDefault();
    actions[key]();
  };
}
