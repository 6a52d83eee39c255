package cdk

import (
	"cmp"
	"fmt"
	"strings"
)

// ARNFormat says how the last part of an ARN is divided.
type ARNFormat int

// The formats of ARNs, after "arn:partition:service:region:account:".
const (
	ARNFormatSlashResourceName              ARNFormat = iota // resource/name
	ARNFormatColonResourceName                               // resource:name
	ARNFormatNoResourceName                                  // resource
	ARNFormatSlashResourceSlashResourceName                  // /resource/name
)

// ARN is an ARN in parts. Any of them may be a token.
type ARN struct {
	// Partition, Region and Account are the stack's if empty. Use [Empty] for an
	// ARN that has no region or account, as those of S3 and IAM.
	Partition string
	Region    string
	Account   string
	// Service is a namespace such as "s3". It is required.
	Service string
	// Resource is a type such as "table", or the name if the format has no type. It is required.
	Resource string
	// ResourceName follows Resource, if it is set.
	ResourceName string
	// Format is resource/name if zero.
	Format ARNFormat
}

// FormatARN puts an ARN together.
func (s *Stack) FormatARN(arn ARN) string {
	if arn.Service == "" || arn.Resource == "" {
		s.node.fail(MissingProperty, "an ARN needs Service and Resource", "Set both.")
	}
	part := func(given, fallback string) string {
		if given == Empty {
			return ""
		}
		return cmp.Or(given, fallback)
	}
	text := "arn:" + cmp.Or(arn.Partition, s.Partition()) + ":" + arn.Service + ":" + part(arn.Region, s.Region()) + ":" + part(arn.Account, s.Account()) + ":"
	if arn.Format == ARNFormatSlashResourceSlashResourceName {
		text += "/"
	}
	switch {
	case arn.ResourceName == "":
		return text + arn.Resource
	case arn.Format == ARNFormatColonResourceName:
		return text + arn.Resource + ":" + part(arn.ResourceName, "")
	}
	return text + arn.Resource + "/" + part(arn.ResourceName, "")
}

// SplitARN takes an ARN apart. A missing region or account reads as [Empty], so
// that [Stack.FormatARN] gives the ARN back.
//
// If the ARN is a token, so are the parts, and ResourceName ends at the next
// separator; [Stack.ExtractResourceName] gives all of it.
func (s *Stack) SplitARN(arn string, format ARNFormat) ARN {
	parts, ok := s.arnParts(arn)
	if !ok {
		return splitDeferredARN(arn, format)
	}
	result := ARN{Partition: parts[1], Service: parts[2], Region: cmp.Or(parts[3], Empty), Account: cmp.Or(parts[4], Empty)}
	rest, slashed := parts[5], false
	separators := ":"
	if format != ARNFormatNoResourceName {
		rest, slashed = strings.CutPrefix(rest, "/")
		separators = ":/"
	}
	i := strings.IndexAny(rest, separators)
	switch {
	case i < 0:
		result.Resource, result.Format = rest, ARNFormatNoResourceName
	case rest[i] == ':':
		result.Resource, result.ResourceName, result.Format = rest[:i], rest[i+1:], ARNFormatColonResourceName
	default:
		result.Resource, result.ResourceName = rest[:i], rest[i+1:]
	}
	if slashed {
		result.Format = ARNFormatSlashResourceSlashResourceName
	}
	return result
}

// arnParts returns the six parts of an ARN, unless only deployment can find them.
func (s *Stack) arnParts(arn string) ([]string, bool) {
	parts := strings.SplitN(arn, ":", 6)
	if len(parts) == 6 && parts[0] == "arn" && parts[1] != "" && parts[2] != "" && parts[5] != "" {
		return parts, true
	}
	if IsUnresolved(arn) {
		return nil, false
	}
	s.node.fail(InvalidValue, fmt.Sprintf("%q is no ARN", arn), "An ARN reads arn:partition:service:region:account:resource.")
	return []string{"arn", "aws", invalid, "", "", invalid + "/" + invalid}, true
}

func splitDeferredARN(arn string, format ARNFormat) ARN {
	parts := FnSplitN(":", arn, 7)
	result := ARN{Partition: parts[1], Service: parts[2], Region: parts[3], Account: parts[4], Resource: parts[5], Format: format}
	switch format {
	case ARNFormatColonResourceName:
		result.ResourceName = parts[6]
	case ARNFormatSlashResourceName:
		last := FnSplitN("/", parts[5], 2)
		result.Resource, result.ResourceName = last[0], last[1]
	case ARNFormatSlashResourceSlashResourceName:
		last := FnSplitN("/", parts[5], 3)
		result.Resource, result.ResourceName = last[1], last[2]
	}
	return result
}

// ExtractResourceName returns all that follows "resourceType/" in an ARN that may
// be a token, further slashes included.
func (s *Stack) ExtractResourceName(arn, resourceType string) string {
	parts, ok := s.arnParts(arn)
	if !ok {
		return FnSelect(1, FnSplit(":"+resourceType+"/", arn))
	}
	name, found := strings.CutPrefix(parts[5], resourceType+"/")
	if !found && parts[2] != invalid {
		s.node.fail(InvalidValue, fmt.Sprintf("%q is not the ARN of a %s", s.node.app.describe(arn), resourceType),
			fmt.Sprintf("Its last part must read %s/NAME.", resourceType))
	}
	return name
}
