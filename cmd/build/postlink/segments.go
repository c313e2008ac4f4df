package postlink

import "errors"

// oneSegment merges the data. Go's linker cuts it into 100,000 segments to skip
// runs of zeros, but their headers compress far worse than the zeros would, and
// a browser must set up each one at every start.
func oneSegment(section *reader) ([]byte, error) {
	// A segment is: memory 0, i32.const, its offset, end, its length, its bytes.
	var memory []byte
	for range section.unsigned() {
		if section.byte() != 0 || opcode(section.byte()) != i32Const {
			return nil, errors.New("the wasm's data is not laid out as cmd/build/postlink expects")
		}
		offset, _, content := int(section.signed()), section.byte(), section.sized()
		memory = append(memory, make([]byte, max(offset+len(content)-len(memory), 0))...)
		copy(memory[offset:], content)
	}
	return appendSized([]byte{1, 0, byte(i32Const), 0, byte(end)}, memory), nil
}
