title = La simulation à événements discrets, pas à pas
summary = Un manuel qui s’exécute. Chaque chapitre est un atelier à démonter, suivi d’une courte leçon. Saisissez votre exercice pour en vérifier chaque ligne, ou projetez-le en cours.
home-begin = Ouvrir le premier chapitre
home-queue = Une file à deux serveurs, simulée sous vos yeux
home-cube = Du hasard ? Faites tourner les triplets de RANDU
