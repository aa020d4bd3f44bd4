<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE">
<context>
    <name>Core</name>
    <message>
        <source>the roll is past the limit of 10,000 dice</source>
        <translation>der Wurf überschreitet die Grenze von 10.000 Würfeln</translation>
    </message>
    <message>
        <source>roll fewer dice and multiply</source>
        <translation>wirf weniger Würfel und multipliziere</translation>
    </message>
    <message>
        <source>hp</source>
        <comment>hit points</comment>
        <translation>TP</translation>
    </message>
    <message>
        <source>What the party saw.</source>
        <translation>Was die Gruppe gesehen hat.</translation>
    </message>
    <message>
        <source>The referee&apos;s log. It holds secrets.</source>
        <translation>Die Chronik der Spielleitung. Sie enthält Geheimnisse.</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Hexkarte</translation>
    </message>
    <message>
        <source>%1 of level %2</source>
        <translation>%1 der Stufe %2</translation>
    </message>
    <message>
        <source>Dice Roller cannot roll %1</source>
        <translation>Dice Roller kann %1 nicht würfeln</translation>
    </message>
    <message>
        <source>fit the table to plain dice first</source>
        <translation>passe die Tabelle erst an einfache Würfel an</translation>
    </message>
    <message>
        <source>%1 cannot be an id</source>
        <translation>%1 kann keine ID sein</translation>
    </message>
    <message>
        <source>leave out full stops, braces, bars, # and =; a title can hold them</source>
        <translation>lass Punkte, geschweifte Klammern, senkrechte Striche, # und = weg; ein Titel darf sie enthalten</translation>
    </message>
    <message>
        <source>%1 is not an earlier flag among the inputs</source>
        <translation>%1 ist kein früherer Schalter unter den Eingaben</translation>
    </message>
    <message>
        <source>%1 is not among the inputs</source>
        <translation>%1 ist nicht unter den Eingaben</translation>
    </message>
    <message>
        <source>add it there, or mend the name</source>
        <translation>ergänze es dort oder korrigiere den Namen</translation>
    </message>
    <message>
        <source>A day with no way forward</source>
        <translation>Ein Tag ohne Weiterkommen</translation>
    </message>
    <message>
        <source>Setting out</source>
        <translation>Aufbruch</translation>
    </message>
    <message>
        <source>A day in camp</source>
        <translation>Ein Tag im Lager</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>miles, then directions</comment>
        <translation>%1 nach %2</translation>
    </message>
    <message>
        <source>%1, so far</source>
        <translation>%1, bisher</translation>
    </message>
    <message>
        <source>An encounter at %1.</source>
        <translation>Eine Begegnung %1.</translation>
    </message>
    <message>
        <source>Quiet at %1.</source>
        <translation>Ruhig blieb es %1.</translation>
    </message>
    <message>
        <source>None so far.</source>
        <translation>Bisher keine.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <comment>so many, of all</comment>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>%1 killed</source>
        <translation>%1 getötet</translation>
    </message>
    <message>
        <source>%1 wounded</source>
        <translation>%1 verwundet</translation>
    </message>
    <message>
        <source>%1 out of the fight</source>
        <translation>%1 außer Gefecht</translation>
    </message>
    <message>
        <source>None.</source>
        <translation>Keine.</translation>
    </message>
    <message>
        <source>%1 cannot be added at once</source>
        <translation>%1 lassen sich nicht auf einmal hinzufügen</translation>
    </message>
    <message>
        <source>add from 1 to 1,000</source>
        <translation>füge 1 bis 1.000 hinzu</translation>
    </message>
    <message>
        <source>%1 is no change of hit points</source>
        <translation>%1 ist keine Änderung der Trefferpunkte</translation>
    </message>
    <message>
        <source>type 5 for damage, +5 for healing, or =5 for what is left</source>
        <translation>tippe 5 für Schaden, +5 für Heilung oder =5 für den Rest</translation>
    </message>
    <message>
        <source>%1 cannot be %2</source>
        <translation>%1 kann nicht %2 sein</translation>
    </message>
    <message>
        <source>use one of: %1</source>
        <translation>nimm eines von: %1</translation>
    </message>
    <message>
        <source>add that recipe, or mend the name</source>
        <translation>ergänze dieses Rezept oder korrigiere den Namen</translation>
    </message>
    <message>
        <source>there are only %1 in the fight</source>
        <translation>im Kampf sind nur %1</translation>
    </message>
    <message>
        <source>pick one of them</source>
        <translation>wähle einen davon</translation>
    </message>
    <message>
        <source>the campaign file is damaged</source>
        <translation>die Kampagnendatei ist beschädigt</translation>
    </message>
    <message>
        <source>this is not an Outrider campaign, and it was left untouched</source>
        <translation>dies ist keine Outrider-Kampagne; die Datei blieb unverändert</translation>
    </message>
    <message>
        <source>the backup could not be put in its place</source>
        <translation>die Sicherung ließ sich nicht an ihre Stelle setzen</translation>
    </message>
    <message>
        <source>free some space, or open the backup itself, at %1</source>
        <translation>schaffe Speicherplatz oder öffne die Sicherung selbst unter %1</translation>
    </message>
    <message>
        <source>there is no campaign here</source>
        <translation>hier ist keine Kampagne</translation>
    </message>
    <message>
        <source>check the file&apos;s name</source>
        <translation>prüfe den Dateinamen</translation>
    </message>
    <message>
        <source>the campaign&apos;s folder does not exist</source>
        <translation>den Ordner der Kampagne gibt es nicht</translation>
    </message>
    <message>
        <source>make it, or check the name</source>
        <translation>lege ihn an oder prüfe den Namen</translation>
    </message>
    <message>
        <source>the campaign file has been moved or deleted</source>
        <translation>die Kampagnendatei wurde verschoben oder gelöscht</translation>
    </message>
    <message>
        <source>save a copy of the campaign</source>
        <translation>speichere eine Kopie der Kampagne</translation>
    </message>
    <message>
        <source>this is the open campaign itself</source>
        <translation>das ist die geöffnete Kampagne selbst</translation>
    </message>
    <message>
        <source>choose another name</source>
        <translation>wähle einen anderen Namen</translation>
    </message>
    <message>
        <source>a campaign of this name is open, or was not closed</source>
        <translation>eine Kampagne dieses Namens ist geöffnet oder wurde nicht geschlossen</translation>
    </message>
    <message>
        <source>the copy could not be saved (%1)</source>
        <translation>die Kopie ließ sich nicht speichern (%1)</translation>
    </message>
    <message>
        <source>choose another folder</source>
        <translation>wähle einen anderen Ordner</translation>
    </message>
    <message>
        <source>the campaign lacks the tables that made this entry</source>
        <translation>der Kampagne fehlen die Tabellen, aus denen dieser Eintrag stammt</translation>
    </message>
    <message>
        <source>roll it afresh with today&apos;s tables</source>
        <translation>würfle ihn mit den heutigen Tabellen neu</translation>
    </message>
    <message>
        <source>restore a backup</source>
        <translation>stelle eine Sicherung wieder her</translation>
    </message>
    <message>
        <source>another program has the campaign locked</source>
        <translation>ein anderes Programm hat die Kampagne gesperrt</translation>
    </message>
    <message>
        <source>let it finish, or close it</source>
        <translation>warte, bis es fertig ist, oder schließe es</translation>
    </message>
    <message>
        <source>the campaign cannot be written: the disk is full or failing</source>
        <translation>die Kampagne lässt sich nicht schreiben: der Datenträger ist voll oder defekt</translation>
    </message>
    <message>
        <source>free some space</source>
        <translation>schaffe Speicherplatz</translation>
    </message>
    <message>
        <source>the campaign or its folder is missing or read-only</source>
        <translation>die Kampagne oder ihr Ordner fehlt oder ist schreibgeschützt</translation>
    </message>
    <message>
        <source>allow writing to both, or copy the campaign to a folder of your own</source>
        <translation>erlaube das Schreiben in beide oder kopiere die Kampagne in einen eigenen Ordner</translation>
    </message>
    <message>
        <source>the campaign cannot be used (%1)</source>
        <translation>die Kampagne lässt sich nicht verwenden (%1)</translation>
    </message>
    <message>
        <source>check that Qt&apos;s SQLite driver is installed, or restore a backup</source>
        <translation>prüfe, ob der SQLite-Treiber von Qt installiert ist, oder stelle eine Sicherung wieder her</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Shared note</source>
        <translation>Geteilte Notiz</translation>
    </message>
    <message>
        <source>Private note</source>
        <translation>Private Notiz</translation>
    </message>
    <message>
        <source>name a campaign, or a new file</source>
        <translation>nenne eine Kampagne oder eine neue Datei</translation>
    </message>
    <message>
        <source>the campaign is in format %1, from a newer Outrider, and it was left untouched</source>
        <translation>die Kampagne hat das Format %1 aus einem neueren Outrider und blieb unverändert</translation>
    </message>
    <message>
        <source>update Outrider to open it</source>
        <translation>aktualisiere Outrider, um sie zu öffnen</translation>
    </message>
    <message>
        <source>the file cannot be read (%1)</source>
        <translation>die Datei lässt sich nicht lesen (%1)</translation>
    </message>
    <message>
        <source>check its name and its permissions</source>
        <translation>prüfe ihren Namen und ihre Zugriffsrechte</translation>
    </message>
    <message>
        <source>Prepared</source>
        <translation>Vorbereitet</translation>
    </message>
    <message>
        <source>Day %1</source>
        <translation>Tag %1</translation>
    </message>
    <message>
        <source>a number is past the limit of 9,223,372,036,854,775,807</source>
        <translation>eine Zahl überschreitet die Grenze von 9.223.372.036.854.775.807</translation>
    </message>
    <message>
        <source>use smaller numbers</source>
        <translation>nimm kleinere Zahlen</translation>
    </message>
    <message>
        <source>this divides by zero</source>
        <translation>hier wird durch null geteilt</translation>
    </message>
    <message>
        <source>divide by something that cannot be 0</source>
        <translation>teile durch etwas, das nicht 0 sein kann</translation>
    </message>
    <message>
        <source>these dice cannot show %1</source>
        <translation>diese Würfel können nicht %1 zeigen</translation>
    </message>
    <message>
        <source>give what the dice themselves show, from %1 to %2</source>
        <translation>gib an, was die Würfel selbst zeigen, von %1 bis %2</translation>
    </message>
    <message>
        <source>%1 is not a number</source>
        <translation>%1 ist keine Zahl</translation>
    </message>
    <message>
        <source>give the number that came up on the dice</source>
        <translation>gib die gewürfelte Zahl an</translation>
    </message>
    <message>
        <source>write dice such as 3d6+1, 5d6x10 or 2-8</source>
        <translation>schreibe Würfel wie 3d6+1, 5d6x10 oder 2-8</translation>
    </message>
    <message>
        <source>%1 ends too soon</source>
        <translation>%1 endet zu früh</translation>
    </message>
    <message>
        <source>%1 cannot be read from %2 on</source>
        <translation>%1 ist ab %2 nicht lesbar</translation>
    </message>
    <message>
        <source>the expression is past the limit of 1,000 operators in a row</source>
        <translation>der Ausdruck überschreitet die Grenze von 1.000 Operatoren in Folge</translation>
    </message>
    <message>
        <source>gather like dice, as in 3d6</source>
        <translation>fasse gleiche Würfel zusammen, wie in 3d6</translation>
    </message>
    <message>
        <source>the expression is past the limit of 64 levels of nesting</source>
        <translation>der Ausdruck überschreitet die Grenze von 64 Verschachtelungsebenen</translation>
    </message>
    <message>
        <source>use fewer brackets</source>
        <translation>nimm weniger Klammern</translation>
    </message>
    <message>
        <source>&quot;in&quot; makes a chance, such as 2 in 6, and does not test a range</source>
        <translation>&quot;in&quot; bildet eine Chance wie 2 in 6 und prüft keinen Bereich</translation>
    </message>
    <message>
        <source>compare with &gt;= and &lt;=</source>
        <translation>vergleiche mit &gt;= und &lt;=</translation>
    </message>
    <message>
        <source>%1 is past the limit of 9,223,372,036,854,775,807</source>
        <translation>%1 überschreitet die Grenze von 9.223.372.036.854.775.807</translation>
    </message>
    <message>
        <source>min and max need two values or more in %1</source>
        <translation>min und max brauchen in %1 mindestens zwei Werte</translation>
    </message>
    <message>
        <source>put a comma and a space between them</source>
        <translation>setze ein Komma und ein Leerzeichen dazwischen</translation>
    </message>
    <message>
        <source>%1 is not dice</source>
        <translation>%1 ist keine Würfelangabe</translation>
    </message>
    <message>
        <source>%1 is not a range</source>
        <translation>%1 ist kein Bereich</translation>
    </message>
    <message>
        <source>write it as 7, 1-4, 96-00, 15+, 2 or less, or 1,3,5</source>
        <translation>schreibe ihn als 7, 1-4, 96-00, 15+, 2 or less oder 1,3,5</translation>
    </message>
    <message>
        <source>the die is past the limit of 1,000,000 sides</source>
        <translation>der Würfel überschreitet die Grenze von 1.000.000 Seiten</translation>
    </message>
    <message>
        <source>use a smaller die</source>
        <translation>nimm einen kleineren Würfel</translation>
    </message>
    <message>
        <source>a die cannot have %1 sides</source>
        <translation>ein Würfel kann nicht %1 Seiten haben</translation>
    </message>
    <message>
        <source>give it one side or more</source>
        <translation>gib ihm mindestens eine Seite</translation>
    </message>
    <message>
        <source>%1 dice cannot be rolled</source>
        <translation>%1 Würfel lassen sich nicht werfen</translation>
    </message>
    <message>
        <source>roll none or more</source>
        <translation>wirf null oder mehr</translation>
    </message>
    <message>
        <source>no number was given for the %1</source>
        <translation>für %1 wurde keine Zahl angegeben</translation>
    </message>
    <message>
        <source>give one number for each kind of dice, with spaces between</source>
        <translation>gib für jede Würfelart eine Zahl an, mit Leerzeichen dazwischen</translation>
    </message>
    <message>
        <source>%1 cannot show %2</source>
        <translation>%1 kann nicht %2 zeigen</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Wer</translation>
    </message>
    <message>
        <source>Hit points</source>
        <translation>TP</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>Part %1</source>
        <translation>Teil %1</translation>
    </message>
    <message>
        <source>dddd d MMMM yyyy</source>
        <comment>the form of a date, for QDate::toString</comment>
        <translation>dddd, d. MMMM yyyy</translation>
    </message>
    <message>
        <source>the export was cancelled</source>
        <translation>der Export wurde abgebrochen</translation>
    </message>
    <message>
        <source>any earlier file is untouched</source>
        <translation>eine frühere Datei bleibt unverändert</translation>
    </message>
    <message>
        <source>this file is a campaign or another database, and it was left untouched</source>
        <translation>diese Datei ist eine Kampagne oder eine andere Datenbank und blieb unverändert</translation>
    </message>
    <message>
        <source>export under another name</source>
        <translation>exportiere unter einem anderen Namen</translation>
    </message>
    <message>
        <source>An estimate, from %1 samples.</source>
        <translation>Eine Schätzung aus %1 Probewürfen.</translation>
    </message>
    <message>
        <source>It applies %1 of the time.</source>
        <translation>Gilt in %1 der Fälle.</translation>
    </message>
    <message>
        <source>From %1 to %2, with a mean of %3.</source>
        <translation>Von %1 bis %2, im Mittel %3.</translation>
    </message>
    <message>
        <source>HD</source>
        <comment>hit dice</comment>
        <translation>TW</translation>
    </message>
    <message>
        <source>AC</source>
        <comment>armour class</comment>
        <translation>RK</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Bewegung</translation>
    </message>
    <message>
        <source>Attacks</source>
        <translation>Angriffe</translation>
    </message>
    <message>
        <source>Save</source>
        <comment>saving throw</comment>
        <translation>RW</translation>
    </message>
    <message>
        <source>Morale</source>
        <translation>Moral</translation>
    </message>
    <message>
        <source>Fallen: %1</source>
        <translation>Gefallen: %1</translation>
    </message>
    <message>
        <source>Magic: %1</source>
        <translation>Magie: %1</translation>
    </message>
    <message>
        <source>hp %1</source>
        <comment>hit points</comment>
        <translation>TP %1</translation>
    </message>
    <message>
        <source>no stats in the bestiary</source>
        <translation>keine Werte im Bestiarium</translation>
    </message>
    <message>
        <source>a column holds %1 where a number is needed</source>
        <translation>eine Spalte enthält %1, wo eine Zahl nötig ist</translation>
    </message>
    <message>
        <source>give it a number or dice in every table that this step can roll</source>
        <translation>gib ihr in jeder Tabelle, auf der dieser Schritt würfeln kann, eine Zahl oder Würfel</translation>
    </message>
    <message>
        <source>give how many there are</source>
        <translation>gib an, wie viele es sind</translation>
    </message>
    <message>
        <source>%1 names a value in every item of a repeat</source>
        <translation>%1 nennt einen Wert in jedem Element einer Wiederholung</translation>
    </message>
    <message>
        <source>total it with a sum step, or name it in a card&apos;s text</source>
        <translation>summiere ihn mit einem sum-Schritt oder nenne ihn im Text einer Karte</translation>
    </message>
    <message>
        <source>100,000 steps</source>
        <translation>100.000 Schritten</translation>
    </message>
    <message>
        <source>it cannot be %1</source>
        <translation>es kann nicht %1 sein</translation>
    </message>
    <message>
        <source>give a whole number</source>
        <translation>gib eine ganze Zahl an</translation>
    </message>
    <message>
        <source>give yes or no</source>
        <translation>gib yes oder no an</translation>
    </message>
    <message>
        <source>pick one of the fields within it</source>
        <translation>wähle eines der Felder darin</translation>
    </message>
    <message>
        <source>table %1 has no row that can come up here</source>
        <translation>die Tabelle %1 hat keine Zeile, die hier fallen kann</translation>
    </message>
    <message>
        <source>add a row that suits, or change the settings of the roll</source>
        <translation>ergänze eine passende Zeile oder ändere die Einstellungen des Wurfs</translation>
    </message>
    <message>
        <source>there is no table %1</source>
        <translation>es gibt keine Tabelle %1</translation>
    </message>
    <message>
        <source>add that table</source>
        <translation>ergänze diese Tabelle</translation>
    </message>
    <message>
        <source>%1 gives %2, which cannot come up here</source>
        <translation>%1 ergibt %2, was hier nicht fallen kann</translation>
    </message>
    <message>
        <source>roll again</source>
        <translation>würfle noch einmal</translation>
    </message>
    <message>
        <source>table %1 has no row %2</source>
        <translation>die Tabelle %1 hat keine Zeile %2</translation>
    </message>
    <message>
        <source>pick one of its rows</source>
        <translation>wähle eine ihrer Zeilen</translation>
    </message>
    <message>
        <source>the bestiary has no %1</source>
        <translation>%1 steht nicht im Bestiarium</translation>
    </message>
    <message>
        <source>mend the name, or add its line</source>
        <translation>korrigiere den Namen oder ergänze die Zeile dafür</translation>
    </message>
    <message>
        <source>1,000 fields that wait on one another</source>
        <translation>1.000 Feldern, die aufeinander warten</translation>
    </message>
    <message>
        <source>20 MB of text</source>
        <translation>20 MB Text</translation>
    </message>
    <message>
        <source>64 levels of nesting</source>
        <translation>64 Verschachtelungsebenen</translation>
    </message>
    <message>
        <source>the result of %1 is past the limit of %2</source>
        <translation>das Ergebnis von %1 überschreitet die Grenze von %2</translation>
    </message>
    <message>
        <source>make its repeats shorter, and its tables less likely to lead back to themselves</source>
        <translation>kürze die Wiederholungen und lass die Tabellen seltener zu sich selbst zurückführen</translation>
    </message>
    <message>
        <source>%1 is more numbers than there are kinds of dice</source>
        <translation>%1 sind mehr Zahlen, als es Würfelarten gibt</translation>
    </message>
    <message>
        <source>give the total of %1</source>
        <translation>gib die Summe von %1 an</translation>
    </message>
    <message>
        <source>%1 has a fault, so its last good version was used.</source>
        <translation>%1 hat einen Fehler, daher wurde die letzte fehlerfreie Fassung verwendet.</translation>
    </message>
    <message>
        <source>What was set for %1 no longer fits it, so it was rolled afresh.</source>
        <translation>Was für %1 festgelegt war, passt nicht mehr, daher wurde neu gewürfelt.</translation>
    </message>
    <message>
        <source>%1 rolls no dice here</source>
        <translation>%1 wirft hier keine Würfel</translation>
    </message>
    <message>
        <source>pick its value instead</source>
        <translation>wähle stattdessen den Wert</translation>
    </message>
    <message>
        <source>What was set for %1 was dropped, because there is no such field in this result.</source>
        <translation>Was für %1 festgelegt war, entfällt, weil es dieses Feld in diesem Ergebnis nicht gibt.</translation>
    </message>
    <message>
        <source>%1 is a recipe with many fields</source>
        <translation>%1 ist ein Rezept mit vielen Feldern</translation>
    </message>
    <message>
        <source>name the one whose odds you want</source>
        <translation>nenne das Feld, dessen Chancen du wissen willst</translation>
    </message>
    <message>
        <source>there is no recipe or table %1</source>
        <translation>es gibt kein Rezept und keine Tabelle %1</translation>
    </message>
    <message>
        <source>name one that the library lists, or write dice such as 3d6</source>
        <translation>nenne etwas aus der Bibliothek oder schreibe Würfel wie 3d6</translation>
    </message>
    <message>
        <source>give a whole number from %1 to %2</source>
        <translation>gib eine ganze Zahl von %1 bis %2 an</translation>
    </message>
    <message>
        <source>give a whole number of %1 or more</source>
        <translation>gib eine ganze Zahl ab %1 an</translation>
    </message>
    <message>
        <source>give a whole number of %1 or less</source>
        <translation>gib eine ganze Zahl bis %1 an</translation>
    </message>
    <message>
        <source>%1 has no input %2</source>
        <translation>%1 hat keine Eingabe %2</translation>
    </message>
    <message>
        <source>leave it out</source>
        <translation>lass sie weg</translation>
    </message>
    <message>
        <source>%1 has no field %2</source>
        <translation>%1 hat kein Feld %2</translation>
    </message>
    <message>
        <source>number the item of a repeat from 1, as in teams.2.cargo</source>
        <translation>zähle die Elemente einer Wiederholung ab 1, wie in teams.2.cargo</translation>
    </message>
    <message>
        <source>use a path from the values of a roll</source>
        <translation>nimm einen Pfad aus den Werten eines Wurfs</translation>
    </message>
    <message>
        <source>row %1 is left out, because &quot;%2&quot; is no weight</source>
        <translation>die Zeile %1 entfällt, weil &quot;%2&quot; kein Gewicht ist</translation>
    </message>
    <message>
        <source>&quot;%1&quot; climbs to the whole, so it is read as running totals and not as weights</source>
        <translation>&quot;%1&quot; steigt bis zum Ganzen an und wird daher als laufende Summe gelesen, nicht als Gewichte</translation>
    </message>
    <message>
        <source>the weights are rounded, to fit a die</source>
        <translation>die Gewichte sind gerundet, damit sie zu einem Würfel passen</translation>
    </message>
    <message>
        <source>Pasted table</source>
        <translation>Eingefügte Tabelle</translation>
    </message>
    <message>
        <source>the text is past the limit of 20 MB</source>
        <translation>der Text überschreitet die Grenze von 20 MB</translation>
    </message>
    <message>
        <source>split it into smaller files</source>
        <translation>teile ihn auf kleinere Dateien auf</translation>
    </message>
    <message>
        <source>no table was found in it</source>
        <translation>darin wurde keine Tabelle gefunden</translation>
    </message>
    <message>
        <source>give each row a line of its own, as in &quot;1-3 Wolf&quot;</source>
        <translation>schreibe jedes Ergebnis in eine eigene Zeile, wie in &quot;1-3 Wolf&quot;</translation>
    </message>
    <message>
        <source>No table</source>
        <translation>Keine Tabelle</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>Pasted on %1</source>
        <translation>Eingefügt am %1</translation>
    </message>
    <message>
        <source>Imported from %1 on %2</source>
        <translation>Importiert aus %1 am %2</translation>
    </message>
    <message>
        <source>two rows cover %1</source>
        <translation>zwei Zeilen decken %1 ab</translation>
    </message>
    <message>
        <source>%1 is uncovered on %2</source>
        <translation>%1 ist auf %2 nicht abgedeckt</translation>
    </message>
    <message>
        <source>no dice are named, so the ranges are read as %1 and not as equal odds</source>
        <translation>es sind keine Würfel genannt, daher werden die Bereiche als %1 gelesen und nicht als gleiche Chancen</translation>
    </message>
    <message>
        <source>rows that have no text give &quot;Nothing&quot;</source>
        <translation>leere Zeilen ergeben &quot;Nichts&quot;</translation>
    </message>
    <message>
        <source>the JSON cannot be read (%1)</source>
        <translation>das JSON lässt sich nicht lesen (%1)</translation>
    </message>
    <message>
        <source>export it from Foundry again</source>
        <translation>exportiere es noch einmal aus Foundry</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a range that no roll is in, and is left out</source>
        <translation>&quot;%1&quot; hat einen Bereich, in den kein Wurf fällt, und entfällt</translation>
    </message>
    <message>
        <source>these rows lead to tables that are not in the file, and are only text: %1</source>
        <translation>diese Zeilen führen zu Tabellen, die nicht in der Datei sind, und bleiben reiner Text: %1</translation>
    </message>
    <message>
        <source>the overlapping results come to more than the limit of 20 MB</source>
        <translation>die sich überschneidenden Ergebnisse überschreiten die Grenze von 20 MB</translation>
    </message>
    <message>
        <source>some ranges overlap, which in Foundry means all of their results, so those rows give them all</source>
        <translation>einige Bereiche überschneiden sich, was in Foundry alle ihre Ergebnisse bedeutet, daher liefern diese Zeilen sie alle</translation>
    </message>
    <message>
        <source>the JSON holds no Foundry RollTable</source>
        <translation>das JSON enthält keine Foundry-RollTable</translation>
    </message>
    <message>
        <source>in Foundry, right-click the table and choose Export Data</source>
        <translation>klicke in Foundry mit rechts auf die Tabelle und wähle &quot;Export Data&quot; (Daten exportieren)</translation>
    </message>
    <message>
        <source>the HTML is past the limit of 1,000 tags inside one another</source>
        <translation>das HTML überschreitet die Grenze von 1.000 verschachtelten Tags</translation>
    </message>
    <message>
        <source>copy only the table</source>
        <translation>kopiere nur die Tabelle</translation>
    </message>
    <message>
        <source>there is no roll column, so the odds come from &quot;%1&quot;</source>
        <translation>es gibt keine Wurfspalte, daher stammen die Chancen aus &quot;%1&quot;</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Spalte %1</translation>
    </message>
    <message>
        <source>each column is read as a table, though a row could be one result</source>
        <translation>jede Spalte wird als Tabelle gelesen, obwohl eine Zeile auch ein einziges Ergebnis sein könnte</translation>
    </message>
    <message>
        <source>a row is read as one result, though each column could be a table</source>
        <translation>eine Zeile wird als ein Ergebnis gelesen, obwohl jede Spalte auch eine Tabelle sein könnte</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is read as a heading and not as a result</source>
        <translation>&quot;%1&quot; wird als Überschrift gelesen und nicht als Ergebnis</translation>
    </message>
    <message>
        <source>there is no roll column, so its rows have equal odds</source>
        <translation>es gibt keine Wurfspalte, daher haben die Zeilen gleiche Chancen</translation>
    </message>
    <message>
        <source>the formula &quot;%1&quot; cannot be rolled here, so the dice come from the ranges</source>
        <translation>die Formel &quot;%1&quot; lässt sich hier nicht würfeln, daher ergeben sich die Würfel aus den Bereichen</translation>
    </message>
    <message>
        <source>the formula %1 is one too big for the rows, so it is fitted to %2</source>
        <translation>die Formel %1 ist um eins zu groß für die Zeilen und wird daher zu %2 angepasst</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no range, so it is joined to the row above</source>
        <translation>&quot;%1&quot; hat keinen Bereich und wird daher an die Zeile darüber angehängt</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is left out: its range has become the date %2, as happens in a spreadsheet unless the column is text</source>
        <translation>&quot;%1&quot; entfällt: aus dem Bereich ist das Datum %2 geworden, wie es in einer Tabellenkalkulation passiert, wenn die Spalte kein Text ist</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is left out, because &quot;%2&quot; is no range</source>
        <translation>&quot;%1&quot; entfällt, weil &quot;%2&quot; kein Bereich ist</translation>
    </message>
    <message>
        <source>the title&apos;s %1 does not fit the ranges, so the dice come from those</source>
        <translation>%1 aus dem Titel passt nicht zu den Bereichen, daher ergeben sich die Würfel aus diesen</translation>
    </message>
    <message>
        <source>the column ends at %1, so it is rolled on %2</source>
        <translation>die Spalte endet bei %1 und wird daher mit %2 gewürfelt</translation>
    </message>
    <message>
        <source>a table is past the limit of 5,000,000 cells</source>
        <translation>eine Tabelle überschreitet die Grenze von 5.000.000 Zellen</translation>
    </message>
    <message>
        <source>nothing is written here</source>
        <translation>hier steht nichts</translation>
    </message>
    <message>
        <source>write a value; text that starts with # or is the word null needs quotes</source>
        <translation>schreibe einen Wert; Text, der mit # beginnt oder das Wort null ist, braucht Anführungszeichen</translation>
    </message>
    <message>
        <source>a single value is expected here</source>
        <translation>hier wird ein einzelner Wert erwartet</translation>
    </message>
    <message>
        <source>if it is text that holds a colon, braces or brackets, put it in quotes</source>
        <translation>wenn es Text mit Doppelpunkt, geschweiften oder eckigen Klammern ist, setze ihn in Anführungszeichen</translation>
    </message>
    <message>
        <source>%1 is neither true nor false</source>
        <translation>%1 ist weder true noch false</translation>
    </message>
    <message>
        <source>write true or false</source>
        <translation>schreibe true oder false</translation>
    </message>
    <message>
        <source>%1 is not a whole number</source>
        <translation>%1 ist keine ganze Zahl</translation>
    </message>
    <message>
        <source>write digits only</source>
        <translation>schreibe nur Ziffern</translation>
    </message>
    <message>
        <source>names with their values are expected here</source>
        <translation>hier werden Namen mit ihren Werten erwartet</translation>
    </message>
    <message>
        <source>write each as &quot;name: value&quot;, indented under the line above</source>
        <translation>schreibe jeden als &quot;name: value&quot;, eingerückt unter der Zeile darüber</translation>
    </message>
    <message>
        <source>unknown key %1: a comma inside braces starts a new key</source>
        <translation>unbekannter Schlüssel %1: ein Komma in geschweiften Klammern beginnt einen neuen Schlüssel</translation>
    </message>
    <message>
        <source>put the text that holds the comma in quotes</source>
        <translation>setze den Text mit dem Komma in Anführungszeichen</translation>
    </message>
    <message>
        <source>%1 is given twice, on lines %2 and %3</source>
        <translation>%1 ist doppelt angegeben, in den Zeilen %2 und %3</translation>
    </message>
    <message>
        <source>remove or rename one of them</source>
        <translation>entferne eines davon oder benenne es um</translation>
    </message>
    <message>
        <source>unknown key %1</source>
        <translation>unbekannter Schlüssel %1</translation>
    </message>
    <message>
        <source>remove it</source>
        <translation>entferne ihn</translation>
    </message>
    <message>
        <source>did you mean %1?</source>
        <translation>meintest du %1?</translation>
    </message>
    <message>
        <source>add that table, or mend the name</source>
        <translation>ergänze diese Tabelle oder korrigiere den Namen</translation>
    </message>
    <message>
        <source>there is no recipe %1</source>
        <translation>es gibt kein Rezept %1</translation>
    </message>
    <message>
        <source>your folder of tables is missing, so Outrider&apos;s own copies of them are in use</source>
        <translation>dein Tabellenordner fehlt, daher verwendet Outrider seine eigenen Kopien deiner Tabellen</translation>
    </message>
    <message>
        <source>bring the folder back, or make an empty one to start afresh</source>
        <translation>hole den Ordner zurück oder lege einen leeren an, um neu anzufangen</translation>
    </message>
    <message>
        <source>%1, inhabited</source>
        <translation>%1, besiedelt</translation>
    </message>
    <message>
        <source>a recipe is also called %1, and is what gets rolled by that name</source>
        <translation>auch ein Rezept heißt %1, und unter diesem Namen wird das Rezept gewürfelt</translation>
    </message>
    <message>
        <source>rename the table, if it is to be rolled on its own</source>
        <translation>benenne die Tabelle um, wenn sie für sich gewürfelt werden soll</translation>
    </message>
    <message>
        <source>this is not a file of tables</source>
        <translation>dies ist keine Tabellendatei</translation>
    </message>
    <message>
        <source>start it with a line that reads &quot;tables:&quot;</source>
        <translation>beginne sie mit der Zeile &quot;tables:&quot;</translation>
    </message>
    <message>
        <source>the file is in format %1, from a newer Outrider</source>
        <translation>die Datei hat das Format %1 aus einem neueren Outrider</translation>
    </message>
    <message>
        <source>update Outrider to read it</source>
        <translation>aktualisiere Outrider, um sie zu lesen</translation>
    </message>
    <message>
        <source>unknown heading %1</source>
        <translation>unbekannte Überschrift %1</translation>
    </message>
    <message>
        <source>%1 is already given at %2:%3, and that one is used</source>
        <translation>%1 ist schon bei %2:%3 angegeben, und jene Angabe gilt</translation>
    </message>
    <message>
        <source>these recipes use each other without end: %1</source>
        <translation>diese Rezepte verwenden einander endlos: %1</translation>
    </message>
    <message>
        <source>lead back through a table&apos;s row, which can end</source>
        <translation>führe über eine Tabellenzeile zurück, die enden kann</translation>
    </message>
    <message>
        <source>the recipes are past the limit of 64 levels of nesting</source>
        <translation>die Rezepte überschreiten die Grenze von 64 Verschachtelungsebenen</translation>
    </message>
    <message>
        <source>nest them less deeply</source>
        <translation>verschachtle sie weniger tief</translation>
    </message>
    <message>
        <source>%1 is not hit dice</source>
        <translation>%1 ist keine Angabe von Trefferwürfeln</translation>
    </message>
    <message>
        <source>write them as 3, 4+1, 1-1 or 1/2</source>
        <translation>schreibe sie als 3, 4+1, 1-1 oder 1/2</translation>
    </message>
    <message>
        <source>the input has no choices</source>
        <translation>die Eingabe hat keine Auswahlwerte</translation>
    </message>
    <message>
        <source>list them, as in &quot;choices: [day, night]&quot;</source>
        <translation>liste sie auf, wie in &quot;choices: [day, night]&quot;</translation>
    </message>
    <message>
        <source>%1 is not a type of input</source>
        <translation>%1 ist kein Eingabetyp</translation>
    </message>
    <message>
        <source>the party has no figure %1</source>
        <translation>die Gruppe hat keinen Wert %1</translation>
    </message>
    <message>
        <source>the offer does not say what it sets</source>
        <translation>das Angebot sagt nicht, was es setzt</translation>
    </message>
    <message>
        <source>name a flag among the inputs with &quot;sets:&quot;</source>
        <translation>nenne mit &quot;sets:&quot; einen Schalter unter den Eingaben</translation>
    </message>
    <message>
        <source>there is no %1 to be like</source>
        <translation>es gibt kein %1 als Vorlage</translation>
    </message>
    <message>
        <source>mend the name</source>
        <translation>korrigiere den Namen</translation>
    </message>
    <message>
        <source>%1 is like %2, which never leads to a record with figures of its own</source>
        <translation>%1 hat die Vorlage %2, die nie zu einem Datensatz mit eigenen Werten führt</translation>
    </message>
    <message>
        <source>make it like a built-in one</source>
        <translation>nimm eine eingebaute Vorlage</translation>
    </message>
    <message>
        <source>the row is empty</source>
        <translation>die Zeile ist leer</translation>
    </message>
    <message>
        <source>write its result, such as Nothing</source>
        <translation>schreibe ihr Ergebnis, etwa Nichts</translation>
    </message>
    <message>
        <source>a variant needs a name</source>
        <translation>eine Variante braucht einen Namen</translation>
    </message>
    <message>
        <source>write it as &quot;variant: Dire wolf&quot;</source>
        <translation>schreibe sie als &quot;variant: Dire wolf&quot;</translation>
    </message>
    <message>
        <source>a row that uses a recipe takes its number from that recipe</source>
        <translation>eine Zeile, die ein Rezept verwendet, erhält ihre Anzahl aus diesem Rezept</translation>
    </message>
    <message>
        <source>remove the number</source>
        <translation>entferne die Anzahl</translation>
    </message>
    <message>
        <source>column %1 holds true or false, but here it is %2</source>
        <translation>die Spalte %1 enthält true oder false, hier steht aber %2</translation>
    </message>
    <message>
        <source>column %1 holds numbers or dice, but here it is %2</source>
        <translation>die Spalte %1 enthält Zahlen oder Würfel, hier steht aber %2</translation>
    </message>
    <message>
        <source>give it the same kind of value throughout</source>
        <translation>gib ihr durchgehend dieselbe Art von Wert</translation>
    </message>
    <message>
        <source>the row has no name</source>
        <translation>die Zeile hat keinen Namen</translation>
    </message>
    <message>
        <source>give it &quot;name:&quot;; if it is text that holds a colon, put it in quotes</source>
        <translation>gib ihr &quot;name:&quot;; wenn es Text mit Doppelpunkt ist, setze ihn in Anführungszeichen</translation>
    </message>
    <message>
        <source>%1 cannot be the name of a field</source>
        <translation>%1 kann kein Feldname sein</translation>
    </message>
    <message>
        <source>use letters, digits and underscores, as in men_at_arms</source>
        <translation>nimm Buchstaben, Ziffern und Unterstriche, wie in men_at_arms</translation>
    </message>
    <message>
        <source>the step does not say what to do</source>
        <translation>der Schritt sagt nicht, was zu tun ist</translation>
    </message>
    <message>
        <source>give it one of roll, value, chance, text, table, sum, use, roster, fields, first and list</source>
        <translation>gib ihm eines von roll, value, chance, text, table, sum, use, roster, fields, first und list</translation>
    </message>
    <message>
        <source>%1 is not a chance</source>
        <translation>%1 ist keine Chance</translation>
    </message>
    <message>
        <source>write it as 2 in 6, or 25%</source>
        <translation>schreibe sie als 2 in 6 oder 25%</translation>
    </message>
    <message>
        <source>the braces in a table&apos;s id can only name fields</source>
        <translation>die geschweiften Klammern in einer Tabellen-ID können nur Felder nennen</translation>
    </message>
    <message>
        <source>leave the braces out to name a table</source>
        <translation>lass die Klammern weg, um eine Tabelle zu nennen</translation>
    </message>
    <message>
        <source>no table has an id like %1</source>
        <translation>keine Tabelle hat eine ID wie %1</translation>
    </message>
    <message>
        <source>add such tables, or mend the name</source>
        <translation>ergänze solche Tabellen oder korrigiere den Namen</translation>
    </message>
    <message>
        <source>distinct needs a repeat on the same step</source>
        <translation>distinct braucht ein repeat im selben Schritt</translation>
    </message>
    <message>
        <source>put repeat beside the table, or remove distinct</source>
        <translation>setze repeat neben die Tabelle oder entferne distinct</translation>
    </message>
    <message>
        <source>%1 is not a number within a repeat</source>
        <translation>%1 ist keine Zahl in einer Wiederholung</translation>
    </message>
    <message>
        <source>name one, as in teams.cargo.gp</source>
        <translation>nenne eine, wie in teams.cargo.gp</translation>
    </message>
    <message>
        <source>a list is expected here</source>
        <translation>hier wird eine Liste erwartet</translation>
    </message>
    <message>
        <source>start each of its lines with a dash</source>
        <translation>beginne jede ihrer Zeilen mit einem Bindestrich</translation>
    </message>
    <message>
        <source>this alternative gives %1, but an earlier one gives %2</source>
        <translation>diese Alternative ergibt %1, eine frühere aber %2</translation>
    </message>
    <message>
        <source>make them give the same kind of value, or use two fields</source>
        <translation>lass sie dieselbe Art von Wert ergeben oder nimm zwei Felder</translation>
    </message>
    <message>
        <source>%1 is no earlier field, and no value for %2</source>
        <translation>%1 ist kein früheres Feld und kein Wert für %2</translation>
    </message>
    <message>
        <source>name a field, or a creature in the bestiary</source>
        <translation>nenne ein Feld oder eine Kreatur aus dem Bestiarium</translation>
    </message>
    <message>
        <source>the rows are one run of text</source>
        <translation>die Zeilen sind ein einziger Fließtext</translation>
    </message>
    <message>
        <source>give each a line, with a colon and a space after its range, as in &quot;1-3: Wolf&quot;</source>
        <translation>schreibe jede für sich, mit Doppelpunkt und Leerzeichen nach dem Bereich, wie in &quot;1-3: Wolf&quot;</translation>
    </message>
    <message>
        <source>table %1 has no rows</source>
        <translation>die Tabelle %1 hat keine Zeilen</translation>
    </message>
    <message>
        <source>list them under &quot;rows:&quot;, one a line, as in &quot;1-3: Wolf&quot;</source>
        <translation>liste sie unter &quot;rows:&quot; untereinander auf, wie in &quot;1-3: Wolf&quot;</translation>
    </message>
    <message>
        <source>%1 has too many results for a table&apos;s dice</source>
        <translation>%1 hat zu viele Ergebnisse für die Würfel einer Tabelle</translation>
    </message>
    <message>
        <source>use fewer or smaller dice</source>
        <translation>nimm weniger oder kleinere Würfel</translation>
    </message>
    <message>
        <source>write some</source>
        <translation>schreibe welche</translation>
    </message>
    <message>
        <source>%1 stands alone: a comma inside braces starts a new row</source>
        <translation>%1 steht allein: ein Komma in geschweiften Klammern beginnt eine neue Zeile</translation>
    </message>
    <message>
        <source>the range %1 runs backwards</source>
        <translation>der Bereich %1 läuft rückwärts</translation>
    </message>
    <message>
        <source>put the lower number first</source>
        <translation>setze die kleinere Zahl nach vorn</translation>
    </message>
    <message>
        <source>table %1 lists %2 rows, but %3 has %4 results</source>
        <translation>die Tabelle %1 hat %2 Zeilen, aber %3 hat %4 Ergebnisse</translation>
    </message>
    <message>
        <source>give each row a range, or leave out the dice for equal odds</source>
        <translation>gib jeder Zeile einen Bereich oder lass für gleiche Chancen die Würfel weg</translation>
    </message>
    <message>
        <source>the rows of %1 start with what look like ranges, but would be read as numbers met</source>
        <translation>die Zeilen von %1 beginnen mit etwas, das wie Bereiche aussieht, aber als Anzahl gelesen würde</translation>
    </message>
    <message>
        <source>put a colon after each range, as in &quot;1-3: Wolf&quot;, or write the numbers met as dice</source>
        <translation>setze nach jedem Bereich einen Doppelpunkt, wie in &quot;1-3: Wolf&quot;, oder schreibe die Anzahl als Würfel</translation>
    </message>
    <message>
        <source>%1 never shows %2, so this row cannot come up</source>
        <translation>%1 zeigt nie %2, daher kann diese Zeile nicht fallen</translation>
    </message>
    <message>
        <source>change the range or the dice</source>
        <translation>ändere den Bereich oder die Würfel</translation>
    </message>
    <message>
        <source>the rows on lines %1 and %2 both cover %3</source>
        <translation>die Zeilen %1 und %2 der Datei decken beide %3 ab</translation>
    </message>
    <message>
        <source>narrow one of the ranges</source>
        <translation>verkleinere einen der Bereiche</translation>
    </message>
    <message>
        <source>table %1 leaves %2 uncovered on %3</source>
        <translation>die Tabelle %1 deckt %2 auf %3 nicht ab</translation>
    </message>
    <message>
        <source>add a row for it, or widen a neighbour&apos;s range</source>
        <translation>ergänze eine Zeile dafür oder erweitere einen Nachbarbereich</translation>
    </message>
    <message>
        <source>a brace is never closed in %1</source>
        <translation>in %1 wird eine geschweifte Klammer nie geschlossen</translation>
    </message>
    <message>
        <source>close it with }, or write {{ for the brace itself</source>
        <translation>schließe sie mit } oder schreibe {{ für die Klammer selbst</translation>
    </message>
    <message>
        <source>%1 is no earlier field, table or dice</source>
        <translation>%1 ist kein früheres Feld, keine Tabelle und keine Würfelangabe</translation>
    </message>
    <message>
        <source>mend the name, or write {{ for a brace</source>
        <translation>korrigiere den Namen oder schreibe {{ für eine geschweifte Klammer</translation>
    </message>
    <message>
        <source>add that table, mend the name, or write {{ for a brace</source>
        <translation>ergänze diese Tabelle, korrigiere den Namen oder schreibe {{ für eine geschweifte Klammer</translation>
    </message>
    <message>
        <source>a bar in braces parts a singular from its plural, and is no random choice</source>
        <translation>ein senkrechter Strich in geschweiften Klammern trennt Einzahl und Mehrzahl und ist keine Zufallsauswahl</translation>
    </message>
    <message>
        <source>put the choices in a table of their own</source>
        <translation>setze die Möglichkeiten in eine eigene Tabelle</translation>
    </message>
    <message>
        <source>%1 has %2 where it needs %3</source>
        <translation>%1 hat %2, wo es %3 braucht</translation>
    </message>
    <message>
        <source>total a repeat with a sum step</source>
        <translation>summiere eine Wiederholung mit einem sum-Schritt</translation>
    </message>
    <message>
        <source>calculate with numbers, and compare text with text in quotes</source>
        <translation>rechne mit Zahlen und vergleiche Text mit Text in Anführungszeichen</translation>
    </message>
    <message>
        <source>in %1, the value is never %2</source>
        <translation>in %1 ist der Wert nie %2</translation>
    </message>
    <message>
        <source>compare it with one of its rows</source>
        <translation>vergleiche ihn mit einer seiner Zeilen</translation>
    </message>
    <message>
        <source>%1 has no field or column %2</source>
        <translation>%1 hat kein Feld und keine Spalte %2</translation>
    </message>
    <message>
        <source>%1 is not an input or an earlier field</source>
        <translation>%1 ist keine Eingabe und kein früheres Feld</translation>
    </message>
    <message>
        <source>define it above this line; if it is text, write it as {text: …}</source>
        <translation>definiere es über dieser Zeile; wenn es Text ist, schreibe ihn als {text: …}</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>eine Zahl</translation>
    </message>
    <message>
        <source>a yes or no</source>
        <translation>ein Ja oder Nein</translation>
    </message>
    <message>
        <source>text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>a row</source>
        <translation>eine Zeile</translation>
    </message>
    <message>
        <source>a group of fields</source>
        <translation>eine Gruppe von Feldern</translation>
    </message>
    <message>
        <source>a repeat</source>
        <translation>eine Wiederholung</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nichts</translation>
    </message>
    <message>
        <source>table %1 has no row for %2</source>
        <translation>die Tabelle %1 hat keine Zeile für %2</translation>
    </message>
    <message>
        <source>table %1 has more than one row for %2</source>
        <translation>die Tabelle %1 hat mehr als eine Zeile für %2</translation>
    </message>
    <message>
        <source>the table&apos;s dice or ranges cannot be read</source>
        <translation>die Würfel oder Bereiche der Tabelle sind nicht lesbar</translation>
    </message>
    <message>
        <source>mend those first</source>
        <translation>korrigiere zuerst diese</translation>
    </message>
    <message>
        <source>the row needs a range</source>
        <translation>die Zeile braucht einen Bereich</translation>
    </message>
    <message>
        <source>type one such as 1-4, or remove the row</source>
        <translation>tippe einen wie 1-4 oder entferne die Zeile</translation>
    </message>
    <message>
        <source>a weight is 1 or more, and the weights add up to at most 1,000,000</source>
        <translation>ein Gewicht ist mindestens 1, und alle Gewichte zusammen sind höchstens 1.000.000</translation>
    </message>
    <message>
        <source>type a small whole number</source>
        <translation>tippe eine kleine ganze Zahl</translation>
    </message>
    <message>
        <source>%1 has %2 results, too few for %3 rows</source>
        <translation>%1 hat %2 Ergebnisse, zu wenige für %3 Zeilen</translation>
    </message>
    <message>
        <source>choose a larger die</source>
        <translation>wähle einen größeren Würfel</translation>
    </message>
    <message>
        <source>Make it %1</source>
        <translation>Auf %1 setzen</translation>
    </message>
    <message>
        <source>Roll %1</source>
        <translation>%1 würfeln</translation>
    </message>
    <message>
        <source>these tables lead to each other without end: %1</source>
        <translation>diese Tabellen führen endlos zueinander: %1</translation>
    </message>
    <message>
        <source>give one of them a row that ends</source>
        <translation>gib einer von ihnen eine Zeile, die endet</translation>
    </message>
    <message>
        <source>that change cannot be made here without disturbing the rest of the file</source>
        <translation>diese Änderung ist hier nicht möglich, ohne den Rest der Datei zu stören</translation>
    </message>
    <message>
        <source>make it in the source instead</source>
        <translation>nimm sie stattdessen im Quelltext vor</translation>
    </message>
    <message>
        <source>text that starts with &amp;, * or ! is a YAML anchor, alias or tag, which are not allowed</source>
        <translation>ein Text, der mit &amp;, * oder ! beginnt, ist in YAML ein Anker, Alias oder Tag, und die sind nicht erlaubt</translation>
    </message>
    <message>
        <source>put it in quotes, or write the value out in full</source>
        <translation>setze ihn in Anführungszeichen oder schreibe den Wert aus</translation>
    </message>
    <message>
        <source>the # after %1 starts a comment</source>
        <translation>das # nach %1 beginnt einen Kommentar</translation>
    </message>
    <message>
        <source>put the text in quotes, or a space after the #</source>
        <translation>setze den Text in Anführungszeichen oder ein Leerzeichen nach dem #</translation>
    </message>
    <message>
        <source>the comma before %1 starts a new item</source>
        <translation>das Komma vor %1 beginnt ein neues Element</translation>
    </message>
    <message>
        <source>put the item in quotes, or a space after the comma</source>
        <translation>setze das Element in Anführungszeichen oder ein Leerzeichen nach dem Komma</translation>
    </message>
    <message>
        <source>a second YAML document starts here</source>
        <translation>hier beginnt ein zweites YAML-Dokument</translation>
    </message>
    <message>
        <source>remove the --- line above it</source>
        <translation>entferne die Zeile --- darüber</translation>
    </message>
    <message>
        <source>the file is past the limit of 64 levels of nesting</source>
        <translation>die Datei überschreitet die Grenze von 64 Verschachtelungsebenen</translation>
    </message>
    <message>
        <source>nest it less deeply</source>
        <translation>verschachtle sie weniger tief</translation>
    </message>
    <message>
        <source>a quotation mark on this line or just below it is never closed</source>
        <translation>ein Anführungszeichen in dieser Zeile oder kurz darunter wird nie geschlossen</translation>
    </message>
    <message>
        <source>add the closing mark</source>
        <translation>ergänze das schließende Zeichen</translation>
    </message>
    <message>
        <source>the line is indented with a tab</source>
        <translation>die Zeile ist mit einem Tabulator eingerückt</translation>
    </message>
    <message>
        <source>indent with spaces</source>
        <translation>rücke mit Leerzeichen ein</translation>
    </message>
    <message>
        <source>text that starts with a brace is not valid YAML</source>
        <translation>ein Text, der mit einer geschweiften Klammer beginnt, ist kein gültiges YAML</translation>
    </message>
    <message>
        <source>put it in quotes</source>
        <translation>setze ihn in Anführungszeichen</translation>
    </message>
    <message>
        <source>this is not valid YAML (%1)</source>
        <translation>dies ist kein gültiges YAML (%1)</translation>
    </message>
    <message>
        <source>check the indentation and brackets; if the text holds a colon or starts with a brace or other sign, put it in quotes</source>
        <translation>prüfe Einrückung und Klammern; wenn der Text einen Doppelpunkt enthält oder mit einer geschweiften Klammer oder einem anderen Sonderzeichen beginnt, setze ihn in Anführungszeichen</translation>
    </message>
    <message>
        <source>the file is past the limit of 20 MB</source>
        <translation>die Datei überschreitet die Grenze von 20 MB</translation>
    </message>
    <message>
        <source>there is no encoding &quot;%1&quot;</source>
        <translation>es gibt keine Kodierung &quot;%1&quot;</translation>
    </message>
    <message>
        <source>the file is not UTF-8 text, and may be in Windows-1252 or another older encoding</source>
        <translation>die Datei ist kein UTF-8-Text und vielleicht in Windows-1252 oder einer anderen älteren Kodierung gespeichert</translation>
    </message>
    <message>
        <source>the file is not text in %1</source>
        <translation>die Datei ist kein Text in %1</translation>
    </message>
    <message>
        <source>save it again with the encoding set to UTF-8</source>
        <translation>speichere sie noch einmal mit der Kodierung UTF-8</translation>
    </message>
    <message>
        <source>the file could not be saved (%1)</source>
        <translation>die Datei ließ sich nicht speichern (%1)</translation>
    </message>
    <message>
        <source>free some space or choose another folder; any earlier file is untouched</source>
        <translation>schaffe Speicherplatz oder wähle einen anderen Ordner; eine frühere Datei bleibt unverändert</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>half a mile</source>
        <translation>eine halbe Meile</translation>
    </message>
    <message>
        <source>1 mile</source>
        <translation>1 Meile</translation>
    </message>
    <message>
        <source>%1 miles</source>
        <translation>%1 Meilen</translation>
    </message>
    <message>
        <source>You find that you have strayed from your course.</source>
        <translation>Ihr merkt, dass ihr vom Kurs abgekommen seid.</translation>
    </message>
    <message>
        <source>a quiet day</source>
        <translation>ein ruhiger Tag</translation>
    </message>
    <message>
        <source>lost</source>
        <translation>verirrt</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verirrt</translation>
    </message>
    <message>
        <source>The party does not know it. Its course today is off: %1.</source>
        <translation>Die Gruppe weiß es nicht. Ihr Kurs weicht heute ab: %1.</translation>
    </message>
    <message>
        <source>Astray</source>
        <translation>Vom Weg ab</translation>
    </message>
    <message>
        <source>The party is in hex %1, and thinks that it is in %2.</source>
        <translation>Die Gruppe ist in Hexfeld %1 und glaubt, in %2 zu sein.</translation>
    </message>
    <message>
        <source>Hexes entered</source>
        <translation>Betretene Hexfelder</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Proben</translation>
    </message>
    <message>
        <source>Stronghold</source>
        <translation>Festung</translation>
    </message>
    <message>
        <source>Settlement</source>
        <translation>Siedlung</translation>
    </message>
    <message>
        <source>Ruins</source>
        <translation>Ruinen</translation>
    </message>
    <message>
        <source>A note or a table</source>
        <translation>Notiz oder Tabelle</translation>
    </message>
    <message>
        <source>Pond or hollow</source>
        <translation>Teich oder Senke</translation>
    </message>
    <message>
        <source>The party</source>
        <translation>Die Gruppe</translation>
    </message>
    <message>
        <source>Where it thinks it is</source>
        <translation>Wo sie zu sein glaubt</translation>
    </message>
    <message>
        <source>Travel</source>
        <translation>Reise</translation>
    </message>
    <message>
        <source>Dawn</source>
        <translation>Tagesanbruch</translation>
    </message>
    <message>
        <source>The party finds that it is in hex %1.</source>
        <translation>Die Gruppe merkt, dass sie in Hexfeld %1 ist.</translation>
    </message>
    <message>
        <source>Bearings</source>
        <translation>Orientierung</translation>
    </message>
    <message>
        <source>Terrain, %1</source>
        <translation>Gelände, %1</translation>
    </message>
    <message>
        <source>random terrain gave %1, which is no terrain</source>
        <translation>das Zufallsgelände ergab %1, und das ist kein Gelände</translation>
    </message>
    <message>
        <source>add that terrain, or give the row &quot;keeps_terrain: true&quot;</source>
        <translation>ergänze dieses Gelände oder gib der Zeile &quot;keeps_terrain: true&quot;</translation>
    </message>
    <message>
        <source>There is no way into the %1 ahead at this pace (%2).</source>
        <translation>In das Gelände voraus (%1) führt bei diesem Tempo (%2) kein Weg.</translation>
    </message>
    <message>
        <source>Halted</source>
        <translation>Aufgehalten</translation>
    </message>
    <message>
        <source>On the way</source>
        <translation>Unterwegs</translation>
    </message>
    <message>
        <source>%1, in hex %2.</source>
        <translation>%1, in Hexfeld %2.</translation>
    </message>
    <message>
        <source>Hex %1</source>
        <translation>Hexfeld %1</translation>
    </message>
    <message>
        <source>Arrived</source>
        <translation>Angekommen</translation>
    </message>
    <message>
        <source>Habitation, %1</source>
        <translation>Besiedlung, %1</translation>
    </message>
    <message>
        <source>Check: %1</source>
        <translation>Probe: %1</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, Zeile %2: %3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 · page %2</source>
        <translation>%1 · Seite %2</translation>
    </message>
    <message>
        <source>the pages could not be printed</source>
        <translation>die Seiten ließen sich nicht drucken</translation>
    </message>
    <message>
        <source>check the printer, or export a PDF</source>
        <translation>prüfe den Drucker oder exportiere ein PDF</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has fewer cells than other rows, so they may be in the wrong columns</source>
        <translation>„%1“ hat weniger Zellen als andere Zeilen; sie stehen vielleicht in den falschen Spalten</translation>
    </message>
    <message>
        <source>row %1 has a list inside it, which is kept as its text</source>
        <translation>Zeile %1 enthält eine Liste, die als ihr Text erhalten bleibt</translation>
    </message>
    <message>
        <source>no dice are named and the ranges start at %1, so rows may be missing</source>
        <translation>es sind keine Würfel genannt und die Bereiche beginnen bei %1; vielleicht fehlen Zeilen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no ranges under it, as happens when a spreadsheet turns them into dates</source>
        <translation>unter „%1“ stehen keine Bereiche; das passiert, wenn eine Tabellenkalkulation sie in Datumsangaben umwandelt</translation>
    </message>
    <message>
        <source>its heading names several terrains, so if it has a column for each, put tabs between them and paste it again</source>
        <translation>die Überschrift nennt mehrere Gelände; falls jedes eine Spalte hat, Tabulatoren dazwischen setzen und erneut einfügen</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>Kampf</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Runde %1</translation>
    </message>
    <message>
        <source>Before the fight</source>
        <translation>Vor dem Kampf</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n Runde</numerusform>
            <numerusform>%n Runden</numerusform>
        </translation>
    </message>
    <message>
        <source>The party&apos;s losses</source>
        <translation>Verluste der Gruppe</translation>
    </message>
    <message>
        <source>Their losses</source>
        <translation>Verluste der Gegner</translation>
    </message>
    <message>
        <source>Battle: %1</source>
        <translation>Kampf: %1</translation>
    </message>
    <message>
        <source>A battle</source>
        <translation>Ein Kampf</translation>
    </message>
    <message>
        <source>Foes</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>Round by round</source>
        <translation>Runde für Runde</translation>
    </message>
    <message>
        <source>%1 yards off</source>
        <translation>%1 Yards entfernt</translation>
    </message>
    <message>
        <source>The party reaches hex %1.</source>
        <translation>Die Gruppe erreicht Hexfeld %1.</translation>
    </message>
    <message>
        <source>The party takes this for hex %1.</source>
        <translation>Die Gruppe hält dies für Hexfeld %1.</translation>
    </message>
    <message>
        <source>Add stats</source>
        <translation>Werte ergänzen</translation>
    </message>
    <message>
        <source>%1 to %2 each.</source>
        <translation>je %1 bis %2.</translation>
    </message>
    <message>
        <source>Show all %1</source>
        <translation>Alle %1 zeigen</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Verbergen</translation>
    </message>
    <message>
        <source>morning</source>
        <translation>morgens</translation>
    </message>
    <message>
        <source>noon</source>
        <translation>mittags</translation>
    </message>
    <message>
        <source>evening</source>
        <translation>abends</translation>
    </message>
    <message>
        <source>night</source>
        <translation>nachts</translation>
    </message>
    <message>
        <source>midnight</source>
        <translation>mitternachts</translation>
    </message>
    <message>
        <source>pre-dawn</source>
        <translation>frühmorgens</translation>
    </message>
    <message>
        <source>north</source>
        <translation>Norden</translation>
    </message>
    <message>
        <source>south-east</source>
        <translation>Südosten</translation>
    </message>
    <message>
        <source>south-west</source>
        <translation>Südwesten</translation>
    </message>
    <message>
        <source>north-east</source>
        <translation>Nordosten</translation>
    </message>
    <message>
        <source>south</source>
        <translation>Süden</translation>
    </message>
    <message>
        <source>north-west</source>
        <translation>Nordwesten</translation>
    </message>
</context>
<context>
    <name>Forms</name>
    <message>
        <source>Encounter</source>
        <translation>Begegnung</translation>
    </message>
    <message>
        <source>Roll encounter</source>
        <translation>Begegnung würfeln</translation>
    </message>
    <message>
        <source>Lair and treasure</source>
        <translation>Lager und Schatz</translation>
    </message>
    <message>
        <source>Try to evade</source>
        <translation>Ausweichen</translation>
    </message>
    <message>
        <source>Climate</source>
        <translation>Klima</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Gelände</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Region</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>Tag</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>Nacht</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>Frontier</source>
        <translation>Grenzland</translation>
    </message>
    <message>
        <source>Monster</source>
        <translation>Monster</translation>
    </message>
    <message>
        <source>Roll it</source>
        <translation>Auswürfeln</translation>
    </message>
    <message>
        <source>Match the party&apos;s hit dice</source>
        <translation>An die Trefferwürfel der Gruppe anpassen</translation>
    </message>
    <message>
        <source>Party hit dice</source>
        <translation>Trefferwürfel der Gruppe</translation>
    </message>
    <message>
        <source>Allow extraplanar monsters</source>
        <translation>Monster anderer Ebenen zulassen</translation>
    </message>
    <message>
        <source>No ruins in inhabited country</source>
        <translation>Keine Ruinen in bewohntem Land</translation>
    </message>
    <message>
        <source>Reaction modifier</source>
        <translation>Reaktionsmodifikator</translation>
    </message>
    <message>
        <source>Party size</source>
        <translation>Gruppengröße</translation>
    </message>
    <message>
        <source>The party is</source>
        <translation>Die Gruppe ist</translation>
    </message>
    <message>
        <source>Equal</source>
        <translation>Gleich schnell</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Schneller</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Langsamer</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Licht</translation>
    </message>
    <message>
        <source>Twilight</source>
        <translation>Dämmerung</translation>
    </message>
    <message>
        <source>Bright moon</source>
        <translation>Heller Mond</translation>
    </message>
    <message>
        <source>Starlight</source>
        <translation>Sternenlicht</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Classic fortress</source>
        <translation>Klassische Festung</translation>
    </message>
    <message>
        <source>Roll fortress</source>
        <translation>Festung würfeln</translation>
    </message>
    <message>
        <source>Classic patrol</source>
        <translation>Klassische Patrouille</translation>
    </message>
    <message>
        <source>Roll patrol</source>
        <translation>Patrouille würfeln</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Volk</translation>
    </message>
    <message>
        <source>Mounted</source>
        <translation>Beritten</translation>
    </message>
    <message>
        <source>By terrain</source>
        <translation>Nach Gelände</translation>
    </message>
    <message>
        <source>Frontier patrol</source>
        <translation>Grenzlandpatrouille</translation>
    </message>
    <message>
        <source>Frontier stronghold</source>
        <translation>Grenzlandfestung</translation>
    </message>
    <message>
        <source>Roll stronghold</source>
        <translation>Festung würfeln</translation>
    </message>
    <message>
        <source>Abbey</source>
        <translation>Abtei</translation>
    </message>
    <message>
        <source>Roll abbey</source>
        <translation>Abtei würfeln</translation>
    </message>
    <message>
        <source>Castle</source>
        <translation>Burg</translation>
    </message>
    <message>
        <source>Roll castle</source>
        <translation>Burg würfeln</translation>
    </message>
    <message>
        <source>Grove</source>
        <translation>Hain</translation>
    </message>
    <message>
        <source>Roll grove</source>
        <translation>Hain würfeln</translation>
    </message>
    <message>
        <source>Monastery</source>
        <translation>Kloster</translation>
    </message>
    <message>
        <source>Roll monastery</source>
        <translation>Kloster würfeln</translation>
    </message>
    <message>
        <source>Tower</source>
        <translation>Turm</translation>
    </message>
    <message>
        <source>Roll tower</source>
        <translation>Turm würfeln</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Following</source>
        <translation>Orientierung</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>A road</source>
        <translation>Eine Straße</translation>
    </message>
    <message>
        <source>A river</source>
        <translation>Ein Fluss</translation>
    </message>
    <message>
        <source>A guide</source>
        <translation>Ein Führer</translation>
    </message>
    <message>
        <source>A true map</source>
        <translation>Eine genaue Karte</translation>
    </message>
    <message>
        <source>Season</source>
        <translation>Jahreszeit</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>Frühling</translation>
    </message>
    <message>
        <source>Summer</source>
        <translation>Sommer</translation>
    </message>
    <message>
        <source>Autumn</source>
        <translation>Herbst</translation>
    </message>
    <message>
        <source>Winter</source>
        <translation>Winter</translation>
    </message>
    <message>
        <source>Others with the party</source>
        <translation>Weitere Begleiter</translation>
    </message>
    <message>
        <source>Keep the hex map</source>
        <translation>Hexkarte führen</translation>
    </message>
    <message>
        <source>Miles across a hex</source>
        <translation>Meilen je Hexfeld</translation>
    </message>
    <message>
        <source>Roll the terrain of unknown hexes</source>
        <translation>Gelände unbekannter Hexfelder würfeln</translation>
    </message>
    <message>
        <source>Roll villages, castles and ruins</source>
        <translation>Dörfer, Burgen und Ruinen würfeln</translation>
    </message>
    <message>
        <source>Caravan</source>
        <translation>Karawane</translation>
    </message>
    <message>
        <source>Roll caravan</source>
        <translation>Karawane würfeln</translation>
    </message>
    <message>
        <source>At sea</source>
        <translation>Auf See</translation>
    </message>
    <message>
        <source>Cargo</source>
        <translation>Fracht</translation>
    </message>
    <message>
        <source>Roll for each team</source>
        <translation>Je Gespann würfeln</translation>
    </message>
    <message>
        <source>Richest load (gp)</source>
        <translation>Teuerste Ladung (GM)</translation>
    </message>
    <message>
        <source>Unlimited</source>
        <translation>Unbegrenzt</translation>
    </message>
    <message>
        <source>Pilgrims</source>
        <translation>Pilger</translation>
    </message>
    <message>
        <source>Roll pilgrims</source>
        <translation>Pilger würfeln</translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>Wilderness encounters for referees of old-school games.</source>
        <translation>Wildnisbegegnungen für die Spielleitung von Old-School-Spielen.</translation>
    </message>
    <message>
        <source>The campaign to open.</source>
        <translation>Die zu öffnende Kampagne.</translation>
    </message>
</context>
<context>
    <name>outrider::Appearance</name>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Farbschema</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>The language changes when Outrider next starts. The translations are model-translated, and the built-in tables and the manual stay in English.</source>
        <translation>Die Sprache wechselt beim nächsten Start von Outrider. Die Übersetzungen stammen von einem Sprachmodell; die eingebauten Tabellen und das Handbuch bleiben englisch.</translation>
    </message>
</context>
<context>
    <name>outrider::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>outrider::BattleTab</name>
    <message>
        <source>&amp;Next round</source>
        <translation>&amp;Nächste Runde</translation>
    </message>
    <message>
        <source>Check &amp;morale</source>
        <translation>&amp;Moralprobe</translation>
    </message>
    <message>
        <source>&amp;End battle</source>
        <translation>Kampf b&amp;eenden</translation>
    </message>
    <message>
        <source>Roll the monsters and start</source>
        <translation>Monster würfeln und los</translation>
    </message>
    <message>
        <source>No battle is on. Click Start battle on any card, or make one from nothing here.</source>
        <translation>Es läuft kein Kampf. Klicke bei einer Karte auf „Kampf starten“ oder lege hier einen neuen an.</translation>
    </message>
    <message>
        <source>How it was rolled</source>
        <translation>So wurde gewürfelt</translation>
    </message>
    <message>
        <source>The conditions&apos; dice</source>
        <translation>Würfel der Umstände</translation>
    </message>
    <message>
        <source>This round&apos;s dice</source>
        <translation>Würfel dieser Runde</translation>
    </message>
    <message>
        <source>&amp;Add combatants</source>
        <translation>Kämpfer &amp;hinzufügen</translation>
    </message>
    <message>
        <source>This battle is still on. What about %1?</source>
        <translation>Dieser Kampf läuft noch. Was ist mit %1?</translation>
    </message>
    <message>
        <source>They join it</source>
        <translation>Sie kommen dazu</translation>
    </message>
    <message>
        <source>Add combatants</source>
        <translation>Kämpfer hinzufügen</translation>
    </message>
    <message>
        <source>End it, and start theirs</source>
        <translation>Beenden und ihren starten</translation>
    </message>
    <message>
        <source>Weather: %1</source>
        <translation>Wetter: %1</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Früher</translation>
    </message>
    <message>
        <source>Their figures</source>
        <translation>Ihre Werte</translation>
    </message>
</context>
<context>
    <name>outrider::CampaignMenu</name>
    <message>
        <source>Open &amp;recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>&amp;New campaign…</source>
        <translation>&amp;Neue Kampagne…</translation>
    </message>
    <message>
        <source>&amp;Open campaign…</source>
        <translation>Kampagne ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Save a &amp;copy…</source>
        <translation>&amp;Kopie speichern…</translation>
    </message>
    <message>
        <source>%1 is not where it was, so the default campaign is open instead.</source>
        <translation>%1 ist nicht mehr am alten Ort, daher ist stattdessen die Standardkampagne geöffnet.</translation>
    </message>
    <message>
        <source>Outrider campaigns (*.outrider)</source>
        <translation>Outrider-Kampagnen (*.outrider)</translation>
    </message>
    <message>
        <source>%1 already exists, and was left as it is. Choose another name.</source>
        <translation>%1 gibt es schon; die Datei blieb unverändert. Wähle einen anderen Namen.</translation>
    </message>
    <message>
        <source>New campaign</source>
        <translation>Neue Kampagne</translation>
    </message>
    <message>
        <source>Open campaign</source>
        <translation>Kampagne öffnen</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Save a copy</source>
        <translation>Kopie speichern</translation>
    </message>
    <message>
        <source>%1 copy</source>
        <translation>%1 Kopie</translation>
    </message>
    <message>
        <source>A copy is saved as %1.</source>
        <translation>Eine Kopie ist als %1 gespeichert.</translation>
    </message>
    <message>
        <source>Saving a copy…</source>
        <translation>Kopie wird gespeichert…</translation>
    </message>
    <message>
        <source>The backup is restored. The damaged file is kept as %1.</source>
        <translation>Die Sicherung ist wiederhergestellt. Die beschädigte Datei bleibt als %1 erhalten.</translation>
    </message>
    <message>
        <source>%1 – Outrider</source>
        <translation>%1 – Outrider</translation>
    </message>
    <message>
        <source>Restore the backup of %1</source>
        <translation>Sicherung vom %1 wiederherstellen</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Kopie speichern…</translation>
    </message>
    <message>
        <source>You can go on rolling: what cannot be stored now is stored when it can be.</source>
        <translation>Du kannst weiterwürfeln: Was sich jetzt nicht speichern lässt, wird gespeichert, sobald es geht.</translation>
    </message>
    <message>
        <source>Not everything is stored</source>
        <translation>Nicht alles ist gespeichert</translation>
    </message>
    <message>
        <source>Some of this evening could not be written to the campaign. It will be lost unless you save a copy somewhere else.</source>
        <translation>Ein Teil dieses Abends konnte nicht in die Kampagne geschrieben werden. Er geht verloren, wenn du nicht anderswo eine Kopie speicherst.</translation>
    </message>
    <message>
        <source>This evening is saved as %1. The earlier log could not be read, and is not in it.</source>
        <translation>Dieser Abend ist als %1 gespeichert. Die frühere Chronik war nicht lesbar und ist nicht enthalten.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>outrider::CardPane</name>
    <message>
        <source>How it was rolled</source>
        <translation>So wurde gewürfelt</translation>
    </message>
    <message>
        <source>&amp;Ask for</source>
        <translation>&amp;Erfragen</translation>
    </message>
    <message>
        <source>Re&amp;veal to the players</source>
        <translation>Den &amp;Spielern enthüllen</translation>
    </message>
    <message>
        <source>Set the terrain, and click Roll encounter.</source>
        <translation>Wähle das Gelände und würfle eine Begegnung.</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Enthüllen</translation>
    </message>
    <message>
        <source>Choose what the players have learned, for their view of the log</source>
        <translation>Wähle, was die Spieler erfahren haben, für ihre Sicht der Chronik</translation>
    </message>
    <message>
        <source>Start &amp;battle</source>
        <translation>Kampf s&amp;tarten</translation>
    </message>
    <message>
        <source>Roll a&amp;nother</source>
        <translation>&amp;Noch eine</translation>
    </message>
    <message>
        <source>&amp;Keep</source>
        <translation>Be&amp;halten</translation>
    </message>
    <message>
        <source>&amp;Use now</source>
        <translation>&amp;Jetzt nutzen</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Verwerfen</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>Copy for the &amp;players</source>
        <translation>Für Spieler k&amp;opieren</translation>
    </message>
    <message>
        <source>&amp;Star</source>
        <translation>&amp;Markieren</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Markieren</translation>
    </message>
    <message>
        <source>&amp;How it was rolled</source>
        <translation>So wurde ge&amp;würfelt</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Prepared, and not yet in the story</source>
        <translation>Vorbereitet, noch nicht im Spiel</translation>
    </message>
    <message>
        <source>Discarded</source>
        <translation>Verworfen</translation>
    </message>
    <message>
        <source>Hex %1</source>
        <translation>Hexfeld %1</translation>
    </message>
    <message>
        <source>Known from before</source>
        <translation>Schon bekannt</translation>
    </message>
    <message>
        <source>Your note (%1)</source>
        <translation>Deine Notiz (%1)</translation>
    </message>
    <message>
        <source>★ Starred</source>
        <translation>★ Markiert</translation>
    </message>
    <message>
        <source>☆ Star</source>
        <translation>☆ Markieren</translation>
    </message>
    <message>
        <source>This card is not stored yet. It will be, as soon as the campaign can be written.</source>
        <translation>Diese Karte ist noch nicht gespeichert. Das geschieht, sobald sich die Kampagne schreiben lässt.</translation>
    </message>
    <message>
        <source>The tables have changed since this was rolled. Overruling it uses the old ones.</source>
        <translation>Die Tabellen haben sich seit diesem Wurf geändert. Beim Überstimmen gelten die alten.</translation>
    </message>
    <message>
        <source>Roll afresh with today&apos;s tables</source>
        <translation>Mit heutigen Tabellen neu würfeln</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Change the na&amp;me…</source>
        <translation>Na&amp;men ändern…</translation>
    </message>
    <message>
        <source>A standing patrol</source>
        <translation>Eine feste Patrouille</translation>
    </message>
</context>
<context>
    <name>outrider::CardView</name>
    <message>
        <source>Card</source>
        <translation>Karte</translation>
    </message>
</context>
<context>
    <name>outrider::CombatantModel</name>
    <message>
        <source>Party</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Foe</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>%1 lost</source>
        <translation>%1 verloren</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Dead</source>
        <translation>Tot</translation>
    </message>
    <message>
        <source>Stunned for %1</source>
        <translation>Betäubt für %1</translation>
    </message>
    <message>
        <source>By a fissure</source>
        <translation>An einer Spalte</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Hit points</source>
        <translation>TP</translation>
    </message>
    <message>
        <source>AC</source>
        <comment>armour class</comment>
        <translation>RK</translation>
    </message>
    <message>
        <source>Save</source>
        <comment>saving throw</comment>
        <translation>RW</translation>
    </message>
    <message>
        <source>Flying</source>
        <translation>Fliegt</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Change hit points</source>
        <translation>Trefferpunkte ändern</translation>
    </message>
    <message>
        <source>Edit a combatant</source>
        <translation>Kämpfer bearbeiten</translation>
    </message>
</context>
<context>
    <name>outrider::CombatantTable</name>
    <message>
        <source>Combatants</source>
        <translation>Kämpfer</translation>
    </message>
    <message>
        <source>&amp;Selected</source>
        <translation>A&amp;uswahl</translation>
    </message>
    <message>
        <source>Add, as in 2d4 orcs</source>
        <translation>Hinzufügen, z. B. 2d4 orcs</translation>
    </message>
    <message>
        <source>On any rows, type 5 for damage, +5 for healing, or =5 for what is left.</source>
        <translation>Tippe in beliebigen Zeilen 5 für Schaden, +5 für Heilung oder =5 für den Rest.</translation>
    </message>
    <message>
        <source>%1: roll the save</source>
        <translation>%1: Rettungswurf</translation>
    </message>
    <message>
        <source>&amp;Damage or heal…</source>
        <translation>&amp;Schaden oder Heilung…</translation>
    </message>
    <message>
        <source>&amp;Note…</source>
        <translation>&amp;Notiz…</translation>
    </message>
    <message>
        <source>Flying</source>
        <translation>Fliegt</translation>
    </message>
    <message>
        <source>Stun for another round</source>
        <translation>Eine Runde länger betäuben</translation>
    </message>
    <message>
        <source>Stun</source>
        <translation>Betäuben</translation>
    </message>
    <message>
        <source>No longer stunned</source>
        <translation>Nicht mehr betäubt</translation>
    </message>
    <message>
        <source>Change sides</source>
        <translation>Seite wechseln</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>Change a state</source>
        <translation>Zustand ändern</translation>
    </message>
    <message>
        <source>Add combatants</source>
        <translation>Kämpfer hinzufügen</translation>
    </message>
    <message>
        <source>Remove combatants</source>
        <translation>Kämpfer entfernen</translation>
    </message>
</context>
<context>
    <name>outrider::ExportDialog</name>
    <message>
        <source>Entries</source>
        <translation>Einträge</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>The &amp;referee</source>
        <translation>Spiel&amp;leitung</translation>
    </message>
    <message>
        <source>The &amp;players</source>
        <translation>S&amp;pieler</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>Pr&amp;int…</source>
        <translation>&amp;Drucken…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Export log</source>
        <translation>Chronik exportieren</translation>
    </message>
    <message>
        <source>The whole log</source>
        <translation>Die ganze Chronik</translation>
    </message>
    <message>
        <source>The last evening of play</source>
        <translation>Der letzte Spielabend</translation>
    </message>
    <message>
        <source>What the search and filter show</source>
        <translation>Was Suche und Filter zeigen</translation>
    </message>
    <message>
        <source>The selected entries</source>
        <translation>Die gewählten Einträge</translation>
    </message>
    <message>
        <source>The card on show</source>
        <translation>Die angezeigte Karte</translation>
    </message>
    <message>
        <source>Markdown, for Obsidian and GitHub</source>
        <translation>Markdown, für Obsidian und GitHub</translation>
    </message>
    <message>
        <source>HTML page</source>
        <translation>HTML-Seite</translation>
    </message>
    <message>
        <source>CSV, for spreadsheets</source>
        <translation>CSV, für Tabellenkalkulationen</translation>
    </message>
    <message>
        <source>JSON, an entry a line</source>
        <translation>JSON, ein Eintrag pro Zeile</translation>
    </message>
    <message>
        <source>Discord text, in parts</source>
        <translation>Discord-Text, in Teilen</translation>
    </message>
    <message>
        <source>PDF, with hit-point boxes</source>
        <translation>PDF, mit TP-Kästchen</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>&amp;Wählen…</translation>
    </message>
    <message>
        <source>&amp;Entries</source>
        <translation>&amp;Einträge</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Für</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>&amp;Format</translation>
    </message>
    <message>
        <source>The players&apos; view: only what they saw, what you revealed, and shared notes.</source>
        <translation>Die Sicht der Spieler: nur was sie gesehen haben, was du enthüllt hast, und geteilte Notizen.</translation>
    </message>
    <message>
        <source>The referee&apos;s view: it holds every secret and private note. Do not share it.</source>
        <translation>Die Sicht der Spielleitung: Sie enthält alle Geheimnisse und privaten Notizen. Gib sie nicht weiter.</translation>
    </message>
    <message>
        <source>%1 for the players</source>
        <translation>%1 für die Spieler</translation>
    </message>
    <message>
        <source>%1 for the referee</source>
        <translation>%1 für die Spielleitung</translation>
    </message>
    <message>
        <source>Some entries are not stored yet, and cannot be exported until they are.</source>
        <translation>Einige Einträge sind noch nicht gespeichert und lassen sich erst danach exportieren.</translation>
    </message>
    <message>
        <source>There is nothing to export here.</source>
        <translation>Hier gibt es nichts zu exportieren.</translation>
    </message>
    <message>
        <source>The preview shows its start.</source>
        <translation>Die Vorschau zeigt den Anfang.</translation>
    </message>
    <message>
        <source>%1 already exists.</source>
        <translation>%1 gibt es schon.</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Gespeichert als %1.</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>Kopiert.</translation>
    </message>
    <message>
        <source>Copied part %1 of %2.</source>
        <translation>Teil %1 von %2 kopiert.</translation>
    </message>
    <message>
        <source>&amp;Copy part %1</source>
        <translation>Teil %1 &amp;kopieren</translation>
    </message>
    <message>
        <source>Sent to the printer.</source>
        <translation>An den Drucker gesendet.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>outrider::Fight</name>
    <message>
        <source>Start battle</source>
        <translation>Kampf starten</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Nächste Runde</translation>
    </message>
    <message>
        <source>Roll a check</source>
        <translation>Probe würfeln</translation>
    </message>
    <message>
        <source>End battle</source>
        <translation>Kampf beenden</translation>
    </message>
</context>
<context>
    <name>outrider::FigureForm</name>
    <message>
        <source>Plural</source>
        <translation>Mehrzahl</translation>
    </message>
    <message>
        <source>Hit dice</source>
        <translation>Trefferwürfel</translation>
    </message>
    <message>
        <source>3, 4+1, 1-1 or 1/2</source>
        <translation>3, 4+1, 1-1 oder 1/2</translation>
    </message>
    <message>
        <source>Armour class</source>
        <translation>Rüstungsklasse</translation>
    </message>
    <message>
        <source>9 is unarmoured, and 3 is plate</source>
        <translation>9 ist ungerüstet, 3 ist Platte</translation>
    </message>
    <message>
        <source>Movement</source>
        <translation>Bewegung</translation>
    </message>
    <message>
        <source>120 ft</source>
        <translation>120 ft</translation>
    </message>
    <message>
        <source>Attacks</source>
        <translation>Angriffe</translation>
    </message>
    <message>
        <source>2 claws 1d4, bite 1d8</source>
        <translation>2 Klauen 1d4, Biss 1d8</translation>
    </message>
    <message>
        <source>Number met</source>
        <translation>Anzahl</translation>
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
        <translation>Hält stand, wenn 2d6 höchstens so viel zeigt</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Special powers</source>
        <translation>Besondere Kräfte</translation>
    </message>
    <message>
        <source>First sight</source>
        <translation>Erster Anblick</translation>
    </message>
    <message>
        <source>lean grey {shape|shapes} with yellow eyes</source>
        <translation>hagere graue {Gestalt|Gestalten} mit gelben Augen</translation>
    </message>
    <message>
        <source>Habits</source>
        <translation>Verhalten</translation>
    </message>
    <message>
        <source>Picks the table of what it is doing</source>
        <translation>Bestimmt die Tabelle dafür, was sie gerade tut</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>In its lair (%)</source>
        <translation>Im Hort (%)</translation>
    </message>
    <message>
        <source>Treasure</source>
        <translation>Schatz</translation>
    </message>
    <message>
        <source>Surprises on 1 to</source>
        <translation>Überrascht bei 1 bis</translation>
    </message>
    <message>
        <source>Only if unusual</source>
        <translation>Nur wenn abweichend</translation>
    </message>
    <message>
        <source>Is surprised on 1 to</source>
        <translation>Wird überrascht bei 1 bis</translation>
    </message>
    <message>
        <source>It flies</source>
        <translation>Fliegt</translation>
    </message>
    <message>
        <source>It can be parleyed with</source>
        <translation>Lässt mit sich reden</translation>
    </message>
    <message>
        <source>It is never found in ruins</source>
        <translation>Nie in Ruinen zu finden</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Takes its figures from</source>
        <translation>Übernimmt Werte von</translation>
    </message>
    <message>
        <source>Encounter table</source>
        <translation>Begegnungstabelle</translation>
    </message>
    <message>
        <source>Each distance d4 loses 1 from</source>
        <translation>Jeder Entfernungs-d4 verliert 1 ab</translation>
    </message>
    <message>
        <source>Evasion modifier</source>
        <translation>Fluchtmodifikator</translation>
    </message>
    <message>
        <source>Strongholds are seen from</source>
        <translation>Festungen sichtbar ab</translation>
    </message>
    <message>
        <source>Patrols ride</source>
        <translation>Patrouillen reiten</translation>
    </message>
    <message>
        <source>Mist or dust</source>
        <translation>Nebel oder Staub</translation>
    </message>
    <message>
        <source>Fissures leave quicksand</source>
        <translation>Spalten bilden Treibsand</translation>
    </message>
    <message>
        <source>Ranger commands, in 2</source>
        <translation>Waldläufer führt, von 2</translation>
    </message>
    <message>
        <source>Getting lost, in 10</source>
        <translation>Verirren, von 10</translation>
    </message>
    <message>
        <source>Veer: narrow, wide or any</source>
        <translation>Abweichung: narrow, wide oder any</translation>
    </message>
    <message>
        <source>Going: normal, rugged or very rugged</source>
        <translation>Marsch: normal, rugged oder very rugged</translation>
    </message>
    <message>
        <source>Open to carts</source>
        <translation>Für Karren befahrbar</translation>
    </message>
    <message>
        <source>A check meets something 1 in</source>
        <translation>Begegnung pro Probe: 1 von</translation>
    </message>
    <message>
        <source>%1, as %2</source>
        <translation>%1, wie %2</translation>
    </message>
    <message>
        <source>Change a figure</source>
        <translation>Wert ändern</translation>
    </message>
</context>
<context>
    <name>outrider::Finder</name>
    <message>
        <source>Find or roll anything</source>
        <translation>Alles finden oder würfeln</translation>
    </message>
    <message>
        <source>Recipe %1</source>
        <translation>Rezept %1</translation>
    </message>
    <message>
        <source>Table %1</source>
        <translation>Tabelle %1</translation>
    </message>
    <message>
        <source>An action, a recipe, a table, or dice such as 3d6</source>
        <translation>Eine Aktion, ein Rezept, eine Tabelle oder Würfel wie 3d6</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>Nothing matches. Try fewer letters.</source>
        <translation>Nichts passt. Versuche es mit weniger Buchstaben.</translation>
    </message>
    <message>
        <source>Enter does it or rolls it. Shift+Enter opens a table or a recipe to edit.</source>
        <translation>Enter führt aus oder würfelt. Umschalt+Enter öffnet eine Tabelle oder ein Rezept zum Bearbeiten.</translation>
    </message>
    <message>
        <source>Roll %1</source>
        <translation>%1 würfeln</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Würfel</translation>
    </message>
</context>
<context>
    <name>outrider::FitDialog</name>
    <message>
        <source>the picture is past the limit of 20 MB</source>
        <translation>das Bild überschreitet die Grenze von 20 MB</translation>
    </message>
    <message>
        <source>save it smaller, or as a JPEG</source>
        <translation>speichere es kleiner oder als JPEG</translation>
    </message>
    <message>
        <source>this is no picture that can be read (%1)</source>
        <translation>dies ist kein lesbares Bild (%1)</translation>
    </message>
    <message>
        <source>save it as a PNG or JPEG of up to 30 million pixels</source>
        <translation>speichere es als PNG oder JPEG mit bis zu 30 Millionen Pixeln</translation>
    </message>
    <message>
        <source>&amp;Keep the picture&apos;s shape</source>
        <translation>Seitenverhältnis &amp;beibehalten</translation>
    </message>
    <message>
        <source>Fit the picture to the grid</source>
        <translation>Bild ans Raster anpassen</translation>
    </message>
    <message>
        <source>Count the picture&apos;s hexes. While this is open, dragging the map moves the picture. To use the picture&apos;s own terrain, switch off random terrain under Going.</source>
        <translation>Zähle die Hexfelder des Bildes. Solange dieses Fenster offen ist, verschiebt Ziehen auf der Hexkarte das Bild. Um das Gelände des Bildes zu nutzen, schalte unter „Marsch“ das Zufallsgelände aus.</translation>
    </message>
    <message>
        <source>&amp;Columns across it</source>
        <translation>&amp;Spalten im Bild</translation>
    </message>
    <message>
        <source>&amp;Rows down it</source>
        <translation>&amp;Zeilen im Bild</translation>
    </message>
    <message>
        <source>Column at its &amp;left edge</source>
        <translation>Spalte am &amp;linken Rand</translation>
    </message>
    <message>
        <source>Row at its &amp;top edge</source>
        <translation>Zeile am &amp;oberen Rand</translation>
    </message>
</context>
<context>
    <name>outrider::HeaderBar</name>
    <message>
        <source>Day</source>
        <translation>Tag</translation>
    </message>
    <message>
        <source>Enter the party…</source>
        <translation>Gruppe eingeben…</translation>
    </message>
    <message>
        <source>Party: %1, %2 HD</source>
        <translation>Gruppe: %1, %2 TW</translation>
    </message>
</context>
<context>
    <name>outrider::HexDialog</name>
    <message>
        <source>The name goes on the players&apos; map</source>
        <translation>Der Name steht auf der Hexkarte der Spieler</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Gelände</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Region</translation>
    </message>
    <message>
        <source>Climate</source>
        <translation>Klima</translation>
    </message>
    <message>
        <source>A road runs through it</source>
        <translation>Eine Straße führt hindurch</translation>
    </message>
    <message>
        <source>The hex is on the players&apos; map</source>
        <translation>Das Hexfeld ist auf der Hexkarte der Spieler</translation>
    </message>
    <message>
        <source>Encounter table</source>
        <translation>Begegnungstabelle</translation>
    </message>
    <message>
        <source>For you alone. Travel stops to show it when the party enters the hex.</source>
        <translation>Nur für dich. Betritt die Gruppe das Hexfeld, hält die Reise an und zeigt die Notiz.</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>N&amp;ote</source>
        <translation>N&amp;otiz</translation>
    </message>
    <message>
        <source>&amp;Terrain</source>
        <translation>&amp;Gelände</translation>
    </message>
    <message>
        <source>&amp;Region</source>
        <translation>&amp;Region</translation>
    </message>
    <message>
        <source>C&amp;limate</source>
        <translation>&amp;Klima</translation>
    </message>
    <message>
        <source>&amp;Encounter table</source>
        <translation>&amp;Begegnungstabelle</translation>
    </message>
    <message>
        <source>Edit a hex</source>
        <translation>Hexfeld bearbeiten</translation>
    </message>
    <message>
        <source>Hex %1</source>
        <translation>Hexfeld %1</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>As the hex before</source>
        <translation>Wie das Hexfeld davor</translation>
    </message>
    <message>
        <source>That of its terrain</source>
        <translation>Die seines Geländes</translation>
    </message>
</context>
<context>
    <name>outrider::ImportDialog</name>
    <message>
        <source>Encoding</source>
        <translation>Kodierung</translation>
    </message>
    <message>
        <source>Tables found</source>
        <translation>Gefundene Tabellen</translation>
    </message>
    <message>
        <source>Header row</source>
        <translation>Kopfzeile</translation>
    </message>
    <message>
        <source>Each &amp;column is a table</source>
        <translation>Jede &amp;Spalte ist eine Tabelle</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Ausgelassen</translation>
    </message>
    <message>
        <source>Use them for a climate</source>
        <translation>Für ein Klima nutzen</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>&amp;Importieren</translation>
    </message>
    <message>
        <source>Import what was pasted</source>
        <translation>Eingefügtes importieren</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>%1 importieren</translation>
    </message>
    <message>
        <source>Western European (%1)</source>
        <translation>Westeuropäisch (%1)</translation>
    </message>
    <message>
        <source>Central European (%1)</source>
        <translation>Mitteleuropäisch (%1)</translation>
    </message>
    <message>
        <source>Cyrillic (%1)</source>
        <translation>Kyrillisch (%1)</translation>
    </message>
    <message>
        <source>Older Mac (%1)</source>
        <translation>Älterer Mac (%1)</translation>
    </message>
    <message>
        <source>Japanese (%1)</source>
        <translation>Japanisch (%1)</translation>
    </message>
    <message>
        <source>Unicode (%1)</source>
        <translation>Unicode (%1)</translation>
    </message>
    <message>
        <source>Only add them to my tables</source>
        <translation>Nur zu meinen Tabellen hinzufügen</translation>
    </message>
    <message>
        <source>Make them the encounter tables for: %1</source>
        <translation>Als Begegnungstabellen nutzen für: %1</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Würfel</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Gelände</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>choose its encoding below, and see that the rows read rightly</source>
        <translation>wähle unten die Kodierung und prüfe, ob die Zeilen richtig aussehen</translation>
    </message>
    <message>
        <source>Lines left out: %1</source>
        <translation>Ausgelassene Zeilen: %1</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keins</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <comment>rows, on dice</comment>
        <translation>%1 auf %2</translation>
    </message>
    <message numerus="yes">
        <source>&amp;Import %n table(s)</source>
        <translation>
            <numerusform>%n Tabelle &amp;importieren</numerusform>
            <numerusform>%n Tabellen &amp;importieren</numerusform>
        </translation>
    </message>
    <message>
        <source>Give a table its terrain in the list above, and it can take the place of the built-in one.</source>
        <translation>Gib einer Tabelle in der Liste oben ihr Gelände, dann kann sie die eingebaute ersetzen.</translation>
    </message>
    <message>
        <source>Not in the bestiary, so they will have no hit points: %1.</source>
        <translation>Nicht im Bestiarium, daher ohne Trefferpunkte: %1.</translation>
    </message>
    <message>
        <source>This one is left out. Tick it to import it.</source>
        <translation>Diese wird ausgelassen. Hake sie an, um sie zu importieren.</translation>
    </message>
    <message>
        <source>None.</source>
        <translation>Keine.</translation>
    </message>
    <message>
        <source>More than one table is for %1. Clear the terrain of all but one of them.</source>
        <translation>Mehr als eine Tabelle gilt für %1. Entferne das Gelände bei allen bis auf eine.</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message numerus="yes">
        <source>Imported %n table(s).</source>
        <translation>
            <numerusform>%n Tabelle importiert.</numerusform>
            <numerusform>%n Tabellen importiert.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>outrider::ImportedRowsModel</name>
    <message>
        <source>Range</source>
        <translation>Bereich</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
</context>
<context>
    <name>outrider::InputForm</name>
    <message>
        <source>More options</source>
        <translation>Mehr Optionen</translation>
    </message>
    <message>
        <source>This comes from the party.</source>
        <translation>Das ergibt sich aus der Gruppe.</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
</context>
<context>
    <name>outrider::LibraryActions</name>
    <message>
        <source>the bestiary already has %1</source>
        <translation>%1 steht schon im Bestiarium</translation>
    </message>
    <message>
        <source>edit that line, or choose another name</source>
        <translation>bearbeite diese Zeile oder wähle einen anderen Namen</translation>
    </message>
    <message>
        <source>New table</source>
        <translation>Neue Tabelle</translation>
    </message>
    <message>
        <source>New recipe</source>
        <translation>Neues Rezept</translation>
    </message>
    <message>
        <source>New creature</source>
        <translation>Neue Kreatur</translation>
    </message>
    <message>
        <source>New terrain</source>
        <translation>Neues Gelände</translation>
    </message>
    <message>
        <source>New climate</source>
        <translation>Neues Klima</translation>
    </message>
    <message>
        <source>the file cannot be read as it stands</source>
        <translation>die Datei ist so nicht lesbar</translation>
    </message>
    <message>
        <source>mend it first</source>
        <translation>korrigiere sie zuerst</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>the built-in tables know this creature by its name</source>
        <translation>die eingebauten Tabellen kennen diese Kreatur unter ihrem Namen</translation>
    </message>
    <message>
        <source>duplicate it instead</source>
        <translation>dupliziere sie stattdessen</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>every roll on %1</source>
        <translation>jedem Wurf auf %1</translation>
    </message>
    <message>
        <source>Use for a terrain</source>
        <translation>Für ein Gelände nutzen</translation>
    </message>
</context>
<context>
    <name>outrider::LibraryMenu</name>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Neu</translation>
    </message>
    <message>
        <source>&amp;Use for</source>
        <translation>Nutzen &amp;für</translation>
    </message>
    <message>
        <source>&amp;More</source>
        <translation>&amp;Mehr</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportieren</translation>
    </message>
    <message>
        <source>Te&amp;rrain…</source>
        <translation>&amp;Gelände…</translation>
    </message>
    <message>
        <source>&amp;Table…</source>
        <translation>&amp;Tabelle…</translation>
    </message>
    <message>
        <source>New table</source>
        <translation>Neue Tabelle</translation>
    </message>
    <message>
        <source>&amp;Creature…</source>
        <translation>&amp;Kreatur…</translation>
    </message>
    <message>
        <source>New creature</source>
        <translation>Neue Kreatur</translation>
    </message>
    <message>
        <source>C&amp;limate…</source>
        <translation>K&amp;lima…</translation>
    </message>
    <message>
        <source>Reci&amp;pe…</source>
        <translation>&amp;Rezept…</translation>
    </message>
    <message>
        <source>New recipe</source>
        <translation>Neues Rezept</translation>
    </message>
    <message>
        <source>&amp;Duplicate…</source>
        <translation>&amp;Duplizieren…</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>%1 copy</source>
        <translation>%1 Kopie</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>&amp;Umbenennen…</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>De&amp;lete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>&amp;Compare with the original</source>
        <translation>Mit dem Original &amp;vergleichen</translation>
    </message>
    <message>
        <source>Re&amp;vert to the original</source>
        <translation>Auf das Original &amp;zurücksetzen</translation>
    </message>
    <message>
        <source>Revert</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>The built-in version is back.</source>
        <translation>Die eingebaute Fassung ist zurück.</translation>
    </message>
    <message>
        <source>&amp;CSV, for spreadsheets…</source>
        <translation>&amp;CSV, für Tabellenkalkulationen…</translation>
    </message>
    <message>
        <source>&amp;Markdown, for Obsidian&apos;s Dice Roller…</source>
        <translation>&amp;Markdown, für Obsidians Dice Roller…</translation>
    </message>
    <message>
        <source>&amp;Foundry RollTable JSON…</source>
        <translation>&amp;Foundry-RollTable-JSON…</translation>
    </message>
    <message>
        <source>Open the &amp;folder of your tables</source>
        <translation>&amp;Ordner deiner Tabellen öffnen</translation>
    </message>
    <message>
        <source>Make this the encounter table for a climate and terrain</source>
        <translation>Zur Begegnungstabelle für ein Klima und ein Gelände machen</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Starts from</source>
        <translation>Vorlage</translation>
    </message>
    <message>
        <source>Give it an encounter &amp;table of its own</source>
        <translation>Mit eigener Begegnungs&amp;tabelle</translation>
    </message>
    <message>
        <source>&amp;Starts from</source>
        <translation>&amp;Vorlage</translation>
    </message>
    <message>
        <source>New terrain</source>
        <translation>Neues Gelände</translation>
    </message>
    <message>
        <source>New climate</source>
        <translation>Neues Klima</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is used by %2.</source>
        <translation>&quot;%1&quot; wird von %2 verwendet.</translation>
    </message>
    <message>
        <source>Delete it anyway</source>
        <translation>Trotzdem löschen</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is deleted.</source>
        <translation>&quot;%1&quot; ist gelöscht.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is now the table for %2, %3.</source>
        <translation>&quot;%1&quot; ist jetzt die Tabelle für %2, %3.</translation>
    </message>
    <message>
        <source>Export table</source>
        <translation>Tabelle exportieren</translation>
    </message>
    <message>
        <source>A table with sub-tables is loaded into Foundry by the macro in the manual.</source>
        <translation>Eine Tabelle mit Untertabellen lädst du mit dem Makro aus dem Handbuch in Foundry.</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Gespeichert als %1.</translation>
    </message>
    <message>
        <source>Patrolled and settled country has its own, which is also under Use for.</source>
        <translation>Patrouilliertes und besiedeltes Land hat eine eigene, die im selben Menü steht.</translation>
    </message>
</context>
<context>
    <name>outrider::LibraryTree</name>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>Rezept</translation>
    </message>
    <message>
        <source>Creature</source>
        <translation>Kreatur</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Gelände</translation>
    </message>
    <message>
        <source>Climate</source>
        <translation>Klima</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Region</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Eigene</translation>
    </message>
    <message>
        <source>Search the library</source>
        <translation>Bibliothek durchsuchen</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Bibliothek</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>Eingebaut</translation>
    </message>
    <message>
        <source>Monster tables</source>
        <translation>Monstertabellen</translation>
    </message>
    <message>
        <source>Bestiary</source>
        <translation>Bestiarium</translation>
    </message>
    <message>
        <source>Terrains and climates</source>
        <translation>Gelände und Klimata</translation>
    </message>
    <message>
        <source>Recipes</source>
        <translation>Rezepte</translation>
    </message>
    <message>
        <source>Tables of the rules</source>
        <translation>Regeltabellen</translation>
    </message>
    <message>
        <source>Names and descriptions</source>
        <translation>Namen und Beschreibungen</translation>
    </message>
    <message>
        <source>%1 (unsaved)</source>
        <translation>%1 (ungespeichert)</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Untick a file, and this campaign does without it</source>
        <translation>Entferne den Haken bei einer Datei, und diese Kampagne verzichtet auf sie</translation>
    </message>
</context>
<context>
    <name>outrider::LogList</name>
    <message>
        <source>Re&amp;name entry</source>
        <translation>Eintrag &amp;umbenennen</translation>
    </message>
    <message>
        <source>&amp;Delete entries</source>
        <translation>Einträge &amp;löschen</translation>
    </message>
</context>
<context>
    <name>outrider::LogModel</name>
    <message>
        <source>Prepared</source>
        <translation>Vorbereitet</translation>
    </message>
    <message>
        <source>Discarded</source>
        <translation>Verworfen</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
</context>
<context>
    <name>outrider::LogPanel</name>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Private note, for you alone</source>
        <translation>Private Notiz, nur für dich</translation>
    </message>
    <message>
        <source>Shared note, for the players too</source>
        <translation>Geteilte Notiz, auch für die Spieler</translation>
    </message>
    <message>
        <source>Search the log</source>
        <translation>Chronik durchsuchen</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Chronik</translation>
    </message>
    <message>
        <source>Private note</source>
        <translation>Private Notiz</translation>
    </message>
    <message>
        <source>Shared note</source>
        <translation>Geteilte Notiz</translation>
    </message>
    <message>
        <source>Played, prepared or discarded</source>
        <translation>Gespielt, vorbereitet oder verworfen</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Gelände</translation>
    </message>
    <message>
        <source>Evening of play</source>
        <translation>Spielabend</translation>
    </message>
    <message>
        <source>Starred only</source>
        <translation>Nur markierte</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Gespielt</translation>
    </message>
    <message>
        <source>Prepared</source>
        <translation>Vorbereitet</translation>
    </message>
    <message>
        <source>Discarded</source>
        <translation>Verworfen</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>Alles</translation>
    </message>
    <message>
        <source>Any kind</source>
        <translation>Jede Art</translation>
    </message>
    <message>
        <source>Any terrain</source>
        <translation>Jedes Gelände</translation>
    </message>
    <message>
        <source>Any evening</source>
        <translation>Jeder Abend</translation>
    </message>
    <message>
        <source>Filter is on</source>
        <translation>Filter an</translation>
    </message>
    <message>
        <source>Nothing has happened yet. Each roll is kept here.</source>
        <translation>Noch ist nichts geschehen. Jeder Wurf wird hier festgehalten.</translation>
    </message>
    <message>
        <source>Nothing matches. Change the search or the filter.</source>
        <translation>Nichts passt. Ändere die Suche oder den Filter.</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
</context>
<context>
    <name>outrider::MainWindow</name>
    <message>
        <source>Log</source>
        <translation>Chronik</translation>
    </message>
    <message>
        <source>The &amp;party…</source>
        <translation>&amp;Gruppe…</translation>
    </message>
    <message>
        <source>P&amp;rep</source>
        <translation>&amp;Prep</translation>
    </message>
    <message>
        <source>While Prep is on, rolls are kept for later and stay out of the story (F9)</source>
        <translation>Solange Prep an ist, werden Würfe für später behalten und kommen nicht ins Spiel (F9)</translation>
    </message>
    <message>
        <source>Prep is on</source>
        <translation>Prep ist an</translation>
    </message>
    <message>
        <source>Prep</source>
        <translation>Prep</translation>
    </message>
    <message>
        <source>Some edits to your tables are not saved yet.</source>
        <translation>Einige Änderungen an deinen Tabellen sind noch nicht gespeichert.</translation>
    </message>
    <message>
        <source>Show them</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Tabs</source>
        <translation>Reiter</translation>
    </message>
    <message>
        <source>Travel</source>
        <translation>Reise</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>Kampf</translation>
    </message>
    <message>
        <source>Caravans</source>
        <translation>Karawanen</translation>
    </message>
    <message>
        <source>Patrols</source>
        <translation>Patrouillen</translation>
    </message>
    <message>
        <source>Strongholds</source>
        <translation>Festungen</translation>
    </message>
    <message>
        <source>Tables (unsaved)</source>
        <translation>Tabellen (ungespeichert)</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tabellen</translation>
    </message>
    <message>
        <source>Put them back</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Faults in your tables in all: %1.</source>
        <translation>Fehler in deinen Tabellen insgesamt: %1.</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Import tables…</source>
        <translation>Tabellen &amp;importieren…</translation>
    </message>
    <message>
        <source>Import tables</source>
        <translation>Tabellen importieren</translation>
    </message>
    <message>
        <source>Paste a &amp;table…</source>
        <translation>&amp;Tabelle einfügen…</translation>
    </message>
    <message>
        <source>&amp;Export log…</source>
        <translation>Chronik &amp;exportieren…</translation>
    </message>
    <message>
        <source>&amp;Print log…</source>
        <translation>Chronik &amp;drucken…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Roll</source>
        <translation>&amp;Würfeln</translation>
    </message>
    <message>
        <source>&amp;Journey</source>
        <translation>&amp;Reise</translation>
    </message>
    <message>
        <source>&amp;Battle</source>
        <translation>&amp;Kampf</translation>
    </message>
    <message>
        <source>&amp;Tables</source>
        <translation>&amp;Tabellen</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>&amp;Rückgängig: %1</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>&amp;Wiederholen: %1</translation>
    </message>
    <message>
        <source>Set the d&amp;ay</source>
        <translation>&amp;Tag festlegen</translation>
    </message>
    <message>
        <source>&amp;Write a note</source>
        <translation>&amp;Notiz schreiben</translation>
    </message>
    <message>
        <source>&amp;Search</source>
        <translation>&amp;Suchen</translation>
    </message>
    <message>
        <source>&amp;Find or roll anything…</source>
        <translation>Alles &amp;finden oder würfeln…</translation>
    </message>
    <message>
        <source>Prepare a do&amp;zen patrols</source>
        <translation>Ein &amp;Dutzend Patrouillen vorbereiten</translation>
    </message>
    <message>
        <source>&amp;Overrule the selected line</source>
        <translation>Gewählte &amp;Zeile überstimmen</translation>
    </message>
    <message>
        <source>&amp;Go to</source>
        <translation>&amp;Gehe zu</translation>
    </message>
    <message>
        <source>&amp;Larger card text</source>
        <translation>Kartentext g&amp;rößer</translation>
    </message>
    <message>
        <source>&amp;Smaller card text</source>
        <translation>Kartentext &amp;kleiner</translation>
    </message>
    <message>
        <source>&amp;Usual card text</source>
        <translation>Kartentext &amp;normal</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>The &amp;rules and their sources</source>
        <translation>Die &amp;Regeln und ihre Quellen</translation>
    </message>
    <message>
        <source>&amp;About Outrider</source>
        <translation>Über &amp;Outrider</translation>
    </message>
    <message>
        <source>Outrider %1, on Qt %2. It is under the MIT licence. Its tables are model-written, and its translations model-translated.</source>
        <translation>Outrider %1, mit Qt %2. Es steht unter der MIT-Lizenz. Seine Tabellen und seine Übersetzungen stammen von einem Sprachmodell.</translation>
    </message>
    <message>
        <source>Copy a table from a book, a web page or a spreadsheet first.</source>
        <translation>Kopiere zuerst eine Tabelle aus einem Buch, einer Webseite oder einer Tabellenkalkulation.</translation>
    </message>
</context>
<context>
    <name>outrider::ManualWindow</name>
    <message>
        <source>Outrider&apos;s manual</source>
        <translation>Outrider-Handbuch</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>Find on this page</source>
        <translation>Auf dieser Seite suchen</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>&amp;Contents</source>
        <translation>&amp;Inhalt</translation>
    </message>
</context>
<context>
    <name>outrider::MapPane</name>
    <message>
        <source>What dragging on the map does</source>
        <translation>Was Ziehen auf der Hexkarte bewirkt</translation>
    </message>
    <message>
        <source>The selected &amp;hex</source>
        <translation>Gewähltes Hex&amp;feld</translation>
    </message>
    <message>
        <source>The &amp;map</source>
        <translation>He&amp;xkarte</translation>
    </message>
    <message>
        <source>Hex</source>
        <translation>Hexfeld</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Hexkarte</translation>
    </message>
    <message>
        <source>Make it the &amp;destination</source>
        <translation>Als &amp;Ziel setzen</translation>
    </message>
    <message>
        <source>Put the &amp;party here</source>
        <translation>&amp;Gruppe hierher setzen</translation>
    </message>
    <message>
        <source>&amp;Edit it…</source>
        <translation>&amp;Bearbeiten…</translation>
    </message>
    <message>
        <source>Show: %1</source>
        <translation>Zeigen: %1</translation>
    </message>
    <message>
        <source>Visit now: %1</source>
        <translation>Jetzt besuchen: %1</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Lay a &amp;picture under the grid…</source>
        <translation>&amp;Bild unter das Raster legen…</translation>
    </message>
    <message>
        <source>Choose a picture of your map</source>
        <translation>Wähle ein Bild deiner Hexkarte</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Fi&amp;t the picture…</source>
        <translation>Bild &amp;anpassen…</translation>
    </message>
    <message>
        <source>&amp;Remove the picture</source>
        <translation>Bild &amp;entfernen</translation>
    </message>
    <message>
        <source>&amp;Export the referee&apos;s map…</source>
        <translation>Hexkarte der Spiel&amp;leitung exportieren…</translation>
    </message>
    <message>
        <source>E&amp;xport the players&apos; map…</source>
        <translation>Hexkarte der Spieler e&amp;xportieren…</translation>
    </message>
    <message>
        <source>Select and pan</source>
        <translation>Wählen/Schieben</translation>
    </message>
    <message>
        <source>Paint: %1</source>
        <translation>Malen: %1</translation>
    </message>
    <message>
        <source>Paint: a road</source>
        <translation>Malen: Straße</translation>
    </message>
    <message>
        <source>Erase roads</source>
        <translation>Straßen löschen</translation>
    </message>
    <message>
        <source>Erase terrain</source>
        <translation>Gelände löschen</translation>
    </message>
    <message>
        <source>Paint the map</source>
        <translation>Hexkarte bemalen</translation>
    </message>
    <message>
        <source>Unknown. Double-click a hex to make for it.</source>
        <translation>Unbekannt. Doppelklicke auf ein Hexfeld, um es anzusteuern.</translation>
    </message>
    <message>
        <source>Choose a heading, or double-click a destination, and click Travel a day.</source>
        <translation>Wähle einen Kurs oder doppelklicke auf ein Ziel und klicke auf „Tagesreise“.</translation>
    </message>
    <message>
        <source>%1, the players&apos; map</source>
        <translation>%1, Hexkarte der Spieler</translation>
    </message>
    <message>
        <source>%1, the referee&apos;s map</source>
        <translation>%1, Hexkarte der Spielleitung</translation>
    </message>
    <message>
        <source>Export the map</source>
        <translation>Hexkarte exportieren</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>PNG-Bild</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>SVG-Zeichnung</translation>
    </message>
    <message>
        <source>this view of the map is empty</source>
        <translation>diese Sicht der Hexkarte ist leer</translation>
    </message>
    <message>
        <source>travel first</source>
        <translation>reise zuerst</translation>
    </message>
    <message>
        <source>the map could not be drawn as a picture</source>
        <translation>die Hexkarte ließ sich nicht als Bild zeichnen</translation>
    </message>
    <message>
        <source>export it as SVG</source>
        <translation>exportiere sie als SVG</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Gespeichert als %1.</translation>
    </message>
    <message>
        <source>Put the card&apos;s &amp;stronghold here</source>
        <translation>&amp;Festung der Karte hierher setzen</translation>
    </message>
    <message>
        <source>Show the p&amp;layers&apos; map</source>
        <translation>Hexkarte der &amp;Spieler zeigen</translation>
    </message>
</context>
<context>
    <name>outrider::MapView</name>
    <message>
        <source>Hex map</source>
        <translation>Hexkarte</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>&amp;Vergrößern</translation>
    </message>
    <message>
        <source>&amp;Find the party</source>
        <translation>&amp;Gruppe finden</translation>
    </message>
    <message>
        <source>Hex %1</source>
        <translation>Hexfeld %1</translation>
    </message>
</context>
<context>
    <name>outrider::Mend</name>
    <message>
        <source>Change it to %1</source>
        <translation>In %1 ändern</translation>
    </message>
    <message>
        <source>Mend</source>
        <translation>Korrigieren</translation>
    </message>
    <message>
        <source>Make that table</source>
        <translation>Tabelle anlegen</translation>
    </message>
</context>
<context>
    <name>outrider::OddsChart</name>
    <message>
        <source>Odds</source>
        <translation>Chancen</translation>
    </message>
    <message>
        <source>The likeliest %1 of %2 are shown.</source>
        <translation>Gezeigt werden die %1 wahrscheinlichsten von %2.</translation>
    </message>
</context>
<context>
    <name>outrider::OpenCampaign</name>
    <message>
        <source>there is no backup of this campaign</source>
        <translation>es gibt keine Sicherung dieser Kampagne</translation>
    </message>
    <message>
        <source>start a new campaign</source>
        <translation>beginne eine neue Kampagne</translation>
    </message>
</context>
<context>
    <name>outrider::PartyDialog</name>
    <message>
        <source>The party</source>
        <translation>Die Gruppe</translation>
    </message>
    <message>
        <source>Add the adventurers, and encounters can be matched to them and battles start with them.</source>
        <translation>Trage die Abenteurer ein, dann lassen sich Begegnungen auf sie abstimmen und Kämpfe mit ihnen starten.</translation>
    </message>
    <message>
        <source>Add &amp;adventurer</source>
        <translation>Neuer &amp;Abenteurer</translation>
    </message>
    <message>
        <source>Add &amp;hireling</source>
        <translation>Neuer &amp;Mietling</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>Heal the &amp;living</source>
        <translation>Lebende &amp;heilen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Hit dice in all: %1. The best reaction modifier among the adventurers is the speaker&apos;s; it is added to a d100.</source>
        <translation>Trefferwürfel insgesamt: %1. Der beste Reaktionsmodifikator unter den Abenteurern ist der des Sprechers; er wird zu einem d100 addiert.</translation>
    </message>
</context>
<context>
    <name>outrider::PartyModel</name>
    <message>
        <source>Add to the party</source>
        <translation>Zur Gruppe hinzufügen</translation>
    </message>
    <message>
        <source>Remove from the party</source>
        <translation>Aus der Gruppe entfernen</translation>
    </message>
    <message>
        <source>Heal the party</source>
        <translation>Gruppe heilen</translation>
    </message>
    <message>
        <source>%1, dead</source>
        <translation>%1, tot</translation>
    </message>
    <message>
        <source>%1 by level</source>
        <translation>%1 nach Stufe</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Hit points</source>
        <translation>TP</translation>
    </message>
    <message>
        <source>Wounds</source>
        <translation>Wunden</translation>
    </message>
    <message>
        <source>AC</source>
        <comment>armour class</comment>
        <translation>RK</translation>
    </message>
    <message>
        <source>Saves on</source>
        <translation>RW ab</translation>
    </message>
    <message>
        <source>Reaction</source>
        <translation>Reaktion</translation>
    </message>
    <message>
        <source>Hireling</source>
        <translation>Mietling</translation>
    </message>
    <message>
        <source>&quot;%1&quot; will not do for %2</source>
        <translation>&quot;%1&quot; passt nicht für %2</translation>
    </message>
    <message>
        <source>type a whole number</source>
        <translation>tippe eine ganze Zahl</translation>
    </message>
    <message>
        <source>Edit the party</source>
        <translation>Gruppe bearbeiten</translation>
    </message>
</context>
<context>
    <name>outrider::PastTables</name>
    <message>
        <source>the tables that made this card cannot be read from the campaign</source>
        <translation>die Tabellen, aus denen diese Karte stammt, lassen sich nicht aus der Kampagne lesen</translation>
    </message>
    <message>
        <source>roll it afresh with today&apos;s tables</source>
        <translation>würfle ihn mit den heutigen Tabellen neu</translation>
    </message>
    <message>
        <source>the tables that this was rolled with are still loading</source>
        <translation>die Tabellen, mit denen dies gewürfelt wurde, werden noch geladen</translation>
    </message>
    <message>
        <source>try again in a moment</source>
        <translation>versuche es gleich noch einmal</translation>
    </message>
</context>
<context>
    <name>outrider::Play</name>
    <message>
        <source>Set the day</source>
        <translation>Tag festlegen</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Würfeln</translation>
    </message>
    <message>
        <source>Prepare</source>
        <translation>Vorbereiten</translation>
    </message>
    <message>
        <source>Roll another</source>
        <translation>Noch eine</translation>
    </message>
    <message>
        <source>Roll afresh</source>
        <translation>Neu würfeln</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Use now</source>
        <translation>Jetzt nutzen</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
</context>
<context>
    <name>outrider::PlayersMap</name>
    <message>
        <source>The players&apos; map</source>
        <translation>Hexkarte der Spieler</translation>
    </message>
    <message>
        <source>The map fills in as the party travels.</source>
        <translation>Die Karte füllt sich, während die Gruppe reist.</translation>
    </message>
</context>
<context>
    <name>outrider::ProblemList</name>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>No problems.</source>
        <translation>Keine Probleme.</translation>
    </message>
</context>
<context>
    <name>outrider::RollTab</name>
    <message>
        <source>What to roll</source>
        <translation>Was gewürfelt wird</translation>
    </message>
    <message>
        <source>Prepare a dozen</source>
        <translation>12 vorbereiten</translation>
    </message>
    <message>
        <source>Roll %1</source>
        <translation>%1 würfeln</translation>
    </message>
    <message>
        <source>Standing patrols</source>
        <translation>Feste Patrouillen</translation>
    </message>
    <message>
        <source>Kept for later</source>
        <translation>Für später</translation>
    </message>
    <message>
        <source>Prepare a dozen, and each patrol that the party meets will be one of them.</source>
        <translation>Bereite ein Dutzend vor, dann ist jede Patrouille, der die Gruppe begegnet, eine davon.</translation>
    </message>
    <message>
        <source>Keep a card, or roll with Prep on, and it waits here.</source>
        <translation>Behalte eine Karte oder würfle mit Prep, dann wartet sie hier.</translation>
    </message>
</context>
<context>
    <name>outrider::RowGrid</name>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Würfel</translation>
    </message>
    <message>
        <source>&amp;Fit to</source>
        <translation>An&amp;passen</translation>
    </message>
    <message>
        <source>Fit to other dice</source>
        <translation>An andere Würfel anpassen</translation>
    </message>
    <message>
        <source>Renumber the rows for other dice, keeping their chances as nearly as can be</source>
        <translation>Die Zeilen für andere Würfel neu nummerieren und ihre Chancen dabei möglichst beibehalten</translation>
    </message>
    <message>
        <source>&amp;Add row</source>
        <translation>&amp;Neue Zeile</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>Move &amp;up</source>
        <translation>H&amp;och</translation>
    </message>
    <message>
        <source>Move &amp;down</source>
        <translation>R&amp;unter</translation>
    </message>
    <message>
        <source>Change the dice</source>
        <translation>Würfel ändern</translation>
    </message>
    <message>
        <source>Remove rows</source>
        <translation>Zeilen entfernen</translation>
    </message>
    <message>
        <source>Move a row</source>
        <translation>Zeile verschieben</translation>
    </message>
</context>
<context>
    <name>outrider::RowGridModel</name>
    <message>
        <source>the grid is a moment behind the source</source>
        <translation>das Raster hinkt dem Quelltext einen Moment hinterher</translation>
    </message>
    <message>
        <source>try again</source>
        <translation>versuche es noch einmal</translation>
    </message>
    <message>
        <source>Type here to add a row</source>
        <translation>Hier tippen für eine neue Zeile</translation>
    </message>
    <message>
        <source>From the bestiary</source>
        <translation>Aus dem Bestiarium</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Bereich</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Chance</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Number met</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Flier</source>
        <translation>Flieger</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>Nacht</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Szene</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>The faces that give this row, such as 01-15</source>
        <translation>Die Augenzahlen, die diese Zeile ergeben, etwa 01-15</translation>
    </message>
    <message>
        <source>Type weights, and the ranges and the die follow</source>
        <translation>Tippe Gewichte, und Bereiche und Würfel passen sich an</translation>
    </message>
    <message>
        <source>A creature, some text, or another table as {its-id}</source>
        <translation>Eine Kreatur, ein Text oder eine andere Tabelle als {its-id}</translation>
    </message>
    <message>
        <source>Dice, such as 2d4</source>
        <translation>Würfel, etwa 2d4</translation>
    </message>
    <message>
        <source>Usually met in the air</source>
        <translation>Meist in der Luft anzutreffen</translation>
    </message>
    <message>
        <source>Met only at night, and rolled again by day</source>
        <translation>Nur nachts anzutreffen; am Tag wird neu gewürfelt</translation>
    </message>
    <message>
        <source>Needs no surprise or reaction</source>
        <translation>Braucht weder Überraschung noch Reaktion</translation>
    </message>
    <message>
        <source>A sub-type that sometimes turns up instead</source>
        <translation>Eine Unterart, die manchmal stattdessen auftaucht</translation>
    </message>
    <message>
        <source>Add a row</source>
        <translation>Zeile hinzufügen</translation>
    </message>
    <message>
        <source>Edit a row</source>
        <translation>Zeile bearbeiten</translation>
    </message>
</context>
<context>
    <name>outrider::SceneBar</name>
    <message>
        <source>Who saves</source>
        <translation>RW für</translation>
    </message>
    <message>
        <source>High ground</source>
        <translation>Anhöhe</translation>
    </message>
    <message>
        <source>Cliff edge</source>
        <translation>Klippe</translation>
    </message>
    <message>
        <source>&amp;Conditions</source>
        <translation>Um&amp;stände</translation>
    </message>
    <message>
        <source>Save number</source>
        <translation>Zielwert des Rettungswurfs</translation>
    </message>
    <message>
        <source>The player&apos;s die</source>
        <translation>Der Würfel des Spielers</translation>
    </message>
    <message>
        <source>Type what the player&apos;s d20 shows, or leave the program&apos;s roll</source>
        <translation>Tippe ein, was der d20 des Spielers zeigt, oder lass den Wurf des Programms stehen</translation>
    </message>
    <message>
        <source>needing</source>
        <translation>braucht</translation>
    </message>
    <message>
        <source>and throws</source>
        <translation>und wirft</translation>
    </message>
    <message>
        <source>Choose who saves</source>
        <translation>Wählen, wer den Rettungswurf macht</translation>
    </message>
    <message>
        <source>Real dice</source>
        <translation>Echte Würfel</translation>
    </message>
    <message>
        <source>An adventurer</source>
        <translation>Ein Abenteurer</translation>
    </message>
    <message>
        <source>Set the scene</source>
        <translation>Szene festlegen</translation>
    </message>
    <message>
        <source>Pick the conditions</source>
        <translation>Umstände wählen</translation>
    </message>
    <message>
        <source>Strike %1</source>
        <translation>%1 streichen</translation>
    </message>
    <message>
        <source>Strike</source>
        <translation>Streichen</translation>
    </message>
    <message>
        <source>Back to the save, with nothing struck or picked</source>
        <translation>Zurück zum Rettungswurf, ohne Gestrichenes und Gewähltes</translation>
    </message>
    <message>
        <source>Back to the save</source>
        <translation>Zurück zum Rettungswurf</translation>
    </message>
    <message>
        <source>Go by the weather (%1): %2</source>
        <translation>Dem Wetter folgen (%1): %2</translation>
    </message>
</context>
<context>
    <name>outrider::SourcePane</name>
    <message>
        <source>Source</source>
        <translation>Quelltext</translation>
    </message>
</context>
<context>
    <name>outrider::TablesTab</name>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>&amp;Roll on it</source>
        <translation>&amp;Würfeln</translation>
    </message>
    <message>
        <source>Save, and roll this for the log</source>
        <translation>Speichern und für die Chronik würfeln</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Problems: %1</source>
        <translation>Probleme: %1</translation>
    </message>
    <message>
        <source>Edits that were not saved last time are back. Save them, or undo.</source>
        <translation>Änderungen, die letztes Mal nicht gespeichert wurden, sind wieder da. Speichere sie oder mache sie rückgängig.</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelltext</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Testen</translation>
    </message>
    <message>
        <source>Ro&amp;ws</source>
        <translation>Ze&amp;ilen</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>Formular</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Raster</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tabellen</translation>
    </message>
    <message>
        <source>Choose something on the left to edit it, start a terrain or a table with New, or paste one that you have copied.</source>
        <translation>Wähle links etwas zum Bearbeiten, lege mit „Neu“ ein Gelände oder eine Tabelle an oder füge eine kopierte Tabelle ein.</translation>
    </message>
    <message>
        <source>%1 %2.</source>
        <translation>%1 %2.</translation>
    </message>
    <message>
        <source>It is built in. Change anything, and you get a copy of your own that replaces it.</source>
        <translation>Das ist eingebaut. Änderst du etwas, erhältst du eine eigene Kopie, die es ersetzt.</translation>
    </message>
    <message>
        <source>This is your copy of a built-in.</source>
        <translation>Dies ist deine Kopie einer eingebauten Fassung.</translation>
    </message>
    <message>
        <source>Another of yours replaces it, so it is not in use.</source>
        <translation>Eine andere Fassung von dir ersetzt diese, daher wird sie nicht verwendet.</translation>
    </message>
    <message>
        <source>The file cannot be read as it stands: mend it in the source.</source>
        <translation>Die Datei ist so nicht lesbar: Korrigiere sie im Quelltext.</translation>
    </message>
    <message>
        <source>Not saved yet.</source>
        <translation>Noch nicht gespeichert.</translation>
    </message>
    <message>
        <source>Another editor has changed %1, and you have unsaved edits to it.</source>
        <translation>Ein anderer Editor hat %1 geändert, und du hast ungespeicherte Änderungen daran.</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>Take theirs</source>
        <translation>Andere nehmen</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>Meine behalten</translation>
    </message>
</context>
<context>
    <name>outrider::TerrainQuestion</name>
    <message>
        <source>What is the terrain of hex %1? Press its key.</source>
        <translation>Welches Gelände hat Hexfeld %1? Drücke die Taste dafür.</translation>
    </message>
</context>
<context>
    <name>outrider::TraceModel</name>
    <message>
        <source>locked</source>
        <translation>gesperrt</translation>
    </message>
    <message>
        <source>real dice</source>
        <translation>echte Würfel</translation>
    </message>
    <message>
        <source>picked</source>
        <translation>gewählt</translation>
    </message>
    <message>
        <source>supplied</source>
        <translation>ergänzt</translation>
    </message>
    <message>
        <source>ruling</source>
        <translation>Hausregel</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nichts</translation>
    </message>
    <message>
        <source>Taken from &quot;%1&quot;.</source>
        <translation>Aus &quot;%1&quot; übernommen.</translation>
    </message>
    <message>
        <source>Rolled %1, for %2.</source>
        <translation>Gewürfelt: %1, für %2.</translation>
    </message>
    <message>
        <source>Rolled %1.</source>
        <translation>Gewürfelt: %1.</translation>
    </message>
    <message>
        <source>Worked out as %1.</source>
        <translation>Berechnet als %1.</translation>
    </message>
    <message>
        <source>Passed over: %1.</source>
        <translation>Übergangen: %1.</translation>
    </message>
    <message>
        <source>Row %1 of &quot;%2&quot; (%3).</source>
        <translation>Zeile %1 von &quot;%2&quot; (%3).</translation>
    </message>
    <message>
        <source>Chance on these dice: %1.</source>
        <translation>Chance mit diesen Würfeln: %1.</translation>
    </message>
    <message>
        <source>Source: %1.</source>
        <translation>Quelle: %1.</translation>
    </message>
    <message>
        <source>Supplied: the source refers to these figures but lacks them.</source>
        <translation>Ergänzt: Die Quelle verweist auf diese Werte, enthält sie aber nicht.</translation>
    </message>
    <message>
        <source>Supplied: %1</source>
        <translation>Ergänzt: %1</translation>
    </message>
    <message>
        <source>Ruling: this is Outrider&apos;s own.</source>
        <translation>Hausregel: Sie stammt von Outrider selbst.</translation>
    </message>
    <message>
        <source>Ruling: %1</source>
        <translation>Hausregel: %1</translation>
    </message>
    <message>
        <source>This was prepared earlier. Change it on its own card.</source>
        <translation>Dies wurde früher vorbereitet. Ändere es auf seiner eigenen Karte.</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Würfel</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Chance</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Vermerk</translation>
    </message>
</context>
<context>
    <name>outrider::TracePane</name>
    <message>
        <source>How it was rolled</source>
        <translation>So wurde gewürfelt</translation>
    </message>
    <message>
        <source>Why this?</source>
        <translation>Warum?</translation>
    </message>
    <message>
        <source>Pick</source>
        <translation>Wählen</translation>
    </message>
    <message>
        <source>Real dice</source>
        <translation>Echte Würfel</translation>
    </message>
    <message>
        <source>&amp;Re-roll</source>
        <translation>&amp;Neuwurf</translation>
    </message>
    <message>
        <source>Re-roll</source>
        <translation>Neuwurf</translation>
    </message>
    <message>
        <source>&amp;Lock</source>
        <translation>&amp;Sperren</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Sperren</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>Entsperren</translation>
    </message>
    <message>
        <source>Real &amp;dice…</source>
        <translation>&amp;Echte Würfel…</translation>
    </message>
    <message>
        <source>&amp;Pick…</source>
        <translation>&amp;Wählen…</translation>
    </message>
    <message>
        <source>&amp;Strike this row</source>
        <translation>Zeile s&amp;treichen</translation>
    </message>
    <message>
        <source>Strike</source>
        <translation>Streichen</translation>
    </message>
    <message>
        <source>&amp;Back to what was rolled</source>
        <translation>&amp;Zurück zum Wurf</translation>
    </message>
    <message>
        <source>Back to what was rolled</source>
        <translation>Zurück zum Wurf</translation>
    </message>
    <message>
        <source>&amp;Odds</source>
        <translation>&amp;Chancen</translation>
    </message>
    <message>
        <source>Why this? %1</source>
        <translation>Warum? %1</translation>
    </message>
    <message>
        <source>Select a line to see why it came up, or to overrule it. To use real dice, just type the number.</source>
        <translation>Wähle eine Zeile, um zu sehen, wie es dazu kam, oder um sie zu überstimmen. Für echte Würfel tippe einfach die Zahl.</translation>
    </message>
    <message>
        <source>Select a line to see its odds.</source>
        <translation>Wähle eine Zeile, um ihre Chancen zu sehen.</translation>
    </message>
</context>
<context>
    <name>outrider::TravelTab</name>
    <message>
        <source>&amp;Check</source>
        <translation>&amp;Probe</translation>
    </message>
    <message>
        <source>&amp;Travel a day</source>
        <translation>Ta&amp;gesreise</translation>
    </message>
    <message>
        <source>&amp;Rest a day</source>
        <translation>Ra&amp;sttag</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Kurs</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Hexkarte</translation>
    </message>
    <message>
        <source>Going</source>
        <translation>Marsch</translation>
    </message>
    <message>
        <source>Kept for later</source>
        <translation>Für später</translation>
    </message>
    <message>
        <source>H&amp;eading</source>
        <translation>&amp;Kurs</translation>
    </message>
    <message>
        <source>&amp;Going: pace, guide and season</source>
        <translation>&amp;Marsch: Tempo, Führung und Jahreszeit</translation>
    </message>
    <message>
        <source>Ma&amp;ke camp</source>
        <translation>&amp;Lagern</translation>
    </message>
    <message>
        <source>To hex %1</source>
        <translation>Zu Hexfeld %1</translation>
    </message>
    <message>
        <source>Lost: %1</source>
        <translation>Verirrt: %1</translation>
    </message>
    <message>
        <source>Astray</source>
        <translation>Vom Weg ab</translation>
    </message>
    <message>
        <source>%1 today</source>
        <translation>%1 heute</translation>
    </message>
    <message>
        <source>The journey waits while Prep is on.</source>
        <translation>Die Reise ruht, solange Prep an ist.</translation>
    </message>
    <message>
        <source>Paint the map</source>
        <translation>Hexkarte bemalen</translation>
    </message>
    <message>
        <source>The journey goes by the party&apos;s hex: %1.</source>
        <translation>Die Reise richtet sich nach dem Hexfeld der Gruppe: %1.</translation>
    </message>
    <message>
        <source>They find that they had strayed</source>
        <translation>Sie merken, dass sie vom Weg abgekommen waren</translation>
    </message>
    <message>
        <source>Following: %1</source>
        <translation>Orientierung: %1</translation>
    </message>
    <message>
        <source>Repaint the hex</source>
        <translation>Hexfeld übermalen</translation>
    </message>
    <message>
        <source>Put the form back</source>
        <translation>Formular zurücksetzen</translation>
    </message>
</context>
<context>
    <name>outrider::Trek</name>
    <message>
        <source>Check</source>
        <translation>Probe</translation>
    </message>
    <message>
        <source>Travel</source>
        <translation>Reise</translation>
    </message>
    <message>
        <source>Camp</source>
        <translation>Lager</translation>
    </message>
    <message>
        <source>the journey has gone on since that was rolled</source>
        <translation>die Reise ist seit diesem Wurf weitergegangen</translation>
    </message>
    <message>
        <source>undo as far as that step, take it again, and then overrule it</source>
        <translation>mache alles bis zu diesem Schritt rückgängig, wiederhole ihn und überstimme ihn dann</translation>
    </message>
    <message>
        <source>Change course</source>
        <translation>Kurs ändern</translation>
    </message>
    <message>
        <source>Move the party</source>
        <translation>Gruppe versetzen</translation>
    </message>
    <message>
        <source>Back to the party&apos;s hex</source>
        <translation>Zurück zum Hexfeld der Gruppe</translation>
    </message>
    <message>
        <source>Visit</source>
        <translation>Besuchen</translation>
    </message>
    <message>
        <source>Put the card on the map</source>
        <translation>Karte auf die Hexkarte setzen</translation>
    </message>
    <message>
        <source>hex %1 already has one: %2</source>
        <translation>in Hexfeld %1 gibt es schon eine: %2</translation>
    </message>
    <message>
        <source>discard its card first, or choose another hex</source>
        <translation>verwirf zuerst deren Karte oder wähle ein anderes Hexfeld</translation>
    </message>
    <message>
        <source>Remove the picture</source>
        <translation>Bild entfernen</translation>
    </message>
    <message>
        <source>Add a picture</source>
        <translation>Bild hinzufügen</translation>
    </message>
    <message>
        <source>Fit the picture</source>
        <translation>Bild anpassen</translation>
    </message>
</context>
<context>
    <name>outrider::TryPane</name>
    <message>
        <source>Field</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>A table, a recipe or dice</source>
        <translation>Tabelle, Rezept oder Würfel</translation>
    </message>
    <message>
        <source>Roll samples</source>
        <translation>Probewürfeln</translation>
    </message>
    <message>
        <source>Sample rolls</source>
        <translation>Probewürfe</translation>
    </message>
</context>
<context>
    <name>outrider::Words</name>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>The other version</source>
        <translation>Die andere Fassung</translation>
    </message>
    <message>
        <source>Your version</source>
        <translation>Deine Fassung</translation>
    </message>
</context>
<context>
    <name>outrider::Workspace</name>
    <message>
        <source>Typing</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>another editor has changed this file, so it was not saved</source>
        <translation>ein anderer Editor hat diese Datei geändert, daher wurde sie nicht gespeichert</translation>
    </message>
    <message>
        <source>choose which version to keep</source>
        <translation>wähle, welche Fassung bleiben soll</translation>
    </message>
    <message>
        <source>the file could not be deleted</source>
        <translation>die Datei ließ sich nicht löschen</translation>
    </message>
    <message>
        <source>check its folder&apos;s permissions</source>
        <translation>prüfe die Zugriffsrechte ihres Ordners</translation>
    </message>
    <message>
        <source>Keep my version</source>
        <translation>Meine Fassung behalten</translation>
    </message>
    <message>
        <source>Another editor&apos;s change</source>
        <translation>Änderung eines anderen Editors</translation>
    </message>
    <message>
        <source>Unsaved work from last time</source>
        <translation>Ungespeichertes vom letzten Mal</translation>
    </message>
    <message>
        <source>it was not saved, because %1</source>
        <translation>nicht gespeichert: %1</translation>
    </message>
    <message>
        <source>another editor changed the file just then</source>
        <translation>ein anderer Editor hat die Datei gerade eben geändert</translation>
    </message>
    <message>
        <source>try again</source>
        <translation>versuche es noch einmal</translation>
    </message>
</context>
<context>
    <name>outrider::cli::Cli</name>
    <message>
        <source>The same seed gives the same result.</source>
        <translation>Derselbe Startwert liefert dasselbe Ergebnis.</translation>
    </message>
    <message>
        <source>How many times to roll.</source>
        <translation>Wie oft gewürfelt wird.</translation>
    </message>
    <message>
        <source>How many days to travel.</source>
        <translation>Wie viele Tage gereist wird.</translation>
    </message>
    <message>
        <source>Sets one of the recipe&apos;s inputs. Repeatable.</source>
        <translation>Setzt eine Eingabe des Rezepts. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>The number that came up on real dice. Repeatable.</source>
        <translation>Die mit echten Würfeln geworfene Zahl. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Forces a row by name, or any value. Repeatable.</source>
        <translation>Erzwingt eine Zeile per Name oder einen beliebigen Wert. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Rolls one field again. Repeatable.</source>
        <translation>Würfelt ein Feld neu. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>The players get only what they saw.</source>
        <translation>Die Spieler erhalten nur, was sie gesehen haben.</translation>
    </message>
    <message>
        <source>Stores each result there before it is printed.</source>
        <translation>Speichert jedes Ergebnis dort, bevor es ausgegeben wird.</translation>
    </message>
    <message>
        <source>Writes there instead of printing.</source>
        <translation>Schreibt dorthin statt auf die Standardausgabe.</translation>
    </message>
    <message>
        <source>The file&apos;s text encoding, if it is not UTF-8.</source>
        <translation>Die Textkodierung der Datei, falls sie nicht UTF-8 ist.</translation>
    </message>
    <message>
        <source>Lets --output write over a file that exists.</source>
        <translation>Lässt --output eine vorhandene Datei überschreiben.</translation>
    </message>
    <message>
        <source>More tables, loaded after the built-in and personal ones. Repeatable.</source>
        <translation>Weitere Tabellen, geladen nach den eingebauten und den eigenen. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Shows this help.</source>
        <translation>Zeigt diese Hilfe.</translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <translation>%1 fehlt</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is one argument too many; put dice that hold spaces in quotes</source>
        <translation>&quot;%1&quot; ist ein Argument zu viel; setze Würfel mit Leerzeichen in Anführungszeichen</translation>
    </message>
    <message>
        <source>Usage: outrider-cli %1 %2 [options]</source>
        <translation>Aufruf: outrider-cli %1 %2 [Optionen]</translation>
    </message>
    <message>
        <source>--%1 takes a whole number of 1 or more, not &quot;%2&quot;</source>
        <translation>--%1 erwartet eine ganze Zahl ab 1, nicht &quot;%2&quot;</translation>
    </message>
    <message>
        <source>--%1 takes one of %2, not &quot;%3&quot;</source>
        <translation>--%1 erwartet eines von %2, nicht &quot;%3&quot;</translation>
    </message>
    <message>
        <source>--seed takes a whole number from 0 to 18446744073709551615, not &quot;%1&quot;</source>
        <translation>--seed erwartet eine ganze Zahl von 0 bis 18446744073709551615, nicht &quot;%1&quot;</translation>
    </message>
    <message>
        <source>--%1 takes NAME=VALUE, not &quot;%2&quot;</source>
        <translation>--%1 erwartet NAME=VALUE, nicht &quot;%2&quot;</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is given to both --rolled and --pick</source>
        <translation>&quot;%1&quot; ist sowohl bei --rolled als auch bei --pick angegeben</translation>
    </message>
    <message>
        <source>there is no such file or folder</source>
        <translation>diese Datei oder diesen Ordner gibt es nicht</translation>
    </message>
    <message>
        <source>check the name given to --library</source>
        <translation>prüfe den Namen bei --library</translation>
    </message>
    <message>
        <source>this view of the map is empty</source>
        <translation>diese Sicht der Hexkarte ist leer</translation>
    </message>
    <message>
        <source>travel with the hex map on first</source>
        <translation>reise zuerst mit eingeschalteter Hexkarte</translation>
    </message>
    <message>
        <source>there is no table %1</source>
        <translation>es gibt keine Tabelle %1</translation>
    </message>
    <message>
        <source>see outrider-cli list</source>
        <translation>siehe outrider-cli list</translation>
    </message>
    <message>
        <source>the links work only in a note called %1</source>
        <translation>die Links funktionieren nur in einer Notiz namens %1</translation>
    </message>
    <message>
        <source>save it under that name, or use --output</source>
        <translation>speichere sie unter diesem Namen oder nimm --output</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>it is left out, because it does not look like a table to roll</source>
        <translation>sie wird ausgelassen, weil sie nicht wie eine Würfeltabelle aussieht</translation>
    </message>
    <message>
        <source>not in the bestiary: %1</source>
        <translation>nicht im Bestiarium: %1</translation>
    </message>
    <message>
        <source>lines that are in no table, and are left out: %1, starting with %2</source>
        <translation>ausgelassene Zeilen, die zu keiner Tabelle gehören: %1, beginnend mit %2</translation>
    </message>
    <message>
        <source>name its encoding, as in --encoding windows-1252</source>
        <translation>nenne ihre Kodierung, wie in --encoding windows-1252</translation>
    </message>
    <message>
        <source>the file already exists, and was left untouched</source>
        <translation>die Datei gibt es schon; sie blieb unverändert</translation>
    </message>
    <message>
        <source>choose another name, or add --replace</source>
        <translation>wähle einen anderen Namen oder ergänze --replace</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>eine Zahl</translation>
    </message>
    <message>
        <source>text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>a row of %1</source>
        <translation>eine Zeile von %1</translation>
    </message>
    <message>
        <source>a creature</source>
        <translation>eine Kreatur</translation>
    </message>
    <message>
        <source>Recipes</source>
        <translation>Rezepte</translation>
    </message>
    <message>
        <source>(default: %1)</source>
        <translation>(Standard: %1)</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tabellen</translation>
    </message>
    <message>
        <source>the folder holds no YAML files</source>
        <translation>der Ordner enthält keine YAML-Dateien</translation>
    </message>
    <message>
        <source>check its name</source>
        <translation>prüfe seinen Namen</translation>
    </message>
    <message>
        <source>No faults found.</source>
        <translation>Keine Fehler gefunden.</translation>
    </message>
    <message>
        <source>Rolls a recipe, a table or dice.</source>
        <translation>Würfelt ein Rezept, eine Tabelle oder Würfel.</translation>
    </message>
    <message>
        <source>Calculates the odds of dice, a table or a recipe&apos;s field.</source>
        <translation>Berechnet die Chancen von Würfeln, einer Tabelle oder einem Rezeptfeld.</translation>
    </message>
    <message>
        <source>Samples the same odds, by rolling.</source>
        <translation>Schätzt dieselben Chancen durch Probewürfe.</translation>
    </message>
    <message>
        <source>Lists the recipes with their inputs, and the tables.</source>
        <translation>Listet die Rezepte mit ihren Eingaben und die Tabellen auf.</translation>
    </message>
    <message>
        <source>Reports every fault in table files, or in the whole library.</source>
        <translation>Meldet jeden Fehler in Tabellendateien oder in der ganzen Bibliothek.</translation>
    </message>
    <message>
        <source>Reads the tables in a text, CSV, Markdown, HTML or Foundry file.</source>
        <translation>Liest die Tabellen einer Text-, CSV-, Markdown-, HTML- oder Foundry-Datei.</translation>
    </message>
    <message>
        <source>Travels for some days, and stores them in a campaign.</source>
        <translation>Reist einige Tage und speichert sie in einer Kampagne.</translation>
    </message>
    <message>
        <source>Writes out a campaign&apos;s log, oldest first.</source>
        <translation>Gibt die Chronik einer Kampagne aus, das Älteste zuerst.</translation>
    </message>
    <message>
        <source>Writes out a campaign&apos;s hex map, as SVG.</source>
        <translation>Gibt die Hexkarte einer Kampagne als SVG aus.</translation>
    </message>
    <message>
        <source>Writes out a table, with the tables that it rolls on.</source>
        <translation>Gibt eine Tabelle aus, samt den Tabellen, auf denen sie würfelt.</translation>
    </message>
    <message>
        <source>Usage: outrider-cli COMMAND [options]</source>
        <translation>Aufruf: outrider-cli BEFEHL [Optionen]</translation>
    </message>
    <message>
        <source>outrider-cli COMMAND --help lists a command&apos;s options.</source>
        <translation>outrider-cli BEFEHL --help listet die Optionen eines Befehls auf.</translation>
    </message>
    <message>
        <source>no command was given</source>
        <translation>es wurde kein Befehl angegeben</translation>
    </message>
    <message>
        <source>there is no command &quot;%1&quot;</source>
        <translation>es gibt keinen Befehl &quot;%1&quot;</translation>
    </message>
    <message>
        <source>see outrider-cli %1--help</source>
        <translation>siehe outrider-cli %1--help</translation>
    </message>
    <message>
        <source>the output could not be written</source>
        <translation>die Ausgabe ließ sich nicht schreiben</translation>
    </message>
    <message>
        <source>free some space, or send it elsewhere</source>
        <translation>schaffe Speicherplatz oder leite sie woandershin</translation>
    </message>
    <message>
        <source>The party saw nothing.</source>
        <translation>Die Gruppe hat nichts gesehen.</translation>
    </message>
    <message>
        <source>Seed: %1</source>
        <translation>Startwert: %1</translation>
    </message>
    <message>
        <source>heading cannot be %1</source>
        <translation>heading kann nicht %1 sein</translation>
    </message>
    <message>
        <source>use one of: %1</source>
        <translation>nimm eines von: %1</translation>
    </message>
    <message>
        <source>destination cannot be %1</source>
        <translation>destination kann nicht %1 sein</translation>
    </message>
    <message>
        <source>give a hex&apos;s number, such as 5247</source>
        <translation>gib die Nummer eines Hexfelds an, etwa 5247</translation>
    </message>
    <message>
        <source>the journey has begun, so it goes on from hex %1, whatever terrain is set</source>
        <translation>die Reise hat begonnen und geht daher von Hexfeld %1 weiter, gleich welches Gelände gesetzt ist</translation>
    </message>
    <message>
        <source>the terrain of hex %1 is not known</source>
        <translation>das Gelände von Hexfeld %1 ist unbekannt</translation>
    </message>
    <message>
        <source>paint it in the window, or add --set random_terrain=yes</source>
        <translation>male es im Fenster oder ergänze --set random_terrain=yes</translation>
    </message>
</context>
</TS>
