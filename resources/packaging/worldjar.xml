<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="text/x-wolfmud-record-jar">
    <comment>WolfMUD record jar</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.wrj"/>
  </mime-type>
</mime-info>
