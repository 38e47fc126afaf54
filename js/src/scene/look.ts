// A scene's look, as vwnotebook/drawlist/look.py resolves it.

/** What a look adds to the plain lighting equation. */
export interface Look {
  /** Whether shapes get the studio's lighting, which they do in the paper look too. */
  isStudio: boolean;
  ambientOcclusion: boolean;
  ground: "shadow" | "grid" | null;
  /** Whether closed solids are capped where a clipping plane cuts them. */
  caps: boolean;
  /** Whether the cut through solid cells is drawn. */
  cutsCells: boolean;
  /** The least height that the scene's animations reach. The ground lies no higher. */
  maxGroundHeight: number | null;
}

/** Return whether surfaces get ambient occlusion, or points get depth shading. */
export function hasOcclusionPass(look: Look): boolean {
  return look.ambientOcclusion || look.isStudio;
}
