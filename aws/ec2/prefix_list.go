package ec2

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnec2"
)

// AddressFamily is a version of IP.
type AddressFamily string

// The address families.
const (
	AddressFamilyIPv4 AddressFamily = "IPv4"
	AddressFamilyIPv6 AddressFamily = "IPv6"
)

// PrefixListProps configures [NewPrefixList].
type PrefixListProps struct {
	// PrefixListName is made from the construct's path if empty.
	PrefixListName string
	// AddressFamily is that of all entries. If empty, it is IPv4.
	AddressFamily AddressFamily
	// Entries are the ranges.
	Entries []cfnec2.PrefixList_Entry
	// MaxEntries is how many rules the list counts as in a security group. If 0, it is the number of entries, or 1.
	MaxEntries int
}

// PrefixList is a named set of address ranges, of this app or imported. It is a [Peer].
type PrefixList struct {
	cdk.Construct
	// l1 is nil if the list is imported.
	l1 *cfnec2.PrefixList
	id string
}

// NewPrefixList adds a prefix list.
func NewPrefixList(scope cdk.Scope, id string, props PrefixListProps) *PrefixList {
	p := &PrefixList{}
	cdk.Register(p, scope, id)
	name := cmp.Or(props.PrefixListName, cdk.UniqueResourceName(p, cdk.UniqueNameOptions{MaxLength: 255, AllowedSpecialCharacters: "-_."}))
	if !cdk.IsUnresolved(name) && (len(name) > 255 || strings.HasPrefix(name, "com.amazonaws")) {
		l2.Fail(p, fmt.Sprintf("PrefixListName is %q", name), `Use at most 255 characters, and do not begin with "com.amazonaws".`)
	}
	family := l2.OneOf(p, "AddressFamily", cmp.Or(props.AddressFamily, AddressFamilyIPv4), AddressFamilyIPv4, AddressFamilyIPv6)
	bits := 32
	if props.AddressFamily == AddressFamilyIPv6 {
		bits = 128
	}
	for _, entry := range props.Entries {
		if l2.Required(p, "the entry's Cidr", entry.Cidr) {
			checkAddressRange(p, entry.Cidr, family, bits)
		}
	}
	least := max(len(props.Entries), 1)
	if props.MaxEntries != 0 && props.MaxEntries < least && !cdk.IsUnresolved(props.MaxEntries) {
		l2.Fail(p, fmt.Sprintf("MaxEntries is %d", props.MaxEntries), fmt.Sprintf("Give at least %d.", least))
	}
	p.l1 = cfnec2.NewPrefixList(p, "Resource", cfnec2.PrefixListProps{
		PrefixListName: name, AddressFamily: family, MaxEntries: new(cmp.Or(props.MaxEntries, least)),
		Entries: append([]cfnec2.PrefixList_Entry{}, props.Entries...),
	})
	p.id = p.l1.AttrPrefixListId()
	return p
}

// PrefixListFromID imports a prefix list.
func PrefixListFromID(scope cdk.Scope, id, prefixListID string) *PrefixList {
	p := &PrefixList{id: prefixListID}
	cdk.Register(p, scope, id)
	l2.Required(p, "the prefix list's ID", prefixListID)
	return p
}

// PrefixListLookupOptions describes a prefix list that exists.
type PrefixListLookupOptions struct {
	// PrefixListName is required.
	PrefixListName string
	// OwnerID is an account, or "AWS". If empty, any owner matches.
	OwnerID string
	// AddressFamily matches both if empty.
	AddressFamily AddressFamily
}

// PrefixListFromLookup finds a prefix list by name. The answer is kept in
// cdk.context.json, and the stack must have an account and a region.
func PrefixListFromLookup(scope cdk.Scope, id string, options PrefixListLookupOptions) *PrefixList {
	const idProperty = "PrefixListId"
	p := &PrefixList{id: "pl-xxxxxxxx"}
	cdk.Register(p, scope, id)
	if !l2.Required(p, "PrefixListName", options.PrefixListName) {
		return p
	}
	match := map[string]any{"PrefixListName": options.PrefixListName}
	if options.OwnerID != "" {
		match["OwnerId"] = options.OwnerID
	}
	if options.AddressFamily != "" {
		match["AddressFamily"] = l2.OneOf(p, "AddressFamily", options.AddressFamily, AddressFamilyIPv4, AddressFamilyIPv6)
	}
	placeholder := []map[string]string{{idProperty: p.id}}
	found, _ := cdk.LookupContext(p, cdk.ContextQuery{Provider: "cc-api-provider", DummyValue: placeholder, Props: map[string]any{
		"typeName": "AWS::EC2::PrefixList", "propertyMatch": match, "propertiesToReturn": []string{idProperty}, "expectedMatchCount": "exactly-one",
	}}, placeholder)
	if len(found) != 1 || found[0][idProperty] == "" {
		l2.Fail(p, fmt.Sprintf("the context has no single prefix list named %q", options.PrefixListName), "Remove its answer from cdk.context.json, and set OwnerID or AddressFamily if several match.")
		return p
	}
	p.id = found[0][idProperty]
	return p
}

// L1 returns the CloudFormation resource, or nil if the list is imported.
func (p *PrefixList) L1() *cfnec2.PrefixList { return p.l1 }

// ID returns the list's ID, such as "pl-0123456789abcdef0".
func (p *PrefixList) ID() string { return p.id }

// ARN returns the ARN of a list of this app.
func (p *PrefixList) ARN() string {
	if !l2.Owned(p, p.l1, "ARN") {
		return ""
	}
	return p.l1.AttrArn()
}

// Name returns the name of a list of this app.
func (p *PrefixList) Name() string {
	if !l2.Owned(p, p.l1, "Name") {
		return ""
	}
	return p.l1.Props.PrefixListName
}

// AddressFamily returns the version of IP of a list of this app.
func (p *PrefixList) AddressFamily() AddressFamily {
	if !l2.Owned(p, p.l1, "AddressFamily") {
		return ""
	}
	return AddressFamily(p.l1.Props.AddressFamily)
}

// OwnerID returns the account of a list of this app.
func (p *PrefixList) OwnerID() string {
	if !l2.Owned(p, p.l1, "OwnerID") {
		return ""
	}
	return p.l1.AttrOwnerId()
}

// Version returns the number that each change to a list of this app raises.
func (p *PrefixList) Version() int {
	if !l2.Owned(p, p.l1, "Version") {
		return 0
	}
	return p.l1.AttrVersion()
}

// Connections makes the list a [Connectable].
func (p *PrefixList) Connections() *Connections { return NewConnections(ConnectionsProps{Peer: p}) }

// UniqueID returns the list's ID.
func (p *PrefixList) UniqueID() string { return p.id }

func (p *PrefixList) ruleEnd() ruleEnd { return PeerPrefixList(p.id).ruleEnd() }

// ApplyRemovalPolicy says what becomes of the list when it leaves its stack.
func (p *PrefixList) ApplyRemovalPolicy(policy cdk.RemovalPolicy) {
	l2.ApplyRemovalPolicy(p, p.l1, policy)
}
