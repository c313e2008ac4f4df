package ui

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

var escaper = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", `"`, "&#34;", "'", "&#39;")

// Escape makes text safe inside HTML or SVG, as content or as an attribute.
func Escape(text string) string { return escaper.Replace(text) }

// Prerender draws a view's component as HTML, at build time.
func Prerender(view View) string { return app.HTMLString(&component{view: view}) }

// HTML writes the node as markup whose handlers are not yet live.
func (n *Node) HTML() string {
	var out strings.Builder
	n.write(&out, nil)
	return out.String()
}

// write binds handlers to owner, or marks them as waiting if owner is nil.
func (n *Node) write(out *strings.Builder, owner *component) {
	if n == nil {
		return
	}
	switch n.kind {
	case textNode:
		out.WriteString(Escape(n.text))
	case rawNode:
		out.WriteString(n.text)
	case viewNode:
		n.view.Render().write(out, owner)
	case groupNode:
		n.writeChildren(out, owner)
	case elementNode:
		n.writeElement(out, owner)
	}
}

func (n *Node) writeChildren(out *strings.Builder, owner *component) {
	for _, child := range n.children {
		child.write(out, owner)
	}
}

func (n *Node) writeElement(out *strings.Builder, owner *component) {
	out.WriteByte('<')
	out.WriteString(n.tag)
	for _, a := range n.attributes(owner) {
		out.WriteByte(' ')
		out.WriteString(a.name)
		out.WriteString(`="`)
		out.WriteString(Escape(a.value))
		out.WriteByte('"')
	}
	out.WriteByte('>')
	switch n.tag {
	case "input", "br", "hr", "img", "col", "meta", "link", "wbr":
		return
	}
	n.writeChildren(out, owner)
	out.WriteString("</")
	out.WriteString(n.tag)
	out.WriteByte('>')
}

// attributes adds to the element's own attributes those that carry its handlers.
func (n *Node) attributes(owner *component) []attribute {
	if len(n.handlers) == 0 {
		return n.attrs
	}
	attrs := n.attrs[:len(n.attrs):len(n.attrs)]
	if owner != nil {
		for _, h := range n.handlers {
			attrs = append(attrs, attribute{"data-" + h.event, owner.bind(h)})
		}
		return attrs
	}
	attrs = append(attrs, attribute{"data-waiting", "true"})
	switch n.tag {
	case "input", "select", "textarea", "button":
		// Whatever was typed or tapped before the wasm is live would be lost.
		if n.Get("disabled") == "" {
			attrs = append(attrs, attribute{"disabled", "true"})
		}
	}
	return attrs
}
