package encounter

import (
	"cmp"
	"net/url"
	"slices"
	"strconv"

	"wasteland/app/book"
	"wasteland/app/listing"
	"wasteland/app/rolling"
	"wasteland/app/tracker"
	"wasteland/app/ui"
	"wasteland/app/w2201/characters"
	"wasteland/app/w2201/game"
	"wasteland/rules/data"
	"wasteland/rules/w2201"
)

func (v *view) recorded(id string) *w2201.Fighter {
	fighters := v.now().Fighters
	if at := slices.IndexFunc(fighters, func(f w2201.Fighter) bool { return f.Record == id }); at >= 0 {
		return &fighters[at]
	}
	return nil
}

func (v *view) join(label string, c w2201.Character, count int, side w2201.Side, record string) {
	next := v.copy()
	for range count {
		if err := next.Join(c, side, record); err != nil {
			v.env.Notify(err.Error(), nil)
			return
		}
	}
	v.keeper.Do(label, next)
}

func (v *view) remove(f *w2201.Fighter) {
	v.change("Remove "+f.Name, func(s *session) { s.Leave(game.Data(v.env), f.Key) })
	if f.Unsettled() {
		v.env.Notify(f.Name+" left before their sheet was updated.", v.keeper.Undo)
	}
}

func (v *view) openCharacters() {
	characters.Choose(v.env, "Add characters", func(id string) bool { return v.recorded(id) != nil }, func(id string, on bool) {
		if !on {
			v.remove(v.recorded(id))
		} else if c, _, err := characters.Load(v.env, id); err != nil {
			v.env.Notify("That character "+err.Error()+".", nil)
		} else {
			v.join("Add "+c.Name, *c, 1, w2201.Players, id)
		}
	})
}

// catchUp takes in what has happened on the sheets, or on the clock, to anyone
// who has nothing left to write back.
func (v *view) catchUp() {
	next, changed := v.copy(), false
	for i := range next.Fighters {
		if f := &next.Fighters[i]; f.Record != "" && !f.Unsettled() {
			if c, ref, err := characters.Load(v.env, f.Record); err == nil && ref.Revision != f.Revision {
				f.Become(*c)
				f.Revision, changed = ref.Revision, true
			}
		}
	}
	if changed {
		v.keeper.Replace(next)
	}
}

// musterMilitia asks who turns out, and sends them to the encounter's address.
func musterMilitia(env *book.Env, militia book.Militia) {
	guard := game.Data(env).Militia(militia.WellArmed)
	if guard == nil {
		env.Notify("Homebrew hides every opponent that can serve as a militia.", nil)
		return
	}
	about := ui.Group(ui.Text("Each has the figures of a "+guard.Name+". "), game.Stamp("opponents"))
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
	count, err := strconv.Atoi(v.env.Query("count"))
	if err != nil {
		v.addGroup(opponent)
		return
	}
	c, side := opponent.Character(game.Data(v.env)), w2201.Others
	if c.Name = cmp.Or(v.env.Query("name"), c.Name); v.env.Query("allied") != "" {
		side = w2201.Players
	}
	v.join("Add "+c.Name, c, count, side, "")
}

func (v *view) addGroup(opponent *w2201.Opponent) {
	rolled := opponent.Number.Roll(v.env.Dice)
	if opponent.Number.HasDice() {
		v.env.Log.Record(rolling.Entry(rolled, "Number met: "+opponent.Name))
	}
	v.join("Add "+opponent.Name, opponent.Character(game.Data(v.env)), max(rolled.Total, 1), w2201.Others, "")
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
					figures = append(figures, weapon.Name)
				}
				add := func(text string, tapped func()) *ui.Node {
					return ui.Button("small", text, func() {
						tapped()
						v.env.CloseSheet()
					}).Label(text + ": " + c.Name)
				}
				return listing.Row{Name: c.Name, Mark: game.Homebrew(opponent.Pack), Figures: figures, Controls: ui.Group(
					ui.If(opponent.Number.HasDice(), add(opponent.Number.String(), func() { v.addGroup(opponent) })),
					add("One", func() { v.join("Add "+c.Name, c, 1, w2201.Others, "") }),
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
