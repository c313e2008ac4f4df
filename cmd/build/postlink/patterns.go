package postlink

import (
	"bytes"
	"math"
	"slices"
)

// anyArg in a pattern matches every argument.
const anyArg = math.MinInt64

func with(op opcode, arg int64) instruction { return instruction{op: op, arg: arg} }
func some(op opcode) instruction            { return with(op, anyArg) }
func just(op opcode) instruction            { return with(op, 0) }

func hasPrefix(code []instruction, pattern ...instruction) bool {
	return len(code) >= len(pattern) && slices.EqualFunc(code[:len(pattern)], pattern, func(got, want instruction) bool {
		return got.op == want.op && (want.arg == anyArg || got.arg == want.arg)
	})
}

func hasSuffix(code []instruction, pattern ...instruction) bool {
	return len(code) >= len(pattern) && hasPrefix(code[len(code)-len(pattern):], pattern...)
}

// A Go function's one parameter says where in it to start. The stack pointer is
// a global, with a copy in the first local.
const (
	pcLocal  = 0
	spLocal  = 1
	spGlobal = 0
)

var (
	getPC          = with(localGet, pcLocal)
	getSP, teeSP   = with(localGet, spLocal), with(localTee, spLocal)
	loadSP, copySP = with(globalGet, spGlobal), with(localSet, spLocal)
	storeSP        = with(globalSet, spGlobal)
	opening        = []instruction{loadSP, copySP}
)

// These declare a function's first group of locals.
const oneI32, twoI32 = "\x01\x7f", "\x02\x7f"

// isGo tells a function with Go's conventions from the few that the runtime writes in plain wasm.
func (f *function) isGo() bool {
	return hasPrefix(f.code, opening...) && bytes.HasPrefix(f.locals[1:], []byte(oneI32))
}

// dispatch finds the br_table that takes a function to where it should start,
// or returns -1. The block that ends after it leads to the function's first line.
func (f *function) dispatch() int {
	return slices.IndexFunc(f.code, func(in instruction) bool { return in.op == brTable })
}
