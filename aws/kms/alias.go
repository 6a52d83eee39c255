package kms

import (
	"fmt"
	"strings"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnkms"
	"github.com/cairn-cdk/cairn/internal/token"
)

const (
	flagAliasNameRef = "@aws-cdk/aws-kms:aliasNameRef"
	aliasPrefix      = "alias/"
)

// Alias is a name for a key. It is the same type as [Key], so that it can stand
// wherever a key is taken; [Key.AliasName] tells them apart.
type Alias = Key

// aliasState is what only an alias has. Its name is the key's id.
type aliasState struct {
	// l1 is nil if the alias is imported, and target too if it was imported by name.
	l1     *cfnkms.Alias
	target *Key
}

// AliasProps configures an [Alias].
type AliasProps struct {
	// AliasName is required. "alias/" is put before it if it is missing.
	AliasName string
	// TargetKey is the key that the alias names. It is required.
	TargetKey *Key
	// RemovalPolicy is [cdk.RemovalPolicyDestroy] if empty.
	RemovalPolicy cdk.RemovalPolicy
}

// AliasAttributes describes an existing alias. Both fields are required.
type AliasAttributes struct {
	// AliasName begins with "alias/".
	AliasName      string
	AliasTargetKey *Key
}

func registerAlias(scope cdk.Scope, id string, target *Key) *Alias {
	a := &Alias{alias: &aliasState{target: target}}
	cdk.Register(a, scope, id)
	a.env = l2.Env(a)
	return a
}

func (k *Key) setAliasName(name string) {
	if k.id = name; name != "" {
		k.arn = cdk.StackOf(k).FormatARN(cdk.ARN{Service: "kms", Resource: name})
	}
}

// NewAlias adds an alias.
func NewAlias(scope cdk.Scope, id string, props AliasProps) *Alias {
	a := registerAlias(scope, id, props.TargetKey)
	name := cdk.NewPhysicalName(a, fullAliasName(a, props.AliasName))
	l1 := cfnkms.NewAlias(a, "Resource", cfnkms.AliasProps{AliasName: name.Property()})
	if a.alias.l1 = l1; l2.Required(a, "TargetKey", props.TargetKey) {
		l1.Props.TargetKeyId = props.TargetKey.arn
	}
	if cdk.FeatureEnabled(a, flagAliasNameRef) {
		a.setAliasName(name.Name(l1.Ref()))
	} else {
		a.setAliasName(name.Name(l1.Props.AliasName))
	}
	if props.RemovalPolicy != "" {
		l1.ApplyRemovalPolicy(props.RemovalPolicy)
	}
	return a
}

// fullAliasName checks a name and adds the prefix, unless a token stands where it would be.
func fullAliasName(scope cdk.Scope, name string) string {
	if before, _, _, _ := token.Cut(name); !l2.Required(scope, "AliasName", name) || before == "" {
		return name
	}
	if !strings.HasPrefix(name, aliasPrefix) {
		name = aliasPrefix + name
	}
	if strings.HasPrefix(strings.ToLower(name), aliasPrefix+"aws/") {
		l2.Fail(scope, fmt.Sprintf("AliasName begins with %q, which is kept for AWS", aliasPrefix+"aws/"), "Choose another name.")
	}
	l2.Matches(scope, "AliasName", name, `^alias/[\w:/-]{1,250}$`, `"alias/" and then 1 to 250 letters, digits and any of :/_-`)
	return name
}

// AliasFromAttributes imports an alias whose key is known. Grants go to that key.
func AliasFromAttributes(scope cdk.Scope, id string, attributes AliasAttributes) *Alias {
	a := registerAlias(scope, id, attributes.AliasTargetKey)
	l2.Required(a, "AliasName", attributes.AliasName)
	l2.Required(a, "AliasTargetKey", attributes.AliasTargetKey)
	a.setAliasName(attributes.AliasName)
	return a
}

// AliasFromName imports an alias by a name that begins with "alias/". A grant covers
// whichever key has that alias, if the flag
// "@aws-cdk/aws-kms:applyImportedAliasPermissionsToPrincipal" is set, and else nothing.
func AliasFromName(scope cdk.Scope, id, name string) *Alias {
	a := registerAlias(scope, id, nil)
	l2.Required(a, "the alias's name", name)
	a.setAliasName(name)
	return a
}

// AddAlias gives the key another name.
func (k *Key) AddAlias(name string) *Alias {
	if target := k.AliasTargetKey(); target != nil {
		return target.AddAlias(name)
	}
	if k.alias != nil {
		l2.Fail(k, "AddAlias needs the key, which an alias imported by name does not know", "Import it with AliasFromAttributes.")
		return k
	}
	id := "Alias"
	if k.aliases++; k.aliases > 1 {
		id += name
	}
	return NewAlias(k, id, AliasProps{AliasName: name, TargetKey: k})
}

// AliasName returns an alias's name, with its prefix. For a key, it is "".
func (k *Key) AliasName() string {
	if k.alias == nil {
		return ""
	}
	return k.id
}

// AliasARN returns an alias's ARN. For a key, it is "".
func (k *Key) AliasARN() string {
	if k.alias == nil {
		return ""
	}
	return k.arn
}

// AliasTargetKey returns the key that an alias names. It is nil for a key, and for
// an alias imported by name.
func (k *Key) AliasTargetKey() *Key {
	if k.alias == nil {
		return nil
	}
	return k.alias.target
}

// AliasL1 returns an alias's CloudFormation resource. It is nil for a key, and for an
// imported alias.
func (k *Key) AliasL1() *cfnkms.Alias {
	if k.alias == nil {
		return nil
	}
	return k.alias.l1
}
