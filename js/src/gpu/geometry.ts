import { BufferAttribute, InstancedBufferGeometry, Sphere } from "three";
import { ATTRIBUTES, type Kind, type Surface } from "../scene/styles";

/** One surface's triangles, lines or points; or many, merged, with each vertex saying whose it is. */
export function geometryOf(surfaces: Surface[], kind: Kind): InstancedBufferGeometry {
  const geometry = new InstancedBufferGeometry();
  geometry.boundingSphere = new Sphere(); // nothing is culled, so spare three.js the measuring
  const starts = [0];
  for (const surface of surfaces) starts.push(starts[starts.length - 1] + surface.vertices);
  const vertices = starts[surfaces.length];
  const merged = surfaces.length > 1;

  for (const [name, width] of Object.entries(ATTRIBUTES)) {
    const parts = surfaces.map((surface) => surface.attributes[name as keyof typeof ATTRIBUTES]);
    if (!parts.some(Boolean)) continue;
    const array = merged ? new Float32Array(vertices * width) : (parts[0] as Float32Array);
    if (merged) for (const [i, part] of parts.entries()) array.set(part ?? [], starts[i] * width);
    geometry.setAttribute(name, new BufferAttribute(array, width));
  }
  if (!merged) return geometry.setIndex(new BufferAttribute(surfaces[0].indices[kind], 1));

  const slots = new Float32Array(vertices);
  const indices = new Uint32Array(surfaces.reduce((sum, s) => sum + s.indices[kind].length, 0));
  let at = 0;
  surfaces.forEach((surface, i) => {
    slots.fill(i, starts[i], starts[i + 1]);
    for (const index of surface.indices[kind]) indices[at++] = index + starts[i];
  });
  geometry.setAttribute("vw_slot", new BufferAttribute(slots, 1));
  return geometry.setIndex(new BufferAttribute(indices, 1));
}
