package route53

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnroute53"
)

// Failover is a record's part in a failover pair.
type Failover string

// The two parts.
const (
	FailoverPrimary   Failover = "PRIMARY"
	FailoverSecondary Failover = "SECONDARY"
)

// Continent is a continent's code in Route 53.
type Continent string

// The continents.
const (
	ContinentAfrica       Continent = "AF"
	ContinentAntarctica   Continent = "AN"
	ContinentAsia         Continent = "AS"
	ContinentEurope       Continent = "EU"
	ContinentOceania      Continent = "OC"
	ContinentNorthAmerica Continent = "NA"
	ContinentSouthAmerica Continent = "SA"
)

// GeoLocation is where queries come from. The zero value sets no place.
type GeoLocation struct {
	continent            Continent
	country, subdivision string
}

// GeoLocationContinent is a continent.
func GeoLocationContinent(continent Continent) GeoLocation { return GeoLocation{continent: continent} }

// GeoLocationCountry is a country, by its two letters in ISO 3166.
func GeoLocationCountry(code string) GeoLocation { return GeoLocation{country: code} }

// GeoLocationSubdivision is a part of a country, such as "WA". An empty country is "US".
func GeoLocationSubdivision(code, country string) GeoLocation {
	return GeoLocation{country: cmp.Or(country, "US"), subdivision: code}
}

// GeoLocationDefault is every place that no other record names.
func GeoLocationDefault() GeoLocation { return GeoLocation{country: "*"} }

func (g GeoLocation) identifier() string {
	id := "GEO"
	for _, part := range [][2]string{{"CONTINENT", string(g.continent)}, {"COUNTRY", g.country}, {"SUBDIVISION", g.subdivision}} {
		if part[1] != "" {
			id += "_" + part[0] + "_" + part[1]
		}
	}
	return id
}

// CIDRRoutingConfig names address ranges in a CIDR collection. The zero value sets none.
type CIDRRoutingConfig struct {
	// CollectionID is required.
	CollectionID string
	// LocationName is a location of the collection. If empty it is "*": every client that
	// no other record matches.
	LocationName string
}

// route sets the routing policy, and the identifier that goes with it.
func (r *RecordSet) route(l1 *cfnroute53.RecordSetProps, props RecordSetProps) {
	if props.HealthCheck != nil {
		l1.HealthCheckId = props.HealthCheck.id
	}
	var policies []string
	if props.Weight != nil {
		policies = append(policies, "Weight")
		l2.Between(r, "Weight", *props.Weight, 0, 255)
		l1.Weight, l1.SetIdentifier = l2.Copy(props.Weight), r.identifier(fmt.Sprintf("WEIGHT_%d", *props.Weight))
	}
	if props.Region != "" {
		policies = append(policies, "Region")
		l1.Region, l1.SetIdentifier = props.Region, r.identifier("REGION_"+props.Region)
	}
	if place := props.GeoLocation; place != (GeoLocation{}) {
		policies = append(policies, "GeoLocation")
		l1.SetIdentifier = place.identifier()
		l1.GeoLocation = &cfnroute53.RecordSet_GeoLocation{
			CountryCode: place.country, SubdivisionCode: place.subdivision,
			ContinentCode: l2.OneOf(r, "GeoLocation", place.continent, ContinentAfrica, ContinentAntarctica, ContinentAsia, ContinentEurope,
				ContinentOceania, ContinentNorthAmerica, ContinentSouthAmerica),
		}
	}
	if props.Failover != "" {
		policies = append(policies, "Failover")
		r.routeByFailover(l1, props.Failover)
	}
	if l1.MultiValueAnswer = l2.Copy(props.MultiValueAnswer); l2.Or(props.MultiValueAnswer, false) {
		policies = append(policies, "MultiValueAnswer")
		l2.NotBoth(r, "MultiValueAnswer", true, "an alias Target", l1.AliasTarget != nil)
		l1.SetIdentifier = r.identifier("MVA")
	}
	if props.CIDRRoutingConfig != (CIDRRoutingConfig{}) {
		policies = append(policies, "CIDRRoutingConfig")
		l1.CidrRoutingConfig = r.cidrRouting(props.CIDRRoutingConfig)
	}

	switch {
	case len(policies) > 1:
		l2.Fail(r, "the record has several routing policies: "+strings.Join(policies, ", "), "Keep one. To combine policies, point an alias at other records.")
	case len(policies) == 0 && props.SetIdentifier != "":
		l2.Fail(r, "SetIdentifier needs a routing policy", "Leave it out, or set a policy such as Weight.")
	}
	l2.Matches(r, "SetIdentifier", props.SetIdentifier, `^.{1,128}$`, "at most 128 characters")
	l1.SetIdentifier = cmp.Or(props.SetIdentifier, l1.SetIdentifier)
}

func (r *RecordSet) routeByFailover(l1 *cfnroute53.RecordSetProps, part Failover) {
	l1.Failover = l2.OneOf(r, "Failover", part, FailoverPrimary, FailoverSecondary)
	l1.SetIdentifier = r.identifier("FAILOVER_" + l1.Failover)
	switch {
	case l1.AliasTarget != nil && !l2.Or(l1.AliasTarget.EvaluateTargetHealth, false):
		l2.Fail(r, "a failover alias does not follow its target's health", "Set EvaluateTargetHealth on the target.")
	case l1.AliasTarget == nil && part == FailoverPrimary && l1.HealthCheckId == "":
		l2.Fail(r, "the primary record has no HealthCheck, so it would never fail over", "Give it one.")
	}
}

func (r *RecordSet) cidrRouting(config CIDRRoutingConfig) *cfnroute53.RecordSet_CidrRoutingConfig {
	l2.Required(r, "CIDRRoutingConfig.CollectionID", config.CollectionID)
	l2.Matches(r, "CIDRRoutingConfig.CollectionID", config.CollectionID, `^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$`, "a UUID")
	l2.Matches(r, "CIDRRoutingConfig.LocationName", config.LocationName, `^[\w*-]{1,16}$`, "1 to 16 letters, digits, underscores, hyphens and asterisks")
	return &cfnroute53.RecordSet_CidrRoutingConfig{CollectionId: config.CollectionID, LocationName: cmp.Or(config.LocationName, "*")}
}

// identifier names a record by its policy and path, in 64 characters.
func (r *RecordSet) identifier(policy string) string {
	prefix := policy + "_ID_"
	room := 64 - len(prefix)
	if cdk.IsUnresolved(prefix) {
		room = 32 // A token's text says nothing of its value's length.
	}
	return prefix + cdk.UniqueResourceName(r, cdk.UniqueNameOptions{MaxLength: max(room, 16)})
}
