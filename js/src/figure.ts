// Shows a figure's panels in a grid, as view/figure/layout.py and picture.py do in one picture.
import { ViewPreviews } from "./controls/view-previews";
import { COLORBAR_LAYOUT } from "./generated/records";
import { panelModel } from "./panel-model";
import type { Colorbar, FigureModel, FigureState, KernelLink, ViewModel } from "./protocol";
import { randomId } from "./random-id";
import { fittedWidth } from "./scene/lens";
import { setTextStyle } from "./ui/captions";
import { drawColorbars, fullWidth } from "./ui/colorbars";
import { cssColor, element } from "./ui/dom";
import { Orbit } from "./ui/orbit";
import { StillSender } from "./ui/still";
import { TextWriter } from "./ui/text-writer";
import { View } from "./view";

/** A title keeps this many pixels from each side of its panel. */
const TITLE_MARGIN = 4;
/** A tall page makes panels up to this many times as tall, which keeps titles near their models. */
const MAX_STRETCH = 1.2;
/** A panel of a page is not squeezed to under this many pixels, unless that is half its width. */
const MIN_PANEL_WIDTH = 170;

/** One panel, and the element that holds it below the space for its title. */
interface Panel {
  cell: HTMLElement;
  view: View;
}

/** One view of a Figure: a View for each panel, over a canvas with the titles and shared bars. */
export class Figure {
  private readonly root = element("div", { className: "vw-figure" });
  private readonly backdrop = element("canvas", { className: "vw-backdrop" });
  private readonly resizeObserver = new ResizeObserver(() => this.requestLayout());
  private readonly firstPanelModel: ViewModel;
  private readonly stillSender: StillSender;
  private panels: Panel[] = [];
  /** The state that is shown, so that the DOM is touched only when that changes. */
  private state: FigureState;
  private layoutRequest = 0;
  /** The JSON of the bars on the backdrop. */
  private drawnBars = "";

  constructor(
    private readonly model: FigureModel,
    container: HTMLElement,
    /** This is null in an exported page, which never had a kernel. */
    private readonly kernelLink: KernelLink | null,
  ) {
    this.state = model.get("_figure") as FigureState;
    this.firstPanelModel = panelModel(model, 0);
    this.stillSender = new StillSender(
      this.firstPanelModel,
      this.backdrop,
      () =>
        Boolean(kernelLink?.comm_live) && !this.panels.some(({ view }) => view.previews.isActive),
      (context) => this.paintPanels(context),
    );
    this.root.append(this.backdrop);
    container.append(this.root);
    this.createPanels();
    this.layOut();
    this.root.addEventListener("vwnotebook:drawn", () => {
      if (JSON.stringify(this.colorbars) !== this.drawnBars) this.drawBackdrop();
      this.scheduleStill();
    });
    this.backdrop.addEventListener("transitionend", () => this.requestLayout());
    this.resizeObserver.observe(this.root);
    model.on("change", this.onStateChange);
  }

  dispose(): void {
    this.model.off("change", this.onStateChange);
    this.resizeObserver.disconnect();
    cancelAnimationFrame(this.layoutRequest);
    this.stillSender.cancel();
    this.removePanels();
    this.root.remove();
  }

  /** Make a view of each panel. Those that have one camera get one orbit, and so move as one. */
  private createPanels(): void {
    const orbits = new Map<number, Orbit>();
    this.panels = this.state.cameraOwners.map((owner, index) => {
      // The figure sends the notebook's still picture, so its panels must not.
      const model = panelModel(this.model, index, { _still: "none" });
      if (owner === index) orbits.set(index, new Orbit(model, randomId()));
      const cell = element("div", { className: "vw-figure-panel" });
      cell.setAttribute("role", "figure");
      this.root.append(cell);
      return { cell, view: new View(model, cell, this.kernelLink, orbits.get(owner)) };
    });
  }

  private removePanels(): void {
    for (const { cell, view } of this.panels) {
      view.dispose();
      cell.remove();
    }
  }

  private readonly onStateChange = (): void => {
    this.stillSender.syncFromKernel();
    const previous = this.state;
    this.state = this.model.get("_figure") as FigureState;
    if (this.state === previous) return;
    if (`${this.state.cameraOwners}` !== `${previous.cameraOwners}`) {
      this.removePanels();
      this.createPanels();
    }
    this.layOut();
    this.scheduleStill();
  };

  /** Lay out in the next frame. Doing so in the observer's callback would resize what it watches. */
  private requestLayout(): void {
    cancelAnimationFrame(this.layoutRequest);
    this.layoutRequest = requestAnimationFrame(() => this.layOut());
  }

