title = Ajuster une loi
summary = Du chronomètre à la loi : regarder les données, ajuster, tester, et voir ce que ce choix change à une file d’attente.

## Examples

example-checkout = Passages en caisse (synthétiques)
question-checkout = 120 durées de service, en minutes. Cliquez sur une famille pour voir sa densité, ou collez vos propres données.
example-post-office = Une feuille d’heures (synthétique)
question-post-office = L’arrivée, le début et la fin de chaque client. « Utiliser » mène de cette feuille à un modèle qui tourne.
example-by-hand = Huit valeurs, par les moments
question-by-hand = Assez peu pour vérifier à la main. Le calcul est sous le graphique.
example-aircraft = Climatisation d’un avion (Proschan)
question-aircraft = Heures de vol entre deux pannes d’un Boeing 720. Trente valeurs suffisent-elles à départager les familles ?
example-horse-kicks = Ruades de cheval (Bortkiewicz)
question-horse-kicks = Décès par an dans un corps d’armée prussien, en tableau d’effectifs.
example-car-wash = Un lavage auto, avec décalage (synthétique)
question-car-wash = Aucun lavage ne dure moins de six minutes. Effacez le décalage, et voyez ce que l’on perd.
example-two-kinds = Deux sortes de clients (synthétique)
question-two-kinds = Une famille arrive quand même en tête. Est-ce pour autant un bon modèle ?
example-apprentice = Un apprenti (synthétique)
question-apprentice = L’histogramme semble anodin. Que montre l’ordre des valeurs ?
example-canteen = Deux midis à la cantine (synthétique)
question-canteen = Les heures d’entrée à la cantine. Un seul taux d’arrivée suffirait-il ?
example-parcels = La feuille du projet (synthétique)
question-parcels = Trois jours à un guichet de colis, avec deux erreurs de saisie.

## The form

field-data = Données
hint-data = Collez des valeurs, des heures ou un tableau
field-frequencies = Leurs effectifs
hint-frequencies = S’il y en a
field-series = Série
field-group = Lignes
group-all = Toutes
group-option = { $column } : { $label } ({ $size }, soit { $share })
group-alone = Cette loi n’est ajustée que sur les lignes « { $label } ». Un modèle à plusieurs sortes demande un service pour chacune, et des arrivées prises sur toutes les lignes.
group-in-a-program = Pour tirer la sorte de chaque client dans un programme
group-empty = vide
group-unknown = Ces données n’ont aucune ligne marquée « { $asked } ».
field-unit = Unité
unit-seconds = secondes
unit-minutes = minutes
unit-hours = heures
unit-days = jours
field-kind = Les valeurs sont
kind-auto = Devinées
kind-measurements = Des mesures
kind-counts = Des comptages
kind-times = Des dates d’arrivée
field-family = Famille
family-best = Meilleur AIC
family-exp = Exponentielle
family-uniform = Uniforme
family-triangular = Triangulaire
family-normal = Normale
family-lognormal = Log-normale
family-gamma = Gamma
family-erlang = Erlang
family-weibull = Weibull
family-beta = Bêta
family-poisson = Poisson
family-geometric = Géométrique
family-binomial = Binomiale
family-empirical = Empirique
field-method = Méthode
method-likelihood = Vraisemblance
method-moments = Moments
field-shift = Décalage
hint-shift = 0, ou auto
field-upper = Borne haute
field-cuts = Bornes des classes du χ²
hint-cuts = Classes équiprobables
field-alpha = Seuil des tests
field-resamples = Rééchantillons
field-view = Vue
view-look = Regarder
view-fit = Ajuster
view-likelihood = Vraisemblance
view-test = Tester
view-use = Utiliser
view-rates = Taux
field-edge = Fin de la première classe

## Reading the data

echo-log = { $count } lignes avec des heures
echo-labelled = Un tableau dont les lignes ont des étiquettes
echo-frequencies = Valeurs dans { $values }, effectifs dans { $frequencies }
series-interarrivals = { $column } : entre deux arrivées
series-durations = { $column } comme durées
log-not-a-time = Ligne { $line } : « { $text } » n’est pas une heure. Écrivez 09:41:07, 9h41 ou 04/03/2026 09:41.
log-backwards = { $count ->
        [one] La ligne { $lines } finit avant de commencer et n’est pas comptée.
       *[other] { $count } lignes finissent avant de commencer et ne sont pas comptées : { $lines }.
    }
