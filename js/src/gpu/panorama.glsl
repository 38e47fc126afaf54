#define VW_PI 3.14159265

uniform mat3 vw_toSky;  // the rotation from eye space to the panorama's

// Return where an eye-space unit vector is in an equirectangular image: across, and down.
vec2 vw_panoramaUv(vec3 direction) {
  direction = vw_toSky * direction;
  float longitude = atan(direction.x, 1e-20 - direction.z);
  float colatitude = acos(clamp(direction.y, -1.0, 1.0));
  return vec2(0.5 + longitude / (2.0 * VW_PI), colatitude / VW_PI);
}
