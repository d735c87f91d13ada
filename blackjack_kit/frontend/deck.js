// Cuts a lesson into slides. Prose is measured, and a slide holds at most one cell that is seen,
// so the slides can be counted before any cell has run.

import { element } from "./dom.js";
import { Slide, prose } from "./slide.js";
import { SlideCell } from "./slide_cell.js";
import { ANSWER, LEARNER_ONLY, PROJECTOR_ONLY, STEP, tagged } from "./tags.js";

/**
 * Prose that belongs together, and the cells that follow it.
 * @typedef {{blocks: Element[], cells: SlideCell[], opens: boolean, guarded: boolean}} Passage
 * @typedef {import("./presentation.js").Presentation} Presentation
 */

const HEADING = "h1, h2, h3";
const WIDE = "table, pre, :has(table, img, [display=true])"; // These would be crushed in a column.

/**
 * @param {Presentation} show
 * @param {HTMLElement} screen Where the slides go. It must be showing, for them to be measured.
 */
export async function cutIntoSlides(show, screen) {
  const ruler = screen.appendChild(element("section", "bj-slide bj-ruler"));
  /** @type {(blocks: Element[], look?: string) => boolean} */
  const fit = (blocks, look = "") => {
    ruler.className = `bj-slide bj-ruler ${look}`;
    ruler.replaceChildren(prose(...blocks));
    return ruler.scrollHeight <= ruler.clientHeight;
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
 * @param {(blocks: Element[], look?: string) => boolean} fit
 */
function slidesOf({ blocks, cells }, next, fit) {
  /** @param {Element[]} some */
  const fitBeside = (...some) =>
    !some.some((block) => block.matches(WIDE)) && fit(some, "bj-has-live bj-side-by-side");
  /** @param {Element[]} some */
  const pagesOf = (some) => paginate(some.flatMap((block) => (fit([block]) ? block : itemsOf(block))), fit);
  if (!cells.some((cell) => cell.isSeen)) {
    const pages = pagesOf(blocks);
    const last = pages.pop() ?? [];
    return last.length || cells.length ? [...pages.map((page) => new Slide(page)), new Slide(last, cells)] : [];
  }

  // The last block says what to do, so it comes first for the room. Then comes a remark, then the rest.
  const lead = blocks.at(-1)?.matches(WIDE) ? [] : blocks.splice(-1);
  const isRemark = next && !next.opens && !next.cells.some((cell) => cell.isSeen);
  const remark = isRemark && fitBeside(...lead, ...next.blocks) ? next.blocks.splice(0) : [];
  if (next && remark.length) cells.push(...next.cells.splice(0));
  while (blocks.length && fitBeside(...blocks.slice(-1), ...lead, ...remark)) lead.unshift(...blocks.splice(-1));
  if (blocks.length === 1 && blocks[0].matches(HEADING)) {
    if (lead.length > 1) blocks.push(...lead.splice(0, 1));
    else lead.unshift(...blocks.splice(0));
  }
  return [...pagesOf(blocks).map((page) => new Slide(page)), new Slide(lead, cells, remark)];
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

  for (const cell of show.panel.content.widgets) {
    if (tagged(cell, STEP)) [opens, answering] = [true, false];
    if (!cell.model.sharedModel.getSource().trim()) continue;
    const code = cell.model.type === "code" ? new SlideCell(show, cell) : null;
    if (code && !code.isSeen) {
      (opens ? current() : passages[passages.length - 1]).cells.push(code);
    } else if (code || (cell.model.type === "markdown" && !tagged(cell, LEARNER_ONLY))) {
      guarded = tagged(cell, ANSWER) && !answering;
      opens ||= guarded || projecting !== tagged(cell, PROJECTOR_ONLY);
      [answering, projecting] = [tagged(cell, ANSWER), tagged(cell, PROJECTOR_ONLY)];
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
 * @param {Cell} cell
 * @param {HTMLElement} host
 */
async function render(panel, cell, host) {
  const { rendermime } = panel.content;
  let source = cell.model.sharedModel.getSource();
  for (const [name, forms] of Object.entries(cell.model.toJSON().attachments ?? {})) {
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
