import assert from "node:assert/strict";
import { test } from "node:test";
import { SphereGeometry, Triangle, Vector3 } from "three";
import { FrameTimer } from "../src/gpu/frame-timer";
import { coarsestLevel, samplePoints, simplify } from "../src/scene/simplify";

function ball(slices, offset = 0) {
  const { attributes, index } = new SphereGeometry(1, slices, slices / 2).translate(offset, 0, 0);
  return [attributes.position.array, Uint32Array.from(index.array)];
}

function trianglesOf(positions, { indices, anchors }) {
  const corner = (i) => new Vector3().fromArray(positions, 3 * anchors[indices[i]]);
  return Array.from({ length: indices.length / 3 }, (_, face) => {
    return new Triangle(corner(3 * face), corner(3 * face + 1), corner(3 * face + 2));
  });
}

test("each level has about a quarter of the triangles, and is still the whole ball", () => {
  for (const offset of [0, -300]) {
    const [positions, indices] = ball(400, offset);
    const levels = simplify(positions, indices, 3);
    assert.equal(levels.length, coarsestLevel(indices.length / 3));
    levels.slice(0, 4).forEach((level, i) => {
      const ratio = (level.indices.length * 4 ** (i + 1)) / indices.length;
      assert.ok(ratio > 0.7 && ratio < 1.4, `level ${i + 1} has ${ratio} times its share`);
      const triangles = trianglesOf(positions, level);
      const area = triangles.reduce((sum, triangle) => sum + triangle.getArea(), 0);
      assert.ok(Math.abs(area / (4 * Math.PI) - 1) < 0.1, `level ${i + 1} has the area ${area}`);
      const center = new Vector3(offset, 0, 0);
      const facesInwards = (triangle) =>
        triangle.getNormal(new Vector3()).dot(triangle.a.clone().sub(center)) < -0.5;
      assert.ok(triangles.filter(facesInwards).length < triangles.length / 200);
    });
  }
});

test("a simplified polyline has no gaps", () => {
  const count = 5000;
  const positions = new Float32Array(3 * count).map(
    (_, i) => Math.sin((i % 3) + i / 4000) + i / 1e4,
  );
  const lines = new Uint32Array(2 * (count - 1)).map((_, i) => (i + 1) >> 1);
  for (const { indices, anchors } of simplify(positions, lines, 2).slice(0, 3)) {
    assert.ok(indices.length > 0 && indices.length < lines.length / 2);
    for (let i = 1; i + 1 < indices.length; i += 2) {
      assert.equal(anchors[indices[i]], anchors[indices[i + 1]]);
    }
  }
});

test("the lines of a simplified wireframe stay near its surface", () => {
  const [positions, triangles] = ball(400);
  const lines = triangles.filter((_, corner) => corner % 3 < 2);
  simplify(positions, lines, 2).forEach(({ indices, anchors }, i) => {
    assert.ok(indices.length < (1.6 * lines.length) / 4 ** (i + 1));
    const end = (i) => new Vector3().fromArray(positions, 3 * anchors[indices[i]]);
    for (let i = 0; i < indices.length; i += 2) assert.ok(end(i).distanceTo(end(i + 1)) < 0.25);
  });
});

test("a mesh with no size, or with an unused vertex that is missing, is simplified too", () => {
  const [positions, indices] = ball(60);
  assert.ok(
    simplify(
      positions.map(() => 2),
      indices,
      3,
    ).every((level) => !level.indices.length),
  );
  const [{ anchors }] = simplify(Float32Array.of(...positions, NaN, NaN, NaN), indices, 3);
  assert.ok(anchors.length > 0 && !anchors.includes(positions.length / 3));
});

test("a sample of a grid's points comes from all of its columns", () => {
  const points = new Uint32Array(64 * 4096).map((_, i) => i);
  const { vertices } = samplePoints(points, 3);
  assert.equal(vertices.length, 4096);
  assert.equal(new Set(vertices.map((vertex) => vertex % 64)).size, 64);
});

/** Return the levels of 30 frames, on a card whose time for a frame is a function of its cost. */
function levelsDrawn(isSoftware, cost, msFor) {
  const timer = new FrameTimer(isSoftware);
  return Array.from({ length: 30 }, (_, frame) => {
    const level = timer.levelFor(cost);
    timer.recordFrame(cost, level, msFor(cost / 4 ** level, frame));
    return level;
  });
}

test("a card that keeps up never draws less, even after a hiccup", () => {
  const levels = levelsDrawn(false, 3e7, (cost, frame) => (frame % 10 ? 2 + cost / 1e6 : 900));
  assert.deepEqual(new Set(levels), new Set([0]));
});

test("a slow card settles on a level that it can keep up with", () => {
  for (const isSoftware of [true, false]) {
    for (const cost of [3e5, 1e6, 7e6, 4e7]) {
      const msFor = (drawnCost) => 30 + drawnCost / 2000;
      const settled = new Set(levelsDrawn(isSoftware, cost, msFor).slice(10));
      assert.equal(settled.size, 1);
      assert.ok(msFor(cost / 4 ** [...settled][0]) <= 80);
    }
  }
});
