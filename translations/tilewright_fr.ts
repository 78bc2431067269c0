<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr">
<context>
    <name>Tr</name>
    <message>
        <source>other tiles</source>
        <translation>autres tuiles</translation>
    </message>
    <message>
        <source>dropped: %1</source>
        <translation>supprimé&#xa0;: %1</translation>
    </message>
    <message>
        <source>changed: %1</source>
        <translation>modifié&#xa0;: %1</translation>
    </message>
    <message>
        <source>added: %1</source>
        <translation>ajouté&#xa0;: %1</translation>
    </message>
    <message>
        <source>Prints JSON.</source>
        <translation>Affiche du JSON.</translation>
    </message>
    <message>
        <source>The level: a number from 1, or menu.</source>
        <translation>Le niveau&#xa0;: un numéro à partir de 1, ou menu.</translation>
    </message>
    <message>
        <source>The format to write, whatever the extension.</source>
        <translation>Le format à écrire, quelle que soit l&apos;extension.</translation>
    </message>
    <message>
        <source>Replaces what is there already.</source>
        <translation>Remplace ce qui existe déjà.</translation>
    </message>
    <message>
        <source>A level</source>
        <translation>Un niveau</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, not &quot;%4&quot;.</source>
        <translation>%1 doit être un entier de %2 à %3, et non «&#xa0;%4&#xa0;».</translation>
    </message>
    <message>
        <source>There is no level %1.</source>
        <translation>Il n&apos;y a pas de niveau %1.</translation>
    </message>
    <message>
        <source>The bank holds no levels.</source>
        <translation>La banque ne contient aucun niveau.</translation>
    </message>
    <message>
        <source>It exists already. Add --force to replace it.</source>
        <translation>Cet élément existe déjà. Ajoutez --force pour le remplacer.</translation>
    </message>
    <message>
        <source>Shows this help.</source>
        <translation>Affiche cette aide.</translation>
    </message>
    <message>
        <source>Usage: tilewright %1 %2 [options]</source>
        <translation>Utilisation&#xa0;: tilewright %1 %2 [options]</translation>
    </message>
    <message>
        <source>An argument is missing.</source>
        <translation>Il manque un argument.</translation>
    </message>
    <message>
        <source>There are too many arguments.</source>
        <translation>Il y a trop d&apos;arguments.</translation>
    </message>
    <message>
        <source>An argument is empty.</source>
        <translation>Un argument est vide.</translation>
    </message>
    <message>
        <source>The bank is empty, so name the new level&apos;s game with --game.</source>
        <translation>La banque est vide&#xa0;: indiquez le jeu du nouveau niveau avec --game.</translation>
    </message>
    <message>
        <source>The new level is in slot %1.</source>
        <translation>Le nouveau niveau est dans l&apos;emplacement %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an operation. Choose one of: %2.</source>
        <translation>«&#xa0;%1&#xa0;» n&apos;est pas une opération. Choisissez parmi&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Usage: tilewright bank FILE %1</source>
        <translation>Utilisation&#xa0;: tilewright bank FILE %1</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vide</translation>
    </message>
    <message>
        <source>%1, unreadable: %2</source>
        <translation>%1, illisible&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1, %2 x %3</source>
        <translation>%1, %2 x %3</translation>
    </message>
    <message>
        <source>Saving over this file would lose %1. Convert it first.</source>
        <translation>Écraser ce fichier ferait perdre %1. Convertissez-le d&apos;abord.</translation>
    </message>
    <message>
        <source>%1 holds one level. Convert it to .dlv to add more.</source>
        <translation>%1 ne contient qu&apos;un niveau. Convertissez-le en .dlv pour en ajouter.</translation>
    </message>
    <message>
        <source>This is not part of the bank as it was read, and would be overwritten. Move it away first.</source>
        <translation>Cet élément ne fait pas partie de la banque telle qu&apos;elle a été lue et serait écrasé. Déplacez-le d&apos;abord.</translation>
    </message>
    <message>
        <source>%1: warning: %2 The operation close-gaps renumbers the levels.</source>
        <translation>%1&#xa0;: avertissement&#xa0;: %2 L&apos;opération close-gaps renumérote les niveaux.</translation>
    </message>
    <message>
        <source>Lists or rearranges the slots of a bank.</source>
        <translation>Liste ou réorganise les emplacements d&apos;une banque.</translation>
    </message>
    <message>
        <source>The game of a new level; by default the first level&apos;s.</source>
        <translation>Le jeu d&apos;un nouveau niveau&#xa0;; par défaut, celui du premier niveau.</translation>
    </message>
    <message>
        <source>For put: the level to take from PATH.</source>
        <translation>Pour put&#xa0;: le niveau à prendre dans PATH.</translation>
    </message>
    <message>
        <source>%1: fixed: %2 [%3]</source>
        <translation>%1&#xa0;: corrigé&#xa0;: %2 [%3]</translation>
    </message>
    <message>
        <source>Lists what would go wrong in the game.</source>
        <translation>Liste ce qui poserait problème dans le jeu.</translation>
    </message>
    <message>
        <source>Applies the quick fixes and saves.</source>
        <translation>Applique les corrections rapides et enregistre.</translation>
    </message>
    <message>
        <source>Also reports levels that cannot be won.</source>
        <translation>Signale aussi les niveaux impossibles à gagner.</translation>
    </message>
    <message>
        <source>A range looks like 2-5, not &quot;%1&quot;.</source>
        <translation>Une plage s&apos;écrit 2-5, et non «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>A crop looks like 10,4, not &quot;%1&quot;.</source>
        <translation>Un recadrage s&apos;écrit 10,4, et non «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>%1 cannot hold %2 levels. End the name in .dlv.</source>
        <translation>%1 ne peut pas contenir de niveaux %2. Terminez le nom par .dlv.</translation>
    </message>
    <message>
        <source>The mapping leads to %1, not to %2.</source>
        <translation>La correspondance mène à %1, et non à %2.</translation>
    </message>
    <message>
        <source>The mapping is for &quot;%1&quot;, and there is nothing of that kind to convert.</source>
        <translation>La correspondance est prévue pour «&#xa0;%1&#xa0;», et il n&apos;y a rien de tel à convertir.</translation>
    </message>
    <message>
        <source>Colours are snapped in one picture at a time.</source>
        <translation>Les couleurs ne sont ajustées que dans une image à la fois.</translation>
    </message>
    <message>
        <source>A crop is for turning levels into another game&apos;s.</source>
        <translation>Le recadrage sert à convertir des niveaux pour un autre jeu.</translation>
    </message>
    <message>
        <source>Nothing was written. Add --allow-loss to accept these losses.</source>
        <translation>Rien n&apos;a été écrit. Ajoutez --allow-loss pour accepter ces pertes.</translation>
    </message>
    <message>
        <source>Writes levels in another place, format or game.</source>
        <translation>Écrit des niveaux ailleurs, dans un autre format ou pour un autre jeu.</translation>
    </message>
    <message>
        <source>Turns the levels into this game&apos;s.</source>
        <translation>Convertit les niveaux pour ce jeu.</translation>
    </message>
    <message>
        <source>Only this level, or this range.</source>
        <translation>Seulement ce niveau ou cette plage.</translation>
    </message>
    <message>
        <source>A file that says what each tile becomes.</source>
        <translation>Un fichier qui indique ce que devient chaque tuile.</translation>
    </message>
    <message>
        <source>The cell that becomes the top left one.</source>
        <translation>La case qui devient celle en haut à gauche.</translation>
    </message>
    <message>
        <source>Turns each colour of a picture into the nearest tile.</source>
        <translation>Remplace chaque couleur d&apos;une image par la tuile la plus proche.</translation>
    </message>
    <message>
        <source>Writes even if something is lost.</source>
        <translation>Écrit même en cas de perte.</translation>
    </message>
    <message>
        <source>%1: %2, %3 x %4</source>
        <translation>%1&#xa0;: %2, %3 x %4</translation>
    </message>
    <message>
        <source>attachment %1</source>
        <translation>pièce jointe %1</translation>
    </message>
    <message>
        <source>Levels played: %1</source>
        <translation>Niveaux joués&#xa0;: %1</translation>
    </message>
    <message>
        <source>A colour scheme has no levels.</source>
        <translation>Un jeu de couleurs n&apos;a pas de niveaux.</translation>
    </message>
    <message>
        <source>Describes levels or colour schemes.</source>
        <translation>Décrit des niveaux ou des jeux de couleurs.</translation>
    </message>
    <message>
        <source>Lists every cell too.</source>
        <translation>Liste aussi chaque case.</translation>
    </message>
    <message>
        <source>The levels that were there are in %1.</source>
        <translation>Les anciens niveaux sont dans %1.</translation>
    </message>
    <message>
        <source>Restored the game&apos;s own levels in %1.</source>
        <translation>Niveaux d&apos;origine du jeu restaurés dans %1.</translation>
    </message>
    <message>
        <source>Give PATH GAME_FOLDER, or --restore GAME_FOLDER.</source>
        <translation>Indiquez PATH GAME_FOLDER, ou --restore GAME_FOLDER.</translation>
    </message>
    <message>
        <source>Nothing was installed. Fix the errors, or add --force.</source>
        <translation>Rien n&apos;a été installé. Corrigez les erreurs ou ajoutez --force.</translation>
    </message>
    <message numerus="yes">
        <source>Installed %n level(s) in %1.</source>
        <translation>
            <numerusform>%n niveau installé dans %1.</numerusform>
            <numerusform>%n niveaux installés dans %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Puts levels into the game, keeping a backup of its own.</source>
        <translation>Installe des niveaux dans le jeu, en sauvegardant ceux d&apos;origine.</translation>
    </message>
    <message>
        <source>A size looks like 40x25, not &quot;%1&quot;.</source>
        <translation>Une taille s&apos;écrit 40x25, et non «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>A %1 level is always %2 x %3.</source>
        <translation>Un niveau %1 fait toujours %2 x %3.</translation>
    </message>
    <message>
        <source>Writes a new level.</source>
        <translation>Écrit un nouveau niveau.</translation>
    </message>
    <message>
        <source>The game that it is for.</source>
        <translation>Le jeu auquel il est destiné.</translation>
    </message>
    <message>
        <source>Its size in cells.</source>
        <translation>Sa taille en cases.</translation>
    </message>
    <message>
        <source>Give the moves to play with either --moves or --replay.</source>
        <translation>Indiquez les coups à jouer soit avec --moves, soit avec --replay.</translation>
    </message>
    <message>
        <source>%1 has no play modes, so leave out --mode.</source>
        <translation>%1 n&apos;a pas de modes de jeu&#xa0;: omettez --mode.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a play mode. Give --mode one of: %2.</source>
        <translation>«&#xa0;%1&#xa0;» n&apos;est pas un mode de jeu. Valeurs possibles pour --mode&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1: warning: The level has changed since this replay was recorded, so it may end differently.</source>
        <translation>%1&#xa0;: avertissement&#xa0;: le niveau a changé depuis cet enregistrement, l&apos;issue peut donc être différente.</translation>
    </message>
    <message>
        <source>Plays moves under the game&apos;s rules and prints the result.</source>
        <translation>Joue des coups selon les règles du jeu et affiche le résultat.</translation>
    </message>
    <message>
        <source>The moves, or @FILE to read them.</source>
        <translation>Les coups, ou @FILE pour les lire.</translation>
    </message>
    <message>
        <source>A saved run to play again.</source>
        <translation>Une partie enregistrée à rejouer.</translation>
    </message>
    <message>
        <source>Seeds the game&apos;s chance.</source>
        <translation>Initialise le hasard du jeu.</translation>
    </message>
    <message>
        <source>The play mode, by name or by number from 1.</source>
        <translation>Le mode de jeu, par nom ou par numéro à partir de 1.</translation>
    </message>
    <message>
        <source>Prints every step, not just the last.</source>
        <translation>Affiche chaque pas, et pas seulement le dernier.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a chapter.</source>
        <translation>«&#xa0;%1&#xa0;» n&apos;est pas un chapitre.</translation>
    </message>
    <message>
        <source>--chapter needs --scheme.</source>
        <translation>--chapter nécessite --scheme.</translation>
    </message>
    <message>
        <source>Draws a level as the editor shows it, or a colour scheme&apos;s preview.</source>
        <translation>Dessine un niveau tel que l&apos;éditeur l&apos;affiche, ou l&apos;aperçu d&apos;un jeu de couleurs.</translation>
    </message>
    <message>
        <source>A colour scheme to draw it in.</source>
        <translation>Le jeu de couleurs à utiliser pour le dessin.</translation>
    </message>
    <message>
        <source>The scheme&apos;s chapter.</source>
        <translation>Le chapitre du jeu de couleurs.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a chapter. Choose one of: %2.</source>
        <translation>«&#xa0;%1&#xa0;» n&apos;est pas un chapitre. Choisissez parmi&#xa0;: %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a keyword.</source>
        <translation>«&#xa0;%1&#xa0;» n&apos;est pas un mot-clé.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a keyword. Did you mean %2?</source>
        <translation>«&#xa0;%1&#xa0;» n&apos;est pas un mot-clé. Vouliez-vous dire %2&#xa0;?</translation>
    </message>
    <message>
        <source>There is no colour scheme here.</source>
        <translation>Il n&apos;y a pas de jeu de couleurs ici.</translation>
    </message>
    <message>
        <source>It holds several schemes. Name one, such as %1.</source>
        <translation>Il contient plusieurs jeux de couleurs. Indiquez-en un, par exemple %1.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Ce fichier n&apos;existe pas.</translation>
    </message>
    <message>
        <source>%1 is not set, and its default is not known.</source>
        <translation>%1 n&apos;est pas défini, et sa valeur par défaut est inconnue.</translation>
    </message>
    <message>
        <source>Give either get FOLDER CHAPTER [KEYWORD] or set FOLDER CHAPTER KEYWORD VALUE. Put a keyword or a value that has spaces in quotes.</source>
        <translation>Indiquez soit get FOLDER CHAPTER [KEYWORD], soit set FOLDER CHAPTER KEYWORD VALUE. Mettez entre guillemets un mot-clé ou une valeur contenant des espaces.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>aucun</translation>
    </message>
    <message>
        <source>Colour scheme %1</source>
        <translation>Jeu de couleurs %1</translation>
    </message>
    <message>
        <source>chapters: %1</source>
        <translation>chapitres&#xa0;: %1</translation>
    </message>
    <message>
        <source>overrides: %1</source>
        <translation>surcharges&#xa0;: %1</translation>
    </message>
    <message>
        <source>with a preview</source>
        <translation>avec aperçu</translation>
    </message>
    <message>
        <source>without a preview</source>
        <translation>sans aperçu</translation>
    </message>
    <message>
        <source>Reads or changes the values of a colour scheme.</source>
        <translation>Lit ou modifie les valeurs d&apos;un jeu de couleurs.</translation>
    </message>
    <message>
        <source>Uses the override for this level.</source>
        <translation>Utilise la surcharge de ce niveau.</translation>
    </message>
    <message>
        <source>--time-limit takes seconds above 0, such as 2.5, not &quot;%1&quot;.</source>
        <translation>--time-limit attend un nombre de secondes supérieur à 0, comme 2.5, et non «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>--avoid %1,%2 is outside the level.</source>
        <translation>--avoid %1,%2 est hors du niveau.</translation>
    </message>
    <message>
        <source>unknown: %1</source>
        <translation>inconnu&#xa0;: %1</translation>
    </message>
    <message numerus="yes">
        <source>solved in %n move(s): %1</source>
        <translation>
            <numerusform>résolu en %n coup&#xa0;: %1</numerusform>
            <numerusform>résolu en %n coups&#xa0;: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>impossible at %1,%2: %3</source>
        <translation>impossible en %1,%2&#xa0;: %3</translation>
    </message>
    <message>
        <source>impossible: %1</source>
        <translation>impossible&#xa0;: %1</translation>
    </message>
    <message>
        <source>Finds moves that win each level, or proves that there are none.</source>
        <translation>Trouve des coups qui gagnent chaque niveau, ou prouve qu&apos;il n&apos;y en a pas.</translation>
    </message>
    <message>
        <source>A cell that the route must not enter. Can be repeated.</source>
        <translation>Une case que le parcours doit éviter. Peut être répété.</translation>
    </message>
    <message>
        <source>Usage: tilewright [PATH...] [--play] [--level N]</source>
        <translation>Utilisation&#xa0;: tilewright [PATH...] [--play] [--level N]</translation>
    </message>
    <message>
        <source>       tilewright COMMAND ...   (COMMAND --help says more)</source>
        <translation>              tilewright COMMAND ...   (COMMAND --help en dit plus)</translation>
    </message>
    <message>
        <source>Opens levels, banks or colour schemes in the editor; with --play, in play-test.</source>
        <translation>Ouvre des niveaux, des banques ou des jeux de couleurs dans l&apos;éditeur&#xa0;; avec --play, en essai.</translation>
    </message>
    <message>
        <source>Commands, which need no display:</source>
        <translation>Commandes, qui ne nécessitent aucun affichage&#xa0;:</translation>
    </message>
    <message>
        <source>There is no such file, folder or command.</source>
        <translation>Aucun fichier, dossier ou commande ne porte ce nom.</translation>
    </message>
    <message>
        <source>The editor needs a display. See --help for the commands that do not.</source>
        <translation>L&apos;éditeur nécessite un affichage. Voir --help pour les commandes qui s&apos;en passent.</translation>
    </message>
    <message>
        <source>The output could not be written.</source>
        <translation>Impossible d&apos;écrire la sortie.</translation>
    </message>
    <message>
        <source>Faster!</source>
        <translation>Plus vite&#xa0;!</translation>
    </message>
    <message>
        <source>Slower!</source>
        <translation>Moins vite&#xa0;!</translation>
    </message>
    <message>
        <source>Controls reversed!</source>
        <translation>Touches inversées&#xa0;!</translation>
    </message>
    <message>
        <source>To eat %1    Length %2    %3</source>
        <translation>À manger %1    Longueur %2    %3</translation>
    </message>
    <message>
        <source>SCORE</source>
        <translation>SCORE</translation>
    </message>
    <message>
        <source>LINES</source>
        <translation>LIGNES</translation>
    </message>
    <message>
        <source>SPEED</source>
        <translation>VITESSE</translation>
    </message>
    <message>
        <source>NEXT</source>
        <translation>SUIVANT</translation>
    </message>
    <message>
        <source>TOP MOVE</source>
        <translation>TOP COUP</translation>
    </message>
    <message>
        <source>PATTERN</source>
        <translation>MOTIF</translation>
    </message>
    <message>
        <source>Health %1    Enemies %2</source>
        <translation>Santé %1    Ennemis %2</translation>
    </message>
    <message>
        <source>This is not the folder of one colour scheme.</source>
        <translation>Ce n&apos;est pas le dossier d&apos;un seul jeu de couleurs.</translation>
    </message>
    <message>
        <source>Speed %1    Length %2    Apples %3    Switch %4</source>
        <translation>Vitesse %1    Longueur %2    Pommes %3    Interrupteur %4</translation>
    </message>
    <message>
        <source>on</source>
        <translation>allumé</translation>
    </message>
    <message>
        <source>off</source>
        <translation>éteint</translation>
    </message>
    <message>
        <source>Move Level</source>
        <translation>Déplacer le niveau</translation>
    </message>
    <message>
        <source>Append Level</source>
        <translation>Ajouter un niveau</translation>
    </message>
    <message>
        <source>Insert Level</source>
        <translation>Insérer un niveau</translation>
    </message>
    <message>
        <source>Default Level</source>
        <translation>Niveau par défaut</translation>
    </message>
    <message>
        <source>Delete Level</source>
        <translation>Supprimer le niveau</translation>
    </message>
    <message>
        <source>Abandon Changes</source>
        <translation>Abandonner les modifications</translation>
    </message>
    <message>
        <source>The level could not be copied.</source>
        <translation>Impossible de copier le niveau.</translation>
    </message>
    <message>
        <source>Paste Level</source>
        <translation>Coller le niveau</translation>
    </message>
    <message>
        <source>The clipboard does not hold a level.</source>
        <translation>Le presse-papiers ne contient pas de niveau.</translation>
    </message>
    <message>
        <source>Import Level</source>
        <translation>Importer un niveau</translation>
    </message>
    <message>
        <source>The level could not be imported.</source>
        <translation>Impossible d&apos;importer le niveau.</translation>
    </message>
    <message>
        <source>That was the first of its %1 levels.</source>
        <translation>C&apos;était le premier de ses %1 niveaux.</translation>
    </message>
    <message>
        <source>Level slots</source>
        <translation>Emplacements de niveaux</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Vide</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Non enregistré</translation>
    </message>
    <message>
        <source>This level cannot be read.</source>
        <translation>Ce niveau est illisible.</translation>
    </message>
    <message>
        <source>This slot is empty.</source>
        <translation>Cet emplacement est vide.</translation>
    </message>
    <message>
        <source>Canvas</source>
        <translation>Canevas</translation>
    </message>
    <message>
        <source>Arrow keys move the cursor, Enter uses the tool, and Shift with the arrow keys drags.</source>
        <translation>Les flèches déplacent le curseur, Entrée utilise l&apos;outil, et Maj avec les flèches fait glisser.</translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation>Décaler</translation>
    </message>
    <message>
        <source>Clear Pattern</source>
        <translation>Effacer le motif</translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation>Mini-carte</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>É&amp;dition</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Outils</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>&amp;Niveau</translation>
    </message>
    <message>
        <source>&amp;Bank</source>
        <translation>&amp;Banque</translation>
    </message>
    <message>
        <source>Te&amp;st</source>
        <translation>&amp;Essai</translation>
    </message>
    <message>
        <source>S&amp;cheme</source>
        <translation>&amp;Couleurs</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;ide</translation>
    </message>
    <message>
        <source>Previous Level</source>
        <translation>Niveau précédent</translation>
    </message>
    <message>
        <source>Next Level</source>
        <translation>Niveau suivant</translation>
    </message>
    <message>
        <source>Previous Page</source>
        <translation>Page précédente</translation>
    </message>
    <message>
        <source>Next Page</source>
        <translation>Page suivante</translation>
    </message>
    <message>
        <source>&amp;Insert Level</source>
        <translation>&amp;Insérer un niveau</translation>
    </message>
    <message>
        <source>&amp;Swap With…</source>
        <translation>Éc&amp;hanger avec…</translation>
    </message>
    <message>
        <source>Swap Levels</source>
        <translation>Échanger les niveaux</translation>
    </message>
    <message>
        <source>&amp;Copy To…</source>
        <translation>&amp;Copier vers…</translation>
    </message>
    <message>
        <source>Copy Level</source>
        <translation>Copier le niveau</translation>
    </message>
    <message>
        <source>&amp;Move To…</source>
        <translation>&amp;Déplacer vers…</translation>
    </message>
    <message>
        <source>&amp;Delete Level</source>
        <translation>&amp;Supprimer le niveau</translation>
    </message>
    <message>
        <source>Close &amp;Gaps</source>
        <translation>Combler les &amp;trous</translation>
    </message>
    <message>
        <source>&amp;Edit Level</source>
        <translation>&amp;Modifier le niveau</translation>
    </message>
    <message>
        <source>&amp;Paste Level</source>
        <translation>Co&amp;ller le niveau</translation>
    </message>
    <message>
        <source>Imp&amp;ort into Slot…</source>
        <translation>Imp&amp;orter dans l&apos;emplacement…</translation>
    </message>
    <message>
        <source>E&amp;xport Slot…</source>
        <translation>E&amp;xporter l&apos;emplacement…</translation>
    </message>
    <message>
        <source>Aba&amp;ndon Changes</source>
        <translation>A&amp;bandonner les modifications</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Coller</translation>
    </message>
    <message>
        <source>What was pasted is %1, larger than the level, so not all of it is there.</source>
        <translation>Le contenu collé fait %1, plus que le niveau&#xa0;: il n&apos;y figure donc pas en entier.</translation>
    </message>
    <message>
        <source>A level has only one of those.</source>
        <translation>Un niveau ne peut en avoir qu&apos;un.</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Dupliquer</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>Annulé&#xa0;: %1</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rétablir</translation>
    </message>
    <message>
        <source>Redone: %1</source>
        <translation>Rétabli&#xa0;: %1</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Tout sélectionner</translation>
    </message>
    <message>
        <source>Select &amp;None</source>
        <translation>Tout &amp;désélectionner</translation>
    </message>
    <message>
        <source>&amp;Invert Selection</source>
        <translation>&amp;Inverser la sélection</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Co&amp;uper</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Couper</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copier</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>C&amp;oller</translation>
    </message>
    <message>
        <source>Du&amp;plicate</source>
        <translation>Dupli&amp;quer</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Supprimer</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>&amp;Fill Selection</source>
        <translation>Re&amp;mplir la sélection</translation>
    </message>
    <message>
        <source>Fill Selection</source>
        <translation>Remplir la sélection</translation>
    </message>
    <message>
        <source>Rep&amp;lace All…</source>
        <translation>Tout remp&amp;lacer…</translation>
    </message>
    <message>
        <source>Use Selection as &amp;Stamp</source>
        <translation>Utiliser la sélection comme tam&amp;pon</translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation>&amp;Nouveau…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Ouvrir…</translation>
    </message>
    <message>
        <source>Open &amp;Folder…</source>
        <translation>Ouvrir un &amp;dossier…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Enregistrer</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Enregistrer &amp;sous…</translation>
    </message>
    <message>
        <source>Con&amp;vert to Another Game…</source>
        <translation>Con&amp;vertir pour un autre jeu…</translation>
    </message>
    <message>
        <source>Install into &amp;Game…</source>
        <translation>Installer dans le &amp;jeu…</translation>
    </message>
    <message>
        <source>Se&amp;ttings…</source>
        <translation>P&amp;aramètres…</translation>
    </message>
    <message>
        <source>New &amp;Window</source>
        <translation>Nouvelle fenê&amp;tre</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Fermer</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manuel</translation>
    </message>
    <message>
        <source>Find a &amp;Command…</source>
        <translation>Rechercher une &amp;commande…</translation>
    </message>
    <message>
        <source>&amp;About Tilewright</source>
        <translation>À &amp;propos de Tilewright</translation>
    </message>
    <message>
        <source>A level editor that knows the games. Free software under the MIT licence, built with Qt %1.</source>
        <translation>Un éditeur de niveaux qui connaît les jeux. Logiciel libre sous licence MIT, conçu avec Qt %1.</translation>
    </message>
    <message>
        <source>This level&apos;s size is fixed, so only a selection in it can be rotated.</source>
        <translation>La taille de ce niveau est fixe&#xa0;: seule une sélection peut pivoter.</translation>
    </message>
    <message numerus="yes">
        <source>%n entity(s) went with it. Undo brings them back.</source>
        <translation>
            <numerusform>%n entité supprimée au passage. Annuler la rétablit.</numerusform>
            <numerusform>%n entités supprimées au passage. Annuler les rétablit.</numerusform>
        </translation>
    </message>
    <message>
        <source>Re&amp;size…</source>
        <translation>Re&amp;dimensionner…</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Redimensionner</translation>
    </message>
    <message>
        <source>&amp;Crop to Selection</source>
        <translation>Re&amp;cadrer sur la sélection</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>Recadrer</translation>
    </message>
    <message>
        <source>Insert Rows</source>
        <translation>Insérer des lignes</translation>
    </message>
    <message>
        <source>Insert Columns</source>
        <translation>Insérer des colonnes</translation>
    </message>
    <message>
        <source>Delete Rows</source>
        <translation>Supprimer les lignes</translation>
    </message>
    <message>
        <source>Delete Columns</source>
        <translation>Supprimer les colonnes</translation>
    </message>
    <message>
        <source>Flip Left and Right</source>
        <translation>Retourner horizontalement</translation>
    </message>
    <message>
        <source>Flip Top and Bottom</source>
        <translation>Retourner verticalement</translation>
    </message>
    <message>
        <source>Rotate Right</source>
        <translation>Pivoter à droite</translation>
    </message>
    <message>
        <source>Rotate Left</source>
        <translation>Pivoter à gauche</translation>
    </message>
    <message>
        <source>&amp;Restore Level as Saved</source>
        <translation>&amp;Restaurer le niveau enregistré</translation>
    </message>
    <message>
        <source>Restore Level</source>
        <translation>Restaurer le niveau</translation>
    </message>
    <message>
        <source>The level cannot be played.</source>
        <translation>Impossible de jouer ce niveau.</translation>
    </message>
    <message>
        <source>Looking for a win that avoids the selected cells…</source>
        <translation>Recherche d&apos;une victoire évitant les cases sélectionnées…</translation>
    </message>
    <message>
        <source>It is not known whether these cells are needed.</source>
        <translation>On ne sait pas si ces cases sont nécessaires.</translation>
    </message>
    <message>
        <source>These cells are needed: there is no win without entering one of them.</source>
        <translation>Ces cases sont nécessaires&#xa0;: impossible de gagner sans passer par l&apos;une d&apos;elles.</translation>
    </message>
    <message>
        <source>These cells are not needed: the level can be won without them.</source>
        <translation>Ces cases ne sont pas nécessaires&#xa0;: le niveau peut être gagné sans elles.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Watch It</source>
        <translation>Regarder</translation>
    </message>
    <message>
        <source>Start &amp;Again</source>
        <translation>Re&amp;commencer</translation>
    </message>
    <message>
        <source>Pa&amp;use</source>
        <translation>Pa&amp;use</translation>
    </message>
    <message>
        <source>One &amp;Step</source>
        <translation>&amp;Avancer d&apos;un pas</translation>
    </message>
    <message>
        <source>One Step &amp;Back</source>
        <translation>&amp;Reculer d&apos;un pas</translation>
    </message>
    <message>
        <source>Re&amp;wind</source>
        <translation>Rem&amp;bobiner</translation>
    </message>
    <message>
        <source>Next Way to Pla&amp;y</source>
        <translation>&amp;Mode de jeu suivant</translation>
    </message>
    <message>
        <source>%1 % Speed</source>
        <translation>Vitesse %1 %</translation>
    </message>
    <message>
        <source>Watch &amp;Last Run</source>
        <translation>Revoir la &amp;dernière partie</translation>
    </message>
    <message>
        <source>Sa&amp;ve Last Run…</source>
        <translation>Enre&amp;gistrer la dernière partie…</translation>
    </message>
    <message>
        <source>&amp;Open Replay…</source>
        <translation>&amp;Ouvrir un enregistrement…</translation>
    </message>
    <message>
        <source>&amp;Clear Trails and Deaths</source>
        <translation>E&amp;ffacer les traces et les morts</translation>
    </message>
    <message>
        <source>&amp;Play-test</source>
        <translation>&amp;Essai</translation>
    </message>
    <message>
        <source>Play &amp;from Pointer</source>
        <translation>Jouer depuis le po&amp;inteur</translation>
    </message>
    <message>
        <source>Run in the Real &amp;Game</source>
        <translation>Lancer dans le vrai &amp;jeu</translation>
    </message>
    <message>
        <source>Watch the &amp;Route</source>
        <translation>Voir le &amp;parcours</translation>
    </message>
    <message>
        <source>Are the Selected Cells &amp;Needed?</source>
        <translation>Les cases sélectionnées sont-elles &amp;nécessaires&#xa0;?</translation>
    </message>
    <message>
        <source>&amp;High Scores…</source>
        <translation>Meilleurs &amp;scores…</translation>
    </message>
    <message>
        <source>&amp;Brush</source>
        <translation>&amp;Pinceau</translation>
    </message>
    <message>
        <source>&amp;Eraser</source>
        <translation>&amp;Gomme</translation>
    </message>
    <message>
        <source>&amp;Line</source>
        <translation>&amp;Ligne</translation>
    </message>
    <message>
        <source>&amp;Rectangle</source>
        <translation>&amp;Rectangle</translation>
    </message>
    <message>
        <source>&amp;Fill</source>
        <translation>Re&amp;mplissage</translation>
    </message>
    <message>
        <source>&amp;Corridor</source>
        <translation>&amp;Couloir</translation>
    </message>
    <message>
        <source>P&amp;ick</source>
        <translation>P&amp;ipette</translation>
    </message>
    <message>
        <source>&amp;Select</source>
        <translation>&amp;Sélection</translation>
    </message>
    <message>
        <source>Select Sa&amp;me</source>
        <translation>Sélection par t&amp;ype</translation>
    </message>
    <message>
        <source>Place E&amp;ntity</source>
        <translation>Placer une &amp;entité</translation>
    </message>
    <message>
        <source>Lar&amp;ger Brush</source>
        <translation>&amp;Agrandir le pinceau</translation>
    </message>
    <message>
        <source>Sm&amp;aller Brush</source>
        <translation>Ré&amp;duire le pinceau</translation>
    </message>
    <message>
        <source>Mirror Left and Rig&amp;ht</source>
        <translation>Miroir gauche-dr&amp;oite</translation>
    </message>
    <message>
        <source>Mirror &amp;Top and Bottom</source>
        <translation>Miroir &amp;haut-bas</translation>
    </message>
    <message>
        <source>Sna&amp;p to Grid</source>
        <translation>Alig&amp;ner sur la grille</translation>
    </message>
    <message>
        <source>Snap Grid…</source>
        <translation>Grille d&apos;alignement…</translation>
    </message>
    <message>
        <source>The colour scheme could not be used.</source>
        <translation>Impossible d&apos;utiliser le jeu de couleurs.</translation>
    </message>
    <message>
        <source>The Game&apos;s Own</source>
        <translation>Celle du jeu</translation>
    </message>
    <message>
        <source>Lantern</source>
        <translation>Lanterne</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>Beacon (High Contrast, Colour-blind Safe)</source>
        <translation>Phare (contraste élevé, adapté au daltonisme)</translation>
    </message>
    <message>
        <source>From a Scheme Folder…</source>
        <translation>Depuis un dossier de jeu de couleurs…</translation>
    </message>
    <message>
        <source>Choose a Colour Scheme</source>
        <translation>Choisir un jeu de couleurs</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Zoom a&amp;vant</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>&amp;Zoom arrière</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation>&amp;Grille</translation>
    </message>
    <message>
        <source>Repeats of a &amp;Wrapping Level</source>
        <translation>Répétitions d&apos;un niveau b&amp;ouclé</translation>
    </message>
    <message>
        <source>Lines of Fire and P&amp;atrols</source>
        <translation>&amp;Lignes de tir et patrouilles</translation>
    </message>
    <message>
        <source>Problem &amp;Marks</source>
        <translation>&amp;Marques des problèmes</translation>
    </message>
    <message>
        <source>Winning &amp;Route</source>
        <translation>Pa&amp;rcours gagnant</translation>
    </message>
    <message>
        <source>The Game&apos;s &amp;Camera</source>
        <translation>&amp;Caméra du jeu</translation>
    </message>
    <message>
        <source>Convert</source>
        <translation>Convertir</translation>
    </message>
    <message>
        <source>What is dropped, changed or added</source>
        <translation>Ce qui est supprimé, modifié ou ajouté</translation>
    </message>
    <message>
        <source>Drag to move the crop.</source>
        <translation>Faites glisser pour déplacer le cadre.</translation>
    </message>
    <message>
        <source>Convert to</source>
        <translation>Convertir vers</translation>
    </message>
    <message>
        <source>Crop from</source>
        <translation>Recadrer depuis</translation>
    </message>
    <message>
        <source>&amp;Load Mapping…</source>
        <translation>&amp;Charger une correspondance…</translation>
    </message>
    <message>
        <source>&amp;Save Mapping…</source>
        <translation>&amp;Enregistrer la correspondance…</translation>
    </message>
    <message>
        <source>Nothing is lost.</source>
        <translation>Rien n&apos;est perdu.</translation>
    </message>
    <message>
        <source>Load Mapping</source>
        <translation>Charger une correspondance</translation>
    </message>
    <message>
        <source>Mappings (*.json)</source>
        <translation>Correspondances (*.json)</translation>
    </message>
    <message>
        <source>It leads from &quot;%1&quot; to %2.</source>
        <translation>Elle mène de «&#xa0;%1&#xa0;» à %2.</translation>
    </message>
    <message>
        <source>The mapping cannot be used here.</source>
        <translation>La correspondance est inutilisable ici.</translation>
    </message>
    <message>
        <source>Save Mapping</source>
        <translation>Enregistrer la correspondance</translation>
    </message>
    <message>
        <source>The mapping could not be saved.</source>
        <translation>Impossible d&apos;enregistrer la correspondance.</translation>
    </message>
    <message>
        <source>Crop from column</source>
        <translation>Recadrer depuis la colonne</translation>
    </message>
    <message>
        <source>Crop from row</source>
        <translation>Recadrer depuis la ligne</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Avant</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Après</translation>
    </message>
    <message>
        <source>What each tile becomes</source>
        <translation>Ce que devient chaque tuile</translation>
    </message>
    <message>
        <source>Each</source>
        <translation>Chaque</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Becomes (click to choose)</source>
        <translation>Devient (cliquez pour choisir)</translation>
    </message>
    <message>
        <source>Find a Command</source>
        <translation>Rechercher une commande</translation>
    </message>
    <message>
        <source>Command to find</source>
        <translation>Commande à rechercher</translation>
    </message>
    <message>
        <source>Type any part of a command&apos;s name</source>
        <translation>Saisissez une partie du nom d&apos;une commande</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Commandes</translation>
    </message>
    <message>
        <source>&amp;Install</source>
        <translation>&amp;Installer</translation>
    </message>
    <message>
        <source>&amp;Restore the Game&apos;s Own</source>
        <translation>&amp;Restaurer les originaux</translation>
    </message>
    <message>
        <source>Install into %1</source>
        <translation>Installer dans %1</translation>
    </message>
    <message>
        <source>Game folder</source>
        <translation>Dossier du jeu</translation>
    </message>
    <message>
        <source>The folder that holds the game&apos;s res</source>
        <translation>Le dossier qui contient le dossier res du jeu</translation>
    </message>
    <message>
        <source>&amp;Choose…</source>
        <translation>&amp;Choisir…</translation>
    </message>
    <message>
        <source>Choose the game&apos;s folder.</source>
        <translation>Choisissez le dossier du jeu.</translation>
    </message>
    <message numerus="yes">
        <source>Ready to install %n level(s).</source>
        <translation>
            <numerusform>Prêt à installer %n niveau.</numerusform>
            <numerusform>Prêt à installer %n niveaux.</numerusform>
        </translation>
    </message>
    <message>
        <source>The bank has errors.</source>
        <translation>La banque contient des erreurs.</translation>
    </message>
    <message>
        <source>Install Anyway</source>
        <translation>Installer quand même</translation>
    </message>
    <message>
        <source>Nothing was installed.</source>
        <translation>Rien n&apos;a été installé.</translation>
    </message>
    <message>
        <source>Installed in %1.</source>
        <translation>Installé dans %1.</translation>
    </message>
    <message>
        <source>Nothing was restored.</source>
        <translation>Rien n&apos;a été restauré.</translation>
    </message>
    <message>
        <source>The game&apos;s own levels are back in %1.</source>
        <translation>Les niveaux d&apos;origine du jeu sont rétablis dans %1.</translation>
    </message>
    <message>
        <source>Tilewright Manual</source>
        <translation>Manuel de Tilewright</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Manuel</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Retour</translation>
    </message>
    <message>
        <source>&amp;First Page</source>
        <translation>&amp;Première page</translation>
    </message>
    <message>
        <source>New Level</source>
        <translation>Nouveau niveau</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Largeur</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Hauteur</translation>
    </message>
    <message>
        <source>Start as &amp;solid wall, to carve corridors in</source>
        <translation>Partir d&apos;un &amp;mur plein, pour y creuser des couloirs</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Jeu</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>&amp;Largeur</translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation>&amp;Hauteur</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Créer</translation>
    </message>
    <message>
        <source>Replace All</source>
        <translation>Tout remplacer</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>With</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Remplacer</translation>
    </message>
    <message>
        <source>&amp;With</source>
        <translation>&amp;Par</translation>
    </message>
    <message>
        <source>In the whole level.</source>
        <translation>Dans tout le niveau.</translation>
    </message>
    <message>
        <source>Within the selection.</source>
        <translation>Dans la sélection.</translation>
    </message>
    <message numerus="yes">
        <source>Replaced %n cell(s).</source>
        <translation>
            <numerusform>%n case remplacée.</numerusform>
            <numerusform>%n cases remplacées.</numerusform>
        </translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>En haut à gauche</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>En haut</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>En haut à droite</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Gauche</translation>
    </message>
    <message>
        <source>Middle</source>
        <translation>Centre</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Droite</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>En bas à gauche</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>En bas</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>En bas à droite</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>This cuts off: %1.</source>
        <translation>Sera coupé&#xa0;: %1.</translation>
    </message>
    <message>
        <source>New cells</source>
        <translation>Nouvelles cases</translation>
    </message>
    <message>
        <source>What would be cut off</source>
        <translation>Ce qui serait coupé</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>Ancrage</translation>
    </message>
    <message>
        <source>&amp;New cells</source>
        <translation>&amp;Nouvelles cases</translation>
    </message>
    <message>
        <source>Snap Grid</source>
        <translation>Grille</translation>
    </message>
    <message>
        <source>Pitch across</source>
        <translation>Pas horizontal</translation>
    </message>
    <message>
        <source>Pitch down</source>
        <translation>Pas vertical</translation>
    </message>
    <message>
        <source>Offset across</source>
        <translation>Décalage horizontal</translation>
    </message>
    <message>
        <source>Offset down</source>
        <translation>Décalage vertical</translation>
    </message>
    <message>
        <source>Snap</source>
        <translation>Aligner</translation>
    </message>
    <message>
        <source>It has not been given a name yet.</source>
        <translation>Aucun nom ne lui a encore été donné.</translation>
    </message>
    <message>
        <source>%1 cannot hold %2. Save it in another form.</source>
        <translation>%1 ne peut pas contenir %2. Enregistrez dans un autre format.</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sans titre</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>Définir %1</translation>
    </message>
    <message>
        <source>Unset %1</source>
        <translation>Réinitialiser %1</translation>
    </message>
    <message>
        <source>Copy %1 to %2</source>
        <translation>Copier %1 vers %2</translation>
    </message>
    <message>
        <source>Add Override %1</source>
        <translation>Ajouter la surcharge %1</translation>
    </message>
    <message>
        <source>Remove Override %1</source>
        <translation>Retirer la surcharge %1</translation>
    </message>
    <message>
        <source>Set Preview</source>
        <translation>Définir l&apos;aperçu</translation>
    </message>
    <message>
        <source>It exists already. Choose a new folder.</source>
        <translation>Il existe déjà. Choisissez un nouveau dossier.</translation>
    </message>
    <message>
        <source>Unsaved work could not be copied aside: %1</source>
        <translation>Impossible de faire une copie de secours du travail non enregistré&#xa0;: %1</translation>
    </message>
    <message>
        <source>Tilewright ended with unsaved work. Recover it?</source>
        <translation>Tilewright s&apos;est arrêté avec du travail non enregistré. Le récupérer&#xa0;?</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>&amp;Récupérer</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Abandonner</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>&amp;Plus tard</translation>
    </message>
    <message>
        <source>The work could not be recovered.</source>
        <translation>Impossible de récupérer le travail.</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>et %1 de plus</translation>
    </message>
    <message>
        <source>Preparing the files…</source>
        <translation>Préparation des fichiers…</translation>
    </message>
    <message>
        <source>This form cannot hold everything.</source>
        <translation>Ce format ne peut pas tout contenir.</translation>
    </message>
    <message>
        <source>Write a Copy Without It</source>
        <translation>Écrire une copie sans ces éléments</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>%1 exporté</translation>
    </message>
    <message>
        <source>It could not be exported.</source>
        <translation>L&apos;exportation a échoué.</translation>
    </message>
    <message>
        <source>Save the changes to &quot;%1&quot;?</source>
        <translation>Enregistrer les modifications de «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>The sample could not be opened.</source>
        <translation>Impossible d&apos;ouvrir l&apos;exemple.</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>Ouverture de %1…</translation>
    </message>
    <message>
        <source>It could not be opened.</source>
        <translation>L&apos;ouverture a échoué.</translation>
    </message>
    <message>
        <source>The file is damaged.</source>
        <translation>Le fichier est endommagé.</translation>
    </message>
    <message numerus="yes">
        <source>Open the Other %n Level(s)</source>
        <translation>
            <numerusform>Ouvrir %n autre niveau</numerusform>
            <numerusform>Ouvrir les %n autres niveaux</numerusform>
        </translation>
    </message>
    <message>
        <source>Some of what the file holds is no part of a level.</source>
        <translation>Une partie du contenu du fichier n&apos;appartient à aucun niveau.</translation>
    </message>
    <message>
        <source>Open a Level, Campaign, Game or Scheme Folder</source>
        <translation>Ouvrir un dossier de niveau, de campagne, de jeu ou de jeu de couleurs</translation>
    </message>
    <message>
        <source>Import Picture</source>
        <translation>Importer une image</translation>
    </message>
    <message>
        <source>&amp;Close the Gap</source>
        <translation>&amp;Combler le trou</translation>
    </message>
    <message>
        <source>&amp;Save with the Gap</source>
        <translation>&amp;Enregistrer avec le trou</translation>
    </message>
    <message>
        <source>Saving loses what the file holds besides the level.</source>
        <translation>L&apos;enregistrement fera perdre ce que le fichier contient en plus du niveau.</translation>
    </message>
    <message>
        <source>Save Anyway</source>
        <translation>Enregistrer quand même</translation>
    </message>
    <message>
        <source>Another program has changed these files. Replace them?</source>
        <translation>Un autre programme a modifié ces fichiers. Les remplacer&#xa0;?</translation>
    </message>
    <message>
        <source>It could not be saved. Nothing on the disk has changed, and your edits are still here.</source>
        <translation>L&apos;enregistrement a échoué. Rien n&apos;a changé sur le disque, et vos modifications sont toujours là.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 enregistré</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Enregistrer sous</translation>
    </message>
    <message>
        <source>Save the Scheme as a New Folder</source>
        <translation>Enregistrer le jeu de couleurs dans un nouveau dossier</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>Snake++ Campaign</source>
        <translation>Campagne Snake++</translation>
    </message>
    <message>
        <source>JCrawl Rooms</source>
        <translation>Salles JCrawl</translation>
    </message>
    <message>
        <source>Run in the Real Game</source>
        <translation>Lancer dans le vrai jeu</translation>
    </message>
    <message>
        <source>The game could not be started.</source>
        <translation>Impossible de lancer le jeu.</translation>
    </message>
    <message>
        <source>It is damaged, or from a newer Tilewright.</source>
        <translation>Le contenu est endommagé ou provient d&apos;un Tilewright plus récent.</translation>
    </message>
    <message>
        <source>Recover Unsaved Work</source>
        <translation>Récupérer le travail non enregistré</translation>
    </message>
    <message>
        <source>Another program has changed these files, and you have unsaved edits.</source>
        <translation>Un autre programme a modifié ces fichiers, et vous avez des modifications non enregistrées.</translation>
    </message>
    <message>
        <source>&amp;Keep My Edits</source>
        <translation>&amp;Garder mes modifications</translation>
    </message>
    <message>
        <source>&amp;Reload</source>
        <translation>&amp;Recharger</translation>
    </message>
    <message>
        <source>Reloaded, since another program changed it.</source>
        <translation>Rechargé, car un autre programme l&apos;a modifié.</translation>
    </message>
    <message>
        <source>It changed on the disk and cannot be read: %1</source>
        <translation>Le contenu a changé sur le disque et est illisible&#xa0;: %1</translation>
    </message>
    <message>
        <source>Nearest Tile</source>
        <translation>Tuile la plus proche</translation>
    </message>
    <message>
        <source>Meaning of the colour</source>
        <translation>Signification de la couleur</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>Arc-en-ciel</translation>
    </message>
    <message>
        <source>Ember</source>
        <translation>Braise</translation>
    </message>
    <message>
        <source>Glacier</source>
        <translation>Glacier</translation>
    </message>
    <message>
        <source>Jungle</source>
        <translation>Jungle</translation>
    </message>
    <message>
        <source>Neon</source>
        <translation>Néon</translation>
    </message>
    <message>
        <source>Candy</source>
        <translation>Bonbon</translation>
    </message>
    <message>
        <source>Steel</source>
        <translation>Acier</translation>
    </message>
    <message>
        <source>Palette gradient</source>
        <translation>Dégradé de la palette</translation>
    </message>
    <message>
        <source>red</source>
        <translation>rouge</translation>
    </message>
    <message>
        <source>green</source>
        <translation>vert</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>bleu</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>Préréglages</translation>
    </message>
    <message>
        <source>The clipboard does not hold the twelve numbers of a palette.</source>
        <translation>Le presse-papiers ne contient pas les douze nombres d&apos;une palette.</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Direction</translation>
    </message>
    <message>
        <source>Entities in file order</source>
        <translation>Entités dans l&apos;ordre du fichier</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>%1, column</source>
        <translation>%1, colonne</translation>
    </message>
    <message>
        <source>%1, row</source>
        <translation>%1, ligne</translation>
    </message>
    <message>
        <source>Reorder Entities</source>
        <translation>Réordonner les entités</translation>
    </message>
    <message>
        <source>Change Entity</source>
        <translation>Modifier l&apos;entité</translation>
    </message>
    <message>
        <source>View All</source>
        <translation>Tout voir</translation>
    </message>
    <message>
        <source>Game screen</source>
        <translation>Écran du jeu</translation>
    </message>
    <message>
        <source>Click to pick a colour and go back, or press Esc.</source>
        <translation>Cliquez pour choisir une couleur et revenir, ou appuyez sur Échap.</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problèmes</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>Corriger</translation>
    </message>
    <message>
        <source>No problems found.</source>
        <translation>Aucun problème trouvé.</translation>
    </message>
    <message>
        <source>unplayable</source>
        <translation>illisible</translation>
    </message>
    <message>
        <source>%1 s, %2-bit</source>
        <translation>%1 s, %2 bits</translation>
    </message>
    <message>
        <source>Level properties</source>
        <translation>Propriétés du niveau</translation>
    </message>
    <message>
        <source>Resize…</source>
        <translation>Redimensionner…</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Retirer %1</translation>
    </message>
    <message>
        <source>Attach %1…</source>
        <translation>Joindre %1…</translation>
    </message>
    <message>
        <source>Attach %1</source>
        <translation>Joindre %1</translation>
    </message>
    <message>
        <source>The file could not be attached.</source>
        <translation>Impossible de joindre le fichier.</translation>
    </message>
    <message>
        <source>Levels played</source>
        <translation>Niveaux joués</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>non défini</translation>
    </message>
    <message>
        <source>How many levels of the set the game plays: its [levelCount].</source>
        <translation>Le nombre de niveaux de la série que le jeu fait jouer&#xa0;: son [levelCount].</translation>
    </message>
    <message>
        <source>Change Levels Played</source>
        <translation>Modifier les niveaux joués</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>Modifier %1</translation>
    </message>
    <message>
        <source>Stamps</source>
        <translation>Tampons</translation>
    </message>
    <message>
        <source>Keep Stamp</source>
        <translation>Conserver le tampon</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Nom&#xa0;:</translation>
    </message>
    <message>
        <source>Remove the stamp &quot;%1&quot; for good?</source>
        <translation>Retirer définitivement le tampon «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>The stamp library could not be changed.</source>
        <translation>Impossible de modifier la bibliothèque de tampons.</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Tuiles</translation>
    </message>
    <message>
        <source>Point %1</source>
        <translation>Orienter %1</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>High Scores</source>
        <translation>Meilleurs scores</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Mode</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Clear this bank&apos;s high scores for good?</source>
        <translation>Effacer définitivement les meilleurs scores de cette banque&#xa0;?</translation>
    </message>
    <message>
        <source>Type over a name to change it. New scores get the last name typed.</source>
        <translation>Écrivez sur un nom pour le modifier. Les nouveaux scores prennent le dernier nom saisi.</translation>
    </message>
    <message>
        <source>%1 of sight</source>
        <translation>%1 de visibilité</translation>
    </message>
    <message>
        <source>Play-test</source>
        <translation>Essai</translation>
    </message>
    <message>
        <source>End of the recording</source>
        <translation>Fin de l&apos;enregistrement</translation>
    </message>
    <message>
        <source>Space: again    F5: back to editing</source>
        <translation>Espace&#xa0;: rejouer    F5&#xa0;: retour à l&apos;édition</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdu</translation>
    </message>
    <message>
        <source>Space: again    Backspace: rewind    F5: back to editing</source>
        <translation>Espace&#xa0;: rejouer    Retour arrière&#xa0;: rembobiner    F5&#xa0;: retour à l&apos;édition</translation>
    </message>
    <message>
        <source>The real game would crash here</source>
        <translation>Le vrai jeu planterait ici</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gagné</translation>
    </message>
    <message>
        <source>Space: next level    R: again    F5: back to editing</source>
        <translation>Espace&#xa0;: niveau suivant    R&#xa0;: rejouer    F5&#xa0;: retour à l&apos;édition</translation>
    </message>
    <message>
        <source>High score number %1!</source>
        <translation>Meilleur score n° %1&#xa0;!</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pause</translation>
    </message>
    <message>
        <source>P: go on    F10: one step    Backspace: rewind</source>
        <translation>P&#xa0;: reprendre    F10&#xa0;: un pas    Retour arrière&#xa0;: rembobiner</translation>
    </message>
    <message>
        <source>Space: start now    R: again    F5: back to editing</source>
        <translation>Espace&#xa0;: démarrer    R&#xa0;: rejouer    F5&#xa0;: retour à l&apos;édition</translation>
    </message>
    <message>
        <source>Replays (*.%1)</source>
        <translation>Enregistrements (*.%1)</translation>
    </message>
    <message>
        <source>Save Last Run</source>
        <translation>Enregistrer la dernière partie</translation>
    </message>
    <message>
        <source>The run could not be saved.</source>
        <translation>Impossible d&apos;enregistrer la partie.</translation>
    </message>
    <message>
        <source>Open Replay</source>
        <translation>Ouvrir un enregistrement</translation>
    </message>
    <message>
        <source>The replay cannot be played.</source>
        <translation>Impossible de lire l&apos;enregistrement.</translation>
    </message>
    <message>
        <source>The level has changed since this run was recorded.</source>
        <translation>Le niveau a changé depuis l&apos;enregistrement de cette partie.</translation>
    </message>
    <message>
        <source>It may end differently.</source>
        <translation>L&apos;issue peut être différente.</translation>
    </message>
    <message>
        <source>Watch Anyway</source>
        <translation>Regarder quand même</translation>
    </message>
    <message>
        <source>not set; the game&apos;s default is not known</source>
        <translation>non défini&#xa0;; la valeur par défaut du jeu est inconnue</translation>
    </message>
    <message>
        <source>the game&apos;s default</source>
        <translation>valeur par défaut du jeu</translation>
    </message>
    <message>
        <source>set by the chapter</source>
        <translation>défini par le chapitre</translation>
    </message>
    <message>
        <source>overridden</source>
        <translation>surchargé</translation>
    </message>
    <message>
        <source>Keywords by chapter</source>
        <translation>Mots-clés par chapitre</translation>
    </message>
    <message>
        <source>Keyword</source>
        <translation>Mot-clé</translation>
    </message>
    <message>
        <source>Scheme</source>
        <translation>Jeu de couleurs</translation>
    </message>
    <message>
        <source>Override</source>
        <translation>Surcharge</translation>
    </message>
    <message>
        <source>Copy &amp;Value To…</source>
        <translation>Copier la &amp;valeur vers…</translation>
    </message>
    <message>
        <source>Copy &amp;Chapter To…</source>
        <translation>Copier le &amp;chapitre vers…</translation>
    </message>
    <message>
        <source>&amp;Unset</source>
        <translation>Ré&amp;initialiser</translation>
    </message>
    <message>
        <source>&amp;Add Override…</source>
        <translation>&amp;Ajouter une surcharge…</translation>
    </message>
    <message>
        <source>&amp;Remove Override</source>
        <translation>&amp;Retirer la surcharge</translation>
    </message>
    <message>
        <source>Make &amp;Preview.png</source>
        <translation>Créer &amp;Preview.png</translation>
    </message>
    <message>
        <source>&amp;New Scheme</source>
        <translation>&amp;Nouveau jeu de couleurs</translation>
    </message>
    <message>
        <source>Search keywords</source>
        <translation>Rechercher des mots-clés</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucune</translation>
    </message>
    <message>
        <source>%1, in %2</source>
        <translation>%1, dans %2</translation>
    </message>
    <message>
        <source>The scheme was not changed.</source>
        <translation>Le jeu de couleurs n&apos;a pas été modifié.</translation>
    </message>
    <message>
        <source>Copy Chapter</source>
        <translation>Copier le chapitre</translation>
    </message>
    <message>
        <source>Copy Value</source>
        <translation>Copier la valeur</translation>
    </message>
    <message>
        <source>Add Override</source>
        <translation>Ajouter une surcharge</translation>
    </message>
    <message>
        <source>The level&apos;s name, such as A20 or D06.4-inv:</source>
        <translation>Le nom du niveau, comme A20 ou D06.4-inv&#xa0;:</translation>
    </message>
    <message>
        <source>The new scheme could not be made.</source>
        <translation>Impossible de créer le nouveau jeu de couleurs.</translation>
    </message>
    <message>
        <source>Copied to %1. The game lists it after a restart.</source>
        <translation>Copié dans %1. Le jeu le proposera après un redémarrage.</translation>
    </message>
    <message>
        <source>Colour scale</source>
        <translation>Échelle de couleurs</translation>
    </message>
    <message>
        <source>HSV is the game&apos;s own scale, where hue too runs from 0 to 255.</source>
        <translation>HSV est l&apos;échelle propre au jeu, où la teinte va elle aussi de 0 à 255.</translation>
    </message>
    <message>
        <source>Hue</source>
        <translation>Teinte</translation>
    </message>
    <message>
        <source>Saturation</source>
        <translation>Saturation</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valeur</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Press a key…</source>
        <translation>Appuyez sur une touche…</translation>
    </message>
    <message>
        <source>In Snakes &amp;&amp; Adders, the opposite key turns the snake into itself (BACKONSELF)</source>
        <translation>Dans Snakes &amp;&amp; Adders, la touche opposée retourne le serpent sur lui-même (BACKONSELF)</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>&amp;Réinitialiser</translation>
    </message>
    <message>
        <source>Tool types set the keys of both snake games.</source>
        <translation>Les types d&apos;outils définissent les touches des deux jeux de serpent.</translation>
    </message>
    <message>
        <source>&amp;Import Tool Types…</source>
        <translation>&amp;Importer des ToolTypes…</translation>
    </message>
    <message>
        <source>&amp;Export Tool Types…</source>
        <translation>E&amp;xporter les ToolTypes…</translation>
    </message>
    <message>
        <source>%1, key %2</source>
        <translation>%1, touche %2</translation>
    </message>
    <message>
        <source>%1: %2 is both &quot;%3&quot; and &quot;%4&quot;.</source>
        <translation>%1&#xa0;: %2 sert à la fois à «&#xa0;%3&#xa0;» et à «&#xa0;%4&#xa0;».</translation>
    </message>
    <message>
        <source>Import Tool Types</source>
        <translation>Importer des ToolTypes</translation>
    </message>
    <message>
        <source>The keys could not be imported.</source>
        <translation>Impossible d&apos;importer les touches.</translation>
    </message>
    <message>
        <source>Export Tool Types</source>
        <translation>Exporter les ToolTypes</translation>
    </message>
    <message>
        <source>The keys could not be exported.</source>
        <translation>Impossible d&apos;exporter les touches.</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Celle du système</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Langue</translation>
    </message>
    <message>
        <source>It changes at the next start. The translations are machine-made.</source>
        <translation>Elle changera au prochain démarrage. Les traductions sont automatiques.</translation>
    </message>
    <message>
        <source>Commands that start the real games</source>
        <translation>Commandes qui lancent les vrais jeux</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Paramètres</translation>
    </message>
    <message>
        <source>&amp;Shortcuts</source>
        <translation>Ra&amp;ccourcis</translation>
    </message>
    <message>
        <source>&amp;Play-test Keys</source>
        <translation>&amp;Touches d&apos;essai</translation>
    </message>
    <message>
        <source>&amp;General</source>
        <translation>&amp;Général</translation>
    </message>
    <message>
        <source>Clashes</source>
        <translation>Conflits</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Search commands</source>
        <translation>Rechercher des commandes</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>Raccourcis</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Commande</translation>
    </message>
    <message>
        <source>Shortcut</source>
        <translation>Raccourci</translation>
    </message>
    <message>
        <source>New shortcut</source>
        <translation>Nouveau raccourci</translation>
    </message>
    <message>
        <source>&amp;Clear</source>
        <translation>&amp;Effacer</translation>
    </message>
    <message>
        <source>Reset &amp;All</source>
        <translation>Tout &amp;réinitialiser</translation>
    </message>
    <message>
        <source>&quot;%1&quot; and &quot;%2&quot; have the same shortcut.</source>
        <translation>«&#xa0;%1&#xa0;» et «&#xa0;%2&#xa0;» ont le même raccourci.</translation>
    </message>
    <message>
        <source>The clipboard holds no cells and no picture.</source>
        <translation>Le presse-papiers ne contient ni cases ni image.</translation>
    </message>
    <message>
        <source>Place %1</source>
        <translation>Placer %1</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Gommer</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Peindre</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Ligne</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rectangle</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Remplir</translation>
    </message>
    <message>
        <source>Carve Corridor</source>
        <translation>Creuser un couloir</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%n case</numerusform>
            <numerusform>%n cases</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2 s</source>
        <translation>%1, %2 s</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Déplacer</translation>
    </message>
    <message>
        <source>by %1, %2</source>
        <translation>de %1, %2</translation>
    </message>
    <message numerus="yes">
        <source>%1, cutting off %n entity(s)</source>
        <translation>
            <numerusform>%1, en coupant %n entité</numerusform>
            <numerusform>%1, en coupant %n entités</numerusform>
        </translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rouge</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Vert</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Bleu</translation>
    </message>
    <message>
        <source>Hex</source>
        <translation>Hex</translation>
    </message>
    <message>
        <source>Brush size</source>
        <translation>Taille du pinceau</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Taille</translation>
    </message>
    <message>
        <source>Speed of play</source>
        <translation>Vitesse de jeu</translation>
    </message>
    <message>
        <source>Way to play</source>
        <translation>Mode de jeu</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>Barre d&apos;outils</translation>
    </message>
    <message>
        <source>Whether the level can be won</source>
        <translation>Indique si le niveau peut être gagné</translation>
    </message>
    <message>
        <source>Under the pointer</source>
        <translation>Sous le pointeur</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historique</translation>
    </message>
    <message>
        <source>As opened</source>
        <translation>À l&apos;ouverture</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Couleur</translation>
    </message>
    <message>
        <source>&amp;Keep as a Named Stamp…</source>
        <translation>Co&amp;nserver comme tampon nommé…</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Entities</source>
        <translation>Entités</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>Banque</translation>
    </message>
    <message>
        <source>Go to Ne&amp;xt Problem</source>
        <translation>Problème &amp;suivant</translation>
    </message>
    <message>
        <source>&amp;Quick Fix</source>
        <translation>Correction r&amp;apide</translation>
    </message>
    <message>
        <source>Pa&amp;nels</source>
        <translation>&amp;Panneaux</translation>
    </message>
    <message>
        <source>&amp;Close the Focused Panel</source>
        <translation>&amp;Fermer le panneau actif</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>&amp;Réinitialiser la disposition</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>Panneaux</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Exemples</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Récents</translation>
    </message>
    <message>
        <source>A level editor that knows the games. Drop a level, a campaign or a colour scheme here to open it.</source>
        <translation>Un éditeur de niveaux qui connaît les jeux. Déposez ici un niveau, une campagne ou un jeu de couleurs pour l&apos;ouvrir.</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Impossible. %1</source>
        <translation>Impossible. %1</translation>
    </message>
    <message>
        <source>Winnable in %1</source>
        <translation>Gagnable en %1</translation>
    </message>
    <message>
        <source>The stamp is damaged.</source>
        <translation>Le tampon est endommagé.</translation>
    </message>
    <message>
        <source>This is not a stamp library that this version reads.</source>
        <translation>Ce n&apos;est pas une bibliothèque de tampons lisible par cette version.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>Impossible de lire le fichier&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The file cannot be removed.</source>
        <translation>Impossible de supprimer le fichier.</translation>
    </message>
    <message>
        <source>It cannot be written: %1.</source>
        <translation>Écriture impossible&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The folder is read-only.</source>
        <translation>Le dossier est en lecture seule.</translation>
    </message>
    <message>
        <source>The name leads out of its folder.</source>
        <translation>Le nom mène hors de son dossier.</translation>
    </message>
    <message>
        <source>It is not an ordinary file.</source>
        <translation>Ce n&apos;est pas un fichier ordinaire.</translation>
    </message>
    <message>
        <source>The file is read-only.</source>
        <translation>Le fichier est en lecture seule.</translation>
    </message>
    <message>
        <source>The save was interrupted.</source>
        <translation>L&apos;enregistrement a été interrompu.</translation>
    </message>
    <message>
        <source>The folder cannot be made there.</source>
        <translation>Impossible de créer le dossier à cet endroit.</translation>
    </message>
    <message>
        <source>The bank is too large: the limit is %1 MB.</source>
        <translation>La banque est trop volumineuse&#xa0;: la limite est de %1 Mo.</translation>
    </message>
    <message>
        <source>A level or attachment is too large: the limit is %1 MB.</source>
        <translation>Un niveau ou une pièce jointe est trop volumineux&#xa0;: la limite est de %1 Mo.</translation>
    </message>
    <message>
        <source>The bank has more than %1 parts.</source>
        <translation>La banque compte plus de %1 parties.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Le fichier est vide.</translation>
    </message>
    <message>
        <source>The file is cut short.</source>
        <translation>Le fichier est tronqué.</translation>
    </message>
    <message>
        <source>This is not a Tilewright bank. It may come from the Amiga game Defektris, whose layout is not published: the two kinds of .dlv are not interchangeable.</source>
        <translation>Ce n&apos;est pas une banque Tilewright. Elle vient peut-être du jeu Amiga Defektris, dont le format n&apos;est pas publié&#xa0;: les deux types de .dlv ne sont pas interchangeables.</translation>
    </message>
    <message>
        <source>The file&apos;s header fails its checksum.</source>
        <translation>La somme de contrôle de l&apos;en-tête du fichier est incorrecte.</translation>
    </message>
    <message>
        <source>The bank has format version %1, and this Tilewright reads version %2. A newer one may open it.</source>
        <translation>La banque est au format version %1, et ce Tilewright lit la version %2. Un plus récent pourra peut-être l&apos;ouvrir.</translation>
    </message>
    <message>
        <source>There are bytes after the end of the bank.</source>
        <translation>Il y a des octets après la fin de la banque.</translation>
    </message>
    <message>
        <source>A chunk&apos;s header fails its checksum.</source>
        <translation>La somme de contrôle de l&apos;en-tête d&apos;un bloc est incorrecte.</translation>
    </message>
    <message>
        <source>A chunk fails its checksum.</source>
        <translation>La somme de contrôle d&apos;un bloc est incorrecte.</translation>
    </message>
    <message>
        <source>The bank is damaged. %1</source>
        <translation>La banque est endommagée. %1</translation>
    </message>
    <message>
        <source>The bank is damaged. A chunk has no place in it.</source>
        <translation>La banque est endommagée. Un bloc n&apos;y a pas sa place.</translation>
    </message>
    <message>
        <source>Its description is missing, or there twice.</source>
        <translation>Sa description est absente ou en double.</translation>
    </message>
    <message>
        <source>The menu slot is damaged.</source>
        <translation>L&apos;emplacement du menu est endommagé.</translation>
    </message>
    <message>
        <source>Slot %1 is damaged.</source>
        <translation>L&apos;emplacement %1 est endommagé.</translation>
    </message>
    <message>
        <source>A Tilewright bank</source>
        <translation>Une banque Tilewright</translation>
    </message>
    <message>
        <source>A text is too long.</source>
        <translation>Un texte est trop long.</translation>
    </message>
    <message>
        <source>A text is not UTF-8.</source>
        <translation>Un texte n&apos;est pas en UTF-8.</translation>
    </message>
    <message>
        <source>Its description ends too soon.</source>
        <translation>Sa description se termine trop tôt.</translation>
    </message>
    <message>
        <source>It holds more than its description accounts for.</source>
        <translation>Son contenu dépasse ce qu&apos;indique sa description.</translation>
    </message>
    <message>
        <source>The grid &quot;%1&quot; comes twice.</source>
        <translation>La grille «&#xa0;%1&#xa0;» apparaît deux fois.</translation>
    </message>
    <message>
        <source>the grid %1</source>
        <translation>la grille %1</translation>
    </message>
    <message>
        <source>The grid &quot;%1&quot; has the wrong size.</source>
        <translation>La grille «&#xa0;%1&#xa0;» n&apos;a pas la bonne taille.</translation>
    </message>
    <message>
        <source>A run of cells does not fit row %1.</source>
        <translation>Une suite de cases ne tient pas dans la ligne %1.</translation>
    </message>
    <message>
        <source>the property %1</source>
        <translation>la propriété %1</translation>
    </message>
    <message>
        <source>The value of &quot;%1&quot; cannot be read.</source>
        <translation>La valeur de «&#xa0;%1&#xa0;» est illisible.</translation>
    </message>
    <message>
        <source>the entity %1</source>
        <translation>l&apos;entité %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a plain file name.</source>
        <translation>«&#xa0;%1&#xa0;» n&apos;est pas un simple nom de fichier.</translation>
    </message>
    <message>
        <source>Its file &quot;%1&quot; is missing.</source>
        <translation>Son fichier «&#xa0;%1&#xa0;» est manquant.</translation>
    </message>
    <message>
        <source>Its file &quot;%1&quot; comes twice.</source>
        <translation>Son fichier «&#xa0;%1&#xa0;» apparaît deux fois.</translation>
    </message>
    <message>
        <source>It is for &quot;%1&quot;, a game that this Tilewright does not know.</source>
        <translation>Il est destiné à «&#xa0;%1&#xa0;», un jeu que ce Tilewright ne connaît pas.</translation>
    </message>
    <message>
        <source>A level has more than %1 files.</source>
        <translation>Un niveau a plus de %1 fichiers.</translation>
    </message>
    <message>
        <source>%1 cannot be stored. %2</source>
        <translation>Impossible de stocker %1. %2</translation>
    </message>
    <message>
        <source>the exact bytes of %1</source>
        <translation>les octets exacts de %1</translation>
    </message>
    <message>
        <source>the attachment %1, which has no plain file name</source>
        <translation>la pièce jointe %1, qui n&apos;a pas un simple nom de fichier</translation>
    </message>
    <message>
        <source>The folder holds too much: the limit is %1 files, %2 folders deep.</source>
        <translation>Le dossier est trop rempli&#xa0;: la limite est de %1 fichiers, sur %2 niveaux de dossiers.</translation>
    </message>
    <message>
        <source>%1 needs at least one level.</source>
        <translation>%1 nécessite au moins un niveau.</translation>
    </message>
    <message>
        <source>%1 has no menu level.</source>
        <translation>%1 n&apos;a pas de niveau de menu.</translation>
    </message>
    <message>
        <source>%1 is a %2 level, which %3 cannot hold. Convert it, or save as .dlv.</source>
        <translation>%1 est un niveau %2, que %3 ne peut pas contenir. Convertissez-le ou enregistrez en .dlv.</translation>
    </message>
    <message>
        <source>There is no level %1, and the game cannot skip a gap in the numbers.</source>
        <translation>Il n&apos;y a pas de niveau %1, et le jeu ne peut pas sauter un trou dans la numérotation.</translation>
    </message>
    <message>
        <source>Close the gap</source>
        <translation>Combler le trou</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>Ce fichier ou dossier n&apos;existe pas.</translation>
    </message>
    <message>
        <source>The folder holds no levels.</source>
        <translation>Le dossier ne contient aucun niveau.</translation>
    </message>
    <message>
        <source>This is not a kind of file that Tilewright reads.</source>
        <translation>Tilewright ne lit pas ce type de fichier.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a format. Choose one of: %2.</source>
        <translation>«&#xa0;%1&#xa0;» n&apos;est pas un format. Choisissez parmi&#xa0;: %2.</translation>
    </message>
    <message>
        <source>These levels have no folder format. End the name in .dlv.</source>
        <translation>Ces niveaux n&apos;ont pas de format de dossier. Terminez le nom par .dlv.</translation>
    </message>
    <message>
        <source>The BMP is cut short.</source>
        <translation>Le BMP est tronqué.</translation>
    </message>
    <message>
        <source>The picture is a BMP, not a PNG.</source>
        <translation>L&apos;image est un BMP, et non un PNG.</translation>
    </message>
    <message>
        <source>This is a JPEG, which keeps no exact colours. Use PNG.</source>
        <translation>C&apos;est un JPEG, qui ne conserve pas les couleurs exactes. Utilisez le PNG.</translation>
    </message>
    <message>
        <source>This is not a PNG picture.</source>
        <translation>Ce n&apos;est pas une image PNG.</translation>
    </message>
    <message>
        <source>The size is %1 x %2, but a side must be from 1 to %3 cells.</source>
        <translation>La taille est de %1 x %2, mais un côté doit faire de 1 à %3 cases.</translation>
    </message>
    <message>
        <source>The PNG has a wrong checksum.</source>
        <translation>La somme de contrôle du PNG est incorrecte.</translation>
    </message>
    <message>
        <source>The PNG has bytes after its end.</source>
        <translation>Le PNG a des octets après sa fin.</translation>
    </message>
    <message>
        <source>The PNG has no end mark.</source>
        <translation>Le PNG n&apos;a pas de marque de fin.</translation>
    </message>
    <message>
        <source>The PNG is damaged: %1.</source>
        <translation>Le PNG est endommagé&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The PNG could not be made: %1.</source>
        <translation>Impossible de créer le PNG&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 levels cannot be installed into a game.</source>
        <translation>Les niveaux %1 ne peuvent pas être installés dans un jeu.</translation>
    </message>
    <message>
        <source>This is not a %1 folder. Choose the one that holds the game&apos;s &quot;res&quot;, with its levels.</source>
        <translation>Ce n&apos;est pas un dossier %1. Choisissez celui qui contient le dossier «&#xa0;res&#xa0;» du jeu, avec ses niveaux.</translation>
    </message>
    <message>
        <source>The record of the last install is damaged.</source>
        <translation>Le journal de la dernière installation est endommagé.</translation>
    </message>
    <message>
        <source>It is in the way, and would be lost. Move it first.</source>
        <translation>Cet élément gêne et serait perdu. Déplacez-le d&apos;abord.</translation>
    </message>
    <message>
        <source>It is a link, so replacing it would change files elsewhere. Move it first.</source>
        <translation>C&apos;est un lien&#xa0;: le remplacer modifierait des fichiers ailleurs. Déplacez-le d&apos;abord.</translation>
    </message>
    <message>
        <source>This file is missing from the backup.</source>
        <translation>Ce fichier manque dans la sauvegarde.</translation>
    </message>
    <message>
        <source>There is no level to play.</source>
        <translation>Il n&apos;y a aucun niveau à jouer.</translation>
    </message>
    <message>
        <source>Another game&apos;s levels are installed here. Restore first.</source>
        <translation>Les niveaux d&apos;un autre jeu sont installés ici. Restaurez d&apos;abord.</translation>
    </message>
    <message>
        <source>Nothing has been installed here, so there is no backup.</source>
        <translation>Rien n&apos;a été installé ici, il n&apos;y a donc pas de sauvegarde.</translation>
    </message>
    <message>
        <source>The level count is %1, which the game takes for 1.</source>
        <translation>Le nombre de niveaux est %1, ce que le jeu prend pour 1.</translation>
    </message>
    <message numerus="yes">
        <source>The level count is %1, so the game crashes after the %n file(s) that it finds.</source>
        <translation>
            <numerusform>Le nombre de niveaux est %1&#xa0;: le jeu plante donc après %n fichier trouvé.</numerusform>
            <numerusform>Le nombre de niveaux est %1&#xa0;: le jeu plante donc après les %n fichiers trouvés.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The level count is %1, so the game ends before it has played all %n file(s).</source>
        <translation>
            <numerusform>Le nombre de niveaux est %1&#xa0;: le jeu se termine donc avant d&apos;avoir joué %n fichier.</numerusform>
            <numerusform>Le nombre de niveaux est %1&#xa0;: le jeu se termine donc avant d&apos;avoir joué les %n fichiers.</numerusform>
        </translation>
    </message>
    <message>
        <source>Set the count to %1</source>
        <translation>Fixer le nombre à %1</translation>
    </message>
    <message>
        <source>This file has a level count of %1, which replaces that of level.txt when it loads.</source>
        <translation>Ce fichier indique un nombre de niveaux de %1, qui remplace celui de level.txt à son chargement.</translation>
    </message>
    <message>
        <source>Pad with walls and crop</source>
        <translation>Compléter par des murs et recadrer</translation>
    </message>
    <message>
        <source>Make them walls</source>
        <translation>En faire des murs</translation>
    </message>
    <message>
        <source>Rewrite it for the game</source>
        <translation>Réécrire pour le jeu</translation>
    </message>
    <message>
        <source>A JCrawl room is always 16 x 12.</source>
        <translation>Une salle JCrawl fait toujours 16 x 12.</translation>
    </message>
    <message>
        <source>JCrawl has no entity called &quot;%1&quot;.</source>
        <translation>JCrawl n&apos;a pas d&apos;entité nommée «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The file ends without a [layout] section, so it is not a JCrawl level.</source>
        <translation>Le fichier se termine sans section [layout]&#xa0;: ce n&apos;est donc pas un niveau JCrawl.</translation>
    </message>
    <message>
        <source>%1 is not a header. The headers are [levelCount], [layout] and [entity].</source>
        <translation>%1 n&apos;est pas un en-tête. Les en-têtes sont [levelCount], [layout] et [entity].</translation>
    </message>
    <message>
        <source>[levelCount] has no number under it.</source>
        <translation>Il n&apos;y a pas de nombre sous [levelCount].</translation>
    </message>
    <message>
        <source>The level count is &quot;%1&quot;, which is not a whole number that the game can hold.</source>
        <translation>Le nombre de niveaux est «&#xa0;%1&#xa0;», ce qui n&apos;est pas un entier accepté par le jeu.</translation>
    </message>
    <message>
        <source>The level count is given as both %1 and %2.</source>
        <translation>Le nombre de niveaux vaut à la fois %1 et %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a keyword. A record starts with p_, AI, stationary or patrol, and a note with #.</source>
        <translation>«&#xa0;%1&#xa0;» n&apos;est pas un mot-clé. Une entrée commence par p_, AI, stationary ou patrol, et une note par #.</translation>
    </message>
    <message>
        <source>There are too many entities: the limit is %1.</source>
        <translation>Il y a trop d&apos;entités&#xa0;: la limite est de %1.</translation>
    </message>
    <message>
        <source>The file has too many lines: the limit is %1.</source>
        <translation>Le fichier a trop de lignes&#xa0;: la limite est de %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a type that goes with %2. Choose from: %3.</source>
        <translation>«&#xa0;%1&#xa0;» n&apos;est pas un type compatible avec %2. Choisissez parmi&#xa0;: %3.</translation>
    </message>
    <message>
        <source>target x</source>
        <translation>x cible</translation>
    </message>
    <message>
        <source>target y</source>
        <translation>y cible</translation>
    </message>
    <message>
        <source>direction</source>
        <translation>direction</translation>
    </message>
    <message>
        <source>The %1 of the %2 is missing.</source>
        <translation>Il manque la valeur %1 de l&apos;entité %2.</translation>
    </message>
    <message>
        <source>The %1 of the %2 is &quot;%3&quot;, which is not a whole number that the game can hold.</source>
        <translation>La valeur %1 de l&apos;entité %2 est «&#xa0;%3&#xa0;», ce qui n&apos;est pas un entier accepté par le jeu.</translation>
    </message>
    <message>
        <source>Remove the count</source>
        <translation>Retirer le nombre</translation>
    </message>
    <message>
        <source>A JCrawl level folder</source>
        <translation>Un dossier de niveaux JCrawl</translation>
    </message>
    <message>
        <source>This would be level %1; the limit is %2.</source>
        <translation>Ce serait le niveau %1&#xa0;; la limite est de %2.</translation>
    </message>
    <message>
        <source>A JCrawl level file</source>
        <translation>Un fichier de niveau JCrawl</translation>
    </message>
    <message>
        <source>The game knows this header only as exactly %1.</source>
        <translation>Le jeu ne reconnaît cet en-tête que sous la forme exacte %1.</translation>
    </message>
    <message>
        <source>The game crashes on a count that is not just digits.</source>
        <translation>Le jeu plante si le nombre contient autre chose que des chiffres.</translation>
    </message>
    <message>
        <source>The game misreads this row: it wants 0 and 1 with bare commas between them and nothing else.</source>
        <translation>Le jeu lit mal cette ligne&#xa0;: il attend des 0 et des 1 séparés par de simples virgules, et rien d&apos;autre.</translation>
    </message>
    <message>
        <source>The game misreads this line: it wants &quot;%1&quot;.</source>
        <translation>Le jeu lit mal cette ligne&#xa0;: il attend «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The game takes this line for data.</source>
        <translation>Le jeu prend cette ligne pour des données.</translation>
    </message>
    <message>
        <source>The file is UTF-16 or UTF-32, which crashes the game.</source>
        <translation>Le fichier est en UTF-16 ou UTF-32, ce qui fait planter le jeu.</translation>
    </message>
    <message>
        <source>The file is not UTF-8, so the game crashes or loses its end.</source>
        <translation>Le fichier n&apos;est pas en UTF-8&#xa0;: le jeu plante ou en perd la fin.</translation>
    </message>
    <message>
        <source>Records ahead of the layout crash the game.</source>
        <translation>Des entrées placées avant le plan font planter le jeu.</translation>
    </message>
    <message>
        <source>The file starts with a byte order mark, which hides this header.</source>
        <translation>Le fichier commence par une marque d&apos;ordre des octets, qui masque cet en-tête.</translation>
    </message>
    <message>
        <source>The game would read other cells than these.</source>
        <translation>Le jeu lirait d&apos;autres cases que celles-ci.</translation>
    </message>
    <message numerus="yes">
        <source>This row has %n cell(s); a room is 12 rows of 16.</source>
        <translation>
            <numerusform>Cette ligne a %n case&#xa0;; une salle fait 12 lignes de 16.</numerusform>
            <numerusform>Cette ligne a %n cases&#xa0;; une salle fait 12 lignes de 16.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The layout has %n row(s); a room is 12 rows of 16.</source>
        <translation>
            <numerusform>Le plan a %n ligne&#xa0;; une salle fait 12 lignes de 16.</numerusform>
            <numerusform>Le plan a %n lignes&#xa0;; une salle fait 12 lignes de 16.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The layout has %n cell(s) other than 0 and 1, which the game leaves unset. The first is &quot;%1&quot;.</source>
        <translation>
            <numerusform>Le plan a %n case autre que 0 et 1, que le jeu laisse indéfinie. La première est «&#xa0;%1&#xa0;».</numerusform>
            <numerusform>Le plan a %n cases autres que 0 et 1, que le jeu laisse indéfinies. La première est «&#xa0;%1&#xa0;».</numerusform>
        </translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing, or is not text.</source>
        <translation>«&#xa0;%1&#xa0;» est absent ou n&apos;est pas du texte.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a whole number from %2 to %3.</source>
        <translation>«&#xa0;%1&#xa0;» doit être un entier de %2 à %3.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a cell, such as [3, 4].</source>
        <translation>«&#xa0;%1&#xa0;» doit être une case, comme [3, 4].</translation>
    </message>
    <message>
        <source>This is not a Tilewright replay.</source>
        <translation>Ce n&apos;est pas un enregistrement Tilewright.</translation>
    </message>
    <message>
        <source>The file is too large to be a replay.</source>
        <translation>Le fichier est trop volumineux pour être un enregistrement.</translation>
    </message>
    <message>
        <source>The replay does not say which version it is.</source>
        <translation>L&apos;enregistrement n&apos;indique pas sa version.</translation>
    </message>
    <message>
        <source>The replay is of version %1, and needs a newer Tilewright.</source>
        <translation>L&apos;enregistrement est en version %1 et nécessite un Tilewright plus récent.</translation>
    </message>
    <message>
        <source>The replay is of %1, but the level is of %2.</source>
        <translation>L&apos;enregistrement est pour %1, mais le niveau est pour %2.</translation>
    </message>
    <message>
        <source>The replay starts at %1, %2, which is outside the level.</source>
        <translation>L&apos;enregistrement commence en %1, %2, hors du niveau.</translation>
    </message>
    <message>
        <source>The replay is of an unknown game, &quot;%1&quot;.</source>
        <translation>L&apos;enregistrement provient d&apos;un jeu inconnu, «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The file is UTF-16 or UTF-32, which the game is not known to read.</source>
        <translation>Le fichier est en UTF-16 ou UTF-32, et rien n&apos;indique que le jeu sache le lire.</translation>
    </message>
    <message>
        <source>Save as UTF-8</source>
        <translation>Enregistrer en UTF-8</translation>
    </message>
    <message>
        <source>Change to &quot;%1&quot;</source>
        <translation>Remplacer par «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>%1 comes again on line %2, and the last good value wins.</source>
        <translation>%1 réapparaît à la ligne %2, et la dernière valeur valide l&apos;emporte.</translation>
    </message>
    <message>
        <source>%1 has a channel outside 0 to 255.</source>
        <translation>%1 a un canal hors de la plage 0 à 255.</translation>
    </message>
    <message>
        <source>the end of the file</source>
        <translation>la fin du fichier</translation>
    </message>
    <message>
        <source>a blank line</source>
        <translation>une ligne vide</translation>
    </message>
    <message>
        <source>%1 needs %2 below it, one a line, not %3.</source>
        <translation>%1 attend %2 en dessous, un par ligne, et non %3.</translation>
    </message>
    <message>
        <source>%1 needs %2 on the next line, not %3.</source>
        <translation>%1 attend %2 à la ligne suivante, et non %3.</translation>
    </message>
    <message>
        <source>The game skips &quot;%1&quot;, which is not a keyword. Did you mean %2?</source>
        <translation>Le jeu ignore «&#xa0;%1&#xa0;», qui n&apos;est pas un mot-clé. Vouliez-vous dire %2&#xa0;?</translation>
    </message>
    <message>
        <source>The scheme has no %1.</source>
        <translation>Le jeu de couleurs n&apos;a pas de %1.</translation>
    </message>
    <message>
        <source>Copy %1</source>
        <translation>Copier %1</translation>
    </message>
    <message>
        <source>The scheme has no picture for the game&apos;s menu.</source>
        <translation>Le jeu de couleurs n&apos;a pas d&apos;image pour le menu du jeu.</translation>
    </message>
    <message>
        <source>The preview is not a PNG of %1 x %2.</source>
        <translation>L&apos;aperçu n&apos;est pas un PNG de %1 x %2.</translation>
    </message>
    <message>
        <source>There is no such folder.</source>
        <translation>Ce dossier n&apos;existe pas.</translation>
    </message>
    <message>
        <source>%1 takes %2.</source>
        <translation>%1 attend %2.</translation>
    </message>
    <message>
        <source>There is an override for %1 already.</source>
        <translation>Il existe déjà une surcharge pour %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot name an override. Give a level&apos;s name, such as B04 or D06.4-inv.</source>
        <translation>«&#xa0;%1&#xa0;» ne peut pas nommer une surcharge. Indiquez un nom de niveau, comme B04 ou D06.4-inv.</translation>
    </message>
    <message>
        <source>The folders are not numbered from 1 without repeats. They are shown in the order of play, and saving renumbers them.</source>
        <translation>Les dossiers ne sont pas numérotés à partir de 1 sans doublons. Ils sont affichés dans l&apos;ordre de jeu, et l&apos;enregistrement les renumérote.</translation>
    </message>
    <message>
        <source>Renumber them</source>
        <translation>Les renuméroter</translation>
    </message>
    <message>
        <source>A Snake++ campaign folder</source>
        <translation>Un dossier de campagne Snake++</translation>
    </message>
    <message>
        <source>There are %1 levels; the limit is %2.</source>
        <translation>Il y a %1 niveaux&#xa0;; la limite est de %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; starts with &quot;level&quot; but is not a numbered level folder, which crashes the game at start. Rename or move it.</source>
        <translation>«&#xa0;%1&#xa0;» commence par «&#xa0;level&#xa0;» sans être un dossier de niveau numéroté, ce qui fait planter le jeu au démarrage. Renommez-le ou déplacez-le.</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true ou false</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>un entier</translation>
    </message>
    <message>
        <source>twelve numbers</source>
        <translation>douze nombres</translation>
    </message>
    <message>
        <source>%1 is missing; the default stands in for it.</source>
        <translation>%1 est absent&#xa0;; la valeur par défaut le remplace.</translation>
    </message>
    <message>
        <source>The game cannot read this line as it is typed. It needs &quot;%1 = %2&quot;.</source>
        <translation>Le jeu ne peut pas lire cette ligne telle quelle. Il attend «&#xa0;%1 = %2&#xa0;».</translation>
    </message>
    <message>
        <source>The game cannot read UTF-16 text.</source>
        <translation>Le jeu ne peut pas lire de texte en UTF-16.</translation>
    </message>
    <message>
        <source>The game cannot read text that starts with a byte-order mark.</source>
        <translation>Le jeu ne peut pas lire un texte commençant par une marque d&apos;ordre des octets.</translation>
    </message>
    <message>
        <source>Write a clean PNG</source>
        <translation>Écrire un PNG propre</translation>
    </message>
    <message>
        <source>The game brightens greyscale pictures, so it would not see these greys as they are.</source>
        <translation>Le jeu éclaircit les images en niveaux de gris&#xa0;: il ne verrait donc pas ces gris tels quels.</translation>
    </message>
    <message>
        <source>The file is missing; the defaults stand in for it.</source>
        <translation>Le fichier est manquant&#xa0;; les valeurs par défaut le remplacent.</translation>
    </message>
    <message>
        <source>Write the defaults</source>
        <translation>Écrire les valeurs par défaut</translation>
    </message>
    <message>
        <source>Write the default</source>
        <translation>Écrire la valeur par défaut</translation>
    </message>
    <message>
        <source>The file is missing.</source>
        <translation>Le fichier est manquant.</translation>
    </message>
    <message>
        <source>A Snake++ level folder</source>
        <translation>Un dossier de niveau Snake++</translation>
    </message>
    <message>
        <source>A Snake++ picture</source>
        <translation>Une image Snake++</translation>
    </message>
    <message>
        <source>the attachment %1</source>
        <translation>la pièce jointe %1</translation>
    </message>
    <message>
        <source>There are more cells than the %1 x %2 declared.</source>
        <translation>Il y a plus de cases que les %1 x %2 déclarées.</translation>
    </message>
    <message>
        <source>There are fewer cells than the %1 x %2 declared.</source>
        <translation>Il y a moins de cases que les %1 x %2 déclarées.</translation>
    </message>
    <message>
        <source>A comma is missing between cells.</source>
        <translation>Il manque une virgule entre des cases.</translation>
    </message>
    <message>
        <source>A cell must be a whole number from 0 to 4294967295.</source>
        <translation>Une case doit être un entier de 0 à 4294967295.</translation>
    </message>
    <message>
        <source>The compressed cells are damaged: %1.</source>
        <translation>Les cases compressées sont endommagées&#xa0;: %1.</translation>
    </message>
    <message>
        <source>they end too soon</source>
        <translation>elles se terminent trop tôt</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an encoding of Tiled&apos;s.</source>
        <translation>«&#xa0;%1&#xa0;» n&apos;est pas un encodage de Tiled.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a compression of Tiled&apos;s.</source>
        <translation>«&#xa0;%1&#xa0;» n&apos;est pas une compression de Tiled.</translation>
    </message>
    <message>
        <source>The cells are not valid base64.</source>
        <translation>Les cases ne sont pas en base64 valide.</translation>
    </message>
    <message>
        <source>There is not enough memory to pack the cells.</source>
        <translation>La mémoire est insuffisante pour compresser les cases.</translation>
    </message>
    <message>
        <source>colours past the %1 that a tileset has room for</source>
        <translation>les couleurs au-delà des %1 que peut contenir un jeu de tuiles</translation>
    </message>
    <message>
        <source>parts of the bank from a newer Tilewright</source>
        <translation>les parties de la banque issues d&apos;un Tilewright plus récent</translation>
    </message>
    <message>
        <source>empty cells</source>
        <translation>les cases vides</translation>
    </message>
    <message>
        <source>the tileset %1, which is missing</source>
        <translation>le jeu de tuiles %1, qui est manquant</translation>
    </message>
    <message>
        <source>tile %1 of %2</source>
        <translation>la tuile %1 de %2</translation>
    </message>
    <message>
        <source>tile %1 of no tileset</source>
        <translation>la tuile %1, sans jeu de tuiles</translation>
    </message>
    <message>
        <source>the hidden layer &quot;%1&quot;</source>
        <translation>le calque masqué «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>tiles under other tiles</source>
        <translation>les tuiles sous d&apos;autres tuiles</translation>
    </message>
    <message>
        <source>tiles outside the map</source>
        <translation>les tuiles hors de la carte</translation>
    </message>
    <message>
        <source>other objects</source>
        <translation>autres objets</translation>
    </message>
    <message>
        <source>the object &quot;%1&quot;</source>
        <translation>l&apos;objet «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>%1, as an object</source>
        <translation>%1, en tant qu&apos;objet</translation>
    </message>
    <message>
        <source>hidden objects</source>
        <translation>les objets masqués</translation>
    </message>
    <message>
        <source>the properties of objects</source>
        <translation>les propriétés des objets</translation>
    </message>
    <message>
        <source>A Tiled map</source>
        <translation>Une carte Tiled</translation>
    </message>
    <message>
        <source>A Tiled map in JSON</source>
        <translation>Une carte Tiled en JSON</translation>
    </message>
    <message>
        <source>there is more after its end</source>
        <translation>des données suivent sa fin</translation>
    </message>
    <message>
        <source>it ends too soon</source>
        <translation>il se termine trop tôt</translation>
    </message>
    <message>
        <source>The JSON is broken: %1.</source>
        <translation>Le JSON est incorrect&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 is expected</source>
        <translation>%1 est attendu</translation>
    </message>
    <message>
        <source>a string is not closed</source>
        <translation>une chaîne n&apos;est pas fermée</translation>
    </message>
    <message>
        <source>a string has a bad escape</source>
        <translation>une chaîne contient un échappement incorrect</translation>
    </message>
    <message>
        <source>a value is expected</source>
        <translation>une valeur est attendue</translation>
    </message>
    <message>
        <source>a comma or } is expected</source>
        <translation>une virgule ou } est attendue</translation>
    </message>
    <message>
        <source>This is not a Tiled map, but &quot;%1&quot;.</source>
        <translation>Ce n&apos;est pas une carte Tiled, mais «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The map has no orientation.</source>
        <translation>La carte n&apos;a pas d&apos;orientation.</translation>
    </message>
    <message>
        <source>The map is %1, and only orthogonal maps can be read.</source>
        <translation>La carte est de type %1, et seules les cartes orthogonales sont lisibles.</translation>
    </message>
    <message>
        <source>the image layer &quot;%1&quot;</source>
        <translation>le calque d&apos;image «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>the properties of the layer &quot;%1&quot;</source>
        <translation>les propriétés du calque «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>The layer has no data.</source>
        <translation>Le calque n&apos;a pas de données.</translation>
    </message>
    <message>
        <source>The layers are too large: the limit is %1 MB unpacked.</source>
        <translation>Les calques sont trop volumineux&#xa0;: la limite est de %1 Mo une fois décompressés.</translation>
    </message>
    <message>
        <source>the template %1, which is missing</source>
        <translation>le modèle %1, qui est manquant</translation>
    </message>
    <message>
        <source>This is not a template.</source>
        <translation>Ce n&apos;est pas un modèle.</translation>
    </message>
    <message>
        <source>The map is infinite and has no tiles.</source>
        <translation>La carte est infinie et n&apos;a pas de tuiles.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a whole number from %2 to %3, not &quot;%4&quot;.</source>
        <translation>«&#xa0;%1&#xa0;» doit être un entier de %2 à %3, et non «&#xa0;%4&#xa0;».</translation>
    </message>
    <message>
        <source>The %1 has no &quot;%2&quot;.</source>
        <translation>L&apos;élément %1 n&apos;a pas de «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a number, not &quot;%2&quot;.</source>
        <translation>«&#xa0;%1&#xa0;» doit être un nombre, et non «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>It is nested too deeply: the limit is %1 levels.</source>
        <translation>L&apos;imbrication est trop profonde&#xa0;: la limite est de %1 niveaux.</translation>
    </message>
    <message>
        <source>It has too many elements: the limit is %1.</source>
        <translation>Il y a trop d&apos;éléments&#xa0;: la limite est de %1.</translation>
    </message>
    <message>
        <source>tiles outside the level</source>
        <translation>les tuiles hors du niveau</translation>
    </message>
    <message>
        <source>tiles that %1 does not have become solid</source>
        <translation>les tuiles absentes de %1 deviennent solides</translation>
    </message>
    <message>
        <source>The property %1 cannot be &quot;%2&quot;.</source>
        <translation>La propriété %1 ne peut pas valoir «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>objects without a type</source>
        <translation>les objets sans type</translation>
    </message>
    <message>
        <source>objects of the type &quot;%1&quot;</source>
        <translation>les objets de type «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>other properties of entities</source>
        <translation>les autres propriétés des entités</translation>
    </message>
    <message>
        <source>The map is for &quot;%1&quot;, which is not a game that this Tilewright knows.</source>
        <translation>La carte est destinée à «&#xa0;%1&#xa0;», un jeu que ce Tilewright ne connaît pas.</translation>
    </message>
    <message>
        <source>The tileset is missing, and only it says what the tiles of %1 are.</source>
        <translation>Le jeu de tuiles est manquant, et lui seul indique ce que sont les tuiles de %1.</translation>
    </message>
    <message>
        <source>This is not a tileset.</source>
        <translation>Ce n&apos;est pas un jeu de tuiles.</translation>
    </message>
    <message>
        <source>The XML is broken: %1</source>
        <translation>Le XML est incorrect&#xa0;: %1</translation>
    </message>
    <message>
        <source>A cell cannot hold other elements.</source>
        <translation>Une case ne peut pas contenir d&apos;autres éléments.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is bound twice: to %2 and to %3.</source>
        <translation>«&#xa0;%1&#xa0;» est affecté deux fois&#xa0;: à %2 et à %3.</translation>
    </message>
    <message>
        <source>%1 needs &quot;=&quot; and a value after it.</source>
        <translation>%1 doit être suivi de «&#xa0;=&#xa0;» et d&apos;une valeur.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a setting. There are LEFT, RIGHT, UP, DOWN and BACKONSELF.</source>
        <translation>«&#xa0;%1&#xa0;» n&apos;est pas un paramètre. Les paramètres sont LEFT, RIGHT, UP, DOWN et BACKONSELF.</translation>
    </message>
    <message>
        <source>%1 has another value on line %2.</source>
        <translation>%1 a une autre valeur à la ligne %2.</translation>
    </message>
    <message>
        <source>The file has no key settings, such as LEFT=a.</source>
        <translation>Le fichier n&apos;a aucun paramètre de touche, comme LEFT=a.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the name of a key.</source>
        <translation>«&#xa0;%1&#xa0;» n&apos;est pas un nom de touche.</translation>
    </message>
    <message>
        <source>%1 is TRUE or FALSE, not &quot;%2&quot;.</source>
        <translation>%1 vaut TRUE ou FALSE, et non «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>The Amiga has no key like %1. Choose another for %2.</source>
        <translation>L&apos;Amiga n&apos;a pas de touche %1. Choisissez-en une autre pour %2.</translation>
    </message>
    <message>
        <source>The ZIP file cannot be read: %1.</source>
        <translation>Impossible de lire le fichier ZIP&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The ZIP file cannot be made: %1.</source>
        <translation>Impossible de créer le fichier ZIP&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The ZIP file gives a wrong size for it.</source>
        <translation>Le fichier ZIP lui attribue une taille incorrecte.</translation>
    </message>
    <message>
        <source>The name &quot;%1&quot; leads out of the ZIP file.</source>
        <translation>Le nom «&#xa0;%1&#xa0;» mène hors du fichier ZIP.</translation>
    </message>
    <message>
        <source>Folders are nested more than %1 deep.</source>
        <translation>Les dossiers sont imbriqués sur plus de %1 niveaux.</translation>
    </message>
    <message>
        <source>There are %1 files; the limit is %2.</source>
        <translation>Il y a %1 fichiers&#xa0;; la limite est de %2.</translation>
    </message>
    <message>
        <source>%1 is too large unpacked: the limit is %2 MB.</source>
        <translation>%1 est trop volumineux une fois décompressé&#xa0;: la limite est de %2 Mo.</translation>
    </message>
    <message>
        <source>The files are too large unpacked: the limit is %1 MB in all.</source>
        <translation>Les fichiers sont trop volumineux une fois décompressés&#xa0;: la limite est de %1 Mo au total.</translation>
    </message>
    <message>
        <source>%1 needs a password. Unpack the ZIP file first.</source>
        <translation>%1 nécessite un mot de passe. Décompressez d&apos;abord le fichier ZIP.</translation>
    </message>
    <message>
        <source>%1 is a link, which could lead out of the ZIP file.</source>
        <translation>%1 est un lien, qui pourrait mener hors du fichier ZIP.</translation>
    </message>
    <message>
        <source>%1 is in the ZIP file twice.</source>
        <translation>%1 figure deux fois dans le fichier ZIP.</translation>
    </message>
    <message>
        <source>The ZIP file holds no levels.</source>
        <translation>Le fichier ZIP ne contient aucun niveau.</translation>
    </message>
    <message>
        <source>The ZIP file holds both %1 and %2. Unpack it and open one.</source>
        <translation>Le fichier ZIP contient à la fois %1 et %2. Décompressez-le et ouvrez l&apos;un des deux.</translation>
    </message>
    <message>
        <source>%1 has no level files to pack. Share a .dlv instead.</source>
        <translation>%1 n&apos;a pas de fichiers de niveau à archiver. Partagez plutôt un .dlv.</translation>
    </message>
    <message>
        <source>the file %1</source>
        <translation>le fichier %1</translation>
    </message>
    <message>
        <source>A ZIP file of a campaign</source>
        <translation>Un fichier ZIP de campagne</translation>
    </message>
    <message>
        <source>There are %1 starts. Only the first counts.</source>
        <translation>Il y a %1 départs. Seul le premier compte.</translation>
    </message>
    <message>
        <source>Keep the one that counts</source>
        <translation>Garder celui qui compte</translation>
    </message>
    <message>
        <source>The start&apos;s direction is %1, but must be from 0 to 3.</source>
        <translation>La direction du départ est %1, mais doit aller de 0 à 3.</translation>
    </message>
    <message>
        <source>Make it face right</source>
        <translation>L&apos;orienter vers la droite</translation>
    </message>
    <message>
        <source>The snake starts facing a wall, one step from death.</source>
        <translation>Le serpent démarre face à un mur, à un pas de la mort.</translation>
    </message>
    <message>
        <source>The start is not on the floor.</source>
        <translation>Le départ n&apos;est pas sur le sol.</translation>
    </message>
    <message>
        <source>Turn the start %1</source>
        <translation>Orienter le départ %1</translation>
    </message>
    <message>
        <source>Move the start to open floor</source>
        <translation>Déplacer le départ sur un sol dégagé</translation>
    </message>
    <message numerus="yes">
        <source>The snake can reach %n cell(s), but it and its numbers need at least %1.</source>
        <translation>
            <numerusform>Le serpent peut atteindre %n case, mais il en faut au moins %1 pour lui et ses nombres.</numerusform>
            <numerusform>Le serpent peut atteindre %n cases, mais il en faut au moins %1 pour lui et ses nombres.</numerusform>
        </translation>
    </message>
    <message>
        <source>Lower the numbers and length to fit</source>
        <translation>Réduire les nombres et la longueur en conséquence</translation>
    </message>
    <message numerus="yes">
        <source>%n floor cell(s) cannot be reached. No number will appear there.</source>
        <translation>
            <numerusform>%n case de sol est inaccessible. Aucun nombre n&apos;y apparaîtra.</numerusform>
            <numerusform>%n cases de sol sont inaccessibles. Aucun nombre n&apos;y apparaîtra.</numerusform>
        </translation>
    </message>
    <message>
        <source>Fill them with wall</source>
        <translation>Les remplir de murs</translation>
    </message>
    <message>
        <source>The level has no start.</source>
        <translation>Le niveau n&apos;a pas de départ.</translation>
    </message>
    <message>
        <source>Add one on open floor</source>
        <translation>En ajouter un sur un sol dégagé</translation>
    </message>
    <message>
        <source>The snake has no room to start there.</source>
        <translation>Le serpent n&apos;a pas la place de démarrer ici.</translation>
    </message>
    <message numerus="yes">
        <source>The snake ate every number in %n step(s).</source>
        <translation>
            <numerusform>Le serpent a mangé tous les nombres en %n pas.</numerusform>
            <numerusform>Le serpent a mangé tous les nombres en %n pas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The snake ran into a wall.</source>
        <translation>Le serpent a heurté un mur.</translation>
    </message>
    <message>
        <source>The snake ran into itself.</source>
        <translation>Le serpent s&apos;est mordu.</translation>
    </message>
    <message>
        <source>The snake turned back into itself.</source>
        <translation>Le serpent s&apos;est retourné sur lui-même.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>How fast the snake moves.</source>
        <translation>La vitesse de déplacement du serpent.</translation>
    </message>
    <message>
        <source>cells/s</source>
        <translation>cases/s</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Longueur</translation>
    </message>
    <message>
        <source>How long the snake is before it has eaten.</source>
        <translation>La longueur du serpent avant d&apos;avoir mangé.</translation>
    </message>
    <message>
        <source>cells</source>
        <translation>cases</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Nombres</translation>
    </message>
    <message>
        <source>How many numbers must be eaten to win.</source>
        <translation>Combien de nombres il faut manger pour gagner.</translation>
    </message>
    <message>
        <source>Countdown</source>
        <translation>Décompte</translation>
    </message>
    <message>
        <source>How long a waiting number takes to drop by one.</source>
        <translation>Le temps que met un nombre en attente à baisser de un.</translation>
    </message>
    <message>
        <source>steps</source>
        <translation>pas</translation>
    </message>
    <message>
        <source>Most at once</source>
        <translation>Max. à la fois</translation>
    </message>
    <message>
        <source>The most numbers on screen together.</source>
        <translation>Le maximum de nombres affichés en même temps.</translation>
    </message>
    <message>
        <source>Chance of more</source>
        <translation>Chance d&apos;autres</translation>
    </message>
    <message>
        <source>The chance of a second number, and then of a third.</source>
        <translation>La probabilité d&apos;un deuxième nombre, puis d&apos;un troisième.</translation>
    </message>
    <message>
        <source>Chance of ?</source>
        <translation>Chance de&#xa0;?</translation>
    </message>
    <message>
        <source>The chance that a new number is a ?, worth 1 to 25.</source>
        <translation>La probabilité qu&apos;un nouveau nombre soit un&#xa0;?, valant de 1 à 25.</translation>
    </message>
    <message>
        <source>? speeds up</source>
        <translation>? accélère</translation>
    </message>
    <message>
        <source>A ? may make the snake faster for a while.</source>
        <translation>Un&#xa0;? peut accélérer le serpent un moment.</translation>
    </message>
    <message>
        <source>? slows down</source>
        <translation>? ralentit</translation>
    </message>
    <message>
        <source>A ? may make the snake slower for a while.</source>
        <translation>Un&#xa0;? peut ralentir le serpent un moment.</translation>
    </message>
    <message>
        <source>? reverses keys</source>
        <translation>? inverse les touches</translation>
    </message>
    <message>
        <source>A ? may swap left with right and up with down for a while.</source>
        <translation>Un&#xa0;? peut inverser un moment la gauche et la droite, le haut et le bas.</translation>
    </message>
    <message>
        <source>A snake that eats numbers and grows by as much.</source>
        <translation>Un serpent qui mange des nombres et grandit d&apos;autant.</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Murs</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Sol</translation>
    </message>
    <message>
        <source>Open; numbers appear on it.</source>
        <translation>Dégagé&#xa0;; les nombres y apparaissent.</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Mur</translation>
    </message>
    <message>
        <source>Solid.</source>
        <translation>Solide.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Départ</translation>
    </message>
    <message>
        <source>Where the snake begins, and the way it faces.</source>
        <translation>L&apos;endroit où le serpent commence, et son orientation.</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Haut</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Bas</translation>
    </message>
    <message>
        <source>Menu level</source>
        <translation>Niveau du menu</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Niveau %1</translation>
    </message>
    <message>
        <source>The file is too large: the limit is %1 MB.</source>
        <translation>Le fichier est trop volumineux&#xa0;: la limite est de %1 Mo.</translation>
    </message>
    <message>
        <source>the play count, %1</source>
        <translation>le nombre de niveaux joués, %1</translation>
    </message>
    <message>
        <source>the whole level, as %1 has no menu level</source>
        <translation>tout le niveau, car %1 n&apos;a pas de niveau de menu</translation>
    </message>
    <message>
        <source>cells of the grid %1</source>
        <translation>des cases de la grille %1</translation>
    </message>
    <message>
        <source>%1 becomes %2, to suit %3</source>
        <translation>%1 devient %2, pour convenir à %3</translation>
    </message>
    <message>
        <source>the size becomes %1 x %2</source>
        <translation>la taille devient %1 x %2</translation>
    </message>
    <message>
        <source>%1, to suit %2</source>
        <translation>%1, pour convenir à %2</translation>
    </message>
    <message>
        <source>the property %1, set to %2</source>
        <translation>la propriété %1, fixée à %2</translation>
    </message>
    <message>
        <source>%1, as padding</source>
        <translation>%1, comme remplissage</translation>
    </message>
    <message>
        <source>cells outside the crop</source>
        <translation>les cases hors du cadre</translation>
    </message>
    <message>
        <source>%1, outside the crop</source>
        <translation>%1, hors du cadre</translation>
    </message>
    <message>
        <source>%1, since only the last counts</source>
        <translation>%1, car seul le dernier compte</translation>
    </message>
    <message>
        <source>%1 becomes %2</source>
        <translation>%1 devient %2</translation>
    </message>
    <message>
        <source>tiles under objects</source>
        <translation>les tuiles sous des objets</translation>
    </message>
    <message numerus="yes">
        <source>%n different tile(s) into %1</source>
        <translation>
            <numerusform>%n tuile différente en %1</numerusform>
            <numerusform>%n tuiles différentes en %1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has no &quot;%2&quot;. It has: %3.</source>
        <translation>%1 n&apos;a pas de «&#xa0;%2&#xa0;». Il a&#xa0;: %3.</translation>
    </message>
    <message>
        <source>%1 has no &quot;%2&quot;. Choose one of: %3.</source>
        <translation>%1 n&apos;a pas de «&#xa0;%2&#xa0;». Choisissez parmi&#xa0;: %3.</translation>
    </message>
    <message>
        <source>This is not a mapping, which has &quot;format&quot;: &quot;%1&quot; and an object &quot;rules&quot;.</source>
        <translation>Ce n&apos;est pas une correspondance, laquelle contient &quot;format&quot;: &quot;%1&quot; et un objet &quot;rules&quot;.</translation>
    </message>
    <message>
        <source>This Tilewright reads only version %1 of mappings.</source>
        <translation>Ce Tilewright ne lit que la version %1 des correspondances.</translation>
    </message>
    <message>
        <source>&quot;to&quot; must be a game.</source>
        <translation>«&#xa0;to&#xa0;» doit être un jeu.</translation>
    </message>
    <message>
        <source>other colours</source>
        <translation>autres couleurs</translation>
    </message>
    <message>
        <source>cells that are no tile</source>
        <translation>les cases qui ne sont pas des tuiles</translation>
    </message>
    <message>
        <source>transparency</source>
        <translation>la transparence</translation>
    </message>
    <message>
        <source>transparent pixels</source>
        <translation>les pixels transparents</translation>
    </message>
    <message>
        <source>colours near #%1</source>
        <translation>les couleurs proches de #%1</translation>
    </message>
    <message>
        <source>the colour #%1</source>
        <translation>la couleur #%1</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Rien</translation>
    </message>
    <message numerus="yes">
        <source>The pattern has %n block(s) where new pieces enter, which ends the game.</source>
        <translation>
            <numerusform>Le motif a %n bloc là où entrent les nouvelles pièces, ce qui met fin à la partie.</numerusform>
            <numerusform>Le motif a %n blocs là où entrent les nouvelles pièces, ce qui met fin à la partie.</numerusform>
        </translation>
    </message>
    <message>
        <source>Clear the entry</source>
        <translation>Dégager l&apos;entrée</translation>
    </message>
    <message>
        <source>Row %1 is full before any piece has fallen.</source>
        <translation>La ligne %1 est pleine avant la chute de la première pièce.</translation>
    </message>
    <message>
        <source>Open a gap in it</source>
        <translation>Y ouvrir un trou</translation>
    </message>
    <message>
        <source>The bonus is on, but its pattern has no cell.</source>
        <translation>Le bonus est activé, mais son motif n&apos;a aucune case.</translation>
    </message>
    <message>
        <source>Switch the bonus off</source>
        <translation>Désactiver le bonus</translation>
    </message>
    <message>
        <source>The block pattern covers every bonus cell from the start.</source>
        <translation>Le motif de blocs couvre toutes les cases bonus dès le départ.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has the colour of the well, and cannot be seen.</source>
        <translation>«&#xa0;%1&#xa0;» a la couleur du puits et ne se voit pas.</translation>
    </message>
    <message>
        <source>Give it a colour of its own</source>
        <translation>Lui donner sa propre couleur</translation>
    </message>
    <message numerus="yes">
        <source>The level is cleared with %n line(s).</source>
        <translation>
            <numerusform>Le niveau est terminé avec %n ligne.</numerusform>
            <numerusform>Le niveau est terminé avec %n lignes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The next piece had no room, after %n line(s).</source>
        <translation>
            <numerusform>La pièce suivante n&apos;avait pas de place, après %n ligne.</numerusform>
            <numerusform>La pièce suivante n&apos;avait pas de place, après %n lignes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Block pattern</source>
        <translation>Motif de blocs</translation>
    </message>
    <message>
        <source>Open at the start.</source>
        <translation>Vide au départ.</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Bloc</translation>
    </message>
    <message>
        <source>Filled at the start.</source>
        <translation>Plein au départ.</translation>
    </message>
    <message>
        <source>Bonus pattern</source>
        <translation>Motif bonus</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>Neutre</translation>
    </message>
    <message>
        <source>No part of the bonus pattern.</source>
        <translation>Ne fait pas partie du motif bonus.</translation>
    </message>
    <message>
        <source>Bonus cell</source>
        <translation>Case bonus</translation>
    </message>
    <message>
        <source>Covering all of these without making a line earns the bonus.</source>
        <translation>Les couvrir toutes sans faire de ligne rapporte le bonus.</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Fond</translation>
    </message>
    <message>
        <source>The background&apos;s first colour.</source>
        <translation>La première couleur du fond.</translation>
    </message>
    <message>
        <source>Ink</source>
        <translation>Encre</translation>
    </message>
    <message>
        <source>The background&apos;s second colour.</source>
        <translation>La seconde couleur du fond.</translation>
    </message>
    <message>
        <source>Background paper</source>
        <translation>Papier du fond</translation>
    </message>
    <message>
        <source>Background ink</source>
        <translation>Encre du fond</translation>
    </message>
    <message>
        <source>Well</source>
        <translation>Puits</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Cadres</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>I piece</source>
        <translation>Pièce I</translation>
    </message>
    <message>
        <source>O piece</source>
        <translation>Pièce O</translation>
    </message>
    <message>
        <source>T piece</source>
        <translation>Pièce T</translation>
    </message>
    <message>
        <source>S piece</source>
        <translation>Pièce S</translation>
    </message>
    <message>
        <source>Z piece</source>
        <translation>Pièce Z</translation>
    </message>
    <message>
        <source>J piece</source>
        <translation>Pièce J</translation>
    </message>
    <message>
        <source>L piece</source>
        <translation>Pièce L</translation>
    </message>
    <message>
        <source>Bombs and letters</source>
        <translation>Bombes et lettres</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Lignes</translation>
    </message>
    <message>
        <source>How many lines clear the level.</source>
        <translation>Le nombre de lignes pour terminer le niveau.</translation>
    </message>
    <message>
        <source>How fast pieces fall, from 1 (slow) to 35 (fast).</source>
        <translation>La vitesse de chute des pièces, de 1 (lente) à 35 (rapide).</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>Bonus</translation>
    </message>
    <message>
        <source>Puts the bonus pattern in play. Switching it off keeps the pattern.</source>
        <translation>Met le motif bonus en jeu. Le désactiver conserve le motif.</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>Palette</translation>
    </message>
    <message>
        <source>The 16 colours of the game screen.</source>
        <translation>Les 16 couleurs de l&apos;écran du jeu.</translation>
    </message>
    <message>
        <source>Falling blocks, with a pattern to start from and one to cover.</source>
        <translation>Des blocs qui tombent, avec un motif de départ et un autre à couvrir.</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>Aller à gauche</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Aller à droite</translation>
    </message>
    <message>
        <source>Drop fast</source>
        <translation>Chute rapide</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Pivoter</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Personnalisé</translation>
    </message>
    <message>
        <source>Arcade</source>
        <translation>Arcade</translation>
    </message>
    <message>
        <source>no tile: the game sees %1</source>
        <translation>pas une tuile&#xa0;: le jeu voit %1</translation>
    </message>
    <message>
        <source>%1 at %2, %3</source>
        <translation>%1 en %2, %3</translation>
    </message>
    <message>
        <source>%1, to %2, %3</source>
        <translation>%1, jusqu&apos;en %2, %3</translation>
    </message>
    <message>
        <source>%1, facing %2</source>
        <translation>%1, orientation %2</translation>
    </message>
    <message>
        <source>%1 has chance in it, so no list of moves wins every time.</source>
        <translation>%1 comporte du hasard&#xa0;: aucune suite de coups ne gagne à chaque fois.</translation>
    </message>
    <message>
        <source>right</source>
        <translation>vers la droite</translation>
    </message>
    <message>
        <source>up</source>
        <translation>vers le haut</translation>
    </message>
    <message>
        <source>left</source>
        <translation>vers la gauche</translation>
    </message>
    <message>
        <source>down</source>
        <translation>vers le bas</translation>
    </message>
    <message>
        <source>Move %1 is &quot;%2&quot;; a move is one of &quot;%3&quot;.</source>
        <translation>Le coup %1 est «&#xa0;%2&#xa0;»&#xa0;; un coup doit être parmi «&#xa0;%3&#xa0;».</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message numerus="yes">
        <source>The border has %n floor tile(s). Whatever leaves the room there crashes the game.</source>
        <translation>
            <numerusform>La bordure a %n tuile de sol. Tout ce qui quitte la salle par là fait planter le jeu.</numerusform>
            <numerusform>La bordure a %n tuiles de sol. Tout ce qui quitte la salle par là fait planter le jeu.</numerusform>
        </translation>
    </message>
    <message>
        <source>Wall up the border</source>
        <translation>Murer la bordure</translation>
    </message>
    <message>
        <source>There is no player, so the room cannot be played.</source>
        <translation>Il n&apos;y a pas de joueur&#xa0;: la salle est donc injouable.</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Ajouter un joueur</translation>
    </message>
    <message>
        <source>There are %1 players. Only the last, at %2, %3, counts.</source>
        <translation>Il y a %1 joueurs. Seul le dernier, en %2, %3, compte.</translation>
    </message>
    <message>
        <source>this is outside the room, which has columns 0 to 15 and rows 0 to 11.</source>
        <translation>cette position est hors de la salle, qui a les colonnes 0 à 15 et les lignes 0 à 11.</translation>
    </message>
    <message>
        <source>Move it into the room</source>
        <translation>Le déplacer dans la salle</translation>
    </message>
    <message>
        <source>it starts in a wall.</source>
        <translation>il démarre dans un mur.</translation>
    </message>
    <message>
        <source>it starts in the border, where a step can crash the game and shots do not reach.</source>
        <translation>il démarre dans la bordure, où un pas peut faire planter le jeu et où les tirs n&apos;arrivent pas.</translation>
    </message>
    <message>
        <source>Move it to the nearest free floor</source>
        <translation>Le déplacer sur le sol libre le plus proche</translation>
    </message>
    <message>
        <source>directions go from 0 to 3, so it never fires a real arrow.</source>
        <translation>les directions vont de 0 à 3&#xa0;: il ne tire donc jamais de vraie flèche.</translation>
    </message>
    <message>
        <source>Face it along its longest run of floor</source>
        <translation>L&apos;orienter vers sa plus longue étendue de sol</translation>
    </message>
    <message>
        <source>its first arrow leaves the room, which crashes the game.</source>
        <translation>sa première flèche quitte la salle, ce qui fait planter le jeu.</translation>
    </message>
    <message>
        <source>Turn it round</source>
        <translation>Le retourner</translation>
    </message>
    <message>
        <source>its target is its start, which crashes the game at the first wall.</source>
        <translation>sa cible est son point de départ, ce qui fait planter le jeu au premier mur.</translation>
    </message>
    <message>
        <source>Send it along its longest run of floor</source>
        <translation>L&apos;envoyer sur sa plus longue étendue de sol</translation>
    </message>
    <message>
        <source>goblins cannot walk diagonally. It walks up and down instead, and may crash the game.</source>
        <translation>les gobelins ne marchent pas en diagonale. Il se déplace donc verticalement et peut faire planter le jeu.</translation>
    </message>
    <message>
        <source>Straighten the patrol</source>
        <translation>Redresser la patrouille</translation>
    </message>
    <message>
        <source>it walks into the wall at %1, %2, and crashes the game at the border.</source>
        <translation>il entre dans le mur en %1, %2 et fait planter le jeu à la bordure.</translation>
    </message>
    <message>
        <source>it walks through the wall at %1, %2.</source>
        <translation>il traverse le mur en %1, %2.</translation>
    </message>
    <message>
        <source>End the patrol before the wall</source>
        <translation>Arrêter la patrouille avant le mur</translation>
    </message>
    <message>
        <source>goblins turn only at walls, so it paces further than this.</source>
        <translation>les gobelins ne font demi-tour qu&apos;aux murs&#xa0;: il va donc plus loin.</translation>
    </message>
    <message>
        <source>%1 enemies start on one tile. A shot that hits two at once crashes the game or removes something else.</source>
        <translation>%1 ennemis démarrent sur la même tuile. Un tir qui en touche deux à la fois fait planter le jeu ou supprime autre chose.</translation>
    </message>
    <message>
        <source>Move them apart</source>
        <translation>Les séparer</translation>
    </message>
    <message>
        <source>The key appears in the wall at 7, 5, where the player can only just graze it.</source>
        <translation>La clé apparaît dans le mur en 7, 5, où le joueur peut tout juste l&apos;effleurer.</translation>
    </message>
    <message>
        <source>The player cannot take the key, which appears at 7, 5 and must be touched from off its row and column.</source>
        <translation>Le joueur ne peut pas prendre la clé, qui apparaît en 7, 5 et doit être touchée hors de sa ligne et de sa colonne.</translation>
    </message>
    <message>
        <source>Clear a way to the key</source>
        <translation>Dégager un chemin vers la clé</translation>
    </message>
    <message>
        <source>%1: no shot can hit it, and the key waits for the last enemy to die.</source>
        <translation>%1&#xa0;: aucun tir ne peut l&apos;atteindre, et la clé attend la mort du dernier ennemi.</translation>
    </message>
    <message>
        <source>A goblin whose target is its start has met a wall.</source>
        <translation>Un gobelin dont la cible est son point de départ a rencontré un mur.</translation>
    </message>
    <message>
        <source>A shot flying %1 left the room. Firing into the right or bottom border from next to it does that in any level.</source>
        <translation>Un tir dirigé %1 a quitté la salle. Cela arrive dans tout niveau en tirant à bout portant dans la bordure droite ou inférieure.</translation>
    </message>
    <message>
        <source>An arrow flying %1 left the room.</source>
        <translation>Une flèche volant %1 a quitté la salle.</translation>
    </message>
    <message>
        <source>%1, heading %2, left the room.</source>
        <translation>%1, allant %2, a quitté la salle.</translation>
    </message>
    <message>
        <source>JCrawl is a fight in real time, and its roaming enemies move by chance. Problems says whether the key and the enemies are within reach.</source>
        <translation>JCrawl est un combat en temps réel, et ses ennemis errants se déplacent au hasard. Le panneau Problèmes indique si la clé et les ennemis sont accessibles.</translation>
    </message>
    <message>
        <source>The player can start only on floor.</source>
        <translation>Le joueur ne peut démarrer que sur le sol.</translation>
    </message>
    <message>
        <source>The game would crash at %1, %2. %3</source>
        <translation>Le jeu planterait en %1, %2. %3</translation>
    </message>
    <message>
        <source>The player ran out of health.</source>
        <translation>Le joueur n&apos;a plus de santé.</translation>
    </message>
    <message>
        <source>The player took the key with %1 of %2 health left.</source>
        <translation>Le joueur a pris la clé avec une santé de %1 sur %2.</translation>
    </message>
    <message>
        <source>Where the player begins, facing up.</source>
        <translation>L&apos;endroit où le joueur commence, tourné vers le haut.</translation>
    </message>
    <message>
        <source>Wolf</source>
        <translation>Loup</translation>
    </message>
    <message>
        <source>Roams fast. Two hits kill it.</source>
        <translation>Erre rapidement. Meurt en deux coups.</translation>
    </message>
    <message>
        <source>Slime</source>
        <translation>Slime</translation>
    </message>
    <message>
        <source>Roams slowly. Three hits kill it.</source>
        <translation>Erre lentement. Meurt en trois coups.</translation>
    </message>
    <message>
        <source>Magmatrum</source>
        <translation>Magmatrum</translation>
    </message>
    <message>
        <source>Roams slowly and leaves flames that burn for five seconds. Five hits kill it.</source>
        <translation>Erre lentement et laisse des flammes qui brûlent cinq secondes. Meurt en cinq coups.</translation>
    </message>
    <message>
        <source>Orc</source>
        <translation>Orque</translation>
    </message>
    <message>
        <source>Roams slowly. Seven hits kill it.</source>
        <translation>Erre lentement. Meurt en sept coups.</translation>
    </message>
    <message>
        <source>Archer</source>
        <translation>Archer</translation>
    </message>
    <message>
        <source>Stands still and fires about every two seconds. Four hits kill it.</source>
        <translation>Reste immobile et tire environ toutes les deux secondes. Meurt en quatre coups.</translation>
    </message>
    <message>
        <source>Goblin</source>
        <translation>Gobelin</translation>
    </message>
    <message>
        <source>Sets out for its target, then paces from wall to wall. Four hits kill it.</source>
        <translation>Part vers sa cible, puis va et vient d&apos;un mur à l&apos;autre. Meurt en quatre coups.</translation>
    </message>
    <message>
        <source>A top-down shooter: clear the room, then take the key.</source>
        <translation>Un jeu de tir en vue de dessus&#xa0;: videz la salle, puis prenez la clé.</translation>
    </message>
    <message>
        <source>Stops walkers and shots.</source>
        <translation>Arrête les personnages et les tirs.</translation>
    </message>
    <message>
        <source>Open ground.</source>
        <translation>Terrain dégagé.</translation>
    </message>
    <message>
        <source>Walk up</source>
        <translation>Marcher vers le haut</translation>
    </message>
    <message>
        <source>Walk left</source>
        <translation>Marcher à gauche</translation>
    </message>
    <message>
        <source>Walk down</source>
        <translation>Marcher vers le bas</translation>
    </message>
    <message>
        <source>Walk right</source>
        <translation>Marcher à droite</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Tirer</translation>
    </message>
    <message>
        <source>Move %1 is &quot;%2&quot;. A move is some of the keys U, L, D, R and A, or - for none, then a colon and a number of ticks from 1 up, as in RA:12.</source>
        <translation>Le coup %1 est «&#xa0;%2&#xa0;». Un coup se compose de touches parmi U, L, D, R et A, ou de - pour aucune, puis d&apos;un deux-points et d&apos;un nombre de cycles à partir de 1, comme dans RA:12.</translation>
    </message>
    <message>
        <source>Move %1 takes the play past the limit of %2 ticks.</source>
        <translation>Le coup %1 fait dépasser à la partie la limite de %2 cycles.</translation>
    </message>
    <message>
        <source>Left Shift</source>
        <translation>Maj gauche</translation>
    </message>
    <message>
        <source>Right Shift</source>
        <translation>Maj droite</translation>
    </message>
    <message>
        <source>Left Alt</source>
        <translation>Alt gauche</translation>
    </message>
    <message>
        <source>Right Alt</source>
        <translation>Alt droite</translation>
    </message>
    <message>
        <source>Left Meta</source>
        <translation>Méta gauche</translation>
    </message>
    <message>
        <source>Right Meta</source>
        <translation>Méta droite</translation>
    </message>
    <message>
        <source>Key beside Left Shift</source>
        <translation>Touche voisine de Maj gauche</translation>
    </message>
    <message>
        <source>Key beside Return</source>
        <translation>Touche voisine de Retour</translation>
    </message>
    <message>
        <source>Left Arrow</source>
        <translation>Flèche gauche</translation>
    </message>
    <message>
        <source>Right Arrow</source>
        <translation>Flèche droite</translation>
    </message>
    <message>
        <source>Up Arrow</source>
        <translation>Flèche haut</translation>
    </message>
    <message>
        <source>Down Arrow</source>
        <translation>Flèche bas</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espace</translation>
    </message>
    <message>
        <source>Return</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>Backspace</source>
        <translation>Retour arrière</translation>
    </message>
    <message>
        <source>Insert</source>
        <translation>Inser</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Début</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Fin</translation>
    </message>
    <message>
        <source>Page Up</source>
        <translation>Page préc.</translation>
    </message>
    <message>
        <source>Page Down</source>
        <translation>Page suiv.</translation>
    </message>
    <message>
        <source>Ctrl</source>
        <translation>Ctrl</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Échap</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tab</translation>
    </message>
    <message>
        <source>Numeric %1</source>
        <translation>Pavé num. %1</translation>
    </message>
    <message>
        <source>%1 (%2 at %3)</source>
        <translation>%1 (%2 en %3)</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is %2, but must be from %3 to %4.</source>
        <translation>«&#xa0;%1&#xa0;» vaut %2, mais doit aller de %3 à %4.</translation>
    </message>
    <message>
        <source>Make it %1</source>
        <translation>Mettre à %1</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>ligne %1</translation>
    </message>
    <message>
        <source>byte %1</source>
        <translation>octet %1</translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation>Adversaires</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objets</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>Personnages</translation>
    </message>
    <message>
        <source>Level select</source>
        <translation>Choix du niveau</translation>
    </message>
    <message>
        <source>Disco lights</source>
        <translation>Lumières disco</translation>
    </message>
    <message>
        <source>Whole screen</source>
        <translation>Écran entier</translation>
    </message>
    <message>
        <source>What lies behind everything</source>
        <translation>Ce qui se trouve derrière tout le reste</translation>
    </message>
    <message>
        <source>The moving shapes in the distance</source>
        <translation>Les formes mouvantes au loin</translation>
    </message>
    <message>
        <source>The background with the lights out</source>
        <translation>Le fond, lumières éteintes</translation>
    </message>
    <message>
        <source>The moving shapes with the lights out</source>
        <translation>Les formes mouvantes, lumières éteintes</translation>
    </message>
    <message>
        <source>Picks one of twenty patterns</source>
        <translation>Choisit un motif parmi vingt</translation>
    </message>
    <message>
        <source>How small a shape can be</source>
        <translation>La taille minimale d&apos;une forme</translation>
    </message>
    <message>
        <source>How large a shape can be</source>
        <translation>La taille maximale d&apos;une forme</translation>
    </message>
    <message>
        <source>How little a shape follows the camera</source>
        <translation>Le suivi minimal de la caméra par une forme</translation>
    </message>
    <message>
        <source>How much a shape follows the camera</source>
        <translation>Le suivi maximal de la caméra par une forme</translation>
    </message>
    <message>
        <source>How slowly a shape can move</source>
        <translation>La vitesse minimale d&apos;une forme</translation>
    </message>
    <message>
        <source>How quickly a shape can move</source>
        <translation>La vitesse maximale d&apos;une forme</translation>
    </message>
    <message>
        <source>One speed for all shapes; perhaps no longer read</source>
        <translation>Une même vitesse pour toutes les formes&#xa0;; n&apos;est peut-être plus lue</translation>
    </message>
    <message>
        <source>Main walls</source>
        <translation>Murs principaux</translation>
    </message>
    <message>
        <source>Main walls in shadow</source>
        <translation>Murs principaux dans l&apos;ombre</translation>
    </message>
    <message>
        <source>Accent walls</source>
        <translation>Murs secondaires</translation>
    </message>
    <message>
        <source>Accent walls in shadow</source>
        <translation>Murs secondaires dans l&apos;ombre</translation>
    </message>
    <message>
        <source>The main line along walls</source>
        <translation>La ligne principale le long des murs</translation>
    </message>
    <message>
        <source>The accent line along walls</source>
        <translation>La ligne secondaire le long des murs</translation>
    </message>
    <message>
        <source>How much of a wall shows in the dark</source>
        <translation>La visibilité d&apos;un mur dans le noir</translation>
    </message>
    <message>
        <source>The snail&apos;s contour</source>
        <translation>Le contour de l&apos;escargot</translation>
    </message>
    <message>
        <source>The snail&apos;s soft parts</source>
        <translation>Les parties molles de l&apos;escargot</translation>
    </message>
    <message>
        <source>The house on its back</source>
        <translation>La maison sur son dos</translation>
    </message>
    <message>
        <source>Its eyes</source>
        <translation>Ses yeux</translation>
    </message>
    <message>
        <source>Perhaps what Snail Glow was once called, and no longer read</source>
        <translation>Peut-être l&apos;ancien nom de Snail Glow, qui ne serait plus lu</translation>
    </message>
    <message>
        <source>The shine on the snail and what it does</source>
        <translation>L&apos;éclat de l&apos;escargot et de ses actions</translation>
    </message>
    <message>
        <source>The track that it leaves</source>
        <translation>La trace qu&apos;il laisse</translation>
    </message>
    <message>
        <source>The gleam that follows it</source>
        <translation>La lueur qui le suit</translation>
    </message>
    <message>
        <source>The burst when it is hit</source>
        <translation>L&apos;explosion quand il est touché</translation>
    </message>
    <message>
        <source>The pool of light that it moves in</source>
        <translation>Le halo de lumière dans lequel il se déplace</translation>
    </message>
    <message>
        <source>That pool with the lights out</source>
        <translation>Ce halo, lumières éteintes</translation>
    </message>
    <message>
        <source>The AI&apos;s main colour</source>
        <translation>La couleur principale de l&apos;IA</translation>
    </message>
    <message>
        <source>The AI&apos;s accent colour</source>
        <translation>La couleur secondaire de l&apos;IA</translation>
    </message>
    <message>
        <source>The face that watches from the distance</source>
        <translation>Le visage qui observe de loin</translation>
    </message>
    <message>
        <source>Whatever kills the snail</source>
        <translation>Tout ce qui tue l&apos;escargot</translation>
    </message>
    <message>
        <source>Marks of danger ahead, and the tracks of enemies</source>
        <translation>Les signes de danger imminent et les traces des ennemis</translation>
    </message>
    <message>
        <source>Main colour of the final fight&apos;s first phase</source>
        <translation>Couleur principale de la première phase du combat final</translation>
    </message>
    <message>
        <source>Accent of the final fight&apos;s first phase</source>
        <translation>Couleur secondaire de la première phase du combat final</translation>
    </message>
    <message>
        <source>Main colour of the final fight&apos;s second phase</source>
        <translation>Couleur principale de la deuxième phase du combat final</translation>
    </message>
    <message>
        <source>Accent of the final fight&apos;s second phase</source>
        <translation>Couleur secondaire de la deuxième phase du combat final</translation>
    </message>
    <message>
        <source>Barriers that open</source>
        <translation>Les barrières qui s&apos;ouvrent</translation>
    </message>
    <message>
        <source>Floors that carry the snail along</source>
        <translation>Les sols qui entraînent l&apos;escargot</translation>
    </message>
    <message>
        <source>Air rising through water</source>
        <translation>L&apos;air qui remonte dans l&apos;eau</translation>
    </message>
    <message>
        <source>Streams that push the snail in water</source>
        <translation>Les courants qui poussent l&apos;escargot dans l&apos;eau</translation>
    </message>
    <message>
        <source>An antenna once it is corrupted</source>
        <translation>Une antenne une fois corrompue</translation>
    </message>
    <message>
        <source>The rewards for exploring</source>
        <translation>Les récompenses d&apos;exploration</translation>
    </message>
    <message>
        <source>The pieces of story to pick up</source>
        <translation>Les fragments d&apos;histoire à ramasser</translation>
    </message>
    <message>
        <source>The sea made of light</source>
        <translation>La mer de lumière</translation>
    </message>
    <message>
        <source>The plain tower in tower defence</source>
        <translation>La tour de base en tower defense</translation>
    </message>
    <message>
        <source>The long-range tower</source>
        <translation>La tour à longue portée</translation>
    </message>
    <message>
        <source>The tower that hits an area</source>
        <translation>La tour à dégâts de zone</translation>
    </message>
    <message>
        <source>The main colour of smileys</source>
        <translation>La couleur principale des smileys</translation>
    </message>
    <message>
        <source>The accent colour of smileys</source>
        <translation>La couleur secondaire des smileys</translation>
    </message>
    <message>
        <source>Dallin, in the story</source>
        <translation>Dallin, dans l&apos;histoire</translation>
    </message>
    <message>
        <source>Unicorn, in the story</source>
        <translation>Unicorn, dans l&apos;histoire</translation>
    </message>
    <message>
        <source>The face of a portal that is still shut</source>
        <translation>La face d&apos;un portail encore fermé</translation>
    </message>
    <message>
        <source>Behind a portal that is still shut</source>
        <translation>L&apos;arrière d&apos;un portail encore fermé</translation>
    </message>
    <message>
        <source>The face of a portal to a regular level</source>
        <translation>La face d&apos;un portail vers un niveau normal</translation>
    </message>
    <message>
        <source>Behind a portal to a regular level</source>
        <translation>L&apos;arrière d&apos;un portail vers un niveau normal</translation>
    </message>
    <message>
        <source>The face of a portal to a story level</source>
        <translation>La face d&apos;un portail vers un niveau d&apos;histoire</translation>
    </message>
    <message>
        <source>Behind a portal to a story level</source>
        <translation>L&apos;arrière d&apos;un portail vers un niveau d&apos;histoire</translation>
    </message>
    <message>
        <source>The face of a portal to a hidden level</source>
        <translation>La face d&apos;un portail vers un niveau caché</translation>
    </message>
    <message>
        <source>Behind a portal to a hidden level</source>
        <translation>L&apos;arrière d&apos;un portail vers un niveau caché</translation>
    </message>
    <message>
        <source>The hint that a level has something left to find</source>
        <translation>L&apos;indice qu&apos;il reste quelque chose à trouver dans un niveau</translation>
    </message>
    <message>
        <source>That hint on the chosen level</source>
        <translation>Cet indice sur le niveau choisi</translation>
    </message>
    <message>
        <source>The hue that the lights start from</source>
        <translation>La teinte de départ des lumières</translation>
    </message>
    <message>
        <source>How widely the lights differ in hue</source>
        <translation>L&apos;écart de teinte entre les lumières</translation>
    </message>
    <message>
        <source>How vivid the lights are</source>
        <translation>La vivacité des lumières</translation>
    </message>
    <message>
        <source>How strongly the lights show</source>
        <translation>L&apos;intensité des lumières</translation>
    </message>
    <message>
        <source>The wash over the picture while reading a piece of story</source>
        <translation>Le voile sur l&apos;image pendant la lecture d&apos;un fragment d&apos;histoire</translation>
    </message>
    <message>
        <source>How strongly that wash shows</source>
        <translation>L&apos;intensité de ce voile</translation>
    </message>
    <message>
        <source>The wash over the upper part of the picture</source>
        <translation>Le voile sur le haut de l&apos;image</translation>
    </message>
    <message>
        <source>The wash over the lower part of the picture</source>
        <translation>Le voile sur le bas de l&apos;image</translation>
    </message>
    <message>
        <source>The shade towards the corners</source>
        <translation>L&apos;ombre vers les coins</translation>
    </message>
    <message>
        <source>How strongly that shade shows</source>
        <translation>L&apos;intensité de cette ombre</translation>
    </message>
    <message>
        <source>How far in that shade comes</source>
        <translation>L&apos;étendue de cette ombre</translation>
    </message>
    <message>
        <source>The halo around bright things</source>
        <translation>Le halo autour des éléments lumineux</translation>
    </message>
    <message>
        <source>How strongly that halo shows</source>
        <translation>L&apos;intensité de ce halo</translation>
    </message>
    <message>
        <source>Moves the whole picture round the colour wheel</source>
        <translation>Décale toute l&apos;image sur le cercle chromatique</translation>
    </message>
    <message>
        <source>Whether hues may drift during play: 1 or 0</source>
        <translation>Si les teintes peuvent dériver en cours de jeu&#xa0;: 1 ou 0</translation>
    </message>
    <message>
        <source>Whether the picture is kept plain: 1 or 0</source>
        <translation>Si l&apos;image reste sobre&#xa0;: 1 ou 0</translation>
    </message>
    <message>
        <source>Steepens each of the three channels</source>
        <translation>Accentue chacun des trois canaux</translation>
    </message>
    <message>
        <source>The level in each channel that contrast leaves alone</source>
        <translation>Le niveau de chaque canal que le contraste ne modifie pas</translation>
    </message>
    <message>
        <source>a colour, such as &quot;RGB: 30, 0, 30&quot; or &quot;HSV: 225, 190, 255&quot;</source>
        <translation>une couleur, comme «&#xa0;RGB: 30, 0, 30&#xa0;» ou «&#xa0;HSV: 225, 190, 255&#xa0;»</translation>
    </message>
    <message>
        <source>a number, such as 50 or 0.25</source>
        <translation>un nombre, comme 50 ou 0.25</translation>
    </message>
    <message>
        <source>three numbers</source>
        <translation>trois nombres</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not %2.</source>
        <translation>«&#xa0;%1&#xa0;» ne représente pas %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a channel outside 0 to 255.</source>
        <translation>«&#xa0;%1&#xa0;» a un canal hors de la plage 0 à 255.</translation>
    </message>
    <message numerus="yes">
        <source>There is no slot %1: this bank has %n slot(s).</source>
        <translation>
            <numerusform>Il n&apos;y a pas d&apos;emplacement %1&#xa0;: cette banque a %n emplacement.</numerusform>
            <numerusform>Il n&apos;y a pas d&apos;emplacement %1&#xa0;: cette banque a %n emplacements.</numerusform>
        </translation>
    </message>
    <message>
        <source>Slot %1 is empty.</source>
        <translation>L&apos;emplacement %1 est vide.</translation>
    </message>
    <message>
        <source>There is only one menu level.</source>
        <translation>Il n&apos;y a qu&apos;un seul niveau de menu.</translation>
    </message>
    <message>
        <source>There is no empty slot after slot %1.</source>
        <translation>Il n&apos;y a pas d&apos;emplacement vide après l&apos;emplacement %1.</translation>
    </message>
    <message numerus="yes">
        <source>The bank is full: it has %n slot(s).</source>
        <translation>
            <numerusform>La banque est pleine&#xa0;: elle a %n emplacement.</numerusform>
            <numerusform>La banque est pleine&#xa0;: elle a %n emplacements.</numerusform>
        </translation>
    </message>
    <message>
        <source>There are %1 Starts. Only the last, at %2, %3, counts.</source>
        <translation>Il y a %1 Départs. Seul le dernier, en %2, %3, compte.</translation>
    </message>
    <message>
        <source>There is no Start, so the snake begins in the bottom-left cell.</source>
        <translation>Il n&apos;y a pas de Départ&#xa0;: le serpent commence donc dans la case en bas à gauche.</translation>
    </message>
    <message>
        <source>The level is lost before the first move. %1</source>
        <translation>Le niveau est perdu avant le premier coup. %1</translation>
    </message>
    <message>
        <source>Turn the Start %1</source>
        <translation>Orienter le Départ %1</translation>
    </message>
    <message numerus="yes">
        <source>A gate wants %n apple(s), but the level has %1.</source>
        <translation>
            <numerusform>Une porte exige %n pomme, mais le niveau en a %1.</numerusform>
            <numerusform>Une porte exige %n pommes, mais le niveau en a %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>There are on/off gates but no Switch to work them.</source>
        <translation>Il y a des portes à bascule, mais aucun Interrupteur pour les actionner.</translation>
    </message>
    <message>
        <source>An Apple Gate wants %1 apples. The game reads more than 3 as Blank.</source>
        <translation>Une Porte à pommes exige %1 pommes. Au-delà de 3, le jeu la lit comme Vide.</translation>
    </message>
    <message>
        <source>Set it to 3</source>
        <translation>Mettre à 3</translation>
    </message>
    <message numerus="yes">
        <source>The colour %1 (%n pixel(s)) is no tile: the game sees Blank.</source>
        <translation>
            <numerusform>La couleur %1 (%n pixel) n&apos;est pas une tuile&#xa0;: le jeu voit Vide.</numerusform>
            <numerusform>La couleur %1 (%n pixels) n&apos;est pas une tuile&#xa0;: le jeu voit Vide.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Still more colours (%n pixel(s)) are no tiles.</source>
        <translation>
            <numerusform>D&apos;autres couleurs encore (%n pixel) ne sont pas des tuiles.</numerusform>
            <numerusform>D&apos;autres couleurs encore (%n pixels) ne sont pas des tuiles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The game ignores transparency, so it plays %n see-through pixel(s) as ordinary tiles.</source>
        <translation>
            <numerusform>Le jeu ignore la transparence&#xa0;: il traite donc %n pixel transparent comme une tuile ordinaire.</numerusform>
            <numerusform>Le jeu ignore la transparence&#xa0;: il traite donc %n pixels transparents comme des tuiles ordinaires.</numerusform>
        </translation>
    </message>
    <message>
        <source>Make them opaque</source>
        <translation>Les rendre opaques</translation>
    </message>
    <message>
        <source>%1 is %2, but must be at least 1.</source>
        <translation>%1 vaut %2, mais doit valoir au moins 1.</translation>
    </message>
    <message>
        <source>Set it to %1</source>
        <translation>Mettre à %1</translation>
    </message>
    <message>
        <source>The game cannot play the music. %1</source>
        <translation>Le jeu ne peut pas lire la musique. %1</translation>
    </message>
    <message>
        <source>There is no End, so the level cannot be won.</source>
        <translation>Il n&apos;y a pas de Fin&#xa0;: le niveau ne peut donc pas être gagné.</translation>
    </message>
    <message>
        <source>The snake ran into the edge of the level.</source>
        <translation>Le serpent a heurté le bord du niveau.</translation>
    </message>
    <message>
        <source>The snake ran into a closed gate. A Switch opens it.</source>
        <translation>Le serpent a heurté une porte fermée. Un Interrupteur l&apos;ouvre.</translation>
    </message>
    <message numerus="yes">
        <source>The snake ran into a gate that wants %n apple(s), holding %1.</source>
        <translation>
            <numerusform>Le serpent a heurté une porte qui exige %n pomme, alors qu&apos;il en avait %1.</numerusform>
            <numerusform>Le serpent a heurté une porte qui exige %n pommes, alors qu&apos;il en avait %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The snake ran into a One-Way Gate against its arrow.</source>
        <translation>Le serpent a heurté une Porte à sens unique à contresens.</translation>
    </message>
    <message numerus="yes">
        <source>Apple Gate, %n apple(s)</source>
        <translation>
            <numerusform>Porte à pommes, %n pomme</numerusform>
            <numerusform>Porte à pommes, %n pommes</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: the game sees Blank</source>
        <translation>%1&#xa0;: le jeu voit Vide</translation>
    </message>
    <message>
        <source>The snake cannot start outside the level.</source>
        <translation>Le serpent ne peut pas démarrer hors du niveau.</translation>
    </message>
    <message numerus="yes">
        <source>The snake reached the End in %n move(s).</source>
        <translation>
            <numerusform>Le serpent a atteint la Fin en %n coup.</numerusform>
            <numerusform>Le serpent a atteint la Fin en %n coups.</numerusform>
        </translation>
    </message>
    <message>
        <source>The snake shrank to nothing.</source>
        <translation>Le serpent a rétréci jusqu&apos;à disparaître.</translation>
    </message>
    <message>
        <source>The snake slowed to a stop.</source>
        <translation>Le serpent a ralenti jusqu&apos;à l&apos;arrêt.</translation>
    </message>
    <message>
        <source>Blank</source>
        <translation>Vide</translation>
    </message>
    <message>
        <source>Open floor.</source>
        <translation>Sol dégagé.</translation>
    </message>
    <message>
        <source>Reaching it wins the level.</source>
        <translation>L&apos;atteindre fait gagner le niveau.</translation>
    </message>
    <message>
        <source>Speed Up</source>
        <translation>Vitesse +</translation>
    </message>
    <message>
        <source>Two tiles a second faster. Used up.</source>
        <translation>Accélère de deux tuiles par seconde. Usage unique.</translation>
    </message>
    <message>
        <source>Speed Down</source>
        <translation>Vitesse −</translation>
    </message>
    <message>
        <source>Two tiles a second slower; a snake that stops dies. Used up.</source>
        <translation>Ralentit de deux tuiles par seconde&#xa0;; un serpent qui s&apos;arrête meurt. Usage unique.</translation>
    </message>
    <message>
        <source>Length Up</source>
        <translation>Longueur +</translation>
    </message>
    <message>
        <source>Ten cells longer. Used up.</source>
        <translation>Allonge de dix cases. Usage unique.</translation>
    </message>
    <message>
        <source>Length Down</source>
        <translation>Longueur −</translation>
    </message>
    <message>
        <source>Ten cells shorter; a snake of one cell dies. Used up.</source>
        <translation>Raccourcit de dix cases&#xa0;; un serpent d&apos;une seule case meurt. Usage unique.</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>Interrupteur</translation>
    </message>
    <message>
        <source>Flips the level between on and off. It starts on.</source>
        <translation>Fait basculer le niveau entre allumé et éteint. Il commence allumé.</translation>
    </message>
    <message>
        <source>On/Off Gate 1</source>
        <translation>Bascule 1</translation>
    </message>
    <message>
        <source>Solid while the level is on, as it starts.</source>
        <translation>Solide quand le niveau est allumé, comme au départ.</translation>
    </message>
    <message>
        <source>On/Off Gate 2</source>
        <translation>Bascule 2</translation>
    </message>
    <message>
        <source>Solid while the level is off.</source>
        <translation>Solide quand le niveau est éteint.</translation>
    </message>
    <message>
        <source>Apple</source>
        <translation>Pomme</translation>
    </message>
    <message>
        <source>Counts towards Apple Gates. Used up.</source>
        <translation>Compte pour les Portes à pommes. Usage unique.</translation>
    </message>
    <message>
        <source>Apple Gate</source>
        <translation>Porte à pommes</translation>
    </message>
    <message>
        <source>Solid until the snake holds this many apples. The game reads more than 3 as Blank.</source>
        <translation>Solide tant que le serpent n&apos;a pas ce nombre de pommes. Au-delà de 3, le jeu la lit comme Vide.</translation>
    </message>
    <message>
        <source>Apples</source>
        <translation>Pommes</translation>
    </message>
    <message>
        <source>One-Way Gate</source>
        <translation>Sens unique</translation>
    </message>
    <message>
        <source>Solid only for a snake that heads against the arrow.</source>
        <translation>Solide seulement pour un serpent qui va contre la flèche.</translation>
    </message>
    <message>
        <source>How fast the snake starts.</source>
        <translation>La vitesse du serpent au départ.</translation>
    </message>
    <message>
        <source>tiles/s</source>
        <translation>tuiles/s</translation>
    </message>
    <message>
        <source>How many cells the snake grows behind its head.</source>
        <translation>Le nombre de cases dont le serpent grandit derrière sa tête.</translation>
    </message>
    <message>
        <source>The colours in which wall edges glow.</source>
        <translation>Les couleurs dont brillent les bords des murs.</translation>
    </message>
    <message>
        <source>Wrap</source>
        <translation>Bouclage</translation>
    </message>
    <message>
        <source>Joins opposite edges. Otherwise the outside is Wall.</source>
        <translation>Relie les bords opposés. Sinon, l&apos;extérieur est un Mur.</translation>
    </message>
    <message>
        <source>A puzzle snake game whose levels are pictures.</source>
        <translation>Un jeu de serpent à énigmes dont les niveaux sont des images.</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Musique</translation>
    </message>
    <message>
        <source>WAV audio (*.wav)</source>
        <translation>Audio WAV (*.wav)</translation>
    </message>
    <message>
        <source>Turn up</source>
        <translation>Tourner vers le haut</translation>
    </message>
    <message>
        <source>Turn left</source>
        <translation>Tourner à gauche</translation>
    </message>
    <message>
        <source>Turn down</source>
        <translation>Tourner vers le bas</translation>
    </message>
    <message>
        <source>Turn right</source>
        <translation>Tourner à droite</translation>
    </message>
    <message>
        <source>No End can be reached without entering a cell that is to be avoided.</source>
        <translation>Aucune Fin n&apos;est accessible sans passer par une case à éviter.</translation>
    </message>
    <message>
        <source>No End can be reached: an On/Off Gate is shut whenever the snake gets to it.</source>
        <translation>Aucune Fin n&apos;est accessible&#xa0;: une Porte à bascule est fermée chaque fois que le serpent y arrive.</translation>
    </message>
    <message numerus="yes">
        <source>No End can be reached: a gate wants %n apple(s), and the snake can get %1.</source>
        <translation>
            <numerusform>Aucune Fin n&apos;est accessible&#xa0;: une porte exige %n pomme, et le serpent peut en obtenir %1.</numerusform>
            <numerusform>Aucune Fin n&apos;est accessible&#xa0;: une porte exige %n pommes, et le serpent peut en obtenir %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>No End can be reached: a One-Way Gate points against the snake.</source>
        <translation>Aucune Fin n&apos;est accessible&#xa0;: une Porte à sens unique est orientée contre le serpent.</translation>
    </message>
    <message>
        <source>No End can be reached: the snake has no room to turn round.</source>
        <translation>Aucune Fin n&apos;est accessible&#xa0;: le serpent n&apos;a pas la place de faire demi-tour.</translation>
    </message>
    <message>
        <source>The level has no End.</source>
        <translation>Le niveau n&apos;a pas de Fin.</translation>
    </message>
    <message>
        <source>The snake dies before its first move.</source>
        <translation>Le serpent meurt avant son premier coup.</translation>
    </message>
    <message>
        <source>No End can be reached.</source>
        <translation>Aucune Fin n&apos;est accessible.</translation>
    </message>
    <message>
        <source>No End can be reached: walls close it off.</source>
        <translation>Aucune Fin n&apos;est accessible&#xa0;: des murs l&apos;isolent.</translation>
    </message>
    <message>
        <source>No route wins: the snake cannot get what opens the gates and then get through them to an End.</source>
        <translation>Aucun parcours ne gagne&#xa0;: le serpent ne peut pas obtenir ce qui ouvre les portes, puis les franchir jusqu&apos;à une Fin.</translation>
    </message>
    <message>
        <source>No route wins. On the most promising, the snake slows to a stop.</source>
        <translation>Aucun parcours ne gagne. Sur le plus prometteur, le serpent ralentit jusqu&apos;à l&apos;arrêt.</translation>
    </message>
    <message>
        <source>No route wins. On the most promising, the snake shrinks to nothing.</source>
        <translation>Aucun parcours ne gagne. Sur le plus prometteur, le serpent rétrécit jusqu&apos;à disparaître.</translation>
    </message>
    <message>
        <source>No route wins. On the most promising, the snake&apos;s own body is in the way.</source>
        <translation>Aucun parcours ne gagne. Sur le plus prometteur, le serpent est bloqué par son propre corps.</translation>
    </message>
    <message>
        <source>The solver ran out of time.</source>
        <translation>Le solveur a manqué de temps.</translation>
    </message>
    <message>
        <source>The solver was stopped.</source>
        <translation>Le solveur a été arrêté.</translation>
    </message>
    <message>
        <source>The solver ran out of memory.</source>
        <translation>Le solveur a manqué de mémoire.</translation>
    </message>
    <message>
        <source>Its format chunk is cut short.</source>
        <translation>Son bloc de format est tronqué.</translation>
    </message>
    <message>
        <source>It is compressed or floating-point, not PCM.</source>
        <translation>Le fichier est compressé ou en virgule flottante, et non en PCM.</translation>
    </message>
    <message>
        <source>It is %1-bit, not 8- or 16-bit.</source>
        <translation>Le fichier est en %1 bits, et non en 8 ou 16 bits.</translation>
    </message>
    <message>
        <source>It has %1 channels, not one or two.</source>
        <translation>Le fichier a %1 canaux, et non un ou deux.</translation>
    </message>
    <message>
        <source>It has no sample rate.</source>
        <translation>Le fichier n&apos;a pas de fréquence d&apos;échantillonnage.</translation>
    </message>
    <message>
        <source>It is not a WAV file.</source>
        <translation>Ce n&apos;est pas un fichier WAV.</translation>
    </message>
    <message>
        <source>It has no format chunk before its samples.</source>
        <translation>Le fichier n&apos;a pas de bloc de format avant ses échantillons.</translation>
    </message>
    <message>
        <source>It has no samples.</source>
        <translation>Le fichier n&apos;a pas d&apos;échantillons.</translation>
    </message>
    <message>
        <source>the map&apos;s own tiles</source>
        <translation>les tuiles propres à la carte</translation>
    </message>
    <message>
        <source>The files have changed or gone since this work was done.</source>
        <translation>Les fichiers ont changé ou disparu depuis ce travail.</translation>
    </message>
    <message>
        <source>What you had edited is here; the rest is as the files are now. Look it over before you save.</source>
        <translation>Ce que vous aviez modifié est là ; le reste correspond aux fichiers actuels. Vérifiez-le avant d’enregistrer.</translation>
    </message>
    <message>
        <source>Watching %1</source>
        <translation>Lecture : %1</translation>
    </message>
    <message>
        <source>Plain values are set by the chapter, faint italic ones are the game&apos;s defaults (? if unknown), and bold ones are overridden.</source>
        <translation>Les valeurs normales viennent du chapitre, celles en italique pâle du jeu (? si inconnues), et celles en gras d’une surcharge.</translation>
    </message>
    <message>
        <source>From %1 to:</source>
        <translation>De %1 vers :</translation>
    </message>
    <message>
        <source>Press a button, then the key. Esc leaves it with none. In play, these keys come before shortcuts such as R and P.</source>
        <translation>Appuyez sur un bouton, puis sur la touche. Échap le laisse vide. En jeu, ces touches passent avant les raccourcis comme R et P.</translation>
    </message>
    <message>
        <source>%1 is there already, and this would hide it. Choose another folder.</source>
        <translation>%1 s’y trouve déjà et serait masqué. Choisissez un autre dossier.</translation>
    </message>
    <message>
        <source>Another program has changed it, so it is not safe to move or remove. Save in a new place.</source>
        <translation>Un autre programme l’a modifié ; le déplacer ou le supprimer n’est pas sûr. Enregistrez à un nouvel endroit.</translation>
    </message>
    <message>
        <source>It would be left behind in a folder that must go. Move it away first.</source>
        <translation>Il resterait dans un dossier qui doit disparaître. Déplacez-le d’abord.</translation>
    </message>
    <message>
        <source>It cannot be read, so it cannot go with its level. Rename or move it.</source>
        <translation>Il est illisible et ne peut pas suivre son niveau. Renommez-le ou déplacez-le.</translation>
    </message>
    <message>
        <source>Duplicate Level</source>
        <translation>Dupliquer le niveau</translation>
    </message>
    <message>
        <source>The pattern is cleared. Undo brings it back.</source>
        <translation>Le motif est effacé. Annuler le rétablit.</translation>
    </message>
    <message>
        <source>Remove the Named Stamp…</source>
        <translation>Retirer le tampon nommé…</translation>
    </message>
    <message>
        <source>Entity Earlier in the File</source>
        <translation>Entité plus haut dans le fichier</translation>
    </message>
    <message>
        <source>Entity Later in the File</source>
        <translation>Entité plus bas dans le fichier</translation>
    </message>
    <message>
        <source>Attach Music…</source>
        <translation>Joindre la musique…</translation>
    </message>
    <message>
        <source>Remove Music</source>
        <translation>Retirer la musique</translation>
    </message>
    <message>
        <source>Converting…</source>
        <translation>Conversion…</translation>
    </message>
    <message>
        <source>Fixing the problems…</source>
        <translation>Correction des problèmes…</translation>
    </message>
    <message>
        <source>Fix All Problems</source>
        <translation>Corriger tous les problèmes</translation>
    </message>
    <message numerus="yes">
        <source>Fixed %n problem(s).</source>
        <translation>
            <numerusform>%n problème corrigé.</numerusform>
            <numerusform>%n problèmes corrigés.</numerusform>
        </translation>
    </message>
    <message>
        <source>Checking the levels…</source>
        <translation>Vérification des niveaux…</translation>
    </message>
    <message>
        <source>Find on this page</source>
        <translation>Chercher dans cette page</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Recharger</translation>
    </message>
    <message>
        <source>%1 cannot hold the bank as it is now. Choose a new place for it.</source>
        <translation>%1 ne peut pas contenir la banque telle qu&apos;elle est. Choisissez où l&apos;enregistrer.</translation>
    </message>
    <message>
        <source>Writing the files…</source>
        <translation>Écriture des fichiers…</translation>
    </message>
    <message>
        <source>Hollow post</source>
        <translation>Poteau creux</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>Losange</translation>
    </message>
    <message>
        <source>Slalom</source>
        <translation>Slalom</translation>
    </message>
    <message>
        <source>Apple alcove</source>
        <translation>Alcôve à pomme</translation>
    </message>
    <message>
        <source>Apple door</source>
        <translation>Sas à pommes</translation>
    </message>
    <message>
        <source>Switch lock</source>
        <translation>Écluse à interrupteur</translation>
    </message>
    <message>
        <source>One-way valve</source>
        <translation>Clapet</translation>
    </message>
    <message>
        <source>Speed run</source>
        <translation>Piste de vitesse</translation>
    </message>
    <message>
        <source>Archer&apos;s nook</source>
        <translation>Recoin de l&apos;archer</translation>
    </message>
    <message>
        <source>Guarded passage</source>
        <translation>Passage gardé</translation>
    </message>
    <message>
        <source>Pillar</source>
        <translation>Pilier</translation>
    </message>
    <message>
        <source>Cross</source>
        <translation>Croix</translation>
    </message>
    <message>
        <source>Corner</source>
        <translation>Coin</translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation>Escalier</translation>
    </message>
    <message>
        <source>Bricks</source>
        <translation>Briques</translation>
    </message>
    <message>
        <source>Move It to the Next Side</source>
        <translation>Le déplacer au côté suivant</translation>
    </message>
    <message>
        <source>Make It Wider</source>
        <translation>L&apos;élargir</translation>
    </message>
    <message>
        <source>Make It Narrower</source>
        <translation>Le rétrécir</translation>
    </message>
    <message>
        <source>Make It Taller</source>
        <translation>Augmenter sa hauteur</translation>
    </message>
    <message>
        <source>Make It Shorter</source>
        <translation>Réduire sa hauteur</translation>
    </message>
    <message>
        <source>Canvas Only</source>
        <translation>Canevas seul</translation>
    </message>
    <message>
        <source>Copying…</source>
        <translation>Copie…</translation>
    </message>
    <message>
        <source>Pasting…</source>
        <translation>Collage…</translation>
    </message>
    <message>
        <source>Nothing was pasted.</source>
        <translation>Rien n&apos;a été collé.</translation>
    </message>
    <message>
        <source>These files can no longer be read. Another program may have moved them.</source>
        <translation>Ces fichiers ne peuvent plus être lus. Un autre programme les a peut-être déplacés.</translation>
    </message>
    <message>
        <source>Go On Without Them</source>
        <translation>Continuer sans eux</translation>
    </message>
    <message>
        <source>Leave Out Lost Files</source>
        <translation>Omettre les fichiers perdus</translation>
    </message>
    <message>
        <source>Copy of %1</source>
        <translation>Copie de %1</translation>
    </message>
    <message>
        <source>Putting the files back…</source>
        <translation>Rétablissement des fichiers…</translation>
    </message>
    <message>
        <source>Another program changed it while it was being read. Try again.</source>
        <translation>Un autre programme l’a modifié pendant la lecture. Réessayez.</translation>
    </message>
    <message>
        <source>This is a %1 level. Convert it first, which reports what is lost, or add --allow-loss.</source>
        <translation>C’est un niveau de %1. Convertissez-le d’abord, ce qui signale les pertes, ou ajoutez --allow-loss.</translation>
    </message>
    <message>
        <source>With the level that was there went: %1.</source>
        <translation>Sont partis avec l’ancien niveau : %1.</translation>
    </message>
    <message>
        <source>%1: not fixed, since that would discard %2. Add --discard to accept that. [%3]</source>
        <translation>%1 : non corrigé, car cela supprimerait %2. Ajoutez --discard pour l’accepter. [%3]</translation>
    </message>
    <message>
        <source>%1, discarding %2</source>
        <translation>%1, en supprimant %2</translation>
    </message>
    <message>
        <source>--discard needs --fix.</source>
        <translation>--discard nécessite --fix.</translation>
    </message>
    <message>
        <source>With --fix: also those fixes that throw typed text away.</source>
        <translation>Avec --fix : aussi les corrections qui suppriment du texte saisi.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>Import Without It</source>
        <translation>Importer sans cela</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Sélectionner</translation>
    </message>
    <message>
        <source>Nothing is selected. For the whole level, choose %1 from the Level menu.</source>
        <translation>Rien n’est sélectionné. Pour tout le niveau, choisissez %1 dans le menu Niveau.</translation>
    </message>
    <message>
        <source>The shortcut is drawn in pink, until you press Esc or edit.</source>
        <translation>Le raccourci est tracé en rose, jusqu’à Échap ou la prochaine modification.</translation>
    </message>
    <message>
        <source>Nothing was fixed. A fix that throws text away is chosen in Problems, one at a time.</source>
        <translation>Rien n’a été corrigé. Les corrections qui suppriment du texte se choisissent une à une dans Problèmes.</translation>
    </message>
    <message>
        <source>Another program has just changed this, and saving would overwrite it.</source>
        <translation>Un autre programme vient de le modifier, et l’enregistrement l’écraserait.</translation>
    </message>
    <message>
        <source>Recovering…</source>
        <translation>Récupération…</translation>
    </message>
    <message>
        <source>The folder is gone: it has been renamed, moved or removed. Choose a new place.</source>
        <translation>Le dossier a disparu : il a été renommé, déplacé ou supprimé. Choisissez un autre emplacement.</translation>
    </message>
    <message>
        <source>Export Anyway</source>
        <translation>Exporter quand même</translation>
    </message>
    <message>
        <source>Fix…</source>
        <translation>Corriger…</translation>
    </message>
    <message>
        <source>This fix throws away %1.</source>
        <translation>Cette correction supprime %1.</translation>
    </message>
    <message>
        <source>Undo brings it back.</source>
        <translation>Annuler le rétablit.</translation>
    </message>
    <message>
        <source>Tools work only inside the selection. Esc clears it.</source>
        <translation>Les outils n’agissent que dans la sélection. Échap l’efface.</translation>
    </message>
    <message>
        <source>Select Same</source>
        <translation>Sélection par type</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>Arrêt…</translation>
    </message>
    <message>
        <source>Another program has locked this folder. Try again when it has finished.</source>
        <translation>Un autre programme a verrouillé ce dossier. Réessayez quand il aura terminé.</translation>
    </message>
    <message>
        <source>Waiting for another program, which has locked %1.</source>
        <translation>En attente d’un autre programme, qui a verrouillé %1.</translation>
    </message>
    <message>
        <source>The folder cannot be locked, so it is not safe to write there: %1.</source>
        <translation>Le dossier ne peut pas être verrouillé, il n’est donc pas sûr d’y écrire : %1.</translation>
    </message>
    <message>
        <source>It cannot be read: %1.</source>
        <translation>Lecture impossible : %1.</translation>
    </message>
    <message>
        <source>It is a link to something that is not there.</source>
        <translation>C’est un lien vers quelque chose qui n’existe pas.</translation>
    </message>
    <message>
        <source>The name is not UTF-8, so Tilewright cannot open it. Rename it.</source>
        <translation>Le nom n’est pas en UTF-8, Tilewright ne peut donc pas l’ouvrir. Renommez-le.</translation>
    </message>
    <message>
        <source>The record of a save is damaged, so that save cannot be undone. Check that the files in this folder are right, then delete the record. Files whose names end in .old hold what was there before.</source>
        <translation>Le journal d’un enregistrement est endommagé, celui-ci ne peut donc pas être annulé. Vérifiez les fichiers de ce dossier, puis supprimez le journal. Les fichiers en .old contiennent l’état précédent.</translation>
    </message>
    <message>
        <source>No format has this extension. End the name in one of %1, or give --to and one of: %2.</source>
        <translation>Aucun format n’a cette extension. Terminez le nom par %1, ou indiquez --to et l’un de : %2.</translation>
    </message>
    <message>
        <source>The picture is a compressed BMP, of which the game loses a row on Java 8.</source>
        <translation>L’image est un BMP compressé, dont le jeu perd une ligne sous Java 8.</translation>
    </message>
    <message>
        <source>The picture is an OS/2 2.0 BMP, which crashes the game.</source>
        <translation>L’image est un BMP OS/2 2.0, qui fait planter le jeu.</translation>
    </message>
    <message>
        <source>The PNG has a palette and no end mark, which crashes the game on newer Java.</source>
        <translation>Le PNG a une palette et pas de marque de fin, ce qui fait planter le jeu sous un Java récent.</translation>
    </message>
    <message>
        <source>The PNG has a damaged %1 chunk, which crashes the game.</source>
        <translation>Le PNG a un bloc %1 endommagé, qui fait planter le jeu.</translation>
    </message>
    <message>
        <source>Remove the line</source>
        <translation>Supprimer la ligne</translation>
    </message>
    <message>
        <source>Pad with walls</source>
        <translation>Compléter par des murs</translation>
    </message>
    <message>
        <source>the unknown and surplus cells of %1</source>
        <translation>les cases inconnues ou en trop de %1</translation>
    </message>
    <message>
        <source>The header %1 is missing above this line.</source>
        <translation>L’en-tête %1 manque au-dessus de cette ligne.</translation>
    </message>
    <message>
        <source>The game skips &quot;%1&quot;: %2 must stand alone on its line, with its value below it.</source>
        <translation>Le jeu ignore « %1 » : %2 doit être seul sur sa ligne, avec sa valeur en dessous.</translation>
    </message>
    <message>
        <source>There is no menu level, which the game loads at start and crashes without.</source>
        <translation>Il n’y a pas de niveau de menu ; le jeu le charge au démarrage et plante sans lui.</translation>
    </message>
    <message>
        <source>Add a plain menu level</source>
        <translation>Ajouter un niveau de menu simple</translation>
    </message>
    <message>
        <source>Blocks lie so close under the entry that the first piece can come to rest in it, which ends the game.</source>
        <translation>Des blocs sont si près de l’entrée que la première pièce peut s’y arrêter, ce qui termine la partie.</translation>
    </message>
    <message>
        <source>Clear room under the entry</source>
        <translation>Dégager sous l’entrée</translation>
    </message>
    <message>
        <source>Remove what has no room</source>
        <translation>Supprimer ce qui n’a pas de place</translation>
    </message>
    <message numerus="yes">
        <source>%n of the enemies at %1, %2</source>
        <translation>
            <numerusform>%n des ennemis en %1, %2</numerusform>
            <numerusform>%n des ennemis en %1, %2</numerusform>
        </translation>
    </message>
    <message>
        <source>titles, comments and other lines of its file: %1</source>
        <translation>titres, commentaires et autres lignes de son fichier : %1</translation>
    </message>
    <message>
        <source>The music&apos;s header promises more sound than the file holds, which crashes the game at start.</source>
        <translation>L’en-tête de la musique annonce plus de son que le fichier n’en contient, ce qui fait planter le jeu au démarrage.</translation>
    </message>
    <message>
        <source>The music has a WAVE_FORMAT_EXTENSIBLE header, which crashes the game at start on Java 8.</source>
        <translation>La musique a un en-tête WAVE_FORMAT_EXTENSIBLE, qui fait planter le jeu au démarrage sous Java 8.</translation>
    </message>
    <message>
        <source>Rewrite its header</source>
        <translation>Réécrire son en-tête</translation>
    </message>
    <message>
        <source>Starting play-test</source>
        <translation>Lancement de l’essai</translation>
    </message>
    <message>
        <source>It was cancelled.</source>
        <translation>L’opération a été annulée.</translation>
    </message>
    <message>
        <source>%1 must be %2, not &quot;%3&quot;. The editor shows the default in its place.</source>
        <translation>%1 doit être %2, et non « %3 ». L’éditeur affiche la valeur par défaut à la place.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a game. Give --game one of: %2, or the path of a description.</source>
        <translation>«&#xa0;%1&#xa0;» n&apos;est pas un jeu. Donnez à --game l&apos;un de ceux-ci&#xa0;: %2, ou le chemin d&apos;une description.</translation>
    </message>
    <message>
        <source>--cells takes one of: %1.</source>
        <translation>--cells accepte l&apos;une de ces valeurs&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The levels open by it once it is %1. Until then, give it to --game.</source>
        <translation>Les niveaux s&apos;ouvriront avec elle dès qu&apos;elle s&apos;appellera %1. D&apos;ici là, donnez-la à --game.</translation>
    </message>
    <message>
        <source>Drafts a description of a game from its level files.</source>
        <translation>Ébauche la description d&apos;un jeu à partir de ses fichiers de niveaux.</translation>
    </message>
    <message>
        <source>Where to write it, if not beside the levels.</source>
        <translation>Où l&apos;écrire, si ce n&apos;est à côté des niveaux.</translation>
    </message>
    <message>
        <source>Prints the JSON Schema of descriptions instead.</source>
        <translation>Affiche plutôt le schéma JSON des descriptions.</translation>
    </message>
    <message>
        <source>Lists the games that are known here, or at PATH.</source>
        <translation>Liste les jeux connus ici, ou à PATH.</translation>
    </message>
    <message>
        <source>&amp;Describe a Game…</source>
        <translation>&amp;Décrire un jeu…</translation>
    </message>
    <message>
        <source>Next Layer or &amp;Pattern</source>
        <translation>Calque ou &amp;motif suivant</translation>
    </message>
    <message>
        <source>Describe a Game</source>
        <translation>Décrire un jeu</translation>
    </message>
    <message>
        <source>Edit the Description</source>
        <translation>Modifier la description</translation>
    </message>
    <message>
        <source>Name of the game</source>
        <translation>Nom du jeu</translation>
    </message>
    <message>
        <source>Text of the description</source>
        <translation>Texte de la description</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Description</translation>
    </message>
    <message>
        <source>&amp;Tiles</source>
        <translation>&amp;Tuiles</translation>
    </message>
    <message>
        <source>Te&amp;xt</source>
        <translation>Te&amp;xte</translation>
    </message>
    <message>
        <source>Notes on the description</source>
        <translation>Remarques sur la description</translation>
    </message>
    <message>
        <source>The description could not be saved.</source>
        <translation>La description n&apos;a pas pu être enregistrée.</translation>
    </message>
    <message>
        <source>Tilewright does not know this game yet. Name its tiles, or just go on: all of it can be changed later. The levels stay as they are, and this is saved as %1.</source>
        <translation>Tilewright ne connaît pas encore ce jeu. Nommez ses tuiles, ou continuez simplement&#xa0;: tout pourra être modifié plus tard. Les niveaux restent tels quels, et ceci est enregistré sous %1.</translation>
    </message>
    <message>
        <source>Give up the changes to the description?</source>
        <translation>Abandonner les modifications de la description&#xa0;?</translation>
    </message>
    <message>
        <source>Looking at the files…</source>
        <translation>Examen des fichiers…</translation>
    </message>
    <message>
        <source>No description could be drafted.</source>
        <translation>Aucune description n&apos;a pu être ébauchée.</translation>
    </message>
    <message>
        <source>What the cells are</source>
        <translation>Ce que sont les cases</translation>
    </message>
    <message>
        <source>Cells: as they seem to be</source>
        <translation>Cases&#xa0;: telles que reconnues</translation>
    </message>
    <message>
        <source>Cells: pixels</source>
        <translation>Cases&#xa0;: pixels</translation>
    </message>
    <message>
        <source>Cells: a layer in each colour channel</source>
        <translation>Cases&#xa0;: un calque par canal de couleur</translation>
    </message>
    <message>
        <source>Cells: characters</source>
        <translation>Cases&#xa0;: caractères</translation>
    </message>
    <message>
        <source>Cells: numbers</source>
        <translation>Cases&#xa0;: nombres</translation>
    </message>
    <message>
        <source>&amp;Walls must close each level in</source>
        <translation>Des &amp;murs doivent fermer chaque niveau</translation>
    </message>
    <message>
        <source>&amp;Save and Open</source>
        <translation>&amp;Enregistrer et ouvrir</translation>
    </message>
    <message>
        <source>No file here fits &quot;levels&quot;.</source>
        <translation>Aucun fichier ici ne correspond à «&#xa0;levels&#xa0;».</translation>
    </message>
    <message>
        <source>Level shown</source>
        <translation>Niveau affiché</translation>
    </message>
    <message>
        <source>Click a cell to select its value.</source>
        <translation>Cliquez sur une case pour sélectionner sa valeur.</translation>
    </message>
    <message>
        <source>Problems of the level shown</source>
        <translation>Problèmes du niveau affiché</translation>
    </message>
    <message>
        <source>of %1: %2</source>
        <translation>sur %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Choose a Picture</source>
        <translation>Choisir une image</translation>
    </message>
    <message>
        <source>Another &amp;File…</source>
        <translation>Autre &amp;fichier…</translation>
    </message>
    <message>
        <source>Use This Picture</source>
        <translation>Utiliser cette image</translation>
    </message>
    <message>
        <source>Choose the Game&apos;s Sprite Sheet</source>
        <translation>Choisir la planche de sprites du jeu</translation>
    </message>
    <message>
        <source>Pictures (*.png *.bmp *.jpg *.gif)</source>
        <translation>Images (*.png *.bmp *.jpg *.gif)</translation>
    </message>
    <message>
        <source>The picture cannot be read.</source>
        <translation>L&apos;image ne peut pas être lue.</translation>
    </message>
    <message>
        <source>The picture must lie in the description&apos;s folder, or under it.</source>
        <translation>L&apos;image doit se trouver dans le dossier de la description, ou en dessous.</translation>
    </message>
    <message>
        <source>Picture number</source>
        <translation>Numéro de l&apos;image</translation>
    </message>
    <message>
        <source>Sprite sheet</source>
        <translation>Planche de sprites</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Solide</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Sortie</translation>
    </message>
    <message>
        <source>Pick-up</source>
        <translation>Objet à ramasser</translation>
    </message>
    <message>
        <source>Hazard</source>
        <translation>Danger</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>Porte</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Autre</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rôle</translation>
    </message>
    <message>
        <source>Icon</source>
        <translation>Icône</translation>
    </message>
    <message>
        <source>C&amp;olour…</source>
        <translation>C&amp;ouleur…</translation>
    </message>
    <message>
        <source>&amp;Exactly one in a level</source>
        <translation>&amp;Une seule par niveau</translation>
    </message>
    <message>
        <source>Must be within reac&amp;h of the start</source>
        <translation>Doit être &amp;accessible depuis le départ</translation>
    </message>
    <message>
        <source>Values in the files</source>
        <translation>Valeurs dans les fichiers</translation>
    </message>
    <message>
        <source>Name of the tile</source>
        <translation>Nom de la tuile</translation>
    </message>
    <message>
        <source>Give it a name to make it a tile</source>
        <translation>Donnez-lui un nom pour en faire une tuile</translation>
    </message>
    <message>
        <source>Just the colour</source>
        <translation>La couleur seule</translation>
    </message>
    <message>
        <source>From a sheet</source>
        <translation>D&apos;une planche</translation>
    </message>
    <message>
        <source>What it means to the checks, and what it becomes in another game.</source>
        <translation>Ce qu&apos;elle signifie pour les vérifications, et ce qu&apos;elle devient dans un autre jeu.</translation>
    </message>
    <message>
        <source>&amp;Picture…</source>
        <translation>&amp;Image…</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Nom</translation>
    </message>
    <message>
        <source>&amp;Role</source>
        <translation>&amp;Rôle</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Aspect</translation>
    </message>
    <message>
        <source>(not described)</source>
        <translation>(non décrite)</translation>
    </message>
    <message>
        <source>It no longer covers the levels that are open.</source>
        <translation>Elle ne couvre plus les niveaux ouverts.</translation>
    </message>
    <message>
        <source>By the new description, the files hold other levels. It applies once your edits are saved.</source>
        <translation>Selon la nouvelle description, les fichiers contiennent d&apos;autres niveaux. Elle s&apos;appliquera une fois vos modifications enregistrées.</translation>
    </message>
    <message>
        <source>Reading the description…</source>
        <translation>Lecture de la description…</translation>
    </message>
    <message>
        <source>The description has been read again.</source>
        <translation>La description a été relue.</translation>
    </message>
    <message>
        <source>Choose the Game&apos;s Folder, or That of Its Levels</source>
        <translation>Choisir le dossier du jeu, ou celui de ses niveaux</translation>
    </message>
    <message>
        <source>Transparency</source>
        <translation>Transparence</translation>
    </message>
    <message>
        <source>Find a tile</source>
        <translation>Chercher une tuile</translation>
    </message>
    <message>
        <source>Find a tile by name or value</source>
        <translation>Chercher une tuile par nom ou par valeur</translation>
    </message>
    <message>
        <source>It holds no level that fits the description of %1.</source>
        <translation>Il ne contient aucun niveau conforme à la description de %1.</translation>
    </message>
    <message>
        <source>The levels would not read back one by one. Each needs at least two rows, with tiles in each.</source>
        <translation>Les niveaux ne pourraient pas être relus un par un. Chacun doit avoir au moins deux lignes, toutes avec des tuiles.</translation>
    </message>
    <message>
        <source>The description has no name for another level&apos;s file. Put * or {n} in &quot;levels&quot;.</source>
        <translation>La description n&apos;a pas de nom pour le fichier d&apos;un autre niveau. Mettez * ou {n} dans «&#xa0;levels&#xa0;».</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a value of these cells. Values look like this: %2.</source>
        <translation>«&#xa0;%1&#xa0;» n&apos;est pas une valeur de ces cases. Les valeurs s&apos;écrivent ainsi&#xa0;: %2.</translation>
    </message>
    <message>
        <source>It is a link that leads out of the description&apos;s folder.</source>
        <translation>C&apos;est un lien qui sort du dossier de la description.</translation>
    </message>
    <message>
        <source>There are too many different values for a tile each. The rare ones are kept, and shown as floor.</source>
        <translation>Il y a trop de valeurs différentes pour une tuile chacune. Les plus rares sont conservées, et affichées comme du sol.</translation>
    </message>
    <message>
        <source>The lines around the rows were not understood. They are kept as they are, even when a level is resized.</source>
        <translation>Les lignes autour de la grille n&apos;ont pas été comprises. Elles restent telles quelles, même si un niveau est redimensionné.</translation>
    </message>
    <message>
        <source>What the other numbers of the header mean is not known. They are properties of each level.</source>
        <translation>Le sens des autres nombres de l&apos;en-tête est inconnu. Ce sont des propriétés de chaque niveau.</translation>
    </message>
    <message>
        <source>This file tells Tilewright how the game keeps its levels. Change it as you like:
an open window follows at once. Help &gt; Manual &gt; Descriptions has every key.</source>
        <translation>Ce fichier indique à Tilewright comment le jeu stocke ses niveaux. Modifiez-le à votre gré&#xa0;:
une fenêtre ouverte suit aussitôt. Toutes les clés sont dans Aide &gt; Manuel &gt; Descriptions.</translation>
    </message>
    <message>
        <source>One line for each value in the files. Give it a name, and any of these:</source>
        <translation>Une ligne par valeur présente dans les fichiers. Donnez-lui un nom et, au besoin&#xa0;:</translation>
    </message>
    <message>
        <source>its colour in the editor</source>
        <translation>sa couleur dans l&apos;éditeur</translation>
    </message>
    <message>
        <source>a level must have exactly this many</source>
        <translation>un niveau doit en avoir exactement ce nombre</translation>
    </message>
    <message>
        <source>every value that is not listed means this tile too</source>
        <translation>toute valeur non listée désigne aussi cette tuile</translation>
    </message>
    <message>
        <source>The level files, from this folder. * is any text, and {n} the level&apos;s number.</source>
        <translation>Les fichiers de niveaux, depuis ce dossier. * est un texte quelconque, et {n} le numéro du niveau.</translation>
    </message>
    <message>
        <source>Files that are no levels.</source>
        <translation>Les fichiers qui ne sont pas des niveaux.</translation>
    </message>
    <message>
        <source>The number of the first level.</source>
        <translation>Le numéro du premier niveau.</translation>
    </message>
    <message>
        <source>What stands between two cells.</source>
        <translation>Ce qui sépare deux cases.</translation>
    </message>
    <message>
        <source>The lines above the rows. {width} and {height} follow a resize; other names are properties.</source>
        <translation>Les lignes au-dessus de la grille. {width} et {height} suivent la taille&#xa0;; les autres noms sont des propriétés.</translation>
    </message>
    <message>
        <source>The lines that a new level gets below its rows.</source>
        <translation>Les lignes qu&apos;un nouveau niveau reçoit sous sa grille.</translation>
    </message>
    <message>
        <source>A file holds many levels.</source>
        <translation>Un fichier contient plusieurs niveaux.</translation>
    </message>
    <message>
        <source>What a comment line begins with.</source>
        <translation>Ce par quoi commence une ligne de commentaire.</translation>
    </message>
    <message>
        <source>A row may be shorter than the others.</source>
        <translation>Une ligne peut être plus courte que les autres.</translation>
    </message>
    <message>
        <source>Lines that are no row are expected, and kept.</source>
        <translation>Les lignes étrangères à la grille sont admises, et conservées.</translation>
    </message>
    <message>
        <source>255 minus a pixel&apos;s alpha is a number that every tile has.</source>
        <translation>255 moins l&apos;alpha d&apos;un pixel est un nombre que porte chaque tuile.</translation>
    </message>
    <message>
        <source>Take the # away to have these checked while you paint.</source>
        <translation>Retirez le # pour que ceci soit vérifié pendant que vous peignez.</translation>
    </message>
    <message>
        <source>pixels</source>
        <translation>pixels</translation>
    </message>
    <message>
        <source>numbers</source>
        <translation>nombres</translation>
    </message>
    <message>
        <source>characters</source>
        <translation>caractères</translation>
    </message>
    <message numerus="yes">
        <source>%n level(s) of %1, in %2.</source>
        <translation>
            <numerusform>%n niveau de %1, dans %2.</numerusform>
            <numerusform>%n niveaux de %1, dans %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Where one level ends and the next begins is unsure: there may be %1 or %2.</source>
        <translation>La limite entre les niveaux est incertaine&#xa0;: il peut y en avoir %1 ou %2.</translation>
    </message>
    <message>
        <source>Left out, as they do not look like the other levels: %1.</source>
        <translation>Laissés de côté, car ils ne ressemblent pas aux autres niveaux&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Tile %1</source>
        <translation>Tuile %1</translation>
    </message>
    <message>
        <source>A file of %1</source>
        <translation>Un fichier de %1</translation>
    </message>
    <message>
        <source>A level folder of %1</source>
        <translation>Un dossier de niveaux de %1</translation>
    </message>
    <message>
        <source>The description that it carries cannot be read. %1</source>
        <translation>La description qu&apos;il contient ne peut pas être lue. %1</translation>
    </message>
    <message>
        <source>A level would not read back as it is. A row that is empty or mostly unknown values can pass for a remark: put a tile in it.</source>
        <translation>Un niveau ne serait pas relu tel quel. Une ligne vide, ou faite surtout de valeurs inconnues, peut passer pour une remarque&#xa0;: mettez-y une tuile.</translation>
    </message>
    <message>
        <source>It has no rows of cells.</source>
        <translation>Il n&apos;a aucune ligne de cases.</translation>
    </message>
    <message>
        <source>The header is missing or misspelt. It should be %1.</source>
        <translation>L&apos;en-tête est absent ou mal écrit. Il devrait être %1.</translation>
    </message>
    <message>
        <source>Add the header</source>
        <translation>Ajouter l&apos;en-tête</translation>
    </message>
    <message>
        <source>The header says %1 x %2, but the rows make %3 x %4.</source>
        <translation>L&apos;en-tête indique %1 x %2, mais les lignes font %3 x %4.</translation>
    </message>
    <message>
        <source>Correct the header</source>
        <translation>Corriger l&apos;en-tête</translation>
    </message>
    <message>
        <source>The layer %1 has %2 rows, and another has %3.</source>
        <translation>Le calque %1 a %2 lignes, et un autre en a %3.</translation>
    </message>
    <message>
        <source>Add empty rows</source>
        <translation>Ajouter des lignes vides</translation>
    </message>
    <message>
        <source>The line &quot;%1&quot; is missing above these rows.</source>
        <translation>La ligne «&#xa0;%1&#xa0;» manque au-dessus de ces lignes.</translation>
    </message>
    <message>
        <source>This row has %1 cells, where the others have %2.</source>
        <translation>Cette ligne a %1 cases, alors que les autres en ont %2.</translation>
    </message>
    <message>
        <source>Fill up the short rows</source>
        <translation>Compléter les lignes courtes</translation>
    </message>
    <message>
        <source>Cut the long rows</source>
        <translation>Couper les lignes longues</translation>
    </message>
    <message>
        <source>the cells past column %1</source>
        <translation>les cases au-delà de la colonne %1</translation>
    </message>
    <message>
        <source>The cells are separated by &quot;%1&quot;, and the game expects &quot;%2&quot;.</source>
        <translation>Les cases sont séparées par «&#xa0;%1&#xa0;», et le jeu attend «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>Use the game&apos;s separator</source>
        <translation>Utiliser le séparateur du jeu</translation>
    </message>
    <message>
        <source>An empty line stands among the rows.</source>
        <translation>Une ligne vide se trouve dans la grille.</translation>
    </message>
    <message>
        <source>%1 is no row, and the description does not say that the game skips it.</source>
        <translation>%1 n&apos;est pas une ligne de la grille, et la description ne dit pas que le jeu l&apos;ignore.</translation>
    </message>
    <message>
        <source>Remove such lines</source>
        <translation>Retirer ces lignes</translation>
    </message>
    <message>
        <source>A colour is six hex digits, such as &quot;ff8800&quot;.</source>
        <translation>Une couleur s&apos;écrit en six chiffres hexadécimaux, comme &quot;ff8800&quot;.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not inside the description&apos;s folder.</source>
        <translation>«&#xa0;%1&#xa0;» n&apos;est pas dans le dossier de la description.</translation>
    </message>
    <message>
        <source>The picture needs a &quot;file&quot;, or the description a [sheet].</source>
        <translation>Il faut un «&#xa0;file&#xa0;» à l&apos;image, ou un [sheet] à la description.</translation>
    </message>
    <message>
        <source>%1 has no picture %2: it holds %3, counted from 0.</source>
        <translation>%1 n&apos;a pas d&apos;image %2&#xa0;: il en contient %3, comptées à partir de 0.</translation>
    </message>
    <message>
        <source>Tilewright uses the id &quot;%1&quot; itself. Choose another.</source>
        <translation>Tilewright utilise lui-même l&apos;identifiant «&#xa0;%1&#xa0;». Choisissez-en un autre.</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; is missing.</source>
        <translation>La clé «&#xa0;%1&#xa0;» manque.</translation>
    </message>
    <message>
        <source>The separator must be a comma, a semicolon, a bar, a space or a tab (&quot;\t&quot;).</source>
        <translation>Le séparateur doit être une virgule, un point-virgule, une barre, une espace ou une tabulation (&quot;\t&quot;).</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; is only for levels that are text.</source>
        <translation>La clé «&#xa0;%1&#xa0;» ne vaut que pour des niveaux en texte.</translation>
    </message>
    <message>
        <source>Where there are layers, each has its own tiles: write [[layers.tiles]].</source>
        <translation>S&apos;il y a des calques, chacun a ses propres tuiles&#xa0;: écrivez [[layers.tiles]].</translation>
    </message>
    <message>
        <source>There are too many layers: the limit is %1.</source>
        <translation>Il y a trop de calques&#xa0;: la limite est de %1.</translation>
    </message>
    <message>
        <source>The key &quot;alpha&quot; is only for pictures of one layer.</source>
        <translation>La clé «&#xa0;alpha&#xa0;» ne vaut que pour des images à un seul calque.</translation>
    </message>
    <message>
        <source>Another layer has the id &quot;%1&quot; already.</source>
        <translation>Un autre calque a déjà l&apos;identifiant «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>A channel can hold one layer, and only pictures have channels.</source>
        <translation>Un canal ne peut porter qu&apos;un calque, et seules les images ont des canaux.</translation>
    </message>
    <message>
        <source>The header must have {%1}, and nothing else may have that name.</source>
        <translation>L&apos;en-tête doit contenir {%1}, et rien d&apos;autre ne peut porter ce nom.</translation>
    </message>
    <message>
        <source>Nothing is called {%1}. %2</source>
        <translation>Rien ne s&apos;appelle {%1}. %2</translation>
    </message>
    <message>
        <source>The header is a short list of lines, such as [&quot;width {width}&quot;, &quot;map&quot;].</source>
        <translation>L&apos;en-tête est une courte liste de lignes, comme [&quot;width {width}&quot;, &quot;map&quot;].</translation>
    </message>
    <message>
        <source>There is no tile &quot;%1&quot;. %2</source>
        <translation>Il n&apos;y a pas de tuile «&#xa0;%1&#xa0;». %2</translation>
    </message>
    <message>
        <source>This Tilewright reads descriptions with format = %1. A newer one may open it.</source>
        <translation>Ce Tilewright lit les descriptions avec format = %1. Une version plus récente pourra peut-être l&apos;ouvrir.</translation>
    </message>
    <message>
        <source>A file with [[games]] has from 1 to %1 of them, and beside them only &quot;format&quot;.</source>
        <translation>Un fichier avec [[games]] en a de 1 à %1, et à côté seulement «&#xa0;format&#xa0;».</translation>
    </message>
    <message>
        <source>Another game has the id &quot;%1&quot; already.</source>
        <translation>Un autre jeu a déjà l&apos;identifiant «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The TOML is broken: %1.</source>
        <translation>Le TOML est incorrect&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Did you mean &quot;%1&quot;?</source>
        <translation>Vouliez-vous dire «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Choose one of: %1.</source>
        <translation>Choisissez parmi&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; does not belong in this table. %2</source>
        <translation>La clé «&#xa0;%1&#xa0;» n&apos;a pas sa place dans cette table. %2</translation>
    </message>
    <message>
        <source>There is no key &quot;%1&quot;. %2</source>
        <translation>Il n&apos;y a pas de clé «&#xa0;%1&#xa0;». %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be text in quotes.</source>
        <translation>«&#xa0;%1&#xa0;» doit être du texte entre guillemets.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be an id, which has only letters, digits, - and _.</source>
        <translation>«&#xa0;%1&#xa0;» ne peut pas être un identifiant, qui n&apos;a que des lettres, des chiffres, - et _.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be true or false, without quotes.</source>
        <translation>«&#xa0;%1&#xa0;» doit être true ou false, sans guillemets.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be [width, height], each from 1 to %2.</source>
        <translation>«&#xa0;%1&#xa0;» doit être [largeur, hauteur], chacune de 1 à %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be &quot;%2&quot;. %3</source>
        <translation>«&#xa0;%1&#xa0;» ne peut pas être «&#xa0;%2&#xa0;». %3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a table.</source>
        <translation>«&#xa0;%1&#xa0;» doit être une table.</translation>
    </message>
    <message>
        <source>Another tile has the id &quot;%1&quot; already.</source>
        <translation>Une autre tuile a déjà l&apos;identifiant «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Only one tile of a layer can stand for all other values.</source>
        <translation>Une seule tuile par calque peut représenter toutes les autres valeurs.</translation>
    </message>
    <message>
        <source>There is no tile &quot;%1&quot; to pile up. %2</source>
        <translation>Il n&apos;y a pas de tuile «&#xa0;%1&#xa0;» à empiler. %2</translation>
    </message>
    <message>
        <source>A channel holds numbers from 0 to 255.</source>
        <translation>Un canal contient des nombres de 0 à 255.</translation>
    </message>
    <message>
        <source>The tile &quot;%1&quot; has this value already.</source>
        <translation>La tuile «&#xa0;%1&#xa0;» a déjà cette valeur.</translation>
    </message>
    <message>
        <source>There are too many tiles: the limit is %1.</source>
        <translation>Il y a trop de tuiles&#xa0;: la limite est de %1.</translation>
    </message>
    <message>
        <source>Each field needs a ?? in the tile&apos;s value, as in &quot;??ff00&quot;.</source>
        <translation>Chaque champ demande un&#xa0;?? dans la valeur de la tuile, comme dans &quot;??ff00&quot;.</translation>
    </message>
    <message>
        <source>Its layers differ in size.</source>
        <translation>Ses calques n&apos;ont pas la même taille.</translation>
    </message>
    <message>
        <source>For a game that Tilewright does not know, make a description: File &gt; Describe a Game, or the command &quot;describe&quot;.</source>
        <translation>Pour un jeu que Tilewright ne connaît pas, faites une description&#xa0;: Fichier &gt; Décrire un jeu, ou la commande «&#xa0;describe&#xa0;».</translation>
    </message>
    <message>
        <source>The folder holds no levels. No file fits &quot;levels&quot; in its description.</source>
        <translation>Le dossier ne contient aucun niveau. Aucun fichier ne correspond à «&#xa0;levels&#xa0;» dans sa description.</translation>
    </message>
    <message>
        <source>The level is %1, but must be %2.</source>
        <translation>Le niveau fait %1, mais doit faire %2.</translation>
    </message>
    <message>
        <source>The level is %1. The nearest size that is allowed is %2.</source>
        <translation>Le niveau fait %1. La taille permise la plus proche est %2.</translation>
    </message>
    <message>
        <source>the cells outside %1</source>
        <translation>les cases hors de %1</translation>
    </message>
    <message>
        <source>text that is no number</source>
        <translation>du texte qui n&apos;est pas un nombre</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) hold %1, which is no tile of the description.</source>
        <translation>
            <numerusform>%n case contient %1, qui n&apos;est pas une tuile de la description.</numerusform>
            <numerusform>%n cases contiennent %1, qui n&apos;est pas une tuile de la description.</numerusform>
        </translation>
    </message>
    <message>
        <source>Replace with %1</source>
        <translation>Remplacer par %1</translation>
    </message>
    <message>
        <source>%1 has %2 %3, but that must be from %4 to %5.</source>
        <translation>%1 a %2 %3, mais il faut une valeur de %4 à %5.</translation>
    </message>
    <message>
        <source>Add %1 × %2 on free floor</source>
        <translation>Ajouter %1 × %2 sur du sol libre</translation>
    </message>
    <message>
        <source>The level has %1 × %2, but needs %3.</source>
        <translation>Le niveau a %1 × %2, mais il en faut %3.</translation>
    </message>
    <message>
        <source>The level has %1 × %2, but may have only %3.</source>
        <translation>Le niveau a %1 × %2, mais ne peut en avoir que %3.</translation>
    </message>
    <message>
        <source>Remove the last %1</source>
        <translation>Retirer les %1 en trop</translation>
    </message>
    <message>
        <source>The level has %1 × %2 and %3 × %4, but needs as many of each.</source>
        <translation>Le niveau a %1 × %2 et %3 × %4, mais il en faut autant de chaque.</translation>
    </message>
    <message>
        <source>The level has no %1.</source>
        <translation>Le niveau n&apos;a pas de %1.</translation>
    </message>
    <message>
        <source>%1 is outside the level.</source>
        <translation>%1 est hors du niveau.</translation>
    </message>
    <message>
        <source>%1 is in a solid cell.</source>
        <translation>%1 est dans une case solide.</translation>
    </message>
    <message numerus="yes">
        <source>The level is open at %n cell(s) of its edge.</source>
        <translation>
            <numerusform>Le niveau est ouvert sur %n case de son bord.</numerusform>
            <numerusform>Le niveau est ouvert sur %n cases de son bord.</numerusform>
        </translation>
    </message>
    <message>
        <source>Wall up the floor there</source>
        <translation>Murer le sol à cet endroit</translation>
    </message>
    <message>
        <source>No way leads from the start to %1 × %2.</source>
        <translation>Aucun chemin ne mène du départ à %1 × %2.</translation>
    </message>
    <message>
        <source>Dig a way there</source>
        <translation>Creuser un chemin jusque-là</translation>
    </message>
    <message>
        <source>the unknown value &quot;%1&quot;</source>
        <translation>la valeur inconnue «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>%1, %2 %3</source>
        <translation>%1, %2 %3</translation>
    </message>
    <message>
        <source>%1 has no rules, so it cannot be played here.</source>
        <translation>%1 n&apos;a pas de règles, et ne peut donc pas être joué ici.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is &quot;%2&quot;, but must be one of: %3.</source>
        <translation>«&#xa0;%1&#xa0;» vaut «&#xa0;%2&#xa0;», mais doit être l&apos;un de ceux-ci&#xa0;: %3.</translation>
    </message>
    <message>
        <source>--shortest needs a game whose rules are a script, which those of %1 are not.</source>
        <translation>--shortest demande un jeu dont les règles sont un script, ce qui n&apos;est pas le cas de %1.</translation>
    </message>
    <message>
        <source>Finds the fewest moves, which takes longer.</source>
        <translation>Cherche le moins de coups possible, ce qui est plus long.</translation>
    </message>
    <message>
        <source>The route has been copied.</source>
        <translation>Le trajet a été copié.</translation>
    </message>
    <message>
        <source>Copy the Route as Te&amp;xt</source>
        <translation>Copier le trajet en te&amp;xte</translation>
    </message>
    <message>
        <source>A Bank of All Five Games</source>
        <translation>Une banque des cinq jeux</translation>
    </message>
    <message>
        <source>Console</source>
        <translation>Console</translation>
    </message>
    <message>
        <source>The rules have an error</source>
        <translation>Les règles ont une erreur</translation>
    </message>
    <message numerus="yes">
        <source>Winnable in %n move(s)</source>
        <translation>
            <numerusform>Gagnable en %n coup</numerusform>
            <numerusform>Gagnable en %n coups</numerusform>
        </translation>
    </message>
    <message>
        <source>The clock is the seconds from one step to the next, from %1 to %2.</source>
        <translation>«&#xa0;clock&#xa0;» donne les secondes d&apos;un pas au suivant, de %1 à %2.</translation>
    </message>
    <message>
        <source>Write it like this: %1</source>
        <translation>Écrivez-le ainsi&#xa0;: %1</translation>
    </message>
    <message>
        <source>That cell is outside the level.</source>
        <translation>Cette case est hors du niveau.</translation>
    </message>
    <message>
        <source>A variable of the world holds a number, a cell, true, false, nil or a short text.</source>
        <translation>Une variable du monde contient un nombre, une case, true, false, nil ou un texte court.</translation>
    </message>
    <message>
        <source>The variables have held too many different texts.</source>
        <translation>Les variables ont contenu trop de textes différents.</translation>
    </message>
    <message>
        <source>The script changes &quot;%1&quot;, which would be state of its own. Rewind and the solver cannot see that: keep it in a variable of the world, or make it local to the function.</source>
        <translation>Le script modifie «&#xa0;%1&#xa0;», ce qui serait un état à lui. Le retour en arrière et le solveur ne le voient pas&#xa0;: gardez-le dans une variable du monde, ou rendez-le local à la fonction.</translation>
    </message>
    <message>
        <source>The script&apos;s functions share more than %1 local variables.</source>
        <translation>Les fonctions du script partagent plus de %1 variables locales.</translation>
    </message>
    <message>
        <source>Use world:random, so that a play can be repeated.</source>
        <translation>Utilisez world:random, pour qu&apos;une partie puisse être rejouée.</translation>
    </message>
    <message>
        <source>The script needs too much memory. The limits are %1 MB in all, and %2 bytes for a string.</source>
        <translation>Le script demande trop de mémoire. Les limites sont de %1 Mo en tout, et de %2 octets par chaîne.</translation>
    </message>
    <message>
        <source>The script raised an error without a message.</source>
        <translation>Le script a levé une erreur sans message.</translation>
    </message>
    <message>
        <source>The script has run for too long, perhaps in an endless loop.</source>
        <translation>Le script a tourné trop longtemps, peut-être dans une boucle sans fin.</translation>
    </message>
    <message>
        <source>Too many tiles are piled up in one cell, or in too many different ways.</source>
        <translation>Trop de tuiles sont empilées dans une case, ou de trop de façons différentes.</translation>
    </message>
    <message>
        <source>estimate must return a number.</source>
        <translation>estimate doit renvoyer un nombre.</translation>
    </message>
    <message>
        <source>This Tilewright runs scripts with api = %1. A newer one may run this.</source>
        <translation>Ce Tilewright exécute les scripts avec api = %1. Une version plus récente pourra peut-être exécuter celui-ci.</translation>
    </message>
    <message>
        <source>The script needs a function step(world, key), which must not be local.</source>
        <translation>Il faut au script une fonction step(world, key), qui ne doit pas être locale.</translation>
    </message>
    <message>
        <source>The function moves needs a walker, like this: %1</source>
        <translation>Il faut un walker à la fonction moves, comme ceci&#xa0;: %1</translation>
    </message>
    <message>
        <source>A walker needs all four direction keys.</source>
        <translation>Il faut à un walker les quatre touches de direction.</translation>
    </message>
    <message>
        <source>Rules run only on levels of up to %1 cells.</source>
        <translation>Les règles ne s&apos;exécutent que sur des niveaux de %1 cases au plus.</translation>
    </message>
    <message>
        <source>Call the world&apos;s functions with a colon, as in world:find(&quot;player&quot;).</source>
        <translation>Appelez les fonctions du monde avec un deux-points, comme dans world:find(&quot;player&quot;).</translation>
    </message>
    <message>
        <source>There are too many variables: the limit is %1.</source>
        <translation>Il y a trop de variables&#xa0;: la limite est de %1.</translation>
    </message>
    <message>
        <source>A variable cannot be called &quot;%1&quot;, since the world has that already.</source>
        <translation>Une variable ne peut pas s&apos;appeler «&#xa0;%1&#xa0;», car le monde a déjà ce nom.</translation>
    </message>
    <message>
        <source>Only start and step may change the world.</source>
        <translation>Seules start et step peuvent modifier le monde.</translation>
    </message>
    <message>
        <source>This can be used only in the function %1.</source>
        <translation>Ceci ne peut servir que dans la fonction %1.</translation>
    </message>
    <message>
        <source>The level has no property &quot;%1&quot;.</source>
        <translation>Le niveau n&apos;a pas de propriété «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The description has no such tile to put there.</source>
        <translation>La description n&apos;a pas de telle tuile à mettre là.</translation>
    </message>
    <message>
        <source>Call world:flood before world:steps.</source>
        <translation>Appelez world:flood avant world:steps.</translation>
    </message>
    <message>
        <source>The rules use too many names of tiles.</source>
        <translation>Les règles utilisent trop de noms de tuiles.</translation>
    </message>
    <message numerus="yes">
        <source>After %n move(s).</source>
        <translation>
            <numerusform>Après %n coup.</numerusform>
            <numerusform>Après %n coups.</numerusform>
        </translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Pas %1</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Coup %1</translation>
    </message>
    <message>
        <source>The player cannot start there.</source>
        <translation>Le joueur ne peut pas partir de là.</translation>
    </message>
    <message>
        <source>The player starts in a cell that is to be avoided.</source>
        <translation>Le joueur part d&apos;une case à éviter.</translation>
    </message>
    <message>
        <source>No way to play it wins, if these hints of the rules are right: %1.</source>
        <translation>Aucune façon de jouer ne gagne, si ces indications des règles sont justes&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Every way to play it was tried, and none wins.</source>
        <translation>Toutes les façons de jouer ont été essayées, et aucune ne gagne.</translation>
    </message>
    <message>
        <source>The time ran out after %1 positions.</source>
        <translation>Le temps a manqué après %1 positions.</translation>
    </message>
    <message>
        <source>The memory ran out after %1 positions.</source>
        <translation>La mémoire a manqué après %1 positions.</translation>
    </message>
    <message>
        <source>A win that was found did not win when it was played again.</source>
        <translation>Une victoire trouvée n&apos;a pas gagné une fois rejouée.</translation>
    </message>
    <message>
        <source>%1 takes a cell as X,Y, such as 3,4, not &quot;%2&quot;.</source>
        <translation>%1 attend une case sous la forme X,Y, par exemple 3,4, et non «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>Saving would renumber its levels. Run check --fix first.</source>
        <translation>L&apos;enregistrement renuméroterait ses niveaux. Lancez d&apos;abord check --fix.</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>avertissement&#xa0;: %1</translation>
    </message>
    <message>
        <source>Says which apples, switches and gates a player can skip.</source>
        <translation>Indique les pommes, interrupteurs et portes dont on peut se passer.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a skill. Choose novice, average or expert.</source>
        <translation>«&#xa0;%1&#xa0;» n&apos;est pas un niveau de jeu. Choisissez novice, average ou expert.</translation>
    </message>
    <message>
        <source>%1 was left out: %2</source>
        <translation>%1 a été ignoré&#xa0;: %2</translation>
    </message>
    <message>
        <source>None of its levels can be played.</source>
        <translation>Aucun de ses niveaux n&apos;est jouable.</translation>
    </message>
    <message>
        <source>--map draws one level. Say which with --level.</source>
        <translation>--map dessine un seul niveau. Indiquez lequel avec --level.</translation>
    </message>
    <message>
        <source>%1 is a spike: markedly harder than the levels around it.</source>
        <translation>%1 est un pic&#xa0;: nettement plus difficile que ses voisins.</translation>
    </message>
    <message>
        <source>Has bots play each level, and says how often they win and where they die.</source>
        <translation>Fait jouer chaque niveau à des robots, et indique combien de fois ils gagnent et où ils meurent.</translation>
    </message>
    <message>
        <source>How many times each level is played.</source>
        <translation>Le nombre de parties par niveau.</translation>
    </message>
    <message>
        <source>novice, average or expert.</source>
        <translation>novice, average ou expert.</translation>
    </message>
    <message>
        <source>The same seed gives the same report.</source>
        <translation>La même graine donne le même rapport.</translation>
    </message>
    <message>
        <source>Draws the level with the places of death.</source>
        <translation>Dessine le niveau avec les lieux des morts.</translation>
    </message>
    <message>
        <source>%1 accepted: %2</source>
        <translation>%1 accepté&#xa0;: %2</translation>
    </message>
    <message>
        <source>Also lists the warnings that have been accepted.</source>
        <translation>Affiche aussi les avertissements acceptés.</translation>
    </message>
    <message>
        <source>For git: the file that the others are versions of.</source>
        <translation>Pour git&#xa0;: le fichier dont les autres sont des versions.</translation>
    </message>
    <message>
        <source>Says how two versions of a level or a bank differ.</source>
        <translation>Indique en quoi diffèrent deux versions d&apos;un niveau ou d&apos;une banque.</translation>
    </message>
    <message>
        <source>Draws the changed levels side by side.</source>
        <translation>Dessine les niveaux modifiés côte à côte.</translation>
    </message>
    <message>
        <source>Conflict. %1</source>
        <translation>Conflit. %1</translation>
    </message>
    <message>
        <source>%1: warning: the two edits together give a new problem. %2</source>
        <translation>%1&#xa0;: avertissement&#xa0;: ensemble, les deux modifications créent un problème. %2</translation>
    </message>
    <message>
        <source>It is not one of the files of the merged levels.</source>
        <translation>Il ne fait pas partie des fichiers des niveaux fusionnés.</translation>
    </message>
    <message>
        <source>These files hold more than levels, and a merge would lose that.</source>
        <translation>Ces fichiers contiennent plus que des niveaux, et une fusion le perdrait.</translation>
    </message>
    <message>
        <source>%1: conflict: %2</source>
        <translation>%1&#xa0;: conflit&#xa0;: %2</translation>
    </message>
    <message>
        <source>Joins two people&apos;s edits, and writes the result over OURS.</source>
        <translation>Fusionne les modifications de deux personnes et écrit le résultat dans OURS.</translation>
    </message>
    <message>
        <source>--accept needs --reason.</source>
        <translation>--accept nécessite --reason.</translation>
    </message>
    <message>
        <source>%1 has no warning &quot;%2&quot; there. An error cannot be accepted.</source>
        <translation>%1 n&apos;a pas d&apos;avertissement «&#xa0;%2&#xa0;» à cet endroit. Une erreur ne peut pas être acceptée.</translation>
    </message>
    <message>
        <source>--at %1,%2 is outside the level.</source>
        <translation>--at %1,%2 est hors du niveau.</translation>
    </message>
    <message>
        <source>No warning &quot;%1&quot; has been accepted there.</source>
        <translation>Aucun avertissement «&#xa0;%1&#xa0;» n&apos;a été accepté à cet endroit.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a status. Choose draft, ready or tested.</source>
        <translation>«&#xa0;%1&#xa0;» n&apos;est pas un état. Choisissez draft, ready ou tested.</translation>
    </message>
    <message numerus="yes">
        <source>It holds %n level(s). Say which is meant with --level.</source>
        <translation>
            <numerusform>Il contient %n niveau. Indiquez lequel avec --level.</numerusform>
            <numerusform>Il contient %n niveaux. Indiquez lequel avec --level.</numerusform>
        </translation>
    </message>
    <message>
        <source>name: %1</source>
        <translation>nom&#xa0;: %1</translation>
    </message>
    <message>
        <source>status: %1</source>
        <translation>état&#xa0;: %1</translation>
    </message>
    <message>
        <source>note: %1</source>
        <translation>note&#xa0;: %1</translation>
    </message>
    <message>
        <source>marker%1: %2</source>
        <translation>repère%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>accepted %1: %2</source>
        <translation>accepté %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Sets or lists the names, statuses and notes of levels.</source>
        <translation>Définit ou affiche les noms, états et notes des niveaux.</translation>
    </message>
    <message>
        <source>The level&apos;s name.</source>
        <translation>Le nom du niveau.</translation>
    </message>
    <message>
        <source>draft, ready or tested.</source>
        <translation>draft, ready ou tested.</translation>
    </message>
    <message>
        <source>The level&apos;s note.</source>
        <translation>La note du niveau.</translation>
    </message>
    <message>
        <source>Pins a note to the cell of --at. An empty one removes it.</source>
        <translation>Épingle une note à la case de --at. Une note vide la retire.</translation>
    </message>
    <message>
        <source>Hides the warnings of this code, or just the one at --at.</source>
        <translation>Masque les avertissements de ce code, ou seulement celui de --at.</translation>
    </message>
    <message>
        <source>Why they are accepted.</source>
        <translation>La raison de les accepter.</translation>
    </message>
    <message>
        <source>Shows accepted warnings of this code again.</source>
        <translation>Réaffiche les avertissements acceptés de ce code.</translation>
    </message>
    <message>
        <source>A cell.</source>
        <translation>Une case.</translation>
    </message>
    <message>
        <source>Sets a damaged notes file aside, and starts a new one.</source>
        <translation>Met de côté un fichier de notes endommagé et en commence un nouveau.</translation>
    </message>
    <message>
        <source>Draws all levels, with their names, statuses, problems and times.</source>
        <translation>Dessine tous les niveaux, avec leurs noms, états, problèmes et temps.</translation>
    </message>
    <message>
        <source>No win has been recorded.</source>
        <translation>Aucune victoire n&apos;a été enregistrée.</translation>
    </message>
    <message>
        <source>%1: a win has been recorded.</source>
        <translation>%1&#xa0;: une victoire a été enregistrée.</translation>
    </message>
    <message>
        <source>%1: no win was found to record.</source>
        <translation>%1&#xa0;: aucune victoire à enregistrer n&apos;a été trouvée.</translation>
    </message>
    <message numerus="yes">
        <source>%1: removed %n win(s) that no longer won.</source>
        <translation>
            <numerusform>%1&#xa0;: %n victoire qui ne gagnait plus a été retirée.</numerusform>
            <numerusform>%1&#xa0;: %n victoires qui ne gagnaient plus ont été retirées.</numerusform>
        </translation>
    </message>
    <message>
        <source>Plays the recorded wins again, and says which no longer win.</source>
        <translation>Rejoue les victoires enregistrées et indique celles qui ne gagnent plus.</translation>
    </message>
    <message>
        <source>First finds and records a win for each level that has none that passes.</source>
        <translation>Cherche et enregistre d&apos;abord une victoire pour chaque niveau qui n&apos;en a pas de valable.</translation>
    </message>
    <message>
        <source>A level without a recorded win fails too.</source>
        <translation>Un niveau sans victoire enregistrée échoue aussi.</translation>
    </message>
    <message>
        <source>Writes the results there as JUnit XML.</source>
        <translation>Y écrit les résultats en XML JUnit.</translation>
    </message>
    <message>
        <source>Gives up a search after this long.</source>
        <translation>Abandonne une recherche après cette durée.</translation>
    </message>
    <message>
        <source>The same as in: %1</source>
        <translation>Comme dans&#xa0;: %1</translation>
    </message>
    <message>
        <source>Change Status</source>
        <translation>Changer l&apos;état</translation>
    </message>
    <message numerus="yes">
        <source>Set for %n Level(s)</source>
        <translation>
            <numerusform>Définir pour %n niveau</numerusform>
            <numerusform>Définir pour %n niveaux</numerusform>
        </translation>
    </message>
    <message>
        <source>What to set</source>
        <translation>Ce qu&apos;il faut définir</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>État</translation>
    </message>
    <message>
        <source>&amp;What</source>
        <translation>&amp;Quoi</translation>
    </message>
    <message>
        <source>New value</source>
        <translation>Nouvelle valeur</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Définir</translation>
    </message>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n erreur</numerusform>
            <numerusform>%n erreurs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n avertissement</numerusform>
            <numerusform>%n avertissements</numerusform>
        </translation>
    </message>
    <message>
        <source>A recorded win fails</source>
        <translation>Une victoire enregistrée échoue</translation>
    </message>
    <message>
        <source>Won by the solver</source>
        <translation>Gagné par le solveur</translation>
    </message>
    <message>
        <source>Cannot be won</source>
        <translation>Impossible à gagner</translation>
    </message>
    <message>
        <source>All levels</source>
        <translation>Tous les niveaux</translation>
    </message>
    <message>
        <source>No level fits the search and the filters.</source>
        <translation>Aucun niveau ne correspond à la recherche et aux filtres.</translation>
    </message>
    <message>
        <source>Search the levels</source>
        <translation>Rechercher dans les niveaux</translation>
    </message>
    <message>
        <source>Search names, notes and markers (Ctrl+F)</source>
        <translation>Rechercher dans les noms, notes et repères (Ctrl+F)</translation>
    </message>
    <message>
        <source>Show by status</source>
        <translation>Filtrer par état</translation>
    </message>
    <message>
        <source>Any status</source>
        <translation>Tous les états</translation>
    </message>
    <message>
        <source>Show by problems</source>
        <translation>Filtrer par problèmes</translation>
    </message>
    <message>
        <source>With or without problems</source>
        <translation>Avec ou sans problèmes</translation>
    </message>
    <message>
        <source>With problems</source>
        <translation>Avec problèmes</translation>
    </message>
    <message>
        <source>With errors</source>
        <translation>Avec erreurs</translation>
    </message>
    <message>
        <source>Without problems</source>
        <translation>Sans problèmes</translation>
    </message>
    <message>
        <source>Back to the Level</source>
        <translation>Retour au niveau</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renommer…</translation>
    </message>
    <message>
        <source>Name the level that was clicked last (Shift+F2)</source>
        <translation>Nommer le dernier niveau cliqué (Maj+F2)</translation>
    </message>
    <message>
        <source>Set for All…</source>
        <translation>Définir pour tous…</translation>
    </message>
    <message>
        <source>Give the selected levels one status, or one value of a property</source>
        <translation>Donner aux niveaux sélectionnés le même état ou la même valeur de propriété</translation>
    </message>
    <message>
        <source>Move…</source>
        <translation>Déplacer…</translation>
    </message>
    <message>
        <source>Move the selected levels to the place that you click next. You can also drag them.</source>
        <translation>Déplacer les niveaux sélectionnés là où vous cliquerez ensuite. Vous pouvez aussi les faire glisser.</translation>
    </message>
    <message>
        <source>Add a copy of the selected levels after them (Ctrl+D)</source>
        <translation>Ajouter une copie des niveaux sélectionnés à leur suite (Ctrl+D)</translation>
    </message>
    <message>
        <source>Delete the selected levels (Del)</source>
        <translation>Supprimer les niveaux sélectionnés (Suppr)</translation>
    </message>
    <message>
        <source>Copy the selected levels, to paste them here or in another window (Ctrl+C)</source>
        <translation>Copier les niveaux sélectionnés, pour les coller ici ou dans une autre fenêtre (Ctrl+C)</translation>
    </message>
    <message>
        <source>Add the copied levels after the selected ones (Ctrl+V)</source>
        <translation>Ajouter les niveaux copiés après ceux qui sont sélectionnés (Ctrl+V)</translation>
    </message>
    <message numerus="yes">
        <source>%n level(s)</source>
        <translation>
            <numerusform>%n niveau</numerusform>
            <numerusform>%n niveaux</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n level(s)</source>
        <translation>
            <numerusform>%1 sur %n niveau</numerusform>
            <numerusform>%1 sur %n niveaux</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2 selected</source>
        <translation>%1, sélection&#xa0;: %2</translation>
    </message>
    <message>
        <source>Click the level whose place they are to take. Esc cancels.</source>
        <translation>Cliquez sur le niveau dont ils doivent prendre la place. Échap annule.</translation>
    </message>
    <message>
        <source>Delete Levels</source>
        <translation>Supprimer les niveaux</translation>
    </message>
    <message>
        <source>Move Levels</source>
        <translation>Déplacer les niveaux</translation>
    </message>
    <message>
        <source>Duplicate Levels</source>
        <translation>Dupliquer les niveaux</translation>
    </message>
    <message>
        <source>Paste Levels</source>
        <translation>Coller les niveaux</translation>
    </message>
    <message numerus="yes">
        <source>Copied %n level(s) to the clipboard.</source>
        <translation>
            <numerusform>%n niveau copié dans le presse-papiers.</numerusform>
            <numerusform>%n niveaux copiés dans le presse-papiers.</numerusform>
        </translation>
    </message>
    <message>
        <source>Show them on the level</source>
        <translation>Les afficher sur le niveau</translation>
    </message>
    <message>
        <source>What the bots found</source>
        <translation>Ce que les robots ont trouvé</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Constats</translation>
    </message>
    <message>
        <source>Click a spot on the level to watch a run that ended there. Esc hides the spots.</source>
        <translation>Cliquez sur une tache du niveau pour voir une partie qui s&apos;y est terminée. Échap masque les taches.</translation>
    </message>
    <message>
        <source>Let Bots Play This Level</source>
        <translation>Faire jouer ce niveau aux robots</translation>
    </message>
    <message>
        <source>Let Bots Play All Levels</source>
        <translation>Faire jouer tous les niveaux aux robots</translation>
    </message>
    <message>
        <source>Skill of the bots</source>
        <translation>Niveau de jeu des robots</translation>
    </message>
    <message>
        <source>Runs for each level</source>
        <translation>Parties par niveau</translation>
    </message>
    <message>
        <source>runs</source>
        <translation>parties</translation>
    </message>
    <message>
        <source>This Level</source>
        <translation>Ce niveau</translation>
    </message>
    <message>
        <source>Every Level</source>
        <translation>Tous</translation>
    </message>
    <message>
        <source>Audit</source>
        <translation>Audit</translation>
    </message>
    <message>
        <source>Progress of the bots</source>
        <translation>Progression des robots</translation>
    </message>
    <message>
        <source>Bots play a level many times, to show how hard it is and where runs end. They are a model of a player: good for comparing levels, not for predicting people.</source>
        <translation>Les robots jouent un niveau de nombreuses fois pour montrer sa difficulté et où les parties se terminent. Ils sont un modèle de joueur&#xa0;: utile pour comparer des niveaux, pas pour prédire les résultats de vraies personnes.</translation>
    </message>
    <message>
        <source>Double-click, or press Enter, to watch such a run</source>
        <translation>Double-cliquez ou appuyez sur Entrée pour voir une telle partie</translation>
    </message>
    <message>
        <source>The quickest win</source>
        <translation>La victoire la plus rapide</translation>
    </message>
    <message>
        <source>needed</source>
        <translation>nécessaire</translation>
    </message>
    <message>
        <source>skippable</source>
        <translation>facultatif</translation>
    </message>
    <message>
        <source>not known</source>
        <translation>inconnu</translation>
    </message>
    <message>
        <source>%1 %</source>
        <translation>%1 %</translation>
    </message>
    <message numerus="yes">
        <source>Won %1 of %n run(s): %2, likely between %3 and %4.</source>
        <translation>
            <numerusform>Victoires&#xa0;: %1 sur %n partie, soit %2, probablement entre %3 et %4.</numerusform>
            <numerusform>Victoires&#xa0;: %1 sur %n parties, soit %2, probablement entre %3 et %4.</numerusform>
        </translation>
    </message>
    <message>
        <source>That does not prove that it cannot be won.</source>
        <translation>Cela ne prouve pas qu&apos;il est impossible à gagner.</translation>
    </message>
    <message>
        <source>A win took about %1 s, the quickest %2 s.</source>
        <translation>Une victoire a pris environ %1 s, la plus rapide %2 s.</translation>
    </message>
    <message numerus="yes">
        <source>%n run(s) ended at %1, %2</source>
        <translation>
            <numerusform>%n partie s&apos;est terminée en %1, %2</numerusform>
            <numerusform>%n parties se sont terminées en %1, %2</numerusform>
        </translation>
    </message>
    <message>
        <source>It has nothing to pick up, and no switch or gate.</source>
        <translation>Il n&apos;y a rien à ramasser, ni interrupteur ni porte.</translation>
    </message>
    <message>
        <source>No win is known, so there is nothing to compare with. %1</source>
        <translation>Aucune victoire n&apos;est connue, il n&apos;y a donc rien à comparer. %1</translation>
    </message>
    <message>
        <source>%1 needed, %2 can be skipped, %3 not known.</source>
        <translation>Nécessaires&#xa0;: %1, facultatifs&#xa0;: %2, inconnus&#xa0;: %3.</translation>
    </message>
    <message>
        <source>%1 at %2, %3: needed</source>
        <translation>%1 en %2, %3&#xa0;: nécessaire</translation>
    </message>
    <message>
        <source>%1 at %2, %3: can be skipped</source>
        <translation>%1 en %2, %3&#xa0;: on peut s&apos;en passer</translation>
    </message>
    <message>
        <source>%1 at %2, %3: not known</source>
        <translation>%1 en %2, %3&#xa0;: inconnu</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparer</translation>
    </message>
    <message>
        <source>Levels that differ</source>
        <translation>Niveaux qui diffèrent</translation>
    </message>
    <message>
        <source>Both versions</source>
        <translation>Les deux versions</translation>
    </message>
    <message>
        <source>What differs</source>
        <translation>Ce qui diffère</translation>
    </message>
    <message>
        <source>Go to This Level</source>
        <translation>Aller à ce niveau</translation>
    </message>
    <message>
        <source>In the window now</source>
        <translation>Actuellement dans la fenêtre</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Comparaison…</translation>
    </message>
    <message>
        <source>They could not be compared.</source>
        <translation>Ils n&apos;ont pas pu être comparés.</translation>
    </message>
    <message>
        <source>The levels do not differ.</source>
        <translation>Les niveaux ne diffèrent pas.</translation>
    </message>
    <message>
        <source>Compare With</source>
        <translation>Comparer avec</translation>
    </message>
    <message>
        <source>What Was Last Saved…</source>
        <translation>Le dernier enregistrement…</translation>
    </message>
    <message>
        <source>As last saved</source>
        <translation>Au dernier enregistrement</translation>
    </message>
    <message>
        <source>Another File…</source>
        <translation>Un autre fichier…</translation>
    </message>
    <message>
        <source>Another Folder…</source>
        <translation>Un autre dossier…</translation>
    </message>
    <message>
        <source>%1 was %2 and is %3</source>
        <translation>%1 valait %2 et vaut %3</translation>
    </message>
    <message>
        <source>The number of levels played</source>
        <translation>Le nombre de niveaux joués</translation>
    </message>
    <message>
        <source>Difficulty chart</source>
        <translation>Graphique de difficulté</translation>
    </message>
    <message>
        <source>%1: %2 of the runs were not won.</source>
        <translation>%1&#xa0;: %2 des parties n&apos;ont pas été gagnées.</translation>
    </message>
    <message>
        <source>It is a spike: markedly harder than the levels around it.</source>
        <translation>C&apos;est un pic&#xa0;: nettement plus difficile que ses voisins.</translation>
    </message>
    <message>
        <source>Double-click the slot to start a level here, or drop a level&apos;s file on it.</source>
        <translation>Double-cliquez sur l&apos;emplacement pour y commencer un niveau, ou déposez-y le fichier d&apos;un niveau.</translation>
    </message>
    <message>
        <source>Scroll left and right</source>
        <translation>Défiler à gauche et à droite</translation>
    </message>
    <message>
        <source>Scroll up and down</source>
        <translation>Défiler en haut et en bas</translation>
    </message>
    <message>
        <source>Rename Level…</source>
        <translation>Renommer le niveau…</translation>
    </message>
    <message>
        <source>Rename Level</source>
        <translation>Renommer le niveau</translation>
    </message>
    <message>
        <source>A name for %1:</source>
        <translation>Un nom pour %1&#xa0;:</translation>
    </message>
    <message>
        <source>Replace with a De&amp;fault Level</source>
        <translation>Remplacer par un niveau par défaut</translation>
    </message>
    <message>
        <source>Click the slot to swap %1 with. Esc cancels.</source>
        <translation>Cliquez sur l&apos;emplacement avec lequel échanger %1. Échap annule.</translation>
    </message>
    <message>
        <source>Click the slot to copy %1 into. Esc cancels.</source>
        <translation>Cliquez sur l&apos;emplacement où copier %1. Échap annule.</translation>
    </message>
    <message>
        <source>Click the slot to move %1 to. Esc cancels.</source>
        <translation>Cliquez sur l&apos;emplacement où déplacer %1. Échap annule.</translation>
    </message>
    <message>
        <source>All Levels</source>
        <translation>Tous les niveaux</translation>
    </message>
    <message>
        <source>Line Up Entities</source>
        <translation>Aligner les entités</translation>
    </message>
    <message>
        <source>With the Leftmost</source>
        <translation>Sur la plus à gauche</translation>
    </message>
    <message>
        <source>With the Rightmost</source>
        <translation>Sur la plus à droite</translation>
    </message>
    <message>
        <source>With the Highest</source>
        <translation>Sur la plus haute</translation>
    </message>
    <message>
        <source>With the Lowest</source>
        <translation>Sur la plus basse</translation>
    </message>
    <message>
        <source>Space Them Evenly</source>
        <translation>Les espacer régulièrement</translation>
    </message>
    <message>
        <source>Outline Selection</source>
        <translation>Tracer le contour de la sélection</translation>
    </message>
    <message>
        <source>&amp;Welcome Page</source>
        <translation>Page d&apos;a&amp;ccueil</translation>
    </message>
    <message>
        <source>Previous Event</source>
        <translation>Événement précédent</translation>
    </message>
    <message>
        <source>Next Event</source>
        <translation>Événement suivant</translation>
    </message>
    <message>
        <source>Take Over from Here</source>
        <translation>Prendre la main ici</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Son</translation>
    </message>
    <message>
        <source>Use a Gamepad</source>
        <translation>Utiliser une manette</translation>
    </message>
    <message>
        <source>Watch the Recorded Win</source>
        <translation>Revoir la victoire enregistrée</translation>
    </message>
    <message>
        <source>Forget This Level&apos;s Wins</source>
        <translation>Oublier les victoires de ce niveau</translation>
    </message>
    <message>
        <source>Runs and Wins</source>
        <translation>Parties et victoires</translation>
    </message>
    <message>
        <source>Scattering Brush</source>
        <translation>Pinceau à disperser</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>Ellipse</translation>
    </message>
    <message>
        <source>Move a Corridor</source>
        <translation>Déplacer un couloir</translation>
    </message>
    <message>
        <source>Ruler</source>
        <translation>Règle</translation>
    </message>
    <message>
        <source>Marker</source>
        <translation>Repère</translation>
    </message>
    <message>
        <source>Fille&amp;d Shapes</source>
        <translation>Formes pleines</translation>
    </message>
    <message>
        <source>Click the level to show faintly under this one. Esc cancels.</source>
        <translation>Cliquez sur le niveau à afficher en filigrane sous celui-ci. Échap annule.</translation>
    </message>
    <message>
        <source>Another Level Underneath…</source>
        <translation>Un autre niveau en dessous…</translation>
    </message>
    <message>
        <source>Play in the Whole Window</source>
        <translation>Jouer dans toute la fenêtre</translation>
    </message>
    <message>
        <source>Play on the Whole Screen</source>
        <translation>Jouer en plein écran</translation>
    </message>
    <message>
        <source>&amp;Fit the Level in the Window</source>
        <translation>Ajuster le niveau à la fenêtre</translation>
    </message>
    <message>
        <source>The File&apos;s Own &amp;Pixels</source>
        <translation>Les pixels du fichier</translation>
    </message>
    <message>
        <source>Cells the Player Can R&amp;each</source>
        <translation>Cases que le joueur peut atteindre</translation>
    </message>
    <message>
        <source>Markers</source>
        <translation>Repères</translation>
    </message>
    <message>
        <source>Forget Wins</source>
        <translation>Oublier les victoires</translation>
    </message>
    <message>
        <source>The notes file beside these levels cannot be read, and you have written new notes.</source>
        <translation>Le fichier de notes à côté de ces niveaux est illisible, et vous avez écrit de nouvelles notes.</translation>
    </message>
    <message>
        <source>Saving starts a new notes file. The damaged one is kept beside it, with &quot;damaged&quot; in its name.</source>
        <translation>L&apos;enregistrement crée un nouveau fichier de notes. L&apos;ancien est conservé à côté, avec «&#xa0;damaged&#xa0;» dans son nom.</translation>
    </message>
    <message>
        <source>Start a New One</source>
        <translation>En créer un nouveau</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>Utiliser %1</translation>
    </message>
    <message>
        <source>%1, which is the tile nearest to this colour</source>
        <translation>%1, la tuile la plus proche de cette couleur</translation>
    </message>
    <message>
        <source>Average colour</source>
        <translation>Couleur moyenne</translation>
    </message>
    <message>
        <source>How strongly it varies</source>
        <translation>Ampleur de la variation</translation>
    </message>
    <message>
        <source>How often it repeats</source>
        <translation>Fréquence de répétition</translation>
    </message>
    <message>
        <source>Where it starts</source>
        <translation>Point de départ</translation>
    </message>
    <message>
        <source>Several kinds</source>
        <translation>Plusieurs types</translation>
    </message>
    <message>
        <source>Not the same</source>
        <translation>Différents</translation>
    </message>
    <message>
        <source>Remove the marker, or let the warning show again</source>
        <translation>Retirer le repère, ou réafficher l&apos;avertissement</translation>
    </message>
    <message>
        <source>Name of the level</source>
        <translation>Nom du niveau</translation>
    </message>
    <message>
        <source>How far along this level is</source>
        <translation>L&apos;avancement de ce niveau</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>A note on this level. The game never sees it.</source>
        <translation>Une note sur ce niveau. Le jeu ne la voit jamais.</translation>
    </message>
    <message>
        <source>Markers and accepted warnings</source>
        <translation>Repères et avertissements acceptés</translation>
    </message>
    <message>
        <source>Change Note</source>
        <translation>Modifier la note</translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <translation>%1, %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>Accepted: %1 [%2]</source>
        <translation>Accepté&#xa0;: %1 [%2]</translation>
    </message>
    <message>
        <source>Accept Warning</source>
        <translation>Accepter l&apos;avertissement</translation>
    </message>
    <message>
        <source>Why is this as it should be?</source>
        <translation>Pourquoi est-ce voulu&#xa0;?</translation>
    </message>
    <message>
        <source>Remove Marker</source>
        <translation>Retirer le repère</translation>
    </message>
    <message>
        <source>Show Warning Again</source>
        <translation>Réafficher l&apos;avertissement</translation>
    </message>
    <message>
        <source>Accept…</source>
        <translation>Accepter…</translation>
    </message>
    <message>
        <source>Keep it as it is, and hide this warning</source>
        <translation>Laisser tel quel et masquer cet avertissement</translation>
    </message>
    <message>
        <source>Change Background</source>
        <translation>Changer le fond</translation>
    </message>
    <message>
        <source>The sound is on.</source>
        <translation>Le son est activé.</translation>
    </message>
    <message>
        <source>The sound is off.</source>
        <translation>Le son est coupé.</translation>
    </message>
    <message>
        <source>Par %1</source>
        <translation>Référence %1</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n coup</numerusform>
            <numerusform>%n coups</numerusform>
        </translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Chronologie</translation>
    </message>
    <message>
        <source>Move %1 of %2</source>
        <translation>Coup %1 sur %2</translation>
    </message>
    <message>
        <source>Place in the run</source>
        <translation>Position dans la partie</translation>
    </message>
    <message>
        <source>Click to stamp, drag to repeat it. X, Y and Z flip and turn it. Esc drops it.</source>
        <translation>Cliquez pour tamponner, glissez pour répéter. X, Y et Z retournent et pivotent. Échap lâche le tampon.</translation>
    </message>
    <message>
        <source>Click or drag to move the %1 there. Right-click picks another tile.</source>
        <translation>Cliquez ou glissez pour y déplacer «&#xa0;%1&#xa0;». Un clic droit prélève une autre tuile.</translation>
    </message>
    <message>
        <source>Click or drag to paint. Shift+click draws a line. Right-click picks a tile, right-drag a stamp.</source>
        <translation>Cliquez ou glissez pour peindre. Maj+clic trace une ligne. Un clic droit prélève une tuile, un glisser droit un tampon.</translation>
    </message>
    <message>
        <source>Drag to draw a line; a click paints one spot. Shift keeps it straight.</source>
        <translation>Glissez pour tracer une ligne&#xa0;; un clic peint un point. Maj la garde droite.</translation>
    </message>
    <message>
        <source>Drag to draw a rectangle; a click paints one cell. Shift keeps it square.</source>
        <translation>Glissez pour tracer un rectangle&#xa0;; un clic peint une case. Maj le garde carré.</translation>
    </message>
    <message>
        <source>Drag to draw an ellipse; a click paints one cell. Shift keeps it round.</source>
        <translation>Glissez pour tracer une ellipse&#xa0;; un clic peint une case. Maj la garde ronde.</translation>
    </message>
    <message>
        <source>Click or drag to scatter the tile over the kind of cell you start on. With Shift, over any.</source>
        <translation>Cliquez ou glissez pour disperser la tuile sur le type de case de départ. Avec Maj, sur toutes.</translation>
    </message>
    <message>
        <source>Click to fill an area; a drag does no more. Shift+click fills every cell of that kind.</source>
        <translation>Cliquez pour remplir une zone&#xa0;; glisser fait de même. Maj+clic remplit toutes les cases de ce type.</translation>
    </message>
    <message>
        <source>Click each corner; no need to drag. Right-click finishes. Ctrl+Z takes a corner back.</source>
        <translation>Cliquez sur chaque angle, sans glisser. Un clic droit termine. Ctrl+Z retire un angle.</translation>
    </message>
    <message>
        <source>Click and drag a corridor, a corner or a room to move it. Shift moves it one way only.</source>
        <translation>Cliquez et glissez un couloir, un angle ou une salle pour le déplacer. Maj limite à une direction.</translation>
    </message>
    <message>
        <source>Click a tile to paint with it, or drag over a block to take it as a stamp.</source>
        <translation>Cliquez sur une tuile pour peindre avec. Glissez sur un bloc pour en faire un tampon.</translation>
    </message>
    <message>
        <source>Click to select all of that kind; a drag does no more. Shift adds, Ctrl takes away.</source>
        <translation>Cliquez pour sélectionner tout ce type&#xa0;; glisser fait de même. Maj ajoute, Ctrl retire.</translation>
    </message>
    <message>
        <source>Click to place one, and drag on to aim it. Drag one to move it. Shift+click selects several.</source>
        <translation>Cliquez pour en placer une, et glissez pour l&apos;orienter. Glissez-en une pour la déplacer. Maj+clic en sélectionne plusieurs.</translation>
    </message>
    <message>
        <source>Click and drag to measure the way in cells and seconds. Shift keeps it straight.</source>
        <translation>Cliquez et glissez pour mesurer le trajet en cases et en secondes. Maj le garde droit.</translation>
    </message>
    <message>
        <source>Click a cell to pin a note to it, or a marker to edit it. Drag a marker to move it.</source>
        <translation>Cliquez sur une case pour y épingler une note, ou sur un repère pour le modifier. Glissez un repère pour le déplacer.</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>Disperser</translation>
    </message>
    <message>
        <source>Move Corridor</source>
        <translation>Déplacer le couloir</translation>
    </message>
    <message>
        <source>Measured: %1</source>
        <translation>Mesure&#xa0;: %1</translation>
    </message>
    <message>
        <source>Move Marker</source>
        <translation>Déplacer le repère</translation>
    </message>
    <message>
        <source>There is no corridor here. Press on floor that has walls on both sides.</source>
        <translation>Il n&apos;y a pas de couloir ici. Appuyez sur un sol bordé de murs des deux côtés.</translation>
    </message>
    <message>
        <source>The note on cell %1, %2. Leave it empty to remove the marker.</source>
        <translation>La note de la case %1, %2. Laissez-la vide pour retirer le repère.</translation>
    </message>
    <message>
        <source>A note to pin to cell %1, %2:</source>
        <translation>Une note à épingler à la case %1, %2&#xa0;:</translation>
    </message>
    <message>
        <source>How many cells wide the tool paints. The keys [ and ] change it.</source>
        <translation>La largeur de l&apos;outil, en cases. Les touches [ et ] la modifient.</translation>
    </message>
    <message>
        <source>Share of cells to scatter on</source>
        <translation>Part des cases à couvrir</translation>
    </message>
    <message>
        <source>Double-click a level to edit it. Ctrl+click and Shift+click select several. Drag them to reorder.</source>
        <translation>Double-cliquez sur un niveau pour le modifier. Ctrl+clic et Maj+clic en sélectionnent plusieurs. Glissez-les pour les réordonner.</translation>
    </message>
    <message>
        <source>What the tool does</source>
        <translation>Ce que fait l&apos;outil</translation>
    </message>
    <message>
        <source>Zoom: %1 pixels a cell</source>
        <translation>Zoom&#xa0;: %1 pixels par case</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notes</translation>
    </message>
    <message>
        <source>Bots</source>
        <translation>Robots</translation>
    </message>
    <message>
        <source>Accept Warning…</source>
        <translation>Accepter l&apos;avertissement…</translation>
    </message>
    <message>
        <source>Open my game&apos;s levels</source>
        <translation>Ouvrir les niveaux de mon jeu</translation>
    </message>
    <message>
        <source>Choose the game&apos;s folder, or the folder that holds its levels.</source>
        <translation>Choisissez le dossier du jeu, ou celui qui contient ses niveaux.</translation>
    </message>
    <message>
        <source>Describe my own game</source>
        <translation>Décrire mon propre jeu</translation>
    </message>
    <message>
        <source>Tilewright looks at your level files and learns to edit them.</source>
        <translation>Tilewright examine vos fichiers de niveaux et apprend à les modifier.</translation>
    </message>
    <message>
        <source>Convert levels</source>
        <translation>Convertir des niveaux</translation>
    </message>
    <message>
        <source>Turn a level, a Tiled map or a picture into another game&apos;s or another kind of file.</source>
        <translation>Convertissez un niveau, une carte Tiled ou une image pour un autre jeu ou un autre type de fichier.</translation>
    </message>
    <message>
        <source>Not known to be winnable. %1</source>
        <translation>On ne sait pas s&apos;il peut être gagné. %1</translation>
    </message>
    <message>
        <source>Winnable in %1; %2 for the tightest turn</source>
        <translation>Gagnable en %1&#xa0;; %2 pour le virage le plus serré</translation>
    </message>
    <message>
        <source>The title would not read back from the level&apos;s file.</source>
        <translation>Le titre ne pourrait pas être relu dans le fichier du niveau.</translation>
    </message>
    <message>
        <source>The notes of slot %1 cannot be read, and are kept as they are. %2</source>
        <translation>Les notes de l&apos;emplacement %1 sont illisibles et sont conservées telles quelles. %2</translation>
    </message>
    <message>
        <source>An entry must be in braces.</source>
        <translation>Une entrée doit être entre accolades.</translation>
    </message>
    <message>
        <source>A place needs both &quot;x&quot; and &quot;y&quot;.</source>
        <translation>Un lieu nécessite à la fois «&#xa0;x&#xa0;» et «&#xa0;y&#xa0;».</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a list in square brackets.</source>
        <translation>«&#xa0;%1&#xa0;» doit être une liste entre crochets.</translation>
    </message>
    <message>
        <source>&quot;background&quot; must be hex digits, such as &quot;ffffff&quot;.</source>
        <translation>«&#xa0;background&#xa0;» doit être en chiffres hexadécimaux, par exemple «&#xa0;ffffff&#xa0;».</translation>
    </message>
    <message>
        <source>It is not valid JSON: %1.</source>
        <translation>Ce n&apos;est pas du JSON valide&#xa0;: %1.</translation>
    </message>
    <message>
        <source>It lacks the &quot;format&quot; and &quot;version&quot; of Tilewright&apos;s notes.</source>
        <translation>Il manque les clés «&#xa0;format&#xa0;» et «&#xa0;version&#xa0;» des notes de Tilewright.</translation>
    </message>
    <message>
        <source>It is of version %1, and needs a newer Tilewright.</source>
        <translation>Il est en version %1 et nécessite un Tilewright plus récent.</translation>
    </message>
    <message>
        <source>The level has two entries.</source>
        <translation>Le niveau a deux entrées.</translation>
    </message>
    <message>
        <source>In entry %1 (%2): %3</source>
        <translation>Dans l&apos;entrée %1 (%2)&#xa0;: %3</translation>
    </message>
    <message>
        <source>The names and notes cannot be read, so the levels are shown without them. %1</source>
        <translation>Les noms et les notes sont illisibles&#xa0;; les niveaux sont donc affichés sans eux. %1</translation>
    </message>
    <message>
        <source>The levels would not read back one by one, so their notes cannot be kept.</source>
        <translation>Les niveaux ne pourraient pas être relus un par un&#xa0;; leurs notes ne peuvent donc pas être conservées.</translation>
    </message>
    <message>
        <source>These notes cannot be read, and new ones would replace them. Mend the file or move it away. %1</source>
        <translation>Ces notes sont illisibles, et de nouvelles les remplaceraient. Réparez le fichier ou déplacez-le. %1</translation>
    </message>
    <message>
        <source>The notes are too large: the limit is %1 MB.</source>
        <translation>Les notes sont trop volumineuses&#xa0;: la limite est de %1 Mo.</translation>
    </message>
    <message>
        <source>To eat</source>
        <translation>À manger</translation>
    </message>
    <message numerus="yes">
        <source>There is no room for %n more level(s) from slot %1 on.</source>
        <translation>
            <numerusform>Il n&apos;y a pas de place pour %n niveau de plus à partir de l&apos;emplacement %1.</numerusform>
            <numerusform>Il n&apos;y a pas de place pour %n niveaux de plus à partir de l&apos;emplacement %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The bot found no way on after a slip.</source>
        <translation>Après une erreur, le robot n&apos;a pas trouvé comment continuer.</translation>
    </message>
    <message>
        <source>The bot got nowhere and gave up.</source>
        <translation>Le robot n&apos;avançait plus et a abandonné.</translation>
    </message>
    <message>
        <source>Novice</source>
        <translation>Débutant</translation>
    </message>
    <message>
        <source>Average player</source>
        <translation>Joueur moyen</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Expert</translation>
    </message>
    <message>
        <source>The win that was played by hand</source>
        <translation>La victoire jouée à la main</translation>
    </message>
    <message>
        <source>The solver&apos;s recorded win</source>
        <translation>La victoire enregistrée du solveur</translation>
    </message>
    <message>
        <source>The bot&apos;s recorded win</source>
        <translation>La victoire enregistrée du robot</translation>
    </message>
    <message>
        <source>%1 cannot be played. %2</source>
        <translation>%1 ne peut pas être rejouée. %2</translation>
    </message>
    <message>
        <source>The moves run out without a win.</source>
        <translation>Les coups s&apos;épuisent sans victoire.</translation>
    </message>
    <message>
        <source>%1 fails: at move %2 it goes another way, at %3, %4. %5</source>
        <translation>%1 échoue&#xa0;: au coup %2, elle prend un autre chemin, en %3, %4. %5</translation>
    </message>
    <message>
        <source>%1 fails at move %2, at %3, %4. %5</source>
        <translation>%1 échoue au coup %2, en %3, %4. %5</translation>
    </message>
    <message>
        <source>%1: removed</source>
        <translation>%1&#xa0;: supprimé</translation>
    </message>
    <message>
        <source>%1: added</source>
        <translation>%1&#xa0;: ajouté</translation>
    </message>
    <message>
        <source>%1: edited</source>
        <translation>%1&#xa0;: modifié</translation>
    </message>
    <message>
        <source>%1: edited, and moved from slot %2</source>
        <translation>%1&#xa0;: modifié, et déplacé depuis l&apos;emplacement %2</translation>
    </message>
    <message>
        <source>%1: moved from slot %2</source>
        <translation>%1&#xa0;: déplacé depuis l&apos;emplacement %2</translation>
    </message>
    <message numerus="yes">
        <source>%n more cell(s) were changed on both sides.</source>
        <translation>
            <numerusform>%n autre case a été modifiée des deux côtés.</numerusform>
            <numerusform>%n autres cases ont été modifiées des deux côtés.</numerusform>
        </translation>
    </message>
    <message>
        <source>They removed this level, and we edited it. It stays.</source>
        <translation>Ils ont supprimé ce niveau, et nous l&apos;avons modifié. Il est conservé.</translation>
    </message>
    <message>
        <source>We removed this level, and they edited it. It stays.</source>
        <translation>Nous avons supprimé ce niveau, et ils l&apos;ont modifié. Il est conservé.</translation>
    </message>
    <message>
        <source>Both sides added a level in slot %1. This is theirs.</source>
        <translation>Les deux côtés ont ajouté un niveau dans l&apos;emplacement %1. Celui-ci est le leur.</translation>
    </message>
    <message>
        <source>Both sides put the levels in another order. Ours is kept.</source>
        <translation>Les deux côtés ont réordonné les niveaux. Notre ordre est conservé.</translation>
    </message>
    <message>
        <source>There is no room for their level %1, which is only in their file.</source>
        <translation>Il n&apos;y a pas de place pour leur niveau %1, qui ne figure que dans leur fichier.</translation>
    </message>
    <message>
        <source>%1: ours is %2, theirs is %3.</source>
        <translation>%1&#xa0;: chez nous %2, chez eux %3.</translation>
    </message>
    <message>
        <source>Cell %1, %2 was %3 and is %4</source>
        <translation>La case %1, %2 était %3 et est %4</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) differ, from %1, %2 to %3, %4</source>
        <translation>
            <numerusform>%n case diffère, de %1, %2 à %3, %4</numerusform>
            <numerusform>%n cases diffèrent, de %1, %2 à %3, %4</numerusform>
        </translation>
    </message>
    <message>
        <source>It was a level of %1, and is one of %2</source>
        <translation>C&apos;était un niveau de %1, et c&apos;en est un de %2</translation>
    </message>
    <message>
        <source>The size was %1 x %2 and is %3 x %4</source>
        <translation>La taille était de %1 x %2 et est de %3 x %4</translation>
    </message>
    <message>
        <source>Removed: %1</source>
        <translation>Supprimé&#xa0;: %1</translation>
    </message>
    <message>
        <source>Added: %1</source>
        <translation>Ajouté&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 is now %2</source>
        <translation>%1 est maintenant %2</translation>
    </message>
    <message>
        <source>The entities are in another order</source>
        <translation>Les entités sont dans un autre ordre</translation>
    </message>
    <message>
        <source>Replaced: %1</source>
        <translation>Remplacé&#xa0;: %1</translation>
    </message>
    <message>
        <source>The two levels are of different games.</source>
        <translation>Les deux niveaux appartiennent à des jeux différents.</translation>
    </message>
    <message>
        <source>The cell</source>
        <translation>La case</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>supprimé</translation>
    </message>
    <message>
        <source>A new entity</source>
        <translation>Une nouvelle entité</translation>
    </message>
    <message>
        <source>a file of %1 bytes</source>
        <translation>un fichier de %1 octets</translation>
    </message>
    <message>
        <source>The titles and comments</source>
        <translation>Les titres et commentaires</translation>
    </message>
    <message>
        <source>The name</source>
        <translation>Le nom</translation>
    </message>
    <message>
        <source>The status</source>
        <translation>L&apos;état</translation>
    </message>
    <message>
        <source>The note</source>
        <translation>La note</translation>
    </message>
    <message>
        <source>the recorded wins</source>
        <translation>les victoires enregistrées</translation>
    </message>
    <message>
        <source>the reasons for accepted warnings</source>
        <translation>les raisons des avertissements acceptés</translation>
    </message>
    <message>
        <source>The next piece had no room.</source>
        <translation>La pièce suivante n&apos;avait pas de place.</translation>
    </message>
    <message>
        <source>The game would crash. %1</source>
        <translation>Le jeu planterait. %1</translation>
    </message>
    <message>
        <source>The player was shot.</source>
        <translation>Le joueur a été abattu.</translation>
    </message>
    <message>
        <source>The player was burnt.</source>
        <translation>Le joueur a été brûlé.</translation>
    </message>
    <message>
        <source>The player was caught by this enemy: %1.</source>
        <translation>Le joueur a été attrapé par cet ennemi&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Santé</translation>
    </message>
    <message>
        <source>Enemies</source>
        <translation>Ennemis</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>Brouillon</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Prêt</translation>
    </message>
    <message>
        <source>Tested</source>
        <translation>Testé</translation>
    </message>
    <message>
        <source>A turn at %1, %2</source>
        <translation>Un virage en %1, %2</translation>
    </message>
    <message>
        <source>The rules ended the play.</source>
        <translation>Les règles ont mis fin à la partie.</translation>
    </message>
    <message>
        <source>There is no mapping to save. --guess makes one for a map.</source>
        <translation>Il n&apos;y a pas de correspondance à enregistrer. --guess en crée une pour une carte.</translation>
    </message>
    <message>
        <source>Writes the mapping that was used, guesses included.</source>
        <translation>Écrit la correspondance utilisée, suppositions comprises.</translation>
    </message>
    <message>
        <source>Adds a read-me for players to a ZIP file.</source>
        <translation>Ajoute à un fichier ZIP un lisez-moi pour les joueurs.</translation>
    </message>
    <message>
        <source>Adds a picture of the levels to a ZIP file.</source>
        <translation>Ajoute à un fichier ZIP une image des niveaux.</translation>
    </message>
    <message>
        <source>They start at level %1.</source>
        <translation>Ils commencent au niveau %1.</translation>
    </message>
    <message>
        <source>Adds the levels after the game&apos;s own.</source>
        <translation>Ajoute les niveaux après ceux du jeu.</translation>
    </message>
    <message>
        <source>--cell is for pictures, and this is none.</source>
        <translation>--cell s&apos;applique aux images, et ceci n&apos;en est pas une.</translation>
    </message>
    <message>
        <source>There is no layer &quot;%1&quot;. %2</source>
        <translation>Il n&apos;y a pas de calque «&#xa0;%1&#xa0;». %2</translation>
    </message>
    <message>
        <source>Give either --fit or --crop.</source>
        <translation>Indiquez soit --fit, soit --crop.</translation>
    </message>
    <message>
        <source>%1 goes with %2.</source>
        <translation>%1 s&apos;utilise avec %2.</translation>
    </message>
    <message>
        <source>Scales each level to the game&apos;s size, keeping its shape.</source>
        <translation>Met chaque niveau à la taille du jeu en gardant sa forme.</translation>
    </message>
    <message>
        <source>The size to fit to, where the game has any.</source>
        <translation>La taille visée, si le jeu accepte toutes les tailles.</translation>
    </message>
    <message>
        <source>Takes a cell of a picture every so many pixels.</source>
        <translation>Prend dans une image une case tous les tant de pixels.</translation>
    </message>
    <message>
        <source>The pixel at the corner of any one cell.</source>
        <translation>Le pixel au coin d&apos;une case quelconque.</translation>
    </message>
    <message>
        <source>Guesses what the layers, tiles and objects of a map stand for.</source>
        <translation>Devine ce que représentent les calques, tuiles et objets d&apos;une carte.</translation>
    </message>
    <message>
        <source>Only these layers of a map count.</source>
        <translation>Seuls ces calques d&apos;une carte comptent.</translation>
    </message>
    <message>
        <source>A colour scheme goes into a ZIP file or a folder.</source>
        <translation>Un jeu de couleurs s&apos;écrit dans un fichier ZIP ou un dossier.</translation>
    </message>
    <message>
        <source>Forgets the choices made here and for earlier maps.</source>
        <translation>Oublie les choix faits ici et pour les cartes précédentes.</translation>
    </message>
    <message>
        <source>The tables show a guess. Click a choice to correct it.</source>
        <translation>Les tableaux montrent une supposition. Cliquez sur un choix pour le corriger.</translation>
    </message>
    <message>
        <source>The tables show what you chose for this tileset before.</source>
        <translation>Les tableaux montrent vos choix précédents pour ce jeu de tuiles.</translation>
    </message>
    <message>
        <source>Level to show</source>
        <translation>Niveau affiché</translation>
    </message>
    <message>
        <source>Convert &amp;all levels</source>
        <translation>Convertir &amp;tous les niveaux</translation>
    </message>
    <message>
        <source>&amp;Guess Again</source>
        <translation>&amp;Deviner à nouveau</translation>
    </message>
    <message>
        <source>Which layers count</source>
        <translation>Quels calques comptent</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Calque</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>Compte</translation>
    </message>
    <message>
        <source>Tile by tile</source>
        <translation>Tuile par tuile</translation>
    </message>
    <message>
        <source>All as one thing</source>
        <translation>D&apos;un seul bloc</translation>
    </message>
    <message>
        <source>Not at all</source>
        <translation>Pas du tout</translation>
    </message>
    <message>
        <source>Fit: scale the whole level</source>
        <translation>Ajuster&#xa0;: mettre tout à l&apos;échelle</translation>
    </message>
    <message>
        <source>Crop: keep it cell for cell</source>
        <translation>Recadrer&#xa0;: case pour case</translation>
    </message>
    <message>
        <source>Pixels in a cell</source>
        <translation>Pixels par case</translation>
    </message>
    <message>
        <source>Width and height</source>
        <translation>Largeur et hauteur</translation>
    </message>
    <message>
        <source>Grid starts at pixel</source>
        <translation>Grille à partir du pixel</translation>
    </message>
    <message>
        <source>Grid offset across</source>
        <translation>Décalage horizontal de la grille</translation>
    </message>
    <message>
        <source>Grid offset down</source>
        <translation>Décalage vertical de la grille</translation>
    </message>
    <message>
        <source>&amp;Keep the game&apos;s own levels, and add these after them</source>
        <translation>&amp;Garder les niveaux du jeu et ajouter ceux-ci à la suite</translation>
    </message>
    <message>
        <source>The game&apos;s own levels are backed up first, so that you can restore them.</source>
        <translation>Les niveaux du jeu sont d&apos;abord sauvegardés, pour que vous puissiez les restaurer.</translation>
    </message>
    <message>
        <source>Respell %1</source>
        <translation>Changer la notation de %1</translation>
    </message>
    <message>
        <source>Export a ZIP File</source>
        <translation>Exporter un fichier ZIP</translation>
    </message>
    <message>
        <source>A &amp;read-me that tells a player where to unpack it</source>
        <translation>Un &amp;lisez-moi qui indique au joueur où le décompresser</translation>
    </message>
    <message>
        <source>A &amp;picture of the levels</source>
        <translation>Une &amp;image des niveaux</translation>
    </message>
    <message>
        <source>What is to go with the levels?</source>
        <translation>Que faut-il joindre aux niveaux&#xa0;?</translation>
    </message>
    <message>
        <source>Import a Folder of Maps or Pictures</source>
        <translation>Importer un dossier de cartes ou d&apos;images</translation>
    </message>
    <message>
        <source>It could not be imported.</source>
        <translation>L&apos;importation a échoué.</translation>
    </message>
    <message>
        <source>The folder holds no maps and no pictures.</source>
        <translation>Le dossier ne contient ni cartes ni images.</translation>
    </message>
    <message numerus="yes">
        <source>The %n selected value(s)</source>
        <translation>
            <numerusform>%n valeur sélectionnée</numerusform>
            <numerusform>Les %n valeurs sélectionnées</numerusform>
        </translation>
    </message>
    <message>
        <source>All of %1</source>
        <translation>Tout dans %1</translation>
    </message>
    <message>
        <source>The whole scheme</source>
        <translation>Tout le jeu de couleurs</translation>
    </message>
    <message numerus="yes">
        <source>%n value(s) will change.</source>
        <translation>
            <numerusform>%n valeur va changer.</numerusform>
            <numerusform>%n valeurs vont changer.</numerusform>
        </translation>
    </message>
    <message>
        <source>Change in</source>
        <translation>Portée</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Modifier</translation>
    </message>
    <message>
        <source>Shift Colours</source>
        <translation>Décaler les couleurs</translation>
    </message>
    <message>
        <source>Brightness</source>
        <translation>Luminosité</translation>
    </message>
    <message>
        <source>Replace a Colour</source>
        <translation>Remplacer une couleur</translation>
    </message>
    <message>
        <source>Colour to replace</source>
        <translation>Couleur à remplacer</translation>
    </message>
    <message>
        <source>New colour</source>
        <translation>Nouvelle couleur</translation>
    </message>
    <message numerus="yes">
        <source>%n value(s) changed.</source>
        <translation>
            <numerusform>%n valeur modifiée.</numerusform>
            <numerusform>%n valeurs modifiées.</numerusform>
        </translation>
    </message>
    <message>
        <source>Write as &amp;HSV</source>
        <translation>Écrire en &amp;HSV</translation>
    </message>
    <message>
        <source>&amp;Shift Colours…</source>
        <translation>&amp;Décaler les couleurs…</translation>
    </message>
    <message>
        <source>Replace a C&amp;olour…</source>
        <translation>Remplacer une c&amp;ouleur…</translation>
    </message>
    <message>
        <source>&amp;Export as a ZIP File…</source>
        <translation>E&amp;xporter en fichier ZIP…</translation>
    </message>
    <message>
        <source>Click anything to select the keyword that colours it.</source>
        <translation>Cliquez sur un élément pour sélectionner le mot-clé qui le colore.</translation>
    </message>
    <message>
        <source>The file now says %1.</source>
        <translation>Le fichier indique maintenant %1.</translation>
    </message>
    <message>
        <source>The file now says %1, the nearest colour that HSV has.</source>
        <translation>Le fichier indique maintenant %1, la couleur la plus proche en HSV.</translation>
    </message>
    <message>
        <source>Not previewed: it is not known whether the game still reads it.</source>
        <translation>Pas d&apos;aperçu&#xa0;: on ignore si le jeu le lit encore.</translation>
    </message>
    <message>
        <source>Not previewed: the patterns are the game&apos;s own art, which Tilewright does not have.</source>
        <translation>Pas d&apos;aperçu&#xa0;: les motifs sont des dessins du jeu, que Tilewright n&apos;a pas.</translation>
    </message>
    <message>
        <source>Not previewed: it shows only in motion.</source>
        <translation>Pas d&apos;aperçu&#xa0;: cela ne se voit qu&apos;en mouvement.</translation>
    </message>
    <message>
        <source>Not previewed: it is not known what the game leaves out.</source>
        <translation>Pas d&apos;aperçu&#xa0;: on ignore ce que le jeu omet.</translation>
    </message>
    <message>
        <source>The scheme has errors.</source>
        <translation>Le jeu de couleurs contient des erreurs.</translation>
    </message>
    <message>
        <source>ZIP files (*.zip)</source>
        <translation>Fichiers ZIP (*.zip)</translation>
    </message>
    <message>
        <source>Choose the Game&apos;s Folder, or Its Colors Folder</source>
        <translation>Choisir le dossier du jeu, ou son dossier Colors</translation>
    </message>
    <message>
        <source>%1 can be read, but not written.</source>
        <translation>%1 peut être lu, mais pas écrit.</translation>
    </message>
    <message>
        <source>value %1 of %2</source>
        <translation>la valeur %1 de %2</translation>
    </message>
    <message>
        <source>An LDtk project</source>
        <translation>Un projet LDtk</translation>
    </message>
    <message>
        <source>the background picture</source>
        <translation>l&apos;image de fond</translation>
    </message>
    <message>
        <source>the auto-layer &quot;%1&quot;</source>
        <translation>le calque automatique «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a type of layer in LDtk.</source>
        <translation>«&#xa0;%1&#xa0;» n&apos;est pas un type de calque de LDtk.</translation>
    </message>
    <message>
        <source>the grid of the layer &quot;%1&quot;, from %2 pixels a cell to %3</source>
        <translation>la grille du calque «&#xa0;%1&#xa0;», de %2 à %3 pixels par case</translation>
    </message>
    <message>
        <source>The layer has no &quot;intGridCsv&quot;. Save the project with LDtk 0.8 or later.</source>
        <translation>Le calque n&apos;a pas de «&#xa0;intGridCsv&#xa0;». Enregistrez le projet avec LDtk 0.8 ou plus récent.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a list of two numbers.</source>
        <translation>«&#xa0;%1&#xa0;» doit être une liste de deux nombres.</translation>
    </message>
    <message>
        <source>the entity &quot;%1&quot;</source>
        <translation>l&apos;entité «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>The project has no levels.</source>
        <translation>Le projet n&apos;a aucun niveau.</translation>
    </message>
    <message>
        <source>It has too many levels: the limit is %1.</source>
        <translation>Il y a trop de niveaux&#xa0;: la limite est de %1.</translation>
    </message>
    <message>
        <source>The project&apos;s files are too large: the limit is %1 MB for all of them.</source>
        <translation>Les fichiers du projet sont trop gros&#xa0;: la limite est de %1 Mo en tout.</translation>
    </message>
    <message>
        <source>The level &quot;%1&quot; is in the file %2, which is missing.</source>
        <translation>Le niveau «&#xa0;%1&#xa0;» est dans le fichier %2, qui manque.</translation>
    </message>
    <message>
        <source>The picture is %1 x %2 pixels. The limit is %3 a side, and %4 million in all.</source>
        <translation>L&apos;image fait %1 x %2 pixels. La limite est de %3 par côté, et de %4 millions en tout.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is hard to tell from &quot;%2&quot;, so players may not see the danger.</source>
        <translation>«&#xa0;%1&#xa0;» se distingue mal de «&#xa0;%2&#xa0;», et les joueurs risquent de ne pas voir le danger.</translation>
    </message>
    <message>
        <source>This is neither the game&apos;s Colors folder nor the folder that holds it.</source>
        <translation>Ce n&apos;est ni le dossier Colors du jeu, ni le dossier qui le contient.</translation>
    </message>
    <message>
        <source>A ZIP file cannot hold the name %1.</source>
        <translation>Un fichier ZIP ne peut pas contenir le nom %1.</translation>
    </message>
    <message>
        <source>%1 has no colour.</source>
        <translation>%1 n&apos;a pas de couleur.</translation>
    </message>
    <message>
        <source>A folder of Tiled maps</source>
        <translation>Un dossier de cartes Tiled</translation>
    </message>
    <message>
        <source>A folder of Tiled maps in JSON</source>
        <translation>Un dossier de cartes Tiled en JSON</translation>
    </message>
    <message numerus="yes">
        <source>%n level(s) for %1</source>
        <translation>
            <numerusform>%n niveau pour %1</numerusform>
            <numerusform>%n niveaux pour %1</numerusform>
        </translation>
    </message>
    <message>
        <source>1. Copy the game&apos;s levels to a safe place, as these may replace them.</source>
        <translation>1. Copiez les niveaux du jeu en lieu sûr, car ceux-ci peuvent les remplacer.</translation>
    </message>
    <message>
        <source>1. Copy the game&apos;s folder &quot;%1&quot; to a safe place, as these levels replace those in it.</source>
        <translation>1. Copiez le dossier «&#xa0;%1&#xa0;» du jeu en lieu sûr, car ces niveaux remplacent ceux qu&apos;il contient.</translation>
    </message>
    <message>
        <source>To get the game&apos;s own levels back, put your copy in their place.</source>
        <translation>Pour retrouver les niveaux du jeu, remettez votre copie à leur place.</translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot;</source>
        <translation>le calque «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>all of the layer &quot;%1&quot;</source>
        <translation>tout le calque «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>A layer must be &quot;%1&quot;, &quot;%2&quot; or &quot;%3&quot;.</source>
        <translation>Un calque doit être «&#xa0;%1&#xa0;», «&#xa0;%2&#xa0;» ou «&#xa0;%3&#xa0;».</translation>
    </message>
    <message>
        <source>&quot;from&quot; must be a game, &quot;%1&quot;, &quot;%2&quot; or &quot;%3&quot;.</source>
        <translation>«&#xa0;from&#xa0;» doit être un jeu, «&#xa0;%1&#xa0;», «&#xa0;%2&#xa0;» ou «&#xa0;%3&#xa0;».</translation>
    </message>
    <message numerus="yes">
        <source>At %n pixel(s) a cell it has %1 x %2 cells, and the limit is %3 a side.</source>
        <translation>
            <numerusform>À %n pixel par case, elle fait %1 x %2 cases, et la limite est de %3 par côté.</numerusform>
            <numerusform>À %n pixels par case, elle fait %1 x %2 cases, et la limite est de %3 par côté.</numerusform>
        </translation>
    </message>
    <message>
        <source>the scale, from %1 x %2 cells to %3 x %4</source>
        <translation>l&apos;échelle, de %1 x %2 cases à %3 x %4</translation>
    </message>
    <message>
        <source>cells, to grow from %1 x %2 to %3 x %4</source>
        <translation>des cases, pour passer de %1 x %2 à %3 x %4</translation>
    </message>
    <message>
        <source>the scale, to make room for a border</source>
        <translation>l&apos;échelle, pour faire place à une bordure</translation>
    </message>
    <message>
        <source>%1, for which there is no room</source>
        <translation>%1, faute de place</translation>
    </message>
    <message>
        <source>The same, but dark colours become wall and light ones floor.</source>
        <translation>De même, mais les couleurs sombres deviennent des murs et les claires du sol.</translation>
    </message>
    <message>
        <source>--readme and --picture are for levels, not for a colour scheme.</source>
        <translation>--readme et --picture s&apos;appliquent à des niveaux, pas à un jeu de couleurs.</translation>
    </message>
    <message>
        <source>&amp;Dark is wall</source>
        <translation>Le sombre est un &amp;mur</translation>
    </message>
    <message>
        <source>That holds if the level is in the chapter %1.</source>
        <translation>C&apos;est le cas si le niveau est dans le chapitre %1.</translation>
    </message>
    <message>
        <source>Windows does not allow this name. Choose another.</source>
        <translation>Windows n&apos;autorise pas ce nom. Choisissez-en un autre.</translation>
    </message>
    <message>
        <source>This disk ignores letter case, so it cannot hold both this and %1. Rename one of them.</source>
        <translation>Ce disque ignore la casse et ne peut donc pas contenir à la fois ce fichier et %1. Renommez l&apos;un des deux.</translation>
    </message>
    <message>
        <source>Another program has it open. Close it there and try again.</source>
        <translation>Un autre programme a ouvert ce fichier. Fermez-le dans ce programme, puis réessayez.</translation>
    </message>
    <message>
        <source>--file names the file of a level that is added, and none is. The operation rename gives a level another file.</source>
        <translation>--file nomme le fichier d&apos;un niveau ajouté, or aucun ne l&apos;est. L&apos;opération rename donne un autre fichier à un niveau.</translation>
    </message>
    <message>
        <source>%1 is in the file %2.</source>
        <translation>%1 est dans le fichier %2.</translation>
    </message>
    <message>
        <source>The file of a new level, where files have names of their own.</source>
        <translation>Le fichier d&apos;un nouveau niveau, si les fichiers ont leur propre nom.</translation>
    </message>
    <message numerus="yes">
        <source>%n run(s) crashed at %1, %2</source>
        <translation>
            <numerusform>%n partie a planté en %1, %2</numerusform>
            <numerusform>%n parties ont planté en %1, %2</numerusform>
        </translation>
    </message>
    <message>
        <source>--%1 is for a ZIP file.</source>
        <translation>--%1 concerne les fichiers ZIP.</translation>
    </message>
    <message>
        <source>Notes, markers and recorded wins are left out. --notes adds them.</source>
        <translation>Les notes, les repères et les victoires enregistrées sont omis. --notes les ajoute.</translation>
    </message>
    <message>
        <source>Files that are linked from outside the bank are left out. --follow-links adds them.</source>
        <translation>Les fichiers liés hors de la banque sont omis. --follow-links les ajoute.</translation>
    </message>
    <message>
        <source>Adds notes, markers and recorded wins to a ZIP file.</source>
        <translation>Ajoute à un fichier ZIP les notes, les repères et les victoires enregistrées.</translation>
    </message>
    <message>
        <source>Adds files that are linked from outside the bank to a ZIP file.</source>
        <translation>Ajoute à un fichier ZIP les fichiers liés hors de la banque.</translation>
    </message>
    <message>
        <source>--encoding takes a name such as ISO-8859-1 or UTF-16LE.</source>
        <translation>--encoding accepte un nom tel que ISO-8859-1 ou UTF-16LE.</translation>
    </message>
    <message>
        <source>How the text is encoded, if not as UTF-8.</source>
        <translation>L&apos;encodage du texte, s&apos;il n&apos;est pas en UTF-8.</translation>
    </message>
    <message>
        <source>%1: has a conflict that is not yet resolved</source>
        <translation>%1 : a un conflit qui n&apos;est pas encore résolu</translation>
    </message>
    <message>
        <source>--git takes the 1, 7 or 9 arguments that git gives an external diff.</source>
        <translation>--git prend les 1, 7 ou 9 arguments que git donne à un diff externe.</translation>
    </message>
    <message>
        <source>The versions cannot be compared. %1</source>
        <translation>Les versions ne peuvent pas être comparées. %1</translation>
    </message>
    <message>
        <source>Copied from %1</source>
        <translation>Copié depuis %1</translation>
    </message>
    <message>
        <source>Renamed from %1</source>
        <translation>Renommé depuis %1</translation>
    </message>
    <message>
        <source>Give two versions to compare.</source>
        <translation>Indiquez deux versions à comparer.</translation>
    </message>
    <message>
        <source>Takes the arguments that git gives an external diff.</source>
        <translation>Prend les arguments que git donne à un diff externe.</translation>
    </message>
    <message>
        <source>Edits a level as the window would, and saves it.</source>
        <translation>Modifie un niveau comme le ferait la fenêtre, et l&apos;enregistre.</translation>
    </message>
    <message>
        <source>The layer to edit; by default the first.</source>
        <translation>Le calque à modifier&#xa0;; par défaut le premier.</translation>
    </message>
    <message>
        <source>file: %1</source>
        <translation>fichier&#xa0;: %1</translation>
    </message>
    <message>
        <source>Installs even levels that have errors, or restores even over a game that has changed.</source>
        <translation>Installe même les niveaux qui ont des erreurs, ou restaure même un jeu qui a changé.</translation>
    </message>
    <message>
        <source>Leaves the game with its own levels again.</source>
        <translation>Rend au jeu ses propres niveaux.</translation>
    </message>
    <message>
        <source>Both sides changed the game&apos;s description. Ours is kept.</source>
        <translation>Les deux côtés ont modifié la description du jeu. La nôtre est conservée.</translation>
    </message>
    <message>
        <source>One side seems to have moved a level between this file and %1.</source>
        <translation>Un côté semble avoir déplacé un niveau entre ce fichier et %1.</translation>
    </message>
    <message>
        <source>This is ours, without their changes: %1.</source>
        <translation>Celui-ci est le nôtre, sans leurs modifications : %1.</translation>
    </message>
    <message>
        <source>Their description could not be taken over. %1</source>
        <translation>Leur description n&apos;a pas pu être reprise. %1</translation>
    </message>
    <message>
        <source>The result is written over OURS, so that must be a file or a folder.</source>
        <translation>Le résultat est écrit sur OURS, qui doit donc être un fichier ou un dossier.</translation>
    </message>
    <message>
        <source>No notes are orphaned.</source>
        <translation>Aucune note n&apos;est orpheline.</translation>
    </message>
    <message>
        <source>No notes of &quot;%1&quot; are orphaned. These are: %2.</source>
        <translation>Aucune note de «&#xa0;%1&#xa0;» n&apos;est orpheline. Celles-ci le sont&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Several levels of %1 have left notes. Say which is meant, as in %1:%2.</source>
        <translation>Plusieurs niveaux de %1 ont laissé des notes. Précisez lequel, comme dans %1:%2.</translation>
    </message>
    <message>
        <source>Gives the level the orphaned notes of this file.</source>
        <translation>Donne au niveau les notes orphelines de ce fichier.</translation>
    </message>
    <message>
        <source>Deletes the orphaned notes of this file.</source>
        <translation>Supprime les notes orphelines de ce fichier.</translation>
    </message>
    <message numerus="yes">
        <source>solved in at most %n move(s): %1</source>
        <translation>
            <numerusform>résolu en %n coup au plus&#xa0;: %1</numerusform>
            <numerusform>résolu en %n coups au plus&#xa0;: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>A win is recorded for this level, but the level is gone, or was moved and changed. Give its notes to a level with note --adopt, or drop them with note --forget.</source>
        <translation>Une victoire est enregistrée pour ce niveau, mais il a disparu, ou a été déplacé et modifié. Donnez ses notes à un niveau avec note --adopt, ou supprimez-les avec note --forget.</translation>
    </message>
    <message>
        <source>There is no &quot;%1&quot; here, nor any other to choose.</source>
        <translation>Il n&apos;y a pas de «&#xa0;%1&#xa0;» ici, ni rien d&apos;autre à choisir.</translation>
    </message>
    <message>
        <source>There is no &quot;%1&quot; here. Choose one of: %2.</source>
        <translation>Il n&apos;y a pas de «&#xa0;%1&#xa0;» ici. Choisissez parmi&#xa0;: %2.</translation>
    </message>
    <message>
        <source>This needs a whole cell as X,Y, from 0,0 to %1,%2.</source>
        <translation>Il faut ici une case entière sous la forme X,Y, de 0,0 à %1,%2.</translation>
    </message>
    <message>
        <source>No tile has the value &quot;%1&quot;.</source>
        <translation>Aucune tuile n&apos;a la valeur «&#xa0;%1&#xa0;».</translation>
    </message>
    <message numerus="yes">
        <source>%n entity(s) went with a row or column.</source>
        <translation>
            <numerusform>%n entité a disparu avec une ligne ou une colonne.</numerusform>
            <numerusform>%n entités ont disparu avec une ligne ou une colonne.</numerusform>
        </translation>
    </message>
    <message>
        <source>The level&apos;s size is fixed, so a row or column at its far side went.</source>
        <translation>La taille du niveau est fixe&#xa0;: une ligne ou une colonne a donc disparu à l&apos;autre bout.</translation>
    </message>
    <message>
        <source>A level needs at least one row and one column.</source>
        <translation>Un niveau doit avoir au moins une ligne et une colonne.</translation>
    </message>
    <message>
        <source>%1 takes one line such as &quot;%2&quot;.</source>
        <translation>%1 attend une seule ligne, telle que «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>The level has no entities.</source>
        <translation>Le niveau n&apos;a pas d&apos;entités.</translation>
    </message>
    <message>
        <source>Only says which files would be deleted or replaced.</source>
        <translation>Indique seulement quels fichiers seraient supprimés ou remplacés.</translation>
    </message>
    <message>
        <source>Rename File</source>
        <translation>Renommer le fichier</translation>
    </message>
    <message>
        <source>The file of %1:</source>
        <translation>Le fichier de %1&#xa0;:</translation>
    </message>
    <message>
        <source>Adopt Orphaned Notes</source>
        <translation>Reprendre des notes orphelines</translation>
    </message>
    <message>
        <source>Orphaned notes</source>
        <translation>Notes orphelines</translation>
    </message>
    <message>
        <source>Give %1 the notes of:</source>
        <translation>Donner à %1 les notes de&#xa0;:</translation>
    </message>
    <message>
        <source>Adopt</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>The file of the new level:</source>
        <translation>Le fichier du nouveau niveau&#xa0;:</translation>
    </message>
    <message>
        <source>%1 has been replaced. Undo brings it back.</source>
        <translation>%1 a été remplacé. Annuler le rétablit.</translation>
    </message>
    <message>
        <source>Record the Quickest Win</source>
        <translation>Enregistrer la victoire la plus rapide</translation>
    </message>
    <message numerus="yes">
        <source>%n run(s) crashed the game.</source>
        <translation>
            <numerusform>%n partie a fait planter le jeu.</numerusform>
            <numerusform>%n parties ont fait planter le jeu.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The bot gave up in %n run(s).</source>
        <translation>
            <numerusform>Le bot a abandonné dans %n partie.</numerusform>
            <numerusform>Le bot a abandonné dans %n parties.</numerusform>
        </translation>
    </message>
    <message>
        <source>The spots show deaths only.</source>
        <translation>Les points ne montrent que les morts.</translation>
    </message>
    <message>
        <source>The file</source>
        <translation>Le fichier</translation>
    </message>
    <message>
        <source>Rename File…</source>
        <translation>Renommer le fichier…</translation>
    </message>
    <message>
        <source>Adopt Orphaned Notes…</source>
        <translation>Reprendre des notes orphelines…</translation>
    </message>
    <message>
        <source>The win that was played by hand no longer wins.</source>
        <translation>La victoire jouée à la main ne gagne plus.</translation>
    </message>
    <message>
        <source>Win the level again, or let the solver or a bot find a win to take its place.</source>
        <translation>Gagnez de nouveau le niveau, ou laissez le solveur ou un bot trouver une victoire qui la remplace.</translation>
    </message>
    <message>
        <source>&amp;Play It</source>
        <translation>&amp;Jouer</translation>
    </message>
    <message>
        <source>&amp;Find a Win</source>
        <translation>&amp;Trouver une victoire</translation>
    </message>
    <message>
        <source>Record a Win</source>
        <translation>Enregistrer une victoire</translation>
    </message>
    <message>
        <source>Players cannot reach this level, because level %1 before it cannot be won.</source>
        <translation>Les joueurs ne peuvent pas atteindre ce niveau, car le niveau %1, qui le précède, ne peut pas être gagné.</translation>
    </message>
    <message>
        <source>It exists already. Choose another name.</source>
        <translation>Cet élément existe déjà. Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Fichiers</translation>
    </message>
    <message>
        <source>Files That Will Change</source>
        <translation>Fichiers qui vont changer</translation>
    </message>
    <message numerus="yes">
        <source>Saving deletes %n file(s).</source>
        <translation>
            <numerusform>L’enregistrement supprime %n fichier.</numerusform>
            <numerusform>L’enregistrement supprime %n fichiers.</numerusform>
        </translation>
    </message>
    <message>
        <source>A Save Was Cut Short</source>
        <translation>Un enregistrement a été interrompu</translation>
    </message>
    <message>
        <source>The levels come from here, and their notes would be lost. Choose another name.</source>
        <translation>Les niveaux viennent d’ici, et leurs notes seraient perdues. Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>Your &amp;notes, markers and recorded wins</source>
        <translation>Vos &amp;notes, repères et victoires enregistrées</translation>
    </message>
    <message>
        <source>These files from outside the bank, to which its &amp;links lead:</source>
        <translation>Ces &amp;fichiers hors de la banque, vers lesquels mènent ses liens&#xa0;:</translation>
    </message>
    <message>
        <source>Program: %1</source>
        <translation>Programme&#xa0;: %1</translation>
    </message>
    <message>
        <source>Argument %1: %2</source>
        <translation>Argument %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Single quotes are passed on. Use double quotes to keep words together.</source>
        <translation>Les guillemets simples sont transmis. Utilisez des guillemets doubles pour grouper des mots.</translation>
    </message>
    <message>
        <source>What will be run</source>
        <translation>Ce qui sera lancé</translation>
    </message>
    <message>
        <source>%1 exists already. Replace it?</source>
        <translation>%1 existe déjà. Le remplacer&#xa0;?</translation>
    </message>
    <message>
        <source>Several games have levels here. Which is to be opened?</source>
        <translation>Plusieurs jeux ont des niveaux ici. Lequel faut-il ouvrir&#xa0;?</translation>
    </message>
    <message>
        <source>The pictures of these levels have no room for a new colour. Store them in full colour?</source>
        <translation>Les images de ces niveaux n&apos;ont pas de place pour une nouvelle couleur. Les enregistrer en couleurs réelles ?</translation>
    </message>
    <message>
        <source>They lose their palette or depth. A game that relies on those may no longer read them.</source>
        <translation>Elles perdent leur palette ou leur profondeur. Un jeu qui en dépend risque de ne plus pouvoir les lire.</translation>
    </message>
    <message>
        <source>Save in &amp;Full Colour</source>
        <translation>Enregistrer en &amp;couleurs réelles</translation>
    </message>
    <message>
        <source>Store in Full Colour</source>
        <translation>Passer en couleurs réelles</translation>
    </message>
    <message>
        <source>This changes the levels in %1.</source>
        <translation>Ceci modifie les niveaux dans %1.</translation>
    </message>
    <message>
        <source>Those that are there now will be kept in %1.</source>
        <translation>Ceux qui s’y trouvent seront conservés dans %1.</translation>
    </message>
    <message>
        <source>The game has changed since the last install. Every level that is not as it was installed counts as the game&apos;s own, and stays.</source>
        <translation>Le jeu a changé depuis la dernière installation. Tout niveau qui n’est plus tel qu’il a été installé compte comme un niveau du jeu, et reste.</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>&amp;Restaurer</translation>
    </message>
    <message>
        <source>These levels are not installed in %1, so the game will start its own.</source>
        <translation>Ces niveaux ne sont pas installés dans %1&#xa0;; le jeu lancera donc les siens.</translation>
    </message>
    <message>
        <source>File &gt; Install into Game puts them there.</source>
        <translation>Fichier &gt; Installer dans le jeu les y place.</translation>
    </message>
    <message>
        <source>Run Anyway</source>
        <translation>Lancer quand même</translation>
    </message>
    <message>
        <source>The installed levels could not be brought up to date.</source>
        <translation>Les niveaux installés n’ont pas pu être mis à jour.</translation>
    </message>
    <message>
        <source>The command that starts %1 in this folder:
%2</source>
        <translation>La commande qui lance %1 dans ce dossier&#xa0;:
%2</translation>
    </message>
    <message>
        <source>Record Again</source>
        <translation>Réenregistrer</translation>
    </message>
    <message>
        <source>%1 – %2</source>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>Starting play-test…</source>
        <translation>Lancement de l’essai…</translation>
    </message>
    <message>
        <source>Looking for a win…</source>
        <translation>Recherche d’une victoire…</translation>
    </message>
    <message>
        <source>No win was found to record.</source>
        <translation>Aucune victoire à enregistrer n’a été trouvée.</translation>
    </message>
    <message>
        <source>If you win the level in play-test, that is recorded.</source>
        <translation>Si vous gagnez le niveau pendant un essai, la victoire est enregistrée.</translation>
    </message>
    <message>
        <source>The level has a recorded win that works.</source>
        <translation>Le niveau a une victoire enregistrée qui fonctionne.</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 dans %2</translation>
    </message>
    <message numerus="yes">
        <source>Winnable in at most %n move(s)</source>
        <translation>
            <numerusform>Gagnable en %n coup au plus</numerusform>
            <numerusform>Gagnable en %n coups au plus</numerusform>
        </translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>%1 au plus</translation>
    </message>
    <message>
        <source>This value is not UTF-8. Save the description as UTF-8.</source>
        <translation>Cette valeur n&apos;est pas en UTF-8. Enregistrez la description en UTF-8.</translation>
    </message>
    <message>
        <source>The levels in this file do not each have brackets of their own in one list. Add, delete or move a level in a text editor.</source>
        <translation>Les niveaux de ce fichier n&apos;ont pas chacun leurs propres crochets dans une même liste. Ajoutez, supprimez ou déplacez un niveau dans un éditeur de texte.</translation>
    </message>
    <message>
        <source>A title would be read as that of another level. Give every level a title, in the same place.</source>
        <translation>Un titre serait lu comme celui d&apos;un autre niveau. Donnez un titre à chaque niveau, au même endroit.</translation>
    </message>
    <message>
        <source>Other code in the file uses the name %1, which would be gone. Take it out there first.</source>
        <translation>Un autre code du fichier utilise le nom %1, qui disparaîtrait. Retirez-le d&apos;abord à cet endroit.</translation>
    </message>
    <message>
        <source>Other code in the file lists the levels by name, and would miss a new one. Add the level in a text editor.</source>
        <translation>Un autre code du fichier énumère les niveaux par leur nom et en omettrait un nouveau. Ajoutez le niveau dans un éditeur de texte.</translation>
    </message>
    <message>
        <source>No description has a game &quot;%1&quot; with levels here.</source>
        <translation>Aucune description n&apos;a de jeu «&#xa0;%1&#xa0;» dont les niveaux soient ici.</translation>
    </message>
    <message>
        <source>Several games have levels here: %1. Choose one by opening one of: %2</source>
        <translation>Plusieurs jeux ont des niveaux ici&#xa0;: %1. Choisissez-en un en ouvrant l&apos;un de ces chemins&#xa0;: %2</translation>
    </message>
    <message>
        <source>This is not read as a description. Rename it to &quot;%1&quot;.</source>
        <translation>Ce fichier n&apos;est pas lu comme une description. Renommez-le en «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>No description can be written for these files. %1</source>
        <translation>Aucune description ne peut être écrite pour ces fichiers. %1</translation>
    </message>
    <message>
        <source>No pattern fits the names of these files. Rename them.</source>
        <translation>Aucun motif ne correspond aux noms de ces fichiers. Renommez-les.</translation>
    </message>
    <message>
        <source>It is unsure which lines from here on are the rows of a level: it may be %1 x %2 or %3 x %4.</source>
        <translation>On ne sait pas quelles lignes, à partir d&apos;ici, sont celles d&apos;un niveau : il peut faire %1 x %2 ou %3 x %4.</translation>
    </message>
    <message>
        <source>It is named like the other levels, but cannot be read like them. To leave it out, name the others one by one.</source>
        <translation>Ce fichier est nommé comme les autres niveaux, mais ne peut pas être lu comme eux. Pour l&apos;écarter, nommez les autres un par un.</translation>
    </message>
    <message>
        <source>A picture keeps its extension, since that says its kind.</source>
        <translation>Une image garde son extension, car celle-ci indique son type.</translation>
    </message>
    <message>
        <source>%1 is another level&apos;s file. Choose another name.</source>
        <translation>%1 est le fichier d&apos;un autre niveau. Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>The levels of %1 would not follow each other.</source>
        <translation>Les niveaux de %1 ne se suivraient pas.</translation>
    </message>
    <message>
        <source>This is not read as a level, since %1 has the same number.</source>
        <translation>Ce fichier n&apos;est pas lu comme un niveau, car %1 a le même numéro.</translation>
    </message>
    <message>
        <source>This is not read as a level, since their numbers run from %1 to %2. The description&apos;s &quot;first&quot; says where they begin.</source>
        <translation>Ce fichier n&apos;est pas lu comme un niveau, car leurs numéros vont de %1 à %2. La clé «&#xa0;first&#xa0;» de la description indique où ils commencent.</translation>
    </message>
    <message>
        <source>The code sets the level&apos;s size through %1, so it must stay %2 x %3.</source>
        <translation>Le code fixe la taille du niveau par %1&#xa0;: elle doit rester de %2 x %3.</translation>
    </message>
    <message>
        <source>This file has no place for the level&apos;s remark %1.</source>
        <translation>Ce fichier n&apos;a pas de place pour la remarque %1 du niveau.</translation>
    </message>
    <message>
        <source>This is not read as a level, since its name has one extension too many. Rename it to &quot;%1&quot;.</source>
        <translation>Ce fichier n&apos;est pas lu comme un niveau, car son nom a une extension de trop. Renommez-le en «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>A file called &quot;%1&quot; would not be read as a level. Its name must fit %2, and not be an exception.</source>
        <translation>Un fichier nommé «&#xa0;%1&#xa0;» ne serait pas lu comme un niveau. Son nom doit correspondre à %2 et ne pas être une exception.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a name that a file can have on every system.</source>
        <translation>«&#xa0;%1&#xa0;» n&apos;est pas un nom qu&apos;un fichier peut porter sur tous les systèmes.</translation>
    </message>
    <message>
        <source>A cell is the byte %1, which is not UTF-8. Name the file&apos;s encoding under [files] in the description, such as encoding = &quot;ISO-8859-1&quot;.</source>
        <translation>Une case est l&apos;octet %1, qui n&apos;est pas de l&apos;UTF-8. Indiquez l&apos;encodage du fichier sous [files] dans la description, par exemple encoding = &quot;ISO-8859-1&quot;.</translation>
    </message>
    <message>
        <source>A line is too long: the limit is %1 cells in a row.</source>
        <translation>Une ligne est trop longue&#xa0;: la limite est de %1 cases par ligne.</translation>
    </message>
    <message>
        <source>The cell at %1, %2 would not read back from the level&apos;s file. Paint a tile there.</source>
        <translation>La case en %1, %2 ne pourrait pas être relue dans le fichier du niveau. Peignez-y une tuile.</translation>
    </message>
    <message>
        <source>%1 would not read back from the level&apos;s header as &quot;%2&quot;.</source>
        <translation>%1 ne pourrait pas être relu comme «&#xa0;%2&#xa0;» dans l&apos;en-tête du niveau.</translation>
    </message>
    <message>
        <source>The level&apos;s header holds exactly one %1, and the level has %2. Place one, and no more.</source>
        <translation>L&apos;en-tête du niveau contient %1 exactement une fois, et le niveau en a %2. Placez-en un seul.</translation>
    </message>
    <message>
        <source>A level would not read back as it is. %1</source>
        <translation>Un niveau ne serait pas relu tel quel. %1</translation>
    </message>
    <message>
        <source>This row begins or ends with a space or a tab, which is no tile. The game may take it for a cell.</source>
        <translation>Cette ligne commence ou finit par une espace ou une tabulation, qui n&apos;est pas une tuile. Le jeu peut la prendre pour une case.</translation>
    </message>
    <message>
        <source>Remove such spaces</source>
        <translation>Retirer ces espaces</translation>
    </message>
    <message>
        <source>It is not text, although the description says that the levels are. If it is UTF-16 without a byte order mark, write encoding = &quot;UTF-16LE&quot; under [files].</source>
        <translation>Ce n&apos;est pas du texte, alors que la description dit que les niveaux en sont. Si c&apos;est de l&apos;UTF-16 sans marque d&apos;ordre des octets, écrivez encoding = &quot;UTF-16LE&quot; sous [files].</translation>
    </message>
    <message>
        <source>The level has a character that %1 cannot hold.</source>
        <translation>Le niveau contient un caractère que %1 ne peut pas représenter.</translation>
    </message>
    <message>
        <source>The file has bytes that are not %1, and a save would change them. Check the key &quot;encoding&quot;.</source>
        <translation>Le fichier contient des octets qui ne sont pas en %1, et l&apos;enregistrement les modifierait. Vérifiez la clé «&#xa0;encoding&#xa0;».</translation>
    </message>
    <message>
        <source>The file would no longer be valid JSON or XML. Make this change in a text editor.</source>
        <translation>Le fichier ne serait plus du JSON ou du XML valide. Faites cette modification dans un éditeur de texte.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an encoding that is known here. Try a name such as &quot;ISO-8859-1&quot; or &quot;windows-1251&quot;.</source>
        <translation>«&#xa0;%1&#xa0;» n&apos;est pas un encodage connu ici. Essayez un nom comme &quot;ISO-8859-1&quot; ou &quot;windows-1251&quot;.</translation>
    </message>
    <message>
        <source>The key &quot;run_lengths&quot; is only for ragged rows of characters with no separator.</source>
        <translation>La clé «&#xa0;run_lengths&#xa0;» ne vaut que pour des lignes inégales de caractères sans séparateur.</translation>
    </message>
    <message>
        <source>&quot;format&quot; must be a whole number without quotes. Write format = %1.</source>
        <translation>«&#xa0;format&#xa0;» doit être un nombre entier sans guillemets. Écrivez format = %1.</translation>
    </message>
    <message>
        <source>Deletes %1</source>
        <translation>Supprime %1</translation>
    </message>
    <message>
        <source>Replaces %1</source>
        <translation>Remplace %1</translation>
    </message>
    <message>
        <source>Copies %1, to which %2 leads</source>
        <translation>Copie %1, vers lequel mène %2</translation>
    </message>
    <message>
        <source>Leaves %1 as it is</source>
        <translation>Laisse %1 tel quel</translation>
    </message>
    <message>
        <source>This is the folder of a game, whose levels are in %1. To put levels into it, use File &gt; Install into Game, or the command &quot;install&quot;.</source>
        <translation>C’est le dossier d’un jeu, dont les niveaux sont dans %1. Pour y mettre des niveaux, utilisez Fichier &gt; Installer dans le jeu, ou la commande «&#xa0;install&#xa0;».</translation>
    </message>
    <message>
        <source>The levels come from here, and the others that it holds would be lost. Choose another place, or delete those levels first.</source>
        <translation>Les niveaux viennent d’ici, et les autres qui s’y trouvent seraient perdus. Choisissez un autre endroit, ou supprimez d’abord ces niveaux.</translation>
    </message>
    <message>
        <source>This does not describe %1, so the levels could not be opened here. Choose another folder.</source>
        <translation>Ceci ne décrit pas %1&#xa0;; les niveaux ne pourraient donc pas être ouverts ici. Choisissez un autre dossier.</translation>
    </message>
    <message>
        <source>This is one of the files that are being read, so it cannot take the output. Choose another name.</source>
        <translation>C’est l’un des fichiers en cours de lecture&#xa0;; il ne peut donc pas recevoir la sortie. Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>This file holds levels, so it cannot take the output. Choose another name.</source>
        <translation>Ce fichier contient des niveaux et ne peut donc pas recevoir la sortie. Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>A save in %1 was cut short, and has been undone.</source>
        <translation>Un enregistrement dans %1 a été interrompu, et a été annulé.</translation>
    </message>
    <message>
        <source>%1 has been changed since, so it stays as it is.</source>
        <translation>%1 a été modifié depuis, et reste donc tel quel.</translation>
    </message>
    <message>
        <source>Removed %1, which that save had added.</source>
        <translation>%1, que cet enregistrement avait ajouté, a été supprimé.</translation>
    </message>
    <message>
        <source>Put back %1.</source>
        <translation>%1 a été remis en place.</translation>
    </message>
    <message>
        <source>A file from before that save would have been lost. It is now %1.</source>
        <translation>Un fichier antérieur à cet enregistrement aurait été perdu. Il s’appelle maintenant %1.</translation>
    </message>
    <message>
        <source>It is a link into a level that would be gone. Put a copy in its place first.</source>
        <translation>C’est un lien vers un niveau qui disparaîtrait. Remplacez-le d’abord par une copie.</translation>
    </message>
    <message>
        <source>This is a link to a folder, so its files cannot be moved, replaced or removed.</source>
        <translation>Ceci est un lien vers un dossier&#xa0;; ses fichiers ne peuvent être ni déplacés, ni remplacés, ni supprimés.</translation>
    </message>
    <message>
        <source>Through a link it is the same file as %1, so it cannot take the edits to both.</source>
        <translation>Par un lien, c’est le même fichier que %1&#xa0;; il ne peut donc pas recevoir les modifications des deux.</translation>
    </message>
    <message>
        <source>A save in this folder was cut short. Open the folder in Tilewright, which puts its files back.</source>
        <translation>Un enregistrement dans ce dossier a été interrompu. Ouvrez le dossier dans Tilewright, qui remettra ses fichiers en place.</translation>
    </message>
    <message>
        <source>The names of these files follow the levels&apos; numbers, so they cannot be chosen.</source>
        <translation>Les noms de ces fichiers suivent les numéros des niveaux et ne peuvent donc pas être choisis.</translation>
    </message>
    <message>
        <source>A level has no file of its own here. Open a folder whose levels go by their files&apos; names.</source>
        <translation>Ici, un niveau n&apos;a pas de fichier à lui. Ouvrez un dossier dont les niveaux sont désignés par le nom de leur fichier.</translation>
    </message>
    <message>
        <source>The BMP&apos;s compressed pixels are damaged.</source>
        <translation>Les pixels compressés du BMP sont endommagés.</translation>
    </message>
    <message>
        <source>A BMP of %1 bits a pixel with compression %2 cannot be read.</source>
        <translation>Un BMP de %1 bits par pixel avec la compression %2 ne peut pas être lu.</translation>
    </message>
    <message>
        <source>The BMP&apos;s colour masks are damaged.</source>
        <translation>Les masques de couleur du BMP sont endommagés.</translation>
    </message>
    <message>
        <source>The BMP&apos;s header is damaged.</source>
        <translation>L&apos;en-tête du BMP est endommagé.</translation>
    </message>
    <message>
        <source>The picture would not read back as it is.</source>
        <translation>L&apos;image ne serait pas relue telle quelle.</translation>
    </message>
    <message>
        <source>The PNG is an animation, so it cannot be resized.</source>
        <translation>Le PNG est une animation ; il ne peut donc pas être redimensionné.</translation>
    </message>
    <message>
        <source>The PNG is an animation, so it keeps its colours.</source>
        <translation>Le PNG est une animation ; il garde donc ses couleurs.</translation>
    </message>
    <message>
        <source>This level is not kept as a picture.</source>
        <translation>Ce niveau n&apos;est pas enregistré sous forme d&apos;image.</translation>
    </message>
    <message>
        <source>A table whose keys are built-in functions has no order to go through.</source>
        <translation>Une table dont les clés sont des fonctions intégrées n&apos;a pas d&apos;ordre de parcours.</translation>
    </message>
    <message>
        <source>%1 (U+%2) is a curly quote. Lua needs straight quotes, as in &quot;text&quot;.</source>
        <translation>%1 (U+%2) est un guillemet typographique. Lua exige des guillemets droits, comme dans &quot;texte&quot;.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; (U+%2) only looks like a space. Type a plain one in its place.</source>
        <translation>«&#xa0;%1&#xa0;» (U+%2) ne fait que ressembler à une espace. Tapez une espace ordinaire à sa place.</translation>
    </message>
    <message>
        <source>Lua takes the character &quot;%1&quot; (U+%2) only in strings and comments.</source>
        <translation>Lua n&apos;accepte le caractère «&#xa0;%1&#xa0;» (U+%2) que dans les chaînes et les commentaires.</translation>
    </message>
    <message>
        <source>The world has no function &quot;%1&quot;. %2</source>
        <translation>Le monde n&apos;a pas de fonction «&#xa0;%1&#xa0;». %2</translation>
    </message>
    <message>
        <source>A variable&apos;s name is a text, as in %1.</source>
        <translation>Le nom d&apos;une variable est un texte, comme dans %1.</translation>
    </message>
    <message>
        <source>The variables have had too many different names.</source>
        <translation>Les variables ont eu trop de noms différents.</translation>
    </message>
    <message>
        <source>They added or removed code between the levels. Make the same change in ours first.</source>
        <translation>Ils ont ajouté ou supprimé du code entre les niveaux. Faites d&apos;abord la même modification chez nous.</translation>
    </message>
    <message>
        <source>With the merged heading, the levels would not read back.</source>
        <translation>Avec l&apos;en-tête fusionné, les niveaux ne pourraient pas être relus.</translation>
    </message>
    <message>
        <source>The heading</source>
        <translation>L&apos;en-tête</translation>
    </message>
    <message>
        <source>%1, level %2</source>
        <translation>%1, niveau %2</translation>
    </message>
    <message>
        <source>The other side has moved the level&apos;s cells. Check that the note here is still on the right one.</source>
        <translation>L&apos;autre côté a déplacé les cases du niveau. Vérifiez que la note ici est toujours sur la bonne.</translation>
    </message>
    <message>
        <source>The order of the levels</source>
        <translation>L&apos;ordre des niveaux</translation>
    </message>
    <message>
        <source>%1: the notes of two levels are for this place. One has been put among the orphans.</source>
        <translation>%1 : les notes de deux niveaux visent cette place. Les unes ont été mises parmi les orphelines.</translation>
    </message>
    <message>
        <source>%1: one side removed these notes, and the other changed them. They stay.</source>
        <translation>%1 : un côté a supprimé ces notes, et l&apos;autre les a modifiées. Elles sont conservées.</translation>
    </message>
    <message>
        <source>The notes that belong to no level differ</source>
        <translation>Les notes qui n&apos;appartiennent à aucun niveau diffèrent</translation>
    </message>
    <message>
        <source>It gives more than %1 MB. Save it as a file first.</source>
        <translation>Il fournit plus de %1 Mo. Enregistrez-le d&apos;abord dans un fichier.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a list of texts in quotes.</source>
        <translation>«&#xa0;%1&#xa0;» doit être une liste de textes entre guillemets.</translation>
    </message>
    <message>
        <source>The notes and the recorded win of %1 are orphaned: their level is gone, or has been moved and changed.</source>
        <translation>Les notes et la victoire enregistrée de %1 sont orphelines&#xa0;: leur niveau a disparu, ou a été déplacé et modifié.</translation>
    </message>
    <message>
        <source>The notes of %1 are orphaned: their level is gone, or has been moved and changed.</source>
        <translation>Les notes de %1 sont orphelines&#xa0;: leur niveau a disparu, ou a été déplacé et modifié.</translation>
    </message>
    <message>
        <source>%1 looks like it.</source>
        <translation>%1 lui ressemble.</translation>
    </message>
    <message>
        <source>Forget them</source>
        <translation>Les oublier</translation>
    </message>
    <message>
        <source>the notes of %1</source>
        <translation>les notes de %1</translation>
    </message>
    <message>
        <source>%1 has notes of its own, which would be lost.</source>
        <translation>%1 a ses propres notes, qui seraient perdues.</translation>
    </message>
    <message>
        <source>The line &lt;&lt;&lt;&lt;&lt;&lt;&lt; marks a merge conflict that is not resolved. Keep one side of it, and delete the marks.</source>
        <translation>La ligne &lt;&lt;&lt;&lt;&lt;&lt;&lt; marque un conflit de fusion non résolu. Gardez l&apos;un des côtés et supprimez les marques.</translation>
    </message>
    <message>
        <source>the map&apos;s own division into layers</source>
        <translation>la répartition en calques propre à la carte</translation>
    </message>
    <message>
        <source>tiles that are drawn over other cells count only for their own</source>
        <translation>les tuiles dessinées sur d&apos;autres cases ne comptent que pour la leur</translation>
    </message>
    <message>
        <source>objects of several cells become one cell</source>
        <translation>les objets de plusieurs cases deviennent une seule case</translation>
    </message>
    <message>
        <source>%1, which is a link to %2 outside the bank</source>
        <translation>%1, qui est un lien vers %2 hors de la banque</translation>
    </message>
    <message>
        <source>2. Remove the game&apos;s own levels, which are the files that fit %1.</source>
        <translation>2. Supprimez les niveaux du jeu, c’est-à-dire les fichiers qui correspondent à %1.</translation>
    </message>
    <message>
        <source>2. Remove the game&apos;s own levels, from &quot;%1&quot; on. That includes &quot;%2&quot; and any after it, which are not in this ZIP file.</source>
        <translation>2. Supprimez les niveaux du jeu, à partir de «&#xa0;%1&#xa0;». Cela comprend «&#xa0;%2&#xa0;» et les suivants, qui ne sont pas dans ce fichier ZIP.</translation>
    </message>
    <message>
        <source>Remove &quot;%1&quot; too.</source>
        <translation>Supprimez aussi «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>3. Unpack this ZIP file into the game&apos;s own folder. Let it replace files.</source>
        <translation>3. Décompressez ce fichier ZIP dans le dossier du jeu. Acceptez de remplacer les fichiers.</translation>
    </message>
    <message>
        <source>3. Unpack this ZIP file into the game&apos;s own folder: the one that holds &quot;%1&quot;. Let it replace files.</source>
        <translation>3. Décompressez ce fichier ZIP dans le dossier du jeu, celui qui contient «&#xa0;%1&#xa0;». Acceptez de remplacer les fichiers.</translation>
    </message>
    <message>
        <source>4. Start the game.</source>
        <translation>4. Lancez le jeu.</translation>
    </message>
    <message>
        <source>%1: renamed</source>
        <translation>%1 : renommé</translation>
    </message>
    <message>
        <source>Several levels are so alike that it is not certain which of them this one has become.</source>
        <translation>Plusieurs niveaux se ressemblent tant qu&apos;on ne peut dire lequel celui-ci est devenu.</translation>
    </message>
    <message>
        <source>Both sides gave a level the file %1. This is theirs, in another file.</source>
        <translation>Les deux côtés ont donné le fichier %1 à un niveau. Celui-ci est le leur, dans un autre fichier.</translation>
    </message>
    <message>
        <source>This is ours, and theirs has been added as level %1.</source>
        <translation>Celui-ci est le nôtre, et le leur a été ajouté comme niveau %1.</translation>
    </message>
    <message>
        <source>Both sides put the entities in another order. Ours is kept.</source>
        <translation>Les deux côtés ont réordonné les entités. Notre ordre est conservé.</translation>
    </message>
    <message>
        <source>One side inserted this row among rows that the other deleted. It stays.</source>
        <translation>Un côté a inséré cette ligne parmi des lignes que l&apos;autre a supprimées. Elle est conservée.</translation>
    </message>
    <message>
        <source>One side inserted this column among columns that the other deleted. It stays.</source>
        <translation>Un côté a inséré cette colonne parmi des colonnes que l&apos;autre a supprimées. Elle est conservée.</translation>
    </message>
    <message>
        <source>Both sides inserted rows here. Theirs follow ours.</source>
        <translation>Les deux côtés ont inséré des lignes ici. Les leurs suivent les nôtres.</translation>
    </message>
    <message>
        <source>Both sides inserted columns here. Theirs follow ours.</source>
        <translation>Les deux côtés ont inséré des colonnes ici. Les leurs suivent les nôtres.</translation>
    </message>
    <message>
        <source>One side deleted this row, and the other edited it. It stays.</source>
        <translation>Un côté a supprimé cette ligne, et l&apos;autre l&apos;a modifiée. Elle est conservée.</translation>
    </message>
    <message>
        <source>One side deleted this column, and the other edited it. It stays.</source>
        <translation>Un côté a supprimé cette colonne, et l&apos;autre l&apos;a modifiée. Elle est conservée.</translation>
    </message>
    <message>
        <source>One side&apos;s new row crosses the other&apos;s new column here, and neither has drawn this cell.</source>
        <translation>La nouvelle ligne d&apos;un côté croise ici la nouvelle colonne de l&apos;autre, et aucun n&apos;a dessiné cette case.</translation>
    </message>
    <message>
        <source>They edited this level, and ours seems to be another.</source>
        <translation>Ils ont modifié ce niveau, et le nôtre semble en être un autre.</translation>
    </message>
    <message>
        <source>We edited this level, and theirs seems to be another.</source>
        <translation>Nous avons modifié ce niveau, et le leur semble en être un autre.</translation>
    </message>
    <message>
        <source>It is not certain where the edits belong. One side has moved or redrawn much, or has inserted or deleted among equal rows or columns.</source>
        <translation>La place des modifications est incertaine. Un côté a beaucoup déplacé ou redessiné, ou a inséré ou supprimé parmi des lignes ou des colonnes identiques.</translation>
    </message>
    <message>
        <source>A value that no layer shows</source>
        <translation>Une valeur qu&apos;aucun calque ne montre</translation>
    </message>
    <message>
        <source>Cell %1, %2 differs in a value that no layer shows</source>
        <translation>La case %1, %2 diffère par une valeur qu&apos;aucun calque ne montre</translation>
    </message>
    <message>
        <source>The background</source>
        <translation>Le fond</translation>
    </message>
    <message>
        <source>The markers differ</source>
        <translation>Les repères diffèrent</translation>
    </message>
    <message>
        <source>The accepted warnings differ</source>
        <translation>Les avertissements acceptés diffèrent</translation>
    </message>
    <message>
        <source>The recorded wins differ</source>
        <translation>Les victoires enregistrées diffèrent</translation>
    </message>
    <message>
        <source>The marker</source>
        <translation>Le repère</translation>
    </message>
    <message>
        <source>The reason for accepting a warning</source>
        <translation>La raison d&apos;accepter un avertissement</translation>
    </message>
    <message>
        <source>There is a bonus pattern, but Bonus is off, so it is not in play.</source>
        <translation>Il y a un motif bonus, mais le bonus est désactivé&#xa0;: il n’est donc pas en jeu.</translation>
    </message>
    <message>
        <source>%1 (after the moves %2)</source>
        <translation>%1 (après les coups %2)</translation>
    </message>
    <message>
        <source>%1 (after the moves %2, with the seed %3)</source>
        <translation>%1 (après les coups %2, avec la graine %3)</translation>
    </message>
    <message>
        <source>A count in the moves must be 1 or more, and stand before a move or a bracket, as in 3r2(ul).</source>
        <translation>Un nombre dans les coups doit valoir au moins 1 et précéder un coup ou une parenthèse, comme dans 3r2(ul).</translation>
    </message>
    <message>
        <source>A bracket in the moves has no partner.</source>
        <translation>Une parenthèse dans les coups n&apos;est pas appariée.</translation>
    </message>
    <message>
        <source>There are too many moves: the limit is %1.</source>
        <translation>Il y a trop de coups&#xa0;: la limite est de %1.</translation>
    </message>
    <message>
        <source>It seems to belong to the level of that name, and would not move with it. Move it away first, or give each level a folder of its own.</source>
        <translation>Ce fichier semble appartenir au niveau du même nom et ne le suivrait pas. Déplacez-le d&apos;abord, ou donnez à chaque niveau son propre dossier.</translation>
    </message>
    <message>
        <source>These levels are of another game, or their description gives them other layers, properties or entities. Give all three versions the same description first.</source>
        <translation>Ces niveaux sont d&apos;un autre jeu, ou leur description leur donne d&apos;autres calques, propriétés ou entités. Donnez d&apos;abord la même description aux trois versions.</translation>
    </message>
    <message>
        <source>Their description gives levels other layers, properties or fields. This level keeps ours.</source>
        <translation>Leur description donne aux niveaux d&apos;autres calques, propriétés ou champs. Ce niveau garde la nôtre.</translation>
    </message>
    <message>
        <source>This needs a place as X,Y, from 0,0 to less than %1,%2.</source>
        <translation>Il faut une position sous la forme X,Y, de 0,0 à moins de %1,%2.</translation>
    </message>
    <message>
        <source>An entity is at least %1 cells wide and high.</source>
        <translation>Une entité mesure au moins %1 case de large et de haut.</translation>
    </message>
    <message>
        <source>%1 Levels</source>
        <translation>Niveaux de %1</translation>
    </message>
    <message>
        <source>Choose a colour for %1</source>
        <translation>Choisir une couleur pour %1</translation>
    </message>
    <message>
        <source>A .dlv or a Tiled map can hold it.</source>
        <translation>Un .dlv ou une carte Tiled peut le contenir.</translation>
    </message>
    <message>
        <source>The game&apos;s files cannot hold the entity &quot;%1&quot;.</source>
        <translation>Les fichiers du jeu ne peuvent pas contenir l&apos;entité «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The game&apos;s files cannot hold this list of entities in its order.</source>
        <translation>Les fichiers du jeu ne peuvent pas contenir cette liste d&apos;entités dans son ordre.</translation>
    </message>
    <message>
        <source>The game&apos;s files cannot hold the exact place or size of %1.</source>
        <translation>Les fichiers du jeu ne peuvent pas contenir la position ou la taille exacte de %1.</translation>
    </message>
    <message>
        <source>The game&apos;s files cannot hold the field &quot;%1&quot; of %2.</source>
        <translation>Les fichiers du jeu ne peuvent pas contenir le champ «&#xa0;%1&#xa0;» de %2.</translation>
    </message>
    <message>
        <source>A point, a path or a link has no default.</source>
        <translation>Un point, un chemin ou un lien n&apos;a pas de valeur par défaut.</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; is only for fields of the type &quot;%2&quot;.</source>
        <translation>La clé «&#xa0;%1&#xa0;» ne vaut que pour les champs de type «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>Only a marker or an entity can have a point, a path or a link.</source>
        <translation>Seuls un repère ou une entité peuvent avoir un point, un chemin ou un lien.</translation>
    </message>
    <message>
        <source>The id &quot;%1&quot; is taken. Choose another.</source>
        <translation>L&apos;identifiant «&#xa0;%1&#xa0;» est déjà pris. Choisissez-en un autre.</translation>
    </message>
    <message>
        <source>There is no entity &quot;%1&quot;. %2</source>
        <translation>Il n&apos;y a pas d&apos;entité «&#xa0;%1&#xa0;». %2</translation>
    </message>
    <message>
        <source>This must be one line with a word of its own, with {x} and {y}, and with no name twice, such as &quot;chest {x} {y} {gold}&quot;.</source>
        <translation>Ce doit être une seule ligne, avec un mot qui lui est propre, avec {x} et {y}, et sans nom en double, comme &quot;chest {x} {y} {gold}&quot;.</translation>
    </message>
    <message>
        <source>Another entity has this line already.</source>
        <translation>Une autre entité a déjà cette ligne.</translation>
    </message>
    <message>
        <source>the field %1 of %2, whose object is gone</source>
        <translation>le champ %1 de %2, dont l&apos;objet a disparu</translation>
    </message>
    <message>
        <source>control characters, which XML cannot hold</source>
        <translation>des caractères de contrôle, que XML ne peut pas contenir</translation>
    </message>
    <message>
        <source>The replay is damaged. %1</source>
        <translation>L&apos;enregistrement est endommagé. %1</translation>
    </message>
    <message>
        <source>It declares XML entities, which cannot be read.</source>
        <translation>Il déclare des entités XML, qui ne peuvent pas être lues.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; leads to %2, but must lead to one of: %3.</source>
        <translation>«&#xa0;%1&#xa0;» mène à %2, mais doit mener à l&apos;un de ces types&#xa0;: %3.</translation>
    </message>
    <message>
        <source>%1: one side linked to it, and the other seems to have removed it.</source>
        <translation>%1&#xa0;: un côté a créé un lien vers cette entité, et l&apos;autre semble l&apos;avoir supprimée.</translation>
    </message>
    <message>
        <source>The place</source>
        <translation>La position</translation>
    </message>
    <message>
        <source>The versions&apos; descriptions give this level other layers, properties or fields.</source>
        <translation>Les descriptions des versions donnent à ce niveau des calques, propriétés ou champs différents.</translation>
    </message>
    <message>
        <source>the field %1 of %2</source>
        <translation>le champ %1 de %2</translation>
    </message>
    <message>
        <source>the exact place of %1</source>
        <translation>la position exacte de %1</translation>
    </message>
    <message>
        <source>the size of %1</source>
        <translation>la taille de %1</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Cible</translation>
    </message>
    <message>
        <source>The entity &quot;%1&quot; is unknown, or has no proper place and size.</source>
        <translation>L&apos;entité «&#xa0;%1&#xa0;» est inconnue, ou sa position ou sa taille n&apos;est pas valable.</translation>
    </message>
    <message>
        <source>%1 has no field &quot;%2&quot; that takes such a value.</source>
        <translation>%1 n&apos;a pas de champ «&#xa0;%2&#xa0;» qui accepte une telle valeur.</translation>
    </message>
    <message>
        <source>%1 from %2 to %3</source>
        <translation>%1 de %2 à %3</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>l&apos;une des valeurs %1</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>un nombre</translation>
    </message>
    <message>
        <source>a point, such as 3,4</source>
        <translation>un point, comme 3,4</translation>
    </message>
    <message>
        <source>a list of points, such as 3,4;7,4</source>
        <translation>une liste de points, comme 3,4;7,4</translation>
    </message>
    <message>
        <source>the number of an entity, or &quot;none&quot;</source>
        <translation>le numéro d&apos;une entité, ou «&#xa0;none&#xa0;»</translation>
    </message>
    <message>
        <source>written like %1</source>
        <translation>une valeur comme %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be &quot;%2&quot;. It must be %3.</source>
        <translation>«&#xa0;%1&#xa0;» ne peut pas valoir «&#xa0;%2&#xa0;». Valeur attendue&#xa0;: %3.</translation>
    </message>
    <message>
        <source>The entities cannot be saved until this line is mended: %1</source>
        <translation>Les entités ne peuvent pas être enregistrées tant que cette ligne n&apos;est pas corrigée&#xa0;: %1</translation>
    </message>
    <message>
        <source>Add the missing values to such lines</source>
        <translation>Ajouter les valeurs manquantes à ces lignes</translation>
    </message>
    <message>
        <source>%1 does not fit &quot;%2&quot;.</source>
        <translation>%1 ne correspond pas à «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>&quot;%1&quot; leads to entity %2, and the last is %3.</source>
        <translation>«&#xa0;%1&#xa0;» mène à l&apos;entité %2, alors que la dernière est %3.</translation>
    </message>
    <message>
        <source>In a collection, a comment may be a title, so this cannot begin like one.</source>
        <translation>Dans une collection, un commentaire peut être un titre&#xa0;: ceci ne peut donc pas commencer comme un commentaire.</translation>
    </message>
    <message>
        <source>%1 has a point outside the level.</source>
        <translation>%1 a un point en dehors du niveau.</translation>
    </message>
    <message>
        <source>where %1 stands within its cell</source>
        <translation>la position de %1 dans sa case</translation>
    </message>
    <message>
        <source>Add Level</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>&amp;Add a Level</source>
        <translation>&amp;Ajouter un niveau</translation>
    </message>
    <message>
        <source>Add a Level of A&amp;nother Size or Game…</source>
        <translation>Ajouter un &amp;niveau d&apos;une autre taille ou d&apos;un autre jeu…</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>Sélection</translation>
    </message>
    <message>
        <source>Copy the Whole Level</source>
        <translation>Copier tout le niveau</translation>
    </message>
    <message>
        <source>Rows and Columns</source>
        <translation>Lignes et colonnes</translation>
    </message>
    <message>
        <source>Chapter</source>
        <translation>Chapitre</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Thème</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Clair</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Sombre</translation>
    </message>
    <message>
        <source>Ov&amp;erlays</source>
        <translation>Sup&amp;erpositions</translation>
    </message>
    <message>
        <source>Minimap, When Zoomed In</source>
        <translation>Mini-carte, en zoom avant</translation>
    </message>
    <message>
        <source>Mixed sample</source>
        <translation>Exemple mixte</translation>
    </message>
    <message>
        <source>%1 sample</source>
        <translation>Exemple %1</translation>
    </message>
    <message>
        <source>Select cells or entities, and this key lists what suits them.</source>
        <translation>Sélectionnez des cases ou des entités : cette touche affiche alors leurs commandes.</translation>
    </message>
    <message>
        <source>Commands for the selection</source>
        <translation>Commandes de la sélection</translation>
    </message>
    <message>
        <source>None yet. Choose a kind in Tiles, and click on the level.</source>
        <translation>Aucune pour l&apos;instant. Choisissez un type dans Tuiles, puis cliquez dans le niveau.</translation>
    </message>
    <message>
        <source>Selected entities</source>
        <translation>Entités sélectionnées</translation>
    </message>
    <message>
        <source>at %1, %2</source>
        <translation>en %1, %2</translation>
    </message>
    <message>
        <source>No tile</source>
        <translation>Aucune tuile</translation>
    </message>
    <message>
        <source>Back to the level</source>
        <translation>Retour au niveau</translation>
    </message>
    <message>
        <source>Select nothing, and show the level (Esc)</source>
        <translation>Tout désélectionner et afficher le niveau (Échap)</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>What is shown</source>
        <translation>Ce qui est affiché</translation>
    </message>
    <message>
        <source>Once it holds a level, its name, size and notes appear here.</source>
        <translation>Dès qu&apos;il contient un niveau, son nom, sa taille et ses notes apparaissent ici.</translation>
    </message>
    <message numerus="yes">
        <source>%n other kind(s)</source>
        <translation>
            <numerusform>%n autre type</numerusform>
            <numerusform>%n autres types</numerusform>
        </translation>
    </message>
    <message>
        <source>Tile</source>
        <translation>Tuile</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>Comptage…</translation>
    </message>
    <message>
        <source>In the file: %1</source>
        <translation>Dans le fichier : %1</translation>
    </message>
    <message>
        <source>Change Tile</source>
        <translation>Modifier la tuile</translation>
    </message>
    <message>
        <source>Selected tiles</source>
        <translation>Tuiles sélectionnées</translation>
    </message>
    <message>
        <source>The minimap shows when you zoom in, unless it is off in Overlays.</source>
        <translation>La mini-carte apparaît en zoom avant, sauf si elle est désactivée dans Superpositions.</translation>
    </message>
    <message>
        <source>Keep…</source>
        <translation>Garder…</translation>
    </message>
    <message>
        <source>Right-drag on the level to take a stamp. Keep it, and it is listed here.</source>
        <translation>Glissez sur le niveau avec le bouton droit pour prendre un tampon. Gardez-le, et il figurera ici.</translation>
    </message>
    <message>
        <source>Esc drops the stamp</source>
        <translation>Échap lâche le tampon</translation>
    </message>
    <message>
        <source>Tiles or stamps</source>
        <translation>Tuiles ou tampons</translation>
    </message>
    <message>
        <source>A look draws levels in a colour scheme. It changes no file.</source>
        <translation>Un aspect dessine les niveaux dans un jeu de couleurs. Il ne modifie aucun fichier.</translation>
    </message>
    <message>
        <source>Click a tile or an entity to edit it, or drag to select. Shift adds, Ctrl takes away. Drag the selection to move it.</source>
        <translation>Cliquez sur une tuile ou une entité pour la modifier, ou glissez pour sélectionner. Maj ajoute, Ctrl retire. Glissez la sélection pour la déplacer.</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspecteur</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Résultats</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Astuce</translation>
    </message>
    <message>
        <source>Click to close</source>
        <translation>Cliquez pour fermer</translation>
    </message>
    <message>
        <source>Click a tile or an entity on the level, and change it here.</source>
        <translation>Cliquez sur une tuile ou une entité du niveau, et modifiez-la ici.</translation>
    </message>
    <message>
        <source>Choose a tile here, then click or drag on the level to paint it.</source>
        <translation>Choisissez une tuile ici, puis cliquez ou glissez sur le niveau pour la peindre.</translation>
    </message>
    <message>
        <source>Play your level by the game&apos;s own rules. If you win, that is kept as a test.</source>
        <translation>Jouez votre niveau selon les règles du jeu. Une victoire est gardée comme test.</translation>
    </message>
    <message>
        <source>Overlays</source>
        <translation>Superpositions</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Ajuster</translation>
    </message>
    <message>
        <source>Gamepad</source>
        <translation>Manette</translation>
    </message>
    <message>
        <source>Larger</source>
        <translation>Plus grand</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Arrêter</translation>
    </message>
    <message>
        <source>An area</source>
        <translation>Une zone</translation>
    </message>
    <message>
        <source>All alike</source>
        <translation>Semblables</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Pinceau</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Gomme</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Forme</translation>
    </message>
    <message>
        <source>Corridor</source>
        <translation>Couloir</translation>
    </message>
    <message>
        <source>Dig</source>
        <translation>Creuser</translation>
    </message>
    <message>
        <source>Entity</source>
        <translation>Entité</translation>
    </message>
    <message>
        <source>Pick</source>
        <translation>Pipette</translation>
    </message>
    <message>
        <source>Filled</source>
        <translation>Plein</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Miroir</translation>
    </message>
    <message>
        <source>Mode of the tool</source>
        <translation>Mode de l&apos;outil</translation>
    </message>
    <message>
        <source>Make a new level</source>
        <translation>Créer un niveau</translation>
    </message>
    <message>
        <source>Choose a game, and start from an empty level.</source>
        <translation>Choisissez un jeu, et partez d&apos;un niveau vide.</translation>
    </message>
    <message>
        <source>The levels that you open or save will be listed here.</source>
        <translation>Les niveaux que vous ouvrez ou enregistrez figureront ici.</translation>
    </message>
    <message>
        <source>Or try a sample. Nothing on your disk changes.</source>
        <translation>Ou essayez un exemple. Rien ne change sur votre disque.</translation>
    </message>
    <message numerus="yes">
        <source>Players cannot reach %n later level(s), because this one cannot be won.</source>
        <translation>
            <numerusform>Les joueurs ne peuvent pas atteindre %n niveau suivant, car celui-ci ne peut pas être gagné.</numerusform>
            <numerusform>Les joueurs ne peuvent pas atteindre %n niveaux suivants, car celui-ci ne peut pas être gagné.</numerusform>
        </translation>
    </message>
    <message>
        <source>The warning is hidden. The Inspector lists it under the notes of %1.</source>
        <translation>L&apos;avertissement est masqué. L&apos;inspecteur le liste sous les notes de %1.</translation>
    </message>
    <message>
        <source>The warning is hidden. The Inspector lists it under each level&apos;s notes.</source>
        <translation>L&apos;avertissement est masqué. L&apos;inspecteur le liste sous les notes de chaque niveau.</translation>
    </message>
    <message>
        <source>It cannot be read. %1</source>
        <translation>Il est illisible. %1</translation>
    </message>
    <message>
        <source>Untested. Win it in play-test to record a win.</source>
        <translation>Non testé. Une victoire à l&apos;essai sera enregistrée.</translation>
    </message>
    <message>
        <source>Not tested yet.</source>
        <translation>Pas encore testé.</translation>
    </message>
    <message>
        <source>Stretch the patrol to the wall</source>
        <translation>Étendre la patrouille jusqu&apos;au mur</translation>
    </message>
    <message>
        <source>PIECES</source>
        <translation>PIÈCES</translation>
    </message>
    <message>
        <source>The bank is full.</source>
        <translation>La banque est pleine.</translation>
    </message>
    <message>
        <source>Only a .dlv can hold these levels together, and it has only slots 1 to %1. Nothing has been changed.</source>
        <translation>Seul un .dlv peut contenir ces niveaux ensemble, et il n&apos;a que les emplacements 1 à %1. Rien n&apos;a été modifié.</translation>
    </message>
    <message numerus="yes">
        <source>The bank has room for only %n more level(s).</source>
        <translation>
            <numerusform>La banque n&apos;a plus de place que pour %n niveau.</numerusform>
            <numerusform>La banque n&apos;a plus de place que pour %n niveaux.</numerusform>
        </translation>
    </message>
    <message>
        <source>A folder holds more levels. File &gt; Save As makes one.</source>
        <translation>Un dossier contient plus de niveaux. Fichier &gt; Enregistrer sous en crée un.</translation>
    </message>
    <message>
        <source>Delete a level, or start another bank with File &gt; New.</source>
        <translation>Supprimez un niveau, ou commencez une autre banque avec Fichier &gt; Nouveau.</translation>
    </message>
    <message>
        <source>These are not levels of %1.</source>
        <translation>Ce ne sont pas des niveaux de %1.</translation>
    </message>
    <message>
        <source>A bank that mixes games can be saved only as a .dlv.</source>
        <translation>Une banque qui mêle plusieurs jeux ne s&apos;enregistre qu&apos;en .dlv.</translation>
    </message>
    <message>
        <source>&amp;Convert Them</source>
        <translation>Les &amp;convertir</translation>
    </message>
    <message>
        <source>&amp;Keep Their Game</source>
        <translation>&amp;Garder leur jeu</translation>
    </message>
    <message>
        <source>There is no room for the levels after those.</source>
        <translation>Il n&apos;y a pas de place pour les niveaux suivants.</translation>
    </message>
    <message>
        <source>Leave Them Out</source>
        <translation>Les omettre</translation>
    </message>
    <message>
        <source>Import Levels</source>
        <translation>Importer des niveaux</translation>
    </message>
    <message numerus="yes">
        <source>Imported %n level(s).</source>
        <translation>
            <numerusform>%n niveau importé.</numerusform>
            <numerusform>%n niveaux importés.</numerusform>
        </translation>
    </message>
    <message>
        <source>Their menu level was left out.</source>
        <translation>Leur niveau de menu a été omis.</translation>
    </message>
    <message>
        <source>What Can Be Skipped?</source>
        <translation>Que peut-on éviter&#xa0;?</translation>
    </message>
    <message>
        <source>Click to edit this colour in the Palette panel: %1.</source>
        <translation>Cliquez pour modifier cette couleur dans la palette&#xa0;: %1.</translation>
    </message>
    <message>
        <source>&amp;Recent and Samples</source>
        <translation>&amp;Récents et exemples</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>I&amp;mporter…</translation>
    </message>
    <message>
        <source>Import a Picture as a New Bank…</source>
        <translation>Importer une image comme nouvelle banque…</translation>
    </message>
    <message>
        <source>Import a Folder as a New Bank…</source>
        <translation>Importer un dossier comme nouvelle banque…</translation>
    </message>
    <message>
        <source>Edit the &amp;Description…</source>
        <translation>Modifier la &amp;description…</translation>
    </message>
    <message>
        <source>Convert to %1</source>
        <translation>Convertir en %1</translation>
    </message>
    <message>
        <source>In %1 levels</source>
        <translation>Dans %1 niveaux</translation>
    </message>
    <message>
        <source>cannot be won. %1</source>
        <translation>ne peut pas être gagné. %1</translation>
    </message>
    <message>
        <source>has an error. %1</source>
        <translation>contient une erreur. %1</translation>
    </message>
    <message>
        <source>Noticeable</source>
        <translation>Sensible</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Ajouté</translation>
    </message>
    <message>
        <source>Only details are lost.</source>
        <translation>Seuls des détails sont perdus.</translation>
    </message>
    <message>
        <source>Some things are dropped or changed.</source>
        <translation>Certaines choses sont omises ou modifiées.</translation>
    </message>
    <message>
        <source>The solver cannot tell whether the result can be won.</source>
        <translation>Le solveur ne peut pas dire si le résultat peut être gagné.</translation>
    </message>
    <message>
        <source>The result can be won.</source>
        <translation>Le résultat peut être gagné.</translation>
    </message>
    <message>
        <source>Can be won: %1. Cannot: %2. Not known: %3.</source>
        <translation>Gagnables&#xa0;: %1. Non gagnables&#xa0;: %2. Inconnus&#xa0;: %3.</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Résumé</translation>
    </message>
    <message>
        <source>Totals</source>
        <translation>Totaux</translation>
    </message>
    <message>
        <source>Co&amp;py Report</source>
        <translation>Co&amp;pier le rapport</translation>
    </message>
    <message>
        <source>It cannot be converted.</source>
        <translation>La conversion est impossible.</translation>
    </message>
    <message>
        <source>Trying to win…</source>
        <translation>Recherche d&apos;une victoire…</translation>
    </message>
    <message>
        <source>Level by level</source>
        <translation>Niveau par niveau</translation>
    </message>
    <message>
        <source>The new description reads the levels differently. Your edits stay, but can no longer be undone.</source>
        <translation>La nouvelle description lit les niveaux autrement. Vos modifications restent, mais ne peuvent plus être annulées.</translation>
    </message>
    <message>
        <source>Nothing is written. You can look the levels over, and save them later.</source>
        <translation>Rien n&apos;est écrit. Vous pouvez examiner les niveaux et les enregistrer plus tard.</translation>
    </message>
    <message>
        <source>For players, who unpack it into their game.</source>
        <translation>Pour les joueurs, qui le décompressent dans leur jeu.</translation>
    </message>
    <message>
        <source>The form in which %1 reads its levels.</source>
        <translation>La forme sous laquelle %1 lit ses niveaux.</translation>
    </message>
    <message>
        <source>One file with everything in it, to open in Tilewright.</source>
        <translation>Un seul fichier qui contient tout, à ouvrir dans Tilewright.</translation>
    </message>
    <message>
        <source>To edit in Tiled. Tilewright reads it back.</source>
        <translation>À modifier dans Tiled. Tilewright sait le relire.</translation>
    </message>
    <message>
        <source>Which levels?</source>
        <translation>Quels niveaux&#xa0;?</translation>
    </message>
    <message>
        <source>For which game?</source>
        <translation>Pour quel jeu&#xa0;?</translation>
    </message>
    <message>
        <source>As what?</source>
        <translation>Sous quelle forme&#xa0;?</translation>
    </message>
    <message>
        <source>&amp;Only this one: %1</source>
        <translation>&amp;Seulement celui-ci&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1, unchanged</source>
        <translation>%1, sans changement</translation>
    </message>
    <message>
        <source>Each level&apos;s own, unchanged</source>
        <translation>Celui de chaque niveau, sans changement</translation>
    </message>
    <message>
        <source>A new window, without a file</source>
        <translation>Une nouvelle fenêtre, sans fichier</translation>
    </message>
    <message>
        <source>Those slots hold no levels.</source>
        <translation>Ces emplacements ne contiennent aucun niveau.</translation>
    </message>
    <message>
        <source>For a .dlv, choose at most %1 levels.</source>
        <translation>Pour un .dlv, choisissez au plus %1 niveaux.</translation>
    </message>
    <message>
        <source>You will see a preview first.</source>
        <translation>Vous verrez d&apos;abord un aperçu.</translation>
    </message>
    <message>
        <source>&amp;Levels</source>
        <translation>&amp;Niveaux</translation>
    </message>
    <message>
        <source>First level</source>
        <translation>Premier niveau</translation>
    </message>
    <message>
        <source>Last level</source>
        <translation>Dernier niveau</translation>
    </message>
    <message>
        <source>Kind of file</source>
        <translation>Type de fichier</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exporter</translation>
    </message>
    <message>
        <source>These levels do not fit a file with that ending.</source>
        <translation>Ces niveaux ne conviennent pas à un fichier avec cette extension.</translation>
    </message>
    <message>
        <source>It is for levels of %1. File &gt; Export converts them, if you choose that game there.</source>
        <translation>Elle est faite pour les niveaux de %1. Fichier &gt; Exporter les convertit, si vous y choisissez ce jeu.</translation>
    </message>
    <message>
        <source>Export Report</source>
        <translation>Rapport d&apos;exportation</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>&amp;Open in a New Window</source>
        <translation>&amp;Ouvrir dans une nouvelle fenêtre</translation>
    </message>
    <message>
        <source>This picture is no level of a game that Tilewright knows.</source>
        <translation>Cette image n&apos;est un niveau d&apos;aucun jeu connu de Tilewright.</translation>
    </message>
    <message>
        <source>Convert it to make a level from it. If your own game reads it as a level, describe that game, and edit the picture itself.</source>
        <translation>Convertissez-la pour en faire un niveau. Si votre propre jeu la lit comme un niveau, décrivez ce jeu et modifiez l&apos;image elle-même.</translation>
    </message>
    <message>
        <source>&amp;Convert It</source>
        <translation>La &amp;convertir</translation>
    </message>
    <message>
        <source>&amp;Describe My Game</source>
        <translation>&amp;Décrire mon jeu</translation>
    </message>
    <message>
        <source>More levels lie beside this one. Open their folder to see them all.</source>
        <translation>D&apos;autres niveaux se trouvent à côté. Ouvrez leur dossier pour tous les voir.</translation>
    </message>
    <message>
        <source>The converted levels are not saved yet.</source>
        <translation>Les niveaux convertis ne sont pas encore enregistrés.</translation>
    </message>
    <message numerus="yes">
        <source>Exported %n level(s) to %1</source>
        <translation>
            <numerusform>%n niveau exporté vers %1</numerusform>
            <numerusform>%n niveaux exportés vers %1</numerusform>
        </translation>
    </message>
    <message>
        <source>File or &amp;folder:</source>
        <translation>Fichier ou &amp;dossier&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Go into Folder</source>
        <translation>&amp;Entrer dans le dossier</translation>
    </message>
    <message>
        <source>Folder &amp;name:</source>
        <translation>&amp;Nom du dossier&#xa0;:</translation>
    </message>
    <message>
        <source>File &amp;name:</source>
        <translation>&amp;Nom du fichier&#xa0;:</translation>
    </message>
    <message>
        <source>Open a File or a Folder</source>
        <translation>Ouvrir un fichier ou un dossier</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>&amp;Ouvrir</translation>
    </message>
    <message>
        <source>Open &amp;This Folder</source>
        <translation>Ouvrir &amp;ce dossier</translation>
    </message>
    <message>
        <source>Import Levels, Maps or Pictures</source>
        <translation>Importer des niveaux, des cartes ou des images</translation>
    </message>
    <message>
        <source>I&amp;mport</source>
        <translation>I&amp;mporter</translation>
    </message>
    <message>
        <source>Import &amp;This Folder</source>
        <translation>Importer &amp;ce dossier</translation>
    </message>
    <message>
        <source>The bank is too long for any file that can hold its levels.</source>
        <translation>La banque est trop longue pour tout fichier capable de contenir ses niveaux.</translation>
    </message>
    <message>
        <source>File &gt; Export can write one level or a range.</source>
        <translation>Fichier &gt; Exporter peut écrire un niveau ou une plage de niveaux.</translation>
    </message>
    <message>
        <source>What is left behind when you move or cut part of this level</source>
        <translation>Ce qui reste quand vous déplacez ou coupez une partie de ce niveau</translation>
    </message>
    <message>
        <source>The palette&apos;s colours, and their red, green and blue.</source>
        <translation>Les couleurs de la palette, et leur rouge, vert et bleu.</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Moyenne</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Force</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>Cycles</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Décalage</translation>
    </message>
    <message>
        <source>%1. Hold Shift for fine steps.</source>
        <translation>%1. Maintenez Maj pour de petits pas.</translation>
    </message>
    <message>
        <source>What the colour is used for</source>
        <translation>À quoi sert la couleur</translation>
    </message>
    <message>
        <source>The palette is copied, as a line of text.</source>
        <translation>La palette est copiée, sous forme de ligne de texte.</translation>
    </message>
    <message>
        <source>The level has that palette already.</source>
        <translation>Le niveau a déjà cette palette.</translation>
    </message>
    <message>
        <source>The clipboard does not hold the sixteen colours of a palette.</source>
        <translation>Le presse-papiers ne contient pas les seize couleurs d&apos;une palette.</translation>
    </message>
    <message>
        <source>The palette has not been changed.</source>
        <translation>La palette n&apos;a pas été modifiée.</translation>
    </message>
    <message>
        <source>Click or press Esc to go back.</source>
        <translation>Cliquez ou appuyez sur Échap pour revenir.</translation>
    </message>
    <message>
        <source>Copy Palette</source>
        <translation>Copier la palette</translation>
    </message>
    <message>
        <source>Paste Palette</source>
        <translation>Coller la palette</translation>
    </message>
    <message>
        <source>Restore Palette as Saved</source>
        <translation>Rétablir la palette enregistrée</translation>
    </message>
    <message>
        <source>The colours of a level appear here.</source>
        <translation>Les couleurs d&apos;un niveau apparaissent ici.</translation>
    </message>
    <message>
        <source>Choose a ready-made palette</source>
        <translation>Choisir une palette toute faite</translation>
    </message>
    <message>
        <source>Hide the layer %1</source>
        <translation>Masquer le calque %1</translation>
    </message>
    <message>
        <source>Show the layer %1</source>
        <translation>Afficher le calque %1</translation>
    </message>
    <message>
        <source>Layers and patterns</source>
        <translation>Calques et motifs</translation>
    </message>
    <message>
        <source>This layer only</source>
        <translation>Ce calque seulement</translation>
    </message>
    <message>
        <source>This win is not recorded, because you did not play from the start.</source>
        <translation>Cette victoire n&apos;est pas enregistrée, car vous n&apos;avez pas joué depuis le départ.</translation>
    </message>
    <message>
        <source>Your earlier win was at least as quick, and stays recorded.</source>
        <translation>Votre victoire précédente était au moins aussi rapide, et reste enregistrée.</translation>
    </message>
    <message>
        <source>Your win is recorded as assisted, since you rewound or slowed the game.</source>
        <translation>Votre victoire est enregistrée comme assistée, car vous avez rembobiné ou ralenti le jeu.</translation>
    </message>
    <message>
        <source>Your win is recorded, and will be replayed after every edit.</source>
        <translation>Votre victoire est enregistrée, et sera rejouée après chaque modification.</translation>
    </message>
    <message>
        <source>Progress of the tests</source>
        <translation>Progression des tests</translation>
    </message>
    <message>
        <source>The most important result</source>
        <translation>Le résultat le plus important</translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>Aucun problème</translation>
    </message>
    <message>
        <source>An error. Click to read it.</source>
        <translation>Une erreur. Cliquez pour la lire.</translation>
    </message>
    <message>
        <source>A warning. Click to read it.</source>
        <translation>Un avertissement. Cliquez pour le lire.</translation>
    </message>
    <message>
        <source>Fix All</source>
        <translation>Tout corriger</translation>
    </message>
    <message>
        <source>Tested %1 of %2</source>
        <translation>%1 sur %2 testés</translation>
    </message>
    <message>
        <source>Errors and warnings appear here as you edit.</source>
        <translation>Les erreurs et les avertissements apparaissent ici pendant l&apos;édition.</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>Tests</translation>
    </message>
    <message>
        <source>Run All Tests</source>
        <translation>Tout tester</translation>
    </message>
    <message>
        <source>Fold Results</source>
        <translation>Replier les résultats</translation>
    </message>
    <message>
        <source>Unfold Results</source>
        <translation>Déplier les résultats</translation>
    </message>
    <message>
        <source>Kinds of result</source>
        <translation>Types de résultats</translation>
    </message>
    <message numerus="yes">
        <source>%n passed</source>
        <translation>
            <numerusform>%n réussi</numerusform>
            <numerusform>%n réussis</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n failed</source>
        <translation>
            <numerusform>%n échoué</numerusform>
            <numerusform>%n échoués</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n untested</source>
        <translation>
            <numerusform>%n non testé</numerusform>
            <numerusform>%n non testés</numerusform>
        </translation>
    </message>
    <message>
        <source>All tests have run: %1.</source>
        <translation>Tous les tests ont été exécutés&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Each level appears here as passed, failed or untested.</source>
        <translation>Chaque niveau apparaît ici comme réussi, échoué ou non testé.</translation>
    </message>
    <message>
        <source>Play It</source>
        <translation>Y jouer</translation>
    </message>
    <message>
        <source>Find a Win</source>
        <translation>Chercher une victoire</translation>
    </message>
    <message>
        <source>Record It</source>
        <translation>L&apos;enregistrer</translation>
    </message>
    <message>
        <source>Go to It</source>
        <translation>Y aller</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Réussi</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Échoué</translation>
    </message>
    <message>
        <source>Untested</source>
        <translation>Non testé</translation>
    </message>
    <message>
        <source>It is from a game with other tiles, so only its colours were pasted.</source>
        <translation>Cela vient d&apos;un jeu aux tuiles différentes&#xa0;; seules les couleurs ont été collées.</translation>
    </message>
    <message>
        <source>It is from a game with other tiles or layers, so only its shape was pasted, as wall and floor.</source>
        <translation>Cela vient d&apos;un jeu aux tuiles ou calques différents&#xa0;; seule la forme a été collée, en mur et en sol.</translation>
    </message>
    <message>
        <source>Markers go on the first pattern in the list.</source>
        <translation>Les repères vont sur le premier motif de la liste.</translation>
    </message>
    <message>
        <source>Click or drag to erase. Shift+click erases a line.</source>
        <translation>Cliquez ou glissez pour effacer. Maj+clic efface une ligne.</translation>
    </message>
    <message>
        <source>Click or drag to erase on the layer %1. Shift+click erases a line.</source>
        <translation>Cliquez ou glissez pour effacer sur le calque %1. Maj+clic efface une ligne.</translation>
    </message>
    <message>
        <source>Why that is no colour</source>
        <translation>Pourquoi ce n&apos;est pas une couleur</translation>
    </message>
    <message>
        <source>Write it as 0000ff, #00f or 0, 0, 255.</source>
        <translation>Écrivez 0000ff, #00f ou 0, 0, 255.</translation>
    </message>
    <message>
        <source>Which two digits are the opacity? Leave them out.</source>
        <translation>Où sont les deux chiffres de l&apos;opacité&#xa0;? Retirez-les.</translation>
    </message>
    <message>
        <source>Hex needs 3 or 6 digits, not %1.</source>
        <translation>Il faut 3 ou 6 chiffres, et non %1.</translation>
    </message>
    <message>
        <source>The colour cannot be see-through.</source>
        <translation>La couleur ne peut pas être transparente.</translation>
    </message>
    <message>
        <source>Give three whole numbers from 0 to 255.</source>
        <translation>Donnez trois entiers de 0 à 255.</translation>
    </message>
    <message>
        <source>Hex or decimal? Add a # or commas.</source>
        <translation>Hexa ou décimal&#xa0;? Ajoutez un # ou des virgules.</translation>
    </message>
    <message>
        <source>One layer must stay in sight.</source>
        <translation>Un calque doit rester visible.</translation>
    </message>
    <message>
        <source>Left out, since &quot;This layer only&quot; is on: %1.</source>
        <translation>Omis, car «&#xa0;Ce calque seulement&#xa0;» est activé&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Hidden, and so left out: %1.</source>
        <translation>Masqué, et donc omis&#xa0;: %1.</translation>
    </message>
    <message>
        <source>It is a link to %1 outside the bank, and its level cannot go without it.</source>
        <translation>C&apos;est un lien vers %1, hors de la banque, et son niveau ne peut pas s&apos;en passer.</translation>
    </message>
    <message>
        <source>Tick the files from outside the bank to give it to players.</source>
        <translation>Cochez les fichiers extérieurs à la banque pour le donner aux joueurs.</translation>
    </message>
    <message>
        <source>Add --follow-links to give it to players.</source>
        <translation>Ajoutez --follow-links pour le donner aux joueurs.</translation>
    </message>
    <message numerus="yes">
        <source>%1 holds at most %n level(s), and this bank needs %2.</source>
        <translation>
            <numerusform>%1 contient au plus %n niveau, et cette banque en demande %2.</numerusform>
            <numerusform>%1 contient au plus %n niveaux, et cette banque en demande %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pick a level or a range with --level %1.</source>
        <translation>Choisissez un niveau ou une plage avec --level %1.</translation>
    </message>
    <message>
        <source>If each of its characters is a cell, run: tilewright describe PATH --cells characters</source>
        <translation>Si chacun de ses caractères est une case, lancez&#xa0;: tilewright describe PATH --cells characters</translation>
    </message>
    <message>
        <source>If it is such a row, run: tilewright describe PATH --cells numbers</source>
        <translation>Si c&apos;est une telle ligne, lancez&#xa0;: tilewright describe PATH --cells numbers</translation>
    </message>
    <message>
        <source>A cell here is not UTF-8.</source>
        <translation>Une case n&apos;est pas en UTF-8 ici.</translation>
    </message>
    <message>
        <source>Name the file&apos;s encoding, as in: tilewright describe PATH --encoding ISO-8859-1</source>
        <translation>Indiquez l&apos;encodage du fichier, par exemple&#xa0;: tilewright describe PATH --encoding ISO-8859-1</translation>
    </message>
    <message>
        <source>Its maps can be made into a bank: File &gt; Import, or the command &quot;convert&quot;.</source>
        <translation>Ses cartes peuvent former une banque&#xa0;: Fichier &gt; Importer, ou la commande «&#xa0;convert&#xa0;».</translation>
    </message>
    <message>
        <source>This picture is not a Snake++ level. If it is another game&apos;s, describe that game: File &gt; Describe a Game, or the command &quot;describe&quot;. To make a Snake++ level of it, use File &gt; Import, or the command &quot;convert&quot;.</source>
        <translation>Cette image n&apos;est pas un niveau de Snake++. Si elle vient d&apos;un autre jeu, décrivez ce jeu&#xa0;: Fichier &gt; Décrire un jeu, ou la commande «&#xa0;describe&#xa0;». Pour en faire un niveau de Snake++, utilisez Fichier &gt; Importer, ou la commande «&#xa0;convert&#xa0;».</translation>
    </message>
    <message>
        <source>The picture&apos;s palette or depth has no room for the colour %1.</source>
        <translation>La palette ou la profondeur de l&apos;image n&apos;a pas de place pour la couleur %1.</translation>
    </message>
    <message>
        <source>File &gt; Save offers to store the level in full colour.</source>
        <translation>Fichier &gt; Enregistrer propose de stocker le niveau en couleurs réelles.</translation>
    </message>
    <message>
        <source>If the game can read a picture in full colour, store the level so with: tilewright edit PATH --level N full-colour</source>
        <translation>Si le jeu sait lire une image en couleurs réelles, stockez le niveau ainsi&#xa0;: tilewright edit PATH --level N full-colour</translation>
    </message>
    <message>
        <source>The game has changed since its levels were backed up, perhaps by an update, and this would undo that. To keep the game as it is now, move the folder %1 out of it.</source>
        <translation>Le jeu a changé depuis la sauvegarde de ses niveaux, peut-être par une mise à jour, et ceci l&apos;annulerait. Pour garder le jeu tel qu&apos;il est, sortez-en le dossier %1.</translation>
    </message>
    <message>
        <source>To put the backup back all the same, use &quot;install --restore --force&quot;.</source>
        <translation>Pour remettre quand même la sauvegarde, utilisez «&#xa0;install --restore --force&#xa0;».</translation>
    </message>
    <message>
        <source>To give them to a level, use note --adopt.</source>
        <translation>Pour les donner à un niveau, utilisez note --adopt.</translation>
    </message>
    <message>
        <source>The assisted win</source>
        <translation>La victoire assistée</translation>
    </message>
    <message>
        <source>Won by hand</source>
        <translation>Gagné à la main</translation>
    </message>
    <message>
        <source>Won by a bot</source>
        <translation>Gagné par un robot</translation>
    </message>
    <message>
        <source>Won with rewind or slow motion</source>
        <translation>Gagné avec rembobinage ou ralenti</translation>
    </message>
    <message>
        <source>To give them to a level, right-click its slot, and choose More &gt; Adopt Orphaned Notes.</source>
        <translation>Pour les donner à un niveau, choisissez Plus &gt; Reprendre des notes orphelines dans le menu contextuel de son emplacement.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln cell(s)</source>
        <translation>
            <numerusform>%Ln case</numerusform>
            <numerusform>%Ln cases</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln entity(s)</source>
        <translation>
            <numerusform>%Ln entité</numerusform>
            <numerusform>%Ln entités</numerusform>
        </translation>
    </message>
    <message>
        <source>The game cannot skip a gap in the numbers. Saving offers to close it.</source>
        <translation>Le jeu ne peut pas sauter un trou dans les numéros. L&apos;enregistrement propose de le combler.</translation>
    </message>
    <message>
        <source>Let go to move the level here. The others make room.</source>
        <translation>Relâchez pour déplacer le niveau ici. Les autres lui font de la place.</translation>
    </message>
    <message>
        <source>Click to edit this pattern: %1. Right-click picks the colour.</source>
        <translation>Cliquez pour modifier ce motif&#xa0;: %1. Un clic droit choisit la couleur.</translation>
    </message>
    <message>
        <source>&amp;Export or Convert…</source>
        <translation>E&amp;xporter ou convertir…</translation>
    </message>
    <message>
        <source>Levels %1: %2</source>
        <translation>Niveaux %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>only %1 % of the cells are left: %2 becomes %3</source>
        <translation>il ne reste que %1&#xa0;% des cases&#xa0;: %2 devient %3</translation>
    </message>
    <message>
        <source>Serious</source>
        <translation>Grave</translation>
    </message>
    <message>
        <source>Minor</source>
        <translation>Mineur</translation>
    </message>
    <message>
        <source>The level changes seriously.</source>
        <translation>Le niveau change fortement.</translation>
    </message>
    <message>
        <source>Not every level is converted.</source>
        <translation>Les niveaux ne sont pas tous convertis.</translation>
    </message>
    <message>
        <source>Serious changes in %1 of %2 levels.</source>
        <translation>Changements graves dans %1 niveaux sur %2.</translation>
    </message>
    <message>
        <source>Right-click the screen for a colour.</source>
        <translation>Clic droit à l&apos;écran&#xa0;: sa couleur.</translation>
    </message>
    <message>
        <source>A recorded win no longer works.</source>
        <translation>Une victoire ne marche plus.</translation>
    </message>
    <message>
        <source>This level cannot be won.</source>
        <translation>Ce niveau ne peut pas être gagné.</translation>
    </message>
    <message>
        <source>This level has an error.</source>
        <translation>Ce niveau contient une erreur.</translation>
    </message>
    <message>
        <source>The rules have an error.</source>
        <translation>Les règles contiennent une erreur.</translation>
    </message>
    <message>
        <source>None of the map&apos;s layers counts yet. Choose one in the table of layers.</source>
        <translation>Aucun calque de la carte ne compte encore. Choisissez-en un dans le tableau des calques.</translation>
    </message>
    <message>
        <source>Close Gaps</source>
        <translation>Combler les trous</translation>
    </message>
    <message>
        <source>It cannot be written.</source>
        <translation>L&apos;écriture est impossible.</translation>
    </message>
    <message>
        <source>It holds only one level. To add levels beside a game&apos;s others, open their folder instead of one file.</source>
        <translation>Il ne contient qu&apos;un niveau. Pour ajouter des niveaux à côté des autres d&apos;un jeu, ouvrez leur dossier plutôt qu&apos;un seul fichier.</translation>
    </message>
    <message>
        <source>Losses are marked in the colours of the report. Click a line there to mark only that.</source>
        <translation>Les pertes sont marquées aux couleurs du rapport. Cliquez sur une ligne pour ne marquer qu&apos;elle.</translation>
    </message>
    <message>
        <source>Runs not won</source>
        <translation>Parties non gagnées</translation>
    </message>
    <message>
        <source>Worst hit, by tiles and entities lost: %1.</source>
        <translation>Les plus touchés, en tuiles et entités perdues&#xa0;: %1.</translation>
    </message>
    <message>
        <source>&amp;All %1, and the menu</source>
        <translation>&amp;Tous les %1, et le menu</translation>
    </message>
    <message>
        <source>&amp;All %1</source>
        <translation>&amp;Tous les %1</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Orange</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Jaune</translation>
    </message>
    <message>
        <source>Cyan</source>
        <translation>Cyan</translation>
    </message>
    <message>
        <source>Violet</source>
        <translation>Violet</translation>
    </message>
    <message>
        <source>Tint</source>
        <translation>Teinte</translation>
    </message>
    <message>
        <source>Move all of its colours towards one</source>
        <translation>Rapprocher toutes ses couleurs d&apos;une seule</translation>
    </message>
    <message>
        <source>The faint key appears once all enemies are dead.</source>
        <translation>La clé pâle apparaît quand tous les ennemis sont morts.</translation>
    </message>
    <message>
        <source>at most %1 % of the cells are left, and in %2 only %3 %</source>
        <translation>il reste au plus %1&#xa0;% des cases, et seulement %3&#xa0;% dans %2</translation>
    </message>
    <message>
        <source>--lines takes the first and the last line of a level, as in 12-20.</source>
        <translation>--lines attend la première et la dernière ligne d’un niveau, par exemple 12-20.</translation>
    </message>
    <message>
        <source>--pick takes a number from the list that describe prints.</source>
        <translation>--pick attend un numéro de la liste qu’affiche describe.</translation>
    </message>
    <message>
        <source>What the cells are: pixels, channels, characters, numbers or words.</source>
        <translation>Ce que sont les cases&#xa0;: pixels, channels, characters, numbers ou words.</translation>
    </message>
    <message>
        <source>Which of the listed readings to take, if it is unsure.</source>
        <translation>Laquelle des lectures proposées retenir, en cas de doute.</translation>
    </message>
    <message>
        <source>The lines of one level, in the last file that is named.</source>
        <translation>Les lignes d’un niveau, dans le dernier fichier indiqué.</translation>
    </message>
    <message>
        <source>&amp;Other Files…</source>
        <translation>&amp;Autres fichiers…</translation>
    </message>
    <message>
        <source>Point Out a Level</source>
        <translation>Montrer un niveau</translation>
    </message>
    <message>
        <source>Choose a file that has a level in it.</source>
        <translation>Choisissez un fichier qui contient un niveau.</translation>
    </message>
    <message>
        <source>Select the text of one level. Tilewright then finds the others like it.</source>
        <translation>Sélectionnez le texte d’un niveau. Tilewright trouvera ensuite ceux qui lui ressemblent.</translation>
    </message>
    <message>
        <source>Choose a &amp;File…</source>
        <translation>Choisir un &amp;fichier…</translation>
    </message>
    <message>
        <source>It is not text.</source>
        <translation>Ce n’est pas du texte.</translation>
    </message>
    <message>
        <source>It is not in the game&apos;s folder.</source>
        <translation>Il n’est pas dans le dossier du jeu.</translation>
    </message>
    <message>
        <source>Text of the file</source>
        <translation>Texte du fichier</translation>
    </message>
    <message>
        <source>What could not be read</source>
        <translation>Ce qui n’a pas pu être lu</translation>
    </message>
    <message>
        <source>&amp;Levels Look Like This</source>
        <translation>&amp;Les niveaux ressemblent à ceci</translation>
    </message>
    <message>
        <source>The text is taken for Latin-1.</source>
        <translation>Le texte est lu comme du Latin-1.</translation>
    </message>
    <message>
        <source>Which Are the Levels?</source>
        <translation>Quels sont les niveaux&#xa0;?</translation>
    </message>
    <message>
        <source>&amp;Use These</source>
        <translation>&amp;Utiliser ceux-ci</translation>
    </message>
    <message>
        <source>&amp;Point Out a Level…</source>
        <translation>&amp;Montrer un niveau…</translation>
    </message>
    <message>
        <source>Tilewright is unsure which of these are the game&apos;s levels. Choose them, or point out the text of one.</source>
        <translation>Tilewright ne sait pas lesquels sont les niveaux du jeu. Choisissez-les, ou montrez le texte de l’un d’eux.</translation>
    </message>
    <message>
        <source>Tilewright has found no levels that it is sure of. If they are text, point one out.</source>
        <translation>Tilewright n’a trouvé aucun niveau dont il soit sûr. S’ils sont du texte, montrez-en un.</translation>
    </message>
    <message>
        <source>Files that may be the levels</source>
        <translation>Fichiers qui pourraient être les niveaux</translation>
    </message>
    <message>
        <source>The number of levels has changed. If code in another file lists or counts them, bring that up to date.</source>
        <translation>Le nombre de niveaux a changé. Si du code les énumère ou les compte dans un autre fichier, mettez-le à jour.</translation>
    </message>
    <message>
        <source>The levels are saved.</source>
        <translation>Les niveaux sont enregistrés.</translation>
    </message>
    <message>
        <source>There are no cells at &quot;%1&quot;.</source>
        <translation>Il n’y a pas de cases à «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>%1 is no byte. A script takes a string, or a list of numbers from 0 to 255.</source>
        <translation>%1 n’est pas un octet. Un script reçoit une chaîne, ou une liste de nombres de 0 à 255.</translation>
    </message>
    <message>
        <source>The script&apos;s split does not give back the levels that its join was given.</source>
        <translation>Le split du script ne rend pas les niveaux donnés à son join.</translation>
    </message>
    <message>
        <source>These %1 cells do not make whole rows of %2.</source>
        <translation>Ces %1 cases ne forment pas des lignes entières de %2.</translation>
    </message>
    <message>
        <source>There are no cells here.</source>
        <translation>Il n’y a pas de cases ici.</translation>
    </message>
    <message>
        <source>It has the things of %1 levels, but there are %2.</source>
        <translation>Il contient les objets de %1 niveaux, mais il y en a %2.</translation>
    </message>
    <message>
        <source>The records of &quot;%1&quot; hold more than a place, and it is unsure which went where. Describe that kind as an entity.</source>
        <translation>Les entrées de «&#xa0;%1&#xa0;» contiennent plus qu’une position, et on ne sait pas laquelle est allée où. Décrivez ce type comme une entité.</translation>
    </message>
    <message>
        <source>The level has no list at &quot;%1&quot; for a new &quot;%2&quot;.</source>
        <translation>Le niveau n’a pas de liste à «&#xa0;%1&#xa0;» pour un nouveau «&#xa0;%2&#xa0;».</translation>
    </message>
    <message numerus="yes">
        <source>The level&apos;s list has no room for %n more thing(s).</source>
        <translation>
            <numerusform>La liste du niveau n’a pas de place pour %n objet de plus.</numerusform>
            <numerusform>La liste du niveau n’a pas de place pour %n objets de plus.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no record to copy for a new &quot;%1&quot;. Put the text of one in the description, as &quot;new&quot;.</source>
        <translation>Il n’y a pas d’entrée à copier pour un nouveau «&#xa0;%1&#xa0;». Mettez le texte de l’une d’elles dans la description, sous &quot;new&quot;.</translation>
    </message>
    <message>
        <source>The game works out where &quot;%1&quot; is, from %2. It is shown near there, and cannot be moved.</source>
        <translation>Le jeu calcule la position de «&#xa0;%1&#xa0;» à partir de %2. Il est affiché près de là et ne peut pas être déplacé.</translation>
    </message>
    <message>
        <source>The description has no kind &quot;%1&quot;. Such things are kept, but not shown.</source>
        <translation>La description n’a pas de type «&#xa0;%1&#xa0;». Ces objets sont conservés, mais pas affichés.</translation>
    </message>
    <message>
        <source>A level of this game is made from the text of another, and there is none. Add it to the game&apos;s own levels, or save it as a .dlv.</source>
        <translation>Un niveau de ce jeu se fait à partir du texte d’un autre, et il n’y en a pas. Ajoutez-le aux niveaux du jeu, ou enregistrez-le en .dlv.</translation>
    </message>
    <message>
        <source>There is no level at &quot;%1&quot;.</source>
        <translation>Il n’y a pas de niveau à «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The levels would not read back from &quot;%1&quot;. Make this change in a text editor.</source>
        <translation>Les niveaux ne se reliraient pas à «&#xa0;%1&#xa0;». Faites ce changement dans un éditeur de texte.</translation>
    </message>
    <message>
        <source>The code sets one size for all levels, so each must stay %1 x %2.</source>
        <translation>Le code fixe une seule taille pour tous les niveaux, chacun doit donc rester en %1 x %2.</translation>
    </message>
    <message>
        <source>This layer is %1 x %2, but the first is %3 x %4.</source>
        <translation>Ce calque fait %1 x %2, mais le premier %3 x %4.</translation>
    </message>
    <message>
        <source>Its things lie more than %1 cells apart. If their places are pixels, give the size of a cell as &quot;scale&quot;.</source>
        <translation>Ses objets sont à plus de %1 cases les uns des autres. Si leurs positions sont en pixels, donnez la taille d’une case dans &quot;scale&quot;.</translation>
    </message>
    <message>
        <source>The game&apos;s levels must be %1 wide.</source>
        <translation>Les niveaux du jeu doivent avoir une largeur de %1.</translation>
    </message>
    <message>
        <source>The game&apos;s levels must be %1 high.</source>
        <translation>Les niveaux du jeu doivent avoir une hauteur de %1.</translation>
    </message>
    <message>
        <source>A resize would leave &quot;%1&quot; behind, since the description has no such kind. Add it there first.</source>
        <translation>Un redimensionnement laisserait «&#xa0;%1&#xa0;» sur place, car la description n’a pas ce type. Ajoutez-le d’abord.</translation>
    </message>
    <message>
        <source>%1 is worked out by the game&apos;s code, so it cannot be changed here. Undo that change, or put a plain value in the file.</source>
        <translation>%1 est calculé par le code du jeu et ne peut pas être changé ici. Annulez ce changement, ou mettez une valeur fixe dans le fichier.</translation>
    </message>
    <message>
        <source>The file has nothing at &quot;%1&quot; that could hold %2.</source>
        <translation>Le fichier n’a rien à «&#xa0;%1&#xa0;» qui puisse contenir %2.</translation>
    </message>
    <message>
        <source>%1 looks like a row of a level, but cannot be read like the others.</source>
        <translation>%1 ressemble à une ligne de niveau, mais ne se lit pas comme les autres.</translation>
    </message>
    <message>
        <source>%1 seems to hold words or code, and no row of cells.</source>
        <translation>%1 semble contenir des mots ou du code, et non une ligne de cases.</translation>
    </message>
    <message>
        <source>%1 seems to give the place of a thing, but it is unsure of which.</source>
        <translation>%1 semble donner la position d’un objet, mais on ne sait pas lequel.</translation>
    </message>
    <message>
        <source>%1 holds groups of values, such as pairs of coordinates, and no row of cells.</source>
        <translation>%1 contient des groupes de valeurs, comme des paires de coordonnées, et non une ligne de cases.</translation>
    </message>
    <message>
        <source>%1 seems to be part of one long list, and it is unsure how wide the level is.</source>
        <translation>%1 semble faire partie d’une longue liste, et la largeur du niveau est incertaine.</translation>
    </message>
    <message>
        <source>These rows seem to be another layer of the same level, but have no heading.</source>
        <translation>Ces lignes semblent être un autre calque du même niveau, mais n’ont pas d’en-tête.</translation>
    </message>
    <message>
        <source>Left out, as they look less like levels: %1.</source>
        <translation>Écartés, car ils ressemblent moins à des niveaux&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Left out, as copies: %1.</source>
        <translation>Écartés en tant que copies&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Left out, as builds, tests, manuals, libraries or ignored by git: %1.</source>
        <translation>Écartés en tant que builds, tests, manuels, bibliothèques ou fichiers ignorés par git&#xa0;: %1.</translation>
    </message>
    <message>
        <source>This is a map of Tiled or LDtk, which needs no description. Open or convert it.</source>
        <translation>C’est une carte de Tiled ou de LDtk, qui n’a pas besoin de description. Ouvrez-la ou convertissez-la.</translation>
    </message>
    <message>
        <source>It is named like a level, but no grid and no list of things was found in it. If the levels are packed, a short script can read them: see Packed Levels in the manual.</source>
        <translation>Il porte un nom de niveau, mais on n’y a trouvé ni grille ni liste d’objets. Si les niveaux sont compactés, un court script peut les lire&#xa0;: voir Packed Levels dans le manuel.</translation>
    </message>
    <message>
        <source>No grid was found here, and no list of things. A description can cover PNG and BMP pictures, rows of text, and levels inside source code, JSON or XML.</source>
        <translation>On n’a trouvé ici ni grille ni liste d’objets. Une description peut couvrir des images PNG et BMP, des lignes de texte, et des niveaux dans du code source, du JSON ou du XML.</translation>
    </message>
    <message>
        <source>It is unsure which files are the levels.</source>
        <translation>On ne sait pas quels fichiers sont les niveaux.</translation>
    </message>
    <message>
        <source>To take one of these, add --pick and its number. Or name a level&apos;s file, and the lines of one level with --lines.</source>
        <translation>Pour en retenir une, ajoutez --pick et son numéro. Ou indiquez le fichier d’un niveau, et ses lignes avec --lines.</translation>
    </message>
    <message>
        <source>What a cell is: &quot;pixels&quot;, &quot;characters&quot;, &quot;numbers&quot; or &quot;words&quot;.</source>
        <translation>Ce qu’est une case&#xa0;: &quot;pixels&quot;, &quot;characters&quot;, &quot;numbers&quot; ou &quot;words&quot;.</translation>
    </message>
    <message>
        <source>words</source>
        <translation>mots</translation>
    </message>
    <message>
        <source>listed things</source>
        <translation>listes d’objets</translation>
    </message>
    <message>
        <source>Where each thing is listed, and where its kind and place are in it.</source>
        <translation>Où chaque objet est listé, et où s’y trouvent son type et sa position.</translation>
    </message>
    <message>
        <source>The places of things seem to be pixels. Check &quot;scale&quot;, the size of a cell.</source>
        <translation>Les positions des objets semblent être en pixels. Vérifiez &quot;scale&quot;, la taille d’une case.</translation>
    </message>
    <message>
        <source>Each line seems to be a column, since the ground lies at their ends.</source>
        <translation>Chaque ligne semble être une colonne, car le sol se trouve à leur fin.</translation>
    </message>
    <message>
        <source>The kind of text. Help &gt; Manual &gt; Places explains the keys below.</source>
        <translation>Le genre de texte. Aide &gt; Manuel &gt; Places explique les clés ci-dessous.</translation>
    </message>
    <message>
        <source>Where each level lies in a file.</source>
        <translation>Où se trouve chaque niveau dans un fichier.</translation>
    </message>
    <message>
        <source>Where its cells lie.</source>
        <translation>Où se trouvent ses cases.</translation>
    </message>
    <message>
        <source>What ends a row.</source>
        <translation>Ce qui termine une ligne.</translation>
    </message>
    <message>
        <source>Each cell is two hex digits.</source>
        <translation>Chaque case fait deux chiffres hexadécimaux.</translation>
    </message>
    <message>
        <source>The spaces ahead of each row that are no cells.</source>
        <translation>Les espaces avant chaque ligne qui ne sont pas des cases.</translation>
    </message>
    <message>
        <source>Each line is a column of the level.</source>
        <translation>Chaque ligne est une colonne du niveau.</translation>
    </message>
    <message>
        <source>Where the file states the size. It follows a resize.</source>
        <translation>Où le fichier indique la taille. Elle suit un redimensionnement.</translation>
    </message>
    <message>
        <source>The game&apos;s code seems to set the size. If it can be another, change this.</source>
        <translation>Le code du jeu semble fixer la taille. Si elle peut être autre, changez ceci.</translation>
    </message>
    <message>
        <source>It is unsure which cells belong to a level here. Point one out, or if the levels are packed, see Packed Levels in the manual.</source>
        <translation>On ne sait pas quelles cases forment un niveau ici. Montrez-en un ou, si les niveaux sont compactés, voyez Packed Levels dans le manuel.</translation>
    </message>
    <message>
        <source>It is unsure how wide the levels are.</source>
        <translation>La largeur des niveaux est incertaine.</translation>
    </message>
    <message>
        <source>A place is a short path, such as &quot;levels/*/rows&quot;, or a text with one {} for the value, such as &quot;width={}&quot;.</source>
        <translation>Un endroit est un court chemin, comme &quot;levels/*/rows&quot;, ou un texte avec un seul {} pour la valeur, comme &quot;width={}&quot;.</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; needs a &quot;syntax&quot; under [files].</source>
        <translation>La clé «&#xa0;%1&#xa0;» demande une &quot;syntax&quot; sous [files].</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; is only for records that have a &quot;file&quot; of their own.</source>
        <translation>La clé «&#xa0;%1&#xa0;» ne vaut que pour des entrées qui ont leur propre &quot;file&quot;.</translation>
    </message>
    <message>
        <source>Records need a &quot;file&quot; of their own, or a &quot;syntax&quot; under [files] and no script.</source>
        <translation>Les entrées demandent leur propre &quot;file&quot;, ou une &quot;syntax&quot; sous [files] et pas de script.</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; does not go with &quot;syntax&quot; or &quot;script&quot;.</source>
        <translation>La clé «&#xa0;%1&#xa0;» ne va pas avec &quot;syntax&quot; ou &quot;script&quot;.</translation>
    </message>
    <message>
        <source>The base is 10 or 16.</source>
        <translation>La base est 10 ou 16.</translation>
    </message>
    <message>
        <source>This must be one character.</source>
        <translation>Il faut ici un seul caractère.</translation>
    </message>
    <message>
        <source>Give either &quot;grid&quot; or &quot;rows&quot;.</source>
        <translation>Donnez soit &quot;grid&quot;, soit &quot;rows&quot;.</translation>
    </message>
    <message>
        <source>This must name a file beside each level&apos;s own, such as &quot;*.json&quot;, where * is the name of that file without its extension.</source>
        <translation>Il faut ici un fichier voisin de celui de chaque niveau, comme &quot;*.json&quot;, où * est le nom de ce dernier sans son extension.</translation>
    </message>
    <message>
        <source>Both files must hold many levels, or neither.</source>
        <translation>Les deux fichiers doivent contenir plusieurs niveaux, ou aucun des deux.</translation>
    </message>
    <message>
        <source>Nothing says where &quot;%1&quot; lies. Give a &quot;grid&quot; under [files], or describe its [records].</source>
        <translation>Rien ne dit où se trouve «&#xa0;%1&#xa0;». Donnez une &quot;grid&quot; sous [files], ou décrivez ses [records].</translation>
    </message>
    <message>
        <source>This must be a column and a row, such as [1, 1].</source>
        <translation>Il faut ici une colonne et une ligne, comme [1, 1].</translation>
    </message>
    <message>
        <source>Other values</source>
        <translation>Autres valeurs</translation>
    </message>
    <message>
        <source>A script can read at most %1 MB.</source>
        <translation>Un script peut lire au plus %1 Mo.</translation>
    </message>
    <message>
        <source>The script has no function &quot;%1&quot;.</source>
        <translation>Le script n’a pas de fonction «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>a string</source>
        <translation>une chaîne</translation>
    </message>
    <message>
        <source>a table</source>
        <translation>une table</translation>
    </message>
    <message>
        <source>a %1 from 1 to %2</source>
        <translation>un %1 de 1 à %2</translation>
    </message>
    <message>
        <source>a list in &quot;%1&quot;</source>
        <translation>une liste dans «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>%1 must return %2.</source>
        <translation>%1 doit renvoyer %2.</translation>
    </message>
    <message>
        <source>a number in &quot;%1&quot;</source>
        <translation>un nombre dans «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>another type of value in &quot;%1&quot;</source>
        <translation>une valeur d’un autre type dans «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>%1 x %2 values in &quot;%3&quot;</source>
        <translation>%1 x %2 valeurs dans «&#xa0;%3&#xa0;»</translation>
    </message>
    <message>
        <source>The description has no entity &quot;%1&quot;.</source>
        <translation>La description n’a pas d’entité «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>a list of at most %1 strings</source>
        <translation>une liste d’au plus %1 chaînes</translation>
    </message>
    <message>
        <source>Both sides changed what lies round the levels in %1. Ours is kept.</source>
        <translation>Les deux côtés ont changé ce qui entoure les niveaux dans %1. Le nôtre est conservé.</translation>
    </message>
    <message>
        <source>XML that declares entities cannot be edited.</source>
        <translation>Un XML qui déclare des entités ne peut pas être modifié.</translation>
    </message>
    <message>
        <source>Tilewright is unsure of this reading. Use it if the picture shows your level, or point out the text of one.</source>
        <translation>Tilewright n’est pas sûr de cette lecture. Utilisez-la si l’image montre votre niveau, ou indiquez le texte d’un niveau.</translation>
    </message>
    <message>
        <source>Some cells have attributes of their own, which would end up on other cells. This level can be painted, but not resized.</source>
        <translation>Certaines cases ont leurs propres attributs, qui se retrouveraient sur d’autres cases. Ce niveau peut être peint, mais pas redimensionné.</translation>
    </message>
    <message>
        <source>It seems to build its level with code, which Tilewright does not run.</source>
        <translation>Le fichier semble construire son niveau par du code, que Tilewright n’exécute pas.</translation>
    </message>
    <message>
        <source>It is unsure whether a thing&apos;s place is its corner or its centre. For the centre, put centred = true under [records].</source>
        <translation>On ne sait pas si la position d’un objet est son coin ou son centre. Pour le centre, mettez centred = true sous [records].</translation>
    </message>
    <message>
        <source>It is unsure which numbers of &quot;%1&quot; are its x and its y. Check those two keys in the description.</source>
        <translation>On ne sait pas quels nombres de «&#xa0;%1&#xa0;» sont son x et son y. Vérifiez ces deux clés dans la description.</translation>
    </message>
    <message>
        <source>The width of a cell in pixels.</source>
        <translation>La largeur d&apos;une case en pixels.</translation>
    </message>
    <message>
        <source>%1, on the layer %2</source>
        <translation>%1, sur le calque %2</translation>
    </message>
    <message>
        <source>To use it, add this to &quot;terrains&quot; in the description: %1</source>
        <translation>Pour l&apos;utiliser, ajoutez ceci à «&#xa0;terrains&#xa0;» dans la description&#xa0;: %1</translation>
    </message>
    <message>
        <source>No terrain is described, and none was found in the levels.</source>
        <translation>Aucun terrain n&apos;est décrit, et aucun n&apos;a été trouvé dans les niveaux.</translation>
    </message>
    <message>
        <source>Proposes terrain brushes, and says how well each fits the levels.</source>
        <translation>Propose des pinceaux de terrain et indique comment chacun s&apos;accorde aux niveaux.</translation>
    </message>
    <message>
        <source>Stop the Real Game</source>
        <translation>Arrêter le vrai jeu</translation>
    </message>
    <message>
        <source>These levels carry a copy of their description. Open the game&apos;s own folder to change it.</source>
        <translation>Ces niveaux contiennent une copie de leur description. Ouvrez le dossier du jeu pour la modifier.</translation>
    </message>
    <message>
        <source>Then click that colour on the sheet.</source>
        <translation>Cliquez ensuite sur cette couleur dans la planche.</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Images</translation>
    </message>
    <message>
        <source>Gaps</source>
        <translation>Écarts</translation>
    </message>
    <message>
        <source>Use for</source>
        <translation>Utiliser pour</translation>
    </message>
    <message>
        <source>Use the Whole Sheet</source>
        <translation>Utiliser toute la planche</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>Marge</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>Espacement</translation>
    </message>
    <message>
        <source>Transparent colour</source>
        <translation>Couleur transparente</translation>
    </message>
    <message>
        <source>&amp;Pick from the Sheet</source>
        <translation>&amp;Prélever sur la planche</translation>
    </message>
    <message>
        <source>&amp;This tile only, which gets picture</source>
        <translation>Cette &amp;tuile seule, qui reçoit l&apos;image</translation>
    </message>
    <message>
        <source>&amp;All values in order. The first picture is value</source>
        <translation>Toutes les &amp;valeurs dans l&apos;ordre. La première image vaut</translation>
    </message>
    <message>
        <source>Value of the first picture</source>
        <translation>Valeur de la première image</translation>
    </message>
    <message>
        <source>%1 now has %2 pictures in a row, where it had %3.</source>
        <translation>%1 a maintenant %2 images par ligne au lieu de %3.</translation>
    </message>
    <message>
        <source>Pictures are numbered along the rows, so tiles now show other pictures. To keep them as they were, &quot;columns = %1&quot; is written into the description. Renumber only if your game also counts by the sheet&apos;s width.</source>
        <translation>Les images sont numérotées ligne par ligne, donc les tuiles montrent maintenant d&apos;autres images. Pour les garder telles quelles, «&#xa0;columns = %1&#xa0;» est écrit dans la description. Ne renumérotez que si votre jeu compte aussi d&apos;après la largeur de la planche.</translation>
    </message>
    <message>
        <source>&amp;Keep Their Pictures</source>
        <translation>&amp;Garder leurs images</translation>
    </message>
    <message>
        <source>&amp;Renumber</source>
        <translation>&amp;Renuméroter</translation>
    </message>
    <message>
        <source>The description could not be changed.</source>
        <translation>La description n&apos;a pas pu être modifiée.</translation>
    </message>
    <message>
        <source>Its terrains are written in a way that only a text editor can change.</source>
        <translation>Ses terrains sont écrits d&apos;une façon que seul un éditeur de texte peut modifier.</translation>
    </message>
    <message>
        <source>Terrain %1</source>
        <translation>Terrain %1</translation>
    </message>
    <message>
        <source>No level has this terrain, and its values are no usual set of 16 or 47 pieces. Paint a patch of it tile by tile, and save.</source>
        <translation>Aucun niveau ne contient ce terrain, et ses valeurs ne forment pas un jeu habituel de 16 ou 47 pièces. Peignez-en une zone tuile par tuile, puis enregistrez.</translation>
    </message>
    <message>
        <source>The levels have too little of it to tell how well the brush fits.</source>
        <translation>Les niveaux en contiennent trop peu pour dire si le pinceau convient.</translation>
    </message>
    <message>
        <source>It fits badly: it picks the levels&apos; own piece on only %1 % of their edges. Its values may be more than one terrain.</source>
        <translation>Il convient mal&#xa0;: il ne choisit la même pièce que les niveaux que sur %1&#xa0;% de leurs bords. Ses valeurs forment peut-être plusieurs terrains.</translation>
    </message>
    <message>
        <source>It picks the levels&apos; own piece on %1 % of their edges.</source>
        <translation>Il choisit la même pièce que les niveaux sur %1&#xa0;% de leurs bords.</translation>
    </message>
    <message>
        <source>the other code in %1: %2</source>
        <translation>le reste du code de %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>That also deletes code which is no part of a level, and which the game may need. To keep it, cancel and undo.</source>
        <translation>Cela supprime aussi du code qui ne fait partie d&apos;aucun niveau et dont le jeu peut avoir besoin. Pour le garder, annulez, puis annulez la suppression.</translation>
    </message>
    <message>
        <source>&amp;Delete the Code Too</source>
        <translation>&amp;Supprimer aussi le code</translation>
    </message>
    <message>
        <source>Argument %1 is empty.</source>
        <translation>L&apos;argument %1 est vide.</translation>
    </message>
    <message>
        <source>Why it cannot be run</source>
        <translation>Pourquoi elle ne peut pas être lancée</translation>
    </message>
    <message>
        <source>The description of %1 now suggests another command, to be run in this folder:
%2</source>
        <translation>La description de %1 propose maintenant une autre commande, à lancer dans ce dossier&#xa0;:
%2</translation>
    </message>
    <message>
        <source>The description of %1 suggests a command, to be run in this folder:
%2</source>
        <translation>La description de %1 propose une commande, à lancer dans ce dossier&#xa0;:
%2</translation>
    </message>
    <message>
        <source>{level}, {name} and {file} stand for the level&apos;s number, name and file, and {x} and {y} for the cell under the pointer.</source>
        <translation>{level}, {name} et {file} désignent le numéro, le nom et le fichier du niveau, et {x} et {y} la case sous le pointeur.</translation>
    </message>
    <message>
        <source>A program can do anything that you can. Run it only if you trust these files.</source>
        <translation>Un programme peut faire tout ce que vous pouvez faire. Ne le lancez que si vous faites confiance à ces fichiers.</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Lancer</translation>
    </message>
    <message>
        <source>&amp;Earlier Command</source>
        <translation>Commande &amp;précédente</translation>
    </message>
    <message>
        <source>The file &quot;%1&quot; is not executable.</source>
        <translation>Le fichier «&#xa0;%1&#xa0;» n&apos;est pas exécutable.</translation>
    </message>
    <message>
        <source>The program &quot;%1&quot; was not found.</source>
        <translation>Le programme «&#xa0;%1&#xa0;» est introuvable.</translation>
    </message>
    <message>
        <source>The game was stopped.</source>
        <translation>Le jeu a été arrêté.</translation>
    </message>
    <message>
        <source>The game crashed.</source>
        <translation>Le jeu a planté.</translation>
    </message>
    <message>
        <source>The game ended with exit code %1.</source>
        <translation>Le jeu s&apos;est terminé avec le code de sortie %1.</translation>
    </message>
    <message>
        <source>The game ended.</source>
        <translation>Le jeu s&apos;est terminé.</translation>
    </message>
    <message>
        <source>Moving, copying, deleting and stamping take only the chosen layer. Otherwise they take all that are shown and not locked.</source>
        <translation>Déplacer, copier, supprimer et tamponner ne prennent que le calque choisi. Sinon, ils prennent tous les calques visibles et non verrouillés.</translation>
    </message>
    <message>
        <source>Dim the layer %1</source>
        <translation>Estomper le calque %1</translation>
    </message>
    <message>
        <source>Stop dimming the layer %1</source>
        <translation>Ne plus estomper le calque %1</translation>
    </message>
    <message>
        <source>Lock the layer %1</source>
        <translation>Verrouiller le calque %1</translation>
    </message>
    <message>
        <source>Unlock the layer %1</source>
        <translation>Déverrouiller le calque %1</translation>
    </message>
    <message>
        <source>Dim the other layers</source>
        <translation>Estomper les autres calques</translation>
    </message>
    <message>
        <source>Stamp, %1</source>
        <translation>Tampon, %1</translation>
    </message>
    <message>
        <source>This picture is no tile.</source>
        <translation>Cette image n&apos;est pas une tuile.</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Sprites</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Ajouter %1</translation>
    </message>
    <message>
        <source>A brush that paints edges by itself. A click adds it to the description.</source>
        <translation>Un pinceau qui peint les bords tout seul. Un clic l&apos;ajoute à la description.</translation>
    </message>
    <message>
        <source>A brush that paints edges by itself.</source>
        <translation>Un pinceau qui peint les bords tout seul.</translation>
    </message>
    <message>
        <source>Terrain brushes</source>
        <translation>Pinceaux de terrain</translation>
    </message>
    <message>
        <source>Teach the Brush This</source>
        <translation>L&apos;apprendre au pinceau</translation>
    </message>
    <message>
        <source>%1 now paints this piece wherever the neighbours lie like this.</source>
        <translation>%1 peint désormais cette pièce partout où les voisines sont disposées ainsi.</translation>
    </message>
    <message>
        <source>From now on, %1 paints the piece that you have just painted wherever the neighbours lie like this.</source>
        <translation>Désormais, %1 peindra la pièce que vous venez de peindre partout où les voisines sont disposées ainsi.</translation>
    </message>
    <message>
        <source>What the game prints appears here.</source>
        <translation>Ce que le jeu affiche apparaît ici.</translation>
    </message>
    <message>
        <source>Run in the Real Game asks for one in each folder. Empty a command to be asked again.</source>
        <translation>«&#xa0;Lancer dans le vrai jeu&#xa0;» en demande une dans chaque dossier. Videz une commande pour qu&apos;elle soit redemandée.</translation>
    </message>
    <message>
        <source>Drag to paint the terrain. Its edges follow by themselves. [ and ] change the size.</source>
        <translation>Glissez pour peindre le terrain. Ses bords suivent tout seuls. [ et ] changent la taille.</translation>
    </message>
    <message>
        <source>Show the sheet smaller</source>
        <translation>Réduire la planche</translation>
    </message>
    <message>
        <source>Show the sheet larger</source>
        <translation>Agrandir la planche</translation>
    </message>
    <message>
        <source>That would change the layer %1, which is locked.</source>
        <translation>Cela modifierait le calque %1, qui est verrouillé.</translation>
    </message>
    <message>
        <source>Entities belong to the layer %1, which is locked.</source>
        <translation>Les entités appartiennent au calque %1, qui est verrouillé.</translation>
    </message>
    <message>
        <source>Locked, and so left out: %1.</source>
        <translation>Verrouillé, et donc omis&#xa0;: %1.</translation>
    </message>
    <message>
        <source>This resize shifts cells, and would leave the places in &quot;%1&quot; behind. Resize at the far edges only, or take that out of &quot;unread_places&quot; in the description.</source>
        <translation>Ce redimensionnement décale des cases et laisserait en arrière les positions de «&#xa0;%1&#xa0;». Redimensionnez seulement aux bords opposés, ou retirez cela de «&#xa0;unread_places&#xa0;» dans la description.</translation>
    </message>
    <message>
        <source>These pictures look like art, and not like levels with a pixel for each cell.</source>
        <translation>Ces images ressemblent à des graphismes, et non à des niveaux avec un pixel par case.</translation>
    </message>
    <message>
        <source>The tiles&apos; pictures are the files that are called by their values, such as %1.</source>
        <translation>Les images des tuiles sont les fichiers nommés d&apos;après leurs valeurs, comme %1.</translation>
    </message>
    <message>
        <source>The tiles&apos; pictures are from %1, since their borders match where the levels put them side by side.</source>
        <translation>Les images des tuiles viennent de %1, car leurs bords concordent là où les niveaux les placent côte à côte.</translation>
    </message>
    <message>
        <source>These parts of a level were not understood, and are kept as they are: %1.</source>
        <translation>Ces parties d&apos;un niveau n&apos;ont pas été comprises et restent telles quelles&#xa0;: %1.</translation>
    </message>
    <message>
        <source>These seem to hold positions that were not understood, so a resize must not shift cells.</source>
        <translation>Ceux-ci semblent contenir des positions non comprises&#xa0;; un redimensionnement ne doit donc pas décaler de cases.</translation>
    </message>
    <message>
        <source>&quot;turn&quot; is 90, 180 or 270 degrees, clockwise.</source>
        <translation>«&#xa0;turn&#xa0;» vaut 90, 180 ou 270 degrés, dans le sens horaire.</translation>
    </message>
    <message>
        <source>&quot;fps&quot; must be a number from 0.01 to 100.</source>
        <translation>«&#xa0;fps&#xa0;» doit être un nombre de 0.01 à 100.</translation>
    </message>
    <message>
        <source>A picture has up to %1 frames, with numbers from 0.</source>
        <translation>Une animation a jusqu&apos;à %1 images, numérotées à partir de 0.</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; is only for the picture of a tile.</source>
        <translation>La clé «&#xa0;%1&#xa0;» ne vaut que pour l&apos;image d&apos;une tuile.</translation>
    </message>
    <message>
        <source>A list has at most %1 pictures.</source>
        <translation>Une liste contient au plus %1 images.</translation>
    </message>
    <message>
        <source>&quot;edges&quot; is 16, 47, or a table such as { none = 0, &quot;n s&quot; = 1 }.</source>
        <translation>«&#xa0;edges&#xa0;» vaut 16, 47 ou une table comme { none = 0, &quot;n s&quot; = 1 }.</translation>
    </message>
    <message>
        <source>The neighbours &quot;%1&quot; are listed twice.</source>
        <translation>Les voisins «&#xa0;%1&#xa0;» figurent deux fois.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no list of neighbours. Write &quot;none&quot;, or some of &quot;n ne e se s sw w nw&quot;. A corner needs both of its sides.</source>
        <translation>«&#xa0;%1&#xa0;» n&apos;est pas une liste de voisins. Écrivez &quot;none&quot;, ou certains de &quot;n ne e se s sw w nw&quot;. Un coin a besoin de ses deux côtés.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs the size of a cell in the game&apos;s pixels. Write it at the top of the description, as in cell_size = 16.</source>
        <translation>«&#xa0;%1&#xa0;» a besoin de la taille d&apos;une case en pixels du jeu. Écrivez-la en haut de la description, comme cell_size = 16.</translation>
    </message>
    <message>
        <source>One side of a cell can be at most %1 times the other.</source>
        <translation>Un côté d&apos;une case peut mesurer au plus %1 fois l&apos;autre.</translation>
    </message>
    <message>
        <source>There is no property &quot;%1&quot;. %2</source>
        <translation>Il n&apos;y a pas de propriété «&#xa0;%1&#xa0;». %2</translation>
    </message>
    <message>
        <source>A tile&apos;s picture can reach at most %1 cells beyond its own. Is cell_size right?</source>
        <translation>L&apos;image d&apos;une tuile peut dépasser de sa case d&apos;au plus %1 cases. cell_size est-il correct&#xa0;?</translation>
    </message>
    <message>
        <source>A picture is a file&apos;s name, a number in the [sheet], or a table.</source>
        <translation>Une image est un nom de fichier, un numéro dans le [sheet] ou une table.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be whole numbers up to %2, as in %3.</source>
        <translation>«&#xa0;%1&#xa0;» doit contenir des nombres entiers jusqu&apos;à %2, comme %3.</translation>
    </message>
    <message>
        <source>A command has at most %1 words and %2 characters, and no null character.</source>
        <translation>Une commande a au plus %1 mots et %2 caractères, et aucun caractère nul.</translation>
    </message>
    <message>
        <source>&quot;rect&quot; is left, top, width and height. None can be negative, and the last two cannot be 0.</source>
        <translation>«&#xa0;rect&#xa0;» donne la gauche, le haut, la largeur et la hauteur. Aucune valeur ne peut être négative, et les deux dernières ne peuvent pas valoir 0.</translation>
    </message>
    <message>
        <source>There are too many sprites: the limit is %1.</source>
        <translation>Il y a trop de sprites&#xa0;: la limite est de %1.</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; needs at least one value.</source>
        <translation>La clé «&#xa0;%1&#xa0;» demande au moins une valeur.</translation>
    </message>
    <message>
        <source>A piece must be one of the terrain&apos;s values.</source>
        <translation>Une pièce doit être l&apos;une des valeurs du terrain.</translation>
    </message>
    <message>
        <source>There are too many terrains: the limit is %1.</source>
        <translation>Il y a trop de terrains&#xa0;: la limite est de %1.</translation>
    </message>
    <message>
        <source>No tile has any of these values.</source>
        <translation>Aucune tuile n&apos;a l&apos;une de ces valeurs.</translation>
    </message>
    <message>
        <source>A batch file would misread the %1 in &quot;%2&quot;. Rename the level, or start the game&apos;s program itself.</source>
        <translation>Un fichier batch lirait mal le %1 dans «&#xa0;%2&#xa0;». Renommez le niveau, ou lancez le programme du jeu lui-même.</translation>
    </message>
    <message>
        <source>The command must begin with a program.</source>
        <translation>La commande doit commencer par un programme.</translation>
    </message>
    <message>
        <source>A placeholder cannot be part of the program&apos;s name.</source>
        <translation>Un espace réservé ne peut pas faire partie du nom du programme.</translation>
    </message>
    <message>
        <source>A shell would read {name} or {file} as code. Pass it to the game as an argument of its own.</source>
        <translation>Un shell lirait {name} ou {file} comme du code. Passez-le au jeu comme argument distinct.</translation>
    </message>
    <message>
        <source>The game would take &quot;%1&quot; for an option. Rename the level, or write it like this: --name={name}</source>
        <translation>Le jeu prendrait «&#xa0;%1&#xa0;» pour une option. Renommez le niveau, ou écrivez-le ainsi&#xa0;: --name={name}</translation>
    </message>
    <message>
        <source>Numbers are filled up with zeros to this many digits.</source>
        <translation>Les nombres sont complétés par des zéros jusqu&apos;à ce nombre de chiffres.</translation>
    </message>
    <message>
        <source>The key &quot;digits&quot; is only for cells that are numbers.</source>
        <translation>La clé «&#xa0;digits&#xa0;» ne vaut que pour des cases qui sont des nombres.</translation>
    </message>
    <message>
        <source>%1 has no picture %2: with &quot;columns = %3&quot; that is in column %4 of row %5, but the sheet ends at column %6 and row %7.</source>
        <translation>%1 n&apos;a pas d&apos;image %2&#xa0;: avec «&#xa0;columns = %3&#xa0;», elle est à la colonne %4 de la ligne %5, mais la planche s&apos;arrête à la colonne %6 et à la ligne %7.</translation>
    </message>
</context>
</TS>
