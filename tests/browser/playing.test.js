import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { delay, desktop, launchBrowser, phone, Server, Terminal, Visitor } from "./harness.js";

let browser, server;
before(async () => ([browser, server] = await Promise.all([launchBrowser(), new Server().start()])));
after(() => Promise.all([browser.close(), server.remove()]));

async function arrive(context, device, link = server.link) {
  const visitor = await Visitor.arrive(browser, link, device);
  context.after(async () => {
    await visitor.leave();
    assert.deepEqual(visitor.faults, []);
  });
  return visitor;
}

async function beginAsTester(visitor) {
  await visitor.pointAt(/Class /);
  await visitor.pointAt(/Tester/);
  await visitor.sees(/Class +Tester/);
  await visitor.pointAt(/Begin/);
  await visitor.sees(/Trial hall/);
}

async function startRun(visitor, name) {
  await visitor.page.getByLabel("Your name").fill(name);
  await visitor.activate("link", /^Play/);
  await visitor.page.getByRole("status").filter({ hasText: "New run" }).waitFor({ state: "attached" });
  await visitor.pointAt(/New run/);
  await beginAsTester(visitor);
}

// The dummy on the map, which comes before any mention of it beside or below the map.
const dummy = /(?<=^[^│\n]*)Ð/m;

async function reloadAndResume(visitor, turn) {
  await visitor.sees(new RegExp(`Turn ${turn}\\b`));
  await visitor.page.reload();
  await visitor.sees(new RegExp(`Turn ${turn}\\b`));
}

async function dieAndLookBack(visitor, name, prefix) {
  await visitor.activate("button", /^quaff/i);
  await visitor.sees(/Drink what/);
  await visitor.activate("button", /^choose/i);
  await visitor.activate("button", /^more/i);
  await visitor.sees(/Y O U {3}D I E D/);
  await visitor.shoot(`${prefix}-ending`);
  await visitor.activate("link", /Lobby/);
  await visitor.page.getByRole("listitem").filter({ hasText: name }).waitFor();
  await visitor.shoot(`${prefix}-lobby`);

  await visitor.activate("link", /^Play/);
  await visitor.pointAt(/Replays +1 kept/);
  await visitor.pointAt(/\d\d:\d\d /);
  await visitor.sees(/The end/);
  await visitor.shoot(`${prefix}-replay`);
}

test("a visitor plays a whole run with a keyboard and a mouse", async (context) => {
  const name = "<b>Ada</b>";
  const ada = await arrive(context, desktop);
  await startRun(ada, name);
  await ada.press("Tab");
  await ada.hears(/You (hit|miss).* dummy/);
  await ada.sees(/Turn 1\b/);

  await ada.activate("button", /^throw/i);
  await ada.pointAt(/(?<=│ .*)wand/);
  await ada.sees(/Throw: /);
  await ada.shoot("desktop-aiming");
  await ada.pointAt(dummy);
  await ada.activate("button", /^yes/i); // She is within the blast.
  await ada.hears(/burst|explode|shatter/);
  await reloadAndResume(ada, 2);
  await dieAndLookBack(ada, name, "desktop");
});

test("a visitor plays a whole run by touch, either way up", async (context) => {
  const bo = await arrive(context, phone);
  await startRun(bo, "Bo");
  await bo.holdFingerOn(dummy, /Stuffed with straw/);
  await bo.activate("button", /^close/i);
  await bo.sees(/^(?!.*Stuffed)/s);
  await bo.pointAt(dummy);
  await bo.hears(/You (hit|miss).* dummy/);
  await bo.sees(/Turn 1\b/);

  await bo.activate("button", /^throw/i);
  await bo.pointAt(/(?<=│ .*)wand/);
  await bo.sees(/Throw: /);
  await bo.pointAt(/@/);
  await bo.sees(/Distance 0|yourself/);
  await bo.pointAt(dummy);
  await bo.sees(/^Ð.*dummy/m);
  await bo.shoot("phone-aiming");
  await bo.pointAt(dummy);
  await bo.activate("button", /^yes/i);
  await bo.hears(/burst|explode|shatter/);
  await reloadAndResume(bo, 2);

  await bo.page.setViewportSize({ width: 844, height: 390 });
  await bo.sees(/^.{55}/m);
  await bo.activate("button", "Wait or confirm");
  await bo.sees(/Turn 3\b/);
  await bo.shoot("phone-sideways");
  await bo.page.setViewportSize(phone.viewport);
  await bo.sees(/^(?![^]*[^\n]{55})/);
  await dieAndLookBack(bo, "Bo", "phone");
});

