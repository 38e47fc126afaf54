// Full-screen shaders whose one source has several stages, chosen by the macro STAGE.
import generatedDefinitions from "../../../vwnotebook/glsl/declared/records.glsl";
import fog from "./fog.glsl";
import { FullScreenMesh } from "./full-screen";

/** Return a mesh for each stage of a shader, which may use the constants that Python declares. */
export function createStages(source: string, count: number, uniforms: string[]): FullScreenMesh[] {
  return Array.from({ length: count }, (_, stage) => {
    const sections = [`#define STAGE ${stage}`, generatedDefinitions, fog, source];
    return new FullScreenMesh(sections.join("\n"), uniforms);
  });
}
