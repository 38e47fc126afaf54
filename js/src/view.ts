// One view of a Viewer: it decides when to draw, and ties the parts together.
import { Playing } from "./animation/playing";
import { Context, onLost } from "./gpu/context";
import { Drawing } from "./gpu/drawing";
import type { Link, ViewModel } from "./protocol";
import { DrawList } from "./scene/draw-list";
import { Store } from "./scene/store";
import { bytesOf } from "./scene/tables";
import { drawColorbars } from "./ui/colorbars";
import { Grabs } from "./ui/grabs";
import { watchKeys } from "./ui/keys";
import { drawCaptions } from "./ui/lettering";
import { Orbit } from "./ui/orbit";
import { drawOutline } from "./ui/outline";
import { watchPointer } from "./ui/pointer";
import { Pointing } from "./ui/pointing";
import { StillKeeper } from "./ui/still";
import { Surround } from "./ui/surround";
import { Timeline } from "./ui/timeline";
import { isFrameSpent, takeTurn } from "./ui/turns";

const NO_WEBGL =
  "This browser has no WebGL 2, or has it switched off, so the live view cannot be drawn. " +
  "view.snapshot() draws the scene without it.";
const TOO_MUCH = "The graphics card could not draw this scene. It may be too large.";
const MAX_LOSSES = 3;
const MAX_FRAMES_WAITED = 4;
// Without a GPU, antialiasing is up to five times slower, so a dense or moving scene rests first.
const DRAFT_PRIMITIVES = 100_000;
const MOVING_MS = 300;
const REST_MS = 800;
const FIRST_MS = 50; // any new view is shown that way, for long enough to be painted
const UNSEEN = [
  "_still",
  "_stills",
  "_grab",
  "_hover",
  "_drag",
  "_tick",
  "_repeat",
  "_pause",
  "_compiled",
];

export class View {
  private readonly id = Math.random().toString(36).slice(2);
  private readonly stop = new AbortController();
  private readonly surround: Surround;
  private readonly target: CanvasRenderingContext2D;
  private readonly orbit: Orbit;
  private readonly drawList: DrawList;
  private readonly drawing: Drawing;
  private readonly playing: Playing;
  private readonly timeline: Timeline;
  private readonly still: StillKeeper;
  private readonly grabs: Grabs;
  private readonly pointing: Pointing;
  private stale = true;
  private onScreen = false;
  /** Whether the last draw had to wait for the store. */
  private waiting = false;
  private request = 0;
  private refinement = 0;
  private problem = "";
  private losses = 0;
  /** How many primitives it had at the last of those. A smaller scene may try again. */
  private lostAt = 0;
  private drawnAt = -Infinity;
  private framesWaited = 0;

  constructor(
    private readonly model: ViewModel,
    el: HTMLElement,
    private readonly link: Link | null,
  ) {
    this.orbit = new Orbit(model, this.id, this.invalidate);
    this.drawList = new DrawList(model, Store.of(link ?? model), this.invalidate);
    this.drawing = new Drawing(model, this.drawList);
    const isEndless = () => this.ticking || this.drawing.shaders.animated;
    this.playing = new Playing(model, isEndless, () => {
      this.stale = true;
      this.refresh();
    });
    this.timeline = new Timeline(this.playing);
    this.surround = new Surround(
      {
        reset: () => {
          this.orbit.reset();
          model.send({ type: "reset" });
        },
        dismiss: () => model.send({ type: "dismiss" }),
        paint: (name, line) => model.send({ type: "paint", name, line }),
      },
      this.timeline.root,
    );
    const { canvas, root } = this.surround;
    this.target = canvas.getContext("2d") as CanvasRenderingContext2D;
    this.still = new StillKeeper(model, canvas, () => link?.comm_live === true);
    el.append(root);
    if (link?.comm_live && model.get("_status").keys) model.send({ type: "open" });
    this.grabs = new Grabs(model, this.id, this.drawList, this.invalidate);
    this.pointing = new Pointing(
      model,
      link,
      this.surround,
      this.drawList,
      this.grabs,
      this.playing,
    );
    watchPointer(canvas, this.orbit, this.pointing, this.stop.signal);
    watchKeys(canvas, model, this.orbit, this.stop.signal);
    this.playing.follow();
    this.watch();
    this.refresh();
  }

