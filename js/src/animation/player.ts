// Where each animation has got to in this view. view/playback.py is the other side.
// A clip is one animation, and its playhead holds its time and whether it plays. To pose a clip is
// to apply its values at that time to the scene.
import { MathUtils } from "three";
import type { Clip, ClipReport, Playhead, ViewModel } from "../protocol";
import type { ClipTime } from "./overrides";

/** A slider's time within this fraction of a clip's end counts as the end. */
const END_TOLERANCE = 1e-12;

/** A clip's playhead as this view has it, which may have run ahead of the kernel's. */
export interface LocalPlayhead extends Playhead {
  /** The playhead as the kernel last had it. The kernel's scene is posed for that time. */
  kernel: Playhead;
  /** Whether it was started from the menu, which stops others with the same targets. */
  chosen: boolean;
  /** Whether the timeline has posed it since the kernel did, though perhaps at the same time. */
  moved: boolean;
}

/** Moves the playheads of one view's clips. */
export class Player {
  playheads: LocalPlayhead[] = [];
  private selectedId = -1;
  private kernelPlayheads?: Playhead[];

  constructor(private readonly model: ViewModel) {}

  /** The playhead that the timeline shows. */
  get current(): LocalPlayhead | undefined {
    const { playheads, selectedId } = this;
    const selected = playheads.find(({ id }) => id === selectedId);
    return selected ?? playheads.find(isAdvancing) ?? playheads[0];
  }

  /** Whether any clip is playing and has yet to end. */
  get isRunning(): boolean {
    return this.playheads.some(isAdvancing);
  }

  /** Whether a click on some node would start a clip. */
  get hasTriggers(): boolean {
    return this.playheads.some((playhead) => this.clipOf(playhead)?.triggers.length);
  }

  /** Take the kernel's playheads. Return whether it has stopped one without knowing where. */
  syncFromKernel(): boolean {
    const kernelPlayheads = this.model.get("_playheads") ?? [];
    if (kernelPlayheads === this.kernelPlayheads) return false;
    this.kernelPlayheads = kernelPlayheads;

    const previousPlayheads = this.playheads;
    const started: LocalPlayhead[] = [];
    const stopped: LocalPlayhead[] = [];
    this.playheads = kernelPlayheads.map((kernel) => {
      const previous = previousPlayheads.find(({ id }) => id === kernel.id);
      const playhead = mergePlayheads(kernel, previous);
      if (previous && previous.kernel.playing !== kernel.playing) {
        if (kernel.playing) started.push(playhead);
        else stopped.push(playhead);
      }
      return playhead;
    });
    for (const playhead of started) {
      this.selectedId = playhead.id;
      for (const other of this.conflictsWith(playhead)) {
        if (!other.playing) stopAndUnpose(other);
      }
    }
    return stopped.some(({ time, kernel }) => time !== kernel.time);
  }

  /** Advance the clips that are playing. Return whether one has come to its end. */
  advance(seconds: number): boolean {
    const advancing = this.playheads.filter(isAdvancing);
    const shown = this.current;
    for (const playhead of advancing) seek(playhead, playhead.time + seconds * playhead.speed);
    // The timeline stays on a clip that has just ended.
    if (shown && advancing.includes(shown) && !isAdvancing(shown)) this.selectedId = shown.id;
    return !advancing.every(isAdvancing);
  }

  /** Move the current clip to a time, and take the others along. Return the clock's step. */
  scrub(sliderTime: number): number {
    const current = this.current as LocalPlayhead;
    const { duration } = current;
    // A slider rounds its maximum, and a time just past the end would wrap to the start.
    const time = sliderTime > duration * (1 - END_TOLERANCE) ? duration : sliderTime;
    const step = (time - current.time) / (current.speed || 1);
    for (const playhead of this.playheads.filter(({ playing }) => playing)) {
      seek(playhead, playhead.time + step * playhead.speed);
      playhead.moved = true;
    }
    current.time = time;
    this.select(current);
    return step;
  }

  /** Play a clip, and stop others with the same targets, as `Animation.play` does. */
  playExclusively(id: number): void {
    const playhead = this.playheads.find((candidate) => candidate.id === id) as LocalPlayhead;
    for (const other of this.conflictsWith(playhead)) stopAndUnpose(other);
    playhead.playing = true;
    playhead.chosen = true;
    if (!isAdvancing(playhead)) playhead.time = playhead.speed < 0 ? playhead.duration : 0;
    this.select(playhead);
  }

  /** Play a clip from its start, as a click on one of its triggers does. */
  restart(playhead: LocalPlayhead): void {
    playhead.time = 0;
    playhead.playing = true;
    this.select(playhead);
  }

