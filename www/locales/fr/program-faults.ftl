## The text

fault-program-too-long = un programme peut avoir jusqu’à { $first } octets.
fault-missing-colon = cette ligne doit finir par un deux-points.
fault-missing-indent = les lignes qui dépendent de celle-ci doivent être en retrait dessous. S’il n’y en a pas, écrivez pass.
fault-stray-indent = cette ligne est en retrait, alors que la précédente n’ouvre aucun bloc. Alignez-les, ou finissez la précédente par un deux-points.
fault-uneven-indent = cette ligne n’est alignée sur aucun bloc au-dessus d’elle. Changez son retrait.
fault-tabs-and-spaces = le retrait mêle tabulations et espaces. N’employez que des espaces.
fault-unclosed-bracket = ce « { $first } » n’est jamais fermé.
fault-stray-bracket = ce « { $first } » ne ferme rien.
fault-wrong-bracket = ce « { $first } » ne correspond pas au « { $second } » de la ligne { $third }.
fault-unclosed-quote = il manque un guillemet à la fin d’une chaîne.
fault-curly-quote = écrivez des guillemets droits. Un traitement de texte a remplacé ceux-ci.
fault-odd-space = cette ligne contient une espace spéciale, comme souvent un texte copié d’une page. Tapez une espace simple à sa place.
fault-code-fence = supprimez la ligne d’accents graves, qui ne fait pas partie du programme.
fault-stray-character = « { $first } » n’a pas de sens ici. Un commentaire commence par #.
fault-unexpected = « { $first } » n’est pas attendu ici. Il manque peut-être avant lui une virgule, un opérateur ou une parenthèse.
fault-unfinished = cette ligne s’arrête avant sa fin.
fault-equals-in-test = un test s’écrit avec ==. Un seul = affecte.
fault-capital-keyword = écrivez « { $first } » en minuscules.
fault-else-if = écrivez elif pour « else if ».
fault-no-increment = écrivez += 1 ou -= 1. Python n’a ni ++ ni --.
fault-print-brackets = print prend des parenthèses, comme dans print(x).
fault-bad-number = « { $first } » n’est pas un nombre. Un produit demande son *, et un nom ne commence pas par un chiffre.
fault-leading-zero = « { $first } » commence par un zéro. Un décimal prend un point, comme 6.05, et un entier n’a pas de zéro initial.
fault-bad-escape = cette chaîne contient un échappement, avec « { $first } », qui n’est pas accepté. Tapez le caractère lui-même, ou doublez la barre oblique inverse.
fault-bad-field = un champ de cette f-string est illisible. Écrivez une expression entre accolades, suivie au besoin d’un format.
fault-bad-format = le format « { $first } » n’est pas accepté. Essayez .2f, 8.3f ou >10.
fault-string-prefix = une chaîne ne peut pas commencer par « { $first } ». Retirez ce préfixe.
fault-bare-tuple = mettez ce tuple entre parenthèses.
fault-too-nested = l’imbrication dépasse { $first } niveaux. Répartissez-la sur plusieurs instructions.

## What Python has and programs have not

fault-no-class = les programmes n’ont pas de classes. Gardez les données d’une entité dans les variables de sa fonction, ou dans un dict.
fault-no-yield = les programmes n’ont pas de « { $first } » : une fonction attend, tout simplement. Le yield env.timeout(t) de SimPy s’écrit hold(t), yield r.request() s’écrit seize(r), et yield env.process(f()) s’écrit join(start(f)).
fault-no-try = les programmes n’ont pas de « { $first } ». Testez avec if : un hold interrompu renvoie le temps restant, et un seize interrompu renvoie False.
fault-no-raise = les programmes n’ont pas de raise. Écrivez assert suivi d’une condition.
fault-no-nonlocal = les programmes n’ont pas de nonlocal. Employez global, avec une variable du niveau principal.
fault-no-walrus = affectez avec = sur une ligne à part.
fault-no-ellipsis = écrivez pass pour un bloc vide.
fault-no-decorator = les programmes n’ont pas de décorateurs. Supprimez cette ligne.
fault-no-caret = une puissance s’écrit **, comme dans x ** 2.
fault-no-bits = les programmes n’ont pas de « { $first } ». Les conditions se combinent avec and, or et not.
fault-no-set = les programmes n’ont pas d’ensembles. Employez une liste, ou les clés d’un dict.
fault-no-star = les programmes n’acceptent ni * ni ** devant un nom. Passez une liste, ou nommez chaque valeur.
fault-no-with-as = écrivez with et la ressource seule, sans .request() ni « as ».
fault-no-import = « { $first } » ne peut pas être importé : seul math le peut. Les verbes et les tirages, comme hold et exponential, n’ont pas besoin d’import.
fault-nested-def = déplacez « { $first } » au niveau principal, ou écrivez-la comme une lambda.
fault-stray-generator = un générateur ne peut être qu’un argument. Mettez-le entre crochets pour en faire une liste.
fault-bad-delete = del prend un élément ou une tranche, comme dans del file[0].
fault-views-as-sets = comparez les clés ou les éléments de deux dicts en mettant sorted(…) autour de chacun.

