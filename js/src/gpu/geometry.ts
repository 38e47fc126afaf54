// The vertex buffers of a draw call. primitives.glsl reads them.
import { BufferAttribute, InstancedBufferGeometry, Sphere } from "three";
import {
  ATTRIBUTE_SIZES,
  type AttributeName,
  type MeshData,
  type Primitive,
} from "../scene/mesh-data";
import { MAX_MERGED_VERTICES } from "./draw-calls";
import { FloatTexture } from "./float-texture";

/** The order of `vw_attributeStarts` in primitives.glsl. */
const RIBBON_ATTRIBUTES = [...Object.keys(ATTRIBUTE_SIZES), "slot"];
const USUAL_ATTRIBUTES = ["normal", "uv"];
/** The two triangles of a quad, by its corners. */
const QUAD_INDICES = [0, 1, 2, 0, 2, 3];

interface VertexAttribute {
  name: string;
  /** The number of floats for each vertex. */
  size: number;
  values: Float32Array;
}

interface VertexBuffers {
  /** The first attribute is the position. */
  attributes: VertexAttribute[];
  indices: Uint32Array;
  /** For an outline, the two vertices that are opposite each line. */
  opposites?: Uint32Array;
}

/**
 * The triangles, lines or points of one mesh, or of several meshes merged.
 * Lines and points may be drawn as ribbons, which have a quad for each.
 */
export class Geometry extends InstancedBufferGeometry {
  /** The vertices of ribbons, an attribute at a time. Each corner needs both ends of its line. */
  readonly vertexTexture = new FloatTexture();
  /** The texel at which each of the RIBBON_ATTRIBUTES starts, or -1 if the meshes lack it. */
  readonly attributeStarts: number[] = [];

  constructor(meshes: MeshData[], primitive: Primitive, asRibbons: boolean) {
    super();
    this.boundingSphere = new Sphere(); // Nothing is culled, so three.js need not measure it.
    // Software WebGL compiles a shader again for each set of attributes, so small meshes are all
    // given the same set, even if they are alone.
    const isMerged =
      meshes.length > 1 || (meshes[0].vertexCount <= MAX_MERGED_VERTICES && !asRibbons);
    const { attributes, indices, opposites } = isMerged
      ? mergeMeshes(meshes, primitive, asRibbons ? [] : USUAL_ATTRIBUTES)
      : buffersOf(meshes[0], primitive);
    if (asRibbons) {
      this.packVertices(attributes);
      this.buildQuads(primitive === "points" ? pointsAsLines(indices) : indices);
      if (opposites) this.setAttribute("vw_opposites", pairAtEachCorner(opposites));
      return;
    }
    for (const { name, size, values } of attributes) {
      this.setAttribute(`vw_${name}`, new BufferAttribute(values, size));
    }
    this.setIndex(new BufferAttribute(indices, 1));
  }

  override dispose(): void {
    this.vertexTexture.dispose();
    super.dispose();
  }

  /** Fill `vertexTexture`, with one texel for each attribute of each vertex. */
  private packVertices(attributes: VertexAttribute[]): void {
    const vertexCount = attributes[0].values.length / 3;
    const floats = this.vertexTexture.allocate(4 * vertexCount * attributes.length);
    attributes.forEach(({ size, values }, attribute) => {
      for (let vertex = 0; vertex < vertexCount; vertex++) {
        const texel = attribute * vertexCount + vertex;
        for (let i = 0; i < size; i++) floats[4 * texel + i] = values[size * vertex + i];
      }
    });
    for (const name of RIBBON_ATTRIBUTES) {
      const index = attributes.findIndex((attribute) => attribute.name === name);
      this.attributeStarts.push(index < 0 ? -1 : index * vertexCount);
    }
  }

  /** Make a quad for each line. Each corner has the vertex at its own end, and then the other. */
  private buildQuads(lines: Uint32Array): void {
    const lineCount = lines.length / 2;
    const ends = new Int32Array(8 * lineCount);
    const triangles = new Uint32Array(6 * lineCount);
    for (let line = 0; line < lineCount; line++) {
      for (let corner = 0; corner < 4; corner++) {
        const end = corner < 2 ? 0 : 1;
        ends[8 * line + 2 * corner] = lines[2 * line + end];
        ends[8 * line + 2 * corner + 1] = lines[2 * line + 1 - end];
      }
      for (let i = 0; i < 6; i++) triangles[6 * line + i] = 4 * line + QUAD_INDICES[i];
    }
    this.setAttribute("vw_ends", new BufferAttribute(ends, 2));
    this.setIndex(new BufferAttribute(triangles, 1));
  }
}

/** Return an attribute that gives all four corners of each quad its line's pair of vertices. */
function pairAtEachCorner(pairs: Uint32Array): BufferAttribute {
  const repeated = new Int32Array(4 * pairs.length);
  for (let i = 0; i < repeated.length; i++) repeated[i] = pairs[2 * (i >> 3) + (i & 1)];
  return new BufferAttribute(repeated, 2);
}

/** Return each point as a line with no length. */
function pointsAsLines(points: Uint32Array): Uint32Array {
  return new Uint32Array(2 * points.length).map((_, i) => points[i >> 1]);
}

function buffersOf(mesh: MeshData, primitive: Primitive): VertexBuffers {
  const attributes: VertexAttribute[] = [];
  for (const [name, size] of Object.entries(ATTRIBUTE_SIZES)) {
    const values = mesh.attributes[name as AttributeName];
    if (values) attributes.push({ name, size, values });
  }
  return { attributes, indices: mesh.indices[primitive], opposites: mesh.opposites };
}

/**
 * Join meshes end to end, and add a `slot` attribute that says which mesh each vertex is from. The
 * `required` attributes are there, as zeros, even if no mesh has them.
 */
function mergeMeshes(meshes: MeshData[], primitive: Primitive, required: string[]): VertexBuffers {
  const firstVertices: number[] = [];
  let vertexCount = 0;
  let indexCount = 0;
  for (const mesh of meshes) {
    firstVertices.push(vertexCount);
    vertexCount += mesh.vertexCount;
    indexCount += mesh.indices[primitive].length;
  }

  const attributes: VertexAttribute[] = [];
  for (const [name, size] of Object.entries(ATTRIBUTE_SIZES)) {
    const meshArrays = meshes.map((mesh) => mesh.attributes[name as AttributeName]);
    if (!meshArrays.some(Boolean) && !required.includes(name)) continue;
    const values = new Float32Array(vertexCount * size);
    for (const [i, meshArray] of meshArrays.entries()) {
      if (meshArray) values.set(meshArray, firstVertices[i] * size);
    }
    attributes.push({ name, size, values });
  }

  const slots = new Float32Array(vertexCount);
  const indices = new Uint32Array(indexCount);
  const opposites = meshes[0].opposites && new Uint32Array(indexCount);
  let offset = 0;
  meshes.forEach((mesh, slot) => {
    const firstVertex = firstVertices[slot];
    slots.fill(slot, firstVertex, firstVertex + mesh.vertexCount);
    if (opposites && mesh.opposites) {
      opposites.set(
        mesh.opposites.map((index) => firstVertex + index),
        offset,
      );
    }
    for (const index of mesh.indices[primitive]) indices[offset++] = firstVertex + index;
  });
  attributes.push({ name: "slot", size: 1, values: slots });
  return { attributes, indices, opposites };
}
