<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE language>
<language name="Record Jar" section="Other" version="1" kateversion="5.79" extensions="*.wrj" mimetype="text/x-wolfmud-record-jar">
  <highlighting>
    <contexts>
      <context name="Start" attribute="Value">
        <RegExpr String="^\s*%%\s*$" attribute="Separator" column="0"/>
        <RegExpr String="^\s*[^\s:]+:" attribute="Field" context="Fields" column="0"/>
        <RegExpr String="^\s*//.*" attribute="Comment" column="0"/>
        <RegExpr String="^\s*\S" lookAhead="true" context="Text" column="0"/>
      </context>
      <context name="Fields" attribute="Value" lineEmptyContext="#pop!Text">
        <RegExpr String="^\s*%%\s*$" attribute="Separator" context="#pop" column="0"/>
        <RegExpr String="^\s*[^\s:]+:" attribute="Field" column="0"/>
        <RegExpr String="^\s*//.*" attribute="Comment" column="0"/>
        <RegExpr String="^\s+$" attribute="Text" context="#pop!Text" column="0"/>
        <RegExpr String="@[\w-]+" attribute="Prototype"/>
        <RegExpr String="[\w!-]+→" attribute="Key"/>
        <RegExpr String="\$ACT\b|\[[^\]]*\]" attribute="Placeholder"/>
        <RegExpr String="\b\d[\dhmsHMS.]*\b" attribute="Number"/>
        <DetectIdentifier/>
      </context>
      <context name="Text" attribute="Text">
        <RegExpr String="^%%\s*$" attribute="Separator" context="#pop" column="0"/>
        <RegExpr String="@[\w-]+" attribute="Prototype"/>
      </context>
    </contexts>
    <itemDatas>
      <itemData name="Value" defStyleNum="dsNormal" spellChecking="false"/>
      <itemData name="Text" defStyleNum="dsNormal"/>
      <itemData name="Separator" defStyleNum="dsPreprocessor" bold="true" spellChecking="false"/>
      <itemData name="Field" defStyleNum="dsDataType" bold="true" spellChecking="false"/>
      <itemData name="Comment" defStyleNum="dsComment"/>
      <itemData name="Prototype" defStyleNum="dsSpecialString" spellChecking="false"/>
      <itemData name="Key" defStyleNum="dsVariable" spellChecking="false"/>
      <itemData name="Placeholder" defStyleNum="dsSpecialChar" spellChecking="false"/>
      <itemData name="Number" defStyleNum="dsDecVal" spellChecking="false"/>
    </itemDatas>
  </highlighting>
  <general>
    <comments>
      <comment name="singleLine" start="//"/>
    </comments>
  </general>
</language>
