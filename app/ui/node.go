// Package ui is the typed layer that every screen is written in. A View
// returns Nodes, and a go-app component draws them.
//
// The layer exists because go-app, used directly, prerenders attributes
// unescaped and in random order, keeps stale closures in lists, cannot empty a
// field, and pays several JavaScript calls for each element.
package ui

import (
	"fmt"
	"slices"
)

// Node is an element, a piece of text, trusted HTML, a group or an embedded
// View. A nil Node draws nothing.
//
// The builders are kept from inlining because they are called from thousands
// of places, and each inlined copy grows the wasm.
type Node struct {
	kind     kind
	static   bool
	tag      string
	text     string
	attrs    []attribute
	children []*Node
	handlers []handler
	view     View
}

type kind uint8

const (
	elementNode kind = iota
	textNode
	rawNode
	groupNode
	viewNode
)

type attribute struct{ name, value string }

// El makes an element. The class may be empty.
//
//go:noinline
func El(tag, class string, children ...*Node) *Node {
	return (&Node{tag: tag}).Class(class).Add(children...)
}

// Div makes a div.
//
//go:noinline
func Div(class string, children ...*Node) *Node { return El("div", class, children...) }

// Span makes a span that holds text.
//
//go:noinline
func Span(class, text string) *Node { return Tag("span", class, text) }

// P makes a paragraph that holds text.
//
//go:noinline
func P(class, text string) *Node { return Tag("p", class, text) }

// Tag makes any element that holds text.
//
//go:noinline
func Tag(tag, class, text string) *Node { return El(tag, class).Text(text) }

// Text makes text, which is always escaped.
//
//go:noinline
func Text(text string) *Node { return &Node{kind: textNode, text: text} }

// Raw inserts one element of HTML or SVG that our own code has escaped.
//
//go:noinline
func Raw(html string) *Node { return &Node{kind: rawNode, text: html} }

// Group places several nodes side by side, with no element around them.
//
//go:noinline
func Group(children ...*Node) *Node { return (&Node{kind: groupNode}).Add(children...) }

// Embed places a View, which is then redrawn only when it changes.
//
//go:noinline
func Embed(view View) *Node { return &Node{kind: viewNode, view: view} }

// If returns node when shown, and otherwise nil.
//
//go:noinline
func If(shown bool, node *Node) *Node {
	if shown {
		return node
	}
	return nil
}

// Add appends children.
//
//go:noinline
func (n *Node) Add(children ...*Node) *Node {
	n.children = append(n.children, children...)
	return n
}

// Text appends text.
//
//go:noinline
func (n *Node) Text(text string) *Node { return n.Add(Text(text)) }

// Textf appends formatted text.
//
//go:noinline
func (n *Node) Textf(format string, args ...any) *Node { return n.Text(fmt.Sprintf(format, args...)) }

// Attr sets an attribute. An empty value leaves it out.
//
//go:noinline
func (n *Node) Attr(name, value string) *Node {
	n.attrs = slices.DeleteFunc(n.attrs, func(a attribute) bool { return a.name == name })
	if value != "" {
		n.attrs = append(n.attrs, attribute{name, value})
	}
	return n
}

// Flag sets or clears a boolean attribute such as disabled.
//
//go:noinline
func (n *Node) Flag(name string, on bool) *Node {
	if on {
		return n.Attr(name, "true")
	}
	return n.Attr(name, "")
}

// Class adds classes.
//
//go:noinline
func (n *Node) Class(class string) *Node {
	if class == "" {
		return n
	}
	if present := n.Get("class"); present != "" {
		class = present + " " + class
	}
	return n.Attr("class", class)
}

// ClassIf adds a class when on.
//
//go:noinline
func (n *Node) ClassIf(on bool, class string) *Node {
	if on {
		n.Class(class)
	}
	return n
}

// ID sets the id.
//
//go:noinline
func (n *Node) ID(id string) *Node { return n.Attr("id", id) }

// Label names the element for a screen reader.
//
//go:noinline
func (n *Node) Label(label string) *Node { return n.Attr("aria-label", label) }

// Pressed marks a button as a toggle that is on or off.
//
//go:noinline
func (n *Node) Pressed(on bool) *Node {
	if on {
		return n.Attr("aria-pressed", "true")
	}
	return n.Attr("aria-pressed", "false")
}

// Static draws the element as one HTML string, which is many times faster for
// long lists and is the only way to draw SVG. Handlers inside it work. Any
// change replaces all of it, so it should hold no field that is typed in. A
// table part such as tr cannot be the Static element itself.
//
//go:noinline
func (n *Node) Static() *Node {
	n.static = true
	return n
}

// Get returns an attribute's value.
func (n *Node) Get(name string) string {
	for _, a := range n.attrs {
		if a.name == name {
			return a.value
		}
	}
	return ""
}

// Find returns the element with that id, looking inside embedded views too.
func (n *Node) Find(id string) *Node {
	switch {
	case n == nil:
		return nil
	case n.kind == viewNode:
		return n.view.Render().Find(id)
	case n.Get("id") == id:
		return n
	}
	for _, child := range n.children {
		if found := child.Find(id); found != nil {
			return found
		}
	}
	return nil
}

// TagName is the element's tag, such as "div".
func (n *Node) TagName() string { return n.tag }
