// Double-clicks, and keys that could mean two things.

import assert from "node:assert/strict";

import { follow, openMenu, pageTest, press, sees, step } from "./harness.js";

const CLASSIC = "stones=0,1,3,5,6,8,12,17";
const column = (page, position) => page.locator(`#river [data-position="${position}"]`);

/** Both taps are sent at once, so that a busy machine cannot part them. */
async function doubleTap(page, locator) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  const browser = await page.context().newCDPSession(page);
  const timestamp = Date.now() / 1000;
  const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
  for (const [nth, type] of ["touchStart", "touchEnd", "touchStart", "touchEnd"].entries()) {
    await browser.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: timestamp + nth * 0.06 });
  }
}

const WAYS = [
  { name: "click", twice: (_, locator) => locator.dblclick(), options: {} },
  { name: "tap", twice: doubleTap, options: { hasTouch: true } },
];

for (const { name, twice, options } of WAYS) {
  pageTest(
    `a double ${name} makes one change, but Forward takes two steps`,
    async (page) => {
      await follow(page, CLASSIC);
      await twice(page, column(page, 17));
      assert.equal(await page.inputValue("#stones"), "0,1,3,5,6,8,12");
      await follow(page, CLASSIC);
      await twice(page, column(page, 4));
      assert.equal(await page.inputValue("#stones"), "0,1,3,4,5,6,8,12,17");
      await follow(page, CLASSIC);
      await twice(page, page.locator("#forward"));
      assert.equal(await step(page), 2);
      await follow(page, "stones=0..9&mode=game");
      await twice(page, page.getByRole("button", { name: "Jump 1" }));
      await sees(page, "#caption", "You are on 1 after");
    },
    options,
  );
}

pageTest("a double-click does not press what its first click has brought under the pointer", async (page) => {
  await page.evaluate(() => {
    const cover = Object.assign(document.createElement("button"), { id: "cover", textContent: "Go" });
    cover.style.cssText = "position: fixed; inset: 0; z-index: 99; width: 100%; height: 100%";
    cover.onclick = () => cover.remove();
    document.body.append(cover);
  });
  const { x, y, width, height } = await page.locator("#forward").boundingBox();
  await page.mouse.dblclick(x + width / 2, y + height / 2);
  assert.equal(await page.locator("#cover").count(), 0);
  assert.equal(await step(page), 0);
});

pageTest("a double-click takes nothing back, and still selects a word", async (page) => {
  await page.dblclick("h1", { position: { x: 70, y: 15 } });
  assert.match(await page.evaluate("getSelection().toString()"), /Frog/);
  await openMenu(page);
  await page.dblclick("#reveal");
  await sees(page, "#verdict", "hidden");
  await openMenu(page);
  await page.fill("#position", "2");
  await page.dblclick("#edit button");
  assert.equal(await page.inputValue("#stones"), "0,1,2,3,5,6,8,12,17");
});

/** Whatever the layout, there is then room to read below the river. */
async function scrollPastTheRiver(page) {
  await page.addStyleTag({ content: "footer { height: 5000px }" });
  await page.evaluate("scrollTo(0, 3000)");
}

pageTest("with the river out of sight, keys scroll the page and leave the player", async (page) => {
  for (const key of ["Home", "End", "Space"]) {
    await follow(page, `${CLASSIC}&step=3`);
    await page.click("#scrubber");
    const before = await step(page);
    await scrollPastTheRiver(page);
    for (const pressed of ["ArrowRight", key]) await page.keyboard.press(pressed);
    await page.waitForFunction(() => globalThis.scrollY !== 3000);
    assert.equal(await step(page), before);
  }
});

pageTest(
  "Home scrolls back to a game and leaves it, even if it is held down",
  async (page) => {
    await press(page, "Jump 1");
    await scrollPastTheRiver(page);
    await page.keyboard.down("Home");
    await page.waitForFunction(() => globalThis.scrollY === 0);
    await page.keyboard.down("Home");
    await page.keyboard.up("Home");
    assert.match(await page.textContent("#caption"), /You are on 1 after/);
    await page.keyboard.press("Home");
    await sees(page, "#caption", "You are the frog");
  },
  { hash: "#mode=game" },
);

pageTest("Space on a link does not play", async (page) => {
  await page.locator("#screens a").first().press("Space");
  assert.equal(await step(page), 0);
});

pageTest("the keyboard stays on a jump, and a hidden answer cannot be asked for", async (page) => {
  await follow(page, `${CLASSIC}&mode=game`);
  assert.ok(await page.isVisible("#ask"));
  await press(page, "Jump 1");
  await page.getByRole("button", { name: "Jump 2" }).press("ArrowLeft");
  await sees(page, "#choices :focus", "Jump 1");
  await follow(page, `${CLASSIC}&mode=game&answer=hidden`);
  assert.ok(await page.isHidden("#ask"));
});

pageTest("a click that closes More does nothing else", async (page) => {
  for (const target of [column(page, 4), column(page, 5), page.locator("#forward")]) {
    await follow(page, CLASSIC);
    await openMenu(page);
    await target.click({ force: true });
    assert.ok(await page.isHidden("#options"));
    assert.deepEqual([await page.inputValue("#stones"), await step(page)], ["0,1,3,5,6,8,12,17", 0]);
  }
});

pageTest("in Be the frog, Ctrl+Z takes back a jump, and an edit only in the box", async (page) => {
  await page.fill("#stones", "0..9");
  for (const name of ["Be the frog", "Jump 1", "Jump 2"]) await press(page, name);
  await page.keyboard.press("Control+z");
  await sees(page, "#caption", "You are on 1 after");
  for (const keys of ["Control+z", "Control+z", "Control+Shift+z"]) await page.keyboard.press(keys);
  assert.equal(await page.inputValue("#stones"), "0..9");
  await page.press("#stones", "Control+z");
  assert.equal(await page.inputValue("#stones"), "0,1,3,5,6,8,12,17");
});
