package homebrew

import "testing"

func TestOfTwoEntriesForARowTheOneInPlayIsEdited(t *testing.T) {
	key := Key{"2145", "weapons", "twin"}
	pack := Pack{Entries: []Entry{{key, `{"cost":1}`}, {key, `{"cost":2}`}}}
	if pack.Put(Entry{key, `{"cost":3}`}); pack.Find(key) != 1 || pack.Entries[1].Row != `{"cost":3}` {
		t.Errorf("the pack holds %v", pack.Entries)
	}
	if pack.Remove(key); len(pack.Entries) != 0 {
		t.Errorf("removing left %v", pack.Entries)
	}
}