series-unknown = Ces données n’ont pas de série « { $asked } » : voici { $series }.
log-mixed-dates = Certaines de ces dates commencent par le jour, d’autres par le mois. Écrivez-les toutes de la même façon.
log-too-few = Il faut au moins deux instants.
times-order = La valeur n° { $place } vaut { $time }, après { $before } : des dates d’arrivée ne peuvent pas reculer.
log-days = Les heures couvrent { $days } journées. Les nuits qui les séparent ne sont pas comptées.
log-minutes-and-seconds = 2:35 est lu comme 2 minutes et 35 secondes.
log-disordered = Des heures étaient dans le désordre et ont été triées. Vérifiez qu’il n’y a pas de faute de frappe.
log-left-out = { $count ->
        [one] La ligne { $lines } n’a pas de valeur pour cette série et n’est pas comptée.
       *[other] { $count } lignes n’ont pas de valeur pour cette série et ne sont pas comptées : { $lines }.
    }
data-range = La valeur n° { $place } vaut { $value }. Une valeur doit être nulle, ou d’une taille comprise entre 10⁻¹⁰⁰ et 10¹⁵.
frequencies-count = Il y a { $values } valeurs et { $frequencies } effectifs. Donnez-en un par valeur, ou aucun.
frequencies-whole = Un effectif est un nombre d’observations : il ne peut pas valoir { $value }.
frequencies-total = La somme des effectifs doit aller de 1 à { $most }.
shift-invalid = Écrivez le décalage comme un nombre, ou « auto » pour qu’il soit estimé.
cuts-invalid = Donnez jusqu’à { $most } bornes, dans l’ordre croissant et sans répétition.

## Looking

data = Données
histogram-title = Résumé et histogramme
histogram-description = Un histogramme des données, sous la loi ajustée s’il y en a une.
class-width = Largeur des classes
class-handle = Première classe : tirez sa borne
axis-value = Valeur
axis-duration = Durée
axis-interarrival = Entre deux arrivées
axis-service = Durée de service
axis-density = Densité
axis-probability = Probabilité
axis-order = Rang de l’observation
axis-lag = Retard k
axis-correlation = r
axis-next = Valeur suivante
result-n = Valeurs
result-mean = Moyenne
result-sd = Écart type
result-cv = Variation s/x̄
result-skewness = Asymétrie
result-least = Minimum
result-median = Médiane
result-most = Maximum
trend-title = Dans l’ordre d’observation
trend-line = Tendance
trend-description = Chaque valeur selon son rang dans la série.
trend-none = Pas de tendance visible : r = { $r } avec le rang, dans ±{ $limit }.
trend-found = Les valeurs dérivent : r = { $r } avec le rang, hors de ±{ $limit }. Ajustez une période stable.
memory-title = Autocorrélation
memory-description = La corrélation entre valeurs distantes de 1, 2, 3… rangs, avec la bande où le hasard en laisse 99 %.
memory-none = Les voisines semblent indépendantes : r₁ = { $r }.
memory-with-trend = Une dérive soulève toutes les barres. Retirez-la, puis regardez à nouveau.
memory-long = Les valeurs vont par vagues : les barres valent { $mean } en moyenne, plus que { $limit }.
memory-found = Les voisines sont corrélées : r₁ = { $r }, hors de ±{ $limit }.
pairs-title = Chaque valeur et la suivante
pairs-description = Un nuage de chaque valeur face à la suivante.
checks-too-few = Les contrôles de tendance et d’autocorrélation demandent { $least } valeurs.
checks-sorted = Ces valeurs sont triées ou mises en tableau. Sans l’ordre dans lequel on les a observées, on ne peut voir ni tendance ni autocorrélation.
caution-trend = Ces valeurs dérivent au fil du temps : une seule loi ne peut pas les décrire. Voyez « Regarder ».
caution-memory = Les valeurs successives sont corrélées, or un ajustement les suppose indépendantes. Voyez « Regarder ».
caution-rates = Le taux d’arrivée varie dans la journée : une seule loi des durées entre arrivées masquerait la pointe.
see-rates = Estimer un taux par période
caution-rising = Ces valeurs ne baissent jamais. Si ce sont des dates d’arrivée, ce sont leurs écarts qu’il faut ajuster.
read-as-times = Les lire comme des dates d’arrivée

