package reference

import (
	"strconv"

	"wasteland/app/book"
	"wasteland/app/rolling"
	"wasteland/app/ui"
	"wasteland/app/w2201/game"
	"wasteland/rules/data"
	"wasteland/rules/dice"
	"wasteland/rules/table"
	"wasteland/rules/w2201"
)

func rollTables(env *book.Env) []table.Table {
	d := game.Data(env)
	if len(d.Mutations) == 0 {
		return []table.Table{reactionTable(d)}
	}
	return []table.Table{reactionTable(d), mutationTable(d)}
}

func mutationTable(d *w2201.Data) table.Table {
	ranges, sides := d.MutationRanges()
	chart := table.Table{Row: data.Row{ID: "mutations", Name: "Mutations", Ruling: "mutations"}}
	chart.Dice, _ = dice.Parse("1d" + strconv.Itoa(sides)) // Chances are bounded, so the die is too.
	for i, m := range d.Mutations {
		text := book.MarkedName(m.Row) + ". " + m.Text + " " + game.Effects(d, m.Effects) + "."
		chart.Rows = append(chart.Rows, table.Row{ID: m.ID, Range: ranges[i], Text: text})
	}
	return chart
}

func mutationChart(d *w2201.Data) *ui.Node {
	if len(d.Mutations) == 0 {
		return ui.P("empty", "Homebrew hides every mutation.")
	}
	chart := mutationTable(d)
	return rolling.TitledTable(game.ID, chart, chart.Dice.String(), book.Marks(game.ID, chart.Row), func(i int) (title, body *ui.Node) {
		m := &d.Mutations[i]
		return ui.Div("mutation-title", ui.Tag("strong", "", m.Name+" ").Add(game.Homebrew(m.Pack)), ui.Span(m.Kind, game.Effects(d, m.Effects))), rolling.Prose(m.Text, m.Name)
	})
}

func reactionChart(d *w2201.Data) *ui.Node {
	chart := reactionTable(d)
	return rolling.TitledTable(game.ID, chart, chart.Dice.String(), book.Marks(game.ID, chart.Row), func(i int) (title, body *ui.Node) {
		reaction := data.Find(d.Reactions, chart.Rows[i].ID)
		return ui.Tag("strong", "", reaction.Name).Add(game.Homebrew(reaction.Pack)), rolling.Prose(reaction.Text, reaction.Name)
	})
}

// reactionTable gives the chart for an unmodified die. Totals past either end
// read as that end.
func reactionTable(d *w2201.Data) table.Table {
	chart := table.Table{Row: data.Row{ID: "reactions", Name: "Reactions", Ruling: "reactions"}, Dice: dice.MustParse("1d10")}
	for face := 1; face <= w2201.Die; face++ {
		if reaction, last := d.ReactionTo(face), len(chart.Rows)-1; last >= 0 && chart.Rows[last].ID == reaction.ID {
			chart.Rows[last].Range.High = face
		} else {
			chart.Rows = append(chart.Rows, table.Row{ID: reaction.ID, Range: table.Range{Low: face, High: face}, Text: game.Marked(reaction.Name, reaction.Pack) + ". " + reaction.Text})
		}
	}
	return chart
}
