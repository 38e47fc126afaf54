// Made by generate.py from vwnotebook/drawlist/records.py. Do not edit.
export const MAX_LIGHTS = 32 as const;
export const MIN_RADIUS = 0.7072 as const;
export const LETTERING = {"rim": 2, "gap": 6, "leading": 1.2} as const;
export const OPAQUE = 0.998 as const;
export const MAPS = ["color", "opacity", "normal", "emission", "specular", "metallic", "roughness", "occlusion", "transmission", "specular_strength"] as const;
export const CUT_SLACK = 1e-05 as const;
export const EDGE_LIFT = 3 as const;
export const MAX_EDGE_LIFT = 0.008 as const;
export const NAN_ROW = 1000 as const;
export const FARTHEST = 1000 as const;
export const STEPS = 256 as const;
export const BORDER_MARGIN = 0.015625 as const;
export const MAP_COLUMNS = ["colorMap", "opacityMap", "normalMap", "emissionMap", "specularMap", "metallicMap", "roughnessMap", "occlusionMap", "transmissionMap", "specularStrengthMap"] as const;
export const SHADER_REACH = {"perspective": 1000, "orthographic": 100} as const;
export const MAX_PLANES = 6 as const;
export const ORBIT_PER_PIXEL = 0.007 as const;
export const STEEPEST = 89.9 as const;
export const LONGEST_FRAME = 0.25 as const;
export const IMAGE = 1 as const;
export const TRANSLUCENT = 2 as const;
export const SHADOWS = {"lights": 4, "size": 1024, "lift": 2, "alpha": 0.5, "widest": 60, "margin": 1.02, "depthRatio": 2000, "sky": 4e-06, "flat": 0.001, "up": [0.37, 0.9, 0.23]} as const;
export const COORDINATES = ["uvs", "uvs2", "normal", "position", "reflection"] as const;
export const TONE_MAPPINGS = [null, "neutral", "aces", "reinhard"] as const;
export const COLORBAR_LAYOUT = {"margin": 12, "width": 12, "column": 84, "font": 11, "tallest": 220, "smallest": 150} as const;

export const PLACEMENT = {
  Kind: Int32Array,
  width: 3,
  vec4s: 0,
  at: {"parent": 0, "rank": 1, "node": 2},
  read: (rows: ArrayLike<number>, at: number) => ({
    parent: rows[at + 0],
    rank: rows[at + 1],
    node: rows[at + 2],
  }),
};
export type PlacementRow = ReturnType<typeof PLACEMENT.read>;

export const NODE = {
  Kind: Float64Array,
  width: 21,
  vec4s: 0,
  at: {"localMatrix": 0, "visible": 12, "shape": 13, "light": 14, "captions": 15, "draggable": 16, "billboard": 17},
  read: (rows: ArrayLike<number>, at: number) => ({
    localMatrix: [rows[at + 0], rows[at + 1], rows[at + 2], rows[at + 3], rows[at + 4], rows[at + 5], rows[at + 6], rows[at + 7], rows[at + 8], rows[at + 9], rows[at + 10], rows[at + 11]],
    visible: rows[at + 12] > 0,
    shape: rows[at + 13],
    light: rows[at + 14],
    captions: rows[at + 15],
    draggable: rows[at + 16] > 0,
    billboard: [rows[at + 17], rows[at + 18], rows[at + 19], rows[at + 20]],
  }),
};
export type NodeRow = ReturnType<typeof NODE.read>;

