package cdk

// Lazy returns a token for a JSON value that produce gives at synthesis, when the
// rest of the program has run. Nil leaves the property out. Produce is called once
// during synthesis, however often the token is used.
func Lazy(scope Scope, produce func() any) string {
	return scope.Node().store(&lazy{produce: produce})
}

// LazyString is [Lazy] for a string. "" leaves the property out.
func LazyString(scope Scope, produce func() string) string {
	return Lazy(scope, func() any {
		if s := produce(); s != "" {
			return s
		}
		return nil
	})
}

// LazyList is [Lazy] for a list. Nil leaves the property out, and an empty list is written.
func LazyList(scope Scope, produce func() []string) []string {
	return AsList(Lazy(scope, func() any { return produce() }))
}

// LazyInt is [Lazy] for a number.
func LazyInt(scope Scope, produce func() int) int {
	return AsInt(scope, Lazy(scope, func() any { return produce() }))
}

type lazy struct {
	produce func() any
	value   any
	settled bool
	active  bool
}

func (l *lazy) resolve(r *resolver) any {
	if l.active {
		r.failAt(InvalidValue, "is a lazy value that needs itself", "Let its function use other values only.")
		return invalid
	}
	l.active = true
	defer func() { l.active = false }()
	if !l.settled {
		l.value = l.produce()
		l.settled = r.app.rendering
	}
	return r.resolve(l.value)
}
