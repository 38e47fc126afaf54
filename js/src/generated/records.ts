// Made by generate.py from vwnotebook/drawlist/records.py. Do not edit.
export const MOST_LIGHTS = 32;
export const LEAST_RADIUS = 0.7072;
export const LETTERING = {'rim': 2, 'gap': 6, 'leading': 1.2};
export const OPAQUE = 0.998;
export const CUT_SLACK = 1e-05;
export const EDGE_LIFT = 3;
export const MOST_EDGE_LIFT = 0.008;
export const NAN_ROW = 1000;
export const FARTHEST = 1000;
export const MOST_PLANES = 6;
export const ORBIT_PER_PIXEL = 0.007;
export const COLORBAR_LAYOUT = {'margin': 12, 'width': 12, 'column': 84, 'font': 11, 'tallest': 220, 'smallest': 150};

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
  width: 17,
  vec4s: 0,
  at: {"localMatrix": 0, "visible": 12, "shape": 13, "light": 14, "captions": 15, "draggable": 16},
  read: (rows: ArrayLike<number>, at: number) => ({
    localMatrix: [rows[at + 0], rows[at + 1], rows[at + 2], rows[at + 3], rows[at + 4], rows[at + 5], rows[at + 6], rows[at + 7], rows[at + 8], rows[at + 9], rows[at + 10], rows[at + 11]],
    visible: rows[at + 12] > 0,
    shape: rows[at + 13],
    light: rows[at + 14],
    captions: rows[at + 15],
    draggable: rows[at + 16] > 0,
  }),
};
export type NodeRow = ReturnType<typeof NODE.read>;

export const SHAPE = {
  Kind: Float32Array,
  width: 12,
  vec4s: 0,
  at: {"geometry": 0, "material": 1, "edgeMaterial": 2, "shader": 3, "coloring": 4, "drawMode": 5, "normalMode": 6, "shading": 7, "cullBackFaces": 8, "lineWidth": 9, "pointSize": 10, "layout": 11},
  read: (rows: ArrayLike<number>, at: number) => ({
    geometry: rows[at + 0],
    material: rows[at + 1],
    edgeMaterial: rows[at + 2],
    shader: rows[at + 3],
    coloring: rows[at + 4],
    drawMode: (["solid", "wireframe", "points"] as const)[rows[at + 5]],
    normalMode: (["auto", "vertex", "face"] as const)[rows[at + 6]],
    shading: (["phong", "gouraud"] as const)[rows[at + 7]],
    cullBackFaces: rows[at + 8] > 0,
    lineWidth: rows[at + 9],
    pointSize: rows[at + 10],
    layout: rows[at + 11],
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
  width: 24,
  vec4s: 5,
  at: {"ambient": 0, "shininess": 3, "diffuse": 4, "opacity": 7, "specular": 8, "lit": 11, "emission": 12, "tintsDiffuse": 15, "vertexAmbient": 16, "texture": 20, "clampU": 21, "clampV": 22, "nearest": 23},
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
    texture: rows[at + 20],
    clampU: rows[at + 21] > 0,
    clampV: rows[at + 22] > 0,
    nearest: rows[at + 23] > 0,
  }),
};
export type MaterialRow = ReturnType<typeof MATERIAL.read>;

export const LIGHT = {
  Kind: Float64Array,
  width: 28,
  vec4s: 7,
  at: {"position": 0, "ambient": 4, "spotExponent": 7, "diffuse": 8, "spotCutoff": 11, "specular": 12, "spotCosCutoff": 15, "spotDirection": 16, "beamWidth": 19, "attenuation": 20, "radius": 23, "x3d": 24, "unit": 25, "scope": 26},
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
    x3d: rows[at + 24] > 0,
    unit: rows[at + 25],
    scope: [rows[at + 26], rows[at + 27]],
  }),
};
export type LightRow = ReturnType<typeof LIGHT.read>;

export const SURFACE = {
  Kind: Float64Array,
  width: 12,
  vec4s: 0,
  at: {"positions": 0, "normals": 1, "uvs": 2, "colors": 3, "triangles": 4, "lines": 5, "points": 6, "faceOf": 7, "creaseAngle": 8, "origin": 9},
  read: (rows: ArrayLike<number>, at: number) => ({
    positions: rows[at + 0],
    normals: rows[at + 1],
    uvs: rows[at + 2],
    colors: rows[at + 3],
    triangles: rows[at + 4],
    lines: rows[at + 5],
    points: rows[at + 6],
    faceOf: rows[at + 7],
    creaseAngle: rows[at + 8],
    origin: [rows[at + 9], rows[at + 10], rows[at + 11]],
  }),
};
export type SurfaceRow = ReturnType<typeof SURFACE.read>;
