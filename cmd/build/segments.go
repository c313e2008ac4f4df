package main

import (
	"bytes"
	"encoding/binary"
	"errors"
	"slices"
)

// mergeDataSegments rewrites a module's data as one segment. Go's linker cuts
// it into 100,000 to skip runs of zeros, but their headers compress far worse
// than the zeros would, and a browser must set up each one at every start.
func mergeDataSegments(module []byte) ([]byte, error) {
	const headerSize, dataSection = 8, 11
	rest := bytes.NewBuffer(module)
	merged := slices.Clone(rest.Next(headerSize))
	for rest.Len() > 0 {
		id := rest.Next(1)[0]
		size, err := binary.ReadUvarint(rest)
		if err != nil {
			return nil, err
		}
		section := rest.Next(int(size))
		if id == dataSection {
			if section, err = oneSegment(bytes.NewBuffer(section)); err != nil {
				return nil, err
			}
		}
		merged = append(binary.AppendUvarint(append(merged, id), uint64(len(section))), section...)
	}
	return merged, nil
}

func oneSegment(section *bytes.Buffer) ([]byte, error) {
	// A segment is: memory 0, i32.const, its offset, end, its length, its bytes.
	opening, closing := []byte{0, 0x41}, []byte{0x0b}
	count, err := binary.ReadUvarint(section)
	var memory []byte
	for ; count > 0 && err == nil; count-- {
		opened := bytes.Equal(section.Next(len(opening)), opening)
		offset, offsetErr := binary.ReadUvarint(section) // Signed, but never negative.
		closed := bytes.Equal(section.Next(len(closing)), closing)
		length, lengthErr := binary.ReadUvarint(section)
		if !opened || !closed {
			return nil, errors.New("the wasm's data is not laid out as cmd/build/segments.go expects")
		}
		memory = append(memory, make([]byte, max(int(offset+length)-len(memory), 0))...)
		copy(memory[offset:], section.Next(int(length)))
		err = errors.Join(offsetErr, lengthErr)
	}
	header := binary.AppendUvarint(slices.Concat([]byte{1}, opening, []byte{0}, closing), uint64(len(memory)))
	return append(header, memory...), err
}
