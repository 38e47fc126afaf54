// Measures where a user's vertex shader puts each item, for passes/shader-bounds.ts. Every vertex
// is a point on its item's own pixel, where the depth test keeps the one that reaches farthest.
#ifdef VW_VERTEX
#undef vw_main
uniform mat4 vw_inverseProjection;
uniform vec3 vw_direction;  // the eye-space direction to measure along
uniform vec3 vw_boundsGrid;  // the tile's width and height, and a length typical of the scene

void vw_main() {
  vec3 origin = modelViewMatrix[3].xyz;
  vw_usersMain();
  vec4 clip = gl_Position, eye = vw_inverseProjection * clip;
  float extent = dot(eye.xyz / eye.w - origin, vw_direction);
  int slot = int(vw_item.z + 0.5), width = int(vw_boundsGrid.x);
  vec2 pixel = (vec2(slot % width, slot / width) + 0.5) / vw_boundsGrid.xy;
  // Vertices behind the eye, or on the far plane as a sky's are, do not count.
  bool isCounted = eye.w > 0.0 && abs(clip.z - clip.w) > VW_SHADOWS_SKY * abs(clip.w);
  // This squeezes any extent into the range of depths, with the greatest nearest.
  float depth = -extent / (abs(extent) + vw_boundsGrid.z);
  gl_Position = vec4(2.0 * pixel - 1.0, isCounted ? depth : -2.0, 1.0);
  gl_PointSize = 1.0;
  vw_extent = extent;
}
#else
out vec4 fragColor;

// The bits are inverted, so that a pixel that is still clear reads as NaN.
void main() {
  uint bits = ~floatBitsToUint(vw_extent);
  fragColor = vec4(uvec4(bits, bits >> 8, bits >> 16, bits >> 24) & 255u) / 255.0;
}
#endif
