package engine

import (
	"strings"

	"github.com/cairn-cdk/cairn/internal/engine/cause"
	"github.com/cairn-cdk/cairn/internal/engine/intrinsic"
	"github.com/cairn-cdk/cairn/internal/engine/store"
)

// A Need is a value that a stack reads from outside itself.
type Need struct {
	// Kind is the failure if it is missing: ExportMissing, OutputMissing or ParameterMissing.
	Kind            cause.Kind
	Account, Region string
	// Stack is set for an output.
	Stack, Name string
	// Secure is set for a parameter that is read as a SecureString.
	Secure bool
}

func (n Need) key() string {
	return strings.Join([]string{string(n.Kind), n.Account, n.Region, n.Stack, n.Name}, "/")
}

func (n Need) standIn() string { return StandIn(n.key()) }

// StandIn makes up a value that cannot be known. The same seed gives the same one.
func StandIn(seed string) string { return "x" + digest(seed)[:7] + "-" + intrinsic.Placeholder }

// excused holds the values that a rehearsal reads though no stack provides them.
func (t *txn) excused() store.Table[string] { return store.In[string](t.Tx, "excused") }

// read passes on what a look-up gave. A rehearsal notes it, and goes on with a
// stand-in for what is missing.
func (t *txn) read(need Need, value string, err error) (string, error) {
	r := t.rehearsal
	if r == nil {
		return value, err
	}
	if err != nil {
		if excused := t.excused().Get(need.key()); excused != nil {
			return *excused, nil
		}
		ofBootstrap := need.Kind == cause.ExportMissing && strings.HasPrefix(need.Name, "CdkBootstrap-")
		// Of a name that is itself made up, nothing can be said.
		if value = need.standIn(); ofBootstrap || strings.Contains(need.key(), intrinsic.Placeholder) {
			return value, nil
		}
		r.miss(need, err)
	}
	if found, seen := r.reads[need]; found || !seen {
		r.reads[need] = err == nil
	}
	return value, nil
}

// excuse gives a rehearsal a stand-in for a value whose absence has a cause elsewhere.
func (t *txn) excuse(seed string, err error) (string, error) {
	if t.rehearsal == nil {
		return "", err
	}
	return StandIn(seed), nil
}

// readParameter is getParameter for a template.
func (t *txn) readParameter(selector string, secure bool) (SSMParameter, error) {
	p, err := t.getParameter(selector)
	if t.rehearsal == nil {
		return p, err
	}
	name, _ := intrinsic.SplitVersion(selector)
	need := Need{Kind: cause.ParameterMissing, Account: t.account, Region: t.region, Name: name, Secure: secure}
	if err != nil {
		p, err = t.getParameter(name) // A stage does not know a parameter's history.
	}
	switch {
	case err == nil:
	case strings.HasPrefix(name, "/cdk-bootstrap/") && strings.HasSuffix(name, "/version"):
		return SSMParameter{Value: stagedBootstrapVersion}, nil
	case strings.HasPrefix(name, "arn:") && !strings.Contains(name, ":"+t.region+":"+t.account+":"), // It is shared from elsewhere.
		t.named(ssmParameterType, name) != nil: // Its own failure has been noted.
		return SSMParameter{Value: need.standIn()}, nil
	default:
		err = cause.New(cause.ParameterMissing, "Parameter Store has no parameter %s in %s when the stack reads it", name, t.region)
	}
	if _, path, isARN := strings.Cut(name, ":parameter"); isARN {
		need.Name = path
	}
	p.Value, err = t.read(need, p.Value, err)
	return p, err
}

// stagedBootstrapVersion is new enough for any app.
const stagedBootstrapVersion = "999"
