// @ts-check
// A page's drawn heading: a game's cover, with the title on a plate.

import { h } from "./dom.js";

/** @param {string} svg */
export const cover = (svg) => h("img.cl-cover-art", { alt: "", src: `data:image/svg+xml,${encodeURIComponent(svg)}` });

/**
 * @param {string} svg
 * @param {Protocol.Heading} heading
 */
export const banner = (svg, { above, title, slim }) =>
  h(
    "div.cl-banner",
    { class: slim && "is-slim" },
    cover(svg),
    h("div.cl-title-plate", h("span", above), h("h2.cl-step-title", { tabindex: -1 }, title)),
  );
