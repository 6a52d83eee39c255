package cdk

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/internal/token"
)

// mostTakes bounds the calls remembered for one reference.
const mostTakes = 4

// reference is the Ref or an attribute of an element, or a pseudo-parameter of one stack.
type reference struct {
	node *Node
	// target is nil for a pseudo-parameter.
	target *element
	// attribute is "" for the Ref, or the pseudo-parameter's name.
	attribute string
	marker    string
	local     any // the intrinsic function, once logical IDs are final
	// liftedFrom is the value in a nested stack that this output of it carries.
	liftedFrom *reference
	// portable, if set, stands in for the reference in other accounts and regions.
	portable *portableValue
	// takes are the latest calls that asked for it: one of them closed a cycle.
	takes []callSite
}

type references []*reference

// take returns the token for a reference, which is the same each time.
func (rs *references) take(n *Node, target *element, attribute string) string {
	i := slices.IndexFunc(*rs, func(r *reference) bool { return r.attribute == attribute })
	if i < 0 {
		ref := &reference{node: n, target: target, attribute: attribute}
		ref.marker = n.storeNamed("."+attribute, ref)
		i, *rs = len(*rs), append(*rs, ref)
	}
	ref := (*rs)[i]
	// An L2's constructor takes attributes at once, for its own use.
	if byConstructor := n.ownedByL2 && n.serial == n.app.constructs; !n.app.rendering && !byConstructor {
		var site callSite
		site.capture()
		if !slices.Contains(ref.takes, site) {
			ref.takes = append(ref.takes[max(len(ref.takes)-mostTakes+1, 0):], site)
		}
	}
	return ref.marker
}

func (ref *reference) stack() *Stack {
	if ref.target != nil {
		return ref.target.stack
	}
	return ref.node.stack
}

func (ref *reference) name() string { return cmp.Or(ref.attribute, "Ref") }

func (ref *reference) String() string { return "the " + ref.name() + " of " + ref.node.path }

// intrinsic returns the reference as its own stack writes it.
func (ref *reference) intrinsic() any {
	if ref.local != nil {
		return ref.local
	}
	var call any
	switch {
	case ref.target == nil:
		call = Object{{"Ref", ref.attribute}}
	case ref.attribute == "":
		call = Object{{"Ref", ref.target.logicalID()}}
	default:
		call = Object{{"Fn::GetAtt", []any{ref.target.logicalID(), ref.resolvedAttribute()}}}
	}
	if ref.target != nil && ref.target.finalID != "" {
		ref.local = call
	}
	return call
}

func (ref *reference) resolvedAttribute() any {
	if isPlainText(ref.attribute) {
		return ref.attribute
	}
	return newResolver(ref.node).resolveTokens(ref.attribute)
}

// use is the place where a reference is read.
type use struct {
	node     *Node
	property string
	site     *callSite
}

// describe says which property made a use, and at which line.
func (u use) describe(ref *reference) Related {
	message := fmt.Sprintf("%s uses %s", u.node.path, ref)
	if u.property != "" {
		message += " in " + u.property
	}
	if u.site != nil {
		return Related{u.node.siteOr(*u.site), message}
	}
	// What is younger than its user cannot have come through the user's constructor.
	if ref.node.serial > u.node.serial {
		for _, site := range slices.Backward(ref.takes) {
			if position := u.node.app.positionOf(site); position.File != "" {
				return Related{position, message}
			}
		}
	}
	return Related{u.node.position(), message}
}

func (r *resolver) resolveReference(ref *reference) any {
	if ref.portable != nil && ref.portable.needed(r) {
		return r.resolveString(ref.portable.text(r))
	}
	if !r.app.rendering || r.stack == nil {
		return ref.intrinsic()
	}
	switch {
	case ref.node.removed:
		r.failAt(InvalidReference, fmt.Sprintf("uses %s, which was removed from the app", ref), "Keep the construct, or stop using it.")
		return invalid
	case ref.stack() == r.stack, ref.node.stack == nil:
		return ref.intrinsic()
	}
	key := linkKey{ref, cmp.Or(r.strength, strengthOf(ref.node, r.node)), r.wantList}
	if p, ok := ref.node.self.(*Parameter); ok {
		key.list = p.isList()
	}
	text, ok := r.stack.links[key]
	if !ok {
		var problem *linkError
		if text, problem = r.stack.link(key, use{r.node, r.path.String(), r.site}); problem != nil {
			r.failAt(InvalidReference, fmt.Sprintf("uses %s, %s", ref, problem.message), problem.fix)
			return invalid
		}
		if r.stack.links == nil {
			r.stack.links = map[linkKey]string{}
		}
		r.stack.links[key] = text
	}
	wantList := r.wantList
	r.wantList = false
	result := r.plain(text)
	r.wantList = wantList
	return result
}

