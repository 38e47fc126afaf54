// Draws each Gaussian splat as a quad around its ellipse, as render/splats/ does by tiles.
VW_VARYING vec2 offset;  // from the splat's centre, in standard deviations along its two axes
flat VW_VARYING vec4 splatColor;  // with its opacity as alpha

#ifdef VW_VERTEX
uniform mat4 projectionMatrix;
uniform vec2 viewport;  // its width and height in pixels
uniform vec4 clipPlanes[VW_MAX_PLANES];
uniform vec4 fog;  // the fog's colour and density
uniform int splatCount;
uniform int firstRank;  // the place in the order at which this draw call starts
uniform highp usampler2D order;
uniform highp sampler2D centers;  // with the index of each one's cloud as w
uniform highp sampler2D attributes;  // the texels of geometry/splat_data.py, cloud after cloud
// Each cloud has five texels. Three are the rows of its model-view matrix. The fourth has its
// first splat, the row at which its attributes start, its texels per splat, and whether it is
// antialiased. The fifth has the eye in its own space, in homogeneous coordinates.
uniform highp sampler2D clouds;

ivec2 at(int index) {
  return ivec2(index & ((1 << VW_LOG2_TEXTURE_WIDTH) - 1), index >> VW_LOG2_TEXTURE_WIDTH);
}

mat3 rotationMatrix(vec4 q) {
  vec3 x2 = 2.0 * q.xyz * q.x, y2 = 2.0 * q.xyz * q.y, z2 = 2.0 * q.xyz * q.z, w2 = 2.0 * q.xyz * q.w;
  return mat3(1.0 - y2.y - z2.z, x2.y + w2.z, x2.z - w2.y,
              x2.y - w2.z, 1.0 - x2.x - z2.z, y2.z + w2.x,
              x2.z + w2.y, y2.z - w2.x, 1.0 - x2.x - y2.y);
}

// Return the sum of four RGB coefficients, which three texels hold, each times a harmonic.
vec3 sumOfFour(int texel, vec4 basis) {
  vec4 a = texelFetch(attributes, at(texel), 0), b = texelFetch(attributes, at(texel + 1), 0);
  vec4 c = texelFetch(attributes, at(texel + 2), 0);
  return mat4x3(a.xyz, vec3(a.w, b.xy), vec3(b.zw, c.x), c.yzw) * basis;
}

// Return a splat's colour along a unit direction, with the basis of geometry/harmonics.py.
vec3 colorAlong(vec3 direction, int texel, int texelCount) {
  if (texelCount == 1) return texelFetch(attributes, at(texel), 0).rgb;
  float x = direction.x, y = direction.y, z = direction.z, xx = x * x, yy = y * y, zz = z * z;
  vec3 color = sumOfFour(texel, vec4(1.0, 0.48860251 * vec3(-y, z, -x)));
  if (texelCount == 3) return color;
  color += sumOfFour(texel + 3,
    vec4(1.09254843 * x * y, -1.09254843 * y * z, 0.31539157 * (3.0 * zz - 1.0), -1.09254843 * x * z));
  float ninth = 0.54627422 * (xx - yy);
  if (texelCount == 7) return color + ninth * texelFetch(attributes, at(texel + 6), 0).rgb;
  color += sumOfFour(texel + 6, vec4(ninth, -0.59004359 * y * (3.0 * xx - yy),
    2.89061144 * x * y * z, -0.45704580 * y * (5.0 * zz - 1.0)));
  return color + sumOfFour(texel + 9, vec4(0.37317633 * z * (5.0 * zz - 3.0),
    -0.45704580 * x * (5.0 * zz - 1.0), 1.44530572 * z * (xx - yy), -0.59004359 * x * (xx - 3.0 * yy)));
}

