// What this browser remembers: the secret that the visitor's heroes are kept under, and their tastes.

const prefix = "spinneret.";

/** @param {"secret" | "name" | "zoom" | "played"} key */
export const recall = (key) => localStorage.getItem(prefix + key) ?? "";

/**
 * @param {Parameters<typeof recall>[0]} key
 * @param {string} value
 */
export const remember = (key, value) => localStorage.setItem(prefix + key, value);

/** @param {string} text */
export const isSecret = (text) => /^[0-9a-f]{32}$/.test(text);

export function secret() {
  if (!isSecret(recall("secret"))) {
    const bits = crypto.getRandomValues(new Uint8Array(16));
    remember("secret", Array.from(bits, (byte) => byte.toString(16).padStart(2, "0")).join(""));
  }
  return recall("secret");
}

/**
 * A link to this server. Browsers send no server what follows the #.
 * @param {string} place
 */
export const linkTo = (place) => new URL(`#${place}`, location.href).href;
export const ownLink = () => linkTo(`visitor=${secret()}`);
