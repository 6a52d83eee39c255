// Package kms has encryption keys and their aliases.
//
// A key's policy trusts its account, so a grant to a role of that account changes only
// the role's policy. Grants to services and to other accounts change the key's.
package kms
