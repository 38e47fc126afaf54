// Evaluate OpenGL 1.1's lighting equation. A zero normal is unlit.
// Shadows use `unmappedNormal`, which is N before any normal map.
PhongTerms vw_shadePhong(vec3 point, vec3 N, vec3 unmappedNormal, float placement) {
  if (!material.lit || N == vec3(0.0)) return PhongTerms(material.diffuse, vec3(0.0));
#ifdef VW_STUDIO
  return vw_lightInStudio(point, N, unmappedNormal, placement);
#else
  PhongTerms terms = PhongTerms(material.ambient * sceneAmbient, material.emission);
  vec3 V = toViewer(point);
  for (int i = 0; i < MAX_LIGHTS; i++) {
    if (i >= vw_lightCount || !vw_isInScope(i, placement)) continue;
    vec3 L = toLight(i, point);
    float strength = 1.0, NdotL = dot(N, L);
#ifndef VW_ONLY_DISTANT_LIGHTS
    strength = reach(i, point);
#endif
    terms.modulated += strength * material.ambient * vw_lightAmbient(i);
    strength *= unshadowed(i, point, unmappedNormal);
    terms.modulated += strength * max(NdotL, 0.0) * material.diffuse * vw_lightDiffuse(i);
    if (NdotL > 0.0 || vw_lightEquation(i) == VW_EQUATION_X3D) {
      float highlight = vw_power(dot(N, vw_unit(L + V)), material.shininess);
      terms.additive += strength * highlight * material.specular * vw_lightSpecular(i);
    }
  }
  return terms;
#endif
}
