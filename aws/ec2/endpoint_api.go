package ec2

// VPCEndpointID is ID under the name by which package apigateway takes an endpoint.
func (e *InterfaceVPCEndpoint) VPCEndpointID() string { return e.ID() }
