/** What a person brought to a view, kept for as long as the tab is. It must be plain JSON. */
export class Kept<Value> {
  private readonly key: string;
  private current: Value;
  /** Storage can be refused or full. The browser then asks before the value is lost. */
  private readonly askFirst = (event: Event): void => event.preventDefault();

  constructor(name: string, initial: Value) {
    this.key = `queenside-${name}`;
    this.current = $state.raw(this.read() ?? initial);
  }

  get value(): Value {
    return this.current;
  }

  set value(value: Value) {
    this.current = value;
    try {
      // If the new value does not fit, the old one must not come back in its place.
      sessionStorage.removeItem(this.key);
      sessionStorage.setItem(this.key, JSON.stringify(value ?? null));
      removeEventListener("beforeunload", this.askFirst);
    } catch {
      addEventListener("beforeunload", this.askFirst);
    }
  }

  private read(): Value | null {
    try {
      return JSON.parse(sessionStorage.getItem(this.key) ?? "null") as Value | null;
    } catch {
      return null;
    }
  }
}
