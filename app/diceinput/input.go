// Package diceinput is a field for dice notation that explains what was typed.
package diceinput

import (
	"errors"
	"strings"

	"wasteland/app/ui"
	"wasteland/rules/dice"
)

// Input is a line of notation, which a phone must neither capitalise nor correct.
func Input(label, text string, typed func(string)) *ui.Node {
	return ui.TextInput(text, typed).Class("dice-input").Label(label).
		Attr("placeholder", "Dice, such as 2d6+1").Attr("autocapitalize", "none").Attr("autocorrect", "off").Attr("spellcheck", "false")
}

// Explain says in words what text would roll, or points at its fault. It offers
// any correction as a button, which calls replace.
func Explain(text string, replace func(string)) *ui.Node {
	box := ui.Div("dice-explanation")
	if strings.TrimSpace(text) == "" {
		return box
	}
	expr, err := dice.Parse(text)
	if fault, failed := errors.AsType[*dice.Error](err); failed {
		if fault.Start == len(text) {
			// "2d6+" is on its way to being right, and needs no alarm.
			return box.Add(ui.P("dice-words", fault.Message))
		}
		box.Add(Fault(fault))
		if fault.Fix != "" {
			box.Add(offer(fault.Fix, "", replace))
		}
		return box
	}
	box.Add(ui.P("dice-words", expr.Words()))
	if suggestion, ok := expr.Suggestion(); ok {
		box.Add(offer(suggestion.Text, " to "+suggestion.Why, replace))
	}
	return box
}

// Fault draws a caret under the place of an error, with its message.
func Fault(fault *dice.Error) *ui.Node {
	before, at, after := []rune(fault.Input[:fault.Start]), []rune(fault.Input[fault.Start:fault.End]), []rune(fault.Input[fault.End:])
	const context = 10
	if len(before) > context {
		before = append([]rune("…"), before[len(before)-context:]...)
	}
	if len(at) > context {
		at, after = at[:context], []rune("…")
	} else if len(after) > context {
		after = append(after[:context], '…')
	}
	return ui.Div("dice-fault",
		ui.El("code", "", ui.Text(string(before)), ui.Tag("mark", "", string(at)), ui.Text(string(after))),
		ui.P("", fault.Message),
	).Attr("role", "alert").Static()
}

func offer(text, why string, replace func(string)) *ui.Node {
	return ui.BareButton("button small dice-offer", func() { replace(text) }, ui.El("span", "", ui.Text("Use "), ui.Tag("code", "", text), ui.Text(why))).Static()
}
