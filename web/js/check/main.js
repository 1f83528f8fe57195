// Joins the parts of Check. This bundle is packed in the page, and is run when Check is first shown.

import { exerciseOf } from "../model/exercise.js";
import { byId, onPress, setText } from "../views/dom.js";
import { Checks, isSameCheck } from "./checks.js";
import { DraftControls } from "./draft-controls.js";
import { Drafts } from "./drafts.js";
import { drawElsewhere, offerTestCases } from "./elsewhere.js";
import { LANGUAGES } from "./languages.js";
import { ReportView } from "./report.js";
import { drawDownload, drawStatus, publish } from "./status.js";

/** @import { Host } from "./types.js" */

/** @param {Host} host */
export function start(host) {
  const drafts = new Drafts();
  const checks = new Checks({ onChange: draw, onEnd: ended });
  const reportView = new ReportView(host);
  const listeners = { onChange: edited, onOtherSolution, onExercise, onSubmit: check };
  const controls = new DraftControls(drafts, listeners);
  /** A press waits for a file that is still being read. */
  let isPressWaiting = false;

  function check() {
    isPressWaiting = controls.filesToRead > 0;
    if (isPressWaiting || isSameCheck(checks.running?.draft, drafts.current)) return;
    setText("check-news", "Checking.");
    checks.start(drafts.current);
    if (checks.running) byId("progress").scrollIntoView({ block: "nearest" });
  }

  function stop() {
    checks.stop();
    setText("check-news", "Stopped.");
    draw();
    askForDownload();
  }

  function edited() {
    checks.problem = undefined;
    setText("check-news", "");
    if (isPressWaiting) check();
    draw();
  }

  function onOtherSolution() {
    checks.startAfresh();
    askForDownload();
  }

  /** @param {string} name */
  function open(name) {
    const mistake = host.content.mistakes.list.find((each) => each.name === name);
    if (mistake) controls.openExercise(exerciseOf(mistake));
    // The button that led here is out of sight.
    byId("check").focus({ preventScroll: true });
  }

  function onExercise() {
    checks.forget();
  }

  function ended() {
    draw();
    askForDownload();
    setText("check-news", "");
    if (checks.problem) return byId("my-stones").focus();
    const report = checks.finished?.report;
    const news = report ? `${report.title}: ${report.detail}.` : byId("elsewhere-title").textContent;
    setText("check-news", checks.trouble ? "" : news);
    showReport();
  }

  async function askForDownload() {
    const { language } = drafts.current;
    const megabytes = await checks.megabytesToDownload(language);
    if (language === drafts.current.language) drawDownload(megabytes);
  }

  function draw() {
    const draft = drafts.current;
    const { running, finished } = checks;
    const isReading = controls.filesToRead > 0;
    const isCurrent = !running && !isReading && isSameCheck(finished?.draft, draft);
    const { runsHere } = LANGUAGES[draft.language];
    const report = runsHere ? finished?.report : undefined;

    drawStatus(checks, isReading || !isSameCheck(running?.draft, draft));
    byId("invitation").hidden = !runsHere || Boolean(report);
    byId("out-of-date").hidden = !report || isCurrent || Boolean(running);
    byId("findings").classList.toggle("out-of-date", !isCurrent);
    reportView.draw(report);
    drawElsewhere(draft, isCurrent);
    controls.editor.markLine(isCurrent ? (report?.faulty_line ?? null) : null);
    publish(isCurrent ? finished : undefined);
  }

  offerTestCases(host.content.mistakes);
  onPress(byId("check"), check);
  onPress(byId("stop"), stop);
  draw();
  askForDownload();
  // A file and a press may have come before this code ran. `check.html` notes the press.
  controls.openChosenFile();
  if ("wasPressed" in byId("check")) check();
  return { show: askForDownload, openExercise: open, leaveExercise: () => controls.leaveExercise() };
}

/** Brings the top of the report on to the screen, if it is above it, or below as on a phone. */
function showReport() {
  const { top } = byId("report").getBoundingClientRect();
  const isTyping = byId("editor").contains(document.activeElement);
  if (top < 0 || (top > innerHeight / 2 && !isTyping)) byId("report").scrollIntoView();
}
