// Package service plays the AWS services behind CloudFormation's resources.
// Every type is modelled from the schema; a model adds the identifiers that
// the schema cannot say, and a file of rules per service what that service
// refuses. There is no data plane.
package service

import (
	"maps"
	"strings"
	"sync"

	"github.com/cairn-cdk/cairn/internal/engine/cause"
	"github.com/cairn-cdk/cairn/internal/schema"
)

// A Resource is a thing in an account. It may outlive the stack that made it.
type Resource struct {
	Type, Account, Region string
	// Seed is unique to the resource. Every made-up part of it follows from Seed.
	Seed       string
	Name       string
	PhysicalID string
	// Properties are evaluated, with dynamic references resolved.
	Properties map[string]any `json:",omitempty"`
}

// A Host holds the parts of an account that have an API of their own.
type Host interface {
	// Holder returns the resource with the given Identity key, or nil.
	Holder(identityKey string) *Resource
	// Holders returns the resources that have key among their Keys.
	Holders(key string) []*Resource
	// Lose deletes a resource behind the back of its stack.
	Lose(r *Resource)
	PutParameter(region, name, kind, value string, overwrite bool) error
	DeleteParameter(region, name string)
	// PutBucket creates a bucket or, if owned is set, updates it.
	PutBucket(name, encryption, keyID string, owned bool) error
	EmptyBucket(name string)
	DeleteBucket(name string) error
}

// A model is what is particular to a type. Its strings are patterns; see expand.
type model struct {
	// name is the property that names the resource, and generated the name
	// that it gets without one.
	name, generated string
	id, arn         string
	attributes      map[string]string
	// unique is what no two resources of the type may share. It is within a
	// region unless scope says otherwise; notUnique turns the default off.
	unique string
	scope  scope

	// attribute and physicalID are for what no pattern can say.
	attribute  func(r *Resource, name string) any
	physicalID func(r *Resource) string
	// put creates r or, if old is not nil, updates it. It may refuse.
	put    func(h Host, old, r *Resource) error
	delete func(h Host, r *Resource) error
}

type scope int

const (
	perRegion scope = iota
	perAccount
	worldwide
)

const notUnique = "-"

// registry is filled on first use, since models refer back to it.
var registry struct {
	once   sync.Once
	models map[string]model
}

func models() map[string]model {
	registry.once.Do(func() {
		registry.models = map[string]model{}
		for _, service := range []func() map[string]model{
			apiModels, cloudFormationModels, computeModels, databaseModels, ec2Models, edgeModels,
			identityModels, messagingModels, s3Models, secretModels, ssmModels,
		} {
			maps.Copy(registry.models, service())
		}
	})
	return registry.models
}

func (r *Resource) model() model { return models()[r.Type] }

func (r *Resource) facts() *schema.Resource { return Facts(r.Type) }

// Facts returns the schema of a type. A type that a stored stack still uses
// after AWS has withdrawn it accepts anything.
func Facts(typeName string) *schema.Resource {
	if facts, ok := schema.Lookup(typeName); ok {
		return facts
	}
	return &schema.Resource{Type: typeName, OpenProperties: true, OpenAttributes: true}
}

// IsCustom tells whether a type is a custom resource.
func IsCustom(typeName string) bool {
	return strings.HasPrefix(typeName, "Custom::") || typeName == "AWS::CloudFormation::CustomResource"
}

// Christen gives a new resource its name and physical ID.
func (r *Resource) Christen(stackName, logicalID string) {
	if r.Name = r.text(r.nameProperty()); r.Name == "" {
		r.Name = r.generateName(stackName, logicalID)
	}
	switch m := r.model(); {
	case m.physicalID != nil:
		r.PhysicalID = m.physicalID(r)
	case m.id != "":
		r.PhysicalID = r.expand(m.id)
	default:
		r.PhysicalID = r.genericID()
	}
}

// With returns the resource as an update in place would leave it.
func (r *Resource) With(properties map[string]any) *Resource {
	updated := *r
	updated.Properties = properties
	if name := updated.text(r.nameProperty()); name != "" {
		updated.Name = name
	}
	return &updated
}

// CustomNamed tells whether the template chose the resource's name.
func (r *Resource) CustomNamed() bool { return r.text(r.nameProperty()) != "" }

// Put has the service create r or, if old is not nil, update old to r. A
// refusal changes nothing.
func Put(h Host, old, r *Resource) error {
	if put := r.model().put; put != nil {
		return put(h, old, r)
	}
	return nil
}

// Delete has the service delete r. A refusal changes nothing.
func Delete(h Host, r *Resource) error {
	if err := r.checkUnprotected(); err != nil {
		return err
	}
	if remove := r.model().delete; remove != nil {
		return remove(h, r)
	}
	return nil
}

// HasIdentifier tells whether the fields of r's primary identifier have the given values.
func (r *Resource) HasIdentifier(identifier map[string]string) bool {
	for name, value := range identifier {
		if attribute, _ := r.Attribute(name); attribute != value && r.field(name) != value && r.PhysicalID != value {
			return false
		}
	}
	return true
}

// An Identity is what no two resources may share.
type Identity struct {
	// Key is unique across accounts, regions and types. Label is for messages.
	Key, Label string
}

// Identity returns the resource's identity, if its type has one.
func (r *Resource) Identity() (Identity, bool) {
	m := r.model()
	var label string
	switch m.unique {
	case notUnique:
	case "":
		label = r.genericIdentity()
	default:
		label = r.expand(m.unique)
	}
	return Identity{identityKey(r.Type, r.Account, r.Region, label), label}, label != ""
}

func identityKey(typeName, account, region, label string) string {
	switch models()[typeName].scope {
	case worldwide:
		account, region = "", ""
	case perAccount:
		region = ""
	case perRegion:
	}
	return account + "/" + region + "/" + typeName + "/" + label
}

// AlreadyExists is the refusal of an identity that is taken.
func AlreadyExists(typeName, label string) error {
	return handlerError(cause.NameCollision, "AlreadyExists", "Resource of type '"+typeName+"' with identifier '"+label+"' already exists.")
}

// NotFound is the refusal to change a resource that has been deleted.
func NotFound(typeName, id string) error {
	return handlerError(cause.ResourceMissing, "NotFound", "Resource of type '"+typeName+"' with identifier '"+id+"' was not found.")
}

func handlerError(kind cause.Kind, code, message string) *cause.Error {
	return cause.New(kind, `Resource handler returned message: "%s" (HandlerErrorCode: %s)`, message, code)
}

// at returns the value at a path of keys, with "/" between them. Of a list it
// takes the first item.
func (r *Resource) at(path string) any {
	var value any = r.Properties
	for key := range strings.SplitSeq(path, "/") {
		if list, ok := value.([]any); ok && len(list) > 0 {
			value = list[0]
		}
		object, _ := value.(map[string]any)
		value = object[key]
	}
	return value
}

func (r *Resource) text(path string) string {
	text, _ := r.at(path).(string)
	return text
}

func (r *Resource) object(path string) map[string]any {
	object, _ := r.at(path).(map[string]any)
	return object
}
