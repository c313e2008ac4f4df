// Command build turns content/, web/ and app/ into the static site, and can serve it.
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"regexp"
	"time"
)

type options struct {
	content, out, base, addr string
	serve, watch, keepGoing  bool
}

func main() {
	var o options
	flag.StringVar(&o.content, "content", "content", "the `folder` of chapters and data")
	flag.StringVar(&o.out, "out", "dist", "the `folder` to write the site to")
	flag.StringVar(&o.base, "base", "/", "the `path` that the site is served under, such as /sub/path/")
	flag.StringVar(&o.addr, "addr", "127.0.0.1:8000", "the `address` to serve on")
	flag.BoolVar(&o.serve, "serve", false, "serve the site after building it")
	flag.BoolVar(&o.watch, "watch", false, "serve, and reload the browser when content or styles change")
	flag.BoolVar(&o.keepGoing, "keep-going", false, "report faults in the content, but write or serve the site anyway")
	flag.Parse()
	if err := run(o); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

var basePattern = regexp.MustCompile(`^/([\w~-][\w.~-]*/)*$`)

func run(o options) error {
	if flag.NArg() > 0 {
		return fmt.Errorf("unexpected %q: see -help", flag.Arg(0))
	}
	if !basePattern.MatchString(o.base) {
		return fmt.Errorf("-base %s: write it as /sub/path/, with a slash at each end and only letters, digits, dots and hyphens between", o.base)
	}
	started := time.Now()
	builder := newBuilder(o)
	files, faults := builder.build()
	if files == nil || faults != nil && !o.keepGoing && !o.watch {
		return faults
	}
	if err := files.write(o.out); err != nil {
		return errors.Join(faults, err)
	}
	fmt.Printf("Built %d files into %s in %.1f s\n", len(files), o.out, time.Since(started).Seconds())
	if !o.serve && !o.watch {
		return faults
	}
	if faults != nil {
		fmt.Fprintln(os.Stderr, faults)
	}
	server, err := newServer(o.base, files)
	if err != nil {
		return err
	}
	if o.watch {
		go watch(builder, server)
	}
	return server.listen(o.addr)
}
