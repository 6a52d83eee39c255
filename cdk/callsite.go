package cdk

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"runtime"
	"slices"
	"strings"
)

const modulePath = "github.com/cairn-cdk/cairn/"

// Position is a line of the user's Go code.
type Position struct {
	// File is relative to the working directory if it lies below it.
	File string
	Line int
}

// String returns "file.go:line", or "" if the position is not known.
func (p Position) String() string {
	if p.File == "" {
		return ""
	}
	return fmt.Sprintf("%s:%d", p.File, p.Line)
}

// callSite holds the innermost callers as program counters, which are cheap to
// take. Where all are the library's own, the construct's parent stands in.
type callSite [6]uintptr

// capture records the callers of the function that calls it.
func (s *callSite) capture() { runtime.Callers(3, s[:]) }

// callerPosition is the user's line that led here, however deep the calls go.
func (a *App) callerPosition() Position {
	var counters [64]uintptr
	return a.findUserFrame(counters[:runtime.Callers(2, counters[:])])
}

func (a *App) positionOf(site callSite) Position {
	position, ok := a.positions[site]
	if !ok {
		counters := slices.Clone(site[:]) // or site would move to the heap on every call
		if end := slices.Index(counters, 0); end >= 0 {
			counters = counters[:end]
		}
		position = a.findUserFrame(counters)
		a.positions[site] = position
	}
	return position
}

// position is the user's line that made the construct, or its nearest ancestor.
func (n *Node) position() Position {
	for ; n != nil; n = n.parent {
		if position := n.app.positionOf(n.site); position.File != "" {
			return position
		}
	}
	return Position{}
}

func (a *App) findUserFrame(counters []uintptr) Position {
	for frames, more := runtime.CallersFrames(counters), len(counters) > 0; more; {
		var frame runtime.Frame
		frame, more = frames.Next()
		// The line that started synthesis says nothing about a mistake found there.
		if frame.Function == modulePath+"cdk.(*App).Synth" {
			break
		}
		if !isLibrary(frame) {
			return Position{relativeToWorkingDir(frame.File), frame.Line}
		}
	}
	return Position{}
}

func isLibrary(frame runtime.Frame) bool {
	name, ours := strings.CutPrefix(frame.Function, modulePath)
	if !ours {
		return hasAnyPrefix(name, "runtime.", "slices.", "maps.", "sync.", "reflect.", "fmt.")
	}
	return !strings.HasSuffix(frame.File, "_test.go") && hasAnyPrefix(name, "cdk.", "cdk/", "cfn/", "aws/")
}

func isOwnPart(id string) bool {
	return id == unnamedID || id == "ServiceRole" || id == "DefaultPolicy" || id == "LogGroup"
}

func isL2(scope Scope) bool {
	t := reflect.TypeOf(scope)
	return t.Kind() == reflect.Pointer && strings.HasPrefix(t.Elem().PkgPath(), modulePath+"aws/")
}

func hasAnyPrefix(s string, prefixes ...string) bool {
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(s, prefix) })
}

func relativeToWorkingDir(file string) string {
	if dir, err := os.Getwd(); err == nil {
		if relative, err := filepath.Rel(dir, file); err == nil && filepath.IsLocal(relative) {
			return filepath.ToSlash(relative)
		}
	}
	return file
}
