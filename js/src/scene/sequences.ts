// Which frame each sequence shows. view/wire/frames.py decides which of them have been sent.
import { NODE } from "../generated/records";
import type { ViewState } from "../protocol";
import type { Placement } from "./placement";
import type { Table } from "./tables";

/** The frames that a view's sequences show. */
export class ShownFrames {
  /** Whether some sequence shows an earlier frame, since the one that is due has yet to arrive. */
  isBuffering = false;
  /** The number of each sequence's frame, by the sequence's row in the table of nodes. */
  private frames = new Map<number, number>();

  constructor(private readonly nodes: Table<unknown>) {}

  /** Read the frames from the table of nodes, and return whether any differs from before. */
  update(loadedFrames: ViewState["_loadedFrames"] = {}): boolean {
    const { numbers, count } = this.nodes;
    const previous = this.frames;
    this.frames = new Map();
    this.isBuffering = false;
    for (let row = 0; row < count; row++) {
      const due = Math.round(numbers[row * NODE.width + NODE.at.shownFrame]); // A track may blend it.
      if (due < 0) continue;
      const shown = row in loadedFrames ? latestLoaded(loadedFrames[row], due) : due;
      this.frames.set(row, shown);
      this.isBuffering ||= shown !== due;
    }
    return `${[...this.frames]}` !== `${[...previous]}`;
  }

  /** Return whether a placement's sequence shows it, or undefined if it is no sequence's frame. */
  shows({ node, parent }: Placement): boolean | undefined {
    const frame = this.nodes.numbers[node * NODE.width + NODE.at.frameNumber];
    const shown = frame >= 0 && parent ? this.frames.get(parent.node) : undefined;
    return shown === undefined ? undefined : shown === frame;
  }
}

/** Return the last loaded frame up to the one that is due, going round from the end if need be. */
function latestLoaded(runs: [first: number, last: number][], due: number): number {
  const run = runs.findLast(([first]) => first <= due);
  return run ? Math.min(run[1], due) : (runs.at(-1)?.[1] ?? due);
}
