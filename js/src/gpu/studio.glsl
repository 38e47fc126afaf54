// How the studio look lights a Material, as in render/shading/studio.py.
#ifdef VW_STUDIO

// Return the share of a light that is reflected as the material's highlight, and as gloss.
vec3 vw_studioHighlight(float NdotL, float NdotH) {
  float gloss = VW_STUDIO_GLOSS * (1.0 - vw_maxComponent(material.specular));
  float strength =
    VW_STUDIO_SPECULAR * min((material.shininess + 1.0) / VW_STUDIO_FULL_SHININESS, 1.0);
  vec3 reflected = gloss * vw_power(NdotH, VW_STUDIO_GLOSS_SHININESS)
    + material.specular * strength * vw_power(NdotH, material.shininess);
  return reflected * clamp(VW_STUDIO_TERMINATOR * NdotL, 0.0, 1.0);
}

// Return the colour that a texture tints, and the one that is added to that.
PhongTerms vw_lightInStudio(vec3 point, vec3 N, vec3 unmappedNormal, float placement) {
  vec3 V = toViewer(point), ambientLight = sceneAmbient, highlights = vec3(0.0);
  vec3 diffuseLight = VW_STUDIO_FILL + dot(N, VW_STUDIO_FILL_GRADIENT);
  for (int i = 0; i < MAX_LIGHTS; i++) {
    if (i >= vw_lightCount || !vw_isInScope(i, placement)) continue;
    vec3 L = toLight(i, point);
    float strength = 1.0, NdotL = max(dot(N, L), 0.0);
#ifndef VW_ONLY_DISTANT_LIGHTS
    strength = reach(i, point);
#endif
    ambientLight += strength * vw_lightAmbient(i);
    strength *= unshadowed(i, point, unmappedNormal);
    diffuseLight += strength * NdotL * VW_STUDIO_KEY * vw_lightDiffuse(i);
    float NdotH = dot(N, vw_unit(L + V));
    highlights += strength * vw_lightSpecular(i) * vw_studioHighlight(NdotL, NdotH);
  }

  PhongTerms terms = PhongTerms(
    material.ambient * ambientLight + material.diffuse * diffuseLight,
    highlights + VW_STUDIO_SHEEN * diffuseLight);
  terms.modulated += VW_STUDIO_AMBIENT_FILL * max(material.diffuse - material.ambient, 0.0);
  if ((int(vw_item.x + 0.5) & VW_SCALARS) != 0) {  // The colours must still match their bar.
    terms = PhongTerms(mix(vec3(1.0), terms.modulated, VW_STUDIO_SCALAR_SHADING), vec3(0.0));
  }
  if (material.tintsDiffuse) terms.additive += material.emission;
  else terms.modulated += material.emission;
  return terms;
}

// Compress a bright colour so that it stays below white, and keep its hue.
vec3 vw_rollOff(vec3 color) {
  const float headroom = VW_STUDIO_CEILING - VW_STUDIO_KNEE;
  float peak = max(vw_maxComponent(color), VW_STUDIO_KNEE);
  float compressedPeak = VW_STUDIO_CEILING - headroom * exp((VW_STUDIO_KNEE - peak) / headroom);
  return color * compressedPeak / peak;
}
#endif
