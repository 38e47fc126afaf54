// Layers for the caps of solids that overlap, as in drawlist/cut_layers.py. A cap sinks a little
// into its solid for each layer, so a part that is inside another shows on top.
import { Box2, Vector2, type Vector3 } from "three";
import { CUTS } from "../generated/records";
import { planeAxes } from "./camera-axes";

/** Return how far to sink each polygon, given its points in a plane with this normal. */
export function sinkDepths(polygons: Vector3[][], normal: Vector3): number[] {
  if (polygons.length < 2) return polygons.map(() => 0);
  const [xAxis, yAxis] = planeAxes(normal);
  const boxes = polygons.map((points) =>
    new Box2().setFromPoints(points.map((p) => new Vector2(p.dot(xAxis), p.dot(yAxis)))),
  );
  const whole = boxes.reduce((union, box) => union.union(box), new Box2());
  const sizeOf = ({ min, max }: Box2) => min.distanceTo(max);
  const maxStep = CUTS.layerDepth * sizeOf(whole);

  // Sizes count in whole steps, so that rounding cannot reorder polygons that are equal.
  const rankOf = (box: Box2) => Math.round(Math.log(sizeOf(box)) / CUTS.sizeTolerance);
  const sunk: { box: Box2; depth: number }[] = [];
  for (const box of boxes.toSorted((a, b) => rankOf(a) - rankOf(b))) {
    const margin = (CUTS.sizeTolerance * sizeOf(box)) / 10; // Boxes that touch do not overlap.
    const shrunk = box.clone().expandByScalar(-margin);
    const grown = box.clone().expandByScalar(margin);
    const above = sunk.filter(
      (smaller) => shrunk.intersectsBox(smaller.box) || grown.containsBox(smaller.box),
    );
    const largest = above.reduce((size, smaller) => Math.max(size, sizeOf(smaller.box)), 0);
    const step = Math.min(maxStep, CUTS.maxLayerShare * largest);
    let depth = 0;
    for (const smaller of above) {
      if (grown.containsBox(smaller.box)) depth = Math.max(depth, smaller.depth + step);
    }
    while (above.some((smaller) => Math.abs(smaller.depth - depth) < step / 2)) depth += step;
    sunk.push({ box, depth: Math.min(depth, CUTS.maxLayer * step) });
  }
  const depths = new Map(sunk.map(({ box, depth }) => [box, depth]));
  return boxes.map((box) => depths.get(box) ?? 0);
}
