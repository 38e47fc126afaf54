// Shows one view after another in a bare page, for harness.py. Any browser's driver can run it.
const { renderView } = await import("/bundle.js");

// A view that knows it has no GPU draws a draft first, which would double what must be compiled.
const { getParameter } = WebGL2RenderingContext.prototype;
const UNMASKED_RENDERER = 0x9246;
WebGL2RenderingContext.prototype.getParameter = function (name) {
  const isName = name === this.RENDERER || name === UNMASKED_RENDERER;
  return isName && !window.admitsNoGpu ? "a graphics card" : getParameter.call(this, name);
};

const TIMEOUT_MS = 120_000;
const realTimeout = setTimeout.bind(window);

// A view is at rest once it has drawn and has no timer or animation frame left.
const pending = new Set();
let onIdle = () => {};
for (const [start, cancel] of [
  ["setTimeout", "clearTimeout"],
  ["requestAnimationFrame", "cancelAnimationFrame"],
]) {
  const [realStart, realCancel] = [window[start].bind(window), window[cancel].bind(window)];
  window[start] = (callback, delay) => {
    const id = realStart((...values) => {
      pending.delete(`${start} ${id}`);
      callback(...values);
      realTimeout(() => onIdle()); // A promise that the callback has resolved may start another.
    }, delay);
    // WebKit's driver times a script out with a long timer in the page.
    if (!(delay > TIMEOUT_MS)) pending.add(`${start} ${id}`);
    return id;
  };
  window[cancel] = (id) => {
    pending.delete(`${start} ${id}`);
    realCancel(id);
  };
}
const errors = [];
addEventListener("error", ({ message }) => {
  errors.push(message);
  onIdle();
});

/** Resolves once no timer or frame is pending and `isDone()` holds. Rejects on a page error. */
function waitForRest(isDone = () => true) {
  return new Promise((resolve, reject) => {
    onIdle = () => {
      if (errors.length) reject(new Error(errors.splice(0).join("\n")));
      else if (!pending.size && isDone()) resolve();
    };
    realTimeout(() => reject(new Error("The view never came to rest.")), TIMEOUT_MS);
    setTimeout(() => {});
  });
}

/** Returns an exported page's state as a widget model, which records what the view sends. */
async function fetchModel(sentMessages) {
  const data = await (await fetch("/state", { cache: "no-store" })).arrayBuffer();
  let offset = 4 + new DataView(data).getUint32(0, true);
  const { values, buffers } = JSON.parse(new TextDecoder().decode(data.slice(4, offset)));
  for (const [name, length] of Object.entries(buffers)) {
    values[name] = new DataView(data, offset, length);
    offset += length;
  }
  const status = { errors: [], displayed: [], stillClass: "still", drags: true };
  values._status = { ...status, ...values._status };
  values._settings.fill = false;
  const ignore = () => {};
  const send = (message) => sentMessages.push(message);
  return { get: (name) => values[name], send, set: ignore, save_changes: ignore, on: ignore, off: ignore };
}

/** Sends a mouse event at the centre of a pixel. */
function firePointerEvent(canvas, type, [x, y], buttons = 0) {
  const { left, top } = canvas.getBoundingClientRect();
  const mouse = { pointerId: 1, pointerType: "mouse", isPrimary: true, bubbles: true };
  const event = new PointerEvent(type, { ...mouse, buttons });
  // Some browsers round the coordinates that an event is made with.
  Object.defineProperty(event, "clientX", { value: left + x + 0.5 });
  Object.defineProperty(event, "clientY", { value: top + y + 0.5 });
  canvas.dispatchEvent(event);
}

/** Returns, for each pixel, the tooltip that a hover shows and what a drag from there picks up. */
async function probePixels(canvas, pixels, sentMessages) {
  canvas.setPointerCapture = () => {}; // The real method refuses a synthetic pointer.
  // A press compiles what picking needs. Hovers would pause after taking as long as that.
  for (const pixel of pixels) {
    firePointerEvent(canvas, "pointerdown", pixel, 1);
    firePointerEvent(canvas, "pointercancel", pixel);
  }
  const tips = [];
  for (const pixel of pixels) {
    firePointerEvent(canvas, "pointermove", pixel);
    await waitForRest();
    tips.push(document.querySelector(".vw-tip").textContent);
  }
  // No frame is drawn between these, so a drag that orbits does not disturb the next.
  return pixels.map(([x, y], i) => {
    sentMessages.length = 0;
    firePointerEvent(canvas, "pointerdown", [x, y], 1);
    firePointerEvent(canvas, "pointermove", [x + 20, y], 1);
    firePointerEvent(canvas, "pointerup", [x + 20, y]);
    return { tip: tips[i], press: sentMessages.find(({ type }) => type === "drop")?.press ?? null };
  });
}

/** Shows the view that /state describes, and returns its picture, its text and its probes. */
window.showAndProbe = async (pixels) => {
  const sentMessages = [];
  let hasDrawn = false;
  const onDrawn = () => {
    hasDrawn = true;
    setTimeout(() => {});
  };
  addEventListener("vwnotebook:drawn", onDrawn, { once: true });
  const dispose = renderView(await fetchModel(sentMessages), document.body, null);
  try {
    const text = (selector) => document.querySelector(selector).textContent;
    await waitForRest(() => hasDrawn || text(".vw-message"));
    const canvas = document.querySelector("canvas");
    const capture = { png: canvas.toDataURL(), message: text(".vw-message") + text(".vw-below") };
    return { ...capture, probes: await probePixels(canvas, pixels, sentMessages) };
  } finally {
    dispose();
  }
};
