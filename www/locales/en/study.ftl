title = Replicate and compare
summary = Run a day many times, put an interval on every measure, and find which design is the best.

example-mixer = A six-hour careers fair
example-bank = Two, three or four tellers?
example-calls = 80 % answered within 20 s
example-long-run = The long run, beside theory
example-clinic = Urgent patients first?
example-port = A port, as a cycle diagram
example-batch = An order, as a Petri net
example-inventory = An inventory, as a program
example-pasted = Replications from another tool

question-mixer = How long does a visit last, on average and on a bad day?
question-bank = What does each extra teller buy?
question-calls = How many agents keep the promise?
question-long-run = Which intervals hold their exact value?
question-clinic = Who pays for the priority?
question-port = Is a fourth dock worth building?
question-batch = When does another machine stop helping?
example-parcels = The term project’s parcel counter
question-parcels = Does a third clerk at lunch do as well as one all day?
question-inventory = When to order, and how much?
question-pasted = The intervals overlap. Is there a difference?

## The form

field-subject = What is studied
subject-model = A network
subject-diagram = A cycle diagram
subject-net = A Petri net
subject-program = A program
subject-data = A pasted table
field-diagram = Diagram
field-net = Petri net
field-program = Program
field-data = Table of replications
hint-data = Paste a table: a header, then a row for each replication, with a column for each scenario.
field-replications = Replications
field-until = Stop time
hint-until = the model’s
field-warmup-time = Warm-up
hint-warmup-time = none
field-level = Level
field-paired = Paired runs
paired-yes = yes
paired-no = no
field-scenarios = Scenarios, as “Compare” writes them
hint-scenarios = the model as written
field-title = Title
hint-title = Simulation study
field-author = Author
field-notes = Your notes
hint-notes = The question, your assumptions, what you recommend. “# Inputs” opens a section. End a line with the Share address of a fit or a check to link to it.
field-names = Their names
hint-names = Today; One more clerk
field-view = View
view-summary = Summary
view-measure = One measure
view-compare = Compare
view-report = Report
field-measure = Measure
field-goal = Best is
goal-lowest = lowest
goal-highest = highest
field-scenario = Scenario
field-quantile = Quantile
field-threshold = Shares under and over
field-precision = Half-width wanted

## Refusals

two-subjects = The address gives both “{ $one }” and “{ $other }”. Empty one, or choose what is studied.
endless-network = This model never ends. Give a stop time here. Or, under [run], write until = 480 to stop at that time, or close = 480 to close the doors and let everyone finish.
endless-closed = This closed network never ends. Give a stop time here, or write until = 480 under [run].
endless-diagram = This diagram does not say when a run ends. Give a stop time here, or write until = 480 under [run].
endless-net = This net is still firing after { $most } events, and may never end. Give it a stop time, in the form or as a line: until 480
net-takes-no-time = Nothing in this net takes time. End a transition’s line with “; delay exp(2)”.
net-is-pnml = This is PNML. Open the file in the Petri net lab, then press “Study it”.
warmup-too-long = The warm-up must end before the stop time, { $until }.
runs-too-long = Two replications would already take more than { $limit } events. Stop sooner.
too-many-replications = This study can have up to { $most } replications. The limits, over all its scenarios, are { $limit } events and ten million values of measures.
too-many-scenarios = This model can have up to { $most } scenarios.
same-parameter = This parameter is already varied. Choose another.
unknown-parameter = The model has no parameter “{ $name }”. The nearest is “{ $nearest }”.
no-parameter = This program has no parameter. Make one with a line such as { $name } = parameter(3).
parameter-not-a-number = a program’s parameter is a number, such as 3 or 0.5.
scenario-syntax = Scenario { $number }: “{ $text }” is not of the form parameter=value. Put commas between a scenario’s changes, and semicolons between scenarios.
scenario-twice = Scenario { $number } sets “{ $name }” twice. Put a semicolon between two scenarios.
scenario-refused = Scenario { $number } ({ $name }): { $cause }
unknown-measure = The model has no measure “{ $name }”. { $advice }
choose-measure = Choose one from the list, such as “{ $first }”.
threshold-needed = The measure “{ $name }” needs a threshold. Give one, after “Shares under and over”.
quantile-invalid = Write the quantile as 0.9 or 90 %, strictly between 0 and 100 %.
precision-invalid = Write a half-width above 0, such as 0.5, or a share of the mean, such as 5 %.
data-empty = Paste a table with a header, then a row for each replication, with a column for each scenario.
data-too-long = A table can have up to { $most } bytes.
data-too-large = A table can have up to { $columns } scenarios and { $rows } replications.
data-too-few = Column “{ $name }” needs at least two values to give an interval.
data-huge = Column “{ $name }” has a value beyond ± { $most }.
data-no-header = The first row holds only numbers. It must name the scenarios with words, as in “today” or “3 servers”: add such a row.
data-ragged = Line { $line } has more cells than the header, which has { $titles }. If its commas mark decimals, put semicolons or tabs between the cells.
data-untitled = Column { $column } has values and no title. Name its scenario in the header.
data-unnumbered = Line { $line } has no number, unlike the rows above it. If it holds means or totals, delete it. If it is a replication, number it.
data-paired = Each row is taken as a pair of runs. If a column was sorted, or the rows match nothing, set “Paired runs” to no.
data-long-form = Column “{ $name }” repeats words, as if each row named its scenario. Give each scenario a column of its own, with a pivot table, or delete this column.
data-labels = { $count ->
        [one] Column { $numbers } only names the rows, and is
       *[other] Columns { $numbers } only name the rows, and are
    } not taken for a scenario.

