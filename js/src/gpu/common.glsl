// Declarations for both stages of every shader. Everything is in eye space.

// The lighting equation in two parts, since an X3D texture multiplies only the first.
struct PhongTerms {
  vec3 modulated;  // ambient and diffuse
  vec3 additive;   // emission and specular
};

uniform mat4 viewMatrix;
uniform mat4 projectionMatrix;
uniform vec3 sceneAmbient;
uniform float time;
uniform vec2 resolution;
// WebGL 2 promises 224 uniform vectors, and half are left to the user. A texture is slower.
#if VW_LIGHT_VEC4S * MAX_LIGHTS > 112
uniform highp sampler2D vw_lightTexels;
#define VW_LIGHT_VEC4(k) texelFetch(vw_lightTexels, ivec2(VW_LIGHT_VEC4S * i + k, 0), 0)
#else
uniform vec4 vw_lights[VW_LIGHT_VEC4S * MAX_LIGHTS];
#define VW_LIGHT_VEC4(k) vw_lights[VW_LIGHT_VEC4S * i + k]
#endif
uniform int vw_lightCount;
uniform bool vw_localViewer;
uniform bool vw_orthographic;

Material material;

#include lightAccessors
#include shared

float vw_maxComponent(vec3 v) {
  return max(v.x, max(v.y, v.z));
}

vec3 vw_srgbToLinear(vec3 c) {
  return mix(pow((abs(c) + 0.055) / 1.055, vec3(2.4)), c / 12.92, step(c, vec3(0.04045)));
}

vec3 vw_linearToSrgb(vec3 c) {
  c = clamp(c, 1e-9, 1.0);
  return mix(1.055 * pow(c, vec3(1.0 / 2.4)) - 0.055, 12.92 * c, step(c, vec3(0.0031308)));
}

// Return whether a light shines on the placement that has this depth-first index.
bool vw_isInScope(int light, float placement) {
  return vw_lightScope(light).x - 0.5 < placement && placement < vw_lightScope(light).y - 0.5;
}

bool vw_facesEye(vec3 point, vec3 N) {
  return (vw_orthographic ? N.z : -dot(N, point)) >= 0.0;
}

#ifdef VW_CUSTOM
uniform mat4 vw_inverseView;
mat4 modelMatrix, modelViewMatrix;
mat3 normalMatrix;
Light lights[MAX_LIGHTS];
int lightCount;

Light lightAt(int i) {
  return VW_READ_LIGHT(VW_LIGHT_VEC4);
}

// A GPU cannot be interrupted, so each loop that might never end calls vw_goesOn in its condition.
// It counts one iteration, and returns whether the shader is still within its limit.
int vw_loopIterations = 0;
bool vw_goesOn() {
  return vw_loopIterations++ < VW_MAX_ROUNDS;
}

// Set the globals that a user's shader may read: Shadertoy's inputs, and the lights in scope.
void vw_initUserGlobals(float placement) {
  iTime = time;
  iFrame = int(60.0 * time);
  iResolution = vec3(resolution, 1.0);
  iMouse = vec4(0.0);
  lightCount = 0;
  for (int i = 0; i < MAX_LIGHTS; i++) {
    if (i < vw_lightCount && vw_isInScope(i, placement)) lights[lightCount++] = lightAt(i);
  }
}
#else
mat4 modelViewMatrix;
mat3 normalMatrix;
#endif

// Fetch a texel by its index, from a texture that float-texture.ts has laid out.
vec4 vw_texel(highp sampler2D texels, int i) {
  int column = i & ((1 << VW_LOG2_TEXTURE_WIDTH) - 1), row = i >> VW_LOG2_TEXTURE_WIDTH;
  return texelFetch(texels, ivec2(column, row), 0);
}

// Each draw item has a slot of four texels, which slots.ts writes. Three are rows of its matrix.
// The last has its material's row, its flags, its placement, and 1 / the matrix's scale.
uniform highp sampler2D vw_slots;

vec4 vw_slotTexel(int slot, int i) {
  return vw_texel(vw_slots, 4 * slot + i);
}

