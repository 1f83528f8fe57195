// wanted: compile_error; line: 4; repairs: package_line 2
package frog;

class Solution { public boolean canCross(int[] stones) { return true } }
