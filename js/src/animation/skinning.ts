// Deforms a mesh by its morph targets and its skin, as scene/nodes/skinning.py does.
import { Matrix4 } from "three";
import type { Rig } from "../protocol";
import { AFFINE_FLOATS, writeAffine } from "../scene/affine";
import { originMatrixOf, type UnstyledMesh } from "../scene/mesh-data";
import type { ResourceRows } from "../scene/store";

/**
 * Return three rows of a matrix for each joint, from the mesh at rest to where that joint takes it.
 * Return undefined if the rig has no skin.
 */
export function jointMatrices(
  rig: Rig,
  meshOrigin: number[] | undefined,
  resources: ResourceRows,
  shapeWorld: Matrix4,
  worldOf: (node: number) => Matrix4,
): Float32Array | undefined {
  // The kernel sends the matrices ready made if some joint is not in this view's scene.
  if (rig.fixed) return Float32Array.from(rig.fixed);
  const inverseBinds = resources[rig.binds ?? -1]?.asArray(Float32Array);
  if (!inverseBinds) return undefined;

  const originMatrix = originMatrixOf(meshOrigin) ?? new Matrix4();
  const worldToMesh = shapeWorld.clone().multiply(originMatrix).invert();
  const matrices = new Float32Array(AFFINE_FLOATS * rig.joints.length);
  const matrix = new Matrix4();
  rig.joints.forEach((node, joint) => {
    matrix.fromArray(inverseBinds, 16 * joint).transpose();
    matrix.multiply(originMatrix).premultiply(worldOf(node)).premultiply(worldToMesh);
    writeAffine(matrix, matrices, AFFINE_FLOATS * joint);
  });
  return matrices;
}

/** Return a mesh with its morph targets added, and then its skin applied. */
export function applyRig(
  mesh: UnstyledMesh,
  rig: Rig,
  morphWeights: ArrayLike<number>,
  matrices: Float32Array | undefined,
  resources: ResourceRows,
): UnstyledMesh {
  const floats = (row?: number | null) => resources[row ?? -1]?.asArray(Float32Array);
  const { attributes } = mesh;
  const position = addMorphs(attributes.position, floats(rig.morphs), morphWeights);
  const normal =
    attributes.normal && addMorphs(attributes.normal, floats(rig.morphNormals), morphWeights);
  const joints = resources[rig.indices ?? -1]?.asArray(Uint32Array);
  const jointWeights = floats(rig.shares);
  let { tangent } = attributes;
  if (matrices && joints && jointWeights) {
    tangent = tangent?.slice();
    skinInPlace({ position, normal, tangent }, matrices, joints, jointWeights);
  }
  if (normal) normalizeInPlace(normal);
  return { ...mesh, attributes: { ...attributes, position, normal, tangent } };
}

/** Return a copy of an attribute, with each target's displacements added by its weight. */
function addMorphs(
  restValues: Float32Array,
  displacements: Float32Array | undefined,
  weights: ArrayLike<number>,
): Float32Array {
  const values = restValues.slice();
  if (!displacements) return values;
  const targetCount = Math.min(weights.length, displacements.length / values.length);
  for (let target = 0; target < targetCount; target++) {
    const weight = weights[target];
    if (!weight) continue;
    const start = target * values.length;
    for (let i = 0; i < values.length; i++) values[i] += weight * displacements[start + i];
  }
  return values;
}

/** Apply linear blend skinning. Normals go through the cofactors of the blended matrix. */
function skinInPlace(
  { position: positions, normal: normals, tangent: tangents }: UnstyledMesh["attributes"],
  matrices: Float32Array,
  joints: Uint32Array,
  weights: Float32Array,
): void {
  const vertexCount = positions.length / 3;
  const jointsPerVertex = weights.length / vertexCount;
  const m = new Float64Array(AFFINE_FLOATS);
  for (let vertex = 0; vertex < vertexCount; vertex++) {
    let totalWeight = 0;
    for (let i = 0; i < AFFINE_FLOATS; i++) m[i] = 0;
    for (let k = vertex * jointsPerVertex; k < (vertex + 1) * jointsPerVertex; k++) {
      const weight = weights[k];
      if (!weight) continue;
      const start = AFFINE_FLOATS * joints[k];
      for (let i = 0; i < AFFINE_FLOATS; i++) m[i] += weight * matrices[start + i];
      totalWeight += weight;
    }
    if (!totalWeight) continue;

    const offset = 3 * vertex;
    let x = positions[offset];
    let y = positions[offset + 1];
    let z = positions[offset + 2];
    for (let i = 0; i < 3; i++) {
      positions[offset + i] = m[4 * i] * x + m[4 * i + 1] * y + m[4 * i + 2] * z + m[4 * i + 3];
    }
    if (tangents) transformTangent(tangents.subarray(4 * vertex, 4 * vertex + 4), m);
    if (!normals) continue;

    x = normals[offset];
    y = normals[offset + 1];
    z = normals[offset + 2];
    for (let i = 0; i < 3; i++) {
      // A row of cofactors is the cross product of the other two rows, which start at a and b.
      const a = 4 * ((i + 1) % 3);
      const b = 4 * ((i + 2) % 3);
      normals[offset + i] =
        x * (m[a + 1] * m[b + 2] - m[a + 2] * m[b + 1]) +
        y * (m[a + 2] * m[b] - m[a] * m[b + 2]) +
        z * (m[a] * m[b + 1] - m[a + 1] * m[b]);
    }
  }
}

/** Turn a tangent in place, by three rows of a matrix. A mirror turns its bitangent over. */
function transformTangent(tangent: Float32Array, m: Float64Array): void {
  const [x, y, z] = tangent;
  for (let i = 0; i < 3; i++) tangent[i] = m[4 * i] * x + m[4 * i + 1] * y + m[4 * i + 2] * z;
  const determinant =
    m[0] * (m[5] * m[10] - m[6] * m[9]) -
    m[1] * (m[4] * m[10] - m[6] * m[8]) +
    m[2] * (m[4] * m[9] - m[5] * m[8]);
  if (determinant < 0) tangent[3] *= -1;
}

function normalizeInPlace(vectors: Float32Array): void {
  for (let i = 0; i < vectors.length; i += 3) {
    const length = Math.sqrt(vectors[i] ** 2 + vectors[i + 1] ** 2 + vectors[i + 2] ** 2) || 1;
    for (let axis = 0; axis < 3; axis++) vectors[i + axis] /= length;
  }
}