export const SHAPE = {
  Kind: Float32Array,
  width: 16,
  vec4s: 0,
  at: {"geometry": 0, "material": 1, "backMaterial": 2, "edgeMaterial": 3, "shader": 4, "coloring": 5, "drawMode": 6, "normalMode": 7, "shading": 8, "cullBackFaces": 9, "castsShadow": 10, "convex": 11, "skin": 12, "lineWidth": 13, "pointSize": 14, "layout": 15},
  read: (rows: ArrayLike<number>, at: number) => ({
    geometry: rows[at + 0],
    material: rows[at + 1],
    backMaterial: rows[at + 2],
    edgeMaterial: rows[at + 3],
    shader: rows[at + 4],
    coloring: rows[at + 5],
    drawMode: (["solid", "wireframe", "points"] as const)[rows[at + 6]],
    normalMode: (["auto", "vertex", "face"] as const)[rows[at + 7]],
    shading: (["phong", "gouraud"] as const)[rows[at + 8]],
    cullBackFaces: rows[at + 9] > 0,
    castsShadow: rows[at + 10] > 0,
    convex: rows[at + 11] > 0,
    skin: rows[at + 12],
    lineWidth: rows[at + 13],
    pointSize: rows[at + 14],
    layout: rows[at + 15],
  }),
};
export type ShapeRow = ReturnType<typeof SHAPE.read>;

export const COLORING = {
  Kind: Float64Array,
  width: 8,
  vec4s: 0,
  at: {"values": 0, "colormap": 1, "numbers": 2, "per": 3, "scale": 4, "start": 6, "range": 7},
  read: (rows: ArrayLike<number>, at: number) => ({
    values: rows[at + 0],
    colormap: rows[at + 1],
    numbers: rows[at + 2],
    per: (["vertex", "face", "copy"] as const)[rows[at + 3]],
    scale: [rows[at + 4], rows[at + 5]],
    start: rows[at + 6],
    range: rows[at + 7],
  }),
};
export type ColoringRow = ReturnType<typeof COLORING.read>;

export const LAYOUT = {
  Kind: Float64Array,
  width: 5,
  vec4s: 0,
  at: {"matrices": 0, "colors": 1, "origin": 2},
  read: (rows: ArrayLike<number>, at: number) => ({
    matrices: rows[at + 0],
    colors: rows[at + 1],
    origin: [rows[at + 2], rows[at + 3], rows[at + 4]],
  }),
};
export type LayoutRow = ReturnType<typeof LAYOUT.read>;

export const GEOMETRY = {
  Kind: Int32Array,
  width: 1,
  vec4s: 0,
  at: {"surface": 0},
  read: (rows: ArrayLike<number>, at: number) => ({
    surface: rows[at + 0],
  }),
};
export type GeometryRow = ReturnType<typeof GEOMETRY.read>;

export const MATERIAL = {
  Kind: Float32Array,
  width: 38,
  vec4s: 7,
  at: {"ambient": 0, "shininess": 3, "diffuse": 4, "opacity": 7, "specular": 8, "lit": 11, "emission": 12, "tintsDiffuse": 15, "vertexAmbient": 16, "cutoff": 17, "normalScale": 18, "physical": 19, "metallic": 20, "roughness": 21, "transmission": 22, "occlusionStrength": 23, "emissionStrength": 24, "specularStrength": 25, "maskedOpacity": 26, "colorMap": 28, "opacityMap": 29, "normalMap": 30, "emissionMap": 31, "specularMap": 32, "metallicMap": 33, "roughnessMap": 34, "occlusionMap": 35, "transmissionMap": 36, "specularStrengthMap": 37},
  read: (rows: ArrayLike<number>, at: number) => ({
    ambient: [rows[at + 0], rows[at + 1], rows[at + 2]],
    shininess: rows[at + 3],
    diffuse: [rows[at + 4], rows[at + 5], rows[at + 6]],
    opacity: rows[at + 7],
    specular: [rows[at + 8], rows[at + 9], rows[at + 10]],
    lit: rows[at + 11] > 0,
    emission: [rows[at + 12], rows[at + 13], rows[at + 14]],
    tintsDiffuse: rows[at + 15] > 0,
    vertexAmbient: rows[at + 16],
    cutoff: rows[at + 17],
    normalScale: rows[at + 18],
    physical: rows[at + 19] > 0,
    metallic: rows[at + 20],
    roughness: rows[at + 21],
    transmission: rows[at + 22],
    occlusionStrength: rows[at + 23],
    emissionStrength: rows[at + 24],
    specularStrength: rows[at + 25],
    maskedOpacity: rows[at + 26],
    colorMap: rows[at + 28],
    opacityMap: rows[at + 29],
    normalMap: rows[at + 30],
    emissionMap: rows[at + 31],
    specularMap: rows[at + 32],
    metallicMap: rows[at + 33],
    roughnessMap: rows[at + 34],
    occlusionMap: rows[at + 35],
    transmissionMap: rows[at + 36],
    specularStrengthMap: rows[at + 37],
  }),
};
export type MaterialRow = ReturnType<typeof MATERIAL.read>;

