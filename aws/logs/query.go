package logs

import (
	"strconv"
	"strings"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnlogs"
)

// QueryStringProps holds the commands of a Logs Insights query, in the order in which they run.
// Those that are unset are left out.
type QueryStringProps struct {
	// Fields are the fields to fetch, such as "@timestamp".
	Fields []string
	// ParseStatements each extract fields from another.
	ParseStatements []string
	// FilterStatements must all hold for an event.
	FilterStatements []string
	// StatsStatements each aggregate, as "count(*) by bin(5m)" does.
	StatsStatements []string
	// Sort is a field and a direction, such as "@timestamp desc".
	Sort string
	// Limit is the most events to return.
	Limit int
	// Display lists the fields to show, with commas between them.
	Display string
}

// QueryString is the text of a Logs Insights query.
type QueryString string

// NewQueryString puts a query together.
func NewQueryString(props QueryStringProps) QueryString {
	var commands []string
	add := func(command string, arguments ...string) {
		for _, argument := range arguments {
			if argument != "" {
				commands = append(commands, command+" "+argument)
			}
		}
	}
	add("fields", strings.Join(props.Fields, ", "))
	add("parse", props.ParseStatements...)
	add("filter", props.FilterStatements...)
	add("stats", props.StatsStatements...)
	add("sort", props.Sort)
	if props.Limit != 0 {
		add("limit", strconv.Itoa(props.Limit))
	}
	add("display", props.Display)
	return QueryString(strings.Join(commands, "\n| "))
}

// QueryDefinitionProps configures a [QueryDefinition].
type QueryDefinitionProps struct {
	// QueryDefinitionName is required. Slashes in it make folders in the console.
	QueryDefinitionName string
	// QueryString is required.
	QueryString QueryString
	// LogGroups are searched. With none, whoever runs the query chooses.
	LogGroups []*LogGroup
}

// QueryDefinition is a saved Logs Insights query.
type QueryDefinition struct {
	cdk.Construct
	l1 *cfnlogs.QueryDefinition
}

// NewQueryDefinition saves a query.
func NewQueryDefinition(scope cdk.Scope, id string, props QueryDefinitionProps) *QueryDefinition {
	q := &QueryDefinition{}
	cdk.Register(q, scope, id)
	l2.Required(q, "QueryDefinitionName", props.QueryDefinitionName)
	l2.Required(q, "QueryString", props.QueryString)
	q.l1 = cfnlogs.NewQueryDefinition(q, "Resource", cfnlogs.QueryDefinitionProps{
		Name:          props.QueryDefinitionName,
		QueryString:   string(props.QueryString),
		LogGroupNames: append([]string{}, l2.MapRequired(q, "LogGroups", props.LogGroups, (*LogGroup).Name)...),
	})
	return q
}

// L1 returns the CloudFormation resource.
func (q *QueryDefinition) L1() *cfnlogs.QueryDefinition { return q.l1 }

// ID returns the ID that CloudWatch Logs gives the query.
func (q *QueryDefinition) ID() string { return q.l1.AttrQueryDefinitionId() }

// ApplyRemovalPolicy says what becomes of the query when it leaves its stack.
func (q *QueryDefinition) ApplyRemovalPolicy(policy cdk.RemovalPolicy) {
	q.l1.ApplyRemovalPolicy(policy)
}
