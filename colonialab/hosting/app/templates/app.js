// What a page of the app adds to Voila's own script.

(() => {
  const LOOK = 50; // milliseconds between looks for the widgets
  const PATIENCE = 120000;
  const VIEW = "application/vnd.jupyter.widget-view+json";
  const MOST_HEARTBEATS = 12; // Voila sends one after every ten seconds with nothing else to send
  let heartbeats = 0;

  window.voila_finish = () => {};
  window.voila_heartbeat = () => {
    if (++heartbeats < MOST_HEARTBEATS) return;
    colonialabPage.fail(
      colonialabPage.tr("Python is taking too long to start on the server. Reload this page, or tell your teacher."),
    );
    stop();
  };

  /** Voila's own farewell is sent only once all its code has loaded, and never by a phone's browser. */
  colonialabPage.holdKernel = (address, xsrf) => {
    addEventListener("pagehide", () => navigator.sendBeacon(address, new URLSearchParams({ _xsrf: xsrf })));
    addEventListener("pageshow", (event) => event.persisted && location.reload());
  };

  /** ipywidgets looks for a widget's model for two seconds, and gives up for good if it comes just as they end. */
  function drawAgain(place) {
    const [manager, model_id] = [window.jupyterapp?.widgetManager, place.dataset.model];
    if (!place.querySelector(":scope > .jupyter-widgets") || !manager?.has_model(model_id)) return;
    delete place.dataset.model;
    const renderer = manager.rendermime.createRenderer(VIEW);
    renderer.addClass("jp-OutputArea-output");
    renderer.renderModel({ data: { [VIEW]: { model_id } } });
    place.replaceChildren();
    renderer.constructor.attach(renderer, place);
  }

  addEventListener("load", () => {
    if (!document.getElementById("cl-complete")) {
      colonialabPage.fail(
        colonialabPage.tr("The server stopped before this page was ready. Reload it, or tell your teacher."),
      );
      return;
    }
    const giveUp = performance.now() + PATIENCE;
    const looking = setInterval(() => {
      const widgets = [...document.querySelectorAll(".cl-hosted-widget")];
      widgets.forEach(drawAgain);
      if (widgets.every((place) => place.querySelector(".lm-Widget .lm-Widget")) && colonialabPage.drawn()) {
        clearInterval(looking);
        colonialabPage.done();
      } else if (performance.now() > giveUp) {
        clearInterval(looking);
        colonialabPage.fail(
          colonialabPage.tr(
            "This page cannot reach Python on the server. Reload it. If that does not help, tell your teacher.",
          ),
          colonialabPage.tr("A proxy or filter may be blocking WebSockets."),
        );
      }
    }, LOOK);
  });
})();
