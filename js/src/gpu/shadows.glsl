// Reads the shadow maps, as render/passes/shadow.py reads its own.
#ifdef VW_SHADOWS
// These are the SHADOW_KINDS of scene/shadow-camera.ts.
#define VW_SHADOW_ORTHOGRAPHIC 0
#define VW_SHADOW_PERSPECTIVE 1
#define VW_SHADOW_CUBE 2

uniform highp sampler2DArray vw_shadowMaps;
// Each light has four vectors. Three are the rows of the matrix from eye space to its own. The last
// has 4 * its first layer + its kind, half a map's width, and its near and far distances.
uniform vec4 vw_shadowCameras[4 * VW_SHADOWS_LIGHTS];

// Return the share of a light that reaches a point with this normal, from 0 in shadow to 1.
float unshadowed(Light light, vec3 point, vec3 N) {
  if (light.shadow < 0.0) return 1.0;
  int first = 4 * int(light.shadow);
  mat3x4 eyeToLight = mat3x4(
    vw_shadowCameras[first], vw_shadowCameras[first + 1], vw_shadowCameras[first + 2]);
  vec4 camera = vw_shadowCameras[first + 3];
  int layer = int(camera.x) >> 2, kind = int(camera.x) & 3;
  vec3 p = vec4(point, 1.0) * eyeToLight, magnitude = abs(p);

  // Lift the point along its normal by a few texels, so that its surface does not shadow itself.
  float perspectiveScale = 1.0;
  if (kind == VW_SHADOW_PERSPECTIVE) perspectiveScale = magnitude.z;
  if (kind == VW_SHADOW_CUBE) perspectiveScale = max(magnitude.x, max(magnitude.y, magnitude.z));
  float texelSize = 2.0 * camera.y * perspectiveScale / float(VW_SHADOWS_SIZE);
  p += vec4(N, 0.0) * eyeToLight * float(VW_SHADOWS_LIFT) * texelSize;

  // In a cube, choose the face, and turn the point so that the face looks along -Z.
  if (kind == VW_SHADOW_CUBE) {
    magnitude = abs(p);
    int axis = 2;
    if (magnitude.x >= max(magnitude.y, magnitude.z)) {
      axis = 0;
      p = p.yzx;
    } else if (magnitude.y >= magnitude.z) {
      axis = 1;
      p = p.zxy;
    }
    layer += 2 * axis + int(p.z < 0.0);
    p.z = -abs(p.z);
  }

  bool isOrthographic = kind == VW_SHADOW_ORTHOGRAPHIC;
  float depth = -p.z - texelSize / 2.0, near = camera.z, far = camera.w;
  vec2 ndc = p.xy / (camera.y * (isOrthographic ? 1.0 : -p.z));
  vec2 pixel = (1.0 + ndc) * float(VW_SHADOWS_SIZE) / 2.0 - 0.5;
  bool isOffMap =
    min(pixel.x, pixel.y) < 0.0 || max(pixel.x, pixel.y) >= float(VW_SHADOWS_SIZE - 1);
  if (depth <= near || isOffMap) return 1.0;

  // Compare with the four nearest texels, and mix the results.
  ivec3 corner = ivec3(pixel, layer);
  vec4 mapDepths = vec4(
    texelFetch(vw_shadowMaps, corner, 0).r,
    texelFetch(vw_shadowMaps, corner + ivec3(1, 0, 0), 0).r,
    texelFetch(vw_shadowMaps, corner + ivec3(0, 1, 0), 0).r,
    texelFetch(vw_shadowMaps, corner + ivec3(1, 1, 0), 0).r);
  float windowDepth = (depth - near) / (far - near) * (isOrthographic ? 1.0 : far / depth);
  vec4 isLit = step(min(windowDepth, 1.0), mapDepths);
  vec2 t = fract(pixel);
  return mix(mix(isLit.x, isLit.y, t.x), mix(isLit.z, isLit.w, t.x), t.y);
}
#else
float unshadowed(Light light, vec3 point, vec3 N) {
  return 1.0;
}
#endif
