// A surface with its morphs and its skin, as scene/nodes/skinning.py makes it.
import { Matrix4 } from "three";
import type { Rig } from "../protocol";
import type { Resource } from "../scene/store";
import { offsetBy, type Plain } from "../scene/styles";

type Resources = (Resource | undefined)[];

/** Three rows for each joint: from the surface at rest to where that joint takes it. */
export function jointMatrices(
  rig: Rig,
  origin: number[] | undefined,
  resources: Resources,
  world: Matrix4,
  worldOf: (node: number) => Matrix4,
): Float32Array | undefined {
  const binds = resources[rig.binds ?? -1]?.as(Float32Array);
  if (rig.fixed || !binds) return rig.fixed ? Float32Array.from(rig.fixed) : undefined;
  const offset = offsetBy(origin) ?? new Matrix4();
  const back = world.clone().multiply(offset).invert();
  const [rows, own] = [new Float32Array(12 * rig.joints.length), new Matrix4()];
  rig.joints.forEach((node, joint) => {
    own
      .fromArray(binds, 16 * joint)
      .transpose()
      .multiply(offset);
    own.premultiply(worldOf(node)).premultiply(back).transpose();
    rows.set(own.elements.slice(0, 12), 12 * joint);
  });
  return rows;
}

export function posed(
  plain: Plain,
  rig: Rig,
  weights: ArrayLike<number>,
  matrices: Float32Array | undefined,
  resources: Resources,
): Plain {
  const floats = (row?: number | null) => resources[row ?? -1]?.as(Float32Array);
  const { attributes } = plain;
  const position = morphed(attributes.position, floats(rig.morphs), weights);
  const normal = attributes.normal && morphed(attributes.normal, floats(rig.morphNormals), weights);
  const [joints, shares] = [resources[rig.indices ?? -1]?.as(Uint32Array), floats(rig.shares)];
  if (matrices && joints && shares) skin(position, normal, matrices, joints, shares);
  for (let at = 0; normal && at < normal.length; at += 3) {
    const length = Math.sqrt(normal[at] ** 2 + normal[at + 1] ** 2 + normal[at + 2] ** 2) || 1;
    for (let i = at; i < at + 3; i++) normal[i] /= length;
  }
  return { ...plain, attributes: { ...attributes, position, normal } };
}

function morphed(
  table: Float32Array,
  offsets: Float32Array | undefined,
  weights: ArrayLike<number>,
) {
  const result = table.slice();
  const count = Math.min(weights.length, (offsets?.length ?? 0) / table.length);
  for (let target = 0; offsets && target < count; target++) {
    const [weight, start] = [weights[target], target * table.length];
    for (let i = 0; weight && i < table.length; i++) result[i] += weight * offsets[start + i];
  }
  return result;
}

/** In place. Normals go through the cofactors of the blended matrix. */
function skin(
  position: Float32Array,
  normal: Float32Array | undefined,
  matrices: Float32Array,
  joints: Uint32Array,
  shares: Float32Array,
): void {
  const [m, each] = [new Float64Array(12), (3 * shares.length) / position.length];
  for (let at = 0, first = 0; at < position.length; at += 3, first += each) {
    let total = 0;
    for (let i = 0; i < 12; i++) m[i] = 0;
    for (let k = first; k < first + each; k++) {
      const share = shares[k];
      const start = 12 * joints[k];
      for (let i = 0; share && i < 12; i++) m[i] += share * matrices[start + i];
      total += share;
    }
    if (!total) continue;
    let x = position[at];
    let y = position[at + 1];
    let z = position[at + 2];
    for (let i = 0; i < 3; i++) {
      position[at + i] = m[4 * i] * x + m[4 * i + 1] * y + m[4 * i + 2] * z + m[4 * i + 3];
    }
    if (!normal) continue;
    x = normal[at];
    y = normal[at + 1];
    z = normal[at + 2];
    for (let i = 0, a = 4, b = 8; i < 3; i++, a = b, b = (b + 4) % 12) {
      normal[at + i] =
        x * (m[a + 1] * m[b + 2] - m[a + 2] * m[b + 1]) +
        y * (m[a + 2] * m[b] - m[a] * m[b + 2]) +
        z * (m[a] * m[b + 1] - m[a + 1] * m[b]);
    }
  }
}
