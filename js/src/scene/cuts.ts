// Builds the draw items that close shapes where clipping planes cut them, as drawlist/cuts.py
// does. A cut is the surface in one plane through one placed shape, and is made of sections.
import { Matrix3, Matrix4, Triangle, Vector3, Vector4 } from "three";
import type { Lighting, Vec3 } from "../protocol";
import { applyColoring } from "./coloring";
import { sinkDepths } from "./cut-layers";
import { type DrawItem, lineItem } from "./draw-items";
import { boundingBox, type MeshData, NO_INDICES, newId } from "./mesh-data";
import { crossesBox, pullBack, type Section, sectionsOf } from "./sections";
import { isolines } from "./surface-lines";

// These are values of `Side.alphaSource`.
const ALPHA_OF_MATERIAL = 0;
const VARYING_ALPHA = 1;

/** Return the fronts of the solids whose cuts a scene shows, and whose boxes a plane crosses. */
export function crossedSolids(items: DrawItem[], { clipPlanes, look }: Lighting): DrawItem[] {
  const planes = clipPlanes.map((coefficients) => new Vector4(...coefficients));
  return items.filter((item) => {
    const showsCuts = item.unstyled.cellSize ? look.cutsCells : look.caps;
    if (!showsCuts || !isSolidFront(item)) return false;
    const toWorld = worldMatrixOf(item);
    const { box } = item.instances ?? item.uncolored;
    return planes.some((plane) => crossesBox(pullBack(plane, toWorld), box));
  });
}

/**
 * Return the items of the cuts through some `crossedSolids`, and of the lines on those cuts.
 * `tintOf` gives the vertex colour that stands for an item's colour texture.
 */
export function cutItems(
  fronts: DrawItem[],
  { clipPlanes }: Lighting,
  tintOf: (item: DrawItem) => Vec3 | undefined,
): DrawItem[] {
  return clipPlanes.flatMap((coefficients) => {
    const plane = new Vector4(...coefficients).divideScalar(
      Math.hypot(...coefficients.slice(0, 3)),
    );
    const normal = new Vector3(plane.x, plane.y, plane.z);
    const cuts = fronts.flatMap((front) => {
      const toWorld = worldMatrixOf(front);
      if (toWorld.determinant() === 0) return [];
      const sections = sectionsOf(front, pullBack(plane, toWorld), tintOf(front));
      return sections.length ? [{ front, toWorld, sections }] : [];
    });

    const inWorld = cuts.flatMap(({ toWorld, sections }) =>
      sections.map(({ positions }) => positions.map((p) => p.clone().applyMatrix4(toWorld))),
    );
    const depths = sinkDepths(inWorld, normal).reverse();
    return cuts.flatMap(({ front, toWorld, sections }) => {
      const linear = new Matrix3().setFromMatrix4(toWorld);
      const inwards = normal.clone().applyMatrix3(linear.clone().invert());
      for (const { positions } of sections) {
        const depth = depths.pop() ?? 0;
        for (const position of positions) position.addScaledVector(inwards, depth);
      }
      const outwards = normal.clone().applyMatrix3(linear.transpose()).normalize().negate();
      return itemsOfCut(front, sections, outwards);
    });
  });
}

function isSolidFront({ placement, isEdges, culledSide, shape, unstyled }: DrawItem): boolean {
  const isFront = !isEdges && culledSide !== "front";
  const hasFaces = shape.drawMode === "solid" && unstyled.indices.triangles.length > 0;
  return placement.visible && isFront && hasFaces;
}

/** Return the matrix to the world from the space in which an item's mesh or its copies are. */
function worldMatrixOf({ placement, instances, meshData }: DrawItem): Matrix4 {
  const { originMatrix } = instances ?? meshData;
  return originMatrix ? placement.world.clone().multiply(originMatrix) : placement.world;
}

