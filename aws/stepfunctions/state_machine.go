package stepfunctions

import (
	"cmp"
	"time"

	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/asl"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnstepfunctions"
)

// StateMachineType says how executions run and are billed.
type StateMachineType string

// The types of state machine.
const (
	StateMachineTypeStandard StateMachineType = "STANDARD" // up to a year, with a history
	StateMachineTypeExpress  StateMachineType = "EXPRESS"  // up to five minutes, at a high rate
)

const (
	servicePrincipal = iam.ServicePrincipal("states.amazonaws.com")
	maxNameLength    = 80
)

// StateMachineProps configures a [StateMachine].
type StateMachineProps struct {
	// DefinitionBody is required.
	DefinitionBody DefinitionBody
	// DefinitionSubstitutions holds the value of each ${Name} in the definition.
	DefinitionSubstitutions map[string]string
	// StateMachineName is chosen by CloudFormation if empty.
	StateMachineName string
	// StateMachineType is [StateMachineTypeStandard] if empty.
	StateMachineType StateMachineType
	// QueryLanguage is that of the states that name none. If empty, it is JSONPath.
	// Like Comment and Timeout, it applies only to a definition from a chain.
	QueryLanguage QueryLanguage
	// Comment describes the state machine.
	Comment string
	// Timeout limits an execution, in whole seconds. If 0, only the type does.
	Timeout time.Duration
	// Role is what the state machine runs as. If nil, one is made.
	Role *iam.Role
	// Logs are off if zero.
	Logs LogOptions
	// TracingEnabled sends traces to X-Ray. If nil, none are sent.
	TracingEnabled *bool
	// EncryptionConfiguration uses a key of AWS if zero. With your own key, set StateMachineName too.
	EncryptionConfiguration EncryptionConfiguration
	// RemovalPolicy is [cdk.RemovalPolicyDestroy] if empty.
	RemovalPolicy cdk.RemovalPolicy
}

// StateMachine is a workflow, of this app or imported.
type StateMachine struct {
	cdk.Construct
	// l1 and role are nil if the state machine is imported.
	l1        *cfnstepfunctions.StateMachine
	role      *iam.Role
	env       cdk.Environment
	arn, name string
	kind      StateMachineType
	language  QueryLanguage
}

// NewStateMachine adds a state machine. It reads the states now: later changes to them have no effect.
func NewStateMachine(scope cdk.Scope, id string, props StateMachineProps) *StateMachine {
	m := &StateMachine{role: props.Role, kind: cmp.Or(props.StateMachineType, StateMachineTypeStandard), language: props.QueryLanguage}
	cdk.Register(m, scope, id)
	m.env = l2.Env(m)
	l2.Matches(m, "StateMachineName", props.StateMachineName, `^[\w+!@.()='-]{1,80}$`, "at most 80 letters, digits and any of +!@.()-=_'")
	if m.role == nil {
		stack := cdk.StackOf(m)
		m.role = iam.NewRole(m, "Role", iam.RoleProps{AssumedBy: iam.PrincipalWithConditions{Principal: servicePrincipal, Conditions: iam.Conditions{
			"StringEquals": {"aws:SourceAccount": stack.Account()},
			"ArnLike":      {"aws:SourceArn": stack.FormatARN(cdk.ARN{Service: "states", Resource: "stateMachine:*"})},
		}}})
	}

	name := cdk.NewPhysicalName(m, props.StateMachineName)
	l1 := cfnstepfunctions.StateMachineProps{
		StateMachineName:        name.Property(),
		StateMachineType:        l2.OneOf(m, "StateMachineType", props.StateMachineType, StateMachineTypeStandard, StateMachineTypeExpress),
		RoleArn:                 m.role.ARN(),
		EncryptionConfiguration: props.EncryptionConfiguration.render(m),
	}
	if props.DefinitionSubstitutions != nil {
		l1.DefinitionSubstitutions = map[string]any{}
		for key, value := range props.DefinitionSubstitutions {
			l1.DefinitionSubstitutions[key] = value
		}
	}
	states := m.define(props, &l1)
	if key := props.EncryptionConfiguration.key; key != nil {
		m.allowKey(key, l1.StateMachineName, props.Logs.Destination != nil && props.Logs.Level != LogLevelOff)
	}
	l1.LoggingConfiguration, l1.TracingConfiguration = m.logging(props.Logs), m.tracing(props.TracingEnabled)

	m.l1 = cfnstepfunctions.NewStateMachine(m, "Resource", l1)
	m.l1.ApplyRemovalPolicy(cmp.Or(props.RemovalPolicy, cdk.RemovalPolicyDestroy))
	m.l1.Node().AddDependency(m.role)
	m.name = name.Name(m.l1.AttrName())
	m.arn = name.Derived(m.l1.Ref(), func(name string) string { return formatARN(m, "stateMachine", name) })
	m.allowDistributedMaps(states)
	return m
}

func formatARN(scope cdk.Scope, kind, name string) string {
	return cdk.StackOf(scope).FormatARN(cdk.ARN{Service: "states", Resource: kind, ResourceName: name, Format: cdk.ARNFormatColonResourceName})
}

// StateMachineFromARN imports a state machine.
func StateMachineFromARN(scope cdk.Scope, id, arn string) *StateMachine {
	m := &StateMachine{arn: arn}
	cdk.Register(m, scope, id)
	parts := cdk.StackOf(m).SplitARN(arn, cdk.ARNFormatColonResourceName)
	m.env, m.name = l2.EnvOfARN(m, parts), parts.ResourceName
	return m
}

// StateMachineFromName imports a state machine of the stack's account and region.
func StateMachineFromName(scope cdk.Scope, id, name string) *StateMachine {
	m := StateMachineFromARN(scope, id, formatARN(scope, "stateMachine", name))
	l2.Required(m, "the name", name)
	m.name = name
	return m
}

// L1 returns the CloudFormation resource, or nil if the state machine is imported.
func (m *StateMachine) L1() *cfnstepfunctions.StateMachine { return m.l1 }

// ARN returns the state machine's ARN.
func (m *StateMachine) ARN() string { return m.arn }

// Name returns the state machine's name.
func (m *StateMachine) Name() string { return m.name }

// Env returns the state machine's account and region.
func (m *StateMachine) Env() cdk.Environment { return m.env }

// Type returns the state machine's type, or "" if it is imported.
func (m *StateMachine) Type() StateMachineType { return m.kind }

// Role returns what the state machine runs as, or nil if it is imported.
func (m *StateMachine) Role() *iam.Role { return m.role }

// RevisionID returns a token that changes with the definition and the configuration.
// An imported state machine has none.
func (m *StateMachine) RevisionID() string {
	if m.l1 == nil {
		return asl.Mistake("the revision of an imported state machine is not known", "Read it where the state machine is defined.")
	}
	return m.l1.AttrStateMachineRevisionId()
}

// GrantPrincipal returns the role. That of an imported state machine is not known, so a grant to it only warns.
func (m *StateMachine) GrantPrincipal() iam.Principal {
	if m.role == nil {
		return iam.UnknownPrincipal{Resource: m}
	}
	return m.role
}

// AddToRolePolicy allows the state machine something more.
func (m *StateMachine) AddToRolePolicy(statement iam.PolicyStatement) {
	if l2.Owned(m, m.role, "AddToRolePolicy") {
		m.role.AddToPrincipalPolicy(statement)
	}
}

// ApplyRemovalPolicy says what becomes of the state machine when it leaves its stack.
func (m *StateMachine) ApplyRemovalPolicy(policy cdk.RemovalPolicy) {
	l2.ApplyRemovalPolicy(m, m.l1, policy)
}
