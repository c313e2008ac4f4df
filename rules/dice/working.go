package dice

import (
	"strconv"
	"strings"
)

// Test is the outcome of an expression such as 2d6<=7.
type Test struct {
	Total, Target int
	Passed        bool
}

// Test returns the outcome, if the expression is a test.
func (r Result) Test() (Test, bool) {
	if !r.Expr.IsTest() {
		return Test{}, false
	}
	test, terms := r.Expr.tree.root.unwrapped(), termQueue(r.Terms)
	total := terms.evaluate(test.left).floor()
	return Test{total, terms.evaluate(test.right).floor(), r.Total == 1}, true
}

// Working shows how the total came about: "4d6kh3 (5, 2 dropped, 4, 6) + 1 = 16".
func (r Result) Working() string {
	if r.Expr.IsZero() {
		return "0"
	}
	root, shown, summed := r.Expr.tree.root, termQueue(r.Terms), termQueue(r.Terms)
	faces := func(*pool) string { return shown.next().words() }
	if test, ok := r.Test(); ok {
		root = root.unwrapped()
		total := root.left.working(faces, &summed)
		verdict := "fail"
		if test.Passed {
			verdict = "pass"
		}
		if root.right.op == opNumber {
			return total + ", needing " + condition{root.op, test.Target}.words() + ": " + verdict
		}
		return total + ", needing " + root.op.words() + " " + root.right.working(faces, &summed) + ": " + verdict
	}
	return root.working(faces, &summed)
}

func (n *node) working(faces func(*pool) string, terms *termQueue) string {
	steps, value := n.print(faces), terms.evaluate(n)
	switch {
	case n.op == opNumber:
		return steps
	case value.den == 1:
		return steps + " = " + strconv.Itoa(value.num)
	}
	return steps + " = " + strconv.Itoa(value.floor()) + ", rounded down"
}

// termQueue replays a Result's terms in the order that they were rolled.
type termQueue []Term

func (q *termQueue) next() Term {
	term := (*q)[0]
	*q = (*q)[1:]
	return term
}

func (q *termQueue) evaluate(n *node) fraction {
	return n.evaluate(func(*pool) int { return q.next().Total })
}

// maxDiceShown keeps the working of a huge roll readable.
const maxDiceShown = 100

func (t Term) words() string {
	var faces []string
	for _, die := range t.Dice[:min(len(t.Dice), maxDiceShown)] {
		faces = append(faces, die.words())
	}
	if rest := len(t.Dice) - maxDiceShown; rest > 0 {
		faces = append(faces, "and "+grouped(rest)+" more")
	}
	if t.CutShort {
		faces = append(faces, "stopped at the limit")
	}
	return t.Notation + " (" + strings.Join(faces, ", ") + ")"
}

func (d Die) words() string {
	words := strconv.Itoa(d.Face)
	for _, note := range [...]struct {
		applies bool
		text    string
	}{
		{d.Rerolled, " rerolled"},
		{d.Exploded, " exploded"},
		{d.Value != d.Face, " as " + strconv.Itoa(d.Value)},
		{d.Dropped, " dropped"},
		{d.Success, " success"},
	} {
		if note.applies {
			words += note.text
		}
	}
	return words
}
