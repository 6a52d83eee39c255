package cdk

import (
	"fmt"
	"strings"
)

// GenerateNameIfNeeded is a value for a name prop such as BucketName. It leaves
// the name to CloudFormation unless a stack in another account or region uses the
// resource. Then a fixed name is made from the construct's path.
const GenerateNameIfNeeded = "^Tk9z-ethis_20prop_20cannot_20generate_20a_20name_0aGive_20a_20name_20or_20none_2e.9b39f168-z9kT^"

// PhysicalName is the name that a construct gives its resource in AWS. A stack in
// another account or region gets the resource's name and ARN as text made from it,
// in place of a reference. It is meant for construct libraries.
type PhysicalName struct {
	node      *Node
	given     string
	generated string
	// readers are rendered again if a name turns out to be needed.
	readers []*element
}

// NewPhysicalName returns the name of a construct's resource. The given name may be
// empty, a token or [GenerateNameIfNeeded].
func NewPhysicalName(scope Scope, given string) *PhysicalName {
	return &PhysicalName{node: scope.Node(), given: given}
}

// Property returns the value of the resource's name property, which is "" if
// CloudFormation is to choose.
func (p *PhysicalName) Property() string {
	if p.given != GenerateNameIfNeeded {
		return p.given
	}
	return p.node.storeNamed("physical name", resolveFunc(func(ctx *ResolveContext) any {
		if p.generated != "" {
			return p.generated
		}
		if reader, ok := ctx.Scope().(renderer); ok {
			p.readers = append(p.readers, reader.base())
		}
		return nil
	}))
}

// Name returns a token for the name: attribute in the resource's own account and
// region, and the fixed name elsewhere.
func (p *PhysicalName) Name(attribute string) string {
	return p.Derived(attribute, func(name string) string { return name })
}

// Derived is [PhysicalName.Name] for a value that follows from the name, such as an ARN.
func (p *PhysicalName) Derived(attribute string, fromName func(name string) string) string {
	portable := &portableValue{p, fromName}
	if ref := p.node.app.tokens.reference(attribute); ref != nil {
		// It stays a reference, so that it can be exported and named in messages.
		twin := *ref
		twin.portable = portable
		twin.marker = p.node.store(&twin)
		return twin.marker
	}
	return p.node.store(resolveFunc(func(ctx *ResolveContext) any {
		if portable.needed(ctx.resolver) {
			return portable.text(ctx.resolver)
		}
		return attribute
	}))
}

// portableValue is how a value reads outside its own account and region.
type portableValue struct {
	name     *PhysicalName
	fromName func(string) string
}

func (v *portableValue) needed(r *resolver) bool {
	from, to := v.name.node.stack, r.stack
	if from == nil || to == nil {
		return false
	}
	return from.env.Account != to.env.Account || from.env.Region != to.env.Region && !to.top().props.CrossRegionReferences
}

func (v *portableValue) text(r *resolver) string {
	p := v.name
	switch env := p.node.stack.env; {
	case p.given == "":
		r.failAt(InvalidReference, fmt.Sprintf("uses %s, which is in another account or region and has no fixed name", p.node.path),
			"Set its name prop, to text or to cdk.GenerateNameIfNeeded. Within one account, CrossRegionReferences on this stack does too.")
	case p.given != GenerateNameIfNeeded:
		return v.fromName(p.given)
	case env.Account == "" || env.Region == "":
		r.failAt(InvalidReference, fmt.Sprintf("uses %s, whose name cannot be generated since its stack names no account and region", p.node.path),
			"Set Env on that stack.")
	default:
		return v.fromName(p.generate())
	}
	return invalid
}

func (p *PhysicalName) generate() string {
	const stackPart, pathPart, hashPart = 25, 24, 12
	if p.generated == "" {
		stack, id := p.node.stack.top(), UniqueID(p.node.self)
		hash := hashHex([]byte(stack.name + id + stack.env.Region + stack.env.Account))
		p.generated = strings.ToLower(stack.name[:min(len(stack.name), stackPart)] + id[max(len(id)-pathPart, 0):] + hash[:hashPart])
		for _, reader := range p.readers {
			reader.enqueue()
		}
	}
	return p.generated
}
