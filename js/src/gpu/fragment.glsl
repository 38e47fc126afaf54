// The fragment stage: the standard colour, and a main that calls vw_main and finishes each pass.

uniform vec4 vw_clipPlanes[VW_MAX_PLANES];
uniform vec2 vw_edgeLift;  // the scale and the step in z by which edges have been lifted
// The fog's colour, and 1 / its distance, which is negated if the fog is exponential.
uniform vec4 vw_fog;
out vec4 fragColor;

// The share of the light from behind that gets through this fragment.
vec3 vw_transmittance = vec3(0.0);

// Return the colour that a shape has with no shader of its own, for any point and unit normal.
vec4 standardColor(vec3 point, vec3 N) {
  vec4 texel = VW_COLOR_TEXEL, opacityTexel = VW_OPACITY_TEXEL;
  bool opacityMapHasAlpha = vw_mapRows[2 * VW_OPACITY_SLOT + 1].w > 0.0;
  float alpha = material.opacity * texel.a * (opacityMapHasAlpha ? opacityTexel.a : opacityTexel.g);
  if (material.cutoff >= 0.0) alpha = step(material.cutoff, alpha) * material.maskedOpacity;
#ifdef VW_ALPHA_ONLY
  return vec4(alpha);
#else
  vec3 unmappedNormal = N;
#if defined(VW_NORMAL_MAP) && defined(VW_TRIANGLES)
  N = vw_applyNormalMap(N, VW_NORMAL_SLOT, VW_NORMAL_TEXEL.rgb, material.normalScale);
#endif

#ifdef VW_PHYSICAL
  vec3 rgb = vw_shadePhysical(point, N, unmappedNormal, texel, vw_transmittance);
#else
#ifdef VW_GOURAUD
  PhongTerms terms = PhongTerms(
    vw_isFrontFacing ? vw_vertexTerms[0] : vw_vertexTerms[2],
    vw_isFrontFacing ? vw_vertexTerms[1] : vw_vertexTerms[3]);
#else
  Material unmappedMaterial = material;
  material.emission *= VW_EMISSION_TEXEL.rgb;
  material.specular *= VW_SPECULAR_TEXEL.rgb;
  PhongTerms terms = vw_shadePhong(point, N, unmappedNormal, vw_item.y);
  material = unmappedMaterial;
#endif
#if defined(VW_STUDIO)
  vec3 rgb = min(terms.modulated, 1.0) * texel.rgb + terms.additive;
  if (material.lit && N != vec3(0.0)) rgb = vw_rollOff(rgb);
#elif defined(VW_COLOR_MAP)
  vec3 rgb = material.tintsDiffuse
    ? terms.modulated * texel.rgb + terms.additive
    : min(terms.modulated + terms.additive, 1.0) * texel.rgb;
#else
  vec3 rgb = terms.modulated + terms.additive;
#endif
#endif

#ifdef VW_FOG
  float visibility = vw_fogVisibility(length(point), vw_fog.a);
  rgb = mix(vw_fog.rgb, min(rgb, 1.0), visibility);
  vw_transmittance *= visibility;
#endif
  return vec4(rgb, alpha);
#endif
}

#ifdef VW_BANDED
// passes/blend.ts draws a band of depths at a time. Each peel holds 1 minus a layer's depth.
uniform highp sampler2D vw_previousPeel, vw_currentPeel, vw_nextPeel, vw_behind;
uniform bvec2 vw_bandHasEnds;  // whether the band has a far end, and a near end
uniform bool vw_endsMidway;  // whether it ends midway between two layers, or just before a layer

// The depth at the pixel's centre. With multisampling, some drivers give that of a sample in
// gl_FragCoord.z, which would not match the peels.
float vw_depth;

float vw_layerDepth(highp sampler2D peel) {
  return 1.0 - texelFetch(peel, ivec2(gl_FragCoord.xy), 0).r;
}

// Return whether this fragment is in front of the boundary between two layers' bands.
bool vw_isNearerThanBoundary(highp sampler2D farther, highp sampler2D nearer) {
  float boundary = vw_layerDepth(farther);
  if (vw_endsMidway) boundary = (boundary + vw_layerDepth(nearer)) / 2.0;
  return vw_depth < boundary - VW_SAME_DEPTH;
}

