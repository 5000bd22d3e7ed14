title = Répliquer et comparer
summary = Rejouez une journée, donnez un intervalle à chaque mesure, et trouvez quelle variante est la meilleure.

example-mixer = Un forum de six heures
example-bank = Deux, trois ou quatre guichets ?
example-calls = 80 % de réponses en 20 s
example-long-run = Le régime permanent, face à la théorie
example-clinic = Les urgences d’abord ?
example-port = Un port, en diagramme de cycles
example-batch = Une commande, en réseau de Petri
example-inventory = Un stock, en programme
example-pasted = Des réplications venues d’ailleurs

question-mixer = Combien dure une visite, en moyenne et un mauvais jour ?
question-bank = Que rapporte chaque guichet de plus ?
question-calls = Combien d’agents faut-il pour tenir la promesse ?
question-long-run = Quels intervalles contiennent leur valeur exacte ?
question-clinic = Qui paie la priorité ?
question-port = Faut-il construire un quatrième quai ?
question-batch = Quand une machine de plus cesse-t-elle d’aider ?
example-parcels = Le guichet de colis du projet
question-parcels = Un troisième agent à midi vaut-il un agent toute la journée ?
question-inventory = Quand commander, et combien ?
question-pasted = Les intervalles se recouvrent. Y a-t-il une différence ?

## The form

field-subject = Objet de l’étude
subject-model = Un réseau de files
subject-diagram = Un diagramme de cycles
subject-net = Un réseau de Petri
subject-program = Un programme
subject-data = Un tableau collé
field-diagram = Diagramme
field-net = Réseau de Petri
field-program = Programme
field-data = Tableau de réplications
hint-data = Collez un tableau : un en-tête, puis une ligne par réplication, avec une colonne par scénario.
field-replications = Réplications
field-until = Date d’arrêt
hint-until = du modèle
field-warmup-time = Transitoire
hint-warmup-time = aucun
field-level = Niveau
field-paired = Appariées
paired-yes = oui
paired-no = non
field-scenarios = Scénarios, tels que « Comparer » les écrit
hint-scenarios = le modèle tel quel
field-title = Titre
hint-title = Étude par simulation
field-author = Auteur
field-notes = Vos notes
hint-notes = La question, vos hypothèses, ce que vous recommandez. « # Données » ouvre une section. Finissez une ligne par l’adresse d’un ajustement ou d’un contrôle pour y renvoyer.
field-names = Leurs noms
hint-names = Aujourd’hui ; Un agent de plus
field-view = Vue
view-summary = Synthèse
view-measure = Une mesure
view-compare = Comparer
view-report = Rapport
field-measure = Mesure
field-goal = Objectif
goal-lowest = minimal
goal-highest = maximal
field-scenario = Scénario
field-quantile = Quantile
field-threshold = Parts en deçà et au-delà de
field-precision = Demi-largeur visée

## Refusals

