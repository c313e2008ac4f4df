// Package postlink makes the wasm that Go's linker writes smaller and faster.
//
// WebAssembly cannot switch stacks, so Go keeps its own, and lets every function
// be left and entered again after any call. The code that it writes for this is
// the same everywhere, and a general optimiser may not assume what it means.
// Each pass here knows one such pattern, and leaves other code alone.
//
//	As linked                       Rewritten
//
//	i32.const 7; local.set pc       br 2
//	br 9  ;; to the br_table
//
//	sp -= 8; store sp, 0x12340005   local.get base; i32.const 5; i32.or
//	i32.const 0; call f             call f  ;; which does the store
//	reload sp; br_if 12             if; return 1; end; reload sp
package postlink

import (
	"fmt"
	"go/version"
	"runtime"
	"slices"
)

// KnownGo is the release whose patterns the passes were checked against. The
// code of any other is left as it is.
const KnownGo = "go1.26"

const (
	headerSize    = 8
	importSection = 2
	codeSection   = 10
	dataSection   = 11
)

// Rewrite returns a module that behaves the same, down to its stack traces. It
// takes the output of the toolchain that built the caller.
func Rewrite(module []byte) ([]byte, error) {
	r := read(module)
	out := slices.Clone(r.Next(headerSize))
	var imports int64
	for r.Len() > 0 {
		id, section := r.byte(), r.sized()
		var err error
		switch {
		case id == importSection:
			imports = read(section).unsigned()
		case id == codeSection && version.Lang(runtime.Version()) == KnownGo:
			section, err = rewriteCode(read(section), imports)
		case id == dataSection:
			section, err = oneSegment(read(section))
		}
		if err != nil {
			return nil, err
		}
		out = appendSized(append(out, id), section)
	}
	return out, nil
}

func rewriteCode(section *reader, imports int64) ([]byte, error) {
	functions := make([]*function, section.unsigned())
	if len(functions) > maxFunctions {
		return nil, fmt.Errorf("the wasm has %d functions, and cmd/build/postlink can number only %d", len(functions), maxFunctions)
	}
	// Calls number the imports first.
	callees := make([]callee, imports+int64(len(functions)))
	for i := range functions {
		f, err := decode(section.sized())
		if err != nil {
			return nil, err
		}
		functions[i], callees[imports+int64(i)] = f, describe(f)
	}
	for _, f := range functions {
		// Each pass looks for what the one before it leaves.
		if f.isGo() {
			f.shortenCalls(callees)
			f.straightenJumps()
			f.simplify()
		}
	}
	out := appendUnsigned(nil, int64(len(functions)))
	for i, f := range functions {
		if callees[imports+int64(i)].pushes {
			f.pushOnEntry()
		}
		out = appendSized(out, f.encode())
	}
	return out, nil
}
