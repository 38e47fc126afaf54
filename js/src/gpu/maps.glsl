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

// Return N tilted by a normal map's texel. The map's axes are those along which its coordinates
// rise.
vec3 vw_applyNormalMap(vec3 N, vec3 texel) {
  vec2 uv = vw_mapUv(VW_NORMAL_SLOT), dUVdx = dFdx(uv), dUVdy = dFdy(uv);
  vec3 dPdx = dFdx(vPosition), dPdy = dFdy(vPosition);
  float handedness = sign(dUVdx.s * dUVdy.t - dUVdy.s * dUVdx.t);
  vec3 dPdu = (dPdx * dUVdy.t - dPdy * dUVdx.t) * handedness;
  vec3 dPdv = (dPdy * dUVdx.s - dPdx * dUVdy.s) * handedness;
  dPdu /= max(max(abs(dPdu.x), abs(dPdu.y)), max(abs(dPdu.z), 1e-37));
  vec3 tangent = vw_unit(dPdu - N * dot(N, dPdu)), bitangent = cross(N, tangent);
  texel = 2.0 * texel - 1.0;
  vec3 tilt = tangent * texel.x + bitangent * sign(dot(bitangent, dPdv)) * texel.y;
  return vw_unit(tilt * material.normalScale * (vw_isFrontFacing ? 1.0 : -1.0) + N * texel.z);
}
