// The standard shaders read a light's fields by its index, and never through the Light struct.
// Adreno drivers keep only 16 bits of a struct's members in a fragment shader, too few for a
// position.
import records from "../../../vwnotebook/glsl/declared/records.glsl";
import { LIGHT } from "../generated/records";

const LIGHT_STRUCT_BODY = /struct Light \{([^}]*)/;
const FIELD_DECLARATION = /(\w+) (\w+);/g;
const FUNCTION_OF_LIGHT = /^\w+ \w+\(Light light,.*?^\}$/gms;

/** Return GLSL with a function for each field, such as `vec4 vw_lightPosition(int i)`. */
export function lightAccessors(): string {
  const body = LIGHT_STRUCT_BODY.exec(records)?.[1] ?? "";
  const fields = [...body.matchAll(FIELD_DECLARATION)];
  return fields.map(([, type, field]) => accessorFor(type, field)).join("\n");
}

/**
 * Give each function whose first parameter is `Light light` an overload that takes an index.
 * The original is kept only for users' shaders, which have the struct.
 */
export function addLightIndexOverloads(glsl: string): string {
  return glsl.replace(FUNCTION_OF_LIGHT, (original) => {
    const overload = original
      .replace("Light light", "int light")
      .replace(/\blight\.(\w+)/g, (_, field) => `${accessorName(field)}(light)`);
    return `${overload}\n#ifdef VW_CUSTOM\n${original}\n#endif`;
  });
}

/** Return the GLSL function that reads one field of light `i` from the packed vec4s. */
function accessorFor(type: string, field: string): string {
  const start = LIGHT.at[field as keyof typeof LIGHT.at];
  // Notebook 6 replaces String.prototype.at with one that takes no negative index.
  const size = type.startsWith("vec") ? Number(type.slice(-1)) : 1;
  const components = [];
  for (let offset = start; offset < start + size; offset++) {
    components.push(`VW_LIGHT_VEC4(${Math.floor(offset / 4)}).${"xyzw"[offset % 4]}`);
  }
  return `${type} ${accessorName(field)}(int i) { return ${type}(${components.join(", ")}); }`;
}

function accessorName(field: string): string {
  return `vw_light${field[0].toUpperCase()}${field.slice(1)}`;
}
