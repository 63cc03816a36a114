<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="text/x-wolfmud-record-jar">
    <comment>WolfMUD record jar</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.wrj"/>
  </mime-type>
  <!-- By content alone, as .obj, .shp, .wld and .zon are also models, shapes, image placings and Zig. -->
  <mime-type type="text/x-circlemud-world">
    <comment>CircleMUD world file</comment>
    <sub-class-of type="text/plain"/>
    <magic priority="40">
      <!-- A number after #, and soon a line that ends in a tilde. -->
      <match type="string" offset="0" value="#0" mask="0xfff0">
        <match type="string" offset="3:200" value="~\n"/>
        <match type="string" offset="3:200" value="~\r\n"/>
      </match>
      <match type="string" offset="0" value="CircleMUD v3.0 Shop File~"/>
    </magic>
  </mime-type>
  <mime-type type="text/x-dragons-spine-map">
    <comment>Dragon's Spine map</comment>
    <sub-class-of type="text/plain"/>
    <!-- Lighter than plain text's, so a .txt is a map only if it starts like one. -->
    <glob pattern="*.txt" weight="10"/>
    <magic priority="40">
      <match type="string" offset="0" value="&lt;z&gt;"/>
      <match type="string" offset="0" value="\xef\xbb\xbf&lt;z&gt;"/>
      <match type="string" offset="0:3" value="//">
        <match type="string" offset="2:1024" value="\n&lt;z&gt;"/>
      </match>
    </magic>
  </mime-type>
</mime-info>
