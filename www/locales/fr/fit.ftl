result-statistic = Statistique
statistic-chi-square = Statistique χ²
statistic-kolmogorov = Distance D
statistic-normal = Statistique Z
statistic-collisions = Collisions
result-df = Degrés de liberté
no-df = pas un khi-deux
result-p = p-valeur
result-critical = Critique à { $level } %

verdict-passes = Réussi au seuil de { $level } %. Le hasard s’écarte autant plus d’une fois sur { $times }.
verdict-often-close = Réussi au seuil de { $level } %. Bien que p soit proche de 1, le hasard donne des effectifs aussi proches plus d’une fois sur { $times }.
verdict-two-sided = Réussi au seuil de { $level } %. Ce test rejette les deux queues de Z : seule une petite p-valeur compte contre les nombres.
verdict-rejected = Rejeté au seuil de { $level } %. Le hasard s’écarte autant moins d’une fois sur { $times }. Cela arrive : recommencez avec d’autres nombres.
verdict-fails = Échec. Le hasard s’écarterait autant moins d’une fois sur un million.
verdict-suspicious = Non rejeté, mais étrangement proche : le hasard colle aussi bien moins d’une fois sur { $times }.
verdict-too-good = Échec par excès de régularité. Le hasard collerait aussi bien moins d’une fois sur un million.

column-class = Classe
column-observed = Observé O
column-expected = Attendu E
column-term = (O − E)² / E
column-total = Total
total-of-all = Total des { $count } classes
