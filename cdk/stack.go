package cdk

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
)

const (
	maxStackNameLength   = 128
	maxDescriptionLength = 1024
)

// Stack is one CloudFormation stack, or a nested one: the unit of deployment.
type Stack struct {
	Construct
	props      StackProps
	name       string
	artifactID string
	env        Environment
	nesting    *nesting // nil for a top-level stack
	tags       tagSet
	transforms []string
	metadata   Object
	renames    []*rename
	exports    []func()
	pseudo     references
	needs      []stackDependency
	links      map[linkKey]string
	assets     assetSet
	// transformList writes a single transform as a list, as the CDK does once a function needs one.
	transformList bool

	// Synthesis fills these in.
	rendered     []*element
	template     Object
	encoded      []byte
	templateHash string
	graph        *resourceGraph

	overrides, resolvedOverrides []override
}

// StackProps configures a [Stack].
type StackProps struct {
	// Env is where the stack is deployed. Fields left empty are those of the
	// stage, or else are chosen at deployment.
	Env Environment
	// StackName is the name in CloudFormation. If empty, it comes from the ID,
	// after the stage's name.
	StackName string
	// Description describes the stack, in at most 1,024 bytes.
	Description string
	// Tags are set on the stack, and CloudFormation passes them on to most of its
	// resources. They cannot hold tokens.
	Tags map[string]string
	// ParameterValues are what cairn deploys the stack's parameters with, by logical
	// ID, unless its command line gives others. They cannot hold tokens, and are
	// written to the cloud assembly.
	ParameterValues map[string]string
	// CrossRegionReferences has the stack read the names and ARNs of L2 constructs in
	// other regions by reference. Without it, those constructs need fixed names.
	CrossRegionReferences bool
	// PermissionsBoundary is put on every role and user in the stack. If zero, it is
	// that of the stage or the context, if any.
	PermissionsBoundary PermissionsBoundary
	// TerminationProtection makes CloudFormation refuse to delete the stack.
	TerminationProtection bool
	// NotificationARNs are SNS topics that receive the stack's events. If nil,
	// the topics of the deployed stack are left as they are.
	NotificationARNs []string
	// Synthesizer says which bootstrap resources deploy the stack. If zero, it is
	// the app's default.
	Synthesizer Synthesizer
	// TemplateFormatVersion is the template's AWSTemplateFormatVersion. If empty,
	// none is written.
	TemplateFormatVersion string
	// SuppressTemplateIndentation writes the template on one line, which helps a
	// large one to stay below CloudFormation's limit of 1 MB.
	SuppressTemplateIndentation bool
}

// NewStack adds a stack to an app or a stage. An empty ID stands for "Default".
func NewStack(scope Scope, id string, props StackProps) *Stack {
	props.NotificationARNs = slices.Clone(props.NotificationARNs)
	props.ParameterValues = maps.Clone(props.ParameterValues)
	s := &Stack{props: props, env: props.Env.known()}
	Register(s, scope, cmp.Or(id, hiddenID))
	n := s.node
	n.stack = s
	if n.stage != nil {
		s.env = s.env.or(n.stage.env.known())
	}
	s.name = cmp.Or(props.StackName, s.generatedName())
	s.artifactID = fileSafe(stackNameFrom("", n.idsBelow(n.app.node)))
	s.props.Synthesizer = cmp.Or(props.Synthesizer, n.app.props.DefaultStackSynthesizer).withDefaults(n)
	for _, key := range slices.Sorted(maps.Keys(props.Tags)) {
		s.AddStackTag(key, props.Tags[key])
	}
	props.PermissionsBoundary.applyTo(n)
	s.checkProps()
	return s
}

func (s *Stack) generatedName() string {
	n := s.node
	if n.stage == nil {
		return stackNameFrom("", n.idsBelow(n.app.node))
	}
	ids, prefix := n.idsBelow(n.stage.node), n.stage.name+"-"
	if n.enabled(flagPrefixInUniqueNames) {
		return stackNameFrom(prefix, ids)
	}
	return prefix + stackNameFrom("", ids)
}

func stackNameFrom(prefix string, ids []string) string {
	if len(ids) == 1 && len(prefix+ids[0]) <= maxStackNameLength {
		return prefix + ids[0]
	}
	return uniqueName(prefix, ids, UniqueNameOptions{MaxLength: maxStackNameLength})
}

func (s *Stack) checkProps() {
	n := s.node
	if !s.Nested() && !IsUnresolved(n.id) && !strings.HasSuffix(n.id, fmt.Sprintf(" (%d)", n.serial)) &&
		(s.name == "" || len(s.name) > maxStackNameLength || !isLetter(rune(s.name[0])) || keepOnly(s.name, "-") != s.name) {
		n.fail(InvalidValue, fmt.Sprintf("%q cannot be the name of a stack", n.app.describe(s.name)),
			"Use at most 128 letters, digits and hyphens, starting with a letter, in the ID or in StackName.")
	}
	if len(s.props.Description) > maxDescriptionLength {
		n.fail(InvalidValue, fmt.Sprintf("Description has %d bytes", len(s.props.Description)), "CloudFormation allows 1,024. Shorten it.")
	}
	if IsUnresolved(fmt.Sprint(s.props.ParameterValues)) {
		n.fail(InvalidValue, "ParameterValues holds a token", "The values are needed before the stack exists. Give them as text.")
	}
	if !s.Nested() && IsUnresolved(s.props.NotificationARNs) {
		n.fail(InvalidValue, "NotificationARNs holds a token", "The topics are needed before the stack exists. Give their ARNs as text.")
	}
}

