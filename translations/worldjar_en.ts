<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>wj::BalancePanel</name>
    <message numerus="yes">
        <source>On average against the %n closest match(es).</source>
        <translation>
            <numerusform>Against the %n closest match.</numerusform>
            <numerusform>On average against the %n closest matches.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wj::BossPage</name>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%n cell</numerusform>
            <numerusform>%n cells</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wj::CellGrid</name>
    <message numerus="yes">
        <source>Set %n cell(s).</source>
        <translation>
            <numerusform>Set %n cell.</numerusform>
            <numerusform>Set %n cells.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wj::ClashBar</name>
    <message numerus="yes">
        <source>%n more like these.</source>
        <translation>
            <numerusform>%n more like this.</numerusform>
            <numerusform>%n more like these.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wj::FindBar</name>
    <message numerus="yes">
        <source>%n match(es)</source>
        <translation>
            <numerusform>%n match</numerusform>
            <numerusform>%n matches</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wj::GraphTools</name>
    <message numerus="yes">
        <source>All %n floor(s)</source>
        <translation>
            <numerusform>All %n floor</numerusform>
            <numerusform>All %n floors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, %n room(s)</source>
        <translation>
            <numerusform>%1, %n room</numerusform>
            <numerusform>%1, %n rooms</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wj::MainWindow</name>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n error</numerusform>
            <numerusform>%n errors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n warning</numerusform>
            <numerusform>%n warnings</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wj::ManualWindow</name>
    <message numerus="yes">
        <source>%n match(es)</source>
        <translation>
            <numerusform>%n match</numerusform>
            <numerusform>%n matches</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wj::ManuscriptView</name>
    <message numerus="yes">
        <source>%Ln room(s)</source>
        <translation>
            <numerusform>%Ln room</numerusform>
            <numerusform>%Ln rooms</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s)</source>
        <translation>
            <numerusform>%Ln word</numerusform>
            <numerusform>%Ln words</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s)</source>
        <translation>
            <numerusform>%Ln note</numerusform>
            <numerusform>%Ln notes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wj::NotePanel</name>
    <message numerus="yes">
        <source>%Ln note(s) left</source>
        <translation>
            <numerusform>%Ln note left</numerusform>
            <numerusform>%Ln notes left</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wj::OutsideChanges</name>
    <message numerus="yes">
        <source>Another program changed, added or deleted %n file(s).</source>
        <translation>
            <numerusform>Another program changed, added or deleted %n file.</numerusform>
            <numerusform>Another program changed, added or deleted %n files.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Both changed the same place %n time(s). Merging shows you each.</source>
        <translation>
            <numerusform>Both changed the same place %n time. Merging shows you where.</numerusform>
            <numerusform>Both changed the same place %n times. Merging shows you each.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wj::ProblemsPanel</name>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n error</numerusform>
            <numerusform>%n errors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n warning</numerusform>
            <numerusform>%n warnings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n note(s)</source>
        <translation>
            <numerusform>%n note</numerusform>
            <numerusform>%n notes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wj::ProseEditor</name>
    <message numerus="yes">
        <source>%n word(s)</source>
        <translation>
            <numerusform>%n word</numerusform>
            <numerusform>%n words</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wj::RealGamePane</name>
    <message numerus="yes">
        <source>The server logged %n error(s).</source>
        <translation>
            <numerusform>The server logged %n error.</numerusform>
            <numerusform>The server logged %n errors.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Worldjar finds %n problem(s).</source>
        <translation>
            <numerusform>Worldjar finds %n problem.</numerusform>
            <numerusform>Worldjar finds %n problems.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wj::RecordCommands</name>
    <message numerus="yes">
        <source>%n use(s) will change with it.</source>
        <translation>
            <numerusform>%n use will change with it.</numerusform>
            <numerusform>%n uses will change with it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Another record has this Ref too. Which does it mean, in its %n use(s)?</source>
        <translation>
            <numerusform>Another record has this Ref too. Which does it mean, in its %n use?</numerusform>
            <numerusform>Another record has this Ref too. Which does it mean, in its %n uses?</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wj::RecordForm</name>
    <message numerus="yes">
        <source>%Ln record(s)</source>
        <translation>
            <numerusform>%Ln record</numerusform>
            <numerusform>%Ln records</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wj::ReviewPanel</name>
    <message numerus="yes">
        <source>%n change(s)</source>
        <translation>
            <numerusform>%n change</numerusform>
            <numerusform>%n changes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s)</source>
        <translation>
            <numerusform>%n file</numerusform>
            <numerusform>%n files</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Give %n record(s) their old keys?</source>
        <translation>
            <numerusform>Give %n record its old key?</numerusform>
            <numerusform>Give %n records their old keys?</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wj::SearchPanel</name>
    <message numerus="yes">
        <source>%n match(es)</source>
        <translation>
            <numerusform>%n match</numerusform>
            <numerusform>%n matches</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Replaced %n match(es).</source>
        <translation>
            <numerusform>Replaced %n match.</numerusform>
            <numerusform>Replaced %n matches.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete %n match(es)?</source>
        <translation>
            <numerusform>Delete %n match?</numerusform>
            <numerusform>Delete %n matches?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%n cell</numerusform>
            <numerusform>%n cells</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wj::SharedRow</name>
    <message numerus="yes">
        <source>Edit %1 of %n Record(s)</source>
        <translation>
            <numerusform>Edit %1 of %n Record</numerusform>
            <numerusform>Edit %1 of %n Records</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wj::TableView</name>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln row</numerusform>
            <numerusform>%Ln rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln row(s)</source>
        <translation>
            <numerusform>%L1 of %Ln row</numerusform>
            <numerusform>%L1 of %Ln rows</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wj::Tr</name>
    <message numerus="yes">
        <source>Delete %n record(s)?</source>
        <translation>
            <numerusform>Delete %n record?</numerusform>
            <numerusform>Delete %n records?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The server cannot read this line of flags, which has %n word(s), and stops. Compare it with its neighbours, and look for a missing ~ above.</source>
        <translation>
            <numerusform>The server cannot read this line of flags, which has %n word, and stops. Compare it with its neighbours, and look for a missing ~ above.</numerusform>
            <numerusform>The server cannot read this line of flags, which has %n words, and stops. Compare it with its neighbours, and look for a missing ~ above.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 files have CircleMUD’s old lines, in %n place(s). tbaMUD converts them, and rewrites those files as it starts.</source>
        <translation>
            <numerusform>The %1 files have CircleMUD’s old lines, in %n place. tbaMUD converts them, and rewrites those files as it starts.</numerusform>
            <numerusform>The %1 files have CircleMUD’s old lines, in %n places. tbaMUD converts them, and rewrites those files as it starts.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This is a derived game’s world: its %1 files have %2, in %n place(s). They are kept as written and not checked, and tbaMUD may not load them.</source>
        <translation>
            <numerusform>This is a derived game’s world: its %1 files have %2, in %n place. They are kept as written and not checked, and tbaMUD may not load them.</numerusform>
            <numerusform>This is a derived game’s world: its %1 files have %2, in %n places. They are kept as written and not checked, and tbaMUD may not load them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n level(s)</source>
        <translation>
            <numerusform>%n level</numerusform>
            <numerusform>%n levels</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n room(s)</source>
        <translation>
            <numerusform>%n room</numerusform>
            <numerusform>%n rooms</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>and %n more</numerusform>
            <numerusform>and %n more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s)</source>
        <translation>
            <numerusform>%Ln word</numerusform>
            <numerusform>%Ln words</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) will change.</source>
        <translation>
            <numerusform>%n cell will change.</numerusform>
            <numerusform>%n cells will change.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exported %n row(s) to %1.</source>
        <translation>
            <numerusform>Exported %n row to %1.</numerusform>
            <numerusform>Exported %n rows to %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Changed %n cell(s).</source>
        <translation>
            <numerusform>Changed %n cell.</numerusform>
            <numerusform>Changed %n cells.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has the same description as %2 and %n more.</source>
        <translation>
            <numerusform>%1 has the same description as %2 and %n more.</numerusform>
            <numerusform>%1 has the same description as %2 and %n more.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) at %1, %2</source>
        <translation>
            <numerusform>%n cell at %1, %2</numerusform>
            <numerusform>%n cells at %1, %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 and %n more</numerusform>
            <numerusform>%1 and %n more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) changed on both sides, and stayed as here. Choose with --prefer ours or --prefer theirs.</source>
        <translation>
            <numerusform>%n cell changed on both sides, and stayed as here. Choose with --prefer ours or --prefer theirs.</numerusform>
            <numerusform>%n cells changed on both sides, and stayed as here. Choose with --prefer ours or --prefer theirs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s)</source>
        <translation>
            <numerusform>%n file</numerusform>
            <numerusform>%n files</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You will be asked to settle %n clash(es).</source>
        <translation>
            <numerusform>You will be asked to settle %n clash.</numerusform>
            <numerusform>You will be asked to settle %n clashes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Nothing is new in the sheet’s %n row(s).</source>
        <translation>
            <numerusform>Nothing is new in the sheet’s %n row.</numerusform>
            <numerusform>Nothing is new in the sheet’s %n rows.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n inserted at %1</source>
        <translation>
            <numerusform>%n inserted at %1</numerusform>
            <numerusform>%n inserted at %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n deleted at %1</source>
        <translation>
            <numerusform>%n deleted at %1</numerusform>
            <numerusform>%n deleted at %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) of this world are not in UTF-8. To read and write their accents, name the encoding in .worldjar/dialect.wrj, as in “Encoding: latin1”.</source>
        <translation>
            <numerusform>%n file of this world is not in UTF-8. To read and write its accents, name the encoding in .worldjar/dialect.wrj, as in “Encoding: latin1”.</numerusform>
            <numerusform>%n files of this world are not in UTF-8. To read and write their accents, name the encoding in .worldjar/dialect.wrj, as in “Encoding: latin1”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This derived game has the like in %n place(s), so it may mean something else there. In tbaMUD: %1</source>
        <translation>
            <numerusform>This derived game has the like in %n place, so it may mean something else there. In tbaMUD: %1</numerusform>
            <numerusform>This derived game has the like in %n places, so it may mean something else there. In tbaMUD: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The commands above fill the limit of %1, so from here on %n load(s) of this never run. Raise the limit.</source>
        <translation>
            <numerusform>The commands above fill the limit of %1, so from here on %n load of this never runs. Raise the limit.</numerusform>
            <numerusform>The commands above fill the limit of %1, so from here on %n loads of this never run. Raise the limit.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In all, %n file(s) are in no index.</source>
        <translation>
            <numerusform>In all, %n file is in no index.</numerusform>
            <numerusform>In all, %n files are in no index.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In all, %n vnum(s) are like it, so the game may make or find those in its own way.</source>
        <translation>
            <numerusform>In all, %n vnum is like it, so the game may make or find it in its own way.</numerusform>
            <numerusform>In all, %n vnums are like it, so the game may make or find those in its own way.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n script(s) do this, so it may be right here.</source>
        <translation>
            <numerusform>%n script does this, so it may be right here.</numerusform>
            <numerusform>%n scripts do this, so it may be right here.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n reset(s) come with it.</source>
        <translation>
            <numerusform>%n reset comes with it.</numerusform>
            <numerusform>%n resets come with it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %n room(s), such as %1</source>
        <translation>
            <numerusform>In %n room: %1</numerusform>
            <numerusform>In %n rooms, such as %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n files)</source>
        <translation>
            <numerusform>%1 (%n file)</numerusform>
            <numerusform>%1 (%n files)</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wj::TransferCommands</name>
    <message numerus="yes">
        <source>%n record(s) will move when you paste.</source>
        <translation>
            <numerusform>%n record will move when you paste.</numerusform>
            <numerusform>%n records will move when you paste.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Copied %n record(s).</source>
        <translation>
            <numerusform>Copied %n record.</numerusform>
            <numerusform>Copied %n records.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Paste %n record(s) into %1?</source>
        <translation>
            <numerusform>Paste %n record into %1?</numerusform>
            <numerusform>Paste %n records into %1?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pasted %n record(s).</source>
        <translation>
            <numerusform>Pasted %n record.</numerusform>
            <numerusform>Pasted %n records.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move %n record(s) to %1?</source>
        <translation>
            <numerusform>Move %n record to %1?</numerusform>
            <numerusform>Move %n records to %1?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Moved %n record(s).</source>
        <translation>
            <numerusform>Moved %n record.</numerusform>
            <numerusform>Moved %n records.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n record(s) will count up from this, in the order of the list. Their uses change with them.</source>
        <translation>
            <numerusform>%n record will count up from this, in the order of the list. Its uses change with it.</numerusform>
            <numerusform>%n records will count up from this, in the order of the list. Their uses change with them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Renumber %n record(s)?</source>
        <translation>
            <numerusform>Renumber %n record?</numerusform>
            <numerusform>Renumber %n records?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Duplicate %n record(s)?</source>
        <translation>
            <numerusform>Duplicate %n record?</numerusform>
            <numerusform>Duplicate %n records?</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wj::WorldView</name>
    <message numerus="yes">
        <source>%1: %n room(s).</source>
        <translation>
            <numerusform>%1: %n room.</numerusform>
            <numerusform>%1: %n rooms.</numerusform>
        </translation>
    </message>
</context>
</TS>
