import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate } from "node:timers/promises";
import { LIGHT } from "../src/generated/records";
import { DrawList } from "../src/scene/draw-list";
import { computeLens } from "../src/scene/lens";
import { LIGHT_FLOATS, packLights } from "../src/scene/lights";
import { Store } from "../src/scene/store";
import { assertClose, expected } from "./expected";

const history = expected("history");
const createDrawList = (state) => new DrawList(state, Store.of(state), () => {});

// Node cannot decode the images of colour maps, and nothing here looks at them.
globalThis.createImageBitmap = async () => ({ width: 1, height: 1 });

/** Check the creases and isolines, which Python lists in another order and without empty ones. */
function assertSameLineCounts(items, step) {
  const counts = items
    .filter(({ isEdges, meshData }) => isEdges && !meshData.opposites)
    .map(({ meshData }) => meshData.indices.lines.length / 2);
  assert.deepEqual(counts.filter(Boolean).sort(), step.lineCounts.toSorted());
}

async function assertMatchesPython(drawList, state, step) {
  if (!drawList.update()) await setImmediate(); // Images are being decoded.
  assert.ok(drawList.update());
  const shownItems = drawList.items.filter((item) => item.placement.visible);
  assertSameLineCounts(shownItems, step);
  const visibleItems = shownItems.filter((item) => !item.isEdges);
  assert.equal(visibleItems.length, step.shapes.length);
  step.shapes.forEach(({ world, diffuse, corner }, i) => {
    const { placement, shape, meshData } = visibleItems[i];
    assertClose(placement.world.elements, world, 1e-12, "world");
    assertClose(drawList.materials.get(shape.material).diffuse, diffuse, 0, "diffuse");
    assertClose(meshData.attributes.position.subarray(0, 3), corner, 0, "first vertex");
  });
  const camera = state.get("_camera");
  const lens = computeLens(camera, camera.pose, drawList, [300, 200], undefined);
  assert.deepEqual(lens.viewport, step.viewport);
  assertClose(lens.view.elements, step.view, 1e-12, "view");
  assertClose(lens.projection.elements, step.projection, 1e-4, "projection");
  const { activeLights } = state.get("_lighting");
  const lights = packLights(drawList, state.get("_lighting"), lens.view, activeLights.length);
  assert.equal(activeLights.length, step.lights.length);
  step.lights.forEach((position, i) => {
    const offset = i * LIGHT_FLOATS + LIGHT.at.position;
    assertClose(lights.subarray(offset, offset + 4), position, 1e-6, "light");
  });
}

async function replay(visit) {
  const state = new Map();
  for (const [i, step] of history.entries()) {
    for (const [name, value] of Object.entries(step.state)) state.set(name, value);
    await visit(state, step, i);
  }
}

for (const interval of [1, 7]) {
  test(`a view that looks at one message in ${interval} agrees with Python`, async () => {
    let drawList;
    await replay(async (state, step, i) => {
      drawList ??= createDrawList(state);
      if (i % interval === 0) await assertMatchesPython(drawList, state, step);
    });
    assert.ok(drawList.items.length > 20);
  });
}

test("a page that is reloaded after any message agrees with Python", async () => {
  await replay(async (state, step) => {
    const saved = new Map(state);
    await assertMatchesPython(createDrawList(saved), saved, step);
  });
});

test("a view waits for meshes that have yet to reach the store", async () => {
  const viewState = new Map(history.flatMap((step) => Object.entries(step.state)));
  const storeState = new Map();
  const drawList = new DrawList(viewState, Store.of(storeState), () => {});
  assert.equal(drawList.update(), false);
  for (const [name, value] of viewState) storeState.set(name, value);
  await assertMatchesPython(drawList, viewState, history.at(-1));
});
