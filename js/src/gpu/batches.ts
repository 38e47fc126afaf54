// Shapes sorted into as few draw calls as their programs and textures allow.
import { Flag, LOOK_WIDTH, Look } from "../protocol";
import type { Mirror, Shape } from "../scene/mirror";
import { KINDS, type Kind, type Picture, type Surface } from "../scene/packs";
import type { Variant } from "./source";

const OPAQUE = 0.998;
/** A surface with no more vertices than this, and one placement, is merged with others like it. */
const SMALL = 2048;

/** What shapes must have in common to be drawn together. */
export interface Style {
  key: string;
  kind: Kind;
  variant: Variant;
  shader: number;
  picture?: Picture;
  /** clampU, clampV and nearest. */
  sampling: boolean[];
}

/** Instances of one surface, or one each of several merged ones. */
export interface Batch {
  key: string;
  style: Style;
  surfaces: Surface[];
  shapes: Shape[];
}

export interface Plan {
  opaque: Batch[];
  /** One a shape, to be put in order for each frame. */
  blended: Batch[];
}

export function plan(mirror: Mirror): Plan {
  const styles = new Map<string, { style: Style; shapes: Map<Surface, Shape[]> }>();
  const blended: Batch[] = [];
  for (const shape of mirror.shapes) {
    for (const style of stylesOf(shape, mirror)) {
      const { surface } = shape;
      if (style.variant.blended) {
        blended.push(batch(style, [surface], [shape]));
        continue;
      }
      const group = styles.get(style.key) ?? { style, shapes: new Map() };
      styles.set(style.key, group);
      if (!group.shapes.get(surface)?.push(shape)) group.shapes.set(surface, [shape]);
    }
  }
  const opaque: Batch[] = [];
  for (const { style, shapes } of styles.values()) {
    const small: Shape[] = [];
    for (const [surface, placed] of shapes) {
      if (placed.length === 1 && surface.vertices <= SMALL) small.push(placed[0]);
      else opaque.push(batch(style, [surface], placed));
    }
    if (small.length)
      opaque.push(
        batch(
          style,
          small.map((shape) => shape.surface),
          small,
        ),
      );
  }
  return { opaque, blended };
}

function batch(style: Style, surfaces: Surface[], shapes: Shape[]): Batch {
  return { key: `${style.kind} ${surfaces.map(({ id }) => id)}`, style, surfaces, shapes };
}

function* stylesOf(shape: Shape, mirror: Mirror): Generator<Style> {
  const { surface, shader, flags } = shape;
  const look = mirror.looks.rows.subarray(shape.row * LOOK_WIDTH);
  const found = surface.attributes.uv && mirror.packs.pictures.get(look[Look.texture]);
  const picture = found?.bitmap === null ? undefined : found;
  const sampling = [Look.clampU, Look.clampV, Look.nearest].map((i) => !!picture && look[i] > 0);
  // Where alpha varies, the opaque fragments are drawn first and the rest are blended.
  const varies = surface.translucent || picture?.translucent === true || shader >= 0;
  const solid = look[Look.opacity] >= OPAQUE;
  for (const kind of KINDS) {
    if (!surface.indices[kind].length) continue;
    for (const blended of varies ? [false, true] : [!solid]) {
      const variant = {
        triangles: kind === "triangles",
        gouraud: (flags & Flag.gouraud) !== 0 && shader < 0,
        textured: picture !== undefined,
        discards: varies || blended || (flags & Flag.culled) !== 0,
        blended,
      };
      const key = `${kind} ${Object.values(variant)} ${shader} ${picture?.id} ${sampling}`;
      yield { key, kind, variant, shader, picture, sampling };
    }
  }
}