## Names and calls

fault-undefined = « { $first } » n’est défini nulle part. { $second }
fault-undefined-math = « { $first } » n’est défini nulle part. Écrivez import math, puis math.{ $first }.
fault-undefined-exp = « exp » n’est défini nulle part. Écrivez exponential(moyenne) pour un tirage, ou math.exp(x) après import math.
fault-math-not-imported = écrivez d’abord import math.
fault-not-in-math = math n’a pas « { $first } » ici. Le manuel donne ses fonctions.
fault-module-as-value = « { $first } » est un module, et doit être suivi d’un point et d’un nom.
fault-unknown-attribute = rien dans un programme n’a « .{ $first } ». Le manuel donne ce qu’ont les listes, les dicts, les Tally et les ressources.
fault-counterpart = les programmes n’ont pas « { $first } ». À sa place : { $second }
fault-uncalled = une fonction sert ici de valeur. Pour l’appeler, ajoutez des parenthèses, comme dans now().
fault-no-attribute = une valeur de type { $first } n’a pas « .{ $second } ». Une liste prend .append(x), un Tally .add(x), et une Resource seize(r).
fault-not-a-method = « .{ $first } » est une valeur. Écrivez-la sans parenthèses.
fault-read-only = « .{ $first } » ne peut pas être affecté. Seule la capacité d’une ressource le peut.
fault-bad-target = seuls un nom, un élément ou une capacité peuvent être affectés. Pour comparer, écrivez ==.
fault-unassigned = « { $first } » est employé avant d’avoir une valeur.
fault-missing-global = « { $first } » est affecté dans cette fonction, ce qui en fait une variable locale encore sans valeur. Pour changer celle du niveau principal, commencez la fonction par global { $first }.
fault-global-parameter = « { $first } » est un paramètre de cette fonction, et ne peut pas être aussi global.
fault-return-outside = return ne s’emploie que dans une fonction.
fault-break-outside = break et continue ne s’emploient que dans une boucle.
fault-bad-parameter = un paramètre prend un seul nombre, avec un point décimal au besoin, comme dans p = parameter(0.5). Il se place au niveau principal, hors de toute boucle. Pour True, écrivez 1.
fault-parameter-twice = « { $first } » est déjà un paramètre.
fault-argument-twice = « { $first } » est donné deux fois.
fault-keyword-first = les arguments nommés viennent après les autres.
fault-default-first = « { $first } » n’a pas de valeur par défaut, et doit précéder les paramètres qui en ont une.
fault-too-many-arguments = un appel peut avoir jusqu’à { $first } arguments. Passez une liste.
fault-bad-arguments = ces arguments ne conviennent pas à { $first }({ $second }). La virgule sépare deux arguments : un nombre décimal prend un point, comme 4.5.
fault-missing-argument = « { $first } » demande une valeur pour « { $second } ».
fault-not-callable = une valeur de type { $first } ne peut pas être appelée. Il manque peut-être un opérateur, ou une variable a pris le nom d’une fonction.

## Values

