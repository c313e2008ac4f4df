// Command acrobat leaves and enters functions in every way that Go's runtime can.
package main

import (
	"fmt"
	"iter"
	"reflect"
	"runtime"
	"strings"
	"sync"
	"syscall/js"
	"time"
)

type tree struct {
	left, right *tree
	padding     [40]int
}

// grow outruns the stack, and collects garbage while it is deep.
func grow(depth int) *tree {
	if depth == 0 {
		runtime.GC()
		return nil
	}
	local := tree{right: &tree{}}
	local.padding[depth%40] = depth
	local.left = grow(depth - 1)
	return new(local)
}

func (t *tree) sum() (total int) {
	for ; t != nil; t = t.left {
		for _, value := range t.padding {
			total += value
		}
	}
	return total
}

// caught gives what a function panics with, and the lines that led there.
func caught(f func()) (report string) {
	defer func() {
		report = fmt.Sprint(recover())
		callers := make([]uintptr, 16)
		for frames, more := runtime.CallersFrames(callers[:runtime.Callers(1, callers)]), true; more; {
			var frame runtime.Frame
			if frame, more = frames.Next(); strings.HasPrefix(frame.Function, "main.") {
				report += fmt.Sprint(" @", frame.Line)
			}
		}
	}()
	f()
	return "no panic"
}

// deferInLoop cannot have its defers written out in line.
func deferInLoop() (order string) {
	for i := range 3 {
		defer func() { order += fmt.Sprint(i, recover() != nil, " ") }()
	}
	panic("up")
}

// endsInAPanic has its deferreturn after a nop.
//
//go:noinline
func endsInAPanic(values []int, at int) (value int) {
	defer func() {
		if recover() != nil {
			value = -1
		}
	}()
	if value = values[at]; value == 77 {
		panic("unlucky")
	}
	return value
}

func squares(yield func(int) bool) {
	for i := 1; yield(i * i); i++ {
		runtime.Gosched()
	}
}

func relay(runners int) (total int) {
	baton := make(chan int)
	var team sync.WaitGroup
	for i := range runners {
		team.Go(func() {
			time.Sleep(time.Duration(i%3) * time.Millisecond)
			baton <- i
			runtime.Goexit()
		})
	}
	go func() {
		team.Wait()
		close(baton)
	}()
	for i := range baton {
		total += i
	}
	return total
}

// throughJavaScript has its stack moved while JavaScript is calling it back.
func throughJavaScript() int {
	kept := [3]int{1, 2, 3}
	callback := js.FuncOf(func(js.Value, []js.Value) any { return grow(20_000).sum() })
	defer callback.Release()
	return callback.Invoke().Int() + kept[relay(2)]
}

func main() {
	fmt.Println("through JavaScript:", throughJavaScript())
	fmt.Println("deep:", grow(3000).sum())
	fmt.Println("relay:", relay(100))
	fmt.Println("deferred:", deferInLoop(), endsInAPanic([]int{1}, 3), endsInAPanic([]int{77}, 0))

	next, stop := iter.Pull(squares)
	first, _ := next()
	second, _ := next()
	stop()
	fmt.Println("pulled:", first, second)

	double := reflect.MakeFunc(reflect.TypeFor[func(float64) float64](), func(in []reflect.Value) []reflect.Value {
		runtime.Gosched()
		return []reflect.Value{reflect.ValueOf(2 * in[0].Float())}
	})
	fmt.Println("reflected:", double.Interface().(func(float64) float64)(-1.25))

	var nowhere *tree
	var nothing any
	zero := relay(1)
	fmt.Println(caught(func() { fmt.Println(nowhere.left) }))
	fmt.Println(caught(func() { fmt.Println([]int{}[zero]) }))
	fmt.Println(caught(func() { fmt.Println(1 / zero) }))
	fmt.Println(caught(func() { fmt.Println(nothing.(int)) }))
	fmt.Println(caught(func() {
		for square := range squares {
			defer runtime.Gosched()
			if square > 20 {
				panic(square)
			}
		}
	}))
}
