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
export const COMPRESSED_PACK = 0 as const;
export const MAPS = ["color", "opacity", "normal", "metallic", "roughness", "emission", "transmission", "occlusion", "specular", "specular_strength", "thickness", "sheen_color", "clearcoat", "iridescence", "iridescence_thickness", "anisotropy", "clearcoat_normal", "clearcoat_roughness", "sheen_roughness"] as const;
export const SRGB_MAPS = ["color", "emission", "specular", "sheen_color"] as const;
export const MAP_COLUMNS = ["colorMap", "opacityMap", "normalMap", "metallicMap", "roughnessMap", "emissionMap", "transmissionMap", "occlusionMap", "specularMap", "specularStrengthMap", "thicknessMap", "sheenColorMap", "clearcoatMap", "iridescenceMap", "iridescenceThicknessMap", "anisotropyMap", "clearcoatNormalMap", "clearcoatRoughnessMap", "sheenRoughnessMap"] as const;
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
  width: 24,
  vec4s: 0,
  at: {"localMatrix": 0, "visible": 12, "shape": 13, "light": 14, "splats": 15, "captions": 16, "draggable": 17, "billboard": 18, "shownFrame": 22, "frameNumber": 23},
  read: (rows: ArrayLike<number>, offset: number) => ({
    localMatrix: [rows[offset + 0], rows[offset + 1], rows[offset + 2], rows[offset + 3], rows[offset + 4], rows[offset + 5], rows[offset + 6], rows[offset + 7], rows[offset + 8], rows[offset + 9], rows[offset + 10], rows[offset + 11]],
    visible: rows[offset + 12] > 0,
    shape: rows[offset + 13],
    light: rows[offset + 14],
    splats: rows[offset + 15],
    captions: rows[offset + 16],
    draggable: rows[offset + 17] > 0,
    billboard: [rows[offset + 18], rows[offset + 19], rows[offset + 20], rows[offset + 21]],
    shownFrame: rows[offset + 22],
    frameNumber: rows[offset + 23],
  }),
};
export type NodeRow = ReturnType<typeof NODE.read>;

export const SHAPE = {
  Kind: Float32Array,
  width: 35,
  vec4s: 0,
  at: {"geometry": 0, "material": 1, "backMaterial": 2, "hasVariants": 3, "edgeMaterial": 4, "edgeAngle": 5, "isolineMaterial": 6, "outlineMaterial": 7, "shader": 8, "coloring": 9, "hasScalars": 10, "hasColorbar": 11, "drawMode": 12, "normalMode": 13, "shading": 14, "cullBackFaces": 15, "castsShadow": 16, "convex": 17, "skin": 18, "hasSkin": 19, "hasMorphWeights": 20, "lineWidth": 21, "pointSize": 22, "pointRadius": 23, "pointFractions": 24, "hasPointStyle": 25, "instances": 26, "mapBits": 27, "alphaSource": 29, "isGouraud": 31, "mayCastShadow": 33},
  read: (rows: ArrayLike<number>, offset: number) => ({
    geometry: rows[offset + 0],
    material: rows[offset + 1],
    backMaterial: rows[offset + 2],
    hasVariants: rows[offset + 3] > 0,
    edgeMaterial: rows[offset + 4],
    edgeAngle: rows[offset + 5],
    isolineMaterial: rows[offset + 6],
    outlineMaterial: rows[offset + 7],
    shader: rows[offset + 8],
    coloring: rows[offset + 9],
    hasScalars: rows[offset + 10] > 0,
    hasColorbar: rows[offset + 11] > 0,
    drawMode: (["solid", "wireframe", "points"] as const)[rows[offset + 12]],
    normalMode: (["auto", "vertex", "face"] as const)[rows[offset + 13]],
    shading: (["phong", "gouraud"] as const)[rows[offset + 14]],
    cullBackFaces: rows[offset + 15] > 0,
    castsShadow: rows[offset + 16] > 0,
    convex: rows[offset + 17] > 0,
    skin: rows[offset + 18],
    hasSkin: rows[offset + 19] > 0,
    hasMorphWeights: rows[offset + 20] > 0,
    lineWidth: rows[offset + 21],
    pointSize: rows[offset + 22],
    pointRadius: rows[offset + 23],
    pointFractions: rows[offset + 24],
    hasPointStyle: rows[offset + 25] > 0,
    instances: rows[offset + 26],
    mapBits: [rows[offset + 27], rows[offset + 28]],
    alphaSource: [rows[offset + 29], rows[offset + 30]],
    isGouraud: [rows[offset + 31], rows[offset + 32]],
    mayCastShadow: [rows[offset + 33], rows[offset + 34]],
  }),
};
export type ShapeRow = ReturnType<typeof SHAPE.read>;

