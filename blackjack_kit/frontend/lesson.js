// A lesson shows one step at a time, and runs a step's cells as it appears.
// No cell is ever run until somebody has pressed a button or run a cell themselves.

import { autosaver } from "./autosave.js";
import { placeBookmark, readBookmark } from "./bookmark.js";
import { button, element, say } from "./dom.js";
import { forgetTurns, inTurn, wakeKernel } from "./kernel.js";
import { PROJECTOR_ONLY, STEP, WAITS, tagged } from "./tags.js";

/** @param {NotebookPanel} panel */
export const isLesson = (panel) => panel.content.widgets.some((cell) => tagged(cell, STEP));

/**
 * Older JupyterLabs take cells off the page as they scroll out of view, and guess the height of
 * hidden ones. A change to any setting puts that back.
 * @param {Notebook} notebook
 */
function keepCellsOnThePage(notebook) {
  const config = notebook.notebookConfig;
  if (config.windowingMode === "full") notebook.notebookConfig = { ...config, windowingMode: "none" };
}

export class Lesson {
  #reached = 0;
  #everything = false;
  /** @type {"unstarted" | "starting" | "live" | "asleep"} */
  #state = "unstarted";
  /** The cells that this kernel has been given. @type {Set<Cell>} */
  #ran = new Set();
  /** @type {() => void} */
  #saveSoon;
  #scrolledByHand = false;
  #lastActive = 0;

  #start = button("", "bj-main", () => this.#wake());
  #news = element("span", "bj-news");
  #toggle = button("", "", () => this.#showEverything(!this.#everything));
  #continue = button("Continue", "bj-main", () => this.#advance());
  #reminder = element("span", "bj-news");
  #gate = element("div", "bj-gate", this.#continue, this.#reminder);