  dispose(): void {
    this.stop.abort();
    cancelAnimationFrame(this.request);
    clearTimeout(this.refinement);
    this.still.stop();
    this.drawing.dispose();
    this.surround.root.remove();
  }

  private watch(): void {
    const { model, link, surround } = this;
    const onChange = (source?: { changed?: object }) => {
      const names = Object.keys(source?.changed ?? {});
      this.still.follow();
      if (names.length && names.every((name) => UNSEEN.includes(name))) return;
      this.orbit.follow();
      this.playing.follow();
      this.stale = true;
      this.refresh();
    };
    // Drawing here, before the page is painted, shows a new or resized view a frame or two sooner.
    const resizes = new ResizeObserver(() => {
      const { top, bottom, width } = surround.stage.getBoundingClientRect();
      this.stale = true;
      if (width && bottom > 0 && top < innerHeight) this.drawInTurn();
      this.refresh();
    });
    const sightings = new IntersectionObserver((entries) => {
      this.onScreen = entries[entries.length - 1].isIntersecting;
      this.schedule();
    });
    resizes.observe(surround.stage);
    sightings.observe(surround.stage);
    model.on("change", onChange);
    const onStored = () => {
      this.stale ||= this.waiting;
      if (this.waiting || model.get("_loading")) this.refresh();
    };
    link?.on("change", onStored);
    link?.on("comm_live_update", this.refresh);
    onLost.add(this.invalidate);
    // Zooming the page or moving to another screen changes the density of pixels.
    window.addEventListener("resize", this.invalidate, { signal: this.stop.signal });
    this.stop.signal.addEventListener("abort", () => {
      resizes.disconnect();
      sightings.disconnect();
      model.off("change", onChange);
      link?.off("change", onStored);
      link?.off("comm_live_update", this.refresh);
      onLost.delete(this.invalidate);
    });
  }

  private get ticking(): boolean {
    return this.model.get("_status").frames && this.link?.comm_live === true;
  }

  private readonly invalidate = (): void => {
    this.stale = true;
    this.schedule();
  };

  /** Bring the frame around the picture up to date. */
  private readonly refresh = (): void => {
    const { model, link, drawing } = this;
    const status = model.get("_status");
    const errors = [...drawing.shaders.errors, ...drawing.failures];
    const state = link ? (link.comm_live ? "live" : "lost") : "none";
    this.surround.resize(model.get("_settings"));
    this.surround.write(status, errors, status.refusal || this.problem, state);
    const arrived = ((link ?? model).get("_arrived") as number) ?? 1;
    this.surround.showProgress(model.get("_loading") ? arrived : undefined);
    this.playing.respectPreference();
    this.timeline.show(this.playing.progress);
    this.schedule();
  };

  private schedule(): void {
    const playing = this.playing.running;
    if (!playing || !this.onScreen) this.playing.clock.rest();
    if (this.request || this.stop.signal.aborted) return;
    // Shaders are compiled even off screen, so that Python hears if the card refuses one.
    const wanted = this.onScreen ? this.stale || playing : this.shadersChanged;
    if (wanted) this.request = requestAnimationFrame((now) => this.animate(now, playing));
  }

  private get shadersChanged(): boolean {
    return this.drawing.shaders.outdated(this.model.get("_shaders"));
  }

  private animate(now: number, playing: boolean): void {
    this.request = 0;
    if (playing && this.onScreen && this.playing.running) {
      this.stale ||= this.drawing.shaders.animated || this.playing.player.running;
      this.playing.tick(now, this.ticking);
    }
    if (this.stale && this.onScreen) this.drawInTurn();
    else if (this.shadersChanged) this.compile();
    this.refresh();
  }

