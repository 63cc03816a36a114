<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE language>
<language name="CircleMUD World" section="Other" version="1" kateversion="5.79" extensions="*.zon;*.wld;*.mob;*.shp;*.trg;*.qst">
  <highlighting>
    <contexts>
      <!-- By the look of each line, so that one missing tilde does not recolour the rest of the file. -->
      <context name="Line" attribute="Text">
        <RegExpr String="^(#\d+|\$)~?\s*$" attribute="Vnum" column="0"/>
        <RegExpr String="^\*.*" attribute="Comment" column="0"/>
        <RegExpr String="^(D\d+|[AES])\s*$" attribute="Block" column="0"/>
        <RegExpr String="^[A-Z](?= -?\d+( |$))" attribute="Block" context="Command" column="0"/>
        <RegExpr String="^[A-Z]\w+:(?= -?\d+\s*$)" attribute="Block" context="Command" column="0"/>
        <RegExpr String="^(?=.*\d)(-?\d[\d.d+-]*|[a-zA-F]+(?= +(-?\d|[a-zA-F]+ +-?\d)))( +(-?\d[\d.d+-]*|[a-zA-F]+(?= +(-?\d|[a-zA-F]+ +-?\d))|[SE]))*\s*$" attribute="Numbers" column="0"/>
        <RegExpr String="~$" attribute="Block"/>
        <RegExpr String="@(\[[FB][0-5]{3}\]|.)" attribute="Colour"/>
        <RegExpr String="%[\w.]+(\([^()]*\)[\w.]*)*%" attribute="Variable"/>
        <DetectIdentifier/>
      </context>
      <context name="Command" attribute="Numbers" lineEndContext="#pop">
        <RegExpr String="[^\d\s-].*" attribute="Comment"/>
      </context>
    </contexts>
    <itemDatas>
      <itemData name="Text" defStyleNum="dsNormal"/>
      <itemData name="Vnum" defStyleNum="dsRegionMarker"/>
      <itemData name="Comment" defStyleNum="dsComment"/>
      <itemData name="Block" defStyleNum="dsKeyword"/>
      <itemData name="Numbers" defStyleNum="dsDecVal"/>
      <itemData name="Colour" defStyleNum="dsSpecialChar"/>
      <itemData name="Variable" defStyleNum="dsVariable"/>
    </itemDatas>
  </highlighting>
</language>
