// Points that are drawn as spheres: each is a quad that faces the eye, whose fragments cast rays.
// render/raster/points.py covers the same pixels.
#ifdef VW_SPHERES

#ifdef VW_FRAGMENT_STAGE
// Where this fragment's ray meets its sphere, and how much of the pixel the sphere covers.
vec3 vw_spherePoint, vw_sphereNormal;
float vw_sphereCoverage;

// Set the outputs above, and return the point's window depth. vPosition is the sphere's centre.
float vw_hitSphere() {
  float radius = vw_sphere.w;
  vec3 direction = vw_orthographic ? vec3(0.0, 0.0, -1.0) : vw_unit(vPosition + vw_sphere.xyz * radius);
  vec3 nearest = vw_sphere.xyz - direction * dot(vw_sphere.xyz, direction);
  float inside = 1.0 - length(nearest);
  bool hasSoftRim = vw_stroke.y > 0.0;
  vw_sphereCoverage =
    hasSoftRim ? min(inside / length(dFdx(vw_sphere.xyz)) + 0.5, 1.0) : step(0.0, inside);
  vw_sphereNormal = normalize(nearest - direction * sqrt(max(1.0 - dot(nearest, nearest), 0.0)));
  vw_spherePoint = vPosition + vw_sphereNormal * radius;
  vec4 clip = projectionMatrix * vec4(vw_spherePoint, 1.0);
  return 0.5 + 0.5 * clip.z / clip.w;
}

// From here on, the fragment is on the sphere.
#define vPosition vw_spherePoint
#else
// Move a corner, which is -1 or 1 each way, to its place on the quad that covers a sphere.
void vw_coverSphere(vec2 corner, float radius, float viewportHeight) {
  vec4 front = projectionMatrix * vec4(vPosition.xy, vPosition.z + radius, 1.0);
  bool isHidden = radius <= 0.0 || front.z < -front.w || gl_Position.z < -gl_Position.w;
  float pixelWidth = 2.0 * gl_Position.w / (projectionMatrix[1][1] * viewportHeight);
  radius = max(radius, VW_MIN_POINT_RADIUS * pixelWidth);

  vec3 direction = vw_orthographic ? vec3(0.0, 0.0, -1.0) : vw_unit(vPosition);
  vec3 right = normalize(cross(direction, vec3(0.0, 1.0, 0.0))), up = cross(right, direction);
  float sine = vw_orthographic ? 0.0 : radius / dot(vPosition, direction);
  float halfSize = inversesqrt(max(1.0 - sine * sine, 1e-6)) + pixelWidth / radius;
  vw_sphere = vec4((corner.x * right + corner.y * up) * halfSize, radius);
  gl_Position = projectionMatrix * vec4(vPosition + vw_sphere.xyz * radius, 1.0);
  gl_Position.z = 0.0;  // Each fragment has its own depth, so the quad's must not clip it.
  if (isHidden) gl_Position = vec4(0.0, 0.0, -2.0, 1.0);
}
#endif
#endif
