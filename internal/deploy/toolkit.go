package deploy

import (
	"cmp"
	"context"
	_ "embed"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/cloudformation/types"

	"github.com/cairn-cdk/cairn/assembly"
	"github.com/cairn-cdk/cairn/internal/template"
)

//go:embed bootstrap.yaml
var bootstrapTemplate string

// BootstrapTemplate returns the template of the bootstrap stack, as YAML.
func BootstrapTemplate() string { return bootstrapTemplate }

// Toolkit holds the settings of a bootstrap stack. One that is left out keeps its
// deployed value.
type Toolkit struct {
	Qualifier string
	// StackName defaults to CDKToolkit, or CDKToolkit-QUALIFIER beside another.
	StackName string
	// Trust and TrustForLookup add accounts; Untrust takes them out of both.
	Trust, TrustForLookup, Untrust []string
	// ExecutionPolicies replace the managed policies that deployments run with.
	ExecutionPolicies     []string
	TerminationProtection *bool
}

var (
	qualifierForm = regexp.MustCompile(`^[A-Za-z0-9_-]{1,10}$`)
	accountForm   = regexp.MustCompile(`^\d{12}$`)
	policyForm    = regexp.MustCompile(`^arn:[a-z-]+:iam::(aws|\d{12}):policy/[^\s,]+$`)
	// namingQualifier is what both S3 and ECR take in a name.
	namingQualifier = regexp.MustCompile(`^[a-z0-9]+(-[a-z0-9]+)*$`)
)

// Check finds mistakes in the settings themselves.
func (k Toolkit) Check() error {
	var errs []error
	if k.Qualifier != "" && !qualifierForm.MatchString(k.Qualifier) {
		errs = append(errs, fmt.Errorf("%q cannot be a qualifier\nUse up to 10 letters, digits, hyphens and underscores.", k.Qualifier))
	}
	if k.StackName != "" {
		errs = append(errs, newStack(&assembly.Stack{Name: k.StackName}).checkName())
	}
	for _, account := range slices.Concat(k.Trust, k.TrustForLookup, k.Untrust) {
		if !accountForm.MatchString(account) {
			errs = append(errs, fmt.Errorf("%q is not an account ID, which has 12 digits", account))
		}
	}
	for _, policy := range k.ExecutionPolicies {
		if !policyForm.MatchString(policy) {
			errs = append(errs, fmt.Errorf("%q is not the ARN of a managed policy, such as arn:aws:iam::aws:policy/PowerUserAccess", policy))
		}
	}
	return inputError(errs...)
}

// Bootstrap creates or updates the bootstrap stack of each environment, with the
// caller's own credentials. It leaves alone one that is newer or customised.
func (t *Target) Bootstrap(ctx context.Context, envs []assembly.Environment, k Toolkit, opts Options) ([]Result, error) {
	if err := k.Check(); err != nil {
		return nil, err
	}
	r := &run{Target: t, Options: opts}
	var tasks []*task
	for _, env := range envs {
		env = t.resolve(env)
		if slices.ContainsFunc(tasks, func(t *task) bool { return t.Environment == env }) {
			continue
		}
		s, leave, err := r.planToolkit(ctx, env, k)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", env, err)
		}
		if len(envs) > 1 {
			s.DisplayName = env.Account + "/" + env.Region + "/" + s.Name
		}
		tasks = append(tasks, &task{
			Result: Result{Stack: s.DisplayName, Name: s.Name, Environment: env, Outcome: Unchanged},
			do: func(result *Result) error {
				if leave {
					return nil
				}
				return r.deploy(ctx, s, result)
			},
		})
	}
	return r.schedule(ctx, tasks)
}

// planToolkit returns the bootstrap stack that env should have, and whether to
// leave the deployed one as it is.
func (r *run) planToolkit(ctx context.Context, env assembly.Environment, k Toolkit) (s *Stack, leave bool, err error) {
	session, err := r.session(ctx, env, assembly.AssumeRole{})
	if err != nil {
		return nil, false, err
	}
	name, deployed, err := r.findToolkit(ctx, session, k)
	if err != nil {
		return nil, false, err
	}
	if deployed == nil && !r.local() && k.Qualifier != "" && !namingQualifier.MatchString(k.Qualifier) {
		return nil, false, inputError(fmt.Errorf("the qualifier %q cannot be part of the names of a bucket and a repository\n"+
			"Use lower-case letters and digits, with single hyphens between them.", k.Qualifier))
	}
	s = newStack(&assembly.Stack{DisplayName: name, Name: name})
	s.Properties.TerminationProtection = k.TerminationProtection
	s.Adopts = true // The bucket outlives a bootstrap stack that was destroyed.
	s.body = bootstrapTemplate
	if s.template, err = template.Parse([]byte(s.body)); err != nil {
		return nil, false, err
	}
	previous := deployedParameters(deployed)
	if s.parameters, err = k.changes(previous); err != nil || deployed == nil {
		return s, false, err
	}

	asked := len(s.parameters) > 0 || k.TerminationProtection != nil && *k.TerminationProtection != aws.ToBool(deployed.EnableTerminationProtection)
	members, err := session.ownMembers(ctx, aws.ToString(deployed.StackId))
	if err != nil {
		return nil, false, err
	}
	switch why := notOursToReplace(deployed, members, s.template); {
	case why != "" && asked:
		return nil, false, fmt.Errorf("%s %s, so cairn does not change it\nUse the tool or the template that made it.", name, why)
	case why != "":
		r.warn(name, "it %s, so it is left as it is", why)
		return s, true, nil
	}
	current := output(deployed, "BootstrapVersion") == s.template.Outputs["BootstrapVersion"].Value
	return s, current && !asked && !busy(deployed) && !isFailed(string(deployed.StackStatus)), nil
}