## What is estimated

end-time = until time { $time }
end-close = until the last customer leaves, the doors closing at { $time }
end-count = until the model’s count of customers is reached
end-count-or-time = until the model’s count of customers is reached, or time { $time }
end-nothing-left = until nothing is left to happen
horizon-finite = These are the means of a finite run, not of the long run: from the start { $end }.
horizon-finite-cut = These are the means of a finite run, not of the long run: from time { $warmup } { $end }.
horizon-long-run = These means estimate the long run, if the model has settled by time { $warmup }: they are taken from then { $end }.
horizon-overloaded = This model fills up and has no long run, so these are the means of a finite run: from time { $warmup } { $end }.
horizons-finite = These are the means of finite runs, not of the long run. Each scenario has its own horizon.
horizons-long-run = These means estimate the long run, if each scenario has settled by the end of the warm-up.
horizons-mixed = { $count ->
        [one] Scenario { $numbers } has no long run, and its means are those of a finite run.
       *[other] Scenarios { $numbers } have no long run, and their means are those of a finite run.
    } The others estimate the long run, if they have settled by the end of the warm-up.
horizon-no-clock = This program never calls run: each replication is one Monte Carlo trial.
horizon-program-cut = Tallies, time averages and resources are taken from time { $warmup } { $end }. They estimate the long run only if the model could go on, and has settled by then. The program’s own variables do not restart.
end-program = until the program stops or has nothing left to do
end-program-or-time = until time { $time }, unless the program stops sooner
horizon-data = Each row is taken for an independent replication. Whether the means are those of a finite run or of the long run depends on how the table was made.
as-written = the model as written
model-failed = Replication { $replication } fails: { $cause }
scenario-failed = Scenario { $number } ({ $name }) fails in replication { $replication }: { $cause }
others-failed = { $count ->
        [one] One other scenario fails too.
       *[other] { $count } other scenarios fail too.
    }
left-out = { $count ->
        [one] One replication has no observation of this measure, and is left out.
       *[other] { $count } replications have no observation of this measure, and are left out.
    }
left-out-cells = { $count ->
        [one] One cell has no value, and is left out.
       *[other] { $count } cells have no value, and are left out.
    } A paired difference takes the rows that have both values.
served-only = This time is that of the customers who are served. Look also at how many are lost or give up.
same-capacity = The capacity of “{ $name }” counts those in service, so each server added takes a waiting place.
nothing-random = All the replications are alike. Either nothing is random, as with constants, lists and given digits, or what would tell them apart is rare and needs many more.
always-zero = This measure was 0 in every replication. If it is a wait, check that each customer is a process of its own: start(customer), and not customer().
twins = Scenarios { $one } and { $other } have the very same value in each replication: what sets them apart had no effect on this measure.
no-variation = A mean with no ± was the same in every replication. A rarer run could still differ.

## Measures

quantity-response = time in system
quantity-arrived = arrivals
quantity-served = served
quantity-throughput = throughput
quantity-lost = lost
quantity-abandoned = abandoned
quantity-present = number present
quantity-end = end of the run
quantity-wait = wait
quantity-waiting = number waiting
quantity-utilisation = utilisation
quantity-started = starts
quantity-under-way = number under way
quantity-firings = firings
quantity-tokens = tokens
statistic-mean = { $quantity }, mean
statistic-average = { $quantity }, time average
statistic-share = { $quantity }, share of a run’s arrivals
statistic-quantile = { $quantity }, { $share } quantile
statistic-max = { $quantity }, maximum
statistic-within = { $quantity }, share up to { $threshold }
statistic-over = { $quantity }, share over { $threshold }
statistic-final = { $quantity }, at the end
data-value = Value

summary-title = Means of { $count } replications, with { $level } intervals
column-measure = Measure
column-mean = Mean
column-exact = Exact
column-lowest = Lowest
column-highest = Highest
column-left-out = Left out
column-count = Replications
misses-by-chance = Chance alone makes { $risk } of intervals miss their exact value, and related measures miss together.
rows-title = Every replication: { $about }
rows-none = No replication has finished.

## One measure