  /**
   * @param {Jupyter} jupyter
   * @param {NotebookPanel} panel
   * @param {HTMLElement} present The button that presents it.
   */
  constructor(jupyter, panel, present) {
    this.jupyter = jupyter;
    this.panel = panel;
    this.#saveSoon = autosaver(panel);
    const bar = element("div", "bj-lesson-bar", this.#start, this.#news, this.#toggle, present);
    this.#news.setAttribute("role", "status");
    panel.contentHeader.addWidget(new jupyter.Widget({ node: bar }));
    panel.toggleClass("bj-lesson", true);
    this.#listen();
    this.#draw();
  }

  /** The kernel has gone, and all that the cells made with it. */
  sleep() {
    if (this.#ran.size || this.#state === "live") this.#state = "asleep";
    this.#ran = new Set();
    forgetTurns(this.panel);
    this.#draw();
  }

  #listen() {
    const { panel } = this;
    const { executionScheduled, executed } = this.jupyter.NotebookActions;
    /** @type {(sender: unknown, run: { cell: Cell }) => void} */
    const ranByHand = (_, { cell }) => {
      if (!panel.content.widgets.includes(cell)) return;
      if (cell.model.type === "code") this.#ran.add(cell);
      this.#saveSoon();
    };
    const watcher = new MutationObserver(() => this.#notice());
    watcher.observe(panel.content.node, { subtree: true, childList: true, attributeFilter: ["class"] });
    for (const signal of [executionScheduled, executed]) {
      signal.connect(ranByHand);
      panel.disposed.connect(() => signal.disconnect(ranByHand));
    }
    panel.disposed.connect(() => watcher.disconnect());
    // Both signals come while the notebook is still changing.
    panel.model.cells.changed.connect(() => queueMicrotask(() => this.#draw()));
    panel.content.activeCellChanged.connect(() => queueMicrotask(() => this.#stayInView()));
    for (const kind of ["wheel", "touchmove", "pointerdown"]) {
      panel.content.node.addEventListener(kind, () => (this.#scrolledByHand = true), { passive: true });
    }
  }

  /** Found afresh each time, since a learner can add, move and delete cells. */
  get #steps() {
    /** @type {Cell[][]} */
    const steps = [];
    for (const cell of this.panel.content.widgets) {
      if (!steps.length || tagged(cell, STEP)) steps.push([]);
      steps[steps.length - 1].push(cell);
    }
    return steps;
  }

  get #shown() {
    const cells = this.#steps.slice(0, this.#everything ? undefined : this.#reached + 1).flat();
    return cells.filter((cell) => this.#everything || !tagged(cell, PROJECTOR_ONLY));
  }

  /** The cell that holds the lesson up, if any. */
  get #question() {
    return this.#steps[this.#reached]?.find((cell) => tagged(cell, WAITS));
  }

  async #wake() {
    if (this.#state === "starting" || this.#state === "live") return;
    const { panel } = this;
    const wasAt = this.#reached;
    this.#state = "starting";
    this.#draw();
    await wakeKernel(panel);
    const bookmark = await readBookmark(panel);
    if (this.#state !== "starting") return;
    if (!panel.sessionContext.session?.kernel) {
      this.#state = "asleep";
      return this.#draw();
    }
    const marked = this.#steps.findIndex(([first]) => first.model.id === bookmark);
    this.#reached = Math.max(this.#reached, marked);
    this.#state = "live";
    await this.#unfold(this.#reached > wasAt ? this.#steps[this.#reached][0] : undefined);
  }

  /** @param {Cell} [answered] A question that stays in view above the new step. */
  async #advance(answered) {
    const [first] = this.#steps[++this.#reached];
    this.#draw();
    await this.#wake();
    if (this.#steps[this.#reached][0] !== first) return; // The bookmark was further on.
    void placeBookmark(this.panel, first.model.id);
    if (!answered) first.node.focus({ preventScroll: true });
    await this.#unfold(this.#everything ? undefined : (answered ?? first));
  }

  /** @param {boolean} on */
  #showEverything(on) {
    this.#everything = on;
    this.#draw();
    this.#stayInView();
    if (this.#state === "live") void this.#unfold();
  }

  /**
   * Runs the cells that are shown and have not run. An error in one does not stop the rest.
   * @param {Cell} [top] The cell to bring to the top of the window.
   */
  async #unfold(top) {
    const ran = this.#ran;
    const scroll = () => this.#scrolledByHand || top?.node.scrollIntoView({ block: "start" });
    this.#scrolledByHand = false;
    this.#draw();
    scroll();
    await inTurn(this.panel, async () => {
      for (const cell of this.#shown) {
        if (cell.model.type !== "code" || cell.isDisposed || ran.has(cell)) continue;
        if (ran !== this.#ran) return; // The kernel has gone.
        ran.add(cell);
        await this.jupyter.CodeCell.execute(cell, this.panel.sessionContext).catch(() => {});
      }
    });
    // Widgets are not the size of their pictures, and are drawn a little after their cells end.
    for (const delay of [0, 400]) setTimeout(scroll, delay);
    this.#saveSoon();
  }

  /** Something on the page has changed. */
  #notice() {
    for (const fold of this.panel.node.querySelectorAll("details.bj-answer:not([open])")) {
      fold.setAttribute("open", "");
    }
    // Only a cell that has run counts, as a saved output could hold any class at all.
    const question = this.#question;
    const answered = question?.node.querySelector(".bj.bj-answered:not([inert])");
    if (question && answered && this.#ran.has(question) && this.#steps[this.#reached + 1]) {
      void this.#advance(question);
    }
  }

  /** Shift+Enter, Run All and the arrow keys would all move on to a hidden cell. */
  #stayInView() {
    const notebook = this.panel.content;
    if (notebook.isDisposed) return;
    const active = notebook.activeCellIndex;
    const places = this.#shown.map((cell) => notebook.widgets.indexOf(cell));
    const [above, below] = [places.filter((n) => n <= active).at(-1), places.find((n) => n >= active)];
    this.#lastActive = (active < this.#lastActive ? (above ?? below) : (below ?? above)) ?? active;
    if (this.#lastActive === active) return;
    notebook.activeCellIndex = this.#lastActive;
    notebook.deselectAll();
    notebook.widgets[this.#lastActive].node.focus({ preventScroll: true });
  }

  #draw() {
    if (this.panel.isDisposed) return;
    keepCellsOnThePage(this.panel.content);
    const steps = this.#steps;
    this.#reached = Math.max(0, Math.min(this.#reached, steps.length - 1));
    const shown = this.#shown;
    const unfinished = !this.#everything && this.#reached < steps.length - 1;
    for (const cell of this.panel.content.widgets) {
      cell.toggleClass("bj-later", !shown.includes(cell));
    }
    const place = unfinished ? `Part ${this.#reached + 1} of ${steps.length}` : "The whole lesson";
    const [start, news] = {
      unstarted: ["Start the lesson", "If you have been here before, it carries on from there."],
      starting: ["", "Starting Python…"],
      live: ["", place],
      asleep: ["Start where you stopped", "Python has stopped or restarted. Your work is kept."],
    }[this.#state];
    say(this.#start, start);
    say(this.#news, news);
    say(this.#toggle, this.#everything ? "One step at a time" : "Show everything");
    this.panel.toggleClass("bj-unstarted", Boolean(start));
    this.panel.toggleClass("bj-unfolding", unfinished);

    const waiting = start ? `Press “${start}”, at the top.` : "Use the box above to go on.";
    this.#continue.hidden = Boolean(start || this.#question);
    say(this.#reminder, this.#continue.hidden ? waiting : "");
    if (!unfinished) this.#gate.remove();
    else if (this.#gate.parentNode !== shown.at(-1)?.node) shown.at(-1)?.node.append(this.#gate);
  }
}
