package push

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"

	"github.com/cairn-cdk/cairn/internal/amplify"
	"github.com/cairn-cdk/cairn/internal/amplify/category"
	"github.com/cairn-cdk/cairn/internal/deploy"
)

// Check names each part of a project for which Amplify's push does more than deploy
// templates and files. It needs no build. [Write] refuses code that cannot be packaged.
func Check(project *amplify.Project) error {
	errs := checkHooks(project)
	for _, r := range project.Resources {
		errs = append(errs, checkResource(project, r))
	}
	return errors.Join(errs...)
}

// checkSocialProviders refuses a change to the social sign-in providers that comes without
// their credentials: the stack would accept it and leave the providers as they are.
func (p *Push) checkSocialProviders() error {
	for _, s := range p.backend.Resources {
		r := s.Resource
		credentials, _ := r.EnvParameters["hostedUIProviderCreds"].(string)
		if r.Service != "Cognito" || strings.Contains(credentials, "client_id") {
			continue
		}
		if wanted := socialProviders(s.Parameters); wanted != nil && !reflect.DeepEqual(wanted, socialProviders(p.previous[r.ID()+"/build/parameters.json"].content)) {
			return &deploy.InputError{Err: fmt.Errorf("%s: its social providers have changed, and cairn does not read the credentials that Amplify keeps for them\n"+
				"Push this change with `amplify push`.", r.ID())}
		}
	}
	return nil
}

// socialProviders returns those of an auth resource's parameters.json, or nil.
func socialProviders(parameters []byte) []object {
	values, _ := decode(parameters)
	text, _ := values["hostedUIProviderMeta"].(string)
	var providers []object
	if json.Unmarshal([]byte(text), &providers) != nil || len(providers) == 0 {
		return nil
	}
	return providers
}

func checkHooks(project *amplify.Project) (errs []error) {
	entries, _ := os.ReadDir(project.Path("hooks"))
	for _, entry := range entries {
		// The samples that Amplify writes are called pre-push.js.sample.
		if event := strings.TrimSuffix(entry.Name(), filepath.Ext(entry.Name())); event == "pre-push" || event == "post-push" {
			errs = append(errs, fmt.Errorf("cairn does not run the hook %s\nMove it out of that folder and run it yourself, or use `amplify push`.",
				project.Rel(project.Path("hooks", entry.Name()))))
		}
	}
	return errs
}

func checkResource(project *amplify.Project, r category.Resource) error {
	var config struct {
		Provider string `json:"providerPlugin"`
	}
	_ = json.Unmarshal(r.Config, &config) // Open has checked it.
	refuse := func(what string) error { return fmt.Errorf("%s: cairn does not %s\n%s", r.ID(), what, useAmplify) }
	switch {
	// Hosting that builds from a repository has no provider, and a push leaves it alone.
	case r.Category == "hosting" && config.Provider != "":
		return refuse("push hosting")
	case r.Category == "notifications":
		return refuse("set up notification channels")
	case r.Service == "ElasticContainer":
		return refuse("package containers")
	case r.Service == "LambdaLayer":
		return layerRefusal(r)
	case config.Provider != "" && config.Provider != provider:
		return refuse("deploy through the provider " + config.Provider)
	case r.Category == "auth" && exists(filepath.Join(r.Dir, "assets")):
		return refuse("upload the pages in " + project.Rel(filepath.Join(r.Dir, "assets")))
	case r.Category == "function":
		var settings struct {
			Secrets []string `json:"secretNames"`
		}
		if err := readOptional(filepath.Join(r.Dir, "function-parameters.json"), &settings); err != nil || len(settings.Secrets) == 0 {
			return err
		}
		return refuse("keep function secrets in Parameter Store, and it has " + strings.Join(settings.Secrets, ", "))
	}
	return nil
}