export const SPLATS = {
  Kind: Float64Array,
  width: 12,
  vec4s: 0,
  at: {"positions": 0, "texels": 1, "origin": 2, "low": 5, "high": 8, "antialiased": 11},
  read: (rows: ArrayLike<number>, offset: number) => ({
    positions: rows[offset + 0],
    texels: rows[offset + 1],
    origin: [rows[offset + 2], rows[offset + 3], rows[offset + 4]],
    low: [rows[offset + 5], rows[offset + 6], rows[offset + 7]],
    high: [rows[offset + 8], rows[offset + 9], rows[offset + 10]],
    antialiased: rows[offset + 11] > 0,
  }),
};
export type SplatsRow = ReturnType<typeof SPLATS.read>;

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
  width: 87,
  vec4s: 7,
  at: {"ambient": 0, "shininess": 3, "diffuse": 4, "opacity": 7, "specular": 8, "lit": 11, "emission": 12, "tintsDiffuse": 15, "vertexAmbient": 16, "cutoff": 17, "normalScale": 18, "physical": 19, "metallic": 20, "roughness": 21, "transmission": 22, "occlusionStrength": 23, "emissionStrength": 24, "specularStrength": 25, "maskedOpacity": 26, "ior": 28, "thickness": 29, "attenuationColor": 30, "attenuationDistance": 33, "dispersion": 34, "clearcoat": 35, "clearcoatRoughness": 36, "clearcoatNormalScale": 37, "sheenColor": 38, "sheenRoughness": 41, "anisotropy": 42, "anisotropyRotation": 43, "iridescence": 44, "iridescenceIor": 45, "iridescenceThickness": 46, "iridescenceThicknessMin": 47, "refracts": 48, "colorMap": 49, "opacityMap": 50, "normalMap": 51, "metallicMap": 52, "roughnessMap": 53, "emissionMap": 54, "transmissionMap": 55, "occlusionMap": 56, "specularMap": 57, "specularStrengthMap": 58, "thicknessMap": 59, "sheenColorMap": 60, "clearcoatMap": 61, "iridescenceMap": 62, "iridescenceThicknessMap": 63, "anisotropyMap": 64, "clearcoatNormalMap": 65, "clearcoatRoughnessMap": 66, "sheenRoughnessMap": 67, "isUncolored": 68, "alphaMode": 69, "alphaCutoff": 70, "blendOpacity": 71, "isVisible": 72, "isOpaque": 75, "isBlended": 78, "blocksLight": 81, "needsAlphaTest": 84},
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
    ior: rows[offset + 28],
    thickness: rows[offset + 29],
    attenuationColor: [rows[offset + 30], rows[offset + 31], rows[offset + 32]],
    attenuationDistance: rows[offset + 33],
    dispersion: rows[offset + 34],
    clearcoat: rows[offset + 35],
    clearcoatRoughness: rows[offset + 36],
    clearcoatNormalScale: rows[offset + 37],
    sheenColor: [rows[offset + 38], rows[offset + 39], rows[offset + 40]],
    sheenRoughness: rows[offset + 41],
    anisotropy: rows[offset + 42],
    anisotropyRotation: rows[offset + 43],
    iridescence: rows[offset + 44],
    iridescenceIor: rows[offset + 45],
    iridescenceThickness: rows[offset + 46],
    iridescenceThicknessMin: rows[offset + 47],
    refracts: rows[offset + 48] > 0,
    colorMap: rows[offset + 49],
    opacityMap: rows[offset + 50],
    normalMap: rows[offset + 51],
    metallicMap: rows[offset + 52],
    roughnessMap: rows[offset + 53],
    emissionMap: rows[offset + 54],
    transmissionMap: rows[offset + 55],
    occlusionMap: rows[offset + 56],
    specularMap: rows[offset + 57],
    specularStrengthMap: rows[offset + 58],
    thicknessMap: rows[offset + 59],
    sheenColorMap: rows[offset + 60],
    clearcoatMap: rows[offset + 61],
    iridescenceMap: rows[offset + 62],
    iridescenceThicknessMap: rows[offset + 63],
    anisotropyMap: rows[offset + 64],
    clearcoatNormalMap: rows[offset + 65],
    clearcoatRoughnessMap: rows[offset + 66],
    sheenRoughnessMap: rows[offset + 67],
    isUncolored: rows[offset + 68] > 0,
    alphaMode: (["blend", "mask", "opaque"] as const)[rows[offset + 69]],
    alphaCutoff: rows[offset + 70],
    blendOpacity: rows[offset + 71] > 0,
    isVisible: [rows[offset + 72], rows[offset + 73], rows[offset + 74]],
    isOpaque: [rows[offset + 75], rows[offset + 76], rows[offset + 77]],
    isBlended: [rows[offset + 78], rows[offset + 79], rows[offset + 80]],
    blocksLight: [rows[offset + 81], rows[offset + 82], rows[offset + 83]],
    needsAlphaTest: [rows[offset + 84], rows[offset + 85], rows[offset + 86]],
  }),
  compute(rows: Record<number, number>, offset: number): void {
    rows[offset + 17] = (Number(rows[offset + 69] === (0.0)) ? (-1.0) : (Number(rows[offset + 69] === (1.0)) ? (rows[offset + 70] * (Number(rows[offset + 71] > (0.0)) ? rows[offset + 7] : (1.0))) : (0.0)));
    rows[offset + 26] = (Number(rows[offset + 71] > (0.0)) ? rows[offset + 7] : (1.0));
    rows[offset + 48] = ((Number(rows[offset + 22] > (0.0)) & Number(rows[offset + 11] > (0.0))) & ((Number(rows[offset + 29] > (0.0)) & Number(rows[offset + 28] > (1.0))) | Number((rows[offset + 21] * Math.min((((2.0) * rows[offset + 28]) - (2.0)), (1.0))) > (0.100001))));
    rows[offset + 72] = Number((Number(rows[offset + 17] < (0.0)) ? rows[offset + 7] : (rows[offset + 26] * Number(rows[offset + 7] >= rows[offset + 17]))) > (0.0));
    rows[offset + 73] = Number((Number(rows[offset + 17] < (0.0)) ? rows[offset + 7] : (rows[offset + 26] * Number(rows[offset + 7] >= rows[offset + 17]))) > (0.0));
    rows[offset + 74] = Number((1.0) > (0.0));
    rows[offset + 75] = (Number((Number(rows[offset + 17] < (0.0)) ? rows[offset + 7] : (rows[offset + 26] * Number(rows[offset + 7] >= rows[offset + 17]))) >= (0.998)) & Number(rows[offset + 22] === (0.0)));
    rows[offset + 76] = (Number((Number(rows[offset + 17] < (0.0)) ? rows[offset + 7] : (rows[offset + 26] * Number(rows[offset + 7] >= rows[offset + 17]))) >= (0.998)) & Number(rows[offset + 22] === (0.0)));
    rows[offset + 77] = (Number((1.0) >= (0.998)) & Number(rows[offset + 22] === (0.0)));
    rows[offset + 78] = (Number((Number(rows[offset + 17] < (0.0)) ? rows[offset + 7] : (rows[offset + 26] * Number(rows[offset + 7] >= rows[offset + 17]))) > (0.0)) & ((0.0) | (1 - (Number((Number(rows[offset + 17] < (0.0)) ? rows[offset + 7] : (rows[offset + 26] * Number(rows[offset + 7] >= rows[offset + 17]))) >= (0.998)) & Number(rows[offset + 22] === (0.0))))));
    rows[offset + 79] = (Number((Number(rows[offset + 17] < (0.0)) ? rows[offset + 7] : (rows[offset + 26] * Number(rows[offset + 7] >= rows[offset + 17]))) > (0.0)) & (Number(rows[offset + 17] < (0.0)) | (1 - (Number((Number(rows[offset + 17] < (0.0)) ? rows[offset + 7] : (rows[offset + 26] * Number(rows[offset + 7] >= rows[offset + 17]))) >= (0.998)) & Number(rows[offset + 22] === (0.0))))));
    rows[offset + 80] = (Number((1.0) > (0.0)) & ((1.0) | (1 - (Number((1.0) >= (0.998)) & Number(rows[offset + 22] === (0.0))))));
    rows[offset + 81] = ((Number((Number(rows[offset + 17] < (0.0)) ? rows[offset + 7] : (rows[offset + 26] * Number(rows[offset + 7] >= rows[offset + 17]))) >= (0.5)) & Number(rows[offset + 22] <= (0.5))) & Number(rows[offset + 11] > (0.0)));
    rows[offset + 82] = ((Number((Number(rows[offset + 17] < (0.0)) ? rows[offset + 7] : (rows[offset + 26] * Number(rows[offset + 7] >= rows[offset + 17]))) >= (0.5)) & Number(rows[offset + 22] <= (0.5))) & Number(rows[offset + 11] > (0.0)));
    rows[offset + 83] = ((Number((1.0) >= (0.5)) & Number(rows[offset + 22] <= (0.5))) & Number(rows[offset + 11] > (0.0)));
    rows[offset + 84] = (0.0);
    rows[offset + 85] = Number(rows[offset + 17] !== (0.0));
    rows[offset + 86] = (1.0);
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
  width: 16,
  vec4s: 0,
  at: {"positions": 0, "normals": 1, "uvs": 2, "colors": 3, "uvs2": 4, "tangents": 5, "triangles": 6, "lines": 7, "points": 8, "faceOfTriangle": 9, "cells": 10, "cellSize": 11, "creaseAngle": 12, "origin": 13},
  read: (rows: ArrayLike<number>, offset: number) => ({
    positions: rows[offset + 0],
    normals: rows[offset + 1],
    uvs: rows[offset + 2],
    colors: rows[offset + 3],
    uvs2: rows[offset + 4],
    tangents: rows[offset + 5],
    triangles: rows[offset + 6],
    lines: rows[offset + 7],
    points: rows[offset + 8],
    faceOfTriangle: rows[offset + 9],
    cells: rows[offset + 10],
    cellSize: rows[offset + 11],
    creaseAngle: rows[offset + 12],
    origin: [rows[offset + 13], rows[offset + 14], rows[offset + 15]],
  }),
};
export type MeshRow = ReturnType<typeof MESH.read>;
