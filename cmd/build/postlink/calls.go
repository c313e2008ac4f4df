package postlink

import (
	"bytes"
	"slices"
)

// A return address is a function's number, from 0x1000, above a place in it.
// As a parameter it has 32 bits.
const (
	placeMask    = 0xffff
	maxFunctions = 0x10000 - 0x1000
)

// baseLocal is a local that shortenCalls adds, to hold the function's number.
const baseLocal = 2

var (
	getBase    = with(localGet, baseLocal)
	makeRoom   = []instruction{getSP, with(i32Const, 8), just(i32Sub), teeSP, storeSP, getSP}
	directCall = slices.Concat(makeRoom, []instruction{some(i64Const), just(i64Store), with(i32Const, 0), some(call)})
	// A call gives 1 if the goroutine is leaving, and then its caller must too.
	unwindCheck = []instruction{loadSP, copySP, some(brIf), some(end)}
)

// callee is what a caller needs to know of a function.
type callee struct {
	isGo, neverReturns bool
	// pushes is set once a caller leaves it to push the return address.
	pushes bool
}

func describe(f *function) callee {
	return callee{isGo: f.isGo(), neverReturns: f.isGo() && !slices.Contains(f.code, just(ret))}
}

// shortenCalls passes each return address as the callee's parameter, rather
// than push it. It also makes calls alike, since what differs does not compress.
func (f *function) shortenCalls(callees []callee) {
	out := make([]instruction, 0, len(f.code))
	isIf, base := make([]bool, f.labels+1), int64(0)
	for i := 0; i < len(f.code); i++ {
		in := f.code[i]
		if in.op >= localGet && in.op <= localTee && in.arg >= baseLocal {
			in.arg++
		}
		if out = append(out, in); in.op == ifThen {
			isIf[in.arg] = true
		}
		if in.op != call && in.op != callIndirect {
			continue
		}
		if hasSuffix(out, directCall...) && callees[in.arg].isGo {
			out = out[:len(out)-len(directCall)]
			address := f.code[i+1-len(directCall)+len(makeRoom)].arg
			out = append(out, getBase, with(i32Const, address&placeMask), just(i32Or), in)
			base, callees[in.arg].pushes = address&^placeMask, true
		}
		if !hasPrefix(f.code[i+1:], unwindCheck...) {
			continue
		}
		i += len(unwindCheck) - 1
		// A call inside an if has no place to come back to: it grows the stack, or panics.
		if isIf[f.code[i+1].arg] || in.op == call && callees[in.arg].neverReturns {
			out = append(out, just(ret))
		} else {
			out = append(append(out, f.ifTrue(with(i32Const, 1), just(ret))...), loadSP, copySP)
		}
	}
	f.locals, f.code = bytes.Replace(f.locals, []byte(oneI32), []byte(twoI32), 1), out
	if base != 0 {
		f.code = slices.Insert(out, len(opening), with(i32Const, int64(int32(base))), with(localSet, baseLocal))
	}
}

// pushOnEntry makes a function take a parameter too large to be a place in it
// as a return address, push that, and start at its first line.
func (f *function) pushOnEntry() {
	const eightBytes = 3
	push, at := slices.Concat(makeRoom, []instruction{getPC, just(extend), {op: i64Store, mode: eightBytes}}), len(opening)
	if table := f.dispatch(); table >= 0 {
		push, at = append(push, with(br, f.code[table+1].arg)), table-1
	}
	test := []instruction{getPC, with(i32Const, placeMask), just(i32GtU)}
	f.code = slices.Insert(f.code, at, append(test, f.ifTrue(push...)...)...)
}
