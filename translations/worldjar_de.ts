<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Model-translated, and not yet reviewed by a native speaker. -->
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Tr</name>
    <message>
        <source>Unknown glyph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>wj::Actions</name>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Zone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>wj::CellCommands</name>
    <message>
        <source>&amp;Go to Cell…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow Stairs, Climb or Fall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Describe This Cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pin a Location Here…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brush</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Room</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select Box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select Connected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select All Alike</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Tool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filled Shapes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cu&amp;t Cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut Cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy Cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Paste as Stamp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Erase Cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select &amp;None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flip East to West</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flip Cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flip North to South</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn Cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn Left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Replace Glyph…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grid Lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Highlight the Brush’s Glyph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level Above, Faintly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level Below, Faintly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walkable Cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No-Recall Cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Town Cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select some cells first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clipboard holds no text to paste.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The brush now holds the pasted cells. Click, or press Enter, to place them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace Glyph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;With</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Throughout this level.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Within the selection.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No cell there holds “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to Cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;x, y and, if another, z</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no level at z=%1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type two or three whole numbers, as in 12, 30.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This leads nowhere: the game would send a player to the respawn point.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing matches this exit, so the game would leave a player here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put the cursor on stairs, a climb, a pit or open air first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which way?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Describe Cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A description needs a zone to live in. Choose File &gt; New Zone first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the location to which zone?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pin which location to this cell?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pin Location</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>wj::Chart</name>
    <message>
        <source>Chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type dice such as 3d6, 4d6-L or 2d20kh1+5 to see their exact odds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exactly %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At least %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At most %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>wj::CommandLine</name>
    <message>
        <source>Playtest command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a command, such as look, north or help</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>wj::ContentsTree</name>
    <message>
        <source>Contents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not placed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (out of play)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move Thing</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>wj::DicePanel</name>
    <message>
        <source>Dice details</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rolls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare with Another</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved Expressions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exactly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At least</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At most</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy or Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy Table as &amp;CSV</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy Chart as &amp;Image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export Chart…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From %1 to %2, mean %3, deviation %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Median %1; half of rolls are %2 to %3, and nine in ten %4 to %5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Against “%1”: higher %2, equal %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to meet it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Keep with the World…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Forget</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forget Dice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep with the World</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give it a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep Dice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the chart shows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Target</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>wj::DocumentTabs</name>
    <message>
        <source>Open files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Forward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Editor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Next Tab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Previous Tab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Close Tab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Reopen Closed Tab</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>wj::DuelPane</name>
    <message>
        <source>First fighter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second fighter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outcome of the duel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Health %1, armour %2, hits for %3 to %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first wins %1 of fights, which last about %2 blows (%3).</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>wj::ExpressionEdit</name>
    <message>
        <source>Dice expression %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dice, such as 4d6-L</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dice to compare</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>wj::FieldEditor</name>
    <message>
        <source>Edit %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>wj::FieldRow</name>
    <message>
        <source>More for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the Prototype</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Revert</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Override</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the playtest answers to this verb. Dice in braces, such as {2d6}, are rolled. The game ignores it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kept as plain text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In effect: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Override %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Revert %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit as &amp;Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Revert to the &amp;Prototype</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Remove Field</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fix</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>wj::FileCommands</name>
    <message>
        <source>New &amp;World…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New &amp;Zone…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New &amp;Map…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;Folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open Folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open File…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zones and maps (*.wrj *.txt);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the Sam&amp;ple World</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save A&amp;ll</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export Picture…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Close World</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some files were left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is your own copy, in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose or Create a Folder for the World</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a file name, without a folder or a leading dot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 exists already. Choose another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New Zone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Ref, for links</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ref</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Author</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Author</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First &amp;level’s name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It starts as one walled room. Painting past an edge grows it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawing the picture…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exported %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>wj::GlyphPalette</name>
    <message>
        <source>Search glyphs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name or glyph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recent glyphs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Glyphs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Glyph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uses</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>wj::GraphCommands</name>
    <message>
        <source>Di&amp;g</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dig %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gr&amp;aph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Room</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connect To…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Door…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One Way or Both Ways…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove Exit…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove which exit?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove Exit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete Selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrange Automatically</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrange Rooms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select a room first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This exit leads to %1, which does not exist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dig</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connect Rooms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To which room, in any zone?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which way?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another room is in the way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This room has no exits yet. Dig one with Ctrl and an arrow key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change which exit?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The way back leads to %1 already. Remove that exit first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Exit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put a door on which exit?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Door</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>wj::GraphInput</name>
    <message>
        <source>%1: drag to a room to connect it, or to an empty place to dig.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, which does not exist</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>wj::GraphView</name>
    <message>
        <source>Exit graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrow keys walk, Ctrl with an arrow digs, and Enter opens the form.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This zone has no rooms yet. Press R to add one.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>wj::GridInput</name>
    <message>
        <source>Move Cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type two characters a cell. Enter accepts, Shift+Enter starts a row, Esc cancels.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>wj::GridView</name>
    <message>
        <source>Map grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrow keys move the cursor. Enter uses the tool, and Shift with an arrow drags it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>x %1, y %2, z %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This map has no levels yet. Choose Level &gt; Add Level.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>wj::Legend</name>
    <message>
        <source>Floor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ground</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Town floor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No-recall floor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Floor in black fog</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unlit floor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Floor, second form</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deep grass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sparse grass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bare earth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bare earth, half</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rubble, left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rubble, right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Air</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Void</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Town wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warded wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warded town wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Door, east-west</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Doors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Door, north-south</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Town door, east-west</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Town door, north-south</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No-recall door, east-west</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No-recall door, north-south</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open door, east-west</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open door, north-south</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Locked door, east-west</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Locked door, north-south</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Secret door</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No-recall secret door</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Secret rock door</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stairs up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stairs down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stairs up and down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Town stairs up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Town stairs down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pit bottom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Database stairs up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Database stairs down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Database stairs up, second form</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Database stairs down, second form</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Water</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Water and ice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Town water</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No-recall water</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fountain of balm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reef</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ice wall, walkable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bridges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Town bridge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No-recall bridge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deck, second form</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trees</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Town forest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No-recall forest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dead forest (loads as living)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tree, half</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thicket, impassable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Burnt trees</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Burnt tree, half</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frosted trees</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frosted tree, half</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Furniture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counter for items</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Altar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Altar for items</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Features</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Town bin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No-recall bin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Locker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ornic locker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deck locker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scribing crystal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deck scribing crystal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boxing ring, announced</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boxing ring</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grave to the Underworld</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ancestor rite, start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ancestor rite, end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Portal marker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Teleporter marker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Floor: climb down, one hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Climbs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Floor: climb up, one hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Floor: climb down, two hands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Floor: climb up, two hands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dotted floor: climb down, one hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dotted floor: climb up, one hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dotted floor: climb down, two hands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dotted floor: climb up, two hands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bridge: climb down, one hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bridge: climb up, one hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bridge: climb down, two hands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bridge: climb up, two hands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ice: climb down, one hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ice: climb up, one hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ice: climb down, two hands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ice: climb up, two hands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Water: climb down, one hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Water: climb up, one hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Water: climb down, two hands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Water: climb up, two hands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forest: climb down, one hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forest: climb up, one hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forest: climb down, two hands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forest: climb up, two hands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fire</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Town fire</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ornic flame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Harmless fire</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fire 10</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fire 20</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fire 30</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fire 40</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fire 50</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fire 60</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fire 70</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fire 80</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fire 90</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Web</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Webs and traps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Web, second form</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No-recall web</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Web 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Web 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Web 2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Web 3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Web 4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Web 5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Web 6</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Web 7</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Web 8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Web 9</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trap 60</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trap in rubble</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trap 672</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trap 686</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trap 700</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trap 714</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trap 728</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trap 742</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trap 756</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trap 770</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trap 784</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trap 798</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fog</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weather</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lightning, picture only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ice storm, picture only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Acid storm, picture only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tempest, picture only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whirlwind, picture only</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>wj::LevelCommands</name>
    <message>
        <source>This map has no levels yet. Add one first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level &amp;Above</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level &amp;Below</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A&amp;dd Level…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>D&amp;uplicate Level…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Shift or Change z…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>De&amp;lete Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deleted the level at z=%1. Undo brings it back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Comments…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level Comments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes for builders, kept above the level’s header. The game skips them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Aut&amp;onomy Block…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Autonomy Block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The level’s spawn settings, in the game’s own tags. Leave it empty for none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Tidy Headers…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;z, in feet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;x of the west edge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;y of the north edge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It starts as one walled room, or empty if a side is 0. Painting past an edge grows it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicate Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;z of the copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift or Change z</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cells to the &amp;east</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cells to the &amp;south</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Negative numbers go west and north. Pins and spawn points move with the level.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every header that can be tidied is tidy already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tidy Headers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Headers to rewrite: %1. The game will read each exactly as before.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>wj::LevelForm</name>
    <message>
        <source>Level name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unnamed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level properties</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Several headers share this z. The game takes the name and flags from the first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Header</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alignment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Level Properties</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>x %1, y %2, z %3