void main() {
  gl_Position = vec4(0.0, 0.0, -2.0, 1.0);  // This is outside the clip volume.
  int rank = firstRank + gl_InstanceID * VW_QUADS_PER_INSTANCE + (gl_VertexID >> 2);
  if (rank >= splatCount) return;
  int splat = int(texelFetch(order, at(rank), 0).r);
  vec4 center = texelFetch(centers, at(splat), 0);
  int cloudStart = 5 * int(center.w);
  mat3x4 rows = mat3x4(texelFetch(clouds, at(cloudStart), 0),
    texelFetch(clouds, at(cloudStart + 1), 0), texelFetch(clouds, at(cloudStart + 2), 0));
  vec4 eye = vec4(vec4(center.xyz, 1.0) * rows, 1.0), clip = projectionMatrix * eye;
  if (center.w < 0.0 || abs(clip.z) > clip.w) return;
  for (int i = 0; i < VW_MAX_PLANES; i++) {
    if (dot(clipPlanes[i], eye) < 0.0) return;
  }

  ivec4 cloud = ivec4(texelFetch(clouds, at(cloudStart + 3), 0));
  int texel = (cloud.y << VW_LOG2_TEXTURE_WIDTH) + (splat - cloud.x) * cloud.z;
  vec4 logScalesAndOpacity = texelFetch(attributes, at(texel), 0);
  mat3 rotation = rotationMatrix(normalize(texelFetch(attributes, at(texel + 1), 0)));

  // The Jacobian of the projection at the centre takes the splat's axes to the picture.
  vec2 clamped = clamp(clip.xy / clip.w, -VW_SPLATS_MAX_NDC, VW_SPLATS_MAX_NDC);
  mat4 projectionRows = transpose(projectionMatrix);
  mat3 axes = transpose(mat3(rows)) * rotation;
  vec3 scales = exp(logScalesAndOpacity.xyz) / (2.0 * clip.w);
  vec3 alongX = (projectionRows[0] - clamped.x * projectionRows[3]).xyz * axes * scales * viewport.x;
  vec3 alongY = (projectionRows[1] - clamped.y * projectionRows[3]).xyz * axes * scales * viewport.y;
  vec3 area = cross(alongX, alongY);
  float xx = dot(alongX, alongX), xy = dot(alongX, alongY), yy = dot(alongY, alongY);
  float determinant = dot(area, area) + VW_SPLATS_DILATION * (xx + yy + VW_SPLATS_DILATION);
  float opacity = logScalesAndOpacity.w;
  if (cloud.w > 0) opacity *= sqrt(dot(area, area) / determinant);
  if (opacity < VW_SPLATS_MIN_ALPHA) return;

  // The ellipse's axes are the eigenvectors of the covariance.
  float majorVariance = (xx + yy) / 2.0 + length(vec2((xx - yy) / 2.0, xy));
  vec2 major = xx >= yy ? vec2(majorVariance - yy, xy) : vec2(xy, majorVariance - xx);
  major = dot(major, major) > 1e-12 ? normalize(major) : vec2(1.0, 0.0);
  majorVariance += VW_SPLATS_DILATION;
  vec2 deviations = sqrt(vec2(majorVariance, determinant / majorVariance));
  float reach = min(sqrt(2.0 * log(opacity / VW_SPLATS_MIN_ALPHA)), VW_SPLATS_REACH);
  offset = reach * vec2(((gl_VertexID + 1) & 2) - 1, (gl_VertexID & 2) - 1);
  vec2 inPixels = mat2(major, -major.y, major.x) * (offset * deviations);
  gl_Position = vec4(clip.xyz / clip.w + vec3(2.0 * inPixels / viewport, 0.0), 1.0);

  vec4 eyeInCloud = texelFetch(clouds, at(cloudStart + 4), 0);
  vec3 direction = normalize(center.xyz * eyeInCloud.w - eyeInCloud.xyz);
  vec3 color = max(colorAlong(direction, texel + 2, cloud.z - 2), 0.0);
  if (fog.a != 0.0) color = mix(fog.rgb, min(color, 1.0), vw_fogVisibility(length(eye.xyz), fog.a));
  splatColor = vec4(color, opacity);
}

#else
// Only the splats between two layers of translucent fragments are drawn. See passes/blend.ts.
uniform highp sampler2D fartherPeel, nearerPeel;
uniform bvec2 hasPeels;
out vec4 fragColor;

float layerDepth(highp sampler2D peel) {
  return 1.0 - texelFetch(peel, ivec2(gl_FragCoord.xy), 0).r;
}

void main() {
  if (hasPeels.x && gl_FragCoord.z > layerDepth(fartherPeel)) discard;
  if (hasPeels.y && gl_FragCoord.z <= layerDepth(nearerPeel)) discard;
  float squared = dot(offset, offset), alpha = splatColor.a * exp(-0.5 * squared);
  if (squared > VW_SPLATS_REACH * VW_SPLATS_REACH || alpha < VW_SPLATS_MIN_ALPHA) discard;
  fragColor = vec4(splatColor.rgb, 1.0) * min(alpha, VW_SPLATS_MAX_ALPHA);
}
#endif
