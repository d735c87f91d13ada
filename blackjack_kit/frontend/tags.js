// The cell tags that say how a lesson unfolds, and how it is presented.

export const STEP = "lesson-step"; // It begins a step.
export const WAITS = "waits"; // Its widget must be answered before the next step.
export const ANSWER = "answer"; // It gives an answer away.
export const SHOW_CODE = "show-code"; // Its code is the point, so a slide shows it.
export const LEARNER_ONLY = "learner-only";
export const PROJECTOR_ONLY = "projector-only";

/**
 * @param {Cell} cell
 * @param {string} tag
 */
export function tagged(cell, tag) {
  const tags = cell.model.getMetadata("tags");
  return Array.isArray(tags) && tags.includes(tag);
}
