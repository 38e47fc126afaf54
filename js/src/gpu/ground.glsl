// The ground's shadow and grid, as in render/passes/ground.py. Lengths are in the ground's radii.
// STAGE 0 blurs the four layers of a depth map across, 1 blurs them along and adds them up, and 2
// draws the result into the picture.

#if STAGE < 2
uniform vec2 heightRange;  // the heights at the depths 0 and 1

vec4 layersAt(ivec2 texel) {
  bool isInside = min(texel.x, texel.y) >= 0 && max(texel.x, texel.y) < VW_STUDIO_GROUND_SIZE;
  if (!isInside) return vec4(0.0);
  vec4 stored = texelFetch(map, texel, 0);
  if (STAGE == 1) return stored;
  float height = mix(heightRange.x, heightRange.y, stored.r);
  return clamp(1.0 - height / VW_STUDIO_GROUND_HEIGHTS, 0.0, 1.0);
}

void main() {
  vec4 deviations =
    VW_STUDIO_GROUND_BLURS * float(VW_STUDIO_GROUND_SIZE) / (2.0 * VW_STUDIO_GROUND_EXTENT);
  vec4 total = vec4(0.0), weights = vec4(0.0);
  for (int i = -VW_STUDIO_GROUND_BLUR_TEXELS; i <= VW_STUDIO_GROUND_BLUR_TEXELS; i++) {
    vec4 weight = exp(-0.5 * min(float(i * i) / (deviations * deviations), 60.0));
    total += weight * layersAt(ivec2(gl_FragCoord.xy) + (STAGE == 0 ? ivec2(i, 0) : ivec2(0, i)));
    weights += weight;
  }
  color = STAGE == 0 ? total / weights : vec4(dot(total / weights, VW_STUDIO_GROUND_DARKNESS));
}
#else
uniform mat4 eyeToGround;  // Its translation is in radii.
// The picture's centre and half its size: at unit distance in perspective, and otherwise in radii.
uniform vec4 window;
uniform bool isPerspective;
uniform float fogDensity;
uniform float middleDistance;  // from the eye to the middle of the ground, in the world
uniform vec4 grid;  // the x and z of a crossing in cells, the cells in a radius, and a line's width

// Return how much of this pixel the grid's lines cover, faded towards the grid's rim.
float gridCoverage(vec2 point) {
  vec2 lineWidth = fwidth(point) * grid.w * grid.z;
  vec2 fromLine = abs(fract(point * grid.z - grid.xy + 0.5) - 0.5);
  vec2 coverage = clamp((0.5 - fromLine / lineWidth) * grid.w + 0.5, 0.0, 1.0);
  coverage *= clamp(1.0 - 2.0 * lineWidth, 0.0, 1.0);
  return max(coverage.x, coverage.y) * clamp(1.0 - length(point) / VW_STUDIO_GRID_EXTENT, 0.0, 1.0);
}

void main() {
  vec2 across = window.xy + ndc * window.zw;
  vec3 origin = (eyeToGround * vec4(isPerspective ? vec2(0.0) : across, 0.0, 1.0)).xyz;
  vec3 direction = mat3(eyeToGround) * vec3(isPerspective ? across : vec2(0.0), -1.0);
  vec2 point = origin.xz - direction.xz * origin.y / min(direction.y, -1e-9);
  float lines = grid.z > 0.0 ? gridCoverage(point) * VW_STUDIO_GRID_COLOR.a : 0.0;
  if (direction.y >= 0.0 || (isPerspective && origin.y <= 0.0)) discard;

  vec2 uv = point / (2.0 * VW_STUDIO_GROUND_EXTENT);
  float shadow = max(abs(uv.x), abs(uv.y)) < 0.5 ? textureLod(map, uv + 0.5, 0.0).r : 0.0;
  color = mix(vec4(VW_STUDIO_GRID_COLOR.rgb, 1.0) * lines, vec4(0.0, 0.0, 0.0, 1.0), shadow);
  vec2 inside = min((1.0 - abs(ndc)) / (2.0 * VW_STUDIO_GROUND_BORDER), 1.0);
  vec2 borderFade = inside * (2.0 - inside);
  color *= borderFade.x * borderFade.y * vw_fogVisibility(middleDistance, fogDensity);
}
#endif
