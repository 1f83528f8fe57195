// wanted: compile_error; line: 4
var canCross = function (stones) {
  for (const stone of stones) {
    if (stone > 1) {
      return false;
  }
  return true;
};
