import assert from "node:assert/strict";
import { test } from "node:test";
import { KINDS, NONE, styled } from "../src/scene/styles";
import { assertClose, expected } from "./expected";

test("normals, wireframes and points are those that Python makes", () => {
  for (const { positions, triangles, faceOf, ...rest } of expected("styles")) {
    const { creaseAngle, shape, normals, counts } = rest;
    const plain = {
      faceOf,
      attributes: { position: Float32Array.from(positions) },
      indices: { triangles: Uint32Array.from(triangles), lines: NONE, points: NONE },
    };
    const { attributes, indices } = styled(plain, creaseAngle, shape);
    const message = JSON.stringify({ creaseAngle, shape, vertices: positions.length / 3 });
    const atCorners = [...indices.triangles].flatMap((vertex) => [
      ...attributes.normal.subarray(3 * vertex, 3 * vertex + 3),
    ]);
    assertClose(atCorners, normals, 1e-4, message);
    assert.deepEqual(
      KINDS.map((kind) => indices[kind].length),
      counts,
      message,
    );
  }
});
