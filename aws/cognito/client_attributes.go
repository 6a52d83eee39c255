package cognito

import (
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
)

// ClientAttributes is a set of attributes that a client may read or write. The zero value is empty.
type ClientAttributes struct {
	names []string
}

// StandardAttributesMask selects standard attributes.
type StandardAttributesMask struct {
	Address, Birthdate, Email, EmailVerified, FamilyName, Fullname, Gender, GivenName bool
	LastUpdateTime, Locale, MiddleName, Nickname, PhoneNumber, PhoneNumberVerified    bool
	PreferredUsername, ProfilePage, ProfilePicture, Timezone, Website                 bool
}

// WithStandardAttributes returns the set with those added.
func (c ClientAttributes) WithStandardAttributes(m StandardAttributesMask) ClientAttributes {
	return c.with(chosen(
		choice{m.Address, "address"}, choice{m.Birthdate, "birthdate"}, choice{m.Email, "email"}, choice{m.EmailVerified, "email_verified"},
		choice{m.FamilyName, "family_name"}, choice{m.Fullname, "name"}, choice{m.Gender, "gender"}, choice{m.GivenName, "given_name"},
		choice{m.LastUpdateTime, "updated_at"}, choice{m.Locale, "locale"}, choice{m.MiddleName, "middle_name"}, choice{m.Nickname, "nickname"},
		choice{m.PhoneNumber, "phone_number"}, choice{m.PhoneNumberVerified, "phone_number_verified"}, choice{m.PreferredUsername, "preferred_username"},
		choice{m.ProfilePage, "profile"}, choice{m.ProfilePicture, "picture"}, choice{m.Timezone, "zoneinfo"}, choice{m.Website, "website"},
	))
}

// WithCustomAttributes returns the set with those added. The prefix "custom:" may be left out.
func (c ClientAttributes) WithCustomAttributes(names ...string) ClientAttributes {
	return c.with(l2.Map(names, func(name string) string { return "custom:" + strings.TrimPrefix(name, "custom:") }))
}

func (c ClientAttributes) with(names []string) ClientAttributes {
	all := slices.Concat(c.names, names)
	slices.Sort(all)
	return ClientAttributes{slices.Compact(all)}
}

// Attributes returns the names, sorted.
func (c ClientAttributes) Attributes() []string { return slices.Clone(c.names) }
