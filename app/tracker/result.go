package tracker

import (
	"strings"

	"wasteland/app/rolling"
	"wasteland/app/rolllog"
	"wasteland/app/ui"
)

// Link is one step in the chain of a result, such as "Damage 2d6 = 7".
type Link struct {
	// Name links to the rule at Path.
	Name, Path string
	Faces      []rolllog.Face
	Text       string
}

// Line is one thing that happened, and the chain that led to it.
type Line struct {
	Headline string
	Tone     rolllog.Tone
	Chain    []Link
}

// Working words the chain on one line.
func (l Line) Working() string {
	words := make([]string, len(l.Chain))
	for i, link := range l.Chain {
		words[i] = strings.TrimSpace(link.Name + " " + link.Text)
	}
	return strings.Join(words, " → ")
}

// Node draws the headline over its chain.
func (l Line) Node() *ui.Node {
	chain := ui.El("ol", "chain plain")
	for _, link := range l.Chain {
		name := ui.Span("chain-name", link.Name)
		if link.Path != "" {
			name = ui.RuleLink(link.Path, link.Name).Class("chain-name")
		}
		chain.Add(ui.El("li", "", name, ui.Text(" "), ui.If(len(link.Faces) > 0, ui.El("span", "", rolling.Faces(link.Faces)).ClassIf(len(link.Faces) <= 4, "chain-faces")), ui.Text(link.Text+" ")))
	}
	return ui.Div("chained", ui.El("p", "", ui.Tag("strong", string(l.Tone), l.Headline+" ")), ui.If(len(l.Chain) > 0, chain))
}

// Result draws lines in full.
func Result(lines ...Line) *ui.Node {
	result := ui.Div("tracker-result")
	for _, line := range lines {
		result.Add(line.Node())
	}
	return result.Static()
}

// Log is a view of a fight's steps, latest first, a page at a time.
type Log struct {
	// Steps counts every step, and those of them that are done rather than undone.
	Steps func() (all, done int)
	// Lines tells one step. It is asked only for the steps on show.
	Lines func(step int) []Line
	// Seek, if set, undoes or redoes until that many steps are done.
	Seek func(done int)

	page int
}

const logPage = 12

// Render implements ui.View.
func (l *Log) Render() *ui.Node {
	all, done := l.Steps()
	if all == 0 {
		return ui.Div("", ui.P("empty", "Nothing has happened yet."))
	}
	list, first := ui.El("ol", "tracker-log plain"), max(0, all-1-l.page*logPage)
	for step := first; step >= 0 && step > first-logPage; step-- {
		var seek *ui.Node
		if l.Seek != nil && step < done {
			seek = ui.IconButton("undo", "Undo back to before step "+ui.Number(step+1), func() { l.Seek(step) })
		} else if l.Seek != nil {
			seek = ui.IconButton("redo", "Redo up to step "+ui.Number(step+1), func() { l.Seek(step + 1) })
		}
		list.Add(ui.El("li", "", ui.Span("caption", ui.Number(step+1)), Result(l.Lines(step)...), seek).ClassIf(step >= done, "undone"))
	}
	return ui.Div("stack", list.Static(), ui.If(all > logPage, ui.Div("spread",
		ui.Button("small", "Later steps", func() { l.page-- }).Flag("disabled", l.page == 0),
		ui.Button("small", "Earlier steps", func() { l.page++ }).Flag("disabled", first < logPage),
	)))
}
