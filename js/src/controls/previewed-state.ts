// Applies previews to the parts of a view's state that are JSON, and not tables.
import type { CameraState, Lighting, ShaderRows, Targets, Uniform, Vec4 } from "../protocol";
import { FITTED, numbersOf, type Preview, withValue } from "./rules";

/** Return a camera with its planes and projection as previewed. */
export function previewedCamera(kernel: CameraState, targets: Targets, previews: Preview[]) {
  const camera = { ...kernel };
  for (const preview of previews) {
    const { rule, value } = preview;
    // The matrix that the kernel gave for the camera's parent may not hold any longer.
    if (rule.kind === "transform") camera.carrier = targets.carrier;
    if (rule.kind !== "lens") continue;
    if (rule.field === "projection") camera.orthographic = value === "orthographic";
    else if (rule.field === "shift") camera.shift = withValue(camera.shift, preview);
    else if (rule.field === "pixel_aspect") camera.pixelAspect = Number(value);
    else camera[rule.field as "near" | "far"] = value === FITTED ? null : Number(value);
  }
  return camera;
}

/** Return whether a camera would accept its own near and far planes. */
export function hasValidPlanes({ near, far, orthographic }: CameraState): boolean {
  if (near !== null && far !== null && near >= far) return false;
  return orthographic || [near, far].every((plane) => plane === null || plane > 0);
}

/** Return the lighting with its clipping planes, settings and switches as previewed. */
export function previewedLighting(kernel: Lighting, targets: Targets, previews: Preview[]) {
  const lighting = { ...kernel };
  for (const preview of previews) {
    const { rule, value } = preview;
    if (rule.kind === "plane") {
      lighting.clipPlanes = lighting.clipPlanes.map(([a, b, c, d], i): Vec4 => {
        return [a, b, c, i === rule.index ? -Number(value) * Math.hypot(a, b, c) : d];
      });
    } else if (rule.kind === "switch" && !value) {
      const row = targets.lights[rule.target];
      lighting.activeLights = lighting.activeLights.filter(([light]) => light !== row);
    } else if (rule.kind === "switch") {
      const unlit = kernel.unlitLights?.filter(([light]) => light === targets.lights[rule.target]);
      // The headlight, which has no placement, must come last.
      lighting.activeLights = [...lighting.activeLights, ...(unlit ?? [])].sort(
        (a, b) => Number(a[1] < 0) - Number(b[1] < 0),
      );
    } else if (rule.kind === "scene" && rule.field === "ambient") {
      lighting.ambient = withValue(lighting.ambient, preview);
    } else if (rule.kind === "scene") {
      lighting.exposure = Number(value);
    }
  }
  return lighting;
}

/** Return the shaders with their uniforms as previewed. */
export function previewedShaders(kernel: ShaderRows, targets: Targets, previews: Preview[]) {
  let shaders = kernel;
  for (const preview of previews) {
    const { rule } = preview;
    if (rule.kind !== "uniform") continue;
    const row = targets.shaders[rule.target];
    const shader = shaders[row];
    const [name, ...path] = rule.uniform.split(/[.[\]]+/).filter(Boolean);
    if (!shader || !(name in shader.uniforms)) continue;
    const uniforms = { ...shader.uniforms, [name]: assign(shader.uniforms[name], path, preview) };
    shaders = shaders.with(row, { ...shader, uniforms });
  }
  return shaders;
}

/** Return a copy of a uniform, with a value written at a path of members and indices. */
function assign(uniform: Uniform, [step, ...rest]: string[], preview: Preview): Uniform {
  if (typeof uniform === "number") return numbersOf(preview.value)[0];
  if (Array.isArray(uniform)) {
    // An array of numbers or of vectors is one flat list, which only the kernel can index.
    return step === undefined ? withValue(uniform, preview) : uniform;
  }
  if (uniform && "elements" in uniform) {
    const elements = uniform.elements.map((element, i) =>
      i === Number(step) ? assign(element, rest, preview) : element,
    );
    return { elements };
  }
  if (uniform && "fields" in uniform && step in uniform.fields) {
    return { fields: { ...uniform.fields, [step]: assign(uniform.fields[step], rest, preview) } };
  }
  return uniform;
}
