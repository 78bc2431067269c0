<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-tilewright-bank">
    <comment>Tilewright level bank</comment>
    <comment xml:lang="de">Tilewright-Levelbank</comment>
    <comment xml:lang="fr">Banque de niveaux Tilewright</comment>
    <icon name="tilewright"/>
    <glob pattern="*.dlv"/>
  </mime-type>
  <mime-type type="application/x-tilewright-replay">
    <comment>Tilewright replay</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.twreplay"/>
  </mime-type>
  <mime-type type="application/x-tiled-tmx">
    <comment>Tiled map</comment>
    <sub-class-of type="application/xml"/>
    <glob pattern="*.tmx"/>
  </mime-type>
</mime-info>