test("two browsers and a terminal play together while a fourth watches", async (context) => {
  const cy = await arrive(context, desktop);
  await cy.page.getByLabel("Your name").fill("Cy");
  await cy.activate("link", /Open a party/);
  await cy.page.getByRole("dialog").waitFor();
  await cy.shoot("party-invitation");
  const link = await cy.page.getByLabel("Send them this link").inputValue();
  const command = await cy.page.getByLabel("Or from a terminal").inputValue();
  await cy.activate("button", "Done");
  await cy.pointAt(/Begin/); // Only a tester brings a dummy, so there is no fight and no turn limit.
  await cy.sees(/Trial hall/);

  const di = await arrive(context, phone, link);
  await di.page.getByLabel("What will your friends call you?").fill("Di");
  await di.activate("button", "Join");
  await di.pointAt(/Begin/);
  await cy.hears(/Di is here/);

  const ed = new Terminal(`${command.replace("spinneret ", "")} --name Ed`);
  context.after(() => ed.remove());
  await di.hears(/Ed is here/);

  const watcher = await arrive(context, desktop);
  await watcher.activate("link", /^● Cy|^Cy/);
  await watcher.sees(/Cy the /);

  // Two waits by one hero always bring the party's clock on.
  const waits = [() => cy.press("."), () => di.activate("button", "Wait or confirm"), () => ed.type(".")];
  for (const wait of waits) {
    const turn = (await watcher.screen()).match(/Turn (\d+)/)[1];
    await wait();
    await wait();
    await watcher.sees(new RegExp(`Turn (?!${turn}\\b)\\d`));
  }
  await di.activate("button", /^chat/i);
  await di.page.getByLabel("Type here").fill("<i>après vous</i>");
  await di.sees(/après vous/);
  await di.shoot("party-phone");
  await di.activate("button", /^accept/i);
  await cy.hears("Di: <i>après vous</i>");
  ed.type('"from a terminal\r');
  await di.hears(/Ed: from a terminal/);
  await watcher.sees(/Ed: from a terminal/);
  await watcher.hears(/Ed: from a terminal/);
  await cy.shoot("party-desktop");
  await watcher.shoot("party-watcher");

  await di.page.reload();
  await cy.hears(/Di has/);
  await di.sees(/Trial hall/);
});

test("a run outlasts a restart, and follows its secret to another device", async (context) => {
  const fay = await arrive(context, desktop);
  await startRun(fay, "Fay");
  await fay.press(".", ".");
  await fay.sees(/Turn 2\b/);
  await server.stop();
  await fay.page.getByRole("alert").filter({ hasText: /server/ }).waitFor();
  await server.start();
  await fay.page.locator("#notice").waitFor({ state: "hidden" });
  await fay.press(".");
  await fay.sees(/Turn 3\b/);

  await fay.activate("link", /Lobby/);
  await fay.activate("button", "Play on another device");
  const elsewhere = await arrive(context, phone, await fay.page.getByLabel("Open this link there").inputValue());
  await elsewhere.activate("link", /Continue as Fay/);
  await elsewhere.sees(/Turn 3\b/);
});

test("through a delay of 200 ms, no key costs more than one round trip", async (context) => {
  const gil = await arrive(context, desktop, await delay(server, 200));
  await startRun(gil, "Gil");
  for (const [keys, sign] of [[["."], /Turn 1\b/], [["Tab"], /Turn 2\b/], [["i"], /Inventory/], [["Escape", "x"], /Look /],
    [["Escape", ...".........."], /Turn 12\b/]]) {
    const [requests, began] = [gil.requests, Date.now()];
    await gil.press(...keys);
    await gil.sees(sign);
    assert.equal(gil.requests - requests, keys.length);
    context.diagnostic(`${keys.join(" ")}: ${Date.now() - began} ms`);
  }
});
