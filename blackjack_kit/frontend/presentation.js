// A lesson on the projector, a slide at a time. Each class starts with nothing remembered, and
// nothing that it does goes into the teacher's notebook or progress file. The browser keeps the
// class's place and typed code, and classroom/presenting.py its games, so a reload loses neither.

import { cutIntoSlides } from "./deck.js";
import { button, element, say } from "./dom.js";
import { inTurn, wakeKernel } from "./kernel.js";
import { askPresenting } from "./slide_cell.js";

const [WIDTH, HEIGHT] = [1280, 720]; // Slides are laid out at this size, then scaled to the window.
/** @type {Record<string, number>} */
const MOVES = { ArrowRight: 1, ArrowDown: 1, PageDown: 1, ArrowLeft: -1, ArrowUp: -1, PageUp: -1 };
const TYPING = "textarea, [contenteditable=true], input:not([type=checkbox], [type=radio], [type=file])";
const USES_ARROWS = "select, [type=radio], [role=slider], .bj-cells *";

/** @typedef {{slide: number, shownAs: number, typed: Record<string, string | undefined>}} Left */

export class Presentation {
  /** @type {import("./slide.js").Slide[]} */
  #slides = [];
  /** With those that have turned out to be blank. @type {import("./slide.js").Slide[]} */
  #asCut = [];
  #at = 0;
  #warned = false; // The teacher has been told that the next press shows an answer.
  #working = 0;
  /** Ends the listeners. It is there while the presentation is showing. @type {AbortController | null} */
  #showing = null;

