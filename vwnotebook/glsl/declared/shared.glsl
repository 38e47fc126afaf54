// Functions that every shader has. The browser and the NumPy renderer both run this one text.

// Normalise a vector. Zero stays zero.
vec3 vw_unit(vec3 v) {
  return v * inversesqrt(max(dot(v, v), 1e-37));
}

// Raise a number to a power. pow(0, 0) is undefined in GLSL, and 1 in OpenGL's equation.
float vw_power(float base, float exponent) {
  return exponent < 1e-4 ? 1.0 : pow(max(base, 1e-30), exponent);
}

// Return the unit vector from a point towards a light.
vec3 toLight(Light light, vec3 point) {
  return vw_unit(light.position.xyz - point * light.position.w);
}

// Return the unit vector from a point towards the eye, or +Z if the viewer is not local.
vec3 toViewer(vec3 point) {
  return vw_localViewer ? vw_unit(-point) : vec3(0.0, 0.0, 1.0);
}

// Return a light's attenuation at a point, times its spot factor.
float reach(Light light, vec3 point) {
  float strength = 1.0;
  if (light.position.w != 0.0) {
    float d = distance(light.position.xyz, point) / light.unit;
    vec3 k = light.attenuation;
    if (light.radius >= 0.0 && d > light.radius) return 0.0;
    strength = 1.0 / max(k.x + (k.y + k.z * d) * d, light.equation == VW_EQUATION_X3D ? 1.0 : 1e-20);
    if (light.equation == VW_EQUATION_GLTF && light.radius > 0.0) strength *= 1.0 - vw_power(d / light.radius, 4.0);
  }
  if (light.spotCutoff == 180.0) return strength;
  float cosine = clamp(dot(-toLight(light, point), light.spotDirection), -1.0, 1.0);
  if (cosine < light.spotCosCutoff) return 0.0;
  if (light.beamWidth < 0.0) return strength * vw_power(cosine, light.spotExponent);
  if (light.equation == VW_EQUATION_GLTF) {
    float ramp = (cosine - light.spotCosCutoff) / max(cos(radians(light.beamWidth)) - light.spotCosCutoff, 1e-3);
    return strength * min(ramp * ramp, 1.0);
  }
  float fade = max(light.spotCutoff - light.beamWidth, 1e-4);
  return strength * clamp((light.spotCutoff - degrees(acos(cosine))) / fade, 0.0, 1.0);
}

// These are Shadertoy's inputs.
float iTime;
int iFrame;
vec3 iResolution;
vec4 iMouse;
const float iTimeDelta = 1.0 / 60.0;

// This is the colour that Shader.watch shows. Where the watched line never runs, it stays slate.
vec3 vw_watched = vec3(0.2, 0.25, 0.35);

// Return a colour for a number: black to white from 0 to 1, red below that, and yellow above,
// with a band at each doubling.
vec3 vw_ramp(float x) {
  if (x > 1.0) return vec3(1.0, 0.85, 0.2) * (0.5 + 0.5 * fract(log2(x)));
  return x < 0.0 ? vec3(0.25 - 0.75 * max(x, -1.0), 0.0, 0.0) : vec3(x);
}

// Return the watched colour, or magenta if it has a NaN.
vec4 vw_painted() {
  return vec4(any(isnan(vw_watched)) ? vec3(1.0, 0.0, 1.0) : vw_watched, 1.0);
}
