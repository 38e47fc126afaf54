// Made by generate.py from vwnotebook/drawlist/records.py. Do not edit.
export const MAX_LIGHTS = 32 as const;
export const MIN_POINT_RADIUS = 0.7072 as const;
export const CAPTION_LAYOUT = {"rim": 2, "gap": 6, "clearance": 3, "leading": 1.2, "tall": 1.5, "baseline": 0.346, "transparent": 0.5} as const;
export const CLIP_TOLERANCE = 1e-05 as const;
export const EDGE_LIFT = 3 as const;
export const MAX_EDGE_LIFT = 0.008 as const;
export const NAN_ROW = 1000 as const;
export const MAX_COLORMAP_COORDINATE = 1000 as const;
export const COLORMAP_SIZE = 256 as const;
export const BORDER_MARGIN = 0.015625 as const;
export const WELD_STEPS = 4194304 as const;
export const ANGLE_TOLERANCE = 0.05 as const;
export const FRAME_HEAD_START = 0.01 as const;
export const CONTAINMENT_SAMPLES = 8 as const;
export const SIDES = {"front": [0, 0], "back": [180, 0], "left": [-90, 0], "right": [90, 0], "top": [0, 90], "bottom": [0, -90]} as const;
export const CUTS = {"tolerance": 1e-06, "layerDepth": 0.0005, "maxLayerShare": 0.005, "maxLayer": 12, "sizeTolerance": 0.0005, "maxCopies": 2000} as const;
export const OUTLINE_WIDTH = 2 as const;
export const ORBIT_PER_PIXEL = 0.007 as const;
export const MAX_ORBIT_ELEVATION = 89.9 as const;
export const CAMERA_ORBIT = {"maxElevation": 89.99999, "minCosineAlongZ": 0.999} as const;
export const IMAGE = 1 as const;
export const TRANSLUCENT = 2 as const;
export const MAPS = ["color", "opacity", "normal", "emission", "specular", "metallic", "roughness", "occlusion", "transmission", "specular_strength"] as const;
export const MAP_COLUMNS = ["colorMap", "opacityMap", "normalMap", "emissionMap", "specularMap", "metallicMap", "roughnessMap", "occlusionMap", "transmissionMap", "specularStrengthMap"] as const;
export const SHADER_REACH = {"perspective": 1000, "orthographic": 100} as const;
export const MAX_PLANES = 6 as const;
export const MAX_FRAME_SECONDS = 0.25 as const;
export const SHADOWS = {"lights": 4, "size": 1024, "lift": 2, "alpha": 0.5, "widest": 60, "margin": 1.02, "depthRatio": 2000, "sky": 4e-06, "flat": 0.001, "up": [0.37, 0.9, 0.23]} as const;
export const COORDINATES = ["uvs", "uvs2", "normal", "position", "reflection"] as const;
export const TONE_MAPPINGS = [null, "neutral", "aces", "reinhard"] as const;
export const COLORBAR_LAYOUT = {"margin": 12, "width": 12, "font": 11, "line": 14, "row": 17, "tick": 4, "gap": 7, "tallest": 220, "smallest": 150, "percent": 50} as const;
export const STUDIO = {"color": [0.42, 0.65, 0.92], "keyDirection": [-0.45, 0.6, 0.66], "key": [0.53, 0.515, 0.485], "fill": [0.205, 0.215, 0.235], "fillGradient": [0.04, 0.05, 0.12], "ambientFill": 0.16, "scalarShading": 0.4, "specular": 0.5, "fullShininess": 24.0, "gloss": 0.16, "glossShininess": 36.0, "sheen": 0.075, "terminator": 4.0, "knee": 0.84, "ceiling": 0.98, "physicalKey": 0.62, "physicalFill": 0.55, "occlusionTile": 4, "occlusionDirections": 4, "occlusionSteps": 6, "occlusionMinRadius": 0.003, "occlusionRadius": 0.25, "occlusionThickness": 0.2, "occlusionBias": 0.06, "occlusionStrength": 0.85, "scalarOcclusion": 0.35, "blurSlope": 6.0, "flatBlurRadius": 0.022, "flatBlurPairs": 8, "flatBlurBend": 0.15, "eyeDomeSamples": 16, "eyeDomeRadius": 0.006, "eyeDomeSlope": 4.0, "eyeDomeStrength": 0.5, "pointRelief": 0.7, "depthCue": 0.35, "pointMinBrightness": 0.42, "groundMargin": 0.01, "groundSize": 128, "groundExtent": 1.9, "groundHeights": [0.03, 0.15, 0.5, 2.0], "groundBlurs": [0.025, 0.07, 0.16, 0.3], "groundBlurTexels": 27, "groundDarkness": [0.2, 0.22, 0.2, 0.15], "groundBorder": 0.12, "maxFloorThickness": 0.01, "gridExtent": 4.0, "gridCells": 4.0, "gridColor": [0.5, 0.52, 0.56, 0.55]} as const;
export const CELL_TABLES: Record<number, { edges: number[][]; polygons: number[][][] }> = {"4": {"edges": [[0, 1], [0, 2], [0, 3], [1, 2], [1, 3], [2, 3]], "polygons": [[], [[0, 1, 2]], [[0, 4, 3]], [[1, 2, 4, 3]], [[1, 3, 5]], [[0, 3, 5, 2]], [[0, 4, 5, 1]], [[2, 4, 5]], [[2, 5, 4]], [[0, 1, 5, 4]], [[0, 2, 5, 3]], [[1, 5, 3]], [[1, 3, 4, 2]], [[0, 3, 4]], [[0, 2, 1]], []]}, "8": {"edges": [[0, 1], [0, 3], [0, 4], [1, 2], [1, 5], [2, 3], [2, 6], [3, 7], [4, 5], [4, 7], [5, 6], [6, 7]], "polygons": [[], [[0, 1, 2]], [[0, 4, 3]], [[1, 2, 4, 3]], [[3, 6, 5]], [[0, 1, 2], [3, 6, 5]], [[0, 4, 6, 5]], [[1, 2, 4, 6, 5]], [[1, 5, 7]], [[0, 5, 7, 2]], [[0, 4, 3], [1, 5, 7]], [[2, 4, 3, 5, 7]], [[1, 3, 6, 7]], [[0, 3, 6, 7, 2]], [[0, 4, 6, 7, 1]], [[2, 4, 6, 7]], [[2, 9, 8]], [[0, 1, 9, 8]], [[0, 4, 3], [2, 9, 8]], [[1, 9, 8, 4, 3]], [[2, 9, 8], [3, 6, 5]], [[0, 1, 9, 8], [3, 6, 5]], [[0, 4, 6, 5], [2, 9, 8]], [[1, 9, 8, 4, 6, 5]], [[1, 5, 7], [2, 9, 8]], [[0, 5, 7, 9, 8]], [[0, 4, 3], [1, 5, 7], [2, 9, 8]], [[3, 5, 7, 9, 8, 4]], [[1, 3, 6, 7], [2, 9, 8]], [[0, 3, 6, 7, 9, 8]], [[0, 4, 6, 7, 1], [2, 9, 8]], [[4, 6, 7, 9, 8]], [[4, 8, 10]], [[0, 1, 2], [4, 8, 10]], [[0, 8, 10, 3]], [[1, 2, 8, 10, 3]], [[3, 6, 5], [4, 8, 10]], [[0, 1, 2], [3, 6, 5], [4, 8, 10]], [[0, 8, 10, 6, 5]], [[1, 2, 8, 10, 6, 5]], [[1, 5, 7], [4, 8, 10]], [[0, 5, 7, 2], [4, 8, 10]], [[0, 8, 10, 3], [1, 5, 7]], [[2, 8, 10, 3, 5, 7]], [[1, 3, 6, 7], [4, 8, 10]], [[0, 3, 6, 7, 2], [4, 8, 10]], [[0, 8, 10, 6, 7, 1]], [[2, 8, 10, 6, 7]], [[2, 9, 10, 4]], [[0, 1, 9, 10, 4]], [[0, 2, 9, 10, 3]], [[1, 9, 10, 3]], [[2, 9, 10, 4], [3, 6, 5]], [[0, 1, 9, 10, 4], [3, 6, 5]], [[0, 2, 9, 10, 6, 5]], [[1, 9, 10, 6, 5]], [[1, 5, 7], [2, 9, 10, 4]], [[0, 5, 7, 9, 10, 4]], [[0, 2, 9, 10, 3], [1, 5, 7]], [[3, 5, 7, 9, 10]], [[1, 3, 6, 7], [2, 9, 10, 4]], [[0, 3, 6, 7, 9, 10, 4]], [[0, 2, 9, 10, 6, 7, 1]], [[6, 7, 9, 10]], [[6, 10, 11]], [[0, 1, 2], [6, 10, 11]], [[0, 4, 3], [6, 10, 11]], [[1, 2, 4, 3], [6, 10, 11]], [[3, 10, 11, 5]], [[0, 1, 2], [3, 10, 11, 5]], [[0, 4, 10, 11, 5]], [[1, 2, 4, 10, 11, 5]], [[1, 5, 7], [6, 10, 11]], [[0, 5, 7, 2], [6, 10, 11]], [[0, 4, 3], [1, 5, 7], [6, 10, 11]], [[2, 4, 3, 5, 7], [6, 10, 11]], [[1, 3, 10, 11, 7]], [[0, 3, 10, 11, 7, 2]], [[0, 4, 10, 11, 7, 1]], [[2, 4, 10, 11, 7]], [[2, 9, 8], [6, 10, 11]], [[0, 1, 9, 8], [6, 10, 11]], [[0, 4, 3], [2, 9, 8], [6, 10, 11]], [[1, 9, 8, 4, 3], [6, 10, 11]], [[2, 9, 8], [3, 10, 11, 5]], [[0, 1, 9, 8], [3, 10, 11, 5]], [[0, 4, 10, 11, 5], [2, 9, 8]], [[1, 9, 8, 4, 10, 11, 5]], [[1, 5, 7], [2, 9, 8], [6, 10, 11]], [[0, 5, 7, 9, 8], [6, 10, 11]], [[0, 4, 3], [1, 5, 7], [2, 9, 8], [6, 10, 11]], [[3, 5, 7, 9, 8, 4], [6, 10, 11]], [[1, 3, 10, 11, 7], [2, 9, 8]], [[0, 3, 10, 11, 7, 9, 8]], [[0, 4, 10, 11, 7, 1], [2, 9, 8]], [[4, 10, 11, 7, 9, 8]], [[4, 8, 11, 6]], [[0, 1, 2], [4, 8, 11, 6]], [[0, 8, 11, 6, 3]], [[1, 2, 8, 11, 6, 3]], [[3, 4, 8, 11, 5]], [[0, 1, 2], [3, 4, 8, 11, 5]], [[0, 8, 11, 5]], [[1, 2, 8, 11, 5]], [[1, 5, 7], [4, 8, 11, 6]], [[0, 5, 7, 2], [4, 8, 11, 6]], [[0, 8, 11, 6, 3], [1, 5, 7]], [[2, 8, 11, 6, 3, 5, 7]], [[1, 3, 4, 8, 11, 7]], [[3, 4, 8, 11, 7, 2, 0]], [[0, 8, 11, 7, 1]], [[2, 8, 11, 7]], [[2, 9, 11, 6, 4]], [[0, 1, 9, 11, 6, 4]], [[0, 2, 9, 11, 6, 3]], [[1, 9, 11, 6, 3]], [[2, 9, 11, 5, 3, 4]], [[9, 11, 5, 3, 4, 0, 1]], [[0, 2, 9, 11, 5]], [[1, 9, 11, 5]], [[1, 5, 7], [2, 9, 11, 6, 4]], [[0, 5, 7, 9, 11, 6, 4]], [[0, 2, 9, 11, 6, 3], [1, 5, 7]], [[3, 5, 7, 9, 11, 6]], [[3, 4, 2, 9, 11, 7, 1]], [[0, 3, 4], [7, 9, 11]], [[0, 2, 9, 11, 7, 1]], [[7, 9, 11]], [[7, 11, 9]], [[0, 1, 2], [7, 11, 9]], [[0, 4, 3], [7, 11, 9]], [[1, 2, 4, 3], [7, 11, 9]], [[3, 6, 5], [7, 11, 9]], [[0, 1, 2], [3, 6, 5], [7, 11, 9]], [[0, 4, 6, 5], [7, 11, 9]], [[1, 2, 4, 6, 5], [7, 11, 9]], [[1, 5, 11, 9]], [[0, 5, 11, 9, 2]], [[0, 4, 3], [1, 5, 11, 9]], [[2, 4, 3, 5, 11, 9]], [[1, 3, 6, 11, 9]], [[0, 3, 6, 11, 9, 2]], [[0, 4, 6, 11, 9, 1]], [[2, 4, 6, 11, 9]], [[2, 7, 11, 8]], [[0, 1, 7, 11, 8]], [[0, 4, 3], [2, 7, 11, 8]], [[1, 7, 11, 8, 4, 3]], [[2, 7, 11, 8], [3, 6, 5]], [[0, 1, 7, 11, 8], [3, 6, 5]], [[0, 4, 6, 5], [2, 7, 11, 8]], [[1, 7, 11, 8, 4, 6, 5]], [[1, 5, 11, 8, 2]], [[0, 5, 11, 8]], [[0, 4, 3], [1, 5, 11, 8, 2]], [[3, 5, 11, 8, 4]], [[1, 3, 6, 11, 8, 2]], [[0, 3, 6, 11, 8]], [[6, 11, 8, 2, 1, 0, 4]], [[4, 6, 11, 8]], [[4, 8, 10], [7, 11, 9]], [[0, 1, 2], [4, 8, 10], [7, 11, 9]], [[0, 8, 10, 3], [7, 11, 9]], [[1, 2, 8, 10, 3], [7, 11, 9]], [[3, 6, 5], [4, 8, 10], [7, 11, 9]], [[0, 1, 2], [3, 6, 5], [4, 8, 10], [7, 11, 9]], [[0, 8, 10, 6, 5], [7, 11, 9]], [[1, 2, 8, 10, 6, 5], [7, 11, 9]], [[1, 5, 11, 9], [4, 8, 10]], [[0, 5, 11, 9, 2], [4, 8, 10]], [[0, 8, 10, 3], [1, 5, 11, 9]], [[2, 8, 10, 3, 5, 11, 9]], [[1, 3, 6, 11, 9], [4, 8, 10]], [[0, 3, 6, 11, 9, 2], [4, 8, 10]], [[0, 8, 10, 6, 11, 9, 1]], [[2, 8, 10, 6, 11, 9]], [[2, 7, 11, 10, 4]], [[0, 1, 7, 11, 10, 4]], [[0, 2, 7, 11, 10, 3]], [[1, 7, 11, 10, 3]], [[2, 7, 11, 10, 4], [3, 6, 5]], [[0, 1, 7, 11, 10, 4], [3, 6, 5]], [[0, 2, 7, 11, 10, 6, 5]], [[1, 7, 11, 10, 6, 5]], [[1, 5, 11, 10, 4, 2]], [[0, 5, 11, 10, 4]], [[2, 1, 5, 11, 10, 3, 0]], [[3, 5, 11, 10]], [[1, 3, 6, 11, 10, 4, 2]], [[0, 3, 6, 11, 10, 4]], [[0, 2, 1], [6, 11, 10]], [[6, 11, 10]], [[6, 10, 9, 7]], [[0, 1, 2], [6, 10, 9, 7]], [[0, 4, 3], [6, 10, 9, 7]], [[1, 2, 4, 3], [6, 10, 9, 7]], [[3, 10, 9, 7, 5]], [[0, 1, 2], [3, 10, 9, 7, 5]], [[0, 4, 10, 9, 7, 5]], [[4, 10, 9, 7, 5, 1, 2]], [[1, 5, 6, 10, 9]], [[0, 5, 6, 10, 9, 2]], [[0, 4, 3], [1, 5, 6, 10, 9]], [[2, 4, 3, 5, 6, 10, 9]], [[1, 3, 10, 9]], [[0, 3, 10, 9, 2]], [[0, 4, 10, 9, 1]], [[2, 4, 10, 9]], [[2, 7, 6, 10, 8]], [[0, 1, 7, 6, 10, 8]], [[0, 4, 3], [2, 7, 6, 10, 8]], [[1, 7, 6, 10, 8, 4, 3]], [[2, 7, 5, 3, 10, 8]], [[7, 5, 3, 10, 8, 0, 1]], [[10, 8, 2, 7, 5, 0, 4]], [[1, 7, 5], [4, 10, 8]], [[1, 5, 6, 10, 8, 2]], [[0, 5, 6, 10, 8]], [[0, 4, 3], [1, 5, 6, 10, 8, 2]], [[5, 6, 10, 8, 4, 3]], [[1, 3, 10, 8, 2]], [[0, 3, 10, 8]], [[10, 8, 2, 1, 0, 4]], [[4, 10, 8]], [[4, 8, 9, 7, 6]], [[0, 1, 2], [4, 8, 9, 7, 6]], [[0, 8, 9, 7, 6, 3]], [[8, 9, 7, 6, 3, 1, 2]], [[3, 4, 8, 9, 7, 5]], [[0, 1, 2], [3, 4, 8, 9, 7, 5]], [[0, 8, 9, 7, 5]], [[8, 9, 7, 5, 1, 2]], [[1, 5, 6, 4, 8, 9]], [[5, 6, 4, 8, 9, 2, 0]], [[8, 9, 1, 5, 6, 3, 0]], [[2, 8, 9], [3, 5, 6]], [[1, 3, 4, 8, 9]], [[3, 4, 8, 9, 2, 0]], [[0, 8, 9, 1]], [[2, 8, 9]], [[2, 7, 6, 4]], [[0, 1, 7, 6, 4]], [[0, 2, 7, 6, 3]], [[1, 7, 6, 3]], [[2, 7, 5, 3, 4]], [[7, 5, 3, 4, 0, 1]], [[0, 2, 7, 5]], [[1, 7, 5]], [[1, 5, 6, 4, 2]], [[0, 5, 6, 4]], [[2, 1, 5, 6, 3, 0]], [[3, 5, 6]], [[1, 3, 4, 2]], [[0, 3, 4]], [[0, 2, 1]], []]}};

