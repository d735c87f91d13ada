// Jupyter takes a stray key as an order: x cuts a cell, and m turns its code into words.
// In a lesson those keys do nothing. The toolbar and the menus still do all that they did.

import { WRITTEN, stampOf, tagged } from "./tags.js";

const TYPING = "input, textarea, select, [contenteditable=true], .bj, .bj *"; // A widget minds its own keys.

/** @param {KeyboardEvent} event */
function changesCells({ key, ctrlKey, metaKey, shiftKey, altKey }) {
  const command = ctrlKey || metaKey;
  if (/^(Arrow|Home|End)/.test(key)) return command || shiftKey || key === "ArrowLeft"; // Move, select, fold.
  if (command) return key === "Backspace" || key.toLowerCase() === (shiftKey ? "m" : "a");
  return key.length === 1 && key !== " " && !altKey;
}

/**
 * @param {NotebookPanel} panel
 * @param {() => boolean} isUnfolding Whether a double click on the lesson's words is a slip too.
 */
export function forgiveSlips(panel, isUnfolding) {
  const notebook = panel.content;
  /** @param {Element} target */
  function isTheCoursesProse(target) {
    const cell = notebook.widgets.find(({ node }) => node.contains(target));
    const handedOut = stampOf(panel)?.cells;
    if (cell?.model.type !== "markdown" || tagged(cell, WRITTEN)) return false;
    return !handedOut || cell.model.id in handedOut;
  }

  /** @param {KeyboardEvent | MouseEvent} event */
  function stop(event) {
    const target = /** @type {Element} */ (event.target);
    if (!notebook.node.contains(target) || target.matches(TYPING)) return;
    const plain = !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
    const isKey = event instanceof KeyboardEvent;
    const opensProse = (isKey ? event.key === "Enter" && plain : isUnfolding()) && isTheCoursesProse(target);
    if (opensProse || (isKey && changesCells(event))) event.stopPropagation();
    // Jupyter would open the words and leave the keyboard outside them.
    else if (!isKey && target.closest(".jp-MarkdownOutput")) setTimeout(() => (notebook.mode = "edit"));
  }

  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  addEventListener("keydown", stop, options);
  addEventListener("dblclick", stop, options);
  panel.disposed.connect(() => listening.abort());
}

/**
 * Shift+Enter, Run All and the arrow keys would all move on to a hidden cell, and Jupyter looks for
 * one of those at the top of the page. So the notebook's place can only be set to a cell that shows.
 * @param {Notebook} notebook
 * @param {() => Cell[]} shown
 */
export function stayOnShownCells(notebook, shown) {
  const own = Object.getPrototypeOf(notebook);
  Object.defineProperty(notebook, "activeCellIndex", {
    get: () => Reflect.get(own, "activeCellIndex", notebook),
    set(/** @type {number} */ wanted) {
      const places = shown().map((cell) => notebook.widgets.indexOf(cell));
      const [above, below] = [places.filter((n) => n <= wanted).at(-1), places.find((n) => n >= wanted)];
      const place = wanted < notebook.activeCellIndex ? (above ?? below) : (below ?? above);
      Reflect.set(own, "activeCellIndex", place ?? wanted, notebook);
    },
  });
}
