vec3 position, normal;
vec2 uv;
vec4 color;

uniform int vw_firstSlot;
uniform highp sampler2D vw_materials;

#ifdef VW_COPIES
uniform highp sampler2D vw_copyTexels;
uniform ivec3 vw_copies;  // how many there are, how many an instance has, and `paintOf` in copies.ts

// Returns whether it is mirrored.
bool vw_placeCopy(int copy) {
  mat4x3 m = transpose(mat3x4(vw_texel(vw_copyTexels, 4 * copy),
    vw_texel(vw_copyTexels, 4 * copy + 1), vw_texel(vw_copyTexels, 4 * copy + 2)));
  position = m * vec4(position, 1.0);
  vec3 most = max(max(abs(m[0]), abs(m[1])), abs(m[2]));
  mat3 n = mat3(m) / max(max(most.x, most.y), max(most.z, 1e-37));
  bool isMirrored = determinant(n) < 0.0;
  normal = vw_unit(mat3(cross(n[1], n[2]), cross(n[2], n[0]), cross(n[0], n[1])) * normal);
  if (isMirrored) normal = -normal;
  if (vw_copies.z == 1) color = vw_texel(vw_copyTexels, 4 * copy + 3);
  if (vw_copies.z == 2) uv = vw_texel(vw_copyTexels, 4 * copy + 3).xy;
  return isMirrored;
}
#endif

vec4 vw_clamped(Lit lit, int part, float extra) {
  vec3 body = min(lit.body, 1.0);
  return vec4(part == 0 ? body : min(lit.gloss, 1.0 - body), extra);
}

void vw_main();

void vw_vertex(int member) {
#ifdef VW_COPIES
  int slot = vw_firstSlot, copy = gl_InstanceID * vw_copies.y + member;
  vec4 facts = vw_slotTexel(slot, 3);
  if (vw_placeCopy(min(copy, vw_copies.x - 1))) facts.y = float(int(facts.y) ^ VW_MIRRORED);
  if (copy >= vw_copies.x) facts.w = 0.0;
#else
  int slot = vw_firstSlot + gl_InstanceID + member;
  vec4 facts = vw_slotTexel(slot, 3);  // material row, flags, placement, 1 / size
#endif
  int row = int(facts.x), flags = int(facts.y);
  vw_loadMatrices(slot);
  vw_facts = vec3(facts.yz, slot);
  for (int k = 0; k < VW_MATERIAL_VEC4S; k++) {
    vw_carried[k] = vw_texel(vw_materials, row * VW_MATERIAL_VEC4S + k);
  }
  vObjectPosition = position;
  vPosition = (modelViewMatrix * vec4(position, 1.0)).xyz;
  vNormal = vw_unit(normalMatrix * normal);
  vUv = uv;
  vColor = (flags & VW_COLORED) != 0 ? color : vec4(1.0);
  gl_Position = projectionMatrix * vec4(vPosition, 1.0);
  gl_PointSize = vw_stroke.x + vw_stroke.y;
  material = vw_colored(VW_READ_MATERIAL(VW_CARRIED), vColor, flags);

#ifdef VW_GOURAUD
#ifdef VW_TRIANGLES
  Lit front = vw_light(vPosition, vNormal, facts.z), back = vw_light(vPosition, -vNormal, facts.z);
#else
  Lit front = vw_light(vPosition, vw_facesEye(vPosition, vNormal) ? vNormal : -vNormal, facts.z);
  Lit back = front;
#endif
  vw_carried[0] = vw_clamped(front, 0, material.opacity);
  vw_carried[1] = vw_clamped(front, 1, float(material.tintsDiffuse));
  vw_carried[2] = vw_clamped(back, 0, 0.0);
  vw_carried[3] = vw_clamped(back, 1, 0.0);
#endif
#ifdef VW_CUSTOM
  vw_gatherLights(facts.z);
#endif
  vw_main();
  if (facts.w == 0.0) gl_Position = vec4(0.0, 0.0, -2.0, 1.0);  // hidden
}
