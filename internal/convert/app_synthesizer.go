package convert

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/assembly"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/internal/template"
)

const defaultQualifier = "hnb659fds"

var qualifierIn = regexp.MustCompile(`^/cdk-bootstrap/([\w-]{1,10})/version |cdk-([\w-]{1,10})-(?:deploy-role|assets)-`)

// synthesizerOf returns the settings that give a stack the bootstrap resources that it has.
// Those that follow from the qualifier are left empty.
func synthesizerOf(s *assembly.Stack) (cdk.Synthesizer, error) {
	p := s.Properties
	config := cdk.Synthesizer{
		CallerCredentials:                 p.AssumeRoleARN == "" || p.CloudFormationExecutionRoleARN == "",
		BootstrapStackVersionSSMParameter: p.BootstrapStackVersionSSMParameter,
		CloudFormationExecutionRole:       p.CloudFormationExecutionRoleARN,
		DeployRoleARN:                     p.AssumeRoleARN,
		DeployRoleExternalID:              p.AssumeRoleExternalID,
	}
	if len(p.AssumeRoleAdditionalOptions) > 0 {
		return config, errors.New("its deploy role has assumeRoleAdditionalOptions, which cdk.Synthesizer lacks\nSynthesize the app without them.")
	}
	if p.LookupRole != nil {
		config.LookupRoleARN, config.LookupRoleExternalID = p.LookupRole.ARN, p.LookupRole.AssumeRoleExternalID
	}
	if err := addDestinations(&config, s); err != nil {
		return config, err
	}
	qualifier := defaultQualifier
	if m := qualifierIn.FindStringSubmatch(p.BootstrapStackVersionSSMParameter + " " + p.AssumeRoleARN + " " + config.FileAssetsBucketName); m != nil {
		qualifier = m[1] + m[2]
	}
	if qualifier != defaultQualifier {
		config.Qualifier = qualifier
	}
	account, region := cmp.Or(s.Environment.Account, "${AWS::AccountId}"), cmp.Or(s.Environment.Region, "${AWS::Region}")
	name := func(what string) string { return strings.Join([]string{"cdk", qualifier, what, account, region}, "-") }
	usual := map[*string]string{
		&config.FileAssetsBucketName:              name("assets"),
		&config.ImageAssetsRepositoryName:         name("container-assets"),
		&config.BootstrapStackVersionSSMParameter: "/cdk-bootstrap/" + qualifier + "/version",
	}
	for field, what := range map[*string]string{
		&config.DeployRoleARN: "deploy", &config.CloudFormationExecutionRole: "cfn-exec", &config.LookupRoleARN: "lookup",
		&config.FileAssetPublishingRoleARN: "file-publishing", &config.ImageAssetPublishingRoleARN: "image-publishing",
	} {
		if !config.CallerCredentials {
			usual[field] = "arn:${AWS::Partition}:iam::" + account + ":role/" + name(what+"-role")
		}
	}
	for field, value := range usual {
		if *field == value {
			*field = ""
		}
	}
	return config, nil
}

// addDestinations sets the bucket and the repository, of which a stack can have one each.
func addDestinations(config *cdk.Synthesizer, s *assembly.Stack) error {
	buckets, repositories := map[string]bool{}, map[string]bool{}
	for _, f := range s.Files {
		for _, to := range sortedValues(f.Destinations) {
			buckets[to.BucketName] = true
			config.FileAssetsBucketName = to.BucketName
			config.FileAssetPublishingRoleARN, config.FileAssetPublishingExternalID = to.AssumeRoleARN, to.AssumeRoleExternalID
			if prefix, _, ok := strings.Cut(to.ObjectKey, f.ID); ok {
				config.BucketPrefix = prefix
			}
		}
	}
	for _, image := range s.Images {
		for _, to := range sortedValues(image.Destinations) {
			repositories[to.RepositoryName] = true
			config.ImageAssetsRepositoryName = to.RepositoryName
			config.ImageAssetPublishingRoleARN, config.ImageAssetPublishingExternalID = to.AssumeRoleARN, to.AssumeRoleExternalID
			if prefix, ok := strings.CutSuffix(to.ImageTag, image.ID); ok {
				config.DockerTagPrefix = prefix
			}
		}
	}
	for _, places := range []map[string]bool{buckets, repositories} {
		if len(places) > 1 {
			return fmt.Errorf("its assets go to %q, and cdk.Synthesizer names one bucket and one repository\nSynthesize the app with one of each.",
				slices.Sorted(maps.Keys(places)))
		}
	}
	return nil
}

func sortedValues[V any](m map[string]V) []V {
	var values []V
	for _, key := range slices.Sorted(maps.Keys(m)) {
		values = append(values, m[key])
	}
	return values
}

// dropBootstrapCheck leaves the bootstrap parameter and rule to cairn, if it would write the same.
func (s *Stack) dropBootstrapCheck(ctx context.Context) error {
	const parameter, rule = "BootstrapVersion", "CheckBootstrapVersion"
	if s.synthesizer.CallerCredentials {
		return nil
	}
	app := cdk.NewApp(cdk.AppProps{})
	empty := cdk.NewStack(app, "Empty", cdk.StackProps{Synthesizer: s.synthesizer})
	synthesized, err := app.Synth(ctx)
	if err != nil {
		return err
	}
	own, err := template.ParseDocument(synthesized.Template(empty).JSON)
	if err != nil {
		return err
	}
	t := s.edited
	same := func(path ...string) bool { return reflect.DeepEqual(t.At(path...), own.At(path...)) }
	// The parameter is named once where it is declared, and once in the rule.
	usedElsewhere := len(regexp.MustCompile(`["{]`+parameter+`["}]`).FindAllString(compact(t.Root), -1)) > 2
	if !same("Parameters", parameter) || !same("Rules", rule) || usedElsewhere {
		s.synthesizer.SkipBootstrapVersionRule = true
		return nil
	}
	delete(t.Parameters, parameter)
	delete(t.Rules, rule)
	for section, name := range map[string]string{"Parameters": parameter, "Rules": rule} {
		if delete(object(t.Root[section]), name); isEmpty(t.Root[section]) {
			delete(t.Root, section)
		}
	}
	return nil
}
