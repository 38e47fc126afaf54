// Shading from the surface buffer, as in render/occlusion/. Pixels are counted from the top left.
// STAGE 0 finds how much each pixel is darkened, 1 blurs that across, 2 blurs it down, and 3 blurs
// it further on flat surfaces.

precision highp int;
uniform highp sampler2D surfaces;
uniform vec4 viewport;  // the left, top, width and height
uniform float pixelSize;  // the width of a pixel, which in perspective is at unit distance
uniform bool isPerspective;
uniform vec2 sceneDistances;  // the least and greatest distances at which anything may lie
uniform float fogDensity;
uniform bvec2 shadedKinds;  // whether surfaces are darkened, and whether points are

const int TILE = VW_STUDIO_OCCLUSION_TILE;
const float TURN = 6.2831853;
const float GOLDEN_RATIO = 0.618034;

struct Surface {
  highp float distance;
  highp int kind;
};

ivec2 flipped(ivec2 pixel) {
  return ivec2(pixel.x, textureSize(surfaces, 0).y - 1 - pixel.y);
}

// The surface pass writes the bits of a distance, with the kind in place of the lowest three.
Surface surfaceAt(ivec2 pixel) {
  if (pixel != clamp(pixel, ivec2(0), textureSize(surfaces, 0) - 1)) return Surface(0.0, 0);
  uvec4 bytes = uvec4(texelFetch(surfaces, flipped(pixel), 0) * 255.0 + 0.5);
  uint bits = bytes.r | bytes.g << 8 | bytes.b << 16 | bytes.a << 24;
  return Surface(uintBitsToFloat(bits & ~7u), int(bits & 7u));
}

float pixelWidthAt(float distance) {
  return isPerspective ? pixelSize * distance : pixelSize;
}

#if STAGE == 0
// Return the vector to a neighbour in widths of this pixel, and then 1 if that is a surface.
vec4 towards(ivec2 pixel, float distance, ivec2 offset) {
  Surface neighbour = surfaceAt(pixel + offset);
  if ((neighbour.kind & VW_KIND_SURFACE) == 0) return vec4(offset, 0.0, 0.0);
  float z = (neighbour.distance - distance) / pixelWidthAt(distance);
  vec2 fromAxis = vec2(pixel + offset) + 0.5 - (viewport.xy + viewport.zw / 2.0);
  return vec4(vec2(offset) + (isPerspective ? fromAxis * z * pixelSize : vec2(0.0)), z, 1.0);
}

// Return the vector along the surface, from the more level of two opposite neighbours. Its w is 0
// if there is neither.
vec4 tangent(ivec2 pixel, float distance, ivec2 offset) {
  vec4 ahead = towards(pixel, distance, offset), behind = towards(pixel, distance, -offset);
  bool usesAhead = behind.w == 0.0 || (ahead.w > 0.0 && abs(ahead.z) <= abs(behind.z));
  return usesAhead ? ahead : vec4(-behind.xyz, behind.w);
}

// Return the share of a pixel's light that comes from below its horizon.
float occlusion(ivec2 pixel, float distance, float shorterSide) {
  vec4 right = tangent(pixel, distance, ivec2(1, 0)), down = tangent(pixel, distance, ivec2(0, 1));
  if (right.w * down.w == 0.0) return 0.0;
  vec3 N = normalize(cross(down.xyz, right.xyz));
  int place = pixel.y % TILE * TILE + pixel.x % TILE, count = TILE * TILE;
  vec2 jitter = (vec2(place * 7 % count, place * 5 % count) + 0.5) / float(count);
  float radius = VW_STUDIO_OCCLUSION_RADIUS * shorterSide;
  float shortest = max(VW_STUDIO_OCCLUSION_MIN_RADIUS * shorterSide, 1.0);
  float growth = pow(max(radius, 1.0) / shortest, 1.0 / float(VW_STUDIO_OCCLUSION_STEPS));

  float sum = 0.0;
  for (int i = 0; i < VW_STUDIO_OCCLUSION_DIRECTIONS; i++) {
    float angle = TURN * (float(i) + jitter.x) / float(VW_STUDIO_OCCLUSION_DIRECTIONS);
    float firstStep = fract(jitter.y + float(i) * GOLDEN_RATIO);
    vec2 offset = vec2(cos(angle), sin(angle)) * shortest * pow(growth, firstStep);
    float horizon = 0.0;
    for (int j = 0; j < VW_STUDIO_OCCLUSION_STEPS; j++, offset *= growth) {
      vec2 rounded = floor(offset + 0.5);
      vec4 v = towards(pixel, distance, ivec2(rounded));
      float sine = max(dot(normalize(v.xyz), N) - VW_STUDIO_OCCLUSION_BIAS, 0.0)
        / (1.0 - VW_STUDIO_OCCLUSION_BIAS);
      float reach = min(2.0 * length(rounded) + VW_STUDIO_OCCLUSION_THICKNESS * radius, radius);
      horizon = max(horizon, sine * sine * clamp(2.0 - length(v.xyz) / reach, 0.0, 1.0) * v.w);
    }
    sum += horizon;
  }
  return sum / float(VW_STUDIO_OCCLUSION_DIRECTIONS);
}

