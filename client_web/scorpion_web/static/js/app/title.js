const PRODUCT = "Scorpion Race";

/** Names the page in the tab's title. @param {string | null} name */
export function setTitle(name) {
  const title = name ? `${name} · ${PRODUCT}` : PRODUCT;
  if (document.title !== title) document.title = title;
}
