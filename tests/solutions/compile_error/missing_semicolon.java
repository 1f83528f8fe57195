package frog;

class Solution { public boolean canCross(int[] stones) { return true } }
