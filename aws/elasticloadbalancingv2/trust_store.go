package elasticloadbalancingv2

import (
	"cmp"
	"strings"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/s3"
	"github.com/cairn-cdk/cairn/cdk"
	cfnelb "github.com/cairn-cdk/cairn/cfn/cfnelasticloadbalancingv2"
)

// TrustStoreProps configures a [TrustStore].
type TrustStoreProps struct {
	// Bucket holds the bundle of certificates, and is required.
	Bucket *s3.Bucket
	// Key names the bundle, and is required.
	Key string
	// Version of the object is the latest if empty.
	Version string
	// TrustStoreName is made from the construct's path if empty.
	TrustStoreName string
}

// TrustStore holds the authorities whose client certificates a listener accepts. It is of this app or imported.
type TrustStore struct {
	cdk.Construct
	// l1 is nil if the store is imported.
	l1        *cfnelb.TrustStore
	arn, name string
}

// NewTrustStore adds a trust store.
func NewTrustStore(scope cdk.Scope, id string, props TrustStoreProps) *TrustStore {
	s := &TrustStore{}
	cdk.Register(s, scope, id)
	checkName(s, "TrustStoreName", props.TrustStoreName)
	l2.Required(s, "Key", props.Key)
	l1 := cfnelb.TrustStoreProps{
		Name:                      cmp.Or(props.TrustStoreName, cdk.UniqueResourceName(s, cdk.UniqueNameOptions{MaxLength: 32})),
		CaCertificatesBundleS3Key: props.Key, CaCertificatesBundleS3ObjectVersion: props.Version,
	}
	if l2.Required(s, "Bucket", props.Bucket) {
		l1.CaCertificatesBundleS3Bucket = props.Bucket.Name()
	}
	s.l1 = cfnelb.NewTrustStore(s, "Resource", l1)
	s.arn, s.name = s.l1.AttrTrustStoreArn(), l1.Name
	return s
}

// TrustStoreFromARN imports a trust store.
func TrustStoreFromARN(scope cdk.Scope, id, arn string) *TrustStore {
	s := &TrustStore{arn: arn}
	cdk.Register(s, scope, id)
	s.name, _, _ = strings.Cut(splitARN(s, "the ARN", arn).ResourceName, "/")
	return s
}

// L1 returns the CloudFormation resource, or nil if the store is imported.
func (s *TrustStore) L1() *cfnelb.TrustStore { return s.l1 }

// ARN returns the store's ARN.
func (s *TrustStore) ARN() string { return s.arn }

// Name returns the store's name.
func (s *TrustStore) Name() string { return s.name }

// Status returns the store's state at deployment. It is not known of an imported store.
func (s *TrustStore) Status() string {
	if !l2.Owned(s, s.l1, "Status") {
		return ""
	}
	return s.l1.AttrStatus()
}

// NumberOfCACertificates returns the size of the bundle. It is not known of an imported store.
func (s *TrustStore) NumberOfCACertificates() int {
	if !l2.Owned(s, s.l1, "NumberOfCACertificates") {
		return 0
	}
	return s.l1.AttrNumberOfCaCertificates()
}

// ApplyRemovalPolicy says what becomes of the store when it leaves its stack.
func (s *TrustStore) ApplyRemovalPolicy(policy cdk.RemovalPolicy) {
	l2.ApplyRemovalPolicy(s, s.l1, policy)
}

// TrustStoreRevocationProps configures a [TrustStoreRevocation]. Both fields are required.
type TrustStoreRevocationProps struct {
	TrustStore         *TrustStore
	RevocationContents []RevocationContent
}

// RevocationContent is a file of revoked certificates.
type RevocationContent struct {
	// Bucket holds the file, and is required.
	Bucket *s3.Bucket
	// Key names the file, and is required.
	Key string
	// Version of the object is the latest if empty.
	Version string
	// RevocationType is CRL if empty.
	RevocationType RevocationType
}

// TrustStoreRevocation makes a trust store refuse certificates.
type TrustStoreRevocation struct {
	cdk.Construct
	l1 *cfnelb.TrustStoreRevocation
}

// NewTrustStoreRevocation adds lists of revoked certificates to a trust store.
func NewTrustStoreRevocation(scope cdk.Scope, id string, props TrustStoreRevocationProps) *TrustStoreRevocation {
	r := &TrustStoreRevocation{}
	cdk.Register(r, scope, id)
	var l1 cfnelb.TrustStoreRevocationProps
	if l2.Required(r, "TrustStore", props.TrustStore) {
		l1.TrustStoreArn = props.TrustStore.arn
	}
	l2.Required(r, "RevocationContents", props.RevocationContents)
	for _, c := range props.RevocationContents {
		if l2.Required(r, "RevocationContents.Bucket", c.Bucket) && l2.Required(r, "RevocationContents.Key", c.Key) {
			l1.RevocationContents = append(l1.RevocationContents, cfnelb.TrustStoreRevocation_RevocationContent{
				S3Bucket: c.Bucket.Name(), S3Key: c.Key, S3ObjectVersion: c.Version,
				RevocationType: l2.OneOf(r, "RevocationType", c.RevocationType, RevocationTypeCRL),
			})
		}
	}
	r.l1 = cfnelb.NewTrustStoreRevocation(r, "Resource", l1)
	return r
}

// L1 returns the CloudFormation resource.
func (r *TrustStoreRevocation) L1() *cfnelb.TrustStoreRevocation { return r.l1 }
