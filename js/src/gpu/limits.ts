// The graphics card's limits, and the messages that tell the user when a scene exceeds them.

/** The card's limits. Until a context has been made, these are the least that WebGL 2 promises. */
export const limits = {
  /** The longest side of a texture, in texels. */
  textureSize: 2048,
  /** The longest side of a picture, in pixels. */
  pictureSize: 2048,
  /** The widest point that gl.POINTS can draw, in pixels. */
  pointSize: 1,
  /** How many textures a fragment shader can read. */
  textureUnits: 16,
};

/** The most indices in a draw call, in whole lines and triangles. Firefox drops 30 million. */
export const MAX_INDICES = 3_000_000;

/** Ask a context for its limits, and store them in `limits`. */
export function readLimits(gl: WebGL2RenderingContext): void {
  limits.textureSize = gl.getParameter(gl.MAX_TEXTURE_SIZE);
  limits.pictureSize = Math.min(
    limits.textureSize,
    gl.getParameter(gl.MAX_RENDERBUFFER_SIZE),
    ...gl.getParameter(gl.MAX_VIEWPORT_DIMS),
  );
  limits.pointSize = gl.getParameter(gl.ALIASED_POINT_SIZE_RANGE)[1];
  limits.textureUnits = gl.getParameter(gl.MAX_TEXTURE_IMAGE_UNITS);
}

/**
 * Return the base 2 logarithm of the width of the textures that `vw_texel` in common.glsl reads.
 */
export function log2TextureWidth(): number {
  return limits.textureSize < 4096 ? 11 : 12; // The width is 2048 or 4096 texels.
}

/** Return a message that something, such as "A texture", is drawn smaller than it is. */
export function reducedMessage(subject: string, size: number[], reduced: number[]): string {
  return (
    `${subject} of ${size.join(" × ")} is too large for this graphics card, ` +
    `so it is reduced to ${reduced.join(" × ")}. view.snapshot() draws it in full.`
  );
}

/** Return a message that the card cannot hold so many of something, such as "copies". */
export function tooManyMessage(subject: string): string {
  return (
    `This graphics card cannot hold so many ${subject}, so shapes are missing. ` +
    "view.snapshot() draws them all."
  );
}

/** Clear the errors that WebGL has recorded, and describe the first. This waits for the card. */
export function takeError(gl: WebGL2RenderingContext): string | undefined {
  const code = gl.getError();
  if (!code || gl.isContextLost()) return undefined;
  while (gl.getError() && !gl.isContextLost()) {
    // Each call clears one more error.
  }
  const cause =
    code === gl.OUT_OF_MEMORY ? "ran out of memory" : `gave WebGL error 0x${code.toString(16)}`;
  return (
    `This graphics card ${cause}, so parts of the picture may be missing. ` +
    "view.snapshot() draws the scene without the card."
  );
}
