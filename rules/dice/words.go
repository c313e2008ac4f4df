package dice

import (
	"strconv"
	"strings"
)

// Words says what the expression does: "4 six-sided dice (keep the highest 3) + 1".
func (e Expr) Words() string {
	if e.IsZero() {
		return ""
	}
	root := e.tree.root.unwrapped()
	switch {
	case root.op.isTest() && root.right.op == opNumber:
		return root.left.print((*pool).words) + ", passing on a total of " + condition{root.op, root.right.number}.words()
	case root.op.isTest():
		return root.left.print((*pool).words) + ", passing on a total " + root.op.words() + " " + root.right.print((*pool).words)
	case root.fractional:
		return root.print((*pool).words) + ", rounded down"
	}
	return root.print((*pool).words)
}

// print writes the tree back out, with dice as the caller words them.
func (n *node) print(dice func(*pool) string) string {
	var text string
	switch n.op {
	case opNumber:
		text = strconv.Itoa(n.number)
	case opDice:
		text = dice(n.pool)
	case opNegate:
		text = n.op.symbol() + n.left.print(dice)
	case opBrackets, opFloor, opCeil:
		text = n.op.symbol() + "(" + n.left.print(dice) + ")"
	case opMin, opMax:
		text = n.op.symbol() + "(" + n.left.print(dice) + ", " + n.right.print(dice) + ")"
	default:
		text = n.left.print(dice) + " " + n.op.symbol() + " " + n.right.print(dice)
	}
	if n.label != "" {
		text += " [" + n.label + "]"
	}
	return text
}

func (op operator) symbol() string {
	return [...]string{
		opNegate: "−", opFloor: "floor", opCeil: "ceil", opMin: "min", opMax: "max",
		opAdd: "+", opSubtract: "−", opMultiply: "×", opDivide: "÷",
		opLess: "<", opAtMost: "<=", opEqual: "=", opAtLeast: ">=", opGreater: ">",
	}[op]
}

func (op operator) words() string {
	return [...]string{
		opLess: "under", opAtMost: "at most", opEqual: "equal to", opAtLeast: "at least", opGreater: "over",
	}[op]
}

func (c condition) words() string {
	value := strconv.Itoa(c.value)
	switch c.op {
	case opEqual:
		return value
	case opAtMost:
		return value + " or under"
	case opAtLeast:
		return value + " or over"
	}
	return c.op.words() + " " + value
}

func (cs conditions) words() string {
	each := make([]string, len(cs))
	for i, c := range cs {
		each[i] = c.words()
	}
	return strings.Join(each, " or ")
}

func (p *pool) words() string {
	kind, noun := strconv.Itoa(p.sides)+"-sided", " dice"
	names := [...]string{2: "two", 3: "three", 4: "four", 6: "six", 8: "eight", 10: "ten", 12: "twelve", 20: "twenty"}
	switch {
	case p.fate:
		kind = "Fate"
	case p.sides == 100:
		kind = "percentile"
	case p.sides < len(names) && names[p.sides] != "":
		kind = names[p.sides] + "-sided"
	}
	if p.count == 1 {
		noun = " die"
	}
	words := strconv.Itoa(p.count) + " " + kind + noun
	if p.modifiers != nil {
		words += " (" + strings.Join(p.steps(), ", ") + ")"
	}
	return words
}

// steps words the modifiers in the order that they apply.
func (m *modifiers) steps() []string {
	var steps []string
	if m.reroll != nil {
		steps = append(steps, "reroll "+m.reroll.words()+" until clear")
	}
	if m.rerollOnce != nil {
		steps = append(steps, "reroll "+m.rerollOnce.words()+" once")
	}
	if m.explode.isSet() {
		steps = append(steps, "add a die for each "+m.explode.words())
	}
	if m.raise != nil {
		steps = append(steps, "each at least "+strconv.Itoa(*m.raise))
	}
	if m.lower != nil {
		steps = append(steps, "each at most "+strconv.Itoa(*m.lower))
	}
	for _, k := range m.keeps {
		verb, end := "keep", "lowest"
		if k.drop {
			verb = "drop"
		}
		if k.highest {
			end = "highest"
		}
		steps = append(steps, verb+" the "+end+" "+strconv.Itoa(k.count))
	}
	if m.success.isSet() {
		steps = append(steps, "count those showing "+m.success.words())
	}
	return steps
}
