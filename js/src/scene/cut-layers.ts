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
  const layerDepth = CUTS.layerDepth * whole.min.distanceTo(whole.max);

  // Sizes count in whole steps, so that rounding cannot reorder polygons that are equal.
  const sizeOf = ({ min, max }: Box2) => Math.round(min.manhattanDistanceTo(max) / layerDepth);
  const margin = layerDepth / 10; // Boxes that only touch do not overlap.
  const layers = new Map<Box2, number>();
  for (const box of boxes.toSorted((a, b) => sizeOf(a) - sizeOf(b))) {
    const shrunk = box.clone().expandByScalar(-margin);
    const grown = box.clone().expandByScalar(margin);
    const taken = new Set<number>();
    let layer = 0;
    for (const [smaller, smallerLayer] of layers) {
      if (shrunk.intersectsBox(smaller)) taken.add(smallerLayer);
      if (grown.containsBox(smaller)) layer = Math.max(layer, smallerLayer + 1);
    }
    while (taken.has(layer)) layer++;
    layers.set(box, Math.min(layer, CUTS.maxLayer));
  }
  return boxes.map((box) => layerDepth * (layers.get(box) ?? 0));
}
