// glTF's metallic-roughness model, of which pipeline/physical.py is a version made for reading.
#ifdef VW_PHYSICAL
uniform float vw_exposure;
uniform int vw_toneMapping;

#ifdef VW_ENVIRONMENT
uniform mediump sampler2D vw_environment;
uniform ivec2 vw_levels[VW_LEVELS];  // the first texel and the width of each level

// Sample one level of the prefiltered environment bilinearly. It wraps across, and is clamped down.
vec3 vw_sampleLevel(int level, vec2 uv) {
  int start = vw_levels[level].x, width = vw_levels[level].y, lastRow = width / 2 - 1;
  vec2 texel = vec2(uv.x * float(width) - 0.5,
                    clamp(uv.y * float(width / 2) - 0.5, 0.0, float(lastRow)));
  ivec2 x = (int(floor(texel.x)) + width + ivec2(0, 1)) % width;
  ivec2 y = start + min(int(texel.y) + ivec2(0, 1), lastRow) * width;
  vec3 upper = mix(vw_texel(vw_environment, y.s + x.s),
                   vw_texel(vw_environment, y.s + x.t), fract(texel.x)).rgb;
  vec3 lower = mix(vw_texel(vw_environment, y.t + x.s),
                   vw_texel(vw_environment, y.t + x.t), fract(texel.x)).rgb;
  return mix(upper, lower, fract(texel.y));
}

// Return the light that comes from around a direction, blurred to suit a roughness.
vec3 vw_sampleEnvironment(vec3 direction, float roughness) {
  const float stops[VW_LEVELS] = float[](VW_ROUGHNESSES);
  float fractionalLevel = 0.0;
  for (int i = 1; i < VW_LEVELS; i++) {
    fractionalLevel += clamp((roughness - stops[i - 1]) / (stops[i] - stops[i - 1]), 0.0, 1.0);
  }
  int level = min(int(fractionalLevel), VW_LEVELS - 2);
  vec2 uv = vw_panoramaUv(direction);
  return mix(
    vw_sampleLevel(level, uv), vw_sampleLevel(level + 1, uv), fractionalLevel - float(level));
}
#endif

// Return the share of uniform light that is reflected specularly. This is Karis's fit to the split
// sum's integral, with a term for light that scatters more than once.
vec3 vw_splitSum(vec3 f0, float NdotV, float roughness) {
  float gloss = 1.0 - roughness;
  float peak = min(gloss * gloss, exp2(-9.28 * NdotV)) * gloss + 0.0425 - 0.0275 * roughness;
  float scale = 1.04 - 0.572 * roughness - 1.04 * peak;
  float bias = 1.04 * peak + 0.022 * roughness - 0.04;
  return max(f0 * scale + bias, 0.0) / (1.0 - (f0 + (1.0 - f0) / 21.0) * (1.0 - scale - bias));
}

// Compress linear light into the range of a display, by the scene's tone mapping.
vec3 vw_toneMap(vec3 c) {
  if (vw_toneMapping == VW_TONE_MAPPING_REINHARD) return c / (1.0 + c);
  if (vw_toneMapping == VW_TONE_MAPPING_ACES) {
    return c * (2.51 * c + 0.03) / (c * (2.43 * c + 0.59) + 0.14);  // This is Narkowicz's fit.
  }
  if (vw_toneMapping != VW_TONE_MAPPING_NEUTRAL) return c;
  // This is Khronos's PBR Neutral curve.
  float darkest = min(c.r, min(c.g, c.b));
  c -= darkest < 0.08 ? darkest - 6.25 * darkest * darkest : 0.04;
  float peak = max(vw_maxComponent(c), 0.76), newPeak = 1.0 - 0.0576 / (peak - 0.52);
  return mix(vec3(newPeak), c * newPeak / peak, 1.0 / (0.15 * (peak - newPeak) + 1.0));
}

// The sampler decodes sRGB, except for a user's shader, which gets its maps as they are stored.
#ifdef VW_CUSTOM
#define VW_LINEAR_RGB(texel) vw_srgbToLinear(texel.rgb)
#else
#define VW_LINEAR_RGB(texel) texel.rgb
#endif

// Return GGX's distribution times Smith's visibility.
float vw_microfacets(vec3 N, vec3 H, float NdotL, float NdotV, float roughness) {
  float alpha = max(roughness * roughness, VW_MIN_GGX_ALPHA), alpha2 = alpha * alpha;
  vec3 NcrossH = cross(N, H);
  float denominator = dot(NcrossH, NcrossH) + alpha2 * dot(N, H) * dot(N, H);
  vec2 cosines = vec2(NdotL, NdotV);
  vec2 masking = cosines + sqrt(alpha2 + (1.0 - alpha2) * cosines * cosines);
  return alpha2 / (VW_PI * denominator * denominator + 1e-30) / (masking.x * masking.y);
}

