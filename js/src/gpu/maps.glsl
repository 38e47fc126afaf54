// Reads a material's maps, as render/shading/fragments.py does. shader-source.ts defines
// VW_COLOR_TEXEL and the others, as white for those that a program lacks.

// The unit normal on the side that the eye sees.
vec3 surfaceNormal;
bool vw_isFrontFacing;

// Each map has two vectors. The first is its transform's row for u, and then which VW_COORDINATES
// it uses. The second is the row for v, and then whether its image has alpha.
uniform vec4 vw_mapRows[2 * VW_MAPS];

// Return the texture coordinates of a map, given its index, such as VW_NORMAL_SLOT.
vec2 vw_mapUv(int slot) {
  vec4 u = vw_mapRows[2 * slot], v = vw_mapRows[2 * slot + 1];
  int source = int(u.w);
  vec2 uv;
  if (source == VW_COORDINATES_UVS) uv = vUv;
  else if (source == VW_COORDINATES_UVS2) uv = vw_secondUv;
  else if (source == VW_COORDINATES_NORMAL) uv = surfaceNormal.xy;
  else if (source == VW_COORDINATES_POSITION) uv = vPosition.xy;
  else uv = reflect(vw_unit(vPosition), surfaceNormal).xy;
  return vec2(dot(u.xyz, vec3(uv, 1.0)), dot(v.xyz, vec3(uv, 1.0)));
}

// Return the mesh's unit tangent and bitangent, or else those along which some coordinates rise.
// They are those of the front, and are zero where there are none.
mat2x3 vw_tangentFrame(vec3 N, vec2 uv) {
#ifdef VW_TRIANGLES
  vec2 dUVdx = dFdx(uv), dUVdy = dFdy(uv);
  vec3 dPdx = dFdx(vPosition), dPdy = dFdy(vPosition);
  float handedness = sign(dUVdx.s * dUVdy.t - dUVdy.s * dUVdx.t);
  vec3 dPdu = (dPdx * dUVdy.t - dPdy * dUVdx.t) * handedness;
  vec3 dPdv = (dPdy * dUVdx.s - dPdx * dUVdy.s) * handedness;
  dPdu /= max(max(abs(dPdu.x), abs(dPdu.y)), max(abs(dPdu.z), 1e-37));
#ifdef VW_TANGENTS
  if (vw_eyeTangent.xyz != vec3(0.0)) {
    dPdu = vw_eyeTangent.xyz;
    dPdv = cross(vw_isFrontFacing ? N : -N, dPdu) * vw_eyeTangent.w;
  }
#endif
  vec3 tangent = vw_unit(dPdu - N * dot(N, dPdu)), bitangent = cross(N, tangent);
  return mat2x3(tangent, bitangent * sign(dot(bitangent, dPdv)));
#else
  return mat2x3(0.0);
#endif
}

// Return N tilted by the texel of the normal map in a slot.
vec3 vw_applyNormalMap(vec3 N, int slot, vec3 texel, float scale) {
  texel = 2.0 * texel - 1.0;
  vec3 tilt = vw_tangentFrame(N, vw_mapUv(slot)) * texel.xy;
  return vw_unit(tilt * scale * (vw_isFrontFacing ? 1.0 : -1.0) + N * texel.z);
}
