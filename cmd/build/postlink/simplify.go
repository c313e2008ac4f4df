package postlink

// simplify shortens Go's commonest runs of instructions.
func (f *function) simplify() {
	out := f.code[:0]
	replace := func(count int, by ...instruction) { out = append(out[:len(out)-count], by...) }
	arg := func(back int) int64 { return out[len(out)-back].arg }
	for i, in := range f.code {
		out = append(out, in)
		switch {
		case in.op == nop:
			replace(1)
		case in.op == end && hasSuffix(out, some(ifThen), some(br), in) && arg(2) != in.arg:
			replace(3, with(brIf, arg(2)))
		case in.op == wrap && hasSuffix(out, getSP, just(extend), some(i64Const), just(i64Add), in) && arg(3) >= 0:
			// An address in the frame is better said as the offset of its load or store.
			if access := accessOf(f.code[i+1:]); access != nil {
				access.arg += arg(3)
				replace(4)
			} else {
				replace(4, with(i32Const, arg(3)), just(i32Add))
			}
		case in.op == i32Add && hasSuffix(out, getSP, some(i32Const), in, teeSP, storeSP, getSP, some(i32Const), in):
			// A return pops the frame, and then the return address.
			replace(7, with(i32Const, arg(7)+arg(2)), in)
		}
	}
	f.code = out
}

// accessOf finds the load or store whose address is now on top of the stack,
// if only simple instructions come before it.
func accessOf(code []instruction) *instruction {
	above := 0
	for i := range code {
		switch op := code[i].op; {
		case op >= firstLoad && op < firstStore && above == 0, op >= firstStore && op <= lastStore && above == 1:
			return &code[i]
		case op == localGet, op == globalGet, op >= i32Const && op <= f64Const:
			above++
		case op == i64Add && above > 1:
			above--
		case above > 0 && (op == wrap || op == extend || op >= firstLoad && op < firstStore):
		default:
			return nil
		}
	}
	return nil
}
