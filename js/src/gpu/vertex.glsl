in vec3 position;
in vec3 normal;
in vec2 uv;
in vec4 color;
in float vw_slot;  // within a geometry merged from many shapes

uniform int vw_firstSlot;
uniform highp sampler2D vw_materials;
uniform float vw_pointSize;

vec4 vw_clamped(Lit lit, int part, float extra) {
  vec3 body = min(lit.body, 1.0);
  return vec4(part == 0 ? body : min(lit.gloss, 1.0 - body), extra);
}

void vw_main();

void main() {
  int slot = vw_firstSlot + gl_InstanceID + int(vw_slot);
  vec4 facts = vw_slotTexel(slot, 3);  // material row, flags, placement, 1 / size
  int row = int(facts.x), flags = int(facts.y);
  vw_loadMatrices(slot);
  vw_facts = vec3(facts.yz, slot);
  for (int k = 0; k < VW_MATERIAL_VEC4S; k++) {
    vw_carried[k] = texelFetch(vw_materials, ivec2((row & 255) * VW_MATERIAL_VEC4S + k, row >> 8), 0);
  }
  vObjectPosition = position;
  vPosition = (modelViewMatrix * vec4(position, 1.0)).xyz;
  vNormal = vw_unit(normalMatrix * normal);
  vUv = uv;
  vColor = (flags & VW_COLORED) != 0 ? color : vec4(1.0);
  gl_Position = projectionMatrix * vec4(vPosition, 1.0);
  gl_PointSize = vw_pointSize;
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
  if (facts.w == 0.0) gl_Position = vec4(0.0, 0.0, 2.0, 1.0);  // hidden
}
