uniform sampler2D map;
uniform vec4 vw_cuts[VW_MOST_PLANES];
out vec4 fragColor;

// The unit normal on the side that the eye sees.
vec3 surfaceNormal;
bool vw_front;

vec4 vw_combine(Lit lit, float opacity, bool tintsDiffuse) {
#ifdef VW_TEXTURED
  vec4 texel = texture(map, vUv);
  vec3 rgb = tintsDiffuse ? lit.body * texel.rgb + lit.gloss : min(lit.body + lit.gloss, 1.0) * texel.rgb;
  return vec4(rgb, opacity * texel.a);
#else
  return vec4(lit.body + lit.gloss, opacity);
#endif
}

// The colour that a shape has with no shader of its own, for any point and unit normal.
vec4 standardColor(vec3 point, vec3 N) {
#ifdef VW_GOURAUD
  Lit lit = Lit(vw_front ? vw_carried[0].rgb : vw_carried[2].rgb, vw_front ? vw_carried[1].rgb : vw_carried[3].rgb);
  return vw_combine(lit, vw_carried[0].a, vw_carried[1].a > 0.5);
#else
  return vw_combine(vw_light(point, N, vw_facts.y), material.opacity, material.tintsDiffuse);
#endif
}

void vw_main();

void main() {
  int flags = int(vw_facts.x + 0.5);
  material = vw_colored(VW_READ_MATERIAL(VW_CARRIED), vColor, flags);
#ifdef VW_TRIANGLES
  vw_front = gl_FrontFacing != ((flags & VW_MIRRORED) != 0);
  vec3 plane = cross(vw_unit(dFdx(vPosition)), vw_unit(dFdy(vPosition)));
  surfaceNormal = vw_unit(vNormal == vec3(0.0) ? plane : vw_front ? vNormal : -vNormal);
#else
  vw_front = vw_facesEye(vPosition, vNormal);
  surfaceNormal = vw_unit(vw_front ? vNormal : -vNormal);
#endif
#ifdef VW_CUSTOM
  vw_loadMatrices(int(vw_facts.z + 0.5));
  vw_gatherLights(vw_facts.y);
#endif
  fragColor = vec4(0.0, 0.0, 0.0, 1.0);
  vw_main();

  float coverage = 1.0;
#ifdef VW_POINTS
  float beyond = length(gl_PointCoord - 0.5) * (vw_stroke.x + vw_stroke.y) - vw_stroke.x / 2.0;
  if (length(gl_PointCoord - 0.5) > 0.5) discard;
  if (vw_stroke.y > 0.0) coverage = min(0.5 - beyond, 1.0);
#elif defined(VW_ROUND)
  vec3 cap = vw_cap * gl_FragCoord.w;
  if (max(cap.x, cap.y) > 0.0 && length(vec2(max(cap.x, cap.y), cap.z)) > 1.0) discard;
#endif
#ifdef VW_CLIPPED
  for (int i = 0; i < VW_MOST_PLANES; i++) {
    if (dot(vw_cuts[i], vec4(vPosition, 1.0)) < 0.0) discard;
  }
#endif
#ifdef VW_DISCARDS
  if ((flags & (vw_front ? VW_BACK_ONLY : VW_CULLED | VW_FRONT_ONLY)) != 0) discard;
#ifdef VW_BLENDED
  if (fragColor.a >= VW_OPAQUE) discard;
#else
  if (fragColor.a < VW_OPAQUE) discard;
#endif
#endif
#ifdef VW_BLENDED
  fragColor.a *= coverage;
#else
  fragColor.a = coverage;
#endif
}
