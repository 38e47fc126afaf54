// Makes any WebGL 2 context as limited as the specification allows, with the faults of real drivers.
{
  const prototype = WebGL2RenderingContext.prototype;
  const MAX_SIDE = 2048;
  const MAX_POINT_SIZE = 4;
  const wrap = (name, wrapper) => {
    const original = prototype[name];
    prototype[name] = function (...values) {
      return wrapper.call(this, original.bind(this), ...values);
    };
  };

  wrap("getParameter", function (original, name) {
    if (name === this.MAX_TEXTURE_SIZE || name === this.MAX_RENDERBUFFER_SIZE) return MAX_SIDE;
    if (name === this.MAX_TEXTURE_IMAGE_UNITS) return 16;
    if (name === this.MAX_VIEWPORT_DIMS) return new Int32Array([MAX_SIDE, MAX_SIDE]);
    if (name === this.ALIASED_POINT_SIZE_RANGE) return new Float32Array([1, MAX_POINT_SIZE]);
    return original(name);
  });

  // A side that is too long becomes -1, which gives the same error.
  for (const [name, widthIndex] of Object.entries({
    texStorage2D: 3,
    texStorage3D: 3,
    texImage2D: 3,
    renderbufferStorage: 2,
    renderbufferStorageMultisample: 3,
  })) {
    wrap(name, (original, ...values) => {
      const isTooLong = (value, i) => (i === widthIndex || i === widthIndex + 1) && value > MAX_SIDE;
      return original(...values.map((value, i) => (isTooLong(value, i) ? -1 : value)));
    });
  }

  wrap("shaderSource", function (original, shader, text) {
    if (this.getShaderParameter(shader, this.SHADER_TYPE) === this.VERTEX_SHADER) {
      // Only WebGL's own points are clamped, and those have no ribbons.
      if (text.includes("#define VW_RIBBONS")) return original(shader, text);
      const main = `void main() { unclamped(); gl_PointSize = min(gl_PointSize, ${MAX_POINT_SIZE}.0); }`;
      return original(shader, `${text.replaceAll("void main()", "void unclamped()")}\n${main}`);
    }
    // As on Adreno, what goes into a Light in a fragment shader keeps only 16 bits.
    const toHalfSource = `vec4 toHalf(vec4 v) {
      return vec4(unpackHalf2x16(packHalf2x16(v.xy)), unpackHalf2x16(packHalf2x16(v.zw)));
    }`;
    const roundToHalf = (line) => `${toHalfSource}\n${line.replace(/vec4At\(\d+\)/g, "toHalf($&)")}`;
    return original(shader, text.replace(/^#define VW_READ_LIGHT.*$/m, roundToHalf));
  });
}
