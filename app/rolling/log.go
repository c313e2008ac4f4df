package rolling

import (
	"wasteland/app/book"
	"wasteland/app/rolllog"
	"wasteland/app/ui"
)

type logView struct {
	env   *book.Env
	shown int
	stop  func()
}

const logPage = 20

// LogView lists the latest rolls, with ways to copy and clear them.
func LogView(env *book.Env) ui.View { return &logView{env: env, shown: logPage} }

func (v *logView) Mounted()   { v.stop = v.env.Log.Watch(func() { ui.Update(v) }) }
func (v *logView) Unmounted() { v.stop() }

func (v *logView) Render() *ui.Node {
	entries := v.env.Log.Latest(v.shown + 1)
	if len(entries) == 0 {
		return ui.Div("log", ui.P("empty", "No rolls yet. Tap any die in the text."))
	}
	list := ui.El("ol", "log-lines")
	for _, entry := range entries[:min(len(entries), v.shown)] {
		list.Add(logLine(entry))
	}
	return ui.Div("log",
		list.Static(),
		ui.Div("row",
			ui.IconTextButton("small", "copy", "Copy log", func() { v.env.Copy("The log", v.env.Log.Text()) }),
			ui.Button("small quiet", "Clear", func() { v.env.Notify("The log is cleared.", v.env.Log.Clear()) }),
			ui.If(len(entries) > v.shown, ui.Button("small quiet", "Older rolls", func() { v.shown = rolllog.Limit })),
		),
	)
}

func logLine(entry rolllog.Entry) *ui.Node {
	title := entry.Label
	if title == "" {
		title = entry.Dice
	}
	detail := entry.Working
	if detail == "" {
		detail = entry.Dice
	}
	return ui.El("li", string(entry.Tone),
		ui.Span("log-total", ui.Number(entry.Total)),
		ui.Div("",
			ui.El("p", "", ui.Tag("strong", "", title+" "), ui.If(entry.Verdict != "", ui.Span("verdict", entry.Verdict))),
			ui.If(entry.Text != "", ui.P("", entry.Text)),
			ui.P("muted", detail).Add(ui.If(entry.Real, ui.Text(", real dice"))),
		),
	)
}

// Panel is the log beside the page, on a screen wide enough for it.
func Panel(env *book.Env) ui.View {
	log, wide := LogView(env), ui.Media("(min-width: 1240px)")
	return ui.Func(func() *ui.Node {
		return ui.El("aside", "log-panel", ui.P("eyebrow", "Roll log"), ui.If(wide(), ui.Embed(log))).Label("Roll log")
	})
}
