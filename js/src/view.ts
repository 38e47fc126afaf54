import { Matrix3 } from "three";
import { Playback } from "./animation/playback";
import { ViewPreviews } from "./controls/view-previews";
import { Context, contextLossListeners } from "./gpu/context";
import type { Renderer } from "./gpu/renderer";
import { Painter } from "./painter";
import type { KernelLink, Pose, ViewModel } from "./protocol";
import { randomId } from "./random-id";
import { DrawList } from "./scene/draw-list";
import { cameraParent, computeLens, type Lens } from "./scene/lens";
import { Store } from "./scene/store";
import { copyBytes } from "./scene/tables";
import { drawCaptions } from "./ui/captions";
import { Chrome, type KernelState } from "./ui/chrome";
import { drawColorbars } from "./ui/colorbars";
import { chargeToFrame, isFrameBudgetSpent } from "./ui/frame-budget";
import { watchGestures } from "./ui/gestures";
import { watchKeys } from "./ui/keys";
import { Loading } from "./ui/loading";
import { NodeDrags } from "./ui/node-drags";
import { Orbit } from "./ui/orbit";
import { drawMarks, drawOutline } from "./ui/outline";
import { Poster } from "./ui/poster";
import { Ruler } from "./ui/ruler";
import { ScenePointer } from "./ui/scene-pointer";
import { StillSender } from "./ui/still";
import { Timeline } from "./ui/timeline";
import { VariantMenu } from "./ui/variant-menu";
import { runInWorker } from "./worker/run-in-worker";

const NO_WEBGL =
  "This browser has no WebGL 2, or has it switched off, so the live view cannot be drawn. " +
  "view.snapshot() draws the scene without it.";
const TOO_LARGE = "The graphics card could not draw this scene. It may be too large.";
/** A view stops drawing once this many draws in a row have lost the WebGL context. */
const MAX_CONTEXT_LOSSES = 3;
/** A view draws after this many frames, even if other views have used up the frame's time. */
const MAX_FRAMES_WAITED = 4;

