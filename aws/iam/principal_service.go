package iam

import (
	"strings"

	"github.com/cairn-cdk/cairn/cdk"
)

const serviceDomain = ".amazonaws.com"

// ServicePrincipal is an AWS service, such as "lambda.amazonaws.com". A bare name such
// as "lambda", or one that ends in another partition's domain, is written in that form.
type ServicePrincipal string

// GrantPrincipal returns p.
func (p ServicePrincipal) GrantPrincipal() Principal { return p }

// Name returns the service as policies name it.
func (p ServicePrincipal) Name() string {
	service, domain, _ := strings.Cut(string(p), ".")
	switch domain {
	case "", "amazonaws.com.cn", "c2s.ic.gov", "sc2s.sgov.gov":
		if service != "" && !cdk.IsUnresolved(string(p)) {
			return service + serviceDomain
		}
	}
	return string(p)
}

// PolicyFragment names the service.
func (p ServicePrincipal) PolicyFragment(*cdk.Stack) PolicyFragment {
	return fragmentOf(PrincipalKindService, p.Name())
}

// ServicePrincipalOptions narrows a [ServicePrincipal].
type ServicePrincipalOptions struct {
	// Region is where the service acts from, if not from the stack's. It becomes part
	// of the name only for a region that accounts must opt in to.
	Region string
	// Conditions must hold.
	Conditions Conditions
}

// NewServicePrincipal returns a service with options.
func NewServicePrincipal(service string, options ServicePrincipalOptions) Principal {
	var p Principal = ServicePrincipal(service)
	if isOptIn(options.Region) {
		p = regionalService{ServicePrincipal(service), options.Region}
	}
	if len(options.Conditions) > 0 {
		p = PrincipalWithConditions{p, options.Conditions.With(nil)}
	}
	return p
}

// StaticServicePrincipal is a service whose name is written exactly as given.
type StaticServicePrincipal string

// GrantPrincipal returns p.
func (p StaticServicePrincipal) GrantPrincipal() Principal { return p }

// PolicyFragment names the service.
func (p StaticServicePrincipal) PolicyFragment(*cdk.Stack) PolicyFragment {
	return fragmentOf(PrincipalKindService, string(p))
}

type regionalService struct {
	service ServicePrincipal
	region  string
}

func (p regionalService) GrantPrincipal() Principal { return p }

func (p regionalService) PolicyFragment(stack *cdk.Stack) PolicyFragment {
	name := p.service.Name()
	if service, ok := strings.CutSuffix(name, serviceDomain); ok && stack.Region() != p.region {
		name = service + "." + p.region + serviceDomain
	}
	return fragmentOf(PrincipalKindService, name)
}

func isOptIn(region string) bool {
	switch region {
	case "af-south-1", "ap-east-1", "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6",
		"ap-southeast-7", "ca-west-1", "eu-central-2", "eu-south-1", "eu-south-2", "il-central-1", "me-central-1", "me-south-1",
		"me-west-1", "mx-central-1":
		return true
	}
	return false
}
