// Takes a vertex, or a corner of a line's ribbon or a point's square, through vw_vertex. render/raster/lines_and_points.py covers the
// same pixels.
uniform vec2 vw_viewport;

#ifdef VW_RIBBONS
in ivec2 vw_ends;  // this corner's vertex, and the one at the other end
uniform highp sampler2D vw_vertices;
uniform int vw_tables[6];

vec4 vw_between(int table, float along) {
  if (vw_tables[table] < 0) return vec4(0.0);
  ivec2 at = vw_tables[table] + vw_ends;
  return mix(vw_texel(vw_vertices, at.x), vw_texel(vw_vertices, at.y), along);
}

vec4 vw_vertexAt(float along) {
  position = vw_between(0, along).xyz;
  normal = vw_between(1, along).xyz;
  uv = vw_between(2, along).xy;
  color = vw_between(3, along);
  vw_secondUv = vw_between(4, along).xy;
#ifdef VW_CUSTOM
  vw_vertexNumber = along < 0.5 ? vw_ends.x : vw_ends.y;
#endif
  vw_vertex(int(vw_between(5, 0.0).x));
  return gl_Position;
}

#ifdef VW_POINTS
void main() {
  vec4 centre = vw_vertexAt(0.0);
  vec2 corner = vec2(((gl_VertexID + 1) & 2) - 1, (gl_VertexID & 2) - 1);
  // A shader's own size is clamped as in render/custom/vertices.py.
  float size = gl_PointSize == vw_stroke.x ? vw_stroke.x : clamp(gl_PointSize, 1.0, 128.0);
  vw_point = vec3(0.5 + vec2(0.5, -0.5) * corner, size + vw_stroke.y);
  gl_Position.xy += corner * vw_point.z / vw_viewport * centre.w;
}
#else
void main() {
  vec4 other = vw_vertexAt(1.0), own = vw_vertexAt(0.0);
  // An end that is before the near plane moves up to it.
  float ownDepth = own.z + own.w, otherDepth = other.z + other.w;
  if (max(ownDepth, otherDepth) <= 0.0) return;
  float crossing = ownDepth / (ownDepth - otherDepth);
  if (otherDepth < 0.0) other = mix(own, other, crossing);
  if (ownDepth < 0.0) own = vw_vertexAt(crossing);

  vec2 way = (other.xy / other.w - own.xy / own.w) * vw_viewport / 2.0;
  float radius = vw_stroke.x / 2.0, side = float((gl_VertexID & 1) * 2 - 1), span = length(way);
  bool isFirst = (gl_VertexID & 2) == 0;
  way = span > 1e-6 ? way / span : vec2(isFirst ? 1.0 : -1.0, 0.0);
  vec2 across = vec2(-way.y, way.x);
#ifdef VW_ROUND
  vec2 outward = radius * (side * across - way);
  vw_cap = own.w * (isFirst ? vec3(1.0, -1.0 - span / radius, side) : vec3(-1.0 - span / radius, 1.0, -side));
#else
  // As the midpoint algorithm has it, a thin line's width is along the axis that it is less along.
  vec2 outward = radius * side * (abs(way.x) > abs(way.y) ? vec2(0.0, sign(across.y)) : vec2(sign(across.x), 0.0));
#endif
  gl_Position = own + vec4(2.0 * outward / vw_viewport * own.w, 0.0, 0.0);
}
#endif

#else
in vec3 vw_position;
in vec3 vw_normal;
in vec2 vw_uv;
in vec4 vw_color;
in vec2 vw_uv2;
in float vw_slot;  // within a geometry merged from many shapes or copies

void main() {
  position = vw_position;
  normal = vw_normal;
  uv = vw_uv;
  color = vw_color;
  vw_secondUv = vw_uv2;
#ifdef VW_CUSTOM
  vw_vertexNumber = gl_VertexID;
#endif
  vw_vertex(int(vw_slot));
  gl_PointSize += vw_stroke.y;
}
#endif
