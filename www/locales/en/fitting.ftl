title = Fitting distributions
summary = From a stopwatch to a distribution: look at the data, fit, test, and see what the choice does to a queue.

## Examples

example-checkout = Checkout times (synthetic)
question-checkout = 120 service times, in minutes. Click a family to see its density, or paste your own data.
example-post-office = A sheet of clock times (synthetic)
question-post-office = Each customer’s arrival, start and end. “Use it” leads from this sheet to a running model.
example-by-hand = Eight values, by moments
question-by-hand = Few enough to check by hand. The working is beneath the chart.
example-aircraft = Aircraft air conditioning (Proschan)
question-aircraft = Flying hours between failures on one Boeing 720. Can 30 values tell the families apart?
example-horse-kicks = Horse kicks (Bortkiewicz)
question-horse-kicks = Deaths in a year in a Prussian army corps, as a table of frequencies.
example-car-wash = A car wash, with a shift (synthetic)
question-car-wash = No wash takes less than six minutes. Clear the shift, and see what is lost.
example-two-kinds = Two kinds of customer (synthetic)
question-two-kinds = One family still comes first. Does that make it a good model?
example-apprentice = An apprentice (synthetic)
question-apprentice = The histogram looks harmless. What does the order of the values show?
example-canteen = Two lunchtimes (synthetic)
question-canteen = The times at which people entered a canteen. Would one arrival rate do?
example-parcels = The term project’s sheet (synthetic)
question-parcels = Three days at a parcel counter, with two slips left in.

## The form

field-data = Data
hint-data = Paste values, clock times or a spreadsheet
field-frequencies = Their frequencies
hint-frequencies = If any
field-series = Series
field-group = Rows
group-all = All
group-option = { $column }: { $label } ({ $size }, or { $share })
group-alone = This distribution is fitted to the rows “{ $label }” alone. A model with every kind needs a service time for each, and arrivals from all rows.
group-in-a-program = To draw each customer’s kind in a program
group-empty = empty
group-unknown = These data have no rows labelled “{ $asked }”.
field-unit = Unit
unit-seconds = seconds
unit-minutes = minutes
unit-hours = hours
unit-days = days
field-kind = The values are
kind-auto = Guessed
kind-measurements = Measurements
kind-counts = Counts
kind-times = Arrival times
field-family = Family
family-best = Best by AIC
family-exp = Exponential
family-uniform = Uniform
family-triangular = Triangular
family-normal = Normal
family-lognormal = Lognormal
family-gamma = Gamma
family-erlang = Erlang
family-weibull = Weibull
family-beta = Beta
family-poisson = Poisson
family-geometric = Geometric
family-binomial = Binomial
family-empirical = Empirical
field-method = Method
method-likelihood = Likelihood
method-moments = Moments
field-shift = Shift
hint-shift = 0, or auto
field-upper = Upper bound
field-cuts = Bounds of the χ² classes
hint-cuts = Equally likely classes
field-alpha = Level of the tests
field-resamples = Resamples
field-view = View
view-look = Look
view-fit = Fit
view-likelihood = Likelihood
view-test = Test
view-use = Use it
view-rates = Rates
field-edge = End of the first class

## Reading the data

echo-log = { $count } rows with clock times
echo-labelled = A table whose rows have labels
echo-frequencies = Values in { $values }, frequencies in { $frequencies }
series-interarrivals = { $column }: interarrival times
series-durations = { $column } as durations
log-not-a-time = Line { $line }: “{ $text }” is not a time. Write it as 09:41:07, 9h41 or 2026-03-04 09:41.
log-backwards = { $count ->
        [one] Line { $lines } ends before it starts, and is left out.
       *[other] { $count } rows end before they start, and are left out: lines { $lines }.
    }
series-unknown = These data have no series “{ $asked }”, so this is { $series }.
log-mixed-dates = Some of these dates put the day first, and some the month. Write them all in one way.
log-too-few = This needs at least two times.
times-order = Value { $place } is { $time }, after { $before }: arrival times cannot go back.
log-days = The stamps cover { $days } days. The nights between them are left out.
log-minutes-and-seconds = 2:35 is read as 2 minutes and 35 seconds.
log-disordered = Some times were out of order, and have been sorted. Check them for a slip.
log-left-out = { $count ->
        [one] Line { $lines } has no value for this series, and is left out.
       *[other] { $count } rows have no value for this series, and are left out: lines { $lines }.
    }
