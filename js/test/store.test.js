import assert from "node:assert/strict";
import { test } from "node:test";
import { Store } from "../src/scene/store";
import { expected } from "./expected";

test("a resource in pieces is there when its last piece is, in whatever order they come", () => {
  const [{ id, state, sum }] = expected("pieces");
  const arrived = new Map([["_packs", state._packs]]);
  const store = Store.of(arrived);
  for (const name of ["_pack2", "_pack0", "_pack1"]) {
    assert.equal(store.get(id), undefined);
    arrived.set(name, state[name]);
    store.update();
  }
  const numbers = store.get(id).asArray(Uint32Array);
  assert.equal(
    numbers.reduce((a, b) => a + b),
    sum,
  );
  arrived.set("_pack1", new DataView(new ArrayBuffer(0)));
  store.update();
  assert.equal(store.get(id), undefined);
});

test("compressed packs give back every bit", async () => {
  const [{ state, contents }] = expected("compressed_packs");
  const store = Store.of(new Map(Object.entries(state)));
  store.update();
  assert.ok(store.isBusy);
  await new Promise((resolve) => store.decompressionListeners.add(resolve));
  for (const [id, { buffer, byteOffset }] of Object.entries(contents)) {
    assert.ok(Buffer.from(buffer, byteOffset).equals(store.get(Number(id)).bytes));
  }
});

test("a pack that the kernel has left out is asked for once", () => {
  const store = Store.of(
    new Map(Object.entries({ _packs: 2, _pack0: "stopped", _pack1: "withheld" })),
  );
  store.update();
  assert.deepEqual(store.takeAbsentPacks("withheld"), ["_pack1"]);
  store.update();
  assert.deepEqual(store.takeAbsentPacks("withheld"), []);
  assert.ok(store.isStopped);
  assert.deepEqual(store.takeAbsentPacks("stopped"), ["_pack0"]);
  assert.ok(!store.isStopped);
});