## Fitting

density-title = { $count ->
        [one] 1 valeur
       *[other] { $count } valeurs
    }
ranking-title = Les familles, par AIC
ranking-counts = Les familles de comptages, par AIC
column-aic = ΔAIC
column-p-chi-square = p (χ²)
rank-best = La loi { $family } a le plus petit AIC{ $close ->
        [0] .
        [one] , et une autre famille est à moins de 2 points.
       *[other] , et { $close } autres familles sont à moins de 2 points.
    }
rank-close = La loi { $family } n’est qu’à { $above } de la loi { $best } : les données les distinguent à peine.
rank-behind = La loi { $family } a { $above } points d’AIC de plus que la loi { $best }.
rank-impossible = Loi { $family } : certaines données seraient impossibles sous cet ajustement.
rank-rejected = Le test du khi-deux la rejette à { $level } %.
rank-not-rejected = Le test du khi-deux ne la rejette pas à { $level } %.
rank-negative = Mais ses valeurs peuvent être négatives : aucun modèle ne la prendra pour durée.
rank-untested = Ces classes ne permettent pas de test du khi-deux.
nothing-fits-chi-square = Rien ne convient : le test du khi-deux rejette toutes les familles à { $level } %.
narrowly-rejected = Le test du khi-deux rejette toutes les familles à { $level } %, mais la meilleure ({ $family }) de peu, ce qui peut être un hasard. Voyez ce qu’en disent les autres tests.
see-other-tests = Voir les autres tests
nothing-fits-tests = Rien ne convient : la plupart des tests rejettent chaque famille à { $level } %.
nothing-fits = Essayez un décalage, séparez les données, ou tirez dans les données elles-mêmes.
nothing-fits-large = Avec autant de valeurs, même un écart sans conséquence est détecté : « Utiliser » montre s’il compte.
use-empirical = Utiliser la loi empirique
no-family-fits = Aucune famille ne peut être ajustée à ces valeurs.
empirical-has-no-fit = La loi empirique, ce sont les données elles-mêmes : il n’y a rien à estimer ni à tester.
unfit-too-few = demande { $needed } valeurs
unfit-no-spread = demande des valeurs différentes
unfit-below = ne donne aucune valeur sous { $origin }
unfit-at-origin = ne peut pas donner la valeur { $origin }
unfit-above = une valeur atteint la borne haute, { $upper }
unfit-needs-upper = demande une borne haute
unfit-not-whole = demande des valeurs, un décalage et une borne entiers
unfit-too-variable = ne peut pas varier autant que ces données
unfit-skewness = ne peut pas avoir ces trois moments
unfit-shift-at-least = pas de meilleur décalage : il bute sur le minimum
unfit-shift-without-end = pas de meilleur décalage : il baisse sans fin
unfit-out-of-range = un paramètre serait trop grand
unfit-not-converged = la recherche n’a pas convergé

## Results and working

results-title = Résultats
result-distribution = Loi
result-best = Plus petit AIC
result-log-likelihood = Log-vraisemblance
result-aic = AIC
result-ks = Distance D
result-anderson-darling = A² d’Anderson–Darling
result-chi-square = Statistique χ²
result-p-chi-square = Sa p-valeur
impossible = une observation est impossible sous cet ajustement
impossible-short = ∞
not-for-counts = pas pour des comptages
no-anderson-darling = infini : une valeur est à une borne de la loi
no-degree-left = trop peu de classes
empty-class = une classe est vide
working-title = { $family } : les estimations
about-likelihood = Le maximum de vraisemblance retient les paramètres sous lesquels ces observations sont les plus probables.
about-moments = La méthode des moments retient les paramètres qui redonnent la moyenne des données, puis leur variance, puis leur asymétrie : un moment par paramètre.
shift-by-likelihood = Le décalage, { $shift }, est celui où la vraisemblance culmine. Ci-dessous, x est une observation moins le décalage.
shift-by-moments = Le décalage, { $shift }, est estimé comme un paramètre de plus. Ci-dessous, x est une observation moins le décalage.
shift-given = Ci-dessous, x est une observation moins le décalage, { $shift }.
working-mean = Moyenne
working-variance = Variance
working-estimate = Puis
field-parameter = Paramètre
parameter-mean = Moyenne
parameter-sd = Écart type
parameter-low = Minimum
parameter-mode = Mode
parameter-high = Maximum
parameter-shape = Forme
parameter-scale = Échelle
parameter-stages = Phases
parameter-a = Forme a
parameter-b = Forme b
parameter-p = Probabilité
parameter-trials = Essais
parameter-shift = Décalage
column-estimate = Estimation
column-error = Erreur type
errors-by-formula = L’erreur type dit de combien l’estimation varierait d’un échantillon de cette taille à un autre. Celles-ci viennent de formules pour grands échantillons.
errors-by-bootstrap = L’erreur type dit de combien l’estimation varierait d’un échantillon de cette taille à un autre. Celles-ci sont mesurées sur { $count } échantillons tirés de la loi ajustée.
errors-by-excerpt = Ces erreurs types sont approchées : elles sont mesurées sur { $count } échantillons de { $size } valeurs, puis ramenées par la racine carrée des tailles.

