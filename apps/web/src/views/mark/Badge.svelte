<script lang="ts">
  let { passed }: { passed: boolean | null } = $props();
</script>

<span class={{ passed, failed: passed === false }}>
  {passed === null ? "Not run" : passed ? "Pass" : "Fail"}
</span>

<style>
  span {
    padding: 0.1rem 0.5rem;
    border-radius: 1rem;
    font-weight: 600;
    white-space: nowrap;
  }

  .failed {
    background: var(--bad-wash);
    color: var(--bad);
  }

  .passed {
    background: var(--good-wash);
    color: var(--good);
  }
</style>
