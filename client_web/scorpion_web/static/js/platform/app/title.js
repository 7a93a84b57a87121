import { dotted } from "../text/format.js";
import { siteName } from "./site-name.js";

/** @type {string | null} */
let page = null;
/** @type {string | null} */
let call = null;

/** Names the page in the tab's title. @param {string | null} name */
export function setTitle(name) {
  page = name;
  show();
}

/** A call to come back takes the place of the page's name, to be seen from another tab. @param {string | null} text */
export function setCallInTitle(text) {
  call = text;
  show();
}

function show() {
  const title = dotted(call ?? page, siteName());
  if (document.title !== title) document.title = title;
}
