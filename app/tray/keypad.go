package tray

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"wasteland/app/ui"
)

// draft is the expression being put together, and what the last key was, since
// that changes what the next one means.
type draft struct {
	text string
	// afterDie is set when a die's key ended the text: a digit then adds, rather than makes a d63.
	afterDie bool
	// rolled is set after a roll: as on a calculator, a die or digit then starts afresh.
	rolled bool
}

const digits = "0123456789"

// press applies one key, named by the text that it types.
func (d *draft) press(key string) {
	isDie, isDigit := len(key) > 1 && key[0] == 'd', strings.Contains(digits, key)
	if d.rolled && (isDie || isDigit || key == "d") {
		*d = draft{}
	}
	text := d.text
	switch {
	case isDie:
		text = withDie(text, key)
	case isDigit && d.afterDie:
		text += "+" + key
	case key == "+" || key == "−":
		text = strings.TrimRight(text, "+−") + key
	default:
		text += key
	}
	*d = draft{text: text, afterDie: isDie}
}

// withDie adds a die: to a count just typed, to the same dice, or as a new term.
func withDie(text, die string) string {
	rest, sameDie := strings.CutSuffix(text, die)
	before := strings.TrimRight(rest, digits)
	count, err := strconv.Atoi(rest[len(before):])
	if err != nil {
		count = 1
	}
	last, _ := utf8.DecodeLastRuneInString(strings.TrimSpace(before))
	switch startsTerm := strings.TrimSpace(before) == "" || strings.ContainsRune("+-−*×/(,", last); {
	case !startsTerm:
		return text + "+1" + die
	case sameDie:
		count++
	}
	return before + strconv.Itoa(count) + die
}

// erase takes back the last key.
func (d *draft) erase() {
	_, size := utf8.DecodeLastRuneInString(d.text)
	rest := d.text[:len(d.text)-size]
	if d.afterDie {
		rest = strings.TrimRight(d.text[:strings.LastIndexByte(d.text, 'd')], digits)
	} else if strings.HasSuffix(rest, "k") {
		rest = rest[:len(rest)-1]
	}
	*d = draft{text: rest}
}

const keyLayout = "d4 d6 d8 d10 d12 d20  7 8 9 + kh d%  4 5 6 − kl dF  1 2 3 × ! d"

func keyName(key string) string {
	switch key {
	case "kh":
		return "kh, keep highest"
	case "kl":
		return "kl, keep lowest"
	case "!":
		return "Explode"
	case "d":
		return "d, any die"
	}
	return ""
}

func (d *draft) keypad(roll *ui.Node) *ui.Node {
	pad := ui.Div("keypad").Attr("role", "group").Label("Keypad")
	key := func(key string) *ui.Node {
		return ui.BareButton("key", func() { d.press(key) }, ui.Text(key)).
			ClassIf(key[0] == 'd', "die-key").ClassIf(strings.Contains(digits, key), "digit-key").Label(keyName(key))
	}
	for name := range strings.FieldsSeq(keyLayout) {
		pad.Add(key(name))
	}
	return pad.Add(
		ui.BareButton("key", func() { *d = draft{} }, ui.Text("Clear")).Class("word-key"),
		key("0"),
		ui.BareButton("key", d.erase, ui.Icon("backspace")).Label("Erase"),
		roll,
	).Static()
}
