package convert

import (
	"maps"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/assembly"
)

// A mainWriter writes main.go, which puts each stack in its place in the tree.
type mainWriter struct {
	*file
	functions map[*Stack]string
	stacks    map[string]*Stack // by path
	// named has the paths that need a variable, and made the variable of each construct that is written.
	named     map[string]bool
	made      map[string]string
	variables namespace
}

func (g *generator) mainSource(stacks []*Stack) ([]byte, error) {
	m := mainWriter{file: newFile(), functions: g.functions, stacks: map[string]*Stack{},
		named: map[string]bool{}, made: map[string]string{}, variables: maps.Clone(g.names.declared)}
	for _, s := range stacks {
		m.stacks[s.path()] = s
		for i := range s.scopes {
			m.named[scopePath(s.scopes[:i+1])] = true
		}
		for _, on := range s.waitsFor() {
			m.named[s.path()], m.named[on.DisplayName] = true, true
		}
	}
	m.printf("func main() {\napp := %s.NewApp(cdk.AppProps{})\n", m.use("cdk"))
	for _, s := range stacks {
		m.construct(append(slices.Clip(s.scopes), scope{id: s.ID}))
	}
	gap := "\n"
	for _, s := range stacks {
		for _, on := range s.waitsFor() {
			m.printf("%s%s.AddDependency(%s, \"\")\n", gap, m.made[s.path()], m.made[on.DisplayName])
			gap = ""
		}
	}
	m.printf("app.Run()\n}\n")
	return m.source()
}

func (s *Stack) waitsFor() []*assembly.Stack {
	if s.artifact == nil {
		return nil
	}
	return s.artifact.Dependencies
}

func scopePath(scopes []scope) string {
	ids := make([]string, len(scopes))
	for i, s := range scopes {
		ids[i] = s.id
	}
	return strings.Join(ids, "/")
}

// construct writes the last of scopes once, after those above it, and returns its variable.
func (m *mainWriter) construct(scopes []scope) string {
	if len(scopes) == 0 {
		return "app"
	}
	path, last := scopePath(scopes), scopes[len(scopes)-1]
	if variable, ok := m.made[path]; ok {
		return variable
	}
	parent := m.construct(scopes[:len(scopes)-1])
	if m.made[path] = ""; m.named[path] {
		m.made[path] = m.variables.claim(lowerCamel(path), lowerCamel(path)+"Scope")
		m.printf("%s := ", m.made[path])
	}
	switch s := m.stacks[path]; {
	case s != nil:
		m.printf("%s(%s, %s)\n", m.functions[s], parent, quote(last.id))
	case last.stage:
		m.printf("cdk.NewStage(%s, %s, cdk.StageProps{})\n", parent, quote(last.id))
	default:
		m.printf("cdk.NewConstruct(%s, %s)\n", parent, quote(last.id))
	}
	return m.made[path]
}
