package fight

import (
	"cmp"

	"wasteland/app/book"
	"wasteland/app/rolling"
	"wasteland/app/rolllog"
	"wasteland/app/tracker"
	"wasteland/app/ui"
	"wasteland/app/w2145/chain"
	"wasteland/app/w2145/characters"
	"wasteland/app/w2145/lab/verdict"
	"wasteland/app/w2145/reference"
	"wasteland/rules/data"
	"wasteland/rules/random"
	"wasteland/rules/w2145"
	"wasteland/rules/w2145/character"
	"wasteland/rules/w2145/combat"
	"wasteland/rules/w2145/fight"
)

// generator rolls a meeting by terrain.
type generator struct {
	env *book.Env
	// party is who the verdict is for, and use takes up the encounter.
	party   func() []fight.Recruit
	use     func(*fight.Encounter)
	inSheet bool

	terrain   string
	meeting   *fight.Meeting
	encounter fight.Encounter
	fault     error
	verdict   *verdict.View
	standIns  bool
}

func newGenerator(env *book.Env) *generator {
	g := &generator{env: env, verdict: verdict.New(env), terrain: env.Query("terrain")}
	g.party = func() []fight.Recruit { return usualParty(env) }
	g.use = func(e *fight.Encounter) { startEncounter(env, e) }
	g.verdict.Replay = Replay
	g.verdict.Resize = func(_ string, count int) { g.muster(count) }
	return g
}

func (g *generator) roll(terrain *w2145.Terrain) {
	meeting, err := fight.Meet(tables(g.env), terrain, g.env.Dice)
	if g.meeting, g.fault = nil, err; err != nil {
		return
	}
	g.meeting = &meeting
	g.muster(meeting.Count)
	g.env.Log.Record(rolllog.Entry{Label: terrain.Name, Dice: terrain.Dice.String(), Total: meeting.Total, Text: g.encounter.Title})
}

// muster rolls up so many of those met, and asks the lab how it would go.
func (g *generator) muster(count int) {
	r := characters.Rules(g.env)
	g.meeting.Count = count
	g.encounter = g.meeting.Encounter(r, g.env.Dice)
	g.encounter.Title = group(g.meeting.Who, count)
	party := g.party()
	if g.standIns = len(party) == 0; g.standIns {
		party = fight.People(r, character.Wish{}, fight.UsualPartySize, combat.Party, random.Seeded("stand-ins", "party"))
	}
	staged, err := g.encounter.Stage(r, party)
	if g.fault = err; err == nil {
		g.verdict.Show(staged.Now.View(r.Data))
	}
	ui.Update(g.verdict)
	ui.Update(g)
}

func (g *generator) Render() *ui.Node {
	d := tables(g.env)
	if len(d.Terrains) == 0 {
		return ui.Div("", ui.P("empty", "Homebrew has hidden every terrain."))
	}
	terrain := cmp.Or(data.Find(d.Terrains, g.terrain), &d.Terrains[0])
	var options []ui.Option
	for i := range d.Terrains {
		options = append(options, ui.Option{Value: d.Terrains[i].ID, Text: book.MarkedName(d.Terrains[i].Row)})
	}
	return ui.Div("stack fight-generator",
		ui.Div("row fight-meeting",
			ui.Field("Terrain", ui.Select(terrain.ID, options, func(id string) { g.terrain, g.meeting = id, nil })).Class("grow"),
			ui.IconTextButton("primary", "dice", "Roll a meeting", func() { g.roll(terrain) }),
		),
		ui.P("muted", terrain.Text+" ").Add(book.Marks(bookID, terrain.Row)),
		ui.Problem(g.fault),
		ui.Div("", g.result(d, terrain)).Attr("aria-live", "polite"),
		g.controls(),
		ui.Details("The table for this terrain", g.table(d, terrain)),
	)
}

func (g *generator) result(d *w2145.Data, terrain *w2145.Terrain) *ui.Node {
	m := g.meeting
	if m == nil {
		return nil
	}
	who := ui.Text(m.Who)
	if row := data.Find(d.Monsters, m.Monster); row != nil {
		who = ui.Group(ui.RuleLink(reference.MonsterPath(row.Row), m.Who), ui.If(row.Pack != "", book.Marks(bookID, row.Row)))
	}
	surprise := chain.Lines(m.Surprise, chain.NamesOf(nil))[0]
	for _, option := range openings() {
		if option.Value == string(m.Opening()) {
			surprise.Headline = ui.When(m.Ambush, "An ambush. ") + ui.Either(m.Surprise[0].Passed && m.Surprise[1].Passed, "Both are surprised, so neither gains", option.Text)
		}
	}
	return ui.Div("card stack",
		ui.El("p", "fight-ending", who, ui.Text(" ×"), ui.Figure("number", m.Count)),
		ui.If(m.Text != "", ui.P("", m.Text)),
		ui.Div("stats",
			ui.Stat("Rolled, "+terrain.Dice.String(), ui.Figure("roll", m.Total)),
			ui.Stat("Yards, "+terrain.Distance.String(), ui.Figure("distance", m.Distance)),
		),
		tracker.Result(surprise),
	).Static()
}

func (g *generator) controls() *ui.Node {
	if g.meeting == nil || g.fault != nil {
		return nil
	}
	return ui.Div("stack",
		ui.Div("row",
			ui.Button("primary grow", ui.Either(g.inSheet, "Add them", "Start this fight"), func() { g.use(&g.encounter) }),
			ui.IconTextButton("", "saved", "Keep for later", func() { saveEncounter(g.env, g.encounter) }),
		),
		ui.Embed(g.verdict),
		ui.If(g.standIns, ui.P("muted", "That verdict is for four new characters. Once your party has been in a fight, it is for them.")),
	)
}

func (g *generator) table(d *w2145.Data, terrain *w2145.Terrain) *ui.Node {
	body := ui.El("tbody", "")
	for _, row := range terrainTable(d, terrain).Rows {
		rolled := g.meeting != nil && row.Range.Contains(g.meeting.Total)
		body.Add(ui.El("tr", "", ui.Tag("th", "", row.Range.Label(terrain.Dice)).Attr("scope", "row"), ui.El("td", "", rolling.Prose(row.Text, terrain.Name))).ClassIf(rolled, "fight-rolled"))
	}
	head := ui.El("tr", "", ui.Tag("th", "", terrain.Dice.String()), ui.Tag("th", "", "Who is met"))
	return ui.El("table", "", ui.El("thead", "", head), body).Static()
}
