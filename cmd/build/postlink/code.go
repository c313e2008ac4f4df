package postlink

import (
	"encoding/binary"
	"fmt"
	"slices"
)

type opcode byte

// The opcodes that the passes tell apart. Loads, stores and arithmetic are ranges.
const (
	unreachable  opcode = 0x00
	nop          opcode = 0x01
	block        opcode = 0x02
	loop         opcode = 0x03
	ifThen       opcode = 0x04
	orElse       opcode = 0x05
	end          opcode = 0x0b
	br           opcode = 0x0c
	brIf         opcode = 0x0d
	brTable      opcode = 0x0e
	ret          opcode = 0x0f
	call         opcode = 0x10
	callIndirect opcode = 0x11
	drop         opcode = 0x1a
	choose       opcode = 0x1b
	localGet     opcode = 0x20
	localSet     opcode = 0x21
	localTee     opcode = 0x22
	globalGet    opcode = 0x23
	globalSet    opcode = 0x24
	firstLoad    opcode = 0x28
	firstStore   opcode = 0x36
	i64Store     opcode = 0x37
	lastStore    opcode = 0x3e
	memorySize   opcode = 0x3f
	memoryGrow   opcode = 0x40
	i32Const     opcode = 0x41
	i64Const     opcode = 0x42
	f32Const     opcode = 0x43
	f64Const     opcode = 0x44
	i32Eqz       opcode = 0x45
	i32GtU       opcode = 0x4b
	i32Add       opcode = 0x6a
	i32Sub       opcode = 0x6b
	i32Or        opcode = 0x72
	i64Add       opcode = 0x7c
	wrap         opcode = 0xa7
	extend       opcode = 0xad
	lastNumeric  opcode = 0xc4
	prefixed     opcode = 0xfc
)

// instruction names a branch's target by a label, not by its depth, so that
// blocks can come and go around it.
type instruction struct {
	op opcode
	// mode is a block's type, an access's alignment, or what follows the prefix.
	mode byte
	// arg is a constant, an index, an offset or a label. A block and its end share a label.
	arg int64
}

const noResult = 0x40

// function is one body. Label 0 is the function itself.
type function struct {
	locals []byte
	code   []instruction
	labels int64
	// tables holds the labels of each br_table, whose arg is its place here.
	tables [][]int64
}

func (f *function) newLabel() int64 {
	f.labels++
	return f.labels
}

// ifTrue wraps some code in an if.
func (f *function) ifTrue(code ...instruction) []instruction {
	label := f.newLabel()
	return slices.Concat([]instruction{{ifThen, noResult, label}}, code, []instruction{with(end, label)})
}

// memoryOperands is how many memory indexes follow a prefixed instruction: copy has two, and fill one.
var memoryOperands = [...]int{10: 2, 11: 1}

func decode(body []byte) (*function, error) {
	r := read(body)
	for range r.unsigned() {
		r.unsigned()
		r.byte()
	}
	f := &function{locals: body[:len(body)-r.Len()], code: make([]instruction, 0, r.Len()/2)}
	open := []int64{0}
	target := func() int64 { return open[len(open)-1-int(r.unsigned())] }
	for r.Len() > 0 {
		in := instruction{op: opcode(r.byte())}
		switch op := in.op; {
		case op == block, op == loop, op == ifThen:
			in.mode, in.arg = r.byte(), f.newLabel()
			open = append(open, in.arg)
		case op == end:
			in.arg, open = open[len(open)-1], open[:len(open)-1]
		case op == br, op == brIf:
			in.arg = target()
		case op == brTable:
			table := make([]int64, r.unsigned()+1)
			for i := range table {
				table[i] = target()
			}
			in.arg, f.tables = int64(len(f.tables)), append(f.tables, table)
		case op == callIndirect:
			in.arg, in.mode = r.unsigned(), r.byte()
		case op == call, op >= localGet && op <= globalSet, op == memorySize, op == memoryGrow:
			in.arg = r.unsigned()
		case op >= firstLoad && op <= lastStore:
			in.mode, in.arg = r.byte(), r.unsigned()
		case op == i32Const, op == i64Const:
			in.arg = r.signed()
		case op == f32Const:
			in.arg = int64(binary.LittleEndian.Uint32(r.Next(4)))
		case op == f64Const:
			in.arg = int64(binary.LittleEndian.Uint64(r.Next(8)))
		case op == prefixed && int(r.Bytes()[0]) < len(memoryOperands):
			in.mode = r.byte()
			r.Next(memoryOperands[in.mode])
		case op <= nop, op == orElse, op == ret, op == drop, op == choose, op >= i32Eqz && op <= lastNumeric:
		default:
			return nil, fmt.Errorf("opcode %#x is new to cmd/build/postlink", op)
		}
		f.code = append(f.code, in)
	}
	return f, nil
}

func (f *function) encode() []byte {
	out := slices.Clone(f.locals)
	depth, depthOf := int64(0), make([]int64, f.labels+1)
	for _, in := range f.code {
		out = append(out, byte(in.op))
		switch op := in.op; {
		case op == block, op == loop, op == ifThen:
			depth++
			out, depthOf[in.arg] = append(out, in.mode), depth
		case op == end:
			depth--
		case op == br, op == brIf:
			out = appendUnsigned(out, depth-depthOf[in.arg])
		case op == brTable:
			out = appendUnsigned(out, int64(len(f.tables[in.arg])-1))
			for _, label := range f.tables[in.arg] {
				out = appendUnsigned(out, depth-depthOf[label])
			}
		case op == callIndirect:
			out = append(appendUnsigned(out, in.arg), in.mode)
		case op == call, op >= localGet && op <= globalSet, op == memorySize, op == memoryGrow:
			out = appendUnsigned(out, in.arg)
		case op >= firstLoad && op <= lastStore:
			out = appendUnsigned(append(out, in.mode), in.arg)
		case op == i32Const, op == i64Const:
			out = appendSigned(out, in.arg)
		case op == f32Const:
			out = binary.LittleEndian.AppendUint32(out, uint32(in.arg))
		case op == f64Const:
			out = binary.LittleEndian.AppendUint64(out, uint64(in.arg))
		case op == prefixed:
			out = append(append(out, in.mode), make([]byte, memoryOperands[in.mode])...)
		}
	}
	return out
}
