// The names that a user's shader may use. js/src/gpu/ declares them, and render/custom/ sets them.
uniform mat4 viewMatrix, projectionMatrix;
uniform vec3 sceneAmbient;
uniform float time;
uniform vec2 resolution;
uniform bool vw_localViewer;
mat4 modelMatrix, modelViewMatrix;
mat3 normalMatrix;
Material material;
Light lights[VW_MAX_LIGHTS + 1];
int lightCount;
float unshadowed(Light light, vec3 point, vec3 normal);

#ifdef VW_VERTEX
out vec3 vPosition, vNormal, vObjectPosition;
out vec2 vUv;
out vec4 vColor, gl_Position;
out float gl_PointSize;
in int gl_VertexID, gl_InstanceID;
vec3 position, normal;
vec2 uv;
vec4 color;
#else
in vec3 vPosition, vNormal, vObjectPosition;
in vec2 vUv, gl_PointCoord;
in vec4 vColor, gl_FragCoord;
in bool gl_FrontFacing;
out vec4 fragColor;
out float gl_FragDepth;
vec3 surfaceNormal;
uniform sampler2D map;
vec4 standardColor(vec3 point, vec3 normal);
#endif

// These are GLSL's built-in constants, at the least values that it allows.
const int gl_MaxVertexAttribs = 16, gl_MaxVertexUniformVectors = 256, gl_MaxDrawBuffers = 4;
const int gl_MaxVertexOutputVectors = 16, gl_MaxFragmentInputVectors = 15;
const int gl_MaxVertexTextureImageUnits = 16, gl_MaxCombinedTextureImageUnits = 32;
const int gl_MaxTextureImageUnits = 16, gl_MaxFragmentUniformVectors = 224;
const int gl_MinProgramTexelOffset = -8, gl_MaxProgramTexelOffset = 7;
struct gl_DepthRangeParameters { float near, far, diff; };
const gl_DepthRangeParameters gl_DepthRange = gl_DepthRangeParameters(0.0, 1.0, 1.0);
