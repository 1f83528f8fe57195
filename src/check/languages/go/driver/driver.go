// Runs a Go solution for the judge. README.md has the protocol.
//
// The solution is in the same package, so every name here has a prefix. The
// judge adds a file that sets frogJumpEntry.
package main

import (
	frogBufio "bufio"
	frogFmt "fmt"
	frogOs "os"
	frogRuntime "runtime"
	frogDebug "runtime/debug"
	frogStrconv "strconv"
	frogStrings "strings"
	frogTime "time"
)

// Calls the solution.
var frogJumpEntry func(stones []int) interface{}

// This file comes first, so these are set before any of the solution's variables or init functions.
var frogJumpRivers, frogJumpMessages = frogJumpTakeStreams()

// The solution may read, close or replace the standard streams.
func frogJumpTakeStreams() (*frogOs.File, *frogOs.File) {
	rivers, messages := frogOs.Stdin, frogOs.Stdout
	frogOs.Stdin, _ = frogOs.Open(frogOs.DevNull)
	if frogOs.Getenv("FROG_JUMP_PRINTS") == "" {
		// Writing to a nil file fails at once, with no system call.
		frogOs.Stdout, frogOs.Stderr = nil, nil
	}
	return rivers, messages
}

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
	started := frogTime.Now()
	result := frogJumpEntry(stones)
	frogJumpSay("answer", frogFmt.Sprintf("%d %#v", frogTime.Since(started).Microseconds(), result))
}

func main() {
	// So that endless recursion is a stack overflow before it meets the memory limit.
	frogDebug.SetMaxStack(64 << 20)
	rivers := frogBufio.NewScanner(frogJumpRivers)
	rivers.Buffer(nil, 1<<26)
	frogJumpSay("ready", "")
	for rivers.Scan() {
		frogJumpAnswer(rivers.Text())
	}
}
