// Joins the parts of Check. This bundle is packed in the page, and is run when Check is first shown.

import { Checker } from "../runtimes/checker.js";
import { byId, onPress, setText } from "../shared/dom.js";
import { exerciseOf } from "../shared/exercise.js";
import { Checks, isSameCheck } from "./checks.js";
import { ClassView } from "./class/main.js";
import { DraftControls } from "./drafts/controls.js";
import { Drafts } from "./drafts/drafts.js";
import { Keeping } from "./drafts/keeping.js";
import { drawElsewhere, languageOutOfReach, offerTestCases } from "./elsewhere.js";
import { Exercises } from "./exercises.js";
import { Hints } from "./hints/hints.js";
import { MendView } from "./mend.js";
import { ReportView } from "./report.js";
import { drawDownload, drawStatus, publish } from "./status.js";
import { Stepper } from "./steps/stepper.js";

/** @import { Host } from "./types.js" */

/** @param {Host} host */
export function start(host) {
  const mistakes = host.content.mistakes.list;
  const drafts = new Drafts(mistakes.map(exerciseOf));
  const checker = new Checker();
  const checks = new Checks(checker, { onChange: draw, onVerdict: showVerdict, onEnd: ended });
  const reportView = new ReportView(host);
  const stepper = new Stepper(host.engine, checker, draw);
  const controls = new DraftControls(drafts, { onChange: edited, onOtherSolution, onSubmit: check });
  const mendView = new MendView(controls);
  const keeping = new Keeping(drafts, controls);
  const exercises = new Exercises(mistakes, drafts, controls);
  const hints = new Hints((text) => {
    controls.put({ text, language: drafts.ownLanguage, fileName: "" }, "Here is the skeleton.");
    controls.editor.focus();
  });
  const classView = new ClassView(checker);
  /** A press waits for a file that is still being read. */
  let isPressWaiting = false;

  function check() {
    isPressWaiting = controls.filesToRead > 0;
    if (isPressWaiting || isSameCheck(checks.running?.draft, drafts.current)) return;
    setText("check-news", "Checking.");
    stepper.close();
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
    dropStaleSearch();
    if (isPressWaiting) check();
    keeping.draw();
    draw();
  }

  function onOtherSolution() {
    checks.forget();
    getReady();
  }

  function getReady() {
    checker.prepare(drafts.current.language);
    askForDownload();
  }

  function ended() {
    draw();
    const mend = checks.finished?.report?.mend;
    if (mend && !checks.trouble) byId("check-news").append(` ${mend.sentence}.`);
  }

  /** Its mend would be for code that is no longer there. */
  function dropStaleSearch() {
    if (checks.running?.hasVerdict && !isSameCheck(checks.running.draft, drafts.current)) checks.stop();
  }

  function showVerdict() {
    dropStaleSearch();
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
    const megabytes = await checker.megabytesToDownload(language);
    if (language === drafts.current.language) drawDownload(megabytes);
  }

  function draw() {
    const draft = drafts.current;
    const { running, finished } = checks;
    const isReading = controls.filesToRead > 0;
    const isJudging = Boolean(running) && !running?.hasVerdict;
    const isCurrent = !isJudging && !isReading && isSameCheck(finished?.draft, draft);
    const runsHere = !languageOutOfReach(draft);
    const report = runsHere ? finished?.report : undefined;
    const currentReport = isCurrent ? report : undefined;
    const { lacksItsDownload } = checks;

    drawStatus(checks, isReading || !isSameCheck(running?.draft, draft));
    byId("invitation").hidden = !runsHere || Boolean(report) || lacksItsDownload;
    byId("out-of-date").hidden = !report || isCurrent || isJudging;
    byId("findings").classList.toggle("out-of-date", !isCurrent);
    reportView.draw(report);
    mendView.draw(report, isCurrent ? draft : undefined);
    drawElsewhere(draft, { isAsked: isCurrent, lacksItsDownload });
    exercises.draw(currentReport);
    const isOfUse = !drafts.isInExercise && report?.data.verdict !== "accepted";
    hints.draw(draft.language, { isPanelEmpty: !report, isOfUse });
    stepper.offer(draft, currentReport);
    const { step } = stepper;
    if (step) controls.editor.markLines([step.line], step.kind === "error" ? "faulty-line" : "current-line");
    else controls.editor.markLines(currentReport ? exercises.linesToMark(currentReport) : []);
    publish(isCurrent ? finished : undefined, Boolean(running));
  }

  offerTestCases(host.content.mistakes);
  onPress(byId("check"), check);
  onPress(byId("stop"), stop);
  keeping.draw();
  draw();
  // A file and a press may have come before this code ran. `check.html` notes the press.
  controls.openChosenFile();
  if ("wasPressed" in byId("check")) check();
  return {
    show: getReady,
    /** @param {string | undefined} name */
    openExercise(name) {
      classView.hide();
      exercises.open(name);
    },
  };
}

/** Brings the top of the report on to the screen, if it is above it, or below as on a phone. */
function showReport() {
  const { top } = byId("report").getBoundingClientRect();
  const isTyping = byId("editor").contains(document.activeElement);
  if (top < 0 || (top > innerHeight / 2 && !isTyping)) byId("report").scrollIntoView();
}