  /** Return the idle clips that a click on one of these nodes would start. */
  triggeredBy(nodes: number[]): LocalPlayhead[] {
    const isTriggered = (playhead: LocalPlayhead) =>
      this.clipOf(playhead)?.triggers.some((node) => nodes.includes(node));
    return this.playheads.filter((playhead) => !isAdvancing(playhead) && isTriggered(playhead));
  }

  /** Return the clips that this view must pose itself. For the rest, the kernel's pose holds. */
  clipTimes(isPaused: boolean): ClipTime[] {
    // Later clips win. In an exported page, clips that have yet to move from their saved `start`
    // come first, in the order in which the kernel posed them.
    const atStart = this.playheads.filter(({ start }) => start);
    atStart.sort((a, b) => (a.start?.order ?? 0) - (b.start?.order ?? 0));
    const others = this.playheads.filter(({ start }) => !start);

    const clipTimes: ClipTime[] = [];
    for (const playhead of [...atStart, ...others]) {
      const { moved, start, time, kernel } = playhead;
      const differsFromKernel = moved || Boolean(start) || time !== kernel.time;
      const isMoving = !isPaused && isAdvancing(playhead);
      const clip = this.clipOf(playhead);
      if (clip && (differsFromKernel || isMoving)) clipTimes.push([clip, time]);
    }
    return clipTimes;
  }

  /** Return the state of every playhead, for the kernel. */
  report(): ClipReport {
    const report: ClipReport = {};
    for (const { id, serial, time, playing, chosen, moved, kernel } of this.playheads) {
      const switched = playing !== kernel.playing;
      report[id] = {
        serial,
        time,
        playing,
        chosen: chosen && switched && playing,
        switched,
        moved,
        selected: id === this.selectedId,
      };
    }
    return report;
  }

  /** Show a playhead that the user has just moved on the timeline, and pose it in this view. */
  private select(playhead: LocalPlayhead): void {
    this.selectedId = playhead.id;
    playhead.moved = true;
    playhead.start = undefined;
  }

  private clipOf(playhead: LocalPlayhead): Clip | undefined {
    return this.model.get("_clips")?.find(({ id }) => id === playhead.id);
  }

  /** Return the other playheads whose clips animate any of the same rows. */
  private conflictsWith(playhead: LocalPlayhead): LocalPlayhead[] {
    const targets = new Set(this.targetsOf(playhead));
    return this.playheads.filter(
      (other) => other !== playhead && this.targetsOf(other).some((target) => targets.has(target)),
    );
  }

  private targetsOf(playhead: LocalPlayhead): string[] {
    return this.clipOf(playhead)?.channels.map(({ table, row }) => `${table} ${row}`) ?? [];
  }
}

/** Return the first time of the view's clock at which a clip is where it is now. */
export function clockTimeOf({ time, speed, duration }: LocalPlayhead): number {
  return (speed < 0 ? duration - time : time) / Math.abs(speed);
}

/** Return the kernel's playhead, with this view's own state wherever the kernel changed nothing. */
function mergePlayheads(kernel: Playhead, previous?: LocalPlayhead): LocalPlayhead {
  const playhead = { ...kernel, kernel, chosen: false, moved: false };
  if (kernel.start) playhead.time = kernel.start.time;
  // `serial` rises when the kernel sets the time, and `pose` when it poses its own scene.
  if (previous?.serial === kernel.serial) {
    if (previous.moved || previous.time !== previous.kernel.time) playhead.time = previous.time;
    playhead.moved = previous.moved && previous.kernel.pose === kernel.pose;
  }
  if (previous?.kernel.playing === kernel.playing) {
    playhead.playing = previous.playing;
    playhead.chosen = previous.chosen;
  }
  return playhead;
}

/** Return whether a clip is playing and has yet to end. */
function isAdvancing({ playing, loop, time, speed, duration }: LocalPlayhead): boolean {
  const hasTimeLeft = speed < 0 ? time > 0 : time < duration;
  return playing && duration > 0 && (loop || hasTimeLeft);
}

/** Move a playhead to a time, which wraps if the clip loops and is clamped if it does not. */
function seek(playhead: LocalPlayhead, time: number): void {
  const { loop, duration } = playhead;
  if (loop && duration > 0) playhead.time = MathUtils.euclideanModulo(time, duration);
  else playhead.time = MathUtils.clamp(time, 0, duration);
  playhead.start = undefined;
}

/** Stop a clip, and take this view's pose of it off the scene. */
function stopAndUnpose(playhead: LocalPlayhead): void {
  playhead.playing = false;
  playhead.time = playhead.kernel.time;
  playhead.moved = false;
  playhead.start = undefined;
}
