<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr_FR">
<context>
    <name>Core</name>
    <message>
        <source>the roll is past the limit of 10,000 dice</source>
        <translation>le jet dépasse la limite de 10&#xa0;000 dés</translation>
    </message>
    <message>
        <source>roll fewer dice and multiply</source>
        <translation>lancez moins de dés et multipliez</translation>
    </message>
    <message>
        <source>hp</source>
        <comment>hit points</comment>
        <translation>pv</translation>
    </message>
    <message>
        <source>What the party saw.</source>
        <translation>Ce que le groupe a vu.</translation>
    </message>
    <message>
        <source>The referee&apos;s log. It holds secrets.</source>
        <translation>Le journal de l’arbitre. Il contient des secrets.</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>%1 of level %2</source>
        <translation>%1 de niveau %2</translation>
    </message>
    <message>
        <source>Dice Roller cannot roll %1</source>
        <translation>Dice Roller ne sait pas lancer %1</translation>
    </message>
    <message>
        <source>fit the table to plain dice first</source>
        <translation>adaptez d’abord la table à des dés simples</translation>
    </message>
    <message>
        <source>%1 cannot be an id</source>
        <translation>%1 ne peut pas servir d’identifiant</translation>
    </message>
    <message>
        <source>leave out full stops, braces, bars, # and =; a title can hold them</source>
        <translation>ôtez les points, accolades, barres, # et =&#xa0;; un titre peut en contenir</translation>
    </message>
    <message>
        <source>%1 is not an earlier flag among the inputs</source>
        <translation>%1 n’est pas un booléen défini plus haut dans les paramètres</translation>
    </message>
    <message>
        <source>%1 is not among the inputs</source>
        <translation>%1 ne figure pas dans les paramètres</translation>
    </message>
    <message>
        <source>add it there, or mend the name</source>
        <translation>ajoutez-le, ou corrigez le nom</translation>
    </message>
    <message>
        <source>A day with no way forward</source>
        <translation>Une journée sans pouvoir avancer</translation>
    </message>
    <message>
        <source>Setting out</source>
        <translation>Départ</translation>
    </message>
    <message>
        <source>A day in camp</source>
        <translation>Une journée au camp</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>miles, then directions</comment>
        <translation>%1, direction %2</translation>
    </message>
    <message>
        <source>%1, so far</source>
        <translation>%1, pour l’instant</translation>
    </message>
    <message>
        <source>An encounter at %1.</source>
        <translation>Rencontre&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Quiet at %1.</source>
        <translation>Rien à signaler&#xa0;: %1.</translation>
    </message>
    <message>
        <source>None so far.</source>
        <translation>Aucun pour l’instant.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <comment>so many, of all</comment>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>%1 killed</source>
        <translation>tués : %1</translation>
    </message>
    <message>
        <source>%1 wounded</source>
        <translation>blessés : %1</translation>
    </message>
    <message>
        <source>%1 out of the fight</source>
        <translation>hors de combat : %1</translation>
    </message>
    <message>
        <source>None.</source>
        <translation>Aucun.</translation>
    </message>
    <message>
        <source>%1 cannot be added at once</source>
        <translation>impossible d’en ajouter %1 à la fois</translation>
    </message>
    <message>
        <source>add from 1 to 1,000</source>
        <translation>ajoutez-en de 1 à 1&#xa0;000</translation>
    </message>
    <message>
        <source>%1 is no change of hit points</source>
        <translation>%1 n’est pas une modification des points de vie</translation>
    </message>
    <message>
        <source>type 5 for damage, +5 for healing, or =5 for what is left</source>
        <translation>tapez 5 pour des dégâts, +5 pour des soins, ou =5 pour ce qui reste</translation>
    </message>
    <message>
        <source>%1 cannot be %2</source>
        <translation>%1 ne peut pas valoir %2</translation>
    </message>
    <message>
        <source>use one of: %1</source>
        <translation>choisissez parmi&#xa0;: %1</translation>
    </message>
    <message>
        <source>add that recipe, or mend the name</source>
        <translation>ajoutez cette recette, ou corrigez le nom</translation>
    </message>
    <message>
        <source>there are only %1 in the fight</source>
        <translation>il n’y en a que %1 dans le combat</translation>
    </message>
    <message>
        <source>pick one of them</source>
        <translation>choisissez l’un d’eux</translation>
    </message>
    <message>
        <source>the campaign file is damaged</source>
        <translation>le fichier de campagne est endommagé</translation>
    </message>
    <message>
        <source>this is not an Outrider campaign, and it was left untouched</source>
        <translation>ce fichier n’est pas une campagne Outrider et n’a pas été modifié</translation>
    </message>
    <message>
        <source>the backup could not be put in its place</source>
        <translation>la copie de secours n’a pas pu être mise en place</translation>
    </message>
    <message>
        <source>free some space, or open the backup itself, at %1</source>
        <translation>libérez de l’espace, ou ouvrez directement la copie de secours, %1</translation>
    </message>
    <message>
        <source>there is no campaign here</source>
        <translation>il n’y a pas de campagne ici</translation>
    </message>
    <message>
        <source>check the file&apos;s name</source>
        <translation>vérifiez le nom du fichier</translation>
    </message>
    <message>
        <source>the campaign&apos;s folder does not exist</source>
        <translation>le dossier de la campagne n’existe pas</translation>
    </message>
    <message>
        <source>make it, or check the name</source>
        <translation>créez-le, ou vérifiez le nom</translation>
    </message>
    <message>
        <source>the campaign file has been moved or deleted</source>
        <translation>le fichier de campagne a été déplacé ou supprimé</translation>
    </message>
    <message>
        <source>save a copy of the campaign</source>
        <translation>enregistrez une copie de la campagne</translation>
    </message>
    <message>
        <source>this is the open campaign itself</source>
        <translation>il s’agit de la campagne ouverte</translation>
    </message>
    <message>
        <source>choose another name</source>
        <translation>choisissez un autre nom</translation>
    </message>
    <message>
        <source>a campaign of this name is open, or was not closed</source>
        <translation>une campagne de ce nom est ouverte, ou n’a pas été fermée</translation>
    </message>
    <message>
        <source>the copy could not be saved (%1)</source>
        <translation>la copie n’a pas pu être enregistrée (%1)</translation>
    </message>
    <message>
        <source>choose another folder</source>
        <translation>choisissez un autre dossier</translation>
    </message>
    <message>
        <source>the campaign lacks the tables that made this entry</source>
        <translation>la campagne ne contient pas les tables qui ont produit cette entrée</translation>
    </message>
    <message>
        <source>roll it afresh with today&apos;s tables</source>
        <translation>refaites le tirage avec les tables actuelles</translation>
    </message>
    <message>
        <source>restore a backup</source>
        <translation>restaurez une copie de secours</translation>
    </message>
    <message>
        <source>another program has the campaign locked</source>
        <translation>un autre programme a verrouillé la campagne</translation>
    </message>
    <message>
        <source>let it finish, or close it</source>
        <translation>laissez-le finir, ou fermez-le</translation>
    </message>
    <message>
        <source>the campaign cannot be written: the disk is full or failing</source>
        <translation>impossible d’écrire dans la campagne&#xa0;: le disque est plein ou défaillant</translation>
    </message>
    <message>
        <source>free some space</source>
        <translation>libérez de l’espace</translation>
    </message>
    <message>
        <source>the campaign or its folder is missing or read-only</source>
        <translation>la campagne ou son dossier est introuvable ou en lecture seule</translation>
    </message>
    <message>
        <source>allow writing to both, or copy the campaign to a folder of your own</source>
        <translation>autorisez l’écriture dans les deux, ou copiez la campagne dans un dossier à vous</translation>
    </message>
    <message>
        <source>the campaign cannot be used (%1)</source>
        <translation>la campagne est inutilisable (%1)</translation>
    </message>
    <message>
        <source>check that Qt&apos;s SQLite driver is installed, or restore a backup</source>
        <translation>vérifiez que le pilote SQLite de Qt est installé, ou restaurez une copie de secours</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>Shared note</source>
        <translation>Note partagée</translation>
    </message>
    <message>
        <source>Private note</source>
        <translation>Note privée</translation>
    </message>
    <message>
        <source>name a campaign, or a new file</source>
        <translation>indiquez une campagne, ou un nouveau fichier</translation>
    </message>
    <message>
        <source>the campaign is in format %1, from a newer Outrider, and it was left untouched</source>
        <translation>la campagne est au format %1, d’un Outrider plus récent, et n’a pas été modifiée</translation>
    </message>
    <message>
        <source>update Outrider to open it</source>
        <translation>mettez Outrider à jour pour l’ouvrir</translation>
    </message>
    <message>
        <source>the file cannot be read (%1)</source>
        <translation>le fichier est illisible (%1)</translation>
    </message>
    <message>
        <source>check its name and its permissions</source>
        <translation>vérifiez son nom et ses droits d’accès</translation>
    </message>
    <message>
        <source>Prepared</source>
        <translation>Préparé</translation>
    </message>
    <message>
        <source>Day %1</source>
        <translation>Jour %1</translation>
    </message>
    <message>
        <source>a number is past the limit of 9,223,372,036,854,775,807</source>
        <translation>un nombre dépasse la limite de 9&#xa0;223&#xa0;372&#xa0;036&#xa0;854&#xa0;775&#xa0;807</translation>
    </message>
    <message>
        <source>use smaller numbers</source>
        <translation>utilisez des nombres plus petits</translation>
    </message>
    <message>
        <source>this divides by zero</source>
        <translation>il y a une division par zéro</translation>
    </message>
    <message>
        <source>divide by something that cannot be 0</source>
        <translation>divisez par une valeur qui ne peut pas être 0</translation>
    </message>
    <message>
        <source>these dice cannot show %1</source>
        <translation>ces dés ne peuvent pas donner %1</translation>
    </message>
    <message>
        <source>give what the dice themselves show, from %1 to %2</source>
        <translation>indiquez ce que montrent les dés eux-mêmes, de %1 à %2</translation>
    </message>
    <message>
        <source>%1 is not a number</source>
        <translation>%1 n’est pas un nombre</translation>
    </message>
    <message>
        <source>give the number that came up on the dice</source>
        <translation>indiquez le nombre obtenu aux dés</translation>
    </message>
    <message>
        <source>write dice such as 3d6+1, 5d6x10 or 2-8</source>
        <translation>écrivez des dés comme 3d6+1, 5d6x10 ou 2-8</translation>
    </message>
    <message>
        <source>%1 ends too soon</source>
        <translation>%1 s’arrête trop tôt</translation>
    </message>
    <message>
        <source>%1 cannot be read from %2 on</source>
        <translation>%1 est illisible à partir de %2</translation>
    </message>
    <message>
        <source>the expression is past the limit of 1,000 operators in a row</source>
        <translation>l’expression dépasse la limite de 1&#xa0;000 opérateurs à la suite</translation>
    </message>
    <message>
        <source>gather like dice, as in 3d6</source>
        <translation>regroupez les dés identiques, comme dans 3d6</translation>
    </message>
    <message>
        <source>the expression is past the limit of 64 levels of nesting</source>
        <translation>l’expression dépasse la limite de 64 niveaux d’imbrication</translation>
    </message>
    <message>
        <source>use fewer brackets</source>
        <translation>utilisez moins de parenthèses</translation>
    </message>
    <message>
        <source>&quot;in&quot; makes a chance, such as 2 in 6, and does not test a range</source>
        <translation>&quot;in&quot; exprime une chance, comme 2 in 6, et ne teste pas une plage</translation>
    </message>
    <message>
        <source>compare with &gt;= and &lt;=</source>
        <translation>comparez avec &gt;= et &lt;=</translation>
    </message>
    <message>
        <source>%1 is past the limit of 9,223,372,036,854,775,807</source>
        <translation>%1 dépasse la limite de 9&#xa0;223&#xa0;372&#xa0;036&#xa0;854&#xa0;775&#xa0;807</translation>
    </message>
    <message>
        <source>min and max need two values or more in %1</source>
        <translation>min et max demandent au moins deux valeurs dans %1</translation>
    </message>
    <message>
        <source>put a comma and a space between them</source>
        <translation>séparez-les par une virgule et une espace</translation>
    </message>
    <message>
        <source>%1 is not dice</source>
        <translation>%1 n’est pas une formule de dés</translation>
    </message>
    <message>
        <source>%1 is not a range</source>
        <translation>%1 n’est pas une plage</translation>
    </message>
    <message>
        <source>write it as 7, 1-4, 96-00, 15+, 2 or less, or 1,3,5</source>
        <translation>écrivez-la sous la forme 7, 1-4, 96-00, 15+, 2 or less, ou 1,3,5</translation>
    </message>
    <message>
        <source>the die is past the limit of 1,000,000 sides</source>
        <translation>le dé dépasse la limite de 1&#xa0;000&#xa0;000 de faces</translation>
    </message>
    <message>
        <source>use a smaller die</source>
        <translation>utilisez un dé plus petit</translation>
    </message>
    <message>
        <source>a die cannot have %1 sides</source>
        <translation>un dé ne peut pas avoir %1 faces</translation>
    </message>
    <message>
        <source>give it one side or more</source>
        <translation>donnez-lui au moins une face</translation>
    </message>
    <message>
        <source>%1 dice cannot be rolled</source>
        <translation>impossible de lancer %1 dés</translation>
    </message>
    <message>
        <source>roll none or more</source>
        <translation>lancez-en zéro ou plus</translation>
    </message>
    <message>
        <source>no number was given for the %1</source>
        <translation>aucun nombre n’a été donné pour %1</translation>
    </message>
    <message>
        <source>give one number for each kind of dice, with spaces between</source>
        <translation>donnez un nombre par type de dé, en les séparant par des espaces</translation>
    </message>
    <message>
        <source>%1 cannot show %2</source>
        <translation>%1 ne peut pas donner %2</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Qui</translation>
    </message>
    <message>
        <source>Hit points</source>
        <translation>Points de vie</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notes</translation>
    </message>
    <message>
        <source>Part %1</source>
        <translation>Partie %1</translation>
    </message>
    <message>
        <source>dddd d MMMM yyyy</source>
        <comment>the form of a date, for QDate::toString</comment>
        <translation>dddd d MMMM yyyy</translation>
    </message>
    <message>
        <source>the export was cancelled</source>
        <translation>l’export a été annulé</translation>
    </message>
    <message>
        <source>any earlier file is untouched</source>
        <translation>tout fichier antérieur est intact</translation>
    </message>
    <message>
        <source>this file is a campaign or another database, and it was left untouched</source>
        <translation>ce fichier est une campagne ou une autre base de données, et n’a pas été modifié</translation>
    </message>
    <message>
        <source>export under another name</source>
        <translation>exportez sous un autre nom</translation>
    </message>
    <message>
        <source>An estimate, from %1 samples.</source>
        <translation>Estimation d’après %1 tirages.</translation>
    </message>
    <message>
        <source>It applies %1 of the time.</source>
        <translation>S’applique dans %1 des cas.</translation>
    </message>
    <message>
        <source>From %1 to %2, with a mean of %3.</source>
        <translation>De %1 à %2, pour une moyenne de %3.</translation>
    </message>
    <message>
        <source>HD</source>
        <comment>hit dice</comment>
        <translation>DV</translation>
    </message>
    <message>
        <source>AC</source>
        <comment>armour class</comment>
        <translation>CA</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Dépl.</translation>
    </message>
    <message>
        <source>Attacks</source>
        <translation>Attaques</translation>
    </message>
    <message>
        <source>Save</source>
        <comment>saving throw</comment>
        <translation>Sauv.</translation>
    </message>
    <message>
        <source>Morale</source>
        <translation>Moral</translation>
    </message>
    <message>
        <source>Fallen: %1</source>
        <translation>Tombés&#xa0;: %1</translation>
    </message>
    <message>
        <source>Magic: %1</source>
        <translation>Magie&#xa0;: %1</translation>
    </message>
    <message>
        <source>hp %1</source>
        <comment>hit points</comment>
        <translation>pv %1</translation>
    </message>
    <message>
        <source>no stats in the bestiary</source>
        <translation>pas de profil dans le bestiaire</translation>
    </message>
    <message>
        <source>a column holds %1 where a number is needed</source>
        <translation>une colonne contient %1 là où il faut un nombre</translation>
    </message>
    <message>
        <source>give it a number or dice in every table that this step can roll</source>
        <translation>donnez-lui un nombre ou des dés dans chaque table que cette étape peut tirer</translation>
    </message>
    <message>
        <source>give how many there are</source>
        <translation>indiquez combien il y en a</translation>
    </message>
    <message>
        <source>%1 names a value in every item of a repeat</source>
        <translation>%1 désigne une valeur dans chaque élément d’une répétition</translation>
    </message>
    <message>
        <source>total it with a sum step, or name it in a card&apos;s text</source>
        <translation>faites-en le total avec une étape sum, ou citez-la dans le texte d’une fiche</translation>
    </message>
    <message>
        <source>100,000 steps</source>
        <translation>100&#xa0;000 étapes</translation>
    </message>
    <message>
        <source>it cannot be %1</source>
        <translation>la valeur ne peut pas être %1</translation>
    </message>
    <message>
        <source>give a whole number</source>
        <translation>donnez un nombre entier</translation>
    </message>
    <message>
        <source>give yes or no</source>
        <translation>indiquez yes ou no</translation>
    </message>
    <message>
        <source>pick one of the fields within it</source>
        <translation>choisissez l’un des champs qui s’y trouvent</translation>
    </message>
    <message>
        <source>table %1 has no row that can come up here</source>
        <translation>la table %1 n’a aucune ligne qui puisse sortir ici</translation>
    </message>
    <message>
        <source>add a row that suits, or change the settings of the roll</source>
        <translation>ajoutez une ligne qui convienne, ou changez les réglages du tirage</translation>
    </message>
    <message>
        <source>there is no table %1</source>
        <translation>il n’y a pas de table %1</translation>
    </message>
    <message>
        <source>add that table</source>
        <translation>ajoutez cette table</translation>
    </message>
    <message>
        <source>%1 gives %2, which cannot come up here</source>
        <translation>%1 donne %2, qui ne peut pas sortir ici</translation>
    </message>
    <message>
        <source>roll again</source>
        <translation>relancez</translation>
    </message>
    <message>
        <source>table %1 has no row %2</source>
        <translation>la table %1 n’a pas de ligne %2</translation>
    </message>
    <message>
        <source>pick one of its rows</source>
        <translation>choisissez l’une de ses lignes</translation>
    </message>
    <message>
        <source>the bestiary has no %1</source>
        <translation>le bestiaire ne contient pas %1</translation>
    </message>
    <message>
        <source>mend the name, or add its line</source>
        <translation>corrigez le nom, ou ajoutez sa ligne</translation>
    </message>
    <message>
        <source>1,000 fields that wait on one another</source>
        <translation>1&#xa0;000 champs dépendant les uns des autres</translation>
    </message>
    <message>
        <source>20 MB of text</source>
        <translation>20&#xa0;Mo de texte</translation>
    </message>
    <message>
        <source>64 levels of nesting</source>
        <translation>64 niveaux d’imbrication</translation>
    </message>
    <message>
        <source>the result of %1 is past the limit of %2</source>
        <translation>le résultat de %1 dépasse la limite de %2</translation>
    </message>
    <message>
        <source>make its repeats shorter, and its tables less likely to lead back to themselves</source>
        <translation>raccourcissez ses répétitions, et faites que ses tables renvoient moins souvent à elles-mêmes</translation>
    </message>
    <message>
        <source>%1 is more numbers than there are kinds of dice</source>
        <translation>%1 compte plus de nombres qu’il n’y a de types de dés</translation>
    </message>
    <message>
        <source>give the total of %1</source>
        <translation>donnez le total de %1</translation>
    </message>
    <message>
        <source>%1 has a fault, so its last good version was used.</source>
        <translation>%1 contient une erreur&#xa0;: sa dernière version correcte a donc été utilisée.</translation>
    </message>
    <message>
        <source>What was set for %1 no longer fits it, so it was rolled afresh.</source>
        <translation>La valeur fixée pour %1 ne convient plus&#xa0;: le tirage a donc été refait.</translation>
    </message>
    <message>
        <source>%1 rolls no dice here</source>
        <translation>%1 ne lance aucun dé ici</translation>
    </message>
    <message>
        <source>pick its value instead</source>
        <translation>choisissez plutôt sa valeur</translation>
    </message>
    <message>
        <source>What was set for %1 was dropped, because there is no such field in this result.</source>
        <translation>La valeur fixée pour %1 a été abandonnée, car ce champ n’existe pas dans ce résultat.</translation>
    </message>
    <message>
        <source>%1 is a recipe with many fields</source>
        <translation>%1 est une recette à plusieurs champs</translation>
    </message>
    <message>
        <source>name the one whose odds you want</source>
        <translation>indiquez celui dont vous voulez les probabilités</translation>
    </message>
    <message>
        <source>there is no recipe or table %1</source>
        <translation>il n’y a ni recette ni table %1</translation>
    </message>
    <message>
        <source>name one that the library lists, or write dice such as 3d6</source>
        <translation>indiquez-en une de la bibliothèque, ou écrivez des dés comme 3d6</translation>
    </message>
    <message>
        <source>give a whole number from %1 to %2</source>
        <translation>donnez un nombre entier de %1 à %2</translation>
    </message>
    <message>
        <source>give a whole number of %1 or more</source>
        <translation>donnez un nombre entier supérieur ou égal à %1</translation>
    </message>
    <message>
        <source>give a whole number of %1 or less</source>
        <translation>donnez un nombre entier inférieur ou égal à %1</translation>
    </message>
    <message>
        <source>%1 has no input %2</source>
        <translation>%1 n’a pas de paramètre %2</translation>
    </message>
    <message>
        <source>leave it out</source>
        <translation>omettez-le</translation>
    </message>
    <message>
        <source>%1 has no field %2</source>
        <translation>%1 n’a pas de champ %2</translation>
    </message>
    <message>
        <source>number the item of a repeat from 1, as in teams.2.cargo</source>
        <translation>numérotez les éléments d’une répétition à partir de 1, comme dans teams.2.cargo</translation>
    </message>
    <message>
        <source>use a path from the values of a roll</source>
        <translation>utilisez un chemin pris dans les valeurs d’un tirage</translation>
    </message>
    <message>
        <source>row %1 is left out, because &quot;%2&quot; is no weight</source>
        <translation>la ligne %1 est ignorée, car «&#xa0;%2&#xa0;» n’est pas un poids</translation>
    </message>
    <message>
        <source>&quot;%1&quot; climbs to the whole, so it is read as running totals and not as weights</source>
        <translation>«&#xa0;%1&#xa0;» croît jusqu’au total&#xa0;: ses valeurs sont donc lues comme des cumuls et non comme des poids</translation>
    </message>
    <message>
        <source>the weights are rounded, to fit a die</source>
        <translation>les poids sont arrondis pour s’adapter à un dé</translation>
    </message>
    <message>
        <source>Pasted table</source>
        <translation>Table collée</translation>
    </message>
    <message>
        <source>the text is past the limit of 20 MB</source>
        <translation>le texte dépasse la limite de 20&#xa0;Mo</translation>
    </message>
    <message>
        <source>split it into smaller files</source>
        <translation>divisez-le en fichiers plus petits</translation>
    </message>
    <message>
        <source>no table was found in it</source>
        <translation>aucune table n’y a été trouvée</translation>
    </message>
    <message>
        <source>give each row a line of its own, as in &quot;1-3 Wolf&quot;</source>
        <translation>mettez un résultat par ligne, comme dans &quot;1-3 Wolf&quot;</translation>
    </message>
    <message>
        <source>No table</source>
        <translation>Aucune table</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Rien</translation>
    </message>
    <message>
        <source>Pasted on %1</source>
        <translation>Collé le %1</translation>
    </message>
    <message>
        <source>Imported from %1 on %2</source>
        <translation>Importé de %1 le %2</translation>
    </message>
    <message>
        <source>two rows cover %1</source>
        <translation>deux lignes couvrent %1</translation>
    </message>
    <message>
        <source>%1 is uncovered on %2</source>
        <translation>aucune ligne ne couvre %1 sur %2</translation>
    </message>
    <message>
        <source>no dice are named, so the ranges are read as %1 and not as equal odds</source>
        <translation>aucun dé n’est indiqué&#xa0;: les plages sont donc lues comme %1 et non comme des chances égales</translation>
    </message>
    <message>
        <source>rows that have no text give &quot;Nothing&quot;</source>
        <translation>les lignes sans texte donnent «&#xa0;Rien&#xa0;»</translation>
    </message>
    <message>
        <source>the JSON cannot be read (%1)</source>
        <translation>le JSON est illisible (%1)</translation>
    </message>
    <message>
        <source>export it from Foundry again</source>
        <translation>exportez-le de nouveau depuis Foundry</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a range that no roll is in, and is left out</source>
        <translation>la ligne «&#xa0;%1&#xa0;» a une plage qu’aucun jet n’atteint, et est ignorée</translation>
    </message>
    <message>
        <source>these rows lead to tables that are not in the file, and are only text: %1</source>
        <translation>ces lignes mènent à des tables absentes du fichier, et ne sont que du texte&#xa0;: %1</translation>
    </message>
    <message>
        <source>the overlapping results come to more than the limit of 20 MB</source>
        <translation>les résultats qui se chevauchent dépassent la limite de 20&#xa0;Mo</translation>
    </message>
    <message>
        <source>some ranges overlap, which in Foundry means all of their results, so those rows give them all</source>
        <translation>des plages se chevauchent, ce qui dans Foundry cumule leurs résultats&#xa0;: ces lignes les donnent donc tous</translation>
    </message>
    <message>
        <source>the JSON holds no Foundry RollTable</source>
        <translation>le JSON ne contient aucune RollTable Foundry</translation>
    </message>
    <message>
        <source>in Foundry, right-click the table and choose Export Data</source>
        <translation>dans Foundry, faites un clic droit sur la table et choisissez Exporter les données (Export Data)</translation>
    </message>
    <message>
        <source>the HTML is past the limit of 1,000 tags inside one another</source>
        <translation>le HTML dépasse la limite de 1&#xa0;000 balises imbriquées</translation>
    </message>
    <message>
        <source>copy only the table</source>
        <translation>ne copiez que la table</translation>
    </message>
    <message>
        <source>there is no roll column, so the odds come from &quot;%1&quot;</source>
        <translation>il n’y a pas de colonne de jet&#xa0;: les probabilités viennent donc de «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Colonne %1</translation>
    </message>
    <message>
        <source>each column is read as a table, though a row could be one result</source>
        <translation>chaque colonne est lue comme une table, mais une ligne pourrait former un seul résultat</translation>
    </message>
    <message>
        <source>a row is read as one result, though each column could be a table</source>
        <translation>une ligne est lue comme un seul résultat, mais chaque colonne pourrait être une table</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is read as a heading and not as a result</source>
        <translation>«&#xa0;%1&#xa0;» est lu comme un en-tête et non comme un résultat</translation>
    </message>
    <message>
        <source>there is no roll column, so its rows have equal odds</source>
        <translation>il n’y a pas de colonne de jet&#xa0;: les lignes ont donc des chances égales</translation>
    </message>
    <message>
        <source>the formula &quot;%1&quot; cannot be rolled here, so the dice come from the ranges</source>
        <translation>la formule «&#xa0;%1&#xa0;» ne peut pas être lancée ici&#xa0;: les dés sont donc déduits des plages</translation>
    </message>
    <message>
        <source>the formula %1 is one too big for the rows, so it is fitted to %2</source>
        <translation>la formule %1 dépasse les lignes d’une unité&#xa0;: elle est donc ramenée à %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no range, so it is joined to the row above</source>
        <translation>la ligne «&#xa0;%1&#xa0;» n’a pas de plage&#xa0;: elle est donc jointe à la précédente</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is left out: its range has become the date %2, as happens in a spreadsheet unless the column is text</source>
        <translation>la ligne «&#xa0;%1&#xa0;» est ignorée&#xa0;: sa plage est devenue la date %2, comme cela arrive dans un tableur si la colonne n’est pas du texte</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is left out, because &quot;%2&quot; is no range</source>
        <translation>la ligne «&#xa0;%1&#xa0;» est ignorée, car «&#xa0;%2&#xa0;» n’est pas une plage</translation>
    </message>
    <message>
        <source>the title&apos;s %1 does not fit the ranges, so the dice come from those</source>
        <translation>le %1 du titre ne correspond pas aux plages&#xa0;: les dés sont donc déduits de celles-ci</translation>
    </message>
    <message>
        <source>the column ends at %1, so it is rolled on %2</source>
        <translation>la colonne s’arrête à %1&#xa0;: elle se tire donc avec %2</translation>
    </message>
    <message>
        <source>a table is past the limit of 5,000,000 cells</source>
        <translation>une table dépasse la limite de 5&#xa0;000&#xa0;000 de cellules</translation>
    </message>
    <message>
        <source>nothing is written here</source>
        <translation>rien n’est écrit ici</translation>
    </message>
    <message>
        <source>write a value; text that starts with # or is the word null needs quotes</source>
        <translation>écrivez une valeur&#xa0;; un texte qui commence par # ou se réduit au mot null demande des guillemets droits</translation>
    </message>
    <message>
        <source>a single value is expected here</source>
        <translation>une seule valeur est attendue ici</translation>
    </message>
    <message>
        <source>if it is text that holds a colon, braces or brackets, put it in quotes</source>
        <translation>si c’est un texte contenant un deux-points, des accolades ou des crochets, mettez-le entre guillemets droits</translation>
    </message>
    <message>
        <source>%1 is neither true nor false</source>
        <translation>%1 n’est ni true ni false</translation>
    </message>
    <message>
        <source>write true or false</source>
        <translation>écrivez true ou false</translation>
    </message>
    <message>
        <source>%1 is not a whole number</source>
        <translation>%1 n’est pas un nombre entier</translation>
    </message>
    <message>
        <source>write digits only</source>
        <translation>n’écrivez que des chiffres</translation>
    </message>
    <message>
        <source>names with their values are expected here</source>
        <translation>des noms suivis de leurs valeurs sont attendus ici</translation>
    </message>
    <message>
        <source>write each as &quot;name: value&quot;, indented under the line above</source>
        <translation>écrivez chacun sous la forme &quot;name: value&quot;, en retrait sous la ligne précédente</translation>
    </message>
    <message>
        <source>unknown key %1: a comma inside braces starts a new key</source>
        <translation>clé inconnue %1&#xa0;: entre accolades, une virgule commence une nouvelle clé</translation>
    </message>
    <message>
        <source>put the text that holds the comma in quotes</source>
        <translation>mettez entre guillemets droits le texte qui contient la virgule</translation>
    </message>
    <message>
        <source>%1 is given twice, on lines %2 and %3</source>
        <translation>%1 figure deux fois, aux lignes %2 et %3</translation>
    </message>
    <message>
        <source>remove or rename one of them</source>
        <translation>supprimez ou renommez l’un des deux</translation>
    </message>
    <message>
        <source>unknown key %1</source>
        <translation>clé inconnue %1</translation>
    </message>
    <message>
        <source>remove it</source>
        <translation>supprimez cet élément</translation>
    </message>
    <message>
        <source>did you mean %1?</source>
        <translation>vouliez-vous dire %1&#xa0;?</translation>
    </message>
    <message>
        <source>add that table, or mend the name</source>
        <translation>ajoutez cette table, ou corrigez le nom</translation>
    </message>
    <message>
        <source>there is no recipe %1</source>
        <translation>il n’y a pas de recette %1</translation>
    </message>
    <message>
        <source>your folder of tables is missing, so Outrider&apos;s own copies of them are in use</source>
        <translation>votre dossier de tables est introuvable&#xa0;: Outrider utilise donc les copies qu’il en a gardées</translation>
    </message>
    <message>
        <source>bring the folder back, or make an empty one to start afresh</source>
        <translation>remettez le dossier en place, ou créez-en un vide pour repartir de zéro</translation>
    </message>
    <message>
        <source>%1, inhabited</source>
        <translation>%1, zone habitée</translation>
    </message>
    <message>
        <source>a recipe is also called %1, and is what gets rolled by that name</source>
        <translation>une recette s’appelle aussi %1, et c’est elle qui est tirée sous ce nom</translation>
    </message>
    <message>
        <source>rename the table, if it is to be rolled on its own</source>
        <translation>renommez la table si elle doit être tirée seule</translation>
    </message>
    <message>
        <source>this is not a file of tables</source>
        <translation>ce n’est pas un fichier de tables</translation>
    </message>
    <message>
        <source>start it with a line that reads &quot;tables:&quot;</source>
        <translation>commencez-le par la ligne &quot;tables:&quot;</translation>
    </message>
    <message>
        <source>the file is in format %1, from a newer Outrider</source>
        <translation>le fichier est au format %1, d’un Outrider plus récent</translation>
    </message>
    <message>
        <source>update Outrider to read it</source>
        <translation>mettez Outrider à jour pour le lire</translation>
    </message>
    <message>
        <source>unknown heading %1</source>
        <translation>rubrique inconnue %1</translation>
    </message>
    <message>
        <source>%1 is already given at %2:%3, and that one is used</source>
        <translation>%1 est déjà défini à %2:%3, et c’est cette définition qui est utilisée</translation>
    </message>
    <message>
        <source>these recipes use each other without end: %1</source>
        <translation>ces recettes s’appellent l’une l’autre sans fin&#xa0;: %1</translation>
    </message>
    <message>
        <source>lead back through a table&apos;s row, which can end</source>
        <translation>faites passer la boucle par une ligne de table, pour qu’elle puisse finir</translation>
    </message>
    <message>
        <source>the recipes are past the limit of 64 levels of nesting</source>
        <translation>les recettes dépassent la limite de 64 niveaux d’imbrication</translation>
    </message>
    <message>
        <source>nest them less deeply</source>
        <translation>imbriquez-les moins</translation>
    </message>
    <message>
        <source>%1 is not hit dice</source>
        <translation>%1 n’est pas un nombre de dés de vie</translation>
    </message>
    <message>
        <source>write them as 3, 4+1, 1-1 or 1/2</source>
        <translation>écrivez-les sous la forme 3, 4+1, 1-1 ou 1/2</translation>
    </message>
    <message>
        <source>the input has no choices</source>
        <translation>le paramètre n’offre aucun choix</translation>
    </message>
    <message>
        <source>list them, as in &quot;choices: [day, night]&quot;</source>
        <translation>énumérez-les, comme dans &quot;choices: [day, night]&quot;</translation>
    </message>
    <message>
        <source>%1 is not a type of input</source>
        <translation>%1 n’est pas un type de paramètre</translation>
    </message>
    <message>
        <source>the party has no figure %1</source>
        <translation>le groupe n’a pas de valeur %1</translation>
    </message>
    <message>
        <source>the offer does not say what it sets</source>
        <translation>l’offre ne dit pas ce qu’elle active</translation>
    </message>
    <message>
        <source>name a flag among the inputs with &quot;sets:&quot;</source>
        <translation>désignez un booléen des paramètres avec &quot;sets:&quot;</translation>
    </message>
    <message>
        <source>there is no %1 to be like</source>
        <translation>il n’y a pas de %1 à prendre pour modèle</translation>
    </message>
    <message>
        <source>mend the name</source>
        <translation>corrigez le nom</translation>
    </message>
    <message>
        <source>%1 is like %2, which never leads to a record with figures of its own</source>
        <translation>%1 a pour modèle %2, qui ne mène à aucun élément doté de ses propres valeurs</translation>
    </message>
    <message>
        <source>make it like a built-in one</source>
        <translation>donnez-lui un modèle intégré</translation>
    </message>
    <message>
        <source>the row is empty</source>
        <translation>la ligne est vide</translation>
    </message>
    <message>
        <source>write its result, such as Nothing</source>
        <translation>écrivez son résultat, par exemple Rien</translation>
    </message>
    <message>
        <source>a variant needs a name</source>
        <translation>une variante doit avoir un nom</translation>
    </message>
    <message>
        <source>write it as &quot;variant: Dire wolf&quot;</source>
        <translation>écrivez-la sous la forme &quot;variant: Dire wolf&quot;</translation>
    </message>
    <message>
        <source>a row that uses a recipe takes its number from that recipe</source>
        <translation>une ligne qui utilise une recette tient son nombre de cette recette</translation>
    </message>
    <message>
        <source>remove the number</source>
        <translation>supprimez le nombre</translation>
    </message>
    <message>
        <source>column %1 holds true or false, but here it is %2</source>
        <translation>la colonne %1 contient true ou false, mais vaut ici %2</translation>
    </message>
    <message>
        <source>column %1 holds numbers or dice, but here it is %2</source>
        <translation>la colonne %1 contient des nombres ou des dés, mais vaut ici %2</translation>
    </message>
    <message>
        <source>give it the same kind of value throughout</source>
        <translation>donnez-lui partout le même type de valeur</translation>
    </message>
    <message>
        <source>the row has no name</source>
        <translation>la ligne n’a pas de nom</translation>
    </message>
    <message>
        <source>give it &quot;name:&quot;; if it is text that holds a colon, put it in quotes</source>
        <translation>ajoutez-lui &quot;name:&quot;&#xa0;; si c’est un texte contenant un deux-points, mettez-le entre guillemets droits</translation>
    </message>
    <message>
        <source>%1 cannot be the name of a field</source>
        <translation>%1 ne peut pas être un nom de champ</translation>
    </message>
    <message>
        <source>use letters, digits and underscores, as in men_at_arms</source>
        <translation>utilisez des lettres, des chiffres et des tirets bas, comme dans men_at_arms</translation>
    </message>
    <message>
        <source>the step does not say what to do</source>
        <translation>l’étape ne dit pas quoi faire</translation>
    </message>
    <message>
        <source>give it one of roll, value, chance, text, table, sum, use, roster, fields, first and list</source>
        <translation>donnez-lui une clé parmi roll, value, chance, text, table, sum, use, roster, fields, first et list</translation>
    </message>
    <message>
        <source>%1 is not a chance</source>
        <translation>%1 n’est pas une chance</translation>
    </message>
    <message>
        <source>write it as 2 in 6, or 25%</source>
        <translation>écrivez-la sous la forme 2 in 6, ou 25%</translation>
    </message>
    <message>
        <source>the braces in a table&apos;s id can only name fields</source>
        <translation>dans l’identifiant d’une table, les accolades ne peuvent désigner que des champs</translation>
    </message>
    <message>
        <source>leave the braces out to name a table</source>
        <translation>ôtez les accolades pour désigner une table</translation>
    </message>
    <message>
        <source>no table has an id like %1</source>
        <translation>aucune table n’a d’identifiant de la forme %1</translation>
    </message>
    <message>
        <source>add such tables, or mend the name</source>
        <translation>ajoutez de telles tables, ou corrigez le nom</translation>
    </message>
    <message>
        <source>distinct needs a repeat on the same step</source>
        <translation>distinct demande un repeat dans la même étape</translation>
    </message>
    <message>
        <source>put repeat beside the table, or remove distinct</source>
        <translation>mettez repeat à côté de la table, ou supprimez distinct</translation>
    </message>
    <message>
        <source>%1 is not a number within a repeat</source>
        <translation>%1 n’est pas un nombre au sein d’une répétition</translation>
    </message>
    <message>
        <source>name one, as in teams.cargo.gp</source>
        <translation>désignez-en un, comme dans teams.cargo.gp</translation>
    </message>
    <message>
        <source>a list is expected here</source>
        <translation>une liste est attendue ici</translation>
    </message>
    <message>
        <source>start each of its lines with a dash</source>
        <translation>commencez chacune de ses lignes par un tiret</translation>
    </message>
    <message>
        <source>this alternative gives %1, but an earlier one gives %2</source>
        <translation>cette option donne %1, mais une précédente donne %2</translation>
    </message>
    <message>
        <source>make them give the same kind of value, or use two fields</source>
        <translation>faites-leur donner le même type de valeur, ou utilisez deux champs</translation>
    </message>
    <message>
        <source>%1 is no earlier field, and no value for %2</source>
        <translation>%1 n’est ni un champ défini plus haut ni une valeur pour %2</translation>
    </message>
    <message>
        <source>name a field, or a creature in the bestiary</source>
        <translation>désignez un champ, ou une créature du bestiaire</translation>
    </message>
    <message>
        <source>the rows are one run of text</source>
        <translation>les lignes forment un seul bloc de texte</translation>
    </message>
    <message>
        <source>give each a line, with a colon and a space after its range, as in &quot;1-3: Wolf&quot;</source>
        <translation>séparez-les par des retours à la ligne, avec un deux-points et une espace après la plage, comme dans &quot;1-3: Wolf&quot;</translation>
    </message>
    <message>
        <source>table %1 has no rows</source>
        <translation>la table %1 n’a aucune ligne</translation>
    </message>
    <message>
        <source>list them under &quot;rows:&quot;, one a line, as in &quot;1-3: Wolf&quot;</source>
        <translation>énumérez-les une par une sous &quot;rows:&quot;, comme dans &quot;1-3: Wolf&quot;</translation>
    </message>
    <message>
        <source>%1 has too many results for a table&apos;s dice</source>
        <translation>%1 a trop de résultats pour servir de dés à une table</translation>
    </message>
    <message>
        <source>use fewer or smaller dice</source>
        <translation>utilisez moins de dés, ou de plus petits</translation>
    </message>
    <message>
        <source>write some</source>
        <translation>écrivez-en</translation>
    </message>
    <message>
        <source>%1 stands alone: a comma inside braces starts a new row</source>
        <translation>%1 est isolé&#xa0;: entre accolades, une virgule commence une nouvelle ligne</translation>
    </message>
    <message>
        <source>the range %1 runs backwards</source>
        <translation>la plage %1 est à l’envers</translation>
    </message>
    <message>
        <source>put the lower number first</source>
        <translation>mettez le plus petit nombre en premier</translation>
    </message>
    <message>
        <source>table %1 lists %2 rows, but %3 has %4 results</source>
        <translation>la table %1 compte %2 lignes, mais %3 a %4 résultats</translation>
    </message>
    <message>
        <source>give each row a range, or leave out the dice for equal odds</source>
        <translation>donnez une plage à chaque ligne, ou omettez les dés pour des chances égales</translation>
    </message>
    <message>
        <source>the rows of %1 start with what look like ranges, but would be read as numbers met</source>
        <translation>les lignes de %1 semblent commencer par des plages, qui seraient lues comme des nombres rencontrés</translation>
    </message>
    <message>
        <source>put a colon after each range, as in &quot;1-3: Wolf&quot;, or write the numbers met as dice</source>
        <translation>mettez un deux-points après chaque plage, comme dans &quot;1-3: Wolf&quot;, ou écrivez les nombres rencontrés sous forme de dés</translation>
    </message>
    <message>
        <source>%1 never shows %2, so this row cannot come up</source>
        <translation>%1 ne donne jamais %2&#xa0;: cette ligne ne peut donc pas sortir</translation>
    </message>
    <message>
        <source>change the range or the dice</source>
        <translation>changez la plage ou les dés</translation>
    </message>
    <message>
        <source>the rows on lines %1 and %2 both cover %3</source>
        <translation>les lignes %1 et %2 du fichier couvrent toutes deux %3</translation>
    </message>
    <message>
        <source>narrow one of the ranges</source>
        <translation>réduisez l’une des plages</translation>
    </message>
    <message>
        <source>table %1 leaves %2 uncovered on %3</source>
        <translation>la table %1 ne couvre pas %2 sur %3</translation>
    </message>
    <message>
        <source>add a row for it, or widen a neighbour&apos;s range</source>
        <translation>ajoutez une ligne, ou élargissez une plage voisine</translation>
    </message>
    <message>
        <source>a brace is never closed in %1</source>
        <translation>une accolade n’est jamais fermée dans %1</translation>
    </message>
    <message>
        <source>close it with }, or write {{ for the brace itself</source>
        <translation>fermez-la avec }, ou écrivez {{ pour l’accolade elle-même</translation>
    </message>
    <message>
        <source>%1 is no earlier field, table or dice</source>
        <translation>%1 n’est ni un champ défini plus haut, ni une table, ni des dés</translation>
    </message>
    <message>
        <source>mend the name, or write {{ for a brace</source>
        <translation>corrigez le nom, ou écrivez {{ pour une accolade</translation>
    </message>
    <message>
        <source>add that table, mend the name, or write {{ for a brace</source>
        <translation>ajoutez cette table, corrigez le nom, ou écrivez {{ pour une accolade</translation>
    </message>
    <message>
        <source>a bar in braces parts a singular from its plural, and is no random choice</source>
        <translation>entre accolades, une barre sépare un singulier de son pluriel et n’est pas un choix au hasard</translation>
    </message>
    <message>
        <source>put the choices in a table of their own</source>
        <translation>mettez les choix dans une table à part</translation>
    </message>
    <message>
        <source>%1 has %2 where it needs %3</source>
        <translation>%1 contient %2 là où il faut %3</translation>
    </message>
    <message>
        <source>total a repeat with a sum step</source>
        <translation>faites le total d’une répétition avec une étape sum</translation>
    </message>
    <message>
        <source>calculate with numbers, and compare text with text in quotes</source>
        <translation>calculez avec des nombres, et comparez le texte à du texte entre guillemets droits</translation>
    </message>
    <message>
        <source>in %1, the value is never %2</source>
        <translation>dans %1, la valeur n’est jamais %2</translation>
    </message>
    <message>
        <source>compare it with one of its rows</source>
        <translation>comparez-la à l’une de ses lignes</translation>
    </message>
    <message>
        <source>%1 has no field or column %2</source>
        <translation>%1 n’a ni champ ni colonne %2</translation>
    </message>
    <message>
        <source>%1 is not an input or an earlier field</source>
        <translation>%1 n’est ni un paramètre ni un champ défini plus haut</translation>
    </message>
    <message>
        <source>define it above this line; if it is text, write it as {text: …}</source>
        <translation>définissez-le au-dessus de cette ligne&#xa0;; si c’est du texte, écrivez-le sous la forme {text: …}</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>un nombre</translation>
    </message>
    <message>
        <source>a yes or no</source>
        <translation>un booléen</translation>
    </message>
    <message>
        <source>text</source>
        <translation>du texte</translation>
    </message>
    <message>
        <source>a row</source>
        <translation>une ligne</translation>
    </message>
    <message>
        <source>a group of fields</source>
        <translation>un groupe de champs</translation>
    </message>
    <message>
        <source>a repeat</source>
        <translation>une répétition</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>rien</translation>
    </message>
    <message>
        <source>table %1 has no row for %2</source>
        <translation>la table %1 n’a pas de ligne pour %2</translation>
    </message>
    <message>
        <source>table %1 has more than one row for %2</source>
        <translation>la table %1 a plusieurs lignes pour %2</translation>
    </message>
    <message>
        <source>the table&apos;s dice or ranges cannot be read</source>
        <translation>les dés ou les plages de la table sont illisibles</translation>
    </message>
    <message>
        <source>mend those first</source>
        <translation>corrigez-les d’abord</translation>
    </message>
    <message>
        <source>the row needs a range</source>
        <translation>la ligne doit avoir une plage</translation>
    </message>
    <message>
        <source>type one such as 1-4, or remove the row</source>
        <translation>tapez-en une, comme 1-4, ou retirez la ligne</translation>
    </message>
    <message>
        <source>a weight is 1 or more, and the weights add up to at most 1,000,000</source>
        <translation>un poids vaut au moins 1, et la somme des poids au plus 1&#xa0;000&#xa0;000</translation>
    </message>
    <message>
        <source>type a small whole number</source>
        <translation>tapez un petit nombre entier</translation>
    </message>
    <message>
        <source>%1 has %2 results, too few for %3 rows</source>
        <translation>%1 a %2 résultats, trop peu pour %3 lignes</translation>
    </message>
    <message>
        <source>choose a larger die</source>
        <translation>choisissez un dé plus grand</translation>
    </message>
    <message>
        <source>Make it %1</source>
        <translation>Mettre %1</translation>
    </message>
    <message>
        <source>Roll %1</source>
        <translation>Tirer&#xa0;: %1</translation>
    </message>
    <message>
        <source>these tables lead to each other without end: %1</source>
        <translation>ces tables renvoient l’une à l’autre sans fin&#xa0;: %1</translation>
    </message>
    <message>
        <source>give one of them a row that ends</source>
        <translation>donnez à l’une d’elles une ligne sans renvoi</translation>
    </message>
    <message>
        <source>that change cannot be made here without disturbing the rest of the file</source>
        <translation>cette modification ne peut pas se faire ici sans perturber le reste du fichier</translation>
    </message>
    <message>
        <source>make it in the source instead</source>
        <translation>faites-la plutôt dans la source</translation>
    </message>
    <message>
        <source>text that starts with &amp;, * or ! is a YAML anchor, alias or tag, which are not allowed</source>
        <translation>un texte qui commence par &amp;, * ou&#xa0;! est une ancre, un alias ou une étiquette YAML, qui ne sont pas admis</translation>
    </message>
    <message>
        <source>put it in quotes, or write the value out in full</source>
        <translation>mettez-le entre guillemets droits, ou écrivez la valeur en entier</translation>
    </message>
    <message>
        <source>the # after %1 starts a comment</source>
        <translation>le # après %1 commence un commentaire</translation>
    </message>
    <message>
        <source>put the text in quotes, or a space after the #</source>
        <translation>mettez le texte entre guillemets droits, ou une espace après le #</translation>
    </message>
    <message>
        <source>the comma before %1 starts a new item</source>
        <translation>la virgule avant %1 commence un nouvel élément</translation>
    </message>
    <message>
        <source>put the item in quotes, or a space after the comma</source>
        <translation>mettez l’élément entre guillemets droits, ou une espace après la virgule</translation>
    </message>
    <message>
        <source>a second YAML document starts here</source>
        <translation>un second document YAML commence ici</translation>
    </message>
    <message>
        <source>remove the --- line above it</source>
        <translation>supprimez la ligne --- qui le précède</translation>
    </message>
    <message>
        <source>the file is past the limit of 64 levels of nesting</source>
        <translation>le fichier dépasse la limite de 64 niveaux d’imbrication</translation>
    </message>
    <message>
        <source>nest it less deeply</source>
        <translation>réduisez l’imbrication</translation>
    </message>
    <message>
        <source>a quotation mark on this line or just below it is never closed</source>
        <translation>un guillemet de cette ligne, ou juste en dessous, n’est jamais fermé</translation>
    </message>
    <message>
        <source>add the closing mark</source>
        <translation>ajoutez le guillemet fermant</translation>
    </message>
    <message>
        <source>the line is indented with a tab</source>
        <translation>la ligne est indentée avec une tabulation</translation>
    </message>
    <message>
        <source>indent with spaces</source>
        <translation>indentez avec des espaces</translation>
    </message>
    <message>
        <source>text that starts with a brace is not valid YAML</source>
        <translation>un texte qui commence par une accolade n’est pas du YAML valide</translation>
    </message>
    <message>
        <source>put it in quotes</source>
        <translation>mettez-le entre guillemets droits</translation>
    </message>
    <message>
        <source>this is not valid YAML (%1)</source>
        <translation>ce n’est pas du YAML valide (%1)</translation>
    </message>
    <message>
        <source>check the indentation and brackets; if the text holds a colon or starts with a brace or other sign, put it in quotes</source>
        <translation>vérifiez l’indentation et les crochets&#xa0;; si le texte contient un deux-points ou commence par une accolade ou un autre signe, mettez-le entre guillemets droits</translation>
    </message>
    <message>
        <source>the file is past the limit of 20 MB</source>
        <translation>le fichier dépasse la limite de 20&#xa0;Mo</translation>
    </message>
    <message>
        <source>there is no encoding &quot;%1&quot;</source>
        <translation>il n’y a pas d’encodage «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>the file is not UTF-8 text, and may be in Windows-1252 or another older encoding</source>
        <translation>le fichier n’est pas du texte UTF-8&#xa0;: il est peut-être en Windows-1252 ou dans un autre encodage ancien</translation>
    </message>
    <message>
        <source>the file is not text in %1</source>
        <translation>le fichier n’est pas du texte en %1</translation>
    </message>
    <message>
        <source>save it again with the encoding set to UTF-8</source>
        <translation>réenregistrez-le avec l’encodage UTF-8</translation>
    </message>
    <message>
        <source>the file could not be saved (%1)</source>
        <translation>le fichier n’a pas pu être enregistré (%1)</translation>
    </message>
    <message>
        <source>free some space or choose another folder; any earlier file is untouched</source>
        <translation>libérez de l’espace ou choisissez un autre dossier&#xa0;; tout fichier antérieur est intact</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>avertissement&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 et %2</translation>
    </message>
    <message>
        <source>half a mile</source>
        <translation>un demi-mile</translation>
    </message>
    <message>
        <source>1 mile</source>
        <translation>1 mile</translation>
    </message>
    <message>
        <source>%1 miles</source>
        <translation>%1 miles</translation>
    </message>
    <message>
        <source>You find that you have strayed from your course.</source>
        <translation>Vous vous apercevez que vous avez dévié de votre route.</translation>
    </message>
    <message>
        <source>a quiet day</source>
        <translation>une journée calme</translation>
    </message>
    <message>
        <source>lost</source>
        <translation>égaré</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Égaré</translation>
    </message>
    <message>
        <source>The party does not know it. Its course today is off: %1.</source>
        <translation>Le groupe l’ignore. Aujourd’hui, il dévie de son cap&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Astray</source>
        <translation>Hors trajet</translation>
    </message>
    <message>
        <source>The party is in hex %1, and thinks that it is in %2.</source>
        <translation>Le groupe est dans l’hexagone %1 et se croit en %2.</translation>
    </message>
    <message>
        <source>Hexes entered</source>
        <translation>Hexagones parcourus</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Tests</translation>
    </message>
    <message>
        <source>Stronghold</source>
        <translation>Forteresse</translation>
    </message>
    <message>
        <source>Settlement</source>
        <translation>Localité</translation>
    </message>
    <message>
        <source>Ruins</source>
        <translation>Ruines</translation>
    </message>
    <message>
        <source>A note or a table</source>
        <translation>Note ou table</translation>
    </message>
    <message>
        <source>Pond or hollow</source>
        <translation>Étang ou cuvette</translation>
    </message>
    <message>
        <source>The party</source>
        <translation>Le groupe</translation>
    </message>
    <message>
        <source>Where it thinks it is</source>
        <translation>Où il croit être</translation>
    </message>
    <message>
        <source>Travel</source>
        <translation>Voyage</translation>
    </message>
    <message>
        <source>Dawn</source>
        <translation>Aube</translation>
    </message>
    <message>
        <source>The party finds that it is in hex %1.</source>
        <translation>Le groupe découvre qu’il est dans l’hexagone %1.</translation>
    </message>
    <message>
        <source>Bearings</source>
        <translation>Orientation</translation>
    </message>
    <message>
        <source>Terrain, %1</source>
        <translation>Terrain, %1</translation>
    </message>
    <message>
        <source>random terrain gave %1, which is no terrain</source>
        <translation>le terrain aléatoire a donné %1, qui n’est pas un terrain</translation>
    </message>
    <message>
        <source>add that terrain, or give the row &quot;keeps_terrain: true&quot;</source>
        <translation>ajoutez ce terrain, ou donnez à la ligne &quot;keeps_terrain: true&quot;</translation>
    </message>
    <message>
        <source>There is no way into the %1 ahead at this pace (%2).</source>
        <translation>Le terrain qui vient (%1) est impraticable à cette allure (%2).</translation>
    </message>
    <message>
        <source>Halted</source>
        <translation>Arrêt</translation>
    </message>
    <message>
        <source>On the way</source>
        <translation>En chemin</translation>
    </message>
    <message>
        <source>%1, in hex %2.</source>
        <translation>%1, dans l’hexagone %2.</translation>
    </message>
    <message>
        <source>Hex %1</source>
        <translation>Hex. %1</translation>
    </message>
    <message>
        <source>Arrived</source>
        <translation>Arrivée</translation>
    </message>
    <message>
        <source>Habitation, %1</source>
        <translation>Habitat, %1</translation>
    </message>
    <message>
        <source>Check: %1</source>
        <translation>Test&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, ligne %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 · page %2</source>
        <translation>%1 · page %2</translation>
    </message>
    <message>
        <source>the pages could not be printed</source>
        <translation>les pages n’ont pas pu être imprimées</translation>
    </message>
    <message>
        <source>check the printer, or export a PDF</source>
        <translation>vérifiez l’imprimante, ou exportez un PDF</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has fewer cells than other rows, so they may be in the wrong columns</source>
        <translation>« %1 » a moins de cellules que les autres lignes ; elles sont peut-être dans les mauvaises colonnes</translation>
    </message>
    <message>
        <source>row %1 has a list inside it, which is kept as its text</source>
        <translation>la ligne %1 contient une liste, conservée comme son texte</translation>
    </message>
    <message>
        <source>no dice are named and the ranges start at %1, so rows may be missing</source>
        <translation>aucun dé n’est indiqué et les plages commencent à %1 ; il manque peut-être des lignes</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no ranges under it, as happens when a spreadsheet turns them into dates</source>
        <translation>aucune plage sous « %1 » ; cela arrive quand un tableur les change en dates</translation>
    </message>
    <message>
        <source>its heading names several terrains, so if it has a column for each, put tabs between them and paste it again</source>
        <translation>son titre cite plusieurs terrains ; s’il y a une colonne pour chacun, séparez-les par des tabulations et collez de nouveau</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>Combat</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Round %1</translation>
    </message>
    <message>
        <source>Before the fight</source>
        <translation>Avant le combat</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n round</numerusform>
            <numerusform>%n rounds</numerusform>
        </translation>
    </message>
    <message>
        <source>The party&apos;s losses</source>
        <translation>Pertes du groupe</translation>
    </message>
    <message>
        <source>Their losses</source>
        <translation>Pertes ennemies</translation>
    </message>
    <message>
        <source>Battle: %1</source>
        <translation>Combat : %1</translation>
    </message>
    <message>
        <source>A battle</source>
        <translation>Un combat</translation>
    </message>
    <message>
        <source>Foes</source>
        <translation>Ennemis</translation>
    </message>
    <message>
        <source>Round by round</source>
        <translation>Round par round</translation>
    </message>
    <message>
        <source>%1 yards off</source>
        <translation>à %1 yards</translation>
    </message>
    <message>
        <source>The party reaches hex %1.</source>
        <translation>Le groupe atteint l’hexagone %1.</translation>
    </message>
    <message>
        <source>The party takes this for hex %1.</source>
        <translation>Le groupe se croit dans l’hexagone %1.</translation>
    </message>
    <message>
        <source>Add stats</source>
        <translation>Ajouter un profil</translation>
    </message>
    <message>
        <source>%1 to %2 each.</source>
        <translation>De %1 à %2 chacun.</translation>
    </message>
    <message>
        <source>Show all %1</source>
        <translation>Afficher les %1</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Masquer</translation>
    </message>
    <message>
        <source>morning</source>
        <translation>matin</translation>
    </message>
    <message>
        <source>noon</source>
        <translation>midi</translation>
    </message>
    <message>
        <source>evening</source>
        <translation>soir</translation>
    </message>
    <message>
        <source>night</source>
        <translation>nuit</translation>
    </message>
    <message>
        <source>midnight</source>
        <translation>minuit</translation>
    </message>
    <message>
        <source>pre-dawn</source>
        <translation>fin de nuit</translation>
    </message>
    <message>
        <source>north</source>
        <translation>nord</translation>
    </message>
    <message>
        <source>south-east</source>
        <translation>sud-est</translation>
    </message>
    <message>
        <source>south-west</source>
        <translation>sud-ouest</translation>
    </message>
    <message>
        <source>north-east</source>
        <translation>nord-est</translation>
    </message>
    <message>
        <source>south</source>
        <translation>sud</translation>
    </message>
    <message>
        <source>north-west</source>
        <translation>nord-ouest</translation>
    </message>
</context>
<context>
    <name>Forms</name>
    <message>
        <source>Encounter</source>
        <translation>Rencontre</translation>
    </message>
    <message>
        <source>Roll encounter</source>
        <translation>Tirer une rencontre</translation>
    </message>
    <message>
        <source>Lair and treasure</source>
        <translation>Repaire et trésor</translation>
    </message>
    <message>
        <source>Try to evade</source>
        <translation>Tenter de fuir</translation>
    </message>
    <message>
        <source>Climate</source>
        <translation>Climat</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Terrain</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Région</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Heure</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>Jour</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>Nuit</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Classiques</translation>
    </message>
    <message>
        <source>Frontier</source>
        <translation>Frontière</translation>
    </message>
    <message>
        <source>Monster</source>
        <translation>Monstre</translation>
    </message>
    <message>
        <source>Roll it</source>
        <translation>Au hasard</translation>
    </message>
    <message>
        <source>Match the party&apos;s hit dice</source>
        <translation>Ajuster aux dés de vie du groupe</translation>
    </message>
    <message>
        <source>Party hit dice</source>
        <translation>Dés de vie du groupe</translation>
    </message>
    <message>
        <source>Allow extraplanar monsters</source>
        <translation>Autoriser les monstres extraplanaires</translation>
    </message>
    <message>
        <source>No ruins in inhabited country</source>
        <translation>Pas de ruines en pays habité</translation>
    </message>
    <message>
        <source>Reaction modifier</source>
        <translation>Modificateur de réaction</translation>
    </message>
    <message>
        <source>Party size</source>
        <translation>Taille du groupe</translation>
    </message>
    <message>
        <source>The party is</source>
        <translation>Le groupe est</translation>
    </message>
    <message>
        <source>Equal</source>
        <translation>Aussi rapide</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Plus rapide</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Plus lent</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Lumière</translation>
    </message>
    <message>
        <source>Twilight</source>
        <translation>Crépuscule</translation>
    </message>
    <message>
        <source>Bright moon</source>
        <translation>Clair de lune</translation>
    </message>
    <message>
        <source>Starlight</source>
        <translation>Lueur des étoiles</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Obscurité</translation>
    </message>
    <message>
        <source>Classic fortress</source>
        <translation>Forteresse classique</translation>
    </message>
    <message>
        <source>Roll fortress</source>
        <translation>Tirer une forteresse</translation>
    </message>
    <message>
        <source>Classic patrol</source>
        <translation>Patrouille classique</translation>
    </message>
    <message>
        <source>Roll patrol</source>
        <translation>Tirer une patrouille</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Race</translation>
    </message>
    <message>
        <source>Mounted</source>
        <translation>Montée</translation>
    </message>
    <message>
        <source>By terrain</source>
        <translation>Selon le terrain</translation>
    </message>
    <message>
        <source>Frontier patrol</source>
        <translation>Patrouille de la frontière</translation>
    </message>
    <message>
        <source>Frontier stronghold</source>
        <translation>Place forte de la frontière</translation>
    </message>
    <message>
        <source>Roll stronghold</source>
        <translation>Tirer une place forte</translation>
    </message>
    <message>
        <source>Abbey</source>
        <translation>Abbaye</translation>
    </message>
    <message>
        <source>Roll abbey</source>
        <translation>Tirer une abbaye</translation>
    </message>
    <message>
        <source>Castle</source>
        <translation>Château</translation>
    </message>
    <message>
        <source>Roll castle</source>
        <translation>Tirer un château</translation>
    </message>
    <message>
        <source>Grove</source>
        <translation>Bosquet</translation>
    </message>
    <message>
        <source>Roll grove</source>
        <translation>Tirer un bosquet</translation>
    </message>
    <message>
        <source>Monastery</source>
        <translation>Monastère</translation>
    </message>
    <message>
        <source>Roll monastery</source>
        <translation>Tirer un monastère</translation>
    </message>
    <message>
        <source>Tower</source>
        <translation>Tour</translation>
    </message>
    <message>
        <source>Roll tower</source>
        <translation>Tirer une tour</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>Allure</translation>
    </message>
    <message>
        <source>Following</source>
        <translation>Repère</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>A road</source>
        <translation>Une route</translation>
    </message>
    <message>
        <source>A river</source>
        <translation>Une rivière</translation>
    </message>
    <message>
        <source>A guide</source>
        <translation>Un guide</translation>
    </message>
    <message>
        <source>A true map</source>
        <translation>Une carte fiable</translation>
    </message>
    <message>
        <source>Season</source>
        <translation>Saison</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>Printemps</translation>
    </message>
    <message>
        <source>Summer</source>
        <translation>Été</translation>
    </message>
    <message>
        <source>Autumn</source>
        <translation>Automne</translation>
    </message>
    <message>
        <source>Winter</source>
        <translation>Hiver</translation>
    </message>
    <message>
        <source>Others with the party</source>
        <translation>Autres accompagnants</translation>
    </message>
    <message>
        <source>Keep the hex map</source>
        <translation>Tenir la carte à hexagones</translation>
    </message>
    <message>
        <source>Miles across a hex</source>
        <translation>Miles par hexagone</translation>
    </message>
    <message>
        <source>Roll the terrain of unknown hexes</source>
        <translation>Tirer le terrain des hexagones inconnus</translation>
    </message>
    <message>
        <source>Roll villages, castles and ruins</source>
        <translation>Tirer villages, châteaux et ruines</translation>
    </message>
    <message>
        <source>Caravan</source>
        <translation>Caravane</translation>
    </message>
    <message>
        <source>Roll caravan</source>
        <translation>Tirer une caravane</translation>
    </message>
    <message>
        <source>At sea</source>
        <translation>En mer</translation>
    </message>
    <message>
        <source>Cargo</source>
        <translation>Cargaison</translation>
    </message>
    <message>
        <source>Roll for each team</source>
        <translation>Tirer pour chaque attelage</translation>
    </message>
    <message>
        <source>Richest load (gp)</source>
        <translation>Charge la plus chère (po)</translation>
    </message>
    <message>
        <source>Unlimited</source>
        <translation>Sans limite</translation>
    </message>
    <message>
        <source>Pilgrims</source>
        <translation>Pèlerins</translation>
    </message>
    <message>
        <source>Roll pilgrims</source>
        <translation>Tirer des pèlerins</translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>Wilderness encounters for referees of old-school games.</source>
        <translation>Rencontres en terres sauvages pour les arbitres de jeux old-school.</translation>
    </message>
    <message>
        <source>The campaign to open.</source>
        <translation>La campagne à ouvrir.</translation>
    </message>
</context>
<context>
    <name>outrider::Appearance</name>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Thème</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Comme le système</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Clair</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Sombre</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>&amp;Langue</translation>
    </message>
    <message>
        <source>The language changes when Outrider next starts. The translations are model-translated, and the built-in tables and the manual stay in English.</source>
        <translation>La langue changera au prochain démarrage d’Outrider. Les traductions sont faites par un modèle d’IA&#xa0;; les tables intégrées et le manuel restent en anglais.</translation>
    </message>
</context>
<context>
    <name>outrider::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>outrider::BattleTab</name>
    <message>
        <source>&amp;Next round</source>
        <translation>&amp;Round suivant</translation>
    </message>
    <message>
        <source>Check &amp;morale</source>
        <translation>Test de &amp;moral</translation>
    </message>
    <message>
        <source>&amp;End battle</source>
        <translation>&amp;Fin du combat</translation>
    </message>
    <message>
        <source>Roll the monsters and start</source>
        <translation>Tirer les monstres et commencer</translation>
    </message>
    <message>
        <source>No battle is on. Click Start battle on any card, or make one from nothing here.</source>
        <translation>Aucun combat en cours. Cliquez sur Combattre dans une fiche, ou créez-en un ici de toutes pièces.</translation>
    </message>
    <message>
        <source>How it was rolled</source>
        <translation>Détail du tirage</translation>
    </message>
    <message>
        <source>The conditions&apos; dice</source>
        <translation>Dés des conditions</translation>
    </message>
    <message>
        <source>This round&apos;s dice</source>
        <translation>Dés de ce round</translation>
    </message>
    <message>
        <source>&amp;Add combatants</source>
        <translation>&amp;Ajouter des combattants</translation>
    </message>
    <message>
        <source>This battle is still on. What about %1?</source>
        <translation>Ce combat n’est pas fini. Que faire de&#xa0;: %1&#xa0;?</translation>
    </message>
    <message>
        <source>They join it</source>
        <translation>Les y ajouter</translation>
    </message>
    <message>
        <source>Add combatants</source>
        <translation>Ajouter des combattants</translation>
    </message>
    <message>
        <source>End it, and start theirs</source>
        <translation>Le finir et lancer le leur</translation>
    </message>
    <message>
        <source>Weather: %1</source>
        <translation>Météo&#xa0;: %1</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Plus tôt</translation>
    </message>
    <message>
        <source>Their figures</source>
        <translation>Leurs caractéristiques</translation>
    </message>
</context>
<context>
    <name>outrider::CampaignMenu</name>
    <message>
        <source>Open &amp;recent</source>
        <translation>Campagnes &amp;récentes</translation>
    </message>
    <message>
        <source>&amp;New campaign…</source>
        <translation>&amp;Nouvelle campagne…</translation>
    </message>
    <message>
        <source>&amp;Open campaign…</source>
        <translation>&amp;Ouvrir une campagne…</translation>
    </message>
    <message>
        <source>Save a &amp;copy…</source>
        <translation>Enregistrer une &amp;copie…</translation>
    </message>
    <message>
        <source>%1 is not where it was, so the default campaign is open instead.</source>
        <translation>%1 n’est plus à sa place&#xa0;: la campagne par défaut a donc été ouverte.</translation>
    </message>
    <message>
        <source>Outrider campaigns (*.outrider)</source>
        <translation>Campagnes Outrider (*.outrider)</translation>
    </message>
    <message>
        <source>%1 already exists, and was left as it is. Choose another name.</source>
        <translation>%1 existe déjà et n’a pas été modifié. Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>New campaign</source>
        <translation>Nouvelle campagne</translation>
    </message>
    <message>
        <source>Open campaign</source>
        <translation>Ouvrir une campagne</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Save a copy</source>
        <translation>Enregistrer une copie</translation>
    </message>
    <message>
        <source>%1 copy</source>
        <translation>%1 copie</translation>
    </message>
    <message>
        <source>A copy is saved as %1.</source>
        <translation>Copie enregistrée sous %1.</translation>
    </message>
    <message>
        <source>Saving a copy…</source>
        <translation>Enregistrement d’une copie…</translation>
    </message>
    <message>
        <source>The backup is restored. The damaged file is kept as %1.</source>
        <translation>La copie de secours est restaurée. Le fichier endommagé est conservé sous %1.</translation>
    </message>
    <message>
        <source>%1 – Outrider</source>
        <translation>%1 – Outrider</translation>
    </message>
    <message>
        <source>Restore the backup of %1</source>
        <translation>Restaurer la copie de secours du %1</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Enregistrer une copie…</translation>
    </message>
    <message>
        <source>You can go on rolling: what cannot be stored now is stored when it can be.</source>
        <translation>Vous pouvez continuer vos tirages&#xa0;: ce qui ne peut pas être enregistré le sera dès que possible.</translation>
    </message>
    <message>
        <source>Not everything is stored</source>
        <translation>Tout n’est pas enregistré</translation>
    </message>
    <message>
        <source>Some of this evening could not be written to the campaign. It will be lost unless you save a copy somewhere else.</source>
        <translation>Une partie de cette séance n’a pas pu être écrite dans la campagne. Elle sera perdue si vous n’enregistrez pas une copie ailleurs.</translation>
    </message>
    <message>
        <source>This evening is saved as %1. The earlier log could not be read, and is not in it.</source>
        <translation>Cette soirée est enregistrée sous %1. Le journal antérieur était illisible et n’y figure pas.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
</context>
<context>
    <name>outrider::CardPane</name>
    <message>
        <source>How it was rolled</source>
        <translation>Détail du tirage</translation>
    </message>
    <message>
        <source>&amp;Ask for</source>
        <translation>&amp;Demander</translation>
    </message>
    <message>
        <source>Re&amp;veal to the players</source>
        <translation>Ré&amp;véler aux joueurs</translation>
    </message>
    <message>
        <source>Set the terrain, and click Roll encounter.</source>
        <translation>Choisissez le terrain, puis cliquez sur Tirer.</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Révéler</translation>
    </message>
    <message>
        <source>Choose what the players have learned, for their view of the log</source>
        <translation>Choisissez ce que les joueurs ont appris, pour leur vue du journal</translation>
    </message>
    <message>
        <source>Start &amp;battle</source>
        <translation>Co&amp;mbattre</translation>
    </message>
    <message>
        <source>Roll a&amp;nother</source>
        <translation>&amp;Autre tirage</translation>
    </message>
    <message>
        <source>&amp;Keep</source>
        <translation>&amp;Garder</translation>
    </message>
    <message>
        <source>&amp;Use now</source>
        <translation>&amp;Utiliser</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>Écart&amp;er</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copier</translation>
    </message>
    <message>
        <source>Copy for the &amp;players</source>
        <translation>Copier pour les &amp;joueurs</translation>
    </message>
    <message>
        <source>&amp;Star</source>
        <translation>&amp;Favori</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Favori</translation>
    </message>
    <message>
        <source>&amp;How it was rolled</source>
        <translation>Détai&amp;l du tirage</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Prepared, and not yet in the story</source>
        <translation>Préparé, pas encore dans l’histoire</translation>
    </message>
    <message>
        <source>Discarded</source>
        <translation>Écarté</translation>
    </message>
    <message>
        <source>Hex %1</source>
        <translation>Hex. %1</translation>
    </message>
    <message>
        <source>Known from before</source>
        <translation>Déjà connu</translation>
    </message>
    <message>
        <source>Your note (%1)</source>
        <translation>Votre note (%1)</translation>
    </message>
    <message>
        <source>★ Starred</source>
        <translation>★ Favori</translation>
    </message>
    <message>
        <source>☆ Star</source>
        <translation>☆ Favori</translation>
    </message>
    <message>
        <source>This card is not stored yet. It will be, as soon as the campaign can be written.</source>
        <translation>Cette fiche n’est pas encore enregistrée. Elle le sera dès que l’écriture dans la campagne sera possible.</translation>
    </message>
    <message>
        <source>The tables have changed since this was rolled. Overruling it uses the old ones.</source>
        <translation>Les tables ont changé depuis ce tirage. Si vous l’arbitrez, ce sera avec les anciennes.</translation>
    </message>
    <message>
        <source>Roll afresh with today&apos;s tables</source>
        <translation>Refaire avec les tables actuelles</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Change the na&amp;me…</source>
        <translation>Changer le no&amp;m…</translation>
    </message>
    <message>
        <source>A standing patrol</source>
        <translation>Une patrouille permanente</translation>
    </message>
</context>
<context>
    <name>outrider::CardView</name>
    <message>
        <source>Card</source>
        <translation>Fiche</translation>
    </message>
</context>
<context>
    <name>outrider::CombatantModel</name>
    <message>
        <source>Party</source>
        <translation>Groupe</translation>
    </message>
    <message>
        <source>Foe</source>
        <translation>Ennemi</translation>
    </message>
    <message>
        <source>%1 lost</source>
        <translation>%1 en moins</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>Dead</source>
        <translation>Mort</translation>
    </message>
    <message>
        <source>Stunned for %1</source>
        <translation>Étourdi (%1 rd)</translation>
    </message>
    <message>
        <source>By a fissure</source>
        <translation>Près d’une crevasse</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Camp</translation>
    </message>
    <message>
        <source>Hit points</source>
        <translation>Points de vie</translation>
    </message>
    <message>
        <source>AC</source>
        <comment>armour class</comment>
        <translation>CA</translation>
    </message>
    <message>
        <source>Save</source>
        <comment>saving throw</comment>
        <translation>Sauv.</translation>
    </message>
    <message>
        <source>Flying</source>
        <translation>En vol</translation>
    </message>
    <message>
        <source>State</source>
        <translation>État</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>Change hit points</source>
        <translation>Modifier les points de vie</translation>
    </message>
    <message>
        <source>Edit a combatant</source>
        <translation>Modifier un combattant</translation>
    </message>
</context>
<context>
    <name>outrider::CombatantTable</name>
    <message>
        <source>Combatants</source>
        <translation>Combattants</translation>
    </message>
    <message>
        <source>&amp;Selected</source>
        <translation>&amp;Sélection</translation>
    </message>
    <message>
        <source>Add, as in 2d4 orcs</source>
        <translation>Ajouter, ex. 2d4 orcs</translation>
    </message>
    <message>
        <source>On any rows, type 5 for damage, +5 for healing, or =5 for what is left.</source>
        <translation>Sur une ou plusieurs lignes, tapez 5 pour des dégâts, +5 pour des soins, =5 pour ce qui reste.</translation>
    </message>
    <message>
        <source>%1: roll the save</source>
        <translation>%1&#xa0;: jet de sauvegarde</translation>
    </message>
    <message>
        <source>&amp;Damage or heal…</source>
        <translation>&amp;Blesser ou soigner…</translation>
    </message>
    <message>
        <source>&amp;Note…</source>
        <translation>&amp;Note…</translation>
    </message>
    <message>
        <source>Flying</source>
        <translation>En vol</translation>
    </message>
    <message>
        <source>Stun for another round</source>
        <translation>Étourdir un round de plus</translation>
    </message>
    <message>
        <source>Stun</source>
        <translation>Étourdir</translation>
    </message>
    <message>
        <source>No longer stunned</source>
        <translation>N’est plus étourdi</translation>
    </message>
    <message>
        <source>Change sides</source>
        <translation>Changer de camp</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Retirer</translation>
    </message>
    <message>
        <source>Change a state</source>
        <translation>Changer un état</translation>
    </message>
    <message>
        <source>Add combatants</source>
        <translation>Ajouter des combattants</translation>
    </message>
    <message>
        <source>Remove combatants</source>
        <translation>Retirer des combattants</translation>
    </message>
</context>
<context>
    <name>outrider::ExportDialog</name>
    <message>
        <source>Entries</source>
        <translation>Entrées</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>The &amp;referee</source>
        <translation>L’&amp;arbitre</translation>
    </message>
    <message>
        <source>The &amp;players</source>
        <translation>Les &amp;joueurs</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copier</translation>
    </message>
    <message>
        <source>Pr&amp;int…</source>
        <translation>&amp;Imprimer…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>Enregi&amp;strer</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Export log</source>
        <translation>Exporter le journal</translation>
    </message>
    <message>
        <source>The whole log</source>
        <translation>Tout le journal</translation>
    </message>
    <message>
        <source>The last evening of play</source>
        <translation>La dernière séance</translation>
    </message>
    <message>
        <source>What the search and filter show</source>
        <translation>Le résultat de la recherche et du filtre</translation>
    </message>
    <message>
        <source>The selected entries</source>
        <translation>Les entrées sélectionnées</translation>
    </message>
    <message>
        <source>The card on show</source>
        <translation>La fiche affichée</translation>
    </message>
    <message>
        <source>Markdown, for Obsidian and GitHub</source>
        <translation>Markdown, pour Obsidian et GitHub</translation>
    </message>
    <message>
        <source>HTML page</source>
        <translation>Page HTML</translation>
    </message>
    <message>
        <source>CSV, for spreadsheets</source>
        <translation>CSV, pour les tableurs</translation>
    </message>
    <message>
        <source>JSON, an entry a line</source>
        <translation>JSON, une entrée par ligne</translation>
    </message>
    <message>
        <source>Discord text, in parts</source>
        <translation>Texte Discord, en plusieurs parties</translation>
    </message>
    <message>
        <source>PDF, with hit-point boxes</source>
        <translation>PDF, avec cases de points de vie</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Fichier</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>&amp;Parcourir…</translation>
    </message>
    <message>
        <source>&amp;Entries</source>
        <translation>&amp;Entrées</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Pour</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>&amp;Format</translation>
    </message>
    <message>
        <source>The players&apos; view: only what they saw, what you revealed, and shared notes.</source>
        <translation>La vue des joueurs&#xa0;: seulement ce qu’ils ont vu, ce que vous avez révélé et les notes partagées.</translation>
    </message>
    <message>
        <source>The referee&apos;s view: it holds every secret and private note. Do not share it.</source>
        <translation>La vue de l’arbitre&#xa0;: elle contient tous les secrets et les notes privées. Ne la partagez pas.</translation>
    </message>
    <message>
        <source>%1 for the players</source>
        <translation>%1 pour les joueurs</translation>
    </message>
    <message>
        <source>%1 for the referee</source>
        <translation>%1 pour l’arbitre</translation>
    </message>
    <message>
        <source>Some entries are not stored yet, and cannot be exported until they are.</source>
        <translation>Certaines entrées ne sont pas encore enregistrées et ne peuvent pas être exportées d’ici là.</translation>
    </message>
    <message>
        <source>There is nothing to export here.</source>
        <translation>Il n’y a rien à exporter ici.</translation>
    </message>
    <message>
        <source>The preview shows its start.</source>
        <translation>L’aperçu en montre le début.</translation>
    </message>
    <message>
        <source>%1 already exists.</source>
        <translation>%1 existe déjà.</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Enregistré sous %1.</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>Copié.</translation>
    </message>
    <message>
        <source>Copied part %1 of %2.</source>
        <translation>Partie %1 sur %2 copiée.</translation>
    </message>
    <message>
        <source>&amp;Copy part %1</source>
        <translation>&amp;Copier la partie %1</translation>
    </message>
    <message>
        <source>Sent to the printer.</source>
        <translation>Envoyé à l’imprimante.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
</context>
<context>
    <name>outrider::Fight</name>
    <message>
        <source>Start battle</source>
        <translation>Combattre</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Round suivant</translation>
    </message>
    <message>
        <source>Roll a check</source>
        <translation>Faire un test</translation>
    </message>
    <message>
        <source>End battle</source>
        <translation>Fin du combat</translation>
    </message>
</context>
<context>
    <name>outrider::FigureForm</name>
    <message>
        <source>Plural</source>
        <translation>Pluriel</translation>
    </message>
    <message>
        <source>Hit dice</source>
        <translation>Dés de vie</translation>
    </message>
    <message>
        <source>3, 4+1, 1-1 or 1/2</source>
        <translation>3, 4+1, 1-1 ou 1/2</translation>
    </message>
    <message>
        <source>Armour class</source>
        <translation>Classe d’armure</translation>
    </message>
    <message>
        <source>9 is unarmoured, and 3 is plate</source>
        <translation>9 sans armure, 3 en armure de plates</translation>
    </message>
    <message>
        <source>Movement</source>
        <translation>Déplacement</translation>
    </message>
    <message>
        <source>120 ft</source>
        <translation>120 ft</translation>
    </message>
    <message>
        <source>Attacks</source>
        <translation>Attaques</translation>
    </message>
    <message>
        <source>2 claws 1d4, bite 1d8</source>
        <translation>2 griffes 1d4, morsure 1d8</translation>
    </message>
    <message>
        <source>Number met</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>2d4</source>
        <translation>2d4</translation>
    </message>
    <message>
        <source>Morale</source>
        <translation>Moral</translation>
    </message>
    <message>
        <source>It stands on this or less on 2d6</source>
        <translation>Tient bon sur ce score ou moins à 2d6</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Taille</translation>
    </message>
    <message>
        <source>Special powers</source>
        <translation>Pouvoirs spéciaux</translation>
    </message>
    <message>
        <source>First sight</source>
        <translation>Premier aperçu</translation>
    </message>
    <message>
        <source>lean grey {shape|shapes} with yellow eyes</source>
        <translation>{forme grise|formes grises} aux yeux jaunes</translation>
    </message>
    <message>
        <source>Habits</source>
        <translation>Mœurs</translation>
    </message>
    <message>
        <source>Picks the table of what it is doing</source>
        <translation>Détermine la table de ses activités</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>In its lair (%)</source>
        <translation>Au repaire (%)</translation>
    </message>
    <message>
        <source>Treasure</source>
        <translation>Trésor</translation>
    </message>
    <message>
        <source>Surprises on 1 to</source>
        <translation>Surprend de 1 à</translation>
    </message>
    <message>
        <source>Only if unusual</source>
        <translation>Seulement si inhabituel</translation>
    </message>
    <message>
        <source>Is surprised on 1 to</source>
        <translation>Est surpris de 1 à</translation>
    </message>
    <message>
        <source>It flies</source>
        <translation>Vole</translation>
    </message>
    <message>
        <source>It can be parleyed with</source>
        <translation>Peut parlementer</translation>
    </message>
    <message>
        <source>It is never found in ruins</source>
        <translation>Jamais dans les ruines</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>Takes its figures from</source>
        <translation>Reprend les valeurs de</translation>
    </message>
    <message>
        <source>Encounter table</source>
        <translation>Table de rencontres</translation>
    </message>
    <message>
        <source>Each distance d4 loses 1 from</source>
        <translation>Chaque d4 de distance perd 1 dès</translation>
    </message>
    <message>
        <source>Evasion modifier</source>
        <translation>Modificateur de fuite</translation>
    </message>
    <message>
        <source>Strongholds are seen from</source>
        <translation>Forteresses visibles à</translation>
    </message>
    <message>
        <source>Patrols ride</source>
        <translation>Patrouilles montées</translation>
    </message>
    <message>
        <source>Mist or dust</source>
        <translation>Brume ou poussière</translation>
    </message>
    <message>
        <source>Fissures leave quicksand</source>
        <translation>Crevasses à sables mouvants</translation>
    </message>
    <message>
        <source>Ranger commands, in 2</source>
        <translation>Chef rôdeur, sur 2</translation>
    </message>
    <message>
        <source>Getting lost, in 10</source>
        <translation>S’égarer, sur 10</translation>
    </message>
    <message>
        <source>Veer: narrow, wide or any</source>
        <translation>Déviation&#xa0;: narrow, wide ou any</translation>
    </message>
    <message>
        <source>Going: normal, rugged or very rugged</source>
        <translation>Marche&#xa0;: normal, rugged ou very rugged</translation>
    </message>
    <message>
        <source>Open to carts</source>
        <translation>Carrossable</translation>
    </message>
    <message>
        <source>A check meets something 1 in</source>
        <translation>Rencontre par test&#xa0;: 1 sur</translation>
    </message>
    <message>
        <source>%1, as %2</source>
        <translation>%1, comme %2</translation>
    </message>
    <message>
        <source>Change a figure</source>
        <translation>Modifier une valeur</translation>
    </message>
</context>
<context>
    <name>outrider::Finder</name>
    <message>
        <source>Find or roll anything</source>
        <translation>Tout trouver ou tirer</translation>
    </message>
    <message>
        <source>Recipe %1</source>
        <translation>Recette %1</translation>
    </message>
    <message>
        <source>Table %1</source>
        <translation>Table %1</translation>
    </message>
    <message>
        <source>An action, a recipe, a table, or dice such as 3d6</source>
        <translation>Une action, une recette, une table ou des dés comme 3d6</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Résultats</translation>
    </message>
    <message>
        <source>Nothing matches. Try fewer letters.</source>
        <translation>Aucun résultat. Essayez avec moins de lettres.</translation>
    </message>
    <message>
        <source>Enter does it or rolls it. Shift+Enter opens a table or a recipe to edit.</source>
        <translation>Entrée exécute ou tire. Maj+Entrée ouvre une table ou une recette pour la modifier.</translation>
    </message>
    <message>
        <source>Roll %1</source>
        <translation>Tirer&#xa0;: %1</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Dés</translation>
    </message>
</context>
<context>
    <name>outrider::FitDialog</name>
    <message>
        <source>the picture is past the limit of 20 MB</source>
        <translation>l’image dépasse la limite de 20&#xa0;Mo</translation>
    </message>
    <message>
        <source>save it smaller, or as a JPEG</source>
        <translation>enregistrez-la en plus petit, ou en JPEG</translation>
    </message>
    <message>
        <source>this is no picture that can be read (%1)</source>
        <translation>ce n’est pas une image lisible (%1)</translation>
    </message>
    <message>
        <source>save it as a PNG or JPEG of up to 30 million pixels</source>
        <translation>enregistrez-la en PNG ou en JPEG de 30 millions de pixels au plus</translation>
    </message>
    <message>
        <source>&amp;Keep the picture&apos;s shape</source>
        <translation>Garder les &amp;proportions</translation>
    </message>
    <message>
        <source>Fit the picture to the grid</source>
        <translation>Ajuster l’image à la grille</translation>
    </message>
    <message>
        <source>Count the picture&apos;s hexes. While this is open, dragging the map moves the picture. To use the picture&apos;s own terrain, switch off random terrain under Going.</source>
        <translation>Comptez les hexagones de l’image. Tant que cette fenêtre est ouverte, faire glisser la carte déplace l’image. Pour suivre le terrain de l’image, désactivez le terrain aléatoire dans Marche.</translation>
    </message>
    <message>
        <source>&amp;Columns across it</source>
        <translation>&amp;Colonnes en largeur</translation>
    </message>
    <message>
        <source>&amp;Rows down it</source>
        <translation>&amp;Lignes en hauteur</translation>
    </message>
    <message>
        <source>Column at its &amp;left edge</source>
        <translation>Colonne du bord &amp;gauche</translation>
    </message>
    <message>
        <source>Row at its &amp;top edge</source>
        <translation>Ligne du bord &amp;supérieur</translation>
    </message>
</context>
<context>
    <name>outrider::HeaderBar</name>
    <message>
        <source>Day</source>
        <translation>Jour</translation>
    </message>
    <message>
        <source>Enter the party…</source>
        <translation>Saisir le groupe…</translation>
    </message>
    <message>
        <source>Party: %1, %2 HD</source>
        <translation>Groupe&#xa0;: %1, %2 DV</translation>
    </message>
</context>
<context>
    <name>outrider::HexDialog</name>
    <message>
        <source>The name goes on the players&apos; map</source>
        <translation>Le nom figure sur la carte des joueurs</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Terrain</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Région</translation>
    </message>
    <message>
        <source>Climate</source>
        <translation>Climat</translation>
    </message>
    <message>
        <source>A road runs through it</source>
        <translation>Une route le traverse</translation>
    </message>
    <message>
        <source>The hex is on the players&apos; map</source>
        <translation>L’hexagone figure sur la carte des joueurs</translation>
    </message>
    <message>
        <source>Encounter table</source>
        <translation>Table de rencontres</translation>
    </message>
    <message>
        <source>For you alone. Travel stops to show it when the party enters the hex.</source>
        <translation>Pour vous uniquement. Le voyage s’arrête pour l’afficher quand le groupe entre dans l’hexagone.</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Nom</translation>
    </message>
    <message>
        <source>N&amp;ote</source>
        <translation>N&amp;ote</translation>
    </message>
    <message>
        <source>&amp;Terrain</source>
        <translation>&amp;Terrain</translation>
    </message>
    <message>
        <source>&amp;Region</source>
        <translation>&amp;Région</translation>
    </message>
    <message>
        <source>C&amp;limate</source>
        <translation>C&amp;limat</translation>
    </message>
    <message>
        <source>&amp;Encounter table</source>
        <translation>Table de r&amp;encontres</translation>
    </message>
    <message>
        <source>Edit a hex</source>
        <translation>Modifier un hexagone</translation>
    </message>
    <message>
        <source>Hex %1</source>
        <translation>Hex. %1</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>Inconnu</translation>
    </message>
    <message>
        <source>As the hex before</source>
        <translation>Comme l’hexagone précédent</translation>
    </message>
    <message>
        <source>That of its terrain</source>
        <translation>Celle de son terrain</translation>
    </message>
</context>
<context>
    <name>outrider::ImportDialog</name>
    <message>
        <source>Encoding</source>
        <translation>Encodage</translation>
    </message>
    <message>
        <source>Tables found</source>
        <translation>Tables trouvées</translation>
    </message>
    <message>
        <source>Header row</source>
        <translation>Ligne d’en-tête</translation>
    </message>
    <message>
        <source>Each &amp;column is a table</source>
        <translation>Une table par &amp;colonne</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Lignes</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problèmes</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Ignoré</translation>
    </message>
    <message>
        <source>Use them for a climate</source>
        <translation>Les utiliser pour un climat</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>&amp;Importer</translation>
    </message>
    <message>
        <source>Import what was pasted</source>
        <translation>Importer le contenu collé</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>Importer %1</translation>
    </message>
    <message>
        <source>Western European (%1)</source>
        <translation>Europe occidentale (%1)</translation>
    </message>
    <message>
        <source>Central European (%1)</source>
        <translation>Europe centrale (%1)</translation>
    </message>
    <message>
        <source>Cyrillic (%1)</source>
        <translation>Cyrillique (%1)</translation>
    </message>
    <message>
        <source>Older Mac (%1)</source>
        <translation>Ancien Mac (%1)</translation>
    </message>
    <message>
        <source>Japanese (%1)</source>
        <translation>Japonais (%1)</translation>
    </message>
    <message>
        <source>Unicode (%1)</source>
        <translation>Unicode (%1)</translation>
    </message>
    <message>
        <source>Only add them to my tables</source>
        <translation>Seulement les ajouter à mes tables</translation>
    </message>
    <message>
        <source>Make them the encounter tables for: %1</source>
        <translation>En faire les tables de rencontres pour&#xa0;: %1</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Dés</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Table</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Terrain</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>choose its encoding below, and see that the rows read rightly</source>
        <translation>choisissez son encodage ci-dessous, et vérifiez que les lignes se lisent bien</translation>
    </message>
    <message>
        <source>Lines left out: %1</source>
        <translation>Lignes ignorées&#xa0;: %1</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <comment>rows, on dice</comment>
        <translation>%1 sur %2</translation>
    </message>
    <message numerus="yes">
        <source>&amp;Import %n table(s)</source>
        <translation>
            <numerusform>&amp;Importer %n table</numerusform>
            <numerusform>&amp;Importer %n tables</numerusform>
        </translation>
    </message>
    <message>
        <source>Give a table its terrain in the list above, and it can take the place of the built-in one.</source>
        <translation>Donnez un terrain à une table dans la liste ci-dessus, et elle pourra remplacer la table intégrée.</translation>
    </message>
    <message>
        <source>Not in the bestiary, so they will have no hit points: %1.</source>
        <translation>Absents du bestiaire, donc sans points de vie&#xa0;: %1.</translation>
    </message>
    <message>
        <source>This one is left out. Tick it to import it.</source>
        <translation>Celle-ci est ignorée. Cochez-la pour l’importer.</translation>
    </message>
    <message>
        <source>None.</source>
        <translation>Aucun.</translation>
    </message>
    <message>
        <source>More than one table is for %1. Clear the terrain of all but one of them.</source>
        <translation>Plusieurs tables sont prévues pour %1. Ne laissez ce terrain qu’à une seule.</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importer</translation>
    </message>
    <message numerus="yes">
        <source>Imported %n table(s).</source>
        <translation>
            <numerusform>%n table importée.</numerusform>
            <numerusform>%n tables importées.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>outrider::ImportedRowsModel</name>
    <message>
        <source>Range</source>
        <translation>Plage</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
</context>
<context>
    <name>outrider::InputForm</name>
    <message>
        <source>More options</source>
        <translation>Plus d’options</translation>
    </message>
    <message>
        <source>This comes from the party.</source>
        <translation>Cette valeur vient du groupe.</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Oui</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Non</translation>
    </message>
</context>
<context>
    <name>outrider::LibraryActions</name>
    <message>
        <source>the bestiary already has %1</source>
        <translation>le bestiaire contient déjà %1</translation>
    </message>
    <message>
        <source>edit that line, or choose another name</source>
        <translation>modifiez cette ligne, ou choisissez un autre nom</translation>
    </message>
    <message>
        <source>New table</source>
        <translation>Nouvelle table</translation>
    </message>
    <message>
        <source>New recipe</source>
        <translation>Nouvelle recette</translation>
    </message>
    <message>
        <source>New creature</source>
        <translation>Nouvelle créature</translation>
    </message>
    <message>
        <source>New terrain</source>
        <translation>Nouveau terrain</translation>
    </message>
    <message>
        <source>New climate</source>
        <translation>Nouveau climat</translation>
    </message>
    <message>
        <source>the file cannot be read as it stands</source>
        <translation>le fichier est illisible en l’état</translation>
    </message>
    <message>
        <source>mend it first</source>
        <translation>corrigez-le d’abord</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Dupliquer</translation>
    </message>
    <message>
        <source>the built-in tables know this creature by its name</source>
        <translation>les tables intégrées désignent cette créature par son nom</translation>
    </message>
    <message>
        <source>duplicate it instead</source>
        <translation>dupliquez-la plutôt</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renommer</translation>
    </message>
    <message>
        <source>every roll on %1</source>
        <translation>chaque tirage sur %1</translation>
    </message>
    <message>
        <source>Use for a terrain</source>
        <translation>Utiliser pour un terrain</translation>
    </message>
</context>
<context>
    <name>outrider::LibraryMenu</name>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Nouveau</translation>
    </message>
    <message>
        <source>&amp;Use for</source>
        <translation>&amp;Affecter à</translation>
    </message>
    <message>
        <source>&amp;More</source>
        <translation>&amp;Plus</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exporter</translation>
    </message>
    <message>
        <source>Te&amp;rrain…</source>
        <translation>T&amp;errain…</translation>
    </message>
    <message>
        <source>&amp;Table…</source>
        <translation>&amp;Table…</translation>
    </message>
    <message>
        <source>New table</source>
        <translation>Nouvelle table</translation>
    </message>
    <message>
        <source>&amp;Creature…</source>
        <translation>&amp;Créature…</translation>
    </message>
    <message>
        <source>New creature</source>
        <translation>Nouvelle créature</translation>
    </message>
    <message>
        <source>C&amp;limate…</source>
        <translation>C&amp;limat…</translation>
    </message>
    <message>
        <source>Reci&amp;pe…</source>
        <translation>&amp;Recette…</translation>
    </message>
    <message>
        <source>New recipe</source>
        <translation>Nouvelle recette</translation>
    </message>
    <message>
        <source>&amp;Duplicate…</source>
        <translation>&amp;Dupliquer…</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Dupliquer</translation>
    </message>
    <message>
        <source>%1 copy</source>
        <translation>%1 copie</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>&amp;Renommer…</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renommer</translation>
    </message>
    <message>
        <source>De&amp;lete</source>
        <translation>&amp;Supprimer</translation>
    </message>
    <message>
        <source>&amp;Compare with the original</source>
        <translation>&amp;Comparer à l’original</translation>
    </message>
    <message>
        <source>Re&amp;vert to the original</source>
        <translation>Re&amp;venir à l’original</translation>
    </message>
    <message>
        <source>Revert</source>
        <translation>Revenir à l’original</translation>
    </message>
    <message>
        <source>The built-in version is back.</source>
        <translation>La version intégrée est rétablie.</translation>
    </message>
    <message>
        <source>&amp;CSV, for spreadsheets…</source>
        <translation>&amp;CSV, pour les tableurs…</translation>
    </message>
    <message>
        <source>&amp;Markdown, for Obsidian&apos;s Dice Roller…</source>
        <translation>&amp;Markdown, pour Dice Roller d’Obsidian…</translation>
    </message>
    <message>
        <source>&amp;Foundry RollTable JSON…</source>
        <translation>JSON RollTable de &amp;Foundry…</translation>
    </message>
    <message>
        <source>Open the &amp;folder of your tables</source>
        <translation>&amp;Ouvrir le dossier de vos tables</translation>
    </message>
    <message>
        <source>Make this the encounter table for a climate and terrain</source>
        <translation>En faire la table de rencontres d’un climat et d’un terrain</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Starts from</source>
        <translation>Modèle</translation>
    </message>
    <message>
        <source>Give it an encounter &amp;table of its own</source>
        <translation>Lui donner sa propre &amp;table de rencontres</translation>
    </message>
    <message>
        <source>&amp;Starts from</source>
        <translation>&amp;Modèle</translation>
    </message>
    <message>
        <source>New terrain</source>
        <translation>Nouveau terrain</translation>
    </message>
    <message>
        <source>New climate</source>
        <translation>Nouveau climat</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is used by %2.</source>
        <translation>«&#xa0;%1&#xa0;» est utilisé par %2.</translation>
    </message>
    <message>
        <source>Delete it anyway</source>
        <translation>Supprimer quand même</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is deleted.</source>
        <translation>«&#xa0;%1&#xa0;» a été supprimé.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is now the table for %2, %3.</source>
        <translation>«&#xa0;%1&#xa0;» est désormais la table pour %2, %3.</translation>
    </message>
    <message>
        <source>Export table</source>
        <translation>Exporter la table</translation>
    </message>
    <message>
        <source>A table with sub-tables is loaded into Foundry by the macro in the manual.</source>
        <translation>Une table à sous-tables se charge dans Foundry avec la macro du manuel.</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Enregistré sous %1.</translation>
    </message>
    <message>
        <source>Patrolled and settled country has its own, which is also under Use for.</source>
        <translation>Les pays patrouillés et colonisés ont la leur, qui figure dans le même menu.</translation>
    </message>
</context>
<context>
    <name>outrider::LibraryTree</name>
    <message>
        <source>Table</source>
        <translation>Table</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>Recette</translation>
    </message>
    <message>
        <source>Creature</source>
        <translation>Créature</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Terrain</translation>
    </message>
    <message>
        <source>Climate</source>
        <translation>Climat</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Région</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Fichier</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Vos créations</translation>
    </message>
    <message>
        <source>Search the library</source>
        <translation>Chercher dans la bibliothèque</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Bibliothèque</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>Intégré</translation>
    </message>
    <message>
        <source>Monster tables</source>
        <translation>Tables de monstres</translation>
    </message>
    <message>
        <source>Bestiary</source>
        <translation>Bestiaire</translation>
    </message>
    <message>
        <source>Terrains and climates</source>
        <translation>Terrains et climats</translation>
    </message>
    <message>
        <source>Recipes</source>
        <translation>Recettes</translation>
    </message>
    <message>
        <source>Tables of the rules</source>
        <translation>Tables des règles</translation>
    </message>
    <message>
        <source>Names and descriptions</source>
        <translation>Noms et descriptions</translation>
    </message>
    <message>
        <source>%1 (unsaved)</source>
        <translation>%1 (non enregistré)</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Untick a file, and this campaign does without it</source>
        <translation>Décochez un fichier pour que cette campagne s’en passe</translation>
    </message>
</context>
<context>
    <name>outrider::LogList</name>
    <message>
        <source>Re&amp;name entry</source>
        <translation>Reno&amp;mmer l’entrée</translation>
    </message>
    <message>
        <source>&amp;Delete entries</source>
        <translation>&amp;Supprimer les entrées</translation>
    </message>
</context>
<context>
    <name>outrider::LogModel</name>
    <message>
        <source>Prepared</source>
        <translation>Préparé</translation>
    </message>
    <message>
        <source>Discarded</source>
        <translation>Écarté</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renommer</translation>
    </message>
</context>
<context>
    <name>outrider::LogPanel</name>
    <message>
        <source>Filter</source>
        <translation>Filtre</translation>
    </message>
    <message>
        <source>Private note, for you alone</source>
        <translation>Note privée, rien que pour vous</translation>
    </message>
    <message>
        <source>Shared note, for the players too</source>
        <translation>Note partagée avec les joueurs</translation>
    </message>
    <message>
        <source>Search the log</source>
        <translation>Chercher dans le journal</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Journal</translation>
    </message>
    <message>
        <source>Private note</source>
        <translation>Note privée</translation>
    </message>
    <message>
        <source>Shared note</source>
        <translation>Note partagée</translation>
    </message>
    <message>
        <source>Played, prepared or discarded</source>
        <translation>Joué, préparé ou écarté</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Terrain</translation>
    </message>
    <message>
        <source>Evening of play</source>
        <translation>Séance</translation>
    </message>
    <message>
        <source>Starred only</source>
        <translation>Favoris seulement</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Joué</translation>
    </message>
    <message>
        <source>Prepared</source>
        <translation>Préparé</translation>
    </message>
    <message>
        <source>Discarded</source>
        <translation>Écarté</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>Tout</translation>
    </message>
    <message>
        <source>Any kind</source>
        <translation>Tout type</translation>
    </message>
    <message>
        <source>Any terrain</source>
        <translation>Tout terrain</translation>
    </message>
    <message>
        <source>Any evening</source>
        <translation>Toute séance</translation>
    </message>
    <message>
        <source>Filter is on</source>
        <translation>Filtre actif</translation>
    </message>
    <message>
        <source>Nothing has happened yet. Each roll is kept here.</source>
        <translation>Il ne s’est encore rien passé. Chaque tirage est conservé ici.</translation>
    </message>
    <message>
        <source>Nothing matches. Change the search or the filter.</source>
        <translation>Aucun résultat. Changez la recherche ou le filtre.</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Note</translation>
    </message>
</context>
<context>
    <name>outrider::MainWindow</name>
    <message>
        <source>Log</source>
        <translation>Journal</translation>
    </message>
    <message>
        <source>The &amp;party…</source>
        <translation>Le &amp;groupe…</translation>
    </message>
    <message>
        <source>P&amp;rep</source>
        <translation>&amp;Prépa</translation>
    </message>
    <message>
        <source>While Prep is on, rolls are kept for later and stay out of the story (F9)</source>
        <translation>En mode Prépa, les tirages sont gardés pour plus tard et restent hors de l’histoire (F9)</translation>
    </message>
    <message>
        <source>Prep is on</source>
        <translation>Prépa active</translation>
    </message>
    <message>
        <source>Prep</source>
        <translation>Prépa</translation>
    </message>
    <message>
        <source>Some edits to your tables are not saved yet.</source>
        <translation>Certaines modifications de vos tables ne sont pas encore enregistrées.</translation>
    </message>
    <message>
        <source>Show them</source>
        <translation>Les voir</translation>
    </message>
    <message>
        <source>Tabs</source>
        <translation>Onglets</translation>
    </message>
    <message>
        <source>Travel</source>
        <translation>Voyage</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>Combat</translation>
    </message>
    <message>
        <source>Caravans</source>
        <translation>Caravanes</translation>
    </message>
    <message>
        <source>Patrols</source>
        <translation>Patrouilles</translation>
    </message>
    <message>
        <source>Strongholds</source>
        <translation>Forteresses</translation>
    </message>
    <message>
        <source>Tables (unsaved)</source>
        <translation>Tables (modifiées)</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tables</translation>
    </message>
    <message>
        <source>Put them back</source>
        <translation>Les restaurer</translation>
    </message>
    <message>
        <source>Faults in your tables in all: %1.</source>
        <translation>Total des erreurs dans vos tables&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Voir</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>&amp;Import tables…</source>
        <translation>&amp;Importer des tables…</translation>
    </message>
    <message>
        <source>Import tables</source>
        <translation>Importer des tables</translation>
    </message>
    <message>
        <source>Paste a &amp;table…</source>
        <translation>Coller une &amp;table…</translation>
    </message>
    <message>
        <source>&amp;Export log…</source>
        <translation>&amp;Exporter le journal…</translation>
    </message>
    <message>
        <source>&amp;Print log…</source>
        <translation>Im&amp;primer le journal…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>É&amp;dition</translation>
    </message>
    <message>
        <source>&amp;Roll</source>
        <translation>Ti&amp;rer</translation>
    </message>
    <message>
        <source>&amp;Journey</source>
        <translation>&amp;Voyage</translation>
    </message>
    <message>
        <source>&amp;Battle</source>
        <translation>&amp;Combat</translation>
    </message>
    <message>
        <source>&amp;Tables</source>
        <translation>&amp;Tables</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aid&amp;e</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rétablir</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>&amp;Annuler&#xa0;: %1</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>&amp;Rétablir&#xa0;: %1</translation>
    </message>
    <message>
        <source>Set the d&amp;ay</source>
        <translation>Régler le &amp;jour</translation>
    </message>
    <message>
        <source>&amp;Write a note</source>
        <translation>Écrire une &amp;note</translation>
    </message>
    <message>
        <source>&amp;Search</source>
        <translation>&amp;Chercher</translation>
    </message>
    <message>
        <source>&amp;Find or roll anything…</source>
        <translation>&amp;Tout trouver ou tirer…</translation>
    </message>
    <message>
        <source>Prepare a do&amp;zen patrols</source>
        <translation>Préparer dou&amp;ze patrouilles</translation>
    </message>
    <message>
        <source>&amp;Overrule the selected line</source>
        <translation>Ar&amp;bitrer la ligne sélectionnée</translation>
    </message>
    <message>
        <source>&amp;Go to</source>
        <translation>&amp;Aller à</translation>
    </message>
    <message>
        <source>&amp;Larger card text</source>
        <translation>Texte des fiches plus &amp;grand</translation>
    </message>
    <message>
        <source>&amp;Smaller card text</source>
        <translation>Texte des fiches plus &amp;petit</translation>
    </message>
    <message>
        <source>&amp;Usual card text</source>
        <translation>Texte des fiches &amp;normal</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manuel</translation>
    </message>
    <message>
        <source>The &amp;rules and their sources</source>
        <translation>Les &amp;règles et leurs sources</translation>
    </message>
    <message>
        <source>&amp;About Outrider</source>
        <translation>À &amp;propos d’Outrider</translation>
    </message>
    <message>
        <source>Outrider %1, on Qt %2. It is under the MIT licence. Its tables are model-written, and its translations model-translated.</source>
        <translation>Outrider %1, avec Qt %2. Il est sous licence MIT. Ses tables sont écrites par un modèle d’IA, tout comme ses traductions.</translation>
    </message>
    <message>
        <source>Copy a table from a book, a web page or a spreadsheet first.</source>
        <translation>Copiez d’abord une table depuis un livre, une page web ou un tableur.</translation>
    </message>
</context>
<context>
    <name>outrider::ManualWindow</name>
    <message>
        <source>Outrider&apos;s manual</source>
        <translation>Manuel d’Outrider</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Manuel</translation>
    </message>
    <message>
        <source>Find on this page</source>
        <translation>Chercher dans la page</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Retour</translation>
    </message>
    <message>
        <source>&amp;Contents</source>
        <translation>&amp;Sommaire</translation>
    </message>
</context>
<context>
    <name>outrider::MapPane</name>
    <message>
        <source>What dragging on the map does</source>
        <translation>Effet d’un glissement sur la carte</translation>
    </message>
    <message>
        <source>The selected &amp;hex</source>
        <translation>L’&amp;hexagone sélectionné</translation>
    </message>
    <message>
        <source>The &amp;map</source>
        <translation>&amp;La carte</translation>
    </message>
    <message>
        <source>Hex</source>
        <translation>Hex.</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>Make it the &amp;destination</source>
        <translation>En faire la &amp;destination</translation>
    </message>
    <message>
        <source>Put the &amp;party here</source>
        <translation>Placer le &amp;groupe ici</translation>
    </message>
    <message>
        <source>&amp;Edit it…</source>
        <translation>Le &amp;modifier…</translation>
    </message>
    <message>
        <source>Show: %1</source>
        <translation>Afficher&#xa0;: %1</translation>
    </message>
    <message>
        <source>Visit now: %1</source>
        <translation>Visiter&#xa0;: %1</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>Lay a &amp;picture under the grid…</source>
        <translation>Placer une &amp;image sous la grille…</translation>
    </message>
    <message>
        <source>Choose a picture of your map</source>
        <translation>Choisir une image de votre carte</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Images</translation>
    </message>
    <message>
        <source>Fi&amp;t the picture…</source>
        <translation>&amp;Ajuster l’image…</translation>
    </message>
    <message>
        <source>&amp;Remove the picture</source>
        <translation>Re&amp;tirer l’image</translation>
    </message>
    <message>
        <source>&amp;Export the referee&apos;s map…</source>
        <translation>&amp;Exporter la carte de l’arbitre…</translation>
    </message>
    <message>
        <source>E&amp;xport the players&apos; map…</source>
        <translation>E&amp;xporter la carte des joueurs…</translation>
    </message>
    <message>
        <source>Select and pan</source>
        <translation>Choisir, déplacer</translation>
    </message>
    <message>
        <source>Paint: %1</source>
        <translation>Peindre&#xa0;: %1</translation>
    </message>
    <message>
        <source>Paint: a road</source>
        <translation>Peindre&#xa0;: route</translation>
    </message>
    <message>
        <source>Erase roads</source>
        <translation>Effacer les routes</translation>
    </message>
    <message>
        <source>Erase terrain</source>
        <translation>Effacer le terrain</translation>
    </message>
    <message>
        <source>Paint the map</source>
        <translation>Peindre la carte</translation>
    </message>
    <message>
        <source>Unknown. Double-click a hex to make for it.</source>
        <translation>Inconnu. Double-cliquez sur un hexagone pour vous y rendre.</translation>
    </message>
    <message>
        <source>Choose a heading, or double-click a destination, and click Travel a day.</source>
        <translation>Choisissez un cap ou double-cliquez sur une destination, puis cliquez sur Voyager 1 jour.</translation>
    </message>
    <message>
        <source>%1, the players&apos; map</source>
        <translation>%1, carte des joueurs</translation>
    </message>
    <message>
        <source>%1, the referee&apos;s map</source>
        <translation>%1, carte de l’arbitre</translation>
    </message>
    <message>
        <source>Export the map</source>
        <translation>Exporter la carte</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>Image PNG</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>Dessin SVG</translation>
    </message>
    <message>
        <source>this view of the map is empty</source>
        <translation>cette vue de la carte est vide</translation>
    </message>
    <message>
        <source>travel first</source>
        <translation>voyagez d’abord</translation>
    </message>
    <message>
        <source>the map could not be drawn as a picture</source>
        <translation>la carte n’a pas pu être convertie en image</translation>
    </message>
    <message>
        <source>export it as SVG</source>
        <translation>exportez-la en SVG</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Enregistré sous %1.</translation>
    </message>
    <message>
        <source>Put the card&apos;s &amp;stronghold here</source>
        <translation>Placer ici la place &amp;forte de la fiche</translation>
    </message>
    <message>
        <source>Show the p&amp;layers&apos; map</source>
        <translation>Afficher la carte des &amp;joueurs</translation>
    </message>
</context>
<context>
    <name>outrider::MapView</name>
    <message>
        <source>Hex map</source>
        <translation>Carte à hexagones</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>Zoom a&amp;rrière</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>Zoom a&amp;vant</translation>
    </message>
    <message>
        <source>&amp;Find the party</source>
        <translation>Trouver le &amp;groupe</translation>
    </message>
    <message>
        <source>Hex %1</source>
        <translation>Hex. %1</translation>
    </message>
</context>
<context>
    <name>outrider::Mend</name>
    <message>
        <source>Change it to %1</source>
        <translation>Remplacer par %1</translation>
    </message>
    <message>
        <source>Mend</source>
        <translation>Corriger</translation>
    </message>
    <message>
        <source>Make that table</source>
        <translation>Créer cette table</translation>
    </message>
</context>
<context>
    <name>outrider::OddsChart</name>
    <message>
        <source>Odds</source>
        <translation>Probabilités</translation>
    </message>
    <message>
        <source>The likeliest %1 of %2 are shown.</source>
        <translation>Seuls les %1 plus probables sur %2 sont affichés.</translation>
    </message>
</context>
<context>
    <name>outrider::OpenCampaign</name>
    <message>
        <source>there is no backup of this campaign</source>
        <translation>il n’y a pas de copie de secours de cette campagne</translation>
    </message>
    <message>
        <source>start a new campaign</source>
        <translation>commencez une nouvelle campagne</translation>
    </message>
</context>
<context>
    <name>outrider::PartyDialog</name>
    <message>
        <source>The party</source>
        <translation>Le groupe</translation>
    </message>
    <message>
        <source>Add the adventurers, and encounters can be matched to them and battles start with them.</source>
        <translation>Ajoutez les aventuriers&#xa0;: les rencontres pourront s’adapter à eux, et les combats commenceront avec eux.</translation>
    </message>
    <message>
        <source>Add &amp;adventurer</source>
        <translation>Ajouter &amp;aventurier</translation>
    </message>
    <message>
        <source>Add &amp;hireling</source>
        <translation>Ajouter &amp;suivant</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Retirer</translation>
    </message>
    <message>
        <source>Heal the &amp;living</source>
        <translation>Soigner les &amp;vivants</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Hit dice in all: %1. The best reaction modifier among the adventurers is the speaker&apos;s; it is added to a d100.</source>
        <translation>Total des dés de vie&#xa0;: %1. Le meilleur modificateur de réaction des aventuriers est celui du porte-parole&#xa0;; il s’ajoute à un d100.</translation>
    </message>
</context>
<context>
    <name>outrider::PartyModel</name>
    <message>
        <source>Add to the party</source>
        <translation>Ajouter au groupe</translation>
    </message>
    <message>
        <source>Remove from the party</source>
        <translation>Retirer du groupe</translation>
    </message>
    <message>
        <source>Heal the party</source>
        <translation>Soigner le groupe</translation>
    </message>
    <message>
        <source>%1, dead</source>
        <translation>%1, mort</translation>
    </message>
    <message>
        <source>%1 by level</source>
        <translation>%1 (niveau)</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Classe</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Hit points</source>
        <translation>Points de vie</translation>
    </message>
    <message>
        <source>Wounds</source>
        <translation>Dégâts</translation>
    </message>
    <message>
        <source>AC</source>
        <comment>armour class</comment>
        <translation>CA</translation>
    </message>
    <message>
        <source>Saves on</source>
        <translation>Sauv. sur</translation>
    </message>
    <message>
        <source>Reaction</source>
        <translation>Réaction</translation>
    </message>
    <message>
        <source>Hireling</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>&quot;%1&quot; will not do for %2</source>
        <translation>«&#xa0;%1&#xa0;» ne convient pas pour %2</translation>
    </message>
    <message>
        <source>type a whole number</source>
        <translation>tapez un nombre entier</translation>
    </message>
    <message>
        <source>Edit the party</source>
        <translation>Modifier le groupe</translation>
    </message>
</context>
<context>
    <name>outrider::PastTables</name>
    <message>
        <source>the tables that made this card cannot be read from the campaign</source>
        <translation>les tables qui ont produit cette fiche sont illisibles dans la campagne</translation>
    </message>
    <message>
        <source>roll it afresh with today&apos;s tables</source>
        <translation>refaites le tirage avec les tables actuelles</translation>
    </message>
    <message>
        <source>the tables that this was rolled with are still loading</source>
        <translation>les tables qui ont servi à ce tirage sont en cours de chargement</translation>
    </message>
    <message>
        <source>try again in a moment</source>
        <translation>réessayez dans un instant</translation>
    </message>
</context>
<context>
    <name>outrider::Play</name>
    <message>
        <source>Set the day</source>
        <translation>Régler le jour</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Tirer</translation>
    </message>
    <message>
        <source>Prepare</source>
        <translation>Préparer</translation>
    </message>
    <message>
        <source>Roll another</source>
        <translation>Autre tirage</translation>
    </message>
    <message>
        <source>Roll afresh</source>
        <translation>Refaire le tirage</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Garder</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Écarter</translation>
    </message>
    <message>
        <source>Use now</source>
        <translation>Utiliser</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
</context>
<context>
    <name>outrider::PlayersMap</name>
    <message>
        <source>The players&apos; map</source>
        <translation>Carte des joueurs</translation>
    </message>
    <message>
        <source>The map fills in as the party travels.</source>
        <translation>La carte se remplit à mesure que le groupe voyage.</translation>
    </message>
</context>
<context>
    <name>outrider::ProblemList</name>
    <message>
        <source>Problems</source>
        <translation>Problèmes</translation>
    </message>
    <message>
        <source>No problems.</source>
        <translation>Aucun problème.</translation>
    </message>
</context>
<context>
    <name>outrider::RollTab</name>
    <message>
        <source>What to roll</source>
        <translation>Que tirer</translation>
    </message>
    <message>
        <source>Prepare a dozen</source>
        <translation>En préparer 12</translation>
    </message>
    <message>
        <source>Roll %1</source>
        <translation>Tirer&#xa0;: %1</translation>
    </message>
    <message>
        <source>Standing patrols</source>
        <translation>Patrouilles en place</translation>
    </message>
    <message>
        <source>Kept for later</source>
        <translation>En réserve</translation>
    </message>
    <message>
        <source>Prepare a dozen, and each patrol that the party meets will be one of them.</source>
        <translation>Préparez-en douze, et chaque patrouille que le groupe croisera sera l’une d’elles.</translation>
    </message>
    <message>
        <source>Keep a card, or roll with Prep on, and it waits here.</source>
        <translation>Gardez une fiche, ou tirez en mode Prépa, et elle attendra ici.</translation>
    </message>
</context>
<context>
    <name>outrider::RowGrid</name>
    <message>
        <source>Rows</source>
        <translation>Lignes</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Dés</translation>
    </message>
    <message>
        <source>&amp;Fit to</source>
        <translation>Ada&amp;pter à</translation>
    </message>
    <message>
        <source>Fit to other dice</source>
        <translation>Adapter à d’autres dés</translation>
    </message>
    <message>
        <source>Renumber the rows for other dice, keeping their chances as nearly as can be</source>
        <translation>Renuméroter les lignes pour d’autres dés, en conservant au mieux leurs chances</translation>
    </message>
    <message>
        <source>&amp;Add row</source>
        <translation>&amp;Ajouter</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Retirer</translation>
    </message>
    <message>
        <source>Move &amp;up</source>
        <translation>&amp;Monter</translation>
    </message>
    <message>
        <source>Move &amp;down</source>
        <translation>&amp;Descendre</translation>
    </message>
    <message>
        <source>Change the dice</source>
        <translation>Changer les dés</translation>
    </message>
    <message>
        <source>Remove rows</source>
        <translation>Retirer des lignes</translation>
    </message>
    <message>
        <source>Move a row</source>
        <translation>Déplacer une ligne</translation>
    </message>
</context>
<context>
    <name>outrider::RowGridModel</name>
    <message>
        <source>the grid is a moment behind the source</source>
        <translation>la grille a un instant de retard sur la source</translation>
    </message>
    <message>
        <source>try again</source>
        <translation>réessayez</translation>
    </message>
    <message>
        <source>Type here to add a row</source>
        <translation>Tapez ici pour ajouter une ligne</translation>
    </message>
    <message>
        <source>From the bestiary</source>
        <translation>D’après le bestiaire</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Plage</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Poids</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Chance</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Number met</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Flier</source>
        <translation>Volant</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>Nuit</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Scène</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>The faces that give this row, such as 01-15</source>
        <translation>Les faces qui donnent cette ligne, par exemple 01-15</translation>
    </message>
    <message>
        <source>Type weights, and the ranges and the die follow</source>
        <translation>Tapez des poids&#xa0;: les plages et le dé suivent</translation>
    </message>
    <message>
        <source>A creature, some text, or another table as {its-id}</source>
        <translation>Une créature, du texte, ou une autre table sous la forme {its-id}</translation>
    </message>
    <message>
        <source>Dice, such as 2d4</source>
        <translation>Des dés, par exemple 2d4</translation>
    </message>
    <message>
        <source>Usually met in the air</source>
        <translation>Se rencontre d’ordinaire en vol</translation>
    </message>
    <message>
        <source>Met only at night, and rolled again by day</source>
        <translation>Ne se rencontre que la nuit&#xa0;; de jour, on relance</translation>
    </message>
    <message>
        <source>Needs no surprise or reaction</source>
        <translation>Sans jet de surprise ni de réaction</translation>
    </message>
    <message>
        <source>A sub-type that sometimes turns up instead</source>
        <translation>Un sous-type qui apparaît parfois à la place</translation>
    </message>
    <message>
        <source>Add a row</source>
        <translation>Ajouter une ligne</translation>
    </message>
    <message>
        <source>Edit a row</source>
        <translation>Modifier une ligne</translation>
    </message>
</context>
<context>
    <name>outrider::SceneBar</name>
    <message>
        <source>Who saves</source>
        <translation>Sauvegarde</translation>
    </message>
    <message>
        <source>High ground</source>
        <translation>En hauteur</translation>
    </message>
    <message>
        <source>Cliff edge</source>
        <translation>Falaise</translation>
    </message>
    <message>
        <source>&amp;Conditions</source>
        <translation>&amp;Conditions</translation>
    </message>
    <message>
        <source>Save number</source>
        <translation>Seuil de sauvegarde</translation>
    </message>
    <message>
        <source>The player&apos;s die</source>
        <translation>Le dé du joueur</translation>
    </message>
    <message>
        <source>Type what the player&apos;s d20 shows, or leave the program&apos;s roll</source>
        <translation>Tapez le résultat du d20 du joueur, ou gardez le jet du programme</translation>
    </message>
    <message>
        <source>needing</source>
        <translation>seuil</translation>
    </message>
    <message>
        <source>and throws</source>
        <translation>jet</translation>
    </message>
    <message>
        <source>Choose who saves</source>
        <translation>Choisir qui fait la sauvegarde</translation>
    </message>
    <message>
        <source>Real dice</source>
        <translation>Vrais dés</translation>
    </message>
    <message>
        <source>An adventurer</source>
        <translation>Un aventurier</translation>
    </message>
    <message>
        <source>Set the scene</source>
        <translation>Planter le décor</translation>
    </message>
    <message>
        <source>Pick the conditions</source>
        <translation>Choisir les conditions</translation>
    </message>
    <message>
        <source>Strike %1</source>
        <translation>Rayer %1</translation>
    </message>
    <message>
        <source>Strike</source>
        <translation>Rayer</translation>
    </message>
    <message>
        <source>Back to the save, with nothing struck or picked</source>
        <translation>Revenir à la sauvegarde, sans rien rayer ni choisir</translation>
    </message>
    <message>
        <source>Back to the save</source>
        <translation>Revenir à la sauvegarde</translation>
    </message>
    <message>
        <source>Go by the weather (%1): %2</source>
        <translation>Suivre la météo (%1)&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>outrider::SourcePane</name>
    <message>
        <source>Source</source>
        <translation>Source</translation>
    </message>
</context>
<context>
    <name>outrider::TablesTab</name>
    <message>
        <source>&amp;Save</source>
        <translation>Enregi&amp;strer</translation>
    </message>
    <message>
        <source>&amp;Roll on it</source>
        <translation>&amp;Tirer</translation>
    </message>
    <message>
        <source>Save, and roll this for the log</source>
        <translation>Enregistrer, et faire un tirage pour le journal</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problèmes</translation>
    </message>
    <message>
        <source>Problems: %1</source>
        <translation>Problèmes&#xa0;: %1</translation>
    </message>
    <message>
        <source>Edits that were not saved last time are back. Save them, or undo.</source>
        <translation>Les modifications non enregistrées la dernière fois sont rétablies. Enregistrez-les ou annulez.</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Source</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Essai</translation>
    </message>
    <message>
        <source>Ro&amp;ws</source>
        <translation>&amp;Lignes</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>Formulaire</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Grille</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tables</translation>
    </message>
    <message>
        <source>Choose something on the left to edit it, start a terrain or a table with New, or paste one that you have copied.</source>
        <translation>Choisissez un élément à gauche pour le modifier, créez un terrain ou une table avec Nouveau, ou collez une table copiée.</translation>
    </message>
    <message>
        <source>%1 %2.</source>
        <translation>%1 %2.</translation>
    </message>
    <message>
        <source>It is built in. Change anything, and you get a copy of your own that replaces it.</source>
        <translation>Cet élément est intégré. Si vous le modifiez, vous obtenez votre propre copie, qui le remplace.</translation>
    </message>
    <message>
        <source>This is your copy of a built-in.</source>
        <translation>C’est votre copie d’un élément intégré.</translation>
    </message>
    <message>
        <source>Another of yours replaces it, so it is not in use.</source>
        <translation>Un autre de vos éléments le remplace&#xa0;: il n’est donc pas utilisé.</translation>
    </message>
    <message>
        <source>The file cannot be read as it stands: mend it in the source.</source>
        <translation>Le fichier est illisible en l’état&#xa0;: corrigez-le dans la source.</translation>
    </message>
    <message>
        <source>Not saved yet.</source>
        <translation>Pas encore enregistré.</translation>
    </message>
    <message>
        <source>Another editor has changed %1, and you have unsaved edits to it.</source>
        <translation>Un autre éditeur a modifié %1, où vous avez des modifications non enregistrées.</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparer</translation>
    </message>
    <message>
        <source>Take theirs</source>
        <translation>Prendre l’autre</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>Garder la mienne</translation>
    </message>
</context>
<context>
    <name>outrider::TerrainQuestion</name>
    <message>
        <source>What is the terrain of hex %1? Press its key.</source>
        <translation>Quel est le terrain de l’hexagone %1&#xa0;? Appuyez sur sa touche.</translation>
    </message>
</context>
<context>
    <name>outrider::TraceModel</name>
    <message>
        <source>locked</source>
        <translation>verrouillé</translation>
    </message>
    <message>
        <source>real dice</source>
        <translation>vrais dés</translation>
    </message>
    <message>
        <source>picked</source>
        <translation>choisi</translation>
    </message>
    <message>
        <source>supplied</source>
        <translation>complété</translation>
    </message>
    <message>
        <source>ruling</source>
        <translation>règle maison</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>oui</translation>
    </message>
    <message>
        <source>no</source>
        <translation>non</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>rien</translation>
    </message>
    <message>
        <source>Taken from &quot;%1&quot;.</source>
        <translation>Repris de «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Rolled %1, for %2.</source>
        <translation>Jet&#xa0;: %1, pour %2.</translation>
    </message>
    <message>
        <source>Rolled %1.</source>
        <translation>Jet&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Worked out as %1.</source>
        <translation>Calcul&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Passed over: %1.</source>
        <translation>Non retenu&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Row %1 of &quot;%2&quot; (%3).</source>
        <translation>Ligne %1 de «&#xa0;%2&#xa0;» (%3).</translation>
    </message>
    <message>
        <source>Chance on these dice: %1.</source>
        <translation>Chance avec ces dés&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Source: %1.</source>
        <translation>Source&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Supplied: the source refers to these figures but lacks them.</source>
        <translation>Complété&#xa0;: la source mentionne ces valeurs sans les donner.</translation>
    </message>
    <message>
        <source>Supplied: %1</source>
        <translation>Complété&#xa0;: %1</translation>
    </message>
    <message>
        <source>Ruling: this is Outrider&apos;s own.</source>
        <translation>Règle maison&#xa0;: elle est propre à Outrider.</translation>
    </message>
    <message>
        <source>Ruling: %1</source>
        <translation>Règle maison&#xa0;: %1</translation>
    </message>
    <message>
        <source>This was prepared earlier. Change it on its own card.</source>
        <translation>Ceci a été préparé plus tôt. Modifiez-le sur sa propre fiche.</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Étape</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Dés</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Chance</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Marques</translation>
    </message>
</context>
<context>
    <name>outrider::TracePane</name>
    <message>
        <source>How it was rolled</source>
        <translation>Détail du tirage</translation>
    </message>
    <message>
        <source>Why this?</source>
        <translation>Pourquoi&#xa0;?</translation>
    </message>
    <message>
        <source>Pick</source>
        <translation>Choisir</translation>
    </message>
    <message>
        <source>Real dice</source>
        <translation>Vrais dés</translation>
    </message>
    <message>
        <source>&amp;Re-roll</source>
        <translation>&amp;Relancer</translation>
    </message>
    <message>
        <source>Re-roll</source>
        <translation>Relancer</translation>
    </message>
    <message>
        <source>&amp;Lock</source>
        <translation>&amp;Verrouiller</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Verrouiller</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>Déverrouiller</translation>
    </message>
    <message>
        <source>Real &amp;dice…</source>
        <translation>Vrais &amp;dés…</translation>
    </message>
    <message>
        <source>&amp;Pick…</source>
        <translation>&amp;Choisir…</translation>
    </message>
    <message>
        <source>&amp;Strike this row</source>
        <translation>Ra&amp;yer cette ligne</translation>
    </message>
    <message>
        <source>Strike</source>
        <translation>Rayer</translation>
    </message>
    <message>
        <source>&amp;Back to what was rolled</source>
        <translation>Revenir au &amp;tirage</translation>
    </message>
    <message>
        <source>Back to what was rolled</source>
        <translation>Revenir au tirage</translation>
    </message>
    <message>
        <source>&amp;Odds</source>
        <translation>&amp;Probas</translation>
    </message>
    <message>
        <source>Why this? %1</source>
        <translation>Pourquoi&#xa0;? %1</translation>
    </message>
    <message>
        <source>Select a line to see why it came up, or to overrule it. To use real dice, just type the number.</source>
        <translation>Sélectionnez une ligne pour voir d’où elle vient ou pour l’arbitrer. Avec de vrais dés, tapez simplement le nombre.</translation>
    </message>
    <message>
        <source>Select a line to see its odds.</source>
        <translation>Sélectionnez une ligne pour voir ses probabilités.</translation>
    </message>
</context>
<context>
    <name>outrider::TravelTab</name>
    <message>
        <source>&amp;Check</source>
        <translation>&amp;Test</translation>
    </message>
    <message>
        <source>&amp;Travel a day</source>
        <translation>&amp;Voyager 1 jour</translation>
    </message>
    <message>
        <source>&amp;Rest a day</source>
        <translation>&amp;Repos 1 jour</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Cap</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>Going</source>
        <translation>Marche</translation>
    </message>
    <message>
        <source>Kept for later</source>
        <translation>En réserve</translation>
    </message>
    <message>
        <source>H&amp;eading</source>
        <translation>&amp;Cap</translation>
    </message>
    <message>
        <source>&amp;Going: pace, guide and season</source>
        <translation>&amp;Marche&#xa0;: allure, guide et saison</translation>
    </message>
    <message>
        <source>Ma&amp;ke camp</source>
        <translation>Cam&amp;per</translation>
    </message>
    <message>
        <source>To hex %1</source>
        <translation>Vers l’hex. %1</translation>
    </message>
    <message>
        <source>Lost: %1</source>
        <translation>Égaré&#xa0;: %1</translation>
    </message>
    <message>
        <source>Astray</source>
        <translation>Hors trajet</translation>
    </message>
    <message>
        <source>%1 today</source>
        <translation>%1 aujourd’hui</translation>
    </message>
    <message>
        <source>The journey waits while Prep is on.</source>
        <translation>Le voyage est suspendu en mode Prépa.</translation>
    </message>
    <message>
        <source>Paint the map</source>
        <translation>Peindre la carte</translation>
    </message>
    <message>
        <source>The journey goes by the party&apos;s hex: %1.</source>
        <translation>Le voyage se fonde sur l’hexagone du groupe&#xa0;: %1.</translation>
    </message>
    <message>
        <source>They find that they had strayed</source>
        <translation>Ils découvrent qu’ils s’étaient égarés</translation>
    </message>
    <message>
        <source>Following: %1</source>
        <translation>Repère : %1</translation>
    </message>
    <message>
        <source>Repaint the hex</source>
        <translation>Repeindre l’hexagone</translation>
    </message>
    <message>
        <source>Put the form back</source>
        <translation>Rétablir le formulaire</translation>
    </message>
</context>
<context>
    <name>outrider::Trek</name>
    <message>
        <source>Check</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>Travel</source>
        <translation>Voyage</translation>
    </message>
    <message>
        <source>Camp</source>
        <translation>Camper</translation>
    </message>
    <message>
        <source>the journey has gone on since that was rolled</source>
        <translation>le voyage s’est poursuivi depuis ce tirage</translation>
    </message>
    <message>
        <source>undo as far as that step, take it again, and then overrule it</source>
        <translation>annulez jusqu’à cette étape, refaites-la, puis arbitrez-la</translation>
    </message>
    <message>
        <source>Change course</source>
        <translation>Changer de cap</translation>
    </message>
    <message>
        <source>Move the party</source>
        <translation>Déplacer le groupe</translation>
    </message>
    <message>
        <source>Back to the party&apos;s hex</source>
        <translation>Revenir à l’hexagone du groupe</translation>
    </message>
    <message>
        <source>Visit</source>
        <translation>Visiter</translation>
    </message>
    <message>
        <source>Put the card on the map</source>
        <translation>Placer la fiche sur la carte</translation>
    </message>
    <message>
        <source>hex %1 already has one: %2</source>
        <translation>l’hexagone %1 en a déjà une&#xa0;: %2</translation>
    </message>
    <message>
        <source>discard its card first, or choose another hex</source>
        <translation>écartez d’abord sa fiche, ou choisissez un autre hexagone</translation>
    </message>
    <message>
        <source>Remove the picture</source>
        <translation>Retirer l’image</translation>
    </message>
    <message>
        <source>Add a picture</source>
        <translation>Ajouter une image</translation>
    </message>
    <message>
        <source>Fit the picture</source>
        <translation>Ajuster l’image</translation>
    </message>
</context>
<context>
    <name>outrider::TryPane</name>
    <message>
        <source>Field</source>
        <translation>Champ</translation>
    </message>
    <message>
        <source>A table, a recipe or dice</source>
        <translation>Une table, une recette ou des dés</translation>
    </message>
    <message>
        <source>Roll samples</source>
        <translation>Tirer des exemples</translation>
    </message>
    <message>
        <source>Sample rolls</source>
        <translation>Exemples de tirages</translation>
    </message>
</context>
<context>
    <name>outrider::Words</name>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Nom</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparer</translation>
    </message>
    <message>
        <source>The other version</source>
        <translation>L’autre version</translation>
    </message>
    <message>
        <source>Your version</source>
        <translation>Votre version</translation>
    </message>
</context>
<context>
    <name>outrider::Workspace</name>
    <message>
        <source>Typing</source>
        <translation>Saisie</translation>
    </message>
    <message>
        <source>another editor has changed this file, so it was not saved</source>
        <translation>un autre éditeur a modifié ce fichier&#xa0;: il n’a donc pas été enregistré</translation>
    </message>
    <message>
        <source>choose which version to keep</source>
        <translation>choisissez la version à garder</translation>
    </message>
    <message>
        <source>the file could not be deleted</source>
        <translation>le fichier n’a pas pu être supprimé</translation>
    </message>
    <message>
        <source>check its folder&apos;s permissions</source>
        <translation>vérifiez les droits d’accès de son dossier</translation>
    </message>
    <message>
        <source>Keep my version</source>
        <translation>Garder ma version</translation>
    </message>
    <message>
        <source>Another editor&apos;s change</source>
        <translation>Modification d’un autre éditeur</translation>
    </message>
    <message>
        <source>Unsaved work from last time</source>
        <translation>Travail non enregistré la dernière fois</translation>
    </message>
    <message>
        <source>it was not saved, because %1</source>
        <translation>non enregistré : %1</translation>
    </message>
    <message>
        <source>another editor changed the file just then</source>
        <translation>un autre éditeur vient de modifier le fichier</translation>
    </message>
    <message>
        <source>try again</source>
        <translation>réessayez</translation>
    </message>
</context>
<context>
    <name>outrider::cli::Cli</name>
    <message>
        <source>The same seed gives the same result.</source>
        <translation>La même graine donne le même résultat.</translation>
    </message>
    <message>
        <source>How many times to roll.</source>
        <translation>Le nombre de tirages.</translation>
    </message>
    <message>
        <source>How many days to travel.</source>
        <translation>Le nombre de jours de voyage.</translation>
    </message>
    <message>
        <source>Sets one of the recipe&apos;s inputs. Repeatable.</source>
        <translation>Fixe un paramètre de la recette. Répétable.</translation>
    </message>
    <message>
        <source>The number that came up on real dice. Repeatable.</source>
        <translation>Le nombre obtenu avec de vrais dés. Répétable.</translation>
    </message>
    <message>
        <source>Forces a row by name, or any value. Repeatable.</source>
        <translation>Impose une ligne par son nom, ou une valeur quelconque. Répétable.</translation>
    </message>
    <message>
        <source>Rolls one field again. Repeatable.</source>
        <translation>Relance un champ. Répétable.</translation>
    </message>
    <message>
        <source>The players get only what they saw.</source>
        <translation>Les joueurs n’ont que ce qu’ils ont vu.</translation>
    </message>
    <message>
        <source>Stores each result there before it is printed.</source>
        <translation>Y enregistre chaque résultat avant de l’afficher.</translation>
    </message>
    <message>
        <source>Writes there instead of printing.</source>
        <translation>Y écrit la sortie au lieu de l’afficher.</translation>
    </message>
    <message>
        <source>The file&apos;s text encoding, if it is not UTF-8.</source>
        <translation>L’encodage du fichier, s’il n’est pas en UTF-8.</translation>
    </message>
    <message>
        <source>Lets --output write over a file that exists.</source>
        <translation>Autorise --output à écraser un fichier existant.</translation>
    </message>
    <message>
        <source>More tables, loaded after the built-in and personal ones. Repeatable.</source>
        <translation>D’autres tables, chargées après les tables intégrées et personnelles. Répétable.</translation>
    </message>
    <message>
        <source>Shows this help.</source>
        <translation>Affiche cette aide.</translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <translation>il manque %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is one argument too many; put dice that hold spaces in quotes</source>
        <translation>«&#xa0;%1&#xa0;» est un argument de trop&#xa0;; mettez entre guillemets droits les dés qui contiennent des espaces</translation>
    </message>
    <message>
        <source>Usage: outrider-cli %1 %2 [options]</source>
        <translation>Usage&#xa0;: outrider-cli %1 %2 [options]</translation>
    </message>
    <message>
        <source>--%1 takes a whole number of 1 or more, not &quot;%2&quot;</source>
        <translation>--%1 attend un nombre entier supérieur ou égal à 1, et non «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>--%1 takes one of %2, not &quot;%3&quot;</source>
        <translation>--%1 attend une valeur parmi %2, et non «&#xa0;%3&#xa0;»</translation>
    </message>
    <message>
        <source>--seed takes a whole number from 0 to 18446744073709551615, not &quot;%1&quot;</source>
        <translation>--seed attend un nombre entier de 0 à 18446744073709551615, et non «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>--%1 takes NAME=VALUE, not &quot;%2&quot;</source>
        <translation>--%1 attend NAME=VALUE, et non «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is given to both --rolled and --pick</source>
        <translation>«&#xa0;%1&#xa0;» est donné à la fois à --rolled et à --pick</translation>
    </message>
    <message>
        <source>there is no such file or folder</source>
        <translation>ce fichier ou dossier n’existe pas</translation>
    </message>
    <message>
        <source>check the name given to --library</source>
        <translation>vérifiez le nom donné à --library</translation>
    </message>
    <message>
        <source>this view of the map is empty</source>
        <translation>cette vue de la carte est vide</translation>
    </message>
    <message>
        <source>travel with the hex map on first</source>
        <translation>voyagez d’abord avec la carte à hexagones activée</translation>
    </message>
    <message>
        <source>there is no table %1</source>
        <translation>il n’y a pas de table %1</translation>
    </message>
    <message>
        <source>see outrider-cli list</source>
        <translation>voyez outrider-cli list</translation>
    </message>
    <message>
        <source>the links work only in a note called %1</source>
        <translation>les liens ne fonctionnent que dans une note nommée %1</translation>
    </message>
    <message>
        <source>save it under that name, or use --output</source>
        <translation>enregistrez-la sous ce nom, ou utilisez --output</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>it is left out, because it does not look like a table to roll</source>
        <translation>elle est ignorée, car elle ne ressemble pas à une table aléatoire</translation>
    </message>
    <message>
        <source>not in the bestiary: %1</source>
        <translation>absents du bestiaire&#xa0;: %1</translation>
    </message>
    <message>
        <source>lines that are in no table, and are left out: %1, starting with %2</source>
        <translation>lignes hors de toute table, donc ignorées&#xa0;: %1, à commencer par %2</translation>
    </message>
    <message>
        <source>name its encoding, as in --encoding windows-1252</source>
        <translation>indiquez son encodage, comme dans --encoding windows-1252</translation>
    </message>
    <message>
        <source>the file already exists, and was left untouched</source>
        <translation>le fichier existe déjà et n’a pas été modifié</translation>
    </message>
    <message>
        <source>choose another name, or add --replace</source>
        <translation>choisissez un autre nom, ou ajoutez --replace</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>un nombre</translation>
    </message>
    <message>
        <source>text</source>
        <translation>du texte</translation>
    </message>
    <message>
        <source>a row of %1</source>
        <translation>une ligne de %1</translation>
    </message>
    <message>
        <source>a creature</source>
        <translation>une créature</translation>
    </message>
    <message>
        <source>Recipes</source>
        <translation>Recettes</translation>
    </message>
    <message>
        <source>(default: %1)</source>
        <translation>(par défaut&#xa0;: %1)</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tables</translation>
    </message>
    <message>
        <source>the folder holds no YAML files</source>
        <translation>le dossier ne contient aucun fichier YAML</translation>
    </message>
    <message>
        <source>check its name</source>
        <translation>vérifiez son nom</translation>
    </message>
    <message>
        <source>No faults found.</source>
        <translation>Aucune erreur trouvée.</translation>
    </message>
    <message>
        <source>Rolls a recipe, a table or dice.</source>
        <translation>Tire une recette, une table ou des dés.</translation>
    </message>
    <message>
        <source>Calculates the odds of dice, a table or a recipe&apos;s field.</source>
        <translation>Calcule les probabilités de dés, d’une table ou d’un champ de recette.</translation>
    </message>
    <message>
        <source>Samples the same odds, by rolling.</source>
        <translation>Estime ces mêmes probabilités par des tirages.</translation>
    </message>
    <message>
        <source>Lists the recipes with their inputs, and the tables.</source>
        <translation>Énumère les recettes avec leurs paramètres, et les tables.</translation>
    </message>
    <message>
        <source>Reports every fault in table files, or in the whole library.</source>
        <translation>Signale toutes les erreurs de fichiers de tables, ou de toute la bibliothèque.</translation>
    </message>
    <message>
        <source>Reads the tables in a text, CSV, Markdown, HTML or Foundry file.</source>
        <translation>Lit les tables d’un fichier texte, CSV, Markdown, HTML ou Foundry.</translation>
    </message>
    <message>
        <source>Travels for some days, and stores them in a campaign.</source>
        <translation>Voyage plusieurs jours, et les enregistre dans une campagne.</translation>
    </message>
    <message>
        <source>Writes out a campaign&apos;s log, oldest first.</source>
        <translation>Exporte le journal d’une campagne, dans l’ordre chronologique.</translation>
    </message>
    <message>
        <source>Writes out a campaign&apos;s hex map, as SVG.</source>
        <translation>Exporte la carte à hexagones d’une campagne, en SVG.</translation>
    </message>
    <message>
        <source>Writes out a table, with the tables that it rolls on.</source>
        <translation>Exporte une table, avec celles auxquelles elle renvoie.</translation>
    </message>
    <message>
        <source>Usage: outrider-cli COMMAND [options]</source>
        <translation>Usage&#xa0;: outrider-cli COMMANDE [options]</translation>
    </message>
    <message>
        <source>outrider-cli COMMAND --help lists a command&apos;s options.</source>
        <translation>outrider-cli COMMANDE --help énumère les options d’une commande.</translation>
    </message>
    <message>
        <source>no command was given</source>
        <translation>aucune commande n’a été donnée</translation>
    </message>
    <message>
        <source>there is no command &quot;%1&quot;</source>
        <translation>il n’y a pas de commande «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>see outrider-cli %1--help</source>
        <translation>voyez outrider-cli %1--help</translation>
    </message>
    <message>
        <source>the output could not be written</source>
        <translation>la sortie n’a pas pu être écrite</translation>
    </message>
    <message>
        <source>free some space, or send it elsewhere</source>
        <translation>libérez de l’espace, ou envoyez-la ailleurs</translation>
    </message>
    <message>
        <source>The party saw nothing.</source>
        <translation>Le groupe n’a rien vu.</translation>
    </message>
    <message>
        <source>Seed: %1</source>
        <translation>Graine&#xa0;: %1</translation>
    </message>
    <message>
        <source>heading cannot be %1</source>
        <translation>heading ne peut pas valoir %1</translation>
    </message>
    <message>
        <source>use one of: %1</source>
        <translation>choisissez parmi&#xa0;: %1</translation>
    </message>
    <message>
        <source>destination cannot be %1</source>
        <translation>destination ne peut pas valoir %1</translation>
    </message>
    <message>
        <source>give a hex&apos;s number, such as 5247</source>
        <translation>donnez un numéro d’hexagone, comme 5247</translation>
    </message>
    <message>
        <source>the journey has begun, so it goes on from hex %1, whatever terrain is set</source>
        <translation>le voyage a commencé&#xa0;: il reprend donc à l’hexagone %1, quel que soit le terrain indiqué</translation>
    </message>
    <message>
        <source>the terrain of hex %1 is not known</source>
        <translation>le terrain de l’hexagone %1 est inconnu</translation>
    </message>
    <message>
        <source>paint it in the window, or add --set random_terrain=yes</source>
        <translation>peignez-le dans la fenêtre, ou ajoutez --set random_terrain=yes</translation>
    </message>
</context>
</TS>
