// The first page: ways to play, games to watch, and the boards.
import { Connection } from "./connection.js";
import { ask, element, field, make } from "./dom.js";
import { ownLink, recall, remember } from "./visitor.js";

/** @typedef {import("./connection.js").Board} Board */

const dailyTitle = "Today's daily run";

/**
 * @param {string} place
 * @param {string} title
 * @param {string} remark
 */
const choice = (place, title, remark) =>
  make("a", { className: "choice", href: `#${place}` }, make("strong", {}, title), make("small", {}, remark));

/** @param {import("./connection.js").Own} own */
function showChoices({ hero, parties }) {
  const alone = hero
    ? [choice("play", `Continue as ${hero}`, "From where you left off"),
       choice("title", "Title screen", "A new run, the daily run, your other heroes and replays")]
    : [choice("title", "Play", "A run of your own, or today's daily run")];
  element("choices").replaceChildren(
    ...alone,
    ...parties.map((party) => choice(`party=${party.id}`, `Rejoin as ${party.hero}`, "Your party is saved")),
    choice("party", "Open a party", "Send a link, and play with up to three friends"));
}

/** @param {import("./connection.js").Listing[]} games */
function showGames(games) {
  const listed = games.map(({ id, name, summary, in_party: inParty, watchers }) => {
    const facts = [summary, inParty ? "in a party" : "", watchers > 0 ? `${watchers} watching` : ""];
    return choice(`watch=${id}`, name, facts.filter(Boolean).join(" · "));
  });
  const nobody = make("p", { className: "quiet" }, "Nobody is playing just now. Games appear here as they begin.");
  element("games").replaceChildren(...(listed.length > 0 ? listed : [nobody]));
}

/** @param {Board} board */
function showBoard({ title, entries }) {
  for (const tab of element("board-tabs").children) tab.ariaPressed = String(tab.textContent === title);
  const rows = entries.map(({ name, score, summary, facts }) =>
    make("li", { title: facts },
      make("span", {}, make("strong", {}, name), " ", make("small", {}, summary)),
      make("b", {}, score.toLocaleString())));
  const nobody = make("li", { className: "quiet" }, "Nobody has finished one yet. The first place is yours to take.");
  element("board").replaceChildren(...(rows.length > 0 ? rows : [nobody]));
}

/** @param {Board[]} scored */
function showBoards(scored) {
  const hasDaily = scored.some(({ title }) => title === dailyTitle);
  const boards = hasDaily ? scored : [...scored, { title: dailyTitle, entries: [] }];
  const chosen = element("board-tabs").querySelector("[aria-pressed=true]")?.textContent;
  element("board-tabs").replaceChildren(
    ...boards.map((board) => make("button", { onclick: () => showBoard(board) }, board.title)));
  showBoard(boards.find(({ title, entries }) => title === chosen && entries.length > 0) ?? boards[0]);
}

export class LobbyPage {
  /** @type {Connection | null} */
  #connection = null;

  constructor() {
    field("name").oninput = () => remember("name", field("name").value.trim());
    element("carry").onclick = () => {
      field("own-link").value = ownLink();
      ask("carrying");
    };
    showChoices({ hero: "", parties: [] });
  }

  open() {
    this.close();
    element("lobby").hidden = false;
    field("name").value = recall("name");
    this.#connection = new Connection({
      opening: () => ({ want: "lobby", columns: 0, rows: 0 }),
      hear: ({ own, games, boards, farewell }) => {
        element("lobby-trouble").textContent = farewell ?? "";
        if (own) showChoices(own);
        if (games) showGames(games);
        if (boards) showBoards(boards);
      },
      lost: () => {
        element("lobby-trouble").textContent = "The server cannot be reached, or is full. This page will keep trying.";
      },
    });
  }

  close() {
    this.#connection?.close();
    element("lobby").hidden = true;
  }
}
