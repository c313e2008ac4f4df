package postlink

import (
	"bytes"
	"testing"
)

func TestDataSegmentsMergeAndOtherSectionsStay(t *testing.T) {
	const header, other = "\x00asm\x01\x00\x00\x00", "\x05\x03\x01\x00\x01"
	got, err := Rewrite([]byte(header + other + "\x0b\x0e\x02" + "\x00\x41\x01\x0b\x02ab" + "\x00\x41\x05\x0b\x01c"))
	if want := header + other + "\x0b\x0c\x01" + "\x00\x41\x00\x0b\x06\x00ab\x00\x00c"; err != nil || !bytes.Equal(got, []byte(want)) {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
	if _, err := Rewrite([]byte(header + "\x0b\x04\x01\x01\x01a")); err == nil {
		t.Error("it accepted a passive segment")
	}
}
