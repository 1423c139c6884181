import { MediaQuery } from "svelte/reactivity";

const STORED_AS = "queenside-theme";

/** Light or dark: the system's choice, until the visitor makes one. */
class Theme {
  private readonly system = new MediaQuery("prefers-color-scheme: dark");
  private readonly resolved: Record<string, string> = {};
  private chosen: string | undefined = $state();

  constructor() {
    this.apply(withStorage(() => localStorage.getItem(STORED_AS)));
  }

  get isDark(): boolean {
    return this.chosen ? this.chosen === "dark" : this.system.current;
  }

  toggle(): void {
    const name = this.isDark ? "light" : "dark";
    this.apply(name);
    withStorage(() => localStorage.setItem(STORED_AS, name));
  }

  /** One of the style sheet's colours as a canvas takes it. Effects that ask follow the theme. */
  colour(name: string, alwaysLight: boolean = false): string {
    return (this.resolved[`${name} ${!alwaysLight && this.isDark}`] ??= resolveColour(
      name,
      alwaysLight,
    ));
  }

  private apply(name: string | null | undefined): void {
    if (name !== "light" && name !== "dark") return;
    this.chosen = document.documentElement.dataset.theme = name;
  }
}

function resolveColour(name: string, alwaysLight: boolean): string {
  const probe = document.head.appendChild(document.createElement("meta"));
  probe.classList.toggle("always-light", alwaysLight);
  probe.style.color = `var(--${name})`;
  const { color } = getComputedStyle(probe);
  probe.remove();
  return color;
}

/** Browsers may refuse storage, and the page does without it. */
function withStorage<Result>(use: () => Result): Result | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

export const theme = new Theme();
