package cdk

import (
	"cmp"
	"fmt"
	"strings"
)

// Stage groups stacks that are deployed together, so that one set of stacks can
// be made several times, as for dev and prod. No reference or dependency can
// lead out of a stage.
type Stage struct {
	Construct
	name   string
	env    Environment
	parent *Stage
}

// StageProps configures a [Stage].
type StageProps struct {
	// Env is the default account and region of the stage's stacks. Fields left
	// empty are those of the enclosing stage.
	Env Environment
	// StageName begins the names of the stage's stacks. If empty, it is the ID.
	StageName string
	// PermissionsBoundary is put on every role and user in the stage. If zero, it is
	// that of the enclosing stage or the context, if any.
	PermissionsBoundary PermissionsBoundary
}

// NewStage adds a stage to an app or to another stage.
func NewStage(scope Scope, id string, props StageProps) *Stage {
	s := &Stage{name: cmp.Or(props.StageName, id), env: props.Env}
	Register(s, scope, id)
	s.parent = s.node.stage
	s.node.stage, s.node.stack = s, nil
	if s.parent != nil {
		s.name = s.parent.name + "-" + s.name
		s.env = s.env.or(s.parent.env)
	}
	props.PermissionsBoundary.applyTo(s.node)
	if id != "" && (!isLetter(rune(id[0])) || len(id) < 2 || keepOnly(id, "-_.") != id) {
		s.node.fail(InvalidID, fmt.Sprintf("%q cannot be the ID of a stage", id),
			`Use two or more letters, digits, "-", "_" and ".", starting with a letter.`)
	}
	return s
}

// StageOf returns the nearest stage at or above a construct, or nil.
func StageOf(scope Scope) *Stage { return scope.Node().stage }

// Name returns the stage's name, after those of the stages around it.
func (s *Stage) Name() string { return s.name }

// Env returns the default account and region of the stage's stacks.
func (s *Stage) Env() Environment { return s.env }

func (s *Stage) artifactID() string {
	return "assembly-" + fileSafe(strings.ReplaceAll(s.node.path, "/", "-"))
}

// directory is the stage's folder within the cloud assembly; "" for no stage.
func (s *Stage) directory() string {
	if s == nil {
		return ""
	}
	return s.parent.directory() + s.artifactID() + "/"
}
