package fight

import (
	"wasteland/app/tracker"
	"wasteland/app/ui"
	"wasteland/rules/w2145/character"
	"wasteland/rules/w2145/combat"
	"wasteland/rules/w2145/fight"
)

// openMenu shows the log, under what is done only now and then.
func (s *screen) openMenu() {
	log := &tracker.Log{
		Steps: func() (int, int) { return len(s.record.Steps), len(s.record.Done()) },
		Lines: func(step int) []tracker.Line { return s.tell(s.record.Steps[step]) },
		Seek: func(done int) {
			s.env.CloseSheet()
			s.move(func() error { return s.record.Seek(done) })
		},
	}
	s.env.OpenSheet("Log and options", ui.Func(func() *ui.Node {
		return ui.Div("stack",
			ui.Div("grid",
				ui.If(s.running(), ui.Button("small", "Add fighters", func() { s.openRecruiter(combat.Foes) })),
				ui.If(s.running(), ui.Button("small", "End the fight now", s.closesAndDoes(fight.Action{Verb: fight.End}))),
				ui.If(s.running(), ui.Button("small", "Check morale", s.closesAndDoes(fight.Action{Verb: fight.Morale}))),
				ui.Button("small", "Copy a recap", func() { s.env.Copy("The recap", s.recap()) }),
				ui.Button("small", "New fight", func() {
					s.env.CloseSheet()
					s.startAfresh()
				}),
				ui.Link("button small", "/saved/", ui.Text("Saved fights")),
			),
			ui.Field("Name of the fight", ui.TextInput(s.record.Title, func(name string) {
				s.record.Title = character.Shorten(name, fight.MaxName)
				s.changed()
			}).Attr("placeholder", title(s.record))),
			s.diceChoice(),
			ui.Tag("h3", "", "Log"),
			ui.Embed(log),
		)
	}))
}

func (s *screen) diceChoice() *ui.Node {
	who, _ := s.env.Device.Get(diceKey)
	options := []ui.Option{{Value: nobodyRolls, Text: "Nobody"}, {Value: playersRoll, Text: "The party"}, {Value: everyoneRoll, Text: "Everyone"}}
	return ui.Div("field no-print", ui.Span("caption", "Who rolls real dice"),
		ui.Choices("Who rolls real dice", who, options, func(who string) { prefer(s.env, diceKey, who) }))
}
