package ses

import (
	"fmt"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/route53"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnroute53"
	"github.com/cairn-cdk/cairn/cfn/cfnses"
)

// EasyDKIMSigningKeyLength is the size of the keys that SES makes.
type EasyDKIMSigningKeyLength string

// The sizes.
const (
	EasyDKIMSigningKeyLengthRSA1024Bit EasyDKIMSigningKeyLength = "RSA_1024_BIT"
	EasyDKIMSigningKeyLengthRSA2048Bit EasyDKIMSigningKeyLength = "RSA_2048_BIT"
)

// BYODKIMOptions describes a DKIM key of your own.
type BYODKIMOptions struct {
	// PrivateKey is required: an RSA key of 1,024 to 2,048 bits, in base64.
	PrivateKey cdk.SecretValue
	// Selector names the key in DNS. It is required.
	Selector string
	// PublicKey, in base64, is written to the identity's zone, if it has one. If empty, you publish it.
	PublicKey string
}

// DKIMIdentity says whose keys sign the mail. The zero value is SES's, of 2,048 bits.
type DKIMIdentity struct {
	length EasyDKIMSigningKeyLength
	own    *BYODKIMOptions
}

// DKIMIdentityEasyDKIM has SES make and rotate the keys. An empty length is 2,048 bits.
func DKIMIdentityEasyDKIM(length EasyDKIMSigningKeyLength) DKIMIdentity {
	return DKIMIdentity{length: length}
}

// DKIMIdentityBYODKIM signs with a key of your own.
func DKIMIdentityBYODKIM(options BYODKIMOptions) DKIMIdentity { return DKIMIdentity{own: &options} }

// DKIMRecord is a CNAME record that publishes one of SES's keys.
type DKIMRecord struct{ Name, Value string }

// DKIMRecords returns the three records that a domain needs for Easy DKIM. They are
// written for you if the identity is a hosted zone. The identity must not be imported.
func (e *EmailIdentity) DKIMRecords() [3]DKIMRecord {
	if !l2.Owned(e, e.l1, "DKIMRecords") {
		return [3]DKIMRecord{}
	}
	return [3]DKIMRecord{
		{e.l1.AttrDkimDNSTokenName1(), e.l1.AttrDkimDNSTokenValue1()},
		{e.l1.AttrDkimDNSTokenName2(), e.l1.AttrDkimDNSTokenValue2()},
		{e.l1.AttrDkimDNSTokenName3(), e.l1.AttrDkimDNSTokenValue3()},
	}
}

func (e *EmailIdentity) signWithSESKeys(length EasyDKIMSigningKeyLength, zone *route53.HostedZone) {
	e.l1.Props.DkimSigningAttributes = l2.Optional(cfnses.EmailIdentity_DkimSigningAttributes{
		NextSigningKeyLength: l2.OneOf(e, "DKIMIdentity", length, EasyDKIMSigningKeyLengthRSA1024Bit, EasyDKIMSigningKeyLengthRSA2048Bit),
	})
	if zone == nil {
		return
	}
	// These are L1s because the names are whole already, and an L2 would append the zone's to a token.
	for i, record := range e.DKIMRecords() {
		cfnroute53.NewRecordSet(e, fmt.Sprint("DkimDnsToken", i+1), cfnroute53.RecordSetProps{
			HostedZoneId: zone.ID(), Name: record.Name, Type: "CNAME", ResourceRecords: []string{record.Value}, TTL: "1800",
		})
	}
}

func (e *EmailIdentity) signWithOwnKey(key BYODKIMOptions, zone *route53.HostedZone) {
	if !l2.Required(e, "PrivateKey", !key.PrivateKey.IsZero()) || !l2.Required(e, "Selector", key.Selector) {
		return
	}
	e.l1.Props.DkimSigningAttributes = &cfnses.EmailIdentity_DkimSigningAttributes{
		DomainSigningPrivateKey: key.PrivateKey.UnsafeUnwrap(), DomainSigningSelector: key.Selector,
	}
	if zone != nil && key.PublicKey != "" {
		route53.NewTXTRecord(e, "DkimTxt", route53.TXTRecordProps{Zone: zone, RecordName: key.Selector + "._domainkey", Values: []string{"p=" + key.PublicKey}})
	}
}
