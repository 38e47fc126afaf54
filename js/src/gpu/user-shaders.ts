// Users' shaders. The kernel has checked them, but a graphics card has limits of its own.
import type { ShaderRows, ShaderState, ViewState } from "../protocol";
import { type ShaderVariant, shaderSource } from "./shader-source";

/** A shader is tried with this typical variant, and with room for this many lights. */
const TRIAL_VARIANT: ShaderVariant = { triangles: true, maps: { color: "color" }, discards: true };
const TRIAL_LIGHT_CAPACITY = 8;
/** What is cut from a compiler's log: null bytes, the prefix on users' names, and line numbers. */
const LOG_NOISE = /\0|\bu_|ERROR: \S+ /g;

/**
 * Tries each version of each user's shader on the graphics card, and keeps the last that worked.
 */
export class UserShaders {
  /** The version number (`serial`) and errors of each shader that the card refused, by its id. */
  refusals: ViewState["_compiled"] = {};
  private states: ShaderRows = [];
  private compiledById = new Map<number, ShaderState | undefined>();

  /** Return whether the kernel's shaders differ from those of the last update. */
  isOutdated(states: ShaderRows): boolean {
    return states !== this.states && (states.length > 0 || this.states.length > 0);
  }

  /** Take the kernel's shaders, and compile any whose code has not been tried before. */
  update(gl: WebGL2RenderingContext | undefined, states: ShaderRows): void {
    const oldRefusals = this.refusals;
    const oldCompiled = this.compiledById;
    this.states = states;
    this.refusals = {};
    this.compiledById = new Map();
    for (const state of states) {
      if (!state || !gl) continue;
      const { id, serial } = state;
      const [refusedSerial, oldErrors] = oldRefusals[id] ?? [undefined, []];
      const wasTried = refusedSerial === serial || oldCompiled.get(id)?.serial === serial;
      const errors = wasTried ? oldErrors : tryCompiling(gl, state);
      if (errors.length) this.refusals[id] = [serial, errors];
      this.compiledById.set(id, errors.length ? oldCompiled.get(id) : state);
    }
  }

  /** Return the last version that compiled of the shader in a row. */
  lastCompiled(row: number): ShaderState | undefined {
    return this.compiledById.get(this.states[row]?.id ?? -1);
  }

  /** Return whether the shader in a row may move vertices from where their mesh has them. */
  movesVertices(row: number): boolean {
    return row >= 0 && Boolean(this.lastCompiled(row)?.movesVertices);
  }

  /** Return whether the shader in a row may give points a size of its own. */
  setsPointSize(row: number): boolean {
    return /\bgl_PointSize\b/.test(this.lastCompiled(row)?.vertex ?? "");
  }

  /** The errors that the kernel and the card have found, each listed once. */
  get errors(): string[] {
    const kernelErrors = this.states.flatMap((state) => state?.errors ?? []);
    const cardErrors = Object.values(this.refusals).flatMap(([, errors]) => errors);
    return [...new Set([...kernelErrors, ...cardErrors])];
  }

  /** Whether any shader reads the time. */
  get isAnimated(): boolean {
    return [...this.compiledById.values()].some((state) => state?.animated);
  }
}

/** Compile and link a shader, throw the result away, and return any errors. */
function tryCompiling(gl: WebGL2RenderingContext, state: ShaderState): string[] {
  const program = gl.createProgram();
  const logs: (string | null)[] = [];
  for (const stage of ["vertex", "fragment"] as const) {
    const shader = gl.createShader(stage === "vertex" ? gl.VERTEX_SHADER : gl.FRAGMENT_SHADER);
    if (!shader) continue;
    const source = shaderSource(stage, TRIAL_VARIANT, TRIAL_LIGHT_CAPACITY, state);
    gl.shaderSource(shader, `#version 300 es\n${source}`);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
    logs.push(gl.getShaderInfoLog(shader));
    gl.deleteShader(shader);
  }
  gl.linkProgram(program);
  const isLinked = gl.getProgramParameter(program, gl.LINK_STATUS);
  logs.push(gl.getProgramInfoLog(program));
  gl.deleteProgram(program);
  if (isLinked || gl.isContextLost()) return [];
  const log = logs.join("\n").replace(LOG_NOISE, "").trim();
  return [`This graphics card refuses a shader: ${log}`];
}
