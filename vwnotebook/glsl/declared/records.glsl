// Made by generate.py from vwnotebook/drawlist/records.py. Do not edit.
#define VW_OPAQUE 0.998
#define VW_SAME_DEPTH 2e-06
#define VW_MIN_GGX_ALPHA 0.002
#define VW_MAX_LIGHTS 32
#define VW_MIN_POINT_RADIUS 0.7072
#define VW_MIN_SHEEN_ROUGHNESS 0.07
#define VW_SHEEN_ALBEDO_FIT mat3(vec3(0.122, -0.751, 0.346), vec3(-2.25, 3.001, -2.641), vec3(1.101, -1.962, 0.654))
#define VW_GLASS_BLUR_OCTAVES 10.0
#define VW_GLASS_MAX_CLEAR_ROUGHNESS 0.1
#define VW_GLASS_DISPERSION_SPREAD 0.025
#define VW_SPLATS_DILATION 0.3
#define VW_SPLATS_REACH 3.0
#define VW_SPLATS_MAX_ALPHA 0.99
#define VW_SPLATS_MIN_ALPHA 0.00392156862745098
#define VW_SPLATS_MAX_NDC 1.3
#define VW_SHADOWS_LIGHTS 4
#define VW_SHADOWS_SIZE 1024
#define VW_SHADOWS_LIFT 2
#define VW_SHADOWS_ALPHA 0.5
#define VW_SHADOWS_SKY 4e-06
#define VW_MAX_PLANES 6
#define VW_MAX_ROUNDS 100000
#define VW_MAPS 19
#define VW_LEVELS 6
#define VW_ROUGHNESSES 0.0, 0.2, 0.35, 0.5, 0.7, 1.0
#define VW_KIND_SURFACE 1
#define VW_KIND_POINT 2
#define VW_KIND_SCALARS 4
#define VW_STUDIO_COLOR vec3(0.42, 0.65, 0.92)
#define VW_STUDIO_KEY_DIRECTION vec3(-0.45, 0.6, 0.66)
#define VW_STUDIO_KEY vec3(0.53, 0.515, 0.485)
#define VW_STUDIO_FILL vec3(0.205, 0.215, 0.235)
#define VW_STUDIO_FILL_GRADIENT vec3(0.04, 0.05, 0.12)
#define VW_STUDIO_AMBIENT_FILL 0.16
#define VW_STUDIO_SCALAR_SHADING 0.4
#define VW_STUDIO_SPECULAR 0.5
#define VW_STUDIO_FULL_SHININESS 24.0
#define VW_STUDIO_GLOSS 0.16
#define VW_STUDIO_GLOSS_SHININESS 36.0
#define VW_STUDIO_SHEEN 0.075
#define VW_STUDIO_TERMINATOR 4.0
#define VW_STUDIO_KNEE 0.84
#define VW_STUDIO_CEILING 0.98
#define VW_STUDIO_PHYSICAL_KEY 0.62
#define VW_STUDIO_PHYSICAL_FILL 0.55
#define VW_STUDIO_OCCLUSION_TILE 4
#define VW_STUDIO_OCCLUSION_DIRECTIONS 4
#define VW_STUDIO_OCCLUSION_STEPS 6
#define VW_STUDIO_OCCLUSION_MIN_RADIUS 0.003
#define VW_STUDIO_OCCLUSION_RADIUS 0.25
#define VW_STUDIO_OCCLUSION_THICKNESS 0.2
#define VW_STUDIO_OCCLUSION_BIAS 0.06
#define VW_STUDIO_OCCLUSION_STRENGTH 0.85
#define VW_STUDIO_SCALAR_OCCLUSION 0.35
#define VW_STUDIO_BLUR_SLOPE 6.0
#define VW_STUDIO_FLAT_BLUR_RADIUS 0.022
#define VW_STUDIO_FLAT_BLUR_PAIRS 8
#define VW_STUDIO_FLAT_BLUR_BEND 0.15
#define VW_STUDIO_EYE_DOME_SAMPLES 16
#define VW_STUDIO_EYE_DOME_RADIUS 0.006
#define VW_STUDIO_EYE_DOME_SLOPE 4.0
#define VW_STUDIO_EYE_DOME_STRENGTH 0.5
#define VW_STUDIO_POINT_RELIEF 0.7
#define VW_STUDIO_DEPTH_CUE 0.35
#define VW_STUDIO_POINT_MIN_BRIGHTNESS 0.42
#define VW_STUDIO_GROUND_MARGIN 0.01
#define VW_STUDIO_GROUND_SIZE 128
#define VW_STUDIO_GROUND_EXTENT 1.9
#define VW_STUDIO_GROUND_HEIGHTS vec4(0.03, 0.15, 0.5, 2.0)
#define VW_STUDIO_GROUND_BLURS vec4(0.025, 0.07, 0.16, 0.3)
#define VW_STUDIO_GROUND_BLUR_TEXELS 27
#define VW_STUDIO_GROUND_DARKNESS vec4(0.2, 0.22, 0.2, 0.15)
#define VW_STUDIO_GROUND_BORDER 0.12
#define VW_STUDIO_MAX_FLOOR_THICKNESS 0.01
#define VW_STUDIO_GRID_EXTENT 4.0
#define VW_STUDIO_GRID_CELLS 4.0
#define VW_STUDIO_GRID_COLOR vec4(0.5, 0.52, 0.56, 0.55)
#define VW_COLOR_SLOT 0
#define VW_OPACITY_SLOT 1
#define VW_NORMAL_SLOT 2
#define VW_METALLIC_SLOT 3
#define VW_ROUGHNESS_SLOT 4
#define VW_EMISSION_SLOT 5
#define VW_TRANSMISSION_SLOT 6
#define VW_OCCLUSION_SLOT 7
#define VW_SPECULAR_SLOT 8
#define VW_SPECULAR_STRENGTH_SLOT 9
#define VW_THICKNESS_SLOT 10
#define VW_SHEEN_COLOR_SLOT 11
#define VW_CLEARCOAT_SLOT 12
#define VW_IRIDESCENCE_SLOT 13
#define VW_IRIDESCENCE_THICKNESS_SLOT 14
#define VW_ANISOTROPY_SLOT 15
#define VW_CLEARCOAT_NORMAL_SLOT 16
#define VW_CLEARCOAT_ROUGHNESS_SLOT 17
#define VW_SHEEN_ROUGHNESS_SLOT 18
#define VW_EQUATION_OPENGL 0
#define VW_EQUATION_X3D 1
#define VW_EQUATION_GLTF 2
#define VW_COORDINATES_UVS 0
#define VW_COORDINATES_UVS2 1
#define VW_COORDINATES_NORMAL 2
#define VW_COORDINATES_POSITION 3
#define VW_COORDINATES_REFLECTION 4
#define VW_TONE_MAPPING_NONE 0
#define VW_TONE_MAPPING_NEUTRAL 1
#define VW_TONE_MAPPING_ACES 2
#define VW_TONE_MAPPING_REINHARD 3