result-mean = The mean, at { $level }
result-spread = { $chance } of single runs
result-stdev = Standard deviation
from-to = { $low } to { $high }
half-width-working = Half-width: t s / √n = { $t } × { $stdev } / √{ $count } = { $margin }
too-few-values = An interval needs two replications with a value.
series-mean = interval for the mean
series-single = where a single run falls
series-dots = replications
series-first-dots = the first { $count } replications
series-picked = replication { $number }: { $value }
axis-replications = replications
spread-description = { $measure }: the replications as dots and a histogram, the interval for their mean, and the range in which a single run falls
step-through = Step through it →
narrowing-title = As replications are added
narrowing-description = { $measure }: the mean and its interval, against the number of replications
series-so-far = mean so far
result-needed = Replications for ± { $target }, about
run-needed = Run { $count }
needed-no-variation = These replications do not vary.
needed-zero-mean = The mean is 0: give a half-width, not a percentage.
needed-out-of-reach = Out of reach.
path-title = Over the run
path-description = { $measure }: its value in each period of the run, over { $count } replications
series-path = over { $count } runs
series-warmup = end of the warm-up
series-close = doors close
axis-time = time, in periods of { $width }

## Scenarios

field-vary = Vary
field-values = Values
field-cross = And
field-cross-values = Values
vary-nothing = nothing
to-list = Edit as a list
start-list = Or write a list of scenarios
add-scenario = Add a scenario
add-parameter = Also change
drop-scenario = Remove
drop-parameter = Remove this column
clear-scenarios = Clear all
column-edit = Edit
cell-label = Scenario { $number }, { $name }
nothing-to-compare = A comparison needs two scenarios or more. Choose a parameter above, and give it some values: numbers such as 2; 3; 4, a range such as 2 to 6, or, except in a program, distributions such as exp(2); exp(3). The first scenario is the one that the others are set against.
one-column = This table has one scenario, which “Summary” and “One measure” analyse. Add a column to compare another with it.
differences-title = Each scenario minus the first
means-description = { $measure }: each scenario’s mean and interval
heat-description = { $measure }: each scenario’s mean as a shaded tile, in the grid of the two parameters
differences-description = { $measure }: each scenario’s difference from the first, with intervals that hold together
axis-mean-of = mean of { $name }
series-shades = from { $least } (faint) to { $most } (strong)
column-difference = Minus the first
column-finding = Which is
column-gain = Gain of pairing
column-best = Could be the best
column-error = Standard error
column-df = Degrees of freedom
column-quantile = Student’s t
column-half-width = Half-width
column-changes = Changes to the model
cell-failed = fails in replication { $replication }
finding-lower = lower
finding-higher = higher
finding-undecided = undecided
best-one = At { $level }, scenario { $number } ({ $name }) has the { $goal ->
        [highest] highest
       *[other] lowest
    } mean: every other is ruled out.
best-several = At { $level }, any of scenarios { $numbers } could have the { $goal ->
        [highest] highest
       *[other] lowest
    } mean: these replications do not tell them apart.
best-lead = It leads its closest rival, scenario { $number }, by { $lead }.
best-close = It is a close call: its lead over scenario { $number }, { $lead }, passes the one-sided test of this verdict, while that two-sided interval still holds 0.
best-too-few = Fewer than two scenarios have an interval, so there is nothing to compare.
best-among = This leaves out the scenarios that have no interval.
gain-none = Against scenario 1, pairing has gained little or nothing.
gain-one = With separate random numbers, the margins against scenario 1 would take { $most } times as many replications.
gain-up-to = With separate random numbers, the margins against scenario 1 would take up to { $most } times as many replications.
gain-range = With separate random numbers, the margins against scenario 1 would take { $least } to { $most } times as many replications.
method-title = How they are compared
method-paired = Each difference is taken replication by replication, and gets Student’s interval. Its gain is the variance that it would have with separate random numbers, over the variance that it has.
method-welch = The scenarios’ replications are taken as independent, so each difference gets Welch’s interval.
method-joint = { $count ->
        [one] The one difference is at { $level }.
       *[other] Each of the { $count } differences is at { $each }, so that all hold together at { $level } or more (Bonferroni).
    } Each mean’s own interval is at { $level }.
method-best = A scenario is ruled out when another beats it in a one-sided test at that same level, which can happen while its difference is still just undecided. The best one is then among those that remain, with a probability of { $level } or more.

## The report

idle-before-stop = In the first replication of “{ $name }”, nothing happens after time { $last }, yet time averages and utilisations go on until { $until }. To end with the last event, give no stop time.
idle-before-warmup = In the first replication of “{ $name }”, nothing happens after time { $last }, which is within the warm-up. A day that ends by itself needs no warm-up and no stop time.
names-with-commas = All this names the first scenario. Put a semicolon between two names.
report-simpy = Export to SimPy →
report-print = Print or save as PDF
report-markdown = Markdown
report-unfinished = The report was not saved, since its runs have not all finished.
report-design = Design of the experiment
report-runs = Each scenario has { $count } independent replications, from seed { $seed }. Each counts alike in a mean, however many customers it has.
report-common = The scenarios share their random numbers.
report-own-numbers = Each scenario has random numbers of its own.
report-comparison = Scenarios compared: { $measure }
report-more-lines = The link below has the other { $count } lines.
report-link = The link that gives every digit again
report-link-note = This link leaves out your title and your notes. That of “Share” has them too.
report-open = Open this study
report-no-link = This text is too long for a link. Hand in its file with the report.