two-subjects = L’adresse donne à la fois « { $one } » et « { $other } ». Videz l’un des deux, ou choisissez l’objet de l’étude.
endless-network = Ce modèle ne s’arrête jamais. Donnez ici une date d’arrêt. Ou bien, sous [run], écrivez until = 480 pour s’arrêter à cette date, ou close = 480 pour fermer les portes et laisser chacun finir.
endless-closed = Ce réseau fermé ne s’arrête jamais. Donnez ici une date d’arrêt, ou écrivez until = 480 sous [run].
endless-diagram = Ce diagramme ne dit pas quand une exécution s’arrête. Donnez ici une date d’arrêt, ou écrivez until = 480 sous [run].
endless-net = Après { $most } événements, ce réseau franchit encore des transitions, peut-être sans fin. Donnez-lui une date d’arrêt, dans le formulaire ou par une ligne : until 480
net-takes-no-time = Rien ne prend de temps dans ce réseau. Terminez la ligne d’une transition par « ; durée exp(2) ».
net-is-pnml = Ceci est du PNML. Ouvrez le fichier dans l’atelier des réseaux de Petri, puis choisissez « L’étudier ».
warmup-too-long = Le transitoire doit finir avant la date d’arrêt, { $until }.
runs-too-long = Deux réplications prendraient déjà plus de { $limit } événements. Arrêtez plus tôt.
too-many-replications = Cette étude peut avoir jusqu’à { $most } réplications. Les limites, tous scénarios compris, sont de { $limit } événements et de dix millions de valeurs de mesures.
too-many-scenarios = Ce modèle peut avoir jusqu’à { $most } scénarios.
same-parameter = Ce paramètre varie déjà. Choisissez-en un autre.
unknown-parameter = Le modèle n’a pas de paramètre « { $name } ». Le plus proche est « { $nearest } ».
no-parameter = Ce programme n’a pas de paramètre. Créez-en un par une ligne comme { $name } = parameter(3).
parameter-not-a-number = le paramètre d’un programme est un nombre, comme 3 ou 0.5.
scenario-syntax = Scénario { $number } : « { $text } » n’est pas de la forme paramètre=valeur. Séparez les changements d’un scénario par des virgules, et les scénarios par des points-virgules.
scenario-twice = Le scénario { $number } fixe « { $name } » deux fois. Séparez deux scénarios par un point-virgule.
scenario-refused = Scénario { $number } ({ $name }) : { $cause }
unknown-measure = Le modèle n’a pas de mesure « { $name } ». { $advice }
choose-measure = Choisissez-en une dans la liste, par exemple « { $first } ».
threshold-needed = La mesure « { $name } » demande un seuil. Donnez-le après « Parts en deçà et au-delà de ».
quantile-invalid = Écrivez le quantile sous la forme 0,9 ou 90 %, strictement entre 0 et 100 %.
precision-invalid = Écrivez une demi-largeur strictement positive, comme 0,5, ou une part de la moyenne, comme 5 %.
data-empty = Collez un tableau avec un en-tête, puis une ligne par réplication, avec une colonne par scénario.
data-too-long = Un tableau peut avoir jusqu’à { $most } octets.
data-too-large = Un tableau peut avoir jusqu’à { $columns } scénarios et { $rows } réplications.
data-too-few = La colonne « { $name } » doit avoir au moins deux valeurs pour donner un intervalle.
data-huge = La colonne « { $name } » a une valeur au-delà de ± { $most }.
data-no-header = La première ligne ne contient que des nombres. Elle doit nommer les scénarios par des mots, comme « actuel » ou « 3 serveurs » : ajoutez une telle ligne.
data-ragged = La ligne { $line } a plus de cellules que l’en-tête, qui en a { $titles }. Si ses virgules sont décimales, séparez les cellules par des points-virgules ou des tabulations.
data-untitled = La colonne { $column } a des valeurs, mais pas de titre. Nommez son scénario dans l’en-tête.
data-unnumbered = La ligne { $line } n’a pas de numéro, contrairement aux précédentes. Si elle contient des moyennes ou des totaux, supprimez-la. Si c’est une réplication, numérotez-la.
data-paired = Les valeurs d’une ligne sont appariées. Si une colonne a été triée, ou si les lignes ne se correspondent pas, mettez « Appariées » à non.
data-long-form = La colonne « { $name } » répète des mots, comme si chaque ligne nommait son scénario. Donnez à chaque scénario sa colonne, par un tableau croisé, ou supprimez celle-ci.
data-labels = { $count ->
        [one] La colonne { $numbers } ne fait que nommer les lignes : ce n’est pas un scénario.
       *[other] Les colonnes { $numbers } ne font que nommer les lignes : ce ne sont pas des scénarios.
    }

## What is estimated

