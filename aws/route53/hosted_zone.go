package route53

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/aws/ec2"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnroute53"
)

// HostedZone holds the records of a domain. It is public or private, of this app or imported.
type HostedZone struct {
	cdk.Construct
	// l1 is nil if the zone is imported.
	l1       *cfnroute53.HostedZone
	id, name string
	// byID is set if the zone was imported without its name.
	byID        bool
	public      bool
	nameServers []string
	signingKey  *KeySigningKey
}

// HostedZoneProps describes a zone that is public unless it has a VPC.
type HostedZoneProps struct {
	// ZoneName is the domain, such as "example.com". It is required.
	ZoneName string
	// AddTrailingDot ends the name in the template with a dot. If nil, it is true.
	AddTrailingDot *bool
	// Comment is shown beside the zone in the console.
	Comment string
	// QueryLogsLogGroupARN is a log group in us-east-1 that receives the zone's queries.
	// If empty, they are not logged.
	QueryLogsLogGroupARN string
	// VPCs make the zone private, so that it answers only within them.
	VPCs []*ec2.VPC
}

// PublicHostedZoneProps describes a zone that answers the internet.
type PublicHostedZoneProps struct {
	// ZoneName is the domain, such as "example.com". It is required.
	ZoneName string
	// AddTrailingDot, Comment and QueryLogsLogGroupARN are as in [HostedZoneProps].
	AddTrailingDot                *bool
	Comment, QueryLogsLogGroupARN string
	// CAAAmazon adds a record that lets only Amazon issue certificates for the domain.
	CAAAmazon bool
	// AcceleratedRecoveryEnabled keeps the records changeable while us-east-1 is down.
	// If nil, it is off.
	AcceleratedRecoveryEnabled *bool
}

// NewHostedZone adds a zone.
func NewHostedZone(scope cdk.Scope, id string, props HostedZoneProps) *HostedZone {
	z := &HostedZone{name: props.ZoneName}
	cdk.Register(z, scope, id)
	if l2.Required(z, "ZoneName", z.name) {
		checkDomainName(z, "ZoneName", z.name)
	}
	l1 := cfnroute53.HostedZoneProps{Name: z.name}
	if l2.Or(props.AddTrailingDot, true) {
		l1.Name = withDot(z.name)
	}
	if props.Comment != "" {
		l1.HostedZoneConfig = &cfnroute53.HostedZone_HostedZoneConfig{Comment: props.Comment}
	}
	if props.QueryLogsLogGroupARN != "" {
		l1.QueryLoggingConfig = &cfnroute53.HostedZone_QueryLoggingConfig{CloudWatchLogsLogGroupArn: props.QueryLogsLogGroupARN}
	}
	z.l1 = cfnroute53.NewHostedZone(z, "Resource", l1)
	z.id, z.nameServers = z.l1.Ref(), z.l1.AttrNameServers()
	for _, vpc := range props.VPCs {
		z.AddVPC(vpc)
	}
	return z
}

// NewPublicHostedZone adds a zone that answers the internet.
func NewPublicHostedZone(scope cdk.Scope, id string, props PublicHostedZoneProps) *HostedZone {
	z := NewHostedZone(scope, id, HostedZoneProps{
		ZoneName: props.ZoneName, AddTrailingDot: props.AddTrailingDot, Comment: props.Comment, QueryLogsLogGroupARN: props.QueryLogsLogGroupARN,
	})
	z.public = true
	if props.AcceleratedRecoveryEnabled != nil {
		z.l1.Props.HostedZoneFeatures = &cfnroute53.HostedZone_HostedZoneFeatures{EnableAcceleratedRecovery: l2.Copy(props.AcceleratedRecoveryEnabled)}
	}
	if props.CAAAmazon {
		NewCAAAmazonRecord(z, "CaaAmazon", CAAAmazonRecordProps{Zone: z})
	}
	return z
}

func checkDomainName(scope cdk.Scope, prop, name string) bool {
	if cdk.IsUnresolved(name) {
		return true
	}
	switch {
	case len(name) > 255:
		l2.Fail(scope, fmt.Sprintf("%s has %d bytes", prop, len(name)), "Give at most 255.")
	case slices.ContainsFunc(strings.Split(name, "."), func(label string) bool { return len(label) > 63 }):
		l2.Fail(scope, fmt.Sprintf("%s %q has a label of over 63 bytes", prop, name), "Shorten the parts between the dots.")
	case strings.ContainsFunc(name, func(r rune) bool { return r <= ' ' || r > '~' }):
		l2.Fail(scope, fmt.Sprintf("%s %q has a space or a character that is not printable ASCII", prop, name), "Write an international name in Punycode.")
	default:
		return true
	}
	return false
}

func withDot(name string) string { return strings.TrimSuffix(name, ".") + "." }

// L1 returns the CloudFormation resource, or nil if the zone is imported.
func (z *HostedZone) L1() *cfnroute53.HostedZone { return z.l1 }

// ID returns the zone's ID, such as "Z0123456789ABCDEFGHIJ".
func (z *HostedZone) ID() string { return z.id }

// ARN returns the zone's ARN.
func (z *HostedZone) ARN() string {
	return "arn:" + cdk.StackOf(z).Partition() + ":route53:::hostedzone/" + z.id
}

// Name returns the zone's domain. Asking a zone that was imported by its ID alone is a mistake.
func (z *HostedZone) Name() string {
	if z.byID {
		l2.Fail(z, "the zone's name is needed, but it was imported by its ID alone", "Import it with HostedZoneFromAttributes or HostedZoneFromLookup.")
	}
	return z.name
}

// NameServers returns the servers that answer for the zone, as a token. It is nil if the
// zone is imported. A private zone has none, and a template that asks for them fails to deploy.
func (z *HostedZone) NameServers() []string { return slices.Clone(z.nameServers) }

// ApplyRemovalPolicy says what becomes of the zone when it leaves its stack.
func (z *HostedZone) ApplyRemovalPolicy(policy cdk.RemovalPolicy) {
	l2.ApplyRemovalPolicy(z, z.l1, policy)
}

// qualify returns a record's whole name, with its final dot.
func (z *HostedZone) qualify(name string) string {
	if strings.HasSuffix(name, ".") {
		return name
	}
	domain := strings.TrimSuffix(z.Name(), ".")
	switch {
	case name == "":
		return domain + "."
	case name == domain || strings.HasSuffix(name, "."+domain):
		return name + "."
	}
	return name + "." + domain + "."
}
