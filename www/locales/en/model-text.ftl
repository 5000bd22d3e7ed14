field-model = Model
field-replication = Replication
open-study = Study it →
file-open = Open…
file-save = Save
file-refused = That file was not opened: it is empty, unreadable, or larger than { $most } bytes.
not-drawn = This model has too many arrows to draw. Its results are not affected.

model-line = Line { $line }: { $message }
model-value = “{ $key }” is refused. { $message }
model-too-long = A model can have up to { $most } bytes.
model-fence = { $fence } is a Markdown code fence, and no part of the model. Delete this line.
model-fences = { $fence } is a Markdown code fence, and no part of the model. Delete this line and line { $last }, and keep only what is between them.
model-not-a-table = “{ $key }” takes keys of its own. Write a header with single square brackets, and one key per line below it.
model-not-single = “{ $key }” takes a single value here.
model-nameless = this section needs a name. Write its header as { $header }.
model-example-name = { $kind ->
        [source] door
        [station] desk
        [delay] trip
        [class] worker
        [activity] work
        [resource] tool
        [queue] line
       *[other] name
    }
model-unknown-section = there is no kind of section called “{ $name }”, and a key must come under a header of the form [kind.name].
model-unknown-key = this section has no key “{ $name }”.
model-unknown-option = “{ $key }” cannot be “{ $name }”.
model-unknown-class = there is no class “{ $name }”.
model-nearest = Did you mean “{ $name }”?
model-known = Choose among { $names }.
model-bad-name = a name has from 1 to { $most } characters, on one line.
model-name-taken = the name “{ $key }” is already in use. Choose another.
model-missing = “{ $name }” needs a line such as: { $line }
model-either = give “{ $one }” or “{ $other }”, not both.
model-too-many = this is past the limit of { $most } of its kind.
model-probability = “{ $key }” needs a probability from 0 to 1, such as 0.25 or "1/3".
model-sum = the probabilities add up to { $sum }, not 1.
model-thirds = For thirds and the like, write a fraction in quotes: "1/3".

toml-twice = this key or section has already been given. Remove one, or rename it.
toml-curly = these quotes are curly. Type straight ones: "exp(2)".
toml-space = there is a no-break space here. Type a plain one.
toml-quote = a quote is not closed.
toml-bracket = a bracket or a brace is not closed, on this line or just above.
toml-equals = write key = value, or start a comment with #.
toml-name = a name with an accent or a space goes in quotes, as in "main desk". The keys themselves are in English.
toml-zero = a number cannot start with 0. To keep leading zeros, put the whole list in quotes: "07 95 01".
toml-unquoted = a name, a distribution or a fraction goes in quotes, as in "exp(2)".
toml-comma = write a decimal with a point, as 1.5, and a list with a comma and a space between its values, as [1, 5].
toml-other = this is not valid TOML. Write one key = value per line, with commas between the items of a list.
toml-colon = write key = value, with an equals sign in place of the colon.
toml-percent = a probability is a number from 0 to 1: write 0.25 for 25 %.
toml-unit = write the number alone. A model counts all its times in one unit, which it does not name: in minutes, 6 h is 360.
toml-no-value = a value must follow the equals sign, on the same line.
toml-line-end = a line ends with its value, with no comma or semicolon after it.
toml-program = this looks like a program, and this box takes a model in TOML. The chapter “Replicate and compare” studies programs, and plots a measure over the run to show its warm-up.
toml-json = this looks like JSON, and a model is TOML: headers of the form [kind.name], each with lines key = value under it.
toml-mended = Try: { $line }
toml-key = See the key “{ $key }”.
model-sum-short = Give the missing { $gap } to one of them, or to another.
model-sum-over = Take { $gap } away.
model-no-gap = with interarrival times of 0, customers would keep arriving and the clock would never move.
model-listed = “{ $name }” has a list, which describes one run and no long run. Give it a distribution.
exit = exit
caption-waiting = { $count } waiting
caption-out = { $count } out
keeps-growing = The queue at “{ $name }” is still growing when the runs end, so their means are not those of a steady state. It may have none.
model-of-the-run = “{ $key }” belongs to the run. Put a line [run] above it.
toml-header = a header has a dot between the kind and the name, and square brackets, as in [station.desk].
toml-header-alone = a header stands alone on its line, with its keys under it.
toml-number = write a number with no space in it and a digit before its point, as 1000 or 0.5.
toml-digits = write a number in digits, as 2, or leave the line out to keep the default.
