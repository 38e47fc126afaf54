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
  float alpha = max(roughness * roughness, VW_MIN_GGX_ALPHA), alpha2 = alpha * alpha;
  float viewTerm = NdotV + sqrt(alpha2 + (1.0 - alpha2) * NdotV * NdotV);
  for (int i = 0; i < MAX_LIGHTS; i++) {
    if (i >= vw_lightCount || !vw_isInScope(i, vw_item.y)) continue;
    vec3 L = toLight(i, point), H = vw_unit(L + V), NcrossH = cross(N, H);
    float strength = reach(i, point), NdotL = max(dot(N, L), 0.0);
    if (vw_lightEquation(i) != VW_EQUATION_X3D) {
      ambient += vw_srgbToLinear(vw_lightAmbient(i)) * strength;
    }

    // This is GGX's distribution times Smith's visibility, and then Schlick's Fresnel term.
    float denominator = dot(NcrossH, NcrossH) + alpha2 * dot(N, H) * dot(N, H);
    float lobe = alpha2 / (VW_PI * denominator * denominator + 1e-30);
    lobe /= viewTerm * (NdotL + sqrt(alpha2 + (1.0 - alpha2) * NdotL * NdotL));
    float fresnel = pow(max(1.0 - abs(dot(V, H)), 1e-6), 5.0);
    vec3 dielectric = mix(f0, vec3(1.0), fresnel) * specularStrength;
    vec3 metal = mix(base, vec3(1.0), fresnel);
    vec3 brdf = albedo * (1.0 - vw_maxComponent(dielectric)) / VW_PI
      + lobe * mix(dielectric, metal, metallic);
    color += brdf * vw_lightRadiance(i) * NdotL * strength * unshadowed(i, point, unmappedNormal);
  }

  // Add the ambient light and the environment.
  vec3 dielectric = vw_splitSum(f0, NdotV, roughness) * specularStrength;
  vec3 metal = vw_splitSum(base, NdotV, roughness);
  vec3 radiance = ambient, irradiance = ambient;
#ifdef VW_ENVIRONMENT
  radiance += vw_sampleEnvironment(reflect(-V, N), roughness);
  irradiance += vw_sampleLevel(VW_LEVELS - 1, vw_panoramaUv(N));
#endif
  float refracted = 1.0 - vw_maxComponent(dielectric);
  color +=
    occlusion * (albedo * refracted * irradiance + mix(dielectric, metal, metallic) * radiance);
  transmittance = base * (1.0 - metallic) * transmission * refracted;
  color = vw_linearToSrgb(vw_toneMap(color * vw_exposure));
#ifdef VW_STUDIO
  color *= VW_STUDIO_CEILING;
#endif
  return color;
}
#endif
