result-statistic = Statistic
statistic-chi-square = Statistic χ²
statistic-kolmogorov = Distance D
statistic-normal = Statistic Z
statistic-collisions = Collisions
result-df = Degrees of freedom
no-df = not a chi-square
result-p = p-value
result-critical = Critical at { $level } %

verdict-passes = Passes at { $level } %. Chance strays this far more than once in { $times } times.
verdict-often-close = Passes at { $level } %. Though p is near 1, chance gives counts this close more than once in { $times } times.
verdict-two-sided = Passes at { $level } %. This test rejects both tails of Z, so only a small p counts against the numbers.
verdict-rejected = Rejected at { $level } %. Chance strays this far less than once in { $times } times. It does happen, so try again with other numbers.
verdict-fails = Fails. Chance would stray this far less than once in a million times.
verdict-suspicious = Not rejected, but suspiciously close: chance fits this well less than once in { $times } times.
verdict-too-good = Fails by fitting too well. Chance would be this regular less than once in a million times.

column-class = Class
column-observed = Observed O
column-expected = Expected E
column-term = (O − E)² / E
column-total = Total
total-of-all = Total of all { $count }