/** Return the item of one cut, in its shape's material with no maps, and then those of its lines. */
function itemsOfCut(front: DrawItem, sections: Section[], normal: Vector3): DrawItem[] {
  const { shape } = front;
  const { originMatrix } = front.instances ?? front.meshData;
  const [mesh, sides] = joinSections(sections, normal, originMatrix);
  const values = Float32Array.from(sections.flatMap(({ scalars }) => scalars ?? []));
  const coloring =
    front.coloring && values.length
      ? { ...front.coloring, per: "vertex" as const, values, linearValues: undefined }
      : undefined;
  const hasAlpha = coloring
    ? coloring.hasAlpha
    : mesh.attributes.color?.some((channel, i) => i % 4 === 3 && channel < 1);
  const copies = sections.flatMap(({ positions, copy }) => positions.map(() => copy));
  const item: DrawItem = {
    ...front,
    shape: { ...shape, shader: -1 },
    side: {
      ...front.side,
      mapBits: 0,
      alphaSource: hasAlpha ? VARYING_ALPHA : ALPHA_OF_MATERIAL,
      isGouraud: false,
    },
    meshData: coloring ? applyColoring(mesh, coloring) : mesh,
    uncolored: mesh,
    coloring,
    instances: undefined,
    shaderAttributes: undefined,
    culledSide: "back", // Rounding turns some slivers over, and they would be dark.
    cut: { copyOfVertex: Int32Array.from(copies) },
    modelView: new Matrix4(),
  };

  const items = [item];
  const rimMaterial = shape.edgeMaterial >= 0 ? shape.edgeMaterial : shape.outlineMaterial;
  const showsAllEdges = shape.edgeMaterial >= 0 && shape.edgeAngle < 0;
  if (rimMaterial >= 0 && (!front.unstyled.cellSize || showsAllEdges)) {
    const attributes = { position: mesh.attributes.position };
    const indices = { triangles: NO_INDICES, lines: sides, points: NO_INDICES };
    items.push(lineItem(item, { ...mesh, id: newId(), attributes, indices }, rimMaterial));
  }
  if (shape.isolineMaterial >= 0 && coloring?.levels) {
    const lines = isolines(mesh, values, coloring.levels.asArray(Float32Array));
    items.push(lineItem(item, { ...lines, originMatrix }, shape.isolineMaterial));
  }
  return items;
}

/** Return one mesh of some sections that faces along a normal, and the sides of its polygons. */
function joinSections(
  sections: Section[],
  normal: Vector3,
  originMatrix: Matrix4 | undefined,
): [MeshData, Uint32Array] {
  const triangles: number[] = [];
  const sides: number[] = [];
  const behind = normal.clone().negate();
  let offset = 0;
  for (const { positions, triangles: corners, lines } of sections) {
    for (let first = 0; first < corners.length; first += 3) {
      const [a, b, c] = corners.slice(first, first + 3);
      const isForwards = Triangle.isFrontFacing(positions[a], positions[b], positions[c], behind);
      triangles.push(offset + a, offset + (isForwards ? b : c), offset + (isForwards ? c : b));
    }
    for (const vertex of lines) sides.push(offset + vertex);
    offset += positions.length;
  }

  const position = new Float32Array(3 * offset);
  const normals = new Float32Array(3 * offset);
  for (const [vertex, point] of sections.flatMap(({ positions }) => positions).entries()) {
    point.toArray(position, 3 * vertex);
    normal.toArray(normals, 3 * vertex);
  }
  const colors = sections.flatMap((section) => section.colors?.flat() ?? []);
  const arrays = {
    attributes: {
      position,
      normal: normals,
      color: colors.length ? Float32Array.from(colors) : undefined,
    },
    indices: { triangles: Uint32Array.from(triangles), lines: NO_INDICES, points: NO_INDICES },
  };
  const mesh = {
    ...arrays,
    id: newId(),
    originMatrix,
    isDeforming: true, // A plane's slider replaces it, so it is not worth merging with others.
    copiedFrom: NO_INDICES,
    vertexCount: offset,
    box: boundingBox(arrays),
  };
  return [mesh, Uint32Array.from(sides)];
}
