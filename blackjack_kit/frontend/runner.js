// Runs a lesson's cells, and knows which of them the kernel has been given as they now stand.

import { element } from "./dom.js";
import { inTurn } from "./kernel.js";

// A cell's metadata holds its code under this name while that has never been seen to end.
const ENDLESS = "blackjack_kit_endless";
const LONG = 4000; // Milliseconds.
const SKIPPED =
  "This cell did not finish last time, so it was skipped. Does it have a loop that never ends? " +
  "Mend it, then press Shift+Enter.";

/** @param {Cell} cell */
const sourceOf = (cell) => cell.model.sharedModel.getSource();

/** @type {(cell: Cell, error: string) => boolean} */
export const raised = (cell, error) => Boolean(cell.model.outputs?.toJSON().some(({ ename }) => ename === error));

/** @param {string} code */
const namesSetBy = (code) =>
  [...code.matchAll(/^\s*(?:def (\w+)|([\w, ]+)=(?!=))/gm)].flatMap((found) => (found[1] ?? found[2]).match(/\w+/g) ?? []);

/** @param {string} code */
const namesUsedBy = (code) => new Set(code.replace(/#.*|(?<!f)"[^"{\n]*"/g, "").match(/\w+/g));

export class Runner {
  /** A cell has been running for a long time. */
  isSlow = false;
  /** Each cell's code as it was run, or null if what it uses has changed since. @type {Map<Cell, string | null>} */
  #ran = new Map();
  /** Those that have not ended. The first is running. @type {Cell[]} */
  #queue = [];
  #timer = 0;
  #changed;

  /**
   * @param {Jupyter} jupyter
   * @param {NotebookPanel} panel
   * @param {() => void} changed Called when `isSlow` has.
   */
  constructor(jupyter, panel, changed) {
    this.jupyter = jupyter;
    this.panel = panel;
    this.#changed = changed;
    this.forget();
  }

  /** @param {Cell} cell */
  hasRun(cell) {
    return this.#ran.has(cell);
  }

  /** @param {Cell} cell */
  isEndless(cell) {
    return cell.model.getMetadata(ENDLESS) === sourceOf(cell);
  }

  /** The kernel has gone. Whatever it was running is the likely cause. */
  lostTheKernel() {
    this.#suspect(this.#queue[0]);
    this.forget();
  }

  forget() {
    [this.#ran, this.#queue] = [new Map(), []];
    for (const cell of this.panel.content.widgets) cell.toggleClass("bj-unrun", true);
    this.#watch();
  }

  /**
   * Runs the cells that need it. An error in one does not stop the rest.
   * @param {() => Cell[]} cells
   */
  run(cells) {
    const ran = this.#ran;
    return inTurn(this.panel, async () => {
      for (const cell of cells()) {
        if (ran !== this.#ran) return; // The kernel has gone.
        if (cell.isDisposed || cell.model.type !== "code" || ran.get(cell) === sourceOf(cell)) continue;
        if (this.isEndless(cell)) {
          this.#pointOut(cell);
          continue;
        }
        this.began(cell);
        await this.jupyter.CodeCell.execute(cell, this.panel.sessionContext).catch(() => {});
        this.ended(cell);
      }
    });
  }

  /** @param {Cell} cell */
  began(cell) {
    const source = sourceOf(cell);
    if (this.#ran.get(cell) !== source) this.#outdateUsersOf(cell);
    this.#ran.set(cell, source);
    cell.toggleClass("bj-unrun", false);
    cell.node.querySelector(".bj-skipped")?.remove();
    if (this.#queue.push(cell) === 1) this.#watch();
  }

  /** @param {Cell} cell */
  ended(cell) {
    const place = this.#queue.indexOf(cell);
    if (place < 0) return;
    this.#queue.splice(place, 1);
    if (place === 0) this.#watch();
    if (cell.isDisposed) return;
    if (raised(cell, "KeyboardInterrupt")) this.#suspect(cell);
    else if (cell.model.getMetadata(ENDLESS) !== undefined) cell.model.deleteMetadata(ENDLESS);
  }

  /**
   * Or the page would show what no fresh start could show again.
   * @param {Cell} changed
   */
  #outdateUsersOf(changed) {
    const cells = this.panel.content.widgets;
    const names = namesSetBy(sourceOf(changed));
    for (const cell of cells.slice(cells.indexOf(changed) + 1).filter((later) => this.#ran.has(later))) {
      const used = namesUsedBy(sourceOf(cell));
      if (names.some((name) => used.has(name))) this.#ran.set(cell, null);
    }
  }

  /** A reload ends a cell with no word to anyone, so a slow one is noted while it still runs. */
  #watch() {
    clearTimeout(this.#timer);
    const [cell] = this.#queue;
    this.#setSlow(false);
    if (!cell) return;
    this.#timer = setTimeout(() => {
      if (this.panel.sessionContext.kernelDisplayStatus !== "busy") return this.#watch();
      this.#suspect(cell);
      this.#setSlow(true);
    }, LONG);
  }

  /** @param {boolean} slow */
  #setSlow(slow) {
    if (this.isSlow === slow) return;
    this.isSlow = slow;
    this.#changed();
  }

  /** @param {Cell | undefined} cell */
  #suspect(cell) {
    if (cell && !cell.isDisposed) cell.model.setMetadata(ENDLESS, this.#ran.get(cell) ?? sourceOf(cell));
  }

  /** @param {Cell} cell */
  #pointOut(cell) {
    if (cell.node.querySelector(".bj-skipped")) return;
    cell.model.outputs?.fromJSON([]);
    cell.node.prepend(Object.assign(element("p", "bj-skipped", SKIPPED), { role: "alert" }));
  }
}
