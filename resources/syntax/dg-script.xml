<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE language>
<language name="DG Script" section="Scripts" version="1" kateversion="5.79" extensions="" casesensitive="0">
  <highlighting>
    <contexts>
      <context name="Script" attribute="Text">
        <RegExpr String="^\s*\*.*" attribute="Comment" column="0"/>
        <RegExpr String="^\s*(if|elseif|else|end|while|done|switch|case|default|break|halt|return|wait)\b" insensitive="1" attribute="Flow" column="0"/>
        <RegExpr String="^\s*(set|unset|eval|nop|extract|makeuid|global|context|remote|rdelete|attach|detach|dg_cast|dg_affect|dg_letter)\b" insensitive="1" attribute="Keyword" column="0"/>
        <RegExpr String="^\s*%(send|echo|echoaround|zoneecho|asound|recho|door|force|load|purge|teleport|damage|at|transform|move|log)%" insensitive="1" attribute="Command" column="0"/>
        <RegExpr String="%[\w.]+(\([^()]*\)[\w.]*)*%" attribute="Variable"/>
        <RegExpr String="==|!=|/=|&lt;=|&gt;=|&amp;&amp;|\|\|" attribute="Operator"/>
        <RegExpr String="\b\d+\b" attribute="Number"/>
        <DetectIdentifier/>
      </context>
    </contexts>
    <itemDatas>
      <itemData name="Text" defStyleNum="dsNormal"/>
      <itemData name="Comment" defStyleNum="dsComment"/>
      <itemData name="Flow" defStyleNum="dsControlFlow"/>
      <itemData name="Keyword" defStyleNum="dsKeyword"/>
      <itemData name="Command" defStyleNum="dsExtension"/>
      <itemData name="Variable" defStyleNum="dsVariable"/>
      <itemData name="Operator" defStyleNum="dsOperator"/>
      <itemData name="Number" defStyleNum="dsDecVal"/>
    </itemDatas>
  </highlighting>
</language>
