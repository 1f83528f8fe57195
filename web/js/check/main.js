export { Checker, DownloadError } from "../runtimes/checker.js";
