package route53targets

import (
	"cmp"
	"strings"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/internal/regions"
	"github.com/cairn-cdk/cairn/aws/route53"
	"github.com/cairn-cdk/cairn/aws/s3"
	"github.com/cairn-cdk/cairn/cdk"
)

// NewBucketWebsiteTarget points to the website of a bucket, which must be named as the record is.
// The bucket's stack must have a region.
func NewBucketWebsiteTarget(bucket *s3.Bucket, props AliasRecordTargetProps) route53.AliasRecordTarget {
	return requiring("the bucket", bucket, func(record *route53.RecordSet) alias {
		region := cdk.StackOf(bucket).Region()
		return alias{
			DNSName: regions.S3WebsiteEndpoint(region), EvaluateTargetHealth: props.EvaluateTargetHealth,
			HostedZoneID: regionalZone(record, "S3 websites", websiteZones, region),
		}
	})
}

// ElasticBeanstalkTargetProps holds the options of [NewElasticBeanstalkEnvironmentEndpointTarget].
type ElasticBeanstalkTargetProps struct {
	// EvaluateTargetHealth is as in [AliasRecordTargetProps].
	EvaluateTargetHealth *bool
	// HostedZoneID is the zone that holds the endpoint. If empty, it follows from the region in
	// the endpoint, or from the stack's if the endpoint is a token.
	HostedZoneID string
}

// NewElasticBeanstalkEnvironmentEndpointTarget points to an environment, by a name such as
// shop.eu-west-1.elasticbeanstalk.com.
func NewElasticBeanstalkEnvironmentEndpointTarget(endpoint string, props ElasticBeanstalkTargetProps) route53.AliasRecordTarget {
	return requiring("the endpoint", endpoint, func(record *route53.RecordSet) alias {
		config := alias{DNSName: endpoint, HostedZoneID: props.HostedZoneID, EvaluateTargetHealth: props.EvaluateTargetHealth}
		if config.HostedZoneID == "" {
			var region string
			if host, _, found := strings.Cut(endpoint, ".elasticbeanstalk."); found && !cdk.IsUnresolved(endpoint) {
				region = host[strings.LastIndex(host, ".")+1:]
			}
			config.HostedZoneID = regionalZone(record, "Elastic Beanstalk", beanstalkZones, cmp.Or(region, cdk.StackOf(record).Region()))
		}
		return config
	})
}

// regionalZone looks a region up in a table of region=zone pairs.
func regionalZone(record *route53.RecordSet, service, table, region string) string {
	if cdk.IsUnresolved(region) {
		l2.Fail(record, "the hosted zone of "+service+" depends on the region, which is not known until deployment", "Give the stack a region in its Env.")
		return ""
	}
	for pair := range strings.FieldsSeq(table) {
		if zone, ok := strings.CutPrefix(pair, region+"="); ok {
			return zone
		}
	}
	l2.Fail(record, "no hosted zone of "+service+" is known in "+region, "Name the zone yourself, in a route53.AliasRecordTargetConfig.")
	return ""
}

const websiteZones = `
	af-south-1=Z11KHD8FBVPUYU ap-east-1=ZNB98KWMFR0R6 ap-east-2=Z064739330DAH7WJVOO93 ap-northeast-1=Z2M4EHUR26P7ZW
	ap-northeast-2=Z3W03O7B5YMIYP ap-northeast-3=Z2YQB5RD63NC85 ap-south-1=Z11RGJOFQNVJUP ap-south-2=Z02976202B4EZMXIPMXF7
	ap-southeast-1=Z3O0J2DXBE1FTB ap-southeast-2=Z1WCIGYICN2BYD ap-southeast-3=Z01846753K324LI26A3VV ap-southeast-4=Z0312387243XT5FE14WFO
	ap-southeast-5=Z08660063OXLMA7F1FJHU ap-southeast-7=Z0031014GXUMRZG6I14G ca-central-1=Z1QDHH18159H29 ca-west-1=Z03565811Z33SLEZTHOUL
	cn-north-1=Z5CN8UMXT92WN cn-northwest-1=Z282HJ1KT0DH03 eu-central-1=Z21DNDUVLTQW6Q eu-central-2=Z030506016YDQGETNASS
	eu-north-1=Z3BAZG2TWCNX0D eu-south-1=Z3IXVV8C73GIO3 eu-south-2=Z0081959F7139GRJC19J eu-west-1=Z1BKCTXD74EZPE
	eu-west-2=Z3GKZC51ZF0DB4 eu-west-3=Z3R1K369G5AVDG il-central-1=Z09640613K4A3MN55U7GU me-central-1=Z06143092I8HRXZRUZROF
	me-south-1=Z1MPMWCPA7YB62 sa-east-1=Z7KQH4QJS55SO us-east-1=Z3AQBSTGFYJSTF us-east-2=Z2O1EMRO9K5GLX
	us-gov-east-1=Z2NIFVYYW2VKV1 us-gov-west-1=Z31GFT0UA1I2HV us-isof-east-1=Z03373031FTGQH4MNG6ST us-isof-south-1=Z03376072I8GXC2DXUFXI
	us-west-1=Z2F56UZL2M1ACD us-west-2=Z3BJ6K6RIION7M`

const beanstalkZones = `
	af-south-1=Z1EI3BVKMKK4AM ap-east-1=ZPWYUBWRU171A ap-northeast-1=Z1R25G3KIG2GBW ap-northeast-2=Z3JE5OI70TWKCP
	ap-northeast-3=ZNE5GEY1TIAGY ap-south-1=Z18NTBI3Y7N9TZ ap-south-2=Z10223522IBWPBF2C2FJS ap-southeast-1=Z16FZ9L249IFLT
	ap-southeast-2=Z2PCDNR3VC2G1N ap-southeast-3=Z05913172VM7EAZB40TA8 ap-southeast-4=Z0666869LC74UHAO5YE4 ap-southeast-5=Z01812971H0QCYWSL7WOH
	ap-southeast-6=Z01144401H1NECCLJDD4D ap-southeast-7=Z1R25G3KIG2GBW ca-central-1=ZJFCZL7SSZB5I ca-west-1=Z1021028356Y0CYS11DQI
	eu-central-1=Z1FRNW7UH4DEZJ eu-central-2=Z00227012FSHBMZNNSJJI eu-north-1=Z23GO28BZ5AETM eu-south-1=Z10VDYYOA2JFKM
	eu-south-2=Z23GO28BZ5AETM eu-west-1=Z2NYPWQ7DFZAZH eu-west-2=Z1GKAAAUGATPF1 eu-west-3=Z5WN6GAYWG5OB
	il-central-1=Z02941091PERNCB1MI5H7 me-south-1=Z2BBTEKR2I36N2 sa-east-1=Z10X7K2B4QSOFV us-east-1=Z117KPS5GTRQ2G
	us-east-2=Z14LCN19Q5QHIC us-gov-east-1=Z35TSARG0EJ4VU us-gov-west-1=Z4KAURWC4UUUG us-west-1=Z1LQECGX5PH1X
	us-west-2=Z38NKT9BP95V3O`
