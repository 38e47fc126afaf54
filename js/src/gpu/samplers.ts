// Shares a shader's few texture units among a material's maps.
import { MAPS, SRGB_MAPS } from "../generated/records";
import { limits } from "./limits";

/**
 * The texture units that the renderer itself may need: for materials, lights, shadows and the
 * environment, and in the blend pass, for three peels and what is behind glass.
 */
const RESERVED_UNITS = { opaque: 4, blend: 8 };

/** Which maps a shader reads, and through which samplers. */
export interface SamplerAssignment {
  /** For each map that is read, the first map that has the same texture, and so the sampler. */
  samplers: Record<string, string>;
  /** The least important maps, if the card has too few texture units for all. */
  leftOut: string[];
}

/** Return whether a map holds colours, which a physical material decodes from sRGB. */
export function holdsColors(map: string): boolean {
  return (SRGB_MAPS as readonly string[]).includes(map);
}

/** Assign samplers to the maps, which have a key for each of the MAPS that has a texture. */
export function assignSamplers(
  keys: (string | undefined)[],
  isBlended: boolean,
): SamplerAssignment {
  const freeUnits = limits.textureUnits - RESERVED_UNITS[isBlended ? "blend" : "opaque"];
  const assignment: SamplerAssignment = { samplers: {}, leftOut: [] };
  const firstMaps = new Map<string, string>();
  MAPS.forEach((map, mapIndex) => {
    if (keys[mapIndex] === undefined) return;
    const key = `${keys[mapIndex]} ${holdsColors(map)}`;
    if (!firstMaps.has(key) && firstMaps.size < freeUnits) firstMaps.set(key, map);
    const sampler = firstMaps.get(key);
    if (sampler) assignment.samplers[map] = sampler;
    else assignment.leftOut.push(map);
  });
  return assignment;
}

/** Return a message that a material is drawn without some of its maps. */
export function leftOutMapsMessage(maps: string[]): string {
  const names = maps.map((map) => `${map}_map`).join(", ");
  return (
    `This graphics card has ${limits.textureUnits} texture units, so a material is drawn ` +
    `without its ${names}. view.snapshot() draws it in full.`
  );
}
