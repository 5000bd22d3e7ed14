## The text

fault-program-too-long = a program can have up to { $first } bytes.
fault-missing-colon = this line must end with a colon.
fault-missing-indent = the lines that belong to this one must be indented under it. If there are none, write pass.
fault-stray-indent = this line is indented, and the one before opens no block. Align them, or end that one with a colon.
fault-uneven-indent = this line is aligned with no block above it. Change its indentation.
fault-tabs-and-spaces = tabs and spaces are mixed in the indentation. Use spaces alone.
fault-unclosed-bracket = this “{ $first }” is never closed.
fault-stray-bracket = this “{ $first }” closes nothing.
fault-wrong-bracket = this “{ $first }” does not match the “{ $second }” of line { $third }.
fault-unclosed-quote = a string has no closing quote.
fault-curly-quote = write straight quotes, " or '. A word processor has curled these.
fault-odd-space = this line has a special space, as text copied from a page often does. Type a plain one in its place.
fault-code-fence = delete the line of backquotes, which is no part of the program.
fault-stray-character = “{ $first }” means nothing here. A comment starts with #.
fault-unexpected = “{ $first }” is not expected here. A comma, an operator or a bracket may be missing before it.
fault-unfinished = this line stops before its end.
fault-equals-in-test = a test takes ==. A single = assigns.
fault-capital-keyword = write “{ $first }” in lower case.
fault-else-if = write elif for “else if”.
fault-no-increment = write += 1 or -= 1. Python has no ++ or --.
fault-print-brackets = print takes brackets, as in print(x).
fault-bad-number = “{ $first }” is not a number. A product needs its *, and a name cannot start with a digit.
fault-leading-zero = “{ $first }” has a leading zero. A decimal takes a point, as in 6.05, and a whole number has no such zero.
fault-bad-escape = this string has an escape, with “{ $first }”, that programs do not take. Type the character itself, or double the backslash.
fault-bad-field = a field of this f-string cannot be read. Write an expression between braces, with a format such as :.2f if you wish.
fault-bad-format = “{ $first }” is not a format that programs take. Try .2f, 8.3f, .1% or >10.
fault-string-prefix = a string cannot start with “{ $first }”. Take that prefix away.
fault-bare-tuple = put brackets round this tuple.
fault-too-nested = this is nested more than { $first } deep. Split it over several statements.

## What Python has and programs have not

fault-no-class = programs have no classes. Keep an entity’s data in its function’s variables, or in a dict.
fault-no-yield = programs have no “{ $first }”: a function simply waits. SimPy’s yield env.timeout(t) is hold(t), yield r.request() is seize(r), and yield env.process(f()) is join(start(f)).
fault-no-try = programs have no “{ $first }”. Test with if: an interrupted hold returns the time that was left, and an interrupted seize returns False.
fault-no-raise = programs have no raise. Write assert condition, "message".
fault-no-nonlocal = programs have no nonlocal. Use global, with a variable of the top level.
fault-no-walrus = assign with = on a line of its own.
fault-no-ellipsis = write pass for an empty block.
fault-no-decorator = programs have no decorators. Delete this line.
fault-no-caret = a power is written **, as in x ** 2.
fault-no-bits = programs have no “{ $first }”. Conditions are joined with and, or and not.
fault-no-set = programs have no sets. Use a list, or the keys of a dict.
fault-no-star = programs take no * or ** before a name. Pass a list, or name each value.
fault-no-with-as = write with and the resource alone, with no .request() and no “as”.
fault-no-import = “{ $first }” cannot be imported: only math can. The verbs and the draws, such as hold and exponential, need no import.
fault-nested-def = move “{ $first }” to the top level, or write it as a lambda.
fault-stray-generator = a generator can only be an argument. Put it in square brackets to make a list.
fault-bad-delete = del takes an item or a slice, as in del queue[0].
fault-views-as-sets = compare the keys or the items of two dicts with sorted(…) round each.

## Names and calls

