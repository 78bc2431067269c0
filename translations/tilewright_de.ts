<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>Tr</name>
    <message>
        <source>other tiles</source>
        <translation>andere Kacheln</translation>
    </message>
    <message>
        <source>dropped: %1</source>
        <translation>entfällt: %1</translation>
    </message>
    <message>
        <source>changed: %1</source>
        <translation>geändert: %1</translation>
    </message>
    <message>
        <source>added: %1</source>
        <translation>hinzugefügt: %1</translation>
    </message>
    <message>
        <source>Prints JSON.</source>
        <translation>Gibt JSON aus.</translation>
    </message>
    <message>
        <source>The level: a number from 1, or menu.</source>
        <translation>Das Level: eine Zahl ab 1 oder menu.</translation>
    </message>
    <message>
        <source>The format to write, whatever the extension.</source>
        <translation>Das Ausgabeformat, unabhängig von der Endung.</translation>
    </message>
    <message>
        <source>Replaces what is there already.</source>
        <translation>Ersetzt, was schon vorhanden ist.</translation>
    </message>
    <message>
        <source>A level</source>
        <translation>Ein Level</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, not &quot;%4&quot;.</source>
        <translation>%1 muss eine ganze Zahl von %2 bis %3 sein, nicht „%4“.</translation>
    </message>
    <message>
        <source>There is no level %1.</source>
        <translation>Es gibt kein Level %1.</translation>
    </message>
    <message>
        <source>The bank holds no levels.</source>
        <translation>Die Bank enthält keine Level.</translation>
    </message>
    <message>
        <source>It exists already. Add --force to replace it.</source>
        <translation>Bereits vorhanden. Zum Ersetzen geben Sie --force an.</translation>
    </message>
    <message>
        <source>Shows this help.</source>
        <translation>Zeigt diese Hilfe.</translation>
    </message>
    <message>
        <source>Usage: tilewright %1 %2 [options]</source>
        <translation>Aufruf: tilewright %1 %2 [Optionen]</translation>
    </message>
    <message>
        <source>An argument is missing.</source>
        <translation>Ein Argument fehlt.</translation>
    </message>
    <message>
        <source>There are too many arguments.</source>
        <translation>Zu viele Argumente.</translation>
    </message>
    <message>
        <source>An argument is empty.</source>
        <translation>Ein Argument ist leer.</translation>
    </message>
    <message>
        <source>The bank is empty, so name the new level&apos;s game with --game.</source>
        <translation>Die Bank ist leer. Geben Sie daher das Spiel des neuen Levels mit --game an.</translation>
    </message>
    <message>
        <source>The new level is in slot %1.</source>
        <translation>Das neue Level liegt auf Platz %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an operation. Choose one of: %2.</source>
        <translation>„%1“ ist keine Operation. Zur Wahl stehen: %2.</translation>
    </message>
    <message>
        <source>Usage: tilewright bank FILE %1</source>
        <translation>Aufruf: tilewright bank FILE %1</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>%1, unreadable: %2</source>
        <translation>%1, nicht lesbar: %2</translation>
    </message>
    <message>
        <source>%1, %2 x %3</source>
        <translation>%1, %2 x %3</translation>
    </message>
    <message>
        <source>Saving over this file would lose %1. Convert it first.</source>
        <translation>Beim Überschreiben dieser Datei ginge verloren: %1. Wandeln Sie sie zuerst um.</translation>
    </message>
    <message>
        <source>%1 holds one level. Convert it to .dlv to add more.</source>
        <translation>%1 fasst nur ein Level. Wandeln Sie die Datei in .dlv um, um weitere hinzuzufügen.</translation>
    </message>
    <message>
        <source>This is not part of the bank as it was read, and would be overwritten. Move it away first.</source>
        <translation>Dies gehört nicht zur eingelesenen Bank und würde überschrieben. Verschieben Sie es zuerst.</translation>
    </message>
    <message>
        <source>%1: warning: %2 The operation close-gaps renumbers the levels.</source>
        <translation>%1: Warnung: %2 Die Operation close-gaps nummeriert die Level neu.</translation>
    </message>
    <message>
        <source>Lists or rearranges the slots of a bank.</source>
        <translation>Listet die Plätze einer Bank auf oder ordnet sie um.</translation>
    </message>
    <message>
        <source>The game of a new level; by default the first level&apos;s.</source>
        <translation>Das Spiel eines neuen Levels; standardmäßig das des ersten Levels.</translation>
    </message>
    <message>
        <source>For put: the level to take from PATH.</source>
        <translation>Für put: das Level, das aus PATH genommen wird.</translation>
    </message>
    <message>
        <source>%1: fixed: %2 [%3]</source>
        <translation>%1: behoben: %2 [%3]</translation>
    </message>
    <message>
        <source>Lists what would go wrong in the game.</source>
        <translation>Listet auf, was im Spiel schiefgehen würde.</translation>
    </message>
    <message>
        <source>Applies the quick fixes and saves.</source>
        <translation>Wendet die Schnellkorrekturen an und speichert.</translation>
    </message>
    <message>
        <source>Also reports levels that cannot be won.</source>
        <translation>Meldet auch Level, die nicht zu gewinnen sind.</translation>
    </message>
    <message>
        <source>A range looks like 2-5, not &quot;%1&quot;.</source>
        <translation>Ein Bereich hat die Form 2-5, nicht „%1“.</translation>
    </message>
    <message>
        <source>A crop looks like 10,4, not &quot;%1&quot;.</source>
        <translation>Ein Zuschnitt hat die Form 10,4, nicht „%1“.</translation>
    </message>
    <message>
        <source>%1 cannot hold %2 levels. End the name in .dlv.</source>
        <translation>%1 kann keine Level für %2 aufnehmen. Lassen Sie den Namen auf .dlv enden.</translation>
    </message>
    <message>
        <source>The mapping leads to %1, not to %2.</source>
        <translation>Die Zuordnung führt zu %1, nicht zu %2.</translation>
    </message>
    <message>
        <source>The mapping is for &quot;%1&quot;, and there is nothing of that kind to convert.</source>
        <translation>Die Zuordnung gilt für „%1“, und nichts dieser Art ist umzuwandeln.</translation>
    </message>
    <message>
        <source>Colours are snapped in one picture at a time.</source>
        <translation>Farben lassen sich nur in jeweils einem Bild angleichen.</translation>
    </message>
    <message>
        <source>A crop is for turning levels into another game&apos;s.</source>
        <translation>Ein Zuschnitt dient zum Umwandeln von Leveln für ein anderes Spiel.</translation>
    </message>
    <message>
        <source>Nothing was written. Add --allow-loss to accept these losses.</source>
        <translation>Nichts wurde geschrieben. Geben Sie --allow-loss an, um diese Verluste hinzunehmen.</translation>
    </message>
    <message>
        <source>Writes levels in another place, format or game.</source>
        <translation>Schreibt Level an einen anderen Ort, in ein anderes Format oder für ein anderes Spiel.</translation>
    </message>
    <message>
        <source>Turns the levels into this game&apos;s.</source>
        <translation>Wandelt die Level für dieses Spiel um.</translation>
    </message>
    <message>
        <source>Only this level, or this range.</source>
        <translation>Nur dieses Level oder dieser Bereich.</translation>
    </message>
    <message>
        <source>A file that says what each tile becomes.</source>
        <translation>Eine Datei, die angibt, was aus jeder Kachel wird.</translation>
    </message>
    <message>
        <source>The cell that becomes the top left one.</source>
        <translation>Die Zelle, die zur linken oberen wird.</translation>
    </message>
    <message>
        <source>Turns each colour of a picture into the nearest tile.</source>
        <translation>Macht aus jeder Farbe eines Bildes die ähnlichste Kachel.</translation>
    </message>
    <message>
        <source>Writes even if something is lost.</source>
        <translation>Schreibt auch, wenn etwas verloren geht.</translation>
    </message>
    <message>
        <source>%1: %2, %3 x %4</source>
        <translation>%1: %2, %3 x %4</translation>
    </message>
    <message>
        <source>attachment %1</source>
        <translation>Anhang %1</translation>
    </message>
    <message>
        <source>Levels played: %1</source>
        <translation>Gespielte Level: %1</translation>
    </message>
    <message>
        <source>A colour scheme has no levels.</source>
        <translation>Ein Farbschema hat keine Level.</translation>
    </message>
    <message>
        <source>Describes levels or colour schemes.</source>
        <translation>Beschreibt Level oder Farbschemas.</translation>
    </message>
    <message>
        <source>Lists every cell too.</source>
        <translation>Listet auch jede Zelle auf.</translation>
    </message>
    <message>
        <source>The levels that were there are in %1.</source>
        <translation>Die bisherigen Level liegen in %1.</translation>
    </message>
    <message>
        <source>Restored the game&apos;s own levels in %1.</source>
        <translation>Die Originallevel des Spiels wurden in %1 wiederhergestellt.</translation>
    </message>
    <message>
        <source>Give PATH GAME_FOLDER, or --restore GAME_FOLDER.</source>
        <translation>Geben Sie PATH GAME_FOLDER oder --restore GAME_FOLDER an.</translation>
    </message>
    <message>
        <source>Nothing was installed. Fix the errors, or add --force.</source>
        <translation>Nichts wurde installiert. Beheben Sie die Fehler oder geben Sie --force an.</translation>
    </message>
    <message numerus="yes">
        <source>Installed %n level(s) in %1.</source>
        <translation>
            <numerusform>%n Level in %1 installiert.</numerusform>
            <numerusform>%n Level in %1 installiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Puts levels into the game, keeping a backup of its own.</source>
        <translation>Installiert Level im Spiel und sichert dessen Originallevel.</translation>
    </message>
    <message>
        <source>A size looks like 40x25, not &quot;%1&quot;.</source>
        <translation>Eine Größe hat die Form 40x25, nicht „%1“.</translation>
    </message>
    <message>
        <source>A %1 level is always %2 x %3.</source>
        <translation>Ein Level für %1 ist immer %2 x %3 groß.</translation>
    </message>
    <message>
        <source>Writes a new level.</source>
        <translation>Schreibt ein neues Level.</translation>
    </message>
    <message>
        <source>The game that it is for.</source>
        <translation>Das Spiel, für das es bestimmt ist.</translation>
    </message>
    <message>
        <source>Its size in cells.</source>
        <translation>Seine Größe in Zellen.</translation>
    </message>
    <message>
        <source>Give the moves to play with either --moves or --replay.</source>
        <translation>Geben Sie die Züge entweder mit --moves oder mit --replay an.</translation>
    </message>
    <message>
        <source>%1 has no play modes, so leave out --mode.</source>
        <translation>%1 hat keine Spielmodi; lassen Sie --mode weg.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a play mode. Give --mode one of: %2.</source>
        <translation>„%1“ ist kein Spielmodus. Mögliche Werte für --mode: %2.</translation>
    </message>
    <message>
        <source>%1: warning: The level has changed since this replay was recorded, so it may end differently.</source>
        <translation>%1: Warnung: Das Level wurde seit dieser Aufzeichnung geändert; sie kann daher anders enden.</translation>
    </message>
    <message>
        <source>Plays moves under the game&apos;s rules and prints the result.</source>
        <translation>Spielt Züge nach den Regeln des Spiels und gibt das Ergebnis aus.</translation>
    </message>
    <message>
        <source>The moves, or @FILE to read them.</source>
        <translation>Die Züge, oder @FILE, um sie einzulesen.</translation>
    </message>
    <message>
        <source>A saved run to play again.</source>
        <translation>Ein gespeicherter Lauf zum erneuten Abspielen.</translation>
    </message>
    <message>
        <source>Seeds the game&apos;s chance.</source>
        <translation>Startwert für den Zufall im Spiel.</translation>
    </message>
    <message>
        <source>The play mode, by name or by number from 1.</source>
        <translation>Der Spielmodus, als Name oder als Nummer ab 1.</translation>
    </message>
    <message>
        <source>Prints every step, not just the last.</source>
        <translation>Gibt jeden Schritt aus, nicht nur den letzten.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a chapter.</source>
        <translation>„%1“ ist kein Kapitel.</translation>
    </message>
    <message>
        <source>--chapter needs --scheme.</source>
        <translation>--chapter erfordert --scheme.</translation>
    </message>
    <message>
        <source>Draws a level as the editor shows it, or a colour scheme&apos;s preview.</source>
        <translation>Zeichnet ein Level wie im Editor oder die Vorschau eines Farbschemas.</translation>
    </message>
    <message>
        <source>A colour scheme to draw it in.</source>
        <translation>Ein Farbschema, in dem gezeichnet wird.</translation>
    </message>
    <message>
        <source>The scheme&apos;s chapter.</source>
        <translation>Das Kapitel des Schemas.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a chapter. Choose one of: %2.</source>
        <translation>„%1“ ist kein Kapitel. Zur Wahl stehen: %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a keyword.</source>
        <translation>„%1“ ist kein Schlüsselwort.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a keyword. Did you mean %2?</source>
        <translation>„%1“ ist kein Schlüsselwort. Meinten Sie %2?</translation>
    </message>
    <message>
        <source>There is no colour scheme here.</source>
        <translation>Hier gibt es kein Farbschema.</translation>
    </message>
    <message>
        <source>It holds several schemes. Name one, such as %1.</source>
        <translation>Es enthält mehrere Schemas. Nennen Sie eines, etwa %1.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Diese Datei gibt es nicht.</translation>
    </message>
    <message>
        <source>%1 is not set, and its default is not known.</source>
        <translation>%1 ist nicht gesetzt, und der Standardwert ist unbekannt.</translation>
    </message>
    <message>
        <source>Give either get FOLDER CHAPTER [KEYWORD] or set FOLDER CHAPTER KEYWORD VALUE. Put a keyword or a value that has spaces in quotes.</source>
        <translation>Geben Sie entweder get FOLDER CHAPTER [KEYWORD] oder set FOLDER CHAPTER KEYWORD VALUE an. Setzen Sie Schlüsselwörter und Werte mit Leerzeichen in Anführungszeichen.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>Colour scheme %1</source>
        <translation>Farbschema %1</translation>
    </message>
    <message>
        <source>chapters: %1</source>
        <translation>Kapitel: %1</translation>
    </message>
    <message>
        <source>overrides: %1</source>
        <translation>Ausnahmen: %1</translation>
    </message>
    <message>
        <source>with a preview</source>
        <translation>mit Vorschau</translation>
    </message>
    <message>
        <source>without a preview</source>
        <translation>ohne Vorschau</translation>
    </message>
    <message>
        <source>Reads or changes the values of a colour scheme.</source>
        <translation>Liest oder ändert die Werte eines Farbschemas.</translation>
    </message>
    <message>
        <source>Uses the override for this level.</source>
        <translation>Verwendet die Ausnahme für dieses Level.</translation>
    </message>
    <message>
        <source>--time-limit takes seconds above 0, such as 2.5, not &quot;%1&quot;.</source>
        <translation>--time-limit erwartet Sekunden über 0, etwa 2.5, nicht „%1“.</translation>
    </message>
    <message>
        <source>--avoid %1,%2 is outside the level.</source>
        <translation>--avoid %1,%2 liegt außerhalb des Levels.</translation>
    </message>
    <message>
        <source>unknown: %1</source>
        <translation>unbekannt: %1</translation>
    </message>
    <message numerus="yes">
        <source>solved in %n move(s): %1</source>
        <translation>
            <numerusform>gelöst in %n Zug: %1</numerusform>
            <numerusform>gelöst in %n Zügen: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>impossible at %1,%2: %3</source>
        <translation>unmöglich bei %1,%2: %3</translation>
    </message>
    <message>
        <source>impossible: %1</source>
        <translation>unmöglich: %1</translation>
    </message>
    <message>
        <source>Finds moves that win each level, or proves that there are none.</source>
        <translation>Findet für jedes Level Züge zum Sieg oder beweist, dass es keine gibt.</translation>
    </message>
    <message>
        <source>A cell that the route must not enter. Can be repeated.</source>
        <translation>Eine Zelle, die die Route nicht betreten darf. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Usage: tilewright [PATH...] [--play] [--level N]</source>
        <translation>Aufruf: tilewright [PATH...] [--play] [--level N]</translation>
    </message>
    <message>
        <source>       tilewright COMMAND ...   (COMMAND --help says more)</source>
        <translation>        tilewright COMMAND ...   (mehr dazu mit COMMAND --help)</translation>
    </message>
    <message>
        <source>Opens levels, banks or colour schemes in the editor; with --play, in play-test.</source>
        <translation>Öffnet Level, Bänke oder Farbschemas im Editor; mit --play im Testspiel.</translation>
    </message>
    <message>
        <source>Commands, which need no display:</source>
        <translation>Befehle, die keine grafische Anzeige brauchen:</translation>
    </message>
    <message>
        <source>There is no such file, folder or command.</source>
        <translation>Es gibt keine Datei, keinen Ordner und keinen Befehl dieses Namens.</translation>
    </message>
    <message>
        <source>The editor needs a display. See --help for the commands that do not.</source>
        <translation>Der Editor braucht eine grafische Anzeige. --help nennt die Befehle, die ohne auskommen.</translation>
    </message>
    <message>
        <source>The output could not be written.</source>
        <translation>Die Ausgabe konnte nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>Faster!</source>
        <translation>Schneller!</translation>
    </message>
    <message>
        <source>Slower!</source>
        <translation>Langsamer!</translation>
    </message>
    <message>
        <source>Controls reversed!</source>
        <translation>Steuerung vertauscht!</translation>
    </message>
    <message>
        <source>To eat %1    Length %2    %3</source>
        <translation>Zu fressen %1    Länge %2    %3</translation>
    </message>
    <message>
        <source>SCORE</source>
        <translation>PUNKTE</translation>
    </message>
    <message>
        <source>LINES</source>
        <translation>REIHEN</translation>
    </message>
    <message>
        <source>SPEED</source>
        <translation>TEMPO</translation>
    </message>
    <message>
        <source>NEXT</source>
        <translation>NÄCHSTER</translation>
    </message>
    <message>
        <source>TOP MOVE</source>
        <translation>TOP-ZUG</translation>
    </message>
    <message>
        <source>PATTERN</source>
        <translation>MUSTER</translation>
    </message>
    <message>
        <source>Health %1    Enemies %2</source>
        <translation>Leben %1    Gegner %2</translation>
    </message>
    <message>
        <source>This is not the folder of one colour scheme.</source>
        <translation>Dies ist nicht der Ordner eines einzelnen Farbschemas.</translation>
    </message>
    <message>
        <source>Speed %1    Length %2    Apples %3    Switch %4</source>
        <translation>Tempo %1    Länge %2    Äpfel %3    Schalter %4</translation>
    </message>
    <message>
        <source>on</source>
        <translation>an</translation>
    </message>
    <message>
        <source>off</source>
        <translation>aus</translation>
    </message>
    <message>
        <source>Move Level</source>
        <translation>Level verschieben</translation>
    </message>
    <message>
        <source>Append Level</source>
        <translation>Level anhängen</translation>
    </message>
    <message>
        <source>Insert Level</source>
        <translation>Level einschieben</translation>
    </message>
    <message>
        <source>Default Level</source>
        <translation>Standardlevel</translation>
    </message>
    <message>
        <source>Delete Level</source>
        <translation>Level löschen</translation>
    </message>
    <message>
        <source>Abandon Changes</source>
        <translation>Änderungen verwerfen</translation>
    </message>
    <message>
        <source>The level could not be copied.</source>
        <translation>Das Level konnte nicht kopiert werden.</translation>
    </message>
    <message>
        <source>Paste Level</source>
        <translation>Level einfügen</translation>
    </message>
    <message>
        <source>The clipboard does not hold a level.</source>
        <translation>Die Zwischenablage enthält kein Level.</translation>
    </message>
    <message>
        <source>Import Level</source>
        <translation>Level importieren</translation>
    </message>
    <message>
        <source>The level could not be imported.</source>
        <translation>Das Level konnte nicht importiert werden.</translation>
    </message>
    <message>
        <source>That was the first of its %1 levels.</source>
        <translation>Das war das erste von %1 Leveln.</translation>
    </message>
    <message>
        <source>Level slots</source>
        <translation>Levelplätze</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Leer</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Nicht gespeichert</translation>
    </message>
    <message>
        <source>This level cannot be read.</source>
        <translation>Dieses Level ist nicht lesbar.</translation>
    </message>
    <message>
        <source>This slot is empty.</source>
        <translation>Dieser Platz ist leer.</translation>
    </message>
    <message>
        <source>Canvas</source>
        <translation>Zeichenfläche</translation>
    </message>
    <message>
        <source>Arrow keys move the cursor, Enter uses the tool, and Shift with the arrow keys drags.</source>
        <translation>Die Pfeiltasten bewegen den Cursor, die Eingabetaste wendet das Werkzeug an, Umschalt mit den Pfeiltasten zieht.</translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation>Verrücken</translation>
    </message>
    <message>
        <source>Clear Pattern</source>
        <translation>Muster leeren</translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Werkzeuge</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>&amp;Level</translation>
    </message>
    <message>
        <source>&amp;Bank</source>
        <translation>Ban&amp;k</translation>
    </message>
    <message>
        <source>Te&amp;st</source>
        <translation>&amp;Test</translation>
    </message>
    <message>
        <source>S&amp;cheme</source>
        <translation>&amp;Schema</translation>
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
        <source>Previous Level</source>
        <translation>Vorheriges Level</translation>
    </message>
    <message>
        <source>Next Level</source>
        <translation>Nächstes Level</translation>
    </message>
    <message>
        <source>Previous Page</source>
        <translation>Vorherige Seite</translation>
    </message>
    <message>
        <source>Next Page</source>
        <translation>Nächste Seite</translation>
    </message>
    <message>
        <source>&amp;Insert Level</source>
        <translation>Level &amp;einschieben</translation>
    </message>
    <message>
        <source>&amp;Swap With…</source>
        <translation>&amp;Tauschen mit…</translation>
    </message>
    <message>
        <source>Swap Levels</source>
        <translation>Level tauschen</translation>
    </message>
    <message>
        <source>&amp;Copy To…</source>
        <translation>&amp;Kopieren nach…</translation>
    </message>
    <message>
        <source>Copy Level</source>
        <translation>Level kopieren</translation>
    </message>
    <message>
        <source>&amp;Move To…</source>
        <translation>&amp;Verschieben nach…</translation>
    </message>
    <message>
        <source>&amp;Delete Level</source>
        <translation>Level &amp;löschen</translation>
    </message>
    <message>
        <source>Close &amp;Gaps</source>
        <translation>Lü&amp;cken schließen</translation>
    </message>
    <message>
        <source>&amp;Edit Level</source>
        <translation>Level &amp;bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Paste Level</source>
        <translation>Level ein&amp;fügen</translation>
    </message>
    <message>
        <source>Imp&amp;ort into Slot…</source>
        <translation>Auf Platz &amp;importieren…</translation>
    </message>
    <message>
        <source>E&amp;xport Slot…</source>
        <translation>Platz e&amp;xportieren…</translation>
    </message>
    <message>
        <source>Aba&amp;ndon Changes</source>
        <translation>Änderungen ver&amp;werfen</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>What was pasted is %1, larger than the level, so not all of it is there.</source>
        <translation>Das Eingefügte ist mit %1 größer als das Level und daher unvollständig.</translation>
    </message>
    <message>
        <source>A level has only one of those.</source>
        <translation>Davon gibt es nur eines pro Level.</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>Rückgängig gemacht: %1</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>Redone: %1</source>
        <translation>Wiederholt: %1</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Alles auswählen</translation>
    </message>
    <message>
        <source>Select &amp;None</source>
        <translation>&amp;Nichts auswählen</translation>
    </message>
    <message>
        <source>&amp;Invert Selection</source>
        <translation>Auswahl &amp;umkehren</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Auss&amp;chneiden</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Ausschneiden</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>Du&amp;plicate</source>
        <translation>&amp;Duplizieren</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>&amp;Fill Selection</source>
        <translation>Auswahl &amp;füllen</translation>
    </message>
    <message>
        <source>Fill Selection</source>
        <translation>Auswahl füllen</translation>
    </message>
    <message>
        <source>Rep&amp;lace All…</source>
        <translation>Alle erset&amp;zen…</translation>
    </message>
    <message>
        <source>Use Selection as &amp;Stamp</source>
        <translation>Auswahl als &amp;Stempel verwenden</translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation>&amp;Neu…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open &amp;Folder…</source>
        <translation>&amp;Ordner öffnen…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>Con&amp;vert to Another Game…</source>
        <translation>Für anderes Spiel um&amp;wandeln…</translation>
    </message>
    <message>
        <source>Install into &amp;Game…</source>
        <translation>Im Spiel ins&amp;tallieren…</translation>
    </message>
    <message>
        <source>Se&amp;ttings…</source>
        <translation>&amp;Einstellungen…</translation>
    </message>
    <message>
        <source>New &amp;Window</source>
        <translation>Neues Fenste&amp;r</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>S&amp;chließen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>Find a &amp;Command…</source>
        <translation>&amp;Befehl suchen…</translation>
    </message>
    <message>
        <source>&amp;About Tilewright</source>
        <translation>Über &amp;Tilewright</translation>
    </message>
    <message>
        <source>A level editor that knows the games. Free software under the MIT licence, built with Qt %1.</source>
        <translation>Ein Leveleditor, der die Spiele kennt. Freie Software unter der MIT-Lizenz, erstellt mit Qt %1.</translation>
    </message>
    <message>
        <source>This level&apos;s size is fixed, so only a selection in it can be rotated.</source>
        <translation>Die Größe dieses Levels ist fest; daher lässt sich nur eine Auswahl darin drehen.</translation>
    </message>
    <message numerus="yes">
        <source>%n entity(s) went with it. Undo brings them back.</source>
        <translation>
            <numerusform>Dabei wurde %n Objekt entfernt. „Rückgängig“ holt es zurück.</numerusform>
            <numerusform>Dabei wurden %n Objekte entfernt. „Rückgängig“ holt sie zurück.</numerusform>
        </translation>
    </message>
    <message>
        <source>Re&amp;size…</source>
        <translation>&amp;Größe ändern…</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Größe ändern</translation>
    </message>
    <message>
        <source>&amp;Crop to Selection</source>
        <translation>Auf Auswahl &amp;zuschneiden</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>Zuschneiden</translation>
    </message>
    <message>
        <source>Insert Rows</source>
        <translation>Zeilen einfügen</translation>
    </message>
    <message>
        <source>Insert Columns</source>
        <translation>Spalten einfügen</translation>
    </message>
    <message>
        <source>Delete Rows</source>
        <translation>Zeilen löschen</translation>
    </message>
    <message>
        <source>Delete Columns</source>
        <translation>Spalten löschen</translation>
    </message>
    <message>
        <source>Flip Left and Right</source>
        <translation>Waagerecht spiegeln</translation>
    </message>
    <message>
        <source>Flip Top and Bottom</source>
        <translation>Senkrecht spiegeln</translation>
    </message>
    <message>
        <source>Rotate Right</source>
        <translation>Nach rechts drehen</translation>
    </message>
    <message>
        <source>Rotate Left</source>
        <translation>Nach links drehen</translation>
    </message>
    <message>
        <source>&amp;Restore Level as Saved</source>
        <translation>Gespeichertes Level &amp;wiederherstellen</translation>
    </message>
    <message>
        <source>Restore Level</source>
        <translation>Level wiederherstellen</translation>
    </message>
    <message>
        <source>The level cannot be played.</source>
        <translation>Das Level ist nicht spielbar.</translation>
    </message>
    <message>
        <source>Looking for a win that avoids the selected cells…</source>
        <translation>Suche nach einem Sieg ohne die ausgewählten Zellen…</translation>
    </message>
    <message>
        <source>It is not known whether these cells are needed.</source>
        <translation>Es ist nicht bekannt, ob diese Zellen nötig sind.</translation>
    </message>
    <message>
        <source>These cells are needed: there is no win without entering one of them.</source>
        <translation>Diese Zellen sind nötig: Ohne eine davon zu betreten, gibt es keinen Sieg.</translation>
    </message>
    <message>
        <source>These cells are not needed: the level can be won without them.</source>
        <translation>Diese Zellen sind nicht nötig: Das Level ist auch ohne sie zu gewinnen.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Watch It</source>
        <translation>Ansehen</translation>
    </message>
    <message>
        <source>Start &amp;Again</source>
        <translation>&amp;Neu starten</translation>
    </message>
    <message>
        <source>Pa&amp;use</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>One &amp;Step</source>
        <translation>&amp;Einzelschritt</translation>
    </message>
    <message>
        <source>One Step &amp;Back</source>
        <translation>Schritt &amp;zurück</translation>
    </message>
    <message>
        <source>Re&amp;wind</source>
        <translation>Z&amp;urückspulen</translation>
    </message>
    <message>
        <source>Next Way to Pla&amp;y</source>
        <translation>Nächste Spiel&amp;weise</translation>
    </message>
    <message>
        <source>%1 % Speed</source>
        <translation>%1 % Tempo</translation>
    </message>
    <message>
        <source>Watch &amp;Last Run</source>
        <translation>&amp;Letzten Lauf ansehen</translation>
    </message>
    <message>
        <source>Sa&amp;ve Last Run…</source>
        <translation>Letzten Lauf &amp;speichern…</translation>
    </message>
    <message>
        <source>&amp;Open Replay…</source>
        <translation>Aufzeichnung ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>&amp;Clear Trails and Deaths</source>
        <translation>Spuren und T&amp;ode löschen</translation>
    </message>
    <message>
        <source>&amp;Play-test</source>
        <translation>&amp;Testspiel</translation>
    </message>
    <message>
        <source>Play &amp;from Pointer</source>
        <translation>&amp;Ab Mauszeiger spielen</translation>
    </message>
    <message>
        <source>Run in the Real &amp;Game</source>
        <translation>&amp;Im echten Spiel starten</translation>
    </message>
    <message>
        <source>Watch the &amp;Route</source>
        <translation>&amp;Route ansehen</translation>
    </message>
    <message>
        <source>Are the Selected Cells &amp;Needed?</source>
        <translation>Sind die aus&amp;gewählten Zellen nötig?</translation>
    </message>
    <message>
        <source>&amp;High Scores…</source>
        <translation>&amp;Bestenliste…</translation>
    </message>
    <message>
        <source>&amp;Brush</source>
        <translation>&amp;Pinsel</translation>
    </message>
    <message>
        <source>&amp;Eraser</source>
        <translation>Ra&amp;dierer</translation>
    </message>
    <message>
        <source>&amp;Line</source>
        <translation>&amp;Linie</translation>
    </message>
    <message>
        <source>&amp;Rectangle</source>
        <translation>&amp;Rechteck</translation>
    </message>
    <message>
        <source>&amp;Fill</source>
        <translation>&amp;Füllen</translation>
    </message>
    <message>
        <source>&amp;Corridor</source>
        <translation>&amp;Korridor</translation>
    </message>
    <message>
        <source>P&amp;ick</source>
        <translation>P&amp;ipette</translation>
    </message>
    <message>
        <source>&amp;Select</source>
        <translation>&amp;Auswählen</translation>
    </message>
    <message>
        <source>Select Sa&amp;me</source>
        <translation>&amp;Gleiche auswählen</translation>
    </message>
    <message>
        <source>Place E&amp;ntity</source>
        <translation>&amp;Objekt setzen</translation>
    </message>
    <message>
        <source>Lar&amp;ger Brush</source>
        <translation>Größ&amp;erer Pinsel</translation>
    </message>
    <message>
        <source>Sm&amp;aller Brush</source>
        <translation>Klei&amp;nerer Pinsel</translation>
    </message>
    <message>
        <source>Mirror Left and Rig&amp;ht</source>
        <translation>&amp;Waagerechte Symmetrie</translation>
    </message>
    <message>
        <source>Mirror &amp;Top and Bottom</source>
        <translation>&amp;Senkrechte Symmetrie</translation>
    </message>
    <message>
        <source>Sna&amp;p to Grid</source>
        <translation>A&amp;m Raster einrasten</translation>
    </message>
    <message>
        <source>Snap Grid…</source>
        <translation>Fangraster…</translation>
    </message>
    <message>
        <source>The colour scheme could not be used.</source>
        <translation>Das Farbschema konnte nicht verwendet werden.</translation>
    </message>
    <message>
        <source>The Game&apos;s Own</source>
        <translation>Wie im Spiel</translation>
    </message>
    <message>
        <source>Lantern</source>
        <translation>Laterne</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>Beacon (High Contrast, Colour-blind Safe)</source>
        <translation>Leuchtfeuer (hoher Kontrast, für Farbenblinde geeignet)</translation>
    </message>
    <message>
        <source>From a Scheme Folder…</source>
        <translation>Aus einem Schemaordner…</translation>
    </message>
    <message>
        <source>Choose a Colour Scheme</source>
        <translation>Farbschema wählen</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Vergrößern</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation>&amp;Gitter</translation>
    </message>
    <message>
        <source>Repeats of a &amp;Wrapping Level</source>
        <translation>&amp;Wiederholungen bei Randumlauf</translation>
    </message>
    <message>
        <source>Lines of Fire and P&amp;atrols</source>
        <translation>&amp;Schusslinien und Patrouillen</translation>
    </message>
    <message>
        <source>Problem &amp;Marks</source>
        <translation>&amp;Problemmarken</translation>
    </message>
    <message>
        <source>Winning &amp;Route</source>
        <translation>Sieg&amp;route</translation>
    </message>
    <message>
        <source>The Game&apos;s &amp;Camera</source>
        <translation>Ka&amp;mera des Spiels</translation>
    </message>
    <message>
        <source>Convert</source>
        <translation>Umwandeln</translation>
    </message>
    <message>
        <source>What is dropped, changed or added</source>
        <translation>Was entfällt, sich ändert oder hinzukommt</translation>
    </message>
    <message>
        <source>Drag to move the crop.</source>
        <translation>Ziehen verschiebt den Zuschnitt.</translation>
    </message>
    <message>
        <source>Convert to</source>
        <translation>Umwandeln für</translation>
    </message>
    <message>
        <source>Crop from</source>
        <translation>Zuschnitt ab</translation>
    </message>
    <message>
        <source>&amp;Load Mapping…</source>
        <translation>Zuordnung &amp;laden…</translation>
    </message>
    <message>
        <source>&amp;Save Mapping…</source>
        <translation>Zuordnung &amp;speichern…</translation>
    </message>
    <message>
        <source>Nothing is lost.</source>
        <translation>Nichts geht verloren.</translation>
    </message>
    <message>
        <source>Load Mapping</source>
        <translation>Zuordnung laden</translation>
    </message>
    <message>
        <source>Mappings (*.json)</source>
        <translation>Zuordnungen (*.json)</translation>
    </message>
    <message>
        <source>It leads from &quot;%1&quot; to %2.</source>
        <translation>Sie führt von „%1“ zu %2.</translation>
    </message>
    <message>
        <source>The mapping cannot be used here.</source>
        <translation>Die Zuordnung ist hier nicht verwendbar.</translation>
    </message>
    <message>
        <source>Save Mapping</source>
        <translation>Zuordnung speichern</translation>
    </message>
    <message>
        <source>The mapping could not be saved.</source>
        <translation>Die Zuordnung konnte nicht gespeichert werden.</translation>
    </message>
    <message>
        <source>Crop from column</source>
        <translation>Zuschnitt ab Spalte</translation>
    </message>
    <message>
        <source>Crop from row</source>
        <translation>Zuschnitt ab Zeile</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>What each tile becomes</source>
        <translation>Was aus jeder Kachel wird</translation>
    </message>
    <message>
        <source>Each</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Becomes (click to choose)</source>
        <translation>Wird zu (zum Wählen klicken)</translation>
    </message>
    <message>
        <source>Find a Command</source>
        <translation>Befehl suchen</translation>
    </message>
    <message>
        <source>Command to find</source>
        <translation>Gesuchter Befehl</translation>
    </message>
    <message>
        <source>Type any part of a command&apos;s name</source>
        <translation>Teil eines Befehlsnamens eingeben</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>&amp;Install</source>
        <translation>&amp;Installieren</translation>
    </message>
    <message>
        <source>&amp;Restore the Game&apos;s Own</source>
        <translation>&amp;Originallevel wiederherstellen</translation>
    </message>
    <message>
        <source>Install into %1</source>
        <translation>In %1 installieren</translation>
    </message>
    <message>
        <source>Game folder</source>
        <translation>Spielordner</translation>
    </message>
    <message>
        <source>The folder that holds the game&apos;s res</source>
        <translation>Der Ordner, der den Ordner res des Spiels enthält</translation>
    </message>
    <message>
        <source>&amp;Choose…</source>
        <translation>&amp;Wählen…</translation>
    </message>
    <message>
        <source>Choose the game&apos;s folder.</source>
        <translation>Wählen Sie den Ordner des Spiels.</translation>
    </message>
    <message numerus="yes">
        <source>Ready to install %n level(s).</source>
        <translation>
            <numerusform>%n Level kann installiert werden.</numerusform>
            <numerusform>%n Level können installiert werden.</numerusform>
        </translation>
    </message>
    <message>
        <source>The bank has errors.</source>
        <translation>Die Bank enthält Fehler.</translation>
    </message>
    <message>
        <source>Install Anyway</source>
        <translation>Trotzdem installieren</translation>
    </message>
    <message>
        <source>Nothing was installed.</source>
        <translation>Nichts wurde installiert.</translation>
    </message>
    <message>
        <source>Installed in %1.</source>
        <translation>In %1 installiert.</translation>
    </message>
    <message>
        <source>Nothing was restored.</source>
        <translation>Nichts wurde wiederhergestellt.</translation>
    </message>
    <message>
        <source>The game&apos;s own levels are back in %1.</source>
        <translation>Die Originallevel des Spiels liegen wieder in %1.</translation>
    </message>
    <message>
        <source>Tilewright Manual</source>
        <translation>Tilewright-Handbuch</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>&amp;First Page</source>
        <translation>&amp;Erste Seite</translation>
    </message>
    <message>
        <source>New Level</source>
        <translation>Neues Level</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Start as &amp;solid wall, to carve corridors in</source>
        <translation>Als &amp;massive Wand beginnen, um Korridore zu graben</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Spiel</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>&amp;Breite</translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation>&amp;Höhe</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Erstellen</translation>
    </message>
    <message>
        <source>Replace All</source>
        <translation>Alle ersetzen</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>With</source>
        <translation>Durch</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Ersetzen</translation>
    </message>
    <message>
        <source>&amp;With</source>
        <translation>&amp;Durch</translation>
    </message>
    <message>
        <source>In the whole level.</source>
        <translation>Im ganzen Level.</translation>
    </message>
    <message>
        <source>Within the selection.</source>
        <translation>Innerhalb der Auswahl.</translation>
    </message>
    <message numerus="yes">
        <source>Replaced %n cell(s).</source>
        <translation>
            <numerusform>%n Zelle ersetzt.</numerusform>
            <numerusform>%n Zellen ersetzt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>Oben links</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Oben</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>Oben rechts</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Middle</source>
        <translation>Mitte</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>Unten links</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Unten</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>Unten rechts</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>This cuts off: %1.</source>
        <translation>Abgeschnitten wird: %1.</translation>
    </message>
    <message>
        <source>New cells</source>
        <translation>Neue Zellen</translation>
    </message>
    <message>
        <source>What would be cut off</source>
        <translation>Was abgeschnitten würde</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>Anker</translation>
    </message>
    <message>
        <source>&amp;New cells</source>
        <translation>&amp;Neue Zellen</translation>
    </message>
    <message>
        <source>Snap Grid</source>
        <translation>Fangraster</translation>
    </message>
    <message>
        <source>Pitch across</source>
        <translation>Abstand waagerecht</translation>
    </message>
    <message>
        <source>Pitch down</source>
        <translation>Abstand senkrecht</translation>
    </message>
    <message>
        <source>Offset across</source>
        <translation>Versatz waagerecht</translation>
    </message>
    <message>
        <source>Offset down</source>
        <translation>Versatz senkrecht</translation>
    </message>
    <message>
        <source>Snap</source>
        <translation>Einrasten</translation>
    </message>
    <message>
        <source>It has not been given a name yet.</source>
        <translation>Es hat noch keinen Namen.</translation>
    </message>
    <message>
        <source>%1 cannot hold %2. Save it in another form.</source>
        <translation>%1 kann Folgendes nicht aufnehmen: %2. Speichern Sie in einem anderen Format.</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>%1 setzen</translation>
    </message>
    <message>
        <source>Unset %1</source>
        <translation>%1 zurücksetzen</translation>
    </message>
    <message>
        <source>Copy %1 to %2</source>
        <translation>%1 nach %2 kopieren</translation>
    </message>
    <message>
        <source>Add Override %1</source>
        <translation>Ausnahme %1 hinzufügen</translation>
    </message>
    <message>
        <source>Remove Override %1</source>
        <translation>Ausnahme %1 entfernen</translation>
    </message>
    <message>
        <source>Set Preview</source>
        <translation>Vorschau festlegen</translation>
    </message>
    <message>
        <source>It exists already. Choose a new folder.</source>
        <translation>Bereits vorhanden. Wählen Sie einen neuen Ordner.</translation>
    </message>
    <message>
        <source>Unsaved work could not be copied aside: %1</source>
        <translation>Ungespeicherte Arbeit konnte nicht gesichert werden: %1</translation>
    </message>
    <message>
        <source>Tilewright ended with unsaved work. Recover it?</source>
        <translation>Tilewright wurde mit ungespeicherter Arbeit beendet. Wiederherstellen?</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>&amp;Wiederherstellen</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Verwerfen</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>&amp;Später</translation>
    </message>
    <message>
        <source>The work could not be recovered.</source>
        <translation>Die Arbeit konnte nicht wiederhergestellt werden.</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
    <message>
        <source>Preparing the files…</source>
        <translation>Dateien werden vorbereitet…</translation>
    </message>
    <message>
        <source>This form cannot hold everything.</source>
        <translation>Dieses Format kann nicht alles aufnehmen.</translation>
    </message>
    <message>
        <source>Write a Copy Without It</source>
        <translation>Kopie ohne dies schreiben</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>%1 exportiert</translation>
    </message>
    <message>
        <source>It could not be exported.</source>
        <translation>Der Export ist fehlgeschlagen.</translation>
    </message>
    <message>
        <source>Save the changes to &quot;%1&quot;?</source>
        <translation>Änderungen an „%1“ speichern?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>The sample could not be opened.</source>
        <translation>Das Beispiel konnte nicht geöffnet werden.</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>%1 wird geöffnet…</translation>
    </message>
    <message>
        <source>It could not be opened.</source>
        <translation>Das Öffnen ist fehlgeschlagen.</translation>
    </message>
    <message>
        <source>The file is damaged.</source>
        <translation>Die Datei ist beschädigt.</translation>
    </message>
    <message numerus="yes">
        <source>Open the Other %n Level(s)</source>
        <translation>
            <numerusform>Das übrige %n Level öffnen</numerusform>
            <numerusform>Die übrigen %n Level öffnen</numerusform>
        </translation>
    </message>
    <message>
        <source>Some of what the file holds is no part of a level.</source>
        <translation>Ein Teil des Dateiinhalts gehört zu keinem Level.</translation>
    </message>
    <message>
        <source>Open a Level, Campaign, Game or Scheme Folder</source>
        <translation>Level-, Kampagnen-, Spiel- oder Schemaordner öffnen</translation>
    </message>
    <message>
        <source>Import Picture</source>
        <translation>Bild importieren</translation>
    </message>
    <message>
        <source>&amp;Close the Gap</source>
        <translation>&amp;Lücke schließen</translation>
    </message>
    <message>
        <source>&amp;Save with the Gap</source>
        <translation>Mit Lücke &amp;speichern</translation>
    </message>
    <message>
        <source>Saving loses what the file holds besides the level.</source>
        <translation>Beim Speichern geht verloren, was die Datei außer dem Level enthält.</translation>
    </message>
    <message>
        <source>Save Anyway</source>
        <translation>Trotzdem speichern</translation>
    </message>
    <message>
        <source>Another program has changed these files. Replace them?</source>
        <translation>Ein anderes Programm hat diese Dateien geändert. Ersetzen?</translation>
    </message>
    <message>
        <source>It could not be saved. Nothing on the disk has changed, and your edits are still here.</source>
        <translation>Das Speichern ist fehlgeschlagen. Auf dem Datenträger hat sich nichts geändert, und Ihre Änderungen sind noch da.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Speichern unter</translation>
    </message>
    <message>
        <source>Save the Scheme as a New Folder</source>
        <translation>Schema als neuen Ordner speichern</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Snake++ Campaign</source>
        <translation>Snake++-Kampagne</translation>
    </message>
    <message>
        <source>JCrawl Rooms</source>
        <translation>JCrawl-Räume</translation>
    </message>
    <message>
        <source>Run in the Real Game</source>
        <translation>Im echten Spiel starten</translation>
    </message>
    <message>
        <source>The game could not be started.</source>
        <translation>Das Spiel konnte nicht gestartet werden.</translation>
    </message>
    <message>
        <source>It is damaged, or from a newer Tilewright.</source>
        <translation>Die Daten sind beschädigt oder stammen aus einem neueren Tilewright.</translation>
    </message>
    <message>
        <source>Recover Unsaved Work</source>
        <translation>Ungespeicherte Arbeit wiederherstellen</translation>
    </message>
    <message>
        <source>Another program has changed these files, and you have unsaved edits.</source>
        <translation>Ein anderes Programm hat diese Dateien geändert, und Sie haben ungespeicherte Änderungen.</translation>
    </message>
    <message>
        <source>&amp;Keep My Edits</source>
        <translation>Meine Änderungen &amp;behalten</translation>
    </message>
    <message>
        <source>&amp;Reload</source>
        <translation>&amp;Neu laden</translation>
    </message>
    <message>
        <source>Reloaded, since another program changed it.</source>
        <translation>Nach Änderung durch ein anderes Programm neu geladen.</translation>
    </message>
    <message>
        <source>It changed on the disk and cannot be read: %1</source>
        <translation>Auf dem Datenträger geändert und nicht lesbar: %1</translation>
    </message>
    <message>
        <source>Nearest Tile</source>
        <translation>Ähnlichste Kachel</translation>
    </message>
    <message>
        <source>Meaning of the colour</source>
        <translation>Bedeutung der Farbe</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>Regenbogen</translation>
    </message>
    <message>
        <source>Ember</source>
        <translation>Glut</translation>
    </message>
    <message>
        <source>Glacier</source>
        <translation>Gletscher</translation>
    </message>
    <message>
        <source>Jungle</source>
        <translation>Dschungel</translation>
    </message>
    <message>
        <source>Neon</source>
        <translation>Neon</translation>
    </message>
    <message>
        <source>Candy</source>
        <translation>Bonbon</translation>
    </message>
    <message>
        <source>Steel</source>
        <translation>Stahl</translation>
    </message>
    <message>
        <source>Palette gradient</source>
        <translation>Palettenverlauf</translation>
    </message>
    <message>
        <source>red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>Vorlagen</translation>
    </message>
    <message>
        <source>The clipboard does not hold the twelve numbers of a palette.</source>
        <translation>Die Zwischenablage enthält nicht die zwölf Zahlen einer Palette.</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>Entities in file order</source>
        <translation>Objekte in Dateireihenfolge</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>%1, column</source>
        <translation>%1, Spalte</translation>
    </message>
    <message>
        <source>%1, row</source>
        <translation>%1, Zeile</translation>
    </message>
    <message>
        <source>Reorder Entities</source>
        <translation>Objekte umordnen</translation>
    </message>
    <message>
        <source>Change Entity</source>
        <translation>Objekt ändern</translation>
    </message>
    <message>
        <source>View All</source>
        <translation>Alle zeigen</translation>
    </message>
    <message>
        <source>Game screen</source>
        <translation>Spielbildschirm</translation>
    </message>
    <message>
        <source>Click to pick a colour and go back, or press Esc.</source>
        <translation>Klicken Sie, um eine Farbe zu wählen und zurückzukehren, oder drücken Sie Esc.</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>Beheben</translation>
    </message>
    <message>
        <source>No problems found.</source>
        <translation>Keine Probleme gefunden.</translation>
    </message>
    <message>
        <source>unplayable</source>
        <translation>nicht abspielbar</translation>
    </message>
    <message>
        <source>%1 s, %2-bit</source>
        <translation>%1 s, %2 Bit</translation>
    </message>
    <message>
        <source>Level properties</source>
        <translation>Leveleigenschaften</translation>
    </message>
    <message>
        <source>Resize…</source>
        <translation>Größe ändern…</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>Attach %1…</source>
        <translation>%1 anhängen…</translation>
    </message>
    <message>
        <source>Attach %1</source>
        <translation>%1 anhängen</translation>
    </message>
    <message>
        <source>The file could not be attached.</source>
        <translation>Die Datei konnte nicht angehängt werden.</translation>
    </message>
    <message>
        <source>Levels played</source>
        <translation>Gespielte Level</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>nicht gesetzt</translation>
    </message>
    <message>
        <source>How many levels of the set the game plays: its [levelCount].</source>
        <translation>Wie viele Level des Satzes das Spiel spielt: sein [levelCount].</translation>
    </message>
    <message>
        <source>Change Levels Played</source>
        <translation>Gespielte Level ändern</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 ändern</translation>
    </message>
    <message>
        <source>Stamps</source>
        <translation>Stempel</translation>
    </message>
    <message>
        <source>Keep Stamp</source>
        <translation>Stempel aufbewahren</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Name:</translation>
    </message>
    <message>
        <source>Remove the stamp &quot;%1&quot; for good?</source>
        <translation>Den Stempel „%1“ endgültig entfernen?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>The stamp library could not be changed.</source>
        <translation>Die Stempelbibliothek konnte nicht geändert werden.</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Kacheln</translation>
    </message>
    <message>
        <source>Point %1</source>
        <translation>Nach %1 ausrichten</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>High Scores</source>
        <translation>Bestenliste</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Clear this bank&apos;s high scores for good?</source>
        <translation>Die Bestenliste dieser Bank endgültig leeren?</translation>
    </message>
    <message>
        <source>Type over a name to change it. New scores get the last name typed.</source>
        <translation>Überschreiben Sie einen Namen, um ihn zu ändern. Neue Einträge erhalten den zuletzt eingegebenen Namen.</translation>
    </message>
    <message>
        <source>%1 of sight</source>
        <translation>%1 Sicht</translation>
    </message>
    <message>
        <source>Play-test</source>
        <translation>Testspiel</translation>
    </message>
    <message>
        <source>End of the recording</source>
        <translation>Ende der Aufzeichnung</translation>
    </message>
    <message>
        <source>Space: again    F5: back to editing</source>
        <translation>Leertaste: nochmal    F5: zurück zum Editor</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>Space: again    Backspace: rewind    F5: back to editing</source>
        <translation>Leertaste: nochmal    Rücktaste: zurückspulen    F5: zurück zum Editor</translation>
    </message>
    <message>
        <source>The real game would crash here</source>
        <translation>Das echte Spiel würde hier abstürzen</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>Space: next level    R: again    F5: back to editing</source>
        <translation>Leertaste: nächstes Level    R: nochmal    F5: zurück zum Editor</translation>
    </message>
    <message>
        <source>High score number %1!</source>
        <translation>Rang %1 in der Bestenliste!</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>P: go on    F10: one step    Backspace: rewind</source>
        <translation>P: weiter    F10: Einzelschritt    Rücktaste: zurückspulen</translation>
    </message>
    <message>
        <source>Space: start now    R: again    F5: back to editing</source>
        <translation>Leertaste: jetzt starten    R: nochmal    F5: zurück zum Editor</translation>
    </message>
    <message>
        <source>Replays (*.%1)</source>
        <translation>Aufzeichnungen (*.%1)</translation>
    </message>
    <message>
        <source>Save Last Run</source>
        <translation>Letzten Lauf speichern</translation>
    </message>
    <message>
        <source>The run could not be saved.</source>
        <translation>Der Lauf konnte nicht gespeichert werden.</translation>
    </message>
    <message>
        <source>Open Replay</source>
        <translation>Aufzeichnung öffnen</translation>
    </message>
    <message>
        <source>The replay cannot be played.</source>
        <translation>Die Aufzeichnung kann nicht abgespielt werden.</translation>
    </message>
    <message>
        <source>The level has changed since this run was recorded.</source>
        <translation>Das Level wurde seit der Aufzeichnung dieses Laufs geändert.</translation>
    </message>
    <message>
        <source>It may end differently.</source>
        <translation>Er kann anders enden.</translation>
    </message>
    <message>
        <source>Watch Anyway</source>
        <translation>Trotzdem ansehen</translation>
    </message>
    <message>
        <source>not set; the game&apos;s default is not known</source>
        <translation>nicht gesetzt; der Standardwert des Spiels ist unbekannt</translation>
    </message>
    <message>
        <source>the game&apos;s default</source>
        <translation>Standardwert des Spiels</translation>
    </message>
    <message>
        <source>set by the chapter</source>
        <translation>vom Kapitel gesetzt</translation>
    </message>
    <message>
        <source>overridden</source>
        <translation>durch Ausnahme gesetzt</translation>
    </message>
    <message>
        <source>Keywords by chapter</source>
        <translation>Schlüsselwörter nach Kapitel</translation>
    </message>
    <message>
        <source>Keyword</source>
        <translation>Schlüsselwort</translation>
    </message>
    <message>
        <source>Scheme</source>
        <translation>Schema</translation>
    </message>
    <message>
        <source>Override</source>
        <translation>Ausnahme</translation>
    </message>
    <message>
        <source>Copy &amp;Value To…</source>
        <translation>W&amp;ert kopieren nach…</translation>
    </message>
    <message>
        <source>Copy &amp;Chapter To…</source>
        <translation>Ka&amp;pitel kopieren nach…</translation>
    </message>
    <message>
        <source>&amp;Unset</source>
        <translation>&amp;Zurücksetzen</translation>
    </message>
    <message>
        <source>&amp;Add Override…</source>
        <translation>Ausnahme hinzu&amp;fügen…</translation>
    </message>
    <message>
        <source>&amp;Remove Override</source>
        <translation>Ausnahme entfe&amp;rnen</translation>
    </message>
    <message>
        <source>Make &amp;Preview.png</source>
        <translation>Pre&amp;view.png erzeugen</translation>
    </message>
    <message>
        <source>&amp;New Scheme</source>
        <translation>&amp;Neues Schema</translation>
    </message>
    <message>
        <source>Search keywords</source>
        <translation>Schlüsselwörter suchen</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>%1, in %2</source>
        <translation>%1, in %2</translation>
    </message>
    <message>
        <source>The scheme was not changed.</source>
        <translation>Das Schema wurde nicht geändert.</translation>
    </message>
    <message>
        <source>Copy Chapter</source>
        <translation>Kapitel kopieren</translation>
    </message>
    <message>
        <source>Copy Value</source>
        <translation>Wert kopieren</translation>
    </message>
    <message>
        <source>Add Override</source>
        <translation>Ausnahme hinzufügen</translation>
    </message>
    <message>
        <source>The level&apos;s name, such as A20 or D06.4-inv:</source>
        <translation>Der Name des Levels, etwa A20 oder D06.4-inv:</translation>
    </message>
    <message>
        <source>The new scheme could not be made.</source>
        <translation>Das neue Schema konnte nicht erstellt werden.</translation>
    </message>
    <message>
        <source>Copied to %1. The game lists it after a restart.</source>
        <translation>Nach %1 kopiert. Das Spiel zeigt es nach einem Neustart an.</translation>
    </message>
    <message>
        <source>Colour scale</source>
        <translation>Farbskala</translation>
    </message>
    <message>
        <source>HSV is the game&apos;s own scale, where hue too runs from 0 to 255.</source>
        <translation>HSV ist die Skala des Spiels, in der auch der Farbton von 0 bis 255 reicht.</translation>
    </message>
    <message>
        <source>Hue</source>
        <translation>Farbton</translation>
    </message>
    <message>
        <source>Saturation</source>
        <translation>Sättigung</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Hellwert</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Zahl</translation>
    </message>
    <message>
        <source>Press a key…</source>
        <translation>Taste drücken…</translation>
    </message>
    <message>
        <source>In Snakes &amp;&amp; Adders, the opposite key turns the snake into itself (BACKONSELF)</source>
        <translation>In Snakes &amp;&amp; Adders lenkt die Gegentaste die Schlange in sich selbst (BACKONSELF)</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>&amp;Zurücksetzen</translation>
    </message>
    <message>
        <source>Tool types set the keys of both snake games.</source>
        <translation>Tooltypes legen die Tasten beider Schlangenspiele fest.</translation>
    </message>
    <message>
        <source>&amp;Import Tool Types…</source>
        <translation>Tooltypes &amp;importieren…</translation>
    </message>
    <message>
        <source>&amp;Export Tool Types…</source>
        <translation>Tooltypes &amp;exportieren…</translation>
    </message>
    <message>
        <source>%1, key %2</source>
        <translation>%1, Taste %2</translation>
    </message>
    <message>
        <source>%1: %2 is both &quot;%3&quot; and &quot;%4&quot;.</source>
        <translation>%1: %2 ist sowohl „%3“ als auch „%4“.</translation>
    </message>
    <message>
        <source>Import Tool Types</source>
        <translation>Tooltypes importieren</translation>
    </message>
    <message>
        <source>The keys could not be imported.</source>
        <translation>Die Tasten konnten nicht importiert werden.</translation>
    </message>
    <message>
        <source>Export Tool Types</source>
        <translation>Tooltypes exportieren</translation>
    </message>
    <message>
        <source>The keys could not be exported.</source>
        <translation>Die Tasten konnten nicht exportiert werden.</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>It changes at the next start. The translations are machine-made.</source>
        <translation>Sie ändert sich beim nächsten Start. Die Übersetzungen sind maschinell erstellt.</translation>
    </message>
    <message>
        <source>Commands that start the real games</source>
        <translation>Befehle zum Starten der echten Spiele</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>&amp;Shortcuts</source>
        <translation>Tasten&amp;kürzel</translation>
    </message>
    <message>
        <source>&amp;Play-test Keys</source>
        <translation>&amp;Testspiel-Tasten</translation>
    </message>
    <message>
        <source>&amp;General</source>
        <translation>&amp;Allgemein</translation>
    </message>
    <message>
        <source>Clashes</source>
        <translation>Konflikte</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Search commands</source>
        <translation>Befehle suchen</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Shortcut</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>New shortcut</source>
        <translation>Neues Tastenkürzel</translation>
    </message>
    <message>
        <source>&amp;Clear</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Reset &amp;All</source>
        <translation>Alle z&amp;urücksetzen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; and &quot;%2&quot; have the same shortcut.</source>
        <translation>„%1“ und „%2“ haben dasselbe Tastenkürzel.</translation>
    </message>
    <message>
        <source>The clipboard holds no cells and no picture.</source>
        <translation>Die Zwischenablage enthält weder Zellen noch ein Bild.</translation>
    </message>
    <message>
        <source>Place %1</source>
        <translation>%1 setzen</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Radieren</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Malen</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Linie</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rechteck</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Füllen</translation>
    </message>
    <message>
        <source>Carve Corridor</source>
        <translation>Korridor graben</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%n Zelle</numerusform>
            <numerusform>%n Zellen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2 s</source>
        <translation>%1, %2 s</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>by %1, %2</source>
        <translation>um %1, %2</translation>
    </message>
    <message numerus="yes">
        <source>%1, cutting off %n entity(s)</source>
        <translation>
            <numerusform>%1, schneidet %n Objekt ab</numerusform>
            <numerusform>%1, schneidet %n Objekte ab</numerusform>
        </translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Hex</source>
        <translation>Hex</translation>
    </message>
    <message>
        <source>Brush size</source>
        <translation>Pinselgröße</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Speed of play</source>
        <translation>Spieltempo</translation>
    </message>
    <message>
        <source>Way to play</source>
        <translation>Spielweise</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>Werkzeugleiste</translation>
    </message>
    <message>
        <source>Whether the level can be won</source>
        <translation>Ob das Level zu gewinnen ist</translation>
    </message>
    <message>
        <source>Under the pointer</source>
        <translation>Unter dem Mauszeiger</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>As opened</source>
        <translation>Wie geöffnet</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>&amp;Keep as a Named Stamp…</source>
        <translation>Als &amp;benannten Stempel aufbewahren…</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Entities</source>
        <translation>Objekte</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>Bank</translation>
    </message>
    <message>
        <source>Go to Ne&amp;xt Problem</source>
        <translation>Zum &amp;nächsten Problem</translation>
    </message>
    <message>
        <source>&amp;Quick Fix</source>
        <translation>&amp;Schnellkorrektur</translation>
    </message>
    <message>
        <source>Pa&amp;nels</source>
        <translation>&amp;Bereiche</translation>
    </message>
    <message>
        <source>&amp;Close the Focused Panel</source>
        <translation>Aktiven Bereich &amp;schließen</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>Anordnung &amp;zurücksetzen</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>Bereiche</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>A level editor that knows the games. Drop a level, a campaign or a colour scheme here to open it.</source>
        <translation>Ein Leveleditor, der die Spiele kennt. Ziehen Sie ein Level, eine Kampagne oder ein Farbschema zum Öffnen hierher.</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Impossible. %1</source>
        <translation>Unmöglich. %1</translation>
    </message>
    <message>
        <source>Winnable in %1</source>
        <translation>Lösbar in %1</translation>
    </message>
    <message>
        <source>The stamp is damaged.</source>
        <translation>Der Stempel ist beschädigt.</translation>
    </message>
    <message>
        <source>This is not a stamp library that this version reads.</source>
        <translation>Dies ist keine Stempelbibliothek, die diese Version lesen kann.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>Die Datei kann nicht gelesen werden: %1.</translation>
    </message>
    <message>
        <source>The file cannot be removed.</source>
        <translation>Die Datei kann nicht entfernt werden.</translation>
    </message>
    <message>
        <source>It cannot be written: %1.</source>
        <translation>Schreiben nicht möglich: %1.</translation>
    </message>
    <message>
        <source>The folder is read-only.</source>
        <translation>Der Ordner ist schreibgeschützt.</translation>
    </message>
    <message>
        <source>The name leads out of its folder.</source>
        <translation>Der Name führt aus seinem Ordner hinaus.</translation>
    </message>
    <message>
        <source>It is not an ordinary file.</source>
        <translation>Es ist keine gewöhnliche Datei.</translation>
    </message>
    <message>
        <source>The file is read-only.</source>
        <translation>Die Datei ist schreibgeschützt.</translation>
    </message>
    <message>
        <source>The save was interrupted.</source>
        <translation>Das Speichern wurde unterbrochen.</translation>
    </message>
    <message>
        <source>The folder cannot be made there.</source>
        <translation>Der Ordner kann dort nicht angelegt werden.</translation>
    </message>
    <message>
        <source>The bank is too large: the limit is %1 MB.</source>
        <translation>Die Bank ist zu groß: Die Grenze liegt bei %1 MB.</translation>
    </message>
    <message>
        <source>A level or attachment is too large: the limit is %1 MB.</source>
        <translation>Ein Level oder Anhang ist zu groß: Die Grenze liegt bei %1 MB.</translation>
    </message>
    <message>
        <source>The bank has more than %1 parts.</source>
        <translation>Die Bank hat mehr als %1 Teile.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>The file is cut short.</source>
        <translation>Die Datei ist unvollständig.</translation>
    </message>
    <message>
        <source>This is not a Tilewright bank. It may come from the Amiga game Defektris, whose layout is not published: the two kinds of .dlv are not interchangeable.</source>
        <translation>Dies ist keine Tilewright-Bank. Die Datei stammt vielleicht aus dem Amiga-Spiel Defektris, dessen Format nicht veröffentlicht ist: Die beiden Arten von .dlv sind nicht austauschbar.</translation>
    </message>
    <message>
        <source>The file&apos;s header fails its checksum.</source>
        <translation>Die Prüfsumme des Dateikopfs stimmt nicht.</translation>
    </message>
    <message>
        <source>The bank has format version %1, and this Tilewright reads version %2. A newer one may open it.</source>
        <translation>Die Bank hat die Formatversion %1, dieses Tilewright liest Version %2. Ein neueres kann sie vielleicht öffnen.</translation>
    </message>
    <message>
        <source>There are bytes after the end of the bank.</source>
        <translation>Nach dem Ende der Bank folgen weitere Bytes.</translation>
    </message>
    <message>
        <source>A chunk&apos;s header fails its checksum.</source>
        <translation>Die Prüfsumme eines Chunk-Kopfs stimmt nicht.</translation>
    </message>
    <message>
        <source>A chunk fails its checksum.</source>
        <translation>Die Prüfsumme eines Chunks stimmt nicht.</translation>
    </message>
    <message>
        <source>The bank is damaged. %1</source>
        <translation>Die Bank ist beschädigt. %1</translation>
    </message>
    <message>
        <source>The bank is damaged. A chunk has no place in it.</source>
        <translation>Die Bank ist beschädigt. Ein Chunk gehört nicht hinein.</translation>
    </message>
    <message>
        <source>Its description is missing, or there twice.</source>
        <translation>Die Beschreibung fehlt oder ist doppelt vorhanden.</translation>
    </message>
    <message>
        <source>The menu slot is damaged.</source>
        <translation>Der Menüplatz ist beschädigt.</translation>
    </message>
    <message>
        <source>Slot %1 is damaged.</source>
        <translation>Platz %1 ist beschädigt.</translation>
    </message>
    <message>
        <source>A Tilewright bank</source>
        <translation>Eine Tilewright-Bank</translation>
    </message>
    <message>
        <source>A text is too long.</source>
        <translation>Ein Text ist zu lang.</translation>
    </message>
    <message>
        <source>A text is not UTF-8.</source>
        <translation>Ein Text ist kein UTF-8.</translation>
    </message>
    <message>
        <source>Its description ends too soon.</source>
        <translation>Die Beschreibung endet zu früh.</translation>
    </message>
    <message>
        <source>It holds more than its description accounts for.</source>
        <translation>Es enthält mehr, als seine Beschreibung angibt.</translation>
    </message>
    <message>
        <source>The grid &quot;%1&quot; comes twice.</source>
        <translation>Das Gitter „%1“ kommt doppelt vor.</translation>
    </message>
    <message>
        <source>the grid %1</source>
        <translation>das Gitter %1</translation>
    </message>
    <message>
        <source>The grid &quot;%1&quot; has the wrong size.</source>
        <translation>Das Gitter „%1“ hat die falsche Größe.</translation>
    </message>
    <message>
        <source>A run of cells does not fit row %1.</source>
        <translation>Eine Zellenfolge passt nicht in Zeile %1.</translation>
    </message>
    <message>
        <source>the property %1</source>
        <translation>die Eigenschaft %1</translation>
    </message>
    <message>
        <source>The value of &quot;%1&quot; cannot be read.</source>
        <translation>Der Wert von „%1“ ist nicht lesbar.</translation>
    </message>
    <message>
        <source>the entity %1</source>
        <translation>das Objekt %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a plain file name.</source>
        <translation>„%1“ ist kein einfacher Dateiname.</translation>
    </message>
    <message>
        <source>Its file &quot;%1&quot; is missing.</source>
        <translation>Die zugehörige Datei „%1“ fehlt.</translation>
    </message>
    <message>
        <source>Its file &quot;%1&quot; comes twice.</source>
        <translation>Die zugehörige Datei „%1“ kommt doppelt vor.</translation>
    </message>
    <message>
        <source>It is for &quot;%1&quot;, a game that this Tilewright does not know.</source>
        <translation>Es ist für „%1“, ein Spiel, das dieses Tilewright nicht kennt.</translation>
    </message>
    <message>
        <source>A level has more than %1 files.</source>
        <translation>Ein Level hat mehr als %1 Dateien.</translation>
    </message>
    <message>
        <source>%1 cannot be stored. %2</source>
        <translation>%1 kann nicht gespeichert werden. %2</translation>
    </message>
    <message>
        <source>the exact bytes of %1</source>
        <translation>die genauen Bytes von %1</translation>
    </message>
    <message>
        <source>the attachment %1, which has no plain file name</source>
        <translation>der Anhang %1, der keinen einfachen Dateinamen hat</translation>
    </message>
    <message>
        <source>The folder holds too much: the limit is %1 files, %2 folders deep.</source>
        <translation>Der Ordner enthält zu viel: Die Grenze liegt bei %1 Dateien und %2 Ordnerebenen.</translation>
    </message>
    <message>
        <source>%1 needs at least one level.</source>
        <translation>%1 braucht mindestens ein Level.</translation>
    </message>
    <message>
        <source>%1 has no menu level.</source>
        <translation>%1 hat kein Menülevel.</translation>
    </message>
    <message>
        <source>%1 is a %2 level, which %3 cannot hold. Convert it, or save as .dlv.</source>
        <translation>%1 ist ein Level für %2. %3 kann es nicht aufnehmen. Wandeln Sie es um oder speichern Sie als .dlv.</translation>
    </message>
    <message>
        <source>There is no level %1, and the game cannot skip a gap in the numbers.</source>
        <translation>Es gibt kein Level %1, und das Spiel kann keine Lücke in der Nummerierung überspringen.</translation>
    </message>
    <message>
        <source>Close the gap</source>
        <translation>Lücke schließen</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>Diese Datei oder diesen Ordner gibt es nicht.</translation>
    </message>
    <message>
        <source>The folder holds no levels.</source>
        <translation>Der Ordner enthält keine Level.</translation>
    </message>
    <message>
        <source>This is not a kind of file that Tilewright reads.</source>
        <translation>Diese Art von Datei kann Tilewright nicht lesen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a format. Choose one of: %2.</source>
        <translation>„%1“ ist kein Format. Zur Wahl stehen: %2.</translation>
    </message>
    <message>
        <source>These levels have no folder format. End the name in .dlv.</source>
        <translation>Für diese Level gibt es kein Ordnerformat. Lassen Sie den Namen auf .dlv enden.</translation>
    </message>
    <message>
        <source>The BMP is cut short.</source>
        <translation>Das BMP ist unvollständig.</translation>
    </message>
    <message>
        <source>The picture is a BMP, not a PNG.</source>
        <translation>Das Bild ist ein BMP, kein PNG.</translation>
    </message>
    <message>
        <source>This is a JPEG, which keeps no exact colours. Use PNG.</source>
        <translation>Dies ist ein JPEG, das keine exakten Farben bewahrt. Verwenden Sie PNG.</translation>
    </message>
    <message>
        <source>This is not a PNG picture.</source>
        <translation>Dies ist kein PNG-Bild.</translation>
    </message>
    <message>
        <source>The size is %1 x %2, but a side must be from 1 to %3 cells.</source>
        <translation>Die Größe ist %1 x %2, eine Seite muss aber 1 bis %3 Zellen lang sein.</translation>
    </message>
    <message>
        <source>The PNG has a wrong checksum.</source>
        <translation>Das PNG hat eine falsche Prüfsumme.</translation>
    </message>
    <message>
        <source>The PNG has bytes after its end.</source>
        <translation>Nach dem Ende des PNG folgen weitere Bytes.</translation>
    </message>
    <message>
        <source>The PNG has no end mark.</source>
        <translation>Das PNG hat keine Endmarke.</translation>
    </message>
    <message>
        <source>The PNG is damaged: %1.</source>
        <translation>Das PNG ist beschädigt: %1.</translation>
    </message>
    <message>
        <source>The PNG could not be made: %1.</source>
        <translation>Das PNG konnte nicht erzeugt werden: %1.</translation>
    </message>
    <message>
        <source>%1 levels cannot be installed into a game.</source>
        <translation>Level für %1 lassen sich nicht in einem Spiel installieren.</translation>
    </message>
    <message>
        <source>This is not a %1 folder. Choose the one that holds the game&apos;s &quot;res&quot;, with its levels.</source>
        <translation>Dies ist kein Ordner von %1. Wählen Sie den, der „res“ mit den Leveln des Spiels enthält.</translation>
    </message>
    <message>
        <source>The record of the last install is damaged.</source>
        <translation>Das Protokoll der letzten Installation ist beschädigt.</translation>
    </message>
    <message>
        <source>It is in the way, and would be lost. Move it first.</source>
        <translation>Es ist im Weg und ginge verloren. Verschieben Sie es zuerst.</translation>
    </message>
    <message>
        <source>It is a link, so replacing it would change files elsewhere. Move it first.</source>
        <translation>Es ist eine Verknüpfung; sie zu ersetzen würde Dateien an anderer Stelle ändern. Verschieben Sie sie zuerst.</translation>
    </message>
    <message>
        <source>This file is missing from the backup.</source>
        <translation>Diese Datei fehlt in der Sicherung.</translation>
    </message>
    <message>
        <source>There is no level to play.</source>
        <translation>Es gibt kein Level zum Spielen.</translation>
    </message>
    <message>
        <source>Another game&apos;s levels are installed here. Restore first.</source>
        <translation>Hier sind Level eines anderen Spiels installiert. Stellen Sie zuerst die Originallevel wieder her.</translation>
    </message>
    <message>
        <source>Nothing has been installed here, so there is no backup.</source>
        <translation>Hier wurde nichts installiert, daher gibt es keine Sicherung.</translation>
    </message>
    <message>
        <source>The level count is %1, which the game takes for 1.</source>
        <translation>Die Levelanzahl ist %1, was das Spiel als 1 auffasst.</translation>
    </message>
    <message numerus="yes">
        <source>The level count is %1, so the game crashes after the %n file(s) that it finds.</source>
        <translation>
            <numerusform>Die Levelanzahl ist %1, daher stürzt das Spiel nach %n gefundener Datei ab.</numerusform>
            <numerusform>Die Levelanzahl ist %1, daher stürzt das Spiel nach %n gefundenen Dateien ab.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The level count is %1, so the game ends before it has played all %n file(s).</source>
        <translation>
            <numerusform>Die Levelanzahl ist %1, daher endet das Spiel, bevor es die %n Datei gespielt hat.</numerusform>
            <numerusform>Die Levelanzahl ist %1, daher endet das Spiel, bevor es alle %n Dateien gespielt hat.</numerusform>
        </translation>
    </message>
    <message>
        <source>Set the count to %1</source>
        <translation>Anzahl auf %1 setzen</translation>
    </message>
    <message>
        <source>This file has a level count of %1, which replaces that of level.txt when it loads.</source>
        <translation>Diese Datei hat die Levelanzahl %1, die beim Laden die aus level.txt ersetzt.</translation>
    </message>
    <message>
        <source>Pad with walls and crop</source>
        <translation>Mit Wänden auffüllen und zuschneiden</translation>
    </message>
    <message>
        <source>Make them walls</source>
        <translation>Zu Wänden machen</translation>
    </message>
    <message>
        <source>Rewrite it for the game</source>
        <translation>Für das Spiel neu schreiben</translation>
    </message>
    <message>
        <source>A JCrawl room is always 16 x 12.</source>
        <translation>Ein JCrawl-Raum ist immer 16 x 12 groß.</translation>
    </message>
    <message>
        <source>JCrawl has no entity called &quot;%1&quot;.</source>
        <translation>JCrawl hat kein Objekt namens „%1“.</translation>
    </message>
    <message>
        <source>The file ends without a [layout] section, so it is not a JCrawl level.</source>
        <translation>Die Datei endet ohne Abschnitt [layout] und ist daher kein JCrawl-Level.</translation>
    </message>
    <message>
        <source>%1 is not a header. The headers are [levelCount], [layout] and [entity].</source>
        <translation>%1 ist keine Kopfzeile. Die Kopfzeilen sind [levelCount], [layout] und [entity].</translation>
    </message>
    <message>
        <source>[levelCount] has no number under it.</source>
        <translation>Unter [levelCount] steht keine Zahl.</translation>
    </message>
    <message>
        <source>The level count is &quot;%1&quot;, which is not a whole number that the game can hold.</source>
        <translation>Die Levelanzahl „%1“ ist keine ganze Zahl, die das Spiel verarbeiten kann.</translation>
    </message>
    <message>
        <source>The level count is given as both %1 and %2.</source>
        <translation>Die Levelanzahl ist sowohl mit %1 als auch mit %2 angegeben.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a keyword. A record starts with p_, AI, stationary or patrol, and a note with #.</source>
        <translation>„%1“ ist kein Schlüsselwort. Ein Eintrag beginnt mit p_, AI, stationary oder patrol, ein Kommentar mit #.</translation>
    </message>
    <message>
        <source>There are too many entities: the limit is %1.</source>
        <translation>Es gibt zu viele Objekte: Die Grenze liegt bei %1.</translation>
    </message>
    <message>
        <source>The file has too many lines: the limit is %1.</source>
        <translation>Die Datei hat zu viele Zeilen: Die Grenze liegt bei %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a type that goes with %2. Choose from: %3.</source>
        <translation>„%1“ ist kein Typ, der zu %2 passt. Zur Wahl stehen: %3.</translation>
    </message>
    <message>
        <source>target x</source>
        <translation>Ziel-x</translation>
    </message>
    <message>
        <source>target y</source>
        <translation>Ziel-y</translation>
    </message>
    <message>
        <source>direction</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>The %1 of the %2 is missing.</source>
        <translation>Die Angabe %1 für %2 fehlt.</translation>
    </message>
    <message>
        <source>The %1 of the %2 is &quot;%3&quot;, which is not a whole number that the game can hold.</source>
        <translation>Die Angabe %1 für %2 ist „%3“ und damit keine ganze Zahl, die das Spiel verarbeiten kann.</translation>
    </message>
    <message>
        <source>Remove the count</source>
        <translation>Anzahl entfernen</translation>
    </message>
    <message>
        <source>A JCrawl level folder</source>
        <translation>Ein JCrawl-Levelordner</translation>
    </message>
    <message>
        <source>This would be level %1; the limit is %2.</source>
        <translation>Dies wäre Level %1; die Grenze liegt bei %2.</translation>
    </message>
    <message>
        <source>A JCrawl level file</source>
        <translation>Eine JCrawl-Leveldatei</translation>
    </message>
    <message>
        <source>The game knows this header only as exactly %1.</source>
        <translation>Das Spiel erkennt diese Kopfzeile nur genau als %1.</translation>
    </message>
    <message>
        <source>The game crashes on a count that is not just digits.</source>
        <translation>Das Spiel stürzt ab, wenn die Anzahl nicht nur aus Ziffern besteht.</translation>
    </message>
    <message>
        <source>The game misreads this row: it wants 0 and 1 with bare commas between them and nothing else.</source>
        <translation>Das Spiel liest diese Zeile falsch: Es erwartet 0 und 1 mit bloßen Kommas dazwischen und sonst nichts.</translation>
    </message>
    <message>
        <source>The game misreads this line: it wants &quot;%1&quot;.</source>
        <translation>Das Spiel liest diese Zeile falsch: Es erwartet „%1“.</translation>
    </message>
    <message>
        <source>The game takes this line for data.</source>
        <translation>Das Spiel hält diese Zeile für Daten.</translation>
    </message>
    <message>
        <source>The file is UTF-16 or UTF-32, which crashes the game.</source>
        <translation>Die Datei ist in UTF-16 oder UTF-32 kodiert, was das Spiel abstürzen lässt.</translation>
    </message>
    <message>
        <source>The file is not UTF-8, so the game crashes or loses its end.</source>
        <translation>Die Datei ist nicht in UTF-8 kodiert, daher stürzt das Spiel ab oder verliert ihr Ende.</translation>
    </message>
    <message>
        <source>Records ahead of the layout crash the game.</source>
        <translation>Einträge vor dem Layout lassen das Spiel abstürzen.</translation>
    </message>
    <message>
        <source>The file starts with a byte order mark, which hides this header.</source>
        <translation>Die Datei beginnt mit einer Byte-Order-Mark, die diese Kopfzeile verdeckt.</translation>
    </message>
    <message>
        <source>The game would read other cells than these.</source>
        <translation>Das Spiel würde andere Zellen als diese lesen.</translation>
    </message>
    <message numerus="yes">
        <source>This row has %n cell(s); a room is 12 rows of 16.</source>
        <translation>
            <numerusform>Diese Zeile hat %n Zelle; ein Raum hat 12 Zeilen zu je 16.</numerusform>
            <numerusform>Diese Zeile hat %n Zellen; ein Raum hat 12 Zeilen zu je 16.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The layout has %n row(s); a room is 12 rows of 16.</source>
        <translation>
            <numerusform>Das Layout hat %n Zeile; ein Raum hat 12 Zeilen zu je 16.</numerusform>
            <numerusform>Das Layout hat %n Zeilen; ein Raum hat 12 Zeilen zu je 16.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The layout has %n cell(s) other than 0 and 1, which the game leaves unset. The first is &quot;%1&quot;.</source>
        <translation>
            <numerusform>Das Layout hat %n Zelle mit anderem Wert als 0 oder 1, die das Spiel ungesetzt lässt. Es ist „%1“.</numerusform>
            <numerusform>Das Layout hat %n Zellen mit anderem Wert als 0 oder 1, die das Spiel ungesetzt lässt. Die erste ist „%1“.</numerusform>
        </translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing, or is not text.</source>
        <translation>„%1“ fehlt oder ist kein Text.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a whole number from %2 to %3.</source>
        <translation>„%1“ muss eine ganze Zahl von %2 bis %3 sein.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a cell, such as [3, 4].</source>
        <translation>„%1“ muss eine Zelle sein, etwa [3, 4].</translation>
    </message>
    <message>
        <source>This is not a Tilewright replay.</source>
        <translation>Dies ist keine Tilewright-Aufzeichnung.</translation>
    </message>
    <message>
        <source>The file is too large to be a replay.</source>
        <translation>Die Datei ist zu groß für eine Aufzeichnung.</translation>
    </message>
    <message>
        <source>The replay does not say which version it is.</source>
        <translation>Die Aufzeichnung gibt ihre Version nicht an.</translation>
    </message>
    <message>
        <source>The replay is of version %1, and needs a newer Tilewright.</source>
        <translation>Die Aufzeichnung hat die Version %1 und braucht ein neueres Tilewright.</translation>
    </message>
    <message>
        <source>The replay is of %1, but the level is of %2.</source>
        <translation>Die Aufzeichnung gehört zu %1, das Level aber zu %2.</translation>
    </message>
    <message>
        <source>The replay starts at %1, %2, which is outside the level.</source>
        <translation>Die Aufzeichnung beginnt bei %1, %2, also außerhalb des Levels.</translation>
    </message>
    <message>
        <source>The replay is of an unknown game, &quot;%1&quot;.</source>
        <translation>Die Aufzeichnung gehört zu einem unbekannten Spiel, „%1“.</translation>
    </message>
    <message>
        <source>The file is UTF-16 or UTF-32, which the game is not known to read.</source>
        <translation>Die Datei ist in UTF-16 oder UTF-32 kodiert; ob das Spiel das liest, ist nicht bekannt.</translation>
    </message>
    <message>
        <source>Save as UTF-8</source>
        <translation>Als UTF-8 speichern</translation>
    </message>
    <message>
        <source>Change to &quot;%1&quot;</source>
        <translation>In „%1“ ändern</translation>
    </message>
    <message>
        <source>%1 comes again on line %2, and the last good value wins.</source>
        <translation>%1 kommt in Zeile %2 erneut vor; der letzte gültige Wert zählt.</translation>
    </message>
    <message>
        <source>%1 has a channel outside 0 to 255.</source>
        <translation>%1 hat einen Kanal außerhalb von 0 bis 255.</translation>
    </message>
    <message>
        <source>the end of the file</source>
        <translation>das Dateiende</translation>
    </message>
    <message>
        <source>a blank line</source>
        <translation>eine Leerzeile</translation>
    </message>
    <message>
        <source>%1 needs %2 below it, one a line, not %3.</source>
        <translation>%1 braucht darunter %2, eine pro Zeile, nicht %3.</translation>
    </message>
    <message>
        <source>%1 needs %2 on the next line, not %3.</source>
        <translation>%1 braucht in der nächsten Zeile %2, nicht %3.</translation>
    </message>
    <message>
        <source>The game skips &quot;%1&quot;, which is not a keyword. Did you mean %2?</source>
        <translation>Das Spiel überspringt „%1“, da es kein Schlüsselwort ist. Meinten Sie %2?</translation>
    </message>
    <message>
        <source>The scheme has no %1.</source>
        <translation>Dem Schema fehlt %1.</translation>
    </message>
    <message>
        <source>Copy %1</source>
        <translation>%1 kopieren</translation>
    </message>
    <message>
        <source>The scheme has no picture for the game&apos;s menu.</source>
        <translation>Das Schema hat kein Bild für das Menü des Spiels.</translation>
    </message>
    <message>
        <source>The preview is not a PNG of %1 x %2.</source>
        <translation>Die Vorschau ist kein PNG der Größe %1 x %2.</translation>
    </message>
    <message>
        <source>There is no such folder.</source>
        <translation>Diesen Ordner gibt es nicht.</translation>
    </message>
    <message>
        <source>%1 takes %2.</source>
        <translation>%1 erwartet %2.</translation>
    </message>
    <message>
        <source>There is an override for %1 already.</source>
        <translation>Für %1 gibt es bereits eine Ausnahme.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot name an override. Give a level&apos;s name, such as B04 or D06.4-inv.</source>
        <translation>„%1“ ist kein Name für eine Ausnahme. Geben Sie einen Levelnamen an, etwa B04 oder D06.4-inv.</translation>
    </message>
    <message>
        <source>The folders are not numbered from 1 without repeats. They are shown in the order of play, and saving renumbers them.</source>
        <translation>Die Ordner sind nicht ab 1 und ohne Wiederholung nummeriert. Sie werden in Spielreihenfolge angezeigt und beim Speichern neu nummeriert.</translation>
    </message>
    <message>
        <source>Renumber them</source>
        <translation>Neu nummerieren</translation>
    </message>
    <message>
        <source>A Snake++ campaign folder</source>
        <translation>Ein Snake++-Kampagnenordner</translation>
    </message>
    <message>
        <source>There are %1 levels; the limit is %2.</source>
        <translation>Es gibt %1 Level; die Grenze liegt bei %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; starts with &quot;level&quot; but is not a numbered level folder, which crashes the game at start. Rename or move it.</source>
        <translation>„%1“ beginnt mit „level“, ist aber kein nummerierter Levelordner, was das Spiel beim Start abstürzen lässt. Benennen Sie es um oder verschieben Sie es.</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true oder false</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>eine ganze Zahl</translation>
    </message>
    <message>
        <source>twelve numbers</source>
        <translation>zwölf Zahlen</translation>
    </message>
    <message>
        <source>%1 is missing; the default stands in for it.</source>
        <translation>%1 fehlt; stattdessen gilt der Standardwert.</translation>
    </message>
    <message>
        <source>The game cannot read this line as it is typed. It needs &quot;%1 = %2&quot;.</source>
        <translation>Das Spiel kann diese Zeile so nicht lesen. Es braucht „%1 = %2“.</translation>
    </message>
    <message>
        <source>The game cannot read UTF-16 text.</source>
        <translation>Das Spiel kann keinen UTF-16-Text lesen.</translation>
    </message>
    <message>
        <source>The game cannot read text that starts with a byte-order mark.</source>
        <translation>Das Spiel kann keinen Text lesen, der mit einer Byte-Order-Mark beginnt.</translation>
    </message>
    <message>
        <source>Write a clean PNG</source>
        <translation>Sauberes PNG schreiben</translation>
    </message>
    <message>
        <source>The game brightens greyscale pictures, so it would not see these greys as they are.</source>
        <translation>Das Spiel hellt Graustufenbilder auf und sähe diese Grautöne daher verändert.</translation>
    </message>
    <message>
        <source>The file is missing; the defaults stand in for it.</source>
        <translation>Die Datei fehlt; stattdessen gelten die Standardwerte.</translation>
    </message>
    <message>
        <source>Write the defaults</source>
        <translation>Standardwerte schreiben</translation>
    </message>
    <message>
        <source>Write the default</source>
        <translation>Standardwert schreiben</translation>
    </message>
    <message>
        <source>The file is missing.</source>
        <translation>Die Datei fehlt.</translation>
    </message>
    <message>
        <source>A Snake++ level folder</source>
        <translation>Ein Snake++-Levelordner</translation>
    </message>
    <message>
        <source>A Snake++ picture</source>
        <translation>Ein Snake++-Bild</translation>
    </message>
    <message>
        <source>the attachment %1</source>
        <translation>der Anhang %1</translation>
    </message>
    <message>
        <source>There are more cells than the %1 x %2 declared.</source>
        <translation>Es gibt mehr Zellen als die angegebenen %1 x %2.</translation>
    </message>
    <message>
        <source>There are fewer cells than the %1 x %2 declared.</source>
        <translation>Es gibt weniger Zellen als die angegebenen %1 x %2.</translation>
    </message>
    <message>
        <source>A comma is missing between cells.</source>
        <translation>Zwischen zwei Zellen fehlt ein Komma.</translation>
    </message>
    <message>
        <source>A cell must be a whole number from 0 to 4294967295.</source>
        <translation>Eine Zelle muss eine ganze Zahl von 0 bis 4294967295 sein.</translation>
    </message>
    <message>
        <source>The compressed cells are damaged: %1.</source>
        <translation>Die komprimierten Zellen sind beschädigt: %1.</translation>
    </message>
    <message>
        <source>they end too soon</source>
        <translation>sie enden zu früh</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an encoding of Tiled&apos;s.</source>
        <translation>„%1“ ist keine Kodierung von Tiled.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a compression of Tiled&apos;s.</source>
        <translation>„%1“ ist keine Komprimierung von Tiled.</translation>
    </message>
    <message>
        <source>The cells are not valid base64.</source>
        <translation>Die Zellen sind kein gültiges base64.</translation>
    </message>
    <message>
        <source>There is not enough memory to pack the cells.</source>
        <translation>Zum Packen der Zellen reicht der Speicher nicht.</translation>
    </message>
    <message>
        <source>colours past the %1 that a tileset has room for</source>
        <translation>Farben über die %1 hinaus, die ein Kachelsatz fasst</translation>
    </message>
    <message>
        <source>parts of the bank from a newer Tilewright</source>
        <translation>Teile der Bank aus einem neueren Tilewright</translation>
    </message>
    <message>
        <source>empty cells</source>
        <translation>leere Zellen</translation>
    </message>
    <message>
        <source>the tileset %1, which is missing</source>
        <translation>der fehlende Kachelsatz %1</translation>
    </message>
    <message>
        <source>tile %1 of %2</source>
        <translation>Kachel %1 aus %2</translation>
    </message>
    <message>
        <source>tile %1 of no tileset</source>
        <translation>Kachel %1 ohne Kachelsatz</translation>
    </message>
    <message>
        <source>the hidden layer &quot;%1&quot;</source>
        <translation>die ausgeblendete Ebene „%1“</translation>
    </message>
    <message>
        <source>tiles under other tiles</source>
        <translation>Kacheln unter anderen Kacheln</translation>
    </message>
    <message>
        <source>tiles outside the map</source>
        <translation>Kacheln außerhalb der Karte</translation>
    </message>
    <message>
        <source>other objects</source>
        <translation>andere Objekte</translation>
    </message>
    <message>
        <source>the object &quot;%1&quot;</source>
        <translation>das Objekt „%1“</translation>
    </message>
    <message>
        <source>%1, as an object</source>
        <translation>%1, als Objekt</translation>
    </message>
    <message>
        <source>hidden objects</source>
        <translation>ausgeblendete Objekte</translation>
    </message>
    <message>
        <source>the properties of objects</source>
        <translation>die Eigenschaften von Objekten</translation>
    </message>
    <message>
        <source>A Tiled map</source>
        <translation>Eine Tiled-Karte</translation>
    </message>
    <message>
        <source>A Tiled map in JSON</source>
        <translation>Eine Tiled-Karte in JSON</translation>
    </message>
    <message>
        <source>there is more after its end</source>
        <translation>nach dem Ende folgt noch etwas</translation>
    </message>
    <message>
        <source>it ends too soon</source>
        <translation>es endet zu früh</translation>
    </message>
    <message>
        <source>The JSON is broken: %1.</source>
        <translation>Das JSON ist fehlerhaft: %1.</translation>
    </message>
    <message>
        <source>%1 is expected</source>
        <translation>%1 wird erwartet</translation>
    </message>
    <message>
        <source>a string is not closed</source>
        <translation>eine Zeichenkette ist nicht geschlossen</translation>
    </message>
    <message>
        <source>a string has a bad escape</source>
        <translation>eine Zeichenkette hat eine ungültige Escape-Sequenz</translation>
    </message>
    <message>
        <source>a value is expected</source>
        <translation>ein Wert wird erwartet</translation>
    </message>
    <message>
        <source>a comma or } is expected</source>
        <translation>ein Komma oder } wird erwartet</translation>
    </message>
    <message>
        <source>This is not a Tiled map, but &quot;%1&quot;.</source>
        <translation>Dies ist keine Tiled-Karte, sondern „%1“.</translation>
    </message>
    <message>
        <source>The map has no orientation.</source>
        <translation>Die Karte hat keine Ausrichtung.</translation>
    </message>
    <message>
        <source>The map is %1, and only orthogonal maps can be read.</source>
        <translation>Die Karte ist vom Typ %1; nur orthogonale Karten sind lesbar.</translation>
    </message>
    <message>
        <source>the image layer &quot;%1&quot;</source>
        <translation>die Bildebene „%1“</translation>
    </message>
    <message>
        <source>the properties of the layer &quot;%1&quot;</source>
        <translation>die Eigenschaften der Ebene „%1“</translation>
    </message>
    <message>
        <source>The layer has no data.</source>
        <translation>Die Ebene hat keine Daten.</translation>
    </message>
    <message>
        <source>The layers are too large: the limit is %1 MB unpacked.</source>
        <translation>Die Ebenen sind zu groß: Die Grenze liegt entpackt bei %1 MB.</translation>
    </message>
    <message>
        <source>the template %1, which is missing</source>
        <translation>die fehlende Vorlage %1</translation>
    </message>
    <message>
        <source>This is not a template.</source>
        <translation>Dies ist keine Vorlage.</translation>
    </message>
    <message>
        <source>The map is infinite and has no tiles.</source>
        <translation>Die Karte ist unendlich und hat keine Kacheln.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a whole number from %2 to %3, not &quot;%4&quot;.</source>
        <translation>„%1“ muss eine ganze Zahl von %2 bis %3 sein, nicht „%4“.</translation>
    </message>
    <message>
        <source>The %1 has no &quot;%2&quot;.</source>
        <translation>Dem Element %1 fehlt „%2“.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a number, not &quot;%2&quot;.</source>
        <translation>„%1“ muss eine Zahl sein, nicht „%2“.</translation>
    </message>
    <message>
        <source>It is nested too deeply: the limit is %1 levels.</source>
        <translation>Zu tief verschachtelt: Die Grenze liegt bei %1 Ebenen.</translation>
    </message>
    <message>
        <source>It has too many elements: the limit is %1.</source>
        <translation>Zu viele Elemente: Die Grenze liegt bei %1.</translation>
    </message>
    <message>
        <source>tiles outside the level</source>
        <translation>Kacheln außerhalb des Levels</translation>
    </message>
    <message>
        <source>tiles that %1 does not have become solid</source>
        <translation>Kacheln, die %1 nicht hat, werden massiv</translation>
    </message>
    <message>
        <source>The property %1 cannot be &quot;%2&quot;.</source>
        <translation>Die Eigenschaft %1 kann nicht „%2“ sein.</translation>
    </message>
    <message>
        <source>objects without a type</source>
        <translation>Objekte ohne Typ</translation>
    </message>
    <message>
        <source>objects of the type &quot;%1&quot;</source>
        <translation>Objekte vom Typ „%1“</translation>
    </message>
    <message>
        <source>other properties of entities</source>
        <translation>andere Eigenschaften von Objekten</translation>
    </message>
    <message>
        <source>The map is for &quot;%1&quot;, which is not a game that this Tilewright knows.</source>
        <translation>Die Karte ist für „%1“, ein Spiel, das dieses Tilewright nicht kennt.</translation>
    </message>
    <message>
        <source>The tileset is missing, and only it says what the tiles of %1 are.</source>
        <translation>Der Kachelsatz fehlt, und nur er gibt an, was die Kacheln von %1 sind.</translation>
    </message>
    <message>
        <source>This is not a tileset.</source>
        <translation>Dies ist kein Kachelsatz.</translation>
    </message>
    <message>
        <source>The XML is broken: %1</source>
        <translation>Das XML ist fehlerhaft: %1</translation>
    </message>
    <message>
        <source>A cell cannot hold other elements.</source>
        <translation>Eine Zelle kann keine anderen Elemente enthalten.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is bound twice: to %2 and to %3.</source>
        <translation>„%1“ ist doppelt belegt: mit %2 und mit %3.</translation>
    </message>
    <message>
        <source>%1 needs &quot;=&quot; and a value after it.</source>
        <translation>Auf %1 müssen „=“ und ein Wert folgen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a setting. There are LEFT, RIGHT, UP, DOWN and BACKONSELF.</source>
        <translation>„%1“ ist keine Einstellung. Es gibt LEFT, RIGHT, UP, DOWN und BACKONSELF.</translation>
    </message>
    <message>
        <source>%1 has another value on line %2.</source>
        <translation>%1 hat in Zeile %2 einen anderen Wert.</translation>
    </message>
    <message>
        <source>The file has no key settings, such as LEFT=a.</source>
        <translation>Die Datei enthält keine Tastenbelegungen wie LEFT=a.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the name of a key.</source>
        <translation>„%1“ ist kein Name einer Taste.</translation>
    </message>
    <message>
        <source>%1 is TRUE or FALSE, not &quot;%2&quot;.</source>
        <translation>%1 ist TRUE oder FALSE, nicht „%2“.</translation>
    </message>
    <message>
        <source>The Amiga has no key like %1. Choose another for %2.</source>
        <translation>Der Amiga hat keine Taste wie %1. Wählen Sie für %2 eine andere.</translation>
    </message>
    <message>
        <source>The ZIP file cannot be read: %1.</source>
        <translation>Die ZIP-Datei kann nicht gelesen werden: %1.</translation>
    </message>
    <message>
        <source>The ZIP file cannot be made: %1.</source>
        <translation>Die ZIP-Datei kann nicht erstellt werden: %1.</translation>
    </message>
    <message>
        <source>The ZIP file gives a wrong size for it.</source>
        <translation>Die ZIP-Datei gibt dafür eine falsche Größe an.</translation>
    </message>
    <message>
        <source>The name &quot;%1&quot; leads out of the ZIP file.</source>
        <translation>Der Name „%1“ führt aus der ZIP-Datei hinaus.</translation>
    </message>
    <message>
        <source>Folders are nested more than %1 deep.</source>
        <translation>Die Ordner sind mehr als %1 Ebenen tief verschachtelt.</translation>
    </message>
    <message>
        <source>There are %1 files; the limit is %2.</source>
        <translation>Es gibt %1 Dateien; die Grenze liegt bei %2.</translation>
    </message>
    <message>
        <source>%1 is too large unpacked: the limit is %2 MB.</source>
        <translation>%1 ist entpackt zu groß: Die Grenze liegt bei %2 MB.</translation>
    </message>
    <message>
        <source>The files are too large unpacked: the limit is %1 MB in all.</source>
        <translation>Die Dateien sind entpackt zu groß: Die Grenze liegt bei insgesamt %1 MB.</translation>
    </message>
    <message>
        <source>%1 needs a password. Unpack the ZIP file first.</source>
        <translation>%1 erfordert ein Passwort. Entpacken Sie die ZIP-Datei zuerst.</translation>
    </message>
    <message>
        <source>%1 is a link, which could lead out of the ZIP file.</source>
        <translation>%1 ist eine Verknüpfung, die aus der ZIP-Datei hinausführen könnte.</translation>
    </message>
    <message>
        <source>%1 is in the ZIP file twice.</source>
        <translation>%1 ist doppelt in der ZIP-Datei.</translation>
    </message>
    <message>
        <source>The ZIP file holds no levels.</source>
        <translation>Die ZIP-Datei enthält keine Level.</translation>
    </message>
    <message>
        <source>The ZIP file holds both %1 and %2. Unpack it and open one.</source>
        <translation>Die ZIP-Datei enthält sowohl %1 als auch %2. Entpacken Sie sie und öffnen Sie eines davon.</translation>
    </message>
    <message>
        <source>%1 has no level files to pack. Share a .dlv instead.</source>
        <translation>%1 hat keine Leveldateien zum Packen. Geben Sie stattdessen eine .dlv weiter.</translation>
    </message>
    <message>
        <source>the file %1</source>
        <translation>die Datei %1</translation>
    </message>
    <message>
        <source>A ZIP file of a campaign</source>
        <translation>Eine ZIP-Datei einer Kampagne</translation>
    </message>
    <message>
        <source>There are %1 starts. Only the first counts.</source>
        <translation>Es gibt %1 Starts. Nur der erste zählt.</translation>
    </message>
    <message>
        <source>Keep the one that counts</source>
        <translation>Nur den behalten, der zählt</translation>
    </message>
    <message>
        <source>The start&apos;s direction is %1, but must be from 0 to 3.</source>
        <translation>Die Richtung des Starts ist %1, muss aber zwischen 0 und 3 liegen.</translation>
    </message>
    <message>
        <source>Make it face right</source>
        <translation>Nach rechts ausrichten</translation>
    </message>
    <message>
        <source>The snake starts facing a wall, one step from death.</source>
        <translation>Die Schlange startet mit Blick auf eine Wand, einen Schritt vom Tod entfernt.</translation>
    </message>
    <message>
        <source>The start is not on the floor.</source>
        <translation>Der Start liegt nicht auf dem Boden.</translation>
    </message>
    <message>
        <source>Turn the start %1</source>
        <translation>Start nach %1 drehen</translation>
    </message>
    <message>
        <source>Move the start to open floor</source>
        <translation>Start auf freien Boden verschieben</translation>
    </message>
    <message numerus="yes">
        <source>The snake can reach %n cell(s), but it and its numbers need at least %1.</source>
        <translation>
            <numerusform>Die Schlange erreicht %n Zelle, braucht mit ihren Zahlen aber mindestens %1.</numerusform>
            <numerusform>Die Schlange erreicht %n Zellen, braucht mit ihren Zahlen aber mindestens %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Lower the numbers and length to fit</source>
        <translation>Zahlen und Länge passend verringern</translation>
    </message>
    <message numerus="yes">
        <source>%n floor cell(s) cannot be reached. No number will appear there.</source>
        <translation>
            <numerusform>%n Bodenzelle ist nicht erreichbar. Dort erscheint keine Zahl.</numerusform>
            <numerusform>%n Bodenzellen sind nicht erreichbar. Dort erscheint keine Zahl.</numerusform>
        </translation>
    </message>
    <message>
        <source>Fill them with wall</source>
        <translation>Mit Wand füllen</translation>
    </message>
    <message>
        <source>The level has no start.</source>
        <translation>Das Level hat keinen Start.</translation>
    </message>
    <message>
        <source>Add one on open floor</source>
        <translation>Einen auf freiem Boden hinzufügen</translation>
    </message>
    <message>
        <source>The snake has no room to start there.</source>
        <translation>Die Schlange hat dort keinen Platz zum Starten.</translation>
    </message>
    <message numerus="yes">
        <source>The snake ate every number in %n step(s).</source>
        <translation>
            <numerusform>Die Schlange hat in %n Schritt alle Zahlen gefressen.</numerusform>
            <numerusform>Die Schlange hat in %n Schritten alle Zahlen gefressen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The snake ran into a wall.</source>
        <translation>Die Schlange ist gegen eine Wand gestoßen.</translation>
    </message>
    <message>
        <source>The snake ran into itself.</source>
        <translation>Die Schlange ist gegen sich selbst gestoßen.</translation>
    </message>
    <message>
        <source>The snake turned back into itself.</source>
        <translation>Die Schlange hat in sich selbst gewendet.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>How fast the snake moves.</source>
        <translation>Wie schnell sich die Schlange bewegt.</translation>
    </message>
    <message>
        <source>cells/s</source>
        <translation>Zellen/s</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>How long the snake is before it has eaten.</source>
        <translation>Wie lang die Schlange ist, bevor sie gefressen hat.</translation>
    </message>
    <message>
        <source>cells</source>
        <translation>Zellen</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Zahlen</translation>
    </message>
    <message>
        <source>How many numbers must be eaten to win.</source>
        <translation>Wie viele Zahlen zum Sieg gefressen werden müssen.</translation>
    </message>
    <message>
        <source>Countdown</source>
        <translation>Countdown</translation>
    </message>
    <message>
        <source>How long a waiting number takes to drop by one.</source>
        <translation>Wie lange es dauert, bis eine wartende Zahl um eins sinkt.</translation>
    </message>
    <message>
        <source>steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Most at once</source>
        <translation>Max. gleichzeitig</translation>
    </message>
    <message>
        <source>The most numbers on screen together.</source>
        <translation>Wie viele Zahlen höchstens gleichzeitig zu sehen sind.</translation>
    </message>
    <message>
        <source>Chance of more</source>
        <translation>Chance auf mehr</translation>
    </message>
    <message>
        <source>The chance of a second number, and then of a third.</source>
        <translation>Die Chance auf eine zweite Zahl und dann auf eine dritte.</translation>
    </message>
    <message>
        <source>Chance of ?</source>
        <translation>Chance auf ?</translation>
    </message>
    <message>
        <source>The chance that a new number is a ?, worth 1 to 25.</source>
        <translation>Die Chance, dass eine neue Zahl ein ? im Wert von 1 bis 25 ist.</translation>
    </message>
    <message>
        <source>? speeds up</source>
        <translation>? beschleunigt</translation>
    </message>
    <message>
        <source>A ? may make the snake faster for a while.</source>
        <translation>Ein ? kann die Schlange eine Weile schneller machen.</translation>
    </message>
    <message>
        <source>? slows down</source>
        <translation>? bremst</translation>
    </message>
    <message>
        <source>A ? may make the snake slower for a while.</source>
        <translation>Ein ? kann die Schlange eine Weile langsamer machen.</translation>
    </message>
    <message>
        <source>? reverses keys</source>
        <translation>? vertauscht Tasten</translation>
    </message>
    <message>
        <source>A ? may swap left with right and up with down for a while.</source>
        <translation>Ein ? kann eine Weile links mit rechts und oben mit unten vertauschen.</translation>
    </message>
    <message>
        <source>A snake that eats numbers and grows by as much.</source>
        <translation>Eine Schlange, die Zahlen frisst und um deren Wert wächst.</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Wände</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>Open; numbers appear on it.</source>
        <translation>Frei; hier erscheinen Zahlen.</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Wand</translation>
    </message>
    <message>
        <source>Solid.</source>
        <translation>Massiv.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Where the snake begins, and the way it faces.</source>
        <translation>Wo die Schlange beginnt und wohin sie blickt.</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Oben</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Unten</translation>
    </message>
    <message>
        <source>Menu level</source>
        <translation>Menülevel</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Level %1</translation>
    </message>
    <message>
        <source>The file is too large: the limit is %1 MB.</source>
        <translation>Die Datei ist zu groß: Die Grenze liegt bei %1 MB.</translation>
    </message>
    <message>
        <source>the play count, %1</source>
        <translation>die Anzahl gespielter Level, %1</translation>
    </message>
    <message>
        <source>the whole level, as %1 has no menu level</source>
        <translation>das ganze Level, da %1 kein Menülevel hat</translation>
    </message>
    <message>
        <source>cells of the grid %1</source>
        <translation>Zellen des Gitters %1</translation>
    </message>
    <message>
        <source>%1 becomes %2, to suit %3</source>
        <translation>%1 wird zu %2, passend zu %3</translation>
    </message>
    <message>
        <source>the size becomes %1 x %2</source>
        <translation>die Größe wird %1 x %2</translation>
    </message>
    <message>
        <source>%1, to suit %2</source>
        <translation>%1, passend zu %2</translation>
    </message>
    <message>
        <source>the property %1, set to %2</source>
        <translation>die Eigenschaft %1, auf %2 gesetzt</translation>
    </message>
    <message>
        <source>%1, as padding</source>
        <translation>%1, zum Auffüllen</translation>
    </message>
    <message>
        <source>cells outside the crop</source>
        <translation>Zellen außerhalb des Zuschnitts</translation>
    </message>
    <message>
        <source>%1, outside the crop</source>
        <translation>%1, außerhalb des Zuschnitts</translation>
    </message>
    <message>
        <source>%1, since only the last counts</source>
        <translation>%1, da nur das letzte Vorkommen zählt</translation>
    </message>
    <message>
        <source>%1 becomes %2</source>
        <translation>%1 wird zu %2</translation>
    </message>
    <message>
        <source>tiles under objects</source>
        <translation>Kacheln unter Objekten</translation>
    </message>
    <message numerus="yes">
        <source>%n different tile(s) into %1</source>
        <translation>
            <numerusform>%n Kachel zu %1</numerusform>
            <numerusform>%n verschiedene Kacheln zu %1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has no &quot;%2&quot;. It has: %3.</source>
        <translation>In %1 gibt es „%2“ nicht. Vorhanden sind: %3.</translation>
    </message>
    <message>
        <source>%1 has no &quot;%2&quot;. Choose one of: %3.</source>
        <translation>In %1 gibt es „%2“ nicht. Zur Wahl stehen: %3.</translation>
    </message>
    <message>
        <source>This is not a mapping, which has &quot;format&quot;: &quot;%1&quot; and an object &quot;rules&quot;.</source>
        <translation>Dies ist keine Zuordnung; eine solche hat &quot;format&quot;: &quot;%1&quot; und ein Objekt &quot;rules&quot;.</translation>
    </message>
    <message>
        <source>This Tilewright reads only version %1 of mappings.</source>
        <translation>Dieses Tilewright liest nur Zuordnungen der Version %1.</translation>
    </message>
    <message>
        <source>&quot;to&quot; must be a game.</source>
        <translation>&quot;to&quot; muss ein Spiel sein.</translation>
    </message>
    <message>
        <source>other colours</source>
        <translation>andere Farben</translation>
    </message>
    <message>
        <source>cells that are no tile</source>
        <translation>Zellen, die keine Kachel sind</translation>
    </message>
    <message>
        <source>transparency</source>
        <translation>Transparenz</translation>
    </message>
    <message>
        <source>transparent pixels</source>
        <translation>transparente Pixel</translation>
    </message>
    <message>
        <source>colours near #%1</source>
        <translation>Farben nahe #%1</translation>
    </message>
    <message>
        <source>the colour #%1</source>
        <translation>die Farbe #%1</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message numerus="yes">
        <source>The pattern has %n block(s) where new pieces enter, which ends the game.</source>
        <translation>
            <numerusform>Das Muster hat %n Block am Eingang für neue Steine, was das Spiel beendet.</numerusform>
            <numerusform>Das Muster hat %n Blöcke am Eingang für neue Steine, was das Spiel beendet.</numerusform>
        </translation>
    </message>
    <message>
        <source>Clear the entry</source>
        <translation>Eingang freiräumen</translation>
    </message>
    <message>
        <source>Row %1 is full before any piece has fallen.</source>
        <translation>Reihe %1 ist voll, bevor ein Stein gefallen ist.</translation>
    </message>
    <message>
        <source>Open a gap in it</source>
        <translation>Eine Lücke darin öffnen</translation>
    </message>
    <message>
        <source>The bonus is on, but its pattern has no cell.</source>
        <translation>Der Bonus ist an, aber sein Muster hat keine Zelle.</translation>
    </message>
    <message>
        <source>Switch the bonus off</source>
        <translation>Bonus ausschalten</translation>
    </message>
    <message>
        <source>The block pattern covers every bonus cell from the start.</source>
        <translation>Das Blockmuster bedeckt von Anfang an alle Bonuszellen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has the colour of the well, and cannot be seen.</source>
        <translation>„%1“ hat die Farbe des Schachts und ist nicht zu sehen.</translation>
    </message>
    <message>
        <source>Give it a colour of its own</source>
        <translation>Eigene Farbe zuweisen</translation>
    </message>
    <message numerus="yes">
        <source>The level is cleared with %n line(s).</source>
        <translation>
            <numerusform>Das Level ist mit %n Reihe geschafft.</numerusform>
            <numerusform>Das Level ist mit %n Reihen geschafft.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The next piece had no room, after %n line(s).</source>
        <translation>
            <numerusform>Nach %n Reihe hatte der nächste Stein keinen Platz.</numerusform>
            <numerusform>Nach %n Reihen hatte der nächste Stein keinen Platz.</numerusform>
        </translation>
    </message>
    <message>
        <source>Block pattern</source>
        <translation>Blockmuster</translation>
    </message>
    <message>
        <source>Open at the start.</source>
        <translation>Zu Beginn frei.</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Block</translation>
    </message>
    <message>
        <source>Filled at the start.</source>
        <translation>Zu Beginn gefüllt.</translation>
    </message>
    <message>
        <source>Bonus pattern</source>
        <translation>Bonusmuster</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>No part of the bonus pattern.</source>
        <translation>Kein Teil des Bonusmusters.</translation>
    </message>
    <message>
        <source>Bonus cell</source>
        <translation>Bonuszelle</translation>
    </message>
    <message>
        <source>Covering all of these without making a line earns the bonus.</source>
        <translation>Wer sie alle bedeckt, ohne eine Reihe zu bilden, erhält den Bonus.</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Hintergrund</translation>
    </message>
    <message>
        <source>The background&apos;s first colour.</source>
        <translation>Die erste Farbe des Hintergrunds.</translation>
    </message>
    <message>
        <source>Ink</source>
        <translation>Tinte</translation>
    </message>
    <message>
        <source>The background&apos;s second colour.</source>
        <translation>Die zweite Farbe des Hintergrunds.</translation>
    </message>
    <message>
        <source>Background paper</source>
        <translation>Hintergrundpapier</translation>
    </message>
    <message>
        <source>Background ink</source>
        <translation>Hintergrundtinte</translation>
    </message>
    <message>
        <source>Well</source>
        <translation>Schacht</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Rahmen</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>I piece</source>
        <translation>I-Stein</translation>
    </message>
    <message>
        <source>O piece</source>
        <translation>O-Stein</translation>
    </message>
    <message>
        <source>T piece</source>
        <translation>T-Stein</translation>
    </message>
    <message>
        <source>S piece</source>
        <translation>S-Stein</translation>
    </message>
    <message>
        <source>Z piece</source>
        <translation>Z-Stein</translation>
    </message>
    <message>
        <source>J piece</source>
        <translation>J-Stein</translation>
    </message>
    <message>
        <source>L piece</source>
        <translation>L-Stein</translation>
    </message>
    <message>
        <source>Bombs and letters</source>
        <translation>Bomben und Buchstaben</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Reihen</translation>
    </message>
    <message>
        <source>How many lines clear the level.</source>
        <translation>Mit wie vielen Reihen das Level geschafft ist.</translation>
    </message>
    <message>
        <source>How fast pieces fall, from 1 (slow) to 35 (fast).</source>
        <translation>Wie schnell die Steine fallen, von 1 (langsam) bis 35 (schnell).</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>Bonus</translation>
    </message>
    <message>
        <source>Puts the bonus pattern in play. Switching it off keeps the pattern.</source>
        <translation>Bringt das Bonusmuster ins Spiel. Beim Ausschalten bleibt das Muster erhalten.</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>Palette</translation>
    </message>
    <message>
        <source>The 16 colours of the game screen.</source>
        <translation>Die 16 Farben des Spielbildschirms.</translation>
    </message>
    <message>
        <source>Falling blocks, with a pattern to start from and one to cover.</source>
        <translation>Fallende Blöcke, mit einem Startmuster und einem Muster zum Bedecken.</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>Nach links</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Nach rechts</translation>
    </message>
    <message>
        <source>Drop fast</source>
        <translation>Schnell fallen</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Eigene</translation>
    </message>
    <message>
        <source>Arcade</source>
        <translation>Arcade</translation>
    </message>
    <message>
        <source>no tile: the game sees %1</source>
        <translation>keine Kachel: Das Spiel sieht %1</translation>
    </message>
    <message>
        <source>%1 at %2, %3</source>
        <translation>%1 bei %2, %3</translation>
    </message>
    <message>
        <source>%1, to %2, %3</source>
        <translation>%1, bis %2, %3</translation>
    </message>
    <message>
        <source>%1, facing %2</source>
        <translation>%1, Blick nach %2</translation>
    </message>
    <message>
        <source>%1 has chance in it, so no list of moves wins every time.</source>
        <translation>In %1 spielt der Zufall mit, daher gewinnt keine Zugfolge jedes Mal.</translation>
    </message>
    <message>
        <source>right</source>
        <translation>rechts</translation>
    </message>
    <message>
        <source>up</source>
        <translation>oben</translation>
    </message>
    <message>
        <source>left</source>
        <translation>links</translation>
    </message>
    <message>
        <source>down</source>
        <translation>unten</translation>
    </message>
    <message>
        <source>Move %1 is &quot;%2&quot;; a move is one of &quot;%3&quot;.</source>
        <translation>Zug %1 ist „%2“; ein Zug ist eines der Zeichen „%3“.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message numerus="yes">
        <source>The border has %n floor tile(s). Whatever leaves the room there crashes the game.</source>
        <translation>
            <numerusform>Der Rand hat %n Bodenkachel. Was dort den Raum verlässt, lässt das Spiel abstürzen.</numerusform>
            <numerusform>Der Rand hat %n Bodenkacheln. Was dort den Raum verlässt, lässt das Spiel abstürzen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Wall up the border</source>
        <translation>Rand zumauern</translation>
    </message>
    <message>
        <source>There is no player, so the room cannot be played.</source>
        <translation>Es gibt keinen Spieler, daher ist der Raum nicht spielbar.</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Spieler hinzufügen</translation>
    </message>
    <message>
        <source>There are %1 players. Only the last, at %2, %3, counts.</source>
        <translation>Es gibt %1 Spieler. Nur der letzte, bei %2, %3, zählt.</translation>
    </message>
    <message>
        <source>this is outside the room, which has columns 0 to 15 and rows 0 to 11.</source>
        <translation>liegt außerhalb des Raums, der die Spalten 0 bis 15 und die Zeilen 0 bis 11 hat.</translation>
    </message>
    <message>
        <source>Move it into the room</source>
        <translation>In den Raum verschieben</translation>
    </message>
    <message>
        <source>it starts in a wall.</source>
        <translation>startet in einer Wand.</translation>
    </message>
    <message>
        <source>it starts in the border, where a step can crash the game and shots do not reach.</source>
        <translation>startet im Rand, wo ein Schritt das Spiel abstürzen lassen kann und Schüsse nicht hinreichen.</translation>
    </message>
    <message>
        <source>Move it to the nearest free floor</source>
        <translation>Auf den nächsten freien Boden verschieben</translation>
    </message>
    <message>
        <source>directions go from 0 to 3, so it never fires a real arrow.</source>
        <translation>Richtungen reichen von 0 bis 3, daher schießt er nie einen echten Pfeil ab.</translation>
    </message>
    <message>
        <source>Face it along its longest run of floor</source>
        <translation>Entlang der längsten freien Strecke ausrichten</translation>
    </message>
    <message>
        <source>its first arrow leaves the room, which crashes the game.</source>
        <translation>sein erster Pfeil verlässt den Raum, was das Spiel abstürzen lässt.</translation>
    </message>
    <message>
        <source>Turn it round</source>
        <translation>Umdrehen</translation>
    </message>
    <message>
        <source>its target is its start, which crashes the game at the first wall.</source>
        <translation>sein Ziel ist sein Start, was das Spiel an der ersten Wand abstürzen lässt.</translation>
    </message>
    <message>
        <source>Send it along its longest run of floor</source>
        <translation>Die längste freie Strecke entlangschicken</translation>
    </message>
    <message>
        <source>goblins cannot walk diagonally. It walks up and down instead, and may crash the game.</source>
        <translation>Goblins können nicht diagonal gehen. Er geht stattdessen auf und ab und kann das Spiel abstürzen lassen.</translation>
    </message>
    <message>
        <source>Straighten the patrol</source>
        <translation>Patrouille begradigen</translation>
    </message>
    <message>
        <source>it walks into the wall at %1, %2, and crashes the game at the border.</source>
        <translation>läuft bei %1, %2 in die Wand und lässt das Spiel am Rand abstürzen.</translation>
    </message>
    <message>
        <source>it walks through the wall at %1, %2.</source>
        <translation>läuft bei %1, %2 durch die Wand.</translation>
    </message>
    <message>
        <source>End the patrol before the wall</source>
        <translation>Patrouille vor der Wand beenden</translation>
    </message>
    <message>
        <source>goblins turn only at walls, so it paces further than this.</source>
        <translation>Goblins wenden nur an Wänden, daher läuft er weiter als angegeben.</translation>
    </message>
    <message>
        <source>%1 enemies start on one tile. A shot that hits two at once crashes the game or removes something else.</source>
        <translation>%1 Gegner starten auf einer Kachel. Ein Schuss, der zwei zugleich trifft, lässt das Spiel abstürzen oder entfernt etwas anderes.</translation>
    </message>
    <message>
        <source>Move them apart</source>
        <translation>Auseinanderrücken</translation>
    </message>
    <message>
        <source>The key appears in the wall at 7, 5, where the player can only just graze it.</source>
        <translation>Der Schlüssel erscheint in der Wand bei 7, 5, wo der Spieler ihn nur knapp streifen kann.</translation>
    </message>
    <message>
        <source>The player cannot take the key, which appears at 7, 5 and must be touched from off its row and column.</source>
        <translation>Der Spieler kann den Schlüssel nicht nehmen: Er erscheint bei 7, 5 und muss von außerhalb seiner Zeile und Spalte berührt werden.</translation>
    </message>
    <message>
        <source>Clear a way to the key</source>
        <translation>Weg zum Schlüssel freiräumen</translation>
    </message>
    <message>
        <source>%1: no shot can hit it, and the key waits for the last enemy to die.</source>
        <translation>%1: von keinem Schuss zu treffen, und der Schlüssel erscheint erst, wenn der letzte Gegner tot ist.</translation>
    </message>
    <message>
        <source>A goblin whose target is its start has met a wall.</source>
        <translation>Ein Goblin, dessen Ziel sein Start ist, ist auf eine Wand gestoßen.</translation>
    </message>
    <message>
        <source>A shot flying %1 left the room. Firing into the right or bottom border from next to it does that in any level.</source>
        <translation>Ein Schuss nach %1 hat den Raum verlassen. Das passiert in jedem Level, wenn man direkt am rechten oder unteren Rand in diesen hineinschießt.</translation>
    </message>
    <message>
        <source>An arrow flying %1 left the room.</source>
        <translation>Ein Pfeil hat den Raum nach %1 verlassen.</translation>
    </message>
    <message>
        <source>%1, heading %2, left the room.</source>
        <translation>%1 hat den Raum nach %2 verlassen.</translation>
    </message>
    <message>
        <source>JCrawl is a fight in real time, and its roaming enemies move by chance. Problems says whether the key and the enemies are within reach.</source>
        <translation>JCrawl ist ein Kampf in Echtzeit, und die umherstreifenden Gegner bewegen sich zufällig. Unter „Probleme“ steht, ob Schlüssel und Gegner erreichbar sind.</translation>
    </message>
    <message>
        <source>The player can start only on floor.</source>
        <translation>Der Spieler kann nur auf dem Boden starten.</translation>
    </message>
    <message>
        <source>The game would crash at %1, %2. %3</source>
        <translation>Das Spiel würde bei %1, %2 abstürzen. %3</translation>
    </message>
    <message>
        <source>The player ran out of health.</source>
        <translation>Der Spieler hat keine Lebenspunkte mehr.</translation>
    </message>
    <message>
        <source>The player took the key with %1 of %2 health left.</source>
        <translation>Der Spieler hat den Schlüssel mit %1 von %2 Lebenspunkten genommen.</translation>
    </message>
    <message>
        <source>Where the player begins, facing up.</source>
        <translation>Wo der Spieler beginnt, mit Blick nach oben.</translation>
    </message>
    <message>
        <source>Wolf</source>
        <translation>Wolf</translation>
    </message>
    <message>
        <source>Roams fast. Two hits kill it.</source>
        <translation>Streift schnell umher. Stirbt nach zwei Treffern.</translation>
    </message>
    <message>
        <source>Slime</source>
        <translation>Schleim</translation>
    </message>
    <message>
        <source>Roams slowly. Three hits kill it.</source>
        <translation>Streift langsam umher. Stirbt nach drei Treffern.</translation>
    </message>
    <message>
        <source>Magmatrum</source>
        <translation>Magmatrum</translation>
    </message>
    <message>
        <source>Roams slowly and leaves flames that burn for five seconds. Five hits kill it.</source>
        <translation>Streift langsam umher und hinterlässt Flammen, die fünf Sekunden brennen. Stirbt nach fünf Treffern.</translation>
    </message>
    <message>
        <source>Orc</source>
        <translation>Ork</translation>
    </message>
    <message>
        <source>Roams slowly. Seven hits kill it.</source>
        <translation>Streift langsam umher. Stirbt nach sieben Treffern.</translation>
    </message>
    <message>
        <source>Archer</source>
        <translation>Bogenschütze</translation>
    </message>
    <message>
        <source>Stands still and fires about every two seconds. Four hits kill it.</source>
        <translation>Steht still und schießt etwa alle zwei Sekunden. Stirbt nach vier Treffern.</translation>
    </message>
    <message>
        <source>Goblin</source>
        <translation>Goblin</translation>
    </message>
    <message>
        <source>Sets out for its target, then paces from wall to wall. Four hits kill it.</source>
        <translation>Geht auf sein Ziel zu und läuft dann von Wand zu Wand. Stirbt nach vier Treffern.</translation>
    </message>
    <message>
        <source>A top-down shooter: clear the room, then take the key.</source>
        <translation>Ein Shooter in Draufsicht: erst den Raum säubern, dann den Schlüssel nehmen.</translation>
    </message>
    <message>
        <source>Stops walkers and shots.</source>
        <translation>Hält Figuren und Schüsse auf.</translation>
    </message>
    <message>
        <source>Open ground.</source>
        <translation>Freier Boden.</translation>
    </message>
    <message>
        <source>Walk up</source>
        <translation>Nach oben gehen</translation>
    </message>
    <message>
        <source>Walk left</source>
        <translation>Nach links gehen</translation>
    </message>
    <message>
        <source>Walk down</source>
        <translation>Nach unten gehen</translation>
    </message>
    <message>
        <source>Walk right</source>
        <translation>Nach rechts gehen</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Schießen</translation>
    </message>
    <message>
        <source>Move %1 is &quot;%2&quot;. A move is some of the keys U, L, D, R and A, or - for none, then a colon and a number of ticks from 1 up, as in RA:12.</source>
        <translation>Zug %1 ist „%2“. Ein Zug besteht aus einigen der Tasten U, L, D, R und A oder - für keine, dann einem Doppelpunkt und einer Anzahl Ticks ab 1, wie in RA:12.</translation>
    </message>
    <message>
        <source>Move %1 takes the play past the limit of %2 ticks.</source>
        <translation>Mit Zug %1 überschreitet das Spiel die Grenze von %2 Ticks.</translation>
    </message>
    <message>
        <source>Left Shift</source>
        <translation>Umschalt links</translation>
    </message>
    <message>
        <source>Right Shift</source>
        <translation>Umschalt rechts</translation>
    </message>
    <message>
        <source>Left Alt</source>
        <translation>Alt links</translation>
    </message>
    <message>
        <source>Right Alt</source>
        <translation>Alt rechts</translation>
    </message>
    <message>
        <source>Left Meta</source>
        <translation>Meta links</translation>
    </message>
    <message>
        <source>Right Meta</source>
        <translation>Meta rechts</translation>
    </message>
    <message>
        <source>Key beside Left Shift</source>
        <translation>Taste neben Umschalt links</translation>
    </message>
    <message>
        <source>Key beside Return</source>
        <translation>Taste neben Eingabe</translation>
    </message>
    <message>
        <source>Left Arrow</source>
        <translation>Pfeil links</translation>
    </message>
    <message>
        <source>Right Arrow</source>
        <translation>Pfeil rechts</translation>
    </message>
    <message>
        <source>Up Arrow</source>
        <translation>Pfeil oben</translation>
    </message>
    <message>
        <source>Down Arrow</source>
        <translation>Pfeil unten</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Leertaste</translation>
    </message>
    <message>
        <source>Return</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Backspace</source>
        <translation>Rücktaste</translation>
    </message>
    <message>
        <source>Insert</source>
        <translation>Einfg</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Pos1</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Page Up</source>
        <translation>Bild auf</translation>
    </message>
    <message>
        <source>Page Down</source>
        <translation>Bild ab</translation>
    </message>
    <message>
        <source>Ctrl</source>
        <translation>Strg</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tab</translation>
    </message>
    <message>
        <source>Numeric %1</source>
        <translation>Ziffernblock %1</translation>
    </message>
    <message>
        <source>%1 (%2 at %3)</source>
        <translation>%1 (%2 bei %3)</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is %2, but must be from %3 to %4.</source>
        <translation>„%1“ ist %2, muss aber zwischen %3 und %4 liegen.</translation>
    </message>
    <message>
        <source>Make it %1</source>
        <translation>Auf %1 ändern</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>byte %1</source>
        <translation>Byte %1</translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objekte</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>Figuren</translation>
    </message>
    <message>
        <source>Level select</source>
        <translation>Levelauswahl</translation>
    </message>
    <message>
        <source>Disco lights</source>
        <translation>Discolichter</translation>
    </message>
    <message>
        <source>Whole screen</source>
        <translation>Ganzes Bild</translation>
    </message>
    <message>
        <source>What lies behind everything</source>
        <translation>Was hinter allem liegt</translation>
    </message>
    <message>
        <source>The moving shapes in the distance</source>
        <translation>Die bewegten Formen in der Ferne</translation>
    </message>
    <message>
        <source>The background with the lights out</source>
        <translation>Der Hintergrund bei ausgeschaltetem Licht</translation>
    </message>
    <message>
        <source>The moving shapes with the lights out</source>
        <translation>Die bewegten Formen bei ausgeschaltetem Licht</translation>
    </message>
    <message>
        <source>Picks one of twenty patterns</source>
        <translation>Wählt eines von zwanzig Mustern</translation>
    </message>
    <message>
        <source>How small a shape can be</source>
        <translation>Wie klein eine Form sein kann</translation>
    </message>
    <message>
        <source>How large a shape can be</source>
        <translation>Wie groß eine Form sein kann</translation>
    </message>
    <message>
        <source>How little a shape follows the camera</source>
        <translation>Wie wenig eine Form der Kamera folgt</translation>
    </message>
    <message>
        <source>How much a shape follows the camera</source>
        <translation>Wie stark eine Form der Kamera folgt</translation>
    </message>
    <message>
        <source>How slowly a shape can move</source>
        <translation>Wie langsam sich eine Form bewegen kann</translation>
    </message>
    <message>
        <source>How quickly a shape can move</source>
        <translation>Wie schnell sich eine Form bewegen kann</translation>
    </message>
    <message>
        <source>One speed for all shapes; perhaps no longer read</source>
        <translation>Ein Tempo für alle Formen; wird vielleicht nicht mehr gelesen</translation>
    </message>
    <message>
        <source>Main walls</source>
        <translation>Hauptwände</translation>
    </message>
    <message>
        <source>Main walls in shadow</source>
        <translation>Hauptwände im Schatten</translation>
    </message>
    <message>
        <source>Accent walls</source>
        <translation>Akzentwände</translation>
    </message>
    <message>
        <source>Accent walls in shadow</source>
        <translation>Akzentwände im Schatten</translation>
    </message>
    <message>
        <source>The main line along walls</source>
        <translation>Die Hauptlinie entlang der Wände</translation>
    </message>
    <message>
        <source>The accent line along walls</source>
        <translation>Die Akzentlinie entlang der Wände</translation>
    </message>
    <message>
        <source>How much of a wall shows in the dark</source>
        <translation>Wie viel von einer Wand im Dunkeln zu sehen ist</translation>
    </message>
    <message>
        <source>The snail&apos;s contour</source>
        <translation>Der Umriss der Schnecke</translation>
    </message>
    <message>
        <source>The snail&apos;s soft parts</source>
        <translation>Der weiche Körper der Schnecke</translation>
    </message>
    <message>
        <source>The house on its back</source>
        <translation>Das Haus auf ihrem Rücken</translation>
    </message>
    <message>
        <source>Its eyes</source>
        <translation>Ihre Augen</translation>
    </message>
    <message>
        <source>Perhaps what Snail Glow was once called, and no longer read</source>
        <translation>Vielleicht der frühere Name von Snail Glow, der nicht mehr gelesen wird</translation>
    </message>
    <message>
        <source>The shine on the snail and what it does</source>
        <translation>Der Glanz auf der Schnecke und ihren Aktionen</translation>
    </message>
    <message>
        <source>The track that it leaves</source>
        <translation>Die Spur, die sie hinterlässt</translation>
    </message>
    <message>
        <source>The gleam that follows it</source>
        <translation>Der Schimmer, der ihr folgt</translation>
    </message>
    <message>
        <source>The burst when it is hit</source>
        <translation>Die Explosion, wenn sie getroffen wird</translation>
    </message>
    <message>
        <source>The pool of light that it moves in</source>
        <translation>Der Lichtkreis, in dem sie sich bewegt</translation>
    </message>
    <message>
        <source>That pool with the lights out</source>
        <translation>Dieser Lichtkreis bei ausgeschaltetem Licht</translation>
    </message>
    <message>
        <source>The AI&apos;s main colour</source>
        <translation>Die Hauptfarbe der KI</translation>
    </message>
    <message>
        <source>The AI&apos;s accent colour</source>
        <translation>Die Akzentfarbe der KI</translation>
    </message>
    <message>
        <source>The face that watches from the distance</source>
        <translation>Das Gesicht, das aus der Ferne zusieht</translation>
    </message>
    <message>
        <source>Whatever kills the snail</source>
        <translation>Alles, was die Schnecke tötet</translation>
    </message>
    <message>
        <source>Marks of danger ahead, and the tracks of enemies</source>
        <translation>Warnzeichen vor Gefahren und die Spuren der Gegner</translation>
    </message>
    <message>
        <source>Main colour of the final fight&apos;s first phase</source>
        <translation>Hauptfarbe der ersten Phase des Endkampfs</translation>
    </message>
    <message>
        <source>Accent of the final fight&apos;s first phase</source>
        <translation>Akzent der ersten Phase des Endkampfs</translation>
    </message>
    <message>
        <source>Main colour of the final fight&apos;s second phase</source>
        <translation>Hauptfarbe der zweiten Phase des Endkampfs</translation>
    </message>
    <message>
        <source>Accent of the final fight&apos;s second phase</source>
        <translation>Akzent der zweiten Phase des Endkampfs</translation>
    </message>
    <message>
        <source>Barriers that open</source>
        <translation>Sperren, die sich öffnen</translation>
    </message>
    <message>
        <source>Floors that carry the snail along</source>
        <translation>Böden, die die Schnecke mittragen</translation>
    </message>
    <message>
        <source>Air rising through water</source>
        <translation>Im Wasser aufsteigende Luft</translation>
    </message>
    <message>
        <source>Streams that push the snail in water</source>
        <translation>Strömungen, die die Schnecke im Wasser schieben</translation>
    </message>
    <message>
        <source>An antenna once it is corrupted</source>
        <translation>Eine Antenne, sobald sie korrumpiert ist</translation>
    </message>
    <message>
        <source>The rewards for exploring</source>
        <translation>Die Belohnungen fürs Erkunden</translation>
    </message>
    <message>
        <source>The pieces of story to pick up</source>
        <translation>Die Story-Fragmente zum Einsammeln</translation>
    </message>
    <message>
        <source>The sea made of light</source>
        <translation>Das Meer aus Licht</translation>
    </message>
    <message>
        <source>The plain tower in tower defence</source>
        <translation>Der einfache Turm in Tower Defense</translation>
    </message>
    <message>
        <source>The long-range tower</source>
        <translation>Der Turm mit großer Reichweite</translation>
    </message>
    <message>
        <source>The tower that hits an area</source>
        <translation>Der Turm mit Flächenschaden</translation>
    </message>
    <message>
        <source>The main colour of smileys</source>
        <translation>Die Hauptfarbe der Smileys</translation>
    </message>
    <message>
        <source>The accent colour of smileys</source>
        <translation>Die Akzentfarbe der Smileys</translation>
    </message>
    <message>
        <source>Dallin, in the story</source>
        <translation>Dallin, in der Story</translation>
    </message>
    <message>
        <source>Unicorn, in the story</source>
        <translation>Unicorn, in der Story</translation>
    </message>
    <message>
        <source>The face of a portal that is still shut</source>
        <translation>Die Front eines noch geschlossenen Portals</translation>
    </message>
    <message>
        <source>Behind a portal that is still shut</source>
        <translation>Hinter einem noch geschlossenen Portal</translation>
    </message>
    <message>
        <source>The face of a portal to a regular level</source>
        <translation>Die Front eines Portals zu einem normalen Level</translation>
    </message>
    <message>
        <source>Behind a portal to a regular level</source>
        <translation>Hinter einem Portal zu einem normalen Level</translation>
    </message>
    <message>
        <source>The face of a portal to a story level</source>
        <translation>Die Front eines Portals zu einem Story-Level</translation>
    </message>
    <message>
        <source>Behind a portal to a story level</source>
        <translation>Hinter einem Portal zu einem Story-Level</translation>
    </message>
    <message>
        <source>The face of a portal to a hidden level</source>
        <translation>Die Front eines Portals zu einem versteckten Level</translation>
    </message>
    <message>
        <source>Behind a portal to a hidden level</source>
        <translation>Hinter einem Portal zu einem versteckten Level</translation>
    </message>
    <message>
        <source>The hint that a level has something left to find</source>
        <translation>Der Hinweis, dass es in einem Level noch etwas zu finden gibt</translation>
    </message>
    <message>
        <source>That hint on the chosen level</source>
        <translation>Dieser Hinweis beim gewählten Level</translation>
    </message>
    <message>
        <source>The hue that the lights start from</source>
        <translation>Der Farbton, von dem die Lichter ausgehen</translation>
    </message>
    <message>
        <source>How widely the lights differ in hue</source>
        <translation>Wie stark sich die Lichter im Farbton unterscheiden</translation>
    </message>
    <message>
        <source>How vivid the lights are</source>
        <translation>Wie kräftig die Farben der Lichter sind</translation>
    </message>
    <message>
        <source>How strongly the lights show</source>
        <translation>Wie stark die Lichter zu sehen sind</translation>
    </message>
    <message>
        <source>The wash over the picture while reading a piece of story</source>
        <translation>Der Farbschleier über dem Bild beim Lesen eines Story-Fragments</translation>
    </message>
    <message>
        <source>How strongly that wash shows</source>
        <translation>Wie stark dieser Schleier zu sehen ist</translation>
    </message>
    <message>
        <source>The wash over the upper part of the picture</source>
        <translation>Der Farbschleier über dem oberen Teil des Bildes</translation>
    </message>
    <message>
        <source>The wash over the lower part of the picture</source>
        <translation>Der Farbschleier über dem unteren Teil des Bildes</translation>
    </message>
    <message>
        <source>The shade towards the corners</source>
        <translation>Die Abschattung zu den Ecken hin</translation>
    </message>
    <message>
        <source>How strongly that shade shows</source>
        <translation>Wie stark diese Abschattung zu sehen ist</translation>
    </message>
    <message>
        <source>How far in that shade comes</source>
        <translation>Wie weit diese Abschattung nach innen reicht</translation>
    </message>
    <message>
        <source>The halo around bright things</source>
        <translation>Der Lichthof um helle Dinge</translation>
    </message>
    <message>
        <source>How strongly that halo shows</source>
        <translation>Wie stark dieser Lichthof zu sehen ist</translation>
    </message>
    <message>
        <source>Moves the whole picture round the colour wheel</source>
        <translation>Verschiebt das ganze Bild auf dem Farbkreis</translation>
    </message>
    <message>
        <source>Whether hues may drift during play: 1 or 0</source>
        <translation>Ob Farbtöne im Spiel wandern dürfen: 1 oder 0</translation>
    </message>
    <message>
        <source>Whether the picture is kept plain: 1 or 0</source>
        <translation>Ob das Bild schlicht bleibt: 1 oder 0</translation>
    </message>
    <message>
        <source>Steepens each of the three channels</source>
        <translation>Verstärkt den Kontrast in jedem der drei Kanäle</translation>
    </message>
    <message>
        <source>The level in each channel that contrast leaves alone</source>
        <translation>Der Wert in jedem Kanal, den der Kontrast unverändert lässt</translation>
    </message>
    <message>
        <source>a colour, such as &quot;RGB: 30, 0, 30&quot; or &quot;HSV: 225, 190, 255&quot;</source>
        <translation>eine Farbe wie „RGB: 30, 0, 30“ oder „HSV: 225, 190, 255“</translation>
    </message>
    <message>
        <source>a number, such as 50 or 0.25</source>
        <translation>eine Zahl wie 50 oder 0.25</translation>
    </message>
    <message>
        <source>three numbers</source>
        <translation>drei Zahlen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not %2.</source>
        <translation>„%1“ ist ungültig; erwartet: %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a channel outside 0 to 255.</source>
        <translation>„%1“ hat einen Kanal außerhalb von 0 bis 255.</translation>
    </message>
    <message numerus="yes">
        <source>There is no slot %1: this bank has %n slot(s).</source>
        <translation>
            <numerusform>Es gibt keinen Platz %1: Diese Bank hat %n Platz.</numerusform>
            <numerusform>Es gibt keinen Platz %1: Diese Bank hat %n Plätze.</numerusform>
        </translation>
    </message>
    <message>
        <source>Slot %1 is empty.</source>
        <translation>Platz %1 ist leer.</translation>
    </message>
    <message>
        <source>There is only one menu level.</source>
        <translation>Es gibt nur ein Menülevel.</translation>
    </message>
    <message>
        <source>There is no empty slot after slot %1.</source>
        <translation>Nach Platz %1 gibt es keinen leeren Platz.</translation>
    </message>
    <message numerus="yes">
        <source>The bank is full: it has %n slot(s).</source>
        <translation>
            <numerusform>Die Bank ist voll: Sie hat %n Platz.</numerusform>
            <numerusform>Die Bank ist voll: Sie hat %n Plätze.</numerusform>
        </translation>
    </message>
    <message>
        <source>There are %1 Starts. Only the last, at %2, %3, counts.</source>
        <translation>Es gibt %1 Starts. Nur der letzte, bei %2, %3, zählt.</translation>
    </message>
    <message>
        <source>There is no Start, so the snake begins in the bottom-left cell.</source>
        <translation>Es gibt keinen Start, daher beginnt die Schlange in der Zelle unten links.</translation>
    </message>
    <message>
        <source>The level is lost before the first move. %1</source>
        <translation>Das Level ist vor dem ersten Zug verloren. %1</translation>
    </message>
    <message>
        <source>Turn the Start %1</source>
        <translation>Start nach %1 drehen</translation>
    </message>
    <message numerus="yes">
        <source>A gate wants %n apple(s), but the level has %1.</source>
        <translation>
            <numerusform>Ein Tor verlangt %n Apfel, das Level hat aber %1.</numerusform>
            <numerusform>Ein Tor verlangt %n Äpfel, das Level hat aber %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>There are on/off gates but no Switch to work them.</source>
        <translation>Es gibt An/Aus-Tore, aber keinen Schalter dafür.</translation>
    </message>
    <message>
        <source>An Apple Gate wants %1 apples. The game reads more than 3 as Blank.</source>
        <translation>Ein Apfeltor verlangt %1 Äpfel. Mehr als 3 liest das Spiel als Leerfeld.</translation>
    </message>
    <message>
        <source>Set it to 3</source>
        <translation>Auf 3 setzen</translation>
    </message>
    <message numerus="yes">
        <source>The colour %1 (%n pixel(s)) is no tile: the game sees Blank.</source>
        <translation>
            <numerusform>Die Farbe %1 (%n Pixel) ist keine Kachel: Das Spiel sieht ein Leerfeld.</numerusform>
            <numerusform>Die Farbe %1 (%n Pixel) ist keine Kachel: Das Spiel sieht ein Leerfeld.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Still more colours (%n pixel(s)) are no tiles.</source>
        <translation>
            <numerusform>Noch weitere Farben (%n Pixel) sind keine Kacheln.</numerusform>
            <numerusform>Noch weitere Farben (%n Pixel) sind keine Kacheln.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The game ignores transparency, so it plays %n see-through pixel(s) as ordinary tiles.</source>
        <translation>
            <numerusform>Das Spiel ignoriert Transparenz und behandelt daher %n durchsichtiges Pixel als gewöhnliche Kachel.</numerusform>
            <numerusform>Das Spiel ignoriert Transparenz und behandelt daher %n durchsichtige Pixel als gewöhnliche Kacheln.</numerusform>
        </translation>
    </message>
    <message>
        <source>Make them opaque</source>
        <translation>Deckend machen</translation>
    </message>
    <message>
        <source>%1 is %2, but must be at least 1.</source>
        <translation>%1 ist %2, muss aber mindestens 1 sein.</translation>
    </message>
    <message>
        <source>Set it to %1</source>
        <translation>Auf %1 setzen</translation>
    </message>
    <message>
        <source>The game cannot play the music. %1</source>
        <translation>Das Spiel kann die Musik nicht abspielen. %1</translation>
    </message>
    <message>
        <source>There is no End, so the level cannot be won.</source>
        <translation>Es gibt kein Ende, daher ist das Level nicht zu gewinnen.</translation>
    </message>
    <message>
        <source>The snake ran into the edge of the level.</source>
        <translation>Die Schlange ist gegen den Rand des Levels gestoßen.</translation>
    </message>
    <message>
        <source>The snake ran into a closed gate. A Switch opens it.</source>
        <translation>Die Schlange ist gegen ein geschlossenes Tor gestoßen. Ein Schalter öffnet es.</translation>
    </message>
    <message numerus="yes">
        <source>The snake ran into a gate that wants %n apple(s), holding %1.</source>
        <translation>
            <numerusform>Die Schlange ist gegen ein Tor gestoßen, das %n Apfel verlangt; sie hatte %1.</numerusform>
            <numerusform>Die Schlange ist gegen ein Tor gestoßen, das %n Äpfel verlangt; sie hatte %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The snake ran into a One-Way Gate against its arrow.</source>
        <translation>Die Schlange ist entgegen der Pfeilrichtung gegen ein Einbahntor gestoßen.</translation>
    </message>
    <message numerus="yes">
        <source>Apple Gate, %n apple(s)</source>
        <translation>
            <numerusform>Apfeltor, %n Apfel</numerusform>
            <numerusform>Apfeltor, %n Äpfel</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: the game sees Blank</source>
        <translation>%1: Das Spiel sieht ein Leerfeld</translation>
    </message>
    <message>
        <source>The snake cannot start outside the level.</source>
        <translation>Die Schlange kann nicht außerhalb des Levels starten.</translation>
    </message>
    <message numerus="yes">
        <source>The snake reached the End in %n move(s).</source>
        <translation>
            <numerusform>Die Schlange hat das Ende in %n Zug erreicht.</numerusform>
            <numerusform>Die Schlange hat das Ende in %n Zügen erreicht.</numerusform>
        </translation>
    </message>
    <message>
        <source>The snake shrank to nothing.</source>
        <translation>Die Schlange ist zu nichts geschrumpft.</translation>
    </message>
    <message>
        <source>The snake slowed to a stop.</source>
        <translation>Die Schlange ist zum Stillstand gekommen.</translation>
    </message>
    <message>
        <source>Blank</source>
        <translation>Leerfeld</translation>
    </message>
    <message>
        <source>Open floor.</source>
        <translation>Freier Boden.</translation>
    </message>
    <message>
        <source>Reaching it wins the level.</source>
        <translation>Wer es erreicht, gewinnt das Level.</translation>
    </message>
    <message>
        <source>Speed Up</source>
        <translation>Schneller</translation>
    </message>
    <message>
        <source>Two tiles a second faster. Used up.</source>
        <translation>Zwei Kacheln pro Sekunde schneller. Wird verbraucht.</translation>
    </message>
    <message>
        <source>Speed Down</source>
        <translation>Langsamer</translation>
    </message>
    <message>
        <source>Two tiles a second slower; a snake that stops dies. Used up.</source>
        <translation>Zwei Kacheln pro Sekunde langsamer; eine Schlange, die stehen bleibt, stirbt. Wird verbraucht.</translation>
    </message>
    <message>
        <source>Length Up</source>
        <translation>Länger</translation>
    </message>
    <message>
        <source>Ten cells longer. Used up.</source>
        <translation>Zehn Zellen länger. Wird verbraucht.</translation>
    </message>
    <message>
        <source>Length Down</source>
        <translation>Kürzer</translation>
    </message>
    <message>
        <source>Ten cells shorter; a snake of one cell dies. Used up.</source>
        <translation>Zehn Zellen kürzer; eine Schlange aus einer Zelle stirbt. Wird verbraucht.</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>Schalter</translation>
    </message>
    <message>
        <source>Flips the level between on and off. It starts on.</source>
        <translation>Schaltet das Level zwischen an und aus um. Zu Beginn ist es an.</translation>
    </message>
    <message>
        <source>On/Off Gate 1</source>
        <translation>An/Aus-Tor 1</translation>
    </message>
    <message>
        <source>Solid while the level is on, as it starts.</source>
        <translation>Massiv, solange das Level an ist, wie zu Beginn.</translation>
    </message>
    <message>
        <source>On/Off Gate 2</source>
        <translation>An/Aus-Tor 2</translation>
    </message>
    <message>
        <source>Solid while the level is off.</source>
        <translation>Massiv, solange das Level aus ist.</translation>
    </message>
    <message>
        <source>Apple</source>
        <translation>Apfel</translation>
    </message>
    <message>
        <source>Counts towards Apple Gates. Used up.</source>
        <translation>Zählt für Apfeltore. Wird verbraucht.</translation>
    </message>
    <message>
        <source>Apple Gate</source>
        <translation>Apfeltor</translation>
    </message>
    <message>
        <source>Solid until the snake holds this many apples. The game reads more than 3 as Blank.</source>
        <translation>Massiv, bis die Schlange so viele Äpfel hat. Mehr als 3 liest das Spiel als Leerfeld.</translation>
    </message>
    <message>
        <source>Apples</source>
        <translation>Äpfel</translation>
    </message>
    <message>
        <source>One-Way Gate</source>
        <translation>Einbahntor</translation>
    </message>
    <message>
        <source>Solid only for a snake that heads against the arrow.</source>
        <translation>Nur massiv für eine Schlange, die entgegen der Pfeilrichtung kommt.</translation>
    </message>
    <message>
        <source>How fast the snake starts.</source>
        <translation>Wie schnell die Schlange startet.</translation>
    </message>
    <message>
        <source>tiles/s</source>
        <translation>Kacheln/s</translation>
    </message>
    <message>
        <source>How many cells the snake grows behind its head.</source>
        <translation>Um wie viele Zellen die Schlange hinter ihrem Kopf wächst.</translation>
    </message>
    <message>
        <source>The colours in which wall edges glow.</source>
        <translation>Die Farben, in denen Wandkanten leuchten.</translation>
    </message>
    <message>
        <source>Wrap</source>
        <translation>Randumlauf</translation>
    </message>
    <message>
        <source>Joins opposite edges. Otherwise the outside is Wall.</source>
        <translation>Verbindet gegenüberliegende Ränder. Sonst ist außen Wand.</translation>
    </message>
    <message>
        <source>A puzzle snake game whose levels are pictures.</source>
        <translation>Ein Schlangen-Puzzlespiel, dessen Level Bilder sind.</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Musik</translation>
    </message>
    <message>
        <source>WAV audio (*.wav)</source>
        <translation>WAV-Audio (*.wav)</translation>
    </message>
    <message>
        <source>Turn up</source>
        <translation>Nach oben lenken</translation>
    </message>
    <message>
        <source>Turn left</source>
        <translation>Nach links lenken</translation>
    </message>
    <message>
        <source>Turn down</source>
        <translation>Nach unten lenken</translation>
    </message>
    <message>
        <source>Turn right</source>
        <translation>Nach rechts lenken</translation>
    </message>
    <message>
        <source>No End can be reached without entering a cell that is to be avoided.</source>
        <translation>Kein Ende ist erreichbar, ohne eine zu meidende Zelle zu betreten.</translation>
    </message>
    <message>
        <source>No End can be reached: an On/Off Gate is shut whenever the snake gets to it.</source>
        <translation>Kein Ende ist erreichbar: Ein An/Aus-Tor ist immer zu, wenn die Schlange dort ankommt.</translation>
    </message>
    <message numerus="yes">
        <source>No End can be reached: a gate wants %n apple(s), and the snake can get %1.</source>
        <translation>
            <numerusform>Kein Ende ist erreichbar: Ein Tor verlangt %n Apfel, und die Schlange kann %1 bekommen.</numerusform>
            <numerusform>Kein Ende ist erreichbar: Ein Tor verlangt %n Äpfel, und die Schlange kann %1 bekommen.</numerusform>
        </translation>
    </message>
    <message>
        <source>No End can be reached: a One-Way Gate points against the snake.</source>
        <translation>Kein Ende ist erreichbar: Ein Einbahntor zeigt der Schlange entgegen.</translation>
    </message>
    <message>
        <source>No End can be reached: the snake has no room to turn round.</source>
        <translation>Kein Ende ist erreichbar: Die Schlange hat keinen Platz zum Wenden.</translation>
    </message>
    <message>
        <source>The level has no End.</source>
        <translation>Das Level hat kein Ende.</translation>
    </message>
    <message>
        <source>The snake dies before its first move.</source>
        <translation>Die Schlange stirbt vor ihrem ersten Zug.</translation>
    </message>
    <message>
        <source>No End can be reached.</source>
        <translation>Kein Ende ist erreichbar.</translation>
    </message>
    <message>
        <source>No End can be reached: walls close it off.</source>
        <translation>Kein Ende ist erreichbar: Wände versperren den Weg.</translation>
    </message>
    <message>
        <source>No route wins: the snake cannot get what opens the gates and then get through them to an End.</source>
        <translation>Keine Route gewinnt: Die Schlange kann nicht holen, was die Tore öffnet, und dann durch sie zu einem Ende gelangen.</translation>
    </message>
    <message>
        <source>No route wins. On the most promising, the snake slows to a stop.</source>
        <translation>Keine Route gewinnt. Auf der aussichtsreichsten kommt die Schlange zum Stillstand.</translation>
    </message>
    <message>
        <source>No route wins. On the most promising, the snake shrinks to nothing.</source>
        <translation>Keine Route gewinnt. Auf der aussichtsreichsten schrumpft die Schlange zu nichts.</translation>
    </message>
    <message>
        <source>No route wins. On the most promising, the snake&apos;s own body is in the way.</source>
        <translation>Keine Route gewinnt. Auf der aussichtsreichsten ist der Schlange ihr eigener Körper im Weg.</translation>
    </message>
    <message>
        <source>The solver ran out of time.</source>
        <translation>Dem Löser ist die Zeit ausgegangen.</translation>
    </message>
    <message>
        <source>The solver was stopped.</source>
        <translation>Der Löser wurde angehalten.</translation>
    </message>
    <message>
        <source>The solver ran out of memory.</source>
        <translation>Dem Löser ist der Speicher ausgegangen.</translation>
    </message>
    <message>
        <source>Its format chunk is cut short.</source>
        <translation>Ihr Format-Chunk ist unvollständig.</translation>
    </message>
    <message>
        <source>It is compressed or floating-point, not PCM.</source>
        <translation>Sie ist komprimiert oder im Gleitkommaformat, nicht PCM.</translation>
    </message>
    <message>
        <source>It is %1-bit, not 8- or 16-bit.</source>
        <translation>Sie hat %1 Bit, nicht 8 oder 16.</translation>
    </message>
    <message>
        <source>It has %1 channels, not one or two.</source>
        <translation>Sie hat %1 Kanäle, nicht einen oder zwei.</translation>
    </message>
    <message>
        <source>It has no sample rate.</source>
        <translation>Sie hat keine Abtastrate.</translation>
    </message>
    <message>
        <source>It is not a WAV file.</source>
        <translation>Sie ist keine WAV-Datei.</translation>
    </message>
    <message>
        <source>It has no format chunk before its samples.</source>
        <translation>Sie hat keinen Format-Chunk vor ihren Samples.</translation>
    </message>
    <message>
        <source>It has no samples.</source>
        <translation>Sie hat keine Samples.</translation>
    </message>
    <message>
        <source>the map&apos;s own tiles</source>
        <translation>die eigenen Kacheln der Karte</translation>
    </message>
    <message>
        <source>The files have changed or gone since this work was done.</source>
        <translation>Die Dateien wurden seit dieser Arbeit geändert oder entfernt.</translation>
    </message>
    <message>
        <source>What you had edited is here; the rest is as the files are now. Look it over before you save.</source>
        <translation>Was Sie bearbeitet hatten, ist hier; der Rest entspricht den jetzigen Dateien. Prüfen Sie es vor dem Speichern.</translation>
    </message>
    <message>
        <source>Watching %1</source>
        <translation>Wiedergabe: %1</translation>
    </message>
    <message>
        <source>Plain values are set by the chapter, faint italic ones are the game&apos;s defaults (? if unknown), and bold ones are overridden.</source>
        <translation>Normale Werte setzt das Kapitel, blasse kursive sind Vorgaben des Spiels (? wenn unbekannt), fette sind überschrieben.</translation>
    </message>
    <message>
        <source>From %1 to:</source>
        <translation>Von %1 nach:</translation>
    </message>
    <message>
        <source>Press a button, then the key. Esc leaves it with none. In play, these keys come before shortcuts such as R and P.</source>
        <translation>Drücken Sie eine Schaltfläche, dann die Taste. Esc lässt sie leer. Im Spiel haben diese Tasten Vorrang vor Kürzeln wie R und P.</translation>
    </message>
    <message>
        <source>%1 is there already, and this would hide it. Choose another folder.</source>
        <translation>%1 liegt bereits dort und würde verdeckt. Wählen Sie einen anderen Ordner.</translation>
    </message>
    <message>
        <source>Another program has changed it, so it is not safe to move or remove. Save in a new place.</source>
        <translation>Ein anderes Programm hat die Datei geändert; sie lässt sich nicht sicher verschieben oder entfernen. Speichern Sie an einem neuen Ort.</translation>
    </message>
    <message>
        <source>It would be left behind in a folder that must go. Move it away first.</source>
        <translation>Die Datei bliebe in einem Ordner zurück, der entfernt werden muss. Verschieben Sie sie zuerst.</translation>
    </message>
    <message>
        <source>It cannot be read, so it cannot go with its level. Rename or move it.</source>
        <translation>Die Datei ist nicht lesbar und kann ihrem Level nicht folgen. Benennen Sie sie um oder verschieben Sie sie.</translation>
    </message>
    <message>
        <source>Duplicate Level</source>
        <translation>Level duplizieren</translation>
    </message>
    <message>
        <source>The pattern is cleared. Undo brings it back.</source>
        <translation>Das Muster ist geleert. Rückgängig bringt es zurück.</translation>
    </message>
    <message>
        <source>Remove the Named Stamp…</source>
        <translation>Benannten Stempel entfernen…</translation>
    </message>
    <message>
        <source>Entity Earlier in the File</source>
        <translation>Objekt in der Datei nach vorn</translation>
    </message>
    <message>
        <source>Entity Later in the File</source>
        <translation>Objekt in der Datei nach hinten</translation>
    </message>
    <message>
        <source>Attach Music…</source>
        <translation>Musik anhängen…</translation>
    </message>
    <message>
        <source>Remove Music</source>
        <translation>Musik entfernen</translation>
    </message>
    <message>
        <source>Converting…</source>
        <translation>Wird umgewandelt…</translation>
    </message>
    <message>
        <source>Fixing the problems…</source>
        <translation>Probleme werden behoben…</translation>
    </message>
    <message>
        <source>Fix All Problems</source>
        <translation>Alle Probleme beheben</translation>
    </message>
    <message numerus="yes">
        <source>Fixed %n problem(s).</source>
        <translation>
            <numerusform>%n Problem behoben.</numerusform>
            <numerusform>%n Probleme behoben.</numerusform>
        </translation>
    </message>
    <message>
        <source>Checking the levels…</source>
        <translation>Die Level werden geprüft…</translation>
    </message>
    <message>
        <source>Find on this page</source>
        <translation>Auf dieser Seite suchen</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>%1 cannot hold the bank as it is now. Choose a new place for it.</source>
        <translation>%1 kann die Bank so nicht aufnehmen. Wählen Sie einen neuen Ort dafür.</translation>
    </message>
    <message>
        <source>Writing the files…</source>
        <translation>Die Dateien werden geschrieben…</translation>
    </message>
    <message>
        <source>Hollow post</source>
        <translation>Hohler Pfosten</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>Raute</translation>
    </message>
    <message>
        <source>Slalom</source>
        <translation>Slalom</translation>
    </message>
    <message>
        <source>Apple alcove</source>
        <translation>Apfelnische</translation>
    </message>
    <message>
        <source>Apple door</source>
        <translation>Apfeltür</translation>
    </message>
    <message>
        <source>Switch lock</source>
        <translation>Schalterschleuse</translation>
    </message>
    <message>
        <source>One-way valve</source>
        <translation>Einwegventil</translation>
    </message>
    <message>
        <source>Speed run</source>
        <translation>Rennstrecke</translation>
    </message>
    <message>
        <source>Archer&apos;s nook</source>
        <translation>Schützennische</translation>
    </message>
    <message>
        <source>Guarded passage</source>
        <translation>Bewachter Gang</translation>
    </message>
    <message>
        <source>Pillar</source>
        <translation>Säule</translation>
    </message>
    <message>
        <source>Cross</source>
        <translation>Kreuz</translation>
    </message>
    <message>
        <source>Corner</source>
        <translation>Ecke</translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation>Treppe</translation>
    </message>
    <message>
        <source>Bricks</source>
        <translation>Ziegel</translation>
    </message>
    <message>
        <source>Move It to the Next Side</source>
        <translation>An die nächste Seite verschieben</translation>
    </message>
    <message>
        <source>Make It Wider</source>
        <translation>Breiter machen</translation>
    </message>
    <message>
        <source>Make It Narrower</source>
        <translation>Schmaler machen</translation>
    </message>
    <message>
        <source>Make It Taller</source>
        <translation>Höher machen</translation>
    </message>
    <message>
        <source>Make It Shorter</source>
        <translation>Niedriger machen</translation>
    </message>
    <message>
        <source>Canvas Only</source>
        <translation>Nur Zeichenfläche</translation>
    </message>
    <message>
        <source>Copying…</source>
        <translation>Wird kopiert…</translation>
    </message>
    <message>
        <source>Pasting…</source>
        <translation>Wird eingefügt…</translation>
    </message>
    <message>
        <source>Nothing was pasted.</source>
        <translation>Es wurde nichts eingefügt.</translation>
    </message>
    <message>
        <source>These files can no longer be read. Another program may have moved them.</source>
        <translation>Diese Dateien lassen sich nicht mehr lesen. Vielleicht hat ein anderes Programm sie verschoben.</translation>
    </message>
    <message>
        <source>Go On Without Them</source>
        <translation>Ohne sie fortfahren</translation>
    </message>
    <message>
        <source>Leave Out Lost Files</source>
        <translation>Verlorene Dateien weglassen</translation>
    </message>
    <message>
        <source>Copy of %1</source>
        <translation>Kopie von %1</translation>
    </message>
    <message>
        <source>Putting the files back…</source>
        <translation>Die Dateien werden wiederhergestellt…</translation>
    </message>
    <message>
        <source>Another program changed it while it was being read. Try again.</source>
        <translation>Ein anderes Programm hat es während des Lesens geändert. Versuchen Sie es noch einmal.</translation>
    </message>
    <message>
        <source>This is a %1 level. Convert it first, which reports what is lost, or add --allow-loss.</source>
        <translation>Dies ist ein Level für %1. Konvertieren Sie es zuerst, dabei werden die Verluste gemeldet, oder geben Sie --allow-loss an.</translation>
    </message>
    <message>
        <source>With the level that was there went: %1.</source>
        <translation>Mit dem bisherigen Level wurde entfernt: %1.</translation>
    </message>
    <message>
        <source>%1: not fixed, since that would discard %2. Add --discard to accept that. [%3]</source>
        <translation>%1: nicht behoben, da dabei %2 verworfen würde. Geben Sie --discard an, um das zuzulassen. [%3]</translation>
    </message>
    <message>
        <source>%1, discarding %2</source>
        <translation>%1, verworfen: %2</translation>
    </message>
    <message>
        <source>--discard needs --fix.</source>
        <translation>--discard setzt --fix voraus.</translation>
    </message>
    <message>
        <source>With --fix: also those fixes that throw typed text away.</source>
        <translation>Mit --fix: auch die Korrekturen, die eingegebenen Text verwerfen.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Import Without It</source>
        <translation>Ohne das importieren</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Auswählen</translation>
    </message>
    <message>
        <source>Nothing is selected. For the whole level, choose %1 from the Level menu.</source>
        <translation>Es ist nichts ausgewählt. Wählen Sie für das ganze Level %1 im Menü Level.</translation>
    </message>
    <message>
        <source>The shortcut is drawn in pink, until you press Esc or edit.</source>
        <translation>Die Abkürzung ist rosa eingezeichnet, bis Sie Esc drücken oder etwas ändern.</translation>
    </message>
    <message>
        <source>Nothing was fixed. A fix that throws text away is chosen in Problems, one at a time.</source>
        <translation>Es wurde nichts behoben. Korrekturen, die Text verwerfen, wählen Sie einzeln unter Probleme.</translation>
    </message>
    <message>
        <source>Another program has just changed this, and saving would overwrite it.</source>
        <translation>Ein anderes Programm hat dies gerade geändert, und Speichern würde es überschreiben.</translation>
    </message>
    <message>
        <source>Recovering…</source>
        <translation>Wird wiederhergestellt…</translation>
    </message>
    <message>
        <source>The folder is gone: it has been renamed, moved or removed. Choose a new place.</source>
        <translation>Der Ordner ist nicht mehr da: Er wurde umbenannt, verschoben oder gelöscht. Wählen Sie einen neuen Ort.</translation>
    </message>
    <message>
        <source>Export Anyway</source>
        <translation>Trotzdem exportieren</translation>
    </message>
    <message>
        <source>Fix…</source>
        <translation>Beheben…</translation>
    </message>
    <message>
        <source>This fix throws away %1.</source>
        <translation>Diese Korrektur verwirft %1.</translation>
    </message>
    <message>
        <source>Undo brings it back.</source>
        <translation>Rückgängig holt es zurück.</translation>
    </message>
    <message>
        <source>Tools work only inside the selection. Esc clears it.</source>
        <translation>Werkzeuge wirken nur innerhalb der Auswahl. Esc hebt sie auf.</translation>
    </message>
    <message>
        <source>Select Same</source>
        <translation>Gleiche auswählen</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>Wird angehalten…</translation>
    </message>
    <message>
        <source>Another program has locked this folder. Try again when it has finished.</source>
        <translation>Ein anderes Programm hat diesen Ordner gesperrt. Versuchen Sie es wieder, wenn es fertig ist.</translation>
    </message>
    <message>
        <source>Waiting for another program, which has locked %1.</source>
        <translation>Warten auf ein anderes Programm, das %1 gesperrt hat.</translation>
    </message>
    <message>
        <source>The folder cannot be locked, so it is not safe to write there: %1.</source>
        <translation>Der Ordner lässt sich nicht sperren, daher ist Schreiben dort nicht sicher: %1.</translation>
    </message>
    <message>
        <source>It cannot be read: %1.</source>
        <translation>Es kann nicht gelesen werden: %1.</translation>
    </message>
    <message>
        <source>It is a link to something that is not there.</source>
        <translation>Es ist eine Verknüpfung auf etwas, das nicht vorhanden ist.</translation>
    </message>
    <message>
        <source>The name is not UTF-8, so Tilewright cannot open it. Rename it.</source>
        <translation>Der Name ist nicht in UTF-8, daher kann Tilewright es nicht öffnen. Benennen Sie es um.</translation>
    </message>
    <message>
        <source>The record of a save is damaged, so that save cannot be undone. Check that the files in this folder are right, then delete the record. Files whose names end in .old hold what was there before.</source>
        <translation>Das Protokoll eines Speichervorgangs ist beschädigt, daher lässt er sich nicht zurücknehmen. Prüfen Sie die Dateien in diesem Ordner und löschen Sie dann das Protokoll. Dateien mit der Endung .old enthalten den vorherigen Stand.</translation>
    </message>
    <message>
        <source>No format has this extension. End the name in one of %1, or give --to and one of: %2.</source>
        <translation>Kein Format hat diese Endung. Lassen Sie den Namen auf eine von %1 enden, oder geben Sie --to mit einem der folgenden an: %2.</translation>
    </message>
    <message>
        <source>The picture is a compressed BMP, of which the game loses a row on Java 8.</source>
        <translation>Das Bild ist ein komprimiertes BMP, von dem das Spiel unter Java 8 eine Zeile verliert.</translation>
    </message>
    <message>
        <source>The picture is an OS/2 2.0 BMP, which crashes the game.</source>
        <translation>Das Bild ist ein BMP von OS/2 2.0, das das Spiel abstürzen lässt.</translation>
    </message>
    <message>
        <source>The PNG has a palette and no end mark, which crashes the game on newer Java.</source>
        <translation>Das PNG hat eine Palette und keine Endmarke, was das Spiel unter neuerem Java abstürzen lässt.</translation>
    </message>
    <message>
        <source>The PNG has a damaged %1 chunk, which crashes the game.</source>
        <translation>Das PNG hat einen beschädigten %1-Block, der das Spiel abstürzen lässt.</translation>
    </message>
    <message>
        <source>Remove the line</source>
        <translation>Zeile entfernen</translation>
    </message>
    <message>
        <source>Pad with walls</source>
        <translation>Mit Wänden auffüllen</translation>
    </message>
    <message>
        <source>the unknown and surplus cells of %1</source>
        <translation>die unbekannten und überzähligen Zellen von %1</translation>
    </message>
    <message>
        <source>The header %1 is missing above this line.</source>
        <translation>Über dieser Zeile fehlt die Überschrift %1.</translation>
    </message>
    <message>
        <source>The game skips &quot;%1&quot;: %2 must stand alone on its line, with its value below it.</source>
        <translation>Das Spiel überspringt „%1“: %2 muss allein in seiner Zeile stehen, mit dem Wert darunter.</translation>
    </message>
    <message>
        <source>There is no menu level, which the game loads at start and crashes without.</source>
        <translation>Es gibt kein Menülevel. Das Spiel lädt es beim Start und stürzt ohne es ab.</translation>
    </message>
    <message>
        <source>Add a plain menu level</source>
        <translation>Einfaches Menülevel hinzufügen</translation>
    </message>
    <message>
        <source>Blocks lie so close under the entry that the first piece can come to rest in it, which ends the game.</source>
        <translation>Blöcke liegen so dicht unter dem Eingang, dass der erste Stein darin liegen bleiben kann, was das Spiel beendet.</translation>
    </message>
    <message>
        <source>Clear room under the entry</source>
        <translation>Platz unter dem Eingang schaffen</translation>
    </message>
    <message>
        <source>Remove what has no room</source>
        <translation>Entfernen, was keinen Platz hat</translation>
    </message>
    <message numerus="yes">
        <source>%n of the enemies at %1, %2</source>
        <translation>
            <numerusform>%n der Gegner bei %1, %2</numerusform>
            <numerusform>%n der Gegner bei %1, %2</numerusform>
        </translation>
    </message>
    <message>
        <source>titles, comments and other lines of its file: %1</source>
        <translation>Titel, Kommentare und andere Zeilen seiner Datei: %1</translation>
    </message>
    <message>
        <source>The music&apos;s header promises more sound than the file holds, which crashes the game at start.</source>
        <translation>Der Kopf der Musikdatei verspricht mehr Ton, als sie enthält, was das Spiel beim Start abstürzen lässt.</translation>
    </message>
    <message>
        <source>The music has a WAVE_FORMAT_EXTENSIBLE header, which crashes the game at start on Java 8.</source>
        <translation>Die Musik hat einen WAVE_FORMAT_EXTENSIBLE-Kopf, der das Spiel unter Java 8 beim Start abstürzen lässt.</translation>
    </message>
    <message>
        <source>Rewrite its header</source>
        <translation>Dateikopf neu schreiben</translation>
    </message>
    <message>
        <source>Starting play-test</source>
        <translation>Testspiel wird gestartet</translation>
    </message>
    <message>
        <source>It was cancelled.</source>
        <translation>Es wurde abgebrochen.</translation>
    </message>
    <message>
        <source>%1 must be %2, not &quot;%3&quot;. The editor shows the default in its place.</source>
        <translation>%1 muss %2 sein, nicht „%3“. Der Editor zeigt stattdessen den Standardwert.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a game. Give --game one of: %2, or the path of a description.</source>
        <translation>„%1“ ist kein Spiel. --game nimmt eines von diesen: %2, oder den Pfad einer Beschreibung.</translation>
    </message>
    <message>
        <source>--cells takes one of: %1.</source>
        <translation>--cells nimmt eines von diesen: %1.</translation>
    </message>
    <message>
        <source>The levels open by it once it is %1. Until then, give it to --game.</source>
        <translation>Die Level öffnen sich damit, sobald sie %1 heißt. Bis dahin kann sie an --game übergeben werden.</translation>
    </message>
    <message>
        <source>Drafts a description of a game from its level files.</source>
        <translation>Entwirft aus den Leveldateien eines Spiels seine Beschreibung.</translation>
    </message>
    <message>
        <source>Where to write it, if not beside the levels.</source>
        <translation>Wohin sie geschrieben wird, wenn nicht neben die Level.</translation>
    </message>
    <message>
        <source>Prints the JSON Schema of descriptions instead.</source>
        <translation>Gibt stattdessen das JSON-Schema der Beschreibungen aus.</translation>
    </message>
    <message>
        <source>Lists the games that are known here, or at PATH.</source>
        <translation>Listet die Spiele auf, die hier oder unter PATH bekannt sind.</translation>
    </message>
    <message>
        <source>&amp;Describe a Game…</source>
        <translation>Spiel &amp;beschreiben…</translation>
    </message>
    <message>
        <source>Next Layer or &amp;Pattern</source>
        <translation>Nächste Ebene oder nächstes &amp;Muster</translation>
    </message>
    <message>
        <source>Describe a Game</source>
        <translation>Spiel beschreiben</translation>
    </message>
    <message>
        <source>Edit the Description</source>
        <translation>Beschreibung bearbeiten</translation>
    </message>
    <message>
        <source>Name of the game</source>
        <translation>Name des Spiels</translation>
    </message>
    <message>
        <source>Text of the description</source>
        <translation>Text der Beschreibung</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>&amp;Tiles</source>
        <translation>&amp;Kacheln</translation>
    </message>
    <message>
        <source>Te&amp;xt</source>
        <translation>Te&amp;xt</translation>
    </message>
    <message>
        <source>Notes on the description</source>
        <translation>Hinweise zur Beschreibung</translation>
    </message>
    <message>
        <source>The description could not be saved.</source>
        <translation>Die Beschreibung konnte nicht gespeichert werden.</translation>
    </message>
    <message>
        <source>Tilewright does not know this game yet. Name its tiles, or just go on: all of it can be changed later. The levels stay as they are, and this is saved as %1.</source>
        <translation>Tilewright kennt dieses Spiel noch nicht. Benennen Sie seine Kacheln oder fahren Sie einfach fort: Alles lässt sich später ändern. Die Level bleiben, wie sie sind, und dies wird als %1 gespeichert.</translation>
    </message>
    <message>
        <source>Give up the changes to the description?</source>
        <translation>Die Änderungen an der Beschreibung verwerfen?</translation>
    </message>
    <message>
        <source>Looking at the files…</source>
        <translation>Die Dateien werden untersucht…</translation>
    </message>
    <message>
        <source>No description could be drafted.</source>
        <translation>Es konnte keine Beschreibung entworfen werden.</translation>
    </message>
    <message>
        <source>What the cells are</source>
        <translation>Was die Zellen sind</translation>
    </message>
    <message>
        <source>Cells: as they seem to be</source>
        <translation>Zellen: wie erkannt</translation>
    </message>
    <message>
        <source>Cells: pixels</source>
        <translation>Zellen: Pixel</translation>
    </message>
    <message>
        <source>Cells: a layer in each colour channel</source>
        <translation>Zellen: eine Ebene je Farbkanal</translation>
    </message>
    <message>
        <source>Cells: characters</source>
        <translation>Zellen: Zeichen</translation>
    </message>
    <message>
        <source>Cells: numbers</source>
        <translation>Zellen: Zahlen</translation>
    </message>
    <message>
        <source>&amp;Walls must close each level in</source>
        <translation>&amp;Wände müssen jedes Level umschließen</translation>
    </message>
    <message>
        <source>&amp;Save and Open</source>
        <translation>&amp;Speichern und öffnen</translation>
    </message>
    <message>
        <source>No file here fits &quot;levels&quot;.</source>
        <translation>Keine Datei hier passt zu „levels“.</translation>
    </message>
    <message>
        <source>Level shown</source>
        <translation>Angezeigtes Level</translation>
    </message>
    <message>
        <source>Click a cell to select its value.</source>
        <translation>Ein Klick auf eine Zelle wählt ihren Wert.</translation>
    </message>
    <message>
        <source>Problems of the level shown</source>
        <translation>Probleme des angezeigten Levels</translation>
    </message>
    <message>
        <source>of %1: %2</source>
        <translation>von %1: %2</translation>
    </message>
    <message>
        <source>Choose a Picture</source>
        <translation>Bild wählen</translation>
    </message>
    <message>
        <source>Another &amp;File…</source>
        <translation>Andere &amp;Datei…</translation>
    </message>
    <message>
        <source>Use This Picture</source>
        <translation>Dieses Bild verwenden</translation>
    </message>
    <message>
        <source>Choose the Game&apos;s Sprite Sheet</source>
        <translation>Spritesheet des Spiels wählen</translation>
    </message>
    <message>
        <source>Pictures (*.png *.bmp *.jpg *.gif)</source>
        <translation>Bilder (*.png *.bmp *.jpg *.gif)</translation>
    </message>
    <message>
        <source>The picture cannot be read.</source>
        <translation>Das Bild kann nicht gelesen werden.</translation>
    </message>
    <message>
        <source>The picture must lie in the description&apos;s folder, or under it.</source>
        <translation>Das Bild muss im Ordner der Beschreibung oder darunter liegen.</translation>
    </message>
    <message>
        <source>Picture number</source>
        <translation>Bildnummer</translation>
    </message>
    <message>
        <source>Sprite sheet</source>
        <translation>Spritesheet</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Fest</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Ausgang</translation>
    </message>
    <message>
        <source>Pick-up</source>
        <translation>Sammelobjekt</translation>
    </message>
    <message>
        <source>Hazard</source>
        <translation>Gefahr</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>Tor</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Sonstiges</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Icon</source>
        <translation>Symbol</translation>
    </message>
    <message>
        <source>C&amp;olour…</source>
        <translation>&amp;Farbe…</translation>
    </message>
    <message>
        <source>&amp;Exactly one in a level</source>
        <translation>&amp;Genau einmal je Level</translation>
    </message>
    <message>
        <source>Must be within reac&amp;h of the start</source>
        <translation>Muss vom Start aus erreic&amp;hbar sein</translation>
    </message>
    <message>
        <source>Values in the files</source>
        <translation>Werte in den Dateien</translation>
    </message>
    <message>
        <source>Name of the tile</source>
        <translation>Name der Kachel</translation>
    </message>
    <message>
        <source>Give it a name to make it a tile</source>
        <translation>Ein Name macht daraus eine Kachel</translation>
    </message>
    <message>
        <source>Just the colour</source>
        <translation>Nur die Farbe</translation>
    </message>
    <message>
        <source>From a sheet</source>
        <translation>Aus einem Spritesheet</translation>
    </message>
    <message>
        <source>What it means to the checks, and what it becomes in another game.</source>
        <translation>Was sie für die Prüfungen bedeutet und was in einem anderen Spiel aus ihr wird.</translation>
    </message>
    <message>
        <source>&amp;Picture…</source>
        <translation>&amp;Bild…</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>&amp;Role</source>
        <translation>&amp;Rolle</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Aussehen</translation>
    </message>
    <message>
        <source>(not described)</source>
        <translation>(nicht beschrieben)</translation>
    </message>
    <message>
        <source>It no longer covers the levels that are open.</source>
        <translation>Sie erfasst die geöffneten Level nicht mehr.</translation>
    </message>
    <message>
        <source>By the new description, the files hold other levels. It applies once your edits are saved.</source>
        <translation>Nach der neuen Beschreibung enthalten die Dateien andere Level. Sie gilt, sobald Ihre Änderungen gespeichert sind.</translation>
    </message>
    <message>
        <source>Reading the description…</source>
        <translation>Die Beschreibung wird gelesen…</translation>
    </message>
    <message>
        <source>The description has been read again.</source>
        <translation>Die Beschreibung wurde neu gelesen.</translation>
    </message>
    <message>
        <source>Choose the Game&apos;s Folder, or That of Its Levels</source>
        <translation>Ordner des Spiels oder seiner Level wählen</translation>
    </message>
    <message>
        <source>Transparency</source>
        <translation>Transparenz</translation>
    </message>
    <message>
        <source>Find a tile</source>
        <translation>Kachel suchen</translation>
    </message>
    <message>
        <source>Find a tile by name or value</source>
        <translation>Kachel nach Name oder Wert suchen</translation>
    </message>
    <message>
        <source>It holds no level that fits the description of %1.</source>
        <translation>Es enthält kein Level, das zur Beschreibung von %1 passt.</translation>
    </message>
    <message>
        <source>The levels would not read back one by one. Each needs at least two rows, with tiles in each.</source>
        <translation>Die Level ließen sich nicht einzeln wieder einlesen. Jedes braucht mindestens zwei Zeilen, und jede Zeile Kacheln.</translation>
    </message>
    <message>
        <source>The description has no name for another level&apos;s file. Put * or {n} in &quot;levels&quot;.</source>
        <translation>Die Beschreibung hat keinen Namen für die Datei eines weiteren Levels. Setzen Sie * oder {n} in „levels“ ein.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a value of these cells. Values look like this: %2.</source>
        <translation>„%1“ ist kein Wert dieser Zellen. Werte sehen so aus: %2.</translation>
    </message>
    <message>
        <source>It is a link that leads out of the description&apos;s folder.</source>
        <translation>Es ist eine Verknüpfung, die aus dem Ordner der Beschreibung hinausführt.</translation>
    </message>
    <message>
        <source>There are too many different values for a tile each. The rare ones are kept, and shown as floor.</source>
        <translation>Es gibt zu viele verschiedene Werte für je eine Kachel. Die seltenen bleiben erhalten und erscheinen als Boden.</translation>
    </message>
    <message>
        <source>The lines around the rows were not understood. They are kept as they are, even when a level is resized.</source>
        <translation>Die Zeilen um das Raster wurden nicht verstanden. Sie bleiben, wie sie sind, auch wenn sich die Größe eines Levels ändert.</translation>
    </message>
    <message>
        <source>What the other numbers of the header mean is not known. They are properties of each level.</source>
        <translation>Was die übrigen Zahlen der Kopfzeilen bedeuten, ist unbekannt. Sie sind Eigenschaften des jeweiligen Levels.</translation>
    </message>
    <message>
        <source>This file tells Tilewright how the game keeps its levels. Change it as you like:
an open window follows at once. Help &gt; Manual &gt; Descriptions has every key.</source>
        <translation>Diese Datei sagt Tilewright, wie das Spiel seine Level speichert. Ändern Sie sie nach Belieben:
Ein offenes Fenster folgt sofort. Alle Schlüssel stehen unter Hilfe &gt; Handbuch &gt; Descriptions.</translation>
    </message>
    <message>
        <source>One line for each value in the files. Give it a name, and any of these:</source>
        <translation>Eine Zeile für jeden Wert in den Dateien. Geben Sie ihm einen Namen und nach Bedarf:</translation>
    </message>
    <message>
        <source>its colour in the editor</source>
        <translation>seine Farbe im Editor</translation>
    </message>
    <message>
        <source>a level must have exactly this many</source>
        <translation>ein Level muss genau so viele haben</translation>
    </message>
    <message>
        <source>every value that is not listed means this tile too</source>
        <translation>jeder nicht aufgeführte Wert bedeutet auch diese Kachel</translation>
    </message>
    <message>
        <source>The level files, from this folder. * is any text, and {n} the level&apos;s number.</source>
        <translation>Die Leveldateien, von diesem Ordner aus. * ist beliebiger Text und {n} die Nummer des Levels.</translation>
    </message>
    <message>
        <source>Files that are no levels.</source>
        <translation>Dateien, die keine Level sind.</translation>
    </message>
    <message>
        <source>The number of the first level.</source>
        <translation>Die Nummer des ersten Levels.</translation>
    </message>
    <message>
        <source>What stands between two cells.</source>
        <translation>Was zwischen zwei Zellen steht.</translation>
    </message>
    <message>
        <source>The lines above the rows. {width} and {height} follow a resize; other names are properties.</source>
        <translation>Die Zeilen über dem Raster. {width} und {height} folgen der Größe; andere Namen sind Eigenschaften.</translation>
    </message>
    <message>
        <source>The lines that a new level gets below its rows.</source>
        <translation>Die Zeilen, die ein neues Level unter seinem Raster erhält.</translation>
    </message>
    <message>
        <source>A file holds many levels.</source>
        <translation>Eine Datei enthält viele Level.</translation>
    </message>
    <message>
        <source>What a comment line begins with.</source>
        <translation>Womit eine Kommentarzeile beginnt.</translation>
    </message>
    <message>
        <source>A row may be shorter than the others.</source>
        <translation>Eine Zeile darf kürzer sein als die anderen.</translation>
    </message>
    <message>
        <source>Lines that are no row are expected, and kept.</source>
        <translation>Zeilen, die nicht zum Raster gehören, sind erlaubt und bleiben erhalten.</translation>
    </message>
    <message>
        <source>255 minus a pixel&apos;s alpha is a number that every tile has.</source>
        <translation>255 minus das Alpha eines Pixels ist eine Zahl, die jede Kachel hat.</translation>
    </message>
    <message>
        <source>Take the # away to have these checked while you paint.</source>
        <translation>Entfernen Sie das #, damit dies beim Malen geprüft wird.</translation>
    </message>
    <message>
        <source>pixels</source>
        <translation>Pixeln</translation>
    </message>
    <message>
        <source>numbers</source>
        <translation>Zahlen</translation>
    </message>
    <message>
        <source>characters</source>
        <translation>Zeichen</translation>
    </message>
    <message numerus="yes">
        <source>%n level(s) of %1, in %2.</source>
        <translation>
            <numerusform>%n Level aus %1, in %2.</numerusform>
            <numerusform>%n Level aus %1, in %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Where one level ends and the next begins is unsure: there may be %1 or %2.</source>
        <translation>Wo ein Level endet und das nächste beginnt, ist unsicher: Es können %1 oder %2 sein.</translation>
    </message>
    <message>
        <source>Left out, as they do not look like the other levels: %1.</source>
        <translation>Ausgelassen, weil sie nicht wie die anderen Level aussehen: %1.</translation>
    </message>
    <message>
        <source>Tile %1</source>
        <translation>Kachel %1</translation>
    </message>
    <message>
        <source>A file of %1</source>
        <translation>Eine Datei von %1</translation>
    </message>
    <message>
        <source>A level folder of %1</source>
        <translation>Ein Levelordner von %1</translation>
    </message>
    <message>
        <source>The description that it carries cannot be read. %1</source>
        <translation>Die enthaltene Beschreibung kann nicht gelesen werden. %1</translation>
    </message>
    <message>
        <source>A level would not read back as it is. A row that is empty or mostly unknown values can pass for a remark: put a tile in it.</source>
        <translation>Ein Level ließe sich nicht unverändert wieder einlesen. Eine Zeile, die leer ist oder vor allem unbekannte Werte hat, kann als Anmerkung gelten: Setzen Sie eine Kachel hinein.</translation>
    </message>
    <message>
        <source>It has no rows of cells.</source>
        <translation>Es hat keine Zeilen mit Zellen.</translation>
    </message>
    <message>
        <source>The header is missing or misspelt. It should be %1.</source>
        <translation>Die Kopfzeile fehlt oder ist falsch geschrieben. Sie sollte %1 lauten.</translation>
    </message>
    <message>
        <source>Add the header</source>
        <translation>Kopfzeile hinzufügen</translation>
    </message>
    <message>
        <source>The header says %1 x %2, but the rows make %3 x %4.</source>
        <translation>Die Kopfzeile nennt %1 x %2, die Zeilen ergeben aber %3 x %4.</translation>
    </message>
    <message>
        <source>Correct the header</source>
        <translation>Kopfzeile berichtigen</translation>
    </message>
    <message>
        <source>The layer %1 has %2 rows, and another has %3.</source>
        <translation>Die Ebene %1 hat %2 Zeilen, eine andere %3.</translation>
    </message>
    <message>
        <source>Add empty rows</source>
        <translation>Leere Zeilen hinzufügen</translation>
    </message>
    <message>
        <source>The line &quot;%1&quot; is missing above these rows.</source>
        <translation>Über diesen Zeilen fehlt die Zeile „%1“.</translation>
    </message>
    <message>
        <source>This row has %1 cells, where the others have %2.</source>
        <translation>Diese Zeile hat %1 Zellen, die anderen haben %2.</translation>
    </message>
    <message>
        <source>Fill up the short rows</source>
        <translation>Kurze Zeilen auffüllen</translation>
    </message>
    <message>
        <source>Cut the long rows</source>
        <translation>Lange Zeilen kürzen</translation>
    </message>
    <message>
        <source>the cells past column %1</source>
        <translation>die Zellen nach Spalte %1</translation>
    </message>
    <message>
        <source>The cells are separated by &quot;%1&quot;, and the game expects &quot;%2&quot;.</source>
        <translation>Die Zellen sind durch „%1“ getrennt, das Spiel erwartet aber „%2“.</translation>
    </message>
    <message>
        <source>Use the game&apos;s separator</source>
        <translation>Trennzeichen des Spiels verwenden</translation>
    </message>
    <message>
        <source>An empty line stands among the rows.</source>
        <translation>Im Raster steht eine leere Zeile.</translation>
    </message>
    <message>
        <source>%1 is no row, and the description does not say that the game skips it.</source>
        <translation>%1 ist keine Rasterzeile, und laut Beschreibung überspringt das Spiel sie nicht.</translation>
    </message>
    <message>
        <source>Remove such lines</source>
        <translation>Solche Zeilen entfernen</translation>
    </message>
    <message>
        <source>A colour is six hex digits, such as &quot;ff8800&quot;.</source>
        <translation>Eine Farbe besteht aus sechs Hexziffern, etwa &quot;ff8800&quot;.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not inside the description&apos;s folder.</source>
        <translation>„%1“ liegt nicht im Ordner der Beschreibung.</translation>
    </message>
    <message>
        <source>The picture needs a &quot;file&quot;, or the description a [sheet].</source>
        <translation>Das Bild braucht ein „file“ oder die Beschreibung ein [sheet].</translation>
    </message>
    <message>
        <source>%1 has no picture %2: it holds %3, counted from 0.</source>
        <translation>%1 hat kein Bild %2: Es enthält %3, gezählt ab 0.</translation>
    </message>
    <message>
        <source>Tilewright uses the id &quot;%1&quot; itself. Choose another.</source>
        <translation>Tilewright verwendet die ID „%1“ selbst. Wählen Sie eine andere.</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; is missing.</source>
        <translation>Der Schlüssel „%1“ fehlt.</translation>
    </message>
    <message>
        <source>The separator must be a comma, a semicolon, a bar, a space or a tab (&quot;\t&quot;).</source>
        <translation>Das Trennzeichen muss ein Komma, ein Semikolon, ein senkrechter Strich, ein Leerzeichen oder ein Tabulator (&quot;\t&quot;) sein.</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; is only for levels that are text.</source>
        <translation>Der Schlüssel „%1“ gilt nur für Level aus Text.</translation>
    </message>
    <message>
        <source>Where there are layers, each has its own tiles: write [[layers.tiles]].</source>
        <translation>Gibt es Ebenen, so hat jede ihre eigenen Kacheln: Schreiben Sie [[layers.tiles]].</translation>
    </message>
    <message>
        <source>There are too many layers: the limit is %1.</source>
        <translation>Es gibt zu viele Ebenen: Die Grenze ist %1.</translation>
    </message>
    <message>
        <source>The key &quot;alpha&quot; is only for pictures of one layer.</source>
        <translation>Der Schlüssel „alpha“ gilt nur für Bilder mit einer Ebene.</translation>
    </message>
    <message>
        <source>Another layer has the id &quot;%1&quot; already.</source>
        <translation>Eine andere Ebene hat bereits die ID „%1“.</translation>
    </message>
    <message>
        <source>A channel can hold one layer, and only pictures have channels.</source>
        <translation>Ein Kanal kann eine Ebene aufnehmen, und nur Bilder haben Kanäle.</translation>
    </message>
    <message>
        <source>The header must have {%1}, and nothing else may have that name.</source>
        <translation>Die Kopfzeile muss {%1} enthalten, und nichts anderes darf so heißen.</translation>
    </message>
    <message>
        <source>Nothing is called {%1}. %2</source>
        <translation>Nichts heißt {%1}. %2</translation>
    </message>
    <message>
        <source>The header is a short list of lines, such as [&quot;width {width}&quot;, &quot;map&quot;].</source>
        <translation>„header“ ist eine kurze Liste von Zeilen, etwa [&quot;width {width}&quot;, &quot;map&quot;].</translation>
    </message>
    <message>
        <source>There is no tile &quot;%1&quot;. %2</source>
        <translation>Es gibt keine Kachel „%1“. %2</translation>
    </message>
    <message>
        <source>This Tilewright reads descriptions with format = %1. A newer one may open it.</source>
        <translation>Dieses Tilewright liest Beschreibungen mit format = %1. Ein neueres kann sie vielleicht öffnen.</translation>
    </message>
    <message>
        <source>A file with [[games]] has from 1 to %1 of them, and beside them only &quot;format&quot;.</source>
        <translation>Eine Datei mit [[games]] hat 1 bis %1 davon und daneben nur „format“.</translation>
    </message>
    <message>
        <source>Another game has the id &quot;%1&quot; already.</source>
        <translation>Ein anderes Spiel hat bereits die ID „%1“.</translation>
    </message>
    <message>
        <source>The TOML is broken: %1.</source>
        <translation>Das TOML ist fehlerhaft: %1.</translation>
    </message>
    <message>
        <source>Did you mean &quot;%1&quot;?</source>
        <translation>Meinten Sie „%1“?</translation>
    </message>
    <message>
        <source>Choose one of: %1.</source>
        <translation>Zur Wahl stehen: %1.</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; does not belong in this table. %2</source>
        <translation>Der Schlüssel „%1“ gehört nicht in diese Tabelle. %2</translation>
    </message>
    <message>
        <source>There is no key &quot;%1&quot;. %2</source>
        <translation>Es gibt keinen Schlüssel „%1“. %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be text in quotes.</source>
        <translation>„%1“ muss Text in Anführungszeichen sein.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be an id, which has only letters, digits, - and _.</source>
        <translation>„%1“ kann keine ID sein, denn die hat nur Buchstaben, Ziffern, - und _.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be true or false, without quotes.</source>
        <translation>„%1“ muss true oder false sein, ohne Anführungszeichen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be [width, height], each from 1 to %2.</source>
        <translation>„%1“ muss [Breite, Höhe] sein, jeweils von 1 bis %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be &quot;%2&quot;. %3</source>
        <translation>„%1“ kann nicht „%2“ sein. %3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a table.</source>
        <translation>„%1“ muss eine Tabelle sein.</translation>
    </message>
    <message>
        <source>Another tile has the id &quot;%1&quot; already.</source>
        <translation>Eine andere Kachel hat bereits die ID „%1“.</translation>
    </message>
    <message>
        <source>Only one tile of a layer can stand for all other values.</source>
        <translation>Nur eine Kachel einer Ebene kann für alle übrigen Werte stehen.</translation>
    </message>
    <message>
        <source>There is no tile &quot;%1&quot; to pile up. %2</source>
        <translation>Es gibt keine Kachel „%1“ zum Stapeln. %2</translation>
    </message>
    <message>
        <source>A channel holds numbers from 0 to 255.</source>
        <translation>Ein Kanal fasst Zahlen von 0 bis 255.</translation>
    </message>
    <message>
        <source>The tile &quot;%1&quot; has this value already.</source>
        <translation>Die Kachel „%1“ hat diesen Wert bereits.</translation>
    </message>
    <message>
        <source>There are too many tiles: the limit is %1.</source>
        <translation>Es gibt zu viele Kacheln: Die Grenze ist %1.</translation>
    </message>
    <message>
        <source>Each field needs a ?? in the tile&apos;s value, as in &quot;??ff00&quot;.</source>
        <translation>Jedes Feld braucht ein ?? im Wert der Kachel, wie in &quot;??ff00&quot;.</translation>
    </message>
    <message>
        <source>Its layers differ in size.</source>
        <translation>Seine Ebenen sind verschieden groß.</translation>
    </message>
    <message>
        <source>For a game that Tilewright does not know, make a description: File &gt; Describe a Game, or the command &quot;describe&quot;.</source>
        <translation>Für ein Spiel, das Tilewright nicht kennt, legen Sie eine Beschreibung an: Datei &gt; Spiel beschreiben, oder der Befehl „describe“.</translation>
    </message>
    <message>
        <source>The folder holds no levels. No file fits &quot;levels&quot; in its description.</source>
        <translation>Der Ordner enthält keine Level. Keine Datei passt zu „levels“ in seiner Beschreibung.</translation>
    </message>
    <message>
        <source>The level is %1, but must be %2.</source>
        <translation>Das Level ist %1 groß, muss aber %2 groß sein.</translation>
    </message>
    <message>
        <source>The level is %1. The nearest size that is allowed is %2.</source>
        <translation>Das Level ist %1 groß. Die nächste erlaubte Größe ist %2.</translation>
    </message>
    <message>
        <source>the cells outside %1</source>
        <translation>die Zellen außerhalb von %1</translation>
    </message>
    <message>
        <source>text that is no number</source>
        <translation>Text, der keine Zahl ist</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) hold %1, which is no tile of the description.</source>
        <translation>
            <numerusform>%n Zelle enthält %1, was keine Kachel der Beschreibung ist.</numerusform>
            <numerusform>%n Zellen enthalten %1, was keine Kachel der Beschreibung ist.</numerusform>
        </translation>
    </message>
    <message>
        <source>Replace with %1</source>
        <translation>Durch %1 ersetzen</translation>
    </message>
    <message>
        <source>%1 has %2 %3, but that must be from %4 to %5.</source>
        <translation>%1 hat %2 %3, erlaubt ist aber %4 bis %5.</translation>
    </message>
    <message>
        <source>Add %1 × %2 on free floor</source>
        <translation>%1 × %2 auf freiem Boden hinzufügen</translation>
    </message>
    <message>
        <source>The level has %1 × %2, but needs %3.</source>
        <translation>Das Level hat %1 × %2, braucht aber %3.</translation>
    </message>
    <message>
        <source>The level has %1 × %2, but may have only %3.</source>
        <translation>Das Level hat %1 × %2, darf aber nur %3 haben.</translation>
    </message>
    <message>
        <source>Remove the last %1</source>
        <translation>Die letzten %1 entfernen</translation>
    </message>
    <message>
        <source>The level has %1 × %2 and %3 × %4, but needs as many of each.</source>
        <translation>Das Level hat %1 × %2 und %3 × %4, braucht aber von beiden gleich viele.</translation>
    </message>
    <message>
        <source>The level has no %1.</source>
        <translation>Im Level fehlt %1.</translation>
    </message>
    <message>
        <source>%1 is outside the level.</source>
        <translation>%1 liegt außerhalb des Levels.</translation>
    </message>
    <message>
        <source>%1 is in a solid cell.</source>
        <translation>%1 liegt in einer festen Zelle.</translation>
    </message>
    <message numerus="yes">
        <source>The level is open at %n cell(s) of its edge.</source>
        <translation>
            <numerusform>Das Level ist an %n Zelle seines Randes offen.</numerusform>
            <numerusform>Das Level ist an %n Zellen seines Randes offen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Wall up the floor there</source>
        <translation>Den Boden dort zumauern</translation>
    </message>
    <message>
        <source>No way leads from the start to %1 × %2.</source>
        <translation>Kein Weg führt vom Start zu %1 × %2.</translation>
    </message>
    <message>
        <source>Dig a way there</source>
        <translation>Einen Weg dorthin graben</translation>
    </message>
    <message>
        <source>the unknown value &quot;%1&quot;</source>
        <translation>der unbekannte Wert „%1“</translation>
    </message>
    <message>
        <source>%1, %2 %3</source>
        <translation>%1, %2 %3</translation>
    </message>
    <message>
        <source>%1 has no rules, so it cannot be played here.</source>
        <translation>%1 hat keine Regeln und lässt sich daher hier nicht spielen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is &quot;%2&quot;, but must be one of: %3.</source>
        <translation>„%1“ ist „%2“, muss aber eines von diesen sein: %3.</translation>
    </message>
    <message>
        <source>--shortest needs a game whose rules are a script, which those of %1 are not.</source>
        <translation>--shortest braucht ein Spiel, dessen Regeln ein Skript sind; die von %1 sind es nicht.</translation>
    </message>
    <message>
        <source>Finds the fewest moves, which takes longer.</source>
        <translation>Sucht die wenigsten Züge, was länger dauert.</translation>
    </message>
    <message>
        <source>The route has been copied.</source>
        <translation>Die Route wurde kopiert.</translation>
    </message>
    <message>
        <source>Copy the Route as Te&amp;xt</source>
        <translation>Route als Te&amp;xt kopieren</translation>
    </message>
    <message>
        <source>A Bank of All Five Games</source>
        <translation>Eine Bank mit allen fünf Spielen</translation>
    </message>
    <message>
        <source>Console</source>
        <translation>Konsole</translation>
    </message>
    <message>
        <source>The rules have an error</source>
        <translation>Die Regeln haben einen Fehler</translation>
    </message>
    <message numerus="yes">
        <source>Winnable in %n move(s)</source>
        <translation>
            <numerusform>In %n Zug zu gewinnen</numerusform>
            <numerusform>In %n Zügen zu gewinnen</numerusform>
        </translation>
    </message>
    <message>
        <source>The clock is the seconds from one step to the next, from %1 to %2.</source>
        <translation>„clock“ gibt die Sekunden von einem Schritt zum nächsten an, von %1 bis %2.</translation>
    </message>
    <message>
        <source>Write it like this: %1</source>
        <translation>Schreiben Sie es so: %1</translation>
    </message>
    <message>
        <source>That cell is outside the level.</source>
        <translation>Diese Zelle liegt außerhalb des Levels.</translation>
    </message>
    <message>
        <source>A variable of the world holds a number, a cell, true, false, nil or a short text.</source>
        <translation>Eine Variable der Welt fasst eine Zahl, eine Zelle, true, false, nil oder einen kurzen Text.</translation>
    </message>
    <message>
        <source>The variables have held too many different texts.</source>
        <translation>Die Variablen hatten zu viele verschiedene Texte.</translation>
    </message>
    <message>
        <source>The script changes &quot;%1&quot;, which would be state of its own. Rewind and the solver cannot see that: keep it in a variable of the world, or make it local to the function.</source>
        <translation>Das Skript ändert „%1“, was ein eigener Zustand wäre. Zurückspulen und der Löser sehen das nicht: Legen Sie es in eine Variable der Welt oder machen Sie es lokal zur Funktion.</translation>
    </message>
    <message>
        <source>The script&apos;s functions share more than %1 local variables.</source>
        <translation>Die Funktionen des Skripts teilen sich mehr als %1 lokale Variablen.</translation>
    </message>
    <message>
        <source>Use world:random, so that a play can be repeated.</source>
        <translation>Verwenden Sie world:random, damit sich ein Spiel wiederholen lässt.</translation>
    </message>
    <message>
        <source>The script needs too much memory. The limits are %1 MB in all, and %2 bytes for a string.</source>
        <translation>Das Skript braucht zu viel Speicher. Die Grenzen sind %1 MB insgesamt und %2 Bytes je Zeichenkette.</translation>
    </message>
    <message>
        <source>The script raised an error without a message.</source>
        <translation>Das Skript hat einen Fehler ohne Meldung ausgelöst.</translation>
    </message>
    <message>
        <source>The script has run for too long, perhaps in an endless loop.</source>
        <translation>Das Skript lief zu lange, vielleicht in einer Endlosschleife.</translation>
    </message>
    <message>
        <source>Too many tiles are piled up in one cell, or in too many different ways.</source>
        <translation>Zu viele Kacheln sind in einer Zelle oder auf zu viele verschiedene Arten gestapelt.</translation>
    </message>
    <message>
        <source>estimate must return a number.</source>
        <translation>estimate muss eine Zahl zurückgeben.</translation>
    </message>
    <message>
        <source>This Tilewright runs scripts with api = %1. A newer one may run this.</source>
        <translation>Dieses Tilewright führt Skripte mit api = %1 aus. Ein neueres kann dieses vielleicht ausführen.</translation>
    </message>
    <message>
        <source>The script needs a function step(world, key), which must not be local.</source>
        <translation>Das Skript braucht eine Funktion step(world, key), die nicht lokal sein darf.</translation>
    </message>
    <message>
        <source>The function moves needs a walker, like this: %1</source>
        <translation>Die Funktion moves braucht einen walker, etwa so: %1</translation>
    </message>
    <message>
        <source>A walker needs all four direction keys.</source>
        <translation>Ein walker braucht alle vier Richtungstasten.</translation>
    </message>
    <message>
        <source>Rules run only on levels of up to %1 cells.</source>
        <translation>Regeln laufen nur auf Leveln mit bis zu %1 Zellen.</translation>
    </message>
    <message>
        <source>Call the world&apos;s functions with a colon, as in world:find(&quot;player&quot;).</source>
        <translation>Rufen Sie die Funktionen der Welt mit Doppelpunkt auf, wie in world:find(&quot;player&quot;).</translation>
    </message>
    <message>
        <source>There are too many variables: the limit is %1.</source>
        <translation>Es gibt zu viele Variablen: Die Grenze ist %1.</translation>
    </message>
    <message>
        <source>A variable cannot be called &quot;%1&quot;, since the world has that already.</source>
        <translation>Eine Variable kann nicht „%1“ heißen, denn das hat die Welt schon.</translation>
    </message>
    <message>
        <source>Only start and step may change the world.</source>
        <translation>Nur start und step dürfen die Welt ändern.</translation>
    </message>
    <message>
        <source>This can be used only in the function %1.</source>
        <translation>Das geht nur in der Funktion %1.</translation>
    </message>
    <message>
        <source>The level has no property &quot;%1&quot;.</source>
        <translation>Das Level hat keine Eigenschaft „%1“.</translation>
    </message>
    <message>
        <source>The description has no such tile to put there.</source>
        <translation>Die Beschreibung hat keine solche Kachel, die sich dorthin setzen ließe.</translation>
    </message>
    <message>
        <source>Call world:flood before world:steps.</source>
        <translation>Rufen Sie world:flood vor world:steps auf.</translation>
    </message>
    <message>
        <source>The rules use too many names of tiles.</source>
        <translation>Die Regeln verwenden zu viele Kachelnamen.</translation>
    </message>
    <message numerus="yes">
        <source>After %n move(s).</source>
        <translation>
            <numerusform>Nach %n Zug.</numerusform>
            <numerusform>Nach %n Zügen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Schritt %1</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Zug %1</translation>
    </message>
    <message>
        <source>The player cannot start there.</source>
        <translation>Dort kann der Spieler nicht starten.</translation>
    </message>
    <message>
        <source>The player starts in a cell that is to be avoided.</source>
        <translation>Der Spieler startet in einer Zelle, die gemieden werden soll.</translation>
    </message>
    <message>
        <source>No way to play it wins, if these hints of the rules are right: %1.</source>
        <translation>Keine Spielweise gewinnt, sofern diese Hinweise der Regeln stimmen: %1.</translation>
    </message>
    <message>
        <source>Every way to play it was tried, and none wins.</source>
        <translation>Jede Spielweise wurde probiert, und keine gewinnt.</translation>
    </message>
    <message>
        <source>The time ran out after %1 positions.</source>
        <translation>Die Zeit war nach %1 Stellungen um.</translation>
    </message>
    <message>
        <source>The memory ran out after %1 positions.</source>
        <translation>Der Speicher war nach %1 Stellungen voll.</translation>
    </message>
    <message>
        <source>A win that was found did not win when it was played again.</source>
        <translation>Ein gefundener Sieg gewann beim Nachspielen nicht.</translation>
    </message>
    <message>
        <source>%1 takes a cell as X,Y, such as 3,4, not &quot;%2&quot;.</source>
        <translation>%1 erwartet eine Zelle als X,Y, etwa 3,4, nicht „%2“.</translation>
    </message>
    <message>
        <source>Saving would renumber its levels. Run check --fix first.</source>
        <translation>Beim Speichern würden die Level neu nummeriert. Führen Sie zuerst check --fix aus.</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
    <message>
        <source>Says which apples, switches and gates a player can skip.</source>
        <translation>Sagt, welche Äpfel, Schalter und Tore man auslassen kann.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a skill. Choose novice, average or expert.</source>
        <translation>„%1“ ist keine Spielstärke. Zur Wahl stehen novice, average und expert.</translation>
    </message>
    <message>
        <source>%1 was left out: %2</source>
        <translation>%1 wurde ausgelassen: %2</translation>
    </message>
    <message>
        <source>None of its levels can be played.</source>
        <translation>Keines der Level lässt sich spielen.</translation>
    </message>
    <message>
        <source>--map draws one level. Say which with --level.</source>
        <translation>--map zeichnet ein Level. Wählen Sie es mit --level.</translation>
    </message>
    <message>
        <source>%1 is a spike: markedly harder than the levels around it.</source>
        <translation>%1 ist eine Spitze: deutlich schwerer als die Level davor und danach.</translation>
    </message>
    <message>
        <source>Has bots play each level, and says how often they win and where they die.</source>
        <translation>Lässt Bots jedes Level spielen und sagt, wie oft sie gewinnen und wo sie sterben.</translation>
    </message>
    <message>
        <source>How many times each level is played.</source>
        <translation>Wie oft jedes Level gespielt wird.</translation>
    </message>
    <message>
        <source>novice, average or expert.</source>
        <translation>novice, average oder expert.</translation>
    </message>
    <message>
        <source>The same seed gives the same report.</source>
        <translation>Derselbe Startwert ergibt denselben Bericht.</translation>
    </message>
    <message>
        <source>Draws the level with the places of death.</source>
        <translation>Zeichnet das Level mit den Todesorten.</translation>
    </message>
    <message>
        <source>%1 accepted: %2</source>
        <translation>%1 akzeptiert: %2</translation>
    </message>
    <message>
        <source>Also lists the warnings that have been accepted.</source>
        <translation>Zeigt auch die akzeptierten Warnungen.</translation>
    </message>
    <message>
        <source>For git: the file that the others are versions of.</source>
        <translation>Für git: die Datei, deren Versionen die anderen sind.</translation>
    </message>
    <message>
        <source>Says how two versions of a level or a bank differ.</source>
        <translation>Sagt, worin sich zwei Versionen eines Levels oder einer Bank unterscheiden.</translation>
    </message>
    <message>
        <source>Draws the changed levels side by side.</source>
        <translation>Zeichnet die geänderten Level nebeneinander.</translation>
    </message>
    <message>
        <source>Conflict. %1</source>
        <translation>Konflikt. %1</translation>
    </message>
    <message>
        <source>%1: warning: the two edits together give a new problem. %2</source>
        <translation>%1: Warnung: Beide Änderungen zusammen ergeben ein neues Problem. %2</translation>
    </message>
    <message>
        <source>It is not one of the files of the merged levels.</source>
        <translation>Sie gehört nicht zu den Dateien der zusammengeführten Level.</translation>
    </message>
    <message>
        <source>These files hold more than levels, and a merge would lose that.</source>
        <translation>Diese Dateien enthalten mehr als Level; beim Zusammenführen ginge das verloren.</translation>
    </message>
    <message>
        <source>%1: conflict: %2</source>
        <translation>%1: Konflikt: %2</translation>
    </message>
    <message>
        <source>Joins two people&apos;s edits, and writes the result over OURS.</source>
        <translation>Führt die Änderungen zweier Personen zusammen und schreibt das Ergebnis über OURS.</translation>
    </message>
    <message>
        <source>--accept needs --reason.</source>
        <translation>--accept braucht --reason.</translation>
    </message>
    <message>
        <source>%1 has no warning &quot;%2&quot; there. An error cannot be accepted.</source>
        <translation>%1 hat dort keine Warnung „%2“. Ein Fehler lässt sich nicht akzeptieren.</translation>
    </message>
    <message>
        <source>--at %1,%2 is outside the level.</source>
        <translation>--at %1,%2 liegt außerhalb des Levels.</translation>
    </message>
    <message>
        <source>No warning &quot;%1&quot; has been accepted there.</source>
        <translation>Dort wurde keine Warnung „%1“ akzeptiert.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a status. Choose draft, ready or tested.</source>
        <translation>„%1“ ist kein Status. Zur Wahl stehen draft, ready und tested.</translation>
    </message>
    <message numerus="yes">
        <source>It holds %n level(s). Say which is meant with --level.</source>
        <translation>
            <numerusform>Es enthält %n Level. Wählen Sie eines mit --level.</numerusform>
            <numerusform>Es enthält %n Level. Wählen Sie eines mit --level.</numerusform>
        </translation>
    </message>
    <message>
        <source>name: %1</source>
        <translation>Name: %1</translation>
    </message>
    <message>
        <source>status: %1</source>
        <translation>Status: %1</translation>
    </message>
    <message>
        <source>note: %1</source>
        <translation>Notiz: %1</translation>
    </message>
    <message>
        <source>marker%1: %2</source>
        <translation>Markierung%1: %2</translation>
    </message>
    <message>
        <source>accepted %1: %2</source>
        <translation>akzeptiert %1: %2</translation>
    </message>
    <message>
        <source>Sets or lists the names, statuses and notes of levels.</source>
        <translation>Setzt oder zeigt Namen, Status und Notizen von Leveln.</translation>
    </message>
    <message>
        <source>The level&apos;s name.</source>
        <translation>Der Name des Levels.</translation>
    </message>
    <message>
        <source>draft, ready or tested.</source>
        <translation>draft, ready oder tested.</translation>
    </message>
    <message>
        <source>The level&apos;s note.</source>
        <translation>Die Notiz zum Level.</translation>
    </message>
    <message>
        <source>Pins a note to the cell of --at. An empty one removes it.</source>
        <translation>Heftet eine Notiz an die Zelle von --at. Eine leere entfernt sie.</translation>
    </message>
    <message>
        <source>Hides the warnings of this code, or just the one at --at.</source>
        <translation>Blendet die Warnungen mit diesem Code aus, oder nur die bei --at.</translation>
    </message>
    <message>
        <source>Why they are accepted.</source>
        <translation>Warum sie akzeptiert werden.</translation>
    </message>
    <message>
        <source>Shows accepted warnings of this code again.</source>
        <translation>Zeigt akzeptierte Warnungen mit diesem Code wieder an.</translation>
    </message>
    <message>
        <source>A cell.</source>
        <translation>Eine Zelle.</translation>
    </message>
    <message>
        <source>Sets a damaged notes file aside, and starts a new one.</source>
        <translation>Legt eine beschädigte Notizdatei beiseite und beginnt eine neue.</translation>
    </message>
    <message>
        <source>Draws all levels, with their names, statuses, problems and times.</source>
        <translation>Zeichnet alle Level mit Namen, Status, Problemen und Zeiten.</translation>
    </message>
    <message>
        <source>No win has been recorded.</source>
        <translation>Es wurde kein Sieg aufgezeichnet.</translation>
    </message>
    <message>
        <source>%1: a win has been recorded.</source>
        <translation>%1: Ein Sieg wurde aufgezeichnet.</translation>
    </message>
    <message>
        <source>%1: no win was found to record.</source>
        <translation>%1: Es wurde kein Sieg zum Aufzeichnen gefunden.</translation>
    </message>
    <message numerus="yes">
        <source>%1: removed %n win(s) that no longer won.</source>
        <translation>
            <numerusform>%1: %n Sieg entfernt, der nicht mehr gelang.</numerusform>
            <numerusform>%1: %n Siege entfernt, die nicht mehr gelangen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Plays the recorded wins again, and says which no longer win.</source>
        <translation>Spielt die aufgezeichneten Siege erneut und sagt, welche nicht mehr gelingen.</translation>
    </message>
    <message>
        <source>First finds and records a win for each level that has none that passes.</source>
        <translation>Sucht und speichert zuerst einen Sieg für jedes Level, das keinen gültigen hat.</translation>
    </message>
    <message>
        <source>A level without a recorded win fails too.</source>
        <translation>Auch ein Level ohne aufgezeichneten Sieg fällt durch.</translation>
    </message>
    <message>
        <source>Writes the results there as JUnit XML.</source>
        <translation>Schreibt die Ergebnisse als JUnit-XML dorthin.</translation>
    </message>
    <message>
        <source>Gives up a search after this long.</source>
        <translation>Bricht eine Suche nach dieser Zeit ab.</translation>
    </message>
    <message>
        <source>The same as in: %1</source>
        <translation>Wie in: %1</translation>
    </message>
    <message>
        <source>Change Status</source>
        <translation>Status ändern</translation>
    </message>
    <message numerus="yes">
        <source>Set for %n Level(s)</source>
        <translation>
            <numerusform>Für %n Level setzen</numerusform>
            <numerusform>Für %n Level setzen</numerusform>
        </translation>
    </message>
    <message>
        <source>What to set</source>
        <translation>Was gesetzt wird</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>&amp;What</source>
        <translation>&amp;Was</translation>
    </message>
    <message>
        <source>New value</source>
        <translation>Neuer Wert</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Setzen</translation>
    </message>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n Fehler</numerusform>
            <numerusform>%n Fehler</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n Warnung</numerusform>
            <numerusform>%n Warnungen</numerusform>
        </translation>
    </message>
    <message>
        <source>A recorded win fails</source>
        <translation>Ein aufgezeichneter Sieg misslingt</translation>
    </message>
    <message>
        <source>Won by the solver</source>
        <translation>Vom Löser gewonnen</translation>
    </message>
    <message>
        <source>Cannot be won</source>
        <translation>Nicht zu gewinnen</translation>
    </message>
    <message>
        <source>All levels</source>
        <translation>Alle Level</translation>
    </message>
    <message>
        <source>No level fits the search and the filters.</source>
        <translation>Kein Level passt zur Suche und zu den Filtern.</translation>
    </message>
    <message>
        <source>Search the levels</source>
        <translation>Level durchsuchen</translation>
    </message>
    <message>
        <source>Search names, notes and markers (Ctrl+F)</source>
        <translation>Namen, Notizen und Markierungen durchsuchen (Strg+F)</translation>
    </message>
    <message>
        <source>Show by status</source>
        <translation>Nach Status filtern</translation>
    </message>
    <message>
        <source>Any status</source>
        <translation>Jeder Status</translation>
    </message>
    <message>
        <source>Show by problems</source>
        <translation>Nach Problemen filtern</translation>
    </message>
    <message>
        <source>With or without problems</source>
        <translation>Mit oder ohne Probleme</translation>
    </message>
    <message>
        <source>With problems</source>
        <translation>Mit Problemen</translation>
    </message>
    <message>
        <source>With errors</source>
        <translation>Mit Fehlern</translation>
    </message>
    <message>
        <source>Without problems</source>
        <translation>Ohne Probleme</translation>
    </message>
    <message>
        <source>Back to the Level</source>
        <translation>Zurück zum Level</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen…</translation>
    </message>
    <message>
        <source>Name the level that was clicked last (Shift+F2)</source>
        <translation>Das zuletzt angeklickte Level benennen (Umschalt+F2)</translation>
    </message>
    <message>
        <source>Set for All…</source>
        <translation>Für alle setzen…</translation>
    </message>
    <message>
        <source>Give the selected levels one status, or one value of a property</source>
        <translation>Den ausgewählten Leveln denselben Status oder Eigenschaftswert geben</translation>
    </message>
    <message>
        <source>Move…</source>
        <translation>Verschieben…</translation>
    </message>
    <message>
        <source>Move the selected levels to the place that you click next. You can also drag them.</source>
        <translation>Die ausgewählten Level an die Stelle verschieben, die Sie als Nächstes anklicken. Sie können sie auch ziehen.</translation>
    </message>
    <message>
        <source>Add a copy of the selected levels after them (Ctrl+D)</source>
        <translation>Eine Kopie der ausgewählten Level dahinter einfügen (Strg+D)</translation>
    </message>
    <message>
        <source>Delete the selected levels (Del)</source>
        <translation>Die ausgewählten Level löschen (Entf)</translation>
    </message>
    <message>
        <source>Copy the selected levels, to paste them here or in another window (Ctrl+C)</source>
        <translation>Die ausgewählten Level kopieren, um sie hier oder in einem anderen Fenster einzufügen (Strg+C)</translation>
    </message>
    <message>
        <source>Add the copied levels after the selected ones (Ctrl+V)</source>
        <translation>Die kopierten Level hinter den ausgewählten einfügen (Strg+V)</translation>
    </message>
    <message numerus="yes">
        <source>%n level(s)</source>
        <translation>
            <numerusform>%n Level</numerusform>
            <numerusform>%n Level</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n level(s)</source>
        <translation>
            <numerusform>%1 von %n Level</numerusform>
            <numerusform>%1 von %n Leveln</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2 selected</source>
        <translation>%1, %2 ausgewählt</translation>
    </message>
    <message>
        <source>Click the level whose place they are to take. Esc cancels.</source>
        <translation>Klicken Sie auf das Level, dessen Platz sie einnehmen sollen. Esc bricht ab.</translation>
    </message>
    <message>
        <source>Delete Levels</source>
        <translation>Level löschen</translation>
    </message>
    <message>
        <source>Move Levels</source>
        <translation>Level verschieben</translation>
    </message>
    <message>
        <source>Duplicate Levels</source>
        <translation>Level duplizieren</translation>
    </message>
    <message>
        <source>Paste Levels</source>
        <translation>Level einfügen</translation>
    </message>
    <message numerus="yes">
        <source>Copied %n level(s) to the clipboard.</source>
        <translation>
            <numerusform>%n Level in die Zwischenablage kopiert.</numerusform>
            <numerusform>%n Level in die Zwischenablage kopiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Show them on the level</source>
        <translation>Im Level anzeigen</translation>
    </message>
    <message>
        <source>What the bots found</source>
        <translation>Was die Bots gefunden haben</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Click a spot on the level to watch a run that ended there. Esc hides the spots.</source>
        <translation>Klicken Sie auf einen Fleck im Level, um einen Lauf zu sehen, der dort endete. Esc blendet die Flecken aus.</translation>
    </message>
    <message>
        <source>Let Bots Play This Level</source>
        <translation>Bots dieses Level spielen lassen</translation>
    </message>
    <message>
        <source>Let Bots Play All Levels</source>
        <translation>Bots alle Level spielen lassen</translation>
    </message>
    <message>
        <source>Skill of the bots</source>
        <translation>Spielstärke der Bots</translation>
    </message>
    <message>
        <source>Runs for each level</source>
        <translation>Läufe je Level</translation>
    </message>
    <message>
        <source>runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>This Level</source>
        <translation>Dieses Level</translation>
    </message>
    <message>
        <source>Every Level</source>
        <translation>Alle Level</translation>
    </message>
    <message>
        <source>Audit</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Progress of the bots</source>
        <translation>Fortschritt der Bots</translation>
    </message>
    <message>
        <source>Bots play a level many times, to show how hard it is and where runs end. They are a model of a player: good for comparing levels, not for predicting people.</source>
        <translation>Bots spielen ein Level viele Male und zeigen, wie schwer es ist und wo Läufe enden. Sie sind ein Modell eines Spielers: gut zum Vergleichen von Leveln, nicht zum Vorhersagen von Menschen.</translation>
    </message>
    <message>
        <source>Double-click, or press Enter, to watch such a run</source>
        <translation>Doppelklicken oder die Eingabetaste drücken, um einen solchen Lauf zu sehen</translation>
    </message>
    <message>
        <source>The quickest win</source>
        <translation>Der schnellste Sieg</translation>
    </message>
    <message>
        <source>needed</source>
        <translation>nötig</translation>
    </message>
    <message>
        <source>skippable</source>
        <translation>entbehrlich</translation>
    </message>
    <message>
        <source>not known</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>%1 %</source>
        <translation>%1 %</translation>
    </message>
    <message numerus="yes">
        <source>Won %1 of %n run(s): %2, likely between %3 and %4.</source>
        <translation>
            <numerusform>%1 von %n Lauf gewonnen: %2, wahrscheinlich zwischen %3 und %4.</numerusform>
            <numerusform>%1 von %n Läufen gewonnen: %2, wahrscheinlich zwischen %3 und %4.</numerusform>
        </translation>
    </message>
    <message>
        <source>That does not prove that it cannot be won.</source>
        <translation>Das beweist nicht, dass es nicht zu gewinnen ist.</translation>
    </message>
    <message>
        <source>A win took about %1 s, the quickest %2 s.</source>
        <translation>Ein Sieg dauerte etwa %1 s, der schnellste %2 s.</translation>
    </message>
    <message numerus="yes">
        <source>%n run(s) ended at %1, %2</source>
        <translation>
            <numerusform>%n Lauf endete bei %1, %2</numerusform>
            <numerusform>%n Läufe endeten bei %1, %2</numerusform>
        </translation>
    </message>
    <message>
        <source>It has nothing to pick up, and no switch or gate.</source>
        <translation>Es gibt nichts aufzusammeln und weder Schalter noch Tor.</translation>
    </message>
    <message>
        <source>No win is known, so there is nothing to compare with. %1</source>
        <translation>Es ist kein Sieg bekannt, also gibt es nichts zu vergleichen. %1</translation>
    </message>
    <message>
        <source>%1 needed, %2 can be skipped, %3 not known.</source>
        <translation>%1 nötig, %2 entbehrlich, %3 unbekannt.</translation>
    </message>
    <message>
        <source>%1 at %2, %3: needed</source>
        <translation>%1 bei %2, %3: nötig</translation>
    </message>
    <message>
        <source>%1 at %2, %3: can be skipped</source>
        <translation>%1 bei %2, %3: entbehrlich</translation>
    </message>
    <message>
        <source>%1 at %2, %3: not known</source>
        <translation>%1 bei %2, %3: unbekannt</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>Levels that differ</source>
        <translation>Level mit Unterschieden</translation>
    </message>
    <message>
        <source>Both versions</source>
        <translation>Beide Versionen</translation>
    </message>
    <message>
        <source>What differs</source>
        <translation>Was sich unterscheidet</translation>
    </message>
    <message>
        <source>Go to This Level</source>
        <translation>Zu diesem Level gehen</translation>
    </message>
    <message>
        <source>In the window now</source>
        <translation>Jetzt im Fenster</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Vergleiche…</translation>
    </message>
    <message>
        <source>They could not be compared.</source>
        <translation>Sie ließen sich nicht vergleichen.</translation>
    </message>
    <message>
        <source>The levels do not differ.</source>
        <translation>Die Level unterscheiden sich nicht.</translation>
    </message>
    <message>
        <source>Compare With</source>
        <translation>Vergleichen mit</translation>
    </message>
    <message>
        <source>What Was Last Saved…</source>
        <translation>Zuletzt gespeichertem Stand…</translation>
    </message>
    <message>
        <source>As last saved</source>
        <translation>Wie zuletzt gespeichert</translation>
    </message>
    <message>
        <source>Another File…</source>
        <translation>Anderer Datei…</translation>
    </message>
    <message>
        <source>Another Folder…</source>
        <translation>Anderem Ordner…</translation>
    </message>
    <message>
        <source>%1 was %2 and is %3</source>
        <translation>%1 war %2 und ist %3</translation>
    </message>
    <message>
        <source>The number of levels played</source>
        <translation>Die Zahl der gespielten Level</translation>
    </message>
    <message>
        <source>Difficulty chart</source>
        <translation>Schwierigkeitsdiagramm</translation>
    </message>
    <message>
        <source>%1: %2 of the runs were not won.</source>
        <translation>%1: %2 der Läufe wurden nicht gewonnen.</translation>
    </message>
    <message>
        <source>It is a spike: markedly harder than the levels around it.</source>
        <translation>Es ist eine Spitze: deutlich schwerer als die Level davor und danach.</translation>
    </message>
    <message>
        <source>Double-click the slot to start a level here, or drop a level&apos;s file on it.</source>
        <translation>Doppelklicken Sie auf den Platz, um hier ein Level zu beginnen, oder ziehen Sie eine Leveldatei darauf.</translation>
    </message>
    <message>
        <source>Scroll left and right</source>
        <translation>Nach links und rechts rollen</translation>
    </message>
    <message>
        <source>Scroll up and down</source>
        <translation>Nach oben und unten rollen</translation>
    </message>
    <message>
        <source>Rename Level…</source>
        <translation>Level umbenennen…</translation>
    </message>
    <message>
        <source>Rename Level</source>
        <translation>Level umbenennen</translation>
    </message>
    <message>
        <source>A name for %1:</source>
        <translation>Ein Name für %1:</translation>
    </message>
    <message>
        <source>Replace with a De&amp;fault Level</source>
        <translation>Durch ein Standardlevel ersetzen</translation>
    </message>
    <message>
        <source>Click the slot to swap %1 with. Esc cancels.</source>
        <translation>Klicken Sie auf den Platz, mit dem %1 getauscht wird. Esc bricht ab.</translation>
    </message>
    <message>
        <source>Click the slot to copy %1 into. Esc cancels.</source>
        <translation>Klicken Sie auf den Platz, auf den %1 kopiert wird. Esc bricht ab.</translation>
    </message>
    <message>
        <source>Click the slot to move %1 to. Esc cancels.</source>
        <translation>Klicken Sie auf den Platz, auf den %1 verschoben wird. Esc bricht ab.</translation>
    </message>
    <message>
        <source>All Levels</source>
        <translation>Alle Level</translation>
    </message>
    <message>
        <source>Line Up Entities</source>
        <translation>Objekte ausrichten</translation>
    </message>
    <message>
        <source>With the Leftmost</source>
        <translation>Am linken</translation>
    </message>
    <message>
        <source>With the Rightmost</source>
        <translation>Am rechten</translation>
    </message>
    <message>
        <source>With the Highest</source>
        <translation>Am obersten</translation>
    </message>
    <message>
        <source>With the Lowest</source>
        <translation>Am untersten</translation>
    </message>
    <message>
        <source>Space Them Evenly</source>
        <translation>Gleichmäßig verteilen</translation>
    </message>
    <message>
        <source>Outline Selection</source>
        <translation>Auswahl umranden</translation>
    </message>
    <message>
        <source>&amp;Welcome Page</source>
        <translation>&amp;Startseite</translation>
    </message>
    <message>
        <source>Previous Event</source>
        <translation>Voriges Ereignis</translation>
    </message>
    <message>
        <source>Next Event</source>
        <translation>Nächstes Ereignis</translation>
    </message>
    <message>
        <source>Take Over from Here</source>
        <translation>Ab hier übernehmen</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Ton</translation>
    </message>
    <message>
        <source>Use a Gamepad</source>
        <translation>Gamepad verwenden</translation>
    </message>
    <message>
        <source>Watch the Recorded Win</source>
        <translation>Aufgezeichneten Sieg ansehen</translation>
    </message>
    <message>
        <source>Forget This Level&apos;s Wins</source>
        <translation>Siege dieses Levels vergessen</translation>
    </message>
    <message>
        <source>Runs and Wins</source>
        <translation>Läufe und Siege</translation>
    </message>
    <message>
        <source>Scattering Brush</source>
        <translation>Streupinsel</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>Ellipse</translation>
    </message>
    <message>
        <source>Move a Corridor</source>
        <translation>Gang verschieben</translation>
    </message>
    <message>
        <source>Ruler</source>
        <translation>Lineal</translation>
    </message>
    <message>
        <source>Marker</source>
        <translation>Markierung</translation>
    </message>
    <message>
        <source>Fille&amp;d Shapes</source>
        <translation>Gefüllte Formen</translation>
    </message>
    <message>
        <source>Click the level to show faintly under this one. Esc cancels.</source>
        <translation>Klicken Sie auf das Level, das blass unter diesem erscheinen soll. Esc bricht ab.</translation>
    </message>
    <message>
        <source>Another Level Underneath…</source>
        <translation>Anderes Level darunter…</translation>
    </message>
    <message>
        <source>Play in the Whole Window</source>
        <translation>Im ganzen Fenster spielen</translation>
    </message>
    <message>
        <source>Play on the Whole Screen</source>
        <translation>Im Vollbild spielen</translation>
    </message>
    <message>
        <source>&amp;Fit the Level in the Window</source>
        <translation>Level ins Fenster einpassen</translation>
    </message>
    <message>
        <source>The File&apos;s Own &amp;Pixels</source>
        <translation>Die Pixel der Datei</translation>
    </message>
    <message>
        <source>Cells the Player Can R&amp;each</source>
        <translation>Für den Spieler erreichbare Zellen</translation>
    </message>
    <message>
        <source>Markers</source>
        <translation>Markierungen</translation>
    </message>
    <message>
        <source>Forget Wins</source>
        <translation>Siege vergessen</translation>
    </message>
    <message>
        <source>The notes file beside these levels cannot be read, and you have written new notes.</source>
        <translation>Die Notizdatei neben diesen Leveln ist nicht lesbar, und Sie haben neue Notizen geschrieben.</translation>
    </message>
    <message>
        <source>Saving starts a new notes file. The damaged one is kept beside it, with &quot;damaged&quot; in its name.</source>
        <translation>Beim Speichern entsteht eine neue Notizdatei. Die beschädigte bleibt daneben liegen, mit „damaged“ im Namen.</translation>
    </message>
    <message>
        <source>Start a New One</source>
        <translation>Neue beginnen</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>%1 verwenden</translation>
    </message>
    <message>
        <source>%1, which is the tile nearest to this colour</source>
        <translation>%1, die Kachel, die dieser Farbe am nächsten ist</translation>
    </message>
    <message>
        <source>Average colour</source>
        <translation>Mittlere Farbe</translation>
    </message>
    <message>
        <source>How strongly it varies</source>
        <translation>Wie stark sie schwankt</translation>
    </message>
    <message>
        <source>How often it repeats</source>
        <translation>Wie oft sie sich wiederholt</translation>
    </message>
    <message>
        <source>Where it starts</source>
        <translation>Wo sie beginnt</translation>
    </message>
    <message>
        <source>Several kinds</source>
        <translation>Mehrere Arten</translation>
    </message>
    <message>
        <source>Not the same</source>
        <translation>Verschieden</translation>
    </message>
    <message>
        <source>Remove the marker, or let the warning show again</source>
        <translation>Die Markierung entfernen oder die Warnung wieder zeigen</translation>
    </message>
    <message>
        <source>Name of the level</source>
        <translation>Name des Levels</translation>
    </message>
    <message>
        <source>How far along this level is</source>
        <translation>Wie weit dieses Level ist</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>A note on this level. The game never sees it.</source>
        <translation>Eine Notiz zu diesem Level. Das Spiel sieht sie nie.</translation>
    </message>
    <message>
        <source>Markers and accepted warnings</source>
        <translation>Markierungen und akzeptierte Warnungen</translation>
    </message>
    <message>
        <source>Change Note</source>
        <translation>Notiz ändern</translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <translation>%1, %2: %3</translation>
    </message>
    <message>
        <source>Accepted: %1 [%2]</source>
        <translation>Akzeptiert: %1 [%2]</translation>
    </message>
    <message>
        <source>Accept Warning</source>
        <translation>Warnung akzeptieren</translation>
    </message>
    <message>
        <source>Why is this as it should be?</source>
        <translation>Warum ist das so gewollt?</translation>
    </message>
    <message>
        <source>Remove Marker</source>
        <translation>Markierung entfernen</translation>
    </message>
    <message>
        <source>Show Warning Again</source>
        <translation>Warnung wieder zeigen</translation>
    </message>
    <message>
        <source>Accept…</source>
        <translation>Akzeptieren…</translation>
    </message>
    <message>
        <source>Keep it as it is, and hide this warning</source>
        <translation>So lassen und diese Warnung ausblenden</translation>
    </message>
    <message>
        <source>Change Background</source>
        <translation>Hintergrund ändern</translation>
    </message>
    <message>
        <source>The sound is on.</source>
        <translation>Der Ton ist an.</translation>
    </message>
    <message>
        <source>The sound is off.</source>
        <translation>Der Ton ist aus.</translation>
    </message>
    <message>
        <source>Par %1</source>
        <translation>Par %1</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n Zug</numerusform>
            <numerusform>%n Züge</numerusform>
        </translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Move %1 of %2</source>
        <translation>Zug %1 von %2</translation>
    </message>
    <message>
        <source>Place in the run</source>
        <translation>Stelle im Lauf</translation>
    </message>
    <message>
        <source>Click to stamp, drag to repeat it. X, Y and Z flip and turn it. Esc drops it.</source>
        <translation>Klicken stempelt, Ziehen wiederholt. X, Y und Z spiegeln und drehen. Esc legt den Stempel weg.</translation>
    </message>
    <message>
        <source>Click or drag to move the %1 there. Right-click picks another tile.</source>
        <translation>Klicken oder ziehen versetzt „%1“ dorthin. Rechtsklick wählt eine andere Kachel.</translation>
    </message>
    <message>
        <source>Click or drag to paint. Shift+click draws a line. Right-click picks a tile, right-drag a stamp.</source>
        <translation>Klicken oder ziehen malt. Umschalt+Klick zieht eine Linie. Rechtsklick nimmt eine Kachel auf, Rechtsziehen einen Stempel.</translation>
    </message>
    <message>
        <source>Drag to draw a line; a click paints one spot. Shift keeps it straight.</source>
        <translation>Ziehen zeichnet eine Linie, ein Klick einen Punkt. Umschalt hält sie gerade.</translation>
    </message>
    <message>
        <source>Drag to draw a rectangle; a click paints one cell. Shift keeps it square.</source>
        <translation>Ziehen zeichnet ein Rechteck, ein Klick eine Zelle. Umschalt hält es quadratisch.</translation>
    </message>
    <message>
        <source>Drag to draw an ellipse; a click paints one cell. Shift keeps it round.</source>
        <translation>Ziehen zeichnet eine Ellipse, ein Klick eine Zelle. Umschalt hält sie rund.</translation>
    </message>
    <message>
        <source>Click or drag to scatter the tile over the kind of cell you start on. With Shift, over any.</source>
        <translation>Klicken oder ziehen streut die Kachel auf die Zellenart, auf der Sie beginnen. Mit Umschalt auf jede.</translation>
    </message>
    <message>
        <source>Click to fill an area; a drag does no more. Shift+click fills every cell of that kind.</source>
        <translation>Klicken füllt eine Fläche; Ziehen tut dasselbe. Umschalt+Klick füllt jede Zelle dieser Art.</translation>
    </message>
    <message>
        <source>Click each corner; no need to drag. Right-click finishes. Ctrl+Z takes a corner back.</source>
        <translation>Klicken Sie jede Ecke an; Ziehen ist nicht nötig. Rechtsklick beendet. Strg+Z nimmt eine Ecke zurück.</translation>
    </message>
    <message>
        <source>Click and drag a corridor, a corner or a room to move it. Shift moves it one way only.</source>
        <translation>Klicken und ziehen verschiebt einen Gang, eine Ecke oder einen Raum. Mit Umschalt nur in einer Richtung.</translation>
    </message>
    <message>
        <source>Click a tile to paint with it, or drag over a block to take it as a stamp.</source>
        <translation>Ein Klick wählt eine Kachel zum Malen. Ziehen nimmt einen Block als Stempel.</translation>
    </message>
    <message>
        <source>Click to select all of that kind; a drag does no more. Shift adds, Ctrl takes away.</source>
        <translation>Klicken wählt alles von dieser Art; Ziehen tut dasselbe. Umschalt fügt hinzu, Strg nimmt weg.</translation>
    </message>
    <message>
        <source>Click to place one, and drag on to aim it. Drag one to move it. Shift+click selects several.</source>
        <translation>Klicken setzt eines, Weiterziehen richtet es aus. Ziehen verschiebt eines. Umschalt+Klick wählt mehrere.</translation>
    </message>
    <message>
        <source>Click and drag to measure the way in cells and seconds. Shift keeps it straight.</source>
        <translation>Klicken und ziehen misst den Weg in Zellen und Sekunden. Umschalt hält ihn gerade.</translation>
    </message>
    <message>
        <source>Click a cell to pin a note to it, or a marker to edit it. Drag a marker to move it.</source>
        <translation>Ein Klick heftet eine Notiz an eine Zelle oder öffnet eine Markierung. Ziehen verschiebt sie.</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>Streuen</translation>
    </message>
    <message>
        <source>Move Corridor</source>
        <translation>Gang verschieben</translation>
    </message>
    <message>
        <source>Measured: %1</source>
        <translation>Gemessen: %1</translation>
    </message>
    <message>
        <source>Move Marker</source>
        <translation>Markierung verschieben</translation>
    </message>
    <message>
        <source>There is no corridor here. Press on floor that has walls on both sides.</source>
        <translation>Hier ist kein Gang. Drücken Sie auf Boden, der auf beiden Seiten Wände hat.</translation>
    </message>
    <message>
        <source>The note on cell %1, %2. Leave it empty to remove the marker.</source>
        <translation>Die Notiz an Zelle %1, %2. Leer lassen entfernt die Markierung.</translation>
    </message>
    <message>
        <source>A note to pin to cell %1, %2:</source>
        <translation>Eine Notiz für Zelle %1, %2:</translation>
    </message>
    <message>
        <source>How many cells wide the tool paints. The keys [ and ] change it.</source>
        <translation>Wie viele Zellen breit das Werkzeug malt. Die Tasten [ und ] ändern das.</translation>
    </message>
    <message>
        <source>Share of cells to scatter on</source>
        <translation>Anteil der bestreuten Zellen</translation>
    </message>
    <message>
        <source>Double-click a level to edit it. Ctrl+click and Shift+click select several. Drag them to reorder.</source>
        <translation>Doppelklick bearbeitet ein Level. Strg+Klick und Umschalt+Klick wählen mehrere. Ziehen ändert die Reihenfolge.</translation>
    </message>
    <message>
        <source>What the tool does</source>
        <translation>Was das Werkzeug tut</translation>
    </message>
    <message>
        <source>Zoom: %1 pixels a cell</source>
        <translation>Zoom: %1 Pixel je Zelle</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>Bots</source>
        <translation>Bots</translation>
    </message>
    <message>
        <source>Accept Warning…</source>
        <translation>Warnung akzeptieren…</translation>
    </message>
    <message>
        <source>Open my game&apos;s levels</source>
        <translation>Die Level meines Spiels öffnen</translation>
    </message>
    <message>
        <source>Choose the game&apos;s folder, or the folder that holds its levels.</source>
        <translation>Wählen Sie den Ordner des Spiels oder den Ordner mit seinen Leveln.</translation>
    </message>
    <message>
        <source>Describe my own game</source>
        <translation>Mein eigenes Spiel beschreiben</translation>
    </message>
    <message>
        <source>Tilewright looks at your level files and learns to edit them.</source>
        <translation>Tilewright sieht sich Ihre Leveldateien an und lernt, sie zu bearbeiten.</translation>
    </message>
    <message>
        <source>Convert levels</source>
        <translation>Level konvertieren</translation>
    </message>
    <message>
        <source>Turn a level, a Tiled map or a picture into another game&apos;s or another kind of file.</source>
        <translation>Ein Level, eine Tiled-Karte oder ein Bild für ein anderes Spiel oder in eine andere Dateiart umwandeln.</translation>
    </message>
    <message>
        <source>Not known to be winnable. %1</source>
        <translation>Ob es zu gewinnen ist, ist unbekannt. %1</translation>
    </message>
    <message>
        <source>Winnable in %1; %2 for the tightest turn</source>
        <translation>Zu gewinnen in %1; %2 für die engste Kurve</translation>
    </message>
    <message>
        <source>The title would not read back from the level&apos;s file.</source>
        <translation>Der Titel ließe sich nicht wieder aus der Leveldatei lesen.</translation>
    </message>
    <message>
        <source>The notes of slot %1 cannot be read, and are kept as they are. %2</source>
        <translation>Die Notizen von Platz %1 sind nicht lesbar und bleiben, wie sie sind. %2</translation>
    </message>
    <message>
        <source>An entry must be in braces.</source>
        <translation>Ein Eintrag muss in geschweiften Klammern stehen.</translation>
    </message>
    <message>
        <source>A place needs both &quot;x&quot; and &quot;y&quot;.</source>
        <translation>Ein Ort braucht sowohl „x“ als auch „y“.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a list in square brackets.</source>
        <translation>„%1“ muss eine Liste in eckigen Klammern sein.</translation>
    </message>
    <message>
        <source>&quot;background&quot; must be hex digits, such as &quot;ffffff&quot;.</source>
        <translation>„background“ muss aus Hexziffern bestehen, etwa „ffffff“.</translation>
    </message>
    <message>
        <source>It is not valid JSON: %1.</source>
        <translation>Es ist kein gültiges JSON: %1.</translation>
    </message>
    <message>
        <source>It lacks the &quot;format&quot; and &quot;version&quot; of Tilewright&apos;s notes.</source>
        <translation>Es fehlen „format“ und „version“ der Tilewright-Notizen.</translation>
    </message>
    <message>
        <source>It is of version %1, and needs a newer Tilewright.</source>
        <translation>Sie hat Version %1 und braucht ein neueres Tilewright.</translation>
    </message>
    <message>
        <source>The level has two entries.</source>
        <translation>Das Level hat zwei Einträge.</translation>
    </message>
    <message>
        <source>In entry %1 (%2): %3</source>
        <translation>In Eintrag %1 (%2): %3</translation>
    </message>
    <message>
        <source>The names and notes cannot be read, so the levels are shown without them. %1</source>
        <translation>Die Namen und Notizen sind nicht lesbar, deshalb erscheinen die Level ohne sie. %1</translation>
    </message>
    <message>
        <source>The levels would not read back one by one, so their notes cannot be kept.</source>
        <translation>Die Level ließen sich nicht einzeln wieder lesen, deshalb können ihre Notizen nicht erhalten bleiben.</translation>
    </message>
    <message>
        <source>These notes cannot be read, and new ones would replace them. Mend the file or move it away. %1</source>
        <translation>Diese Notizen sind nicht lesbar, und neue würden sie ersetzen. Reparieren Sie die Datei oder verschieben Sie sie. %1</translation>
    </message>
    <message>
        <source>The notes are too large: the limit is %1 MB.</source>
        <translation>Die Notizen sind zu groß: Die Grenze liegt bei %1 MB.</translation>
    </message>
    <message>
        <source>To eat</source>
        <translation>Zu fressen</translation>
    </message>
    <message numerus="yes">
        <source>There is no room for %n more level(s) from slot %1 on.</source>
        <translation>
            <numerusform>Ab Platz %1 ist kein Raum für %n weiteres Level.</numerusform>
            <numerusform>Ab Platz %1 ist kein Raum für %n weitere Level.</numerusform>
        </translation>
    </message>
    <message>
        <source>The bot found no way on after a slip.</source>
        <translation>Der Bot fand nach einem Fehlgriff keinen Weg weiter.</translation>
    </message>
    <message>
        <source>The bot got nowhere and gave up.</source>
        <translation>Der Bot kam nicht voran und gab auf.</translation>
    </message>
    <message>
        <source>Novice</source>
        <translation>Anfänger</translation>
    </message>
    <message>
        <source>Average player</source>
        <translation>Durchschnittsspieler</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Experte</translation>
    </message>
    <message>
        <source>The win that was played by hand</source>
        <translation>Der von Hand gespielte Sieg</translation>
    </message>
    <message>
        <source>The solver&apos;s recorded win</source>
        <translation>Der aufgezeichnete Sieg des Lösers</translation>
    </message>
    <message>
        <source>The bot&apos;s recorded win</source>
        <translation>Der aufgezeichnete Sieg des Bots</translation>
    </message>
    <message>
        <source>%1 cannot be played. %2</source>
        <translation>%1 lässt sich nicht abspielen. %2</translation>
    </message>
    <message>
        <source>The moves run out without a win.</source>
        <translation>Die Züge enden ohne Sieg.</translation>
    </message>
    <message>
        <source>%1 fails: at move %2 it goes another way, at %3, %4. %5</source>
        <translation>%1 misslingt: Bei Zug %2 nimmt er einen anderen Weg, bei %3, %4. %5</translation>
    </message>
    <message>
        <source>%1 fails at move %2, at %3, %4. %5</source>
        <translation>%1 misslingt bei Zug %2, bei %3, %4. %5</translation>
    </message>
    <message>
        <source>%1: removed</source>
        <translation>%1: entfernt</translation>
    </message>
    <message>
        <source>%1: added</source>
        <translation>%1: hinzugefügt</translation>
    </message>
    <message>
        <source>%1: edited</source>
        <translation>%1: bearbeitet</translation>
    </message>
    <message>
        <source>%1: edited, and moved from slot %2</source>
        <translation>%1: bearbeitet und von Platz %2 verschoben</translation>
    </message>
    <message>
        <source>%1: moved from slot %2</source>
        <translation>%1: von Platz %2 verschoben</translation>
    </message>
    <message numerus="yes">
        <source>%n more cell(s) were changed on both sides.</source>
        <translation>
            <numerusform>%n weitere Zelle wurde auf beiden Seiten geändert.</numerusform>
            <numerusform>%n weitere Zellen wurden auf beiden Seiten geändert.</numerusform>
        </translation>
    </message>
    <message>
        <source>They removed this level, and we edited it. It stays.</source>
        <translation>Die andere Seite hat dieses Level entfernt, wir haben es bearbeitet. Es bleibt.</translation>
    </message>
    <message>
        <source>We removed this level, and they edited it. It stays.</source>
        <translation>Wir haben dieses Level entfernt, die andere Seite hat es bearbeitet. Es bleibt.</translation>
    </message>
    <message>
        <source>Both sides added a level in slot %1. This is theirs.</source>
        <translation>Beide Seiten haben auf Platz %1 ein Level hinzugefügt. Dies ist das der anderen Seite.</translation>
    </message>
    <message>
        <source>Both sides put the levels in another order. Ours is kept.</source>
        <translation>Beide Seiten haben die Level umsortiert. Unsere Reihenfolge bleibt.</translation>
    </message>
    <message>
        <source>There is no room for their level %1, which is only in their file.</source>
        <translation>Für Level %1 der anderen Seite ist kein Raum; es steht nur in deren Datei.</translation>
    </message>
    <message>
        <source>%1: ours is %2, theirs is %3.</source>
        <translation>%1: bei uns %2, auf der anderen Seite %3.</translation>
    </message>
    <message>
        <source>Cell %1, %2 was %3 and is %4</source>
        <translation>Zelle %1, %2 war %3 und ist %4</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) differ, from %1, %2 to %3, %4</source>
        <translation>
            <numerusform>%n Zelle weicht ab, von %1, %2 bis %3, %4</numerusform>
            <numerusform>%n Zellen weichen ab, von %1, %2 bis %3, %4</numerusform>
        </translation>
    </message>
    <message>
        <source>It was a level of %1, and is one of %2</source>
        <translation>Es war ein Level von %1 und ist eines von %2</translation>
    </message>
    <message>
        <source>The size was %1 x %2 and is %3 x %4</source>
        <translation>Die Größe war %1 x %2 und ist %3 x %4</translation>
    </message>
    <message>
        <source>Removed: %1</source>
        <translation>Entfernt: %1</translation>
    </message>
    <message>
        <source>Added: %1</source>
        <translation>Hinzugefügt: %1</translation>
    </message>
    <message>
        <source>%1 is now %2</source>
        <translation>%1 ist jetzt %2</translation>
    </message>
    <message>
        <source>The entities are in another order</source>
        <translation>Die Objekte stehen in anderer Reihenfolge</translation>
    </message>
    <message>
        <source>Replaced: %1</source>
        <translation>Ersetzt: %1</translation>
    </message>
    <message>
        <source>The two levels are of different games.</source>
        <translation>Die beiden Level gehören zu verschiedenen Spielen.</translation>
    </message>
    <message>
        <source>The cell</source>
        <translation>Die Zelle</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>entfernt</translation>
    </message>
    <message>
        <source>A new entity</source>
        <translation>Ein neues Objekt</translation>
    </message>
    <message>
        <source>a file of %1 bytes</source>
        <translation>eine Datei mit %1 Bytes</translation>
    </message>
    <message>
        <source>The titles and comments</source>
        <translation>Die Titel und Kommentare</translation>
    </message>
    <message>
        <source>The name</source>
        <translation>Der Name</translation>
    </message>
    <message>
        <source>The status</source>
        <translation>Der Status</translation>
    </message>
    <message>
        <source>The note</source>
        <translation>Die Notiz</translation>
    </message>
    <message>
        <source>the recorded wins</source>
        <translation>die aufgezeichneten Siege</translation>
    </message>
    <message>
        <source>the reasons for accepted warnings</source>
        <translation>die Gründe für akzeptierte Warnungen</translation>
    </message>
    <message>
        <source>The next piece had no room.</source>
        <translation>Der nächste Stein hatte keinen Platz.</translation>
    </message>
    <message>
        <source>The game would crash. %1</source>
        <translation>Das Spiel würde abstürzen. %1</translation>
    </message>
    <message>
        <source>The player was shot.</source>
        <translation>Der Spieler wurde erschossen.</translation>
    </message>
    <message>
        <source>The player was burnt.</source>
        <translation>Der Spieler ist verbrannt.</translation>
    </message>
    <message>
        <source>The player was caught by this enemy: %1.</source>
        <translation>Der Spieler wurde von diesem Gegner erwischt: %1.</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Gesundheit</translation>
    </message>
    <message>
        <source>Enemies</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>Entwurf</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Tested</source>
        <translation>Getestet</translation>
    </message>
    <message>
        <source>A turn at %1, %2</source>
        <translation>Eine Kurve bei %1, %2</translation>
    </message>
    <message>
        <source>The rules ended the play.</source>
        <translation>Die Regeln haben das Spiel beendet.</translation>
    </message>
    <message>
        <source>There is no mapping to save. --guess makes one for a map.</source>
        <translation>Es gibt keine Zuordnung zum Speichern. --guess erstellt eine für eine Karte.</translation>
    </message>
    <message>
        <source>Writes the mapping that was used, guesses included.</source>
        <translation>Schreibt die verwendete Zuordnung, samt Vermutungen.</translation>
    </message>
    <message>
        <source>Adds a read-me for players to a ZIP file.</source>
        <translation>Legt einer ZIP-Datei eine Anleitung für Spieler bei.</translation>
    </message>
    <message>
        <source>Adds a picture of the levels to a ZIP file.</source>
        <translation>Legt einer ZIP-Datei ein Bild der Level bei.</translation>
    </message>
    <message>
        <source>They start at level %1.</source>
        <translation>Sie beginnen bei Level %1.</translation>
    </message>
    <message>
        <source>Adds the levels after the game&apos;s own.</source>
        <translation>Fügt die Level nach denen des Spiels an.</translation>
    </message>
    <message>
        <source>--cell is for pictures, and this is none.</source>
        <translation>--cell gilt für Bilder, und dies ist keines.</translation>
    </message>
    <message>
        <source>There is no layer &quot;%1&quot;. %2</source>
        <translation>Es gibt keine Ebene „%1“. %2</translation>
    </message>
    <message>
        <source>Give either --fit or --crop.</source>
        <translation>Geben Sie entweder --fit oder --crop an.</translation>
    </message>
    <message>
        <source>%1 goes with %2.</source>
        <translation>%1 gilt nur zusammen mit %2.</translation>
    </message>
    <message>
        <source>Scales each level to the game&apos;s size, keeping its shape.</source>
        <translation>Skaliert jedes Level auf die Größe des Spiels und erhält seine Form.</translation>
    </message>
    <message>
        <source>The size to fit to, where the game has any.</source>
        <translation>Die Zielgröße, wenn das Spiel jede Größe erlaubt.</translation>
    </message>
    <message>
        <source>Takes a cell of a picture every so many pixels.</source>
        <translation>Nimmt aus einem Bild alle so viele Pixel eine Zelle.</translation>
    </message>
    <message>
        <source>The pixel at the corner of any one cell.</source>
        <translation>Das Pixel an der Ecke einer beliebigen Zelle.</translation>
    </message>
    <message>
        <source>Guesses what the layers, tiles and objects of a map stand for.</source>
        <translation>Errät, wofür die Ebenen, Kacheln und Objekte einer Karte stehen.</translation>
    </message>
    <message>
        <source>Only these layers of a map count.</source>
        <translation>Nur diese Ebenen einer Karte zählen.</translation>
    </message>
    <message>
        <source>A colour scheme goes into a ZIP file or a folder.</source>
        <translation>Ein Farbschema wird in eine ZIP-Datei oder einen Ordner geschrieben.</translation>
    </message>
    <message>
        <source>Forgets the choices made here and for earlier maps.</source>
        <translation>Vergisst, was hier und für frühere Karten gewählt wurde.</translation>
    </message>
    <message>
        <source>The tables show a guess. Click a choice to correct it.</source>
        <translation>Die Tabellen zeigen eine Vermutung. Ein Klick auf eine Wahl ändert sie.</translation>
    </message>
    <message>
        <source>The tables show what you chose for this tileset before.</source>
        <translation>Die Tabellen zeigen Ihre frühere Wahl für diesen Kachelsatz.</translation>
    </message>
    <message>
        <source>Level to show</source>
        <translation>Angezeigtes Level</translation>
    </message>
    <message>
        <source>Convert &amp;all levels</source>
        <translation>&amp;Alle Level umwandeln</translation>
    </message>
    <message>
        <source>&amp;Guess Again</source>
        <translation>Neu &amp;raten</translation>
    </message>
    <message>
        <source>Which layers count</source>
        <translation>Welche Ebenen zählen</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Ebene</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>Zählt</translation>
    </message>
    <message>
        <source>Tile by tile</source>
        <translation>Kachel für Kachel</translation>
    </message>
    <message>
        <source>All as one thing</source>
        <translation>Als Ganzes</translation>
    </message>
    <message>
        <source>Not at all</source>
        <translation>Gar nicht</translation>
    </message>
    <message>
        <source>Fit: scale the whole level</source>
        <translation>Einpassen: das ganze Level skalieren</translation>
    </message>
    <message>
        <source>Crop: keep it cell for cell</source>
        <translation>Zuschneiden: Zelle für Zelle</translation>
    </message>
    <message>
        <source>Pixels in a cell</source>
        <translation>Pixel pro Zelle</translation>
    </message>
    <message>
        <source>Width and height</source>
        <translation>Breite und Höhe</translation>
    </message>
    <message>
        <source>Grid starts at pixel</source>
        <translation>Raster ab Pixel</translation>
    </message>
    <message>
        <source>Grid offset across</source>
        <translation>Rasterversatz waagerecht</translation>
    </message>
    <message>
        <source>Grid offset down</source>
        <translation>Rasterversatz senkrecht</translation>
    </message>
    <message>
        <source>&amp;Keep the game&apos;s own levels, and add these after them</source>
        <translation>Level des Spiels &amp;behalten und diese danach anfügen</translation>
    </message>
    <message>
        <source>The game&apos;s own levels are backed up first, so that you can restore them.</source>
        <translation>Die Level des Spiels werden zuerst gesichert, damit Sie sie wiederherstellen können.</translation>
    </message>
    <message>
        <source>Respell %1</source>
        <translation>Schreibweise von %1 ändern</translation>
    </message>
    <message>
        <source>Export a ZIP File</source>
        <translation>ZIP-Datei exportieren</translation>
    </message>
    <message>
        <source>A &amp;read-me that tells a player where to unpack it</source>
        <translation>Eine &amp;Anleitung, die Spielern sagt, wohin sie es entpacken</translation>
    </message>
    <message>
        <source>A &amp;picture of the levels</source>
        <translation>Ein &amp;Bild der Level</translation>
    </message>
    <message>
        <source>What is to go with the levels?</source>
        <translation>Was soll den Leveln beiliegen?</translation>
    </message>
    <message>
        <source>Import a Folder of Maps or Pictures</source>
        <translation>Ordner mit Karten oder Bildern importieren</translation>
    </message>
    <message>
        <source>It could not be imported.</source>
        <translation>Es konnte nicht importiert werden.</translation>
    </message>
    <message>
        <source>The folder holds no maps and no pictures.</source>
        <translation>Der Ordner enthält weder Karten noch Bilder.</translation>
    </message>
    <message numerus="yes">
        <source>The %n selected value(s)</source>
        <translation>
            <numerusform>%n ausgewählter Wert</numerusform>
            <numerusform>%n ausgewählte Werte</numerusform>
        </translation>
    </message>
    <message>
        <source>All of %1</source>
        <translation>Alles in %1</translation>
    </message>
    <message>
        <source>The whole scheme</source>
        <translation>Das ganze Schema</translation>
    </message>
    <message numerus="yes">
        <source>%n value(s) will change.</source>
        <translation>
            <numerusform>%n Wert wird geändert.</numerusform>
            <numerusform>%n Werte werden geändert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Change in</source>
        <translation>Bereich</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>Shift Colours</source>
        <translation>Farben verschieben</translation>
    </message>
    <message>
        <source>Brightness</source>
        <translation>Helligkeit</translation>
    </message>
    <message>
        <source>Replace a Colour</source>
        <translation>Farbe ersetzen</translation>
    </message>
    <message>
        <source>Colour to replace</source>
        <translation>Zu ersetzende Farbe</translation>
    </message>
    <message>
        <source>New colour</source>
        <translation>Neue Farbe</translation>
    </message>
    <message numerus="yes">
        <source>%n value(s) changed.</source>
        <translation>
            <numerusform>%n Wert geändert.</numerusform>
            <numerusform>%n Werte geändert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Write as &amp;HSV</source>
        <translation>Als &amp;HSV schreiben</translation>
    </message>
    <message>
        <source>&amp;Shift Colours…</source>
        <translation>Farben ver&amp;schieben…</translation>
    </message>
    <message>
        <source>Replace a C&amp;olour…</source>
        <translation>F&amp;arbe ersetzen…</translation>
    </message>
    <message>
        <source>&amp;Export as a ZIP File…</source>
        <translation>Als ZIP-Datei e&amp;xportieren…</translation>
    </message>
    <message>
        <source>Click anything to select the keyword that colours it.</source>
        <translation>Ein Klick wählt das Schlüsselwort, das diese Stelle färbt.</translation>
    </message>
    <message>
        <source>The file now says %1.</source>
        <translation>In der Datei steht jetzt %1.</translation>
    </message>
    <message>
        <source>The file now says %1, the nearest colour that HSV has.</source>
        <translation>In der Datei steht jetzt %1, die nächste Farbe, die HSV kennt.</translation>
    </message>
    <message>
        <source>Not previewed: it is not known whether the game still reads it.</source>
        <translation>Keine Vorschau: Es ist unbekannt, ob das Spiel es noch liest.</translation>
    </message>
    <message>
        <source>Not previewed: the patterns are the game&apos;s own art, which Tilewright does not have.</source>
        <translation>Keine Vorschau: Die Muster sind Grafiken des Spiels, die Tilewright nicht hat.</translation>
    </message>
    <message>
        <source>Not previewed: it shows only in motion.</source>
        <translation>Keine Vorschau: Es zeigt sich nur in Bewegung.</translation>
    </message>
    <message>
        <source>Not previewed: it is not known what the game leaves out.</source>
        <translation>Keine Vorschau: Es ist unbekannt, was das Spiel weglässt.</translation>
    </message>
    <message>
        <source>The scheme has errors.</source>
        <translation>Das Schema enthält Fehler.</translation>
    </message>
    <message>
        <source>ZIP files (*.zip)</source>
        <translation>ZIP-Dateien (*.zip)</translation>
    </message>
    <message>
        <source>Choose the Game&apos;s Folder, or Its Colors Folder</source>
        <translation>Ordner des Spiels oder dessen Ordner Colors wählen</translation>
    </message>
    <message>
        <source>%1 can be read, but not written.</source>
        <translation>%1 kann gelesen, aber nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>value %1 of %2</source>
        <translation>Wert %1 aus %2</translation>
    </message>
    <message>
        <source>An LDtk project</source>
        <translation>Ein LDtk-Projekt</translation>
    </message>
    <message>
        <source>the background picture</source>
        <translation>das Hintergrundbild</translation>
    </message>
    <message>
        <source>the auto-layer &quot;%1&quot;</source>
        <translation>die Auto-Ebene „%1“</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a type of layer in LDtk.</source>
        <translation>„%1“ ist kein Ebenentyp von LDtk.</translation>
    </message>
    <message>
        <source>the grid of the layer &quot;%1&quot;, from %2 pixels a cell to %3</source>
        <translation>das Raster der Ebene „%1“, von %2 auf %3 Pixel pro Zelle</translation>
    </message>
    <message>
        <source>The layer has no &quot;intGridCsv&quot;. Save the project with LDtk 0.8 or later.</source>
        <translation>Die Ebene hat kein „intGridCsv“. Speichern Sie das Projekt mit LDtk 0.8 oder neuer.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a list of two numbers.</source>
        <translation>„%1“ muss eine Liste aus zwei Zahlen sein.</translation>
    </message>
    <message>
        <source>the entity &quot;%1&quot;</source>
        <translation>das Objekt „%1“</translation>
    </message>
    <message>
        <source>The project has no levels.</source>
        <translation>Das Projekt hat keine Level.</translation>
    </message>
    <message>
        <source>It has too many levels: the limit is %1.</source>
        <translation>Es hat zu viele Level: Die Grenze ist %1.</translation>
    </message>
    <message>
        <source>The project&apos;s files are too large: the limit is %1 MB for all of them.</source>
        <translation>Die Dateien des Projekts sind zu groß: Die Grenze ist %1 MB für alle zusammen.</translation>
    </message>
    <message>
        <source>The level &quot;%1&quot; is in the file %2, which is missing.</source>
        <translation>Das Level „%1“ steht in der Datei %2, die fehlt.</translation>
    </message>
    <message>
        <source>The picture is %1 x %2 pixels. The limit is %3 a side, and %4 million in all.</source>
        <translation>Das Bild hat %1 x %2 Pixel. Die Grenze ist %3 pro Seite und %4 Millionen insgesamt.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is hard to tell from &quot;%2&quot;, so players may not see the danger.</source>
        <translation>„%1“ ist kaum von „%2“ zu unterscheiden, sodass Spieler die Gefahr übersehen können.</translation>
    </message>
    <message>
        <source>This is neither the game&apos;s Colors folder nor the folder that holds it.</source>
        <translation>Dies ist weder der Ordner Colors des Spiels noch der Ordner, der ihn enthält.</translation>
    </message>
    <message>
        <source>A ZIP file cannot hold the name %1.</source>
        <translation>Eine ZIP-Datei kann den Namen %1 nicht aufnehmen.</translation>
    </message>
    <message>
        <source>%1 has no colour.</source>
        <translation>%1 hat keine Farbe.</translation>
    </message>
    <message>
        <source>A folder of Tiled maps</source>
        <translation>Ein Ordner mit Tiled-Karten</translation>
    </message>
    <message>
        <source>A folder of Tiled maps in JSON</source>
        <translation>Ein Ordner mit Tiled-Karten in JSON</translation>
    </message>
    <message numerus="yes">
        <source>%n level(s) for %1</source>
        <translation>
            <numerusform>%n Level für %1</numerusform>
            <numerusform>%n Level für %1</numerusform>
        </translation>
    </message>
    <message>
        <source>1. Copy the game&apos;s levels to a safe place, as these may replace them.</source>
        <translation>1. Kopieren Sie die Level des Spiels an einen sicheren Ort, denn diese hier können sie ersetzen.</translation>
    </message>
    <message>
        <source>1. Copy the game&apos;s folder &quot;%1&quot; to a safe place, as these levels replace those in it.</source>
        <translation>1. Kopieren Sie den Ordner „%1“ des Spiels an einen sicheren Ort, denn diese Level ersetzen die darin.</translation>
    </message>
    <message>
        <source>To get the game&apos;s own levels back, put your copy in their place.</source>
        <translation>Um die Level des Spiels zurückzubekommen, legen Sie Ihre Kopie wieder an ihren Platz.</translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot;</source>
        <translation>die Ebene „%1“</translation>
    </message>
    <message>
        <source>all of the layer &quot;%1&quot;</source>
        <translation>die ganze Ebene „%1“</translation>
    </message>
    <message>
        <source>A layer must be &quot;%1&quot;, &quot;%2&quot; or &quot;%3&quot;.</source>
        <translation>Eine Ebene muss „%1“, „%2“ oder „%3“ sein.</translation>
    </message>
    <message>
        <source>&quot;from&quot; must be a game, &quot;%1&quot;, &quot;%2&quot; or &quot;%3&quot;.</source>
        <translation>„from“ muss ein Spiel, „%1“, „%2“ oder „%3“ sein.</translation>
    </message>
    <message numerus="yes">
        <source>At %n pixel(s) a cell it has %1 x %2 cells, and the limit is %3 a side.</source>
        <translation>
            <numerusform>Bei %n Pixel pro Zelle hat es %1 x %2 Zellen, und die Grenze ist %3 pro Seite.</numerusform>
            <numerusform>Bei %n Pixeln pro Zelle hat es %1 x %2 Zellen, und die Grenze ist %3 pro Seite.</numerusform>
        </translation>
    </message>
    <message>
        <source>the scale, from %1 x %2 cells to %3 x %4</source>
        <translation>der Maßstab, von %1 x %2 auf %3 x %4 Zellen</translation>
    </message>
    <message>
        <source>cells, to grow from %1 x %2 to %3 x %4</source>
        <translation>Zellen, um von %1 x %2 auf %3 x %4 zu wachsen</translation>
    </message>
    <message>
        <source>the scale, to make room for a border</source>
        <translation>der Maßstab, um Platz für einen Rand zu schaffen</translation>
    </message>
    <message>
        <source>%1, for which there is no room</source>
        <translation>%1, wofür kein Platz ist</translation>
    </message>
    <message>
        <source>The same, but dark colours become wall and light ones floor.</source>
        <translation>Dasselbe, aber dunkle Farben werden Wand und helle Boden.</translation>
    </message>
    <message>
        <source>--readme and --picture are for levels, not for a colour scheme.</source>
        <translation>--readme und --picture gelten für Level, nicht für ein Farbschema.</translation>
    </message>
    <message>
        <source>&amp;Dark is wall</source>
        <translation>&amp;Dunkel ist Wand</translation>
    </message>
    <message>
        <source>That holds if the level is in the chapter %1.</source>
        <translation>Das gilt, wenn das Level im Kapitel %1 liegt.</translation>
    </message>
    <message>
        <source>Windows does not allow this name. Choose another.</source>
        <translation>Windows lässt diesen Namen nicht zu. Wählen Sie einen anderen.</translation>
    </message>
    <message>
        <source>This disk ignores letter case, so it cannot hold both this and %1. Rename one of them.</source>
        <translation>Dieser Datenträger unterscheidet nicht zwischen Groß- und Kleinschreibung und kann daher nicht diese Datei und %1 zugleich enthalten. Benennen Sie eine davon um.</translation>
    </message>
    <message>
        <source>Another program has it open. Close it there and try again.</source>
        <translation>Ein anderes Programm hat die Datei geöffnet. Schließen Sie sie dort und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>--file names the file of a level that is added, and none is. The operation rename gives a level another file.</source>
        <translation>--file benennt die Datei eines hinzugefügten Levels, aber es wird keines hinzugefügt. Die Operation rename gibt einem Level eine andere Datei.</translation>
    </message>
    <message>
        <source>%1 is in the file %2.</source>
        <translation>%1 liegt in der Datei %2.</translation>
    </message>
    <message>
        <source>The file of a new level, where files have names of their own.</source>
        <translation>Die Datei eines neuen Levels, wenn die Dateien eigene Namen haben.</translation>
    </message>
    <message numerus="yes">
        <source>%n run(s) crashed at %1, %2</source>
        <translation>
            <numerusform>%n Lauf stürzte bei %1, %2 ab</numerusform>
            <numerusform>%n Läufe stürzten bei %1, %2 ab</numerusform>
        </translation>
    </message>
    <message>
        <source>--%1 is for a ZIP file.</source>
        <translation>--%1 gilt für ZIP-Dateien.</translation>
    </message>
    <message>
        <source>Notes, markers and recorded wins are left out. --notes adds them.</source>
        <translation>Notizen, Markierungen und aufgezeichnete Siege bleiben weg. --notes fügt sie hinzu.</translation>
    </message>
    <message>
        <source>Files that are linked from outside the bank are left out. --follow-links adds them.</source>
        <translation>Von außerhalb der Bank verknüpfte Dateien bleiben weg. --follow-links fügt sie hinzu.</translation>
    </message>
    <message>
        <source>Adds notes, markers and recorded wins to a ZIP file.</source>
        <translation>Legt einer ZIP-Datei Notizen, Markierungen und aufgezeichnete Siege bei.</translation>
    </message>
    <message>
        <source>Adds files that are linked from outside the bank to a ZIP file.</source>
        <translation>Legt einer ZIP-Datei die von außerhalb der Bank verknüpften Dateien bei.</translation>
    </message>
    <message>
        <source>--encoding takes a name such as ISO-8859-1 or UTF-16LE.</source>
        <translation>--encoding nimmt einen Namen wie ISO-8859-1 oder UTF-16LE.</translation>
    </message>
    <message>
        <source>How the text is encoded, if not as UTF-8.</source>
        <translation>Wie der Text kodiert ist, wenn nicht als UTF-8.</translation>
    </message>
    <message>
        <source>%1: has a conflict that is not yet resolved</source>
        <translation>%1: hat einen noch ungelösten Konflikt</translation>
    </message>
    <message>
        <source>--git takes the 1, 7 or 9 arguments that git gives an external diff.</source>
        <translation>--git nimmt die 1, 7 oder 9 Argumente, die git einem externen diff übergibt.</translation>
    </message>
    <message>
        <source>The versions cannot be compared. %1</source>
        <translation>Die Fassungen lassen sich nicht vergleichen. %1</translation>
    </message>
    <message>
        <source>Copied from %1</source>
        <translation>Kopiert von %1</translation>
    </message>
    <message>
        <source>Renamed from %1</source>
        <translation>Umbenannt von %1</translation>
    </message>
    <message>
        <source>Give two versions to compare.</source>
        <translation>Geben Sie zwei Fassungen zum Vergleichen an.</translation>
    </message>
    <message>
        <source>Takes the arguments that git gives an external diff.</source>
        <translation>Nimmt die Argumente, die git einem externen diff übergibt.</translation>
    </message>
    <message>
        <source>Edits a level as the window would, and saves it.</source>
        <translation>Bearbeitet ein Level wie das Fenster und speichert es.</translation>
    </message>
    <message>
        <source>The layer to edit; by default the first.</source>
        <translation>Die zu bearbeitende Ebene; standardmäßig die erste.</translation>
    </message>
    <message>
        <source>file: %1</source>
        <translation>Datei: %1</translation>
    </message>
    <message>
        <source>Installs even levels that have errors, or restores even over a game that has changed.</source>
        <translation>Installiert auch fehlerhafte Level, oder stellt auch ein inzwischen geändertes Spiel wieder her.</translation>
    </message>
    <message>
        <source>Leaves the game with its own levels again.</source>
        <translation>Lässt dem Spiel wieder nur seine eigenen Level.</translation>
    </message>
    <message>
        <source>Both sides changed the game&apos;s description. Ours is kept.</source>
        <translation>Beide Seiten haben die Beschreibung des Spiels geändert. Unsere bleibt.</translation>
    </message>
    <message>
        <source>One side seems to have moved a level between this file and %1.</source>
        <translation>Eine Seite hat offenbar ein Level zwischen dieser Datei und %1 verschoben.</translation>
    </message>
    <message>
        <source>This is ours, without their changes: %1.</source>
        <translation>Dies ist unseres, ohne die Änderungen der anderen Seite: %1.</translation>
    </message>
    <message>
        <source>Their description could not be taken over. %1</source>
        <translation>Die Beschreibung der anderen Seite konnte nicht übernommen werden. %1</translation>
    </message>
    <message>
        <source>The result is written over OURS, so that must be a file or a folder.</source>
        <translation>Das Ergebnis wird über OURS geschrieben; das muss also eine Datei oder ein Ordner sein.</translation>
    </message>
    <message>
        <source>No notes are orphaned.</source>
        <translation>Es sind keine Notizen verwaist.</translation>
    </message>
    <message>
        <source>No notes of &quot;%1&quot; are orphaned. These are: %2.</source>
        <translation>Von „%1“ sind keine Notizen verwaist. Verwaist sind: %2.</translation>
    </message>
    <message>
        <source>Several levels of %1 have left notes. Say which is meant, as in %1:%2.</source>
        <translation>Mehrere Level aus %1 haben Notizen hinterlassen. Geben Sie an, welches gemeint ist, etwa %1:%2.</translation>
    </message>
    <message>
        <source>Gives the level the orphaned notes of this file.</source>
        <translation>Gibt dem Level die verwaisten Notizen dieser Datei.</translation>
    </message>
    <message>
        <source>Deletes the orphaned notes of this file.</source>
        <translation>Löscht die verwaisten Notizen dieser Datei.</translation>
    </message>
    <message numerus="yes">
        <source>solved in at most %n move(s): %1</source>
        <translation>
            <numerusform>gelöst in höchstens %n Zug: %1</numerusform>
            <numerusform>gelöst in höchstens %n Zügen: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>A win is recorded for this level, but the level is gone, or was moved and changed. Give its notes to a level with note --adopt, or drop them with note --forget.</source>
        <translation>Für dieses Level ist ein Sieg aufgezeichnet, aber das Level fehlt oder wurde verschoben und geändert. Geben Sie seine Notizen mit note --adopt einem Level oder verwerfen Sie sie mit note --forget.</translation>
    </message>
    <message>
        <source>There is no &quot;%1&quot; here, nor any other to choose.</source>
        <translation>„%1“ gibt es hier nicht, und auch sonst steht nichts zur Wahl.</translation>
    </message>
    <message>
        <source>There is no &quot;%1&quot; here. Choose one of: %2.</source>
        <translation>„%1“ gibt es hier nicht. Zur Wahl stehen: %2.</translation>
    </message>
    <message>
        <source>This needs a whole cell as X,Y, from 0,0 to %1,%2.</source>
        <translation>Hier wird eine ganze Zelle als X,Y gebraucht, von 0,0 bis %1,%2.</translation>
    </message>
    <message>
        <source>No tile has the value &quot;%1&quot;.</source>
        <translation>Keine Kachel hat den Wert „%1“.</translation>
    </message>
    <message numerus="yes">
        <source>%n entity(s) went with a row or column.</source>
        <translation>
            <numerusform>%n Objekt ist mit einer Zeile oder Spalte entfallen.</numerusform>
            <numerusform>%n Objekte sind mit einer Zeile oder Spalte entfallen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The level&apos;s size is fixed, so a row or column at its far side went.</source>
        <translation>Die Größe des Levels ist fest, daher ist am anderen Ende eine Zeile oder Spalte entfallen.</translation>
    </message>
    <message>
        <source>A level needs at least one row and one column.</source>
        <translation>Ein Level braucht mindestens eine Zeile und eine Spalte.</translation>
    </message>
    <message>
        <source>%1 takes one line such as &quot;%2&quot;.</source>
        <translation>%1 erwartet eine Zeile wie „%2“.</translation>
    </message>
    <message>
        <source>The level has no entities.</source>
        <translation>Das Level hat keine Objekte.</translation>
    </message>
    <message>
        <source>Only says which files would be deleted or replaced.</source>
        <translation>Sagt nur, welche Dateien gelöscht oder ersetzt würden.</translation>
    </message>
    <message>
        <source>Rename File</source>
        <translation>Datei umbenennen</translation>
    </message>
    <message>
        <source>The file of %1:</source>
        <translation>Die Datei von %1:</translation>
    </message>
    <message>
        <source>Adopt Orphaned Notes</source>
        <translation>Verwaiste Notizen übernehmen</translation>
    </message>
    <message>
        <source>Orphaned notes</source>
        <translation>Verwaiste Notizen</translation>
    </message>
    <message>
        <source>Give %1 the notes of:</source>
        <translation>%1 erhält die Notizen von:</translation>
    </message>
    <message>
        <source>Adopt</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>The file of the new level:</source>
        <translation>Die Datei des neuen Levels:</translation>
    </message>
    <message>
        <source>%1 has been replaced. Undo brings it back.</source>
        <translation>%1 wurde ersetzt. Rückgängig holt es zurück.</translation>
    </message>
    <message>
        <source>Record the Quickest Win</source>
        <translation>Schnellsten Sieg aufzeichnen</translation>
    </message>
    <message numerus="yes">
        <source>%n run(s) crashed the game.</source>
        <translation>
            <numerusform>%n Lauf brachte das Spiel zum Absturz.</numerusform>
            <numerusform>%n Läufe brachten das Spiel zum Absturz.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The bot gave up in %n run(s).</source>
        <translation>
            <numerusform>Der Bot gab in %n Lauf auf.</numerusform>
            <numerusform>Der Bot gab in %n Läufen auf.</numerusform>
        </translation>
    </message>
    <message>
        <source>The spots show deaths only.</source>
        <translation>Die Punkte zeigen nur Tode.</translation>
    </message>
    <message>
        <source>The file</source>
        <translation>Die Datei</translation>
    </message>
    <message>
        <source>Rename File…</source>
        <translation>Datei umbenennen…</translation>
    </message>
    <message>
        <source>Adopt Orphaned Notes…</source>
        <translation>Verwaiste Notizen übernehmen…</translation>
    </message>
    <message>
        <source>The win that was played by hand no longer wins.</source>
        <translation>Der von Hand gespielte Sieg gelingt nicht mehr.</translation>
    </message>
    <message>
        <source>Win the level again, or let the solver or a bot find a win to take its place.</source>
        <translation>Gewinnen Sie das Level erneut, oder lassen Sie den Löser oder einen Bot einen Sieg finden, der ihn ersetzt.</translation>
    </message>
    <message>
        <source>&amp;Play It</source>
        <translation>&amp;Spielen</translation>
    </message>
    <message>
        <source>&amp;Find a Win</source>
        <translation>Sieg &amp;finden</translation>
    </message>
    <message>
        <source>Record a Win</source>
        <translation>Einen Sieg aufzeichnen</translation>
    </message>
    <message>
        <source>Players cannot reach this level, because level %1 before it cannot be won.</source>
        <translation>Spieler erreichen dieses Level nicht, weil Level %1 davor nicht zu gewinnen ist.</translation>
    </message>
    <message>
        <source>It exists already. Choose another name.</source>
        <translation>Bereits vorhanden. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>Files That Will Change</source>
        <translation>Dateien, die sich ändern</translation>
    </message>
    <message numerus="yes">
        <source>Saving deletes %n file(s).</source>
        <translation>
            <numerusform>Beim Speichern wird %n Datei gelöscht.</numerusform>
            <numerusform>Beim Speichern werden %n Dateien gelöscht.</numerusform>
        </translation>
    </message>
    <message>
        <source>A Save Was Cut Short</source>
        <translation>Ein Speichervorgang wurde abgebrochen</translation>
    </message>
    <message>
        <source>The levels come from here, and their notes would be lost. Choose another name.</source>
        <translation>Die Level stammen von hier, und ihre Notizen gingen verloren. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Your &amp;notes, markers and recorded wins</source>
        <translation>Ihre &amp;Notizen, Markierungen und aufgezeichneten Siege</translation>
    </message>
    <message>
        <source>These files from outside the bank, to which its &amp;links lead:</source>
        <translation>Diese Dateien außerhalb der Bank, zu denen ihre &amp;Verknüpfungen führen:</translation>
    </message>
    <message>
        <source>Program: %1</source>
        <translation>Programm: %1</translation>
    </message>
    <message>
        <source>Argument %1: %2</source>
        <translation>Argument %1: %2</translation>
    </message>
    <message>
        <source>Single quotes are passed on. Use double quotes to keep words together.</source>
        <translation>Einfache Anführungszeichen werden weitergegeben. Doppelte halten Wörter zusammen.</translation>
    </message>
    <message>
        <source>What will be run</source>
        <translation>Was gestartet wird</translation>
    </message>
    <message>
        <source>%1 exists already. Replace it?</source>
        <translation>%1 gibt es bereits. Ersetzen?</translation>
    </message>
    <message>
        <source>Several games have levels here. Which is to be opened?</source>
        <translation>Hier liegen Level mehrerer Spiele. Welches soll geöffnet werden?</translation>
    </message>
    <message>
        <source>The pictures of these levels have no room for a new colour. Store them in full colour?</source>
        <translation>Die Bilder dieser Level haben keinen Platz für eine neue Farbe. In Echtfarben speichern?</translation>
    </message>
    <message>
        <source>They lose their palette or depth. A game that relies on those may no longer read them.</source>
        <translation>Sie verlieren ihre Palette oder Farbtiefe. Ein Spiel, das sich darauf verlässt, kann sie dann vielleicht nicht mehr lesen.</translation>
    </message>
    <message>
        <source>Save in &amp;Full Colour</source>
        <translation>In &amp;Echtfarben speichern</translation>
    </message>
    <message>
        <source>Store in Full Colour</source>
        <translation>In Echtfarben umwandeln</translation>
    </message>
    <message>
        <source>This changes the levels in %1.</source>
        <translation>Dies ändert die Level in %1.</translation>
    </message>
    <message>
        <source>Those that are there now will be kept in %1.</source>
        <translation>Die jetzigen werden in %1 aufbewahrt.</translation>
    </message>
    <message>
        <source>The game has changed since the last install. Every level that is not as it was installed counts as the game&apos;s own, and stays.</source>
        <translation>Das Spiel hat sich seit der letzten Installation geändert. Jedes Level, das nicht mehr so ist wie installiert, gilt als Level des Spiels und bleibt.</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>&amp;Wiederherstellen</translation>
    </message>
    <message>
        <source>These levels are not installed in %1, so the game will start its own.</source>
        <translation>Diese Level sind nicht in %1 installiert, daher startet das Spiel seine eigenen.</translation>
    </message>
    <message>
        <source>File &gt; Install into Game puts them there.</source>
        <translation>Datei &gt; Im Spiel installieren bringt sie dorthin.</translation>
    </message>
    <message>
        <source>Run Anyway</source>
        <translation>Trotzdem starten</translation>
    </message>
    <message>
        <source>The installed levels could not be brought up to date.</source>
        <translation>Die installierten Level konnten nicht aktualisiert werden.</translation>
    </message>
    <message>
        <source>The command that starts %1 in this folder:
%2</source>
        <translation>Der Befehl, der %1 in diesem Ordner startet:
%2</translation>
    </message>
    <message>
        <source>Record Again</source>
        <translation>Neu aufzeichnen</translation>
    </message>
    <message>
        <source>%1 – %2</source>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>Starting play-test…</source>
        <translation>Testspiel wird gestartet…</translation>
    </message>
    <message>
        <source>Looking for a win…</source>
        <translation>Ein Sieg wird gesucht…</translation>
    </message>
    <message>
        <source>No win was found to record.</source>
        <translation>Es wurde kein Sieg zum Aufzeichnen gefunden.</translation>
    </message>
    <message>
        <source>If you win the level in play-test, that is recorded.</source>
        <translation>Wenn Sie das Level im Testspiel gewinnen, wird das aufgezeichnet.</translation>
    </message>
    <message>
        <source>The level has a recorded win that works.</source>
        <translation>Das Level hat einen aufgezeichneten Sieg, der gelingt.</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message numerus="yes">
        <source>Winnable in at most %n move(s)</source>
        <translation>
            <numerusform>In höchstens %n Zug zu gewinnen</numerusform>
            <numerusform>In höchstens %n Zügen zu gewinnen</numerusform>
        </translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>höchstens %1</translation>
    </message>
    <message>
        <source>This value is not UTF-8. Save the description as UTF-8.</source>
        <translation>Dieser Wert ist kein UTF-8. Speichern Sie die Beschreibung als UTF-8.</translation>
    </message>
    <message>
        <source>The levels in this file do not each have brackets of their own in one list. Add, delete or move a level in a text editor.</source>
        <translation>Die Level in dieser Datei stehen nicht jeweils in eigenen Klammern in einer einzigen Liste. Verwenden Sie einen Texteditor, um ein Level hinzuzufügen, zu löschen oder zu verschieben.</translation>
    </message>
    <message>
        <source>A title would be read as that of another level. Give every level a title, in the same place.</source>
        <translation>Ein Titel würde als der eines anderen Levels gelesen. Geben Sie jedem Level einen Titel, an derselben Stelle.</translation>
    </message>
    <message>
        <source>Other code in the file uses the name %1, which would be gone. Take it out there first.</source>
        <translation>Anderer Code in der Datei verwendet den Namen %1, der dann fehlen würde. Entfernen Sie ihn zuerst dort.</translation>
    </message>
    <message>
        <source>Other code in the file lists the levels by name, and would miss a new one. Add the level in a text editor.</source>
        <translation>Anderer Code in der Datei zählt die Level mit Namen auf und würde ein neues auslassen. Fügen Sie das Level in einem Texteditor hinzu.</translation>
    </message>
    <message>
        <source>No description has a game &quot;%1&quot; with levels here.</source>
        <translation>Keine Beschreibung hat ein Spiel „%1“, dessen Level hier liegen.</translation>
    </message>
    <message>
        <source>Several games have levels here: %1. Choose one by opening one of: %2</source>
        <translation>Hier liegen Level mehrerer Spiele: %1. Wählen Sie eines, indem Sie einen dieser Pfade öffnen: %2</translation>
    </message>
    <message>
        <source>This is not read as a description. Rename it to &quot;%1&quot;.</source>
        <translation>Diese Datei wird nicht als Beschreibung gelesen. Benennen Sie sie in „%1“ um.</translation>
    </message>
    <message>
        <source>No description can be written for these files. %1</source>
        <translation>Für diese Dateien lässt sich keine Beschreibung schreiben. %1</translation>
    </message>
    <message>
        <source>No pattern fits the names of these files. Rename them.</source>
        <translation>Kein Muster passt auf die Namen dieser Dateien. Benennen Sie sie um.</translation>
    </message>
    <message>
        <source>It is unsure which lines from here on are the rows of a level: it may be %1 x %2 or %3 x %4.</source>
        <translation>Es ist unsicher, welche Textzeilen ab hier die Zeilen eines Levels sind: Es kann %1 x %2 oder %3 x %4 groß sein.</translation>
    </message>
    <message>
        <source>It is named like the other levels, but cannot be read like them. To leave it out, name the others one by one.</source>
        <translation>Die Datei heißt wie die anderen Level, lässt sich aber nicht wie diese lesen. Um sie wegzulassen, nennen Sie die anderen einzeln.</translation>
    </message>
    <message>
        <source>A picture keeps its extension, since that says its kind.</source>
        <translation>Ein Bild behält seine Endung, denn sie gibt seine Art an.</translation>
    </message>
    <message>
        <source>%1 is another level&apos;s file. Choose another name.</source>
        <translation>%1 ist die Datei eines anderen Levels. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>The levels of %1 would not follow each other.</source>
        <translation>Die Level von %1 würden nicht aufeinander folgen.</translation>
    </message>
    <message>
        <source>This is not read as a level, since %1 has the same number.</source>
        <translation>Diese Datei wird nicht als Level gelesen, da %1 dieselbe Nummer hat.</translation>
    </message>
    <message>
        <source>This is not read as a level, since their numbers run from %1 to %2. The description&apos;s &quot;first&quot; says where they begin.</source>
        <translation>Diese Datei wird nicht als Level gelesen, da deren Nummern von %1 bis %2 gehen. „first“ in der Beschreibung gibt an, wo sie beginnen.</translation>
    </message>
    <message>
        <source>The code sets the level&apos;s size through %1, so it must stay %2 x %3.</source>
        <translation>Der Code legt die Größe des Levels über %1 fest, daher muss sie %2 x %3 bleiben.</translation>
    </message>
    <message>
        <source>This file has no place for the level&apos;s remark %1.</source>
        <translation>Diese Datei hat keinen Platz für die Anmerkung %1 des Levels.</translation>
    </message>
    <message>
        <source>This is not read as a level, since its name has one extension too many. Rename it to &quot;%1&quot;.</source>
        <translation>Diese Datei wird nicht als Level gelesen, da ihr Name eine Endung zu viel hat. Benennen Sie sie in „%1“ um.</translation>
    </message>
    <message>
        <source>A file called &quot;%1&quot; would not be read as a level. Its name must fit %2, and not be an exception.</source>
        <translation>Eine Datei namens „%1“ würde nicht als Level gelesen. Ihr Name muss zu %2 passen und darf keine Ausnahme sein.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a name that a file can have on every system.</source>
        <translation>„%1“ ist kein Name, den eine Datei auf jedem System haben kann.</translation>
    </message>
    <message>
        <source>A cell is the byte %1, which is not UTF-8. Name the file&apos;s encoding under [files] in the description, such as encoding = &quot;ISO-8859-1&quot;.</source>
        <translation>Eine Zelle ist das Byte %1, das kein UTF-8 ist. Nennen Sie die Kodierung der Datei in der Beschreibung unter [files], etwa encoding = &quot;ISO-8859-1&quot;.</translation>
    </message>
    <message>
        <source>A line is too long: the limit is %1 cells in a row.</source>
        <translation>Eine Zeile ist zu lang: Die Grenze liegt bei %1 Zellen je Zeile.</translation>
    </message>
    <message>
        <source>The cell at %1, %2 would not read back from the level&apos;s file. Paint a tile there.</source>
        <translation>Die Zelle bei %1, %2 ließe sich nicht wieder aus der Leveldatei lesen. Malen Sie dort eine Kachel.</translation>
    </message>
    <message>
        <source>%1 would not read back from the level&apos;s header as &quot;%2&quot;.</source>
        <translation>%1 ließe sich nicht als „%2“ wieder aus der Kopfzeile des Levels lesen.</translation>
    </message>
    <message>
        <source>The level&apos;s header holds exactly one %1, and the level has %2. Place one, and no more.</source>
        <translation>Die Kopfzeile des Levels enthält %1 genau einmal, das Level aber %2-mal. Setzen Sie es genau einmal.</translation>
    </message>
    <message>
        <source>A level would not read back as it is. %1</source>
        <translation>Ein Level ließe sich nicht unverändert wieder einlesen. %1</translation>
    </message>
    <message>
        <source>This row begins or ends with a space or a tab, which is no tile. The game may take it for a cell.</source>
        <translation>Diese Zeile beginnt oder endet mit einem Leerzeichen oder Tabulator, der keine Kachel ist. Das Spiel könnte ihn für eine Zelle halten.</translation>
    </message>
    <message>
        <source>Remove such spaces</source>
        <translation>Solche Leerzeichen entfernen</translation>
    </message>
    <message>
        <source>It is not text, although the description says that the levels are. If it is UTF-16 without a byte order mark, write encoding = &quot;UTF-16LE&quot; under [files].</source>
        <translation>Es ist kein Text, obwohl die Level laut Beschreibung Text sind. Ist es UTF-16 ohne Byte-Order-Mark, schreiben Sie encoding = &quot;UTF-16LE&quot; unter [files].</translation>
    </message>
    <message>
        <source>The level has a character that %1 cannot hold.</source>
        <translation>Das Level enthält ein Zeichen, das %1 nicht darstellen kann.</translation>
    </message>
    <message>
        <source>The file has bytes that are not %1, and a save would change them. Check the key &quot;encoding&quot;.</source>
        <translation>Die Datei enthält Bytes, die kein %1 sind, und das Speichern würde sie ändern. Prüfen Sie den Schlüssel „encoding“.</translation>
    </message>
    <message>
        <source>The file would no longer be valid JSON or XML. Make this change in a text editor.</source>
        <translation>Die Datei wäre kein gültiges JSON oder XML mehr. Nehmen Sie diese Änderung in einem Texteditor vor.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an encoding that is known here. Try a name such as &quot;ISO-8859-1&quot; or &quot;windows-1251&quot;.</source>
        <translation>„%1“ ist keine hier bekannte Kodierung. Versuchen Sie einen Namen wie &quot;ISO-8859-1&quot; oder &quot;windows-1251&quot;.</translation>
    </message>
    <message>
        <source>The key &quot;run_lengths&quot; is only for ragged rows of characters with no separator.</source>
        <translation>Der Schlüssel „run_lengths“ gilt nur für ungleich lange Zeilen aus Zeichen ohne Trennzeichen.</translation>
    </message>
    <message>
        <source>&quot;format&quot; must be a whole number without quotes. Write format = %1.</source>
        <translation>„format“ muss eine ganze Zahl ohne Anführungszeichen sein. Schreiben Sie format = %1.</translation>
    </message>
    <message>
        <source>Deletes %1</source>
        <translation>Löscht %1</translation>
    </message>
    <message>
        <source>Replaces %1</source>
        <translation>Ersetzt %1</translation>
    </message>
    <message>
        <source>Copies %1, to which %2 leads</source>
        <translation>Kopiert %1, wohin %2 führt</translation>
    </message>
    <message>
        <source>Leaves %1 as it is</source>
        <translation>Lässt %1 unverändert</translation>
    </message>
    <message>
        <source>This is the folder of a game, whose levels are in %1. To put levels into it, use File &gt; Install into Game, or the command &quot;install&quot;.</source>
        <translation>Dies ist der Ordner eines Spiels, dessen Level in %1 liegen. Um Level hineinzubringen, verwenden Sie Datei &gt; Im Spiel installieren oder den Befehl „install“.</translation>
    </message>
    <message>
        <source>The levels come from here, and the others that it holds would be lost. Choose another place, or delete those levels first.</source>
        <translation>Die Level stammen von hier, und die übrigen darin gingen verloren. Wählen Sie einen anderen Ort, oder löschen Sie jene Level zuerst.</translation>
    </message>
    <message>
        <source>This does not describe %1, so the levels could not be opened here. Choose another folder.</source>
        <translation>Dies beschreibt nicht %1, daher ließen sich die Level hier nicht öffnen. Wählen Sie einen anderen Ordner.</translation>
    </message>
    <message>
        <source>This is one of the files that are being read, so it cannot take the output. Choose another name.</source>
        <translation>Dies ist eine der gelesenen Dateien und kann daher nicht die Ausgabe aufnehmen. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>This file holds levels, so it cannot take the output. Choose another name.</source>
        <translation>Diese Datei enthält Level und kann die Ausgabe daher nicht aufnehmen. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>A save in %1 was cut short, and has been undone.</source>
        <translation>Ein Speichervorgang in %1 wurde abgebrochen und ist nun zurückgenommen.</translation>
    </message>
    <message>
        <source>%1 has been changed since, so it stays as it is.</source>
        <translation>%1 wurde seither geändert und bleibt daher, wie es ist.</translation>
    </message>
    <message>
        <source>Removed %1, which that save had added.</source>
        <translation>%1 wurde entfernt; jener Speichervorgang hatte es angelegt.</translation>
    </message>
    <message>
        <source>Put back %1.</source>
        <translation>%1 wurde zurückgelegt.</translation>
    </message>
    <message>
        <source>A file from before that save would have been lost. It is now %1.</source>
        <translation>Eine Datei aus der Zeit vor jenem Speichervorgang wäre verloren gegangen. Sie heißt jetzt %1.</translation>
    </message>
    <message>
        <source>It is a link into a level that would be gone. Put a copy in its place first.</source>
        <translation>Dies ist eine Verknüpfung in ein Level, das wegfiele. Ersetzen Sie sie zuerst durch eine Kopie.</translation>
    </message>
    <message>
        <source>This is a link to a folder, so its files cannot be moved, replaced or removed.</source>
        <translation>Dies ist eine Verknüpfung zu einem Ordner; seine Dateien können nicht verschoben, ersetzt oder entfernt werden.</translation>
    </message>
    <message>
        <source>Through a link it is the same file as %1, so it cannot take the edits to both.</source>
        <translation>Über eine Verknüpfung ist dies dieselbe Datei wie %1 und kann daher nicht die Änderungen an beiden aufnehmen.</translation>
    </message>
    <message>
        <source>A save in this folder was cut short. Open the folder in Tilewright, which puts its files back.</source>
        <translation>Ein Speichervorgang in diesem Ordner wurde abgebrochen. Öffnen Sie den Ordner in Tilewright; dabei werden seine Dateien zurückgelegt.</translation>
    </message>
    <message>
        <source>The names of these files follow the levels&apos; numbers, so they cannot be chosen.</source>
        <translation>Die Namen dieser Dateien folgen den Nummern der Level und lassen sich daher nicht wählen.</translation>
    </message>
    <message>
        <source>A level has no file of its own here. Open a folder whose levels go by their files&apos; names.</source>
        <translation>Hier hat ein Level keine eigene Datei. Öffnen Sie einen Ordner, dessen Level nach ihren Dateien benannt sind.</translation>
    </message>
    <message>
        <source>The BMP&apos;s compressed pixels are damaged.</source>
        <translation>Die komprimierten Pixel des BMP sind beschädigt.</translation>
    </message>
    <message>
        <source>A BMP of %1 bits a pixel with compression %2 cannot be read.</source>
        <translation>Ein BMP mit %1 Bit je Pixel und Kompression %2 lässt sich nicht lesen.</translation>
    </message>
    <message>
        <source>The BMP&apos;s colour masks are damaged.</source>
        <translation>Die Farbmasken des BMP sind beschädigt.</translation>
    </message>
    <message>
        <source>The BMP&apos;s header is damaged.</source>
        <translation>Der Kopf des BMP ist beschädigt.</translation>
    </message>
    <message>
        <source>The picture would not read back as it is.</source>
        <translation>Das Bild ließe sich nicht unverändert wieder einlesen.</translation>
    </message>
    <message>
        <source>The PNG is an animation, so it cannot be resized.</source>
        <translation>Das PNG ist eine Animation, deshalb lässt sich seine Größe nicht ändern.</translation>
    </message>
    <message>
        <source>The PNG is an animation, so it keeps its colours.</source>
        <translation>Das PNG ist eine Animation, deshalb behält es seine Farben.</translation>
    </message>
    <message>
        <source>This level is not kept as a picture.</source>
        <translation>Dieses Level ist nicht als Bild gespeichert.</translation>
    </message>
    <message>
        <source>A table whose keys are built-in functions has no order to go through.</source>
        <translation>Eine Tabelle mit eingebauten Funktionen als Schlüsseln hat keine Reihenfolge zum Durchlaufen.</translation>
    </message>
    <message>
        <source>%1 (U+%2) is a curly quote. Lua needs straight quotes, as in &quot;text&quot;.</source>
        <translation>%1 (U+%2) ist ein typografisches Anführungszeichen. Lua braucht gerade, wie in &quot;Text&quot;.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; (U+%2) only looks like a space. Type a plain one in its place.</source>
        <translation>„%1“ (U+%2) sieht nur aus wie ein Leerzeichen. Tippen Sie stattdessen ein gewöhnliches.</translation>
    </message>
    <message>
        <source>Lua takes the character &quot;%1&quot; (U+%2) only in strings and comments.</source>
        <translation>Lua erlaubt das Zeichen „%1“ (U+%2) nur in Zeichenketten und Kommentaren.</translation>
    </message>
    <message>
        <source>The world has no function &quot;%1&quot;. %2</source>
        <translation>Die Welt hat keine Funktion „%1“. %2</translation>
    </message>
    <message>
        <source>A variable&apos;s name is a text, as in %1.</source>
        <translation>Der Name einer Variablen ist ein Text, wie in %1.</translation>
    </message>
    <message>
        <source>The variables have had too many different names.</source>
        <translation>Die Variablen hatten zu viele verschiedene Namen.</translation>
    </message>
    <message>
        <source>They added or removed code between the levels. Make the same change in ours first.</source>
        <translation>Die andere Seite hat Code zwischen den Leveln hinzugefügt oder entfernt. Machen Sie zuerst dieselbe Änderung bei uns.</translation>
    </message>
    <message>
        <source>With the merged heading, the levels would not read back.</source>
        <translation>Mit dem zusammengeführten Vorspann ließen sich die Level nicht wieder einlesen.</translation>
    </message>
    <message>
        <source>The heading</source>
        <translation>Der Vorspann</translation>
    </message>
    <message>
        <source>%1, level %2</source>
        <translation>%1, Level %2</translation>
    </message>
    <message>
        <source>The other side has moved the level&apos;s cells. Check that the note here is still on the right one.</source>
        <translation>Die andere Seite hat die Zellen des Levels verschoben. Prüfen Sie, ob die Notiz hier noch auf der richtigen liegt.</translation>
    </message>
    <message>
        <source>The order of the levels</source>
        <translation>Die Reihenfolge der Level</translation>
    </message>
    <message>
        <source>%1: the notes of two levels are for this place. One has been put among the orphans.</source>
        <translation>%1: Die Notizen zweier Level gelten diesem Platz. Die einen stehen nun bei den verwaisten.</translation>
    </message>
    <message>
        <source>%1: one side removed these notes, and the other changed them. They stay.</source>
        <translation>%1: Eine Seite hat diese Notizen entfernt, die andere hat sie geändert. Sie bleiben.</translation>
    </message>
    <message>
        <source>The notes that belong to no level differ</source>
        <translation>Die Notizen, die zu keinem Level gehören, unterscheiden sich</translation>
    </message>
    <message>
        <source>It gives more than %1 MB. Save it as a file first.</source>
        <translation>Es liefert mehr als %1 MB. Speichern Sie es zuerst als Datei.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a list of texts in quotes.</source>
        <translation>„%1“ muss eine Liste von Texten in Anführungszeichen sein.</translation>
    </message>
    <message>
        <source>The notes and the recorded win of %1 are orphaned: their level is gone, or has been moved and changed.</source>
        <translation>Die Notizen und der aufgezeichnete Sieg von %1 sind verwaist: Ihr Level ist fort oder wurde verschoben und verändert.</translation>
    </message>
    <message>
        <source>The notes of %1 are orphaned: their level is gone, or has been moved and changed.</source>
        <translation>Die Notizen von %1 sind verwaist: Ihr Level ist fort oder wurde verschoben und verändert.</translation>
    </message>
    <message>
        <source>%1 looks like it.</source>
        <translation>%1 sieht ihm ähnlich.</translation>
    </message>
    <message>
        <source>Forget them</source>
        <translation>Notizen vergessen</translation>
    </message>
    <message>
        <source>the notes of %1</source>
        <translation>die Notizen von %1</translation>
    </message>
    <message>
        <source>%1 has notes of its own, which would be lost.</source>
        <translation>%1 hat eigene Notizen, die verloren gingen.</translation>
    </message>
    <message>
        <source>The line &lt;&lt;&lt;&lt;&lt;&lt;&lt; marks a merge conflict that is not resolved. Keep one side of it, and delete the marks.</source>
        <translation>Die Zeile &lt;&lt;&lt;&lt;&lt;&lt;&lt; markiert einen ungelösten Konflikt beim Zusammenführen. Behalten Sie eine Seite und löschen Sie die Markierungen.</translation>
    </message>
    <message>
        <source>the map&apos;s own division into layers</source>
        <translation>die eigene Aufteilung der Karte in Ebenen</translation>
    </message>
    <message>
        <source>tiles that are drawn over other cells count only for their own</source>
        <translation>Kacheln, die über andere Zellen gezeichnet werden, zählen nur für ihre eigene</translation>
    </message>
    <message>
        <source>objects of several cells become one cell</source>
        <translation>Objekte aus mehreren Zellen werden zu einer Zelle</translation>
    </message>
    <message>
        <source>%1, which is a link to %2 outside the bank</source>
        <translation>%1, eine Verknüpfung zu %2 außerhalb der Bank</translation>
    </message>
    <message>
        <source>2. Remove the game&apos;s own levels, which are the files that fit %1.</source>
        <translation>2. Entfernen Sie die Level des Spiels, also die Dateien, die zu %1 passen.</translation>
    </message>
    <message>
        <source>2. Remove the game&apos;s own levels, from &quot;%1&quot; on. That includes &quot;%2&quot; and any after it, which are not in this ZIP file.</source>
        <translation>2. Entfernen Sie die Level des Spiels, ab „%1“. Dazu gehören „%2“ und alle weiteren, die nicht in dieser ZIP-Datei sind.</translation>
    </message>
    <message>
        <source>Remove &quot;%1&quot; too.</source>
        <translation>Entfernen Sie auch „%1“.</translation>
    </message>
    <message>
        <source>3. Unpack this ZIP file into the game&apos;s own folder. Let it replace files.</source>
        <translation>3. Entpacken Sie diese ZIP-Datei in den Ordner des Spiels. Lassen Sie dabei Dateien ersetzen.</translation>
    </message>
    <message>
        <source>3. Unpack this ZIP file into the game&apos;s own folder: the one that holds &quot;%1&quot;. Let it replace files.</source>
        <translation>3. Entpacken Sie diese ZIP-Datei in den Ordner des Spiels, also den, der „%1“ enthält. Lassen Sie dabei Dateien ersetzen.</translation>
    </message>
    <message>
        <source>4. Start the game.</source>
        <translation>4. Starten Sie das Spiel.</translation>
    </message>
    <message>
        <source>%1: renamed</source>
        <translation>%1: umbenannt</translation>
    </message>
    <message>
        <source>Several levels are so alike that it is not certain which of them this one has become.</source>
        <translation>Mehrere Level sind einander so ähnlich, dass nicht sicher ist, welches davon aus diesem geworden ist.</translation>
    </message>
    <message>
        <source>Both sides gave a level the file %1. This is theirs, in another file.</source>
        <translation>Beide Seiten haben einem Level die Datei %1 gegeben. Dies ist das der anderen Seite, in einer anderen Datei.</translation>
    </message>
    <message>
        <source>This is ours, and theirs has been added as level %1.</source>
        <translation>Dies ist unseres; das der anderen Seite wurde als Level %1 hinzugefügt.</translation>
    </message>
    <message>
        <source>Both sides put the entities in another order. Ours is kept.</source>
        <translation>Beide Seiten haben die Objekte umsortiert. Unsere Reihenfolge bleibt.</translation>
    </message>
    <message>
        <source>One side inserted this row among rows that the other deleted. It stays.</source>
        <translation>Eine Seite hat diese Zeile zwischen Zeilen eingefügt, die die andere gelöscht hat. Sie bleibt.</translation>
    </message>
    <message>
        <source>One side inserted this column among columns that the other deleted. It stays.</source>
        <translation>Eine Seite hat diese Spalte zwischen Spalten eingefügt, die die andere gelöscht hat. Sie bleibt.</translation>
    </message>
    <message>
        <source>Both sides inserted rows here. Theirs follow ours.</source>
        <translation>Beide Seiten haben hier Zeilen eingefügt. Die der anderen Seite folgen auf unsere.</translation>
    </message>
    <message>
        <source>Both sides inserted columns here. Theirs follow ours.</source>
        <translation>Beide Seiten haben hier Spalten eingefügt. Die der anderen Seite folgen auf unsere.</translation>
    </message>
    <message>
        <source>One side deleted this row, and the other edited it. It stays.</source>
        <translation>Eine Seite hat diese Zeile gelöscht, die andere hat sie bearbeitet. Sie bleibt.</translation>
    </message>
    <message>
        <source>One side deleted this column, and the other edited it. It stays.</source>
        <translation>Eine Seite hat diese Spalte gelöscht, die andere hat sie bearbeitet. Sie bleibt.</translation>
    </message>
    <message>
        <source>One side&apos;s new row crosses the other&apos;s new column here, and neither has drawn this cell.</source>
        <translation>Die neue Zeile der einen Seite kreuzt hier die neue Spalte der anderen, und keine hat diese Zelle gezeichnet.</translation>
    </message>
    <message>
        <source>They edited this level, and ours seems to be another.</source>
        <translation>Die andere Seite hat dieses Level bearbeitet, und unseres scheint ein anderes zu sein.</translation>
    </message>
    <message>
        <source>We edited this level, and theirs seems to be another.</source>
        <translation>Wir haben dieses Level bearbeitet, und das der anderen Seite scheint ein anderes zu sein.</translation>
    </message>
    <message>
        <source>It is not certain where the edits belong. One side has moved or redrawn much, or has inserted or deleted among equal rows or columns.</source>
        <translation>Es ist nicht sicher, wohin die Änderungen gehören. Eine Seite hat viel verschoben oder neu gezeichnet, oder zwischen gleichen Zeilen oder Spalten eingefügt oder gelöscht.</translation>
    </message>
    <message>
        <source>A value that no layer shows</source>
        <translation>Ein Wert, den keine Ebene zeigt</translation>
    </message>
    <message>
        <source>Cell %1, %2 differs in a value that no layer shows</source>
        <translation>Zelle %1, %2 weicht in einem Wert ab, den keine Ebene zeigt</translation>
    </message>
    <message>
        <source>The background</source>
        <translation>Der Hintergrund</translation>
    </message>
    <message>
        <source>The markers differ</source>
        <translation>Die Markierungen unterscheiden sich</translation>
    </message>
    <message>
        <source>The accepted warnings differ</source>
        <translation>Die akzeptierten Warnungen unterscheiden sich</translation>
    </message>
    <message>
        <source>The recorded wins differ</source>
        <translation>Die aufgezeichneten Siege unterscheiden sich</translation>
    </message>
    <message>
        <source>The marker</source>
        <translation>Die Markierung</translation>
    </message>
    <message>
        <source>The reason for accepting a warning</source>
        <translation>Der Grund, eine Warnung zu akzeptieren</translation>
    </message>
    <message>
        <source>There is a bonus pattern, but Bonus is off, so it is not in play.</source>
        <translation>Es gibt ein Bonusmuster, aber der Bonus ist aus; es ist also nicht im Spiel.</translation>
    </message>
    <message>
        <source>%1 (after the moves %2)</source>
        <translation>%1 (nach den Zügen %2)</translation>
    </message>
    <message>
        <source>%1 (after the moves %2, with the seed %3)</source>
        <translation>%1 (nach den Zügen %2, mit dem Startwert %3)</translation>
    </message>
    <message>
        <source>A count in the moves must be 1 or more, and stand before a move or a bracket, as in 3r2(ul).</source>
        <translation>Eine Anzahl in den Zügen muss mindestens 1 sein und vor einem Zug oder einer Klammer stehen, wie in 3r2(ul).</translation>
    </message>
    <message>
        <source>A bracket in the moves has no partner.</source>
        <translation>Einer Klammer in den Zügen fehlt ihr Gegenstück.</translation>
    </message>
    <message>
        <source>There are too many moves: the limit is %1.</source>
        <translation>Es gibt zu viele Züge: Die Grenze ist %1.</translation>
    </message>
    <message>
        <source>It seems to belong to the level of that name, and would not move with it. Move it away first, or give each level a folder of its own.</source>
        <translation>Die Datei gehört offenbar zum gleichnamigen Level und würde nicht mit ihm verschoben. Verschieben Sie sie zuerst, oder geben Sie jedem Level einen eigenen Ordner.</translation>
    </message>
    <message>
        <source>These levels are of another game, or their description gives them other layers, properties or entities. Give all three versions the same description first.</source>
        <translation>Diese Level gehören zu einem anderen Spiel, oder ihre Beschreibung gibt ihnen andere Ebenen, Eigenschaften oder Objekte. Geben Sie zuerst allen drei Fassungen dieselbe Beschreibung.</translation>
    </message>
    <message>
        <source>Their description gives levels other layers, properties or fields. This level keeps ours.</source>
        <translation>Die Beschreibung der anderen Seite gibt Leveln andere Ebenen, Eigenschaften oder Felder. Dieses Level behält unsere.</translation>
    </message>
    <message>
        <source>This needs a place as X,Y, from 0,0 to less than %1,%2.</source>
        <translation>Hier wird eine Position als X,Y gebraucht, von 0,0 bis unter %1,%2.</translation>
    </message>
    <message>
        <source>An entity is at least %1 cells wide and high.</source>
        <translation>Ein Objekt ist mindestens %1 Zellen breit und hoch.</translation>
    </message>
    <message>
        <source>%1 Levels</source>
        <translation>%1-Level</translation>
    </message>
    <message>
        <source>Choose a colour for %1</source>
        <translation>Farbe für %1 wählen</translation>
    </message>
    <message>
        <source>A .dlv or a Tiled map can hold it.</source>
        <translation>Eine .dlv oder eine Tiled-Karte kann das aufnehmen.</translation>
    </message>
    <message>
        <source>The game&apos;s files cannot hold the entity &quot;%1&quot;.</source>
        <translation>Die Dateien des Spiels können das Objekt „%1“ nicht aufnehmen.</translation>
    </message>
    <message>
        <source>The game&apos;s files cannot hold this list of entities in its order.</source>
        <translation>Die Dateien des Spiels können diese Liste von Objekten nicht in ihrer Reihenfolge aufnehmen.</translation>
    </message>
    <message>
        <source>The game&apos;s files cannot hold the exact place or size of %1.</source>
        <translation>Die Dateien des Spiels können den genauen Ort oder die Größe von %1 nicht aufnehmen.</translation>
    </message>
    <message>
        <source>The game&apos;s files cannot hold the field &quot;%1&quot; of %2.</source>
        <translation>Die Dateien des Spiels können das Feld „%1“ von %2 nicht aufnehmen.</translation>
    </message>
    <message>
        <source>A point, a path or a link has no default.</source>
        <translation>Ein Punkt, ein Pfad oder eine Verknüpfung hat keinen Standardwert.</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; is only for fields of the type &quot;%2&quot;.</source>
        <translation>Der Schlüssel „%1“ gilt nur für Felder vom Typ „%2“.</translation>
    </message>
    <message>
        <source>Only a marker or an entity can have a point, a path or a link.</source>
        <translation>Nur eine Markierung oder ein Objekt kann einen Punkt, einen Pfad oder eine Verknüpfung haben.</translation>
    </message>
    <message>
        <source>The id &quot;%1&quot; is taken. Choose another.</source>
        <translation>Die ID „%1“ ist vergeben. Wählen Sie eine andere.</translation>
    </message>
    <message>
        <source>There is no entity &quot;%1&quot;. %2</source>
        <translation>Es gibt kein Objekt „%1“. %2</translation>
    </message>
    <message>
        <source>This must be one line with a word of its own, with {x} and {y}, and with no name twice, such as &quot;chest {x} {y} {gold}&quot;.</source>
        <translation>Das muss eine einzige Zeile sein, mit einem eigenen Wort, mit {x} und {y} und ohne doppelte Namen, etwa &quot;chest {x} {y} {gold}&quot;.</translation>
    </message>
    <message>
        <source>Another entity has this line already.</source>
        <translation>Ein anderes Objekt hat diese Zeile schon.</translation>
    </message>
    <message>
        <source>the field %1 of %2, whose object is gone</source>
        <translation>das Feld %1 von %2, dessen Objekt fehlt</translation>
    </message>
    <message>
        <source>control characters, which XML cannot hold</source>
        <translation>Steuerzeichen, die XML nicht speichern kann</translation>
    </message>
    <message>
        <source>The replay is damaged. %1</source>
        <translation>Die Aufzeichnung ist beschädigt. %1</translation>
    </message>
    <message>
        <source>It declares XML entities, which cannot be read.</source>
        <translation>Es deklariert XML-Entitäten, die nicht gelesen werden können.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; leads to %2, but must lead to one of: %3.</source>
        <translation>„%1“ führt zu %2, muss aber zu einem hiervon führen: %3.</translation>
    </message>
    <message>
        <source>%1: one side linked to it, and the other seems to have removed it.</source>
        <translation>%1: Eine Seite hat darauf verwiesen, und die andere scheint es entfernt zu haben.</translation>
    </message>
    <message>
        <source>The place</source>
        <translation>Die Position</translation>
    </message>
    <message>
        <source>The versions&apos; descriptions give this level other layers, properties or fields.</source>
        <translation>Die Beschreibungen der Fassungen geben diesem Level verschiedene Ebenen, Eigenschaften oder Felder.</translation>
    </message>
    <message>
        <source>the field %1 of %2</source>
        <translation>das Feld %1 von %2</translation>
    </message>
    <message>
        <source>the exact place of %1</source>
        <translation>die genaue Position von %1</translation>
    </message>
    <message>
        <source>the size of %1</source>
        <translation>die Größe von %1</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>The entity &quot;%1&quot; is unknown, or has no proper place and size.</source>
        <translation>Das Objekt „%1“ ist unbekannt oder hat keine gültige Position und Größe.</translation>
    </message>
    <message>
        <source>%1 has no field &quot;%2&quot; that takes such a value.</source>
        <translation>%1 hat kein Feld „%2“, das einen solchen Wert annimmt.</translation>
    </message>
    <message>
        <source>%1 from %2 to %3</source>
        <translation>%1 von %2 bis %3</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>eines von %1</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>eine Zahl</translation>
    </message>
    <message>
        <source>a point, such as 3,4</source>
        <translation>ein Punkt wie 3,4</translation>
    </message>
    <message>
        <source>a list of points, such as 3,4;7,4</source>
        <translation>eine Liste von Punkten wie 3,4;7,4</translation>
    </message>
    <message>
        <source>the number of an entity, or &quot;none&quot;</source>
        <translation>die Nummer eines Objekts oder „none“</translation>
    </message>
    <message>
        <source>written like %1</source>
        <translation>ein Wert wie %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be &quot;%2&quot;. It must be %3.</source>
        <translation>„%1“ kann nicht „%2“ sein. Erwartet wird: %3.</translation>
    </message>
    <message>
        <source>The entities cannot be saved until this line is mended: %1</source>
        <translation>Die Objekte können erst gespeichert werden, wenn diese Zeile berichtigt ist: %1</translation>
    </message>
    <message>
        <source>Add the missing values to such lines</source>
        <translation>Die fehlenden Werte in solchen Zeilen ergänzen</translation>
    </message>
    <message>
        <source>%1 does not fit &quot;%2&quot;.</source>
        <translation>%1 passt nicht zu „%2“.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; leads to entity %2, and the last is %3.</source>
        <translation>„%1“ führt zu Objekt %2, das letzte ist aber %3.</translation>
    </message>
    <message>
        <source>In a collection, a comment may be a title, so this cannot begin like one.</source>
        <translation>In einer Sammlung kann ein Kommentar ein Titel sein, daher darf dies nicht wie einer beginnen.</translation>
    </message>
    <message>
        <source>%1 has a point outside the level.</source>
        <translation>%1 hat einen Punkt außerhalb des Levels.</translation>
    </message>
    <message>
        <source>where %1 stands within its cell</source>
        <translation>wo %1 innerhalb der Zelle steht</translation>
    </message>
    <message>
        <source>Add Level</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>&amp;Add a Level</source>
        <translation>Level &amp;hinzufügen</translation>
    </message>
    <message>
        <source>Add a Level of A&amp;nother Size or Game…</source>
        <translation>Level a&amp;nderer Größe oder für ein anderes Spiel…</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>Copy the Whole Level</source>
        <translation>Ganzes Level kopieren</translation>
    </message>
    <message>
        <source>Rows and Columns</source>
        <translation>Zeilen und Spalten</translation>
    </message>
    <message>
        <source>Chapter</source>
        <translation>Kapitel</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Design</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Ov&amp;erlays</source>
        <translation>&amp;Einblendungen</translation>
    </message>
    <message>
        <source>Minimap, When Zoomed In</source>
        <translation>Übersicht beim Hineinzoomen</translation>
    </message>
    <message>
        <source>Mixed sample</source>
        <translation>Gemischtes Beispiel</translation>
    </message>
    <message>
        <source>%1 sample</source>
        <translation>%1-Beispiel</translation>
    </message>
    <message>
        <source>Select cells or entities, and this key lists what suits them.</source>
        <translation>Sind Zellen oder Objekte ausgewählt, zeigt diese Taste die passenden Befehle.</translation>
    </message>
    <message>
        <source>Commands for the selection</source>
        <translation>Befehle für die Auswahl</translation>
    </message>
    <message>
        <source>None yet. Choose a kind in Tiles, and click on the level.</source>
        <translation>Noch keine. Unter Kacheln eine Art wählen und ins Level klicken.</translation>
    </message>
    <message>
        <source>Selected entities</source>
        <translation>Ausgewählte Objekte</translation>
    </message>
    <message>
        <source>at %1, %2</source>
        <translation>bei %1, %2</translation>
    </message>
    <message>
        <source>No tile</source>
        <translation>Keine Kachel</translation>
    </message>
    <message>
        <source>Back to the level</source>
        <translation>Zurück zum Level</translation>
    </message>
    <message>
        <source>Select nothing, and show the level (Esc)</source>
        <translation>Nichts auswählen und das Level zeigen (Esc)</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>What is shown</source>
        <translation>Was gezeigt wird</translation>
    </message>
    <message>
        <source>Once it holds a level, its name, size and notes appear here.</source>
        <translation>Sobald er ein Level enthält, stehen hier dessen Name, Größe und Notizen.</translation>
    </message>
    <message numerus="yes">
        <source>%n other kind(s)</source>
        <translation>
            <numerusform>%n weitere Art</numerusform>
            <numerusform>%n weitere Arten</numerusform>
        </translation>
    </message>
    <message>
        <source>Tile</source>
        <translation>Kachel</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>Wird gezählt…</translation>
    </message>
    <message>
        <source>In the file: %1</source>
        <translation>In der Datei: %1</translation>
    </message>
    <message>
        <source>Change Tile</source>
        <translation>Kachel ändern</translation>
    </message>
    <message>
        <source>Selected tiles</source>
        <translation>Ausgewählte Kacheln</translation>
    </message>
    <message>
        <source>The minimap shows when you zoom in, unless it is off in Overlays.</source>
        <translation>Die Übersicht erscheint beim Hineinzoomen, sofern sie unter Einblendungen nicht ausgeschaltet ist.</translation>
    </message>
    <message>
        <source>Keep…</source>
        <translation>Behalten…</translation>
    </message>
    <message>
        <source>Right-drag on the level to take a stamp. Keep it, and it is listed here.</source>
        <translation>Ziehen Sie mit der rechten Taste über das Level, um einen Stempel zu nehmen. Behaltene Stempel stehen hier.</translation>
    </message>
    <message>
        <source>Esc drops the stamp</source>
        <translation>Esc legt den Stempel weg</translation>
    </message>
    <message>
        <source>Tiles or stamps</source>
        <translation>Kacheln oder Stempel</translation>
    </message>
    <message>
        <source>A look draws levels in a colour scheme. It changes no file.</source>
        <translation>Ein Aussehen zeichnet Level in einem Farbschema. Es ändert keine Datei.</translation>
    </message>
    <message>
        <source>Click a tile or an entity to edit it, or drag to select. Shift adds, Ctrl takes away. Drag the selection to move it.</source>
        <translation>Ein Klick bearbeitet eine Kachel oder ein Objekt, Ziehen wählt aus. Umschalt fügt hinzu, Strg nimmt weg. Die Auswahl lässt sich ziehen.</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspektor</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Click to close</source>
        <translation>Zum Schließen klicken</translation>
    </message>
    <message>
        <source>Click a tile or an entity on the level, and change it here.</source>
        <translation>Klicken Sie im Level auf eine Kachel oder ein Objekt, und ändern Sie es hier.</translation>
    </message>
    <message>
        <source>Choose a tile here, then click or drag on the level to paint it.</source>
        <translation>Wählen Sie hier eine Kachel, und klicken oder ziehen Sie im Level, um sie zu malen.</translation>
    </message>
    <message>
        <source>Play your level by the game&apos;s own rules. If you win, that is kept as a test.</source>
        <translation>Spielen Sie Ihr Level nach den Regeln des Spiels. Ein Sieg wird als Test aufbewahrt.</translation>
    </message>
    <message>
        <source>Overlays</source>
        <translation>Einblendungen</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Einpassen</translation>
    </message>
    <message>
        <source>Gamepad</source>
        <translation>Gamepad</translation>
    </message>
    <message>
        <source>Larger</source>
        <translation>Größer</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>An area</source>
        <translation>Bereich</translation>
    </message>
    <message>
        <source>All alike</source>
        <translation>Alle gleichen</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Pinsel</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Radierer</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Corridor</source>
        <translation>Korridor</translation>
    </message>
    <message>
        <source>Dig</source>
        <translation>Graben</translation>
    </message>
    <message>
        <source>Entity</source>
        <translation>Objekt</translation>
    </message>
    <message>
        <source>Pick</source>
        <translation>Pipette</translation>
    </message>
    <message>
        <source>Filled</source>
        <translation>Gefüllt</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Spiegeln</translation>
    </message>
    <message>
        <source>Mode of the tool</source>
        <translation>Modus des Werkzeugs</translation>
    </message>
    <message>
        <source>Make a new level</source>
        <translation>Ein neues Level erstellen</translation>
    </message>
    <message>
        <source>Choose a game, and start from an empty level.</source>
        <translation>Wählen Sie ein Spiel, und beginnen Sie mit einem leeren Level.</translation>
    </message>
    <message>
        <source>The levels that you open or save will be listed here.</source>
        <translation>Hier stehen später die Level, die Sie öffnen oder speichern.</translation>
    </message>
    <message>
        <source>Or try a sample. Nothing on your disk changes.</source>
        <translation>Oder probieren Sie ein Beispiel. Ihre Dateien bleiben unverändert.</translation>
    </message>
    <message numerus="yes">
        <source>Players cannot reach %n later level(s), because this one cannot be won.</source>
        <translation>
            <numerusform>Spieler erreichen %n späteres Level nicht, weil dieses nicht zu gewinnen ist.</numerusform>
            <numerusform>Spieler erreichen %n spätere Level nicht, weil dieses nicht zu gewinnen ist.</numerusform>
        </translation>
    </message>
    <message>
        <source>The warning is hidden. The Inspector lists it under the notes of %1.</source>
        <translation>Die Warnung ist ausgeblendet. Der Inspektor führt sie unter den Notizen von %1.</translation>
    </message>
    <message>
        <source>The warning is hidden. The Inspector lists it under each level&apos;s notes.</source>
        <translation>Die Warnung ist ausgeblendet. Der Inspektor führt sie unter den Notizen jedes Levels.</translation>
    </message>
    <message>
        <source>It cannot be read. %1</source>
        <translation>Es ist nicht lesbar. %1</translation>
    </message>
    <message>
        <source>Untested. Win it in play-test to record a win.</source>
        <translation>Ungetestet. Ein Sieg im Testspiel wird aufgezeichnet.</translation>
    </message>
    <message>
        <source>Not tested yet.</source>
        <translation>Noch nicht getestet.</translation>
    </message>
    <message>
        <source>Stretch the patrol to the wall</source>
        <translation>Patrouille bis zur Wand verlängern</translation>
    </message>
    <message>
        <source>PIECES</source>
        <translation>STEINE</translation>
    </message>
    <message>
        <source>The bank is full.</source>
        <translation>Die Bank ist voll.</translation>
    </message>
    <message>
        <source>Only a .dlv can hold these levels together, and it has only slots 1 to %1. Nothing has been changed.</source>
        <translation>Nur eine .dlv-Datei fasst diese Level zusammen, und sie hat nur die Plätze 1 bis %1. Es wurde nichts geändert.</translation>
    </message>
    <message numerus="yes">
        <source>The bank has room for only %n more level(s).</source>
        <translation>
            <numerusform>Die Bank hat nur noch Raum für %n Level.</numerusform>
            <numerusform>Die Bank hat nur noch Raum für %n Level.</numerusform>
        </translation>
    </message>
    <message>
        <source>A folder holds more levels. File &gt; Save As makes one.</source>
        <translation>Ein Ordner fasst mehr Level. Datei &gt; Speichern unter legt einen an.</translation>
    </message>
    <message>
        <source>Delete a level, or start another bank with File &gt; New.</source>
        <translation>Löschen Sie ein Level, oder beginnen Sie mit Datei &gt; Neu eine weitere Bank.</translation>
    </message>
    <message>
        <source>These are not levels of %1.</source>
        <translation>Das sind keine Level von %1.</translation>
    </message>
    <message>
        <source>A bank that mixes games can be saved only as a .dlv.</source>
        <translation>Eine Bank mit mehreren Spielen lässt sich nur als .dlv speichern.</translation>
    </message>
    <message>
        <source>&amp;Convert Them</source>
        <translation>&amp;Umwandeln</translation>
    </message>
    <message>
        <source>&amp;Keep Their Game</source>
        <translation>Ihr Spiel &amp;beibehalten</translation>
    </message>
    <message>
        <source>There is no room for the levels after those.</source>
        <translation>Für die übrigen Level ist kein Raum.</translation>
    </message>
    <message>
        <source>Leave Them Out</source>
        <translation>Weglassen</translation>
    </message>
    <message>
        <source>Import Levels</source>
        <translation>Level importieren</translation>
    </message>
    <message numerus="yes">
        <source>Imported %n level(s).</source>
        <translation>
            <numerusform>%n Level importiert.</numerusform>
            <numerusform>%n Level importiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Their menu level was left out.</source>
        <translation>Ihr Menülevel wurde weggelassen.</translation>
    </message>
    <message>
        <source>What Can Be Skipped?</source>
        <translation>Was lässt sich auslassen?</translation>
    </message>
    <message>
        <source>Click to edit this colour in the Palette panel: %1.</source>
        <translation>Ein Klick wählt diese Farbe in der Palette: %1.</translation>
    </message>
    <message>
        <source>&amp;Recent and Samples</source>
        <translation>&amp;Zuletzt und Beispiele</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>I&amp;mportieren…</translation>
    </message>
    <message>
        <source>Import a Picture as a New Bank…</source>
        <translation>Ein Bild als neue Bank importieren…</translation>
    </message>
    <message>
        <source>Import a Folder as a New Bank…</source>
        <translation>Einen Ordner als neue Bank importieren…</translation>
    </message>
    <message>
        <source>Edit the &amp;Description…</source>
        <translation>Beschreibung bearbei&amp;ten…</translation>
    </message>
    <message>
        <source>Convert to %1</source>
        <translation>In %1 umwandeln</translation>
    </message>
    <message>
        <source>In %1 levels</source>
        <translation>In %1 Leveln</translation>
    </message>
    <message>
        <source>cannot be won. %1</source>
        <translation>ist nicht zu gewinnen. %1</translation>
    </message>
    <message>
        <source>has an error. %1</source>
        <translation>hat einen Fehler. %1</translation>
    </message>
    <message>
        <source>Noticeable</source>
        <translation>Spürbar</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Hinzugefügt</translation>
    </message>
    <message>
        <source>Only details are lost.</source>
        <translation>Nur Einzelheiten gehen verloren.</translation>
    </message>
    <message>
        <source>Some things are dropped or changed.</source>
        <translation>Einiges entfällt oder ändert sich.</translation>
    </message>
    <message>
        <source>The solver cannot tell whether the result can be won.</source>
        <translation>Der Löser kann nicht sagen, ob das Ergebnis zu gewinnen ist.</translation>
    </message>
    <message>
        <source>The result can be won.</source>
        <translation>Das Ergebnis ist zu gewinnen.</translation>
    </message>
    <message>
        <source>Can be won: %1. Cannot: %2. Not known: %3.</source>
        <translation>Zu gewinnen: %1. Nicht: %2. Unbekannt: %3.</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Zusammenfassung</translation>
    </message>
    <message>
        <source>Totals</source>
        <translation>Summen</translation>
    </message>
    <message>
        <source>Co&amp;py Report</source>
        <translation>Bericht ko&amp;pieren</translation>
    </message>
    <message>
        <source>It cannot be converted.</source>
        <translation>Es lässt sich nicht umwandeln.</translation>
    </message>
    <message>
        <source>Trying to win…</source>
        <translation>Ein Sieg wird gesucht…</translation>
    </message>
    <message>
        <source>Level by level</source>
        <translation>Level für Level</translation>
    </message>
    <message>
        <source>The new description reads the levels differently. Your edits stay, but can no longer be undone.</source>
        <translation>Die neue Beschreibung liest die Level anders. Ihre Änderungen bleiben, lassen sich aber nicht mehr rückgängig machen.</translation>
    </message>
    <message>
        <source>Nothing is written. You can look the levels over, and save them later.</source>
        <translation>Es wird nichts geschrieben. Sie können die Level durchsehen und später speichern.</translation>
    </message>
    <message>
        <source>For players, who unpack it into their game.</source>
        <translation>Für Spieler, die es in ihr Spiel entpacken.</translation>
    </message>
    <message>
        <source>The form in which %1 reads its levels.</source>
        <translation>Die Form, in der %1 seine Level liest.</translation>
    </message>
    <message>
        <source>One file with everything in it, to open in Tilewright.</source>
        <translation>Eine Datei mit allem darin, zum Öffnen in Tilewright.</translation>
    </message>
    <message>
        <source>To edit in Tiled. Tilewright reads it back.</source>
        <translation>Zum Bearbeiten in Tiled. Tilewright liest es wieder ein.</translation>
    </message>
    <message>
        <source>Which levels?</source>
        <translation>Welche Level?</translation>
    </message>
    <message>
        <source>For which game?</source>
        <translation>Für welches Spiel?</translation>
    </message>
    <message>
        <source>As what?</source>
        <translation>In welcher Form?</translation>
    </message>
    <message>
        <source>&amp;Only this one: %1</source>
        <translation>&amp;Nur dieses: %1</translation>
    </message>
    <message>
        <source>%1, unchanged</source>
        <translation>%1, unverändert</translation>
    </message>
    <message>
        <source>Each level&apos;s own, unchanged</source>
        <translation>Das jedes Levels, unverändert</translation>
    </message>
    <message>
        <source>A new window, without a file</source>
        <translation>Ein neues Fenster, ohne Datei</translation>
    </message>
    <message>
        <source>Those slots hold no levels.</source>
        <translation>Auf diesen Plätzen liegen keine Level.</translation>
    </message>
    <message>
        <source>For a .dlv, choose at most %1 levels.</source>
        <translation>Wählen Sie für eine .dlv-Datei höchstens %1 Level.</translation>
    </message>
    <message>
        <source>You will see a preview first.</source>
        <translation>Zuerst sehen Sie eine Vorschau.</translation>
    </message>
    <message>
        <source>&amp;Levels</source>
        <translation>&amp;Level</translation>
    </message>
    <message>
        <source>First level</source>
        <translation>Erstes Level</translation>
    </message>
    <message>
        <source>Last level</source>
        <translation>Letztes Level</translation>
    </message>
    <message>
        <source>Kind of file</source>
        <translation>Dateiart</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportieren</translation>
    </message>
    <message>
        <source>These levels do not fit a file with that ending.</source>
        <translation>Diese Level passen nicht in eine Datei mit dieser Endung.</translation>
    </message>
    <message>
        <source>It is for levels of %1. File &gt; Export converts them, if you choose that game there.</source>
        <translation>Sie ist für Level von %1. Datei &gt; Exportieren wandelt sie um, wenn Sie dort dieses Spiel wählen.</translation>
    </message>
    <message>
        <source>Export Report</source>
        <translation>Exportbericht</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>&amp;Open in a New Window</source>
        <translation>In neuem &amp;Fenster öffnen</translation>
    </message>
    <message>
        <source>This picture is no level of a game that Tilewright knows.</source>
        <translation>Dieses Bild ist kein Level eines Spiels, das Tilewright kennt.</translation>
    </message>
    <message>
        <source>Convert it to make a level from it. If your own game reads it as a level, describe that game, and edit the picture itself.</source>
        <translation>Wandeln Sie es um, um ein Level daraus zu machen. Liest Ihr eigenes Spiel es als Level, dann beschreiben Sie dieses Spiel und bearbeiten das Bild selbst.</translation>
    </message>
    <message>
        <source>&amp;Convert It</source>
        <translation>&amp;Umwandeln</translation>
    </message>
    <message>
        <source>&amp;Describe My Game</source>
        <translation>Mein Spiel &amp;beschreiben</translation>
    </message>
    <message>
        <source>More levels lie beside this one. Open their folder to see them all.</source>
        <translation>Daneben liegen weitere Level. Öffnen Sie ihren Ordner, um alle zu sehen.</translation>
    </message>
    <message>
        <source>The converted levels are not saved yet.</source>
        <translation>Die umgewandelten Level sind noch nicht gespeichert.</translation>
    </message>
    <message numerus="yes">
        <source>Exported %n level(s) to %1</source>
        <translation>
            <numerusform>%n Level nach %1 exportiert</numerusform>
            <numerusform>%n Level nach %1 exportiert</numerusform>
        </translation>
    </message>
    <message>
        <source>File or &amp;folder:</source>
        <translation>Datei oder &amp;Ordner:</translation>
    </message>
    <message>
        <source>&amp;Go into Folder</source>
        <translation>In den Ordner &amp;gehen</translation>
    </message>
    <message>
        <source>Folder &amp;name:</source>
        <translation>Ordner&amp;name:</translation>
    </message>
    <message>
        <source>File &amp;name:</source>
        <translation>Datei&amp;name:</translation>
    </message>
    <message>
        <source>Open a File or a Folder</source>
        <translation>Eine Datei oder einen Ordner öffnen</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>Ö&amp;ffnen</translation>
    </message>
    <message>
        <source>Open &amp;This Folder</source>
        <translation>&amp;Diesen Ordner öffnen</translation>
    </message>
    <message>
        <source>Import Levels, Maps or Pictures</source>
        <translation>Level, Karten oder Bilder importieren</translation>
    </message>
    <message>
        <source>I&amp;mport</source>
        <translation>I&amp;mportieren</translation>
    </message>
    <message>
        <source>Import &amp;This Folder</source>
        <translation>&amp;Diesen Ordner importieren</translation>
    </message>
    <message>
        <source>The bank is too long for any file that can hold its levels.</source>
        <translation>Die Bank ist zu lang für jede Datei, die ihre Level aufnehmen kann.</translation>
    </message>
    <message>
        <source>File &gt; Export can write one level or a range.</source>
        <translation>Datei &gt; Exportieren kann ein Level oder einen Bereich schreiben.</translation>
    </message>
    <message>
        <source>What is left behind when you move or cut part of this level</source>
        <translation>Was zurückbleibt, wenn Sie einen Teil dieses Levels verschieben oder ausschneiden</translation>
    </message>
    <message>
        <source>The palette&apos;s colours, and their red, green and blue.</source>
        <translation>Die Farben der Palette und ihr Rot, Grün und Blau.</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>Perioden</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Versatz</translation>
    </message>
    <message>
        <source>%1. Hold Shift for fine steps.</source>
        <translation>%1. Mit Umschalt in feinen Schritten.</translation>
    </message>
    <message>
        <source>What the colour is used for</source>
        <translation>Wofür die Farbe dient</translation>
    </message>
    <message>
        <source>The palette is copied, as a line of text.</source>
        <translation>Die Palette ist als Textzeile kopiert.</translation>
    </message>
    <message>
        <source>The level has that palette already.</source>
        <translation>Das Level hat diese Palette schon.</translation>
    </message>
    <message>
        <source>The clipboard does not hold the sixteen colours of a palette.</source>
        <translation>Die Zwischenablage enthält nicht die sechzehn Farben einer Palette.</translation>
    </message>
    <message>
        <source>The palette has not been changed.</source>
        <translation>Die Palette wurde nicht geändert.</translation>
    </message>
    <message>
        <source>Click or press Esc to go back.</source>
        <translation>Ein Klick oder Esc führt zurück.</translation>
    </message>
    <message>
        <source>Copy Palette</source>
        <translation>Palette kopieren</translation>
    </message>
    <message>
        <source>Paste Palette</source>
        <translation>Palette einfügen</translation>
    </message>
    <message>
        <source>Restore Palette as Saved</source>
        <translation>Gespeicherte Palette wiederherstellen</translation>
    </message>
    <message>
        <source>The colours of a level appear here.</source>
        <translation>Hier erscheinen die Farben eines Levels.</translation>
    </message>
    <message>
        <source>Choose a ready-made palette</source>
        <translation>Eine fertige Palette wählen</translation>
    </message>
    <message>
        <source>Hide the layer %1</source>
        <translation>Ebene %1 ausblenden</translation>
    </message>
    <message>
        <source>Show the layer %1</source>
        <translation>Ebene %1 einblenden</translation>
    </message>
    <message>
        <source>Layers and patterns</source>
        <translation>Ebenen und Muster</translation>
    </message>
    <message>
        <source>This layer only</source>
        <translation>Nur diese Ebene</translation>
    </message>
    <message>
        <source>This win is not recorded, because you did not play from the start.</source>
        <translation>Dieser Sieg wird nicht aufgezeichnet, weil Sie nicht vom Start an gespielt haben.</translation>
    </message>
    <message>
        <source>Your earlier win was at least as quick, and stays recorded.</source>
        <translation>Ihr früherer Sieg war mindestens so schnell und bleibt aufgezeichnet.</translation>
    </message>
    <message>
        <source>Your win is recorded as assisted, since you rewound or slowed the game.</source>
        <translation>Ihr Sieg ist als Sieg mit Hilfe aufgezeichnet, da Sie zurückgespult oder verlangsamt haben.</translation>
    </message>
    <message>
        <source>Your win is recorded, and will be replayed after every edit.</source>
        <translation>Ihr Sieg ist aufgezeichnet und wird nach jeder Änderung nachgespielt.</translation>
    </message>
    <message>
        <source>Progress of the tests</source>
        <translation>Fortschritt der Tests</translation>
    </message>
    <message>
        <source>The most important result</source>
        <translation>Das wichtigste Ergebnis</translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>Keine Probleme</translation>
    </message>
    <message>
        <source>An error. Click to read it.</source>
        <translation>Ein Fehler. Zum Lesen klicken.</translation>
    </message>
    <message>
        <source>A warning. Click to read it.</source>
        <translation>Eine Warnung. Zum Lesen klicken.</translation>
    </message>
    <message>
        <source>Fix All</source>
        <translation>Alle beheben</translation>
    </message>
    <message>
        <source>Tested %1 of %2</source>
        <translation>%1 von %2 getestet</translation>
    </message>
    <message>
        <source>Errors and warnings appear here as you edit.</source>
        <translation>Hier erscheinen beim Bearbeiten Fehler und Warnungen.</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>Tests</translation>
    </message>
    <message>
        <source>Run All Tests</source>
        <translation>Alles testen</translation>
    </message>
    <message>
        <source>Fold Results</source>
        <translation>Ergebnisse einklappen</translation>
    </message>
    <message>
        <source>Unfold Results</source>
        <translation>Ergebnisse ausklappen</translation>
    </message>
    <message>
        <source>Kinds of result</source>
        <translation>Arten von Ergebnissen</translation>
    </message>
    <message numerus="yes">
        <source>%n passed</source>
        <translation>
            <numerusform>%n bestanden</numerusform>
            <numerusform>%n bestanden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n failed</source>
        <translation>
            <numerusform>%n durchgefallen</numerusform>
            <numerusform>%n durchgefallen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n untested</source>
        <translation>
            <numerusform>%n ungetestet</numerusform>
            <numerusform>%n ungetestet</numerusform>
        </translation>
    </message>
    <message>
        <source>All tests have run: %1.</source>
        <translation>Alle Tests sind gelaufen: %1.</translation>
    </message>
    <message>
        <source>Each level appears here as passed, failed or untested.</source>
        <translation>Hier erscheint jedes Level als bestanden, durchgefallen oder ungetestet.</translation>
    </message>
    <message>
        <source>Play It</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Find a Win</source>
        <translation>Sieg suchen</translation>
    </message>
    <message>
        <source>Record It</source>
        <translation>Aufzeichnen</translation>
    </message>
    <message>
        <source>Go to It</source>
        <translation>Hingehen</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Bestanden</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Durchgefallen</translation>
    </message>
    <message>
        <source>Untested</source>
        <translation>Ungetestet</translation>
    </message>
    <message>
        <source>It is from a game with other tiles, so only its colours were pasted.</source>
        <translation>Es stammt aus einem Spiel mit anderen Kacheln, daher wurden nur seine Farben eingefügt.</translation>
    </message>
    <message>
        <source>It is from a game with other tiles or layers, so only its shape was pasted, as wall and floor.</source>
        <translation>Es stammt aus einem Spiel mit anderen Kacheln oder Ebenen, daher wurde nur seine Form eingefügt, als Wand und Boden.</translation>
    </message>
    <message>
        <source>Markers go on the first pattern in the list.</source>
        <translation>Markierungen gehören auf das erste Muster der Liste.</translation>
    </message>
    <message>
        <source>Click or drag to erase. Shift+click erases a line.</source>
        <translation>Klicken oder Ziehen radiert. Umschalt+Klick radiert eine Linie.</translation>
    </message>
    <message>
        <source>Click or drag to erase on the layer %1. Shift+click erases a line.</source>
        <translation>Klicken oder Ziehen radiert auf der Ebene %1. Umschalt+Klick radiert eine Linie.</translation>
    </message>
    <message>
        <source>Why that is no colour</source>
        <translation>Warum das keine Farbe ist</translation>
    </message>
    <message>
        <source>Write it as 0000ff, #00f or 0, 0, 255.</source>
        <translation>Schreiben Sie 0000ff, #00f oder 0, 0, 255.</translation>
    </message>
    <message>
        <source>Which two digits are the opacity? Leave them out.</source>
        <translation>Welche zwei Ziffern sind die Deckkraft? Bitte weglassen.</translation>
    </message>
    <message>
        <source>Hex needs 3 or 6 digits, not %1.</source>
        <translation>Hex braucht 3 oder 6 Ziffern, nicht %1.</translation>
    </message>
    <message>
        <source>The colour cannot be see-through.</source>
        <translation>Die Farbe darf nicht durchsichtig sein.</translation>
    </message>
    <message>
        <source>Give three whole numbers from 0 to 255.</source>
        <translation>Nötig sind drei ganze Zahlen von 0 bis 255.</translation>
    </message>
    <message>
        <source>Hex or decimal? Add a # or commas.</source>
        <translation>Hex oder dezimal? Setzen Sie ein # oder Kommas.</translation>
    </message>
    <message>
        <source>One layer must stay in sight.</source>
        <translation>Eine Ebene muss sichtbar bleiben.</translation>
    </message>
    <message>
        <source>Left out, since &quot;This layer only&quot; is on: %1.</source>
        <translation>Weggelassen, da „Nur diese Ebene“ an ist: %1.</translation>
    </message>
    <message>
        <source>Hidden, and so left out: %1.</source>
        <translation>Ausgeblendet und daher weggelassen: %1.</translation>
    </message>
    <message>
        <source>It is a link to %1 outside the bank, and its level cannot go without it.</source>
        <translation>Es ist eine Verknüpfung zu %1 außerhalb der Bank, und sein Level kommt nicht ohne sie aus.</translation>
    </message>
    <message>
        <source>Tick the files from outside the bank to give it to players.</source>
        <translation>Haken Sie die Dateien von außerhalb der Bank an, um es Spielern zu geben.</translation>
    </message>
    <message>
        <source>Add --follow-links to give it to players.</source>
        <translation>Fügen Sie --follow-links hinzu, um es Spielern zu geben.</translation>
    </message>
    <message numerus="yes">
        <source>%1 holds at most %n level(s), and this bank needs %2.</source>
        <translation>
            <numerusform>%1 fasst höchstens %n Level, und diese Bank braucht %2.</numerusform>
            <numerusform>%1 fasst höchstens %n Level, und diese Bank braucht %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pick a level or a range with --level %1.</source>
        <translation>Wählen Sie mit --level %1 ein Level oder einen Bereich.</translation>
    </message>
    <message>
        <source>If each of its characters is a cell, run: tilewright describe PATH --cells characters</source>
        <translation>Ist jedes Zeichen darin eine Zelle, dann führen Sie aus: tilewright describe PATH --cells characters</translation>
    </message>
    <message>
        <source>If it is such a row, run: tilewright describe PATH --cells numbers</source>
        <translation>Ist es eine solche Zeile, dann führen Sie aus: tilewright describe PATH --cells numbers</translation>
    </message>
    <message>
        <source>A cell here is not UTF-8.</source>
        <translation>Eine Zelle hier ist kein UTF-8.</translation>
    </message>
    <message>
        <source>Name the file&apos;s encoding, as in: tilewright describe PATH --encoding ISO-8859-1</source>
        <translation>Nennen Sie die Kodierung der Datei, etwa so: tilewright describe PATH --encoding ISO-8859-1</translation>
    </message>
    <message>
        <source>Its maps can be made into a bank: File &gt; Import, or the command &quot;convert&quot;.</source>
        <translation>Aus seinen Karten lässt sich eine Bank machen: Datei &gt; Importieren oder der Befehl „convert“.</translation>
    </message>
    <message>
        <source>This picture is not a Snake++ level. If it is another game&apos;s, describe that game: File &gt; Describe a Game, or the command &quot;describe&quot;. To make a Snake++ level of it, use File &gt; Import, or the command &quot;convert&quot;.</source>
        <translation>Dieses Bild ist kein Level von Snake++. Gehört es zu einem anderen Spiel, dann beschreiben Sie dieses: Datei &gt; Spiel beschreiben oder der Befehl „describe“. Ein Level von Snake++ macht daraus Datei &gt; Importieren oder der Befehl „convert“.</translation>
    </message>
    <message>
        <source>The picture&apos;s palette or depth has no room for the colour %1.</source>
        <translation>Palette oder Farbtiefe des Bildes haben keinen Raum für die Farbe %1.</translation>
    </message>
    <message>
        <source>File &gt; Save offers to store the level in full colour.</source>
        <translation>Datei &gt; Speichern bietet an, das Level in Echtfarben abzulegen.</translation>
    </message>
    <message>
        <source>If the game can read a picture in full colour, store the level so with: tilewright edit PATH --level N full-colour</source>
        <translation>Kann das Spiel ein Bild in Echtfarben lesen, dann legen Sie das Level so ab: tilewright edit PATH --level N full-colour</translation>
    </message>
    <message>
        <source>The game has changed since its levels were backed up, perhaps by an update, and this would undo that. To keep the game as it is now, move the folder %1 out of it.</source>
        <translation>Das Spiel hat sich seit der Sicherung seiner Level geändert, vielleicht durch ein Update, und dies würde das rückgängig machen. Um das Spiel zu lassen, wie es ist, verschieben Sie den Ordner %1 aus ihm heraus.</translation>
    </message>
    <message>
        <source>To put the backup back all the same, use &quot;install --restore --force&quot;.</source>
        <translation>Um die Sicherung trotzdem zurückzuspielen, nutzen Sie „install --restore --force“.</translation>
    </message>
    <message>
        <source>To give them to a level, use note --adopt.</source>
        <translation>Um sie einem Level zu geben, nutzen Sie note --adopt.</translation>
    </message>
    <message>
        <source>The assisted win</source>
        <translation>Der Sieg mit Hilfe</translation>
    </message>
    <message>
        <source>Won by hand</source>
        <translation>Von Hand gewonnen</translation>
    </message>
    <message>
        <source>Won by a bot</source>
        <translation>Von einem Bot gewonnen</translation>
    </message>
    <message>
        <source>Won with rewind or slow motion</source>
        <translation>Mit Zurückspulen oder Zeitlupe gewonnen</translation>
    </message>
    <message>
        <source>To give them to a level, right-click its slot, and choose More &gt; Adopt Orphaned Notes.</source>
        <translation>Um sie einem Level zu geben, wählen Sie im Kontextmenü seines Platzes Mehr &gt; Verwaiste Notizen übernehmen.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln cell(s)</source>
        <translation>
            <numerusform>%Ln Zelle</numerusform>
            <numerusform>%Ln Zellen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln entity(s)</source>
        <translation>
            <numerusform>%Ln Objekt</numerusform>
            <numerusform>%Ln Objekte</numerusform>
        </translation>
    </message>
    <message>
        <source>The game cannot skip a gap in the numbers. Saving offers to close it.</source>
        <translation>Das Spiel kann eine Lücke in den Nummern nicht überspringen. Beim Speichern können Sie sie schließen.</translation>
    </message>
    <message>
        <source>Let go to move the level here. The others make room.</source>
        <translation>Loslassen verschiebt das Level hierher. Die anderen rücken auf.</translation>
    </message>
    <message>
        <source>Click to edit this pattern: %1. Right-click picks the colour.</source>
        <translation>Ein Klick bearbeitet dieses Muster: %1. Ein Rechtsklick wählt die Farbe.</translation>
    </message>
    <message>
        <source>&amp;Export or Convert…</source>
        <translation>E&amp;xportieren oder umwandeln…</translation>
    </message>
    <message>
        <source>Levels %1: %2</source>
        <translation>Level %1: %2</translation>
    </message>
    <message>
        <source>only %1 % of the cells are left: %2 becomes %3</source>
        <translation>nur %1 % der Zellen bleiben: aus %2 wird %3</translation>
    </message>
    <message>
        <source>Serious</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>Minor</source>
        <translation>Gering</translation>
    </message>
    <message>
        <source>The level changes seriously.</source>
        <translation>Das Level ändert sich stark.</translation>
    </message>
    <message>
        <source>Not every level is converted.</source>
        <translation>Nicht jedes Level wird umgewandelt.</translation>
    </message>
    <message>
        <source>Serious changes in %1 of %2 levels.</source>
        <translation>Schwere Änderungen in %1 von %2 Leveln.</translation>
    </message>
    <message>
        <source>Right-click the screen for a colour.</source>
        <translation>Rechtsklick ins Bild wählt die Farbe.</translation>
    </message>
    <message>
        <source>A recorded win no longer works.</source>
        <translation>Ein Sieg gelingt nicht mehr.</translation>
    </message>
    <message>
        <source>This level cannot be won.</source>
        <translation>Das Level ist nicht zu gewinnen.</translation>
    </message>
    <message>
        <source>This level has an error.</source>
        <translation>Das Level hat einen Fehler.</translation>
    </message>
    <message>
        <source>The rules have an error.</source>
        <translation>Die Regeln haben einen Fehler.</translation>
    </message>
    <message>
        <source>None of the map&apos;s layers counts yet. Choose one in the table of layers.</source>
        <translation>Noch zählt keine Ebene der Karte. Wählen Sie eine in der Tabelle der Ebenen.</translation>
    </message>
    <message>
        <source>Close Gaps</source>
        <translation>Lücken schließen</translation>
    </message>
    <message>
        <source>It cannot be written.</source>
        <translation>Es lässt sich nicht schreiben.</translation>
    </message>
    <message>
        <source>It holds only one level. To add levels beside a game&apos;s others, open their folder instead of one file.</source>
        <translation>Sie fasst nur ein Level. Um Level neben den anderen eines Spiels anzulegen, öffnen Sie deren Ordner statt einer Datei.</translation>
    </message>
    <message>
        <source>Losses are marked in the colours of the report. Click a line there to mark only that.</source>
        <translation>Verluste sind in den Farben des Berichts markiert. Ein Klick auf eine Zeile dort markiert nur diese.</translation>
    </message>
    <message>
        <source>Runs not won</source>
        <translation>Nicht gewonnen</translation>
    </message>
    <message>
        <source>Worst hit, by tiles and entities lost: %1.</source>
        <translation>Am stärksten betroffen, nach verlorenen Kacheln und Objekten: %1.</translation>
    </message>
    <message>
        <source>&amp;All %1, and the menu</source>
        <translation>&amp;Alle %1, und das Menü</translation>
    </message>
    <message>
        <source>&amp;All %1</source>
        <translation>&amp;Alle %1</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Orange</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Gelb</translation>
    </message>
    <message>
        <source>Cyan</source>
        <translation>Cyan</translation>
    </message>
    <message>
        <source>Violet</source>
        <translation>Violett</translation>
    </message>
    <message>
        <source>Tint</source>
        <translation>Tönen</translation>
    </message>
    <message>
        <source>Move all of its colours towards one</source>
        <translation>Alle ihre Farben zu einer hin verschieben</translation>
    </message>
    <message>
        <source>The faint key appears once all enemies are dead.</source>
        <translation>Der blasse Schlüssel erscheint, sobald alle Gegner tot sind.</translation>
    </message>
    <message>
        <source>at most %1 % of the cells are left, and in %2 only %3 %</source>
        <translation>höchstens %1 % der Zellen bleiben, in %2 nur %3 %</translation>
    </message>
    <message>
        <source>--lines takes the first and the last line of a level, as in 12-20.</source>
        <translation>--lines erwartet die erste und die letzte Zeile eines Levels, etwa 12-20.</translation>
    </message>
    <message>
        <source>--pick takes a number from the list that describe prints.</source>
        <translation>--pick erwartet eine Nummer aus der Liste, die describe ausgibt.</translation>
    </message>
    <message>
        <source>What the cells are: pixels, channels, characters, numbers or words.</source>
        <translation>Was die Zellen sind: pixels, channels, characters, numbers oder words.</translation>
    </message>
    <message>
        <source>Which of the listed readings to take, if it is unsure.</source>
        <translation>Welche der aufgeführten Lesarten gelten soll, falls das unsicher ist.</translation>
    </message>
    <message>
        <source>The lines of one level, in the last file that is named.</source>
        <translation>Die Zeilen eines Levels in der zuletzt genannten Datei.</translation>
    </message>
    <message>
        <source>&amp;Other Files…</source>
        <translation>&amp;Andere Dateien…</translation>
    </message>
    <message>
        <source>Point Out a Level</source>
        <translation>Ein Level zeigen</translation>
    </message>
    <message>
        <source>Choose a file that has a level in it.</source>
        <translation>Wählen Sie eine Datei, die ein Level enthält.</translation>
    </message>
    <message>
        <source>Select the text of one level. Tilewright then finds the others like it.</source>
        <translation>Markieren Sie den Text eines Levels. Tilewright findet dann die übrigen dieser Art.</translation>
    </message>
    <message>
        <source>Choose a &amp;File…</source>
        <translation>&amp;Datei wählen…</translation>
    </message>
    <message>
        <source>It is not text.</source>
        <translation>Das ist kein Text.</translation>
    </message>
    <message>
        <source>It is not in the game&apos;s folder.</source>
        <translation>Sie liegt nicht im Ordner des Spiels.</translation>
    </message>
    <message>
        <source>Text of the file</source>
        <translation>Text der Datei</translation>
    </message>
    <message>
        <source>What could not be read</source>
        <translation>Was nicht gelesen werden konnte</translation>
    </message>
    <message>
        <source>&amp;Levels Look Like This</source>
        <translation>So sehen &amp;Level aus</translation>
    </message>
    <message>
        <source>The text is taken for Latin-1.</source>
        <translation>Der Text wird als Latin-1 gelesen.</translation>
    </message>
    <message>
        <source>Which Are the Levels?</source>
        <translation>Welches sind die Level?</translation>
    </message>
    <message>
        <source>&amp;Use These</source>
        <translation>Diese &amp;verwenden</translation>
    </message>
    <message>
        <source>&amp;Point Out a Level…</source>
        <translation>Ein Level &amp;zeigen…</translation>
    </message>
    <message>
        <source>Tilewright is unsure which of these are the game&apos;s levels. Choose them, or point out the text of one.</source>
        <translation>Tilewright ist unsicher, welches die Level des Spiels sind. Wählen Sie sie aus, oder zeigen Sie den Text eines Levels.</translation>
    </message>
    <message>
        <source>Tilewright has found no levels that it is sure of. If they are text, point one out.</source>
        <translation>Tilewright hat keine Level gefunden, bei denen es sicher ist. Wenn sie Text sind, zeigen Sie eines.</translation>
    </message>
    <message>
        <source>Files that may be the levels</source>
        <translation>Dateien, die die Level sein könnten</translation>
    </message>
    <message>
        <source>The number of levels has changed. If code in another file lists or counts them, bring that up to date.</source>
        <translation>Die Zahl der Level hat sich geändert. Falls Code in einer anderen Datei sie aufzählt oder zählt, passen Sie ihn an.</translation>
    </message>
    <message>
        <source>The levels are saved.</source>
        <translation>Die Level sind gespeichert.</translation>
    </message>
    <message>
        <source>There are no cells at &quot;%1&quot;.</source>
        <translation>Bei „%1“ stehen keine Zellen.</translation>
    </message>
    <message>
        <source>%1 is no byte. A script takes a string, or a list of numbers from 0 to 255.</source>
        <translation>%1 ist kein Byte. Ein Skript erhält eine Zeichenkette oder eine Liste von Zahlen von 0 bis 255.</translation>
    </message>
    <message>
        <source>The script&apos;s split does not give back the levels that its join was given.</source>
        <translation>Das split des Skripts gibt nicht die Level zurück, die sein join erhalten hat.</translation>
    </message>
    <message>
        <source>These %1 cells do not make whole rows of %2.</source>
        <translation>Diese %1 Zellen ergeben keine ganzen Zeilen zu je %2.</translation>
    </message>
    <message>
        <source>There are no cells here.</source>
        <translation>Hier stehen keine Zellen.</translation>
    </message>
    <message>
        <source>It has the things of %1 levels, but there are %2.</source>
        <translation>Sie enthält die Dinge von %1 Leveln, aber es gibt %2.</translation>
    </message>
    <message>
        <source>The records of &quot;%1&quot; hold more than a place, and it is unsure which went where. Describe that kind as an entity.</source>
        <translation>Die Einträge von „%1“ enthalten mehr als einen Ort, und es ist unsicher, welcher wohin gehört. Beschreiben Sie diese Art als Objekt.</translation>
    </message>
    <message>
        <source>The level has no list at &quot;%1&quot; for a new &quot;%2&quot;.</source>
        <translation>Das Level hat bei „%1“ keine Liste für ein neues „%2“.</translation>
    </message>
    <message numerus="yes">
        <source>The level&apos;s list has no room for %n more thing(s).</source>
        <translation>
            <numerusform>Die Liste des Levels hat keinen Platz für %n weiteres Ding.</numerusform>
            <numerusform>Die Liste des Levels hat keinen Platz für %n weitere Dinge.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no record to copy for a new &quot;%1&quot;. Put the text of one in the description, as &quot;new&quot;.</source>
        <translation>Es gibt keinen Eintrag als Vorlage für ein neues „%1“. Schreiben Sie den Text eines solchen als &quot;new&quot; in die Beschreibung.</translation>
    </message>
    <message>
        <source>The game works out where &quot;%1&quot; is, from %2. It is shown near there, and cannot be moved.</source>
        <translation>Das Spiel berechnet aus %2, wo „%1“ steht. Es wird ungefähr dort gezeigt und lässt sich nicht verschieben.</translation>
    </message>
    <message>
        <source>The description has no kind &quot;%1&quot;. Such things are kept, but not shown.</source>
        <translation>Die Beschreibung kennt die Art „%1“ nicht. Solche Dinge bleiben erhalten, werden aber nicht gezeigt.</translation>
    </message>
    <message>
        <source>A level of this game is made from the text of another, and there is none. Add it to the game&apos;s own levels, or save it as a .dlv.</source>
        <translation>Ein Level dieses Spiels entsteht aus dem Text eines anderen, und es gibt keines. Fügen Sie es zu den Leveln des Spiels hinzu, oder speichern Sie es als .dlv.</translation>
    </message>
    <message>
        <source>There is no level at &quot;%1&quot;.</source>
        <translation>Bei „%1“ steht kein Level.</translation>
    </message>
    <message>
        <source>The levels would not read back from &quot;%1&quot;. Make this change in a text editor.</source>
        <translation>Die Level ließen sich bei „%1“ nicht wieder einlesen. Machen Sie diese Änderung in einem Texteditor.</translation>
    </message>
    <message>
        <source>The code sets one size for all levels, so each must stay %1 x %2.</source>
        <translation>Der Code legt eine Größe für alle Level fest, daher muss jedes %1 x %2 bleiben.</translation>
    </message>
    <message>
        <source>This layer is %1 x %2, but the first is %3 x %4.</source>
        <translation>Diese Ebene ist %1 x %2, die erste aber %3 x %4.</translation>
    </message>
    <message>
        <source>Its things lie more than %1 cells apart. If their places are pixels, give the size of a cell as &quot;scale&quot;.</source>
        <translation>Seine Dinge liegen mehr als %1 Zellen auseinander. Sind ihre Orte Pixel, geben Sie die Größe einer Zelle als &quot;scale&quot; an.</translation>
    </message>
    <message>
        <source>The game&apos;s levels must be %1 wide.</source>
        <translation>Die Level des Spiels müssen %1 breit sein.</translation>
    </message>
    <message>
        <source>The game&apos;s levels must be %1 high.</source>
        <translation>Die Level des Spiels müssen %1 hoch sein.</translation>
    </message>
    <message>
        <source>A resize would leave &quot;%1&quot; behind, since the description has no such kind. Add it there first.</source>
        <translation>Eine Größenänderung ließe „%1“ zurück, da die Beschreibung diese Art nicht kennt. Tragen Sie sie zuerst dort ein.</translation>
    </message>
    <message>
        <source>%1 is worked out by the game&apos;s code, so it cannot be changed here. Undo that change, or put a plain value in the file.</source>
        <translation>%1 wird vom Code des Spiels berechnet und lässt sich hier nicht ändern. Machen Sie die Änderung rückgängig, oder schreiben Sie einen festen Wert in die Datei.</translation>
    </message>
    <message>
        <source>The file has nothing at &quot;%1&quot; that could hold %2.</source>
        <translation>Die Datei hat bei „%1“ nichts, das %2 aufnehmen könnte.</translation>
    </message>
    <message>
        <source>%1 looks like a row of a level, but cannot be read like the others.</source>
        <translation>%1 sieht aus wie eine Zeile eines Levels, lässt sich aber nicht wie die anderen lesen.</translation>
    </message>
    <message>
        <source>%1 seems to hold words or code, and no row of cells.</source>
        <translation>%1 scheint Wörter oder Code zu enthalten und keine Zeile von Zellen.</translation>
    </message>
    <message>
        <source>%1 seems to give the place of a thing, but it is unsure of which.</source>
        <translation>%1 scheint den Ort eines Dings anzugeben, aber es ist unsicher, von welchem.</translation>
    </message>
    <message>
        <source>%1 holds groups of values, such as pairs of coordinates, and no row of cells.</source>
        <translation>%1 enthält Gruppen von Werten, etwa Koordinatenpaare, und keine Zeile von Zellen.</translation>
    </message>
    <message>
        <source>%1 seems to be part of one long list, and it is unsure how wide the level is.</source>
        <translation>%1 scheint Teil einer langen Liste zu sein, und es ist unsicher, wie breit das Level ist.</translation>
    </message>
    <message>
        <source>These rows seem to be another layer of the same level, but have no heading.</source>
        <translation>Diese Zeilen scheinen eine weitere Ebene desselben Levels zu sein, haben aber keine Überschrift.</translation>
    </message>
    <message>
        <source>Left out, as they look less like levels: %1.</source>
        <translation>Ausgelassen, da sie weniger nach Leveln aussehen: %1.</translation>
    </message>
    <message>
        <source>Left out, as copies: %1.</source>
        <translation>Als Kopien ausgelassen: %1.</translation>
    </message>
    <message>
        <source>Left out, as builds, tests, manuals, libraries or ignored by git: %1.</source>
        <translation>Ausgelassen als Builds, Tests, Handbücher, Bibliotheken oder von git ignoriert: %1.</translation>
    </message>
    <message>
        <source>This is a map of Tiled or LDtk, which needs no description. Open or convert it.</source>
        <translation>Das ist eine Karte von Tiled oder LDtk, die keine Beschreibung braucht. Öffnen oder konvertieren Sie sie.</translation>
    </message>
    <message>
        <source>It is named like a level, but no grid and no list of things was found in it. If the levels are packed, a short script can read them: see Packed Levels in the manual.</source>
        <translation>Sie heißt wie ein Level, aber es wurde weder ein Raster noch eine Liste von Dingen darin gefunden. Sind die Level gepackt, kann ein kurzes Skript sie lesen: siehe Packed Levels im Handbuch.</translation>
    </message>
    <message>
        <source>No grid was found here, and no list of things. A description can cover PNG and BMP pictures, rows of text, and levels inside source code, JSON or XML.</source>
        <translation>Hier wurde weder ein Raster noch eine Liste von Dingen gefunden. Eine Beschreibung kann PNG- und BMP-Bilder, Textzeilen und Level in Quelltext, JSON oder XML erfassen.</translation>
    </message>
    <message>
        <source>It is unsure which files are the levels.</source>
        <translation>Es ist unsicher, welche Dateien die Level sind.</translation>
    </message>
    <message>
        <source>To take one of these, add --pick and its number. Or name a level&apos;s file, and the lines of one level with --lines.</source>
        <translation>Um eine davon zu nehmen, fügen Sie --pick und ihre Nummer hinzu. Oder nennen Sie die Datei eines Levels und mit --lines dessen Zeilen.</translation>
    </message>
    <message>
        <source>What a cell is: &quot;pixels&quot;, &quot;characters&quot;, &quot;numbers&quot; or &quot;words&quot;.</source>
        <translation>Was eine Zelle ist: &quot;pixels&quot;, &quot;characters&quot;, &quot;numbers&quot; oder &quot;words&quot;.</translation>
    </message>
    <message>
        <source>words</source>
        <translation>Wörtern</translation>
    </message>
    <message>
        <source>listed things</source>
        <translation>aufgelisteten Dingen</translation>
    </message>
    <message>
        <source>Where each thing is listed, and where its kind and place are in it.</source>
        <translation>Wo jedes Ding aufgeführt ist, und wo darin seine Art und sein Ort stehen.</translation>
    </message>
    <message>
        <source>The places of things seem to be pixels. Check &quot;scale&quot;, the size of a cell.</source>
        <translation>Die Orte der Dinge scheinen Pixel zu sein. Prüfen Sie &quot;scale&quot;, die Größe einer Zelle.</translation>
    </message>
    <message>
        <source>Each line seems to be a column, since the ground lies at their ends.</source>
        <translation>Jede Zeile scheint eine Spalte zu sein, da der Boden an ihren Enden liegt.</translation>
    </message>
    <message>
        <source>The kind of text. Help &gt; Manual &gt; Places explains the keys below.</source>
        <translation>Die Art des Textes. Hilfe &gt; Handbuch &gt; Places erklärt die folgenden Schlüssel.</translation>
    </message>
    <message>
        <source>Where each level lies in a file.</source>
        <translation>Wo in einer Datei jedes Level steht.</translation>
    </message>
    <message>
        <source>Where its cells lie.</source>
        <translation>Wo seine Zellen stehen.</translation>
    </message>
    <message>
        <source>What ends a row.</source>
        <translation>Was eine Zeile beendet.</translation>
    </message>
    <message>
        <source>Each cell is two hex digits.</source>
        <translation>Jede Zelle besteht aus zwei Hexziffern.</translation>
    </message>
    <message>
        <source>The spaces ahead of each row that are no cells.</source>
        <translation>Die Leerzeichen vor jeder Zeile, die keine Zellen sind.</translation>
    </message>
    <message>
        <source>Each line is a column of the level.</source>
        <translation>Jede Zeile ist eine Spalte des Levels.</translation>
    </message>
    <message>
        <source>Where the file states the size. It follows a resize.</source>
        <translation>Wo die Datei die Größe angibt. Sie folgt einer Größenänderung.</translation>
    </message>
    <message>
        <source>The game&apos;s code seems to set the size. If it can be another, change this.</source>
        <translation>Der Code des Spiels scheint die Größe festzulegen. Kann sie eine andere sein, ändern Sie dies.</translation>
    </message>
    <message>
        <source>It is unsure which cells belong to a level here. Point one out, or if the levels are packed, see Packed Levels in the manual.</source>
        <translation>Es ist unsicher, welche Zellen hier zu einem Level gehören. Zeigen Sie eines, oder lesen Sie Packed Levels im Handbuch, falls die Level gepackt sind.</translation>
    </message>
    <message>
        <source>It is unsure how wide the levels are.</source>
        <translation>Es ist unsicher, wie breit die Level sind.</translation>
    </message>
    <message>
        <source>A place is a short path, such as &quot;levels/*/rows&quot;, or a text with one {} for the value, such as &quot;width={}&quot;.</source>
        <translation>Eine Stelle ist ein kurzer Pfad wie &quot;levels/*/rows&quot; oder ein Text mit einem {} für den Wert, etwa &quot;width={}&quot;.</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; needs a &quot;syntax&quot; under [files].</source>
        <translation>Der Schlüssel „%1“ braucht ein &quot;syntax&quot; unter [files].</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; is only for records that have a &quot;file&quot; of their own.</source>
        <translation>Der Schlüssel „%1“ gilt nur für Einträge mit eigener &quot;file&quot;.</translation>
    </message>
    <message>
        <source>Records need a &quot;file&quot; of their own, or a &quot;syntax&quot; under [files] and no script.</source>
        <translation>Einträge brauchen eine eigene &quot;file&quot; oder ein &quot;syntax&quot; unter [files] und kein Skript.</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; does not go with &quot;syntax&quot; or &quot;script&quot;.</source>
        <translation>Der Schlüssel „%1“ passt nicht zu &quot;syntax&quot; oder &quot;script&quot;.</translation>
    </message>
    <message>
        <source>The base is 10 or 16.</source>
        <translation>Die Basis ist 10 oder 16.</translation>
    </message>
    <message>
        <source>This must be one character.</source>
        <translation>Das muss ein einzelnes Zeichen sein.</translation>
    </message>
    <message>
        <source>Give either &quot;grid&quot; or &quot;rows&quot;.</source>
        <translation>Geben Sie entweder &quot;grid&quot; oder &quot;rows&quot; an.</translation>
    </message>
    <message>
        <source>This must name a file beside each level&apos;s own, such as &quot;*.json&quot;, where * is the name of that file without its extension.</source>
        <translation>Das muss eine Datei neben der jedes Levels nennen, etwa &quot;*.json&quot;, wobei * der Name jener Datei ohne Endung ist.</translation>
    </message>
    <message>
        <source>Both files must hold many levels, or neither.</source>
        <translation>Beide Dateien müssen viele Level enthalten, oder keine.</translation>
    </message>
    <message>
        <source>Nothing says where &quot;%1&quot; lies. Give a &quot;grid&quot; under [files], or describe its [records].</source>
        <translation>Nichts sagt, wo „%1“ steht. Geben Sie ein &quot;grid&quot; unter [files] an, oder beschreiben Sie seine [records].</translation>
    </message>
    <message>
        <source>This must be a column and a row, such as [1, 1].</source>
        <translation>Das müssen eine Spalte und eine Zeile sein, etwa [1, 1].</translation>
    </message>
    <message>
        <source>Other values</source>
        <translation>Weitere Werte</translation>
    </message>
    <message>
        <source>A script can read at most %1 MB.</source>
        <translation>Ein Skript kann höchstens %1 MB lesen.</translation>
    </message>
    <message>
        <source>The script has no function &quot;%1&quot;.</source>
        <translation>Das Skript hat keine Funktion „%1“.</translation>
    </message>
    <message>
        <source>a string</source>
        <translation>eine Zeichenkette</translation>
    </message>
    <message>
        <source>a table</source>
        <translation>eine Tabelle</translation>
    </message>
    <message>
        <source>a %1 from 1 to %2</source>
        <translation>ein %1 von 1 bis %2</translation>
    </message>
    <message>
        <source>a list in &quot;%1&quot;</source>
        <translation>eine Liste in „%1“</translation>
    </message>
    <message>
        <source>%1 must return %2.</source>
        <translation>%1 muss %2 zurückgeben.</translation>
    </message>
    <message>
        <source>a number in &quot;%1&quot;</source>
        <translation>eine Zahl in „%1“</translation>
    </message>
    <message>
        <source>another type of value in &quot;%1&quot;</source>
        <translation>einen Wert anderen Typs in „%1“</translation>
    </message>
    <message>
        <source>%1 x %2 values in &quot;%3&quot;</source>
        <translation>%1 x %2 Werte in „%3“</translation>
    </message>
    <message>
        <source>The description has no entity &quot;%1&quot;.</source>
        <translation>Die Beschreibung kennt kein Objekt „%1“.</translation>
    </message>
    <message>
        <source>a list of at most %1 strings</source>
        <translation>eine Liste von höchstens %1 Zeichenketten</translation>
    </message>
    <message>
        <source>Both sides changed what lies round the levels in %1. Ours is kept.</source>
        <translation>Beide Seiten haben geändert, was in %1 um die Level herum steht. Unseres bleibt.</translation>
    </message>
    <message>
        <source>XML that declares entities cannot be edited.</source>
        <translation>XML, das Entitäten deklariert, lässt sich nicht bearbeiten.</translation>
    </message>
    <message>
        <source>Tilewright is unsure of this reading. Use it if the picture shows your level, or point out the text of one.</source>
        <translation>Tilewright ist sich dieser Lesart nicht sicher. Verwenden Sie sie, wenn das Bild Ihr Level zeigt, oder zeigen Sie den Text eines Levels.</translation>
    </message>
    <message>
        <source>Some cells have attributes of their own, which would end up on other cells. This level can be painted, but not resized.</source>
        <translation>Manche Zellen haben eigene Attribute, die an andere Zellen geraten würden. Dieses Level lässt sich bemalen, aber nicht in der Größe ändern.</translation>
    </message>
    <message>
        <source>It seems to build its level with code, which Tilewright does not run.</source>
        <translation>Die Datei scheint ihr Level mit Code aufzubauen, den Tilewright nicht ausführt.</translation>
    </message>
    <message>
        <source>It is unsure whether a thing&apos;s place is its corner or its centre. For the centre, put centred = true under [records].</source>
        <translation>Es ist unsicher, ob der Ort eines Objekts seine Ecke oder seine Mitte ist. Für die Mitte setzen Sie centred = true unter [records].</translation>
    </message>
    <message>
        <source>It is unsure which numbers of &quot;%1&quot; are its x and its y. Check those two keys in the description.</source>
        <translation>Es ist unsicher, welche Zahlen von „%1“ x und y sind. Prüfen Sie diese beiden Schlüssel in der Beschreibung.</translation>
    </message>
    <message>
        <source>The width of a cell in pixels.</source>
        <translation>Die Breite einer Zelle in Pixeln.</translation>
    </message>
    <message>
        <source>%1, on the layer %2</source>
        <translation>%1, auf der Ebene %2</translation>
    </message>
    <message>
        <source>To use it, add this to &quot;terrains&quot; in the description: %1</source>
        <translation>Um es zu verwenden, fügen Sie dies in der Beschreibung zu „terrains“ hinzu: %1</translation>
    </message>
    <message>
        <source>No terrain is described, and none was found in the levels.</source>
        <translation>Kein Gelände ist beschrieben, und in den Levels wurde keines gefunden.</translation>
    </message>
    <message>
        <source>Proposes terrain brushes, and says how well each fits the levels.</source>
        <translation>Schlägt Geländepinsel vor und sagt, wie gut jeder zu den Levels passt.</translation>
    </message>
    <message>
        <source>Stop the Real Game</source>
        <translation>Echtes Spiel beenden</translation>
    </message>
    <message>
        <source>These levels carry a copy of their description. Open the game&apos;s own folder to change it.</source>
        <translation>Diese Levels enthalten eine Kopie ihrer Beschreibung. Öffnen Sie den Ordner des Spiels, um sie zu ändern.</translation>
    </message>
    <message>
        <source>Then click that colour on the sheet.</source>
        <translation>Klicken Sie dann auf diese Farbe im Spritesheet.</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Gaps</source>
        <translation>Lücken</translation>
    </message>
    <message>
        <source>Use for</source>
        <translation>Verwenden für</translation>
    </message>
    <message>
        <source>Use the Whole Sheet</source>
        <translation>Ganzes Spritesheet verwenden</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>Rand</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>Transparent colour</source>
        <translation>Transparente Farbe</translation>
    </message>
    <message>
        <source>&amp;Pick from the Sheet</source>
        <translation>Im &amp;Spritesheet wählen</translation>
    </message>
    <message>
        <source>&amp;This tile only, which gets picture</source>
        <translation>&amp;Nur diese Kachel. Sie erhält Bild</translation>
    </message>
    <message>
        <source>&amp;All values in order. The first picture is value</source>
        <translation>Alle &amp;Werte der Reihe nach. Das erste Bild ist Wert</translation>
    </message>
    <message>
        <source>Value of the first picture</source>
        <translation>Wert des ersten Bildes</translation>
    </message>
    <message>
        <source>%1 now has %2 pictures in a row, where it had %3.</source>
        <translation>%1 hat jetzt %2 Bilder pro Zeile statt %3.</translation>
    </message>
    <message>
        <source>Pictures are numbered along the rows, so tiles now show other pictures. To keep them as they were, &quot;columns = %1&quot; is written into the description. Renumber only if your game also counts by the sheet&apos;s width.</source>
        <translation>Bilder werden zeilenweise gezählt, daher zeigen Kacheln jetzt andere Bilder. Damit sie bleiben, wie sie waren, wird „columns = %1“ in die Beschreibung geschrieben. Nummerieren Sie nur neu, wenn auch Ihr Spiel nach der Breite des Spritesheets zählt.</translation>
    </message>
    <message>
        <source>&amp;Keep Their Pictures</source>
        <translation>Bilder &amp;behalten</translation>
    </message>
    <message>
        <source>&amp;Renumber</source>
        <translation>&amp;Neu nummerieren</translation>
    </message>
    <message>
        <source>The description could not be changed.</source>
        <translation>Die Beschreibung konnte nicht geändert werden.</translation>
    </message>
    <message>
        <source>Its terrains are written in a way that only a text editor can change.</source>
        <translation>Ihre Gelände sind so geschrieben, dass nur ein Texteditor sie ändern kann.</translation>
    </message>
    <message>
        <source>Terrain %1</source>
        <translation>Gelände %1</translation>
    </message>
    <message>
        <source>No level has this terrain, and its values are no usual set of 16 or 47 pieces. Paint a patch of it tile by tile, and save.</source>
        <translation>Kein Level enthält dieses Gelände, und seine Werte sind kein üblicher Satz aus 16 oder 47 Teilen. Malen Sie ein Stück davon Kachel für Kachel und speichern Sie.</translation>
    </message>
    <message>
        <source>The levels have too little of it to tell how well the brush fits.</source>
        <translation>Die Levels enthalten zu wenig davon, um zu sagen, wie gut der Pinsel passt.</translation>
    </message>
    <message>
        <source>It fits badly: it picks the levels&apos; own piece on only %1 % of their edges. Its values may be more than one terrain.</source>
        <translation>Der Pinsel passt schlecht: Er wählt nur an %1 % der Ränder dasselbe Teil wie die Levels. Seine Werte sind vielleicht mehr als ein Gelände.</translation>
    </message>
    <message>
        <source>It picks the levels&apos; own piece on %1 % of their edges.</source>
        <translation>Der Pinsel wählt an %1 % der Ränder dasselbe Teil wie die Levels.</translation>
    </message>
    <message>
        <source>the other code in %1: %2</source>
        <translation>der übrige Code in %1: %2</translation>
    </message>
    <message>
        <source>That also deletes code which is no part of a level, and which the game may need. To keep it, cancel and undo.</source>
        <translation>Damit wird auch Code gelöscht, der zu keinem Level gehört und den das Spiel vielleicht braucht. Um ihn zu behalten, brechen Sie ab und machen Sie das Löschen rückgängig.</translation>
    </message>
    <message>
        <source>&amp;Delete the Code Too</source>
        <translation>Auch den Code &amp;löschen</translation>
    </message>
    <message>
        <source>Argument %1 is empty.</source>
        <translation>Argument %1 ist leer.</translation>
    </message>
    <message>
        <source>Why it cannot be run</source>
        <translation>Warum er nicht ausgeführt werden kann</translation>
    </message>
    <message>
        <source>The description of %1 now suggests another command, to be run in this folder:
%2</source>
        <translation>Die Beschreibung von %1 schlägt jetzt einen anderen Befehl vor, der in diesem Ordner laufen soll:
%2</translation>
    </message>
    <message>
        <source>The description of %1 suggests a command, to be run in this folder:
%2</source>
        <translation>Die Beschreibung von %1 schlägt einen Befehl vor, der in diesem Ordner laufen soll:
%2</translation>
    </message>
    <message>
        <source>{level}, {name} and {file} stand for the level&apos;s number, name and file, and {x} and {y} for the cell under the pointer.</source>
        <translation>{level}, {name} und {file} stehen für Nummer, Name und Datei des Levels, {x} und {y} für die Zelle unter dem Zeiger.</translation>
    </message>
    <message>
        <source>A program can do anything that you can. Run it only if you trust these files.</source>
        <translation>Ein Programm kann alles tun, was Sie können. Führen Sie es nur aus, wenn Sie diesen Dateien vertrauen.</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Starten</translation>
    </message>
    <message>
        <source>&amp;Earlier Command</source>
        <translation>&amp;Bisheriger Befehl</translation>
    </message>
    <message>
        <source>The file &quot;%1&quot; is not executable.</source>
        <translation>Die Datei „%1“ ist nicht ausführbar.</translation>
    </message>
    <message>
        <source>The program &quot;%1&quot; was not found.</source>
        <translation>Das Programm „%1“ wurde nicht gefunden.</translation>
    </message>
    <message>
        <source>The game was stopped.</source>
        <translation>Das Spiel wurde beendet.</translation>
    </message>
    <message>
        <source>The game crashed.</source>
        <translation>Das Spiel ist abgestürzt.</translation>
    </message>
    <message>
        <source>The game ended with exit code %1.</source>
        <translation>Das Spiel endete mit dem Exitcode %1.</translation>
    </message>
    <message>
        <source>The game ended.</source>
        <translation>Das Spiel ist zu Ende.</translation>
    </message>
    <message>
        <source>Moving, copying, deleting and stamping take only the chosen layer. Otherwise they take all that are shown and not locked.</source>
        <translation>Verschieben, Kopieren, Löschen und Stempeln erfassen nur die gewählte Ebene. Sonst erfassen sie alle sichtbaren, die nicht gesperrt sind.</translation>
    </message>
    <message>
        <source>Dim the layer %1</source>
        <translation>Ebene %1 abblenden</translation>
    </message>
    <message>
        <source>Stop dimming the layer %1</source>
        <translation>Ebene %1 nicht mehr abblenden</translation>
    </message>
    <message>
        <source>Lock the layer %1</source>
        <translation>Ebene %1 sperren</translation>
    </message>
    <message>
        <source>Unlock the layer %1</source>
        <translation>Ebene %1 entsperren</translation>
    </message>
    <message>
        <source>Dim the other layers</source>
        <translation>Die anderen Ebenen abblenden</translation>
    </message>
    <message>
        <source>Stamp, %1</source>
        <translation>Stempel, %1</translation>
    </message>
    <message>
        <source>This picture is no tile.</source>
        <translation>Dieses Bild ist keine Kachel.</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Sheet</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Neu: %1</translation>
    </message>
    <message>
        <source>A brush that paints edges by itself. A click adds it to the description.</source>
        <translation>Ein Pinsel, der Ränder von selbst malt. Ein Klick fügt ihn der Beschreibung hinzu.</translation>
    </message>
    <message>
        <source>A brush that paints edges by itself.</source>
        <translation>Ein Pinsel, der Ränder von selbst malt.</translation>
    </message>
    <message>
        <source>Terrain brushes</source>
        <translation>Geländepinsel</translation>
    </message>
    <message>
        <source>Teach the Brush This</source>
        <translation>Dem Pinsel beibringen</translation>
    </message>
    <message>
        <source>%1 now paints this piece wherever the neighbours lie like this.</source>
        <translation>%1 malt dieses Teil jetzt überall, wo die Nachbarn so liegen.</translation>
    </message>
    <message>
        <source>From now on, %1 paints the piece that you have just painted wherever the neighbours lie like this.</source>
        <translation>Von nun an malt %1 das eben gemalte Teil überall, wo die Nachbarn so liegen.</translation>
    </message>
    <message>
        <source>What the game prints appears here.</source>
        <translation>Hier erscheint, was das Spiel ausgibt.</translation>
    </message>
    <message>
        <source>Run in the Real Game asks for one in each folder. Empty a command to be asked again.</source>
        <translation>„Im echten Spiel starten“ fragt in jedem Ordner nach einem. Leeren Sie einen Befehl, um erneut gefragt zu werden.</translation>
    </message>
    <message>
        <source>Drag to paint the terrain. Its edges follow by themselves. [ and ] change the size.</source>
        <translation>Ziehen malt das Gelände. Die Ränder folgen von selbst. [ und ] ändern die Größe.</translation>
    </message>
    <message>
        <source>Show the sheet smaller</source>
        <translation>Spritesheet verkleinern</translation>
    </message>
    <message>
        <source>Show the sheet larger</source>
        <translation>Spritesheet vergrößern</translation>
    </message>
    <message>
        <source>That would change the layer %1, which is locked.</source>
        <translation>Das würde die gesperrte Ebene %1 ändern.</translation>
    </message>
    <message>
        <source>Entities belong to the layer %1, which is locked.</source>
        <translation>Objekte gehören zur gesperrten Ebene %1.</translation>
    </message>
    <message>
        <source>Locked, and so left out: %1.</source>
        <translation>Gesperrt und daher weggelassen: %1.</translation>
    </message>
    <message>
        <source>This resize shifts cells, and would leave the places in &quot;%1&quot; behind. Resize at the far edges only, or take that out of &quot;unread_places&quot; in the description.</source>
        <translation>Diese Größenänderung verschiebt Zellen und ließe die Positionen in „%1“ zurück. Ändern Sie die Größe nur an den hinteren Rändern, oder nehmen Sie das in der Beschreibung aus „unread_places“ heraus.</translation>
    </message>
    <message>
        <source>These pictures look like art, and not like levels with a pixel for each cell.</source>
        <translation>Diese Bilder sehen nach Grafiken aus, nicht nach Levels mit einem Pixel je Zelle.</translation>
    </message>
    <message>
        <source>The tiles&apos; pictures are the files that are called by their values, such as %1.</source>
        <translation>Die Bilder der Kacheln sind die Dateien, die nach ihren Werten heißen, etwa %1.</translation>
    </message>
    <message>
        <source>The tiles&apos; pictures are from %1, since their borders match where the levels put them side by side.</source>
        <translation>Die Bilder der Kacheln stammen aus %1, denn ihre Ränder passen zusammen, wo die Level sie nebeneinander setzen.</translation>
    </message>
    <message>
        <source>These parts of a level were not understood, and are kept as they are: %1.</source>
        <translation>Diese Teile eines Levels wurden nicht verstanden und bleiben, wie sie sind: %1.</translation>
    </message>
    <message>
        <source>These seem to hold positions that were not understood, so a resize must not shift cells.</source>
        <translation>Diese scheinen Positionen zu enthalten, die nicht verstanden wurden. Eine Größenänderung darf daher keine Zellen verschieben.</translation>
    </message>
    <message>
        <source>&quot;turn&quot; is 90, 180 or 270 degrees, clockwise.</source>
        <translation>„turn“ ist 90, 180 oder 270 Grad im Uhrzeigersinn.</translation>
    </message>
    <message>
        <source>&quot;fps&quot; must be a number from 0.01 to 100.</source>
        <translation>„fps“ muss eine Zahl von 0.01 bis 100 sein.</translation>
    </message>
    <message>
        <source>A picture has up to %1 frames, with numbers from 0.</source>
        <translation>Ein Bild hat bis zu %1 Einzelbilder, mit Nummern ab 0.</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; is only for the picture of a tile.</source>
        <translation>Der Schlüssel „%1“ gilt nur für das Bild einer Kachel.</translation>
    </message>
    <message>
        <source>A list has at most %1 pictures.</source>
        <translation>Eine Liste hat höchstens %1 Bilder.</translation>
    </message>
    <message>
        <source>&quot;edges&quot; is 16, 47, or a table such as { none = 0, &quot;n s&quot; = 1 }.</source>
        <translation>„edges“ ist 16, 47 oder eine Tabelle wie { none = 0, &quot;n s&quot; = 1 }.</translation>
    </message>
    <message>
        <source>The neighbours &quot;%1&quot; are listed twice.</source>
        <translation>Die Nachbarn „%1“ sind zweimal aufgeführt.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no list of neighbours. Write &quot;none&quot;, or some of &quot;n ne e se s sw w nw&quot;. A corner needs both of its sides.</source>
        <translation>„%1“ ist keine Liste von Nachbarn. Möglich sind &quot;none&quot; oder einige von &quot;n ne e se s sw w nw&quot;. Eine Ecke braucht ihre beiden Seiten.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs the size of a cell in the game&apos;s pixels. Write it at the top of the description, as in cell_size = 16.</source>
        <translation>„%1“ braucht die Größe einer Zelle in den Pixeln des Spiels. Sie gehört an den Anfang der Beschreibung, etwa cell_size = 16.</translation>
    </message>
    <message>
        <source>One side of a cell can be at most %1 times the other.</source>
        <translation>Eine Seite einer Zelle darf höchstens %1-mal so lang sein wie die andere.</translation>
    </message>
    <message>
        <source>There is no property &quot;%1&quot;. %2</source>
        <translation>Es gibt keine Eigenschaft „%1“. %2</translation>
    </message>
    <message>
        <source>A tile&apos;s picture can reach at most %1 cells beyond its own. Is cell_size right?</source>
        <translation>Das Bild einer Kachel darf höchstens %1 Zellen über die eigene hinausragen. Stimmt cell_size?</translation>
    </message>
    <message>
        <source>A picture is a file&apos;s name, a number in the [sheet], or a table.</source>
        <translation>Ein Bild ist ein Dateiname, eine Nummer im [sheet] oder eine Tabelle.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be whole numbers up to %2, as in %3.</source>
        <translation>„%1“ muss aus ganzen Zahlen bis %2 bestehen, etwa %3.</translation>
    </message>
    <message>
        <source>A command has at most %1 words and %2 characters, and no null character.</source>
        <translation>Ein Befehl hat höchstens %1 Wörter und %2 Zeichen, und kein Nullzeichen.</translation>
    </message>
    <message>
        <source>&quot;rect&quot; is left, top, width and height. None can be negative, and the last two cannot be 0.</source>
        <translation>„rect“ ist links, oben, Breite und Höhe. Kein Wert darf negativ sein, und die letzten beiden nicht 0.</translation>
    </message>
    <message>
        <source>There are too many sprites: the limit is %1.</source>
        <translation>Es sind zu viele Sprites: Die Grenze ist %1.</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; needs at least one value.</source>
        <translation>Der Schlüssel „%1“ braucht mindestens einen Wert.</translation>
    </message>
    <message>
        <source>A piece must be one of the terrain&apos;s values.</source>
        <translation>Ein Teil muss einer der Werte des Geländes sein.</translation>
    </message>
    <message>
        <source>There are too many terrains: the limit is %1.</source>
        <translation>Es gibt zu viele Gelände: Die Grenze liegt bei %1.</translation>
    </message>
    <message>
        <source>No tile has any of these values.</source>
        <translation>Keine Kachel hat einen dieser Werte.</translation>
    </message>
    <message>
        <source>A batch file would misread the %1 in &quot;%2&quot;. Rename the level, or start the game&apos;s program itself.</source>
        <translation>Eine Batchdatei würde das %1 in „%2“ falsch lesen. Benennen Sie das Level um, oder starten Sie das Programm des Spiels selbst.</translation>
    </message>
    <message>
        <source>The command must begin with a program.</source>
        <translation>Der Befehl muss mit einem Programm beginnen.</translation>
    </message>
    <message>
        <source>A placeholder cannot be part of the program&apos;s name.</source>
        <translation>Ein Platzhalter kann nicht Teil des Programmnamens sein.</translation>
    </message>
    <message>
        <source>A shell would read {name} or {file} as code. Pass it to the game as an argument of its own.</source>
        <translation>Eine Shell würde {name} oder {file} als Code lesen. Übergeben Sie es dem Spiel als eigenes Argument.</translation>
    </message>
    <message>
        <source>The game would take &quot;%1&quot; for an option. Rename the level, or write it like this: --name={name}</source>
        <translation>Das Spiel würde „%1“ für eine Option halten. Benennen Sie das Level um, oder schreiben Sie es so: --name={name}</translation>
    </message>
    <message>
        <source>Numbers are filled up with zeros to this many digits.</source>
        <translation>Zahlen werden mit Nullen auf so viele Stellen aufgefüllt.</translation>
    </message>
    <message>
        <source>The key &quot;digits&quot; is only for cells that are numbers.</source>
        <translation>Der Schlüssel „digits“ gilt nur für Zellen, die Zahlen sind.</translation>
    </message>
    <message>
        <source>%1 has no picture %2: with &quot;columns = %3&quot; that is in column %4 of row %5, but the sheet ends at column %6 and row %7.</source>
        <translation>%1 hat kein Bild %2: Mit „columns = %3“ liegt es in Spalte %4 von Zeile %5, aber die Datei endet bei Spalte %6 und Zeile %7.</translation>
    </message>
</context>
</TS>
