package engine_test

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/cairn-cdk/cairn/internal/engine"
	"github.com/cairn-cdk/cairn/internal/engine/cause"
	"github.com/cairn-cdk/cairn/internal/server"
)

func simCheck(t rapid.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func simOpen(t testing.TB, dir string, options engine.Options) *engine.Engine {
	e, err := engine.Open(dir, options)
	simCheck(t, err)
	t.Cleanup(func() { simCheck(t, e.Close()) })
	return e
}

func simEnv(e *engine.Engine) *engine.Environment {
	return e.Environment(server.DefaultAccount, "us-east-1")
}

func simStatus(t rapid.TB, env *engine.Environment, stack string) engine.Status {
	out, err := env.DescribeStacks(engine.DescribeStacksInput{StackName: stack})
	simCheck(t, err)
	return out.Stacks[0].StackStatus
}

// A simAccount is what an account holds, as each service reports it.
type simAccount struct {
	Resources []engine.Resource
	// Named has the parameters' values and the buckets, by physical ID.
	Named   map[string]string
	Exports []engine.Export
}

func simSnapshot(t rapid.TB, env *engine.Environment) simAccount {
	resources, err1 := env.Resources()
	exports, err2 := env.ListExports(engine.ListExportsInput{})
	buckets, err3 := env.ListBuckets()
	simCheck(t, errors.Join(err1, err2, err3))
	a := simAccount{resources, map[string]string{}, exports.Exports}
	for _, b := range buckets {
		a.Named[b.Name] = "bucket"
	}
	for in := (engine.GetParametersByPathInput{Path: "/", Recursive: true}); ; {
		page, err := env.GetParametersByPath(in)
		simCheck(t, err)
		for _, p := range page.Parameters {
			a.Named[p.Name] = p.Value
		}
		if in.NextToken = page.NextToken; in.NextToken == "" {
			return a
		}
	}
}

// simKinds has a type for each logical ID, with the property whose change replaces it.
var simKinds = []struct{ typeName, nameProperty string }{
	{"AWS::SQS::Queue", "QueueName"},
	{"AWS::SSM::Parameter", "Name"},
	{"AWS::S3::Bucket", "BucketName"},
	{"AWS::SNS::Topic", "TopicName"},
	{"AWS::SSM::Parameter", "Name"},
	{"AWS::SQS::Queue", "QueueName"},
}

type simResource struct {
	Name, Value                         string
	Refers                              int
	DeletionPolicy, UpdateReplacePolicy string
}

// A simTemplate has its resources by their index in simKinds.
type simTemplate map[int]simResource

// edited adds, changes or removes some resources.
func (s simTemplate) edited(t *rapid.T) simTemplate {
	s = maps.Clone(s)
	for range rapid.IntRange(1, 5).Draw(t, "edits") {
		i := rapid.IntRange(0, len(simKinds)-1).Draw(t, "resource")
		r := s[i]
		switch rapid.SampledFrom([]string{"value", "name", "reference", "policy", "remove"}).Draw(t, "edit") {
		case "value":
			r.Value += "v"
		case "name": // Few names, so that some collide.
			r.Name = rapid.SampledFrom([]string{"one", "two", "three", ""}).Draw(t, "name")
		case "reference":
			r.Refers = rapid.IntRange(0, i).Draw(t, "refers")
		case "policy":
			r.DeletionPolicy = rapid.SampledFrom([]string{"Retain", "RetainExceptOnCreate", ""}).Draw(t, "on deletion")
			r.UpdateReplacePolicy = rapid.SampledFrom([]string{"Retain", ""}).Draw(t, "on replacement")
		case "remove":
			if len(s) > 1 {
				delete(s, i)
				continue
			}
		}
		s[i] = r
	}
	return s
}

func (s simTemplate) body() string {
	type object = map[string]any
	resources, outputs := object{}, object{}
	for i, r := range s {
		id, kind := fmt.Sprint("R", i), simKinds[i]
		text := "v" + r.Value
		if _, ok := s[r.Refers]; ok && r.Refers < i {
			text += fmt.Sprintf("-${R%d}", r.Refers)
		}
		properties := object{"Tags": []object{{"Key": "k", "Value": object{"Fn::Sub": text}}}}
		if kind.typeName == "AWS::SSM::Parameter" {
			properties = object{"Type": "String", "Value": object{"Fn::Sub": text}}
		}
		resource := object{"Type": kind.typeName, "Properties": properties}
		if r.Name != "" {
			properties[kind.nameProperty] = r.Name + "-" + strings.ToLower(kind.nameProperty)
		}
		if r.DeletionPolicy != "" {
			resource["DeletionPolicy"] = r.DeletionPolicy
		}
		if r.UpdateReplacePolicy != "" {
			resource["UpdateReplacePolicy"] = r.UpdateReplacePolicy
		}
		resources[id] = resource
		outputs[id] = object{"Value": object{"Ref": id}, "Export": object{"Name": id}}
	}
	data, _ := json.Marshal(object{"Resources": resources, "Outputs": outputs})
	return string(data)
}

// withoutRetained leaves out the new resources that the template told a rollback to keep,
// and those that its cleanup says it could not delete.
func (a simAccount) withoutRetained(before simAccount, s simTemplate, status engine.Status, failures []engine.Failure) simAccount {
	a.Resources = slices.DeleteFunc(a.Resources, func(r engine.Resource) bool {
		spec := s[int(r.LogicalID[1]-'0')]
		existed := slices.ContainsFunc(before.Resources, func(old engine.Resource) bool { return old.PhysicalID == r.PhysicalID })
		reported := slices.ContainsFunc(failures, func(f engine.Failure) bool { return f.Kind == cause.LeftBehind && f.LogicalID == r.LogicalID })
		// After ROLLBACK_FAILED it is a delete, and no rollback, that meets the resource.
		retained := spec.DeletionPolicy == "Retain" || spec.DeletionPolicy == "RetainExceptOnCreate" && status == engine.RollbackFailed
		if existed || r.StackID != "" || !retained && !reported {
			return false
		}
		delete(a.Named, r.PhysicalID)
		return true
	})
	if len(a.Resources) == 0 {
		a.Resources = nil
	}
	return a
}

// simAttempt deploys a template under random faults, and takes the stack out of any
// failed state. It returns the status, or "" if there was nothing to update.
func simAttempt(t *rapid.T, env *engine.Environment, s simTemplate, create bool) engine.Status {
	for range rapid.IntRange(0, 4).Draw(t, "faults") {
		simCheck(t, env.InjectFault(engine.Fault{
			StackName: "S",
			LogicalID: fmt.Sprint("R", rapid.SampledFrom(slices.Sorted(maps.Keys(s))).Draw(t, "victim")),
			Action:    rapid.SampledFrom([]engine.Action{engine.ActionUpdate, engine.ActionCreate, engine.ActionDelete}).Draw(t, "action"),
			After:     rapid.IntRange(0, 1).Draw(t, "after"),
		}))
	}
	disable := rapid.IntRange(0, 3).Draw(t, "disable rollback") == 3
	var err error
	if create {
		_, err = env.CreateStack(engine.CreateStackInput{StackName: "S", TemplateBody: s.body(), DisableRollback: &disable})
	} else {
		_, err = env.UpdateStack(engine.UpdateStackInput{StackName: "S", TemplateBody: s.body(), DisableRollback: disable})
	}
	if err != nil && err.Error() == "No updates are to be performed." {
		return ""
	}
	for {
		simCheck(t, err)
		switch status := simStatus(t, env, "S"); status {
		case engine.CreateFailed, engine.UpdateFailed:
			_, err = env.RollbackStack(engine.RollbackStackInput{StackName: "S"})
		case engine.UpdateRollbackFailed:
			_, err = env.ContinueUpdateRollback(engine.ContinueUpdateRollbackInput{StackName: "S"})
		case engine.RollbackComplete, engine.RollbackFailed:
			simDelete(t, env)
			return status
		default:
			return status
		}
	}
}

// simDelete tries again until the faults are used up.
func simDelete(t *rapid.T, env *engine.Environment) {
	for range 2*len(simKinds) + 1 {
		_, err := env.DeleteStack(engine.DeleteStackInput{StackName: "S"})
		simCheck(t, err)
		if _, err := env.DescribeStacks(engine.DescribeStacksInput{StackName: "S"}); err != nil {
			return
		}
	}
	t.Fatal("the stack cannot be deleted")
}

func TestRollbackLeavesTheAccountAsItWas(t *testing.T) {
	if flag.Lookup("rapid.seed").Value.String() == "0" {
		simCheck(t, flag.Set("rapid.seed", "1"))
	}
	seen := map[engine.Status]int{}
	rapid.Check(t, func(t *rapid.T) {
		env := simEnv(engine.NewMemory(engine.Options{}))
		deployed := simTemplate{}
		for range 8 {
			next, before := deployed.edited(t), simSnapshot(t, env)
			status := simAttempt(t, env, next, len(deployed) == 0)
			seen[status]++
			var failures []engine.Failure
			if out, err := env.DescribeStacks(engine.DescribeStacksInput{StackName: "S"}); err == nil {
				failures = out.Stacks[0].Failures
			}
			if status == engine.CreateComplete || status == engine.UpdateComplete {
				deployed = next
			} else if diff := cmp.Diff(before, simSnapshot(t, env).withoutRetained(before, next, status, failures)); diff != "" {
				t.Fatalf("from %s\nto %s\n%s left the account changed (-before +after):\n%s", deployed.body(), next.body(), status, diff)
			}
		}
		simDelete(t, env)
		for _, r := range simSnapshot(t, env).Resources {
			if r.StackID != "" {
				t.Fatalf("%s belongs to a deleted stack", r.PhysicalID)
			}
		}
	})
	if seen[engine.RollbackComplete] == 0 || seen[engine.UpdateRollbackComplete] == 0 {
		t.Errorf("outcomes = %v, want rollbacks of both kinds", seen)
	}
	t.Log(seen)
}
