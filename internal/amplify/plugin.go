package amplify

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/cairn-cdk/cairn/internal/amplify/category"
	"github.com/cairn-cdk/cairn/internal/textfile"
)

const (
	pluginPrefix = "cairn-category-"
	// pluginsFile is beside amplify/, since `amplify pull` may replace that folder.
	pluginsFile = "cairn-amplify.json"

	pluginTimeLimit   = 30 * time.Second
	pluginAnswerLimit = 16 << 20
	pluginStderrLimit = 4 << 10
)

// takesPlugin is false of the categories whose templates users keep themselves.
func takesPlugin(name string) bool { return name != "function" && name != "custom" }

func (p *Project) readPlugins() error {
	var file struct {
		Plugins map[string]string `json:"plugins"`
	}
	path := filepath.Join(p.Dir, pluginsFile)
	if err := readOptional(path, &file); err != nil {
		return err
	}
	p.plugins = map[string]string{}
	for _, name := range slices.Sorted(maps.Keys(file.Plugins)) {
		executable := filepath.FromSlash(file.Plugins[name])
		if !takesPlugin(name) {
			return fmt.Errorf("%s: the category %s has ready templates, and takes no plugin; remove the entry", path, name)
		}
		if !filepath.IsLocal(executable) {
			return fmt.Errorf("%s: the plugin %q must be a relative path inside the project, not %q\nFor one that is installed elsewhere, remove the entry and put it on the PATH.", path, name, executable)
		}
		p.plugins[name] = filepath.Join(p.Dir, executable)
	}
	return nil
}

// findPlugin returns nil if the project names no plugin for the category and the PATH has none.
func (p *Project) findPlugin(name string) *plugin {
	path, named := p.plugins[name]
	if !named {
		var err error
		if path, err = exec.LookPath(pluginPrefix + name); err != nil || !takesPlugin(name) {
			return nil
		}
	}
	return &plugin{path: path, dir: p.Dir}
}

// plugin is a category in another program, which is run once for each request.
type plugin struct {
	path, dir string
}

type pluginRequest struct {
	Protocol  int    `json:"protocol"`
	Operation string `json:"operation"`
	category.Request
}

type pluginAnswer struct {
	Protocol  int                 `json:"protocol"`
	Error     string              `json:"error"`
	Stack     *category.Stack     `json:"stack"`
	Migration *category.Migration `json:"migration"`
}

func (p *plugin) Build(ctx context.Context, request category.Request) (*category.Stack, error) {
	answer, err := p.call(ctx, "build", request)
	if err != nil {
		return nil, err
	}
	if err := acceptStack(answer.Stack); err != nil {
		return nil, p.fault(request, err)
	}
	return answer.Stack, nil
}

func (p *plugin) Migrate(ctx context.Context, request category.Request) (*category.Migration, error) {
	answer, err := p.call(ctx, "migrate", request)
	if err != nil {
		return nil, err
	}
	if answer.Migration == nil {
		return nil, fmt.Errorf("%s: %s offers no migration\nWrite the resource's %s by hand.", request.Resource.ID(), filepath.Base(p.path), category.InputsFile)
	}
	if err := acceptMigration(answer.Migration); err != nil {
		return nil, p.fault(request, err)
	}
	return answer.Migration, nil
}

func (p *plugin) fault(request category.Request, cause error) error {
	return fmt.Errorf("%s: the plugin %s failed: %w", request.Resource.ID(), p.path, cause)
}

func (p *plugin) call(ctx context.Context, operation string, request category.Request) (*pluginAnswer, error) {
	// The values of other resources can be secrets, such as those of identity providers.
	request.Project.Resources = slices.Clone(request.Project.Resources)
	for i := range request.Project.Resources {
		request.Project.Resources[i].EnvParameters = nil
	}
	input, err := json.Marshal(pluginRequest{category.Protocol, operation, request})
	if err != nil {
		return nil, err
	}
	output, err := p.run(ctx, input)
	if err != nil {
		return nil, p.fault(request, err)
	}
	// The version comes first, since another may have other shapes.
	var version struct {
		Protocol int `json:"protocol"`
	}
	var answer pluginAnswer
	switch err := textfile.DecodeJSON("its answer", output, &version); {
	case err != nil:
		return nil, p.fault(request, fmt.Errorf("%w\nA plugin writes one JSON object to standard output, and anything else to standard error.", err))
	case version.Protocol != category.Protocol:
		return nil, p.fault(request, fmt.Errorf("it speaks protocol %d, and this cairn speaks %d\nUpdate the older of the two.", version.Protocol, category.Protocol))
	}
	if err := textfile.DecodeJSON("its answer", output, &answer); err != nil {
		return nil, p.fault(request, err)
	}
	if answer.Error != "" {
		return nil, fmt.Errorf("%s: %s", request.Resource.ID(), answer.Error)
	}
	return &answer, nil
}

func (p *plugin) run(ctx context.Context, input []byte) ([]byte, error) {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	timer := time.AfterFunc(pluginTimeLimit, func() { stop(fmt.Errorf("it gave no answer in %v", pluginTimeLimit)) })
	defer timer.Stop()
	stdout := cappedBuffer{limit: pluginAnswerLimit, full: func() { stop(fmt.Errorf("its answer is over %d MiB", pluginAnswerLimit>>20)) }}
	stderr := cappedBuffer{limit: pluginStderrLimit, full: func() {}}

	cmd := exec.CommandContext(ctx, p.path)
	cmd.Dir, cmd.Stdin, cmd.Stdout, cmd.Stderr = p.dir, bytes.NewReader(input), &stdout, &stderr
	cmd.WaitDelay = time.Second
	err := cmd.Run()
	if cause := context.Cause(ctx); cause != nil {
		err = cause
	} else if errors.Is(err, exec.ErrWaitDelay) {
		err = errors.New("it left a process running that holds its output open")
	}
	if printed := strings.TrimSpace(string(stderr.data)); err != nil && printed != "" {
		err = fmt.Errorf("%w\n%s", err, printed)
	}
	return stdout.data, err
}

// cappedBuffer keeps the first bytes written to it, and calls full when it drops any.
type cappedBuffer struct {
	data  []byte
	limit int
	full  func()
}

func (b *cappedBuffer) Write(data []byte) (int, error) {
	room := b.limit - len(b.data)
	if len(data) > room {
		b.full()
	}
	b.data = append(b.data, data[:min(room, len(data))]...)
	return len(data), nil
}
