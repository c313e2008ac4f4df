package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// iconStyles stacks web/icons in one image, and writes a class that shows each.
// A browser sets up a whole document for every SVG image, which for separate
// icons took longer than all of a chapter's other styles.
func iconStyles() (string, error) {
	files, err := filepath.Glob(filepath.Join("web", "icons", "*.svg"))
	if err != nil {
		return "", err
	}
	var stack, classes strings.Builder
	for place, file := range files {
		icon, err := os.ReadFile(file)
		if err != nil {
			return "", err
		}
		stack.WriteString(strings.Replace(strings.TrimSpace(string(icon)), "<svg ", fmt.Sprintf(`<svg y="%d" width="1" height="1" `, place), 1))
		fmt.Fprintf(&classes, ".icon-%s{--place:%d}", strings.TrimSuffix(filepath.Base(file), ".svg"), place)
	}
	image := fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 %d" preserveAspectRatio="none">%s</svg>`, len(files), stack.String())
	return fmt.Sprintf(`.icon{mask:url(%q) 0 calc(var(--place)*100%%/%d)/100%% %d00%% no-repeat}%s`,
		"data:image/svg+xml,"+strings.ReplaceAll(image, "#", "%23"), len(files)-1, len(files), classes.String()), nil
}
