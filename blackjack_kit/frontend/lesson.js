// A lesson shows one step at a time, and runs a step's cells as it appears. A worksheet is one step.
// No cell is ever run until somebody has pressed a button or run a cell themselves.

import { Bar } from "./bar.js";
import { placeAmong, placeBookmark, readBookmarks } from "./bookmark.js";
import { button, element, say } from "./dom.js";
import { Gaze, keepCellsOnThePage, putOnThePage } from "./gaze.js";
import { forgetTurns, wakeKernel } from "./kernel.js";
import { recordOpening, recordSolutionsSeen } from "./record.js";
import { Renewal } from "./renewal.js";
import { Runner, raised } from "./runner.js";
import { forgiveSlips, stayOnShownCells } from "./slips.js";
import { PROJECTOR_ONLY, STEP, WAITS, stampOf, tagged } from "./tags.js";

const FEEDBACK = ".mathjax_ignore"; // Only the boxes of checks/feedback.py have this class.

/** @param {Cell | undefined} cell */
const toTop = (cell) => cell && (() => cell.node.scrollIntoView({ block: "start" }));

export class Lesson {
  #reached = 0;
  #everything = false;
  /** @type {import("./bar.js").State} */
  #state = "unstarted";
  #runner;
  #gaze;
  #bar;
  #continue = button("Continue", "bj-main", () => this.#advance());
  #reminder = element("span", "bj-news");
  #gate = element("div", "bj-gate", this.#continue, this.#reminder);

