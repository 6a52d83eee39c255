package cognito

import (
	"maps"
)

// AttributeMapping says which of a provider's attributes fills each of the pool's.
type AttributeMapping struct {
	Address, Birthdate, Email, EmailVerified, FamilyName, Fullname, Gender ProviderAttribute
	GivenName, LastUpdateTime, Locale, MiddleName, Nickname, PhoneNumber   ProviderAttribute
	PreferredUsername, ProfilePage, ProfilePicture, Timezone, Website      ProviderAttribute
	// Custom is keyed by the attribute's whole name, such as "custom:tenant".
	Custom map[string]ProviderAttribute
}

func (m AttributeMapping) render() map[string]string {
	all := map[string]ProviderAttribute{
		"address": m.Address, "birthdate": m.Birthdate, "email": m.Email, "email_verified": m.EmailVerified, "family_name": m.FamilyName,
		"name": m.Fullname, "gender": m.Gender, "given_name": m.GivenName, "updated_at": m.LastUpdateTime, "locale": m.Locale,
		"middle_name": m.MiddleName, "nickname": m.Nickname, "phone_number": m.PhoneNumber, "preferred_username": m.PreferredUsername,
		"profile": m.ProfilePage, "picture": m.ProfilePicture, "zoneinfo": m.Timezone, "website": m.Website,
	}
	maps.Copy(all, m.Custom)
	mapping := map[string]string{}
	for name, attribute := range all {
		if attribute != "" {
			mapping[name] = string(attribute)
		}
	}
	if len(mapping) == 0 {
		return nil
	}
	return mapping
}

// ProviderAttribute is the name of an attribute at a provider. For one that has no constant, convert its name.
type ProviderAttribute string

// The attributes of the social providers.
const (
	ProviderAttributeAmazonUserID        ProviderAttribute = "user_id"
	ProviderAttributeAmazonEmail         ProviderAttribute = "email"
	ProviderAttributeAmazonName          ProviderAttribute = "name"
	ProviderAttributeAmazonPostalCode    ProviderAttribute = "postal_code"
	ProviderAttributeAppleEmail          ProviderAttribute = "email"
	ProviderAttributeAppleEmailVerified  ProviderAttribute = "email_verified"
	ProviderAttributeAppleName           ProviderAttribute = "name"
	ProviderAttributeAppleFirstName      ProviderAttribute = "firstName"
	ProviderAttributeAppleLastName       ProviderAttribute = "lastName"
	ProviderAttributeFacebookID          ProviderAttribute = "id"
	ProviderAttributeFacebookBirthday    ProviderAttribute = "birthday"
	ProviderAttributeFacebookEmail       ProviderAttribute = "email"
	ProviderAttributeFacebookName        ProviderAttribute = "name"
	ProviderAttributeFacebookFirstName   ProviderAttribute = "first_name"
	ProviderAttributeFacebookLastName    ProviderAttribute = "last_name"
	ProviderAttributeFacebookMiddleName  ProviderAttribute = "middle_name"
	ProviderAttributeFacebookGender      ProviderAttribute = "gender"
	ProviderAttributeFacebookLocale      ProviderAttribute = "locale"
	ProviderAttributeGoogleNames         ProviderAttribute = "names"
	ProviderAttributeGoogleGender        ProviderAttribute = "gender"
	ProviderAttributeGoogleBirthdays     ProviderAttribute = "birthdays"
	ProviderAttributeGooglePhoneNumbers  ProviderAttribute = "phoneNumbers"
	ProviderAttributeGoogleEmail         ProviderAttribute = "email"
	ProviderAttributeGoogleEmailVerified ProviderAttribute = "email_verified"
	ProviderAttributeGoogleName          ProviderAttribute = "name"
	ProviderAttributeGooglePicture       ProviderAttribute = "picture"
	ProviderAttributeGoogleGivenName     ProviderAttribute = "given_name"
	ProviderAttributeGoogleFamilyName    ProviderAttribute = "family_name"
)
