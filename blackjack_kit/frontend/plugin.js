import { Lesson, isLesson } from "./lesson.js";
import { showPictures, watchForRestarts } from "./pictures.js";
import { Presentation } from "./presentation.js";
import { fitOutSite } from "./site.js";

/** @param {Jupyter} jupyter */
export function plugin(jupyter) {
  /** @param {NotebookPanel} panel */
  async function adopt(panel) {
    await panel.context.ready;
    const slides = isLesson(panel) ? new Presentation(jupyter, panel) : null;
    const lesson = slides && new Lesson(jupyter, panel, slides.button);
    if (lesson || panel.model.getMetadata("blackjack_kit")) showPictures(panel);
    const remedy = lesson ? "Press the green Start button at the top" : "Run this cell again";
    watchForRestarts(panel, remedy, () => {
      lesson?.sleep();
      slides?.sleep();
    });
  }

  return {
    id: "blackjack-kit:lessons",
    autoStart: true,
    requires: [jupyter.INotebookTracker],
    activate(/** @type {App} */ app, /** @type {Tracker} */ notebooks) {
      if (jupyter.PageConfig.getOption("blackjackKitSite")) fitOutSite(jupyter, app);
      notebooks.forEach(adopt);
      notebooks.widgetAdded.connect((_, panel) => void adopt(panel));
    },
  };
}
