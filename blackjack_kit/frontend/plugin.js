import { Home, land } from "./home.js";
import { Keeper } from "./keeper.js";
import { Lesson } from "./lesson.js";
import { showPictures, watchForLoads, watchForRestarts } from "./pictures.js";
import { Presentation } from "./presentation.js";
import { Renewal } from "./renewal.js";
import { fitOutSite } from "./site.js";
import { labelTab } from "./tabs.js";
import { isHome, isLesson, isWorksheet, stampOf } from "./tags.js";
import { addWorkBar } from "./work_bar.js";

/** @param {Jupyter} jupyter */
export function plugin(jupyter) {
  /**
   * @param {App} app
   * @param {Tracker} notebooks
   * @param {NotebookPanel} panel
   */
  async function adopt(app, notebooks, panel) {
    await panel.context.ready;
    const slides = isLesson(panel) ? new Presentation(jupyter, panel) : null;
    const lesson =
      slides || isWorksheet(panel) ? new Lesson(jupyter, panel, Keeper.of(app, panel.context), slides?.button) : null;
    let renewed;
    if (lesson || stampOf(panel)) {
      labelTab(panel);
      showPictures(panel);
      watchForLoads(panel, () => lesson?.reset());
      renewed = (lesson?.renewal ?? new Renewal(jupyter, panel, app.serviceManager.contents)).takeNewEdition();
    }
    const remedy = lesson ? "Press the green Start button at the top" : "Run this cell again";
    watchForRestarts(panel, remedy, () => {
      lesson?.sleep();
      slides?.sleep();
    });
    await renewed; // An earlier edition's list of lessons was no home page.
    if (!panel.isDisposed && isHome(panel)) new Home(app, notebooks, panel);
  }

  return {
    id: "blackjack-kit:lessons",
    autoStart: true,
    requires: [jupyter.INotebookTracker],
    activate(/** @type {App} */ app, /** @type {Tracker} */ notebooks) {
      if (jupyter.PageConfig.getOption("blackjackKitSite")) fitOutSite(jupyter, app, notebooks);
      addWorkBar(jupyter, app, notebooks);
      const firstLesson = jupyter.PageConfig.getOption("blackjackKitFirstLesson");
      if (firstLesson) void land(app, notebooks, firstLesson);
      notebooks.forEach((panel) => void adopt(app, notebooks, panel));
      notebooks.widgetAdded.connect((_, panel) => void adopt(app, notebooks, panel));
    },
  };
}
