// The work that is done for each vertex. primitives.glsl sets these inputs and calls
// vw_shadeVertex.
vec3 position, normal;
vec2 uv;
vec4 color;
vec4 vw_meshTangent = vec4(0.0);

uniform int vw_firstSlot;  // the index in vw_slots of the record of this draw call's first item
uniform int vw_firstInstance;  // WebGL counts from 0 in each part of a call that is split
// One WebGL instance may draw several items, or several copies of an instanced shape. This has how
// many there are, how many are in each WebGL instance, and instancing.ts's `CopyColor`.
uniform ivec3 vw_copies;

#ifdef VW_COPIES
uniform highp sampler2D vw_copyTexels;

// Apply a copy's matrix and colour to the vertex. Return whether the matrix mirrors it.
bool vw_placeCopy(int copy) {
  mat4x3 m = transpose(mat3x4(vw_texel(vw_copyTexels, 4 * copy),
    vw_texel(vw_copyTexels, 4 * copy + 1), vw_texel(vw_copyTexels, 4 * copy + 2)));
  position = m * vec4(position, 1.0);
  vec3 largest = max(max(abs(m[0]), abs(m[1])), abs(m[2]));
  mat3 n = mat3(m) / max(max(largest.x, largest.y), max(largest.z, 1e-37));
  bool isMirrored = determinant(n) < 0.0;
  normal = vw_unit(mat3(cross(n[1], n[2]), cross(n[2], n[0]), cross(n[0], n[1])) * normal);
  if (isMirrored) normal = -normal;
  vw_meshTangent.xyz = n * vw_meshTangent.xyz;
  if (vw_copies.z == VW_COPY_COLOR_RGBA) color = vw_texel(vw_copyTexels, 4 * copy + 3);
  if (vw_copies.z == VW_COPY_COLOR_COLORMAP_UV) uv = vw_texel(vw_copyTexels, 4 * copy + 3).xy;
  return isMirrored;
}
#endif

#ifdef VW_CUSTOM
uniform highp sampler2D vw_userAttributes;
uniform ivec2 vw_userAttributeSize;  // the number of vertices, and of attributes for each
int vw_vertexIndex;

// Return this vertex's value for one of the attributes that a user's shader declares.
vec4 vw_datum(int attributeIndex) {
  int vertex = vw_vertexIndex % vw_userAttributeSize.x;
  return vw_texel(vw_userAttributes, vertex * vw_userAttributeSize.y + attributeIndex);
}
#endif

void vw_main();

// Set the varyings and call vw_main. `member` says which of a merged geometry's meshes this is.
void vw_shadeVertex(int member) {
  int index = (vw_firstInstance + gl_InstanceID) * vw_copies.y + member;
  int lastIndex = vw_copies.x - 1;
#ifdef VW_COPIES
  int slot = vw_firstSlot;
#else
  int slot = vw_firstSlot + min(index, lastIndex);
#endif
  vec4 properties = vw_slotTexel(slot, 3);  // the material's row, flags, placement, and 1 / scale
#ifdef VW_COPIES
  bool isMirrored = vw_placeCopy(min(index, lastIndex));
  if (isMirrored) properties.y = float(int(properties.y) ^ VW_MIRRORED);
#endif
  if (index > lastIndex) properties.w = 0.0;  // The last instance's spare meshes are hidden.
  int row = int(properties.x), flags = int(properties.y);
  vw_loadMatrices(slot);
  vw_item = vec4(properties.yz, slot, row);
  vObjectPosition = position;
  vPosition = (modelViewMatrix * vec4(position, 1.0)).xyz;
  vNormal = vw_unit(normalMatrix * normal);
  vUv = uv;
#ifdef VW_TANGENTS
  vw_eyeTangent = vec4(vw_unit(mat3(modelViewMatrix) * vw_meshTangent.xyz * properties.w),
    (flags & VW_MIRRORED) != 0 ? -vw_meshTangent.w : vw_meshTangent.w);
#endif
#if defined(VW_GLASS) && defined(VW_EXTENDED)
  mat3 linear = mat3(modelViewMatrix);
  vw_modelScale = (length(linear[0]) + length(linear[1]) + length(linear[2])) / 3.0;
#endif
  vColor = (flags & VW_VERTEX_COLORS) != 0 ? color : vec4(1.0);
  gl_Position = projectionMatrix * vec4(vPosition, 1.0);
  gl_PointSize = vw_stroke.x;
#ifdef VW_PHYSICAL
  vColor.rgb = vw_srgbToLinear(vColor.rgb);
#endif
#if defined(VW_GOURAUD) || defined(VW_CUSTOM)
  vw_loadMaterial(flags);
#endif
#ifdef VW_GOURAUD
  for (int side = 0; side < 4; side += 2) {
    vec3 N = side == 0 ? vNormal : -vNormal;
#ifndef VW_TRIANGLES
    N = vw_facesEye(vPosition, vNormal) ? vNormal : -vNormal;
#endif
    PhongTerms terms = vw_shadePhong(vPosition, N, N, properties.z);
    vw_vertexTerms[side] = min(terms.modulated, 1.0);
    vw_vertexTerms[side + 1] = min(terms.additive, 1.0 - vw_vertexTerms[side]);
  }
#endif
#ifdef VW_CUSTOM
  vw_initUserGlobals(properties.z);
#endif
  vw_main();
  // A hidden item is moved outside the clip volume.
  if (properties.w == 0.0) gl_Position = vec4(0.0, 0.0, -2.0, 1.0);
#ifdef VW_BANDED
  vw_clipDepth = gl_Position.zw;
#endif
}
