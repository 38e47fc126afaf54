// Finds the polygons in which a plane cuts a mesh's closed solids, as geometry/caps.py does.
// The plane crosses triangles in segments, which join up into loops: outlines of caps, or holes.
import { Box2, ShapeUtils, Vector2, Vector3 } from "three";
import { Earcut } from "three/src/extras/Earcut.js";
import { CONTAINMENT_SAMPLES } from "../generated/records";
import { planeAxes } from "./camera-axes";
import type { UnstyledMesh } from "./mesh-data";
import { closedSolids } from "./solids";

/** One flat polygon, which may have holes. */
export interface Cap {
  positions: Vector3[];
  triangles: number[];
  /** The sides of its outline and its holes. Each starts at the vertex with the same index. */
  lines: number[];
  /** The mesh's triangle that each of those sides lies on. */
  crossedTriangles: number[];
}

/** Where the plane crosses one triangle. Each end is the key of an edge of the mesh. */
interface Segment {
  start: number;
  end: number;
  triangle: number;
}

/** A segment as a loop passes along it. */
interface Step {
  segment: Segment;
  isReversed: boolean;
}

/** A closed line in the plane. A side runs from each of its points to the next. */
interface Loop {
  positions: Vector3[];
  crossedTriangles: number[];
  /** The positions in the plane's own coordinates. */
  points: Vector2[];
  box: Box2;
  /** Its area, whose sign is that of the winding of the triangles that it crosses. */
  area: number;
  /** Whether those triangles are all wound alike. */
  isConsistent: boolean;
}

/** Return a mesh's caps, given its vertices' signed distances from a plane with this normal. */
export function capsOf(mesh: UnstyledMesh, distances: Float64Array, normal: Vector3): Cap[] {
  const { position } = mesh.attributes;
  const [xAxis, yAxis] = planeAxes(normal);
  const positionOn = (edgeKey: number) => {
    const kept = Math.floor(edgeKey / distances.length);
    const removed = edgeKey % distances.length;
    const fraction = distances[kept] / (distances[kept] - distances[removed]);
    const removedEnd = new Vector3().fromArray(position, 3 * removed);
    return new Vector3().fromArray(position, 3 * kept).lerp(removedEnd, fraction);
  };

  const loops = chainSegments(crossTriangles(mesh, distances)).map((steps): Loop => {
    const positions = steps.map(({ segment, isReversed }) =>
      positionOn(isReversed ? segment.end : segment.start),
    );
    const points = positions.map((point) => new Vector2(point.dot(xAxis), point.dot(yAxis)));
    return {
      positions,
      crossedTriangles: steps.map(({ segment }) => segment.triangle),
      points,
      box: new Box2().setFromPoints(points),
      area: ShapeUtils.area(points.map((point) => point.clone().sub(points[0]))),
      isConsistent: !steps.some(({ isReversed }) => isReversed),
    };
  });
  return groupWithHoles(loops.filter(({ area }) => area !== 0)).map(triangulate);
}

/** Return segments that run from where each triangle enters the kept half to where it leaves. */
function crossTriangles(mesh: UnstyledMesh, distances: Float64Array): Segment[] {
  const { triangles, rows } = closedSolids(mesh);
  const isKept = (vertex: number) => distances[vertex] >= 0;
  const segments: Segment[] = [];
  for (let first = 0; first < triangles.length; first += 3) {
    const isFirstKept = isKept(triangles[first]);
    if (
      isKept(triangles[first + 1]) === isFirstKept &&
      isKept(triangles[first + 2]) === isFirstKept
    )
      continue;
    const segment = { start: 0, end: 0, triangle: rows[first / 3] };
    for (let corner = 0; corner < 3; corner++) {
      const from = triangles[first + corner];
      const to = triangles[first + ((corner + 1) % 3)];
      // An edge's key has its kept end first.
      if (!isKept(from) && isKept(to)) segment.start = to * distances.length + from;
      if (isKept(from) && !isKept(to)) segment.end = from * distances.length + to;
    }
    segments.push(segment);
  }
  return segments;
}

