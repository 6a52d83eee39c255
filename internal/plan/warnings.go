package plan

func warnings(p *Plan, in Input) []Finding { return nil }