fault-overflow = un int doit tenir sur 64 bits, soit environ 9 × 10^18. Employez un float, comme dans 2.0 ** 100.
fault-float-overflow = le résultat est trop grand pour un float.
fault-division-by-zero = ce calcul divise par zéro.
fault-negative-root = un nombre négatif n’a pas de puissance réelle de ce genre.
fault-outside-domain = math.{ $first } n’est pas définie en { $second }.
fault-not-a-number = une valeur est ici indéfinie (nan), comme la moyenne d’un Tally vide. Testez d’abord son count.
fault-not-a-numeral = « { $first } » n’est pas un nombre de ce type.
fault-bad-operands = « { $first } » ne s’applique pas à { $second } et { $third }.
fault-no-order = { $first } et { $second } ne peuvent pas être ordonnés. Dans un tri, donnez un key.
fault-int-needed = il faut ici un int, et cette valeur est de type { $first }. Employez //, int(…) ou round(…).
fault-number-needed = il faut ici un nombre, et cette valeur est de type { $first }.
fault-tuple-for-number = il faut ici un nombre, et cette valeur est un tuple. Cherchez une virgule là où elle est affectée : 1,5 est un couple, et 1.5 un nombre.
fault-text-needed = il faut ici une chaîne, et cette valeur est de type { $first }.
fault-format-misfit = ce format ne convient pas à une valeur de type { $first }.
fault-no-items = une valeur de type { $first } n’a pas d’éléments numérotés.
fault-no-length = une valeur de type { $first } n’a pas de longueur. Une ressource a .waiting, et un Tally .count.
fault-not-iterable = une valeur de type { $first } n’a pas d’éléments à parcourir. Pour compter, écrivez range(n).
fault-unchangeable = les éléments d’une valeur de type { $first } ne peuvent pas être changés. Employez une liste.
fault-index-out-of-range = il n’y a pas d’élément { $first } pour une longueur de { $second }. Le premier est l’élément 0.
fault-missing-key = le dict n’a pas de clé { $first }. Testez avec in, ou employez .get.
fault-bad-key = une valeur de type { $first } ne peut pas être une clé. Un tuple le peut.
fault-not-in-list = { $first } n’est pas dans la liste. Testez d’abord avec in.
fault-empty = « { $first } » n’a reçu aucun élément. Testez d’abord la liste.
fault-zero-step = un pas ne peut pas valoir 0.
fault-wrong-length = cette tranche a { $first } éléments, et en reçoit { $second }.
fault-unpacks-too-few = il y a moins de valeurs que les { $first } noms.
fault-unpacks-too-many = il y a plus de valeurs que les { $first } noms.
fault-dict-changed = le dict change de taille pendant que cette boucle le parcourt. Parcourez list(…) de ce dict.
fault-list-changed = la liste est modifiée pendant son tri.
fault-generator-running = un générateur ne peut pas consommer ses propres éléments.
fault-assertion = cette assertion est fausse.
fault-assertion-with = cette assertion est fausse : { $first }

## The verbs and the draws

fault-needs-process = « { $first } » demande un processus. Mettez-le dans une fonction f, et écrivez start(f) avant run(). f() et start(f()) l’appellent hors de tout processus.
fault-acts-in-condition = une condition ou une moyenne temporelle ne fait que lire le modèle, et ne peut pas employer « { $first } ».
fault-waits-inside = « { $first } » ne peut pas attendre dans un générateur ou un key. Employez une boucle ou une liste en compréhension.
fault-function-needed = « { $first } » demande une fonction, et reçoit une valeur de type { $second }. Écrivez start(f, x) et non start(f(x)).
fault-routine-needed = « schedule » demande un délai puis une fonction, et reçoit une valeur de type { $first }. Écrivez schedule(delay, f, x) et non schedule(delay, f(x)).
fault-lambda-needed = « { $first } » demande une fonction, et reçoit une valeur de type { $second }. Écrivez { $first }(lambda: …), pour qu’elle puisse être relue.
fault-resource-needed = il faut ici une Resource, et cette valeur est de type { $first }.
fault-process-needed = il faut ici un processus, comme en renvoie start, et cette valeur est de type { $first }.
fault-negative-delay = le délai est négatif, { $first }. Une échéance est peut-être passée, ou un tirage normal est tombé sous 0. S’il ne faut alors pas attendre, écrivez max(0, …).
fault-endless-delay = { $first } n’est pas un délai.
fault-run-again = run ne s’appelle qu’une fois, hors de toute fonction. Vérifiez que cette ligne n’est pas en retrait sous une boucle ou un def.
fault-warmup-too-long = le transitoire, { $first }, dépasse la fin de l’exécution, { $second }.
fault-cancels-itself = un processus ne peut pas s’annuler lui-même. Employez return.
fault-bad-units = units doit valoir au moins 1, et vaut { $first }. Pour donner une priorité, nommez-la : priority=…
fault-negative-capacity = une capacité ne peut pas être négative, et celle-ci vaut { $first }.
fault-preempts-several = preempt=True ne prend qu’une unité.
fault-not-held = ce processus libère plus de « { $first } » qu’il n’en tient. Un seize avec patience peut renvoyer False, et ne tient alors rien.
fault-ends-holding = le processus qui prend « { $first } » ici se termine sans la libérer. Ajoutez un release, ou employez with.
fault-semicolon = « ; » est inattendu ici. Une virgule sépare deux arguments, et un décimal prend un point, comme dans normal(4.8, 1.9).
fault-bad-probability = { $first }({ $second }) a un paramètre hors de ses limites. Une probabilité va de 0 à 1 : 26 % s’écrit 0.26.
fault-bad-distribution = { $first }({ $second }) a des paramètres hors de leurs limites, ou dans le désordre.
fault-weights-mismatch = il y a { $first } valeurs et { $second } poids.
fault-bad-weights = aucun poids ne peut être négatif, et l’un au moins doit dépasser 0.
fault-rates-pairs = interarrival attend une liste de couples d’une date de début et d’un taux, comme interarrival([[0, 0.2], [60, 0.5], [480, 0]]). Pour un taux constant, écrivez exponential(rate=0.2).
fault-rates-too-many = interarrival attend de 1 à { $first } couples.
fault-rates-start = le premier couple doit commencer à la date 0, et la date précède le taux. Si personne ne vient au début, commencez par [0, 0].
fault-rates-order = le couple { $first } doit commencer après le précédent, et au plus tard à 10¹⁵.
fault-rates-rate = le taux du couple { $first } doit être nul, ou compris entre 10⁻¹⁵ et 10¹⁵.
fault-bad-result-name = le nom d’un résultat est une chaîne d’au plus { $first } octets, et vient en premier.

