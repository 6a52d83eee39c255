package s3

import (
	"cmp"
	"strings"

	"github.com/cairn-cdk/cairn/aws/internal/regions"
	"github.com/cairn-cdk/cairn/cdk"
)

// DomainName returns the bucket's global host name, as in "name.s3.amazonaws.com".
func (b *Bucket) DomainName() string {
	if b.l1 != nil {
		return b.l1.AttrDomainName()
	}
	return cmp.Or(b.imported.BucketDomainName, b.name+".s3."+regions.DomainSuffix(b.env.Region))
}

// RegionalDomainName returns the bucket's host name in its region.
func (b *Bucket) RegionalDomainName() string {
	if b.l1 != nil {
		return b.l1.AttrRegionalDomainName()
	}
	return cmp.Or(b.imported.BucketRegionalDomainName, b.name+".s3."+b.env.Region+"."+regions.DomainSuffix(b.env.Region))
}

// DualStackDomainName returns the bucket's host name for IPv4 and IPv6.
func (b *Bucket) DualStackDomainName() string {
	if b.l1 != nil {
		return b.l1.AttrDualStackDomainName()
	}
	return cmp.Or(b.imported.BucketDualStackDomainName, b.name+".s3.dualstack."+b.env.Region+"."+regions.DomainSuffix(b.env.Region))
}

// WebsiteURL returns the URL of the bucket's website.
func (b *Bucket) WebsiteURL() string {
	switch {
	case b.l1 != nil:
		return b.l1.AttrWebsiteURL()
	case b.imported.BucketWebsiteURL != "":
		return b.imported.BucketWebsiteURL
	}
	return "http://" + b.WebsiteDomainName()
}

// WebsiteDomainName returns the host name of the bucket's website.
func (b *Bucket) WebsiteDomainName() string {
	if b.l1 != nil || b.imported.BucketWebsiteURL != "" {
		return cdk.FnSelect(2, cdk.FnSplit("/", b.WebsiteURL()))
	}
	return b.name + "." + websiteEndpointIn(cdk.StackOf(b), b.env.Region)
}

// URLForObject returns the path-style HTTPS URL of an object, or of the bucket if key is "".
// As in the other URLs, the key is not escaped.
func (b *Bucket) URLForObject(key string) string {
	return withKey("https://s3."+b.env.Region+"."+cdk.StackOf(b).URLSuffix()+"/"+b.name, key)
}

// S3URLForObject returns the s3:// URL of an object, or of the bucket if key is "".
func (b *Bucket) S3URLForObject(key string) string { return withKey("s3://"+b.name, key) }

// VirtualHostedURLForObject returns the URL of an object, or of the bucket if key is "", at [Bucket.RegionalDomainName].
func (b *Bucket) VirtualHostedURLForObject(key string) string {
	return b.VirtualHostedURLForObjectWith(key, VirtualHostedStyleURLOptions{})
}

// VirtualHostedStyleURLOptions configures [Bucket.VirtualHostedURLForObjectWith].
type VirtualHostedStyleURLOptions struct {
	// Regional puts the region in the host name. It is true if nil.
	Regional *bool
}

// VirtualHostedURLForObjectWith is [Bucket.VirtualHostedURLForObject] with a choice of host.
func (b *Bucket) VirtualHostedURLForObjectWith(key string, options VirtualHostedStyleURLOptions) string {
	if options.Regional != nil && !*options.Regional {
		return withKey("https://"+b.DomainName(), key)
	}
	return withKey("https://"+b.RegionalDomainName(), key)
}

// TransferAccelerationURLForObject returns the accelerated URL of an object, or of the bucket if key is "".
func (b *Bucket) TransferAccelerationURLForObject(key string) string {
	return b.TransferAccelerationURLForObjectWith(key, TransferAccelerationURLOptions{})
}

// TransferAccelerationURLOptions configures [Bucket.TransferAccelerationURLForObjectWith].
type TransferAccelerationURLOptions struct {
	// DualStack uses the host that has IPv6 too.
	DualStack bool
}

// TransferAccelerationURLForObjectWith is [Bucket.TransferAccelerationURLForObject] with a choice of host.
func (b *Bucket) TransferAccelerationURLForObjectWith(key string, options TransferAccelerationURLOptions) string {
	host := ".s3-accelerate"
	if options.DualStack {
		host += ".dualstack"
	}
	return "https://" + b.name + host + ".amazonaws.com/" + strings.TrimPrefix(key, "/")
}

func withKey(url, key string) string {
	if key == "" {
		return url
	}
	return url + "/" + strings.TrimPrefix(key, "/")
}