  /** Size the grid, with room for the shared bars, and draw what lies behind it. */
  private layOut(): void {
    const { root, state } = this;
    root.classList.toggle("vw-fills", state.width === null);
    root.style.width = state.width === null ? "100%" : `${state.width}px`;
    root.style.setProperty("--vw-title-height", `${state.titleHeight}px`);
    root.role = "group";
    root.ariaLabel = state.description;
    this.panels.forEach(({ cell }, i) => {
      cell.setAttribute("aria-label", state.titles[i]);
    });
    const { clientWidth: width, clientHeight: height } = root;
    const room = fittedWidth(fullWidth(state.colorbars), width, height);
    const [panelWidth, panelHeight] = this.firstPanelModel.get("_settings").size;
    const columns = this.columnsIn(width - room, panelWidth);
    root.style.setProperty("--vw-columns", `${columns}`);
    // Each panel is a whole number of pixels wide, so that its picture is sharp.
    root.style.paddingRight = `${room + ((width - room) % columns)}px`;
    const naturalHeight = ((width - room) / columns) * (panelHeight / panelWidth);
    const maxHeight = Math.max(MAX_STRETCH * naturalHeight, COLORBAR_LAYOUT.smallest);
    root.style.setProperty("--vw-max-row-height", `${Math.ceil(maxHeight) + state.titleHeight}px`);
    this.drawBackdrop();
  }

  /** Return how many columns to have. In a page, one row wraps if its panels would be tiny. */
  private columnsIn(width: number, panelWidth: number): number {
    const { columns } = this.state;
    const mayWrap = !this.kernelLink && columns >= this.panels.length && width > 0;
    const fitting = Math.floor(width / Math.min(MIN_PANEL_WIDTH, panelWidth / 2));
    return mayWrap ? Math.max(Math.min(columns, fitting), 1) : columns;
  }

  private drawBackdrop(): void {
    const { root, backdrop, state } = this;
    backdrop.width = Math.round(root.clientWidth * devicePixelRatio);
    backdrop.height = Math.round(root.clientHeight * devicePixelRatio);
    const context = backdrop.getContext("2d") as CanvasRenderingContext2D;
    context.save();
    context.scale(devicePixelRatio, devicePixelRatio);
    context.fillStyle = cssColor(state.background);
    context.fillRect(0, 0, root.clientWidth + 1, root.clientHeight + 1);
    setTextStyle(context, state.titleFontSize, state.background);
    const writer = new TextWriter(context, state.titleFontSize, state.formulas);
    this.panels.forEach(({ cell, view }, i) => {
      const box = this.boxOf(view);
      const width = box[2] - fittedWidth(state.panelBarWidths[i], box[2], box[3]);
      const x = cell.offsetLeft + width / 2;
      const y = cell.offsetTop + state.titleHeight / 2;
      writer.write(state.titles[i], x, y + 1, "center", width - 2 * TITLE_MARGIN);
      // A panel has its own background, and a translucent one must not be laid on twice.
      if (state.background[3] < 1) context.clearRect(...box);
    });
    context.restore();
    const resource = (index: number) => ({ bitmap: paletteCanvas(state.palettes[index]) });
    const { colorbars } = this;
    drawColorbars(context, colorbars, { resource }, state.background);
    this.drawnBars = JSON.stringify(colorbars);
  }

  /** The shared bars, with the numbers of any limits that a slider is previewing. */
  private get colorbars(): Colorbar[] {
    const previews = this.panels.map(({ view }) => view.previews);
    return ViewPreviews.colorbarsOf(this.state.colorbars, previews);
  }

  /** Return the left, top, width and height of a panel's picture in the figure, in CSS pixels. */
  private boxOf(view: View): [number, number, number, number] {
    const origin = this.root.getBoundingClientRect();
    const { left, top, width, height } = view.canvas.getBoundingClientRect();
    return [left - origin.left, top - origin.top, width, height];
  }

  private scheduleStill(): void {
    const isStale = this.firstPanelModel.get("_still") === "stale";
    if (isStale && this.kernelLink?.comm_live) this.stillSender.schedule();
  }

  /**
   * Paint each panel over a copy of the backdrop, and return whether all are finished. Those that
   * are off screen must first draw.
   */
  private paintPanels(context: CanvasRenderingContext2D): boolean {
    for (const { view } of this.panels) {
      view.drawIfOutdated();
      context.drawImage(view.canvas, ...this.boxOf(view));
    }
    return !this.panels.some(({ view }) => view.isUnfinished);
  }
}

/** Return a canvas with one row of colours, from their RGBA bytes in hexadecimal. */
function paletteCanvas(hex: string): HTMLCanvasElement {
  const bytes = Uint8ClampedArray.from(hex.match(/../g) ?? [], (pair) => Number.parseInt(pair, 16));
  const colors = new ImageData(bytes, bytes.length / 4);
  const canvas = Object.assign(element("canvas"), { width: colors.width, height: 1 });
  canvas.getContext("2d")?.putImageData(colors, 0, 0);
  return canvas;
}
