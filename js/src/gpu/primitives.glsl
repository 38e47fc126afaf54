// The main of the vertex stage, for a plain vertex, or for a corner of a line's or a point's quad.
// render/raster/lines_and_points.py covers the same pixels.
uniform vec2 vw_viewport;  // the width and height in pixels

#ifdef VW_RIBBONS
// With VW_RIBBONS, each line or point is drawn as a quad that faces the screen.
// These are the RIBBON_ATTRIBUTES of geometry.ts.
#define VW_ATTRIBUTE_POSITION 0
#define VW_ATTRIBUTE_NORMAL 1
#define VW_ATTRIBUTE_UV 2
#define VW_ATTRIBUTE_COLOR 3
#define VW_ATTRIBUTE_UV2 4
#define VW_ATTRIBUTE_SIZE 5
#define VW_ATTRIBUTE_TANGENT 6
#define VW_ATTRIBUTE_SLOT 7

in ivec2 vw_ends;  // this corner's vertex, and the one at the other end
uniform highp sampler2D vw_vertices;
uniform int vw_attributeStarts[8];  // the first texel of each attribute in vw_vertices, or -1

// Return an attribute at a fraction of the way from this corner's end to the other.
vec4 vw_attributeAlongLine(int attributeIndex, float t) {
  if (vw_attributeStarts[attributeIndex] < 0) return vec4(0.0);
  ivec2 texels = vw_attributeStarts[attributeIndex] + vw_ends;
  return mix(vw_texel(vw_vertices, texels.x), vw_texel(vw_vertices, texels.y), t);
}

// Run the vertex shader at a fraction of the way along the line, and return its clip position.
vec4 vw_shadeVertexAlongLine(float t) {
  position = vw_attributeAlongLine(VW_ATTRIBUTE_POSITION, t).xyz;
  normal = vw_attributeAlongLine(VW_ATTRIBUTE_NORMAL, t).xyz;
  uv = vw_attributeAlongLine(VW_ATTRIBUTE_UV, t).xy;
  color = vw_attributeAlongLine(VW_ATTRIBUTE_COLOR, t);
  vw_secondUv = vw_attributeAlongLine(VW_ATTRIBUTE_UV2, t).xy;
#ifdef VW_CUSTOM
  vw_vertexIndex = t < 0.5 ? vw_ends.x : vw_ends.y;
#endif
  vw_shadeVertex(int(vw_attributeAlongLine(VW_ATTRIBUTE_SLOT, 0.0).x));
  return gl_Position;
}

#ifdef VW_SILHOUETTES
in ivec2 vw_opposites;  // the third vertex of each of the two faces at this line

vec3 vw_eyePositionOf(int vertex) {
  position = vw_texel(vw_vertices, vw_attributeStarts[VW_ATTRIBUTE_POSITION] + vertex).xyz;
  vw_shadeVertex(int(vw_attributeAlongLine(VW_ATTRIBUTE_SLOT, 0.0).x));
  return vPosition;
}

// Return whether both faces are to one side of the line, as in geometry/algorithms/adjacency.py.
bool vw_isOnSilhouette() {
  // All four corners take the ends in the same order, so that rounding cannot make them disagree.
  vec3 start = vw_eyePositionOf(min(vw_ends.x, vw_ends.y));
  vec3 along = vw_eyePositionOf(max(vw_ends.x, vw_ends.y)) - start;
  bool isPerspective = projectionMatrix[2][3] != 0.0;
  vec3 across = cross(vw_unit(along), isPerspective ? vw_unit(start) : vec3(0.0, 0.0, 1.0));
  float first = dot(across, vw_eyePositionOf(vw_opposites.x) - start);
  float second = dot(across, vw_eyePositionOf(vw_opposites.y) - start);
  return sign(first) * sign(second) >= 0.0;
}
#endif

