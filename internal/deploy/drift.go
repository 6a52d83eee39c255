package deploy

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/cloudformation"
	"github.com/aws/aws-sdk-go-v2/service/cloudformation/types"

	"github.com/cairn-cdk/cairn/assembly"
	"github.com/cairn-cdk/cairn/internal/template"
)

// Drift is how a stack, with its nested stacks, differs from its templates.
type Drift struct {
	// Resources were changed or deleted. Their Status is MODIFIED or DELETED.
	Resources []DriftedResource
	// Unchecked counts the resources on which CloudFormation gave no verdict.
	Unchecked int
	// Problems say why a detection did not finish.
	Problems []string
}

// DriftedResource is a resource that is not as its template says.
type DriftedResource struct {
	Resource
	// Path holds the logical IDs that lead to it through nested stacks.
	Path          string
	ConstructPath string
	Differences   []Difference
}

// Difference is a property that drifted. Kind is ADD, REMOVE or NOT_EQUAL.
type Difference struct{ Property, Kind, Expected, Actual string }

// DetectDrift has CloudFormation compare a stack and its nested stacks with what
// exists.
func (t *Target) DetectDrift(ctx context.Context, d *Deployed) (Drift, error) {
	var drift Drift
	s, err := t.reader(ctx, d)
	if err == nil {
		err = s.addDrift(ctx, &drift, aws.ToString(d.stack.StackId), "", nil)
	}
	if err != nil {
		return drift, fmt.Errorf("%s: %w", d.Name, err)
	}
	slices.SortFunc(drift.Resources, func(a, b DriftedResource) int { return strings.Compare(a.Path, b.Path) })
	return drift, nil
}

// reader signs in with a right to read resources, which detection needs and the
// deploy role lacks.
func (t *Target) reader(ctx context.Context, d *Deployed) (*session, error) {
	var role assembly.AssumeRole
	if d.app != nil && d.Environment.Account != t.defaults.Account && d.app.Properties.LookupRole != nil {
		lookup := d.app.Properties.LookupRole
		role = assembly.AssumeRole{
			AssumeRoleARN: lookup.ARN, AssumeRoleExternalID: lookup.AssumeRoleExternalID, AssumeRoleAdditionalOptions: lookup.AssumeRoleAdditionalOptions,
		}
	}
	return (&run{Target: t}).session(ctx, d.Environment, role)
}

// addDrift takes secret, if set, to tell the parameters to which a parent passes one.
func (s *session) addDrift(ctx context.Context, drift *Drift, stackID, prefix string, secret func(parameter string) bool) error {
	status, err := s.detect(ctx, stackID)
	if err != nil {
		return err
	}
	if status.DetectionStatus != types.StackDriftDetectionStatusDetectionComplete {
		drift.Problems = append(drift.Problems, nameIn(stackID)+": "+cmp.Or(aws.ToString(status.DetectionStatusReason), string(status.DetectionStatus)))
	}
	verdicts, err := s.verdicts(ctx, stackID)
	if err != nil {
		return err
	}
	members, err := s.ownMembers(ctx, stackID)
	if err != nil {
		return err
	}
	body, err := s.templateBody(ctx, &types.Stack{StackId: &stackID}, types.TemplateStageProcessed)
	if err != nil {
		return err
	}
	t, _ := template.Parse([]byte(body)) // Without it, values are hidden.
	if t != nil && secret != nil {
		for key, p := range t.Parameters {
			p.NoEcho = p.NoEcho || secret(key)
		}
	}
	for _, m := range members {
		verdict, child := verdicts[m.LogicalID], isChildStack(m.Type, m.PhysicalID)
		switch {
		case verdict.StackResourceDriftStatus == types.StackResourceDriftStatusModified,
			verdict.StackResourceDriftStatus == types.StackResourceDriftStatusDeleted:
			drift.Resources = append(drift.Resources, drifted(m.Resource, prefix, verdict, t))
		case !child && verdict.StackResourceDriftStatus != types.StackResourceDriftStatusInSync && m.Type != "AWS::CDK::Metadata":
			drift.Unchecked++
		}
		// A verdict on a nested stack does not cover what is in it.
		if child && verdict.StackResourceDriftStatus != types.StackResourceDriftStatusDeleted {
			err := s.addDrift(ctx, drift, m.PhysicalID, prefix+m.LogicalID+"/", func(key string) bool {
				return t == nil || holdsSecret(t, t.At("Resources", m.LogicalID, "Properties", "Parameters", key))
			})
			if err != nil {
				return err
			}
		}
	}
	return nil
}

// detect runs a detection to its end.
func (s *session) detect(ctx context.Context, stackID string) (*cloudformation.DescribeStackDriftDetectionStatusOutput, error) {
	started, err := s.cfn.DetectStackDrift(ctx, &cloudformation.DetectStackDriftInput{StackName: &stackID})
	if err != nil {
		return nil, plain(err)
	}
	in := &cloudformation.DescribeStackDriftDetectionStatusInput{StackDriftDetectionId: started.StackDriftDetectionId}
	for pause := (backoff{}); ; {
		status, err := s.cfn.DescribeStackDriftDetectionStatus(ctx, in)
		if err != nil || status.DetectionStatus != types.StackDriftDetectionStatusDetectionInProgress {
			return status, plain(err)
		}
		if err := pause.wait(ctx); err != nil {
			return nil, err
		}
	}
}

func (s *session) verdicts(ctx context.Context, stackID string) (map[string]types.StackResourceDrift, error) {
	verdicts := map[string]types.StackResourceDrift{}
	in := &cloudformation.DescribeStackResourceDriftsInput{StackName: &stackID}
	for pages := cloudformation.NewDescribeStackResourceDriftsPaginator(s.cfn, in); pages.HasMorePages(); {
		page, err := pages.NextPage(ctx)
		if err != nil {
			return nil, plain(err)
		}
		for _, v := range page.StackResourceDrifts {
			verdicts[aws.ToString(v.LogicalResourceId)] = v
		}
	}
	return verdicts, nil
}

func drifted(r Resource, prefix string, verdict types.StackResourceDrift, t *template.Template) DriftedResource {
	r.Status = string(verdict.StackResourceDriftStatus)
	found := DriftedResource{Resource: r, Path: prefix + r.LogicalID}
	if t != nil {
		found.ConstructPath, _ = t.At("Resources", r.LogicalID, "Metadata", "aws:cdk:path").(string)
	}
	for _, p := range verdict.PropertyDifferences {
		d := Difference{aws.ToString(p.PropertyPath), string(p.DifferenceType), aws.ToString(p.ExpectedValue), aws.ToString(p.ActualValue)}
		property, _, _ := strings.Cut(strings.TrimPrefix(d.Property, "/"), "/")
		if t == nil || holdsSecret(t, t.At("Resources", r.LogicalID, "Properties", property)) {
			d.Expected, d.Actual = hidden, hidden
		}
		found.Differences = append(found.Differences, d)
	}
	return found
}

// holdsSecret reports a property made from a NoEcho parameter or a stored secret.
func holdsSecret(t *template.Template, property any) bool {
	holds := usesSecret(t, property)
	walk("", property, func(_ string, value any) {
		text, _ := value.(string)
		holds = holds || strings.Contains(text, "{{resolve:secretsmanager:") || strings.Contains(text, "{{resolve:ssm-secure:")
	})
	return holds
}