export const PLACEMENT = {
  Kind: Int32Array,
  width: 3,
  vec4s: 0,
  at: {"parent": 0, "rank": 1, "node": 2},
  read: (rows: ArrayLike<number>, offset: number) => ({
    parent: rows[offset + 0],
    rank: rows[offset + 1],
    node: rows[offset + 2],
  }),
};
export type PlacementRow = ReturnType<typeof PLACEMENT.read>;

export const NODE = {
  Kind: Float64Array,
  width: 23,
  vec4s: 0,
  at: {"localMatrix": 0, "visible": 12, "shape": 13, "light": 14, "captions": 15, "draggable": 16, "billboard": 17, "shownFrame": 21, "frameNumber": 22},
  read: (rows: ArrayLike<number>, offset: number) => ({
    localMatrix: [rows[offset + 0], rows[offset + 1], rows[offset + 2], rows[offset + 3], rows[offset + 4], rows[offset + 5], rows[offset + 6], rows[offset + 7], rows[offset + 8], rows[offset + 9], rows[offset + 10], rows[offset + 11]],
    visible: rows[offset + 12] > 0,
    shape: rows[offset + 13],
    light: rows[offset + 14],
    captions: rows[offset + 15],
    draggable: rows[offset + 16] > 0,
    billboard: [rows[offset + 17], rows[offset + 18], rows[offset + 19], rows[offset + 20]],
    shownFrame: rows[offset + 21],
    frameNumber: rows[offset + 22],
  }),
};
export type NodeRow = ReturnType<typeof NODE.read>;