end-time = jusqu’à la date { $time }
end-close = jusqu’au départ du dernier client, les portes fermant à { $time }
end-count = jusqu’au nombre de clients que fixe le modèle
end-count-or-time = jusqu’au nombre de clients que fixe le modèle, ou à la date { $time }
end-nothing-left = jusqu’à ce qu’il ne puisse plus rien se passer
horizon-finite = Ce sont les moyennes d’une exécution finie, et non du régime permanent : du début { $end }.
horizon-finite-cut = Ce sont les moyennes d’une exécution finie, et non du régime permanent : de la date { $warmup } { $end }.
horizon-long-run = Ces moyennes estiment le régime permanent, si le modèle l’a atteint à la date { $warmup } : elles sont prises de là { $end }.
horizon-overloaded = Ce modèle se remplit sans fin et n’a pas de régime permanent : ce sont donc les moyennes d’une exécution finie, de la date { $warmup } { $end }.
horizons-finite = Ce sont les moyennes d’exécutions finies, et non du régime permanent. Chaque scénario a son propre horizon.
horizons-long-run = Ces moyennes estiment le régime permanent, si chaque scénario l’a atteint à la fin du transitoire.
horizons-mixed = { $count ->
        [one] Le scénario { $numbers } n’a pas de régime permanent : ses moyennes sont celles d’une exécution finie.
       *[other] Les scénarios { $numbers } n’ont pas de régime permanent : leurs moyennes sont celles d’une exécution finie.
    } Les autres estiment le régime permanent, s’ils l’ont atteint à la fin du transitoire.
horizon-no-clock = Ce programme n’appelle jamais run : chaque réplication est un essai de Monte-Carlo.
horizon-program-cut = Les Tally, les moyennes temporelles et les ressources sont pris de la date { $warmup } { $end }. Ils n’estiment le régime permanent que si le modèle pouvait continuer, et s’est alors stabilisé. Les variables du programme ne repartent pas de zéro.
end-program = jusqu’à ce que le programme s’arrête ou n’ait plus rien à faire
end-program-or-time = jusqu’à la date { $time }, sauf arrêt anticipé du programme
horizon-data = Chaque ligne est prise pour une réplication indépendante. Que les moyennes soient celles d’une exécution finie ou du régime permanent dépend de la façon dont le tableau a été obtenu.
as-written = le modèle tel quel
model-failed = La réplication { $replication } échoue : { $cause }
scenario-failed = Le scénario { $number } ({ $name }) échoue à la réplication { $replication } : { $cause }
others-failed = { $count ->
        [one] Un autre scénario échoue aussi.
       *[other] { $count } autres scénarios échouent aussi.
    }
left-out = { $count ->
        [one] Une réplication n’a aucune observation de cette mesure : elle est écartée.
       *[other] { $count } réplications n’ont aucune observation de cette mesure : elles sont écartées.
    }
left-out-cells = { $count ->
        [one] Une cellule sans valeur est écartée.
       *[other] { $count } cellules sans valeur sont écartées.
    } Une différence appariée prend les lignes qui ont les deux valeurs.
served-only = Ce temps est celui des clients servis. Regardez aussi combien sont perdus ou abandonnent.
same-capacity = La capacité de « { $name } » compte les clients en service : chaque serveur ajouté prend une place d’attente.
nothing-random = Toutes les réplications sont identiques. Soit rien n’est aléatoire, comme avec des constantes, des listes ou des chiffres donnés, soit ce qui les distinguerait est rare et en demande bien plus.
always-zero = Cette mesure vaut 0 à chaque réplication. Si c’est une attente, vérifiez que chaque client est un processus à part : start(client), et non client().
twins = Les scénarios { $one } et { $other } ont exactement la même valeur à chaque réplication : ce qui les distingue n’a eu aucun effet sur cette mesure.
no-variation = Une moyenne sans ± a été la même à chaque réplication. Une exécution plus rare pourrait encore différer.

## Measures