// ReferenceStrength says how a value gets from one stack to another. The default
// is the context's "@aws-cdk/core:defaultCrossStackReferences": weak for a new
// project, and strong without that flag.
type ReferenceStrength string

// The strengths of references.
const (
	// ReferenceStrengthStrong exports the value. CloudFormation then refuses to
	// change or remove it while it is in use.
	ReferenceStrengthStrong ReferenceStrength = "strong"
	// ReferenceStrengthWeak reads the value from an output. It may change, and the
	// reader does not notice until it is next deployed.
	ReferenceStrengthWeak ReferenceStrength = "weak"
	// ReferenceStrengthBoth reads weakly, but keeps the export. Deploy it once on
	// the way from strong to weak.
	ReferenceStrengthBoth ReferenceStrength = "both"
)

const strengthFix = `Use "strong", "weak" or "both".`

func (s ReferenceStrength) valid() bool {
	return s == ReferenceStrengthStrong || s == ReferenceStrengthWeak || s == ReferenceStrengthBoth
}

// CrossStackReferences sets the strength of the references into or out of a scope.
type CrossStackReferences struct {
	node *Node
}

// CrossStackReferencesOf returns the references of a construct and all below it.
func CrossStackReferencesOf(scope Scope) CrossStackReferences {
	return CrossStackReferences{scope.Node()}
}

// Produce sets the strength with which other stacks refer to the scope's
// resources. It takes precedence over [CrossStackReferences.Consume].
func (c CrossStackReferences) Produce(strength ReferenceStrength) {
	c.node.extra().produces = c.checked(strength)
}

// Consume sets the strength with which the scope refers to other stacks.
func (c CrossStackReferences) Consume(strength ReferenceStrength) {
	c.node.extra().consumes = c.checked(strength)
}

func (c CrossStackReferences) checked(strength ReferenceStrength) ReferenceStrength {
	if !strength.valid() {
		c.node.fail(InvalidValue, fmt.Sprintf("%q is no reference strength", strength), strengthFix)
		return ""
	}
	return strength
}

// ConsumeReference returns a token for value whose references to other stacks have
// this strength, whatever is set elsewhere.
func ConsumeReference(value string, strength ReferenceStrength) string {
	if !strength.valid() {
		return mistake(fmt.Sprintf("%q is no reference strength", strength), strengthFix)
	}
	return token.Make(token.Strength, token.Escape(string(strength)+" "+value))
}

// ConsumeListReference is [ConsumeReference] for a list.
func ConsumeListReference(list []string, strength ReferenceStrength) []string {
	if text, ok := listToken(list); ok {
		return AsList(ConsumeReference(text, strength))
	}
	list = slices.Clone(list)
	for i, item := range list {
		list[i] = ConsumeReference(item, strength)
	}
	return list
}

func (r *resolver) resolveWithStrength(body string) any {
	strength, text, _ := strings.Cut(token.Unescape(body), " ")
	outer := r.strength
	r.strength = ReferenceStrength(strength)
	result := r.resolveString(text)
	r.strength = outer
	return result
}

func strengthOf(producer, consumer *Node) ReferenceStrength {
	for n := producer; n != nil; n = n.parent {
		if n.extras != nil && n.extras.produces != "" {
			return n.extras.produces
		}
	}
	for n := consumer; n != nil; n = n.parent {
		if n.extras != nil && n.extras.consumes != "" {
			return n.extras.consumes
		}
	}
	value := consumer.Context(flagCrossStackReferences)
	text, _ := value.(string)
	if strength := ReferenceStrength(text); strength.valid() {
		return strength
	}
	if value != nil {
		consumer.app.report(consumer.app.node, Diagnostic{Code: InvalidContext,
			Message: fmt.Sprintf("the flag %q is %v", flagCrossStackReferences, value), Fix: strengthFix})
	}
	return ReferenceStrengthStrong
}
