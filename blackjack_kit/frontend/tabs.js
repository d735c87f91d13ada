// A lesson, its worksheet and its solutions have one file name, so each tab says which it is.

import { isHome, isLesson } from "./tags.js";

/**
 * The word goes in the tab's data, for style.css to show. Changing its label would rename the file.
 * @param {NotebookPanel} panel
 */
export function labelTab(panel) {
  const folder = panel.context.path.split("/").at(-2);
  /** @type {Record<string, string>} */
  const kinds = { lessons: isLesson(panel) ? "lesson" : "", exercises: "exercises", solutions: "solutions" };
  const kind = isHome(panel) ? "home" : kinds[folder ?? ""];
  if (kind) panel.title.dataset = { ...panel.title.dataset, blackjack: kind };
}