  /**
   * @param {Jupyter} jupyter
   * @param {NotebookPanel} panel
   * @param {import("./keeper.js").Keeper} keeper
   * @param {HTMLElement} [present] The button that presents it. A worksheet has none.
   */
  constructor(jupyter, panel, keeper, present) {
    this.jupyter = jupyter;
    this.panel = panel;
    this.keeper = keeper;
    this.#runner = new Runner(jupyter, panel, () => this.#draw());
    this.#gaze = new Gaze(panel);
    const actions = {
      start: () => this.#wake(),
      toggle: () => this.#showEverything(!this.#everything),
      restore: () => this.#restore(),
    };
    this.#bar = new Bar(jupyter, panel, keeper, actions, present);
    this.renewal = new Renewal(jupyter, panel, keeper.contents, this.#bar.tell, () => !keeper.elsewhere);
    panel.toggleClass("bj-lesson", true);
    stayOnShownCells(panel.content, () => this.#shown);
    forgiveSlips(panel, () => this.#steps.length > 1 && !this.#everything);
    recordSolutionsSeen(panel);
    this.#listenToCells();
    this.#listenToThePage();
    this.#draw();
  }

  /** The kernel has gone, and all that the cells made with it. */
  sleep() {
    const hadRun = this.panel.content.widgets.some((cell) => this.#runner.hasRun(cell));
    if (hadRun || this.#state !== "unstarted") this.#state = "asleep";
    this.#runner.lostTheKernel();
    forgetTurns(this.panel);
    this.#draw();
  }

  /** The cells have been replaced, or another tab has the notebook. Either way they must run again. */
  reset() {
    if (this.#state === "live") this.#state = "asleep";
    this.#runner.forget();
    this.#draw();
  }

  #listenToCells() {
    const { panel, keeper } = this;
    const { executionScheduled, executed } = this.jupyter.NotebookActions;
    /** @type {[Signal<{cell: Cell}>, (cell: Cell) => void][]} */
    const byHand = [
      [executionScheduled, (cell) => this.#beganByHand(cell)],
      [executed, (cell) => this.#ranByHand(cell)],
    ];
    for (const [signal, handle] of byHand) {
      /** @type {(sender: unknown, run: { cell: Cell }) => void} */
      const slot = (_, { cell }) => {
        if (panel.content.widgets.includes(cell) && cell.model.type === "code") handle(cell);
      };
      signal.connect(slot);
      panel.disposed.connect(() => signal.disconnect(slot));
    }
    // This comes while the notebook is still changing.
    panel.model.cells.changed.connect(() => queueMicrotask(() => this.#draw()));
    keeper.addEventListener("change", () => (keeper.elsewhere ? this.reset() : this.#draw()));
    // Another browser cannot be heard as another tab can, but it runs its cells in this kernel.
    panel.sessionContext.iopubMessage.connect((_, { content, parent_header }) => {
      if (this.#state !== "live" || !content.code) return;
      const isOurs = parent_header.session === panel.sessionContext.session?.kernel?.clientId;
      const isACell = panel.content.widgets.some(({ model }) => model.sharedModel.getSource() === content.code);
      if (isACell && !isOurs) void keeper.giveUp();
    });
  }

  #listenToThePage() {
    const { node } = this.panel.content;
    const watcher = new MutationObserver(() => this.#lookAtThePage());
    watcher.observe(node, { subtree: true, childList: true, attributeFilter: ["class"] });
    this.panel.disposed.connect(() => watcher.disconnect());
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

  /** @param {Cell} cell */
  #beganByHand(cell) {
    this.keeper.inUse = true;
    this.#runner.began(cell);
  }

  /** @param {Cell} cell */
  #ranByHand(cell) {
    this.#runner.ended(cell);
    this.#draw();
    if (!this.#isNear(cell)) return;
    const show = () => this.#showResult(cell);
    // A quiz's first cell is what lets Python read the likes of 62%.
    const isTooEarly = raised(cell, "NameError") || (stampOf(this.panel)?.paper && raised(cell, "SyntaxError"));
    if (this.#state === "live" || !isTooEarly) return void this.#gaze.hold(show);
    this.#runner.forget(); // It needs the cells above it, so this is as good as pressing Start.
    void this.#wake(show);
  }

  /**
   * Whether the learner is still at this cell, or at the next.
   * @param {Cell} cell
   */
  #isNear(cell) {
    const { activeCell } = this.panel.content;
    return [0, 1].includes(this.#shown.findIndex((one) => one === activeCell) - this.#shown.indexOf(cell));
  }

  /**
   * The cell's verdict, or else the last thing that it shows. The way on comes into view with it.
   * @param {Cell} cell
   */
  #showResult(cell) {
    const outputs = [...cell.node.querySelectorAll(".jp-OutputArea-child")];
    const result = outputs.filter((output) => output.querySelector(FEEDBACK)).at(-1) ?? outputs.at(-1);
    if (!result) return;
    if (this.#gate.parentNode === cell.node) this.#gate.scrollIntoView({ block: "nearest" });
    result.scrollIntoView({ block: "nearest" });
  }

  /** @param {() => void} [scroll] To where the learner is, if that may not be where they stopped. */
  async #wake(scroll) {
    if (this.#state === "starting" || this.#state === "live") return;
    const { panel } = this;
    const wasAt = this.#reached;
    this.#state = "starting";
    this.#draw();
    await this.keeper.takeOver().catch(() => {}); // Jupyter itself reports a file that will not load.
    await wakeKernel(panel);
    await this.renewal.takeNewEdition();
    await recordOpening(panel);
    const bookmarks = await readBookmarks(panel);
    if (this.#state !== "starting") return;
    if (!panel.sessionContext.session?.kernel || this.keeper.elsewhere) {
      this.#state = "asleep";
      return this.#draw();
    }
    this.#reached = Math.max(this.#reached, placeAmong(this.#steps, bookmarks));
    this.#state = "live";
    const skipped = this.#shown.find((one) => this.#runner.isEndless(one));
    if (skipped) await this.#unfold(toTop(skipped));
    else await this.#unfold(scroll ?? toTop(this.#reached > wasAt ? this.#steps[this.#reached][0] : undefined));
  }

  /** @param {Cell} [answered] A question that stays in view above the new step. */
  async #advance(answered) {
    const [first] = this.#steps[++this.#reached];
    this.#bar.tell((this.keeper.keptAs = ""));
    this.#draw();
    await this.#wake();
    if (this.#steps[this.#reached][0] !== first) return; // The bookmark was further on.
    void placeBookmark(this.panel, first.model.id);
    if (!answered) first.node.focus({ preventScroll: true });
    await this.#unfold(toTop(this.#everything ? undefined : (answered ?? first)));
  }

  async #restore() {
    const choice = await this.renewal.askToRestore();
    if (!choice) return;
    const wasLive = this.#state === "live";
    const place = this.panel.content.activeCell?.model.id;
    this.#bar.tell("Restoring, as soon as Python is free. If a cell is stuck, press ■ to stop it.");
    await this.keeper.takeOver();
    await this.renewal.restore(choice);
    const notebook = this.panel.content;
    notebook.activeCellIndex = Math.max(0, notebook.widgets.findIndex(({ model }) => model.id === place));
    const scroll = () => notebook.activeCell?.node.scrollIntoView({ block: "center" });
    await (wasLive ? this.#wake(scroll) : this.#gaze.hold(scroll));
  }

  /** @param {boolean} on */
  #showEverything(on) {
    const notebook = this.panel.content;
    this.#everything = on;
    this.#draw();
    notebook.activeCellIndex += 0; // It may be hidden now.
    notebook.deselectAll();
    if (this.#state === "live") void this.#unfold();
  }

  /**
   * Runs the cells that are shown, if they are new or have been edited.
   * @param {() => void} [scroll] To what should be in view meanwhile.
   */
  async #unfold(scroll) {
    putOnThePage(this.panel.content, this.#shown.at(-1));
    this.#draw();
    const running = this.#runner.run(() => this.#shown);
    await (scroll ? this.#gaze.hold(scroll, running) : running);
  }

  #lookAtThePage() {
    for (const fold of this.panel.node.querySelectorAll("details.bj-answer:not([open])")) {
      fold.setAttribute("open", "");
    }
    // Only a cell that has run counts, as a saved output could hold any class at all.
    const question = this.#question;
    const answered = question?.node.querySelector(".bj.bj-answered:not([inert])");
    if (question && answered && this.#runner.hasRun(question) && this.#steps[this.#reached + 1]) {
      void this.#advance(question);
    }
  }

  #draw() {
    const { panel } = this;
    if (panel.isDisposed) return;
    keepCellsOnThePage(panel.content);
    const steps = this.#steps;
    this.#reached = Math.max(0, Math.min(this.#reached, steps.length - 1));
    const shown = this.#shown;
    const unfinished = !this.#everything && this.#reached < steps.length - 1;
    for (const cell of panel.content.widgets) {
      cell.toggleClass("bj-later", !shown.includes(cell));
    }
    const place = { part: this.#reached + 1, parts: steps.length, everything: this.#everything };
    this.#bar.draw({ ...place, state: this.#state, isSlow: this.#runner.isSlow });
    const { start } = this.#bar;
    panel.content.viewportNode.inert = panel.toolbar.node.inert = this.keeper.elsewhere;
    panel.toggleClass("bj-unstarted", Boolean(start));
    panel.toggleClass("bj-unfolding", unfinished);

    const waiting = start ? `Press “${start}”, at the top.` : "Use the box above to go on.";
    this.#continue.hidden = Boolean(start || this.#question);
    say(this.#reminder, this.#continue.hidden ? waiting : "");
    if (!unfinished) this.#gate.remove();
    else if (this.#gate.parentNode !== shown.at(-1)?.node) shown.at(-1)?.node.append(this.#gate);
  }
}
