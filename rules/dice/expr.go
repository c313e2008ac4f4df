// Package dice parses dice notation into one syntax tree, from which it rolls,
// explains and works out exact odds. Whatever could go wrong with a roll is
// refused by Parse, so rolling cannot fail.
package dice

import "math"

// Limits on an expression. Parse refuses anything past them.
const (
	MaxLength = 500       // characters, labels included
	MaxDepth  = 32        // brackets, functions and signs inside one another
	MaxDice   = 10_000    // dice, counting the rerolls and explosions to be expected
	MaxSides  = 1_000_000 // sides of one die
	MaxValue  = 1e15      // size of any number along the way
)

// Unbounded is the Max of dice that can explode without end. Its negative is
// the Min when they are subtracted.
const Unbounded = math.MaxInt

// Expr is a parsed expression. It never changes, and is cheap to copy. The
// zero Expr is empty and totals 0. Compare two by their String.
type Expr struct{ tree *tree }

type tree struct {
	text, notation, label string
	suggestion            *Suggestion
	root                  *node
	// plain is the expression when it is just NdS+M, as most are.
	plain   plainSum
	isPlain bool
}

type plainSum struct{ count, sides, bonus int }

// Suggestion is another expression that the writer may have meant.
type Suggestion struct {
	Text string
	// Why finishes the sentence "Use Text to …".
	Why string
}

type operator uint8

const (
	opNumber operator = iota
	opDice
	opBrackets
	opNegate
	opFloor
	opCeil
	opAdd
	opSubtract
	opMultiply
	opDivide
	opMin
	opMax
	opLess
	opAtMost
	opEqual
	opAtLeast
	opGreater
)

func (op operator) isTest() bool { return op >= opLess }

type node struct {
	op operator
	// fractional marks a value that may not be a whole number.
	fractional  bool
	number      int
	pool        *pool
	left, right *node
	label       string
	bounds      interval
	size        magnitude
}

// MustParse is Parse for notation written in code. It panics on an error.
func MustParse(text string) Expr {
	expr, err := Parse(text)
	if err != nil {
		panic("dice: " + text + ": " + err.Error())
	}
	return expr
}

// IsZero reports whether e is the empty expression.
func (e Expr) IsZero() bool { return e.tree == nil }

// String returns the expression as it was written.
func (e Expr) String() string {
	if e.IsZero() {
		return ""
	}
	return e.tree.text
}

// Notation returns the expression as it was written, less a closing label.
func (e Expr) Notation() string {
	if e.IsZero() {
		return ""
	}
	return e.tree.notation
}

// Label returns the expression's labels, joined by commas.
func (e Expr) Label() string {
	if e.IsZero() {
		return ""
	}
	return e.tree.label
}

// Suggestion offers another reading of notation that other rollers take differently.
func (e Expr) Suggestion() (Suggestion, bool) {
	if e.IsZero() || e.tree.suggestion == nil {
		return Suggestion{}, false
	}
	return *e.tree.suggestion, true
}

// IsTest reports whether the total is 1 for a pass and 0 for a fail.
func (e Expr) IsTest() bool { return !e.IsZero() && e.tree.root.unwrapped().op.isTest() }

// HasDice reports whether there is anything to roll.
func (e Expr) HasDice() bool { return !e.IsZero() && e.tree.root.hasDice() }

// Plain returns the parts of an expression that is just NdS+M or a number.
func (e Expr) Plain() (count, sides, bonus int, ok bool) {
	if e.IsZero() {
		return 0, 0, 0, true
	}
	sum := e.tree.plain
	return sum.count, sum.sides, sum.bonus, e.tree.isPlain
}

// Min returns the lowest total, which may be -Unbounded.
func (e Expr) Min() int {
	if e.IsZero() {
		return 0
	}
	return e.tree.root.bounds.low.limit()
}

// Max returns the highest total, which may be Unbounded.
func (e Expr) Max() int {
	if e.IsZero() {
		return 0
	}
	return e.tree.root.bounds.high.limit()
}

// MarshalText returns the expression as it was written.
func (e Expr) MarshalText() ([]byte, error) { return []byte(e.String()), nil }

// UnmarshalText parses text. Empty text gives the zero Expr.
func (e *Expr) UnmarshalText(text []byte) (err error) {
	if len(text) == 0 {
		*e = Expr{}
		return nil
	}
	*e, err = Parse(string(text))
	return err
}

func (n *node) unwrapped() *node {
	for n.op == opBrackets {
		n = n.left
	}
	return n
}

func (n *node) hasDice() bool {
	return n != nil && (n.op == opDice || n.left.hasDice() || n.right.hasDice())
}

// asPlain recognises one term of ordinary dice plus or minus numbers.
func (n *node) asPlain() (plainSum, bool) {
	switch n.op {
	case opNumber:
		return plainSum{bonus: n.number}, true
	case opDice:
		if n.pool.isPlain() {
			return plainSum{count: n.pool.count, sides: n.pool.sides}, true
		}
	case opAdd, opSubtract:
		if sum, ok := n.left.asPlain(); ok && n.right.op == opNumber {
			sum.bonus = n.op.applyWhole(sum.bonus, n.right.number)
			return sum, true
		}
	}
	return plainSum{}, false
}
