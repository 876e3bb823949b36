// Charts on their own, for cl.chart where Matplotlib is missing.

import { h, patch } from "../core/dom.js";
import { charts } from "./charts.js";

export default {
  render({ model, el }) {
    patch(el, [h("div.cl-root", charts(model.get("charts")))]);
  },
};
