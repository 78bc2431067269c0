<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.tilewright.tilewright</id>
  <name>Tilewright</name>
  <summary>Level editor that knows the games</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Tilewright edits levels for Snake++, JCrawl, Defektris and Snakes &amp; Adders, and colour
      schemes for Will You Snail. It knows the rules of each game, so it says while you paint
      whether a level will load, whether it will crash the game and, for Snake++, whether it can be won.
    </p>
  </description>
  <launchable type="desktop-id">tilewright.desktop</launchable>
  <provides>
    <binary>tilewright</binary>
    <mediatype>application/x-tilewright-bank</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.1.0" date="2026-12-25"/>
  </releases>
</component>