void vw_discardOutsideBand() {
#ifdef VW_PEEL_PASS
  if (vw_bandHasEnds.x && vw_depth >= vw_layerDepth(vw_previousPeel) - VW_SAME_DEPTH) discard;
#else
  if (vw_bandHasEnds.x && !vw_isNearerThanBoundary(vw_previousPeel, vw_currentPeel)) discard;
  if (vw_bandHasEnds.y && vw_isNearerThanBoundary(vw_currentPeel, vw_nextPeel)) discard;
#endif
}
#endif

#ifdef VW_CLIPPED
// Return whether a clipping plane cuts this fragment away. It takes derivatives.
bool vw_isClipped(int flags) {
  vec3 point = vPosition;
  // The lift of the lines on a cut takes them through their plane.
  if ((flags & VW_LINES_ON_CUT) != 0) {
    point = (point - vec3(0.0, 0.0, vw_edgeLift.y)) / vw_edgeLift.x;
  }
  // A discard takes all of a pixel's samples. So that no sample beside a cap shows the solid's
  // inside, an antialiased front keeps each pixel that the plane crosses, and a back loses it.
  // The samples lie within 0.4 of a pixel from its centre.
  float marginInPixels = 0.0;
#if defined(VW_TRIANGLES) && !defined(VW_SHADOW_PASS) && !defined(VW_SURFACE_PASS)
  marginInPixels = vw_stroke.y * (vw_isFrontFacing ? 0.4 : -0.4);
#endif
  bool isClipped = false;
  for (int i = 0; i < VW_MAX_PLANES; i++) {
    float height = dot(vw_clipPlanes[i], vec4(point, 1.0));
    isClipped = height + marginInPixels * fwidth(height) < 0.0 || isClipped;
  }
  return isClipped;
}
#endif

// Discard a fragment that is outside a round point or line end. Otherwise return how much of its
// pixel it covers.
float vw_coverage() {
#if defined(VW_SPHERES)
  if (vw_sphereCoverage <= 0.0) discard;
  return vw_sphereCoverage;
#elif defined(VW_POINTS)
  float fromCenter = length(vw_pointCoord - 0.5);
  if (fromCenter > 0.5) discard;
  if (vw_stroke.y > 0.0) return min((0.5 - fromCenter) * vw_pointWidth, 1.0);
#elif defined(VW_ROUND)
  vec3 cap = vw_cap * gl_FragCoord.w;
  if (max(cap.x, cap.y) > 0.0 && length(vec2(max(cap.x, cap.y), cap.z)) > 1.0) discard;
#endif
  return 1.0;
}

// Return 32 bits as the colour that stores them in four bytes.
vec4 vw_asBytes(uint bits) {
  return vec4(uvec4(bits, bits >> 8, bits >> 16, bits >> 24) & 255u) / 255.0;
}

// Return how the occlusion pass treats this fragment. What is unlit or has a shader is left alone.
int vw_surfaceKind(int flags) {
  int scalars = (flags & VW_SCALARS) != 0 ? VW_KIND_SCALARS : 0;
#if defined(VW_CUSTOM)
  return 0;
#elif defined(VW_TRIANGLES) || defined(VW_SPHERES)
  return material.lit ? VW_KIND_SURFACE | scalars : 0;
#else
  return material.lit ? VW_KIND_POINT | scalars : 0;
#endif
}

void vw_main();

