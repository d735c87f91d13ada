// One screenful: some prose, and the cells that go with it, made as large as will fit.

import { element } from "./dom.js";

/** @typedef {import("./slide_cell.js").SlideCell} SlideCell */
/** @typedef {"above" | "beside" | "away"} Place Where the prose is. */

const LARGEST = 1.7;
const READABLE = 1.335; // Cells have 15 px type, which this makes 20 px.
const SMALLEST = 0.6; // Anything that needs less than this is scrolled, since nobody could read it.
const NARROWEST = 600; // In pixels before zooming. Widgets are not made for less.
const GROWS = ".bj-slide-cell:not([hidden]) .bj:not(.bj-drawer, .bj-drawer *, .bj-reveal)";
const WORTH_A_JUMP = 1.15; // A widget in use stays as it is, unless it could be this much larger.

/** @param {Element[]} blocks */
export const prose = (...blocks) => element("div", "bj-prose jp-RenderedHTMLCommon", ...blocks);

export class Slide {
  /** It begins an answer that the teacher has not asked for yet. */
  guarded = false;
  section = "";
  #live = element("div", "bj-live");
  #zoom = 0;
  #used = false;
  /** @type {Place} */
  #place = "above";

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
    this.#live.addEventListener("click", () => (this.#used = true), true);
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

  /**
   * Tries the prose above the cells and beside them, and keeps whichever leaves them larger. Once
   * the cells are in use the prose has been read, so it gives way if they need its room.
   */
  fit() {
    if (!this.node.offsetParent) return;
    const was = { place: this.#place, zoom: this.#zoom };
    const stillFits = this.#fitsAs(was) && was.place !== "away";
    // A widget that will grow is not enlarged, and has the whole height, so its buttons stay put.
    const grows = Boolean(this.node.querySelector(GROWS));
    this.node.classList.toggle("bj-grows", grows);
    const most = grows ? READABLE : this.hasLive ? LARGEST : 1;
    let best = this.#largest("above", most);
    if (this.hasProse && this.hasLive) {
      const beside = this.#largest("beside", most);
      const margin = grows || best.zoom < READABLE ? 1 : 1.05;
      if (beside.zoom >= best.zoom * margin) best = beside;
      if (this.#used && best.zoom < READABLE) best = this.#largest("away", READABLE);
    }
    const isBetter = best.zoom >= was.zoom * WORTH_A_JUMP || (was.zoom < READABLE && best.zoom >= READABLE);
    const stays = stillFits && !isBetter && (this.#used || !grows);
    const fits = this.#fitsAs(stays ? was : best);
    this.node.classList.toggle("bj-scrolls", !fits);
  }

  /**
   * @param {Place} place
   * @param {number} most
   */
  #largest(place, most) {
    if (this.#fitsAs({ place, zoom: most })) return { place, zoom: most };
    const readable = most > READABLE && this.#fitsAs({ place, zoom: READABLE });
    let [low, high] = readable ? [READABLE, most] : [SMALLEST, Math.min(most, READABLE)];
    while (high - low > 0.03) {
      const zoom = (low + high) / 2;
      if (this.#fitsAs({ place, zoom })) low = zoom;
      else high = zoom;
    }
    return { place, zoom: low };
  }

  /** @param {{place: Place, zoom: number}} layout */
  #fitsAs({ place, zoom }) {
    const { node } = this;
    [this.#place, this.#zoom] = [place, zoom];
    node.classList.toggle("bj-side-by-side", place === "beside");
    node.classList.toggle("bj-prose-away", place === "away");
    node.style.setProperty("--zoom", `${zoom}`);
    const wideEnough = !this.hasLive || this.#live.offsetWidth >= NARROWEST;
    const boxes = [node, this.#live, ...node.querySelectorAll(".cm-scroller, .bj-prose pre")]; // Code never wraps.
    const inside = node.scrollHeight <= node.clientHeight && boxes.every((box) => box.scrollWidth <= box.clientWidth);
    return zoom >= SMALLEST && wideEnough && inside;
  }
}
