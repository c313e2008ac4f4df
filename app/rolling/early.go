package rolling

import (
	"encoding/json"

	"wasteland/app/book"
	"wasteland/app/browser"
	"wasteland/app/rolllog"
	"wasteland/rules/dice"
	"wasteland/rules/random"
	"wasteland/rules/table"
)

// Outcome is one way that a chip can fall. The boot script draws from a
// chip's outcomes until the wasm is live.
type Outcome struct {
	Weight float64       `json:"weight"`
	Entry  rolllog.Entry `json:"entry"`
}

// Outcomes lists every way that a request can fall: face by face for one or
// two dice, and by total for more. It is nil if the tap must wait for the wasm.
func (r Request) Outcomes(env *book.Env) []Outcome {
	const most = 1000
	expr, err := dice.Parse(r.Dice)
	if err != nil {
		return nil
	}
	outcomes, complete := faceOutcomes(expr, nil, 1)
	if !complete {
		outcomes = totalOutcomes(expr)
	}
	if len(outcomes) > most {
		return nil
	}
	for i := range outcomes {
		r.judge(env, &outcomes[i].Entry)
		if text := outcomes[i].Entry.Text; text != "" && table.Unrolled(text, env.RollTables(r.Book)) != text {
			return nil // The row calls for more rolls.
		}
	}
	return outcomes
}

func faceOutcomes(expr dice.Expr, faces []int, weight float64) (outcomes []Outcome, complete bool) {
	const mostDice, mostWays = 2, 400
	script := random.Script(faces...)
	result := expr.Roll(script)
	sides, missing := script.Missing()
	if !missing {
		return []Outcome{{weight, Entry(result, "")}}, true
	}
	if len(faces) == mostDice || float64(sides)/weight > mostWays {
		return nil, false
	}
	for face := 1; face <= sides; face++ {
		more, complete := faceOutcomes(expr, append(faces[:len(faces):len(faces)], face), weight/float64(sides))
		if !complete {
			return nil, false
		}
		outcomes = append(outcomes, more...)
	}
	return outcomes, true
}

func totalOutcomes(expr dice.Expr) []Outcome {
	totals, err := expr.Odds()
	if err != nil || expr.IsTest() { // A test's odds say pass or fail, not the total to show.
		return nil
	}
	var outcomes []Outcome
	for total, chance := range totals.All() {
		outcomes = append(outcomes, Outcome{chance, rolllog.Entry{Label: expr.Label(), Dice: expr.Notation(), Total: total}})
	}
	return outcomes
}

// TakeOver logs the rolls that the boot script made, and answers the taps
// that it held back.
func TakeOver(env *book.Env) {
	var early []struct {
		// Chip holds the tapped chip's attributes. Entry is nil for a tap held back.
		Chip  map[string]string `json:"chip"`
		Entry *rolllog.Entry    `json:"entry"`
		Shown bool              `json:"shown"`
	}
	if json.Unmarshal([]byte(browser.Boot().Call("handOver").String()), &early) != nil {
		return
	}
	for _, tap := range early {
		request := ReadRequest(func(name string) string { return tap.Chip[name] })
		switch {
		case tap.Entry == nil:
			request.Roll(env)
		case tap.Shown:
			env.Log.Show(*tap.Entry, func() { request.Roll(env) })
		default:
			env.Log.Record(*tap.Entry)
		}
	}
}