## The likelihood

likelihood-title = La vraisemblance selon un paramètre, les autres étant fixés
likelihood-description = La log-vraisemblance quand un paramètre s’éloigne de son estimation.
field-trial = Votre valeur
back-to-estimate = Revenir à l’estimation
likelihood-drag = Faites glisser le point sur la courbe. Une autre valeur rend-elle les données plus probables ?
likelihood-falls = La log-vraisemblance baisse de { $by } : les données sont { $times } fois moins probables.
likelihood-rises = La log-vraisemblance monte de { $by } : les données sont { $times } fois plus probables.
likelihood-zero = Une observation est devenue impossible : la vraisemblance est nulle.
likelihood-none = Une observation est impossible sous cet ajustement : il n’y a pas de vraisemblance à tracer. Essayez le maximum de vraisemblance.
likelihood-excerpt = Cette vue ajuste { $size } des valeurs, tirées au hasard.

## Testing

tests-title = La p-valeur de chaque test
test-chi-square = χ²
test-ks = Kolmogorov–Smirnov
test-anderson-darling = Anderson–Darling
tests-pass = Loi { $family } : aucun test ne la rejette à { $level } %. Elle est donc plausible, ce qui ne prouve pas qu’elle soit juste.
tests-reject = Loi { $family } : rejetée à { $level } % par { $tests }.
tests-disagree = Loi { $family } : les tests divergent. À { $level } %, seul { $tests } la rejette.
tests-none = Loi { $family } : aucun test n’est possible avec ces données et ces classes.
bootstrap-note = Les deux derniers tests tiennent compte des paramètres estimés : { $count } échantillons ont été tirés de la loi ajustée, puis réajustés.
bootstrap-excerpt = Les deux derniers tests portent sur { $size } des valeurs, tirées au hasard. { $count } échantillons de cette taille ont été tirés de leur ajustement, puis réajustés.
bootstrap-failed = La plupart des échantillons tirés de cette loi ne peuvent pas être réajustés : le bootstrap ne donne pas de réponse.
bootstrap-not-for-counts = Les comptages ne sont testés que par le khi-deux.
bootstrap-description = Les distances des rééchantillons à leur propre ajustement, à côté de celle des données.
bootstrap-reading = La p-valeur est la part des rééchantillons au moins aussi éloignés que les données : { $p }. La table pour paramètres connus dirait { $table }.
limit-of-bootstrap = Valeur critique
limit-of-table = Celle de la table (fausse ici)
field-plot = Graphique
plot-qq = Q–Q
plot-pp = P–P
plot-cdf = Fonctions de répartition
plot-bootstrap = Bootstrap
qq-reading = Un bon ajustement suit la droite. Ce graphique grossit les queues.
pp-reading = Un bon ajustement suit la droite. Ce graphique grossit le milieu.
diagonal-description = Les données face à la loi ajustée, à côté de la droite où elles seraient d’accord.
functions-description = La part des données jusqu’à chaque valeur, à côté de la fonction de répartition ajustée.
axis-fitted-quantile = Quantile ajusté
axis-observed = Valeur observée
axis-fitted-probability = Probabilité ajustée
axis-share-up-to = Part cumulée
widest-gap = Plus grand écart, D = { $d }
chi-square-title = { $family } : le test du khi-deux
chi-square-classes = Chaque paramètre estimé coûte un degré de liberté. Pour choisir les classes, donnez leurs bornes dans « Autres réglages ».
chi-square-empty-class = Cette loi ne donne aucune probabilité à l’une des classes : le χ² diviserait par zéro. Retirez une borne située hors de son étendue.
chi-square-no-degree = Il ne reste aucun degré de liberté : { $classes } − 1 − { $estimated }, pour les classes et les paramètres estimés. Il faut plus de classes, attendant chacune cinq observations.
chi-square-small = { $count ->
        [one] Une classe attend
       *[other] { $count } classes attendent
    } moins de cinq observations : la p-valeur est grossière.

