// How well a frame is drawn. A slow frame is first drawn as a draft, and again once it has settled.
import { hasOcclusionPass, type Look } from "../scene/look";

/** A scene with more primitives than this is dense, by the kind of renderer. */
const DENSE_PRIMITIVE_COUNT = { software: 100_000, hardware: 3_000_000 };
/** A scene counts as moving if it was last drawn within this time. */
const MOVING_MS = 300;
/** A draft of a dense or moving scene is replaced after this long without a change. */
const SETTLE_MS = 800;
/** A coarse frame is replaced sooner, as the frame that replaces it can be given up at any time. */
const COARSE_SETTLE_MS = 300;
/** Splats overlap so much that their pixels take most of the time, so a coarse frame has fewer. */
const COARSE_SPLATS_SCALE = 0.5;
/** A new view's draft stays for only long enough to be painted. */
const FIRST_DRAFT_MS = 50;

export interface Quality {
  antialias: boolean;
  /** A draft has no occlusion. With no GPU it has no antialiasing, which is slow there. */
  isDraft: boolean;
  /** Whether the scene has so many primitives that each further pass over them is slow. */
  isDense: boolean;
  /** Whether it is a view's first frame. As a draft, that has no ground either. */
  isFirst: boolean;
  /** The level of detail. At 0 everything is drawn, and any other is a draft. */
  level: number;
  /** The picture's size over the canvas's. */
  scale: number;
}

/** What the choice of a frame's quality depends on. */
export interface FrameConditions {
  look: Look;
  /** Whether the view is to be antialiased at rest. */
  antialias: boolean;
  isSoftware: boolean;
  primitiveCount: number;
  hasSplats: boolean;
  /** The finest level of detail at which the view can keep up. */
  affordableLevel: number;
  /** The time since the view's last frame, which is Infinity before its first. */
  idleMs: number;
  /** Whether this frame is the one that replaces a draft. */
  isRefining: boolean;
}

/** Return how well to draw a frame, and for a draft, how long to wait before replacing it. */
export function chooseQuality(conditions: FrameConditions): [Quality, refineAfterMs: number] {
  const { look, antialias, isSoftware, primitiveCount, idleMs, isRefining } = conditions;
  const isDense = primitiveCount > DENSE_PRIMITIVE_COUNT[isSoftware ? "software" : "hardware"];
  const isFirst = idleMs === Infinity;
  const isBusy = isDense || (isSoftware && idleMs < MOVING_MS);
  const hasRefinements =
    hasOcclusionPass(look) || look.ground !== null || (antialias && isSoftware);
  const level = isRefining ? 0 : conditions.affordableLevel;
  const isDraft = level > 0 || (hasRefinements && !isRefining && (isBusy || isFirst));
  const quality = {
    antialias: antialias && !(isDraft && isSoftware),
    isDraft,
    isDense: isDense || level > 0,
    isFirst,
    level,
    scale: level > 0 && conditions.hasSplats ? COARSE_SPLATS_SCALE : 1,
  };
  if (level > 0) return [quality, COARSE_SETTLE_MS];
  return [quality, isBusy ? SETTLE_MS : FIRST_DRAFT_MS];
}