## Limits

fault-endless = l’horloge est restée immobile pendant { $first } instructions. Une boucle qui n’attend jamais demande un hold, et un long calcul se répartit sur davantage de réplications.
fault-recursion = les appels dépassent { $second } niveaux dans « { $first } ». Pour répéter, employez une boucle ou schedule.
fault-too-deep = des valeurs ou des appels sont imbriqués sur plus de { $first } niveaux.
fault-too-long = une liste ou une chaîne peut avoir jusqu’à { $first } éléments. Un Tally tient les statistiques sans les valeurs.
fault-too-much-memory = les données du programme occupent plus de { $first } Mo.
fault-too-many-processes = plus de { $first } processus sont en vie. Les arrivées dépassent peut-être le service, ou il manque un hold dans une boucle.
fault-too-many-objects = une exécution peut créer jusqu’à { $second } objets avec « { $first } ». Créez-les une fois, au niveau principal.
fault-too-many-results = une exécution peut donner jusqu’à { $first } résultats.
fault-endless-run = L’exécution dure encore après { $first } événements, et ne finira peut-être jamais. Donnez-lui une date d’arrêt, comme dans run(until=480), ou faites cesser ses arrivées.
fault-too-many-events = Après { $first } événements, l’exécution n’a pas couvert le deux-centième de sa durée. Arrêtez-la plus tôt, ou cherchez un délai trop court.
fault-late-measure = La mesure « { $first } » n’est pas dans la première réplication. Donnez-la dans chacune, avec math.nan quand elle n’a pas de valeur.
fault-huge-measure = La mesure « { $first } » est infinie, ou dépasse 10^100.
fault-same-measure = Deux mesures s’appellent « { $first } ». Renommez le résultat.
fault-too-many-measures = Une étude peut avoir jusqu’à { $first } mesures.
fault-no-measure = Rien n’est encore mesuré. Gardez un Tally, une TimeAverage ou une Resource dans une variable du niveau principal, ou appelez result. « Partir d’un modèle neuf » donne un exemple.

## Warnings

fault-hides-global = cette ligne affecte une variable locale « { $first } », sans toucher celle du niveau principal. Pour changer celle-ci, commencez la fonction par global { $first }.
fault-never-started = aucun processus n’est lancé, donc rien ne se passera. Écrivez start(f) avant run.
fault-waits-on-clock = les conditions ne sont testées qu’après un événement : ce réveil peut être tardif. Pour attendre une date, utilisez hold. Pour une condition ou une échéance, créez d’abord un événement à l’échéance avec schedule(délai, lambda: None).
fault-never-run = des processus sont lancés, mais run() n’est jamais appelé.
fault-unused-comparison = cette ligne compare, sans rien faire de la réponse. Pour affecter, écrivez un seul =.
fault-unused-name = « { $first } » seul ne fait rien. Pour l’appeler, ajoutez des parenthèses.
fault-unused-draw = cette ligne tire un nombre et le perd. Pour attendre cette durée, écrivez hold({ $first }(…)).
fault-result-in-loop = chaque tour de cette boucle remplace le résultat « { $first } », et seul le dernier est gardé. Pour en faire la moyenne, ajoutez-les à un Tally.
fault-equals-plus = =+ affecte. Pour ajouter, écrivez +=.
