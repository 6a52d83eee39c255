package route53

import "time"

// ARecordProps describes an [ARecord]. Fields without a comment are as in [RecordSetProps].
type ARecordProps struct {
	// Target is required.
	Target RecordTarget

	Zone                                       *HostedZone
	RecordName, Comment, Region, SetIdentifier string
	TTL                                        *time.Duration
	Weight                                     *int
	GeoLocation                                GeoLocation
	Failover                                   Failover
	MultiValueAnswer                           *bool
	CIDRRoutingConfig                          CIDRRoutingConfig
	HealthCheck                                *HealthCheck
}

// ARecordAttributes describes an alias of an A record. Fields without a comment are as in [RecordSetProps].
type ARecordAttributes struct {
	// TargetDNS is the whole name of an A record in the same zone. It is required.
	TargetDNS string

	Zone                                       *HostedZone
	RecordName, Comment, Region, SetIdentifier string
	TTL                                        *time.Duration
	Weight                                     *int
	GeoLocation                                GeoLocation
	Failover                                   Failover
	MultiValueAnswer                           *bool
	CIDRRoutingConfig                          CIDRRoutingConfig
	HealthCheck                                *HealthCheck
}

// AAAARecordProps describes an [AAAARecord]. Fields without a comment are as in [RecordSetProps].
type AAAARecordProps struct {
	// Target is required.
	Target RecordTarget

	Zone                                       *HostedZone
	RecordName, Comment, Region, SetIdentifier string
	TTL                                        *time.Duration
	Weight                                     *int
	GeoLocation                                GeoLocation
	Failover                                   Failover
	MultiValueAnswer                           *bool
	CIDRRoutingConfig                          CIDRRoutingConfig
	HealthCheck                                *HealthCheck
}

// CNAMERecordProps describes a [CNAMERecord]. Fields without a comment are as in [RecordSetProps].
type CNAMERecordProps struct {
	// DomainName is the name that is stood for. It is required.
	DomainName string

	Zone                                       *HostedZone
	RecordName, Comment, Region, SetIdentifier string
	TTL                                        *time.Duration
	Weight                                     *int
	GeoLocation                                GeoLocation
	Failover                                   Failover
	MultiValueAnswer                           *bool
	CIDRRoutingConfig                          CIDRRoutingConfig
	HealthCheck                                *HealthCheck
}

// TXTRecordProps describes a [TXTRecord]. Fields without a comment are as in [RecordSetProps].
type TXTRecordProps struct {
	// Values are required. They are quoted for you, and cut into pieces of 255 characters
	// unless they hold a token.
	Values []string

	Zone                                       *HostedZone
	RecordName, Comment, Region, SetIdentifier string
	TTL                                        *time.Duration
	Weight                                     *int
	GeoLocation                                GeoLocation
	Failover                                   Failover
	MultiValueAnswer                           *bool
	CIDRRoutingConfig                          CIDRRoutingConfig
	HealthCheck                                *HealthCheck
}

// MXRecordProps describes an [MXRecord]. Fields without a comment are as in [RecordSetProps].
type MXRecordProps struct {
	// Values are required.
	Values []MXRecordValue

	Zone                                       *HostedZone
	RecordName, Comment, Region, SetIdentifier string
	TTL                                        *time.Duration
	Weight                                     *int
	GeoLocation                                GeoLocation
	Failover                                   Failover
	MultiValueAnswer                           *bool
	CIDRRoutingConfig                          CIDRRoutingConfig
	HealthCheck                                *HealthCheck
}

// SRVRecordProps describes an [SRVRecord]. Fields without a comment are as in [RecordSetProps].
type SRVRecordProps struct {
	// Values are required.
	Values []SRVRecordValue

	Zone                                       *HostedZone
	RecordName, Comment, Region, SetIdentifier string
	TTL                                        *time.Duration
	Weight                                     *int
	GeoLocation                                GeoLocation
	Failover                                   Failover
	MultiValueAnswer                           *bool
	CIDRRoutingConfig                          CIDRRoutingConfig
	HealthCheck                                *HealthCheck
}

