// Return the share of a colour that fog leaves at a distance. `density` is 1 / the fog's distance,
// which is negated if the fog is exponential.
float vw_fogVisibility(float distance, float density) {
  float visibility = max(1.0 - distance * abs(density), 0.0);
  // This is X3D's exponential fog. The floor keeps the division finite where the fog is total.
  return density < 0.0 ? exp((visibility - 1.0) / max(visibility, 0.02)) : visibility;
}
