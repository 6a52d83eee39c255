package events

import (
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnevents"
)

// ConnectionProps configures a [Connection].
type ConnectionProps struct {
	// Authorization is required.
	Authorization Authorization
	// ConnectionName is chosen by CloudFormation if empty.
	ConnectionName string
	Description    string
	// These parameters are added to every request.
	BodyParameters, HeaderParameters, QueryStringParameters []HTTPParameter
}

// Connection holds the credentials for an [APIDestination]. EventBridge keeps them in a secret of its own.
type Connection struct {
	cdk.Construct
	// l1 is nil if the connection is imported.
	l1                   *cfnevents.Connection
	arn, name, secretARN string
}

// NewConnection adds a connection.
func NewConnection(scope cdk.Scope, id string, props ConnectionProps) *Connection {
	c := &Connection{}
	cdk.Register(c, scope, id)
	auth := &cfnevents.Connection_AuthParameters{}
	if l2.Required(c, "Authorization", props.Authorization.kind) {
		props.Authorization.fill(c, auth)
	}
	auth.InvocationHttpParameters = httpParameters(c, props.BodyParameters, props.HeaderParameters, props.QueryStringParameters)
	name := cdk.NewPhysicalName(c, props.ConnectionName)
	c.l1 = cfnevents.NewConnection(c, "Connection", cfnevents.ConnectionProps{
		Name: name.Property(), Description: props.Description, AuthorizationType: props.Authorization.kind, AuthParameters: auth,
	})
	c.arn, c.name, c.secretARN = c.l1.AttrArn(), name.Name(c.l1.Ref()), c.l1.AttrSecretArn()
	return c
}

// ConnectionAttributes describes a connection that is defined elsewhere.
type ConnectionAttributes struct {
	// ConnectionARN and ConnectionSecretARN are required.
	ConnectionARN, ConnectionSecretARN string
	// ConnectionName is taken from the ARN if empty.
	ConnectionName string
}

// ConnectionFromARN imports a connection.
func ConnectionFromARN(scope cdk.Scope, id, arn, secretARN string) *Connection {
	return ConnectionFromAttributes(scope, id, ConnectionAttributes{ConnectionARN: arn, ConnectionSecretARN: secretARN})
}

// ConnectionFromAttributes imports a connection.
func ConnectionFromAttributes(scope cdk.Scope, id string, attrs ConnectionAttributes) *Connection {
	c := &Connection{arn: attrs.ConnectionARN, name: attrs.ConnectionName, secretARN: attrs.ConnectionSecretARN}
	cdk.Register(c, scope, id)
	l2.Required(c, "ConnectionSecretARN", c.secretARN)
	if l2.Required(c, "ConnectionARN", c.arn) && c.name == "" {
		c.name = cdk.StackOf(c).SplitARN(c.arn, cdk.ARNFormatSlashResourceName).ResourceName
	}
	return c
}

// L1 returns the CloudFormation resource, or nil if the connection is imported.
func (c *Connection) L1() *cfnevents.Connection { return c.l1 }

// ARN returns the connection's ARN.
func (c *Connection) ARN() string { return c.arn }

// Name returns the connection's name.
func (c *Connection) Name() string { return c.name }

// SecretARN returns the ARN of the secret that holds the credentials.
func (c *Connection) SecretARN() string { return c.secretARN }

// ApplyRemovalPolicy says what becomes of the connection when it leaves its stack.
func (c *Connection) ApplyRemovalPolicy(policy cdk.RemovalPolicy) {
	l2.ApplyRemovalPolicy(c, c.l1, policy)
}
