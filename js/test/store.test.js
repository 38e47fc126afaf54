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
