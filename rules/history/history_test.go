package history

import "testing"

func TestUndoAndRedoRetraceTheSteps(t *testing.T) {
	h := History[int]{Now: 1}
	h.Do("double", 2)
	h.Do("add three", 5)
	if !h.Undo() || h.Now != 2 || h.UndoLabel() != "double" || h.RedoLabel() != "add three" {
		t.Fatalf("after one undo: %+v", h)
	}
	if !h.Redo() || h.Now != 5 || h.Redo() {
		t.Fatalf("after redo: %+v", h)
	}
	h.Undo()
	h.Do("negate", -2)
	if h.Redo() {
		t.Error("a new step left the old future in place")
	}
}

func TestTheOldestStepsAreForgotten(t *testing.T) {
	var h History[int]
	for i := 1; i <= Depth+5; i++ {
		h.Do("count", i)
	}
	undone := 0
	for h.Undo() {
		undone++
	}
	if undone != Depth || h.Now != 5 {
		t.Errorf("undid %d steps to reach %d", undone, h.Now)
	}
}