// findToolkit returns the stack that has the qualifier, or else a free name for it.
// Giving a stack another qualifier would take the roles from under its apps.
func (r *run) findToolkit(ctx context.Context, s *session, k Toolkit) (name string, _ *types.Stack, _ error) {
	names := []string{cmp.Or(k.StackName, bootstrapStackName)}
	if k.StackName == "" && k.Qualifier != "" {
		names = append(names, bootstrapStackName+"-"+strings.ReplaceAll(k.Qualifier, "_", "-"))
		// Locally the plain name is kept for the usual qualifier, which any app may need.
		if r.local() && k.Qualifier != defaultQualifier {
			slices.Reverse(names)
		}
	}
	for _, candidate := range names {
		stack, err := s.describe(ctx, candidate)
		switch {
		case err != nil:
			return "", nil, err
		case !established(stack):
			name = cmp.Or(name, candidate)
		case k.Qualifier == "" || k.Qualifier == cmp.Or(deployedParameters(stack)["Qualifier"], defaultQualifier):
			return candidate, stack, nil
		}
	}
	if name == "" {
		return "", nil, inputError(fmt.Errorf("%s has another qualifier than %s\nPass --toolkit-stack-name with a new name.", names[0], k.Qualifier))
	}
	return name, nil, nil
}

// changes returns the parameters that are to differ from their previous values.
func (k Toolkit) changes(previous map[string]string) (map[string]string, error) {
	trusting := func(key string, added []string) string {
		accounts := strings.FieldsFunc(previous[key], func(r rune) bool { return r == ',' || r == ' ' })
		for _, account := range added {
			if !slices.Contains(accounts, account) {
				accounts = append(accounts, account)
			}
		}
		return strings.Join(slices.DeleteFunc(accounts, func(a string) bool { return slices.Contains(k.Untrust, a) }), ",")
	}
	values := map[string]string{
		"Qualifier":                       cmp.Or(k.Qualifier, previous["Qualifier"]),
		"TrustedAccounts":                 trusting("TrustedAccounts", k.Trust),
		"TrustedAccountsForLookup":        trusting("TrustedAccountsForLookup", k.TrustForLookup),
		"CloudFormationExecutionPolicies": cmp.Or(strings.Join(k.ExecutionPolicies, ","), previous["CloudFormationExecutionPolicies"]),
	}
	if len(k.Trust) > 0 && values["CloudFormationExecutionPolicies"] == "" {
		return nil, inputError(errors.New("--trust needs --cloudformation-execution-policies, which say what that account may deploy\n" +
			"For full access, pass arn:aws:iam::aws:policy/AdministratorAccess."))
	}
	maps.DeleteFunc(values, func(key, value string) bool { return value == previous[key] })
	return values, nil
}

// notOursToReplace says what our template would take away from a deployed stack,
// or returns "".
func notOursToReplace(deployed *types.Stack, members []member, ours *template.Template) string {
	version, err := strconv.Atoi(output(deployed, "BootstrapVersion"))
	if err != nil {
		return "has no bootstrap version"
	}
	if ourVersion, _ := strconv.Atoi(fmt.Sprint(ours.Outputs["BootstrapVersion"].Value)); version > ourVersion {
		return fmt.Sprintf("has version %d, which is newer than cairn's %d", version, ourVersion)
	}
	previous := deployedParameters(deployed)
	if variant, set := previous["BootstrapVariant"]; set && variant != aws.ToString(ours.Parameters["BootstrapVariant"].Default) {
		return fmt.Sprintf("is of the variant %q", variant)
	}
	for _, key := range slices.Sorted(maps.Keys(previous)) {
		if ours.Parameters[key] == nil {
			return "has a parameter of its own, " + key
		}
	}
	for _, m := range members {
		if ours.Resources[m.LogicalID] == nil {
			return "has a resource of its own, " + m.LogicalID
		}
	}
	return ""
}