quantity-response = temps de séjour
quantity-arrived = arrivées
quantity-served = servis
quantity-throughput = débit
quantity-lost = perdus
quantity-abandoned = abandons
quantity-present = nombre de présents
quantity-end = fin de l’exécution
quantity-wait = attente
quantity-waiting = nombre en attente
quantity-utilisation = taux d’utilisation
quantity-started = débuts
quantity-under-way = nombre en cours
quantity-firings = franchissements
quantity-tokens = jetons
statistic-mean = { $quantity }, moyenne
statistic-average = { $quantity }, moyenne temporelle
statistic-share = { $quantity }, part des arrivées d’une exécution
statistic-quantile = { $quantity }, quantile à { $share }
statistic-max = { $quantity }, maximum
statistic-within = { $quantity }, part jusqu’à { $threshold }
statistic-over = { $quantity }, part au-delà de { $threshold }
statistic-final = { $quantity }, à la fin
data-value = Valeur

summary-title = Moyennes de { $count } réplications, intervalles à { $level }
column-measure = Mesure
column-mean = Moyenne
column-exact = Exact
column-lowest = Plus basse
column-highest = Plus haute
column-left-out = Écartées
column-count = Réplications
misses-by-chance = Par le seul hasard, { $risk } des intervalles manquent leur valeur exacte, et des mesures liées la manquent ensemble.
rows-title = Toutes les réplications : { $about }
rows-none = Aucune réplication n’est terminée.

## One measure

result-mean = La moyenne, à { $level }
result-spread = { $chance } des exécutions
result-stdev = Écart type
from-to = de { $low } à { $high }
half-width-working = Demi-largeur : t s / √n = { $t } × { $stdev } / √{ $count } = { $margin }
too-few-values = Un intervalle demande deux réplications qui aient une valeur.
series-mean = intervalle de la moyenne
series-single = où tombe une exécution
series-dots = réplications
series-first-dots = les { $count } premières réplications
series-picked = réplication { $number } : { $value }
axis-replications = réplications
spread-description = { $measure } : les réplications en points et en histogramme, l’intervalle de leur moyenne, et la plage où tombe une exécution
step-through = La dérouler →
narrowing-title = Au fil des réplications
narrowing-description = { $measure } : la moyenne et son intervalle, selon le nombre de réplications
series-so-far = moyenne jusque-là
result-needed = Réplications pour ± { $target }, environ
run-needed = En faire { $count }
needed-no-variation = Ces réplications ne varient pas.
needed-zero-mean = La moyenne est nulle : donnez une demi-largeur, et non un pourcentage.
needed-out-of-reach = Hors de portée.
path-title = Au fil de l’exécution
path-description = { $measure } : sa valeur dans chaque période, sur { $count } réplications
series-path = sur { $count } exécutions
series-warmup = fin du transitoire
series-close = fermeture des portes
axis-time = date, par périodes de { $width }

## Scenarios

field-vary = Faire varier
field-values = Valeurs
field-cross = Et
field-cross-values = Valeurs
vary-nothing = rien
to-list = Modifier en liste
start-list = Ou écrire une liste de scénarios
add-scenario = Ajouter un scénario
add-parameter = Changer aussi
drop-scenario = Retirer
drop-parameter = Retirer cette colonne
clear-scenarios = Tout effacer
column-edit = Modifier
cell-label = Scénario { $number }, { $name }
nothing-to-compare = Une comparaison demande au moins deux scénarios. Choisissez un paramètre ci-dessus, et donnez-lui des valeurs : des nombres comme 2 ; 3 ; 4, une plage comme 2 à 6, ou, sauf dans un programme, des lois comme exp(2) ; exp(3). Le premier scénario sert de référence aux autres.
one-column = Ce tableau n’a qu’un scénario, qu’analysent « Synthèse » et « Une mesure ». Ajoutez une colonne pour lui en comparer un autre.
differences-title = Chaque scénario moins le premier
means-description = { $measure } : la moyenne et l’intervalle de chaque scénario
heat-description = { $measure } : la moyenne de chaque scénario, en case plus ou moins foncée dans la grille des deux paramètres
differences-description = { $measure } : la différence de chaque scénario au premier, avec des intervalles simultanés
axis-mean-of = moyenne de { $name }
series-shades = de { $least } (pâle) à { $most } (soutenu)
column-difference = Moins le premier
column-finding = Soit
column-gain = Gain de l’appariement
column-best = Peut être le meilleur
column-error = Erreur type
column-df = Degrés de liberté
column-quantile = t de Student
column-half-width = Demi-largeur
column-changes = Changements au modèle
cell-failed = échoue à la réplication { $replication }
finding-lower = plus bas
finding-higher = plus haut
finding-undecided = indécis
best-one = À { $level }, le scénario { $number } ({ $name }) a la moyenne la plus { $goal ->
        [highest] haute
       *[other] basse
    } : tous les autres sont écartés.
