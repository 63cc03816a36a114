<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE language>
<language name="Dragon's Spine Map" section="Other" version="1" kateversion="5.79" extensions="">
  <highlighting>
    <contexts>
      <context name="Line" attribute="Ground" fallthroughContext="Row">
        <RegExpr String="^//.*" attribute="Comment" column="0"/>
        <StringDetect String="&lt;autonomy&gt;" attribute="Tag" context="Block" column="0" beginRegion="block"/>
        <DetectChar char="&lt;" lookAhead="true" context="Header" column="0"/>
      </context>
      <!-- Every rule takes whole cells of two characters. -->
      <context name="Row" attribute="Ground" lineEndContext="#pop">
        <RegExpr String="(?:\[\]|DD|/\\|WW)+" attribute="Wall"/>
        <RegExpr String="(?:~~)+" attribute="Water"/>
        <RegExpr String="(?:\{.|@@|&quot;&quot;)+" attribute="Plant"/>
        <RegExpr String="up|dn|c[ud]|[|/\\] |--|S[DE]" attribute="Way"/>
        <RegExpr String="(?:\. |  |%%)+" attribute="Ground"/>
        <RegExpr String="..?" attribute="Feature"/>
      </context>
      <context name="Header" attribute="Flag" lineEndContext="#pop">
        <RegExpr String="&lt;/?\w+&gt;" attribute="Tag"/>
        <RegExpr String="(?&lt;=&lt;n&gt;)[^&lt;]+" attribute="Name"/>
        <RegExpr String="[-+]?\d+" attribute="Number"/>
        <RegExpr String="//.*" attribute="Comment"/>
      </context>
      <context name="Block" attribute="Flag">
        <StringDetect String="&lt;/autonomy&gt;" attribute="Tag" context="#pop" endRegion="block"/>
        <IncludeRules context="Header"/>
      </context>
    </contexts>
    <itemDatas>
      <itemData name="Ground" defStyleNum="dsComment" italic="false" spellChecking="false"/>
      <itemData name="Wall" defStyleNum="dsDecVal" spellChecking="false"/>
      <itemData name="Water" defStyleNum="dsDataType" spellChecking="false"/>
      <itemData name="Plant" defStyleNum="dsPreprocessor" spellChecking="false"/>
      <itemData name="Way" defStyleNum="dsString" bold="true" spellChecking="false"/>
      <itemData name="Feature" defStyleNum="dsNormal" spellChecking="false"/>
      <itemData name="Tag" defStyleNum="dsFunction" bold="true" spellChecking="false"/>
      <itemData name="Name" defStyleNum="dsString"/>
      <itemData name="Number" defStyleNum="dsDecVal" spellChecking="false"/>
      <itemData name="Flag" defStyleNum="dsAttribute" spellChecking="false"/>
      <itemData name="Comment" defStyleNum="dsComment"/>
    </itemDatas>
  </highlighting>
  <general>
    <comments>
      <comment name="singleLine" start="//"/>
    </comments>
  </general>
</language>
