// Finds the point of a scene that the ruler takes for a place in the picture.
import { Vector2, type Vector3, Vector4 } from "three";
import type { DrawItem } from "./draw-items";
import { eyePositionOf } from "./hits";
import { type Lens, toCanvas } from "./lens";
import { type Hit, pick } from "./picking";

/** This many rays around the pointer look for corners, as one on an outline is easy to miss. */
const RAYS_AROUND = 8;
/** A corner is hidden if something lies in front of it by over this many pixels' worth. */
const MAX_HIDDEN_PIXELS = 6;

/** A point on a draw item. */
export interface SnappedPoint {
  item: DrawItem;
  /** The point in eye space. */
  point: Vector3;
  isCorner: boolean;
}

/**
 * Return the nearest corner that shows within `radius` of a pixel, or else the point under the
 * pixel, if there is one. Lengths are in the canvas's own pixels.
 */
export function snapToCorner(
  items: DrawItem[],
  lens: Lens,
  pixel: Vector2,
  radius: number,
): SnappedPoint | undefined {
  const pickAt = ({ x, y }: Vector2) => pick(items, lens, x, y);
  const under = pickAt(pixel);
  const around = Array.from({ length: RAYS_AROUND }, (_, i) => {
    const right = pixel.clone().add(new Vector2(radius, 0));
    return pickAt(right.rotateAround(pixel, (2 * Math.PI * (i + 0.5)) / RAYS_AROUND));
  });

  const distanceOf = ({ point }: SnappedPoint) => toCanvas(lens, point).distanceTo(pixel);
  const isSeen = ({ point }: SnappedPoint) => {
    if (lens.clipPlanes.some((plane) => plane.dot(new Vector4(...point, 1)) < 0)) return false;
    const depthPerPixel = (2 * lens.imagePlane[3]) / lens.viewport[3];
    const tolerance =
      MAX_HIDDEN_PIXELS * depthPerPixel * (lens.orthographic ? lens.distance : -point.z);
    const inFront = pickAt(toCanvas(lens, point));
    return !inFront || inFront.point.z < point.z + tolerance;
  };
  const corner = [under, ...around]
    .flatMap((hit) => (hit ? cornersOf(hit) : []))
    .filter((candidate) => distanceOf(candidate) <= radius)
    .sort((a, b) => distanceOf(a) - distanceOf(b))
    .find(isSeen);
  return corner ?? (under && { item: under.item, point: under.point, isCorner: false });
}

function cornersOf(hit: Hit): SnappedPoint[] {
  const { item } = hit;
  return hit.corners.map((vertex) => ({ item, point: eyePositionOf(hit, vertex), isCorner: true }));
}
