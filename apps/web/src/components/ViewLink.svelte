<!-- @component A link in a sentence to another view of the same board. -->
<script lang="ts">
  import { page } from "../address/page.svelte.js";
  import { followLink } from "../shell/follow-link.js";
  import { VIEWS, type View } from "../views/views.js";

  let { view }: { view: View } = $props();
</script>

<a href={page.linkTo(view)} onclick={(event) => followLink(event, view)}>{VIEWS[view].name}</a>
