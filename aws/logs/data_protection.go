package logs

import (
	"cmp"
	"slices"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/s3"
	"github.com/cairn-cdk/cairn/cdk"
)

// DataProtectionPolicyProps configures a [DataProtectionPolicy].
type DataProtectionPolicyProps struct {
	// Identifiers are the kinds of data to mask. At least one is required.
	Identifiers []DataIdentifier
	// Name is "data-protection-policy-cdk" if empty.
	Name string
	// Description is "cdk generated data protection policy" if empty.
	Description string
	// LogGroupAuditDestination gets a report of what was found, unless it is nil.
	LogGroupAuditDestination *LogGroup
	// S3BucketAuditDestination gets that report, unless it is nil.
	S3BucketAuditDestination *s3.Bucket
	// DeliveryStreamNameAuditDestination names a Firehose stream that gets it, unless it is empty.
	DeliveryStreamNameAuditDestination string
}

// DataProtectionPolicy masks sensitive data in a group's events.
type DataProtectionPolicy struct{ props DataProtectionPolicyProps }

// NewDataProtectionPolicy returns a policy for [LogGroupProps].
func NewDataProtectionPolicy(props DataProtectionPolicyProps) *DataProtectionPolicy {
	props.Identifiers = slices.Clone(props.Identifiers)
	return &DataProtectionPolicy{props}
}

// DataIdentifier is a kind of sensitive data: a [ManagedDataIdentifier] or a [CustomDataIdentifier].
type DataIdentifier interface {
	reference(stack *cdk.Stack) string
}

// CustomDataIdentifier is the data that a regular expression matches.
type CustomDataIdentifier struct{ Name, Regex string }

func (i CustomDataIdentifier) reference(*cdk.Stack) string { return i.Name }

func (i ManagedDataIdentifier) reference(stack *cdk.Stack) string {
	return "arn:" + stack.Partition() + ":dataprotection::aws:data-identifier/" + string(i)
}

func (p *DataProtectionPolicy) render(scope cdk.Scope) any {
	if p == nil || !l2.Required(scope, "DataProtectionPolicy.Identifiers", p.props.Identifiers) {
		return nil
	}
	type object = map[string]any
	var references []string
	custom := []object{}
	for _, identifier := range p.props.Identifiers {
		if !l2.Required(scope, "each of DataProtectionPolicy.Identifiers", identifier) {
			continue
		}
		references = append(references, identifier.reference(cdk.StackOf(scope)))
		switch i := identifier.(type) {
		case CustomDataIdentifier:
			custom = append(custom, object{"Name": i.Name, "Regex": i.Regex})
		case *CustomDataIdentifier:
			custom = append(custom, object{"Name": i.Name, "Regex": i.Regex})
		}
	}
	findings := object{}
	if group := p.props.LogGroupAuditDestination; group != nil {
		findings["CloudWatchLogs"] = object{"LogGroup": group.name}
	}
	if bucket := p.props.S3BucketAuditDestination; bucket != nil {
		findings["S3"] = object{"Bucket": bucket.Name()}
	}
	if stream := p.props.DeliveryStreamNameAuditDestination; stream != "" {
		findings["Firehose"] = object{"DeliveryStream": stream}
	}
	return object{
		"Name":          cmp.Or(p.props.Name, "data-protection-policy-cdk"),
		"Description":   cmp.Or(p.props.Description, "cdk generated data protection policy"),
		"Version":       "2021-06-01",
		"Configuration": object{"CustomDataIdentifier": custom},
		"Statement": []object{
			{"Sid": "audit-statement-cdk", "DataIdentifier": references, "Operation": object{"Audit": object{"FindingsDestination": findings}}},
			{"Sid": "redact-statement-cdk", "DataIdentifier": references, "Operation": object{"Deidentify": object{"MaskConfig": object{}}}},
		},
	}
}
