import { FRAME_HEAD_START } from "../generated/records";
import { element, setMenuOptions } from "./dom";
import { iconButton, setIcon } from "./icons";

const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4];
/** The seconds that each key steps by. A browser's own step is a share of the range, or nothing. */
const KEY_STEPS: Record<string, number> = {
  ArrowRight: 1 / 30,
  ArrowUp: 1 / 30,
  ArrowLeft: -1 / 30,
  ArrowDown: -1 / 30,
  PageUp: 1,
  PageDown: -1,
};
/** For a clock with no end, the slider's range grows by this many seconds at a time. */
const RANGE_STEP_SECONDS = 10;
/** This space is as wide as a digit. */
const FIGURE_SPACE = "\u2007";

/** What the timeline's controls do. */
export interface TimelineActions {
  togglePlaying(): void;
  scrub(time: number): void;
  setSpeed(speed: number): void;
  playClip(id: number): void;
}

/** What the timeline shows. Times are in seconds. */
export interface TimelineState {
  isPlaying: boolean;
  time: number;
  /** This is undefined for a clock with no end. */
  duration?: number;
  /** If the clip plays a sequence, its frames per second. */
  fps?: number;
  speed: number;
  clips: { id: number; name: string }[];
  /** The id of the clip whose time is shown. */
  clipId?: number;
}

/** The bar of playback controls under a view that has something to play. */
export class Timeline {
  readonly root = element("div", { className: "vw-timeline" });
  private readonly playButton: HTMLButtonElement;
  private readonly slider = Object.assign(element("input"), { type: "range", step: "any" });
  private readonly readout = element("span", { className: "vw-time" });
  private readonly speedMenu = element("select");
  private readonly clipMenu = element("select");
  private state?: TimelineState;

  constructor(actions: TimelineActions) {
    const { slider, speedMenu, clipMenu, root } = this;
    this.playButton = iconButton("pause", "Pause", () => actions.togglePlaying());
    slider.ariaLabel = "Time";
    slider.oninput = () => actions.scrub(slider.valueAsNumber);
    slider.onkeydown = (event) => {
      const step = KEY_STEPS[event.key];
      if (!step) return;
      event.preventDefault();
      slider.valueAsNumber = this.timeAfter(step); // The slider keeps its value in range.
      actions.scrub(slider.valueAsNumber);
    };
    speedMenu.ariaLabel = "Speed";
    speedMenu.onchange = () => actions.setSpeed(Number(speedMenu.value));
    clipMenu.ariaLabel = "Animation";
    clipMenu.onchange = () => actions.playClip(Number(clipMenu.value));
    root.dataset.lmSuppressShortcuts = "";
    root.append(this.playButton, slider, this.readout, speedMenu, clipMenu);
    root.hidden = true;
  }

  /** Bring the controls up to date. With no state there is nothing to play, and the bar hides. */
  show(state?: TimelineState): void {
    this.state = state;
    const isHidden = state === undefined;
    if (this.root.hidden !== isHidden) this.root.hidden = isHidden;
    if (!state) return;
    const { isPlaying, speed, clips, clipId } = state;
    const title = isPlaying ? "Pause" : "Play";
    if (this.playButton.title !== title) {
      setIcon(this.playButton, isPlaying ? "pause" : "play", title);
    }
    this.showTime(state);

    const speeds = [...new Set([...SPEEDS, speed])].sort((a, b) => a - b);
    const speedOptions = speeds.map((factor) => ({ value: `${factor}`, label: `${factor}×` }));
    setMenuOptions(this.speedMenu, speedOptions, `${speed}`);
    const clipOptions = clips.map(({ id, name }) => ({ value: `${id}`, label: name }));
    setMenuOptions(this.clipMenu, clipOptions, `${clipId}`);
  }

  /** Return the time that a key's step leads to. In a sequence, that is a whole frame's start. */
  private timeAfter(stepSeconds: number): number {
    const { state } = this;
    if (!state?.fps) return this.slider.valueAsNumber + stepSeconds;
    const isArrow = Math.abs(stepSeconds) < 1;
    const frames = Math.sign(stepSeconds) * (isArrow ? 1 : Math.ceil(state.fps));
    const [frame, lastFrame] = frameNumbers(state);
    return Math.min(frame + frames, lastFrame) / state.fps;
  }

  private showTime(state: TimelineState): void {
    const { time, duration, fps } = state;
    const { slider, readout } = this;
    const roundedUp = RANGE_STEP_SECONDS * Math.max(Math.ceil(time / RANGE_STEP_SECONDS), 1);
    const end = duration ?? Math.max(Number(slider.max), roundedUp);
    slider.max = `${end}`;
    slider.value = `${time}`;
    const digits = end < 10 ? 2 : 1;
    const ofDuration = duration === undefined ? "" : ` / ${duration.toFixed(digits)}`;
    const seconds = `${time.toFixed(digits)}${ofDuration} s`;
    readout.textContent = fps ? frameText(state) : seconds;
    slider.ariaValueText = readout.textContent;
  }
}

/** Return the number of a sequence's frame that is shown, and of its last. Both count from 0. */
function frameNumbers({ time, duration = 0, fps = 0 }: TimelineState): [number, number] {
  const lastFrame = Math.round(duration * fps) - 1;
  return [Math.min(Math.floor(time * fps + FRAME_HEAD_START), lastFrame), lastFrame];
}

/** Return a text whose width stays the same, so that the slider does not shake as it plays. */
function frameText(state: TimelineState): string {
  const [frame, lastFrame] = frameNumbers(state).map(String);
  return `frame ${frame.padStart(lastFrame.length, FIGURE_SPACE)} / ${lastFrame}`;
}
