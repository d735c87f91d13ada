// The cell tags that say how a lesson unfolds, and how it is presented.

export const STEP = "lesson-step"; // It begins a step.
export const WAITS = "waits"; // Its widget must be answered before the next step.
export const ANSWER = "answer"; // It gives an answer away.
export const SHOW_CODE = "show-code"; // Its code is the point, so a slide shows it.
export const LEARNER_ONLY = "learner-only";
export const PROJECTOR_ONLY = "projector-only";
export const HOME = "home"; // Where the learner stands is shown in its place.
export const WRITTEN = "written"; // A learner answers in it, in words.

/**
 * @param {Cell} cell
 * @param {string} tag
 */
export function tagged(cell, tag) {
  const tags = cell.model.getMetadata("tags");
  return Array.isArray(tags) && tags.includes(tag);
}

/** @param {NotebookPanel} panel */
export const stampOf = (panel) => panel.model.getMetadata("blackjack_kit");

/**
 * Its author can open lesson.md as a notebook too, and that is for editing.
 * @param {NotebookPanel} panel
 */
export const isLesson = (panel) =>
  panel.context.path.endsWith(".ipynb") && panel.content.widgets.some((cell) => tagged(cell, STEP));

/** @param {NotebookPanel} panel */
export const isHome = (panel) =>
  panel.context.path.endsWith(".ipynb") && panel.content.widgets.some((cell) => tagged(cell, HOME));

/**
 * A solution has tasks too, but it is for reading, or is its author's to edit.
 * @param {NotebookPanel} panel
 */
export const isWorksheet = (panel) =>
  Boolean(stampOf(panel)?.tasks ?? stampOf(panel)?.paper) &&
  !panel.content.widgets.some(({ model }) => model.sharedModel.getSource().includes("### BEGIN SOLUTION"));
