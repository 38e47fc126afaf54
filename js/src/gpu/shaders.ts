// Users' shaders, each checked before it is used, so that a mistake leaves the last good picture.
import type { ShaderRows, ShaderState } from "../protocol";
import { type Stage, source, withoutComments } from "./source";

interface Checked {
  code: string;
  errors: string[];
  good?: ShaderState;
  goodCode?: string;
}

const PLAIN = { triangles: true, maps: ["color"], discards: true };

export class Shaders {
  private checked = new Map<number, Checked>();
  private states: ShaderRows = [];

  outdated(states: ShaderRows): boolean {
    return states !== this.states && (states.length > 0 || this.checked.size > 0);
  }

  update(gl: WebGL2RenderingContext | undefined, states: ShaderRows): void {
    this.states = states;
    if (!gl) return;
    const previous = this.checked;
    this.checked = new Map();
    for (const state of states) {
      if (!state) continue;
      const types = Object.entries(state.uniforms).map(([name, { type }]) => [name, type]);
      const code = JSON.stringify([state.vertex, state.fragment, types]);
      const before = previous.get(state.id);
      const errors = before?.code === code ? before.errors : compile(gl, state);
      const usable = errors.length ? before : { good: state, goodCode: code };
      this.checked.set(state.id, { ...usable, code, errors });
    }
  }

  /** The last version of a shader that compiled, and a text that changes when its code does. */
  usable(row: number): { state: ShaderState; code: string } | undefined {
    const { good, goodCode } = this.checked.get(this.states[row]?.id ?? -1) ?? {};
    return good && goodCode ? { state: good, code: goodCode } : undefined;
  }

  get errors(): Record<number, string[]> {
    return Object.fromEntries([...this.checked].map(([id, { errors }]) => [id, errors]));
  }

  get animated(): boolean {
    return [...this.checked.values()].some(
      ({ good }) => good && /\btime\b/.test(withoutComments(`${good.vertex}\n${good.fragment}`)),
    );
  }
}

function compile(gl: WebGL2RenderingContext, state: ShaderState): string[] {
  const program = gl.createProgram();
  const errors: string[] = [];
  for (const stage of ["vertex", "fragment"] as const) {
    const shader = gl.createShader(stage === "vertex" ? gl.VERTEX_SHADER : gl.FRAGMENT_SHADER);
    if (!shader) continue;
    gl.shaderSource(shader, `#version 300 es\n${source(stage, PLAIN, 8, state)}`);
    gl.compileShader(shader);
    if (!/\bmain\s*\(/.test(withoutComments(state[stage] ?? "main("))) {
      errors.push(`${stage} shader: it needs a void main()`);
    } else if (!gl.getShaderParameter(shader, gl.COMPILE_STATUS)) {
      errors.push(...messages(stage, gl.getShaderInfoLog(shader), state[stage] ?? ""));
    }
    gl.attachShader(program, shader);
    gl.deleteShader(shader);
  }
  if (!errors.length) {
    gl.linkProgram(program);
    if (!gl.getProgramParameter(program, gl.LINK_STATUS)) {
      errors.push(`linking: ${gl.getProgramInfoLog(program)?.replaceAll("\0", "").trim()}`);
    }
  }
  gl.deleteProgram(program);
  return errors;
}

function messages(stage: Stage, log: string | null, code: string): string[] {
  const lines = (log ?? "").replaceAll("\0", "").replaceAll("vw_main", "main").split("\n");
  const found = lines.flatMap((line) => {
    const [, part, number, text] = line.match(/^ERROR: (?:(\d+):(\d+|\?) ?: )?(.*)/) ?? [];
    if (!text) return [];
    if (part !== "1") return [`${stage} shader: ${text}`];
    const quoted = code.split("\n")[Number(number) - 1]?.trim() ?? "";
    return [`${stage} shader, line ${number}: ${text}\n    ${quoted}`];
  });
  return found.length ? found : [`${stage} shader: it does not compile`];
}
