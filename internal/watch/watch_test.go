package watch_test

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/cairn-cdk/cairn/internal/watch"
)

// A project is a folder whose every write has a later time than the last.
type project struct {
	*testing.T
	dir    string
	writes int64
}

func (p *project) write(content string, names ...string) {
	for _, name := range names {
		file := filepath.Join(p.dir, name)
		p.writes++
		when := time.Unix(p.writes, 0)
		for _, err := range []error{os.MkdirAll(filepath.Dir(file), 0o777), os.WriteFile(file, []byte(content), 0o666), os.Chtimes(file, when, when)} {
			if err != nil {
				p.Error(err)
			}
		}
	}
}

func TestLoop(t *testing.T) {
	all := watch.Files{Include: []string{"**"}}
	saves := func(names ...string) func(*project) { return func(p *project) { p.write("x", names...) } }
	for name, test := range map[string]struct {
		files  watch.Files
		during func(p *project, run int)
		edit   func(*project)
		want   []string // What each run after the first is told.
	}{
		"a burst of saves is one run": {files: all, want: []string{"a b c"}, edit: func(p *project) {
			for _, name := range []string{"a", "b", "c"} {
				p.write("x", name)
				time.Sleep(101 * time.Millisecond)
			}
		}},
		"a removal": {files: all, want: []string{"main.go"}, edit: func(p *project) { _ = os.Remove(filepath.Join(p.dir, "main.go")) }},
		"clutter and output": {
			files: watch.Files{Include: []string{"**"}, Never: []string{"out"}},
			edit:  saves(".git/HEAD", "lib/.a.swp", "a.go~", "web/node_modules/x/a.js", "out/manifest.json"),
		},
		"globs": {
			files: watch.Files{
				Include: []string{"**/*.go", "./assets/", ".env", "../lib/*.txt"}, Exclude: []string{"**/*_test.go", "vendor"}, Always: []string{"vendor/t.yaml"},
			},
			edit: saves("a/b.go", "a/b_test.go", "vendor/v.go", "vendor/t.yaml", "assets/x/y.png", "README.md", ".env", "../lib/l.txt"),
			want: []string{"../lib/l.txt .env a/b.go assets/x/y.png vendor/t.yaml"},
		},
		"saves during runs are not lost": {
			files: all, edit: saves("main.go"), want: []string{"main.go", "main.go", "main.go", "main.go", "main.go"},
			during: func(p *project, run int) {
				if run >= 1 && run <= 4 {
					p.write(strings.Repeat("y", run), "main.go")
				}
			},
		},
		"a compiler's output": {
			files: all, edit: saves("main.go"), want: []string{"main.js", "main.go"},
			during: func(p *project, _ int) { p.write("js", "main.js") },
		},
		"a log": {
			files: all, edit: saves("main.go"), want: []string{"log", "log", "main.go"},
			during: func(p *project, run int) { p.write(strings.Repeat("y", run+1), "log") },
		},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				p := &project{T: t, dir: filepath.Join(t.TempDir(), "app")}
				p.write("", "main.go")
				test.files.Dir = p.dir
				ctx, stop := context.WithCancel(t.Context())
				go func() {
					time.Sleep(10 * time.Second)
					test.edit(p)
					time.Sleep(10 * time.Second)
					stop()
				}()
				var got []string
				watch.Loop(ctx, func() watch.Files { return test.files }, func(changed []string) {
					if test.during != nil {
						test.during(p, len(got))
					}
					got = append(got, strings.Join(changed, " "))
				})
				if diff := cmp.Diff(append([]string{""}, test.want...), got); diff != "" {
					t.Errorf("runs (-want +got):\n%s", diff)
				}
			})
		})
	}
}