#ifdef VW_POINTS
void main() {
  vec4 center = vw_shadeVertexAlongLine(0.0);
  // The two low bits of the vertex's index go round the quad, so each coordinate is -1 or 1.
  vec2 corner = vec2(((gl_VertexID + 1) & 2) - 1, (gl_VertexID & 2) - 1);
  float fraction = 1.0;
#ifdef VW_SIZED_POINTS
  fraction = vw_attributeAlongLine(VW_ATTRIBUTE_SIZE, 0.0).x;
#endif
#ifdef VW_SPHERES
  vw_coverSphere(corner, vw_stroke.x * fraction, vw_viewport.y);
#else
  float standardSize = max(vw_stroke.x * fraction, 2.0 * VW_MIN_POINT_RADIUS);
  // A shader's own size is clamped as in render/custom/vertices.py.
  float size = gl_PointSize == vw_stroke.x ? standardSize : clamp(gl_PointSize, 1.0, 128.0);
  vw_point = vec3(0.5 + vec2(0.5, -0.5) * corner, size + vw_stroke.y);
  gl_Position.xy += corner * vw_point.z / vw_viewport * center.w;
  if (fraction <= 0.0) gl_Position = vec4(0.0, 0.0, -2.0, 1.0);
#endif
}
#else
void main() {
#ifdef VW_SILHOUETTES
  if (!vw_isOnSilhouette()) {
    gl_Position = vec4(0.0, 0.0, -2.0, 1.0);  // This is outside the clip volume.
    return;
  }
#endif
  vec4 otherEnd = vw_shadeVertexAlongLine(1.0);
  vec4 thisEnd = vw_shadeVertexAlongLine(0.0);
  // An end that is before the near plane moves up to it.
  float thisDepth = thisEnd.z + thisEnd.w, otherDepth = otherEnd.z + otherEnd.w;
  if (max(thisDepth, otherDepth) <= 0.0) return;
  float crossing = thisDepth / (thisDepth - otherDepth);
  if (otherDepth < 0.0) otherEnd = mix(thisEnd, otherEnd, crossing);
  if (thisDepth < 0.0) thisEnd = vw_shadeVertexAlongLine(crossing);

  // Push the corner out from its end, in pixels.
  vec2 direction = (otherEnd.xy / otherEnd.w - thisEnd.xy / thisEnd.w) * vw_viewport / 2.0;
  float radius = vw_stroke.x / 2.0, side = float((gl_VertexID & 1) * 2 - 1);
  float pixelLength = length(direction);
  bool isFirstEnd = (gl_VertexID & 2) == 0;
  direction = pixelLength > 1e-6 ? direction / pixelLength : vec2(isFirstEnd ? 1.0 : -1.0, 0.0);
  vec2 across = vec2(-direction.y, direction.x);
#ifdef VW_ROUND
  vec2 outward = radius * (side * across - direction);
  vw_cap = thisEnd.w * (isFirstEnd
    ? vec3(1.0, -1.0 - pixelLength / radius, side)
    : vec3(-1.0 - pixelLength / radius, 1.0, -side));
#else
  // As in the midpoint algorithm, a thin line's width is measured along its minor axis.
  bool isShallow = abs(direction.x) > abs(direction.y);
  vec2 outward =
    radius * side * (isShallow ? vec2(0.0, sign(across.y)) : vec2(sign(across.x), 0.0));
#endif
  gl_Position = thisEnd + vec4(2.0 * outward / vw_viewport * thisEnd.w, 0.0, 0.0);
}
#endif

#else
in vec3 vw_position;
in vec3 vw_normal;
in vec2 vw_uv;
in vec4 vw_color;
in vec2 vw_uv2;
#ifdef VW_TANGENTS
in vec4 vw_tangent;
#endif
in float vw_slot;  // which of a merged geometry's meshes or copies this vertex belongs to

void main() {
  position = vw_position;
  normal = vw_normal;
  uv = vw_uv;
  color = vw_color;
  vw_secondUv = vw_uv2;
#ifdef VW_TANGENTS
  vw_meshTangent = vw_tangent;
#endif
#ifdef VW_CUSTOM
  vw_vertexIndex = gl_VertexID;
#endif
  vw_shadeVertex(int(vw_slot));
  gl_PointSize += vw_stroke.y;
}
#endif
