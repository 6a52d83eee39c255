package server

import (
	"encoding/base64"
	"net/http"
	"regexp"
	"time"

	"github.com/cairn-cdk/cairn/internal/engine"
	"github.com/cairn-cdk/cairn/internal/engine/intrinsic"
)

var (
	roleARN        = regexp.MustCompile(`^arn:([a-z-]+):iam::([0-9]{12}):role/(?:.*/)?([\w+=,.@-]+)$`)
	sessionName    = regexp.MustCompile(`^[\w+=,.@-]{2,64}$`)
	assumedRoleARN = regexp.MustCompile(`^arn:[a-z-]+:sts::([0-9]{12}):assumed-role/[^/]+/([^/]+)$`)
)

const roleID = "AROACAIRNLOCALROLE000"

type assumeRoleInput struct {
	RoleARN         string `wire:"RoleArn"`
	RoleSessionName string
	DurationSeconds *int
}

type assumeRoleOutput struct {
	Credentials     credentials
	AssumedRoleUser assumedRoleUser
}

type credentials struct {
	AccessKeyID     string `wire:"AccessKeyId"`
	SecretAccessKey string
	SessionToken    string
	Expiration      time.Time
}

type assumedRoleUser struct {
	ARN string `wire:"Arn"`
	ID  string `wire:"AssumedRoleId"`
}

// assumeRole lets anyone assume any role, whether it exists or not. No session
// is stored: the access key is the role's account, and the token holds the ARN.
func assumeRole(_ *call, in assumeRoleInput) (assumeRoleOutput, error) {
	invalid := func(format string, args ...any) (assumeRoleOutput, error) {
		return assumeRoleOutput{}, refusal(http.StatusBadRequest, "ValidationError", format, args...)
	}
	role := roleARN.FindStringSubmatch(in.RoleARN)
	if role == nil {
		return invalid("%q is not the ARN of a role.", in.RoleARN)
	}
	if !sessionName.MatchString(in.RoleSessionName) {
		return invalid("RoleSessionName must match %s.", sessionName)
	}
	seconds := 3600
	if in.DurationSeconds != nil {
		seconds = *in.DurationSeconds
	}
	if seconds < 900 || seconds > 43200 {
		return invalid("DurationSeconds must be between 900 and 43200.")
	}
	partition, account, name := role[1], role[2], role[3]
	arn := "arn:" + partition + ":sts::" + account + ":assumed-role/" + name + "/" + in.RoleSessionName
	return assumeRoleOutput{
		Credentials: credentials{
			AccessKeyID:     account,
			SecretAccessKey: "unchecked",
			SessionToken:    base64.StdEncoding.EncodeToString([]byte(arn)),
			Expiration:      time.Now().Add(time.Duration(seconds) * time.Second),
		},
		AssumedRoleUser: assumedRoleUser{ARN: arn, ID: roleID + ":" + in.RoleSessionName},
	}, nil
}

type callerIdentity struct {
	Account string
	ARN     string `wire:"Arn"`
	UserID  string `wire:"UserId"`
}

func getCallerIdentity(c *call, _ engine.Empty) (callerIdentity, error) {
	token, _ := base64.StdEncoding.DecodeString(c.r.Header.Get("X-Amz-Security-Token")) // any other token is the root user's
	if session := assumedRoleARN.FindStringSubmatch(string(token)); session != nil && session[1] == c.account {
		return callerIdentity{c.account, session[0], roleID + ":" + session[2]}, nil
	}
	partition, _ := intrinsic.Partition(c.region)
	return callerIdentity{c.account, "arn:" + partition + ":iam::" + c.account + ":root", c.account}, nil
}
