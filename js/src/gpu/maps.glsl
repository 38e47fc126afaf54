// A material's maps, read as `Spots` in render/shading/fragments.py reads them. source.ts defines
// VW_COLOR_TEXEL and the others, as white for those that a program lacks.

// The unit normal on the side that the eye sees.
vec3 surfaceNormal;
bool vw_front;

// For each map: the row of its transform for u, and its coordinates; that for v, and if it has alpha.
uniform vec4 vw_mapRows[2 * VW_MAPS];

vec2 vw_coordinates(int slot) {
  vec4 u = vw_mapRows[2 * slot], v = vw_mapRows[2 * slot + 1];
  int source = int(u.w);
  vec2 at = source == VW_COORDINATES_UVS ? vUv
    : source == VW_COORDINATES_UVS2 ? vw_secondUv
    : source == VW_COORDINATES_NORMAL ? surfaceNormal.xy
    : source == VW_COORDINATES_POSITION ? vPosition.xy
    : reflect(vw_unit(vPosition), surfaceNormal).xy;
  return vec2(dot(u.xyz, vec3(at, 1.0)), dot(v.xyz, vec3(at, 1.0)));
}

// A normal map's axes are those along which its coordinates rise.
vec3 vw_mapped(vec3 N, vec3 texel) {
  vec2 at = vw_coordinates(VW_NORMAL_SLOT), x = dFdx(at), y = dFdy(at);
  vec3 alongX = dFdx(vPosition), alongY = dFdy(vPosition);
  float way = sign(x.s * y.t - y.s * x.t);
  vec3 toU = (alongX * y.t - alongY * x.t) * way, toV = (alongY * x.s - alongX * y.s) * way;
  toU /= max(max(abs(toU.x), abs(toU.y)), max(abs(toU.z), 1e-37));
  vec3 tangent = vw_unit(toU - N * dot(N, toU)), bitangent = cross(N, tangent);
  texel = 2.0 * texel - 1.0;
  vec3 tilt = tangent * texel.x + bitangent * sign(dot(bitangent, toV)) * texel.y;
  return vw_unit(tilt * material.normalScale * (vw_front ? 1.0 : -1.0) + N * texel.z);
}
