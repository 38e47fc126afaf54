// A FrustumView in a page. In a notebook, widgets/tools/frustum_view.py does this work.
import { Matrix4, Vector3 } from "three";
import type { OfflineModel } from "../offline";
import type { Control } from "../parts/sheet";
import type { Vec3 } from "../protocol";
import type { Lens } from "../scene/lens";
import { packOf } from "../scene/store";
import { copyBytes } from "../scene/tables";
import { element } from "../ui/dom";
import type { View } from "../view";
import type { Page } from "./page";

/** The control that shows a camera's two matrices, and moves its frustum in another view. */
export interface FrustumControl extends Control {
  /** The indices of the view through the camera, and of the one that shows its frustum. */
  inside: number;
  outside: number;
  /** The width and height of the picture that the matrices are for. */
  size: [number, number];
  /** The ends of the frustum's lines in normalised device coordinates. Null is the eye. */
  endpoints: (Vec3 | null)[];
  /** The row of the lines' positions among the outside view's resources. */
  resource: number;
  /** The matrix from the world to the space of those positions, by columns. */
  toLines: number[];
}

/** From here on, four digits would need an exponent, so seven are shown. */
const MIN_LARGE_NUMBER = 1e4;
/** The ids of the arrays that a page makes start above those of the arrays that Python stored. */
let nextResourceId = 2 ** 30;

/** Return the element with the matrices, and have it and the frustum follow the camera. */
export function drawFrustum(control: FrustumControl, page: Page): HTMLElement {
  const root = element("div", { className: "vw-matrices" });
  const [viewText, projectionText] = ["View matrix", "Projection matrix"].map((title) => {
    const numbers = element("div", { className: "vw-matrix" });
    const figure = Object.assign(element("div"), { role: "group", ariaLabel: title });
    figure.append(element("b", { text: title }), numbers);
    root.append(figure);
    return numbers;
  });

  page.afterMount(() => {
    const inside = page.viewOf(control.inside) as View;
    const moveLines = positionsReplacer(page.modelOf(control.outside), control.resource);
    let shownKey = "";
    let isQueued = false;
    const update = () => {
      isQueued = false;
      const lens = page.signal.aborted ? undefined : inside.lensFor(control.size);
      const key = lens && `${lens.view.elements} ${lens.projection.elements}`;
      if (!lens || !key || key === shownKey) return;
      shownKey = key;
      viewText.textContent = formatMatrix(lens.view);
      projectionText.textContent = formatMatrix(lens.projection);
      moveLines(frustumPositions(control, lens));
    };
    // This does not wait for the inside view to draw, which it does not while it is out of sight.
    inside.onOutdated = () => {
      if (!isQueued) queueMicrotask(update);
      isQueued = true;
    };
    update();
  });
  return root;
}

/** Return the positions of the lines' ends, as helpers.Frustum computes them. */
function frustumPositions({ endpoints, toLines, size }: FrustumControl, lens: Lens): Float32Array {
  // The frustum has the shape of the whole picture, even if the camera's viewport is less.
  const [, , width, height] = lens.viewport;
  const xScale = width / height / (size[0] / size[1]);
  const projection = new Matrix4().makeScale(xScale, 1, 1).multiply(lens.projection);
  const clipToEye = projection.invert();
  const eyeToLines = new Matrix4().fromArray(toLines).multiply(lens.view.clone().invert());
  return Float32Array.from(
    endpoints.flatMap((endpoint) => {
      const inEye = endpoint ? new Vector3(...endpoint).applyMatrix4(clipToEye) : new Vector3();
      return inEye.applyMatrix4(eyeToLines).toArray();
    }),
  );
}

/** Return a function that puts a new array in a row of a view's resources, as a kernel would. */
function positionsReplacer(model: OfflineModel, row: number): (positions: Float32Array) => void {
  const slot = model.get("_packs") as number;
  return (positions) => {
    const ids = new Int32Array(copyBytes(model.get("_resources") as DataView));
    ids[row] = nextResourceId++;
    model.update({
      _packs: slot + 1,
      [`_pack${slot}`]: packOf(ids[row], positions),
      _resources: new DataView(ids.buffer),
    });
  };
}

/** Return a matrix as lines of text with its columns lined up, as Python's `matrix_html` has it. */
function formatMatrix({ elements }: Matrix4): string {
  const indices = [0, 1, 2, 3];
  const columns = indices.map((column) => {
    const cells = elements.slice(4 * column, 4 * column + 4).map(formatNumber);
    const width = Math.max(...cells.map((cell) => cell.length));
    return cells.map((cell) => cell.padStart(width));
  });
  return indices.map((row) => columns.map((cells) => cells[row]).join("  ")).join("\n");
}

function formatNumber(value: number): string {
  const digits = Math.abs(value) >= MIN_LARGE_NUMBER ? 7 : 4;
  return String(Number(Number(value.toFixed(6)).toPrecision(digits)));
}