export const SHAPE = {
  Kind: Float32Array,
  width: 34,
  vec4s: 0,
  at: {"geometry": 0, "material": 1, "backMaterial": 2, "edgeMaterial": 3, "edgeAngle": 4, "isolineMaterial": 5, "outlineMaterial": 6, "shader": 7, "coloring": 8, "hasScalars": 9, "hasColorbar": 10, "drawMode": 11, "normalMode": 12, "shading": 13, "cullBackFaces": 14, "castsShadow": 15, "convex": 16, "skin": 17, "hasSkin": 18, "hasMorphWeights": 19, "lineWidth": 20, "pointSize": 21, "pointRadius": 22, "pointFractions": 23, "hasPointStyle": 24, "instances": 25, "mapBits": 26, "alphaSource": 28, "isGouraud": 30, "mayCastShadow": 32},
  read: (rows: ArrayLike<number>, offset: number) => ({
    geometry: rows[offset + 0],
    material: rows[offset + 1],
    backMaterial: rows[offset + 2],
    edgeMaterial: rows[offset + 3],
    edgeAngle: rows[offset + 4],
    isolineMaterial: rows[offset + 5],
    outlineMaterial: rows[offset + 6],
    shader: rows[offset + 7],
    coloring: rows[offset + 8],
    hasScalars: rows[offset + 9] > 0,
    hasColorbar: rows[offset + 10] > 0,
    drawMode: (["solid", "wireframe", "points"] as const)[rows[offset + 11]],
    normalMode: (["auto", "vertex", "face"] as const)[rows[offset + 12]],
    shading: (["phong", "gouraud"] as const)[rows[offset + 13]],
    cullBackFaces: rows[offset + 14] > 0,
    castsShadow: rows[offset + 15] > 0,
    convex: rows[offset + 16] > 0,
    skin: rows[offset + 17],
    hasSkin: rows[offset + 18] > 0,
    hasMorphWeights: rows[offset + 19] > 0,
    lineWidth: rows[offset + 20],
    pointSize: rows[offset + 21],
    pointRadius: rows[offset + 22],
    pointFractions: rows[offset + 23],
    hasPointStyle: rows[offset + 24] > 0,
    instances: rows[offset + 25],
    mapBits: [rows[offset + 26], rows[offset + 27]],
    alphaSource: [rows[offset + 28], rows[offset + 29]],
    isGouraud: [rows[offset + 30], rows[offset + 31]],
    mayCastShadow: [rows[offset + 32], rows[offset + 33]],
  }),
};
export type ShapeRow = ReturnType<typeof SHAPE.read>;

