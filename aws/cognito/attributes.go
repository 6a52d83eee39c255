package cognito

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfncognito"
)

// StandardAttributeName is an attribute that every pool has, under its name in OpenID Connect.
type StandardAttributeName string

// The standard attributes.
const (
	StandardAttributeAddress           StandardAttributeName = "address"
	StandardAttributeBirthdate         StandardAttributeName = "birthdate"
	StandardAttributeEmail             StandardAttributeName = "email"
	StandardAttributeFamilyName        StandardAttributeName = "family_name"
	StandardAttributeFullname          StandardAttributeName = "name"
	StandardAttributeGender            StandardAttributeName = "gender"
	StandardAttributeGivenName         StandardAttributeName = "given_name"
	StandardAttributeLastUpdateTime    StandardAttributeName = "updated_at"
	StandardAttributeLocale            StandardAttributeName = "locale"
	StandardAttributeMiddleName        StandardAttributeName = "middle_name"
	StandardAttributeNickname          StandardAttributeName = "nickname"
	StandardAttributePhoneNumber       StandardAttributeName = "phone_number"
	StandardAttributePreferredUsername StandardAttributeName = "preferred_username"
	StandardAttributeProfilePage       StandardAttributeName = "profile"
	StandardAttributeProfilePicture    StandardAttributeName = "picture"
	StandardAttributeTimezone          StandardAttributeName = "zoneinfo"
	StandardAttributeWebsite           StandardAttributeName = "website"
)

// StandardAttribute configures an attribute that every pool has.
type StandardAttribute struct {
	Name StandardAttributeName
	// Required makes users give it when they sign up.
	Required bool
	// Mutable lets it change afterwards. If nil, it is true.
	Mutable *bool
}

// CustomAttribute is a [StringAttribute], [NumberAttribute], [BooleanAttribute] or
// [DateTimeAttribute]. Each has a Name, to which Cognito adds "custom:", and can change
// after it is first set only if Mutable is true.
type CustomAttribute interface {
	render(scope cdk.Scope) cfncognito.UserPool_SchemaAttribute
}

// StringAttribute is a custom attribute that holds text.
type StringAttribute struct {
	Name string
	// MinLen is 0 if nil.
	MinLen *int
	// MaxLen is at most 2,048, which it is if 0.
	MaxLen  int
	Mutable *bool
}

// NumberAttribute is a custom attribute that holds a number.
type NumberAttribute struct {
	Name string
	// Min and Max set no bound if nil.
	Min, Max *int
	Mutable  *bool
}

// BooleanAttribute is a custom attribute that is true or false.
type BooleanAttribute struct {
	Name    string
	Mutable *bool
}

// DateTimeAttribute is a custom attribute that holds a time.
type DateTimeAttribute struct {
	Name    string
	Mutable *bool
}

func customAttribute(name, dataType string, mutable *bool) cfncognito.UserPool_SchemaAttribute {
	return cfncognito.UserPool_SchemaAttribute{Name: name, AttributeDataType: dataType, Mutable: l2.Copy(mutable)}
}

func (a StringAttribute) render(scope cdk.Scope) cfncognito.UserPool_SchemaAttribute {
	const longest = 2048
	attribute, least := customAttribute(a.Name, "String", a.Mutable), l2.Or(a.MinLen, 0)
	l2.Between(scope, "the MinLen of "+a.Name, least, 0, longest)
	l2.Between(scope, "the MaxLen of "+a.Name, a.MaxLen, 0, longest)
	if least != 0 || a.MaxLen != 0 {
		attribute.StringAttributeConstraints = &cfncognito.UserPool_StringAttributeConstraints{MinLength: bound(scope, a.MinLen), MaxLength: bound(scope, l2.Optional(a.MaxLen))}
	}
	return attribute
}

func (a NumberAttribute) render(scope cdk.Scope) cfncognito.UserPool_SchemaAttribute {
	attribute := customAttribute(a.Name, "Number", a.Mutable)
	// aws-cdk-lib writes a bound of 0 only beside another, and a deployed pool's schema cannot change.
	if l2.Or(a.Min, 0) != 0 || l2.Or(a.Max, 0) != 0 {
		attribute.NumberAttributeConstraints = &cfncognito.UserPool_NumberAttributeConstraints{MinValue: bound(scope, a.Min), MaxValue: bound(scope, a.Max)}
	}
	return attribute
}

func (a BooleanAttribute) render(cdk.Scope) cfncognito.UserPool_SchemaAttribute {
	return customAttribute(a.Name, "Boolean", a.Mutable)
}

func (a DateTimeAttribute) render(cdk.Scope) cfncognito.UserPool_SchemaAttribute {
	return customAttribute(a.Name, "DateTime", a.Mutable)
}

func bound(scope cdk.Scope, n *int) string {
	switch {
	case n == nil:
		return ""
	case cdk.IsUnresolved(*n):
		return cdk.AsString(scope, *n)
	}
	return strconv.Itoa(*n)
}

func renderSchema(scope cdk.Scope, standard []StandardAttribute, custom []CustomAttribute) []cfncognito.UserPool_SchemaAttribute {
	var schema []cfncognito.UserPool_SchemaAttribute
	add := func(a cfncognito.UserPool_SchemaAttribute) {
		same := func(old cfncognito.UserPool_SchemaAttribute) bool {
			return old.Name == a.Name && (old.AttributeDataType == "") == (a.AttributeDataType == "")
		}
		if l2.Required(scope, "an attribute's Name", a.Name) && slices.ContainsFunc(schema, same) {
			l2.Fail(scope, fmt.Sprintf("the attribute %q is listed twice", a.Name), "List it once.")
		}
		schema = append(schema, a)
	}
	for _, a := range standard {
		add(cfncognito.UserPool_SchemaAttribute{Name: string(a.Name), Required: new(a.Required), Mutable: new(l2.Or(a.Mutable, true))})
	}
	for _, a := range custom {
		if l2.Required(scope, "each of CustomAttributes", a) {
			add(a.render(scope))
		}
	}
	return schema
}
