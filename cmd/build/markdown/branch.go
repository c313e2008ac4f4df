package markdown

import (
	"errors"
	"fmt"

	"wasteland/app/ui"
)

// branch is an open {{when}}. Both of its texts are shipped, and the style
// sheet shows the one in force, so the page is right from first paint.
type branch struct {
	opener  tag
	element string
	// name is "book/ruling".
	name string
}

func (c *compiler) branchHTML(t tag, element string) string {
	if t.verb == "when" {
		if ruling, err := c.ruling(t.argument); err != nil {
			c.fail(t.offset, err)
		} else if ruling.Switch == nil {
			c.fail(t.offset, fmt.Errorf("the ruling %q has no switch", t.argument))
		}
		opened := branch{opener: t, element: element, name: ui.Escape(c.Book + "/" + t.argument)}
		c.branches = append(c.branches, opened)
		return fmt.Sprintf(`<%s data-when="%s">`, element, opened.name)
	}
	last := len(c.branches) - 1
	if last < 0 || c.branches[last].element != element {
		c.fail(t.offset, errors.New("this has no {{when}}; put all three tags in one paragraph, or each alone on its line"))
		return ""
	}
	if t.verb == "else" {
		return fmt.Sprintf(`</%[1]s><%[1]s data-unless="%[2]s">`, element, c.branches[last].name)
	}
	c.branches = c.branches[:last]
	return "</" + element + ">"
}

// closeBranches faults each branch that is still open beyond the first keep.
func (c *compiler) closeBranches(keep int, where string) {
	for len(c.branches) > keep {
		last := len(c.branches) - 1
		c.fail(c.branches[last].opener.offset, fmt.Errorf("this {{when}} needs its {{end}} %s", where))
		c.branches = c.branches[:last]
	}
}
