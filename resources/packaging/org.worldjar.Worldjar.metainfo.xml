<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.worldjar.Worldjar</id>
  <name>Worldjar</name>
  <summary>Edit the worlds of text games</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <description>
    <p>Worldjar paints Dragon's Spine maps, edits WolfMUD zones in forms and an exit graph, and gives the exact odds of dice. It saves the games' own text files, changing only what was edited.</p>
  </description>
  <launchable type="desktop-id">worldjar.desktop</launchable>
  <provides>
    <binary>worldjar</binary>
    <binary>worldjar-cli</binary>
    <mediatype>text/x-wolfmud-record-jar</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
