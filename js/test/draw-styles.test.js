import assert from "node:assert/strict";
import { test } from "node:test";
import { applyStyle } from "../src/scene/draw-styles";
import { NO_INDICES, PRIMITIVES } from "../src/scene/mesh-data";
import { assertClose, expected } from "./expected";

test("normals, wireframes and points are those that Python makes", () => {
  for (const { positions, triangles, faceOfTriangle, ...rest } of expected("styles")) {
    const { creaseAngle, shape, normals, counts } = rest;
    const mesh = {
      faceOfTriangle,
      attributes: { position: Float32Array.from(positions) },
      indices: { triangles: Uint32Array.from(triangles), lines: NO_INDICES, points: NO_INDICES },
    };
    const { attributes, indices } = applyStyle(mesh, creaseAngle, shape);
    const message = JSON.stringify({ creaseAngle, shape, vertices: positions.length / 3 });
    const cornerNormals = [...indices.triangles].flatMap((vertex) => [
      ...attributes.normal.subarray(3 * vertex, 3 * vertex + 3),
    ]);
    assertClose(cornerNormals, normals, 1e-4, message);
    assert.deepEqual(
      PRIMITIVES.map((primitive) => indices[primitive].length),
      counts,
      message,
    );
  }
});
