package lab

import (
	"wasteland/app/browser"
	"wasteland/app/ui"
)

// panels are the sections of a page that is too heavy to lay out in one frame.
// They are redrawn one after another.
type panels struct {
	list   []*panel
	cancel func()
}

type panel struct {
	id, title string
	draw      func() *ui.Node
	drawn     *ui.Node
}

func (p *panel) Render() *ui.Node {
	if p.title == "" {
		return ui.Div("", p.drawn)
	}
	return ui.El("section", "lab-prose", ui.Tag("h2", "", p.title).ID(p.id), p.drawn)
}

func (p *panels) add(id, title string, draw func() *ui.Node) {
	p.list = append(p.list, &panel{id: id, title: title, draw: draw})
}

func (p *panels) node() *ui.Node {
	group := ui.Group()
	for _, panel := range p.list {
		group.Add(ui.Embed(panel))
	}
	return group
}

func (p *panels) drawAll() {
	for _, panel := range p.list {
		panel.drawn = panel.draw()
	}
}

func (p *panels) redraw() {
	p.stop()
	p.drawFrom(0)
}

func (p *panels) drawFrom(at int) {
	p.cancel = browser.AfterPaint(func() {
		panel := p.list[at]
		if p.cancel, panel.drawn = nil, panel.draw(); at+1 < len(p.list) {
			p.drawFrom(at + 1)
		}
		ui.Update(panel)
	})
}

func (p *panels) stop() {
	if p.cancel != nil {
		p.cancel()
		p.cancel = nil
	}
}

func (p *panels) busy() bool { return p.cancel != nil }
