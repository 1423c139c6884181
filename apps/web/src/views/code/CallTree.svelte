<!-- @component The calls that have begun. The others keep their places, so that none moves as it grows. -->
<script lang="ts">
  import type { RecordedTree } from "@queenside/core/search";
  import { plural } from "@queenside/studio/wording";
  import Tree from "../../tree/Tree.svelte";
  import { type TreeNode, labelWidth } from "../../tree/layout.js";

  interface Props {
    recording: RecordedTree;
    begun: number;
    /** The call that is running, or -1. */
    current: number;
    onpick: (call: number) => void;
  }

  type Call = { -readonly [Field in keyof TreeNode]: TreeNode[Field] } & { children: Call[] };

  let { recording, begun, current, onpick }: Props = $props();

  const root = $derived.by(() => {
    const above: Call[] = [{ key: "top", label: "", state: "hidden", children: [] }];
    for (const [index, call] of recording.nodes.entries()) {
      const label = call.label.replace(/^[^(]*\((.*)\)$/s, "$1") || "()";
      const node: Call = {
        key: String(index),
        label,
        state: index >= begun ? "hidden" : call.isSolution ? "solution" : "dead",
        children: [],
        width: labelWidth({ label }) + 6,
        moreWaiting: call.isUnfinished && begun === recording.nodes.length ? "…" : undefined,
      };
      above.splice(call.depth + 1, Infinity, node);
      above[call.depth].children.push(node);
      if (index !== current) continue;
      for (const running of above) if (running.state === "dead") running.state = "open";
    }
    // Several outermost calls hang from one more node, which is not drawn.
    return above[0].children.length === 1 ? above[1] : above[0];
  });
</script>

<div role="img" aria-label="The tree of {plural(begun, 'call')}" style="width: 100%; height: 100%">
  <Tree {root} current={String(current)} onpick={({ key }) => onpick(Number(key))} />
</div>
