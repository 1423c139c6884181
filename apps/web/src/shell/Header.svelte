<script lang="ts">
  import { page } from "../address/page.svelte.js";
  import IconButton from "../components/IconButton.svelte";
  import { QUEEN_PATH } from "../drawing/queen.js";
  import { theme } from "../drawing/theme.svelte.js";
  import { VIEWS } from "../views/views.js";
  import BoardControls from "./BoardControls.svelte";
  import Navigation from "./Navigation.svelte";
  import { followLink } from "./follow-link.js";

  const CONFIRMATION_MS = 2000;

  let copied = $state(false);

  async function copyLink(): Promise<void> {
    if (page.whyNoLink) return page.report(`No link was copied. ${page.whyNoLink}`);
    const address = page.address();
    try {
      await navigator.clipboard.writeText(address);
    } catch {
      return page.report("The browser would not copy the link. It is in the address bar.");
    }
    copied = true;
    setTimeout(() => (copied = false), CONFIRMATION_MS);
    if (page.linkHoldsBoard) return;
    page.report(
      "The link was copied without the board's squares, which are too many for it. To share them, download the board in Play.",
    );
  }
</script>

<header>
  <a href={page.linkTo("watch")} onclick={(event) => followLink(event, "watch")}>
    <svg viewBox="8 10 84 80" aria-hidden="true"><path d={QUEEN_PATH} /></svg>
    <span>Queenside</span>
  </a>
  <Navigation />
  <div class="tools">
    {#if !VIEWS[page.view].standsAlone}<BoardControls />{/if}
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
    column-gap: clamp(0.25rem, 3vw - 0.5rem, 3rem);
    align-items: center;
    border-bottom: 1px solid var(--rule);
  }

  a {
    display: flex;
    gap: 0.5rem;
    align-items: center;
    min-height: 3.5rem;
    color: inherit;
    font: 600 1.3rem var(--serif);
    text-decoration: none;
  }

  svg {
    width: 1.7rem;
    fill: var(--accent);
  }

  .tools {
    display: flex;
    flex: 1 1 0;
    align-items: center;
    justify-content: end;
    min-width: 0;
  }

  @media (width < 56rem) {
    a {
      min-height: 2.75rem;
    }
  }

  @media (width < 34rem) {
    a span {
      position: absolute;
      clip-path: inset(50%);
    }
  }
</style>