/** Join segments end to end, and return the steps of each loop. */
function chainSegments(segments: Segment[]): Step[][] {
  // Two segments that coincide cancel, as do those of a wall between solids or a two-sided sheet.
  const unpaired = new Map<string, Segment>();
  for (const segment of segments) {
    const key = `${Math.min(segment.start, segment.end)} ${Math.max(segment.start, segment.end)}`;
    if (!unpaired.delete(key)) unpaired.set(key, segment);
  }

  const segmentsAt = new Map<number, Segment[]>();
  for (const segment of unpaired.values()) {
    for (const key of [segment.start, segment.end]) {
      segmentsAt.set(key, [...(segmentsAt.get(key) ?? []), segment]);
    }
  }

  const walked = new Set<Segment>();
  const loops: Step[][] = [];
  for (const { start: firstKey } of unpaired.values()) {
    const steps: Step[] = [];
    let key = firstKey;
    do {
      const choices = segmentsAt.get(key)?.filter((segment) => !walked.has(segment)) ?? [];
      const segment = choices.find(({ start }) => start === key) ?? choices[0];
      if (!segment) break;
      walked.add(segment);
      const isReversed = segment.start !== key;
      steps.push({ segment, isReversed });
      key = isReversed ? segment.start : segment.end;
    } while (key !== firstKey);
    if (steps.length) loops.push(steps);
  }
  return loops;
}

/**
 * Return each outline followed by its holes. A loop is a hole in the smallest loop around it,
 * unless that is a hole itself or both are wound alike.
 */
function groupWithHoles(loops: Loop[]): Loop[][] {
  const largestFirst = loops.toSorted((a, b) => Math.abs(b.area) - Math.abs(a.area));
  const groups = new Map<Loop, Loop[]>();
  const larger: Loop[] = [];
  for (const loop of largestFirst) {
    const parent = larger.findLast((other) => contains(other, loop));
    const group = parent && !areWoundAlike(parent, loop) ? groups.get(parent) : undefined;
    if (group) group.push(loop);
    else groups.set(loop, [loop]);
    larger.push(loop);
  }
  return [...groups.values()];
}

function areWoundAlike(a: Loop, b: Loop): boolean {
  return a.isConsistent && b.isConsistent && a.area > 0 === b.area > 0;
}

/** Return whether some points of one loop are all inside another, by counting crossings. */
function contains(outer: Loop, inner: Loop): boolean {
  if (!outer.box.containsBox(inner.box)) return false;
  for (let i = 0; i < CONTAINMENT_SAMPLES; i++) {
    const sample = inner.points[Math.floor((i * inner.points.length) / CONTAINMENT_SAMPLES)];
    let isInside = false;
    outer.points.forEach((point, index) => {
      const next = outer.points[(index + 1) % outer.points.length];
      const y = point.y - sample.y;
      const nextY = next.y - sample.y;
      const turnsAnticlockwise = (point.x - sample.x) * nextY > (next.x - sample.x) * y;
      if (y > 0 !== nextY > 0 && turnsAnticlockwise === nextY > 0) isInside = !isInside;
    });
    if (!isInside) return false;
  }
  return true;
}

/** Return the cap that has the first of these loops as its outline, and the rest as holes. */
function triangulate(rings: Loop[]): Cap {
  const lines: number[] = [];
  const holeStarts: number[] = [];
  let start = 0;
  for (const { points } of rings) {
    if (start) holeStarts.push(start);
    for (let i = 0; i < points.length; i++) {
      lines.push(start + i, start + ((i + 1) % points.length));
    }
    start += points.length;
  }
  const coordinates = rings.flatMap(({ points }) => points.flatMap(({ x, y }) => [x, y]));
  return {
    positions: rings.flatMap(({ positions }) => positions),
    triangles: Earcut.triangulate(coordinates, holeStarts),
    lines,
    crossedTriangles: rings.flatMap(({ crossedTriangles }) => crossedTriangles),
  };
}