export const TEXTURE = {
  Kind: Float64Array,
  width: 11,
  vec4s: 0,
  at: {"image": 0, "wrapU": 1, "wrapV": 2, "nearest": 3, "coordinates": 4, "toU": 5, "toV": 8},
  read: (rows: ArrayLike<number>, at: number) => ({
    image: rows[at + 0],
    wrapU: (["repeat", "clamp", "mirror"] as const)[rows[at + 1]],
    wrapV: (["repeat", "clamp", "mirror"] as const)[rows[at + 2]],
    nearest: rows[at + 3] > 0,
    coordinates: (["uvs", "uvs2", "normal", "position", "reflection"] as const)[rows[at + 4]],
    toU: [rows[at + 5], rows[at + 6], rows[at + 7]],
    toV: [rows[at + 8], rows[at + 9], rows[at + 10]],
  }),
};
export type TextureRow = ReturnType<typeof TEXTURE.read>;

export const LIGHT = {
  Kind: Float64Array,
  width: 32,
  vec4s: 8,
  at: {"position": 0, "ambient": 4, "spotExponent": 7, "diffuse": 8, "spotCutoff": 11, "specular": 12, "spotCosCutoff": 15, "spotDirection": 16, "beamWidth": 19, "attenuation": 20, "radius": 23, "radiance": 24, "equation": 27, "unit": 28, "scope": 29, "shadow": 31},
  read: (rows: ArrayLike<number>, at: number) => ({
    position: [rows[at + 0], rows[at + 1], rows[at + 2], rows[at + 3]],
    ambient: [rows[at + 4], rows[at + 5], rows[at + 6]],
    spotExponent: rows[at + 7],
    diffuse: [rows[at + 8], rows[at + 9], rows[at + 10]],
    spotCutoff: rows[at + 11],
    specular: [rows[at + 12], rows[at + 13], rows[at + 14]],
    spotCosCutoff: rows[at + 15],
    spotDirection: [rows[at + 16], rows[at + 17], rows[at + 18]],
    beamWidth: rows[at + 19],
    attenuation: [rows[at + 20], rows[at + 21], rows[at + 22]],
    radius: rows[at + 23],
    radiance: [rows[at + 24], rows[at + 25], rows[at + 26]],
    equation: (["opengl", "x3d", "gltf"] as const)[rows[at + 27]],
    unit: rows[at + 28],
    scope: [rows[at + 29], rows[at + 30]],
    shadow: rows[at + 31],
  }),
};
export type LightRow = ReturnType<typeof LIGHT.read>;

export const SURFACE = {
  Kind: Float64Array,
  width: 13,
  vec4s: 0,
  at: {"positions": 0, "normals": 1, "uvs": 2, "colors": 3, "uvs2": 4, "triangles": 5, "lines": 6, "points": 7, "faceOf": 8, "creaseAngle": 9, "origin": 10},
  read: (rows: ArrayLike<number>, at: number) => ({
    positions: rows[at + 0],
    normals: rows[at + 1],
    uvs: rows[at + 2],
    colors: rows[at + 3],
    uvs2: rows[at + 4],
    triangles: rows[at + 5],
    lines: rows[at + 6],
    points: rows[at + 7],
    faceOf: rows[at + 8],
    creaseAngle: rows[at + 9],
    origin: [rows[at + 10], rows[at + 11], rows[at + 12]],
  }),
};
export type SurfaceRow = ReturnType<typeof SURFACE.read>;
