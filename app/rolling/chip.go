package rolling

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wasteland/app/book"
	"wasteland/app/browser"
	"wasteland/app/site"
	"wasteland/app/ui"
	"wasteland/rules/dice"
)

// Part makes every chip roll, and holds the rollable table and the log.
func Part() book.Part {
	return book.Part{
		Widgets: map[string]book.Widget{"table": tableWidget, "log": book.Simple(LogView)},
		Start:   []func(*book.Env){listenForChips},
	}
}

func listenForChips(env *book.Env) {
	browser.Listen(browser.Document(), "click", func(event app.Value) {
		chip := browser.Closest(event, "html[data-ready] [data-roll]:not([data-click])")
		if chip.Truthy() {
			event.Call("preventDefault") // A chip inside a summary or a link only rolls.
			ReadRequest(func(name string) string { return browser.Attribute(chip, name) }).Roll(env)
		}
	})
}

// Chip is a button that rolls expr. An expression without dice is plain text.
func Chip(expr dice.Expr, label string) *ui.Node {
	if !expr.HasDice() {
		return ui.Text(expr.String())
	}
	return chip(expr.String(), label)
}

var typeset = strings.NewReplacer("-", "−", "*", "×", "<=", "≤", ">=", "≥")

func chip(notation, label string) *ui.Node {
	return Request{Dice: notation, Label: label}.Button("chip", ui.Text(typeset.Replace(notation)))
}

// Prose draws plain text, with a chip for each dice expression in it.
func Prose(text, label string) *ui.Node {
	spans := dice.Find(text)
	if len(spans) == 0 {
		return ui.Text(text)
	}
	prose, done := ui.Group(), 0
	for _, span := range spans {
		prose.Add(ui.Text(text[done:span.Start]), chip(text[span.Start:span.End], label))
		done = span.End
	}
	return prose.Text(text[done:])
}

// CheckChip is a button that rolls a book's check, and shows its odds.
func CheckChip(env *book.Env, bookID string, target, modifier int, label string) *ui.Node {
	return CheckRequest(env, bookID, target, modifier, label).Button("chip check", goal(CheckWording(env, bookID, target, modifier)))
}

func goal(wording string) *ui.Node { return ui.Span("goal", wording) }

// CheckWording is a check's goal and its odds: "7 or under, 58%".
func CheckWording(env *book.Env, bookID string, target, modifier int) string {
	return CheckRequest(env, bookID, target, modifier, "").Wording(env)
}

// Wording is CheckWording for a request of any Kind.
func (r Request) Wording(env *book.Env) string {
	check, chance := r.check(env), 0.0
	totals, _ := check.Dice.Odds() // A check rolls a die or two.
	for total, p := range totals.All() {
		if check.Passes(env, total, r.Target, r.Modifier) {
			chance += p
		}
	}
	return check.Goal(env, r.Target, r.Modifier) + ", " + ui.Percent(chance)
}

// RewordChecks brings the check chips in compiled prose into line with the
// table's switches.
func RewordChecks(env *book.Env, bookID, html string, checks []site.Check) string {
	var changes []string
	for _, check := range checks {
		if wording := CheckWording(env, bookID, check.Target, 0); wording != check.Wording {
			changes = append(changes, goal(check.Wording).HTML(), goal(wording).HTML())
		}
	}
	if changes == nil {
		return html
	}
	return strings.NewReplacer(changes...).Replace(html)
}
