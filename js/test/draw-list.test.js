import assert from "node:assert/strict";
import { test } from "node:test";
import { LIGHT } from "../src/generated/records";
import { DrawList } from "../src/scene/draw-list";
import { focus } from "../src/scene/lens";
import { LIGHT_WIDTH, lightRows } from "../src/scene/lights";
import { Store } from "../src/scene/store";
import { assertClose, expected } from "./expected";

const history = expected("history");
const open = (state) => new DrawList(state, Store.of(state), () => {});

function check(drawList, state, step) {
  assert.ok(drawList.update());
  const shown = drawList.shapes.filter((shape) => shape.placement.visible);
  assert.equal(shown.length, step.shapes.length);
  step.shapes.forEach(({ world, diffuse, corner }, i) => {
    const { placement, row, surface } = shown[i];
    assertClose(placement.world.elements, world, 1e-12, "world");
    assertClose(drawList.materials.get(row.material).diffuse, diffuse, 0, "diffuse");
    assertClose(surface.attributes.position.subarray(0, 3), corner, 0, "first vertex");
  });
  const camera = state.get("_camera");
  const lens = focus(camera, camera.pose, drawList, [300, 200], []);
  assert.deepEqual(lens.viewport, step.viewport);
  assertClose(lens.view.elements, step.view, 1e-12, "view");
  assertClose(lens.projection.elements, step.projection, 1e-4, "projection");
  const { activeLights } = state.get("_lighting");
  const rows = lightRows(drawList, state.get("_lighting"), lens.view, activeLights.length);
  assert.equal(activeLights.length, step.lights.length);
  step.lights.forEach((position, i) => {
    const at = i * LIGHT_WIDTH + LIGHT.at.position;
    assertClose(rows.subarray(at, at + 4), position, 1e-6, "light");
  });
}

function replay(visit) {
  const state = new Map();
  history.forEach((step, i) => {
    for (const [name, value] of Object.entries(step.state)) state.set(name, value);
    visit(state, step, i);
  });
}

for (const every of [1, 7]) {
  test(`a view that looks at one message in ${every} agrees with Python`, () => {
    let drawList;
    replay((state, step, i) => {
      drawList ??= open(state);
      if (i % every === 0) check(drawList, state, step);
    });
    assert.ok(drawList.shapes.length > 20);
  });
}

test("so does a page that is reloaded at any moment", () => {
  replay((state, step) => {
    const saved = new Map(state);
    check(open(saved), saved, step);
  });
});

test("a view waits for meshes that have yet to reach the store", () => {
  const [own, shared] = [new Map(), new Map()];
  replay((state) => state.forEach((value, name) => void own.set(name, value)));
  const drawList = new DrawList(own, Store.of(shared), () => {});
  assert.equal(drawList.update(), false);
  own.forEach((value, name) => void shared.set(name, value));
  check(drawList, own, history.at(-1));
});
