package main

import (
	"cmp"
	"encoding/json"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"maps"
	"math/rand/v2"
	"net/http"
	"net/url"
	"strings"
	"time"
)

var errGone = errors.New("the server does not answer")

// An outcome is what an operation must leave, once it is accepted.
type outcome struct {
	token, status string
	// version is that of the template in force, or 0 if there is no stack.
	version int
}

// A client owns one stack of parameters, which SSM can list apart from the stack.
type client struct {
	stack, endpoint string
	random          *rand.Rand
	id              string
	// accepted is the last operation that was acknowledged. pending is the last one sent.
	accepted, pending              outcome
	sent, acknowledged, unanswered int
}

// parameters are those of a version. From one to another, A is changed and B and C are replaced.
func (c *client) parameters(version int) map[string]string {
	if version == 0 {
		return nil
	}
	prefix, v := "/"+c.stack+"/", fmt.Sprint(version)
	return map[string]string{prefix + "A": v, prefix + "B" + v: v, prefix + "C" + v: v}
}

func (c *client) template(version int, failing bool) string {
	const parameter = `%q:{"Type":"AWS::SSM::Parameter","DependsOn":[%s],"Properties":{"Type":"String","Name":%q,"Value":%q}}`
	var resources []string
	for name, value := range c.parameters(version) {
		resources = append(resources, fmt.Sprintf(parameter, name[len(c.stack)+2:][:1], "", name, value))
	}
	if failing { // The name is taken.
		resources = append(resources, fmt.Sprintf(parameter, "Twin", `"A","B","C"`, "/"+c.stack+"/A", "twin"))
	}
	return `{"Resources":{` + strings.Join(resources, ",") + `}}`
}

// work runs operations until the server is killed.
func (c *client) work() error {
	for {
		err := c.operate()
		if errors.Is(err, errGone) {
			return nil
		}
		if err != nil {
			return err
		}
	}
}

func (c *client) operate() error {
	c.sent++
	token := fmt.Sprint("op", c.sent)
	action, form := "UpdateStack", url.Values{"StackName": {c.stack}, "ClientRequestToken": {token}, "TemplateBody": {c.template(c.sent, false)}}
	switch dice := c.random.IntN(6); {
	case c.accepted.version == 0:
		action, c.pending = "CreateStack", outcome{token, "CREATE_COMPLETE", c.sent}
	case dice == 0:
		action, c.pending = "DeleteStack", outcome{token, "DELETE_COMPLETE", 0}
		form.Del("TemplateBody")
	case dice <= 2:
		c.pending = outcome{token, "UPDATE_ROLLBACK_COMPLETE", c.accepted.version}
		form.Set("TemplateBody", c.template(c.sent, true))
	default:
		c.pending = outcome{token, "UPDATE_COMPLETE", c.sent}
	}
	if err := c.cloudFormation(action, form, new(struct{})); err != nil {
		return err
	}
	c.accepted = c.pending
	c.acknowledged++
	return c.check()
}

// check waits for the stack to be stable. It must be as the last acknowledged operation
// leaves it, or as the one after that does, and SSM must hold just its parameters.
func (c *client) check() error {
	token, status, err := c.await()
	if err != nil {
		return err
	}
	if token == c.pending.token && c.accepted != c.pending {
		c.accepted = c.pending
		c.unanswered++
	}
	if token != c.accepted.token || status != c.accepted.status {
		return fmt.Errorf("%s: %q ended in %q, want %+v", c.stack, token, status, c.accepted)
	}
	data, err := c.post("ssm", "AmazonSSM.GetParametersByPath", `{"Path":"/`+c.stack+`"}`)
	if err != nil {
		return err
	}
	var out struct {
		Parameters []struct{ Name, Value string }
	}
	if err := json.Unmarshal(data, &out); err != nil {
		return err
	}
	got := map[string]string{}
	for _, p := range out.Parameters {
		got[p.Name] = p.Value
	}
	if want := c.parameters(c.accepted.version); !maps.Equal(got, want) {
		return fmt.Errorf("%s: parameters = %v, want %v", c.stack, got, want)
	}
	return nil
}

// await returns the token and the end of the stack's latest operation.
func (c *client) await() (token, status string, _ error) {
	for deadline := time.Now().Add(10 * time.Second); time.Now().Before(deadline); time.Sleep(3 * time.Millisecond) {
		var stack struct {
			ID     string `xml:"DescribeStacksResult>Stacks>member>StackId"`
			Status string `xml:"DescribeStacksResult>Stacks>member>StackStatus"`
		}
		err := c.cloudFormation("DescribeStacks", url.Values{"StackName": {c.stack}}, &stack)
		if err != nil && !strings.Contains(err.Error(), "does not exist") {
			return "", "", err
		}
		if c.id = cmp.Or(stack.ID, c.id); c.id == "" {
			return "", "", nil
		}
		if strings.HasSuffix(stack.Status, "_IN_PROGRESS") {
			continue
		}
		var out struct {
			Events []struct{ ClientRequestToken, ResourceStatus string } `xml:"DescribeStackEventsResult>StackEvents>member"`
		}
		if err := c.cloudFormation("DescribeStackEvents", url.Values{"StackName": {c.id}}, &out); err != nil {
			return "", "", err
		}
		return out.Events[0].ClientRequestToken, out.Events[0].ResourceStatus, nil
	}
	return "", "", fmt.Errorf("%s does not become stable", c.stack)
}

func (c *client) cloudFormation(action string, form url.Values, out any) error {
	form.Set("Action", action)
	data, err := c.post("cloudformation", "", form.Encode())
	if err != nil {
		return err
	}
	return xml.Unmarshal(data, out)
}

func (c *client) post(service, target, body string) ([]byte, error) {
	r, err := http.NewRequest(http.MethodPost, c.endpoint, strings.NewReader(body))
	if err != nil {
		return nil, err
	}
	r.Close = true // A later server may get the same port.
	r.Header.Set("Authorization", "AWS4-HMAC-SHA256 Credential=any/20260101/us-east-1/"+service+"/aws4_request")
	r.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	r.Header.Set("X-Amz-Target", target)
	response, err := http.DefaultClient.Do(r)
	if err != nil {
		return nil, errors.Join(errGone, err)
	}
	defer func() { _ = response.Body.Close() }()
	data, err := io.ReadAll(response.Body)
	if err != nil {
		return nil, errors.Join(errGone, err)
	}
	if response.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("%s: %s", c.stack, data)
	}
	return data, nil
}
