// Package local deploys an app in a Go test, to an account that lives in memory.
//
// The account is cairn's local target: it follows CloudFormation's rules, but holds no data
// and runs none of the app's code. It reads no AWS configuration and opens no connection.
//
// A call that cannot do what it is asked ends the test. Those that start with Try return
// the failure of the stacks instead, and AssertSafe lets the test go on.
package local

import (
	"cmp"
	"context"
	"slices"
	"testing"

	"github.com/cairn-cdk/cairn/assembly"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/internal/deploy"
	"github.com/cairn-cdk/cairn/internal/engine"
	"github.com/cairn-cdk/cairn/internal/plan"
)

// Account holds what one test deploys, in whichever AWS accounts and regions the stacks
// name. Accounts share nothing, so parallel tests may each have one. Call its methods only
// from the goroutine of the test that made it.
type Account struct {
	t      testing.TB
	ctx    context.Context
	engine *engine.Engine
	target *deploy.Target
	// artifacts has the latest version of each stack of the apps that were deployed.
	artifacts []*assembly.Stack
	// faults wait for an app that says where their resources are.
	faults []Fault
}

// NewAccount returns an empty account, which needs no bootstrapping and ends with the test.
func NewAccount(t testing.TB) *Account {
	t.Helper()
	e := engine.NewMemory(engine.Options{})
	// The test's context ends before its cleanups, which may still use the account.
	a := &Account{t: t, ctx: context.WithoutCancel(t.Context()), engine: e, target: deploy.Local(e, "")}
	t.Cleanup(func() {
		t.Helper()
		for _, f := range a.faults {
			t.Errorf("the fault for %s had no effect\nInject it before a call that deploys or destroys.", f.Resource)
		}
		a.must(e.Close())
	})
	return a
}

// Env returns where a stack goes that names no environment: 123456789012, in us-east-1.
func (a *Account) Env() cdk.Environment { return cdk.Environment(a.target.Defaults()) }

// Deploy creates or updates the app's stacks. It does not plan first, so it loses data
// without asking. A stack that the app no longer has stays, as on AWS.
func (a *Account) Deploy(app App) {
	a.t.Helper()
	if err := a.TryDeploy(app); err != nil {
		a.t.Fatalf("the deployment failed:\n%v", err)
	}
}

// TryDeploy is [Account.Deploy] for a deployment that may fail and roll back. An app that
// cannot be synthesized or read still ends the test.
func (a *Account) TryDeploy(app App) error {
	a.t.Helper()
	return a.deploy(a.load(app, deploy.Load))
}

func (a *Account) deploy(v plan.Input) error {
	a.t.Helper()
	for _, s := range v.App.Stacks {
		a.artifacts = append(slices.DeleteFunc(a.artifacts, func(old *assembly.Stack) bool { return a.keyOf(old) == a.keyOf(s) }), s)
	}
	a.placeFaults()
	_, err := a.target.Deploy(a.ctx, v.Stacks, deploy.Options{})
	return err
}

// Destroy deletes the stacks that match, as in [App.Stacks], or with no pattern all.
// Retained resources stay in the account.
func (a *Account) Destroy(patterns ...string) {
	a.t.Helper()
	if err := a.TryDestroy(patterns...); err != nil {
		a.t.Fatalf("the stacks were not destroyed:\n%v", err)
	}
}

// TryDestroy is [Account.Destroy] for stacks that may be protected, in use, or fail to
// delete. A pattern that matches no stack of any app still ends the test.
func (a *Account) TryDestroy(patterns ...string) error {
	a.t.Helper()
	chosen, err := deploy.Select(a.artifacts, patterns)
	a.must(err)
	deployed, err := a.target.Find(a.ctx, chosen, deploy.Options{})
	a.must(err)
	a.placeFaults()
	_, err = a.target.Destroy(a.ctx, deployed, deploy.Options{})
	return err
}

// StoredParameter is a value in Parameter Store.
type StoredParameter struct {
	Name, Value string
	// Secure makes it a SecureString.
	Secure bool
	// Env says where it is. An empty field is that of [Account.Env].
	Env cdk.Environment
}

// PutParameter creates or overwrites a value, as somebody outside the app would. For
// anything else that an app expects to find, such as an export, deploy an app that makes it.
func (a *Account) PutParameter(p StoredParameter) {
	a.t.Helper()
	in := engine.PutParameterInput{Name: p.Name, Value: p.Value, Type: "String", Overwrite: true}
	if p.Secure {
		in.Type = "SecureString"
	}
	if _, err := a.in(assembly.Environment(p.Env)).PutParameter(in); err != nil {
		a.t.Fatalf("the parameter %q cannot be stored: %v", p.Name, err)
	}
}

// A stackKey identifies a stack.
type stackKey struct {
	env  assembly.Environment
	name string
}

func (a *Account) keyOf(s *assembly.Stack) stackKey {
	return stackKey{a.resolve(s.Environment), s.Name}
}

func (a *Account) resolve(env assembly.Environment) assembly.Environment {
	return assembly.Environment{Account: cmp.Or(env.Account, a.Env().Account), Region: cmp.Or(env.Region, a.Env().Region)}
}

func (a *Account) in(env assembly.Environment) *engine.Environment {
	env = a.resolve(env)
	return a.engine.Environment(env.Account, env.Region)
}

func (a *Account) must(err error) {
	a.t.Helper()
	if err != nil {
		a.t.Fatalf("%v", err)
	}
}