// StackOf returns the nearest stack at or above a construct. It is a mistake
// if there is none.
func StackOf(scope Scope) *Stack {
	n := scope.Node()
	if n.stack != nil {
		return n.stack
	}
	if !n.failed && (n.parent == nil || !n.parent.failed) {
		n.fail(WrongScope, "the construct is not in a stack", "Create it with a stack, or a construct within one, as its scope.")
	}
	n.failed = true
	// A stand-in outside the tree lets the caller go on.
	s := &Stack{name: "Missing"}
	s.node = &Node{self: s, app: n.app, stack: s, parent: n.parent, id: n.id, path: n.path, depth: n.depth, failed: true}
	s.props.Synthesizer = Synthesizer{}.withDefaults(n)
	return s
}

// Name returns the stack's name in CloudFormation. A nested stack's is a token.
func (s *Stack) Name() string {
	if s.Nested() {
		return s.nesting.seenFrom(AWSStackName, FnSelect(1, FnSplit("/", s.nesting.resource.Ref())))
	}
	return s.name
}

// StackID returns a token for the stack's ID, which is its ARN.
func (s *Stack) StackID() string {
	if s.Nested() {
		return s.nesting.seenFrom(AWSStackID, s.nesting.resource.Ref())
	}
	return s.pseudo.take(s.node, nil, "AWS::StackId")
}

// NotificationARNs returns a token for the topics that receive the stack's events.
func (s *Stack) NotificationARNs() []string {
	return AsList(s.pseudo.take(s.node, nil, "AWS::NotificationARNs"))
}

// Account returns the stack's account, or a token if it is chosen at deployment.
func (s *Stack) Account() string { return cmp.Or(s.env.Account, AWSAccountID) }

// Region returns the stack's region, or a token if it is chosen at deployment.
func (s *Stack) Region() string { return cmp.Or(s.env.Region, AWSRegion) }

// Partition returns the stack's partition, such as "aws", or a token if its
// region does not tell.
func (s *Stack) Partition() string {
	if s.env.Region == "" || !s.node.enabled(flagPartitionLiterals) {
		return AWSPartition
	}
	return cmp.Or(partitionOf(s.env.Region), AWSPartition)
}

// URLSuffix returns a token for the domain of the stack's partition, such as "amazonaws.com".
func (s *Stack) URLSuffix() string { return AWSURLSuffix }

// AddTransform makes CloudFormation run a transform or macro on the template.
func (s *Stack) AddTransform(transform string) {
	if !slices.Contains(s.transforms, transform) {
		s.transforms = append(s.transforms, transform)
	}
}

// AddMetadata sets a JSON value in the template's Metadata section.
func (s *Stack) AddMetadata(key string, value any) { s.metadata = s.metadata.With(key, value) }

// SetDescription replaces [StackProps.Description].
func (s *Stack) SetDescription(description string) {
	s.props.Description = description
	s.checkProps()
}

// SetTemplateFormatVersion replaces [StackProps.TemplateFormatVersion].
func (s *Stack) SetTemplateFormatVersion(version string) { s.props.TemplateFormatVersion = version }

// AddStackTag sets a tag on the stack itself. To tag its resources in the
// template, use [TagsOf].
func (s *Stack) AddStackTag(key, value string) {
	switch {
	case s.Nested():
		s.nesting.resource.tags.set(tag{key: key, value: value, priority: inlineTagPriority})
	case IsUnresolved(key) || IsUnresolved(value):
		s.node.fail(InvalidValue, fmt.Sprintf("the stack tag %q holds a token", s.node.app.describe(key)),
			"A stack's tags are needed before it exists. Use fixed text, or tag its resources with cdk.TagsOf.")
	default:
		s.tags.set(tag{key: key, value: value, priority: inlineTagPriority})
	}
}

// RemoveStackTag removes a tag that [Stack.AddStackTag] or the props set.
func (s *Stack) RemoveStackTag(key string) {
	tags := &s.tags
	if s.Nested() {
		tags = &s.nesting.resource.tags
	}
	tags.set(tag{key: key, removed: true, priority: inlineTagPriority})
}

// top returns the top-level stack that s is, or is nested in.
func (s *Stack) top() *Stack {
	for s.Nested() {
		s = s.nesting.parent
	}
	return s
}

func (s *Stack) templateFile() string {
	if s.Nested() {
		return UniqueID(s) + ".nested.template.json"
	}
	return s.artifactID + ".template.json"
}