struct Material {
  vec3 ambient;
  float shininess;
  vec3 diffuse;
  float opacity;
  vec3 specular;
  bool lit;
  vec3 emission;
  bool tintsDiffuse;
  float vertexAmbient;
  float cutoff;
  float normalScale;
  bool physical;
  float metallic;
  float roughness;
  float transmission;
  float occlusionStrength;
  float emissionStrength;
  float specularStrength;
  float maskedOpacity;
};
#define VW_MATERIAL_VEC4S 7
#define VW_READ_MATERIAL(vec4At) Material(vec3(vec4At(0).xyz), float(vec4At(0).w), vec3(vec4At(1).xyz), float(vec4At(1).w), vec3(vec4At(2).xyz), vec4At(2).w > 0.5, vec3(vec4At(3).xyz), vec4At(3).w > 0.5, float(vec4At(4).x), float(vec4At(4).y), float(vec4At(4).z), vec4At(4).w > 0.5, float(vec4At(5).x), float(vec4At(5).y), float(vec4At(5).z), float(vec4At(5).w), float(vec4At(6).x), float(vec4At(6).y), float(vec4At(6).z))

struct Light {
  vec4 position;
  vec3 ambient;
  float spotExponent;
  vec3 diffuse;
  float spotCutoff;
  vec3 specular;
  float spotCosCutoff;
  vec3 spotDirection;
  float beamWidth;
  vec3 attenuation;
  float radius;
  vec3 radiance;
  int equation;
  float unit;
  vec2 scope;
  float shadow;
};
#define VW_LIGHT_VEC4S 8
#define VW_READ_LIGHT(vec4At) Light(vec4(vec4At(0).xyzw), vec3(vec4At(1).xyz), float(vec4At(1).w), vec3(vec4At(2).xyz), float(vec4At(2).w), vec3(vec4At(3).xyz), float(vec4At(3).w), vec3(vec4At(4).xyz), float(vec4At(4).w), vec3(vec4At(5).xyz), float(vec4At(5).w), vec3(vec4At(6).xyz), int(vec4At(6).w), float(vec4At(7).x), vec2(vec4At(7).yz), float(vec4At(7).w))
