package server

import (
	"bytes"
	"context"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"net/http"

	"github.com/cairn-cdk/cairn/internal/engine"
)

const controlTarget = "Cairn"

// control is the service "cairn": what AWS has no API for.
var control = jsonProtocol{
	target: controlTarget,
	actions: map[string]action{
		"ClearFaults":      function(clearFaults),
		"CopyState":        function(copyState),
		"EditResource":     method(editResource),
		"InjectFault":      method(injectFault),
		"ListFaults":       function(listFaults),
		"ListEnvironments": function(listEnvironments),
	},
}

// An Environment is one account in one region.
type Environment struct{ Account, Region string }

func listEnvironments(c *call, _ engine.Empty) ([]Environment, error) {
	found, err := c.engine.Environments()
	envs := make([]Environment, len(found))
	for i, env := range found {
		envs[i] = Environment{env.Account, env.Region}
	}
	return envs, err
}

func copyState(c *call, _ engine.Empty) (string, error) {
	state, err := c.engine.CopyState()
	return base64.StdEncoding.EncodeToString(state), err
}

// Control calls the service "cairn" through a client from [NewClient] or [Connect].
type Control struct{ Client *http.Client }

// anywhere is the scope of the actions that span environments.
var anywhere = Environment{DefaultAccount, "us-east-1"}

// Environments lists the environments that hold stacks.
func (c Control) Environments(ctx context.Context) (envs []Environment, err error) {
	err = c.call(ctx, anywhere, "ListEnvironments", engine.Empty{}, &envs)
	return envs, err
}

// CopyState returns what [engine.Engine.CopyState] does.
func (c Control) CopyState(ctx context.Context) (state []byte, err error) {
	err = c.call(ctx, anywhere, "CopyState", engine.Empty{}, &state)
	return state, err
}

// call returns a refusal as an *engine.Error.
func (c Control) call(ctx context.Context, env Environment, action string, in, out any) error {
	body, err := json.Marshal(in)
	if err != nil {
		return err
	}
	r, err := http.NewRequestWithContext(ctx, http.MethodPost, Endpoint, bytes.NewReader(body))
	if err != nil {
		return err
	}
	r.Header.Set("Authorization", fmt.Sprintf("AWS4-HMAC-SHA256 Credential=%s/0/%s/cairn/aws4_request", env.Account, env.Region))
	r.Header.Set("X-Amz-Target", controlTarget+"."+action)
	response, err := c.Client.Do(r)
	if err != nil {
		return err
	}
	defer func() { _ = response.Body.Close() }()
	if response.StatusCode == http.StatusOK {
		return json.NewDecoder(response.Body).Decode(out)
	}
	refused := &engine.Error{Status: response.StatusCode, Code: response.Header.Get("X-Amzn-Errortype")}
	if err := json.NewDecoder(response.Body).Decode(refused); err != nil {
		return fmt.Errorf("the server answered %s", response.Status)
	}
	return refused
}
