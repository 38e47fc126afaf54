// The shadow maps, read as render/passes/shadow.py reads its own.
#ifdef VW_SHADOWS
uniform highp sampler2DArray vw_shadowMaps;
// For each light: three rows from the eye's space to its own; then 4 * its first layer + its kind,
// half a map's width, near and far.
uniform vec4 vw_shadowViews[4 * VW_SHADOWS_LIGHTS];

// The share of a light that nothing keeps from a point with this normal.
float unshadowed(Light light, vec3 point, vec3 N) {
  if (light.shadow < 0.0) return 1.0;
  int at = 4 * int(light.shadow);
  mat3x4 rows = mat3x4(vw_shadowViews[at], vw_shadowViews[at + 1], vw_shadowViews[at + 2]);
  vec4 view = vw_shadowViews[at + 3];
  int layer = int(view.x) >> 2, kind = int(view.x) & 3;
  vec3 p = vec4(point, 1.0) * rows, size = abs(p);
  float away = kind == 0 ? 1.0 : kind == 1 ? size.z : max(size.x, max(size.y, size.z));
  float texel = 2.0 * view.y * away / float(VW_SHADOWS_SIZE);
  p += vec4(N, 0.0) * rows * float(VW_SHADOWS_LIFT) * texel;
  if (kind == 2) {
    size = abs(p);
    int axis = size.x >= max(size.y, size.z) ? 0 : size.y >= size.z ? 1 : 2;
    p = axis == 0 ? p.yzx : axis == 1 ? p.zxy : p;
    layer += 2 * axis + int(p.z < 0.0);
    p.z = -abs(p.z);
  }
  float depth = -p.z - texel / 2.0, near = view.z, far = view.w;
  vec2 place = (1.0 + p.xy / (view.y * (kind == 0 ? 1.0 : -p.z))) * float(VW_SHADOWS_SIZE) / 2.0 - 0.5;
  if (depth <= near || min(place.x, place.y) < 0.0 || max(place.x, place.y) >= float(VW_SHADOWS_SIZE - 1)) return 1.0;
  ivec3 corner = ivec3(place, layer);
  vec4 seen = vec4(
    texelFetch(vw_shadowMaps, corner, 0).r, texelFetch(vw_shadowMaps, corner + ivec3(1, 0, 0), 0).r,
    texelFetch(vw_shadowMaps, corner + ivec3(0, 1, 0), 0).r, texelFetch(vw_shadowMaps, corner + ivec3(1, 1, 0), 0).r);
  vec4 lit = step(min((depth - near) / (far - near) * (kind == 0 ? 1.0 : far / depth), 1.0), seen);
  return mix(mix(lit.x, lit.y, fract(place.x)), mix(lit.z, lit.w, fract(place.x)), fract(place.y));
}
#else
float unshadowed(Light light, vec3 point, vec3 N) {
  return 1.0;
}
#endif
