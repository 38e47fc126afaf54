// Previews the moves of a notebook's controls, and ends each once the kernel has answered it.
import { type ControlValue, endPreview, preview, type Rule } from "./previews";
import { keyOf } from "./rules";

/** The moves of one panel's controls that the kernel has yet to answer. */
export class PendingMoves {
  /** `serial` is the number of the message that ended a move, or Infinity while it goes on. */
  private readonly moves = new Map<string, { rule: Rule; serial: number }>();

  /** Show the value that a control has been moved to. A control with no rule waits for Python. */
  move(rule: Rule | null | undefined, value: ControlValue): void {
    if (!rule) return;
    this.moves.set(keyOf(rule), { rule, serial: Infinity });
    preview(rule, value);
  }

  /** Record the number of the message that has told the kernel of a control's value. */
  sent(rule: Rule | null | undefined, serial: number): void {
    const move = rule && this.moves.get(keyOf(rule));
    if (move) move.serial = serial;
  }

  /** End the previews up to a message. The kernel sends its views' state before its answer. */
  answered(lastSerial: number): void {
    for (const [key, { rule, serial }] of this.moves) {
      if (serial > lastSerial) continue;
      this.moves.delete(key);
      endPreview(rule);
    }
  }

  /** End all the previews, since no answer will come. */
  abandon(): void {
    this.answered(Infinity);
  }
}