fault-undefined = “{ $first }” is defined nowhere. { $second }
fault-undefined-math = “{ $first }” is defined nowhere. Write import math, then math.{ $first }.
fault-undefined-exp = “exp” is defined nowhere. Write exponential(mean) for a draw, or math.exp(x) after import math.
fault-math-not-imported = write import math first.
fault-not-in-math = math has no “{ $first }” here. The manual lists its functions.
fault-module-as-value = “{ $first }” is a module, and must be followed by a dot and a name.
fault-unknown-attribute = nothing in a program has “.{ $first }”. The manual lists what lists, dicts, tallies and resources have.
fault-counterpart = programs have no “{ $first }”. In its place: { $second }
fault-uncalled = a function is used here as a value. To call it, add brackets, as in now().
fault-no-attribute = a value of type { $first } has no “.{ $second }”. A list takes .append(x), a Tally .add(x), and a Resource seize(r).
fault-not-a-method = “.{ $first }” is a value. Write it without brackets.
fault-read-only = “.{ $first }” cannot be assigned. Only a resource’s capacity can.
fault-bad-target = only a name, an item or a capacity can be assigned. To compare, write ==.
fault-unassigned = “{ $first }” is used before it has a value.
fault-missing-global = “{ $first }” is assigned in this function, which makes it a local variable with no value yet. To change the top level’s, start the function with global { $first }.
fault-global-parameter = “{ $first }” is a parameter of this function, and cannot be global too.
fault-return-outside = return belongs in a function.
fault-break-outside = break and continue belong in a loop.
fault-bad-parameter = a parameter takes one plain number, with a decimal point if it needs one, as in p = parameter(0.5). It goes at the top level, outside any loop. For True, write 1.
fault-parameter-twice = “{ $first }” is already a parameter.
fault-argument-twice = “{ $first }” is given twice.
fault-keyword-first = arguments with a name go after those without.
fault-default-first = “{ $first }” has no default, and must go before the parameters that have one.
fault-too-many-arguments = a call can have up to { $first } arguments. Pass a list.
fault-bad-arguments = these arguments do not fit { $first }({ $second }). A comma parts two arguments, and a decimal takes a point.
fault-missing-argument = “{ $first }” needs a value for “{ $second }”.
fault-not-callable = a value of type { $first } cannot be called. An operator may be missing, or a variable may have taken a function’s name.

## Values

fault-overflow = an int must fit in 64 bits, up to about 9 × 10^18. Use a float, as in 2.0 ** 100.
fault-float-overflow = the result is too large for a float.
fault-division-by-zero = this divides by zero.
fault-negative-root = a negative number has no real power of this kind.
fault-outside-domain = math.{ $first } is not defined at { $second }.
fault-not-a-number = a value here is undefined (nan), as the mean of an empty tally is. Test its count first.
fault-not-a-numeral = “{ $first }” is not a number of this type.
fault-bad-operands = “{ $first }” does not apply to { $second } and { $third }.
fault-no-order = { $first } and { $second } cannot be put in order. In a sort, give a key.
fault-int-needed = an int is needed here, and this is of type { $first }. Use //, int(…) or round(…).
fault-number-needed = a number is needed here, and this is of type { $first }.
fault-tuple-for-number = a number is needed here, and this is a tuple. Look for a comma where it was assigned: 1,5 is a pair, and 1.5 a number.
fault-text-needed = a string is needed here, and this is of type { $first }.
fault-format-misfit = this format does not suit a value of type { $first }.
fault-no-items = a value of type { $first } has no numbered items.
fault-no-length = a value of type { $first } has no length. A resource has .waiting, and a tally .count.
fault-not-iterable = a value of type { $first } has no items to go through. To count, write range(n).
fault-unchangeable = the items of a value of type { $first } cannot be changed. Use a list.
fault-index-out-of-range = there is no item { $first } in a length of { $second }. The first is item 0.
fault-missing-key = the dict has no key { $first }. Test with in, or use .get.
fault-bad-key = a value of type { $first } cannot be a key. A tuple can.
fault-not-in-list = { $first } is not in the list. Test with in first.
fault-empty = “{ $first }” has been given nothing to choose from. Test the list first.
fault-zero-step = a step cannot be 0.
fault-wrong-length = this slice has { $first } items, and is given { $second }.
fault-unpacks-too-few = there are fewer values than the { $first } names.
fault-unpacks-too-many = there are more values than the { $first } names.
fault-dict-changed = the dict changes size while this loop goes through it. Loop over list(…) of it.
fault-list-changed = the list is changed while it is being sorted.
fault-generator-running = a generator cannot take its own items.
fault-assertion = this assertion fails.
fault-assertion-with = this assertion fails: { $first }

## The verbs and the draws

