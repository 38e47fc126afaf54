// The ruler, which measures between two points of the scene. It needs no kernel.
import { type Vector2, Vector3 } from "three";
import type { DrawList } from "../scene/draw-list";
import { type Lens, lineToCanvas, toCanvas } from "../scene/lens";
import { snapToCorner } from "../scene/snapping";
import { element } from "./dom";
import { iconButton } from "./icons";

/** How near the pointer must be to a corner, in CSS pixels. */
const SNAP_RADIUS = { mouse: 8, touch: 16 };
const SIGNIFICANT_DIGITS = 5;
/** Half the width of the mark at an end, in CSS pixels. */
const MARK_RADIUS = 4;
const SVG = "http://www.w3.org/2000/svg";

/** One end of a measurement. It moves with its shape. */
interface End {
  /** The rows of the shape's placement and of its node. */
  placement: number;
  node: number;
  /** The point in the shape's own space. */
  point: Vector3;
  isCorner: boolean;
}

/** A button, and what is drawn over the picture while that is pressed. */
export class Ruler {
  readonly button = iconButton("ruler", "Measure a distance", () => this.toggle());
  readonly overlay = element("div", { className: "vw-ruler" });
  isActive = false;
  private readonly readout = element("div", { className: "vw-reading" });
  /** A dark line under a bright one, which together show on any colour. */
  private readonly paths = ["vw-halo", "vw-line"].map((className) => {
    const path = document.createElementNS(SVG, "path");
    path.classList.add(className);
    return path;
  });
  private ends: End[] = [];
  /** The end that a click would add now. */
  private hovered?: End;
  private lens?: Lens;

  constructor(
    private readonly drawList: DrawList,
    /** Returns the scene's unit of length, if it has one. */
    private readonly getUnit: () => string | null,
  ) {
    const svg = document.createElementNS(SVG, "svg");
    svg.append(...this.paths);
    this.readout.role = "status";
    this.overlay.append(svg, this.readout);
    this.show();
  }

  /** Add an end at a pixel of the canvas. After the second, this starts a new measurement. */
  click(pixel: Vector2, isTouch: boolean): void {
    const end = this.endAt(pixel, isTouch ? SNAP_RADIUS.touch : SNAP_RADIUS.mouse);
    if (end) this.ends = this.ends.length === 1 ? [...this.ends, end] : [end];
    this.hover(undefined);
  }

  /** Mark the end that a click at a pixel would add, or with undefined, none. */
  hover(pixel: Vector2 | undefined): void {
    this.hovered = pixel && this.endAt(pixel, SNAP_RADIUS.mouse);
    this.show();
  }

  /** Take the lens of a new picture. */
  setLens(lens: Lens): void {
    this.lens = lens;
    if (this.isActive) this.show();
  }

  private toggle(): void {
    this.isActive = !this.isActive;
    this.ends = [];
    this.hover(undefined);
  }

  private endAt(pixel: Vector2, radius: number): End | undefined {
    const { drawList, lens } = this;
    if (!lens) return undefined;
    const items = drawList.items.filter((item) => drawList.canHit(item));
    const snapped = snapToCorner(items, lens, pixel, radius * devicePixelRatio);
    if (!snapped) return undefined;
    const { row, node, world } = snapped.item.placement;
    const point = snapped.point.applyMatrix4(lens.view.clone().multiply(world).invert());
    return { placement: row, node, point, isCorner: snapped.isCorner };
  }

  /** Return an end's place in the world, or undefined if its shape has left the scene. */
  private worldPoint({ placement, node, point }: End): Vector3 | undefined {
    const placed = this.drawList.placements[placement];
    return placed?.node === node ? point.clone().applyMatrix4(placed.world) : undefined;
  }

  private show(): void {
    const { lens, hovered } = this;
    this.overlay.hidden = !this.isActive;
    this.button.ariaPressed = `${this.isActive}`;
    this.ends = this.ends.filter((end) => this.worldPoint(end));
    const marked = hovered && this.worldPoint(hovered) ? [...this.ends, hovered] : this.ends;
    const points = marked.map((end) => this.worldPoint(end) ?? new Vector3());

    const text = this.reading(points);
    if (this.readout.textContent !== text) this.readout.textContent = text;
    const outline = lens ? this.outline(lens, marked, points) : "";
    for (const path of this.paths) path.setAttribute("d", outline);
  }

  /** Return the distance between the two ends and its part along each axis, or what to do next. */
  private reading([start, end]: Vector3[]): string {
    if (this.ends.length < 2) return this.ends.length ? "Click another point." : "Click a point.";
    const distance = start.distanceTo(end);
    // The parts are rounded to the distance's last digit, which hides the noise in one that is 0.
    const step = 10 ** (Math.ceil(Math.log10(distance || 1)) - SIGNIFICANT_DIGITS);
    const format = (length: number) =>
      Number((Math.round(Math.abs(length) / step) * step).toPrecision(SIGNIFICANT_DIGITS));
    const [x, y, z] = end.clone().sub(start).toArray().map(format);
    const unit = this.getUnit();
    const suffix = unit ? `${/^\d/.test(unit) ? " ×" : ""} ${unit}` : "";
    return `${format(distance)}${suffix}\nΔx ${x}  Δy ${y}  Δz ${z}`;
  }

  /** Return an SVG path of the line, with a square on each corner and a cross on any other point. */
  private outline(lens: Lens, marked: End[], worldPoints: Vector3[]): string {
    const points = worldPoints.map((point) => point.clone().applyMatrix4(lens.view));
    const inCss = ({ x, y }: Vector2) => `${x / devicePixelRatio} ${y / devicePixelRatio}`;
    const line = points.length > 1 ? lineToCanvas(lens, points[0], points[1]) : [];
    const [r, width] = [MARK_RADIUS, 2 * MARK_RADIUS];
    const square = `m${-r} ${-r}h${width}v${width}h${-width}z`;
    const cross = `m${-r} ${-r}l${width} ${width}m0 ${-width}l${-width} ${width}`;
    const marks = points.map((point, i) => {
      const isBehindEye = !lens.orthographic && point.z >= 0;
      if (isBehindEye) return "";
      return `M${inCss(toCanvas(lens, point))}${marked[i].isCorner ? square : cross}`;
    });
    return (line.length ? `M${line.map(inCss).join("L")}` : "") + marks.join("");
  }
}
