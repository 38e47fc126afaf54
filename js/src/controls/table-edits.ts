// Turns previews into edits of a view's tables, which animation/overrides.ts writes.
import { Euler, MathUtils, Quaternion } from "three";
import type { TableEdit } from "../animation/overrides";
import { COLORING } from "../generated/records";
import type { ViewModel } from "../protocol";
import type { Table } from "../scene/tables";
import { onScale, previewedLimits } from "./color-limits";
import { numbersOf, type Preview, type RowRule, type TransformParts, withValue } from "./rules";

/** Return the edits that show some previews, all of whose targets the view has. */
export function tableEdits(model: ViewModel, previews: Preview[]): TableEdit[] {
  const targets = model.get("_targets");
  if (!targets) return [];
  const edits: TableEdit[] = [];
  const transforms = new Map<string, TransformParts>();
  for (const preview of previews) {
    const { rule } = preview;
    if (rule.kind === "row") {
      const cells = cellsOf(rule, preview);
      edits.push({
        preview,
        table: rule.table,
        row: targets[rule.table][rule.target],
        cells: () => cells,
      });
    } else if (rule.kind === "transform") {
      const kernelParts = model.get(`_transform_${rule.target}`) as TransformParts | undefined;
      const previous = transforms.get(rule.target) ?? kernelParts ?? rule.parts;
      const part = rule.field as keyof TransformParts;
      const parts = { ...previous, [part]: withValue(previous[part], preview) };
      transforms.set(rule.target, parts);
      edits.push({ preview, row: targets.nodes[rule.target], part, parts: flatten(parts) });
    }
  }
  return [...edits, ...coloringEdits(model, previews)];
}

/** Return whether a preview would leave a vector all zero that must not be. */
export function zeroesVector(rule: RowRule, preview: Preview, table: Table<unknown>, row: number) {
  const cells = new Map(cellsOf(rule, preview));
  const valueAt = (column: number) =>
    cells.get(column) ?? table.numbers[row * table.format.width + column];
  return rule.nonzero.length > 0 && rule.nonzero.every((column) => valueAt(column) === 0);
}

function cellsOf({ writes, constants }: RowRule, { value }: Preview): [number, number][] {
  const numbers = numbersOf(value);
  return [...writes.map(([column, i]): [number, number] => [column, numbers[i]]), ...constants];
}

/** Return the edits that put previewed limits in the colorings, in the unit of their values. */
function coloringEdits(model: ViewModel, previews: Preview[]): TableEdit[] {
  return (model.get("_scales")?.scales ?? []).flatMap((scale) => {
    const limits = previewedLimits(scale, previews);
    const preview = previews.findLast(
      ({ rule }) => rule.kind === "limits" && rule.target in scale.limits,
    );
    if (!limits || !preview) return [];
    const [low, high] = limits.map((limit) => onScale(scale, limit));
    const cells = (numbers: ArrayLike<number>): [number, number][] => {
      const [base, unit] = COLORING.read(numbers, 0).scale;
      return [
        [COLORING.at.start, (low - base) / unit],
        [COLORING.at.range, (high - low) / unit],
      ];
    };
    return scale.rows.map((row) => ({ preview, table: "colorings", row, cells }));
  });
}

/** Return a transform's parts as animations have them, with a quaternion for the angles. */
function flatten({ translation, rotation, scaling, shear }: TransformParts): number[] {
  const [x, y, z] = rotation.map(MathUtils.degToRad);
  const quaternion = new Quaternion().setFromEuler(new Euler(x, y, z, "ZYX"));
  return [...translation, ...quaternion.toArray(), ...scaling, ...shear];
}
