<script lang="ts">
  import { page } from "../address/page.svelte.js";
  import Icon from "../components/Icon.svelte";
  import { VIEWS, VIEW_NAMES, type View } from "../views/views.js";
  import { followLink } from "./follow-link.js";

  const LEADING = VIEW_NAMES.filter((view) => VIEWS[view].leads);
  const OTHERS = VIEW_NAMES.filter((view) => !VIEWS[view].leads);

  let more: HTMLElement;
  let isOpen = $state(false);

  const chosen = $derived(OTHERS.includes(page.view) ? VIEWS[page.view] : undefined);

  function closeIfOutside({ target }: Event): void {
    if (!more.contains(target as Node)) isOpen = false;
  }

  function closeOnEscape({ key }: KeyboardEvent): void {
    if (key !== "Escape" || !isOpen) return;
    isOpen = false;
    more.querySelector("button")!.focus();
  }

  function follow(event: MouseEvent, view: View): void {
    followLink(event, view);
    if (isOpen) more.querySelector("button")!.focus();
    isOpen = false;
  }
</script>

<svelte:window
  onpointerdown={closeIfOutside}
  onfocusin={closeIfOutside}
  onkeydown={closeOnEscape}
/>

{#snippet link(view: View, style: string)}
  <a
    class={style}
    href={page.linkTo(view)}
    aria-current={view === page.view && "page"}
    aria-label={VIEWS[view].name}
    aria-describedby="purpose-{view}"
    onclick={(event) => follow(event, view)}
  >
    <b>{VIEWS[view].name}</b>
    <small id="purpose-{view}" aria-hidden="true">{VIEWS[view].purpose}</small>
  </a>
{/snippet}

<nav aria-label="Views">
  {#each LEADING as view (view)}{@render link(view, "tab")}{/each}
  <div class="more" bind:this={more}>
    <button class={["tab", { chosen }]} aria-expanded={isOpen} onclick={() => (isOpen = !isOpen)}>
      <b>
        <span class={{ unseen: chosen }}>More{chosen && ": "}</span>{chosen?.name}<Icon
          name="down"
        />
      </b>
      <small aria-hidden="true">{chosen?.purpose ?? "Puzzles, counts"}</small>
    </button>
    <div class="menu card" hidden={!isOpen}>
      {#each OTHERS as view (view)}{@render link(view, "item")}{/each}
    </div>
  </div>
</nav>

<style>
  nav {
    display: flex;
    gap: clamp(0.5rem, 1.8vw, 2rem);
    align-self: stretch;
  }

  a {
    text-decoration: none;
  }

  b {
    display: flex;
    align-items: center;
    font-size: 1rem;
    font-weight: 500;
  }

  small {
    color: var(--soft);
    font-size: 0.75rem;
    font-weight: 400;
  }

  .tab,
  .tab:hover {
    display: flex;
    flex-direction: column;
    gap: 0;
    align-items: start;
    justify-content: center;
    min-height: 2.75rem;
    margin-bottom: -1px;
    padding: 0;
    border: 0;
    border-block: 2px solid transparent;
    border-radius: 0;
    background: none;
    color: var(--ink);
    line-height: 1.2;
    white-space: nowrap;
  }

  .tab:hover {
    border-bottom-color: var(--faint);
  }

  .tab:is([aria-current="page"], .chosen) {
    border-bottom-color: var(--accent);
    color: var(--accent);
  }

  .more {
    position: relative;
    display: flex;
  }

  .menu {
    position: absolute;
    top: calc(100% + 0.4rem);
    left: -1rem;
    z-index: 5;
    padding: 0.4rem;
    box-shadow: 0 8px 28px rgb(0 0 0 / 0.18);
  }

  .item {
    display: flex;
    flex-direction: row-reverse;
    gap: 1.5rem;
    align-items: baseline;
    justify-content: space-between;
    padding: 0.6rem;
    border-radius: 8px;
    white-space: nowrap;
  }

  .item small {
    color: var(--ink);
    font-size: 1rem;
  }

  .item b {
    font-size: 0.85rem;
  }

  .item:is(:hover, [aria-current="page"]) {
    background: var(--accent-wash);
  }

  @media (width < 78rem) {
    .tab small {
      display: none;
    }
  }

  @media (width < 56rem) {
    nav {
      order: 1;
      gap: 0;
      width: 100%;
    }

    /* The tabs share the whole width, so that a finger cannot miss. */
    .tab,
    .more {
      flex: auto;
    }

    nav .tab {
      align-items: center;
      min-width: 2.5rem;
    }

    .menu {
      right: 0;
      left: auto;
    }
  }

  @media (width < 23rem) {
    .tab b {
      font-size: 0.9rem;
    }
  }
</style>
