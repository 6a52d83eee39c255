package convert

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// A generator writes the files of an app.
type generator struct {
	names *packageNames
	files map[string][]byte
	// functions has the name of each top-level stack's function.
	functions map[*Stack]string
}

func generateApp(app App) (map[string][]byte, error) {
	g := &generator{names: newPackageNames(), files: map[string][]byte{}, functions: map[*Stack]string{}}
	g.names.declared[secretsFunction] = true
	maps.Copy(g.files, app.Files)
	test := newFile()
	for _, s := range app.Stacks {
		if err := g.writeStack(s); err != nil {
			return nil, fmt.Errorf("stack %s: %w", printable(s.path()), err)
		}
		function := g.functions[s]
		test.printf("\nfunc Test%s(t *%s.T) {\n", strings.TrimPrefix(function, "new"), test.use("testing"))
		test.printf("stack := %s(%s.NewApp(cdk.AppProps{}), %s)\n", function, test.use("cdk"), quote(s.ID))
		test.writeAssertions(s.Template)
		test.printf("}\n")
	}
	var err error
	if g.files["main.go"], err = g.mainSource(app.Stacks); err != nil {
		return nil, err
	}
	g.files["main_test.go"], err = test.source()
	return g.files, err
}

func (g *generator) writeStack(s *Stack) (err error) {
	function, fileName := g.names.claimStack(cmp.Or(s.label, s.path()))
	g.functions[s] = function
	w := newWriter(cmp.Or(s.edited, s.Template), g.names)
	w.printf("func %s(scope cdk.Scope, id string) *cdk.Stack {\n", function)
	w.printf("stack := cdk.NewStack(scope, id, %s)\n", composite("cdk.StackProps", append(w.stackProps(), s.deploymentProps()...)))
	if s.secretsFile != "" {
		if g.files["secrets.go"], err = secretsSource(); err != nil {
			return err
		}
	}
	return g.finishStack(w, s, fileName)
}

// finishStack writes the rest of a function that has made the stack, and the files of its nested stacks.
func (g *generator) finishStack(w *writer, s *Stack, fileName string) (err error) {
	for _, id := range slices.Sorted(maps.Keys(s.nested)) {
		child, entry := s.nested[id], object(s.edited.At("Resources", id))
		function, err := g.writeNested(child, entry)
		if err != nil {
			return fmt.Errorf("nested stack %s: %w", id, err)
		}
		w.constructors[id] = func() string { return w.nestedResource(function, child.ID, object(entry["Properties"])) }
	}
	w.writeAssets(s.assets)
	if err := w.writeContent(); err != nil {
		return err
	}
	w.printf("\nreturn stack\n}\n")
	g.files[fileName], err = w.source()
	return err
}
