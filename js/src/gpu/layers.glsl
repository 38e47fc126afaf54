// The layers that glTF's extensions add to a physical material, as in pipeline/layers.py.
#ifdef VW_EXTENDED
// These are the EXTENSION_COLUMNS of the one material that the draw call has.
uniform struct vw_Extensions {
  float ior, thickness, attenuationDistance, dispersion;
  vec3 attenuationColor, sheenColor;
  float clearcoat, clearcoatRoughness, clearcoatNormalScale, sheenRoughness;
  float anisotropy, anisotropyRotation;
  float iridescence, iridescenceIor, iridescenceThickness, iridescenceThicknessMin;
} vw_extensions;

#define VW_DEFAULT_F0 0.04

vec3 vw_reflectanceHeadOn(vec3 ior, float outsideIor) {
  vec3 ratio = (ior - outsideIor) / (ior + outsideIor);
  return ratio * ratio;
}
#endif

float vw_schlickWeight(float cosine) {
  return pow(max(1.0 - abs(cosine), 1e-6), 5.0);
}

#ifdef VW_ANISOTROPY
// Return GGX's distribution times Smith's visibility, for alphas along a stretch and across it.
// The unit vectors are in the surface's frame: x is along the stretch, and z is the normal.
float vw_anisotropicMicrofacets(vec3 H, vec3 L, vec3 V, vec2 alphas) {
  vec3 stretch = vec3(alphas, 1.0);
  float stretched = dot(H / stretch, H / stretch);
  float masking = (abs(L.z) + length(L * stretch)) * (abs(V.z) + length(V * stretch));
  return 1.0 / (VW_PI * alphas.x * alphas.y * stretched * stretched * masking + 1e-30);
}
#endif

#ifdef VW_SHEEN
// Return Smith's lambda for sheen, by Estevez and Kulla's fit.
float vw_sheenLambda(float cosine, float alpha) {
  float t = (1.0 - alpha) * (1.0 - alpha);
  vec3 abc = mix(vec3(21.5473, 3.82987, 0.19823), vec3(25.3245, 3.32435, 0.16801), t);
  vec2 de = mix(vec2(-1.97760, -4.32054), vec2(-1.27393, -4.85967), t);
  vec2 x = vec2(max(min(cosine, 1.0 - cosine), 1e-20), 0.5);
  vec2 curve = abc.x / (1.0 + abc.y * pow(x, abc.zz)) + de.x * x + de.y;
  return exp(cosine < 0.5 ? curve.x : 2.0 * curve.y - curve.x);
}

// Return the BRDF of white sheen: the Charlie distribution of fibres times their visibility.
float vw_sheenLobe(float NdotL, float NdotV, float NdotH, float roughness) {
  float alpha = roughness * roughness, sineSquared = max(1.0 - NdotH * NdotH, 1e-20);
  float distribution = (2.0 + 1.0 / alpha) * pow(sineSquared, 0.5 / alpha) / (2.0 * VW_PI);
  float shadowing = 1.0 + vw_sheenLambda(NdotL, alpha) + vw_sheenLambda(NdotV, alpha);
  return distribution / max(4.0 * NdotL * NdotV * shadowing, 1.0);
}

// Return the fraction of the light from a direction that white sheen reflects in all.
float vw_sheenAlbedo(float cosine, float roughness) {
  float w = 1.0 / (roughness + 0.3);
  vec3 coefficients = vec3(1.0, w, w * w) * VW_SHEEN_ALBEDO_FIT;
  return exp(min(dot(coefficients, vec3(1.0, cosine, cosine * cosine)), 0.0));
}
#endif

#ifdef VW_IRIDESCENCE
// Return the RGB that the eye sees in a spectrum that is a cosine of the wave number.
vec3 vw_interferenceColor(float pathDifference, vec3 phaseShift) {
  // These Gaussians fit the eye's X, Y and Z responses. X has the fourth as well as the first.
  const vec4 areas = vec4(0.84659, 1.00022, 1.00112, 0.15387);
  const vec4 means = vec4(1.6810e-3, 1.7953e-3, 2.2084e-3, 2.2399e-3);
  const vec4 variances = vec4(4.3278e-9, 9.3046e-9, 6.6121e-9, 4.5282e-9);
  const mat3 xyzToRgb =
    mat3(3.2405, -0.9693, 0.0556, -1.5371, 1.8760, -0.2040, -0.4985, 0.0416, 1.0572);
  float phase = 2.0 * VW_PI * pathDifference;
  vec4 waves = areas * cos(means * phase + phaseShift.xyzx) * exp(-variances * phase * phase);
  return xyzToRgb * vec3(waves.x + waves.w, waves.yz);
}

// Return the reflectance of a film on a base, by Belcour and Barla's model.
vec3 vw_thinFilmReflectance(vec3 baseF0, float thickness, float NdotV) {
  float filmIor = vw_extensions.iridescenceIor;
  float cosineInside = sqrt(max(1.0 - (1.0 - NdotV * NdotV) / (filmIor * filmIor), 0.0));
  vec3 rootF0 = sqrt(min(baseF0, 0.9999)), baseIor = (1.0 + rootF0) / (1.0 - rootF0);
  vec3 top = mix(vw_reflectanceHeadOn(vec3(filmIor), 1.0), vec3(1.0), vw_schlickWeight(NdotV));
  vec3 bottom =
    mix(vw_reflectanceHeadOn(baseIor, filmIor), vec3(1.0), vw_schlickWeight(cosineInside));

  vec3 phaseShift = VW_PI * step(filmIor, baseIor);
  float pathDifference = 2.0 * filmIor * thickness * cosineInside;
  vec3 roundTrip = clamp(top * bottom, 1e-5, 0.9999);
  vec3 fromInside = (1.0 - top) * (1.0 - top) * bottom / (1.0 - roundTrip);

  vec3 reflectance = top + fromInside, amplitude = fromInside - (1.0 - top);
  for (float order = 1.0; order < 2.5; order++) {
    amplitude *= sqrt(roundTrip);
    reflectance += 2.0 * amplitude * vw_interferenceColor(order * pathDifference, order * phaseShift);
  }
  return clamp(reflectance, 0.0, 1.0);
}
#endif
