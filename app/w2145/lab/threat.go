package lab

import (
	"encoding/json"
	"strconv"

	"wasteland/app/book"
	"wasteland/app/ui"
	"wasteland/app/w2145/lab/verdict"
	"wasteland/rules/data"
	"wasteland/rules/w2145"
	"wasteland/rules/w2145/lab"
)

// threats makes the widget that shows a monster's rating, as the build computed it.
func threats() book.Widget {
	var ratings []lab.Threat
	return func(env *book.Env, args *book.Args) (ui.View, error) {
		id := args.Text("id")
		if ratings == nil {
			if err := json.Unmarshal(env.Computed(bookID, "threats"), &ratings); err != nil {
				return nil, err
			}
		}
		return ui.Func(func() *ui.Node {
			line := ui.El("p", "lab-threat")
			monster := data.Find(tables(env).Monsters, id)
			for _, t := range ratings {
				if t.Monster == id && monster != nil && monster.Pack == "" {
					line.Add(verdict.Badge(t.Grade)).Text(" " + threatText(t, monster, playsAsPrinted(env)) + " ")
				}
			}
			return line.Add(ui.Link("no-print", fightsPath+"?foe="+id, ui.Text("Simulate it")))
		}), nil
	}
}

func threatText(t lab.Threat, monster *w2145.Monster, printed bool) string {
	text := "Against its usual group"
	if monster.Group.IsZero() {
		text = "Against one"
	}
	if monster.TakesArms {
		text += " without a weapon"
	}
	text += ", " + strconv.Itoa(lab.UsualParty) + " new characters win " + ui.Percent(t.Win) + " of simulated fights, and someone dies in " + ui.Percent(t.Death)
	if !printed {
		text += ", under the printed rules"
	}
	return text + "."
}
