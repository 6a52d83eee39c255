package cloudwatch

import (
	"strconv"
	"strings"
)

// The statistics that take no number.
const (
	StatsSampleCount = "SampleCount"
	StatsAverage     = "Average"
	StatsSum         = "Sum"
	StatsMinimum     = "Minimum"
	StatsMaximum     = "Maximum"
	StatsIQM         = "IQM" // the mean of the middle half
)

// StatsPercentile is the value below which p percent of the data lies, such as "p99".
func StatsPercentile(p float64) string { return bounded("p", p, nil) }

// StatsTrimmedMean is the mean of the data below percentile p, or between two percentiles.
func StatsTrimmedMean(p float64, upper ...float64) string { return bounded("tm", p, upper) }

// StatsWinsorizedMean is like [StatsTrimmedMean], but counts outliers at the value of the bound.
func StatsWinsorizedMean(p float64, upper ...float64) string { return bounded("wm", p, upper) }

// StatsTrimmedCount is the number of data points below percentile p, or between two percentiles.
func StatsTrimmedCount(p float64, upper ...float64) string { return bounded("tc", p, upper) }

// StatsTrimmedSum is the sum of the data below percentile p, or between two percentiles.
func StatsTrimmedSum(p float64, upper ...float64) string { return bounded("ts", p, upper) }

// StatsPercentileRank is the percentage of the data up to a value, or between two values.
func StatsPercentileRank(value float64, upper ...float64) string {
	if len(upper) == 0 {
		return "PR(:" + number(value) + ")"
	}
	return "PR(" + number(value) + ":" + number(upper[0]) + ")"
}

// badPercentile marks a statistic that is refused where its metric is used.
const badPercentile = "percentile "

func bounded(kind string, p float64, upper []float64) string {
	for _, bound := range append([]float64{p}, upper...) {
		if bound < 0 || bound > 100 {
			return badPercentile + number(bound)
		}
	}
	if len(upper) == 0 {
		return kind + number(p)
	}
	return strings.ToUpper(kind) + "(" + number(p) + "%:" + number(upper[0]) + "%)"
}

func number(n float64) string { return strconv.FormatFloat(n, 'f', -1, 64) }

type statisticKind int

const (
	unknownStatistic  statisticKind = iota
	basicStatistic                  // goes in an alarm's Statistic
	extendedStatistic               // goes in its ExtendedStatistic
)

// normalizeStatistic spells a statistic as CloudWatch does. One that it does not know stays as it is.
func normalizeStatistic(statistic string) (string, statisticKind) {
	switch statistic {
	case StatsAverage, StatsSum, StatsMinimum, StatsMaximum, StatsSampleCount:
		return statistic, basicStatistic
	}
	lower := strings.ToLower(statistic)
	switch lower {
	case "average", "avg":
		return StatsAverage, basicStatistic
	case "sum":
		return StatsSum, basicStatistic
	case "minimum", "min":
		return StatsMinimum, basicStatistic
	case "maximum", "max":
		return StatsMaximum, basicStatistic
	case "samplecount", "n":
		return StatsSampleCount, basicStatistic
	case "iqm":
		return StatsIQM, extendedStatistic
	}
	for _, prefix := range []string{"pr", "p", "tm", "wm", "tc", "ts"} {
		rest, found := strings.CutPrefix(lower, prefix)
		switch {
		case found && prefix != "pr" && isPercentage(rest):
			return lower, extendedStatistic
		case found && prefix != "p" && isRange(rest):
			return strings.ToUpper(statistic), extendedStatistic
		}
	}
	return statistic, unknownStatistic
}

func isDecimal(text string) bool {
	whole, fraction, dotted := strings.Cut(text, ".")
	return whole != "" && (!dotted || fraction != "") && strings.Trim(whole+fraction, "0123456789") == ""
}

func isPercentage(text string) bool {
	n, _ := strconv.ParseFloat(text, 64)
	return isDecimal(text) && n <= 100
}

// isRange matches "(10%:90%)", "(:90%)", "(5:)" and the like.
func isRange(text string) bool {
	text, opened := strings.CutPrefix(text, "(")
	text, closed := strings.CutSuffix(text, ")")
	lower, upper, split := strings.Cut(text, ":")
	bound := func(b string) bool { return b == "" || isDecimal(strings.TrimSuffix(b, "%")) }
	return opened && closed && split && lower+upper != "" && bound(lower) && bound(upper)
}
