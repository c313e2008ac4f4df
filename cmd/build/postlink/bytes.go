package postlink

import (
	"bytes"
	"encoding/binary"
)

// reader reads what Go's linker wrote, so it trusts its input.
type reader struct{ bytes.Buffer }

func read(content []byte) *reader { return &reader{*bytes.NewBuffer(content)} }

func (r *reader) byte() byte { return r.Next(1)[0] }

func (r *reader) unsigned() int64 {
	value, size := binary.Uvarint(r.Bytes())
	r.Next(size)
	return int64(value)
}

func (r *reader) signed() (value int64) {
	for shift := 0; ; shift += 7 {
		next := r.byte()
		if next < 0x80 {
			return value | int64(int8(next<<1)>>1)<<shift
		}
		value |= int64(next&0x7f) << shift
	}
}

func appendUnsigned(to []byte, value int64) []byte { return binary.AppendUvarint(to, uint64(value)) }

func appendSigned(to []byte, value int64) []byte {
	for ; value < -0x40 || value >= 0x40; value >>= 7 {
		to = append(to, byte(value)|0x80)
	}
	return append(to, byte(value)&0x7f)
}

// sized reads a length, and then that many bytes.
func (r *reader) sized() []byte { return r.Next(int(r.unsigned())) }

func appendSized(to, content []byte) []byte {
	return append(appendUnsigned(to, int64(len(content))), content...)
}