export const COLORING = {
  Kind: Float64Array,
  width: 14,
  vec4s: 0,
  at: {"values": 0, "colormap": 1, "numbers": 2, "names": 3, "levels": 4, "linearValues": 5, "cellValues": 6, "isLog": 7, "per": 8, "scale": 9, "start": 11, "range": 12, "hasAlpha": 13},
  read: (rows: ArrayLike<number>, offset: number) => ({
    values: rows[offset + 0],
    colormap: rows[offset + 1],
    numbers: rows[offset + 2],
    names: rows[offset + 3],
    levels: rows[offset + 4],
    linearValues: rows[offset + 5],
    cellValues: rows[offset + 6],
    isLog: rows[offset + 7] > 0,
    per: (["vertex", "face", "copy"] as const)[rows[offset + 8]],
    scale: [rows[offset + 9], rows[offset + 10]],
    start: rows[offset + 11],
    range: rows[offset + 12],
    hasAlpha: rows[offset + 13] > 0,
  }),
};
export type ColoringRow = ReturnType<typeof COLORING.read>;

export const INSTANCES = {
  Kind: Float64Array,
  width: 6,
  vec4s: 0,
  at: {"matrices": 0, "colors": 1, "origin": 2, "hasAlpha": 5},
  read: (rows: ArrayLike<number>, offset: number) => ({
    matrices: rows[offset + 0],
    colors: rows[offset + 1],
    origin: [rows[offset + 2], rows[offset + 3], rows[offset + 4]],
    hasAlpha: rows[offset + 5] > 0,
  }),
};
export type InstancesRow = ReturnType<typeof INSTANCES.read>;