  #screen = element("div", "bj-screen");
  #choice = element("div", "bj-choice");
  #news = element("span", "bj-news");
  #count = element("span", "bj-count");
  #next = button("Next", "bj-main", () => this.#forward());
  #canvas = element(
    "div",
    "bj-canvas",
    this.#screen,
    this.#choice,
    element(
      "div",
      "bj-slide-bar",
      button("Leave", "", () => this.leave()),
      button("Run again", "", () => this.#runAgain()),
      this.#news,
      this.#count,
      button("Back", "", () => this.#go(this.#at - 1)),
      this.#next,
    ),
  );
  #node = element("div", "bj-presentation", this.#canvas);

  /**
   * @param {Jupyter} jupyter
   * @param {NotebookPanel} panel
   */
  constructor(jupyter, panel) {
    this.jupyter = jupyter;
    this.panel = panel;
    this.button = button("Present", "", () => this.#enter());
    Object.assign(this.#node, { tabIndex: -1, role: "dialog", ariaLabel: "Presentation" });
    this.#news.role = this.#count.role = "status";
    this.#screen.addEventListener("click", () => this.#warn(false), true);
    panel.disposed.connect(() => {
      this.leave();
      this.#discard();
      this.#node.remove();
    });
  }

  leave() {
    if (!this.#showing) return;
    this.#showing.abort();
    this.#cover(null);
    if (document.fullscreenElement) void document.exitFullscreen();
    void this.inTurn(() => askPresenting(this.panel, "swap_names()"));
    this.button.focus();
  }

  /** The kernel has gone. The place is kept, and carrying on runs the cells again. */
  sleep() {
    for (const cell of this.#cells()) cell.hasRun = false;
    this.leave();
  }

  #enter() {
    if (this.#showing) return;
    const { signal } = this.#cover(new AbortController());
    const scale = () => {
      this.#canvas.style.scale = `${Math.min(innerWidth / WIDTH, innerHeight / HEIGHT)}`;
    };
    scale();
    addEventListener("resize", scale, { signal });
    addEventListener("keydown", (event) => this.#press(event), { signal, capture: true });
    // A browser keeps Escape to itself in full screen.
    addEventListener("fullscreenchange", () => document.fullscreenElement || this.leave(), { signal });
    document.documentElement.requestFullscreen?.().catch(() => {}); // The window will do.
    void this.inTurn(async () => {
      if (await wakeKernel(this.panel)) await askPresenting(this.panel, "swap_names()");
      else this.leave();
    });
    const left = this.#recall();
    if (left) this.#offerChoice(left);
    else void this.#begin(null);
  }

  /**
   * Covers Jupyter, or uncovers it.
   * @template {AbortController | null} Showing
   * @param {Showing} showing
   */
  #cover(showing) {
    this.#showing = showing;
    if (!this.#node.isConnected) document.body.append(this.#node);
    this.#node.hidden = !showing;
    document.getElementById("main")?.toggleAttribute("inert", Boolean(showing));
    if (showing) this.#node.focus();
    return showing;
  }

  /**
   * It may be the same class after a slip of the finger, or it may be the next one.
   * @param {Left} left
   */
  #offerChoice(left) {
    const goBack = () => (this.#slides.length ? this.#go(this.#at) : this.#begin(left));
    const carryOn = button(`Carry on from slide ${left.shownAs}`, "bj-main", goBack);
    this.#choice.replaceChildren(carryOn, button("Start afresh, for a new class", "", () => this.#begin(null)));
    carryOn.focus();
  }

  /** @param {Left | null} left Where this class had got to, or null for a new one. */
  async #begin(left) {
    this.#discard();
    const cutting = cutIntoSlides(this, this.#screen);
    if (!left) {
      localStorage.removeItem(this.#key);
      void this.inTurn(() => askPresenting(this.panel, `new_class(${JSON.stringify(this.panel.context.path)})`));
    }
    const slides = await cutting;
    if (!this.#showing) return; // Hidden slides cannot be measured.
    [this.#slides, this.#asCut] = [slides, [...slides]];
    for (const cell of this.#cells()) cell.typed = left?.typed[cell.id];
    const place = Math.min(left?.slide ?? 0, slides.length - 1);
    for (const slide of slides.slice(0, place)) slide.guarded = false;
    this.#go(place);
  }

  get #key() {
    return `blackjack-kit presenting ${this.jupyter.PageConfig.getBaseUrl()}${this.panel.context.path}`;
  }

  /** @returns {Left | null} */
  #recall() {
    return JSON.parse(localStorage.getItem(this.#key) ?? "null");
  }

  #remember() {
    const slide = this.#asCut.indexOf(this.#slides[this.#at]);
    const typed = Object.fromEntries(this.#cells().map((cell) => [cell.id, cell.typed]));
    if (slide >= 0) localStorage.setItem(this.#key, JSON.stringify({ slide, shownAs: this.#at + 1, typed }));
  }

  #discard() {
    for (const cell of this.#cells()) cell.dispose();
    this.#slides = [];
    this.#screen.replaceChildren();
    this.#choice.replaceChildren();
  }

  /** @param {number} [slides] How many slides to take them from. */
  #cells(slides) {
    return this.#slides.slice(0, slides).flatMap((slide) => slide.cells);
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const target = /** @type {Element} */ (event.target);
    if (target.closest(".jp-Dialog")) return;
    const modified = event.ctrlKey || event.metaKey || event.altKey || event.shiftKey;
    const taken = target.matches(TYPING) || (event.key.startsWith("Arrow") && target.matches(USES_ARROWS));
    const move = modified || taken ? 0 : MOVES[event.key];
    const cell = target.closest(".cm-editor") && this.#cells().find(({ node }) => node.contains(target));
    if (event.key === "Escape") this.leave();
    else if (event.key === "Enter" && modified && cell) cell.runSoon();
    else if (move && this.#choice.hasChildNodes()) this.#choice.querySelector("button")?.click();
    else if (move > 0) this.#forward(event.repeat);
    else if (move < 0) this.#go(this.#at - 1);
    else if (event.key !== "F5" || modified) return; // A clicker's Play button would reload the page.
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  /**
   * An answer takes two presses, so that none is shown by accident.
   * @param {boolean} held The key is being held down, which asks for nothing.
   */
  #forward(held = false) {
    const [slide, following] = this.#slides.slice(this.#at);
    if (!slide || (this.#working && slide.hasLive && following?.guarded)) return;
    const { secret } = slide;
    const guarded = following?.guarded && !slide.node.querySelector(".bj-reveal.bj-answered");
    if ((secret || guarded) && (held || !this.#warned)) this.#warn(true);
    else if (secret) secret.click();
    else this.#go(this.#at + 1);
  }

  /** @param {boolean} on */
  #warn(on) {
    this.#warned = on;
    this.#draw();
  }

  /** @param {number} place */
  #go(place) {
    const slide = this.#slides[place];
    if (!slide) return;
    this.#at = place;
    this.#warned = slide.guarded = false;
    this.#choice.replaceChildren();
    for (const other of this.#slides) other.node.hidden = other !== slide;
    if (!this.#node.querySelector(".bj-slide-bar :focus")) this.#node.focus();
    slide.fit();
    // Cells run only when they are reached, since they may use what the class has just played.
    void this.inTurn(async () => {
      for (const cell of this.#cells(this.#slides.indexOf(slide) + 1)) {
        if (!cell.hasRun && this.#showing && cell.node.isConnected) await cell.run();
      }
      if (slide.isBlank && slide.cells.every((cell) => cell.hasRun)) this.#drop(slide);
    });
  }

  /**
   * A cell that had never been run has turned out to show nothing. Its neighbour takes it in.
   * @param {import("./slide.js").Slide} slide
   */
  #drop(slide) {
    const place = this.#slides.indexOf(slide);
    const neighbour = this.#slides[place + 1] ?? this.#slides[place - 1];
    if (place < 0 || !neighbour) return;
    this.#slides.splice(place, 1);
    neighbour.cells.splice(place < this.#slides.length ? 0 : Infinity, 0, ...slide.cells);
    slide.node.hidden = true;
    if (this.#at > place) this.#at--;
    else if (this.#at === place) this.#go(neighbour.guarded && place ? place - 1 : this.#slides.indexOf(neighbour));
  }

  #runAgain() {
    for (const cell of this.#slides[this.#at]?.cells ?? []) cell.hasRun = false;
    this.#go(this.#at);
  }

  /** @param {() => Promise<unknown>} job It waits for the jobs before it. */
  async inTurn(job) {
    this.#working++;
    this.#draw();
    await inTurn(this.panel, job);
    this.#slides[this.#at]?.fit(); // Code may have become wider, which resizes nothing.
    this.#working--;
    this.#draw();
  }

  #draw() {
    this.#remember();
    const slide = this.#slides[this.#at];
    const usual = this.#working ? "Python is working…" : (slide?.section ?? "");
    this.#news.textContent = this.#warned ? "The answer is next. Press again to show it." : usual;
    say(this.#count, slide ? `${this.#at + 1} / ${this.#slides.length}` : "");
    say(this.#next, this.#warned ? "Show it" : "Next");
    this.#node.classList.toggle("bj-warned", this.#warned);
    this.#node.ariaBusy = `${!slide || this.#working > 0}`;
  }
}
