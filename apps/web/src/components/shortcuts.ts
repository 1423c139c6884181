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
  if (key === " ") return target.closest(`${controls}, button, summary`) !== null;
  if (key.startsWith("Arrow")) return target.closest(controls) !== null;
  return !key.startsWith("Ctrl-") && target.matches("select");
}

/** The keys of an edit's history, to spread into the actions of `shortcuts`. */
export function undoKeys(history: { undo(): void; redo(): void }): Record<string, () => void> {
  const [undo, redo] = [(): void => history.undo(), (): void => history.redo()];
  return { u: undo, "Ctrl-z": undo, r: redo, "Ctrl-y": redo, "Ctrl-Shift-z": redo };
}

/** A window's key handler that keeps out of the way of fields, buttons and the browser's own keys. */
export function shortcuts(actions: Record<string, () => void>): (event: KeyboardEvent) => void {
  return (event) => {
    const { key, target, ctrlKey, metaKey, shiftKey, altKey, defaultPrevented } = event;
    const name = ctrlKey || metaKey ? `Ctrl-${shiftKey ? "Shift-" : ""}${key.toLowerCase()}` : key;
    if (altKey || defaultPrevented || !Object.hasOwn(actions, name)) return;
    if (target instanceof Element && hasOwnUse(target, name)) return;
    event.preventDefault();
    actions[name]();
  };
}

/** For a button whose first click turns it into its opposite, such as Cancel into Start. */
export function oncePerDoubleClick(act: () => void): (event: MouseEvent) => void {
  return ({ detail: clicks }) => void (clicks <= 1 && act());
}