// Set modelViewMatrix, normalMatrix and modelMatrix from a slot.
void vw_loadMatrices(int slot) {
  modelViewMatrix = transpose(mat4(
    vw_slotTexel(slot, 0), vw_slotTexel(slot, 1), vw_slotTexel(slot, 2), vec4(0.0, 0.0, 0.0, 1.0)));
  // The cofactors are the inverse transpose but for its size and sign.
  mat3 m = mat3(modelViewMatrix) * vw_slotTexel(slot, 3).w;
  normalMatrix = mat3(cross(m[1], m[2]), cross(m[2], m[0]), cross(m[0], m[1]));
  if (dot(m[0], normalMatrix[0]) < 0.0) normalMatrix = -normalMatrix;
#ifdef VW_CUSTOM
  modelMatrix = vw_inverseView * modelViewMatrix;
#endif
}

uniform vec2 vw_stroke;  // the width of lines or points in pixels, and of a point's soft rim
#ifdef VW_SPHERES
VW_VARYING vec4 vw_sphere;  // the way from a sphere's centre to its quad in radii, and the radius
#endif
#if defined(VW_RIBBONS) && defined(VW_POINTS)
VW_VARYING vec3 vw_point;  // gl_PointCoord's value, and then the width in pixels with the rim
#define vw_pointCoord vw_point.xy
#define vw_pointWidth vw_point.z
#elif defined(VW_RIBBONS)
// How far a fragment is past each end of its line, and how far to the side, in radii times w.
VW_VARYING vec3 vw_cap;
#endif
#if !defined(VW_RIBBONS) || !defined(VW_POINTS)
#define vw_pointCoord gl_PointCoord
#define vw_pointWidth (vw_stroke.x + vw_stroke.y)
#endif
VW_VARYING vec3 vPosition;
VW_VARYING vec3 vNormal;
VW_VARYING vec2 vUv;
VW_VARYING vec4 vColor;
VW_VARYING vec3 vObjectPosition;
VW_VARYING vec2 vw_secondUv;
VW_VARYING vec4 vw_item;  // the draw item's flags, placement, slot and material row
#ifdef VW_TANGENTS
VW_VARYING vec4 vw_eyeTangent;  // the mesh's own tangent, and the sign of its bitangent
#endif
#if defined(VW_GLASS) && defined(VW_EXTENDED)
VW_VARYING float vw_modelScale;  // the mean factor by which the item's matrix scales lengths
#endif
#ifdef VW_BANDED
VW_VARYING vec2 vw_clipDepth;  // the z and w of gl_Position
#endif
#ifdef VW_GOURAUD
VW_VARYING vec3 vw_vertexTerms[4];  // the two PhongTerms of the front, and of the back
#endif

// Uniforms are quicker than a texture, but serve only a call whose items have one material.
uniform bool vw_sharesMaterial;
uniform vec4 vw_material[VW_MATERIAL_VEC4S];
uniform highp sampler2D vw_materials;
#define VW_SHARED_VEC4(k) vw_material[k]
#define VW_FETCHED_VEC4(k) fetched[k]

// Set `material`, with any vertex colour applied. For a physical material, vColor is linear light.
void vw_loadMaterial(int flags) {
  if (vw_sharesMaterial) {
    material = VW_READ_MATERIAL(VW_SHARED_VEC4);
  } else {
    vec4 fetched[VW_MATERIAL_VEC4S];
    int firstTexel = int(vw_item.w + 0.5) * VW_MATERIAL_VEC4S;
    for (int k = 0; k < VW_MATERIAL_VEC4S; k++) fetched[k] = vw_texel(vw_materials, firstTexel + k);
    material = VW_READ_MATERIAL(VW_FETCHED_VEC4);
  }
#ifdef VW_STUDIO
  if ((flags & VW_UNCOLORED) != 0) material.ambient = material.diffuse = VW_STUDIO_COLOR;
#endif
  if ((flags & VW_VERTEX_COLORS) == 0) return;
  material.ambient = vColor.rgb * material.vertexAmbient;
  material.opacity *= vColor.a;
#ifdef VW_PHYSICAL
  material.diffuse = (flags & VW_SCALARS) != 0
    ? vColor.rgb
    : vw_linearToSrgb(vw_srgbToLinear(material.diffuse) * vColor.rgb);
#else
  material.diffuse = vColor.rgb;
#endif
}