// Return a point's brightness, from the slope of its neighbours, nearer ones, and its own depth.
float pointShading(ivec2 pixel, float distance, float shorterSide) {
  float radius = max(VW_STUDIO_EYE_DOME_RADIUS * shorterSide, 1.0), width = pixelWidthAt(distance);
  float hidden = 0.0;
  vec3 N = vec3(0.0);
  for (int i = 0; i < VW_STUDIO_EYE_DOME_SAMPLES; i++) {
    float angle = TURN * float(i) / float(VW_STUDIO_EYE_DOME_SAMPLES);
    float reach = radius * float(1 + i % 2);
    vec2 direction = vec2(cos(angle), sin(angle));
    Surface neighbour = surfaceAt(pixel + ivec2(floor(reach * direction + 0.5)) * ivec2(1, -1));
    if ((neighbour.kind & VW_KIND_POINT) == 0) continue;
    float slope = (neighbour.distance - distance) / (width * reach);
    if (abs(slope) < VW_STUDIO_EYE_DOME_SLOPE) N += vec3(direction * slope, 0.5);
    else if (slope < 0.0) hidden += 1.0 / float(VW_STUDIO_EYE_DOME_SAMPLES);
  }
  N = normalize(vec3(N.xy, max(N.z, 1.0)));

  float turned = dot(N, VW_STUDIO_KEY_DIRECTION) - VW_STUDIO_KEY_DIRECTION.z;
  float lit = min(1.0 + VW_STUDIO_POINT_RELIEF * turned, 1.0);
  float edge = min(min(2.0 * hidden, 1.25 - hidden), 1.0);
  float span = max(sceneDistances.y - sceneDistances.x, width * shorterSide);
  float farness = clamp((distance - sceneDistances.x) / span, 0.0, 1.0);
  lit *= (1.0 - VW_STUDIO_EYE_DOME_STRENGTH * edge) * (1.0 - VW_STUDIO_DEPTH_CUE * farness);
  return max(lit, VW_STUDIO_POINT_MIN_BRIGHTNESS);
}

float darkening(ivec2 pixel, Surface surface) {
  float shorterSide = min(viewport.z, viewport.w);
  if ((surface.kind & VW_KIND_POINT) != 0) {
    return shadedKinds.y ? 1.0 - pointShading(pixel, surface.distance, shorterSide) : 0.0;
  }
  return shadedKinds.x ? occlusion(pixel, surface.distance, shorterSide) : 0.0;
}
#elif STAGE < 3
// Return the mean of `map` over one tile's width, among the pixels that are on the same surface.
float darkening(ivec2 pixel, Surface surface) {
  float total = texelFetch(map, flipped(pixel), 0).r, weights = 1.0;
  if ((surface.kind & VW_KIND_SURFACE) == 0) return total;
  float maxStep = VW_STUDIO_BLUR_SLOPE * pixelWidthAt(surface.distance);
  for (int shift = -2; shift <= 2; shift++) {
    if (shift == 0) continue;
    ivec2 there = pixel + shift * (STAGE == 1 ? ivec2(1, 0) : ivec2(0, 1));
    Surface neighbour = surfaceAt(there);
    bool isLevel = abs(neighbour.distance - surface.distance) < float(abs(shift)) * maxStep;
    if ((neighbour.kind & VW_KIND_SURFACE) == 0 || !isLevel) continue;
    float weight = 1.0 / float(abs(shift));
    total += weight * texelFetch(map, flipped(there), 0).r;
    weights += weight;
  }
  return total / weights;
}
#else
// Return the mean of `map` among the pairs of opposite neighbours that are in line with a pixel.
float darkening(ivec2 pixel, Surface surface) {
  float total = texelFetch(map, flipped(pixel), 0).r, count = 1.0;
  if ((surface.kind & VW_KIND_SURFACE) == 0) return total;
  float radius = VW_STUDIO_FLAT_BLUR_RADIUS * min(viewport.z, viewport.w);
  float maxBend = VW_STUDIO_FLAT_BLUR_BEND * radius * pixelWidthAt(surface.distance);
  for (int i = 0; i < VW_STUDIO_FLAT_BLUR_PAIRS; i++) {
    float angle = TURN / 2.0 * GOLDEN_RATIO * float(i);
    float reach = radius * sqrt((float(i) + 0.5) / float(VW_STUDIO_FLAT_BLUR_PAIRS));
    ivec2 offset = ivec2(floor(reach * vec2(cos(angle), sin(angle)) + 0.5));
    Surface ahead = surfaceAt(pixel + offset), behind = surfaceAt(pixel - offset);
    if ((ahead.kind & behind.kind & VW_KIND_SURFACE) == 0) continue;
    if (abs(ahead.distance + behind.distance - 2.0 * surface.distance) >= maxBend) continue;
    total += texelFetch(map, flipped(pixel + offset), 0).r;
    total += texelFetch(map, flipped(pixel - offset), 0).r;
    count += 2.0;
  }
  return total / count;
}
#endif

void main() {
  ivec2 pixel = flipped(ivec2(gl_FragCoord.xy));
  Surface surface = surfaceAt(pixel);
  float amount = 0.0;
  if (surface.kind != 0) amount = darkening(pixel, surface);
#if STAGE == 3
  if ((surface.kind & VW_KIND_SURFACE) != 0) {
    amount = VW_STUDIO_OCCLUSION_STRENGTH * (1.0 - (1.0 - amount) * (1.0 - amount));
  }
  if ((surface.kind & VW_KIND_SCALARS) != 0) amount *= VW_STUDIO_SCALAR_OCCLUSION;
  color = vec4(1.0 - amount * vw_fogVisibility(abs(surface.distance), fogDensity));
#else
  color = vec4(amount);
#endif
}
