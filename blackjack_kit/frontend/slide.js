// One screenful: some prose, and the cells that go with it, made as large as will fit.

import { element } from "./dom.js";

/** @typedef {import("./slide_cell.js").SlideCell} SlideCell */

const LARGEST = 1.7;
const SMALLEST = 0.6; // Anything that needs less than this is scrolled, since nobody could read it.
const NARROWEST = 640; // In pixels before zooming. Widgets are not made for less.
const WORTH_A_JUMP = 1.15; // A widget in use stays as it is, unless it could be this much larger.

/** @param {Element[]} blocks */
export const prose = (...blocks) => element("div", "bj-prose jp-RenderedHTMLCommon", ...blocks);

export class Slide {
  /** It begins an answer that the teacher has not asked for yet. */
  guarded = false;
  section = "";
  #live = element("div", "bj-live");
  #zoom = 0;

  /**
   * @param {Element[]} before
   * @param {SlideCell[]} cells
   * @param {Element[]} after
   */
  constructor(before, cells = [], after = []) {
    this.cells = cells;
    this.hasProse = before.length + after.length > 0;
    this.#live.append(...cells.map((cell) => cell.node));
    this.node = element("section", "bj-slide", prose(...before), this.#live, prose(...after));
    this.node.hidden = true;
    this.hasLive = cells.some((cell) => cell.isSeen);
    this.node.classList.toggle("bj-has-live", this.hasLive);
    const resizes = new ResizeObserver(() => requestAnimationFrame(() => this.fit()));
    for (const part of this.node.children) resizes.observe(part);
  }

  get isBlank() {
    return !this.hasProse && this.cells.every((cell) => cell.isBlank);
  }

  /** The button that shows what this slide is keeping back, if there is one. */
  get secret() {
    /** @type {HTMLElement | null} */
    const reveal = this.node.querySelector(".bj-reveal:not(.bj-answered) button.bj-main");
    return reveal ?? this.cells.map((cell) => cell.unsolved).find(Boolean);
  }

  /** Tries the prose above the cells and beside them, and keeps whichever leaves them larger. */
  fit() {
    if (!this.node.offsetParent) return;
    const was = { beside: this.node.classList.contains("bj-side-by-side"), zoom: this.#zoom };
    const stillFits = this.#fitsAs(was);
    const [above, beside] = [this.#largest(false), this.hasProse && this.hasLive && this.#largest(true)];
    const best = beside && (beside.zoom > above.zoom * 1.05 || above.zoom === SMALLEST) ? beside : above;
    const fits = this.#fitsAs(stillFits && best.zoom < was.zoom * WORTH_A_JUMP ? was : best);
    this.node.classList.toggle("bj-scrolls", !fits);
  }

  /** @param {boolean} beside */
  #largest(beside) {
    let [low, high] = [SMALLEST, this.hasLive ? LARGEST : 1];
    if (this.#fitsAs({ beside, zoom: high })) return { beside, zoom: high };
    while (high - low > 0.03) {
      const zoom = (low + high) / 2;
      if (this.#fitsAs({ beside, zoom })) low = zoom;
      else high = zoom;
    }
    return { beside, zoom: low };
  }

  /** @param {{beside: boolean, zoom: number}} layout */
  #fitsAs({ beside, zoom }) {
    const { node } = this;
    this.#zoom = zoom;
    node.classList.toggle("bj-side-by-side", beside);
    node.style.setProperty("--zoom", `${zoom}`);
    const wideEnough = !this.hasLive || this.#live.offsetWidth >= NARROWEST;
    const boxes = [node, ...node.querySelectorAll(".cm-scroller, .bj-prose pre")]; // Code never wraps.
    const inside = node.scrollHeight <= node.clientHeight && boxes.every((box) => box.scrollWidth <= box.clientWidth);
    return zoom >= SMALLEST && wideEnough && inside;
  }
}
