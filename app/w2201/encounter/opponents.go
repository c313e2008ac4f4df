package encounter

import (
	"cmp"
	"net/url"
	"strconv"

	"wasteland/app/book"
	"wasteland/app/listing"
	"wasteland/app/rolling"
	"wasteland/app/tracker"
	"wasteland/app/ui"
	"wasteland/app/w2201/game"
	"wasteland/rules/data"
	"wasteland/rules/dice"
	"wasteland/rules/w2201"
)

// musterMilitia asks who turns out, and sends them to the encounter's address.
func musterMilitia(env *book.Env, militia book.Militia) {
	guard := game.Data(env).Militia(militia.WellArmed)
	if guard == nil {
		env.Notify("Homebrew hides every opponent that can serve as a militia.", nil)
		return
	}
	about := ui.Group(ui.Text("Each has the figures of a "+book.MarkedName(guard.Row)+". "), game.Stamp("opponents"))
	tracker.Muster(env, militia, w2201.MaxFighters/2, about, func(count int, allied bool) {
		env.Go(game.EncounterPath + "?meet=" + guard.ID + "&count=" + strconv.Itoa(count) + "&name=" + url.QueryEscape(militia.Name+" guard") + ui.When(allied, "&allied=1"))
	})
}

// meet answers a link from the book or a settlement: it adds a group, to a new
// encounter if the last one is over.
func (v *view) meet(id string) {
	opponent := data.Find(game.Data(v.env).Opponents, id)
	if opponent == nil {
		v.env.Notify("That opponent is not in play on this device.", nil)
		return
	}
	if v.now().Step == w2201.PartingStep {
		v.startAfresh()
	}
	number, err := dice.Parse(v.env.Query("count"))
	if err != nil {
		number = opponent.Number
	}
	c, side := opponent.Character(game.Data(v.env)), w2201.Others
	if c.Name = cmp.Or(v.env.Query("name"), c.Name); v.env.Query("allied") != "" {
		side = w2201.Players
	}
	v.addGroup(c, number, side)
}

func (v *view) addGroup(c w2201.Character, number dice.Expr, side w2201.Side) {
	rolled := number.Roll(v.env.Dice)
	if number.HasDice() {
		v.env.Log.Record(rolling.Entry(rolled, "Number met: "+c.Name))
	}
	v.join("Add "+c.Name, c, max(rolled.Total, 1), side, "")
}

func (v *view) openOpponents() {
	list := &listing.List{Plural: "opponents", Revision: v.env.RulesRevision, Load: func() listing.Contents {
		d := game.Data(v.env)
		return listing.Contents{
			Count: len(d.Opponents),
			Name:  func(i int) string { return d.Opponents[i].Name },
			Draw: func(i int) *ui.Node {
				opponent := &d.Opponents[i]
				c := opponent.Character(d)
				figures := []string{strconv.Itoa(c.Life) + " life"}
				if weapon := c.Ready(d); weapon != nil {
					figures = append(figures, game.Marked(weapon.Name, weapon.Pack))
				}
				add := func(text string, tapped func()) *ui.Node {
					return ui.Button("small", text, func() {
						tapped()
						v.env.CloseSheet()
					}).Label(text + ": " + c.Name)
				}
				return listing.Row{Name: c.Name, Mark: game.Homebrew(opponent.Pack), Figures: figures, Controls: ui.Group(
					ui.If(opponent.Number.HasDice(), add(opponent.Number.String(), func() { v.addGroup(c, opponent.Number, w2201.Others) })),
					add("One", func() { v.addOne(c) }),
				)}.Node()
			},
		}
	}}
	v.env.OpenSheet("Add opponents", ui.Func(func() *ui.Node {
		return ui.Div("stack", ui.Embed(list), ui.IconTextButton("", "dice", "A random stranger", func() {
			c := game.Data(v.env).Generate(v.env.Dice)
			v.join("Add "+c.Name, c, 1, w2201.Others, "")
			v.env.CloseSheet()
		}))
	}))
}
