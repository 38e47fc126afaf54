// What is seen through glass that bends or blurs, as in render/shading/refraction.py.
#ifdef VW_REFRACTS
// The picture without such glass is centred in this square, in premultiplied linear light.
uniform mediump sampler2D vw_backdrop;
// The scale and the offset from normalised device coordinates to those of the backdrop.
uniform vec4 vw_ndcToBackdrop;

// The colour that the refracted ray finds behind this fragment.
vec4 vw_lightBehind = vec4(0.0);

// Return the backdrop's colour where a ray that Snell's law has bent leaves the glass.
vec4 vw_followRay(vec3 point, vec3 N, vec3 V, float ior, float pathLength, float roughness) {
  vec4 clip = projectionMatrix * vec4(point + refract(-V, N, 1.0 / ior) * pathLength, 1.0);
  vec2 uv = clip.xy / max(clip.w, 1e-20) * vw_ndcToBackdrop.xy + vw_ndcToBackdrop.zw;
  float side = float(textureSize(vw_backdrop, 0).x);
  float smoothness = 1.0 - roughness * min(2.0 * ior - 2.0, 1.0);
  float level = max(log2(side) - VW_GLASS_BLUR_OCTAVES * smoothness, 0.0);
  // Four taps hide the blocks of a coarse level.
  vec2 tap = vec2(0.5, -0.5) * (exp2(level) - 1.0) / side;
  return (textureLod(vw_backdrop, uv + tap.xx, level) + textureLod(vw_backdrop, uv + tap.xy, level)
    + textureLod(vw_backdrop, uv + tap.yx, level) + textureLod(vw_backdrop, uv + tap.yy, level))
    / 4.0;
}

// Set vw_lightBehind.
void vw_refract(vec3 point, vec3 N, vec3 V, float pathLength, float roughness) {
  float ior = vw_extensions.ior;
  vw_lightBehind = vw_followRay(point, N, V, ior, pathLength, roughness);
#ifdef VW_DISPERSION
  float spread = (ior - 1.0) * VW_GLASS_DISPERSION_SPREAD * vw_extensions.dispersion;
  vw_lightBehind.r = vw_followRay(point, N, V, max(ior - spread, 1.0), pathLength, roughness).r;
  vw_lightBehind.b = vw_followRay(point, N, V, ior + spread, pathLength, roughness).b;
#endif
}
#endif
