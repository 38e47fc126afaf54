uniform vec4 vw_cuts[VW_MAX_PLANES];
uniform vec4 vw_fog;  // its colour, and 1 / its distance: negative if it is exponential
out vec4 fragColor;

vec3 vw_passes = vec3(0.0);

// The colour that a shape has with no shader of its own, for any point and unit normal.
vec4 standardColor(vec3 point, vec3 N) {
  vec4 texel = VW_COLOR_TEXEL, cut = VW_OPACITY_TEXEL;
  float alpha = material.opacity * texel.a * (vw_mapRows[2 * VW_OPACITY_SLOT + 1].w > 0.0 ? cut.a : cut.g);
  if (material.cutoff >= 0.0) alpha = step(material.cutoff, alpha) * material.maskedOpacity;
#ifdef VW_ALPHA_ONLY
  return vec4(alpha);
#else
  vec3 plain = N;
#if defined(VW_NORMAL_MAP) && defined(VW_TRIANGLES)
  N = vw_mapped(N, VW_NORMAL_TEXEL.rgb);
#endif

#ifdef VW_PHYSICAL
  vec3 rgb = vw_physical(point, N, plain, texel, vw_passes);
#else
#ifdef VW_GOURAUD
  Lit lit = Lit(vw_front ? vw_lit[0] : vw_lit[2], vw_front ? vw_lit[1] : vw_lit[3]);
#else
  Material own = material;
  material.emission *= VW_EMISSION_TEXEL.rgb;
  material.specular *= VW_SPECULAR_TEXEL.rgb;
  Lit lit = vw_light(point, N, plain, vw_facts.y);
  material = own;
#endif
#ifdef VW_COLOR_MAP
  vec3 rgb = material.tintsDiffuse ? lit.body * texel.rgb + lit.gloss : min(lit.body + lit.gloss, 1.0) * texel.rgb;
#else
  vec3 rgb = lit.body + lit.gloss;
#endif
#endif

#ifdef VW_FOG
  float left = max(1.0 - length(point) * abs(vw_fog.a), 0.0);
  if (vw_fog.a < 0.0) left = exp((left - 1.0) / max(left, 0.02));
  rgb = mix(vw_fog.rgb, min(rgb, 1.0), left);
  vw_passes *= left;
#endif
  return vec4(rgb, alpha);
#endif
}

#ifdef VW_BANDED
// passes/blend.ts draws a band of depths at a time. Each peel holds 1 less a layer's depth.
uniform highp sampler2D vw_previousPeel, vw_currentPeel, vw_nextPeel, vw_behind;
uniform bvec2 vw_bounded;  // whether the band has a far end, and a near end
uniform bool vw_endsMidway;  // whether it ends midway between two layers, or just before a layer

// The depth at the pixel's centre. With multisampling, some drivers give that of a sample in
// gl_FragCoord.z, which would not match the peels.
float vw_depth;

float vw_peeled(highp sampler2D peel) {
  return 1.0 - texelFetch(peel, ivec2(gl_FragCoord.xy), 0).r;
}

bool vw_isBefore(highp sampler2D farther, highp sampler2D nearer) {
  float end = vw_peeled(farther);
  if (vw_endsMidway) end = (end + vw_peeled(nearer)) / 2.0;
  return vw_depth < end - VW_SAME_DEPTH;
}

void vw_keepToBand() {
#ifdef VW_PEELING
  if (vw_bounded.x && vw_depth >= vw_peeled(vw_previousPeel) - VW_SAME_DEPTH) discard;
#else
  if (vw_bounded.x && !vw_isBefore(vw_previousPeel, vw_currentPeel)) discard;
  if (vw_bounded.y && vw_isBefore(vw_currentPeel, vw_nextPeel)) discard;
#endif
}
#endif

// How much of its pixel it covers. It is left out if that is nothing.
float vw_coverage() {
#ifdef VW_CLIPPED
  for (int i = 0; i < VW_MAX_PLANES; i++) {
    if (dot(vw_cuts[i], vec4(vPosition, 1.0)) < 0.0) discard;
  }
#endif
#ifdef VW_POINTS
  float away = length(vw_pointCoord - 0.5);
  if (away > 0.5) discard;
  if (vw_stroke.y > 0.0) return min((0.5 - away) * vw_pointWidth, 1.0);
#elif defined(VW_ROUND)
  vec3 cap = vw_cap * gl_FragCoord.w;
  if (max(cap.x, cap.y) > 0.0 && length(vec2(max(cap.x, cap.y), cap.z)) > 1.0) discard;
#endif
  return 1.0;
}