#ifdef VW_ANISOTROPY
// Return the unit vector in the surface along which highlights are stretched, or zero for none.
vec3 vw_stretchDirection(vec3 N, vec3 unmappedNormal) {
  float angle = radians(vw_extensions.anisotropyRotation);
#ifdef VW_ANISOTROPY_MAP
  vec2 turn = 2.0 * VW_ANISOTROPY_TEXEL.rg - 1.0;
  angle += atan(turn.y, turn.x);
#endif
  vec3 direction = vw_tangentFrame(unmappedNormal, vUv) * vec2(cos(angle), sin(angle));
  return vw_unit(direction - N * dot(N, direction));
}
#endif

// Return the display colour. `transmittance` is the share of the light from behind that gets
// through.
vec3 vw_shadePhysical(vec3 point, vec3 N, vec3 unmappedNormal, vec4 texel, out vec3 transmittance) {
  vec3 base = vw_srgbToLinear(material.diffuse) * VW_LINEAR_RGB(texel);
  vec3 f0 = vw_srgbToLinear(material.specular) * VW_LINEAR_RGB(VW_SPECULAR_TEXEL);
  vec3 color = vw_srgbToLinear(material.emission) * VW_LINEAR_RGB(VW_EMISSION_TEXEL)
    * material.emissionStrength;
  float metallic = material.metallic * VW_METALLIC_TEXEL.b;
  float roughness = material.roughness * VW_ROUGHNESS_TEXEL.g;
  float transmission = material.transmission * VW_TRANSMISSION_TEXEL.r;
  float specularStrength = material.specularStrength * VW_SPECULAR_STRENGTH_TEXEL.a;
  float occlusion = mix(1.0, VW_OCCLUSION_TEXEL.r, material.occlusionStrength);
  transmittance = vec3(0.0);
  if (!material.lit) return vw_linearToSrgb(base);
  // In glTF, lines and points with no normal are unlit, but keep their emission.
  if (N == vec3(0.0)) return vw_linearToSrgb(base + color);

  vec3 V = vw_orthographic ? vec3(0.0, 0.0, 1.0) : vw_unit(-point);
  vec3 ambient = vw_srgbToLinear(sceneAmbient);
  vec3 albedo = base * (1.0 - metallic) * (1.0 - transmission);
  float NdotV = clamp(dot(N, V), 1e-4, 1.0);
  vec3 mirrorNormal = N;

  // Set up the layers that the material has.
#ifdef VW_EXTENDED
  f0 = min(f0 * vw_reflectanceHeadOn(vec3(vw_extensions.ior), 1.0) / VW_DEFAULT_F0, 1.0);
#endif
#ifdef VW_ANISOTROPY
  vec3 stretch = vw_stretchDirection(N, unmappedNormal), groove = cross(N, stretch);
  bool isStretched = stretch != vec3(0.0);
  float anisotropy = isStretched ? vw_extensions.anisotropy * VW_ANISOTROPY_TEXEL.b : 0.0;
  float alpha = max(roughness * roughness, VW_MIN_GGX_ALPHA);
  vec2 alphas = vec2(mix(alpha, 1.0, anisotropy * anisotropy), alpha);
  mat3 frame = mat3(stretch, groove, N);
  float straightness = pow(max(1.0 - anisotropy * (1.0 - roughness), 1e-6), 4.0);
  mirrorNormal = vw_unit(mix(V - groove * dot(groove, V), N, straightness));
#endif
#ifdef VW_IRIDESCENCE
  float filmThickness = mix(vw_extensions.iridescenceThicknessMin,
    vw_extensions.iridescenceThickness, VW_IRIDESCENCE_THICKNESS_TEXEL.g);
  float iridescence = vw_extensions.iridescence * VW_IRIDESCENCE_TEXEL.r * sign(filmThickness);
  vec3 filmOnDielectric = vw_thinFilmReflectance(f0 * specularStrength, filmThickness, NdotV);
  vec3 filmOnMetal = vw_thinFilmReflectance(base, filmThickness, NdotV);
#define VW_WITH_FILM(bare, film) mix(bare, film, iridescence)
#else
#define VW_WITH_FILM(bare, film) (bare)
#endif
#ifdef VW_SHEEN
  vec3 sheenColor = vw_srgbToLinear(vw_extensions.sheenColor) * VW_LINEAR_RGB(VW_SHEEN_COLOR_TEXEL);
  float sheenRoughness =
    max(vw_extensions.sheenRoughness * VW_SHEEN_ROUGHNESS_TEXEL.a, VW_MIN_SHEEN_ROUGHNESS);
#endif
#ifdef VW_CLEARCOAT
  vec3 coatNormal = unmappedNormal;
#if defined(VW_CLEARCOAT_NORMAL_MAP) && defined(VW_TRIANGLES)
  coatNormal = vw_applyNormalMap(coatNormal, VW_CLEARCOAT_NORMAL_SLOT,
    VW_CLEARCOAT_NORMAL_TEXEL.rgb, vw_extensions.clearcoatNormalScale);
#endif
  float coatNdotV = clamp(dot(coatNormal, V), 1e-4, 1.0);
  float coatRoughness = vw_extensions.clearcoatRoughness * VW_CLEARCOAT_ROUGHNESS_TEXEL.g;
  float coatReflectance = vw_extensions.clearcoat * VW_CLEARCOAT_TEXEL.r
    * mix(VW_DEFAULT_F0, 1.0, vw_schlickWeight(coatNdotV));
  vec3 coatLight = vec3(0.0);
#endif

  for (int i = 0; i < MAX_LIGHTS; i++) {
    if (i >= vw_lightCount || !vw_isInScope(i, vw_item.y)) continue;
    vec3 L = toLight(i, point), H = vw_unit(L + V);
    float strength = reach(i, point), NdotL = max(dot(N, L), 0.0);
    if (vw_lightEquation(i) != VW_EQUATION_X3D) {
      ambient += vw_srgbToLinear(vw_lightAmbient(i)) * strength;
    }
    vec3 radiance = vw_lightRadiance(i) * strength * unshadowed(i, point, unmappedNormal);

    float lobe = vw_microfacets(N, H, NdotL, NdotV, roughness);
#ifdef VW_ANISOTROPY
    if (isStretched) {
      lobe = vw_anisotropicMicrofacets(H * frame, L * frame, vec3((V * frame).xy, NdotV), alphas);
    }
#endif
    float fresnel = vw_schlickWeight(dot(V, H));
    vec3 dielectric = VW_WITH_FILM(mix(f0, vec3(1.0), fresnel) * specularStrength, filmOnDielectric);
    vec3 metal = VW_WITH_FILM(mix(base, vec3(1.0), fresnel), filmOnMetal);
    vec3 brdf = albedo * (1.0 - vw_maxComponent(dielectric)) / VW_PI
      + lobe * mix(dielectric, metal, metallic);
#ifdef VW_SHEEN
    brdf *= 1.0 - vw_maxComponent(sheenColor) * vw_sheenAlbedo(min(NdotL, NdotV), sheenRoughness);
    brdf += sheenColor * vw_sheenLobe(NdotL, NdotV, dot(N, H), sheenRoughness);
#endif
    color += brdf * radiance * NdotL;
#ifdef VW_CLEARCOAT
    float coatNdotL = max(dot(coatNormal, L), 0.0);
    coatLight +=
      vw_microfacets(coatNormal, H, coatNdotL, coatNdotV, coatRoughness) * radiance * coatNdotL;
#endif
  }

  // Add the ambient light and the environment.
  vec3 dielectric =
    VW_WITH_FILM(vw_splitSum(f0, NdotV, roughness) * specularStrength, filmOnDielectric);
  vec3 metal = VW_WITH_FILM(vw_splitSum(base, NdotV, roughness), filmOnMetal);
  vec3 radiance = ambient, irradiance = ambient;
#ifdef VW_ENVIRONMENT
  radiance += vw_sampleEnvironment(reflect(-V, mirrorNormal), roughness);
  irradiance += vw_sampleLevel(VW_LEVELS - 1, vw_panoramaUv(N));
#endif
  float refracted = 1.0 - vw_maxComponent(dielectric);
  vec3 indirect = albedo * refracted * irradiance + mix(dielectric, metal, metallic) * radiance;
  transmittance = base * (1.0 - metallic) * transmission * refracted;
#ifdef VW_SHEEN
  vec3 sheen = sheenColor * vw_sheenAlbedo(NdotV, sheenRoughness);
  indirect = indirect * (1.0 - vw_maxComponent(sheen)) + sheen * irradiance;
  transmittance *= 1.0 - vw_maxComponent(sheen);
#endif
  color += occlusion * indirect;
#ifdef VW_CLEARCOAT
  coatLight += occlusion * ambient;
#ifdef VW_ENVIRONMENT
  coatLight += occlusion * vw_sampleEnvironment(reflect(-V, coatNormal), coatRoughness);
#endif
  color = mix(color, coatLight, coatReflectance);
  transmittance *= 1.0 - coatReflectance;
#endif

#if defined(VW_GLASS) && defined(VW_EXTENDED)
  float pathLength = vw_extensions.thickness * VW_THICKNESS_TEXEL.g * vw_modelScale;
  vec3 attenuationColor = max(vw_srgbToLinear(vw_extensions.attenuationColor), 1e-30);
  transmittance *= pow(attenuationColor, vec3(pathLength / vw_extensions.attenuationDistance));
#ifdef VW_REFRACTS
  vw_refract(point, N, V, pathLength, roughness);
#endif
#endif
  color = vw_linearToSrgb(vw_toneMap(color * vw_exposure));
#ifdef VW_STUDIO
  color *= VW_STUDIO_CEILING;
#endif
  return color;
}
#endif
