package sandbox

import (
	"cmp"
	"embed"
	"encoding/json"
	"errors"
	"fmt"
	"net/url"
	"path"
	"reflect"
	"slices"
	"strings"

	"github.com/dop251/goja"
	"github.com/dop251/goja/file"
	"github.com/dop251/goja/parser"

	"github.com/cairn-cdk/cairn/internal/spelling"
)

//go:embed js
var scripts embed.FS

const maxCallDepth = 5000

// A machine runs one override, inside the child process.
type machine struct {
	request request
	vm      *goja.Runtime
	sources *sources
	out     *reporter
	// unhandled are the rejected promises that nothing has waited for.
	unhandled []*goja.Promise
	// absent says, by place, which member was read there although the stack lacks it.
	absent map[string]string
}

func newMachine(r request, out *reporter) *machine {
	m := &machine{request: r, vm: goja.New(), sources: &sources{dir: r.Dir}, out: out, absent: map[string]string{}}
	m.vm.SetMaxCallStackSize(maxCallDepth)
	// Otherwise code passed to eval could have goja read a file.
	m.vm.SetParserOptions(parser.WithDisableSourceMaps)
	m.vm.SetPromiseRejectionTracker(func(p *goja.Promise, operation goja.PromiseRejectionOperation) {
		if operation == goja.PromiseRejectionReject {
			m.unhandled = append(m.unhandled, p)
		} else if i := slices.Index(m.unhandled, p); i >= 0 {
			m.unhandled = slices.Delete(m.unhandled, i, i+1)
		}
	})
	return m
}

// entryPoints are the functions of the runtime that the host calls.
type entryPoints struct{ start, finish goja.Callable }

func (m *machine) run() (*outcome, error) {
	var bundle string
	bundled := make(chan error, 1)
	go func() {
		var err error
		bundle, err = m.sources.bundle(m.request.Entry)
		bundled <- err
	}()
	runtime, err := m.loadRuntime()
	if err != nil {
		return nil, m.explain(err)
	}
	if err := <-bundled; err != nil {
		return nil, err
	}
	program, err := goja.Compile("bundle", bundle, false)
	if err != nil {
		return nil, m.explain(err)
	}
	load, err := m.vm.RunProgram(program)
	if err != nil {
		return nil, m.explain(err)
	}
	// The call returns once no promise has anything left to do.
	returned, err := runtime.start(nil, load)
	if err != nil {
		return nil, m.explain(err)
	}
	if len(m.unhandled) > 0 {
		return nil, m.explain(m.vm.Try(func() { panic(m.unhandled[0].Result()) }))
	}
	if object, ok := returned.(*goja.Object); ok && object.ExportType() == reflect.TypeFor[*goja.Promise]() &&
		object.Export().(*goja.Promise).State() == goja.PromiseStatePending {
		return nil, m.errorAt("", "the override waits for a promise that never settles")
	}
	text, err := runtime.finish(nil)
	if err != nil {
		return nil, m.explain(err)
	}
	return m.decode(text.String())
}

func (m *machine) decode(text string) (*outcome, error) {
	var finished struct {
		outcome
		Failures []struct{ Place, Text string }
	}
	if err := json.Unmarshal([]byte(text), &finished); err != nil {
		return nil, m.errorAt("", "the override left no usable template: "+err.Error())
	}
	var problems []error
	for _, failure := range finished.Failures {
		problems = append(problems, m.errorAt(failure.Place, failure.Text))
	}
	return &finished.outcome, errors.Join(problems...)
}

