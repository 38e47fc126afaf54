// Puts large buffers on the graphics card one at a time. A draw would upload all of its own at once.
import { type BufferAttribute, type BufferGeometry, Camera, type Mesh, type Object3D } from "three";
import type { Context } from "./context";
import { FullScreenMesh } from "./full-screen";
import type { Steps } from "./slices";

/** A smaller buffer takes only a few milliseconds. */
const MIN_BYTES = 1 << 23;

// three.js uploads a buffer when it draws a geometry that has it, so this draws none of one.
const carrier = new FullScreenMesh("void main() {}");
carrier.geometry.setDrawRange(0, 0);
carrier.material.colorWrite = false;

/** Upload those large buffers of some objects that the card lacks, and yield after each. */
export function* uploadBuffers(context: Context, objects: Object3D[]): Steps {
  const geometries = new Set(objects.map((object) => (object as Mesh).geometry));
  for (const { attributes, index } of geometries) {
    for (const attribute of Object.values(attributes) as BufferAttribute[]) {
      if (attribute.array.byteLength < MIN_BYTES) continue;
      draw(context, carrier.geometry.setAttribute("carried", attribute));
      yield;
    }
    if (!index || index.array.byteLength < MIN_BYTES) continue;
    draw(context, carrier.geometry.setIndex(index));
    yield;
  }
}

/** Draw the carrier, and take off what it carries. */
function draw(context: Context, geometry: BufferGeometry): void {
  context.render([carrier], new Camera(), context.targets.count);
  geometry.deleteAttribute("carried").setIndex(null);
}
