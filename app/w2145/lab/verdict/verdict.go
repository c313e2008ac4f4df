// Package verdict says how a fight is likely to go, wherever one is set up.
package verdict

import (
	"reflect"
	"strconv"

	"wasteland/app/book"
	"wasteland/app/ui"
	"wasteland/rules/random"
	"wasteland/rules/w2145/combat"
	"wasteland/rules/w2145/lab"
)

// quickFights pins each chance down to about a point and a half.
const quickFights = 4000

// Replayer opens one simulated fight in the tracker.
type Replayer func(env *book.Env, title string, start *combat.Fight, tactics combat.Tactics, dice random.Generator)

// View is a live verdict on one fight.
type View struct {
	// Resize, if set, offers "Make it fair", and is given the size of group chosen.
	Resize func(monsterID string, count int)
	// Replay, if set, offers replays among the details.
	Replay Replayer

	env    *book.Env
	fight  *combat.Fight
	run    *lab.Run
	worker Worker
}

// New makes a verdict that has no fight yet.
func New(env *book.Env) *View { return &View{env: env} }

// Show follows a fight, started or not. It may be called at every drawing, and
// starts over only when the fight has changed. It reports whether it had.
func (v *View) Show(fight *combat.Fight) bool {
	if old := v.fight; old != nil && old.Data == fight.Data && old.Switches == fight.Switches &&
		reflect.DeepEqual(old.Fighters, fight.Fighters) && reflect.DeepEqual(old.Field, fight.Field) {
		return false
	}
	v.fight, v.run = fight.Clone(), nil
	if v.contested() && len(fight.Fighters) <= lab.MaxFighters {
		v.run = lab.NewRun(lab.FromFight(fight, lab.UsualTactics, lab.UsualSeed), quickFights)
	}
	v.Mounted()
	return true
}

func (v *View) contested() bool {
	return v.fight != nil && v.fight.Phase != combat.Ended && !v.fight.Decided()
}

// Mounted plays whatever fights are left to play.
func (v *View) Mounted() {
	v.worker.Start(v, func() bool { return v.run != nil && v.run.Step() })
}

// Unmounted stops playing them.
func (v *View) Unmounted() { v.worker.Stop() }

// Render draws the verdict.
func (v *View) Render() *ui.Node {
	switch {
	case !v.contested():
		return ui.Div("").Flag("hidden", true)
	case v.run == nil:
		return ui.P("note", "The lab simulates at most "+strconv.Itoa(lab.MaxFighters)+" fighters, so this fight has no verdict.")
	}
	run := v.run
	_, _, resizable := run.Scenario().Regroup()
	return ui.Div("card lab-verdict",
		Headline(&run.Tally),
		ui.Div("row",
			ui.Button("small", "Details", func() {
				details := &Results{Env: v.env, Run: run, Replay: v.Replay}
				v.env.OpenSheet("How it goes", ui.Func(func() *ui.Node {
					return ui.Div("stack", Headline(&run.Tally), details.Figures(), details.Risks(), details.Extras(), ui.P("muted", Assumptions(run.Scenario().Tactics)))
				}))
			}).Flag("disabled", v.worker.Busy()),
			ui.If(resizable && v.Resize != nil, ui.Button("small", "Make it fair", func() { OpenFair(v.env, run.Scenario(), v.Resize) })),
		),
	).Attr("aria-busy", strconv.FormatBool(v.worker.Busy()))
}
