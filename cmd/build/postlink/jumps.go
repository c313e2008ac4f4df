package postlink

import "slices"

// straightenJumps turns forward jumps into branches, and drops the blocks that
// nothing then needs.
//
// Go nests one block for each stretch of a function, inside a loop that starts
// with a br_table. Every jump sets the place, and goes round the loop to the
// table, though the block of a stretch that lies ahead is still open.
func (f *function) straightenJumps() {
	dispatch := f.dispatch()
	if dispatch < 0 {
		return
	}
	table := f.tables[f.code[dispatch].arg]
	round := int64(-1)
	if at := slices.IndexFunc(f.code[:dispatch], func(in instruction) bool { return in.op == loop }); at >= 0 {
		round = f.code[at].arg
	}
	// A label is listed if the table must still lead there.
	listed, needed, passed := make([]bool, f.labels+1), make([]bool, f.labels+1), make([]bool, f.labels+1)
	listed[table[0]] = true
	out := f.code[:dispatch+1]
	for i := dispatch + 1; i < len(f.code); i++ {
		in := f.code[i]
		if in.op == end {
			passed[in.arg] = true
			listed[in.arg] = listed[in.arg] || resumes(out, f.code[i+1:])
		}
		if hasPrefix(f.code[i:], some(i32Const), with(localSet, pcLocal), with(br, round)) {
			if target := table[min(int(in.arg), len(table)-1)]; passed[target] {
				listed[target], needed[round] = true, true
			} else {
				in, needed[target] = with(br, target), true
				i += 2
			}
		}
		out = append(out, in)
	}

	spare := make([]bool, f.labels+1)
	for i, label := range table {
		if !listed[label] {
			// Nothing asks for this place now, and a repeat compresses best.
			spare[label], table[i] = !needed[label], table[i-1]
		}
	}
	if round >= 0 {
		spare[round] = !needed[round]
	}
	f.code = slices.DeleteFunc(out, func(in instruction) bool {
		return (in.op == block || in.op == loop || in.op == end) && spare[in.arg]
	})
}

// resumes reports whether the runtime may enter a function between two stretches,
// as shortenCalls left them. It does so after a call, and recovers from a panic
// just before the call of deferreturn. Having no names, we keep every stretch
// that opens with a call.
func resumes(before, after []instruction) bool {
	for hasPrefix(after, just(nop)) {
		after = after[1:]
	}
	return hasSuffix(before, loadSP, copySP) || hasPrefix(after, getBase)
}
