## The book

part-time = Time and events
part-randomness = Randomness
part-results = Results you can trust
chapters = Chapters
neighbours = Neighbouring chapters
chapter-prev = Previous chapter
chapter-next = Next chapter
lecture = Lecture mode
lecture-leave = Leave lecture mode (Esc)
other-language = Français
theme = Light or dark
footer = Everything is computed in your browser, and nothing leaves it. Free software under the MIT licence.
loading = Starting the lab…
no-script = The lab needs JavaScript and WebAssembly. The lesson below reads without them.
failure = The lab has stopped working. Your settings are kept in the address: reload the page to try again.
yes = yes
no = no

## The form

settings = Settings
more-settings = More settings
field-example = Example
example-own = Your own settings
required = This needs a value.
unknown-chapter = There is no chapter “{ $name }”. The chapters are { $known }.
unknown-key = The address has a setting “{ $name }” that this lab does not know. Its settings are { $known }.
unknown-option = “{ $name }” is not one of the choices: { $known }.

## Numbers

number-range = Enter a number from { $least } to { $most }.
whole-range = Enter a whole number from { $least } to { $most }.
whole-character = “{ $text }” has no place in a whole number. Write it as 16807, 2^31-1 or 0x5DEECE66D.
whole-incomplete = This expression is unfinished.
whole-fraction = This must be a whole number.
whole-negative = This cannot be negative.
whole-grouping = This is not clearly one whole number. Write its digits together, or in groups of three with spaces.
whole-division = This divides by zero.
whole-too-large = This number is too large.
whole-too-long = This expression is too long.
time-negative = Value { $place } is { $value }, but a time cannot be negative.
time-too-large = Value { $place } is { $value }, above the limit of 10¹⁵.

## Lists and laws

echo-list = { $count ->
        [one] 1 value: { $values }
       *[other] { $count } values: { $values }
    }
echo-header = { $list } (header “{ $header }” skipped)
echo-law = mean { $mean }, rate { $rate }
list-not-a-number = “{ $text }” is not a number.
list-comma = Is “{ $text }” one number or two? Write { $one } for one, or separate values with semicolons or line ends.
list-thousands = Is the comma in “{ $text }” a decimal mark? Write { $decimal } or { $whole }.
list-space = Is “{ $text }” one number or several? Write { $one } for one, or separate values with semicolons.
list-mixed = “{ $comma }” has a decimal comma and “{ $point }” a decimal point. Use the same mark throughout.
list-table = This is a table with { $columns } columns. Paste a single row or a single column.
list-empty = There is no number here.
list-too-long = A list can hold up to { $most } values.
law-not-here = This takes a list of numbers, not a law.
law-unknown = There is no law “{ $name }”. The laws are const, exp, uniform, erlang and hyperexp.
law-usage-const = Write const(2), with a value from 0 to 10¹⁵.
law-usage-exp = Write exp(0.02) with the mean, or exp(rate=50). Either must lie between 10⁻¹⁵ and 10¹⁵.
law-usage-uniform = Write uniform(1, 2), with 0 ≤ low < high ≤ 10¹⁵.
law-usage-erlang = Write erlang(4, 0.02): from 1 to 1000 stages, then the overall mean, above 0.
law-usage-hyperexp = Write hyperexp(0.9, 0.01, 0.11): a probability, the mean taken with that probability, then the other mean.

## Generators

field-generator = Generator
generator-chacha = ChaCha
generator-python = Python’s random
generator-minstd = MINSTD
generator-simscript = SIMSCRIPT
generator-ansic = ANSIC
generator-bcslib = BCSLIB
generator-apple = APPLE
generator-randu = RANDU
generator-drand48 = drand48
generator-mmix = MMIX
generator-lcg = Your own m, a, c
field-seed = Seed
field-m = Modulus m
field-a = Multiplier a
field-c = Increment c
modulus-range = The modulus must be from 2 to 2^{ $bits }.

## Stepping

transport-start = Back to the start (Home)
transport-back = Back (← or Page Up)
transport-play = Play or pause (Space)
transport-forward = Forward (→ or Page Down)
transport-end = To the end (End)
transport-scrub = Step
field-speed = Speed
speed-option = { $speed } / s
step-invalid = The step must be a whole number from 0, or “end”.

## Long runs

run-progress = Progress
run-running = Running: { $share }
run-stopped = Stopped at { $share }: the results are partial
run-stop = Stop
run-resume = Resume

## Exercises

exercise-answer = Your answer
exercise-check = Check
exercise-solution = Solution
exercise-right = ✓ Right.
exercise-wrong = ✗ Not yet. Try again, or open the solution.
exercise-wrong-at = ✗ Look again at value { $place }.
exercise-count = Give { $count } values.
