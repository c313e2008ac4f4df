// Package rolling turns dice in the text into chips, rolls them, and draws
// their results and the log.
package rolling

import (
	"fmt"
	"strconv"
	"strings"

	"wasteland/app/book"
	"wasteland/app/rolllog"
	"wasteland/app/ui"
	"wasteland/rules/data"
	"wasteland/rules/dice"
	"wasteland/rules/random"
	"wasteland/rules/table"
)

// Request is what a chip asks for: plain dice, a book's check, or a table.
type Request struct {
	Dice, Label string
	// Book owns the check or the table.
	Book             string
	IsCheck          bool
	Target, Modifier int
	// Kind is 0 for the book's usual check, and counts its Others from 1.
	Kind  int
	Table string
}

// CheckRequest asks for a book's own check.
func CheckRequest(env *book.Env, bookID string, target, modifier int, label string) Request {
	return Request{Dice: env.Book(bookID).Check.Dice.String(), Label: label, Book: bookID, IsCheck: true, Target: target, Modifier: modifier}
}

// Button makes a button that rolls the request, from first paint onwards.
func (r Request) Button(class string, children ...*ui.Node) *ui.Node {
	return ui.El("button", class, children...).Attr("type", "button").
		Attr("data-roll", r.Dice).Attr("data-label", r.Label).Attr("data-rule", r.rule())
}

func (r Request) rule() string {
	switch {
	case r.IsCheck:
		return fmt.Sprintf("check %s %d %d", r.Book, r.Target, r.Modifier) + ui.When(r.Kind > 0, " "+strconv.Itoa(r.Kind))
	case r.Table != "":
		return "table " + r.Book + " " + r.Table
	}
	return ""
}

// ReadRequest is the reverse of Button, given a way to read its attributes.
func ReadRequest(attribute func(name string) string) Request {
	request := Request{Dice: attribute("data-roll"), Label: attribute("data-label")}
	switch rule := strings.Fields(attribute("data-rule")); len(rule) {
	case 3:
		request.Book, request.Table = rule[1], rule[2]
	case 5:
		request.Kind, _ = strconv.Atoi(rule[4])
		fallthrough
	case 4:
		request.Book, request.IsCheck = rule[1], true
		request.Target, _ = strconv.Atoi(rule[2])
		request.Modifier, _ = strconv.Atoi(rule[3])
	}
	return request
}

// Resolve rolls the request, without logging it.
func (r Request) Resolve(env *book.Env, source random.Source) (rolllog.Entry, error) {
	expr, err := dice.Parse(r.Dice)
	if err != nil {
		return rolllog.Entry{}, err
	}
	entry := Entry(expr.Roll(source), r.Label)
	r.judge(env, &entry)
	if r.Table != "" {
		entry.Text = table.Expand(entry.Text, env.RollTables(r.Book), source)
	}
	return entry, nil
}

// Roll rolls the request, logs it and shows the result.
func (r Request) Roll(env *book.Env) {
	entry, err := r.Resolve(env, env.Dice)
	if err != nil {
		env.Notify(err.Error(), nil)
		return
	}
	env.Log.Show(entry, func() { r.Roll(env) })
}

func (r Request) check(env *book.Env) *book.Check {
	if r.Kind > 0 {
		return env.Book(r.Book).Check.Others[r.Kind-1]
	}
	return env.Book(r.Book).Check
}

// judge adds what the check or the table makes of the total.
func (r Request) judge(env *book.Env, entry *rolllog.Entry) {
	if r.IsCheck {
		check := r.check(env)
		entry.Working = "needs " + check.Goal(env, r.Target, r.Modifier)
		entry.Verdict, entry.Tone = Verdict(check.Passes(env, entry.Total, r.Target, r.Modifier))
	}
	if r.Table == "" {
		return
	}
	if rolled := data.Find(env.RollTables(r.Book), r.Table); rolled != nil && len(rolled.Rows) > 0 {
		index := rolled.Index(entry.Total)
		entry.Text, entry.Row = rolled.Rows[index].Text, rowID(r.Table, index)
	}
}

// Verdict words the outcome of a check.
func Verdict(passed bool) (string, rolllog.Tone) {
	if passed {
		return "Pass", rolllog.Good
	}
	return "Fail", rolllog.Bad
}

// Entry describes a roll for the log. The expression's own label stands in
// for an empty one.
func Entry(result dice.Result, label string) rolllog.Entry {
	entry := rolllog.Entry{Label: label, Dice: result.Expr.Notation(), Total: result.Total, Working: result.Working()}
	if label == "" {
		entry.Label = result.Expr.Label()
	}
	if test, isTest := result.Test(); isTest {
		entry.Total = test.Total
		entry.Verdict, entry.Tone = Verdict(test.Passed)
	}
	for _, term := range result.Terms {
		sides := term.Sides
		if term.Fate {
			sides = 0
		}
		for _, die := range term.Dice[:min(len(term.Dice), rolllog.MaxFaces)] {
			entry.Faces = append(entry.Faces, rolllog.Face{Sides: sides, Value: die.Face, Dropped: !die.Counts()})
		}
	}
	const longestWorking = 300
	if len(entry.Working) > longestWorking {
		entry.Working = result.Expr.Words()
	}
	return entry
}