data-range = Value { $place } is { $value }. A value must be 0, or have a size from 10⁻¹⁰⁰ to 10¹⁵.
frequencies-count = There are { $values } values and { $frequencies } frequencies. Give one for each value, or none.
frequencies-whole = A frequency is a number of observations, so it cannot be { $value }.
frequencies-total = The frequencies must add up to a number from 1 to { $most }.
shift-invalid = Write the shift as a number, or write “auto” to have it estimated.
cuts-invalid = Give up to { $most } bounds, in increasing order and each once.

## Looking

data = Data
histogram-title = Summary and histogram
histogram-description = A histogram of the data, with any fitted distribution drawn over it.
class-width = Class width
class-handle = First class: drag its end
axis-value = Value
axis-duration = Duration
axis-interarrival = Interarrival time
axis-service = Service time
axis-density = Density
axis-probability = Probability
axis-order = Order of observation
axis-lag = Lag
axis-correlation = r
axis-next = Next value
result-n = Values
result-mean = Mean
result-sd = Std deviation
result-cv = Variation s/x̄
result-skewness = Skewness
result-least = Least
result-median = Median
result-most = Greatest
trend-title = In the order observed
trend-line = Trend
trend-description = Each value against its place in the series.
trend-none = No sign of a trend: r = { $r } with the order, within ±{ $limit }.
trend-found = The values drift: r = { $r } with the order, beyond ±{ $limit }. Fit a steady stretch.
memory-title = Autocorrelation
memory-description = The correlation between values that are 1, 2, 3… places apart, with the band in which chance keeps 99 % of them.
memory-none = Neighbours seem independent: r₁ = { $r }.
memory-with-trend = A drift lifts every bar. Remove it, then look again.
memory-long = The values come in spells: the bars average { $mean }, above { $limit }.
memory-found = Neighbours are correlated: r₁ = { $r }, beyond ±{ $limit }.
pairs-title = Each value and the next
pairs-description = A scatter plot of each value against the next.
checks-too-few = The checks for a trend and for autocorrelation need { $least } values.
checks-sorted = These values are sorted or tabulated. Without the order in which they were observed, no trend or autocorrelation can be seen.
caution-trend = These values drift as they go, so no one distribution describes them. See “Look”.
caution-memory = Successive values are correlated, and a fit takes them to be independent. See “Look”.
caution-rates = The arrival rate varies through the day, so one distribution of interarrival times would hide the rush.
see-rates = Estimate a rate for each period
caution-rising = These values never fall. If they are arrival times, it is the times between them that should be fitted.
read-as-times = Read them as arrival times

## Fitting

density-title = { $count ->
        [one] 1 value
       *[other] { $count } values
    }
ranking-title = The families, by AIC
ranking-counts = The families of counts, by AIC
column-aic = ΔAIC
column-p-chi-square = p (χ²)
rank-best = { $family } has the least AIC{ $close ->
        [0] .
        [one] , and one other family is within 2 of it.
       *[other] , and { $close } other families are within 2 of it.
    }
rank-close = { $family } is only { $above } behind { $best }: the data hardly tell them apart.
rank-behind = { $family } is { $above } points of AIC behind { $best }.
rank-impossible = { $family }: some of the data could not occur under this fit.
rank-rejected = The chi-square test rejects it at { $level } %.
rank-not-rejected = The chi-square test does not reject it at { $level } %.
rank-negative = But its values can be negative, so no model will take it as a duration.
rank-untested = These classes allow no chi-square test.
nothing-fits-chi-square = Nothing fits: the chi-square test rejects every family at { $level } %.
narrowly-rejected = The chi-square test rejects every family at { $level } %, but the best ({ $family }) only narrowly, which may be chance. See what the other tests say.
see-other-tests = See the other tests
nothing-fits-tests = Nothing fits: most tests reject each family at { $level } %.
nothing-fits = Try a shift, split the data, or draw from the data themselves.
nothing-fits-large = With so many values, even a harmless difference is detected: “Use it” shows whether it matters.
use-empirical = Use the empirical distribution
no-family-fits = No family can be fitted to these values.
empirical-has-no-fit = The empirical distribution is the data themselves, with nothing to estimate or test.
unfit-too-few = needs { $needed } values
unfit-no-spread = needs values that differ
unfit-below = cannot give a value below { $origin }
unfit-at-origin = cannot give the value { $origin }
unfit-above = a value reaches the upper bound, { $upper }
unfit-needs-upper = needs an upper bound
unfit-not-whole = needs whole values, shift and bound
unfit-too-variable = cannot vary as much as these data
unfit-skewness = cannot have these three moments
unfit-shift-at-least = no best shift: it runs into the least value
unfit-shift-without-end = no best shift: it keeps falling
unfit-out-of-range = a parameter would be too large
unfit-not-converged = the search did not converge

