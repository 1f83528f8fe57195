function canCross() {
  process.exit(3);
}
