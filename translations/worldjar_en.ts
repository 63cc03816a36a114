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
    <name>wj::OutsideChanges</name>
    <message numerus="yes">
        <source>Another program changed, added or deleted %n file(s).</source>
        <translation>
            <numerusform>Another program changed, added or deleted %n file.</numerusform>
            <numerusform>Another program changed, added or deleted %n files.</numerusform>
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
    <name>wj::Tr</name>
    <message numerus="yes">
        <source>Delete %n record(s)?</source>
        <translation>
            <numerusform>Delete %n record?</numerusform>
            <numerusform>Delete %n records?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n reset(s) load this.</source>
        <translation>
            <numerusform>%n reset loads this.</numerusform>
            <numerusform>%n resets load this.</numerusform>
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
</context>
</TS>