// loadRuntime evaluates the scripts in one function, so that the override sees none of their names.
func (m *machine) loadRuntime() (entryPoints, error) {
	var source strings.Builder
	source.WriteString(`(function (host) { "use strict";`)
	for _, name := range []string{"tokens", "fn", "properties", "tags", "overrides", "resource", "stack", "modules"} {
		text, err := scripts.ReadFile("js/" + name + ".js")
		if err != nil {
			return entryPoints{}, err
		}
		source.Write(text)
	}
	source.WriteString("return { start, finish }; })")
	value, err := m.vm.RunScript("runtime", source.String())
	if err != nil {
		return entryPoints{}, err
	}
	job, err := json.Marshal(m.request.Script)
	if err != nil {
		return entryPoints{}, err
	}
	create, _ := goja.AssertFunction(value)
	value, err = create(nil, m.vm.ToValue(map[string]any{
		"template":  string(m.request.Template),
		"job":       string(job),
		"here":      m.here,
		"find":      m.sources.find,
		"absent":    func(text string) { m.absent[m.here()] = text },
		"nearest":   spelling.Nearest,
		"cleanPath": path.Clean,
		"module":    builtIn,
		"print":     m.out.print,
		"warn":      func(place, text string) { m.out.warn(m.errorAt(place, text).Error()) },
		"shape": func(typeName string) (string, error) {
			data, err := json.Marshal(shapeOf(typeName))
			return string(data), err
		},
	}))
	if err != nil {
		return entryPoints{}, err
	}
	start, _ := goja.AssertFunction(value.ToObject(m.vm).Get("start"))
	finish, _ := goja.AssertFunction(value.ToObject(m.vm).Get("finish"))
	return entryPoints{start, finish}, nil
}

// here returns the place in the project's files that is running.
func (m *machine) here() string { return placeOf(m.vm.CaptureCallStack(32, nil)) }

// placeOf returns "file:line" for the innermost frame in the project's files, or else "".
func placeOf(frames []goja.StackFrame) string {
	for _, frame := range frames {
		if frame.SrcName() != "bundle" {
			continue
		}
		if place := placeAt(frame.Position()); place != "" {
			return place
		}
	}
	return ""
}

func placeAt(at file.Position) string {
	_, name, ok := strings.Cut(at.Filename, namespace+":")
	if !ok {
		return ""
	}
	if plain, err := url.PathUnescape(name); err == nil {
		name = plain
	}
	return fmt.Sprintf("%s:%d", name, at.Line)
}

func (m *machine) errorAt(place, text string) error {
	return fmt.Errorf("%s: %s", cmp.Or(place, m.request.Entry), text)
}

// explain puts an error of goja in the user's terms.
func (m *machine) explain(err error) error {
	if stopped, ok := errors.AsType[*goja.InterruptedError](err); ok {
		return m.errorAt(placeOf(stopped.Stack()), fmt.Sprint(stopped.Value()))
	}
	if overflow, ok := errors.AsType[*goja.StackOverflowError](err); ok {
		return m.errorAt(placeOf(overflow.Stack()), tooDeep)
	}
	if syntax, ok := errors.AsType[*goja.CompilerSyntaxError](err); ok && syntax.File != nil {
		return m.errorAt(placeAt(syntax.File.Position(syntax.Offset)), syntax.Message)
	}
	thrown, ok := errors.AsType[*goja.Exception](err)
	if !ok {
		return m.errorAt("", err.Error())
	}
	text := "the override threw a value that has no text"
	_ = m.vm.Try(func() { text = thrown.Value().String() }) // a failure leaves the text above
	text = strings.TrimPrefix(strings.TrimPrefix(text, "GoError: "), "Error: ")
	switch name := strings.TrimSuffix(strings.TrimPrefix(text, "ReferenceError: "), " is not defined"); name {
	case "process", "fetch", "Buffer", "global", "setTimeout", "setInterval", "setImmediate", "__dirname", "__filename", "XMLHttpRequest", "WebSocket":
		text = name + " is not available to an override, which has no files, network, timers or host environment; " +
			"its second argument holds envName and projectName"
	}
	place := placeOf(thrown.Stack())
	if hint := m.absent[place]; hint != "" && strings.HasPrefix(text, "TypeError") {
		text += " (" + hint + ")"
	}
	return m.errorAt(place, text)
}
