// Declared for both stages of every shader. Everything is in eye coordinates.

// The lighting equation in two parts, since an X3D texture multiplies only the first.
struct Lit {
  vec3 body;   // ambient and diffuse
  vec3 gloss;  // emission and specular
};

uniform mat4 viewMatrix;
uniform mat4 projectionMatrix;
uniform vec3 sceneAmbient;
uniform float time;
uniform vec2 resolution;
// WebGL 2 promises 224 uniform vectors, and half are left to the user. A texture is slower.
#if VW_LIGHT_VEC4S * MAX_LIGHTS > 112
uniform highp sampler2D vw_lightTexels;
#define VW_OF_LIGHT(k) texelFetch(vw_lightTexels, ivec2(VW_LIGHT_VEC4S * i + k, 0), 0)
#else
uniform vec4 vw_lights[VW_LIGHT_VEC4S * MAX_LIGHTS];
#define VW_OF_LIGHT(k) vw_lights[VW_LIGHT_VEC4S * i + k]
#endif
uniform int vw_lightCount;
uniform bool vw_localViewer;
uniform bool vw_orthographic;

Material material;

vec3 vw_unit(vec3 v) {
  return v * inversesqrt(max(dot(v, v), 1e-37));
}

Material vw_colored(Material m, vec4 color, int flags) {
  if ((flags & VW_COLORED) != 0) {
    m.ambient = color.rgb * m.vertexAmbient;
    m.diffuse = color.rgb;
    m.opacity *= color.a;
  }
  return m;
}

Light lightAt(int i) {
  return VW_READ_LIGHT(VW_OF_LIGHT);
}

bool vw_inScope(Light light, float placement) {
  return light.scope.x - 0.5 < placement && placement < light.scope.y - 0.5;
}

// pow(0, 0) is undefined in GLSL, and 1 in OpenGL's equation.
float vw_power(float base, float exponent) {
  return exponent < 1e-4 ? 1.0 : pow(max(base, 1e-30), exponent);
}

vec3 toLight(Light light, vec3 point) {
  return vw_unit(light.position.xyz - point * light.position.w);
}

vec3 toViewer(vec3 point) {
  return vw_localViewer ? vw_unit(-point) : vec3(0.0, 0.0, 1.0);
}

// Attenuation times the spot factor.
float reach(Light light, vec3 point) {
  float strength = 1.0;
  if (light.position.w != 0.0) {
    float d = distance(light.position.xyz, point) / light.unit;
    vec3 k = light.attenuation;
    if (light.radius >= 0.0 && d > light.radius) return 0.0;
    strength = 1.0 / max(k.x + (k.y + k.z * d) * d, light.x3d ? 1.0 : 1e-20);
  }
  if (light.spotCutoff == 180.0) return strength;
  float cosine = clamp(dot(-toLight(light, point), light.spotDirection), -1.0, 1.0);
  if (cosine < light.spotCosCutoff) return 0.0;
  if (light.beamWidth < 0.0) return strength * vw_power(cosine, light.spotExponent);
  float fade = max(light.spotCutoff - light.beamWidth, 1e-4);
  return strength * clamp((light.spotCutoff - degrees(acos(cosine))) / fade, 0.0, 1.0);
}

// OpenGL 1.1's lighting equation. A zero normal is unlit.
Lit vw_light(vec3 point, vec3 N, float placement) {
  if (!material.lit || N == vec3(0.0)) return Lit(material.diffuse, vec3(0.0));
  Lit lit = Lit(material.ambient * sceneAmbient, material.emission);
  vec3 V = toViewer(point);
  for (int i = 0; i < MAX_LIGHTS; i++) {
    Light light = lightAt(i);
    if (i >= vw_lightCount || !vw_inScope(light, placement)) continue;
    vec3 L = toLight(light, point);
    float strength = reach(light, point), NdotL = dot(N, L);
    lit.body += strength * material.ambient * light.ambient;
    lit.body += strength * max(NdotL, 0.0) * material.diffuse * light.diffuse;
    if (NdotL > 0.0 || light.x3d) {
      float highlight = vw_power(dot(N, vw_unit(L + V)), material.shininess);
      lit.gloss += strength * highlight * material.specular * light.specular;
    }
  }
  return lit;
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

void vw_gatherLights(float placement) {
  lightCount = 0;
  for (int i = 0; i < MAX_LIGHTS; i++) {
    if (i < vw_lightCount && vw_inScope(lightAt(i), placement)) lights[lightCount++] = lightAt(i);
  }
}
#else
mat4 modelViewMatrix;
mat3 normalMatrix;
#endif

// Of the floats that data.ts lays out.
vec4 vw_texel(highp sampler2D texels, int i) {
  return texelFetch(texels, ivec2(i & 4095, i >> 12), 0);
}

// Four texels a slot, which slots.ts writes: three rows of the matrix, then facts about it.
uniform highp sampler2D vw_slots;

vec4 vw_slotTexel(int slot, int i) {
  return vw_texel(vw_slots, 4 * slot + i);
}

void vw_loadMatrices(int slot) {
  modelViewMatrix = transpose(mat4(
    vw_slotTexel(slot, 0), vw_slotTexel(slot, 1), vw_slotTexel(slot, 2), vec4(0.0, 0.0, 0.0, 1.0)));
  // The cofactors, which are the inverse transpose but for its size and sign.
  mat3 m = mat3(modelViewMatrix) * vw_slotTexel(slot, 3).w;
  normalMatrix = mat3(cross(m[1], m[2]), cross(m[2], m[0]), cross(m[0], m[1]));
  if (dot(m[0], normalMatrix[0]) < 0.0) normalMatrix = -normalMatrix;
#ifdef VW_CUSTOM
  modelMatrix = vw_inverseView * modelViewMatrix;
#endif
}

uniform vec2 vw_stroke;  // the width of lines or points in pixels, and of a point's soft rim
#ifdef VW_RIBBONS
VW_VARYING vec3 vw_cap;  // times w, in radii: how far past each end, and how far to the side
#endif
VW_VARYING vec3 vPosition;
VW_VARYING vec3 vNormal;
VW_VARYING vec2 vUv;
VW_VARYING vec4 vColor;
VW_VARYING vec3 vObjectPosition;
VW_VARYING vec3 vw_facts;  // flags, placement, slot
// The material's row; or under Gouraud shading, the Lit of the front and of the back.
VW_VARYING vec4 vw_carried[VW_MATERIAL_VEC4S];
#define VW_CARRIED(k) vw_carried[k]
