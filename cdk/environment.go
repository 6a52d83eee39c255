package cdk

import (
	"cmp"
	"strings"

	"github.com/cairn-cdk/cairn/assembly"
)

// Environment is the account and region that a stack is deployed to. A field
// left empty is chosen at deployment, and reads as a token until then.
type Environment struct {
	Account string
	Region  string
}

func (e Environment) or(fallback Environment) Environment {
	return Environment{cmp.Or(e.Account, fallback.Account), cmp.Or(e.Region, fallback.Region)}
}

// known drops the fields that are tokens.
func (e Environment) known() Environment {
	if IsUnresolved(e.Account) {
		e.Account = ""
	}
	if IsUnresolved(e.Region) {
		e.Region = ""
	}
	return e
}

func (e Environment) url() string {
	return "aws://" + cmp.Or(e.Account, assembly.UnknownAccount) + "/" + cmp.Or(e.Region, assembly.UnknownRegion)
}

// partitionOf returns the partition of a region, or "" if its name does not tell.
func partitionOf(region string) string {
	for _, known := range [][2]string{
		{"cn-", "aws-cn"}, {"us-gov-", "aws-us-gov"}, {"us-iso-", "aws-iso"}, {"us-isob-", "aws-iso-b"},
		{"eu-isoe-", "aws-iso-e"}, {"us-isof-", "aws-iso-f"}, {"eusc-", "aws-eusc"},
	} {
		if strings.HasPrefix(region, known[0]) {
			return known[1]
		}
	}
	if hasAnyPrefix(region, "af-", "ap-", "ca-", "eu-", "il-", "me-", "mx-", "sa-", "us-") {
		return "aws"
	}
	return ""
}