## Results and working

results-title = Results
result-distribution = Distribution
result-best = Least AIC
result-log-likelihood = Log-likelihood
result-aic = AIC
result-ks = Distance D
result-anderson-darling = Anderson–Darling A²
result-chi-square = Statistic χ²
result-p-chi-square = Its p-value
impossible = an observation is impossible under this fit
impossible-short = ∞
not-for-counts = not for counts
no-anderson-darling = infinite: a value is at an end of the range
no-degree-left = too few classes
empty-class = a class is empty
working-title = { $family }: the estimates
about-likelihood = Maximum likelihood takes the parameters under which these observations are most probable.
about-moments = The method of moments takes the parameters that give the data’s mean, then their variance, then their skewness: one for each parameter.
shift-by-likelihood = The shift, { $shift }, is the one at which the likelihood peaks. Below, x is an observation less the shift.
shift-by-moments = The shift, { $shift }, is estimated as one more parameter. Below, x is an observation less the shift.
shift-given = Below, x is an observation less the shift, { $shift }.
working-mean = Mean
working-variance = Variance
working-estimate = Then
field-parameter = Parameter
parameter-mean = Mean
parameter-sd = Std deviation
parameter-low = Low
parameter-mode = Mode
parameter-high = High
parameter-shape = Shape
parameter-scale = Scale
parameter-stages = Stages
parameter-a = Shape a
parameter-b = Shape b
parameter-p = Probability
parameter-trials = Trials
parameter-shift = Shift
column-estimate = Estimate
column-error = Standard error
errors-by-formula = A standard error is how much the estimate would vary from one sample of this size to another. These come from formulas for large samples.
errors-by-bootstrap = A standard error is how much the estimate would vary from one sample of this size to another. These are measured on { $count } samples drawn from the fit.
errors-by-excerpt = These standard errors are approximate: they are measured on { $count } samples of { $size } values, then scaled by the square root of the sizes.

## The likelihood

likelihood-title = The likelihood along one parameter, with the others held
likelihood-description = The log-likelihood as one parameter moves away from its estimate.
field-trial = Your value
back-to-estimate = Back to the estimate
likelihood-drag = Drag along the curve. Can another value make the data more probable?
likelihood-falls = The log-likelihood falls by { $by }: the data are { $times } times less probable.
likelihood-rises = The log-likelihood rises by { $by }: the data are { $times } times more probable.
likelihood-zero = An observation is now impossible, so the likelihood is 0.
likelihood-none = An observation is impossible under this fit, so there is no likelihood to draw. Try maximum likelihood.
likelihood-excerpt = This view fits { $size } of the values, drawn at random.

## Testing

tests-title = The p-value of each test
test-chi-square = χ²
test-ks = Kolmogorov–Smirnov
test-anderson-darling = Anderson–Darling
tests-pass = { $family }: no test rejects it at { $level } %. That shows it to be plausible, not that it is right.
tests-reject = { $family }: rejected at { $level } % by { $tests }.
tests-disagree = { $family }: the tests disagree. At { $level } %, only { $tests } rejects it.
tests-none = { $family }: no test can be made with these data and classes.
bootstrap-note = The last two tests allow for the estimated parameters: { $count } samples were drawn from the fit, and each was fitted again.
bootstrap-excerpt = The last two tests are made on { $size } of the values, drawn at random. { $count } samples of that size were drawn from their fit, and fitted again.
bootstrap-failed = Most samples drawn from this fit cannot themselves be fitted, so the bootstrap gives no answer.
bootstrap-not-for-counts = Counts are tested by chi-square alone.
bootstrap-description = The distances of the resamples from their own fits, beside that of the data.
bootstrap-reading = The p-value is the share of resamples at least as far out as the data: { $p }. The table for known parameters would say { $table }.
limit-of-bootstrap = Critical value
limit-of-table = The table’s (wrong here)
field-plot = Plot
plot-qq = Q–Q
plot-pp = P–P
plot-cdf = Distribution functions
plot-bootstrap = Bootstrap
qq-reading = A good fit follows the line. This plot magnifies the tails.
pp-reading = A good fit follows the line. This plot magnifies the middle.
diagonal-description = The data against the fit, beside the line on which they would agree.
functions-description = The share of the data up to each value, beside the fitted distribution function.
axis-fitted-quantile = Fitted quantile
axis-observed = Observed value
axis-fitted-probability = Fitted probability
axis-share-up-to = Cumulative share
widest-gap = Widest gap, D = { $d }
chi-square-title = { $family }: the chi-square test
chi-square-classes = Each estimated parameter costs a degree of freedom. To choose the classes, give their bounds under “More settings”.
chi-square-empty-class = This fit gives no probability to one of the classes, so χ² would divide by zero. Remove a bound that lies outside its range.
chi-square-no-degree = No degree of freedom is left: { $classes } − 1 − { $estimated }, for the classes and the estimated parameters. The test needs more classes, each expecting five observations.
chi-square-small = { $count ->
        [one] One class expects
       *[other] { $count } classes expect
    } fewer than five observations, so the p-value is rough.

