package main

import (
	"fmt"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// reloadPath is where web/js/reload.js listens.
const reloadPath = "/-/rebuilt"

// watch rebuilds when content, scripts or styles change. Go changes need a
// restart, since this program holds the components that prerender.
func watch(builder *builder, server *server) {
	folders := []string{builder.content, "web", "app"}
	last := snapshot(folders)
	for range time.Tick(60 * time.Millisecond) {
		now := snapshot(folders)
		if now == last {
			continue
		}
		last = now
		started := time.Now()
		files, faults := builder.build()
		if faults != nil {
			fmt.Fprintln(os.Stderr, faults)
		}
		if files != nil && (faults == nil || builder.keepGoing) {
			server.publish(files)
			fmt.Printf("Rebuilt in %d ms\n", time.Since(started).Milliseconds())
		}
	}
}

// snapshot changes whenever a watched file does. Polling a few hundred files
// is cheap, and survives editors that save by renaming.
func snapshot(folders []string) string {
	var state strings.Builder
	for _, folder := range folders {
		_ = filepath.WalkDir(folder, func(name string, entry fs.DirEntry, err error) error { // A file may vanish mid-walk.
			if err == nil && !entry.IsDir() && filepath.Ext(name) != ".go" {
				if info, err := entry.Info(); err == nil {
					fmt.Fprintln(&state, name, info.Size(), info.ModTime().UnixNano())
				}
			}
			return nil
		})
	}
	return state.String()
}

func announceRebuild(w http.ResponseWriter, r *http.Request, rebuilt <-chan struct{}) {
	w.Header().Set("Content-Type", "text/event-stream")
	_ = http.NewResponseController(w).Flush() // The browser may have gone.
	select {
	case <-rebuilt:
		fmt.Fprint(w, "data: rebuilt\n\n")
	case <-r.Context().Done():
	}
}
