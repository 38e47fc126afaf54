import type { ClockReport, ViewModel } from "../protocol";
import { Clock } from "../scene/clock";
import type { TimelineActions, TimelineState } from "../ui/timeline";
import { clockTimeOf, Player } from "./player";

/** A view's clock and clips together. It does what the timeline asks, and tells the kernel. */
export class Playback implements TimelineActions {
  readonly clock = new Clock();
  readonly player: Player;
  /** Tells this view's reports from those of other views and browsers. */
  private readonly author = Math.random();
  private reportSerial = 0;
  /** The number, counted by `reportSerial`, of the last report that the user caused. */
  private lastUserSerial = 0;
  private hasPlayed = false;

  constructor(
    private readonly model: ViewModel,
    /** Returns whether frame handlers or shaders read the clock, so that it never stops itself. */
    private readonly isEndless: () => boolean,
    private readonly onChange: () => void,
  ) {
    this.player = new Player(model);
  }

  /** Whether time is passing, so that frames are needed. */
  get isRunning(): boolean {
    return !this.clock.paused && (this.isEndless() || this.player.isRunning);
  }

  /** Where the clock and the clips are, so that the kernel can show the same. */
  get clockReport(): ClockReport {
    return { epoch: this.clock.epoch, time: this.clock.time, clips: this.player.report() };
  }

  /** What the timeline should show, or undefined if there is nothing to play. */
  get timelineState(): TimelineState | undefined {
    const { clock, player } = this;
    const { current } = player;
    if (!current && !this.isEndless()) return undefined;
    return {
      isPlaying: this.isRunning,
      time: current?.time ?? clock.time,
      duration: current?.duration,
      fps: current?.fps ?? undefined,
      speed: clock.speed,
      clips: player.playheads,
      clipId: current?.id,
    };
  }

  /** Take the kernel's clock and playheads, and tell it where any that it stopped have got to. */
  syncFromKernel(): void {
    const state = this.model.get("_clock");
    // After a busy cell the kernel answers each report in turn, and only the last one holds.
    const isOutdated =
      state.answers?.author === this.author && state.answers.serial < this.lastUserSerial;
    // Taking only the state's number, its epoch, makes the clock ignore the rest of it.
    if (isOutdated) this.clock.epoch = state.epoch;
    const needsClockTime = this.clock.syncFromKernel(state);
    const needsClipTimes = this.player.syncFromKernel();
    if (needsClockTime || needsClipTimes) this.report();
  }

  /** Pause the first time that anything would play, if the user prefers reduced motion. */
  pauseForReducedMotion(): void {
    if (this.hasPlayed || !this.isRunning) return;
    this.hasPlayed = true;
    this.clock.paused = matchMedia("(prefers-reduced-motion: reduce)").matches;
    if (this.clock.paused) this.report({ byUser: true });
  }

  /** Advance the clock and the clips to a frame's timestamp. */
  tick(nowMs: number, kernelWantsFrames: boolean): void {
    const { clock, model, player } = this;
    const hasClipEnded = player.advance(clock.tick(nowMs));
    if (hasClipEnded) this.report();
    if (!kernelWantsFrames) return;
    model.set("_tick", this.clockReport);
    model.save_changes();
  }

  /** Pause or play. If no clip is under way, playing starts the current one. */
  togglePlaying(): void {
    const { clock, player } = this;
    clock.paused = this.isRunning;
    const { current } = player;
    if (!clock.paused && !player.isRunning && current) {
      const timeBefore = current.time;
      player.playExclusively(current.id);
      // A clip that starts again takes the clock with it, as it does in `Animation.play`.
      const hasRestarted = current.time !== timeBefore && current.isOnClock;
      if (hasRestarted && !this.isEndless()) clock.time = clockTimeOf(current);
    }
    this.reportUserChange();
  }

  /** Pause at a time of the current clip or, if there is none, of the clock. */
  scrub(time: number): void {
    const { clock, player } = this;
    const { current } = player;
    const clockTime = current ? clock.time + player.scrub(time) : time;
    clock.time = current?.isOnClock ? clockTimeOf(current) : Math.max(clockTime, 0);
    clock.paused = true;
    this.reportUserChange({ scrubbed: true });
  }

  setSpeed(speed: number): void {
    this.clock.speed = speed;
    this.reportUserChange();
  }

  /** Play the clip that the user has chosen from the menu. */
  playClip(id: number): void {
    const { clock, player } = this;
    player.playExclusively(id);
    const { current } = player;
    if (current?.isOnClock) clock.time = clockTimeOf(current);
    clock.paused = false;
    this.reportUserChange({ scrubbed: current?.isOnClock });
  }

  /** Start the clips that a click triggers. `nodes` are the clicked node and its ancestors. */
  triggerClips(nodes: number[]): void {
    const triggered = this.player.triggeredBy(nodes);
    if (!triggered.length) return;
    for (const playhead of triggered) this.player.restart(playhead);
    this.clock.paused = false;
    this.reportUserChange();
  }

  private reportUserChange({ scrubbed = false } = {}): void {
    this.hasPlayed = true;
    this.report({ byUser: true, scrubbed });
    this.onChange();
  }

  /** Send the clock and the clips to the kernel. `_pause` carries any change, not only a pause. */
  private report({ byUser = false, scrubbed = false } = {}): void {
    const { paused, speed } = this.clock;
    const id = { author: this.author, serial: ++this.reportSerial };
    if (byUser) this.lastUserSerial = id.serial;
    this.model.set("_pause", { ...this.clockReport, paused, speed, byUser, scrubbed, id });
    this.model.save_changes();
  }
}
