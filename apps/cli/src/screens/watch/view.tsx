import { type PlayerState, sceneOf } from "@queenside/studio/watch";
import { withCommas } from "@queenside/studio/wording";
import { Box } from "ink";
import type { ReactElement } from "react";
import { asPlainText } from "../../io/output.js";
import { BoardPanel, boardPanelWidth } from "../components/board-panel.js";
import { Panel, inside } from "../components/panel.js";
import { useTheme } from "../components/theme-context.js";
import { looksOf } from "../drawing/looks.js";
import { type Size, atLeast, wrap } from "../drawing/text.js";
import {
  type WorkTable,
  codeLines,
  counterLines,
  pathLine,
  treeLines,
  workLines,
} from "./parts.js";

const LEAST_SIDE_WIDTH = 41;
const ROOMY_SIDE_WIDTH = 50;
const STEP_HEIGHT = 7;
const CODE_HEIGHT = 12;
const WORK_HEIGHT = 7;
const LEAST_TREE_HEIGHT = 7;

interface WatchViewProps {
  size: Size;
  state: PlayerState;
  work: WorkTable;
  /** Whether a strategy has just been chosen. */
  choosing: boolean;
}

export function WatchView({ size, ...props }: WatchViewProps): ReactElement {
  const { state } = props;
  const { frame } = state;
  const { n } = frame.board;
  const beside = size.width < 100 ? LEAST_SIDE_WIDTH : ROOMY_SIDE_WIDTH;
  const boardWidth = boardPanelWidth(n, size, beside, useTheme());
  return (
    <>
      <BoardPanel
        title={describeActivity(state)}
        note={describeSpeed(state.speed)}
        n={n}
        regions={frame.board.regions}
        lookAt={looksOf(sceneOf(frame), frame.square)}
        focus={frame.square ?? [frame.row ?? 0, frame.path.at(-1)?.[1] ?? 0]}
        width={boardWidth}
        height={size.height}
      />
      <Side {...props} size={{ ...size, width: size.width - boardWidth }} />
    </>
  );
}

/**
 * The sentence always shows whole. In a short window the tree shrinks to a line, the work and the code
 * take turns, and last the code scrolls.
 */
function Side({ size, state, work, choosing }: WatchViewProps): ReactElement {
  const theme = useTheme();
  const { frame } = state;
  const { width } = size;
  const room = inside(size).width;
  const { title, summary, strategy } = frame;
  const strategies = workLines(work, strategy, room, theme);
  const showsWork =
    strategy !== undefined && size.height >= CODE_HEIGHT + WORK_HEIGHT + STEP_HEIGHT + 2;
  const choice =
    choosing && !showsWork
      ? [...wrap(summary, room), theme.muted("Work for a whole run:"), ...strategies]
      : undefined;
  const longest = { width: room, height: strategy ? Infinity : CODE_HEIGHT - 2 };
  const wanted = (choice ?? codeLines(frame, longest, theme)).length + 2;
  const shared = size.height - (showsWork ? WORK_HEIGHT : 0);
  const showsTree = shared - wanted >= STEP_HEIGHT + LEAST_TREE_HEIGHT;

  const told = wrap(asPlainText(state.sentence), room);
  const counters = counterLines(frame, room, theme);
  const stepHeight = Math.max(
    told.length + counters.length + 2,
    showsTree ? STEP_HEIGHT : shared - wanted,
  );
  const codeHeight = showsTree ? wanted : shared - stepHeight;
  const tree = { width, height: shared - codeHeight - stepHeight };
  const hasRoomForPath = !showsTree && stepHeight > told.length + counters.length + 2;
  const facts = hasRoomForPath ? [pathLine(frame, room, theme), ...counters] : counters;
  const step = [...atLeast(stepHeight - 2 - facts.length, told), ...facts];
  const code = choice ?? codeLines(frame, { width: room, height: codeHeight - 2 }, theme);

  return (
    <Box flexDirection="column">
      <Panel
        title={`Step ${withCommas(frame.step)}`}
        lines={step}
        width={width}
        height={stepHeight}
      />
      <Panel
        title={title}
        note={codeHeight < wanted ? "part" : undefined}
        lines={code}
        width={width}
        height={codeHeight}
      />
      {showsTree && (
        <Panel
          {...tree}
          title="Path in the tree"
          note="○ done  ● here  · to come"
          lines={treeLines(frame, inside(tree), theme)}
        />
      )}
      {showsWork && (
        <Panel title="Work for a whole run" lines={strategies} width={width} height={WORK_HEIGHT} />
      )}
    </Box>
  );
}

function describeActivity({ activity, frame }: PlayerState): string {
  if (frame.isLast) return frame.kind === "mistake" ? "A mistake" : "Finished";
  return { paused: "Paused", playing: "▶ Playing", seeking: "▶ Searching" }[activity];
}

function describeSpeed(speed: number): string {
  return speed === Infinity ? "full speed" : `${withCommas(speed)} steps/s`;
}
