<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_GB">
<context>
    <name>Core</name>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n round</numerusform>
            <numerusform>%n rounds</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>outrider::ImportDialog</name>
    <message numerus="yes">
        <source>&amp;Import %n table(s)</source>
        <translation>
            <numerusform>&amp;Import %n table</numerusform>
            <numerusform>&amp;Import %n tables</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Imported %n table(s).</source>
        <translation>
            <numerusform>Imported %n table.</numerusform>
            <numerusform>Imported %n tables.</numerusform>
        </translation>
    </message>
</context>
</TS>