best-several = À { $level }, chacun des scénarios { $numbers } peut avoir la moyenne la plus { $goal ->
        [highest] haute
       *[other] basse
    } : ces réplications ne les départagent pas.
best-lead = Il devance son plus proche rival, le scénario { $number }, de { $lead }.
best-close = C’est de justesse : son avance sur le scénario { $number }, { $lead }, passe le test unilatéral de ce verdict, alors que cet intervalle bilatéral contient encore 0.
best-too-few = Moins de deux scénarios ont un intervalle : il n’y a rien à comparer.
best-among = Cela ne tient pas compte des scénarios sans intervalle.
gain-none = Face au scénario 1, l’appariement n’a presque rien gagné.
gain-one = Avec des tirages séparés, les marges face au scénario 1 demanderaient { $most } fois autant de réplications.
gain-up-to = Avec des tirages séparés, les marges face au scénario 1 demanderaient jusqu’à { $most } fois autant de réplications.
gain-range = Avec des tirages séparés, les marges face au scénario 1 demanderaient de { $least } à { $most } fois autant de réplications.
method-title = Comment ils sont comparés
method-paired = Chaque différence est prise réplication par réplication, et reçoit l’intervalle de Student. Son gain est la variance qu’elle aurait avec des tirages séparés, divisée par celle qu’elle a.
method-welch = Les réplications des scénarios sont tenues pour indépendantes : chaque différence reçoit donc l’intervalle de Welch.
method-joint = { $count ->
        [one] L’unique différence est à { $level }.
       *[other] Chacune des { $count } différences est à { $each }, si bien que toutes tiennent ensemble à { $level } au moins (Bonferroni).
    } L’intervalle de chaque moyenne est à { $level }.
method-best = Un scénario est écarté lorsqu’un autre le bat dans un test unilatéral à ce même niveau, ce qui peut arriver alors que sa différence est encore tout juste indécise. Le meilleur est alors parmi ceux qui restent, avec une probabilité d’au moins { $level }.

## The report

idle-before-stop = Dans la première réplication de « { $name } », rien ne se passe après la date { $last }, mais les moyennes temporelles et les taux d’utilisation courent jusqu’à { $until }. Pour finir au dernier événement, ne donnez pas de date d’arrêt.
idle-before-warmup = Dans la première réplication de « { $name } », rien ne se passe après la date { $last }, qui est dans le transitoire. Une journée qui finit d’elle-même se passe de transitoire et de date d’arrêt.
names-with-commas = Tout ceci nomme le premier scénario. Mettez un point-virgule entre deux noms.
report-simpy = Exporter vers SimPy →
report-print = Imprimer ou PDF
report-markdown = Markdown
report-unfinished = Le rapport n’a pas été enregistré, car ses exécutions ne sont pas toutes terminées.
report-design = Plan d’expérience
report-runs = Chaque scénario a { $count } réplications indépendantes, à partir de la graine { $seed }. Chacune pèse autant dans une moyenne, quel que soit son nombre de clients.
report-common = Les scénarios partagent leurs nombres aléatoires.
report-own-numbers = Chaque scénario a ses propres nombres aléatoires.
report-comparison = Scénarios comparés : { $measure }
report-more-lines = Le lien ci-dessous donne les { $count } autres lignes.
report-link = Le lien qui redonne chaque chiffre
report-link-note = Ce lien ne contient ni votre titre ni vos notes. Celui de « Partager » les contient aussi.
report-open = Ouvrir cette étude
report-no-link = Ce texte est trop long pour un lien. Rendez son fichier avec le rapport.
