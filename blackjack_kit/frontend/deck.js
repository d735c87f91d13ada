// Cuts a lesson into slides. Prose is measured, and a slide holds at most one cell that is seen,
// so the slides can be counted before any cell has run.

import { element } from "./dom.js";
import { scriptOf } from "./script.js";
import { Slide, prose } from "./slide.js";
import { SlideCell } from "./slide_cell.js";
import { ANSWER, LEARNER_ONLY, PROJECTOR_ONLY, STEP } from "./tags.js";

/**
 * Prose that belongs together, and the cells that follow it.
 * @typedef {{blocks: Element[], cells: SlideCell[], opens: boolean, guarded: boolean}} Passage
 * @typedef {(blocks: Element[], look?: string, taken?: number) => boolean} Fit
 * @typedef {import("./presentation.js").Presentation} Presentation
 */

const HEADING = "h1, h2, h3";
const WIDE = "table, pre, :has(table, img, [display=true])"; // These would be crushed in a column.
// The widgets that fill a slide once they are in use. A lone seat with only the basics does not.
const CROWDED = new RegExp(
  String.raw`\b(play(?![^]*"basics")|two_tables|same_deals|class_(results|intervals|deals|verdicts|tables)|dealer_(lab|tree)|` +
    String.raw`rule_lab|chart_editor|robot_trainer|shoe_memory|mystery_table|three_priors|two_watchers|` +
    String.raw`rule_maker|open_table|bankrolls|unseen_tens|deal_grid|tie_grid)\(|players=|\.history$`,
);
const COLUMN = 66; // How many characters of code fit beside the prose.
const WIDE_PLOT = /figsize=\((?![1-6],)/; // Six inches do.
const [LINE, OUTPUT, FEEDBACK, PLOT] = [24, 190, 280, 330]; // Heights in pixels, with the buttons.

/**
 * @param {Presentation} show
 * @param {HTMLElement} screen Where the slides go. It must be showing, for them to be measured.
 */
export async function cutIntoSlides(show, screen) {
  const ruler = screen.appendChild(element("section", "bj-slide bj-ruler"));
  /** @type {Fit} */
  const fit = (blocks, look = "", taken = 0) => {
    ruler.className = `bj-slide bj-ruler ${look}`;
    ruler.replaceChildren(prose(...blocks));
    return (ruler.firstElementChild?.scrollHeight ?? 0) + taken <= ruler.clientHeight;
  };
  const passages = await readPassages(show, ruler);
  /** @type {Slide[]} */
  const slides = [];
  let section = "";
  for (let passage; (passage = passages.shift()); ) {
    if (passage.blocks[0]?.matches(HEADING)) section = passage.blocks[0].textContent ?? "";
    const made = slidesOf(passage, passages[0], fit);
    if (made.length) made[0].guarded = passage.guarded;
    slides.push(...made.map((slide) => Object.assign(slide, { section })));
  }
  screen.replaceChildren(...slides.map((slide) => slide.node));
  return slides;
}

/**
 * @param {Passage} passage
 * @param {Passage | undefined} next Its prose is taken, if it is a remark on this passage's cell.
 * @param {Fit} fit
 */
function slidesOf({ blocks, cells }, next, fit) {
  const taken = heightAcross(cells.find((cell) => cell.isSeen));
  /** @param {Element[]} some */
  const fitWith = (...some) =>
    !some.some((block) => block.matches(WIDE)) &&
    fit(some, taken ? "bj-has-live" : "bj-has-live bj-side-by-side", taken);
  /** @param {Element[]} some */
  const pagesOf = (some) => paginate(some.flatMap((block) => (fit([block]) ? block : itemsOf(block))), fit);
  if (!cells.some((cell) => cell.isSeen)) {
    const pages = pagesOf(blocks);
    const last = pages.pop() ?? [];
    return last.length || cells.length ? [...pages.map((page) => new Slide(page)), new Slide(last, cells)] : [];
  }

  // The last block says what to do, so it comes first for the room. Then comes a remark, then the rest.
  const lead = fitWith(...blocks.slice(-1)) ? blocks.splice(-1) : [];
  const isRemark = next && !next.opens && !next.cells.some((cell) => cell.isSeen);
  const remark = isRemark && fitWith(...lead, ...next.blocks) ? next.blocks.splice(0) : [];
  if (next && remark.length) cells.push(...next.cells.splice(0));
  while (blocks.length && fitWith(...blocks.slice(-1), ...lead, ...remark)) lead.unshift(...blocks.splice(-1));
  if (blocks.length === 1 && blocks[0].matches(HEADING)) {
    if (lead.length > 1) blocks.push(...lead.splice(0, 1));
    else lead.unshift(...blocks.splice(0));
  }
  return [...pagesOf(blocks).map((page) => new Slide(page)), new Slide(lead, cells, remark)];
}

/**
 * The height that a cell needs, if it is too wide to have prose beside it. Otherwise 0.
 * @param {SlideCell | undefined} cell
 */
function heightAcross(cell) {
  if (!cell) return 0;
  if (CROWDED.test(cell.source)) return Infinity;
  const lines = cell.showsCode ? cell.source.split("\n") : [];
  if (lines.every((line) => line.length <= COLUMN) && !WIDE_PLOT.test(cell.source)) return 0;
  return lines.length * LINE + (cell.isTurn ? FEEDBACK : OUTPUT) + (cell.source.includes("plt.") ? PLOT : 0);
}

/**
 * As few pages as will do, with no heading left on a page by itself.
 * @param {Element[]} blocks
 * @param {(blocks: Element[]) => boolean} fit
 */
function paginate(blocks, fit) {
  /** @type {Element[][]} */
  const pages = [];
  for (const block of blocks) {
    const page = pages.at(-1);
    if (page && (page.at(-1)?.matches(HEADING) || fit([...page, block]))) page.push(block);
    else pages.push([block]);
  }
  return pages;
}

/**
 * A list as lists of one item, which can go on different slides.
 * @param {Element} block
 */
function itemsOf(block) {
  if (!block.matches("ul, ol")) return [block];
  const start = Number(block.getAttribute("start") ?? 1);
  return [...block.children].map((item, n) =>
    Object.assign(element(block.tagName, "", item), { start: start + n }),
  );
}

/**
 * A step, an answer or a heading opens a passage, and a cell that is seen ends one.
 * @param {Presentation} show
 * @param {HTMLElement} host
 */
async function readPassages(show, host) {
  /** @type {Passage[]} */
  const passages = [];
  let [opens, guarded, answering, projecting] = [true, false, false, false];
  /** The passage that the next block or seen cell belongs in. */
  function current() {
    const last = passages.at(-1);
    const isEmpty = last && !last.blocks.length && !last.cells.some((cell) => cell.isSeen);
    if (isEmpty) Object.assign(last, { opens: last.opens || opens, guarded: last.guarded || guarded });
    else if (opens || last?.cells.some((cell) => cell.isSeen)) {
      passages.push({ blocks: [], cells: [], opens, guarded });
    }
    opens = guarded = false;
    return passages[passages.length - 1];
  }

  for (const cell of scriptOf(show.panel)) {
    const tagged = (/** @type {string} */ tag) => cell.tags.includes(tag);
    if (tagged(STEP)) [opens, answering] = [true, false];
    if (!cell.source.trim()) continue;
    const code = cell.cell_type === "code" ? new SlideCell(show, cell) : null;
    if (code && !code.isSeen) {
      (opens ? current() : passages[passages.length - 1]).cells.push(code);
    } else if (code || (cell.cell_type === "markdown" && !tagged(LEARNER_ONLY))) {
      guarded = tagged(ANSWER) && !answering;
      opens ||= guarded || projecting !== tagged(PROJECTOR_ONLY);
      [answering, projecting] = [tagged(ANSWER), tagged(PROJECTOR_ONLY)];
      if (code) current().cells.push(code);
      for (const block of code ? [] : await render(show.panel, cell, host)) {
        opens ||= block.matches(HEADING) || endsTheTitle(passages.at(-1), block);
        current().blocks.push(block);
      }
    }
  }
  return passages;
}

/**
 * The title's slide keeps only the lines below it that are wholly bold or italic.
 * @param {Passage | undefined} passage
 * @param {Element} block
 */
function endsTheTitle(passage, block) {
  const isSubtitle = block.querySelector(":scope > :is(em, strong)")?.textContent === block.textContent;
  return Boolean(passage?.blocks[0]?.matches("h1")) && !isSubtitle;
}

/**
 * A Markdown cell's paragraphs, lists and tables, out of any fold.
 * @param {NotebookPanel} panel
 * @param {import("./script.js").Scripted} cell
 * @param {HTMLElement} host
 */
async function render(panel, cell, host) {
  const { rendermime } = panel.content;
  let { source } = cell;
  for (const [name, forms] of Object.entries(cell.attachments ?? {})) {
    const [[kind, data]] = Object.entries(forms);
    source = source.replaceAll(`attachment:${name}`, `data:${kind};base64,${data}`);
  }
  const renderer = rendermime.createRenderer("text/markdown");
  await renderer.renderModel(rendermime.createModel({ data: { "text/markdown": source } }));
  host.replaceChildren(renderer.node);
  if (/[$\\]/.test(source)) await rendermime.latexTypesetter?.typeset(renderer.node);
  const unwanted = ".jp-InternalAnchorLink, .bj-answer > summary, .bj-learner-only, hr";
  for (const node of renderer.node.querySelectorAll(unwanted)) node.remove();
  const { children } = renderer.node.querySelector("details.bj-answer") ?? renderer.node;
  return [...children].filter((block) => block.textContent?.trim() || block.matches("img, :has(img, svg)"));
}
