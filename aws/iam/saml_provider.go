package iam

import (
	"os"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfniam"
)

// SAMLMetadataDocument is the XML in which a SAML provider describes itself.
type SAMLMetadataDocument struct {
	xml string
	err error
}

// SAMLMetadataDocumentFromXML is the document with that text.
func SAMLMetadataDocumentFromXML(xml string) SAMLMetadataDocument {
	return SAMLMetadataDocument{xml: xml}
}

// SAMLMetadataDocumentFromFile is the document in that file, byte for byte, since it may be signed.
func SAMLMetadataDocumentFromFile(path string) SAMLMetadataDocument {
	data, err := os.ReadFile(path)
	return SAMLMetadataDocument{string(data), err}
}

// SAMLProviderProps configures a [SAMLProvider].
type SAMLProviderProps struct {
	// MetadataDocument is required.
	MetadataDocument SAMLMetadataDocument
	// Name is the name in IAM. If empty, CloudFormation chooses one.
	Name string
}

// SAMLProvider is a SAML 2.0 identity provider, of this app or imported.
type SAMLProvider struct {
	cdk.Construct
	l1  *cfniam.SAMLProvider
	arn string
}

// NewSAMLProvider adds a SAML provider.
func NewSAMLProvider(scope cdk.Scope, id string, props SAMLProviderProps) *SAMLProvider {
	p := &SAMLProvider{}
	cdk.Register(p, scope, id)
	l2.Matches(p, "Name", props.Name, `^[\w+=,.@-]{1,128}$`, "at most 128 letters, digits and any of _+=,.@-")
	if err := props.MetadataDocument.err; err != nil {
		l2.Fail(p, "MetadataDocument cannot be read: "+err.Error(), "Give a path from the folder that the app runs in.")
	} else {
		l2.Required(p, "MetadataDocument", props.MetadataDocument.xml)
	}
	p.l1 = cfniam.NewSAMLProvider(p, "Resource", cfniam.SAMLProviderProps{Name: props.Name, SamlMetadataDocument: props.MetadataDocument.xml})
	p.arn = p.l1.Ref()
	return p
}

// SAMLProviderFromARN imports a SAML provider.
func SAMLProviderFromARN(scope cdk.Scope, id, arn string) *SAMLProvider {
	p := &SAMLProvider{arn: arn}
	cdk.Register(p, scope, id)
	l2.Required(p, "the ARN", arn)
	return p
}

// L1 returns the CloudFormation resource, or nil if the provider is imported.
func (p *SAMLProvider) L1() *cfniam.SAMLProvider { return p.l1 }

// ARN returns the provider's ARN.
func (p *SAMLProvider) ARN() string { return p.arn }

// ApplyRemovalPolicy says what becomes of the provider when it leaves its stack.
func (p *SAMLProvider) ApplyRemovalPolicy(policy cdk.RemovalPolicy) {
	l2.ApplyRemovalPolicy(p, p.l1, policy)
}
