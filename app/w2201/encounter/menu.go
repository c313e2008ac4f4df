package encounter

import (
	"wasteland/app/rolling"
	"wasteland/app/sheet"
	"wasteland/app/tracker"
	"wasteland/app/ui"
	"wasteland/app/w2201/game"
)

func (v *view) openMenu() {
	log := &tracker.Log{
		Steps: func() (all, done int) { return len(v.now().Log), len(v.now().Log) },
		Lines: func(step int) []tracker.Line { return []tracker.Line{v.now().Log[step].told()} },
	}
	v.env.OpenSheet("Log and options", ui.Func(func() *ui.Node {
		return ui.Div("stack",
			ui.Div("row",
				rolling.RealDiceToggle(v.env),
				ui.IconTextButton("small", "copy", "Copy the log", func() {
					var text sheet.Markdown
					for _, l := range v.now().Log {
						text.Paragraphs(l.Headline + ui.When(len(l.Chain) > 0, " ("+l.told().Working()+")"))
					}
					v.env.Copy("The log", text.String())
				}),
				ui.Button("small", "New encounter", func() {
					v.env.CloseSheet()
					v.startAfresh()
				}),
				ui.Button("small", "Keep only saved characters", func() {
					v.env.CloseSheet()
					v.change("Keep only saved characters", func(s *session) {
						for _, f := range v.now().Fighters {
							if f.Record == "" {
								s.Leave(game.Data(v.env), f.Key)
							}
						}
					})
				}),
			),
			ui.Embed(log),
		)
	}))
}
