<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.worldjar.Worldjar</id>
  <name>Worldjar</name>
  <summary>Edit the worlds of text games</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <developer id="org.worldjar">
    <name>The Worldjar project</name>
  </developer>
  <description>
    <p>Worldjar is an editor for the worlds of WolfMUD, CircleMUD, tbaMUD and Dragon's Spine. It saves the games' own text files, and leaves every byte that you did not change as it was.</p>
    <ul>
      <li>Write rooms, mobiles and items in forms, beside a graph of their exits</li>
      <li>Paint maps with brushes, shapes and generators</li>
      <li>See mistakes as you type, with what the game would do and often a fix</li>
      <li>Walk the world as you edit it, alone or with guests</li>
      <li>Work out the exact odds of dice and fights</li>
    </ul>
  </description>
  <launchable type="desktop-id">worldjar.desktop</launchable>
  <provides>
    <binary>worldjar</binary>
    <binary>worldjar-cli</binary>
    <mediatype>text/x-wolfmud-record-jar</mediatype>
    <mediatype>text/x-circlemud-world</mediatype>
    <mediatype>text/x-dragons-spine-map</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
