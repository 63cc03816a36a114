<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Model-translated, and not yet reviewed by a native speaker. -->
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>wj::Actions</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>&amp;Gehe zu</translation>
    </message>
    <message>
        <source>&amp;Map</source>
        <translation>&amp;Karte</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>&amp;Ebene</translation>
    </message>
    <message>
        <source>&amp;Zone</source>
        <translation>&amp;Zone</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Spielen</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
</context>
<context>
    <name>wj::BalancePanel</name>
    <message>
        <source>Whole world</source>
        <translation>Ganze Welt</translation>
    </message>
    <message>
        <source>This zone</source>
        <translation>Diese Zone</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Zusammenfassung</translation>
    </message>
    <message>
        <source>Mobiles with at least three times, or at most a third of, what is usual for their level.</source>
        <translation>Kreaturen mit mindestens dem Dreifachen oder höchstens einem Drittel dessen, was für ihre Stufe üblich ist.</translation>
    </message>
    <message>
        <source>Marks each room of the graph with the chance of losing to its worst mobile.</source>
        <translation>Zeigt an jedem Raum des Graphen die Chance, gegen seine gefährlichste Kreatur zu verlieren.</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Angehalten.</translation>
    </message>
    <message numerus="yes">
        <source>On average against the %n closest match(es).</source>
        <translation>
            <numerusform>Im Mittel gegen den %n ausgeglichensten Gegner.</numerusform>
            <numerusform>Im Mittel gegen die %n ausgeglichensten Gegner.</numerusform>
        </translation>
    </message>
    <message>
        <source>Likely to beat %L1 of the %L2 that can be fought.</source>
        <translation>Schlägt voraussichtlich %L1 der %L2 angreifbaren.</translation>
    </message>
    <message>
        <source>Whom to fight</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>Filter the table</source>
        <translation>Tabelle filtern</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>Give to Fighter</source>
        <translation>Dem Kämpfer geben</translation>
    </message>
    <message>
        <source>Only unusual</source>
        <translation>Nur auffällige</translation>
    </message>
    <message>
        <source>Colour rooms by danger</source>
        <translation>Räume nach Gefahr färben</translation>
    </message>
</context>
<context>
    <name>wj::BalanceResults</name>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Mobiles</source>
        <translation>Kreaturen</translation>
    </message>
    <message>
        <source>Gear</source>
        <translation>Ausrüstung</translation>
    </message>
    <message>
        <source>Ref</source>
        <translation>Ref</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>Zone</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>Sieg</translation>
    </message>
    <message>
        <source>Blows</source>
        <translation>Schläge</translation>
    </message>
    <message>
        <source>Health left</source>
        <translation>Restleben</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>Adds to win</source>
        <translation>Siegchance</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Fights</source>
        <translation>Kämpfe</translation>
    </message>
    <message>
        <source>Gear by what it adds</source>
        <translation>Ausrüstung nach Nutzen</translation>
    </message>
    <message>
        <source>No mobiles to show. Add some to a zone, or widen the choices around this table.</source>
        <translation>Keine Kreaturen zu zeigen. Fügen Sie einer Zone welche hinzu oder erweitern Sie die Auswahl um diese Tabelle.</translation>
    </message>
    <message>
        <source>No gear to show. Add a weapon or armour to a zone, or clear the filter.</source>
        <translation>Keine Ausrüstung zu zeigen. Fügen Sie einer Zone eine Waffe oder Rüstung hinzu oder leeren Sie den Filter.</translation>
    </message>
    <message>
        <source>Where to get it</source>
        <translation>Fundort</translation>
    </message>
    <message>
        <source>Against %1: wins %2 of fights, which last about %3.</source>
        <translation>Gegen %1: gewinnt %2 der Kämpfe; Dauer etwa %3.</translation>
    </message>
</context>
<context>
    <name>wj::Bestiary</name>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Creature, map or level</source>
        <translation>Kreatur, Karte oder Ebene</translation>
    </message>
    <message>
        <source>Bestiary</source>
        <translation>Bestiarium</translation>
    </message>
    <message>
        <source>Who lives where</source>
        <translation>Wer wo lebt</translation>
    </message>
    <message>
        <source>Creature</source>
        <translation>Kreatur</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Boss</source>
        <translation>Boss</translation>
    </message>
    <message>
        <source>Ordinary</source>
        <translation>Gewöhnlich</translation>
    </message>
    <message>
        <source>Kinds of creature: %1. Bosses: %2. Press Enter on one to go there.</source>
        <translation>Kreaturenarten: %1. Bosse: %2. Die Eingabetaste führt dorthin.</translation>
    </message>
</context>
<context>
    <name>wj::BossPage</name>
    <message>
        <source>Bosses and artifacts</source>
        <translation>Bosse und Artefakte</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Lage</translation>
    </message>
    <message>
        <source>Item number</source>
        <translation>Gegenstandsnummer</translation>
    </message>
    <message>
        <source>Boss</source>
        <translation>Boss</translation>
    </message>
    <message>
        <source>Profession</source>
        <translation>Beruf</translation>
    </message>
    <message>
        <source>Its usual one</source>
        <translation>Sein üblicher</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radius</translation>
    </message>
    <message>
        <source>Timer</source>
        <translation>Wartezeit</translation>
    </message>
    <message>
        <source>Usual: 120</source>
        <translation>Üblich: 120</translation>
    </message>
    <message>
        <source>How long it takes to come back, in ticks of three rounds.</source>
        <translation>Wie lange es bis zur Rückkehr dauert, in Takten zu drei Runden.</translation>
    </message>
    <message>
        <source>Words before its name</source>
        <translation>Wörter vor dem Namen</translation>
    </message>
    <message>
        <source>Words after its name</source>
        <translation>Wörter nach dem Namen</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Meldung</translation>
    </message>
    <message>
        <source>Told as it spawns</source>
        <translation>Erscheint beim Spawnen</translation>
    </message>
    <message>
        <source>Remove Lair</source>
        <translation>Hort entfernen</translation>
    </message>
    <message>
        <source>Creature</source>
        <translation>Kreatur</translation>
    </message>
    <message>
        <source>Lair</source>
        <translation>Hort</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>Überall</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keiner</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%n Zelle</numerusform>
            <numerusform>%n Zellen</numerusform>
        </translation>
    </message>
    <message>
        <source>Spawns anywhere on the level</source>
        <translation>Spawnt irgendwo auf der Ebene</translation>
    </message>
    <message>
        <source>Put the cursor on a cell, and choose Boss Here.</source>
        <translation>Setzen Sie den Cursor auf eine Zelle und wählen Sie „Boss hier“.</translation>
    </message>
</context>
<context>
    <name>wj::CardHeading</name>
    <message>
        <source>None set</source>
        <translation>Keine gesetzt</translation>
    </message>
</context>
<context>
    <name>wj::CellCommands</name>
    <message>
        <source>&amp;Go to Cell…</source>
        <translation>&amp;Gehe zu Zelle…</translation>
    </message>
    <message>
        <source>Pin a Location Here…</source>
        <translation>Ort hier anpinnen…</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Pinsel</translation>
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
        <source>Ellipse</source>
        <translation>Ellipse</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Raum</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Füllen</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Radierer</translation>
    </message>
    <message>
        <source>Pick</source>
        <translation>Pipette</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tippen</translation>
    </message>
    <message>
        <source>Select Box</source>
        <translation>Rechteck auswählen</translation>
    </message>
    <message>
        <source>Select Connected</source>
        <translation>Verbundene auswählen</translation>
    </message>
    <message>
        <source>Select All Alike</source>
        <translation>Alle gleichen auswählen</translation>
    </message>
    <message>
        <source>&amp;Tool</source>
        <translation>&amp;Werkzeug</translation>
    </message>
    <message>
        <source>Filled Shapes</source>
        <translation>Gefüllte Formen</translation>
    </message>
    <message>
        <source>Cu&amp;t Cells</source>
        <translation>Zellen a&amp;usschneiden</translation>
    </message>
    <message>
        <source>Cut Cells</source>
        <translation>Zellen ausschneiden</translation>
    </message>
    <message>
        <source>&amp;Copy Cells</source>
        <translation>Zellen &amp;kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste as Stamp</source>
        <translation>Als Stempel &amp;einfügen</translation>
    </message>
    <message>
        <source>&amp;Erase Cells</source>
        <translation>Zellen &amp;radieren</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Radieren</translation>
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
        <source>Flip East to West</source>
        <translation>Ost-West spiegeln</translation>
    </message>
    <message>
        <source>Flip Cells</source>
        <translation>Zellen spiegeln</translation>
    </message>
    <message>
        <source>Flip North to South</source>
        <translation>Nord-Süd spiegeln</translation>
    </message>
    <message>
        <source>Turn Right</source>
        <translation>Nach rechts drehen</translation>
    </message>
    <message>
        <source>Turn Cells</source>
        <translation>Zellen drehen</translation>
    </message>
    <message>
        <source>Turn Left</source>
        <translation>Nach links drehen</translation>
    </message>
    <message>
        <source>&amp;Replace Glyph…</source>
        <translation>&amp;Zeichen ersetzen…</translation>
    </message>
    <message>
        <source>&amp;Show</source>
        <translation>An&amp;zeigen</translation>
    </message>
    <message>
        <source>Grid Lines</source>
        <translation>Gitterlinien</translation>
    </message>
    <message>
        <source>Highlight the Brush’s Glyph</source>
        <translation>Pinselzeichen hervorheben</translation>
    </message>
    <message>
        <source>Level Above, Faintly</source>
        <translation>Ebene darüber, blass</translation>
    </message>
    <message>
        <source>Level Below, Faintly</source>
        <translation>Ebene darunter, blass</translation>
    </message>
    <message>
        <source>Walkable Cells</source>
        <translation>Begehbare Zellen</translation>
    </message>
    <message>
        <source>No-Recall Cells</source>
        <translation>Zellen ohne Rückruf</translation>
    </message>
    <message>
        <source>Town Cells</source>
        <translation>Stadtzellen</translation>
    </message>
    <message>
        <source>The clipboard holds no text to paste.</source>
        <translation>Die Zwischenablage enthält keinen Text zum Einfügen.</translation>
    </message>
    <message>
        <source>The brush now holds the pasted cells. Click, or press Enter, to place them.</source>
        <translation>Der Pinsel enthält nun die eingefügten Zellen. Ein Klick oder die Eingabetaste setzt sie.</translation>
    </message>
    <message>
        <source>Replace Glyph</source>
        <translation>Zeichen ersetzen</translation>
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
        <source>Throughout this level.</source>
        <translation>Auf der ganzen Ebene.</translation>
    </message>
    <message>
        <source>Within the selection.</source>
        <translation>Innerhalb der Auswahl.</translation>
    </message>
    <message>
        <source>No cell there holds “%1”.</source>
        <translation>Keine Zelle dort enthält „%1“.</translation>
    </message>
    <message>
        <source>Go to Cell</source>
        <translation>Gehe zu Zelle</translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation>Koordinaten</translation>
    </message>
    <message>
        <source>There is no level at z=%1.</source>
        <translation>Bei z=%1 gibt es keine Ebene.</translation>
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
        <source>Fall</source>
        <translation>Sturz</translation>
    </message>
    <message>
        <source>This leads nowhere: the game would send a player to the respawn point.</source>
        <translation>Dies führt nirgendwohin: Das Spiel würde Spieler zum Respawn-Punkt schicken.</translation>
    </message>
    <message>
        <source>Nothing matches this exit, so the game would leave a player here.</source>
        <translation>Zu diesem Ausgang passt nichts, daher ließe das Spiel Spieler hier stehen.</translation>
    </message>
    <message>
        <source>Put the cursor on stairs, a climb, a pit or open air first.</source>
        <translation>Setzen Sie den Cursor zuerst auf eine Treppe, einen Kletterweg, eine Grube oder Luft.</translation>
    </message>
    <message>
        <source>Which way?</source>
        <translation>Welche Richtung?</translation>
    </message>
    <message>
        <source>Add the location to which zone?</source>
        <translation>Zu welcher Zone den Ort hinzufügen?</translation>
    </message>
    <message>
        <source>Pin which location to this cell?</source>
        <translation>Welchen Ort an diese Zelle pinnen?</translation>
    </message>
    <message>
        <source>Pin Location</source>
        <translation>Ort anpinnen</translation>
    </message>
    <message>
        <source>&amp;Invert Selection</source>
        <translation>Auswahl &amp;umkehren</translation>
    </message>
    <message>
        <source>&amp;Cell, as x, y or x, y, z</source>
        <translation>&amp;Zelle, als x, y oder x, y, z</translation>
    </message>
    <message>
        <source>Type two or three whole numbers of up to six digits, as in 12, 30.</source>
        <translation>Geben Sie zwei oder drei ganze Zahlen mit höchstens sechs Stellen ein, etwa 12, 30.</translation>
    </message>
    <message>
        <source>Scatter Brush</source>
        <translation>Streupinsel</translation>
    </message>
    <message>
        <source>Cave Brush</source>
        <translation>Höhlenpinsel</translation>
    </message>
    <message>
        <source>Move Spawns</source>
        <translation>Spawns verschieben</translation>
    </message>
    <message>
        <source>Lasso</source>
        <translation>Lasso</translation>
    </message>
    <message>
        <source>Larger Brush</source>
        <translation>Größerer Pinsel</translation>
    </message>
    <message>
        <source>Smaller Brush</source>
        <translation>Kleinerer Pinsel</translation>
    </message>
    <message>
        <source>Round Brush</source>
        <translation>Runder Pinsel</translation>
    </message>
    <message>
        <source>Se&amp;lect</source>
        <translation>Auswäh&amp;len</translation>
    </message>
    <message>
        <source>&amp;Grow Selection</source>
        <translation>Auswahl ver&amp;größern</translation>
    </message>
    <message>
        <source>&amp;Shrink Selection</source>
        <translation>Auswahl ver&amp;kleinern</translation>
    </message>
    <message>
        <source>&amp;Flip and Turn</source>
        <translation>S&amp;piegeln und drehen</translation>
    </message>
    <message>
        <source>Follow Stairs, Link or Fall</source>
        <translation>Treppe, Verweis oder Sturz folgen</translation>
    </message>
    <message>
        <source>Pin a New Location Here</source>
        <translation>Neuen Ort hier anpinnen</translation>
    </message>
    <message>
        <source>Bosses, Lairs, Artifacts and Cell Rows</source>
        <translation>Bosse, Horte, Artefakte und Zelleneinträge</translation>
    </message>
    <message>
        <source>What a Player Sees from Here</source>
        <translation>Was ein Spieler von hier sieht</translation>
    </message>
    <message>
        <source>Where This Cell Is Seen From</source>
        <translation>Von wo diese Zelle zu sehen ist</translation>
    </message>
    <message>
        <source>No open map has the number that this link names.</source>
        <translation>Keine geöffnete Karte hat die Nummer, die dieser Verweis nennt.</translation>
    </message>
    <message>
        <source>A location needs a zone to live in. Choose File &gt; New Zone first.</source>
        <translation>Ein Ort braucht eine Zone. Wählen Sie zuerst Datei &gt; Neue Zone.</translation>
    </message>
</context>
<context>
    <name>wj::CellDelegate</name>
    <message>
        <source>Edit %1</source>
        <translation>%1 bearbeiten</translation>
    </message>
</context>
<context>
    <name>wj::CellGrid</name>
    <message>
        <source>Edit %1</source>
        <translation>%1 bearbeiten</translation>
    </message>
    <message>
        <source>Table of records</source>
        <translation>Tabelle der Datensätze</translation>
    </message>
    <message>
        <source>Column headings</source>
        <translation>Spaltenköpfe</translation>
    </message>
    <message>
        <source>None of these cells can be changed. Select cells that are not shaded.</source>
        <translation>Keine dieser Zellen lässt sich ändern. Wählen Sie Zellen ohne Schattierung.</translation>
    </message>
    <message numerus="yes">
        <source>Set %n cell(s).</source>
        <translation>
            <numerusform>%n Zelle gesetzt.</numerusform>
            <numerusform>%n Zellen gesetzt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Select a cell and those below it that are to be the same.</source>
        <translation>Wählen Sie eine Zelle und die darunter, die ihr gleichen sollen.</translation>
    </message>
    <message>
        <source>Fill Down</source>
        <translation>Nach unten ausfüllen</translation>
    </message>
    <message>
        <source>Clear Cells</source>
        <translation>Zellen leeren</translation>
    </message>
    <message>
        <source>Paste Cells</source>
        <translation>Zellen einfügen</translation>
    </message>
    <message>
        <source>The cells do not fit there. Paste them higher up, or further left.</source>
        <translation>Die Zellen passen dort nicht hin. Fügen Sie sie weiter oben oder weiter links ein.</translation>
    </message>
    <message>
        <source>Add or Scale</source>
        <translation>Addieren oder skalieren</translation>
    </message>
    <message>
        <source>&amp;Amount</source>
        <translation>&amp;Betrag</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Betrag</translation>
    </message>
    <message>
        <source>5, 1.5 or 10%</source>
        <translation>5, 1.5 oder 10%</translation>
    </message>
    <message>
        <source>&amp;Operation</source>
        <translation>&amp;Rechenart</translation>
    </message>
    <message>
        <source>Operation</source>
        <translation>Rechenart</translation>
    </message>
    <message>
        <source>Add (+=)</source>
        <translation>Addieren (+=)</translation>
    </message>
    <message>
        <source>Subtract (-=)</source>
        <translation>Subtrahieren (-=)</translation>
    </message>
    <message>
        <source>Multiply by (*=)</source>
        <translation>Multiplizieren mit (*=)</translation>
    </message>
    <message>
        <source>Divide by (/=)</source>
        <translation>Dividieren durch (/=)</translation>
    </message>
    <message>
        <source>Or type +=5 in a cell, and press Ctrl+Enter.</source>
        <translation>Oder geben Sie +=5 in eine Zelle ein und drücken Sie Strg+Eingabe.</translation>
    </message>
    <message>
        <source>Give a number such as 5, 1.5 or 10%.</source>
        <translation>Geben Sie eine Zahl wie 5, 1.5 oder 10% an.</translation>
    </message>
    <message>
        <source>Where do these lines go?</source>
        <translation>Wohin gehören diese Zeilen?</translation>
    </message>
    <message>
        <source>They may be one text, or a column of cells.</source>
        <translation>Sie können ein Text sein oder eine Spalte von Zellen.</translation>
    </message>
    <message>
        <source>In This Cell</source>
        <translation>In diese Zelle</translation>
    </message>
    <message>
        <source>One in Each Row</source>
        <translation>Eine je Tabellenzeile</translation>
    </message>
</context>
<context>
    <name>wj::ChangeList</name>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Datensatz</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>File added</source>
        <translation>Datei hinzugefügt</translation>
    </message>
    <message>
        <source>File removed</source>
        <translation>Datei entfernt</translation>
    </message>
    <message>
        <source>File changed</source>
        <translation>Datei geändert</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Hinzugefügt</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Entfernt</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Geändert</translation>
    </message>
    <message>
        <source>Moved</source>
        <translation>Verschoben</translation>
    </message>
</context>
<context>
    <name>wj::ChangeText</name>
    <message>
        <source>The change in full</source>
        <translation>Die ganze Änderung</translation>
    </message>
</context>
<context>
    <name>wj::Chart</name>
    <message>
        <source>Chart</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>Type dice such as 3d6, 4d6-L or 2d20kh1+5 to see their exact odds.</source>
        <translation>Geben Sie Würfel wie 3d6, 4d6-L oder 2d20kh1+5 ein, um die genauen Chancen zu sehen.</translation>
    </message>
    <message>
        <source>Exactly %1: %2</source>
        <translation>Genau %1: %2</translation>
    </message>
    <message>
        <source>At least %1: %2</source>
        <translation>Mindestens %1: %2</translation>
    </message>
    <message>
        <source>At most %1: %2</source>
        <translation>Höchstens %1: %2</translation>
    </message>
</context>
<context>
    <name>wj::ClashBar</name>
    <message>
        <source>Clashes</source>
        <translation>Konflikte</translation>
    </message>
    <message>
        <source>All Mine</source>
        <translation>Überall meine</translation>
    </message>
    <message>
        <source>All Theirs</source>
        <translation>Überall fremde</translation>
    </message>
    <message>
        <source>Clas&amp;hes</source>
        <translation>Kon&amp;flikte</translation>
    </message>
    <message>
        <source>&amp;Next Clash</source>
        <translation>&amp;Nächster Konflikt</translation>
    </message>
    <message>
        <source>&amp;Previous Clash</source>
        <translation>&amp;Vorheriger Konflikt</translation>
    </message>
    <message>
        <source>Keep &amp;Mine</source>
        <translation>&amp;Meine behalten</translation>
    </message>
    <message>
        <source>Take &amp;Theirs</source>
        <translation>&amp;Fremde übernehmen</translation>
    </message>
    <message>
        <source>&amp;Keep All Mine</source>
        <translation>Überall meine &amp;behalten</translation>
    </message>
    <message>
        <source>Take &amp;All Theirs</source>
        <translation>Über&amp;all fremde übernehmen</translation>
    </message>
    <message>
        <source>Clash %1 of %2, with %3: %4.</source>
        <translation>Konflikt %1 von %2, mit %3: %4.</translation>
    </message>
    <message numerus="yes">
        <source>%n more like these.</source>
        <translation>
            <numerusform>%n weiterer dieser Art.</numerusform>
            <numerusform>%n weitere dieser Art.</numerusform>
        </translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Forget Clashes</source>
        <translation>Konflikte vergessen</translation>
    </message>
    <message>
        <source>Delete It</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>All Current</source>
        <translation>Überall aktuelle</translation>
    </message>
    <message>
        <source>All Saved</source>
        <translation>Überall gespeicherte</translation>
    </message>
    <message>
        <source>Keep &amp;Current</source>
        <translation>&amp;Aktuelles behalten</translation>
    </message>
    <message>
        <source>Take &amp;Saved</source>
        <translation>&amp;Gespeichertes nehmen</translation>
    </message>
    <message>
        <source>&amp;Keep All Current</source>
        <translation>Alle aktuellen &amp;behalten</translation>
    </message>
    <message>
        <source>Take &amp;All Saved</source>
        <translation>Alle gespeicherten n&amp;ehmen</translation>
    </message>
</context>
<context>
    <name>wj::ClashCard</name>
    <message>
        <source>Mine</source>
        <translation>Meine</translation>
    </message>
    <message>
        <source>Theirs</source>
        <translation>Fremde</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>Write a third version in the field, then choose Done.</source>
        <translation>Schreiben Sie eine dritte Fassung in das Feld und wählen Sie dann „Fertig“.</translation>
    </message>
    <message>
        <source>Clash: %1</source>
        <translation>Konflikt: %1</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Keep %1 as it is here.</source>
        <translation>%1 so behalten, wie es hier steht.</translation>
    </message>
    <message>
        <source>Take it from %1.</source>
        <translation>Aus %1 übernehmen.</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>Aktuell</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Gespeichert</translation>
    </message>
    <message>
        <source>The current version</source>
        <translation>Die aktuelle Fassung</translation>
    </message>
    <message>
        <source>My version</source>
        <translation>Meine Fassung</translation>
    </message>
    <message>
        <source>The saved version</source>
        <translation>Die gespeicherte Fassung</translation>
    </message>
    <message>
        <source>Their version</source>
        <translation>Fremde Fassung</translation>
    </message>
</context>
<context>
    <name>wj::ClashPane</name>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
</context>
<context>
    <name>wj::Clashes</name>
    <message>
        <source>Finding the clashes…</source>
        <translation>Konflikte werden gesucht…</translation>
    </message>
    <message>
        <source>Settling…</source>
        <translation>Wird gelöst…</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>Meine behalten</translation>
    </message>
    <message>
        <source>Take Theirs</source>
        <translation>Fremde übernehmen</translation>
    </message>
    <message>
        <source>Keep All Mine</source>
        <translation>Überall meine behalten</translation>
    </message>
    <message>
        <source>Take All Theirs</source>
        <translation>Überall fremde übernehmen</translation>
    </message>
    <message>
        <source>Every clash is settled.</source>
        <translation>Alle Konflikte sind gelöst.</translation>
    </message>
    <message>
        <source>Has a clash</source>
        <translation>Hat einen Konflikt</translation>
    </message>
</context>
<context>
    <name>wj::ColourKey</name>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>other</source>
        <translation>andere</translation>
    </message>
</context>
<context>
    <name>wj::CommandLine</name>
    <message>
        <source>Playtest command</source>
        <translation>Probespiel-Befehl</translation>
    </message>
    <message>
        <source>Type a command, such as look, north or help</source>
        <translation>Befehl eingeben, etwa look, north oder help</translation>
    </message>
</context>
<context>
    <name>wj::ContentsTree</name>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Not placed</source>
        <translation>Nicht platziert</translation>
    </message>
    <message>
        <source>Drag to load a copy</source>
        <translation>Ziehen, um eine Kopie zu laden</translation>
    </message>
</context>
<context>
    <name>wj::CreaturePage</name>
    <message>
        <source>Lowest creature level</source>
        <translation>Niedrigste Kreaturenstufe</translation>
    </message>
    <message>
        <source>Highest creature level</source>
        <translation>Höchste Kreaturenstufe</translation>
    </message>
    <message>
        <source>Intensity</source>
        <translation>Dichte</translation>
    </message>
    <message>
        <source>At 0, one creature lives on every seventh open cell. At 6, one on each.</source>
        <translation>Bei 0 lebt auf jeder siebten freien Zelle eine Kreatur, bei 6 auf jeder.</translation>
    </message>
    <message>
        <source>Lowest level</source>
        <translation>Niedrigste Stufe</translation>
    </message>
    <message>
        <source>Highest level</source>
        <translation>Höchste Stufe</translation>
    </message>
    <message>
        <source>Keep to themselves</source>
        <translation>Bleiben für sich</translation>
    </message>
    <message>
        <source>Stand guard, and never flee</source>
        <translation>Halten Wache und fliehen nie</translation>
    </message>
    <message>
        <source>Chaos Portal works here</source>
        <translation>Chaosportal wirkt hier</translation>
    </message>
    <message>
        <source>Add a creature</source>
        <translation>Kreatur hinzufügen</translation>
    </message>
    <message>
        <source>Add Creature</source>
        <translation>Kreatur hinzufügen</translation>
    </message>
    <message>
        <source>Remove Creature</source>
        <translation>Kreatur entfernen</translation>
    </message>
    <message>
        <source>Creatures</source>
        <translation>Kreaturen</translation>
    </message>
    <message>
        <source>Creature</source>
        <translation>Kreatur</translation>
    </message>
    <message>
        <source>Professions</source>
        <translation>Berufe</translation>
    </message>
    <message>
        <source>Put commas between several. Each makes one variant.</source>
        <translation>Mehrere durch Kommas trennen. Jeder ergibt eine Variante.</translation>
    </message>
    <message>
        <source>Creature’s description</source>
        <translation>Beschreibung der Kreatur</translation>
    </message>
    <message>
        <source>Words before its name</source>
        <translation>Wörter vor dem Namen</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>Nobody lives here yet.</source>
        <translation>Hier lebt noch niemand.</translation>
    </message>
    <message>
        <source>A bracket is open in the list, so nothing spawns here.</source>
        <translation>In der Liste ist eine Klammer offen, daher spawnt hier nichts.</translation>
    </message>
    <message>
        <source>Population %1, on %L2 open cells</source>
        <translation>Bevölkerung %1, auf %L2 freien Zellen</translation>
    </message>
    <message>
        <source>Add the creatures that roam this level.</source>
        <translation>Fügen Sie die Kreaturen hinzu, die diese Ebene durchstreifen.</translation>
    </message>
</context>
<context>
    <name>wj::DataTable</name>
    <message>
        <source>The keys 1 to 9 sort by that column.</source>
        <translation>Die Tasten 1 bis 9 sortieren nach der jeweiligen Spalte.</translation>
    </message>
</context>
<context>
    <name>wj::DicePanel</name>
    <message>
        <source>Dice details</source>
        <translation>Würfeldetails</translation>
    </message>
    <message>
        <source>Rolls</source>
        <translation>Würfe</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Compare with Another</source>
        <translation>Mit anderem vergleichen</translation>
    </message>
    <message>
        <source>Exactly</source>
        <translation>Genau</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Mindestens</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Höchstens</translation>
    </message>
    <message>
        <source>From %1 to %2, mean %3, deviation %4</source>
        <translation>Von %1 bis %2, Mittel %3, Abweichung %4</translation>
    </message>
    <message>
        <source>Median %1; half of rolls are %2 to %3, and nine in ten %4 to %5</source>
        <translation>Median %1; die Hälfte der Würfe ergibt %2 bis %3, neun von zehn %4 bis %5</translation>
    </message>
    <message>
        <source>Against “%1”: higher %2, equal %3</source>
        <translation>Gegen „%1“: höher %2, gleich %3</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>Wird berechnet…</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>%1 verwenden</translation>
    </message>
    <message>
        <source>What the chart shows</source>
        <translation>Was das Diagramm zeigt</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Chart the selected record’s dice</source>
        <translation>Würfel des gewählten Datensatzes zeigen</translation>
    </message>
    <message>
        <source>At most %1 expressions can be compared.</source>
        <translation>Es lassen sich höchstens %1 Ausdrücke vergleichen.</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>Questions to try</source>
        <translation>Fragen zum Ausprobieren</translation>
    </message>
    <message>
        <source>Or try one of these:</source>
        <translation>Oder probieren Sie eines davon:</translation>
    </message>
    <message>
        <source>Exactly 0: %1</source>
        <translation>Genau 0: %1</translation>
    </message>
    <message>
        <source>Over the range</source>
        <translation>Über den Bereich</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Angehalten.</translation>
    </message>
    <message>
        <source>This is taking a while.</source>
        <translation>Das dauert etwas.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Anhalten</translation>
    </message>
</context>
<context>
    <name>wj::DocumentTabs</name>
    <message>
        <source>Open files</source>
        <translation>Geöffnete Dateien</translation>
    </message>
    <message>
        <source>&amp;Source</source>
        <translation>&amp;Quelltext</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>&amp;Forward</source>
        <translation>&amp;Vorwärts</translation>
    </message>
    <message>
        <source>&amp;Editor</source>
        <translation>&amp;Editor</translation>
    </message>
    <message>
        <source>&amp;Next Tab</source>
        <translation>&amp;Nächster Reiter</translation>
    </message>
    <message>
        <source>&amp;Previous Tab</source>
        <translation>Vorheriger &amp;Reiter</translation>
    </message>
    <message>
        <source>&amp;Close Tab</source>
        <translation>Reiter s&amp;chließen</translation>
    </message>
    <message>
        <source>&amp;Reopen Closed Tab</source>
        <translation>Reiter &amp;wieder öffnen</translation>
    </message>
</context>
<context>
    <name>wj::ExpressionEdit</name>
    <message>
        <source>Dice expression %1</source>
        <translation>Würfelausdruck %1</translation>
    </message>
    <message>
        <source>Dice, such as 4d6-L</source>
        <translation>Würfel, etwa 4d6-L</translation>
    </message>
    <message>
        <source>Dice to compare</source>
        <translation>Würfel zum Vergleich</translation>
    </message>
    <message>
        <source>Completions</source>
        <translation>Vervollständigungen</translation>
    </message>
</context>
<context>
    <name>wj::FieldEditor</name>
    <message>
        <source>Edit %1</source>
        <translation>%1 bearbeiten</translation>
    </message>
    <message>
        <source>What you typed in %1 was not kept as it stands.</source>
        <translation>Ihre Eingabe in %1 wurde so nicht übernommen.</translation>
    </message>
</context>
<context>
    <name>wj::FieldRow</name>
    <message>
        <source>More for %1</source>
        <translation>Mehr zu %1</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Kept as plain text.</source>
        <translation>Bleibt als reiner Text erhalten.</translation>
    </message>
    <message>
        <source>Edit as &amp;Text</source>
        <translation>Als &amp;Text bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Remove Field</source>
        <translation>Feld &amp;entfernen</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>Beheben</translation>
    </message>
</context>
<context>
    <name>wj::FighterPane</name>
    <message>
        <source>Fighter</source>
        <translation>Kämpfer</translation>
    </message>
    <message>
        <source>Add Gear…</source>
        <translation>Ausrüsten…</translation>
    </message>
    <message>
        <source>The fighter’s gear</source>
        <translation>Ausrüstung des Kämpfers</translation>
    </message>
    <message>
        <source>The fighter’s figures</source>
        <translation>Werte des Kämpfers</translation>
    </message>
    <message>
        <source>There is no room for %1.</source>
        <translation>Für %1 ist kein Platz.</translation>
    </message>
    <message>
        <source>Fighter: %1</source>
        <translation>Kämpfer: %1</translation>
    </message>
    <message>
        <source>Take Gear Away</source>
        <translation>Ausrüstung abnehmen</translation>
    </message>
    <message>
        <source>The fighter’s level</source>
        <translation>Stufe des Kämpfers</translation>
    </message>
    <message>
        <source>Finding the mobiles…</source>
        <translation>Kreaturen werden gesucht…</translation>
    </message>
    <message>
        <source>a typical player</source>
        <translation>ein typischer Spieler</translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>Stufe %1</translation>
    </message>
    <message>
        <source>Who fights?</source>
        <translation>Wer kämpft?</translation>
    </message>
    <message>
        <source>Finding the gear…</source>
        <translation>Ausrüstung wird gesucht…</translation>
    </message>
    <message>
        <source>Weapon or armour</source>
        <translation>Waffe oder Rüstung</translation>
    </message>
    <message>
        <source>&amp;Forget</source>
        <translation>&amp;Vergessen</translation>
    </message>
    <message>
        <source>Forget Kit</source>
        <translation>Set vergessen</translation>
    </message>
    <message>
        <source>&amp;Keep as a Kit…</source>
        <translation>Als Set &amp;speichern…</translation>
    </message>
    <message>
        <source>Keep as a Kit</source>
        <translation>Als Set speichern</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>This player and its gear are saved with the world, in place of any kit of that name.</source>
        <translation>Dieser Spieler und seine Ausrüstung werden mit der Welt gespeichert und ersetzen ein gleichnamiges Set.</translation>
    </message>
    <message>
        <source>Keep Kit</source>
        <translation>Set speichern</translation>
    </message>
    <message>
        <source>Press to choose another fighter.</source>
        <translation>Drücken, um einen anderen Kämpfer zu wählen.</translation>
    </message>
    <message>
        <source>Level </source>
        <translation>Stufe </translation>
    </message>
    <message>
        <source>Kits</source>
        <translation>Sets</translation>
    </message>
    <message>
        <source>Before abilities and gear count:</source>
        <translation>Ohne Attribute und Ausrüstung:</translation>
    </message>
    <message>
        <source>What the Odds Assume</source>
        <translation>Was die Chancen voraussetzen</translation>
    </message>
</context>
<context>
    <name>wj::FileCommands</name>
    <message>
        <source>New &amp;World…</source>
        <translation>Neue &amp;Welt…</translation>
    </message>
    <message>
        <source>New &amp;Zone…</source>
        <translation>Neue &amp;Zone…</translation>
    </message>
    <message>
        <source>New &amp;Map…</source>
        <translation>Neue &amp;Karte…</translation>
    </message>
    <message>
        <source>Open &amp;Folder…</source>
        <translation>&amp;Ordner öffnen…</translation>
    </message>
    <message>
        <source>Open Folder</source>
        <translation>Ordner öffnen</translation>
    </message>
    <message>
        <source>&amp;Open File…</source>
        <translation>&amp;Datei öffnen…</translation>
    </message>
    <message>
        <source>Open File</source>
        <translation>Datei öffnen</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Zuletzt &amp;geöffnet</translation>
    </message>
    <message>
        <source>Nothing yet</source>
        <translation>Noch nichts</translation>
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
        <source>Save A&amp;ll</source>
        <translation>A&amp;lle speichern</translation>
    </message>
    <message>
        <source>&amp;Export Picture…</source>
        <translation>Bild e&amp;xportieren…</translation>
    </message>
    <message>
        <source>&amp;Close World</source>
        <translation>Welt sc&amp;hließen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>%1 wird geöffnet…</translation>
    </message>
    <message>
        <source>Some files were left out.</source>
        <translation>Einige Dateien wurden ausgelassen.</translation>
    </message>
    <message>
        <source>This is your own copy, in %1.</source>
        <translation>Dies ist Ihre eigene Kopie in %1.</translation>
    </message>
    <message>
        <source>New Zone</source>
        <translation>Neue Zone</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>&amp;Titel</translation>
    </message>
    <message>
        <source>&amp;File name</source>
        <translation>&amp;Dateiname</translation>
    </message>
    <message>
        <source>&amp;Author</source>
        <translation>A&amp;utor</translation>
    </message>
    <message>
        <source>New Map</source>
        <translation>Neue Karte</translation>
    </message>
    <message>
        <source>First &amp;level’s name</source>
        <translation>Name der ersten &amp;Ebene</translation>
    </message>
    <message>
        <source>Level name</source>
        <translation>Name der Ebene</translation>
    </message>
    <message>
        <source>Drawing the picture…</source>
        <translation>Bild wird gezeichnet…</translation>
    </message>
    <message>
        <source>Exported %1.</source>
        <translation>%1 exportiert.</translation>
    </message>
    <message>
        <source>Rever&amp;t to Saved</source>
        <translation>Auf Gespeichertes zurückse&amp;tzen</translation>
    </message>
    <message>
        <source>%1 has no unsaved changes.</source>
        <translation>%1 hat keine ungespeicherten Änderungen.</translation>
    </message>
    <message>
        <source>Revert</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Reverted %1. Undo brings your changes back.</source>
        <translation>%1 zurückgesetzt. Rückgängig bringt Ihre Änderungen wieder.</translation>
    </message>
    <message>
        <source>Other files have unsaved changes too.</source>
        <translation>Auch andere Dateien haben ungespeicherte Änderungen.</translation>
    </message>
    <message>
        <source>If one edit changed several, as a rename does, reverting only this file can break links.</source>
        <translation>Hat ein Schritt mehrere geändert, etwa ein Umbenennen, können Verweise brechen, wenn Sie nur diese Datei zurücksetzen.</translation>
    </message>
    <message>
        <source>Revert &amp;This File</source>
        <translation>&amp;Diese Datei zurücksetzen</translation>
    </message>
    <message>
        <source>Revert &amp;All</source>
        <translation>&amp;Alle zurücksetzen</translation>
    </message>
    <message>
        <source>The game would not take a file in this folder for a zone. Choose another folder.</source>
        <translation>Das Spiel würde eine Datei in diesem Ordner nicht als Zone ansehen. Wählen Sie einen anderen Ordner.</translation>
    </message>
    <message>
        <source>Open a Sam&amp;ple</source>
        <translation>Beis&amp;piel öffnen</translation>
    </message>
    <message>
        <source>E&amp;xport Atlas…</source>
        <translation>Atlas e&amp;xportieren…</translation>
    </message>
    <message>
        <source>Spoilers and Starts…</source>
        <translation>Spoiler und Startpunkte…</translation>
    </message>
    <message>
        <source>Zones and maps (%1);;All files (*)</source>
        <translation>Zonen und Karten (%1);;Alle Dateien (*)</translation>
    </message>
</context>
<context>
    <name>wj::FindBar</name>
    <message>
        <source>Match case</source>
        <translation>Groß/klein</translation>
    </message>
    <message>
        <source>Whole words</source>
        <translation>Ganze Wörter</translation>
    </message>
    <message>
        <source>Regular expression</source>
        <translation>Regulärer Ausdruck</translation>
    </message>
    <message>
        <source>Find Previous</source>
        <translation>Rückwärts suchen</translation>
    </message>
    <message>
        <source>Find Next</source>
        <translation>Weitersuchen</translation>
    </message>
    <message>
        <source>Close the Find Bar</source>
        <translation>Suchleiste schließen</translation>
    </message>
    <message>
        <source>No matches</source>
        <translation>Keine Treffer</translation>
    </message>
    <message numerus="yes">
        <source>%n match(es)</source>
        <translation>
            <numerusform>%n Treffer</numerusform>
            <numerusform>%n Treffer</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2, from the other end</source>
        <translation>%1 von %2, vom anderen Ende</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
</context>
<context>
    <name>wj::Flags</name>
    <message>
        <source>Players need a light here.</source>
        <translation>Spieler brauchen hier ein Licht.</translation>
    </message>
    <message>
        <source>Whoever walks in dies, and loses their gear.</source>
        <translation>Wer hineingeht, stirbt und verliert seine Ausrüstung.</translation>
    </message>
    <message>
        <source>Mobiles do not wander in.</source>
        <translation>Kreaturen wandern nicht herein.</translation>
    </message>
    <message>
        <source>No weather is seen here.</source>
        <translation>Hier ist kein Wetter zu sehen.</translation>
    </message>
    <message>
        <source>Nobody can fight here.</source>
        <translation>Hier kann niemand kämpfen.</translation>
    </message>
    <message>
        <source>Shouts and gossip are not heard here.</source>
        <translation>Rufe und Klatsch sind hier nicht zu hören.</translation>
    </message>
    <message>
        <source>The track skill finds no way through it.</source>
        <translation>Die Fertigkeit Spurenlesen findet keinen Weg hindurch.</translation>
    </message>
    <message>
        <source>Spells fail here.</source>
        <translation>Zauber schlagen hier fehl.</translation>
    </message>
    <message>
        <source>Only a few players fit in at once.</source>
        <translation>Nur wenige Spieler passen zugleich hinein.</translation>
    </message>
    <message>
        <source>Nobody can teleport in.</source>
        <translation>Niemand kann sich hineinteleportieren.</translation>
    </message>
    <message>
        <source>Only the higher immortals may enter.</source>
        <translation>Nur die höheren Unsterblichen dürfen hinein.</translation>
    </message>
    <message>
        <source>A player’s house. The server sets this.</source>
        <translation>Das Haus eines Spielers. Der Server setzt dies.</translation>
    </message>
    <message>
        <source>The house needs saving. The server sets this.</source>
        <translation>Das Haus muss gespeichert werden. Der Server setzt dies.</translation>
    </message>
    <message>
        <source>It leads into a house. The server sets this.</source>
        <translation>Er führt in ein Haus. Der Server setzt dies.</translation>
    </message>
    <message>
        <source>The server keeps this for its own editor.</source>
        <translation>Der Server reserviert dies für seinen eigenen Editor.</translation>
    </message>
    <message>
        <source>The server sets this while it looks for a path.</source>
        <translation>Der Server setzt dies, während er einen Weg sucht.</translation>
    </message>
    <message>
        <source>Its map is drawn as a map of the world.</source>
        <translation>Seine Karte wird als Weltkarte gezeichnet.</translation>
    </message>
    <message>
        <source>The server’s code has a routine for it.</source>
        <translation>Der Code des Servers hat eine Routine für sie.</translation>
    </message>
    <message>
        <source>It stays in its room.</source>
        <translation>Sie bleibt in ihrem Raum.</translation>
    </message>
    <message>
        <source>It picks up what lies on the ground.</source>
        <translation>Sie hebt auf, was am Boden liegt.</translation>
    </message>
    <message>
        <source>It cannot be backstabbed.</source>
        <translation>Sie kann nicht hinterrücks erstochen werden.</translation>
    </message>
    <message>
        <source>It attacks any player that it can see.</source>
        <translation>Sie greift jeden Spieler an, den sie sieht.</translation>
    </message>
    <message>
        <source>It never wanders out of its zone.</source>
        <translation>Sie wandert nie aus ihrer Zone.</translation>
    </message>
    <message>
        <source>It flees when badly hurt.</source>
        <translation>Sie flieht, wenn sie schwer verletzt ist.</translation>
    </message>
    <message>
        <source>It attacks evil players on sight.</source>
        <translation>Sie greift böse Spieler an, sobald sie sie sieht.</translation>
    </message>
    <message>
        <source>It attacks good players on sight.</source>
        <translation>Sie greift gute Spieler an, sobald sie sie sieht.</translation>
    </message>
    <message>
        <source>It attacks neutral players on sight.</source>
        <translation>Sie greift neutrale Spieler an, sobald sie sie sieht.</translation>
    </message>
    <message>
        <source>It remembers who attacked it, and takes revenge.</source>
        <translation>Sie merkt sich, wer sie angegriffen hat, und rächt sich.</translation>
    </message>
    <message>
        <source>It joins in when a player fights another mobile.</source>
        <translation>Sie greift ein, wenn ein Spieler gegen eine andere Kreatur kämpft.</translation>
    </message>
    <message>
        <source>The charm spell fails on it.</source>
        <translation>Bezauberung wirkt nicht auf sie.</translation>
    </message>
    <message>
        <source>The summon spell fails on it.</source>
        <translation>Herbeirufung wirkt nicht auf sie.</translation>
    </message>
    <message>
        <source>The sleep spell fails on it.</source>
        <translation>Schlafzauber wirken nicht auf sie.</translation>
    </message>
    <message>
        <source>It cannot be bashed.</source>
        <translation>Sie kann nicht umgestoßen werden.</translation>
    </message>
    <message>
        <source>The blindness spell fails on it.</source>
        <translation>Blindheitszauber wirken nicht auf sie.</translation>
    </message>
    <message>
        <source>Nobody can attack it.</source>
        <translation>Niemand kann sie angreifen.</translation>
    </message>
    <message>
        <source>Cannot see.</source>
        <translation>Kann nicht sehen.</translation>
    </message>
    <message>
        <source>Is seen only by those who detect the invisible.</source>
        <translation>Wird nur von denen gesehen, die Unsichtbares erkennen.</translation>
    </message>
    <message>
        <source>Sees who is good and who is evil.</source>
        <translation>Sieht, wer gut und wer böse ist.</translation>
    </message>
    <message>
        <source>Sees what is invisible.</source>
        <translation>Sieht Unsichtbares.</translation>
    </message>
    <message>
        <source>Sees which objects are magical.</source>
        <translation>Sieht, welche Objekte magisch sind.</translation>
    </message>
    <message>
        <source>Senses those who hide.</source>
        <translation>Spürt, wer sich versteckt.</translation>
    </message>
    <message>
        <source>Crosses deep water without a boat.</source>
        <translation>Überquert tiefes Wasser ohne Boot.</translation>
    </message>
    <message>
        <source>Takes half damage.</source>
        <translation>Nimmt halben Schaden.</translation>
    </message>
    <message>
        <source>Is cursed.</source>
        <translation>Ist verflucht.</translation>
    </message>
    <message>
        <source>Sees in the dark.</source>
        <translation>Sieht im Dunkeln.</translation>
    </message>
    <message>
        <source>Is poisoned, and loses hit points each hour.</source>
        <translation>Ist vergiftet und verliert stündlich Trefferpunkte.</translation>
    </message>
    <message>
        <source>Is protected from evil.</source>
        <translation>Ist vor Bösem geschützt.</translation>
    </message>
    <message>
        <source>Is protected from good.</source>
        <translation>Ist vor Gutem geschützt.</translation>
    </message>
    <message>
        <source>Cannot be woken.</source>
        <translation>Kann nicht geweckt werden.</translation>
    </message>
    <message>
        <source>Cannot be tracked.</source>
        <translation>Kann nicht aufgespürt werden.</translation>
    </message>
    <message>
        <source>Can enter the air, and cross deep water.</source>
        <translation>Kann in die Luft steigen und tiefes Wasser überqueren.</translation>
    </message>
    <message>
        <source>Can go under water.</source>
        <translation>Kann unter Wasser gehen.</translation>
    </message>
    <message>
        <source>Comes and goes without a message.</source>
        <translation>Kommt und geht ohne Meldung.</translation>
    </message>
    <message>
        <source>Is hidden from those in the room.</source>
        <translation>Ist vor den Anwesenden verborgen.</translation>
    </message>
    <message>
        <source>Obeys whoever it follows.</source>
        <translation>Gehorcht dem, dem sie folgt.</translation>
    </message>
    <message>
        <source>Players read that it glows.</source>
        <translation>Spieler lesen, dass es leuchtet.</translation>
    </message>
    <message>
        <source>Players read that it hums.</source>
        <translation>Spieler lesen, dass es summt.</translation>
    </message>
    <message>
        <source>It cannot be kept in rent.</source>
        <translation>Es kann nicht gegen Miete verwahrt werden.</translation>
    </message>
    <message>
        <source>It cannot be donated.</source>
        <translation>Es kann nicht gespendet werden.</translation>
    </message>
    <message>
        <source>It cannot be made invisible.</source>
        <translation>Es kann nicht unsichtbar gemacht werden.</translation>
    </message>
    <message>
        <source>It is seen only by those who detect the invisible.</source>
        <translation>Es wird nur von denen gesehen, die Unsichtbares erkennen.</translation>
    </message>
    <message>
        <source>It shows as magical, and cannot be enchanted.</source>
        <translation>Es erscheint als magisch und kann nicht verzaubert werden.</translation>
    </message>
    <message>
        <source>It is cursed: it cannot be dropped or given away.</source>
        <translation>Es ist verflucht: Man kann es weder ablegen noch weggeben.</translation>
    </message>
    <message>
        <source>It glows blue to those who detect alignment.</source>
        <translation>Es leuchtet blau für alle, die Gesinnung erkennen.</translation>
    </message>
    <message>
        <source>Good characters cannot wear it.</source>
        <translation>Gute Charaktere können es nicht tragen.</translation>
    </message>
    <message>
        <source>Evil characters cannot wear it.</source>
        <translation>Böse Charaktere können es nicht tragen.</translation>
    </message>
    <message>
        <source>Neutral characters cannot wear it.</source>
        <translation>Neutrale Charaktere können es nicht tragen.</translation>
    </message>
    <message>
        <source>Mages cannot wear it.</source>
        <translation>Magier können es nicht tragen.</translation>
    </message>
    <message>
        <source>Clerics cannot wear it.</source>
        <translation>Kleriker können es nicht tragen.</translation>
    </message>
    <message>
        <source>Thieves cannot wear it.</source>
        <translation>Diebe können es nicht tragen.</translation>
    </message>
    <message>
        <source>Warriors cannot wear it.</source>
        <translation>Krieger können es nicht tragen.</translation>
    </message>
    <message>
        <source>No shop will buy it.</source>
        <translation>Kein Geschäft kauft es an.</translation>
    </message>
    <message>
        <source>Shops sell it for quest points.</source>
        <translation>Geschäfte verkaufen es gegen Questpunkte.</translation>
    </message>
    <message>
        <source>It can be picked up. Anything worn needs this too.</source>
        <translation>Es kann aufgehoben werden. Auch alles Tragbare braucht dies.</translation>
    </message>
    <message>
        <source>It is worn on either finger.</source>
        <translation>Es wird an einem der beiden Finger getragen.</translation>
    </message>
    <message>
        <source>It is worn round the neck, which has room for two.</source>
        <translation>Es wird um den Hals getragen, wo Platz für zwei ist.</translation>
    </message>
    <message>
        <source>It is worn on the body, where armour counts three times.</source>
        <translation>Es wird am Körper getragen, wo Rüstung dreifach zählt.</translation>
    </message>
    <message>
        <source>It is worn on the head, where armour counts twice.</source>
        <translation>Es wird auf dem Kopf getragen, wo Rüstung doppelt zählt.</translation>
    </message>
    <message>
        <source>It is worn on the legs, where armour counts twice.</source>
        <translation>Es wird an den Beinen getragen, wo Rüstung doppelt zählt.</translation>
    </message>
    <message>
        <source>It is worn on the feet.</source>
        <translation>Es wird an den Füßen getragen.</translation>
    </message>
    <message>
        <source>It is worn on the hands.</source>
        <translation>Es wird an den Händen getragen.</translation>
    </message>
    <message>
        <source>It is worn on the arms.</source>
        <translation>Es wird an den Armen getragen.</translation>
    </message>
    <message>
        <source>It is used as a shield.</source>
        <translation>Es dient als Schild.</translation>
    </message>
    <message>
        <source>It is worn about the body, like a cloak.</source>
        <translation>Es wird um den Körper getragen, wie ein Umhang.</translation>
    </message>
    <message>
        <source>It is worn round the waist.</source>
        <translation>Es wird um die Hüfte getragen.</translation>
    </message>
    <message>
        <source>It is worn on either wrist.</source>
        <translation>Es wird an einem der Handgelenke getragen.</translation>
    </message>
    <message>
        <source>It can be wielded as a weapon.</source>
        <translation>Es kann als Waffe geführt werden.</translation>
    </message>
    <message>
        <source>It can be held in the hand.</source>
        <translation>Es kann in der Hand gehalten werden.</translation>
    </message>
    <message>
        <source>It has a lid, which opens and closes.</source>
        <translation>Es hat einen Deckel, der sich öffnen und schließen lässt.</translation>
    </message>
    <message>
        <source>Its lock cannot be picked.</source>
        <translation>Sein Schloss kann nicht geknackt werden.</translation>
    </message>
    <message>
        <source>It starts closed.</source>
        <translation>Es ist anfangs geschlossen.</translation>
    </message>
    <message>
        <source>It starts locked, and needs its key.</source>
        <translation>Es ist anfangs verschlossen und braucht seinen Schlüssel.</translation>
    </message>
    <message>
        <source>Players cannot enter it.</source>
        <translation>Spieler können sie nicht betreten.</translation>
    </message>
    <message>
        <source>The lower immortals cannot enter it.</source>
        <translation>Die niederen Unsterblichen können sie nicht betreten.</translation>
    </message>
    <message>
        <source>It is kept for quests. The server does nothing with this.</source>
        <translation>Sie ist für Quests reserviert. Der Server wertet dies nicht aus.</translation>
    </message>
    <message>
        <source>It is joined to the world, and the areas command lists it.</source>
        <translation>Sie ist an die Welt angebunden, und der Befehl areas listet sie auf.</translation>
    </message>
    <message>
        <source>The server’s own editor will not change it.</source>
        <translation>Der Editor des Servers ändert sie nicht.</translation>
    </message>
    <message>
        <source>Nobody can teleport in or out.</source>
        <translation>Niemand kann sich hinein- oder hinausteleportieren.</translation>
    </message>
    <message>
        <source>Players can hurt the keeper, who then fights.</source>
        <translation>Spieler können den Händler verletzen, der dann kämpft.</translation>
    </message>
    <message>
        <source>The keeper banks spare gold, out of reach of thieves.</source>
        <translation>Der Händler bringt übriges Gold zur Bank, sicher vor Dieben.</translation>
    </message>
    <message>
        <source>The keeper never runs out of gold.</source>
        <translation>Dem Händler geht nie das Gold aus.</translation>
    </message>
    <message>
        <source>It will not trade with good players.</source>
        <translation>Es handelt nicht mit guten Spielern.</translation>
    </message>
    <message>
        <source>It will not trade with evil players.</source>
        <translation>Es handelt nicht mit bösen Spielern.</translation>
    </message>
    <message>
        <source>It will not trade with neutral players.</source>
        <translation>Es handelt nicht mit neutralen Spielern.</translation>
    </message>
    <message>
        <source>It will not trade with mages.</source>
        <translation>Es handelt nicht mit Magiern.</translation>
    </message>
    <message>
        <source>It will not trade with clerics.</source>
        <translation>Es handelt nicht mit Klerikern.</translation>
    </message>
    <message>
        <source>It will not trade with thieves.</source>
        <translation>Es handelt nicht mit Dieben.</translation>
    </message>
    <message>
        <source>It will not trade with warriors.</source>
        <translation>Es handelt nicht mit Kriegern.</translation>
    </message>
    <message>
        <source>A player can take it again after completing it.</source>
        <translation>Ein Spieler kann sie nach Abschluss erneut annehmen.</translation>
    </message>
    <message>
        <source>Its random event runs even with no player in the zone.</source>
        <translation>Sein Zufallsereignis läuft auch ohne Spieler in der Zone.</translation>
    </message>
</context>
<context>
    <name>wj::FrozenColumns</name>
    <message>
        <source>Names of the rows</source>
        <translation>Namen der Zeilen</translation>
    </message>
</context>
<context>
    <name>wj::GeneratorDialog</name>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Into</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>Generieren</translation>
    </message>
    <message>
        <source>The selection</source>
        <translation>Die Auswahl</translation>
    </message>
    <message>
        <source>A new level</source>
        <translation>Eine neue Ebene</translation>
    </message>
    <message>
        <source>All of this level</source>
        <translation>Diese ganze Ebene</translation>
    </message>
    <message>
        <source>&amp;Kind</source>
        <translation>&amp;Art</translation>
    </message>
    <message>
        <source>&amp;Into</source>
        <translation>Z&amp;iel</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>&amp;z, in feet</source>
        <translation>&amp;z, in Fuß</translation>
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
        <source>&amp;Seed</source>
        <translation>&amp;Startwert</translation>
    </message>
    <message>
        <source>&amp;Another Seed</source>
        <translation>An&amp;derer Startwert</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Open ground</source>
        <translation>Freier Boden</translation>
    </message>
    <message>
        <source>Halls</source>
        <translation>Hallen</translation>
    </message>
    <message>
        <source>Pools</source>
        <translation>Tümpel</translation>
    </message>
    <message>
        <source>Rooms</source>
        <translation>Räume</translation>
    </message>
    <message>
        <source>Room size</source>
        <translation>Raumgröße</translation>
    </message>
    <message>
        <source>Furnishings</source>
        <translation>Ausstattung</translation>
    </message>
    <message>
        <source>Land</source>
        <translation>Land</translation>
    </message>
    <message>
        <source>Bay size</source>
        <translation>Buchtgröße</translation>
    </message>
    <message>
        <source>Forest</source>
        <translation>Wald</translation>
    </message>
    <message>
        <source>All the ground is connected. Stairs that lack a partner get one, so paint those first.</source>
        <translation>Aller Boden ist verbunden. Treppen ohne Gegenstück erhalten eines, malen Sie diese also zuerst.</translation>
    </message>
    <message>
        <source>A new level under the selection</source>
        <translation>Eine neue Ebene unter der Auswahl</translation>
    </message>
    <message>
        <source>A new level over the stairs at %1, %2</source>
        <translation>Eine neue Ebene über der Treppe bei %1, %2</translation>
    </message>
    <message>
        <source>A new level under the stairs at %1, %2</source>
        <translation>Eine neue Ebene unter der Treppe bei %1, %2</translation>
    </message>
    <message>
        <source>Set pieces and water</source>
        <translation>Bauten und Wasser</translation>
    </message>
    <message>
        <source>Town size</source>
        <translation>Stadtgröße</translation>
    </message>
    <message>
        <source>Block size</source>
        <translation>Blockgröße</translation>
    </message>
    <message>
        <source>Trees and landmarks</source>
        <translation>Bäume und Wahrzeichen</translation>
    </message>
</context>
<context>
    <name>wj::GlyphPalette</name>
    <message>
        <source>Search glyphs</source>
        <translation>Zeichen suchen</translation>
    </message>
    <message>
        <source>Name or glyph</source>
        <translation>Name oder Zeichen</translation>
    </message>
    <message>
        <source>Recent glyphs</source>
        <translation>Letzte Zeichen</translation>
    </message>
    <message>
        <source>Glyphs</source>
        <translation>Zeichen</translation>
    </message>
    <message>
        <source>Stamp of %1 × %2. Esc puts it down.</source>
        <translation>Stempel %1 × %2. Esc legt ihn ab.</translation>
    </message>
    <message>
        <source>No glyph matches “%1”.</source>
        <translation>Kein Zeichen passt zu „%1“.</translation>
    </message>
    <message>
        <source>%L1 here</source>
        <translation>%L1 hier</translation>
    </message>
</context>
<context>
    <name>wj::GraphCommands</name>
    <message>
        <source>Di&amp;g</source>
        <translation>&amp;Graben</translation>
    </message>
    <message>
        <source>Dig %1</source>
        <translation>Graben: %1</translation>
    </message>
    <message>
        <source>Gr&amp;aph</source>
        <translation>Gr&amp;aph</translation>
    </message>
    <message>
        <source>Add Room</source>
        <translation>Raum hinzufügen</translation>
    </message>
    <message>
        <source>Connect To…</source>
        <translation>Verbinden mit…</translation>
    </message>
    <message>
        <source>Add Door…</source>
        <translation>Tür hinzufügen…</translation>
    </message>
    <message>
        <source>One Way or Both Ways…</source>
        <translation>Ein- oder beidseitig…</translation>
    </message>
    <message>
        <source>Remove Exit…</source>
        <translation>Ausgang entfernen…</translation>
    </message>
    <message>
        <source>Remove which exit?</source>
        <translation>Welchen Ausgang entfernen?</translation>
    </message>
    <message>
        <source>Remove Exit</source>
        <translation>Ausgang entfernen</translation>
    </message>
    <message>
        <source>Delete Selection</source>
        <translation>Auswahl löschen</translation>
    </message>
    <message>
        <source>Arrange Automatically</source>
        <translation>Automatisch anordnen</translation>
    </message>
    <message>
        <source>Arrange Rooms</source>
        <translation>Räume anordnen</translation>
    </message>
    <message>
        <source>Select a room first.</source>
        <translation>Wählen Sie zuerst einen Raum aus.</translation>
    </message>
    <message>
        <source>Dig</source>
        <translation>Graben</translation>
    </message>
    <message>
        <source>Connect Rooms</source>
        <translation>Räume verbinden</translation>
    </message>
    <message>
        <source>To which room, in any zone?</source>
        <translation>Mit welchem Raum, in beliebiger Zone?</translation>
    </message>
    <message>
        <source>Which way?</source>
        <translation>Welche Richtung?</translation>
    </message>
    <message>
        <source>Another room is in the way.</source>
        <translation>Ein anderer Raum ist im Weg.</translation>
    </message>
    <message>
        <source>This room has no exits yet. Dig one with Ctrl and an arrow key.</source>
        <translation>Dieser Raum hat noch keine Ausgänge. Graben Sie einen mit Strg und einer Pfeiltaste.</translation>
    </message>
    <message>
        <source>Change which exit?</source>
        <translation>Welchen Ausgang ändern?</translation>
    </message>
    <message>
        <source>Change Exit</source>
        <translation>Ausgang ändern</translation>
    </message>
    <message>
        <source>Put a door on which exit?</source>
        <translation>An welchen Ausgang eine Tür setzen?</translation>
    </message>
    <message>
        <source>Add Door</source>
        <translation>Tür hinzufügen</translation>
    </message>
    <message>
        <source>This exit is one way, as the way back leads to %1 already.</source>
        <translation>Dieser Ausgang führt nur hin, denn der Rückweg führt schon nach %1.</translation>
    </message>
    <message>
        <source>Leads to %1</source>
        <translation>Führt nach %1</translation>
    </message>
    <message>
        <source>Put a Thing Here…</source>
        <translation>Ding hier platzieren…</translation>
    </message>
    <message>
        <source>Put what in %1?</source>
        <translation>Was in %1 platzieren?</translation>
    </message>
</context>
<context>
    <name>wj::GraphInput</name>
    <message>
        <source>%1: drag to a room to connect it, or to an empty place to dig.</source>
        <translation>%1: zum Verbinden auf einen Raum ziehen, zum Graben auf eine freie Stelle.</translation>
    </message>
    <message>
        <source>%1, which does not exist</source>
        <translation>%1, das nicht existiert</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 zu %2</translation>
    </message>
    <message>
        <source>%1 leads nowhere yet.</source>
        <translation>%1 führt noch nirgendwohin.</translation>
    </message>
</context>
<context>
    <name>wj::GraphTools</name>
    <message>
        <source>Floors</source>
        <translation>Stockwerke</translation>
    </message>
    <message>
        <source>Colour Rooms By</source>
        <translation>Räume färben nach</translation>
    </message>
    <message numerus="yes">
        <source>All %n floor(s)</source>
        <translation>
            <numerusform>%n Stockwerk</numerusform>
            <numerusform>Alle %n Stockwerke</numerusform>
        </translation>
    </message>
    <message>
        <source>One floor</source>
        <translation>Ein Stockwerk</translation>
    </message>
    <message>
        <source>Show one floor or all</source>
        <translation>Ein Stockwerk oder alle zeigen</translation>
    </message>
    <message>
        <source>All Floors</source>
        <translation>Alle Stockwerke</translation>
    </message>
    <message>
        <source>Floor Above</source>
        <translation>Stockwerk darüber</translation>
    </message>
    <message>
        <source>Floor Below</source>
        <translation>Stockwerk darunter</translation>
    </message>
    <message>
        <source>There is no floor above this one.</source>
        <translation>Über diesem liegt kein Stockwerk.</translation>
    </message>
    <message>
        <source>There is no floor below this one.</source>
        <translation>Unter diesem liegt kein Stockwerk.</translation>
    </message>
    <message numerus="yes">
        <source>%1, %n room(s)</source>
        <translation>
            <numerusform>%1, %n Raum</numerusform>
            <numerusform>%1, %n Räume</numerusform>
        </translation>
    </message>
    <message>
        <source>Usual Colours</source>
        <translation>Übliche Farben</translation>
    </message>
    <message>
        <source>Every Combination</source>
        <translation>Jede Kombination</translation>
    </message>
</context>
<context>
    <name>wj::GraphView</name>
    <message>
        <source>Exit graph</source>
        <translation>Ausgangsgraph</translation>
    </message>
    <message>
        <source>Arrow keys walk, Ctrl with an arrow digs, and Enter opens the form.</source>
        <translation>Pfeiltasten gehen, Strg mit Pfeil gräbt, die Eingabetaste öffnet das Formular.</translation>
    </message>
    <message>
        <source>This zone has no rooms yet. Press R to add one.</source>
        <translation>Diese Zone hat noch keine Räume. Drücken Sie R, um einen hinzuzufügen.</translation>
    </message>
    <message>
        <source>Laying out the rooms…</source>
        <translation>Räume werden angeordnet…</translation>
    </message>
</context>
<context>
    <name>wj::GridInput</name>
    <message>
        <source>Move Cells</source>
        <translation>Zellen verschieben</translation>
    </message>
    <message>
        <source>Type two characters a cell. Enter accepts, Shift+Enter starts a row, Esc cancels.</source>
        <translation>Zwei Zeichen je Zelle tippen. Eingabe übernimmt, Umschalt+Eingabe beginnt eine Reihe, Esc bricht ab.</translation>
    </message>
</context>
<context>
    <name>wj::GridView</name>
    <message>
        <source>Map grid</source>
        <translation>Kartengitter</translation>
    </message>
    <message>
        <source>Arrow keys move the cursor. Enter uses the tool, and Shift with an arrow drags it.</source>
        <translation>Pfeiltasten bewegen den Cursor. Eingabe wendet das Werkzeug an, Umschalt mit Pfeil zieht es.</translation>
    </message>
    <message>
        <source>x %1, y %2, z %3</source>
        <translation>x %1, y %2, z %3</translation>
    </message>
    <message>
        <source>This map has no levels yet. Choose Level &gt; Add Level.</source>
        <translation>Diese Karte hat noch keine Ebenen. Wählen Sie Ebene &gt; Ebene hinzufügen.</translation>
    </message>
    <message>
        <source>Lair of %1</source>
        <translation>Hort von %1</translation>
    </message>
    <message>
        <source>the respawn point</source>
        <translation>Respawn-Punkt</translation>
    </message>
    <message>
        <source>%1, without a partner</source>
        <translation>%1, ohne Gegenstück</translation>
    </message>
    <message>
        <source>Up to %1</source>
        <translation>Hinauf: %1</translation>
    </message>
    <message>
        <source>Down to %1</source>
        <translation>Hinab: %1</translation>
    </message>
    <message>
        <source>Falls to %1</source>
        <translation>Sturz: %1</translation>
    </message>
    <message>
        <source>Clash with %1</source>
        <translation>Konflikt mit %1</translation>
    </message>
    <message>
        <source>Cells that see it: %1</source>
        <translation>Zellen, die sie sehen: %1</translation>
    </message>
    <message>
        <source>Too dark to see. N gives night vision.</source>
        <translation>Zu dunkel. N schaltet Nachtsicht ein.</translation>
    </message>
    <message>
        <source>x %1, y %2, %3</source>
        <translation>x %1, y %2, %3</translation>
    </message>
</context>
<context>
    <name>wj::Legend</name>
    <message>
        <source>Floor</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Untergrund</translation>
    </message>
    <message>
        <source>Town floor</source>
        <translation>Stadtboden</translation>
    </message>
    <message>
        <source>No-recall floor</source>
        <translation>Boden ohne Rückruf</translation>
    </message>
    <message>
        <source>Floor in black fog</source>
        <translation>Boden in schwarzem Nebel</translation>
    </message>
    <message>
        <source>Unlit floor</source>
        <translation>Unbeleuchteter Boden</translation>
    </message>
    <message>
        <source>Floor, second form</source>
        <translation>Boden, zweite Form</translation>
    </message>
    <message>
        <source>Sand</source>
        <translation>Sand</translation>
    </message>
    <message>
        <source>Deep grass</source>
        <translation>Hohes Gras</translation>
    </message>
    <message>
        <source>Sparse grass</source>
        <translation>Spärliches Gras</translation>
    </message>
    <message>
        <source>Bare earth</source>
        <translation>Kahle Erde</translation>
    </message>
    <message>
        <source>Bare earth, half</source>
        <translation>Kahle Erde, halb</translation>
    </message>
    <message>
        <source>Rubble, left</source>
        <translation>Geröll, links</translation>
    </message>
    <message>
        <source>Rubble, right</source>
        <translation>Geröll, rechts</translation>
    </message>
    <message>
        <source>Air</source>
        <translation>Luft</translation>
    </message>
    <message>
        <source>Void</source>
        <translation>Leere</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Mauer</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Mauern</translation>
    </message>
    <message>
        <source>Town wall</source>
        <translation>Stadtmauer</translation>
    </message>
    <message>
        <source>Warded wall</source>
        <translation>Bannmauer</translation>
    </message>
    <message>
        <source>Warded town wall</source>
        <translation>Stadt-Bannmauer</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Fels</translation>
    </message>
    <message>
        <source>Grate</source>
        <translation>Gitter</translation>
    </message>
    <message>
        <source>Door, east-west</source>
        <translation>Tür, Ost-West</translation>
    </message>
    <message>
        <source>Doors</source>
        <translation>Türen</translation>
    </message>
    <message>
        <source>Door, north-south</source>
        <translation>Tür, Nord-Süd</translation>
    </message>
    <message>
        <source>Town door, east-west</source>
        <translation>Stadttür, Ost-West</translation>
    </message>
    <message>
        <source>Town door, north-south</source>
        <translation>Stadttür, Nord-Süd</translation>
    </message>
    <message>
        <source>No-recall door, east-west</source>
        <translation>Tür ohne Rückruf, Ost-West</translation>
    </message>
    <message>
        <source>No-recall door, north-south</source>
        <translation>Tür ohne Rückruf, Nord-Süd</translation>
    </message>
    <message>
        <source>Open door, east-west</source>
        <translation>Offene Tür, Ost-West</translation>
    </message>
    <message>
        <source>Open door, north-south</source>
        <translation>Offene Tür, Nord-Süd</translation>
    </message>
    <message>
        <source>Locked door, east-west</source>
        <translation>Verschlossene Tür, Ost-West</translation>
    </message>
    <message>
        <source>Locked door, north-south</source>
        <translation>Verschlossene Tür, Nord-Süd</translation>
    </message>
    <message>
        <source>Secret door</source>
        <translation>Geheimtür</translation>
    </message>
    <message>
        <source>No-recall secret door</source>
        <translation>Geheimtür ohne Rückruf</translation>
    </message>
    <message>
        <source>Secret rock door</source>
        <translation>Geheime Felstür</translation>
    </message>
    <message>
        <source>Stairs up</source>
        <translation>Treppe aufwärts</translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation>Treppen</translation>
    </message>
    <message>
        <source>Stairs down</source>
        <translation>Treppe abwärts</translation>
    </message>
    <message>
        <source>Stairs up and down</source>
        <translation>Treppe auf- und abwärts</translation>
    </message>
    <message>
        <source>Town stairs up</source>
        <translation>Stadttreppe aufwärts</translation>
    </message>
    <message>
        <source>Town stairs down</source>
        <translation>Stadttreppe abwärts</translation>
    </message>
    <message>
        <source>Pit</source>
        <translation>Grube</translation>
    </message>
    <message>
        <source>Pit bottom</source>
        <translation>Grubenboden</translation>
    </message>
    <message>
        <source>Database stairs up</source>
        <translation>Datenbanktreppe aufwärts</translation>
    </message>
    <message>
        <source>Database stairs down</source>
        <translation>Datenbanktreppe abwärts</translation>
    </message>
    <message>
        <source>Database stairs up, second form</source>
        <translation>Datenbanktreppe aufwärts, zweite Form</translation>
    </message>
    <message>
        <source>Database stairs down, second form</source>
        <translation>Datenbanktreppe abwärts, zweite Form</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Wasser</translation>
    </message>
    <message>
        <source>Water and ice</source>
        <translation>Wasser und Eis</translation>
    </message>
    <message>
        <source>Town water</source>
        <translation>Stadtwasser</translation>
    </message>
    <message>
        <source>No-recall water</source>
        <translation>Wasser ohne Rückruf</translation>
    </message>
    <message>
        <source>Fountain of balm</source>
        <translation>Balsambrunnen</translation>
    </message>
    <message>
        <source>Reef</source>
        <translation>Riff</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>Eis</translation>
    </message>
    <message>
        <source>Ice wall, walkable</source>
        <translation>Eiswand, begehbar</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>Brücke</translation>
    </message>
    <message>
        <source>Bridges</source>
        <translation>Brücken</translation>
    </message>
    <message>
        <source>Town bridge</source>
        <translation>Stadtbrücke</translation>
    </message>
    <message>
        <source>No-recall bridge</source>
        <translation>Brücke ohne Rückruf</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>Deck</translation>
    </message>
    <message>
        <source>Deck, second form</source>
        <translation>Deck, zweite Form</translation>
    </message>
    <message>
        <source>Forest</source>
        <translation>Wald</translation>
    </message>
    <message>
        <source>Trees</source>
        <translation>Bäume</translation>
    </message>
    <message>
        <source>Town forest</source>
        <translation>Stadtwald</translation>
    </message>
    <message>
        <source>No-recall forest</source>
        <translation>Wald ohne Rückruf</translation>
    </message>
    <message>
        <source>Dead forest (loads as living)</source>
        <translation>Toter Wald (lädt als lebender)</translation>
    </message>
    <message>
        <source>Tree, half</source>
        <translation>Baum, halb</translation>
    </message>
    <message>
        <source>Thicket, impassable</source>
        <translation>Dickicht, unpassierbar</translation>
    </message>
    <message>
        <source>Burnt trees</source>
        <translation>Verbrannte Bäume</translation>
    </message>
    <message>
        <source>Burnt tree, half</source>
        <translation>Verbrannter Baum, halb</translation>
    </message>
    <message>
        <source>Frosted trees</source>
        <translation>Bereifte Bäume</translation>
    </message>
    <message>
        <source>Frosted tree, half</source>
        <translation>Bereifter Baum, halb</translation>
    </message>
    <message>
        <source>Counter</source>
        <translation>Theke</translation>
    </message>
    <message>
        <source>Furniture</source>
        <translation>Möbel</translation>
    </message>
    <message>
        <source>Counter for items</source>
        <translation>Theke für Gegenstände</translation>
    </message>
    <message>
        <source>Altar</source>
        <translation>Altar</translation>
    </message>
    <message>
        <source>Altar for items</source>
        <translation>Altar für Gegenstände</translation>
    </message>
    <message>
        <source>Bin</source>
        <translation>Abfalleimer</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Besonderes</translation>
    </message>
    <message>
        <source>Town bin</source>
        <translation>Stadt-Abfalleimer</translation>
    </message>
    <message>
        <source>No-recall bin</source>
        <translation>Abfalleimer ohne Rückruf</translation>
    </message>
    <message>
        <source>Locker</source>
        <translation>Spind</translation>
    </message>
    <message>
        <source>Ornic locker</source>
        <translation>Ornischer Spind</translation>
    </message>
    <message>
        <source>Deck locker</source>
        <translation>Deckspind</translation>
    </message>
    <message>
        <source>Scribing crystal</source>
        <translation>Schreibkristall</translation>
    </message>
    <message>
        <source>Deck scribing crystal</source>
        <translation>Deck-Schreibkristall</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Spiegel</translation>
    </message>
    <message>
        <source>Boxing ring, announced</source>
        <translation>Boxring, mit Ansage</translation>
    </message>
    <message>
        <source>Boxing ring</source>
        <translation>Boxring</translation>
    </message>
    <message>
        <source>Grave to the Underworld</source>
        <translation>Grab zur Unterwelt</translation>
    </message>
    <message>
        <source>Ancestor rite, start</source>
        <translation>Ahnenritus, Anfang</translation>
    </message>
    <message>
        <source>Ancestor rite, end</source>
        <translation>Ahnenritus, Ende</translation>
    </message>
    <message>
        <source>Portal marker</source>
        <translation>Portalmarke</translation>
    </message>
    <message>
        <source>Teleporter marker</source>
        <translation>Teleportermarke</translation>
    </message>
    <message>
        <source>Floor: climb down, one hand</source>
        <translation>Boden: hinabklettern, eine Hand</translation>
    </message>
    <message>
        <source>Climbs</source>
        <translation>Kletterwege</translation>
    </message>
    <message>
        <source>Floor: climb up, one hand</source>
        <translation>Boden: hinaufklettern, eine Hand</translation>
    </message>
    <message>
        <source>Floor: climb down, two hands</source>
        <translation>Boden: hinabklettern, zwei Hände</translation>
    </message>
    <message>
        <source>Floor: climb up, two hands</source>
        <translation>Boden: hinaufklettern, zwei Hände</translation>
    </message>
    <message>
        <source>Dotted floor: climb down, one hand</source>
        <translation>Punktboden: hinabklettern, eine Hand</translation>
    </message>
    <message>
        <source>Dotted floor: climb up, one hand</source>
        <translation>Punktboden: hinaufklettern, eine Hand</translation>
    </message>
    <message>
        <source>Dotted floor: climb down, two hands</source>
        <translation>Punktboden: hinabklettern, zwei Hände</translation>
    </message>
    <message>
        <source>Dotted floor: climb up, two hands</source>
        <translation>Punktboden: hinaufklettern, zwei Hände</translation>
    </message>
    <message>
        <source>Bridge: climb down, one hand</source>
        <translation>Brücke: hinabklettern, eine Hand</translation>
    </message>
    <message>
        <source>Bridge: climb up, one hand</source>
        <translation>Brücke: hinaufklettern, eine Hand</translation>
    </message>
    <message>
        <source>Bridge: climb down, two hands</source>
        <translation>Brücke: hinabklettern, zwei Hände</translation>
    </message>
    <message>
        <source>Bridge: climb up, two hands</source>
        <translation>Brücke: hinaufklettern, zwei Hände</translation>
    </message>
    <message>
        <source>Ice: climb down, one hand</source>
        <translation>Eis: hinabklettern, eine Hand</translation>
    </message>
    <message>
        <source>Ice: climb up, one hand</source>
        <translation>Eis: hinaufklettern, eine Hand</translation>
    </message>
    <message>
        <source>Ice: climb down, two hands</source>
        <translation>Eis: hinabklettern, zwei Hände</translation>
    </message>
    <message>
        <source>Ice: climb up, two hands</source>
        <translation>Eis: hinaufklettern, zwei Hände</translation>
    </message>
    <message>
        <source>Water: climb down, one hand</source>
        <translation>Wasser: hinabklettern, eine Hand</translation>
    </message>
    <message>
        <source>Water: climb up, one hand</source>
        <translation>Wasser: hinaufklettern, eine Hand</translation>
    </message>
    <message>
        <source>Water: climb down, two hands</source>
        <translation>Wasser: hinabklettern, zwei Hände</translation>
    </message>
    <message>
        <source>Water: climb up, two hands</source>
        <translation>Wasser: hinaufklettern, zwei Hände</translation>
    </message>
    <message>
        <source>Forest: climb down, one hand</source>
        <translation>Wald: hinabklettern, eine Hand</translation>
    </message>
    <message>
        <source>Forest: climb up, one hand</source>
        <translation>Wald: hinaufklettern, eine Hand</translation>
    </message>
    <message>
        <source>Forest: climb down, two hands</source>
        <translation>Wald: hinabklettern, zwei Hände</translation>
    </message>
    <message>
        <source>Forest: climb up, two hands</source>
        <translation>Wald: hinaufklettern, zwei Hände</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Feuer</translation>
    </message>
    <message>
        <source>Town fire</source>
        <translation>Stadtfeuer</translation>
    </message>
    <message>
        <source>Ornic flame</source>
        <translation>Ornische Flamme</translation>
    </message>
    <message>
        <source>Harmless fire</source>
        <translation>Harmloses Feuer</translation>
    </message>
    <message>
        <source>Fire 10</source>
        <translation>Feuer 10</translation>
    </message>
    <message>
        <source>Fire 20</source>
        <translation>Feuer 20</translation>
    </message>
    <message>
        <source>Fire 30</source>
        <translation>Feuer 30</translation>
    </message>
    <message>
        <source>Fire 40</source>
        <translation>Feuer 40</translation>
    </message>
    <message>
        <source>Fire 50</source>
        <translation>Feuer 50</translation>
    </message>
    <message>
        <source>Fire 60</source>
        <translation>Feuer 60</translation>
    </message>
    <message>
        <source>Fire 70</source>
        <translation>Feuer 70</translation>
    </message>
    <message>
        <source>Fire 80</source>
        <translation>Feuer 80</translation>
    </message>
    <message>
        <source>Fire 90</source>
        <translation>Feuer 90</translation>
    </message>
    <message>
        <source>Web</source>
        <translation>Netz</translation>
    </message>
    <message>
        <source>Webs and traps</source>
        <translation>Netze und Fallen</translation>
    </message>
    <message>
        <source>Web, second form</source>
        <translation>Netz, zweite Form</translation>
    </message>
    <message>
        <source>No-recall web</source>
        <translation>Netz ohne Rückruf</translation>
    </message>
    <message>
        <source>Web 0</source>
        <translation>Netz 0</translation>
    </message>
    <message>
        <source>Web 1</source>
        <translation>Netz 1</translation>
    </message>
    <message>
        <source>Web 2</source>
        <translation>Netz 2</translation>
    </message>
    <message>
        <source>Web 3</source>
        <translation>Netz 3</translation>
    </message>
    <message>
        <source>Web 4</source>
        <translation>Netz 4</translation>
    </message>
    <message>
        <source>Web 5</source>
        <translation>Netz 5</translation>
    </message>
    <message>
        <source>Web 6</source>
        <translation>Netz 6</translation>
    </message>
    <message>
        <source>Web 7</source>
        <translation>Netz 7</translation>
    </message>
    <message>
        <source>Web 8</source>
        <translation>Netz 8</translation>
    </message>
    <message>
        <source>Web 9</source>
        <translation>Netz 9</translation>
    </message>
    <message>
        <source>Trap 60</source>
        <translation>Falle 60</translation>
    </message>
    <message>
        <source>Trap in rubble</source>
        <translation>Falle im Geröll</translation>
    </message>
    <message>
        <source>Trap 672</source>
        <translation>Falle 672</translation>
    </message>
    <message>
        <source>Trap 686</source>
        <translation>Falle 686</translation>
    </message>
    <message>
        <source>Trap 700</source>
        <translation>Falle 700</translation>
    </message>
    <message>
        <source>Trap 714</source>
        <translation>Falle 714</translation>
    </message>
    <message>
        <source>Trap 728</source>
        <translation>Falle 728</translation>
    </message>
    <message>
        <source>Trap 742</source>
        <translation>Falle 742</translation>
    </message>
    <message>
        <source>Trap 756</source>
        <translation>Falle 756</translation>
    </message>
    <message>
        <source>Trap 770</source>
        <translation>Falle 770</translation>
    </message>
    <message>
        <source>Trap 784</source>
        <translation>Falle 784</translation>
    </message>
    <message>
        <source>Trap 798</source>
        <translation>Falle 798</translation>
    </message>
    <message>
        <source>Fog</source>
        <translation>Nebel</translation>
    </message>
    <message>
        <source>Weather</source>
        <translation>Wetter</translation>
    </message>
    <message>
        <source>Lightning, picture only</source>
        <translation>Blitz, nur Bild</translation>
    </message>
    <message>
        <source>Ice storm, picture only</source>
        <translation>Eissturm, nur Bild</translation>
    </message>
    <message>
        <source>Acid storm, picture only</source>
        <translation>Säuresturm, nur Bild</translation>
    </message>
    <message>
        <source>Tempest, picture only</source>
        <translation>Unwetter, nur Bild</translation>
    </message>
    <message>
        <source>Whirlwind, picture only</source>
        <translation>Wirbelwind, nur Bild</translation>
    </message>
    <message>
        <source>Unknown glyph</source>
        <translation>Unbekanntes Zeichen</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Sonstige</translation>
    </message>
    <message>
        <source>undead</source>
        <translation>untot</translation>
    </message>
    <message>
        <source>demon</source>
        <translation>Dämon</translation>
    </message>
    <message>
        <source>dragon kin</source>
        <translation>Drachenart</translation>
    </message>
    <message>
        <source>giant</source>
        <translation>Riese</translation>
    </message>
    <message>
        <source>elf</source>
        <translation>Elf</translation>
    </message>
    <message>
        <source>fey</source>
        <translation>Feenwesen</translation>
    </message>
    <message>
        <source>plant</source>
        <translation>Pflanze</translation>
    </message>
    <message>
        <source>human</source>
        <translation>Mensch</translation>
    </message>
    <message>
        <source>humanoid</source>
        <translation>Humanoid</translation>
    </message>
    <message>
        <source>animal</source>
        <translation>Tier</translation>
    </message>
    <message>
        <source>genie</source>
        <translation>Dschinn</translation>
    </message>
    <message>
        <source>other creature</source>
        <translation>andere Kreatur</translation>
    </message>
    <message>
        <source>unique</source>
        <translation>einzigartig</translation>
    </message>
    <message>
        <source>merchant</source>
        <translation>Händler</translation>
    </message>
    <message>
        <source>flies</source>
        <translation>fliegt</translation>
    </message>
    <message>
        <source>lives in water</source>
        <translation>lebt im Wasser</translation>
    </message>
    <message>
        <source>amphibious</source>
        <translation>amphibisch</translation>
    </message>
    <message>
        <source>bodiless</source>
        <translation>körperlos</translation>
    </message>
    <message>
        <source>poisonous</source>
        <translation>giftig</translation>
    </message>
    <message>
        <source>hits hard</source>
        <translation>schlägt hart zu</translation>
    </message>
    <message>
        <source>weak</source>
        <translation>schwach</translation>
    </message>
    <message>
        <source>needs silver</source>
        <translation>erfordert Silber</translation>
    </message>
    <message>
        <source>needs magic weapons</source>
        <translation>erfordert magische Waffen</translation>
    </message>
</context>
<context>
    <name>wj::LevelCommands</name>
    <message>
        <source>Level &amp;Above</source>
        <translation>Ebene darü&amp;ber</translation>
    </message>
    <message>
        <source>Level &amp;Below</source>
        <translation>Ebene dar&amp;unter</translation>
    </message>
    <message>
        <source>A&amp;dd Level…</source>
        <translation>Ebene &amp;hinzufügen…</translation>
    </message>
    <message>
        <source>D&amp;uplicate Level…</source>
        <translation>Ebene &amp;duplizieren…</translation>
    </message>
    <message>
        <source>&amp;Shift or Change z…</source>
        <translation>&amp;Verschieben oder z ändern…</translation>
    </message>
    <message>
        <source>De&amp;lete Level</source>
        <translation>Ebene &amp;löschen</translation>
    </message>
    <message>
        <source>Delete Level</source>
        <translation>Ebene löschen</translation>
    </message>
    <message>
        <source>Deleted the level at z=%1. Undo brings it back.</source>
        <translation>Ebene bei z=%1 gelöscht. „Rückgängig“ holt sie zurück.</translation>
    </message>
    <message>
        <source>&amp;Comments…</source>
        <translation>&amp;Kommentare…</translation>
    </message>
    <message>
        <source>Level Comments</source>
        <translation>Kommentare zur Ebene</translation>
    </message>
    <message>
        <source>Notes for builders, kept above the level’s header. The game skips them.</source>
        <translation>Notizen für Erbauer, über der Kopfzeile der Ebene. Das Spiel überspringt sie.</translation>
    </message>
    <message>
        <source>&amp;Tidy Headers…</source>
        <translation>Kopfzeilen &amp;aufräumen…</translation>
    </message>
    <message>
        <source>Add Level</source>
        <translation>Ebene hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>&amp;z, in feet</source>
        <translation>&amp;z, in Fuß</translation>
    </message>
    <message>
        <source>&amp;x of the west edge</source>
        <translation>&amp;x des Westrands</translation>
    </message>
    <message>
        <source>&amp;y of the north edge</source>
        <translation>&amp;y des Nordrands</translation>
    </message>
    <message>
        <source>Duplicate Level</source>
        <translation>Ebene duplizieren</translation>
    </message>
    <message>
        <source>&amp;z of the copy</source>
        <translation>&amp;z der Kopie</translation>
    </message>
    <message>
        <source>Shift or Change z</source>
        <translation>Verschieben oder z ändern</translation>
    </message>
    <message>
        <source>Cells to the &amp;east</source>
        <translation>Zellen nach Os&amp;ten</translation>
    </message>
    <message>
        <source>Cells to the &amp;south</source>
        <translation>Zellen nach &amp;Süden</translation>
    </message>
    <message>
        <source>Move Level</source>
        <translation>Ebene verschieben</translation>
    </message>
    <message>
        <source>Every header that can be tidied is tidy already.</source>
        <translation>Alle Kopfzeilen, die sich aufräumen lassen, sind es schon.</translation>
    </message>
    <message>
        <source>Tidy Headers</source>
        <translation>Kopfzeilen aufräumen</translation>
    </message>
    <message>
        <source>Headers to rewrite: %1. The game will read each exactly as before.</source>
        <translation>Umzuschreibende Kopfzeilen: %1. Das Spiel liest jede genau wie zuvor.</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>New &amp;z, in feet</source>
        <translation>Neues &amp;z, in Fuß</translation>
    </message>
    <message>
        <source>&amp;Generate…</source>
        <translation>&amp;Generieren…</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>Nichts wurde geändert.</translation>
    </message>
    <message>
        <source>Levels to move</source>
        <translation>Zu verschiebende Ebenen</translation>
    </message>
    <message>
        <source>Negative numbers go west and north. The ticked levels move as one, with their pins and spawn points.</source>
        <translation>Negative Zahlen gehen nach Westen und Norden. Die angehakten Ebenen werden gemeinsam verschoben, samt Pins und Spawnpunkten.</translation>
    </message>
    <message>
        <source>Tick at least one level.</source>
        <translation>Haken Sie mindestens eine Ebene an.</translation>
    </message>
    <message>
        <source>Move Levels</source>
        <translation>Ebenen verschieben</translation>
    </message>
</context>
<context>
    <name>wj::LevelForm</name>
    <message>
        <source>Level name</source>
        <translation>Name der Ebene</translation>
    </message>
    <message>
        <source>Unnamed</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>Level properties</source>
        <translation>Ebeneneigenschaften</translation>
    </message>
    <message>
        <source>Several headers share this z. The game takes the name and flags from the first.</source>
        <translation>Mehrere Kopfzeilen haben dieses z. Das Spiel nimmt Namen und Schalter der ersten.</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>Kopfzeile</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Lage</translation>
    </message>
    <message>
        <source>Forest</source>
        <translation>Wald</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Licht</translation>
    </message>
    <message>
        <source>Alignment</source>
        <translation>Gesinnung</translation>
    </message>
    <message>
        <source>Rename Level</source>
        <translation>Ebene umbenennen</translation>
    </message>
    <message>
        <source>Not set</source>
        <translation>Nicht gesetzt</translation>
    </message>
    <message>
        <source>Change Level Properties</source>
        <translation>Ebeneneigenschaften ändern</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>x %1, y %2, z %3
%4 × %5 cells</source>
        <translation>x %1, y %2, z %3
%4 × %5 Zellen</translation>
    </message>
</context>
<context>
    <name>wj::LevelInputs</name>
    <message>
        <source>&amp;Width</source>
        <translation>&amp;Breite</translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation>&amp;Höhe</translation>
    </message>
    <message>
        <source>&amp;Ground</source>
        <translation>&amp;Untergrund</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Untergrund</translation>
    </message>
    <message>
        <source>Floor, with walls round it</source>
        <translation>Boden, von Wänden umgeben</translation>
    </message>
    <message>
        <source>Solid rock, to dig into</source>
        <translation>Massiver Fels, zum Hineingraben</translation>
    </message>
    <message>
        <source>Water, inside a reef</source>
        <translation>Wasser, in einem Riff</translation>
    </message>
    <message>
        <source>Grass, among mountains</source>
        <translation>Gras, zwischen Bergen</translation>
    </message>
    <message>
        <source>Forest, among mountains</source>
        <translation>Wald, zwischen Bergen</translation>
    </message>
    <message>
        <source>Sand, among mountains</source>
        <translation>Sand, zwischen Bergen</translation>
    </message>
    <message>
        <source>It starts empty if a side is 0. Painting past an edge grows it.</source>
        <translation>Ist eine Seite 0, beginnt sie leer. Malen über den Rand vergrößert sie.</translation>
    </message>
</context>
<context>
    <name>wj::LevelList</name>
    <message>
        <source>Levels</source>
        <translation>Ebenen</translation>
    </message>
    <message>
        <source>z</source>
        <translation>z</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Unnamed</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>No levels yet. Add one with the + button, or generate one.</source>
        <translation>Noch keine Ebenen. Fügen Sie mit + eine hinzu oder erzeugen Sie eine.</translation>
    </message>
</context>
<context>
    <name>wj::MainWindow</name>
    <message>
        <source>World</source>
        <translation>Welt</translation>
    </message>
    <message>
        <source>&amp;World Files</source>
        <translation>&amp;Weltdateien</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suche</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Würfel</translation>
    </message>
    <message>
        <source>Playtest</source>
        <translation>Probespiel</translation>
    </message>
    <message>
        <source>Problems: %1, %2</source>
        <translation>Probleme: %1, %2</translation>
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
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Balance</source>
        <translation>Balance</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Durchsicht</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>Bereiche</translation>
    </message>
</context>
<context>
    <name>wj::ManualPage</name>
    <message>
        <source>Manual page</source>
        <translation>Handbuchseite</translation>
    </message>
</context>
<context>
    <name>wj::ManualWindow</name>
    <message>
        <source>Worldjar Manual</source>
        <translation>Worldjar-Handbuch</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Im Handbuch suchen</translation>
    </message>
    <message>
        <source>Search all pages</source>
        <translation>Alle Seiten durchsuchen</translation>
    </message>
    <message>
        <source>Up and Down show each match, and Enter goes to it. F3 shows the next.</source>
        <translation>Auf und Ab zeigen jeden Treffer, die Eingabetaste führt hin. F3 zeigt den nächsten.</translation>
    </message>
    <message>
        <source>Pages and matches</source>
        <translation>Seiten und Treffer</translation>
    </message>
    <message>
        <source>No matches. Try fewer words, in English.</source>
        <translation>Keine Treffer. Versuchen Sie weniger Wörter, auf Englisch.</translation>
    </message>
    <message numerus="yes">
        <source>%n match(es)</source>
        <translation>
            <numerusform>%n Treffer</numerusform>
            <numerusform>%n Treffer</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wj::ManuscriptText</name>
    <message>
        <source>Manuscript</source>
        <translation>Manuskript</translation>
    </message>
    <message>
        <source>Edit one title or description at a time.</source>
        <translation>Bearbeiten Sie jeweils nur einen Titel oder eine Beschreibung.</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>%1 bearbeiten</translation>
    </message>
    <message>
        <source>This record is gone.</source>
        <translation>Dieser Datensatz ist nicht mehr da.</translation>
    </message>
    <message>
        <source>This text is too long to edit here. Edit it in the source.</source>
        <translation>Dieser Text ist zu lang, um ihn hier zu bearbeiten. Bearbeiten Sie ihn im Quelltext.</translation>
    </message>
    <message>
        <source>What you typed in %1 was not kept as it stands.</source>
        <translation>Ihre Eingabe in %1 wurde so nicht übernommen.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 zu %2</translation>
    </message>
</context>
<context>
    <name>wj::ManuscriptView</name>
    <message>
        <source>Place in the manuscript</source>
        <translation>Stelle im Manuskript</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Proofread Zone</source>
        <translation>Zone korrekturlesen</translation>
    </message>
    <message>
        <source>Proofread World</source>
        <translation>Welt korrekturlesen</translation>
    </message>
    <message>
        <source>Next Note</source>
        <translation>Nächster Hinweis</translation>
    </message>
    <message>
        <source>Previous Note</source>
        <translation>Voriger Hinweis</translation>
    </message>
    <message>
        <source>All Text</source>
        <translation>Aller Text</translation>
    </message>
    <message>
        <source>Also shows things, and all else that players read.</source>
        <translation>Zeigt auch Dinge und alles andere, was Spieler lesen.</translation>
    </message>
    <message>
        <source>Spelling Language</source>
        <translation>Sprache der Rechtschreibung</translation>
    </message>
    <message>
        <source>Putting the rooms in order…</source>
        <translation>Räume werden geordnet…</translation>
    </message>
    <message>
        <source>This zone has no rooms yet. Make one in the graph.</source>
        <translation>Diese Zone hat noch keine Räume. Legen Sie im Graphen einen an.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln room(s)</source>
        <translation>
            <numerusform>%Ln Raum</numerusform>
            <numerusform>%Ln Räume</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s)</source>
        <translation>
            <numerusform>%Ln Wort</numerusform>
            <numerusform>%Ln Wörter</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s)</source>
        <translation>
            <numerusform>%Ln Hinweis</numerusform>
            <numerusform>%Ln Hinweise</numerusform>
        </translation>
    </message>
    <message>
        <source>Open a zone to proofread it.</source>
        <translation>Öffnen Sie eine Zone, um sie korrekturzulesen.</translation>
    </message>
    <message>
        <source>Correct “%1”</source>
        <translation>„%1“ berichtigen</translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation>Ignorieren</translation>
    </message>
    <message>
        <source>Ignore Note</source>
        <translation>Hinweis ignorieren</translation>
    </message>
    <message>
        <source>Add to the World’s Words</source>
        <translation>Zu den Wörtern der Welt hinzufügen</translation>
    </message>
    <message>
        <source>Manuscript</source>
        <translation>Manuskript</translation>
    </message>
    <message>
        <source>Font…</source>
        <translation>Schrift…</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>The Manuscript’s Font</source>
        <translation>Schrift des Manuskripts</translation>
    </message>
    <message>
        <source>&amp;Font</source>
        <translation>&amp;Schrift</translation>
    </message>
    <message>
        <source>&amp;Size</source>
        <translation>&amp;Größe</translation>
    </message>
</context>
<context>
    <name>wj::MapEditor</name>
    <message>
        <source>C&amp;hoose Glyph…</source>
        <translation>Zeic&amp;hen wählen…</translation>
    </message>
    <message>
        <source>Map tools</source>
        <translation>Kartenwerkzeuge</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Ebenen</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>Palette</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Spawns</source>
        <translation>Spawns</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>Wege</translation>
    </message>
    <message>
        <source>for players</source>
        <translation>für Spieler</translation>
    </message>
    <message>
        <source>Solid lines are stairs, dashed ones climbs and pits. A red ring leads nowhere, or only one way. Enter opens a level, and Shift or Ctrl picks several.</source>
        <translation>Durchgezogene Linien sind Treppen, gestrichelte Kletterwege und Gruben. Ein roter Ring führt nirgendwohin oder nur in eine Richtung. Die Eingabetaste öffnet eine Ebene, Umschalt oder Strg wählt mehrere.</translation>
    </message>
    <message>
        <source>Stac&amp;k of All Levels</source>
        <translation>&amp;Stapel aller Ebenen</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Einträge</translation>
    </message>
</context>
<context>
    <name>wj::MapState</name>
    <message>
        <source>This map has no levels yet. Add one first.</source>
        <translation>Diese Karte hat noch keine Ebenen. Fügen Sie zuerst eine hinzu.</translation>
    </message>
    <message>
        <source>Select some cells first.</source>
        <translation>Wählen Sie zuerst Zellen aus.</translation>
    </message>
    <message>
        <source>A lair goes only with its boss. Not in the selection: %1.</source>
        <translation>Ein Hort geht nur mit seinem Boss mit. Nicht in der Auswahl: %1.</translation>
    </message>
    <message>
        <source>Pasting these cells also brings: %1.</source>
        <translation>Mit diesen Zellen wird auch eingefügt: %1.</translation>
    </message>
    <message>
        <source>This would change where stairs lead.</source>
        <translation>Dies würde ändern, wohin Treppen führen.</translation>
    </message>
    <message>
        <source>Some falls would end elsewhere.</source>
        <translation>Manche Stürze würden anderswo enden.</translation>
    </message>
    <message>
        <source>&amp;Change Anyway</source>
        <translation>&amp;Trotzdem ändern</translation>
    </message>
</context>
<context>
    <name>wj::MapWalk</name>
    <message>
        <source>&amp;Walk the Map</source>
        <translation>&amp;Karte begehen</translation>
    </message>
    <message>
        <source>Arrows and the keypad walk, U and D take stairs and climbs, and Esc stops.</source>
        <translation>Pfeile und Ziffernblock gehen, U und D nehmen Treppen und Kletterwege, Esc beendet.</translation>
    </message>
    <message>
        <source>Night &amp;Vision</source>
        <translation>Na&amp;chtsicht</translation>
    </message>
    <message>
        <source>This leads to map %1 of land %2, which is not open.</source>
        <translation>Dies führt zu Karte %1 von Land %2, die nicht geöffnet ist.</translation>
    </message>
    <message>
        <source>Step again to pass as one who meets that.</source>
        <translation>Gehen Sie erneut, um zu passieren, als wäre das erfüllt.</translation>
    </message>
    <message>
        <source>Enter chants at this portal.</source>
        <translation>Die Eingabetaste spricht die Formel an diesem Portal.</translation>
    </message>
    <message>
        <source>It is too dark to see. N gives night vision.</source>
        <translation>Es ist zu dunkel. N schaltet Nachtsicht ein.</translation>
    </message>
</context>
<context>
    <name>wj::Minimap</name>
    <message>
        <source>Minimap</source>
        <translation>Minikarte</translation>
    </message>
</context>
<context>
    <name>wj::NotePanel</name>
    <message>
        <source>Proofreading</source>
        <translation>Korrekturlesen</translation>
    </message>
    <message>
        <source>Suggestions</source>
        <translation>Vorschläge</translation>
    </message>
    <message>
        <source>Go Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Überspringen</translation>
    </message>
    <message>
        <source>Stop Proofreading</source>
        <translation>Korrekturlesen beenden</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Replace All</source>
        <translation>Alle ersetzen</translation>
    </message>
    <message>
        <source>Edit the Text</source>
        <translation>Text bearbeiten</translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation>Ignorieren</translation>
    </message>
    <message>
        <source>Add Word</source>
        <translation>Wort hinzufügen</translation>
    </message>
    <message>
        <source>Note %L1 of %L2</source>
        <translation>Hinweis %L1 von %L2</translation>
    </message>
    <message>
        <source>No notes</source>
        <translation>Keine Hinweise</translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) left</source>
        <translation>
            <numerusform>Noch %Ln Hinweis</numerusform>
            <numerusform>Noch %Ln Hinweise</numerusform>
        </translation>
    </message>
    <message>
        <source>There is nothing more to look at.</source>
        <translation>Es gibt nichts mehr anzusehen.</translation>
    </message>
    <message>
        <source>That was the last note. Next Note (%1) starts again from the first.</source>
        <translation>Das war der letzte Hinweis. „Nächster Hinweis“ (%1) beginnt wieder beim ersten.</translation>
    </message>
    <message>
        <source>That note has gone. Next Note (%1) goes on.</source>
        <translation>Dieser Hinweis ist erledigt. „Nächster Hinweis“ (%1) macht weiter.</translation>
    </message>
</context>
<context>
    <name>wj::Notebook</name>
    <message>
        <source>Proofreading…</source>
        <translation>Korrekturlesen…</translation>
    </message>
</context>
<context>
    <name>wj::OddsTable</name>
    <message>
        <source>Table of chances</source>
        <translation>Tabelle der Chancen</translation>
    </message>
</context>
<context>
    <name>wj::OutsideChanges</name>
    <message>
        <source>Keep Mine</source>
        <translation>Meine behalten</translation>
    </message>
    <message>
        <source>Another program deleted %1, which has unsaved changes here.</source>
        <translation>Ein anderes Programm hat %1 gelöscht; hier gibt es ungespeicherte Änderungen daran.</translation>
    </message>
    <message>
        <source>Compare…</source>
        <translation>Vergleichen…</translation>
    </message>
    <message>
        <source>Load Theirs</source>
        <translation>Fremde laden</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Zusammenführen</translation>
    </message>
    <message numerus="yes">
        <source>Another program changed, added or deleted %n file(s).</source>
        <translation>
            <numerusform>Ein anderes Programm hat %n Datei geändert, hinzugefügt oder gelöscht.</numerusform>
            <numerusform>Ein anderes Programm hat %n Dateien geändert, hinzugefügt oder gelöscht.</numerusform>
        </translation>
    </message>
    <message>
        <source>Another program added %1.</source>
        <translation>Ein anderes Programm hat %1 hinzugefügt.</translation>
    </message>
    <message>
        <source>Another program changed %1, so it was reloaded.</source>
        <translation>Ein anderes Programm hat %1 geändert, daher wurde neu geladen.</translation>
    </message>
    <message>
        <source>Every file now counts as unsaved. Save All writes them.</source>
        <translation>Jede Datei gilt nun als ungespeichert. „Alle speichern“ schreibt sie.</translation>
    </message>
    <message>
        <source>Find It…</source>
        <translation>Suchen…</translation>
    </message>
    <message>
        <source>Find the World’s Folder</source>
        <translation>Ordner der Welt suchen</translation>
    </message>
    <message>
        <source>Make It Again</source>
        <translation>Neu erstellen</translation>
    </message>
    <message>
        <source>From the files that are open here.</source>
        <translation>Aus den hier geöffneten Dateien.</translation>
    </message>
    <message>
        <source>The world’s folder, %1, has been moved or deleted. Your work is still here.</source>
        <translation>Der Ordner der Welt, %1, wurde verschoben oder gelöscht. Ihre Arbeit ist noch hier.</translation>
    </message>
    <message>
        <source>The world’s folder has been renamed to %1. Your work is still here.</source>
        <translation>Der Ordner der Welt wurde in %1 umbenannt. Ihre Arbeit ist noch hier.</translation>
    </message>
    <message>
        <source>Follow It</source>
        <translation>Dorthin wechseln</translation>
    </message>
    <message>
        <source>Show the Conflict</source>
        <translation>Konflikt anzeigen</translation>
    </message>
    <message>
        <source>Review can bring back what was there.</source>
        <translation>Die Durchsicht kann den vorigen Stand zurückholen.</translation>
    </message>
    <message>
        <source>Merging…</source>
        <translation>Wird zusammengeführt…</translation>
    </message>
    <message>
        <source>Merged with what another program changed.</source>
        <translation>Mit den Änderungen eines anderen Programms zusammengeführt.</translation>
    </message>
    <message>
        <source>Looking for other programs’ changes…</source>
        <translation>Änderungen anderer Programme werden gesucht…</translation>
    </message>
    <message>
        <source>Nothing was written, and your changes are still here.</source>
        <translation>Es wurde nichts geschrieben, und Ihre Änderungen sind noch hier.</translation>
    </message>
    <message>
        <source>&amp;Merge and Save</source>
        <translation>&amp;Zusammenführen und speichern</translation>
    </message>
    <message>
        <source>&amp;Merge</source>
        <translation>&amp;Zusammenführen</translation>
    </message>
    <message>
        <source>&amp;Keep Mine and Save</source>
        <translation>&amp;Meine behalten und speichern</translation>
    </message>
    <message>
        <source>Telling git…</source>
        <translation>Wird git gemeldet…</translation>
    </message>
    <message>
        <source>Git knows that the merge is settled.</source>
        <translation>Git weiß, dass die Konflikte gelöst sind.</translation>
    </message>
    <message>
        <source>The merge is settled and saved, but git is still waiting for it.</source>
        <translation>Die Konflikte sind gelöst und alles ist gespeichert, aber git wartet noch darauf.</translation>
    </message>
    <message>
        <source>Tell Git</source>
        <translation>Git melden</translation>
    </message>
    <message>
        <source>As “git add” does. Nothing is committed.</source>
        <translation>Wie „git add“. Es wird kein Commit erstellt.</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Später</translation>
    </message>
    <message>
        <source>Another program changed %1, and that bears on your unsaved work.</source>
        <translation>Ein anderes Programm hat %1 geändert, und das betrifft Ihre ungespeicherte Arbeit.</translation>
    </message>
    <message>
        <source>The two do not clash.</source>
        <translation>Zwischen beiden gibt es keinen Konflikt.</translation>
    </message>
    <message numerus="yes">
        <source>Both changed the same place %n time(s). Merging shows you each.</source>
        <translation>
            <numerusform>Beide haben an %n Stelle dasselbe geändert. Das Zusammenführen zeigt sie Ihnen.</numerusform>
            <numerusform>Beide haben an %n Stellen dasselbe geändert. Das Zusammenführen zeigt Ihnen jede.</numerusform>
        </translation>
    </message>
    <message>
        <source>Merges, and takes theirs wherever both changed the same place.</source>
        <translation>Führt zusammen und übernimmt die fremde Fassung, wo beide dieselbe Stelle geändert haben.</translation>
    </message>
    <message>
        <source>Merges, and keeps yours wherever both changed the same place.</source>
        <translation>Führt zusammen und behält Ihre Fassung, wo beide dieselbe Stelle geändert haben.</translation>
    </message>
</context>
<context>
    <name>wj::OverwrittenWork</name>
    <message>
        <source>Merge It Back</source>
        <translation>Wieder einfügen</translation>
    </message>
    <message>
        <source>The other program’s changes stay too.</source>
        <translation>Die Änderungen des anderen Programms bleiben ebenfalls.</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Durchsicht</translation>
    </message>
    <message>
        <source>Let It Go</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Review can still bring it back.</source>
        <translation>Die Durchsicht kann es weiterhin zurückholen.</translation>
    </message>
    <message>
        <source>Merge Saved Work Back</source>
        <translation>Gespeicherte Arbeit wieder einfügen</translation>
    </message>
    <message>
        <source>Merged back. Save it, and have a running game read the file again.</source>
        <translation>Wieder eingefügt. Speichern Sie, und lassen Sie ein laufendes Spiel die Datei neu lesen.</translation>
    </message>
</context>
<context>
    <name>wj::PanelDock</name>
    <message>
        <source>Hide This Panel</source>
        <translation>Diesen Bereich ausblenden</translation>
    </message>
</context>
<context>
    <name>wj::PathInput</name>
    <message>
        <source>&amp;Browse…</source>
        <translation>&amp;Durchsuchen…</translation>
    </message>
</context>
<context>
    <name>wj::Picker</name>
    <message>
        <source>Matches</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>Keine Treffer</translation>
    </message>
</context>
<context>
    <name>wj::PlayPanel</name>
    <message>
        <source>Playtest transcript</source>
        <translation>Probespiel-Protokoll</translation>
    </message>
    <message>
        <source>Play from &amp;Here</source>
        <translation>Ab &amp;hier spielen</translation>
    </message>
    <message>
        <source>Play from the &amp;Start</source>
        <translation>Ab &amp;Start spielen</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>&amp;Zurücksetzen</translation>
    </message>
    <message>
        <source>Hos&amp;t Playtest…</source>
        <translation>&amp;Probespiel hosten…</translation>
    </message>
    <message>
        <source>Guests. Tick one to let them build.</source>
        <translation>Gäste. Wer angehakt ist, darf bauen.</translation>
    </message>
    <message>
        <source>Press Enter to play again.</source>
        <translation>Eingabetaste drücken, um erneut zu spielen.</translation>
    </message>
    <message>
        <source>Host Playtest</source>
        <translation>Probespiel hosten</translation>
    </message>
    <message>
        <source>&amp;Address</source>
        <translation>A&amp;dresse</translation>
    </message>
    <message>
        <source>&amp;Port</source>
        <translation>&amp;Port</translation>
    </message>
    <message>
        <source>Any free port</source>
        <translation>Beliebiger freier Port</translation>
    </message>
    <message>
        <source>Pass&amp;phrase</source>
        <translation>Pa&amp;ssphrase</translation>
    </message>
    <message>
        <source>127.0.0.1 admits only this computer. Any other address needs a passphrase. Telnet is not encrypted, so anyone on the way can read it.</source>
        <translation>127.0.0.1 lässt nur diesen Rechner zu. Jede andere Adresse braucht eine Passphrase. Telnet ist unverschlüsselt, unterwegs kann also jeder mitlesen.</translation>
    </message>
    <message>
        <source>The form follows me</source>
        <translation>Formular folgt mir</translation>
    </message>
    <message>
        <source>Guests can join with:
telnet %1 %2</source>
        <translation>Gäste kommen herein mit:
telnet %1 %2</translation>
    </message>
    <message>
        <source>Ways to play</source>
        <translation>Spielarten</translation>
    </message>
    <message>
        <source>Playtest</source>
        <translation>Probespiel</translation>
    </message>
    <message>
        <source>Real Game</source>
        <translation>Echtes Spiel</translation>
    </message>
    <message>
        <source>Server Log</source>
        <translation>Serverprotokoll</translation>
    </message>
    <message>
        <source>Immortal</source>
        <translation>Unsterblicher</translation>
    </message>
    <message>
        <source>Choose a room of a zone, then Play from Here to walk it as a player.</source>
        <translation>Wählen Sie einen Raum einer Zone und dann „Ab hier spielen“, um sie als Spieler zu begehen.</translation>
    </message>
</context>
<context>
    <name>wj::ProblemsPanel</name>
    <message>
        <source>Filter problems</source>
        <translation>Probleme filtern</translation>
    </message>
    <message>
        <source>Filter by message, rule or file</source>
        <translation>Nach Meldung, Regel oder Datei filtern</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>This &amp;Problem</source>
        <translation>Dieses &amp;Problem</translation>
    </message>
    <message>
        <source>This &amp;Rule, in the Whole World</source>
        <translation>Diese &amp;Regel, in der ganzen Welt</translation>
    </message>
    <message>
        <source>&amp;Show What Is Silenced</source>
        <translation>Unterdrückte &amp;anzeigen</translation>
    </message>
    <message>
        <source>Nothing is silenced.</source>
        <translation>Nichts ist unterdrückt.</translation>
    </message>
    <message>
        <source>Next Prob&amp;lem</source>
        <translation>Nächstes Prob&amp;lem</translation>
    </message>
    <message>
        <source>Previous Proble&amp;m</source>
        <translation>Vorheriges Proble&amp;m</translation>
    </message>
    <message>
        <source>Fi&amp;x This Problem</source>
        <translation>Dieses Problem be&amp;heben</translation>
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
    <message numerus="yes">
        <source>%n note(s)</source>
        <translation>
            <numerusform>%n Hinweis</numerusform>
            <numerusform>%n Hinweise</numerusform>
        </translation>
    </message>
    <message>
        <source>There are no problems to show.</source>
        <translation>Keine Probleme anzuzeigen.</translation>
    </message>
    <message>
        <source>Press Enter on a problem to go there.</source>
        <translation>Die Eingabetaste auf einem Problem führt dorthin.</translation>
    </message>
    <message>
        <source>Fix All %1 of This Kind</source>
        <translation>Alle %1 dieser Art beheben</translation>
    </message>
    <message>
        <source>Silence</source>
        <translation>Unterdrücken</translation>
    </message>
    <message>
        <source>This problem has no quick fix.</source>
        <translation>Für dieses Problem gibt es keine Schnellkorrektur.</translation>
    </message>
    <message>
        <source>Go to a problem first, with F8.</source>
        <translation>Gehen Sie zuerst mit F8 zu einem Problem.</translation>
    </message>
    <message>
        <source>No problems. Carry on: the world is checked as you edit.</source>
        <translation>Keine Probleme. Nur weiter: Die Welt wird beim Bearbeiten geprüft.</translation>
    </message>
    <message>
        <source>Only the problems that have come since the world was opened</source>
        <translation>Nur die Probleme, die seit dem Öffnen der Welt hinzugekommen sind</translation>
    </message>
    <message>
        <source>None of these. Change the ticks above, or clear the filter, to see the rest.</source>
        <translation>Keine solchen. Ändern Sie die Häkchen oben oder leeren Sie den Filter, um die übrigen zu sehen.</translation>
    </message>
    <message>
        <source>This zone</source>
        <translation>Diese Zone</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
</context>
<context>
    <name>wj::ProofPass</name>
    <message>
        <source>Correct “%1”</source>
        <translation>„%1“ berichtigen</translation>
    </message>
    <message>
        <source>Ignore Note</source>
        <translation>Hinweis ignorieren</translation>
    </message>
</context>
<context>
    <name>wj::ProseEditor</name>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>What players read. Leave a blank line between paragraphs.</source>
        <translation>Was Spieler lesen. Zwischen Absätzen eine Leerzeile lassen.</translation>
    </message>
    <message>
        <source>Spelling Language</source>
        <translation>Sprache der Rechtschreibung</translation>
    </message>
    <message>
        <source>No spelling check</source>
        <translation>Keine Rechtschreibprüfung</translation>
    </message>
    <message numerus="yes">
        <source>%n word(s)</source>
        <translation>
            <numerusform>%n Wort</numerusform>
            <numerusform>%n Wörter</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wj::RangeViews</name>
    <message>
        <source>Stopped.</source>
        <translation>Angehalten.</translation>
    </message>
    <message>
        <source>Chance of at least %1</source>
        <translation>Chance auf mindestens %1</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittelwert</translation>
    </message>
    <message>
        <source>Chart over the range</source>
        <translation>Diagramm über den Bereich</translation>
    </message>
    <message>
        <source>Table over the range</source>
        <translation>Tabelle über den Bereich</translation>
    </message>
</context>
<context>
    <name>wj::ReachPanel</name>
    <message>
        <source>Reac&amp;h</source>
        <translation>Erreic&amp;hbarkeit</translation>
    </message>
    <message>
        <source>&amp;Reach from Here</source>
        <translation>&amp;Erreichbar von hier</translation>
    </message>
    <message>
        <source>Route &amp;to Here</source>
        <translation>&amp;Weg hierher</translation>
    </message>
    <message>
        <source>A route needs a start. Choose Reach from Here first.</source>
        <translation>Ein Weg braucht einen Start. Wählen Sie zuerst „Erreichbar von hier“.</translation>
    </message>
    <message>
        <source>&amp;Clear Shading</source>
        <translation>&amp;Färbung entfernen</translation>
    </message>
    <message>
        <source>Places to look at</source>
        <translation>Zu prüfende Stellen</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Lage</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Zellen</translation>
    </message>
    <message>
        <source>The game’s database may hold teleports, which are not known here.</source>
        <translation>Die Datenbank des Spiels kann Teleporter enthalten, die hier unbekannt sind.</translation>
    </message>
    <message>
        <source>Put the cursor where players start, and choose Reach from Here.</source>
        <translation>Setzen Sie den Cursor an den Start der Spieler und wählen Sie „Erreichbar von hier“.</translation>
    </message>
    <message>
        <source>Start: x %1, y %2, z %3</source>
        <translation>Start: x %1, y %2, z %3</translation>
    </message>
    <message>
        <source>Cells within reach: %1</source>
        <translation>Erreichbare Zellen: %1</translation>
    </message>
    <message>
        <source>Every room can be reached, and has a way back.</source>
        <translation>Jeder Raum ist erreichbar und hat einen Rückweg.</translation>
    </message>
    <message>
        <source>Moves on the shortest route: %L1</source>
        <translation>Züge auf dem kürzesten Weg: %L1</translation>
    </message>
    <message>
        <source>This route needs a secret or locked door.</source>
        <translation>Dieser Weg führt durch eine geheime oder verschlossene Tür.</translation>
    </message>
    <message>
        <source>x %1, y %2, z %3</source>
        <translation>x %1, y %2, z %3</translation>
    </message>
    <message>
        <source>The largest %1 of %L2 places are listed.</source>
        <translation>Die größten %1 von %L2 Stellen sind aufgeführt.</translation>
    </message>
    <message>
        <source>North-west</source>
        <translation>Nordwesten</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Norden</translation>
    </message>
    <message>
        <source>North-east</source>
        <translation>Nordosten</translation>
    </message>
    <message>
        <source>West</source>
        <translation>Westen</translation>
    </message>
    <message>
        <source>Middle</source>
        <translation>Mitte</translation>
    </message>
    <message>
        <source>East</source>
        <translation>Osten</translation>
    </message>
    <message>
        <source>South-west</source>
        <translation>Südwesten</translation>
    </message>
    <message>
        <source>South</source>
        <translation>Süden</translation>
    </message>
    <message>
        <source>South-east</source>
        <translation>Südosten</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>wj::RealGame</name>
    <message>
        <source>The server did not let the character in. It may be a version that Worldjar does not know.</source>
        <translation>Der Server hat die Spielfigur nicht eingelassen. Vielleicht ist es eine Version, die Worldjar nicht kennt.</translation>
    </message>
    <message>
        <source>There is no free port on this computer.</source>
        <translation>Auf diesem Rechner ist kein Port frei.</translation>
    </message>
    <message>
        <source>A scratch folder cannot be made: %1.</source>
        <translation>Ein temporärer Ordner lässt sich nicht erstellen: %1.</translation>
    </message>
    <message>
        <source>The server could not be started: %1.</source>
        <translation>Der Server ließ sich nicht starten: %1.</translation>
    </message>
    <message>
        <source>The server crashed: %1</source>
        <translation>Der Server ist abgestürzt: %1</translation>
    </message>
    <message>
        <source>The server crashed, or was killed.</source>
        <translation>Der Server ist abgestürzt oder wurde zwangsweise beendet.</translation>
    </message>
    <message>
        <source>The server stopped by itself, with exit code %1.</source>
        <translation>Der Server hat sich von selbst beendet, mit Exit-Status %1.</translation>
    </message>
    <message>
        <source>The server threw the player out after a fault: %1</source>
        <translation>Der Server hat den Spieler nach einem Fehler hinausgeworfen: %1</translation>
    </message>
    <message>
        <source>You have left the game.</source>
        <translation>Sie haben das Spiel verlassen.</translation>
    </message>
    <message>
        <source>The server hung up before the character was in the world.</source>
        <translation>Der Server hat die Verbindung getrennt, bevor die Spielfigur in der Welt war.</translation>
    </message>
    <message>
        <source>The server loaded the world.</source>
        <translation>Der Server hat die Welt geladen.</translation>
    </message>
    <message>
        <source>The server refused the world.</source>
        <translation>Der Server hat die Welt abgelehnt.</translation>
    </message>
</context>
<context>
    <name>wj::RealGamePane</name>
    <message>
        <source>Real game transcript</source>
        <translation>Protokoll des echten Spiels</translation>
    </message>
    <message>
        <source>Run in the Real &amp;Game</source>
        <translation>Im &amp;echten Spiel ausführen</translation>
    </message>
    <message>
        <source>St&amp;op the Real Game</source>
        <translation>Echtes Spiel &amp;anhalten</translation>
    </message>
    <message>
        <source>Show the Server’s &amp;Log</source>
        <translation>Serverpr&amp;otokoll anzeigen</translation>
    </message>
    <message>
        <source>Real game command</source>
        <translation>Befehl für das echte Spiel</translation>
    </message>
    <message>
        <source>Type a command, such as look, north or commands</source>
        <translation>Befehl eingeben, etwa look, north oder commands</translation>
    </message>
    <message>
        <source>Server log</source>
        <translation>Serverprotokoll</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Neu starten</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>Open a world that has a zone first.</source>
        <translation>Öffnen Sie zuerst eine Welt, die eine Zone hat.</translation>
    </message>
    <message>
        <source>Worldjar cannot run this game’s server.</source>
        <translation>Worldjar kann den Server dieses Spiels nicht ausführen.</translation>
    </message>
    <message>
        <source>Starting the server…</source>
        <translation>Server wird gestartet…</translation>
    </message>
    <message>
        <source>Run in the Real Game</source>
        <translation>Im echten Spiel ausführen</translation>
    </message>
    <message>
        <source>Choose your own %1 server. Worldjar runs it on a scratch copy of the world, for this computer alone. You can change the choice in Preferences.</source>
        <translation>Wählen Sie Ihren eigenen Server für %1. Worldjar führt ihn mit einer temporären Kopie der Welt aus, nur für diesen Rechner. Die Wahl lässt sich in den Einstellungen ändern.</translation>
    </message>
    <message>
        <source>&amp;Program</source>
        <translation>&amp;Programm</translation>
    </message>
    <message>
        <source>%1 server</source>
        <translation>Server für %1</translation>
    </message>
    <message>
        <source>The server is stopped.</source>
        <translation>Der Server ist angehalten.</translation>
    </message>
    <message>
        <source>Press Enter to play again.</source>
        <translation>Eingabetaste drücken, um erneut zu spielen.</translation>
    </message>
    <message>
        <source>Show the Log</source>
        <translation>Protokoll anzeigen</translation>
    </message>
    <message>
        <source>The end of the server’s log:</source>
        <translation>Das Ende des Serverprotokolls:</translation>
    </message>
    <message>
        <source>The world has changed since. Restart to play your edits.</source>
        <translation>Die Welt hat sich seither geändert. Starten Sie neu, um Ihre Änderungen zu spielen.</translation>
    </message>
    <message numerus="yes">
        <source>The server logged %n error(s).</source>
        <translation>
            <numerusform>Der Server hat %n Fehler protokolliert.</numerusform>
            <numerusform>Der Server hat %n Fehler protokolliert.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Worldjar finds %n problem(s).</source>
        <translation>
            <numerusform>Worldjar findet %n Problem.</numerusform>
            <numerusform>Worldjar findet %n Probleme.</numerusform>
        </translation>
    </message>
    <message>
        <source>Immortal’s transcript</source>
        <translation>Mitschrift des Unsterblichen</translation>
    </message>
    <message>
        <source>Immortal’s command</source>
        <translation>Befehl des Unsterblichen</translation>
    </message>
    <message>
        <source>Type an immortal’s command, such as zreset, stat or wizhelp</source>
        <translation>Befehl eines Unsterblichen eingeben, etwa zreset, stat oder wizhelp</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Restart to play this character.</source>
        <translation>Starten Sie neu, um diese Figur zu spielen.</translation>
    </message>
    <message>
        <source>So it is only asked to load the world.</source>
        <translation>Daher soll er die Welt nur laden.</translation>
    </message>
    <message>
        <source>Go to the Line</source>
        <translation>Zur Zeile gehen</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
</context>
<context>
    <name>wj::RecordCommands</name>
    <message>
        <source>Add a record first.</source>
        <translation>Fügen Sie zuerst einen Datensatz hinzu.</translation>
    </message>
    <message>
        <source>New &amp;Location</source>
        <translation>Neuer &amp;Ort</translation>
    </message>
    <message>
        <source>New &amp;Mobile</source>
        <translation>Neue &amp;Kreatur</translation>
    </message>
    <message>
        <source>New &amp;Item</source>
        <translation>Neuer Gegen&amp;stand</translation>
    </message>
    <message>
        <source>New &amp;Narrative</source>
        <translation>&amp;Neue Kulisse</translation>
    </message>
    <message>
        <source>New &amp;Template</source>
        <translation>Neue &amp;Vorlage</translation>
    </message>
    <message>
        <source>D&amp;uplicate Record</source>
        <translation>Datensatz &amp;duplizieren</translation>
    </message>
    <message>
        <source>Duplicate Record</source>
        <translation>Datensatz duplizieren</translation>
    </message>
    <message>
        <source>M&amp;ove Into…</source>
        <translation>Verschieben &amp;in…</translation>
    </message>
    <message>
        <source>&amp;Rename Ref…</source>
        <translation>Ref &amp;umbenennen…</translation>
    </message>
    <message>
        <source>Find U&amp;sages</source>
        <translation>Ver&amp;wendungen suchen</translation>
    </message>
    <message>
        <source>&amp;Delete Record</source>
        <translation>Datensatz &amp;löschen</translation>
    </message>
    <message>
        <source>New Record</source>
        <translation>Neuer Datensatz</translation>
    </message>
    <message>
        <source>Move Thing</source>
        <translation>Ding verschieben</translation>
    </message>
    <message>
        <source>Nowhere</source>
        <translation>Nirgends</translation>
    </message>
    <message>
        <source>Only a mobile, an item or a narrative can be moved, into a room, a mobile or a container.</source>
        <translation>Nur Kreaturen, Gegenstände und Kulissen lassen sich verschieben: in einen Raum, eine Kreatur oder einen Behälter.</translation>
    </message>
    <message>
        <source>Move it into what?</source>
        <translation>Wohin verschieben?</translation>
    </message>
    <message numerus="yes">
        <source>%n use(s) will change with it.</source>
        <translation>
            <numerusform>%n Verwendung ändert sich mit.</numerusform>
            <numerusform>%n Verwendungen ändern sich mit.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Another record has this Ref too. Which does it mean, in its %n use(s)?</source>
        <translation>
            <numerusform>Ein anderer Datensatz hat dieselbe Ref. Welcher ist bei %n Verwendung gemeint?</numerusform>
            <numerusform>Ein anderer Datensatz hat dieselbe Ref. Welcher ist bei den %n Verwendungen gemeint?</numerusform>
        </translation>
    </message>
    <message>
        <source>The &amp;other record: leave them as they are</source>
        <translation>Der &amp;andere Datensatz: Verwendungen unverändert lassen</translation>
    </message>
    <message>
        <source>&amp;This record: change them with it</source>
        <translation>&amp;Dieser Datensatz: Verwendungen mit ändern</translation>
    </message>
    <message>
        <source>New S&amp;hop</source>
        <translation>Neues Gesc&amp;häft</translation>
    </message>
    <message>
        <source>New &amp;Trigger</source>
        <translation>Neuer T&amp;rigger</translation>
    </message>
    <message>
        <source>New &amp;Quest</source>
        <translation>Neue &amp;Quest</translation>
    </message>
    <message>
        <source>L&amp;oad or Move Into…</source>
        <translation>Laden oder verschieben &amp;in…</translation>
    </message>
    <message>
        <source>Load a copy where?</source>
        <translation>Wohin eine Kopie laden?</translation>
    </message>
    <message>
        <source>Renumber %1?</source>
        <translation>%1 neu nummerieren?</translation>
    </message>
    <message>
        <source>&amp;Renumber</source>
        <translation>&amp;Umnummerieren</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Neu</translation>
    </message>
</context>
<context>
    <name>wj::RecordForm</name>
    <message>
        <source>Record form</source>
        <translation>Datensatzformular</translation>
    </message>
    <message>
        <source>Add &amp;Field…</source>
        <translation>&amp;Feld hinzufügen…</translation>
    </message>
    <message>
        <source>Record %1</source>
        <translation>Datensatz %1</translation>
    </message>
    <message>
        <source>This file has no records yet.</source>
        <translation>Diese Datei hat noch keine Datensätze.</translation>
    </message>
    <message>
        <source>Add a record first.</source>
        <translation>Fügen Sie zuerst einen Datensatz hinzu.</translation>
    </message>
    <message>
        <source>Choose a field, or type any name</source>
        <translation>Feld wählen oder beliebigen Namen eingeben</translation>
    </message>
    <message>
        <source>Add a field of this name</source>
        <translation>Feld mit diesem Namen hinzufügen</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>More for This Field…</source>
        <translation>Mehr zu diesem Feld…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s)</source>
        <translation>
            <numerusform>%Ln Datensatz</numerusform>
            <numerusform>%Ln Datensätze</numerusform>
        </translation>
    </message>
    <message>
        <source>A change here goes to them all.</source>
        <translation>Eine Änderung hier gilt für alle.</translation>
    </message>
</context>
<context>
    <name>wj::RecordList</name>
    <message>
        <source>Filter records</source>
        <translation>Datensätze filtern</translation>
    </message>
    <message>
        <source>Filter by Ref, name or text</source>
        <translation>Nach Ref, Name oder Text filtern</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Datensätze</translation>
    </message>
    <message>
        <source>No records to show. Clear the filter, or choose Zone &gt; New.</source>
        <translation>Keine Datensätze zu zeigen. Leeren Sie den Filter oder wählen Sie Zone &gt; Neu.</translation>
    </message>
</context>
<context>
    <name>wj::Recovery</name>
    <message>
        <source>Unsaved work is not safe from a crash just now, so save often.</source>
        <translation>Ungespeicherte Arbeit ist derzeit nicht vor Abstürzen sicher. Speichern Sie oft.</translation>
    </message>
    <message>
        <source>Discard the unsaved work?</source>
        <translation>Ungespeicherte Arbeit verwerfen?</translation>
    </message>
    <message>
        <source>It cannot be brought back afterwards.</source>
        <translation>Sie lässt sich danach nicht zurückholen.</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Verwerfen</translation>
    </message>
    <message>
        <source>Worldjar stopped with unsaved work in %1: %2.</source>
        <translation>Worldjar wurde mit ungespeicherter Arbeit in %1 beendet: %2.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Discard…</source>
        <translation>Verwerfen…</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Später</translation>
    </message>
    <message>
        <source>Restore Unsaved Work</source>
        <translation>Ungespeicherte Arbeit wiederherstellen</translation>
    </message>
    <message>
        <source>the files as they are now</source>
        <translation>dem jetzigen Stand der Dateien</translation>
    </message>
    <message>
        <source>The unsaved work has not been restored, and is still kept.</source>
        <translation>Die ungespeicherte Arbeit wurde nicht wiederhergestellt und bleibt aufbewahrt.</translation>
    </message>
    <message>
        <source>Restore, Keeping Mine</source>
        <translation>Wiederherstellen, meine behalten</translation>
    </message>
    <message>
        <source>Wherever a file has changed in the same place since, your version stands.</source>
        <translation>Wo sich eine Datei seither an derselben Stelle geändert hat, gilt Ihre Fassung.</translation>
    </message>
</context>
<context>
    <name>wj::ReshapeCommands</name>
    <message>
        <source>&amp;Reshape</source>
        <translation>Um&amp;formen</translation>
    </message>
    <message>
        <source>Insert &amp;Columns</source>
        <translation>&amp;Spalten einfügen</translation>
    </message>
    <message>
        <source>Insert &amp;Rows</source>
        <translation>&amp;Zeilen einfügen</translation>
    </message>
    <message>
        <source>Delete C&amp;olumns</source>
        <translation>S&amp;palten löschen</translation>
    </message>
    <message>
        <source>Delete Ro&amp;ws</source>
        <translation>Z&amp;eilen löschen</translation>
    </message>
    <message>
        <source>Crop to &amp;Selection</source>
        <translation>Auf &amp;Auswahl zuschneiden</translation>
    </message>
    <message>
        <source>Resi&amp;ze…</source>
        <translation>&amp;Größe ändern…</translation>
    </message>
    <message>
        <source>&amp;Trim Void</source>
        <translation>&amp;Leere abschneiden</translation>
    </message>
    <message>
        <source>Resize Level</source>
        <translation>Größe der Ebene ändern</translation>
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
        <source>&amp;Keep in place</source>
        <translation>&amp;Fest bleibt</translation>
    </message>
    <message>
        <source>Keep in place</source>
        <translation>Fest bleibt</translation>
    </message>
    <message>
        <source>The north-west corner</source>
        <translation>Die Nordwestecke</translation>
    </message>
    <message>
        <source>The north-east corner</source>
        <translation>Die Nordostecke</translation>
    </message>
    <message>
        <source>The south-west corner</source>
        <translation>Die Südwestecke</translation>
    </message>
    <message>
        <source>The south-east corner</source>
        <translation>Die Südostecke</translation>
    </message>
    <message>
        <source>The middle</source>
        <translation>Die Mitte</translation>
    </message>
    <message>
        <source>&amp;Fill with</source>
        <translation>Füllen &amp;mit</translation>
    </message>
    <message>
        <source>Fill with</source>
        <translation>Füllen mit</translation>
    </message>
    <message>
        <source>The cells that stay keep their coordinates.</source>
        <translation>Die verbleibenden Zellen behalten ihre Koordinaten.</translation>
    </message>
    <message>
        <source>Reshaping the level…</source>
        <translation>Die Ebene wird umgeformt…</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was changed.</source>
        <translation>Abgebrochen. Nichts wurde geändert.</translation>
    </message>
    <message>
        <source>That changes nothing.</source>
        <translation>Das ändert nichts.</translation>
    </message>
</context>
<context>
    <name>wj::ReviewPanel</name>
    <message>
        <source>Compare with</source>
        <translation>Vergleichen mit</translation>
    </message>
    <message>
        <source>Revert Change</source>
        <translation>Änderung zurücknehmen</translation>
    </message>
    <message>
        <source>Revert All in File</source>
        <translation>Alle in der Datei zurücknehmen</translation>
    </message>
    <message>
        <source>Since saving</source>
        <translation>Seit dem Speichern</translation>
    </message>
    <message>
        <source>Since git’s last commit</source>
        <translation>Seit dem letzten Git-Commit</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>Press Enter on a change to go there.</source>
        <translation>Die Eingabetaste führt zur gewählten Änderung.</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Vergleich läuft…</translation>
    </message>
    <message>
        <source>Open a world to review its changes.</source>
        <translation>Öffnen Sie eine Welt, um ihre Änderungen durchzusehen.</translation>
    </message>
    <message numerus="yes">
        <source>%n change(s)</source>
        <translation>
            <numerusform>%n Änderung</numerusform>
            <numerusform>%n Änderungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s)</source>
        <translation>
            <numerusform>%n Datei</numerusform>
            <numerusform>%n Dateien</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing differs from the last commit.</source>
        <translation>Nichts weicht vom letzten Commit ab.</translation>
    </message>
    <message>
        <source>This file is gone. Revert the change to bring it back.</source>
        <translation>Diese Datei ist nicht mehr da. Nehmen Sie die Änderung zurück, um sie wiederzuholen.</translation>
    </message>
    <message>
        <source>Reverted. Undo brings it back.</source>
        <translation>Zurückgenommen. „Rückgängig“ holt es wieder.</translation>
    </message>
    <message>
        <source>Revert Record</source>
        <translation>Datensatz zurücksetzen</translation>
    </message>
    <message>
        <source>Nothing differs from that version.</source>
        <translation>Nichts weicht von dieser Fassung ab.</translation>
    </message>
    <message>
        <source>Nothing is unsaved. To review saved work too, choose an earlier version.</source>
        <translation>Nichts ist ungespeichert. Um auch gespeicherte Arbeit durchzusehen, wählen Sie eine frühere Fassung.</translation>
    </message>
    <message numerus="yes">
        <source>Give %n record(s) their old keys?</source>
        <translation>
            <numerusform>%n Datensatz seinen alten Schlüssel geben?</numerusform>
            <numerusform>%n Datensätzen ihre alten Schlüssel geben?</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Revert</source>
        <translation>&amp;Zurücknehmen</translation>
    </message>
</context>
<context>
    <name>wj::RollPane</name>
    <message>
        <source>Seed</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>Seed: random</source>
        <translation>Startwert: zufällig</translation>
    </message>
    <message>
        <source>The same seed gives the same rolls on any computer. Press Enter to start it again.</source>
        <translation>Derselbe Startwert ergibt auf jedem Rechner dieselben Würfe. Die Eingabetaste beginnt von vorn.</translation>
    </message>
    <message>
        <source>Rolls</source>
        <translation>Würfe</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Würfeln</translation>
    </message>
    <message>
        <source>Rolls appear here. A dropped die looks like (2), a rerolled one like 1r5, an exploded one like 6!3, a success like 5* and a failure like 1f.</source>
        <translation>Hier erscheinen die Würfe. Ein gestrichener Würfel sieht aus wie (2), ein neu geworfener wie 1r5, ein explodierter wie 6!3, ein Erfolg wie 5* und ein Fehlschlag wie 1f.</translation>
    </message>
</context>
<context>
    <name>wj::RowPanel</name>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Teleport</source>
        <translation>Teleporter</translation>
    </message>
    <message>
        <source>Portal</source>
        <translation>Portal</translation>
    </message>
    <message>
        <source>Stairs or climb</source>
        <translation>Treppe/Kletterweg</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Verweis</translation>
    </message>
    <message>
        <source>To map</source>
        <translation>Zielkarte</translation>
    </message>
    <message>
        <source>To cell</source>
        <translation>Zielzelle</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Sperre</translation>
    </message>
    <message>
        <source>What a player is told here</source>
        <translation>Was ein Spieler hier erfährt</translation>
    </message>
    <message>
        <source>Cell rows</source>
        <translation>Zelleneinträge</translation>
    </message>
    <message>
        <source>Describe a cell, or import the rows that the game’s database has.</source>
        <translation>Beschreiben Sie eine Zelle, oder importieren Sie die Einträge aus der Datenbank des Spiels.</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Import…</translation>
    </message>
    <message>
        <source>Export SQL…</source>
        <translation>SQL-Export…</translation>
    </message>
    <message>
        <source>Cell R&amp;ows</source>
        <translation>Zellene&amp;inträge</translation>
    </message>
    <message>
        <source>&amp;Describe This Cell</source>
        <translation>Diese Zelle &amp;beschreiben</translation>
    </message>
    <message>
        <source>&amp;Teleport from Here, or to Here</source>
        <translation>&amp;Teleporter von hier oder hierher</translation>
    </message>
    <message>
        <source>&amp;Lock…</source>
        <translation>&amp;Sperre…</translation>
    </message>
    <message>
        <source>&amp;Clear Row</source>
        <translation>Eintrag &amp;leeren</translation>
    </message>
    <message>
        <source>&amp;Import Cell Rows…</source>
        <translation>Zelleneinträge &amp;importieren…</translation>
    </message>
    <message>
        <source>&amp;Export SQL…</source>
        <translation>SQL &amp;exportieren…</translation>
    </message>
    <message>
        <source>Map’s &amp;Number…</source>
        <translation>Karten&amp;nummer…</translation>
    </message>
    <message>
        <source>One row is malformed, so the game discards them all. See Problems.</source>
        <translation>Ein Eintrag ist fehlerhaft, daher verwirft das Spiel alle. Siehe „Probleme“.</translation>
    </message>
    <message>
        <source>No cell</source>
        <translation>Keine Zelle</translation>
    </message>
    <message>
        <source>This map</source>
        <translation>Diese Karte</translation>
    </message>
    <message>
        <source>Map %1 of land %2</source>
        <translation>Karte %1 von Land %2</translation>
    </message>
    <message>
        <source>Change Cell Row</source>
        <translation>Zelleneintrag ändern</translation>
    </message>
    <message>
        <source>That map has no number yet. Open it, and choose Map &gt; Cell Rows &gt; Map’s Number.</source>
        <translation>Diese Karte hat noch keine Nummer. Öffnen Sie sie und wählen Sie Karte &gt; Zelleneinträge &gt; Kartennummer.</translation>
    </message>
    <message>
        <source>Give the cell as x, y, z.</source>
        <translation>Geben Sie die Zelle als x, y, z an.</translation>
    </message>
    <message>
        <source>Now put the cursor where the teleport leads, on any level or map, and do this again.</source>
        <translation>Setzen Sie nun den Cursor auf das Ziel des Teleporters, auf beliebiger Ebene oder Karte, und wiederholen Sie dies.</translation>
    </message>
    <message>
        <source>No teleport was made.</source>
        <translation>Es wurde kein Teleporter angelegt.</translation>
    </message>
    <message>
        <source>Add Teleport</source>
        <translation>Teleporter hinzufügen</translation>
    </message>
    <message>
        <source>The teleport at %1 leads here, one way.</source>
        <translation>Der Teleporter bei %1 führt hierher, nur in diese Richtung.</translation>
    </message>
    <message>
        <source>Cell description</source>
        <translation>Zellenbeschreibung</translation>
    </message>
    <message>
        <source>One player at a time</source>
        <translation>Nur ein Spieler zugleich</translation>
    </message>
</context>
<context>
    <name>wj::Saver</name>
    <message>
        <source>Save As</source>
        <translation>Speichern unter</translation>
    </message>
    <message>
        <source>%1 is another file of this world. Choose a new name.</source>
        <translation>%1 ist eine andere Datei dieser Welt. Wählen Sie einen neuen Namen.</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Wird gespeichert…</translation>
    </message>
    <message>
        <source>There are no changes to save.</source>
        <translation>Keine Änderungen zu speichern.</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 gespeichert.</translation>
    </message>
    <message>
        <source>Other files still to save: %1.</source>
        <translation>Noch zu speichern: %1.</translation>
    </message>
    <message>
        <source>%1 was not saved.</source>
        <translation>%1 wurde nicht gespeichert.</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>&amp;Retry</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>Save your changes first?</source>
        <translation>Änderungen zuerst speichern?</translation>
    </message>
    <message>
        <source>Not saved yet: %1.</source>
        <translation>Noch nicht gespeichert: %1.</translation>
    </message>
    <message>
        <source>&amp;Save All</source>
        <translation>Alle &amp;speichern</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Verwerfen</translation>
    </message>
    <message>
        <source>Files of this kind (*.%1)</source>
        <translation>Dateien dieser Art (*.%1)</translation>
    </message>
    <message>
        <source>Deleted %1.</source>
        <translation>%1 gelöscht.</translation>
    </message>
    <message>
        <source>Nothing was written, and your changes are still here.</source>
        <translation>Es wurde nichts geschrieben, und Ihre Änderungen sind noch hier.</translation>
    </message>
    <message>
        <source>Saved so far: %1. Your other changes are still here.</source>
        <translation>Bisher gespeichert: %1. Ihre übrigen Änderungen sind noch hier.</translation>
    </message>
    <message>
        <source>Change files outside this world?</source>
        <translation>Dateien außerhalb dieser Welt ändern?</translation>
    </message>
    <message>
        <source>Saving would change what these links lead to, outside this world:</source>
        <translation>Das Speichern würde die Ziele dieser Verknüpfungen ändern, die außerhalb dieser Welt liegen:</translation>
    </message>
    <message>
        <source>The details list all %1.</source>
        <translation>Die Details nennen alle %1.</translation>
    </message>
    <message>
        <source>&amp;Save There</source>
        <translation>&amp;Dort speichern</translation>
    </message>
    <message>
        <source>Save the O&amp;thers</source>
        <translation>Die &amp;anderen speichern</translation>
    </message>
</context>
<context>
    <name>wj::Scripts</name>
    <message>
        <source>Runs the lines up to else or end, unless the condition is empty or 0.</source>
        <translation>Führt die Zeilen bis else oder end aus, sofern die Bedingung nicht leer oder 0 ist.</translation>
    </message>
    <message>
        <source>Is tried if no condition above it held.</source>
        <translation>Wird geprüft, wenn keine Bedingung darüber zutraf.</translation>
    </message>
    <message>
        <source>Runs if no condition above it held.</source>
        <translation>Läuft, wenn keine Bedingung darüber zutraf.</translation>
    </message>
    <message>
        <source>Closes an if.</source>
        <translation>Schließt ein if.</translation>
    </message>
    <message>
        <source>Repeats the lines up to done, at most 100 times in one run.</source>
        <translation>Wiederholt die Zeilen bis done, höchstens 100-mal in einem Lauf.</translation>
    </message>
    <message>
        <source>Goes to the case that has this value.</source>
        <translation>Springt zu dem case mit diesem Wert.</translation>
    </message>
    <message>
        <source>One value of a switch. It runs on into the next case unless it ends in break.</source>
        <translation>Ein Wert eines switch. Er läuft in den nächsten case weiter, wenn er nicht mit break endet.</translation>
    </message>
    <message>
        <source>Where a switch goes if no case above it fits.</source>
        <translation>Wohin ein switch springt, wenn kein case darüber passt.</translation>
    </message>
    <message>
        <source>Leaves the switch or the while.</source>
        <translation>Verlässt das switch oder das while.</translation>
    </message>
    <message>
        <source>Closes a while or a switch.</source>
        <translation>Schließt ein while oder ein switch.</translation>
    </message>
    <message>
        <source>Ends the script.</source>
        <translation>Beendet das Skript.</translation>
    </message>
    <message>
        <source>Gives a variable this text, without calculating.</source>
        <translation>Gibt einer Variablen diesen Text, ohne zu rechnen.</translation>
    </message>
    <message>
        <source>Gives a variable the result of a calculation.</source>
        <translation>Gibt einer Variablen das Ergebnis einer Rechnung.</translation>
    </message>
    <message>
        <source>Forgets a variable.</source>
        <translation>Vergisst eine Variable.</translation>
    </message>
    <message>
        <source>Keeps a variable for this owner&apos;s other triggers and later runs.</source>
        <translation>Behält eine Variable für die anderen Trigger dieses Besitzers und spätere Läufe.</translation>
    </message>
    <message>
        <source>Keeps the globals that follow apart from those of other numbers.</source>
        <translation>Trennt die folgenden globalen Variablen von denen anderer Nummern.</translation>
    </message>
    <message>
        <source>Stores a variable on someone or something else, where it is read as a field.</source>
        <translation>Speichert eine Variable auf jemand oder etwas anderem, wo sie als Feld gelesen wird.</translation>
    </message>
    <message>
        <source>Removes a variable that was stored with remote.</source>
        <translation>Entfernt eine mit remote gespeicherte Variable.</translation>
    </message>
    <message>
        <source>Gives a trigger to a mobile, an object or a room.</source>
        <translation>Gibt einer Kreatur, einem Objekt oder einem Raum einen Trigger.</translation>
    </message>
    <message>
        <source>Takes a trigger away, or all of them.</source>
        <translation>Nimmt einen Trigger weg, oder alle.</translation>
    </message>
    <message>
        <source>Pauses: 5 is half a second, 5 s is seconds, 5 t is game hours, and until 14:30 is a game time.</source>
        <translation>Pausiert: 5 ist eine halbe Sekunde, 5 s sind Sekunden, 5 t Spielstunden, und until 14:30 ist eine Spielzeit.</translation>
    </message>
    <message>
        <source>With 0, calls off what set the trigger off. The script goes on.</source>
        <translation>Bricht mit 0 ab, was den Trigger ausgelöst hat. Das Skript läuft weiter.</translation>
    </message>
    <message>
        <source>Casts a spell, such as &apos;armor&apos; %actor%.</source>
        <translation>Wirkt einen Zauber, etwa &apos;armor&apos; %actor%.</translation>
    </message>
    <message>
        <source>Changes a property by a value, for some game hours.</source>
        <translation>Ändert eine Eigenschaft für einige Spielstunden um einen Wert.</translation>
    </message>
    <message>
        <source>Makes a variable stand for the thing with this id, or for mob, obj or room and a name.</source>
        <translation>Lässt eine Variable für das Ding mit dieser Id stehen, oder für mob, obj oder room und einen Namen.</translation>
    </message>
    <message>
        <source>Gives a variable one word of a text, counting from 1.</source>
        <translation>Gibt einer Variablen ein Wort eines Textes, ab 1 gezählt.</translation>
    </message>
    <message>
        <source>Gives a variable one letter of a text. The field charat has replaced it.</source>
        <translation>Gibt einer Variablen einen Buchstaben eines Textes. Das Feld charat hat es abgelöst.</translation>
    </message>
    <message>
        <source>Does nothing but work out its variables, as in %actor.gold(10)%.</source>
        <translation>Wertet nur seine Variablen aus, wie in %actor.gold(10)%.</translation>
    </message>
    <message>
        <source>Shows a message in the rooms next door.</source>
        <translation>Zeigt eine Meldung in den Nachbarräumen.</translation>
    </message>
    <message>
        <source>Runs one command in another room.</source>
        <translation>Führt einen Befehl in einem anderen Raum aus.</translation>
    </message>
    <message>
        <source>Changes an exit&apos;s room, flags, key, name or description, or purges it.</source>
        <translation>Ändert Raum, Flags, Schlüssel, Namen oder Beschreibung eines Ausgangs, oder entfernt ihn.</translation>
    </message>
    <message>
        <source>Takes hit points away. A number below zero heals.</source>
        <translation>Nimmt Trefferpunkte. Eine Zahl unter null heilt.</translation>
    </message>
    <message>
        <source>Shows a message to everyone in the room.</source>
        <translation>Zeigt allen im Raum eine Meldung.</translation>
    </message>
    <message>
        <source>Shows a message to everyone in the room but one.</source>
        <translation>Zeigt allen im Raum außer einem eine Meldung.</translation>
    </message>
    <message>
        <source>Makes someone, or all, type a command.</source>
        <translation>Lässt jemanden, oder alle, einen Befehl eingeben.</translation>
    </message>
    <message>
        <source>Makes a new mob or obj. An object can be followed by who gets it, and where it is worn.</source>
        <translation>Erzeugt ein neues mob oder obj. Auf ein Objekt kann folgen, wer es erhält und wo es getragen wird.</translation>
    </message>
    <message>
        <source>Destroys a mobile or an object, or else all that are in the room.</source>
        <translation>Zerstört eine Kreatur oder ein Objekt, sonst alle im Raum.</translation>
    </message>
    <message>
        <source>Shows a message in every room from one vnum to another.</source>
        <translation>Zeigt eine Meldung in jedem Raum von einer Vnum bis zu einer anderen.</translation>
    </message>
    <message>
        <source>Shows a message to one character.</source>
        <translation>Zeigt einer Figur eine Meldung.</translation>
    </message>
    <message>
        <source>Sets one of the object&apos;s four values, counting from 0.</source>
        <translation>Setzt einen der vier Werte des Objekts, ab 0 gezählt.</translation>
    </message>
    <message>
        <source>Moves someone, or all, to a room.</source>
        <translation>Versetzt jemanden, oder alle, in einen Raum.</translation>
    </message>
    <message>
        <source>Sets the game hours until the object&apos;s timer runs out.</source>
        <translation>Setzt die Spielstunden, bis der Timer des Objekts abläuft.</translation>
    </message>
    <message>
        <source>Turns the mobile into another. With a minus, it gets the other&apos;s hit points too.</source>
        <translation>Verwandelt die Kreatur in eine andere. Mit Minus erhält sie auch deren Trefferpunkte.</translation>
    </message>
    <message>
        <source>Turns the object into another.</source>
        <translation>Verwandelt das Objekt in ein anderes.</translation>
    </message>
    <message>
        <source>Shows a message throughout the zone that has this vnum.</source>
        <translation>Zeigt eine Meldung in der ganzen Zone, zu der diese Vnum gehört.</translation>
    </message>
    <message>
        <source>Puts the object on the floor of a room.</source>
        <translation>Legt das Objekt auf den Boden eines Raums.</translation>
    </message>
    <message>
        <source>Moves an object on the floor, or all, to another room.</source>
        <translation>Bringt ein Objekt am Boden, oder alle, in einen anderen Raum.</translation>
    </message>
    <message>
        <source>Writes a line to the server&apos;s log.</source>
        <translation>Schreibt eine Zeile ins Protokoll des Servers.</translation>
    </message>
    <message>
        <source>Follows someone, without a message.</source>
        <translation>Folgt jemandem, ohne Meldung.</translation>
    </message>
    <message>
        <source>Takes someone off the mobile&apos;s memory.</source>
        <translation>Streicht jemanden aus dem Gedächtnis der Kreatur.</translation>
    </message>
    <message>
        <source>Moves the mobile to a room, without a message.</source>
        <translation>Versetzt die Kreatur in einen Raum, ohne Meldung.</translation>
    </message>
    <message>
        <source>Sets the mobile on someone&apos;s trail.</source>
        <translation>Setzt die Kreatur auf jemandes Fährte.</translation>
    </message>
    <message>
        <source>Destroys something that the mobile has, or all.</source>
        <translation>Zerstört etwas, das die Kreatur hat, oder alles.</translation>
    </message>
    <message>
        <source>Attacks someone.</source>
        <translation>Greift jemanden an.</translation>
    </message>
    <message>
        <source>Remembers someone, for a memory trigger or for this command.</source>
        <translation>Merkt sich jemanden, für einen memory-Trigger oder für diesen Befehl.</translation>
    </message>
    <message>
        <source>The mobile, object or room that has the trigger.</source>
        <translation>Die Kreatur, das Objekt oder der Raum mit dem Trigger.</translation>
    </message>
    <message>
        <source>%random.6% is a number from 1 to 6, %random.char% is someone here, and %random.dir% is an exit.</source>
        <translation>%random.6% ist eine Zahl von 1 bis 6, %random.char% jemand hier und %random.dir% ein Ausgang.</translation>
    </message>
    <message>
        <source>The game&apos;s hour, day, month or year, as in %time.hour%.</source>
        <translation>Stunde, Tag, Monat oder Jahr des Spiels, wie in %time.hour%.</translation>
    </message>
    <message>
        <source>How many are in a room, as in %people.3001%.</source>
        <translation>Wie viele in einem Raum sind, wie in %people.3001%.</translation>
    </message>
    <message>
        <source>How many of a mobile are in a room, as in %findmob.3001(3060)%.</source>
        <translation>Wie viele einer Kreatur in einem Raum sind, wie in %findmob.3001(3060)%.</translation>
    </message>
    <message>
        <source>How many of an object are in a room, as in %findobj.3001(3020)%.</source>
        <translation>Wie viele eines Objekts in einem Raum sind, wie in %findobj.3001(3020)%.</translation>
    </message>
    <message>
        <source>The bonus of a happy hour: its qp, exp or gold, or the time that is left.</source>
        <translation>Der Bonus einer Happy Hour: qp, exp oder gold, oder die verbleibende Zeit.</translation>
    </message>
    <message>
        <source>The variables of the world&apos;s first room, as in %global.tide%.</source>
        <translation>Die Variablen des ersten Raums der Welt, wie in %global.tide%.</translation>
    </message>
    <message>
        <source>What this owner loaded last.</source>
        <translation>Was dieser Besitzer zuletzt geladen hat.</translation>
    </message>
    <message>
        <source>Whoever set the trigger off.</source>
        <translation>Wer den Trigger ausgelöst hat.</translation>
    </message>
    <message>
        <source>Whoever it is done to.</source>
        <translation>Wem es angetan wird.</translation>
    </message>
    <message>
        <source>The object that it is done with.</source>
        <translation>Das Objekt, mit dem es getan wird.</translation>
    </message>
    <message>
        <source>A second object of the action.</source>
        <translation>Ein zweites Objekt der Handlung.</translation>
    </message>
    <message>
        <source>The command, as it was typed.</source>
        <translation>Der Befehl, wie er eingegeben wurde.</translation>
    </message>
    <message>
        <source>What follows the command, or the text that the mobile saw.</source>
        <translation>Was auf den Befehl folgt, oder der Text, den die Kreatur sah.</translation>
    </message>
    <message>
        <source>What was said.</source>
        <translation>Was gesagt wurde.</translation>
    </message>
    <message>
        <source>The direction, such as north.</source>
        <translation>Die Richtung, etwa north.</translation>
    </message>
    <message>
        <source>The gold that was given.</source>
        <translation>Das Gold, das gegeben wurde.</translation>
    </message>
    <message>
        <source>Either eat, drink or quaff.</source>
        <translation>Entweder eat, drink oder quaff.</translation>
    </message>
    <message>
        <source>The spell&apos;s number.</source>
        <translation>Die Nummer des Zaubers.</translation>
    </message>
    <message>
        <source>The spell&apos;s name.</source>
        <translation>Der Name des Zaubers.</translation>
    </message>
    <message>
        <source>The hit points that are about to be lost.</source>
        <translation>Die Trefferpunkte, die gleich verloren gehen.</translation>
    </message>
    <message>
        <source>The name of the attack.</source>
        <translation>Der Name des Angriffs.</translation>
    </message>
    <message>
        <source>How many letters it has.</source>
        <translation>Wie viele Buchstaben er hat.</translation>
    </message>
    <message>
        <source>The text, starting with a capital.</source>
        <translation>Der Text, mit großem Anfangsbuchstaben.</translation>
    </message>
    <message>
        <source>The text, without spaces at its ends.</source>
        <translation>Der Text, ohne Leerzeichen an den Enden.</translation>
    </message>
    <message>
        <source>1 if it holds this text.</source>
        <translation>1, wenn er diesen Text enthält.</translation>
    </message>
    <message>
        <source>Its first word.</source>
        <translation>Sein erstes Wort.</translation>
    </message>
    <message>
        <source>All but its first word.</source>
        <translation>Alles außer dem ersten Wort.</translation>
    </message>
    <message>
        <source>One letter, counting from 1.</source>
        <translation>Ein Buchstabe, ab 1 gezählt.</translation>
    </message>
    <message>
        <source>The command that it is short for.</source>
        <translation>Der Befehl, für den er die Abkürzung ist.</translation>
    </message>
    <message>
        <source>Its name. For an object, its keywords.</source>
        <translation>Sein Name. Bei einem Objekt die Stichwörter.</translation>
    </message>
    <message>
        <source>The number that remote and attach need.</source>
        <translation>Die Nummer, die remote und attach brauchen.</translation>
    </message>
    <message>
        <source>Its vnum, or -1 for a player. With an argument, 1 if it is that.</source>
        <translation>Seine Vnum, oder -1 bei einem Spieler. Mit Argument 1, wenn es diese ist.</translation>
    </message>
    <message>
        <source>Its vnum. With an argument, 1 if it is that.</source>
        <translation>Seine Vnum. Mit Argument 1, wenn es diese ist.</translation>
    </message>
    <message>
        <source>The room that it is in.</source>
        <translation>Der Raum, in dem es ist.</translation>
    </message>
    <message>
        <source>1 for a player, 0 for a mobile, and -1 for an object.</source>
        <translation>1 bei einem Spieler, 0 bei einer Kreatur und -1 bei einem Objekt.</translation>
    </message>
    <message>
        <source>1 if it has this trigger.</source>
        <translation>1, wenn es diesen Trigger hat.</translation>
    </message>
    <message>
        <source>1 if this spell is on them.</source>
        <translation>1, wenn dieser Zauber auf der Figur liegt.</translation>
    </message>
    <message>
        <source>A mobile&apos;s keywords.</source>
        <translation>Die Stichwörter einer Kreatur.</translation>
    </message>
    <message>
        <source>Alignment, from -1000 to 1000. An argument sets it.</source>
        <translation>Gesinnung, von -1000 bis 1000. Ein Argument setzt sie.</translation>
    </message>
    <message>
        <source>Armour class.</source>
        <translation>Rüstungsklasse.</translation>
    </message>
    <message>
        <source>0 if the mobile cannot see them.</source>
        <translation>0, wenn die Kreatur die Figur nicht sehen kann.</translation>
    </message>
    <message>
        <source>The class, such as Cleric. An argument sets it.</source>
        <translation>Die Klasse, etwa Cleric. Ein Argument setzt sie.</translation>
    </message>
    <message>
        <source>What is worn there, such as wield or head.</source>
        <translation>Was dort getragen wird, etwa wield oder head.</translation>
    </message>
    <message>
        <source>Whom they are fighting.</source>
        <translation>Gegen wen die Figur kämpft.</translation>
    </message>
    <message>
        <source>Their first follower.</source>
        <translation>Ihr erster Gefolgsmann.</translation>
    </message>
    <message>
        <source>1 if they wear or carry it, even in a container.</source>
        <translation>1, wenn die Figur es trägt oder bei sich hat, auch in einem Behälter.</translation>
    </message>
    <message>
        <source>He, she or it.</source>
        <translation>He, she oder it.</translation>
    </message>
    <message>
        <source>Him, her or it.</source>
        <translation>Him, her oder it.</translation>
    </message>
    <message>
        <source>His, her or its.</source>
        <translation>His, her oder its.</translation>
    </message>
    <message>
        <source>The first thing that they carry, or the first with this vnum.</source>
        <translation>Das erste Ding im Inventar, oder das erste mit dieser Vnum.</translation>
    </message>
    <message>
        <source>1 for a player marked as a killer. The argument on or off sets it.</source>
        <translation>1 bei einem als Mörder markierten Spieler. Das Argument on oder off setzt es.</translation>
    </message>
    <message>
        <source>1 for a player marked as a thief. The argument on or off sets it.</source>
        <translation>1 bei einem als Dieb markierten Spieler. Das Argument on oder off setzt es.</translation>
    </message>
    <message>
        <source>Their level. An argument sets it.</source>
        <translation>Ihre Stufe. Ein Argument setzt sie.</translation>
    </message>
    <message>
        <source>Whom they follow.</source>
        <translation>Wem die Figur folgt.</translation>
    </message>
    <message>
        <source>The next character in the room.</source>
        <translation>Die nächste Figur im Raum.</translation>
    </message>
    <message>
        <source>1 if the mobile has this flag.</source>
        <translation>1, wenn die Kreatur dieses Flag hat.</translation>
    </message>
    <message>
        <source>Their position, such as Sleeping. An argument sets it.</source>
        <translation>Ihre Haltung, etwa Sleeping. Ein Argument setzt sie.</translation>
    </message>
    <message>
        <source>1 if the player has this preference.</source>
        <translation>1, wenn der Spieler diese Einstellung hat.</translation>
    </message>
    <message>
        <source>The vnum of the quest that they are on, or 0.</source>
        <translation>Die Vnum der laufenden Quest, oder 0.</translation>
    </message>
    <message>
        <source>1 if they have finished this quest.</source>
        <translation>1, wenn die Figur diese Quest beendet hat.</translation>
    </message>
    <message>
        <source>Male, female or neutral.</source>
        <translation>Male, female oder neutral.</translation>
    </message>
    <message>
        <source>How well they know this skill, in a hundred.</source>
        <translation>Wie gut die Figur diese Fertigkeit beherrscht, in Prozent.</translation>
    </message>
    <message>
        <source>Sets a skill, as in skillset(kick 50).</source>
        <translation>Setzt eine Fertigkeit, wie in skillset(kick 50).</translation>
    </message>
    <message>
        <source>A player&apos;s title. An argument sets it.</source>
        <translation>Der Titel eines Spielers. Ein Argument setzt ihn.</translation>
    </message>
    <message>
        <source>1 if a script has stored this variable on them.</source>
        <translation>1, wenn ein Skript diese Variable auf der Figur gespeichert hat.</translation>
    </message>
    <message>
        <source>How long until they can act. An argument sets it, in seconds.</source>
        <translation>Wie lange es dauert, bis die Figur handeln kann. Ein Argument setzt es, in Sekunden.</translation>
    </message>
    <message>
        <source>Their weight.</source>
        <translation>Ihr Gewicht.</translation>
    </message>
    <message>
        <source>From 0, starving, to 24. An argument sets it.</source>
        <translation>Von 0, ausgehungert, bis 24. Ein Argument setzt es.</translation>
    </message>
    <message>
        <source>From 0, parched, to 24. An argument sets it.</source>
        <translation>Von 0, ausgedörrt, bis 24. Ein Argument setzt es.</translation>
    </message>
    <message>
        <source>From 0, sober, to 24. An argument sets it.</source>
        <translation>Von 0, nüchtern, bis 24. Ein Argument setzt es.</translation>
    </message>
    <message>
        <source>1 if it gives this affect.</source>
        <translation>1, wenn es diesen Effekt verleiht.</translation>
    </message>
    <message>
        <source>Who carries it.</source>
        <translation>Wer es bei sich hat.</translation>
    </message>
    <message>
        <source>Who wears it.</source>
        <translation>Wer es angelegt hat.</translation>
    </message>
    <message>
        <source>The first thing in it.</source>
        <translation>Das erste Ding darin.</translation>
    </message>
    <message>
        <source>The first thing on the floor, or the first with this vnum.</source>
        <translation>Das erste Ding am Boden, oder das erste mit dieser Vnum.</translation>
    </message>
    <message>
        <source>How many of these the container holds.</source>
        <translation>Wie viele davon der Behälter enthält.</translation>
    </message>
    <message>
        <source>1 if the container holds one of these.</source>
        <translation>1, wenn der Behälter eines davon enthält.</translation>
    </message>
    <message>
        <source>Its flags. With an argument, 1 if it has that one.</source>
        <translation>Seine Flags. Mit Argument 1, wenn es dieses hat.</translation>
    </message>
    <message>
        <source>The room on whose floor it lies.</source>
        <translation>Der Raum, auf dessen Boden es liegt.</translation>
    </message>
    <message>
        <source>The next thing in the same place.</source>
        <translation>Das nächste Ding am selben Ort.</translation>
    </message>
    <message>
        <source>Sets its alias, apply, longdesc or shortdesc.</source>
        <translation>Setzt sein alias, apply, longdesc oder shortdesc.</translation>
    </message>
    <message>
        <source>Its name, as it reads in a sentence.</source>
        <translation>Sein Name, wie er in einem Satz steht.</translation>
    </message>
    <message>
        <source>The game hours left on its timer.</source>
        <translation>Die Spielstunden, die sein Timer noch hat.</translation>
    </message>
    <message>
        <source>Its type, such as WEAPON.</source>
        <translation>Sein Typ, etwa WEAPON.</translation>
    </message>
    <message>
        <source>One of its four values.</source>
        <translation>Einer seiner vier Werte.</translation>
    </message>
    <message>
        <source>1 if it can be worn there.</source>
        <translation>1, wenn es dort getragen werden kann.</translation>
    </message>
    <message>
        <source>The first character in it.</source>
        <translation>Die erste Figur darin.</translation>
    </message>
    <message>
        <source>1 if it has this flag.</source>
        <translation>1, wenn er dieses Flag hat.</translation>
    </message>
    <message>
        <source>Its sector, such as Forest.</source>
        <translation>Sein Gelände, etwa Forest.</translation>
    </message>
    <message>
        <source>Sunny, cloudy, rainy or lightning. Indoors it is empty.</source>
        <translation>Sunny, cloudy, rainy oder lightning. Drinnen ist es leer.</translation>
    </message>
    <message>
        <source>The name of its zone.</source>
        <translation>Der Name seiner Zone.</translation>
    </message>
    <message>
        <source>The number of its zone.</source>
        <translation>Die Nummer seiner Zone.</translation>
    </message>
    <message>
        <source>That exit&apos;s bits, or with an argument its vnum, key or room.</source>
        <translation>Die Bits jenes Ausgangs, oder mit Argument seine vnum, sein key oder room.</translation>
    </message>
    <message>
        <source>An ability. An argument is added to it.</source>
        <translation>Ein Attribut. Ein Argument wird addiert.</translation>
    </message>
    <message>
        <source>Hit points, now or at most. An argument is added to it.</source>
        <translation>Trefferpunkte, jetzt oder höchstens. Ein Argument wird addiert.</translation>
    </message>
    <message>
        <source>Mana, now or at most. An argument is added to it.</source>
        <translation>Mana, jetzt oder höchstens. Ein Argument wird addiert.</translation>
    </message>
    <message>
        <source>Movement points, now or at most. An argument is added to it.</source>
        <translation>Bewegungspunkte, jetzt oder höchstens. Ein Argument wird addiert.</translation>
    </message>
    <message>
        <source>The bonus to hit, or to damage. An argument is added to it.</source>
        <translation>Der Bonus auf Treffer oder Schaden. Ein Argument wird addiert.</translation>
    </message>
    <message>
        <source>A saving throw. An argument is added to it.</source>
        <translation>Ein Rettungswurf. Ein Argument wird addiert.</translation>
    </message>
    <message>
        <source>The gold that they carry. An argument is added to it.</source>
        <translation>Das Gold, das die Figur bei sich hat. Ein Argument wird addiert.</translation>
    </message>
    <message>
        <source>Experience. An argument is added to it.</source>
        <translation>Erfahrung. Ein Argument wird addiert.</translation>
    </message>
    <message>
        <source>Practice sessions. An argument is added to it.</source>
        <translation>Übungsstunden. Ein Argument wird addiert.</translation>
    </message>
    <message>
        <source>Quest points. An argument is added to it.</source>
        <translation>Questpunkte. Ein Argument wird addiert.</translation>
    </message>
    <message>
        <source>Its price, rent or weight. An argument is added to it.</source>
        <translation>Sein Preis, seine Miete oder sein Gewicht. Ein Argument wird addiert.</translation>
    </message>
    <message>
        <source>Runs every 13 seconds. The number is its chance in 100.</source>
        <translation>Läuft alle 13 Sekunden. Die Zahl ist die Chance in Prozent.</translation>
    </message>
    <message>
        <source>Runs in place of any command that starts with the argument, unless it returns 0. * is every command.</source>
        <translation>Läuft anstelle jedes Befehls, der mit dem Argument beginnt, sofern er nicht 0 zurückgibt. * ist jeder Befehl.</translation>
    </message>
    <message>
        <source>Runs in place of any command that starts with the argument, unless it returns 0. The number adds up where the object must be: 1 worn, 2 carried, 4 on the floor.</source>
        <translation>Läuft anstelle jedes Befehls, der mit dem Argument beginnt, sofern er nicht 0 zurückgibt. Die Zahl addiert, wo das Objekt sein muss: 1 angelegt, 2 im Inventar, 4 am Boden.</translation>
    </message>
    <message>
        <source>Runs when someone says the argument: the whole phrase if the number is 0, or else any of its words.</source>
        <translation>Läuft, wenn jemand das Argument sagt: die ganze Wendung, wenn die Zahl 0 ist, sonst eines ihrer Wörter.</translation>
    </message>
    <message>
        <source>Runs when the mobile sees the argument in a message: the whole phrase if the number is 0, or else any of its words.</source>
        <translation>Läuft, wenn die Kreatur das Argument in einer Meldung sieht: die ganze Wendung, wenn die Zahl 0 ist, sonst eines ihrer Wörter.</translation>
    </message>
    <message>
        <source>Runs as the mobile dies. The number is its chance in 100.</source>
        <translation>Läuft, wenn die Kreatur stirbt. Die Zahl ist die Chance in Prozent.</translation>
    </message>
    <message>
        <source>Runs when someone that the mobile can see walks in. The number is its chance in 100.</source>
        <translation>Läuft, wenn jemand hereinkommt, den die Kreatur sehen kann. Die Zahl ist die Chance in Prozent.</translation>
    </message>
    <message>
        <source>Runs when anyone walks in. The number is its chance in 100.</source>
        <translation>Läuft, wenn irgendjemand hereinkommt. Die Zahl ist die Chance in Prozent.</translation>
    </message>
    <message>
        <source>Runs when the mobile walks into a room. The number is its chance in 100.</source>
        <translation>Läuft, wenn die Kreatur einen Raum betritt. Die Zahl ist die Chance in Prozent.</translation>
    </message>
    <message>
        <source>Runs when the mobile is given an object. The number is its chance in 100.</source>
        <translation>Läuft, wenn die Kreatur ein Objekt erhält. Die Zahl ist die Chance in Prozent.</translation>
    </message>
    <message>
        <source>Runs in each round of a fight. The number is its chance in 100.</source>
        <translation>Läuft in jeder Kampfrunde. Die Zahl ist die Chance in Prozent.</translation>
    </message>
    <message>
        <source>Runs in each round in which the mobile has no more of its hit points than the number, in a hundred.</source>
        <translation>Läuft in jeder Runde, in der die Kreatur höchstens so viel Prozent ihrer Trefferpunkte hat, wie die Zahl angibt.</translation>
    </message>
    <message>
        <source>Runs when the mobile is given at least as much gold as the number.</source>
        <translation>Läuft, wenn die Kreatur mindestens so viel Gold erhält, wie die Zahl angibt.</translation>
    </message>
    <message>
        <source>Runs when it is loaded. The number is its chance in 100.</source>
        <translation>Läuft, wenn es geladen wird. Die Zahl ist die Chance in Prozent.</translation>
    </message>
    <message>
        <source>Runs when the mobile meets someone that it remembers. The number is its chance in 100.</source>
        <translation>Läuft, wenn die Kreatur jemanden trifft, an den sie sich erinnert. Die Zahl ist die Chance in Prozent.</translation>
    </message>
    <message>
        <source>Runs when a spell is cast on it. The number is its chance in 100.</source>
        <translation>Läuft, wenn ein Zauber darauf gewirkt wird. Die Zahl ist die Chance in Prozent.</translation>
    </message>
    <message>
        <source>Runs when a spell is cast here. The number is its chance in 100.</source>
        <translation>Läuft, wenn hier ein Zauber gewirkt wird. Die Zahl ist die Chance in Prozent.</translation>
    </message>
    <message>
        <source>Runs when someone is about to leave the room. The number is its chance in 100.</source>
        <translation>Läuft, wenn jemand den Raum verlassen will. Die Zahl ist die Chance in Prozent.</translation>
    </message>
    <message>
        <source>Runs when someone opens, closes, locks, unlocks or picks a door. The number is its chance in 100.</source>
        <translation>Läuft, wenn jemand eine Tür öffnet, schließt, zu- oder aufschließt oder knackt. Die Zahl ist die Chance in Prozent.</translation>
    </message>
    <message>
        <source>Runs at the game hour that the number gives, from 0 to 23.</source>
        <translation>Läuft zu der Spielstunde, die die Zahl angibt, von 0 bis 23.</translation>
    </message>
    <message>
        <source>Runs when the mobile is about to be hurt. What it returns is the damage. The number is its chance in 100.</source>
        <translation>Läuft, wenn die Kreatur gleich verletzt wird. Der Rückgabewert ist der Schaden. Die Zahl ist die Chance in Prozent.</translation>
    </message>
    <message>
        <source>Runs when the object&apos;s timer runs out.</source>
        <translation>Läuft, wenn der Timer des Objekts abläuft.</translation>
    </message>
    <message>
        <source>Runs when the object is taken. The number is its chance in 100.</source>
        <translation>Läuft, wenn das Objekt genommen wird. Die Zahl ist die Chance in Prozent.</translation>
    </message>
    <message>
        <source>Runs when the object is dropped or put into something. The number is its chance in 100.</source>
        <translation>Läuft, wenn das Objekt fallen gelassen oder in etwas gelegt wird. Die Zahl ist die Chance in Prozent.</translation>
    </message>
    <message>
        <source>Runs when something is dropped here. The number is its chance in 100.</source>
        <translation>Läuft, wenn hier etwas fallen gelassen wird. Die Zahl ist die Chance in Prozent.</translation>
    </message>
    <message>
        <source>Runs when the object is given away. The number is its chance in 100.</source>
        <translation>Läuft, wenn das Objekt weggegeben wird. Die Zahl ist die Chance in Prozent.</translation>
    </message>
    <message>
        <source>Runs when the object is put on.</source>
        <translation>Läuft, wenn das Objekt angelegt wird.</translation>
    </message>
    <message>
        <source>Runs when the object is taken off.</source>
        <translation>Läuft, wenn das Objekt abgelegt wird.</translation>
    </message>
    <message>
        <source>Runs when the object is eaten, drunk or quaffed.</source>
        <translation>Läuft, wenn das Objekt gegessen oder getrunken wird.</translation>
    </message>
    <message>
        <source>Runs when the zone resets. The number is its chance in 100.</source>
        <translation>Läuft beim Reset der Zone. Die Zahl ist die Chance in Prozent.</translation>
    </message>
    <message>
        <source>Runs when someone is about to come in. The number is its chance in 100.</source>
        <translation>Läuft, wenn jemand hereinkommen will. Die Zahl ist die Chance in Prozent.</translation>
    </message>
    <message>
        <source>Runs when a player enters the game here. The number is its chance in 100.</source>
        <translation>Läuft, wenn ein Spieler hier das Spiel betritt. Die Zahl ist die Chance in Prozent.</translation>
    </message>
    <message>
        <source>any word</source>
        <translation>ein beliebiges Wort</translation>
    </message>
    <message>
        <source>someone, such as %actor%</source>
        <translation>jemanden, etwa %actor%</translation>
    </message>
    <message>
        <source>an id, such as %actor.id%</source>
        <translation>eine Id, etwa %actor.id%</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>eine ganze Zahl</translation>
    </message>
    <message>
        <source>one word without a dot</source>
        <translation>ein Wort ohne Punkt</translation>
    </message>
    <message>
        <source>the name of a variable</source>
        <translation>den Namen einer Variablen</translation>
    </message>
    <message>
        <source>mob or obj</source>
        <translation>mob oder obj</translation>
    </message>
    <message>
        <source>a vnum</source>
        <translation>eine Vnum</translation>
    </message>
    <message>
        <source>the vnum of a mobile</source>
        <translation>die Vnum einer Kreatur</translation>
    </message>
    <message>
        <source>the vnum of an object</source>
        <translation>die Vnum eines Objekts</translation>
    </message>
    <message>
        <source>an object&apos;s vnum or keyword</source>
        <translation>die Vnum oder ein Stichwort eines Objekts</translation>
    </message>
    <message>
        <source>the vnum of a room</source>
        <translation>die Vnum eines Raums</translation>
    </message>
    <message>
        <source>a room&apos;s vnum, or someone who is there</source>
        <translation>die Vnum eines Raums, oder jemanden, der dort ist</translation>
    </message>
    <message>
        <source>any vnum of a zone</source>
        <translation>eine beliebige Vnum einer Zone</translation>
    </message>
    <message>
        <source>the first vnum of a range</source>
        <translation>die erste Vnum eines Bereichs</translation>
    </message>
    <message>
        <source>the last vnum of a range</source>
        <translation>die letzte Vnum eines Bereichs</translation>
    </message>
    <message>
        <source>the vnum of a trigger</source>
        <translation>die Vnum eines Triggers</translation>
    </message>
    <message>
        <source>a trigger&apos;s vnum or name, or all</source>
        <translation>die Vnum oder den Namen eines Triggers, oder all</translation>
    </message>
    <message>
        <source>the vnum of a quest</source>
        <translation>die Vnum einer Quest</translation>
    </message>
    <message>
        <source>a direction</source>
        <translation>eine Richtung</translation>
    </message>
    <message>
        <source>purge, description, flags, key, name or room</source>
        <translation>purge, description, flags, key, name oder room</translation>
    </message>
    <message>
        <source>vnum, key, bits or room</source>
        <translation>vnum, key, bits oder room</translation>
    </message>
    <message>
        <source>a property&apos;s short name, such as STR, MAXHIT or SANCT</source>
        <translation>den Kurznamen einer Eigenschaft, etwa STR, MAXHIT oder SANCT</translation>
    </message>
    <message>
        <source>any text</source>
        <translation>beliebigen Text</translation>
    </message>
    <message>
        <source>a message</source>
        <translation>eine Meldung</translation>
    </message>
    <message>
        <source>a message for a whole room</source>
        <translation>eine Meldung für einen ganzen Raum</translation>
    </message>
    <message>
        <source>a line for the log</source>
        <translation>eine Zeile für das Protokoll</translation>
    </message>
    <message>
        <source>a whole number with s or t, or until and a time</source>
        <translation>eine ganze Zahl mit s oder t, oder until und eine Uhrzeit</translation>
    </message>
    <message>
        <source>a spell&apos;s name in single quotes, and its target</source>
        <translation>den Namen eines Zaubers in einfachen Anführungszeichen und sein Ziel</translation>
    </message>
    <message>
        <source>a player&apos;s command</source>
        <translation>den Befehl eines Spielers</translation>
    </message>
    <message>
        <source>one more command</source>
        <translation>einen weiteren Befehl</translation>
    </message>
    <message>
        <source>a condition</source>
        <translation>eine Bedingung</translation>
    </message>
    <message>
        <source>a calculation</source>
        <translation>eine Rechnung</translation>
    </message>
    <message>
        <source>Welcomes each player who walks in.</source>
        <translation>Begrüßt jeden Spieler, der hereinkommt.</translation>
    </message>
    <message>
        <source>Pays for one kind of object, and hands anything else back.</source>
        <translation>Bezahlt für eine Art Objekt und gibt alles andere zurück.</translation>
    </message>
    <message>
        <source>Keeps players of a low level from going north.</source>
        <translation>Hindert Spieler niedriger Stufe daran, nach Norden zu gehen.</translation>
    </message>
    <message>
        <source>Opens the door to the north when a player pulls the lever.</source>
        <translation>Öffnet die Tür nach Norden, wenn ein Spieler den Hebel zieht.</translation>
    </message>
    <message>
        <source>Tells whoever picks the object up how it feels.</source>
        <translation>Sagt dem, der das Objekt aufhebt, wie es sich anfühlt.</translation>
    </message>
</context>
<context>
    <name>wj::SearchPanel</name>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Ersetzen durch</translation>
    </message>
    <message>
        <source>Search results</source>
        <translation>Suchergebnisse</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Datensatz</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>After replacing</source>
        <translation>Nach dem Ersetzen</translation>
    </message>
    <message>
        <source>&amp;Find in World…</source>
        <translation>In Welt &amp;suchen…</translation>
    </message>
    <message>
        <source>R&amp;eplace in World…</source>
        <translation>In Welt erse&amp;tzen…</translation>
    </message>
    <message>
        <source>Text is found across wrapped lines. Press Enter on a result to go there.</source>
        <translation>Text wird auch über Umbrüche hinweg gefunden. Die Eingabetaste auf einem Ergebnis führt dorthin.</translation>
    </message>
    <message numerus="yes">
        <source>%n match(es)</source>
        <translation>
            <numerusform>%n Treffer</numerusform>
            <numerusform>%n Treffer</numerusform>
        </translation>
    </message>
    <message>
        <source>Showing the first %1 matches. Type more to narrow them.</source>
        <translation>Die ersten %1 Treffer werden angezeigt. Tippen Sie weiter, um sie einzugrenzen.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message numerus="yes">
        <source>Replaced %n match(es).</source>
        <translation>
            <numerusform>%n Treffer ersetzt.</numerusform>
            <numerusform>%n Treffer ersetzt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Usages of %1: %2</source>
        <translation>Verwendungen von %1: %2</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>Groß/klein</translation>
    </message>
    <message>
        <source>Whole words</source>
        <translation>Ganze Wörter</translation>
    </message>
    <message>
        <source>Replace Ticked</source>
        <translation>Angehakte ersetzen</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n match(es)?</source>
        <translation>
            <numerusform>%n Treffer löschen?</numerusform>
            <numerusform>%n Treffer löschen?</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no text to replace them with.</source>
        <translation>Es ist kein Ersatztext angegeben.</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>%1 is no longer there.</source>
        <translation>%1 gibt es nicht mehr.</translation>
    </message>
    <message>
        <source>Find in every record and map</source>
        <translation>In allen Datensätzen und Karten suchen</translation>
    </message>
    <message>
        <source>Level name</source>
        <translation>Name der Ebene</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Kommentar</translation>
    </message>
    <message>
        <source>Spawns</source>
        <translation>Spawns</translation>
    </message>
    <message>
        <source>Glyph</source>
        <translation>Zeichen</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%n Zelle</numerusform>
            <numerusform>%n Zellen</numerusform>
        </translation>
    </message>
    <message>
        <source>In the replacement, \1 or $1 stands for the first group.</source>
        <translation>In der Ersetzung steht \1 oder $1 für die erste Gruppe.</translation>
    </message>
    <message>
        <source>Regular expression</source>
        <translation>Regulärer Ausdruck</translation>
    </message>
    <message>
        <source>Replacing inn with tavern makes Tavern of Inn, and TAVERN of INN.</source>
        <translation>Wird haus durch hof ersetzt, wird Haus zu Hof und HAUS zu HOF.</translation>
    </message>
    <message>
        <source>No matches in the part of the world that is chosen.</source>
        <translation>Keine Treffer im gewählten Teil der Welt.</translation>
    </message>
    <message>
        <source>The record whose usages were listed is no longer there.</source>
        <translation>Der Datensatz, dessen Verwendungen aufgelistet wurden, ist nicht mehr da.</translation>
    </message>
    <message>
        <source>Keep case</source>
        <translation>Groß/klein wahren</translation>
    </message>
</context>
<context>
    <name>wj::SearchScope</name>
    <message>
        <source>Kind of record to search</source>
        <translation>Zu durchsuchende Art von Datensatz</translation>
    </message>
    <message>
        <source>Field to search</source>
        <translation>Zu durchsuchendes Feld</translation>
    </message>
    <message>
        <source>Any field</source>
        <translation>Jedes Feld</translation>
    </message>
    <message>
        <source>Any kind</source>
        <translation>Jede Art</translation>
    </message>
    <message>
        <source>This zone or map</source>
        <translation>Diese Zone oder Karte</translation>
    </message>
    <message>
        <source>Only what players read: no Refs, keywords, codes or scripts</source>
        <translation>Nur was Spieler lesen: keine Refs, Stichwörter, Codes oder Skripte</translation>
    </message>
    <message>
        <source>Prose only</source>
        <translation>Nur Prosa</translation>
    </message>
</context>
<context>
    <name>wj::SeveralForm</name>
    <message>
        <source>Shared fields</source>
        <translation>Gemeinsame Felder</translation>
    </message>
    <message>
        <source>Choose a field to give them all</source>
        <translation>Ein Feld für alle wählen</translation>
    </message>
</context>
<context>
    <name>wj::SharedRow</name>
    <message>
        <source>Clear %1 in All</source>
        <translation>%1 in allen leeren</translation>
    </message>
    <message>
        <source>&amp;Clear in All</source>
        <translation>In allen &amp;leeren</translation>
    </message>
    <message numerus="yes">
        <source>Edit %1 of %n Record(s)</source>
        <translation>
            <numerusform>%1 von %n Datensatz bearbeiten</numerusform>
            <numerusform>%1 von %n Datensätzen bearbeiten</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wj::SourcePane</name>
    <message>
        <source>Find in the source</source>
        <translation>Im Quelltext suchen</translation>
    </message>
    <message>
        <source>Find Next</source>
        <translation>Weitersuchen</translation>
    </message>
    <message>
        <source>Find Previous</source>
        <translation>Rückwärts suchen</translation>
    </message>
    <message>
        <source>Find in This Text…</source>
        <translation>In diesem Text suchen…</translation>
    </message>
</context>
<context>
    <name>wj::SourceView</name>
    <message>
        <source>Source</source>
        <translation>Quelltext</translation>
    </message>
    <message>
        <source>Typing</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
</context>
<context>
    <name>wj::SpawnCommands</name>
    <message>
        <source>Spaw&amp;ns</source>
        <translation>Spaw&amp;ns</translation>
    </message>
    <message>
        <source>&amp;Boss Here…</source>
        <translation>&amp;Boss hier…</translation>
    </message>
    <message>
        <source>&amp;Lair from Selection</source>
        <translation>&amp;Hort aus Auswahl</translation>
    </message>
    <message>
        <source>&amp;Artifact Here…</source>
        <translation>&amp;Artefakt hier…</translation>
    </message>
    <message>
        <source>&amp;Remove Boss or Artifact</source>
        <translation>Boss oder Artefakt &amp;entfernen</translation>
    </message>
    <message>
        <source>Remove Spawn</source>
        <translation>Spawn entfernen</translation>
    </message>
    <message>
        <source>B&amp;estiary…</source>
        <translation>Be&amp;stiarium…</translation>
    </message>
    <message>
        <source>Add Boss</source>
        <translation>Boss hinzufügen</translation>
    </message>
    <message>
        <source>Add Artifact</source>
        <translation>Artefakt hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Item’s number in the game’s database</source>
        <translation>&amp;Nummer des Gegenstands in der Datenbank des Spiels</translation>
    </message>
    <message>
        <source>Item number</source>
        <translation>Gegenstandsnummer</translation>
    </message>
    <message>
        <source>A lair needs open ground, and the selection holds none.</source>
        <translation>Ein Hort braucht freien Boden, und die Auswahl enthält keinen.</translation>
    </message>
    <message>
        <source>Make Lair</source>
        <translation>Hort anlegen</translation>
    </message>
    <message>
        <source>Which creature? Type its name or its kind.</source>
        <translation>Welche Kreatur? Geben Sie Namen oder Art ein.</translation>
    </message>
</context>
<context>
    <name>wj::SpawnPage</name>
    <message>
        <source>Change Spawns</source>
        <translation>Spawns ändern</translation>
    </message>
</context>
<context>
    <name>wj::SpawnPanel</name>
    <message>
        <source>Show the Source</source>
        <translation>Quelltext zeigen</translation>
    </message>
    <message>
        <source>Spawns</source>
        <translation>Spawns</translation>
    </message>
    <message>
        <source>Creatures (%1)</source>
        <translation>Kreaturen (%1)</translation>
    </message>
    <message>
        <source>Bosses (%1)</source>
        <translation>Bosse (%1)</translation>
    </message>
</context>
<context>
    <name>wj::SpellingMarker</name>
    <message>
        <source>No Spelling Check</source>
        <translation>Keine Rechtschreibprüfung</translation>
    </message>
    <message>
        <source>Change Spelling Language</source>
        <translation>Sprache der Rechtschreibung ändern</translation>
    </message>
    <message>
        <source>Add to the World’s Words</source>
        <translation>Zu den Wörtern der Welt hinzufügen</translation>
    </message>
    <message>
        <source>Add Word</source>
        <translation>Wort hinzufügen</translation>
    </message>
</context>
<context>
    <name>wj::StackView</name>
    <message>
        <source>Stack of levels</source>
        <translation>Ebenenstapel</translation>
    </message>
    <message>
        <source>%1 broken</source>
        <translation>%1 defekt</translation>
    </message>
    <message>
        <source>%1 at x %2, y %3</source>
        <translation>%1 bei x %2, y %3</translation>
    </message>
    <message>
        <source>%1, without a partner</source>
        <translation>%1, ohne Gegenstück</translation>
    </message>
    <message>
        <source>%1, to %2, with no way back</source>
        <translation>%1, nach %2, ohne Rückweg</translation>
    </message>
    <message>
        <source>%1, to %2</source>
        <translation>%1, nach %2</translation>
    </message>
</context>
<context>
    <name>wj::StairWatch</name>
    <message>
        <source>This has changed where stairs lead. Undo takes it back.</source>
        <translation>Dies hat geändert, wohin Treppen führen. Rückgängig nimmt es zurück.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Behalten</translation>
    </message>
</context>
<context>
    <name>wj::Study</name>
    <message>
        <source>Stopped.</source>
        <translation>Angehalten.</translation>
    </message>
</context>
<context>
    <name>wj::TableModel</name>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
</context>
<context>
    <name>wj::TableView</name>
    <message>
        <source>In the Table</source>
        <translation>In der Tabelle</translation>
    </message>
    <message>
        <source>&amp;Fill Down</source>
        <translation>Nach &amp;unten ausfüllen</translation>
    </message>
    <message>
        <source>&amp;Copy Cells</source>
        <translation>Zellen &amp;kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste Cells</source>
        <translation>Zellen &amp;einfügen</translation>
    </message>
    <message>
        <source>Cle&amp;ar Cells</source>
        <translation>&amp;Zellen leeren</translation>
    </message>
    <message>
        <source>&amp;Go to This Record</source>
        <translation>Zu diesem &amp;Datensatz</translation>
    </message>
    <message>
        <source>&amp;Sort by This Column</source>
        <translation>Nach dieser Spalte &amp;sortieren</translation>
    </message>
    <message>
        <source>Move Column &amp;Left</source>
        <translation>Spalte nach &amp;links</translation>
    </message>
    <message>
        <source>Move Column &amp;Right</source>
        <translation>Spalte nach &amp;rechts</translation>
    </message>
    <message>
        <source>C&amp;olumns…</source>
        <translation>S&amp;palten…</translation>
    </message>
    <message>
        <source>&amp;Export CSV…</source>
        <translation>CSV e&amp;xportieren…</translation>
    </message>
    <message>
        <source>&amp;Import CSV…</source>
        <translation>CSV &amp;importieren…</translation>
    </message>
    <message>
        <source>For&amp;m</source>
        <translation>For&amp;mular</translation>
    </message>
    <message>
        <source>Rooms</source>
        <translation>Räume</translation>
    </message>
    <message>
        <source>Mobiles</source>
        <translation>Kreaturen</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Gegenstände</translation>
    </message>
    <message>
        <source>This zone</source>
        <translation>Diese Zone</translation>
    </message>
    <message>
        <source>All zones</source>
        <translation>Alle Zonen</translation>
    </message>
    <message>
        <source>Shows the rows that hold every word. A word can name its column, as in name:inn, sector=city or level&gt;20.</source>
        <translation>Zeigt die Zeilen, die jedes Wort enthalten. Ein Wort kann seine Spalte nennen, wie in name:inn, sector=city oder level&gt;20.</translation>
    </message>
    <message>
        <source>Table tools</source>
        <translation>Tabellenwerkzeuge</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln Zeile</numerusform>
            <numerusform>%Ln Zeilen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln row(s)</source>
        <translation>
            <numerusform>%L1 von %Ln Zeile</numerusform>
            <numerusform>%L1 von %Ln Zeilen</numerusform>
        </translation>
    </message>
    <message>
        <source>No row holds every word of the filter. Change it, or show more columns.</source>
        <translation>Keine Zeile enthält jedes Wort des Filters. Ändern Sie ihn oder zeigen Sie mehr Spalten.</translation>
    </message>
    <message>
        <source>There are none of these yet. Add one from the Zone menu.</source>
        <translation>Davon gibt es noch keine. Fügen Sie im Menü Zone etwas hinzu.</translation>
    </message>
    <message>
        <source>Kind of record</source>
        <translation>Art des Datensatzes</translation>
    </message>
    <message>
        <source>Where from</source>
        <translation>Woher</translation>
    </message>
    <message>
        <source>Filter rows</source>
        <translation>Zeilen filtern</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>A&amp;dd or Scale…</source>
        <translation>&amp;Addieren oder skalieren…</translation>
    </message>
</context>
<context>
    <name>wj::ToolOptions</name>
    <message>
        <source>Sta&amp;mps</source>
        <translation>Ste&amp;mpel</translation>
    </message>
    <message>
        <source>&amp;Save Stamp…</source>
        <translation>Stempel &amp;speichern…</translation>
    </message>
    <message>
        <source>&amp;Use Stamp…</source>
        <translation>Stempel &amp;verwenden…</translation>
    </message>
    <message>
        <source>Paint with which stamp?</source>
        <translation>Mit welchem Stempel malen?</translation>
    </message>
    <message>
        <source>&amp;Delete Stamp…</source>
        <translation>Stempel &amp;löschen…</translation>
    </message>
    <message>
        <source>Delete which stamp?</source>
        <translation>Welchen Stempel löschen?</translation>
    </message>
    <message>
        <source>Scatter Mi&amp;x…</source>
        <translation>Streumi&amp;x…</translation>
    </message>
    <message>
        <source>Stamps</source>
        <translation>Stempel</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Brush size</source>
        <translation>Pinselgröße</translation>
    </message>
    <message>
        <source>Builds with %1 and %2. Choose a wall or a floor in the palette to change them.</source>
        <translation>Baut mit %1 und %2. Wählen Sie zum Ändern eine Wand oder einen Boden in der Palette.</translation>
    </message>
    <message>
        <source>Drag a boss or an artifact. Dragging a lair takes its boss along.</source>
        <translation>Ziehen Sie einen Boss oder ein Artefakt. Ein Hort nimmt seinen Boss mit.</translation>
    </message>
    <message>
        <source>Shift adds and Ctrl subtracts. Drag a selection to move it.</source>
        <translation>Umschalt fügt hinzu, Strg zieht ab. Ziehen verschiebt die Auswahl.</translation>
    </message>
    <message>
        <source>Stamp of %1 × %2. Esc puts it down.</source>
        <translation>Stempel %1 × %2. Esc legt ihn ab.</translation>
    </message>
    <message>
        <source>Scatter Mix</source>
        <translation>Streumix</translation>
    </message>
    <message>
        <source>&amp;Cells covered</source>
        <translation>&amp;Bedeckte Zellen</translation>
    </message>
    <message>
        <source>Glyph %1</source>
        <translation>Zeichen %1</translation>
    </message>
    <message>
        <source>Weight of glyph %1</source>
        <translation>Gewicht von Zeichen %1</translation>
    </message>
    <message>
        <source>A glyph of twice the weight comes twice as often. Walls, doors and stairs are spared.</source>
        <translation>Ein Zeichen mit doppeltem Gewicht kommt doppelt so oft. Wände, Türen und Treppen bleiben verschont.</translation>
    </message>
    <message>
        <source>Give at least one glyph a weight.</source>
        <translation>Geben Sie mindestens einem Zeichen ein Gewicht.</translation>
    </message>
    <message>
        <source>Save Stamp</source>
        <translation>Stempel speichern</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>It is saved with the world, and replaces any stamp of that name.</source>
        <translation>Er wird mit der Welt gespeichert und ersetzt einen gleichnamigen Stempel.</translation>
    </message>
    <message>
        <source>Delete Stamp</source>
        <translation>Stempel löschen</translation>
    </message>
    <message>
        <source>This world has no stamps yet. Select some cells, and choose Save Stamp.</source>
        <translation>Diese Welt hat noch keine Stempel. Wählen Sie Zellen aus und dann „Stempel speichern“.</translation>
    </message>
</context>
<context>
    <name>wj::Tr</name>
    <message>
        <source>%1: the output would replace the input. Name another file.</source>
        <translation>%1: Die Ausgabe würde die Eingabe ersetzen. Nennen Sie eine andere Datei.</translation>
    </message>
    <message>
        <source>A folder&apos;s caches go into its .worldjar/cache. Leave out -o.</source>
        <translation>Die Caches eines Ordners kommen in dessen .worldjar/cache. Lassen Sie -o weg.</translation>
    </message>
    <message>
        <source>%1: sound</source>
        <translation>%1: intakt</translation>
    </message>
    <message>
        <source>Name the file to write, as in -o zone.wrj.</source>
        <translation>Nennen Sie die Zieldatei, etwa -o zone.wrj.</translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation>Die zu schreibende Datei.</translation>
    </message>
    <message>
        <source>Refreshes a world&apos;s caches or, with -o, writes one file&apos;s cache.</source>
        <translation>Erneuert die Caches einer Welt oder schreibt mit -o den Cache einer Datei.</translation>
    </message>
    <message>
        <source>Checks every byte of a cache.</source>
        <translation>Prüft jedes Byte eines Caches.</translation>
    </message>
    <message>
        <source>Restores a cache&apos;s source, byte for byte, to the file named by -o.</source>
        <translation>Stellt die Quelle eines Caches bytegenau in der mit -o genannten Datei wieder her.</translation>
    </message>
    <message>
        <source>There are no zones or maps in this folder. Name a world’s folder.</source>
        <translation>Dieser Ordner enthält keine Zonen oder Karten. Nennen Sie den Ordner einer Welt.</translation>
    </message>
    <message>
        <source>The fixes could not be saved.</source>
        <translation>Die Korrekturen konnten nicht gespeichert werden.</translation>
    </message>
    <message>
        <source>Lists the mistakes in worlds or files. Exits 1 if any is an error.</source>
        <translation>Listet die Probleme in Welten oder Dateien auf. Endet mit 1, wenn ein Fehler darunter ist.</translation>
    </message>
    <message>
        <source>Prints JSON.</source>
        <translation>Gibt JSON aus.</translation>
    </message>
    <message>
        <source>First applies the fixes that cannot change what the author meant.</source>
        <translation>Wendet zuerst die Korrekturen an, die die Absicht des Autors nicht ändern können.</translation>
    </message>
    <message>
        <source>%1: this is a folder. Name one file.</source>
        <translation>%1: Dies ist ein Ordner. Nennen Sie eine Datei.</translation>
    </message>
    <message>
        <source>Already written: %1.</source>
        <translation>Bereits geschrieben: %1.</translation>
    </message>
    <message>
        <source>Saved, but the cache was not refreshed. %1</source>
        <translation>Gespeichert, aber der Cache wurde nicht erneuert. %1</translation>
    </message>
    <message>
        <source>%1:%2: the game would stop loading here. %3</source>
        <translation>%1:%2: Das Spiel würde das Laden hier abbrechen. %3</translation>
    </message>
    <message>
        <source>Column %1: %2</source>
        <translation>Spalte %1: %2</translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation>Meinten Sie %1?</translation>
    </message>
    <message>
        <source>--roll takes a number from 0 to %1, and --seed a whole number that is not negative.</source>
        <translation>--roll erwartet eine Zahl von 0 bis %1 und --seed eine nicht negative ganze Zahl.</translation>
    </message>
    <message>
        <source>Range %1 to %2, mean %3, deviation %4, median %5</source>
        <translation>Bereich %1 bis %2, Mittel %3, Abweichung %4, Median %5</translation>
    </message>
    <message>
        <source>Prints the exact distribution of a dice expression such as 4d6-L, or rolls it.</source>
        <translation>Gibt die exakte Verteilung eines Würfelausdrucks wie 4d6-L aus oder würfelt ihn.</translation>
    </message>
    <message>
        <source>Prints JSON in place of a histogram.</source>
        <translation>Gibt JSON statt eines Histogramms aus.</translation>
    </message>
    <message>
        <source>Rolls N times and prints each total.</source>
        <translation>Würfelt N-mal und gibt jede Summe aus.</translation>
    </message>
    <message>
        <source>With --roll, shows every die as well.</source>
        <translation>Zeigt mit --roll auch jeden Würfel.</translation>
    </message>
    <message>
        <source>Makes the rolls repeatable.</source>
        <translation>Macht die Würfe wiederholbar.</translation>
    </message>
    <message>
        <source>Give the cell and the glyph, as in --at=12,-3,0 --glyph=&apos;[]&apos;.</source>
        <translation>Geben Sie Zelle und Zeichen an, etwa --at=12,-3,0 --glyph=&apos;[]&apos;.</translation>
    </message>
    <message>
        <source>A glyph is exactly two characters. Quote one that holds a space, as in --glyph=&apos;. &apos;.</source>
        <translation>Ein Kartenzeichen besteht aus genau zwei Schriftzeichen. Setzen Sie eines mit Leerzeichen in Anführungszeichen, etwa --glyph=&apos;. &apos;.</translation>
    </message>
    <message>
        <source>%1: that cell is too far out for any level. Check the coordinates.</source>
        <translation>%1: Diese Zelle liegt für jede Ebene zu weit außen. Prüfen Sie die Koordinaten.</translation>
    </message>
    <message>
        <source>Sets one field of a record. Description is the free text.</source>
        <translation>Setzt ein Feld eines Datensatzes. Description ist der Freitext.</translation>
    </message>
    <message>
        <source>Renames a Ref, and its uses throughout the file&apos;s world.</source>
        <translation>Benennt eine Ref samt ihren Verwendungen in der ganzen Welt der Datei um.</translation>
    </message>
    <message>
        <source>Paints one cell of a map.</source>
        <translation>Malt eine Zelle einer Karte.</translation>
    </message>
    <message>
        <source>The cell, in absolute coordinates.</source>
        <translation>Die Zelle, in absoluten Koordinaten.</translation>
    </message>
    <message>
        <source>Its two characters.</source>
        <translation>Ihre zwei Zeichen.</translation>
    </message>
    <message>
        <source>Counts the files, records, locations, levels and cells of a world or a file.</source>
        <translation>Zählt die Dateien, Datensätze, Orte, Ebenen und Zellen einer Welt oder Datei.</translation>
    </message>
    <message>
        <source>Reads the text even where a cache is current.</source>
        <translation>Liest den Text auch bei aktuellem Cache.</translation>
    </message>
    <message>
        <source>
Every command has --help. Exit status: 0 done, 1 errors found or request refused, 2 wrong usage.</source>
        <translation>
Jeder Befehl kennt --help. Exit-Status: 0 erledigt, 1 Fehler gefunden oder Anfrage abgelehnt, 2 falscher Aufruf.</translation>
    </message>
    <message>
        <source>Usage: worldjar-cli %1 [options] %2</source>
        <translation>Aufruf: worldjar-cli %1 [Optionen] %2</translation>
    </message>
    <message>
        <source>Shows this help.</source>
        <translation>Zeigt diese Hilfe.</translation>
    </message>
    <message>
        <source>%1 Put -- before an argument that starts with a dash.
%2</source>
        <translation>%1 Setzen Sie -- vor ein Argument, das mit einem Strich beginnt.
%2</translation>
    </message>
    <message>
        <source>There is no command “%1”.
%2</source>
        <translation>Es gibt keinen Befehl „%1“.
%2</translation>
    </message>
    <message>
        <source>The output could not be written.</source>
        <translation>Die Ausgabe konnte nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>Reloaded %1.</source>
        <translation>%1 neu geladen.</translation>
    </message>
    <message>
        <source>--port takes a number from 0 to 65535.</source>
        <translation>--port erwartet eine Zahl von 0 bis 65535.</translation>
    </message>
    <message>
        <source>%1: there are no zones here to play.</source>
        <translation>%1: Hier gibt es keine Zonen zum Spielen.</translation>
    </message>
    <message>
        <source>Telnet is not encrypted: anyone on the way can read the passphrase and the play.</source>
        <translation>Telnet ist unverschlüsselt: Unterwegs kann jeder Passphrase und Spiel mitlesen.</translation>
    </message>
    <message>
        <source>Guests can join with: telnet %1 %2</source>
        <translation>Gäste können beitreten mit: telnet %1 %2</translation>
    </message>
    <message>
        <source>Lets guests walk a world over telnet. It writes nothing, and reloads files as they change.</source>
        <translation>Lässt Gäste eine Welt über Telnet begehen. Schreibt nichts und lädt geänderte Dateien neu.</translation>
    </message>
    <message>
        <source>The port, 4001 unless given. 0 takes a free one.</source>
        <translation>Der Port, ohne Angabe 4001. 0 nimmt einen freien.</translation>
    </message>
    <message>
        <source>The address to listen on. Any but 127.0.0.1 needs a passphrase.</source>
        <translation>Die Adresse, an der gelauscht wird. Jede außer 127.0.0.1 braucht eine Passphrase.</translation>
    </message>
    <message>
        <source>A file that holds the passphrase guests must give.</source>
        <translation>Eine Datei mit der Passphrase, die Gäste angeben müssen.</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Summe</translation>
    </message>
    <message>
        <source>Exactly</source>
        <translation>Genau</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Mindestens</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Höchstens</translation>
    </message>
    <message>
        <source>Damage: %1</source>
        <translation>Schaden: %1</translation>
    </message>
    <message>
        <source>%1 hits for %2</source>
        <translation>%1 trifft für %2</translation>
    </message>
    <message>
        <source>%1: the name must end in .png or .svg.</source>
        <translation>%1: Der Name muss auf .png oder .svg enden.</translation>
    </message>
    <message>
        <source>%1: there is not enough memory for the picture.</source>
        <translation>%1: Der Speicher reicht für das Bild nicht aus.</translation>
    </message>
    <message>
        <source>%1 has no cells at z=%2. Choose another level.</source>
        <translation>%1 hat bei z=%2 keine Zellen. Wählen Sie eine andere Ebene.</translation>
    </message>
    <message>
        <source>%1 has no locations to draw.</source>
        <translation>%1 hat keine Orte zum Zeichnen.</translation>
    </message>
    <message>
        <source>Export Picture</source>
        <translation>Bild exportieren</translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translation>PNG-Bild (*.png)</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>SVG-Zeichnung (*.svg)</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>Convert Dice</source>
        <translation>Würfel umwandeln</translation>
    </message>
    <message>
        <source>Write %1, which rolls the same</source>
        <translation>%1 schreiben, das gleich würfelt</translation>
    </message>
    <message>
        <source>Write %1, the nearest it can roll</source>
        <translation>%1 schreiben, die beste Näherung</translation>
    </message>
    <message>
        <source>Show on the Map</source>
        <translation>Auf der Karte zeigen</translation>
    </message>
    <message>
        <source>An editor for the worlds of text games.</source>
        <translation>Ein Editor für die Welten von Textspielen.</translation>
    </message>
    <message>
        <source>A world’s folder, a zone or a map.</source>
        <translation>Der Ordner einer Welt, eine Zone oder eine Karte.</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Wo</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problem</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>Convert to UTF-8</source>
        <translation>In UTF-8 umwandeln</translation>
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
        <source>&amp;Undo %1</source>
        <translation>&amp;Rückgängig: %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>&amp;Wiederholen: %1</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Ver&amp;größern</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>&amp;Normal Size</source>
        <translation>&amp;Normale Größe</translation>
    </message>
    <message>
        <source>&amp;Fit in View</source>
        <translation>Ein&amp;passen</translation>
    </message>
    <message>
        <source>Go to &amp;Anything…</source>
        <translation>&amp;Schnellsprung…</translation>
    </message>
    <message>
        <source>A file, record or level</source>
        <translation>Datei, Datensatz oder Ebene</translation>
    </message>
    <message>
        <source>Run a C&amp;ommand…</source>
        <translation>&amp;Befehl ausführen…</translation>
    </message>
    <message>
        <source>A command</source>
        <translation>Ein Befehl</translation>
    </message>
    <message>
        <source>&amp;Shortcuts…</source>
        <translation>&amp;Kurzbefehle…</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>E&amp;instellungen…</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>&amp;About Worldjar</source>
        <translation>Über &amp;Worldjar</translation>
    </message>
    <message>
        <source>An editor for the worlds of text games, built on Qt %1 and KDE Frameworks.</source>
        <translation>Ein Editor für die Welten von Textspielen, auf Basis von Qt %1 und KDE Frameworks.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Design</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Design</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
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
        <source>Fixed-width &amp;font</source>
        <translation>&amp;Festbreitenschrift</translation>
    </message>
    <message>
        <source>Its &amp;size</source>
        <translation>Schrift&amp;größe</translation>
    </message>
    <message>
        <source>&amp;Language, from the next start</source>
        <translation>&amp;Sprache, ab nächstem Start</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>The &amp;wheel zooms, and scrolls with Ctrl</source>
        <translation>&amp;Mausrad zoomt, mit Strg rollt es</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>Kurzbefehle</translation>
    </message>
    <message>
        <source>Filter commands</source>
        <translation>Befehle filtern</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>New keys</source>
        <translation>Neue Tasten</translation>
    </message>
    <message>
        <source>&amp;No Keys</source>
        <translation>&amp;Keine Tasten</translation>
    </message>
    <message>
        <source>&amp;Default</source>
        <translation>S&amp;tandard</translation>
    </message>
    <message>
        <source>Choose a command, then press its new keys in the box.</source>
        <translation>Wählen Sie einen Befehl und drücken Sie dann im Feld seine neuen Tasten.</translation>
    </message>
    <message>
        <source>“%1” has those keys. Take them from it first.</source>
        <translation>„%1“ hat diese Tasten. Entfernen Sie sie zuerst dort.</translation>
    </message>
    <message>
        <source>Delete %1?</source>
        <translation>%1 löschen?</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Delete Record</source>
        <translation>Datensatz löschen</translation>
    </message>
    <message>
        <source>“%1” is no direction, so the game makes no exit. Use N, NE, E, SE, S, SW, W, NW, U or D.</source>
        <translation>„%1“ ist keine Richtung, daher legt das Spiel keinen Ausgang an. Verwenden Sie N, NE, E, SE, S, SW, W, NW, U oder D.</translation>
    </message>
    <message>
        <source>Exits cannot name a zone, so the game makes no exit. Move %1 to ZoneLinks.</source>
        <translation>Exits kann keine Zone nennen, daher legt das Spiel keinen Ausgang an. Verschieben Sie %1 nach ZoneLinks.</translation>
    </message>
    <message>
        <source>%1 is not a location, so the game makes no exit. Give it an Exits field, or lead elsewhere.</source>
        <translation>%1 ist kein Ort, daher legt das Spiel keinen Ausgang an. Geben Sie ihm ein Feld Exits oder wählen Sie ein anderes Ziel.</translation>
    </message>
    <message>
        <source>There is no room %1, so the game makes no exit. Add the room, or lead elsewhere.</source>
        <translation>Es gibt keinen Raum %1, daher legt das Spiel keinen Ausgang an. Fügen Sie den Raum hinzu oder wählen Sie ein anderes Ziel.</translation>
    </message>
    <message>
        <source>This direction is given twice, and the game keeps only one. Remove the other.</source>
        <translation>Diese Richtung steht doppelt, und das Spiel behält nur eine. Entfernen Sie die andere.</translation>
    </message>
    <message>
        <source>This exit leads nowhere yet, so the game leaves it out.</source>
        <translation>Dieser Ausgang führt noch nirgendwohin, daher lässt das Spiel ihn weg.</translation>
    </message>
    <message>
        <source>Add the exit back</source>
        <translation>Rückweg hinzufügen</translation>
    </message>
    <message>
        <source>This line is not UTF-8, so players see wrong characters. Save the file as UTF-8.</source>
        <translation>Diese Zeile ist kein UTF-8, daher sehen Spieler falsche Zeichen. Speichern Sie die Datei als UTF-8.</translation>
    </message>
    <message>
        <source>Every line is indented, as when pasted from a web page, so the game reads all that follows the first description as part of it. Take the indent out.</source>
        <translation>Jede Zeile ist eingerückt, wie nach dem Einfügen aus einer Webseite, daher liest das Spiel alles nach der ersten Beschreibung als deren Teil. Entfernen Sie die Einrückung.</translation>
    </message>
    <message>
        <source>Remove the indent</source>
        <translation>Einrückung entfernen</translation>
    </message>
    <message>
        <source>The game takes the first record for the zone’s header, so it skips this zone. Add a header with Ref, Zone and Disabled.</source>
        <translation>Das Spiel hält den ersten Datensatz für den Kopf der Zone und überspringt sie daher. Fügen Sie einen Kopf mit Ref, Zone und Disabled hinzu.</translation>
    </message>
    <message>
        <source>Add a header</source>
        <translation>Kopf hinzufügen</translation>
    </message>
    <message>
        <source>Lines end in CR alone, so the game reads the file as one line. Use LF or CRLF.</source>
        <translation>Zeilen enden nur mit CR, daher liest das Spiel die Datei als eine Zeile. Verwenden Sie LF oder CRLF.</translation>
    </message>
    <message>
        <source>Lines end in CR alone, so the server will crash on reading the file as one line. Use LF or CRLF.</source>
        <translation>Zeilen enden nur mit CR, daher liest der Server die Datei als eine Zeile und stürzt ab. Verwenden Sie LF oder CRLF.</translation>
    </message>
    <message>
        <source>End lines with LF</source>
        <translation>Zeilen mit LF beenden</translation>
    </message>
    <message>
        <source>Remove the byte-order mark</source>
        <translation>Byte-Order-Mark entfernen</translation>
    </message>
    <message>
        <source>This zone file has no records, so the server will crash as it loads. Add a header, or delete the file.</source>
        <translation>Diese Zonendatei hat keine Datensätze, daher stürzt der Server beim Laden ab. Fügen Sie einen Kopf hinzu oder löschen Sie die Datei.</translation>
    </message>
    <message>
        <source>The game skips a zone unless its header says Disabled: FALSE. Add that, or TRUE if it is meant.</source>
        <translation>Das Spiel überspringt eine Zone, wenn in ihrem Kopf nicht Disabled: FALSE steht. Ergänzen Sie das, oder TRUE, falls gewollt.</translation>
    </message>
    <message>
        <source>Write %1</source>
        <translation>%1 schreiben</translation>
    </message>
    <message>
        <source>The header has no Zone field, so the server logs a warning. Give the zone a title.</source>
        <translation>Der Kopf hat kein Feld Zone, daher protokolliert der Server eine Warnung. Geben Sie der Zone einen Titel.</translation>
    </message>
    <message>
        <source>A zone’s Ref must be one upper-case word, or links into the zone vanish. Change it.</source>
        <translation>Die Ref einer Zone muss ein Wort in Großbuchstaben sein, sonst verschwinden Verweise in die Zone. Ändern Sie sie.</translation>
    </message>
    <message>
        <source>Whoever steps into this air has nowhere to land, and the game sends them to the respawn point. Put ground below.</source>
        <translation>Wer in diese Luft tritt, kann nirgends landen, und das Spiel schickt ihn zum Respawn-Punkt. Setzen Sie Boden darunter.</translation>
    </message>
    <message>
        <source>A fall from here ends on a cell that cannot be walked on.</source>
        <translation>Ein Sturz von hier endet auf einer nicht begehbaren Zelle.</translation>
    </message>
    <message>
        <source>Open ground meets void or the level’s edge here. The game just refuses the step.</source>
        <translation>Offener Boden grenzt hier an Leere oder den Rand der Ebene. Das Spiel verweigert nur den Schritt.</translation>
    </message>
    <message>
        <source>This lone void cell loads as solid rock. Paint what was meant.</source>
        <translation>Diese einzelne Zelle Leere lädt als massiver Fels. Malen Sie, was gemeint war.</translation>
    </message>
    <message>
        <source>This door opens on something solid, so it can only be used at a slant.</source>
        <translation>Diese Tür öffnet sich auf etwas Massives und ist daher nur schräg benutzbar.</translation>
    </message>
    <message>
        <source>“%1” holds a tab, a leading space or a character outside ASCII, so the game misreads it. The row may have slipped by half a cell.</source>
        <translation>„%1“ enthält einen Tabulator, ein führendes Leerzeichen oder ein Nicht-ASCII-Zeichen, daher liest das Spiel es falsch. Die Reihe ist vielleicht um eine halbe Zelle verrutscht.</translation>
    </message>
    <message>
        <source>“%1” is not in the legend, and loads as: %2.</source>
        <translation>„%1“ steht nicht in der Legende und lädt als: %2.</translation>
    </message>
    <message>
        <source>“%1” is not in the legend. The game shows it as written, and lets players walk on it.</source>
        <translation>„%1“ steht nicht in der Legende. Das Spiel zeigt es wie geschrieben und lässt Spieler darauf gehen.</translation>
    </message>
    <message>
        <source>No way down lies above this way up.</source>
        <translation>Über diesem Aufstieg liegt kein Abstieg.</translation>
    </message>
    <message>
        <source>No way up lies below this way down.</source>
        <translation>Unter diesem Abstieg liegt kein Aufstieg.</translation>
    </message>
    <message>
        <source>Unless the game’s database gives it a destination, players go astray. Add a partner, or silence this.</source>
        <translation>Wenn die Datenbank des Spiels kein Ziel vorgibt, verirren sich Spieler. Fügen Sie ein Gegenstück hinzu oder unterdrücken Sie dies.</translation>
    </message>
    <message>
        <source>This leads to z=%1, but its partner there does not lead back. Line the two up.</source>
        <translation>Dies führt zu z=%1, aber das Gegenstück dort führt nicht zurück. Richten Sie beide aneinander aus.</translation>
    </message>
    <message>
        <source>The game abandons the map here.</source>
        <translation>Das Spiel bricht die Karte hier ab.</translation>
    </message>
    <message>
        <source>A row of cells is on the header’s line, where the game never sees it. Give it its own line and lower y by 1, then check its indent.</source>
        <translation>Eine Zellenreihe steht in der Kopfzeile, wo das Spiel sie nie sieht. Geben Sie ihr eine eigene Zeile, verringern Sie y um 1 und prüfen Sie ihre Einrückung.</translation>
    </message>
    <message>
        <source>Split the row off</source>
        <translation>Reihe abtrennen</translation>
    </message>
    <message>
        <source>&lt;%1&gt; is not closed, so the game ignores it. Closing it makes it count.</source>
        <translation>&lt;%1&gt; ist nicht geschlossen, daher ignoriert das Spiel es. Geschlossen wird es wirksam.</translation>
    </message>
    <message>
        <source>The game ignores “%1” in a header.</source>
        <translation>Das Spiel ignoriert „%1“ in einer Kopfzeile.</translation>
    </message>
    <message>
        <source>This level has a block already, so the game turns this one’s text into cells at z=0. Merge the two.</source>
        <translation>Diese Ebene hat schon einen Block, daher macht das Spiel aus dem Text dieses Blocks Zellen bei z=0. Führen Sie beide zusammen.</translation>
    </message>
    <message>
        <source>A line that starts with &lt; is a header, and without &lt;z&gt; the rows below go to z=0. Add &lt;z&gt;, in lower case, or start the line with another glyph.</source>
        <translation>Eine Zeile, die mit &lt; beginnt, ist eine Kopfzeile, und ohne &lt;z&gt; landen die Reihen darunter bei z=0. Ergänzen Sie &lt;z&gt;, kleingeschrieben, oder beginnen Sie die Zeile mit einem anderen Zeichen.</translation>
    </message>
    <message>
        <source>Without &lt;x&gt; or &lt;y&gt;, the game takes it as 0.</source>
        <translation>Fehlt &lt;x&gt; oder &lt;y&gt;, nimmt das Spiel dafür 0.</translation>
    </message>
    <message>
        <source>This level has no name.</source>
        <translation>Diese Ebene hat keinen Namen.</translation>
    </message>
    <message>
        <source>Line %1 has this z too. The cells join that level, but the game ignores this header’s name and flags.</source>
        <translation>Zeile %1 hat dasselbe z. Die Zellen kommen zu jener Ebene, aber das Spiel ignoriert Namen und Schalter dieser Kopfzeile.</translation>
    </message>
    <message>
        <source>Headers, comments and blocks must start their line, so the game turns this one into cells. Take the indent out.</source>
        <translation>Kopfzeilen, Kommentare und Blöcke müssen am Zeilenanfang stehen, daher macht das Spiel hieraus Zellen. Entfernen Sie die Einrückung.</translation>
    </message>
    <message>
        <source>This line of spaces is a row of void, and moves the rows below it south. Delete it unless that is meant.</source>
        <translation>Diese Zeile aus Leerzeichen ist eine Reihe Leere und schiebt die Reihen darunter nach Süden. Löschen Sie sie, falls das nicht gewollt ist.</translation>
    </message>
    <message>
        <source>The game skips this empty line, so the rows below lie further north than they look.</source>
        <translation>Das Spiel überspringt diese Leerzeile, daher liegen die Reihen darunter weiter nördlich, als es aussieht.</translation>
    </message>
    <message>
        <source>This row ends in half a cell, which the game pads with a space. Look for a slip earlier in the row.</source>
        <translation>Diese Reihe endet mit einer halben Zelle, die das Spiel mit einem Leerzeichen auffüllt. Suchen Sie weiter vorn in der Reihe nach einem Versatz.</translation>
    </message>
    <message>
        <source>Add the space</source>
        <translation>Leerzeichen ergänzen</translation>
    </message>
    <message>
        <source>// starts no comment inside a block, so the game uses this line. Delete it, or wrap it in &lt;!-- and --&gt;.</source>
        <translation>// beginnt in einem Block keinen Kommentar, daher verwendet das Spiel diese Zeile. Löschen Sie sie oder setzen Sie sie in &lt;!-- und --&gt;.</translation>
    </message>
    <message>
        <source>The game cuts this text at its colon. Use a comma or a dash.</source>
        <translation>Das Spiel schneidet diesen Text am Doppelpunkt ab. Verwenden Sie ein Komma oder einen Strich.</translation>
    </message>
    <message>
        <source>The game glues a second %1 field to the text of the first. Start it with a colon.</source>
        <translation>Das Spiel hängt ein zweites Feld %1 an den Text des ersten. Beginnen Sie es mit einem Doppelpunkt.</translation>
    </message>
    <message>
        <source>Add the colon</source>
        <translation>Doppelpunkt ergänzen</translation>
    </message>
    <message>
        <source>The game cannot read “%1” and drops it. Write %2.</source>
        <translation>Das Spiel kann „%1“ nicht lesen und verwirft es. Schreiben Sie %2.</translation>
    </message>
    <message>
        <source>The game cannot veto %1. Use one of: %2.</source>
        <translation>Das Spiel kennt kein Veto für %1. Möglich sind: %2.</translation>
    </message>
    <message>
        <source>A veto without text has no effect. Say what the player is told.</source>
        <translation>Ein Veto ohne Text ist wirkungslos. Geben Sie an, was der Spieler erfährt.</translation>
    </message>
    <message>
        <source>On a location, only COMBAT can be vetoed. Move this to a thing.</source>
        <translation>An einem Ort ist ein Veto nur für COMBAT möglich. Verschieben Sie dies zu einem Ding.</translation>
    </message>
    <message>
        <source>%1 is no command, so nothing happens. To show text, start with $ACT.</source>
        <translation>%1 ist kein Befehl, daher geschieht nichts. Um Text zu zeigen, beginnen Sie mit $ACT.</translation>
    </message>
    <message>
        <source>Players will see “%1” as it stands. Close each [, and use only %A, %a, %D and %d.</source>
        <translation>Spieler sehen „%1“ unverändert. Schließen Sie jede [ und verwenden Sie nur %A, %a, %D und %d.</translation>
    </message>
    <message>
        <source>The fighter reads “you” here, not “your”. Follow it with [r/] for the attacker, or [/r/] for the defender.</source>
        <translation>Der Kämpfer liest hier „you“, nicht „your“. Hängen Sie [r/] für den Angreifer oder [/r/] für den Verteidiger an.</translation>
    </message>
    <message>
        <source>A new record seems to start here, but the game reads it as part of the one above. Put a %% line between them.</source>
        <translation>Hier scheint ein neuer Datensatz zu beginnen, aber das Spiel liest ihn als Teil des vorigen. Setzen Sie eine Zeile %% dazwischen.</translation>
    </message>
    <message>
        <source>Insert %%</source>
        <translation>%% einfügen</translation>
    </message>
    <message>
        <source>The game ignores what %1 lists. Call the field %2.</source>
        <translation>Das Spiel ignoriert, was %1 auflistet. Nennen Sie das Feld %2.</translation>
    </message>
    <message>
        <source>Without a space after //, the colon makes this a field. The game takes it for the header, and skips the zone. Add the space.</source>
        <translation>Ohne Leerzeichen nach // macht der Doppelpunkt dies zu einem Feld. Das Spiel hält es für den Kopf und überspringt die Zone. Ergänzen Sie das Leerzeichen.</translation>
    </message>
    <message>
        <source>Without a space after //, the colon makes this a field, which takes the wrapped lines below it. Add the space.</source>
        <translation>Ohne Leerzeichen nach // macht der Doppelpunkt dies zu einem Feld, das die Folgezeilen darunter übernimmt. Ergänzen Sie das Leerzeichen.</translation>
    </message>
    <message>
        <source>The colon makes this wrapped line a new field, so the game loses it. Join it to the line above.</source>
        <translation>Der Doppelpunkt macht diese Folgezeile zu einem neuen Feld, daher verliert das Spiel sie. Verbinden Sie sie mit der Zeile darüber.</translation>
    </message>
    <message>
        <source>Join the lines</source>
        <translation>Zeilen verbinden</translation>
    </message>
    <message>
        <source>The game drops the unknown field %1 without a word.</source>
        <translation>Das Spiel verwirft das unbekannte Feld %1 stillschweigend.</translation>
    </message>
    <message>
        <source>Only a bare, unindented %% ends this record, so the game reads the next one as part of it. Put %% alone at the start of the line.</source>
        <translation>Nur ein bloßes, nicht eingerücktes %% beendet diesen Datensatz, daher liest das Spiel den nächsten als seinen Teil. Setzen Sie %% allein an den Zeilenanfang.</translation>
    </message>
    <message>
        <source>The game sees no field here. Put a plain colon straight after %1.</source>
        <translation>Das Spiel sieht hier kein Feld. Setzen Sie einen einfachen Doppelpunkt direkt hinter %1.</translation>
    </message>
    <message>
        <source>The game joins this text to the field above it. Put a blank line before a description.</source>
        <translation>Das Spiel hängt diesen Text an das Feld darüber. Setzen Sie vor eine Beschreibung eine Leerzeile.</translation>
    </message>
    <message>
        <source>Insert a blank line</source>
        <translation>Leerzeile einfügen</translation>
    </message>
    <message>
        <source>This blank line cuts the header short, so the game may skip the zone. Take it out.</source>
        <translation>Diese Leerzeile beendet den Kopf vorzeitig, daher überspringt das Spiel die Zone womöglich. Entfernen Sie sie.</translation>
    </message>
    <message>
        <source>This blank line starts the description, so the game shows the fields below it as prose. Take it out.</source>
        <translation>Diese Leerzeile beginnt die Beschreibung, daher zeigt das Spiel die Felder darunter als Fließtext. Entfernen Sie sie.</translation>
    </message>
    <message>
        <source>Remove the blank line</source>
        <translation>Leerzeile entfernen</translation>
    </message>
    <message>
        <source>The game does not take this for a comment, and may show it to players. Put it on a line of its own among the fields.</source>
        <translation>Das Spiel hält dies nicht für einen Kommentar und zeigt es womöglich Spielern. Setzen Sie es in eine eigene Zeile zwischen den Feldern.</translation>
    </message>
    <message>
        <source>This second %% does nothing, and can go.</source>
        <translation>Dieses zweite %% bewirkt nichts und kann weg.</translation>
    </message>
    <message>
        <source>Remove the line</source>
        <translation>Zeile entfernen</translation>
    </message>
    <message>
        <source>There is no %1 in this file, so the game places nothing. Add it, or take it off the list.</source>
        <translation>In dieser Datei gibt es kein %1, daher platziert das Spiel nichts. Fügen Sie es hinzu oder streichen Sie es aus der Liste.</translation>
    </message>
    <message>
        <source>%1 is a location, yet the game will list it like an item. Use an exit instead.</source>
        <translation>%1 ist ein Ort, doch das Spiel listet ihn wie einen Gegenstand auf. Verwenden Sie stattdessen einen Ausgang.</translation>
    </message>
    <message>
        <source>%1 starts out of play, and nothing brings it in. Give its Reset a DUE_IN.</source>
        <translation>%1 beginnt außerhalb des Spiels, und nichts bringt es hinein. Geben Sie seinem Reset ein DUE_IN.</translation>
    </message>
    <message>
        <source>With no Body, it only carries %1. Add a Body.</source>
        <translation>Ohne Body führt es %1 nur mit. Fügen Sie Body hinzu.</translation>
    </message>
    <message>
        <source>%1 is not made to be used this way, so it is only carried. Give it Holdable, Wearable or Wieldable to suit.</source>
        <translation>%1 ist nicht für diesen Gebrauch gemacht und wird nur mitgeführt. Geben Sie ihm passend Holdable, Wearable oder Wieldable.</translation>
    </message>
    <message>
        <source>Its Body has no part free for %1, so it is only carried. Add one, or use less.</source>
        <translation>Sein Body hat kein Körperteil für %1 frei, daher wird es nur mitgeführt. Fügen Sie eines hinzu oder belegen Sie weniger.</translation>
    </message>
    <message>
        <source>This door has no effect. A door is a narrative in a room, with an EXIT.</source>
        <translation>Diese Tür ist wirkungslos. Eine Tür ist eine Kulisse in einem Raum, mit einem EXIT.</translation>
    </message>
    <message>
        <source>%1 is on the other side of this exit, so players must open both. One door serves both rooms.</source>
        <translation>%1 steht auf der anderen Seite dieses Ausgangs, daher müssen Spieler beide öffnen. Eine Tür genügt für beide Räume.</translation>
    </message>
    <message>
        <source>This barrier is on no exit of %1, so it has no effect. Name one of the room’s exits.</source>
        <translation>Diese Barriere liegt an keinem Ausgang von %1 und ist daher wirkungslos. Nennen Sie einen Ausgang des Raums.</translation>
    </message>
    <message>
        <source>%1 never happens without %2. Add that field.</source>
        <translation>%1 geschieht nie ohne %2. Fügen Sie dieses Feld hinzu.</translation>
    </message>
    <message>
        <source>Health still needs %1, so this cannot be fought and can be picked up.</source>
        <translation>Health braucht noch %1, daher lässt sich dies nicht bekämpfen, aber aufheben.</translation>
    </message>
    <message>
        <source>This walks about, but without Health it is an item, and cannot be fought. Add Health.</source>
        <translation>Dies läuft umher, ist ohne Health aber ein Gegenstand und lässt sich nicht bekämpfen. Fügen Sie Health hinzu.</translation>
    </message>
    <message>
        <source>With no Name, players see a line with a gap in it. Add one.</source>
        <translation>Ohne Name sehen Spieler eine Zeile mit einer Lücke. Fügen Sie das Feld hinzu.</translation>
    </message>
    <message>
        <source>%1 also names this as its Location. The game makes only one of it.</source>
        <translation>%1 nennt dies auch als seine Location. Das Spiel erzeugt nur ein Exemplar.</translation>
    </message>
    <message>
        <source>Nothing inherits from this record, and it is placed nowhere.</source>
        <translation>Nichts erbt von diesem Datensatz, und er ist nirgends platziert.</translation>
    </message>
    <message>
        <source>This is in no room, so players never meet it. Move it into one.</source>
        <translation>Dies ist in keinem Raum, daher begegnen Spieler ihm nie. Verschieben Sie es in einen.</translation>
    </message>
    <message>
        <source>Things nest more than %1 deep here, which is past what Worldjar shows or plays.</source>
        <translation>Dinge sind hier tiefer als %1 Stufen verschachtelt, mehr als Worldjar zeigt oder spielt.</translation>
    </message>
    <message>
        <source>This record has no Ref, so nothing can lead to it, and the game keeps only the last such record. Give it one.</source>
        <translation>Dieser Datensatz hat keine Ref, daher kann nichts zu ihm führen, und das Spiel behält nur den letzten solchen Datensatz. Geben Sie ihm eine.</translation>
    </message>
    <message>
        <source>The record at line %1 is also %2, and the game keeps only that one. Rename one of them.</source>
        <translation>Der Datensatz in Zeile %1 heißt auch %2, und das Spiel behält nur jenen. Benennen Sie einen um.</translation>
    </message>
    <message>
        <source>The game reads “%1” as false. Write TRUE or FALSE.</source>
        <translation>Das Spiel liest „%1“ als falsch. Schreiben Sie TRUE oder FALSE.</translation>
    </message>
    <message>
        <source>The game reads “%1” as 0. Write a whole number.</source>
        <translation>Das Spiel liest „%1“ als 0. Schreiben Sie eine ganze Zahl.</translation>
    </message>
    <message>
        <source>The game reads a number on the line below its field as 0. Put it on the same line.</source>
        <translation>Das Spiel liest eine Zahl in der Zeile unter ihrem Feld als 0. Setzen Sie sie in dieselbe Zeile.</translation>
    </message>
    <message>
        <source>The game reads “%1” as %2. Write fixed+random without spaces: 2+2 deals 2 to 4.</source>
        <translation>Das Spiel liest „%1“ als %2. Schreiben Sie fest+zufällig ohne Leerzeichen: 2+2 verursacht 2 bis 4.</translation>
    </message>
    <message>
        <source>The game ignores an alias with two colons. Write +ADJECTIVE:NOUN.</source>
        <translation>Das Spiel ignoriert einen Alias mit zwei Doppelpunkten. Schreiben Sie +ADJEKTIV:NOMEN.</translation>
    </message>
    <message>
        <source>The game reads “%1” as no time at all. Use h, m and s, as in 30s or 1h30m.</source>
        <translation>Das Spiel liest „%1“ als Dauer null. Verwenden Sie h, m und s, etwa 30s oder 1h30m.</translation>
    </message>
    <message>
        <source>The space after the comma ends the list, so the game loses %1. Take the space out.</source>
        <translation>Das Leerzeichen nach dem Komma beendet die Liste, daher verliert das Spiel %1. Entfernen Sie es.</translation>
    </message>
    <message>
        <source>%1 has no key %2, so the game ignores it.</source>
        <translation>%1 hat keinen Schlüssel %2, daher ignoriert das Spiel ihn.</translation>
    </message>
    <message>
        <source>A second %1 field joins the first, where %2 is set already, so the game ignores it. Move it to a narrative of its own.</source>
        <translation>Ein zweites Feld %1 wird an das erste gehängt, wo %2 schon gesetzt ist, daher ignoriert das Spiel es. Verschieben Sie es in eine eigene Kulisse.</translation>
    </message>
    <message>
        <source>%1 is set twice, and the game uses only the first. Remove one.</source>
        <translation>%1 ist zweimal gesetzt, und das Spiel verwendet nur das erste. Entfernen Sie eines.</translation>
    </message>
    <message>
        <source>The first %1 wins, and that is the inherited one. Put this ahead of the @.</source>
        <translation>Das erste %1 gilt, und das ist das geerbte. Setzen Sie dies vor das @.</translation>
    </message>
    <message>
        <source>Move it to the front</source>
        <translation>Nach vorn verschieben</translation>
    </message>
    <message>
        <source>%1 is on just by being there, whatever it says. Remove the field to turn it off.</source>
        <translation>%1 ist schon durch sein Vorhandensein aktiv, egal mit welchem Wert. Entfernen Sie das Feld, um es abzuschalten.</translation>
    </message>
    <message>
        <source>The game treats this as IT. Use one of: %1.</source>
        <translation>Das Spiel behandelt dies als IT. Möglich sind: %1.</translation>
    </message>
    <message>
        <source>%1 has this Ref too, so its exits lead into this file. Give each zone its own.</source>
        <translation>%1 hat dieselbe Ref, daher führen dortige Ausgänge in diese Datei. Geben Sie jeder Zone eine eigene.</translation>
    </message>
    <message>
        <source>%1 is disabled, so the game makes no exit. Enable it, or remove the link.</source>
        <translation>%1 ist deaktiviert, daher legt das Spiel keinen Ausgang an. Aktivieren Sie die Zone oder entfernen Sie den Verweis.</translation>
    </message>
    <message>
        <source>The game makes no exit of this. Write a zone link as ZONE:REF, with a colon.</source>
        <translation>Das Spiel macht daraus keinen Ausgang. Schreiben Sie einen Zonenverweis als ZONE:REF, mit Doppelpunkt.</translation>
    </message>
    <message>
        <source>No zone in this folder is called %1, so the game makes no exit.</source>
        <translation>Keine Zone in diesem Ordner heißt %1, daher legt das Spiel keinen Ausgang an.</translation>
    </message>
    <message>
        <source>%1 has no room “%2”, so the game makes no exit. Name one of its rooms.</source>
        <translation>%1 hat keinen Raum „%2“, daher legt das Spiel keinen Ausgang an. Nennen Sie einen Raum dieser Zone.</translation>
    </message>
    <message>
        <source>No location of an enabled zone has Start, so the server will crash at the first login. Add Start to one.</source>
        <translation>Kein Ort einer aktiven Zone hat Start, daher stürzt der Server bei der ersten Anmeldung ab. Fügen Sie einem Ort Start hinzu.</translation>
    </message>
    <message>
        <source>No way leads here from a start, nor to the rooms beyond. Connect it to the rest.</source>
        <translation>Von keinem Start führt ein Weg hierher oder zu den Räumen dahinter. Verbinden Sie den Raum mit dem Rest.</translation>
    </message>
    <message>
        <source>This can pass %L1, the largest result allowed. Use smaller numbers.</source>
        <translation>Dies kann %L1 übersteigen, das größte erlaubte Ergebnis. Verwenden Sie kleinere Zahlen.</translation>
    </message>
    <message>
        <source>This could have more than %L1 different results. Use fewer dice or sides.</source>
        <translation>Dies könnte mehr als %L1 verschiedene Ergebnisse haben. Verwenden Sie weniger Würfel oder Seiten.</translation>
    </message>
    <message>
        <source>Working this out exactly would take too long. Use fewer dice or sides.</source>
        <translation>Die exakte Berechnung würde zu lange dauern. Verwenden Sie weniger Würfel oder Seiten.</translation>
    </message>
    <message>
        <source>This divisor can be 0. Change it so that it cannot, perhaps by adding 1.</source>
        <translation>Dieser Teiler kann 0 sein. Schließen Sie das aus, etwa indem Sie 1 addieren.</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Angehalten.</translation>
    </message>
    <message>
        <source>This is longer than %1 characters. Shorten it.</source>
        <translation>Dies ist länger als %1 Zeichen. Kürzen Sie es.</translation>
    </message>
    <message>
        <source>There is nothing to roll. Try 3d6.</source>
        <translation>Es gibt nichts zu würfeln. Versuchen Sie 3d6.</translation>
    </message>
    <message>
        <source>This number is too large. The limit is %L1.</source>
        <translation>Diese Zahl ist zu groß. Die Grenze ist %L1.</translation>
    </message>
    <message>
        <source>“%1” needs a number after it.</source>
        <translation>Nach „%1“ muss eine Zahl folgen.</translation>
    </message>
    <message>
        <source>Comparisons cannot be chained. Put one of them in parentheses.</source>
        <translation>Vergleiche lassen sich nicht verketten. Setzen Sie einen in Klammern.</translation>
    </message>
    <message>
        <source>This nests more than %1 deep. Simplify it.</source>
        <translation>Dies ist tiefer als %1 Stufen verschachtelt. Vereinfachen Sie es.</translation>
    </message>
    <message>
        <source>This parenthesis is never closed. Add “)”.</source>
        <translation>Diese Klammer wird nie geschlossen. Ergänzen Sie „)“.</translation>
    </message>
    <message>
        <source>There are two d’s in a row. Remove one.</source>
        <translation>Hier stehen zwei d hintereinander. Entfernen Sie eines.</translation>
    </message>
    <message>
        <source>These dice have no sides. Put a number after the d, as in d6.</source>
        <translation>Diese Würfel haben keine Seiten. Setzen Sie eine Zahl hinter das d, etwa d6.</translation>
    </message>
    <message>
        <source>A die needs from 1 to %L1 sides.</source>
        <translation>Ein Würfel braucht 1 bis %L1 Seiten.</translation>
    </message>
    <message>
        <source>That is more than %L1 dice. Roll fewer.</source>
        <translation>Das sind mehr als %L1 Würfel. Werfen Sie weniger.</translation>
    </message>
    <message>
        <source>These dice have that modifier already. Remove one.</source>
        <translation>Diese Würfel haben den Modifikator schon. Entfernen Sie einen.</translation>
    </message>
    <message>
        <source>%1 drops one die and takes no number. Write %2.</source>
        <translation>%1 streicht einen Würfel und nimmt keine Zahl. Schreiben Sie %2.</translation>
    </message>
    <message>
        <source>Every face would be rerolled. Leave at least one that stands.</source>
        <translation>Jede Seite würde neu geworfen. Lassen Sie mindestens eine gelten.</translation>
    </message>
    <message>
        <source>Every face explodes, so the rolling would never end. Use more sides, or remove the !.</source>
        <translation>Jede Seite explodiert, das Würfeln würde also nie enden. Verwenden Sie mehr Seiten oder entfernen Sie das !.</translation>
    </message>
    <message>
        <source>The minimum is above the maximum. Swap them.</source>
        <translation>Das Minimum liegt über dem Maximum. Vertauschen Sie beide.</translation>
    </message>
    <message>
        <source>Nothing follows this. Add a number or dice, or remove it.</source>
        <translation>Hierauf folgt nichts. Ergänzen Sie eine Zahl oder Würfel, oder entfernen Sie es.</translation>
    </message>
    <message>
        <source>There are two operators in a row. Remove one.</source>
        <translation>Hier stehen zwei Operatoren hintereinander. Entfernen Sie einen.</translation>
    </message>
    <message>
        <source>Nothing comes before this operator. Add a number or dice, or remove it.</source>
        <translation>Vor diesem Operator steht nichts. Ergänzen Sie eine Zahl oder Würfel, oder entfernen Sie ihn.</translation>
    </message>
    <message>
        <source>-L and -H drop a die, so they must come straight after dice, as in 4d6-L.</source>
        <translation>-L und -H streichen einen Würfel und müssen daher direkt auf Würfel folgen, etwa 4d6-L.</translation>
    </message>
    <message>
        <source>Two numbers stand side by side. Put an operator between them.</source>
        <translation>Zwei Zahlen stehen nebeneinander. Setzen Sie einen Operator dazwischen.</translation>
    </message>
    <message>
        <source>An operator is missing before this parenthesis.</source>
        <translation>Vor dieser Klammer fehlt ein Operator.</translation>
    </message>
    <message>
        <source>A second d means different things to different programs. Write dl to drop the lowest.</source>
        <translation>Ein zweites d bedeutet je nach Programm etwas anderes. Schreiben Sie dl, um den niedrigsten zu streichen.</translation>
    </message>
    <message>
        <source>This modifier must come straight after dice, as in 4d6kh3.</source>
        <translation>Dieser Modifikator muss direkt auf Würfel folgen, etwa 4d6kh3.</translation>
    </message>
    <message>
        <source>Dice work in whole numbers. For a half, write /2.</source>
        <translation>Würfel rechnen mit ganzen Zahlen. Schreiben Sie /2 für die Hälfte.</translation>
    </message>
    <message>
        <source>less than %1</source>
        <translation>weniger als %1</translation>
    </message>
    <message>
        <source>%1 or less</source>
        <translation>%1 oder weniger</translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation>%1 oder mehr</translation>
    </message>
    <message>
        <source>more than %1</source>
        <translation>mehr als %1</translation>
    </message>
    <message>
        <source>one Fudge die</source>
        <translation>ein Fudge-Würfel</translation>
    </message>
    <message>
        <source>%1 Fudge dice</source>
        <translation>%1 Fudge-Würfel</translation>
    </message>
    <message>
        <source>one %1-sided die</source>
        <translation>ein %1-seitiger Würfel</translation>
    </message>
    <message>
        <source>%1 dice of %2 sides</source>
        <translation>%1 Würfel mit %2 Seiten</translation>
    </message>
    <message>
        <source>rerolling %1 once</source>
        <translation>bei %1 einmal neu werfen</translation>
    </message>
    <message>
        <source>rerolling %1 until another face shows</source>
        <translation>bei %1 neu werfen, bis eine andere Seite fällt</translation>
    </message>
    <message>
        <source>adding another roll on %1, at most %2 times</source>
        <translation>bei %1 einen weiteren Wurf addieren, höchstens %2-mal</translation>
    </message>
    <message>
        <source>raising each to at least %1</source>
        <translation>jeden auf mindestens %1 anheben</translation>
    </message>
    <message>
        <source>lowering each to at most %1</source>
        <translation>jeden auf höchstens %1 senken</translation>
    </message>
    <message>
        <source>keeping the highest %1</source>
        <translation>von oben %1 behalten</translation>
    </message>
    <message>
        <source>keeping the lowest %1</source>
        <translation>von unten %1 behalten</translation>
    </message>
    <message>
        <source>dropping the highest %1</source>
        <translation>von oben %1 streichen</translation>
    </message>
    <message>
        <source>dropping the lowest %1</source>
        <translation>von unten %1 streichen</translation>
    </message>
    <message>
        <source>counting each die that shows %1</source>
        <translation>jeden Würfel zählen, der %1 zeigt</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>minus %1</source>
        <translation>minus %1</translation>
    </message>
    <message>
        <source>%1 plus %2</source>
        <translation>%1 plus %2</translation>
    </message>
    <message>
        <source>%1 minus %2</source>
        <translation>%1 minus %2</translation>
    </message>
    <message>
        <source>%1 times %2</source>
        <translation>%1 mal %2</translation>
    </message>
    <message>
        <source>%1 divided by %2, rounded toward zero</source>
        <translation>%1 geteilt durch %2, zur Null hin gerundet</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>Multiplying and dividing come first, not left to right: this is %1.</source>
        <translation>Es gilt Punkt vor Strich, nicht links nach rechts: Dies ist %1.</translation>
    </message>
    <message>
        <source>A line holding only %% would end the record. Indent it, or add to it.</source>
        <translation>Eine Zeile nur mit %% würde den Datensatz beenden. Rücken Sie sie ein oder ergänzen Sie sie.</translation>
    </message>
    <message>
        <source>Give this record a Ref or another field before changing its description.</source>
        <translation>Geben Sie diesem Datensatz eine Ref oder ein anderes Feld, bevor Sie seine Beschreibung ändern.</translation>
    </message>
    <message>
        <source>“%1” cannot name a field. Use one word with no colon.</source>
        <translation>„%1“ kann kein Feldname sein. Verwenden Sie ein Wort ohne Doppelpunkt.</translation>
    </message>
    <message>
        <source>%1 cannot hold a line break, because the game joins a field’s lines. Use a space.</source>
        <translation>%1 darf keinen Zeilenumbruch enthalten, da das Spiel die Zeilen eines Felds verbindet. Verwenden Sie ein Leerzeichen.</translation>
    </message>
    <message>
        <source>%1 cannot start or end with white space, because the game strips it. Leave it out.</source>
        <translation>%1 darf nicht mit Leerraum beginnen oder enden, da das Spiel ihn entfernt. Lassen Sie ihn weg.</translation>
    </message>
    <message>
        <source>%1 is this record’s only field. Delete the record instead.</source>
        <translation>%1 ist das einzige Feld dieses Datensatzes. Löschen Sie stattdessen den Datensatz.</translation>
    </message>
    <message>
        <source>A new record needs at least one field.</source>
        <translation>Ein neuer Datensatz braucht mindestens ein Feld.</translation>
    </message>
    <message>
        <source>This block has no &lt;/autonomy&gt; at the start of a later line. Add one.</source>
        <translation>Diesem Block fehlt ein &lt;/autonomy&gt; am Anfang einer späteren Zeile. Ergänzen Sie es.</translation>
    </message>
    <message>
        <source>&lt;%1&gt; holds “%2”. Give it a whole number.</source>
        <translation>&lt;%1&gt; enthält „%2“. Geben Sie eine ganze Zahl an.</translation>
    </message>
    <message>
        <source>&lt;%1&gt; holds “%2”. Give it true or false.</source>
        <translation>&lt;%1&gt; enthält „%2“. Geben Sie true oder false an.</translation>
    </message>
    <message>
        <source>This block is not well-formed XML: %1 Close each element, and write &amp; as &amp;amp;.</source>
        <translation>Dieser Block ist kein wohlgeformtes XML: %1 Schließen Sie jedes Element und schreiben Sie &amp; als &amp;amp;.</translation>
    </message>
    <message>
        <source>&lt;/%1&gt; comes before &lt;%1&gt;. Swap them.</source>
        <translation>&lt;/%1&gt; steht vor &lt;%1&gt;. Vertauschen Sie beide.</translation>
    </message>
    <message>
        <source>&lt;z&gt; is not closed. Add &lt;/z&gt; after its number.</source>
        <translation>&lt;z&gt; ist nicht geschlossen. Ergänzen Sie &lt;/z&gt; nach der Zahl.</translation>
    </message>
    <message>
        <source>&lt;z&gt; holds “%1”. Give it a whole number.</source>
        <translation>&lt;z&gt; enthält „%1“. Geben Sie eine ganze Zahl an.</translation>
    </message>
    <message>
        <source>&lt;%1&gt; holds “%2”. Give it a whole number from -32768 to 32767.</source>
        <translation>&lt;%1&gt; enthält „%2“. Geben Sie eine ganze Zahl von -32768 bis 32767 an.</translation>
    </message>
    <message>
        <source>&lt;%1&gt; holds “%2”. Use one of: %3.</source>
        <translation>&lt;%1&gt; enthält „%2“. Möglich sind: %3.</translation>
    </message>
    <message>
        <source>This row comes before any header. Put a header such as &lt;z&gt;0&lt;/z&gt; above it, at the start of a line, or start this line with //.</source>
        <translation>Diese Reihe steht vor jeder Kopfzeile. Setzen Sie eine Kopfzeile wie &lt;z&gt;0&lt;/z&gt; darüber an den Zeilenanfang oder beginnen Sie diese Zeile mit //.</translation>
    </message>
    <message>
        <source>“%1” is no kind of fire. Follow * with another *, t, O or a digit.</source>
        <translation>„%1“ ist keine Feuerart. Auf * muss ein weiteres *, t, O oder eine Ziffer folgen.</translation>
    </message>
    <message>
        <source>Lines %1 and %2 both hold the cell %3, %4 of level %5; void counts too. Move one part, or shorten its row.</source>
        <translation>Die Zeilen %1 und %2 enthalten beide die Zelle %3, %4 der Ebene %5; auch Leere zählt. Verschieben Sie einen Teil oder kürzen Sie seine Reihe.</translation>
    </message>
    <message>
        <source>Outdoors</source>
        <translation>Im Freien</translation>
    </message>
    <message>
        <source>Always dark</source>
        <translation>Immer dunkel</translation>
    </message>
    <message>
        <source>No recall</source>
        <translation>Kein Rückruf</translation>
    </message>
    <message>
        <source>Town limits</source>
        <translation>Stadtgebiet</translation>
    </message>
    <message>
        <source>Icy</source>
        <translation>Eisig</translation>
    </message>
    <message>
        <source>Swampy</source>
        <translation>Sumpfig</translation>
    </message>
    <message>
        <source>Sandy beaches</source>
        <translation>Sandstrände</translation>
    </message>
    <message>
        <source>Creatures coexist</source>
        <translation>Kreaturen koexistieren</translation>
    </message>
    <message>
        <source>A level’s name must fit on one line.</source>
        <translation>Der Name einer Ebene muss in eine Zeile passen.</translation>
    </message>
    <message>
        <source>A level’s name cannot hold a tag such as &lt;z&gt;: the game would obey it.</source>
        <translation>Der Name einer Ebene darf kein Tag wie &lt;z&gt; enthalten: Das Spiel würde es befolgen.</translation>
    </message>
    <message>
        <source>A level’s name cannot hold the text of a flag, such as “icy=true”: the game would set it.</source>
        <translation>Der Name einer Ebene darf keinen Schaltertext wie „icy=true“ enthalten: Das Spiel würde den Schalter setzen.</translation>
    </message>
    <message>
        <source>A level’s x and y must lie between -32768 and 32767.</source>
        <translation>x und y einer Ebene müssen zwischen -32768 und 32767 liegen.</translation>
    </message>
    <message>
        <source>Other text in this header would undo that change. Edit the line in the source.</source>
        <translation>Anderer Text in dieser Kopfzeile würde die Änderung aufheben. Bearbeiten Sie die Zeile im Quelltext.</translation>
    </message>
    <message>
        <source>One z would have two autonomy blocks, and the game would read the second as cells. Remove one first.</source>
        <translation>Ein z hätte zwei Autonomy-Blöcke, und das Spiel würde den zweiten als Zellen lesen. Entfernen Sie zuerst einen.</translation>
    </message>
    <message>
        <source>There is already a level at z %1. Choose another height.</source>
        <translation>Bei z %1 gibt es schon eine Ebene. Wählen Sie eine andere Höhe.</translation>
    </message>
    <message>
        <source>A level holds at most %L1 cells.</source>
        <translation>Eine Ebene fasst höchstens %L1 Zellen.</translation>
    </message>
    <message>
        <source>The level at z %1 has cells in the same places, which would stop the game loading the map. Choose another height.</source>
        <translation>Die Ebene bei z %1 hat Zellen an denselben Stellen, sodass das Spiel die Karte nicht laden würde. Wählen Sie eine andere Höhe.</translation>
    </message>
    <message>
        <source>A comment cannot hold &lt;z&gt;: the game reads it even there.</source>
        <translation>Ein Kommentar darf kein &lt;z&gt; enthalten: Das Spiel liest es selbst dort.</translation>
    </message>
    <message>
        <source>Give only what goes inside the block, with no &lt;autonomy&gt; or &lt;z&gt; tag.</source>
        <translation>Geben Sie nur den Inhalt des Blocks an, ohne die Tags &lt;autonomy&gt; und &lt;z&gt;.</translation>
    </message>
    <message>
        <source>“%1” cannot be painted: a cell is two plain ASCII characters, with no tab.</source>
        <translation>„%1“ lässt sich nicht malen: Eine Zelle besteht aus zwei einfachen ASCII-Zeichen ohne Tabulator.</translation>
    </message>
    <message>
        <source>“%1” would stop the game loading this map. Follow * with another *, t, O or a digit.</source>
        <translation>Mit „%1“ würde das Spiel diese Karte nicht laden. Auf * muss ein weiteres *, t, O oder eine Ziffer folgen.</translation>
    </message>
    <message>
        <source>Row %1 cannot start with //: the game would read it as a comment.</source>
        <translation>Reihe %1 darf nicht mit // beginnen: Das Spiel würde sie als Kommentar lesen.</translation>
    </message>
    <message>
        <source>Row %1 cannot start with &lt;: the game would read it as a header.</source>
        <translation>Reihe %1 darf nicht mit &lt; beginnen: Das Spiel würde sie als Kopfzeile lesen.</translation>
    </message>
    <message>
        <source>Row %1 would spell &lt;z&gt;, which the game takes for a level’s height.</source>
        <translation>Reihe %1 ergäbe &lt;z&gt;, was das Spiel für die Höhe einer Ebene hält.</translation>
    </message>
    <message>
        <source>“%1” straddles two cells. Paint both at once.</source>
        <translation>„%1“ reicht über zwei Zellen. Malen Sie beide zugleich.</translation>
    </message>
    <message>
        <source>A level cannot start west or north of -32768.</source>
        <translation>Eine Ebene kann nicht westlich oder nördlich von -32768 beginnen.</translation>
    </message>
    <message>
        <source>The level would grow past %L1 cells. Paint nearer to it.</source>
        <translation>Die Ebene würde auf über %L1 Zellen wachsen. Malen Sie näher an ihr.</translation>
    </message>
    <message>
        <source>This map has no level at z %1. Add the level first.</source>
        <translation>Diese Karte hat bei z %1 keine Ebene. Fügen Sie sie zuerst hinzu.</translation>
    </message>
    <message>
        <source>Growing there would make two parts of this level overlap, which stops the game loading the map.</source>
        <translation>Beim Wachsen dorthin würden sich zwei Teile dieser Ebene überlappen, sodass das Spiel die Karte nicht lädt.</translation>
    </message>
    <message>
        <source>Dig</source>
        <translation>Graben</translation>
    </message>
    <message>
        <source>Describe</source>
        <translation>Beschreiben</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>%1 setzen</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Erstellen</translation>
    </message>
    <message>
        <source>This world has no rooms yet.</source>
        <translation>Diese Welt hat noch keine Räume.</translation>
    </message>
    <message>
        <source>That is no address. Give one in numbers, such as 127.0.0.1.</source>
        <translation>Das ist keine Adresse. Geben Sie eine in Zahlen an, etwa 127.0.0.1.</translation>
    </message>
    <message>
        <source>Other computers can reach %1, so it needs a passphrase. Telnet is not encrypted: use a network that you trust.</source>
        <translation>Andere Rechner können %1 erreichen, daher ist eine Passphrase nötig. Telnet ist unverschlüsselt: Verwenden Sie ein Netz, dem Sie vertrauen.</translation>
    </message>
    <message>
        <source>Cannot listen on %1, port %2: %3. Try another port.</source>
        <translation>Lauschen an %1, Port %2 nicht möglich: %3. Versuchen Sie einen anderen Port.</translation>
    </message>
    <message>
        <source>The way is blocked: %1.</source>
        <translation>Der Weg ist versperrt: %1.</translation>
    </message>
    <message>
        <source>The level ends here.</source>
        <translation>Die Ebene endet hier.</translation>
    </message>
    <message>
        <source>There is no way up here.</source>
        <translation>Hier führt kein Weg nach oben.</translation>
    </message>
    <message>
        <source>There is no way down here.</source>
        <translation>Hier führt kein Weg nach unten.</translation>
    </message>
    <message>
        <source>This leads nowhere: the game would send a player to the respawn point.</source>
        <translation>Dies führt nirgendwohin: Das Spiel würde Spieler zum Respawn-Punkt schicken.</translation>
    </message>
    <message>
        <source>the field “%1” has type %2, not %3</source>
        <translation>das Feld „%1“ hat den Typ %2 statt %3</translation>
    </message>
    <message>
        <source>the field “%1” holds a value that its type cannot have</source>
        <translation>das Feld „%1“ enthält einen für seinen Typ unmöglichen Wert</translation>
    </message>
    <message>
        <source>a field runs past the end of its record</source>
        <translation>ein Feld reicht über das Ende seines Datensatzes hinaus</translation>
    </message>
    <message>
        <source>the field “%1” is missing</source>
        <translation>das Feld „%1“ fehlt</translation>
    </message>
    <message>
        <source>it does not start with Worldjar’s signature</source>
        <translation>er beginnt nicht mit der Signatur von Worldjar</translation>
    </message>
    <message>
        <source>its header is damaged</source>
        <translation>sein Kopf ist beschädigt</translation>
    </message>
    <message>
        <source>it is of kind “%1”, not “%2”</source>
        <translation>er ist von der Art „%1“ statt „%2“</translation>
    </message>
    <message>
        <source>it has format version %1, and this program reads version %2</source>
        <translation>er hat Formatversion %1, dieses Programm liest aber Version %2</translation>
    </message>
    <message>
        <source>at byte %1, %2</source>
        <translation>bei Byte %1: %2</translation>
    </message>
    <message>
        <source>a record is cut short</source>
        <translation>ein Datensatz ist abgeschnitten</translation>
    </message>
    <message>
        <source>a record fails its checksum</source>
        <translation>die Prüfsumme eines Datensatzes stimmt nicht</translation>
    </message>
    <message>
        <source>its records disagree with the source that it holds</source>
        <translation>seine Datensätze passen nicht zur enthaltenen Quelle</translation>
    </message>
    <message>
        <source>%1: this cache cannot be used: %2. Build it again from its source.</source>
        <translation>%1: Dieser Cache ist unbrauchbar: %2. Erstellen Sie ihn aus seiner Quelle neu.</translation>
    </message>
    <message>
        <source>it was made from other text</source>
        <translation>er wurde aus anderem Text erstellt</translation>
    </message>
    <message>
        <source>its index does not fit its source</source>
        <translation>sein Index passt nicht zu seiner Quelle</translation>
    </message>
    <message>
        <source>%1: there is no such file. Check the name.</source>
        <translation>%1: Diese Datei gibt es nicht. Prüfen Sie den Namen.</translation>
    </message>
    <message>
        <source>%1: this is not an ordinary file. Name a file.</source>
        <translation>%1: Dies ist keine gewöhnliche Datei. Nennen Sie eine Datei.</translation>
    </message>
    <message>
        <source>%1: at %2, this is past the limit of %3. Split it into smaller files.</source>
        <translation>%1: Mit %2 ist die Grenze von %3 überschritten. Teilen Sie die Datei in kleinere auf.</translation>
    </message>
    <message>
        <source>%1: cannot be read: %2.</source>
        <translation>%1: Lesen nicht möglich: %2.</translation>
    </message>
    <message>
        <source>%1: the file is read-only. Allow writing, or save under another name.</source>
        <translation>%1: Die Datei ist schreibgeschützt. Erlauben Sie das Schreiben oder speichern Sie unter anderem Namen.</translation>
    </message>
    <message>
        <source>%1: cannot be written: %2. Nothing on disk has changed.</source>
        <translation>%1: Schreiben nicht möglich: %2. Auf dem Datenträger hat sich nichts geändert.</translation>
    </message>
    <message>
        <source>%1: this folder cannot be written to.</source>
        <translation>%1: In diesen Ordner kann nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>%1: there is no such file or folder. Check the name.</source>
        <translation>%1: Datei oder Ordner nicht vorhanden. Prüfen Sie den Namen.</translation>
    </message>
    <message>
        <source>Opening was cancelled.</source>
        <translation>Das Öffnen wurde abgebrochen.</translation>
    </message>
    <message>
        <source>%1: this would be too large to open again. Split it into smaller files.</source>
        <translation>%1: Die Datei wäre zu groß, um sie wieder zu öffnen. Teilen Sie sie in kleinere auf.</translation>
    </message>
    <message>
        <source>%1: another program changed this file after it was read.</source>
        <translation>%1: Ein anderes Programm hat diese Datei nach dem Lesen geändert.</translation>
    </message>
    <message>
        <source>This names no cell. Write x, y, z and the map, as in “3,4,0 maps/keep.txt”.</source>
        <translation>Dies nennt keine Zelle. Schreiben Sie x, y, z und die Karte, etwa „3,4,0 maps/keep.txt“.</translation>
    </message>
    <message>
        <source>No open map is called “%1”. Open the world’s folder, or correct the name.</source>
        <translation>Keine geöffnete Karte heißt „%1“. Öffnen Sie den Ordner der Welt oder berichtigen Sie den Namen.</translation>
    </message>
    <message>
        <source>More than one map fits. Add the map’s path after the coordinates.</source>
        <translation>Mehr als eine Karte passt. Ergänzen Sie den Pfad der Karte nach den Koordinaten.</translation>
    </message>
    <message>
        <source>%1 has no cell there. Pin the room again, or remove the field.</source>
        <translation>%1 hat dort keine Zelle. Pinnen Sie den Raum neu an oder entfernen Sie das Feld.</translation>
    </message>
    <message>
        <source>There is no cell here to describe. Paint one first.</source>
        <translation>Hier gibt es keine Zelle zum Beschreiben. Malen Sie zuerst eine.</translation>
    </message>
    <message>
        <source>%1 cannot be put inside %2.</source>
        <translation>%1 lässt sich nicht in %2 legen.</translation>
    </message>
    <message>
        <source>Both records need a Ref first.</source>
        <translation>Beide Datensätze brauchen zuerst eine Ref.</translation>
    </message>
    <message>
        <source>%1 would end up inside itself, which crashes the game.</source>
        <translation>%1 würde in sich selbst landen, was das Spiel abstürzen lässt.</translation>
    </message>
    <message>
        <source>A door must stand in a room; anywhere else it crashes the game.</source>
        <translation>Eine Tür muss in einem Raum stehen; anderswo lässt sie das Spiel abstürzen.</translation>
    </message>
    <message>
        <source>An exit must lead to a location that has a Ref.</source>
        <translation>Ein Ausgang muss zu einem Ort mit einer Ref führen.</translation>
    </message>
    <message>
        <source>No link can lead into %1 until its header has an upper-case Ref.</source>
        <translation>Kein Verweis kann nach %1 führen, solange der Kopf keine Ref in Großbuchstaben hat.</translation>
    </message>
    <message>
        <source>A door needs an exit that leads somewhere.</source>
        <translation>Eine Tür braucht einen Ausgang, der irgendwohin führt.</translation>
    </message>
    <message>
        <source>That exit has a door already.</source>
        <translation>Dieser Ausgang hat schon eine Tür.</translation>
    </message>
    <message>
        <source>A zone needs its header: without it, the game skips the whole file.</source>
        <translation>Eine Zone braucht ihren Kopf: Ohne ihn überspringt das Spiel die ganze Datei.</translation>
    </message>
    <message>
        <source>%1 cannot hold a space. Write it as one word.</source>
        <translation>%1 darf kein Leerzeichen enthalten. Schreiben Sie es als ein Wort.</translation>
    </message>
    <message>
        <source>This record has %1 already.</source>
        <translation>Dieser Datensatz hat %1 bereits.</translation>
    </message>
    <message>
        <source>No prototype of this record has another %1 to go back to.</source>
        <translation>Kein Prototyp dieses Datensatzes hat ein anderes %1, auf das sich zurücksetzen ließe.</translation>
    </message>
    <message>
        <source>A zone has only one header.</source>
        <translation>Eine Zone hat nur einen Kopf.</translation>
    </message>
    <message>
        <source>A prototype must not be the header, and needs a Ref of letters, digits, _ and -.</source>
        <translation>Ein Prototyp darf nicht der Kopf sein und braucht eine Ref aus Buchstaben, Ziffern, _ und -.</translation>
    </message>
    <message>
        <source>“%1” cannot be a Ref. Use only letters, digits, _ and -.</source>
        <translation>„%1“ kann keine Ref sein. Verwenden Sie nur Buchstaben, Ziffern, _ und -.</translation>
    </message>
    <message>
        <source>%1 is already the Ref of %2. Choose another.</source>
        <translation>%1 ist bereits die Ref von %2. Wählen Sie eine andere.</translation>
    </message>
    <message>
        <source>%1 is taken by record %2 of this file. Choose another Ref.</source>
        <translation>%1 ist von Datensatz %2 dieser Datei belegt. Wählen Sie eine andere Ref.</translation>
    </message>
    <message>
        <source>The text has changed since it was searched. Search again.</source>
        <translation>Der Text hat sich seit der Suche geändert. Suchen Sie erneut.</translation>
    </message>
    <message>
        <source>Both fighters need health above 0.</source>
        <translation>Beide Kämpfer brauchen eine Gesundheit über 0.</translation>
    </message>
    <message>
        <source>These two have too much health to work out exactly. The product of the two may be at most %L1.</source>
        <translation>Diese beiden haben zu viel Gesundheit für eine exakte Berechnung. Das Produkt beider Werte darf höchstens %L1 sein.</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Norden</translation>
    </message>
    <message>
        <source>Northeast</source>
        <translation>Nordosten</translation>
    </message>
    <message>
        <source>East</source>
        <translation>Osten</translation>
    </message>
    <message>
        <source>Southeast</source>
        <translation>Südosten</translation>
    </message>
    <message>
        <source>South</source>
        <translation>Süden</translation>
    </message>
    <message>
        <source>Southwest</source>
        <translation>Südwesten</translation>
    </message>
    <message>
        <source>West</source>
        <translation>Westen</translation>
    </message>
    <message>
        <source>Northwest</source>
        <translation>Nordwesten</translation>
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
        <source>“%1” must be one word. Take out the space.</source>
        <translation>„%1“ muss ein Wort sein. Entfernen Sie das Leerzeichen.</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nach</translation>
    </message>
    <message>
        <source>Plus up to</source>
        <translation>Plus bis zu</translation>
    </message>
    <message>
        <source>First in</source>
        <translation>Erstmals in</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>Heals by</source>
        <translation>Heilt um</translation>
    </message>
    <message>
        <source>Starts at</source>
        <translation>Beginnt bei</translation>
    </message>
    <message>
        <source>Taking it yields a copy</source>
        <translation>Nehmen ergibt eine Kopie</translation>
    </message>
    <message>
        <source>Waits for its contents</source>
        <translation>Wartet auf seinen Inhalt</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Ausgang</translation>
    </message>
    <message>
        <source>Allows</source>
        <translation>Erlaubt</translation>
    </message>
    <message>
        <source>Stops</source>
        <translation>Stoppt</translation>
    </message>
    <message>
        <source>Swings back after</source>
        <translation>Schwingt zurück nach</translation>
    </message>
    <message>
        <source>Starts open</source>
        <translation>Anfangs offen</translation>
    </message>
    <message>
        <source>Words that players type for it. +WORD is an adjective; +ADJECTIVE:NOUN binds the two.</source>
        <translation>Wörter, die Spieler dafür tippen. +WORT ist ein Adjektiv; +ADJEKTIV:NOMEN bindet beide aneinander.</translation>
    </message>
    <message>
        <source>Commands that are refused, and what the player is told. The text cannot hold a colon.</source>
        <translation>Befehle, die verweigert werden, und was der Spieler erfährt. Der Text darf keinen Doppelpunkt enthalten.</translation>
    </message>
    <message>
        <source>How other records name this one. Changing it changes every use.</source>
        <translation>Wie andere Datensätze diesen nennen. Eine Änderung gilt für jede Verwendung.</translation>
    </message>
    <message>
        <source>The zone’s title in the server’s log.</source>
        <translation>Der Titel der Zone im Serverprotokoll.</translation>
    </message>
    <message>
        <source>Who wrote the zone. The game does not read it.</source>
        <translation>Wer die Zone geschrieben hat. Das Spiel liest es nicht.</translation>
    </message>
    <message>
        <source>The game skips a zone that is disabled, or that lacks this field.</source>
        <translation>Das Spiel überspringt eine Zone, die deaktiviert ist oder der dieses Feld fehlt.</translation>
    </message>
    <message>
        <source>What players see. Start a thing’s name with a, an or some.</source>
        <translation>Was Spieler sehen. Beginnen Sie den Namen eines Dings mit a, an oder some.</translation>
    </message>
    <message>
        <source>Players may arrive here when they log in.</source>
        <translation>Spieler können beim Anmelden hier ankommen.</translation>
    </message>
    <message>
        <source>The rooms of this zone that lie each way.</source>
        <translation>Die Räume dieser Zone, die in jeder Richtung liegen.</translation>
    </message>
    <message>
        <source>Makes this a location, but the game ignores what it lists. Use Exits.</source>
        <translation>Macht dies zu einem Ort, aber das Spiel ignoriert die Liste. Verwenden Sie Exits.</translation>
    </message>
    <message>
        <source>Exits into other zones. Each replaces an ordinary exit the same way.</source>
        <translation>Ausgänge in andere Zonen. Jeder ersetzt einen gewöhnlichen Ausgang derselben Richtung.</translation>
    </message>
    <message>
        <source>The map cell that this room describes. The game ignores it.</source>
        <translation>Die Kartenzelle, die dieser Raum beschreibt. Das Spiel ignoriert sie.</translation>
    </message>
    <message>
        <source>Stops some from leaving one way, by their aliases. Players are PLAYER.</source>
        <translation>Hindert manche anhand ihrer Aliasse, in eine Richtung zu gehen. Spieler sind PLAYER.</translation>
    </message>
    <message>
        <source>Blocks an exit both ways while shut. Put it in only one of the two rooms.</source>
        <translation>Sperrt geschlossen einen Ausgang in beide Richtungen. Nur in einen der beiden Räume setzen.</translation>
    </message>
    <message>
        <source>Where copies of it are placed.</source>
        <translation>Wo Kopien davon platziert werden.</translation>
    </message>
    <message>
        <source>What players read when they look at it.</source>
        <translation>Was Spieler lesen, wenn sie es ansehen.</translation>
    </message>
    <message>
        <source>The parts it has for holding, wearing and wielding.</source>
        <translation>Seine Körperteile zum Halten, Tragen und Führen.</translation>
    </message>
    <message>
        <source>Chooses its pronouns.</source>
        <translation>Bestimmt seine Pronomen.</translation>
    </message>
    <message>
        <source>With a maximum, an amount healed and a wait, it is a mobile and can be fought.</source>
        <translation>Mit Maximum, Heilmenge und Wartezeit ist es eine Kreatur und lässt sich bekämpfen.</translation>
    </message>
    <message>
        <source>Makes blows less likely to land. It does not soften them.</source>
        <translation>Macht Treffer unwahrscheinlicher, schwächt sie aber nicht ab.</translation>
    </message>
    <message>
        <source>Fixed plus random: 2+2 deals 2 to 4. Type dice to convert them.</source>
        <translation>Fest plus zufällig: 2+2 verursacht 2 bis 4. Geben Sie Würfel ein, um sie umzuwandeln.</translation>
    </message>
    <message>
        <source>What it holds. Even when empty, this makes an item a container.</source>
        <translation>Was es enthält. Auch leer macht dies einen Gegenstand zum Behälter.</translation>
    </message>
    <message>
        <source>Makes this a container, but the game ignores what it lists. Use Inventory.</source>
        <translation>Macht dies zu einem Behälter, aber das Spiel ignoriert die Liste. Verwenden Sie Inventory.</translation>
    </message>
    <message>
        <source>Carried things that it holds. Needs a Body.</source>
        <translation>Mitgeführte Dinge, die es hält. Braucht Body.</translation>
    </message>
    <message>
        <source>Carried things that it wears. Needs a Body.</source>
        <translation>Mitgeführte Dinge, die es am Körper trägt. Braucht Body.</translation>
    </message>
    <message>
        <source>Carried things that it fights with. Needs a Body.</source>
        <translation>Mitgeführte Dinge, mit denen es kämpft. Braucht Body.</translation>
    </message>
    <message>
        <source>Scenery: it is not listed and cannot be taken.</source>
        <translation>Kulisse: wird nicht aufgelistet und lässt sich nicht nehmen.</translation>
    </message>
    <message>
        <source>The body parts needed to hold it.</source>
        <translation>Die Körperteile, die zum Halten nötig sind.</translation>
    </message>
    <message>
        <source>The body parts that it covers when worn.</source>
        <translation>Die Körperteile, die es beim Tragen bedeckt.</translation>
    </message>
    <message>
        <source>The body parts needed to fight with it.</source>
        <translation>Die Körperteile, die zum Kämpfen damit nötig sind.</translation>
    </message>
    <message>
        <source>What READ shows.</source>
        <translation>Was READ zeigt.</translation>
    </message>
    <message>
        <source>How often it does something from OnAction.</source>
        <translation>Wie oft es etwas aus OnAction tut.</translation>
    </message>
    <message>
        <source>How long it lies on the ground once dropped.</source>
        <translation>Wie lange es nach dem Ablegen am Boden liegt.</translation>
    </message>
    <message>
        <source>Shown when it is cleared away. Empty means silently.</source>
        <translation>Erscheint, wenn es weggeräumt wird. Leer heißt ohne Meldung.</translation>
    </message>
    <message>
        <source>Messages for a hit. [%A] is the attacker and [%d] the defender; [x/y/z] differs for attacker, defender and onlooker.</source>
        <translation>Meldungen für einen Treffer. [%A] ist der Angreifer, [%d] der Verteidiger; [x/y/z] unterscheidet Angreifer, Verteidiger und Zuschauer.</translation>
    </message>
    <message>
        <source>How long it takes to come back once gone.</source>
        <translation>Wie lange es dauert, bis es nach dem Verschwinden wiederkommt.</translation>
    </message>
    <message>
        <source>Shown when it comes back. Empty means silently.</source>
        <translation>Erscheint, wenn es wiederkommt. Leer heißt ohne Meldung.</translation>
    </message>
    <message>
        <source>Zone header</source>
        <translation>Zonenkopf</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>Mobile</source>
        <translation>Kreatur</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Gegenstand</translation>
    </message>
    <message>
        <source>Narrative</source>
        <translation>Kulisse</translation>
    </message>
    <message>
        <source>Template</source>
        <translation>Vorlage</translation>
    </message>
    <message>
        <source>%1 names no record in this file, so the game deletes it from %2. Correct it, or reword to avoid the @.</source>
        <translation>%1 nennt keinen Datensatz dieser Datei, daher löscht das Spiel es aus %2. Berichtigen Sie es oder formulieren Sie ohne @.</translation>
    </message>
    <message>
        <source>%1 has no field spelt %2, so the game deletes it here. Add that field there, or remove %1.</source>
        <translation>%1 hat kein Feld namens %2, daher löscht das Spiel es hier. Fügen Sie das Feld dort hinzu oder entfernen Sie %1.</translation>
    </message>
    <message>
        <source>%1 leads back to this %2, so the game may double or lose text. Break the circle.</source>
        <translation>%1 führt zu diesem %2 zurück, daher kann das Spiel Text verdoppeln oder verlieren. Lösen Sie den Kreis auf.</translation>
    </message>
    <message>
        <source>%1 makes %2 grow or nest past any sensible size. Look for records that repeat each other.</source>
        <translation>%1 macht %2 übermäßig groß oder verschachtelt. Suchen Sie nach Datensätzen, die einander wiederholen.</translation>
    </message>
    <message>
        <source>Record %1</source>
        <translation>Datensatz %1</translation>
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
        <source>Draw Room</source>
        <translation>Raum zeichnen</translation>
    </message>
    <message>
        <source>Draw Line</source>
        <translation>Linie zeichnen</translation>
    </message>
    <message>
        <source>Draw Ellipse</source>
        <translation>Ellipse zeichnen</translation>
    </message>
    <message>
        <source>Draw Rectangle</source>
        <translation>Rechteck zeichnen</translation>
    </message>
    <message>
        <source>There are no cells here to fill. Draw a filled rectangle to make some.</source>
        <translation>Hier gibt es keine Zellen zum Füllen. Zeichnen Sie ein gefülltes Rechteck, um welche anzulegen.</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Füllen</translation>
    </message>
    <message>
        <source>Move Cells</source>
        <translation>Zellen verschieben</translation>
    </message>
    <message>
        <source>Type Cells</source>
        <translation>Zellen tippen</translation>
    </message>
    <message>
        <source>Paint stays inside the selection. Press Esc to select nothing.</source>
        <translation>Gemalt wird nur innerhalb der Auswahl. Esc hebt die Auswahl auf.</translation>
    </message>
    <message>
        <source>Changes not shown: %1.</source>
        <translation>Nicht gezeigte Änderungen: %1.</translation>
    </message>
    <message>
        <source>%1, and its door</source>
        <translation>%1, samt Tür</translation>
    </message>
    <message>
        <source>Paint “%1” at z=%2</source>
        <translation>„%1“ bei z=%2 malen</translation>
    </message>
    <message>
        <source>The pinned cell is void. Pin the room again, or remove the field.</source>
        <translation>Die angepinnte Zelle ist leer. Pinnen Sie den Raum neu an oder entfernen Sie das Feld.</translation>
    </message>
    <message>
        <source>This is another notation. Here it is written %1.</source>
        <translation>Das ist eine andere Notation. Hier schreibt man %1.</translation>
    </message>
    <message>
        <source>That way leads to %1 already. Remove that exit first.</source>
        <translation>Dieser Weg führt schon nach %1. Entfernen Sie zuerst diesen Ausgang.</translation>
    </message>
    <message>
        <source>%1 could not be run, and it does this work. Install it beside this program.</source>
        <translation>%1 ließ sich nicht starten, erledigt aber diese Aufgabe. Installieren Sie es neben diesem Programm.</translation>
    </message>
    <message>
        <source>%1: a cache would replace this text file. Name one that ends in .wjc.</source>
        <translation>%1: Ein Cache würde diese Textdatei ersetzen. Nennen Sie eine Datei, die auf .wjc endet.</translation>
    </message>
    <message>
        <source>Saved fixes to %1.</source>
        <translation>Korrekturen in %1 gespeichert.</translation>
    </message>
    <message>
        <source>This file holds a zero byte, as UTF-16 and binary files do, so the game misreads it. Save it as UTF-8.</source>
        <translation>Diese Datei enthält wie UTF-16- und Binärdateien ein Nullbyte, daher liest das Spiel sie falsch. Speichern Sie sie als UTF-8.</translation>
    </message>
    <message>
        <source>Lost: %1.</source>
        <translation>Verloren: %1.</translation>
    </message>
    <message>
        <source>The game glues this veto to the text of the one above. Start it with a colon.</source>
        <translation>Das Spiel hängt dieses Veto an den Text des vorigen. Beginnen Sie es mit einem Doppelpunkt.</translation>
    </message>
    <message>
        <source>The game deletes an @ and its word from a Ref. Take the @ out.</source>
        <translation>Das Spiel löscht ein @ samt seinem Wort aus einer Ref. Entfernen Sie das @.</translation>
    </message>
    <message>
        <source>The game loads only files whose name ends in .wrj, in lower case. Rename this one.</source>
        <translation>Das Spiel lädt nur Dateien, deren Name auf ein kleingeschriebenes .wrj endet. Benennen Sie diese um.</translation>
    </message>
    <message>
        <source>Every zone is disabled, so the server will crash at the first login. Enable one that has a Start.</source>
        <translation>Alle Zonen sind deaktiviert, daher stürzt der Server bei der ersten Anmeldung ab. Aktivieren Sie eine, die Start hat.</translation>
    </message>
    <message>
        <source>This map is saved as UTF-16. The game reads that, but Worldjar can neither edit nor check it. Convert it to UTF-8.</source>
        <translation>Diese Karte ist als UTF-16 gespeichert. Das Spiel liest das, aber Worldjar kann sie weder bearbeiten noch prüfen. Wandeln Sie sie in UTF-8 um.</translation>
    </message>
    <message>
        <source>Worldjar does not check the cells of a map with more than %1 levels. Split it into smaller files.</source>
        <translation>Worldjar prüft die Zellen einer Karte mit mehr als %1 Ebenen nicht. Teilen Sie sie in kleinere Dateien auf.</translation>
    </message>
    <message>
        <source>These point at it and will be changed. Any that inherit from it keep a copy.</source>
        <translation>Diese verweisen darauf und werden geändert. Was davon erbt, behält eine Kopie.</translation>
    </message>
    <message>
        <source>Keep the first</source>
        <translation>Den ersten behalten</translation>
    </message>
    <message>
        <source>Worldjar does not know %1. Use one of: %2.</source>
        <translation>Worldjar kennt %1 nicht. Verwenden Sie eines von: %2.</translation>
    </message>
    <message>
        <source>Give two characters between delimiters, as in |. |.</source>
        <translation>Geben Sie zwei Zeichen zwischen Begrenzern an, etwa |. |.</translation>
    </message>
    <message>
        <source>Give the ink and the paper, as in #5a2d00 #f5b355.</source>
        <translation>Geben Sie Schrift- und Hintergrundfarbe an, etwa #5a2d00 #f5b355.</translation>
    </message>
    <message>
        <source>%1: this is a player’s file, and a cache would copy its password.</source>
        <translation>%1: Dies ist die Datei eines Spielers, und ein Cache würde ihr Passwort kopieren.</translation>
    </message>
    <message>
        <source>Worldjar has no checks for this game’s files, so it cannot tell whether the server will load them.</source>
        <translation>Worldjar hat keine Prüfungen für die Dateien dieses Spiels und kann daher nicht sagen, ob der Server sie lädt.</translation>
    </message>
    <message>
        <source>%1: several records have the Ref %2. The last is the one that the game uses, so the uses go with it. To leave them to another, add --keep-uses.</source>
        <translation>%1: Mehrere Datensätze haben die Ref %2. Das Spiel verwendet den letzten, daher ändern sich die Verwendungen mit ihm. Um sie einem anderen zu lassen, ergänzen Sie --keep-uses.</translation>
    </message>
    <message>
        <source>%1: %2 is not a room. Name a location.</source>
        <translation>%1: %2 ist kein Raum. Nennen Sie einen Ort.</translation>
    </message>
    <message>
        <source>Leaves the uses as they are, as for a Ref that two records share.</source>
        <translation>Lässt die Verwendungen unverändert, etwa bei einer Ref, die zwei Datensätze teilen.</translation>
    </message>
    <message>
        <source>%1:%2: both sides changed this, so it is marked as a conflict. Conflicts in all: %3.</source>
        <translation>%1:%2: Beide Seiten haben dies geändert, daher ist es als Konflikt markiert. Konflikte insgesamt: %3.</translation>
    </message>
    <message>
        <source>The file’s real name, which gives its kind.</source>
        <translation>Der echte Name der Datei, der ihre Art bestimmt.</translation>
    </message>
    <message>
        <source>Name the game, as in --game wolfmud.</source>
        <translation>Nennen Sie das Spiel, etwa --game wolfmud.</translation>
    </message>
    <message>
        <source>Makes the smallest world that a game&apos;s server runs.</source>
        <translation>Erstellt die kleinste Welt, die der Server eines Spiels ausführt.</translation>
    </message>
    <message>
        <source>One of: %1.</source>
        <translation>Möglich sind: %1.</translation>
    </message>
    <message>
        <source>Another record has this Ref too. Use Rename Ref, which asks which of them its uses mean.</source>
        <translation>Ein anderer Datensatz hat dieselbe Ref. Verwenden Sie „Ref umbenennen“; dort wird gefragt, welchen die Verwendungen meinen.</translation>
    </message>
    <message>
        <source>Edit in the Source</source>
        <translation>Im Quelltext bearbeiten</translation>
    </message>
    <message>
        <source>This is longer than the %L1 bytes that the form can edit.</source>
        <translation>Dies ist länger als die %L1 Bytes, die das Formular bearbeiten kann.</translation>
    </message>
    <message>
        <source>This exit leads to %1, which does not exist.</source>
        <translation>Dieser Ausgang führt zu %1, das nicht existiert.</translation>
    </message>
    <message>
        <source>Another program deleted %1.</source>
        <translation>Ein anderes Programm hat %1 gelöscht.</translation>
    </message>
    <message>
        <source>These lines will change. Check that they read as they should.</source>
        <translation>Diese Zeilen ändern sich. Prüfen Sie, ob sie richtig lauten.</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>My World</source>
        <translation>Meine Welt</translation>
    </message>
    <message>
        <source>New World</source>
        <translation>Neue Welt</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Spiel</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>&amp;Folder</source>
        <translation>O&amp;rdner</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>The folder is created if it does not exist.</source>
        <translation>Der Ordner wird erstellt, falls er nicht existiert.</translation>
    </message>
    <message>
        <source>Give the whole path of the folder, starting with /.</source>
        <translation>Geben Sie den ganzen Pfad des Ordners an, beginnend mit /.</translation>
    </message>
    <message>
        <source>This folder also holds %1, which is not one of the open files. Move that out first, or use your file manager.</source>
        <translation>Dieser Ordner enthält auch %1, das nicht zu den geöffneten Dateien gehört. Verschieben Sie das zuerst hinaus oder verwenden Sie Ihren Dateimanager.</translation>
    </message>
    <message>
        <source>New Folder</source>
        <translation>Neuer Ordner</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>Folder name</source>
        <translation>Ordnername</translation>
    </message>
    <message>
        <source>New name</source>
        <translation>Neuer Name</translation>
    </message>
    <message>
        <source>It leaves the disk when you next save. Undo brings it back, even after that.</source>
        <translation>Es verschwindet beim nächsten Speichern vom Datenträger. „Rückgängig“ holt es auch danach zurück.</translation>
    </message>
    <message>
        <source>These lead into it, and will lead nowhere:</source>
        <translation>Diese führen hinein und werden nirgendwohin führen:</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>%1 löschen</translation>
    </message>
    <message>
        <source>%1 server</source>
        <translation>Server für %1</translation>
    </message>
    <message>
        <source>New from &amp;Prototype…</source>
        <translation>Neu aus &amp;Prototyp…</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>%1 bearbeiten</translation>
    </message>
    <message>
        <source>Revert %1</source>
        <translation>%1 zurücksetzen</translation>
    </message>
    <message>
        <source>Go to the Prototype</source>
        <translation>Gehe zum Prototyp</translation>
    </message>
    <message>
        <source>Revert</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Override</source>
        <translation>Überschreiben</translation>
    </message>
    <message>
        <source>Override %1</source>
        <translation>%1 überschreiben</translation>
    </message>
    <message>
        <source>In effect: %1</source>
        <translation>Wirksam: %1</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>Von %1</translation>
    </message>
    <message>
        <source>Revert to the &amp;Prototype</source>
        <translation>Auf &amp;Prototyp zurücksetzen</translation>
    </message>
    <message>
        <source>New from Prototype</source>
        <translation>Neu aus Prototyp</translation>
    </message>
    <message>
        <source>Inherit from which record?</source>
        <translation>Von welchem Datensatz erben?</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n record(s)?</source>
        <translation>
            <numerusform>%n Datensatz löschen?</numerusform>
            <numerusform>%n Datensätze löschen?</numerusform>
        </translation>
    </message>
    <message>
        <source>The text has changed since this edit was worked out. Try again.</source>
        <translation>Der Text hat sich geändert, seit diese Änderung berechnet wurde. Versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Convert from Windows-1252…</source>
        <translation>Aus Windows-1252 umwandeln…</translation>
    </message>
    <message>
        <source>The file starts with a byte-order mark, which the game reads as text: it misreads the first record, and skips a zone. Remove the mark.</source>
        <translation>Die Datei beginnt mit einer Byte-Order-Mark, die das Spiel als Text liest: Es liest den ersten Datensatz falsch und überspringt eine Zone. Entfernen Sie die Marke.</translation>
    </message>
    <message>
        <source>Not listed: %1 more of this kind in this file.</source>
        <translation>Nicht aufgeführt: %1 weitere dieser Art in dieser Datei.</translation>
    </message>
    <message>
        <source>Unless the game’s database gives it a destination, it leads to the respawn point. Add a partner, or silence this.</source>
        <translation>Wenn die Datenbank des Spiels kein Ziel vorgibt, führt dies zum Respawn-Punkt. Fügen Sie ein Gegenstück hinzu oder unterdrücken Sie dies.</translation>
    </message>
    <message>
        <source>The game knows no profession “%1”, and makes a fighter instead.</source>
        <translation>Das Spiel kennt keinen Beruf „%1“ und erzeugt stattdessen einen Kämpfer.</translation>
    </message>
    <message>
        <source>The game cannot read the brackets of “%1”, so this level gets no spawns at all, unique ones included. Close each bracket before the next comma, and put | between professions.</source>
        <translation>Das Spiel kann die Klammern von „%1“ nicht lesen, daher erhält diese Ebene gar keine Spawns, auch keine einzigartigen. Schließen Sie jede Klammer vor dem nächsten Komma und setzen Sie | zwischen Berufe.</translation>
    </message>
    <message>
        <source>The space before “%1” makes its description part of the name, so the game skips it. Take the space out.</source>
        <translation>Das Leerzeichen vor „%1“ macht die Beschreibung zum Teil des Namens, daher überspringt das Spiel den Eintrag. Entfernen Sie das Leerzeichen.</translation>
    </message>
    <message>
        <source>Remove the space</source>
        <translation>Leerzeichen entfernen</translation>
    </message>
    <message>
        <source>The game knows no creature “%1”, and skips it.</source>
        <translation>Das Spiel kennt keine Kreatur „%1“ und überspringt sie.</translation>
    </message>
    <message>
        <source>Without an &lt;entity&gt;, the game spawns nothing for this. Add one, ahead of the rest.</source>
        <translation>Ohne &lt;entity&gt; erzeugt das Spiel hierfür nichts. Fügen Sie es vor allem anderen hinzu.</translation>
    </message>
    <message>
        <source>&lt;entity&gt; takes a bare name, so the game drops “%1” without a word. Use &lt;profession&gt; and &lt;description&gt;.</source>
        <translation>&lt;entity&gt; erwartet einen bloßen Namen, daher verwirft das Spiel „%1“ stillschweigend. Verwenden Sie &lt;profession&gt; und &lt;description&gt;.</translation>
    </message>
    <message>
        <source>The game reads only what follows &lt;entity&gt;, so it ignores &lt;%1&gt;. Without an x, the creature spawns anywhere on the level. Put &lt;entity&gt; first.</source>
        <translation>Das Spiel liest nur, was auf &lt;entity&gt; folgt, und ignoriert daher &lt;%1&gt;. Ohne x erscheint die Kreatur irgendwo auf der Ebene. Setzen Sie &lt;entity&gt; an den Anfang.</translation>
    </message>
    <message>
        <source>Put &lt;entity&gt; first</source>
        <translation>&lt;entity&gt; an den Anfang setzen</translation>
    </message>
    <message>
        <source>The game cannot read these cells when the creature spawns, so it gets no lair and no loot. Write x|y pairs with exactly one space between them.</source>
        <translation>Das Spiel kann diese Zellen beim Erscheinen der Kreatur nicht lesen, daher erhält sie weder Lager noch Beute. Schreiben Sie Paare x|y mit genau einem Leerzeichen dazwischen.</translation>
    </message>
    <message>
        <source>The game joins lines without a space, so two cells fuse into “%1” and are lost. Keep the cells on one line.</source>
        <translation>Das Spiel verbindet Zeilen ohne Leerzeichen, daher verschmelzen zwei Zellen zu „%1“ und gehen verloren. Schreiben Sie die Zellen in eine Zeile.</translation>
    </message>
    <message>
        <source>Put one space between cells</source>
        <translation>Ein Leerzeichen zwischen Zellen setzen</translation>
    </message>
    <message>
        <source>The game never reads the value of &lt;gender&gt;: any makes the level’s creatures “it”. Remove it, unless that is meant.</source>
        <translation>Das Spiel liest den Wert von &lt;gender&gt; nie: Jeder macht die Kreaturen der Ebene zu „it“. Entfernen Sie es, falls das nicht gewollt ist.</translation>
    </message>
    <message>
        <source>The game ignores &lt;%1&gt; without a word. Letter case counts.</source>
        <translation>Das Spiel ignoriert &lt;%1&gt; stillschweigend. Groß- und Kleinschreibung zählt.</translation>
    </message>
    <message>
        <source>The block below belongs to z=%1, which is only in this comment, so the game never uses it.</source>
        <translation>Der Block darunter gehört zu z=%1, das nur in diesem Kommentar steht, daher verwendet das Spiel ihn nie.</translation>
    </message>
    <message>
        <source>The game reads this &lt;z&gt; even in a comment, and gives the block below to z=%1, so level %2 has no spawns. Move the comment above the header, or take its &lt;z&gt; out.</source>
        <translation>Das Spiel liest dieses &lt;z&gt; selbst in einem Kommentar und ordnet den Block darunter z=%1 zu, daher hat Ebene %2 keine Spawns. Verschieben Sie den Kommentar über die Kopfzeile oder entfernen Sie sein &lt;z&gt;.</translation>
    </message>
    <message>
        <source>A zone with a start room, a folder for players, and settings that admit only this computer.</source>
        <translation>Eine Zone mit einem Startraum, ein Ordner für Spieler und Einstellungen, die nur diesen Rechner zulassen.</translation>
    </message>
    <message>
        <source>A map with one walled room. The server loads it once its database names the map.</source>
        <translation>Eine Karte mit einem ummauerten Raum. Der Server lädt sie, sobald seine Datenbank die Karte nennt.</translation>
    </message>
    <message>
        <source>There is no game “%1”. Choose one of: %2.</source>
        <translation>Es gibt kein Spiel „%1“. Möglich sind: %2.</translation>
    </message>
    <message>
        <source>Line %1 has a &lt;z&gt; that is not this level’s, and the game reads it even in a comment. Take it out of the block.</source>
        <translation>Zeile %1 enthält ein &lt;z&gt;, das nicht zu dieser Ebene gehört, und das Spiel liest es selbst in einem Kommentar. Entfernen Sie es aus dem Block.</translation>
    </message>
    <message>
        <source>This map holds zero bytes, as UTF-16 does, so painting would damage it. Save it as UTF-8.</source>
        <translation>Diese Karte enthält wie UTF-16 Nullbytes, daher würde Malen sie beschädigen. Speichern Sie sie als UTF-8.</translation>
    </message>
    <message>
        <source>This map holds conflict markers, so its rows are out of place. Finish the merge in the source first.</source>
        <translation>Diese Karte enthält Konfliktmarken, daher sind ihre Reihen verschoben. Schließen Sie zuerst das Zusammenführen im Quelltext ab.</translation>
    </message>
    <message>
        <source>%1: this is a directory. Name a file.</source>
        <translation>%1: Dies ist ein Ordner. Nennen Sie eine Datei.</translation>
    </message>
    <message>
        <source>%1: cannot be written: %2.</source>
        <translation>%1: Schreiben nicht möglich: %2.</translation>
    </message>
    <message>
        <source>Give the whole path of the program, starting with /.</source>
        <translation>Geben Sie den ganzen Pfad des Programms an, beginnend mit /.</translation>
    </message>
    <message>
        <source>%1: this is not a program that can be run. Choose another.</source>
        <translation>%1: Dies ist kein ausführbares Programm. Wählen Sie ein anderes.</translation>
    </message>
    <message>
        <source>One version is not lines of UTF-8, so the two cannot be merged. Convert it first.</source>
        <translation>Eine Fassung besteht nicht aus UTF-8-Zeilen, daher lassen sich beide nicht zusammenführen. Wandeln Sie sie zuerst um.</translation>
    </message>
    <message>
        <source>Name a folder for the world.</source>
        <translation>Nennen Sie einen Ordner für die Welt.</translation>
    </message>
    <message>
        <source>%1 exists already. Choose another folder, or open this one.</source>
        <translation>%1 existiert bereits. Wählen Sie einen anderen Ordner oder öffnen Sie diesen.</translation>
    </message>
    <message>
        <source>%1: this folder cannot be created. Choose another.</source>
        <translation>%1: Dieser Ordner lässt sich nicht erstellen. Wählen Sie einen anderen.</translation>
    </message>
    <message>
        <source>%1: this is neither a game’s file (such as %2) nor a map (.txt). Name one of those, or a folder.</source>
        <translation>%1: Dies ist weder eine Datei eines Spiels (etwa %2) noch eine Karte (.txt). Nennen Sie eines davon oder einen Ordner.</translation>
    </message>
    <message>
        <source>%1: another program deleted or moved this file after it was read.</source>
        <translation>%1: Ein anderes Programm hat diese Datei nach dem Lesen gelöscht oder verschoben.</translation>
    </message>
    <message>
        <source>%1: the world’s folder has been moved or deleted.</source>
        <translation>%1: Der Ordner der Welt wurde verschoben oder gelöscht.</translation>
    </message>
    <message>
        <source>%1: to keep its links and owner, this file must be written in place, and that is not safe without a journal. %2</source>
        <translation>%1: Damit Verknüpfungen und Besitzer erhalten bleiben, muss diese Datei direkt überschrieben werden, und das ist ohne Journal nicht sicher. %2</translation>
    </message>
    <message>
        <source>%1: this folder cannot be made.</source>
        <translation>%1: Dieser Ordner lässt sich nicht erstellen.</translation>
    </message>
    <message>
        <source>%1 still holds something, so it was left.</source>
        <translation>%1 enthält noch etwas und wurde daher belassen.</translation>
    </message>
    <message>
        <source>%1: cannot be deleted: %2.</source>
        <translation>%1: Löschen nicht möglich: %2.</translation>
    </message>
    <message>
        <source>%1: this folder could not be flushed, so a power cut could still undo the save.</source>
        <translation>%1: Dieser Ordner ließ sich nicht auf den Datenträger durchschreiben, daher könnte ein Stromausfall das Speichern noch zunichtemachen.</translation>
    </message>
    <message>
        <source>The character %1 stands for a byte that is not UTF-8, and writing it would lose that byte. Convert the file first, from Problems, or move the text in the source.</source>
        <translation>Das Zeichen %1 steht für ein Byte, das kein UTF-8 ist, und beim Schreiben ginge dieses Byte verloren. Wandeln Sie die Datei zuerst unter „Probleme“ um oder verschieben Sie den Text im Quelltext.</translation>
    </message>
    <message>
        <source>A Ref cannot be empty, as nothing could then name this record.</source>
        <translation>Eine Ref darf nicht leer sein, da sonst nichts diesen Datensatz nennen könnte.</translation>
    </message>
    <message>
        <source>This world has no zones to run.</source>
        <translation>Diese Welt hat keine Zonen zum Ausführen.</translation>
    </message>
    <message>
        <source>%1 is disabled. It is enabled for this run only.</source>
        <translation>%1 ist deaktiviert und wird nur für diesen Lauf aktiviert.</translation>
    </message>
    <message>
        <source>The server did not take the address that it was given, so it was stopped.</source>
        <translation>Der Server hat die vorgegebene Adresse nicht übernommen und wurde daher angehalten.</translation>
    </message>
    <message>
        <source>The server loaded no room to start in, so nobody can log in. See Problems.</source>
        <translation>Der Server hat keinen Startraum geladen, daher kann sich niemand anmelden. Siehe „Probleme“.</translation>
    </message>
    <message>
        <source>$ACTION picks another action, and there is no other to pick.</source>
        <translation>$ACTION wählt eine andere Aktion, aber es gibt keine andere.</translation>
    </message>
    <message>
        <source>To show text, start with $ACT.</source>
        <translation>Um Text zu zeigen, beginnen Sie mit $ACT.</translation>
    </message>
    <message>
        <source>This location does %1, which needs a room to stand in.</source>
        <translation>Dieser Ort führt %1 aus, wozu man in einem Raum stehen muss.</translation>
    </message>
    <message>
        <source>Move the action to a narrative in the room.</source>
        <translation>Verschieben Sie die Aktion zu einer Kulisse im Raum.</translation>
    </message>
    <message>
        <source>This action does %1, which works only for players.</source>
        <translation>Diese Aktion führt %1 aus, was nur bei Spielern funktioniert.</translation>
    </message>
    <message>
        <source>Use GET and DROP, or tell of it with $ACT.</source>
        <translation>Verwenden Sie GET und DROP oder erzählen Sie davon mit $ACT.</translation>
    </message>
    <message>
        <source>“%1” names a listener who may be there, and has nothing to say.</source>
        <translation>„%1“ nennt einen Zuhörer, der anwesend sein kann, und hat nichts zu sagen.</translation>
    </message>
    <message>
        <source>Add the words, without a colon.</source>
        <translation>Ergänzen Sie die Worte, ohne Doppelpunkt.</translation>
    </message>
    <message>
        <source>Nobody can type so long a line, so nobody can make an account.</source>
        <translation>Niemand kann eine so lange Zeile eingeben, daher kann niemand ein Konto anlegen.</translation>
    </message>
    <message>
        <source>Everyone is dropped on entering the world.</source>
        <translation>Jeder wird beim Betreten der Welt getrennt.</translation>
    </message>
    <message>
        <source>Everyone is turned away.</source>
        <translation>Jeder wird abgewiesen.</translation>
    </message>
    <message>
        <source>With a Quota.Window, the server will crash.</source>
        <translation>Mit einem Quota.Window stürzt der Server ab.</translation>
    </message>
    <message>
        <source>The server will crash as it loads.</source>
        <translation>Der Server stürzt beim Laden ab.</translation>
    </message>
    <message>
        <source>Every room is too crowded to see.</source>
        <translation>Jeder Raum ist zu voll, um etwas zu sehen.</translation>
    </message>
    <message>
        <source>The server will crash when someone makes an account.</source>
        <translation>Der Server stürzt ab, wenn jemand ein Konto anlegt.</translation>
    </message>
    <message>
        <source>Everyone is dropped at the first prompt.</source>
        <translation>Jeder wird bei der ersten Eingabeaufforderung getrennt.</translation>
    </message>
    <message>
        <source>Move the remark to its own line</source>
        <translation>Anmerkung in eine eigene Zeile verschieben</translation>
    </message>
    <message>
        <source>%1 cannot work as %2.</source>
        <translation>%1 kann mit dem Wert %2 nicht funktionieren.</translation>
    </message>
    <message>
        <source>Remove the line to use the default.</source>
        <translation>Entfernen Sie die Zeile, um den Standardwert zu verwenden.</translation>
    </message>
    <message>
        <source>With no host, the server listens on every interface. Write 0.0.0.0 if that is meant, or 127.0.0.1 for this computer only.</source>
        <translation>Ohne Host lauscht der Server an jeder Schnittstelle. Schreiben Sie 0.0.0.0, falls das gewollt ist, oder 127.0.0.1 nur für diesen Rechner.</translation>
    </message>
    <message>
        <source>“%1” is no address, so the server listens on every interface, at a random port. Write an IP address or a host name alone.</source>
        <translation>„%1“ ist keine Adresse, daher lauscht der Server an jeder Schnittstelle, an einem zufälligen Port. Schreiben Sie nur eine IP-Adresse oder einen Hostnamen.</translation>
    </message>
    <message>
        <source>With no port, the server picks one at random. Write a number from 1 to 65535.</source>
        <translation>Ohne Port wählt der Server einen zufällig. Schreiben Sie eine Zahl von 1 bis 65535.</translation>
    </message>
    <message>
        <source>Unless the system knows a service “%1”, the server listens on every interface, at a random port. Write a number from 1 to 65535.</source>
        <translation>Wenn das System keinen Dienst „%1“ kennt, lauscht der Server an jeder Schnittstelle, an einem zufälligen Port. Schreiben Sie eine Zahl von 1 bis 65535.</translation>
    </message>
    <message>
        <source>“%1” is no port, so the server listens on every interface, at a random port. Write a number from 1 to 65535, alone.</source>
        <translation>„%1“ ist kein Port, daher lauscht der Server an jeder Schnittstelle, an einem zufälligen Port. Schreiben Sie nur eine Zahl von 1 bis 65535.</translation>
    </message>
    <message>
        <source>A blank line starts the greeting, so the server ignores the settings below it, and shows them to players. Keep the settings together, above it.</source>
        <translation>Eine Leerzeile beginnt die Begrüßung, daher ignoriert der Server die Einstellungen darunter und zeigt sie Spielern. Halten Sie die Einstellungen darüber zusammen.</translation>
    </message>
    <message>
        <source>There is no players folder beside this file, so the server says that it saves characters, and loses them. Create the folder.</source>
        <translation>Neben dieser Datei gibt es keinen Ordner players, daher meldet der Server, dass er Spielfiguren speichert, und verliert sie. Erstellen Sie den Ordner.</translation>
    </message>
    <message>
        <source>“%1” is no direction.</source>
        <translation>„%1“ ist keine Richtung.</translation>
    </message>
    <message>
        <source>Name one of the room’s exits.</source>
        <translation>Nennen Sie einen Ausgang des Raums.</translation>
    </message>
    <message>
        <source>This door is inside %1, which is not a room.</source>
        <translation>Diese Tür steckt in %1, das kein Raum ist.</translation>
    </message>
    <message>
        <source>Move it into a room.</source>
        <translation>Verschieben Sie sie in einen Raum.</translation>
    </message>
    <message>
        <source>%1 is also placed like an item, and that copy has no exits for this door.</source>
        <translation>%1 ist auch wie ein Gegenstand platziert, und diese Kopie hat keine Ausgänge für diese Tür.</translation>
    </message>
    <message>
        <source>Take the room out of what holds it.</source>
        <translation>Nehmen Sie den Raum aus dem heraus, was ihn enthält.</translation>
    </message>
    <message>
        <source>%1 has no working exit %2 for this door.</source>
        <translation>%1 hat für diese Tür keinen funktionierenden Ausgang %2.</translation>
    </message>
    <message>
        <source>Make that exit, or name another.</source>
        <translation>Legen Sie diesen Ausgang an oder nennen Sie einen anderen.</translation>
    </message>
    <message>
        <source>A door is set up once from each side, and the second time %1 loses its equipment.</source>
        <translation>Eine Tür wird von jeder Seite einmal eingerichtet, und beim zweiten Mal verliert %1 seine Ausrüstung.</translation>
    </message>
    <message>
        <source>Keep whatever holds, wears or wields things out of doors.</source>
        <translation>Legen Sie nichts in Türen, was Dinge hält, trägt oder führt.</translation>
    </message>
    <message>
        <source>It then opens or shuts where its exit is missing.</source>
        <translation>Sie öffnet oder schließt sich dann dort, wo ihr Ausgang fehlt.</translation>
    </message>
    <message>
        <source>Players can pick this door up.</source>
        <translation>Spieler können diese Tür aufheben.</translation>
    </message>
    <message>
        <source>Make it a Narrative.</source>
        <translation>Machen Sie sie mit Narrative zur Kulisse.</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>This door can walk away.</source>
        <translation>Diese Tür kann davonlaufen.</translation>
    </message>
    <message>
        <source>Take the directions out of its OnAction.</source>
        <translation>Entfernen Sie die Richtungen aus ihrem OnAction.</translation>
    </message>
    <message>
        <source>This door can be destroyed, and may be put back on its far side.</source>
        <translation>Diese Tür lässt sich zerstören und wird womöglich auf ihrer anderen Seite wieder eingesetzt.</translation>
    </message>
    <message>
        <source>Take away its Health, and any action that attacks.</source>
        <translation>Entfernen Sie ihr Health und jede Aktion, die angreift.</translation>
    </message>
    <message>
        <source>This door is shut, and players have no word for it, so they cannot open it. Give it a noun in Aliases.</source>
        <translation>Diese Tür ist geschlossen, und Spieler haben kein Wort für sie, können sie also nicht öffnen. Geben Sie ihr ein Nomen in Aliases.</translation>
    </message>
    <message>
        <source>Nothing leads back here from %1, which lies %2. Add an exit there, unless it is meant to be one way.</source>
        <translation>Von %1, das in Richtung %2 liegt, führt nichts hierher zurück. Fügen Sie dort einen Ausgang hinzu, sofern der Weg nicht einseitig sein soll.</translation>
    </message>
    <message>
        <source>This room starts hurt, and heals until it is at its MAXIMUM.</source>
        <translation>Dieser Raum beginnt verletzt und heilt, bis er sein MAXIMUM erreicht.</translation>
    </message>
    <message>
        <source>A room has no use for Health: remove it.</source>
        <translation>Ein Raum braucht kein Health: Entfernen Sie es.</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>Players can carry off a copy of this location, which the game cannot save.</source>
        <translation>Spieler können eine Kopie dieses Orts mitnehmen, die das Spiel nicht speichern kann.</translation>
    </message>
    <message>
        <source>Remove its Exits, or take it out of what holds it.</source>
        <translation>Entfernen Sie sein Feld Exits oder nehmen Sie ihn aus dem heraus, was ihn enthält.</translation>
    </message>
    <message>
        <source>An alias starts with a colon.</source>
        <translation>Ein Alias beginnt mit einem Doppelpunkt.</translation>
    </message>
    <message>
        <source>Write +ADJECTIVE:NOUN as one word, or drop the colon.</source>
        <translation>Schreiben Sie +ADJEKTIV:NOMEN als ein Wort oder lassen Sie den Doppelpunkt weg.</translation>
    </message>
    <message>
        <source>This JITTER is negative.</source>
        <translation>Dieses JITTER ist negativ.</translation>
    </message>
    <message>
        <source>Make it zero or more.</source>
        <translation>Setzen Sie null oder mehr.</translation>
    </message>
    <message>
        <source>%1 ends up inside itself.</source>
        <translation>%1 landet in sich selbst.</translation>
    </message>
    <message>
        <source>Break the circle.</source>
        <translation>Lösen Sie den Kreis auf.</translation>
    </message>
    <message>
        <source>%1 needs a listener and something to say, so nothing happens. Add the words.</source>
        <translation>%1 braucht einen Zuhörer und etwas zu sagen, daher geschieht nichts. Ergänzen Sie die Worte.</translation>
    </message>
    <message>
        <source>A player who is alone in the room never hears a scripted SAY. $ACT is always heard.</source>
        <translation>Ein Spieler, der allein im Raum ist, hört ein SAY aus einem Skript nie. $ACT wird immer gehört.</translation>
    </message>
    <message>
        <source>The game does not know “%1”, and prints he, she or it. Use .they, .them, .their or .themself, in lower case.</source>
        <translation>Das Spiel kennt „%1“ nicht und gibt he, she oder it aus. Verwenden Sie .they, .them, .their oder .themself, kleingeschrieben.</translation>
    </message>
    <message>
        <source>Make it wait for its contents</source>
        <translation>Auf seinen Inhalt warten lassen</translation>
    </message>
    <message>
        <source>Give %1 SPAWN</source>
        <translation>SPAWN für %1 setzen</translation>
    </message>
    <message>
        <source>It does not carry %1.</source>
        <translation>Es hat %1 nicht bei sich.</translation>
    </message>
    <message>
        <source>Put %1 in its Inventory, in play.</source>
        <translation>Legen Sie %1 in sein Inventory, und zwar im Spiel.</translation>
    </message>
    <message>
        <source>A SPAWN copy of this takes the only %1, and the original returns without it.</source>
        <translation>Eine SPAWN-Kopie hiervon nimmt das einzige Exemplar von %1 mit, und das Original kommt ohne es wieder.</translation>
    </message>
    <message>
        <source>Give its equipment SPAWN too.</source>
        <translation>Geben Sie auch seiner Ausrüstung SPAWN.</translation>
    </message>
    <message>
        <source>This is copied along with its holder, and that copy cannot find its own %1 when it resets.</source>
        <translation>Dies wird mit seinem Träger kopiert, und die Kopie findet beim Zurücksetzen ihr eigenes %1 nicht.</translation>
    </message>
    <message>
        <source>Take SPAWN off the holder, or move this out of it.</source>
        <translation>Entfernen Sie SPAWN vom Träger oder verschieben Sie dies aus ihm heraus.</translation>
    </message>
    <message>
        <source>Its actions can drop %1, and it may then return without it, even with WAIT.</source>
        <translation>Seine Aktionen können %1 ablegen, und es kommt dann womöglich ohne es wieder, selbst mit WAIT.</translation>
    </message>
    <message>
        <source>Take the DROP out of its OnAction.</source>
        <translation>Entfernen Sie das DROP aus seinem OnAction.</translation>
    </message>
    <message>
        <source>With no Body this is a container, so players can take %1 out, and it may then return without it.</source>
        <translation>Ohne Body ist dies ein Behälter, daher können Spieler %1 herausnehmen, und es kommt dann womöglich ohne es wieder.</translation>
    </message>
    <message>
        <source>Add a Body.</source>
        <translation>Fügen Sie Body hinzu.</translation>
    </message>
    <message>
        <source>This returns after it is gone, but %1 does not, so it returns without its equipment.</source>
        <translation>Dies kommt nach dem Verschwinden wieder, %1 aber nicht, daher kommt es ohne seine Ausrüstung wieder.</translation>
    </message>
    <message>
        <source>Give %1 a Reset, and add WAIT to this one’s.</source>
        <translation>Geben Sie %1 ein Reset und ergänzen Sie WAIT im Reset dieses Datensatzes.</translation>
    </message>
    <message>
        <source>This can return before its equipment %1 does.</source>
        <translation>Dies kann vor seiner Ausrüstung %1 wiederkommen.</translation>
    </message>
    <message>
        <source>Add WAIT to its Reset.</source>
        <translation>Ergänzen Sie WAIT in seinem Reset.</translation>
    </message>
    <message>
        <source>Each SPAWN copy of this takes the only %1. If a copy is junked while %1 is out of play, the original is spoilt for the next player who takes it.</source>
        <translation>Jede SPAWN-Kopie hiervon nimmt das einzige Exemplar von %1 mit. Wird eine Kopie entsorgt, während %1 nicht im Spiel ist, ist das Original für den nächsten Spieler, der es nimmt, beschädigt.</translation>
    </message>
    <message>
        <source>Give %1 SPAWN too, or take SPAWN off this.</source>
        <translation>Geben Sie auch %1 SPAWN oder entfernen Sie SPAWN hier.</translation>
    </message>
    <message>
        <source>This waits for %1, which does not return, so once gone it stays away. Give %1 a Reset.</source>
        <translation>Dies wartet auf %1, das nicht wiederkommt, und bleibt daher nach dem Verschwinden fort. Geben Sie %1 ein Reset.</translation>
    </message>
    <message>
        <source>Give %1 a Reset</source>
        <translation>Reset zu %1 hinzufügen</translation>
    </message>
    <message>
        <source>The game never frees the body parts that equipment takes, so when this returns it has no %1 left, and only carries its things. Give its Body some to spare for each life.</source>
        <translation>Das Spiel gibt von Ausrüstung belegte Körperteile nie frei, daher hat dies beim Wiederkommen kein %1 mehr übrig und führt seine Dinge nur mit. Geben Sie seinem Body für jedes Leben welche in Reserve.</translation>
    </message>
    <message>
        <source>Add parts for %1 lives</source>
        <translation>Körperteile für %1 Leben hinzufügen</translation>
    </message>
    <message>
        <source>There is a door on that exit.</source>
        <translation>An diesem Ausgang ist eine Tür.</translation>
    </message>
    <message>
        <source>The Ref of %1 is not in upper case, so the game makes no exit.</source>
        <translation>Die Ref von %1 ist nicht in Großbuchstaben, daher legt das Spiel keinen Ausgang an.</translation>
    </message>
    <message>
        <source>The server would crash once this zone is enabled.</source>
        <translation>Der Server würde abstürzen, sobald diese Zone aktiviert ist.</translation>
    </message>
    <message>
        <source>The server will crash when that happens.</source>
        <translation>Wenn das geschieht, stürzt der Server ab.</translation>
    </message>
    <message>
        <source>The server will crash, or throw a player out.</source>
        <translation>Der Server stürzt ab oder wirft einen Spieler hinaus.</translation>
    </message>
    <message>
        <source>What the playtest answers to this verb. Dice in braces, such as {2d6}, are rolled. The game ignores it.</source>
        <translation>Was das Probespiel auf dieses Verb antwortet. Würfel in geschweiften Klammern, etwa {2d6}, werden geworfen. Das Spiel ignoriert es.</translation>
    </message>
    <message>
        <source>Nearly a mobile: its Health still needs %1.</source>
        <translation>Fast eine Kreatur: Health braucht noch %1.</translation>
    </message>
    <message>
        <source>The address to listen on. 127.0.0.1 admits only this computer, and 0.0.0.0 admits everyone.</source>
        <translation>Die Adresse, an der gelauscht wird. 127.0.0.1 lässt nur diesen Rechner zu, 0.0.0.0 alle.</translation>
    </message>
    <message>
        <source>The port that players connect to.</source>
        <translation>Der Port, mit dem sich Spieler verbinden.</translation>
    </message>
    <message>
        <source>How long a player may type nothing before being dropped.</source>
        <translation>Wie lange ein Spieler nichts eingeben darf, bevor er getrennt wird.</translation>
    </message>
    <message>
        <source>How many may be connected at once.</source>
        <translation>Wie viele gleichzeitig verbunden sein dürfen.</translation>
    </message>
    <message>
        <source>Writes players’ addresses to the log.</source>
        <translation>Schreibt die Adressen der Spieler ins Protokoll.</translation>
    </message>
    <message>
        <source>How many connections one address may make within Quota.Window, up to 63. 0 sets no limit.</source>
        <translation>Wie viele Verbindungen eine Adresse innerhalb von Quota.Window aufbauen darf, bis zu 63. 0 setzt keine Grenze.</translation>
    </message>
    <message>
        <source>The time over which Quota.Slots counts. 0s sets no limit.</source>
        <translation>Der Zeitraum, über den Quota.Slots zählt. 0s setzt keine Grenze.</translation>
    </message>
    <message>
        <source>How often statistics are logged. 0s turns them off.</source>
        <translation>Wie oft Statistiken protokolliert werden. 0s schaltet sie ab.</translation>
    </message>
    <message>
        <source>Frees unused memory first, for exact statistics.</source>
        <translation>Gibt zuerst ungenutzten Speicher frei, für genaue Statistiken.</translation>
    </message>
    <message>
        <source>With this many players in it, a room is too crowded to see.</source>
        <translation>Mit so vielen Spielern ist ein Raum zu voll, um etwas zu sehen.</translation>
    </message>
    <message>
        <source>The fewest characters in a new account’s ID.</source>
        <translation>Die Mindestzahl an Zeichen in der ID eines neuen Kontos.</translation>
    </message>
    <message>
        <source>The fewest characters in a new password.</source>
        <translation>Die Mindestzahl an Zeichen in einem neuen Passwort.</translation>
    </message>
    <message>
        <source>How many random bytes are hashed with each password.</source>
        <translation>Wie viele Zufallsbytes mit jedem Passwort gehasht werden.</translation>
    </message>
    <message>
        <source>How long each question of the login waits for its answer.</source>
        <translation>Wie lange jede Frage der Anmeldung auf ihre Antwort wartet.</translation>
    </message>
    <message>
        <source>Adds microseconds and source lines to the log.</source>
        <translation>Ergänzt das Protokoll um Mikrosekunden und Quelltextzeilen.</translation>
    </message>
    <message>
        <source>A fault in one player’s command ends the whole server.</source>
        <translation>Ein Fehler im Befehl eines Spielers beendet den ganzen Server.</translation>
    </message>
    <message>
        <source>Logs every timer, such as resets and actions.</source>
        <translation>Protokolliert jeden Zeitgeber, etwa für Zurücksetzen und Aktionen.</translation>
    </message>
    <message>
        <source>Logs every thing that is made or freed.</source>
        <translation>Protokolliert jedes Ding, das erzeugt oder freigegeben wird.</translation>
    </message>
    <message>
        <source>Logs how the quota treats each connection.</source>
        <translation>Protokolliert, wie das Kontingent jede Verbindung behandelt.</translation>
    </message>
    <message>
        <source>The greeting that players read before they log in. Tags such as [GREEN] and [RESET] colour it.</source>
        <translation>Die Begrüßung, die Spieler vor dem Anmelden lesen. Tags wie [GREEN] und [RESET] färben sie.</translation>
    </message>
    <message>
        <source>Commands to pick from at random. $ACT prints its name, then your text. Use it for speech too: a lone player never hears SAY.</source>
        <translation>Befehle zur zufälligen Auswahl. $ACT gibt seinen Namen aus, dann Ihren Text. Verwenden Sie es auch für Gesprochenes: Ein Spieler, der allein ist, hört SAY nie.</translation>
    </message>
    <message>
        <source>Give a time in h, m and s, as in 30s, 5m or 1h30m.</source>
        <translation>Geben Sie eine Zeit in h, m und s an, etwa 30s, 5m oder 1h30m.</translation>
    </message>
    <message>
        <source>Give a whole number, in digits alone.</source>
        <translation>Geben Sie eine ganze Zahl an, nur aus Ziffern.</translation>
    </message>
    <message>
        <source>Give a port from 1 to 65535.</source>
        <translation>Geben Sie einen Port von 1 bis 65535 an.</translation>
    </message>
    <message>
        <source>Give an IP address, such as 127.0.0.1. With one that it cannot find, the server admits everyone.</source>
        <translation>Geben Sie eine IP-Adresse an, etwa 127.0.0.1. Bei einer, die er nicht findet, lässt der Server alle zu.</translation>
    </message>
    <message>
        <source>The name must still end in %1.</source>
        <translation>Der Name muss weiterhin auf %1 enden.</translation>
    </message>
    <message>
        <source>Under that name, %1 would be another kind of file.</source>
        <translation>Unter diesem Namen wäre %1 eine andere Art von Datei.</translation>
    </message>
    <message>
        <source>Give a name, without a folder or a leading dot.</source>
        <translation>Geben Sie einen Namen ohne Ordner und führenden Punkt an.</translation>
    </message>
    <message>
        <source>%1 exists already. Choose another name.</source>
        <translation>%1 existiert bereits. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Worldjar cannot make this change in this kind of file. Make it in the source.</source>
        <translation>Worldjar kann diese Änderung in dieser Art von Datei nicht vornehmen. Nehmen Sie sie im Quelltext vor.</translation>
    </message>
    <message>
        <source>The way back leads to %1 already. Remove that exit first.</source>
        <translation>Der Rückweg führt bereits zu %1. Entfernen Sie zuerst jenen Ausgang.</translation>
    </message>
    <message>
        <source>This file is saved as UTF-16, which neither Worldjar nor the game reads. Convert it to UTF-8.</source>
        <translation>Diese Datei ist als UTF-16 gespeichert, was weder Worldjar noch das Spiel liest. Wandeln Sie sie in UTF-8 um.</translation>
    </message>
    <message>
        <source>This file holds conflict markers from an unfinished merge, which the game takes for content. Keep one side of each conflict, and delete the marker lines.</source>
        <translation>Diese Datei enthält Konfliktmarken eines nicht abgeschlossenen Zusammenführens, die das Spiel für Inhalt hält. Behalten Sie von jedem Konflikt eine Seite und löschen Sie die Markenzeilen.</translation>
    </message>
    <message>
        <source>Number or bit</source>
        <translation>Nummer oder Bit</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Dialect</source>
        <translation>Dialekt</translation>
    </message>
    <message>
        <source>As the files suggest: %1</source>
        <translation>Wie die Dateien nahelegen: %1</translation>
    </message>
    <message>
        <source>Select a room first, or a mobile or a container that loads somewhere.</source>
        <translation>Wählen Sie zuerst einen Raum aus, oder eine Kreatur oder einen Behälter, die irgendwo geladen werden.</translation>
    </message>
    <message>
        <source>Load what here?</source>
        <translation>Was hier laden?</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Laden</translation>
    </message>
    <message>
        <source>Load a Mobile or Object H&amp;ere…</source>
        <translation>Kreatur oder O&amp;bjekt hier laden…</translation>
    </message>
    <message>
        <source>Diale&amp;ct…</source>
        <translation>Dialek&amp;t…</translation>
    </message>
    <message>
        <source>Renumber…</source>
        <translation>Umnummerieren…</translation>
    </message>
    <message>
        <source>Resets</source>
        <translation>Resets</translation>
    </message>
    <message>
        <source>Reset commands</source>
        <translation>Reset-Befehle</translation>
    </message>
    <message>
        <source>Add a Command…</source>
        <translation>Befehl hinzufügen…</translation>
    </message>
    <message>
        <source>Run Earlier</source>
        <translation>Früher ausführen</translation>
    </message>
    <message>
        <source>Run Later</source>
        <translation>Später ausführen</translation>
    </message>
    <message>
        <source>does not load at first</source>
        <translation>wird anfangs nicht geladen</translation>
    </message>
    <message>
        <source>Load a mobile in a room</source>
        <translation>Kreatur in einen Raum laden</translation>
    </message>
    <message>
        <source>Load an object in a room</source>
        <translation>Objekt in einen Raum laden</translation>
    </message>
    <message>
        <source>Give an object to the last mobile</source>
        <translation>Der letzten Kreatur ein Objekt geben</translation>
    </message>
    <message>
        <source>Equip the last mobile</source>
        <translation>Letzte Kreatur ausrüsten</translation>
    </message>
    <message>
        <source>Put an object into a container</source>
        <translation>Objekt in einen Behälter legen</translation>
    </message>
    <message>
        <source>Set a door</source>
        <translation>Türzustand setzen</translation>
    </message>
    <message>
        <source>Remove an object from a room</source>
        <translation>Objekt aus einem Raum entfernen</translation>
    </message>
    <message>
        <source>Attach a trigger</source>
        <translation>Trigger anhängen</translation>
    </message>
    <message>
        <source>Set a variable</source>
        <translation>Variable setzen</translation>
    </message>
    <message>
        <source>Add Command</source>
        <translation>Befehl hinzufügen</translation>
    </message>
    <message>
        <source>Which command?</source>
        <translation>Welcher Befehl?</translation>
    </message>
    <message>
        <source>Move Command</source>
        <translation>Befehl verschieben</translation>
    </message>
    <message>
        <source>Select a command on the Resets page first.</source>
        <translation>Wählen Sie zuerst auf der Seite „Resets“ einen Befehl aus.</translation>
    </message>
    <message>
        <source>Vnums, or part of a name</source>
        <translation>vnums oder Teil eines Namens</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Go to %1</source>
        <translation>Gehe zu %1</translation>
    </message>
    <message>
        <source>“%1” is not a direction. Give one such as north or up.</source>
        <translation>„%1“ ist keine Richtung. Geben Sie eine an, etwa north oder up.</translation>
    </message>
    <message>
        <source>Prints a record jar, a map, a cache or a CircleMUD world as JSON.</source>
        <translation>Gibt ein Record-Jar, eine Karte, einen Cache oder eine CircleMUD-Welt als JSON aus.</translation>
    </message>
    <message>
        <source>Makes a room that way, joined both ways, and prints its Ref.</source>
        <translation>Erstellt in dieser Richtung einen beidseitig verbundenen Raum und gibt seine Ref aus.</translation>
    </message>
    <message>
        <source>Usage: worldjar-cli COMMAND ...
Reads and edits WolfMUD record jars, CircleMUD worlds and Dragon&apos;s Spine maps.

</source>
        <translation>Aufruf: worldjar-cli BEFEHL ...
Liest und bearbeitet Record-Jars von WolfMUD, Welten von CircleMUD und Karten von Dragon&apos;s Spine.

</translation>
    </message>
    <message>
        <source>These name it, and will be changed or removed.</source>
        <translation>Diese nennen es und werden geändert oder entfernt.</translation>
    </message>
    <message>
        <source>Shop of %1</source>
        <translation>Geschäft von %1</translation>
    </message>
    <message>
        <source>The server takes room 0 for nowhere, so this exit cannot be used. Name another room, or write -1.</source>
        <translation>Der Server versteht Raum 0 als nirgendwo, daher ist dieser Ausgang unbenutzbar. Nennen Sie einen anderen Raum oder schreiben Sie -1.</translation>
    </message>
    <message>
        <source>tbaMUD stops at a diagonal exit, unless its etc/config has diagonal_dirs = 1.</source>
        <translation>tbaMUD bricht bei einem diagonalen Ausgang ab, sofern in etc/config nicht diagonal_dirs = 1 steht.</translation>
    </message>
    <message>
        <source>There is no exit that way. Dig or connect one first.</source>
        <translation>In dieser Richtung gibt es keinen Ausgang. Graben oder verbinden Sie zuerst einen.</translation>
    </message>
    <message>
        <source>This exit has a door already. The room’s form has its key and its state.</source>
        <translation>Dieser Ausgang hat schon eine Tür. Ihr Schlüssel und ihr Zustand stehen im Formular des Raums.</translation>
    </message>
    <message>
        <source>This record has no field “%1”. It has: %2.</source>
        <translation>Dieser Datensatz hat kein Feld „%1“. Er hat: %2.</translation>
    </message>
    <message>
        <source>%1 has several values. Set one of them, such as %2.</source>
        <translation>%1 hat mehrere Werte. Setzen Sie einen davon, etwa %2.</translation>
    </message>
    <message>
        <source>“%1” is not a vnum. Give numbers from 0 to %2.</source>
        <translation>„%1“ ist keine vnum. Geben Sie Zahlen von 0 bis %2 an.</translation>
    </message>
    <message>
        <source>The server keeps at most %1 of these.</source>
        <translation>Der Server behält höchstens %1 davon.</translation>
    </message>
    <message>
        <source>Every such record has this field, so it cannot be removed.</source>
        <translation>Jeder solche Datensatz hat dieses Feld, daher lässt es sich nicht entfernen.</translation>
    </message>
    <message>
        <source>Extra description</source>
        <translation>Zusatzbeschreibung</translation>
    </message>
    <message>
        <source>Effect when worn</source>
        <translation>Effekt beim Tragen</translation>
    </message>
    <message>
        <source>Type that it buys</source>
        <translation>Typ, den es ankauft</translation>
    </message>
    <message>
        <source>Exit or view: %1</source>
        <translation>Ausgang oder Ausblick: %1</translation>
    </message>
    <message>
        <source>This record can have no field “%1”. Choose one from the list.</source>
        <translation>Dieser Datensatz kann kein Feld „%1“ haben. Wählen Sie eines aus der Liste.</translation>
    </message>
    <message>
        <source>Every vnum from %1 to %2 is in use. Widen the zone’s range, or go on in a new zone.</source>
        <translation>Jede vnum von %1 bis %2 ist belegt. Erweitern Sie den Bereich der Zone oder fahren Sie in einer neuen Zone fort.</translation>
    </message>
    <message>
        <source>Open a zone of a whole world first, as this record belongs in another file.</source>
        <translation>Öffnen Sie zuerst eine Zone einer ganzen Welt, denn dieser Datensatz gehört in eine andere Datei.</translation>
    </message>
    <message>
        <source>Mend the errors in %1 first.</source>
        <translation>Beheben Sie zuerst die Fehler in %1.</translation>
    </message>
    <message>
        <source>Only a mobile or an object can be loaded.</source>
        <translation>Nur eine Kreatur oder ein Objekt lässt sich laden.</translation>
    </message>
    <message>
        <source>This cannot be duplicated.</source>
        <translation>Dies lässt sich nicht duplizieren.</translation>
    </message>
    <message>
        <source>A zone needs its header. Delete the whole zone in the World panel.</source>
        <translation>Eine Zone braucht ihren Kopf. Löschen Sie die ganze Zone im Bereich „Welt“.</translation>
    </message>
    <message>
        <source>Only a room, a mobile, an object, a shop, a trigger or a quest can be renumbered.</source>
        <translation>Nur Räume, Kreaturen, Objekte, Geschäfte, Trigger und Quests lassen sich umnummerieren.</translation>
    </message>
    <message>
        <source>That vnum belongs to %1 already.</source>
        <translation>Diese vnum gehört schon zu %1.</translation>
    </message>
    <message>
        <source>No zone’s range has the vnum %1. Choose another, or make a zone for it.</source>
        <translation>Die vnum %1 liegt im Bereich keiner Zone. Wählen Sie eine andere oder erstellen Sie eine Zone dafür.</translation>
    </message>
    <message>
        <source>The server takes vnum 0 for none in an exit or a key. Choose another.</source>
        <translation>Bei einem Ausgang oder Schlüssel versteht der Server die vnum 0 als „keine“. Wählen Sie eine andere.</translation>
    </message>
    <message>
        <source>Give a number whose hundred vnums no other zone has, such as %1.</source>
        <translation>Geben Sie eine Nummer an, deren hundert vnums keine andere Zone belegt, etwa %1.</translation>
    </message>
    <message>
        <source>This room belongs to no zone, so nothing can load in it.</source>
        <translation>Dieser Raum gehört zu keiner Zone, daher lässt sich nichts in ihn laden.</translation>
    </message>
    <message>
        <source>tbaMUD has no such command, and stops. Its commands are M, O, G, E, P, D, R, T and V.</source>
        <translation>tbaMUD kennt diesen Befehl nicht und bricht ab. Seine Befehle sind M, O, G, E, P, D, R, T und V.</translation>
    </message>
    <message>
        <source>A mobile can be only in a room.</source>
        <translation>Eine Kreatur kann nur in einem Raum sein.</translation>
    </message>
    <message>
        <source>An object can go into a room, or to a mobile or a container that loads somewhere.</source>
        <translation>Ein Objekt kann in einen Raum kommen, oder zu einer Kreatur oder in einen Behälter, die irgendwo geladen werden.</translation>
    </message>
    <message>
        <source>A container cannot go inside itself.</source>
        <translation>Ein Behälter lässt sich nicht in sich selbst legen.</translation>
    </message>
    <message>
        <source>A ~ there would end the text early, and the server would misread what follows. Leave it out.</source>
        <translation>Ein ~ an dieser Stelle würde den Text vorzeitig beenden, und der Server würde das Folgende falsch lesen. Lassen Sie es weg.</translation>
    </message>
    <message>
        <source>The server breaks a line after %1 bytes, even inside a word. Make it shorter.</source>
        <translation>Der Server bricht eine Zeile nach %1 Bytes um, auch mitten im Wort. Kürzen Sie sie.</translation>
    </message>
    <message>
        <source>The server would misread the control character in this text. Leave it out.</source>
        <translation>Der Server würde das Steuerzeichen in diesem Text falsch lesen. Lassen Sie es weg.</translation>
    </message>
    <message>
        <source>%1 must be one line, which does not start with *.</source>
        <translation>%1 muss eine einzige Zeile sein, die nicht mit * beginnt.</translation>
    </message>
    <message>
        <source>%1 must be one word.</source>
        <translation>%1 muss ein einziges Wort sein.</translation>
    </message>
    <message>
        <source>%1 must be a whole number.</source>
        <translation>%1 muss eine ganze Zahl sein.</translation>
    </message>
    <message>
        <source>%1 has no “%2”. Give a number, or one of: %3.</source>
        <translation>%1 kennt kein „%2“. Geben Sie eine Zahl an oder eines von: %3.</translation>
    </message>
    <message>
        <source>%1 must be a number such as 1.25.</source>
        <translation>%1 muss eine Zahl wie 1.25 sein.</translation>
    </message>
    <message>
        <source>The server takes only one kind of dice and a bonus, such as 2d6+3 or 2d6-1.</source>
        <translation>Der Server nimmt nur eine Art Würfel und einen Bonus an, etwa 2d6+3 oder 2d6-1.</translation>
    </message>
    <message>
        <source>This record’s line has no place for one of those flags.</source>
        <translation>Die Zeile dieses Datensatzes hat für einen dieser Schalter keinen Platz.</translation>
    </message>
    <message>
        <source>%1 must stay between %2 and %3. The server would turn %4 into another value.</source>
        <translation>%1 muss zwischen %2 und %3 bleiben. Der Server würde aus %4 einen anderen Wert machen.</translation>
    </message>
    <message>
        <source>A number</source>
        <translation>Eine Zahl</translation>
    </message>
    <message>
        <source>The server drops this message. It may have one %s, then one %d if it is about a sale, and no other %.</source>
        <translation>Der Server verwirft diese Meldung. Sie darf ein %s enthalten, danach ein %d, wenn es um einen Handel geht, und kein weiteres %.</translation>
    </message>
    <message>
        <source>Vnum</source>
        <translation>Vnum</translation>
    </message>
    <message>
        <source>More on a line</source>
        <translation>Rest einer Zeile</translation>
    </message>
    <message>
        <source>tbaMUD has no meaning for this. It is kept as written.</source>
        <translation>Für tbaMUD hat dies keine Bedeutung. Es bleibt erhalten, wie es geschrieben ist.</translation>
    </message>
    <message>
        <source>Other lines</source>
        <translation>Weitere Zeilen</translation>
    </message>
    <message>
        <source>Keywords</source>
        <translation>Stichwörter</translation>
    </message>
    <message>
        <source>The words that players type for it, with spaces between.</source>
        <translation>Die Wörter, die Spieler dafür tippen, durch Leerzeichen getrennt.</translation>
    </message>
    <message>
        <source>As it reads in a sentence, such as “a brass lamp”.</source>
        <translation>Wie es in einem Satz steht, etwa „a brass lamp“.</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>It is wrapped for you. @r starts red, @g green and so on, and @n ends a colour.</source>
        <translation>Der Text wird automatisch umbrochen. @r beginnt Rot, @g Grün und so weiter, und @n beendet eine Farbe.</translation>
    </message>
    <message>
        <source>Affects</source>
        <translation>Zustände</translation>
    </message>
    <message>
        <source>Triggers</source>
        <translation>Trigger</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>The server loads the files of an index in this order.</source>
        <translation>Der Server lädt die Dateien eines Index in dieser Reihenfolge.</translation>
    </message>
    <message>
        <source>Builders</source>
        <translation>Erbauer</translation>
    </message>
    <message>
        <source>First vnum</source>
        <translation>Erste vnum</translation>
    </message>
    <message>
        <source>Last vnum</source>
        <translation>Letzte vnum</translation>
    </message>
    <message>
        <source>Lifespan</source>
        <translation>Lebensdauer</translation>
    </message>
    <message>
        <source>Minutes between resets.</source>
        <translation>Minuten zwischen Resets.</translation>
    </message>
    <message>
        <source>Flags</source>
        <translation>Schalter</translation>
    </message>
    <message>
        <source>Lowest level</source>
        <translation>Mindeststufe</translation>
    </message>
    <message>
        <source>Highest level</source>
        <translation>Höchststufe</translation>
    </message>
    <message>
        <source>Chained</source>
        <translation>Verkettet</translation>
    </message>
    <message>
        <source>A chained command runs only if the one before it succeeded.</source>
        <translation>Ein verketteter Befehl läuft nur, wenn der vorige gelungen ist.</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objekt</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Limit</translation>
    </message>
    <message>
        <source>It loads only while the whole world holds fewer copies than this.</source>
        <translation>Es wird nur geladen, solange die ganze Welt weniger Kopien enthält als hier angegeben.</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Raum</translation>
    </message>
    <message>
        <source>Slot</source>
        <translation>Trageplatz</translation>
    </message>
    <message>
        <source>Container</source>
        <translation>Behälter</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>At each reset</source>
        <translation>Bei jedem Reset</translation>
    </message>
    <message>
        <source>Belongs to</source>
        <translation>Gehört zu</translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation>Trigger</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>Kontext</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>Variable</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Kommentar</translation>
    </message>
    <message>
        <source>Sector</source>
        <translation>Sektor</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Ausblick</translation>
    </message>
    <message>
        <source>What players read when they look that way.</source>
        <translation>Was Spieler lesen, wenn sie in diese Richtung sehen.</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>Tür</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Leads to</source>
        <translation>Führt nach</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>In a room</source>
        <translation>Im Raum</translation>
    </message>
    <message>
        <source>The sentence that players read where it is.</source>
        <translation>Der Satz, den Spieler dort lesen, wo es sich aufhält.</translation>
    </message>
    <message>
        <source>Alignment</source>
        <translation>Gesinnung</translation>
    </message>
    <message>
        <source>From -1000, evil, to 1000, good.</source>
        <translation>Von -1000, böse, bis 1000, gut.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>THAC0</source>
        <translation>THAC0</translation>
    </message>
    <message>
        <source>The roll of a d20 that it needs to hit armour class 0.</source>
        <translation>Der Wurf mit einem d20, den es braucht, um Rüstungsklasse 0 zu treffen.</translation>
    </message>
    <message>
        <source>Armour class</source>
        <translation>Rüstungsklasse</translation>
    </message>
    <message>
        <source>From 10, bare, down to -10.</source>
        <translation>Von 10, ungerüstet, bis hinab zu -10.</translation>
    </message>
    <message>
        <source>Hit points</source>
        <translation>Trefferpunkte</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Schaden</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Gold</translation>
    </message>
    <message>
        <source>Experience</source>
        <translation>Erfahrung</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Haltung</translation>
    </message>
    <message>
        <source>Usual position</source>
        <translation>Übliche Haltung</translation>
    </message>
    <message>
        <source>Sex</source>
        <translation>Geschlecht</translation>
    </message>
    <message>
        <source>Bare attack</source>
        <translation>Angriff ohne Waffe</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>Strength over 18</source>
        <translation>Stärke über 18</translation>
    </message>
    <message>
        <source>Dexterity</source>
        <translation>Geschick</translation>
    </message>
    <message>
        <source>Intelligence</source>
        <translation>Intelligenz</translation>
    </message>
    <message>
        <source>Wisdom</source>
        <translation>Weisheit</translation>
    </message>
    <message>
        <source>Constitution</source>
        <translation>Konstitution</translation>
    </message>
    <message>
        <source>Charisma</source>
        <translation>Charisma</translation>
    </message>
    <message>
        <source>Save: paralysis</source>
        <translation>Rettung: Lähmung</translation>
    </message>
    <message>
        <source>Save: rods</source>
        <translation>Rettung: Ruten</translation>
    </message>
    <message>
        <source>Save: petrifying</source>
        <translation>Rettung: Versteinern</translation>
    </message>
    <message>
        <source>Save: breath</source>
        <translation>Rettung: Odem</translation>
    </message>
    <message>
        <source>Save: spells</source>
        <translation>Rettung: Zauber</translation>
    </message>
    <message>
        <source>The sentence that players read where it lies.</source>
        <translation>Der Satz, den Spieler dort lesen, wo es liegt.</translation>
    </message>
    <message>
        <source>Action text</source>
        <translation>Aktionstext</translation>
    </message>
    <message>
        <source>What a note says, or what players read when it is used.</source>
        <translation>Was auf einer Notiz steht, oder was Spieler lesen, wenn es benutzt wird.</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Worn on</source>
        <translation>Getragen an</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Preis</translation>
    </message>
    <message>
        <source>Rent</source>
        <translation>Miete</translation>
    </message>
    <message>
        <source>Timer</source>
        <translation>Zeitgeber</translation>
    </message>
    <message>
        <source>Applies to</source>
        <translation>Wirkt auf</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Um</translation>
    </message>
    <message>
        <source>Hours</source>
        <translation>Stunden</translation>
    </message>
    <message>
        <source>How long it burns or fills. A light with -1 never goes out.</source>
        <translation>Wie lange es brennt oder sättigt. Ein Licht mit -1 erlischt nie.</translation>
    </message>
    <message>
        <source>Spell level</source>
        <translation>Zauberstufe</translation>
    </message>
    <message>
        <source>Spell</source>
        <translation>Zauber</translation>
    </message>
    <message>
        <source>Second spell</source>
        <translation>Zweiter Zauber</translation>
    </message>
    <message>
        <source>Third spell</source>
        <translation>Dritter Zauber</translation>
    </message>
    <message>
        <source>Capacity</source>
        <translation>Kapazität</translation>
    </message>
    <message>
        <source>Charges</source>
        <translation>Ladungen</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Würfel</translation>
    </message>
    <message>
        <source>Sides</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Angriff</translation>
    </message>
    <message>
        <source>Occupied</source>
        <translation>Besetzt</translation>
    </message>
    <message>
        <source>Protection</source>
        <translation>Schutz</translation>
    </message>
    <message>
        <source>Lid</source>
        <translation>Deckel</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Liquid</source>
        <translation>Flüssigkeit</translation>
    </message>
    <message>
        <source>Poisoned</source>
        <translation>Vergiftet</translation>
    </message>
    <message>
        <source>Coins</source>
        <translation>Münzen</translation>
    </message>
    <message>
        <source>Sells</source>
        <translation>Verkauft</translation>
    </message>
    <message>
        <source>These never run out, once a reset has given the keeper one of each.</source>
        <translation>Diese gehen nie aus, sobald ein Reset dem Händler je eines gegeben hat.</translation>
    </message>
    <message>
        <source>Sells at</source>
        <translation>Verkauft zu</translation>
    </message>
    <message>
        <source>Times the object’s cost.</source>
        <translation>Mal dem Preis des Objekts.</translation>
    </message>
    <message>
        <source>Buys at</source>
        <translation>Kauft zu</translation>
    </message>
    <message>
        <source>It starts with %s, for the player. Only the last two may then have %d, for the price.</source>
        <translation>Sie beginnt mit %s für den Spieler. Nur die letzten beiden dürfen danach %d für den Preis enthalten.</translation>
    </message>
    <message>
        <source>Not in stock</source>
        <translation>Nicht vorrätig</translation>
    </message>
    <message>
        <source>Not carried</source>
        <translation>Nicht dabei</translation>
    </message>
    <message>
        <source>Not wanted</source>
        <translation>Nicht gefragt</translation>
    </message>
    <message>
        <source>Keeper too poor</source>
        <translation>Händler zu arm</translation>
    </message>
    <message>
        <source>Player too poor</source>
        <translation>Spieler zu arm</translation>
    </message>
    <message>
        <source>On selling</source>
        <translation>Beim Verkauf</translation>
    </message>
    <message>
        <source>On buying</source>
        <translation>Beim Ankauf</translation>
    </message>
    <message>
        <source>Temper</source>
        <translation>Temperament</translation>
    </message>
    <message>
        <source>Keeper</source>
        <translation>Händler</translation>
    </message>
    <message>
        <source>Refuses</source>
        <translation>Weist ab</translation>
    </message>
    <message>
        <source>Rooms</source>
        <translation>Räume</translation>
    </message>
    <message>
        <source>Opens</source>
        <translation>Öffnet</translation>
    </message>
    <message>
        <source>Closes</source>
        <translation>Schließt</translation>
    </message>
    <message>
        <source>Opens again</source>
        <translation>Öffnet wieder</translation>
    </message>
    <message>
        <source>Closes again</source>
        <translation>Schließt wieder</translation>
    </message>
    <message>
        <source>Runs on</source>
        <translation>Läuft bei</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Nummer</translation>
    </message>
    <message>
        <source>For most events, the chance in a hundred that it runs.</source>
        <translation>Bei den meisten Ereignissen die Chance in Prozent, dass er läuft.</translation>
    </message>
    <message>
        <source>Argument</source>
        <translation>Argument</translation>
    </message>
    <message>
        <source>The command or words that it waits for.</source>
        <translation>Der Befehl oder die Wörter, auf die er wartet.</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>Skript</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Kurzfassung</translation>
    </message>
    <message>
        <source>On accepting</source>
        <translation>Bei Annahme</translation>
    </message>
    <message>
        <source>On completing</source>
        <translation>Bei Abschluss</translation>
    </message>
    <message>
        <source>On giving up</source>
        <translation>Bei Aufgabe</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Auftraggeber</translation>
    </message>
    <message>
        <source>Target object</source>
        <translation>Zielobjekt</translation>
    </message>
    <message>
        <source>Target room</source>
        <translation>Zielraum</translation>
    </message>
    <message>
        <source>Target mobile</source>
        <translation>Zielkreatur</translation>
    </message>
    <message>
        <source>Previous quest</source>
        <translation>Vorherige Quest</translation>
    </message>
    <message>
        <source>Next quest</source>
        <translation>Nächste Quest</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>Braucht</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Penalty</source>
        <translation>Strafe</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Zeitlimit</translation>
    </message>
    <message>
        <source>Return to</source>
        <translation>Abgeben bei</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Reward</source>
        <translation>Belohnung</translation>
    </message>
    <message>
        <source>zone %1</source>
        <translation>Zone %1</translation>
    </message>
    <message>
        <source>trigger %1</source>
        <translation>Trigger %1</translation>
    </message>
    <message>
        <source>room %1</source>
        <translation>Raum %1</translation>
    </message>
    <message>
        <source>mobile %1</source>
        <translation>Kreatur %1</translation>
    </message>
    <message>
        <source>object %1</source>
        <translation>Objekt %1</translation>
    </message>
    <message>
        <source>shop %1</source>
        <translation>Geschäft %1</translation>
    </message>
    <message>
        <source>quest %1</source>
        <translation>Quest %1</translation>
    </message>
    <message>
        <source>Extra</source>
        <translation>Zusatz</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Effekt</translation>
    </message>
    <message>
        <source>Buys</source>
        <translation>Kauft</translation>
    </message>
    <message>
        <source>carried</source>
        <translation>mitgeführt</translation>
    </message>
    <message>
        <source>bit %1</source>
        <translation>Bit %1</translation>
    </message>
    <message>
        <source>With %1</source>
        <translation>Mit %1</translation>
    </message>
    <message>
        <source>The server needs a whole world. Open the game’s folder.</source>
        <translation>Der Server braucht eine ganze Welt. Öffnen Sie den Ordner des Spiels.</translation>
    </message>
    <message>
        <source>%1 was not read, so it is not checked. Give it a name that ends in .%2.</source>
        <translation>%1 wurde nicht gelesen und wird daher nicht geprüft. Geben Sie der Datei einen Namen, der auf .%2 endet.</translation>
    </message>
    <message>
        <source>There is no file %1 of this kind, so the server stops. Check its name, and its letter case.</source>
        <translation>Es gibt keine Datei %1 dieser Art, daher bricht der Server ab. Prüfen Sie den Namen, auch die Groß- und Kleinschreibung.</translation>
    </message>
    <message>
        <source>%1 is not in this index, so the server never loads it.</source>
        <translation>%1 steht nicht in diesem Index, daher lädt der Server die Datei nie.</translation>
    </message>
    <message>
        <source>List %1</source>
        <translation>%1 eintragen</translation>
    </message>
    <message>
        <source>The world has no file %1/index, so the server stops. It lists that folder’s files, and ends with $.</source>
        <translation>Die Welt hat keine Datei %1/index, daher bricht der Server ab. Sie listet die Dateien dieses Ordners auf und endet mit $.</translation>
    </message>
    <message>
        <source>The %1 files must hold at least one record between them, or the server stops.</source>
        <translation>Die %1-Dateien müssen zusammen mindestens einen Datensatz enthalten, sonst bricht der Server ab.</translation>
    </message>
    <message>
        <source>The vnum of %1 is out of order, so the server cannot find some records near here. Vnums must rise, also from one file of the index to the next.</source>
        <translation>Die vnum von %1 steht außer der Reihe, daher findet der Server manche Datensätze in der Nähe nicht. Die vnums müssen aufsteigen, auch von einer Datei des Index zur nächsten.</translation>
    </message>
    <message>
        <source>Sort this file</source>
        <translation>Diese Datei sortieren</translation>
    </message>
    <message>
        <source>There is another %1. Both load, but the server finds only one. Renumber one of them.</source>
        <translation>%1 gibt es noch einmal. Beide werden geladen, aber der Server findet nur einen der Datensätze. Nummerieren Sie einen um.</translation>
    </message>
    <message>
        <source>This range runs into that of zone %1, which starts at %2, and takes its rooms. Lower the last vnum.</source>
        <translation>Dieser Bereich reicht in den von Zone %1, der bei %2 beginnt, und nimmt ihr die Räume. Senken Sie die letzte vnum.</translation>
    </message>
    <message>
        <source>%1 is listed before %2, whose rooms belong to an earlier zone, so the server stops. List the files in order.</source>
        <translation>%1 steht vor %2, deren Räume zu einer früheren Zone gehören, daher bricht der Server ab. Listen Sie die Dateien der Reihe nach auf.</translation>
    </message>
    <message>
        <source>Room %1 comes after a room of a later zone, so the server stops. Rooms must be in order.</source>
        <translation>Raum %1 folgt auf einen Raum einer späteren Zone, daher bricht der Server ab. Räume müssen der Reihe nach stehen.</translation>
    </message>
    <message>
        <source>Room %1 is outside the range of its zone, so the server stops. Renumber it, or widen the range.</source>
        <translation>Raum %1 liegt außerhalb des Bereichs seiner Zone, daher bricht der Server ab. Nummerieren Sie ihn um oder erweitern Sie den Bereich.</translation>
    </message>
    <message>
        <source>Players start in room %1, and the server stops if it cannot find that.</source>
        <translation>Spieler beginnen in Raum %1, und der Server bricht ab, wenn er ihn nicht findet.</translation>
    </message>
    <message>
        <source>Immortal or frozen players start in room %1. The server cannot find it, and logs an error.</source>
        <translation>Unsterbliche oder eingefrorene Spieler beginnen in Raum %1. Der Server findet ihn nicht und protokolliert einen Fehler.</translation>
    </message>
    <message>
        <source>The server disables this command, and those chained to it.</source>
        <translation>Der Server deaktiviert diesen Befehl und die mit ihm verketteten.</translation>
    </message>
    <message>
        <source>This exit leads nowhere.</source>
        <translation>Dieser Ausgang führt nirgendwohin.</translation>
    </message>
    <message>
        <source>Nothing unlocks this.</source>
        <translation>Nichts schließt dies auf.</translation>
    </message>
    <message>
        <source>Nobody keeps this shop.</source>
        <translation>Niemand führt dieses Geschäft.</translation>
    </message>
    <message>
        <source>The server leaves it out.</source>
        <translation>Der Server lässt den Eintrag aus.</translation>
    </message>
    <message>
        <source>Trigger %1 is written for another kind of thing (%2), so its events mean something else here.</source>
        <translation>Trigger %1 ist für eine andere Art von Ding geschrieben (%2), daher bedeuten seine Ereignisse hier etwas anderes.</translation>
    </message>
    <message>
        <source>There is no %1.</source>
        <translation>%1 gibt es nicht.</translation>
    </message>
    <message>
        <source>The server cannot find %1, as it is out of order or its file is not in the index.</source>
        <translation>Der Server findet %1 nicht, da der Datensatz außer der Reihe steht oder seine Datei im Index fehlt.</translation>
    </message>
    <message>
        <source>%1 is below zero, which the server logs as an error.</source>
        <translation>%1 liegt unter null, was der Server als Fehler protokolliert.</translation>
    </message>
    <message>
        <source>%1 is above the capacity of %2, which the server logs as an error.</source>
        <translation>%1 liegt über der Kapazität von %2, was der Server als Fehler protokolliert.</translation>
    </message>
    <message>
        <source>A spell’s level runs from 0 to %1. The server logs any other as an error.</source>
        <translation>Die Stufe eines Zaubers reicht von 0 bis %1. Jede andere protokolliert der Server als Fehler.</translation>
    </message>
    <message>
        <source>A drink’s last keyword must name a liquid, such as %1, or the server logs an error.</source>
        <translation>Das letzte Stichwort eines Getränks muss eine Flüssigkeit nennen, etwa %1, sonst protokolliert der Server einen Fehler.</translation>
    </message>
    <message>
        <source>Add the keyword %1</source>
        <translation>Stichwort %1 hinzufügen</translation>
    </message>
    <message>
        <source>The exit back from room %1 has no door, so it is always open from there.</source>
        <translation>Der Rückweg aus Raum %1 hat keine Tür und ist daher von dort immer offen.</translation>
    </message>
    <message>
        <source>Flag %1 is the server’s own. It clears it, and logs an error.</source>
        <translation>Der Schalter %1 ist dem Server vorbehalten. Er löscht ihn und protokolliert einen Fehler.</translation>
    </message>
    <message>
        <source>With a limit of 0 this never loads, nor does what is chained to it.</source>
        <translation>Mit einem Limit von 0 wird dies nie geladen, und auch nichts, was damit verkettet ist.</translation>
    </message>
    <message>
        <source>No mobile has loaded before this, so the server disables it. Move it after an M.</source>
        <translation>Vor diesem Befehl wurde keine Kreatur geladen, daher deaktiviert der Server ihn. Verschieben Sie ihn hinter ein M.</translation>
    </message>
    <message>
        <source>The mobile above does not load, and this is not chained to it, so it goes to an earlier mobile.</source>
        <translation>Die Kreatur darüber wird nicht geladen, und dies ist nicht mit ihr verkettet, daher geht es an eine frühere Kreatur.</translation>
    </message>
    <message>
        <source>The container has not loaded by now, so the server disables this. Move it after the container’s own command.</source>
        <translation>Der Behälter ist hier noch nicht geladen, daher deaktiviert der Server diesen Befehl. Verschieben Sie ihn hinter den Befehl des Behälters.</translation>
    </message>
    <message>
        <source>The mobile has something in this slot already, so the server leaves this nowhere.</source>
        <translation>Die Kreatur hat an diesem Trageplatz schon etwas, daher legt der Server dies nirgends ab.</translation>
    </message>
    <message>
        <source>The room has no exit that way, so the server disables this.</source>
        <translation>Der Raum hat in dieser Richtung keinen Ausgang, daher deaktiviert der Server diesen Befehl.</translation>
    </message>
    <message>
        <source>The first command is chained to nothing, so it never runs.</source>
        <translation>Der erste Befehl ist verkettet, hat aber keinen Vorgänger und läuft daher nie.</translation>
    </message>
    <message>
        <source>The world holds its limit of %1 by now, so this fails, and so does the command chained to it. Raise the limit.</source>
        <translation>Die Welt hat das Limit von %1 hier schon erreicht, daher scheitert dieser Befehl und auch der mit ihm verkettete. Erhöhen Sie das Limit.</translation>
    </message>
    <message>
        <source>%1 is not made for the slot %2. The mobile gets it there anyway.</source>
        <translation>%1 ist nicht für den Trageplatz %2 gemacht. Die Kreatur erhält es trotzdem dort.</translation>
    </message>
    <message>
        <source>This closes an exit that is no door, so nobody can open it.</source>
        <translation>Dies schließt einen Ausgang, der keine Tür ist, daher kann niemand ihn öffnen.</translation>
    </message>
    <message>
        <source>Add the line %1</source>
        <translation>Zeile %1 hinzufügen</translation>
    </message>
    <message>
        <source>These files have CircleMUD’s names, but most of their rooms are in another format, so Worldjar cannot check them or show them as forms. They can be edited as source.</source>
        <translation>Diese Dateien sind wie bei CircleMUD benannt, aber die meisten ihrer Räume haben ein anderes Format, daher kann Worldjar sie weder prüfen noch als Formulare zeigen. Sie lassen sich als Quelltext bearbeiten.</translation>
    </message>
    <message>
        <source>The file starts with a byte-order mark, at which the server stops. Remove the mark.</source>
        <translation>Die Datei beginnt mit einer Byte-Order-Mark, bei der der Server abbricht. Entfernen Sie die Marke.</translation>
    </message>
    <message>
        <source>The server expects # and a vnum here, and stops. Start a comment with *.</source>
        <translation>Der Server erwartet hier # und eine vnum und bricht ab. Beginnen Sie einen Kommentar mit *.</translation>
    </message>
    <message>
        <source>A vnum from 0 up must follow the #, or the server stops.</source>
        <translation>Auf das # muss eine vnum ab 0 folgen, sonst bricht der Server ab.</translation>
    </message>
    <message>
        <source>The server makes no room for a record whose # is indented, and may crash. Remove the indent.</source>
        <translation>Der Server reserviert keinen Platz für einen Datensatz, dessen # eingerückt ist, und kann abstürzen. Entfernen Sie die Einrückung.</translation>
    </message>
    <message>
        <source>The file must end with a line that starts with $, or the server stops.</source>
        <translation>Die Datei muss mit einer Zeile enden, die mit $ beginnt, sonst bricht der Server ab.</translation>
    </message>
    <message>
        <source>The record before this ends too soon, so the server stops. A line of numbers, or a ~ above, is missing.</source>
        <translation>Der Datensatz davor endet zu früh, daher bricht der Server ab. Es fehlt eine Zeile mit Zahlen oder weiter oben ein ~.</translation>
    </message>
    <message>
        <source>The closing %1 must be alone on its line, with no space, or the server stops.</source>
        <translation>Das abschließende %1 muss allein und ohne Leerzeichen in seiner Zeile stehen, sonst bricht der Server ab.</translation>
    </message>
    <message>
        <source>The server reads only %1 bytes of this line, takes the rest for another, and stops. Break it up.</source>
        <translation>Der Server liest nur %1 Bytes dieser Zeile, hält den Rest für eine weitere und bricht ab. Teilen Sie sie auf.</translation>
    </message>
    <message>
        <source>This text is too long for the server, which stops. Keep it under %1 bytes, in lines under %2.</source>
        <translation>Dieser Text ist zu lang für den Server, der daher abbricht. Halten Sie ihn unter %1 Bytes, in Zeilen unter %2.</translation>
    </message>
    <message>
        <source>An object needs a keyword, or the server stops.</source>
        <translation>Ein Objekt braucht ein Stichwort, sonst bricht der Server ab.</translation>
    </message>
    <message>
        <source>An empty script crashes the server. Give it a line, if only a comment that starts with *.</source>
        <translation>Ein leeres Skript lässt den Server abstürzen. Geben Sie ihm eine Zeile, und sei es nur ein Kommentar, der mit * beginnt.</translation>
    </message>
    <message>
        <source>A lone ~ between shops crashes the server. Remove it.</source>
        <translation>Ein einzelnes ~ zwischen Geschäften lässt den Server abstürzen. Entfernen Sie es.</translation>
    </message>
    <message>
        <source>The zone’s first vnum is above its last, so the server stops.</source>
        <translation>Die erste vnum der Zone liegt über ihrer letzten, daher bricht der Server ab.</translation>
    </message>
    <message>
        <source>A ~ ends a text only as the last character of its line, so the server reads on, and stops. Remove what follows it.</source>
        <translation>Ein ~ beendet einen Text nur als letztes Zeichen seiner Zeile, daher liest der Server weiter und bricht ab. Entfernen Sie, was darauf folgt.</translation>
    </message>
    <message numerus="yes">
        <source>The server cannot read this line of flags, which has %n word(s), and stops. Compare it with its neighbours, and look for a missing ~ above.</source>
        <translation>
            <numerusform>Der Server kann diese Schalterzeile mit %n Wort nicht lesen und bricht ab. Vergleichen Sie sie mit ihren Nachbarn und suchen Sie weiter oben nach einem fehlenden ~.</numerusform>
            <numerusform>Der Server kann diese Schalterzeile mit %n Wörtern nicht lesen und bricht ab. Vergleichen Sie sie mit ihren Nachbarn und suchen Sie weiter oben nach einem fehlenden ~.</numerusform>
        </translation>
    </message>
    <message>
        <source>The server needs four numbers here, or it stops: the first and last vnum, the lifespan and the reset mode.</source>
        <translation>Der Server braucht hier vier Zahlen, sonst bricht er ab: die erste und die letzte vnum, die Lebensdauer und den Reset-Modus.</translation>
    </message>
    <message>
        <source>tbaMUD needs four numbers after G, or it stops. The last can be -1.</source>
        <translation>tbaMUD braucht nach G vier Zahlen, sonst bricht es ab. Die letzte kann -1 sein.</translation>
    </message>
    <message>
        <source>A command must start its line and be followed by a space, or the server miscounts and stops.</source>
        <translation>Ein Befehl muss am Zeilenanfang stehen, gefolgt von einem Leerzeichen, sonst verzählt sich der Server und bricht ab.</translation>
    </message>
    <message>
        <source>This command follows the closing S, so the server miscounts and stops. Move it up, or start it with *.</source>
        <translation>Dieser Befehl folgt auf das abschließende S, daher verzählt sich der Server und bricht ab. Verschieben Sie ihn nach oben oder beginnen Sie ihn mit *.</translation>
    </message>
    <message>
        <source>A T line must come straight after the record’s closing line, with no comment between, or the server stops.</source>
        <translation>Eine T-Zeile muss direkt auf die Schlusszeile des Datensatzes folgen, ohne Kommentar dazwischen, sonst bricht der Server ab.</translation>
    </message>
    <message>
        <source>The server stops at this blank line. Remove it.</source>
        <translation>Der Server bricht bei dieser Leerzeile ab. Entfernen Sie sie.</translation>
    </message>
    <message>
        <source>tbaMUD does not expect this line here, and stops. Look for a ~ too many or too few above.</source>
        <translation>tbaMUD erwartet diese Zeile hier nicht und bricht ab. Suchen Sie weiter oben nach einem ~ zu viel oder zu wenig.</translation>
    </message>
    <message>
        <source>An object can change at most six things, or the server stops.</source>
        <translation>Ein Objekt darf höchstens sechs Werte ändern, sonst bricht der Server ab.</translation>
    </message>
    <message>
        <source>Directions run from 0 to 9. Any other corrupts the server’s memory.</source>
        <translation>Richtungen reichen von 0 bis 9. Jede andere beschädigt den Speicher des Servers.</translation>
    </message>
    <message>
        <source>tbaMUD expects a line of builders before the zone’s name, and logs an error without it.</source>
        <translation>tbaMUD erwartet vor dem Namen der Zone eine Zeile mit den Erbauern und protokolliert ohne sie einen Fehler.</translation>
    </message>
    <message>
        <source>The server breaks this line after %1 bytes, even inside a word. Wrap it.</source>
        <translation>Der Server bricht diese Zeile nach %1 Bytes um, auch mitten im Wort. Umbrechen Sie sie selbst.</translation>
    </message>
    <message>
        <source>The server stops reading here, so the records below never load. Remove this line.</source>
        <translation>Der Server hört hier auf zu lesen, daher werden die Datensätze darunter nie geladen. Entfernen Sie diese Zeile.</translation>
    </message>
    <message>
        <source>The server takes this vnum for part of the text above. Look for a missing ~.</source>
        <translation>Der Server hält diese vnum für einen Teil des Texts darüber. Suchen Sie nach einem fehlenden ~.</translation>
    </message>
    <message>
        <source>A later exit leads the same way, and replaces this one. Change or remove one of them.</source>
        <translation>Ein späterer Ausgang führt in dieselbe Richtung und ersetzt diesen. Ändern oder entfernen Sie einen davon.</translation>
    </message>
    <message>
        <source>The server skips this line. It needs T, a space and a trigger’s vnum.</source>
        <translation>Der Server überspringt diese Zeile. Sie braucht T, ein Leerzeichen und die vnum eines Triggers.</translation>
    </message>
    <message>
        <source>%1 has a bit that means nothing to tbaMUD. Clear it, or name it under Zone &gt; Dialect.</source>
        <translation>%1 enthält ein Bit, das für tbaMUD nichts bedeutet. Löschen Sie es oder benennen Sie es unter Zone &gt; Dialekt.</translation>
    </message>
    <message>
        <source>%1 is %2, which means nothing to tbaMUD. Change it, or name it under Zone &gt; Dialect.</source>
        <translation>%1 ist %2, was für tbaMUD nichts bedeutet. Ändern Sie den Wert oder benennen Sie ihn unter Zone &gt; Dialekt.</translation>
    </message>
    <message>
        <source>This line is in CircleMUD’s old form. tbaMUD converts it, and rewrites the whole file as it starts.</source>
        <translation>Diese Zeile hat die alte Form von CircleMUD. tbaMUD wandelt sie um und schreibt beim Start die ganze Datei neu.</translation>
    </message>
    <message>
        <source>tbaMUD ignores the numbers at the end of this line.</source>
        <translation>tbaMUD ignoriert die Zahlen am Ende dieser Zeile.</translation>
    </message>
    <message>
        <source>The text that starts here has no closing ~, so the server reads on, and stops.</source>
        <translation>Dem Text, der hier beginnt, fehlt das abschließende ~, daher liest der Server weiter und bricht ab.</translation>
    </message>
    <message>
        <source>A closing line %1 is missing before this, so the server stops.</source>
        <translation>Hiervor fehlt eine Schlusszeile %1, daher bricht der Server ab.</translation>
    </message>
    <message>
        <source>%1 is missing here or cannot be read, so the server stops. Compare the line with its neighbours, and look for a ~ too many or too few above.</source>
        <translation>%1 fehlt hier oder ist unlesbar, daher bricht der Server ab. Vergleichen Sie die Zeile mit ihren Nachbarn und suchen Sie weiter oben nach einem ~ zu viel oder zu wenig.</translation>
    </message>
    <message>
        <source>The server stops at dice that are not written like 2d6+0 or 2d6+-1.</source>
        <translation>Der Server bricht bei Würfeln ab, die nicht wie 2d6+0 oder 2d6+-1 geschrieben sind.</translation>
    </message>
    <message>
        <source>A direction is a number, so the server takes this for north.</source>
        <translation>Eine Richtung ist eine Zahl, daher hält der Server dies für Norden.</translation>
    </message>
    <message>
        <source>tbaMUD does not know this line, and skips it.</source>
        <translation>tbaMUD kennt diese Zeile nicht und überspringt sie.</translation>
    </message>
    <message>
        <source>Flags are one number, or letters from a to z and A to F. The server misreads anything else.</source>
        <translation>Schalter sind eine einzige Zahl oder Buchstaben von a bis z und A bis F. Alles andere liest der Server falsch.</translation>
    </message>
    <message>
        <source>more numbers on a line</source>
        <translation>zusätzliche Zahlen in einer Zeile</translation>
    </message>
    <message>
        <source>lines of their own</source>
        <translation>eigene Zeilen</translation>
    </message>
    <message>
        <source>reset commands of their own</source>
        <translation>eigene Reset-Befehle</translation>
    </message>
    <message>
        <source>flags or types of their own</source>
        <translation>eigene Schalter oder Typen</translation>
    </message>
    <message>
        <source>wider limits</source>
        <translation>erweiterte Grenzen</translation>
    </message>
    <message>
        <source>more directions</source>
        <translation>zusätzliche Richtungen</translation>
    </message>
    <message>
        <source>lines in another shape</source>
        <translation>Zeilen in anderer Form</translation>
    </message>
    <message numerus="yes">
        <source>The %1 files have CircleMUD’s old lines, in %n place(s). tbaMUD converts them, and rewrites those files as it starts.</source>
        <translation>
            <numerusform>Die %1-Dateien haben an %n Stelle die alten Zeilen von CircleMUD. tbaMUD wandelt sie um und schreibt diese Dateien beim Start neu.</numerusform>
            <numerusform>Die %1-Dateien haben an %n Stellen die alten Zeilen von CircleMUD. tbaMUD wandelt sie um und schreibt diese Dateien beim Start neu.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This is a derived game’s world: its %1 files have %2, in %n place(s). They are kept as written and not checked, and tbaMUD may not load them.</source>
        <translation>
            <numerusform>Dies ist die Welt eines abgeleiteten Spiels: Ihre %1-Dateien haben an %n Stelle %2. Diese bleiben unverändert und ungeprüft, und tbaMUD lädt sie womöglich nicht.</numerusform>
            <numerusform>Dies ist die Welt eines abgeleiteten Spiels: Ihre %1-Dateien haben an %n Stellen %2. Diese bleiben unverändert und ungeprüft, und tbaMUD lädt sie womöglich nicht.</numerusform>
        </translation>
    </message>
    <message>
        <source>These files are in another format. Edit them as source.</source>
        <translation>Diese Dateien haben ein anderes Format. Bearbeiten Sie sie als Quelltext.</translation>
    </message>
    <message>
        <source>After this change the world would not load.</source>
        <translation>Nach dieser Änderung ließe sich die Welt nicht laden.</translation>
    </message>
    <message>
        <source>This would put vnums out of order, and the server could not find some records. Choose a number in the zone’s own range.</source>
        <translation>Dies brächte die Reihenfolge der vnums durcheinander, und der Server fände manche Datensätze nicht. Wählen Sie eine Nummer im Bereich der Zone.</translation>
    </message>
    <message>
        <source>Load %1 in %2</source>
        <translation>%1 in %2 laden</translation>
    </message>
    <message>
        <source>Give it %1</source>
        <translation>Der Kreatur %1 geben</translation>
    </message>
    <message>
        <source>Equip it with %1: %2</source>
        <translation>Die Kreatur mit %1 ausrüsten: %2</translation>
    </message>
    <message>
        <source>Put %1 into %2</source>
        <translation>%1 in %2 legen</translation>
    </message>
    <message>
        <source>Door %1 of %2: %3</source>
        <translation>Tür %1 von %2: %3</translation>
    </message>
    <message>
        <source>Remove %1 from %2</source>
        <translation>%1 aus %2 entfernen</translation>
    </message>
    <message>
        <source>Attach %1: %2</source>
        <translation>%1 anhängen: %2</translation>
    </message>
    <message>
        <source>Set the variable %1 to %2</source>
        <translation>Variable %1 auf %2 setzen</translation>
    </message>
    <message>
        <source>A derived game</source>
        <translation>Ein abgeleitetes Spiel</translation>
    </message>
    <message>
        <source>Another format</source>
        <translation>Ein anderes Format</translation>
    </message>
    <message>
        <source>Give each row a name, and a number from 0 to %1.</source>
        <translation>Geben Sie jeder Zeile einen Namen und eine Nummer von 0 bis %1.</translation>
    </message>
    <message>
        <source>A hamlet with a shop, a locked door and a guard, as the world folder of a server’s lib.</source>
        <translation>Ein Weiler mit einem Geschäft, einer verschlossenen Tür und einer Wache, als Ordner world im lib eines Servers.</translation>
    </message>
    <message>
        <source>out of play</source>
        <translation>nicht im Spiel</translation>
    </message>
    <message>
        <source>A thing can go only into a record of its own zone.</source>
        <translation>Ein Ding lässt sich nur in einen Datensatz seiner eigenen Zone legen.</translation>
    </message>
    <message>
        <source>Shop</source>
        <translation>Geschäft</translation>
    </message>
    <message>
        <source>Quest</source>
        <translation>Quest</translation>
    </message>
    <message>
        <source>Reset command</source>
        <translation>Reset-Befehl</translation>
    </message>
    <message>
        <source>Several zones have a %1. Write one of %2.</source>
        <translation>%1 gibt es in mehreren Zonen. Schreiben Sie eines von %2.</translation>
    </message>
    <message>
        <source>There are no zones here. Name a zone, or a world’s folder.</source>
        <translation>Hier gibt es keine Zonen. Nennen Sie eine Zone oder den Ordner einer Welt.</translation>
    </message>
    <message>
        <source>There is no mobile %1.</source>
        <translation>Es gibt keine Kreatur %1.</translation>
    </message>
    <message>
        <source>There is nothing to wear or wield called %1.</source>
        <translation>Es gibt keine Waffe oder Rüstung namens %1.</translation>
    </message>
    <message>
        <source>The fighter has nowhere left to put %1.</source>
        <translation>Der Kämpfer hat keinen Platz mehr für %1.</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>Sieg</translation>
    </message>
    <message>
        <source>Blows</source>
        <translation>Schläge</translation>
    </message>
    <message>
        <source>Health left</source>
        <translation>Restleben</translation>
    </message>
    <message>
        <source>Choose one of --json and --csv.</source>
        <translation>Wählen Sie entweder --json oder --csv.</translation>
    </message>
    <message>
        <source>Prints a new player’s chance against every mobile of a zone or a world.</source>
        <translation>Gibt die Chance eines neuen Spielers gegen jede Kreatur einer Zone oder Welt aus.</translation>
    </message>
    <message>
        <source>Wears or wields this item. It may be repeated.</source>
        <translation>Trägt oder führt diesen Gegenstand. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Fights as this mobile instead.</source>
        <translation>Kämpft stattdessen als diese Kreatur.</translation>
    </message>
    <message>
        <source>Ranks weapons and armour by what they add to the chance to win.</source>
        <translation>Ordnet Waffen und Rüstung danach, wie sehr sie die Siegchance erhöhen.</translation>
    </message>
    <message>
        <source>Prints CSV.</source>
        <translation>Gibt CSV aus.</translation>
    </message>
    <message>
        <source>This is with %1.</source>
        <translation>Das gilt für %1.</translation>
    </message>
    <message>
        <source>--var takes NAME=N or NAME=LOW..HIGH, once for each name, but was given “%1”.</source>
        <translation>--var erwartet NAME=N oder NAME=VON..BIS, einmal je Name, erhielt aber „%1“.</translation>
    </message>
    <message>
        <source>--target takes a whole number.</source>
        <translation>--target erwartet eine ganze Zahl.</translation>
    </message>
    <message>
        <source>--roll goes with neither --csv nor a range of values.</source>
        <translation>--roll verträgt sich weder mit --csv noch mit einem Wertebereich.</translation>
    </message>
    <message>
        <source>At least %1: %2%</source>
        <translation>Mindestens %1: %2 %</translation>
    </message>
    <message>
        <source>That is more than %L1 results in all. Ask for fewer at a time.</source>
        <translation>Das sind insgesamt mehr als %L1 Ergebnisse. Fragen Sie weniger auf einmal ab.</translation>
    </message>
    <message>
        <source>Gives @NAME a value. NAME=10..20 gives a row for each value.</source>
        <translation>Gibt @NAME einen Wert. NAME=10..20 ergibt eine Zeile je Wert.</translation>
    </message>
    <message>
        <source>Also gives the chance of N or more.</source>
        <translation>Gibt auch die Chance auf N oder mehr an.</translation>
    </message>
    <message>
        <source>Takes saved expressions from this world.</source>
        <translation>Nimmt gespeicherte Ausdrücke aus dieser Welt.</translation>
    </message>
    <message>
        <source>%1: this file has no cells. Name a map.</source>
        <translation>%1: Diese Datei hat keine Zellen. Geben Sie eine Karte an.</translation>
    </message>
    <message>
        <source>%1: there are no maps here. Name a map, or a folder that holds some.</source>
        <translation>%1: Hier gibt es keine Karten. Geben Sie eine Karte oder einen Ordner mit Karten an.</translation>
    </message>
    <message>
        <source>Cells within reach: %1</source>
        <translation>Erreichbare Zellen: %1</translation>
    </message>
    <message>
        <source>%1, cells: %2</source>
        <translation>%1, Zellen: %2</translation>
    </message>
    <message>
        <source>This route needs a secret or locked door.</source>
        <translation>Dieser Weg führt durch eine geheime oder verschlossene Tür.</translation>
    </message>
    <message>
        <source>Give the start, as in --from=12,-3,0.</source>
        <translation>Geben Sie den Start an, etwa --from=12,-3,0.</translation>
    </message>
    <message>
        <source>Give the goal, as in --to=12,-3,0.</source>
        <translation>Geben Sie das Ziel an, etwa --to=12,-3,0.</translation>
    </message>
    <message>
        <source>Give the level and one change, as in --level=0 --insert-columns=4,2.</source>
        <translation>Geben Sie die Ebene und eine Änderung an, etwa --level=0 --insert-columns=4,2.</translation>
    </message>
    <message>
        <source>%1: a map’s name must end in .txt.</source>
        <translation>%1: Der Name einer Karte muss auf .txt enden.</translation>
    </message>
    <message>
        <source>Give the level, the kind and the size, as in --level=-10 --kind cave --size 60x40.</source>
        <translation>Geben Sie Ebene, Art und Größe an, etwa --level=-10 --kind cave --size 60x40.</translation>
    </message>
    <message>
        <source>--seed takes a whole number that is not negative.</source>
        <translation>--seed erwartet eine ganze Zahl, die nicht negativ ist.</translation>
    </message>
    <message>
        <source>--%1 takes a number from 0 to 100.</source>
        <translation>--%1 erwartet eine Zahl von 0 bis 100.</translation>
    </message>
    <message>
        <source>The level’s z.</source>
        <translation>Das z der Ebene.</translation>
    </message>
    <message>
        <source>Lists the creatures and bosses that the game would spawn.</source>
        <translation>Listet die Kreaturen und Bosse auf, die das Spiel spawnen würde.</translation>
    </message>
    <message>
        <source>Says where a player can get to from a cell.</source>
        <translation>Sagt, wohin ein Spieler von einer Zelle aus gelangt.</translation>
    </message>
    <message>
        <source>The start.</source>
        <translation>Der Start.</translation>
    </message>
    <message>
        <source>Prints the shortest route to this cell instead.</source>
        <translation>Gibt stattdessen den kürzesten Weg zu dieser Zelle aus.</translation>
    </message>
    <message>
        <source>Changes a level’s extent. Pins and spawns follow.</source>
        <translation>Ändert die Ausdehnung einer Ebene. Pins und Spawns wandern mit.</translation>
    </message>
    <message>
        <source>Puts N copies of column X before it. A negative N deletes.</source>
        <translation>Fügt N Kopien der Spalte X davor ein. Ein negatives N löscht.</translation>
    </message>
    <message>
        <source>Puts N copies of row Y before it. A negative N deletes.</source>
        <translation>Fügt N Kopien der Zeile Y davor ein. Ein negatives N löscht.</translation>
    </message>
    <message>
        <source>Keeps only this box.</source>
        <translation>Behält nur dieses Rechteck.</translation>
    </message>
    <message>
        <source>Crops or extends the level to this box.</source>
        <translation>Beschneidet oder erweitert die Ebene auf dieses Rechteck.</translation>
    </message>
    <message>
        <source>What a resize fills with. By default, rock.</source>
        <translation>Womit beim Vergrößern gefüllt wird. Standard ist Fels.</translation>
    </message>
    <message>
        <source>Drops the void round the level.</source>
        <translation>Entfernt die Leere um die Ebene.</translation>
    </message>
    <message>
        <source>The width and height in cells.</source>
        <translation>Breite und Höhe in Zellen.</translation>
    </message>
    <message>
        <source>One seed always gives one result. By default, 1.</source>
        <translation>Ein Startwert ergibt immer dasselbe. Standard ist 1.</translation>
    </message>
    <message>
        <source>The level’s name.</source>
        <translation>Der Name der Ebene.</translation>
    </message>
    <message>
        <source>How much is open cave, rooms or land, from 0 to 100.</source>
        <translation>Wie viel offene Höhle, Raum oder Land ist, von 0 bis 100.</translation>
    </message>
    <message>
        <source>The size of halls, rooms or bays, from 0 to 100.</source>
        <translation>Die Größe von Hallen, Räumen oder Buchten, von 0 bis 100.</translation>
    </message>
    <message>
        <source>How many pools, furnishings or trees, from 0 to 100.</source>
        <translation>Wie viele Tümpel, Ausstattung oder Bäume, von 0 bis 100.</translation>
    </message>
    <message>
        <source>Keep with the World</source>
        <translation>In der Welt speichern</translation>
    </message>
    <message>
        <source>Give it a name.</source>
        <translation>Geben Sie einen Namen an.</translation>
    </message>
    <message>
        <source>Keep Dice</source>
        <translation>Würfel speichern</translation>
    </message>
    <message>
        <source>Other expressions can now use it as @%1.</source>
        <translation>Andere Ausdrücke können ihn jetzt als @%1 verwenden.</translation>
    </message>
    <message>
        <source>&amp;Keep with the World…</source>
        <translation>In der Welt &amp;speichern…</translation>
    </message>
    <message>
        <source>&amp;Forget</source>
        <translation>&amp;Vergessen</translation>
    </message>
    <message>
        <source>Forget Dice</source>
        <translation>Würfel vergessen</translation>
    </message>
    <message>
        <source>Saved Expressions</source>
        <translation>Gespeicherte Ausdrücke</translation>
    </message>
    <message>
        <source>%1 has no cells to draw.</source>
        <translation>%1 hat keine Zellen zum Zeichnen.</translation>
    </message>
    <message>
        <source>This spreads over %L1 cells, too many for such a picture. An SVG holds 250,000, and a PNG 64 million.</source>
        <translation>Dies erstreckt sich über %L1 Zellen, zu viele für ein solches Bild. Ein SVG fasst 250.000, ein PNG 64 Millionen.</translation>
    </message>
    <message>
        <source>Artifact %1</source>
        <translation>Artefakt %1</translation>
    </message>
    <message>
        <source>Copy or Export</source>
        <translation>Kopieren oder exportieren</translation>
    </message>
    <message>
        <source>Copy Table as &amp;CSV</source>
        <translation>Tabelle als &amp;CSV kopieren</translation>
    </message>
    <message>
        <source>&amp;Save Table as CSV…</source>
        <translation>Tabelle als CSV &amp;speichern…</translation>
    </message>
    <message>
        <source>Save Table</source>
        <translation>Tabelle speichern</translation>
    </message>
    <message>
        <source>Tables (*.csv)</source>
        <translation>Tabellen (*.csv)</translation>
    </message>
    <message>
        <source>Copy Chart as &amp;Image</source>
        <translation>Diagramm als &amp;Bild kopieren</translation>
    </message>
    <message>
        <source>&amp;Export Chart…</source>
        <translation>Diagramm &amp;exportieren…</translation>
    </message>
    <message>
        <source>Dig Cave</source>
        <translation>Höhle graben</translation>
    </message>
    <message>
        <source>Move Spawn</source>
        <translation>Spawn verschieben</translation>
    </message>
    <message>
        <source>&amp;All levels, on one sheet</source>
        <translation>&amp;Alle Ebenen, auf einem Blatt</translation>
    </message>
    <message>
        <source>Levels to draw</source>
        <translation>Zu zeichnende Ebenen</translation>
    </message>
    <message>
        <source>Pi&amp;xels to a cell</source>
        <translation>Pi&amp;xel je Zelle</translation>
    </message>
    <message>
        <source>&amp;Grid and coordinates</source>
        <translation>&amp;Gitter und Koordinaten</translation>
    </message>
    <message>
        <source>&amp;Key to the glyphs</source>
        <translation>&amp;Zeichenerklärung</translation>
    </message>
    <message>
        <source>&amp;Bosses, lairs, artifacts and pins</source>
        <translation>&amp;Bosse, Horte, Artefakte und Pins</translation>
    </message>
    <message>
        <source>For &amp;players</source>
        <translation>Für &amp;Spieler</translation>
    </message>
    <message>
        <source>Tick at least one level.</source>
        <translation>Haken Sie mindestens eine Ebene an.</translation>
    </message>
    <message>
        <source>%1: --%2 is only for maps. Leave it out.</source>
        <translation>%1: --%2 gilt nur für Karten. Lassen Sie es weg.</translation>
    </message>
    <message>
        <source>There are no mobiles here whose fights Worldjar can work out.</source>
        <translation>Hier gibt es keine Kreaturen, deren Kämpfe Worldjar berechnen kann.</translation>
    </message>
    <message>
        <source>There is no mobile to try it against.</source>
        <translation>Es gibt keine Kreatur, an der es sich erproben ließe.</translation>
    </message>
    <message>
        <source>This fighter has nowhere to put it.</source>
        <translation>Dieser Kämpfer hat keinen Platz dafür.</translation>
    </message>
    <message>
        <source>%1: %2 × usual.</source>
        <translation>%1: %2 × üblich.</translation>
    </message>
    <message>
        <source>Artifact %1 lies at %2, %3, where nobody can reach it. Move it to open ground.</source>
        <translation>Artefakt %1 liegt bei %2, %3, wo es niemand erreicht. Verschieben Sie es auf freien Boden.</translation>
    </message>
    <message>
        <source>Boss “%1” spawns at %2, %3, where nothing can stand. Move it to open ground.</source>
        <translation>Boss „%1“ spawnt bei %2, %3, wo nichts stehen kann. Verschieben Sie ihn auf freien Boden.</translation>
    </message>
    <message>
        <source>The lair includes %1, %2, where nothing can stand. Take that cell out.</source>
        <translation>Der Hort enthält %1, %2, wo nichts stehen kann. Nehmen Sie diese Zelle heraus.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>Hit points %1, THAC0 %2, armour class %3, hits for %4</source>
        <translation>Trefferpunkte %1, THAC0 %2, Rüstungsklasse %3, Schaden %4</translation>
    </message>
    <message>
        <source>from level %1</source>
        <translation>ab Stufe %1</translation>
    </message>
    <message>
        <source>It is flagged no-kill, so it cannot be attacked.</source>
        <translation>Sie ist als no-kill markiert und kann nicht angegriffen werden.</translation>
    </message>
    <message>
        <source>It keeps a shop that does not fight, so it cannot be attacked.</source>
        <translation>Sie führt einen Laden, der nicht kämpft, und kann nicht angegriffen werden.</translation>
    </message>
    <message>
        <source>The dice %1d%2 are too large for the server’s 16-bit numbers.</source>
        <translation>Die Würfel %1d%2 sind zu groß für die 16-Bit-Zahlen des Servers.</translation>
    </message>
    <message>
        <source>Hit points must come out from 1 to %L1.</source>
        <translation>Die Trefferpunkte müssen zwischen 1 und %L1 liegen.</translation>
    </message>
    <message>
        <source>protection %1</source>
        <translation>Schutz %1</translation>
    </message>
    <message>
        <source>It loads stunned or worse, so it does not fight.</source>
        <translation>Sie wird betäubt oder schlimmer geladen und kämpft daher nicht.</translation>
    </message>
    <message>
        <source>Damage bonus</source>
        <translation>Schadensbonus</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3.</source>
        <translation>%1 muss eine ganze Zahl von %2 bis %3 sein.</translation>
    </message>
    <message>
        <source>%1: use fewer dice.</source>
        <translation>%1: Verwenden Sie weniger Würfel.</translation>
    </message>
    <message>
        <source>This fight lasts too long to work out exactly.</source>
        <translation>Dieser Kampf dauert zu lange, um ihn exakt zu berechnen.</translation>
    </message>
    <message>
        <source>The number of dice can be %1. Keep it at 0 or more, perhaps with max.</source>
        <translation>Die Zahl der Würfel kann %1 sein. Halten Sie sie bei 0 oder mehr, etwa mit max.</translation>
    </message>
    <message>
        <source>The number of dice can be %1, which is too few to keep or drop that many.</source>
        <translation>Die Zahl der Würfel kann %1 sein; das sind zu wenige, um so viele zu behalten oder zu streichen.</translation>
    </message>
    <message>
        <source>Damage with advantage and criticals</source>
        <translation>Schaden mit Vorteil und kritischen Treffern</translation>
    </message>
    <message>
        <source>The same attack against armour 10 to 20</source>
        <translation>Derselbe Angriff gegen Rüstung 10 bis 20</translation>
    </message>
    <message>
        <source>The better of two dice</source>
        <translation>Der bessere von zwei Würfeln</translation>
    </message>
    <message>
        <source>A pool where ones cancel</source>
        <translation>Ein Pool, in dem Einsen Erfolge aufheben</translation>
    </message>
    <message>
        <source>How many dice for three successes?</source>
        <translation>Wie viele Würfel für drei Erfolge?</translation>
    </message>
    <message>
        <source>The middle of three dice</source>
        <translation>Der mittlere von drei Würfeln</translation>
    </message>
    <message>
        <source>Three of a kind</source>
        <translation>Dreierpasch</translation>
    </message>
    <message>
        <source>Dice with faces of your own</source>
        <translation>Würfel mit eigenen Seiten</translation>
    </message>
    <message>
        <source>For the total, write %1.</source>
        <translation>Für die Summe schreiben Sie %1.</translation>
    </message>
    <message>
        <source>This compares the total of %1. It does not count dice.</source>
        <translation>Dies vergleicht die Summe von %1. Es zählt keine Würfel.</translation>
    </message>
    <message>
        <source>The comparison comes first, and gives 1 or 0: this is %1.</source>
        <translation>Der Vergleich kommt zuerst und ergibt 1 oder 0: Dies ist %1.</translation>
    </message>
    <message>
        <source>Here != means “explode on %1”.</source>
        <translation>Hier bedeutet != „bei %1 explodieren“.</translation>
    </message>
    <message>
        <source>For “is not”, write %1.</source>
        <translation>Für „ungleich“ schreiben Sie %1.</translation>
    </message>
    <message>
        <source>This tests each die alone, and no face can pass.</source>
        <translation>Dies prüft jeden Würfel einzeln, und keine Seite kann bestehen.</translation>
    </message>
    <message>
        <source>This tests each die alone.</source>
        <translation>Dies prüft jeden Würfel einzeln.</translation>
    </message>
    <message>
        <source>The reroll in %1 has no effect.</source>
        <translation>Das Neuwerfen in %1 hat keine Wirkung.</translation>
    </message>
    <message>
        <source>The explosion in %1 has no effect. With a single !, each extra roll counts as a die.</source>
        <translation>Das Explodieren in %1 hat keine Wirkung. Mit einem einzelnen ! zählt jeder weitere Wurf als Würfel.</translation>
    </message>
    <message>
        <source>The explosion in %1 has no effect.</source>
        <translation>Das Explodieren in %1 hat keine Wirkung.</translation>
    </message>
    <message>
        <source>The minimum in %1 has no effect. It applies to each die; for the total, use max(…).</source>
        <translation>Das Minimum in %1 hat keine Wirkung. Es gilt für jeden Würfel; für die Summe verwenden Sie max(…).</translation>
    </message>
    <message>
        <source>The maximum in %1 has no effect. It applies to each die; for the total, use min(…).</source>
        <translation>Das Maximum in %1 hat keine Wirkung. Es gilt für jeden Würfel; für die Summe verwenden Sie min(…).</translation>
    </message>
    <message>
        <source>The failure rule in %1 has no effect.</source>
        <translation>Die Fehlschlagregel in %1 hat keine Wirkung.</translation>
    </message>
    <message>
        <source>A keep or drop in %1 has no effect, as it leaves every die.</source>
        <translation>Ein Behalten oder Streichen in %1 hat keine Wirkung, da alle Würfel bleiben.</translation>
    </message>
    <message>
        <source>The number of sides cannot be rolled. Give a number or a variable.</source>
        <translation>Die Zahl der Seiten lässt sich nicht würfeln. Geben Sie eine Zahl oder eine Variable an.</translation>
    </message>
    <message>
        <source>List the faces as whole numbers between braces, as in d{0,0,1,2}.</source>
        <translation>Nennen Sie die Seiten als ganze Zahlen in geschweiften Klammern, etwa d{0,0,1,2}.</translation>
    </message>
    <message>
        <source>A listed face can be at most %L1 either side of 0.</source>
        <translation>Eine aufgezählte Seite darf höchstens %L1 von 0 entfernt sein.</translation>
    </message>
    <message>
        <source>Dropping that die needs a minus sign: %1. To keep it, write %2.</source>
        <translation>Zum Streichen dieses Würfels braucht es ein Minuszeichen: %1. Um ihn zu behalten, schreiben Sie %2.</translation>
    </message>
    <message>
        <source>With keep or drop, dice programs disagree on whether extra rolls are separate dice. Here they can only be added to the die that exploded, which is written !!.</source>
        <translation>Beim Behalten oder Streichen sind sich Würfelprogramme uneins, ob weitere Würfe eigene Würfel sind. Hier lassen sie sich nur zum explodierten Würfel addieren, geschrieben !!.</translation>
    </message>
    <message>
        <source>Failures are taken from successes, so say what succeeds, as in 5d10&gt;=8f1.</source>
        <translation>Fehlschläge werden von Erfolgen abgezogen. Geben Sie also an, was ein Erfolg ist, etwa 5d10&gt;=8f1.</translation>
    </message>
    <message>
        <source>The number of dice to keep or drop cannot be negative.</source>
        <translation>Die Zahl der behaltenen oder gestrichenen Würfel darf nicht negativ sein.</translation>
    </message>
    <message>
        <source>This only rolls %1, which is too few to keep or drop that many.</source>
        <translation>Hier werden nur %1 geworfen; das sind zu wenige, um so viele zu behalten oder zu streichen.</translation>
    </message>
    <message>
        <source>let must come first, or just inside a parenthesis.</source>
        <translation>let muss am Anfang oder direkt nach einer öffnenden Klammer stehen.</translation>
    </message>
    <message>
        <source>A number or dice must come before this.</source>
        <translation>Davor muss eine Zahl oder ein Würfel stehen.</translation>
    </message>
    <message>
        <source>Here x multiplies, so it needs a number after it. To explode dice, write ! instead.</source>
        <translation>Hier multipliziert x und braucht danach eine Zahl. Zum Explodieren schreiben Sie stattdessen !.</translation>
    </message>
    <message>
        <source>The = comes second in a comparison.</source>
        <translation>In einem Vergleich steht das = an zweiter Stelle.</translation>
    </message>
    <message>
        <source>This parenthesis closes nothing. Remove it, or add the one that opens it.</source>
        <translation>Diese Klammer schließt nichts. Entfernen Sie sie oder ergänzen Sie die öffnende.</translation>
    </message>
    <message>
        <source>An operator is missing before this name. Inside dice, only a variable can stand for a number.</source>
        <translation>Vor diesem Namen fehlt ein Operator. Innerhalb von Würfeln kann nur eine Variable für eine Zahl stehen.</translation>
    </message>
    <message>
        <source>A semicolon only ends a let, as in let @r=d20; @r+@r</source>
        <translation>Ein Semikolon beendet nur ein let, etwa in let @r=d20; @r+@r</translation>
    </message>
    <message>
        <source>“Is not” is written &lt;&gt;.</source>
        <translation>„Ungleich“ schreibt man &lt;&gt;.</translation>
    </message>
    <message>
        <source>Two dice stand side by side. Put an operator between them or, for a rolled number of dice, write (d4)d6.</source>
        <translation>Zwei Würfel stehen nebeneinander. Setzen Sie einen Operator dazwischen oder schreiben Sie (d4)d6 für eine gewürfelte Anzahl.</translation>
    </message>
    <message>
        <source>“%1” is not part of dice notation.</source>
        <translation>„%1“ gehört nicht zur Würfelnotation.</translation>
    </message>
    <message>
        <source>“%1” is not part of dice notation. The functions are abs, alike, if, max and min.</source>
        <translation>„%1“ gehört nicht zur Würfelnotation. Die Funktionen sind abs, alike, if, max und min.</translation>
    </message>
    <message>
        <source>“%1” is not part of dice notation. A variable starts with @.</source>
        <translation>„%1“ gehört nicht zur Würfelnotation. Eine Variable beginnt mit @.</translation>
    </message>
    <message>
        <source>A name is needed here, such as @hit.</source>
        <translation>Hier fehlt ein Name, etwa @hit.</translation>
    </message>
    <message>
        <source>@%1 has no value, and no saved expression has that name.</source>
        <translation>@%1 hat keinen Wert, und kein gespeicherter Ausdruck heißt so.</translation>
    </message>
    <message>
        <source>Write let, a name, = and a roll, then a semicolon and what uses it: let @r=d20; @r+@r</source>
        <translation>Schreiben Sie let, einen Namen, = und einen Wurf, dann ein Semikolon und seine Verwendung: let @r=d20; @r+@r</translation>
    </message>
    <message>
        <source>Write %1 like this: %2</source>
        <translation>Schreiben Sie %1 so: %2</translation>
    </message>
    <message>
        <source>alike takes one set of dice, as in alike(5d6), with no keep, drop, count or single !.</source>
        <translation>alike erwartet einen Satz Würfel, etwa alike(5d6), ohne Behalten, Streichen, Zählen oder einzelnes !.</translation>
    </message>
    <message>
        <source>@%1 uses itself, so it would never end.</source>
        <translation>@%1 verwendet sich selbst und würde nie enden.</translation>
    </message>
    <message>
        <source>The saved expressions used here come to more than %L1 characters. Use fewer.</source>
        <translation>Die hier verwendeten gespeicherten Ausdrücke ergeben mehr als %L1 Zeichen. Verwenden Sie weniger.</translation>
    </message>
    <message>
        <source>In @%1: %2</source>
        <translation>In @%1: %2</translation>
    </message>
    <message>
        <source>Give a whole number, or a range such as 10..20.</source>
        <translation>Geben Sie eine ganze Zahl oder einen Bereich wie 10..20 an.</translation>
    </message>
    <message>
        <source>A range goes from its lowest value to its highest, as in 10..20.</source>
        <translation>Ein Bereich geht vom kleinsten zum größten Wert, etwa 10..20.</translation>
    </message>
    <message>
        <source>That is more than %L1 values. Use a shorter range.</source>
        <translation>Das sind mehr als %L1 Werte. Wählen Sie einen kürzeren Bereich.</translation>
    </message>
    <message>
        <source>Working this out for every value would take too long. Use a shorter range.</source>
        <translation>Das für jeden Wert zu berechnen, würde zu lange dauern. Wählen Sie einen kürzeren Bereich.</translation>
    </message>
    <message>
        <source>one die with the faces %1</source>
        <translation>ein Würfel mit den Seiten %1</translation>
    </message>
    <message>
        <source>%1 dice with the faces %2</source>
        <translation>%1 Würfel mit den Seiten %2</translation>
    </message>
    <message>
        <source>rolling one more die on %1, at most %2 times</source>
        <translation>bei %1 einen weiteren Würfel werfen, höchstens %2-mal</translation>
    </message>
    <message>
        <source>less each die that shows %1</source>
        <translation>abzüglich jedes Würfels, der %1 zeigt</translation>
    </message>
    <message>
        <source>%1 is less than %2</source>
        <translation>%1 kleiner als %2 ist</translation>
    </message>
    <message>
        <source>%1 is at most %2</source>
        <translation>%1 höchstens %2 ist</translation>
    </message>
    <message>
        <source>%1 equals %2</source>
        <translation>%1 gleich %2 ist</translation>
    </message>
    <message>
        <source>%1 is at least %2</source>
        <translation>%1 mindestens %2 ist</translation>
    </message>
    <message>
        <source>%1 is more than %2</source>
        <translation>%1 größer als %2 ist</translation>
    </message>
    <message>
        <source>%1 is not %2</source>
        <translation>%1 nicht %2 ist</translation>
    </message>
    <message>
        <source>1 if %1, else 0</source>
        <translation>1, wenn %1, sonst 0</translation>
    </message>
    <message>
        <source>the highest of %1 and %2</source>
        <translation>das Höchste von %1 und %2</translation>
    </message>
    <message>
        <source>the lowest of %1 and %2</source>
        <translation>das Niedrigste von %1 und %2</translation>
    </message>
    <message>
        <source>%1 without its sign</source>
        <translation>%1 ohne Vorzeichen</translation>
    </message>
    <message>
        <source>if %1, then %2; otherwise %3</source>
        <translation>wenn %1, dann %2; sonst %3</translation>
    </message>
    <message>
        <source>the size of the largest group of equal faces among %1</source>
        <translation>die Größe der größten Gruppe gleicher Seiten unter %1</translation>
    </message>
    <message>
        <source>with %1 rolled once as %2: %3</source>
        <translation>mit %1, einmal gewürfelt als %2: %3</translation>
    </message>
    <message>
        <source>Boss “%1”: %2</source>
        <translation>Boss „%1“: %2</translation>
    </message>
    <message>
        <source>The game joins the lines of a block, so this must fit on one line.</source>
        <translation>Das Spiel fügt die Zeilen eines Blocks zusammen, daher muss dies in eine Zeile passen.</translation>
    </message>
    <message>
        <source>A generator needs at least %1 × %1 cells.</source>
        <translation>Ein Generator braucht mindestens %1 × %1 Zellen.</translation>
    </message>
    <message>
        <source>A generator fills at most %L1 cells.</source>
        <translation>Ein Generator füllt höchstens %L1 Zellen.</translation>
    </message>
    <message>
        <source>The generators build with “%1”, which this world’s legend lacks. Name its own materials there.</source>
        <translation>Die Generatoren bauen mit „%1“, das in der Legende dieser Welt fehlt. Nennen Sie dort eigene Materialien.</translation>
    </message>
    <message>
        <source>The selection is too thin or in pieces, so its ground could not be joined. Select one wide area.</source>
        <translation>Die Auswahl ist zu schmal oder zerstückelt, daher ließ sich ihr Boden nicht verbinden. Wählen Sie eine breite Fläche.</translation>
    </message>
    <message>
        <source>Cave</source>
        <translation>Höhle</translation>
    </message>
    <message>
        <source>Dungeon</source>
        <translation>Verlies</translation>
    </message>
    <message>
        <source>Island</source>
        <translation>Insel</translation>
    </message>
    <message>
        <source>One z, several with commas, or all. By default, the first level in the file.</source>
        <translation>Ein z, mehrere mit Kommas, oder all. Standard ist die erste Ebene der Datei.</translation>
    </message>
    <message>
        <source>Pixels to a cell, 24 unless given.</source>
        <translation>Pixel je Zelle, ohne Angabe 24.</translation>
    </message>
    <message>
        <source>Draws grid lines and coordinates.</source>
        <translation>Zeichnet Gitterlinien und Koordinaten.</translation>
    </message>
    <message>
        <source>Adds a key to the glyphs.</source>
        <translation>Fügt eine Zeichenerklärung hinzu.</translation>
    </message>
    <message>
        <source>Marks bosses, lairs, artifacts and pins.</source>
        <translation>Markiert Bosse, Horte, Artefakte und Pins.</translation>
    </message>
    <message>
        <source>Shows only what players see.</source>
        <translation>Zeigt nur, was Spieler sehen.</translation>
    </message>
    <message>
        <source>--level takes a level’s z, several with commas, or all.</source>
        <translation>--level erwartet das z einer Ebene, mehrere mit Kommas, oder all.</translation>
    </message>
    <message>
        <source>--scale takes a number from 1 to %1.</source>
        <translation>--scale erwartet eine Zahl von 1 bis %1.</translation>
    </message>
    <message>
        <source>Reachable</source>
        <translation>Erreichbar</translation>
    </message>
    <message>
        <source>No way back</source>
        <translation>Kein Rückweg</translation>
    </message>
    <message>
        <source>Behind a secret or lock</source>
        <translation>Hinter Geheimtür oder Schloss</translation>
    </message>
    <message>
        <source>Sealed</source>
        <translation>Abgeschnitten</translation>
    </message>
    <message>
        <source>Behind a secret or lock, with no way back</source>
        <translation>Hinter Geheimtür oder Schloss, ohne Rückweg</translation>
    </message>
    <message>
        <source>This level’s columns run from %1 to %2. Stay within them.</source>
        <translation>Die Spalten dieser Ebene reichen von %1 bis %2. Bleiben Sie darin.</translation>
    </message>
    <message>
        <source>This level’s rows run from %1 to %2. Stay within them.</source>
        <translation>Die Zeilen dieser Ebene reichen von %1 bis %2. Bleiben Sie darin.</translation>
    </message>
    <message>
        <source>The width and the height must be at least 1.</source>
        <translation>Breite und Höhe müssen mindestens 1 sein.</translation>
    </message>
    <message>
        <source>That would leave the level without cells. Delete the level instead.</source>
        <translation>Die Ebene hätte dann keine Zellen mehr. Löschen Sie stattdessen die Ebene.</translation>
    </message>
    <message>
        <source>That would make two parts of this level overlap, which stops the game loading the map.</source>
        <translation>Zwei Teile dieser Ebene würden sich überlappen, und das Spiel könnte die Karte nicht laden.</translation>
    </message>
    <message>
        <source>Give one creature’s name, without brackets or commas.</source>
        <translation>Geben Sie den Namen einer Kreatur an, ohne Klammern oder Kommas.</translation>
    </message>
    <message>
        <source>The game knows no creature “%1”. If yours does, add the name to the world’s legend.</source>
        <translation>Das Spiel kennt keine Kreatur „%1“. Falls Ihres sie kennt, tragen Sie den Namen in die Legende der Welt ein.</translation>
    </message>
    <message>
        <source>The game knows no profession “%1”. If yours does, add the name to the world’s legend.</source>
        <translation>Das Spiel kennt keinen Beruf „%1“. Falls Ihres ihn kennt, tragen Sie den Namen in die Legende der Welt ein.</translation>
    </message>
    <message>
        <source>In the list, a description cannot hold a comma, a bar or brackets.</source>
        <translation>In der Liste darf eine Beschreibung kein Komma, keinen senkrechten Strich und keine Klammern enthalten.</translation>
    </message>
    <message>
        <source>The game takes an x of 0 to mean anywhere on the level. Choose another column.</source>
        <translation>Ein x von 0 bedeutet für das Spiel irgendwo auf der Ebene. Wählen Sie eine andere Spalte.</translation>
    </message>
    <message>
        <source>Nothing can stand at %1, %2. Choose open ground.</source>
        <translation>Bei %1, %2 kann nichts stehen. Wählen Sie freien Boden.</translation>
    </message>
    <message>
        <source>Give the item’s number in the game’s database.</source>
        <translation>Geben Sie die Nummer des Gegenstands in der Datenbank des Spiels an.</translation>
    </message>
    <message>
        <source>Choose a creature, a boss or an artifact first.</source>
        <translation>Wählen Sie zuerst eine Kreatur, einen Boss oder ein Artefakt.</translation>
    </message>
    <message>
        <source>Artifact %1 lies on a cell that would be removed. Move it first.</source>
        <translation>Artefakt %1 liegt auf einer Zelle, die entfernt würde. Verschieben Sie es zuerst.</translation>
    </message>
    <message>
        <source>Boss “%1” stands on a cell that would be removed. Move it first.</source>
        <translation>Boss „%1“ steht auf einer Zelle, die entfernt würde. Verschieben Sie ihn zuerst.</translation>
    </message>
    <message>
        <source>Worldjar follows players through at most %L1 levels.</source>
        <translation>Worldjar verfolgt Spieler durch höchstens %L1 Ebenen.</translation>
    </message>
    <message>
        <source>Worldjar follows players over at most %L1 cells, and this map’s levels spread over more.</source>
        <translation>Worldjar verfolgt Spieler über höchstens %L1 Zellen, und die Ebenen dieser Karte erstrecken sich über mehr.</translation>
    </message>
    <message>
        <source>This map has no level at z %1.</source>
        <translation>Diese Karte hat keine Ebene bei z %1.</translation>
    </message>
    <message>
        <source>There is no cell at %1. Choose open ground.</source>
        <translation>Bei %1 gibt es keine Zelle. Wählen Sie freien Boden.</translation>
    </message>
    <message>
        <source>Nobody can stand at %1: %2. Choose open ground.</source>
        <translation>Bei %1 kann niemand stehen: %2. Wählen Sie freien Boden.</translation>
    </message>
    <message>
        <source>Damage is a fixed part plus a random part, such as 2+2.</source>
        <translation>Schaden ist ein fester plus ein zufälliger Teil, etwa 2+2.</translation>
    </message>
    <message>
        <source>Health and armour are whole numbers, up to %L1.</source>
        <translation>Gesundheit und Rüstung sind ganze Zahlen bis %L1.</translation>
    </message>
    <message>
        <source>Exact for a fight to the death, one against one, with no healing. What is worn or wielded counts; what is held does not.</source>
        <translation>Exakt für einen Kampf auf Leben und Tod, eins gegen eins, ohne Heilung. Getragenes und Geführtes zählt, Gehaltenes nicht.</translation>
    </message>
    <message>
        <source>Health %1, armour %2, hits for %3 to %4</source>
        <translation>Gesundheit %1, Rüstung %2, Schaden %3 bis %4</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Gesundheit</translation>
    </message>
    <message>
        <source>Armour</source>
        <translation>Rüstung</translation>
    </message>
    <message>
        <source>damage %1</source>
        <translation>Schaden %1</translation>
    </message>
    <message>
        <source>armour %1</source>
        <translation>Rüstung %1</translation>
    </message>
    <message>
        <source>It vetoes COMBAT, so it cannot be attacked.</source>
        <translation>Sie hat ein Veto gegen COMBAT und kann nicht angegriffen werden.</translation>
    </message>
    <message>
        <source>%1 is pinned to a cell that would be removed. Move the pin first.</source>
        <translation>%1 ist an eine Zelle gepinnt, die entfernt würde. Verschieben Sie zuerst den Pin.</translation>
    </message>
    <message>
        <source>Give the stamp a name.</source>
        <translation>Geben Sie dem Stempel einen Namen.</translation>
    </message>
    <message>
        <source>A saved stamp holds at most %L1 cells.</source>
        <translation>Ein gespeicherter Stempel fasst höchstens %L1 Zellen.</translation>
    </message>
    <message>
        <source>It starts where fighting is not allowed.</source>
        <translation>Sie beginnt dort, wo Kämpfen verboten ist.</translation>
    </message>
    <message>
        <source>No reset loads it at the start.</source>
        <translation>Kein Reset lädt sie beim Start.</translation>
    </message>
    <message>
        <source>Its copies wear different things.</source>
        <translation>Ihre Exemplare tragen Verschiedenes.</translation>
    </message>
    <message>
        <source>Fighting strength</source>
        <translation>Kampfkraft</translation>
    </message>
    <message>
        <source>Its zone is disabled.</source>
        <translation>Ihre Zone ist deaktiviert.</translation>
    </message>
    <message>
        <source>It is not placed anywhere.</source>
        <translation>Sie ist nirgends platziert.</translation>
    </message>
    <message>
        <source>There are no zones or maps here. Choose a world’s folder, a zone or a map.</source>
        <translation>Hier gibt es keine Zonen oder Karten. Wählen Sie den Ordner einer Welt, eine Zone oder eine Karte.</translation>
    </message>
    <message>
        <source>An atlas for players</source>
        <translation>Ein Atlas für Spieler</translation>
    </message>
    <message>
        <source>An atlas for reviewers. It holds the world’s secrets.</source>
        <translation>Ein Atlas zur Durchsicht. Er enthält die Geheimnisse der Welt.</translation>
    </message>
    <message>
        <source>Zones</source>
        <translation>Zonen</translation>
    </message>
    <message>
        <source>Maps</source>
        <translation>Karten</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>Register</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suche</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>Nichts passt.</translation>
    </message>
    <message>
        <source>There are more. Add a word to narrow the search.</source>
        <translation>Es gibt weitere. Grenzen Sie die Suche mit einem Wort mehr ein.</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Einpassen</translation>
    </message>
    <message>
        <source>The export was cancelled, and nothing was written.</source>
        <translation>Der Export wurde abgebrochen; nichts wurde geschrieben.</translation>
    </message>
    <message>
        <source>There are no cells to draw.</source>
        <translation>Es gibt keine Zellen zu zeichnen.</translation>
    </message>
    <message>
        <source>%1: the name must end in .html.</source>
        <translation>%1: Der Name muss auf .html enden.</translation>
    </message>
    <message>
        <source>Export Atlas</source>
        <translation>Atlas exportieren</translation>
    </message>
    <message>
        <source>&amp;Covers</source>
        <translation>&amp;Umfang</translation>
    </message>
    <message>
        <source>Covers</source>
        <translation>Umfang</translation>
    </message>
    <message>
        <source>The whole world</source>
        <translation>Die ganze Welt</translation>
    </message>
    <message>
        <source>Only %1</source>
        <translation>Nur %1</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>&amp;Titel</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>Webseite (*.html)</translation>
    </message>
    <message>
        <source>Open a world first.</source>
        <translation>Öffnen Sie zuerst eine Welt.</translation>
    </message>
    <message>
        <source>Writing the atlas…</source>
        <translation>Atlas wird geschrieben…</translation>
    </message>
    <message>
        <source>Exported %1.</source>
        <translation>%1 exportiert.</translation>
    </message>
    <message>
        <source>Unnamed</source>
        <translation>Unbenannt</translation>
    </message>
    <message numerus="yes">
        <source>%n level(s)</source>
        <translation>
            <numerusform>%n Ebene</numerusform>
            <numerusform>%n Ebenen</numerusform>
        </translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Ebene %1</translation>
    </message>
    <message>
        <source>To %1</source>
        <translation>Nach %1</translation>
    </message>
    <message>
        <source>Creatures</source>
        <translation>Kreaturen</translation>
    </message>
    <message numerus="yes">
        <source>%n room(s)</source>
        <translation>
            <numerusform>%n Raum</numerusform>
            <numerusform>%n Räume</numerusform>
        </translation>
    </message>
    <message>
        <source>How the zones join</source>
        <translation>Wie die Zonen zusammenhängen</translation>
    </message>
    <message>
        <source>Mobiles</source>
        <translation>Kreaturen</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Gegenstände</translation>
    </message>
    <message>
        <source>Narratives</source>
        <translation>Kulissen</translation>
    </message>
    <message>
        <source>Shops</source>
        <translation>Läden</translation>
    </message>
    <message>
        <source>Quests</source>
        <translation>Quests</translation>
    </message>
    <message>
        <source>Templates</source>
        <translation>Vorlagen</translation>
    </message>
    <message>
        <source>%1; the game does not load it</source>
        <translation>%1; das Spiel lädt sie nicht</translation>
    </message>
    <message>
        <source>Resets, in order</source>
        <translation>Resets, der Reihe nach</translation>
    </message>
    <message>
        <source>Players start here</source>
        <translation>Spieler beginnen hier</translation>
    </message>
    <message>
        <source>leads nowhere</source>
        <translation>führt nirgendwohin</translation>
    </message>
    <message>
        <source>secret</source>
        <translation>geheim</translation>
    </message>
    <message>
        <source>door</source>
        <translation>Tür</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>und %n weiterer</numerusform>
            <numerusform>und %n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>Plan of %1</source>
        <translation>Plan von %1</translation>
    </message>
    <message>
        <source>One way</source>
        <translation>Nur eine Richtung</translation>
    </message>
    <message>
        <source>Up or down</source>
        <translation>Hinauf oder hinab</translation>
    </message>
    <message>
        <source>Into another zone</source>
        <translation>In eine andere Zone</translation>
    </message>
    <message>
        <source>Kept from players</source>
        <translation>Vor Spielern verborgen</translation>
    </message>
    <message>
        <source>Leads nowhere</source>
        <translation>Führt nirgendwohin</translation>
    </message>
    <message>
        <source>This zone loads nothing yet. Add a command with the + button.</source>
        <translation>Diese Zone lädt noch nichts. Fügen Sie mit + einen Befehl hinzu.</translation>
    </message>
    <message>
        <source>One of these is a file and the other a folder. Name two files or two folders.</source>
        <translation>Eines ist eine Datei, das andere ein Ordner. Nennen Sie zwei Dateien oder zwei Ordner.</translation>
    </message>
    <message>
        <source>Lists what differs between two files or two worlds, by record, field and cell.</source>
        <translation>Listet die Unterschiede zweier Dateien oder Welten nach Datensatz, Feld und Zelle.</translation>
    </message>
    <message>
        <source>Name the file to write, as in -o level.png or -o atlas.html.</source>
        <translation>Nennen Sie die Ausgabedatei, wie in -o level.png oder -o atlas.html.</translation>
    </message>
    <message>
        <source>Draws a map&apos;s level or a zone&apos;s exit graph as PNG or SVG, or writes an atlas as HTML.</source>
        <translation>Zeichnet eine Kartenebene oder den Ausgangsgraphen einer Zone als PNG oder SVG oder schreibt einen Atlas als HTML.</translation>
    </message>
    <message>
        <source>The .png, .svg or .html file to write.</source>
        <translation>Die zu schreibende .png-, .svg- oder .html-Datei.</translation>
    </message>
    <message>
        <source>%1: this is not a zone. Name a zone’s file or a world’s folder.</source>
        <translation>%1: Das ist keine Zone. Nennen Sie die Datei einer Zone oder den Ordner einer Welt.</translation>
    </message>
    <message>
        <source>%1: there are no zones here. Name a zone’s file or a world’s folder.</source>
        <translation>%1: Hier gibt es keine Zonen. Nennen Sie die Datei einer Zone oder den Ordner einer Welt.</translation>
    </message>
    <message>
        <source>Lists slips in the text that players read. Exits 0 however many there are.</source>
        <translation>Listet Versehen im Text, den Spieler lesen. Endet mit 0, wie viele es auch sind.</translation>
    </message>
    <message>
        <source>There is no kind “%1”. Choose one of: %2.</source>
        <translation>Die Art „%1“ gibt es nicht. Wählen Sie aus: %2.</translation>
    </message>
    <message>
        <source>Give some text to search for.</source>
        <translation>Geben Sie einen Suchtext an.</translation>
    </message>
    <message>
        <source>Finds text in the records and maps of a world or a file, also across wrapped lines.</source>
        <translation>Findet Text in den Datensätzen und Karten einer Welt oder Datei, auch über Zeilenumbrüche hinweg.</translation>
    </message>
    <message>
        <source>TEXT is a regular expression.</source>
        <translation>TEXT ist ein regulärer Ausdruck.</translation>
    </message>
    <message>
        <source>Tells capitals from small letters.</source>
        <translation>Unterscheidet Groß- und Kleinschreibung.</translation>
    </message>
    <message>
        <source>Finds only whole words.</source>
        <translation>Findet nur ganze Wörter.</translation>
    </message>
    <message>
        <source>Only in records of this kind, such as rooms, mobiles or items.</source>
        <translation>Nur in Datensätzen dieser Art, etwa rooms, mobiles oder items.</translation>
    </message>
    <message>
        <source>Only in this field.</source>
        <translation>Nur in diesem Feld.</translation>
    </message>
    <message>
        <source>None of these records has a field “%1”. Choose from: %2.</source>
        <translation>Keiner dieser Datensätze hat ein Feld „%1“. Wählen Sie aus: %2.</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>Nichts wurde geändert.</translation>
    </message>
    <message>
        <source>Give --kind rooms, mobiles or items, with any --fields. Or give --apply FILE.csv.</source>
        <translation>Geben Sie --kind rooms, mobiles oder items an, nach Wunsch mit --fields. Oder geben Sie --apply DATEI.csv an.</translation>
    </message>
    <message>
        <source>%1: there is no zone here. Name a zone’s file, or a world’s folder.</source>
        <translation>%1: Hier gibt es keine Zone. Nennen Sie die Datei einer Zone oder den Ordner einer Welt.</translation>
    </message>
    <message>
        <source>Which records: rooms, mobiles or items.</source>
        <translation>Welche Datensätze: rooms, mobiles oder items.</translation>
    </message>
    <message>
        <source>The columns, or all.</source>
        <translation>Die Spalten, oder all.</translation>
    </message>
    <message>
        <source>With --apply, only lists them.</source>
        <translation>Mit --apply werden sie nur gelistet.</translation>
    </message>
    <message>
        <source>%1: this is another game’s file, and nothing converts between games.</source>
        <translation>%1: Diese Datei gehört zu einem anderen Spiel, und zwischen Spielen wird nichts umgewandelt.</translation>
    </message>
    <message>
        <source>No exit can lead into another world, so any into these rooms become stubs.</source>
        <translation>Kein Ausgang kann in eine andere Welt führen; die in diese Räume werden daher zu blinden Ausgängen.</translation>
    </message>
    <message>
        <source>Name the zone that they go to, as in --to zones/caves.wrj.</source>
        <translation>Nennen Sie die Zielzone, wie in --to zones/caves.wrj.</translation>
    </message>
    <message>
        <source>Give the first new Ref, as in --from L10.</source>
        <translation>Geben Sie die erste neue Ref an, wie in --from L10.</translation>
    </message>
    <message>
        <source>Says what would happen, and writes nothing.</source>
        <translation>Sagt, was geschehen würde, und schreibt nichts.</translation>
    </message>
    <message>
        <source>The room there that takes mobiles and items.</source>
        <translation>Der Raum dort, der Kreaturen und Gegenstände aufnimmt.</translation>
    </message>
    <message>
        <source>Copies records with their contents, and prints each old and new Ref.</source>
        <translation>Kopiert Datensätze mit ihrem Inhalt und gibt jede alte und neue Ref aus.</translation>
    </message>
    <message>
        <source>Moves records to another zone, and keeps every way in and out working.</source>
        <translation>Verschiebt Datensätze in eine andere Zone; jeder Weg hinein und hinaus bleibt erhalten.</translation>
    </message>
    <message>
        <source>Numbers records in the order of their file, with their uses.</source>
        <translation>Nummeriert Datensätze in der Reihenfolge ihrer Datei, samt ihren Verwendungen.</translation>
    </message>
    <message>
        <source>The first new Ref.</source>
        <translation>Die erste neue Ref.</translation>
    </message>
    <message>
        <source>Joined to no other zone</source>
        <translation>Mit keiner anderen Zone verbunden</translation>
    </message>
    <message>
        <source>Several values</source>
        <translation>Mehrere Werte</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Datensätze</translation>
    </message>
    <message>
        <source>Was</source>
        <translation>War</translation>
    </message>
    <message>
        <source>Becomes</source>
        <translation>Wird</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>What will change</source>
        <translation>Was sich ändert</translation>
    </message>
    <message>
        <source>Every exit and use will follow.</source>
        <translation>Jeder Ausgang und jede Verwendung folgt.</translation>
    </message>
    <message>
        <source>What will change:</source>
        <translation>Was sich ändert:</translation>
    </message>
    <message>
        <source>--%1 is only for pictures. Leave it out.</source>
        <translation>--%1 gilt nur für Bilder. Lassen Sie es weg.</translation>
    </message>
    <message>
        <source>--title is only for an atlas, whose name ends in .html.</source>
        <translation>--title gilt nur für einen Atlas, dessen Name auf .html endet.</translation>
    </message>
    <message>
        <source>%1: name one zone or map for a picture, or end the name in .html for an atlas.</source>
        <translation>%1: Nennen Sie für ein Bild eine Zone oder Karte, oder lassen Sie den Namen für einen Atlas auf .html enden.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s)</source>
        <translation>
            <numerusform>%Ln Wort</numerusform>
            <numerusform>%Ln Wörter</numerusform>
        </translation>
    </message>
    <message>
        <source>Write what players see.</source>
        <translation>Schreiben Sie, was Spieler sehen.</translation>
    </message>
    <message>
        <source>Choose Flags</source>
        <translation>Schalter wählen</translation>
    </message>
    <message>
        <source>Finding the fields…</source>
        <translation>Felder werden gesucht…</translation>
    </message>
    <message>
        <source>Choose Columns</source>
        <translation>Spalten wählen</translation>
    </message>
    <message>
        <source>Find a field</source>
        <translation>Feld suchen</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Datensatz</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>Row %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>What is left out</source>
        <translation>Was ausgelassen wird</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>%1 importieren</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) will change.</source>
        <translation>
            <numerusform>%n Zelle wird geändert.</numerusform>
            <numerusform>%n Zellen werden geändert.</numerusform>
        </translation>
    </message>
    <message>
        <source>No cell will change.</source>
        <translation>Keine Zelle wird geändert.</translation>
    </message>
    <message>
        <source>These parts of the sheet will be left out.</source>
        <translation>Diese Teile der Tabelle werden ausgelassen.</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>&amp;Importieren</translation>
    </message>
    <message>
        <source>&amp;Import the Rest</source>
        <translation>Den Rest &amp;importieren</translation>
    </message>
    <message>
        <source>Export Table</source>
        <translation>Tabelle exportieren</translation>
    </message>
    <message>
        <source>%1 is one of the world’s files. Choose another name.</source>
        <translation>%1 ist eine Datei der Welt. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Exporting the table…</source>
        <translation>Tabelle wird exportiert…</translation>
    </message>
    <message numerus="yes">
        <source>Exported %n row(s) to %1.</source>
        <translation>
            <numerusform>%n Zeile nach %1 exportiert.</numerusform>
            <numerusform>%n Zeilen nach %1 exportiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Import Table</source>
        <translation>Tabelle importieren</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt);;All files (*)</source>
        <translation>Tabellen (*.csv *.tsv *.txt);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Reading the sheet…</source>
        <translation>Tabelle wird gelesen…</translation>
    </message>
    <message numerus="yes">
        <source>Changed %n cell(s).</source>
        <translation>
            <numerusform>%n Zelle geändert.</numerusform>
            <numerusform>%n Zellen geändert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Inherited</source>
        <translation>Geerbt</translation>
    </message>
    <message>
        <source>Inherited from %1</source>
        <translation>Geerbt von %1</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Neu</translation>
    </message>
    <message>
        <source>A stub is an exit that leads nowhere yet. Players cannot take it.</source>
        <translation>Ein blinder Ausgang führt noch nirgendwohin. Spieler können ihn nicht nehmen.</translation>
    </message>
    <message>
        <source>&amp;Keep Exits as Stubs</source>
        <translation>Ausgänge blind &amp;behalten</translation>
    </message>
    <message>
        <source>Delete Records</source>
        <translation>Datensätze löschen</translation>
    </message>
    <message>
        <source>key: %1</source>
        <translation>Schlüssel: %1</translation>
    </message>
    <message>
        <source>A table cannot change a vnum, as its uses must follow. Use Renumber.</source>
        <translation>Eine Tabelle kann keine vnum ändern, da ihre Verwendungen folgen müssen. Nutzen Sie „Umnummerieren“.</translation>
    </message>
    <message>
        <source>The text on the clipboard is not a whole record at line %1. Copy records of one kind, each from its # line to its end.</source>
        <translation>Der Text in der Zwischenablage ist in Zeile %1 kein ganzer Datensatz. Kopieren Sie Datensätze einer Art, jeden von seiner #-Zeile bis zum Ende.</translation>
    </message>
    <message>
        <source>The clipboard holds no records. Copy some first, here or in a text editor.</source>
        <translation>Die Zwischenablage enthält keine Datensätze. Kopieren Sie zuerst welche, hier oder in einem Texteditor.</translation>
    </message>
    <message>
        <source>The limits of these rise wherever they load, so that the copies load too: %1.</source>
        <translation>Die Höchstzahlen dieser steigen überall, wo sie geladen werden, damit auch die Kopien laden: %1.</translation>
    </message>
    <message>
        <source>The copy of %1 loads nowhere and holds nothing yet. Paste it into a room to bring what it holds.</source>
        <translation>Die Kopie von %1 wird nirgends geladen und enthält noch nichts. Fügen Sie sie in einen Raum ein, damit ihr Inhalt mitkommt.</translation>
    </message>
    <message>
        <source>%1: the exit to %2 cannot lead there, and becomes a stub.</source>
        <translation>%1: Der Ausgang nach %2 kann nicht dorthin führen und wird blind.</translation>
    </message>
    <message>
        <source>%1 names %2, which does not come along.</source>
        <translation>%1 nennt %2, das nicht mitkommt.</translation>
    </message>
    <message>
        <source>The script %1 is left as it is, and may mean an old vnum by %2.</source>
        <translation>Das Skript %1 bleibt, wie es ist, und meint mit %2 vielleicht eine alte vnum.</translation>
    </message>
    <message>
        <source>Immortal or frozen players start in room %1. Change that to %2 in etc/config.</source>
        <translation>Unsterbliche oder eingefrorene Spieler beginnen in Raum %1. Ändern Sie das in etc/config auf %2.</translation>
    </message>
    <message>
        <source>Players’ saved belongings and the server’s special procedures keep the old vnums.</source>
        <translation>Die gespeicherte Habe der Spieler und die Sonderprozeduren des Servers behalten die alten vnums.</translation>
    </message>
    <message>
        <source>Vnums in this game’s own additions to the format are left as they are.</source>
        <translation>Vnums in den eigenen Formaterweiterungen dieses Spiels bleiben, wie sie sind.</translation>
    </message>
    <message>
        <source>%1 resets at other times or has other flags, and these rooms will follow it.</source>
        <translation>%1 wird zu anderen Zeiten zurückgesetzt oder hat andere Schalter; diese Räume richten sich dann danach.</translation>
    </message>
    <message>
        <source>Some vnums are out of order already, and after this the server could not find %1. Sort that file, from Problems.</source>
        <translation>Einige vnums stehen schon außer der Reihe, und danach fände der Server %1 nicht. Sortieren Sie diese Datei unter „Probleme“.</translation>
    </message>
    <message>
        <source>%1 is not in its index, so the server never loads it.</source>
        <translation>%1 steht nicht in ihrem Index, daher lädt der Server sie nie.</translation>
    </message>
    <message>
        <source>Only %1 vnums are free from %2 to the end of the zone, and this takes %3. Start lower, or widen the zone’s range.</source>
        <translation>Von %2 bis zum Ende der Zone sind nur %1 vnums frei, nötig sind %3. Beginnen Sie tiefer oder erweitern Sie den Bereich der Zone.</translation>
    </message>
    <message>
        <source>These are in use, and are stepped over: %1.</source>
        <translation>Diese sind vergeben und werden übersprungen: %1.</translation>
    </message>
    <message>
        <source>The resets of these rooms stay in the old zone and work from there, as their chains or limits would load other things elsewhere: %1.</source>
        <translation>Die Resets dieser Räume bleiben in der alten Zone und wirken von dort, da ihre Ketten oder Höchstzahlen anderswo anderes laden würden: %1.</translation>
    </message>
    <message>
        <source>Zone %1 has room for %2 more in its .%3 file, and this takes %4. Widen the zone’s range, or choose another zone.</source>
        <translation>Zone %1 hat in ihrer .%3-Datei Platz für %2 weitere, nötig sind %4. Erweitern Sie den Bereich der Zone oder wählen Sie eine andere.</translation>
    </message>
    <message>
        <source>An atlas’s title.</source>
        <translation>Der Titel eines Atlas.</translation>
    </message>
    <message>
        <source>Spelling was not checked, as there is no dictionary for %1. Install Hunspell’s, or choose another language.</source>
        <translation>Die Rechtschreibung wurde nicht geprüft, da ein Wörterbuch für %1 fehlt. Installieren Sie das von Hunspell oder wählen Sie eine andere Sprache.</translation>
    </message>
    <message>
        <source>The text leads %1, but this room has no exits.</source>
        <translation>Der Text führt nach %1, doch dieser Raum hat keine Ausgänge.</translation>
    </message>
    <message>
        <source>The text leads %1, but no exit does. The exits are: %2.</source>
        <translation>Der Text führt nach %1, doch kein Ausgang tut das. Die Ausgänge sind: %2.</translation>
    </message>
    <message>
        <source>The text says that there is no other way out, but exits also lead: %1.</source>
        <translation>Laut Text gibt es keinen anderen Weg hinaus, doch Ausgänge führen auch nach: %1.</translation>
    </message>
    <message>
        <source>The text has changed since it was proofread. Proofread it again.</source>
        <translation>Der Text hat sich seit dem Korrekturlesen geändert. Lesen Sie ihn erneut Korrektur.</translation>
    </message>
    <message>
        <source>Missing Descriptions</source>
        <translation>Fehlende Beschreibungen</translation>
    </message>
    <message>
        <source>Identical Descriptions</source>
        <translation>Gleiche Beschreibungen</translation>
    </message>
    <message>
        <source>Spelling</source>
        <translation>Rechtschreibung</translation>
    </message>
    <message>
        <source>Doubled Words</source>
        <translation>Doppelte Wörter</translation>
    </message>
    <message>
        <source>Wrong Directions</source>
        <translation>Falsche Richtungen</translation>
    </message>
    <message numerus="yes">
        <source>%1 has the same description as %2 and %n more.</source>
        <translation>
            <numerusform>%1 hat dieselbe Beschreibung wie %2 und %n weiterer.</numerusform>
            <numerusform>%1 hat dieselbe Beschreibung wie %2 und %n weitere.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has the same description as %2.</source>
        <translation>%1 hat dieselbe Beschreibung wie %2.</translation>
    </message>
    <message>
        <source>“%1” is written twice.</source>
        <translation>„%1“ steht zweimal da.</translation>
    </message>
    <message>
        <source>There is no description. Write what players see.</source>
        <translation>Die Beschreibung fehlt. Schreiben Sie, was Spieler sehen.</translation>
    </message>
    <message>
        <source>This reads like a placeholder. Write what players see.</source>
        <translation>Das liest sich wie ein Platzhalter. Schreiben Sie, was Spieler sehen.</translation>
    </message>
    <message>
        <source>“%1” is not in the dictionary.</source>
        <translation>„%1“ steht nicht im Wörterbuch.</translation>
    </message>
    <message>
        <source>“%1” and many other words here are not in the dictionary. Is this another language?</source>
        <translation>„%1“ und viele andere Wörter hier stehen nicht im Wörterbuch. Ist das eine andere Sprache?</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Zellen</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) at %1, %2</source>
        <translation>
            <numerusform>%n Zelle bei %1, %2</numerusform>
            <numerusform>%n Zellen bei %1, %2</numerusform>
        </translation>
    </message>
    <message>
        <source>only white space</source>
        <translation>nur Leerraum</translation>
    </message>
    <message>
        <source>Git’s last commit holds none of this world’s files. Commit them first.</source>
        <translation>Der letzte Git-Commit enthält keine Datei dieser Welt. Committen Sie sie zuerst.</translation>
    </message>
    <message>
        <source>no last %% and no line ending</source>
        <translation>kein letztes %% und kein Zeilenende</translation>
    </message>
    <message>
        <source>no last %%</source>
        <translation>kein letztes %%</translation>
    </message>
    <message>
        <source>no line ending</source>
        <translation>kein Zeilenende</translation>
    </message>
    <message>
        <source>complete</source>
        <translation>vollständig</translation>
    </message>
    <message>
        <source>absent</source>
        <translation>fehlt</translation>
    </message>
    <message>
        <source>present</source>
        <translation>vorhanden</translation>
    </message>
    <message>
        <source>Byte-order mark</source>
        <translation>Byte-Order-Mark</translation>
    </message>
    <message>
        <source>Line endings</source>
        <translation>Zeilenenden</translation>
    </message>
    <message>
        <source>End of the file</source>
        <translation>Ende der Datei</translation>
    </message>
    <message>
        <source>%1×%2 at %3, %4</source>
        <translation>%1×%2 bei %3, %4</translation>
    </message>
    <message>
        <source>Comments and layout</source>
        <translation>Kommentare und Satz</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>Kopfzeile</translation>
    </message>
    <message>
        <source>Spawns</source>
        <translation>Spawns</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Between records</source>
        <translation>Zwischen Datensätzen</translation>
    </message>
    <message>
        <source>%1 (as written)</source>
        <translation>%1 (wie geschrieben)</translation>
    </message>
    <message>
        <source>Nothing was changed. %1: %2</source>
        <translation>Nichts wurde geändert. %1: %2</translation>
    </message>
    <message>
        <source>Two columns are headed “%1”. Delete one.</source>
        <translation>Zwei Spalten heißen „%1“. Löschen Sie eine.</translation>
    </message>
    <message>
        <source>No record here has a field “%1”. Correct the heading, or delete the column.</source>
        <translation>Kein Datensatz hier hat ein Feld „%1“. Berichtigen Sie den Spaltenkopf oder löschen Sie die Spalte.</translation>
    </message>
    <message>
        <source>No record here has a field “%1”, and its column is empty.</source>
        <translation>Kein Datensatz hier hat ein Feld „%1“, und seine Spalte ist leer.</translation>
    </message>
    <message>
        <source>Column %1 has “%2”, and no heading. Give it one, or delete it.</source>
        <translation>Spalte %1 enthält „%2“, hat aber keinen Kopf. Geben Sie ihr einen oder löschen Sie sie.</translation>
    </message>
    <message>
        <source>This row ends before its %1. Put the cell back, even if it is to be empty.</source>
        <translation>Diese Zeile endet vor ihrem Feld %1. Setzen Sie die Zelle wieder ein, auch wenn sie leer sein soll.</translation>
    </message>
    <message>
        <source>Row %1 is also for %2, and differs. Delete one of them.</source>
        <translation>Zeile %1 gilt auch für %2 und weicht ab. Löschen Sie eine der beiden.</translation>
    </message>
    <message>
        <source>%1 holds the spreadsheet’s error %2. Type an apostrophe before text that looks like a formula.</source>
        <translation>%1 enthält den Tabellenfehler %2. Setzen Sie ein Apostroph vor Text, der wie eine Formel aussieht.</translation>
    </message>
    <message>
        <source>%1 has a ? in place of a character that was lost in saving. Save the sheet as CSV UTF-8.</source>
        <translation>%1 hat ein ? anstelle eines Zeichens, das beim Speichern verloren ging. Speichern Sie die Tabelle als CSV UTF-8.</translation>
    </message>
    <message>
        <source>The other cells cannot all be set either. %1</source>
        <translation>Auch die übrigen Zellen lassen sich nicht alle setzen. %1</translation>
    </message>
    <message>
        <source>There is no zone file “%1” here. Correct it, or delete the row.</source>
        <translation>Die Zonendatei „%1“ gibt es hier nicht. Berichtigen Sie sie oder löschen Sie die Zeile.</translation>
    </message>
    <message>
        <source>Several files are called “%1”. Give its folder too.</source>
        <translation>Mehrere Dateien heißen „%1“. Geben Sie auch den Ordner an.</translation>
    </message>
    <message>
        <source>This row has no ref. A sheet changes records, and cannot add them.</source>
        <translation>Diese Zeile hat keine ref. Eine Tabelle ändert Datensätze, kann aber keine hinzufügen.</translation>
    </message>
    <message>
        <source>“%1” could mean several records. Give its file and ref as they were exported.</source>
        <translation>„%1“ kann mehrere Datensätze meinen. Geben Sie file und ref so an, wie sie exportiert wurden.</translation>
    </message>
    <message>
        <source>There is no room, mobile or item “%1”. Correct its ref, or delete the row.</source>
        <translation>Es gibt keinen Raum, keine Kreatur und keinen Gegenstand „%1“. Berichtigen Sie die ref oder löschen Sie die Zeile.</translation>
    </message>
    <message>
        <source>A cell starts with a quotation mark that is never closed. Close it, or save the sheet again.</source>
        <translation>Eine Zelle beginnt mit einem Anführungszeichen, das nie geschlossen wird. Schließen Sie es oder speichern Sie die Tabelle erneut.</translation>
    </message>
    <message>
        <source>A cell goes on after its closing quotation mark. Put the whole cell in quotation marks, and double those inside it.</source>
        <translation>Eine Zelle geht nach ihrem schließenden Anführungszeichen weiter. Setzen Sie die ganze Zelle in Anführungszeichen und verdoppeln Sie die darin.</translation>
    </message>
    <message>
        <source>This is a workbook. Save the sheet as CSV first.</source>
        <translation>Das ist eine Arbeitsmappe. Speichern Sie die Tabelle zuerst als CSV.</translation>
    </message>
    <message>
        <source>No row of headings has “%1” and a field. Start from a table that Worldjar exported, and keep its first row.</source>
        <translation>Keine Kopfzeile enthält „%1“ und ein Feld. Gehen Sie von einer Tabelle aus, die Worldjar exportiert hat, und behalten Sie ihre erste Zeile.</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 und %n weiterer</numerusform>
            <numerusform>%1 und %n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>barred to players</source>
        <translation>für Spieler gesperrt</translation>
    </message>
    <message>
        <source>%1 must be yes or no.</source>
        <translation>%1 muss yes oder no sein.</translation>
    </message>
    <message>
        <source>%1 must be one of: %2.</source>
        <translation>%1 muss eines von diesen sein: %2.</translation>
    </message>
    <message>
        <source>A table cannot change a Ref, as its uses must follow. Use Rename Ref.</source>
        <translation>Eine Tabelle kann keine Ref ändern, da ihre Verwendungen folgen müssen. Benennen Sie die Ref stattdessen um.</translation>
    </message>
    <message>
        <source>%1 is taken out of %2.</source>
        <translation>%1 wird aus %2 herausgenommen.</translation>
    </message>
    <message>
        <source>These are also in places that stay, so each zone will have its own: %1.</source>
        <translation>Diese liegen auch an Orten, die bleiben; jede Zone erhält daher ihre eigenen: %1.</translation>
    </message>
    <message>
        <source>These stay, and get their own copy of what they inherit from those that go: %1.</source>
        <translation>Diese bleiben und erhalten eine eigene Kopie dessen, was sie von den verschobenen erben: %1.</translation>
    </message>
    <message>
        <source>The game skips %1, so players will no longer find these.</source>
        <translation>Das Spiel überspringt %1, daher finden Spieler diese nicht mehr.</translation>
    </message>
    <message>
        <source>The game skips %1, so links into it will not work.</source>
        <translation>Das Spiel überspringt %1, daher funktionieren Verweise dorthin nicht.</translation>
    </message>
    <message>
        <source>The text on the clipboard is not a record at line %1. Each needs a Ref or a Name among its first lines, and a line of %% after it.</source>
        <translation>Der Text in der Zwischenablage ist in Zeile %1 kein Datensatz. Jeder braucht in seinen ersten Zeilen Ref oder Name und danach eine Zeile mit %%.</translation>
    </message>
    <message>
        <source>Give a Ref that ends in a number, such as L10, of letters, digits, _ and -.</source>
        <translation>Geben Sie eine Ref aus Buchstaben, Ziffern, _ und - an, die auf eine Zahl endet, etwa L10.</translation>
    </message>
    <message>
        <source>%1 and %2 are in different folders, so no link can join them. Copy the records instead.</source>
        <translation>%1 und %2 liegen in verschiedenen Ordnern, daher kann kein Verweis sie verbinden. Kopieren Sie die Datensätze stattdessen.</translation>
    </message>
    <message>
        <source>Select records of one zone.</source>
        <translation>Wählen Sie Datensätze einer einzigen Zone.</translation>
    </message>
    <message>
        <source>%1 has no header, so the game would skip these records. Give it one first.</source>
        <translation>%1 hat keinen Kopf, daher würde das Spiel diese Datensätze überspringen. Legen Sie zuerst einen an.</translation>
    </message>
    <message>
        <source>This move would add an error.</source>
        <translation>Dieses Verschieben würde einen Fehler hinzufügen.</translation>
    </message>
    <message>
        <source>This adds an error.</source>
        <translation>Das fügt einen Fehler hinzu.</translation>
    </message>
    <message>
        <source>%1: the exit %2 cannot lead to %3, and becomes a stub.</source>
        <translation>%1: Der Ausgang %2 kann nicht nach %3 führen und wird blind.</translation>
    </message>
    <message>
        <source>%1: the door %2 comes along but is not placed, as the room beyond it does not.</source>
        <translation>%1: Die Tür %2 kommt mit, wird aber nicht gesetzt, da der Raum dahinter nicht mitkommt.</translation>
    </message>
    <message>
        <source>%1: the exit %2 will lead to this zone’s %3.</source>
        <translation>%1: Der Ausgang %2 führt dann zu %3 dieser Zone.</translation>
    </message>
    <message>
        <source>What the records inherit from %1 is written out, and will no longer follow.</source>
        <translation>Was die Datensätze von %1 erben, wird ausgeschrieben und folgt dann nicht mehr.</translation>
    </message>
    <message>
        <source>Main floor</source>
        <translation>Hauptgeschoss</translation>
    </message>
    <message>
        <source>Floor %1</source>
        <translation>Stockwerk %1</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>This pattern has too many ways to match. Simplify it: a repeat inside a repeat, such as (a+)+, is the usual cause.</source>
        <translation>Dieses Muster kann auf zu viele Arten passen. Vereinfachen Sie es: Meist liegt es an einer Wiederholung in einer Wiederholung, etwa (a+)+.</translation>
    </message>
    <message>
        <source>The pattern has no group %1. Put ( and ) round what it should stand for, or \ before the %2 to write it as it is.</source>
        <translation>Das Muster hat keine Gruppe %1. Setzen Sie ( und ) um das, wofür sie stehen soll, oder \ vor das %2, um es wörtlich zu schreiben.</translation>
    </message>
    <message>
        <source>The regular expression is wrong near character %1: %2. To find a sign such as ( or * itself, put \ before it.</source>
        <translation>Der reguläre Ausdruck ist nahe Zeichen %1 falsch: %2. Um ein Zeichen wie ( oder * selbst zu finden, setzen Sie \ davor.</translation>
    </message>
    <message>
        <source>Records can be copied and moved only in zones. Open a zone, or use the source.</source>
        <translation>Datensätze lassen sich nur in Zonen kopieren und verschieben. Öffnen Sie eine Zone oder nutzen Sie den Quelltext.</translation>
    </message>
    <message>
        <source>Select some rooms, mobiles or items first. A zone’s header stays where it is.</source>
        <translation>Wählen Sie zuerst Räume, Kreaturen oder Gegenstände. Der Kopf einer Zone bleibt, wo er ist.</translation>
    </message>
    <message>
        <source>These records are in this zone already. Choose another zone.</source>
        <translation>Diese Datensätze sind schon in dieser Zone. Wählen Sie eine andere.</translation>
    </message>
    <message>
        <source>This is too much text to paste. Paste it in parts.</source>
        <translation>Das ist zu viel Text zum Einfügen. Fügen Sie ihn in Teilen ein.</translation>
    </message>
    <message>
        <source>Select records of one kind, such as only rooms.</source>
        <translation>Wählen Sie Datensätze einer Art, etwa nur Räume.</translation>
    </message>
    <message>
        <source>Players can reach nothing here. Mark where they start, and see that the zone is enabled.</source>
        <translation>Spieler können hier nichts erreichen. Markieren Sie, wo sie starten, und achten Sie darauf, dass die Zone aktiviert ist.</translation>
    </message>
    <message>
        <source>An atlas is one web page. Reviewers get everything. Players get only the places that they can reach without finding a secret, and what is in plain sight there. The next step shows what is left out.</source>
        <translation>Ein Atlas ist eine einzelne Webseite. Zur Durchsicht enthält er alles. Spieler erhalten nur die Orte, die sie erreichen, ohne ein Geheimnis zu finden, und was dort offen zu sehen ist. Der nächste Schritt zeigt, was weggelassen wird.</translation>
    </message>
    <message>
        <source>Merging…</source>
        <translation>Wird zusammengeführt…</translation>
    </message>
    <message>
        <source>Open the world in Worldjar to merge it back.</source>
        <translation>Öffnen Sie die Welt in Worldjar, um die Arbeit wieder einzufügen.</translation>
    </message>
    <message>
        <source>%1: this file is part of a save that was cut short. Run “worldjar-cli recover” first.</source>
        <translation>%1: Diese Datei gehört zu einem unterbrochenen Speichervorgang. Führen Sie zuerst „worldjar-cli recover“ aus.</translation>
    </message>
    <message>
        <source>%1 would change too, and it leads out of the world, to %2. Nothing was written. To allow that, add --follow-links.</source>
        <translation>%1 würde ebenfalls geändert und führt aus der Welt hinaus, nach %2. Es wurde nichts geschrieben. Um das zu erlauben, ergänzen Sie --follow-links.</translation>
    </message>
    <message>
        <source>To finish this save or take it back, run “worldjar-cli recover”.</source>
        <translation>Um diesen Speichervorgang abzuschließen oder zurückzunehmen, führen Sie „worldjar-cli recover“ aus.</translation>
    </message>
    <message>
        <source>Git’s merge is not right yet. Open the world in Worldjar, or run “worldjar-cli git finish”.</source>
        <translation>Was git zusammengeführt hat, stimmt noch nicht. Öffnen Sie die Welt in Worldjar oder führen Sie „worldjar-cli git finish“ aus.</translation>
    </message>
    <message>
        <source>This world has clashes that are not settled. Open it in Worldjar to settle them.</source>
        <translation>Diese Welt hat ungelöste Konflikte. Öffnen Sie sie in Worldjar, um sie zu lösen.</translation>
    </message>
    <message>
        <source>Has git merge this world’s files with Worldjar.</source>
        <translation>Lässt git die Dateien dieser Welt mit Worldjar zusammenführen.</translation>
    </message>
    <message>
        <source>Finishes a merge that git stopped at, and tells git so. Exits 1 on a clash.</source>
        <translation>Schließt ein Zusammenführen ab, bei dem git angehalten hat, und meldet es git. Endet bei einem Konflikt mit 1.</translation>
    </message>
    <message>
        <source>Only lists the clashes and the files to change. Exits 1 if there is a merge to finish.</source>
        <translation>Listet nur die Konflikte und die zu ändernden Dateien auf. Endet mit 1, wenn ein Zusammenführen abzuschließen ist.</translation>
    </message>
    <message>
        <source>Exits 1 if git would rebase this world wrongly without stopping.</source>
        <translation>Endet mit 1, wenn git bei einem Rebase dieser Welt Fehler machen würde, ohne anzuhalten.</translation>
    </message>
    <message>
        <source>On a map, a spoiler takes --level=Z, and a start takes --at=X,Y,Z.</source>
        <translation>Auf einer Karte braucht ein Spoiler --level=Z und ein Startpunkt --at=X,Y,Z.</translation>
    </message>
    <message>
        <source>Name a zone’s file, with any rooms, or a map with --level or --at.</source>
        <translation>Nennen Sie die Datei einer Zone, wahlweise mit Räumen, oder eine Karte mit --level oder --at.</translation>
    </message>
    <message>
        <source>This zone has no header to mark. Name its rooms.</source>
        <translation>Diese Zone hat keinen Kopf, der sich markieren ließe. Nennen Sie ihre Räume.</translation>
    </message>
    <message>
        <source>There is no record %1. Check the Ref, and the file.</source>
        <translation>Es gibt keinen Datensatz %1. Prüfen Sie die Ref und die Datei.</translation>
    </message>
    <message>
        <source>Give --as spoiler, --as start or --as none.</source>
        <translation>Geben Sie --as spoiler, --as start oder --as none an.</translation>
    </message>
    <message>
        <source>Marks rooms, a zone or levels as spoilers, or says where players start.</source>
        <translation>Markiert Räume, eine Zone oder Ebenen als Spoiler oder legt fest, wo Spieler starten.</translation>
    </message>
    <message>
        <source>spoiler, start, or none to take the marks away.</source>
        <translation>spoiler, start oder none, um die Markierungen zu entfernen.</translation>
    </message>
    <message>
        <source>A map’s level, or several with commas.</source>
        <translation>Eine Ebene der Karte, oder mehrere mit Kommas.</translation>
    </message>
    <message>
        <source>The cell of a map where players start.</source>
        <translation>Die Zelle einer Karte, auf der Spieler starten.</translation>
    </message>
    <message>
        <source>%1: this is not a folder. Name three folders, or three files.</source>
        <translation>%1: Dies ist kein Ordner. Nennen Sie drei Ordner oder drei Dateien.</translation>
    </message>
    <message>
        <source>Merges three folders, or three files as git’s merge driver, into OURS. Exits 1 on a clash.</source>
        <translation>Führt drei Ordner, oder als Merge-Treiber für git drei Dateien, in OURS zusammen. Endet bei einem Konflikt mit 1.</translation>
    </message>
    <message>
        <source>%1: theirs differs, but it is not one of the world’s files, so it was left alone.</source>
        <translation>%1: Die fremde Fassung weicht ab, aber die Datei gehört nicht zur Welt und blieb daher unverändert.</translation>
    </message>
    <message>
        <source>Settles every clash for this side: ours or theirs.</source>
        <translation>Löst jeden Konflikt zugunsten dieser Seite: ours oder theirs.</translation>
    </message>
    <message>
        <source>--prefer takes ours or theirs.</source>
        <translation>--prefer erwartet ours oder theirs.</translation>
    </message>
    <message>
        <source>Clashes in all: %1. Open the world in Worldjar to settle each, or run this again with --prefer ours or --prefer theirs.</source>
        <translation>Konflikte insgesamt: %1. Öffnen Sie die Welt in Worldjar, um sie einzeln zu lösen, oder wiederholen Sie den Befehl mit --prefer ours oder --prefer theirs.</translation>
    </message>
    <message>
        <source>saved</source>
        <translation>gespeichert</translation>
    </message>
    <message>
        <source>not saved</source>
        <translation>nicht gespeichert</translation>
    </message>
    <message>
        <source>half written</source>
        <translation>halb geschrieben</translation>
    </message>
    <message>
        <source>changed since</source>
        <translation>seither geändert</translation>
    </message>
    <message>
        <source>Give only one of --finish, --take-back and --keep.</source>
        <translation>Geben Sie nur eines von --finish, --take-back und --keep an.</translation>
    </message>
    <message>
        <source>No save was cut short.</source>
        <translation>Kein Speichervorgang wurde unterbrochen.</translation>
    </message>
    <message>
        <source>Add --finish, --take-back or --keep.</source>
        <translation>Ergänzen Sie --finish, --take-back oder --keep.</translation>
    </message>
    <message>
        <source>A save in %1 was cut short. To finish it or take it back, run “worldjar-cli recover”.</source>
        <translation>Ein Speichervorgang in %1 wurde unterbrochen. Um ihn abzuschließen oder zurückzunehmen, führen Sie „worldjar-cli recover“ aus.</translation>
    </message>
    <message>
        <source>Lists the files of a save that was cut short, or settles it.</source>
        <translation>Listet die Dateien eines unterbrochenen Speichervorgangs auf oder bereinigt ihn.</translation>
    </message>
    <message>
        <source>Writes the files that are left.</source>
        <translation>Schreibt die übrigen Dateien.</translation>
    </message>
    <message>
        <source>Puts back those that were written.</source>
        <translation>Setzt die schon geschriebenen zurück.</translation>
    </message>
    <message>
        <source>Leaves the files as they are, and forgets the save.</source>
        <translation>Lässt die Dateien, wie sie sind, und vergisst den Speichervorgang.</translation>
    </message>
    <message>
        <source>%1:%2: %3 was “%4”, and is now “%5” here and “%6” in the sheet.</source>
        <translation>%1:%2: %3 war „%4“ und ist jetzt hier „%5“ und in der Tabelle „%6“.</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) changed on both sides, and stayed as here. Choose with --prefer ours or --prefer theirs.</source>
        <translation>
            <numerusform>%n Zelle wurde auf beiden Seiten geändert und blieb wie hier. Wählen Sie mit --prefer ours oder --prefer theirs.</numerusform>
            <numerusform>%n Zellen wurden auf beiden Seiten geändert und blieben wie hier. Wählen Sie mit --prefer ours oder --prefer theirs.</numerusform>
        </translation>
    </message>
    <message>
        <source>Prints a zone&apos;s or a world&apos;s records as CSV, or sets the cells edited in such a sheet.</source>
        <translation>Gibt die Datensätze einer Zone oder Welt als CSV aus oder setzt die in einer solchen Tabelle bearbeiteten Zellen.</translation>
    </message>
    <message>
        <source>Writes the sheet to a file, for a spreadsheet.</source>
        <translation>Schreibt die Tabelle in eine Datei, für eine Tabellenkalkulation.</translation>
    </message>
    <message>
        <source>Sets the cells that were edited, and lists them.</source>
        <translation>Setzt die bearbeiteten Zellen und listet sie auf.</translation>
    </message>
    <message>
        <source>Where both changed a cell: ours is the world, and theirs the sheet.</source>
        <translation>Wo beide eine Zelle geändert haben: ours ist die Welt, theirs die Tabelle.</translation>
    </message>
    <message>
        <source>%1 has secrets, and does not say on which side of them players start. Mark a start, or give one with --from=X,Y,Z.</source>
        <translation>%1 hat Geheimnisse, gibt aber nicht an, auf welcher Seite davon Spieler starten. Markieren Sie einen Startpunkt oder geben Sie einen mit --from=X,Y,Z an.</translation>
    </message>
    <message>
        <source>Players can get to none of that without passing a secret or a spoiler. If they can, mark where they arrive.</source>
        <translation>Nichts davon erreichen Spieler, ohne ein Geheimnis oder einen Spoiler zu passieren. Falls doch, markieren Sie, wo sie ankommen.</translation>
    </message>
    <message>
        <source>What Players Get</source>
        <translation>Was Spieler erhalten</translation>
    </message>
    <message>
        <source>Players get what they can walk to from a start without passing a secret or a spoiler. Where a map begins, or a script or a portal takes them, mark a start.</source>
        <translation>Spieler erhalten, was sie von einem Startpunkt aus zu Fuß erreichen, ohne ein Geheimnis oder einen Spoiler zu passieren. Markieren Sie einen Startpunkt, wo eine Karte beginnt oder wohin ein Skript oder Portal sie bringt.</translation>
    </message>
    <message>
        <source>Zones, rooms and levels</source>
        <translation>Zonen, Räume und Ebenen</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>Marked</source>
        <translation>Markiert</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Weggelassen</translation>
    </message>
    <message>
        <source>The level’s ground, in red where it is left out</source>
        <translation>Der Boden der Ebene, rot, wo er weggelassen wird</translation>
    </message>
    <message>
        <source>Players would get nothing. Choose a room or a level, and tick “Players start here”.</source>
        <translation>Spieler würden nichts erhalten. Wählen Sie einen Raum oder eine Ebene und kreuzen Sie „Spieler starten hier“ an.</translation>
    </message>
    <message>
        <source>Finding what players get…</source>
        <translation>Was Spieler erhalten, wird ermittelt…</translation>
    </message>
    <message>
        <source>Spoiler</source>
        <translation>Spoiler</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Startpunkt</translation>
    </message>
    <message>
        <source>Remove Lost Marks</source>
        <translation>Verwaiste Markierungen entfernen</translation>
    </message>
    <message>
        <source>Start on Level %1</source>
        <translation>Startpunkt auf Ebene %1</translation>
    </message>
    <message>
        <source>&amp;Cell, as x,y</source>
        <translation>&amp;Zelle, als x,y</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>Zelle</translation>
    </message>
    <message>
        <source>For several, put semicolons between them.</source>
        <translation>Trennen Sie mehrere durch Semikolons.</translation>
    </message>
    <message>
        <source>Give x and y with a comma between them, as in 12,3.</source>
        <translation>Geben Sie x und y mit einem Komma dazwischen an, etwa 12,3.</translation>
    </message>
    <message>
        <source>A &amp;spoiler</source>
        <translation>Ein &amp;Spoiler</translation>
    </message>
    <message>
        <source>&amp;Players start here</source>
        <translation>Spieler starten &amp;hier</translation>
    </message>
    <message>
        <source>List only what is &amp;left out</source>
        <translation>Nur &amp;Weggelassenes auflisten</translation>
    </message>
    <message>
        <source>Mark for Players</source>
        <translation>Für Spieler markieren</translation>
    </message>
    <message>
        <source>No new room was dug. Press Enter to rename %1, or Esc for the graph’s keys.</source>
        <translation>Es wurde kein neuer Raum gegraben. Drücken Sie die Eingabetaste, um %1 umzubenennen, oder Esc für die Tasten des Graphen.</translation>
    </message>
    <message>
        <source>A players’ picture disguises secret doors and traps, and leaves out spawns and what lies only behind a secret. The next step shows what that is.</source>
        <translation>Ein Bild für Spieler tarnt Geheimtüren und Fallen und lässt Spawns weg sowie alles, was nur hinter einem Geheimnis liegt. Der nächste Schritt zeigt, was das ist.</translation>
    </message>
    <message>
        <source>Rooms left out: %1. Levels left out, in whole or in part: %2. --dry-run lists them.</source>
        <translation>Weggelassene Räume: %1. Ganz oder teilweise weggelassene Ebenen: %2. --dry-run listet sie auf.</translation>
    </message>
    <message>
        <source>--dry-run lists what --player leaves out. Give both.</source>
        <translation>--dry-run listet auf, was --player weglässt. Geben Sie beides an.</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s)</source>
        <translation>
            <numerusform>%n Datei</numerusform>
            <numerusform>%n Dateien</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, before you saved %2</source>
        <translation>%1, bevor Sie %2 gespeichert haben</translation>
    </message>
    <message>
        <source>%1, before another program wrote %2</source>
        <translation>%1, bevor ein anderes Programm %2 geschrieben hat</translation>
    </message>
    <message>
        <source>%1: file</source>
        <translation>%1: Datei</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>Your changes</source>
        <translation>Ihre Änderungen</translation>
    </message>
    <message>
        <source>Changes on disk</source>
        <translation>Änderungen auf dem Datenträger</translation>
    </message>
    <message>
        <source>Leave the save half done?</source>
        <translation>Den Speichervorgang halb fertig lassen?</translation>
    </message>
    <message>
        <source>It cannot be finished or taken back afterwards. Look at Problems for what it broke.</source>
        <translation>Er lässt sich danach weder abschließen noch zurücknehmen. Unter „Probleme“ sehen Sie, was er beschädigt hat.</translation>
    </message>
    <message>
        <source>&amp;Leave It</source>
        <translation>&amp;So lassen</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Wird gespeichert…</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Abschließen</translation>
    </message>
    <message>
        <source>Take Back</source>
        <translation>Zurücknehmen</translation>
    </message>
    <message>
        <source>Keep as It Is…</source>
        <translation>So lassen…</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Später</translation>
    </message>
    <message>
        <source>A save in %1 was cut short: %2.</source>
        <translation>Ein Speichervorgang in %1 wurde unterbrochen: %2.</translation>
    </message>
    <message>
        <source>This pattern has too many ways to match. Simplify it.</source>
        <translation>Dieses Muster kann auf zu viele Arten passen. Vereinfachen Sie es.</translation>
    </message>
    <message>
        <source>Clashes</source>
        <translation>Konflikte</translation>
    </message>
    <message>
        <source>Merged</source>
        <translation>Zusammengeführt</translation>
    </message>
    <message>
        <source>Changed here too</source>
        <translation>Auch hier geändert</translation>
    </message>
    <message numerus="yes">
        <source>You will be asked to settle %n clash(es).</source>
        <translation>
            <numerusform>Sie werden gebeten, %n Konflikt zu lösen.</numerusform>
            <numerusform>Sie werden gebeten, %n Konflikte zu lösen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Tick &amp;all</source>
        <translation>&amp;Alle ankreuzen</translation>
    </message>
    <message>
        <source>the sheet</source>
        <translation>der Tabelle</translation>
    </message>
    <message numerus="yes">
        <source>Nothing is new in the sheet’s %n row(s).</source>
        <translation>
            <numerusform>In der %n Zeile der Tabelle ist nichts neu.</numerusform>
            <numerusform>In den %n Zeilen der Tabelle ist nichts neu.</numerusform>
        </translation>
    </message>
    <message>
        <source>Git merging is set up</source>
        <translation>Das Zusammenführen mit Git ist eingerichtet</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Set Up &amp;Git Merging</source>
        <translation>Zusammenführen mit &amp;Git einrichten</translation>
    </message>
    <message>
        <source>the other program</source>
        <translation>dem anderen Programm</translation>
    </message>
    <message>
        <source>Changing this also changes %1.</source>
        <translation>Diese Änderung ändert auch %1.</translation>
    </message>
    <message>
        <source>And %1 more.</source>
        <translation>Und %1 weitere.</translation>
    </message>
    <message>
        <source>Players cannot get it.</source>
        <translation>Spieler können es nicht bekommen.</translation>
    </message>
    <message>
        <source>the other branch</source>
        <translation>dem anderen Branch</translation>
    </message>
    <message>
        <source>The repository lacks some files of a commit. Fetch them with git.</source>
        <translation>Im Repository fehlen einige Dateien eines Commits. Holen Sie sie mit git.</translation>
    </message>
    <message>
        <source>There is no commit to compare with. %1</source>
        <translation>Es gibt keinen Commit zum Vergleichen. %1</translation>
    </message>
    <message>
        <source>Open the world in Worldjar to finish this merge, which must also change %1.</source>
        <translation>Öffnen Sie die Welt in Worldjar, um dieses Zusammenführen abzuschließen, das auch %1 ändern muss.</translation>
    </message>
    <message>
        <source>Check the other files that name these. %1</source>
        <translation>Prüfen Sie die anderen Dateien, die diese nennen. %1</translation>
    </message>
    <message>
        <source>Check what one side newly names, as the other may have renumbered or moved it: %1.</source>
        <translation>Prüfen Sie, was eine Seite neu nennt, denn die andere kann es umnummeriert oder verschoben haben: %1.</translation>
    </message>
    <message>
        <source>A rebase would get %1 wrong without stopping, as the other side has moved or deleted what it names. Merge instead, as with “git pull --no-rebase”.</source>
        <translation>Ein Rebase würde %1 verfälschen, ohne anzuhalten, denn die andere Seite hat verschoben oder gelöscht, was darin genannt wird. Führen Sie stattdessen zusammen, etwa mit „git pull --no-rebase“.</translation>
    </message>
    <message>
        <source>The two sides have no one version that both began from.</source>
        <translation>Die beiden Seiten haben keine eindeutige gemeinsame Ausgangsfassung.</translation>
    </message>
    <message>
        <source>Git stores this world’s files through a filter, so they cannot be read.</source>
        <translation>Git speichert die Dateien dieser Welt über einen Filter, daher lassen sie sich nicht lesen.</translation>
    </message>
    <message>
        <source>Git could not be started. Install it, and try again.</source>
        <translation>Git ließ sich nicht starten. Installieren Sie es und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Git says: %1</source>
        <translation>Git meldet: %1</translation>
    </message>
    <message>
        <source>Git now merges this world’s files with Worldjar, in %1. Each clone needs this once.</source>
        <translation>Git führt die Dateien dieser Welt in %1 jetzt mit Worldjar zusammen. Jeder Klon braucht dies einmal.</translation>
    </message>
    <message>
        <source>This repository has hooks of its own, which were left alone. So merge with “git pull --no-commit”, and open the world before you commit.</source>
        <translation>Dieses Repository hat eigene Hooks, die unverändert blieben. Führen Sie daher mit „git pull --no-commit“ zusammen und öffnen Sie die Welt vor dem Commit.</translation>
    </message>
    <message>
        <source>This world is in no git repository that can be used. %1</source>
        <translation>Diese Welt liegt in keinem nutzbaren Git-Repository. %1</translation>
    </message>
    <message>
        <source>Run “%1” to finish.</source>
        <translation>Führen Sie zum Abschluss „%1“ aus.</translation>
    </message>
    <message>
        <source>Git has kept the stash. Run “%1” once you no longer need it.</source>
        <translation>Git hat den Stash behalten. Führen Sie „%1“ aus, sobald Sie ihn nicht mehr brauchen.</translation>
    </message>
    <message>
        <source>%1 is not settled and saved yet.</source>
        <translation>%1 ist noch nicht konfliktfrei gespeichert.</translation>
    </message>
    <message>
        <source>Shift of the level</source>
        <translation>Verschiebung der Ebene</translation>
    </message>
    <message>
        <source>Both inserted or deleted some here.</source>
        <translation>Beide haben hier welche eingefügt oder gelöscht.</translation>
    </message>
    <message>
        <source>You deleted cells that they changed.</source>
        <translation>Sie haben Zellen gelöscht, die die andere Seite geändert hat.</translation>
    </message>
    <message>
        <source>They deleted cells that you changed.</source>
        <translation>Die andere Seite hat Zellen gelöscht, die Sie geändert haben.</translation>
    </message>
    <message>
        <source>One side moved these cells, and the other changed them or placed something on them.</source>
        <translation>Eine Seite hat diese Zellen verschoben, die andere hat sie geändert oder etwas darauf platziert.</translation>
    </message>
    <message>
        <source>Both changed these cells.</source>
        <translation>Beide haben diese Zellen geändert.</translation>
    </message>
    <message>
        <source>One side reshaped the level here, so it is unclear where the other’s change belongs.</source>
        <translation>Eine Seite hat die Ebene hier umgeformt, daher ist unklar, wohin die Änderung der anderen gehört.</translation>
    </message>
    <message>
        <source>Forest</source>
        <translation>Wald</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>They deleted this level, and you changed it.</source>
        <translation>Die andere Seite hat diese Ebene gelöscht, und Sie haben sie geändert.</translation>
    </message>
    <message>
        <source>You deleted this level, and they changed it.</source>
        <translation>Sie haben diese Ebene gelöscht, und die andere Seite hat sie geändert.</translation>
    </message>
    <message>
        <source>Each side put another level at this height.</source>
        <translation>Jede Seite hat eine andere Ebene auf diese Höhe gelegt.</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Boss “%1”</source>
        <translation>Boss „%1“</translation>
    </message>
    <message>
        <source>The two sides differ here.</source>
        <translation>Die beiden Seiten weichen hier voneinander ab.</translation>
    </message>
    <message>
        <source>Both changed this.</source>
        <translation>Beide haben dies geändert.</translation>
    </message>
    <message>
        <source>%1: git’s markers do not pair up here. Settle this conflict in the source.</source>
        <translation>%1: Die Konfliktmarken von git passen hier nicht zusammen. Lösen Sie diesen Konflikt im Quelltext.</translation>
    </message>
    <message>
        <source>%1 has changed again since the merge, and taking theirs could lose that. Undo the later change, or keep yours and edit it.</source>
        <translation>%1 hat sich seit dem Zusammenführen erneut geändert, und das könnte mit der fremden Fassung verloren gehen. Machen Sie die spätere Änderung rückgängig, oder behalten und bearbeiten Sie Ihre Fassung.</translation>
    </message>
    <message>
        <source>%1:%2: this list of unsettled clashes is damaged. Put back a copy, or delete it to keep your own side of each.</source>
        <translation>%1:%2: Diese Liste ungelöster Konflikte ist beschädigt. Spielen Sie eine Kopie zurück, oder löschen Sie die Liste, um jeweils Ihre Seite zu behalten.</translation>
    </message>
    <message>
        <source>Both changed the same thing in %1. It is a player’s file, of which no copy is ever kept, so one version of it must be chosen.</source>
        <translation>Beide haben in %1 dasselbe geändert. Es ist die Datei eines Spielers, von der nie eine Kopie aufbewahrt wird, daher muss eine Fassung gewählt werden.</translation>
    </message>
    <message>
        <source>You deleted or replaced this, and they changed or used it.</source>
        <translation>Sie haben dies gelöscht oder ersetzt, und die andere Seite hat es geändert oder verwendet.</translation>
    </message>
    <message>
        <source>They deleted or replaced this, and you changed or used it.</source>
        <translation>Die andere Seite hat dies gelöscht oder ersetzt, und Sie haben es geändert oder verwendet.</translation>
    </message>
    <message>
        <source>Each side gave this another number, name or place.</source>
        <translation>Jede Seite hat hierfür eine andere Nummer, einen anderen Namen oder Ort gewählt.</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>One side’s numbers cannot be given to the other’s records, so every difference is shown as a clash.</source>
        <translation>Die Nummern der einen Seite lassen sich nicht auf die Datensätze der anderen übertragen, daher wird jeder Unterschied als Konflikt gezeigt.</translation>
    </message>
    <message>
        <source>Both sides took %1, and %2 has no other number free, so every difference is shown as a clash. Widen the zone’s range and merge again to keep both.</source>
        <translation>Beide Seiten haben %1 vergeben, und in %2 ist keine andere Nummer frei, daher wird jeder Unterschied als Konflikt gezeigt. Erweitern Sie den Bereich der Zone und führen Sie erneut zusammen, um beides zu behalten.</translation>
    </message>
    <message>
        <source>Their %1 is now %2.</source>
        <translation>%1 der anderen Seite ist jetzt %2.</translation>
    </message>
    <message>
        <source>Both moved this, to different places.</source>
        <translation>Beide haben dies verschoben, an verschiedene Stellen.</translation>
    </message>
    <message>
        <source>You moved this, and they changed or removed it.</source>
        <translation>Sie haben dies verschoben, und die andere Seite hat es geändert oder entfernt.</translation>
    </message>
    <message>
        <source>They moved this, and you changed or removed it.</source>
        <translation>Die andere Seite hat dies verschoben, und Sie haben es geändert oder entfernt.</translation>
    </message>
    <message>
        <source>Both added this, differently.</source>
        <translation>Beide haben dies hinzugefügt, aber verschieden.</translation>
    </message>
    <message>
        <source>File name</source>
        <translation>Dateiname</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Reihenfolge</translation>
    </message>
    <message>
        <source>Both put these in another order.</source>
        <translation>Beide haben diese anders angeordnet.</translation>
    </message>
    <message>
        <source>You removed this, and they changed it.</source>
        <translation>Sie haben dies entfernt, und die andere Seite hat es geändert.</translation>
    </message>
    <message>
        <source>Only their version has this.</source>
        <translation>Nur die fremde Fassung enthält dies.</translation>
    </message>
    <message>
        <source>They removed this, and you changed it.</source>
        <translation>Die andere Seite hat dies entfernt, und Sie haben es geändert.</translation>
    </message>
    <message>
        <source>Only your version has this.</source>
        <translation>Nur Ihre Fassung enthält dies.</translation>
    </message>
    <message numerus="yes">
        <source>%n inserted at %1</source>
        <translation>
            <numerusform>%n bei %1 eingefügt</numerusform>
            <numerusform>%n bei %1 eingefügt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n deleted at %1</source>
        <translation>
            <numerusform>%n bei %1 gelöscht</numerusform>
            <numerusform>%n bei %1 gelöscht</numerusform>
        </translation>
    </message>
    <message>
        <source>Another program has dropped work that you saved in %1.</source>
        <translation>Ein anderes Programm hat Arbeit verworfen, die Sie in %1 gespeichert hatten.</translation>
    </message>
    <message>
        <source>Bring back %1 first.</source>
        <translation>Holen Sie zuerst %1 zurück.</translation>
    </message>
    <message>
        <source>%1 has that key now. Revert or rename it first.</source>
        <translation>%1 hat jetzt diesen Schlüssel. Setzen Sie es zuerst zurück oder benennen Sie es um.</translation>
    </message>
    <message>
        <source>Comments</source>
        <translation>Kommentare</translation>
    </message>
    <message>
        <source>Place in the graph</source>
        <translation>Lage im Graphen</translation>
    </message>
    <message>
        <source>%1: a merge left a clash here, and the game gets your side of it. Open the world in Worldjar to settle it.</source>
        <translation>%1: Ein Zusammenführen hat hier einen Konflikt hinterlassen, und das Spiel erhält Ihre Seite. Öffnen Sie die Welt in Worldjar, um ihn zu lösen.</translation>
    </message>
    <message>
        <source>The reward of “%1”.</source>
        <translation>Die Belohnung für „%1“.</translation>
    </message>
    <message>
        <source>Loaded by the script “%1”.</source>
        <translation>Wird vom Skript „%1“ geladen.</translation>
    </message>
    <message>
        <source>Nothing loads it.</source>
        <translation>Nichts lädt es.</translation>
    </message>
    <message>
        <source>The reset that loads it fails.</source>
        <translation>Der Reset, der es lädt, schlägt fehl.</translation>
    </message>
    <message>
        <source>It loads in no room.</source>
        <translation>Es wird in keinem Raum geladen.</translation>
    </message>
    <message>
        <source>%1 is closed to players.</source>
        <translation>%1 ist für Spieler gesperrt.</translation>
    </message>
    <message>
        <source>Sold by %1.</source>
        <translation>Verkauft von %1.</translation>
    </message>
    <message>
        <source>Safe from attack, %1 never gives it up.</source>
        <translation>%1 ist vor Angriffen sicher und gibt es nie her.</translation>
    </message>
    <message>
        <source>It cannot be picked up.</source>
        <translation>Es lässt sich nicht aufheben.</translation>
    </message>
    <message>
        <source>From %1.</source>
        <translation>Von %1.</translation>
    </message>
    <message>
        <source>In %1.</source>
        <translation>In %1.</translation>
    </message>
    <message>
        <source>Where players start, in place of the starts that are marked.</source>
        <translation>Wo Spieler starten, anstelle der markierten Startpunkte.</translation>
    </message>
    <message>
        <source>With --player, lists what would be left out, and writes nothing.</source>
        <translation>Listet mit --player auf, was weggelassen würde, und schreibt nichts.</translation>
    </message>
    <message>
        <source>%1 is a link to %2, and Worldjar never writes its own files through a link. Remove the link, or put a copy in its place.</source>
        <translation>%1 ist eine Verknüpfung zu %2, und Worldjar schreibt seine eigenen Dateien nie über eine Verknüpfung. Entfernen Sie sie oder ersetzen Sie sie durch eine Kopie.</translation>
    </message>
    <message>
        <source>%1: the history cannot be kept here: %2.</source>
        <translation>%1: Der Verlauf lässt sich hier nicht aufbewahren: %2.</translation>
    </message>
    <message>
        <source>This version is damaged, or has been dropped from the history.</source>
        <translation>Diese Fassung ist beschädigt oder wurde aus dem Verlauf entfernt.</translation>
    </message>
    <message>
        <source>%1 leads out of the world, to %2.</source>
        <translation>%1 führt aus der Welt hinaus, nach %2.</translation>
    </message>
    <message>
        <source>%1 is a new file, without the links or the owner that it had before.</source>
        <translation>%1 ist eine neue Datei, ohne die früheren Verknüpfungen oder den früheren Besitzer.</translation>
    </message>
    <message>
        <source>These files may be trading records, and that is not safe without a journal. %1</source>
        <translation>Diese Dateien tauschen womöglich Datensätze aus, und das ist ohne Journal nicht sicher. %1</translation>
    </message>
    <message>
        <source>Saved without a journal, as %1 cannot be written to.</source>
        <translation>Ohne Journal gespeichert, da sich %1 nicht beschreiben lässt.</translation>
    </message>
    <message>
        <source>a step of the save makes no sense</source>
        <translation>ein Schritt des Speichervorgangs ergibt keinen Sinn</translation>
    </message>
    <message>
        <source>%1 has changed since the save was cut short, so nothing was written. Put it back as it was, or keep the files as they are.</source>
        <translation>%1 hat sich seit der Unterbrechung des Speicherns geändert, daher wurde nichts geschrieben. Stellen Sie den vorigen Stand wieder her oder lassen Sie die Dateien, wie sie sind.</translation>
    </message>
    <message>
        <source>It is half written, and both versions are in a journal.</source>
        <translation>Sie ist halb geschrieben, und beide Fassungen liegen in einem Journal.</translation>
    </message>
    <message>
        <source>To add, type +=5 or +=10%. There are also -=, *= and /=. To set a value, type it with no sign but a minus.</source>
        <translation>Zum Addieren geben Sie +=5 oder +=10% ein. Es gibt auch -=, *= und /=. Um einen Wert zu setzen, geben Sie ihn ohne Vorzeichen oder mit Minus ein.</translation>
    </message>
    <message>
        <source>Nothing was changed. %1: “%2” is no number, so it cannot be added to or scaled.</source>
        <translation>Es wurde nichts geändert. %1: „%2“ ist keine Zahl, daher lässt sich nichts addieren oder skalieren.</translation>
    </message>
    <message>
        <source>%1 was opened in the wrong encoding. Export the sheet again, and open and save it as UTF-8.</source>
        <translation>%1 wurde in der falschen Kodierung geöffnet. Exportieren Sie die Tabelle erneut, und öffnen und speichern Sie sie als UTF-8.</translation>
    </message>
    <message>
        <source>This sheet was opened or saved in the wrong encoding, so cells with accents, arrows and the like cannot be taken. Export it again, and open and save it as UTF-8.</source>
        <translation>Diese Tabelle wurde in der falschen Kodierung geöffnet oder gespeichert, daher lassen sich Zellen mit Akzenten, Pfeilen und Ähnlichem nicht übernehmen. Exportieren Sie sie erneut, und öffnen und speichern Sie sie als UTF-8.</translation>
    </message>
    <message>
        <source>Its %1 cell is damaged, so what was edited is not known. Clear that cell to set all that differs.</source>
        <translation>Ihre Zelle %1 ist beschädigt, daher ist unbekannt, was bearbeitet wurde. Leeren Sie diese Zelle, um alles Abweichende zu setzen.</translation>
    </message>
    <message>
        <source>Its %1 cell is that of %2 %3. Sort whole rows and keep each file and ref, or clear that cell to set all that differs.</source>
        <translation>Ihre Zelle %1 gehört zu %2 %3. Sortieren Sie ganze Zeilen und behalten Sie jeweils file und ref, oder leeren Sie diese Zelle, um alles Abweichende zu setzen.</translation>
    </message>
    <message>
        <source>%1 %2 is gone, or has changed so much since the export that it cannot be told from other records. Export it again, or delete the row.</source>
        <translation>%1 %2 ist verschwunden oder hat sich seit dem Export so stark geändert, dass es sich nicht von anderen Datensätzen unterscheiden lässt. Exportieren Sie erneut oder löschen Sie die Zeile.</translation>
    </message>
    <message>
        <source>%1 names %2, which may be another record than when the sheet was exported. Export it again.</source>
        <translation>%1 nennt %2, und das kann ein anderer Datensatz sein als beim Export der Tabelle. Exportieren Sie sie erneut.</translation>
    </message>
    <message>
        <source>%1 was changed here too, and the two cannot be merged. %2</source>
        <translation>%1 wurde auch hier geändert, und beides lässt sich nicht zusammenführen. %2</translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>Ebene %1</translation>
    </message>
    <message>
        <source>No way leads from a start to %1.</source>
        <translation>Von keinem Startpunkt führt ein Weg zu %1.</translation>
    </message>
    <message>
        <source>Dead or alive, %1 never gives it up.</source>
        <translation>Ob tot oder lebendig, %1 gibt es nie her.</translation>
    </message>
    <message>
        <source>It cannot be taken from %1.</source>
        <translation>Es lässt sich %1 nicht abnehmen.</translation>
    </message>
    <message>
        <source>Dropped by %1.</source>
        <translation>Wird von %1 fallen gelassen.</translation>
    </message>
    <message>
        <source>Read as WolfMUD’s Damage, from %1 to %2. Did you mean the plain sum?</source>
        <translation>Als Damage von WolfMUD gelesen, von %1 bis %2. Meinten Sie die einfache Summe?</translation>
    </message>
    <message>
        <source>Within an expression, two numbers are simply added. Did you mean WolfMUD’s Damage?</source>
        <translation>In einem Ausdruck werden zwei Zahlen einfach addiert. Meinten Sie Damage von WolfMUD?</translation>
    </message>
    <message>
        <source>“%1” names a listener of %2 whom it may meet, and has nothing to say.</source>
        <translation>„%1“ nennt einen Zuhörer aus %2, dem es begegnen kann, und hat nichts zu sagen.</translation>
    </message>
    <message>
        <source>%1 holds the spoilers, and could not be read. Mend it, and open the world again.</source>
        <translation>%1 enthält die Spoiler und ließ sich nicht lesen. Reparieren Sie die Datei und öffnen Sie die Welt erneut.</translation>
    </message>
    <message>
        <source>%1:%2: the spoiler “%3” is no longer in %4. If it has moved, mark it there. Then remove this mark.</source>
        <translation>%1:%2: Der Spoiler „%3“ ist nicht mehr in %4. Falls er verschoben wurde, markieren Sie ihn dort. Entfernen Sie dann diese Markierung.</translation>
    </message>
    <message>
        <source>Only a room, a zone or a level can be a spoiler, and only a room or a cell a start.</source>
        <translation>Nur ein Raum, eine Zone oder eine Ebene kann ein Spoiler sein, und nur ein Raum oder eine Zelle ein Startpunkt.</translation>
    </message>
    <message>
        <source>A spoiler</source>
        <translation>Ein Spoiler</translation>
    </message>
    <message>
        <source>Closed to players</source>
        <translation>Für Spieler gesperrt</translation>
    </message>
    <message>
        <source>Behind a secret or a spoiler</source>
        <translation>Hinter einem Geheimnis oder Spoiler</translation>
    </message>
    <message>
        <source>No way in from a start</source>
        <translation>Kein Weg von einem Startpunkt hierher</translation>
    </message>
    <message>
        <source>%1 of %2 rooms</source>
        <translation>%1 von %2 Räumen</translation>
    </message>
    <message>
        <source>The map has secrets, and no start</source>
        <translation>Die Karte hat Geheimnisse, aber keinen Startpunkt</translation>
    </message>
    <message>
        <source>No way in from a start, or only by a secret</source>
        <translation>Kein Weg von einem Startpunkt hierher, oder nur ein geheimer</translation>
    </message>
    <message>
        <source>%L1 of %L2 cells of ground</source>
        <translation>%L1 von %L2 Bodenzellen</translation>
    </message>
    <message>
        <source>Some or all of %1 of %2 levels</source>
        <translation>%1 von %2 Ebenen, ganz oder teilweise</translation>
    </message>
    <message>
        <source>%1 may hold uses that would be left behind, so nothing was changed. %2</source>
        <translation>%1 kann Verwendungen enthalten, die zurückbleiben würden, daher wurde nichts geändert. %2</translation>
    </message>
    <message>
        <source>It is not read, as %1 is a link to %2. Put the folder itself in place of the link.</source>
        <translation>Die Datei wird nicht gelesen, da %1 eine Verknüpfung zu %2 ist. Ersetzen Sie die Verknüpfung durch den Ordner selbst.</translation>
    </message>
    <message>
        <source>It cannot be read. Mend that, or move it out of the world.</source>
        <translation>Die Datei lässt sich nicht lesen. Beheben Sie das oder verschieben Sie sie aus der Welt.</translation>
    </message>
    <message>
        <source>It is too large to read. Split it into smaller files.</source>
        <translation>Die Datei ist zu groß zum Lesen. Teilen Sie sie in kleinere Dateien auf.</translation>
    </message>
    <message>
        <source>Only its line breaks were changed.</source>
        <translation>Nur die Zeilenumbrüche wurden geändert.</translation>
    </message>
    <message>
        <source>Only “%1” was left out.</source>
        <translation>Nur „%1“ wurde weggelassen.</translation>
    </message>
    <message>
        <source>The game would end this text at a colon. Use a comma or a dash.</source>
        <translation>Das Spiel würde diesen Text am Doppelpunkt beenden. Nehmen Sie ein Komma oder einen Gedankenstrich.</translation>
    </message>
    <message>
        <source>%1 is a link to %2, which is missing.</source>
        <translation>%1 ist eine Verknüpfung zu %2, doch dieses Ziel fehlt.</translation>
    </message>
    <message>
        <source>%1 is not a folder that can be opened.</source>
        <translation>%1 ist kein Ordner, der sich öffnen lässt.</translation>
    </message>
    <message>
        <source>The spoilers cannot be read, so players get nothing. %1</source>
        <translation>Die Spoiler lassen sich nicht lesen, daher erhalten Spieler nichts. %1</translation>
    </message>
    <message>
        <source>%1 holds marks for %2. Export from the folder that they were made in, with no link to that file.</source>
        <translation>%1 enthält Markierungen für %2. Exportieren Sie aus dem Ordner, in dem sie gesetzt wurden, ohne Verknüpfung zu dieser Datei.</translation>
    </message>
    <message>
        <source>%1 is a link to %2, and nothing is exported through a link. Choose another name.</source>
        <translation>%1 ist eine Verknüpfung zu %2, und über eine Verknüpfung wird nichts exportiert. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>A save in %1 was cut short, so spoilers may have lost their marks. First finish it or take it back, in Worldjar or with “worldjar-cli recover”.</source>
        <translation>Ein Speichervorgang in %1 wurde unterbrochen, daher können Spoiler ihre Markierung verloren haben. Schließen Sie ihn zuerst ab oder nehmen Sie ihn zurück, in Worldjar oder mit „worldjar-cli recover“.</translation>
    </message>
    <message>
        <source>what follows a blank line is not read as a mark. Delete the blank line, or that text.</source>
        <translation>Was auf eine Leerzeile folgt, wird nicht als Markierung gelesen. Löschen Sie die Leerzeile oder diesen Text.</translation>
    </message>
    <message>
        <source>a mark needs “Mark: spoiler” or “Mark: start”, one File, and one Ref, Header or Level. A line of %% ends it.</source>
        <translation>Eine Markierung braucht „Mark: spoiler“ oder „Mark: start“, einmal File und einmal Ref, Header oder Level. Eine Zeile mit %% beendet sie.</translation>
    </message>
    <message>
        <source>Where the names come from</source>
        <translation>Woher die Namen stammen</translation>
    </message>
    <message>
        <source>What was learnt</source>
        <translation>Was erkannt wurde</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Was</translation>
    </message>
    <message>
        <source>Uses</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Learnt from</source>
        <translation>Erkannt aus</translation>
    </message>
    <message>
        <source>Sample record</source>
        <translation>Beispieldatensatz</translation>
    </message>
    <message>
        <source>Learn from &amp;Source…</source>
        <translation>Aus &amp;Quellcode lernen…</translation>
    </message>
    <message>
        <source>N&amp;umber</source>
        <translation>N&amp;ummer</translation>
    </message>
    <message>
        <source>Your &amp;name</source>
        <translation>Ihr &amp;Name dafür</translation>
    </message>
    <message>
        <source>%1 unnamed</source>
        <translation>%1 unbenannt</translation>
    </message>
    <message>
        <source>It holds for the whole world. Leave it empty to take it back.</source>
        <translation>Er gilt für die ganze Welt. Leer lassen, um ihn zurückzunehmen.</translation>
    </message>
    <message>
        <source>No record shows this.</source>
        <translation>Kein Datensatz zeigt dies.</translation>
    </message>
    <message>
        <source>Sample: %1, line %2</source>
        <translation>Beispiel: %1, Zeile %2</translation>
    </message>
    <message>
        <source>Learn from Source</source>
        <translation>Aus Quellcode lernen</translation>
    </message>
    <message>
        <source>Choose the folder with the game’s constants.c. Its files are only read, and the names are stored with the world.</source>
        <translation>Wählen Sie den Ordner mit der constants.c des Spiels. Die Dateien werden nur gelesen, und die Namen werden mit der Welt gespeichert.</translation>
    </message>
    <message>
        <source>There is no such folder.</source>
        <translation>Diesen Ordner gibt es nicht.</translation>
    </message>
    <message>
        <source>Reading the source…</source>
        <translation>Quellcode wird gelesen…</translation>
    </message>
    <message>
        <source>S&amp;tore the Names</source>
        <translation>Namen s&amp;peichern</translation>
    </message>
    <message>
        <source>&amp;Forget Stored Names</source>
        <translation>Gespeicherte &amp;vergessen</translation>
    </message>
    <message>
        <source>Your name for it</source>
        <translation>Ihr Name dafür</translation>
    </message>
    <message>
        <source>Name It</source>
        <translation>Benennen</translation>
    </message>
    <message>
        <source>your saved version</source>
        <translation>Ihrer gespeicherten Fassung</translation>
    </message>
    <message>
        <source>This is a map, and has no records. Name a zone’s file.</source>
        <translation>Dies ist eine Karte und hat keine Datensätze. Geben Sie die Datei einer Zone an.</translation>
    </message>
    <message>
        <source>%1: only CircleMUD and tbaMUD worlds have dialects. Name such a game’s folder, or its world.</source>
        <translation>%1: Nur Welten von CircleMUD und tbaMUD haben Dialekte. Geben Sie den Ordner eines solchen Spiels oder seine Welt an.</translation>
    </message>
    <message>
        <source>Prints how a CircleMUD world differs from tbaMUD, and what its numbers are called.</source>
        <translation>Gibt aus, worin eine CircleMUD-Welt von tbaMUD abweicht und wie ihre Nummern heißen.</translation>
    </message>
    <message>
        <source>Stores the names that the game’s source in this folder gives.</source>
        <translation>Speichert die Namen aus dem Quellcode des Spiels in diesem Ordner.</translation>
    </message>
    <message>
        <source>%1 could not be moved in both versions, so look for it in %2.</source>
        <translation>%1 ließ sich nicht in beiden Fassungen verschieben; suchen Sie es in %2.</translation>
    </message>
    <message>
        <source>One side renumbered records, but left the old numbers in %1. Check what those now name.</source>
        <translation>Eine Seite hat Datensätze neu nummeriert, aber in %1 die alten Nummern gelassen. Prüfen Sie, worauf diese jetzt zeigen.</translation>
    </message>
    <message>
        <source>&amp;Renumber…</source>
        <translation>&amp;Umnummerieren…</translation>
    </message>
    <message>
        <source>Renumber</source>
        <translation>Umnummerieren</translation>
    </message>
    <message>
        <source>&amp;New vnum</source>
        <translation>&amp;Neue vnum</translation>
    </message>
    <message>
        <source>&amp;First vnum</source>
        <translation>&amp;Erste vnum</translation>
    </message>
    <message>
        <source>&amp;Number</source>
        <translation>&amp;Nummer</translation>
    </message>
    <message>
        <source>Worldjar does not know how this game fights. These odds follow tbaMUD’s rules, so take them only as a rough ranking.</source>
        <translation>Worldjar weiß nicht, wie in diesem Spiel gekämpft wird. Diese Chancen folgen den Regeln von tbaMUD und sind nur eine grobe Rangfolge.</translation>
    </message>
    <message>
        <source>a guess</source>
        <translation>eine Vermutung</translation>
    </message>
    <message>
        <source>No source was found. The names are tbaMUD’s.</source>
        <translation>Kein Quellcode gefunden. Die Namen sind die von tbaMUD.</translation>
    </message>
    <message>
        <source>No source was found, so tbaMUD’s names are only guesses.</source>
        <translation>Kein Quellcode gefunden; die Namen von tbaMUD sind daher nur Vermutungen.</translation>
    </message>
    <message>
        <source>The names come from the source in %1, and are not stored.</source>
        <translation>Die Namen stammen aus dem Quellcode in %1 und sind nicht gespeichert.</translation>
    </message>
    <message>
        <source>The names come from the source in %1, and are stored with the world.</source>
        <translation>Die Namen stammen aus dem Quellcode in %1 und sind mit der Welt gespeichert.</translation>
    </message>
    <message>
        <source>The names come from the source in %1, which has changed since they were stored.</source>
        <translation>Die Namen stammen aus dem Quellcode in %1, der sich seit dem Speichern geändert hat.</translation>
    </message>
    <message>
        <source>Its own texts and numbers</source>
        <translation>Eigene Texte und Zahlen</translation>
    </message>
    <message>
        <source>the world’s files</source>
        <translation>den Dateien der Welt</translation>
    </message>
    <message>
        <source>How it is written</source>
        <translation>Wie es geschrieben wird</translation>
    </message>
    <message>
        <source>you</source>
        <translation>Ihnen</translation>
    </message>
    <message>
        <source>not known</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>the server’s own</source>
        <translation>dem Server vorbehalten</translation>
    </message>
    <message>
        <source>This game has no exits in that direction. Zone &gt; Dialect lists those that it has.</source>
        <translation>Dieses Spiel hat keine Ausgänge in diese Richtung. Zone &gt; Dialekt zeigt, welche es hat.</translation>
    </message>
    <message>
        <source>This game has no triggers, so its server would stop at one.</source>
        <translation>Dieses Spiel hat keine Trigger; sein Server würde an einem abbrechen.</translation>
    </message>
    <message>
        <source>%1 must be written like %2.</source>
        <translation>%1 muss wie %2 geschrieben werden.</translation>
    </message>
    <message>
        <source>This world does not number %1 as tbaMUD does, so “%2” is not known. Give a number, or point to the game’s source under Zone &gt; Dialect.</source>
        <translation>Diese Welt nummeriert %1 anders als tbaMUD, daher ist „%2“ unbekannt. Geben Sie eine Nummer an, oder zeigen Sie unter Zone &gt; Dialekt auf den Quellcode des Spiels.</translation>
    </message>
    <message>
        <source>%1 is %2, which the game’s source does not have. Change it, or name it under Zone &gt; Dialect.</source>
        <translation>%1 ist %2, was der Quellcode des Spiels nicht kennt. Ändern Sie es, oder benennen Sie es unter Zone &gt; Dialekt.</translation>
    </message>
    <message>
        <source>“%1” is none of these: %2.</source>
        <translation>„%1“ ist keines von diesen: %2.</translation>
    </message>
    <message>
        <source>A line has from 1 to %1 words.</source>
        <translation>Eine Zeile hat 1 bis %1 Wörter.</translation>
    </message>
    <message>
        <source>“%1” is there twice.</source>
        <translation>„%1“ kommt zweimal vor.</translation>
    </message>
    <message>
        <source>Only flags can have several words.</source>
        <translation>Nur Schalter können mehrere Wörter haben.</translation>
    </message>
    <message>
        <source>Text %1</source>
        <translation>Text %1</translation>
    </message>
    <message>
        <source>Line %1, value %2</source>
        <translation>Zeile %1, Wert %2</translation>
    </message>
    <message>
        <source>An exit has both description and keywords.</source>
        <translation>Ein Ausgang hat sowohl description als auch keywords.</translation>
    </message>
    <message>
        <source>Give a number from %1 to %2.</source>
        <translation>Geben Sie eine Zahl von %1 bis %2 an.</translation>
    </message>
    <message>
        <source>Give one of the game’s codes, such as &amp;n, {x or &amp;00.</source>
        <translation>Geben Sie einen Code des Spiels an, etwa &amp;n, {x oder &amp;00.</translation>
    </message>
    <message>
        <source>Name an encoding such as latin1, windows-1251 or KOI8-R.</source>
        <translation>Nennen Sie eine Kodierung wie latin1, windows-1251 oder KOI8-R.</translation>
    </message>
    <message>
        <source>Give the version in the first line of the files of shops, such as v4.0.</source>
        <translation>Geben Sie die Version aus der ersten Zeile der Geschäftsdateien an, etwa v4.0.</translation>
    </message>
    <message>
        <source>This world’s files are in %1, which has no “%2”. Write it another way.</source>
        <translation>Die Dateien dieser Welt sind in %1, das kein „%2“ hat. Schreiben Sie es anders.</translation>
    </message>
    <message>
        <source>%1 is listed twice, so the server loads its records twice, or stops. Remove this line.</source>
        <translation>%1 ist zweimal aufgeführt; der Server lädt die Datensätze doppelt oder bricht ab. Entfernen Sie diese Zeile.</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) of this world are not in UTF-8. To read and write their accents, name the encoding in .worldjar/dialect.wrj, as in “Encoding: latin1”.</source>
        <translation>
            <numerusform>%n Datei dieser Welt ist nicht in UTF-8. Um ihre Umlaute und Akzente zu lesen und zu schreiben, nennen Sie die Kodierung in .worldjar/dialect.wrj, etwa „Encoding: latin1“.</numerusform>
            <numerusform>%n Dateien dieser Welt sind nicht in UTF-8. Um ihre Umlaute und Akzente zu lesen und zu schreiben, nennen Sie die Kodierung in .worldjar/dialect.wrj, etwa „Encoding: latin1“.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This derived game has the like in %n place(s), so it may mean something else there. In tbaMUD: %1</source>
        <translation>
            <numerusform>Dieses abgeleitete Spiel hat dergleichen an %n Stelle; es kann dort also etwas anderes bedeuten. In tbaMUD: %1</numerusform>
            <numerusform>Dieses abgeleitete Spiel hat dergleichen an %n Stellen; es kann dort also etwas anderes bedeuten. In tbaMUD: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>This line is not written like its neighbours’, so its record can be changed only in the source. Look for a value, or a ~ above, too many or too few.</source>
        <translation>Diese Zeile ist anders geschrieben als bei den Nachbarn, daher lässt sich ihr Datensatz nur im Quelltext ändern. Suchen Sie nach einem Wert oder einer ~ darüber zu viel oder zu wenig.</translation>
    </message>
    <message>
        <source>no $ at their end</source>
        <translation>kein $ am Ende</translation>
    </message>
    <message>
        <source>messages with codes of their own</source>
        <translation>Meldungen mit eigenen Codes</translation>
    </message>
    <message>
        <source>records in another format</source>
        <translation>Datensätze in einem anderen Format</translation>
    </message>
    <message>
        <source>%1 in .worldjar/dialect.wrj is not followed.</source>
        <translation>%1 in .worldjar/dialect.wrj wird nicht befolgt.</translation>
    </message>
    <message>
        <source>This derived game writes its files in its own way, and they are read as they show it: %1.</source>
        <translation>Dieses abgeleitete Spiel schreibt seine Dateien auf eigene Art, und so werden sie gelesen: %1.</translation>
    </message>
    <message>
        <source>%1: there is no such folder. Name the one that holds the game’s source.</source>
        <translation>%1: Diesen Ordner gibt es nicht. Geben Sie den mit dem Quellcode des Spiels an.</translation>
    </message>
    <message>
        <source>%1: no file here has a list such as room_bits or sector_types. Name the folder that holds the game’s constants.c.</source>
        <translation>%1: Keine Datei hier hat eine Liste wie room_bits oder sector_types. Geben Sie den Ordner mit der constants.c des Spiels an.</translation>
    </message>
    <message>
        <source>These records are not in UTF-8, so this world would mix two encodings. Convert their file first.</source>
        <translation>Diese Datensätze sind nicht in UTF-8; die Welt würde zwei Kodierungen mischen. Wandeln Sie zuerst ihre Datei um.</translation>
    </message>
    <message>
        <source>line %1 of %2</source>
        <translation>Zeile %1 von %2</translation>
    </message>
    <message>
        <source>%1 would mix two encodings, as the accents round it are not in UTF-8. Name the world’s encoding in .worldjar/dialect.wrj, as in “Encoding: latin1”.</source>
        <translation>%1 würde zwei Kodierungen mischen, da die Umlaute und Akzente ringsum nicht in UTF-8 sind. Nennen Sie die Kodierung der Welt in .worldjar/dialect.wrj, etwa „Encoding: latin1“.</translation>
    </message>
    <message>
        <source>%1 could not be read beyond line %2, and may hold more records, so nothing is added to it. Mend that line in the source first.</source>
        <translation>%1 ließ sich nur bis Zeile %2 lesen und kann weitere Datensätze enthalten, daher wird nichts hinzugefügt. Berichtigen Sie zuerst diese Zeile im Quelltext.</translation>
    </message>
    <message>
        <source>After this change, line %1 of %2 would be read as something else. Make the change in the source.</source>
        <translation>Nach dieser Änderung würde Zeile %1 von %2 anders gelesen. Nehmen Sie die Änderung im Quelltext vor.</translation>
    </message>
    <message>
        <source>After this change, the files would no longer show how the game writes %1. State the dialect in .worldjar/dialect.wrj first.</source>
        <translation>Nach dieser Änderung zeigten die Dateien nicht mehr, wie das Spiel %1 schreibt. Geben Sie zuerst den Dialekt in .worldjar/dialect.wrj an.</translation>
    </message>
    <message>
        <source>This game has its own format for the records of %1, so only the source can change them.</source>
        <translation>Dieses Spiel hat ein eigenes Format für die Datensätze von %1; sie lassen sich nur im Quelltext ändern.</translation>
    </message>
    <message>
        <source>The record at %1 does not fit this world’s dialect from line %2 on, so only the source can change it. Compare it with its neighbours.</source>
        <translation>Der Datensatz in %1 passt ab Zeile %2 nicht zum Dialekt dieser Welt und lässt sich nur im Quelltext ändern. Vergleichen Sie ihn mit seinen Nachbarn.</translation>
    </message>
    <message>
        <source>After this change, a record of %1 would not fit this world’s dialect. Make the change in the source.</source>
        <translation>Nach dieser Änderung passte ein Datensatz von %1 nicht zum Dialekt dieser Welt. Nehmen Sie die Änderung im Quelltext vor.</translation>
    </message>
    <message>
        <source>&amp;WolfMUD Sample</source>
        <translation>&amp;WolfMUD-Beispiel</translation>
    </message>
    <message>
        <source>&amp;tbaMUD Sample</source>
        <translation>&amp;tbaMUD-Beispiel</translation>
    </message>
    <message>
        <source>&amp;Dragon’s Spine Sample</source>
        <translation>&amp;Dragon’s-Spine-Beispiel</translation>
    </message>
    <message>
        <source>The zones folder beside this file has no zones, so the server will stop as it loads. Add a zone.</source>
        <translation>Der Ordner zones neben dieser Datei enthält keine Zonen, daher bricht der Server beim Laden ab. Fügen Sie eine Zone hinzu.</translation>
    </message>
    <message>
        <source>Ref</source>
        <translation>Ref</translation>
    </message>
    <message>
        <source>&amp;Rename Ref…</source>
        <translation>Ref &amp;umbenennen…</translation>
    </message>
    <message>
        <source>Rename Ref</source>
        <translation>Ref umbenennen</translation>
    </message>
    <message>
        <source>&amp;New Ref</source>
        <translation>&amp;Neue Ref</translation>
    </message>
    <message>
        <source>&amp;First Ref</source>
        <translation>&amp;Erste Ref</translation>
    </message>
    <message>
        <source>&amp;Ref, for links</source>
        <translation>&amp;Ref, für Verweise</translation>
    </message>
    <message>
        <source>Each of these has the key that the one above it had, so they can only go back together. Their uses follow.</source>
        <translation>Jeder davon hat den Schlüssel, den der darüber hatte; sie können daher nur gemeinsam zurück. Ihre Verwendungen folgen.</translation>
    </message>
    <message>
        <source>This file is in %1, which lacks one of these letters. Write it another way.</source>
        <translation>Diese Datei ist in %1, dem eines dieser Zeichen fehlt. Schreiben Sie es anders.</translation>
    </message>
    <message>
        <source>Line %1 of .worldjar/dialect.wrj is not followed. Put your names before any empty line and the first %%, with no space before the colon.</source>
        <translation>Zeile %1 von .worldjar/dialect.wrj wird nicht befolgt. Setzen Sie Ihre Namen vor jede Leerzeile und das erste %%, ohne Leerzeichen vor dem Doppelpunkt.</translation>
    </message>
    <message>
        <source>These records come from another game. %1 Make new records here, and copy their texts.</source>
        <translation>Diese Datensätze stammen aus einem anderen Spiel. %1 Legen Sie hier neue an, und kopieren Sie die Texte.</translation>
    </message>
    <message>
        <source>Its lines hold other values than this game’s.</source>
        <translation>Seine Zeilen enthalten andere Werte als die dieses Spiels.</translation>
    </message>
    <message>
        <source>It is not known whether %1 means the same in both.</source>
        <translation>Es ist unbekannt, ob %1 in beiden dasselbe bedeutet.</translation>
    </message>
    <message>
        <source>%1 is “%2” there, but “%3” here.</source>
        <translation>%1 ist dort „%2“, hier aber „%3“.</translation>
    </message>
    <message>
        <source>This game has no files of quests, so its server would never load one.</source>
        <translation>Dieses Spiel hat keine Questdateien; sein Server würde nie eine Quest laden.</translation>
    </message>
    <message>
        <source>Go to What This Line Names</source>
        <translation>Zum Ziel dieser Zeile gehen</translation>
    </message>
    <message>
        <source>Start From…</source>
        <translation>Beginnen mit…</translation>
    </message>
    <message>
        <source>Start a Script</source>
        <translation>Skript beginnen</translation>
    </message>
    <message>
        <source>Replace the script with…</source>
        <translation>Skript ersetzen durch…</translation>
    </message>
    <message>
        <source>Edit the Script</source>
        <translation>Skript bearbeiten</translation>
    </message>
    <message>
        <source>Says in words what names a record, throughout the file&apos;s world.</source>
        <translation>Sagt in Worten, was in der Welt der Datei einen Datensatz nennt.</translation>
    </message>
    <message>
        <source>Either name some records, or take the whole zone, as in --zone 40.</source>
        <translation>Nennen Sie entweder Datensätze, oder nehmen Sie die ganze Zone, etwa mit --zone 40.</translation>
    </message>
    <message>
        <source>Gives the whole zone this number.</source>
        <translation>Gibt der ganzen Zone diese Nummer.</translation>
    </message>
    <message>
        <source>A file of the zone that they go to, or with --zone a world.</source>
        <translation>Eine Datei der Zielzone, oder mit --zone eine Welt.</translation>
    </message>
    <message>
        <source>Make %1 zone %2?</source>
        <translation>%1 zu Zone %2 machen?</translation>
    </message>
    <message>
        <source>Renumber Zone</source>
        <translation>Zone umnummerieren</translation>
    </message>
    <message>
        <source>Each record keeps its place in the range. Its uses and its files follow.</source>
        <translation>Jeder Datensatz behält seinen Platz im Bereich. Seine Verwendungen und Dateien folgen.</translation>
    </message>
    <message>
        <source>&amp;Renumber</source>
        <translation>&amp;Umnummerieren</translation>
    </message>
    <message>
        <source>Export Zone</source>
        <translation>Zone exportieren</translation>
    </message>
    <message>
        <source>&amp;To</source>
        <translation>&amp;Nach</translation>
    </message>
    <message>
        <source>That is this world. To copy a zone within it, use Import Zone.</source>
        <translation>Das ist diese Welt. Um darin eine Zone zu kopieren, nehmen Sie „Zone importieren“.</translation>
    </message>
    <message>
        <source>Choose another world or an empty folder. It is saved at once, with no undo.</source>
        <translation>Wählen Sie eine andere Welt oder einen leeren Ordner. Es wird sofort gespeichert, ohne Rückgängig.</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportieren</translation>
    </message>
    <message>
        <source>Import Zone</source>
        <translation>Zone importieren</translation>
    </message>
    <message>
        <source>&amp;From</source>
        <translation>&amp;Von</translation>
    </message>
    <message>
        <source>Zone file</source>
        <translation>Zonendatei</translation>
    </message>
    <message>
        <source>Choose any file of the zone, in its own world. That world is only read.</source>
        <translation>Wählen Sie eine Datei der Zone in ihrer eigenen Welt. Jene Welt wird nur gelesen.</translation>
    </message>
    <message>
        <source>These lines of scripts are left as they are. Look at them afterwards:</source>
        <translation>Diese Skriptzeilen bleiben, wie sie sind. Sehen Sie sie sich danach an:</translation>
    </message>
    <message>
        <source>One side moved cells to this level, and the other erased them or moved them elsewhere.</source>
        <translation>Eine Seite hat Zellen auf diese Ebene verschoben, die andere hat sie gelöscht oder anderswohin verschoben.</translation>
    </message>
    <message>
        <source>After the other side’s changes, %1 cannot take %2.</source>
        <translation>Nach den Änderungen der anderen Seite kann %1 %2 nicht aufnehmen.</translation>
    </message>
    <message>
        <source>It stays where it was.</source>
        <translation>Es bleibt, wo es war.</translation>
    </message>
    <message>
        <source>Zone number</source>
        <translation>Zonennummer</translation>
    </message>
    <message>
        <source>%1 keeps its old number, for the other side’s sake. %2</source>
        <translation>%1 behält der anderen Seite zuliebe die alte Nummer. %2</translation>
    </message>
    <message>
        <source>Both changed this, and the changes together would be misread.</source>
        <translation>Beide haben dies geändert, und zusammen würden die Änderungen falsch gelesen.</translation>
    </message>
    <message>
        <source>It is not known which affects this game reads these letters as. Under Zone &gt; Dialect, learn from a source that has its db.c.</source>
        <translation>Es ist nicht bekannt, als welche Effekte dieses Spiel diese Buchstaben liest. Lernen Sie unter Zone &gt; Dialekt aus einem Quelltext mit seiner db.c.</translation>
    </message>
    <message>
        <source>With no name, this crashes tbaMUD as soon as it is mentioned. Give it one.</source>
        <translation>Ohne Namen bringt dies tbaMUD zum Absturz, sobald es erwähnt wird. Geben Sie ihm einen.</translation>
    </message>
    <message>
        <source>With no sentence for a room, this crashes tbaMUD when it is seen on the floor. To hide it there, write a full stop.</source>
        <translation>Ohne Satz für den Raum bringt dies tbaMUD zum Absturz, wenn es am Boden gesehen wird. Um es dort zu verbergen, schreiben Sie einen Punkt.</translation>
    </message>
    <message>
        <source>With no keywords, this crashes tbaMUD when a player looks at something. Give it one.</source>
        <translation>Ohne Stichwörter bringt dies tbaMUD zum Absturz, wenn ein Spieler etwas ansieht. Geben Sie ihm eines.</translation>
    </message>
    <message>
        <source>Without this message, tbaMUD crashes on newer systems when the keeper needs it.</source>
        <translation>Ohne diese Meldung stürzt tbaMUD auf neueren Systemen ab, wenn der Händler sie braucht.</translation>
    </message>
    <message>
        <source>With no description, this room crashes tbaMUD for whoever has the automap on.</source>
        <translation>Ohne Beschreibung bringt dieser Raum tbaMUD zum Absturz, wenn jemand die Automap eingeschaltet hat.</translation>
    </message>
    <message>
        <source>Its number. Changing it moves the record into order, and changes every use.</source>
        <translation>Seine Nummer. Eine Änderung reiht den Datensatz neu ein und ändert jede Verwendung.</translation>
    </message>
    <message>
        <source>Mage</source>
        <translation>Magier</translation>
    </message>
    <message>
        <source>Cleric</source>
        <translation>Kleriker</translation>
    </message>
    <message>
        <source>Thief</source>
        <translation>Dieb</translation>
    </message>
    <message>
        <source>Warrior</source>
        <translation>Krieger</translation>
    </message>
    <message>
        <source>The server needs the folder %1 of a game’s lib, and there is none beside the world or the server.</source>
        <translation>Der Server braucht den Ordner %1 aus dem lib eines Spiels, und weder neben der Welt noch neben dem Server gibt es einen.</translation>
    </message>
    <message>
        <source>The server cannot find the selected room, so you arrive at the start. See Problems.</source>
        <translation>Der Server findet den gewählten Raum nicht, daher kommen Sie am Start an. Siehe Probleme.</translation>
    </message>
    <message>
        <source>This server wants a port of its own, which other computers might reach.</source>
        <translation>Dieser Server will einen eigenen Port, den andere Rechner erreichen könnten.</translation>
    </message>
    <message>
        <source>This game’s source takes so high a vnum for the end of the file, so this record and those below never load. Renumber it.</source>
        <translation>Der Quelltext dieses Spiels hält eine so hohe Vnum für das Dateiende, daher werden dieser Datensatz und die folgenden nie geladen. Nummerieren Sie ihn um.</translation>
    </message>
    <message>
        <source>Add an empty line</source>
        <translation>Leere Zeile hinzufügen</translation>
    </message>
    <message>
        <source>%1 is empty, so players get nothing, or read “(null)”. Fill it in.</source>
        <translation>%1 ist leer, daher erhalten Spieler nichts oder lesen „(null)“. Füllen Sie es aus.</translation>
    </message>
    <message>
        <source>tbaMUD’s own code makes %1 %2.</source>
        <translation>Der Code von tbaMUD macht %1 zu: %2.</translation>
    </message>
    <message>
        <source>The server exits at the first command beside it, as it lacks some of the other boards. Renumber it.</source>
        <translation>Der Server beendet sich beim ersten Befehl daneben, da ihm einige der anderen Bretter fehlen. Nummerieren Sie es um.</translation>
    </message>
    <message>
        <source>It crashes at “list”, as no room for the pets follows. Renumber it.</source>
        <translation>Er stürzt bei „list“ ab, da kein Raum für die Tiere folgt. Nummerieren Sie ihn um.</translation>
    </message>
    <message>
        <source>If that is not meant, renumber it.</source>
        <translation>Falls das nicht gewollt ist, nummerieren Sie es um.</translation>
    </message>
    <message>
        <source>Contents below zero crash tbaMUD at “look in”. For an endless supply, make the capacity -1.</source>
        <translation>Ein Inhalt unter null bringt tbaMUD bei „look in“ zum Absturz. Für einen endlosen Vorrat setzen Sie das Fassungsvermögen auf -1.</translation>
    </message>
    <message>
        <source>tbaMUD takes this liquid’s name from stray memory, and may crash.</source>
        <translation>tbaMUD nimmt den Namen dieser Flüssigkeit aus fremdem Speicher und kann abstürzen.</translation>
    </message>
    <message>
        <source>A drink’s weight includes its contents, so the server raises this to %1.</source>
        <translation>Das Gewicht eines Getränks schließt den Inhalt ein, daher erhöht der Server es auf %1.</translation>
    </message>
    <message>
        <source>tbaMUD has no words for this attack, and crashes at a blow. Choose another.</source>
        <translation>tbaMUD hat keine Worte für diesen Angriff und stürzt bei einem Schlag ab. Wählen Sie einen anderen.</translation>
    </message>
    <message>
        <source>These dice roll no damage, so this weapon is worse than bare hands.</source>
        <translation>Diese Würfel machen keinen Schaden, daher ist diese Waffe schlechter als bloße Hände.</translation>
    </message>
    <message>
        <source>This spell makes %1, which the world lacks, so it fails.</source>
        <translation>Dieser Zauber erschafft %1, was der Welt fehlt, daher schlägt er fehl.</translation>
    </message>
    <message>
        <source>This mobile loads dead. Choose another position.</source>
        <translation>Diese Kreatur wird tot geladen. Wählen Sie eine andere Haltung.</translation>
    </message>
    <message>
        <source>tbaMUD takes the words for this position from stray memory, and may crash.</source>
        <translation>tbaMUD nimmt die Worte für diese Haltung aus fremdem Speicher und kann abstürzen.</translation>
    </message>
    <message>
        <source>This mobile can load with no hit points. tbaMUD then crashes, unless a player’s first blow kills it.</source>
        <translation>Diese Kreatur kann ohne Trefferpunkte geladen werden. tbaMUD stürzt dann ab, sofern nicht der erste Schlag eines Spielers sie tötet.</translation>
    </message>
    <message>
        <source>In an old line, tbaMUD reads a number of affects one bit lower than CircleMUD did, so sanctuary becomes waterwalk. Write them as letters.</source>
        <translation>In einer alten Zeile liest tbaMUD eine Zahl von Effekten ein Bit niedriger als CircleMUD, sodass sanctuary zu waterwalk wird. Schreiben Sie sie als Buchstaben.</translation>
    </message>
    <message>
        <source>From an old line, tbaMUD drops charm, poison and sleep, and an aggressive mobile’s choice of victims.</source>
        <translation>Aus einer alten Zeile verwirft tbaMUD charm, poison und sleep sowie die Opferwahl einer aggressiven Kreatur.</translation>
    </message>
    <message>
        <source>With this last vnum the zone’s first reset never ends, so tbaMUD hangs as it starts. The highest is %1.</source>
        <translation>Mit dieser letzten Vnum endet der erste Reset der Zone nie, daher hängt tbaMUD beim Start. Die höchste ist %1.</translation>
    </message>
    <message>
        <source>The server drops these flags. It needs all four words of them and both levels, as in “a 0 0 0 -1 -1”.</source>
        <translation>Der Server verwirft diese Flags. Er braucht alle vier Wörter davon und beide Stufen, etwa „a 0 0 0 -1 -1“.</translation>
    </message>
    <message>
        <source>No player’s level lies between the lowest and the highest, so nobody can join.</source>
        <translation>Keine Spielerstufe liegt zwischen der niedrigsten und der höchsten, daher kann niemand teilnehmen.</translation>
    </message>
    <message>
        <source>Players start here, and it kills whoever walks back in. Clear the flag “death”.</source>
        <translation>Spieler starten hier, und wer zurückkehrt, stirbt. Entfernen Sie das Flag „death“.</translation>
    </message>
    <message>
        <source>Players start in this zone, and cannot walk in it. Clear the flag “closed”.</source>
        <translation>Spieler starten in dieser Zone und können darin nicht gehen. Entfernen Sie das Flag „closed“.</translation>
    </message>
    <message>
        <source>tbaMUD crashes when a player asks for this quest’s details.</source>
        <translation>tbaMUD stürzt ab, wenn ein Spieler nach den Einzelheiten dieser Quest fragt.</translation>
    </message>
    <message numerus="yes">
        <source>The commands above fill the limit of %1, so from here on %n load(s) of this never run. Raise the limit.</source>
        <translation>
            <numerusform>Die Befehle darüber schöpfen das Limit von %1 aus, daher läuft ab hier %n Ladebefehl dafür nie. Erhöhen Sie das Limit.</numerusform>
            <numerusform>Die Befehle darüber schöpfen das Limit von %1 aus, daher laufen ab hier %n Ladebefehle dafür nie. Erhöhen Sie das Limit.</numerusform>
        </translation>
    </message>
    <message>
        <source>The server takes the new object for its own container, and leaves it nowhere.</source>
        <translation>Der Server hält das neue Objekt für seinen eigenen Behälter und lässt es im Nirgendwo.</translation>
    </message>
    <message>
        <source>%1 is no container, so nobody can take this out.</source>
        <translation>%1 ist kein Behälter, daher kann niemand dies herausnehmen.</translation>
    </message>
    <message>
        <source>%1 is barred to this mobile’s alignment, so it only carries it.</source>
        <translation>%1 ist der Gesinnung dieser Kreatur verwehrt, daher trägt sie es nur bei sich.</translation>
    </message>
    <message>
        <source>This does nothing here. Move it up, to just after the command that loads its mobile or object.</source>
        <translation>Dies bewirkt hier nichts. Verschieben Sie es direkt hinter den Befehl, der seine Kreatur oder sein Objekt lädt.</translation>
    </message>
    <message>
        <source>The room gains another copy of this trigger at each reset. Name it in the room’s own triggers instead.</source>
        <translation>Der Raum erhält bei jedem Reset eine weitere Kopie dieses Triggers. Nennen Sie ihn stattdessen in den Triggern des Raums.</translation>
    </message>
    <message>
        <source>Only what has a trigger can hold a variable, so the server logs an error.</source>
        <translation>Nur was einen Trigger hat, kann eine Variable halten, daher protokolliert der Server einen Fehler.</translation>
    </message>
    <message>
        <source>A zero byte follows the closing $. The server never reads it, but Worldjar cannot check or edit the file until it is removed.</source>
        <translation>Auf das abschließende $ folgt ein Nullbyte. Der Server liest es nie, aber Worldjar kann die Datei erst prüfen oder bearbeiten, wenn es entfernt ist.</translation>
    </message>
    <message>
        <source>Remove all after the $</source>
        <translation>Alles nach dem $ entfernen</translation>
    </message>
    <message numerus="yes">
        <source>In all, %n file(s) are in no index.</source>
        <translation>
            <numerusform>Insgesamt steht %n Datei in keinem Index.</numerusform>
            <numerusform>Insgesamt stehen %n Dateien in keinem Index.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In all, %n vnum(s) are like it, so the game may make or find those in its own way.</source>
        <translation>
            <numerusform>Insgesamt ist %n Vnum so, daher erzeugt oder findet das Spiel sie vielleicht auf eigene Weise.</numerusform>
            <numerusform>Insgesamt sind %n Vnums so, daher erzeugt oder findet das Spiel sie vielleicht auf eigene Weise.</numerusform>
        </translation>
    </message>
    <message>
        <source>With no | or &amp; between these keywords, the keeper buys nothing of this type.</source>
        <translation>Ohne | oder &amp; zwischen diesen Stichwörtern kauft der Händler nichts von diesem Typ.</translation>
    </message>
    <message>
        <source>The keeper tells this to whoever its first word names, so the player gets no answer. Start it with %s.</source>
        <translation>Der Händler sagt dies dem, den das erste Wort nennt, daher erhält der Spieler keine Antwort. Beginnen Sie mit %s.</translation>
    </message>
    <message>
        <source>Hours do not run past midnight, so the shop never opens then. For the night, open at 0 and again in the evening.</source>
        <translation>Die Zeiten reichen nicht über Mitternacht, daher öffnet das Geschäft dann nie. Für die Nacht öffnen Sie um 0 und erneut am Abend.</translation>
    </message>
    <message>
        <source>This mobile keeps shop %1 already, and the server runs only that.</source>
        <translation>Diese Kreatur führt schon Geschäft %1, und der Server betreibt nur jenes.</translation>
    </message>
    <message>
        <source>The keeper stays in none of the shop’s rooms, so nothing is sold.</source>
        <translation>Der Händler hält sich in keinem Raum des Geschäfts auf, daher wird nichts verkauft.</translation>
    </message>
    <message>
        <source>%1 costs nothing, so the keeper does not offer it.</source>
        <translation>%1 kostet nichts, daher bietet der Händler es nicht an.</translation>
    </message>
    <message>
        <source>Shop %1 pays more for %2 than this one asks, so players can resell it for ever.</source>
        <translation>Geschäft %1 zahlt für %2 mehr, als dieses verlangt, daher können Spieler es endlos weiterverkaufen.</translation>
    </message>
    <message>
        <source>The server stops reading at the comma, and takes this for %1. Write a point.</source>
        <translation>Der Server hört beim Komma auf zu lesen und hält dies für %1. Schreiben Sie einen Punkt.</translation>
    </message>
    <message>
        <source>Below zero, the gold goes the wrong way.</source>
        <translation>Unter null fließt das Gold in die falsche Richtung.</translation>
    </message>
    <message>
        <source>No reset gives the keeper %1, so it is not for sale.</source>
        <translation>Kein Reset gibt dem Händler %1, daher ist es nicht zu kaufen.</translation>
    </message>
    <message>
        <source>Give the keeper its goods</source>
        <translation>Dem Händler seine Waren geben</translation>
    </message>
    <message>
        <source>This room’s lines are out of order. The game’s loader skips what it does not expect, so part of the room may be lost. Compare it with its neighbours.</source>
        <translation>Die Zeilen dieses Raums sind durcheinander. Der Lader des Spiels überspringt, was er nicht erwartet, daher kann ein Teil des Raums verloren gehen. Vergleichen Sie ihn mit seinen Nachbarn.</translation>
    </message>
    <message>
        <source>Nothing has this trigger.</source>
        <translation>Nichts hat diesen Trigger.</translation>
    </message>
    <message>
        <source>Attached to %1.</source>
        <translation>Angehängt an %1.</translation>
    </message>
    <message>
        <source>Runs on an event of this game’s own.</source>
        <translation>Läuft bei einem eigenen Ereignis dieses Spiels.</translation>
    </message>
    <message>
        <source>This block has no “%1”, so some lines may not run.</source>
        <translation>Dieser Block hat kein „%1“, daher laufen manche Zeilen vielleicht nicht.</translation>
    </message>
    <message>
        <source>No “switch” is open here, so the lines below always run.</source>
        <translation>Hier ist kein „switch“ offen, daher laufen die folgenden Zeilen immer.</translation>
    </message>
    <message>
        <source>A variable in a case never matches. Use “if”.</source>
        <translation>Eine Variable in einem case passt nie. Nehmen Sie „if“.</translation>
    </message>
    <message>
        <source>Running on into “default” is an error. Put “break” first.</source>
        <translation>In „default“ weiterzulaufen ist ein Fehler. Setzen Sie „break“ davor.</translation>
    </message>
    <message>
        <source>A later block takes the “done” that this needs, which can crash the server.</source>
        <translation>Ein späterer Block nimmt das „done“, das dieser braucht, was den Server abstürzen lassen kann.</translation>
    </message>
    <message>
        <source>The bracket needs a space before it.</source>
        <translation>Vor der Klammer fehlt ein Leerzeichen.</translation>
    </message>
    <message>
        <source>“%1” is a plain “else”, and its condition is ignored.</source>
        <translation>„%1“ ist ein einfaches „else“, und seine Bedingung wird ignoriert.</translation>
    </message>
    <message>
        <source>The server ignores what follows “else” on its line.</source>
        <translation>Der Server ignoriert, was in der Zeile auf „else“ folgt.</translation>
    </message>
    <message>
        <source>No “if” is open here, so the server logs this line as an error.</source>
        <translation>Hier ist kein „if“ offen, daher protokolliert der Server diese Zeile als Fehler.</translation>
    </message>
    <message>
        <source>Only * starts a comment.</source>
        <translation>Nur * beginnt einen Kommentar.</translation>
    </message>
    <message>
        <source>Plain “%1” is no command.</source>
        <translation>Ein bloßes „%1“ ist kein Befehl.</translation>
    </message>
    <message>
        <source>Each line starts with a command, and this owner has no “%1”.</source>
        <translation>Jede Zeile beginnt mit einem Befehl, und dieser Besitzer hat kein „%1“.</translation>
    </message>
    <message>
        <source>After “force” or a mobile’s “at”, only players’ commands work.</source>
        <translation>Nach „force“ oder dem „at“ einer Kreatur wirken nur Befehle von Spielern.</translation>
    </message>
    <message>
        <source>“%1” is for another kind of owner.</source>
        <translation>„%1“ ist für eine andere Art von Besitzer.</translation>
    </message>
    <message>
        <source>This game’s source has no “%1”.</source>
        <translation>Der Quelltext dieses Spiels hat kein „%1“.</translation>
    </message>
    <message>
        <source>A spell’s name must be in single quotes.</source>
        <translation>Der Name eines Zaubers muss in einfachen Anführungszeichen stehen.</translation>
    </message>
    <message>
        <source>A script cannot cast “%1”.</source>
        <translation>Ein Skript kann „%1“ nicht wirken.</translation>
    </message>
    <message>
        <source>This spell needs a target, such as %actor%.</source>
        <translation>Dieser Zauber braucht ein Ziel, etwa %actor%.</translation>
    </message>
    <message>
        <source>Here $ starts a code, and this one is logged as an error.</source>
        <translation>Hier beginnt $ einen Code, und dieser wird als Fehler protokolliert.</translation>
    </message>
    <message>
        <source>Each of ~ | ^ &amp; * ` is shown as “it” or “someone”.</source>
        <translation>Jedes von ~ | ^ &amp; * ` wird als „it“ oder „someone“ gezeigt.</translation>
    </message>
    <message>
        <source>A percent sign in the log can crash the server.</source>
        <translation>Ein Prozentzeichen im Protokoll kann den Server abstürzen lassen.</translation>
    </message>
    <message>
        <source>A player who types % crashes the server here.</source>
        <translation>Ein Spieler, der % tippt, bringt den Server hier zum Absturz.</translation>
    </message>
    <message>
        <source>This needs an id, or it is logged as an error.</source>
        <translation>Dies braucht eine Id, sonst wird es als Fehler protokolliert.</translation>
    </message>
    <message>
        <source>“%1” does not work here. The server needs %2.</source>
        <translation>„%1“ geht hier nicht. Der Server braucht %2.</translation>
    </message>
    <message>
        <source>This needs more: %1</source>
        <translation>Hier fehlt noch etwas: %1</translation>
    </message>
    <message>
        <source>Only the first number counts. Use “eval” first.</source>
        <translation>Nur die erste Zahl zählt. Nehmen Sie zuerst „eval“.</translation>
    </message>
    <message>
        <source>No mobile loads if anything follows its vnum, even a space.</source>
        <translation>Keine Kreatur wird geladen, wenn auf ihre Vnum etwas folgt, selbst ein Leerzeichen.</translation>
    </message>
    <message>
        <source>The server cannot find %1.</source>
        <translation>Der Server findet %1 nicht.</translation>
    </message>
    <message>
        <source>“%1” is only text to the server, so this does not test what it seems to.</source>
        <translation>„%1“ ist für den Server nur Text, daher prüft dies nicht, was es zu prüfen scheint.</translation>
    </message>
    <message>
        <source>“%1” alone is no test. Repeat the comparison.</source>
        <translation>„%1“ allein ist keine Prüfung. Wiederholen Sie den Vergleich.</translation>
    </message>
    <message>
        <source>“%1” is an operator, and turns this text into a number.</source>
        <translation>„%1“ ist ein Operator und macht aus diesem Text eine Zahl.</translation>
    </message>
    <message>
        <source>The server works from the right: 10 - 3 - 2 is 9.</source>
        <translation>Der Server rechnet von rechts: 10 - 3 - 2 ist 9.</translation>
    </message>
    <message>
        <source>Without percent signs, “%1” is only text.</source>
        <translation>Ohne Prozentzeichen ist „%1“ nur Text.</translation>
    </message>
    <message>
        <source>The = becomes part of the value.</source>
        <translation>Das = wird Teil des Werts.</translation>
    </message>
    <message>
        <source>“set” keeps a sum as text. Use “eval”.</source>
        <translation>„set“ behält eine Rechnung als Text. Nehmen Sie „eval“.</translation>
    </message>
    <message>
        <source>These brackets do not pair up.</source>
        <translation>Diese Klammern passen nicht zusammen.</translation>
    </message>
    <message numerus="yes">
        <source>%n script(s) do this, so it may be right here.</source>
        <translation>
            <numerusform>%n Skript tut dies, daher kann es hier richtig sein.</numerusform>
            <numerusform>%n Skripte tun dies, daher kann es hier richtig sein.</numerusform>
        </translation>
    </message>
    <message>
        <source>With this number, the trigger never runs on “%1”.</source>
        <translation>Mit dieser Zahl läuft der Trigger bei „%1“ nie.</translation>
    </message>
    <message>
        <source>This event needs an argument, or it only logs an error.</source>
        <translation>Dieses Ereignis braucht ein Argument, sonst protokolliert es nur einen Fehler.</translation>
    </message>
    <message>
        <source>On a mobile, * matches only if the number is not 0.</source>
        <translation>Bei einer Kreatur passt * nur, wenn die Zahl nicht 0 ist.</translation>
    </message>
    <message>
        <source>Without “return 0”, this takes every command, even quit.</source>
        <translation>Ohne „return 0“ fängt dies jeden Befehl ab, sogar quit.</translation>
    </message>
    <message>
        <source>Purging this exit disables its door’s reset, with an error in the log.</source>
        <translation>Das Entfernen dieses Ausgangs schaltet den Reset seiner Tür ab, mit einem Fehler im Protokoll.</translation>
    </message>
    <message>
        <source>This makes an exit to the world’s first room. Give it a “room” too.</source>
        <translation>Dies erzeugt einen Ausgang zum ersten Raum der Welt. Geben Sie ihm auch ein „room“.</translation>
    </message>
    <message>
        <source>A quest has taken this object already, so the purge logs an error.</source>
        <translation>Eine Quest hat dieses Objekt schon genommen, daher protokolliert das Entfernen einen Fehler.</translation>
    </message>
    <message>
        <source>The server uses the object after this, and may crash. Put “wait 1” first.</source>
        <translation>Der Server verwendet das Objekt danach noch und kann abstürzen. Setzen Sie „wait 1“ davor.</translation>
    </message>
    <message>
        <source>The mobile is gone by the end of this wait, so the rest never runs.</source>
        <translation>Die Kreatur ist am Ende dieses Wartens fort, daher läuft der Rest nie.</translation>
    </message>
    <message>
        <source>After a wait it is too late to call anything off. Put this first.</source>
        <translation>Nach einem Warten ist es zu spät, etwas abzubrechen. Setzen Sie dies davor.</translation>
    </message>
    <message>
        <source>Each copy that this loads runs the trigger again, and loads another.</source>
        <translation>Jede Kopie, die dies lädt, löst den Trigger erneut aus und lädt eine weitere.</translation>
    </message>
    <message>
        <source>Going on after this crashes the server. Use %purge% %self%.</source>
        <translation>Danach weiterzumachen bringt den Server zum Absturz. Nehmen Sie %purge% %self%.</translation>
    </message>
    <message>
        <source>This takes away what the server is still using, and can crash it. Put “wait 1” first.</source>
        <translation>Dies nimmt weg, was der Server noch verwendet, und kann ihn abstürzen lassen. Setzen Sie „wait 1“ davor.</translation>
    </message>
    <message>
        <source>An object moves only itself. Sent to no room, it can crash the server.</source>
        <translation>Ein Objekt bewegt nur sich selbst. In keinen Raum geschickt, kann es den Server abstürzen lassen.</translation>
    </message>
    <message>
        <source>In the world’s last room, nothing runs after a wait. Add a room after it.</source>
        <translation>Im letzten Raum der Welt läuft nach einem Warten nichts mehr. Fügen Sie danach einen Raum hinzu.</translation>
    </message>
    <message>
        <source>This frees the running trigger, which may crash the server. Put it last.</source>
        <translation>Dies gibt den laufenden Trigger frei, was den Server abstürzen lassen kann. Setzen Sie es ans Ende.</translation>
    </message>
    <message>
        <source>This also finds one elsewhere, or carried. Use %self.contents(VNUM)%.</source>
        <translation>Dies findet auch eines, das anderswo ist oder getragen wird. Nehmen Sie %self.contents(VNUM)%.</translation>
    </message>
    <message>
        <source>This trigger has no event, so it never runs.</source>
        <translation>Dieser Trigger hat kein Ereignis, daher läuft er nie.</translation>
    </message>
    <message>
        <source>Nothing ends this loop, which fails after 100 rounds.</source>
        <translation>Nichts beendet diese Schleife, die nach 100 Runden scheitert.</translation>
    </message>
    <message>
        <source>This % swallows the text after it. A percent sign is %%.</source>
        <translation>Dieses % verschluckt den Text danach. Ein Prozentzeichen ist %%.</translation>
    </message>
    <message>
        <source>No event of this trigger sets “%1”, so it is empty.</source>
        <translation>Kein Ereignis dieses Triggers setzt „%1“, daher ist es leer.</translation>
    </message>
    <message>
        <source>Nothing sets the variable “%1”, so it is empty.</source>
        <translation>Nichts setzt die Variable „%1“, daher ist sie leer.</translation>
    </message>
    <message>
        <source>This variable has no closing %.</source>
        <translation>Diese Variable hat kein schließendes %.</translation>
    </message>
    <message>
        <source>The world’s first room needs a trigger to keep these variables.</source>
        <translation>Der erste Raum der Welt braucht einen Trigger, um diese Variablen zu halten.</translation>
    </message>
    <message>
        <source>This crashes the server. Use the variable’s name as the field.</source>
        <translation>Dies bringt den Server zum Absturz. Nehmen Sie den Namen der Variablen als Feld.</translation>
    </message>
    <message>
        <source>Only players have “%1”.</source>
        <translation>Nur Spieler haben „%1“.</translation>
    </message>
    <message>
        <source>This has no field “%1”, and no script stores one, so it is empty.</source>
        <translation>Dies hat kein Feld „%1“, und kein Skript speichert eines, daher ist es leer.</translation>
    </message>
    <message>
        <source>“%1” also gets the argument before it. Use a line for each.</source>
        <translation>„%1“ erhält auch das Argument davor. Nehmen Sie für jedes eine eigene Zeile.</translation>
    </message>
    <message>
        <source>This reset is left out, as it acts on no room of the zone: %1</source>
        <translation>Dieser Reset wird weggelassen, da er auf keinen Raum der Zone wirkt: %1</translation>
    </message>
    <message>
        <source>%1 also has %2, so its uses could mean either. Renumber one of the two first.</source>
        <translation>%1 hat ebenfalls %2, daher könnten die Verwendungen beides meinen. Nummerieren Sie zuerst eines davon um.</translation>
    </message>
    <message>
        <source>This zone’s number can be from %1 to %2.</source>
        <translation>Die Nummer dieser Zone kann von %1 bis %2 reichen.</translation>
    </message>
    <message>
        <source>the vnums %1 to %2</source>
        <translation>die Vnums %1 bis %2</translation>
    </message>
    <message>
        <source>The zone would take %1, but %2 is in the way. Choose another number.</source>
        <translation>Die Zone bräuchte %1, aber %2 ist im Weg. Wählen Sie eine andere Nummer.</translation>
    </message>
    <message>
        <source>These name some of %1 already, and will mean what arrives: %2.</source>
        <translation>Diese nennen schon etwas von %1 und werden das Ankommende meinen: %2.</translation>
    </message>
    <message>
        <source>That world writes its zones another way. Choose a world of the same game.</source>
        <translation>Jene Welt schreibt ihre Zonen anders. Wählen Sie eine Welt desselben Spiels.</translation>
    </message>
    <message>
        <source>Its lines are rewritten as the game there reads them.</source>
        <translation>Die Zeilen werden so umgeschrieben, wie das Spiel dort sie liest.</translation>
    </message>
    <message numerus="yes">
        <source>%n reset(s) come with it.</source>
        <translation>
            <numerusform>%n Reset kommt mit.</numerusform>
            <numerusform>%n Resets kommen mit.</numerusform>
        </translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nichts</translation>
    </message>
    <message>
        <source>loads in %1</source>
        <translation>wird geladen in %1</translation>
    </message>
    <message>
        <source>carried by %1</source>
        <translation>getragen von %1</translation>
    </message>
    <message>
        <source>inside %1</source>
        <translation>in %1</translation>
    </message>
    <message>
        <source>wielded by %1</source>
        <translation>geführt von %1</translation>
    </message>
    <message>
        <source>worn by %1</source>
        <translation>angelegt von %1</translation>
    </message>
    <message>
        <source>attached to %1</source>
        <translation>angehängt an %1</translation>
    </message>
    <message>
        <source>at each reset: %1</source>
        <translation>bei jedem Reset: %1</translation>
    </message>
    <message>
        <source>%1, in %2</source>
        <translation>%1, in %2</translation>
    </message>
    <message>
        <source>perhaps meant by the trigger %1: %2</source>
        <translation>vielleicht gemeint vom Trigger %1: %2</translation>
    </message>
    <message>
        <source>named by the trigger %1: %2</source>
        <translation>genannt vom Trigger %1: %2</translation>
    </message>
    <message>
        <source>reached by going %1 from %2</source>
        <translation>erreichbar nach %1 von %2 aus</translation>
    </message>
    <message>
        <source>unlocks the door %1 of %2</source>
        <translation>öffnet die Tür nach %1 in %2</translation>
    </message>
    <message>
        <source>sold in %1</source>
        <translation>verkauft in %1</translation>
    </message>
    <message>
        <source>houses %1</source>
        <translation>beherbergt %1</translation>
    </message>
    <message>
        <source>needed for %1</source>
        <translation>nötig für %1</translation>
    </message>
    <message>
        <source>takes the object of %1</source>
        <translation>nimmt das Objekt von %1 entgegen</translation>
    </message>
    <message>
        <source>the %1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>This game’s source takes so high a vnum for the end of the file. Choose one below %1.</source>
        <translation>Der Quelltext dieses Spiels hält eine so hohe Vnum für das Dateiende. Wählen Sie eine unter %1.</translation>
    </message>
    <message>
        <source>a bulletin board</source>
        <translation>ein Schwarzes Brett</translation>
    </message>
    <message>
        <source>a bank</source>
        <translation>eine Bank</translation>
    </message>
    <message>
        <source>a pet shop</source>
        <translation>eine Tierhandlung</translation>
    </message>
    <message>
        <source>a guildmaster</source>
        <translation>ein Gildenmeister</translation>
    </message>
    <message>
        <source>a postmaster</source>
        <translation>ein Postmeister</translation>
    </message>
    <message>
        <source>a receptionist</source>
        <translation>ein Empfangschef</translation>
    </message>
    <message>
        <source>a character of a stock zone</source>
        <translation>eine Figur einer Standardzone</translation>
    </message>
    <message>
        <source>Only numbered zones of one game can be taken whole. Copy or rename the zone’s file.</source>
        <translation>Nur nummerierte Zonen eines Spiels lassen sich als Ganzes nehmen. Kopieren Sie die Datei der Zone, oder benennen Sie sie um.</translation>
    </message>
    <message>
        <source>Choose a zone that has a header, and whose files lie in the game’s folders.</source>
        <translation>Wählen Sie eine Zone, die einen Kopf hat und deren Dateien in den Ordnern des Spiels liegen.</translation>
    </message>
    <message>
        <source>“%1” is not a zone’s number. Give a whole number, such as 40.</source>
        <translation>„%1“ ist keine Zonennummer. Geben Sie eine ganze Zahl an, etwa 40.</translation>
    </message>
    <message>
        <source>It makes, changes or removes only these files: %1.</source>
        <translation>Nur diese Dateien werden erstellt, geändert oder entfernt: %1.</translation>
    </message>
    <message>
        <source>“%1” is neither a world of this game nor an empty folder. Choose one of those.</source>
        <translation>„%1“ ist weder eine Welt dieses Spiels noch ein leerer Ordner. Wählen Sie eines von beiden.</translation>
    </message>
    <message>
        <source>in the %1 of %2</source>
        <translation>in %1 von %2</translation>
    </message>
    <message>
        <source>With a % in this name, tbaMUD crashes when it logs an error in its script.</source>
        <translation>Mit einem % in diesem Namen stürzt tbaMUD ab, wenn es einen Fehler in seinem Skript protokolliert.</translation>
    </message>
    <message>
        <source>No reset or script loads %1, which players need here.</source>
        <translation>Kein Reset und kein Skript lädt %1, das Spieler hier brauchen.</translation>
    </message>
    <message>
        <source>%1 opens a lock here, but lies behind it. Load it outside.</source>
        <translation>%1 öffnet hier ein Schloss, liegt aber dahinter. Laden Sie es außerhalb.</translation>
    </message>
    <message>
        <source>No exit or script leads back from here. Add one.</source>
        <translation>Kein Ausgang und kein Skript führt von hier zurück. Fügen Sie eines hinzu.</translation>
    </message>
    <message>
        <source>No exit or script leads here from the start.</source>
        <translation>Kein Ausgang und kein Skript führt vom Start hierher.</translation>
    </message>
    <message>
        <source>%1 is %2, where zcheck’s limit is %3. Only a file’s first is noted.</source>
        <translation>%1 ist %2, die Grenze von zcheck aber %3. Nur der erste Fall einer Datei wird vermerkt.</translation>
    </message>
    <message>
        <source>Only a barrier or a door that players cannot pass leads here.</source>
        <translation>Nur eine Barriere oder eine für Spieler unpassierbare Tür führt hierher.</translation>
    </message>
    <message>
        <source>Players can get in here, and not out.</source>
        <translation>Spieler kommen hier herein, aber nicht hinaus.</translation>
    </message>
    <message>
        <source>Give a whole number from %1 to %2.</source>
        <translation>Geben Sie eine ganze Zahl von %1 bis %2 an.</translation>
    </message>
    <message>
        <source>Add to %1</source>
        <translation>Zu %1 hinzufügen</translation>
    </message>
    <message>
        <source>+ Add</source>
        <translation>+ Neu</translation>
    </message>
    <message>
        <source>Give</source>
        <translation>Geben</translation>
    </message>
    <message>
        <source>Equip</source>
        <translation>Ausrüsten</translation>
    </message>
    <message>
        <source>Put</source>
        <translation>Hineinlegen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Attach</source>
        <translation>Anhängen</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Setzen</translation>
    </message>
    <message>
        <source>What each reset does, in order</source>
        <translation>Was jeder Reset tut, der Reihe nach</translation>
    </message>
    <message>
        <source>Enter edits a cell. A chained command runs only if the one before it did.</source>
        <translation>Die Eingabetaste bearbeitet eine Zelle. Ein verketteter Befehl läuft nur, wenn der vorige lief.</translation>
    </message>
    <message>
        <source>What it does</source>
        <translation>Was es tut</translation>
    </message>
    <message>
        <source>This world has no kits. Keep one in the Balance panel.</source>
        <translation>Diese Welt hat keine Sets. Speichern Sie eines im Bereich „Balance“.</translation>
    </message>
    <message>
        <source>There is no kit “%1”. There are: %2.</source>
        <translation>Es gibt kein Set „%1“. Es gibt: %2.</translation>
    </message>
    <message>
        <source>Choose one of --as and --player.</source>
        <translation>Wählen Sie entweder --as oder --player.</translation>
    </message>
    <message>
        <source>Fights as a typical player, such as warrior:15.</source>
        <translation>Kämpft als typischer Spieler, etwa warrior:15.</translation>
    </message>
    <message>
        <source>Fights as the player of this kit, with its gear.</source>
        <translation>Kämpft als der Spieler dieses Sets, mit dessen Ausrüstung.</translation>
    </message>
    <message>
        <source>Give the land and the map’s number, as in --number=0,13.</source>
        <translation>Geben Sie Land und Kartennummer an, etwa --number=0,13.</translation>
    </message>
    <message>
        <source>Lists, imports or exports the rows that the game’s Cell table has for a map.</source>
        <translation>Listet, importiert oder exportiert die Einträge einer Karte in der Tabelle Cell des Spiels.</translation>
    </message>
    <message>
        <source>Reads a CSV export of the table.</source>
        <translation>Liest einen CSV-Export der Tabelle.</translation>
    </message>
    <message>
        <source>Prints the SQL for what has changed since.</source>
        <translation>Gibt das SQL für die seitherigen Änderungen aus.</translation>
    </message>
    <message>
        <source>Sets the numbers by which links name this map.</source>
        <translation>Setzt die Nummern, mit denen Verweise diese Karte nennen.</translation>
    </message>
    <message>
        <source>Give the stairs, as in --under=12,-3,0.</source>
        <translation>Geben Sie die Treppe an, etwa --under=12,-3,0.</translation>
    </message>
    <message>
        <source>There is no cell at %1. Give that of some stairs.</source>
        <translation>Bei %1 ist keine Zelle. Geben Sie die einer Treppe an.</translation>
    </message>
    <message>
        <source>Give the cell, as in --at=12,-3,0.</source>
        <translation>Geben Sie die Zelle an, etwa --at=12,-3,0.</translation>
    </message>
    <message>
        <source>It is too dark there to see without --night-vision.</source>
        <translation>Dort ist es zu dunkel, um ohne --night-vision zu sehen.</translation>
    </message>
    <message>
        <source>The game rolls some of these cells each time that it loads. --seed gives another roll.</source>
        <translation>Das Spiel würfelt manche dieser Zellen bei jedem Laden aus. --seed ergibt einen anderen Wurf.</translation>
    </message>
    <message>
        <source>Adds a generated level, creating the file if need be.</source>
        <translation>Fügt eine generierte Ebene hinzu und legt die Datei bei Bedarf an.</translation>
    </message>
    <message>
        <source>Places it so that these stairs lead into it, and not at 0,0.</source>
        <translation>Platziert sie so, dass diese Treppe hineinführt, statt bei 0,0.</translation>
    </message>
    <message>
        <source>There is no item %1.</source>
        <translation>Es gibt keinen Gegenstand %1.</translation>
    </message>
    <message>
        <source>Give a zone and a room, or a map and a cell, as in --at=12,-3,0.</source>
        <translation>Geben Sie Zone und Raum an, oder Karte und Zelle, etwa --at=12,-3,0.</translation>
    </message>
    <message>
        <source>Makes a guard, a weapon, a container or the like in or on that record, and prints its Ref.</source>
        <translation>Erstellt eine Wache, eine Waffe, einen Behälter oder Ähnliches in oder an diesem Datensatz und gibt die Ref aus.</translation>
    </message>
    <message>
        <source>Has a key lock the room&apos;s door that way.</source>
        <translation>Lässt einen Schlüssel die Tür des Raums in dieser Richtung verschließen.</translation>
    </message>
    <message>
        <source>Has a mobile wield, wear or else carry an item.</source>
        <translation>Lässt eine Kreatur einen Gegenstand führen, anlegen oder sonst bei sich tragen.</translation>
    </message>
    <message>
        <source>Gives a mobile the numbers of its level.</source>
        <translation>Gibt einer Kreatur die Werte ihrer Stufe.</translation>
    </message>
    <message>
        <source>Prints a room, or a place on a map, as a player sees it.</source>
        <translation>Gibt einen Raum oder eine Stelle einer Karte so aus, wie ein Spieler sie sieht.</translation>
    </message>
    <message>
        <source>On a map, where the player stands.</source>
        <translation>Auf einer Karte: wo der Spieler steht.</translation>
    </message>
    <message>
        <source>On a map, sees in the dark.</source>
        <translation>Auf einer Karte: sieht im Dunkeln.</translation>
    </message>
    <message>
        <source>Chooses how a map’s forests and shores are rolled. By default, 1.</source>
        <translation>Bestimmt, wie Wälder und Ufer einer Karte ausgewürfelt werden. Standard ist 1.</translation>
    </message>
    <message>
        <source>On a map, prints JSON.</source>
        <translation>Auf einer Karte: gibt JSON aus.</translation>
    </message>
    <message>
        <source>Move Thing</source>
        <translation>Ding verschieben</translation>
    </message>
    <message>
        <source>Door: %1</source>
        <translation>Tür: %1</translation>
    </message>
    <message>
        <source>Nothing yet</source>
        <translation>Noch nichts</translation>
    </message>
    <message>
        <source>What does the key lock?</source>
        <translation>Was verschließt der Schlüssel?</translation>
    </message>
    <message>
        <source>%1 now has %2.</source>
        <translation>%1 hat jetzt %2.</translation>
    </message>
    <message>
        <source>There is nothing to give it. Try Zone &gt; New &gt; Weapon.</source>
        <translation>Es gibt nichts, was sie bekommen könnte. Versuchen Sie Zone &gt; Neu &gt; Waffe.</translation>
    </message>
    <message>
        <source>There is nobody to give it to. Try Zone &gt; New &gt; Guard.</source>
        <translation>Es gibt niemanden, der es bekommen könnte. Versuchen Sie Zone &gt; Neu &gt; Wache.</translation>
    </message>
    <message>
        <source>Equip it with what?</source>
        <translation>Womit ausrüsten?</translation>
    </message>
    <message>
        <source>Who gets it?</source>
        <translation>Wer bekommt es?</translation>
    </message>
    <message>
        <source>New &amp;Guard</source>
        <translation>Neue &amp;Wache</translation>
    </message>
    <message>
        <source>New M&amp;onster</source>
        <translation>Neues &amp;Monster</translation>
    </message>
    <message>
        <source>New &amp;Shopkeeper</source>
        <translation>Neuer Hän&amp;dler</translation>
    </message>
    <message>
        <source>New &amp;Weapon</source>
        <translation>Neue W&amp;affe</translation>
    </message>
    <message>
        <source>New &amp;Armour</source>
        <translation>Neue Rüstun&amp;g</translation>
    </message>
    <message>
        <source>New &amp;Container</source>
        <translation>Neuer &amp;Behälter</translation>
    </message>
    <message>
        <source>New Locke&amp;d Chest</source>
        <translation>Neue verschlossene &amp;Truhe</translation>
    </message>
    <message>
        <source>New &amp;Key</source>
        <translation>Neuer S&amp;chlüssel</translation>
    </message>
    <message>
        <source>New Light</source>
        <translation>Neues Licht</translation>
    </message>
    <message>
        <source>New &amp;Food</source>
        <translation>Neues &amp;Essen</translation>
    </message>
    <message>
        <source>New &amp;Potion</source>
        <translation>Ne&amp;uer Trank</translation>
    </message>
    <message>
        <source>New Coins</source>
        <translation>Neue Münzen</translation>
    </message>
    <message>
        <source>New Sign</source>
        <translation>Neues Hinweisschild</translation>
    </message>
    <message>
        <source>E&amp;quip…</source>
        <translation>Au&amp;srüsten…</translation>
    </message>
    <message>
        <source>Roll Numbers for Its Le&amp;vel</source>
        <translation>Werte für die Stu&amp;fe würfeln</translation>
    </message>
    <message>
        <source>Roll Numbers</source>
        <translation>Werte würfeln</translation>
    </message>
    <message>
        <source>Holds %1</source>
        <translation>Enthält %1</translation>
    </message>
    <message>
        <source>A shop trades here</source>
        <translation>Hier handelt ein Geschäft</translation>
    </message>
    <message>
        <source>A script runs here</source>
        <translation>Hier läuft ein Skript</translation>
    </message>
    <message>
        <source>Plain &amp;walls and floors, without letters</source>
        <translation>Schlichte &amp;Wände und Böden, ohne Buchstaben</translation>
    </message>
    <message>
        <source>Teleport to %1</source>
        <translation>Teleporter nach %1</translation>
    </message>
    <message>
        <source>Portal to %1</source>
        <translation>Portal nach %1</translation>
    </message>
    <message>
        <source>Link to %1</source>
        <translation>Verweis nach %1</translation>
    </message>
    <message>
        <source>%1 of map %2</source>
        <translation>%1 auf Karte %2</translation>
    </message>
    <message>
        <source>Lock: %1</source>
        <translation>Sperre: %1</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Sperre</translation>
    </message>
    <message>
        <source>Goes by</source>
        <translation>Prüft</translation>
    </message>
    <message>
        <source>&amp;Key, item or flag</source>
        <translation>&amp;Schlüssel, Gegenstand oder Schalter</translation>
    </message>
    <message>
        <source>The item is</source>
        <translation>Der Gegenstand wird</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>Gehalten</translation>
    </message>
    <message>
        <source>Worn</source>
        <translation>Getragen</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Stufen</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Klassen</translation>
    </message>
    <message>
        <source>Times of day</source>
        <translation>Tageszeiten</translation>
    </message>
    <message>
        <source>Moons</source>
        <translation>Mondphasen</translation>
    </message>
    <message>
        <source>Alignments</source>
        <translation>Gesinnungen</translation>
    </message>
    <message>
        <source>Told on &amp;passing</source>
        <translation>Text bei &amp;Erfolg</translation>
    </message>
    <message>
        <source>Told on &amp;failing</source>
        <translation>Text bei &amp;Fehlschlag</translation>
    </message>
    <message>
        <source>A &amp;teleport sends others to</source>
        <translation>&amp;Teleporter schickt andere nach</translation>
    </message>
    <message>
        <source>A teleport sends others to</source>
        <translation>Teleporter schickt andere nach</translation>
    </message>
    <message>
        <source>A player must meet all that is ticked. Door needs a locked door, and overrides the rest.</source>
        <translation>Ein Spieler muss alles Angehakte erfüllen. „Tür“ braucht eine verschlossene Tür und hat Vorrang vor dem Rest.</translation>
    </message>
    <message>
        <source>Give the cell as x, y, z. The game needs an x above 0.</source>
        <translation>Geben Sie die Zelle als x, y, z an. Das Spiel braucht ein x über 0.</translation>
    </message>
    <message>
        <source>A lock’s texts cannot hold “|”, which parts its fields.</source>
        <translation>Die Texte einer Sperre dürfen kein „|“ enthalten, da es ihre Felder trennt.</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Time of day</source>
        <translation>Tageszeit</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>Mond</translation>
    </message>
    <message>
        <source>Quest flag</source>
        <translation>Quest-Schalter</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Beliebig</translation>
    </message>
    <message>
        <source>Import Cell Rows</source>
        <translation>Zelleneinträge importieren</translation>
    </message>
    <message>
        <source>Reading the rows…</source>
        <translation>Einträge werden gelesen…</translation>
    </message>
    <message>
        <source>No Cell row of this map has changed since the import.</source>
        <translation>Kein Zelleneintrag dieser Karte wurde seit dem Import geändert.</translation>
    </message>
    <message>
        <source>This SQL has not met a real database of the game, so make a backup first. Run it once, and then import a fresh export.</source>
        <translation>Dieses SQL wurde an keiner echten Datenbank des Spiels erprobt, legen Sie also zuerst eine Sicherung an. Führen Sie es einmal aus und importieren Sie dann einen frischen Export.</translation>
    </message>
    <message>
        <source>Rows to add: %1. To change: %2. To delete: %3.</source>
        <translation>Hinzuzufügende Einträge: %1. Zu ändern: %2. Zu löschen: %3.</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportieren…</translation>
    </message>
    <message>
        <source>Export SQL</source>
        <translation>SQL exportieren</translation>
    </message>
    <message>
        <source>SQL (*.sql)</source>
        <translation>SQL (*.sql)</translation>
    </message>
    <message>
        <source>Exported to %1.</source>
        <translation>Nach %1 exportiert.</translation>
    </message>
    <message>
        <source>Map’s Number</source>
        <translation>Kartennummer</translation>
    </message>
    <message>
        <source>&amp;Land</source>
        <translation>&amp;Land</translation>
    </message>
    <message>
        <source>&amp;Map</source>
        <translation>&amp;Karte</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>Links name a map by the landID and mapID of its row in the game’s Map table. A new map needs such a row, which Worldjar does not write.</source>
        <translation>Verweise nennen eine Karte mit landID und mapID ihres Eintrags in der Tabelle Map des Spiels. Eine neue Karte braucht einen solchen Eintrag, den Worldjar nicht schreibt.</translation>
    </message>
    <message>
        <source>Number Map</source>
        <translation>Karte nummerieren</translation>
    </message>
    <message>
        <source>always %L1</source>
        <translation>immer %L1</translation>
    </message>
    <message>
        <source>%L1 to %L2, about %L3</source>
        <translation>%L1 bis %L2, etwa %L3</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Chancen</translation>
    </message>
    <message>
        <source>%1, with no gear, wins %2</source>
        <translation>%1, ohne Ausrüstung, gewinnt %2</translation>
    </message>
    <message>
        <source>Each copy that loads has things of its own.</source>
        <translation>Jede geladene Kopie hat eigene Dinge.</translation>
    </message>
    <message>
        <source>Copy %1 of %2: %3</source>
        <translation>Kopie %1 von %2: %3</translation>
    </message>
    <message>
        <source>Go there</source>
        <translation>Dorthin</translation>
    </message>
    <message>
        <source>Take Away</source>
        <translation>Wegnehmen</translation>
    </message>
    <message>
        <source>Type part of a name, or press Down, and choose. Empty the box to take the thing away.</source>
        <translation>Tippen Sie einen Teil des Namens oder drücken Sie Pfeil ab, und wählen Sie. Leeren Sie das Feld, um das Ding wegzunehmen.</translation>
    </message>
    <message>
        <source>Add a thing</source>
        <translation>Ding hinzufügen</translation>
    </message>
    <message>
        <source>Slot %1: %2</source>
        <translation>Trageplatz %1: %2</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Hinzufügen…</translation>
    </message>
    <message>
        <source>Nothing fits here yet. Try Zone &gt; New.</source>
        <translation>Hierher passt noch nichts. Versuchen Sie Zone &gt; Neu.</translation>
    </message>
    <message>
        <source>Nothing of that name fits here.</source>
        <translation>Nichts mit diesem Namen passt hierher.</translation>
    </message>
    <message>
        <source>Give Thing</source>
        <translation>Ding geben</translation>
    </message>
    <message>
        <source>Which copy</source>
        <translation>Welche Kopie</translation>
    </message>
    <message>
        <source>It can be given things once it loads somewhere.</source>
        <translation>Dinge lassen sich geben, sobald es irgendwo geladen wird.</translation>
    </message>
    <message>
        <source>Rooms nearby</source>
        <translation>Räume in der Nähe</translation>
    </message>
    <message>
        <source>It is in no room yet.</source>
        <translation>Es ist noch in keinem Raum.</translation>
    </message>
    <message numerus="yes">
        <source>In %n room(s), such as %1</source>
        <translation>
            <numerusform>In %n Raum: %1</numerusform>
            <numerusform>In %n Räumen, etwa %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Who names it</source>
        <translation>Wer darauf verweist</translation>
    </message>
    <message>
        <source>Enter goes there.</source>
        <translation>Die Eingabetaste führt dorthin.</translation>
    </message>
    <message>
        <source>Looking…</source>
        <translation>Suche läuft…</translation>
    </message>
    <message>
        <source>Nothing names it.</source>
        <translation>Nichts verweist darauf.</translation>
    </message>
    <message>
        <source>Find in the manuscript</source>
        <translation>Im Manuskript suchen</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Ausschneiden</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>K&amp;opieren</translation>
    </message>
    <message>
        <source>P&amp;aste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>&amp;Tutorial</source>
        <translation>&amp;Einführung</translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation>E&amp;xportieren</translation>
    </message>
    <message>
        <source>Re&amp;view</source>
        <translation>&amp;Durchsicht</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>&amp;Bereiche</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n files)</source>
        <translation>
            <numerusform>%1 (%n Datei)</numerusform>
            <numerusform>%1 (%n Dateien)</numerusform>
        </translation>
    </message>
    <message>
        <source>Deals %1 to %2.</source>
        <translation>Verursacht %1 bis %2.</translation>
    </message>
    <message>
        <source>This game has no classes or levels.</source>
        <translation>Dieses Spiel hat keine Klassen oder Stufen.</translation>
    </message>
    <message>
        <source>“%1” is no player. Give a class and a level from 1 to %2, as in %3. The classes are: %4.</source>
        <translation>„%1“ ist kein Spieler. Geben Sie eine Klasse und eine Stufe von 1 bis %2 an, etwa %3. Die Klassen sind: %4.</translation>
    </message>
    <message>
        <source>A new player</source>
        <translation>Ein neuer Spieler</translation>
    </message>
    <message>
        <source>%1, level %2</source>
        <translation>%1, Stufe %2</translation>
    </message>
    <message>
        <source>The kit “%1” has gear that is not in this world, and goes without it: %2.</source>
        <translation>Das Set „%1“ hat Ausrüstung, die es in dieser Welt nicht gibt, und verzichtet darauf: %2.</translation>
    </message>
    <message>
        <source>There is no cell here, so the game ignores the row. Move or clear it.</source>
        <translation>Hier ist keine Zelle, daher ignoriert das Spiel den Eintrag. Verschieben oder leeren Sie ihn.</translation>
    </message>
    <message>
        <source>The cell has another row. Their descriptions join, and only one’s link and lock hold.</source>
        <translation>Die Zelle hat einen weiteren Eintrag. Die Beschreibungen werden verbunden, Verweis und Sperre gelten nur von einem.</translation>
    </message>
    <message>
        <source>A teleport or portal needs a link. Without one, a teleport is impassable.</source>
        <translation>Ein Teleporter oder Portal braucht einen Verweis. Ohne ihn ist ein Teleporter unpassierbar.</translation>
    </message>
    <message>
        <source>Cell row at %1: %2</source>
        <translation>Zelleneintrag bei %1: %2</translation>
    </message>
    <message>
        <source>The game discards every Cell row of this map.</source>
        <translation>Das Spiel verwirft alle Zelleneinträge dieser Karte.</translation>
    </message>
    <message>
        <source>Turn it off</source>
        <translation>Ausschalten</translation>
    </message>
    <message>
        <source>The game never tells a description that starts with “[”.</source>
        <translation>Das Spiel zeigt nie eine Beschreibung, die mit „[“ beginnt.</translation>
    </message>
    <message>
        <source>The game replaces “%1” in the description.</source>
        <translation>Das Spiel ersetzt „%1“ in der Beschreibung.</translation>
    </message>
    <message>
        <source>The database may hold only %1 characters of a description or a lock.</source>
        <translation>Die Datenbank fasst womöglich nur %1 Zeichen einer Beschreibung oder Sperre.</translation>
    </message>
    <message>
        <source>Nothing follows this link. Make it a teleport or a portal, or paint stairs.</source>
        <translation>Nichts folgt diesem Verweis. Machen Sie ihn zum Teleporter oder Portal, oder malen Sie eine Treppe.</translation>
    </message>
    <message>
        <source>The link leads to %1 of %2, where nobody can stand.</source>
        <translation>Der Verweis führt nach %1 auf %2, wo niemand stehen kann.</translation>
    </message>
    <message>
        <source>A Door lock never opens except on a locked door. Paint HD or VD here.</source>
        <translation>Eine Tür-Sperre öffnet sich nur an einer verschlossenen Tür. Malen Sie hier HD oder VD.</translation>
    </message>
    <message>
        <source>This lock goes by class and names none, so it admits nobody.</source>
        <translation>Diese Sperre prüft die Klasse, nennt aber keine, und lässt daher niemanden durch.</translation>
    </message>
    <message>
        <source>The key need be neither held nor worn, so this lock admits everybody.</source>
        <translation>Der Schlüssel muss weder gehalten noch getragen werden, daher lässt diese Sperre alle durch.</translation>
    </message>
    <message>
        <source>The lock sends those who fail it to %1, where nobody can stand.</source>
        <translation>Die Sperre schickt Abgewiesene nach %1, wo niemand stehen kann.</translation>
    </message>
    <message>
        <source>A stored row needs a Ref, a File, and a Cell such as 3,4,0.</source>
        <translation>Ein gespeicherter Eintrag braucht Ref, File und eine Cell wie 3,4,0.</translation>
    </message>
    <message>
        <source>Plain blows, one against one, until one side has no hit points. Spells, skills, scripts, fleeing, helpers and healing are left out, as are limits on who may use gear. Mobiles wear what the first reset gives them. A typical player has no gear but what you add.</source>
        <translation>Einfache Schläge, eins gegen eins, bis eine Seite keine Trefferpunkte mehr hat. Zauber, Fertigkeiten, Skripte, Flucht, Helfer und Heilung bleiben außen vor, ebenso Beschränkungen, wer Ausrüstung nutzen darf. Kreaturen tragen, was der erste Reset ihnen gibt. Ein typischer Spieler hat nur die Ausrüstung, die Sie hinzufügen.</translation>
    </message>
    <message>
        <source>Resets hand out gear, and none loads this mobile. Put it in a room first.</source>
        <translation>Resets verteilen die Ausrüstung, und keiner lädt diese Kreatur. Setzen Sie sie zuerst in einen Raum.</translation>
    </message>
    <message>
        <source>There is no door that way. Add one first.</source>
        <translation>In dieser Richtung ist keine Tür. Fügen Sie zuerst eine hinzu.</translation>
    </message>
    <message>
        <source>%L1 gold</source>
        <translation>%L1 Gold</translation>
    </message>
    <message>
        <source>sells</source>
        <translation>verkauft</translation>
    </message>
    <message>
        <source>holds</source>
        <translation>enthält</translation>
    </message>
    <message>
        <source>Hitroll</source>
        <translation>Trefferbonus</translation>
    </message>
    <message>
        <source>THAC0 %1</source>
        <translation>THAC0 %1</translation>
    </message>
    <message>
        <source>minutes between resets</source>
        <translation>Minuten zwischen Resets</translation>
    </message>
    <message>
        <source>times an object’s cost</source>
        <translation>mal der Preis eines Objekts</translation>
    </message>
    <message>
        <source>good</source>
        <translation>gut</translation>
    </message>
    <message>
        <source>evil</source>
        <translation>böse</translation>
    </message>
    <message>
        <source>neutral</source>
        <translation>neutral</translation>
    </message>
    <message>
        <source>Players start in room %1, so the server needs that vnum. To have them start at its new one, first write “mortal_start_room = %2” in the game’s etc/config.</source>
        <translation>Spieler starten in Raum %1, daher braucht der Server diese Vnum. Damit sie bei seiner neuen starten, schreiben Sie zuerst „mortal_start_room = %2“ in etc/config des Spiels.</translation>
    </message>
    <message>
        <source>No zone’s range has the vnum %1, so the game’s own editors will not open it.</source>
        <translation>Die Vnum %1 liegt im Bereich keiner Zone, daher öffnen die Editoren des Spiels sie nicht.</translation>
    </message>
    <message>
        <source>There is no cell here. Paint one first.</source>
        <translation>Hier ist keine Zelle. Malen Sie zuerst eine.</translation>
    </message>
    <message>
        <source>A land and a map’s number lie between 0 and 32767.</source>
        <translation>Land und Kartennummer liegen zwischen 0 und 32767.</translation>
    </message>
    <message>
        <source>%1 has that number already.</source>
        <translation>%1 hat diese Nummer bereits.</translation>
    </message>
    <message>
        <source>The cell at %1 would be removed, but it has a Cell row, or one leads there. Move the cell, or clear the row, first.</source>
        <translation>Die Zelle bei %1 würde entfernt, doch sie hat einen Zelleneintrag, oder einer führt dorthin. Verschieben Sie zuerst die Zelle oder leeren Sie den Eintrag.</translation>
    </message>
    <message>
        <source>The game loads a new or renamed map only once its Map table has a row named “%1”. Worldjar does not write that.</source>
        <translation>Das Spiel lädt eine neue oder umbenannte Karte erst, wenn seine Tabelle Map einen Eintrag namens „%1“ hat. Worldjar schreibt diesen nicht.</translation>
    </message>
    <message>
        <source>Moving cells moves them away from rows that Worldjar has not seen: spawn zones, respawn points, and Cell rows that were not imported.</source>
        <translation>Verschobene Zellen entfernen sich von Einträgen, die Worldjar nicht kennt: Spawnzonen, Respawn-Punkte und nicht importierte Zelleneinträge.</translation>
    </message>
    <message>
        <source>These maps have changed rows too, and need their own export: %1.</source>
        <translation>Auch diese Karten haben geänderte Einträge und brauchen einen eigenen Export: %1.</translation>
    </message>
    <message>
        <source>That would take the level at z %1 past the heights that the game reads.</source>
        <translation>Damit läge die Ebene bei z %1 außerhalb der Höhen, die das Spiel liest.</translation>
    </message>
    <message>
        <source>Choose a mobile.</source>
        <translation>Wählen Sie eine Kreatur.</translation>
    </message>
    <message>
        <source>This game has no locks.</source>
        <translation>Dieses Spiel hat keine Schlösser.</translation>
    </message>
    <message>
        <source>This game has no levels.</source>
        <translation>Dieses Spiel hat keine Stufen.</translation>
    </message>
    <message>
        <source>Open a zone first.</source>
        <translation>Öffnen Sie zuerst eine Zone.</translation>
    </message>
    <message>
        <source>This game has no “%1”. It has: %2.</source>
        <translation>Dieses Spiel hat kein „%1“. Es hat: %2.</translation>
    </message>
    <message>
        <source>Only a key is made for a door.</source>
        <translation>Für eine Tür wird nur ein Schlüssel erstellt.</translation>
    </message>
    <message>
        <source>This zone has no room to put it in. Add one first.</source>
        <translation>Diese Zone hat keinen Raum dafür. Fügen Sie zuerst einen hinzu.</translation>
    </message>
    <message>
        <source>Only an item can be equipped.</source>
        <translation>Nur ein Gegenstand kann als Ausrüstung dienen.</translation>
    </message>
    <message>
        <source>What was dragged is gone.</source>
        <translation>Was gezogen wurde, ist nicht mehr da.</translation>
    </message>
    <message>
        <source>Ruin</source>
        <translation>Ruine</translation>
    </message>
    <message>
        <source>Town</source>
        <translation>Stadt</translation>
    </message>
    <message>
        <source>Draws plain walls and floors, without letters.</source>
        <translation>Zeichnet schlichte Wände und Böden, ohne Buchstaben.</translation>
    </message>
    <message>
        <source>No route leads there, unless the game’s database holds a teleport that is not among the map’s rows.</source>
        <translation>Kein Weg führt dorthin, es sei denn, die Datenbank des Spiels enthält einen Teleporter, der nicht unter den Einträgen der Karte ist.</translation>
    </message>
    <message>
        <source>The link at %1 would lead to %2, which has no number yet. Give it one in its Rows panel first.</source>
        <translation>Der Verweis bei %1 würde zur Karte %2 führen, die noch keine Nummer hat. Geben Sie ihr zuerst im Bereich „Einträge“ eine.</translation>
    </message>
    <message>
        <source>The link “%1” is not six whole numbers, land|map|x|y|z|height, with the first four between -32768 and 32767.</source>
        <translation>Der Verweis „%1“ besteht nicht aus sechs ganzen Zahlen, Land|Karte|x|y|z|Höhe, die ersten vier zwischen -32768 und 32767.</translation>
    </message>
    <message>
        <source>The flag %1 is %2, and must be on or off.</source>
        <translation>Der Schalter %1 ist %2, muss aber an oder aus sein.</translation>
    </message>
    <message>
        <source>Field %1 of the lock is “%2”, and must be %3.</source>
        <translation>Feld %1 der Sperre ist „%2“, erwartet wird: %3.</translation>
    </message>
    <message>
        <source>some of %1</source>
        <translation>eine Auswahl aus %1</translation>
    </message>
    <message>
        <source>True or False</source>
        <translation>True oder False</translation>
    </message>
    <message>
        <source>a whole number, or -1</source>
        <translation>eine ganze Zahl oder -1</translation>
    </message>
    <message>
        <source>the key “%1”</source>
        <translation>Schlüssel „%1“</translation>
    </message>
    <message>
        <source>moon: %1</source>
        <translation>Mond: %1</translation>
    </message>
    <message>
        <source>level %1–%2</source>
        <translation>Stufe %1–%2</translation>
    </message>
    <message>
        <source>the item “%1”</source>
        <translation>Gegenstand „%1“</translation>
    </message>
    <message>
        <source>the flag “%1”</source>
        <translation>Schalter „%1“</translation>
    </message>
    <message>
        <source>The row at %1 would make the game discard all of this map’s. %2</source>
        <translation>Wegen des Eintrags bei %1 würde das Spiel alle Einträge dieser Karte verwerfen. %2</translation>
    </message>
    <message>
        <source>The link at %1 leads to a map whose land and number are not known. Give that map those of its Map row.</source>
        <translation>Der Verweis bei %1 führt zu einer Karte, deren Land und Nummer unbekannt sind. Geben Sie ihr die ihres Map-Eintrags.</translation>
    </message>
    <message>
        <source>A stored row cannot be read, and would be missed. Check the world, and mend it.</source>
        <translation>Ein gespeicherter Eintrag ist unlesbar und würde fehlen. Prüfen Sie die Welt und berichtigen Sie ihn.</translation>
    </message>
    <message>
        <source>z %1</source>
        <translation>z %1</translation>
    </message>
    <message>
        <source>z %1 (%2)</source>
        <translation>z %1 (%2)</translation>
    </message>
    <message>
        <source>%1 at x %2, y %3, %4</source>
        <translation>%1 bei x %2, y %3, %4</translation>
    </message>
    <message>
        <source>%1: cut off from the partner on %2</source>
        <translation>%1: vom Gegenstück auf %2 getrennt</translation>
    </message>
    <message>
        <source>%1: to other stairs on %2</source>
        <translation>%1: zu einer anderen Treppe auf %2</translation>
    </message>
    <message>
        <source>%1: to %2, in place of %3</source>
        <translation>%1: nach %2 statt nach %3</translation>
    </message>
    <message>
        <source>Cells of air whose fall ends elsewhere: %1</source>
        <translation>Luftzellen, deren Sturz anderswo endet: %1</translation>
    </message>
    <message>
        <source>No stairs at x %1, y %2, %3 would lead to z %4. Choose stairs, and a z that they come to before any partner that they have.</source>
        <translation>Keine Treppe bei x %1, y %2, %3 würde nach z %4 führen. Wählen Sie eine Treppe und ein z, das sie vor einem etwaigen Gegenstück erreicht.</translation>
    </message>
    <message>
        <source>This row has no link, so the game leaves a player where they are.</source>
        <translation>Dieser Eintrag hat keinen Verweis, daher lässt das Spiel einen Spieler, wo er ist.</translation>
    </message>
    <message>
        <source>The link leads to %1, where nobody can stand.</source>
        <translation>Der Verweis führt nach %1, wo niemand stehen kann.</translation>
    </message>
    <message>
        <source>This lock admits nobody.</source>
        <translation>Diese Sperre lässt niemanden durch.</translation>
    </message>
    <message>
        <source>The lock asks for %1.</source>
        <translation>Die Sperre verlangt: %1.</translation>
    </message>
    <message>
        <source>Others are sent to %1.</source>
        <translation>Andere werden nach %1 geschickt.</translation>
    </message>
    <message>
        <source>There is no portal here.</source>
        <translation>Hier ist kein Portal.</translation>
    </message>
    <message>
        <source>No row has the mapName “%1”. These are for %2. The game goes by the name of the map’s file.</source>
        <translation>Kein Eintrag hat den mapName „%1“. Diese gelten für %2. Das Spiel richtet sich nach dem Dateinamen der Karte.</translation>
    </message>
    <message>
        <source>This row has %1 cells under %2 headings. Export again, with text in quotation marks.</source>
        <translation>Diese Zeile hat %1 Zellen unter %2 Spaltenköpfen. Exportieren Sie erneut, mit Text in Anführungszeichen.</translation>
    </message>
    <message>
        <source>%1 is “%2”, and must be a whole number.</source>
        <translation>%1 ist „%2“, muss aber eine ganze Zahl sein.</translation>
    </message>
    <message>
        <source>%1 is “%2”, and must be 0, 1, True or False.</source>
        <translation>%1 ist „%2“, muss aber 0, 1, True oder False sein.</translation>
    </message>
    <message>
        <source>No row of headings has xCord, yCord and zCord. Export the Cell table with its column names.</source>
        <translation>Keine Kopfzeile enthält xCord, yCord und zCord. Exportieren Sie die Tabelle Cell mit ihren Spaltennamen.</translation>
    </message>
    <message>
        <source>Rows imported: %1.</source>
        <translation>Importierte Einträge: %1.</translation>
    </message>
    <message>
        <source>The file has no column for %1.</source>
        <translation>Die Datei hat keine Spalte für %1.</translation>
    </message>
    <message>
        <source>By its links, this is map %1 of land %2. Correct that if its Map row differs.</source>
        <translation>Den Verweisen nach ist dies Karte %1 von Land %2. Berichtigen Sie das, falls ihr Map-Eintrag abweicht.</translation>
    </message>
    <message>
        <source>The database has also changed what you changed at %1. Yours stands.</source>
        <translation>Was Sie bei %1 geändert haben, wurde auch in der Datenbank geändert. Ihre Fassung bleibt.</translation>
    </message>
    <message>
        <source>%1 starts out of play, so it cannot be equipped.</source>
        <translation>%1 beginnt außerhalb des Spiels und kann daher nicht angelegt werden.</translation>
    </message>
    <message>
        <source>The Body of %1 lacks a part that this needs: %2.</source>
        <translation>Dem Body von %1 fehlt ein Teil, der hierfür nötig ist: %2.</translation>
    </message>
    <message>
        <source>wields</source>
        <translation>führt</translation>
    </message>
    <message>
        <source>wears</source>
        <translation>trägt</translation>
    </message>
    <message>
        <source>carries</source>
        <translation>hat dabei</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 h</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>It stays as it is left.</source>
        <translation>Sie bleibt, wie man sie lässt.</translation>
    </message>
    <message>
        <source>Once shut, it swings open after %1.</source>
        <translation>Einmal geschlossen, schwingt sie nach %1 auf.</translation>
    </message>
    <message>
        <source>Once opened, it swings shut after %1.</source>
        <translation>Einmal geöffnet, fällt sie nach %1 zu.</translation>
    </message>
    <message>
        <source>It heals by %1 every %2.</source>
        <translation>Es heilt alle %2 um %1.</translation>
    </message>
    <message>
        <source>It acts every %1.</source>
        <translation>Es handelt alle %1.</translation>
    </message>
    <message>
        <source>Once gone, it comes back after %1.</source>
        <translation>Ist es fort, kommt es nach %1 wieder.</translation>
    </message>
    <message>
        <source>Once dropped, it is cleared away after %1.</source>
        <translation>Einmal abgelegt, wird es nach %1 weggeräumt.</translation>
    </message>
    <message>
        <source>The first wait is %1.</source>
        <translation>Die erste Wartezeit beträgt %1.</translation>
    </message>
    <message>
        <source>not in use</source>
        <translation>nicht verwendet</translation>
    </message>
    <message>
        <source>What players read</source>
        <translation>Was Spieler lesen</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Where it loads</source>
        <translation>Wo es geladen wird</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>How it behaves</source>
        <translation>Verhalten</translation>
    </message>
    <message>
        <source>Abilities and saves</source>
        <translation>Attribute und Rettungswürfe</translation>
    </message>
    <message>
        <source>What it wears and holds</source>
        <translation>Was sie trägt und hält</translation>
    </message>
    <message>
        <source>When it is used</source>
        <translation>Bei Benutzung</translation>
    </message>
    <message>
        <source>What it is</source>
        <translation>Was es ist</translation>
    </message>
    <message>
        <source>How it is worn</source>
        <translation>Wie es getragen wird</translation>
    </message>
    <message>
        <source>What it holds</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Who keeps it</source>
        <translation>Wer es führt</translation>
    </message>
    <message>
        <source>What it sells</source>
        <translation>Was es verkauft</translation>
    </message>
    <message>
        <source>What it buys</source>
        <translation>Was es ankauft</translation>
    </message>
    <message>
        <source>Where it is</source>
        <translation>Wo es ist</translation>
    </message>
    <message>
        <source>What the keeper says</source>
        <translation>Was der Händler sagt</translation>
    </message>
    <message>
        <source>The task</source>
        <translation>Die Aufgabe</translation>
    </message>
    <message>
        <source>The reward</source>
        <translation>Die Belohnung</translation>
    </message>
    <message>
        <source>Who gives it, and when</source>
        <translation>Wer sie vergibt, und wann</translation>
    </message>
    <message>
        <source>When it runs</source>
        <translation>Wann er läuft</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>Zone</translation>
    </message>
    <message>
        <source>The zone</source>
        <translation>Die Zone</translation>
    </message>
    <message>
        <source>When it resets</source>
        <translation>Wann sie zurückgesetzt wird</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Reset</translation>
    </message>
    <message>
        <source>When it acts</source>
        <translation>Wann es handelt</translation>
    </message>
    <message>
        <source>What it refuses</source>
        <translation>Was es verweigert</translation>
    </message>
    <message>
        <source>How it fights</source>
        <translation>Wie es kämpft</translation>
    </message>
    <message>
        <source>When it comes back</source>
        <translation>Wann es wiederkommt</translation>
    </message>
    <message>
        <source>How it is used</source>
        <translation>Wie es benutzt wird</translation>
    </message>
    <message>
        <source>What it blocks</source>
        <translation>Was es versperrt</translation>
    </message>
    <message>
        <source>%1: this changes where stairs lead.</source>
        <translation>%1: Das ändert, wohin Treppen führen.</translation>
    </message>
    <message>
        <source>This is too small for a town’s buildings. Try 40 × 30.</source>
        <translation>Das ist zu klein für die Gebäude einer Stadt. 40 × 30 reicht meist.</translation>
    </message>
    <message>
        <source>%1: to %2, through other levels</source>
        <translation>%1: nach %2, durch andere Ebenen hindurch</translation>
    </message>
    <message>
        <source>Wins half the time from level %1</source>
        <translation>Gewinnt ab Stufe %1 jeden zweiten Kampf</translation>
    </message>
    <message>
        <source>No level wins half the time</source>
        <translation>Keine Stufe gewinnt jeden zweiten Kampf</translation>
    </message>
    <message>
        <source>Combat text</source>
        <translation>Kampftext</translation>
    </message>
    <message>
        <source>Reset text</source>
        <translation>Reset-Text</translation>
    </message>
    <message>
        <source>Cleanup text</source>
        <translation>Aufräumtext</translation>
    </message>
    <message>
        <source>%1 inherits its %2</source>
        <translation>%1 erbt von ihm: %2</translation>
    </message>
</context>
<context>
    <name>wj::TransferCommands</name>
    <message>
        <source>Cu&amp;t Records</source>
        <translation>Datensätze &amp;ausschneiden</translation>
    </message>
    <message>
        <source>&amp;Copy Records</source>
        <translation>Datensätze &amp;kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste Records</source>
        <translation>Datensätze &amp;einfügen</translation>
    </message>
    <message>
        <source>Move to &amp;Zone…</source>
        <translation>In &amp;Zone verschieben…</translation>
    </message>
    <message>
        <source>&amp;Renumber in Order…</source>
        <translation>Der Reihe nach &amp;umnummerieren…</translation>
    </message>
    <message>
        <source>Working out what must change…</source>
        <translation>Nötige Änderungen werden ermittelt…</translation>
    </message>
    <message numerus="yes">
        <source>%n record(s) will move when you paste.</source>
        <translation>
            <numerusform>%n Datensatz wird beim Einfügen verschoben.</numerusform>
            <numerusform>%n Datensätze werden beim Einfügen verschoben.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Copied %n record(s).</source>
        <translation>
            <numerusform>%n Datensatz kopiert.</numerusform>
            <numerusform>%n Datensätze kopiert.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Paste %n record(s) into %1?</source>
        <translation>
            <numerusform>%n Datensatz in %1 einfügen?</numerusform>
            <numerusform>%n Datensätze in %1 einfügen?</numerusform>
        </translation>
    </message>
    <message>
        <source>Paste Records</source>
        <translation>Datensätze einfügen</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message numerus="yes">
        <source>Pasted %n record(s).</source>
        <translation>
            <numerusform>%n Datensatz eingefügt.</numerusform>
            <numerusform>%n Datensätze eingefügt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move %n record(s) to %1?</source>
        <translation>
            <numerusform>%n Datensatz nach %1 verschieben?</numerusform>
            <numerusform>%n Datensätze nach %1 verschieben?</numerusform>
        </translation>
    </message>
    <message>
        <source>Move Records</source>
        <translation>Datensätze verschieben</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>&amp;Verschieben</translation>
    </message>
    <message numerus="yes">
        <source>Moved %n record(s).</source>
        <translation>
            <numerusform>%n Datensatz verschoben.</numerusform>
            <numerusform>%n Datensätze verschoben.</numerusform>
        </translation>
    </message>
    <message>
        <source>The records were pasted in another window. They also stay here, as they have changed since you cut them.</source>
        <translation>Die Datensätze wurden in einem anderen Fenster eingefügt. Sie bleiben auch hier, da sie sich seit dem Ausschneiden geändert haben.</translation>
    </message>
    <message>
        <source>They were cut here, and pasted in another window.</source>
        <translation>Sie wurden hier ausgeschnitten und in einem anderen Fenster eingefügt.</translation>
    </message>
    <message>
        <source>Select some rooms, mobiles or items of a zone first.</source>
        <translation>Wählen Sie zuerst Räume, Kreaturen oder Gegenstände einer Zone.</translation>
    </message>
    <message>
        <source>This world has no other zone. Make one with New Zone first.</source>
        <translation>Diese Welt hat keine andere Zone. Legen Sie zuerst mit „Neue Zone“ eine an.</translation>
    </message>
    <message>
        <source>Move to which zone?</source>
        <translation>In welche Zone verschieben?</translation>
    </message>
    <message>
        <source>Renumber in Order</source>
        <translation>Der Reihe nach umnummerieren</translation>
    </message>
    <message numerus="yes">
        <source>%n record(s) will count up from this, in the order of the list. Their uses change with them.</source>
        <translation>
            <numerusform>%n Datensatz zählt von hier an, in der Reihenfolge der Liste. Seine Verwendungen ändern sich mit.</numerusform>
            <numerusform>%n Datensätze zählen von hier an, in der Reihenfolge der Liste. Ihre Verwendungen ändern sich mit.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Renumber %n record(s)?</source>
        <translation>
            <numerusform>%n Datensatz umnummerieren?</numerusform>
            <numerusform>%n Datensätze umnummerieren?</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Renumber</source>
        <translation>&amp;Umnummerieren</translation>
    </message>
    <message>
        <source>Renumber Records</source>
        <translation>Datensätze umnummerieren</translation>
    </message>
    <message>
        <source>Duplicate Records</source>
        <translation>Datensätze duplizieren</translation>
    </message>
    <message numerus="yes">
        <source>Duplicate %n record(s)?</source>
        <translation>
            <numerusform>%n Datensatz duplizieren?</numerusform>
            <numerusform>%n Datensätze duplizieren?</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>&amp;Duplizieren</translation>
    </message>
</context>
<context>
    <name>wj::VariableRows</name>
    <message>
        <source>Range</source>
        <translation>Bereich</translation>
    </message>
    <message>
        <source>A range such as 10..20 charts every value in it.</source>
        <translation>Ein Bereich wie 10..20 zeigt jeden Wert darin im Diagramm.</translation>
    </message>
    <message>
        <source>Value of %1</source>
        <translation>Wert von %1</translation>
    </message>
    <message>
        <source>Slider for %1</source>
        <translation>Schieberegler für %1</translation>
    </message>
    <message>
        <source>Range of %1</source>
        <translation>Bereich von %1</translation>
    </message>
</context>
<context>
    <name>wj::Welcome</name>
    <message>
        <source>Recent</source>
        <translation>Zuletzt</translation>
    </message>
    <message>
        <source>One zone, record jar or map.</source>
        <translation>Eine Zone, ein Record-Jar oder eine Karte.</translation>
    </message>
    <message>
        <source>Levels of cells for Dragon’s Spine.</source>
        <translation>Ebenen aus Zellen für Dragon’s Spine.</translation>
    </message>
    <message>
        <source>Recent worlds</source>
        <translation>Zuletzt geöffnete Welten</translation>
    </message>
    <message>
        <source>Choose a file on the left, or make one.</source>
        <translation>Wählen Sie links eine Datei oder erstellen Sie eine.</translation>
    </message>
    <message>
        <source>Paint maps, write rooms and weigh dice. Your files change only where you edit them.</source>
        <translation>Karten malen, Räume schreiben, Würfel abwägen. Ihre Dateien ändern sich nur dort, wo Sie sie bearbeiten.</translation>
    </message>
    <message>
        <source>The smallest world that your game’s server runs.</source>
        <translation>Die kleinste Welt, die der Server Ihres Spiels ausführt.</translation>
    </message>
    <message>
        <source>Rooms, things and creatures.</source>
        <translation>Räume, Dinge und Kreaturen.</translation>
    </message>
    <message>
        <source>A hamlet with a shop, a locked door and a guard.</source>
        <translation>Ein Weiler mit einem Geschäft, einer verschlossenen Tür und einer Wache.</translation>
    </message>
    <message>
        <source>A game’s folder, or any folder of zones and maps.</source>
        <translation>Der Ordner eines Spiels oder ein beliebiger Ordner mit Zonen und Karten.</translation>
    </message>
    <message>
        <source>Try your own copy of a sample</source>
        <translation>Eine eigene Kopie eines Beispiels ausprobieren</translation>
    </message>
    <message>
        <source>A fishing town and its sea caves.</source>
        <translation>Ein Fischerort und seine Meereshöhlen.</translation>
    </message>
    <message>
        <source>A lighthouse, level by level.</source>
        <translation>Ein Leuchtturm, Ebene für Ebene.</translation>
    </message>
    <message>
        <source>Work on your world</source>
        <translation>An Ihrer Welt arbeiten</translation>
    </message>
    <message>
        <source>New here? Make a guarded chest and play there, in ten minutes.</source>
        <translation>Neu hier? Bauen Sie eine bewachte Truhe und spielen Sie dort, in zehn Minuten.</translation>
    </message>
</context>
<context>
    <name>wj::Workspace</name>
    <message>
        <source>Fix Problems</source>
        <translation>Probleme beheben</translation>
    </message>
</context>
<context>
    <name>wj::WorldCanvas</name>
    <message>
        <source>World map</source>
        <translation>Weltkarte</translation>
    </message>
    <message>
        <source>Following the exits between zones…</source>
        <translation>Ausgänge zwischen Zonen werden verfolgt…</translation>
    </message>
</context>
<context>
    <name>wj::WorldTree</name>
    <message>
        <source>World files</source>
        <translation>Weltdateien</translation>
    </message>
    <message>
        <source>Rename File or Folder…</source>
        <translation>Datei oder Ordner umbenennen…</translation>
    </message>
    <message>
        <source>Delete File or Folder…</source>
        <translation>Datei oder Ordner löschen…</translation>
    </message>
    <message>
        <source>Choose a file or a folder in the World panel first.</source>
        <translation>Wählen Sie zuerst im Bereich „Welt“ eine Datei oder einen Ordner aus.</translation>
    </message>
    <message>
        <source>New &amp;Zone…</source>
        <translation>Neue &amp;Zone…</translation>
    </message>
    <message>
        <source>New &amp;Map…</source>
        <translation>Neue &amp;Karte…</translation>
    </message>
    <message>
        <source>New &amp;Folder…</source>
        <translation>Neuer &amp;Ordner…</translation>
    </message>
    <message>
        <source>Indexes</source>
        <translation>Indizes</translation>
    </message>
    <message>
        <source>No zones or maps here yet. Make one from the File menu.</source>
        <translation>Hier gibt es noch keine Zonen oder Karten. Legen Sie im Menü Datei eine an.</translation>
    </message>
    <message>
        <source>&amp;Whole Zone</source>
        <translation>&amp;Ganze Zone</translation>
    </message>
    <message>
        <source>&amp;Renumber Zone…</source>
        <translation>Zone &amp;umnummerieren…</translation>
    </message>
    <message>
        <source>&amp;Export Zone…</source>
        <translation>Zone &amp;exportieren…</translation>
    </message>
    <message>
        <source>&amp;Import Zone…</source>
        <translation>Zone &amp;importieren…</translation>
    </message>
</context>
<context>
    <name>wj::WorldView</name>
    <message>
        <source>Find a zone</source>
        <translation>Zone suchen</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n room(s).</source>
        <translation>
            <numerusform>%1: %n Raum.</numerusform>
            <numerusform>%1: %n Räume.</numerusform>
        </translation>
    </message>
    <message>
        <source>The game does not load it.</source>
        <translation>Das Spiel lädt sie nicht.</translation>
    </message>
    <message>
        <source>No exit joins it to another zone.</source>
        <translation>Kein Ausgang verbindet sie mit einer anderen Zone.</translation>
    </message>
    <message>
        <source>It joins %1.</source>
        <translation>Sie grenzt an %1.</translation>
    </message>
    <message>
        <source>No zone has that in its name.</source>
        <translation>Keine Zone hat das im Namen.</translation>
    </message>
    <message>
        <source>Arrow keys or typing choose a zone, and Enter opens it.</source>
        <translation>Pfeiltasten oder Tippen wählen eine Zone, die Eingabetaste öffnet sie.</translation>
    </message>
</context>
<context>
    <name>wj::ZoneEditor</name>
    <message>
        <source>What a player sees</source>
        <translation>Was Spieler sehen</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Datensätze</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Liste</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Filt&amp;er Records</source>
        <translation>Datensätze filt&amp;ern</translation>
    </message>
    <message>
        <source>Back to the Graph</source>
        <translation>Zurück zum Graphen</translation>
    </message>
    <message>
        <source>This record is too long to preview.</source>
        <translation>Dieser Datensatz ist zu lang für die Vorschau.</translation>
    </message>
    <message>
        <source>Zone tools</source>
        <translation>Zonenwerkzeuge</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>Graph</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Manuscript</source>
        <translation>Manuskript</translation>
    </message>
    <message>
        <source>World</source>
        <translation>Welt</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Select one thing first, such as a mobile. A room is shown in the graph.</source>
        <translation>Wählen Sie zuerst ein einzelnes Ding, etwa eine Kreatur. Ein Raum wird im Graphen gezeigt.</translation>
    </message>
</context>
<context>
    <name>wj::wolfmud::ListEditor</name>
    <message>
        <source>Add Exit</source>
        <translation>Ausgang hinzufügen</translation>
    </message>
    <message>
        <source>Add Body Part</source>
        <translation>Körperteil hinzufügen</translation>
    </message>
    <message>
        <source>Add Veto</source>
        <translation>Veto hinzufügen</translation>
    </message>
    <message>
        <source>Add Line</source>
        <translation>Zeile hinzufügen</translation>
    </message>
    <message>
        <source>Add Record</source>
        <translation>Datensatz hinzufügen</translation>
    </message>
    <message>
        <source>%1: direction</source>
        <translation>%1: Richtung</translation>
    </message>
    <message>
        <source>%1: name</source>
        <translation>%1: Name</translation>
    </message>
    <message>
        <source>Find…</source>
        <translation>Suchen…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>Go there</source>
        <translation>Dorthin gehen</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Nicht gefunden</translation>
    </message>
    <message>
        <source>How it reads</source>
        <translation>Wie es sich liest</translation>
    </message>
    <message>
        <source>Attacker: %1
Defender: %2
Onlooker: %3</source>
        <translation>Angreifer: %1
Verteidiger: %2
Zuschauer: %3</translation>
    </message>
</context>
<context>
    <name>wj::wolfmud::SettingsEditor</name>
    <message>
        <source>Give a time in h, m and s, as in 30s, 5m or 1h30m.</source>
        <translation>Geben Sie eine Zeit in h, m und s an, etwa 30s, 5m oder 1h30m.</translation>
    </message>
    <message>
        <source>Give a whole number.</source>
        <translation>Geben Sie eine ganze Zahl an.</translation>
    </message>
</context>
</TS>
