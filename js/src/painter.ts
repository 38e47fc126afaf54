// Draws a view's frames as well as time allows: drafts while it moves, and all of it at rest.
import type { Context } from "./gpu/context";
import { FrameTimer } from "./gpu/frame-timer";
import { chooseQuality } from "./gpu/quality";
import { RenderTargets } from "./gpu/render-targets";
import { type FrameRequest, Renderer } from "./gpu/renderer";
import { runAtOnce, Slicer } from "./gpu/slices";
import type { ViewModel } from "./protocol";
import type { DrawList } from "./scene/draw-list";
import type { Lens } from "./scene/lens";
import { LevelsOfDetail, sceneCost } from "./scene/levels-of-detail";
import { JobQueue } from "./worker/job-queue";
import { runInWorker } from "./worker/run-in-worker";

/** What a painter tells its view. */
export interface PainterListener {
  /** The picture should be drawn again, as something that it waited for is ready. */
  onOutdated(): void;
  /** The scene has been still for long enough that its draft should be replaced. */
  onSettled(): void;
  /** There is a new picture on the canvas. */
  onPainted(context: Context, lens: Lens, isDraft: boolean): void;
}

/** Where a frame goes, and the camera and time that it shows. */
type FrameSubject = Pick<FrameRequest, "context" | "output" | "pose" | "time">;

/** What a frame may leave out. */
interface Allowances {
  allowDraft: boolean;
  /** If this is false, the finished frame is begun in place of a coarse draft. */
  allowCoarse: boolean;
}

/** The contexts that have drawn a frame in slices, and so have the usual shaders compiled. */
const warmContexts = new WeakSet<Context>();

/** Chooses the quality of one view's frames, and draws them. */
export class Painter {
  readonly renderer: Renderer;
  /** Whether the picture on the canvas is at a coarse level of detail. */
  isCoarse = false;
  private readonly levelsOfDetail: LevelsOfDetail;
  private frameTimer?: FrameTimer;
  /** The timer that replaces a draft with the finished picture. */
  private refineTimer = 0;
  /** This gives up the frame that is being drawn in slices, if there is one. */
  private slicedFrame?: AbortController;
  private lastDrawnAtMs = -Infinity;

  constructor(
    private readonly model: ViewModel,
    private readonly drawList: DrawList,
    private readonly listener: PainterListener,
  ) {
    this.levelsOfDetail = new LevelsOfDetail(new JobQueue(runInWorker, listener.onOutdated));
    this.renderer = new Renderer(model, drawList, this.levelsOfDetail);
    this.renderer.onOutdated = listener.onOutdated;
  }

  /** Whether a picture has been begun, and will take a while yet. */
  get isBusy(): boolean {
    return this.slicedFrame !== undefined || this.levelsOfDetail.isWaitingForWorker;
  }

  /** Draw a frame, or begin one that takes long. After a draft, schedule the finished picture. */
  paint(subject: FrameSubject, { allowDraft, allowCoarse }: Allowances): void {
    const { drawList, model } = this;
    const { context } = subject;
    this.giveUpFrame();
    clearTimeout(this.refineTimer);
    this.frameTimer ??= new FrameTimer(context.isSoftware);
    const cost = sceneCost(drawList);
    const affordableLevel = this.frameTimer.levelFor(cost);
    // Even a finished frame waits for the coarse levels, so that a drag can begin at any time.
    if (!this.levelsOfDetail.prepare(affordableLevel > 0 ? drawList.items : [])) return;

    const isRefining = !allowDraft || (affordableLevel > 0 && !allowCoarse);
    const [quality, refineAfterMs] = chooseQuality({
      look: model.get("_lighting").look,
      antialias: model.get("_settings").antialias,
      isSoftware: context.isSoftware,
      primitiveCount: drawList.primitiveCount,
      hasSplats: drawList.splats.length > 0,
      affordableLevel,
      idleMs: performance.now() - this.lastDrawnAtMs,
      isRefining,
    });
    if (quality.isDraft) this.refineTimer = setTimeout(this.listener.onSettled, refineAfterMs);

    const request = { ...subject, quality, targets: context.targets };
    // A page's first finished frame compiles many shaders, which takes a second with no GPU.
    const isSlow =
      this.frameTimer.needsSlices(cost) || (context.isSoftware && !warmContexts.has(context));
    if (isRefining && isSlow) this.drawInSlices(request);
    else this.drawAtOnce(request, { isTimed: !isRefining && !quality.isFirst, cost });
  }

  /** Stop drawing any frame that is under way, since it is out of date. */
  giveUpFrame(): void {
    this.slicedFrame?.abort();
    this.slicedFrame = undefined;
  }

  dispose(): void {
    this.giveUpFrame();
    clearTimeout(this.refineTimer);
    this.levelsOfDetail.dispose();
    this.renderer.dispose();
  }

  /** Draw a frame. Only those of a moving scene are timed, since the others have more to do. */
  private drawAtOnce(request: FrameRequest, { isTimed, cost }: { isTimed: boolean; cost: number }) {
    const { context, quality } = request;
    const startMs = performance.now();
    const { programCount } = context;
    const lens = runAtOnce(this.renderer.draw(request));
    if (isTimed && FrameTimer.isWorthTiming(cost) && context.programCount === programCount) {
      context.finishNow();
      this.frameTimer?.recordFrame(cost, quality.level, performance.now() - startMs);
    }
    this.finishFrame(request, lens);
  }

  private async drawInSlices(request: FrameRequest): Promise<void> {
    const slicer = new Slicer(request.context);
    const targets = new RenderTargets();
    const slicedFrame = new AbortController();
    this.slicedFrame = slicedFrame;
    let lens: Lens | undefined;
    try {
      lens = await slicer.run(
        this.renderer.draw({ ...request, targets, slicer }),
        slicedFrame.signal,
      );
    } finally {
      targets.dispose();
      if (this.slicedFrame === slicedFrame) this.slicedFrame = undefined;
    }
    if (!lens) return;
    warmContexts.add(request.context);
    if (slicer.costPerMs) this.frameTimer?.recordSpeed(slicer.costPerMs);
    this.finishFrame(request, lens);
  }

  private finishFrame({ context, quality }: FrameRequest, lens: Lens): void {
    this.isCoarse = quality.level > 0;
    this.listener.onPainted(context, lens, quality.isDraft || this.renderer.isProvisional);
    this.lastDrawnAtMs = performance.now();
  }
}
