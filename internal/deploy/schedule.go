package deploy

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"time"

	"github.com/aws/aws-sdk-go-v2/aws"
)

// task is the work on one stack.
type task struct {
	Result
	// after holds the indexes of the tasks that must succeed first.
	after []int
	do    func(*Result) error
}

// schedule runs tasks side by side, starting the earliest that is ready. After a
// failure it lets running tasks end and starts no more.
func (r *run) schedule(ctx context.Context, tasks []*task) ([]Result, error) {
	started, finished := make([]bool, len(tasks)), make([]bool, len(tasks))
	done := make(chan int)
	var errs []error
	for running := 0; ; running-- {
		for i, t := range tasks {
			if len(errs) > 0 || ctx.Err() != nil || running >= max(r.Concurrency, 1) {
				break
			}
			if !started[i] && !slices.ContainsFunc(t.after, func(j int) bool { return !finished[j] }) {
				started[i] = true
				running++
				go func() { r.perform(t); done <- i }()
			}
		}
		if running == 0 {
			break
		}
		i := <-done
		finished[i] = true
		if t := tasks[i]; t.Err != nil {
			errs = append(errs, fmt.Errorf("%s: %w", t.Stack, t.Err))
		}
	}
	results := make([]Result, len(tasks))
	for i, t := range tasks {
		if !started[i] {
			t.Outcome = Skipped
			r.emit(StackFinished{t.Result})
		}
		results[i] = t.Result
	}
	if len(errs) == 0 && slices.Contains(started, false) {
		errs = append(errs, context.Cause(ctx))
		if ctx.Err() == nil {
			errs = append(errs, errors.New("the skipped stacks need each other, so none of them can go first"))
		}
	}
	return results, errors.Join(errs...)
}

func (r *run) perform(t *task) {
	start := time.Now()
	defer func() {
		// The caller cannot recover from a panic on this goroutine.
		if cause := recover(); cause != nil {
			t.Err = fmt.Errorf("internal error: %v", cause)
		}
		if t.Elapsed = time.Since(start); t.Err != nil {
			t.Outcome, t.Err = Failed, r.secrets.hideError(t.Err)
		}
		r.emit(StackFinished{t.Result})
	}()
	t.Err = t.do(&t.Result)
}

// deployOrder returns, for each stack, the earlier stacks that it must wait for:
// those that it depends on, and those that write something that it reads by name.
// An app that deploys one stack at a time thus also deploys in parallel.
func deployOrder(stacks []*Stack) [][]int {
	after := make([][]int, len(stacks))
	writers := map[named][]int{}
	for i, s := range stacks {
		reads, writes := s.namedValues()
		for _, name := range reads {
			after[i] = append(after[i], writers[name]...)
		}
		for _, name := range writes {
			writers[name] = append(writers[name], i)
		}
	}
	return after
}

// named is something that one stack makes and another finds by its name.
type named struct{ kind, name string }

var ssmReference = regexp.MustCompile(`\{\{resolve:ssm(?:-secure)?:([^:}]+)`)

func (s *Stack) namedValues() (reads, writes []named) {
	add := func(to *[]named, kind string, name any) {
		if text, ok := name.(string); ok {
			*to = append(*to, named{kind, text})
		}
	}
	add(&writes, "artifact", s.TemplateFile)
	add(&writes, "stack", s.Name)
	for _, dep := range s.Dependencies {
		add(&reads, "artifact", dep.TemplateFile)
	}
	for _, src := range s.sources() {
		for _, o := range src.template.Outputs {
			add(&writes, "export", o.ExportName)
		}
		for _, resource := range src.template.Resources {
			if resource.Type == "AWS::SSM::Parameter" {
				add(&writes, "parameter", resource.Properties["Name"])
			}
		}
		for key, p := range src.template.Parameters {
			if readsParameterStore(p) {
				add(&reads, "parameter", aws.ToString(p.Default))
				add(&reads, "parameter", s.parameters[key])
			}
		}
		for _, match := range ssmReference.FindAllStringSubmatch(src.body, -1) {
			add(&reads, "parameter", match[1])
		}
		walk("", src.template.Root, func(key string, value any) {
			if key == "Fn::ImportValue" {
				add(&reads, "export", value)
			} else if arguments, ok := value.(map[string]any); ok && key == "Fn::GetStackOutput" {
				add(&reads, "stack", arguments["StackName"])
			}
		})
	}
	return reads, writes
}

// sources returns the stack's template and those of its nested stacks.
func (s *Stack) sources() []source {
	if s.template == nil {
		return nil
	}
	return append([]source{s.source}, s.nested...)
}