/** A change to these keys alone does not affect what a view shows. */
const UNDRAWN_KEYS = [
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

/** One view of a Viewer. It decides when to draw, and connects input, playback and rendering. */
export class View {
  private readonly id = randomId();
  /** This aborts when the view is disposed of, which removes its listeners. */
  private readonly lifetime = new AbortController();
  private readonly chrome: Chrome;
  private readonly output: CanvasRenderingContext2D;
  private readonly orbit: Orbit;
  private readonly store: Store;
  private readonly loading: Loading;
  private readonly drawList: DrawList;
  readonly previews: ViewPreviews;
  private readonly painter: Painter;
  private readonly renderer: Renderer;
  private readonly poster: Poster;
  private readonly playback: Playback;
  private readonly timeline: Timeline;
  private readonly variantMenu: VariantMenu;
  private readonly stillSender: StillSender;
  private readonly nodeDrags: NodeDrags;
  private readonly scenePointer: ScenePointer;

  /** This is called whenever the picture needs drawing again, even if it is out of sight. */
  onOutdated?: () => void;

  private needsRedraw = true;
  private isOnScreen = false;
  /** Whether the last draw had to wait for arrays, images or a worker. */
  private isWaitingForScene = false;
  private frameRequest = 0;
  /** Why this browser shows no picture. It is empty if there is one. */
  private problem = "";
  /** How many draws in a row have lost the WebGL context. */
  private contextLosses = 0;
  /** How many primitives the scene had at the last loss. A smaller scene may try again. */
  private primitivesAtLoss = 0;
  private framesWaited = 0;

  constructor(
    private readonly model: ViewModel,
    container: HTMLElement,
    /** This is null in an exported page, which never had a kernel. */
    private readonly kernelLink: KernelLink | null,
    /** The orbit of a figure's panels that have one camera. */
    sharedOrbit?: Orbit,
  ) {
    const { signal } = this.lifetime;
    this.orbit = sharedOrbit ?? new Orbit(model, this.id);
    this.store = Store.of(kernelLink ?? model);
    this.loading = new Loading(model, kernelLink, this.store);
    this.drawList = new DrawList(model, this.store, this.invalidate, runInWorker);
    this.poster = new Poster(model, this.invalidate);
    const isLost = () => this.kernelState === "lost";
    this.previews = new ViewPreviews(
      model,
      this.orbit,
      this.drawList,
      isLost,
      this.invalidate,
      signal,
    );
    this.painter = new Painter(this.previews.model, this.drawList, {
      onOutdated: this.invalidate,
      onSettled: () => {
        this.draw({ allowDraft: false });
        this.showProgress();
      },
      onPainted: (context, lens, isDraft) => this.finishPicture(context, lens, isDraft),
    });
    this.renderer = this.painter.renderer;
    const isEndless = () => this.kernelWantsFrames || this.renderer.userShaders.isAnimated;
    this.playback = new Playback(model, isEndless, () => {
      this.needsRedraw = true;
      this.refresh();
    });
    this.timeline = new Timeline(this.playback);
    const ruler = new Ruler(this.drawList, () => model.get("_lighting").unit);
    this.chrome = new Chrome(
      {
        resetView: () => {
          this.orbit.reset();
          model.send({ type: "reset" });
        },
        lookFrom: (side) => this.orbit.lookFrom(side, this.cameraParentToUpright),
        closeExplanation: () => model.send({ type: "dismiss" }),
        resumeLoading: () => {
          this.loading.requestPacks("stopped");
          this.refresh();
        },
        watchVariable: (name, line) => model.send({ type: "paint", name, line }),
      },
      this.timeline.root,
      ruler,
    );
    const { canvas, root, stage } = this.chrome;
    this.variantMenu = new VariantMenu(model);
    stage.append(this.variantMenu.root);
    this.output = canvas.getContext("2d") as CanvasRenderingContext2D;
    this.stillSender = new StillSender(
      model,
      canvas,
      () => this.kernelState === "live" && !this.previews.isActive && !this.isUnfinished,
    );
    container.append(root);
    // The kernel releases any keys that an earlier page left held down.
    if (kernelLink?.comm_live && model.get("_status").keys) model.send({ type: "open" });

    this.nodeDrags = new NodeDrags(model, this.id, this.drawList, this.invalidate);
    const { chrome, drawList, nodeDrags, playback } = this;
    this.scenePointer = new ScenePointer(
      model,
      kernelLink,
      chrome,
      drawList,
      nodeDrags,
      playback,
      ruler,
    );
    watchGestures(canvas, this.orbit, this.scenePointer, signal);
    watchKeys(canvas, model, this.orbit, signal);
    this.orbit.onChange(() => {
      this.poster.markOutdated();
      this.invalidate();
    }, signal);
    playback.syncFromKernel();
    this.watchPage();
    this.watchKernel();
    this.refresh();
  }

  dispose(): void {
    this.lifetime.abort();
    cancelAnimationFrame(this.frameRequest);
    this.stillSender.cancel();
    this.painter.dispose();
    this.drawList.dispose();
    this.poster.dismiss();
    this.chrome.root.remove();
  }

  get canvas(): HTMLCanvasElement {
    return this.chrome.canvas;
  }

  /** Whether the picture lacks some of the scene, which is on its way or still to be drawn. */
  get isUnfinished(): boolean {
    const { model, painter } = this;
    return model.get("_loading") || this.isWaitingForScene || painter.isBusy || painter.isCoarse;
  }

  /** The camera's pose, as the mouse and any sliders have left it. */
  get pose(): Pose {
    return this.orbit.pose;
  }

  /** Return the lens of a picture whose size is in CSS pixels, or undefined until it can be drawn. */
  lensFor(size: number[]): Lens | undefined {
    if (!this.updateDrawList()) return undefined;
    const camera = this.previews.model.get("_camera");
    const lens = computeLens(camera, this.drawnPose, this.drawList, size, undefined, undefined, 1);
    this.previews.reportValues(lens);
    return lens;
  }

  /** Bring the picture up to date now, even if the view is off screen. */
  drawIfOutdated(): void {
    if (this.needsRedraw) this.draw({ allowDraft: false });
  }

  /** The pose that is drawn, which an animation of the camera takes over. */
  private get drawnPose(): Pose {
    return this.previews.withFieldOfView(this.drawList.overrides.cameraPose) ?? this.orbit.pose;
  }

  /** The matrix from the space of the camera's parent to one in which the scene's up is +Y. */
  private get cameraParentToUpright(): Matrix3 {
    const parent = cameraParent(this.previews.model.get("_camera"), this.drawList);
    const toUpright = new Matrix3().fromArray(this.model.get("_lighting").toSky);
    return toUpright.multiply(new Matrix3().setFromMatrix4(parent));
  }

  private get kernelState(): KernelState {
    if (!this.kernelLink) return "none";
    return this.kernelLink.comm_live ? "live" : "lost";
  }

  /** Whether a live kernel has frame handlers, and so must hear of each tick. */
  private get kernelWantsFrames(): boolean {
    return this.model.get("_status").frames && this.kernelState === "live";
  }

  private get haveShadersChanged(): boolean {
    return this.renderer.userShaders.isOutdated(this.previews.model.get("_shaders"));
  }

  /** Listen for the view being resized or scrolled into sight, and for the loss of the context. */
  private watchPage(): void {
    const { stage } = this.chrome;
    const { signal } = this.lifetime;
    // Drawing here, before the page is painted, shows a new or resized view a frame or two sooner.
    const resizeObserver = new ResizeObserver(() => {
      const { top, bottom, width } = stage.getBoundingClientRect();
      this.needsRedraw = true;
      if (width && bottom > 0 && top < innerHeight) this.drawWithinBudget();
      this.refresh();
    });
    const intersectionObserver = new IntersectionObserver((entries) => {
      this.isOnScreen = entries[entries.length - 1].isIntersecting;
      this.scheduleFrame();
    });
    resizeObserver.observe(stage);
    intersectionObserver.observe(stage);
    contextLossListeners.add(this.invalidate);
    // Zooming the page or moving to another screen changes the density of pixels.
    window.addEventListener("resize", this.invalidate, { signal });
    // The style sheet gives the colour of text a transition, so this reports a change of theme.
    this.chrome.canvas.addEventListener("transitionend", this.invalidate, { signal });
    signal.addEventListener("abort", () => {
      resizeObserver.disconnect();
      intersectionObserver.disconnect();
      contextLossListeners.delete(this.invalidate);
    });
  }

  /** Listen for changes to the view's state and to the store, and for the kernel going away. */
  private watchKernel(): void {
    const { model, kernelLink } = this;
    const onStateChange = (source?: { changed?: object }) => {
      const keys = Object.keys(source?.changed ?? {});
      this.stillSender.syncFromKernel();
      // A poster matters only to a view that is waiting.
      const isUndrawn = (key: string) =>
        UNDRAWN_KEYS.includes(key) || (key === "_poster" && !this.isWaitingForScene);
      if (keys.length && keys.every(isUndrawn)) {
        if (keys.includes("_still")) this.scheduleStill();
        return;
      }
      this.loading.readStore();
      this.orbit.syncFromKernel();
      this.playback.syncFromKernel();
      this.needsRedraw = true;
      this.refresh();
    };
    const onStoreChange = () => {
      this.loading.readStore();
      if (this.isWaitingForScene) this.needsRedraw = true;
      if (this.isWaitingForScene || model.get("_loading")) this.refresh();
    };
    model.on("change", onStateChange);
    kernelLink?.on("change", onStoreChange);
    kernelLink?.on("comm_live_update", this.refresh);
    this.store.decompressionListeners.add(onStoreChange);
    this.loading.readStore();
    this.lifetime.signal.addEventListener("abort", () => {
      model.off("change", onStateChange);
      kernelLink?.off("change", onStoreChange);
      kernelLink?.off("comm_live_update", this.refresh);
      this.store.decompressionListeners.delete(onStoreChange);
    });
  }

  /** Have the picture drawn again in the next frame. */
  private readonly invalidate = (): void => {
    this.needsRedraw = true;
    this.scheduleFrame();
  };

  /** Bring everything around the picture up to date, and ask for a frame if one is needed. */
  private readonly refresh = (): void => {
    const { model, renderer, chrome } = this;
    if (this.previews.update()) this.needsRedraw = true;
    const status = model.get("_status");
    const errors = [...renderer.userShaders.errors, ...renderer.problems];
    chrome.resize(model.get("_settings"));
    chrome.showStatus(status, errors, status.refusal || this.problem, this.kernelState);
    this.showProgress();
    this.playback.pauseForReducedMotion();
    this.timeline.show(this.playback.timelineState);
    this.variantMenu.refresh(this.kernelState === "live");
    this.scheduleFrame();
  };

  private showProgress(): void {
    const { isWaitingForWorker } = this.drawList;
    this.loading.showProgress(this.chrome, {
      lacksResources: this.isWaitingForScene && !isWaitingForWorker,
      isWorking: isWaitingForWorker || this.painter.isBusy,
    });
    this.chrome.setInert(this.poster.isWanted && this.isWaitingForScene);
  }

  /** Ask for an animation frame if there is work for one, and suspend the clock if it is idle. */
  private scheduleFrame(): void {
    const isPlaying = this.playback.isRunning;
    if (this.needsRedraw) this.painter.giveUpFrame();
    if (this.needsRedraw || isPlaying) this.onOutdated?.();
    if (!isPlaying || !this.isOnScreen) this.playback.clock.suspend();
    if (this.frameRequest || this.lifetime.signal.aborted) return;
    // Shaders are compiled even off screen, so that Python hears if the card refuses one.
    const needsFrame = this.isOnScreen ? this.needsRedraw || isPlaying : this.haveShadersChanged;
    if (needsFrame) {
      this.frameRequest = requestAnimationFrame((nowMs) => this.onFrame(nowMs, isPlaying));
    }
  }

  /** Advance playback, and draw or compile whatever is out of date. */
  private onFrame(nowMs: number, wasPlaying: boolean): void {
    const { playback, renderer } = this;
    this.frameRequest = 0;
    if (wasPlaying && this.isOnScreen && playback.isRunning) {
      if (renderer.userShaders.isAnimated || playback.player.isRunning) this.needsRedraw = true;
      // A sequence waits for its next frame, for as long as there is a kernel to send it.
      if (this.drawList.shownFrames.isBuffering && this.kernelWantsFrames) playback.clock.suspend();
      playback.tick(nowMs, this.kernelWantsFrames);
    }
    if (this.needsRedraw && this.isOnScreen) this.drawWithinBudget();
    else if (this.haveShadersChanged) this.compileShaders();
    this.refresh();
  }

  /** Compile the users' shaders, and tell the kernel if the card's refusals have changed. */
  private compileShaders(): void {
    const { model } = this;
    const { userShaders } = this.renderer;
    userShaders.update(Context.get()?.gl, this.previews.model.get("_shaders"));
    if (JSON.stringify(userShaders.refusals) === JSON.stringify(model.get("_compiled"))) return;
    model.set("_compiled", userShaders.refusals);
    model.save_changes();
  }

  /** Draw now, unless other views have used up this frame. In that case a later frame draws. */
  private drawWithinBudget(): void {
    // Another view that plays may use up every frame, so no view waits for long.
    if (isFrameBudgetSpent() && this.framesWaited < MAX_FRAMES_WAITED) {
      this.framesWaited++;
      return;
    }
    this.framesWaited = 0;
    chargeToFrame(() => this.draw());
  }

  /** Show the kernel's PNG if there is one. Otherwise update the scene, and draw it if it can. */
  private draw({ allowDraft = true } = {}): void {
    const { model, drawList } = this;
    this.needsRedraw = false;
    if (this.haveShadersChanged) this.compileShaders();
    const png = model.get("_picture");
    if (png) {
      this.showPng(png);
      return;
    }
    this.painter.giveUpFrame();
    const isReady = this.updateDrawList();
    this.isWaitingForScene = !isReady;
    if (drawList.primitiveCount < this.primitivesAtLoss) this.contextLosses = 0;
    this.paintPoster();
    if (!isReady || model.get("_status").refusal) return;
    if (this.contextLosses >= MAX_CONTEXT_LOSSES) return;
    const context = Context.get();
    this.problem = context ? "" : NO_WEBGL;
    if (context) this.drawScene(context, allowDraft);
  }

  /** Apply changes, drags, animations and previews. Return whether the scene can be drawn. */
  private updateDrawList(): boolean {
    const { clock, player } = this.playback;
    return this.drawList.update(
      this.nodeDrags.updateOffsets(),
      player.clipTimes(clock.paused),
      this.previews.tableEdits,
    );
  }

  private paintPoster(): void {
    if (!this.poster.isWanted) return;
    this.fitCanvas();
    this.poster.paint(this.output);
  }

  private drawScene(context: Context, allowDraft: boolean): void {
    const { painter, playback, output } = this;
    this.fitCanvas();
    const subject = { context, output, pose: this.drawnPose, time: playback.clock.time };
    // A poster is better than a coarse draft, so it stays until the finished picture is there.
    const isPosterRight = this.poster.isCurrent && !playback.isRunning && !this.previews.isActive;
    painter.paint(subject, { allowDraft, allowCoarse: !isPosterRight });
  }

  /** Draw the overlays on a new picture, and tell those who follow it. */
  private finishPicture(context: Context, lens: Lens, isDraft: boolean): void {
    this.poster.dismiss();
    this.countContextLoss(context);
    this.drawOverlays(lens);
    this.scenePointer.setLens(lens);
    this.previews.reportValues(lens);
    this.announcePicture({ isDraft });
    if (!isDraft) this.refresh(); // A finished picture may come between animation frames.
  }

  /** Count losses of the shared context in a row. Too many stop this view, so others can draw. */
  private countContextLoss(context: Context): void {
    const isLost = context.gl.isContextLost();
    this.contextLosses = isLost ? this.contextLosses + 1 : 0;
    this.primitivesAtLoss = isLost ? this.drawList.primitiveCount : 0;
    if (this.contextLosses >= MAX_CONTEXT_LOSSES) this.problem = TOO_LARGE;
  }

  private drawOverlays(lens: Lens): void {
    const { model, output, drawList } = this;
    const { background } = model.get("_lighting");
    drawOutline(output, model.get("_settings").outline, drawList, lens);
    drawMarks(output, model.get("_marks"), lens);
    drawCaptions(output, model.get("_captions"), drawList, lens, background);
    drawColorbars(output, this.previews.colorbars, drawList, background);
  }

  /** Show a picture from the kernel in place of the scene. */
  private async showPng(png: DataView): Promise<void> {
    const bitmap = await createImageBitmap(new Blob([copyBytes(png)]));
    if (png !== this.model.get("_picture")) return;
    this.fitCanvas();
    const { width, height } = this.chrome.canvas;
    this.output.imageSmoothingEnabled = false;
    this.output.drawImage(bitmap, 0, 0, width, height);
    this.announcePicture({ isDraft: false });
  }

  /** Give the canvas as many pixels as it covers. */
  private fitCanvas(): void {
    const { canvas, stage } = this.chrome;
    // A hidden view keeps its size, as it may be shown again before any observer notices.
    if (!stage.clientWidth) return;
    const width = Math.max(Math.round(stage.clientWidth * devicePixelRatio), 1);
    const height = Math.max(Math.round(stage.clientHeight * devicePixelRatio), 1);
    if (width === canvas.width && height === canvas.height) return;
    canvas.width = width;
    canvas.height = height;
  }

  /** Have the picture sent as the notebook's still, unless that already shows the scene as it is. */
  private scheduleStill(): void {
    const isStale = this.model.get("_still") === "stale";
    if (isStale && this.kernelState === "live") this.stillSender.schedule();
  }

  /** Tell the page that there is a new picture, and have the notebook's still follow it. */
  private announcePicture({ isDraft }: { isDraft: boolean }): void {
    // A draft is about to be replaced.
    if (isDraft) this.stillSender.cancel();
    else this.scheduleStill();
    const detail = { isDraft, isCoarse: this.painter.isCoarse };
    this.chrome.canvas.dispatchEvent(
      new CustomEvent("vwnotebook:drawn", { bubbles: true, detail }),
    );
  }
}
