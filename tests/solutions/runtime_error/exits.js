// wanted: runtime_error; most stones: 2
function canCross() {
  process.exit(3);
}
