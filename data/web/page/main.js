// Shows whatever follows the # in the address: nothing for the lobby, or #title, #play, #party,
// #party=ID, #watch=ID or #visitor=SECRET.
import { ask, copyOnClick, field } from "./dom.js";
import { GamePage } from "./game.js";
import { LobbyPage } from "./lobby.js";
import { isSecret, linkTo, ownLink, recall, remember, secret } from "./visitor.js";

const lobby = new LobbyPage();
const game = new GamePage();

/** @param {string} carried A secret from another device. */
async function adopt(carried) {
  history.replaceState(null, "", linkTo(""));
  if (!isSecret(carried) || carried === secret()) return;
  field("old-link").value = ownLink();
  if (!recall("played") || await ask("adopting")) remember("secret", carried);
  remember("played", "yes");
}

// Two heroes of a party cannot both have the name that the game would suggest.
async function hasName() {
  if (!recall("name") && await ask("naming")) remember("name", field("party-name").value.trim());
  return recall("name") !== "";
}

async function showPlace() {
  const [want, id] = location.hash.slice(1).split("=");
  game.close();
  lobby.close();
  if (want === "visitor") await adopt(id);
  if (want === "title" || want === "play" || want === "watch" || (want === "party" && await hasName())) {
    if (want !== "watch") remember("played", "yes");
    game.open({ want, id });
  } else {
    if (want) history.replaceState(null, "", linkTo(""));
    lobby.open();
  }
}

copyOnClick();
addEventListener("hashchange", showPlace);
showPlace();
