package sheet

import (
	"strconv"
	"strings"
	"testing"

	"wasteland/app/store"
)

func saved(body string) store.Record {
	return store.Record{Header: store.Header{Version: 1}, Body: body}
}

func TestATrailIsBoundedAndFitsOnlyTheRecordThatItLedTo(t *testing.T) {
	var steps trail
	for i := range 50 {
		steps = append(steps, trailStep{"Buy" + separator + strconv.Itoa(i), saved(strconv.Itoa(i))})
	}
	text := steps.encode(saved("now"))
	read := readTrail(text, saved("now"))
	if len(read) != trailSteps || read.label() != "Buy 0" || read[7].before != saved("7") {
		t.Errorf("read %v", read)
	}
	if stale := readTrail(text, saved("changed elsewhere")); stale != nil {
		t.Errorf("a changed record kept %d steps", len(stale))
	}
	for i := range steps {
		steps[i].before.Body = strings.Repeat("x", trailBytes/2)
	}
	if kept := len(readTrail(steps.encode(saved("now")), saved("now"))); kept != 3 {
		t.Errorf("%d huge steps were kept", kept)
	}
}