%4 × %5 cells</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>wj::LevelList</name>
    <message>
        <source>Levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>z</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unnamed</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>wj::ListEditor</name>
    <message>
        <source>Add Exit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Body Part</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Veto</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: direction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not found</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>wj::MainWindow</name>
    <message>
        <source>World</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;World Files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playtest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problems: %1, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>wj::ManualWindow</name>
    <message>
        <source>Worldjar Manual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Manual page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contents</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>wj::MapEditor</name>
    <message>
        <source>C&amp;hoose Glyph…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Map tools</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Palette</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level Properties</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>wj::MapWalk</name>
    <message>
        <source>&amp;Walk the Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrows and the keypad walk, U and D take stairs and climbs, and Esc stops.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>wj::Minimap</name>
    <message>
        <source>Minimap</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>wj::OddsTable</name>
    <message>
        <source>Table of chances</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>wj::OutsideChanges</name>
    <message>
        <source>Reload</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another program changed %1, so it was reloaded. Undo takes that back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The next save replaces what is on disk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another program deleted %1, which has unsaved changes here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let It Go</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load Theirs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo brings your changes back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another program changed %1, which has unsaved changes here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The two do not overlap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes on disk</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>wj::Picker</name>
    <message>
        <source>Matches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>wj::PlayPanel</name>
    <message>
        <source>Playtest transcript</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play from &amp;Here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play from the &amp;Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hos&amp;t Playtest…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guests. Tick one to let them build.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press Enter to play again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Host Playtest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any free port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pass&amp;phrase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passphrase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>127.0.0.1 admits only this computer. Any other address needs a passphrase. Telnet is not encrypted, so anyone on the way can read it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guests can join with: telnet %1 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The form follows me</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>wj::ProblemsPanel</name>
    <message>
        <source>Filter problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter by message, rule or file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This &amp;Problem</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This &amp;Rule, in the Whole World</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Show What Is Silenced</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is silenced.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next Prob&amp;lem</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous Proble&amp;m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fi&amp;x This Problem</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to a problem that has a fix first, with F8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n note(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>There are no problems to show.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press Enter on a problem to go there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fix All %1 of This Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Silence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>wj::ProseEditor</name>
    <message>
        <source>Description</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What players read. Leave a blank line between paragraphs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spelling Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No spelling check</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n word(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wj::RecordCommands</name>
    <message>
        <source>Add a record first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New &amp;Location</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New &amp;Mobile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New &amp;Item</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New &amp;Narrative</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New &amp;Template</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New from &amp;Prototype…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>D&amp;uplicate Record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicate Record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>M&amp;ove Into…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Rename Ref…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find U&amp;sages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Delete Record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New Record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New from Prototype</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inherit from which record?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move Thing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nowhere</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a mobile, an item or a narrative can be moved, into a room, a mobile or a container.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move it into what?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename Ref</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New Ref</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New Ref</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n use(s) will change with it.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wj::RecordForm</name>
    <message>
        <source>Record form</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add &amp;Field…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file has no records yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nearly a mobile: its Health still needs %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a record first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a field, or type any name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a field of this name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>wj::RecordList</name>
    <message>
        <source>Filter records</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter by Ref, name or text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Records</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>wj::Recovery</name>
    <message>
        <source>Unsaved work is not safe from a crash just now, so save often.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard the unsaved work?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It cannot be brought back afterwards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worldjar stopped with unsaved work in %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore Unsaved Work</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where a file had changed since, your version is beside it: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>wj::RollPane</name>
    <message>
        <source>Seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed: random</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same seed gives the same rolls on any computer. Press Enter to start it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draws the totals as dots over the exact curve.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rolls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(2) was dropped, 1r5 rerolled, 6!3 exploded, and 5* is a success.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1,000 rolls gave %1 to %2, mean %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll 1,000</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>wj::Saver</name>
    <message>
        <source>Save As</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Maps (*.txt)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record jars (*.wrj)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is another file of this world. Choose a new name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its cache could not be written, which only makes opening slower.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no changes to save.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file on disk is as it was, and your changes are still here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved so far: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other files still to save: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was not saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Retry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save your changes first?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not saved yet: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>wj::SearchPanel</name>
    <message>
        <source>Find</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find in every record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Field</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After replacing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Find in World…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>R&amp;eplace in World…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text is found across wrapped lines. Press Enter on a result to go there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n match(es)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Showing the first %1 matches. Type more to narrow them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Replaced %n match(es).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Usages of %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Match case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace Ticked</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>wj::SettingsEditor</name>
    <message>
        <source>Give a time in h, m and s, as in 30s, 5m or 1h30m.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a whole number.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>wj::SourceView</name>
    <message>
        <source>Source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Typing</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>wj::SpellingMarker</name>
    <message>
        <source>No Spelling Check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Spelling Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add to the World’s Words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Word</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>wj::Tr</name>
    <message>
        <source>%1: the output would replace the input. Name another file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A folder&apos;s caches go into its .worldjar/cache. Leave out -o.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: sound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the file to write, as in -o zone.wrj.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refreshes a world&apos;s caches or, with -o, writes one file&apos;s cache.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checks every byte of a cache.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restores a cache&apos;s source, byte for byte, to the file named by -o.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no zones or maps in this folder. Name a world’s folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fixes could not be saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lists the mistakes in worlds or files. Exits 1 if any is an error.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prints JSON.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First applies the fixes that cannot change what the author meant.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: this is a folder. Name one file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Already written: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved, but the cache was not refreshed. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1:%2: the game would stop loading here. %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--roll takes a number from 0 to %1, and --seed a whole number that is not negative.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Range %1 to %2, mean %3, deviation %4, median %5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prints the exact distribution of a dice expression such as 4d6-L, or rolls it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prints JSON in place of a histogram.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rolls N times and prints each total.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With --roll, shows every die as well.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes the rolls repeatable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: this is a map, and has no records. Name a .wrj file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: no record has the Ref “%2”. The dump command lists them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 has no Exits field, so it is not a room. Name a location.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the cell and the glyph, as in --at=12,-3,0 --glyph=&apos;[]&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A glyph is exactly two characters. Quote one that holds a space, as in --glyph=&apos;. &apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: that cell is too far out for any level. Check the coordinates.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: this is a record jar, and has no cells. Name a map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the picture to write, as in -o level.png.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could not be run, and it does the drawing. Install it beside this program.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prints a record jar, a map or a cache as JSON.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sets one field of a record. Description is the free text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Renames a Ref, and its uses throughout the file&apos;s world.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prints a room as a player sees it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paints one cell of a map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cell, in absolute coordinates.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its two characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draws a map&apos;s level or a zone&apos;s exit graph as PNG or SVG.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The .png or .svg file to write.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The level&apos;s z. By default, the first in the file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counts the files, records, locations, levels and cells of a world or a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reads the text even where a cache is current.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usage: worldjar-cli COMMAND ...
Reads and edits WolfMUD record jars and Dragon&apos;s Spine maps.

</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>
Every command has --help. Exit status: 0 done, 1 errors found or request refused, 2 wrong usage.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usage: worldjar-cli %1 [options] %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows this help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Put -- before an argument that starts with a dash.
%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no command “%1”.
%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The output could not be written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reloaded %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--port takes a number from 0 to 65535.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: there are no zones here to play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Telnet is not encrypted: anyone on the way can read the passphrase and the play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guests can join with: telnet %1 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lets guests walk a world over telnet. It writes nothing, and reloads files as they change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The port, 4001 unless given. 0 takes a free one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The address to listen on. Any but 127.0.0.1 needs a passphrase.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file that holds the passphrase guests must give.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Total</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exactly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At least</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At most</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Damage: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 hits for %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 waits %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 waits %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: the name must end in .png or .svg.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: there is not enough memory for the picture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no cells at z=%2. Choose another level.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This level spreads over %1 by %2 cells, too many for such a picture. An SVG holds 250,000, and a PNG 64 million.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no locations to draw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export Picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Convert Dice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game reads this as %1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write %1, which rolls the same</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write %1, the nearest it can roll</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show on the Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--level takes a whole number, the level’s z.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: name one zone or map, not a folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An editor for the worlds of text games.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A world’s folder, a zone or a map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problem</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Convert to UTF-8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Normal Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Fit in View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to &amp;Anything…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file, record or level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run a C&amp;ommand…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Shortcuts…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Worldjar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An editor for the worlds of text games, built on Qt %1 and KDE Frameworks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fixed-width &amp;font</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its &amp;size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Language, from the next start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The &amp;wheel zooms, and scrolls with Ctrl</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter commands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;No Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Default</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a command, then press its new keys in the box.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has those keys. Take them from it first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These point at it, and will be changed to do without:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete Record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is no direction, so the game makes no exit. Use N, NE, E, SE, S, SW, W, NW, U or D.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exits cannot name a zone, so the game makes no exit. Move %1 to ZoneLinks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a location, so the game makes no exit. Give it an Exits field, or lead elsewhere.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no room %1, so the game makes no exit. Add the room, or lead elsewhere.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This direction is given twice, and the game keeps only one. Remove the other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This exit leads nowhere yet, so the game leaves it out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing leads back here from %1. Add an exit there, unless it is meant to be one way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the exit back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This line is not UTF-8, so players see wrong characters. Save the file as UTF-8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Convert from Latin-1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every line is indented, as when pasted from a web page, so the game reads all that follows the first description as part of it. Take the indent out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the indent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game takes the first record for the zone’s header, so it skips this zone. Add a header with Ref, Zone and Disabled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a header</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines end in CR alone, so the game reads the file as one line. Use LF or CRLF.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines end in CR alone, so the server will crash on reading the file as one line. Use LF or CRLF.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End lines with LF</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file starts with a byte-order mark, which WolfMUD reads as text: it misreads the first record, and skips a zone. Remove the mark.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the byte-order mark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This zone file has no records, so the server will crash as it loads. Add a header, or delete the file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game skips a zone unless its header says Disabled: FALSE. Add that, or TRUE if it is meant.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The header has no Zone field, so the server logs a warning. Give the zone a title.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A zone’s Ref must be one upper-case word, or links into the zone vanish. Change it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Further problems of this kind in this file are not listed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whoever steps into this air has nowhere to land, and the game sends them to the respawn point. Put ground below.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A fall from here ends on a cell that cannot be walked on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open ground meets void or the level’s edge here. The game just refuses the step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This lone void cell loads as solid rock. Paint what was meant.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This door opens on something solid, so it can only be used at a slant.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” holds a tab, a leading space or a character outside ASCII, so the game misreads it. The row may have slipped by half a cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not in the legend, and loads as: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not in the legend. The game shows it as written, and lets players walk on it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No way down lies above this way up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No way up lies below this way down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unless the game’s database gives it a destination, players go astray. Add a partner, or silence this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This leads to z=%1, but its partner there does not lead back. Line the two up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game abandons the map here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A row of cells is on the header’s line, where the game never sees it. Give it its own line and lower y by 1, then check its indent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split the row off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;%1&gt; is not closed, so the game ignores it. Closing it makes it count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game ignores “%1” in a header.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This level has a block already, so the game turns this one’s text into cells at z=0. Merge the two.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A line that starts with &lt; is a header, and without &lt;z&gt; the rows below go to z=0. Add &lt;z&gt;, in lower case, or start the line with another glyph.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without &lt;x&gt; or &lt;y&gt;, the game takes it as 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This level has no name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1 has this z too. The cells join that level, but the game ignores this header’s name and flags.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Headers, comments and blocks must start their line, so the game turns this one into cells. Take the indent out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This line of spaces is a row of void, and moves the rows below it south. Delete it unless that is meant.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game skips this empty line, so the rows below lie further north than they look.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This row ends in half a cell, which the game pads with a space. Look for a slip earlier in the row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the space</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>// starts no comment inside a block, so the game uses this line. Delete it, or wrap it in &lt;!-- and --&gt;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The block names %1, %2, where nothing can stand. Move it to open ground.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game cuts this text at its colon. Use a comma or a dash.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game glues a second %1 field to the text of the first. Start it with a colon.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the colon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game cannot read “%1” and drops it. Write %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game cannot veto %1. Use one of: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A veto without text has no effect. Say what the player is told.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On a location, only COMBAT can be vetoed. Move this to a thing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When a location does $ACT, the server will crash. Move the action to a narrative in the room.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When %1 has nothing to say, the server will crash. Add the words.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is no command, so nothing happens. To show text, start with $ACT.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Players will see “%1” as it stands. Close each [, and use only %A, %a, %D and %d.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fighter reads “you” here, not “your”. Follow it with [r/] for the attacker, or [/r/] for the defender.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new record seems to start here, but the game reads it as part of the one above. Put a %% line between them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Insert %%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game ignores what %1 lists. Call the field %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without a space after //, the colon makes this a field. The game takes it for the header, and skips the zone. Add the space.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without a space after //, the colon makes this a field, which takes the wrapped lines below it. Add the space.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The colon makes this wrapped line a new field, so the game loses it. Join it to the line above.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Join the lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game drops the unknown field %1 without a word.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a bare, unindented %% ends this record, so the game reads the next one as part of it. Put %% alone at the start of the line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game sees no field here. Put a plain colon straight after %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game joins this text to the field above it. Put a blank line before a description.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Insert a blank line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This blank line cuts the header short, so the game may skip the zone. Take it out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This blank line starts the description, so the game shows the fields below it as prose. Take it out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the blank line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game does not take this for a comment, and may show it to players. Put it on a line of its own among the fields.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This second %% does nothing, and can go.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no %1 in this file, so the game places nothing. Add it, or take it off the list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a location, yet the game will list it like an item. Use an exit instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 starts out of play, and nothing brings it in. Give its Reset a DUE_IN.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It does not carry %1, so the server will crash as it loads. Put %1 in its Inventory, in play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With no Body, it only carries %1. Add a Body.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not made to be used this way, so it is only carried. Give it Holdable, Wearable or Wieldable to suit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its Body has no part free for %1, so it is only carried. Add one, or use less.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This door has no effect. A door is a narrative in a room, with an EXIT.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is no direction, so the server will crash as it loads. Name one of the room’s exits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This door is inside %1, which is not a room, so the server will crash as it loads. Move it into a room.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no working exit %2 for this door, so the server will crash as it loads. Make that exit, or name another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is on the other side of this exit, so players must open both. One door serves both rooms.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This barrier is on no exit of %1, so it has no effect. Name one of the room’s exits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 never happens without %2. Add that field.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Health still needs %1, so this cannot be fought and can be picked up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This walks about, but without Health it is an item, and cannot be fought. Add Health.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With no Name, players see a line with a gap in it. Add one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 also names this as its Location. The game makes only one of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing inherits from this record, and it is placed nowhere.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is in no room, so players never meet it. Move it into one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ends up inside itself, so the server will crash as it loads. Break the circle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Things nest more than %1 deep here, which is past what Worldjar shows or plays.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This record has no Ref, so nothing can lead to it, and the game keeps only the last such record. Give it one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The record at line %1 is also %2, and the game keeps only that one. Rename one of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game reads “%1” as false. Write TRUE or FALSE.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game reads “%1” as 0. Write a whole number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game reads a number on the line below its field as 0. Put it on the same line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game reads “%1” as %2. Write fixed+random without spaces: 2+2 deals 2 to 4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An alias starts with a colon, so the server will crash as it loads. Write +ADJECTIVE:NOUN as one word, or drop the colon.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game ignores an alias with two colons. Write +ADJECTIVE:NOUN.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game reads “%1” as no time at all. Use h, m and s, as in 30s or 1h30m.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With a negative JITTER the server will crash, or throw a player out. Make it zero or more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The space after the comma ends the list, so the game loses %1. Take the space out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no key %2, so the game ignores it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A second %1 field joins the first, where %2 is set already, so the game ignores it. Move it to a narrative of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is set twice, and the game uses only the first. Remove one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first %1 wins, and that is the inherited one. Put this ahead of the @.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move it to the front</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is on just by being there, whatever it says. Remove the field to turn it off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game treats this as IT. Use one of: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With a door on that exit, the server will crash.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has this Ref too, so its exits lead into this file. Give each zone its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is disabled, so the game makes no exit. Enable it, or remove the link.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game makes no exit of this. Write a zone link as ZONE:REF, with a colon.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No zone in this folder is called %1, so the game makes no exit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no room “%2”, so the game makes no exit. Name one of its rooms.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No location of an enabled zone has Start, so the server will crash at the first login. Add Start to one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No way leads here from a start, nor to the rooms beyond. Connect it to the rest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This can pass %L1, the largest result allowed. Use smaller numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This could have more than %L1 different results. Use fewer dice or sides.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working this out exactly would take too long. Use fewer dice or sides.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This divisor can be 0. Change it so that it cannot, perhaps by adding 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is longer than %1 characters. Shorten it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to roll. Try 3d6.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This number is too large. The limit is %L1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” needs a number after it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comparisons cannot be chained. Put one of them in parentheses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This nests more than %1 deep. Simplify it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This parenthesis is never closed. Add “)”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are two d’s in a row. Remove one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These dice have no sides. Put a number after the d, as in d6.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A die needs from 1 to %L1 sides.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is more than %L1 dice. Roll fewer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These dice have that modifier already. Remove one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only one keep or drop applies to the same dice. Remove one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 drops one die and takes no number. Write %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dropping a die needs a minus sign. Write %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every face would be rerolled. Leave at least one that stands.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every face explodes, so the rolling would never end. Use more sides, or remove the !.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With keep, drop or counting, dice programs disagree on whether extra rolls are separate dice. Write !! to add them to the die that exploded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This keeps or drops %1 dice, but only rolls %2. Roll more, or choose fewer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The minimum is above the maximum. Swap them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing follows this. Add a number or dice, or remove it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are two operators in a row. Remove one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing comes before this operator. Add a number or dice, or remove it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>-L and -H drop a die, so they must come straight after dice, as in 4d6-L.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A number or dice must come before this parenthesis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two numbers stand side by side. Put an operator between them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An operator is missing before this parenthesis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This parenthesis closes nothing. Remove it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of dice must be a plain number, as in 3d6.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A second d means different things to different programs. Write dl to drop the lowest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two dice stand side by side. Put an operator between them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This modifier must come straight after dice, as in 4d6kh3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dice work in whole numbers. For a half, write /2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not part of dice notation. Remove it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>less than %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 or less</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>more than %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one Fudge die</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Fudge dice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one %1-sided die</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 dice of %2 sides</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rerolling %1 once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rerolling %1 until another face shows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>adding another roll on %1, at most %2 times</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>raising each to at least %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lowering each to at most %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>keeping the highest %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>keeping the lowest %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dropping the highest %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dropping the lowest %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>counting each die that shows %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>minus %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 plus %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 minus %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 times %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 divided by %2, rounded toward zero</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 if %1 is less than %2, else 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 if %1 is at most %2, else 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 if %1 equals %2, else 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 if %1 is at least %2, else 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 if %1 is more than %2, else 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiplying and dividing come first, not left to right: this is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This tests each die alone, and no face can pass. For the total, write %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This tests each die alone. For the total, write %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A line holding only %% would end the record. Indent it, or add to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give this record a Ref or another field before changing its description.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” cannot name a field. Use one word with no colon.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot hold a line break, because the game joins a field’s lines. Use a space.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot start or end with white space, because the game strips it. Leave it out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is this record’s only field. Delete the record instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new record needs at least one field.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This block has no &lt;/autonomy&gt; at the start of a later line. Add one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;%1&gt; holds “%2”. Give it a whole number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;%1&gt; holds “%2”. Give it true or false.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This block is not well-formed XML: %1 Close each element, and write &amp; as &amp;amp;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;/%1&gt; comes before &lt;%1&gt;. Swap them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;z&gt; is not closed. Add &lt;/z&gt; after its number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;z&gt; holds “%1”. Give it a whole number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;%1&gt; holds “%2”. Give it a whole number from -32768 to 32767.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;%1&gt; holds “%2”. Use one of: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This row comes before any header. Put a header such as &lt;z&gt;0&lt;/z&gt; above it, at the start of a line, or start this line with //.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is no kind of fire. Follow * with another *, t, O or a digit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines %1 and %2 both hold the cell %3, %4 of level %5; void counts too. Move one part, or shorten its row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outdoors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Always dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No recall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Town limits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Icy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swampy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sandy beaches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Creatures coexist</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A level’s name must fit on one line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A level’s name cannot hold a tag such as &lt;z&gt;: the game would obey it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A level’s name cannot hold the text of a flag, such as “icy=true”: the game would set it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A level’s x and y must lie between -32768 and 32767.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other text in this header would undo that change. Edit the line in the source.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One z would have two autonomy blocks, and the game would read the second as cells. Remove one first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is already a level at z %1. Choose another height.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A level holds at most %L1 cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The level at z %1 has cells in the same places, which would stop the game loading the map. Choose another height.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A comment cannot hold &lt;z&gt;: the game reads it even there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give only what goes inside the block, with no &lt;autonomy&gt; or &lt;z&gt; tag.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” cannot be painted: a cell is two plain ASCII characters, with no tab.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” would stop the game loading this map. Follow * with another *, t, O or a digit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row %1 cannot start with //: the game would read it as a comment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row %1 cannot start with &lt;: the game would read it as a header.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row %1 would spell &lt;z&gt;, which the game takes for a level’s height.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” straddles two cells. Paint both at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A level cannot start west or north of -32768.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The level would grow past %L1 cells. Paint nearer to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This map has no level at z %1. Add the level first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Growing there would make two parts of this level overlap, which stops the game loading the map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dig</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Describe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Create</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This world has no rooms yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is no address. Give one in numbers, such as 127.0.0.1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other computers can reach %1, so it needs a passphrase. Telnet is not encrypted: use a network that you trust.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot listen on %1, port %2: %3. Try another port.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The way is blocked: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The level ends here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no way up here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no way down here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This leads nowhere: the game would send a player to the respawn point.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the field “%1” has type %2, not %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the field “%1” holds a value that its type cannot have</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a field runs past the end of its record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the field “%1” is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it does not start with Worldjar’s signature</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its header is damaged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is of kind “%1”, not “%2”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has format version %1, and this program reads version %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at byte %1, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a record is cut short</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a record fails its checksum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its records disagree with the source that it holds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: this cache cannot be used: %2. Build it again from its source.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it was made from other text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its index does not fit its source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: there is no such file. Check the name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: this is not an ordinary file. Name a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: at %2, this is past the limit of %3. Split it into smaller files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: cannot be read: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: the file is read-only. Allow writing, or save under another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: cannot be written: %2. Nothing on disk has changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: this folder cannot be written to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both changed the same place, near line %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: there is no such file or folder. Check the name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: this is neither a record jar (.wrj) nor a map (.txt). Name one of those, or a folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening was cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file is saved as UTF-16, which Worldjar and WolfMUD do not read. Convert it to UTF-8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: this would be too large to open again. Split it into smaller files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: another program changed this file after it was read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This names no cell. Write x, y, z and the map, as in “3,4,0 maps/keep.txt”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No open map is called “%1”. Open the world’s folder, or correct the name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More than one map fits. Add the map’s path after the coordinates.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no cell there. Pin the room again, or remove the field.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no cell here to describe. Paint one first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be put inside %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both records need a Ref first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 would end up inside itself, which crashes the game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A door must stand in a room; anywhere else it crashes the game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An exit must lead to a location that has a Ref.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No link can lead into %1 until its header has an upper-case Ref.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A door needs an exit that leads somewhere.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That exit has a door already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A zone needs its header: without it, the game skips the whole file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot hold a space. Write it as one word.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This record has %1 already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No prototype of this record has another %1 to go back to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A zone has only one header.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A prototype must not be the header, and needs a Ref of letters, digits, _ and -.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” cannot be a Ref. Use only letters, digits, _ and -.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is already the Ref of %2. Choose another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is taken by record %2 of this file. Choose another Ref.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text has changed since it was searched. Search again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both fighters need health above 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These two have too much health to work out exactly. The product of the two may be at most %L1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>North</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Northeast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>East</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Southeast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>South</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Southwest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>West</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Northwest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game would cut this text at its colon. Use a comma or a dash.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” must be one word. Take out the space.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plus up to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heals by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starts at</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Taking it yields a copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waits for its contents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stops</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swings back after</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starts open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Words that players type for it. +WORD is an adjective; +ADJECTIVE:NOUN binds the two.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commands that are refused, and what the player is told. The text cannot hold a colon.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How other records name this one. Changing it changes every use.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The zone’s title in the server’s log.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who wrote the zone. The game does not read it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game skips a zone that is disabled, or that lacks this field.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What players see. Start a thing’s name with a, an or some.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Players may arrive here when they log in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rooms of this zone that lie each way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes this a location, but the game ignores what it lists. Use Exits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exits into other zones. Each replaces an ordinary exit the same way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map cell that this room describes. The game ignores it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stops some from leaving one way, by their aliases. Players are PLAYER.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blocks an exit both ways while shut. Put it in only one of the two rooms.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where copies of it are placed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What players read when they look at it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The parts it has for holding, wearing and wielding.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chooses its pronouns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With a maximum, an amount healed and a wait, it is a mobile and can be fought.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes blows less likely to land. It does not soften them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fixed plus random: 2+2 deals 2 to 4. Type dice to convert them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What it holds. Even when empty, this makes an item a container.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes this a container, but the game ignores what it lists. Use Inventory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Carried things that it holds. Needs a Body.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Carried things that it wears. Needs a Body.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Carried things that it fights with. Needs a Body.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scenery: it is not listed and cannot be taken.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The body parts needed to hold it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The body parts that it covers when worn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The body parts needed to fight with it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What READ shows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How often it does something from OnAction.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commands to pick from at random. $ACT prints its name, then your text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long it lies on the ground once dropped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shown when it is cleared away. Empty means silently.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Messages for a hit. [%A] is the attacker and [%d] the defender; [x/y/z] differs for attacker, defender and onlooker.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long it takes to come back once gone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shown when it comes back. Empty means silently.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zone header</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Location</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mobile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Item</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Narrative</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Template</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 names no record in this file, so the game deletes it from %2. Correct it, or reword to avoid the @.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no field spelt %2, so the game deletes it here. Add that field there, or remove %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 leads back to this %2, so the game may double or lose text. Break the circle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 makes %2 grow or nest past any sensible size. Look for records that repeat each other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw Room</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw Line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw Ellipse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw Rectangle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no cells here to fill. Draw a filled rectangle to make some.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move Cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type Cells</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>wj::Welcome</name>
    <message>
        <source>Recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Explore your own copy of two zones and a map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every .wrj zone and map in a folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One zone, record jar or map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start from nothing, in a folder that you choose.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rooms, things and creatures for WolfMUD.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Levels of cells for Dragon’s Spine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recent worlds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a file on the left, or make one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paint maps, write rooms and weigh dice. Your files change only where you edit them.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>wj::Workspace</name>
    <message>
        <source>Fix Problems</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>wj::WorldTree</name>
    <message>
        <source>World files</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>wj::ZoneEditor</name>
    <message>
        <source>What a player sees</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Records</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filt&amp;er Records</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the Graph</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