## Using

spelling-title = In the book’s spelling
times-in-seconds = Times are in seconds.
times-in-minutes = Times are in minutes.
times-in-hours = Times are in hours.
times-in-days = Times are in days.
in-a-form = In a form
in-a-network = In a network
in-a-program = In a program
spelling-refused = The other chapters would refuse this. { $why } Choose another family, or another shift.
empirical-note = Each observation is drawn with the same probability, so no value beyond the data will ever occur.
empirical-sliced = The data are cut into { $most } equal slices, with one value for each, so the rarest extremes are smoothed away.
model-summary = A queue with { $servers ->
        [one] one server
       *[other] { $servers } servers
    }, interarrival times { $interarrival } and service times { $service }:
model-comment = One queue. Check both of its times.
keep-and-fit = Keep it, and fit “{ $series }”
open-network = As a network →
open-program = As a program →
open-study = Study it →
open-variates = See how it is drawn →
queue-title = Does the choice matter? The same queue under each
queue-needs-durations = The queue takes the data as its service or interarrival times, so they must be measurements, and none negative.
field-role = The data are
role-service = service times
role-arrivals = interarrival times
field-servers = Servers
field-load = Load
field-other = The other time
other-made-up = { $other } is made up, to give the load chosen. Put your own in its place.
other-kept = { $other } was kept from an earlier fit. If that was of other data, press “Forget it”.
other-forget = Forget it
other-zero = This time needs a mean above 0.
queue-overloaded = The load would be { $load }, at which the queue settles very slowly or never. Give it at least { $servers } servers.
queue-saturated = its mean saturates the queue
queue-not-a-duration = not usable as a duration
queue-ratio = { $family }: { $ratio } times the wait that the data give, at a load of { $load }.
queue-note = 95 % intervals from { $replications } runs of { $customers } customers. “Data” draws the observations independently, and a normal is kept positive.
column-drawn-from = Drawn from
column-wait = Mean wait
column-ratio = Against the data

## Rates

rates-need-times = A rate for each period of the day needs the times at which people arrived. Paste clock times such as 09:41:07, or paste numbers and say that they are arrival times.
rates-title = { $count } arrivals{ $days ->
        [one] { "" }
       *[other] { " " }over { $days } days
    }
field-period = Period
rates-vary = The rate varies: one rate for all periods is rejected (χ² = { $statistic }, df = { $df }, p { $p }).
rates-steady = One rate would do: these differences could be chance (χ² = { $statistic }, df = { $df }, p { $p }).
rates-untested = There are too few arrivals or periods to test whether the rate varies.
rates-description = The arrival rate of each period, with its interval.
rate-interval = 95 % interval
rate-overall = Overall
axis-time = Time
arrivals-per-time = Arrivals per unit of time
arrivals-per-seconds = Arrivals per second
arrivals-per-minutes = Arrivals per minute
arrivals-per-hours = Arrivals per hour
arrivals-per-days = Arrivals per day
column-arrivals = Arrivals
column-watched = Time watched
column-rate = Rate
rates-in-a-model = For a network or a program, in which time 0 is { $opens }
rates-service = Service times are { $service }.
rates-service-made-up = Service times are made up, as { $service }: put yours in the model.
fit-services = Fit { $series } as the service time
