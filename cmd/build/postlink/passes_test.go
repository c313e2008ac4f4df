package postlink

import (
	"slices"
	"testing"
)

type code = []instruction

func TestSimplifyChangesOnlyWhatIsSafe(t *testing.T) {
	frame := func(offset int64) code {
		return code{getSP, just(extend), with(i64Const, offset), just(i64Add), just(wrap)}
	}
	sum := func(offset int64) code { return code{getSP, with(i32Const, offset), just(i32Add)} }
	load, store, one := with(firstLoad, 4), with(i64Store, 4), with(i64Const, 1)
	for name, c := range map[string]struct{ in, want code }{
		"a load":                   {append(frame(16), load), code{getSP, with(firstLoad, 20)}},
		"a store":                  {append(frame(16), one, one, just(i64Add), store), code{getSP, one, one, just(i64Add), with(i64Store, 20)}},
		"a store of what is read":  {append(frame(16), getSP, load, store), code{getSP, getSP, load, with(i64Store, 20)}},
		"an address that is kept":  {append(frame(16), store), append(sum(16), store)},
		"another address's store":  {append(frame(16), getSP, one, store), append(sum(16), getSP, one, store)},
		"an address that is added": {append(frame(16), one, just(i64Add), load), append(sum(16), one, just(i64Add), load)},
		"a negative offset":        {in: append(frame(-8), load)},
		"a jump":                   {code{with(ifThen, 1), with(br, 0), with(end, 1)}, code{with(brIf, 0)}},
		"a jump out of its own if": {in: code{with(ifThen, 1), with(br, 1), with(end, 1)}},
	} {
		f := function{code: slices.Clone(c.in)}
		if c.want == nil {
			c.want = c.in
		}
		if f.simplify(); !slices.Equal(f.code, c.want) {
			t.Errorf("%s: got %v, want %v", name, f.code, c.want)
		}
	}
}

func TestOnlyAGoFunctionIsLeftToPushItsReturnAddress(t *testing.T) {
	plain := describe(&function{locals: []byte("\x01" + oneI32), code: code{getSP, with(end, 0)}})
	if plain.isGo || plain.neverReturns {
		t.Fatalf("a function in plain wasm is taken for %+v", plain)
	}
	calling := slices.Concat(opening, makeRoom, code{with(i64Const, 0x12340005), just(i64Store), with(i32Const, 0), with(call, 0), with(end, 0)})
	f, callees := function{locals: []byte("\x01" + oneI32), code: slices.Clone(calling)}, []callee{plain}
	if f.shortenCalls(callees); !slices.Equal(f.code, calling) || callees[0].pushes {
		t.Errorf("its call became %v", f.code)
	}
}

func TestTooManyFunctionsStopTheBuild(t *testing.T) {
	if _, err := rewriteCode(read(appendUnsigned(nil, maxFunctions+1)), 0); err == nil {
		t.Error("their return addresses would overflow")
	}
}
