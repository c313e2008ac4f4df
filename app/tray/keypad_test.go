package tray

import (
	"strings"
	"testing"
)

func TestKeypad(t *testing.T) {
	for keys, want := range map[string]string{
		"d6": "1d6", "d6 d6 d6": "3d6", "1 2 d8": "12d8", "d6 d8 d8": "1d6+2d8", "d10 d% d%": "1d10+2d%",
		"d6 3": "1d6+3", "d6 1 2 d4": "1d6+12d4", "d20 + − 2": "1d20−2", "d6 − d6": "1d6−1d6",
		"4 d6 kh 3": "4d6kh3", "4 d6 kh 3 d6": "4d6kh3+1d6", "2 d 7": "2d7", "d6 ! d6": "1d6!+1d6", "2 d6 × 2 0": "2d6×20",
		"d6 d8 erase": "1d6+", "d6 kh erase": "1d6", "d6 − erase": "1d6", "erase": "",
		"d6 roll d8": "1d8", "d6 roll 2 d4": "2d4", "d6 roll + 1": "1d6+1",
	} {
		var d draft
		for key := range strings.FieldsSeq(keys) {
			switch key {
			case "erase":
				d.erase()
			case "roll":
				d.rolled = true
			default:
				d.press(key)
			}
		}
		if d.text != want {
			t.Errorf("%s gave %q, want %q", keys, d.text, want)
		}
	}
}