export const GEOMETRY = {
  Kind: Int32Array,
  width: 5,
  vec4s: 0,
  at: {"mesh": 0, "colors": 1, "hasUvSets": 2, "hasAlpha": 4},
  read: (rows: ArrayLike<number>, offset: number) => ({
    mesh: rows[offset + 0],
    colors: rows[offset + 1],
    hasUvSets: [rows[offset + 2], rows[offset + 3]],
    hasAlpha: rows[offset + 4] > 0,
  }),
};
export type GeometryRow = ReturnType<typeof GEOMETRY.read>;

export const MATERIAL = {
  Kind: Float32Array,
  width: 57,
  vec4s: 7,
  at: {"ambient": 0, "shininess": 3, "diffuse": 4, "opacity": 7, "specular": 8, "lit": 11, "emission": 12, "tintsDiffuse": 15, "vertexAmbient": 16, "cutoff": 17, "normalScale": 18, "physical": 19, "metallic": 20, "roughness": 21, "transmission": 22, "occlusionStrength": 23, "emissionStrength": 24, "specularStrength": 25, "maskedOpacity": 26, "colorMap": 28, "opacityMap": 29, "normalMap": 30, "emissionMap": 31, "specularMap": 32, "metallicMap": 33, "roughnessMap": 34, "occlusionMap": 35, "transmissionMap": 36, "specularStrengthMap": 37, "isUncolored": 38, "alphaMode": 39, "alphaCutoff": 40, "blendOpacity": 41, "isVisible": 42, "isOpaque": 45, "isBlended": 48, "blocksLight": 51, "needsAlphaTest": 54},
  read: (rows: ArrayLike<number>, offset: number) => ({
    ambient: [rows[offset + 0], rows[offset + 1], rows[offset + 2]],
    shininess: rows[offset + 3],
    diffuse: [rows[offset + 4], rows[offset + 5], rows[offset + 6]],
    opacity: rows[offset + 7],
    specular: [rows[offset + 8], rows[offset + 9], rows[offset + 10]],
    lit: rows[offset + 11] > 0,
    emission: [rows[offset + 12], rows[offset + 13], rows[offset + 14]],
    tintsDiffuse: rows[offset + 15] > 0,
    vertexAmbient: rows[offset + 16],
    cutoff: rows[offset + 17],
    normalScale: rows[offset + 18],
    physical: rows[offset + 19] > 0,
    metallic: rows[offset + 20],
    roughness: rows[offset + 21],
    transmission: rows[offset + 22],
    occlusionStrength: rows[offset + 23],
    emissionStrength: rows[offset + 24],
    specularStrength: rows[offset + 25],
    maskedOpacity: rows[offset + 26],
    colorMap: rows[offset + 28],
    opacityMap: rows[offset + 29],
    normalMap: rows[offset + 30],
    emissionMap: rows[offset + 31],
    specularMap: rows[offset + 32],
    metallicMap: rows[offset + 33],
    roughnessMap: rows[offset + 34],
    occlusionMap: rows[offset + 35],
    transmissionMap: rows[offset + 36],
    specularStrengthMap: rows[offset + 37],
    isUncolored: rows[offset + 38] > 0,
    alphaMode: (["blend", "mask", "opaque"] as const)[rows[offset + 39]],
    alphaCutoff: rows[offset + 40],
    blendOpacity: rows[offset + 41] > 0,
    isVisible: [rows[offset + 42], rows[offset + 43], rows[offset + 44]],
    isOpaque: [rows[offset + 45], rows[offset + 46], rows[offset + 47]],
    isBlended: [rows[offset + 48], rows[offset + 49], rows[offset + 50]],
    blocksLight: [rows[offset + 51], rows[offset + 52], rows[offset + 53]],
    needsAlphaTest: [rows[offset + 54], rows[offset + 55], rows[offset + 56]],
  }),
  compute(rows: Record<number, number>, offset: number): void {
    rows[offset + 17] = (Number(rows[offset + 39] === (0.0)) ? (-1.0) : (Number(rows[offset + 39] === (1.0)) ? (rows[offset + 40] * (Number(rows[offset + 41] > (0.0)) ? rows[offset + 7] : (1.0))) : (0.0)));
    rows[offset + 26] = (Number(rows[offset + 41] > (0.0)) ? rows[offset + 7] : (1.0));
    rows[offset + 42] = Number((Number(rows[offset + 17] < (0.0)) ? rows[offset + 7] : (rows[offset + 26] * Number(rows[offset + 7] >= rows[offset + 17]))) > (0.0));
    rows[offset + 43] = Number((Number(rows[offset + 17] < (0.0)) ? rows[offset + 7] : (rows[offset + 26] * Number(rows[offset + 7] >= rows[offset + 17]))) > (0.0));
    rows[offset + 44] = Number((1.0) > (0.0));
    rows[offset + 45] = (Number((Number(rows[offset + 17] < (0.0)) ? rows[offset + 7] : (rows[offset + 26] * Number(rows[offset + 7] >= rows[offset + 17]))) >= (0.998)) & Number(rows[offset + 22] === (0.0)));
    rows[offset + 46] = (Number((Number(rows[offset + 17] < (0.0)) ? rows[offset + 7] : (rows[offset + 26] * Number(rows[offset + 7] >= rows[offset + 17]))) >= (0.998)) & Number(rows[offset + 22] === (0.0)));
    rows[offset + 47] = (Number((1.0) >= (0.998)) & Number(rows[offset + 22] === (0.0)));
    rows[offset + 48] = (Number((Number(rows[offset + 17] < (0.0)) ? rows[offset + 7] : (rows[offset + 26] * Number(rows[offset + 7] >= rows[offset + 17]))) > (0.0)) & ((0.0) | (1 - (Number((Number(rows[offset + 17] < (0.0)) ? rows[offset + 7] : (rows[offset + 26] * Number(rows[offset + 7] >= rows[offset + 17]))) >= (0.998)) & Number(rows[offset + 22] === (0.0))))));
    rows[offset + 49] = (Number((Number(rows[offset + 17] < (0.0)) ? rows[offset + 7] : (rows[offset + 26] * Number(rows[offset + 7] >= rows[offset + 17]))) > (0.0)) & (Number(rows[offset + 17] < (0.0)) | (1 - (Number((Number(rows[offset + 17] < (0.0)) ? rows[offset + 7] : (rows[offset + 26] * Number(rows[offset + 7] >= rows[offset + 17]))) >= (0.998)) & Number(rows[offset + 22] === (0.0))))));
    rows[offset + 50] = (Number((1.0) > (0.0)) & ((1.0) | (1 - (Number((1.0) >= (0.998)) & Number(rows[offset + 22] === (0.0))))));
    rows[offset + 51] = ((Number((Number(rows[offset + 17] < (0.0)) ? rows[offset + 7] : (rows[offset + 26] * Number(rows[offset + 7] >= rows[offset + 17]))) >= (0.5)) & Number(rows[offset + 22] <= (0.5))) & Number(rows[offset + 11] > (0.0)));
    rows[offset + 52] = ((Number((Number(rows[offset + 17] < (0.0)) ? rows[offset + 7] : (rows[offset + 26] * Number(rows[offset + 7] >= rows[offset + 17]))) >= (0.5)) & Number(rows[offset + 22] <= (0.5))) & Number(rows[offset + 11] > (0.0)));
    rows[offset + 53] = ((Number((1.0) >= (0.5)) & Number(rows[offset + 22] <= (0.5))) & Number(rows[offset + 11] > (0.0)));
    rows[offset + 54] = (0.0);
    rows[offset + 55] = Number(rows[offset + 17] !== (0.0));
    rows[offset + 56] = (1.0);
  },
};
export type MaterialRow = ReturnType<typeof MATERIAL.read>;

