// What the kernel and a view say to each other. vwnotebook/widgets/sync/ writes the other side.

export type Vec3 = [number, number, number];
export type Vec4 = [number, number, number, number];

export const PACKS = [0, 1, 2, 3, 4, 5, 6, 7] as const;
/** int32 a placement: parent, pose row, surface id, material or light row, flags, shader. */
export const PLACEMENT_WIDTH = 6;
export const Flag = { gouraud: 1, culled: 2, light: 4 };
/** float64 a node: the top three rows of its matrix, then whether it is visible. */
export const POSE_WIDTH = 13;
/** float32 a material, as `materialAt` in common.glsl reads it. */
export const LOOK_WIDTH = 20;
export const Look = { opacity: 7, texture: 16, clampU: 17, clampV: 18, nearest: 19 };

export interface Pose {
  eye: Vec3;
  target: Vec3;
  up: Vec3;
  fovy: number;
}

/** Which view made a change, and the how-manyth of its changes that was. */
export interface Origin {
  view: string;
  serial: number;
}

export interface CameraState {
  id: number;
  pose: Pose;
  home: Pose;
  /** The last drag that the kernel took, and whether the pose is still what that made it. */
  origin: Origin | null;
  dragged: boolean;
  /** The world matrix of the camera's parent, by columns. */
  parent: number[];
  near: number | null;
  far: number | null;
  viewport: Vec4;
  orthographic: boolean;
  widen: boolean;
}

export interface LightState {
  on: boolean;
  ambient: Vec4;
  diffuse: Vec4;
  specular: Vec4;
  position: Vec4;
  spot_direction: Vec3;
  spot_exponent: number;
  spot_cutoff: number;
  attenuation: Vec3;
  radius: number | null;
  beam_width: number | null;
  scoped: boolean;
  equation: "opengl" | "x3d";
}

export interface ShaderState {
  id: number;
  fragment: string;
  vertex: string | null;
  uniforms: Record<string, { type: string; value: number | boolean | number[] }>;
}

export interface Settings {
  ambient: Vec4;
  background: Vec4;
  headlight: boolean | "auto";
  localViewer: boolean;
  size: [number, number];
  fill: boolean;
  antialias: boolean;
  /** A box to outline, in the space of one placement. */
  outline: { placement: number; box: [Vec3, Vec3] } | null;
}

export interface Status {
  notes: string[];
  errors: string[];
  printed: string;
  /** Markup made by the package, with everything from files and users escaped. */
  explanation: string;
  refusal: string;
  keys: boolean;
  clicks: boolean;
  frames: boolean;
  stillClass: string;
}

type Layers<Name extends string> = Record<Name | `${Name}_older` | `${Name}_recent`, DataView>;

export interface ViewState
  extends Record<`_pack${(typeof PACKS)[number]}`, DataView>,
    Layers<"_poses">,
    Layers<"_looks"> {
  _structure: DataView;
  /** The last is the headlight. */
  _lights: LightState[];
  _shaders: ShaderState[];
  _camera: CameraState;
  _settings: Settings;
  _status: Status;
  /** A PNG to show in place of the scene, if not empty. */
  _picture: DataView;
  // From the browser. As traits, they wait for an idle kernel and only the newest is sent.
  _drag: { camera: number; pose: Pose; origin: Origin };
  _tick: { view: string; serial: number; resumed: boolean };
  _repeat: { key: string; shift: boolean; time: number };
  _compiled: Record<number, string[]>;
}

export type ViewEvent =
  | { type: "press" | "release"; key: string; shift: boolean }
  | { type: "click" | "explain"; x: number; y: number; size: [number, number] }
  | { type: "dismiss" };

/** The part of anywidget's model that is used. */
export interface Model<State, Event> {
  get<K extends keyof State>(name: K): State[K];
  set<K extends keyof State>(name: K, value: State[K]): void;
  save_changes(): void;
  send(event: Event): void;
  on(event: string, callback: () => void): void;
  off(event: string, callback: () => void): void;
}

export type ViewModel = Model<ViewState, ViewEvent>;

/** A widget model that knows whether its kernel is still there. */
export interface Link {
  comm_live: boolean;
  on(event: "comm_live_update", callback: () => void): void;
  off(event: "comm_live_update", callback: () => void): void;
}
