// Works out which passes draw an item, and with which shader variant and textures.
import { MAP_COLUMNS, MAPS, type MaterialRow, type TextureRow } from "../generated/records";
import type { DrawItem } from "../scene/draw-items";
import type { DrawList } from "../scene/draw-list";
import { PRIMITIVES, type Primitive } from "../scene/mesh-data";
import type { Resource } from "../scene/store";
import { assignSamplers } from "./samplers";
import type { ShaderVariant } from "./shader-source";

/** A decoded image, with its sampler settings and its coordinate transform. */
export interface BoundTexture extends Omit<TextureRow, "image" | "hasAlpha"> {
  image: Resource;
  /** A cache key, which within one draw list is equal only for the same image and settings. */
  key: string;
}

/** The primitive, shader and textures of a draw call. Items drawn together must agree on them. */
export interface DrawState {
  /** A cache key, which is equal for draw states that can share a draw call. */
  key: string;
  primitive: Primitive;
  variant: ShaderVariant;
  /** The index of the user's shader among the view's shaders, or -1 for the standard one. */
  shader: number;
  /** The width of lines or points, in CSS pixels. For spheres it is their world radius. */
  width: number;
  /** The texture, if any, for each of a material's maps (colour, normal…), in the order of MAPS. */
  maps: (BoundTexture | undefined)[];
  /** The names of those that the graphics card has no texture unit for. */
  leftOutMaps: string[];
}

/**
 * The passes that draw items. The pick pass draws only items whose fragments may be discarded for
 * their alpha, since a ray test alone can pick the others.
 */
export type PassName = "shadow" | "opaque" | "blend" | "pick";

/** A colormap is read at the mesh's own texture coordinates, without mixing its colours. */
const COLORMAP_SAMPLING: Omit<BoundTexture, "image" | "key"> = {
  wrapU: "clamp",
  wrapV: "clamp",
  nearest: true,
  coordinates: "uvs",
  toU: [1, 0, 0],
  toV: [0, 1, 0],
};
/** A colormap is bound in the place of the material's colour texture. */
const COLOR_TEXTURE_INDEX = MAPS.indexOf("color");
const DEFAULT_IOR = 1.5;
/** Lines and points cast no shadows. */
const SHADOW_PRIMITIVES = ["triangles"] as const;

/**
 * Return a draw state for each kind of primitive that an item draws in a pass. There may be none.
 */
export function drawStatesFor(item: DrawItem, drawList: DrawList, pass: PassName): DrawState[] {
  const { meshData, shape } = item;
  const material = drawList.materials.get(shape.material);
  const { alphaSource, isGouraud, mayCastShadow } = item.side;
  // A material's flags, such as `isOpaque`, are 0 or 1, and have a value for each source of alpha.
  // An animation interpolates them, so between keyframes one may be a fraction. The item is then
  // drawn in each pass that it might belong to, and each fragment's alpha decides.
  const isOpaque = material.isOpaque[alphaSource];
  const blocksLight = material.blocksLight[alphaSource];
  const isBetweenKeyframes = isFraction(isOpaque) || isFraction(blocksLight);
  const needsAlphaTest = material.needsAlphaTest[alphaSource] > 0 || isBetweenKeyframes;
  const isInPass = {
    shadow: mayCastShadow && blocksLight > 0,
    opaque: isOpaque > 0,
    blend: material.isBlended[alphaSource] > 0 || isBetweenKeyframes,
    pick: needsAlphaTest,
  };
  if (!isInPass[pass]) return [];

  const maps = boundTextures(item, material, drawList);
  const mapKeys = maps.map((map) => map?.key);
  const { samplers, leftOut } = assignSamplers(mapKeys, pass === "blend");
  const extensions = extensionsOf(material, shape.shader >= 0);
  const needsTangents = Boolean(
    samplers.normal || samplers.clearcoat_normal || extensions.anisotropy,
  );
  // The values of extensions are uniforms, so they cannot differ within a draw call.
  const materialKey = `${mapKeys} ${extensions.extended && shape.material}`;
  const primitives = pass === "shadow" ? SHADOW_PRIMITIVES : PRIMITIVES;
  return primitives
    .filter((primitive) => meshData.indices[primitive].length > 0)
    .map((primitive) => {
      const spheres = primitive === "points" && shape.pointRadius > 0;
      const pointWidth = spheres ? shape.pointRadius : shape.pointSize;
      const width = { triangles: 0, lines: shape.lineWidth, points: pointWidth }[primitive];
      const variant: ShaderVariant = {
        triangles: primitive === "triangles",
        points: primitive === "points",
        round: primitive === "points" || width > 1,
        spheres,
        sizedPoints: primitive === "points" && meshData.attributes.size !== undefined,
        silhouettes: meshData.opposites !== undefined,
        copies: item.instances !== undefined,
        physical: material.physical,
        glass: material.transmission > 0,
        ...extensions,
        tangents:
          needsTangents && primitive === "triangles" && meshData.attributes.tangent !== undefined,
        gouraud: isGouraud,
        discards: needsAlphaTest || pass === "blend" || item.culledSide !== "none",
        blendPass: pass === "blend",
        shadowPass: pass === "shadow",
        pickPass: pass === "pick",
      };
      const key = `${primitive} ${Object.values(variant)} ${shape.shader} ${materialKey} ${width}`;
      variant.maps = samplers;
      return { key, primitive, variant, shader: shape.shader, width, maps, leftOutMaps: leftOut };
    });
}

/** Return the switches for those of glTF's extensions that a material uses. */
function extensionsOf(material: MaterialRow, hasShader: boolean): ShaderVariant {
  if (!material.physical) return {};
  const refracts = material.refracts && !hasShader;
  const switches = {
    clearcoat: material.clearcoat > 0,
    sheen: material.sheenColor.some((channel) => channel > 0),
    iridescence: material.iridescence > 0,
    anisotropy: material.anisotropy > 0,
    refracts,
    dispersion: refracts && material.dispersion > 0,
  };
  const hasOtherValues = material.ior !== DEFAULT_IOR || material.thickness > 0;
  return { ...switches, extended: hasOtherValues || Object.values(switches).includes(true) };
}

/** Return the textures that an item uses. One that shows scalars uses only its colormap. */
function boundTextures(
  item: DrawItem,
  material: MaterialRow,
  drawList: DrawList,
): DrawState["maps"] {
  if (item.coloring) {
    const image = item.coloring.colormap;
    const maps: DrawState["maps"] = [];
    if (image?.bitmap) {
      maps[COLOR_TEXTURE_INDEX] = { ...COLORMAP_SAMPLING, image, key: `scalars ${image.id}` };
    }
    return maps;
  }
  return MAP_COLUMNS.map((column, mapIndex) => {
    const isInUse = (item.side.mapBits >> mapIndex) & 1;
    if (!isInUse) return undefined;
    const texture = drawList.textures.get(material[column]);
    const image = drawList.resource(texture.image);
    return image?.bitmap ? { ...texture, image, key: `${material[column]}` } : undefined;
  });
}

function isFraction(flag: number): boolean {
  return flag > 0 && flag < 1;
}
