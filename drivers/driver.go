// Runs a Go solution for the judge. README.md has the protocol.
//
// The solution is in the same package, so every name here has a prefix. The
// judge adds frogJumpEntry to the end of the solution.
package main

import (
	frogBufio "bufio"
	frogFmt "fmt"
	frogOs "os"
	frogRuntime "runtime"
	frogDebug "runtime/debug"
	frogStrconv "strconv"
	frogStrings "strings"
)

var frogJumpMessages = frogOs.Stdout

func frogJumpSay(kind, text string) {
	oneLine := frogStrings.ReplaceAll(text, "\n", "\x1e")
	frogFmt.Fprintf(frogJumpMessages, "\n%s %s %.3000s\n", frogOs.Getenv("FROG_JUMP_MARKER"), kind, oneLine)
}

func frogJumpReportPanic() {
	cause := recover()
	if cause == nil {
		return
	}
	text := frogFmt.Sprint("panic: ", cause)
	for depth := 0; depth < 8; depth++ {
		if _, file, line, _ := frogRuntime.Caller(depth); frogStrings.HasSuffix(file, "solution.go") {
			text += frogFmt.Sprintf("\n  at solution.go:%d", line)
		}
	}
	frogJumpSay("error", text)
}

func frogJumpAnswer(line string) {
	defer frogJumpReportPanic()
	words := frogStrings.Fields(line)[1:]
	stones := make([]int, len(words))
	for index, word := range words {
		stones[index], _ = frogStrconv.Atoi(word)
	}
	frogJumpSay("answer", frogFmt.Sprintf("%#v", frogJumpEntry(stones)))
}

// For a function that takes another kind of integer.
func frogJumpConvert[T int | int32 | int64 | uint | uint32 | uint64](stones []int) []T {
	converted := make([]T, len(stones))
	for index, stone := range stones {
		converted[index] = T(stone)
	}
	return converted
}

func main() {
	// So that endless recursion is a stack overflow before it meets the memory limit.
	frogDebug.SetMaxStack(64 << 20)
	if frogOs.Getenv("FROG_JUMP_PRINTS") == "" {
		// Writing to a nil file fails at once, with no system call.
		frogOs.Stdout, frogOs.Stderr = nil, nil
	}
	rivers := frogBufio.NewScanner(frogOs.Stdin)
	rivers.Buffer(nil, 1<<26)
	frogJumpSay("ready", "")
	for rivers.Scan() {
		frogJumpAnswer(rivers.Text())
	}
}
