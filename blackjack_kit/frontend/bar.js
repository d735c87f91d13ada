// The bar above a lesson, and the line below it for news that must be read whole.

import { button, element, say } from "./dom.js";
import { stampOf } from "./tags.js";

/**
 * @typedef {"unstarted" | "starting" | "live" | "asleep"} State
 * @typedef {{state: State, part: number, parts: number, everything: boolean, isSlow: boolean}} Standing
 */

export class Bar {
  #start;
  #toggle;
  #news = element("span", "bj-news");
  #notice;
  #told = "";

  /**
   * @param {Jupyter} jupyter
   * @param {NotebookPanel} panel
   * @param {import("./keeper.js").Keeper} keeper
   * @param {Record<"start" | "toggle" | "restore", () => unknown>} actions
   * @param {HTMLElement} [present] The button that presents it. A worksheet has none.
   */
  constructor(jupyter, panel, keeper, actions, present) {
    this.keeper = keeper;
    this.name = present ? "lesson" : stampOf(panel)?.paper ? "quiz" : "worksheet";
    this.#start = button("", "bj-main", actions.start);
    this.#toggle = button("", "", actions.toggle);
    const restore = button("Restore", "", actions.restore);
    restore.title = "Put the cells back as they were handed out, and keep my answers";
    restore.hidden = this.name === "quiz"; // Only the teacher has the original.
    const node = element("div", "bj-lesson-bar", this.#start, this.#news, this.#toggle, restore, present ?? "");
    this.#notice = new jupyter.Widget({ node: element("div", "bj-lesson-notice") });
    this.#news.role = this.#notice.node.role = "status";
    panel.contentHeader.addWidget(new jupyter.Widget({ node }));
    panel.contentHeader.addWidget(this.#notice);
  }

  /** The Start button's words, while it is showing. */
  get start() {
    return this.#start.textContent ?? "";
  }

  /** @param {string} news */
  tell = (news) => {
    this.#told = news;
    this.#drawNotice();
  };

  /** @param {Standing} standing */
  draw({ state, part, parts, everything, isSlow }) {
    const [start, news] = {
      unstarted: [`Start the ${this.name}`, "It remembers where you stop."],
      starting: ["", "Starting Python…"],
      live: ["", everything || part === parts ? `The whole ${this.name}` : `Part ${part} of ${parts}`],
      asleep: ["Start where you stopped", "Your work is kept."],
    }[state];
    say(this.#start, start);
    say(this.#news, isSlow ? "A cell is still running. If it is stuck, press ■." : news);
    say(this.#toggle, parts < 2 ? "" : everything ? "One step at a time" : "Show everything");
    this.#drawNotice();
  }

  #drawNotice() {
    const { elsewhere, keptAs } = this.keeper;
    const stopped = `This ${this.name} is in use in another tab, so this tab has stopped saving. To work here, press Start.`;
    const notices = [elsewhere ? stopped : this.#told, keptAs && `Your last edits here are kept as ${keptAs}.`];
    say(this.#notice.node, notices.filter(Boolean).join(" "));
    this.#notice.setHidden(!this.#notice.node.textContent);
  }
}
