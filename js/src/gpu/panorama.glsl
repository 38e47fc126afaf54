#define VW_PI 3.14159265

uniform mat3 vw_toSky;

// Where a unit vector in eye coordinates is in an equirectangular image: across, and down.
vec2 vw_panorama(vec3 way) {
  way = vw_toSky * way;
  return vec2(0.5 + atan(way.x, 1e-20 - way.z) / (2.0 * VW_PI), acos(clamp(way.y, -1.0, 1.0)) / VW_PI);
}
