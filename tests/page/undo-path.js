// Undo and the clipboard differ between browsers, so each takes these paths with real keys and clicks.

import assert from "node:assert/strict";

export async function assertUndoWorks({ click, type, withControl, text }) {
  const retype = async (stones) => {
    await click("#stones");
    await withControl("a");
    await type(stones);
  };
  await retype("0,1,2,4");
  await click("#forward");
  await retype("1,2,3");
  await click("#undo-edit");
  assert.equal(await text(), "0,1,2,4");

  await click("#random");
  await withControl("z");
  assert.equal(await text(), "0,1,2,4");
  await click("#stones");
  await withControl("z");
  assert.equal(await text(), "0,1,3,5,6,8,12,17");
}

/** The box is the only way to read the clipboard that every browser allows. */
export async function assertCopyingWorks({ click, withControl, text }) {
  await click("#more > summary");
  await click("#copy-link");
  await click("#more > summary");
  await click("#stones");
  await withControl("a");
  await withControl("v");
  assert.match(await text(), /frog-jump\.html#stones=0,1,3,5,6,8,12,17$/);
}

/** On Check. `user` is as above, with `reload`, and `code` for the editor's text. */
export async function assertDraftSurvivesWithItsUndo(user) {
  const starter = await user.code();
  await user.click(".cm-content");
  await user.type("mine");
  await user.click("#keep");
  await user.reload();
  assert.match(await user.code(), /mine/);
  await user.click(".cm-content");
  await user.withControl("z");
  assert.equal(await user.code(), starter);
  await user.click("#keep");
}