void main() {
  int flags = int(vw_item.x + 0.5);
#ifdef VW_BANDED
  vw_depth = 0.5 + 0.5 * vw_clipDepth.x / vw_clipDepth.y;
#endif
#ifdef VW_SPHERES
  float sphereDepth = vw_hitSphere();
  if (sphereDepth > 1.0) vw_sphereCoverage = 0.0;
  gl_FragDepth = sphereDepth;
#ifdef VW_BANDED
  vw_depth = sphereDepth;
#endif
#endif
#ifdef VW_PEEL_PASS
  float depthBias = fwidth(vw_depth) / 16.0;  // Corners are snapped, which tilts a plane a little.
#endif
#ifdef VW_TRIANGLES
  vw_isFrontFacing = gl_FrontFacing != ((flags & VW_MIRRORED) != 0);
  vec3 faceNormal = cross(vw_unit(dFdx(vPosition)), vw_unit(dFdy(vPosition)));
  vec3 facingNormal = vw_isFrontFacing ? vNormal : -vNormal;
  surfaceNormal = vw_unit(vNormal == vec3(0.0) ? faceNormal : facingNormal);
#elif defined(VW_SPHERES)
  vw_isFrontFacing = true;
  surfaceNormal = vw_sphereNormal;
#else
  vw_isFrontFacing = vw_facesEye(vPosition, vNormal);
  surfaceNormal = vw_unit(vw_isFrontFacing ? vNormal : -vNormal);
#endif
#ifdef VW_CLIPPED
  bool isClipped = vw_isClipped(flags);
#endif
  // A discard ends the derivatives of a pixel's neighbours, so it comes early only if none is
  // taken.
#if defined(VW_BANDED) && !defined(VW_TEXTURED) && !defined(VW_CUSTOM)
  vw_discardOutsideBand();
#endif
  vw_loadMaterial(flags);
#ifdef VW_CUSTOM
  vw_loadMatrices(int(vw_item.z + 0.5));
  vw_initUserGlobals(vw_item.y);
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
  vw_discardOutsideBand();
#endif
#ifdef VW_CLIPPED
  if (isClipped) discard;
#endif
  float coverage = vw_coverage();

  // Discard the fragments that do not belong in this pass.
#if defined(VW_DISCARDS) && !defined(VW_SHADOW_PASS)
  if ((flags & (vw_isFrontFacing ? VW_CULL_FRONT : VW_CULL_BACK)) != 0) discard;
#endif
#if defined(VW_SHADOW_PASS)
#ifdef VW_DISCARDS
  if (fragColor.a < VW_SHADOWS_ALPHA) discard;
#endif
#elif defined(VW_PICK_PASS)
  if (fragColor.a <= 0.0) discard;
#elif defined(VW_BLEND_PASS)
  if (fragColor.a <= 0.0 || (fragColor.a >= VW_OPAQUE && material.transmission == 0.0)) discard;
#elif defined(VW_DISCARDS)
  if (fragColor.a < VW_OPAQUE || material.transmission > 0.0) discard;
#endif

  // Write what this pass wants of the fragment.
#if defined(VW_SHADOW_PASS) || defined(VW_COUNT_PASS) || defined(VW_PEEL_PASS)
  fragColor = vec4(1.0 / 255.0);  // The count pass adds these up, one step of a byte each.
#ifdef VW_PEEL_PASS
  gl_FragDepth = 1.0 - vw_depth + depthBias;
#endif
#elif defined(VW_PICK_PASS)
  // The bits are inverted, so that a pixel that is still clear reads as NaN.
  fragColor = vw_asBytes(~floatBitsToUint(vPosition.z));
#elif defined(VW_SURFACE_PASS)
  fragColor = vw_asBytes(floatBitsToUint(-vPosition.z) & ~7u | uint(vw_surfaceKind(flags)));
#elif defined(VW_BLEND_PASS)
#ifdef VW_GLASS
#ifdef VW_REFRACTS
  vec4 behind = vw_lightBehind;
#else
  vec4 behind = texelFetch(vw_behind, ivec2(gl_FragCoord.xy), 0);
  behind.rgb = vw_srgbToLinear(behind.rgb);
#endif
  vec3 rgb = vw_linearToSrgb(vw_srgbToLinear(fragColor.rgb) + vw_transmittance * behind.rgb);
  // Over a transparent background, glass stays partly transparent.
  float seeThrough = dot(vw_transmittance, vec3(1.0 / 3.0)) * (1.0 - behind.a);
  float opacity = max(max(1.0 - seeThrough, vw_maxComponent(rgb)), 1e-9);
  fragColor = vec4(rgb / opacity, fragColor.a * opacity);
#endif
  fragColor.a *= coverage;
#else
  fragColor.a = coverage;
#endif
}