fault-needs-process = “{ $first }” needs a process. Put it in a function f, and write start(f) before run(). Both f() and start(f()) call it outside any process.
fault-acts-in-condition = a condition or a time average may only look at the model, and cannot use “{ $first }”.
fault-waits-inside = “{ $first }” cannot wait inside a generator or a key. Use a loop or a list comprehension.
fault-function-needed = “{ $first }” needs a function, and has a value of type { $second }. Write start(f, x) and not start(f(x)).
fault-routine-needed = “schedule” needs a delay and then a function, and has a value of type { $first }. Write schedule(delay, f, x) and not schedule(delay, f(x)).
fault-lambda-needed = “{ $first }” needs a function, and has a value of type { $second }. Write { $first }(lambda: …), so that it can be read again.
fault-resource-needed = a Resource is needed here, and this is of type { $first }.
fault-process-needed = a process is needed here, as start returns, and this is of type { $first }.
fault-negative-delay = the delay is negative, { $first }. A deadline may already have passed, or a normal draw be below 0. If no wait is then right, write max(0, …).
fault-endless-delay = { $first } is not a delay.
fault-run-again = run can be called only once, and outside any function. Check that this line is not indented under a loop or a def.
fault-warmup-too-long = the warm-up, { $first }, goes past the end of the run, { $second }.
fault-cancels-itself = a process cannot cancel itself. Use return.
fault-bad-units = units must be 1 or more, and is { $first }. To give a priority, name it: priority=…
fault-negative-capacity = a capacity cannot be negative, and this one is { $first }.
fault-preempts-several = preempt=True takes one unit only.
fault-not-held = this process releases more of “{ $first }” than it holds. A seize with patience can return False, and then holds nothing.
fault-ends-holding = the process that seizes “{ $first }” here ends without releasing it. Add a release, or use with.
fault-semicolon = “;” is not expected here. A comma parts two arguments, and a decimal takes a point, as in normal(4.8, 1.9).
fault-bad-probability = { $first }({ $second }) has a parameter outside its limits. A probability is from 0 to 1: write 26 % as 0.26.
fault-bad-distribution = { $first }({ $second }) has parameters outside their limits, or out of order.
fault-weights-mismatch = there are { $first } values and { $second } weights.
fault-bad-weights = no weight may be negative, and one at least must be above 0.
fault-rates-pairs = interarrival takes a list of pairs, each a start time and a rate, as in interarrival([[0, 0.2], [60, 0.5], [480, 0]]). For a constant rate, write exponential(rate=0.2).
fault-rates-too-many = interarrival takes from 1 to { $first } pairs.
fault-rates-start = the first pair must start at time 0, and the time comes before the rate. If nobody comes at first, begin with [0, 0].
fault-rates-order = pair { $first } must start later than the one before it, and by 10¹⁵.
fault-rates-rate = the rate of pair { $first } must be 0, or from 10⁻¹⁵ to 10¹⁵.
fault-bad-result-name = a result’s name is a string of up to { $first } bytes, and comes first.

## Limits

fault-endless = the clock has stood still for { $first } instructions. A loop that never waits needs a hold, and a long calculation needs more replications of a shorter one.
fault-recursion = calls go more than { $second } deep in “{ $first }”. To repeat, use a loop or schedule.
fault-too-deep = values or calls are nested more than { $first } deep.
fault-too-long = a list or a string can have up to { $first } items. A Tally keeps statistics without the values.
fault-too-much-memory = the program’s data take more than { $first } MB.
fault-too-many-processes = more than { $first } processes are alive. Arrivals may outrun the service, or a loop may lack its hold.
fault-too-many-objects = a run can make up to { $second } objects with “{ $first }”. Make them once, at the top level.
fault-too-many-results = a run can give up to { $first } results.
fault-endless-run = The run is still going after { $first } events, and may never end. Give it a stop time, as in run(until=480), or let its arrivals end.
fault-too-many-events = After { $first } events, the run has covered less than a two-hundredth of its time. Stop it sooner, or look for a delay that is too short.
fault-late-measure = The measure “{ $first }” is not in the first replication. Give it in every one, as math.nan where it has no value.
fault-huge-measure = The measure “{ $first }” is infinite, or beyond 10^100.
fault-same-measure = Two measures are called “{ $first }”. Rename the result.
fault-too-many-measures = A study can have up to { $first } measures.
fault-no-measure = Nothing is measured yet. Keep a Tally, a TimeAverage or a Resource in a top-level variable, or call result. “Start a new one” gives an example.

## Warnings

fault-hides-global = this assigns a local variable “{ $first }”, and leaves the top level’s as it is. To change that one, start the function with global { $first }.
fault-never-started = no process is started, so nothing will happen. Write start(f) before run.
fault-waits-on-clock = conditions are tried only after events, so this one may wake late. To wait for a time, use hold. To wait for a condition or a deadline, first make an event at the deadline with schedule(delay, lambda: None).
fault-never-run = processes are started, and run() is never called.
fault-unused-comparison = this compares, and does nothing with the answer. To assign, write a single =.
fault-unused-name = “{ $first }” alone does nothing. To call it, add brackets.
fault-unused-draw = this draws a number and drops it. To wait that long, write hold({ $first }(…)).
fault-result-in-loop = each turn of this loop replaces the result “{ $first }”, and only the last is kept. To average them, add them to a Tally.
fault-equals-plus = =+ assigns. To add, write +=.