export const TEXTURE = {
  Kind: Float64Array,
  width: 12,
  vec4s: 0,
  at: {"image": 0, "wrapU": 1, "wrapV": 2, "nearest": 3, "coordinates": 4, "toU": 5, "toV": 8, "hasAlpha": 11},
  read: (rows: ArrayLike<number>, offset: number) => ({
    image: rows[offset + 0],
    wrapU: (["repeat", "clamp", "mirror"] as const)[rows[offset + 1]],
    wrapV: (["repeat", "clamp", "mirror"] as const)[rows[offset + 2]],
    nearest: rows[offset + 3] > 0,
    coordinates: (["uvs", "uvs2", "normal", "position", "reflection"] as const)[rows[offset + 4]],
    toU: [rows[offset + 5], rows[offset + 6], rows[offset + 7]],
    toV: [rows[offset + 8], rows[offset + 9], rows[offset + 10]],
    hasAlpha: rows[offset + 11] > 0,
  }),
};
export type TextureRow = ReturnType<typeof TEXTURE.read>;

export const LIGHT = {
  Kind: Float64Array,
  width: 42,
  vec4s: 8,
  at: {"position": 0, "ambient": 4, "spotExponent": 7, "diffuse": 8, "spotCutoff": 11, "specular": 12, "spotCosCutoff": 15, "spotDirection": 16, "beamWidth": 19, "attenuation": 20, "radius": 23, "radiance": 24, "equation": 27, "unit": 28, "scope": 29, "shadow": 31, "on": 32, "scoped": 33, "shadows": 34, "intensity": 35, "diffuseColor": 36, "specularColor": 39},
  read: (rows: ArrayLike<number>, offset: number) => ({
    position: [rows[offset + 0], rows[offset + 1], rows[offset + 2], rows[offset + 3]],
    ambient: [rows[offset + 4], rows[offset + 5], rows[offset + 6]],
    spotExponent: rows[offset + 7],
    diffuse: [rows[offset + 8], rows[offset + 9], rows[offset + 10]],
    spotCutoff: rows[offset + 11],
    specular: [rows[offset + 12], rows[offset + 13], rows[offset + 14]],
    spotCosCutoff: rows[offset + 15],
    spotDirection: [rows[offset + 16], rows[offset + 17], rows[offset + 18]],
    beamWidth: rows[offset + 19],
    attenuation: [rows[offset + 20], rows[offset + 21], rows[offset + 22]],
    radius: rows[offset + 23],
    radiance: [rows[offset + 24], rows[offset + 25], rows[offset + 26]],
    equation: (["opengl", "x3d", "gltf"] as const)[rows[offset + 27]],
    unit: rows[offset + 28],
    scope: [rows[offset + 29], rows[offset + 30]],
    shadow: rows[offset + 31],
    on: rows[offset + 32] > 0,
    scoped: rows[offset + 33] > 0,
    shadows: rows[offset + 34] > 0,
    intensity: rows[offset + 35],
    diffuseColor: [rows[offset + 36], rows[offset + 37], rows[offset + 38]],
    specularColor: [rows[offset + 39], rows[offset + 40], rows[offset + 41]],
  }),
  compute(rows: Record<number, number>, offset: number): void {
    rows[offset + 8] = (rows[offset + 35] * rows[offset + 36]);
    rows[offset + 9] = (rows[offset + 35] * rows[offset + 37]);
    rows[offset + 10] = (rows[offset + 35] * rows[offset + 38]);
    rows[offset + 12] = (rows[offset + 35] * rows[offset + 39]);
    rows[offset + 13] = (rows[offset + 35] * rows[offset + 40]);
    rows[offset + 14] = (rows[offset + 35] * rows[offset + 41]);
    rows[offset + 24] = (rows[offset + 35] * (Number(rows[offset + 27] === (1.0)) ? rows[offset + 36] : ((3.141592653589793) * (Number(rows[offset + 36] <= (0.04045)) ? (rows[offset + 36] / (12.92)) : (((Math.abs(rows[offset + 36]) + (0.055)) / (1.055)) ** (2.4))))));
    rows[offset + 25] = (rows[offset + 35] * (Number(rows[offset + 27] === (1.0)) ? rows[offset + 37] : ((3.141592653589793) * (Number(rows[offset + 37] <= (0.04045)) ? (rows[offset + 37] / (12.92)) : (((Math.abs(rows[offset + 37]) + (0.055)) / (1.055)) ** (2.4))))));
    rows[offset + 26] = (rows[offset + 35] * (Number(rows[offset + 27] === (1.0)) ? rows[offset + 38] : ((3.141592653589793) * (Number(rows[offset + 38] <= (0.04045)) ? (rows[offset + 38] / (12.92)) : (((Math.abs(rows[offset + 38]) + (0.055)) / (1.055)) ** (2.4))))));
    rows[offset + 15] = Math.cos((rows[offset + 11] * (0.017453292519943295)));
  },
};
export type LightRow = ReturnType<typeof LIGHT.read>;

export const MESH = {
  Kind: Float64Array,
  width: 15,
  vec4s: 0,
  at: {"positions": 0, "normals": 1, "uvs": 2, "colors": 3, "uvs2": 4, "triangles": 5, "lines": 6, "points": 7, "faceOfTriangle": 8, "cells": 9, "cellSize": 10, "creaseAngle": 11, "origin": 12},
  read: (rows: ArrayLike<number>, offset: number) => ({
    positions: rows[offset + 0],
    normals: rows[offset + 1],
    uvs: rows[offset + 2],
    colors: rows[offset + 3],
    uvs2: rows[offset + 4],
    triangles: rows[offset + 5],
    lines: rows[offset + 6],
    points: rows[offset + 7],
    faceOfTriangle: rows[offset + 8],
    cells: rows[offset + 9],
    cellSize: rows[offset + 10],
    creaseAngle: rows[offset + 11],
    origin: [rows[offset + 12], rows[offset + 13], rows[offset + 14]],
  }),
};
export type MeshRow = ReturnType<typeof MESH.read>;
