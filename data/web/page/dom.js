// Finding and making elements. Text from the server is only ever put in as text.

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} kind
 * @returns {T}
 */
export function typedElement(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page has no ${id}`);
  return found;
}

/** @param {string} id */
export const element = (id) => typedElement(id, HTMLElement);
/** @param {string} id */
export const field = (id) => typedElement(id, HTMLInputElement);

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 */
export function make(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/**
 * Shows a dialog until it is closed.
 * @param {string} id
 * @returns {Promise<boolean>} Whether its answer was yes.
 */
export function ask(id) {
  const dialog = typedElement(id, HTMLDialogElement);
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(dialog.returnValue === "yes");
  });
}

/** A click on a link or a command in a dialog copies it, where the browser allows that. */
export function copyOnClick() {
  for (const input of document.querySelectorAll("input")) {
    if (!input.classList.contains("copied")) continue;
    input.onclick = async () => {
      input.select();
      if (!isSecureContext) return;
      await navigator.clipboard.writeText(input.value);
      const note = make("small", {}, "Copied");
      input.after(note);
      setTimeout(() => note.remove(), 1500);
    };
  }
}
