// What the preview and the table both need of a page.

export const byId = (id) => document.getElementById(id);

/** An element. Strings among its children stay text; children that are false or null are left out. */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value || value === 0 || value === "") element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...children.flat().filter((child) => child || child === 0));
  return element;
}

/** `options` are pairs of a value and its label. An open menu is not disturbed if they are as before. */
export function fillMenu(menu, options, chosen) {
  const listed = JSON.stringify(options);
  if (menu.dataset.listed !== listed) {
    menu.dataset.listed = listed;
    menu.replaceChildren(...options.map(([value, label]) => make("option", { value }, label)));
  }
  menu.value = chosen;
}
