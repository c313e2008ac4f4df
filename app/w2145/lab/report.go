package lab

import (
	"encoding/json"
	"strconv"
	"strings"

	"wasteland/app/book"
	"wasteland/app/ui"
	"wasteland/app/w2145/lab/verdict"
	"wasteland/rules/w2145"
	"wasteland/rules/w2145/character"
	"wasteland/rules/w2145/lab"
	"wasteland/rules/w2145/playtest"
)

// report draws the playtest report at build time. Every figure and finding in
// that chapter comes from here, so none can go stale.
type report struct {
	*playtest.Study
	patched *playtest.Study
}

// reportBuild lists what the build computes. The browser never calls it.
func reportBuild() book.Build {
	r := &report{}
	build := book.Build{Baked: map[string]book.Widget{}, Computed: map[string]func(*book.Env) (json.RawMessage, error){"threats": r.threats}}
	for name, draw := range map[string]func() *ui.Node{
		"findings": r.findings, "method": r.method, "classes": r.classes, "caps": r.caps, "dominated": r.dominated, "prices": r.prices,
		"armour": r.armour, "monsters": r.monsters, "rulings": r.rulings, "patch": r.patch,
	} {
		build.Baked["playtest-"+name] = func(env *book.Env, _ *book.Args) (ui.View, error) {
			return ui.Func(func() *ui.Node { return draw().Class("lab-prose") }), r.study(env)
		}
	}
	return build
}

func (r *report) study(env *book.Env) (err error) {
	if r.patched == nil {
		r.Study = playtest.New(character.Rules{Data: env.Printed(bookID).(*w2145.Data)})
		r.patched, err = r.Patched()
	}
	return err
}

func (r *report) threats(env *book.Env) (json.RawMessage, error) {
	if err := r.study(env); err != nil {
		return nil, err
	}
	var ratings []lab.Threat
	for _, menace := range r.Monsters() {
		ratings = append(ratings, lab.ThreatOf(menace.Monster, menace.Usual))
	}
	return json.Marshal(ratings)
}

func (r *report) findings() *ui.Node {
	list := ui.El("ul", "lab-findings")
	for _, finding := range [...]struct{ anchor, topic, text string }{
		{"classes", "Classes", r.classFinding()},
		{"caps", "Starting caps", r.capsFinding()},
		{"dominated", "Weapons", strconv.Itoa(r.Dominated()) + " of the " + strconv.Itoa(len(r.Gauges)) + " are never the best choice."},
		{"prices", "Prices", r.priceFinding()},
		{"armour", "Armour", r.armourFinding()},
		{"monsters", "Monsters", r.monsterFinding()},
		{"patch", "The patch", r.patchFinding()},
	} {
		list.Add(ui.El("li", "", ui.El("b", "", ui.Link("", "#"+finding.anchor, ui.Text(finding.topic)), ui.Text("."))).Text(" " + finding.text))
	}
	return list
}

func (r *report) method() *ui.Node {
	return ui.Div("",
		ui.El("p", "").Textf("Weapons are measured exactly, at target %d. Fights are simulated: %d characters, drawn from a pool of %d generated ones, start %d yards from their foes. %s",
			lab.UsualTarget(r.Rules), lab.UsualParty, lab.PoolSize, lab.UsualDistance, verdict.Assumptions(lab.UsualTactics)),
		ui.El("p", "").Text("To compare one party or rule with another, we run ").Add(ui.Tag("b", "", "the gauntlet")).
			Textf(": %d fights against %d of each monster, %s in all. That fixes a chance to within %s points, 19 times in 20, for that pool of characters.",
				playtest.GauntletFights, playtest.GauntletGroup, verdict.Thousands(playtest.GauntletFights*len(r.Data.Monsters)), verdict.Fixed(100*r.Novices().Death.Margin(), 1)),
	)
}

// listed joins names as "A, B and C".
func listed(names []string) string {
	if len(names) < 2 {
		return strings.Join(names, "")
	}
	return strings.Join(names[:len(names)-1], ", ") + " and " + names[len(names)-1]
}

func texts(values ...string) (nodes []*ui.Node) {
	for _, value := range values {
		nodes = append(nodes, ui.Text(value))
	}
	return nodes
}
