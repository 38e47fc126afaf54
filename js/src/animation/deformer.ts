import type { Matrix4 } from "three";
import type { Rig, StateSource, ViewState } from "../protocol";
import type { UnstyledMesh } from "../scene/mesh-data";
import type { ResourceRows } from "../scene/store";
import type { Overrides } from "./overrides";
import { applyRig, jointMatrices } from "./skinning";

interface CachedDeformation {
  /** The objects that the mesh was made from, which are compared by identity. */
  inputs: unknown[];
  /** The morph weights and joint matrices, as text. */
  poseKey: string;
  mesh: UnstyledMesh;
}

/** Deforms shapes' meshes by their skins, their morphs, and tracks that animate their arrays. */
export class Deformer {
  private readonly cacheByShape = new Map<number, CachedDeformation>();

  constructor(
    private readonly source: StateSource,
    private readonly overrides: Overrides,
  ) {}

  /** Return the skin and morphs of the shape in a row, if it has either. */
  rigOf(shapeRow: number): Rig | undefined {
    return (this.source.get("_rigs") as ViewState["_rigs"])?.[shapeRow];
  }

  /** Return the rows of the geometries whose arrays some clip animates. */
  animatedGeometries(): Set<number> {
    const clips = (this.source.get("_clips") as ViewState["_clips"]) ?? [];
    const channels = clips.flatMap((clip) => clip.channels);
    return new Set(channels.filter(({ table }) => table === "geometries").map(({ row }) => row));
  }

  clearCache(): void {
    this.cacheByShape.clear();
  }

  /** Return a shape's mesh as it is now posed. It is the same object while nothing changes. */
  deform(
    restMesh: UnstyledMesh,
    rows: { shape: number; geometry: number; node: number },
    resources: ResourceRows,
    worldOf: (node: number) => Matrix4,
  ): UnstyledMesh {
    const rig = this.rigOf(rows.shape);
    const animatedAttributes = this.overrides.attributes.get(rows.geometry);
    const weights = this.overrides.morphWeights.get(rows.shape) ?? rig?.weights ?? [];
    const matrices =
      rig && jointMatrices(rig, restMesh.origin, resources, worldOf(rows.node), worldOf);

    const inputs = [restMesh, rig, animatedAttributes];
    const poseKey = `${weights} ${matrices}`;
    const cached = this.cacheByShape.get(rows.shape);
    if (cached?.poseKey === poseKey && inputs.every((input, i) => input === cached.inputs[i])) {
      return cached.mesh;
    }

    const attributes = { ...restMesh.attributes, ...animatedAttributes };
    const animated = { ...restMesh, attributes, isDeforming: true };
    const mesh = rig ? applyRig(animated, rig, weights, matrices, resources) : animated;
    this.cacheByShape.set(rows.shape, { inputs, poseKey, mesh });
    return mesh;
  }
}
