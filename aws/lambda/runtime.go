package lambda

import "slices"

// Runtime is the language environment of a function. One that has no constant can be
// written out, as in Runtime("python3.9").
type Runtime string

// The runtimes.
const (
	RuntimeNodeJS20X Runtime = "nodejs20.x"
	RuntimeNodeJS22X Runtime = "nodejs22.x"
	RuntimeNodeJS24X Runtime = "nodejs24.x"
	RuntimeNodeJS26X Runtime = "nodejs26.x"
	// RuntimeNodeJSLatest may name a newer version in a later release.
	RuntimeNodeJSLatest = RuntimeNodeJS24X

	RuntimePython310 Runtime = "python3.10"
	RuntimePython311 Runtime = "python3.11"
	RuntimePython312 Runtime = "python3.12"
	RuntimePython313 Runtime = "python3.13"
	RuntimePython314 Runtime = "python3.14"
	RuntimePython315 Runtime = "python3.15"

	RuntimeJava8Corretto Runtime = "java8.al2"
	RuntimeJava8AL2023   Runtime = "java8.al2023"
	RuntimeJava11        Runtime = "java11"
	RuntimeJava11AL2023  Runtime = "java11.al2023"
	RuntimeJava17        Runtime = "java17"
	RuntimeJava17AL2023  Runtime = "java17.al2023"
	RuntimeJava21        Runtime = "java21"
	RuntimeJava25        Runtime = "java25"

	RuntimeDotNet8  Runtime = "dotnet8"
	RuntimeDotNet9  Runtime = "dotnet9"
	RuntimeDotNet10 Runtime = "dotnet10"

	RuntimeRuby32 Runtime = "ruby3.2"
	RuntimeRuby33 Runtime = "ruby3.3"
	RuntimeRuby34 Runtime = "ruby3.4"
	RuntimeRuby40 Runtime = "ruby4.0"

	RuntimeProvidedAL2    Runtime = "provided.al2"
	RuntimeProvidedAL2023 Runtime = "provided.al2023"

	// RuntimeFromImage is the runtime of a function whose code is a container image.
	RuntimeFromImage Runtime = "FROM_IMAGE"
)

// HandlerFromImage is the handler of a function whose code is a container image.
const HandlerFromImage = "FROM_IMAGE"

type runtimeFamily int

// The numbers are part of a version's hash.
const (
	familyNodeJS runtimeFamily = iota
	familyJava
	familyPython
	familyDotNet
	familyGo
	familyRuby
	familyOther
	familyNone
)

type runtimeTrait int

const (
	inlineCode runtimeTrait = 1 << iota
	profiling
	snapStart
	variable
)

type runtimeFacts struct {
	name   Runtime
	family runtimeFamily
	traits runtimeTrait
}

// knownRuntimes is what aws-cdk-lib 2.278.0 knows, in its order. It is part of the hash
// of a version that has an imported layer, so a change here publishes new versions.
var knownRuntimes = []runtimeFacts{
	{"nodejs", familyNodeJS, inlineCode},
	{"nodejs4.3", familyNodeJS, inlineCode},
	{"nodejs6.10", familyNodeJS, inlineCode},
	{"nodejs8.10", familyNodeJS, inlineCode},
	{"nodejs10.x", familyNodeJS, inlineCode},
	{"nodejs12.x", familyNodeJS, inlineCode},
	{"nodejs14.x", familyNodeJS, inlineCode},
	{"nodejs16.x", familyNodeJS, inlineCode},
	{"nodejs18.x", familyNodeJS, inlineCode},
	{"nodejs20.x", familyNodeJS, inlineCode},
	{"nodejs24.x", familyNodeJS, inlineCode | variable},
	{"nodejs22.x", familyNodeJS, inlineCode},
	{"nodejs24.x", familyNodeJS, inlineCode},
	{"nodejs26.x", familyNodeJS, inlineCode},
	{"python2.7", familyPython, inlineCode},
	{"python3.6", familyPython, inlineCode | profiling},
	{"python3.7", familyPython, inlineCode | profiling},
	{"python3.8", familyPython, inlineCode | profiling},
	{"python3.9", familyPython, inlineCode | profiling},
	{"python3.10", familyPython, inlineCode | profiling},
	{"python3.11", familyPython, inlineCode | profiling},
	{"python3.12", familyPython, inlineCode | profiling | snapStart},
	{"python3.13", familyPython, inlineCode | profiling | snapStart},
	{"python3.14", familyPython, inlineCode | profiling | snapStart},
	{"python3.15", familyPython, inlineCode | profiling | snapStart},
	{"java8", familyJava, profiling},
	{"java8.al2", familyJava, profiling},
	{"java11", familyJava, profiling | snapStart},
	{"java17", familyJava, profiling | snapStart},
	{"java21", familyJava, profiling | snapStart},
	{"java25", familyJava, profiling | snapStart},
	{"java8.al2023", familyJava, profiling},
	{"java11.al2023", familyJava, profiling | snapStart},
	{"java17.al2023", familyJava, profiling | snapStart},
	{"dotnet6", familyDotNet, 0},
	{"dotnet8", familyDotNet, snapStart},
	{"dotnet9", familyDotNet, snapStart},
	{"dotnet10", familyDotNet, snapStart},
	{"dotnetcore1.0", familyDotNet, 0},
	{"dotnetcore2.0", familyDotNet, 0},
	{"dotnetcore2.1", familyDotNet, 0},
	{"dotnetcore3.1", familyDotNet, 0},
	{"go1.x", familyGo, 0},
	{"ruby2.5", familyRuby, 0},
	{"ruby2.7", familyRuby, 0},
	{"ruby3.2", familyRuby, 0},
	{"ruby3.3", familyRuby, 0},
	{"ruby3.4", familyRuby, 0},
	{"ruby4.0", familyRuby, 0},
	{"provided", familyOther, 0},
	{"provided.al2", familyOther, 0},
	{"provided.al2023", familyOther, 0},
	{"FROM_IMAGE", familyNone, 0},
}

// facts takes a runtime that it does not know to support everything, and leaves the verdict to Lambda.
func (r Runtime) facts() runtimeFacts {
	i := slices.IndexFunc(knownRuntimes, func(f runtimeFacts) bool { return f.name == r && f.traits&variable == 0 })
	if i < 0 {
		return runtimeFacts{r, familyOther, inlineCode | profiling | snapStart}
	}
	return knownRuntimes[i]
}

func (r Runtime) supports(trait runtimeTrait) bool { return r.facts().traits&trait != 0 }

// Architecture is the processor that a function runs on.
type Architecture string

// The architectures.
const (
	ArchitectureX8664 Architecture = "x86_64"
	ArchitectureARM64 Architecture = "arm64"
)

// goName is how Go and Docker call the architecture.
func (a Architecture) goName() string {
	if a == ArchitectureARM64 {
		return "arm64"
	}
	return "amd64"
}
