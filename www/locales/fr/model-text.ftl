field-model = Modèle
field-replication = Réplication
open-study = L’étudier →
file-open = Ouvrir…
file-save = Enregistrer
file-refused = Ce fichier n’a pas été ouvert : il est vide, illisible, ou dépasse { $most } octets.
not-drawn = Ce modèle a trop de flèches pour être dessiné. Ses résultats n’en souffrent pas.

model-line = Ligne { $line } : { $message }
model-value = « { $key } » est refusé. { $message }
model-too-long = Un modèle peut compter jusqu’à { $most } octets.
model-fence = { $fence } délimite un bloc de code Markdown et ne fait pas partie du modèle. Supprimez cette ligne.
model-fences = { $fence } délimite un bloc de code Markdown et ne fait pas partie du modèle. Supprimez cette ligne et la ligne { $last }, et ne gardez que ce qu’elles encadrent.
model-not-a-table = « { $key } » contient ses propres clés. Écrivez un en-tête entre crochets simples, puis une clé par ligne.
model-not-single = « { $key } » ne prend ici qu’une valeur.
model-nameless = cette section n’a pas de nom. Écrivez son en-tête sous la forme { $header }.
model-example-name = { $kind ->
        [source] porte
        [station] guichet
        [delay] trajet
        [class] ouvrier
        [activity] travail
        [resource] outil
        [queue] attente
       *[other] nom
    }
model-unknown-section = aucun type de section ne s’appelle « { $name } », et une clé se place sous un en-tête de la forme [type.nom].
model-unknown-key = cette section n’a pas de clé « { $name } ».
model-unknown-option = « { $key } » ne peut pas valoir « { $name } ».
model-unknown-class = il n’y a pas de classe « { $name } ».
model-nearest = Vouliez-vous dire « { $name } » ?
model-known = Choisissez parmi { $names }.
model-bad-name = un nom compte de 1 à { $most } caractères, sur une ligne.
model-name-taken = le nom « { $key } » est déjà pris. Choisissez-en un autre.
model-missing = il manque à « { $name } » une ligne telle que : { $line }
model-either = donnez « { $one } » ou « { $other } », pas les deux.
model-too-many = la limite de { $most } éléments de ce type est dépassée.
model-probability = « { $key } » demande une probabilité entre 0 et 1, comme 0.25 ou "1/3".
model-sum = la somme des probabilités vaut { $sum }, et non 1.
model-thirds = Pour des tiers, écrivez une fraction entre guillemets : "1/3".

toml-twice = cette clé ou cette section figure déjà plus haut. Supprimez-la ou renommez-la.
toml-curly = ces guillemets sont typographiques. Tapez des guillemets droits : "exp(2)".
toml-space = il y a ici une espace insécable. Tapez une espace ordinaire.
toml-quote = un guillemet n’est pas refermé.
toml-bracket = un crochet ou une accolade n’est pas refermé, sur cette ligne ou juste au-dessus.
toml-equals = écrivez clé = valeur, ou commencez un commentaire par #.
toml-name = un nom qui comporte un accent ou une espace se met entre guillemets : "dépôt". Les clés, elles, sont en anglais.
toml-zero = un nombre ne peut pas commencer par 0. Pour garder les zéros, mettez toute la liste entre guillemets : "07 95 01".
toml-unquoted = un nom, une loi ou une fraction se met entre guillemets, comme "exp(2)".
toml-comma = un décimal s’écrit avec un point, 1.5, et une liste avec une virgule et une espace entre ses valeurs : [1, 5].
toml-other = ceci n’est pas du TOML valide. Écrivez une seule clé = valeur par ligne, et séparez les éléments d’une liste par des virgules.
toml-colon = écrivez clé = valeur, avec le signe égal à la place des deux-points.
toml-percent = une probabilité est un nombre entre 0 et 1 : écrivez 0.25 pour 25 %.
toml-unit = écrivez le nombre seul. Un modèle compte tous ses temps dans une même unité, sans la nommer : en minutes, 6 h s’écrit 360.
toml-no-value = une valeur doit suivre le signe égal, sur la même ligne.
toml-line-end = une ligne finit avec sa valeur, sans virgule ni point-virgule.
toml-program = ceci ressemble à un programme, or cette case prend un modèle en TOML. Le chapitre « Répliquer et comparer » étudie les programmes, et trace une mesure au fil de l’exécution pour montrer son transitoire.
toml-json = ceci ressemble à du JSON, or un modèle s’écrit en TOML : des en-têtes [type.nom], suivis de lignes clé = valeur.
toml-mended = Essayez : { $line }
toml-key = Voyez la clé « { $key } ».
model-sum-short = Attribuez le reste, { $gap }, à l’une d’elles ou à une autre.
model-sum-over = Retirez { $gap }.
model-no-gap = avec des intervalles nuls, les clients arriveraient sans fin et l’horloge n’avancerait jamais.
model-listed = « { $name } » a une liste, qui décrit une exécution et non un régime permanent. Donnez-lui une loi.
exit = sortie
caption-waiting = { $count } en attente
caption-out = { $count ->
        [one] { $count } sorti
       *[other] { $count } sortis
    }
keeps-growing = La file de « { $name } » croît encore à la fin des exécutions : leurs moyennes ne sont pas celles d’un régime permanent, qui n’existe peut-être pas.
model-of-the-run = « { $key } » concerne l’exécution. Faites précéder cette ligne de [run].
toml-header = un en-tête s’écrit entre crochets, avec un point entre le type et le nom, comme [station.guichet].
toml-header-alone = un en-tête est seul sur sa ligne, et ses clés viennent dessous.
toml-number = un nombre s’écrit sans espace et avec un chiffre avant le point : 1000, 0.5.
toml-digits = écrivez un nombre en chiffres, comme 2, ou supprimez la ligne pour garder la valeur par défaut.