// CAARecordProps describes a [CAARecord]. Fields without a comment are as in [RecordSetProps].
type CAARecordProps struct {
	// Values are required.
	Values []CAARecordValue

	Zone                                       *HostedZone
	RecordName, Comment, Region, SetIdentifier string
	TTL                                        *time.Duration
	Weight                                     *int
	GeoLocation                                GeoLocation
	Failover                                   Failover
	MultiValueAnswer                           *bool
	CIDRRoutingConfig                          CIDRRoutingConfig
	HealthCheck                                *HealthCheck
}

// CAAAmazonRecordProps describes a [CAAAmazonRecord]. Fields without a comment are as in [RecordSetProps].
type CAAAmazonRecordProps struct {
	Zone                                       *HostedZone
	RecordName, Comment, Region, SetIdentifier string
	TTL                                        *time.Duration
	Weight                                     *int
	GeoLocation                                GeoLocation
	Failover                                   Failover
	MultiValueAnswer                           *bool
	CIDRRoutingConfig                          CIDRRoutingConfig
	HealthCheck                                *HealthCheck
}

// NSRecordProps describes an [NSRecord]. Fields without a comment are as in [RecordSetProps].
type NSRecordProps struct {
	// Values are required.
	Values []string

	Zone                                       *HostedZone
	RecordName, Comment, Region, SetIdentifier string
	TTL                                        *time.Duration
	Weight                                     *int
	GeoLocation                                GeoLocation
	Failover                                   Failover
	MultiValueAnswer                           *bool
	CIDRRoutingConfig                          CIDRRoutingConfig
	HealthCheck                                *HealthCheck
}

// DSRecordProps describes a [DSRecord]. Fields without a comment are as in [RecordSetProps].
type DSRecordProps struct {
	// Values are required.
	Values []string

	Zone                                       *HostedZone
	RecordName, Comment, Region, SetIdentifier string
	TTL                                        *time.Duration
	Weight                                     *int
	GeoLocation                                GeoLocation
	Failover                                   Failover
	MultiValueAnswer                           *bool
	CIDRRoutingConfig                          CIDRRoutingConfig
	HealthCheck                                *HealthCheck
}

// ZoneDelegationRecordProps describes a [ZoneDelegationRecord]. Fields without a comment are as in [RecordSetProps].
type ZoneDelegationRecordProps struct {
	// NameServers are required. Each gets a final dot, unless it is a token.
	NameServers []string

	Zone                                       *HostedZone
	RecordName, Comment, Region, SetIdentifier string
	TTL                                        *time.Duration
	Weight                                     *int
	GeoLocation                                GeoLocation
	Failover                                   Failover
	MultiValueAnswer                           *bool
	CIDRRoutingConfig                          CIDRRoutingConfig
	HealthCheck                                *HealthCheck
}

// SVCBRecordProps describes an [SVCBRecord]. Fields without a comment are as in [RecordSetProps].
type SVCBRecordProps struct {
	// Values are required.
	Values []SVCBRecordValue

	Zone                                       *HostedZone
	RecordName, Comment, Region, SetIdentifier string
	TTL                                        *time.Duration
	Weight                                     *int
	GeoLocation                                GeoLocation
	Failover                                   Failover
	MultiValueAnswer                           *bool
	CIDRRoutingConfig                          CIDRRoutingConfig
	HealthCheck                                *HealthCheck
}

// HTTPSRecordProps describes an [HTTPSRecord]. Fields without a comment are as in [RecordSetProps].
type HTTPSRecordProps struct {
	// One of Values and Target is required. Target is an alias, such as of a CloudFront distribution.
	Values []HTTPSRecordValue
	Target RecordTarget

	Zone                                       *HostedZone
	RecordName, Comment, Region, SetIdentifier string
	TTL                                        *time.Duration
	Weight                                     *int
	GeoLocation                                GeoLocation
	Failover                                   Failover
	MultiValueAnswer                           *bool
	CIDRRoutingConfig                          CIDRRoutingConfig
	HealthCheck                                *HealthCheck
}