void vw_main();

void main() {
  int flags = int(vw_facts.x + 0.5);
#ifdef VW_BANDED
  vw_depth = 0.5 + 0.5 * vw_clipDepth.x / vw_clipDepth.y;
#endif
#ifdef VW_PEELING
  float slack = fwidth(vw_depth) / 16.0;  // corners are snapped, which tilts a plane a little
#endif
#ifdef VW_TRIANGLES
  vw_front = gl_FrontFacing != ((flags & VW_MIRRORED) != 0);
  vec3 plane = cross(vw_unit(dFdx(vPosition)), vw_unit(dFdy(vPosition)));
  surfaceNormal = vw_unit(vNormal == vec3(0.0) ? plane : vw_front ? vNormal : -vNormal);
#else
  vw_front = vw_facesEye(vPosition, vNormal);
  surfaceNormal = vw_unit(vw_front ? vNormal : -vNormal);
#endif
  // A discard ends the derivatives of a pixel's neighbours, so it comes early only if none is taken.
#if defined(VW_BANDED) && !defined(VW_TEXTURED) && !defined(VW_CUSTOM)
  vw_keepToBand();
#endif
  vw_loadMaterial(flags);
#ifdef VW_CUSTOM
  vw_loadMatrices(int(vw_facts.z + 0.5));
  vw_declare(vw_facts.y);
#endif
  fragColor = vec4(0.0, 0.0, 0.0, 1.0);
#ifdef VW_SETS_DEPTH
  gl_FragDepth = gl_FragCoord.z;
#endif
  vw_main();
#if defined(VW_BANDED) && defined(VW_SETS_DEPTH)
  vw_depth += gl_FragDepth - gl_FragCoord.z;
#endif

#if defined(VW_BANDED) && (defined(VW_TEXTURED) || defined(VW_CUSTOM))
  vw_keepToBand();
#endif
  float coverage = vw_coverage();
#if defined(VW_DISCARDS) && !defined(VW_CASTING)
  if ((flags & (vw_front ? VW_NO_FRONT : VW_NO_BACK)) != 0) discard;
#endif
#if defined(VW_CASTING)
#ifdef VW_DISCARDS
  if (fragColor.a < VW_SHADOWS_ALPHA) discard;
#endif
#elif defined(VW_PROBING)
  if (fragColor.a <= 0.0) discard;
#elif defined(VW_BLENDED)
  if (fragColor.a <= 0.0 || (fragColor.a >= VW_OPAQUE && material.transmission == 0.0)) discard;
#elif defined(VW_DISCARDS)
  if (fragColor.a < VW_OPAQUE || material.transmission > 0.0) discard;
#endif

#if defined(VW_CASTING) || defined(VW_COUNTING) || defined(VW_PEELING)
  fragColor = vec4(1.0 / 255.0);
#ifdef VW_PEELING
  gl_FragDepth = 1.0 - vw_depth + slack;
#endif
#elif defined(VW_PROBING)
  // The bits are inverted, so that a pixel that is still clear reads as NaN.
  uint bits = ~floatBitsToUint(vPosition.z);
  fragColor = vec4(uvec4(bits, bits >> 8, bits >> 16, bits >> 24) & 255u) / 255.0;
#elif defined(VW_BLENDED)
#ifdef VW_GLASS
  vec4 behind = texelFetch(vw_behind, ivec2(gl_FragCoord.xy), 0);
  vec3 rgb = vw_display(vw_linear(fragColor.rgb) + vw_passes * vw_linear(behind.rgb));
  float solid = max(max(1.0 - dot(vw_passes, vec3(1.0 / 3.0)) * (1.0 - behind.a), vw_most(rgb)), 1e-9);
  fragColor = vec4(rgb / solid, fragColor.a * solid);
#endif
  fragColor.a *= coverage;
#else
  fragColor.a = coverage;
#endif
}
