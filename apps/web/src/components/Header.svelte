<script lang="ts">
  import { MOST_EDITABLE } from "@queenside/studio/play";
  import { page } from "../address/page.svelte.js";
  import { VIEWS, type View } from "../address/settings.js";
  import { QUEEN_PATH } from "../drawing/queen.js";
  import { theme } from "../drawing/theme.svelte.js";
  import IconButton from "./IconButton.svelte";

  const CONFIRMATION_MS = 2000;

  const n = $derived(page.position.n);
  let copied = $state(false);

  function open(event: MouseEvent, view: View): void {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    page.open(view);
  }

  function resize(input: HTMLInputElement): void {
    page.resize(input.value.trim().replace(/(?<=\d)[, ](?=\d{3}\b)/g, ""));
    input.value = String(n);
  }

  async function copyLink(): Promise<void> {
    const address = page.address();
    try {
      await navigator.clipboard.writeText(address);
      copied = true;
      setTimeout(() => (copied = false), CONFIRMATION_MS);
    } catch {
      page.report("The browser would not copy the link. It is in the address bar.");
    }
  }
</script>

<header>
  <a class="name" href="#/watch">
    <svg viewBox="8 10 84 80" aria-hidden="true"><path d={QUEEN_PATH} /></svg>
    <span>Queenside</span>
  </a>
  <nav aria-label="Views">
    {#each VIEWS as view (view)}
      <a
        href={page.linkTo(view)}
        aria-current={view === page.view && "page"}
        onclick={(event) => open(event, view)}
      >
        {view[0].toUpperCase() + view.slice(1)}
      </a>
    {/each}
  </nav>
  <div class="tools">
    <div class="size" role="group" aria-label="Board">
      <IconButton
        quiet
        icon="minus"
        label="Smaller board"
        idle={n === 0}
        onclick={() => page.resize(n - 1)}
      />
      <label>
        <span aria-hidden="true">n =</span>
        <input
          type="text"
          inputmode="numeric"
          aria-label="Board size"
          value={n}
          style:width="{Math.max(2, String(n).length) + 1}ch"
          onchange={(event) => resize(event.currentTarget)}
          onfocus={(event) => event.currentTarget.select()}
        />
      </label>
      <IconButton
        quiet
        icon="plus"
        label="Larger board"
        idle={n === MOST_EDITABLE}
        onclick={() => page.resize(n + 1)}
      />
    </div>
    <IconButton
      quiet
      icon={copied ? "tick" : "link"}
      label="Copy a link to this picture"
      onclick={copyLink}
    />
    <IconButton
      quiet
      icon={theme.isDark ? "sun" : "moon"}
      label="Use the {theme.isDark ? 'light' : 'dark'} theme"
      onclick={() => theme.toggle()}
    />
    <span class="unseen" role="status">{copied ? "Link copied" : ""}</span>
  </div>
</header>

<style>
  header {
    display: flex;
    flex-wrap: wrap;
    column-gap: clamp(0.25rem, 3vw, 3rem);
    align-items: center;
    border-bottom: 1px solid var(--rule);
  }

  a {
    color: inherit;
    text-decoration: none;
  }

  .name {
    display: flex;
    gap: 0.5rem;
    align-items: center;
    padding-block: 1rem;
    font: 600 1.3rem var(--serif);
  }

  .name svg {
    width: 1.7rem;
    fill: var(--accent);
  }

  nav {
    display: flex;
    gap: clamp(0.5rem, 2vw, 1.75rem);
    align-self: stretch;
  }

  nav a {
    display: flex;
    align-items: center;
    min-height: 2.6rem;
    margin-bottom: -1px;
    border-block: 2px solid transparent;
    color: var(--soft);
    font-weight: 500;
  }

  nav a:hover {
    color: var(--ink);
  }

  nav a[aria-current="page"] {
    border-bottom-color: var(--accent);
    color: var(--ink);
  }

  .tools,
  .size {
    display: flex;
    align-items: center;
  }

  .tools {
    margin-left: auto;
  }

  .size {
    margin-right: 0.4rem;
    border: 1px solid var(--rule);
    border-radius: 9px;
    background: var(--card);
  }

  .size label {
    gap: 0.1rem;
    font-size: 1rem;
    white-space: nowrap;
  }

  .size input {
    padding: 0;
    border: 0;
    font-size: 1rem;
    font-weight: 600;
    text-align: center;
  }

  @media (width < 54rem) {
    nav {
      order: 1;
      justify-content: space-between;
      width: 100%;
    }
  }

  @media (width < 27rem) {
    .name span {
      position: absolute;
      clip-path: inset(50%);
    }
  }
</style>
