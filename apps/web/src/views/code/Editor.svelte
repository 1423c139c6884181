<script lang="ts">
  import type { EditorView } from "@codemirror/view";
  import { onMount } from "svelte";
  import {
    type EditorEvents,
    type LineMark,
    createEditor,
    markLine,
    showCode,
    showLanguage,
  } from "./editor.js";

  interface Props extends EditorEvents {
    code: string;
    isPython: boolean;
    mark: LineMark | undefined;
  }

  let { code, isPython, mark, ...events }: Props = $props();

  let parent: HTMLElement;
  let editor: EditorView | undefined = $state.raw();

  onMount(() => {
    editor = createEditor(parent, events);
    return () => editor?.destroy();
  });
  $effect(() => editor && showCode(editor, code));
  $effect(() => editor && showLanguage(editor, isPython));
  $effect(() => editor && markLine(editor, mark));
</script>

<div class="card" bind:this={parent}></div>

<style>
  div {
    contain: size;
    padding: 0;
    overflow: hidden;
    font-size: clamp(0.78rem, 1.15vw, 1rem);
  }

  div:focus-within {
    outline: 2px solid var(--accent);
  }
</style>