  private compile(): void {
    const { shaders } = this.drawing;
    shaders.update(Context.get()?.gl, this.model.get("_shaders"));
    if (JSON.stringify(shaders.refusals) === JSON.stringify(this.model.get("_compiled"))) return;
    this.model.set("_compiled", shaders.refusals);
    this.model.save_changes();
  }

  /** Give the canvas as many pixels as it covers. */
  private fit(): void {
    const { canvas, stage } = this.surround;
    const [width, height] = [stage.clientWidth, stage.clientHeight].map((side) =>
      Math.max(Math.round(side * devicePixelRatio), 1),
    );
    if (width !== canvas.width || height !== canvas.height)
      Object.assign(canvas, { width, height });
  }

  /** A view that has to wait stays stale, and so is drawn in a later frame. */
  private drawInTurn(): void {
    // Another view that plays may spend every frame, so nobody waits for long.
    const waits = isFrameSpent() && this.framesWaited < MAX_FRAMES_WAITED;
    this.framesWaited = waits ? this.framesWaited + 1 : 0;
    if (!waits) takeTurn(() => this.draw());
  }

  private draw(final = false): void {
    const { model, drawList, target } = this;
    this.stale = false;
    if (this.shadersChanged) this.compile();
    const picture = model.get("_picture");
    if (picture) {
      this.showPicture(picture);
      return;
    }
    const { clock, player } = this.playing;
    this.waiting = !drawList.update(this.grabs.nudges(), player.moments(clock.paused));
    if (drawList.primitives < this.lostAt) this.losses = 0;
    if (this.waiting || model.get("_status").refusal || this.losses >= MAX_LOSSES) return;
    const context = Context.get();
    this.problem = context ? "" : NO_WEBGL;
    if (!context) return;
    this.fit();
    const { antialias, outline } = model.get("_settings");
    const isBusy =
      drawList.primitives > DRAFT_PRIMITIVES || performance.now() < this.drawnAt + MOVING_MS;
    const isFirst = this.drawnAt === -Infinity;
    const draft = antialias && !final && context.software && (isBusy || isFirst);
    clearTimeout(this.refinement);
    if (draft) this.refinement = setTimeout(() => this.draw(true), isBusy ? REST_MS : FIRST_MS);
    const lens = this.drawing.draw(
      context,
      target,
      drawList.overrides.pose ?? this.orbit.pose,
      clock.time,
      antialias && !draft,
    );
    // A scene that keeps taking the shared context down must not keep the other views dark.
    this.losses = context.gl.isContextLost() ? this.losses + 1 : 0;
    this.lostAt = this.losses && drawList.primitives;
    if (this.losses >= MAX_LOSSES) this.problem = TOO_MUCH;
    drawOutline(target, outline, drawList, lens);
    const { background } = model.get("_lighting");
    drawCaptions(target, model.get("_captions"), drawList, lens, background);
    drawColorbars(target, model.get("_colorbars"), drawList, background);
    this.pointing.follow(lens);
    this.drawnAt = performance.now();
    this.announce(draft);
  }

  private async showPicture(png: DataView): Promise<void> {
    const bitmap = await createImageBitmap(new Blob([bytesOf(png)]));
    if (png !== this.model.get("_picture")) return;
    this.fit();
    this.target.imageSmoothingEnabled = false;
    this.target.drawImage(bitmap, 0, 0, this.surround.canvas.width, this.surround.canvas.height);
    this.announce();
  }

  private announce(isDraft = false): void {
    // The kernel has drawn the picture as its cell left it, and a draft is about to be replaced.
    if (isDraft) this.still.stop();
    else if (this.model.get("_still") === "stale" && this.link?.comm_live) this.still.changed();
    this.surround.canvas.dispatchEvent(new Event("vwnotebook:drawn", { bubbles: true }));
  }
}