## Using

spelling-title = Dans l’écriture du livre
times-in-seconds = Les durées sont en secondes.
times-in-minutes = Les durées sont en minutes.
times-in-hours = Les durées sont en heures.
times-in-days = Les durées sont en jours.
in-a-form = Dans un formulaire
in-a-network = Dans un réseau
in-a-program = Dans un programme
spelling-refused = Les autres chapitres la refuseraient. { $why } Choisissez une autre famille, ou un autre décalage.
empirical-note = Chaque observation est tirée avec la même probabilité : aucune valeur hors des données n’apparaîtra jamais.
empirical-sliced = Les données sont coupées en { $most } tranches égales, d’une valeur chacune : les extrêmes les plus rares sont gommés.
model-summary = Une file à { $servers ->
        [one] un serveur
       *[other] { $servers } serveurs
    }, avec { $interarrival } entre deux arrivées et { $service } pour le service :
model-comment = Une file. Vérifiez ses deux durées.
keep-and-fit = La garder, et ajuster « { $series } »
open-network = En réseau →
open-program = En programme →
open-study = L’étudier →
open-variates = Voir comment on la tire →
queue-title = Le choix compte-t-il ? La même file sous chaque loi
queue-needs-durations = La file prend les données pour durées de service ou entre arrivées : il faut des mesures, dont aucune n’est négative.
field-role = Les données sont
role-service = des services
role-arrivals = des écarts d’arrivée
field-servers = Serveurs
field-load = Charge
field-other = L’autre durée
other-made-up = { $other } est inventée, pour donner la charge choisie. Remplacez-la par la vôtre.
other-kept = { $other } vient d’un ajustement précédent. S’il portait sur d’autres données, cliquez sur « L’oublier ».
other-forget = L’oublier
other-zero = Cette durée doit avoir une moyenne positive.
queue-overloaded = La charge serait de { $load } : la file se stabiliserait très lentement, ou jamais. Donnez-lui au moins { $servers } serveurs.
queue-saturated = sa moyenne sature la file
queue-not-a-duration = inutilisable comme durée
queue-ratio = { $family } : { $ratio } fois l’attente que donnent les données, à { $load } de charge.
queue-note = Intervalles à 95 % sur { $replications } essais de { $customers } clients. « Données » tire les observations indépendamment, et la loi normale est gardée positive.
column-drawn-from = Tirées de
column-wait = Attente moyenne
column-ratio = Rapport aux données

## Rates

rates-need-times = Un taux par période de la journée demande les instants d’arrivée. Collez des heures comme 09:41:07, ou bien des nombres en précisant que ce sont des dates d’arrivée.
rates-title = { $count } arrivées{ $days ->
        [one] { "" }
       *[other] { " " }en { $days } jours
    }
field-period = Période
rates-vary = Le taux varie : un taux unique pour toutes les périodes est rejeté (χ² = { $statistic }, ddl = { $df }, p { $p }).
rates-steady = Un seul taux suffirait : ces écarts peuvent venir du hasard (χ² = { $statistic }, ddl = { $df }, p { $p }).
rates-untested = Il y a trop peu d’arrivées ou de périodes pour tester si le taux varie.
rates-description = Le taux d’arrivée de chaque période, avec son intervalle.
rate-interval = Intervalle à 95 %
rate-overall = Taux global
axis-time = Heure
arrivals-per-time = Arrivées par unité de temps
arrivals-per-seconds = Arrivées par seconde
arrivals-per-minutes = Arrivées par minute
arrivals-per-hours = Arrivées par heure
arrivals-per-days = Arrivées par jour
column-arrivals = Arrivées
column-watched = Durée observée
column-rate = Taux
rates-in-a-model = Pour un réseau ou un programme, où la date 0 est { $opens }
rates-service = Le service dure { $service }.
rates-service-made-up = Le service, inventé, dure { $service } : mettez le vôtre dans le modèle.
fit-services = Ajuster { $series } comme service
