// glTF's metallic-roughness model, which pipeline/physical.py has for reading.
#ifdef VW_PHYSICAL
uniform float vw_exposure;
uniform int vw_toneMapping;

#ifdef VW_ENVIRONMENT
uniform mediump sampler2D vw_environment;
uniform ivec2 vw_levels[VW_LEVELS];  // where each starts, and its width

vec3 vw_level(int level, vec2 uv) {
  int start = vw_levels[level].x, width = vw_levels[level].y, last = width / 2 - 1;
  vec2 at = vec2(uv.x * float(width) - 0.5, clamp(uv.y * float(width / 2) - 0.5, 0.0, float(last)));
  ivec2 x = (int(floor(at.x)) + width + ivec2(0, 1)) % width;
  ivec2 y = start + min(int(at.y) + ivec2(0, 1), last) * width;
  vec3 upper = mix(vw_texel(vw_environment, y.s + x.s), vw_texel(vw_environment, y.s + x.t), fract(at.x)).rgb;
  vec3 lower = mix(vw_texel(vw_environment, y.t + x.s), vw_texel(vw_environment, y.t + x.t), fract(at.x)).rgb;
  return mix(upper, lower, fract(at.y));
}

vec3 vw_gathered(vec3 way, float roughness) {
  const float stops[VW_LEVELS] = float[](VW_ROUGHNESSES);
  float place = 0.0;
  for (int i = 1; i < VW_LEVELS; i++) place += clamp((roughness - stops[i - 1]) / (stops[i] - stops[i - 1]), 0.0, 1.0);
  int level = min(int(place), VW_LEVELS - 2);
  vec2 uv = vw_panorama(way);
  return mix(vw_level(level, uv), vw_level(level + 1, uv), place - float(level));
}
#endif

vec3 vw_splitSum(vec3 f0, float NdotV, float roughness) {
  float gloss = 1.0 - roughness;
  float peak = min(gloss * gloss, exp2(-9.28 * NdotV)) * gloss + 0.0425 - 0.0275 * roughness;
  float scale = 1.04 - 0.572 * roughness - 1.04 * peak, bias = 1.04 * peak + 0.022 * roughness - 0.04;
  return max(f0 * scale + bias, 0.0) / (1.0 - (f0 + (1.0 - f0) / 21.0) * (1.0 - scale - bias));
}

vec3 vw_toneMapped(vec3 c) {
  if (vw_toneMapping == VW_TONE_MAPPING_REINHARD) return c / (1.0 + c);
  if (vw_toneMapping == VW_TONE_MAPPING_ACES) return c * (2.51 * c + 0.03) / (c * (2.43 * c + 0.59) + 0.14);
  if (vw_toneMapping != VW_TONE_MAPPING_NEUTRAL) return c;
  float least = min(c.r, min(c.g, c.b));
  c -= least < 0.08 ? least - 6.25 * least * least : 0.04;
  float peak = max(vw_most(c), 0.76), lowered = 1.0 - 0.0576 / (peak - 0.52);
  return mix(vec3(lowered), c * lowered / peak, 1.0 / (0.15 * (peak - lowered) + 1.0));
}

// A shader of the user's gets its maps as they are stored, so that it can show them.
#ifdef VW_CUSTOM
#define VW_AS_LIGHT(texel) vw_linear(texel.rgb)
#else
#define VW_AS_LIGHT(texel) texel.rgb
#endif

// As it is shown. `passes` is the share of the light from behind that gets through.
vec3 vw_physical(vec3 point, vec3 N, vec3 plain, vec4 texel, out vec3 passes) {
  vec3 base = vw_linear(material.diffuse) * VW_AS_LIGHT(texel);
  vec3 f0 = vw_linear(material.specular) * VW_AS_LIGHT(VW_SPECULAR_TEXEL);
  vec3 color = vw_linear(material.emission) * VW_AS_LIGHT(VW_EMISSION_TEXEL) * material.emissionStrength;
  float metallic = material.metallic * VW_METALLIC_TEXEL.b, roughness = material.roughness * VW_ROUGHNESS_TEXEL.g;
  float transmission = material.transmission * VW_TRANSMISSION_TEXEL.r;
  float specularStrength = material.specularStrength * VW_SPECULAR_STRENGTH_TEXEL.a;
  float occlusion = mix(1.0, VW_OCCLUSION_TEXEL.r, material.occlusionStrength);
  passes = vec3(0.0);
  if (!material.lit) return vw_display(base);
  if (N == vec3(0.0)) return vw_display(base + color);  // glTF's lines and points keep their emission

  vec3 V = vw_orthographic ? vec3(0.0, 0.0, 1.0) : vw_unit(-point), around = vw_linear(sceneAmbient);
  vec3 matte = base * (1.0 - metallic) * (1.0 - transmission);
  float NdotV = clamp(dot(N, V), 1e-4, 1.0), alpha = max(roughness * roughness, VW_MIN_GGX_ALPHA), alpha2 = alpha * alpha;
  float viewTerm = NdotV + sqrt(alpha2 + (1.0 - alpha2) * NdotV * NdotV);
  for (int i = 0; i < MAX_LIGHTS; i++) {
    if (i >= vw_lightCount || !vw_inScope(i, vw_facts.y)) continue;
    vec3 L = toLight(i, point), H = vw_unit(L + V), off = cross(N, H);
    float strength = reach(i, point), NdotL = max(dot(N, L), 0.0);
    if (vw_lightEquation(i) != VW_EQUATION_X3D) around += vw_linear(vw_lightAmbient(i)) * strength;
    float spread = dot(off, off) + alpha2 * dot(N, H) * dot(N, H);
    float gloss = alpha2 / (VW_PI * spread * spread + 1e-30);
    gloss /= viewTerm * (NdotL + sqrt(alpha2 + (1.0 - alpha2) * NdotL * NdotL));
    float grazing = pow(max(1.0 - abs(dot(V, H)), 1e-6), 5.0);
    vec3 plastic = mix(f0, vec3(1.0), grazing) * specularStrength, metal = mix(base, vec3(1.0), grazing);
    vec3 brdf = matte * (1.0 - vw_most(plastic)) / VW_PI + gloss * mix(plastic, metal, metallic);
    color += brdf * vw_lightRadiance(i) * NdotL * strength * unshadowed(i, point, plain);
  }
  vec3 plastic = vw_splitSum(f0, NdotV, roughness) * specularStrength, metal = vw_splitSum(base, NdotV, roughness);
  vec3 mirrored = around, scattered = around;
#ifdef VW_ENVIRONMENT
  mirrored += vw_gathered(reflect(-V, N), roughness);
  scattered += vw_level(VW_LEVELS - 1, vw_panorama(N));
#endif
  float enters = 1.0 - vw_most(plastic);
  color += occlusion * (matte * enters * scattered + mix(plastic, metal, metallic) * mirrored);
  passes = base * (1.0 - metallic) * transmission * enters;
  return vw_display(vw_toneMapped(color * vw_exposure));
}
#endif
