// A code cell on a slide. It is a copy, so that presenting changes nothing in the notebook.

import { button, element } from "./dom.js";
import { ask } from "./kernel.js";
import { LEARNER_ONLY, SHOW_CODE, tagged } from "./tags.js";

/** @typedef {import("./presentation.js").Presentation} Presentation */

/** @type {(panel: NotebookPanel, call: string) => Promise<string>} */
export const askPresenting = (panel, call) => ask(panel, "classroom.presenting", call);

export class SlideCell {
  node = element("div", "bj-slide-cell");
  hasRun = false;
  /** @type {CodeCell | undefined} */
  #copy;
  #solve = button("Show a solution", "", () => {
    this.#solve.hidden = true;
    void this.show.inTurn(() => this.#showSolution());
  });
  #note = element("span", "bj-news");

  /**
   * @param {Presentation} show
   * @param {Cell} original
   */
  constructor(show, original) {
    this.show = show;
    this.source = original.model.sharedModel.getSource();
    this.isTurn = /^check\(/m.test(this.source);
    this.node.hidden = tagged(original, LEARNER_ONLY);
    this.showsCode = this.isTurn || tagged(original, SHOW_CODE);
    const { executionCount, outputs } = original.model;
    const silent = executionCount && !outputs?.toJSON().length;
    /** Whether it needs room on a slide. One that has never run might. */
    this.isSeen = !this.node.hidden && (this.showsCode || !silent);
    this.node.classList.toggle("bj-with-code", this.showsCode);
  }

  get isBlank() {
    return this.node.hidden || !(this.showsCode || this.#copy?.model.outputs?.toJSON().length);
  }

  /** The button for its solution, while nobody has attempted it. */
  get unsolved() {
    const untouched = this.#copy?.model.sharedModel.getSource() === this.source;
    return this.isTurn && untouched && !this.#solve.hidden ? this.#solve : null;
  }

  runSoon() {
    void this.show.inTurn(() => this.run());
  }

  async run() {
    const { jupyter, panel } = this.show;
    this.hasRun = true;
    this.#copy ??= this.#makeCopy();
    this.#note.textContent = "";
    // All three are sent together, so that closing the page cannot leave the kernel off the record.
    void askPresenting(panel, "off_the_record(True)");
    const running = jupyter.CodeCell.execute(this.#copy, panel.sessionContext).catch(() => {});
    void askPresenting(panel, "off_the_record(False)");
    await running;
    await askPresenting(panel, "off_the_record(False)"); // JupyterLite drops the first after an error.
  }

  dispose() {
    this.#copy?.dispose();
  }

  #makeCopy() {
    const { CodeCell, CodeCellModel, Widget } = this.show.jupyter;
    const { rendermime, contentFactory } = this.show.panel.content;
    const model = Object.assign(new CodeCellModel(), { mimeType: "text/x-ipython" });
    model.sharedModel.setSource(this.source);
    model.setMetadata("tags", ["raises-exception"]); // Or an error would cancel the next request.
    const editorConfig = { lineNumbers: false, lineWrap: false };
    const copy = new CodeCell({ model, rendermime, contentFactory, editorConfig, placeholder: false });
    Widget.attach(copy.initializeState(), this.node);
    const tools = [button("Run", "", () => this.runSoon()), ...(this.isTurn ? [this.#solve] : [])];
    if (this.showsCode) this.node.append(element("div", "bj-cell-tools", this.#note, ...tools));
    return copy;
  }

  async #showSolution() {
    this.node.classList.add("bj-solving");
    const solved = await askPresenting(this.show.panel, `solved(${JSON.stringify(this.source)})`);
    if (solved) this.#copy?.model.sharedModel.setSource(solved);
    await this.run();
    const outputs = this.#copy?.model.outputs;
    if (outputs?.toJSON().some((output) => output.output_type === "error")) {
      outputs.fromJSON([]);
      this.#note.textContent = "To run this, first play the rounds or solve the turn on an earlier slide.";
    }
    this.node.classList.remove("bj-solving");
  }
}
