<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-gridwright">
    <comment>Gridwright levels</comment>
    <sub-class-of type="application/json"/>
    <icon name="gridwright"/>
    <glob pattern="*.gridwright"/>
  </mime-type>
  <mime-type type="text/x-sokoban">
    <comment>Sokoban levels</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.sok"/>
    <glob pattern="*.xsb"/>
  </mime-type>
  <mime-type type="application/x-sokoban+xml">
    <comment>Sokoban level collection</comment>
    <sub-class-of type="application/xml"/>
    <glob pattern="*.slc"/>
  </mime-type>
</mime-info>
