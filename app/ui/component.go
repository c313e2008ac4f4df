package ui

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// Live is true in the browser, and false while the build prerenders.
const Live = app.IsClient

// View is a part of the screen with its own state. It must be a pointer, kept
// for as long as that state should last, and Render must return one element.
type View interface{ Render() *Node }

// Mounter is a View that wants to know when it has entered the page.
type Mounter interface{ Mounted() }

// Unmounter is a View that wants to know when it has left the page.
type Unmounter interface{ Unmounted() }

// Func makes a View of a function.
func Func(render func() *Node) View { return &funcView{render} }

type funcView struct{ render func() *Node }

func (f *funcView) Render() *Node { return f.render() }

// component is the go-app component that draws one View.
type component struct {
	app.Compo
	// Revision is exported because go-app redraws when an exported field differs.
	Revision int

	view     View
	outer    *component
	number   string
	changed  int
	handlers []handler
}

// CompoID keeps go-app from handing one view's elements to another.
func (c *component) CompoID() string { return fmt.Sprintf("%T%p", c.view, c.view) }

func (c *component) OnInit() { screen.enter(c) }

func (c *component) OnDismount() { screen.leave(c) }

func (c *component) Render() app.UI {
	if !Live {
		return app.Raw(c.view.Render().HTML())
	}
	drawn := Div("note bad", Text("This part of the page could not be drawn."))
	Guard(func() { drawn = c.view.Render() })
	if drawn == nil || drawn.kind == groupNode {
		drawn = Div("", drawn)
	}
	c.handlers = nil
	return c.convert(nil, drawn)[0]
}

// bind returns the token by which an event finds its handler. Tokens are
// dealt afresh at each drawing, so a handler is never stale.
func (c *component) bind(h handler) string {
	c.handlers = append(c.handlers, h)
	return c.number + ":" + strconv.Itoa(len(c.handlers)-1)
}

func (c *component) convert(siblings []app.UI, n *Node) []app.UI {
	switch {
	case n == nil:
		// go-app matches children by position: a placeholder keeps the later ones in theirs.
		return append(siblings, app.Text(""))
	case n.kind == textNode:
		return append(siblings, app.Text(n.text))
	case n.kind == rawNode:
		return append(siblings, app.Raw(n.text))
	case n.kind == viewNode:
		return append(siblings, &component{view: n.view, outer: c, Revision: screen.revision(n.view)})
	case n.kind == groupNode:
		return c.convertChildren(siblings, n)
	case n.static:
		var out strings.Builder
		n.write(&out, c)
		return append(siblings, app.Raw(out.String()))
	}
	// Elem alone, since each of go-app's typed elements adds its method table to the wasm.
	element := app.Elem(n.tag)
	for _, a := range n.attributes(c) {
		element.Attr(a.name, a.value)
	}
	return append(siblings, element.Body(c.convertChildren(make([]app.UI, 0, len(n.children)), n)...))
}

func (c *component) convertChildren(siblings []app.UI, n *Node) []app.UI {
	for _, child := range n.children {
		siblings = c.convert(siblings, child)
	}
	return siblings
}
